import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{afresh,planWatch,watch}from"./chunk-TOBSOSTP.js";import"./chunk-RKBZHHR2.js";import"./chunk-4GWVH65V.js";import"./chunk-KBF2IT34.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{afresh,planWatch,watch};
