import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{check}from"./chunk-4VY6HZ3K.js";import"./chunk-XNNCPRYQ.js";import"./chunk-4A5QNXDF.js";import"./chunk-ROHX7FJM.js";import"./chunk-5J2RMZJL.js";
import"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{check};
