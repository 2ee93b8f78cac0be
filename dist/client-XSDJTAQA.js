import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{Anthropic,transformJSONSchema}from"./chunk-Q4S646XT.js";import"./chunk-7JVQNADM.js";import{MAX_TIMER_MS,exchange}from"./chunk-DRH7O75R.js";
import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";var AnthropicClient=class extends Anthropic{constructor({url,query,headers,key}){let options={baseURL:url.replace(/\/v1$/,""),apiKey:key??"none",defaultHeaders:key?
headers:{authorization:null,...headers},defaultQuery:query,maxRetries:0,timeout:MAX_TIMER_MS,logLevel:"off",openTelemetry:!1,fetch:transportFetch};super(options),
this._options.defaultHeaders=options.defaultHeaders}async send(body,attempt){let call={attempt},fetchOptions={call};try{return await(await this.messages.create(
body,{fetchOptions}).asResponse()).text()}catch(error){throw call.failure??error}}};async function transportFetch(url,init){let{method,headers,body,call}=init,target=new URL(
url instanceof Request?url.url:url);try{let incoming=await exchange({url:target,method,headers:Object.fromEntries(headers),body},call.attempt);return new Response(
incoming.body.toString())}catch(error){throw call.failure=error,error}}export{AnthropicClient,transformJSONSchema};
