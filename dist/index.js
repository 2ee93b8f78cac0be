import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import"./chunk-HEQW2WFH.js";async function cli(){let{main}=await import("./main-OMXIK7GR.js");await main()}async function action(){let{main}=await import("./main-ISARQFNJ.js");
await main()}export{action,cli};
