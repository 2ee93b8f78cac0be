import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{COMPATIBLE_URLS}from"./chunk-DIET55JH.js";import{DEFAULT_CONFIG}from"./chunk-ON6ZY4HL.js";import{programText}from"./chunk-ZN5UHMIU.js";
import{Folders,GITHUB_FILE,PLACEHOLDER,PromptFiles,UserError,WorkingTree,asText,assetPath,count,decode,fold,hasCases,isFaultOfFiles,isObject,objectOr,openModel,
parseYaml,placed,readCasesFile,readPromptFile,require_dist,splitFrontMatter,tryGit}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import{require_fs}from"./chunk-YMB4VORN.js";
import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs2=__toESM(require_fs(),1);import{dirname,posix as posix14}from"node:path";import{posix as posix12}from"node:path";var import_yaml=__toESM(require_dist(),1);import{posix}from"node:path";function projectOf(...suites){let config={judge:suites.find(({judge})=>judge!==void 0)?.judge,suites:Object.fromEntries(suites.map(({name,settings})=>[name,settings]))};
return{...suites[0],config:(0,import_yaml.stringify)(config,{lineWidth:0,aliasDuplicateObjects:!1}),files:Object.fromEntries(suites.flatMap(({files})=>Object.entries(
files))),notes:[...new Set(suites.flatMap(({notes})=>notes))]}}function noted(value,comment){return Object.assign(new import_yaml.Scalar(value),{comment:` ${comment.
replace(/\s/g," ")}`})}var missing=what=>`${PLACEHOLDER} ${what}`,guess=value=>noted(missing(value),"a guess: if it is right, delete the TODO"),guessUnless=(isSure,value)=>isSure?
value:guess(value);function copiedFrom(folder,parts){let entries=Object.entries(parts).flatMap(([part,files])=>{let paths=[...new Set(files)].filter(file=>file!==
void 0).map(file=>pathFrom(folder,file));return paths.length===0?[]:[[part,paths.length===1?paths[0]:paths]]});return entries.length>0?Object.fromEntries(entries):
void 0}var pathFrom=(folder,path)=>posix.relative(`/${folder}`,`/${path}`)||".",suiteName=text=>text.replace(/(?<=[a-z])(?=[A-Z])/g,"-").replace(/[^\p{L}\p{N}]+/gu,
"-").replace(/^-|-$/g,"").toLowerCase()||"prompt";import{posix as posix2}from"node:path";var NOT_OWN=/(^|\/)(node_modules|\.?venv|site-packages|vendor|third[_-]party|dist|build|\.next|\.prompt-ratchet)\/|\.(min\.js|d\.ts)$/,CODE=/\.(py|[cm]?[jt]sx?|go|rb|java|kt|cs|rs|php|swift)$/,
TEST=/(^|\/)(test_[^/]*\.py|[^/]*_test\.(py|go)|[^/]*\.(test|spec|eval)\.[cm]?[jt]sx?)$/,TEST_FOLDER=/(^|\/)(tests?|__tests__|__mocks__|fixtures|testdata)\//,EVAL_WORD=/(^|[/._-])(evals?|evaluations?|evaluators?)(?=[/._-]|$)/i,
DOCS=/(^|\/)(docs?|documentation|wiki|blog|website)\//i,EXAMPLES=/(^|\/)(examples?|samples?|demos?|benchmarks?|scripts|tutorials?|\.[^/]+)\//i,MAX_TEXT_BYTES=5e5,
isPython=file=>file.endsWith(".py"),isScript=file=>/\.[cm]?[jt]sx?$/.test(file),isTest=file=>TEST.test(file),isAmongTests=file=>isTest(file)||TEST_FOLDER.test(file),
isAmongEvals=file=>EVAL_WORD.test(file),isAmongDocs=file=>DOCS.test(file),isAside=file=>isAmongDocs(file)||EXAMPLES.test(file);function foldersAbove(file){let folder=posix2.
dirname(file);return folder==="."?["."]:[folder,...foldersAbove(folder)]}function sharedDepth(a,b){let others=foldersAbove(b);return foldersAbove(a).filter(folder=>others.
includes(folder)).length-1}var Repository=class{tree;files;code;#texts=new Map;constructor(tree){this.tree=tree,this.files=[...tree.contents().keys()].map(file=>tree.
fromConfig(file)).filter(file=>!file.startsWith("../")&&!NOT_OWN.test(file)).sort(),this.code=this.files.filter(file=>CODE.test(file))}text(file){let text=this.#texts.
get(file)??this.#read(file);return this.#texts.set(file,text),text}#read(file){try{let bytes=this.tree.bytes(file);return bytes.length>MAX_TEXT_BYTES?"":decode(
bytes,file)}catch(error){if(isFaultOfFiles(error))return"";throw error}}};var TABLE=/\.([ct]sv|jsonl|ndjson)$/i,OTHER_DATA=/\.(json|ya?ml|xlsx|parquet)$/i,NAMED_FOR_CASES=/ground.?truth|golden|cases|dataset|test.?(set|data)|questions/i,
EXPECTED=[/^expected/,/^(groundtruth|truth|ideal|gold|reference)(answer|response)?$/,/^(answer|label|target)$/],isInputName=name=>/^(user)?(input|question|query|prompt|text|message|msg|request)(text)?$/.
test(fold(name)),isNamedForCases=file=>isAmongEvals(file)||NAMED_FOR_CASES.test(file);async function findDataSets(repository){let found=[];for(let file of repository.
files){if(isAmongDocs(file)||!(TABLE.test(file)||OTHER_DATA.test(file)&&isNamedForCases(file)))continue;let rows=await rowsOf(file,repository),columns=Object.keys(
rows[0]??{}).filter(name=>rows.every(row=>name in row)),[expected]=EXPECTED.flatMap(pattern=>columns.filter(name=>pattern.test(fold(name)))),input=columns.find(
isInputName),hasInputs=input!==void 0&&isNamedForCases(file)&&(columns.length>1||TABLE.test(file));rows.length>1&&(expected!==void 0||hasInputs)&&found.push({file,
rows,columns,input,expected})}return found}async function rowsOf(path,{tree}){try{return(await readCasesFile({path},tree,isInputName)).map(({fields})=>fields)}catch(error){
if(isFaultOfFiles(error))return[];throw error}}var MAX_PHRASE_WORDS=6,hasColumn=({columns},name)=>columns.some(column=>fold(column)===fold(name));function fittingData({file,fields},{dataSets}){let inputs=fields.
length===1?fields:fields.filter(isInputName),fits=dataSets.flatMap(dataSet=>fields.some(name=>hasColumn(dataSet,name)&&fold(name)!==fold(dataSet.expected??""))?
[{dataSet,isOwn:!fields.includes("input")}]:dataSet.input!==void 0&&inputs.length===1?[{dataSet,renamed:inputs[0],isOwn:!1}]:[]),worth=({dataSet,renamed})=>4*sharedDepth(
file,dataSet.file)+(renamed?0:2)+(dataSet.expected?1:0);return fits.sort((a,b)=>worth(b)-worth(a))[0]}function draftCases(inputs,scan,{name,folder}){let{fields,
shared=[],sample={}}=inputs,varsFor=names=>names.length>0?Object.fromEntries(names.map(each=>[each,sample[each]??missing(`a real value of ${each}`)])):void 0,fit=fittingData(
inputs,scan);if(!fit){let cases=`evals/${name}.cases.csv`,row=["first-case",...fields.map(each=>missing(`a real ${each}`)),missing("a phrase that a right answer\
 has")],checks=[noted("contains","or equals, label, fields, judge and more; prefer needs no expected answers")];return{settings:{vars:varsFor(shared),cases,checks},
files:{[cases]:`${["id",...fields,"expected"].join(",")}
${row.join(",")}
`},notes:[],needsJudge:!1}}let{dataSet,renamed,isOwn}=fit,{file,rows,input,expected}=dataSet,columns={...renamed&&{[renamed]:input},...expected&&expected!=="exp\
ected"&&{expected}},lacking=[...fields,...shared].filter(each=>each!==renamed&&!hasColumn(dataSet,each)),check=checkFor(dataSet),isSure=isOwn||scan.dataSets.length===
1&&expected!==void 0&&isNamedForCases(file);return{settings:{vars:varsFor(lacking),cases:guessUnless(isSure,pathFrom(folder,file)),columns:Object.keys(columns).
length>0?columns:void 0,checks:[check.entry]},files:{},notes:[`${isSure?"The cases are":"Not sure that the right cases are"} the ${count(rows.length,"row")} of ${file}\
. ${check.why}`],needsJudge:check.needsJudge??!1}}function checkFor({rows,expected}){if(expected===void 0)return{entry:"prefer",why:"They have no expected answe\
rs, so a judge compares the PR's answers with the base's.",needsJudge:!0};let answers=rows.map(row=>row[expected]??null);return answers.every(isObject)?{entry:"\
fields",why:`An answer must have the fields in its row's "${expected}".`}:answers.flat().every(answer=>asText(answer).split(/\s+/).length<=MAX_PHRASE_WORDS)?{entry:"\
contains",why:`An answer must contain its row's "${expected}".`}:{entry:{judge:"The answer agrees with the reference, and leaves out nothing important."},why:`A\
 judge compares each answer with its row's "${expected}".`,needsJudge:!0}}import{posix as posix6}from"node:path";import{posix as posix3}from"node:path";function draftAdapter({file},{program,code},setup,repository){let name=`${program}.${isPython(file)?"py":"mjs"}`,path=`evals/${name}`,from=target=>JSON.stringify(
pathFrom(posix3.join(setup.folder,"evals"),target)),root=importRoot(file,setup.folder,repository),module=pathFrom(root,file).replace(/(\/__init__)?\.py$/,"").replaceAll(
"/","."),imports=isPython(file)?{'"__ROOT__"':from(root),'"__MODULE__"':JSON.stringify(module)}:{"'__MODULE__'":from(file).replace(/^"(?!\.)/,'"./')};return{settings:{
...isPython(file)?{command:setup.exec(`python3 ${path}`)}:{module:path},harness:path,setup:setup.install},files:{[path]:programText(name,{...imports,...code})}}}
function importRoot(file,packageFolder,repository){let folders=foldersAbove(file),outermost=folders.findLast(folder=>/^\w+$/.test(posix3.basename(folder))&&repository.
tree.has(`${folder}/__init__.py`));return outermost!==void 0?posix3.dirname(outermost):!/^from \./m.test(repository.text(file))?posix3.dirname(file):folders.find(
folder=>posix3.basename(folder)==="src")??packageFolder}var KNOWN_PROVIDERS={openai:{sign:/\b(?:Async|Chat|create)?OpenAI\(|@ai-sdk\/openai['"]|api\.openai\.com|(?<!AZURE_)OPENAI_API_KEY/,variables:["OPENAI_API_KEY"],
starter:"gpt-6-luna"},anthropic:{sign:/Anthropic\(|@ai-sdk\/anthropic|api\.anthropic\.com|ANTHROPIC_API_KEY/,variables:["ANTHROPIC_API_KEY"],starter:"claude-hai\
ku-5-5"},azure:{sign:/Azure(?:Chat)?OpenAI|@ai-sdk\/azure|AZURE_OPENAI_/,variables:["AZURE_OPENAI_API_KEY","AZURE_OPENAI_ENDPOINT"]},bedrock:{sign:/bedrock-runtime|(?:Anthropic|Chat)Bedrock|@ai-sdk\/amazon-bedrock/,
variables:["AWS_BEARER_TOKEN_BEDROCK"],starter:"us.amazon.nova-lite-v1:0"},gemini:{sign:/google[./_]gen(?:ai|erative)|google import genai|google\.adk|@ai-sdk\/google|GEMINI_API_KEY/,
variables:["GEMINI_API_KEY"],baseUrl:COMPATIBLE_URLS.gemini},openrouter:{sign:/openrouter\.ai|@openrouter\/|OPENROUTER_API_KEY/,variables:["OPENROUTER_API_KEY"],
baseUrl:COMPATIBLE_URLS.openrouter},ollama:{sign:/(?:import|from) ['"]?ollama|ChatOllama|:11434/,variables:["OLLAMA_HOST"]}},PROVIDER_NAMES=Object.keys(KNOWN_PROVIDERS),
providerOf=name=>KNOWN_PROVIDERS[name],isKnownProvider=name=>PROVIDER_NAMES.includes(name);function providersIn(texts){return PROVIDER_NAMES.map(name=>({name,uses:texts.
filter(text=>providerOf(name).sign.test(text)).length})).filter(({uses})=>uses>0).sort((a,b)=>b.uses-a.uses).map(({name})=>name)}var providersWithKeys=()=>PROVIDER_NAMES.
filter(name=>name!=="ollama"&&process.env[providerOf(name).variables[0]]?.trim());function starterModel(){return providersWithKeys().flatMap(name=>{let{starter}=providerOf(
name);return starter?`${name}:${starter}`:[]})[0]}var UNKNOWN_MODEL=missing("your model, as provider:name"),FAMILIES=[["bedrock",/(?:(?:us|eu|apac|global)\.)?(?:anthropic\.claude|amazon\.nova|meta\.llama|mistral\.mi)[\w.:-]+/],
["anthropic",/claude-(?:\d|opus|sonnet|haiku)[\w.-]*/],["openai",/gpt-\d[\w.-]*|o[1-9]-(?:mini|pro)[\w.-]*/],["gemini",/gemini-\d[\w.-]*/],["ollama",/(?:llama|qwen|gemma|phi)\d[\w.:-]*/]],
MODEL_NAME=new RegExp(String.raw`(?<=['"\`]|[:=] ?)(?:([\w-]+)[/:])?(${FAMILIES.map(([,{source}])=>source).join("|")})(?=['"\`]|\s*$)`,"g"),NOT_FOR_CHAT=/embed|tts|transcribe|audio|image|realtime|canvas|reel|sonic/,
IMPORTED=100,SETTINGS_FILE=/\.(ya?ml|toml|ini|cfg)$|(^|\/)(\.env\.(example|sample|template)|[^/]*(config|settings)[^/]*\.json)$/;function chooseModel(scan,users,inFile){
if(scan.model!==void 0)return chosen(scan.model,"The model is the one that you named.");let shown=providersNear(scan,users);if(inFile?.name!==void 0){let provider2=inFile.
provider?.replace(/^(googleai|google|vertexai)$/,"gemini")??hostOf(inFile.name,void 0,shown);return isKnownProvider(provider2)?{setting:settingFor(provider2,"fr\
om-prompt"),judge:settingFor(provider2,inFile.name),note:`The model is the one in the prompt file: ${inFile.written}.`}:unknown(`The prompt file names ${inFile.
written}, and no provider that init knows.`)}let[best,...rivals]=nearestMentions(scan,users,shown),provider=best&&hostOf(best.name,best.vendor,shown);if(best&&provider){
let name=provider==="openrouter"?`${best.vendor??""}/${best.name}`:best.name,others=rivals.slice(0,3).map(each=>each.name);return{...rivals.length===0?chosen(settingFor(
provider,name),`The model is ${name}, as in ${best.file}.`):chosen(settingFor(provider,name,guess),`Not sure of the model: ${best.file} names ${name}, but there\
 is also ${others.join(", ")}.`),original:best.file}}let starter=starterModel();return shown[0]!==void 0?unknown(`The code calls ${shown[0]}, but init found no \
model's name.`,shown[0]):starter===void 0||scan.use.callers.size>0?unknown("Found no model's name in the repository."):chosen(guess(starter),`Not sure of the mo\
del: the repository names none. ${starter} is a cheap one for the key that is set.`)}function providersNear({repository,use},files){let among=all=>providersIn([
...all].map(file=>repository.text(file))),near=among(use.importedBy(files,3));return near.length>0?near:among(repository.code.filter(file=>!isAmongTests(file)))}
var chosen=(setting,note)=>({setting,judge:setting,note}),unknown=(note,provider)=>chosen(provider?settingFor(provider,"MODEL",missing):UNKNOWN_MODEL,note);function settingFor(provider,name,mark=use=>use){
let{baseUrl,variables}=providerOf(provider);return baseUrl?{use:mark(`openai:${name}`),"base-url":baseUrl,"api-key-env":variables[0]}:mark(`${provider}:${name}`)}
function hostOf(name,vendor,shown){let maker=FAMILIES.find(([,family])=>name.search(family)===0)?.[0];if(vendor==="azure")return vendor;let serves=host=>host===
maker||host==="azure"&&maker==="openai"||host==="openrouter"&&vendor!==void 0;return shown.find(serves)??(maker==="ollama"?void 0:maker)}function nearestMentions({
repository,use},users,shown){let imported2=use.importedBy(users,2),isShipped=file=>!isAside(file)&&!isAmongEvals(file),nearness=({file})=>users.includes(file)?IMPORTED+
1:imported2.has(file)?IMPORTED:Math.max(0,...users.map(user=>sharedDepth(user,file))),all=[...repository.code,...repository.files.filter(file=>SETTINGS_FILE.test(
file))].filter(file=>!isAmongTests(file)&&(isShipped(file)||!isShipped(users[0]??""))).flatMap(file=>mentionsIn(file,repository.text(file))).filter(({name,vendor})=>hostOf(
name,vendor,shown)!==void 0),most=all.reduce((top,mention)=>Math.max(top,nearness(mention)),0),nearest=all.filter(mention=>nearness(mention)===most),defaults=nearest.
filter(({isDefault})=>isDefault),best=[...defaults.length>0?defaults:nearest,...most<IMPORTED?all:[]];return best.filter(({name},index)=>best.findIndex(other=>other.
name===name)===index)}function mentionsIn(file,text){return FAMILIES.some(([,family])=>family.test(text))?text.split(`
`).filter(line=>!/^\s*(#|\/\/|\*)/.test(line)).flatMap(line=>[...line.matchAll(MODEL_NAME)].map(([,vendor,name=""])=>({name,vendor,file,isDefault:/default/i.test(
line)}))).filter(({name})=>!NOT_FOR_CHAT.test(name)):[]}var PYTHON_START=/(?<quotes>"""|''')[^]*?\k<quotes>|^(?:(?:async )?def (?<called>\w+)(?=\()|(?<assigned>\w+)(?::[^=\n]+)? *= *|class \w|if __name__)/gm,SCRIPT_START=/^(?<exported>export )?(?:(?:async )?function (?<called>\w+)(?=\()|(?:const|let) (?<assigned>\w+)(?::[^=\n]+)? *=\s*(?:async\s*)?|(?:default|class|type|interface) )/gm,
PYTHON_COMMENT=/^[ \t]*#.*|(?<=:\n\s+)"""[^]*?"""/gm,SCRIPT_COMMENT=/^[ \t]*(?:\/\/.*|\/\*[^]*?\*\/)/gm;function definitionsIn(file,text){let inPython=isPython(
file),starts=[...text.matchAll(inPython?PYTHON_START:SCRIPT_START)].filter(({groups})=>!groups?.quotes);return starts.flatMap((start,index)=>{let{called,assigned,
exported}=start.groups??{},name=called??assigned;if(name===void 0)return[];let body=text.slice(start.index+start[0].length,starts[index+1]?.index).replace(inPython?
PYTHON_COMMENT:SCRIPT_COMMENT,""),isFunction=called!==void 0||!inPython&&/^\(\s*[\w{)]/.test(body);return[{file,name,body,isExported:inPython||exported!==void 0,
...isFunction&&signatureOf(body)}]})}function signatureOf(body){let all=itemsIn(body),takesObject=all[0]?.startsWith("{")===!0;return{parameters:(takesObject?itemsIn(
all[0]??""):all).filter(item=>!/^\w+\?|=(?!>)/.test(item)).flatMap(item=>/^\w+/.exec(item)?.[0]??[]),takesObject}}function itemsIn(text){let items=[],[depth,from]=[
0,1];for(let{0:mark,index}of text.matchAll(/[([{<,}\])]|(?<!=)>/g))if(mark!==","&&(depth+="([{<".includes(mark)?1:-1),!(depth>1||depth===1&&mark!==",")){if(items.
push(text.slice(from,index).trim()),depth===0)break;from=index+1}return items}import{posix as posix4}from"node:path";var SCRIPT_IMPORT=/(?<!\bimport type [^;'"]{0,200})\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g,PYTHON_IMPORT=/^[ \t]*(?:from\s+(\.*)([\w.]*)\s+import\s+\(?([\w\s,]*?)(?:\)|$)|import\s+([\w.]+))/gm,
ALIAS=/^[@~#$]\/|^@(?=\w)/,moduleOf=path=>path.replace(/\.(py|[cm]?[jt]sx?)$/,"").replace(/\/(index|__init__)$/,"");function importGraph(repository){let graph=new Map;
for(let[isOfLanguage,candidatesIn]of[[isPython,pythonImports],[isScript,scriptImports]]){let files=repository.code.filter(isOfLanguage),byModule=new Map(files.map(
file=>[moduleOf(file),file]));for(let file of files){let found=candidatesIn(file,repository.text(file)).flatMap(paths=>paths.flatMap(path=>byModule.get(path)??[])[0]??
[]);graph.set(file,found)}}return graph}function reversed(graph){let importers=new Map([...graph.keys()].map(file=>[file,[]]));for(let[file,imported2]of graph)for(let each of imported2)
importers.get(each)?.push(file);return importers}function reach(graph,files,steps){let reached=new Set(files);for(let step=0;step<steps;step++)for(let file of[...reached])
for(let next of graph.get(file)??[])reached.add(next);return reached}function fromAnyRoot(file,path){return foldersAbove(file).flatMap(root=>[posix4.join(root,path),
posix4.join(root,"src",path)])}function scriptImports(file,text){return[...text.matchAll(SCRIPT_IMPORT)].map(([,name=""])=>(name.startsWith(".")?[posix4.join(posix4.
dirname(file),name)]:fromAnyRoot(file,name.replace(ALIAS,""))).map(moduleOf))}function pythonImports(file,text){return[...text.matchAll(PYTHON_IMPORT)].flatMap(
([,dots="",from,names="",whole])=>{let module=(from??whole??"").replaceAll(".","/");return[module,...(names.match(/\w+/g)??[]).map(name=>posix4.join(module,name))].
map(path=>dots?[posix4.join(file,"../".repeat(dots.length),path)]:fromAnyRoot(file,path))})}var PYTHON_SDK=/^[ \t]*(?:from|import)\s+(?:openai|anthropic|litellm|ollama|mistralai|groq|cohere|together|prompty|dspy|crewai|autogen\w*|pydantic_ai|llama_index|semantic_kernel|langchain\w*|strands|agents import|azure\.ai\.inference|google(?:\.| import )(?:genai|generativeai|adk))\b/m,
SCRIPT_SDK=/(?<!\bimport type [^;'"]{0,200})\b(?:from|require\(|import\()\s*['"](?:openai|ollama|groq-sdk|together-ai|genkit|langchain|@anthropic-ai\/[\w-]+|@openai\/agents|@google\/gen(?:ai|erative-ai)|@mistralai\/mistralai|@langchain\/[\w-]+|@mastra\/core|@aws-sdk\/client-bedrock-runtime)['"/]/,
API_ADDRESS=/chat\/completions|v1\/messages|:(?:stream)?generateContent|bedrock-runtime/i,MODEL_CALL=/\b(?:completions\.(?:create|parse)|responses\.(?:create|parse)|messages\.(?:create|stream)(?=\([^)]*\bmodel\b)|(?:generate|stream)(?:Text|Object)|generate_?[cC]ontent|converse|litellm\.a?completion|ollama\.chat|Runner\.run(?:_sync)?)\(/,
PROMPT_NAME=/(?<![\w.-])[\w.-]+\.(?:md|txt|liquid|j2|jinja2?|prompty?|ya?ml|json)\b|\b\w*(?:prompt|instruction|system_?message)\w*/gi,PIPELINE_FILE=/\.(ya?ml|toml)$/,
ModelUse=class{callers;reaching;#imports;#near;#mentions=new Map;constructor(repository){let{code,files}=repository,isCaller=file=>[PYTHON_SDK,SCRIPT_SDK,API_ADDRESS,
MODEL_CALL].some(sign=>sign.test(repository.text(file)));this.#imports=importGraph(repository),this.callers=new Set(code.filter(isCaller)),this.reaching=reach(reversed(
this.#imports),this.callers,3);let shipped=[...this.reaching].filter(file=>!isAmongTests(file));this.#near=reach(this.#imports,shipped,2);let users=[...code,...files.
filter(file=>PIPELINE_FILE.test(file))];for(let file of users.filter(each=>!isAmongTests(each)))for(let name of new Set(repository.text(file).match(PROMPT_NAME)))
this.#mentions.has(name)||this.#mentions.set(name,[]),this.#mentions.get(name)?.push(file)}mentioning(name){return this.#mentions.get(name)??[]}closeness(file){
return this.callers.has(file)?2:Number(this.#near.has(file))}importedBy(files,steps){return reach(this.#imports,files,steps)}};import{posix as posix5}from"node:path";var PYTHON_MANIFESTS=["pyproject.toml","requirements.txt","Pipfile","setup.py"];function packageOf(file,repository,needsPytest=!1){let{tree}=repository,manifests=isPython(
file)?PYTHON_MANIFESTS:["package.json"],has=(folder2,name)=>tree.has(posix5.join(folder2,name)),folder=foldersAbove(file).find(each=>manifests.some(name=>has(each,
name)))??".",upward=foldersAbove(tree.locate(posix5.join(folder,"file"))).map(each=>tree.fromConfig(each)),open=(where,name)=>{if(!has(where,name))return;let fromRoot=tree.
locate(posix5.join(where,name));return{fromRoot,fromPackage:posix5.relative(`/${tree.locate(folder)}`,`/${fromRoot}`),text:repository.text(posix5.join(where,name)),
beside:other=>open(where,other)}},lookUp=(...names)=>upward.flatMap(each=>names.flatMap(name=>open(each,name)??[]))[0],manifest=lookUp(...manifests)?.text??"";return{
folder,manifest,...isPython(file)?pythonSetup(lookUp,needsPytest):nodeSetup(lookUp)}}var shellWord=word=>/^[\w./@=-]+$/.test(word)?word:`'${word.replaceAll("'",
"'\\''")}'`;function nodeSetup(lookUp){let lock=lookUp("pnpm-lock.yaml","yarn.lock","bun.lock","bun.lockb","package-lock.json"),top=lock?.beside("package.json")??
lookUp("package.json"),[,pinned,major]=/"packageManager":\s*"(\w+)@(\d+)/.exec(top?.text??"")??[],manager=pinned??/(pnpm|yarn|bun)[^/]*$/.exec(lock?.fromRoot??"")?.[1],
version=lookUp(".nvmrc",".node-version"),node={uses:"actions/setup-node@v6",with:version?{"node-version-file":version.fromRoot}:{"node-version":24}},through=(name,tools,frozen,exec)=>({
tools:[node,...tools],install:`${name} install${lock?` ${frozen}`:""}`,exec:program=>`${exec} ${program}`,script:script=>`${name} run ${script}`});switch(manager){case"\
pnpm":{let byLock={version:/^lockfileVersion: '?6/.test(lock?.text??"")?8:10},settings=pinned&&top?{package_json_file:top.fromRoot}:byLock;return through("pnpm",
[{uses:"pnpm/action-setup@v4",with:settings}],"--frozen-lockfile","pnpm exec")}case"yarn":{let isModern=Number(major)>1||lock?.text.includes("__metadata:")===!0;
return through("yarn",[{run:`corepack enable${isModern&&!pinned?" && corepack install --global yarn@stable":""}`}],isModern?"--immutable":"--frozen-lockfile","y\
arn")}case"bun":return through("bun",[{uses:"oven-sh/setup-bun@v2"}],"--frozen-lockfile","bunx");default:return{tools:top?[node]:[],install:top&&(lock?"npm ci":
"npm install"),exec:program=>`npx ${program}`,script:script=>`npm run ${script} --`}}}function pythonSetup(lookUp,needsPytest){let manifest=lookUp(...PYTHON_MANIFESTS),
beside=name=>manifest?.beside(name),project=beside("pyproject.toml"),version=lookUp(".python-version")??(/^(requires-)?python *=/m.test(project?.text??"")?project:
void 0),python={uses:"actions/setup-python@v6",with:version?{"python-version-file":version.fromRoot}:{"python-version":"3.x"}},through=(name,tools,install2)=>({
tools,install:install2,exec:program=>`${name} run ${program.replace(/^python3/,"python")}`});if(project&&lookUp("uv.lock"))return through("uv",[{uses:"astral-sh\
/setup-uv@v7"}],"uv sync --frozen");if(beside("poetry.lock")??project?.text.includes("[tool.poetry"))return through("poetry",[python,{run:"pipx install poetry"}],
"poetry install");if(beside("Pipfile"))return through("pipenv",[python,{run:"pipx install pipenv"}],"pipenv install --dev");let lists=["requirements.txt",...needsPytest?
["requirements-dev.txt"]:[]].flatMap(name=>beside(name)??[]),own=lists.length>0||!manifest?[]:["-e",posix5.dirname(manifest.fromPackage)],words=[...lists.flatMap(
({fromPackage})=>["-r",fromPackage]),...own,...needsPytest?["pytest"]:[]],install=words.length>0?`pip install ${words.map(shellWord).join(" ")}`:void 0;return{tools:install?
[python]:[],install,exec:program=>program}}var STRENGTH={evals:3,modelCall:2,nameOnly:1},INSTRUCTS=/^[fr]?\W*(You are|You're an?|Your (task|job|role)|system:)/im;function withData(finding,inputs,scan){let fit=fittingData(
inputs,scan);if(!fit||finding.strength===STRENGTH.nameOnly)return finding;let why=`${finding.why}, and ${fit.dataSet.file} may hold its cases`;return{...finding,
why,strength:fit.isOwn&&!isAmongEvals(inputs.file)?STRENGTH.evals:finding.strength}}function promptWeight(name,length){let isJudge=/judge|grader|rubric|eval/i.test(
name);return Math.log2(1+Math.min(length,8e3))+(/system/i.test(name)?2:0)-(isJudge?10:0)}var ANSWERS=/^(?:answer|ask|reply|respond|chat|classify|summari[sz]e|triage)(?:$|_|[A-Z])/,NO_CODE=["README.md",".github/workflows"];function findApps(scan){let{
repository,use}=scan;return repository.code.filter(file=>(isPython(file)||isScript(file))&&!isAmongTests(file)&&!isAmongEvals(file)).flatMap(file=>definitionsIn(
file,repository.text(file))).flatMap(definition=>{let{file,name,body,parameters=[],takesObject,isExported}=definition,[parameter="",...others]=parameters;if(!isExported||
takesObject||!parameter||others.length>0||name.startsWith("_"))return[];let takesText=isInputName(parameter)&&parameter!=="request",[calls,isNamed]=[MODEL_CALL.
test(body),ANSWERS.test(name)],isWrapper=parameter==="prompt"&&!isNamed;if(Number(calls)+Number(isNamed)+Number(takesText)<2||isWrapper)return[];let isSure=calls||
use.reaching.has(file),finding={path:file,title:`The function ${name} in ${file}`,why:`it takes "${parameter}" and ${calls?"calls a model":isSure?"leads to a mo\
del call":"is named like an answer, but shows no model call"}`,strength:isSure?STRENGTH.modelCall:STRENGTH.nameOnly,weight:calls&&takesText?19:isSure?10:0,draft:()=>draftApp(
definition,scan,isSure)};return withData(finding,{file,fields:["input"]},scan)})}function parseEntryPoint(text,{repository}){let[,file="",name=""]=/^(.+\.(?:py|[cm]?[jt]s)):(\w+)$/.
exec(text)??[];if(name&&repository.tree.has(file))return{file:posix6.normalize(file),name};throw new UserError(`--app cannot be "${text}". Name a Python, JS or \
TS file that exists and a function in it, such as bot.py:answer.`)}function draftApp(entryPoint,scan,isSure=!0){let{file,name}=entryPoint,setup=packageOf(file,scan.
repository),place={name:"app",folder:setup.folder},adapter=draftAdapter(entryPoint,{program:"adapter",code:{__FUNCTION__:name}},setup,scan.repository),cases=draftCases(
{file,fields:["input"]},scan,place),{harness=""}=adapter.settings,app={...adapter.settings,harness:guessUnless(isSure,harness),files:NO_CODE.map(path=>`!${pathFrom(
scan.repository.tree.locate(setup.folder),path)}`)};return projectOf({...place,settings:{app,...cases.settings},judge:cases.needsJudge?chooseModel(scan,[file]).
judge:void 0,files:{...adapter.files,...cases.files},notes:[...isSure?[]:[`Not sure that ${name} is your app: it shows no model call.`],`${harness} gives ${name}\
 each case's input.`,...cases.notes],providers:providersNear(scan,[file]),setup})}import{posix as posix7}from"node:path";var PLAIN_TEXT=/\.(md|txt)$/i;function formatSlots(text){let single=text.replace(/\{\{|\}\}/g,""),slot=/\{([a-z_]\w*)\}/gi;return/[{}]/.test(single.replace(slot,
""))||single.includes("${")?[]:[...new Set([...single.matchAll(slot)].map(([,name=""])=>name))]}async function readPromptShape(file,repository){let text=repository.
text(file),syntax=PLAIN_TEXT.test(file)&&formatSlots(text).length>0?"python":void 0,files=new PromptFiles(repository.tree),template=await readPromptFile(file,syntax,
files),isSystem=template.isBareText===!0&&/system/i.test(posix7.basename(file)),user=file.replace(/system(?=[^/]*$)/,"user"),ofUser=isSystem&&user!==file&&repository.
text(user).includes("{")?(await readPromptFile(user,syntax,files)).variables:[],all=[...files.texts.values()].join(`
`),variables=[...new Set([...template.variables,...ofUser])].filter(name=>!["id","expected"].includes(name)),canLack=name=>Object.hasOwn(template.defaults??{},name)||
new RegExp(String.raw`[{#%]\s*(?:if|unless|elif|elsif)\s+(?:not\s+)?${name}\b|\b${name}\s*\|\s*default`).test(all),optional=variables.filter(name=>canLack(name)&&
!isInputName(name)),needed=variables.filter(name=>!optional.includes(name)),sample=sampleOf(file,repository),asked=needed.filter(name=>(isSystem?ofUser.includes(
name):!(name in sample))||isInputName(name)),fields=asked.length>0?asked:isSystem||needed.length===0?["input"]:needed;return{source:isSystem&&variables.length>0?
{system:file,...ofUser.length>0&&{user}}:file,syntax,inputs:{file,fields,shared:needed.filter(name=>!fields.includes(name)),sample},optional,model:template.call?.
model,length:all.length}}function sampleOf(file,repository){if(!/\.prompty$/i.test(file))return{};let{sample}=objectOr(splitFrontMatter(repository.text(file),file).
matter.value);if(typeof sample!="string")return objectOr(sample);let path=posix7.join(posix7.dirname(file),sample.replace(/^\$\{file:(.+)\}$/i,"$1"));return objectOr(
parseYaml(repository.text(path),path).value)}var PROMPT_NAME2=/prompt|instruction|system_?message/i,TEXT_START=/^(?:\(\s*|(?:textwrap\.)?dedent\(?\s*|\[\s*)?[fr]?['"`]/,PROSE=new RegExp("(?:\\b\\p{L}+[,.:]? \
){4,}\\p{L}+","gu"),MIN_PROSE=30;function findCodePrompts(scan){let{repository,use}=scan;return repository.code.filter(file=>(isPython(file)||isScript(file))&&!isAmongTests(
file)&&use.closeness(file)>0).flatMap(file=>{let named=definitionsIn(file,repository.text(file)).filter(({name,body,parameters})=>parameters?PROMPT_NAME2.test(name)&&
!MODEL_CALL.test(body):TEXT_START.test(body)&&(PROMPT_NAME2.test(name)||INSTRUCTS.test(body)));return named.flatMap(definition=>{let length=named.filter(part=>part===
definition||new RegExp(`\\b${part.name}\\b`).test(definition.body)).flatMap(({body})=>body.match(PROSE)??[]).join("").length;return length<MIN_PROSE?[]:findingOf(
definition,length,scan)})})}function findingOf(definition,length,scan){let{file,name,isExported}=definition,{use,repository}=scan,users=(PROMPT_NAME2.test(name)?
use.mentioning(name):[...use.reaching].filter(each=>!isAmongTests(each)&&new RegExp(`\\b${name}\\b`).test(repository.text(each)))).filter(user2=>use.importedBy(
[user2],2).has(file)).sort((a,b)=>use.closeness(b)-use.closeness(a)),[user=file]=users,inputs=inputsOf(definition),finding={path:file,title:`The prompt ${name} \
in ${file}`,why:use.callers.has(user)?`${user} uses it and calls a model`:"imports tie it to code that calls a model",strength:STRENGTH.modelCall,weight:promptWeight(
`${file} ${name}`,length)+use.closeness(user)-(isExported?0:2),draft:()=>draftOf(definition,inputs,users,scan)};return withData(finding,inputs,scan)}function variablesOf({
file,body,parameters}){return parameters??(isPython(file)&&!/^\W*f['"]/.test(body)?formatSlots(body):[])}function inputsOf(definition){let{file,name}=definition,
variables=variablesOf(definition),isSystem=/system|instruction/i.test(name)||!(variables.some(isInputName)||/user/i.test(name)&&variables.length>0);return isSystem?
{file,isSystem,fields:["input"],shared:variables.filter(each=>each!=="input")}:{file,isSystem,fields:variables}}function draftOf(definition,inputs,users,scan){let{
file,isExported}=definition,setup=packageOf(file,scan.repository),place={name:suiteName(definition.name),folder:setup.folder},adapter=draftAdapter(definition,{program:"\
prompt_adapter",code:adapterCode(definition,inputs.isSystem)},setup,scan.repository),model=chooseModel(scan,[file,...users]),cases=draftCases(inputs,scan,place),
isSure=scan.use.callers.has(file)||users.some(user=>user!==file),prompt={...adapter.settings,harness:guessUnless(isSure,adapter.settings.harness??"")},originals=copiedFrom(
setup.folder,{model:[model.original,users.find(user=>scan.use.callers.has(user))],vars:cases.settings.vars?[users[0]]:[]});return projectOf({...place,settings:{
prompt,model:model.setting,...cases.settings,"copied-from":originals},judge:cases.needsJudge?model.judge:void 0,files:{...adapter.files,...cases.files},notes:[...isSure?
[]:[`Not sure that ${definition.name} reaches a model: no other file uses it by name.`],`The adapter sends ${definition.name} as the ${inputs.isSystem?"system":
"user's"} message. Your app's tools and settings are not tested.`,model.note,...cases.notes],todo:isExported?[]:[`Export ${definition.name} from ${file}, so tha\
t the adapter can import it.`],setup})}function adapterCode(definition,isSystem){let{file,name,parameters,takesObject}=definition,variables=variablesOf(definition);
if(isPython(file)){let given=variables.map(each=>`${each}=fields["${each}"]`).join(", "),call=parameters?`(${given})`:given&&`.format(${given})`;return{'"__PROM\
PT__"':`app.${name}${call}`,'"__REQUEST__"':isSystem?'{"system": prompt}':'[{"role": "user", "content": prompt}]'}}let list=variables.join(", ");return{__PROMPT__:parameters?
`${name}(${takesObject?list?"fields":"{}":variables.map(each=>`fields.${each}`).join(", ")})`:name,"'__REQUEST__'":isSystem?"{ system: prompt }":"[{ role: 'user\
', content: prompt }]"}}import{posix as posix8}from"node:path";var TEXT=/\.(md|txt|liquid|j2|jinja2?|ya?ml|json)$/i,PROMPT_FORMAT=/\.prompty?$|[._-]prompt\.ya?ml$/i,NAMED_AS_PROMPT=/(^|\/)prompts?\/|(^|[/._-])prompt\.\w+$/i,
NO_PROMPT=/(^|\/)((readme|changelog|contributing|agents|claude|skill)\.\w+|(promptfoo|prompt-ratchet)[^/]*)$|(^|\/)\.[^/]+\/.*\.md$/i,OPENING=2e3;async function findPromptFiles(scan){
let{repository}=scan,findings=[];for(let file of repository.files)if(!(NO_PROMPT.test(file)||isAmongTests(file)||!(PROMPT_FORMAT.test(file)||TEXT.test(file)&&!isAmongDocs(
file)&&(NAMED_AS_PROMPT.test(file)||loadersOf(file,scan).length>0&&INSTRUCTS.test(repository.text(file).slice(0,OPENING))))))try{findings.push(findingOf2(await readPromptShape(
file,repository),scan))}catch(error){if(!isFaultOfFiles(error))throw error}return findings}function loadersOf(file,{use,repository}){let name=posix8.basename(file),
all=use.mentioning(name).filter(loader=>loader!==file),twins=all.length>0?repository.files.filter(other=>other.endsWith(`/${name}`)):[];return all.filter(loader=>twins.
every(twin=>sharedDepth(loader,twin)<=sharedDepth(loader,file))).sort((a,b)=>use.closeness(b)-use.closeness(a)||sharedDepth(b,file)-sharedDepth(a,file))}function findingOf2(shape,scan){
let{file}=shape.inputs,[loader]=loadersOf(file,scan),tests=ownTests(file,scan),isSure=loader!==void 0||PROMPT_FORMAT.test(file),common={path:file,title:`The pro\
mpt ${file}`,draft:()=>projectOf(draftPromptFile(shape,suiteName(posix8.basename(file).replace(/(?<=.)\..*/,"")),scan,isSure))};if(tests)return{...common,why:`i\
t has ${count(tests.cases,"test")} of its own`,strength:STRENGTH.evals,weight:20+Math.log2(tests.cases)};let closeness=loader===void 0?0:scan.use.closeness(loader),
finding={...common,why:loader===void 0?"no code names it":`${loader} names it${closeness===2?" and calls a model":""}`,strength:loader===void 0?STRENGTH.nameOnly:
STRENGTH.modelCall,weight:promptWeight(file,shape.length)+closeness};return withData(finding,shape.inputs,scan)}function ownTests(file,{repository}){if(!GITHUB_FILE.
test(file))return;let{testData,evaluators}=objectOr(parseYaml(repository.text(file),file).value);if(!(!Array.isArray(testData)||!Array.isArray(evaluators)||testData.
length*evaluators.length===0))return{cases:testData.length,needsJudge:evaluators.some(each=>objectOr(each).uses)}}function draftPromptFile(shape,name,scan,isSure=!0){
let{source,syntax,inputs,optional,model:inFile}=shape,{file}=inputs,loaders=loadersOf(file,scan),model=chooseModel(scan,[file,...loaders],inFile),tests=ownTests(
file,scan),cases=tests?{settings:{vars:void 0},files:{},notes:[],needsJudge:tests.needsJudge}:draftCases(inputs,scan,{name,folder:"."}),named=guessUnless(isSure,
file),prompt=typeof source=="string"?named:{...source,system:named},[loader]=loaders,originals=copiedFrom(".",{model:[model.original,loaders.find(each=>scan.use.
callers.has(each))],prompt:[loader],vars:cases.settings.vars?[loader]:[]});return{name,folder:".",settings:{prompt,syntax,model:model.setting,...cases.settings,
"copied-from":originals},judge:cases.needsJudge?model.judge:void 0,files:cases.files,notes:[...isSure?[]:[`Not sure that ${file} is what you ship: no code names\
 it.`],model.note,...cases.notes,...optional.length>0?[`The prompt can do without ${optional.join(", ")}. Give a value only where your app does.`]:[]]}}import{posix as posix9}from"node:path";var CONFIG=/promptfoo[^/]*\.(ya?ml|json)$|promptfoo\/[^/]*\.ya?ml$/i,SCRIPT=/\w\.(py|[cm]?[jt]s)\b/,hasKey=(text,key)=>new RegExp(`^\\s*"?${key}"?:`,"m").test(text);
function findPromptfoo(scan){let{repository}=scan;return repository.files.filter(file=>CONFIG.test(file)&&hasKey(repository.text(file),"(providers|targets)")).map(
file=>({path:file,title:`The promptfoo config ${file}`,why:"it can be imported, with its tests",strength:STRENGTH.evals,weight:40-file.split("/").length,draft:()=>imported(
file,scan)}))}async function imported(file,{repository}){let{importPromptfoo}=await import("./import-5FICHM3M.js"),{written,dropped,notes,fault}=await importPromptfoo(
file),losses=dropped.map(({what,why,place})=>`Not carried over: ${placed(`${what}: ${why}`,place)}`);if(written.length===0)throw new UserError(["Nothing in it c\
ould be imported.",...losses].join(`
`));let folder=posix9.dirname(file),script=SCRIPT.exec(repository.text(file).replace(/^\s*#.*/gm,""))?.[1];return{folder,config:void 0,files:{},notes:[`Imported\
 ${file} into ${written[0]??""}, with ${count(written.length-1,"more file")}.`,...notes],todo:[...fault===void 0?[]:[`The config does not load until you mend th\
is: ${fault}`],...losses],setup:script===void 0?void 0:packageOf(posix9.join(folder,`script.${script}`),repository)}}import{posix as posix10}from"node:path";function findSkillEvals(scan){let{tree,files}=scan.repository,folders=new Folders(tree),all=files.filter(file=>posix10.basename(file)==="SKILL.md").map(file=>posix10.
dirname(file)),evalsOf=folder=>{let own=posix10.join(folder,"evals"),above=foldersAbove(folder).flatMap(top=>{let isAlone=all.filter(other=>foldersAbove(other).
includes(top)).length===1;return[posix10.join(top,"evals",posix10.basename(folder)),...isAlone?[posix10.join(top,"evals")]:[]]});return[own,...above].find(evals=>{
let skill={folder:tree.locate(folder),evals:tree.locate(evals)};return hasCases("evals",skill,folders)||hasCases("triggers",skill,folders)})},tested=all.flatMap(
folder=>{let evals=evalsOf(folder);return evals===void 0?[]:{folder,evals}}),[first]=tested;if(!first)return[];let entries=tested.map(skill=>skill.evals!==posix10.
join(skill.folder,"evals")?skill:/(^|\/)skills$/.test(posix10.dirname(skill.folder))?posix10.dirname(skill.folder):skill.folder),draft=()=>{let{setting,judge,note}=chooseModel(
scan,[]),settings={skills:[...new Set(entries)],model:setting};return projectOf({name:"skills",folder:".",settings,judge,files:{},notes:[note]})};return[{path:first.
folder,title:tested.length===1?`The skill ${first.folder}`:`${count(tested.length,"skill")}, such as ${first.folder}`,why:`there are evals in ${first.evals}`,strength:STRENGTH.
evals,weight:25,draft}]}import{posix as posix11}from"node:path";var EVAL_LIBRARY=/\b(?:from|import)\s+['"]?(?:deepeval|ragas|autoevals|openevals|vitest-evals|google\.adk\.evaluation)\b/,STAND_IN=/mock|patch\b|\bfake|\bstub|respx|\bnock\b|\bmsw\b|\bvcr\b|cassette|MockAgent/i,
LIVE=/(^|[/._-])(integration|e2e|live)(?=[/._-])/i,CALLABLE=/^(?:export )?(?:async )?(?:def|class|function|const) (\w+)/gm,EVAL_SCRIPT=/(^|[:_-])(evals?|ai|llm)($|[:_-])/i,
MAX_NAMED_FILES=8;function findTests(scan){let{repository,use}=scan,groups=new Map;for(let file of repository.code.filter(each=>isTest(each)&&(isPython(each)||isScript(
each)))){let text=repository.text(file),hasLibrary=EVAL_LIBRARY.test(text);if(!hasLibrary&&!use.reaching.has(file))continue;let folder=foldersAbove(file).findLast(
each=>isAmongEvals(posix11.basename(each))),isLive=!STAND_IN.test(text)&&(use.callers.has(file)||LIVE.test(file)),isNamed=isAmongEvals(file)&&!STAND_IN.test(text),
isSure=hasLibrary||isNamed&&runsModelCode(file,scan);if(!isSure&&!isLive&&!isNamed)continue;let key=`${folder??posix11.dirname(file)} ${isPython(file)}`,group=groups.
get(key)??{files:[],targets:[],isSure:!1};groups.set(key,{files:[...group.files,file],targets:folder===void 0?[...group.targets,file]:[folder],isSure:group.isSure||
isSure})}return[...groups.values()].flatMap(group=>findingOf3(group,scan)??[])}function runsModelCode(file,{repository,use}){let text=repository.text(file),called=new Set(
text.match(/\w+(?=\()/g)),defined=[...use.importedBy([file],2)].filter(each=>each!==file&&use.reaching.has(each)).flatMap(each=>[...repository.text(each).matchAll(
CALLABLE)]);return MODEL_CALL.test(text)||defined.some(([,name=""])=>called.has(name))}function findingOf3(group,scan){let{files,isSure}=group,[first=""]=files,
setup=packageOf(first,scan.repository,!0),runner=isPython(first)?"pytest":["vitest","jest"].find(name=>setup.manifest.includes(`"${name}"`)||scan.repository.text(
first).includes(name));if(runner===void 0)return;let targets=group.targets.length>MAX_NAMED_FILES?[posix11.dirname(first)]:group.targets,path=targets.length>1?posix11.
dirname(first):targets[0]??first;return{path:first,title:`The ${runner} tests in ${path}`,why:`${count(files.length,"file")} ${isSure?"with evals and a model ca\
ll":"that may call a model"}`,strength:isSure?STRENGTH.evals:STRENGTH.modelCall,weight:isSure?50+files.length:0,draft:()=>draftOf2({...group,targets},runner,setup,
scan)}}function draftOf2({files,targets,isSure},runner,setup,scan){let{folder}=setup,own=targets.map(target=>pathFrom(folder,target)),command=[starterOf(runner,
setup),...own.map(shellWord)].join(" "),testFiles=own.map(target=>foldersAbove(`${target}/file`).findLast(each=>isAmongTests(`${each}/`))??target),tests={runner,
command:guessUnless(isSure,command),"test-files":[...new Set(testFiles)],setup:setup.install};return projectOf({name:"evals",folder,settings:{tests},files:{},notes:isSure?
[]:["Not sure that these tests call a real model. If they do not, the check would say nothing about its answers."],todo:["If the tests need more variables or se\
rvices than a key, give them those in the workflow."],providers:providersNear(scan,files),setup})}function starterOf(runner,{manifest,exec,script}){let name=[...manifest.
matchAll(new RegExp(String.raw`"([\w:-]+)":\s*"[^"]*\b${runner}\b[^"&|;]*"`,"g"))].map(([,each=""])=>each).find(each=>EVAL_SCRIPT.test(each));return script&&name!==
void 0?script(name):exec(runner==="vitest"?"vitest run":runner)}async function findEvidence(scan){let all=[...findTests(scan),...findPromptfoo(scan),...findSkillEvals(scan),...await findPromptFiles(scan),...findCodePrompts(scan),
...findApps(scan)],ships=({path,strength})=>+(!isAside(path)&&strength>=STRENGTH.modelCall),isOwn=({path})=>+!isAside(path);return all.sort((a,b)=>ships(b)-ships(
a)||b.strength-a.strength||isOwn(b)-isOwn(a)||b.weight-a.weight)}var MAX_LISTED=12;async function chooseDraft(options,repository,dialogue){let{model,app,prompt:[prompt,...morePrompts]=[]}=options,scan={repository,use:new ModelUse(
repository),dataSets:await findDataSets(repository),model};if(app!==void 0)return draftApp(parseEntryPoint(app,scan),scan);if(prompt!==void 0)return draftPrompts(
[prompt,...morePrompts],scan);let findings=await findEvidence(scan),listed=findings.slice(0,MAX_LISTED);dialogue.say(listOf(findings,scan));let number=options.choose??
(listed.length>1?await dialogue.askNumber?.(listed.length):void 0);if(number!==void 0){let chosen2=findings[number-1];if(!chosen2)throw new UserError(`--choose \
cannot be ${number}: init found ${count(findings.length,"thing")} to test.`);return chosen2.draft()}for(let[index,finding]of findings.entries())try{let draft=await finding.
draft();return findings.length>1&&dialogue.say(`Took number ${index+1}. For another, delete what init wrote and run it with --choose NUMBER.`),draft}catch(error){
if(!isFaultOfFiles(error))throw error;dialogue.say(`Left out number ${index+1}: ${error.message}`)}return blankDraft(scan)}function listOf(findings,{dataSets}){
let lines=findings.slice(0,MAX_LISTED).map(({title,why},index)=>`${String(index+1).padStart(3)}. ${title}: ${why}.`),unused=(findings[0]?.strength===STRENGTH.evals?
[]:dataSets).filter(({file})=>!findings.some(({why})=>why.includes(file))).map(({file})=>file);return[findings.length>0?"Found, with the strongest evidence firs\
t:":"Found no evals, no prompt and no app to test.",...lines,...findings.length>MAX_LISTED?[`     And ${findings.length-MAX_LISTED} more. Run init in a folder t\
o see what is in it.`]:[],...unused.length>0?[`Data that could be cases: ${unused.slice(0,3).join(", ")}.`]:[],""].join(`
`)}async function draftPrompts(prompts,scan){let{tree}=scan.repository,stem=file=>posix12.parse(file).name,draftOf4=async given=>{let file=tree.fromConfig(tree.
locate(given)),isShared=prompts.filter(other=>stem(other)===stem(given)).length>1;return draftPromptFile(await readPromptShape(file,scan.repository),suiteName(isShared?
file:stem(file)),scan)},[first,...others]=prompts;return projectOf(await draftOf4(first),...await Promise.all(others.map(draftOf4)))}function blankDraft(scan){let place={
name:"prompt",folder:"."},model=chooseModel(scan,[]),cases=draftCases({file:".",fields:["input"]},scan,place);return projectOf({...place,settings:{prompt:missing(
"the file that holds your prompt"),model:model.setting,...cases.settings},judge:cases.needsJudge?model.judge:void 0,files:cases.files,notes:["The config is a bl\
ank to fill in. Or delete what init wrote, and run it with --prompt FILE, --app FILE:FUNCTION or, for an example, --starter triage."]})}var import_node_fs=__toESM(require_fs(),1);function draftFromStarter(starter,model){let starters=JSON.parse((0,import_node_fs.readFileSync)(assetPath("starters.json"),"utf8")),{[DEFAULT_CONFIG]:config="",
...files}=starters[starter],used=Object.entries(files).filter(([file])=>model===void 0||!file.endsWith(".mock.yaml"));return{folder:".",config:model===void 0?config:
config.replace(/mock:\S+/,()=>model),files:Object.fromEntries(used),notes:[`Starting from the example suite "${starter}".`],todo:[...model===void 0?["No provide\
r key is set, so the model is a mock. Name a real one in the config, and give its key to the workflow."]:[],`Make it yours: prompts/${starter}.md and the cases \
in evals are examples.`]}}var import_yaml2=__toESM(require_dist(),1);var REGION=/\b(?:us|eu|ap|ca|sa|me|af|il)-(?:north|south|east|west|central)+-\d\b/,REGIONS=new Map([["eu","eu-central-1"],["apac","ap-northeast-1"]]);function workflowVariables(config,called,repository){
let{providers,keys}=namedIn(config),known=[...new Set([...providers,...called])],common=config.includes(UNKNOWN_MODEL)?["openai","anthropic"]:[],used=known.length+
keys.length>0?known:[...providersWithKeys(),...common];return{secrets:[...new Set([...used.flatMap(name=>providerOf(name).variables),...keys])],values:used.includes(
"bedrock")?{AWS_REGION:regionOf(config,repository)}:{}}}function namedIn(config){let[providers,keys]=[[],[]];return(0,import_yaml2.visit)((0,import_yaml2.parseDocument)(
config),{Map(_,map){let key=map.get("api-key-env");typeof key=="string"&&/^\w+$/.test(key)&&keys.push(key)},Scalar(_,{value},path){let provider=/(?:^|\) )(\w+):\S+$/.
exec(String(value))?.[1],owner=path.at(-2),hasOwnKey=(0,import_yaml2.isMap)(owner)&&(owner.has("base-url")||owner.has("api-key-env"))&&provider!=="azure";isKnownProvider(
provider)&&!hasOwnKey&&providers.push(provider)}}),{providers,keys}}function regionOf(config,repository){let inCode=repository.code.map(file=>repository.text(file)).
filter(text=>providerOf("bedrock").sign.test(text)),{AWS_REGION="",AWS_DEFAULT_REGION=""}=process.env;return REGION.exec([...inCode,repository.text(".env.exampl\
e"),AWS_REGION,AWS_DEFAULT_REGION].join(`
`))?.[0]??REGIONS.get(/bedrock:(\w+)\./.exec(config)?.[1]??"")??"us-east-1"}var import_yaml3=__toESM(require_dist(),1);import{posix as posix13}from"node:path";var ACTION="OWNER/prompt-ratchet@v1",workflowFile=suffix=>`.github/workflows/prompt-ratchet${suffix}.yml`;function draftWorkflow(repository,{folder,setup},{secrets,
values}){let{tree}=repository,config=tree.locate(posix13.join(folder,DEFAULT_CONFIG)),suffix=suffixFor(config,repository),env={...Object.fromEntries(secrets.map(
name=>[name,`\${{ secrets.${name} }}`])),...values},installIn=tree.locate(setup?.folder??"."),steps=[{uses:"actions/checkout@v7"},...setup?.tools??[],...setup?.
install?[{run:setup.install,...installIn!=="."&&{"working-directory":installIn}}]:[],{uses:ACTION,...config!==DEFAULT_CONFIG&&{with:{config}},...Object.keys(env).
length>0&&{env}}],text=`name: Prompt Ratchet
# No path filter: an untouched suite costs nothing, and a required check that is skipped blocks the merge.
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(defaultBranch(tree))}]
permissions:
  contents: read
  pull-requests: write
jobs:
  evals${suffix}:
    runs-on: ubuntu-latest
    steps:
${(0,import_yaml3.stringify)(steps,{lineWidth:0}).replace(/^(?=.)/gm,"      ")}`;return{file:tree.fromConfig(workflowFile(suffix)),text}}function suffixFor(config,repository){
let usual=repository.text(repository.tree.fromConfig(workflowFile(""))),itsConfig=/^\s*config: *["']?([^"'#\n]*[^"'#\s])/m.exec(usual)?.[1]??DEFAULT_CONFIG;return!usual||
posix13.normalize(itsConfig)===config?"":`-${posix13.dirname(config).replace(/^\.$/,"root").replace(/\W+/g,"-")}`}function defaultBranch({root:cwd}){let remote=tryGit(
["symbolic-ref","--short","refs/remotes/origin/HEAD"],{cwd})?.replace(/^origin\//,""),local=["main","master"].find(name=>tryGit(["rev-parse","--verify",`refs/he\
ads/${name}`],{cwd}));return remote??local??tryGit(["symbolic-ref","--short","HEAD"],{cwd})??"main"}var SCHEMA="evals/prompt-ratchet.schema.json",HEADER=`# yaml-language-server: $schema=${SCHEMA}

# A run that reaches this stops, and never passes. \`usd\` caps dollars.
budget: { calls: 5000 }

`,exists=file=>(0,import_node_fs2.lstatSync)(file,{throwIfNoEntry:!1})!==void 0;async function init(options,dialogue){let repository=new Repository(new WorkingTree(
DEFAULT_CONFIG)),{tree}=repository;options.model!==void 0&&await openModel({use:options.model},tree);let draft=await draftOf3(options,repository,dialogue),inFolder=file=>posix14.
join(draft.folder,file),own=Object.entries({...draft.config&&{[DEFAULT_CONFIG]:HEADER+draft.config},...draft.files}).map(([file,text])=>[inFolder(file),text]),taken=own.
find(([file])=>exists(file));if(taken)throw new UserError(`${taken[0]} already exists, and init would have to replace it. Move it away, or run init in another f\
older. Nothing was written.`);let config=draft.config??repository.text(inFolder(DEFAULT_CONFIG)),variables=workflowVariables(config,draft.providers??[],repository),
workflow=draftWorkflow(repository,draft,variables),written=[...own,[inFolder(SCHEMA),(0,import_node_fs2.readFileSync)(assetPath("schema.json"),"utf8")],[workflow.
file,workflow.text]].map(([file,text])=>`${writeIfNew(file,text)?"Wrote":"Kept "} ${file}`),unfinished=own.filter(([,text])=>text.includes(PLACEHOLDER)).map(([file])=>file),
steps=[unfinished.length>0&&`Replace each ${PLACEHOLDER} in ${unfinished.join(" and ")}. Until then, no run passes.`,...draft.todo??[],`Try it: ${draft.folder===
"."?"":`cd ${shellWord(draft.folder)} && `}prompt-ratchet run`,`In ${workflow.file}, replace OWNER in ${ACTION} with the account that hosts the Action.`,variables.
secrets.length>0&&`Add the Actions ${variables.secrets.length>1?"secrets that you use among":"secret"} ${variables.secrets.join(", ")} to the repository.`,'Comm\
it. From then on, "prompt-ratchet check" and every pull request compare a change with the default branch.'].filter(step=>typeof step=="string");dialogue.say([...draft.
notes,"",...written,"","Next:",...steps.map((step,index)=>`${index+1}. ${step}`)].join(`
`))}async function draftOf3(options,repository,dialogue){let{starter,app,prompt,choose,model}=options,[flag]=Object.entries({starter,app,prompt,choose}).find(([
,value])=>value!==void 0)??[],below=flag?[]:repository.files,kept=exists(DEFAULT_CONFIG)?DEFAULT_CONFIG:below.find(file=>posix14.basename(file)===DEFAULT_CONFIG&&
!isAmongTests(file));return kept!==void 0?{folder:posix14.dirname(kept),config:void 0,files:{},notes:[`Kept ${kept}, which already exists.`,...flag?[`So --${flag}\
 was not used. Add a suite to that file, or run init in another folder.`]:[]]}:starter?draftFromStarter(starter,model??starterModel()):chooseDraft(options,repository,
dialogue)}function writeIfNew(file,text){return exists(file)?!1:((0,import_node_fs2.mkdirSync)(dirname(file),{recursive:!0}),(0,import_node_fs2.writeFileSync)(file,
text,{flag:"wx"}),!0)}export{init};
