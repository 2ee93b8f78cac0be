import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{TomlError,parse}from"./chunk-W6DWCA7S.js";import{TOML_MATTER,UserError,lineAt}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";
import"./chunk-HEQW2WFH.js";function splitTomlMatter(text,file){let[whole="",opening="",inside=""]=TOML_MATTER.exec(text)??[],above=lineAt(text,whole.length)-1;return{matter:{value:parseToml(
opening.replace(/[^\n]/g,"")+inside,file),place:()=>({file,line:1})},body:text.slice(whole.length),placeInBody:line=>({file,line:above+line})}}function parseToml(text,file){
try{return parse(text)}catch(error){if(!(error instanceof TomlError))throw error;let[cause]=error.message.replace(/^Invalid TOML document: /,"").split(`
`);throw new UserError(`The front matter is not valid TOML: ${cause??""}.`,{file,line:error.line})}}export{splitTomlMatter};
