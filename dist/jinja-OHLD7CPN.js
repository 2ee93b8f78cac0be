import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{jinjaTemplate}from"./chunk-AM4GI2IZ.js";import"./chunk-6HGHXYQA.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{jinjaTemplate};
