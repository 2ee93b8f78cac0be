import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import"./chunk-HEQW2WFH.js";async function cli(){let{main}=await import("./main-X7I7FUKC.js");await main()}async function action(){let{main}=await import("./main-T6FFX4RO.js");
await main()}export{action,cli};
