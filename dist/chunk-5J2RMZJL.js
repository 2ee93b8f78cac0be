import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{isInside}from"./chunk-DRH7O75R.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs(),1);import{join,relative,sep}from"node:path";import{parseEnv}from"node:util";var loaded;function loadDotEnv(folder){let file=join((0,import_node_fs.realpathSync)(folder),".env"),text=(0,import_node_fs.statSync)(file,{throwIfNoEntry:!1})?.
isFile()?(0,import_node_fs.readFileSync)(file,"utf8"):"",added=Object.entries(parseEnv(text)).filter(([name])=>process.env[name]===void 0);Object.assign(process.
env,Object.fromEntries(added)),loaded={file,names:added.map(([name])=>name)}}function dotEnvChanges(tree,head){if(!loaded||tree===head)return{};let{names}=loaded,
file=relative(head.root,loaded.file).split(sep).join("/");if(!isInside(file))return{};let path=tree.fromConfig(file),own=Object.entries(parseEnv(tree.contents().
has(file)&&tree.has(path)?tree.text(path):"")),removed=names.length>0&&head.tracks(file)?names:[];return Object.fromEntries([...removed.map(name=>[name,void 0]),
...own.filter(([name])=>names.includes(name)||process.env[name]===void 0)])}async function withEnvironment(changes,work){let before=Object.fromEntries(Object.keys(
changes).map(name=>[name,process.env[name]]));apply(changes);try{return await work()}finally{apply(before)}}function apply(changes){for(let[name,value]of Object.
entries(changes))value===void 0?Reflect.deleteProperty(process.env,name):process.env[name]=value}export{loadDotEnv,dotEnvChanges,withEnvironment};
