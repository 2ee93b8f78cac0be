import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{modelCacheFolder}from"./chunk-76YAHSQQ.js";import{UserError,WorkingTree,assetPath,digest,fetchWithRetries,isInside,messageOf,onCleanUp,outside,pLimit,
perRun,streamAtomically}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";import{once}from"node:events";import{dirname as dirname2}from"node:path";import{Worker}from"node:worker_threads";var import_node_fs2=__toESM(require_fs(),1);import{join as join2,relative,sep}from"node:path";var import_node_fs=__toESM(require_fs(),1);import{dirname,join}from"node:path";var HUB_ID=/^\w[\w.-]*(\/\w[\w.-]*)?(@\w[\w.-]*)?$/;async function hubFile(id,names,signal){let[repository="",revision="main"]=id.split("@"),endpoint=(process.env.
HF_ENDPOINT||"https://huggingface.co").replace(/\/+$/,""),pathOf=name=>join(modelCacheFolder(),repository,revision,name),cached=names.map(pathOf).find(import_node_fs.existsSync);
if(cached)return cached;let cannot=cause=>new UserError(`Cannot download the model ${repository}: ${cause}. Name another "model", or a folder such as ./models/m\
ine.`);for(let name of names){let url=`${endpoint}/${repository}/resolve/${revision}/${name}`,status=await download(url,pathOf(name),signal).catch(error=>{throw signal.
throwIfAborted(),cannot(messageOf(error))});if(status===200)return pathOf(name);if(status===429||status>=500)throw cannot(`the hub answered ${status}`);if(status!==
404)throw cannot(`the hub answered ${status}, so the name is wrong or it needs HF_TOKEN`)}throw cannot(`the hub has no ${names.join(" or ")} for it`)}function download(url,file,signal){
let headers=process.env.HF_TOKEN?{authorization:`Bearer ${process.env.HF_TOKEN}`}:void 0;return fetchWithRetries({url,method:"GET",headers,signal},async response=>{
let{status,body,headers:received}=response;if(status!==200||!body)return status;if(received.get("content-type")?.includes("html"))throw new Error("a web page ca\
me in place of the file");return(0,import_node_fs.mkdirSync)(dirname(file),{recursive:!0}),await streamAtomically(file,body),status})}var WEIGHTS=["onnx/model.onnx","model.onnx"];function isFolder(model,tree){return!HUB_ID.test(model)||tree.has(`${model}/config.json`)}function modelDefinition({
model,file},tree){let prefix=isFolder(model,tree)?tree.locate(`${model}/`):void 0;if(prefix===void 0||tree instanceof WorkingTree&&!tree.isRepository)return{model,
file:file??null};let contents=[...tree.contents()].filter(([path])=>path.startsWith(prefix));return{model,file:file??null,contents:Object.fromEntries(contents)}}
async function modelFiles({model,file},tree,signal){let find=async(...names)=>isFolder(model,tree)?folderFile(model,names,tree):hubFile(model,names,signal);return{
config:await find("config.json"),tokenizer:await find("tokenizer.json"),weights:await find(...file?[file]:WEIGHTS)}}function folderFile(folder,names,tree){let root=(0,import_node_fs2.realpathSync)(
join2(tree.directory(),tree.fromConfig("."))),file=names.map(name=>join2(root,tree.locate(`${folder}/${name}`))).find(import_node_fs2.existsSync);if(!file)throw new UserError(
`The model folder ${folder} has no ${names.join(" or ")}.`);if(isInside(relative(root,(0,import_node_fs2.realpathSync)(file)).split(sep).join("/")))return file;
throw outside(`The target of a link in ${folder}`)}var currentEncoders=perRun(()=>new Map);function openEncoder(use,source,tree){let definition={...modelDefinition(source,tree),layer:source.layer??null},key=digest(
[use,definition,tree.root,tree.folder]),encoders=currentEncoders();if(!encoders.has(key)){let start=async signal=>startThread(source.model,{use,layer:source.layer,
files:await modelFiles(source,tree,signal)},signal);encoders.set(key,{definition,...serve(start)})}return encoders.get(key)}function serve(start){let thread,oneAtATime=pLimit(
1),outputs=new Map,infer=async(input,signal)=>{let worker=await(thread??=start(signal));if(worker.threadId<0)throw new UserError("The local model has stopped.");
return worker.postMessage(input),nextOutput(worker,signal)};return{async prepare(signal){await(thread??=start(signal))},run(input,signal){let key=digest(input),
output=outputs.get(key)??oneAtATime(()=>infer(input,signal));return outputs.set(key,output),output}}}async function startThread(name,task,signal){let worker=new Worker(
assetPath("encoder-worker.mjs"),{workerData:task,execArgv:[]});onCleanUp(()=>{worker.terminate()});try{return await nextOutput(worker,signal),worker}catch(error){
throw await worker.terminate(),signal.throwIfAborted(),new UserError(`Cannot use the model ${name}, in ${dirname2(task.files.config)}. ${messageOf(error)}`)}}async function nextOutput(worker,signal){
worker.ref();try{let[returned]=await once(worker,"message",{signal});if(returned.fault!==void 0)throw new Error(returned.fault);return returned.output}catch(error){
throw signal.throwIfAborted(),new UserError(messageOf(error))}finally{worker.unref()}}export{openEncoder};
