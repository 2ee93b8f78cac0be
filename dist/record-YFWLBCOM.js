import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{planRecord,record}from"./chunk-MJFN3FDB.js";import"./chunk-XGII3D45.js";import"./chunk-O2ASWXIR.js";import"./chunk-IST7NRLG.js";import"./chunk-7D6PBZD4.js";
import"./chunk-EBOONAKD.js";import"./chunk-6HGHXYQA.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{planRecord,record};
