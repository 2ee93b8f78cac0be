import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{afresh,planWatch,watch}from"./chunk-R6W53FK2.js";import"./chunk-ZB2PMO52.js";import"./chunk-HIPBZDP2.js";import"./chunk-U7KL6VHI.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{afresh,planWatch,watch};
