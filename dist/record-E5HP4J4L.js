import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{planRecord,record}from"./chunk-HSCKSZW3.js";import"./chunk-RKBZHHR2.js";import"./chunk-YUZYOQMT.js";import"./chunk-HQR2SIF3.js";import"./chunk-4GWVH65V.js";
import"./chunk-CFSHLY4S.js";import"./chunk-KBF2IT34.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{planRecord,record};
