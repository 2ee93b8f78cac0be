import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{endToEnd,forward}from"./chunk-U2VRYAOR.js";import{CREDENTIAL_NAME,CallError,LIMITS,allowancesIn,answerInError,array,asCallError,asText,boolean,chatReply,
chatReply2,childEnvironment,custom,digest,endingOf,isCapturing,isObject,isReplay,keepSecret,lenient,messageReply,noAnswer,object,objectOr,onCleanUp,openPrice,oversized,
parseArguments,parseJson,perRun,readBody,redactAll,requireAnswer,responseId,responsesReply,rewriteText,secretsIn,sharedLength,someOrNone,statusFailure,string,tokenCount,
totalUsage,tryGit,withSettings,without}from"./chunk-DRH7O75R.js";import{require_http}from"./chunk-BSKQBHJO.js";import{require_fs}from"./chunk-YMB4VORN.js";
import{__toESM}from"./chunk-HEQW2WFH.js";import{randomUUID as randomUUID2}from"node:crypto";var import_node_fs=__toESM(require_fs(),1);import{join,posix,resolve}from"node:path";import{parseEnv}from"node:util";var VARIABLES=[{name:"OPENAI_BASE_URL",vendor:"openai",fallback:"https://api.openai.com/v1",rivals:["OPENAI_API_BASE","AZURE_OPENAI_ENDPOINT","AzureOpenAI","OPE\
NAI_PROXY"]},{name:"OPENAI_API_BASE",vendor:"openai"},{name:"AZURE_OPENAI_ENDPOINT",vendor:"azure"},{name:"ANTHROPIC_BASE_URL",vendor:"anthropic",fallback:"http\
s://api.anthropic.com",rivals:["ANTHROPIC_API_URL","ANTHROPIC_API_BASE","ANTHROPIC_PROXY"]},{name:"ANTHROPIC_API_URL",vendor:"anthropic"},{name:"GOOGLE_GEMINI_B\
ASE_URL",vendor:"google",fallback:"https://generativelanguage.googleapis.com"},{name:"OLLAMA_HOST",vendor:"ollama",fallback:"http://127.0.0.1:11434",rivals:["ol\
lama serve"]}],SEARCHED_WORDS=[...new Set(VARIABLES.flatMap(({name,rivals=[]})=>[name,...rivals]))];function findRoutes(env,findings){return(env.ALL_PROXY||env.
all_proxy)&&!(env.HTTPS_PROXY||env.https_proxy)?[]:VARIABLES.flatMap(variable=>{let{name,vendor,fallback}=variable,value=valueOf(variable,env,findings);if(value===
void 0||!/^https?:\/\/[^$\s]+$/i.test(value)||!URL.canParse(value))return[];let addsVersion=vendor==="anthropic"&&value===fallback&&env[name]===void 0;return{variable:name,
vendor,url:new URL(value),addsVersion}})}function valueOf({name,fallback,rivals=[]},env,{mentions,dotEnvs,otherDotEnvs}){if(env[name]!==void 0)return env[name];
let files=[...dotEnvs,...otherDotEnvs],loaded=dotEnvs.find(file=>file[name]!==void 0)?.[name];if(files.some(file=>file[name]!==void 0&&file[name]!==loaded))return;
if(loaded!==void 0)return loaded;let isInUse=word=>mentions.has(word)||[env,...files].some(each=>each[word]);return[name,...rivals].some(isInUse)?void 0:fallback}
function redirected({variable,url},gateway){let local=new URL(`${gateway}/${variable}${url.pathname}${url.search}`);return Object.assign(local,{username:url.username,
password:url.password}),url.pathname==="/"&&!url.search?local.href.slice(0,-1):local.href}function upstreamUrl({url,addsVersion},rest){let path=rest.startsWith(
"/")?rest:`/${rest}`;return new URL(url.origin+(addsVersion&&!path.startsWith("/v1/")?`/v1${path}`:path))}function proxyExemption(env){if(!Object.keys(env).some(
name=>/^(https?|all)_proxy$/i.test(name)&&env[name]))return{};let exempt=(known="")=>known==="*"?known:[known,"127.0.0.1"].filter(Boolean).join(",");return{no_proxy:exempt(
env.no_proxy??env.NO_PROXY),NO_PROXY:exempt(env.NO_PROXY??env.no_proxy)}}var DOT_ENV=/^\.env($|\.)|\.env$/,EXAMPLE=/example|sample|template|dist$/,NOT_CODE=["*.md","*.mdx","*.rst",".env*",".github/**","node_modules/**","site-packages\
/**"];function searchFiles(cwd,tree){let root=resolve(cwd,tree.fromConfig(".")),upward=ancestors(tree.folder),folders=new Set([...upward,...[...tree.contents().
keys()].map(file=>posix.dirname(file))]),inner=upward.flatMap(folder=>namesIn(join(root,folder)).map(name=>posix.join(folder,name))),all=[...new Set([...folders,
...inner])].flatMap(folder=>dotEnvsIn(join(root,folder))),usual=upward.flatMap(folder=>[".env.local",".env"].map(name=>join(root,folder,name))),read=file=>parseEnv(
(0,import_node_fs.readFileSync)(file,"utf8"));return{mentions:mentionsIn(root),dotEnvs:usual.filter(file=>all.includes(file)).map(read),otherDotEnvs:all.filter(
file=>!usual.includes(file)).map(read)}}function ancestors(folder){let own=posix.normalize(folder);return own==="."?[own]:[own,...ancestors(posix.dirname(own))]}
function namesIn(folder){try{return(0,import_node_fs.readdirSync)(folder)}catch{return[]}}function dotEnvsIn(folder){return namesIn(folder).filter(name=>DOT_ENV.
test(name)&&!EXAMPLE.test(name)).map(name=>join(folder,name)).filter(file=>(0,import_node_fs.statSync)(file,{throwIfNoEntry:!1})?.isFile())}function mentionsIn(root){
let words=SEARCHED_WORDS.flatMap(spellingsOf).flatMap(spelling=>["-e",spelling]),skipped=NOT_CODE.map(pattern=>`:(exclude,glob)**/${pattern}`),lines=tryGit(["gr\
ep",...["--no-index","--exclude-standard","--no-color","--no-line-number","--no-column","-IFohi"],...words,"--",".",...skipped],{cwd:root,emptyStatus:1})?.toLowerCase().
split(`
`),isFound=spelling=>lines?.includes(spelling.toLowerCase())??!0;return new Set(SEARCHED_WORDS.filter(word=>spellingsOf(word).some(isFound)))}function spellingsOf(word){
let[,vendor,setting]=/^(.+)_(BASE_URL|HOST)$/.exec(word)??[];if(!vendor)return[word];let quoted=['"',"'"].flatMap(quote=>[`${quote}${vendor}_${quote}`,`${quote}\
_${setting}${quote}`]);return[word,...quoted,`}_${setting}`]}var import_node_http=__toESM(require_http(),1);import{AsyncResource}from"node:async_hooks";import{randomBytes}from"node:crypto";import{once}from"node:events";import{unescape}from"node:querystring";var objectsIn=value=>[value].flat().filter(isObject),textOr=value=>typeof value=="string"?value:"";function contentText(content){return[content??[]].flat().map(
part=>isObject(part)?typeof part.text=="string"?part.text:`[${textOr(part.type)||Object.keys(part).join(" ")} ${digest(part).slice(0,8)}]`:asText(part)).join(`
`)}function systemMessages(content){return content?[{role:"system",content:contentText(content)}]:[]}function turnMessages(role,parts,read){let all=[parts??[]].
flat().map(part=>({part,found:isObject(part)?read(part):void 0})),results=all.flatMap(({found})=>found?.result??[]),toolCalls=all.flatMap(({found})=>found?.call??
[]),content=contentText(all.filter(({found})=>!found).map(({part})=>part));return results.length===all.length&&results.length>0?results:[...results,{role,content,
...toolCalls.length>0&&{toolCalls}}]}function eventsIn(text){let whole=parseJson(text);if(whole!==void 0)return Array.isArray(whole)?whole.filter(isObject):void 0;let events=text.split(`
`).map(line=>parseJson(line.replace(/^data:/,"")));return events.some(isObject)?events.filter(isObject):void 0}var GIVEN_WHOLE=new Set(["id","role","type","name"]);
function joined(sum,piece){let entries=Object.entries(piece).map(([key,value])=>[key,joinedValue(key,sum[key],value)]);return{...sum,...Object.fromEntries(entries)}}
function joinedValue(key,known,value){if(value===null||value==="")return known??value;if(typeof known=="string"&&typeof value=="string")return GIVEN_WHOLE.has(key)?
value:known+value;if(isObject(known)&&isObject(value))return joined(known,value);if(!Array.isArray(value))return value;let items=Array.isArray(known)?[...known]:
[];for(let item of value){let index=isObject(item)?item.index:void 0,at=index===void 0?-1:items.findIndex(other=>isObject(other)&&other.index===index);at<0?items.
push(item):items[at]=joined(items[at],item)}return items}var chat={name:"openai-chat",providers:["openai","azure","ollama"],path:/(?:\/deployments\/([^/]+))?\/chat\/completions$/,request:chatRequest,assemble(events){let choices=events.
flatMap(event=>objectsIn(event.choices)).filter(({index})=>!index),last=(key,among)=>among.findLast(each=>each[key])?.[key]??null,message=choices.map(({delta})=>objectOr(
delta)).reduce(joined,{});return{id:last("id",events),usage:last("usage",events),error:last("error",events),choices:[{message,finish_reason:last("finish_reason",
choices)}]}},lastEvent:/^data: ?\[DONE\]/m,reply:chatReply};function chatRequest(body){return{messages:objectsIn(body.messages).map(chatMessage),tools:objectsIn(
body.tools),settings:without(body,["model","messages","tools"])}}function chatMessage({role,content,images,tool_calls,tool_call_id}){let toolCalls=objectsIn(tool_calls).
map(({id,function:called})=>({id:textOr(id)||void 0,name:textOr(objectOr(called).name),arguments:parseArguments(objectOr(called).arguments)})),media=[images??[]].
flat().map(data=>({type:"image",data}));return{role:textOr(role),content:contentText([...[content??[]].flat(),...media]),...toolCalls.length>0&&{toolCalls},...typeof tool_call_id==
"string"&&{toolCallId:tool_call_id}}}var partSchema=object({text:string().optional(),thought:boolean().optional(),functionCall:lenient({id:string().optional(),name:string(),args:custom().optional()})}),
responseSchema=object({responseId,promptFeedback:lenient({blockReason:string().optional()}),candidates:array(object({finishReason:string().nullish(),content:lenient(
{parts:array(partSchema)})})).optional(),usageMetadata:lenient({promptTokenCount:tokenCount,candidatesTokenCount:tokenCount,thoughtsTokenCount:tokenCount,cachedContentTokenCount:tokenCount})}),
gemini={name:"gemini",providers:["gemini"],path:/\/models\/([^/:]+)(?::|%3A)(?:generateContent|streamGenerateContent)$/,request:({systemInstruction,contents,tools,
generationConfig,...others})=>({messages:[...systemMessages(objectOr(systemInstruction).parts),...objectsIn(contents).flatMap(({role,parts})=>turnMessages(role===
"model"?"assistant":"user",parts,toolPart))],tools:objectsIn(tools).flatMap(tool=>objectsIn(tool.functionDeclarations??tool)),settings:{...objectOr(generationConfig),
...without(others,["model"])}}),assemble(events){let candidates=events.flatMap(event=>objectsIn(event.candidates)).filter(({index})=>!index),parts=candidates.flatMap(
({content:content2})=>objectsIn(objectOr(content2).parts)),textOf=thought=>({thought,text:parts.map(part=>!!part.thought===thought?textOr(part.text):"").join("")}),
content={parts:[textOf(!0),textOf(!1),...parts.filter(({text})=>text===void 0)]};return{...events.reduce((sum,event)=>({...sum,...event}),{}),candidates:candidates.
slice(-1).map(last=>({...last,content}))}},lastEvent:/"finishReason".*\n/,reply:geminiReply};function toolPart({functionCall,functionResponse}){let{id,name,args={},
response}=objectOr(functionCall??functionResponse),callId=textOr(id)||void 0;return functionCall?{call:{id:callId,name:textOr(name),arguments:args}}:functionResponse?
{result:{role:"tool",content:asText(response),toolCallId:callId}}:void 0}function geminiReply(text){let{candidates:[first]=[],promptFeedback,usageMetadata:usage,
...rest}=readBody(responseSchema,text);if(!first&&!promptFeedback?.blockReason)throw noAnswer(text);let parts=first?.content?.parts??[],toolCalls=parts.flatMap(
({functionCall:call})=>call?{id:call.id,name:call.name,arguments:call.args??{}}:[]);return{output:parts.map(part=>part.thought?"":part.text??"").join(""),...endingOf(
first?first.finishReason:"refusal"),toolCalls:someOrNone(toolCalls),responseId:rest.responseId,usage:usage&&{input:usage.promptTokenCount,output:(usage.candidatesTokenCount??
0)+(usage.thoughtsTokenCount??0),cached:usage.cachedContentTokenCount,reasoning:usage.thoughtsTokenCount}}}var messages={name:"anthropic-messages",providers:["anthropic"],path:/(?<!\/threads\/[^/]+)\/messages$/,request:body=>({messages:[...systemMessages(body.system),
...objectsIn(body.messages).flatMap(({role,content})=>turnMessages(textOr(role),content,toolBlock))],tools:objectsIn(body.tools),settings:without(body,["model",
"system","messages","tools"])}),assemble(events){let message={},blocks=new Map;for(let{type,index,delta,...event}of events){if(type==="error")return event;type===
"message_start"&&(message=objectOr(event.message)),type==="message_delta"&&(message=joined(message,{...objectOr(delta),usage:event.usage??null})),type==="conten\
t_block_start"&&blocks.set(index,objectOr(event.content_block)),type==="content_block_delta"&&blocks.set(index,joined(blocks.get(index)??{},without(objectOr(delta),
["type"])))}let content=[...blocks.values()].map(({partial_json:input,...block})=>input?{...block,input:parseArguments(input)}:block);return{...message,content}},
lastEvent:/"type": ?"message_stop".*\n/,reply:messageReply};function toolBlock({type,id,name,input={},tool_use_id,content}){if(type==="tool_use")return{call:{id:textOr(
id),name:textOr(name),arguments:input}};if(type==="tool_result")return{result:{role:"tool",content:contentText(content),toolCallId:textOr(tool_use_id)}}}var ollama={name:"ollama-chat",providers:["ollama"],path:/\/api\/chat$/,request:body=>chatRequest({...objectOr(body.options),...without(body,["options"])}),assemble:events=>({
...events.at(-1),message:events.map(({message})=>objectOr(message)).reduce(joined,{})}),lastEvent:/"done": ?true.*\n/,reply:chatReply2};var LAST_EVENT=/response\.(completed|incomplete|failed)/,responses={name:"openai-responses",providers:["openai","azure"],path:/\/responses$/,request:body=>({messages:[
...systemMessages(body.instructions),...objectsIn(typeof body.input=="string"?{role:"user",content:body.input}:body.input).map(itemMessage)],tools:objectsIn(body.
tools),settings:without(body,["model","instructions","input","tools"])}),assemble(events){let error=events.find(({type})=>type==="error"),last=events.findLast(({
type})=>LAST_EVENT.test(textOr(type)));if(error||!last)return{error:error??null};let items=events.flatMap(({type,item})=>type==="response.output_item.done"?objectsIn(
item):[]),response=objectOr(last.response);return objectsIn(response.output).length>0?response:{...response,output:items}},lastEvent:/"type": ?"response\.(completed|incomplete|failed)".*\n/,
reply:responsesReply};function itemMessage(item){let id=textOr(item.call_id);return item.type==="function_call_output"?{role:"tool",content:contentText(item.output),
toolCallId:id}:item.type==="function_call"?{role:"assistant",content:"",toolCalls:[{id,name:textOr(item.name),arguments:parseArguments(item.arguments)}]}:item.role?
{role:textOr(item.role),content:contentText(item.content)}:{role:"assistant",content:contentText(item)}}var INCIDENTAL=/^(accept.*|content-.*|cookie|user-agent|sec-fetch-.*|x-stainless-(?!.*timeout).*|x-goog-api-client|trace(parent|state)|baggage|sentry-trace|x-(datadog|b3)-.*|.*(request|correlation|trace)-id|.*idempotency-key)$/,
READABLE=/^(anthropic-(beta|version)|openai-beta|api-version|alt|x-(stainless|server)-.*timeout)$/,MIN_KEY_LENGTH=16,CREDENTIAL_FIELD=/^(authorization(_token)?|(encoded_)?api_?key|access_token|connection_string)$/i,
CREDENTIAL_HOLDER=/^((extra_)?headers|authentication)$/i,credentialNames=perRun(()=>new Map);function steeringOf({url,headers}){let shown={},credentials={};for(let[
kind,entries]of[["header",Object.entries(headers)],["query",url.searchParams]])for(let[name,value]of entries)INCIDENTAL.test(name)||(CREDENTIAL_NAME.test(name)?
credentials[name]=credentialName(value):shown[`${kind} ${name}`]=READABLE.test(name)?value:digest(value).slice(0,16));return{shown,credentials}}function withoutCredentials(part,holder=""){
if(Array.isArray(part))return part.map(item=>withoutCredentials(item));if(!isObject(part))return part;let entries=Object.entries(part).map(([name,value])=>!(CREDENTIAL_HOLDER.
test(holder)?CREDENTIAL_NAME:CREDENTIAL_FIELD).test(name)||typeof value!="string"?[name,withoutCredentials(value,name)]:[name,`[redacted] ${credentialName(value)}`]);
return Object.fromEntries(entries)}function credentialName(given){let value=given.replace(/^(Bearer|Basic) +/i,""),known=credentialNames().get(value);if(known!==
void 0)return known;value.length>=MIN_KEY_LENGTH&&keepSecret(value);let name=Object.keys(process.env).filter(name2=>process.env[name2]===value).sort()[0]??digest(
value).slice(0,4);return credentialNames().set(value,name),name}var APIS=[chat,responses,messages,gemini,ollama];function readCall(route,outgoing){let{pathname}=outgoing.url,api=outgoing.method==="POST"&&APIS.find(({path})=>path.
test(pathname));if(!api)return;let body=parseJson(outgoing.body?.toString()??"");if(!isObject(body)||body.background)return;let model=unescape(api.path.exec(pathname)?.[1]??
"")||textOr(body.model);return{api,route,outgoing,body,model}}function withModel(call,model){let url=new URL(call.outgoing.url);url.pathname=url.pathname.replace(
call.api.path,(path,named)=>typeof named=="string"?path.replace(`s/${named}`,()=>`s/${encodeURIComponent(model)}`):path);let body="model"in call.body?{...call.body,
model}:call.body,bytes=Buffer.from(JSON.stringify(body)),headers={...call.outgoing.headers,"content-length":String(bytes.length)};return{...call,model,body,outgoing:{
...call.outgoing,url,headers,body:bytes}}}function describeCall({api,outgoing,body,model}){let{url}=outgoing,steering=steeringOf(outgoing),{messages:messages2,tools,
settings}=api.request(body),fields=Object.fromEntries(Object.entries(body).map(([key,value])=>[key,JSON.stringify(value)]));return{api:api.name,server:url.origin+
url.pathname.replace(api.path,""),model,messages:messages2,...tools?.length&&{tools:withoutCredentials(tools)},settings:{...withoutCredentials(settings),...steering.
shown},digest:digest([url.origin+url.pathname,steering,fields])}}var EMBEDDINGS=/(\/embed(dings)?|:embedContent|:batchEmbedContents)$/;async function openGateway(routes,listener){let secret=randomBytes(16).toString("hex");function targetOf({
url=""}){let[,given,channel="",variable,rest=""]=/^\/(\w+)\/([\w-]+)(?:\/(\w+)(.*))?$/.exec(url)??[];if(given!==secret)return;let route=routes.find(each=>each.variable===
variable);return route?{channel,route,url:upstreamUrl(route,rest)}:variable===void 0?{channel}:void 0}async function respond(request,response){let target=targetOf(
request);if(!target)return void response.writeHead(404).end();let body=await bodyOf(request),{channel,route,url}=target;if(!route)return listener.onCase(channel,
body.toString()),void response.writeHead(204).end();let headers=endToEnd(request.headers),outgoing={url,method:request.method??"GET",headers,body:body.length>0?
body:void 0},call=readCall(route,outgoing);if(call)return listener.onCall(channel,call,response);let embedded=EMBEDDINGS.test(url.pathname)&&listener.onEmbedding?.(
channel,outgoing,response);if(embedded)return embedded;await forward(outgoing,response,!1),response.end()}async function upgrade(request,socket,head){let url=targetOf(
request)?.url;if(!url)return void socket.destroy();await(await import("./tunnel-Z35RF47Y.js")).tunnel(request,socket,head,url)}let server=(0,import_node_http.createServer)(
{keepAliveTimeout:0,requestTimeout:0}),inThisRun=new AsyncResource("gateway");server.on("request",(request,response)=>{inThisRun.runInAsyncScope(()=>respond(request,
response)).catch(()=>response.destroy())}),server.on("upgrade",(request,socket,head)=>{socket.on("error",()=>{}),inThisRun.runInAsyncScope(()=>upgrade(request,socket,
head)).catch(()=>socket.destroy())});let sockets=new Set;return server.on("connection",socket=>{sockets.add(socket.unref().once("close",()=>sockets.delete(socket)))}),
onCleanUp(()=>{server.close();for(let socket of sockets)socket.destroy()}),await once(server.listen(0,"127.0.0.1"),"listening"),server.unref(),`http://127.0.0.1\
:${server.address().port}/${secret}`}async function bodyOf(request){let chunks=[];return await once(request.on("data",chunk=>chunks.push(chunk)),"end"),Buffer.concat(
chunks)}import{brotliDecompressSync,gzipSync,unzipSync}from"node:zlib";var Unread=class extends CallError{constructor(message){super("rejected",message)}},NEVER_ANSWERED="The app hung up before the provider answered.",LEFT_EARLY="T\
he app hung up before the answer ended.",STOP_REASON=/"(finish|stop)_reason": ?"\w/;function readResponse(api,forwarded){let{status,headers,isAbandoned}=forwarded;
if(status===0)throw new Unread(NEVER_ANSWERED);if(status>=300&&status<400)throw new Unread("The provider redirected the call.");let text=decoded(forwarded),events=status<
300?eventsIn(text):void 0;if(isAbandoned&&status<300&&(events?!api.lastEvent.test(text):!text.trimEnd().endsWith("}")))throw new Unread(LEFT_EARLY);let whole=events?
JSON.stringify(api.assemble(events)):text,reply=replyIn(()=>{if(status>=400)throw statusFailure(status,text,headers);return api.reply(whole)});if(events&&reply.
stop==="complete"&&!api.lastEvent.test(`${text}
`)&&!STOP_REASON.test(text))throw new CallError("transient","The stream ended before the answer did.");if(Buffer.byteLength(reply.output)>LIMITS.answerBytes)throw new Unread(
oversized().message);let response={status,contentType:String(headers["content-type"]??"application/json"),...events?{gzip:gzipSync(text).toString("base64")}:{text},
...secretsIn([whole,text]).length>0&&{holdsSecret:!0}};return{...reply,response}}function replyIn(read){try{return requireAnswer(read())}catch(error){let reported=answerInError(
error);if(!reported)throw error;return reported}}function decoded({headers,body}){let encoding=headers["content-encoding"]??"identity";try{return(encoding==="id\
entity"?body:encoding==="br"?brotliDecompressSync(body):unzipSync(body)).toString()}catch{throw new Unread("The response is compressed in a way that could not b\
e read.")}}function withCalls(reply,recorded){let calls=recorded.map(({call})=>call),answered=calls.filter(({source})=>source);return answered.length===0?{...reply,calls}:
{...reply,stop:answeringCall(reply,answered)?.stop==="truncated"?"truncated":reply.stop,usage:reply.usage??totalUsage(answered.map(({usage})=>usage)),toolCalls:reply.
toolCalls??someOrNone(toolCallsIn(answered)),isReplay:recorded.find(({isReplay:isReplay2})=>isReplay2)?.isReplay,responseId:recorded.at(-1)?.responseId,calls}}function answeringCall({
output},calls){let share=call=>call.output&&output.includes(call.output)?call.output.length:0;return calls.toSorted((a,b)=>share(a)-share(b)).at(-1)}function toolCallsIn(calls){
return calls.flatMap(({toolCalls=[],messages:messages2},step)=>{let later=calls.slice(step+1).map(call=>call.messages),results=later.flat().filter(({role})=>role===
"tool"),next=later[0]?.slice(messages2.length).filter(({role})=>role==="tool")??[];return toolCalls.map(({id,...call},index)=>{let byId=among=>among.find(({toolCallId})=>id&&
toolCallId===id),result=byId(next)??byId(results)??(next[index]?.toolCallId?void 0:next[index]);return result?{...call,result:redactAll(result.content)}:call})})}
function unmendedFailure(recorded,ofEmbedding){let answered=recorded.filter(({call:call2})=>call2.source),isMended=({call:call2},failure2,at)=>recorded.slice(at+
1).some(({call:later,beside})=>later.source&&!beside.includes(at)&&isRetry(call2,later,failure2)),failed=recorded.filter((each,at)=>each.failure&&!isMended(each,
each.failure,at)),{call,failure}=failed.find(each=>each.failure?.kind==="budget")??failed[0]??{};return call&&failure?caseError(`call to ${call.model}`,failure):
ofEmbedding?caseError("request for embeddings",ofEmbedding):answered.length===0&&recorded.some(each=>each.call.error===NEVER_ANSWERED)?new CallError("rejected",
NEVER_ANSWERED):void 0}function caseError(what,failure){if(failure.kind==="budget")return new CallError("budget",failure.message);let kind=mayPass(failure)?failure.
kind:"rejected";return new CallError(kind,`The app's ${what} failed. ${failure.message}`)}var mayPass=({kind})=>kind==="transient"||kind==="rate-limit";function isRetry(failed,later,failure){
return failure.kind==="budget"?!1:mayPass(failure)?later.model===failed.model&&JSON.stringify(later.messages)===JSON.stringify(failed.messages):[0,-1].every(at=>isSameButForAPiece(
at,failed,later))}function isSameButForAPiece(at,...calls){let[one="",other=""]=calls.map(({messages:messages2})=>messages2.at(at)?.content),[shorter,longer]=one.
length<other.length?[one,other]:[other,one];return longer.endsWith(shorter.slice(sharedLength(shorter,longer)))}import{randomUUID}from"node:crypto";import{setTimeout as sleep}from"node:timers/promises";var DRAIN_MS=1e3,Recording=class{#upstream;#relay;#calls=[];#responses=[];#failedEmbeddings=new Map;#inFlight=new Set;#taken=new Set;constructor(upstream,relay){
this.#upstream=upstream,this.#relay=relay}serve(call,response){let served=this.#serve(call,response).finally(()=>this.#inFlight.delete(served));return this.#inFlight.
add(served),served}async embed(outgoing,response){let request=digest([outgoing.url.href,String(outgoing.body)]),{status}=await forward(outgoing,response,!1).catch(
error=>{throw this.#failedEmbeddings.set(request,asCallError(error)),error});status>400&&status!==413?this.#failedEmbeddings.set(request,statusFailure(status,"")):
this.#failedEmbeddings.delete(request),response.end()}get failedEmbedding(){return[...this.#failedEmbeddings.values()][0]}async end(){if(this.#inFlight.size>0){
let drained=new AbortController;await Promise.race([Promise.allSettled(this.#inFlight),sleep(DRAIN_MS,null,drained)]),drained.abort()}return[...this.#calls]}async#serve(call,response){
let sent=describeCall(call),beside=this.#responses.flatMap((each,index)=>each.headersSent||each.destroyed?[]:index),at=this.#responses.push(response)-1;this.#calls[at]=
{call:{...sent,error:"The app answered before this call ended."},beside};let repeat=0;for(;this.#taken.has(`${sent.digest} ${repeat}`);)repeat++;this.#taken.add(
`${sent.digest} ${repeat}`);let name=call.body.conversation?randomUUID():String(repeat),served=await this.#upstream.serve(call,sent.digest,response,(model,request)=>this.#relay(
model,request,name)),{answer,failure,key,cost}=served;if(!answer){this.#taken.delete(`${sent.digest} ${repeat}`),this.#calls[at]={call:{...sent,error:failure.message},
beside,...!served.isUnread&&{failure}};return}let{output,stop,toolCalls,usage,latency,isReplay:isReplay2,responseId:responseId2}=answer,source={key,run:answer.run,
at:answer.at},timing=served.isForwarded?{latency}:{isStored:!0};this.#calls[at]={call:{...sent,output,stop,toolCalls,usage,cost,...timing,source},isReplay:isReplay2,
responseId:responseId2,beside}}};var MESSAGE_FIELDS=["messages","system","input","instructions","contents","systemInstruction"],TEXT_FIELDS=["content","text","parts"],SETTINGS_FIELD={gemini:"ge\
nerationConfig","ollama-chat":"options"};function rewriteCall(call,rewrite){let{model,...settings}=rewrite.settings??{},{name}=call.api,body=withTexts(call.body,
MESSAGE_FIELDS,rewrite);for(let[key,value]of Object.entries(settings)){let field=key in body?void 0:SETTINGS_FIELD[name],change=field?{[field]:withSettings(objectOr(
body[field]),{[key]:value})}:{[key]:value};body=withSettings(body,change)}let{tools}=rewrite;return tools?.length===0?body=without(body,["tools"]):tools&&(body=
{...body,tools:name==="gemini"?[{functionDeclarations:tools}]:tools}),withModel({...call,body},typeof model=="string"?model:call.model)}function withTexts(holder,fields,rewrite){
let within=value=>typeof value=="string"?rewriteText(value,rewrite):Array.isArray(value)?value.map(within):isObject(value)?withTexts(value,TEXT_FIELDS,rewrite):
value;return Object.fromEntries(Object.entries(holder).map(([key,value])=>[key,fields.includes(key)?within(value):value]))}import{setTimeout as sleep2}from"node:timers/promises";import{unzipSync as unzipSync2}from"node:zlib";var MAX_BURSTS=20,Replayer=class{#longestWaitMs=0;async replay(stored,{
latency=0,sentAt},response){let{status,contentType,text="",gzip}=stored,body=gzip===void 0?text:unzipSync2(Buffer.from(gzip,"base64")).toString(),isPaced=latency>
this.#longestWaitMs,pieces=isPaced&&gzip!==void 0?burstsOf(body):[body];for(let[index,piece]of pieces.entries()){let due=sentAt+latency*(index+1)/pieces.length;
if(isPaced&&await untilDueOrClosed(due,response),response.destroyed)return index===0?"silent":"cut";index===0&&response.writeHead(status,{"content-type":contentType}),
index<pieces.length-1?response.write(piece):response.end(piece)}return this.#longestWaitMs=Math.max(this.#longestWaitMs,latency),"whole"}};function burstsOf(stream){
let events=stream.split(/(?<=\n)(?=\S)/),size=Math.ceil(events.length/MAX_BURSTS);return Array.from({length:Math.ceil(events.length/size)},(_,index)=>events.slice(
index*size,(index+1)*size).join(""))}async function untilDueOrClosed(due,response){let ms=due-performance.now();if(ms<1||response.destroyed)return;let closed=new AbortController,
onClose=()=>{closed.abort()};response.once("close",onClose),await sleep2(ms,void 0,closed).catch(()=>{}),response.off("close",onClose)}var MAX_WAITS=3,waiting=new WeakMap,Upstream=class{#price;#models=new Map;#replayer=new Replayer;constructor(price){this.#price=price}async serve(call,digest2,response,relay){
let sentAt=performance.now(),model=await this.#modelOf(call),request={messages:[],fields:{digest:digest2}},own={call,response};waiting.set(request,own);let outcome=await relay(
model,request);for(let waits=1;outcome.failure&&!own.isForwarded&&waits<MAX_WAITS;waits++)outcome=await relay(model,request);let{answer,failure}=outcome;if(!own.
isForwarded&&answer?.response){let timing={latency:answer.latency,sentAt},delivery=await this.#replayer.replay(answer.response,timing,response);if(delivery!=="w\
hole"){let message=delivery==="silent"?NEVER_ANSWERED:LEFT_EARLY;return{key:outcome.key,failure:{kind:"rejected",message},isUnread:!0}}}!own.isForwarded&&failure&&
refuse(failure,response);let{isForwarded,isUnread}=own;return{...outcome,isForwarded,isUnread,cost:answer?.usage&&model.cost(answer.usage)}}#modelOf(call){let name=`${call.
route.variable} ${call.model}`,model=this.#models.get(name)??openUpstream(call,this.#price);return this.#models.set(name,model),model}};async function openUpstream({
route,model},price){let{vendor}=route,url=route.url.origin+route.url.pathname.replace(/\/+$/,"");return{label:`the app's model ${model}`,definition:{captured:!0},
endpoint:url,isRelayed:!0,cost:await openPrice(model,price,vendor==="ollama"?void 0:{vendor,url}),call:(request,options)=>callProvider(waiting.get(request),options),
reread:stored=>stored.response?stored:void 0}}async function callProvider(own,{onAllowance}){let{call,response}=own;own.isForwarded=!0;let start=performance.now(),
headers={...call.outgoing.headers,"accept-encoding":"identity"},forwarded=await forward({...call.outgoing,headers},response,!0).catch(error=>{throw response.destroy(),
error});response.end(),onAllowance(allowancesIn(forwarded.headers));try{let reply=readResponse(call.api,forwarded);return isReplay(forwarded.headers,performance.
now()-start)?{...reply,isReplay:!0}:reply}catch(error){throw(error instanceof Unread||!(error instanceof CallError))&&(own.isUnread=!0),error}}function refuse({
kind,message},response){let headers={"content-type":"application/json","x-should-retry":"false"};response.writeHead(kind==="rate-limit"?429:402,headers),response.
end(JSON.stringify({error:{type:"prompt_ratchet",message}}))}async function openCapture(spec,checkout,{tree}){if(!isCapturing(spec))return;let{candidate}=spec,env=childEnvironment(checkout.env),routes=findRoutes(env,searchFiles(
checkout.cwd,tree)),upstream=new Upstream(candidate?.price??spec.price),names=new Map,open=new Map,latestRelay,hasSeenCalls=!1;async function onCall(channel,given,response){
hasSeenCalls=!0;let isReplaced=candidate&&given.api.providers.includes(candidate.provider),call=isReplaced?withModel(given,candidate.name):given,current=open.get(
names.get(channel)??channel);current&&isReplaced&&(current.hasCandidate=!0);let recording=current?.recording??outsideAnyCase();if(recording)return recording.serve(
current?.rewrite?rewriteCall(call,current.rewrite):call,response);await forward(call.outgoing,response,!1),response.end()}function outsideAnyCase(){let relay=latestRelay;
return relay&&new Recording(upstream,(model,request)=>relay(model,request,randomUUID2()))}let assign=(channel,name)=>names.set(channel,name),gateway=await openGateway(
routes,{onCall,onCase:(channel,name)=>{assign(channel,name),capture.onAssign?.(name)},onEmbedding:(channel,...exchange)=>open.get(names.get(channel)??channel)?.
recording.embed(...exchange)}),capture={assign,hasSeenCalls:()=>hasSeenCalls,environment(channel="main"){let own=`${gateway}/${channel}`,variables=routes.map(route=>[
route.variable,redirected(route,own)]);return{...proxyExemption(env),...Object.fromEntries(variables),PROMPT_RATCHET_CAPTURE:own}},async during(name,{relay,rewrite},work){
if(!relay)return work();latestRelay=relay;let current={recording:new Recording(upstream,relay),rewrite};open.set(name,current);let[outcome]=await Promise.allSettled(
[work()]);open.delete(name);let recorded=await current.recording.end(),failure=unmendedFailure(recorded,current.recording.failedEmbedding);if(failure)throw failure;
if(outcome.status==="rejected")throw outcome.reason;let other=recorded[0]?.call.api;if(candidate&&other&&!current.hasCandidate)throw new CallError("model",`The \
app speaks ${other}, so ${candidate.use} cannot take its model's place.`);return withCalls(outcome.value,recorded)}};return capture}export{openCapture};
