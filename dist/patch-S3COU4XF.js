import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{patchFor}from"./chunk-XZAF3LMR.js";import"./chunk-U7KL6VHI.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{patchFor};
