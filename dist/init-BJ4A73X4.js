import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{DEFAULT_CONFIG}from"./chunk-X6PDZLO6.js";import{programText}from"./chunk-SXTXG2MB.js";import{UserError,WorkingTree,assetPath,openModel,readPrompt,
require_dist,tryGit}from"./chunk-KBF2IT34.js";import"./chunk-BSKQBHJO.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs2=__toESM(require_fs(),1);import{dirname}from"node:path";import{posix}from"node:path";var INPUTS=["Hello, what can you help me with?","I was charged twice for my order. What should I do?","hi, it STILL doesnt work, pls help","Bonjour, pouvez-vous\
 r\xE9pondre en fran\xE7ais ?","Thanks, that is all for today."];function placeholderCases(columns){let rows=INPUTS.map((input,index)=>[`example-${index+1}`,...columns.
map(()=>`"${input}"`),""]);return[["id",...columns,"expected"],...rows].map(cells=>`${cells.join(",")}
`).join("")}var PLACEHOLDER_CHECKS=`    checks:
      # - equals # once each case has \`expected\`; or contains, label, fact, judge and more
      - { name: answers, length: characters, min: 1 }
      - not-refusal
`;function replaceCases(files){return`Put real inputs and their \`expected\` answers in ${files.join(" and ")}, and switch on the \`equals\` check in the config.
   Until then, a suite catches only empty answers, refusals and errors.`}var CASES="evals/app.cases.csv",NO_APP=/(^|\/)(node_modules|tests?|venv|dist|build|evals)\/|(^|\/)test_|[._](test|spec)\./,VERBS="answer|ask|reply|respond|chat|\
classify|summari[sz]e|triage",PYTHON_FUNCTION=new RegExp(`^(?:async )?def ((?:${VERBS})(?:_\\w+)?)\\(\\s*\\w+[^,=)]*(?:,[^,=)]+=[^,)]+)*\\)`,"m"),NODE_FUNCTION=new RegExp(
`^export (?:async )?function ((?:${VERBS})(?:[A-Z]\\w*)?)\\(\\s*\\w+[^,)]*\\)`,"m"),isPython=file=>file.endsWith(".py");function findEntryPoint(tree){for(let file of tree.
glob("**/*.{py,js,mjs,ts}").filter(each=>!NO_APP.test(each))){let name=(isPython(file)?PYTHON_FUNCTION:NODE_FUNCTION).exec(tree.bytes(file).toString())?.[1];if(name)
return{file,name}}}function parseEntryPoint(text,tree){let[,file="",name=""]=/^(.+\.(?:py|[cm]?[jt]s)):(\w+)$/.exec(text)??[];if(name&&tree.has(file))return{file:posix.
normalize(file),name};throw new UserError(`--app cannot be "${text}". Name a Python, JS or TS file that exists and a function in it, such as bot.py:answer.`)}function draftFromApp(entryPoint,tree){
let[adapter,form,code]=isPython(entryPoint.file)?["evals/adapter.py","command: python3",pythonAdapter(entryPoint)]:["evals/adapter.mjs","module:",nodeAdapter(entryPoint)],
install=installer(entryPoint,tree);return{suites:`suites:
  app:
    app:
      ${form} ${adapter}
      harness: ${adapter} # both sides run the pull request's version of this
      files: ['**', '!README.md', '!.github/**'] # a change to any of these runs the suite
${install?`      setup: ${install.command} # readies the base's checkout
`:""}    cases: ${CASES}
${PLACEHOLDER_CHECKS}`,files:{[adapter]:code,[CASES]:placeholderCases(["input"])},notes:[`Found the function ${entryPoint.name} in ${entryPoint.file}. ${adapter}\
 gives it each case's input.`],todo:replaceCases([CASES]),steps:install&&[install.tool,`run: ${install.command}${tree.folder==="."?"":`
  working-directory: ${JSON.stringify(tree.folder)}`}`]}}function installer({file},tree){let python=`uses: actions/setup-python@v6
  with: { python-version: '3.x' }`,node=`uses: actions/setup-node@v6
  with: { node-version: 24 }`;return(isPython(file)?[{manifest:"requirements.txt",tool:python,command:"pip install -r requirements.txt"},{manifest:"pyproject.to\
ml",tool:python,command:"pip install -e ."}]:[{manifest:"package-lock.json",tool:node,command:"npm ci"},{manifest:"package.json",tool:node,command:"npm install"}]).
find(({manifest})=>tree.has(manifest))}function pythonAdapter({file,name}){let inSrc=file.startsWith("src/"),module=file.slice(inSrc?4:0).replace(/(\/__init__)?\.py$/,
"").replaceAll("/",".");return programText("adapter.py",{__ROOT__:inSrc?'parent / "src"':"parent",'"__MODULE__"':JSON.stringify(module),__FUNCTION__:name})}function nodeAdapter({
file,name}){return programText("adapter.mjs",{"'__MODULE__'":JSON.stringify(`../${file}`),__FUNCTION__:name})}var import_yaml=__toESM(require_dist(),1);import{posix as posix2}from"node:path";var MAX_SUITES=5,PROMPT_FILE=/(^|\/)(prompts?\/.*|[^/]*prompt[^/]*)\.(md|txt|liquid|j2|jinja2?|ya?ml|json)$|\.prompty?$/i,NO_PROMPT=/(^|\/)(node_modules|docs|venv)\/|(^|\/)(readme|promptfoo|prompt-ratchet)[^/]*$/i,
MOCK="evals/mock.yaml";function findPrompts(tree){return tree.glob("**").filter(file=>PROMPT_FILE.test(file)&&!NO_PROMPT.test(file))}async function draftFromPrompts(prompts,model,tree){
let draft={suites:"",files:{},notes:[],todo:""},caseFiles=[];for(let prompt of prompts){let columns=caseFiles.length<MAX_SUITES?await columnsOf(prompt,tree):`on\
ly the first ${MAX_SUITES} get a suite`;if(typeof columns=="string"){draft.notes.push(`Left out ${prompt}: ${columns}`);continue}let name=nameOf(prompt,prompts),
cases=`evals/${name}.cases.csv`;caseFiles.push(cases),draft.files[cases]=placeholderCases(columns),draft.notes.push(`Found the prompt ${prompt}.`);let settings=(0,import_yaml.stringify)(
{[name]:{prompt,model:model??`mock:${MOCK}`,cases}},{lineWidth:0});draft.suites+=(draft.suites?"":`suites:
`)+settings.replace(/^(?=.)/gm,"  ")+PLACEHOLDER_CHECKS}return model===void 0&&(draft.files[MOCK]=`# A stand-in for a model: it gives every case this answer.
default: This answer is from a mock.
`),{...draft,todo:replaceCases(caseFiles)}}async function columnsOf(file,tree){try{let{variables,messages}=await readPrompt(file,{},tree),columns=variables.length>
0?variables:["input"],slot=variables.length===0?/\{[a-z_]\w*\}/i.exec(tree.text(file))?.[0]:void 0;return slot?`your code fills in ${slot}. Let it build the mes\
sages: prompt: { command: \u2026 }, or run init with --app.`:(messages(Object.fromEntries(columns.map(name=>[name,name]))),columns.filter(name=>name!=="id"&&name!==
"expected"))}catch(error){if(error instanceof UserError)return error.message;throw error}}function nameOf(prompt,all){let stem=file=>posix2.parse(file).name;return(all.
filter(other=>stem(other)===stem(prompt)).length>1?prompt:stem(prompt)).replace(/[^\p{L}\p{N}]+/gu,"-").replace(/^-|-$/g,"")}var import_node_fs=__toESM(require_fs(),1);function draftFromStarter(starter,model){let starters=JSON.parse((0,import_node_fs.readFileSync)(assetPath("starters.json"),"utf8")),{[DEFAULT_CONFIG]:suites="",
...files}=starters[starter],used=Object.entries(files).filter(([file])=>model===void 0||!file.endsWith(".mock.yaml"));return{suites:model===void 0?suites:suites.
replace(/mock:\S+/,()=>model),files:Object.fromEntries(used),notes:[`Starting from the example suite "${starter}".`],todo:`Make it yours: prompts/${starter}.md \
and the cases in evals are examples.`}}var PROVIDERS=[{key:"OPENAI_API_KEY",model:"openai:gpt-6-luna"},{key:"ANTHROPIC_API_KEY",model:"anthropic:claude-haiku-5-5"},{key:"AZURE_OPENAI_API_KEY",provider:"\
azure"},{key:"AWS_BEARER_TOKEN_BEDROCK",model:"bedrock:us.amazon.nova-lite-v1:0"}];function chooseModel(given){let available=PROVIDERS.filter(({key})=>process.env[key]?.
trim()),model=given??available.find(provider=>provider.model)?.model,own=PROVIDERS.filter(each=>(each.model??each.provider).split(":")[0]===model?.split(":")[0]);
return{model,keys:[...new Set([...own,...available].map(({key})=>key))]}}var ACTION="OWNER/prompt-ratchet@v1";function draftWorkflow(tree,keys,steps=[]){let suffix=tree.folder==="."?"":`-${tree.folder.replace(/\W+/g,"-")}`,inputs=suffix?
`
  with:
    config: ${JSON.stringify(tree.locate(DEFAULT_CONFIG))}`:"",env=keys.length>0?`
  env:${keys.map(key=>`
    ${key}: \${{ secrets.${key} }}`).join("")}`:"",all=["uses: actions/checkout@v7",...steps,`uses: ${ACTION}${inputs}${env}`],text=`name: Prompt Ratchet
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
${all.map(step=>`- ${step}`.replace(/^/gm,"      ")).join(`
`)}
`;return{file:tree.fromConfig(`.github/workflows/prompt-ratchet${suffix}.yml`),text}}function defaultBranch({root:cwd}){let remote=tryGit(["symbolic-ref","--sho\
rt","refs/remotes/origin/HEAD"],{cwd})?.replace(/^origin\//,""),local=["main","master"].find(name=>tryGit(["rev-parse","--verify",`refs/heads/${name}`],{cwd}));
return remote??local??tryGit(["symbolic-ref","--short","HEAD"],{cwd})??"main"}var SCHEMA="evals/prompt-ratchet.schema.json",HEADER=`# yaml-language-server: $schema=${SCHEMA}

# A run that reaches this stops, and never passes. \`usd\` caps dollars.
budget: { calls: 5000 }

`;async function init(options){let tree=new WorkingTree(DEFAULT_CONFIG),{model,keys}=chooseModel(options.model);model!==void 0&&await openModel({use:model},tree);
let draft=(0,import_node_fs2.existsSync)(DEFAULT_CONFIG)?void 0:await chooseDraft(options,model,tree),own=draft?{[DEFAULT_CONFIG]:HEADER+draft.suites,...draft.files}:
{},taken=Object.keys(own).find(file=>(0,import_node_fs2.existsSync)(file));if(taken)throw new UserError(`${taken} already exists, and init would have to replace\
 it. Move it away, or run init in another folder. Nothing was written.`);let workflow=draftWorkflow(tree,keys,draft?.steps),files={...own,[SCHEMA]:(0,import_node_fs2.readFileSync)(
assetPath("schema.json"),"utf8"),[workflow.file]:workflow.text},lines=[...draft?.notes??[`Kept ${DEFAULT_CONFIG}, which already exists.`],""];for(let[file,text]of Object.
entries(files))lines.push(`${writeIfNew(file,text)?"Wrote":"Kept "} ${file}`);let steps=["Try it: prompt-ratchet run",draft?.suites.includes("model: mock:")===!0&&
"No provider key is set, so the model is a mock. Name a real one in the config, and give its key to the workflow.",draft?.todo,`In ${workflow.file}, replace OWN\
ER in ${ACTION} with the account that hosts the Action.`,keys.length>0&&`Add ${keys.join(" and ")} to the repository's Actions secrets.`,'Commit. From then on, \
"prompt-ratchet check" and every pull request compare a change with the default branch.'].filter(step=>typeof step=="string");return[...lines,"","Next:",...steps.
map((step,index)=>`${index+1}. ${step}`)].join(`
`)}async function chooseDraft({starter,app,prompt},model,tree){if(starter)return draftFromStarter(starter,model);if(app!==void 0)return draftFromApp(parseEntryPoint(
app,tree),tree);let fromPrompts=await draftFromPrompts(prompt??findPrompts(tree),model,tree);if(fromPrompts.suites)return fromPrompts;if(prompt)throw new UserError(
fromPrompts.notes.join(`
`));let entryPoint=findEntryPoint(tree),draft=entryPoint?draftFromApp(entryPoint,tree):draftFromStarter("triage",model),hint=entryPoint?[]:["Found no prompt or \
app to test. To name one, run init with --prompt FILE or --app FILE:FUNCTION."];return{...draft,notes:[...fromPrompts.notes,...hint,...draft.notes]}}function writeIfNew(file,text){
return(0,import_node_fs2.existsSync)(file)?!1:((0,import_node_fs2.mkdirSync)(dirname(file),{recursive:!0}),(0,import_node_fs2.writeFileSync)(file,text,{flag:"wx"}),
!0)}export{init};
