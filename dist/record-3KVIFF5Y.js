import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{planRecord,record}from"./chunk-JUEARJEJ.js";import"./chunk-M7VOXRPR.js";import"./chunk-GN4S7RT2.js";import"./chunk-ZB2PMO52.js";import"./chunk-HIPBZDP2.js";
import"./chunk-FVD5ZCXJ.js";import"./chunk-U7KL6VHI.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";export{planRecord,record};
