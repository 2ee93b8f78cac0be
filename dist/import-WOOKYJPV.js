import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{DEFAULT_CONFIG}from"./chunk-X6PDZLO6.js";import{programText}from"./chunk-SXTXG2MB.js";import{CRITERIA_FIELDS,JINJA_FILE,LIMITS,RESERVED_NAMES,
Template,UserError,WorkingTree,asText,count,distance,hasMarkdownFrontMatter,isObject,loadSuite,parseCsv,parseJson,parseJsonFile,parseYaml,planAlone,quote,readConfig,
require_dist}from"./chunk-KBF2IT34.js";import"./chunk-BSKQBHJO.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs(),1),import_yaml3=__toESM(require_dist(),1);import{basename,dirname as dirname2,join as join2,parse,resolve as resolve2}from"node:path";var import_yaml2=__toESM(require_dist(),1);import{dirname,isAbsolute,join,relative,resolve,sep}from"node:path";var SourceItem=class _SourceItem{value;#data;#path;constructor(data,path=[],hops=0){let value=path.reduce((inner,key)=>inner?.[key],data.value),ref=isObject(value)&&
typeof value.$ref=="string"&&/^#\/(.*)/.exec(value.$ref)?.[1],target=ref&&hops<LIMITS.nesting?new _SourceItem(data,ref.split("/"),hops+1):void 0;this.value=target?
target.value:value??void 0,this.#data=data,this.#path=target?target.#path:path}static at(place,value){return new _SourceItem({value,place:()=>place})}get place(){
return this.#data.place(this.#path.map(key=>/^\d+$/.test(key)?Number(key):key))}get text(){return typeof this.value=="string"?this.value:void 0}get keys(){return isObject(
this.value)?Object.keys(this.value):[]}get items(){return Array.isArray(this.value)?this.value.map((_,index)=>this.get(String(index))):this.value===void 0?[]:[this]}get(key){
return new _SourceItem(this.#data,[...this.#path,key])}},PromptfooSource=class{tree;#target;#dropped=new Map;notes=new Set;files=new Map;folder;constructor(file,target,folder){
this.tree=new WorkingTree(resolve(file)),this.#target=target,this.folder=folder}get dropped(){return[...this.#dropped.values()].sort(({place:a},{place:b})=>a.file.
localeCompare(b.file)||(a.line??0)-(b.line??0))}drop(what,place,why){this.#dropped.set(JSON.stringify([what,place]),{what,place,why})}dropOthers(item,carried,reasons={}){
for(let key of item.keys)carried.includes(key)||item.get(key).value===void 0||this.drop(key,item.get(key).place,new Map(Object.entries(reasons)).get(key)??"It h\
as no equivalent.")}carry(what,item,work){try{return work()}catch(error){if(!(error instanceof UserError))throw error;return this.drop(what,item.place,error.message),
[]}}pathOf(reference){let path=reference.replace(/^file:\/\//,"");if(/^[\w-]+:\/\//.test(path))throw new UserError("Only local files are read. Save it as a file\
 first.");if(path.includes("{{"))throw new UserError("A path cannot hold a template.");return slashed(isAbsolute(path)?relative(this.tree.directory(),path):path)}paths(reference){
let path=this.pathOf(reference),paths=this.tree.has(path)?[path]:this.tree.glob(path);if(paths.length>0)return paths;throw new UserError(`There is no file ${path}\
.`)}data(path){return new SourceItem(parseYaml(this.tree.text(path),this.tree.locate(path)))}resolved(item){return item.text?.startsWith("file://")?this.data(this.
pathOf(item.text)):item}link(path){return slashed(relative(dirname(this.#target),join(this.tree.directory(),path)))}add(name,content){return this.files.set(`${this.
folder}/${name}`,content),`${this.folder}/${name}`}};function slashed(path){return path.split(sep).join("/")}function claim(name,taken){let free=name;for(let number=2;taken.
has(free);number++)free=`${name}-${number}`;return taken.add(free),free}function slug(text){return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-").slice(0,40).
replace(/^-|-$/g,"")}var TYPES=["i?contains(-[a-z]+)?|equals|starts-with|regex|is-[a-z-]+|javascript|python|ruby|levenshtein|latency|cost","similar(:(cosine|dot|euclidean))?|[a-z]+-\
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
return quoted.replace(/\\(["\\])|"(")/g,"$1$2");if(whole.startsWith('"'))throw new UserError("A quoted phrase does not end.");return whole.trim()})}var PIECE=/\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}|\{#.*?#\}|\{([{%])(-?)(.*?)(-?)[%}]\}|\{[{%]/gs,STRING=String.raw`"[^"\\]*"|'[^'\\]*'|"(?:\\n)+"|'(?:\\n)+'`,
PATH=String.raw`[A-Za-z_]\w*(?:\.[A-Za-z_]\w*|\[(?:\d+|${STRING})\])*`,FILTER=String.raw`\s*\|\s*(\w+)(?:\(((?:\s*(?:${STRING})\s*,?)*)\))?`,OUTPUT=new RegExp(String.
raw`^(?:(${STRING}|\d+)|(${PATH}))((?:${FILTER})*)$`),CONDITION=new RegExp(String.raw`^(if|elif|elseif)\s+(not\s+)?(${PATH})(?:\s*([=!]=)\s*(${STRING}))?$`),LOOP=new RegExp(
String.raw`^for\s+(\w+)\s+in\s+(${PATH})$`),FILTERS=new Map(Object.entries({"upper/0":"upcase","lower/0":"downcase","trim/0":"strip","capitalize/0":"capitalize",
"dump/0":"json","length/0":"size","first/0":"first","last/0":"last","safe/0":"","join/0":'join: ""',"join/1":"join","default/1":"default","replace/2":"replace"})),
Untranslatable=class extends Error{};function translate(template,variables){let translator=new Translator(variables),untranslated=[],liquid=template.replace(PIECE,
(text,kind,left,inside,right,at=0)=>{if(text.startsWith("{#"))return"";if(kind===void 0&&text.length>2)return text;try{let body=inside?.trim()??"",translated=kind===
"{"?translator.output(body):translator.tag(body);return translated===body?text:`{${kind??""}${left??""} ${translated} ${right??""}${kind==="{"?"}":"%"}}`}catch(error){
if(!(error instanceof Untranslatable))throw error;return untranslated.push({text,line:template.slice(0,at).split(`
`).length-1}),text}}),bare=text=>text.replace(/\s+/g,"").replaceAll("|strip",""),isSame=bare(liquid)===bare(template);return{liquid,reads:[...translator.reads],
isSame,untranslated}}function literal(text){return text.replace(/\{(?=[{%])/g,'{{ "{" }}')}var Translator=class{reads=new Set;#variables;#loops=[];constructor(variables){
this.#variables=variables}output(body){let[,constant,path,chain=""]=OUTPUT.exec(body)??this.#refuse(),variable=path===void 0?void 0:this.#variables.get(path),filters=[
...chain.matchAll(new RegExp(FILTER,"g"))].flatMap(([,name="",list=""])=>{let given=list.match(new RegExp(STRING,"g"))??[],filter=FILTERS.get(`${name}/${given.length}`)??
this.#refuse();return name==="default"&&variable?.values.some(value=>!value)&&this.#refuse(),given.length>0?`${filter}: ${given.join(", ")}`:filter||[]});return filters.
length===0&&variable&&(variable.values.flat().some(isObject)&&this.#refuse(),variable.values.some(Array.isArray)&&filters.push('join: ","')),[constant??this.#path(
path??""),...variable?.isFile?["strip"]:[],...filters].join(" | ")}tag(body){if(body==="endfor"&&this.#loops.pop(),["else","endif","endfor"].includes(body))return body;
let[,item,list]=LOOP.exec(body)??[];if(item&&list){let loop=`for ${item} in ${this.#path(list)}`;return this.#loops.push(item),loop}let[,word,not,path="",operator,
text]=CONDITION.exec(body)??this.#refuse(),[keyword,name]=[word==="if"?"if":"elsif",this.#path(path)];return operator?not?this.#refuse():`${keyword} ${name} ${operator}\
 ${text??""}`:not?`${keyword} ${name} == nil or ${name} == false or ${name} == "" or ${name} == 0`:`${keyword} ${name} and ${name} != "" and ${name} != 0`}#path(path){
let[,root="",rest=""]=/^(\w+)(.*)$/s.exec(path)??[],tail=rest.replace(/\.length$/,".size");if(this.#loops.includes(root))return root+tail;if(root==="loop"&&this.#loops.
length>0)return`forloop${rest.replace(".revindex",".rindex")}`;let variable=this.#variables.get(root);return!variable&&(rest!==""||/^(env|_conversation|true|false|none|null)$/.
test(root))&&this.#refuse(),this.reads.add(variable?.name??root),(variable?.name??root)+tail}#refuse(){throw new Untranslatable}};var UNAVAILABLE=/\bcontext(?:\??\.|\[["']|\.get\(["'])(providerResponse|provider|logProbs|trace|metadata)\b/;function scriptCheck(assertion,code,source){let type=assertion.
get("type").text??"";if(code.startsWith("package:"))throw new UserError("Call the package from a file of your own.");let[,reference,name]=/^(file:\/\/.*?\.\w+)(?::([\w.]+))?$/.
exec(code)??[],path=reference&&source.pathOf(reference),text=path?source.tree.text(path):code,missing=UNAVAILABLE.exec(text)?.[1];if(missing)throw new UserError(
`It reads context.${missing}, which a script is not given.`);let file=path&&!path.endsWith(".txt")&&source.link(path),isPython=file?file.endsWith(".py"):type.endsWith(
"python"),{value:threshold}=assertion.get("threshold"),{value:config}=assertion.get("config"),program=isPython?"assertion.py":"assertion.mjs",shim=source.add(program,
programText(program));return{script:isPython?{command:`python3 ${shim}`}:shim,with:{...file?{file}:{code:isPython&&!path?text:text.trim()},...name&&{function:name},
...threshold!==void 0&&{threshold},...config!==void 0&&{config},...type.startsWith("not-")&&{inverted:!0}},...file&&{files:[file]}}}var CARRIED=["type","value","threshold","metric","config","provider","description"],DEFAULT_EDITS=5,phrase=(kind,isCased,read)=>(assertion,context)=>({[kind]:read(
assertion,context),verbatim:!0,...isCased&&{"case-sensitive":!0}}),script=(assertion,context)=>scriptCheck(assertion,filled(textOf(assertion),context),context.source),
CONVERTERS=new Map(Object.entries({equals:(assertion,context)=>({exact:valueOf(assertion,context),verbatim:!0}),contains:phrase("contains",!0,oneText),icontains:phrase(
"contains",!1,oneText),"starts-with":phrase("starts-with",!0,oneText),"contains-any":phrase("contains-any",!0,phrasesOf),"contains-all":phrase("contains-all",!0,
phrasesOf),"icontains-any":phrase("contains-any",!1,phrasesOf),"icontains-all":phrase("contains-all",!1,phrasesOf),regex:(assertion,context)=>({regex:oneText(assertion,
context),verbatim:!0}),"is-json":(assertion,{source})=>{let schema=schemaOf(assertion,source);return schema?{"json-schema":schema}:{json:null}},"contains-json":(assertion,{
source})=>({"contains-json":schemaOf(assertion,source),lenient:!0}),levenshtein:(assertion,context)=>({"edit-distance":oneText(assertion,context),max:assertion.
get("threshold").value??DEFAULT_EDITS}),latency:assertion=>({"max-latency":`${limitOf(assertion)}ms`}),cost:assertion=>({"max-cost":limitOf(assertion)}),"llm-ru\
bric":judgeCheck,javascript:script,python:script}));function checkOf(assertion,context){let type=assertion.get("type").text??asText(assertion.value);return context.
source.carry(`assertion ${type}`,assertion,()=>{let convert=CONVERTERS.get(type.replace(/^not-/,""));if(!convert)throw new UserError("No check means the same. C\
hoose the nearest in docs/checks.md, or write a script.");if(assertion.keys.includes("transform"))throw new UserError('It has a transform. Give a check "extract\
" instead.');if(assertion.get("weight").value===0)throw new UserError("With weight 0 it cannot fail, and every check can.");let check=convert(assertion,context),
carried=assertion.get("weight").value===1?[...CARRIED,"weight"]:CARRIED;return context.source.dropOthers(assertion,carried,{weight:"Every check of a case must p\
ass, whatever its weight."}),!type.startsWith("not-")||"script"in check?[check]:[Object.fromEntries(Object.entries(check).map(([key,value],index)=>[index?key:`n\
ot-${key}`,value]))]})}function needsValues(assertion){return/(javascript|python|contains-a(ny|ll))$/.test(assertion.get("type").text??"")&&/\{[{%]/.test(assertion.
get("value").text??"")}function textOf(assertion){let{text}=assertion.get("value");if(text===void 0)throw new UserError("Its value must be text.");return text}function liquidOf(text,{
variables,reads}){let translation=translate(text,variables),[piece]=translation.untranslated;if(piece)throw new UserError(`Its template holds ${piece.text}, whi\
ch has no equivalent in Liquid.`);for(let name of translation.reads)reads.add(name);return translation.liquid}function filled(text,context){let template=new Template(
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
no threshold.")}function judgeCheck(assertion,context){let{source,models}=context,grader=[assertion.get("provider"),context.grader].find(item=>item?.value!==void 0),
{value:threshold}=assertion.get("threshold"),check={judge:asText(valueOf(assertion,context)),...threshold!==void 0&&{threshold},...grader&&{model:models.add(source.
resolved(grader))}};return source.notes.add("The judge is asked with a prompt of its own, so it can disagree with promptfoo on close cases."),check}import{posix}from"node:path";var CARRIED2=["description","vars","assert","options","metadata"],ONE_SUITE="Every case of a suite is asked the same way. Move these cases to a suite of their o\
wn.",REASONS={threshold:"A case passes only when all of its checks do.",provider:ONE_SUITE,providers:ONE_SUITE,prompts:ONE_SUITE,providerOutput:"The model is as\
ked. For stored answers, use a recorded: model."},OPTION_REASONS={transform:'Checks get the answer as it is. Give them "extract".',prefix:"Put the text in the p\
rompt.",suffix:"Put the text in the prompt.",rubricPrompt:"The judge has a prompt of its own."};function readTests(list,source,folder="."){return list.items.flatMap(
item=>{let reference=item.text??item.get("path").text;return reference===void 0?source.carry("test",item,()=>[readTest(item,source,folder)]):source.carry(`tests\
 ${reference}`,item,()=>{if(folder!==".")throw new UserError("Name this file in the config itself.");if(/\.([cm]?[jt]s|py|xlsx?)([:#].*)?$/.test(reference))throw new UserError(
"Tests are read from YAML, JSON, JSONL and CSV. Save them as one of those.");return source.paths(reference).flatMap(path=>testsIn(path,source))})})}function testsIn(path,source){
let folder=`${posix.dirname(path)}/`;return/\.csv$/i.test(path)?csvTests(path,source).map(item=>readTest(item,source,folder)):/\.jsonl$/i.test(path)?source.tree.
text(path).split(`
`).flatMap((line,index)=>line.trim()?readTests(new SourceItem(parseJsonFile(line,source.tree.locate(path),index+1)),source,folder):[]):readTests(source.data(path),
source,folder)}function readTest(item,source,folder="."){if(!isObject(item.value))throw new UserError("A test must be a mapping.");source.dropOthers(item,CARRIED2,
REASONS),source.dropOthers(item.get("options"),["provider","disableVarExpansion","disableDefaultAsserts"],OPTION_REASONS);let given=item.get("vars"),mappings=isObject(
given.value)?[given]:given.items.flatMap(({value})=>source.paths(posix.join(folder,source.pathOf(asText(value)))).map(path=>source.data(path))),vars=new Map(mappings.
flatMap(mapping=>mapping.keys.map(name=>[name,mapping.get(name)])));return{item,vars,assertions:flatten(item.get("assert"),source)}}function flatten(list,source){
return list.items.flatMap(item=>source.carry(item.text??"assert-set",item,()=>{if(item.text?.startsWith("file://"))return source.resolved(item).items;if(item.get(
"type").text!=="assert-set")return[item];if(item.get("threshold").value!==void 0)throw new UserError(REASONS.threshold);return source.dropOthers(item,["type","a\
ssert"]),flatten(item.get("assert"),source)}))}var NOT_TEXT=/\.([cm]?[jt]s|py|pdf|jpe?g|png|gif|bmp|webp|svg|tiff?|mp[34]|wav|ogg|m4a|flac|webm|mov|avi)$/i,RESERVED=["id","input","prompt","messages",...CRITERIA_FIELDS];
function combinationsOf(vars,expands,source){let combinations=[new Map];for(let[name,item]of vars){let choices=(expands&&Array.isArray(item.value)&&typeof item.
value[0]=="string"?item.items:[item]).flatMap(each=>source.carry(`variable ${name}`,each,()=>valuesOf(each,source)));if(combinations.length*choices.length>LIMITS.
cases)throw new UserError(`Its lists make more than ${count(LIMITS.cases,"case")}.`);combinations=combinations.flatMap(combination=>choices.map(choice=>new Map(
combination).set(name,choice)))}return combinations.map(combination=>withReferences(combination,source))}function valuesOf(item,source){let{text,value=""}=item;
if(text===void 0&&JSON.stringify(value).includes('"file://'))throw new UserError("A file is read only as a whole value. Its tests are left out.");if(text===void 0)
return[{value,item}];if(text.startsWith("package:")||text.startsWith("file://")&&NOT_TEXT.test(text))throw new UserError("A variable holds text, not code or med\
ia. Its tests are left out.");return text.startsWith("file://")?source.paths(text).map(path=>/\.ya?ml$/.test(path)?{value:asText(source.data(path).value),item}:
{value:source.tree.text(path).trim(),file:source.link(path),item}):[{value:text.replace(/\n$/,""),item}]}function withReferences(combination,source){let fill=(text,seen)=>text.
replace(/\{\{\s*(\w+)\s*\}\}/g,(whole,name)=>{let value=combination.get(name)?.value;return value===void 0||typeof value=="object"||seen.includes(name)||seen.length>
5?whole:fill(String(value),[...seen,name])});return new Map([...combination].map(([name,given])=>{if(typeof given.value!="string")return[name,given];let value=fill(
given.value,[name]),rest=[...value.matchAll(/\{\{-?\s*(\w+).*?\}\}|\{%.*?%\}|\{#.*?#\}/gs)].find(([,root])=>root===void 0||root==="env"||combination.has(root)),
{item}=given;return rest&&source.drop(`${rest[0]} in variable ${name}`,item.place,"A value is no template, so this is now plain text."),value===given.value?[name,
given]:(given.file&&source.drop(`the link to ${given.file}`,item.place,"It holds variables, so each case has its own filled-in copy."),[name,{value,item}])}))}function describeVariables(combinations){
let variables=new Map;for(let[name,{value,file}]of combinations.flatMap(combination=>[...combination])){let variable=variables.get(name)??{name,values:[],isFile:!1};
variable.values.push(value),variable.isFile||=file!==void 0,variables.set(name,variable)}for(let variable of variables.values())clashes(variable,combinations.length)&&
(variable.name=`var_${variable.name}`);return variables}function clashes({name,values},caseCount){if(["empty","blank","nil","forloop"].includes(name))return!0;if(name===
"input"||!RESERVED.includes(name.toLowerCase().replace(/[\s_-]/g,"")))return!1;let filled2=values.map(value=>asText(value).trim()).filter(Boolean);return name===
"id"?new Set(filled2).size<caseCount:!["prompt","expected","category"].includes(name)||filled2.length<caseCount}function readCriteria(config,models,source){let given=config.get("defaultTest"),empty=readTest(SourceItem.at(config.place,{}),source),[defaults=empty]=given.value===
void 0?[]:source.carry("defaultTest",given,()=>[readTest(source.resolved(given),source)]),option=(test,name)=>[test,defaults].map(({item})=>item.get("options").
get(name)).find(({value})=>value!==void 0),tests=config.get("tests").value===void 0?[empty]:readTests(config.get("tests"),source),expanded=tests.flatMap(test=>source.
carry("test",test.item,()=>combinationsOf(new Map([...defaults.vars,...test.vars]),!option(test,"disableVarExpansion")?.value,source)).map(combination=>({test,combination}))),
variables=describeVariables(expanded.map(({combination})=>combination)),context={source,variables,models,reads:new Set,grader:option(defaults,"provider")},inherited=test=>test.
item.get("options").get("disableDefaultAsserts").value?[]:defaults.assertions,isShared=assertion=>!needsValues(assertion)&&tests.every(test=>inherited(test).includes(
assertion))&&!(assertion.get("type").text?.endsWith("llm-rubric")&&tests.some(({item})=>item.get("options").keys.includes("provider"))),shared=defaults.assertions.
filter(isShared),checks=suiteChecks(shared,context),common=commonValues(expanded.map(({combination})=>combination),defaults),ids=new Set,cases=expanded.map(({test,
combination})=>{let values=fieldsOf(combination,variables,({value})=>value),own=[...inherited(test).filter(assertion=>!shared.includes(assertion)),...test.assertions].
flatMap(assertion=>caseCheck(assertion,{...context,values,grader:option(test,"provider")})),fields=fieldsOf(new Map([...combination].filter(([name])=>!common.has(
name))),variables,written);return{test,fields:{...labelsOf(test,defaults,values,ids),...fields,...own.length>0&&{checks:own}}}}),vars=fieldsOf(common,variables,
written);return{variables,vars,checks,reads:context.reads,cases:checks.length>0?cases.map(({fields})=>fields):checkedOnly(cases,source)}}var written=({value,file})=>file?
{file}:value;function fieldsOf(combination,variables,read){return Object.fromEntries([...combination].map(([name,value])=>[variables.get(name)?.name??name,read(
value)]))}function commonValues([first,...others],defaults){let isCommon=([name,value])=>defaults.vars.has(name)&&others.every(combination=>asText(combination.get(
name)?.value)===asText(value.value)),common=[...first??[]].filter(isCommon);return new Map(common.length===first?.size?[]:common)}function suiteChecks(assertions,context){
let names=new Set(RESERVED_NAMES);return assertions.flatMap(assertion=>checkOf(assertion,context).map(check=>{let name=/[\p{L}\p{N}].*/u.exec(assertion.get("met\
ric").text??"")?.[0]??("script"in check?assertion.get("type").text:void 0);return name?{...check,name:claim(name,names)}:check}))}function caseCheck(assertion,context){
let checks=checkOf(assertion,context),{text,place}=assertion.get("metric");return text&&checks.length>0&&context.source.drop(`metric ${text}`,place,"The check i\
s kept, but a case's own checks count only toward pass-rate."),checks}function labelsOf({item},defaults,values,ids){let description=item.get("description").text?.
trim(),metadata=Object.assign({},...[defaults.item,item].map(test=>test.get("metadata").value).filter(isObject));return{...description&&("id"in values?{description}:
{id:claim(description,ids)}),...typeof metadata.category=="string"&&{category:metadata.category},...Object.keys(metadata).length>0&&{metadata}}}function checkedOnly(cases,source){
let isChecked=({fields})=>"checks"in fields;if(!cases.some(isChecked))return cases.map(({fields})=>fields);for(let{test}of cases.filter(each=>!isChecked(each)))
source.drop("test",test.item.place,"It has no check, and a case that measures nothing is an error.");return cases.filter(isChecked).map(({fields})=>fields)}var import_yaml=__toESM(require_dist(),1);import{posix as posix2}from"node:path";var FILE=/^[^\n{]*\.(txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|sh|rb)(:[\w.]+)?$|^[\w-]+:\/\/\S|^exec:|^[^\s{]*\*\S*$/;function readPrompts(list,variables,source){
let taken=new Set;return(list.keys.length>0?list.keys.map(id=>SourceItem.at(list.get(id).place,{id,label:list.get(id).value??""})):list.items).flatMap(item=>{let raw=[
item,item.get("raw"),item.get("id")].find(({text})=>text!==void 0)??item;return source.carry(`prompt ${quote(asText(raw.value))}`,item,()=>{source.dropOthers(item,
["id","raw","label"],{config:"Settings belong to the suite's model."});let label=slug(item.get("label").text??"");return draftsOf(raw,source).map(draft=>finish(
{...draft,name:claim(label||draft.name,taken)},variables,source))})})}function draftsOf(raw,source){let{text,place}=raw;if(text===void 0)return[{name:"prompt",turns:turnsOf(
raw,source)}];if(!FILE.test(text))return[{name:"prompt",turns:parseText(text,place,source)}];if(/^exec:|\.([cm]?[jt]s|py|sh|rb)(:[\w.]+)?$/.test(text))throw new UserError(
"Its code takes other arguments here. Call it from prompt: { module } or { command }.");return source.paths(text).flatMap(path=>draftsIn(path,source))}function draftsIn(path,source){
let{name:stem,ext}=posix2.parse(path),[name,text,file]=[slug(stem)||"prompt",source.tree.text(path),source.tree.locate(path)];if(ext===".csv")throw new UserError(
"Save each prompt in a file of its own.");if([".json",".yaml",".yml"].includes(ext)){let quoted=text.replace(/("content"\s*:\s*)\{\{\s*([\w.]+)\s*\|\s*dump\s*\}\}/g,
'$1"{{ $2 }}"'),turns=turnsOf(new SourceItem(parseYaml(quoted,file)),source);return[{name,path,turns,isUsable:quoted===text&&!text.includes("file://")}]}let separator={
".txt":/^[ \t]*---[ \t]*$/m,".jsonl":/$/m}[ext];return(separator?text.split(separator).map(part=>part.trim()):[text]).filter(Boolean).map(part=>{let turns=parseText(
part,{file,line:text.slice(0,text.indexOf(part)).split(`
`).length},source),isSentWhole=part.trim()===text.trim()&&(ext===".txt"||!hasMarkdownFrontMatter(text));return{name,path,turns,isUsable:isSentWhole&&turns[0]?.role===
void 0}})}function parseText(text,place,source){return/^\s*- role:/.test(text)?turnsOf(SourceItem.at(place,parseYaml(text,place.file).value),source):/^\s*\[\s*\{\s*["%]|^\s*\{\{[^}]*\|\s*dump\s*\}\}\s*$/.
test(text)?turnsOf(SourceItem.at(place,parseJson(text)??null),source):[{content:text,place}]}function turnsOf(list,source){let turns=list.items.map(turn=>{let[role,
content]=[turn.get("role").text,turn.get("content").text];if(!(isObject(turn.value)&&turn.keys.length===2&&/^(system|user|assistant)$/.test(role??""))||content===
void 0)return;if(!content.startsWith("file://"))return{role,content,place:turn.get("content").place};let path=source.pathOf(content);return{role,content:source.
tree.text(path),place:{file:source.tree.locate(path),line:1}}});if(Array.isArray(list.value)&&turns.length>0&&turns.every(turn=>turn!==void 0))return turns;throw new UserError(
"Messages must be a fixed list of { role, content } with text. Build others with prompt: { module }.")}function finish({name,turns,path,isUsable},variables,source){
let translated=turns.map(({role,content,place})=>{role===void 0&&refuseMessagesInValue(content,variables);let translation=translate(content,variables);return report(
translation,place,source),{role,...translation}}),reads=[...new Set(translated.flatMap(turn=>turn.reads))];if(reads.length===0&&translated.every(({untranslated})=>untranslated.
length===0))throw new UserError("It uses no variable, so every case would be asked the same.");if(path&&isUsable&&translated.every(({isSame})=>isSame))return{name,
reads,file:source.link(path),...JINJA_FILE.test(path)&&{syntax:"liquid"}};let[first]=translated,file=first?.role===void 0?source.add(`${name}.${hasMarkdownFrontMatter(
first?.liquid??"")?"txt":"md"}`,`${first?.liquid.replace(/\n+$/,"")??""}
`):source.add(`${name}.prompt.yaml`,(0,import_yaml.stringify)(translated.map(({role,liquid})=>({role,content:liquid})),{lineWidth:0}));if(path){let why=`It had \
to be rewritten, as ${file}. The suite tests that copy, and will not see an edit to the original.`;source.drop(`the link to ${path} (${name})`,turns[0]?.place??
{file:path},why)}return{name,reads,file}}function refuseMessagesInValue(template,variables){if(variables.get(/^\s*\{\{\s*(\w+)\s*\}\}\s*$/.exec(template)?.[1]??
"")?.values?.some(value=>/^\s*(\[\s*\{|- role:)/.test(asText(value))))throw new UserError('Its variable holds messages. Give the cases "messages" and an "input"\
 instead.')}function report({untranslated},{file,line=1},source){for(let piece of untranslated)source.drop(piece.text,{file,line:line+piece.line},"It is left as\
 it was. Rewrite it in Liquid.")}var KEYS={openai:"OPENAI_API_KEY",anthropic:"ANTHROPIC_API_KEY",azure:"AZURE_API_KEY"},COMPATIBLE=new Map([["openrouter",["https://openrouter.ai/api/v1","OPENRO\
UTER_API_KEY"]],["google",["https://generativelanguage.googleapis.com/v1beta/openai","GOOGLE_API_KEY"]],["groq",["https://api.groq.com/openai/v1","GROQ_API_KEY"]],
["mistral",["https://api.mistral.ai/v1","MISTRAL_API_KEY"]],["deepseek",["https://api.deepseek.com/v1","DEEPSEEK_API_KEY"]],["togetherai",["https://api.together\
.xyz/v1","TOGETHER_API_KEY"]],["xai",["https://api.x.ai/v1","XAI_API_KEY"]]]),ID=/^(\w+):(?:(chat|messages|responses|converse|completion|embeddings?|assistant|image|realtime|agents?|kb):)?(.+)$/,
RENAMED=new Map(Object.entries({apiBaseUrl:"base-url",apiKeyEnvar:"api-key-env",apiVersion:"api-version",region:"region",headers:"headers",temperature:"temperat\
ure",max_tokens:"max-tokens",max_completion_tokens:"max-tokens",max_output_tokens:"max-tokens",maxOutputTokens:"max-tokens",maxTokens:"max-tokens",num_predict:"\
max-tokens"})),PARAMS=/^(top_[pk]|seed|stop|stop_sequences|(frequency|presence)_penalty|response_format|reasoning(_effort)?|verbosity|thinking|service_tier|num_ctx)$/,
REASONING=/(^|\/|^ft:)(o\d|gpt-([5-9]|\d\d(?!-turbo)))/,TAKES_TEMPERATURE=/^claude-(3|\w+-4(-[0-6])?(-\d{8})?$)/,Models=class{specs=new Map;#source;constructor(source){
this.#source=source}addAll(list){return list.items.flatMap(item=>this.#source.carry(`provider ${idOf(item)}`,item,()=>/^file:\/\/.*\.(ya?ml|json)$/.test(item.text??
"")?this.#source.resolved(item).items.flatMap(each=>this.#source.carry(`provider ${idOf(each)}`,each,()=>[this.add(each)])):[this.add(item)]))}add(item){let id=idOf(
item),options=item.keys.includes(id)?item.get(id):item,spec=modelOf(id,options.get("config"),this.#source);this.#source.dropOthers(options,["id","label","config"],
{transform:'Give the checks "extract".'});let known=[...this.specs].find(([,other])=>asText(other)===asText(spec)),name=slug(options.get("label").text??"")||slug(
asText(spec.use).replace(/^\w+:/,"")),free=known?.[0]??claim(name,new Set(this.specs.keys()));return this.specs.set(free,spec),free}};function idOf(item){return item.
text??item.get("id").text??item.keys[0]??""}function modelOf(id,config,source){let[,prefix="",mode,name=""]=ID.exec(id)??[],vendor=prefix==="azureopenai"?"azure":
prefix,[url,key=KEYS[vendor]]=COMPATIBLE.get(vendor)??[];if(!url&&!["openai","anthropic","azure","bedrock","ollama"].includes(vendor))throw new UserError(`There\
 is no such provider. Your own code or server can answer as the suite's "app".`);if(mode&&!/chat|messages|responses|converse/.test(mode))throw new UserError("On\
ly chat models are supported.");if(id.includes("{{"))throw new UserError("A model cannot be named by a template.");let spec={use:`${url?"openai":vendor}:${name}`,
...url&&{"base-url":url},.../openai|azure/.test(vendor)&&mode&&{api:mode},...config.get("omitDefaults").value?{}:defaultsOf(vendor,name,config)};for(let setting of config.
keys){let item=config.get(setting);item.value!==void 0&&source.carry(setting,item,()=>[Object.assign(spec,settingOf(setting,item,spec,source))])}return key&&spec["\
base-url"]&&config.get("apiKeyRequired").value!==!1&&(spec["api-key-env"]??=key),spec}function defaultsOf(vendor,name,config){return vendor==="bedrock"||vendor===
"ollama"||vendor==="google"?{}:vendor!=="anthropic"?REASONING.test(name)?{}:{"max-tokens":1024,temperature:0}:!TAKES_TEMPERATURE.test(name)||config.keys.includes(
"thinking")?{}:{"max-tokens":1024,...!config.keys.includes("top_p")&&{temperature:0}}}function settingOf(setting,item,spec,source){if(setting==="omitDefaults"||
setting==="apiKeyRequired")return{};if(setting==="apiKey"){let variable=variableIn(item.text);if(variable)return{"api-key-env":variable};throw new UserError("A \
key is never copied. Put it in the environment variable that the model reads.")}if(setting==="headers")return{headers:headersOf(item,source)};let{value=null}=source.
resolved(item);if(/\{\{|"file:\/\//.test(JSON.stringify(value)))throw new UserError("A setting cannot hold a template or a nested file. Write its value out.");let renamed=RENAMED.
get(setting);if(renamed)return{[renamed]:value};if(setting==="apiHost")return{"base-url":`https://${asText(value)}${asText(spec.use).startsWith("azure:")?"":"/v\
1"}`};if(/^(cost|inputCost|outputCost)$/.test(setting)){let rate=Number((Number(value)*1e6).toPrecision(12));return{price:{...{input:rate,output:rate,...isObject(
spec.price)&&spec.price},...setting!=="cost"&&{[setting.replace("Cost","")]:rate}}}}let added=setting==="passthrough"?value:PARAMS.test(setting)&&{[setting]:value};
if(isObject(added))return{params:{...isObject(spec.params)&&spec.params,...added}};throw new UserError(setting==="tools"?'Give the suite "tools", and check them\
 with "tool-calls".':"It has no equivalent.")}function headersOf(headers,source){return Object.fromEntries(headers.keys.flatMap(name=>source.carry(`header ${name}`,
headers.get(name),()=>{let text=asText(headers.get(name).value),env=variableIn(text);if(env||!(/auth|key|token|secret|cookie/i.test(name)||text.includes("{{")))
return[[name,env?{env}:text]];throw new UserError('A secret or a template is not copied. Write { env: NAME } under "headers".')})))}function variableIn(text=""){
return/^\{\{\s*env\.(\w+)\s*\}\}$/.exec(text)?.[1]}var CARRIED3=["$schema","description","prompts","providers","targets","tests","defaultTest","evaluateOptions","assertionTemplates"],REASONS2={scenarios:"Write t\
hem out as tests, and import again.",env:"Set these in the environment, or in a .env file.",outputPath:"Reports go to the folder that --out names.",derivedMetrics:'\
A suite can have a "composite" of its metrics.'},YAML_STYLE={lineWidth:0,aliasDuplicateObjects:!1,nullStr:""};function convertConfig(config,source){let options=config.
get("evaluateOptions");source.dropOthers(config,CARRIED3,REASONS2),source.dropOthers(options,["repeat","maxConcurrency","showProgressBar"]);let models=new Models(
source),modelNames=[...new Set(["providers","targets"].flatMap(key=>models.addAll(config.get(key))))],criteria=readCriteria(config,models,source),prompts=readPrompts(
config.get("prompts"),criteria.variables,source);if(criteria.cases.length===0){source.drop("tests",config.get("tests").place,"None is left, so no config was wri\
tten.");return}prompts.length===0&&source.drop("prompts",config.get("prompts").place,'None is left. Give the suite a "prompt".');let{vars,checks}=criteria,{value:repeat}=options.
get("repeat"),columns=ownColumns(criteria),rest={cases:addCases(criteria,prompts.flatMap(({reads})=>reads),source),...Object.keys(columns).length>0&&{columns},...Object.
keys(vars).length>0&&{vars},...repeat!==void 0&&{repeat},...checks.length>0&&{checks}},names=new Set,suites=orOne(prompts).flatMap(prompt=>orOne(modelNames).map(
model=>{let name=[prompt?.name??"prompt",...modelNames.length>1?[model]:[]].join("-");return[claim(name,names),{...prompt&&{prompt:prompt.file},...prompt?.syntax&&
{syntax:prompt.syntax},...model&&{model},...rest}]})),{value:concurrency}=options.get("maxConcurrency"),specs=[...models.specs].map(([name,spec])=>[name,concurrency?
{...spec,concurrency}:spec]);return reportParsedOutput(config,models,source),{models:Object.fromEntries(specs),...judgeFor(criteria,models,source),suites:Object.
fromEntries(suites)}}function orOne(items){return items.length>0?items:[void 0]}function addCases({cases,vars,reads},promptReads,source){let needed=[...new Set(
[...promptReads,...reads])].filter(name=>!Object.hasOwn(vars,name)),whole=cases.map(fields=>({...fields,...Object.fromEntries(needed.filter(name=>!Object.hasOwn(
fields,name)).map(name=>[name,""]))})),lines=whole.map(fields=>`${JSON.stringify(fields)}
`).join("");return lines.length>LIMITS.yamlBytes/8?source.add("cases.jsonl",lines):source.add("cases.yaml",(0,import_yaml2.stringify)(whole,YAML_STYLE))}function ownColumns({
variables,cases}){let isNear=name=>CRITERIA_FIELDS.some(field=>name!==field&&distance(name.toLowerCase(),field)<=2),names=[...variables.values()].map(({name})=>name);
return Object.fromEntries(names.filter(name=>isNear(name)&&cases.some(fields=>name in fields)).map(name=>[name,name]))}function judgeFor({checks,cases},models,source){
let all=[...checks,...cases.flatMap(fields=>fields.checks??[])].filter(isObject),[judge]=models.specs.keys();return!judge||!all.some(check=>("judge"in check||"n\
ot-judge"in check)&&!check.model)?{}:(source.notes.add('No grader was named, so "judge" is the first model. A stronger one judges better.'),{judge})}function reportParsedOutput(config,models,source){
if(![...models.specs.values()].some(({params})=>asText(params).includes('"type":"json_schema"'))||![...source.files.keys()].some(file=>/assertion\.\w+$/.test(file)))
return;source.drop("parsed output",config.get("providers").place,"With a JSON Schema, promptfoo hands scripts the parsed answer. Here they get its text, and mus\
t parse it.")}async function importPromptfoo(file,{to}={}){if(!(0,import_node_fs.existsSync)(file))throw new UserError(`There is no file ${file}. Name promptfoo's config, suc\
h as promptfooconfig.yaml.`);if(!/\.(ya?ml|json)$/i.test(file))throw new UserError(`Cannot import ${file}. Save the config as YAML or JSON first.`);let target=targetOf(
to??dirname2(file)),folder=basename(target)===DEFAULT_CONFIG?"imported":`imported-${slug(parse(target).name)}`,source=new PromptfooSource(file,resolve2(target),
folder),original=source.data(basename(file));if(!original.keys.some(key=>["prompts","providers","targets"].includes(key)))throw new UserError("This is not a pro\
mptfoo config: it has no prompts and no providers.",original.place);let config=convertConfig(original,source);if(!config)return{written:[],dropped:source.dropped};
let comment=[`Imported from ${basename(file)}.`,original.get("description").text??[],...source.notes].flat().join(`
`).trim().replace(/^/gm,"# "),written2=writeNew([[target,`${comment}
${(0,import_yaml3.stringify)(config,YAML_STYLE)}`],...[...source.files].map(([name,content])=>[join2(dirname2(target),name),content])]);return await reportFaults(
target,source),{written:written2,dropped:source.dropped}}function targetOf(to){return(0,import_node_fs.statSync)(to,{throwIfNoEntry:!1})?.isDirectory()??!/\.ya?ml$/i.
test(to)?join2(to,DEFAULT_CONFIG):to}function writeNew(files){let taken=files.find(([path])=>(0,import_node_fs.lstatSync)(path,{throwIfNoEntry:!1}));if(taken)throw new UserError(
`${taken[0]} is already there, so nothing was written. Move it, or choose another place with --to.`);return files.map(([path,content])=>((0,import_node_fs.mkdirSync)(
dirname2(path),{recursive:!0}),(0,import_node_fs.writeFileSync)(path,content,{flag:"wx"}),path))}async function reportFaults(target,source){let head=new WorkingTree(
resolve2(target));try{let config=readConfig(basename(target),head);for(let name of Object.keys(config.spec.suites))await planAlone(await loadSuite(config,name,{
head}),new AbortController().signal)}catch(error){if(!(error instanceof UserError))throw error;let{place={file:head.locate(basename(target))},message}=error;source.
drop("the new config does not load yet",place,message.replace(/^.*?: /,error.place?"":"$&"))}}export{importPromptfoo};
