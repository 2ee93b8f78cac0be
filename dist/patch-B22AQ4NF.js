import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{patchFor}from"./chunk-BKL7USCD.js";import"./chunk-3TFZBSGI.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{patchFor};
