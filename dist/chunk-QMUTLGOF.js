import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{crypto,fs,os,path}from"./chunk-T4ST5675.js";import{__classPrivateFieldGet,__classPrivateFieldSet}from"./chunk-7JVQNADM.js";function foldName(name,windows){let folded=name.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g,"").normalize("NFD").toLowerCase().toUpperCase().toLowerCase();
return windows?folded.replace(/:.*$/s,"").replace(/[. ]+$/,""):folded}var _TrustedPath_path,_SubprocessPath_path,_AnchoredDir_handle,_PlainDir_path,fsp=fs.promises,MESSAGES={"invalid-path":"not a path this module accepts","escapes\
-root":"path leads outside the root","not-found":"no such file or directory",exists:"already exists","not-a-file":"not a regular file","not-a-directory":"not a \
directory","read-only":"inside a read-only directory","too-large":"larger than the limit","limit-exceeded":"more entries or bytes than the limit","insecure-perm\
issions":"owner or permissions are too open",io:"file system error"},SecureFSError=(()=>{class SecureFSError2 extends Error{constructor(code,path2,more={}){path2=
path2.replace(UNPRINTABLE,"\uFFFD"),super(MESSAGES[code]+(more.errno?" ("+more.errno+")":"")+": "+JSON.stringify(path2)+(more.detail?". "+more.detail:"")),this.
name="SecureFSError",this.code=code,this.path=path2,this.errno=more.errno}}return SecureFSError2})(),TrustedPath=(()=>{class TrustedPath2{constructor(_key,path2){
_TrustedPath_path.set(this,void 0),__classPrivateFieldSet(this,_TrustedPath_path,path.resolve(path2),"f")}static trust(path2){return new TrustedPath2(construct,
path2)}static fromEnv(variable){let value=process.env[variable]?.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g,"");return value?new TrustedPath2(construct,value):void 0}static home(){
let home="";try{home=os.homedir()}catch{}if(!path.isAbsolute(home))throw new SecureFSError("invalid-path","~",{detail:"the home directory is not known"});return new TrustedPath2(
construct,home)}child(name){return new TrustedPath2(construct,path.join(__classPrivateFieldGet(this,_TrustedPath_path,"f"),parseName(name)))}get value(){return __classPrivateFieldGet(
this,_TrustedPath_path,"f")}}return _TrustedPath_path=new WeakMap,TrustedPath2})(),Root=class _Root{constructor(_key,state){states.set(this,state)}static at(dir,options){
return new _Root(construct,{top:dir.value,floor:[],keepPermissions:options.replacedFiles==="keep-permissions",readOnly:[]})}static async ensure(dir,options){return await fsp.
mkdir(dir.value,{recursive:!0,mode:DIR_MODE}).catch(e=>{throw["EEXIST","ENOENT","ELOOP"].includes(errnoOf(e))?new SecureFSError("not-a-directory",dir.value):translate(
e,dir.value)}),_Root.at(dir,options)}static async locate(dirs,path2,options){let names=splitPath(path.resolve(dirs[0]?.value??path.sep,path2));for(let dir of dirs)
for(let top of[dir.value,await fsp.realpath(dir.value).catch(()=>dir.value)]){let prefix=splitPath(top);if(startsWith(names,prefix))return{root:_Root.at(dir,options),
path:names.slice(prefix.length).join("/")}}throw new SecureFSError("escapes-root",path2)}async read(path2,limits){return withFile(stateOf(this),path2,handle=>readCapped(
handle,limits.maxBytes??1/0,path2)).catch(absent)}async readStream(path2,use){let opened=!1;return withFile(stateOf(this),path2,(handle,size)=>(opened=!0,use({size,
chunks:readChunks(handle)}))).catch(e=>opened?Promise.reject(e):absent(e))}async stat(path2){return lookup(stateOf(this),parsePath(path2),path2,{followLeaf:!0},
async({dir,leaf})=>{let st=await fsp.lstat(dir.at(leaf??"."),{bigint:!0});return{kind:kindOf(st),...infoOf(st)}}).catch(absent)}async walk(path2,options,visit){
let entriesLeft=options.maxEntries??1/0,maxDepth=options.maxDepth??1/0,gone=options.ifUnlistable==="skip"?()=>{}:ignore("ENOENT"),descend=async(dir,names2,depth)=>{
try{let listed=[];try{for await(let raw of listDir(dir.self())){let name=raw.toString("utf8");if(!TEMP_NAME.test(name)){if(!Buffer.from(name,"utf8").equals(raw)||
nameProblem(name,WINDOWS)){if(options.ifUnlistable==="refuse")throw new SecureFSError("invalid-path",path2,{detail:"the directory has a name that cannot be list\
ed"});continue}if(--entriesLeft<0)throw new SecureFSError("limit-exceeded",path2);listed.push({raw,name})}}}catch(e){if(depth===1||e instanceof SecureFSError)throw e;
return gone(e),!0}listed.sort((a,b)=>Buffer.compare(a.raw,b.raw));for(let{name}of listed){let st=await fsp.lstat(dir.at(name),{bigint:!0}).catch(gone);if(!st)continue;
let verdict=await visit({path:[...names2,name].join("/"),kind:kindOf(st),...infoOf(st)});if(verdict==="stop")return!1;if(!st.isDirectory()||verdict==="skip"||depth>=
maxDepth)continue;if(depth>MAX_LEVELS)throw new SecureFSError("invalid-path",path2);let child=await dir.open(name).catch(gone);if(child&&!("link"in child)&&!await descend(
child,[...names2,name],depth+1))return!1}return!0}finally{await dir.close()}},names=parsePath(path2);await lookup(stateOf(this),names,path2,{followLeaf:!0},async found=>descend(
await openLeafDir(found,path2),names,1))}async write(path2,data,options){let state=stateOf(this),replace=options.ifExists==="replace";await lookup(state,parsePath(
path2),path2,{followLeaf:replace,makeParents:!0,changes:!0},async({dir,leaf})=>{if(leaf===void 0)throw new SecureFSError(replace?"not-a-file":"exists",path2);let existing=await fsp.
lstat(dir.at(leaf)).catch(ignore("ENOENT"));if(existing&&!replace)throw new SecureFSError("exists",path2);if(existing&&!existing.isFile())throw new SecureFSError(
"not-a-file",path2);let mode=state.keepPermissions&&existing?existing.mode&511:FILE_MODE;await(replace?writeViaTemp:writeExclusive)(dir,leaf,mode,data,path2)})}async remove(path2){
await withEntry(stateOf(this),path2,async(dir,leaf)=>{if((await fsp.lstat(dir.at(leaf))).isDirectory())throw new SecureFSError("not-a-file",path2);await fsp.unlink(
dir.at(leaf))})}async removeTree(path2){await withEntry(stateOf(this),path2,(dir,leaf)=>removeEntry(dir,leaf)).catch(e=>{if(e.code!=="not-found")throw e})}async rename(from,to){
let state=stateOf(this);await withEntry(state,from,async(dir,leaf)=>{await fsp.lstat(dir.at(leaf)),await lookup(state,parsePath(to),to,{followLeaf:!1,makeParents:!0,
changes:!0},async target=>{if(target.leaf===void 0)throw new SecureFSError("exists",to);if(await fsp.lstat(target.dir.at(target.leaf)).catch(ignore("ENOENT")))throw new SecureFSError(
"exists",to);await fsp.rename(dir.at(leaf),target.dir.at(target.leaf))})})}async writeTree(name,entries,limits){let state=stateOf(this),entriesLeft=limits.maxEntries??
1/0,count=()=>{if(--entriesLeft<0)throw new SecureFSError("limit-exceeded",name)},budget={bytes:limits.maxTotalBytes??1/0},floor=await lookup(state,[parseName(name)],
name,{followLeaf:!1,changes:!0},async({dir,names})=>{if(await fsp.lstat(dir.at(name)).catch(ignore("ENOENT")))throw new SecureFSError("exists",name);let temp=tempName();
await fsp.mkdir(dir.at(temp),{mode:DIR_MODE});try{let staged={...state,floor:[...names.slice(0,-1),temp]};for await(let entry of entries){let options={followLeaf:!1,
makeParents:!0,onMkdir:count};await lookup(staged,parsePath(entry.path),entry.path,options,async({dir:dir2,leaf})=>{if(leaf===void 0)throw new SecureFSError("in\
valid-path",entry.path);if(entry.kind==="dir")return fsp.mkdir(dir2.at(leaf),{mode:DIR_MODE}).then(count,ignore("EEXIST"));count(),await writeExclusive(dir2,leaf,
entry.executable?EXECUTABLE_MODE:FILE_MODE,entry.content,entry.path,budget)})}await fsp.rename(dir.at(temp),dir.at(name))}catch(e){throw await removeEntry(dir,temp).
catch(()=>{}),e}return names});return new OwnedRoot(construct,{...state,floor,keepPermissions:!1})}async ensureRoot(name){let state=stateOf(this);parseName(name);
let floor=await lookup(state,[name],name,{followLeaf:!0},async found=>(await(await openLeafDir(found,name)).close(),found.names)).catch(e=>{if(e.code!=="not-fou\
nd")throw e;let options={followLeaf:!1,makeParents:!0,changes:!0};return lookup(state,[name,tempName()],name,options,async found=>found.names.slice(0,-1))});return new _Root(
construct,{...state,floor})}async createRoot(name){let state=stateOf(this),options={followLeaf:!1,changes:!0},floor=await lookup(state,[parseName(name)],name,options,
async({dir,names})=>(await fsp.mkdir(dir.at(name),{mode:DIR_MODE}),names));return new OwnedRoot(construct,{...state,floor,keepPermissions:!1})}withReadOnly(dirs){
let state=stateOf(this);return new _Root(construct,{...state,readOnly:[...state.readOnly,...dirs.map(dir=>dir.value)]})}async pathForSubprocess(path2){let state=stateOf(
this);return lookup(state,parsePath(path2),path2,{followLeaf:!0},async({dir,leaf,names})=>(await fsp.lstat(dir.at(leaf??".")),new SubprocessPath(construct,path.
join(await fsp.realpath(state.top),...names))))}},OwnedRoot=class extends Root{async destroy(){let state=stateOf(this),name=state.floor[state.floor.length-1],parent={
...state,floor:state.floor.slice(0,-1)};await lookup(parent,[name],"",{followLeaf:!1,changes:!0},async({dir})=>{if(!(await fsp.lstat(dir.at(name))).isDirectory())
throw new SecureFSError("not-a-directory","");await removeEntry(dir,name)}).catch(absent)}},SubprocessPath=(()=>{class SubprocessPath2{constructor(_key,path2){_SubprocessPath_path.
set(this,void 0),__classPrivateFieldSet(this,_SubprocessPath_path,path2,"f")}get value(){return __classPrivateFieldGet(this,_SubprocessPath_path,"f")}}return _SubprocessPath_path=
new WeakMap,SubprocessPath2})();function readSecretFile(path2){return readChecked(path2,63,"chmod 600")}function readConfigFile(path2){return readChecked(path2,
18,"chmod go-w")}function readUncheckedFile(path2){return fsp.readFile(path2.value).catch(e=>absent(translate(e,path2.value)))}async function writeSecretFile(path2,data){
let shown=path2.value,parent=await Root.ensure(TrustedPath.trust(path.dirname(shown)),{replacedFiles:"owner-only"});await lookup(stateOf(parent),[path.basename(
shown)],shown,{followLeaf:!1},async({dir,leaf})=>{await writeViaTemp(dir,leaf,FILE_MODE,data,shown);let handle=await fsp.open(dir.self(),flags("dir",!0)).catch(
()=>{});await handle?.sync().catch(()=>{}),await handle?.close().catch(()=>{})})}function openUploadFile(path2){return fsp.open(path2.value)}function writeDownloadFile(path2,data,options){
return fsp.writeFile(path2.value,data,{flag:options.ifExists==="replace"?"w":"wx"})}async function resolveTrusted(path2){try{return(await walkTrusted(path2)).places}catch(e){
throw translate(e,path2)}}async function insideAny(dirs){let prefixes=await Promise.all(dirs.map(async({value})=>fold(splitPath((await resolveTrusted(value))[0]))));
return resolved=>prefixes.some(prefix=>startsWith(fold(splitPath(resolved)),prefix))}var fold=names=>names.map(name=>foldName(name,WINDOWS));function nameProblem(name,windows){
return name.search(UNPRINTABLE)>=0?"the name has a character that cannot be shown":TEMP_NAME.test(name)?"the name is reserved for temporary files":windows&&WINDOWS_ALIAS.
test(name)?"Windows takes the name for another file or for a device":void 0}function checkName(name,shown){let why=nameProblem(name,WINDOWS);if(why)throw new SecureFSError(
"invalid-path",shown,{detail:why})}function parsePath(path2){if(Buffer.byteLength(path2)>MAX_PATH_BYTES)throw new SecureFSError("invalid-path",path2,{detail:"th\
e path is too long"});let parts=path2.split(SEPARATORS);if(path2!==""&&parts[0]==="")throw new SecureFSError("invalid-path",path2,{detail:"the path must be rela\
tive"});let names=[];for(let part of parts)if(!(part===""||part===".")){if(part!=="..")names.push(part);else if(names.pop()===void 0)throw new SecureFSError("es\
capes-root",path2)}if(names.length>MAX_LEVELS)throw new SecureFSError("invalid-path",path2,{detail:"the path is too long"});for(let name of names)checkName(name,
path2);return names}function parseName(name){if(name===""||name==="."||name===".."||SEPARATORS.test(name))throw new SecureFSError("invalid-path",name,{detail:"o\
ne file name is expected"});return checkName(name,name),name}var tempName=()=>".secure-fs-tmp-"+crypto.randomBytes(8).toString("hex"),startsWith=(names,prefix)=>prefix.
every((name,i)=>names[i]===name),splitPath=path2=>path2.split(SEPARATORS).filter(part=>part!==""&&part!=="."),states=new WeakMap,stateOf=root=>states.get(root),
construct=Symbol("construct");async function lookup(state,names,shown,options,use){let floor=state.floor.length,guard=options.changes&&state.readOnly.length>0?await readOnlyGuard(
state,shown):void 0,parts=[...state.floor,...names],links=0,steps=0,follow=(i,target)=>{if(i<floor||++links>MAX_LINKS||path.isAbsolute(target))throw new SecureFSError(
"escapes-root",shown);let targetParts=splitPath(target);for(let part of targetParts)part!==".."&&checkName(part,shown);parts.splice(i,1,...targetParts)};restart:
for(;;){let dir,i=0;try{for(dir=await openTop(state.top);i<parts.length;i++){let part=parts[i];if(++steps>MAX_STEPS)throw new SecureFSError("escapes-root",shown);
if(part===".."){if(i<=floor)throw new SecureFSError("escapes-root",shown);parts.splice(i-1,2);continue restart}if(await guard?.(parts.slice(0,i+1),dir.at(part),
!1),i===parts.length-1&&i>=floor){let link=options.followLeaf?await readLink(dir.at(part)):void 0;if(link===void 0)break;follow(i,link);continue restart}options.
makeParents&&i>=floor&&await fsp.mkdir(dir.at(part),{mode:DIR_MODE}).then(options.onMkdir,ignore("EEXIST"));let child=await dir.open(part);if("link"in child){follow(
i,child.link);continue restart}await dir.close(),dir=child}let leaf=parts.length>floor?parts[parts.length-1]:void 0;return await guard?.(parts,dir.at(leaf??"."),
!0),await use({dir,leaf,names:parts})}catch(e){throw errnoOf(e)==="ENOTDIR"&&(!dir||i<floor)?new SecureFSError("not-a-directory","",{detail:"the root is not a d\
irectory"}):translate(e,shown)}finally{await dir?.close()}}}async function openLeafDir({dir,leaf},shown){let child=await dir.open(leaf??".");if("link"in child)throw new SecureFSError(
"escapes-root",shown);return child}async function openTop(path2){if(anchoring??(anchoring=process.platform==="linux"&&!OLD_DENO&&process.permission?.has("fs.wri\
te","/proc/self/fd")!==!1&&!!await fsp.stat("/proc/self/fd").catch(ignore("ENOENT","EACCES","EPERM","NotCapable"))),anchoring)return new AnchoredDir(await fsp.open(
path2,flags("dir",!0)));if(!(await fsp.stat(path2)).isDirectory())throw osError("ENOTDIR");return new PlainDir(path2)}var OLD_DENO=/^(1\.|2\.[0-7]\.|2\.8\.[0-2]$)/.
test(process.versions.deno??""),NAMES=OLD_DENO?{}:{encoding:"buffer"},anchoring;function setAnchoringForTests(value){anchoring=value}var join=(dir,name)=>typeof dir==
"string"&&typeof name=="string"?dir+path.sep+name:Buffer.concat([Buffer.from(dir),Buffer.from(path.sep),Buffer.from(name)]),AnchoredDir=(()=>{class AnchoredDir2{constructor(handle){
_AnchoredDir_handle.set(this,void 0),__classPrivateFieldSet(this,_AnchoredDir_handle,handle,"f")}self(){return"/proc/self/fd/"+__classPrivateFieldGet(this,_AnchoredDir_handle,
"f").fd}at(name){return join(this.self(),name)}async open(name){try{return new AnchoredDir2(await fsp.open(this.at(name),flags("dir")))}catch(e){if(errnoOf(e)!==
"ELOOP"&&errnoOf(e)!=="ENOTDIR")throw e;let link=await readLink(this.at(name));if(link===void 0)throw e;return{link}}}close(){return __classPrivateFieldGet(this,
_AnchoredDir_handle,"f").close()}}return _AnchoredDir_handle=new WeakMap,AnchoredDir2})(),PlainDir=(()=>{class PlainDir2{constructor(path2){_PlainDir_path.set(this,
void 0),__classPrivateFieldSet(this,_PlainDir_path,path2,"f")}self(){return __classPrivateFieldGet(this,_PlainDir_path,"f")}at(name){return join(__classPrivateFieldGet(
this,_PlainDir_path,"f"),name)}async open(name){let st=await fsp.lstat(this.at(name)),link=st.isSymbolicLink()?await readLink(this.at(name)):void 0;if(link!==void 0)
return{link};if(!st.isDirectory())throw osError("ENOTDIR");return new PlainDir2(this.at(name))}async close(){}}return _PlainDir_path=new WeakMap,PlainDir2})();async function*listDir(path2){
if("bun"in process.versions||"deno"in process.versions){for(let name of await fsp.readdir(path2,NAMES))yield Buffer.from(name);return}let dir=await fsp.opendir(
path2,{encoding:"buffer"});for await(let{name}of dir)yield Buffer.from(name)}async function readLink(path2){let raw=await fsp.readlink(path2,{encoding:"buffer"}).
then(bytes=>Buffer.from(bytes),ignore("EINVAL","ENOENT","ENOTDIR"));if(raw&&!Buffer.from(raw.toString()).equals(raw))throw osError("EILSEQ");return raw?.toString()}
function flags(what,followLinks=!1){if(WINDOWS)return what==="create"?"wx":"r";let c=fs.constants,O_CLOEXEC=process.platform==="linux"?524288:process.platform===
"darwin"?16777216:0;return(what==="dir"?c.O_RDONLY|c.O_DIRECTORY:what==="file"?c.O_RDONLY|c.O_NONBLOCK:c.O_WRONLY|c.O_CREAT|c.O_EXCL)|O_CLOEXEC|(followLinks?0:c.
O_NOFOLLOW)}async function walkTrusted(path2){let links=[],ups=[],at=path.parse(path2).root,rest=splitPath(path2.slice(at.length)),steps=0;for(let name=rest.shift();name!==
void 0;name=rest.shift()){if(++steps>MAX_STEPS)throw osError("ELOOP");let next=path.join(at,name);name===".."&&ups.push(at+path.sep+name);let target=name===".."?
void 0:await readLink(next);if(target===void 0){at=await longPath(next);continue}if(links.push(next)>MAX_TRUSTED_LINKS)throw osError("ELOOP");path.isAbsolute(target)&&
(at=path.parse(target).root),rest.unshift(...splitPath(path.isAbsolute(target)?target.slice(at.length):target))}return{places:[await longPath(at),...links],ups}}
var longPath=async path2=>WINDOWS&&await fsp.realpath(path2).catch(ignore("ENOENT","ENOTDIR"))||path2;async function readOnlyGuard(state,shown){let known=new Map,
enter=async(parent,name,entry)=>{let names=[...parent,...fold([name])],st=WINDOWS?void 0:await fsp.lstat(entry,{bigint:!0}).catch(()=>{});if(st===void 0)return names;
let id=st.dev+":"+st.ino;return known.has(id)||known.set(id,names),known.get(id)},namesAt=new Map,namesOf=async path2=>{let up=path.dirname(path2),names=namesAt.
get(path2)??(up===path2?fold(splitPath(path2)):await enter(await namesOf(up),path.basename(path2),path2));return namesAt.set(path2,names),names},dirs=[],top;try{
top=await namesOf((await walkTrusted(state.top)).places[0]);for(let path2 of state.readOnly){let{places,ups}=await walkTrusted(path2);for(let place of places)dirs.
push(await namesOf(place));for(let up of ups)dirs.push([...await namesOf(path.dirname(up)),".."])}}catch{throw new SecureFSError("read-only",shown,{detail:"a re\
ad-only directory could not be resolved"})}let real=[top];return async(names,entry,whole)=>{let last=names.length;last>0&&(real[last]=await enter(real[last-1],names[last-
1],entry));let target=real[last];if(dirs.some(dir=>startsWith(target,dir)||whole&&startsWith(dir,target)))throw new SecureFSError("read-only",shown)}}function withFile(state,path2,use){
return lookup(state,parsePath(path2),path2,{followLeaf:!0},async({dir,leaf})=>{if(leaf===void 0)throw new SecureFSError("not-a-file",path2);let handle=await fsp.
open(dir.at(leaf),flags("file"));try{let st=await handle.stat();if(!st.isFile())throw new SecureFSError("not-a-file",path2);return await use(handle,st.size)}finally{
await handle.close()}})}async function readCapped(handle,maxBytes,shown){let chunks=[],total=0;for await(let chunk of readChunks(handle)){if(total+=chunk.length,
total>maxBytes)throw new SecureFSError("too-large",shown);chunks.push(chunk)}return Buffer.concat(chunks,total)}async function*readChunks(handle){for(;;){let{bytesRead,
buffer}=await handle.read(Buffer.alloc(65536),0,65536,null);if(bytesRead===0)return;yield buffer.subarray(0,bytesRead)}}async function readChecked(path2,forbidden,fix){
let shown=path2.value,handle;try{handle=await fsp.open(shown,flags("file",!0));let st=await handle.stat();if(!st.isFile())throw new SecureFSError("not-a-file",shown);
let uid=process.geteuid?.();if(uid!==void 0){let ownerOk=uid===0||st.uid===uid||st.uid===0;if(!ownerOk||(st.mode&forbidden)!==0){let found="It belongs to uid "+
st.uid+" with mode "+octal(st.mode),wanted="It must belong to uid "+uid+" or to the root user, with none of the bits "+octal(forbidden);throw new SecureFSError(
"insecure-permissions",shown,{detail:found+". "+wanted+". Fix: "+(ownerOk?fix:"chown "+uid)})}}return await readCapped(handle,MAX_CHECKED_BYTES,shown)}catch(e){
return absent(translate(e,shown))}finally{await handle?.close()}}var octal=mode=>"0"+(mode&511).toString(8).padStart(3,"0"),kindOf=st=>st.isFile()?"file":st.isDirectory()?
"dir":st.isSymbolicLink()?"link":"other",infoOf=st=>({size:Number(st.size),mtimeNs:st.mtimeNs,ctimeNs:st.ctimeNs,executable:(st.mode&64n)!==0n});async function writeViaTemp(dir,leaf,mode,data,shown){
let temp=tempName();await writeExclusive(dir,temp,mode,data,shown),await fsp.rename(dir.at(temp),dir.at(leaf)).catch(async e=>{throw await fsp.unlink(dir.at(temp)).
catch(()=>{}),e})}async function writeExclusive(dir,name,mode,data,shown,common){let whole=typeof data=="string"||data instanceof Uint8Array,budget=common??{bytes:whole?
1/0:data.maxBytes??1/0},handle=await fsp.open(dir.at(name),flags("create"),FILE_MODE);try{mode!==FILE_MODE&&await handle.chmod(mode).catch(ignore(...NOT_ON_THIS_DISK));
for await(let chunk of whole?[data]:data.stream){if(budget.bytes-=typeof chunk=="string"?Buffer.byteLength(chunk):chunk.byteLength,budget.bytes<0)throw new SecureFSError(
common?"limit-exceeded":"too-large",shown);await handle.writeFile(chunk)}common||await handle.sync().catch(ignore(...NOT_ON_THIS_DISK)),await handle.close()}catch(e){
throw await handle.close().catch(()=>{}),await fsp.unlink(dir.at(name)).catch(()=>{}),e}}function withEntry(state,path2,use){return lookup(state,parsePath(path2),
path2,{followLeaf:!1,changes:!0},async({dir,leaf})=>{if(leaf===void 0)throw new SecureFSError("invalid-path",path2);return use(dir,leaf)})}async function removeEntry(dir,name,depth=1){
if(!(await fsp.lstat(dir.at(name))).isDirectory())return fsp.unlink(dir.at(name));if(depth>MAX_LEVELS+1)throw osError("ENAMETOOLONG");let child=await dir.open(name);
if("link"in child)return fsp.unlink(dir.at(name));try{for(let entry of await fsp.readdir(child.self(),NAMES))await removeEntry(child,entry,depth+1).catch(ignore(
"ENOENT"))}finally{await child.close()}await fsp.rmdir(dir.at(name))}function translate(e,shown){if(typeof e?.syscall!="string")return e;let errno=errnoOf(e)??"\
UNKNOWN";if(errno==="EILSEQ")return new SecureFSError("invalid-path",shown,{detail:"a link on the way has a target that is not valid UTF-8"});let code=ERRNO_CODES[errno];
return code?new SecureFSError(code,shown):new SecureFSError("io",shown,{errno})}var ERRNO_CODES={ENOENT:"not-found",EEXIST:"exists",EISDIR:"not-a-file",ENOTDIR:"\
not-a-directory",ENAMETOOLONG:"invalid-path"},absent=e=>{let code=e?.code;if(code!=="not-found"&&(code!=="not-a-directory"||e.path===""))throw e},osError=code=>Object.
assign(new Error,{code,syscall:"none"}),errnoOf=e=>e?.code??e?.name,ignore=(...errnos)=>e=>{if(!errnos.includes(errnoOf(e)))throw e},NOT_ON_THIS_DISK=["EINVAL",
"ENOTSUP","EOPNOTSUPP","ENOSYS"],FILE_MODE=384,EXECUTABLE_MODE=448,DIR_MODE=448,MAX_LINKS=8,MAX_STEPS=8192,MAX_PATH_BYTES=4096,MAX_LEVELS=128,MAX_TRUSTED_LINKS=40,
MAX_CHECKED_BYTES=1024*1024,TEMP_NAME=/^\.secure-fs-tmp-[0-9a-f]{16}$/,WINDOWS=os.platform()==="win32",SEPARATORS=WINDOWS?/[\\/]/:/\//,WINDOWS_ALIAS=/[. ]$|:|~[0-9]|^(con|prn|aux|nul|(com|lpt)[1-9¹²³]|con(in|out)\$) *(\.|$)/i,
UNPRINTABLE=new RegExp("[\\x00-\\x1f\\x7f-\\x9f\\u061c\\u200e\\u200f\\u2028-\\u202e\\u2066-\\u2069]|\\p{Cs}","gu");export{foldName,SecureFSError,TrustedPath,Root,OwnedRoot,SubprocessPath,readSecretFile,readConfigFile,readUncheckedFile,writeSecretFile,openUploadFile,writeDownloadFile,
resolveTrusted,insideAny,nameProblem,setAnchoringForTests};
