import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{afresh,planWatch,watch}from"./chunk-OL6U7M2N.js";import"./chunk-RUDY67OJ.js";import"./chunk-WRWNY65A.js";import"./chunk-3TFZBSGI.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{afresh,planWatch,watch};
