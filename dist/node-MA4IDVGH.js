import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{Root,SecureFSError,SubprocessPath,TrustedPath,foldName,insideAny,resolveTrusted}from"./chunk-QMUTLGOF.js";import{buffer,child_process,crypto,events,
fs,os,path,readline,stream,util,worker_threads,zlib}from"./chunk-T4ST5675.js";import{APIError,AnthropicError,AsyncQueue,ConflictError,DEFAULT_MEMORY_SYNC_INTERVAL_MS,
MIN_MEMORY_SYNC_INTERVAL_MS,ToolError,castToError,checkJSON,checkMemorySyncInterval,is4xx,isAbortError,isStatus,iterBody,linkAbort,loggerFor,promiseWithResolvers,
settledOrAborted,uuid4,withDeadline}from"./chunk-Q4S646XT.js";import{__classPrivateFieldGet,__classPrivateFieldSet}from"./chunk-7JVQNADM.js";import"./chunk-YMB4VORN.js";
import"./chunk-HEQW2WFH.js";function betaTool(options){let{name,inputSchema,description,run:run2,...extraProps}=options;if(inputSchema.type!=="object")throw new Error(`JSON schema for tool\
 "${name}" must be an object, but got ${inputSchema.type}`);return{...extraProps,type:"custom",name,input_schema:inputSchema,description,run:run2,parse:content=>content}}var _Program_parts,_Programs_instances,_Programs_notInside,_Programs_untrusted,_Args_list,_Session_instances,_Session_name,_Session_child,_Session_closed,_Session_waiting,
