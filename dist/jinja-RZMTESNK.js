import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{jinjaTemplate}from"./chunk-SSCRG5HD.js";import"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{jinjaTemplate};
