import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{dotEnvChanges}from"./chunk-5J2RMZJL.js";import{programText}from"./chunk-ZN5UHMIU.js";import{parse}from"./chunk-W6DWCA7S.js";import{CallError,
CommitTree,UserProcess,baseEnvironment,changedFiles,commandOf,currentSupervisor,digest,foldersWith,harnessFiles,inBase,isObject,link,objectOr,parseJson,prepend,
quote,repoint,runCommandNow,scratchFolder,sharePatterns,sharedFiles,targetOf,untrackedDotEnvs}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";
import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs6=__toESM(require_fs(),1);import assert from"node:assert";import{join as join6}from"node:path";var import_node_fs2=__toESM(require_fs(),1);import{copyFile,mkdir,readdir,readlink}from"node:fs/promises";import{dirname,join as join2,posix as posix2,resolve}from"node:path";var import_node_fs=__toESM(require_fs(),1);import{join,posix}from"node:path";var lines=text=>text.split(`
`).map(line=>line.replace(/(^|\s)#.*/,"").trim().replace(/,$/,"")).filter(Boolean),whole=text=>[text.replaceAll("\r","")],json=wanted=>text=>leaves(parseJson(text),
wanted),toml=wanted=>text=>leaves(parse(text),wanted);function leaves(value,wanted,path=""){return Array.isArray(value)?value.flatMap(item=>leaves(item,wanted,path)):
isObject(value)?Object.entries(value).flatMap(([key,item])=>leaves(item,wanted,`${path}.${key}`)):wanted.test(path)?[`${path}=${String(value)}`]:[]}var NODE=[[/(^|\/)package\.json$/,
json(/^\.(\w*dependencies|overrides|resolutions|pnpm)\./i)],[/(^|\/)(package-lock|npm-shrinkwrap)\.json$/,json(/^\.(packages\..*node_modules\/|dependencies\.).*\.(version|integrity)$/)],
[/(^|\/)(yarn\.lock|pnpm-lock\.yaml|bun\.lock)$/,lines],[/\.prisma$|(^|\/)patches\/.*\.patch$/,whole]],PYTHON=[[/(^|\/)(requirements|constraints)(?!.*(dev|test|lint|docs))[^/]*(\/[^/]*)?\.(txt|in)$/,
lines],[/(^|\/)(setup\.py|setup\.cfg|Pipfile|environment\.ya?ml)$/,text=>lines(text).filter(line=>!/^version\b/.test(line))],[/(^|\/)pyproject\.toml$/,toml(/^(?!.*\.(dev|tests?|lint|docs)\b).*(dependenc|\.uv\.sources)/)],
[/(^|\/)(uv|poetry|pdm)\.lock$/,toml(/\.(hash|git|resolved_reference)$/)],[/(^|\/)Pipfile\.lock$/,json(/^\.default\..*\.(version|ref)$/)]];function changedManifest(manifests,{
tree,head,layout,takesAnyPackages},concerns){if(takesAnyPackages)return;let current=head.contents();return[...tree.contents()].find(([file,id])=>{let read=current.
get(file)===id?void 0:manifests.find(([name])=>name.test(file))?.[1];return read&&concerns(posix.dirname(file))&&!asksNoMore(read,join(layout.base,file),join(layout.
head,file))})?.[0]}function asksNoMore(read,baseFile,headFile){let statements=file=>(0,import_node_fs.existsSync)(file)?read((0,import_node_fs.readFileSync)(file,
"utf8")):[];try{let installed=new Set(statements(headFile));return statements(baseFile).every(statement=>installed.has(statement))}catch{return!1}}var CACHES=/^\.(cache|vite|tmp)$/,LOCKS=["package-lock.json","npm-shrinkwrap.json","yarn.lock","pnpm-lock.yaml","bun.lock"];async function shareNodeModules(context,layout){
let project=folder=>folder==="."||LOCKS.some(name=>(0,import_node_fs2.existsSync)(join2(layout.head,folder,name)))?folder:project(posix2.dirname(folder)),folders=foldersWith(
context.tree,/^package\.json$/),links=[],changed;for(let folder of folders){let[from,to]=[join2(layout.head,folder,"node_modules"),join2(layout.base,folder,"nod\
e_modules")];if(!(0,import_node_fs2.existsSync)(from)||(0,import_node_fs2.existsSync)(to))continue;let manifest=changedManifest(NODE,{...context,layout},other=>project(
other)===project(folder));manifest?changed=manifest:await copyFolder(from,to,links)}for(let pair of links)await copyLink(pair,layout);for(let folder of folders)
linkLocalPackages(join2(layout.base,folder));return changed}async function copyFolder(from,to,links){await mkdir(to,{recursive:!0});let entries=(await readdir(from,
{withFileTypes:!0})).filter(({name})=>!CACHES.test(name));await Promise.all(entries.map(async entry=>{let pair=[join2(from,entry.name),join2(to,entry.name)];entry.
isDirectory()?await copyFolder(...pair,links):entry.isFile()?await copyFile(...pair,import_node_fs2.constants.COPYFILE_FICLONE):entry.isSymbolicLink()&&links.push(
pair)}))}async function copyLink([from,to],layout){let named=resolve(dirname(from),await readlink(from)),target=inBase(layout,named)?named:targetOf(from)??named;
link(inBase(layout,target)??target,to)}function linkLocalPackages(folder){let file=join2(folder,"package.json"),manifest=(0,import_node_fs2.existsSync)(file)?parseJson(
(0,import_node_fs2.readFileSync)(file,"utf8")):void 0,groups=Object.entries(objectOr(manifest)).filter(([key])=>/dependencies$/i.test(key));for(let[name,range]of groups.
flatMap(([,group])=>Object.entries(objectOr(group)))){let path=typeof range=="string"?/^(?:file:|(?=\.\.?\/))(.+)/.exec(range)?.[1]:void 0;!path||!/^(@\w[\w.-]*\/)?\w[\w.-]*$/.
test(name)||!(0,import_node_fs2.existsSync)(join2(folder,path,"package.json"))||((0,import_node_fs2.rmSync)(join2(folder,"node_modules",name),{recursive:!0,force:!0}),
link(join2(folder,path),join2(folder,"node_modules",name)))}}var import_node_fs4=__toESM(require_fs(),1);import{join as join4}from"node:path";var import_node_fs3=__toESM(require_fs(),1);import{join as join3}from"node:path";var IS_WINDOWS=process.platform==="win32",BIN=IS_WINDOWS?"Scripts":"bin";function populateVenv(venv,installation,{programs,sharesPackages,hasSetup}){let{packageFolders,
pip,version,isFreeThreaded,scripts}=installation,onlyPip=join3(venv,"site-packages-shared");pip&&link(pip,join3(onlyPip,"pip"));let added=(sharesPackages?packageFolders:
[onlyPip]).map(folder=>`import site; site.addsitedir(${JSON.stringify(folder)})`),library=IS_WINDOWS?"Lib":`lib/python${version}${isFreeThreaded?"t":""}`,lines2=[
...added,programs,"import _prompt_ratchet_guard",""];(0,import_node_fs3.writeFileSync)(join3(venv,library,"site-packages","zz-prompt-ratchet.pth"),lines2.join(`\

`));let pips=["pip","pip3",`pip${version}`].map(name=>[name,"pip._internal.cli.main:main"]);for(let[name,point]of[...sharesPackages||!hasSetup?Object.entries(scripts):
[],...pips])writeLauncher(join3(venv,BIN),name,point)}function writeLauncher(bin,name,point){let[,module,path]=/^([\w.]+) *: *([\w.]+)/.exec(point)??[];if(!module||
!path||!/^(?!python[\d.]*$)\w[\w.-]*$/.test(name))return;let code=programText("launcher.py",{'"__MODULE__"':JSON.stringify(module),__FUNCTION__:path});IS_WINDOWS?
((0,import_node_fs3.writeFileSync)(join3(bin,`${name}-script.py`),code),(0,import_node_fs3.writeFileSync)(join3(bin,`${name}.cmd`),`@"%~dp0python" "%~dp0${name}\
-script.py" %*\r
`)):(0,import_node_fs3.writeFileSync)(join3(bin,name),`#!${join3(bin,"python")}
${code}`,{mode:493})}var ASIDE=/(^|\/)(docs?|examples?)(\/|$)/;async function sharePythonPackages(context,setup){let{layout,env,hasSetup}=setup,isRelevant=folder=>!ASIDE.test(folder)||
ASIDE.test(context.tree.folder),changed=changedManifest(PYTHON,{...context,layout},isRelevant),programs=writePrograms(layout);prepend(env,"PYTHONPATH",programs);
let packageFolders=[],overlay=async(python,venv2)=>{let installation=await describe(python,venv2,setup);return installation?(populateVenv(venv2,installation,{programs,
sharesPackages:!changed,hasSetup}),packageFolders.push(...installation.packageFolders),!0):!1};for(let venv2 of localEnvironments(context,layout))await overlay(
`"${join4(venv2,BIN,"python")}"`,inBase(layout,venv2));let isLocalActive=env.VIRTUAL_ENV?.startsWith(layout.base)&&(0,import_node_fs4.existsSync)(env.VIRTUAL_ENV),
venv=join4(layout.scratch,"venv");return!isLocalActive&&(await overlay("python3",venv)||await overlay("python",venv))&&(prepend(env,"PATH",join4(venv,BIN)),env.
VIRTUAL_ENV=venv),{changed,packageFolders}}function writePrograms({head,base,scratch}){let folder=join4(scratch,"python");(0,import_node_fs4.mkdirSync)(folder),
(0,import_node_fs4.writeFileSync)(join4(folder,"sitecustomize.py"),programText("sitecustomize.py"));let sides={'"__HEAD__"':JSON.stringify(head),'"__BASE__"':JSON.
stringify(base)};return(0,import_node_fs4.writeFileSync)(join4(folder,"_prompt_ratchet_guard.py"),programText("_prompt_ratchet_guard.py",sides)),(0,import_node_fs4.writeFileSync)(
join4(scratch,"describe.py"),programText("describe.py")),folder}function localEnvironments({tree},{head}){return foldersWith(tree,/^(pyproject\.toml|setup\.py|requirements.*\.txt)$/).
map(folder=>join4(head,folder)).filter(folder=>(0,import_node_fs4.existsSync)(folder)).flatMap(folder=>(0,import_node_fs4.readdirSync)(folder).map(name=>join4(folder,
name))).filter(path=>(0,import_node_fs4.existsSync)(join4(path,"pyvenv.cfg")))}async function describe(python,input,{layout,signal}){let command=`${python} "${join4(
layout.scratch,"describe.py")}"`;try{let printed=await runCommandNow(command,{cwd:layout.head,input,timeoutMs:12e4,signal});return JSON.parse(printed.trimEnd().
split(`
`).at(-1)??"")}catch(error){if(error instanceof CallError)return;throw error}}var import_node_fs5=__toESM(require_fs(),1);import{join as join5}from"node:path";var TIMEOUT_MS=30*6e4;async function runSetup(commands,options,packageFolders){let before=listing(packageFolders),failure;for(let command of commands)if(failure=
await attempt(command,options),!failure)break;if(listing(packageFolders)!==before)throw new CallError("access",`The base's "setup" changed the pull request's Py\
thon packages. Install with plain pip or uv, which get an environment of the base's own. Then reinstall, and run with --fresh.`);if(failure)throw failure}async function attempt(command,options){
let name=`The base's setup ${quote(command)}`,named=/\buv\b.*--system\b/.test(command)?{UV_PYTHON:options.env?.VIRTUAL_ENV}:{},userProcess=new UserProcess(command,
{...options,env:{...options.env,...named}},["ignore","pipe","pipe"]);userProcess.log(userProcess.process.stdout);let ending=await userProcess.within(userProcess.
ended,{name,timeoutMs:TIMEOUT_MS,signal:options.signal});return userProcess.process.exitCode===0?void 0:userProcess.crash(`${name} ${ending}.`)}function listing(packageFolders){
return packageFolders.filter(folder=>(0,import_node_fs5.existsSync)(folder)).flatMap(folder=>(0,import_node_fs5.readdirSync)(folder).map(name=>join5(folder,name))).
filter(path=>/\.(dist-info|egg-link|pth)$/.test(path)).map(path=>`${path} ${(0,import_node_fs5.statSync)(path).mtimeMs}`).join(`
`)}var NODE_COMMAND=/\b(node|np[mx]|pnpm|yarn|tsx|bun|deno)\b/,PYTHON_COMMAND=/\b(python[\d.]*|py|pip3?|uv|poetry|uvicorn|gunicorn|flask|fastapi)\b/,checkouts=new WeakMap;
function openBaseCheckout(spec,context,signal){let recipe=recipeFor(spec,context),known=checkouts.get(context.tree)??new Map,checkout=known.get(digest(recipe))??
build(recipe,context,signal);return checkouts.set(context.tree,known.set(digest(recipe),checkout)),checkout}function recipeFor(spec,context){let setups=[...new Set(
[spec.setup,context.counterpart?.setup])].filter(setup=>setup!==void 0),commands=[commandOf(spec)??"node",...setups].join(`
`),namesPython=PYTHON_COMMAND.test(commands);return{fromHead:spec.fromHead??(spec.isControl?changedFiles(spec,context):[...harnessFiles(spec,context).keys()]),rewritten:spec.
rewritten??{},isControl:spec.isControl===!0,share:sharePatterns(spec,context),takesAnyPackages:spec.takesAnyPackages===!0&&setups.length===0,setups,node:!setups[0]?.
startsWith("npm ci")&&(NODE_COMMAND.test(commands)||!namesPython),python:namesPython||[...context.tree.contents().keys()].some(file=>file.endsWith(".py"))}}async function build(recipe,context,signal){
let{tree,head}=context;assert(tree instanceof CommitTree);let layout={head:head.root,scratch:scratchFolder(),base:tree.checkOut()};currentSupervisor().removeIfKilled(
layout.base);for(let file of recipe.fromHead)(0,import_node_fs6.rmSync)(join6(layout.base,file),{recursive:!0,force:!0}),(0,import_node_fs6.lstatSync)(join6(layout.
head,file),{throwIfNoEntry:!1})&&(0,import_node_fs6.cpSync)(join6(layout.head,file),join6(layout.base,file),{recursive:!0,verbatimSymlinks:!0});for(let[file,text]of Object.
entries(recipe.rewritten))(0,import_node_fs6.rmSync)(join6(layout.base,file),{force:!0}),(0,import_node_fs6.writeFileSync)(join6(layout.base,file),text);copyDotEnv(
context,layout),copyShared(recipe.share,context,layout);let packages={...context,takesAnyPackages:recipe.takesAnyPackages},changedForNode=recipe.node?await shareNodeModules(
packages,layout):void 0,hasSetup=recipe.setups.length>0,side=recipe.isControl?head:tree,env=baseEnvironment(layout,dotEnvChanges(side,head)),python=recipe.python?
await sharePythonPackages(packages,{layout,env,hasSetup,signal}):void 0,checkout={cwd:join6(layout.base,side.folder),env};return await runSetup(recipe.setups,{...checkout,
signal},python?.packageFolders??[]),{...checkout,advice:advise(changedForNode??python?.changed)}}function copyDotEnv(context,layout){for(let file of untrackedDotEnvs(
context)){let[from,to]=[join6(layout.head,file),join6(layout.base,file)];(0,import_node_fs6.existsSync)(to)||(0,import_node_fs6.writeFileSync)(to,repoint((0,import_node_fs6.readFileSync)(
from,"utf8"),layout),{mode:384})}}function copyShared(patterns,{head},layout){let{files,idle}=sharedFiles(patterns,head);if(idle!==void 0)throw new CallError("c\
rash",`The base needs "${idle}" under its "share", which matches no file.`);let options={recursive:!0,dereference:!0,force:!1,mode:import_node_fs6.constants.COPYFILE_FICLONE};
for(let file of files)(0,import_node_fs6.cpSync)(join6(layout.head,file),join6(layout.base,file),options)}function advise(changed){return changed?`This change e\
dits ${changed}, so the base needs packages of its own. Have "setup" install them.`:'The base runs in a fresh checkout. If it needs files that are built or igno\
red, have "setup" make them or list them under "share".'}export{openBaseCheckout};
