import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import"./chunk-HEQW2WFH.js";async function cli(){let{main}=await import("./main-NHE4NUCA.js");await main()}async function action(){let{main}=await import("./main-YQ72KL6J.js");
await main()}export{action,cli};
