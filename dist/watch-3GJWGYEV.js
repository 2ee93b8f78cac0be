import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{afresh,planWatch,watch}from"./chunk-SUXVTA6E.js";import"./chunk-TDUB6YNM.js";import"./chunk-OQRHQUXJ.js";import"./chunk-DRH7O75R.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{afresh,planWatch,watch};
