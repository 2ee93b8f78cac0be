import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{check}from"./chunk-ICIBOCBR.js";import"./chunk-WUPVM7TL.js";import"./chunk-F2WKUI2T.js";import"./chunk-DG6JQ23H.js";import"./chunk-YW7DGDU5.js";
import"./chunk-DT3LUIVS.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{check};
