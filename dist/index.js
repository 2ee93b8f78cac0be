import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import"./chunk-HEQW2WFH.js";async function cli(){let{main}=await import("./main-NMPLPWJF.js");await main()}async function action(){let{main}=await import("./main-5H2NI7ND.js");
await main()}export{action,cli};
