import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{COMPATIBLE_URLS}from"./chunk-DIET55JH.js";import{DEFAULT_CONFIG}from"./chunk-ON6ZY4HL.js";import{programText}from"./chunk-ZN5UHMIU.js";
import{CRITERIA_FIELDS,JINJA_FILE,KINDS,LIMITS,RESERVED_NAMES,Template,UserError,WorkingTree,asText,assetPath,count,distance,hasMarkdownFrontMatter,hasOwnMeaning,
isCode,isObject,loadSuite,parseCsv,parseJson,parseJsonFile,parseYaml,planAlone,quote,readConfig,require_dist}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";
import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs2=__toESM(require_fs(),1),import_yaml3=__toESM(require_dist(),1);import{basename,dirname as dirname2,join as join2,parse,resolve as resolve2}from"node:path";var import_yaml2=__toESM(require_dist(),1);import{dirname,isAbsolute,join,relative,resolve,sep}from"node:path";var SourceItem=class _SourceItem{value;#data;#path;constructor(data,path=[],hops=0){let value=path.reduce((inner,key)=>inner?.[key],data.value),ref=isObject(value)&&
typeof value.$ref=="string"&&/^#\/(.*)/.exec(value.$ref)?.[1],target=ref&&hops<LIMITS.nesting?new _SourceItem(data,ref.split("/"),hops+1):void 0;this.value=target?
target.value:value??void 0,this.#data=data,this.#path=target?target.#path:path}static at(place,value){return new _SourceItem({value,place:()=>place})}get place(){
return this.#data.place(this.#path.map(key=>/^\d+$/.test(key)?Number(key):key))}get text(){return typeof this.value=="string"?this.value:void 0}get keys(){return isObject(
this.value)?Object.keys(this.value):[]}get items(){return Array.isArray(this.value)?this.value.map((_,index)=>this.get(String(index))):this.value===void 0?[]:[this]}get(key){
return new _SourceItem(this.#data,[...this.#path,key])}},PromptfooSource=class{tree;#target;#dropped=new Map;notes=new Set;files=new Map;folder;constructor(file,target,folder){
this.tree=new WorkingTree(resolve(file)),this.#target=target,this.folder=folder}get dropped(){return[...this.#dropped.values()].sort(({place:a},{place:b})=>a.file.
localeCompare(b.file)||(a.line??0)-(b.line??0))}drop(what,place,why){this.#dropped.set(JSON.stringify([what,place]),{what,place,why})}dropOthers(item,carried,reasons={}){
for(let key of item.keys)carried.includes(key)||isEmpty(item.get(key).value)||this.drop(key,item.get(key).place,new Map(Object.entries(reasons)).get(key)??"It h\
as no equivalent.")}dropKnown(item,carried,lost={},noteOn=key=>`"${key}" is left out, as promptfoo 0.126 does not read it.`){let unread=item.keys.filter(key=>!carried.
includes(key)&&!Object.hasOwn(lost,key));for(let key of unread)this.notes.add(noteOn(key));this.dropOthers(item,[...carried,...unread],lost)}carry(what,item,work){
try{return work()}catch(error){if(!(error instanceof UserError))throw error;return this.drop(what,item.place,error.message),[]}}pathOf(reference){let path=reference.
replace(/^file:\/\//,"");if(/^[\w-]+:\/\//.test(path))throw new UserError("Only local files are read. Save it as a file first.");if(path.includes("{{"))throw new UserError(
"A path cannot hold a template.");return slashed(isAbsolute(path)?relative(this.tree.directory(),path):path)}paths(reference){let path=this.pathOf(reference),paths=this.
tree.has(path)?[path]:this.tree.glob(path);if(paths.length>0)return paths;throw new UserError(`There is no file ${path}.`)}data(path){return new SourceItem(parseYaml(
this.tree.text(path),this.tree.locate(path)))}resolved(item){return item.text?.startsWith("file://")?this.data(this.pathOf(item.text)):item}link(path){return slashed(
relative(dirname(this.#target),join(this.tree.directory(),path)))}add(name,content){return this.files.set(`${this.folder}/${name}`,content),`${this.folder}/${name}`}};
function isEmpty(value){return value===void 0||typeof value=="object"&&Object.keys(value??{}).length===0}function slashed(path){return path.split(sep).join("/")}
function claim(name,taken){let free=name;for(let number=2;taken.has(free);number++)free=`${name}-${number}`;return taken.add(free),free}function slug(text){return text.
toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,40).replace(/^-|-$/g,"")}var TYPES=["i?contains(-[a-z]+)?|equals|starts-with|regex|is-[a-z-]+|javascript|python|ruby|levenshtein|latency|cost","similar(:(cosine|dot|euclidean))?|[a-z]+-\
rubric|model-graded-[a-z]+|factuality|g-eval|pi|classifier|moderation","answer-relevance|context-(faithfulness|recall|relevance)|conversation-relevance|perplexi\
ty(-score)?|rouge-[nls]","bleu|gleu|meteor|webhook|guardrails|finish-reason|word-count|tool-call-f1|skill-used|trace-[a-z-]+|trajectory:[a-z-]+"].join("|"),ASSERTION=new RegExp(
String.raw`^(?<type>(not-)?(${TYPES}))(\((?<threshold>[\d.]+)\))?(:(?<value>.*))?$`,"s"),SHORTHANDS=new Map(Object.entries({fn:"javascript",eval:"javascript",grade:"\
llm-rubric"})),DEFAULT_THRESHOLD=.75;function csvTests(path,source){let file=source.tree.locate(path);return parseCsv(source.tree.text(path),file,name=>name.trim().
startsWith("__")).map(({fields,line})=>SourceItem.at({file,line},testOf(fields)))}function testOf(row){let[test,vars,options,metadata]=[{},{},{},{}],assert=[];for(let[
column,cell]of Object.entries(row)){let[,special,detail]=/^__(expected|prefix|suffix|description|providerOutput|metric|threshold|metadata|config)(.*)/.exec(column)??
[];if(special===void 0)vars[column]=cell;else{if(cell.trim()===""||special==="metric"||special==="config")continue;special==="expected"?assert.push(assertionOf(
cell.trim())):special==="metadata"?metadata[detail?.slice(1)??""]=cell:(special==="prefix"||special==="suffix"?options:test)[special]=cell}}for(let[index,assertion]of assert.
entries()){let own=row[`__config:__expected${index+1}:threshold`],threshold=index===0?own??row["__config:__expected:threshold"]:own;threshold?.trim()&&(assertion.
threshold=Number(threshold)),row.__metric&&(assertion.metric=row.__metric)}return{...test,vars,assert,options,...Object.keys(metadata).length>0&&{metadata}}}function assertionOf(cell){
if(/^file:\/\/.*\.[cm]?[jt]s$/.test(cell))return{type:"javascript",value:cell};if(/^file:\/\/.*\.py(:|$)/.test(cell))return{type:"python",value:cell};let spelt=cell.
replace(/^\w+(?=:)/,word=>SHORTHANDS.get(word)??word),{type,threshold,value}=ASSERTION.exec(spelt)?.groups??{};if(type===void 0)return{type:"equals",value:cell};
let limit=threshold??(/(cost|latency|levenshtein)$/.test(type)?DEFAULT_THRESHOLD:void 0);return{type,...value?.trim()&&{value:value.trim()},...limit!==void 0&&{
threshold:Number(limit)}}}function splitPhrases(text){return[...text.matchAll(/"((?:\\["\\]|""|[^"])*)"|[^\s,][^,]*/g)].map(([whole,quoted])=>{if(quoted!==void 0)
return quoted.replace(/\\(["\\])|"(")/g,"$1$2");if(whole.startsWith('"'))throw new UserError("A quoted phrase does not end.");return whole.trim()})}var hasImages=variables=>[...variables.values()].some(({isImage})=>isImage),PIECE=/\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}|\{#.*?#\}|\{([{%])(-?)(.*?)(-?)[%}]\}|\{[{%]/gs,
STRING=String.raw`"[^"\\]*"|'[^'\\]*'|"(?:\\n)+"|'(?:\\n)+'`,PATH=String.raw`[A-Za-z_]\w*(?:\.[A-Za-z_]\w*|\[(?:\d+|${STRING})\])*`,FILTER=String.raw`\s*\|\s*(\w+)(?:\(((?:\s*(?:${STRING})\s*,?)*)\))?`,
OUTPUT=new RegExp(String.raw`^(?:(${STRING}|\d+)|(${PATH}))((?:${FILTER})*)$`),CONDITION=new RegExp(String.raw`^(if|elif|elseif)\s+(not\s+)?(${PATH})(?:\s*([=!]=)\s*(${STRING}))?$`),
LOOP=new RegExp(String.raw`^for\s+(\w+)\s+in\s+(${PATH})$`),FILTERS=new Map(Object.entries({"upper/0":"upcase","lower/0":"downcase","trim/0":"strip","capitalize\
/0":"capitalize","dump/0":"json","length/0":"size","first/0":"first","last/0":"last","safe/0":"","join/0":'join: ""',"join/1":"join","default/1":"default","repl\
ace/2":"replace"})),Untranslatable=class extends Error{};function translate(template,variables){let translator=new Translator(variables),untranslated=[],liquid=template.
replace(PIECE,(text,kind,left,inside,right,at=0)=>{if(text.startsWith("{#"))return"";if(kind===void 0&&text.length>2)return text;try{let body=inside?.trim()??"",
translated=kind==="{"?translator.output(body):translator.tag(body);return translated===body?text:`{${kind??""}${left??""} ${translated} ${right??""}${kind==="{"?
"}":"%"}}`}catch(error){if(!(error instanceof Untranslatable))throw error;return untranslated.push({text,line:template.slice(0,at).split(`
`).length-1}),text}}),bare=text=>text.replace(/\s+/g,"").replaceAll("|strip",""),isSame=bare(liquid)===bare(template);return{liquid,reads:[...translator.reads],
isSame,untranslated}}function refuseRunVariables(template){let[name]=/\b(_conversation|__eval(Step)?Id|__repeatIndex|evaluationId)\b/.exec(template)??[];if(name===
void 0)return;let advice=name==="_conversation"?'Write each conversation as one case, with "turns".':"Take it out.";throw new UserError(`It reads ${name}, which\
 only promptfoo sets. ${advice}`)}function literal(text){return text.replace(/\{(?=[{%])/g,'{{ "{" }}')}var Translator=class{reads=new Set;#variables;#loops=[];constructor(variables){
this.#variables=variables}output(body){let[,constant,path,chain=""]=OUTPUT.exec(body)??this.#refuse(),variable=path===void 0?void 0:this.#variables.get(path),filters=[
...chain.matchAll(new RegExp(FILTER,"g"))].flatMap(([,name="",list=""])=>{let given=list.match(new RegExp(STRING,"g"))??[],filter=FILTERS.get(`${name}/${given.length}`)??
this.#refuse();return name==="default"&&variable?.values.some(value=>!value)&&this.#refuse(),given.length>0?`${filter}: ${given.join(", ")}`:filter||[]});return filters.
length===0&&variable&&(variable.values.flat().some(isObject)&&this.#refuse(),variable.values.some(Array.isArray)&&filters.push('join: ","')),[constant??this.#path(
path??""),...variable?.isFile?["strip"]:[],...filters].join(" | ")}tag(body){if(body==="endfor"&&this.#loops.pop(),["else","endif","endfor"].includes(body))return body;
let[,item,list]=LOOP.exec(body)??[];if(item&&list){let loop=`for ${item} in ${this.#path(list)}`;return this.#loops.push(item),loop}let[,word,not,path="",operator,
text]=CONDITION.exec(body)??this.#refuse(),[keyword,name]=[word==="if"?"if":"elsif",this.#path(path)];return operator?not?this.#refuse():`${keyword} ${name} ${operator}\
 ${text??""}`:not?`${keyword} ${name} == nil or ${name} == false or ${name} == "" or ${name} == 0`:`${keyword} ${name} and ${name} != "" and ${name} != 0`}#path(path){
let[,root="",rest=""]=/^(\w+)(.*)$/s.exec(path)??[],tail=rest.replace(/\.length$/,".size");if(this.#loops.includes(root))return root+tail;if(root==="loop"&&this.#loops.
length>0)return`forloop${rest.replace(".revindex",".rindex")}`;let variable=this.#variables.get(root);return variable?.loadedFrom&&this.#refuse(),!variable&&(rest!==
""||/^(env|_conversation|true|false|none|null)$/.test(root))&&this.#refuse(),this.reads.add(variable?.name??root),(variable?.name??root)+tail}#refuse(){throw new Untranslatable}};function textOf(assertion){let{text}=assertion.get("value");if(text===void 0)throw new UserError("Its value must be text.");return text}function liquidOf(text,{
variables,reads}){let translation=translate(text,variables),[piece]=translation.untranslated;if(piece)throw new UserError(`Its template holds ${piece.text}, whi\
ch cannot be filled in here.`);for(let name of translation.reads)reads.add(name);return translation.liquid}function filled(text,context){let template=new Template(
liquidOf(text,context));return template.fill({...Object.fromEntries(template.variables.map(name=>[name,""])),...context.values})}function valueOf(assertion,context){
let convert=({text,value})=>{if(value===void 0)throw new UserError("It has no value.");return text===void 0?escaped(value):text.startsWith("file://")?escaped(fileValue(
text,context.source)):liquidOf(text,context)},item=assertion.get("value");return Array.isArray(item.value)?item.items.map(convert):convert(item)}function oneText(assertion,context){
let value=valueOf(assertion,context);if(typeof value=="object"||value==="")throw new UserError("Its value must be text.");return String(value)}function phrasesOf(assertion,context){
let{text}=assertion.get("value");if(text===void 0)return[valueOf(assertion,context)].flat().map(asText);let value=text.startsWith("file://")?fileValue(text,context.
source):filled(text,context);return(Array.isArray(value)?value.map(asText):splitPhrases(asText(value))).map(literal)}function fileValue(reference,source){let path=source.
pathOf(reference);if(/\.(json|ya?ml)$/.test(path))return source.data(path).value??null;if(path.endsWith(".txt"))return source.tree.text(path).trim();throw new UserError(
"A value is read from text, JSON or YAML, not worked out by code.")}function escaped(value){return Array.isArray(value)?value.map(escaped):isObject(value)?Object.
fromEntries(Object.entries(value).map(([key,item])=>[key,escaped(item)])):typeof value=="string"?literal(value):value}function schemaOf(assertion,source){let{text,
value=null,place}=assertion.get("value");return text?text.startsWith("file://")?(fileValue(text,source),source.link(source.pathOf(text))):parseYaml(text,place.file).
value:text===""?null:value}function limitOf(assertion){let{value}=assertion.get("threshold");if(typeof value=="number")return value;throw new UserError("It has \
no threshold.")}var import_node_fs=__toESM(require_fs(),1);import{posix}from"node:path";var CODE_FILE=/^(?:file:\/\/)?([^\n]+\.(?:[cm]?[jt]s|py))(?::([\w.]+))?$/,JAVASCRIPT=/\.[cm]?[jt]s$/,PROGRAMS={asPrompt:"prompt",asApp:"provider",asHttpAdapter:"\
provider"},LABELS=["id","description","metadata"];function codeAt(reference,source,usual){let[,path,named]=CODE_FILE.exec(reference)??[];if(path===void 0)throw new UserError(
"Only JavaScript, TypeScript and Python are called.");let file=source.pathOf(path);if(!source.tree.has(file))throw new UserError(`There is no file ${file}.`);let name=named??
(file.endsWith(".py")?usual:void 0);return{file,...name&&{function:name}}}function transformAt(text,source){return text.startsWith("file://")?codeAt(text,source,
"get_transform"):text}function commandIn(reference){return[...reference.replace(/^exec:/,"").matchAll(/"([^"]*)"|'([^']*)'|[^\s"']+/g)].map(([whole,double,single])=>double??
single??whole)}function addAdapter(name,use,parts,{source,variables}){let folder=source.link("."),trimmed=[...variables].flatMap(([each,{isFile}])=>isFile?each:
[]),setup={...folder&&{folder},...parts,labels:LABELS.filter(label=>variables.get(label)?.name!==label),...trimmed.length>0&&{trimmed}},loaders=[...variables.values()].
flatMap(({loadedFrom=[]})=>loadedFrom),files=[...new Set([...codeFilesIn(parts),...loaders])],modules=files.filter(file=>JAVASCRIPT.test(file));for(let program of new Set(
["code","prompt",PROGRAMS[use]]))source.add(`promptfoo-${program}.mjs`,programText(`promptfoo-${program}.mjs`));source.add("promptfoo-libraries.mjs",(0,import_node_fs.readFileSync)(
assetPath("promptfoo-libraries.mjs"),"utf8")),files.some(file=>file.endsWith(".py"))&&source.add("promptfoo-call.py",programText("promptfoo-call.py"));let isTyped=modules.
some(file=>file.endsWith("ts")),imports=modules.map(file=>`  ${JSON.stringify(file)}: () => import(${JSON.stringify(posix.join("..",source.link(file)))}),
`),lines=[...isTyped?["// @ts-nocheck"]:[],`import { ${use} } from './promptfoo-${PROGRAMS[use]}.mjs';
`,`const setup = ${JSON.stringify(setup,null,2)};
`,`export default ${use}(setup${imports.length>0?`, {
${imports.join("")}}`:""});
`];return source.add(`${name}.suite.${isTyped?"mts":"mjs"}`,lines.join(`
`))}function codeFilesIn(part){return isObject(part)?Object.entries(part).flatMap(([key,value])=>key==="config"||key==="body"?[]:key==="file"&&typeof value=="st\
ring"?value:codeFilesIn(value)):[]}import{posix as posix2}from"node:path";var SERVER=/^https?(:|$)/,SECRET_NAME=/(^key|auth(orization)?|(api|access|secret|private|subscription|functions)[-_]?key|token|secret|password|cookie)$/i,ENV=/\{\{\s*env(?:\.(\w+)|\[["'](\w+)["']\])\s*\}\}/g,
HTTP_KEYS=["url","method","headers","body","queryParams","transformRequest","transformResponse"],UNSENDABLE=["request","multipart","session","signatureAuth","tl\
s","tools","tool_choice"];function isApp(id){return SERVER.test(id)||/^(echo$|exec:|python:)/.test(id)||/^(file:\/\/|[^:]+$)/.test(id)&&CODE_FILE.test(id)}function readApp(id,options,source){
let config=options.get("config"),[label,transform]=[options.get("label").text,options.get("transform").text],common={...label&&{label},...transform&&{transform:transformAt(
transform,source)}};if(SERVER.test(id)){let{http,request}=readServer(config.get("url").text??id,config,source);return{name:slug(label??"http"),provider:{id:"htt\
p",...common,http:request},http}}let settings=config.keys.length>0&&{config:withoutSecrets(config,source)},provider={id,...common,...settings};if(id==="echo")return{
name:slug(label??id),provider};if(source.notes.add('Each side of a check runs its own version of the provider. If that only asks a server that is already runnin\
g, both get the same answers: give the suite an "http" app with "start".'),id.startsWith("exec:"))return{name:slug(label??"exec"),provider:{...provider,command:commandIn(
id)}};let code=codeAt(id.replace(/^python:/,""),source,"call_api"),python=config.get("pythonExecutable").text;return{name:slug(label??posix2.parse(asText(code.file)).
name),provider:{...provider,code:{...code,...python&&{python}}}}}function readServer(url,config,source){let unsendable=UNSENDABLE.find(key=>config.keys.includes(
key));if(unsendable)throw new UserError(`Its "${unsendable}" has no equivalent. Write the call as an app of your own.`);source.dropKnown(config,[...HTTP_KEYS,"r\
esponseParser","maxRetries","timeout","validateStatus"],{sessionParser:'Each case is asked on its own. Write a conversation as one case, with "turns".',tokenEstimation:'\
Have the adapter return "usage".',auth:'Write its header under "headers", with the secret as $NAME.'}),source.notes.add('"run" asks the server at "url", and a s\
tatus other than 2xx is an error. "check" needs a server for each side: give "http" a "start" command, or url: { base, head }.'),refuseRunVariables(url+asText(config.
value));let{home,path}=splitUrl(url,config,source),{value:body}=config.get("body"),headers=Object.entries(withoutSecrets(config.get("headers"),source)??{}).map(
([name,value])=>[name.toLowerCase(),asText(value)]),isFixed=([name,value])=>name!=="content-type"&&!isTemplate(fromEnv(value)),fixed=headers.filter(isFixed).map(
([name,value])=>[name,fromEnv(value)]),type=isObject(body)||Array.isArray(body)?"application/json":"application/x-www-form-urlencoded",transforms=Object.entries(
{transformRequest:config.get("transformRequest").text,transformResponse:config.get("transformResponse").text??config.get("responseParser").text}).flatMap(([key,
text])=>text?[[key,transformAt(text,source)]]:[]);return{request:{method:config.get("method").text??"GET",...path&&{path},...config.get("queryParams").keys.length>
0&&{query:withoutSecrets(config.get("queryParams"),source)},headers:{...body!==void 0&&{"content-type":type},...Object.fromEntries(headers.filter(header=>!isFixed(
header)))},...body!==void 0&&{body:withoutSecrets(config.get("body"),source)},...Object.fromEntries(transforms)},http:{url:home,...fixed.length>0&&{headers:Object.
fromEntries(fixed)}}}}function splitUrl(written,config,source){let url=written.trim().replace(/(?<=[?&])([\w-]+)=([^&{]+)/g,(whole,name)=>SECRET_NAME.test(name)?
`${name}=${secretFrom(name,config,source)}`:whole);if(/^https?:\/\/[^/{]*@/.test(url))throw new UserError("A password is never copied. Take it out of the URL, o\
r write it as {{ env.NAME }}.");if(/^(https?:\/\/|\$)/.test(fromEnv(url))&&!isTemplate(fromEnv(url)))return{home:fromEnv(url)};let[,origin="",path]=/^((?:https?:\/\/)?[^/]+)(\/.*)$/s.
exec(url)??[];if(path&&!isTemplate(fromEnv(origin)))return{home:fromEnv(origin),path};throw new UserError("Write the host of its URL out, or as {{ env.NAME }}, \
and import again.")}var isTemplate=text=>/\{[{%]/.test(text),fromEnv=text=>text.replace(ENV,(_,dotted,quoted)=>`\${${dotted??quoted??""}}`);function withoutSecrets(item,source,name=""){
let{text,value=null}=item;return Array.isArray(value)?item.items.map(each=>withoutSecrets(each,source,name)):isObject(value)?Object.fromEntries(item.keys.map(key=>[
key,withoutSecrets(item.get(key),source,key)])):text?SECRET_NAME.test(name)&&!isTemplate(text)?`${/^(bearer|basic) /i.exec(text)?.[0]??""}${secretFrom(name,item,
source)}`:text.replace(/"([\w-]+)"(\s*:\s*)"[^"{]+"/g,(whole,key,colon)=>SECRET_NAME.test(key)?`"${key}"${colon}"${secretFrom(key,item,source)}"`:whole):value}function secretFrom(name,{
place},source){let variable=`APP_${name.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_").toUpperCase()}`;return source.drop(name,place,`A secret is never c\
opied. Put it in the environment variable ${variable}.`),`{{ env.${variable} }}`}var[SIMILARITY,RETRIEVAL]=[.75,.5],ON_CONTEXT="Leave the answer aside, and grade what was retrieved: {{ context }}.",similar=(assertion,context)=>{let check={bertscore:valueOf(
assertion,context),...thresholdOf(assertion,SIMILARITY)};return context.source.notes.add('similar became "bertscore", from a local model. Its scores are on anot\
her scale, so set each "threshold" anew from a run.'),check},rubric=(opening="")=>(assertion,context)=>({judge:opening+valueText(assertion,context),...thresholdOf(
assertion),...graderOf(assertion,context)}),onContext=check=>(assertion,context)=>(findContext(assertion,context),{...check(assertion,context),...thresholdOf(assertion,
RETRIEVAL),...graderOf(assertion,context)}),GRADED={similar,"similar:cosine":similar,"llm-rubric":rubric(),"model-graded-closedqa":rubric(),"g-eval":rubric(),factuality:rubric(
"The answer contradicts nothing in this reference, though it may say more or less: "),"answer-relevance":(assertion,context)=>({relevant:queryOf(context),...thresholdOf(
assertion,RETRIEVAL),...graderOf(assertion,context)}),"context-faithfulness":onContext(()=>({grounded:null})),"context-recall":onContext((assertion,context)=>({
judge:`${ON_CONTEXT} It supports all of this: ${valueText(assertion,context)}`})),"context-relevance":onContext((_,context)=>({judge:`${ON_CONTEXT} All of it is\
 needed to answer the question. ${queryOf(context)??""}`.trim()}))};function valueText(assertion,context){return[valueOf(assertion,context)].flat().map(asText).
join(`
`)}function thresholdOf(assertion,usual){let{value:threshold=usual}=assertion.get("threshold");return threshold===void 0?{}:{threshold}}function queryOf({variables,
reads}){return variables.has("query")?(reads.add("query"),"{{ query }}"):null}function findContext(assertion,{source,providers,variables,contextTransform}){let{
text=variables.get("context")?.loadedFrom&&"context.vars.context"}=assertion.get("contextTransform"),code=text?transformAt(text,source):null;if(!code&&!variables.
has("context"))throw new UserError('Give its tests a variable "context".');if(code&&providers.tested.model)throw new UserError('Code works out its context. Have\
 an app return that as "context".');if(contextTransform.code!==void 0&&asText(contextTransform.code)!==asText(code))throw new UserError("Another assertion finds\
 the context in another way, and an answer has only one.");contextTransform.code=code}function graderOf(assertion,{source,providers,grader,variables}){source.notes.
add("The judge is asked with a prompt of its own, so it can disagree with promptfoo on close cases."),variables.get("expected")?.name==="expected"&&source.notes.
add(`The judge also sees a case's "expected", as the reference answer.`);let named=[assertion.get("provider"),grader].find(item2=>item2?.value!==void 0),item=named?.
keys.includes("embedding")||named?.keys.includes("text")?named.get("text"):named;if(item?.value===void 0)return{};let[model]=source.carry("grader",item,()=>{if(isApp(
item.text??item.get("id").text??""))throw new UserError(`Only a model can judge, so the config's "judge" does.`);return[providers.addModel(source.resolved(item))]});
return model?{model}:{}}var CONTEXT_KEY=/\bcontext(?:\??\.|\[["']|\.get\(["'])(\w+)/g,UNAVAILABLE=["provider","logProbs","trace"],ONLY_OF_APPS=["providerResponse","metadata"];function scriptCheck(assertion,code,context){
let{source,providers,variables}=context,type=assertion.get("type").text??"";if(code.startsWith("package:"))throw new UserError("Call the package from a file of \
your own.");let[,reference,name]=/^(file:\/\/.*?\.\w+)(?::([\w.]+))?$/.exec(code)??[],path=reference&&source.pathOf(reference),text=path?source.tree.text(path):
code,absent=[...UNAVAILABLE,...providers.tested.model?ONLY_OF_APPS:[]],missing=[...text.matchAll(CONTEXT_KEY)].find(([,key=""])=>absent.includes(key))?.[1];if(missing)
throw new UserError(`It reads context.${missing}, which a script is not given.`);let words=new Set(text.match(/\w+/g)),[loaded]=[...variables].find(([each,{loadedFrom}])=>loadedFrom&&
words.has("vars")&&words.has(each))??[];if(loaded)throw new UserError(`It reads the variable ${loaded}, whose file a script is not given.`);let file=path&&!path.
endsWith(".txt")&&source.link(path),isPython=file?file.endsWith(".py"):type.endsWith("python"),{value:threshold}=assertion.get("threshold"),{value:config}=assertion.
get("config"),transforms=[context.transform?.text??[],assertion.get("transform").text??[]].flat();if(transforms.some(each=>isPython||each.startsWith("file://")))
throw new UserError("Only a transform that is written out is run, and only for javascript. Move it into the assertion.");let scores=namedScores(text,assertion,context),
program=isPython?"assertion.py":"assertion.mjs",shim=file&&file.endsWith("ts")?source.add("assertion.mts",`// @ts-nocheck
${programText(program)}`):source.add(program,programText(program));return{script:isPython?{command:`python3 ${shim}`}:shim,with:{...file?{file}:{code:isPython&&
!path?text:text.trim()},...name&&{function:name},...threshold!==void 0&&{threshold},...config!==void 0&&{config},...transforms.length>0&&{transforms},...scores.
length>0&&{scores},...type.startsWith("not-")&&{inverted:!0}},...scores.length>0&&{scores},...file&&{files:[file]}}}function namedScores(text,assertion,{source,
values}){if(!/named_?scores/i.test(text))return[];let keys=(/named_?scores["']?\s*[:=]\s*\{([^{}]*)\}/i.exec(text)?.[1]??"").replace(/\([^()]*\)/g,"").matchAll(
/(?:^|,)\s*(?:["']([^"']+)["']|(\w+))\s*(?=[:,]|$)/g),names=values?[]:[...keys].map(([,quoted,bare])=>quoted??bare??"");return names.length===0&&source.drop("na\
medScores",assertion.place,`They are metrics only of a check of the suite's that lists them under "scores".`),names}var PATH2=/^(?:output|JSON\.parse\(output(?:\.trim\(\))?\))((?:\??\.(?!length$)\w+|\[\d+\])+)$/;function extractFor(transforms){let steps=transforms.map(code=>code.
trim().replace(/^return\s+|;$/g,"").replace(/^JSON\.stringify\((.*)\)$/,"$1")),picking=steps.filter(step=>!["output","output.trim()","JSON.parse(output)"].includes(
step));if(picking.length===0)return steps.includes("output.trim()")?{pattern:String.raw`(\S[^]*\S|\S)`}:{};let paths=picking.map(step=>PATH2.exec(step)?.[1]);if(!(paths.
includes(void 0)||steps.at(-1)==="output.trim()"))return{path:paths.join("").replaceAll("?","").replace(/^\./,"")}}var CARRIED=["type","value","threshold","metric","config","provider","description","weight"],LOST={rubricPrompt:"The judge has a prompt of its own.",normalizeUnicode:"\
The texts are compared as they are."},DEFAULT_EDITS=5,phrase=(kind,isCased,read)=>(assertion,context)=>({[kind]:read(assertion,context),verbatim:!0,...isCased&&
{"case-sensitive":!0}}),script=(assertion,context)=>scriptCheck(assertion,filled(textOf(assertion),context),context),CONVERTERS=new Map(Object.entries({equals:(assertion,context)=>({
exact:valueOf(assertion,context),verbatim:!0}),contains:phrase("contains",!0,oneText),icontains:phrase("contains",!1,oneText),"starts-with":phrase("starts-with",
!0,oneText),"contains-any":phrase("contains-any",!0,phrasesOf),"contains-all":phrase("contains-all",!0,phrasesOf),"icontains-any":phrase("contains-any",!1,phrasesOf),
"icontains-all":phrase("contains-all",!1,phrasesOf),regex:(assertion,context)=>({regex:oneText(assertion,context),verbatim:!0}),"is-json":(assertion,{source})=>{
let schema=schemaOf(assertion,source);return schema?{"json-schema":schema}:{json:null}},"contains-json":(assertion,{source})=>({"contains-json":schemaOf(assertion,
source),lenient:!0}),levenshtein:(assertion,context)=>({"edit-distance":oneText(assertion,context),max:assertion.get("threshold").value??DEFAULT_EDITS}),latency:assertion=>({
"max-latency":`${limitOf(assertion)}ms`}),cost:assertion=>({"max-cost":limitOf(assertion)}),"is-refusal":(_,{source})=>(source.notes.add('"refusal" knows other \
phrases than is-refusal, and takes no empty answer for a refusal.'),{refusal:null}),...GRADED,javascript:script,python:script}));function checkOf(assertion,context){
let type=assertion.get("type").text??asText(assertion.value);return context.source.carry(`assertion ${type}`,assertion,()=>{if(assertion.get("weight").value===0){
if(!assertion.keys.includes("metric"))return[];throw new UserError("With weight 0 it cannot fail, and every check can.")}let convert=CONVERTERS.get(type.replace(
/^not-/,""));if(!convert)throw new UserError("No check means the same. Choose the nearest in docs/reference/checks.md, or write a script.");let converted=convert(
assertion,context),[kind=""]=Object.keys(converted);if(type.startsWith("not-")&&KINDS[kind]?.threshold!==void 0&&!KINDS[kind].canInvert)throw new UserError(`Its\
 counterpart, "${kind}", takes no "not-". Use "not-judge".`);let blind=hasImages(context.variables)&&KINDS[kind]?.options?.attachments&&{attachments:!1},check="\
script"in converted?converted:{...converted,...blind,...extractOf(assertion,context)};return context.source.dropKnown(assertion,[...CARRIED,"transform","context\
Transform"],LOST),!type.startsWith("not-")||"script"in check?[check]:[Object.fromEntries(Object.entries(check).map(([key,value],index)=>[index?key:`not-${key}`,
value]))]})}function needsValues(assertion){return(/(javascript|python|contains-a(ny|ll))$/.test(assertion.get("type").text??"")?["value","metric"]:["metric"]).
some(key=>/\{[{%]/.test(assertion.get(key).text??""))}function extractOf(assertion,{transform,source}){let[ofTest,own]=[transform?.text,assertion.get("transform").
text],extract=extractFor([ofTest??[],own??[]].flat());if(!extract){if(own||!transform)throw new UserError('Its transform does more than pick a part. Give a chec\
k "extract".');source.drop("transform",transform.place,'Only javascript assertions get it. Give the other checks "extract".')}return!extract||Object.keys(extract).
length===0?{}:(source.notes.add('A transform became "extract", which also finds JSON among other text. An answer without that part fails.'),{extract})}var MetricNames=class{#taken=new Set([...RESERVED_NAMES,...Object.keys(KINDS).flatMap(kind=>[kind,`not-${kind}`])]);#names=new Map;#uses;constructor(assertions){
this.#uses=assertions.map(assertion=>assertion.get("metric").text)}forSuite(assertion,check){let{text}=assertion.get("metric"),{metric}=this.forCase(assertion,new Map);
if(metric&&this.#uses.filter(use=>use===text).length===1)return{name:metric};let name="script"in check&&claim(assertion.get("type").text??"",this.#taken);return{
...name&&{name},...metric&&{metric}}}forCase(assertion,values){let filled2=assertion.get("metric").text?.replace(/\{\{\s*(\w+)\s*\}\}/g,(_,name)=>asText(values.
get(name)?.value)),written=/[\p{L}\p{N}].*/u.exec(filled2??"")?.[0];if(written===void 0)return{};let metric=this.#names.get(written)??claim(this.#taken.has(written)?
`${written}-score`:written,this.#taken);return this.#names.set(written,metric),{metric}}};import{posix as posix3}from"node:path";var KEYS={openai:"OPENAI_API_KEY",anthropic:"ANTHROPIC_API_KEY",azure:"AZURE_API_KEY"},COMPATIBLE=new Map([["openrouter",[COMPATIBLE_URLS.openrouter,"OPENROUTER\
_API_KEY"]],["google",[COMPATIBLE_URLS.gemini,"GOOGLE_API_KEY"]],["groq",[COMPATIBLE_URLS.groq,"GROQ_API_KEY"]],["mistral",[COMPATIBLE_URLS.mistral,"MISTRAL_API\
_KEY"]],["deepseek",[COMPATIBLE_URLS.deepseek,"DEEPSEEK_API_KEY"]],["togetherai",[COMPATIBLE_URLS.together,"TOGETHER_API_KEY"]],["xai",[COMPATIBLE_URLS.xai,"XAI\
_API_KEY"]]]),ID=/^(\w+):(?:(chat|messages|responses|converse|completion|embeddings?|assistant|image|realtime|agents?|kb):)?(.+)$/,RENAMED=new Map(Object.entries(
{apiBaseUrl:"base-url",apiKeyEnvar:"api-key-env",apiVersion:"api-version",region:"region",headers:"headers",temperature:"temperature",max_tokens:"max-tokens",max_completion_tokens:"\
max-tokens",max_output_tokens:"max-tokens",maxOutputTokens:"max-tokens",maxTokens:"max-tokens",num_predict:"max-tokens"})),PARAMS=/^(top_[pk]|seed|stop|stop_sequences|(frequency|presence)_penalty|response_format|reasoning(_effort)?|verbosity|thinking|service_tier|num_ctx)$/,
REASONING=/(^|\/|^ft:)(o\d|gpt-([5-9]|\d\d(?!-turbo)))/,TAKES_TEMPERATURE=/^claude-(3|\w+-4(-[0-6])?(-\d{8})?$)/,HARMLESS=/^(omitDefaults|apiKeyRequired|maxRetries|maxConcurrency|timeout|stream|showThinking)$/,
NO_MODEL=/^(claude-(agent-sdk|code)|codex(-sdk|-app-server|-desktop)?|chatkit|moderation|transcription|tts|video)(:|$)/;function isModelSetting(name){return RENAMED.
has(name)||PARAMS.test(name)||/^(passthrough|tools|tool_choice|functions?(_call)?)$/.test(name)}function modelOf(id,config,source){let[,prefix="",mode,name=""]=ID.
exec(id)??[],vendor=prefix==="azureopenai"?"azure":prefix,[url,key=KEYS[vendor]]=COMPATIBLE.get(vendor)??[];if(!url&&!["openai","anthropic","azure","bedrock","o\
llama"].includes(vendor))throw new UserError(`There is no such provider. Your own code or server can answer as the suite's "app".`);let isGenerate=vendor==="oll\
ama"&&(mode??"completion")==="completion";if(isGenerate&&source.notes.add(`${id} is called through Ollama's chat API.`),vendor==="google"&&source.notes.add("Gem\
ini is called through its OpenAI-compatible API, with the settings as written. promptfoo leaves out the temperature for newer models."),NO_MODEL.test(name))throw new UserError(
`It is no chat model. An agent can answer as the suite's "app": see docs/reference/workspaces.md.`);if(mode&&!isGenerate&&!/chat|messages|responses|converse/.test(
mode))throw new UserError("Only chat models are supported.");if(id.includes("{{"))throw new UserError("A model cannot be named by a template.");let spec={use:`${url?
"openai":vendor}:${name}`,...url&&{"base-url":url},.../openai|azure/.test(vendor)&&mode&&{api:mode},...config.get("omitDefaults").value?{}:defaultsOf(vendor,name,
config)};for(let setting of config.keys.filter(name2=>name2!=="apiKey")){let item=config.get(setting);item.value!==void 0&&source.carry(setting,item,()=>[Object.
assign(spec,settingOf(setting,item,spec,source))])}return config.get("apiKey").text?{...spec,...keyFor(spec,config.get("apiKey"),source)}:(key&&spec["base-url"]&&
config.get("apiKeyRequired").value!==!1&&(spec["api-key-env"]??=key),spec)}function keyFor(spec,{text,place},source){let named=variableIn(text);if(named)return{
"api-key-env":named};let host=/^https?:\/\/([^/:]+)/.exec(asText(spec["base-url"]))?.[1];if(host==="localhost"||host==="127.0.0.1")return source.notes.add(`A ke\
y is never copied. If the server on ${host} needs one, name it in "api-key-env".`),{};let variable=spec["api-key-env"]??(host&&`${host.replace(/\W/g,"_").toUpperCase()}\
_KEY`),where=variable?asText(variable):"that the model reads";return source.drop("apiKey",place,`A key is never copied. Put it in the environment variable ${where}\
.`),variable?{"api-key-env":variable}:{}}function defaultsOf(vendor,name,config){return vendor==="bedrock"||vendor==="ollama"||vendor==="google"?{}:vendor!=="an\
thropic"?REASONING.test(name)?{}:{"max-tokens":1024,temperature:0}:!TAKES_TEMPERATURE.test(name)||config.keys.includes("thinking")?{}:{"max-tokens":1024,...!config.
keys.includes("top_p")&&{temperature:0}}}function settingOf(setting,item,spec,source){if(setting==="showThinking"&&item.value!==!1)throw new UserError("Checks s\
ee the answer without the reasoning.");if(HARMLESS.test(setting))return{};if(setting==="headers")return{headers:headersOf(item,source)};let{value=null}=source.resolved(
item);if(/\{\{|"file:\/\//.test(JSON.stringify(value)))throw new UserError("A setting cannot hold a template or a nested file. Write its value out.");let renamed=RENAMED.
get(setting);if(renamed)return{[renamed]:value};if(setting==="apiHost")return{"base-url":`https://${asText(value)}${asText(spec.use).startsWith("azure:")?"":"/v\
1"}`};if(/^(cost|inputCost|outputCost)$/.test(setting)){let rate=Number((Number(value)*1e6).toPrecision(12));return{price:{...{input:rate,output:rate,...isObject(
spec.price)&&spec.price},...setting!=="cost"&&{[setting.replace("Cost","")]:rate}}}}let added=setting==="passthrough"?value:PARAMS.test(setting)&&{[setting]:value};
if(isObject(added))return{params:{...isObject(spec.params)&&spec.params,...added}};throw new UserError(setting==="tools"?'Give the suite "tools", and check them\
 with "tool-calls".':`It has no equivalent. If the API takes it, put it under the model's "params".`)}function headersOf(headers,source){return Object.fromEntries(
headers.keys.flatMap(name=>source.carry(`header ${name}`,headers.get(name),()=>{let text=asText(headers.get(name).value),env=variableIn(text);if(env||!(/auth|key|token|secret|cookie/i.
test(name)||text.includes("{{")))return[[name,env?{env}:text]];throw new UserError('A secret or a template is not copied. Write { env: NAME } under "headers".')})))}
function variableIn(text=""){return/^\{\{\s*env\.(\w+)\s*\}\}$/.exec(text)?.[1]}var CARRIED2=["description","vars","assert","options","metadata"],ONE_SUITE="Every case of a suite is asked the same way. Move these cases to a suite of their o\
wn.",LOST2={assertScoringFunction:"A case passes when all of its checks do.",threshold:"A case passes only when all of its checks do.",provider:ONE_SUITE,providers:ONE_SUITE,
prompts:ONE_SUITE,providerOutput:"The model is asked. For stored answers, use a recorded: model."},CARRIED_OPTIONS=["provider","transform","disableVarExpansion",
"disableDefaultAsserts"],HARMLESS_OPTIONS=["runSerially","disableConversationVar","timeout"],LOST_OPTIONS={prefix:"Put the text in the prompt.",suffix:"Put the \
text in the prompt.",rubricPrompt:"The judge has a prompt of its own.",factuality:"The judge has a prompt of its own.",postprocess:'Rename it to "transform", an\
d import again.',transformVars:"Write the variables out, or work them out in a prompt function.",storeOutputAs:'No case sees the answer of another. Write a conv\
ersation as one case, with "turns".',repeat:'Only a whole suite has "repeat".'};function readTests(list,source,folder="."){return list.items.flatMap(item=>{let reference=item.
text??item.get("path").text;return reference===void 0?source.carry("test",item,()=>[readTest(item,source,folder)]):source.carry(`tests ${reference}`,item,()=>{if(folder!==
".")throw new UserError("Name this file in the config itself.");if(/\.([cm]?[jt]s|py|xlsx?)([:#].*)?$/.test(reference))throw new UserError("Tests are read from \
YAML, JSON, JSONL and CSV. Save them as one of those.");return source.paths(reference).flatMap(path=>testsIn(path,source))})})}function testsIn(path,source){let folder=`${posix3.
dirname(path)}/`;return/\.csv$/i.test(path)?csvTests(path,source).map(item=>readTest(item,source,folder)):/\.jsonl$/i.test(path)?source.tree.text(path).split(`
`).flatMap((line,index)=>line.trim()?readTests(new SourceItem(parseJsonFile(line,source.tree.locate(path),index+1)),source,folder):[]):readTests(source.data(path),
source,folder)}function readTest(item,source,folder="."){if(!isObject(item.value))throw new UserError("A test must be a mapping.");source.dropKnown(item,CARRIED2,
LOST2),listOptions(item.get("options"),source);let given=item.get("vars"),mappings=isObject(given.value)?[given]:given.items.flatMap(({value})=>source.paths(posix3.
join(folder,source.pathOf(asText(value)))).map(path=>source.data(path))),vars=new Map(mappings.flatMap(mapping=>mapping.keys.map(name=>[name,mapping.get(name)])));
return{item,vars,assertions:flatten(item.get("assert"),source)}}function listOptions(options,source){let settings=options.keys.filter(isModelSetting).map(key=>[
key,"Set it on the model. Cases that need other settings need a suite of their own."]);source.dropKnown(options,[...CARRIED_OPTIONS,...HARMLESS_OPTIONS],{...LOST_OPTIONS,
...Object.fromEntries(settings)},key=>`A test's option "${key}" is left out. promptfoo 0.126 only hands it on to the provider.`)}function flatten(list,source){return list.
items.flatMap(item=>source.carry(item.text??"assert-set",item,()=>{if(item.text?.startsWith("file://"))return source.resolved(item).items;if(item.get("type").text!==
"assert-set")return[item];if(item.get("threshold").value!==void 0)throw new UserError(LOST2.threshold);source.dropOthers(item,["type","assert","metric","weight"]);
let{value:metric}=item.get("metric");return flatten(item.get("assert"),source).map(member=>metric&&isObject(member.value)?SourceItem.at(member.place,{metric,...member.
value}):member)}))}var CODE=/\.([cm]?[jt]s|py)$/i,IMAGE=/\.(jpe?g|png|gif|webp)$/i,NOT_TEXT=/\.(pdf|svg|bmp|tiff?|mp[34]|wav|ogg|m4a|flac|webm|mov|avi)$/i;function combinationsOf(vars,expands,source){
let combinations=[new Map];for(let[name,item]of vars){let choices=(expands&&Array.isArray(item.value)&&typeof item.value[0]=="string"?item.items:[item]).flatMap(
each=>source.carry(`variable ${name}`,each,()=>valuesOf(each,source)));if(combinations.length*choices.length>LIMITS.cases)throw new UserError(`Its lists make mo\
re than ${count(LIMITS.cases,"case")}.`);combinations=combinations.flatMap(combination=>choices.map(choice=>new Map(combination).set(name,choice)))}return combinations.
map(combination=>withReferences(combination,source))}function valuesOf(item,source){let{text,value=""}=item;if(text===void 0&&JSON.stringify(value).includes('"f\
ile://'))throw new UserError("A file is read only as a whole value. Its tests are left out.");if([value].flat().some(each=>isObject(each)&&Object.keys(each).join()===
"file"))throw new UserError("A case reads { file } as that file's text. Rename the key. Its tests are left out.");if(text===void 0)return[{value,item}];if(text.
startsWith("package:")||text.startsWith("file://")&&NOT_TEXT.test(text))throw new UserError("A variable is read from text, your own code, or a PNG, JPEG, GIF or\
 WebP. Its tests are left out.");return text.startsWith("file://")?source.paths(text).map(path=>{let loaded={value:`file://${path}`,loadedFrom:path,item};return CODE.
test(path)?loaded:IMAGE.test(path)?{...loaded,image:source.link(path)}:/\.ya?ml$/.test(path)?{value:asText(source.data(path).value),item}:{value:source.tree.text(
path).trim(),file:source.link(path),item}}):[{value:text.replace(/\n$/,""),item}]}function withReferences(combination,source){let fill=(text,seen)=>text.replace(
/\{\{\s*(\w+)\s*\}\}/g,(whole,name)=>{let{value,loadedFrom}=combination.get(name)??{};return value===void 0||loadedFrom||typeof value=="object"||seen.includes(name)||
seen.length>5?whole:fill(String(value),[...seen,name])});return new Map([...combination].map(([name,given])=>{if(typeof given.value!="string")return[name,given];
let value=fill(given.value,[name]),rest=[...value.matchAll(/\{\{-?\s*(\w+).*?\}\}|\{%.*?%\}|\{#.*?#\}/gs)].find(([,root])=>root===void 0||root==="env"||combination.
has(root)),{item}=given;return rest&&source.drop(`${rest[0]} in variable ${name}`,item.place,"A value is no template, so this is now plain text."),value===given.
value?[name,given]:(given.file&&source.drop(`the link to ${given.file}`,item.place,"It holds variables, so each case has its own filled-in copy."),[name,{value,
item}])}))}function describeVariables(combinations){let variables=new Map;for(let[name,{value,file,loadedFrom,image}]of combinations.flatMap(combination=>[...combination])){
let variable=variables.get(name)??{name,values:[],isFile:!1};variable.values.push(value),variable.isFile||=file!==void 0,loadedFrom&&(variable.loadedFrom??=[]).
push(loadedFrom),image&&(variable.isImage=!0),variables.set(name,variable)}for(let variable of variables.values())clashes(variable,combinations.length)&&(variable.
name=`var_${variable.name}`);return variables}function clashes({name,values,isImage},caseCount){if(["empty","blank","nil","forloop"].includes(name)||name.startsWith(
"var_"))return!0;if(!hasOwnMeaning(name))return!1;if(isImage)return!0;if(name==="input")return values.some(Array.isArray);let filled2=values.map(value=>asText(value).
trim()).filter(Boolean);return name==="id"?new Set(filled2).size<caseCount:!["prompt","expected","category"].includes(name)||filled2.length<caseCount}function readCriteria(config,providers,source){let given=config.get("defaultTest"),empty=readTest(SourceItem.at(config.place,{}),source),[defaults=empty]=given.
value===void 0?[]:source.carry("defaultTest",given,()=>[readTest(source.resolved(given),source)]),option=(test,name)=>[test,defaults].map(({item})=>item.get("op\
tions").get(name)).find(({value})=>value!==void 0),tests=config.get("tests").value===void 0?[empty]:readTests(config.get("tests"),source),expanded=tests.flatMap(
test=>source.carry("test",test.item,()=>combinationsOf(new Map([...defaults.vars,...test.vars]),!option(test,"disableVarExpansion")?.value,source)).map(combination=>({
test,combination}))),variables=describeVariables(expanded.map(({combination})=>combination)),context={source,variables,providers,reads:new Set,grader:option(defaults,
"provider"),transform:option(defaults,"transform"),contextTransform:{}},inherited=test=>test.item.get("options").get("disableDefaultAsserts").value?[]:defaults.
assertions,isSetByTest=name=>tests.some(({item})=>item.get("options").keys.includes(name)),isShared=assertion=>!needsValues(assertion)&&tests.every(test=>inherited(
test).includes(assertion))&&!isSetByTest("transform")&&!(Object.hasOwn(GRADED,assertion.get("type").text?.replace(/^not-/,"")??"")&&isSetByTest("provider")),shared=defaults.
assertions.filter(isShared),metrics=new MetricNames([defaults,...tests].flatMap(({assertions})=>assertions)),checks=shared.flatMap(assertion=>checkOf(assertion,
context).map(check=>({...check,...metrics.forSuite(assertion,check)}))),common=commonValues(expanded.map(({combination})=>combination),defaults),ids=new Set,cases=expanded.
map(({test,combination})=>{let values=fieldsOf(combination,variables,({value})=>value),own=[...inherited(test).filter(assertion=>!shared.includes(assertion)),...test.
assertions].flatMap(assertion=>checkOf(assertion,{...context,values,grader:option(test,"provider"),transform:option(test,"transform")}).map(check=>({...check,...metrics.
forCase(assertion,combination)}))),fields=writtenFields(new Map([...combination].filter(([name])=>!common.has(name))),variables);return{test,fields:{...labelsOf(
test,defaults,values,ids),...fields,...own.length>0&&{checks:own}}}}),vars=writtenFields(common,variables);return{variables,vars,checks,reads:context.reads,contextTransform:context.
contextTransform,cases:checks.length>0?cases.map(({fields})=>fields):checkedOnly(cases,source)}}function writtenFields(combination,variables){let attachments=[...new Set(
[...combination.values()].flatMap(({image})=>image??[]))];return{...fieldsOf(combination,variables,({value,file,image})=>image?{attachment:attachments.indexOf(image)+
1}:file?{file}:value),...attachments.length>0&&{attachments}}}function fieldsOf(combination,variables,read){return Object.fromEntries([...combination].map(([name,
value])=>[variables.get(name)?.name??name,read(value)]))}function commonValues([first,...others],defaults){let isCommon=([name,value])=>defaults.vars.has(name)&&
!value.image&&!CRITERIA_FIELDS.includes(name)&&others.every(combination=>asText(combination.get(name)?.value)===asText(value.value)),common=[...first??[]].filter(
isCommon);return new Map(common.length===first?.size?[]:common)}function labelsOf({item},defaults,values,ids){let description=item.get("description").text?.trim()??
(Object.keys(values).length===0?"test":""),metadata=Object.assign({},...[defaults.item,item].map(test=>test.get("metadata").value).filter(isObject));return{...description&&
("id"in values?{description}:{id:claim(description,ids)}),...typeof metadata.category=="string"&&{category:metadata.category},...Object.keys(metadata).length>0&&
{metadata}}}function checkedOnly(cases,source){let isChecked=({fields})=>"checks"in fields;if(!cases.some(isChecked))return cases.map(({fields})=>fields);for(let{
test}of cases.filter(each=>!isChecked(each)))source.drop("test",test.item.place,"It has no check, and a case that measures nothing is an error.");return cases.filter(
isChecked).map(({fields})=>fields)}var import_yaml=__toESM(require_dist(),1);import{posix as posix4}from"node:path";var FILE=/^[^\n{]*\.(txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|sh|rb)(:[\w.]+)?$|^[\w-]+:\/\/\S|^exec:|^[^\s{]*\*\S*$/,DATA_FILE=/\.(json|ya?ml)$/,LOOKS_LIKE_MESSAGES=/^\s*(\[\s*\{|- role:)/;
function readPrompts(list,source){let taken=new Set,items=list.keys.length>0?list.keys.map(id=>SourceItem.at(list.get(id).place,{id,label:list.get(id).value??""})):
list.items;return(items.length>0?items:[SourceItem.at(list.place,"{{prompt}}")]).flatMap(item=>{let raw=[item,item.get("raw"),item.get("id")].find(({text})=>text!==
void 0)??item;return source.carry(`prompt ${quote(asText(raw.value))}`,item,()=>{source.dropKnown(item,["id","raw","label","display","config"]);let label=slug(item.
get("label").text??""),{value:config}=item.get("config");return draftsOf(raw.text??asText(raw.value),source).map(draft=>({...draft,item,name:claim(label||draft.
name||"prompt",taken),built:{...draft.built,...config!==void 0&&{config}}}))})})}function draftsOf(text,source){if(refuseRunVariables(text),!FILE.test(text))return[
{name:"",built:{text},template:text}];if(text.startsWith("exec:"))return[{name:"",built:{command:commandIn(text)}}];let[,reference=text,name]=CODE_FILE.exec(text)??
[];return source.paths(reference).flatMap(path=>{refuseRunVariables(source.tree.text(path));let stem=slug(name??posix4.parse(path).name);return/\.(sh|rb)$/.test(
path)?[{name:stem,built:{command:[`./${path}`]}}]:CODE_FILE.test(path)?[{name:stem,built:{code:codeAt(name?`${path}:${name}`:path,source)}}]:draftsIn(path,stem,
source)})}function draftsIn(path,name,source){let[text,ending]=[source.tree.text(path),posix4.extname(path)];if(ending===".csv")throw new UserError("Save each p\
rompt in a file of its own.");let separator={".txt":/^[ \t]*---[ \t]*$/m,".jsonl":/$/m}[ending],parts=separator?text.split(separator).flatMap(part=>part.trim()||
[]):[text];if(parts.length>1)return parts.map((_,part)=>({name,built:{file:path,part}}));let isWhole=parts[0]?.trim()===text.trim()&&ending!==".jsonl";return[{name,
path,built:{file:path},...isWhole&&{template:text}}]}function plainPrompt({name,built,template,path},variables,source){let turns=template===void 0||built.config||
hasImages(variables)?void 0:turnsIn(template,path);if(!turns)return;let translated=turns.map(({role,content})=>({role,...translate(content,variables)})),reads=[
...new Set(translated.flatMap(turn=>turn.reads))],[first]=translated;if(!first||translated.some(({untranslated})=>untranslated.length>0)||first.role===void 0&&holdsMessages(
template??"",variables))return;if(reads.length===0){if(variables.size===0)return;throw new UserError(`It uses no variable, so every case would be asked the same\
. Put in one such as {{ ${[...variables.keys()][0]??""} }}, and import again.`)}let isMistakable=JINJA_FILE.test(path??"")||/(?<!\{)\{[\p{L}_]/u.test(template??
""),plain=prompt=>({reads,keys:{prompt,...isMistakable&&{syntax:"liquid"}}});if(path)return translated.every(({isSame})=>isSame)?(reads.some(read=>variables.get(
read)?.isFile)&&source.notes.add("A variable's file goes into the prompt with the space around its text, which promptfoo trims."),plain(source.link(path))):void 0;
if(first.role!==void 0){let messages=translated.map(({role,liquid})=>({role,content:liquid}));return plain(source.add(`${name}.prompt.yaml`,(0,import_yaml.stringify)(
messages,{lineWidth:0})))}let ending=hasMarkdownFrontMatter(first.liquid)?"txt":"md";return plain(source.add(`${name}.${ending}`,`${first.liquid.replace(/\n+$/,
"")}
`))}function tellOfClaudeText({template,path=""},source){if(DATA_FILE.test(path)||/^\s*\[\s*\{/.test(template??""))return;let[,role]=/^[ \t]*(system|user|assistant):/m.
exec(template??"")??[];if(role)throw new UserError(`For Claude, promptfoo starts a message at its line "${role}:". Write it as a list of messages, and import ag\
ain.`);source.notes.add(`Claude gets a prompt's text as it stands. promptfoo takes out empty lines and indentation, and starts a message at "system:", "user:" o\
r "assistant:".`)}function turnsIn(template,path=""){if(DATA_FILE.test(path))return fixedTurns(path.endsWith(".json")?parseJson(template):yamlIn(template));if(LOOKS_LIKE_MESSAGES.
test(template))return path?void 0:fixedTurns(parseJson(template));let isText=path===""||path.endsWith(".txt")||/\.(md|j2)$/.test(path)&&!hasMarkdownFrontMatter(
template),hasOpenTag=/\{%[^%]*$|\{\{[^}]*$|\{#[^#]*$/m.test(template);return isText&&!hasOpenTag?[{content:template}]:void 0}function yamlIn(text){try{return parseYaml(
text,"").value}catch(error){if(error instanceof UserError)return;throw error}}function fixedTurns(list){if(!Array.isArray(list))return;let turns=list.flatMap(turn=>{
let{role,content,...others}=isObject(turn)?turn:{};return typeof content=="string"&&!content.startsWith("file://")&&Object.keys(others).length===0&&(role==="sys\
tem"||role==="user"||role==="assistant")?{role,content}:[]});return turns.length===list.length&&turns.at(-1)?.role==="user"?turns:void 0}function holdsMessages(template,variables){
return/^\s*\{%/.test(template)&&/\brole"?:/.test(template)?!0:variables.get(/^\s*\{\{-?\s*(\w+)/.exec(template)?.[1]??"")?.values?.some(value=>/\brole"?:/.test(
asText(value)))??!1}var CARRIED3=["id","label","config","delay"],LOST3={prompts:"Each prompt has a suite with this provider. Delete the suites that you do not want.",transform:'Giv\
e the checks "extract".',env:"Set these in the environment, or in a .env file."},Providers=class{models=new Map;tested={app:!1,model:!1};#source;constructor(source){
this.#source=source}addAll(list){let source=this.#source;return list.items.flatMap(item=>source.carry(`provider ${idOf(item)}`,item,()=>{if(/^file:\/\/.*\.(ya?ml|json)$/.
test(item.text??""))return this.addAll(source.resolved(item));let[id,options]=[idOf(item),optionsOf(item)],isModel=!isApp(id),label=options.get("label").text;isModel||
source.dropKnown(options,[...CARRIED3,"transform"],LOST3);let provider=isModel?{name:this.addModel(item),provider:{id,...label&&{label}}}:readApp(id,options,source);
return this.tested[isModel?"model":"app"]=!0,[{...provider,isModel}]}))}addModel(item){let options=optionsOf(item),spec=modelOf(idOf(item),options.get("config"),
this.#source);this.#source.dropKnown(options,CARRIED3,LOST3);let known=[...this.models].find(([,other])=>asText(other)===asText(spec)),name=slug(options.get("la\
bel").text??"")||slug(asText(spec.use).replace(/^\w+:/,"")),free=known?.[0]??claim(name,new Set(this.models.keys()));return this.models.set(free,spec),free}};function optionsOf(item){
return item.keys.includes(idOf(item))?item.get(idOf(item)):item}function idOf(item){return item.text??item.get("id").text??item.keys[0]??""}var CLAUDE=/^anthropic:|^bedrock:(?!converse:).*anthropic\./;function subjectsOf({prompts,targets,concurrency},{variables,contextTransform},source){let subjects={
suites:new Map,reads:[],hasAdapter:!1};function keysOf(name,prompt,target){let adapter=use=>{subjects.hasAdapter=!0;let parts={prompt:prompt.built,provider:target?.
provider??{},...contextTransform.code&&{context:contextTransform.code}};return addAdapter(name,use,parts,{source,variables})};if(target&&!target.isModel){let{http}=target;
return{app:{...http?{http:{...http,adapter:adapter("asHttpAdapter")}}:{module:adapter("asApp")},...concurrency&&{concurrency}}}}CLAUDE.test(asText(target?.provider.
id))&&tellOfClaudeText(prompt,source);let plain=plainPrompt(prompt,variables,source);return subjects.reads.push(...plain?.reads??[]),{...plain?.keys??{prompt:{module:adapter(
"asPrompt")}},...target&&{model:target.name}}}let names=new Set;for(let prompt of prompts)for(let target of targets.length>0?targets:[void 0]){let name=claim([prompt.
name,...target&&targets.length>1?[target.name]:[]].join("-"),names);source.carry(`prompt ${quote(asText(prompt.path??prompt.template))}`,prompt.item,()=>[subjects.
suites.set(name,keysOf(name,prompt,target))])}let model=targets.find(({isModel})=>isModel)?.name;return subjects.suites.size===0&&subjects.suites.set("prompt",{
...model&&{model}}),subjects}var CARRIED4=["description","prompts","providers","targets","tests","defaultTest","evaluateOptions"],HARMLESS2=["$schema","assertionTemplates","definitions","ou\
tputPath","sharing","tags","metadata","writeLatestResults","tracing","commandLineOptions"],HARMLESS_OPTIONS2=["cache","delay","showProgressBar","progressBar","t\
imeoutMs","maxEvalTimeMs","silent","verbose","table","tableCellMaxLength","write","share","noShare","output","watch","description","tags"],LOST4={scenarios:"Wri\
te them out as tests, and import again.",env:"Set these in the environment, or in a .env file.",derivedMetrics:'A suite can have a "composite" of its metrics.',
extensions:"No hook runs. Do that work in the workflow, or in the app.",nunjucksFilters:"Add each to the engine in promptfoo-prompt.mjs, with addFilter.",redteam:"\
promptfoo makes up and grades those tests itself, so keep running them there.",basePath:"Paths are read from the config's folder."},GRADED_BY_MODEL=["judge","no\
t-judge","grounded","relevant"],USUAL_GRADER="openai:gpt-6-sol",YAML_STYLE={lineWidth:0,aliasDuplicateObjects:!1,nullStr:""};function convertConfig(config,file,source){
source.dropKnown(config,[...CARRIED4,...HARMLESS2],LOST4);let options=["commandLineOptions","evaluateOptions"].map(key=>config.get(key));for(let each of options)
source.dropOthers(each,["repeat","maxConcurrency",...HARMLESS_OPTIONS2]);let option=key=>options.map(each=>each.get(key).value).find(Boolean),[repeat,concurrency]=[
option("repeat"),option("maxConcurrency")],providers=new Providers(source),targets=["providers","targets"].flatMap(key=>providers.addAll(config.get(key))),criteria=readCriteria(
config,providers,source),prompts=readPrompts(config.get("prompts"),source),{vars,checks,cases}=criteria;if(cases.length===0||checks.length===0&&config.get("test\
s").value===void 0){source.drop("tests",config.get("tests").place,"There is none to carry over, so no config was written.");return}let subjects=subjectsOf({prompts,
targets,concurrency},criteria,source),columns=ownColumns(criteria),rest={cases:addCases(criteria,subjects,source),...Object.keys(columns).length>0&&{columns},...Object.
keys(vars).length>0&&{vars},...repeat!==void 0&&{repeat},...checks.length>0&&{checks},"copied-from":{model:`${source.link(file)}#${config.keys.includes("targets")?
"targets":"providers"}`,prompt:`${source.link(file)}#prompts`}},specs=[...providers.models].map(([name,spec])=>[name,concurrency?{...spec,concurrency}:spec]);return reportParsedOutput(
config,providers,source),{...specs.length>0&&{models:Object.fromEntries(specs)},...judgeFor(criteria,providers,source),suites:Object.fromEntries([...subjects.suites].
map(([name,keys])=>[name,{...keys,...rest}]))}}function addCases({cases,vars,reads,variables},subjects,source){let needed=[...new Set([...subjects.reads,...reads])].
filter(name=>!Object.hasOwn(vars,name)),hidden=CRITERIA_FIELDS.filter(name=>subjects.hasAdapter&&variables.get(name)?.name===name),whole=cases.map(fields=>({...fields,
...Object.fromEntries(needed.filter(name=>!Object.hasOwn(fields,name)).map(name=>[name,""])),...Object.fromEntries(hidden.map(name=>[`var_${name}`,fields[name]]))})),
lines=whole.map(fields=>`${JSON.stringify(fields)}
`).join("");return lines.length>LIMITS.yamlBytes/8?source.add("cases.jsonl",lines):source.add("cases.yaml",(0,import_yaml2.stringify)(whole,YAML_STYLE))}function ownColumns({
variables,cases}){let isNear=name=>CRITERIA_FIELDS.some(field=>name!==field&&distance(name.toLowerCase(),field)<=2),names=[...variables.values()].map(({name})=>name);
return Object.fromEntries(names.filter(name=>isNear(name)&&cases.some(fields=>name in fields)).map(name=>[name,name]))}function judgeFor({checks,cases},{models},source){
if(![...checks,...cases.flatMap(fields=>fields.checks??[])].filter(isObject).some(check=>GRADED_BY_MODEL.some(kind=>kind in check)&&!check.model))return{};let[judge=USUAL_GRADER]=models.
keys();return source.notes.add(`No grader came over, so "judge" is ${judge}. Choose a strong model that you have a key for.`),{judge}}function reportParsedOutput(config,{
models},source){if(![...models.values()].some(({params})=>asText(params).includes('"type":"json_schema"'))||![...source.files.keys()].some(file=>/assertion\.\w+$/.
test(file)))return;source.drop("parsed output",config.get("providers").place,"With a JSON Schema, promptfoo hands scripts the parsed answer. Here they get its t\
ext, and must parse it.")}async function importPromptfoo(file,{to}={}){if(!(0,import_node_fs2.existsSync)(file))throw new UserError(`There is no file ${file}. Name promptfoo's config, su\
ch as promptfooconfig.yaml.`);if(!/\.(ya?ml|json)$/i.test(file))throw new UserError(`Cannot import ${file}. Save the config as YAML or JSON first.`);let target=targetOf(
to??dirname2(file)),folder=basename(target)===DEFAULT_CONFIG?"imported":`imported-${slug(parse(target).name)}`,source=new PromptfooSource(file,resolve2(target),
folder),original=source.data(basename(file));if(!original.keys.some(key=>["prompts","providers","targets"].includes(key)))throw new UserError("This is not a pro\
mptfoo config: it has no prompts and no providers.",original.place);let config=convertConfig(original,basename(file),source);if(!config)return{written:[],dropped:source.
dropped,notes:[]};let comment=[`Imported from ${basename(file)}. Its prompts, providers and tests were copied, so edit the copies from now on.`,"When you delete\
 it, delete each `copied-from` here too.",original.get("description").text??[],...source.notes].flat().join(`
`).trim().replace(/^/gm,"# ");return{written:writeNew([[target,`${comment}
${(0,import_yaml3.stringify)(config,YAML_STYLE)}`],...[...source.files].map(([name,content])=>[join2(dirname2(target),name),content])]),dropped:source.dropped,notes:[
...source.notes],fault:await faultIn(target)}}function targetOf(to){return(0,import_node_fs2.statSync)(to,{throwIfNoEntry:!1})?.isDirectory()??!/\.ya?ml$/i.test(
to)?join2(to,DEFAULT_CONFIG):to}function writeNew(files){let taken=files.find(([path])=>(0,import_node_fs2.lstatSync)(path,{throwIfNoEntry:!1}));if(taken)throw new UserError(
`${taken[0]} is already there, so nothing was written. Move it, or choose another place with --to.`);return files.map(([path,content])=>((0,import_node_fs2.mkdirSync)(
dirname2(path),{recursive:!0}),(0,import_node_fs2.writeFileSync)(path,content,{flag:"wx"}),path))}async function faultIn(target){let head=new WorkingTree(resolve2(
target));try{let config=readConfig(basename(target),head);for(let[name,{app,model,prompt}]of Object.entries(config.spec.suites)){if(!app&&!(model&&prompt)){let advice=model?
'Give it a "prompt".':'Give it a "model" such as openai:gpt-6-luna, or an "app".';throw new UserError(`No ${model?"prompt":"provider"} came over for "${name}". ${advice}`,
config.data.place(["suites",name]))}let suite=await loadSuite(config,name,{head}),unrun={...suite.subject,request:fields=>({messages:[],fields})};await planAlone(
isCode(prompt)?{...suite,subject:unrun}:suite,new AbortController().signal)}return}catch(error){if(error instanceof UserError)return error.message;throw error}}export{importPromptfoo};
