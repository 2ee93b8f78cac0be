import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{afresh,planWatch,watch}from"./chunk-G7ESKMUM.js";import"./chunk-74TWYNYZ.js";import"./chunk-L7FBSN6P.js";import"./chunk-DT3LUIVS.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{afresh,planWatch,watch};
