import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{endToEnd}from"./chunk-U2VRYAOR.js";import{import_undici}from"./chunk-DAHHGMVP.js";import"./chunk-RMSU32VB.js";import{mayNeedProxy,proxyAgent}from"./chunk-DRH7O75R.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";import{pipeline}from"node:stream";async function tunnel(request,socket,head,url){let agent=mayNeedProxy(url)?await proxyAgent():new import_undici.Agent,target={origin:url.origin,path:url.pathname+
url.search},far=await agent.upgrade({...target,headers:endToEnd(request.headers),protocol:request.headers.upgrade}),lines=Object.entries(far.headers).flatMap(([
name,value=[]])=>[value].flat().map(each=>`${name}: ${each}\r
`));socket.write(`HTTP/1.1 101 Switching Protocols\r
${lines.join("")}\r
`),far.socket.write(head),pipeline(socket,far.socket,socket,()=>{})}export{tunnel};