_Session_turn,_Session_exchange,_Session_stop,_Child_instances,_Child_end,_Child_stopping,_Child_isSession,_Child_watchdog,_Child_found,_Child_fail,_Child_finish,
_Child_destroyPipes,_Child_stopTree,_Child_left,_Head_chunks,_Head_room,_Answer_marker,_Answer_held,MESSAGES={"invalid-argument":"not an argument this module ac\
cepts","cannot-start":"could not be started","timed-out":"ran longer than its time limit",aborted:"was aborted","unexpected-exit":"ended with an exit code that \
is not expected",killed:"was ended by a signal",closed:"is not running any more"},SecureProcessError=(()=>{class SecureProcessError2 extends Error{constructor(code,program,facts={}){
super((program===""?"":program+" ")+MESSAGES[code]+(facts.fact===void 0?"":" ("+facts.fact+")")+(facts.detail?": "+facts.detail:""),facts.cause===void 0?void 0:
{cause:facts.cause}),this.name="SecureProcessError",this.code=code,this.exitCode=typeof facts.fact=="number"?facts.fact:void 0,this.stderr=facts.stderr??"",this.
output=facts.output??""}}return SecureProcessError2})(),Program=(()=>{class Program2{constructor(parts){_Program_parts.set(this,void 0),__classPrivateFieldSet(this,
_Program_parts,parts,"f")}get parts(){return __classPrivateFieldGet(this,_Program_parts,"f")}}return _Program_parts=new WeakMap,Program2})(),Programs=(()=>{class Programs2{constructor(dirs){
_Programs_instances.add(this),_Programs_notInside.set(this,void 0),__classPrivateFieldSet(this,_Programs_notInside,dirs,"f")}static notInside(dirs){return new Programs2(
dirs)}async at(path2){let name=path.basename(path2);if(!path2.startsWith("/"))throw invalid("the program is not an absolute path",name);let untrusted=await __classPrivateFieldGet(
this,_Programs_instances,"m",_Programs_untrusted).call(this,name),places=await placesOf(path2).catch(e=>{throw cannotStart(name,{errno:errnoOf(e)})});if(untrusted(
places))throw invalid("the program is inside a notInside directory, or a link on the way to it is",name);return new Program({file:places[0],argv0:path2,name})}async find(name){
let untrusted=await __classPrivateFieldGet(this,_Programs_instances,"m",_Programs_untrusted).call(this,name);for(let dir of keptEntries("PATH",process.env.PATH??
"")){let places=await placesOf(dir+"/"+name).catch(()=>{});if(places!==void 0&&!untrusted(places)&&await isExecutableFile(places[0]))return new Program({file:places[0],
argv0:name,name})}}}return _Programs_notInside=new WeakMap,_Programs_instances=new WeakSet,_Programs_untrusted=async function(name){let inside=await insideAny(__classPrivateFieldGet(
this,_Programs_notInside,"f")).catch(()=>{throw invalid("a notInside directory could not be resolved",name)});return places=>places.some(inside)},Programs2})(),
Args=(()=>{class Args2{constructor(list){_Args_list.set(this,void 0),__classPrivateFieldSet(this,_Args_list,list,"f")}get list(){return __classPrivateFieldGet(this,
_Args_list,"f")}}return _Args_list=new WeakMap,Args2})();function args(strings,...values){let list=[];return strings.forEach((literal,i)=>{let words=literal.split(
/[ \t\n\v\f\r]+/);if(i>0&&(words.shift()!==""||words.length===0&&i<values.length))throw invalid("value "+i+" must be followed by whitespace");let prefix=i<values.
length?words.pop():"";if(list.push(...words.filter(word=>word!=="")),i===values.length)return;let value=values[i],position="value "+(i+1),text=value instanceof TrustedPath||
value instanceof SubprocessPath?value.value:value;if(typeof text!="string")throw invalid(position+" is not a string, a TrustedPath or a SubprocessPath");if(text.
includes("\0"))throw invalid(position+" contains a NUL");if(new RegExp("\\p{Cs}","u").test(text))throw invalid(position+" is not Unicode text");if(/^-+$/.test(prefix))
throw invalid(position+" would name the option itself");if(prefix===""&&text.startsWith("-"))throw invalid(position+" starts with '-'. Attach it to literal text\
, as in --option=${value} or ./${value}");list.push(prefix+text)}),new Args(list)}async function run(program,args2,options){let name=program.parts.name;if(checkTimeout(
options.timeoutMs,name),checkMaxBytes(options.maxBytes,name),options.signal?.aborted)throw new SecureProcessError("aborted",name,{cause:options.signal.reason});
let child=new Child(program.parts,args2,{env:minimalEnv(),cwd:options.cwd,isSession:!1}),stdout=new Head(options.maxBytes),stderr=new Head(STDERR_MAX_BYTES),stopped,
stop=why=>{stopped??(stopped=why),child.stop()},unlimit=limits(options,stop);child.proc?.stdout?.on("data",chunk=>{stdout.add(chunk),stdout.overflowed&&stop("fu\
ll")}),child.proc?.stderr?.on("data",chunk=>stderr.add(chunk));let ending=await child.ended;unlimit();let facts={stderr:stderr.text()};if("errno"in ending)throw cannotStart(
name,ending);if(stopped==="aborted")throw new SecureProcessError("aborted",name,{...facts,cause:options.signal?.reason});if(stopped==="timed-out")throw new SecureProcessError(
"timed-out",name,{...facts,output:stdout.text()});if(stopped==="full")return{exit:"truncated",head:stdout.text()};if(ending.code===null)throw new SecureProcessError(
"killed",name,{...facts,fact:ending.signal??"unknown"});if(!Object.hasOwn(options.exits,ending.code))throw new SecureProcessError("unexpected-exit",name,{...facts,
fact:ending.code});return{exit:options.exits[ending.code],stdout:stdout.text()}}var Session=(()=>{class Session2{constructor(program,args2,options){_Session_instances.
add(this),_Session_name.set(this,void 0),_Session_child.set(this,void 0),_Session_closed.set(this,!1),_Session_waiting.set(this,void 0),_Session_turn.set(this,Promise.
resolve()),__classPrivateFieldSet(this,_Session_name,program.parts.name,"f");let child=new Child(program.parts,args2,{env:sessionEnv(options.env),cwd:options.cwd,
isSession:!0});__classPrivateFieldSet(this,_Session_child,child,"f");for(let name of["stdout","stderr"])child.proc?.[name]?.on("data",chunk=>{let waiting=__classPrivateFieldGet(
this,_Session_waiting,"f");waiting?.[name].add(chunk),waiting?.stdout.rest!==void 0&&waiting.stderr.rest!==void 0&&waiting.resolve()});child.ended.then(ending=>{
let fact="errno"in ending?ending.errno:ending.code??ending.signal??"unknown";return __classPrivateFieldGet(this,_Session_instances,"m",_Session_stop).call(this,
typeof fact=="number"?"unexpected-exit":"killed",{fact})})}static async start(program,args2,options){let session=new Session2(program,args2,options);if(__classPrivateFieldGet(
session,_Session_child,"f").proc?.pid===void 0){let ending=await __classPrivateFieldGet(session,_Session_child,"f").ended;if("errno"in ending)throw cannotStart(
__classPrivateFieldGet(session,_Session_name,"f"),ending)}return session}get closed(){return __classPrivateFieldGet(this,_Session_closed,"f")||__classPrivateFieldGet(
this,_Session_child,"f").exited}exchange(input,options){let answer=__classPrivateFieldGet(this,_Session_turn,"f").then(()=>__classPrivateFieldGet(this,_Session_instances,
"m",_Session_exchange).call(this,input,options));return __classPrivateFieldSet(this,_Session_turn,answer.then(()=>{}).catch(()=>{}),"f"),answer}close(){return __classPrivateFieldGet(
this,_Session_instances,"m",_Session_stop).call(this,"closed")}}return _Session_name=new WeakMap,_Session_child=new WeakMap,_Session_closed=new WeakMap,_Session_waiting=
new WeakMap,_Session_turn=new WeakMap,_Session_instances=new WeakSet,_Session_exchange=async function(input,options){if(checkTimeout(options.timeoutMs,__classPrivateFieldGet(
this,_Session_name,"f")),checkMaxBytes(options.maxBytes,__classPrivateFieldGet(this,_Session_name,"f")),options.signal?.aborted)throw new SecureProcessError("ab\
orted",__classPrivateFieldGet(this,_Session_name,"f"),{cause:options.signal.reason});let marker="end-"+crypto.randomBytes(16).toString("hex"),text=input(marker);
if(new RegExp("\\p{Cs}","u").test(text))throw invalid("input is not Unicode text",__classPrivateFieldGet(this,_Session_name,"f"));if(this.closed)throw await __classPrivateFieldGet(
this,_Session_instances,"m",_Session_stop).call(this,"closed"),new SecureProcessError("closed",__classPrivateFieldGet(this,_Session_name,"f"));let stdout=new Answer(
marker,options.maxBytes),stderr=new Answer(marker,options.maxBytes),unlimit=()=>{};try{await new Promise((resolve,reject)=>{__classPrivateFieldSet(this,_Session_waiting,
{stdout,stderr,resolve,reject},"f"),unlimit=limits(options,why=>{__classPrivateFieldGet(this,_Session_instances,"m",_Session_stop).call(this,why,{cause:options.
signal?.reason})}),__classPrivateFieldGet(this,_Session_child,"f").proc.stdin.write(text)})}finally{unlimit(),__classPrivateFieldSet(this,_Session_waiting,void 0,
"f")}let rest=stdout.rest;return stdout.output.overflowed||stderr.output.overflowed?{stdoutHead:stdout.text(),stderrHead:stderr.text(),rest,truncated:!0}:{stdout:stdout.
text(),stderr:stderr.text(),rest,truncated:!1}},_Session_stop=function(why,facts={}){let gone=__classPrivateFieldGet(this,_Session_child,"f").ended.then(()=>{});
if(__classPrivateFieldGet(this,_Session_closed,"f"))return gone;__classPrivateFieldSet(this,_Session_closed,!0,"f"),__classPrivateFieldGet(this,_Session_child,"\
f").stop();let waiting=__classPrivateFieldGet(this,_Session_waiting,"f");if(__classPrivateFieldSet(this,_Session_waiting,void 0,"f"),waiting){let texts={output:waiting.
stdout.text(),stderr:waiting.stderr.text()},failure=new SecureProcessError(why,__classPrivateFieldGet(this,_Session_name,"f"),{...facts,...texts});gone.then(()=>waiting.
reject(failure))}return gone},Session2})(),live=new Set,stopAll=()=>{sweep([...live],LINUX?procTable:()=>[])};function sweep(children,list){let end=performance.
now()+REAP_MS,more=!0;for(;more;){let table=list();more=children.map(child=>child.sweep(table)).includes(!0)&&LINUX&&performance.now()<end}}var Child=(()=>{class Child2{constructor(program,args2,options){
if(_Child_instances.add(this),this.exited=!1,_Child_end.set(this,void 0),_Child_stopping.set(this,void 0),_Child_isSession.set(this,void 0),_Child_watchdog.set(
this,void 0),_Child_found.set(this,new Map),this.ended=new Promise(resolve=>__classPrivateFieldSet(this,_Child_end,resolve,"f")),__classPrivateFieldSet(this,_Child_isSession,
options.isSession,"f"),process.platform==="win32"){this.exited=!0,__classPrivateFieldGet(this,_Child_end,"f").call(this,{errno:void 0,detail:"Windows is not sup\
ported"});return}let cwd=options.cwd.value;try{this.proc=child_process.spawn(program.file,[...args2.list],{argv0:program.argv0,cwd,env:options.env,detached:!0,stdio:[
options.isSession?"pipe":"ignore","pipe","pipe"],shell:!1})}catch(e){__classPrivateFieldGet(this,_Child_instances,"m",_Child_fail).call(this,errnoOf(e),cwd);return}
let proc=this.proc;if(proc.once("error",e=>__classPrivateFieldGet(this,_Child_instances,"m",_Child_fail).call(this,errnoOf(e),cwd)),proc.pid!==void 0){for(let pipe of proc.
stdio)pipe?.on("error",()=>{});live.size===0&&process.on("exit",stopAll),live.add(this),proc.once("exit",(code,signal)=>{this.exited=!0;let drain=setTimeout(()=>__classPrivateFieldGet(
this,_Child_instances,"m",_Child_destroyPipes).call(this),DRAIN_MS),read=new Promise(resolve=>proc.once("close",resolve));Promise.all([read,__classPrivateFieldGet(
this,_Child_instances,"m",_Child_stopTree).call(this)]).then(()=>{clearTimeout(drain),__classPrivateFieldGet(this,_Child_instances,"m",_Child_finish).call(this,
{code,signal})})});try{__classPrivateFieldSet(this,_Child_watchdog,child_process.spawn("/bin/sh",["-c","read _; kill -KILL -$0",String(proc.pid)],{cwd:"/",env:{},
detached:!0,stdio:["pipe","ignore","ignore"]}),"f"),__classPrivateFieldGet(this,_Child_watchdog,"f").on("error",()=>{})}catch{}}}stop(){this.proc?.pid!==void 0&&
__classPrivateFieldGet(this,_Child_instances,"m",_Child_stopTree).call(this).then(()=>__classPrivateFieldGet(this,_Child_instances,"m",_Child_destroyPipes).call(
this))}sweep(table){let leader=this.proc.pid,ours=!this.exited||!send(leader,0),found=new Map;for(let before2=-1;before2!==found.size;){before2=found.size;for(let proc of table)
(found.has(proc.ppid)||ours&&(proc.ppid===leader||proc.session===leader))&&found.set(proc.pid,proc)}let before=__classPrivateFieldGet(this,_Child_found,"f");__classPrivateFieldSet(
this,_Child_found,new Map([...before,...found]),"f");let sent=(ours?[-leader,...found.keys()]:[]).filter(pid=>send(pid,"SIGKILL")||!send(pid,0));return __classPrivateFieldGet(
this,_Child_isSession,"f")&&sent.some(pid=>found.has(pid)&&!before.has(pid))}}return _Child_end=new WeakMap,_Child_stopping=new WeakMap,_Child_isSession=new WeakMap,
_Child_watchdog=new WeakMap,_Child_found=new WeakMap,_Child_instances=new WeakSet,_Child_fail=function(errno,cwd){this.exited=!0;let isDir=!1;try{isDir=fs.statSync(
cwd).isDirectory()}catch{}__classPrivateFieldGet(this,_Child_end,"f").call(this,isDir?{errno}:{errno,detail:"the working directory is missing"})},_Child_finish=
function(ending){live.delete(this),live.size===0&&process.off("exit",stopAll),__classPrivateFieldGet(this,_Child_watchdog,"f")?.kill("SIGKILL"),__classPrivateFieldGet(
this,_Child_end,"f").call(this,ending)},_Child_destroyPipes=function(){for(let pipe of this.proc?.stdio??[])pipe?.destroy()},_Child_stopTree=function(){return __classPrivateFieldSet(
this,_Child_stopping,__classPrivateFieldGet(this,_Child_stopping,"f")??(async()=>{let listed=__classPrivateFieldGet(this,_Child_isSession,"f")&&(LINUX||!this.exited),
table=listed&&!LINUX?await psTable():[];sweep([this],listed&&LINUX?procTable:()=>table);let end=performance.now()+REAP_MS;for(;__classPrivateFieldGet(this,_Child_instances,
"m",_Child_left).call(this)&&performance.now()<end;)await new Promise(resolve=>setTimeout(resolve,POLL_MS));this.exited||__classPrivateFieldGet(this,_Child_instances,
"m",_Child_finish).call(this,{code:null,signal:null})})(),"f")},_Child_left=function(){let runs=({pid,start})=>{let proc=LINUX?readProc(pid):void 0;return LINUX?
proc?.start===start&&!proc.over:send(pid,0)};return!this.exited||[...__classPrivateFieldGet(this,_Child_found,"f").values()].some(runs)||!LINUX&&send(-this.proc.
pid,0)},Child2})();function readProc(pid){try{let stat=fs.readFileSync("/proc/"+pid+"/stat","latin1"),fields=stat.slice(stat.lastIndexOf(")")+2).split(" ");return{
pid:Number(pid),ppid:Number(fields[1]),session:Number(fields[3]),start:fields[19],over:fields[0]==="Z"||fields[0]==="X"}}catch{return}}function procTable(){try{
return fs.readlinkSync("/proc/self")!==String(process.pid)?[]:fs.readdirSync("/proc").flatMap(name=>/^\d+$/.test(name)?readProc(name)??[]:[])}catch{return[]}}function psTable(){
return new Promise(resolve=>{let options={cwd:"/",env:{LC_ALL:"C",TZ:"UTC"},timeout:PS_MS,killSignal:"SIGKILL"};child_process.execFile("/bin/ps",["-A","-o","pid\
=","-o","ppid=","-o","lstart="],options,(_error,stdout)=>resolve([...stdout.matchAll(/^\s*(\d+)\s+(\d+)\s+(.+)$/gm)].map(([,pid,ppid,start])=>({pid:Number(pid),
ppid:Number(ppid),session:-1,start,over:!1}))))}).catch(()=>[])}function send(pid,signal){if(!(Math.abs(pid)>1))return!1;try{return process.kill(pid,signal)}catch(e){
return signal===0&&errnoOf(e)==="EPERM"}}var firstVars=()=>({PATH:FALLBACK_PATH,NODE_V8_COVERAGE:void 0});function minimalEnv(){let vars=firstVars();for(let name of[
"LANG","LC_ALL","LC_CTYPE","TZ","TMPDIR"])vars[name]=process.env[name];return vars}function sessionEnv(env){for(let[name,value]of Object.entries(env.kind==="exa\
ctly"?env.vars:env.add??{}))if(/^$|[=\0]/.test(name)||value.includes("\0"))throw invalid("a variable has an empty name, '=' or a NUL in its name, or a NUL in it\
s value");let given=env.kind==="exactly"?env.vars:{...Object.fromEntries(Object.entries(process.env).filter(([name])=>!env.names.some(entry=>entry.endsWith("*")?
name.startsWith(entry.slice(0,-1)):name===entry))),...env.add},vars=firstVars();for(let[name,value]of Object.entries(given))vars[name]=name==="PATH"||LOADER_PATH.
test(name)||LOADER_FILES.test(name)?keptEntries(name,value).join(":")||(name==="PATH"?FALLBACK_PATH:void 0):value;return vars}var LOADER_PATH=/^(LD_LIBRARY|DYLD_([A-Z]+_)?(LIBRARY|FRAMEWORK))_PATH$/,
LOADER_FILES=/^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/,keptEntries=(name,value)=>value.split(LOADER_PATH.test(name)?/[:;]/:name==="LD_PRELOAD"?/[: ]/:":").
filter(entry=>entry.startsWith("/")||/^LD_(PRELOAD|AUDIT)$/.test(name)&&/^[^/]+$/.test(entry)),UNPRINTABLE=new RegExp(["\\x1b[PX\\]^_][^\\x07\\x1b\\x9c\\n]*(?:\\x07|\\x\
1b\\\\|\\x9c)?","\\x1b\\[[0-?]*[ -/]*[@-~]","\\x1b[ -/]*[0-~]","[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]"].join("|"),"g"),toText=bytes=>new TextDecoder("utf-8",{ignoreBOM:!0}).
decode(bytes).replace(UNPRINTABLE,""),Head=(()=>{class Head2{constructor(maxBytes){_Head_chunks.set(this,[]),_Head_room.set(this,void 0),this.overflowed=!1,__classPrivateFieldSet(
this,_Head_room,maxBytes,"f")}add(chunk){chunk.length>__classPrivateFieldGet(this,_Head_room,"f")&&(this.overflowed=!0),__classPrivateFieldGet(this,_Head_room,"\
f")!==0&&(__classPrivateFieldGet(this,_Head_chunks,"f").push(chunk.subarray(0,__classPrivateFieldGet(this,_Head_room,"f"))),__classPrivateFieldSet(this,_Head_room,
__classPrivateFieldGet(this,_Head_room,"f")-Math.min(chunk.length,__classPrivateFieldGet(this,_Head_room,"f")),"f"))}text(){return toText(Buffer.concat(__classPrivateFieldGet(
this,_Head_chunks,"f")))}}return _Head_chunks=new WeakMap,_Head_room=new WeakMap,Head2})(),Answer=(()=>{class Answer2{constructor(marker,maxBytes){_Answer_marker.
set(this,void 0),_Answer_held.set(this,Buffer.alloc(0)),this.output=new Head(maxBytes),__classPrivateFieldSet(this,_Answer_marker,marker,"f")}add(chunk){if(this.
rest!==void 0)return;let bytes=Buffer.concat([__classPrivateFieldGet(this,_Answer_held,"f"),chunk]),at=bytes.indexOf(__classPrivateFieldGet(this,_Answer_marker,
"f")),before=at<0?Math.max(0,bytes.length-__classPrivateFieldGet(this,_Answer_marker,"f").length+1):at;if(this.output.add(bytes.subarray(0,before)),__classPrivateFieldSet(
this,_Answer_held,bytes.subarray(before),"f"),at<0)return;let line=__classPrivateFieldGet(this,_Answer_held,"f").subarray(__classPrivateFieldGet(this,_Answer_marker,
"f").length,__classPrivateFieldGet(this,_Answer_marker,"f").length+REST_MAX_BYTES),end=line.indexOf(`
`);(end>=0||line.length===REST_MAX_BYTES)&&(this.rest=toText(line.subarray(0,end<0?line.length:end)))}text(){return __classPrivateFieldGet(this,_Answer_held,"f").
includes(__classPrivateFieldGet(this,_Answer_marker,"f"))||this.output.add(__classPrivateFieldGet(this,_Answer_held,"f")),this.output.text()}}return _Answer_marker=
new WeakMap,_Answer_held=new WeakMap,Answer2})();function checkTimeout(timeoutMs,program){if(typeof timeoutMs!="number"||!(timeoutMs>=1&&timeoutMs<=MAX_TIMEOUT_MS))
throw invalid("timeoutMs must be a number from 1 to "+MAX_TIMEOUT_MS,program)}function checkMaxBytes(maxBytes,program){if(!(Number.isSafeInteger(maxBytes)&&maxBytes>=
0))throw invalid("maxBytes must be a whole number that is not negative",program)}function limits(options,stop){let late,timer=setTimeout(()=>late=setImmediate(()=>stop(
"timed-out")),options.timeoutMs),onAbort=()=>stop("aborted");return options.signal?.addEventListener("abort",onAbort,{once:!0}),()=>{clearTimeout(timer),clearImmediate(
late),options.signal?.removeEventListener("abort",onAbort)}}var invalid=(detail,program="")=>new SecureProcessError("invalid-argument",program,{detail}),cannotStart=(name,ending)=>new SecureProcessError(
"cannot-start",name,{fact:ending.errno,detail:ending.detail}),errnoOf=e=>e instanceof SecureFSError?e.errno:e?.code;async function isExecutableFile(path2){return(await fs.
promises.stat(path2).catch(()=>{}))?.isFile()?fs.promises.access(path2,fs.constants.X_OK).then(()=>!0,()=>!1):!1}async function placesOf(path2){return await fs.
promises.stat(path2),resolveTrusted(path2)}var LINUX=globalThis.process?.platform==="linux",STDERR_MAX_BYTES=8*1024,REST_MAX_BYTES=1024,MAX_TIMEOUT_MS=2**31-1,DRAIN_MS=2e3,
REAP_MS=2e3,POLL_MS=20,PS_MS=500,FALLBACK_PATH="/usr/bin:/bin";var ROOT_OPTIONS={replacedFiles:"owner-only"},SKILL_LIMITS={maxEntries:1e4,maxTotalBytes:2**30};async function setupSkills(ctx,signal){let{client,sessionId}=ctx;
if(!client)return async()=>{};let log=loggerFor(client),session=ctx.session;if(!session){if(sessionId===void 0)return async()=>{};log.warn("AgentToolContext.ses\
sionId is deprecated and costs an extra session fetch; fetch the session once and set `session` instead",{component:"agent-tool-context"}),session=await client.
beta.sessions.retrieve(sessionId)}let workdir=TrustedPath.trust(ctx.workdir),created=new Map;for(let skill of skillsWithSubagents(session.agent))try{let params={
skill_id:skill.skill_id},version=await client.beta.skills.versions.retrieve(skill.version,params,{signal});if(created.has(version.name)){log.warn(`an earlier sk\
ill has the name ${JSON.stringify(version.name)}; skipping`,{component:"agent-tool-context",skill_id:skill.skill_id});continue}let dest=workdir.child("skills").
child(version.name),resp=await client.beta.skills.versions.download(version.id,params,{signal}),skills=await(await Root.ensure(workdir,ROOT_OPTIONS)).ensureRoot(
"skills");await install(resp,skills,`${version.name}/`),created.set(version.name,skills),log.info("downloaded skill",{component:"agent-tool-context",skill_id:skill.
skill_id,version:version.id,dest:dest.value})}catch(e){if(signal?.aborted)break;log.warn("failed to download skill",{component:"agent-tool-context",skill_id:skill.
skill_id,error:String(e)})}return async()=>{for(let[name,skills]of created)await skills.removeTree(name).catch(e=>{log.warn("failed to clean up skill",{component:"\
agent-tool-context",name,error:String(e)})})}}function skillsWithSubagents({skills,multiagent}){let subagents=multiagent?.type==="coordinator"?multiagent.agents:
multiagent?.type==="multiagent_20261001"?[multiagent.subagents,multiagent.workflows].flatMap(member=>member.type==="enabled"?member.predefined_agents:[]):[],all=[
...skills,...subagents.flatMap(agent=>agent.type==="agent"?agent.skills:[])];return all.filter((skill,i)=>all.findIndex(({skill_id})=>skill_id===skill.skill_id)===
i)}async function extractSkillArchive(resp,dest){try{await install(resp,Root.at(TrustedPath.trust(dest),ROOT_OPTIONS),"")}catch(e){throw e instanceof AnthropicError||
isAbortError(e)?e:new AnthropicError(`cannot extract the skill archive: ${castToError(e).message}`,{cause:e})}}async function install(resp,into,prefix){if(!resp.
body)throw new AnthropicError("skill download response had no body");let chunks=[];for await(let chunk of iterBody(resp.body))chunks.push(chunk);let files=readZip(
Buffer.concat(chunks)).filter(({name})=>!name.endsWith("/")),wrapper=files[0]?.name.split("/")[0]+"/",skipped=files.every(({name})=>name.startsWith(wrapper))?wrapper.
length:0;async function*entries(){for(let{name,executable,read}of files)yield{path:`new/${prefix}${name.slice(skipped)}`,kind:"file",executable,content:await read()}}
let work=`.skill-${uuid4()}`,staged=await into.writeTree(work,entries(),SKILL_LIMITS);try{let topLevel={ifUnlistable:"refuse",maxEntries:null,maxDepth:1};await staged.
walk("new",topLevel,async entry=>{let name=entry.path.slice(4);await into.rename(name,`${work}/old/${name}`).catch(async e=>{if(e.errno==="EXDEV")await into.removeTree(
name);else if(e.code!=="not-found")throw e}),await into.rename(`${work}/${entry.path}`,name)})}finally{await staged.destroy().catch(()=>{})}}function readZip(zip){
let end=zip.lastIndexOf("PK");if(end<0)throw new AnthropicError("the skill archive is not a zip archive");let at=zip.readUInt32LE(end+16);return Array.from({length:zip.
readUInt16LE(end+10)},()=>{let stored=zip.readUInt16LE(at+10)===0,size=zip.readUInt32LE(at+20),inflatedSize=zip.readUInt32LE(at+24),nameEnd=at+46+zip.readUInt16LE(
at+28),local=zip.readUInt32LE(at+42);if([size,inflatedSize].includes(4294967295))throw new AnthropicError("the skill archive is zip64");let name=zip.toString("u\
tf8",at+46,nameEnd).replace(/^\.\/(?=.)/,"");if(name.split(/[\\/]/).includes(".."))throw new AnthropicError(`the skill archive has an unsafe path: ${JSON.stringify(
name)}`);let member={name,executable:(zip.readUInt16LE(at+40)&73)!==0,async read(){let start=local+30+zip.readUInt16LE(local+26)+zip.readUInt16LE(local+28),data=zip.
subarray(start,start+size),maxOutputLength=Math.min(inflatedSize||1,SKILL_LIMITS.maxTotalBytes);return stored?data:util.promisify(zlib.inflateRaw)(data,{maxOutputLength})}};
return at=nameEnd+zip.readUInt16LE(at+30)+zip.readUInt16LE(at+32),member})}var _SessionMemoryStores_instances,_SessionMemoryStores_client,_SessionMemoryStores_workdir,_SessionMemoryStores_syncIntervalMs,_SessionMemoryStores_syncDeletions,
_SessionMemoryStores_log,_SessionMemoryStores_lastSyncAt,_SessionMemoryStores_finished,_SessionMemoryStores_stores,_SessionMemoryStores_unsaved,_SessionMemoryStores_storeRoot,
_SessionMemoryStores_parentOf,_SessionMemoryStores_scanMarker,_SessionMemoryStores_syncStore,_SessionMemoryStores_save,_SessionMemoryStores_findUnsaved,_SessionMemoryStores_flushStore,
_SessionMemoryStores_recover,_SessionMemoryStores_listAndSettle,_SessionMemoryStores_stampAndPull,_SessionMemoryStores_syncPath,_SessionMemoryStores_removeLocal,
_SessionMemoryStores_write,_SessionMemoryStores_pullAll,_SessionMemoryStores_uploadAll,_SessionMemoryStores_listMemories,_SessionMemoryStores_upload,_SessionMemoryStores_send,
_SessionMemoryStores_corroboratedDelete,_SessionMemoryStores_deleteRemote,MEMORY_FLUSH_TIMEOUT_MS=3e4,MARKER_PATH=".anthropic-memory-store",MARKER_VERSION=1;function isMarker(rel){
return fold(rel)===MARKER_PATH}function markerSha(memoryStoreId){return sha256(`version ${MARKER_VERSION}
${memoryStoreId}`)}var DELETE_CORROBORATION_MS=3e4,LIST_PAGE_SIZE=100,FULL_LIST_PAGE_SIZE=20,FETCH_CONCURRENCY=16,UPLOAD_CONCURRENCY=32,DELETE_CAP_FLOOR=8,DELETE_CAP_CEILING=50,
REQUEST_TIMEOUT_MS=3e4,UPLOAD_AFTER_COMMAND_TIMEOUT_MS=5e3,MAX_FILES_IN_NOTE=10,NOT_SAVED="not saved to memory, so the change was not made",NOT_CONFIRMED="the m\
emory store did not confirm the change, so read the file again before you retry",CHANGED_BY_ANOTHER_SESSION="another session changed this memory, so the next sy\
nc replaces this file with that version. Then read the file and make your change again",SessionMemoryError=(()=>{class SessionMemoryError2 extends AnthropicError{constructor(message,cause){
super(message),cause!==void 0&&(this.cause=cause)}}return SessionMemoryError2._errorName="SessionMemoryError",SessionMemoryError2})(),DeletePass=class{constructor(mode,cap,waiveWindow){
this.mode=mode,this.cap=cap,this.waiveWindow=waiveWindow,this.attempted=0,this.capped=0,this.suppressed=0}takeSlot(){return this.attempted>=this.cap?(this.capped++,
!1):(this.attempted++,!0)}},SessionMemoryStores=(()=>{class SessionMemoryStores2{constructor(client,opts){_SessionMemoryStores_instances.add(this),_SessionMemoryStores_client.
set(this,void 0),_SessionMemoryStores_workdir.set(this,void 0),_SessionMemoryStores_syncIntervalMs.set(this,void 0),_SessionMemoryStores_syncDeletions.set(this,
void 0),_SessionMemoryStores_log.set(this,void 0),_SessionMemoryStores_lastSyncAt.set(this,void 0),_SessionMemoryStores_finished.set(this,!1),_SessionMemoryStores_stores.
set(this,[]),_SessionMemoryStores_unsaved.set(this,new Map),__classPrivateFieldSet(this,_SessionMemoryStores_client,client,"f"),__classPrivateFieldSet(this,_SessionMemoryStores_workdir,
opts.workdir,"f"),__classPrivateFieldSet(this,_SessionMemoryStores_syncIntervalMs,opts.syncIntervalMs??DEFAULT_MEMORY_SYNC_INTERVAL_MS,"f"),checkMemorySyncInterval(
__classPrivateFieldGet(this,_SessionMemoryStores_syncIntervalMs,"f"),"syncIntervalMs"),__classPrivateFieldSet(this,_SessionMemoryStores_syncDeletions,opts.syncDeletions??
"enabled","f"),__classPrivateFieldSet(this,_SessionMemoryStores_log,loggerFor(client),"f"),__classPrivateFieldSet(this,_SessionMemoryStores_lastSyncAt,performance.
now(),"f")}get roots(){return __classPrivateFieldGet(this,_SessionMemoryStores_stores,"f").map(s=>s.root)}get readOnlyRoots(){return __classPrivateFieldGet(this,
_SessionMemoryStores_stores,"f").filter(s=>s.readOnly).map(s=>s.root)}async download(session,signal){for(let resource of session.resources){if(resource.type!=="\
memory_store")continue;let root=path.resolve(__classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_storeRoot).call(this,resource)),
created;try{let files;try{let parent=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_parentOf).call(this,root);created=
await parent.createRoot(path.basename(root)),files=await parent.ensureRoot(path.basename(root))}catch(e){throw e instanceof SecureFSError&&e.code==="exists"?new SessionMemoryError(
`something already exists at the memory store's path: ${root} (memory_store_id=${resource.memory_store_id}); it must not exist when the session starts`):new SessionMemoryError(
`cannot create the memory store's folder: ${root} (memory_store_id=${resource.memory_store_id}): ${e}; the worker host must make this mount path writable`,e)}let store={
memoryStoreId:resource.memory_store_id,root,created,files,folder:(await resolveTrusted(root))[0],readOnly:resource.access==="read_only",hashes:new Map,baseline:new Map,
ids:new Map,refusedShas:new Map,uploadErrors:new Map,pendingDeletes:new Map,toRestore:new Map,sentShas:new Map,shasBeforeWrite:new Map};await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_stampAndPull).call(this,store,{signal}),__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").info(
"downloaded memories",{count:store.baseline.size,memory_store_id:store.memoryStoreId,dest:store.root}),__classPrivateFieldGet(this,_SessionMemoryStores_stores,"\
f").push(store)}catch(e){throw await created?.destroy().catch(()=>{}),e instanceof SessionMemoryError?e:new SessionMemoryError(`failed to download memory store \
memory_store_id=${resource.memory_store_id}: ${e}`,e)}}__classPrivateFieldSet(this,_SessionMemoryStores_lastSyncAt,performance.now(),"f")}async finish(signal){if(__classPrivateFieldGet(
this,_SessionMemoryStores_finished,"f"))throw new AnthropicError("finish() was already called: it is the session's last sync and runs once");__classPrivateFieldSet(
this,_SessionMemoryStores_finished,!0,"f"),await this.syncAll(!0,signal)}async syncAll(final,signal){await Promise.all(__classPrivateFieldGet(this,_SessionMemoryStores_stores,
"f").map(store=>__classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_syncStore).call(this,store,final,signal))),__classPrivateFieldSet(
this,_SessionMemoryStores_lastSyncAt,performance.now(),"f")}async restoreMissing(){for(let store of __classPrivateFieldGet(this,_SessionMemoryStores_stores,"f")){
let local=await hashFiles(store).catch(()=>{});for(let rel of[...store.baseline.keys(),...store.sentShas.keys()])local?.[rel]||store.toRestore.set(rel,performance.
now())}}async syncIfDue(signal){performance.now()-__classPrivateFieldGet(this,_SessionMemoryStores_lastSyncAt,"f")<__classPrivateFieldGet(this,_SessionMemoryStores_syncIntervalMs,
"f")||await this.syncAll(!1,signal)}async writeFile(file,content,opts){let store=__classPrivateFieldGet(this,_SessionMemoryStores_stores,"f").find(({folder})=>isInside(
folder,file));if(!store){let similar=__classPrivateFieldGet(this,_SessionMemoryStores_stores,"f").find(({folder})=>isInside(fold(folder),fold(file)));if(!similar)
return!1;throw new ToolError(`${NOT_SAVED}: the path of this memory folder is ${similar.root}.`)}if(store.readOnly)throw new ToolError(`${NOT_SAVED}: this memor\
y store is read-only.`);let rel=path.relative(store.folder,file).split(path.sep).join("/"),save=async(stop,deadline)=>{try{await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_save).call(this,store,rel,content,opts.replacing,stop,deadline)}catch(e){throw e instanceof ConflictError&&await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_syncStore).call(this,store,!1,stop,deadline),e}};return await withDeadline(MEMORY_FLUSH_TIMEOUT_MS,
async deadline=>{let stop=new AbortController,unlink=[linkAbort(opts.signal,stop),linkAbort(deadline,stop)];try{await opts.inTurn(()=>save(stop.signal,deadline),
stop.signal)}catch(e){throw e instanceof ToolError?e:(__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("a write to a memory file failed",{path:rel,
memory_store_id:store.memoryStoreId,error:String(e)}),new ToolError(e instanceof SecureFSError?`${NOT_SAVED}: ${e.message}`:e instanceof ConflictError?`${NOT_SAVED}\
: ${reasonOf(e)}. Read the file again before you retry.`:is4xx(e)?`${NOT_SAVED}: ${reasonOf(e)}`:deadline.aborted?`${NOT_CONFIRMED}: no answer within ${MEMORY_FLUSH_TIMEOUT_MS/
1e3} seconds`:`${NOT_CONFIRMED}: ${reasonOf(e)}`))}finally{for(let cleanup of unlink)cleanup()}}),!0}async saveChangedFiles(opts){let unsaved=await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_findUnsaved).call(this);unsaved.some(file=>!__classPrivateFieldGet(this,_SessionMemoryStores_unsaved,
"f").has(JSON.stringify(file)))&&await withDeadline(UPLOAD_AFTER_COMMAND_TIMEOUT_MS,async deadline=>{let stop=new AbortController,unlink=[linkAbort(opts.signal,
stop),linkAbort(deadline,stop)],flush=async()=>{await Promise.all(__classPrivateFieldGet(this,_SessionMemoryStores_stores,"f").map(store=>__classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_flushStore).call(this,store,stop.signal,deadline,{alwaysList:!1}))),unsaved=await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_findUnsaved).call(this)};await opts.inTurn(flush,stop.signal).catch(()=>{});for(let cleanup of unlink)
cleanup()});let fresh=unsaved.filter(file=>!__classPrivateFieldGet(this,_SessionMemoryStores_unsaved,"f").get(JSON.stringify(file))).sort((a,b)=>a.file<b.file?-1:
1),later=fresh.splice(MAX_FILES_IN_NOTE);if(!opts.signal?.aborted){__classPrivateFieldSet(this,_SessionMemoryStores_unsaved,new Map(unsaved.map(file=>[JSON.stringify(
file),!0])),"f");for(let file of later)__classPrivateFieldGet(this,_SessionMemoryStores_unsaved,"f").set(JSON.stringify(file),!1)}if(fresh.length===0)return;let lines=fresh.
map(({file,why})=>`${file}: ${why??"not uploaded yet, and the upload will be tried again"}`);return later.length>0&&lines.push(`and ${later.length} more files, \
which the next bash results list`),`[These memory files are not saved, so each one is the only copy of its current content, including anything you merged into i\
t from files you deleted. That content is lost if the session ends first. Each line says why. Fix what you can, for example by splitting a file that is too larg\
e. A file is listed again only if it or its reason changes.
`+lines.join(`
`)+"]"}async flushWrites(signal,deadline=signal){await Promise.all(__classPrivateFieldGet(this,_SessionMemoryStores_stores,"f").map(store=>__classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_flushStore).call(this,store,signal,deadline)))}async dispose(){for(let store of __classPrivateFieldGet(
this,_SessionMemoryStores_stores,"f")){try{let scan=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_scanMarker).call(this,
store);if(!scan.markerOk&&Object.keys(scan.files).length>0){__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn(`${scan.distrustReason}; leaving the \
memory store folder on disk`,{root:store.root,memory_store_id:store.memoryStoreId});continue}await store.created.destroy()}catch(e){if(!(e instanceof SecureFSError))
throw e;__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("failed to remove the memory store folder",{root:store.root,memory_store_id:store.memoryStoreId,
error:String(e)});continue}__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").info("removed memory store dir",{dest:store.root,memory_store_id:store.memoryStoreId})}}}
return _SessionMemoryStores_client=new WeakMap,_SessionMemoryStores_workdir=new WeakMap,_SessionMemoryStores_syncIntervalMs=new WeakMap,_SessionMemoryStores_syncDeletions=
new WeakMap,_SessionMemoryStores_log=new WeakMap,_SessionMemoryStores_lastSyncAt=new WeakMap,_SessionMemoryStores_finished=new WeakMap,_SessionMemoryStores_stores=
new WeakMap,_SessionMemoryStores_unsaved=new WeakMap,_SessionMemoryStores_instances=new WeakSet,_SessionMemoryStores_storeRoot=function(resource){if(resource.mount_path){
if(!resource.mount_path.startsWith("/")||resource.mount_path.split("/").includes(".."))throw new SessionMemoryError(`memory store mount_path is not a clean abso\
lute path: ${JSON.stringify(resource.mount_path)} (memory_store_id=${resource.memory_store_id})`);return resource.mount_path}return path.join(__classPrivateFieldGet(
this,_SessionMemoryStores_workdir,"f"),"memory",resource.name||resource.memory_store_id)},_SessionMemoryStores_parentOf=async function(root){let dir=path.dirname(
root),names=path.relative(__classPrivateFieldGet(this,_SessionMemoryStores_workdir,"f"),dir).split(path.sep),inWorkdir=names[0]!=="..",parent=await Root.ensure(
TrustedPath.trust(inWorkdir?__classPrivateFieldGet(this,_SessionMemoryStores_workdir,"f"):dir),{replacedFiles:"keep-permissions"});if(inWorkdir)for(let name of names.
filter(Boolean))parent=await parent.ensureRoot(name);return parent},_SessionMemoryStores_scanMarker=async function(store){let startedAt=performance.now(),local=await hashFiles(
store);for(let[rel,missingAt]of store.toRestore)missingAt<startedAt&&rel in local&&store.toRestore.delete(rel);let marker=local[MARKER_PATH];for(let rel of Object.
keys(local).filter(isMarker))delete local[rel];return marker===markerSha(store.memoryStoreId)?{files:local,markerOk:!0,distrustReason:null}:{files:local,markerOk:!1,
distrustReason:marker!==void 0?"the marker file does not match this store":"the marker file is gone"}},_SessionMemoryStores_syncStore=async function(store,final,signal,deadline=final?
signal:void 0){try{let scan=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_scanMarker).call(this,store),local=scan.files;
if(!scan.markerOk){if(Object.keys(local).length>0){__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn(`${scan.distrustReason}; leaving the memory st\
ore folder as found and not syncing`,{root:store.root,memory_store_id:store.memoryStoreId});return}await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_recover).call(this,store,"the folder or its marker is gone",signal);return}let remote=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_listAndSettle).call(this,store,signal);if(Object.keys(local).length===0&&store.baseline.size>1){await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_recover).call(this,store,"every memory file is gone at once",signal);return}let deletes=new DeletePass(__classPrivateFieldGet(this,_SessionMemoryStores_syncDeletions,
"f"),Math.max(DELETE_CAP_FLOOR,Math.min(DELETE_CAP_CEILING,Math.floor(store.baseline.size/4))),final),pulls=[];for(let[rel,{sha}]of store.uploadErrors)store.refusedShas.
get(rel)!==sha&&store.uploadErrors.delete(rel);let paths=[...new Set([...remote.keys(),...Object.keys(local),...store.baseline.keys()])].sort();for(let rel of paths){
signal?.throwIfAborted();let sha=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_syncPath).call(this,store,rel,remote.
get(rel),local[rel],pulls,deletes,signal,deadline);sha!==void 0?store.baseline.set(rel,sha):store.baseline.delete(rel)}await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_pullAll).call(this,store,pulls,signal),deletes.suppressed>0&&__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").debug("remote de\
letes are disabled; locally deleted memories stay on the server",{count:deletes.suppressed,memory_store_id:store.memoryStoreId}),deletes.capped>0&&__classPrivateFieldGet(
this,_SessionMemoryStores_log,"f").warn(`delete cap reached: ${deletes.mode==="log_only"?"would send":"sent"} ${deletes.attempted} deletes, held ${deletes.capped}\
 for later syncs`,{memory_store_id:store.memoryStoreId})}catch(e){if(signal?.aborted)return;__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("memo\
ry sync failed",{memory_store_id:store.memoryStoreId,error:String(e)})}},_SessionMemoryStores_save=async function(store,rel,content,replacing,signal,deadline){if(store.
baseline.has(rel)||(rel=await pathOnDisk(store.files,rel)),isMarker(rel))throw new ToolError(`${NOT_SAVED}: this file marks the folder as a memory store.`);if(await hashFile(
store.files,MARKER_PATH)!==markerSha(store.memoryStoreId))throw new ToolError(`${NOT_SAVED}: the folder cannot sync without its original ${MARKER_PATH} file.`);
let shaOnDisk=await hashFile(store.files,rel);if(await store.files.pathForSubprocess(rel).catch(e=>{if(e.code!=="not-found")throw e}),replacing!==void 0&&shaOnDisk!==
sha256(replacing))throw new ToolError(`${NOT_SAVED}: the file changed in the meantime. Read it again before you retry.`);store.sentShas.has(rel)&&await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listAndSettle).call(this,store,signal);let existing=lastSynced(store,rel);store.shasBeforeWrite.set(
rel,shaOnDisk);let sha;try{sha=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_send).call(this,store,rel,content,existing,
deadline).catch(e=>{if(existing&&isStatus(e,404))return __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_send).call(this,store,
rel,content,void 0,deadline);throw e})}catch(e){if(!(e instanceof ConflictError)||(sha=sha256(content),(await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_listAndSettle).call(this,store,signal)).get(rel)?.content_sha256!==sha))throw e}if(store.sentShas.set(rel,new Set([sha])),!await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_write).call(this,store,rel,content))throw new ToolError("the memory store saved this, but the file \
could not be written.");store.baseline.set(rel,sha),store.sentShas.delete(rel)},_SessionMemoryStores_findUnsaved=async function(){let unsaved=[];for(let store of __classPrivateFieldGet(
this,_SessionMemoryStores_stores,"f")){let{root}=store,files=await hashFiles(store).catch(()=>{});if(!files){unsaved.push({file:root,why:"the folder or a file i\
n it cannot be read, so it cannot sync"});continue}for(let[rel,sha]of Object.entries(files)){if(sha===store.baseline.get(rel)||isMarker(rel))continue;let error=store.
uploadErrors.get(rel),why=store.readOnly?"the memory store is read-only":files[MARKER_PATH]!==markerSha(store.memoryStoreId)?`the folder cannot sync without its\
 original ${MARKER_PATH} file`:error?.sha===sha?error.why:void 0;unsaved.push({file:path.join(root,rel),sha,why})}}return unsaved},_SessionMemoryStores_flushStore=
