import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{jinjaTemplate}from"./chunk-PHFSCHUP.js";import"./chunk-KBF2IT34.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{jinjaTemplate};
