import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{assetPath}from"./chunk-DRH7O75R.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs(),1);function programText(name,placeholders={}){return(0,import_node_fs.readFileSync)(assetPath(`programs/${name}`),"utf8").replace(/(["']?)__[A-Z]+__\1/g,placeholder=>{
let code=placeholders[placeholder];if(code===void 0)throw new Error(`${name} needs a value for ${placeholder}.`);return code})}export{programText};
