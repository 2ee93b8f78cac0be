import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{coverage,planCoverage}from"./chunk-GXZ6GF6M.js";import"./chunk-ST4TWF3A.js";import"./chunk-L7FBSN6P.js";import"./chunk-DT3LUIVS.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{coverage,planCoverage};
