import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{planRecord,record}from"./chunk-IZKHRCF3.js";import"./chunk-4A5QNXDF.js";import"./chunk-ROHX7FJM.js";import"./chunk-TDUB6YNM.js";import"./chunk-OQRHQUXJ.js";
import"./chunk-5J2RMZJL.js";import"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{planRecord,record};
