import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{check}from"./chunk-HTKPMZ6S.js";import"./chunk-UUP6CMFY.js";import"./chunk-O2ASWXIR.js";import"./chunk-IST7NRLG.js";import"./chunk-EBOONAKD.js";
import"./chunk-6HGHXYQA.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{check};
