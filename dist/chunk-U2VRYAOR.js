import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{networkFailure,send}from"./chunk-DRH7O75R.js";var PER_CONNECTION=/^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;function endToEnd(headers){return Object.fromEntries(Object.
entries(headers).filter(([name])=>!PER_CONNECTION.test(name)))}async function forward(outgoing,response,keeps){let hangUp=new AbortController,onClose=()=>{hangUp.
abort()};response.destroyed&&onClose(),response.once("close",onClose);let chunks=[],head={status:0,headers:{}};try{let{body,...received}=await send(outgoing,hangUp.
signal);head=received,response.writeHead(head.status,headersForApp(head.headers,outgoing.url)),head.headers["content-length"]===void 0&&response.flushHeaders(),
await copy(body,response,keeps?chunks:void 0)}catch(error){if(!hangUp.signal.aborted)throw networkFailure(error,outgoing.url)}finally{response.off("close",onClose)}
return{...head,body:Buffer.concat(chunks),isAbandoned:hangUp.signal.aborted}}function headersForApp(headers,url){let{location}=headers,isAddress=typeof location==
"string"&&URL.canParse(location,url.href);return{...endToEnd(headers),...isAddress&&{location:new URL(location,url).href}}}function copy(body,response,kept){return new Promise(
(resolve,reject)=>{kept&&body.on("data",chunk=>kept.push(chunk)),body.on("error",reject).on("end",resolve).pipe(response,{end:!1})})}export{endToEnd,forward};
