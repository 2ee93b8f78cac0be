import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{UserError,isObject,parseJson}from"./chunk-DRH7O75R.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs(),1);function readReport(file){let refuse=cause=>new UserError(`${cause} Run \`prompt-ratchet run\` or \`check\` first, or name its folder with --out.`,{file});if(!(0,import_node_fs.existsSync)(
file))throw refuse("There is no report.");let value=parseJson((0,import_node_fs.readFileSync)(file,"utf8"));if(!(isObject(value)&&value.format===1&&typeof value.
config=="string"&&Array.isArray(value.suites)&&value.suites.every(suite=>isObject(suite)&&Array.isArray(suite.cases))))throw refuse("This is not a report that t\
his version can read.");return value}export{readReport};