async function _SessionMemoryStores_flushStore2(store,signal,deadline,{alwaysList}={alwaysList:!0}){let dirty=new Map,unsent=new Set,push=async()=>{if(store.readOnly)
return;let scan=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_scanMarker).call(this,store);if(!scan.markerOk){__classPrivateFieldGet(
this,_SessionMemoryStores_log,"f").warn(`${scan.distrustReason}; not uploading anything from the memory store folder`,{root:store.root,memory_store_id:store.memoryStoreId});
return}for(let[rel,sha]of Object.entries(scan.files))(sha!==store.baseline.get(rel)||store.sentShas.has(rel))&&store.refusedShas.get(rel)!==sha&&(dirty.set(rel,
sha),unsent.add(rel));if(dirty.size===0||signal?.aborted)return;let hasFailedUpload=()=>[...dirty.keys()].some(rel=>store.sentShas.has(rel)),mustList=alwaysList||
hasFailedUpload(),remote=mustList?await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_listAndSettle).call(this,store,signal):
void 0,uploads=[];for(let rel of[...dirty.keys()].sort()){let localSha=dirty.get(rel),baseSha=store.baseline.get(rel),existing=remote?remote.get(rel):lastSynced(
store,rel);if(localSha===baseSha){unsent.delete(rel);continue}if(existing!==void 0&&existing.content_sha256===localSha){store.baseline.set(rel,existing.content_sha256),
unsent.delete(rel);continue}if(existing!==void 0&&existing.content_sha256!==baseSha){__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("memory chan\
ged both locally and remotely; the flush leaves the remote version",{path:rel,memory_store_id:store.memoryStoreId}),store.uploadErrors.set(rel,{sha:localSha,why:CHANGED_BY_ANOTHER_SESSION}),
__classPrivateFieldSet(this,_SessionMemoryStores_lastSyncAt,-1/0,"f"),unsent.delete(rel);continue}uploads.push([rel,localSha,existing])}await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_uploadAll).call(this,store,uploads,unsent,signal,deadline),!mustList&&hasFailedUpload()&&await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_flushStore2).call(this,store,signal,deadline)};try{await settledOrAborted(push(),deadline),signal?.
aborted&&unsent.size>0&&__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn(`memory flush cut off part-way; ${unsent.size} of ${dirty.size} changed f\
iles had not finished uploading`,{memory_store_id:store.memoryStoreId})}catch(e){__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("memory flush fa\
iled",{memory_store_id:store.memoryStoreId,error:String(e)})}},_SessionMemoryStores_recover=async function(store,reason,signal){__classPrivateFieldGet(this,_SessionMemoryStores_log,
"f").warn(`${reason}; re-downloading the memory store folder instead of syncing`,{root:store.root,memory_store_id:store.memoryStoreId}),await(await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_parentOf).call(this,store.root)).ensureRoot(path.basename(store.root)),await __classPrivateFieldGet(
this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_stampAndPull).call(this,store,{signal,timeout:REQUEST_TIMEOUT_MS})},_SessionMemoryStores_listAndSettle=
async function(store,signal){let remote=new Map,options={signal,timeout:REQUEST_TIMEOUT_MS};for await(let[rel,item]of __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_listMemories).call(this,store.memoryStoreId,"basic",options))signal?.throwIfAborted(),remote.set(rel,item);store.ids=new Map([...remote].
map(([rel,item])=>[rel,item.id]));for(let[rel,shas]of store.sentShas){let sha=remote.get(rel)?.content_sha256;if(sha!==void 0&&shas.has(sha)){let shaBefore=store.
shasBeforeWrite.get(rel);if(shaBefore!==void 0){let shaNow=await hashFile(store.files,rel).catch(()=>null);if(shaNow===null||shaNow===shaBefore){store.sentShas.
set(rel,new Set([sha]));continue}}store.baseline.set(rel,sha)}store.sentShas.delete(rel)}return remote},_SessionMemoryStores_stampAndPull=async function(store,options){
store.baseline=new Map,store.sentShas.clear(),store.pendingDeletes.clear(),store.toRestore.clear();let marker=`version ${MARKER_VERSION}
${store.memoryStoreId}`;await store.files.write(MARKER_PATH,marker,{ifExists:"replace"});for await(let[rel,item]of __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_listMemories).call(this,store.memoryStoreId,"full",options))store.ids.set(rel,item.id),await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_write).call(this,store,rel,item.content??"")&&store.baseline.set(rel,item.content_sha256)},_SessionMemoryStores_syncPath=async function(store,rel,remote,localSha,pulls,deletes,signal,deadline){
let baseSha=store.baseline.get(rel);if(localSha!==void 0&&store.pendingDeletes.delete(rel),!remote){if(localSha===void 0){store.pendingDeletes.delete(rel);return}
if(baseSha!==void 0){if(localSha===baseSha){let fresh=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_removeLocal).call(
this,store,rel,baseSha);if(fresh===void 0)return;if(fresh===baseSha)return baseSha;localSha=fresh}store.readOnly?__classPrivateFieldGet(this,_SessionMemoryStores_log,
"f").warn("memory deleted remotely but edited locally; keeping the file, which a read-only store cannot push",{path:rel,memory_store_id:store.memoryStoreId}):store.
refusedShas.get(rel)!==localSha&&__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").info("memory deleted remotely but edited locally; re-creating it from\
 the file",{path:rel,memory_store_id:store.memoryStoreId})}return store.readOnly||store.refusedShas.get(rel)===localSha?void 0:await __classPrivateFieldGet(this,
_SessionMemoryStores_instances,"m",_SessionMemoryStores_upload).call(this,store,rel,localSha,void 0,deadline)}let remoteSha=remote.content_sha256,remoteChanged=remoteSha!==
baseSha,locallyEdited=localSha!==void 0&&localSha!==baseSha&&localSha!==remoteSha,localChanged=!store.readOnly&&locallyEdited;if(localSha===void 0&&baseSha!==void 0){
if(remoteChanged&&__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("memory deleted locally but changed remotely; restoring the remote version",{path:rel,
memory_store_id:store.memoryStoreId}),remoteChanged||store.toRestore.has(rel))store.pendingDeletes.delete(rel),pulls.push([rel,remote]);else if(!store.readOnly)
return await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_corroboratedDelete).call(this,store,rel,remote,baseSha,deletes,
signal);return baseSha}return remoteChanged?localSha===remoteSha?remoteSha:(locallyEdited&&__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("memor\
y changed both locally and remotely; keeping the remote version",{path:rel,memory_store_id:store.memoryStoreId}),pulls.push([rel,remote]),baseSha):localChanged?
store.refusedShas.get(rel)===localSha?remoteSha:await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_upload).call(this,store,
rel,localSha,remote,deadline)??remoteSha:remoteSha},_SessionMemoryStores_removeLocal=async function(store,rel,expectSha){let freshSha;try{freshSha=await hashFile(
store.files,rel)}catch(e){if(!(e instanceof SecureFSError))throw e;return expectSha}if(freshSha!==null){if(freshSha!==expectSha)return freshSha;try{await store.
files.remove(rel)}catch(e){if(!(e instanceof SecureFSError))throw e;return __classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("failed to remove memo\
ry deleted remotely",{path:rel,memory_store_id:store.memoryStoreId,error:String(e)}),expectSha}}},_SessionMemoryStores_write=async function(store,rel,content){try{
let names=rel.split("/"),{value:folder}=await store.files.pathForSubprocess(""),found;for(let i of names.keys()){let upTo=names.slice(0,i+1);if(found=await store.
files.pathForSubprocess(upTo.join("/")).catch(()=>{}),found&&found.value!==[folder,...upTo].join(path.sep))throw new SecureFSError("invalid-path",rel,{detail:"i\
t leads to another file"})}await store.files.write(rel,content,{ifExists:found?"replace":"refuse"})}catch(e){if(!(e instanceof SecureFSError))throw e;return __classPrivateFieldGet(
this,_SessionMemoryStores_log,"f").warn("failed to write memory",{path:rel,memory_store_id:store.memoryStoreId,error:String(e)}),!1}return!0},_SessionMemoryStores_pullAll=
async function(store,pulls,signal){if(pulls.length===0)return;let pullOne=async(rel,listed)=>{let item;try{item=checkJSON(await __classPrivateFieldGet(this,_SessionMemoryStores_client,
"f").beta.memoryStores.memories.retrieve(listed.id,{memory_store_id:store.memoryStoreId,view:"full"},{signal,timeout:REQUEST_TIMEOUT_MS}))}catch(e){if(isStatus(
e,404))return;__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("failed to fetch memory content",{path:rel,memory_store_id:store.memoryStoreId,error:String(
e)});return}await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_write).call(this,store,rel,item.content??"")&&(store.baseline.
set(rel,item.content_sha256),store.toRestore.delete(rel))},queue=pulls[Symbol.iterator](),worker=async()=>{for(let[rel,listed]of queue)await pullOne(rel,listed)};
await Promise.all(Array.from({length:Math.min(FETCH_CONCURRENCY,pulls.length)},worker))},_SessionMemoryStores_uploadAll=async function(store,uploads,unsent,signal,deadline){
let queue=uploads[Symbol.iterator](),worker=async()=>{for(let[rel,localSha,existing]of queue){if(signal?.aborted)return;let sha=await __classPrivateFieldGet(this,
_SessionMemoryStores_instances,"m",_SessionMemoryStores_upload).call(this,store,rel,localSha,existing,deadline);sha!==void 0&&store.baseline.set(rel,sha),deadline?.
aborted||unsent.delete(rel)}};await Promise.all(Array.from({length:Math.min(UPLOAD_CONCURRENCY,uploads.length)},worker))},_SessionMemoryStores_listMemories=async function*(memoryStoreId,view,options){
let limit=view==="basic"?LIST_PAGE_SIZE:FULL_LIST_PAGE_SIZE,{memories}=__classPrivateFieldGet(this,_SessionMemoryStores_client,"f").beta.memoryStores,firstPage=await memories.
list(memoryStoreId,{view,limit},options);for await(let page of firstPage.iterPages()){checkJSON(page.body);for(let item of page.data){if(item.type!=="memory")continue;
let rel=item.path.replace(/^\/+/,"");if(isMarker(rel)){__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("the server listed the reserved marker pat\
h; skipping",{path:item.path,memory_store_id:memoryStoreId});continue}yield[rel,item]}}},_SessionMemoryStores_upload=async function _SessionMemoryStores_upload2(store,rel,localSha,existing,deadline){
try{let data=await store.files.read(rel,{maxBytes:null});if(data===void 0)return;store.shasBeforeWrite.delete(rel);let content=new TextDecoder("utf-8",{ignoreBOM:!0}).
decode(data);if(!Buffer.from(content).equals(data))throw new ToolError("the file is not valid utf-8");return await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_send).call(this,store,rel,content,existing,deadline)}catch(e){if(existing&&isStatus(e,404))return await __classPrivateFieldGet(this,_SessionMemoryStores_instances,
"m",_SessionMemoryStores_upload2).call(this,store,rel,localSha,void 0,deadline);let permanent=e instanceof ToolError||isStatus(e,400)||isStatus(e,413);e instanceof
ToolError?store.uploadErrors.set(rel,{sha:localSha,why:e.message}):e instanceof APIError&&is4xx(e)&&!isStatus(e,408)&&!isStatus(e,429)&&store.uploadErrors.set(rel,
{sha:localSha,why:e.apiMessage||`status ${e.status}`}),existing&&isStatus(e,409)?__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("memory changed \
both locally and remotely; the upload was refused and the local edit loses",{path:rel,memory_store_id:store.memoryStoreId}):permanent&&localSha!==void 0?(store.
refusedShas.set(rel,localSha),__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("the server rejected this memory file, so it stays un-synced until \
its content changes",{path:rel,memory_store_id:store.memoryStoreId,rejection:String(e)})):__classPrivateFieldGet(this,_SessionMemoryStores_log,"f").warn("failed\
 to upload memory",{path:rel,memory_store_id:store.memoryStoreId,error:String(e)});return}},_SessionMemoryStores_send=async function(store,rel,content,existing,deadline){
let sha=sha256(content),unsettled=store.sentShas.get(rel)??new Set;store.sentShas.set(rel,unsettled.add(sha));let{memories}=__classPrivateFieldGet(this,_SessionMemoryStores_client,
"f").beta.memoryStores,send2=signal=>existing?memories.update(existing.id,{memory_store_id:store.memoryStoreId,content,precondition:{type:"content_sha256",content_sha256:existing.
content_sha256}},{signal}):memories.create(store.memoryStoreId,{path:"/"+rel,content},{signal}),item;try{item=checkJSON(await withDeadline(MEMORY_FLUSH_TIMEOUT_MS,
send2,deadline))}catch(e){throw(isStatus(e,400)||isStatus(e,413))&&unsettled.delete(sha),unsettled.size===0&&store.sentShas.delete(rel),e}return store.refusedShas.
delete(rel),store.sentShas.delete(rel),store.ids.set(rel,item.id),item.content_sha256},_SessionMemoryStores_corroboratedDelete=async function(store,rel,remote,baseSha,deletes,signal){
if(deletes.mode==="disabled")return deletes.suppressed++,baseSha;let firstAbsent=store.pendingDeletes.get(rel);if(firstAbsent===void 0&&(firstAbsent=performance.
now(),store.pendingDeletes.set(rel,firstAbsent)),!deletes.waiveWindow&&performance.now()-firstAbsent<DELETE_CORROBORATION_MS)return baseSha;let markerOk,stillAbsent;
try{markerOk=await hashFile(store.files,MARKER_PATH)===markerSha(store.memoryStoreId),stillAbsent=await hashFile(store.files,rel)===null}catch(e){if(!(e instanceof
SecureFSError))throw e;markerOk=stillAbsent=!1}if(!markerOk)return baseSha;if(!stillAbsent)return store.pendingDeletes.delete(rel),baseSha;if(!deletes.takeSlot())
return baseSha;if(deletes.mode==="log_only")return __classPrivateFieldGet(this,_SessionMemoryStores_log,"f").info("log-only: sync would delete this memory on th\
e server",{path:rel,memory_store_id:store.memoryStoreId}),baseSha;let sha=await __classPrivateFieldGet(this,_SessionMemoryStores_instances,"m",_SessionMemoryStores_deleteRemote).
call(this,store,rel,remote,baseSha,signal);return sha===void 0&&store.pendingDeletes.delete(rel),sha},_SessionMemoryStores_deleteRemote=async function(store,rel,remote,baseSha,signal){
try{await __classPrivateFieldGet(this,_SessionMemoryStores_client,"f").beta.memoryStores.memories.delete(remote.id,{memory_store_id:store.memoryStoreId,expected_content_sha256:baseSha},
{signal,timeout:REQUEST_TIMEOUT_MS})}catch(e){return isStatus(e,404)?void 0:(isStatus(e,409)||isStatus(e,412)?__classPrivateFieldGet(this,_SessionMemoryStores_log,
"f").warn("memory deleted locally but changed remotely; keeping the remote version",{path:rel,memory_store_id:store.memoryStoreId}):__classPrivateFieldGet(this,
_SessionMemoryStores_log,"f").warn("failed to delete memory",{path:rel,memory_store_id:store.memoryStoreId,error:String(e)}),baseSha)}__classPrivateFieldGet(this,
_SessionMemoryStores_log,"f").info("propagated local deletion",{path:rel,memory_store_id:store.memoryStoreId})},SessionMemoryStores2})();function sha256(text){return crypto.
createHash("sha256").update(text,"utf-8").digest("hex")}function fold(p){return foldName(p,!1)}function isInside(dir,p){return(p+path.sep).startsWith(dir+path.sep)}
async function hashFiles({files,hashes}){let shas=Object.create(null),visit=async({path:rel,kind,size,mtimeNs,ctimeNs})=>{if(kind!=="file")return;let version=[size,
mtimeNs,ctimeNs].join(),cached=hashes.get(rel),sha=cached?.version===version?cached.sha:await hashFile(files,rel);sha!==null&&(shas[rel]=sha,Number(ctimeNs)/1e6<
Date.now()-2e3&&hashes.set(rel,{version,sha}))};return await files.walk("",{ifUnlistable:"skip-names",maxEntries:null,maxDepth:null},visit).catch(e=>{if(!(e instanceof
SecureFSError)||e.code!=="not-found")throw e}),shas}async function hashFile(files,rel){return await files.readStream(rel,async({chunks})=>{let digest=crypto.createHash(
"sha256");for await(let chunk of chunks)digest.update(chunk);return digest.digest("hex")})??null}async function pathOnDisk(files,rel){let onDisk="";for(let name of rel.
split("/")){let wanted=path.posix.join(onDisk,name),spellings=[];await files.stat(wanted)&&await files.walk(onDisk,{ifUnlistable:"skip-names",maxEntries:null,maxDepth:1},
entry=>{fold(entry.path)===fold(wanted)&&spellings.push(entry.path)}),onDisk=spellings.includes(wanted)?wanted:spellings[0]??wanted}return onDisk}function lastSynced(store,rel){
let id=store.ids.get(rel),sha=store.baseline.get(rel);return id!==void 0&&sha!==void 0?{id,content_sha256:sha}:void 0}function reasonOf(e){return e instanceof APIError&&
e.apiMessage||castToError(e).message}var _BashSession_process,_BashSession_savedOutput,_BashProcess_session,_BashProcess_closed,_SavedOutput_liveDirs,_SavedOutput_root,_SavedOutput_dir,_SavedOutput_pending,
_Shell_ctx,_Shell_savedOutput,_Shell_process,_LineRangeCollector_instances,_LineRangeCollector_filePath,_LineRangeCollector_startLine,_LineRangeCollector_endLine,
_LineRangeCollector_start,_LineRangeCollector_end,_LineRangeCollector_limit,_LineRangeCollector_line,_LineRangeCollector_collected,_LineRangeCollector_collectedBytes,
_LineRangeCollector_collect,_LineRangeCollector_overLimitError,BASH_OUTPUT_LIMIT=3e4,BASH_SAVED_OUTPUT_BYTES=8*1024*1024,BASH_DEFAULT_PATH="/usr/local/sbin:/usr\
/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",BASH_TIMEOUT_MS=295e3,BASH_START_TIMEOUT_MS=3e4,DEFAULT_MAX_FILE_BYTES=256*1024,DEFAULT_MAX_READ_BYTES=11e4,DEFAULT_MAX_IMAGE_BASE64_BYTES=5*
1024*1024,DEFAULT_MAX_PDF_BYTES=20*1024*1024,MEDIA_EXTENSIONS=[".png",".jpg",".jpeg",".gif",".webp",".pdf"],NEWLINE=Buffer.from(`
`),GREP_OUTPUT_LIMIT=100*1024,GREP_TIMEOUT_MS=6e4,GREP_MAX_LINE_LENGTH=2e3,GREP_BATCH_LINES=1e3,GREP_MAX_SEARCHES=4,GLOB_RESULT_LIMIT=200,GLOB_PATTERN_LIMIT=1e3,
GLOB_UNSUPPORTED="glob: patterns with forms such as @(a|b), {1..3}, [[:alpha:]] or [z-a] are not supported",WALK_MAX_DEPTH=40,WALK_MAX_ENTRIES=5e4,SKIPPED_WHEN_SEARCHING=/(^|\/)(\.git|node_modules)$/,
ROOT_OPTIONS2={replacedFiles:"keep-permissions"},BashTimeoutError=(()=>{class BashTimeoutError2 extends AnthropicError{constructor(timeoutMs){super(`bash comman\
d timed out after ${timeoutMs}ms`),this.timeoutMs=timeoutMs}}return BashTimeoutError2._errorName="BashTimeoutError",BashTimeoutError2})();function rejectUnrestrictedPaths(value){
if(value!==void 0)throw new AnthropicError("The `unrestrictedPaths` option you passed to the agent toolset (AgentToolContext) is no longer supported. The toolse\
t's file tools (read, write, edit, glob, grep) are now always confined to the working directory plus the directories listed in `allowedRoots`. Remove `unrestric\
tedPaths` from your context; to let the file tools reach any other directory, add it to `allowedRoots`.")}function betaAgentToolset20260401(ctx){return[betaBashTool(
ctx),betaReadTool(ctx),betaWriteTool(ctx),betaEditTool(ctx),betaGlobTool(ctx),betaGrepTool(ctx)]}var resolvePath=refusedBy("resolvePath",async(ctx,p)=>{let real=await realPath(
ctx,p);return await locate(ctx,real),real});async function realPath(ctx,p){let[real]=await resolveTrusted(path.resolve(ctx.workdir,p));return real}function locate(ctx,p){
return rejectUnrestrictedPaths(ctx.unrestrictedPaths),Root.locate(trusted([ctx.workdir,...ctx.allowedRoots??[]]),p,ROOT_OPTIONS2)}async function locateReadable(ctx,p){
for(let dir of savedOutputDirs(ctx)){let real=await realPath(ctx,p);if(`${real}${path.sep}`.startsWith(dir+path.sep))return locate({workdir:dir},real)}return locate(
ctx,p)}function trusted(dirs){return dirs.map(dir=>TrustedPath.trust(dir))}function refusedBy(tool,run2){return async(...args2)=>{try{return await run2(...args2)}catch(e){
throw e instanceof SecureFSError?Object.assign(new ToolError(`${tool}: ${e.message}`),{cause:e}):e}}}var savedOutputDirsByContext=new WeakMap;function savedOutputDirs(ctx){
let dirs=savedOutputDirsByContext.get(ctx);return dirs||savedOutputDirsByContext.set(ctx,dirs=new Set),dirs}var BashSession=(()=>{class BashSession2{constructor(dir,env){
_BashSession_process.set(this,void 0),_BashSession_savedOutput.set(this,new SavedOutput(new Set)),__classPrivateFieldSet(this,_BashSession_process,new BashProcess(
dir,env),"f")}get closed(){return __classPrivateFieldGet(this,_BashSession_process,"f").closed}async exec(command,opts={}){let{timeoutMs=BASH_TIMEOUT_MS,signal}=opts,
{output,exitCode,timedOut}=await __classPrivateFieldGet(this,_BashSession_process,"f").run(command,{timeoutMs,signal,savedOutput:__classPrivateFieldGet(this,_BashSession_savedOutput,
"f")});if(timedOut)throw new BashTimeoutError(timeoutMs);return{output,exitCode}}close(){__classPrivateFieldGet(this,_BashSession_process,"f").close(),__classPrivateFieldGet(
this,_BashSession_savedOutput,"f").remove()}}return _BashSession_process=new WeakMap,_BashSession_savedOutput=new WeakMap,BashSession2})(),BASH_SETUP="exec 10>&\
- 11>&-; { exec 30>&10 31>&11; } >/dev/null 2>&1; exec >/dev/null 2>&1",BashProcess=(()=>{class BashProcess2{constructor(dir,env){_BashProcess_session.set(this,
void 0),_BashProcess_closed.set(this,!1),this.started=startBash(dir,env),this.started.then(session=>__classPrivateFieldSet(this,_BashProcess_session,session,"f")).
catch(()=>__classPrivateFieldSet(this,_BashProcess_closed,!0,"f"))}get closed(){return __classPrivateFieldGet(this,_BashProcess_closed,"f")||__classPrivateFieldGet(
this,_BashProcess_session,"f")?.closed===!0}async run(command,opts){let{timeoutMs,signal,savedOutput}=opts,session=await this.started;try{let answer=await session.
exchange(marker=>bashScript(command,marker),{maxBytes:BASH_SAVED_OUTPUT_BYTES,timeoutMs,signal:signal??void 0}),{stdout,stderr}=answer.truncated?{stdout:answer.
stdoutHead,stderr:answer.stderrHead}:answer,exitCode=Number(answer.rest);return{output:await bashOutput({stdout,stderr,exitCode,cut:answer.truncated,savedOutput}),
exitCode,timedOut:!1}}catch(e){if(!(e instanceof SecureProcessError))throw e;if(__classPrivateFieldGet(this,_BashProcess_closed,"f")||e.code==="closed")throw new AnthropicError(
"bash session terminated",{cause:e});if(e.code==="aborted")throw e.cause;if(e.code==="invalid-argument")throw new AnthropicError(e.message,{cause:e});let timedOut=e.
code==="timed-out",exitCode=e.exitCode??-1,stderr=e.stderr+(timedOut?`
command timed out after ${timeoutMs/1e3}s
`:"");return{output:await bashOutput({stdout:e.output,stderr,exitCode,cut:!1,savedOutput}),exitCode,timedOut}}}async close(){__classPrivateFieldSet(this,_BashProcess_closed,
!0,"f"),await(__classPrivateFieldGet(this,_BashProcess_session,"f")??await this.started.catch(()=>{}))?.close()}}return _BashProcess_session=new WeakMap,_BashProcess_closed=
new WeakMap,BashProcess2})();async function startBash(dir,env){try{let bash=await Programs.notInside([]).at("/bin/bash"),add={PS1:"",PS2:"",TERM:"dumb",HISTFILE:"",
PWD:path.resolve(dir)},given=Object.entries(env??{}).filter(entry=>entry[1]!==void 0),credentials=Object.keys(process.env).filter(name=>/^ANTHROPIC_/i.test(name)),
session=await Session.start(bash,args`--noprofile --norc`,{cwd:TrustedPath.trust(dir),env:env?{kind:"exactly",vars:{PATH:BASH_DEFAULT_PATH,...Object.fromEntries(
given),...add}}:{kind:"host-without",names:credentials,add}});return await session.exchange(marker=>`${BASH_SETUP}; ${bashReport(marker,"0")}
`,{maxBytes:0,timeoutMs:BASH_START_TIMEOUT_MS}),session}catch(e){throw new AnthropicError(`could not start /bin/bash in ${dir}`,{cause:e})}}function bashScript(command,marker){
return`${`${`\\builtin unset __ant_status; { \\builtin eval '{ :
${command.replace(/'/g,"'\\''")}

}
__ant_status=$?'; }`} </dev/null >&30 2>&31; ! \\builtin : "\${__ant_status=$?}"`}
__ant_status=\${__ant_status-$?} && ${bashReport(marker,'"$__ant_status"')} || \\builtin exit
`}function bashReport(marker,status){let report=`\\builtin printf '%s%s%d\\n' ${marker.slice(0,8)} ${marker.slice(8)} ${status}`;return`${report} >&31 && ${report}\
 >&30`}async function bashOutput(opts){let{stdout,stderr,exitCode,savedOutput}=opts,[first,second]=exitCode===0?[stdout,stderr]:[stderr,stdout],whole=first+(stderr&&
`
`)+second,cut=opts.cut||Buffer.byteLength(whole)>=BASH_SAVED_OUTPUT_BYTES;if(!cut&&whole.length<=BASH_OUTPUT_LIMIT)return whole.replace(/\n+$/,"");let kept=whole.
slice(0,BASH_OUTPUT_LIMIT).replace(/[\ud800-\udbff]$/,""),cutLines=1;for(let at=whole.indexOf(`
`,kept.length);at>=0;at=whole.indexOf(`
`,at+1))cutLines++;let saved=await savedOutput.replace(whole,cut);return`${kept}

... [${cut?"at least ":""}${cutLines} lines truncated] ${saved}...`}var SavedOutput=(()=>{class SavedOutput2{constructor(liveDirs){_SavedOutput_liveDirs.set(this,
void 0),_SavedOutput_root.set(this,void 0),_SavedOutput_dir.set(this,""),_SavedOutput_pending.set(this,Promise.resolve()),__classPrivateFieldSet(this,_SavedOutput_liveDirs,
liveDirs,"f")}replace(text,cut){let saved=this.remove().then(async()=>{let tmp=Root.at(TrustedPath.trust(os.tmpdir()),ROOT_OPTIONS2);__classPrivateFieldSet(this,
_SavedOutput_root,await tmp.createRoot(`bash-output-${crypto.randomUUID()}`),"f"),__classPrivateFieldSet(this,_SavedOutput_dir,(await __classPrivateFieldGet(this,
_SavedOutput_root,"f").pathForSubprocess("")).value,"f"),__classPrivateFieldGet(this,_SavedOutput_liveDirs,"f").add(__classPrivateFieldGet(this,_SavedOutput_dir,
"f"));let file=`${crypto.randomUUID()}.txt`,bytes=Buffer.alloc(Math.min(Buffer.byteLength(text),BASH_SAVED_OUTPUT_BYTES));await __classPrivateFieldGet(this,_SavedOutput_root,
"f").write(file,bytes.subarray(0,bytes.write(text)),{ifExists:"refuse"});let what=cut?`First ${BASH_SAVED_OUTPUT_BYTES>>20} MiB of output`:"Full output",where=path.
join(__classPrivateFieldGet(this,_SavedOutput_dir,"f"),file);return`${what} saved to: ${where} \u2014 use read with view_range to read specific portions. `});return __classPrivateFieldSet(
this,_SavedOutput_pending,saved.catch(()=>{}),"f"),saved.catch(()=>this.remove().then(()=>""))}remove(){let removed=__classPrivateFieldGet(this,_SavedOutput_pending,
"f").then(async()=>{__classPrivateFieldGet(this,_SavedOutput_liveDirs,"f").delete(__classPrivateFieldGet(this,_SavedOutput_dir,"f")),await __classPrivateFieldGet(
this,_SavedOutput_root,"f")?.destroy().catch(()=>{}),__classPrivateFieldSet(this,_SavedOutput_root,void 0,"f")});return __classPrivateFieldSet(this,_SavedOutput_pending,
removed,"f")}}return _SavedOutput_liveDirs=new WeakMap,_SavedOutput_root=new WeakMap,_SavedOutput_dir=new WeakMap,_SavedOutput_pending=new WeakMap,SavedOutput2})();
function betaBashTool(ctx){rejectUnrestrictedPaths(ctx.unrestrictedPaths);let shells=new Map,shellOf=thread=>{let shell=shells.get(thread?.key);return shell||shells.
set(thread?.key,shell=new Shell(ctx)),thread?.signal.addEventListener("abort",shell.kill,{once:!0}),shell};return betaTool({name:"bash",description:"Run a bash \
command in a persistent shell. State (cwd, env vars) persists across calls.",inputSchema:{type:"object",properties:{command:{type:"string",description:"The comm\
and to run"},restart:{type:"boolean",description:"Restart the persistent shell before running"},timeout_ms:{type:"integer",description:"Per-call timeout in mill\
iseconds"}}},run:async({command,restart,timeout_ms},context)=>{let shell=shellOf(context?._sessionThread),prev=shell.tail,gate=promiseWithResolvers();shell.tail=
gate.promise;try{await prev}catch{}try{if(context?.signal?.throwIfAborted(),restart&&await shell.restart(),!command){if(restart)return"bash session restarted";throw new ToolError(
"bash: command is required")}let timeoutMs=timeout_ms&&timeout_ms>0?Math.min(timeout_ms,BASH_TIMEOUT_MS):BASH_TIMEOUT_MS;return await shell.run(command,timeoutMs,
context?.signal)}catch(e){throw e instanceof ToolError?e:new ToolError(`bash: ${e instanceof Error?e.message:String(e)}`)}finally{gate.resolve()}},close:async()=>{
let killed=[...shells.values()].map(shell=>shell.kill());shells.delete(void 0),await Promise.all(killed)}})}var BASH_HOW_TO_RESTART="Call bash with restart set \
to true to start a new one. It starts in the original working directory, without the old shell's variables, activated environments and background jobs.",BASH_SHELL_GONE=`\
[The shell is gone. ${BASH_HOW_TO_RESTART}]`,BASH_COMMAND_NOT_RUN=`[This command did not run, because the shell is gone. ${BASH_HOW_TO_RESTART}]`,Shell=(()=>{class Shell2{constructor(ctx){
this.tail=Promise.resolve(),_Shell_ctx.set(this,void 0),_Shell_savedOutput.set(this,void 0),_Shell_process.set(this,void 0),this.kill=async()=>{await Promise.all(
[__classPrivateFieldGet(this,_Shell_process,"f")?.close(),__classPrivateFieldGet(this,_Shell_savedOutput,"f").remove()])},__classPrivateFieldSet(this,_Shell_ctx,
ctx,"f"),__classPrivateFieldSet(this,_Shell_savedOutput,new SavedOutput(savedOutputDirs(ctx)),"f")}async run(command,timeoutMs,signal){let bash=__classPrivateFieldSet(
this,_Shell_process,__classPrivateFieldGet(this,_Shell_process,"f")??new BashProcess(__classPrivateFieldGet(this,_Shell_ctx,"f").workdir,__classPrivateFieldGet(
this,_Shell_ctx,"f").env),"f");if(await bash.started.catch(e=>{throw __classPrivateFieldSet(this,_Shell_process,void 0,"f"),e}),bash.closed)throw new ToolError(
BASH_COMMAND_NOT_RUN);let savedOutput=__classPrivateFieldGet(this,_Shell_savedOutput,"f"),{output,exitCode}=await bash.run(command,{timeoutMs,signal,savedOutput}),
text=bash.closed?`${output||"(no output)"}
${BASH_SHELL_GONE}`:output,note=await __classPrivateFieldGet(this,_Shell_ctx,"f")._saveMemoryFiles?.(signal);if(note&&(text=`${text||"(no output)"}
${note}`),exitCode!==0)throw new ToolError(text||"(no output)");return text}async restart(){await this.kill(),__classPrivateFieldSet(this,_Shell_process,void 0,
"f")}}return _Shell_ctx=new WeakMap,_Shell_savedOutput=new WeakMap,_Shell_process=new WeakMap,Shell2})();function betaReadTool(ctx){return rejectUnrestrictedPaths(
ctx.unrestrictedPaths),betaTool({name:"read",description:"Read a UTF-8 text, image, or PDF file relative to the workdir.",inputSchema:{type:"object",properties:{
file_path:{type:"string"},view_range:{type:"array",items:{type:"integer"},description:"[start_line, end_line] 1-indexed inclusive"}},required:["file_path"]},run:refusedBy(
"read",async({file_path,view_range})=>{if(!file_path)throw new ToolError("read: file_path is required");let{root,path:rel}=await locateReadable(ctx,file_path);if(view_range?.
length&&view_range.length!==2)throw new ToolError("read: view_range must be [start_line, end_line]");let mediaType=await sniffMediaType(root,rel,file_path),size=(await root.
stat(rel))?.size??0;if(mediaType){if(view_range?.length)throw new ToolError("read: view_range is not supported for image/PDF files");return await readMedia(root,
rel,file_path,size,mediaType,ctx)}let{maxFileBytes:limit=DEFAULT_MAX_READ_BYTES}=ctx;if(limit!==null&&size>limit){if(!view_range?.length)throw new ToolError(`re\
ad: ${file_path} is ${size} bytes, exceeds ${limit}-byte limit. Use the view_range parameter to read specific line ranges, e.g. view_range: [1, 500].`);let[startLine2,
endLine2]=view_range;return await readRangeStreaming(root,rel,file_path,startLine2,endLine2,limit)}let data=decodeUtf8(await readBytes(root,rel,limit),file_path);
if(!view_range?.length)return data;let[startLine,endLine]=view_range,lines=data.split(`
`),start=Math.max(0,startLine-1),end=endLine>0?endLine:lines.length;return lines.slice(start,end).join(`
`)})})}async function readBytes(root,rel,maxBytes){let bytes=await root.read(rel,{maxBytes});if(!bytes)throw new SecureFSError("not-found",rel);return Buffer.from(
bytes)}async function readMedia(root,rel,filePath,size,mediaType,ctx){let{maxImageBase64Bytes=DEFAULT_MAX_IMAGE_BASE64_BYTES,maxPdfBytes=DEFAULT_MAX_PDF_BYTES,maxFileBytes}=ctx,
maxImageBytes=Math.floor((maxImageBase64Bytes??1/0)/4)*3,limit=Math.min(mediaType==="application/pdf"?maxPdfBytes??1/0:maxImageBytes,maxFileBytes??1/0);if(size>
limit)throw new ToolError(`read: ${filePath} is ${size} bytes, exceeds ${limit}-byte limit for image/PDF files.`);let data=(await readBytes(root,rel,limit)).toString(
"base64");return mediaType==="application/pdf"?[{type:"document",source:{type:"base64",media_type:mediaType,data}}]:[{type:"image",source:{type:"base64",media_type:mediaType,
data}}]}async function sniffMediaType(root,rel,filePath){let{value:real}=await root.pathForSubprocess(rel);if(![filePath,real].map(name=>path.extname(name).toLowerCase()).
some(extension=>MEDIA_EXTENSIONS.includes(extension)))return;let head=await root.readStream(rel,async({chunks})=>{for await(let chunk of chunks)return Buffer.from(
chunk).toString("latin1",0,12);return""})??"";if(head.startsWith(`\x89PNG\r

`))return"image/png";if(head.startsWith("\xFF\xD8\xFF"))return"image/jpeg";if(head.startsWith("GIF87a")||head.startsWith("GIF89a"))return"image/gif";if(head.startsWith(
"RIFF")&&head.startsWith("WEBP",8))return"image/webp";if(head.startsWith("%PDF-"))return"application/pdf"}function decodeUtf8(bytes,filePath){if(!buffer.isUtf8(
bytes))throw new ToolError(`read: ${filePath}: not valid UTF-8 text (binary files are only supported for image/PDF extensions)`);return bytes.toString("utf8")}async function readRangeStreaming(root,rel,filePath,startLine,endLine,limit){
let lines=new LineRangeCollector(filePath,startLine,endLine,limit);return lines.rangeIsEmpty()?"":await root.readStream(rel,async({chunks})=>{for await(let chunk of chunks)
if(lines.collectFrom(chunk),lines.rangeIsCollected())break;return lines.text()})??""}var LineRangeCollector=(()=>{class LineRangeCollector2{constructor(filePath,startLine,endLine,limit){
_LineRangeCollector_instances.add(this),_LineRangeCollector_filePath.set(this,void 0),_LineRangeCollector_startLine.set(this,void 0),_LineRangeCollector_endLine.
set(this,void 0),_LineRangeCollector_start.set(this,void 0),_LineRangeCollector_end.set(this,void 0),_LineRangeCollector_limit.set(this,void 0),_LineRangeCollector_line.
set(this,0),_LineRangeCollector_collected.set(this,[]),_LineRangeCollector_collectedBytes.set(this,0),__classPrivateFieldSet(this,_LineRangeCollector_filePath,filePath,
"f"),__classPrivateFieldSet(this,_LineRangeCollector_startLine,startLine,"f"),__classPrivateFieldSet(this,_LineRangeCollector_endLine,endLine,"f"),__classPrivateFieldSet(
this,_LineRangeCollector_start,Math.max(0,startLine-1),"f"),__classPrivateFieldSet(this,_LineRangeCollector_end,endLine>0?endLine:1/0,"f"),__classPrivateFieldSet(
this,_LineRangeCollector_limit,limit,"f")}rangeIsEmpty(){return __classPrivateFieldGet(this,_LineRangeCollector_end,"f")<=__classPrivateFieldGet(this,_LineRangeCollector_start,
"f")}rangeIsCollected(){return __classPrivateFieldGet(this,_LineRangeCollector_line,"f")>=__classPrivateFieldGet(this,_LineRangeCollector_end,"f")}collectFrom(chunk){
var _a;let lineStart=0;for(;lineStart<chunk.length&&!this.rangeIsCollected();){let newline=chunk.indexOf(10,lineStart),lineEnd=newline<0?chunk.length:newline;if(__classPrivateFieldGet(
this,_LineRangeCollector_line,"f")>=__classPrivateFieldGet(this,_LineRangeCollector_start,"f")&&__classPrivateFieldGet(this,_LineRangeCollector_instances,"m",_LineRangeCollector_collect).
call(this,chunk.subarray(lineStart,lineEnd),newline>=0),newline<0)break;__classPrivateFieldSet(this,_LineRangeCollector_line,(_a=__classPrivateFieldGet(this,_LineRangeCollector_line,
"f"),_a++,_a),"f"),lineStart=newline+1}}text(){return decodeUtf8(Buffer.concat(__classPrivateFieldGet(this,_LineRangeCollector_collected,"f"),__classPrivateFieldGet(
this,_LineRangeCollector_collectedBytes,"f")),__classPrivateFieldGet(this,_LineRangeCollector_filePath,"f"))}}return _LineRangeCollector_filePath=new WeakMap,_LineRangeCollector_startLine=
new WeakMap,_LineRangeCollector_endLine=new WeakMap,_LineRangeCollector_start=new WeakMap,_LineRangeCollector_end=new WeakMap,_LineRangeCollector_limit=new WeakMap,
_LineRangeCollector_line=new WeakMap,_LineRangeCollector_collected=new WeakMap,_LineRangeCollector_collectedBytes=new WeakMap,_LineRangeCollector_instances=new WeakSet,
_LineRangeCollector_collect=function(lineBytes,newlineTerminated){if(__classPrivateFieldGet(this,_LineRangeCollector_collected,"f").push(lineBytes),__classPrivateFieldSet(
this,_LineRangeCollector_collectedBytes,__classPrivateFieldGet(this,_LineRangeCollector_collectedBytes,"f")+lineBytes.length,"f"),newlineTerminated&&__classPrivateFieldGet(
this,_LineRangeCollector_line,"f")+1<__classPrivateFieldGet(this,_LineRangeCollector_end,"f")&&(__classPrivateFieldGet(this,_LineRangeCollector_collected,"f").push(
NEWLINE),__classPrivateFieldSet(this,_LineRangeCollector_collectedBytes,__classPrivateFieldGet(this,_LineRangeCollector_collectedBytes,"f")+NEWLINE.length,"f")),
__classPrivateFieldGet(this,_LineRangeCollector_collectedBytes,"f")>__classPrivateFieldGet(this,_LineRangeCollector_limit,"f"))throw __classPrivateFieldGet(this,
_LineRangeCollector_instances,"m",_LineRangeCollector_overLimitError).call(this)},_LineRangeCollector_overLimitError=function(){return __classPrivateFieldGet(this,
_LineRangeCollector_end,"f")-__classPrivateFieldGet(this,_LineRangeCollector_start,"f")===1?new ToolError(`read: line ${__classPrivateFieldGet(this,_LineRangeCollector_start,
"f")+1} of ${__classPrivateFieldGet(this,_LineRangeCollector_filePath,"f")} alone exceeds ${__classPrivateFieldGet(this,_LineRangeCollector_limit,"f")}-byte lim\
it. The read tool cannot return part of a line, so view_range cannot narrow this further.`):new ToolError(`read: view_range [${__classPrivateFieldGet(this,_LineRangeCollector_startLine,
"f")}, ${__classPrivateFieldGet(this,_LineRangeCollector_endLine,"f")}] of ${__classPrivateFieldGet(this,_LineRangeCollector_filePath,"f")} exceeds ${__classPrivateFieldGet(
this,_LineRangeCollector_limit,"f")}-byte limit. Narrow the view_range to read a smaller portion.`)},LineRangeCollector2})();function betaWriteTool(ctx){return rejectUnrestrictedPaths(
ctx.unrestrictedPaths),betaTool({name:"write",description:"Write a UTF-8 text file relative to the workdir, creating parent directories as needed.",inputSchema:{
type:"object",properties:{file_path:{type:"string"},content:{type:"string"}},required:["file_path","content"]},run:refusedBy("write",async({file_path,content},context)=>{
if(!file_path)throw new ToolError("write: file_path is required");return await Root.ensure(TrustedPath.trust(ctx.workdir),ROOT_OPTIONS2),await writeText("write",
ctx,file_path,content??"",{signal:context?.signal}),`wrote ${Buffer.byteLength(content??"")} bytes to ${file_path}`})})}async function writeText(tool,ctx,filePath,content,opts){
let{root,path:rel}=await locate(ctx,filePath),readOnly=trusted([...ctx.readOnlyRoots??[],...savedOutputDirs(ctx)]);if(ctx._writeMemoryFile){let real=await realPath(
ctx,filePath),isReadOnly=await insideAny(readOnly);try{if(!isReadOnly(real)&&await ctx._writeMemoryFile(real,content,opts))return}catch(e){throw e instanceof ToolError?
new ToolError(`${tool}: ${filePath}: ${e.message}`):e}}await root.withReadOnly(readOnly).write(rel,content,{ifExists:"replace"})}function betaEditTool(ctx){return rejectUnrestrictedPaths(
ctx.unrestrictedPaths),betaTool({name:"edit",description:"Replace old_string with new_string in a file. old_string must be unique unless replace_all.",inputSchema:{
type:"object",properties:{file_path:{type:"string"},old_string:{type:"string"},new_string:{type:"string"},replace_all:{type:"boolean"}},required:["file_path","o\
ld_string","new_string"]},run:refusedBy("edit",async({file_path,old_string,new_string,replace_all},context)=>{if(!file_path)throw new ToolError("edit: file_path\
 is required");if(!old_string)throw new ToolError("edit: old_string is required");let{root,path:rel}=await locate(ctx,file_path),{maxFileBytes:limit=DEFAULT_MAX_FILE_BYTES}=ctx,
bytes=await readBytes(root,rel,limit).catch(e=>{throw e.code!=="too-large"?e:new ToolError(`edit: ${file_path} exceeds ${limit}-byte limit. The edit tool loads \
the whole file and cannot modify a file this large.`)});if(!buffer.isUtf8(bytes))throw new ToolError(`edit: ${file_path}: not valid UTF-8 text (cannot edit bina\
ry files)`);let data=bytes.toString("utf8"),count=data.split(old_string).length-1;if(count===0)throw new ToolError(`edit: old_string not found in ${file_path}`);
if(replace_all&&count>1&&limit!==null){let size=Buffer.byteLength(data)+count*(Buffer.byteLength(new_string)-Buffer.byteLength(old_string));if(size>limit)throw new ToolError(
`edit: ${count} replacements would make ${file_path} ${size} bytes, exceeds ${limit}-byte limit.`)}let updated;if(replace_all)updated=data.split(old_string).join(
new_string);else{if(count>1)throw new ToolError(`edit: old_string appears ${count} times in ${file_path} (must be unique)`);updated=data.replace(old_string,()=>new_string)}
return await writeText("edit",ctx,file_path,updated,{replacing:data,signal:context?.signal}),`edited ${file_path} (${replace_all?count:1} replacement(s))`})})}function betaGlobTool(ctx){
return rejectUnrestrictedPaths(ctx.unrestrictedPaths),betaTool({name:"glob",description:"Match files under the workdir against a glob pattern. Results are mtime\
-sorted, newest first.",inputSchema:{type:"object",properties:{pattern:{type:"string"},path:{type:"string",description:"Directory to search in. Defaults to the \
workdir."}},required:["pattern"]},run:refusedBy("glob",async({pattern,path:searchPath})=>{if(!pattern)throw new ToolError("glob: pattern is required");if(path.isAbsolute(
pattern))throw new ToolError("glob: absolute pattern not permitted; pass a relative pattern (and optionally path)");if(pattern.split(/[\\/{},]/).includes(".."))
throw new ToolError('glob: ".." is not permitted in the pattern');let{root,path:rel}=await locate(ctx,searchPath||"."),{value:real}=await root.pathForSubprocess(
rel),top=searchPath?real:path.resolve(ctx.workdir),normalized=path.posix.normalize(pattern.replaceAll("\\","/")),[named]=normalized.match(/^([^*?[{(/]+\/)*/),patterns=parseGlob(
normalized.slice(named.length)),dir=path.posix.join(rel,named);if((await root.stat(dir))?.kind!=="dir")return"no matches";let matches=[],limits2={ifUnlistable:"\
skip",maxEntries:null,maxDepth:WALK_MAX_DEPTH};return await root.walk(dir,limits2,entry=>{if(SKIPPED_WHEN_SEARCHING.test(entry.path))return"skip";let file=path.
posix.relative(dir,entry.path),partsLeft=patterns.flatMap(parts=>unmatchedParts(parts,file.split("/")));return entry.kind==="file"&&partsLeft.includes(0)&&matches.
push({path:path.join(top,named,file),mtimeNs:entry.mtimeNs}),matches.length===WALK_MAX_ENTRIES?"stop":partsLeft.some(count=>count>0)?void 0:"skip"}),matches.length===
0?"no matches":(matches.sort((a,b)=>Number(b.mtimeNs-a.mtimeNs)),matches.slice(0,GLOB_RESULT_LIMIT).map(m=>m.path).join(`
`))})})}function parseGlob(pattern){if(/[@+?!]\(|\{[^{},.]+\.\.[^{},]+\}|\[:\w+:\]/.test(pattern))throw new ToolError(GLOB_UNSUPPORTED);let patterns=new Set([pattern]);
for(let p of patterns){if(p.length>GLOB_PATTERN_LIMIT||patterns.size>GLOB_PATTERN_LIMIT)throw new ToolError(`glob: the pattern has more than ${GLOB_PATTERN_LIMIT}\
 characters or alternatives`);let[braces]=p.match(/\{[^{},]*,[^{}]*\}/)??[];if(braces){patterns.delete(p);for(let item of braces.slice(1,-1).split(","))patterns.
add(p.replace(braces,()=>item))}}return[...patterns].map(p=>path.posix.normalize(`./${p}`).replace(/(^|\/)\*\*$/,"$&/*").split("/").map(part=>part==="**"?part:nameRegExp(
part)))}function nameRegExp(glob){let escape=text=>text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&"),[first,...rest]=glob.split(/\*+/).map(text=>text.replace(/\[([!^]?)([^\]]+)\]|./gsu,
(char,not,set)=>set?`[${not&&"^"}${escape(set)}]`:char==="?"?".":escape(char))),stars=rest.map((text,i)=>i<rest.length-1?`(?=(.*?${text}))\\${i+1}`:`.*${text}`),
start=/^[*?[]/.test(glob)?"^(?!\\.)":"^",flags=["darwin","win32"].includes(process.platform)?"isu":"su";try{return new RegExp(start+first+stars.join("")+"$",flags)}catch{
throw new ToolError(GLOB_UNSUPPORTED)}}function unmatchedParts(parts,names){let lengths=new Set([0]);for(let name of names){let next=new Set;for(let length of lengths){
let part=parts[length];part==="**"?(lengths.add(length+1),name.startsWith(".")||next.add(length)):part?.test(name)&&next.add(length+1)}lengths=next}return[...lengths].
map(length=>parts.length-length)}function betaGrepTool(ctx){return rejectUnrestrictedPaths(ctx.unrestrictedPaths),betaTool({name:"grep",description:"Search file\
 contents for a regex. Uses ripgrep if available, otherwise a built-in walker.",inputSchema:{type:"object",properties:{pattern:{type:"string"},path:{type:"strin\
g"}},required:["pattern"]},run:refusedBy("grep",async({pattern,path:p},context)=>{if(!pattern)throw new ToolError("grep: pattern is required");let{root,path:rel}=await locateReadable(
ctx,p||"."),searchPath=p?(await root.pathForSubprocess(rel)).value:path.resolve(ctx.workdir),writable=trusted([ctx.workdir,...ctx.allowedRoots??[]]),rg=await Programs.
notInside(writable).find("rg").catch(()=>{});return(rg&&await runRipgrep(rg,pattern,searchPath,context?.signal))??runWalkGrep(pattern,root,rel,searchPath,context?.
signal)})})}async function runRipgrep(rg,pattern,searchPath,signal){pattern=pattern.replace(/^=/,"[=]");try{let result=await run(rg,args`--no-config -n --no-heading --regexp=${pattern} -- ${searchPath}`,
{cwd:TrustedPath.trust("/"),timeoutMs:GREP_TIMEOUT_MS,maxBytes:GREP_OUTPUT_LIMIT,exits:{0:"matches",1:"no matches",126:"not found",127:"not found"},signal:signal??
void 0});return result.exit==="not found"?void 0:result.exit==="truncated"?result.head+`
[output truncated at ${GREP_OUTPUT_LIMIT} bytes]`:result.exit==="matches"?result.stdout:result.exit}catch(e){throw e instanceof SecureProcessError?new ToolError(
`grep: ${e.message}
${e.stderr}${e.output}`.trimEnd()):e}}var grepSlots=new AsyncQueue;for(let i=0;i<GREP_MAX_SEARCHES;i++)grepSlots.push();async function runWalkGrep(pattern,root,rel,searchPath,signal){
let re;try{re=new RegExp(pattern)}catch(e){throw new ToolError(`grep: invalid regex: ${e instanceof Error?e.message:String(e)}`)}if(signal?.aborted)throw new ToolError(
"grep: aborted");let{done}=await grepSlots.next(signal??void 0);if(done)throw new ToolError("grep: aborted");let hits=[],budget=GREP_OUTPUT_LIMIT,push=line=>(budget-=
line.length+1,budget<0?(hits.push(`[output truncated at ${GREP_OUTPUT_LIMIT} bytes]`),!1):(hits.push(line),!0)),stop=new AbortController,unlink=linkAbort(signal,
stop),timer=setTimeout(()=>stop.abort(),GREP_TIMEOUT_MS),match=lineMatcher(re,stop.signal),grepPath=async file=>{let shown=path.join(searchPath,path.posix.relative(
rel,file));return await root.readStream(file,({chunks})=>grepFile(stream.Readable.from(chunks),shown,match,push,stop.signal)).catch(e=>{if(!(e instanceof SecureFSError))
throw e})??!0},search=async()=>{if((await root.stat(rel))?.kind==="file")return grepPath(rel);let remaining=WALK_MAX_ENTRIES,limits2={ifUnlistable:"skip",maxEntries:null,
maxDepth:WALK_MAX_DEPTH};return root.walk(rel,limits2,async entry=>SKIPPED_WHEN_SEARCHING.test(entry.path)?"skip":remaining--<=0||stop.signal.aborted||entry.kind===
"file"&&!await grepPath(entry.path)?"stop":void 0)};try{if(await Promise.race([search(),events.once(stop.signal,"abort")]),signal?.aborted)throw new ToolError("\
grep: aborted");if(stop.signal.aborted){if(hits.length===0)throw new ToolError(`grep: timed out after ${GREP_TIMEOUT_MS/1e3}s`);hits.push(`[the search was cut s\
hort after ${GREP_TIMEOUT_MS} ms]`)}}finally{clearTimeout(timer),unlink(),stop.abort(),grepSlots.push()}return hits.length===0?"no matches":hits.join(`
`)}async function grepFile(stream2,file,match,push,signal){stream2.on("error",()=>{});let rl=readline.createInterface({input:stream2,crlfDelay:1/0,signal});stream2.
on("data",chunk=>{chunk.includes("\0")&&rl.close()});try{for await(let{numbers,lines}of lineBatches(rl)){let matched=await match(lines);for(let[i,line]of lines.
entries())if(matched[i]&&!push(`${file}:${numbers[i]}:${line}`))return!1;if(matched.length<lines.length)break}}finally{rl.close(),stream2.destroy()}return!0}async function*lineBatches(input){
let i=0,numbers=[],lines=[];try{for await(let line of input)i++,!(line.length>GREP_MAX_LINE_LENGTH)&&(numbers.push(i),!(lines.push(line)<GREP_BATCH_LINES)&&(yield{
numbers,lines},numbers=[],lines=[]))}catch{}lines.length>0&&(yield{numbers,lines})}function lineMatcher(re,signal){let reply=promiseWithResolvers(),fail=cause=>{
reply.promise.catch(()=>{}),reply.reject(Object.assign(new ToolError(`grep: search failed: ${cause.message}`),{cause}))},start=async()=>{try{let worker=new worker_threads.
Worker(GREP_WORKER_SOURCE,{eval:!0,workerData:re.source,env:{},execArgv:[],stdout:!0,stderr:!0,resourceLimits:{stackSizeMb:8}});return signal.addEventListener("\
abort",()=>{worker.terminate()},{once:!0}),worker.on("message",matched=>{reply.resolve(matched),reply=promiseWithResolvers()}),worker.on("error",fail),worker.on(
"exit",code=>fail(new AnthropicError(`worker exited with code ${code}`))),await reply.promise,worker}catch{return null}},starting;return async lines=>{if(signal.
aborted)return[];let worker=await(starting??(starting=start()));if(signal.aborted)return[];if(worker)return worker.postMessage(lines),reply.promise;let matched=[];
try{for(let line of lines)matched.push(re.test(line))}catch{}return matched}}var GREP_WORKER_SOURCE=`
const { parentPort, workerData } = require('node:worker_threads');
let re;
parentPort.on('message', (lines) => {
  re ??= new RegExp(workerData);
  const matched = [];
  try {
    for (const line of lines) matched.push(re.test(line));
  } catch {}
  parentPort.postMessage(matched);
});
parentPort.postMessage([]);
`;export{BashSession,BashTimeoutError,DEFAULT_MEMORY_SYNC_INTERVAL_MS,MARKER_PATH,MEMORY_FLUSH_TIMEOUT_MS,MIN_MEMORY_SYNC_INTERVAL_MS,SessionMemoryError,SessionMemoryStores,
betaAgentToolset20260401,betaBashTool,betaEditTool,betaGlobTool,betaGrepTool,betaReadTool,betaWriteTool,extractSkillArchive,resolvePath,setupSkills};
