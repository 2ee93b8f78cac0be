import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{check,planCheck}from"./chunk-YUZYOQMT.js";import"./chunk-HQR2SIF3.js";import"./chunk-CFSHLY4S.js";import"./chunk-KBF2IT34.js";import"./chunk-BSKQBHJO.js";
import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{check,planCheck};
