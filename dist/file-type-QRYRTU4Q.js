import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{require_src}from"./chunk-V2LJ2FHD.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__commonJS,__toESM}from"./chunk-HEQW2WFH.js";var require_ieee754=__commonJS({"node_modules/ieee754/index.js"(exports){exports.read=function(buffer,offset,isLE,mLen,nBytes){var e,m,eLen=nBytes*8-mLen-1,eMax=(1<<
eLen)-1,eBias=eMax>>1,nBits=-7,i=isLE?nBytes-1:0,d=isLE?-1:1,s=buffer[offset+i];for(i+=d,e=s&(1<<-nBits)-1,s>>=-nBits,nBits+=eLen;nBits>0;e=e*256+buffer[offset+
i],i+=d,nBits-=8);for(m=e&(1<<-nBits)-1,e>>=-nBits,nBits+=mLen;nBits>0;m=m*256+buffer[offset+i],i+=d,nBits-=8);if(e===0)e=1-eBias;else{if(e===eMax)return m?NaN:
(s?-1:1)*(1/0);m=m+Math.pow(2,mLen),e=e-eBias}return(s?-1:1)*m*Math.pow(2,e-mLen)};exports.write=function(buffer,value,offset,isLE,mLen,nBytes){var e,m,c,eLen=nBytes*
8-mLen-1,eMax=(1<<eLen)-1,eBias=eMax>>1,rt=mLen===23?Math.pow(2,-24)-Math.pow(2,-77):0,i=isLE?0:nBytes-1,d=isLE?1:-1,s=value<0||value===0&&1/value<0?1:0;for(value=
Math.abs(value),isNaN(value)||value===1/0?(m=isNaN(value)?1:0,e=eMax):(e=Math.floor(Math.log(value)/Math.LN2),value*(c=Math.pow(2,-e))<1&&(e--,c*=2),e+eBias>=1?
value+=rt/c:value+=rt*Math.pow(2,1-eBias),value*c>=2&&(e++,c/=2),e+eBias>=eMax?(m=0,e=eMax):e+eBias>=1?(m=(value*c-1)*Math.pow(2,mLen),e=e+eBias):(m=value*Math.
pow(2,eBias-1)*Math.pow(2,mLen),e=0));mLen>=8;buffer[offset+i]=m&255,i+=d,m/=256,mLen-=8);for(e=e<<mLen|m,eLen+=mLen;eLen>0;buffer[offset+i]=e&255,i+=d,e/=256,eLen-=
8);buffer[offset+i-d]|=s*128}}});var import_node_fs2=__toESM(require_fs(),1);import{ReadableStream as WebReadableStream}from"node:stream/web";import{pipeline,PassThrough,Readable}from"node:stream";
import fs2 from"node:fs/promises";import{stat as fsStat}from"node:fs/promises";var defaultMessages="End-Of-Stream",EndOfStreamError=class extends Error{constructor(){super(defaultMessages),this.name="EndOfStreamError"}},AbortError=class extends Error{constructor(message="\
The operation was aborted"){super(message),this.name="AbortError"}};function throwIfAborted(signal){if(signal?.aborted)throw new AbortError}function followAbort(signal,aborted,abort){let onAbort=()=>{abort().catch(()=>{})};return signal?.
aborted&&!aborted&&onAbort(),signal?.addEventListener("abort",onAbort,{once:!0}),()=>signal?.removeEventListener("abort",onAbort)}var BufferSizeError=class extends RangeError{constructor(requestedSize,maxBufferSize){super(`Requested buffer size ${requestedSize} exceeds maxBufferSize ${maxBufferSize}`),
this.requestedSize=requestedSize,this.maxBufferSize=maxBufferSize,this.name="BufferSizeError"}};function getMaxBufferSize(options){let limit=options?.maxBufferSize??
Number.POSITIVE_INFINITY;if(limit!==Number.POSITIVE_INFINITY&&(!Number.isSafeInteger(limit)||limit<=0))throw new RangeError("maxBufferSize must be a positive sa\
fe integer or Infinity");return limit}var AbstractStreamReader=class{constructor(options){this.endOfStream=!1,this.interrupted=!1,this.peekQueue=[],this.onCloseCallback=options?.onClose}async peek(uint8Array,mayBeLess=!1){
let bytesRead=await this.read(uint8Array,mayBeLess);return this.peekQueue.push(uint8Array.subarray(0,bytesRead)),bytesRead}async read(buffer,mayBeLess=!1){if(buffer.
length===0)return 0;let bytesRead=this.readFromPeekBuffer(buffer);if(this.endOfStream||(bytesRead+=await this.readRemainderFromStream(buffer.subarray(bytesRead),
mayBeLess)),bytesRead===0&&!mayBeLess)throw new EndOfStreamError;return bytesRead}readFromPeekBuffer(buffer){let remaining=buffer.length,bytesRead=0;for(;this.peekQueue.
length>0&&remaining>0;){let peekData=this.peekQueue.pop(),lenCopy=Math.min(peekData.length,remaining);buffer.set(peekData.subarray(0,lenCopy),bytesRead),bytesRead+=
lenCopy,remaining-=lenCopy,lenCopy<peekData.length&&this.peekQueue.push(peekData.subarray(lenCopy))}return bytesRead}async readRemainderFromStream(buffer,mayBeLess){
let bytesRead=0;for(;bytesRead<buffer.length&&!this.endOfStream;){if(this.interrupted)throw new AbortError;let chunkLen=await this.readFromStream(buffer.subarray(
bytesRead),mayBeLess);if(chunkLen===0)break;bytesRead+=chunkLen}if(!mayBeLess&&bytesRead<buffer.length)throw new EndOfStreamError;return bytesRead}close(){return this.
closePromise??(this.closePromise=Promise.resolve().then(async()=>{await this.closeResource(),await this.onCloseCallback?.()})),this.closePromise}closeResource(){
return this.abort()}};function handlePostEndError(){this.removeListener("close",removePostEndErrorHandler)}function removePostEndErrorHandler(){this.removeListener("error",handlePostEndError)}
var StreamReader=class extends AbstractStreamReader{constructor(s,options){if(super(options),this.s=s,this.pendingRequests=new Set,this.onEnd=()=>{this.endOfStream=
!0,this.removeLifecycleListeners(),this.s.once("error",handlePostEndError),this.s.once("close",removePostEndErrorHandler);for(let request of this.pendingRequests)
this.removeRequest(request),request.resolve(0)},this.onError=err=>this.reject(err),this.onClose=()=>{this.removeLifecycleListeners(),this.endOfStream||this.abort()},
!s.read||!s.once)throw new Error("Expected an instance of stream.Readable");this.s.once("end",this.onEnd),this.s.once("error",this.onError),this.s.once("close",
this.onClose)}async readFromStream(buffer){let readBuffer=this.s.read(buffer.length);return readBuffer?(buffer.set(readBuffer),readBuffer.length):new Promise((resolve,reject)=>{
let request={buffer,resolve,reject,onReadable:()=>this.readDeferred(request)};this.pendingRequests.add(request),this.s.once("readable",request.onReadable)})}readDeferred(request){
if(!(this.interrupted||!this.pendingRequests.has(request)))try{let readBuffer=this.s.read(request.buffer.length);if(!this.pendingRequests.has(request))return;readBuffer?
(request.buffer.set(readBuffer),this.removeRequest(request),request.resolve(readBuffer.length)):this.s.once("readable",request.onReadable)}catch(error){this.reject(
error instanceof Error?error:new Error(String(error)))}}removeRequest(request){this.s.removeListener("readable",request.onReadable),this.pendingRequests.delete(
request)}removeLifecycleListeners(){this.s.removeListener("end",this.onEnd),this.s.removeListener("error",this.onError),this.s.removeListener("close",this.onClose)}reject(err){
this.removeLifecycleListeners(),this.interrupted=!0,this.peekQueue=[];for(let request of this.pendingRequests)this.removeRequest(request),request.reject(err)}async abort(){
this.reject(new AbortError)}};var WebStreamReader=class extends AbstractStreamReader{constructor(reader,options){super(options),this.reader=reader,this.released=!1}async abort(){this.released||
(this.reader.releaseLock(),this.released=!0)}};var WebStreamByobReader=class extends WebStreamReader{async readFromStream(buffer,mayBeLess){let result=await this.reader.read(new Uint8Array(buffer.length),{min:mayBeLess?
void 0:buffer.length});return this.endOfStream||(this.endOfStream=result.done),result.value?(buffer.set(result.value),result.value.length):0}};var WebStreamDefaultReader=class extends AbstractStreamReader{constructor(reader,options){super(options),this.reader=reader,this.buffer=null}writeChunk(target,chunk){
let written=Math.min(chunk.length,target.length);return target.set(chunk.subarray(0,written)),this.buffer=written<chunk.length?chunk.subarray(written):null,written}async readFromStream(buffer){
let totalBytesRead=0;for(this.buffer&&(totalBytesRead+=this.writeChunk(buffer,this.buffer));totalBytesRead<buffer.length&&!this.endOfStream;){let result=await this.
reader.read();if(result.done){this.endOfStream=!0;break}result.value&&(totalBytesRead+=this.writeChunk(buffer.subarray(totalBytesRead),result.value))}return totalBytesRead}abort(){
return this.interrupted=!0,this.reader.cancel()}async closeResource(){try{await this.abort()}finally{this.reader.releaseLock()}}};function makeWebStreamReader(stream,options){try{let reader=stream.getReader({mode:"byob"});return reader instanceof ReadableStreamDefaultReader?new WebStreamDefaultReader(
reader,options):new WebStreamByobReader(reader,options)}catch(error){if(error instanceof TypeError)return new WebStreamDefaultReader(stream.getReader(),options);
throw error}}function validateLength(value,name){if(!Number.isSafeInteger(value)||value<0)throw new RangeError(`${name} must be a non-negative safe integer`)}function validateForward(position,currentPosition){
if(position<currentPosition)throw new Error("`options.position` must be equal or greater than `tokenizer.position`")}function checkBytesRead(bytesRead,options){
if(!options.mayBeLess&&bytesRead<options.length)throw new EndOfStreamError;return bytesRead}function decodeToken(token,uint8Array,bytesRead){if(bytesRead<token.len)throw new EndOfStreamError;return token.get(uint8Array,0)}var AbstractTokenizer=class{constructor(options){
this.numBuffer=new Uint8Array(10),this.position=0,this.maxBufferSize=getMaxBufferSize(options),throwIfAborted(options?.abortSignal),this.onClose=options?.onClose,
options?.abortSignal&&(this.abortSignal=options.abortSignal,this.abortListener=()=>{this.abort().catch(()=>{})},this.abortSignal.addEventListener("abort",this.abortListener,
{once:!0}))}removeAbortListener(){this.abortListener&&this.abortSignal?.removeEventListener("abort",this.abortListener),this.abortSignal=void 0,this.abortListener=
void 0}async readToken(token,position=this.position){this.validateTokenRead(token.len,position);let uint8Array=new Uint8Array(token.len);return decodeToken(token,
uint8Array,await this.readBuffer(uint8Array,{position}))}async peekToken(token,position=this.position){let peekPosition=position??this.position;this.validateTokenRead(
token.len,peekPosition,!0);let uint8Array=new Uint8Array(token.len);return decodeToken(token,uint8Array,await this.peekBuffer(uint8Array,{position:peekPosition}))}async readNumber(token){
return decodeToken(token,this.numBuffer,await this.readBuffer(this.numBuffer,{length:token.len}))}async peekNumber(token){return decodeToken(token,this.numBuffer,
await this.peekBuffer(this.numBuffer,{length:token.len}))}async ignore(length){if(length<0)throw new RangeError("ignore length must be \u2265 0 bytes");if(this.
validateLength(length,"ignore length"),this.validateLength(this.position+length,"end position"),this.fileInfo.size!==void 0){let bytesLeft=Math.max(0,this.fileInfo.
size-this.position);if(length>bytesLeft)return this.position+=bytesLeft,bytesLeft}return this.position+=length,length}close(){return this.closePromise||(this.removeAbortListener(),
this.closePromise=Promise.resolve().then(()=>this.closeOnce())),this.closePromise}async closeOnce(){await this.abort(),await this.onClose?.()}validateLength(value,name){
validateLength(value,name)}validateBufferSize(length){if(this.validateLength(length,"buffer length"),length>this.maxBufferSize)throw new BufferSizeError(length,
this.maxBufferSize)}validateTokenRead(length,position,peek=!1){if(this.validateBufferSize(length),this.validateLength(position,"position"),this.validateLength(position+
length,"end position"),this.supportsRandomAccess()||(validateForward(position,this.position),peek&&this.validateBufferSize(length+position-this.position)),this.
fileInfo.size!==void 0&&length>this.fileInfo.size-position)throw new EndOfStreamError}normalizeOptions(uint8Array,options){let length=options?.length??uint8Array.
length,position=options?.position??this.position;if(this.validateLength(length,"length"),this.validateLength(position,"position"),this.validateLength(position+length,
"end position"),length>uint8Array.length)throw new RangeError("length must not exceed the target buffer length");return this.supportsRandomAccess()||validateForward(
position,this.position),{length,position,mayBeLess:options?.mayBeLess??!1}}abort(){return this.removeAbortListener(),Promise.resolve()}};var AbstractRandomAccessTokenizer=class extends AbstractTokenizer{async readBuffer(uint8Array,options){let normOptions=this.normalizeOptions(uint8Array,options),
bytesRead=await this.peekBuffer(uint8Array,normOptions);return this.position=normOptions.position+bytesRead,bytesRead}async peekBuffer(uint8Array,options){return this.
readAt(uint8Array,this.normalizeOptions(uint8Array,options))}supportsRandomAccess(){return!0}setPosition(position){this.validateLength(position,"position"),this.
position=position}};var AbortableRandomAccessTokenizer=class extends AbstractRandomAccessTokenizer{constructor(){super(...arguments),this.aborted=!1,this.cleanedUp=!1}assertNotAborted(){
if(this.aborted)throw new AbortError}async readBuffer(uint8Array,options){return this.assertNotAborted(),super.readBuffer(uint8Array,options)}async peekBuffer(uint8Array,options){
this.assertNotAborted();let bytesRead=await super.peekBuffer(uint8Array,options);return this.assertNotAborted(),bytesRead}async readToken(token,position){return this.
assertNotAborted(),super.readToken(token,position)}async peekToken(token,position){return this.assertNotAborted(),super.peekToken(token,position)}async ignore(length){
return this.assertNotAborted(),super.ignore(length)}abort(){return this.aborted||(this.aborted=!this.cleanedUp),super.abort()}async closeOnce(){this.cleanedUp=!0,
await super.closeOnce()}};var BlobTokenizer=class extends AbortableRandomAccessTokenizer{constructor(blob,options){super(options),this.blob=blob,this.fileInfo={...options?.fileInfo,size:blob.
size,mimeType:blob.type}}async readAt(target,options){let bytes2read=checkBytesRead(Math.max(0,Math.min(this.blob.size-options.position,options.length)),options);
for(let offset=0;offset<bytes2read;){this.assertNotAborted();let chunkLength=Math.min(this.maxBufferSize,bytes2read-offset),position=options.position+offset,arrayBuffer=await this.
blob.slice(position,position+chunkLength).arrayBuffer();target.set(new Uint8Array(arrayBuffer),offset),offset+=chunkLength}return bytes2read}};var BufferTokenizer=class extends AbortableRandomAccessTokenizer{constructor(uint8Array,options){super(options),this.uint8Array=uint8Array,this.fileInfo={...options?.
fileInfo,size:uint8Array.length}}async readAt(target,options){let bytes2read=checkBytesRead(Math.max(0,Math.min(this.uint8Array.length-options.position,options.
length)),options);return target.set(this.uint8Array.subarray(options.position,options.position+bytes2read)),bytes2read}};var ignoreChunkSize=256e3,ReadStreamTokenizer=class extends AbstractTokenizer{constructor(streamReader,options){super(options),this.streamReader=streamReader,this.
fileInfo=options?.fileInfo??{}}async readBuffer(uint8Array,options){let normOptions=this.normalizeOptions(uint8Array,options),skipBytes=normOptions.position-this.
position;skipBytes>0&&await this.ignore(skipBytes);let bytesRead=0;for(;bytesRead<normOptions.length;){let chunkLength=Math.min(this.maxBufferSize,normOptions.length-
bytesRead),count=await this.streamReader.read(uint8Array.subarray(bytesRead,bytesRead+chunkLength),!0);if(bytesRead+=count,this.position+=count,count<chunkLength)
break}return checkBytesRead(bytesRead,normOptions)}async peekBuffer(uint8Array,options){let normOptions=this.normalizeOptions(uint8Array,options);if(normOptions.
length===0)return 0;if(this.fileInfo.size!==void 0&&normOptions.position>=this.fileInfo.size)return checkBytesRead(0,normOptions);let skipBytes=normOptions.position-
this.position,lookaheadSize=normOptions.length+skipBytes;if(this.validateBufferSize(lookaheadSize),skipBytes>0){let skipBuffer=new Uint8Array(lookaheadSize),bytesPeeked=await this.
peekBuffer(skipBuffer,{mayBeLess:normOptions.mayBeLess});return uint8Array.set(skipBuffer.subarray(skipBytes,bytesPeeked)),Math.max(0,bytesPeeked-skipBytes)}try{
let peekBuffer=new Uint8Array(normOptions.length),bytesRead=await this.streamReader.peek(peekBuffer,!0);return uint8Array.set(peekBuffer.subarray(0,bytesRead)),
checkBytesRead(bytesRead,normOptions)}catch(err){if(normOptions.mayBeLess&&err instanceof EndOfStreamError)return 0;throw err}}async ignore(length){if(length<0)
throw new RangeError("ignore length must be \u2265 0 bytes");if(this.validateLength(length,"ignore length"),this.validateLength(this.position+length,"end positi\
on"),length>0&&this.fileInfo.size!==void 0&&length>this.fileInfo.size-this.position)throw new EndOfStreamError;let bufSize=Math.min(ignoreChunkSize,this.maxBufferSize,
length),buf=new Uint8Array(bufSize),totBytesRead=0;for(;totBytesRead<length;){let remaining=length-totBytesRead;totBytesRead+=await this.readBuffer(buf,{length:Math.
min(bufSize,remaining)})}return totBytesRead}abort(){return this.removeAbortListener(),this.streamReader.abort()}async close(){return this.removeAbortListener(),
this.streamReader.close()}supportsRandomAccess(){return!1}};var defaultWindowSize=16*1024;function fromStream(stream,options){getMaxBufferSize(options),throwIfAborted(options?.abortSignal);let streamReader=new StreamReader(stream);return new ReadStreamTokenizer(
streamReader,options)}function fromWebStream(webStream,options){getMaxBufferSize(options),throwIfAborted(options?.abortSignal);let webStreamReader=makeWebStreamReader(
webStream);return new ReadStreamTokenizer(webStreamReader,options)}function fromBuffer(uint8Array,options){return new BufferTokenizer(uint8Array,options)}function fromBlob(blob,options){
return new BlobTokenizer(blob,options)}var import_node_fs=__toESM(require_fs(),1);import fs from"node:fs/promises";var NotRegularFileError=class extends Error{constructor(path){super(`Not a regular file: ${path}`),this.path=path,this.name="NotRegularFileError"}};var FileTokenizer=class _FileTokenizer extends AbortableRandomAccessTokenizer{static async fromFile(sourceFilePath,options){getMaxBufferSize(options),throwIfAborted(
options?.abortSignal);let flags=options?.regularFileOnly?import_node_fs.constants.O_RDONLY|import_node_fs.constants.O_NONBLOCK:"r",fileHandle=await fs.open(sourceFilePath,
flags);try{let stat=await fileHandle.stat();if(options?.regularFileOnly&&!stat.isFile())throw new NotRegularFileError(sourceFilePath);return new _FileTokenizer(
fileHandle,{...options,fileInfo:{...options?.fileInfo,path:sourceFilePath,size:stat.size}})}catch(error){throw await fileHandle.close(),error}}constructor(fileHandle,options){
super(options),this.fileHandle=fileHandle,this.pendingReads=new Set,this.fileInfo=options.fileInfo,this.signal=options.abortSignal}async readBuffer(uint8Array,options){
this.assertNotAborted();let normOptions=this.normalizeOptions(uint8Array,options);return this.position=normOptions.position,this.readBufferAt(uint8Array,normOptions,
!0)}readAt(target,options){return this.readBufferAt(target,options,!1)}async readBufferAt(uint8Array,options,advancePosition){let bytesRead=0;for(;bytesRead<options.
length;){this.assertNotAborted();let read2=this.fileHandle.read(uint8Array,bytesRead,options.length-bytesRead,options.position+bytesRead);this.pendingReads.add(
read2);let res=await read2.finally(()=>this.pendingReads.delete(read2));if(this.assertNotAborted(),bytesRead+=res.bytesRead,advancePosition&&(this.position+=res.
bytesRead),res.bytesRead===0)break}return checkBytesRead(bytesRead,options)}async closeOnce(){if(this.pendingReads.size>0){let unfollow=followAbort(this.signal,
this.aborted,()=>this.abort());await Promise.allSettled(this.pendingReads),unfollow()}await this.fileHandle.close(),await super.closeOnce()}};async function waitForPendingOpen(stream){stream.pending!==!0||stream.destroyed||stream.errored!==null||await new Promise(resolve=>{let settle=()=>{stream.removeListener(
"open",settle),stream.removeListener("error",settle),stream.removeListener("close",settle),resolve()};stream.once("open",settle),stream.once("error",settle),stream.
once("close",settle)})}async function fromStream2(stream,options){let rst=fromStream(stream,options);try{if(stream.path){let stat=await fsStat(stream.path);rst.
fileInfo.path=stream.path,rst.fileInfo.size=stat.size}return rst}catch(error){throw await waitForPendingOpen(stream),await rst.close(),error}}var fromFile=FileTokenizer.
fromFile;var WINDOWS_1252_EXTRA={128:"\u20AC",130:"\u201A",131:"\u0192",132:"\u201E",133:"\u2026",134:"\u2020",135:"\u2021",136:"\u02C6",137:"\u2030",138:"\u0160",139:"\u2039",
140:"\u0152",142:"\u017D",145:"\u2018",146:"\u2019",147:"\u201C",148:"\u201D",149:"\u2022",150:"\u2013",151:"\u2014",152:"\u02DC",153:"\u2122",154:"\u0161",155:"\
\u203A",156:"\u0153",158:"\u017E",159:"\u0178"},WINDOWS_1252_REVERSE={};for(let[code,char]of Object.entries(WINDOWS_1252_EXTRA))WINDOWS_1252_REVERSE[char]=Number.
parseInt(code,10);var WINDOWS_CODE_PAGES={874:"\u20AC\x81\x82\x83\x84\u2026\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0E01\u0E02\u0E03\u0E04\u0E05\u0E06\u0E07\u0E08\u0E09\u0E0A\u0E0B\u0E0C\u0E0D\u0E0E\u0E0F\u0E10\u0E11\u0E12\u0E13\u0E14\u0E15\u0E16\u0E17\u0E18\u0E19\u0E1A\u0E1B\u0E1C\u0E1D\u0E1E\u0E1F\u0E20\u0E21\u0E22\u0E23\u0E24\u0E25\u0E26\u0E27\u0E28\u0E29\u0E2A\u0E2B\u0E2C\u0E2D\u0E2E\u0E2F\u0E30\u0E31\u0E32\u0E33\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A\uFFFD\uFFFD\uFFFD\uFFFD\u0E3F\u0E40\u0E41\u0E42\u0E43\u0E44\u0E45\u0E46\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u0E4E\u0E4F\u0E50\
\u0E51\u0E52\u0E53\u0E54\u0E55\u0E56\u0E57\u0E58\u0E59\u0E5A\u0E5B\uFFFD\uFFFD\uFFFD\uFFFD",1250:"\u20AC\x81\u201A\x83\u201E\u2026\u2020\u2021\x88\u2030\u0160\u2039\u015A\u0164\u017D\u0179\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\u0161\u203A\u015B\u0165\u017E\u017A\xA0\u02C7\u02D8\u0141\xA4\u0104\xA6\xA7\xA8\xA9\u015E\xAB\xAC\xAD\xAE\u017B\xB0\xB1\u02DB\u0142\xB4\xB5\xB6\xB7\xB8\u0105\u015F\xBB\u013D\u02DD\
\u013E\u017C\u0154\xC1\xC2\u0102\xC4\u0139\u0106\xC7\u010C\xC9\u0118\xCB\u011A\xCD\xCE\u010E\u0110\u0143\u0147\xD3\xD4\u0150\xD6\xD7\u0158\u016E\xDA\u0170\xDC\xDD\u0162\xDF\u0155\xE1\xE2\u0103\xE4\u013A\u0107\xE7\u010D\xE9\u0119\xEB\u011B\xED\xEE\u010F\u0111\u0144\u0148\xF3\xF4\u0151\xF6\xF7\u0159\u016F\xFA\u0171\xFC\xFD\u0163\u02D9",
1251:"\u0402\u0403\u201A\u0453\u201E\u2026\u2020\u2021\u20AC\u2030\u0409\u2039\u040A\u040C\u040B\u040F\u0452\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\u0459\u203A\u045A\u045C\u045B\u045F\xA0\u040E\u045E\u0408\xA4\u0490\xA6\xA7\u0401\xA9\u0404\xAB\xAC\xAD\xAE\u0407\xB0\xB1\u0406\u0456\u0491\xB5\xB6\xB7\u0451\u2116\u0454\xBB\u0458\u0405\u0455\u0457\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F",
1253:"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\x88\u2030\x8A\u2039\x8C\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\x9A\u203A\x9C\x9D\x9E\x9F\xA0\u0385\u0386\xA3\xA4\xA5\xA6\xA7\xA8\xA9\uFFFD\xAB\xAC\xAD\xAE\u2015\xB0\xB1\xB2\xB3\u0384\xB5\xB6\xB7\u0388\u0389\u038A\xBB\u038C\xBD\u038E\u038F\u0390\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039A\u039B\u039C\u039D\u039E\u039F\u03A0\u03A1\uFFFD\u03A3\u03A4\u03A5\u03A6\u03A7\u03A8\u03A9\u03AA\u03AB\u03AC\u03AD\u03AE\u03AF\u03B0\u03B1\u03B2\u03B3\u03B4\u03B5\u03B6\u03B7\u03B8\u03B9\u03BA\u03BB\u03BC\u03BD\u03BE\u03BF\u03C0\u03C1\u03C2\u03C3\u03C4\u03C5\u03C6\u03C7\u03C8\u03C9\u03CA\u03CB\u03CC\u03CD\u03CE\uFFFD",
1254:"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\x9E\u0178\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\u011E\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\u0130\u015E\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\u011F\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\u0131\u015F\xFF",
1255:"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\x8A\u2039\x8C\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\x9A\u203A\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\u20AA\xA5\xA6\xA7\xA8\xA9\xD7\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xF7\xBB\xBC\xBD\xBE\xBF\u05B0\u05B1\u05B2\u05B3\u05B4\u05B5\u05B6\u05B7\u05B8\u05B9\u05BA\u05BB\u05BC\u05BD\u05BE\u05BF\u05C0\u05C1\u05C2\u05C3\u05F0\u05F1\u05F2\u05F3\u05F4\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u05D0\u05D1\u05D2\u05D3\u05D4\u05D5\u05D6\u05D7\u05D8\u05D9\u05DA\u05DB\u05DC\u05DD\u05DE\u05DF\u05E0\u05E1\u05E2\u05E3\u05E4\u05E5\u05E6\u05E7\u05E8\u05E9\u05EA\uFFFD\uFFFD\u200E\u200F\uFFFD",
1256:"\u20AC\u067E\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0679\u2039\u0152\u0686\u0698\u0688\u06AF\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u06A9\u2122\u0691\u203A\u0153\u200C\u200D\u06BA\xA0\u060C\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\u06BE\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\u061B\xBB\xBC\xBD\xBE\u061F\u06C1\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629\u062A\u062B\u062C\u062D\u062E\u062F\u0630\u0631\u0632\u0633\u0634\u0635\u0636\xD7\u0637\u0638\u0639\u063A\u0640\u0641\u0642\u0643\xE0\u0644\xE2\u0645\u0646\u0647\u0648\xE7\xE8\xE9\xEA\xEB\u0649\u064A\xEE\xEF\u064B\u064C\u064D\u064E\xF4\u064F\u0650\xF7\u0651\xF9\u0652\xFB\xFC\u200E\u200F\u06D2",
1257:"\u20AC\x81\u201A\x83\u201E\u2026\u2020\u2021\x88\u2030\x8A\u2039\x8C\xA8\u02C7\xB8\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\x9A\u203A\x9C\xAF\u02DB\x9F\xA0\uFFFD\xA2\xA3\xA4\uFFFD\xA6\xA7\xD8\xA9\u0156\xAB\xAC\xAD\xAE\xC6\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xF8\xB9\u0157\xBB\xBC\xBD\xBE\xE6\u0104\u012E\u0100\u0106\xC4\xC5\u0118\u0112\u010C\xC9\u0179\u0116\u0122\u0136\u012A\u013B\u0160\u0143\u0145\xD3\u014C\xD5\xD6\xD7\u0172\u0141\u015A\u016A\xDC\u017B\u017D\xDF\u0105\u012F\u0101\u0107\xE4\xE5\u0119\u0113\u010D\xE9\u017A\u0117\u0123\u0137\u012B\u013C\u0161\u0144\u0146\xF3\u014D\xF5\xF6\xF7\u0173\u0142\u015B\u016B\xFC\u017C\u017E\u02D9",
1258:"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\x8A\u2039\u0152\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\x9A\u203A\u0153\x9D\x9E\u0178\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\u0102\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\u0300\xCD\xCE\xCF\u0110\xD1\u0309\xD3\xD4\u01A0\xD6\xD7\xD8\xD9\xDA\xDB\xDC\u01AF\u0303\xDF\xE0\xE1\xE2\u0103\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\u0301\xED\xEE\xEF\u0111\xF1\u0323\xF3\xF4\u01A1\xF6\xF7\xF8\xF9\xFA\xFB\xFC\u01B0\u20AB\xFF"},
_utf8Decoder,_utf8Encoder;function utf8Decoder(){if(_utf8Decoder===void 0)try{_utf8Decoder=typeof globalThis.TextDecoder>"u"?null:new globalThis.TextDecoder("ut\
f-8")}catch{_utf8Decoder=null}return _utf8Decoder??void 0}function utf8Encoder(){if(_utf8Encoder===void 0)try{_utf8Encoder=typeof globalThis.TextEncoder>"u"?null:
new globalThis.TextEncoder}catch{_utf8Encoder=null}return _utf8Encoder??void 0}var CHUNK=32*1024,REPLACEMENT=65533;function textDecode(bytes,encoding="utf-8"){switch(encoding.
toLowerCase()){case"utf-8":case"utf8":{let dec=utf8Decoder();return dec?dec.decode(bytes):decodeUTF8(bytes)}case"utf-16le":return decodeUTF16LE(bytes);case"us-a\
scii":case"ascii":return decodeASCII(bytes);case"latin1":case"iso-8859-1":return decodeLatin1(bytes);case"windows-1252":return decodeWindows1252(bytes);case"win\
dows-874":case"windows-1250":case"windows-1251":case"windows-1253":case"windows-1254":case"windows-1255":case"windows-1256":case"windows-1257":case"windows-1258":
return decodeSingleByte(bytes,WINDOWS_CODE_PAGES[encoding.toLowerCase().slice(8)]);default:throw new RangeError(`Encoding '${encoding}' not supported`)}}function textEncode(input="",encoding="\
utf-8"){switch(encoding.toLowerCase()){case"utf-8":case"utf8":{let enc=utf8Encoder();return enc?enc.encode(input):encodeUTF8(input)}case"utf-16le":return encodeUTF16LE(
input);case"us-ascii":case"ascii":return encodeASCII(input);case"latin1":case"iso-8859-1":return encodeLatin1(input);case"windows-1252":return encodeWindows1252(
input);default:throw new RangeError(`Encoding '${encoding}' not supported`)}}function flushChunk(parts,chunk){chunk.length!==0&&(parts.push(String.fromCharCode.
apply(null,chunk)),chunk.length=0)}function pushCodeUnit(parts,chunk,codeUnit){chunk.push(codeUnit),chunk.length>=CHUNK&&flushChunk(parts,chunk)}function pushCodePoint(parts,chunk,cp){
if(cp<=65535){pushCodeUnit(parts,chunk,cp);return}cp-=65536,pushCodeUnit(parts,chunk,55296+(cp>>10)),pushCodeUnit(parts,chunk,56320+(cp&1023))}function decodeUTF8(bytes){
let parts=[],chunk=[],i=0;for(bytes.length>=3&&bytes[0]===239&&bytes[1]===187&&bytes[2]===191&&(i=3);i<bytes.length;){let b1=bytes[i];if(b1<=127){pushCodeUnit(parts,
chunk,b1),i++;continue}if(b1<194||b1>244){pushCodeUnit(parts,chunk,REPLACEMENT),i++;continue}let length=b1<=223?2:b1<=239?3:4,cp=b1&127>>length,lower=b1===224?160:
b1===240?144:128,upper=b1===237?159:b1===244?143:191,consumed=1;for(i++;consumed<length&&i<bytes.length;){let next=bytes[i];if(next<lower||next>upper)break;cp=cp<<
6|next&63,consumed++,i++,lower=128,upper=191}pushCodePoint(parts,chunk,consumed===length?cp:REPLACEMENT)}return flushChunk(parts,chunk),parts.join("")}function decodeUTF16LE(bytes){
let parts=[],chunk=[],len=bytes.length,i=0;for(len>=2&&bytes[0]===255&&bytes[1]===254&&(i=2);i+1<len;){let u1=bytes[i]|bytes[i+1]<<8;if(i+=2,u1>=55296&&u1<=56319){
if(i+1<len){let u2=bytes[i]|bytes[i+1]<<8;u2>=56320&&u2<=57343?(pushCodeUnit(parts,chunk,u1),pushCodeUnit(parts,chunk,u2),i+=2):pushCodeUnit(parts,chunk,REPLACEMENT)}else
pushCodeUnit(parts,chunk,REPLACEMENT);continue}if(u1>=56320&&u1<=57343){pushCodeUnit(parts,chunk,REPLACEMENT);continue}pushCodeUnit(parts,chunk,u1)}return i<len&&
pushCodeUnit(parts,chunk,REPLACEMENT),flushChunk(parts,chunk),parts.join("")}function decodeASCII(bytes){let parts=[];for(let i=0;i<bytes.length;i+=CHUNK){let end=Math.
min(bytes.length,i+CHUNK),codes=new Array(end-i);for(let j=i,k=0;j<end;j++,k++)codes[k]=bytes[j]&127;parts.push(String.fromCharCode.apply(null,codes))}return parts.
join("")}function decodeLatin1(bytes){let parts=[];for(let i=0;i<bytes.length;i+=CHUNK){let end=Math.min(bytes.length,i+CHUNK),codes=new Array(end-i);for(let j=i,
k=0;j<end;j++,k++)codes[k]=bytes[j];parts.push(String.fromCharCode.apply(null,codes))}return parts.join("")}function decodeSingleByte(bytes,upperHalf){let parts=[];
for(let i=0;i<bytes.length;i+=CHUNK){let end=Math.min(bytes.length,i+CHUNK),codes=new Array(end-i);for(let j=i,k=0;j<end;j++,k++){let b=bytes[j];codes[k]=b<128?
b:upperHalf.charCodeAt(b-128)}parts.push(String.fromCharCode.apply(null,codes))}return parts.join("")}function decodeWindows1252(bytes){let parts=[],out="";for(let i=0;i<
bytes.length;i++){let b=bytes[i],extra=b>=128&&b<=159?WINDOWS_1252_EXTRA[b]:void 0;out+=extra??String.fromCharCode(b),out.length>=CHUNK&&(parts.push(out),out="")}
return out&&parts.push(out),parts.join("")}function encodeUTF8(str){let out=[];for(let i=0;i<str.length;i++){let cp=str.charCodeAt(i);if(cp>=55296&&cp<=56319)if(i+
1<str.length){let lo=str.charCodeAt(i+1);lo>=56320&&lo<=57343?(cp=65536+(cp-55296<<10)+(lo-56320),i++):cp=REPLACEMENT}else cp=REPLACEMENT;else cp>=56320&&cp<=57343&&
(cp=REPLACEMENT);cp<128?out.push(cp):cp<2048?out.push(192|cp>>6,128|cp&63):cp<65536?out.push(224|cp>>12,128|cp>>6&63,128|cp&63):out.push(240|cp>>18,128|cp>>12&63,
128|cp>>6&63,128|cp&63)}return new Uint8Array(out)}function encodeUTF16LE(str){let units=[];for(let i=0;i<str.length;i++){let u=str.charCodeAt(i);if(u>=55296&&u<=
56319){if(i+1<str.length){let lo=str.charCodeAt(i+1);lo>=56320&&lo<=57343?(units.push(u,lo),i++):units.push(REPLACEMENT)}else units.push(REPLACEMENT);continue}if(u>=
56320&&u<=57343){units.push(REPLACEMENT);continue}units.push(u)}let out=new Uint8Array(units.length*2);for(let i=0;i<units.length;i++){let code=units[i],o=i*2;out[o]=
code&255,out[o+1]=code>>>8}return out}function encodeASCII(str){let out=new Uint8Array(str.length);for(let i=0;i<str.length;i++)out[i]=str.charCodeAt(i)&127;return out}
function encodeLatin1(str){let out=new Uint8Array(str.length);for(let i=0;i<str.length;i++)out[i]=str.charCodeAt(i)&255;return out}function encodeWindows1252(str){
let out=new Uint8Array(str.length);for(let i=0;i<str.length;i++){let ch=str[i],code=ch.charCodeAt(0);if(WINDOWS_1252_REVERSE[ch]!==void 0){out[i]=WINDOWS_1252_REVERSE[ch];
continue}if(code>=0&&code<=127||code>=160&&code<=255){out[i]=code;continue}out[i]=63}return out}var ieee754=__toESM(require_ieee754(),1);function dv(array){return new DataView(array.buffer,array.byteOffset,array.byteLength)}var f64View=new DataView(new ArrayBuffer(
8));var UINT8={len:1,get(array,offset){return dv(array).getUint8(offset)},put(array,offset,value){return dv(array).setUint8(offset,value),offset+1}},UINT16_LE={len:2,
get(array,offset){return dv(array).getUint16(offset,!0)},put(array,offset,value){return dv(array).setUint16(offset,value,!0),offset+2}},UINT16_BE={len:2,get(array,offset){
return dv(array).getUint16(offset)},put(array,offset,value){return dv(array).setUint16(offset,value),offset+2}};var UINT32_LE={len:4,get(array,offset){return dv(array).getUint32(offset,!0)},put(array,offset,value){return dv(array).setUint32(offset,value,!0),offset+4}},UINT32_BE={
len:4,get(array,offset){return dv(array).getUint32(offset)},put(array,offset,value){return dv(array).setUint32(offset,value),offset+4}};var INT32_BE={len:4,get(array,offset){return dv(array).getInt32(offset)},put(array,offset,value){return dv(array).setInt32(offset,value),offset+4}};var UINT64_LE={len:8,get(array,offset){return dv(array).getBigUint64(offset,!0)},put(array,offset,value){return dv(array).setBigUint64(offset,value,!0),offset+8}};var StringType=class{constructor(len,encoding){this.len=len,this.encoding=encoding}get(data,offset=0){let bytes=data.subarray(offset,offset+this.len);return textDecode(
bytes,this.encoding)}put(array,offset,value){let bytes=textEncode(value,this.encoding);if(bytes.length!==this.len)throw new RangeError(`Expected an encoded valu\
e of ${this.len} byte(s), got ${bytes.length}`);return array.set(bytes,offset),offset+this.len}};var import_debug=__toESM(require_src(),1);var Signature={LocalFileHeader:67324752,DataDescriptor:134695760,CentralFileHeader:33639248,EndOfCentralDirectory:101010256},DataDescriptor={get(array){return{signature:UINT32_LE.
get(array,0),compressedSize:UINT32_LE.get(array,8),uncompressedSize:UINT32_LE.get(array,12)}},len:16},LocalFileHeaderToken={get(array){let flags=UINT16_LE.get(array,
6);return{signature:UINT32_LE.get(array,0),minVersion:UINT16_LE.get(array,4),dataDescriptor:!!(flags&8),compressedMethod:UINT16_LE.get(array,8),compressedSize:UINT32_LE.
get(array,18),uncompressedSize:UINT32_LE.get(array,22),filenameLength:UINT16_LE.get(array,26),extraFieldLength:UINT16_LE.get(array,28),filename:null}},len:30},EndOfCentralDirectoryRecordToken={
get(array){return{signature:UINT32_LE.get(array,0),nrOfThisDisk:UINT16_LE.get(array,4),nrOfThisDiskWithTheStart:UINT16_LE.get(array,6),nrOfEntriesOnThisDisk:UINT16_LE.
get(array,8),nrOfEntriesOfSize:UINT16_LE.get(array,10),sizeOfCd:UINT32_LE.get(array,12),offsetOfStartOfCd:UINT32_LE.get(array,16),zipFileCommentLength:UINT16_LE.
get(array,20)}},len:22},FileHeader={get(array){let flags=UINT16_LE.get(array,8);return{signature:UINT32_LE.get(array,0),minVersion:UINT16_LE.get(array,6),dataDescriptor:!!(flags&
8),compressedMethod:UINT16_LE.get(array,10),compressedSize:UINT32_LE.get(array,20),uncompressedSize:UINT32_LE.get(array,24),filenameLength:UINT16_LE.get(array,28),
extraFieldLength:UINT16_LE.get(array,30),fileCommentLength:UINT16_LE.get(array,32),relativeOffsetOfLocalHeader:UINT32_LE.get(array,42),filename:null}},len:46};function signatureToArray(signature){let signatureBytes=new Uint8Array(UINT32_LE.len);return UINT32_LE.put(signatureBytes,0,signature),signatureBytes}var debug=(0,import_debug.default)(
"tokenizer:inflate"),syncBufferSize=256*1024,ddSignatureArray=signatureToArray(Signature.DataDescriptor),eocdSignatureBytes=signatureToArray(Signature.EndOfCentralDirectory),
ZipHandler=class _ZipHandler{constructor(tokenizer){this.tokenizer=tokenizer,this.syncBuffer=new Uint8Array(syncBufferSize)}async isZip(){return await this.peekSignature()===
Signature.LocalFileHeader}peekSignature(){return this.tokenizer.peekToken(UINT32_LE)}async findEndOfCentralDirectoryLocator(){let randomReadTokenizer=this.tokenizer,
chunkLength=Math.min(16*1024,randomReadTokenizer.fileInfo.size),buffer=this.syncBuffer.subarray(0,chunkLength);await this.tokenizer.readBuffer(buffer,{position:randomReadTokenizer.
fileInfo.size-chunkLength});for(let i=buffer.length-4;i>=0;i--)if(buffer[i]===eocdSignatureBytes[0]&&buffer[i+1]===eocdSignatureBytes[1]&&buffer[i+2]===eocdSignatureBytes[2]&&
buffer[i+3]===eocdSignatureBytes[3])return randomReadTokenizer.fileInfo.size-chunkLength+i;return-1}async readCentralDirectory(){if(!this.tokenizer.supportsRandomAccess()){
debug("Cannot reading central-directory without random-read support");return}debug("Reading central-directory...");let pos=this.tokenizer.position,offset=await this.
findEndOfCentralDirectoryLocator();if(offset>0){debug("Central-directory 32-bit signature found");let eocdHeader=await this.tokenizer.readToken(EndOfCentralDirectoryRecordToken,
offset),files=[];this.tokenizer.setPosition(eocdHeader.offsetOfStartOfCd);for(let n=0;n<eocdHeader.nrOfEntriesOfSize;++n){let entry=await this.tokenizer.readToken(
FileHeader);if(entry.signature!==Signature.CentralFileHeader)throw new Error("Expected Central-File-Header signature");entry.filename=await this.tokenizer.readToken(
new StringType(entry.filenameLength,"utf-8")),await this.tokenizer.ignore(entry.extraFieldLength),await this.tokenizer.ignore(entry.fileCommentLength),files.push(
entry),debug(`Add central-directory file-entry: n=${n+1}/${files.length}: filename=${files[n].filename}`)}return this.tokenizer.setPosition(pos),files}this.tokenizer.
setPosition(pos)}async unzip(fileCb){let entries=await this.readCentralDirectory();if(entries)return this.iterateOverCentralDirectory(entries,fileCb);let stop=!1;
do{let zipHeader=await this.readLocalFileHeader();if(!zipHeader)break;let next=fileCb(zipHeader);stop=!!next.stop;let fileData;if(await this.tokenizer.ignore(zipHeader.
extraFieldLength),zipHeader.dataDescriptor&&zipHeader.compressedSize===0){let chunks=[],len=syncBufferSize;debug("Compressed-file-size unknown, scanning for nex\
t data-descriptor-signature....");let nextHeaderIndex=-1;for(;nextHeaderIndex<0&&len===syncBufferSize;){len=await this.tokenizer.peekBuffer(this.syncBuffer,{mayBeLess:!0}),
nextHeaderIndex=indexOf(this.syncBuffer.subarray(0,len),ddSignatureArray);let size=nextHeaderIndex>=0?nextHeaderIndex:len;if(next.handler){let data=new Uint8Array(
size);await this.tokenizer.readBuffer(data),chunks.push(data)}else await this.tokenizer.ignore(size)}debug(`Found data-descriptor-signature at pos=${this.tokenizer.
position}`),next.handler&&await this.inflate(zipHeader,mergeArrays(chunks),next.handler)}else next.handler?(debug(`Reading compressed-file-data: ${zipHeader.compressedSize}\
 bytes`),fileData=new Uint8Array(zipHeader.compressedSize),await this.tokenizer.readBuffer(fileData),await this.inflate(zipHeader,fileData,next.handler)):(debug(
`Ignoring compressed-file-data: ${zipHeader.compressedSize} bytes`),await this.tokenizer.ignore(zipHeader.compressedSize));if(debug(`Reading data-descriptor at \
pos=${this.tokenizer.position}`),zipHeader.dataDescriptor&&(await this.tokenizer.readToken(DataDescriptor)).signature!==134695760)throw new Error(`Expected data\
-descriptor-signature at position ${this.tokenizer.position-DataDescriptor.len}`)}while(!stop)}async iterateOverCentralDirectory(entries,fileCb){for(let fileHeader of entries){
let next=fileCb(fileHeader);if(next.handler){this.tokenizer.setPosition(fileHeader.relativeOffsetOfLocalHeader);let zipHeader=await this.readLocalFileHeader();if(zipHeader){
await this.tokenizer.ignore(zipHeader.extraFieldLength);let fileData=new Uint8Array(fileHeader.compressedSize);await this.tokenizer.readBuffer(fileData),await this.
inflate(zipHeader,fileData,next.handler)}}if(next.stop)break}}async inflate(zipHeader,fileData,cb){if(zipHeader.compressedMethod===0)return cb(fileData);if(zipHeader.
compressedMethod!==8)throw new Error(`Unsupported ZIP compression method: ${zipHeader.compressedMethod}`);debug(`Decompress filename=${zipHeader.filename}, comp\
ressed-size=${fileData.length}`);let uncompressedData=await _ZipHandler.decompressDeflateRaw(fileData);return cb(uncompressedData)}static async decompressDeflateRaw(data){
let input=new ReadableStream({start(controller){controller.enqueue(data),controller.close()}}),ds=new DecompressionStream("deflate-raw"),output=input.pipeThrough(
ds);try{let buffer=await new Response(output).arrayBuffer();return new Uint8Array(buffer)}catch(err){let message=err instanceof Error?`Failed to deflate ZIP ent\
ry: ${err.message}`:"Unknown decompression error in ZIP entry";throw new TypeError(message)}}async readLocalFileHeader(){let signature=await this.tokenizer.peekToken(
UINT32_LE);if(signature===Signature.LocalFileHeader){let header=await this.tokenizer.readToken(LocalFileHeaderToken);return header.filename=await this.tokenizer.
readToken(new StringType(header.filenameLength,"utf-8")),header}if(signature===Signature.CentralFileHeader)return!1;throw signature===3759263696?new Error("Encr\
ypted ZIP"):new Error("Unexpected signature")}};function indexOf(buffer,portion){let bufferLength=buffer.length,portionLength=portion.length;if(portionLength>bufferLength)
return-1;for(let i=0;i<=bufferLength-portionLength;i++){let found=!0;for(let j=0;j<portionLength;j++)if(buffer[i+j]!==portion[j]){found=!1;break}if(found)return i}
return-1}function mergeArrays(chunks){let totalLength=chunks.reduce((acc,curr)=>acc+curr.length,0),mergedArray=new Uint8Array(totalLength),offset=0;for(let chunk of chunks)
mergedArray.set(chunk,offset),offset+=chunk.length;return mergedArray}var GzipHandler=class{constructor(tokenizer){this.tokenizer=tokenizer}inflate(){let tokenizer=this.tokenizer;return new ReadableStream({async pull(controller){let buffer=new Uint8Array(
1024),size=await tokenizer.readBuffer(buffer,{mayBeLess:!0});if(size===0){controller.close();return}controller.enqueue(buffer.subarray(0,size))}}).pipeThrough(new DecompressionStream(
"gzip"))}};var cachedDecoders={utf8:new globalThis.TextDecoder("utf8")};var cachedEncoder=new globalThis.TextEncoder;var byteToHexLookupTable=Array.from({length:256},(_,index)=>index.toString(16).padStart(2,"0"));function getUintBE(view){let{byteLength}=view;if(byteLength===6)return view.getUint16(0)*2**32+view.getUint32(2);if(byteLength===5)return view.getUint8(0)*2**32+
view.getUint32(1);if(byteLength===4)return view.getUint32(0);if(byteLength===3)return view.getUint8(0)*2**16+view.getUint16(1);if(byteLength===2)return view.getUint16(
0);if(byteLength===1)return view.getUint8(0)}function stringToBytes(string,encoding){if(encoding==="utf-16le"){let bytes=[];for(let index=0;index<string.length;index++){let code=string.charCodeAt(index);bytes.
push(code&255,code>>8&255)}return bytes}if(encoding==="utf-16be"){let bytes=[];for(let index=0;index<string.length;index++){let code=string.charCodeAt(index);bytes.
push(code>>8&255,code&255)}return bytes}return[...string].map(character=>character.charCodeAt(0))}function tarHeaderChecksumMatches(arrayBuffer,offset=0){let readSum=Number.
parseInt(new StringType(6).get(arrayBuffer,148).replace(/\0.*$/,"").trim(),8);if(Number.isNaN(readSum))return!1;let sum=256;for(let index=offset;index<offset+148;index++)
sum+=arrayBuffer[index];for(let index=offset+156;index<offset+512;index++)sum+=arrayBuffer[index];return readSum===sum}var uint32SyncSafeToken={get:(buffer,offset)=>buffer[offset+
3]&127|buffer[offset+2]<<7|buffer[offset+1]<<14|buffer[offset]<<21,len:4};var extensions=["jpg","png","apng","gif","webp","flif","xcf","cr2","cr3","orf","arw","dng","nef","rw2","raf","tif","bmp","icns","jxr","psd","indd","zip","tar","\
rar","gz","bz2","7z","dmg","mp4","mid","mkv","webm","mov","avi","mpg","mp2","mp3","m4a","oga","ogg","ogv","opus","flac","wav","spx","amr","pdf","epub","elf","ma\
cho","exe","swf","rtf","wasm","woff","woff2","eot","ttf","otf","ttc","ico","flv","ps","xz","sqlite","nes","crx","xpi","cab","deb","ar","rpm","Z","lz","cfb","mxf",
"mts","blend","bpg","docx","pptx","xlsx","3gp","3g2","j2c","jp2","jpm","jpx","mj2","aif","qcp","odt","ods","odp","xml","mobi","heic","cur","ktx","ape","wv","dcm",
"ics","glb","pcap","dsf","lnk","alias","voc","ac3","m4v","m4p","m4b","f4v","f4p","f4b","f4a","mie","asf","ogm","ogx","mpc","arrow","shp","aac","mp1","it","s3m",
"xm","skp","avif","eps","lzh","pgp","asar","stl","chm","3mf","zst","jxl","vcf","jls","pst","dwg","parquet","class","arj","cpio","ace","avro","icc","fbx","vsdx",
"vtt","apk","drc","lz4","potx","xltx","dotx","xltm","ott","ots","otp","odg","otg","xlsm","docm","dotm","potm","pptm","jar","jmp","rm","sav","ppsm","ppsx","tar.g\
z","reg","dat"],mimeTypes=["image/jpeg","image/png","image/gif","image/webp","image/flif","image/x-xcf","image/x-canon-cr2","image/x-canon-cr3","image/tiff","im\
age/bmp","image/vnd.ms-photo","image/vnd.adobe.photoshop","application/x-indesign","application/epub+zip","application/x-xpinstall","application/vnd.ms-powerpoi\
nt.slideshow.macroenabled.12","application/vnd.oasis.opendocument.text","application/vnd.oasis.opendocument.spreadsheet","application/vnd.oasis.opendocument.pre\
sentation","application/vnd.openxmlformats-officedocument.wordprocessingml.document","application/vnd.openxmlformats-officedocument.presentationml.presentation",
"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet","application/vnd.openxmlformats-officedocument.presentationml.slideshow","application/zip","\
application/x-tar","application/x-rar-compressed","application/gzip","application/x-bzip2","application/x-7z-compressed","application/x-apple-diskimage","applic\
ation/vnd.apache.arrow.file","video/mp4","audio/midi","video/matroska","video/webm","video/quicktime","video/vnd.avi","audio/wav","audio/qcelp","audio/x-ms-asf",
"video/x-ms-asf","application/vnd.ms-asf","video/mpeg","video/3gpp","audio/mpeg","audio/mp4","video/ogg","audio/ogg","audio/ogg; codecs=opus","application/ogg",
"audio/flac","audio/ape","audio/wavpack","audio/amr","application/pdf","application/x-elf","application/x-mach-binary","application/x-msdownload","application/x\
-shockwave-flash","application/rtf","application/wasm","font/woff","font/woff2","application/vnd.ms-fontobject","font/ttf","font/otf","font/collection","image/x\
-icon","video/x-flv","application/postscript","application/eps","application/x-xz","application/x-sqlite3","application/x-nintendo-nes-rom","application/x-googl\
e-chrome-extension","application/vnd.ms-cab-compressed","application/x-deb","application/x-unix-archive","application/x-rpm","application/x-compress","applicati\
on/x-lzip","application/x-cfb","application/x-mie","application/mxf","video/mp2t","application/x-blender","image/bpg","image/j2c","image/jp2","image/jpx","image\
/jpm","image/mj2","audio/aiff","application/xml","application/x-mobipocket-ebook","image/heif","image/heif-sequence","image/heic","image/heic-sequence","image/i\
cns","image/ktx","application/dicom","audio/x-musepack","text/calendar","text/vcard","text/vtt","model/gltf-binary","application/vnd.tcpdump.pcap","audio/x-dsf",
"application/x.ms.shortcut","application/x.apple.alias","audio/x-voc","audio/vnd.dolby.dd-raw","audio/x-m4a","image/apng","image/x-olympus-orf","image/x-sony-ar\
w","image/x-adobe-dng","image/x-nikon-nef","image/x-panasonic-rw2","image/x-fujifilm-raf","video/x-m4v","video/3gpp2","application/x-esri-shape","audio/aac","au\
dio/x-it","audio/x-s3m","audio/x-xm","video/MP1S","video/MP2P","application/vnd.sketchup.skp","image/avif","application/x-lzh-compressed","application/pgp-encry\
pted","application/x-asar","model/stl","application/vnd.ms-htmlhelp","model/3mf","image/jxl","application/zstd","image/jls","application/vnd.ms-outlook","image/\
vnd.dwg","application/vnd.apache.parquet","application/java-vm","application/x-arj","application/x-cpio","application/x-ace-compressed","application/avro","appl\
ication/vnd.iccprofile","application/x.autodesk.fbx","application/vnd.visio","application/vnd.android.package-archive","application/vnd.google.draco","applicati\
on/x-lz4","application/vnd.openxmlformats-officedocument.presentationml.template","application/vnd.openxmlformats-officedocument.spreadsheetml.template","applic\
ation/vnd.openxmlformats-officedocument.wordprocessingml.template","application/vnd.ms-excel.template.macroenabled.12","application/vnd.oasis.opendocument.text-\
template","application/vnd.oasis.opendocument.spreadsheet-template","application/vnd.oasis.opendocument.presentation-template","application/vnd.oasis.opendocume\
nt.graphics","application/vnd.oasis.opendocument.graphics-template","application/vnd.ms-excel.sheet.macroenabled.12","application/vnd.ms-word.document.macroenab\
led.12","application/vnd.ms-word.template.macroenabled.12","application/vnd.ms-powerpoint.template.macroenabled.12","application/vnd.ms-powerpoint.presentation.\
macroenabled.12","application/java-archive","application/vnd.rn-realmedia","application/x-spss-sav","application/x-ms-regedit","application/x-ft-windows-registr\
y-hive","application/x-jmp-data"];var reasonableDetectionSizeInBytes=4100,maximumMpegOffsetTolerance=reasonableDetectionSizeInBytes-2,maximumZipEntrySizeInBytes=1024*1024,maximumZipEntryCount=1024,
maximumZipBufferedReadSizeInBytes=2**31-1,maximumUntrustedSkipSizeInBytes=16*1024*1024,maximumUnknownSizePayloadProbeSizeInBytes=maximumZipEntrySizeInBytes,maximumZipTextEntrySizeInBytes=maximumZipEntrySizeInBytes,
maximumNestedGzipDetectionSizeInBytes=maximumUntrustedSkipSizeInBytes,maximumNestedGzipProbeDepth=1,unknownSizeGzipProbeTimeoutInMilliseconds=100,maximumId3HeaderSizeInBytes=maximumUntrustedSkipSizeInBytes,
maximumEbmlDocumentTypeSizeInBytes=64,maximumEbmlElementPayloadSizeInBytes=maximumUnknownSizePayloadProbeSizeInBytes,maximumEbmlElementCount=256,maximumPngChunkCount=512,
maximumPngStreamScanBudgetInBytes=maximumUntrustedSkipSizeInBytes,maximumAsfHeaderObjectCount=512,maximumTiffTagCount=512,maximumDetectionReentryCount=256,maximumPngChunkSizeInBytes=maximumUnknownSizePayloadProbeSizeInBytes,
maximumAsfHeaderPayloadSizeInBytes=maximumUnknownSizePayloadProbeSizeInBytes,maximumTiffStreamIfdOffsetInBytes=maximumUnknownSizePayloadProbeSizeInBytes,maximumTiffIfdOffsetInBytes=maximumUntrustedSkipSizeInBytes,
recoverableZipErrorMessages=new Set(["Unexpected signature","Encrypted ZIP","Expected Central-File-Header signature"]),recoverableZipErrorMessagePrefixes=["ZIP \
entry count exceeds ","Unsupported ZIP compression method:","ZIP entry compressed data exceeds ","ZIP entry decompressed data exceeds ","Expected data-descripto\
r-signature at position "],recoverableZipErrorCodes=new Set(["Z_BUF_ERROR","Z_DATA_ERROR","ERR_INVALID_STATE"]),ParserHardLimitError=class extends Error{};function patchWebByobTokenizerClose(tokenizer){
let streamReader=tokenizer?.streamReader;if(streamReader?.constructor?.name!=="WebStreamByobReader")return tokenizer;let{reader}=streamReader,cancelAndRelease=async()=>{
await reader.cancel(),reader.releaseLock()};return streamReader.close=cancelAndRelease,streamReader.abort=async()=>{streamReader.interrupted=!0,await cancelAndRelease()},
tokenizer}function getSafeBound(value,maximum,reason){if(!Number.isFinite(value)||value<0||value>maximum)throw new ParserHardLimitError(`${reason} has invalid s\
ize ${value} (maximum ${maximum} bytes)`);return value}async function safeIgnore(tokenizer,length,{maximumLength=maximumUntrustedSkipSizeInBytes,reason="skip"}={}){
let safeLength=getSafeBound(length,maximumLength,reason);await tokenizer.ignore(safeLength)}async function safeReadBuffer(tokenizer,buffer,options,{maximumLength=buffer.
length,reason="read"}={}){let length=options?.length??buffer.length,safeLength=getSafeBound(length,maximumLength,reason);return tokenizer.readBuffer(buffer,{...options,
length:safeLength})}async function decompressDeflateRawWithLimit(data,{maximumLength=maximumZipEntrySizeInBytes}={}){let reader=new ReadableStream({start(controller){
controller.enqueue(data),controller.close()}}).pipeThrough(new DecompressionStream("deflate-raw")).getReader(),chunks=[],totalLength=0;try{for(;;){let{done,value}=await reader.
read();if(done)break;if(totalLength+=value.length,totalLength>maximumLength)throw await reader.cancel(),new Error(`ZIP entry decompressed data exceeds ${maximumLength}\
 bytes`);chunks.push(value)}}finally{reader.releaseLock()}let uncompressedData=new Uint8Array(totalLength),offset=0;for(let chunk of chunks)uncompressedData.set(
chunk,offset),offset+=chunk.length;return uncompressedData}var zipDataDescriptorSignature=134695760,zipDataDescriptorLengthInBytes=16,zipDataDescriptorOverlapLengthInBytes=zipDataDescriptorLengthInBytes-
1;function findZipDataDescriptorOffset(buffer,bytesConsumed){if(buffer.length<zipDataDescriptorLengthInBytes)return-1;let lastPossibleDescriptorOffset=buffer.length-
zipDataDescriptorLengthInBytes;for(let index=0;index<=lastPossibleDescriptorOffset;index++)if(UINT32_LE.get(buffer,index)===zipDataDescriptorSignature&&UINT32_LE.
get(buffer,index+8)===bytesConsumed+index)return index;return-1}function isPngAncillaryChunk(type){return(type.codePointAt(0)&32)!==0}function mergeByteChunks(chunks,totalLength){
let merged=new Uint8Array(totalLength),offset=0;for(let chunk of chunks)merged.set(chunk,offset),offset+=chunk.length;return merged}async function readZipDataDescriptorEntryWithLimit(zipHandler,{
shouldBuffer,maximumLength=maximumZipEntrySizeInBytes}={}){let{syncBuffer}=zipHandler,{length:syncBufferLength}=syncBuffer,chunks=[],bytesConsumed=0;for(;;){let length=await zipHandler.
tokenizer.peekBuffer(syncBuffer,{mayBeLess:!0}),dataDescriptorOffset=findZipDataDescriptorOffset(syncBuffer.subarray(0,length),bytesConsumed),retainedLength=dataDescriptorOffset>=
0?0:length===syncBufferLength?Math.min(zipDataDescriptorOverlapLengthInBytes,length-1):0,chunkLength=dataDescriptorOffset>=0?dataDescriptorOffset:length-retainedLength;
if(chunkLength===0)break;if(bytesConsumed+=chunkLength,bytesConsumed>maximumLength)throw new Error(`ZIP entry compressed data exceeds ${maximumLength} bytes`);if(shouldBuffer){
let data=new Uint8Array(chunkLength);await zipHandler.tokenizer.readBuffer(data),chunks.push(data)}else await zipHandler.tokenizer.ignore(chunkLength);if(dataDescriptorOffset>=
0)break}if(hasUnknownFileSize(zipHandler.tokenizer)||(zipHandler.knownSizeDescriptorScannedBytes+=bytesConsumed),!!shouldBuffer)return mergeByteChunks(chunks,bytesConsumed)}
function getRemainingZipScanBudget(zipHandler,startOffset){return hasUnknownFileSize(zipHandler.tokenizer)?Math.max(0,maximumUntrustedSkipSizeInBytes-(zipHandler.
tokenizer.position-startOffset)):Math.max(0,maximumZipEntrySizeInBytes-zipHandler.knownSizeDescriptorScannedBytes)}async function readZipEntryData(zipHandler,zipHeader,{
shouldBuffer,maximumDescriptorLength=maximumZipEntrySizeInBytes}={}){if(zipHeader.dataDescriptor&&zipHeader.compressedSize===0)return readZipDataDescriptorEntryWithLimit(
zipHandler,{shouldBuffer,maximumLength:maximumDescriptorLength});if(!shouldBuffer){await safeIgnore(zipHandler.tokenizer,zipHeader.compressedSize,{maximumLength:hasUnknownFileSize(
zipHandler.tokenizer)?maximumZipEntrySizeInBytes:zipHandler.tokenizer.fileInfo.size,reason:"ZIP entry compressed data"});return}let maximumLength=getMaximumZipBufferedReadLength(
zipHandler.tokenizer);if(!Number.isFinite(zipHeader.compressedSize)||zipHeader.compressedSize<0||zipHeader.compressedSize>maximumLength)throw new Error(`ZIP ent\
ry compressed data exceeds ${maximumLength} bytes`);let fileData=new Uint8Array(zipHeader.compressedSize);return await zipHandler.tokenizer.readBuffer(fileData),
fileData}ZipHandler.prototype.inflate=async function(zipHeader,fileData,callback){if(zipHeader.compressedMethod===0)return callback(fileData);if(zipHeader.compressedMethod!==
8)throw new Error(`Unsupported ZIP compression method: ${zipHeader.compressedMethod}`);let uncompressedData=await decompressDeflateRawWithLimit(fileData,{maximumLength:maximumZipEntrySizeInBytes});
return callback(uncompressedData)};ZipHandler.prototype.unzip=async function(fileCallback){let stop=!1,zipEntryCount=0,zipScanStart=this.tokenizer.position;this.
knownSizeDescriptorScannedBytes=0;do{if(hasExceededUnknownSizeScanBudget(this.tokenizer,zipScanStart,maximumUntrustedSkipSizeInBytes))throw new ParserHardLimitError(
`ZIP stream probing exceeds ${maximumUntrustedSkipSizeInBytes} bytes`);let zipHeader=await this.readLocalFileHeader();if(!zipHeader)break;if(zipEntryCount++,zipEntryCount>
maximumZipEntryCount)throw new Error(`ZIP entry count exceeds ${maximumZipEntryCount}`);let next=fileCallback(zipHeader);stop=!!next.stop,await this.tokenizer.ignore(
zipHeader.extraFieldLength);let fileData=await readZipEntryData(this,zipHeader,{shouldBuffer:!!next.handler,maximumDescriptorLength:Math.min(maximumZipEntrySizeInBytes,
getRemainingZipScanBudget(this,zipScanStart))});if(next.handler&&await this.inflate(zipHeader,fileData,next.handler),zipHeader.dataDescriptor){let dataDescriptor=new Uint8Array(
zipDataDescriptorLengthInBytes);if(await this.tokenizer.readBuffer(dataDescriptor),UINT32_LE.get(dataDescriptor,0)!==zipDataDescriptorSignature)throw new Error(
`Expected data-descriptor-signature at position ${this.tokenizer.position-dataDescriptor.length}`)}if(hasExceededUnknownSizeScanBudget(this.tokenizer,zipScanStart,
maximumUntrustedSkipSizeInBytes))throw new ParserHardLimitError(`ZIP stream probing exceeds ${maximumUntrustedSkipSizeInBytes} bytes`)}while(!stop)};function createByteLimitedReadableStream(stream,maximumBytes){
let reader=stream.getReader(),emittedBytes=0,sourceDone=!1,sourceCanceled=!1,cancelSource=async reason=>{sourceDone||sourceCanceled||(sourceCanceled=!0,await reader.
cancel(reason))};return new ReadableStream({async pull(controller){if(emittedBytes>=maximumBytes){controller.close(),await cancelSource();return}let{done,value}=await reader.
read();if(done||!value){sourceDone=!0,controller.close();return}let remainingBytes=maximumBytes-emittedBytes;if(value.length>remainingBytes){controller.enqueue(
value.subarray(0,remainingBytes)),emittedBytes+=remainingBytes,controller.close(),await cancelSource();return}controller.enqueue(value),emittedBytes+=value.length},
async cancel(reason){await cancelSource(reason)}})}async function fileTypeFromBuffer(input,options){return new FileTypeParser(options).fromBuffer(input)}async function fileTypeFromBlob(blob,options){return new FileTypeParser(
options).fromBlob(blob)}function getFileTypeFromMimeType(mimeType){switch(mimeType=mimeType.toLowerCase(),mimeType){case"application/epub+zip":return{ext:"epub",
mime:mimeType};case"application/vnd.oasis.opendocument.text":return{ext:"odt",mime:mimeType};case"application/vnd.oasis.opendocument.text-template":return{ext:"\
ott",mime:mimeType};case"application/vnd.oasis.opendocument.spreadsheet":return{ext:"ods",mime:mimeType};case"application/vnd.oasis.opendocument.spreadsheet-tem\
plate":return{ext:"ots",mime:mimeType};case"application/vnd.oasis.opendocument.presentation":return{ext:"odp",mime:mimeType};case"application/vnd.oasis.opendocu\
ment.presentation-template":return{ext:"otp",mime:mimeType};case"application/vnd.oasis.opendocument.graphics":return{ext:"odg",mime:mimeType};case"application/v\
nd.oasis.opendocument.graphics-template":return{ext:"otg",mime:mimeType};case"application/vnd.openxmlformats-officedocument.presentationml.slideshow":return{ext:"\
ppsx",mime:mimeType};case"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet":return{ext:"xlsx",mime:mimeType};case"application/vnd.ms-excel.shee\
t.macroenabled":return{ext:"xlsm",mime:"application/vnd.ms-excel.sheet.macroenabled.12"};case"application/vnd.openxmlformats-officedocument.spreadsheetml.templa\
te":return{ext:"xltx",mime:mimeType};case"application/vnd.ms-excel.template.macroenabled":return{ext:"xltm",mime:"application/vnd.ms-excel.template.macroenabled\
.12"};case"application/vnd.ms-powerpoint.slideshow.macroenabled":return{ext:"ppsm",mime:"application/vnd.ms-powerpoint.slideshow.macroenabled.12"};case"applicat\
ion/vnd.openxmlformats-officedocument.wordprocessingml.document":return{ext:"docx",mime:mimeType};case"application/vnd.ms-word.document.macroenabled":return{ext:"\
docm",mime:"application/vnd.ms-word.document.macroenabled.12"};case"application/vnd.openxmlformats-officedocument.wordprocessingml.template":return{ext:"dotx",mime:mimeType};case"\
application/vnd.ms-word.template.macroenabledtemplate":return{ext:"dotm",mime:"application/vnd.ms-word.template.macroenabled.12"};case"application/vnd.openxmlfo\
rmats-officedocument.presentationml.template":return{ext:"potx",mime:mimeType};case"application/vnd.ms-powerpoint.template.macroenabled":return{ext:"potm",mime:"\
application/vnd.ms-powerpoint.template.macroenabled.12"};case"application/vnd.openxmlformats-officedocument.presentationml.presentation":return{ext:"pptx",mime:mimeType};case"\
application/vnd.ms-powerpoint.presentation.macroenabled":return{ext:"pptm",mime:"application/vnd.ms-powerpoint.presentation.macroenabled.12"};case"application/v\
nd.ms-visio.drawing":return{ext:"vsdx",mime:"application/vnd.visio"};case"application/vnd.ms-package.3dmanufacturing-3dmodel+xml":return{ext:"3mf",mime:"model/3\
mf"};default:}}function _check(buffer,headers,options){options={offset:0,...options};for(let[index,header]of headers.entries())if(options.mask){if(header!==(options.
mask[index]&buffer[index+options.offset]))return!1}else if(header!==buffer[index+options.offset])return!1;return!0}function normalizeSampleSize(sampleSize){return Number.
isFinite(sampleSize)?Math.max(1,Math.trunc(sampleSize)):reasonableDetectionSizeInBytes}function readByobReaderWithSignal(reader,buffer,signal){return signal===void 0?
reader.read(buffer):(signal.throwIfAborted(),new Promise((resolve,reject)=>{let cleanup=()=>{signal.removeEventListener("abort",onAbort)},onAbort=()=>{let abortReason=signal.
reason;cleanup(),(async()=>{try{await reader.cancel(abortReason)}catch{}})(),reject(abortReason)};signal.addEventListener("abort",onAbort,{once:!0}),(async()=>{
try{let result=await reader.read(buffer);cleanup(),resolve(result)}catch(error){cleanup(),reject(error)}})()}))}function normalizeMpegOffsetTolerance(mpegOffsetTolerance){
return Number.isFinite(mpegOffsetTolerance)?Math.max(0,Math.min(maximumMpegOffsetTolerance,Math.trunc(mpegOffsetTolerance))):0}function getKnownFileSizeOrMaximum(fileSize){
return Number.isFinite(fileSize)?Math.max(0,fileSize):Number.MAX_SAFE_INTEGER}function hasUnknownFileSize(tokenizer){let fileSize=tokenizer.fileInfo.size;return!Number.
isFinite(fileSize)||fileSize===Number.MAX_SAFE_INTEGER}function hasExceededUnknownSizeScanBudget(tokenizer,startOffset,maximumBytes){return hasUnknownFileSize(tokenizer)&&
tokenizer.position-startOffset>maximumBytes}function getMaximumZipBufferedReadLength(tokenizer){let fileSize=tokenizer.fileInfo.size,remainingBytes=Number.isFinite(
fileSize)?Math.max(0,fileSize-tokenizer.position):Number.MAX_SAFE_INTEGER;return Math.min(remainingBytes,maximumZipBufferedReadSizeInBytes)}function isRecoverableZipError(error){
if(error instanceof EndOfStreamError||error instanceof ParserHardLimitError)return!0;if(!(error instanceof Error))return!1;if(recoverableZipErrorMessages.has(error.
message)||recoverableZipErrorCodes.has(error.code))return!0;for(let prefix of recoverableZipErrorMessagePrefixes)if(error.message.startsWith(prefix))return!0;return!1}
function canReadZipEntryForDetection(zipHeader,maximumSize=maximumZipEntrySizeInBytes){let sizes=[zipHeader.compressedSize,zipHeader.uncompressedSize];for(let size of sizes)
if(!Number.isFinite(size)||size<0||size>maximumSize)return!1;return!0}function createOpenXmlZipDetectionState(){return{hasContentTypesEntry:!1,hasParsedContentTypesEntry:!1,
isParsingContentTypes:!1,hasUnparseableContentTypes:!1,hasWordDirectory:!1,hasPresentationDirectory:!1,hasSpreadsheetDirectory:!1,hasThreeDimensionalModelEntry:!1}}
function updateOpenXmlZipDetectionStateFromFilename(openXmlState,filename){filename.startsWith("word/")&&(openXmlState.hasWordDirectory=!0),filename.startsWith(
"ppt/")&&(openXmlState.hasPresentationDirectory=!0),filename.startsWith("xl/")&&(openXmlState.hasSpreadsheetDirectory=!0),filename.startsWith("3D/")&&filename.endsWith(
".model")&&(openXmlState.hasThreeDimensionalModelEntry=!0)}function getOpenXmlFileTypeFromZipEntries(openXmlState){if(!(!openXmlState.hasContentTypesEntry||openXmlState.
hasUnparseableContentTypes||openXmlState.isParsingContentTypes||openXmlState.hasParsedContentTypesEntry)){if(openXmlState.hasWordDirectory)return{ext:"docx",mime:"\
application/vnd.openxmlformats-officedocument.wordprocessingml.document"};if(openXmlState.hasPresentationDirectory)return{ext:"pptx",mime:"application/vnd.openx\
mlformats-officedocument.presentationml.presentation"};if(openXmlState.hasSpreadsheetDirectory)return{ext:"xlsx",mime:"application/vnd.openxmlformats-officedocu\
ment.spreadsheetml.sheet"};if(openXmlState.hasThreeDimensionalModelEntry)return{ext:"3mf",mime:"model/3mf"}}}function getOpenXmlMimeTypeFromContentTypesXml(xmlContent){
let endPosition=xmlContent.indexOf('.main+xml"');if(endPosition===-1){let mimeType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml";return xmlContent.includes(
`ContentType="${mimeType}"`)?mimeType:void 0}let truncatedContent=xmlContent.slice(0,endPosition),firstQuotePosition=truncatedContent.lastIndexOf('"');return truncatedContent.
slice(firstQuotePosition+1)}async function fileTypeFromTokenizer(tokenizer,options){return new FileTypeParser(options).fromTokenizer(tokenizer)}var FileTypeParser=class _FileTypeParser{constructor(options){let normalizedMpegOffsetTolerance=normalizeMpegOffsetTolerance(options?.mpegOffsetTolerance);this.
options={...options,mpegOffsetTolerance:normalizedMpegOffsetTolerance},this.detectors=[...this.options.customDetectors??[],{id:"core",detect:this.detectConfident},
{id:"core.imprecise",detect:this.detectImprecise}],this.tokenizerOptions={abortSignal:this.options.signal},this.gzipProbeDepth=0}getTokenizerOptions(){return{...this.
tokenizerOptions}}createTokenizerFromWebStream(stream){return patchWebByobTokenizerClose(fromWebStream(stream,this.getTokenizerOptions()))}async parseTokenizer(tokenizer,detectionReentryCount=0){
this.detectionReentryCount=detectionReentryCount;let initialPosition=tokenizer.position;for(let detector of this.detectors){let fileType;try{fileType=await detector.
detect(tokenizer)}catch(error){if(error instanceof EndOfStreamError||error instanceof ParserHardLimitError)return;throw error}if(fileType)return fileType;if(initialPosition!==
tokenizer.position)return}}async fromTokenizer(tokenizer){try{return await this.parseTokenizer(tokenizer)}finally{await tokenizer.close()}}async fromBuffer(input){
if(!(input instanceof Uint8Array||input instanceof ArrayBuffer))throw new TypeError(`Expected the \`input\` argument to be of type \`Uint8Array\` or \`ArrayBuffer\`, \
got \`${typeof input}\``);let buffer=input instanceof Uint8Array?input:new Uint8Array(input);if(buffer?.length>1)return this.fromTokenizer(fromBuffer(buffer,this.
getTokenizerOptions()))}async fromBlob(blob){this.options.signal?.throwIfAborted();let tokenizer=fromBlob(blob,this.getTokenizerOptions());return this.fromTokenizer(
tokenizer)}async fromStream(stream){this.options.signal?.throwIfAborted();let tokenizer=this.createTokenizerFromWebStream(stream);return this.fromTokenizer(tokenizer)}async toDetectionStream(stream,options){
let sampleSize=normalizeSampleSize(options?.sampleSize??reasonableDetectionSizeInBytes),detectedFileType,firstChunk,reader=stream.getReader({mode:"byob"});try{let{
value:chunk,done}=await readByobReaderWithSignal(reader,new Uint8Array(sampleSize),this.options.signal);if(firstChunk=chunk,!done&&chunk)try{detectedFileType=await this.
fromBuffer(chunk.subarray(0,sampleSize))}catch(error){if(!(error instanceof EndOfStreamError))throw error;detectedFileType=void 0}firstChunk=chunk}finally{reader.
releaseLock()}let transformStream=new TransformStream({async start(controller){controller.enqueue(firstChunk)},transform(chunk,controller){controller.enqueue(chunk)}}),
newStream=stream.pipeThrough(transformStream);return newStream.fileType=detectedFileType,newStream}async detectGzip(tokenizer){if(this.gzipProbeDepth>=maximumNestedGzipProbeDepth)
return{ext:"gz",mime:"application/gzip"};let gzipHandler=new GzipHandler(tokenizer),limitedInflatedStream=createByteLimitedReadableStream(gzipHandler.inflate(),
maximumNestedGzipDetectionSizeInBytes),hasUnknownSize=hasUnknownFileSize(tokenizer),timeout,probeSignal,probeParser,compressedFileType;if(hasUnknownSize){let timeoutController=new AbortController;
timeout=setTimeout(()=>{timeoutController.abort(new DOMException(`Operation timed out after ${unknownSizeGzipProbeTimeoutInMilliseconds} ms`,"TimeoutError"))},unknownSizeGzipProbeTimeoutInMilliseconds),
probeSignal=this.options.signal===void 0?timeoutController.signal:AbortSignal.any([this.options.signal,timeoutController.signal]),probeParser=new _FileTypeParser(
{...this.options,signal:probeSignal}),probeParser.gzipProbeDepth=this.gzipProbeDepth+1}else this.gzipProbeDepth++;try{compressedFileType=await(probeParser??this).
fromStream(limitedInflatedStream)}catch(error){if(error?.name==="AbortError"&&probeSignal?.reason?.name!=="TimeoutError")throw error}finally{clearTimeout(timeout),
hasUnknownSize||this.gzipProbeDepth--}return compressedFileType?.ext==="tar"?{ext:"tar.gz",mime:"application/gzip"}:{ext:"gz",mime:"application/gzip"}}check(header,options){
return _check(this.buffer,header,options)}checkString(header,options){return this.check(stringToBytes(header,options?.encoding),options)}detectConfident=async tokenizer=>{
if(this.buffer=new Uint8Array(reasonableDetectionSizeInBytes),tokenizer.fileInfo.size===void 0&&(tokenizer.fileInfo.size=Number.MAX_SAFE_INTEGER),this.tokenizer=
tokenizer,hasUnknownFileSize(tokenizer)&&(await tokenizer.peekBuffer(this.buffer,{length:3,mayBeLess:!0}),this.check([31,139,8])))return this.detectGzip(tokenizer);
if(await tokenizer.peekBuffer(this.buffer,{length:32,mayBeLess:!0}),this.check([66,77]))return{ext:"bmp",mime:"image/bmp"};if(this.check([11,119]))return{ext:"a\
c3",mime:"audio/vnd.dolby.dd-raw"};if(this.check([120,1]))return{ext:"dmg",mime:"application/x-apple-diskimage"};if(this.check([77,90]))return{ext:"exe",mime:"a\
pplication/x-msdownload"};if(this.check([37,33]))return await tokenizer.peekBuffer(this.buffer,{length:24,mayBeLess:!0}),this.checkString("PS-Adobe-",{offset:2})&&
this.checkString(" EPSF-",{offset:14})?{ext:"eps",mime:"application/eps"}:{ext:"ps",mime:"application/postscript"};if(this.check([31,160])||this.check([31,157]))
return{ext:"Z",mime:"application/x-compress"};if(this.check([199,113]))return{ext:"cpio",mime:"application/x-cpio"};if(this.check([96,234]))return{ext:"arj",mime:"\
application/x-arj"};if(this.check([239,187,191]))return this.detectionReentryCount>=maximumDetectionReentryCount?void 0:(this.detectionReentryCount++,await this.
tokenizer.ignore(3),this.detectConfident(tokenizer));if(this.check([71,73,70]))return{ext:"gif",mime:"image/gif"};if(this.check([73,73,188]))return{ext:"jxr",mime:"\
image/vnd.ms-photo"};if(this.check([31,139,8]))return this.detectGzip(tokenizer);if(this.check([66,90,104]))return{ext:"bz2",mime:"application/x-bzip2"};if(this.
checkString("ID3")){await safeIgnore(tokenizer,6,{maximumLength:6,reason:"ID3 header prefix"});let id3HeaderLength=await tokenizer.readToken(uint32SyncSafeToken),
isUnknownFileSize=hasUnknownFileSize(tokenizer);if(!Number.isFinite(id3HeaderLength)||id3HeaderLength<0||isUnknownFileSize&&(id3HeaderLength>maximumId3HeaderSizeInBytes||
tokenizer.position+id3HeaderLength>maximumId3HeaderSizeInBytes))return;if(tokenizer.position+id3HeaderLength>tokenizer.fileInfo.size)return isUnknownFileSize?void 0:
{ext:"mp3",mime:"audio/mpeg"};try{await safeIgnore(tokenizer,id3HeaderLength,{maximumLength:isUnknownFileSize?maximumId3HeaderSizeInBytes:tokenizer.fileInfo.size,
reason:"ID3 payload"})}catch(error){if(error instanceof EndOfStreamError)return;throw error}return this.detectionReentryCount>=maximumDetectionReentryCount?void 0:
(this.detectionReentryCount++,this.parseTokenizer(tokenizer,this.detectionReentryCount))}if(this.checkString("MP+"))return{ext:"mpc",mime:"audio/x-musepack"};if((this.
buffer[0]===67||this.buffer[0]===70)&&this.check([87,83],{offset:1}))return{ext:"swf",mime:"application/x-shockwave-flash"};if(this.check([255,216,255]))return this.
check([247],{offset:3})?{ext:"jls",mime:"image/jls"}:{ext:"jpg",mime:"image/jpeg"};if(this.check([79,98,106,1]))return{ext:"avro",mime:"application/avro"};if(this.
checkString("FLIF"))return{ext:"flif",mime:"image/flif"};if(this.checkString("8BPS"))return{ext:"psd",mime:"image/vnd.adobe.photoshop"};if(this.checkString("MPC\
K"))return{ext:"mpc",mime:"audio/x-musepack"};if(this.checkString("FORM"))return{ext:"aif",mime:"audio/aiff"};if(this.checkString("icns",{offset:0}))return{ext:"\
icns",mime:"image/icns"};if(this.check([80,75,3,4])){let fileType,openXmlState=createOpenXmlZipDetectionState();try{await new ZipHandler(tokenizer).unzip(zipHeader=>{
updateOpenXmlZipDetectionStateFromFilename(openXmlState,zipHeader.filename);let isOpenXmlContentTypesEntry=zipHeader.filename==="[Content_Types].xml",openXmlFileTypeFromEntries=getOpenXmlFileTypeFromZipEntries(
openXmlState);if(!isOpenXmlContentTypesEntry&&openXmlFileTypeFromEntries)return fileType=openXmlFileTypeFromEntries,{stop:!0};switch(zipHeader.filename){case"ME\
TA-INF/mozilla.rsa":return fileType={ext:"xpi",mime:"application/x-xpinstall"},{stop:!0};case"META-INF/MANIFEST.MF":return fileType={ext:"jar",mime:"application\
/java-archive"},{stop:!0};case"mimetype":return canReadZipEntryForDetection(zipHeader,maximumZipTextEntrySizeInBytes)?{async handler(fileData){let mimeType=new TextDecoder(
"utf-8").decode(fileData).trim();fileType=getFileTypeFromMimeType(mimeType)},stop:!0}:{};case"[Content_Types].xml":return openXmlState.hasContentTypesEntry=!0,canReadZipEntryForDetection(
zipHeader,maximumZipTextEntrySizeInBytes)?(openXmlState.isParsingContentTypes=!0,{async handler(fileData){let xmlContent=new TextDecoder("utf-8").decode(fileData),
mimeType=getOpenXmlMimeTypeFromContentTypesXml(xmlContent);mimeType&&(fileType=getFileTypeFromMimeType(mimeType)),openXmlState.hasParsedContentTypesEntry=!0,openXmlState.
isParsingContentTypes=!1},stop:!0}):(openXmlState.hasUnparseableContentTypes=!0,{});default:return/classes\d*\.dex/.test(zipHeader.filename)?(fileType={ext:"apk",
mime:"application/vnd.android.package-archive"},{stop:!0}):{}}})}catch(error){if(!isRecoverableZipError(error))throw error;openXmlState.isParsingContentTypes&&(openXmlState.
isParsingContentTypes=!1,openXmlState.hasUnparseableContentTypes=!0)}return fileType??getOpenXmlFileTypeFromZipEntries(openXmlState)??{ext:"zip",mime:"applicati\
on/zip"}}if(this.checkString("OggS")){await tokenizer.ignore(28);let type=new Uint8Array(8);return await tokenizer.readBuffer(type),_check(type,[79,112,117,115,
72,101,97,100])?{ext:"opus",mime:"audio/ogg; codecs=opus"}:_check(type,[128,116,104,101,111,114,97])?{ext:"ogv",mime:"video/ogg"}:_check(type,[1,118,105,100,101,
111,0])?{ext:"ogm",mime:"video/ogg"}:_check(type,[127,70,76,65,67])?{ext:"oga",mime:"audio/ogg"}:_check(type,[83,112,101,101,120,32,32])?{ext:"spx",mime:"audio/\
ogg"}:_check(type,[1,118,111,114,98,105,115])?{ext:"ogg",mime:"audio/ogg"}:{ext:"ogx",mime:"application/ogg"}}if(this.check([80,75])&&(this.buffer[2]===3||this.
buffer[2]===5||this.buffer[2]===7)&&(this.buffer[3]===4||this.buffer[3]===6||this.buffer[3]===8))return{ext:"zip",mime:"application/zip"};if(this.checkString("M\
Thd"))return{ext:"mid",mime:"audio/midi"};if(this.checkString("wOFF")&&(this.check([0,1,0,0],{offset:4})||this.checkString("OTTO",{offset:4})))return{ext:"woff",
mime:"font/woff"};if(this.checkString("wOF2")&&(this.check([0,1,0,0],{offset:4})||this.checkString("OTTO",{offset:4})))return{ext:"woff2",mime:"font/woff2"};if(this.
check([212,195,178,161])||this.check([161,178,195,212]))return{ext:"pcap",mime:"application/vnd.tcpdump.pcap"};if(this.checkString("DSD "))return{ext:"dsf",mime:"\
audio/x-dsf"};if(this.checkString("LZIP"))return{ext:"lz",mime:"application/x-lzip"};if(this.checkString("fLaC"))return{ext:"flac",mime:"audio/flac"};if(this.check(
[66,80,71,251]))return{ext:"bpg",mime:"image/bpg"};if(this.checkString("wvpk"))return{ext:"wv",mime:"audio/wavpack"};if(this.checkString("%PDF"))return{ext:"pdf",
mime:"application/pdf"};if(this.check([0,97,115,109]))return{ext:"wasm",mime:"application/wasm"};if(this.check([73,73])){let fileType=await this.readTiffHeader(
!1);if(fileType)return fileType}if(this.check([77,77])){let fileType=await this.readTiffHeader(!0);if(fileType)return fileType}if(this.checkString("MAC "))return{
ext:"ape",mime:"audio/ape"};if(this.check([26,69,223,163])){async function readField(){let msb=await tokenizer.peekNumber(UINT8),mask=128,ic=0;for(;(msb&mask)===
0&&mask!==0;)++ic,mask>>=1;let id=new Uint8Array(ic+1);return await safeReadBuffer(tokenizer,id,void 0,{maximumLength:id.length,reason:"EBML field"}),id}async function readElement(){
let idField=await readField(),lengthField=await readField();lengthField[0]^=128>>lengthField.length-1;let nrLength=Math.min(6,lengthField.length),idView=new DataView(
idField.buffer),lengthView=new DataView(lengthField.buffer,lengthField.length-nrLength,nrLength);return{id:getUintBE(idView),len:getUintBE(lengthView)}}async function readChildren(children){
let ebmlElementCount=0;for(;children>0;){if(ebmlElementCount++,ebmlElementCount>maximumEbmlElementCount||hasExceededUnknownSizeScanBudget(tokenizer,ebmlScanStart,
maximumUntrustedSkipSizeInBytes))return;let previousPosition=tokenizer.position,element=await readElement();if(element.id===17026){if(element.len>maximumEbmlDocumentTypeSizeInBytes)
return;let documentTypeLength=getSafeBound(element.len,maximumEbmlDocumentTypeSizeInBytes,"EBML DocType");return(await tokenizer.readToken(new StringType(documentTypeLength))).
replaceAll(/\00.*$/g,"")}if(hasUnknownFileSize(tokenizer)&&(!Number.isFinite(element.len)||element.len<0||element.len>maximumEbmlElementPayloadSizeInBytes)||(await safeIgnore(
tokenizer,element.len,{maximumLength:hasUnknownFileSize(tokenizer)?maximumEbmlElementPayloadSizeInBytes:tokenizer.fileInfo.size,reason:"EBML payload"}),--children,
tokenizer.position<=previousPosition))return}}let rootElement=await readElement(),ebmlScanStart=tokenizer.position;switch(await readChildren(rootElement.len)){case"\
webm":return{ext:"webm",mime:"video/webm"};case"matroska":return{ext:"mkv",mime:"video/matroska"};default:return}}if(this.checkString("SQLi"))return{ext:"sqlite",
mime:"application/x-sqlite3"};if(this.check([78,69,83,26]))return{ext:"nes",mime:"application/x-nintendo-nes-rom"};if(this.checkString("Cr24"))return{ext:"crx",
mime:"application/x-google-chrome-extension"};if(this.checkString("MSCF")||this.checkString("ISc("))return{ext:"cab",mime:"application/vnd.ms-cab-compressed"};if(this.
check([237,171,238,219]))return{ext:"rpm",mime:"application/x-rpm"};if(this.check([197,208,211,198]))return{ext:"eps",mime:"application/eps"};if(this.check([40,
181,47,253]))return{ext:"zst",mime:"application/zstd"};if(this.check([127,69,76,70]))return{ext:"elf",mime:"application/x-elf"};if(this.check([33,66,68,78]))return{
ext:"pst",mime:"application/vnd.ms-outlook"};if(this.checkString("PAR1")||this.checkString("PARE"))return{ext:"parquet",mime:"application/vnd.apache.parquet"};if(this.
checkString("ttcf"))return{ext:"ttc",mime:"font/collection"};if(this.check([254,237,250,206])||this.check([254,237,250,207])||this.check([206,250,237,254])||this.
check([207,250,237,254]))return{ext:"macho",mime:"application/x-mach-binary"};if(this.check([4,34,77,24]))return{ext:"lz4",mime:"application/x-lz4"};if(this.checkString(
"regf"))return{ext:"dat",mime:"application/x-ft-windows-registry-hive"};if(this.checkString("$FL2")||this.checkString("$FL3"))return{ext:"sav",mime:"application\
/x-spss-sav"};if(this.check([79,84,84,79,0]))return{ext:"otf",mime:"font/otf"};if(this.checkString("#!AMR"))return{ext:"amr",mime:"audio/amr"};if(this.checkString(
"{\\rtf"))return{ext:"rtf",mime:"application/rtf"};if(this.check([70,76,86,1]))return{ext:"flv",mime:"video/x-flv"};if(this.checkString("IMPM"))return{ext:"it",
mime:"audio/x-it"};if(this.checkString("-lh0-",{offset:2})||this.checkString("-lh1-",{offset:2})||this.checkString("-lh2-",{offset:2})||this.checkString("-lh3-",
{offset:2})||this.checkString("-lh4-",{offset:2})||this.checkString("-lh5-",{offset:2})||this.checkString("-lh6-",{offset:2})||this.checkString("-lh7-",{offset:2})||
this.checkString("-lzs-",{offset:2})||this.checkString("-lz4-",{offset:2})||this.checkString("-lz5-",{offset:2})||this.checkString("-lhd-",{offset:2}))return{ext:"\
lzh",mime:"application/x-lzh-compressed"};if(this.check([0,0,1,186])){if(this.check([33],{offset:4,mask:[241]}))return{ext:"mpg",mime:"video/MP1S"};if(this.check(
[68],{offset:4,mask:[196]}))return{ext:"mpg",mime:"video/MP2P"}}if(this.checkString("ITSF"))return{ext:"chm",mime:"application/vnd.ms-htmlhelp"};if(this.check([
202,254,186,190])){let machOArchitectureCount=UINT32_BE.get(this.buffer,4),javaClassFileMajorVersion=UINT16_BE.get(this.buffer,6);if(machOArchitectureCount>0&&machOArchitectureCount<=
30)return{ext:"macho",mime:"application/x-mach-binary"};if(javaClassFileMajorVersion>30)return{ext:"class",mime:"application/java-vm"}}if(this.checkString(".RMF"))
return{ext:"rm",mime:"application/vnd.rn-realmedia"};if(this.checkString("DRACO"))return{ext:"drc",mime:"application/vnd.google.draco"};if(this.check([253,55,122,
88,90,0]))return{ext:"xz",mime:"application/x-xz"};if(this.checkString("<?xml "))return{ext:"xml",mime:"application/xml"};if(this.check([55,122,188,175,39,28]))
return{ext:"7z",mime:"application/x-7z-compressed"};if(this.check([82,97,114,33,26,7])&&(this.buffer[6]===0||this.buffer[6]===1))return{ext:"rar",mime:"applicat\
ion/x-rar-compressed"};if(this.checkString("solid "))return{ext:"stl",mime:"model/stl"};if(this.checkString("AC")){let version=new StringType(4,"latin1").get(this.
buffer,2);if(version.match("^d*")&&version>=1e3&&version<=1050)return{ext:"dwg",mime:"image/vnd.dwg"}}if(this.checkString("070707"))return{ext:"cpio",mime:"appl\
ication/x-cpio"};if(this.checkString("BLENDER"))return{ext:"blend",mime:"application/x-blender"};if(this.checkString("!<arch>"))return await tokenizer.ignore(8),
await tokenizer.readToken(new StringType(13,"ascii"))==="debian-binary"?{ext:"deb",mime:"application/x-deb"}:{ext:"ar",mime:"application/x-unix-archive"};if(this.
checkString("WEBVTT")&&[`
`,"\r","	"," ","\0"].some(char7=>this.checkString(char7,{offset:6})))return{ext:"vtt",mime:"text/vtt"};if(this.check([137,80,78,71,13,10,26,10])){let pngFileType={
ext:"png",mime:"image/png"},apngFileType={ext:"apng",mime:"image/apng"};await tokenizer.ignore(8);async function readChunkHeader(){return{length:await tokenizer.
readToken(INT32_BE),type:await tokenizer.readToken(new StringType(4,"latin1"))}}let isUnknownPngStream=hasUnknownFileSize(tokenizer),pngScanStart=tokenizer.position,
pngChunkCount=0,hasSeenImageHeader=!1;do{if(pngChunkCount++,pngChunkCount>maximumPngChunkCount||hasExceededUnknownSizeScanBudget(tokenizer,pngScanStart,maximumPngStreamScanBudgetInBytes))
break;let previousPosition=tokenizer.position,chunk=await readChunkHeader();if(chunk.length<0)return;if(chunk.type==="IHDR"){if(chunk.length!==13)return;hasSeenImageHeader=
!0}switch(chunk.type){case"IDAT":return pngFileType;case"acTL":return apngFileType;default:if(!hasSeenImageHeader&&chunk.type!=="CgBI")return;if(isUnknownPngStream&&
chunk.length>maximumPngChunkSizeInBytes)return hasSeenImageHeader&&isPngAncillaryChunk(chunk.type)?pngFileType:void 0;try{await safeIgnore(tokenizer,chunk.length+
4,{maximumLength:isUnknownPngStream?maximumPngChunkSizeInBytes+4:tokenizer.fileInfo.size,reason:"PNG chunk payload"})}catch(error){if(!isUnknownPngStream&&(error instanceof
ParserHardLimitError||error instanceof EndOfStreamError))return pngFileType;throw error}}if(tokenizer.position<=previousPosition)break}while(tokenizer.position+
8<tokenizer.fileInfo.size);return pngFileType}if(this.check([65,82,82,79,87,49,0,0]))return{ext:"arrow",mime:"application/vnd.apache.arrow.file"};if(this.check(
[103,108,84,70,2,0,0,0]))return{ext:"glb",mime:"model/gltf-binary"};if(this.check([102,114,101,101],{offset:4})||this.check([109,100,97,116],{offset:4})||this.check(
[109,111,111,118],{offset:4})||this.check([119,105,100,101],{offset:4}))return{ext:"mov",mime:"video/quicktime"};if(this.check([73,73,82,79,8,0,0,0,24]))return{
ext:"orf",mime:"image/x-olympus-orf"};if(this.checkString("gimp xcf "))return{ext:"xcf",mime:"image/x-xcf"};if(this.checkString("ftyp",{offset:4})&&(this.buffer[8]&
96)!==0){let brandMajor=new StringType(4,"latin1").get(this.buffer,8).replace("\0"," ").trim();switch(brandMajor){case"avif":case"avis":return{ext:"avif",mime:"\
image/avif"};case"mif1":return{ext:"heic",mime:"image/heif"};case"msf1":return{ext:"heic",mime:"image/heif-sequence"};case"heic":case"heix":return{ext:"heic",mime:"\
image/heic"};case"hevc":case"hevx":return{ext:"heic",mime:"image/heic-sequence"};case"qt":return{ext:"mov",mime:"video/quicktime"};case"M4V":case"M4VH":case"M4V\
P":return{ext:"m4v",mime:"video/x-m4v"};case"M4P":return{ext:"m4p",mime:"video/mp4"};case"M4B":return{ext:"m4b",mime:"audio/mp4"};case"M4A":return{ext:"m4a",mime:"\
audio/x-m4a"};case"F4V":return{ext:"f4v",mime:"video/mp4"};case"F4P":return{ext:"f4p",mime:"video/mp4"};case"F4A":return{ext:"f4a",mime:"audio/mp4"};case"F4B":return{
ext:"f4b",mime:"audio/mp4"};case"crx":return{ext:"cr3",mime:"image/x-canon-cr3"};default:return brandMajor.startsWith("3g")?brandMajor.startsWith("3g2")?{ext:"3\
g2",mime:"video/3gpp2"}:{ext:"3gp",mime:"video/3gpp"}:{ext:"mp4",mime:"video/mp4"}}}if(this.checkString(`REGEDIT4\r
`))return{ext:"reg",mime:"application/x-ms-regedit"};if(this.check([82,73,70,70])){if(this.checkString("WEBP",{offset:8}))return{ext:"webp",mime:"image/webp"};if(this.
check([65,86,73],{offset:8}))return{ext:"avi",mime:"video/vnd.avi"};if(this.check([87,65,86,69],{offset:8}))return{ext:"wav",mime:"audio/wav"};if(this.check([81,
76,67,77],{offset:8}))return{ext:"qcp",mime:"audio/qcelp"}}if(this.check([73,73,85,0,24,0,0,0,136,231,116,216]))return{ext:"rw2",mime:"image/x-panasonic-rw2"};if(this.
check([48,38,178,117,142,102,207,17,166,217])){let isMalformedAsf=!1;try{async function readHeader(){let guid=new Uint8Array(16);return await safeReadBuffer(tokenizer,
guid,void 0,{maximumLength:guid.length,reason:"ASF header GUID"}),{id:guid,size:Number(await tokenizer.readToken(UINT64_LE))}}await safeIgnore(tokenizer,30,{maximumLength:30,
reason:"ASF header prelude"});let isUnknownFileSize=hasUnknownFileSize(tokenizer),asfHeaderScanStart=tokenizer.position,asfHeaderObjectCount=0;for(;tokenizer.position+
24<tokenizer.fileInfo.size&&(asfHeaderObjectCount++,!(asfHeaderObjectCount>maximumAsfHeaderObjectCount||hasExceededUnknownSizeScanBudget(tokenizer,asfHeaderScanStart,
maximumUntrustedSkipSizeInBytes)));){let previousPosition=tokenizer.position,header=await readHeader(),payload=header.size-24;if(!Number.isFinite(payload)||payload<
0){isMalformedAsf=!0;break}if(_check(header.id,[145,7,220,183,183,169,207,17,142,230,0,192,12,32,83,101])){let typeId=new Uint8Array(16);if(payload-=await safeReadBuffer(
tokenizer,typeId,void 0,{maximumLength:typeId.length,reason:"ASF stream type GUID"}),_check(typeId,[64,158,105,248,77,91,207,17,168,253,0,128,95,92,68,43]))return{
ext:"asf",mime:"audio/x-ms-asf"};if(_check(typeId,[192,239,25,188,77,91,207,17,168,253,0,128,95,92,68,43]))return{ext:"asf",mime:"video/x-ms-asf"};break}if(isUnknownFileSize&&
payload>maximumAsfHeaderPayloadSizeInBytes){isMalformedAsf=!0;break}if(await safeIgnore(tokenizer,payload,{maximumLength:isUnknownFileSize?maximumAsfHeaderPayloadSizeInBytes:
tokenizer.fileInfo.size,reason:"ASF header payload"}),tokenizer.position<=previousPosition){isMalformedAsf=!0;break}}}catch(error){if(error instanceof EndOfStreamError||
error instanceof ParserHardLimitError)hasUnknownFileSize(tokenizer)&&(isMalformedAsf=!0);else throw error}return isMalformedAsf?void 0:{ext:"asf",mime:"applicat\
ion/vnd.ms-asf"}}if(this.check([171,75,84,88,32,49,49,187,13,10,26,10]))return{ext:"ktx",mime:"image/ktx"};if((this.check([126,16,4])||this.check([126,24,4]))&&
this.check([48,77,73,69],{offset:4}))return{ext:"mie",mime:"application/x-mie"};if(this.check([39,10,0,0,0,0,0,0,0,0,0,0],{offset:2}))return{ext:"shp",mime:"app\
lication/x-esri-shape"};if(this.check([255,79,255,81]))return{ext:"j2c",mime:"image/j2c"};if(this.check([0,0,0,12,106,80,32,32,13,10,135,10]))switch(await tokenizer.
ignore(20),await tokenizer.readToken(new StringType(4,"ascii"))){case"jp2 ":return{ext:"jp2",mime:"image/jp2"};case"jpx ":return{ext:"jpx",mime:"image/jpx"};case"\
jpm ":return{ext:"jpm",mime:"image/jpm"};case"mjp2":return{ext:"mj2",mime:"image/mj2"};default:return}if(this.check([255,10])||this.check([0,0,0,12,74,88,76,32,
13,10,135,10]))return{ext:"jxl",mime:"image/jxl"};if(this.check([254,255]))return this.checkString("<?xml ",{offset:2,encoding:"utf-16be"})?{ext:"xml",mime:"app\
lication/xml"}:void 0;if(this.check([208,207,17,224,161,177,26,225]))return{ext:"cfb",mime:"application/x-cfb"};if(await tokenizer.peekBuffer(this.buffer,{length:Math.
min(256,tokenizer.fileInfo.size),mayBeLess:!0}),this.check([97,99,115,112],{offset:36}))return{ext:"icc",mime:"application/vnd.iccprofile"};if(this.checkString(
"**ACE",{offset:7})&&this.checkString("**",{offset:12}))return{ext:"ace",mime:"application/x-ace-compressed"};if(this.checkString("BEGIN:")){if(this.checkString(
"VCARD",{offset:6}))return{ext:"vcf",mime:"text/vcard"};if(this.checkString("VCALENDAR",{offset:6}))return{ext:"ics",mime:"text/calendar"}}if(this.checkString("\
FUJIFILMCCD-RAW"))return{ext:"raf",mime:"image/x-fujifilm-raf"};if(this.checkString("Extended Module:"))return{ext:"xm",mime:"audio/x-xm"};if(this.checkString("\
Creative Voice File"))return{ext:"voc",mime:"audio/x-voc"};if(this.check([4,0,0,0])&&this.buffer.length>=16){let jsonSize=new DataView(this.buffer.buffer).getUint32(
12,!0);if(jsonSize>12&&this.buffer.length>=jsonSize+16)try{let header=new TextDecoder().decode(this.buffer.subarray(16,jsonSize+16));if(JSON.parse(header).files)
return{ext:"asar",mime:"application/x-asar"}}catch{}}if(this.check([6,14,43,52,2,5,1,1,13,1,2,1,1,2]))return{ext:"mxf",mime:"application/mxf"};if(this.checkString(
"SCRM",{offset:44}))return{ext:"s3m",mime:"audio/x-s3m"};if(this.check([71])&&this.check([71],{offset:188}))return{ext:"mts",mime:"video/mp2t"};if(this.check([71],
{offset:4})&&this.check([71],{offset:196}))return{ext:"mts",mime:"video/mp2t"};if(this.check([66,79,79,75,77,79,66,73],{offset:60}))return{ext:"mobi",mime:"appl\
ication/x-mobipocket-ebook"};if(this.check([68,73,67,77],{offset:128}))return{ext:"dcm",mime:"application/dicom"};if(this.check([76,0,0,0,1,20,2,0,0,0,0,0,192,0,
0,0,0,0,0,70]))return{ext:"lnk",mime:"application/x.ms.shortcut"};if(this.check([98,111,111,107,0,0,0,0,109,97,114,107,0,0,0,0]))return{ext:"alias",mime:"applic\
ation/x.apple.alias"};if(this.checkString("Kaydara FBX Binary  \0"))return{ext:"fbx",mime:"application/x.autodesk.fbx"};if(this.check([76,80],{offset:34})&&(this.
check([0,0,1],{offset:8})||this.check([1,0,2],{offset:8})||this.check([2,0,2],{offset:8})))return{ext:"eot",mime:"application/vnd.ms-fontobject"};if(this.check(
[6,6,237,245,216,29,70,229,189,49,239,231,254,116,183,29]))return{ext:"indd",mime:"application/x-indesign"};if(this.check([255,255,0,0,7,0,0,0,4,0,0,0,1,0,1,0])||
this.check([0,0,255,255,0,0,0,7,0,0,0,4,0,1,0,1]))return{ext:"jmp",mime:"application/x-jmp-data"};if(await tokenizer.peekBuffer(this.buffer,{length:Math.min(512,
tokenizer.fileInfo.size),mayBeLess:!0}),this.checkString("ustar",{offset:257})&&(this.checkString("\0",{offset:262})||this.checkString(" ",{offset:262}))||this.
check([0,0,0,0,0,0],{offset:257})&&tarHeaderChecksumMatches(this.buffer))return{ext:"tar",mime:"application/x-tar"};if(this.check([255,254])){let encoding="utf-\
16le";return this.checkString("<?xml ",{offset:2,encoding})?{ext:"xml",mime:"application/xml"}:this.check([255,14],{offset:2})&&this.checkString("SketchUp Model",
{offset:4,encoding})?{ext:"skp",mime:"application/vnd.sketchup.skp"}:this.checkString(`Windows Registry Editor Version 5.00\r
`,{offset:2,encoding})?{ext:"reg",mime:"application/x-ms-regedit"}:void 0}if(this.checkString("-----BEGIN PGP MESSAGE-----"))return{ext:"pgp",mime:"application/\
pgp-encrypted"}};detectImprecise=async tokenizer=>{this.buffer=new Uint8Array(reasonableDetectionSizeInBytes);let fileSize=getKnownFileSizeOrMaximum(tokenizer.fileInfo.
size);if(await tokenizer.peekBuffer(this.buffer,{length:Math.min(8,fileSize),mayBeLess:!0}),this.check([0,0,1,186])||this.check([0,0,1,179]))return{ext:"mpg",mime:"\
video/mpeg"};if(this.check([0,1,0,0,0]))return{ext:"ttf",mime:"font/ttf"};if(this.check([0,0,1,0]))return{ext:"ico",mime:"image/x-icon"};if(this.check([0,0,2,0]))
return{ext:"cur",mime:"image/x-icon"};if(await tokenizer.peekBuffer(this.buffer,{length:Math.min(2+this.options.mpegOffsetTolerance,fileSize),mayBeLess:!0}),this.
buffer.length>=2+this.options.mpegOffsetTolerance)for(let depth=0;depth<=this.options.mpegOffsetTolerance;++depth){let type=this.scanMpeg(depth);if(type)return type}};async readTiffTag(bigEndian){
let tagId=await this.tokenizer.readToken(bigEndian?UINT16_BE:UINT16_LE);switch(await this.tokenizer.ignore(10),tagId){case 50341:return{ext:"arw",mime:"image/x-\
sony-arw"};case 50706:return{ext:"dng",mime:"image/x-adobe-dng"};default:}}async readTiffIFD(bigEndian){let numberOfTags=await this.tokenizer.readToken(bigEndian?
UINT16_BE:UINT16_LE);if(!(numberOfTags>maximumTiffTagCount)&&!(hasUnknownFileSize(this.tokenizer)&&2+numberOfTags*12>maximumTiffIfdOffsetInBytes))for(let n=0;n<
numberOfTags;++n){let fileType=await this.readTiffTag(bigEndian);if(fileType)return fileType}}async readTiffHeader(bigEndian){let tiffFileType={ext:"tif",mime:"\
image/tiff"},version=(bigEndian?UINT16_BE:UINT16_LE).get(this.buffer,2),ifdOffset=(bigEndian?UINT32_BE:UINT32_LE).get(this.buffer,4);if(version===42){if(ifdOffset>=
6){if(this.checkString("CR",{offset:8}))return{ext:"cr2",mime:"image/x-canon-cr2"};if(ifdOffset>=8){let someId1=(bigEndian?UINT16_BE:UINT16_LE).get(this.buffer,
8),someId2=(bigEndian?UINT16_BE:UINT16_LE).get(this.buffer,10);if(someId1===28&&someId2===254||someId1===31&&someId2===11)return{ext:"nef",mime:"image/x-nikon-n\
ef"}}}if(hasUnknownFileSize(this.tokenizer)&&ifdOffset>maximumTiffStreamIfdOffsetInBytes)return tiffFileType;let maximumTiffOffset=hasUnknownFileSize(this.tokenizer)?
maximumTiffIfdOffsetInBytes:this.tokenizer.fileInfo.size;try{await safeIgnore(this.tokenizer,ifdOffset,{maximumLength:maximumTiffOffset,reason:"TIFF IFD offset"})}catch(error){
if(error instanceof EndOfStreamError)return;throw error}let fileType;try{fileType=await this.readTiffIFD(bigEndian)}catch(error){if(error instanceof EndOfStreamError)
return;throw error}return fileType??tiffFileType}if(version===43)return tiffFileType}scanMpeg(offset){if(this.check([255,224],{offset,mask:[255,224]})){if(this.
check([16],{offset:offset+1,mask:[22]}))return this.check([8],{offset:offset+1,mask:[8]})?{ext:"aac",mime:"audio/aac"}:{ext:"aac",mime:"audio/aac"};if(this.check(
[2],{offset:offset+1,mask:[6]}))return{ext:"mp3",mime:"audio/mpeg"};if(this.check([4],{offset:offset+1,mask:[6]}))return{ext:"mp2",mime:"audio/mpeg"};if(this.check(
[6],{offset:offset+1,mask:[6]}))return{ext:"mp1",mime:"audio/mpeg"}}}},supportedExtensions=new Set(extensions),supportedMimeTypes=new Set(mimeTypes);function isTokenizerStreamBoundsError(error){return!(error instanceof RangeError)||error.message!=="offset is out of bounds"||typeof error.stack!="string"?!1:/strtok3[/\\]lib[/\\]stream[/\\]/.
test(error.stack)}var FileTypeParser2=class extends FileTypeParser{async fromStream(stream){this.options.signal?.throwIfAborted();let tokenizer=await(stream instanceof
WebReadableStream?this.createTokenizerFromWebStream(stream):fromStream2(stream,this.getTokenizerOptions()));try{return await super.fromTokenizer(tokenizer)}catch(error){
if(isTokenizerStreamBoundsError(error))return;throw error}finally{stream instanceof Readable&&!stream.destroyed&&stream.destroy()}}async fromFile(path){this.options.
signal?.throwIfAborted();let fileHandle=await fs2.open(path,import_node_fs2.constants.O_RDONLY|import_node_fs2.constants.O_NONBLOCK),fileStat=await fileHandle.stat();
if(!fileStat.isFile()){await fileHandle.close();return}let tokenizer=new FileTokenizer(fileHandle,{...this.getTokenizerOptions(),fileInfo:{path,size:fileStat.size}});
return super.fromTokenizer(tokenizer)}async toDetectionStream(readableStream,options={}){if(!(readableStream instanceof Readable))return super.toDetectionStream(
readableStream,options);let{sampleSize=reasonableDetectionSizeInBytes}=options,{signal}=this.options,normalizedSampleSize=normalizeSampleSize(sampleSize);return signal?.
throwIfAborted(),new Promise((resolve,reject)=>{let isSettled=!1,cleanup=()=>{readableStream.off("error",onError),readableStream.off("readable",onReadable),signal?.
removeEventListener("abort",onAbort)},settle=(callback,value)=>{isSettled||(isSettled=!0,cleanup(),callback(value))},onError=error=>{settle(reject,error)},onAbort=()=>{
readableStream.destroyed||readableStream.destroy(),settle(reject,signal.reason)},onReadable=()=>{(async()=>{try{let pass=new PassThrough,outputStream=pipeline?pipeline(
readableStream,pass,()=>{}):readableStream.pipe(pass),chunk=readableStream.read(normalizedSampleSize)??readableStream.read()??new Uint8Array(0);try{pass.fileType=
await this.fromBuffer(chunk)}catch(error){error instanceof EndOfStreamError?pass.fileType=void 0:settle(reject,error)}settle(resolve,outputStream)}catch(error){
settle(reject,error)}})()};readableStream.on("error",onError),readableStream.once("readable",onReadable),signal?.addEventListener("abort",onAbort,{once:!0})})}};
async function fileTypeFromFile(path,options){return new FileTypeParser2(options).fromFile(path,options)}async function fileTypeFromStream(stream,options){return new FileTypeParser2(
options).fromStream(stream)}async function fileTypeStream(readableStream,options={}){return new FileTypeParser2(options).toDetectionStream(readableStream,options)}export{FileTypeParser2 as FileTypeParser,fileTypeFromBlob,fileTypeFromBuffer,fileTypeFromFile,fileTypeFromStream,fileTypeFromTokenizer,fileTypeStream,supportedExtensions,
supportedMimeTypes};
/*! Bundled license information:

ieee754/index.js:
  (*! ieee754. BSD-3-Clause License. Feross Aboukhadijeh <https://feross.org/opensource> *)
*/
