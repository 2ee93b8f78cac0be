import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{jinjaTemplate}from"./chunk-VMFLAA37.js";import"./chunk-DT3LUIVS.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{jinjaTemplate};
