import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{planRecord,record}from"./chunk-2J75CZGX.js";import"./chunk-SGFMSVJR.js";import"./chunk-54NTHVYQ.js";import"./chunk-RUDY67OJ.js";import"./chunk-WRWNY65A.js";
import"./chunk-DJKNOUWH.js";import"./chunk-3TFZBSGI.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{planRecord,record};
