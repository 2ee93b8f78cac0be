import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{coverage,planCoverage}from"./chunk-H7CSWPPT.js";import"./chunk-XSUAFM5H.js";import"./chunk-HIPBZDP2.js";import"./chunk-U7KL6VHI.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{coverage,planCoverage};
