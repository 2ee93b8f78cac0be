import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{coverage,planCoverage}from"./chunk-DENAS75V.js";import"./chunk-RELYFQ4S.js";import"./chunk-OQRHQUXJ.js";import"./chunk-DRH7O75R.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{coverage,planCoverage};
