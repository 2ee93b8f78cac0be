import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{patchFor}from"./chunk-EBAUU5T5.js";import"./chunk-6HGHXYQA.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{patchFor};
