import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{coverage,planCoverage}from"./chunk-3MTEB4TX.js";import"./chunk-7XLZGXYF.js";import"./chunk-WRWNY65A.js";import"./chunk-3TFZBSGI.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{coverage,planCoverage};
