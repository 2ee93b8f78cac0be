import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{check}from"./chunk-ZHW7ADDI.js";import"./chunk-A6IJTKQM.js";import"./chunk-SGFMSVJR.js";import"./chunk-54NTHVYQ.js";import"./chunk-DJKNOUWH.js";
import"./chunk-3TFZBSGI.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{check};
