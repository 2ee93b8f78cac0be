import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{ignoreSubjectFault}from"./chunk-DRH7O75R.js";async function varyHead(comparison,variation,signal){let subject=await comparison.head.subject.vary?.(variation).catch(ignoreSubjectFault);return async planned=>{
if(!subject)return;let{fields}=planned.head,request=await(async()=>subject.request(fields,signal))().catch(ignoreSubjectFault);return request&&{comparison:{...comparison,
head:{...comparison.head,subject}},planned:{...planned,head:{fields,request},isShared:!1},side:"head"}}}export{varyHead};
