import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{__classPrivateFieldGet,__classPrivateFieldSet}from"./chunk-7JVQNADM.js";import{__commonJS,__toESM}from"./chunk-HEQW2WFH.js";var require_base64=__commonJS({"node_modules/@stablelib/base64/lib/base64.js"(exports){"use strict";var __extends=exports&&exports.__extends||(function(){var extendStatics=function(d,b){
return extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d2,b2){d2.__proto__=b2}||function(d2,b2){for(var p in b2)b2.hasOwnProperty(
p)&&(d2[p]=b2[p])},extendStatics(d,b)};return function(d,b){extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=
b.prototype,new __)}})();Object.defineProperty(exports,"__esModule",{value:!0});var INVALID_BYTE=256,Coder=(function(){function Coder2(_paddingCharacter){_paddingCharacter===
void 0&&(_paddingCharacter="="),this._paddingCharacter=_paddingCharacter}return Coder2.prototype.encodedLength=function(length){return this._paddingCharacter?(length+
2)/3*4|0:(length*8+5)/6|0},Coder2.prototype.encode=function(data){for(var out="",i=0;i<data.length-2;i+=3){var c=data[i]<<16|data[i+1]<<8|data[i+2];out+=this._encodeByte(
c>>>18&63),out+=this._encodeByte(c>>>12&63),out+=this._encodeByte(c>>>6&63),out+=this._encodeByte(c>>>0&63)}var left=data.length-i;if(left>0){var c=data[i]<<16|
(left===2?data[i+1]<<8:0);out+=this._encodeByte(c>>>18&63),out+=this._encodeByte(c>>>12&63),left===2?out+=this._encodeByte(c>>>6&63):out+=this._paddingCharacter||
"",out+=this._paddingCharacter||""}return out},Coder2.prototype.maxDecodedLength=function(length){return this._paddingCharacter?length/4*3|0:(length*6+7)/8|0},Coder2.
prototype.decodedLength=function(s){return this.maxDecodedLength(s.length-this._getPaddingLength(s))},Coder2.prototype.decode=function(s){if(s.length===0)return new Uint8Array(
0);for(var paddingLength=this._getPaddingLength(s),length=s.length-paddingLength,out=new Uint8Array(this.maxDecodedLength(length)),op=0,i=0,haveBad=0,v0=0,v1=0,
v2=0,v3=0;i<length-4;i+=4)v0=this._decodeChar(s.charCodeAt(i+0)),v1=this._decodeChar(s.charCodeAt(i+1)),v2=this._decodeChar(s.charCodeAt(i+2)),v3=this._decodeChar(
s.charCodeAt(i+3)),out[op++]=v0<<2|v1>>>4,out[op++]=v1<<4|v2>>>2,out[op++]=v2<<6|v3,haveBad|=v0&INVALID_BYTE,haveBad|=v1&INVALID_BYTE,haveBad|=v2&INVALID_BYTE,haveBad|=
v3&INVALID_BYTE;if(i<length-1&&(v0=this._decodeChar(s.charCodeAt(i)),v1=this._decodeChar(s.charCodeAt(i+1)),out[op++]=v0<<2|v1>>>4,haveBad|=v0&INVALID_BYTE,haveBad|=
v1&INVALID_BYTE),i<length-2&&(v2=this._decodeChar(s.charCodeAt(i+2)),out[op++]=v1<<4|v2>>>2,haveBad|=v2&INVALID_BYTE),i<length-3&&(v3=this._decodeChar(s.charCodeAt(
i+3)),out[op++]=v2<<6|v3,haveBad|=v3&INVALID_BYTE),haveBad!==0)throw new Error("Base64Coder: incorrect characters for decoding");return out},Coder2.prototype._encodeByte=
function(b){var result=b;return result+=65,result+=25-b>>>8&6,result+=51-b>>>8&-75,result+=61-b>>>8&-15,result+=62-b>>>8&3,String.fromCharCode(result)},Coder2.prototype.
_decodeChar=function(c){var result=INVALID_BYTE;return result+=(42-c&c-44)>>>8&-INVALID_BYTE+c-43+62,result+=(46-c&c-48)>>>8&-INVALID_BYTE+c-47+63,result+=(47-c&
c-58)>>>8&-INVALID_BYTE+c-48+52,result+=(64-c&c-91)>>>8&-INVALID_BYTE+c-65+0,result+=(96-c&c-123)>>>8&-INVALID_BYTE+c-97+26,result},Coder2.prototype._getPaddingLength=
function(s){var paddingLength=0;if(this._paddingCharacter){for(var i=s.length-1;i>=0&&s[i]===this._paddingCharacter;i--)paddingLength++;if(s.length<4||paddingLength>
2)throw new Error("Base64Coder: incorrect padding")}return paddingLength},Coder2})();exports.Coder=Coder;var stdCoder=new Coder;function encode2(data){return stdCoder.
encode(data)}exports.encode=encode2;function decode(s){return stdCoder.decode(s)}exports.decode=decode;var URLSafeCoder=(function(_super){__extends(URLSafeCoder2,
_super);function URLSafeCoder2(){return _super!==null&&_super.apply(this,arguments)||this}return URLSafeCoder2.prototype._encodeByte=function(b){var result=b;return result+=
65,result+=25-b>>>8&6,result+=51-b>>>8&-75,result+=61-b>>>8&-13,result+=62-b>>>8&49,String.fromCharCode(result)},URLSafeCoder2.prototype._decodeChar=function(c){
var result=INVALID_BYTE;return result+=(44-c&c-46)>>>8&-INVALID_BYTE+c-45+62,result+=(94-c&c-96)>>>8&-INVALID_BYTE+c-95+63,result+=(47-c&c-58)>>>8&-INVALID_BYTE+
c-48+52,result+=(64-c&c-91)>>>8&-INVALID_BYTE+c-65+0,result+=(96-c&c-123)>>>8&-INVALID_BYTE+c-97+26,result},URLSafeCoder2})(Coder);exports.URLSafeCoder=URLSafeCoder;
var urlSafeCoder=new URLSafeCoder;function encodeURLSafe(data){return urlSafeCoder.encode(data)}exports.encodeURLSafe=encodeURLSafe;function decodeURLSafe(s){return urlSafeCoder.
decode(s)}exports.decodeURLSafe=decodeURLSafe;exports.encodedLength=function(length){return stdCoder.encodedLength(length)};exports.maxDecodedLength=function(length){
return stdCoder.maxDecodedLength(length)};exports.decodedLength=function(s){return stdCoder.decodedLength(s)}}});var require_sha256=__commonJS({"node_modules/fast-sha256/sha256.js"(exports,module){(function(root,factory){var exports2={};factory(exports2);var sha256=exports2.
default;for(var k in exports2)sha256[k]=exports2[k];typeof module=="object"&&typeof module.exports=="object"?module.exports=sha256:typeof define=="function"&&define.
amd?define(function(){return sha256}):root.sha256=sha256})(exports,function(exports2){"use strict";exports2.__esModule=!0,exports2.digestLength=32,exports2.blockSize=
64;var K=new Uint32Array([1116352408,1899447441,3049323471,3921009573,961987163,1508970993,2453635748,2870763221,3624381080,310598401,607225278,1426881987,1925078388,
2162078206,2614888103,3248222580,3835390401,4022224774,264347078,604807628,770255983,1249150122,1555081692,1996064986,2554220882,2821834349,2952996808,3210313671,
3336571891,3584528711,113926993,338241895,666307205,773529912,1294757372,1396182291,1695183700,1986661051,2177026350,2456956037,2730485921,2820302411,3259730800,
3345764771,3516065817,3600352804,4094571909,275423344,430227734,506948616,659060556,883997877,958139571,1322822218,1537002063,1747873779,1955562222,2024104815,2227730452,
2361852424,2428436474,2756734187,3204031479,3329325298]);function hashBlocks(w,v,p,pos,len){for(var a,b,c,d,e,f,g,h,u,i,j,t1,t2;len>=64;){for(a=v[0],b=v[1],c=v[2],
d=v[3],e=v[4],f=v[5],g=v[6],h=v[7],i=0;i<16;i++)j=pos+i*4,w[i]=(p[j]&255)<<24|(p[j+1]&255)<<16|(p[j+2]&255)<<8|p[j+3]&255;for(i=16;i<64;i++)u=w[i-2],t1=(u>>>17|
u<<15)^(u>>>19|u<<13)^u>>>10,u=w[i-15],t2=(u>>>7|u<<25)^(u>>>18|u<<14)^u>>>3,w[i]=(t1+w[i-7]|0)+(t2+w[i-16]|0);for(i=0;i<64;i++)t1=(((e>>>6|e<<26)^(e>>>11|e<<21)^
(e>>>25|e<<7))+(e&f^~e&g)|0)+(h+(K[i]+w[i]|0)|0)|0,t2=((a>>>2|a<<30)^(a>>>13|a<<19)^(a>>>22|a<<10))+(a&b^a&c^b&c)|0,h=g,g=f,f=e,e=d+t1|0,d=c,c=b,b=a,a=t1+t2|0;v[0]+=
a,v[1]+=b,v[2]+=c,v[3]+=d,v[4]+=e,v[5]+=f,v[6]+=g,v[7]+=h,pos+=64,len-=64}return pos}var Hash=(function(){function Hash2(){this.digestLength=exports2.digestLength,
this.blockSize=exports2.blockSize,this.state=new Int32Array(8),this.temp=new Int32Array(64),this.buffer=new Uint8Array(128),this.bufferLength=0,this.bytesHashed=
0,this.finished=!1,this.reset()}return Hash2.prototype.reset=function(){return this.state[0]=1779033703,this.state[1]=3144134277,this.state[2]=1013904242,this.state[3]=
2773480762,this.state[4]=1359893119,this.state[5]=2600822924,this.state[6]=528734635,this.state[7]=1541459225,this.bufferLength=0,this.bytesHashed=0,this.finished=
!1,this},Hash2.prototype.clean=function(){for(var i=0;i<this.buffer.length;i++)this.buffer[i]=0;for(var i=0;i<this.temp.length;i++)this.temp[i]=0;this.reset()},
Hash2.prototype.update=function(data,dataLength){if(dataLength===void 0&&(dataLength=data.length),this.finished)throw new Error("SHA256: can't update because ha\
sh was finished.");var dataPos=0;if(this.bytesHashed+=dataLength,this.bufferLength>0){for(;this.bufferLength<64&&dataLength>0;)this.buffer[this.bufferLength++]=
data[dataPos++],dataLength--;this.bufferLength===64&&(hashBlocks(this.temp,this.state,this.buffer,0,64),this.bufferLength=0)}for(dataLength>=64&&(dataPos=hashBlocks(
this.temp,this.state,data,dataPos,dataLength),dataLength%=64);dataLength>0;)this.buffer[this.bufferLength++]=data[dataPos++],dataLength--;return this},Hash2.prototype.
finish=function(out){if(!this.finished){var bytesHashed=this.bytesHashed,left=this.bufferLength,bitLenHi=bytesHashed/536870912|0,bitLenLo=bytesHashed<<3,padLength=bytesHashed%
64<56?64:128;this.buffer[left]=128;for(var i=left+1;i<padLength-8;i++)this.buffer[i]=0;this.buffer[padLength-8]=bitLenHi>>>24&255,this.buffer[padLength-7]=bitLenHi>>>
16&255,this.buffer[padLength-6]=bitLenHi>>>8&255,this.buffer[padLength-5]=bitLenHi>>>0&255,this.buffer[padLength-4]=bitLenLo>>>24&255,this.buffer[padLength-3]=bitLenLo>>>
16&255,this.buffer[padLength-2]=bitLenLo>>>8&255,this.buffer[padLength-1]=bitLenLo>>>0&255,hashBlocks(this.temp,this.state,this.buffer,0,padLength),this.finished=
!0}for(var i=0;i<8;i++)out[i*4+0]=this.state[i]>>>24&255,out[i*4+1]=this.state[i]>>>16&255,out[i*4+2]=this.state[i]>>>8&255,out[i*4+3]=this.state[i]>>>0&255;return this},
Hash2.prototype.digest=function(){var out=new Uint8Array(this.digestLength);return this.finish(out),out},Hash2.prototype._saveState=function(out){for(var i=0;i<
this.state.length;i++)out[i]=this.state[i]},Hash2.prototype._restoreState=function(from,bytesHashed){for(var i=0;i<this.state.length;i++)this.state[i]=from[i];this.
bytesHashed=bytesHashed,this.finished=!1,this.bufferLength=0},Hash2})();exports2.Hash=Hash;var HMAC=(function(){function HMAC2(key){this.inner=new Hash,this.outer=
new Hash,this.blockSize=this.inner.blockSize,this.digestLength=this.inner.digestLength;var pad=new Uint8Array(this.blockSize);if(key.length>this.blockSize)new Hash().
update(key).finish(pad).clean();else for(var i=0;i<key.length;i++)pad[i]=key[i];for(var i=0;i<pad.length;i++)pad[i]^=54;this.inner.update(pad);for(var i=0;i<pad.
length;i++)pad[i]^=106;this.outer.update(pad),this.istate=new Uint32Array(8),this.ostate=new Uint32Array(8),this.inner._saveState(this.istate),this.outer._saveState(
this.ostate);for(var i=0;i<pad.length;i++)pad[i]=0}return HMAC2.prototype.reset=function(){return this.inner._restoreState(this.istate,this.inner.blockSize),this.
outer._restoreState(this.ostate,this.outer.blockSize),this},HMAC2.prototype.clean=function(){for(var i=0;i<this.istate.length;i++)this.ostate[i]=this.istate[i]=
0;this.inner.clean(),this.outer.clean()},HMAC2.prototype.update=function(data){return this.inner.update(data),this},HMAC2.prototype.finish=function(out){return this.
outer.finished?this.outer.finish(out):(this.inner.finish(out),this.outer.update(out,this.digestLength).finish(out)),this},HMAC2.prototype.digest=function(){var out=new Uint8Array(
this.digestLength);return this.finish(out),out},HMAC2})();exports2.HMAC=HMAC;function hash(data){var h=new Hash().update(data),digest=h.digest();return h.clean(),
digest}exports2.hash=hash,exports2.default=hash;function hmac(key,data){var h=new HMAC(key).update(data),digest=h.digest();return h.clean(),digest}exports2.hmac=
hmac;function fillBuffer(buffer,hmac2,info,counter){var num=counter[0];if(num===0)throw new Error("hkdf: cannot expand more");hmac2.reset(),num>1&&hmac2.update(
buffer),info&&hmac2.update(info),hmac2.update(counter),hmac2.finish(buffer),counter[0]++}var hkdfSalt=new Uint8Array(exports2.digestLength);function hkdf(key,salt,info,length){
salt===void 0&&(salt=hkdfSalt),length===void 0&&(length=32);for(var counter=new Uint8Array([1]),okm=hmac(salt,key),hmac_=new HMAC(okm),buffer=new Uint8Array(hmac_.
digestLength),bufpos=buffer.length,out=new Uint8Array(length),i=0;i<length;i++)bufpos===buffer.length&&(fillBuffer(buffer,hmac_,info,counter),bufpos=0),out[i]=buffer[bufpos++];
return hmac_.clean(),buffer.fill(0),counter.fill(0),out}exports2.hkdf=hkdf;function pbkdf2(password,salt,iterations,dkLen){for(var prf=new HMAC(password),len=prf.
digestLength,ctr=new Uint8Array(4),t=new Uint8Array(len),u=new Uint8Array(len),dk=new Uint8Array(dkLen),i=0;i*len<dkLen;i++){var c=i+1;ctr[0]=c>>>24&255,ctr[1]=
c>>>16&255,ctr[2]=c>>>8&255,ctr[3]=c>>>0&255,prf.reset(),prf.update(salt),prf.update(ctr),prf.finish(u);for(var j=0;j<len;j++)t[j]=u[j];for(var j=2;j<=iterations;j++){
prf.reset(),prf.update(u).finish(u);for(var k=0;k<len;k++)t[k]^=u[k]}for(var j=0;j<len&&i*len+j<dkLen;j++)dk[i*len+j]=t[j]}for(var i=0;i<len;i++)t[i]=u[i]=0;for(var i=0;i<
4;i++)ctr[i]=0;return prf.clean(),dk}exports2.pbkdf2=pbkdf2})}});var require_timing_safe_equal=__commonJS({"node_modules/standardwebhooks/dist/timing_safe_equal.js"(exports){"use strict";Object.defineProperty(exports,"__esMod\
ule",{value:!0});exports.timingSafeEqual=timingSafeEqual;function assert(expr,msg=""){if(!expr)throw new Error(msg)}function timingSafeEqual(a,b){if(a.byteLength!==
b.byteLength)return!1;a instanceof DataView||(a=new DataView(ArrayBuffer.isView(a)?a.buffer:a)),b instanceof DataView||(b=new DataView(ArrayBuffer.isView(b)?b.buffer:
b)),assert(a instanceof DataView),assert(b instanceof DataView);let length=a.byteLength,out=0,i=-1;for(;++i<length;)out|=a.getUint8(i)^b.getUint8(i);return out===
0}}});var require_dist=__commonJS({"node_modules/standardwebhooks/dist/index.js"(exports){"use strict";Object.defineProperty(exports,"__esModule",{value:!0});exports.
Webhook=exports.WebhookVerificationError=void 0;var base64=require_base64(),sha256=require_sha256(),timing_safe_equal_1=require_timing_safe_equal(),WEBHOOK_TOLERANCE_IN_SECONDS=300,
ExtendableError=class _ExtendableError extends Error{constructor(message){super(message),Object.setPrototypeOf(this,_ExtendableError.prototype),this.name="Exten\
dableError",this.stack=new Error(message).stack}},WebhookVerificationError=class _WebhookVerificationError extends ExtendableError{constructor(message){super(message),
Object.setPrototypeOf(this,_WebhookVerificationError.prototype),this.name="WebhookVerificationError"}};exports.WebhookVerificationError=WebhookVerificationError;
function payloadBytes(payload){if(typeof payload=="string")return new TextEncoder().encode(payload);if(ArrayBuffer.isView(payload)&&payload.BYTES_PER_ELEMENT===
1)return new Uint8Array(payload.buffer,payload.byteOffset,payload.byteLength);throw new Error("Expected payload to be of type string, Buffer or Uint8Array.")}var Webhook2=class _Webhook{constructor(secret,options){
if(options?.format==="raw")secret instanceof Uint8Array?this.key=secret:this.key=Uint8Array.from(secret,c=>c.charCodeAt(0));else{if(typeof secret!="string")throw new Error(
"Expected secret to be of type string");secret.startsWith(_Webhook.prefix)&&(secret=secret.substring(_Webhook.prefix.length)),this.key=base64.decode(secret)}if(this.
key.length===0)throw new Error("Secret can't be empty.")}verify(payload,headers,options){var _a2;let jsonParse=(_a2=options?.jsonParse)!==null&&_a2!==void 0?_a2:
!0,normalizedHeaders={};for(let key of Object.keys(headers))normalizedHeaders[key.toLowerCase()]=headers[key];let msgId=normalizedHeaders["webhook-id"],msgSignature=normalizedHeaders["\
webhook-signature"],msgTimestamp=normalizedHeaders["webhook-timestamp"];if(!msgSignature||!msgId||!msgTimestamp)throw new WebhookVerificationError("Missing requ\
ired headers");let timestamp=this.verifyTimestamp(msgTimestamp),bytes=payloadBytes(payload),encoder=new globalThis.TextEncoder,expectedSignature=encoder.encode(
this.sign(msgId,timestamp,bytes));if(!msgSignature.split(" ").some(versionedSignature=>(0,timing_safe_equal_1.timingSafeEqual)(encoder.encode(versionedSignature),
expectedSignature)))throw new WebhookVerificationError("No matching signature found");if(bytes.length!==0&&jsonParse)return JSON.parse(typeof payload=="string"?
payload:new TextDecoder().decode(bytes))}sign(msgId,timestamp,payload){let bytes=payloadBytes(payload),timestampNumber=Math.floor(timestamp.getTime()/1e3),prefix=new TextEncoder().
encode(`${msgId}.${timestampNumber}.`),toSign=new Uint8Array(prefix.length+bytes.length);return toSign.set(prefix),toSign.set(bytes,prefix.length),`v1,${base64.
encode(sha256.hmac(this.key,toSign))}`}endpointVerificationResponse(challenge){let encoder=new TextEncoder,verificationKey=sha256.hmac(this.key,encoder.encode("\
wev-v1"));return`v1,${base64.encode(sha256.hmac(verificationKey,encoder.encode(challenge)))}`}verifyEndpointVerificationResponse(challenge,header){if(!header)throw new WebhookVerificationError(
"Missing challenge response");let encoder=new globalThis.TextEncoder,expectedSignature=encoder.encode(this.endpointVerificationResponse(challenge));if(!(0,timing_safe_equal_1.
timingSafeEqual)(encoder.encode(header),expectedSignature))throw new WebhookVerificationError("No matching signature found")}verifyTimestamp(timestampHeader){let now=Math.
floor(Date.now()/1e3),timestamp=parseInt(timestampHeader,10);if(Number.isNaN(timestamp))throw new WebhookVerificationError("Invalid Signature Headers");if(now-timestamp>
WEBHOOK_TOLERANCE_IN_SECONDS)throw new WebhookVerificationError("Message timestamp too old");if(timestamp>now+WEBHOOK_TOLERANCE_IN_SECONDS)throw new WebhookVerificationError(
"Message timestamp too new");return new Date(timestamp*1e3)}};exports.Webhook=Webhook2;Webhook2.prefix="whsec_"}});function isAbortError(err){return typeof err=="object"&&err!==null&&("name"in err&&err.name==="AbortError"||"message"in err&&String(err.message).includes("Fetch\
RequestCanceledException"))}var isDroppedConnection=error=>error.name==="TypeError"||error.code==="ECONNRESET"||error.message==="Network connection lost.",castToError=err=>{
if(err instanceof Error)return err;if(typeof err=="object"&&err!==null){try{let tag=Object.prototype.toString.call(err);if(tag==="[object Error]"||tag==="[objec\
t DOMException]"){let error=new Error(err.message,err.cause?{cause:err.cause}:{});return err.stack&&(error.stack=err.stack),err.cause&&!error.cause&&(error.cause=
err.cause),err.name&&(error.name=err.name),error}}catch{}try{return new Error(JSON.stringify(err))}catch{}}return new Error(err)},describeFetchFailure=err=>{let innermost=err,
seen=new Set;for(;typeof innermost.cause=="object"&&innermost.cause!==null&&!seen.has(innermost.cause);)seen.add(innermost),innermost=innermost.cause;let{code,name}=innermost;
return typeof code=="string"?code:typeof name=="string"?name:"Error"},fetchOriginErrors=new WeakSet;function isFetchOriginError(err){return typeof err=="object"&&
err!==null&&fetchOriginErrors.has(err)}function toFetchOriginError(err){let error=castToError(err);return fetchOriginErrors.add(error),error}var _APIError_request,AnthropicError=(()=>{class AnthropicError2 extends Error{constructor(message,options){super(message,options),Object.defineProperty(this,"n\
ame",{value:new.target._errorName,writable:!0,configurable:!0})}}return AnthropicError2._errorName="AnthropicError",AnthropicError2})(),CredentialsError=(()=>{class CredentialsError2 extends AnthropicError{}
return CredentialsError2._errorName="CredentialsError",CredentialsError2})(),APIError=(()=>{class APIError2 extends AnthropicError{constructor(status,error,message,headers,type,options){
let request=withoutCredentials(options?.request);super(`${APIError2.makeMessage(status,error,message,headers,request)}`),_APIError_request.set(this,void 0),this.
status=status,this.headers=headers,this.requestID=headers?.get("request-id"),this.workspaceID=headers?.get("anthropic-workspace-id"),this.error=error,__classPrivateFieldSet(
this,_APIError_request,request,"f");let body=error??{};this.apiMessage=body.error?.message??null,this.type=type??body.error?.type??null;let errorCode=body.error?.
details?.error_code;this.errorCode=typeof errorCode=="string"?errorCode:null,this.details=body.error?.details??null}get request(){return __classPrivateFieldGet(
this,_APIError_request,"f")}static makeMessage(status,error,message,headers,request){let body=error??{},apiMessage=body.error?.message,msg=typeof apiMessage=="s\
tring"&&apiMessage?apiMessage:error?.message?typeof error.message=="string"?error.message:JSON.stringify(error.message):error?JSON.stringify(error):message,values=[
["error_code",body.error?.details?.error_code],["request_id",headers?.get("request-id")||body.request_id],["path",request&&new URL(request.url).pathname],["type",
body.error?.type]].flatMap(([label,value])=>typeof value=="string"&&value?[`${label}: ${value}`]:[]),brackets=values.length?` (${values.join(", ")})`:"",details=body.
error?.details,hasMoreThanCode=details!=null&&(typeof details!="object"||Array.isArray(details)||Object.keys(details).some(key=>key!=="error_code")),suffix=msg===
apiMessage&&hasMoreThanCode?`${brackets}

${JSON.stringify(details,null,2)}`:brackets;return status&&msg?`${status} ${msg}${suffix}`:status?`${status} status code (no body)${suffix}`:msg?`${msg}${suffix}`:
`(no status code or body)${suffix}`}static generate(status,errorResponse,message,headers,options){if(!status||!headers)return new APIConnectionError({message,cause:castToError(
errorResponse)});let error=errorResponse,errorClass=STATUS_ERROR_CLASSES.get(status);return errorClass?new errorClass(status,error,message,headers,void 0,options):
status>=500?new InternalServerError(status,error,message,headers,void 0,options):new APIError2(status,error,message,headers,void 0,options)}}return _APIError_request=
new WeakMap,APIError2._errorName="APIError",APIError2})(),APIUserAbortError=(()=>{class APIUserAbortError2 extends APIError{constructor({message}={}){super(void 0,
void 0,message||"Request was aborted.",void 0)}}return APIUserAbortError2._errorName="APIUserAbortError",APIUserAbortError2})(),APIConnectionError=(()=>{class APIConnectionError2 extends APIError{constructor({
message,cause}){super(void 0,void 0,message||"Connection error.",void 0),cause&&(this.cause=cause)}}return APIConnectionError2._errorName="APIConnectionError",APIConnectionError2})(),
APIConnectionTimeoutError=(()=>{class APIConnectionTimeoutError2 extends APIConnectionError{constructor({message}={}){super({message:message??"Request timed out\
."})}}return APIConnectionTimeoutError2._errorName="APIConnectionTimeoutError",APIConnectionTimeoutError2})(),RetryableError=(()=>{class RetryableError2 extends AnthropicError{constructor(message,{
cause}={}){super(message??"Retryable error."),cause!==void 0&&(this.cause=cause)}}return RetryableError2._errorName="RetryableError",RetryableError2})(),BadRequestError=(()=>{
class BadRequestError2 extends APIError{}return BadRequestError2._errorName="BadRequestError",BadRequestError2})(),AuthenticationError=(()=>{class AuthenticationError2 extends APIError{}
return AuthenticationError2._errorName="AuthenticationError",AuthenticationError2})(),PaymentRequiredError=(()=>{class PaymentRequiredError2 extends APIError{}return PaymentRequiredError2.
_errorName="PaymentRequiredError",PaymentRequiredError2})(),PermissionDeniedError=(()=>{class PermissionDeniedError2 extends APIError{}return PermissionDeniedError2.
_errorName="PermissionDeniedError",PermissionDeniedError2})(),NotFoundError=(()=>{class NotFoundError2 extends APIError{}return NotFoundError2._errorName="NotFo\
undError",NotFoundError2})(),RequestTimeoutError=(()=>{class RequestTimeoutError2 extends APIError{}return RequestTimeoutError2._errorName="RequestTimeoutError",
RequestTimeoutError2})(),ConflictError=(()=>{class ConflictError2 extends APIError{}return ConflictError2._errorName="ConflictError",ConflictError2})(),PreconditionFailedError=(()=>{
class PreconditionFailedError2 extends APIError{}return PreconditionFailedError2._errorName="PreconditionFailedError",PreconditionFailedError2})(),ContentTooLargeError=(()=>{
class ContentTooLargeError2 extends APIError{}return ContentTooLargeError2._errorName="ContentTooLargeError",ContentTooLargeError2})(),UnprocessableEntityError=(()=>{
class UnprocessableEntityError2 extends APIError{}return UnprocessableEntityError2._errorName="UnprocessableEntityError",UnprocessableEntityError2})(),RateLimitError=(()=>{
class RateLimitError2 extends APIError{}return RateLimitError2._errorName="RateLimitError",RateLimitError2})(),RequestHeaderFieldsTooLargeError=(()=>{class RequestHeaderFieldsTooLargeError2 extends APIError{}
return RequestHeaderFieldsTooLargeError2._errorName="RequestHeaderFieldsTooLargeError",RequestHeaderFieldsTooLargeError2})(),ClientClosedRequestError=(()=>{class ClientClosedRequestError2 extends APIError{}
return ClientClosedRequestError2._errorName="ClientClosedRequestError",ClientClosedRequestError2})(),InternalServerError=(()=>{class InternalServerError2 extends APIError{}
return InternalServerError2._errorName="InternalServerError",InternalServerError2})(),NotImplementedError=(()=>{class NotImplementedError2 extends InternalServerError{}
return NotImplementedError2._errorName="NotImplementedError",NotImplementedError2})(),ServiceUnavailableError=(()=>{class ServiceUnavailableError2 extends InternalServerError{}
return ServiceUnavailableError2._errorName="ServiceUnavailableError",ServiceUnavailableError2})(),GatewayTimeoutError=(()=>{class GatewayTimeoutError2 extends InternalServerError{}
return GatewayTimeoutError2._errorName="GatewayTimeoutError",GatewayTimeoutError2})(),OverloadedError=(()=>{class OverloadedError2 extends InternalServerError{}
return OverloadedError2._errorName="OverloadedError",OverloadedError2})(),STATUS_ERROR_CLASSES=new Map([[400,BadRequestError],[401,AuthenticationError],[402,PaymentRequiredError],
[403,PermissionDeniedError],[404,NotFoundError],[408,RequestTimeoutError],[409,ConflictError],[412,PreconditionFailedError],[413,ContentTooLargeError],[422,UnprocessableEntityError],
[429,RateLimitError],[431,RequestHeaderFieldsTooLargeError],[499,ClientClosedRequestError],[501,NotImplementedError],[503,ServiceUnavailableError],[504,GatewayTimeoutError],
[529,OverloadedError]]);function withoutCredentials(request){if(request)try{let url=new URL(request.url);return url.username="",url.password="",{method:request.
method,url:url.href}}catch{return}}function promiseWithResolvers(){let resolve,reject;return{promise:new Promise((res,rej)=>{resolve=res,reject=rej}),resolve,reject}}function linkAbort(external,controller,afterMs){let timer,onAbort=()=>{afterMs===void 0?controller.abort():timer=setTimeout(()=>controller.abort(),afterMs)};return external?.
aborted?onAbort():external?.addEventListener("abort",onAbort),()=>{clearTimeout(timer),external?.removeEventListener("abort",onAbort)}}async function withDeadline(ms,run,external){
let controller=new AbortController,detach=linkAbort(external,controller),timer=setTimeout(()=>controller.abort(),ms);try{return await run(controller.signal)}finally{
clearTimeout(timer),detach()}}async function settledOrAborted(p,signal){if(!signal){await p;return}let{promise:aborted,resolve}=promiseWithResolvers(),onAbort=()=>resolve();
signal.aborted&&onAbort(),signal.addEventListener("abort",onAbort,{once:!0});try{await Promise.race([p,aborted])}finally{signal.removeEventListener("abort",onAbort)}}var _AsyncQueue_items,_AsyncQueue_waiters,_AsyncQueue_closed,AsyncQueue=(()=>{class AsyncQueue2{constructor(){_AsyncQueue_items.set(this,[]),_AsyncQueue_waiters.
set(this,[]),_AsyncQueue_closed.set(this,!1)}push(item){if(__classPrivateFieldGet(this,_AsyncQueue_closed,"f"))return!1;let w=__classPrivateFieldGet(this,_AsyncQueue_waiters,
"f").shift();return w?w({done:!1,value:item}):__classPrivateFieldGet(this,_AsyncQueue_items,"f").push(item),!0}close(){if(!__classPrivateFieldGet(this,_AsyncQueue_closed,
"f"))for(__classPrivateFieldSet(this,_AsyncQueue_closed,!0,"f");__classPrivateFieldGet(this,_AsyncQueue_waiters,"f").length>0;)__classPrivateFieldGet(this,_AsyncQueue_waiters,
"f").shift()({done:!0,value:void 0})}next(signal){return __classPrivateFieldGet(this,_AsyncQueue_items,"f").length>0?Promise.resolve({done:!1,value:__classPrivateFieldGet(
this,_AsyncQueue_items,"f").shift()}):__classPrivateFieldGet(this,_AsyncQueue_closed,"f")||signal?.aborted?Promise.resolve({done:!0,value:void 0}):new Promise(resolve=>{
let waiter=r=>{signal?.removeEventListener("abort",onAbort),resolve(r)},onAbort=()=>{let idx=__classPrivateFieldGet(this,_AsyncQueue_waiters,"f").indexOf(waiter);
idx>=0&&__classPrivateFieldGet(this,_AsyncQueue_waiters,"f").splice(idx,1),resolve({done:!0,value:void 0})};__classPrivateFieldGet(this,_AsyncQueue_waiters,"f").
push(waiter),signal?.addEventListener("abort",onAbort,{once:!0})})}}return _AsyncQueue_items=new WeakMap,_AsyncQueue_waiters=new WeakMap,_AsyncQueue_closed=new WeakMap,
AsyncQueue2})();var ToolError=(()=>{class ToolError2 extends Error{constructor(content){let message=typeof content=="string"?content:content.map(block=>block.type==="text"?block.
text:`[${block.type}]`).join(" ");super(message),this.name="ToolError",this.content=content}}return ToolError2})();var DEFAULT_MEMORY_SYNC_INTERVAL_MS=15e3,MIN_MEMORY_SYNC_INTERVAL_MS=5e3;function checkMemorySyncInterval(ms,option){if(!(ms>=MIN_MEMORY_SYNC_INTERVAL_MS))throw new AnthropicError(
`${option} must be at least ${MIN_MEMORY_SYNC_INTERVAL_MS}ms (got ${ms}); to run without memory sync, pass \`memorySyncIntervalMs: null\` to the worker instead`)}var startsWithSchemeRegexp=/^[a-z][a-z0-9+.-]*:/i,isAbsoluteURL=url=>startsWithSchemeRegexp.test(url),isArray=val=>(isArray=Array.isArray,isArray(val)),isReadonlyArray=isArray;
function maybeObj(x){return typeof x!="object"?{}:x??{}}function isEmptyObj(obj){if(!obj)return!0;for(let _k in obj)return!1;return!0}function hasOwn(obj,key){return Object.
prototype.hasOwnProperty.call(obj,key)}function isObj(obj){return obj!=null&&typeof obj=="object"&&!Array.isArray(obj)}var validatePositiveInteger=(name,n)=>{if(typeof n!="number"||!Number.isInteger(n))throw new AnthropicError(`${name} must be an integer`);if(n<0)throw new AnthropicError(
`${name} must be a positive integer`);return n},CREDENTIAL_OPTIONS=["apiKey","authToken","credentials","config","profile"];var safeJSON=text=>{try{return JSON.parse(text)}catch{return}},pop=(obj,key)=>{let value=obj[key];return delete obj[key],value};function concatBytes(buffers){let length=0;for(let buffer of buffers)length+=buffer.length;let output=new Uint8Array(length),index=0;for(let buffer of buffers)output.
set(buffer,index),index+=buffer.length;return output}var encodeUTF8_;function encodeUTF8(str){let encoder;return(encodeUTF8_??(encoder=new globalThis.TextEncoder,
encodeUTF8_=encoder.encode.bind(encoder)))(str)}var decodeUTF8_;function decodeUTF8(bytes){let decoder;return(decodeUTF8_??(decoder=new globalThis.TextDecoder,decodeUTF8_=
decoder.decode.bind(decoder)))(bytes)}var fromBase64=str=>{if(typeof globalThis.Buffer<"u"){let buf=globalThis.Buffer.from(str,"base64");return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength)}
if(typeof atob<"u"){let bstr=atob(str),buf=new Uint8Array(bstr.length);for(let i=0;i<bstr.length;i++)buf[i]=bstr.charCodeAt(i);return buf}throw new AnthropicError(
"Cannot decode base64 string; Expected `Buffer` or `atob` to be defined")};var readEnv=env=>{if(typeof globalThis.process<"u")return globalThis.process.env?.[env]?.trim()||void 0;if(typeof globalThis.Deno<"u")return globalThis.Deno.env?.
get?.(env)?.trim()||void 0};var defaultLogLevel="warn",levelNumbers={off:0,error:200,warn:300,info:400,debug:500},parseLogLevel=(maybeLevel,sourceName,logger)=>{if(maybeLevel){if(hasOwn(levelNumbers,
maybeLevel))return maybeLevel;logger.warn(`${sourceName} was set to ${JSON.stringify(maybeLevel)}, expected one of ${JSON.stringify(Object.keys(levelNumbers))}`)}};
function noop(){}function makeLogFn(fnLevel,logger,logLevel){return!logger||levelNumbers[fnLevel]>levelNumbers[logLevel]?noop:logger[fnLevel].bind(logger)}var noopLogger={
error:noop,warn:noop,info:noop,debug:noop},cachedLoggers=new WeakMap;function filterLogger(logger,logLevel){let cachedLogger=cachedLoggers.get(logger);if(cachedLogger&&
cachedLogger[0]===logLevel)return cachedLogger[1];let levelLogger={error:makeLogFn("error",logger,logLevel),warn:makeLogFn("warn",logger,logLevel),info:makeLogFn(
"info",logger,logLevel),debug:makeLogFn("debug",logger,logLevel)};return cachedLoggers.set(logger,[logLevel,levelLogger]),levelLogger}function loggerFor(client){
let logger=client.logger,logLevel=client.logLevel??"off";return logger?filterLogger(logger,logLevel):noopLogger}var lastEnvLevel,cachedDefaultLogger;function defaultLogger(){
let envLevel=readEnv("ANTHROPIC_LOG");if(!cachedDefaultLogger||envLevel!==lastEnvLevel){lastEnvLevel=envLevel;let logger=filterLogger(console,defaultLogLevel),level=parseLogLevel(
envLevel,"process.env['ANTHROPIC_LOG']",logger);cachedDefaultLogger=filterLogger(console,level??defaultLogLevel)}return cachedDefaultLogger}function debugLogRequestDetails(logger,message,details){
logger.debug!==noop&&logger.debug(message,formatRequestDetails(details))}var formatRequestDetails=details=>(details.options&&(details.options={...details.options},
delete details.options.headers,delete details.options.__span),details.headers&&(details.headers=Object.fromEntries((details.headers instanceof Headers?[...details.
headers]:Object.entries(details.headers)).map(([name,value])=>[name,name.toLowerCase()==="authorization"||name.toLowerCase()==="proxy-authorization"||name.toLowerCase()===
"api-key"||name.toLowerCase()==="x-api-key"||name.toLowerCase()==="x-amz-security-token"||name.toLowerCase()==="cookie"||name.toLowerCase()==="set-cookie"?"***":
value]))),"retryOfRequestLogID"in details&&(details.retryOfRequestLogID&&(details.retryOf=details.retryOfRequestLogID),delete details.retryOfRequestLogID),details);var uuid4=function(){let{crypto}=globalThis;if(crypto?.randomUUID)return uuid4=crypto.randomUUID.bind(crypto),crypto.randomUUID();let u8=new Uint8Array(1),randomByte=crypto?
()=>crypto.getRandomValues(u8)[0]:()=>Math.random()*255&255;return"10000000-1000-4000-8000-100000000000".replace(/[018]/g,c=>(+c^randomByte()&15>>+c/4).toString(
16))};var sleep=(ms,signal)=>new Promise(resolve=>{if(signal?.aborted)return resolve();let onAbort=()=>{clearTimeout(timer),resolve()},timer=setTimeout(()=>{signal?.removeEventListener(
"abort",onAbort),resolve()},ms);signal?.addEventListener("abort",onAbort,{once:!0})});var default_format="RFC3986",default_formatter=v=>String(v),formatters={RFC1738:v=>String(v).replace(/%20/g,"+"),RFC3986:default_formatter},RFC1738="RFC1738";var has=(obj,key)=>(has=Object.hasOwn??Function.prototype.call.bind(Object.prototype.hasOwnProperty),has(obj,key)),hex_table=(()=>{let array=[];for(let i=0;i<256;++i)
array.push("%"+((i<16?"0":"")+i.toString(16)).toUpperCase());return array})();var limit=1024,encode=(str,_defaultEncoder,charset,_kind,format)=>{if(str.length===0)return str;let string=str;if(typeof str=="symbol"?string=Symbol.prototype.toString.
call(str):typeof str!="string"&&(string=String(str)),charset==="iso-8859-1")return escape(string).replace(/%u[0-9a-f]{4}/gi,function($0){return"%26%23"+parseInt(
$0.slice(2),16)+"%3B"});let out="";for(let j=0;j<string.length;j+=limit){let segment=string.length>=limit?string.slice(j,j+limit):string,arr=[];for(let i=0;i<segment.
length;++i){let c=segment.charCodeAt(i);if(c===45||c===46||c===95||c===126||c>=48&&c<=57||c>=65&&c<=90||c>=97&&c<=122||format===RFC1738&&(c===40||c===41)){arr[arr.
length]=segment.charAt(i);continue}if(c<128){arr[arr.length]=hex_table[c];continue}if(c<2048){arr[arr.length]=hex_table[192|c>>6]+hex_table[128|c&63];continue}if(c<
55296||c>=57344){arr[arr.length]=hex_table[224|c>>12]+hex_table[128|c>>6&63]+hex_table[128|c&63];continue}i+=1,c=65536+((c&1023)<<10|segment.charCodeAt(i)&1023),
arr[arr.length]=hex_table[240|c>>18]+hex_table[128|c>>12&63]+hex_table[128|c>>6&63]+hex_table[128|c&63]}out+=arr.join("")}return out};function is_buffer(obj){return!obj||typeof obj!="object"?!1:!!(obj.constructor&&obj.constructor.isBuffer&&obj.constructor.isBuffer(obj))}function maybe_map(val,fn){if(isArray(val)){let mapped=[];for(let i=0;i<val.length;i+=1)mapped.push(fn(val[i]));return mapped}return fn(val)}var array_prefix_generators={brackets(prefix){return String(prefix)+"[]"},comma:"comma",indices(prefix,key){return String(prefix)+"["+key+"]"},repeat(prefix){return String(
prefix)}},push_to_array=function(arr,value_or_array){Array.prototype.push.apply(arr,isArray(value_or_array)?value_or_array:[value_or_array])},toISOString,defaults={
addQueryPrefix:!1,allowDots:!1,allowEmptyArrays:!1,arrayFormat:"indices",charset:"utf-8",charsetSentinel:!1,delimiter:"&",encode:!0,encodeDotInKeys:!1,encoder:encode,
encodeValuesOnly:!1,format:default_format,formatter:default_formatter,indices:!1,serializeDate(date){return(toISOString??(toISOString=Function.prototype.call.bind(
Date.prototype.toISOString)))(date)},skipNulls:!1,strictNullHandling:!1};function is_non_nullish_primitive(v){return typeof v=="string"||typeof v=="number"||typeof v==
"boolean"||typeof v=="symbol"||typeof v=="bigint"}var sentinel={};function inner_stringify(object,prefix,generateArrayPrefix,commaRoundTrip,allowEmptyArrays,strictNullHandling,skipNulls,encodeDotInKeys,encoder,filter,sort,allowDots,serializeDate,format,formatter,encodeValuesOnly,charset,sideChannel){
let obj=object,tmp_sc=sideChannel,step=0,find_flag=!1;for(;(tmp_sc=tmp_sc.get(sentinel))!==void 0&&!find_flag;){let pos=tmp_sc.get(object);if(step+=1,typeof pos<
"u"){if(pos===step)throw new RangeError("Cyclic object value");find_flag=!0}typeof tmp_sc.get(sentinel)>"u"&&(step=0)}if(typeof filter=="function"?obj=filter(prefix,
obj):obj instanceof Date?obj=serializeDate?.(obj):generateArrayPrefix==="comma"&&isArray(obj)&&(obj=maybe_map(obj,function(value){return value instanceof Date?serializeDate?.(
value):value})),obj===null){if(strictNullHandling)return encoder&&!encodeValuesOnly?encoder(prefix,defaults.encoder,charset,"key",format):prefix;obj=""}if(is_non_nullish_primitive(
obj)||is_buffer(obj)){if(encoder){let key_value=encodeValuesOnly?prefix:encoder(prefix,defaults.encoder,charset,"key",format);return[formatter?.(key_value)+"="+
formatter?.(encoder(obj,defaults.encoder,charset,"value",format))]}return[formatter?.(prefix)+"="+formatter?.(String(obj))]}let values=[];if(typeof obj>"u")return values;
let obj_keys;if(generateArrayPrefix==="comma"&&isArray(obj))encodeValuesOnly&&encoder&&(obj=maybe_map(obj,encoder)),obj_keys=[{value:obj.length>0?obj.join(",")||
null:void 0}];else if(isArray(filter))obj_keys=filter;else{let keys=Object.keys(obj);obj_keys=sort?keys.sort(sort):keys}let encoded_prefix=encodeDotInKeys?String(
prefix).replace(/\./g,"%2E"):String(prefix),adjusted_prefix=commaRoundTrip&&isArray(obj)&&obj.length===1?encoded_prefix+"[]":encoded_prefix;if(allowEmptyArrays&&
isArray(obj)&&obj.length===0)return adjusted_prefix+"[]";for(let j=0;j<obj_keys.length;++j){let key=obj_keys[j],value=typeof key=="object"&&typeof key.value<"u"?
key.value:obj[key];if(skipNulls&&value===null)continue;let encoded_key=allowDots&&encodeDotInKeys?key.replace(/\./g,"%2E"):key,key_prefix=isArray(obj)?typeof generateArrayPrefix==
"function"?generateArrayPrefix(adjusted_prefix,encoded_key):adjusted_prefix:adjusted_prefix+(allowDots?"."+encoded_key:"["+encoded_key+"]");sideChannel.set(object,
step);let valueSideChannel=new WeakMap;valueSideChannel.set(sentinel,sideChannel),push_to_array(values,inner_stringify(value,key_prefix,generateArrayPrefix,commaRoundTrip,
allowEmptyArrays,strictNullHandling,skipNulls,encodeDotInKeys,generateArrayPrefix==="comma"&&encodeValuesOnly&&isArray(obj)?null:encoder,filter,sort,allowDots,serializeDate,
format,formatter,encodeValuesOnly,charset,valueSideChannel))}return values}function normalize_stringify_options(opts=defaults){if(typeof opts.allowEmptyArrays<"\
u"&&typeof opts.allowEmptyArrays!="boolean")throw new TypeError("`allowEmptyArrays` option can only be `true` or `false`, when provided");if(typeof opts.encodeDotInKeys<
"u"&&typeof opts.encodeDotInKeys!="boolean")throw new TypeError("`encodeDotInKeys` option can only be `true` or `false`, when provided");if(opts.encoder!==null&&
typeof opts.encoder<"u"&&typeof opts.encoder!="function")throw new TypeError("Encoder has to be a function.");let charset=opts.charset||defaults.charset;if(typeof opts.
charset<"u"&&opts.charset!=="utf-8"&&opts.charset!=="iso-8859-1")throw new TypeError("The charset option must be either utf-8, iso-8859-1, or undefined");let format=default_format;
if(typeof opts.format<"u"){if(!has(formatters,opts.format))throw new TypeError("Unknown format option provided.");format=opts.format}let formatter=formatters[format],
filter=defaults.filter;(typeof opts.filter=="function"||isArray(opts.filter))&&(filter=opts.filter);let arrayFormat;if(opts.arrayFormat&&opts.arrayFormat in array_prefix_generators?
arrayFormat=opts.arrayFormat:"indices"in opts?arrayFormat=opts.indices?"indices":"repeat":arrayFormat=defaults.arrayFormat,"commaRoundTrip"in opts&&typeof opts.
commaRoundTrip!="boolean")throw new TypeError("`commaRoundTrip` must be a boolean, or absent");let allowDots=typeof opts.allowDots>"u"?opts.encodeDotInKeys?!0:defaults.
allowDots:!!opts.allowDots;return{addQueryPrefix:typeof opts.addQueryPrefix=="boolean"?opts.addQueryPrefix:defaults.addQueryPrefix,allowDots,allowEmptyArrays:typeof opts.
allowEmptyArrays=="boolean"?!!opts.allowEmptyArrays:defaults.allowEmptyArrays,arrayFormat,charset,charsetSentinel:typeof opts.charsetSentinel=="boolean"?opts.charsetSentinel:
defaults.charsetSentinel,commaRoundTrip:!!opts.commaRoundTrip,delimiter:typeof opts.delimiter>"u"?defaults.delimiter:opts.delimiter,encode:typeof opts.encode=="\
boolean"?opts.encode:defaults.encode,encodeDotInKeys:typeof opts.encodeDotInKeys=="boolean"?opts.encodeDotInKeys:defaults.encodeDotInKeys,encoder:typeof opts.encoder==
"function"?opts.encoder:defaults.encoder,encodeValuesOnly:typeof opts.encodeValuesOnly=="boolean"?opts.encodeValuesOnly:defaults.encodeValuesOnly,filter,format,
formatter,serializeDate:typeof opts.serializeDate=="function"?opts.serializeDate:defaults.serializeDate,skipNulls:typeof opts.skipNulls=="boolean"?opts.skipNulls:
defaults.skipNulls,sort:typeof opts.sort=="function"?opts.sort:null,strictNullHandling:typeof opts.strictNullHandling=="boolean"?opts.strictNullHandling:defaults.
strictNullHandling}}function stringify(object,opts={}){let obj=object,options=normalize_stringify_options(opts),obj_keys,filter;typeof options.filter=="function"?
(filter=options.filter,obj=filter("",obj)):isArray(options.filter)&&(filter=options.filter,obj_keys=filter);let keys=[];if(typeof obj!="object"||obj===null)return"";
let generateArrayPrefix=array_prefix_generators[options.arrayFormat],commaRoundTrip=generateArrayPrefix==="comma"&&options.commaRoundTrip;obj_keys||(obj_keys=Object.
keys(obj)),options.sort&&obj_keys.sort(options.sort);let sideChannel=new WeakMap;for(let i=0;i<obj_keys.length;++i){let key=obj_keys[i];options.skipNulls&&obj[key]===
null||push_to_array(keys,inner_stringify(obj[key],key,generateArrayPrefix,commaRoundTrip,options.allowEmptyArrays,options.strictNullHandling,options.skipNulls,options.
encodeDotInKeys,options.encode?options.encoder:null,options.filter,options.sort,options.allowDots,options.serializeDate,options.format,options.formatter,options.
encodeValuesOnly,options.charset,sideChannel))}let joined=keys.join(options.delimiter),prefix=options.addQueryPrefix===!0?"?":"";return options.charsetSentinel&&
(options.charset==="iso-8859-1"?prefix+="utf8=%26%2310003%3B&":prefix+="utf8=%E2%9C%93&"),joined.length>0?prefix+joined:""}function stringifyQuery(query){return stringify(query,{arrayFormat:"brackets"})}var SUPPORTED_STRING_FORMATS=new Set(["date-time","time","date","duration","email","hostname","uri","ipv4","ipv6","uuid"]);function deepClone(obj){return JSON.parse(
JSON.stringify(obj))}function isPrimitive(value){return value===null||typeof value!="object"}function transformJSONSchema(jsonSchema){let workingCopy=deepClone(
jsonSchema);return _transformJSONSchema(workingCopy)}function _transformJSONSchema(jsonSchema){let strictSchema={},defs=pop(jsonSchema,"$defs");if(defs!==void 0){
let strictDefs={};strictSchema.$defs=strictDefs;for(let[name,defSchema]of Object.entries(defs))strictDefs[name]=_transformJSONSchema(defSchema)}let ref=pop(jsonSchema,
"$ref");if(ref!==void 0)return strictSchema.$ref=ref,jsonSchema.description!==void 0&&(strictSchema.description=jsonSchema.description),strictSchema;let enumValues=jsonSchema.
enum;Array.isArray(enumValues)&&enumValues.length>0&&enumValues.every(isPrimitive)&&(strictSchema.enum=pop(jsonSchema,"enum")),jsonSchema.const!==void 0&&isPrimitive(
jsonSchema.const)&&(strictSchema.const=pop(jsonSchema,"const"));let hasLiterals="enum"in strictSchema||"const"in strictSchema,declaredType=pop(jsonSchema,"type"),
type=hasLiterals?void 0:declaredType,anyOf=pop(jsonSchema,"anyOf"),oneOf=pop(jsonSchema,"oneOf"),allOf=pop(jsonSchema,"allOf");if(pop(jsonSchema,"$schema"),Array.
isArray(anyOf))strictSchema.anyOf=anyOf.map(variant=>_transformJSONSchema(variant));else if(Array.isArray(oneOf))strictSchema.anyOf=oneOf.map(variant=>_transformJSONSchema(
variant));else if(Array.isArray(allOf))strictSchema.allOf=allOf.map(entry=>_transformJSONSchema(entry));else if(!hasLiterals){if(type===void 0)throw new Error("\
JSON schema must have a type defined if anyOf/oneOf/allOf/enum/const are not used");strictSchema.type=type}let types=Array.isArray(type)?"type"in strictSchema?type:
[]:[type],description=pop(jsonSchema,"description");description!==void 0&&(strictSchema.description=description);let title=pop(jsonSchema,"title");if(title!==void 0&&
(strictSchema.title=title),types.includes("object")){let properties=pop(jsonSchema,"properties")||{};strictSchema.properties=Object.fromEntries(Object.entries(properties).
map(([key,propSchema])=>[key,_transformJSONSchema(propSchema)])),pop(jsonSchema,"additionalProperties"),strictSchema.additionalProperties=!1;let required=pop(jsonSchema,
"required");required!==void 0&&(strictSchema.required=required)}if(types.includes("string")){let format=pop(jsonSchema,"format");format!==void 0&&SUPPORTED_STRING_FORMATS.
has(format)?strictSchema.format=format:format!==void 0&&(jsonSchema.format=format)}if(types.includes("array")){let items=Array.isArray(type)?void 0:pop(jsonSchema,
"items");items!==void 0&&(strictSchema.items=_transformJSONSchema(items));let minItems=pop(jsonSchema,"minItems");minItems!==void 0&&(minItems===0||minItems===1)?
strictSchema.minItems=minItems:minItems!==void 0&&(jsonSchema.minItems=minItems)}if(Object.keys(jsonSchema).length>0){let existingDescription=strictSchema.description;
strictSchema.description=(existingDescription?existingDescription+`

`:"")+"{"+Object.entries(jsonSchema).map(([key,value])=>`${key}: ${JSON.stringify(value)}`).join(", ")+"}"}return strictSchema}function withTimeout(promise,ms,controller,message){if(ms===void 0)return promise;let timer,timeout=new Promise((_,reject)=>{timer=setTimeout(()=>{reject(new APIConnectionTimeoutError(
{message})),controller.abort()},ms)});return Promise.race([promise,timeout]).finally(()=>clearTimeout(timer))}function getDefaultFetch(){if(typeof fetch<"u")return fetch;throw new Error("`fetch` is not defined as a global; Either pass `fetch` to the client, `new Anthrop\
ic({ fetch })` or polyfill the global, `globalThis.fetch = fetch`")}function makeReadableStream(...args){let ReadableStream2=globalThis.ReadableStream;if(typeof ReadableStream2>
"u")throw new Error("`ReadableStream` is not defined as a global; You will need to polyfill it, `globalThis.ReadableStream = ReadableStream`");return new ReadableStream2(
...args)}function ReadableStreamFrom(iterable){let iter=Symbol.asyncIterator in iterable?iterable[Symbol.asyncIterator]():iterable[Symbol.iterator]();return makeReadableStream(
{start(){},async pull(controller){let{done,value}=await iter.next();done?controller.close():controller.enqueue(value)},async cancel(){await iter.return?.()}})}function readableStreamIterator(stream,signal){
if(!stream.getReader)return stream[Symbol.asyncIterator]();let reader=stream.getReader(),cancelled=!1,cancel=async()=>{cancelled=!0;try{await reader.cancel()}catch{}},
stopListening=()=>signal?.removeEventListener("abort",cancel);return signal?.aborted?cancel():signal?.addEventListener("abort",cancel,{once:!0}),reader.closed?.
then(stopListening,stopListening),{async next(){try{let result=await reader.read();if(result?.done&&cancelled)throw Object.assign(new Error("This operation was \
aborted"),{name:"AbortError"});return result?.done&&reader.releaseLock(),result}catch(e){throw reader.releaseLock(),e}},async return(){let cancelPromise=reader.
cancel();return reader.releaseLock(),await cancelPromise,{done:!0,value:void 0}}}}function closeWithoutWaiting(iter){return{next:()=>iter.next(),async return(){
return iter.return?.().catch(()=>{}),{done:!0,value:void 0}}}}var droppedReaders=typeof FinalizationRegistry>"u"?void 0:new FinalizationRegistry(async iter=>{try{
await iter.return?.()}catch{}});async function*ReadableStreamToAsyncIterable(stream,signal){let iter=readableStreamIterator(stream,signal),reader={};droppedReaders?.
register(reader,iter,reader);try{for await(let chunk of{[Symbol.asyncIterator]:()=>closeWithoutWaiting(iter)})yield chunk}finally{droppedReaders?.unregister(reader)}}
async function*iterBody(body,controller,idleTimeout){let locked=body.locked,chunks=ReadableStreamToAsyncIterable(body,controller?.signal);try{yield*controller&&
idleTimeout!=null?limitReads(chunks,controller,idleTimeout):chunks}catch(err){let error=castToError(err);throw!locked&&isDroppedConnection(error)?new APIConnectionError(
{cause:error}):err}}function limitReads(chunks,controller,ms){let message=`Received no data from the stream for ${ms/1e3}s (streamIdleTimeout)`;return{[Symbol.asyncIterator]:()=>({
next:()=>withTimeout(chunks.next(),ms,controller,message),return:()=>chunks.return()})}}async function CancelReadableStream(stream){if(stream===null||typeof stream!=
"object")return;if(stream[Symbol.asyncIterator]){await stream[Symbol.asyncIterator]().return?.();return}let reader=stream.getReader(),cancelPromise=reader.cancel();
reader.releaseLock(),await cancelPromise}function isStatus(e,code){return e instanceof APIError&&e.status===code}function is4xx(e){return e instanceof APIError&&typeof e.status=="number"&&e.status>=400&&
e.status<500}function isFatal4xx(e){return is4xx(e)&&!isStatus(e,408)&&!isStatus(e,409)&&!isStatus(e,429)}function backoff(attempt,baseMs,capMs){return Math.min(
baseMs*2**attempt,capMs)}function jitter(lowMs,highMs){return lowMs+Math.random()*(highMs-lowMs)}function checkJSON(body){if(typeof body=="string")throw new AnthropicError("the response is not JSON");return body}var VERSION="1.25.0";var isRunningInBrowser=()=>typeof window<"u"&&typeof window.document<"u"&&typeof navigator<"u";function getDetectedPlatform(){return typeof Deno<"u"&&Deno.build!=
null?"deno":typeof EdgeRuntime<"u"?"edge":Object.prototype.toString.call(typeof globalThis.process<"u"?globalThis.process:0)==="[object process]"?"node":"unknow\
n"}var getPlatformProperties=()=>{let detectedPlatform=getDetectedPlatform();if(detectedPlatform==="deno")return{"X-Stainless-Lang":"js","X-Stainless-Package-Ve\
rsion":VERSION,"X-Stainless-OS":normalizePlatform(Deno.build.os),"X-Stainless-Arch":normalizeArch(Deno.build.arch),"X-Stainless-Runtime":"deno","X-Stainless-Run\
time-Version":typeof Deno.version=="string"?Deno.version:Deno.version?.deno??"unknown"};if(typeof EdgeRuntime<"u")return{"X-Stainless-Lang":"js","X-Stainless-Pa\
ckage-Version":VERSION,"X-Stainless-OS":"Unknown","X-Stainless-Arch":`other:${EdgeRuntime}`,"X-Stainless-Runtime":"edge","X-Stainless-Runtime-Version":globalThis.
process?.version??"unknown"};if(detectedPlatform==="node")return{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,"X-Stainless-OS":normalizePlatform(
globalThis.process.platform??"unknown"),"X-Stainless-Arch":normalizeArch(globalThis.process.arch??"unknown"),"X-Stainless-Runtime":"node","X-Stainless-Runtime-V\
ersion":globalThis.process.version??"unknown"};let browserInfo=getBrowserInfo();return browserInfo?{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,
"X-Stainless-OS":"Unknown","X-Stainless-Arch":"unknown","X-Stainless-Runtime":`browser:${browserInfo.browser}`,"X-Stainless-Runtime-Version":browserInfo.version}:
{"X-Stainless-Lang":"js","X-Stainless-Package-Version":VERSION,"X-Stainless-OS":"Unknown","X-Stainless-Arch":"unknown","X-Stainless-Runtime":"unknown","X-Stainl\
ess-Runtime-Version":"unknown"}};function getBrowserInfo(){if(typeof navigator>"u"||!navigator)return null;let browserPatterns=[{key:"edge",pattern:/Edge(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},
{key:"ie",pattern:/MSIE(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"ie",pattern:/Trident(?:.*rv\:(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"chrome",pattern:/Chrome(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},
{key:"firefox",pattern:/Firefox(?:\W+(\d+)\.(\d+)(?:\.(\d+))?)?/},{key:"safari",pattern:/(?:Version\W+(\d+)\.(\d+)(?:\.(\d+))?)?(?:\W+Mobile\S*)?\W+Safari/}];for(let{
key,pattern}of browserPatterns){let match=pattern.exec(navigator.userAgent);if(match){let major2=match[1]||0,minor=match[2]||0,patch=match[3]||0;return{browser:key,
version:`${major2}.${minor}.${patch}`}}}return null}var normalizeArch=arch=>arch==="x32"?"x32":arch==="x86_64"||arch==="x64"?"x64":arch==="arm"?"arm":arch==="aa\
rch64"||arch==="arm64"?"arm64":arch?`other:${arch}`:"unknown",normalizePlatform=platform=>(platform=platform.toLowerCase(),platform.includes("ios")?"iOS":platform===
"android"?"Android":platform==="darwin"?"MacOS":platform==="win32"?"Windows":platform==="freebsd"?"FreeBSD":platform==="openbsd"?"OpenBSD":platform==="linux"?"L\
inux":platform?`Other:${platform}`:"Unknown"),_platformHeaders,getPlatformHeaders=()=>_platformHeaders??(_platformHeaders=getPlatformProperties());var cleanups=new WeakMap,registry=typeof globalThis.FinalizationRegistry=="function"?new globalThis.FinalizationRegistry(controller=>releaseRequestSignal(controller)):
null;function makeCleanup(signal,listener){return()=>signal.removeEventListener("abort",listener)}function registerRequestSignalCleanup(controller,signal,listener){
cleanups.set(controller,makeCleanup(signal,listener))}function armAbandonmentBackstop(body,controller){cleanups.has(controller)&&registry?.register(body,controller,
controller)}function releaseRequestSignal(controller){let cleanup=cleanups.get(controller);cleanup&&(cleanups.delete(controller),registry?.unregister(controller),
cleanup())}var FallbackEncoder=({headers,body})=>({bodyHeaders:{"content-type":"application/json"},body:JSON.stringify(body)});var VERSION2="1.10.0";var re=/^(\d+)\.(\d+)\.(\d+)(-(.+))?$/;function _makeCompatibilityCheck(ownVersion){let acceptedVersions=new Set([ownVersion]),rejectedVersions=new Set,myVersionMatch=ownVersion.
match(re);if(!myVersionMatch)return()=>!1;let ownVersionParsed={major:+myVersionMatch[1],minor:+myVersionMatch[2],patch:+myVersionMatch[3],prerelease:myVersionMatch[4]};
if(ownVersionParsed.prerelease!=null)return function(globalVersion){return globalVersion===ownVersion};function _reject(v){return rejectedVersions.add(v),!1}function _accept(v){
return acceptedVersions.add(v),!0}return function(globalVersion){if(acceptedVersions.has(globalVersion))return!0;if(rejectedVersions.has(globalVersion))return!1;
let globalVersionMatch=globalVersion.match(re);if(!globalVersionMatch)return _reject(globalVersion);let globalVersionParsed={major:+globalVersionMatch[1],minor:+globalVersionMatch[2],
patch:+globalVersionMatch[3],prerelease:globalVersionMatch[4]};return globalVersionParsed.prerelease!=null||ownVersionParsed.major!==globalVersionParsed.major?_reject(
globalVersion):ownVersionParsed.major===0?ownVersionParsed.minor===globalVersionParsed.minor&&ownVersionParsed.patch<=globalVersionParsed.patch?_accept(globalVersion):
_reject(globalVersion):ownVersionParsed.minor<=globalVersionParsed.minor?_accept(globalVersion):_reject(globalVersion)}}var isCompatible=_makeCompatibilityCheck(
VERSION2);var major=VERSION2.split(".")[0],GLOBAL_OPENTELEMETRY_API_KEY=Symbol.for(`opentelemetry.js.api.${major}`),_global=typeof globalThis=="object"?globalThis:typeof self==
"object"?self:typeof window=="object"?window:typeof global=="object"?global:{};function _makeGlobalApi(){return Object.defineProperty({},"version",{value:VERSION2,
enumerable:!0,writable:!1,configurable:!1})}function registerGlobal(type,instance,diag2,allowOverride=!1){var _global$GLOBAL_OPENTE;let api=_global[GLOBAL_OPENTELEMETRY_API_KEY]=
(_global$GLOBAL_OPENTE=_global[GLOBAL_OPENTELEMETRY_API_KEY])!==null&&_global$GLOBAL_OPENTE!==void 0?_global$GLOBAL_OPENTE:_makeGlobalApi();if(!allowOverride&&api[type]){
let err=new Error(`@opentelemetry/api: Attempted duplicate registration of API: ${type}`);return diag2.error(err.stack||err.message),!1}if(api.version!=="1.10.0"){
let err=new Error(`@opentelemetry/api: Registration of version v${api.version} for ${type} does not match previously registered API v${VERSION2}`);return diag2.
error(err.stack||err.message),!1}return api[type]=instance,diag2.debug(`@opentelemetry/api: Registered a global for ${type} v${VERSION2}.`),!0}var _compatibleGlobalApi;
function getGlobal(type){let api=_global[GLOBAL_OPENTELEMETRY_API_KEY];if(api!=null){if(api!==_compatibleGlobalApi){if(!api.version||!isCompatible(api.version))
return;_compatibleGlobalApi=api}return api[type]}}function unregisterGlobal(type,diag2){diag2.debug(`@opentelemetry/api: Unregistering a global for ${type} v${VERSION2}\
.`);let api=_global[GLOBAL_OPENTELEMETRY_API_KEY];api&&delete api[type]}var DiagComponentLogger=class{constructor(props){this._namespace=props.namespace||"DiagComponentLogger"}debug(...args){return logProxy("debug",this._namespace,args)}error(...args){
return logProxy("error",this._namespace,args)}info(...args){return logProxy("info",this._namespace,args)}warn(...args){return logProxy("warn",this._namespace,args)}verbose(...args){
return logProxy("verbose",this._namespace,args)}};function logProxy(funcName,namespace,args){let logger=getGlobal("diag");if(logger)return logger[funcName](namespace,
...args)}function createLogLevelDiagLogger(maxLevel,logger){maxLevel<0?maxLevel=0:maxLevel>9999&&(maxLevel=9999),logger=logger||{};function _filterFunc(funcName,theLevel){
let theFunc=logger[funcName];return typeof theFunc=="function"&&maxLevel>=theLevel?theFunc.bind(logger):function(){}}return{error:_filterFunc("error",30),warn:_filterFunc(
"warn",50),info:_filterFunc("info",60),debug:_filterFunc("debug",70),verbose:_filterFunc("verbose",80)}}var API_NAME="diag",DiagAPI=class DiagAPI2{static instance(){return this._instance||(this._instance=new DiagAPI2),this._instance}constructor(){function _logProxy(funcName){
return function(...args){let logger=getGlobal("diag");if(logger)return logger[funcName](...args)}}let self2=this,setLogger=(logger,optionsOrLogLevel={logLevel:60})=>{
var _optionsOrLogLevel$lo;if(logger===self2){var _err$stack;let err=new Error("Cannot use diag as the logger for itself. Please use a DiagLogger implementation \
like ConsoleDiagLogger or a custom implementation");return self2.error((_err$stack=err.stack)!==null&&_err$stack!==void 0?_err$stack:err.message),!1}typeof optionsOrLogLevel==
"number"&&(optionsOrLogLevel={logLevel:optionsOrLogLevel});let oldLogger=getGlobal("diag"),newLogger=createLogLevelDiagLogger((_optionsOrLogLevel$lo=optionsOrLogLevel.
logLevel)!==null&&_optionsOrLogLevel$lo!==void 0?_optionsOrLogLevel$lo:60,logger);if(oldLogger&&!optionsOrLogLevel.suppressOverrideMessage){var _Error$stack;let stack=(_Error$stack=
new Error().stack)!==null&&_Error$stack!==void 0?_Error$stack:"<failed to generate stacktrace>";oldLogger.warn(`Current logger will be overwritten from ${stack}`),
newLogger.warn(`Current logger will overwrite one already registered from ${stack}`)}return registerGlobal("diag",newLogger,self2,!0)};self2.setLogger=setLogger,
self2.disable=()=>{unregisterGlobal(API_NAME,self2)},self2.createComponentLogger=options=>new DiagComponentLogger(options),self2.verbose=_logProxy("verbose"),self2.
debug=_logProxy("debug"),self2.info=_logProxy("info"),self2.warn=_logProxy("warn"),self2.error=_logProxy("error")}};var BaggageImpl=class BaggageImpl2{constructor(entries){this._entries=entries?new Map(entries):new Map}getEntry(key){let entry=this._entries.get(key);if(entry)return Object.
assign({},entry)}getAllEntries(){return Array.from(this._entries.entries())}setEntry(key,entry){let newBaggage=new BaggageImpl2(this._entries);return newBaggage.
_entries.set(key,entry),newBaggage}removeEntry(key){let newBaggage=new BaggageImpl2(this._entries);return newBaggage._entries.delete(key),newBaggage}removeEntries(...keys){
let newBaggage=new BaggageImpl2(this._entries);for(let key of keys)newBaggage._entries.delete(key);return newBaggage}clear(){return new BaggageImpl2}};var diag=DiagAPI.instance();function createBaggage(entries={}){return new BaggageImpl(new Map(Object.entries(entries)))}function createContextKey(description){return Symbol.for(description)}var ROOT_CONTEXT=new class BaseContext{constructor(parentContext){let self2=this;self2._currentContext=
parentContext?new Map(parentContext):new Map,self2.getValue=key=>self2._currentContext.get(key),self2.setValue=(key,value)=>{let context2=new BaseContext(self2.
_currentContext);return context2._currentContext.set(key,value),context2},self2.deleteValue=key=>{let context2=new BaseContext(self2._currentContext);return context2.
_currentContext.delete(key),context2}}};var defaultTextMapGetter={get(carrier,key){if(carrier!=null)return carrier[key]},keys(carrier){return carrier==null?[]:Object.keys(carrier)}},defaultTextMapSetter={
set(carrier,key,value){carrier!=null&&(carrier[key]=value)}};var INVALID_SPANID="0000000000000000",INVALID_TRACEID="00000000000000000000000000000000",INVALID_SPAN_CONTEXT={traceId:INVALID_TRACEID,spanId:INVALID_SPANID,traceFlags:0};var NonRecordingSpan=class{constructor(spanContext=INVALID_SPAN_CONTEXT){this._spanContext=spanContext}spanContext(){return this._spanContext}setAttribute(_key,_value){
return this}setAttributes(_attributes){return this}addEvent(_name,_attributes){return this}addLink(_link){return this}addLinks(_links){return this}setStatus(_status){
return this}updateName(_name){return this}end(_endTime){}isRecording(){return!1}recordException(_exception,_time){}};var isHex=new Uint8Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,
1,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1]);function isValidHex(id,length){if(typeof id!="string"||id.length!==length)return!1;let r=0;
for(let i=0;i<id.length;i+=4)r+=(isHex[id.charCodeAt(i)]|0)+(isHex[id.charCodeAt(i+1)]|0)+(isHex[id.charCodeAt(i+2)]|0)+(isHex[id.charCodeAt(i+3)]|0);return r===
length}function isValidTraceId(traceId){return isValidHex(traceId,32)&&traceId!=="00000000000000000000000000000000"}function isValidSpanId(spanId){return isValidHex(
spanId,16)&&spanId!=="0000000000000000"}function isSpanContextValid(spanContext){return isValidTraceId(spanContext.traceId)&&isValidSpanId(spanContext.spanId)}function wrapSpanContext(spanContext){
return new NonRecordingSpan(spanContext)}var NoopContextManager=class{active(){return ROOT_CONTEXT}with(_context,fn,thisArg,...args){return fn.call(thisArg,...args)}bind(_context,target){return target}enable(){
return this}disable(){return this}attach(_context){return{dispose(){}}}};var API_NAME2="context",NOOP_CONTEXT_MANAGER=new NoopContextManager,NOOP_TOKEN=Object.freeze({dispose:()=>{}}),ContextAPI=class ContextAPI2{constructor(){this._attachUnsupportedWarned=
!1}static getInstance(){return this._instance||(this._instance=new ContextAPI2),this._instance}setGlobalContextManager(contextManager2){return registerGlobal(API_NAME2,
contextManager2,DiagAPI.instance())}active(){return this._getContextManager().active()}with(context2,fn,thisArg,...args){return this._getContextManager().with(context2,
fn,thisArg,...args)}bind(context2,target){return this._getContextManager().bind(context2,target)}attach(context2){let contextManager2=this._getContextManager();
return contextManager2.attach?contextManager2.attach(context2):(this._attachUnsupportedWarned||(this._attachUnsupportedWarned=!0,DiagAPI.instance().warn("The cu\
rrent ContextManager does not implement attach(). The context will not be attached. Use a ContextManager that supports attach() (e.g. AsyncLocalStorageContextMa\
nager) or use with()/bind() instead.")),NOOP_TOKEN)}_getContextManager(){return getGlobal(API_NAME2)||NOOP_CONTEXT_MANAGER}disable(){this._getContextManager().disable(),
unregisterGlobal(API_NAME2,DiagAPI.instance())}};var SPAN_KEY=createContextKey("OpenTelemetry Context Key SPAN");function getSpan(context2){return context2.getValue(SPAN_KEY)||void 0}function getActiveSpan(){return getSpan(
ContextAPI.getInstance().active())}function setSpan(context2,span){return context2.setValue(SPAN_KEY,span)}function deleteSpan(context2){return context2.deleteValue(
SPAN_KEY)}function setSpanContext(context2,spanContext){return setSpan(context2,new NonRecordingSpan(spanContext))}function getSpanContext(context2){var _getSpan;
return(_getSpan=getSpan(context2))===null||_getSpan===void 0?void 0:_getSpan.spanContext()}var contextApi=ContextAPI.getInstance(),NoopTracer=class{startSpan(name,options,context2=contextApi.active()){if(options?.root)return new NonRecordingSpan;let parentFromContext=context2&&
getSpanContext(context2);return isSpanContext(parentFromContext)&&isSpanContextValid(parentFromContext)?new NonRecordingSpan(parentFromContext):new NonRecordingSpan}startActiveSpan(name,arg2,arg3,arg4){
var _ctx;let opts,ctx,fn;if(arguments.length<2)return;arguments.length===2?fn=arg2:arguments.length===3?(opts=arg2,fn=arg3):(opts=arg2,ctx=arg3,fn=arg4);let parentContext=(_ctx=
ctx)!==null&&_ctx!==void 0?_ctx:contextApi.active(),span=this.startSpan(name,opts,parentContext),contextWithSpanSet=setSpan(parentContext,span);return contextApi.
with(contextWithSpanSet,fn,void 0,span)}};function isSpanContext(spanContext){return spanContext!==null&&typeof spanContext=="object"&&"spanId"in spanContext&&typeof spanContext.
spanId=="string"&&"traceId"in spanContext&&typeof spanContext.traceId=="string"&&"traceFlags"in spanContext&&typeof spanContext.traceFlags=="number"}var NOOP_TRACER=new NoopTracer,ProxyTracer=class{constructor(provider,name,version,options){this._provider=provider,this.name=name,this.version=version,this.options=
options}startSpan(name,options,context2){return this._getTracer().startSpan(name,options,context2)}startActiveSpan(_name,_options,_context,_fn){let tracer=this.
_getTracer();return Reflect.apply(tracer.startActiveSpan,tracer,arguments)}_getTracer(){if(this._delegate)return this._delegate;let tracer=this._provider.getDelegateTracer(
this.name,this.version,this.options);return tracer?(this._delegate=tracer,this._delegate):NOOP_TRACER}};var SpanKind=(function(SpanKind2){return SpanKind2[SpanKind2.INTERNAL=0]="INTERNAL",SpanKind2[SpanKind2.SERVER=1]="SERVER",SpanKind2[SpanKind2.CLIENT=2]="CLIENT",
SpanKind2[SpanKind2.PRODUCER=3]="PRODUCER",SpanKind2[SpanKind2.CONSUMER=4]="CONSUMER",SpanKind2})({});var SpanStatusCode=(function(SpanStatusCode2){return SpanStatusCode2[SpanStatusCode2.UNSET=0]="UNSET",SpanStatusCode2[SpanStatusCode2.OK=1]="OK",SpanStatusCode2[SpanStatusCode2.
ERROR=2]="ERROR",SpanStatusCode2})({});var NoopTracerProvider=class{getTracer(_name,_version,_options){return new NoopTracer}};var NOOP_TRACER_PROVIDER=new NoopTracerProvider,ProxyTracerProvider=class{getTracer(name,version,options){var _this$getDelegateTrac;return(_this$getDelegateTrac=
this.getDelegateTracer(name,version,options))!==null&&_this$getDelegateTrac!==void 0?_this$getDelegateTrac:new ProxyTracer(this,name,version,options)}getDelegate(){
var _this$_delegate;return(_this$_delegate=this._delegate)!==null&&_this$_delegate!==void 0?_this$_delegate:NOOP_TRACER_PROVIDER}setDelegate(delegate){this._delegate=
delegate}getDelegateTracer(name,version,options){var _this$_delegate2;return(_this$_delegate2=this._delegate)===null||_this$_delegate2===void 0?void 0:_this$_delegate2.
getTracer(name,version,options)}};var context=ContextAPI.getInstance();var NoopTextMapPropagator=class{inject(_context,_carrier){}extract(context2,_carrier){return context2}fields(){return[]}};var BAGGAGE_KEY=createContextKey("OpenTelemetry Baggage Key");function getBaggage(context2){return context2.getValue(BAGGAGE_KEY)||void 0}function getActiveBaggage(){
return getBaggage(ContextAPI.getInstance().active())}function setBaggage(context2,baggage){return context2.setValue(BAGGAGE_KEY,baggage)}function deleteBaggage(context2){
return context2.deleteValue(BAGGAGE_KEY)}var API_NAME3="propagation",NOOP_TEXT_MAP_PROPAGATOR=new NoopTextMapPropagator,PropagationAPI=class PropagationAPI2{constructor(){this.createBaggage=createBaggage,
this.getBaggage=getBaggage,this.getActiveBaggage=getActiveBaggage,this.setBaggage=setBaggage,this.deleteBaggage=deleteBaggage}static getInstance(){return this._instance||
(this._instance=new PropagationAPI2),this._instance}setGlobalPropagator(propagator2){return registerGlobal(API_NAME3,propagator2,DiagAPI.instance())}inject(context2,carrier,setter=defaultTextMapSetter){
return this._getGlobalPropagator().inject(context2,carrier,setter)}extract(context2,carrier,getter=defaultTextMapGetter){return this._getGlobalPropagator().extract(
context2,carrier,getter)}fields(){return this._getGlobalPropagator().fields()}disable(){unregisterGlobal(API_NAME3,DiagAPI.instance())}_getGlobalPropagator(){return getGlobal(
API_NAME3)||NOOP_TEXT_MAP_PROPAGATOR}};var propagation=PropagationAPI.getInstance();var API_NAME4="trace",TraceAPI=class TraceAPI2{constructor(){this._proxyTracerProvider=new ProxyTracerProvider,this.wrapSpanContext=wrapSpanContext,this.isSpanContextValid=
isSpanContextValid,this.deleteSpan=deleteSpan,this.getSpan=getSpan,this.getActiveSpan=getActiveSpan,this.getSpanContext=getSpanContext,this.setSpan=setSpan,this.
setSpanContext=setSpanContext}static getInstance(){return this._instance||(this._instance=new TraceAPI2),this._instance}setGlobalTracerProvider(provider){let success=registerGlobal(
API_NAME4,this._proxyTracerProvider,DiagAPI.instance());return success&&this._proxyTracerProvider.setDelegate(provider),success}getTracerProvider(){return getGlobal(
API_NAME4)||this._proxyTracerProvider}getTracer(name,version){return this.getTracerProvider().getTracer(name,version)}disable(){unregisterGlobal(API_NAME4,DiagAPI.
instance()),this._proxyTracerProvider=new ProxyTracerProvider}};var trace=TraceAPI.getInstance();var _LineDecoder_buffer,_LineDecoder_carriageReturnIndex,_LineDecoder_hasCarriage,LineDecoder=(()=>{class LineDecoder2{constructor(){_LineDecoder_buffer.set(this,
void 0),_LineDecoder_carriageReturnIndex.set(this,void 0),_LineDecoder_hasCarriage.set(this,void 0),__classPrivateFieldSet(this,_LineDecoder_buffer,new Uint8Array,
"f"),__classPrivateFieldSet(this,_LineDecoder_carriageReturnIndex,null,"f"),__classPrivateFieldSet(this,_LineDecoder_hasCarriage,!1,"f")}decode(chunk){if(chunk==
null)return[];let binaryChunk=chunk instanceof ArrayBuffer?new Uint8Array(chunk):typeof chunk=="string"?encodeUTF8(chunk):chunk,pendingLength=__classPrivateFieldGet(
this,_LineDecoder_buffer,"f").length;__classPrivateFieldSet(this,_LineDecoder_buffer,concatBytes([__classPrivateFieldGet(this,_LineDecoder_buffer,"f"),binaryChunk]),
"f");let hasCarriage=__classPrivateFieldSet(this,_LineDecoder_hasCarriage,__classPrivateFieldGet(this,_LineDecoder_hasCarriage,"f")||__classPrivateFieldGet(this,
_LineDecoder_buffer,"f").includes(13,pendingLength),"f"),lines=[],searchStart=pendingLength,patternIndex;for(;(patternIndex=findNewlineIndex(__classPrivateFieldGet(
this,_LineDecoder_buffer,"f"),searchStart??__classPrivateFieldGet(this,_LineDecoder_carriageReturnIndex,"f"),hasCarriage))!=null;){if(searchStart=null,patternIndex.
carriage&&__classPrivateFieldGet(this,_LineDecoder_carriageReturnIndex,"f")==null){__classPrivateFieldSet(this,_LineDecoder_carriageReturnIndex,patternIndex.index,
"f");continue}if(__classPrivateFieldGet(this,_LineDecoder_carriageReturnIndex,"f")!=null&&(patternIndex.index!==__classPrivateFieldGet(this,_LineDecoder_carriageReturnIndex,
"f")+1||patternIndex.carriage)){lines.push(decodeUTF8(__classPrivateFieldGet(this,_LineDecoder_buffer,"f").subarray(0,__classPrivateFieldGet(this,_LineDecoder_carriageReturnIndex,
"f")-1))),__classPrivateFieldSet(this,_LineDecoder_buffer,__classPrivateFieldGet(this,_LineDecoder_buffer,"f").subarray(__classPrivateFieldGet(this,_LineDecoder_carriageReturnIndex,
"f")),"f"),__classPrivateFieldSet(this,_LineDecoder_carriageReturnIndex,null,"f");continue}let endIndex=__classPrivateFieldGet(this,_LineDecoder_carriageReturnIndex,
"f")!==null?patternIndex.preceding-1:patternIndex.preceding,line=decodeUTF8(__classPrivateFieldGet(this,_LineDecoder_buffer,"f").subarray(0,endIndex));lines.push(
line),__classPrivateFieldSet(this,_LineDecoder_buffer,__classPrivateFieldGet(this,_LineDecoder_buffer,"f").subarray(patternIndex.index),"f"),__classPrivateFieldSet(
this,_LineDecoder_carriageReturnIndex,null,"f")}return lines}flush(){return __classPrivateFieldGet(this,_LineDecoder_buffer,"f").length?this.decode(`
`):[]}}return _LineDecoder_buffer=new WeakMap,_LineDecoder_carriageReturnIndex=new WeakMap,_LineDecoder_hasCarriage=new WeakMap,LineDecoder2.NEWLINE_CHARS=new Set(
[`
`,"\r"]),LineDecoder2.NEWLINE_REGEXP=/\r\n|[\n\r]/g,LineDecoder2})();function findNewlineIndex(buffer,startIndex,hasCarriage){if(!hasCarriage){let i=buffer.indexOf(
10,startIndex??0);return i===-1?null:{preceding:i,index:i+1,carriage:!1}}for(let i=startIndex??0;i<buffer.length;i++){if(buffer[i]===10)return{preceding:i,index:i+
1,carriage:!1};if(buffer[i]===13)return{preceding:i,index:i+1,carriage:!0}}return null}var attemptAborts=new WeakMap,continuedCalls=new WeakSet,selfTimedResponses=new WeakSet,lastFetches=new WeakMap;var _Stream_client,Stream=(()=>{class Stream2{constructor(iterator,controller,client){this.iterator=iterator,_Stream_client.set(this,void 0),this.controller=controller,
__classPrivateFieldSet(this,_Stream_client,client,"f")}static rawEvents(response,controller=new AbortController){return _iterSSEMessages(response,controller)}static fromSSEResponse(response,controller,client,errorOptions,streamIdleTimeout){
let consumed=!1,logger=client?loggerFor(client):console;selfTimedResponses.has(response)&&(streamIdleTimeout=null);async function*iterator(){if(consumed)throw new AnthropicError(
"Cannot iterate over a consumed stream, use `.tee()` to split the stream.");consumed=!0;let done=!1;try{for await(let sse of _iterSSEMessages(response,controller,
streamIdleTimeout))if(sse.event!=="ping"&&sse.event!==null)if(sse.event==="error"){let body=safeJSON(sse.data)??sse.data,type=body?.error?.type;throw new APIError(
void 0,body,void 0,response.headers,type,errorOptions)}else{if(!sse.data)continue;try{yield JSON.parse(sse.data)}catch(e){throw logger.error("Could not parse me\
ssage into JSON:",sse.data),logger.error("From chunk:",sse.raw),e}}done=!0}catch(e){if(isAbortError(e))return;throw e}finally{done||controller.abort(),releaseRequestSignal(
controller)}}return new Stream2(iterator,controller,client)}static fromReadableStream(readableStream,controller,client){let consumed=!1;async function*iterLines(){
let lineDecoder=new LineDecoder,iter=iterBody(readableStream);for await(let chunk of iter)for(let line of lineDecoder.decode(chunk))yield line;for(let line of lineDecoder.
flush())yield line}async function*iterator(){if(consumed)throw new AnthropicError("Cannot iterate over a consumed stream, use `.tee()` to split the stream.");consumed=
!0;let done=!1;try{for await(let line of iterLines())done||line&&(yield JSON.parse(line));done=!0}catch(e){if(isAbortError(e))return;throw e}finally{done||controller.
abort(),releaseRequestSignal(controller)}}return new Stream2(iterator,controller,client)}[(_Stream_client=new WeakMap,Symbol.asyncIterator)](){return this.iterator()}tee(){
let left=[],right=[],iterator=this[Symbol.asyncIterator](),teeIterator=queue=>({next:()=>{if(queue.length===0){let result=iterator.next();left.push(result),right.
push(result)}return queue.shift()}});return[new Stream2(()=>teeIterator(left),this.controller,__classPrivateFieldGet(this,_Stream_client,"f")),new Stream2(()=>teeIterator(
right),this.controller,__classPrivateFieldGet(this,_Stream_client,"f"))]}toReadableStream(){let self2=this,iter;return makeReadableStream({async start(){iter=self2[Symbol.
asyncIterator]()},async pull(ctrl){try{let{value,done}=await iter.next();if(done)return ctrl.close();let bytes=encodeUTF8(JSON.stringify(value)+`
`);ctrl.enqueue(bytes)}catch(err){ctrl.error(err)}},async cancel(){iter.return&&self2.controller.abort(),await iter.return?.()}})}}return Stream2})();async function*_iterSSEMessages(response,controller,idleTimeout){
if(!response.body)throw controller.abort(),typeof globalThis.navigator<"u"&&globalThis.navigator.product==="ReactNative"?new AnthropicError("The default react-n\
ative fetch implementation does not support streaming. Please use expo/fetch: https://docs.expo.dev/versions/latest/sdk/expo/#expofetch-api"):new AnthropicError(
"Attempted to iterate over a response with no body");let decoder=new TextDecoder("utf-8",{ignoreBOM:!0}),text="",endsWithCR=!1,event=null,data=[],raw=[],takeLine=line=>{
if(line.charCodeAt(0)===65279&&(line=line.slice(1)),!line){if(!event&&!data.length)return null;let sse={event,data:data.join(`
`),raw};return event=null,data=[],raw=[],sse}raw.push(line);let colon=line.indexOf(":");if(colon===0)return null;let fieldname=colon===-1?line:line.slice(0,colon);
if(fieldname!=="event"&&fieldname!=="data")return null;let value=colon===-1?"":line.slice(line.charCodeAt(colon+1)===32?colon+2:colon+1);return fieldname==="eve\
nt"?event=value:data.push(value),null};for await(let chunk of iterBody(response.body,controller,idleTimeout)){if(chunk==null)continue;let decoded=decoder.decode(
typeof chunk=="string"?encodeUTF8(chunk):chunk,{stream:!0});if(text+=decoded,!endsWithCR&&!decoded.includes(`
`)&&!decoded.includes("\r"))continue;let start=0;if(text.includes("\r"))for(let i=0;i<text.length;i++){let char=text[i];if(char!==`
`&&char!=="\r")continue;if(char==="\r"&&i+1===text.length)break;let sse=takeLine(text.slice(start,i));char==="\r"&&text[i+1]===`
`&&i++,start=i+1,sse&&(yield sse)}else{let end;for(;(end=text.indexOf(`
`,start))!==-1;){let sse=takeLine(text.slice(start,end));start=end+1,sse&&(yield sse)}}text=text.slice(start),endsWithCR=text.endsWith("\r")}if(text+=decoder.decode(),
text)for(let line of text.replace(/\r$/,"").split(/\r\n|[\n\r]/)){let sse=takeLine(line);sse&&(yield sse)}}var brand_privateNullableHeaders=Symbol.for("brand.privateNullableHeaders");function*iterateHeaders(headers){if(!headers)return;if(brand_privateNullableHeaders in
headers){let{values,nulls}=headers;yield*values.entries();for(let name of nulls)yield[name,null];return}let shouldClear=!1,iter;headers instanceof Headers?iter=
headers.entries():isReadonlyArray(headers)?iter=headers:(shouldClear=!0,iter=Object.entries(headers??{}));for(let row of iter){let name=row[0];if(typeof name!="\
string")throw new TypeError("expected header name to be a string");let values=isReadonlyArray(row[1])?row[1]:[row[1]],didClear=!1;for(let value of values)value!==
void 0&&(shouldClear&&!didClear&&(didClear=!0,yield[name,clearSentinel]),yield[name,value])}}var clearSentinel=Symbol("clear"),APPEND_HEADERS=new Set(["x-stainl\
ess-helper"]),appendHeaderValue=(existing,addition)=>{let tokens=existing?existing.split(",").map(t=>t.trim()).filter(Boolean):[];for(let tok of addition.split(
",").map(t=>t.trim()))tok&&!tokens.includes(tok)&&tokens.push(tok);return tokens.join(", ")},buildHeaders=newHeaders=>{let targetHeaders=new Headers,nullHeaders=new Set;
for(let headers of newHeaders){let seenHeaders=new Set;for(let[name,value]of iterateHeaders(headers)){let lowerName=name.toLowerCase();if(APPEND_HEADERS.has(lowerName)){
if(value===clearSentinel)continue;value===null?(targetHeaders.delete(name),nullHeaders.add(lowerName)):(targetHeaders.set(name,appendHeaderValue(targetHeaders.get(
name),value)),nullHeaders.delete(lowerName));continue}if(!((value===clearSentinel||!seenHeaders.has(lowerName))&&(targetHeaders.delete(name),seenHeaders.add(lowerName),
value===clearSentinel)))if(value===null)targetHeaders.delete(name),nullHeaders.add(lowerName);else{try{targetHeaders.append(name,value)}catch{throw new TypeError(
`The value of the \`${name}\` header contains a line break or another invalid character`)}nullHeaders.delete(lowerName)}}}return{[brand_privateNullableHeaders]:!0,
values:targetHeaders,nulls:nullHeaders}};var INSTRUMENTATION_SCOPE="com.anthropic.sdk.typescript",ATTR_ERROR_TYPE="error.type",ATTR_GEN_AI_CONVERSATION_ID="gen_ai.conversation.id",ATTR_GEN_AI_PROVIDER_NAME="\
gen_ai.provider.name",ATTR_HTTP_REQUEST_METHOD="http.request.method",ATTR_HTTP_REQUEST_RESEND_COUNT="http.request.resend_count",ATTR_HTTP_RESPONSE_STATUS_CODE="\
http.response.status_code",ATTR_HTTP_ROUTE="http.route",ATTR_SERVER_ADDRESS="server.address",ATTR_SERVER_PORT="server.port",ATTR_URL_FULL="url.full",ATTR_URL_PATH="\
url.path",ATTR_URL_QUERY="url.query",ATTR_URL_SCHEME="url.scheme",ATTR_ANTHROPIC_SESSION_THREAD_ID="anthropic.session.thread.id",DEFAULT_MAX_CONTENT_BYTES=75e4;
function resolveOpenTelemetryOptions(option){let{tracerProvider,propagation:propagation2,traces}=option===!1?{traces:!1}:option??optionFromEnv(),{enabled,contentMode,
maxContentBytes}=typeof traces=="boolean"?{enabled:traces}:traces??{};return Object.freeze({tracerProvider,propagation:propagation2??!0,traces:Object.freeze({enabled:enabled??
!0,contentMode:contentMode==="content"?"content":"metadata_only",maxContentBytes:maxContentBytes!==void 0&&Number.isInteger(maxContentBytes)&&maxContentBytes>=1?
maxContentBytes:DEFAULT_MAX_CONTENT_BYTES})})}function optionFromEnv(){let contentMode=readEnv("ANTHROPIC_OPEN_TELEMETRY_TRACES_CONTENT_MODE")?.toLowerCase(),maxContentBytes=readEnv(
"ANTHROPIC_OPEN_TELEMETRY_TRACES_MAX_CONTENT_BYTES")??"";return{propagation:readEnv("ANTHROPIC_OPEN_TELEMETRY_PROPAGATION")?.toLowerCase()!=="false",traces:{enabled:readEnv(
"ANTHROPIC_OPEN_TELEMETRY")?.toLowerCase()!=="false",contentMode:contentMode==="content"?"content":"metadata_only",maxContentBytes:Number(/^\d+$/.exec(maxContentBytes)?.[0]??
NaN)}}}function getTracer(option,version,platform){if(!option.traces.enabled)return;let scope=platform!==void 0?`${INSTRUMENTATION_SCOPE}.${platform}`:INSTRUMENTATION_SCOPE;
return option.tracerProvider?option.tracerProvider.getTracer(scope,version):{startSpan:(name,options,parent=contextManager().active())=>(registered()?.trace??trace).
getTracer(scope,version).startSpan(name,options,parent)}}function contextManager(){return registered()?.context??context}function propagator(){return registered()?.
propagation??propagation}function registered(){return Reflect.get(globalThis,Symbol.for("opentelemetry.js.api.1"))}function guardTracing(client,step){try{return step()}catch(problem){
client&&loggerFor(client).debug("could not record telemetry",problem);return}}function startAPICallSpan(client,name,options,settings){if(options?.__span)return options.
__span;let tracer=client._tracer;if(tracer)return guardTracing(client,()=>{let startTime=Date.now(),threadID=settings?.attributes?.[ATTR_ANTHROPIC_SESSION_THREAD_ID],
conversationId=options?.openTelemetry?.conversationId??(typeof threadID=="string"?threadID:void 0),span=tracer.startSpan(name,{kind:SpanKind.CLIENT,attributes:{
[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,...serverAttributes(client.baseURL),...conversationId!=null?{[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:
void 0,...settings?.route!=null?{[ATTR_HTTP_ROUTE]:settings.route}:void 0,...requestAttributes(client,name,settings?.request),...settings?.attributes}});if(!span.
isRecording()&&!(client.openTelemetry.propagation?Object.keys(injectContext(span)).length>0:trace.isSpanContextValid(span.spanContext())))return;let{request:_,...kept}=settings??
{};return{...kept,span,name,startTime}})}function setCreatedIDAttribute(call,data){if(call.createdIDAttribute===void 0||typeof data!="object"||data===null)return;
let id=data[call.createdIDField??"id"];typeof id=="string"&&call.span.setAttribute(call.createdIDAttribute,id)}var SPAN_ATTRIBUTES={"anthropic.messages.create":{
constants:{"gen_ai.operation.name":"chat"},request:[["gen_ai.request.model",["model"],"string"],["gen_ai.request.max_tokens",["max_tokens"],"integer"],["gen_ai.\
request.reasoning.level",["output_config","effort"],"string"],["anthropic.request.service_tier",["service_tier"],"string"],["anthropic.thinking.type",["thinking",
"type"],"string"],["anthropic.thinking.budget_tokens",["thinking","budget_tokens"],"integer"]],requestHeaders:[["anthropic.beta","anthropic-beta",{array:"string"}]],
stream:"gen_ai.request.stream",response:[["gen_ai.response.id",["id"],"string"],["gen_ai.response.model",["model"],"string"],["anthropic.response.service_tier",
["usage","service_tier"],"string"],["gen_ai.usage.reasoning.output_tokens",["usage","output_tokens_details","thinking_tokens"],"integer"],["anthropic.message.st\
op_reason",["stop_reason"],"string"],["anthropic.message.stop_details.category",["stop_details","category"],"string"]],responseSums:{over:["usage","iterations"],
types:["message","fallback_message"],otherwise:["usage"],attributes:[["gen_ai.usage.input_tokens",[["input_tokens"],["cache_read_input_tokens"],["cache_creation\
_input_tokens"]]],["gen_ai.usage.output_tokens",[["output_tokens"]]],["gen_ai.usage.cache_read.input_tokens",[["cache_read_input_tokens"]]],["gen_ai.usage.cache\
_write.input_tokens",[["cache_creation_input_tokens"]]],["anthropic.usage.cache_creation.ephemeral_5m_input_tokens",[["cache_creation","ephemeral_5m_input_token\
s"]]],["anthropic.usage.cache_creation.ephemeral_1h_input_tokens",[["cache_creation","ephemeral_1h_input_tokens"]]]]}},"anthropic.messages.count_tokens":{request:[
["gen_ai.request.model",["model"],"string"]],response:[["anthropic.message.count_tokens.input_tokens",["input_tokens"],"integer"]]},"anthropic.sessions.create":{
request:[["anthropic.session.environment.id",["environment_id"],"string"]],response:[["gen_ai.agent.name",["agent","name"],"string"],["gen_ai.request.model",["a\
gent","model","id"],"string"]]}};function requestAttributes(client,name,request){let table=SPAN_ATTRIBUTES[name];if(!table)return{};let attributes={...table.constants};
for(let[attribute,path2,type]of table.request??[]){let value=guardTracing(client,()=>attributeValue(dig(request?.body,path2),type));value!==void 0&&(attributes[attribute]=
value)}let{requestHeaders}=table;return requestHeaders&&guardTracing(client,()=>{let headers=buildHeaders([client._options.defaultHeaders,request?.headers]).values;
for(let[attribute,header,type]of requestHeaders){let value=headerValue(headers.get(header),type);value!==void 0&&(attributes[attribute]=value)}}),table.stream!==
void 0&&request?.stream&&(attributes[table.stream]=!0),attributes}function setResponseAttributes(span,name,data){for(let[attribute,path2,type]of SPAN_ATTRIBUTES[name]?.
response??[])try{let value=attributeValue(dig(data,path2),type);value!==void 0&&span.setAttribute(attribute,value)}catch{}let sums=SPAN_ATTRIBUTES[name]?.responseSums;
if(sums)for(let[attribute,paths]of sums.attributes)try{let counts=summedEntries(data,sums).flatMap(entry=>paths.map(path2=>dig(entry,path2))).filter(count2=>typeof count2==
"number");if(counts.length>0){let total=counts.reduce((sum,count2)=>sum+count2);span.setAttribute(attribute,total)}}catch{}}function dig(data,path2){let value=data;
for(let name of path2){if(typeof value!="object"||value===null)return;value=value[name]}return value}function attributeValue(value,type){if(typeof type=="object")
return Array.isArray(value)&&value.every(item=>attributeValue(item,type.array)!==void 0)?[...value]:void 0;switch(typeof value){case"string":return type==="stri\
ng"||type==="unknown"?value:void 0;case"boolean":return type==="boolean"||type==="unknown"?value:void 0;case"number":return type==="integer"||type==="number"||type===
"unknown"?value:void 0;default:return}}function headerValue(value,type){let items=(value??"").split(",").map(item=>item.trim()).filter(Boolean);if(!(value==null||
items.length===0))return typeof type=="object"?items:value}function summedEntries(data,{over,types,otherwise}){let list=dig(data,over),entries=Array.isArray(list)?
list.filter(entry=>types.includes(entry?.type)):[];return entries.length>0?entries:[dig(data,otherwise)]}function serverAttributes(url){try{let{hostname,port,protocol}=new URL(
url);return{[ATTR_SERVER_ADDRESS]:hostname.replace(/^\[(.*)\]$/,"$1"),[ATTR_SERVER_PORT]:port?Number(port):protocol==="http:"?80:443}}catch{return{}}}function recordAttempt(call,method,url,recordsContent=!1){
if(call.attempts=(call.attempts??0)+1,call.attempts>1){call.span.setAttribute(ATTR_HTTP_REQUEST_RESEND_COUNT,call.attempts-1);return}call.span.setAttribute(ATTR_HTTP_REQUEST_METHOD,
method);try{let{protocol,host,pathname,search}=new URL(url),query=definedQuery(search.slice(1),call.queryParams,call.contentQueryParams);if(call.span.setAttributes(
{[ATTR_URL_SCHEME]:protocol.slice(0,-1),[ATTR_URL_PATH]:pathname}),query?.content&&!recordsContent)return;call.span.setAttributes({...query!==void 0?{[ATTR_URL_QUERY]:query.
value}:void 0,[ATTR_URL_FULL]:`${protocol}//${host}${pathname}${query!==void 0?`?${query.value}`:""}`})}catch{}}var CONTENT_QUERY_PARAMS=["email","path_prefix",
"expected_content_sha256"];function definedQuery(query,defined,contentParams){if(!query||!defined?.length)return;let content=!1,parts=query.split("&").filter(part=>{
try{let name=decodeURIComponent(part.split("=",1)[0]),param=defined.includes(name)||!name.endsWith("[]")?name:name.slice(0,-2);return defined.includes(param)?(content||
(content=CONTENT_QUERY_PARAMS.includes(param)||!!contentParams?.includes(param)),!0):!1}catch{return!1}});return parts.length?{value:parts.join("&"),content}:void 0}
function injectTraceHeaders(span,headers){let values=buildHeaders([headers]).values;for(let[key,value]of Object.entries(injectContext(span)))values.set(key,value);
return values}function endAPICallSpan(span,result){if(span.isRecording())try{switch(setResponseStatusCode(span,result),setResponseHeaderAttributes(span,result.response??
(result.status==="error"&&result.error instanceof APIError?result.error:void 0)),result.status){case"success":result.options.__span&&setResponseAttributes(span,
result.options.__span.name,result.data),span.setStatus({code:SpanStatusCode.OK});break;case"error":setErrorStatus(span,result.error);break}}finally{span.end()}}
function observeStream(stream,signal,observer){let iterate=stream[Symbol.asyncIterator],ended=!1,end=how=>{if(!ended){ended=!0,signal.removeEventListener("abort",
cancel);try{observer.onEnd(how)}catch{}}},cancel=()=>end({reason:"canceled"});if(signal.aborted)return cancel();signal.addEventListener("abort",cancel,{once:!0});
let observed=!1;stream[Symbol.asyncIterator]=function(){let source=iterate.call(this);if(observed)return source;observed=!0,signal.removeEventListener("abort",cancel);
let iterator={async next(){let result;try{result=await source.next()}catch(error){throw end({reason:"failed",error}),error}if(result.done)end({reason:signal.aborted?
"canceled":"completed"});else if(!ended)try{observer.onItem?.(result.value)}catch{}return result},async return(value){return cancel(),await source.return?.(value)??
{done:!0,value}},async throw(error){if(cancel(),source.throw)return source.throw(error);throw error},[Symbol.asyncIterator]:()=>iterator};return iterator}}function endAPICallSpanWhenStreamEnds(span,stream,props){
if(!span.isRecording())return;span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,props.response.status),setResponseHeaderAttributes(span,props.response);let isSSE=stream instanceof
Stream;observeStream(stream,props.controller.signal,{onEnd(end){end.reason==="failed"?setErrorStatus(span,end.error):end.reason==="completed"&&!isSSE&&span.setStatus(
{code:SpanStatusCode.OK}),span.end()}})}function setResponseStatusCode(span,result){let status=result.response?.status??(result.status==="error"&&result.error instanceof
APIError?result.error.status:void 0);status!==void 0&&span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,status)}var RESPONSE_HEADER_ATTRIBUTES=[["anthropic.reque\
st.id","request-id"],["anthropic.organization.id","anthropic-organization-id"],["anthropic.workspace.id","anthropic-workspace-id"]];function setResponseHeaderAttributes(span,response){
let headers;try{headers=response?.headers}catch{return}for(let[attribute,header]of RESPONSE_HEADER_ATTRIBUTES)try{let value=headers?.get(header);value&&span.setAttribute(
attribute,value)}catch{}}function setErrorStatus(span,error,type){error instanceof APIUserAbortError||isAbortError(error)||(span.setStatus({code:SpanStatusCode.
ERROR}),span.setAttribute(ATTR_ERROR_TYPE,type??errorType(error)))}function injectContext(span){let carrier={};return propagator().inject(trace.setSpan(contextManager().
active(),span),carrier,defaultTextMapSetter),carrier}function errorType(error){if(error instanceof APIConnectionTimeoutError)return"client_timeout_error";if(error instanceof
APIConnectionError)return"connection_error";if(error instanceof APIError){if(error.type)return error.type;if(error.status!==void 0)return String(error.status)}return"\
client_error"}function traceHeaderNames(){let names=new Set(["traceparent","tracestate","baggage"]);try{for(let name of propagator().fields())names.add(name.toLowerCase())}catch(problem){
defaultLogger().debug("could not record telemetry",problem)}return names}function takeTraceHeaders(headers){let names=traceHeaderNames(),taken=Array.from(headers.
entries()).filter(([name])=>names.has(name));for(let[name]of taken)headers.delete(name);return taken}function withoutTraceHeaders(middleware){return(request,next,ctx)=>{
let headers=new Headers(request.headers),traceHeaders=takeTraceHeaders(headers);return middleware({...request,headers},inner=>{let restored=new Headers(inner.headers);
for(let[name,value]of traceHeaders)restored.set(name,value);return next({...inner,headers:restored})},ctx)}}async function defaultParseResponse(client,props){let{response,requestLogID,retryOfRequestLogID,startTime}=props,body=await(async()=>{if(props.options.stream)return loggerFor(
client).debug("response",response.status,response.url,response.headers,response.body),Stream.fromSSEResponse(response,props.controller,client,props.errorOptions,
props.streamIdleTimeout);if(response.status===204)return null;if(props.options.__binaryResponse)return response;let mediaType=response.headers.get("content-type")?.
split(";")[0]?.trim();if(mediaType?.includes("application/json")||mediaType?.endsWith("+json")){if(response.headers.get("content-length")==="0")return;let json=await readBody(
props,()=>response.json());return addResponseIDs(json,response)}return await readBody(props,()=>response.text())})().finally(()=>{!props.options.stream&&!props.
options.__binaryResponse&&releaseRequestSignal(props.controller)});return debugLogRequestDetails(loggerFor(client),`[${requestLogID}] response parsed`,{retryOfRequestLogID,
url:response.url,status:response.status,body,durationMs:Date.now()-startTime}),hideSensitiveProperties(body,props.options.__sensitiveProperties),body}function hideSensitiveProperties(value,paths,isBody=!0){
if(!(!paths||!isObj(value)||!paths.some(path2=>hasOwn(value,path2[0])))&&(Object.defineProperty(value,Symbol.for("nodejs.util.inspect.custom"),{value(){return paths.
reduce(redact,{...this})},enumerable:!1,configurable:!0}),!!isBody))for(let key of new Set(paths.map(path2=>path2[0]))){if(!Array.isArray(value[key]))continue;let inside=paths.
filter(path2=>path2[0]===key).map(path2=>path2.slice(1));for(let item of value[key])hideSensitiveProperties(item,inside,!1)}}function redact(value,path2){let[key,
...rest]=path2;return key===void 0?"REDACTED":Array.isArray(value)?value.map(item=>redact(item,path2)):!isObj(value)||!hasOwn(value,key)?value:{...value,[key]:redact(
value[key],rest)}}async function readBody({response,controller,bodyTimeout},read){let unread=!response.bodyUsed&&!response.body?.locked;try{return await withTimeout(
read(),bodyTimeout,controller,"Timed out reading the response body.")}catch(err){let error=castToError(err);throw unread&&isDroppedConnection(error)?new APIConnectionError(
{cause:error}):err}}function addResponseIDs(value,response){return!value||typeof value!="object"||Array.isArray(value)?value:Object.defineProperties(value,{_request_id:{
value:response.headers.get("request-id"),enumerable:!1},_workspace_id:{value:response.headers.get("anthropic-workspace-id"),enumerable:!1}})}var checkFileSupport=()=>{if(typeof File>"u"){let{process:process2}=globalThis,isOldNode=typeof process2?.versions?.node=="string"&&parseInt(process2.versions.node.
split("."))<20;throw new Error("`File` is not defined as a global, which is required for file uploads."+(isOldNode?" Update to Node 20 LTS or newer, or set `glo\
balThis.File` to `import('node:buffer').File`.":""))}};function makeFile(fileBits,fileName,options){return checkFileSupport(),new File(fileBits,fileName??"",options)}
function getName(value,stripPath){let val=typeof value=="object"&&value!==null&&("name"in value&&value.name&&String(value.name)||"url"in value&&value.url&&String(
value.url)||"filename"in value&&value.filename&&String(value.filename)||"path"in value&&value.path&&String(value.path))||"";return stripPath?val.split(/[\\/]/).
pop()||void 0:val}var isAsyncIterable=value=>value!=null&&typeof value=="object"&&typeof value[Symbol.asyncIterator]=="function";var multipartFormRequestOptions=async(opts,fetch2,stripFilenames=!0)=>{try{return{...opts,body:await createForm(opts.body,fetch2,stripFilenames)}}catch(error){let span=opts.
__span?.span;throw span&&guardTracing(typeof fetch2=="function"?void 0:fetch2,()=>endAPICallSpan(span,{status:"error",options:opts,error})),error}},supportsFormDataMap=new WeakMap;
function supportsFormData(fetchObject){let fetch2=typeof fetchObject=="function"?fetchObject:fetchObject.fetch,cached=supportsFormDataMap.get(fetch2);if(cached)
return cached;let promise=(async()=>{try{let FetchResponse="Response"in fetch2?fetch2.Response:(await fetch2("data:,")).constructor,data=new FormData;return data.
toString()!==await new FetchResponse(data).text()}catch{return!0}})();return supportsFormDataMap.set(fetch2,promise),promise}var createForm=async(body,fetch2,stripFilenames=!0)=>{
if(!await supportsFormData(fetch2))throw new TypeError("The provided fetch function does not support file uploads with the current global FormData class.");let form=new FormData;
return await Promise.all(Object.entries(body||{}).map(([key,value])=>addFormValue(form,key,value,stripFilenames))),form};var addFormValue=async(form,key,value,stripFilenames)=>{if(value!==void 0){if(value==null)throw new TypeError(`Received null for "${key}"; to pass null in FormD\
ata, you must use the string 'null'`);if(typeof value=="string"||typeof value=="number"||typeof value=="boolean")form.append(key,String(value));else if(value instanceof
Response){let options={},contentType=value.headers.get("Content-Type");contentType&&(options={type:contentType}),form.append(key,makeFile([await value.blob()],getName(
value,stripFilenames),options))}else if(isAsyncIterable(value))form.append(key,makeFile([await new Response(ReadableStreamFrom(value)).blob()],getName(value,stripFilenames)));else if(value instanceof
Blob){let name=typeof File<"u"&&value instanceof File?value.name:getName(value,stripFilenames);form.append(key,makeFile([value],name,{type:value.type}))}else if(Array.
isArray(value))await Promise.all(value.map(entry=>addFormValue(form,key+"[]",entry,stripFilenames)));else{if(typeof value.then=="function")throw new TypeError(`\
Received a Promise for "${key}"; await it first, e.g. \`await toFile(...)\``);if(value instanceof ArrayBuffer||ArrayBuffer.isView(value))throw new TypeError(`Re\
ceived ${value.constructor.name} for "${key}"; to upload raw bytes, wrap them with \`await toFile(bytes, 'filename')\``);if(typeof value=="object")await Promise.
all(Object.entries(value).map(([name,prop])=>addFormValue(form,`${key}[${name}]`,prop,stripFilenames)));else throw new TypeError(`Invalid value given to form, e\
xpected a string, number, boolean, object, Array, File or Blob but got ${value} instead`)}}};var ATTR_GEN_AI_AGENT_ID="gen_ai.agent.id",ATTR_GEN_AI_INPUT_MESSAGES="gen_ai.input.messages",ATTR_GEN_AI_OPERATION_NAME="gen_ai.operation.name",ATTR_GEN_AI_OUTPUT_MESSAGES="\
gen_ai.output.messages",ATTR_GEN_AI_OUTPUT_TYPE="gen_ai.output.type",ATTR_GEN_AI_REQUEST_MODEL="gen_ai.request.model",ATTR_GEN_AI_REQUEST_STOP_SEQUENCES="gen_ai\
.request.stop_sequences",ATTR_GEN_AI_RESPONSE_TIME_TO_FIRST_CHUNK="gen_ai.response.time_to_first_chunk",ATTR_GEN_AI_SYSTEM_INSTRUCTIONS="gen_ai.system_instructi\
ons",ATTR_GEN_AI_TOOL_CALL_ARGUMENTS="gen_ai.tool.call.arguments",ATTR_GEN_AI_TOOL_CALL_ID="gen_ai.tool.call.id",ATTR_GEN_AI_TOOL_DESCRIPTION="gen_ai.tool.descr\
iption",ATTR_GEN_AI_TOOL_NAME="gen_ai.tool.name",ATTR_GEN_AI_TOOL_TYPE="gen_ai.tool.type",GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL="execute_tool",GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT="\
invoke_agent",GEN_AI_OUTPUT_TYPE_VALUE_JSON="json",GEN_AI_TOOL_TYPE_VALUE_FUNCTION="function",ATTR_ANTHROPIC_CONTENT_TRUNCATED="anthropic.content.truncated",ATTR_ANTHROPIC_TOOL_RESULT_CONTENT="\
anthropic.tool_result.content",ATTR_ANTHROPIC_TOOLSET_NAME="anthropic.toolset.name",ATTR_ANTHROPIC_USAGE_COMPACTION_INPUT_TOKENS="anthropic.usage.compaction.inp\
ut_tokens",ATTR_ANTHROPIC_USAGE_COMPACTION_OUTPUT_TOKENS="anthropic.usage.compaction.output_tokens";function setMessageContentAttributes(call,body,output,limit2){let span=call.span,requestSize=call.requestContentSize;if(output!==void 0&&requestSize!==void 0){let outputMessages=JSON.
stringify([{role:"assistant",parts:contentParts(output)}]);if(requestSize+3*outputMessages.length<=limit2||requestSize+utf8Length(outputMessages)<=limit2){span.
setAttribute(ATTR_GEN_AI_OUTPUT_MESSAGES,outputMessages);return}}let size=setContentAttributes(span,{[ATTR_GEN_AI_REQUEST_STOP_SEQUENCES]:body.stop_sequences?.length?
[...body.stop_sequences]:void 0,[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:body.system===void 0?void 0:contentParts(body.system),[ATTR_GEN_AI_INPUT_MESSAGES]:body.messages.
map(message=>({role:message.role,parts:contentParts(message.content)})),[ATTR_GEN_AI_OUTPUT_MESSAGES]:output===void 0?void 0:[{role:"assistant",parts:contentParts(
output)}]},limit2);output===void 0&&(call.requestContentSize=size)}function contentParts(content){return typeof content=="string"?[{type:"text",content}]:content?.
map(blockPart)??[]}function blockPart(block){switch(block.type){case"text":return{type:"text",content:block.text};case"thinking":return{type:"reasoning",content:block.
thinking};case"tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.input,...typeof block.toolset_name=="string"?{anthropic_toolset_name:block.
toolset_name}:void 0};case"server_tool_use":return{type:"tool_call",id:block.id,name:block.name,arguments:block.input};case"mcp_tool_use":return{type:"tool_call",
id:block.id,name:block.name,arguments:block.input,anthropic_mcp_server_name:block.server_name};case"tool_result":return{type:"tool_call_response",id:block.tool_use_id,
response:toolResultContentBlocks(block.content)};default:return typeof block.type!="string"?{type:"anthropic_unknown"}:block.type.endsWith("_tool_result")&&"too\
l_use_id"in block?{type:"tool_call_response",id:block.tool_use_id,response:resultBlockContent(block.content)}:{type:`anthropic_${block.type}`}}}function toolResultContentBlocks(content){
return content==null?[]:typeof content=="string"?[{type:"text",text:content}]:content.map(block=>block.type==="text"||block.type==="search_result"?withoutLeftOutFields(
block):typeof block.type!="string"?{type:"unknown"}:{type:block.type})}function resultBlockContent(content){return content==null?[]:typeof content=="string"?[{type:"\
text",text:content}]:Array.isArray(content)?content.map(block=>block.type==="text"||block.type==="search_result"||block.type==="web_search_result"?withoutLeftOutFields(
block):typeof block.type!="string"?{type:"unknown"}:{type:block.type}):[withoutLeftOutFields(content)]}function withoutLeftOutFields(value){if(Array.isArray(value))
return value.map(withoutLeftOutFields);if(typeof value!="object"||value===null)return value;let{type,file_type}=value;if(type==="image"||type==="document")return{
type};let isImageOrDocumentView=type==="text_editor_code_execution_view_result"&&(file_type==="image"||file_type==="pdf");return Object.fromEntries(Object.entries(
value).filter(([name])=>!name.startsWith("encrypted_")&&!(name==="content"&&isImageOrDocumentView)).map(([name,field])=>[name,withoutLeftOutFields(field)]))}function setContentAttributes(span,attributes,limit2){
let{[ATTR_GEN_AI_REQUEST_STOP_SEQUENCES]:stopSequences,[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:instructions,[ATTR_GEN_AI_INPUT_MESSAGES]:input,[ATTR_GEN_AI_OUTPUT_MESSAGES]:output,
[ATTR_ANTHROPIC_TOOL_RESULT_CONTENT]:toolResult,...others}=attributes,messages={[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:instructions,[ATTR_GEN_AI_INPUT_MESSAGES]:input,
[ATTR_GEN_AI_OUTPUT_MESSAGES]:output},values={},blocks=toolResult?.map(block=>JSON.stringify(block)),sizeOf=3*([...stopSequences??[],...blocks??[]].reduce((sum,text)=>sum+
text.length+1,2)+serialize(others,values)+serialize(messages,values))<=limit2?text=>3*text.length:utf8Length,sizeOfMessages=()=>Object.keys(messages).reduce((sum,key)=>sum+
sizeOf(values[key]??""),0),stopSequencesSize=stopSequences?.reduce((sum,each)=>sum+sizeOf(each),0)??0,keepsStopSequences=stopSequences!==void 0&&stopSequencesSize<=
limit2,size=keepsStopSequences?stopSequencesSize:0,truncated=stopSequences!==void 0&&!keepsStopSequences;for(let key of Object.keys(others)){let jsonSize=sizeOf(
values[key]??"");jsonSize>limit2?(delete values[key],truncated=!0):size+=jsonSize}let messagesSize=sizeOfMessages();if(size+messagesSize>limit2){let{truncated:lostParts,
...fitted}=withoutFirstParts(messages,size+messagesSize-limit2);truncated||(truncated=lostParts),serialize(fitted,values),messagesSize=sizeOfMessages()}if(size+=
messagesSize,blocks!==void 0){let kept=truncateToolResultContent(blocks,limit2-size,sizeOf);values[ATTR_ANTHROPIC_TOOL_RESULT_CONTENT]=kept.json,size+=kept.size,
truncated||(truncated=kept.truncated)}truncated&&span.setAttribute(ATTR_ANTHROPIC_CONTENT_TRUNCATED,!0),keepsStopSequences&&span.setAttribute(ATTR_GEN_AI_REQUEST_STOP_SEQUENCES,
stopSequences);for(let[key,value]of Object.entries(values))span.setAttribute(key,value);return size}function serialize(attributes,values){let length=0;for(let[key,
value]of Object.entries(attributes))value!==void 0&&(values[key]=JSON.stringify(value),length+=values[key].length);return length}function withoutFirstParts(attributes,excess){
let withOwnParts=messages=>messages?.map(message=>({...message,parts:[...message.parts]})),instructions=attributes[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]?.slice(),input=withOwnParts(
attributes[ATTR_GEN_AI_INPUT_MESSAGES]),output=withOwnParts(attributes[ATTR_GEN_AI_OUTPUT_MESSAGES]),lists=[instructions??[],...[...input??[],...output??[]].map(
({parts})=>parts)],left=lists.reduce((sum,parts)=>sum+parts.length,0),truncated=!1;for(let parts of lists){let removed=0;for(;excess>0&&removed<parts.length;){let part=parts[removed],
size=utf8Length(JSON.stringify(part)),content=part.content;if(left===1&&part.type==="text"&&typeof content=="string"){let kept=startThatFits(part,content,size-excess);
kept!==content&&(parts[removed]={...part,content:kept},truncated=!0);break}excess-=size+(removed+1<parts.length?1:0),removed++,left--,truncated=!0}parts.splice(
0,removed)}return{[ATTR_GEN_AI_SYSTEM_INSTRUCTIONS]:instructions,[ATTR_GEN_AI_INPUT_MESSAGES]:input,[ATTR_GEN_AI_OUTPUT_MESSAGES]:output,truncated}}function startThatFits(part,content,limit2){
let room=limit2-utf8Length(JSON.stringify({...part,content:""})),head=content.slice(0,Math.max(room,0)),escaped=JSON.stringify(head),length=0,escapedLength=0,size=0;
for(;length<head.length;){let point=escaped.codePointAt(1+escapedLength),units=point>65535?2:1,escapedUnits=point!==92?units:escaped[2+escapedLength]==="u"?6:2;
if(size+=point<128?escapedUnits:point<2048?2:point<65536?3:4,size>room)break;escapedLength+=escapedUnits,length+=units}return content.slice(0,length)}function truncateToolResultContent(blocks,limit2,sizeOf){
let kept=[],size=2;for(let block of blocks){let next=size+(kept.length===0?0:1)+sizeOf(block);if(next>limit2)break;kept.push(block),size=next}return{json:"["+kept.
join(",")+"]",size,truncated:kept.length<blocks.length}}function utf8Length(text){let size=0;for(let index=0;index<text.length;index++){let unit=text.charCodeAt(
index);unit<128?size+=1:unit<2048?size+=2:unit>=55296&&unit<56320&&(text.charCodeAt(index+1)&64512)===56320?(size+=4,index++):size+=3}return size}function setUsageSumAttributes(span,usage,complete){if(!complete||!isObj(usage))return;let compactions=(Array.isArray(usage.iterations)?usage.iterations:[]).filter(
each=>isObj(each)&&each.type==="compaction");compactions.length>0&&(span.setAttribute(ATTR_ANTHROPIC_USAGE_COMPACTION_INPUT_TOKENS,compactions.reduce((sum,each)=>sum+
inputTokens(each),0)),span.setAttribute(ATTR_ANTHROPIC_USAGE_COMPACTION_OUTPUT_TOKENS,compactions.reduce((sum,each)=>sum+count(each,"output_tokens"),0)))}var INPUT_TOKEN_COUNTS=[
"input_tokens","cache_read_input_tokens","cache_creation_input_tokens"];function inputTokens(usage){return INPUT_TOKEN_COUNTS.reduce((sum,name)=>sum+count(usage,
name),0)}function count(usage,name){let value=usage[name];return typeof value=="number"?value:0}function messagesCreateSpanSettings(client,request){let attributes=guardTracing(client,()=>{let outputConfig=isObj(request.body)?request.body.output_config:void 0,
format=isObj(outputConfig)?outputConfig.format:void 0;return isObj(format)&&format.type==="json_schema"?{[ATTR_GEN_AI_OUTPUT_TYPE]:GEN_AI_OUTPUT_TYPE_VALUE_JSON}:
{}});return{route:"/v1/messages",request,attributes}}function sessionsCreateSpanAttributes(body){return guardTracing(void 0,()=>{let agent=isObj(body)?body.agent:
void 0,id=isObj(agent)?agent.id:agent;return typeof id=="string"?{[ATTR_GEN_AI_AGENT_ID]:id}:{}})}function recordMessagesCreateRequest(client,call,body){if(!call?.
span.isRecording())return call;try{let{contentMode,maxContentBytes}=client.openTelemetry.traces;contentMode==="content"&&setMessageContentAttributes(call,body,void 0,
maxContentBytes)}catch(problem){loggerFor(client).debug("could not record the request on its span",problem)}return call}function recordMessagesCreateResponse(client,call,body,data){
if(!(!call?.span.isRecording()||data instanceof Stream))try{setUsageSumAttributes(call.span,data.usage,!0);let{contentMode,maxContentBytes}=client.openTelemetry.
traces;contentMode==="content"&&setMessageContentAttributes(call,body,data.content,maxContentBytes)}catch(problem){loggerFor(client).debug("could not record the\
 response on its span",problem)}}function recordStreamedMessageContent(client,call,body,message){if(!(!call.span.isRecording()||client.openTelemetry.traces.contentMode!=="content"))try{setMessageContentAttributes(
call,body,message.content,client.openTelemetry.traces.maxContentBytes)}catch(problem){loggerFor(client).debug("could not record the streamed message on its span",
problem)}}function endAnthropicAPICallSpanWhenStreamEnds(client,span,stream,props){props.options.__span?.name==="anthropic.messages.create"&&stream instanceof Stream?
endMessagesCreateSpanWhenStreamEnds(client,span,stream,props):endAPICallSpanWhenStreamEnds(span,stream,props)}function endMessagesCreateSpanWhenStreamEnds(client,span,stream,props){
if(!span.isRecording())return;span.setAttribute(ATTR_HTTP_RESPONSE_STATUS_CODE,props.response.status),setResponseHeaderAttributes(span,props.response);let call=props.
options.__span,startTime=call?.startTime,message,usage,sawDelta=!1,sawMessageDelta=!1,sawStop=!1;observeStream(stream,props.controller.signal,{onItem(event){try{
switch(event.type){case"message_start":{let atStart={...event.message};usage={...event.message.usage},message={};for(let[,[name]]of SPAN_ATTRIBUTES[call?.name??
""]?.response??[])name!==void 0&&name!=="usage"&&(message[name]=atStart[name]);break}case"content_block_start":{let block=event.content_block;message&&isObj(block)&&
block.type==="fallback"&&isObj(block.to)&&(message.model=block.to.model);break}case"message_delta":if(message&&usage){let totals=isObj(event.usage)?event.usage:
{};usage.output_tokens=totals.output_tokens;for(let name of TOTALS_IN_MESSAGE_DELTA)totals[name]!=null&&(usage[name]=totals[name]);event.delta.stop_reason!=null&&
(message.stop_reason=event.delta.stop_reason),event.delta.stop_details!=null&&(message.stop_details=event.delta.stop_details),sawMessageDelta=!0}break;case"mess\
age_stop":sawStop=!0;break;case"content_block_delta":!sawDelta&&startTime!==void 0&&span.setAttribute(ATTR_GEN_AI_RESPONSE_TIME_TO_FIRST_CHUNK,(Date.now()-startTime)/
1e3),sawDelta=!0;break;case"content_block_stop":break;default:}}catch(problem){loggerFor(client).debug("could not record the stream on its span",problem)}},onEnd(end){
try{if(message&&usage&&call){let complete=sawMessageDelta||sawStop,response={...message,usage};if(!complete)for(let path2 of FINAL_FROM_MESSAGE_DELTA)response=without(
response,path2);setResponseAttributes(span,call.name,response),setUsageSumAttributes(span,usage,complete)}}catch(problem){loggerFor(client).debug("could not rec\
ord the stream on its span",problem)}let failure=call?.failure;!sawStop&&call?.streamed&&failure===void 0&&recordStreamedMessageContent(client,call,call.streamed.
body,call.streamed.message),end.reason==="failed"?setErrorStatus(span,end.error):failure!==void 0?setErrorStatus(span,failure,"client_error"):end.reason==="comp\
leted"&&(sawStop?span.setStatus({code:SpanStatusCode.OK}):setErrorStatus(span,new AnthropicError("The stream ended before message_stop."),"api_error")),guardTracing(
client,()=>span.end())}})}var FINAL_FROM_MESSAGE_DELTA=[["stop_reason"],["stop_details"],["usage","output_tokens"],["usage","output_tokens_details"]],TOTALS_IN_MESSAGE_DELTA=[
"input_tokens","cache_creation_input_tokens","cache_read_input_tokens","output_tokens_details","iterations"];function without(data,path2){let[name,...rest]=path2;
if(name===void 0||!(name in data))return data;if(rest.length===0){let{[name]:_,...others}=data;return others}let value=data[name];return isObj(value)?{...data,[name]:without(
value,rest)}:data}function startEnvironmentWorkSpan(client,work,parentContext){return client._tracer?.startSpan("anthropic.environment.work",{kind:SpanKind.INTERNAL,attributes:{[ATTR_GEN_AI_PROVIDER_NAME]:client.
_genAIProviderName,"anthropic.environment.id":work.environment_id,"anthropic.environment.work.id":work.id,"anthropic.session.id":work.data.id}},parentContext)}function endEnvironmentWorkSpan(span,signal){
span?.isRecording()&&(signal.aborted||span.setStatus({code:SpanStatusCode.OK}),span.end())}function failEnvironmentWorkSpan(span,signal,error){span?.isRecording()&&
(signal.aborted||setErrorStatus(span,error),span.end())}function inEnvironmentWorkSpan(span,run){return span?contextManager().with(trace.setSpan(contextManager().
active(),span),run):run()}async function withEnvironmentWorkSpan(client,span,signal,handle){try{await inEnvironmentWorkSpan(span,handle)}catch(error){throw guardTracing(
client,()=>failEnvironmentWorkSpan(span,signal,error)),error}guardTracing(client,()=>endEnvironmentWorkSpan(span,signal))}var STAINLESS_HELPER_HEADER="x-stainless-helper",STAINLESS_HELPER_METHOD_HEADER="x-stainless-helper-method";function helperHeader(value){return{[STAINLESS_HELPER_HEADER]:value}}var SDK_HELPER_SYMBOL=Symbol("anthropic.sdk.stainlessHelper");function wasCreatedByStainlessHelper(value){return typeof value=="object"&&value!==null&&SDK_HELPER_SYMBOL in
value}function collectStainlessHelpers(tools,messages){let helpers=new Set;if(tools)for(let tool of tools)wasCreatedByStainlessHelper(tool)&&helpers.add(tool[SDK_HELPER_SYMBOL]);
if(messages)for(let message of messages){wasCreatedByStainlessHelper(message)&&helpers.add(message[SDK_HELPER_SYMBOL]);let content=message.content;if(Array.isArray(
content))for(let block of content){wasCreatedByStainlessHelper(block)&&helpers.add(block[SDK_HELPER_SYMBOL]);let definition=block?.tool?.definition;wasCreatedByStainlessHelper(
definition)&&helpers.add(definition[SDK_HELPER_SYMBOL])}}return Array.from(helpers)}function stainlessHelperHeader(tools,messages){let helpers=collectStainlessHelpers(
tools,messages);return helpers.length===0?{}:{[STAINLESS_HELPER_HEADER]:helpers.join(", ")}}function stainlessHelperHeaderFromFile(file){return wasCreatedByStainlessHelper(
file)?{[STAINLESS_HELPER_HEADER]:file[SDK_HELPER_SYMBOL]}:{}}function startToolRunnerSpan(client,params,conversationId){if(!client._tracer)return;let hasJSONOutput=params.output_config?.format?.type==="json_schema"||params.
output_format?.type==="json_schema";return client._tracer.startSpan("anthropic.messages.tool_runner",{kind:SpanKind.INTERNAL,attributes:{[ATTR_GEN_AI_OPERATION_NAME]:GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT,
[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,[ATTR_GEN_AI_REQUEST_MODEL]:params.model,...hasJSONOutput?{[ATTR_GEN_AI_OUTPUT_TYPE]:GEN_AI_OUTPUT_TYPE_VALUE_JSON}:
void 0,...conversationId!=null?{[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:void 0}})}async function withToolUseSpan(client,tool,toolUse,options,run){let tracer=client.
_tracer;if(!tracer)return run();let{signal,conversationId,sessionID,parentContext=contextManager().active()}=options,description="description"in tool?tool.description:
void 0,attributes={[ATTR_GEN_AI_OPERATION_NAME]:GEN_AI_OPERATION_NAME_VALUE_EXECUTE_TOOL,[ATTR_GEN_AI_PROVIDER_NAME]:client._genAIProviderName,[ATTR_GEN_AI_TOOL_NAME]:toolUse.
name,..."toolset_name"in toolUse&&typeof toolUse.toolset_name=="string"?{[ATTR_ANTHROPIC_TOOLSET_NAME]:toolUse.toolset_name}:void 0,...description?{[ATTR_GEN_AI_TOOL_DESCRIPTION]:description}:
void 0,[ATTR_GEN_AI_TOOL_CALL_ID]:toolUse.id,[ATTR_GEN_AI_TOOL_TYPE]:GEN_AI_TOOL_TYPE_VALUE_FUNCTION,...conversationId!=null?{[ATTR_GEN_AI_CONVERSATION_ID]:conversationId}:
void 0,...sessionID!=null?{"anthropic.session.id":sessionID}:void 0,..."session_thread_id"in toolUse&&toolUse.session_thread_id!=null?{"anthropic.session.thread\
.id":toolUse.session_thread_id}:void 0},operation=toolUse.type==="agent.tool_use"?"anthropic.tool_use":wasCreatedByStainlessHelper(tool)&&tool[SDK_HELPER_SYMBOL]===
"mcpTool"?"anthropic.mcp_tool_use":"anthropic.custom_tool_use",span=guardTracing(client,()=>tracer.startSpan(`${operation} ${toolUse.name}`,{kind:SpanKind.INTERNAL,
attributes},parentContext));if(!span)return run();let result;try{return result=await contextManager().with(trace.setSpan(parentContext,span),run),result}finally{
let succeeded=result!==void 0&&!result.isError,canceled=!succeeded&&signal?.aborted===!0,{contentMode,maxContentBytes}=client.openTelemetry.traces;if(contentMode===
"content"&&span.isRecording())try{setContentAttributes(span,{[ATTR_GEN_AI_TOOL_CALL_ARGUMENTS]:toolUse.input,[ATTR_ANTHROPIC_TOOL_RESULT_CONTENT]:result&&!canceled?
toolResultContentBlocks(result.content):void 0},maxContentBytes)}catch(problem){loggerFor(client).debug("could not record the tool run on its span",problem)}guardTracing(
client,()=>{succeeded?span.setStatus({code:SpanStatusCode.OK}):canceled||setErrorStatus(span,result,"tool_error"),span.end()})}}var _APIPromise_client,APIPromise=(()=>{class APIPromise2 extends Promise{constructor(client,responsePromise,parseResponse=defaultParseResponse){super(resolve=>{
resolve(null)}),this.responsePromise=responsePromise,this.parseResponse=parseResponse,_APIPromise_client.set(this,void 0),__classPrivateFieldSet(this,_APIPromise_client,
client,"f")}_responseProps(){return this.responsePromise}_thenUnwrap(transform){return new APIPromise2(__classPrivateFieldGet(this,_APIPromise_client,"f"),this.
responsePromise,async(client,props)=>addResponseIDs(transform(await this.parseResponse(client,props),props),props.response))}asResponse(){return this.responsePromise.
then(props=>{props.retry=void 0;let span=props.options.__span?.span;if(span&&!this.parsedPromise){let result={status:"success",...props,data:void 0};guardTracing(
__classPrivateFieldGet(this,_APIPromise_client,"f"),()=>endAPICallSpan(span,result))}return props.response})}async withResponse(){let data=await this.parse(),response=await this.
asResponse();return{data,response,request_id:response.headers.get("request-id"),workspace_id:response.headers.get("anthropic-workspace-id")}}parse(){return this.
parsedPromise||(this.parsedPromise=this.responsePromise.then(props=>this.parseResponseTraced(props))),this.parsedPromise}async parseResponseRetrying(props){for(;;)
try{return await this.parseResponse(__classPrivateFieldGet(this,_APIPromise_client,"f"),props)}catch(err){if(!(err instanceof APIConnectionError)||!props.retry)
throw err;Object.assign(props,await props.retry())}}async parseResponseTraced(props){let call=props.options.__span;if(!call)return this.parseResponseRetrying(props);
let{span}=call,data;try{data=await this.parseResponseRetrying(props)}catch(error){let result2={status:"error",...props,error};throw guardTracing(__classPrivateFieldGet(
this,_APIPromise_client,"f"),()=>endAPICallSpan(span,result2)),error}let result={status:"success",...props,data};return guardTracing(__classPrivateFieldGet(this,
_APIPromise_client,"f"),()=>setCreatedIDAttribute(call,data)),props.options.stream&&isAsyncIterable(data)?guardTracing(__classPrivateFieldGet(this,_APIPromise_client,
"f"),()=>endAnthropicAPICallSpanWhenStreamEnds(__classPrivateFieldGet(this,_APIPromise_client,"f"),span,data,props)):guardTracing(__classPrivateFieldGet(this,_APIPromise_client,
"f"),()=>endAPICallSpan(span,result)),data}then(onfulfilled,onrejected){return this.parse().then(onfulfilled,onrejected)}catch(onrejected){return this.parse().catch(
onrejected)}finally(onfinally){return this.parse().finally(onfinally)}}return _APIPromise_client=new WeakMap,APIPromise2})();function isRetryableError(err){let seen=new Set;for(;typeof err=="object"&&err!==null&&!seen.has(err);){if(seen.add(err),isFetchOriginError(err)||isAbortError(err)||
err instanceof APIConnectionError||err instanceof RetryableError)return!0;err=err.cause}return!1}function wrapFetchWithMiddleware(fetchFn,middleware,options,client){
return async(url,init={})=>{if(middleware.length===0)return fetchFn.call(void 0,url,init);let headers=init.headers instanceof Headers?init.headers:new Headers(init.
headers),response=await applyMiddleware(fetchFn,middleware,options,client)({...init,headers,url:typeof url=="string"?url:url instanceof URL?url.href:url.url});if(response.
bodyUsed||response.body?.locked)throw new AnthropicError("middleware consumed the response body; use response.clone() to inspect it, or return new Response(body\
, response) to consume and replace it");return response}}function createMiddlewareContext(options,client,requestURL){let cache=new WeakMap;return{options,logger:client?
loggerFor(client):defaultLogger(),parse(response){if(options?.stream&&response.ok)return parseMiddlewareResponse(response,options,client,requestURL);let parsed=cache.
get(response);return parsed||(parsed=parseMiddlewareResponse(response,options,client,requestURL),cache.set(response,parsed)),parsed}}}function requestThroughNext(client,options,built,request,next){
let send=attempt=>{let headers=new Headers(request.headers);return attempt.headers.forEach((value,name)=>{headers.get(name)===built.get(name)&&headers.set(name,
value)}),next({...request,headers,signal:attempt.signal??null})},props=client.makeRequest({...options,body:void 0,signal:request.signal,__middleware:[send]},null,
void 0);return new APIPromise(client,props.then(props2=>({...props2,options:{...props2.options,__span:void 0}})))}async function parseMiddlewareResponse(response,options,client,requestURL){
if(response.bodyUsed||response.body?.locked)throw new AnthropicError("cannot ctx.parse() a response whose body was already consumed; call ctx.parse() instead of\
 reading the body, or read via response.clone()");if(options?.stream&&!options.__binaryResponse&&response.ok){let{origin,pathname}=new URL(response.url||requestURL,
requestURL),errorOptions={request:{method:options.method,url:origin+pathname+new URL(requestURL).search}};return Stream.fromSSEResponse(response.clone(),new AbortController,
client,errorOptions)}if(response.status===204)return null;if(options?.__binaryResponse)return response;let mediaType=response.headers.get("content-type")?.split(
";")[0]?.trim();return mediaType?.includes("application/json")||mediaType?.endsWith("+json")?response.headers.get("content-length")==="0"?void 0:addResponseIDs(
await response.clone().json(),response):await response.clone().text()}function applyMiddleware(fetchFn,middleware,options,client){let fetchStep=async({url,...init})=>fetchFn.
call(void 0,url,init);return async request=>{let built=new Headers(request.headers),ctx=createMiddlewareContext(options,client,request.url);client&&options&&(ctx.
_request=(request2,next2)=>requestThroughNext(client,options,built,request2,next2),ctx._streamIdleTimeout=options.streamIdleTimeout===void 0?client.streamIdleTimeout:
options.streamIdleTimeout);let next=fetchStep;for(let i=middleware.length-1;i>=0;i--){let mw=middleware[i],nextInner=next;next=async req=>mw(req,nextInner,ctx)}
return next(request)}}var APIResource=class{constructor(client){this._client=client}};var _AbstractPage_client,AbstractPage=(()=>{class AbstractPage2{constructor(client,response,body,options){_AbstractPage_client.set(this,void 0),__classPrivateFieldSet(
this,_AbstractPage_client,client,"f"),this.options=options,this.response=response,this.body=body}hasNextPage(){return this.getPaginatedItems().length?this.nextPageRequestOptions()!=
null:!1}async getNextPage(){let nextOptions=this.nextPageRequestOptions();if(!nextOptions)throw new AnthropicError("No next page expected; please check `.hasNex\
tPage()` before calling `.getNextPage()`.");let span=this.options.__span;return await __classPrivateFieldGet(this,_AbstractPage_client,"f").requestAPIList(this.
constructor,{...nextOptions,__span:span&&startAPICallSpan(__classPrivateFieldGet(this,_AbstractPage_client,"f"),span.name,{openTelemetry:this.options.openTelemetry},
{route:span.route,queryParams:span.queryParams,contentQueryParams:span.contentQueryParams,attributes:span.attributes,request:nextOptions})})}async*iterPages(){let page=this;
for(yield page;page.hasNextPage();)page=await page.getNextPage(),yield page}async*[(_AbstractPage_client=new WeakMap,Symbol.asyncIterator)](){for await(let page of this.
iterPages())for(let item of page.getPaginatedItems())yield item}}return AbstractPage2})(),PagePromise=(()=>{class PagePromise2 extends APIPromise{constructor(client,request,Page2){
super(client,request,async(client2,props)=>new Page2(client2,props.response,await defaultParseResponse(client2,props),props.options))}async*[Symbol.asyncIterator](){
let page=await this;for await(let item of page)yield item}}return PagePromise2})(),Page=class extends AbstractPage{constructor(client,response,body,options){super(
client,response,body,options),this.data=body.data||[],this.has_more=body.has_more||!1,this.first_id=body.first_id||null,this.last_id=body.last_id||null}getPaginatedItems(){
return this.data??[]}hasNextPage(){return this.has_more===!1?!1:this.nextPageRequestOptions()!=null}nextPageRequestOptions(){if(this.options.query?.before_id){let first_id=this.
first_id;return first_id?{...this.options,query:{...maybeObj(this.options.query),before_id:first_id}}:null}let cursor=this.last_id;return cursor?{...this.options,
query:{...maybeObj(this.options.query),after_id:cursor}}:null}};var PageCursor=class extends AbstractPage{constructor(client,response,body,options){super(client,response,body,options),this.data=body.data||[],this.next_page=body.
next_page||null}getPaginatedItems(){return this.data??[]}hasNextPage(){return this.nextPageRequestOptions()!=null}nextPageRequestOptions(){let cursor=this.next_page;
return cursor?{...this.options,query:{...maybeObj(this.options.query),page:cursor}}:null}},BidirectionalPageCursor=class extends AbstractPage{constructor(client,response,body,options){
super(client,response,body,options),this.data=body.data||[],this.next_page=body.next_page||null,this.prev_page=body.prev_page||null}getPaginatedItems(){return this.
data??[]}hasNextPage(){return this.nextPageRequestOptions()!=null}nextPageRequestOptions(){let cursor=this.next_page;return cursor?{...this.options,query:{...maybeObj(
this.options.query),page:cursor}}:null}},ReportPageCursor=class extends AbstractPage{constructor(client,response,body,options){super(client,response,body,options),
this.data=body.data||[],this.next_page=body.next_page||null,this.has_more=body.has_more||!1,this.data_refreshed_at=body.data_refreshed_at||null}getPaginatedItems(){
return this.data??[]}hasNextPage(){return this.has_more===!1?!1:this.nextPageRequestOptions()!=null}nextPageRequestOptions(){let cursor=this.next_page;return cursor?
{...this.options,query:{...maybeObj(this.options.query),page:cursor}}:null}};function encodeURIPath(str){return str.replace(/[^A-Za-z0-9\-._~!$&'()*+,;=:@]+/g,encodeURIComponent)}var EMPTY=Object.freeze(Object.create(null)),createPathTagFunction=(pathEncoder=encodeURIPath)=>function(statics,...params){
if(statics.length===1)return statics[0];let postPath=!1,invalidSegments=[],path3=statics.reduce((previousValue,currentValue,index)=>{/[?#]/.test(currentValue)&&
(postPath=!0);let value=params[index],encoded=(postPath?encodeURIComponent:pathEncoder)(""+value);return index!==params.length&&(value==null||typeof value=="obj\
ect"&&value.toString===Object.getPrototypeOf(Object.getPrototypeOf(value.hasOwnProperty??EMPTY)??EMPTY)?.toString)&&(encoded=value+"",invalidSegments.push({start:previousValue.
length+currentValue.length,length:encoded.length,error:`Value of type ${Object.prototype.toString.call(value).slice(8,-1)} is not a valid path parameter`})),!postPath&&
(encoded===""||encoded.startsWith(";"))&&invalidSegments.push({start:previousValue.length+currentValue.length,length:encoded.length,error:`Value "${encoded}" ca\
n't be safely passed as a path parameter`}),previousValue+currentValue+(index===params.length?"":encoded)},""),pathOnly=path3.split(/[?#]/,1)[0],invalidSegmentPattern=/(?<=^|\/)(?:\.|%2e){1,2}(?:;[^/]*)?(?=\/|$)/gi,
match;for(;(match=invalidSegmentPattern.exec(pathOnly))!==null;)invalidSegments.push({start:match.index,length:match[0].length,error:`Value "${match[0]}" can't \
be safely passed as a path parameter`});if(invalidSegments.sort((a,b)=>a.start-b.start),invalidSegments.length>0){let marks=[];for(let segment of invalidSegments)
for(let i=segment.start;i<segment.start+Math.max(1,segment.length);i++)marks[i]="^";let underline=Array.from(marks,mark=>mark??" ").join("");throw new AnthropicError(
`Path parameters result in path with invalid segments:
${invalidSegments.map(e=>e.error).join(`
`)}
${path3}
${underline}`)}return path3},path=createPathTagFunction(encodeURIPath);var FileNotDownloadableError=(()=>{class FileNotDownloadableError2 extends BadRequestError{}return FileNotDownloadableError2._errorName="FileNotDownloadableErro\
r",FileNotDownloadableError2})(),StorageQuotaExceededError=(()=>{class StorageQuotaExceededError2 extends BadRequestError{}return StorageQuotaExceededError2._errorName=
"StorageQuotaExceededError",StorageQuotaExceededError2})(),FileExpiredError=(()=>{class FileExpiredError2 extends NotFoundError{}return FileExpiredError2._errorName=
"FileExpiredError",FileExpiredError2})(),Files=(()=>{class Files3 extends APIResource{list(params={},options){let{workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/files",PageCursor,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.
headers]),__span:startAPICallSpan(this._client,"anthropic.files.list",options,{route:"/v1/files",queryParams:["ids","limit","page"]})})}delete(fileID,params={},options){
let{workspace_id}=params??{};return this._client.delete(path`/v1/files/${fileID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace\
-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.files.delete",options,{route:"/v1/files/{file_id}",attributes:{"an\
thropic.file.id":fileID}})})}download(fileID,params={},options){let{workspace_id}=params??{};return this._client.get(path`/v1/files/${fileID}/content`,{...options,
headers:buildHeaders([{Accept:"application/binary",...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__binaryResponse:!0,
__span:startAPICallSpan(this._client,"anthropic.files.download",options,{route:"/v1/files/{file_id}/content",attributes:{"anthropic.file.id":fileID}})})}retrieveMetadata(fileID,params={},options){
let{workspace_id}=params??{};return this._client.get(path`/v1/files/${fileID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.files.retrieve_metadata",options,{route:"/v1/files/{file_id}",attributes:{"anthropic.\
file.id":fileID}})})}upload(params,options){let{workspace_id,...body}=params;return this._client.post("/v1/files",multipartFormRequestOptions({body,...options,headers:buildHeaders(
[{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},stainlessHelperHeaderFromFile(body.file),options?.headers]),__span:startAPICallSpan(this.
_client,"anthropic.files.upload",options,{route:"/v1/files",createdIDAttribute:"anthropic.file.id"})},this._client))}}return Files3.FileNotDownloadableError=FileNotDownloadableError,
Files3.StorageQuotaExceededError=StorageQuotaExceededError,Files3.FileExpiredError=FileExpiredError,Files3})();var ClaudeCodeKeyCreatorNotMemberError=(()=>{class ClaudeCodeKeyCreatorNotMemberError2 extends BadRequestError{}return ClaudeCodeKeyCreatorNotMemberError2._errorName=
"ClaudeCodeKeyCreatorNotMemberError",ClaudeCodeKeyCreatorNotMemberError2})(),ClaudeCodeVersionTooOldError=(()=>{class ClaudeCodeVersionTooOldError2 extends BadRequestError{}
return ClaudeCodeVersionTooOldError2._errorName="ClaudeCodeVersionTooOldError",ClaudeCodeVersionTooOldError2})(),CMEKKeyDisabledError=(()=>{class CMEKKeyDisabledError2 extends BadRequestError{}
return CMEKKeyDisabledError2._errorName="CMEKKeyDisabledError",CMEKKeyDisabledError2})(),CMEKKeyNetworkBlockedError=(()=>{class CMEKKeyNetworkBlockedError2 extends BadRequestError{}
return CMEKKeyNetworkBlockedError2._errorName="CMEKKeyNetworkBlockedError",CMEKKeyNetworkBlockedError2})(),CMEKNotApprovedError=(()=>{class CMEKNotApprovedError2 extends BadRequestError{}
return CMEKNotApprovedError2._errorName="CMEKNotApprovedError",CMEKNotApprovedError2})(),InferenceGeoRequiredError=(()=>{class InferenceGeoRequiredError2 extends BadRequestError{}
return InferenceGeoRequiredError2._errorName="InferenceGeoRequiredError",InferenceGeoRequiredError2})(),OrganizationOnHoldError=(()=>{class OrganizationOnHoldError2 extends BadRequestError{}
return OrganizationOnHoldError2._errorName="OrganizationOnHoldError",OrganizationOnHoldError2})(),OrganizationTypeNotSupportedError=(()=>{class OrganizationTypeNotSupportedError2 extends BadRequestError{}
return OrganizationTypeNotSupportedError2._errorName="OrganizationTypeNotSupportedError",OrganizationTypeNotSupportedError2})(),OrganizationURLFetchDisabledError=(()=>{
class OrganizationURLFetchDisabledError2 extends BadRequestError{}return OrganizationURLFetchDisabledError2._errorName="OrganizationURLFetchDisabledError",OrganizationURLFetchDisabledError2})(),
ParentOrganizationRequiredError=(()=>{class ParentOrganizationRequiredError2 extends BadRequestError{}return ParentOrganizationRequiredError2._errorName="Parent\
OrganizationRequiredError",ParentOrganizationRequiredError2})(),RequestBodyEncodingInvalidError=(()=>{class RequestBodyEncodingInvalidError2 extends BadRequestError{}
return RequestBodyEncodingInvalidError2._errorName="RequestBodyEncodingInvalidError",RequestBodyEncodingInvalidError2})(),RequestBodyEncodingUnsupportedError=(()=>{
class RequestBodyEncodingUnsupportedError2 extends BadRequestError{}return RequestBodyEncodingUnsupportedError2._errorName="RequestBodyEncodingUnsupportedError",
RequestBodyEncodingUnsupportedError2})(),RequestJSONValuesLimitExceededError=(()=>{class RequestJSONValuesLimitExceededError2 extends BadRequestError{}return RequestJSONValuesLimitExceededError2.
_errorName="RequestJSONValuesLimitExceededError",RequestJSONValuesLimitExceededError2})(),UnsupportedCharsetError=(()=>{class UnsupportedCharsetError2 extends BadRequestError{}
return UnsupportedCharsetError2._errorName="UnsupportedCharsetError",UnsupportedCharsetError2})(),WorkspaceHumanReviewDisabledError=(()=>{class WorkspaceHumanReviewDisabledError2 extends BadRequestError{}
return WorkspaceHumanReviewDisabledError2._errorName="WorkspaceHumanReviewDisabledError",WorkspaceHumanReviewDisabledError2})(),LinkedOrganizationBillingUnavailableError=(()=>{
class LinkedOrganizationBillingUnavailableError2 extends PaymentRequiredError{}return LinkedOrganizationBillingUnavailableError2._errorName="LinkedOrganizationB\
illingUnavailableError",LinkedOrganizationBillingUnavailableError2})(),LinkedOrganizationSpendLimitReachedError=(()=>{class LinkedOrganizationSpendLimitReachedError2 extends PaymentRequiredError{}
return LinkedOrganizationSpendLimitReachedError2._errorName="LinkedOrganizationSpendLimitReachedError",LinkedOrganizationSpendLimitReachedError2})(),LinkedBillingRequiredError=(()=>{
class LinkedBillingRequiredError2 extends PermissionDeniedError{}return LinkedBillingRequiredError2._errorName="LinkedBillingRequiredError",LinkedBillingRequiredError2})(),
OrganizationMediaURLsDisabledError=(()=>{class OrganizationMediaURLsDisabledError2 extends PermissionDeniedError{}return OrganizationMediaURLsDisabledError2._errorName=
"OrganizationMediaURLsDisabledError",OrganizationMediaURLsDisabledError2})(),SandboxEgressRestrictedError=(()=>{class SandboxEgressRestrictedError2 extends PermissionDeniedError{}
return SandboxEgressRestrictedError2._errorName="SandboxEgressRestrictedError",SandboxEgressRestrictedError2})(),SkillNameTakenError=(()=>{class SkillNameTakenError2 extends ConflictError{}
return SkillNameTakenError2._errorName="SkillNameTakenError",SkillNameTakenError2})(),RequestBodyTooLargeAfterDecodingError=(()=>{class RequestBodyTooLargeAfterDecodingError2 extends ContentTooLargeError{}
return RequestBodyTooLargeAfterDecodingError2._errorName="RequestBodyTooLargeAfterDecodingError",RequestBodyTooLargeAfterDecodingError2})(),ContractSpendLimitReachedError=(()=>{
class ContractSpendLimitReachedError2 extends RateLimitError{}return ContractSpendLimitReachedError2._errorName="ContractSpendLimitReachedError",ContractSpendLimitReachedError2})(),
EnforcedSpendLimitReachedError=(()=>{class EnforcedSpendLimitReachedError2 extends RateLimitError{}return EnforcedSpendLimitReachedError2._errorName="EnforcedSp\
endLimitReachedError",EnforcedSpendLimitReachedError2})(),RampLimitExceededError=(()=>{class RampLimitExceededError2 extends RateLimitError{}return RampLimitExceededError2.
_errorName="RampLimitExceededError",RampLimitExceededError2})(),CMEKContextUnavailableError=(()=>{class CMEKContextUnavailableError2 extends ServiceUnavailableError{}
return CMEKContextUnavailableError2._errorName="CMEKContextUnavailableError",CMEKContextUnavailableError2})(),CMEKKeyUnreachableError=(()=>{class CMEKKeyUnreachableError2 extends ServiceUnavailableError{}
return CMEKKeyUnreachableError2._errorName="CMEKKeyUnreachableError",CMEKKeyUnreachableError2})(),StorageNotReadyError=(()=>{class StorageNotReadyError2 extends ServiceUnavailableError{}
return StorageNotReadyError2._errorName="StorageNotReadyError",StorageNotReadyError2})();var DeploymentRuns=class extends APIResource{retrieve(deploymentRunID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/deployment_runs/${deploymentRunID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployment_runs.retrieve",options,{route:"/v1/deployment_r\
uns/{deployment_run_id}",attributes:{"anthropic.deployment_run.id":deploymentRunID}})})}list(params={},options){let{betas,workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/deployment_runs",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.deployment_runs.list",options,{route:"/v1/deployment_runs",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","deployment_id",
"has_error","limit","page","trigger_type"]})})}};var Deployments=class extends APIResource{create(params,options){let{betas,workspace_id,...body}=params;return this._client.post("/v1/deployments",{body,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployments.create",options,{route:"/v1/deployments",createdIDAttribute:"\
anthropic.deployment.id"})})}retrieve(deploymentID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/deployments/${deploymentID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployments.retrieve",options,{route:"/v1/deployments/{dep\
loyment_id}",attributes:{"anthropic.deployment.id":deploymentID}})})}update(deploymentID,params,options){let{betas,workspace_id,...body}=params;return this._client.
post(path`/v1/deployments/${deploymentID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployments.u\
pdate",options,{route:"/v1/deployments/{deployment_id}",attributes:{"anthropic.deployment.id":deploymentID}})})}list(params={},options){let{betas,workspace_id,...query}=params??
{};return this._client.getAPIList("/v1/deployments",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-0\
1"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.deployments.list",options,{route:"/v1/deployments",queryParams:["agent_id","created_at[gte]","created_at[lte]","include_archived","limit","pa\
ge","status"]})})}archive(deploymentID,params={},options){let{betas,workspace_id}=params??{};return this._client.post(path`/v1/deployments/${deploymentID}/archive`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.deployments.archive",options,{route:"/v1/deployments/{depl\
oyment_id}/archive",attributes:{"anthropic.deployment.id":deploymentID}})})}pause(deploymentID,params={},options){let{betas,workspace_id}=params??{};return this.
_client.post(path`/v1/deployments/${deploymentID}/pause`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.deployments.pause",options,{route:"/v1/deployments/{deployment_id}/pause",attributes:{"anthropic.deployment.id":deploymentID}})})}run(deploymentID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/deployments/${deploymentID}/run`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.deployments.run",options,{route:"/v1/deployments/{deployment_id}/run",attributes:{"anthropic.deployment.id":deploymentID}})})}unpause(deploymentID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/deployments/${deploymentID}/unpause`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.deployments.unpause",options,{route:"/v1/deployments/{deployment_id}/unpause",attributes:{"anthropic.deployment.id":deploymentID}})})}};var Dreams=class extends APIResource{create(params,options){let{betas,workspace_id,...body}=params;return this._client.post("/v1/dreams",{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.dreams.create",options,{route:"/v1/dreams",createdIDAttribute:"anthropic.dream.id"})})}retrieve(dreamID,params={},options){
let{betas,workspace_id}=params??{};return this._client.get(path`/v1/dreams/${dreamID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"dreami\
ng-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.dreams.retrieve",options,{route:"/v1/dreams/{dream_id}",attributes:{"anthropic.dream.id":dreamID}})})}list(params={},options){let{betas,
workspace_id,...query}=params??{};return this._client.getAPIList("/v1/dreams",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.dreams.list",options,{route:"/v1/dreams",queryParams:["created_at[gt]","created_at[lt]","include_archived","limit","page","statuses"]})})}archive(dreamID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/dreams/${dreamID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.dreams.archive",options,{route:"/v1/dreams/{dream_id}/archive",attributes:{"anthropic.dream.id":dreamID}})})}cancel(dreamID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/dreams/${dreamID}/cancel`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"dreaming-2026-04-21"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.dreams.cancel",options,{route:"/v1/dreams/{dream_id}/cancel",attributes:{"anthropic.dream.id":dreamID}})})}};var Files2=class extends APIResource{list(params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/files",PageCursor,{
query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.files.list",options,{route:"/v1/files",queryParams:["ids",
"limit","page","scope_id"]})})}delete(fileID,params={},options){let{betas,workspace_id}=params??{};return this._client.delete(path`/v1/files/${fileID}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.files.delete",options,{route:"/v1/files/{file_id}",attributes:{"an\
thropic.file.id":fileID}})})}download(fileID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/files/${fileID}/content`,{...options,
headers:buildHeaders([{Accept:"application/binary",...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-work\
space-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.files.download",
options,{route:"/v1/files/{file_id}/content",attributes:{"anthropic.file.id":fileID}})})}retrieveMetadata(fileID,params={},options){let{betas,workspace_id}=params??
{};return this._client.get(path`/v1/files/${fileID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.files.retriev\
e_metadata",options,{route:"/v1/files/{file_id}",attributes:{"anthropic.file.id":fileID}})})}upload(params,options){let{betas,workspace_id,...body}=params;return this.
_client.post("/v1/files",multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},stainlessHelperHeaderFromFile(body.file),options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.files.upload",options,{route:"/v1/files",createdIDAttribute:"anthropic.file.id"})},this._client))}};var Models=class extends APIResource{retrieve(modelID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/models/${modelID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.models.retrieve",options,{route:"/v1/models/{model_id}",attributes:{
"anthropic.model.id":modelID}})})}list(params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/models",Page,{query,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.models.list",options,{route:"/v1/models",queryParams:["after_id","\
before_id","lifecycle","limit"]})})}};var import_standardwebhooks=__toESM(require_dist(),1),Webhooks=class extends APIResource{parseUnverified(body){return JSON.parse(body)}unwrap(body,options){let headers=options?.
headers;if(headers==null)throw new Error("Webhook headers are required in order to verify the signature");let keyStr=options.key===void 0?this._client.webhookKey:
options.key;if(!keyStr)throw new Error("Webhook key must not be null or empty in order to unwrap");return new import_standardwebhooks.Webhook(keyStr).verify(body,
headers),JSON.parse(body)}};var Versions=class extends APIResource{list(agentID,params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/agents/${agentID}/versions`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-wor\
kspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","mcp_servers","url"]],__span:startAPICallSpan(this.
_client,"anthropic.agents.versions.list",options,{route:"/v1/agents/{agent_id}/versions",queryParams:["limit","page"],attributes:{"gen_ai.agent.id":agentID}})})}};var Agents=(()=>{class Agents2 extends APIResource{constructor(){super(...arguments),this.versions=new Versions(this._client)}create(params,options){let{betas,workspace_id,
...body}=params;return this._client.post("/v1/agents",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],
__span:startAPICallSpan(this._client,"anthropic.agents.create",options,{route:"/v1/agents",createdIDAttribute:"gen_ai.agent.id"})})}retrieve(agentID,params={},options){
let{betas,workspace_id,...query}=params??{};return this._client.get(path`/v1/agents/${agentID}`,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.retrieve",options,{route:"/v1/agents/{agent_id}",queryParams:["version"],attributes:{
"gen_ai.agent.id":agentID}})})}update(agentID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/agents/${agentID}`,{body,
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.updat\
e",options,{route:"/v1/agents/{agent_id}",attributes:{"gen_ai.agent.id":agentID}})})}list(params={},options){let{betas,workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/agents",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","mcp_servers","url"]],__span:startAPICallSpan(
this._client,"anthropic.agents.list",options,{route:"/v1/agents",queryParams:["created_at[gte]","created_at[lte]","include_archived","limit","page"]})})}archive(agentID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/agents/${agentID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.agents.archive",options,{route:"/v1/agents/{agent_id}/archive",attributes:{"gen_ai.agent.\
id":agentID}})})}}return Agents2.Versions=Versions,Agents2})();var Cases=class extends APIResource{retrieve(caseID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/compliance/review/cases/${caseID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.compliance.review.cases.retrieve",options,{route:"/v1/compliance/review/cases/{case_id}",attributes:{"anthropic.compliance.review.case.i\
d":caseID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/compliance/review/cases",PageCursor,{query,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.compliance.review.cases.list",options,{route:"/v1/compliance/review/cases",queryParams:["created_at[gt]","created_at[gte]","created_at[l\
t]","created_at[lte]","limit","order","order_by","page","status","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]","user_profile_id"]})})}respond(caseID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/compliance/review/cases/${caseID}/respond`,{body,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.compliance.revie\
w.cases.respond",options,{route:"/v1/compliance/review/cases/{case_id}/respond",attributes:{"anthropic.compliance.review.case.id":caseID}})})}};var Items=class extends APIResource{retrieve(itemID,params={},options){let{betas,user_profile_id}=params??{};return this._client.get(path`/v1/compliance/review/items/${itemID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.compliance.review.items.retrieve",options,{route:"/v1/comp\
liance/review/items/{item_id}",attributes:{"anthropic.compliance.review.item.id":itemID}})})}};var Notices=class extends APIResource{list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/compliance/review/notices",PageCursor,
{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.compliance.review.notices.list",options,{route:"/v1/compliance/review/notices",queryParams:["case_id","created_at[gt]","created_at[gte]",
"created_at[lt]","created_at[lte]","limit","order","page"]})})}};var Review=(()=>{class Review2 extends APIResource{constructor(){super(...arguments),this.cases=new Cases(this._client),this.notices=new Notices(this._client),this.
items=new Items(this._client)}}return Review2.Cases=Cases,Review2.Notices=Notices,Review2.Items=Items,Review2})();var Compliance=(()=>{class Compliance2 extends APIResource{constructor(){super(...arguments),this.review=new Review(this._client)}}return Compliance2.Review=Review,
Compliance2})();function copyClientForHelper(client,{authToken,helper}){if(!authToken)throw new AnthropicError(`copyClientForHelper: expected a non-empty authToken but received\
 ${JSON.stringify(authToken)}`);let parentDefaults=client._options.defaultHeaders,parentAuthExtraHeaders=client._authState?.extraHeaders,inheritedAuthExtraHeaders=parentAuthExtraHeaders?
Object.fromEntries(Object.entries(parentAuthExtraHeaders).filter(([name])=>{let lower=name.toLowerCase();return lower!=="authorization"&&lower!=="x-api-key"})):
void 0,defaultHeaders=buildHeaders([inheritedAuthExtraHeaders,parentDefaults,{[STAINLESS_HELPER_HEADER]:helper}]);return defaultHeaders.values.delete("x-api-key"),
defaultHeaders.values.delete("authorization"),defaultHeaders.nulls.delete("authorization"),client.withOptions({authToken,baseURL:client.baseURL,defaultHeaders})}function sessionsTokenFromSecret(secret){if(!secret)return null;let parsed;try{let normalized=secret.replace(/-/g,"+").replace(/_/g,"/"),padded=normalized.padEnd(
Math.ceil(normalized.length/4)*4,"=");parsed=JSON.parse(decodeUTF8(fromBase64(padded)))}catch{return null}let token=isObj(parsed)?parsed.sessions_token:void 0;return typeof token==
"string"&&token!==""?token:null}var WORK_REQUEST_TIMEOUT_MS=3e4,STOP_RETRIES=5,STOP_ATTEMPT_TIMEOUT_MS=1e4,STOP_TIMEOUT_MS=6e4;async function stop(client,work,requestOptions,{force}){try{await withDeadline(
STOP_TIMEOUT_MS,signal=>client.beta.environments.work.stop(work.id,{environment_id:work.environment_id,force},{...requestOptions,maxRetries:STOP_RETRIES,timeout:STOP_ATTEMPT_TIMEOUT_MS,
signal}))}catch(e){return isStatus(e,409)?void 0:(loggerFor(client).error("stop failed",{work_id:work.id,error:String(e)}),e)}}var _WorkPoller_instances,_WorkPoller_runnerClient,_WorkPoller_consumed,_WorkPoller_controller,_WorkPoller_detachExternal,_WorkPoller_autoStop,_WorkPoller_drain,
_WorkPoller_blockMs,_WorkPoller_reclaimOlderThanMs,_WorkPoller_requestOpts,_WorkPoller_poll,_WorkPoller_ack,_WorkPoller_stop,_PollDelays_log,_PollDelays_environmentId,
_PollDelays_failures,_PollDelays_idle,POLL_BLOCK_MS=999,POLL_BACKOFF_BASE_MS=1e3,POLL_BACKOFF_CAP_MS=6e4,IDLE_REPORT_INTERVAL_MS=3e5,WorkPoller=(()=>{class WorkPoller2{constructor(opts){
_WorkPoller_instances.add(this),_WorkPoller_runnerClient.set(this,void 0),_WorkPoller_consumed.set(this,!1),_WorkPoller_controller.set(this,void 0),_WorkPoller_detachExternal.
set(this,void 0),_WorkPoller_autoStop.set(this,void 0),_WorkPoller_drain.set(this,void 0),_WorkPoller_blockMs.set(this,void 0),_WorkPoller_reclaimOlderThanMs.set(
this,void 0),_WorkPoller_requestOpts.set(this,void 0),this.client=opts.client,this.environmentId=opts.environmentId,this.environmentKey=opts.environmentKey,this.
workerId=opts.workerId||defaultWorkerId(),__classPrivateFieldSet(this,_WorkPoller_runnerClient,copyClientForHelper(opts.client,{authToken:opts.environmentKey,helper:"\
environments-work-poller"}),"f"),__classPrivateFieldSet(this,_WorkPoller_autoStop,opts.autoStop??!0,"f"),__classPrivateFieldSet(this,_WorkPoller_drain,opts.drain??
!1,"f"),__classPrivateFieldSet(this,_WorkPoller_blockMs,opts.blockMs===void 0?POLL_BLOCK_MS:opts.blockMs,"f"),__classPrivateFieldSet(this,_WorkPoller_reclaimOlderThanMs,
opts.reclaimOlderThanMs??null,"f"),__classPrivateFieldSet(this,_WorkPoller_requestOpts,opts.requestOptions,"f"),__classPrivateFieldSet(this,_WorkPoller_controller,
new AbortController,"f"),__classPrivateFieldSet(this,_WorkPoller_detachExternal,linkAbort(opts.signal,__classPrivateFieldGet(this,_WorkPoller_controller,"f")),"\
f")}get signal(){return __classPrivateFieldGet(this,_WorkPoller_controller,"f").signal}abort(){__classPrivateFieldGet(this,_WorkPoller_controller,"f").abort()}async*[(_WorkPoller_runnerClient=
new WeakMap,_WorkPoller_consumed=new WeakMap,_WorkPoller_controller=new WeakMap,_WorkPoller_detachExternal=new WeakMap,_WorkPoller_autoStop=new WeakMap,_WorkPoller_drain=
new WeakMap,_WorkPoller_blockMs=new WeakMap,_WorkPoller_reclaimOlderThanMs=new WeakMap,_WorkPoller_requestOpts=new WeakMap,_WorkPoller_instances=new WeakSet,Symbol.
asyncIterator)](){if(__classPrivateFieldGet(this,_WorkPoller_consumed,"f"))throw new AnthropicError("Cannot iterate over a consumed WorkPoller");__classPrivateFieldSet(
this,_WorkPoller_consumed,!0,"f");let callerOtelContext=contextManager().active(),log=loggerFor(this.client);log.info("poller starting",{component:"work-poller",
environment_id:this.environmentId,drain:__classPrivateFieldGet(this,_WorkPoller_drain,"f"),auto_stop:__classPrivateFieldGet(this,_WorkPoller_autoStop,"f")});let delays=new PollDelays(
log,this.environmentId);try{for(;!__classPrivateFieldGet(this,_WorkPoller_controller,"f").signal.aborted;){let work;try{work=checkJSON(await __classPrivateFieldGet(
this,_WorkPoller_instances,"m",_WorkPoller_poll).call(this))}catch(e){if(__classPrivateFieldGet(this,_WorkPoller_controller,"f").signal.aborted)return;await sleep(
delays.afterFailedPoll(e),__classPrivateFieldGet(this,_WorkPoller_controller,"f").signal);continue}if(work==null){if(__classPrivateFieldGet(this,_WorkPoller_drain,
"f")){log.info("queue drained",{component:"work-poller",environment_id:this.environmentId});return}await sleep(delays.afterEmptyPoll(),__classPrivateFieldGet(this,
_WorkPoller_controller,"f").signal);continue}this._workSpan=guardTracing(this.client,()=>startEnvironmentWorkSpan(this.client,work,callerOtelContext));try{checkJSON(
await inEnvironmentWorkSpan(this._workSpan,()=>__classPrivateFieldGet(this,_WorkPoller_instances,"m",_WorkPoller_ack).call(this,work)))}catch(e){__classPrivateFieldGet(
this,_WorkPoller_controller,"f").signal.aborted||log.warn("ack failed",{work_id:work.id,error:String(e)}),guardTracing(this.client,()=>failEnvironmentWorkSpan(this.
_workSpan,__classPrivateFieldGet(this,_WorkPoller_controller,"f").signal,e)),await sleep(delays.afterFailure(),__classPrivateFieldGet(this,_WorkPoller_controller,
"f").signal);continue}delays.reset(),log.info("claimed work",{component:"work-poller",environment_id:this.environmentId,work_id:work.id,work_type:work.data.type});
try{yield work,callerOtelContext=contextManager().active()}finally{__classPrivateFieldGet(this,_WorkPoller_autoStop,"f")&&await inEnvironmentWorkSpan(this._workSpan,
()=>__classPrivateFieldGet(this,_WorkPoller_instances,"m",_WorkPoller_stop).call(this,work)),guardTracing(this.client,()=>endEnvironmentWorkSpan(this._workSpan,
__classPrivateFieldGet(this,_WorkPoller_controller,"f").signal))}}}finally{__classPrivateFieldGet(this,_WorkPoller_detachExternal,"f").call(this)}}}return _WorkPoller_poll=
function(){return __classPrivateFieldGet(this,_WorkPoller_runnerClient,"f").beta.environments.work.poll(this.environmentId,{"Anthropic-Worker-ID":this.workerId,
...__classPrivateFieldGet(this,_WorkPoller_blockMs,"f")!==null?{block_ms:__classPrivateFieldGet(this,_WorkPoller_blockMs,"f")}:{},...__classPrivateFieldGet(this,
_WorkPoller_reclaimOlderThanMs,"f")!==null?{reclaim_older_than_ms:__classPrivateFieldGet(this,_WorkPoller_reclaimOlderThanMs,"f")}:{}},{headers:__classPrivateFieldGet(
this,_WorkPoller_requestOpts,"f")?.headers,signal:__classPrivateFieldGet(this,_WorkPoller_controller,"f").signal})},_WorkPoller_ack=function(work){return __classPrivateFieldGet(
this,_WorkPoller_runnerClient,"f").beta.environments.work.ack(work.id,{environment_id:work.environment_id},{headers:__classPrivateFieldGet(this,_WorkPoller_requestOpts,
"f")?.headers,timeout:WORK_REQUEST_TIMEOUT_MS,signal:__classPrivateFieldGet(this,_WorkPoller_controller,"f").signal})},_WorkPoller_stop=async function(work){let itemClient=copyClientForHelper(
this.client,{authToken:sessionsTokenFromSecret(work.secret)??this.environmentKey,helper:"environments-work-poller"}),options={headers:__classPrivateFieldGet(this,
_WorkPoller_requestOpts,"f")?.headers};await stop(itemClient,work,options,{force:!0})instanceof AuthenticationError&&await stop(__classPrivateFieldGet(this,_WorkPoller_runnerClient,
"f"),work,options,{force:!1})},WorkPoller2})();function backoff2(attempt){return backoff(attempt,POLL_BACKOFF_BASE_MS,POLL_BACKOFF_CAP_MS)}var PollDelays=(()=>{
class PollDelays2{constructor(log,environmentId){_PollDelays_log.set(this,void 0),_PollDelays_environmentId.set(this,void 0),_PollDelays_failures.set(this,0),_PollDelays_idle.
set(this,void 0),__classPrivateFieldSet(this,_PollDelays_log,log,"f"),__classPrivateFieldSet(this,_PollDelays_environmentId,environmentId,"f")}afterFailedPoll(error){
if(isFatal4xx(error))throw __classPrivateFieldGet(this,_PollDelays_log,"f").error("poll failed permanently",{error:String(error)}),error;let delayMs=this.afterFailure();
return __classPrivateFieldGet(this,_PollDelays_log,"f").warn("poll failed, backing off",{error:String(error),backoff_ms:delayMs}),delayMs}afterFailure(){var _a2;
return backoff2(__classPrivateFieldSet(this,_PollDelays_failures,(_a2=__classPrivateFieldGet(this,_PollDelays_failures,"f"),++_a2),"f"))+jitter(0,1e3)}afterEmptyPoll(){
__classPrivateFieldSet(this,_PollDelays_failures,0,"f");let now=performance.now(),fields={component:"work-poller",environment_id:__classPrivateFieldGet(this,_PollDelays_environmentId,
"f")};return __classPrivateFieldGet(this,_PollDelays_idle,"f")?now-__classPrivateFieldGet(this,_PollDelays_idle,"f").reportedAt>=IDLE_REPORT_INTERVAL_MS?(__classPrivateFieldGet(
this,_PollDelays_idle,"f").reportedAt=now,__classPrivateFieldGet(this,_PollDelays_log,"f").info(`still polling; idle for ${Math.round((now-__classPrivateFieldGet(
this,_PollDelays_idle,"f").since)/1e3)}s`,fields)):__classPrivateFieldGet(this,_PollDelays_log,"f").debug("poll returned no work",fields):(__classPrivateFieldSet(
this,_PollDelays_idle,{since:now,reportedAt:now},"f"),__classPrivateFieldGet(this,_PollDelays_log,"f").info("idle; polling for work",fields)),jitter(1e3,3e3)}reset(){
__classPrivateFieldSet(this,_PollDelays_failures,0,"f"),__classPrivateFieldSet(this,_PollDelays_idle,void 0,"f")}}return _PollDelays_log=new WeakMap,_PollDelays_environmentId=
new WeakMap,_PollDelays_failures=new WeakMap,_PollDelays_idle=new WeakMap,PollDelays2})();function defaultWorkerId(){let host=readEnv("HOSTNAME");return host?`${host}\
-${uuid4()}`:uuid4()}var LINE_UNSAFE="\\x00-\\x1f\\x7f-\\x9f\\u061c\\u200e\\u200f\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069",CONTROL_RE=new RegExp(`[${LINE_UNSAFE}]+`,"g"),LONE_SURROGATE_RE=/[\uD800-\uDFFF]/gu;
function wellFormed(text){return text.replace(LONE_SURROGATE_RE,"\uFFFD")}var FIELD_MAX=4096,LOG_MAX=200;function oneLine(text,limit2=FIELD_MAX){return cutPoints(
wellFormed(text).replace(CONTROL_RE," ").trim(),limit2)}function logSafe(name){return oneLine(name,LOG_MAX)}function quotedName(name){return logSafe(name).replace(
/[' ]+/g," ").trim()}function thrownErrorText(e){return`Error: ${e instanceof Error?e.message:String(e)}`}function errorText(error){return cutPoints(wellFormed(
thrownErrorText(error)),FIELD_MAX)}function cutPoints(text,limit2){if(text.length<=limit2)return text;let end=0,points=0;for(let ch of text){if(points===limit2)
break;points+=1,end+=ch.length}return text.slice(0,end)}function errorTextContent(content){return typeof content=="string"?wellFormed(content):content.filter(block=>block.type==="text"&&block.text!=="").map(block=>({
...block,text:wellFormed(block.text)}))}function toolName(tool){return"name"in tool?tool.name:"mcp_server_name"in tool?tool.mcp_server_name:tool.type}function toolErrorContent(e){return e instanceof ToolError?
e.content:thrownErrorText(e)}async function runRunnableTool(tool,rawInput,context2){try{let input=tool.parse?tool.parse(rawInput):rawInput;return{content:await tool.
run(input,context2),isError:!1}}catch(e){return{content:toolErrorContent(e),isError:!0}}}function checkMaxConcurrentCalls(value){if(value!=null&&!(value>=1))throw new RangeError(`maxConcurrentCalls must be at least 1, or null for no limit (got ${value}\
)`)}var _SessionToolRunner_instances,_SessionToolRunner_consumed,_SessionToolRunner_maxConcurrentCalls,_SessionToolRunner_controller,_SessionToolRunner_detachExternal,
_SessionToolRunner_requestOptions,_SessionToolRunner_closeTools,_SessionRun_instances,_SessionRun_options,_SessionRun_log,_SessionRun_tools,_SessionRun_running,
_SessionRun_countdown,_SessionRun_threadSignals,_SessionRun_stopping,_SessionRun_view,_SessionRun_connected,_SessionRun_reconnectDelayMs,_SessionRun_readAttempts,
_SessionRun_handled,_SessionRun_held,_SessionRun_otelContext,_SessionRun_readConnection,_SessionRun_readStream,_SessionRun_reportIdle,_SessionRun_stop,_SessionRun_actOnView,
_SessionRun_runCall,_SessionRun_execute,_SessionRun_callTool,_SessionRun_post,_SessionRun_yield,_SessionRun_requestOptions,_SessionView_instances,_SessionView_terminated,
_SessionView_seenBefore,_SessionView_seenAt,_SessionView_calls,_SessionView_asyncTools,_SessionView_applyCall,_SessionView_applyResult,_SessionView_applySessionIdle,
_SessionView_sendsStatus,_SessionView_applyThreadStatus,_SessionView_applyThreadIdleOrTerminated,_SessionView_applyListed,_SessionView_callsAmong,_RunningCalls_limit,
_RunningCalls_hooks,_RunningCalls_calls,_ThreadSignals_byThread,_IdleCountdown_maxIdleMs,_IdleCountdown_activeAt,_IdleCountdown_endsAt,_IdleCountdown_timer,_IdleCountdown_connection,
_ResultPoster_instances,_ResultPoster_options,_ResultPoster_beganAt,_ResultPoster_attempts,_ResultPoster_send,_ResultPoster_waitToRetry;var STREAM_BACKOFF_START_MS=500,STREAM_BACKOFF_CAP_MS=1e4,TOOL_TIMEOUT_MS=325e3,TOOL_RETURN_TIMEOUT_MS=5e3,STOPPED_TOOL_TIMEOUT_MS=15e4,REQUEST_TIMEOUT_MS=15e3,
REQUEST_TIMEOUT_CAP_MS=24e4,SEND_BACKOFF_START_MS=1e3,SEND_BACKOFF_CAP_MS=3e4,SEND_RETRY_WINDOW_MS=5*6e4,DRAIN_TIMEOUT_MS=3e4,HISTORY_EVENT_TYPES=["agent.tool_u\
se","agent.custom_tool_use","agent.tool_result","user.tool_result","user.custom_tool_result","user.tool_confirmation","session.status_idle","session.status_runn\
ing","session.status_rescheduled","session.status_terminated","session.thread_status_running","session.thread_status_rescheduled","session.thread_status_idle","\
session.thread_status_terminated"],DEFAULT_MAX_IDLE_MS=6e4,SessionToolRunner=(()=>{class SessionToolRunner2{constructor(sessionId,opts){_SessionToolRunner_instances.
add(this),_SessionToolRunner_consumed.set(this,!1),_SessionToolRunner_maxConcurrentCalls.set(this,void 0),_SessionToolRunner_controller.set(this,new AbortController),
_SessionToolRunner_detachExternal.set(this,void 0),_SessionToolRunner_requestOptions.set(this,void 0);let{maxConcurrentCalls=1}=opts;checkMaxConcurrentCalls(maxConcurrentCalls),
this.client=opts.client,this.sessionId=sessionId,this.tools=opts.tools,this.maxIdleMs=opts.maxIdleMs??DEFAULT_MAX_IDLE_MS,__classPrivateFieldSet(this,_SessionToolRunner_maxConcurrentCalls,
maxConcurrentCalls??1/0,"f"),__classPrivateFieldSet(this,_SessionToolRunner_detachExternal,linkAbort(opts.signal,__classPrivateFieldGet(this,_SessionToolRunner_controller,
"f")),"f"),__classPrivateFieldSet(this,_SessionToolRunner_requestOptions,opts.requestOptions,"f")}get signal(){return __classPrivateFieldGet(this,_SessionToolRunner_controller,
"f").signal}abort(){__classPrivateFieldGet(this,_SessionToolRunner_controller,"f").abort()}async*[(_SessionToolRunner_consumed=new WeakMap,_SessionToolRunner_maxConcurrentCalls=
new WeakMap,_SessionToolRunner_controller=new WeakMap,_SessionToolRunner_detachExternal=new WeakMap,_SessionToolRunner_requestOptions=new WeakMap,_SessionToolRunner_instances=
new WeakSet,Symbol.asyncIterator)](){if(__classPrivateFieldGet(this,_SessionToolRunner_consumed,"f"))throw new AnthropicError("Cannot iterate over a consumed Se\
ssionToolRunner");__classPrivateFieldSet(this,_SessionToolRunner_consumed,!0,"f");let results=new AsyncQueue,run=new SessionRun({runner:this,maxConcurrentCalls:__classPrivateFieldGet(
this,_SessionToolRunner_maxConcurrentCalls,"f"),requestOptions:__classPrivateFieldGet(this,_SessionToolRunner_requestOptions,"f"),results}),finished=run.readUntilStop().
finally(()=>results.close());finished.catch(()=>{});try{for(let next=await results.next();!next.done&&!this.signal.aborted;next=await results.next())yield next.
value;if(run.refusal&&!this.signal.aborted)throw run.refusal}finally{__classPrivateFieldGet(this,_SessionToolRunner_controller,"f").abort(),__classPrivateFieldGet(
this,_SessionToolRunner_detachExternal,"f").call(this),await finished.finally(()=>__classPrivateFieldGet(this,_SessionToolRunner_instances,"m",_SessionToolRunner_closeTools).
call(this))}}}return _SessionToolRunner_closeTools=async function(){for(let tool of this.tools)try{await tool.close?.()}catch(e){sessionLog(this)("warn","tool.c\
lose failed",{tool:toolName(tool),error:String(e)})}},SessionToolRunner2})(),SessionRun=(()=>{class SessionRun2{constructor(options){_SessionRun_instances.add(this),
_SessionRun_options.set(this,void 0),_SessionRun_log.set(this,void 0),_SessionRun_tools.set(this,void 0),_SessionRun_running.set(this,void 0),_SessionRun_countdown.
set(this,void 0),_SessionRun_threadSignals.set(this,new ThreadSignals),_SessionRun_stopping.set(this,new AbortController),_SessionRun_view.set(this,new SessionView),
_SessionRun_connected.set(this,!1),_SessionRun_reconnectDelayMs.set(this,STREAM_BACKOFF_START_MS),_SessionRun_readAttempts.set(this,0),_SessionRun_handled.set(this,
new Set),_SessionRun_held.set(this,new Set),_SessionRun_otelContext.set(this,void 0);let{runner}=options;__classPrivateFieldSet(this,_SessionRun_options,options,
"f"),__classPrivateFieldSet(this,_SessionRun_log,sessionLog(runner),"f"),__classPrivateFieldSet(this,_SessionRun_tools,new Map(runner.tools.map(tool=>[toolName(
tool),tool])),"f"),__classPrivateFieldSet(this,_SessionRun_running,new RunningCalls(options.maxConcurrentCalls,__classPrivateFieldGet(this,_SessionRun_stopping,
"f").signal,{concurrencyGroupOf:call=>__classPrivateFieldGet(this,_SessionRun_view,"f").concurrencyGroupOf(call),afterEach:()=>__classPrivateFieldGet(this,_SessionRun_instances,
"m",_SessionRun_actOnView).call(this),onCrash:()=>__classPrivateFieldGet(this,_SessionRun_stopping,"f").abort()}),"f"),__classPrivateFieldSet(this,_SessionRun_countdown,
new IdleCountdown(runner.maxIdleMs),"f"),__classPrivateFieldSet(this,_SessionRun_otelContext,runner.client._tracer?contextManager().active():void 0,"f")}async readUntilStop(){
__classPrivateFieldGet(this,_SessionRun_log,"f").call(this,"info","session tool runner starting"),linkAbort(__classPrivateFieldGet(this,_SessionRun_options,"f").
runner.signal,__classPrivateFieldGet(this,_SessionRun_stopping,"f"));try{for(;!__classPrivateFieldGet(this,_SessionRun_stopping,"f").signal.aborted;)await __classPrivateFieldGet(
this,_SessionRun_instances,"m",_SessionRun_readConnection).call(this),await sleep(jitter(__classPrivateFieldGet(this,_SessionRun_reconnectDelayMs,"f")/2,__classPrivateFieldGet(
this,_SessionRun_reconnectDelayMs,"f")),__classPrivateFieldGet(this,_SessionRun_stopping,"f").signal),__classPrivateFieldSet(this,_SessionRun_reconnectDelayMs,Math.
min(__classPrivateFieldGet(this,_SessionRun_reconnectDelayMs,"f")*2,STREAM_BACKOFF_CAP_MS),"f")}finally{__classPrivateFieldGet(this,_SessionRun_countdown,"f").countFrom(
void 0),await __classPrivateFieldGet(this,_SessionRun_running,"f").waitForAll().finally(()=>__classPrivateFieldGet(this,_SessionRun_threadSignals,"f").abortIf(()=>!0))}}}
return _SessionRun_options=new WeakMap,_SessionRun_log=new WeakMap,_SessionRun_tools=new WeakMap,_SessionRun_running=new WeakMap,_SessionRun_countdown=new WeakMap,
_SessionRun_threadSignals=new WeakMap,_SessionRun_stopping=new WeakMap,_SessionRun_view=new WeakMap,_SessionRun_connected=new WeakMap,_SessionRun_reconnectDelayMs=
new WeakMap,_SessionRun_readAttempts=new WeakMap,_SessionRun_handled=new WeakMap,_SessionRun_held=new WeakMap,_SessionRun_otelContext=new WeakMap,_SessionRun_instances=
new WeakSet,_SessionRun_readConnection=async function(){var _a2,_b;let{client,sessionId}=__classPrivateFieldGet(this,_SessionRun_options,"f").runner,{sessions}=client.
beta,connection=new AbortController,detach=linkAbort(__classPrivateFieldGet(this,_SessionRun_stopping,"f").signal,connection),options=__classPrivateFieldGet(this,
_SessionRun_instances,"m",_SessionRun_requestOptions).call(this,connection.signal),timeoutMs=backoff((__classPrivateFieldSet(this,_SessionRun_readAttempts,(_b=__classPrivateFieldGet(
this,_SessionRun_readAttempts,"f"),_a2=_b++,_b),"f"),_a2),REQUEST_TIMEOUT_MS,REQUEST_TIMEOUT_CAP_MS),inTime=read=>{let timer=setTimeout(()=>connection.abort(),timeoutMs);
return read.finally(()=>clearTimeout(timer))};try{let stream=await inTime(sessions.events.stream(sessionId,{},options)),readsBegan=performance.now(),session=checkJSON(
await inTime(sessions.retrieve(sessionId,{},options))),view=__classPrivateFieldGet(this,_SessionRun_view,"f").withoutEvents(session),page=await inTime(sessions.
events.list(sessionId,{limit:1e3,types:HISTORY_EVENT_TYPES},options));for(;page;){checkJSON(page.body);for(let ev of page.data)view.apply(ev);page=page.hasNextPage()?
await inTime(page.getNextPage()):void 0}if(__classPrivateFieldSet(this,_SessionRun_readAttempts,0,"f"),view.ended||session.status==="terminated")return __classPrivateFieldGet(
this,_SessionRun_instances,"m",_SessionRun_stop).call(this,"session terminated");session.status!=="idle"&&__classPrivateFieldGet(this,_SessionRun_countdown,"f").
recordActivity(),__classPrivateFieldSet(this,_SessionRun_view,view,"f"),__classPrivateFieldSet(this,_SessionRun_connected,!0,"f"),__classPrivateFieldGet(this,_SessionRun_countdown,
"f").abortAtEnd(connection),await __classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_readStream).call(this,stream,readsBegan,session.status==="id\
le")}catch(e){isFatal4xx(e)?(__classPrivateFieldGet(this,_SessionRun_log,"f").call(this,"error","reading the session failed permanently",{error:String(e)}),this.
refusal=e,__classPrivateFieldGet(this,_SessionRun_stopping,"f").abort()):__classPrivateFieldGet(this,_SessionRun_stopping,"f").signal.aborted||__classPrivateFieldGet(
this,_SessionRun_log,"f").call(this,"warn","reading the session failed, reconnecting",{error:String(e),backoff_ms:__classPrivateFieldGet(this,_SessionRun_reconnectDelayMs,
"f")})}finally{__classPrivateFieldSet(this,_SessionRun_connected,!1,"f"),detach(),connection.abort()}},_SessionRun_readStream=async function(stream,readsBegan,idleWhenRead){
if(__classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_actOnView).call(this),__classPrivateFieldGet(this,_SessionRun_countdown,"f").endedBy(readsBegan)){
let fields={max_idle_ms:__classPrivateFieldGet(this,_SessionRun_options,"f").runner.maxIdleMs};return __classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_stop).
call(this,"session idle after its turn ended; stopping",fields)}idleWhenRead&&__classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_reportIdle).call(
this);for await(let ev of stream){if(__classPrivateFieldSet(this,_SessionRun_reconnectDelayMs,STREAM_BACKOFF_START_MS,"f"),__classPrivateFieldGet(this,_SessionRun_view,
"f").apply(ev),__classPrivateFieldGet(this,_SessionRun_view,"f").ended)return __classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_stop).call(this,
"session terminated");__classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_actOnView).call(this),ev.type==="session.status_idle"&&__classPrivateFieldGet(
this,_SessionRun_instances,"m",_SessionRun_reportIdle).call(this)}},_SessionRun_reportIdle=function(){__classPrivateFieldGet(this,_SessionRun_running,"f").size===
0&&__classPrivateFieldGet(this,_SessionRun_options,"f").runner._worker?.onIdle()},_SessionRun_stop=function(reason,fields){__classPrivateFieldGet(this,_SessionRun_log,
"f").call(this,"info",reason,fields),__classPrivateFieldGet(this,_SessionRun_stopping,"f").abort()},_SessionRun_actOnView=function(){if(!__classPrivateFieldGet(
this,_SessionRun_stopping,"f").signal.aborted){for(let{id,name}of __classPrivateFieldGet(this,_SessionRun_view,"f").unconfirmedCalls())__classPrivateFieldGet(this,
_SessionRun_held,"f").has(id)||(__classPrivateFieldGet(this,_SessionRun_held,"f").add(id),__classPrivateFieldGet(this,_SessionRun_log,"f").call(this,"info","too\
l call awaiting confirmation; holding",{tool:name,tool_use_id:id}));for(let{event,confirmation}of __classPrivateFieldGet(this,_SessionRun_view,"f").allowedOrDeniedCalls()){
if(__classPrivateFieldGet(this,_SessionRun_handled,"f").has(event.id))continue;let tool=__classPrivateFieldGet(this,_SessionRun_tools,"f").get(event.name);confirmation===
"deny"||!tool?(__classPrivateFieldGet(this,_SessionRun_log,"f").call(this,"info","not executing tool",{tool:event.name,tool_use_id:event.id,confirmation}),__classPrivateFieldGet(
this,_SessionRun_handled,"f").add(event.id),__classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_yield).call(this,event,confirmation,void 0)):__classPrivateFieldGet(
this,_SessionRun_connected,"f")&&!__classPrivateFieldGet(this,_SessionRun_view,"f").isBehindUnansweredCall(event,__classPrivateFieldGet(this,_SessionRun_tools,"\
f"))&&__classPrivateFieldGet(this,_SessionRun_running,"f").tryStart(event,signal=>__classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_runCall).call(
this,event,tool,confirmation,signal))}__classPrivateFieldGet(this,_SessionRun_running,"f").abortToolsIf(callId=>__classPrivateFieldGet(this,_SessionRun_view,"f").
isResolved(callId)),__classPrivateFieldGet(this,_SessionRun_threadSignals,"f").abortIf(thread=>__classPrivateFieldGet(this,_SessionRun_view,"f").hasTerminated(thread)&&
!__classPrivateFieldGet(this,_SessionRun_running,"f").has(thread)),__classPrivateFieldGet(this,_SessionRun_countdown,"f").countFrom(__classPrivateFieldGet(this,
_SessionRun_running,"f").size===0?__classPrivateFieldGet(this,_SessionRun_view,"f").idleSince:void 0)}},_SessionRun_runCall=async function(call,tool,confirmation,signal){
if(await sleep(0),__classPrivateFieldGet(this,_SessionRun_stopping,"f").signal.aborted||signal.aborted||__classPrivateFieldGet(this,_SessionRun_handled,"f").has(
call.id)||!__classPrivateFieldGet(this,_SessionRun_view,"f").isWaitingOn(call.id))return;__classPrivateFieldGet(this,_SessionRun_handled,"f").add(call.id);let conversationId=__classPrivateFieldGet(
this,_SessionRun_options,"f").requestOptions?.openTelemetry?.conversationId??threadOf(call)??__classPrivateFieldGet(this,_SessionRun_view,"f").primaryThreadId,result=await __classPrivateFieldGet(
this,_SessionRun_instances,"m",_SessionRun_execute).call(this,call,tool,conversationId,signal);__classPrivateFieldGet(this,_SessionRun_view,"f").hasTerminated(threadOf(
call))?(__classPrivateFieldGet(this,_SessionRun_log,"f").call(this,"info","thread terminated; not posting the result",{tool_use_id:call.id}),__classPrivateFieldGet(
this,_SessionRun_instances,"m",_SessionRun_yield).call(this,call,confirmation,{result,posted:!1})):__classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_yield).
call(this,call,confirmation,await __classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_post).call(this,call,result,conversationId)),__classPrivateFieldGet(
this,_SessionRun_countdown,"f").recordActivity()},_SessionRun_execute=async function(call,tool,conversationId,signal){let{runner}=__classPrivateFieldGet(this,_SessionRun_options,
"f");__classPrivateFieldGet(this,_SessionRun_log,"f").call(this,"info","executing tool",{tool:call.name,tool_use_id:call.id});let spanOptions={signal,conversationId,
sessionID:runner.sessionId,parentContext:__classPrivateFieldGet(this,_SessionRun_otelContext,"f")},{sent,isError}=await withToolUseSpan(runner.client,tool,call,
spanOptions,async()=>{let{content,sent:sent2,isError:isError2}=toSendable(call,await __classPrivateFieldGet(this,_SessionRun_instances,"m",_SessionRun_callTool).
call(this,tool,call,signal)),recorded=runner.client._tracer?sent2.map((block,i)=>{let original=typeof content=="string"?void 0:content[i];return original&&original.
type!=="text"&&block.type==="text"?original:block}):sent2;return{sent:sent2,content:recorded,isError:isError2}});return buildResultEvent(call,sent,isError)},_SessionRun_callTool=
async function(tool,call,signal){let toolCtrl=new AbortController,waiting=new AbortController,unlink=[linkAbort(signal,toolCtrl),linkAbort(__classPrivateFieldGet(
this,_SessionRun_stopping,"f").signal,waiting,STOPPED_TOOL_TIMEOUT_MS)],timedOut=!1,timer=setTimeout(()=>{timedOut=!signal.aborted,toolCtrl.abort()},TOOL_TIMEOUT_MS),
{sessionId,_worker:worker}=__classPrivateFieldGet(this,_SessionRun_options,"f").runner,thread=threadOf(call);try{let runContext={toolUse:call,toolUseBlock:call,
signal:toolCtrl.signal,_sessionThread:{key:`${sessionId}/${thread??""}`,signal:__classPrivateFieldGet(this,_SessionRun_threadSignals,"f").of(thread)}},outcome=await Promise.
race([runRunnableTool(tool,{...call.input},runContext),sleep(TOOL_TIMEOUT_MS+TOOL_RETURN_TIMEOUT_MS,waiting.signal).then(()=>{})]);return!timedOut&&outcome&&!(outcome.
isError&&toolCtrl.signal.aborted)?outcome:(await worker?.onCallStopped(),timedOut?{content:`tool '${call.name}' timed out`,isError:!0}:{content:`tool '${call.name}\
' was stopped, and may have already done some or all of its work`,isError:!0})}finally{clearTimeout(timer),waiting.abort(),unlink.forEach(cleanup=>cleanup())}},
_SessionRun_post=function(call,result,conversationId){let{runner}=__classPrivateFieldGet(this,_SessionRun_options,"f"),abandoned=new AbortController,unlink=[linkAbort(
runner.signal,abandoned,DRAIN_TIMEOUT_MS),linkAbort(runner._worker?.leaseLost,abandoned)];return new ResultPoster({call,send:(event,signal)=>{let options={...__classPrivateFieldGet(
this,_SessionRun_instances,"m",_SessionRun_requestOptions).call(this,signal),openTelemetry:{conversationId}};return runner.client.beta.sessions.events.send(runner.
sessionId,{events:[event]},options)},retryWindowMs:()=>runner._worker?.sendRetryWindowMs()??SEND_RETRY_WINDOW_MS,stopping:__classPrivateFieldGet(this,_SessionRun_stopping,
"f").signal,abandoned:abandoned.signal,log:__classPrivateFieldGet(this,_SessionRun_log,"f")}).post(result).finally(()=>unlink.forEach(cleanup=>cleanup()))},_SessionRun_yield=
function(event,confirmation,sent){__classPrivateFieldGet(this,_SessionRun_options,"f").results.push({event,toolUseId:event.id,name:event.name,isError:sent?.result.
is_error===!0,posted:!1,confirmation,...sent})},_SessionRun_requestOptions=function(signal){let{requestOptions}=__classPrivateFieldGet(this,_SessionRun_options,
"f");return{...requestOptions,headers:buildHeaders([helperHeader("session-tool-runner"),requestOptions?.headers]),signal}},SessionRun2})(),SessionView=(()=>{class SessionView2{constructor(seenBefore=new Map,asyncTools=!1){
_SessionView_instances.add(this),this.ended=!1,_SessionView_terminated.set(this,new Map),_SessionView_seenBefore.set(this,void 0),_SessionView_seenAt.set(this,new Map),
_SessionView_calls.set(this,new Map),_SessionView_asyncTools.set(this,void 0),__classPrivateFieldSet(this,_SessionView_seenBefore,seenBefore,"f"),__classPrivateFieldSet(
this,_SessionView_asyncTools,asyncTools,"f")}withoutEvents(session){return new SessionView2(__classPrivateFieldGet(this,_SessionView_seenAt,"f"),session.async_tools?.
type==="enabled")}isWaitingOn(callId){return __classPrivateFieldGet(this,_SessionView_calls,"f").get(callId)?.isWaitedOn()===!0}isResolved(callId){let call=__classPrivateFieldGet(
this,_SessionView_calls,"f").get(callId);return!call||!!call.threadStopReason&&call.threadStopReason!=="retries_exhausted"}hasTerminated(thread){return __classPrivateFieldGet(
this,_SessionView_terminated,"f").get(thread)??!1}concurrencyGroupOf(event){let thread=threadOf(event);return!__classPrivateFieldGet(this,_SessionView_asyncTools,
"f")||!__classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_sendsStatus).call(this,thread)?thread:event.type==="agent.custom_tool_use"?event.id:`${thread??
""}/${event.name==="edit"?"write":event.name}`}isBehindUnansweredCall(event,tools){let thread=threadOf(event);if(__classPrivateFieldGet(this,_SessionView_asyncTools,
"f")||!__classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_sendsStatus).call(this,thread))return!1;let call=__classPrivateFieldGet(this,_SessionView_calls,
"f").get(event.id);for(let earlier of __classPrivateFieldGet(this,_SessionView_calls,"f").values()){if(earlier===call)break;if(earlier.isUnanswered(thread,tools)&&
earlier.listedAt>=call.listedAt)return!0}return!1}*allowedOrDeniedCalls(){for(let call of __classPrivateFieldGet(this,_SessionView_calls,"f").values()){let{event,
confirmation}=call;!event||this.hasTerminated(threadOf(event))||(call.isDenied()?yield{event,confirmation:"deny"}:call.isWaitedOn()&&!call.isUnconfirmed()&&(yield{
event,confirmation}))}}*unconfirmedCalls(){for(let call of __classPrivateFieldGet(this,_SessionView_calls,"f").values())call.event&&call.isWaitedOn()&&call.isUnconfirmed()&&
(yield call.event)}apply(ev){if(ev.type==="event_start"||ev.type==="event_delta"||__classPrivateFieldGet(this,_SessionView_seenAt,"f").has(ev.id))return;let seenAt=__classPrivateFieldGet(
this,_SessionView_seenBefore,"f").get(ev.id)??performance.now();switch(__classPrivateFieldGet(this,_SessionView_seenAt,"f").set(ev.id,seenAt),ev.type){case"agen\
t.tool_use":case"agent.custom_tool_use":return __classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyCall).call(this,ev);case"user.tool_resul\
t":case"agent.tool_result":return __classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyResult).call(this,ev.tool_use_id);case"user.custom_to\
ol_result":return __classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyResult).call(this,ev.custom_tool_use_id);case"user.tool_confirmation":
for(let call of __classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_callsAmong).call(this,[ev.tool_use_id]))call.confirmation??(call.confirmation=
ev.result==="allow"?"allow":"deny");return;case"session.status_terminated":case"session.deleted":this.ended=!0;return;case"session.status_idle":return __classPrivateFieldGet(
this,_SessionView_instances,"m",_SessionView_applySessionIdle).call(this,ev,seenAt);case"session.thread_status_running":case"session.thread_status_rescheduled":
return __classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyThreadStatus).call(this,ev.session_thread_id,!1);case"session.thread_status_idle":case"\
session.thread_status_terminated":return __classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyThreadStatus).call(this,ev.session_thread_id,ev.
type==="session.thread_status_terminated"),__classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyThreadIdleOrTerminated).call(this,ev,seenAt);default:
ev.type.startsWith("session.status_")&&(this.idleSince=void 0)}}}return _SessionView_terminated=new WeakMap,_SessionView_seenBefore=new WeakMap,_SessionView_seenAt=
new WeakMap,_SessionView_calls=new WeakMap,_SessionView_asyncTools=new WeakMap,_SessionView_instances=new WeakSet,_SessionView_applyCall=function(ev){let call=__classPrivateFieldGet(
this,_SessionView_calls,"f").get(ev.id)??new TrackedCall;__classPrivateFieldGet(this,_SessionView_calls,"f").delete(ev.id),__classPrivateFieldGet(this,_SessionView_calls,
"f").set(ev.id,call),call.event=ev,(threadOf(ev)||ev.evaluated_permission)&&(call.sessionWaits=!0)},_SessionView_applyResult=function(callId){__classPrivateFieldGet(
this,_SessionView_calls,"f").get(callId)?.isDenied()||__classPrivateFieldGet(this,_SessionView_calls,"f").delete(callId)},_SessionView_applySessionIdle=function(ev,seenAt){
if(ev.stop_reason.type==="requires_action"){this.idleSince=void 0,__classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyListed).call(this,ev.
stop_reason.event_ids);return}this.idleSince=seenAt;for(let call of __classPrivateFieldGet(this,_SessionView_calls,"f").values())call.sessionWaits=ev.stop_reason.
type==="retries_exhausted"&&call.sessionWaits===!0},_SessionView_sendsStatus=function(thread){return!thread||__classPrivateFieldGet(this,_SessionView_terminated,
"f").has(thread)},_SessionView_applyThreadStatus=function(thread,terminated){this.primaryThreadId??(this.primaryThreadId=thread),__classPrivateFieldGet(this,_SessionView_terminated,
"f").set(thread,terminated)},_SessionView_applyThreadIdleOrTerminated=function(ev,seenAt){this.idleSince!==void 0&&(this.idleSince=Math.max(this.idleSince,seenAt));
let stopReason=ev.type==="session.thread_status_idle"?ev.stop_reason.type:ev.type;for(let call of __classPrivateFieldGet(this,_SessionView_calls,"f").values())call.
event?.session_thread_id===ev.session_thread_id&&(call.threadStopReason=stopReason);if(ev.type==="session.thread_status_idle"&&ev.stop_reason.type==="requires_a\
ction")for(let call of __classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_applyListed).call(this,ev.stop_reason.event_ids))call.threadStopReason=
void 0},_SessionView_applyListed=function(ids){let calls=[...__classPrivateFieldGet(this,_SessionView_instances,"m",_SessionView_callsAmong).call(this,ids)];for(let call of calls)
call.sessionWaits=!0,call.listedAt=__classPrivateFieldGet(this,_SessionView_seenAt,"f").size;return calls},_SessionView_callsAmong=function*(ids){for(let id of ids){
let call=__classPrivateFieldGet(this,_SessionView_calls,"f").get(id);!call&&!__classPrivateFieldGet(this,_SessionView_seenAt,"f").has(id)&&__classPrivateFieldGet(
this,_SessionView_calls,"f").set(id,call=new TrackedCall),call&&(yield call)}},SessionView2})(),TrackedCall=class{constructor(){this.listedAt=0}isWaitedOn(){return this.
sessionWaits===!0&&!this.threadStopReason}isDenied(){return!!this.event&&(this.event.evaluated_permission==="deny"||this.confirmation==="deny")}isUnconfirmed(){
let permission=this.event?.evaluated_permission??"allow";return!this.confirmation&&permission!=="allow"&&permission!=="deny"}isUnanswered(thread,tools){return!this.
event||threadOf(this.event)!==thread||!tools.has(this.event.name)?!1:!this.isDenied()&&(this.sessionWaits===void 0||this.isWaitedOn()&&this.isUnconfirmed())}};function threadOf(call){
return call.session_thread_id||void 0}var RunningCalls=(()=>{class RunningCalls2{constructor(limit2,abortAll,hooks){_RunningCalls_limit.set(this,void 0),_RunningCalls_hooks.
set(this,void 0),_RunningCalls_calls.set(this,new Map),__classPrivateFieldSet(this,_RunningCalls_limit,limit2,"f"),__classPrivateFieldSet(this,_RunningCalls_hooks,
hooks,"f"),abortAll.addEventListener("abort",()=>this.abortToolsIf(()=>!0),{once:!0})}get size(){return __classPrivateFieldGet(this,_RunningCalls_calls,"f").size}has(thread){
return[...__classPrivateFieldGet(this,_RunningCalls_calls,"f").keys()].some(call=>threadOf(call)===thread)}tryStart(call,run){if(this.size>=__classPrivateFieldGet(
this,_RunningCalls_limit,"f"))return;let{concurrencyGroupOf}=__classPrivateFieldGet(this,_RunningCalls_hooks,"f");if([...__classPrivateFieldGet(this,_RunningCalls_calls,
"f").keys()].some(running=>concurrencyGroupOf(running)===concurrencyGroupOf(call)))return;let controller=new AbortController,finished=run(controller.signal).then(
()=>{__classPrivateFieldGet(this,_RunningCalls_calls,"f").delete(call),__classPrivateFieldGet(this,_RunningCalls_hooks,"f").afterEach()});finished.catch(__classPrivateFieldGet(
this,_RunningCalls_hooks,"f").onCrash),__classPrivateFieldGet(this,_RunningCalls_calls,"f").set(call,{controller,finished})}abortToolsIf(condition){for(let[call,
{controller}]of __classPrivateFieldGet(this,_RunningCalls_calls,"f"))condition(call.id)&&controller.abort()}async waitForAll(){let running=[...__classPrivateFieldGet(
this,_RunningCalls_calls,"f").values()].map(({finished})=>finished);await Promise.allSettled(running),await Promise.all(running)}}return _RunningCalls_limit=new WeakMap,
_RunningCalls_hooks=new WeakMap,_RunningCalls_calls=new WeakMap,RunningCalls2})(),ThreadSignals=(()=>{class ThreadSignals2{constructor(){_ThreadSignals_byThread.
set(this,new Map)}of(thread){let controller=__classPrivateFieldGet(this,_ThreadSignals_byThread,"f").get(thread);return controller||__classPrivateFieldGet(this,
_ThreadSignals_byThread,"f").set(thread,controller=new AbortController),controller.signal}abortIf(condition){for(let[thread,controller]of __classPrivateFieldGet(
this,_ThreadSignals_byThread,"f"))condition(thread)&&(controller.abort(),__classPrivateFieldGet(this,_ThreadSignals_byThread,"f").delete(thread))}}return _ThreadSignals_byThread=
new WeakMap,ThreadSignals2})(),IdleCountdown=(()=>{class IdleCountdown2{constructor(maxIdleMs){_IdleCountdown_maxIdleMs.set(this,void 0),_IdleCountdown_activeAt.
set(this,performance.now()),_IdleCountdown_endsAt.set(this,1/0),_IdleCountdown_timer.set(this,void 0),_IdleCountdown_connection.set(this,void 0),__classPrivateFieldSet(
this,_IdleCountdown_maxIdleMs,maxIdleMs>0?maxIdleMs:1/0,"f")}abortAtEnd(connection){__classPrivateFieldSet(this,_IdleCountdown_connection,connection,"f")}recordActivity(){
__classPrivateFieldSet(this,_IdleCountdown_activeAt,performance.now(),"f")}countFrom(idleSince){clearTimeout(__classPrivateFieldGet(this,_IdleCountdown_timer,"f")),
__classPrivateFieldSet(this,_IdleCountdown_endsAt,Math.max(idleSince??1/0,__classPrivateFieldGet(this,_IdleCountdown_activeAt,"f"))+__classPrivateFieldGet(this,
_IdleCountdown_maxIdleMs,"f"),"f"),__classPrivateFieldGet(this,_IdleCountdown_endsAt,"f")!==1/0&&__classPrivateFieldSet(this,_IdleCountdown_timer,setTimeout(()=>__classPrivateFieldGet(
this,_IdleCountdown_connection,"f")?.abort(),Math.max(0,__classPrivateFieldGet(this,_IdleCountdown_endsAt,"f")-performance.now())),"f")}endedBy(time){return __classPrivateFieldGet(
this,_IdleCountdown_endsAt,"f")<=time}}return _IdleCountdown_maxIdleMs=new WeakMap,_IdleCountdown_activeAt=new WeakMap,_IdleCountdown_endsAt=new WeakMap,_IdleCountdown_timer=
new WeakMap,_IdleCountdown_connection=new WeakMap,IdleCountdown2})(),ResultPoster=(()=>{class ResultPoster2{constructor(options){_ResultPoster_instances.add(this),
_ResultPoster_options.set(this,void 0),_ResultPoster_beganAt.set(this,performance.now()),_ResultPoster_attempts.set(this,0),__classPrivateFieldSet(this,_ResultPoster_options,
options,"f")}async post(result){let{call,log}=__classPrivateFieldGet(this,_ResultPoster_options,"f"),failure=await __classPrivateFieldGet(this,_ResultPoster_instances,
"m",_ResultPoster_send).call(this,result);if(!failure)return{result,posted:!0};if(failure instanceof APIError&&(failure.status===400||failure.status===413)){let text=`\
The API refused the result of tool '${call.name}': ${failure.message}`,errorResult=buildResultEvent(call,[{type:"text",text}],!0);if(!await __classPrivateFieldGet(
this,_ResultPoster_instances,"m",_ResultPoster_send).call(this,errorResult))return{result:errorResult,posted:!0}}return log("error","failed to send tool result",
{tool_use_id:call.id}),{result,posted:!1}}}return _ResultPoster_options=new WeakMap,_ResultPoster_beganAt=new WeakMap,_ResultPoster_attempts=new WeakMap,_ResultPoster_instances=
new WeakSet,_ResultPoster_send=async function(result){var _a2,_b;let{call,send,abandoned,log}=__classPrivateFieldGet(this,_ResultPoster_options,"f");for(;;){let attempt=(__classPrivateFieldSet(
this,_ResultPoster_attempts,(_b=__classPrivateFieldGet(this,_ResultPoster_attempts,"f"),_a2=_b++,_b),"f"),_a2);try{let timeoutMs=backoff(attempt,REQUEST_TIMEOUT_MS,
REQUEST_TIMEOUT_CAP_MS);checkJSON(await withDeadline(timeoutMs,signal=>send(result,signal),abandoned));return}catch(e){if(log("warn","tool result send failed",{
tool_use_id:call.id,error:String(e)}),isFatal4xx(e)||!await __classPrivateFieldGet(this,_ResultPoster_instances,"m",_ResultPoster_waitToRetry).call(this,attempt))
return castToError(e)}}},_ResultPoster_waitToRetry=async function(attempt){let{retryWindowMs,stopping,abandoned}=__classPrivateFieldGet(this,_ResultPoster_options,
"f"),backoffMs=backoff(attempt,SEND_BACKOFF_START_MS,SEND_BACKOFF_CAP_MS),delayMs=jitter(backoffMs/2,backoffMs),retryAt=performance.now()+delayMs;if(await sleep(
delayMs,stopping),!stopping.aborted)return!0;let windowEnd=__classPrivateFieldGet(this,_ResultPoster_beganAt,"f")+retryWindowMs();return performance.now()>=windowEnd?
!1:(await sleep(Math.max(0,Math.min(retryAt,windowEnd)-performance.now()),abandoned),!abandoned.aborted)},ResultPoster2})();function buildResultEvent(ev,content,isError){
return ev.type==="agent.custom_tool_use"?{type:"user.custom_tool_result",custom_tool_use_id:ev.id,is_error:isError,content}:{type:"user.tool_result",tool_use_id:ev.
id,is_error:isError,content}}function toSendable(call,outcome){let content=outcome.content??"";try{let sent=toSessionContent(content);return JSON.stringify(sent),
{...outcome,content,sent}}catch{let text=`tool '${call.name}' returned neither a string nor content blocks`;return{content:text,isError:!0,sent:toSessionContent(
text)}}}function toSessionContent(content){if(typeof content=="string")return[{type:"text",text:content||"(no output)"}];let out=content.map(b=>b.type==="text"?
{type:"text",text:b.text||"(no output)"}:b.type==="image"||b.type==="document"?b:b.type==="search_result"?{type:"search_result",source:b.source,title:b.title,content:b.
content.map(c=>({type:"text",text:c.text})),citations:{enabled:b.citations?.enabled??!1}}:{type:"text",text:JSON.stringify(b)});return out.length>0?out:[{type:"\
text",text:"(no output)"}]}function sessionLog({client,sessionId}){let logger=loggerFor(client);return(level,message,fields)=>logger[level](message,{component:"\
session-tool-runner",session_id:sessionId,...fields})}var _Lease_instances,_Lease_client,_Lease_work,_Lease_requestOptions,_Lease_logger,_Lease_lost,_Lease_heartbeats,_Lease_expiry,_Lease_shutdown,_Lease_lastHeartbeat,
_Lease_ttlMs,_Lease_heartbeatDueAt,_Lease_expiresAt,_Lease_heartbeatUntilEnd,_Lease_extendWhenDue,_Lease_stopIfHeld,_Lease_extend,_Lease_sendHeartbeat,_Lease_recordResponse,
NO_HEARTBEAT="NO_HEARTBEAT",HEARTBEAT_INTERVAL_MS=3e4,HEARTBEAT_BACKOFF_START_MS=1e3,CLAIM_TIMEOUT_MS=3e5,LAST_HEARTBEAT_TIMEOUT_MS=5e3,Lease=(()=>{class Lease2{constructor(client,work,requestOptions){
_Lease_instances.add(this),_Lease_client.set(this,void 0),_Lease_work.set(this,void 0),_Lease_requestOptions.set(this,void 0),_Lease_logger.set(this,void 0),_Lease_lost.
set(this,new AbortController),this.lost=__classPrivateFieldGet(this,_Lease_lost,"f").signal,_Lease_heartbeats.set(this,new AbortController),_Lease_expiry.set(this,
void 0),_Lease_shutdown.set(this,!1),_Lease_lastHeartbeat.set(this,NO_HEARTBEAT),_Lease_ttlMs.set(this,CLAIM_TIMEOUT_MS),_Lease_heartbeatDueAt.set(this,performance.
now()),_Lease_expiresAt.set(this,__classPrivateFieldGet(this,_Lease_heartbeatDueAt,"f")+__classPrivateFieldGet(this,_Lease_ttlMs,"f")),__classPrivateFieldSet(this,
_Lease_client,client,"f"),__classPrivateFieldSet(this,_Lease_work,work,"f"),__classPrivateFieldSet(this,_Lease_requestOptions,requestOptions,"f"),__classPrivateFieldSet(
this,_Lease_logger,loggerFor(client),"f")}get ttlMs(){return __classPrivateFieldGet(this,_Lease_ttlMs,"f")}async holdDuring(serve,signal){let serving=new AbortController,
endGrace=linkAbort(serving.signal,__classPrivateFieldGet(this,_Lease_heartbeats,"f"),LAST_HEARTBEAT_TIMEOUT_MS),detach=linkAbort(signal,serving),failure;try{if(await __classPrivateFieldGet(
this,_Lease_instances,"m",_Lease_extendWhenDue).call(this,serving.signal),__classPrivateFieldGet(this,_Lease_shutdown,"f")||this.lost.aborted||serving.signal.aborted)
return;let running=[__classPrivateFieldGet(this,_Lease_instances,"m",_Lease_heartbeatUntilEnd).call(this,serving.signal),serve(serving.signal)].map(promise=>promise.
finally(()=>serving.abort()));failure=(await Promise.allSettled(running)).find(result=>result.status==="rejected")}finally{detach(),endGrace(),clearTimeout(__classPrivateFieldGet(
this,_Lease_expiry,"f")),await __classPrivateFieldGet(this,_Lease_instances,"m",_Lease_stopIfHeld).call(this)}if(failure&&this.lost.aborted){let fields={work_id:__classPrivateFieldGet(
this,_Lease_work,"f").id,error:String(failure.reason)};__classPrivateFieldGet(this,_Lease_logger,"f").error("work item failed after its lease was lost",fields)}else if(failure)
throw failure.reason}}return _Lease_client=new WeakMap,_Lease_work=new WeakMap,_Lease_requestOptions=new WeakMap,_Lease_logger=new WeakMap,_Lease_lost=new WeakMap,
_Lease_heartbeats=new WeakMap,_Lease_expiry=new WeakMap,_Lease_shutdown=new WeakMap,_Lease_lastHeartbeat=new WeakMap,_Lease_ttlMs=new WeakMap,_Lease_heartbeatDueAt=
new WeakMap,_Lease_expiresAt=new WeakMap,_Lease_instances=new WeakSet,_Lease_heartbeatUntilEnd=async function(signal){for(;!__classPrivateFieldGet(this,_Lease_shutdown,
"f")&&!this.lost.aborted&&!signal.aborted;)await __classPrivateFieldGet(this,_Lease_instances,"m",_Lease_extendWhenDue).call(this,signal);let ttlLeft=Math.max(0,
__classPrivateFieldGet(this,_Lease_expiresAt,"f")-performance.now());__classPrivateFieldGet(this,_Lease_shutdown,"f")||__classPrivateFieldSet(this,_Lease_expiry,
setTimeout(()=>__classPrivateFieldGet(this,_Lease_lost,"f").abort(),ttlLeft),"f")},_Lease_extendWhenDue=async function(signal){await sleep(Math.max(0,__classPrivateFieldGet(
this,_Lease_heartbeatDueAt,"f")-performance.now()),signal),signal.aborted||await __classPrivateFieldGet(this,_Lease_instances,"m",_Lease_extend).call(this,signal)},
_Lease_stopIfHeld=async function(){if(this.lost.aborted){__classPrivateFieldGet(this,_Lease_logger,"f").info("lease lost; not stopping the work item",{work_id:__classPrivateFieldGet(
this,_Lease_work,"f").id});return}await stop(__classPrivateFieldGet(this,_Lease_client,"f"),__classPrivateFieldGet(this,_Lease_work,"f"),__classPrivateFieldGet(
this,_Lease_requestOptions,"f"),{force:!0})instanceof AuthenticationError&&__classPrivateFieldGet(this,_Lease_lost,"f").abort()},_Lease_extend=async function(signal){
for(let attempt=0;;attempt++){try{return await __classPrivateFieldGet(this,_Lease_instances,"m",_Lease_sendHeartbeat).call(this)}catch(e){let fields={work_id:__classPrivateFieldGet(
this,_Lease_work,"f").id,error:String(e)};if(e instanceof BetaHeartbeatPreconditionFailedError){__classPrivateFieldGet(this,_Lease_logger,"f").error("lease lost\
: heartbeat precondition failed",fields),__classPrivateFieldGet(this,_Lease_lost,"f").abort();return}if(isFatal4xx(e)){if(__classPrivateFieldGet(this,_Lease_logger,
"f").error("permanent heartbeat failure",fields),__classPrivateFieldGet(this,_Lease_lost,"f").abort(),__classPrivateFieldGet(this,_Lease_lastHeartbeat,"f")===NO_HEARTBEAT)
throw e;return}__classPrivateFieldGet(this,_Lease_logger,"f").warn("transient heartbeat failure",fields)}let delayMs=backoff(attempt,HEARTBEAT_BACKOFF_START_MS,
HEARTBEAT_INTERVAL_MS),retryAt=performance.now()+jitter(delayMs/2,delayMs);if(await sleep(Math.max(0,Math.min(retryAt,__classPrivateFieldGet(this,_Lease_expiresAt,
"f"))-performance.now()),signal),signal.aborted)return;if(retryAt>=__classPrivateFieldGet(this,_Lease_expiresAt,"f")){__classPrivateFieldGet(this,_Lease_logger,
"f").error("lease assumed lost: no heartbeat succeeded in time",{work_id:__classPrivateFieldGet(this,_Lease_work,"f").id}),__classPrivateFieldGet(this,_Lease_lost,
"f").abort();return}}},_Lease_sendHeartbeat=async function(){let sentAt=performance.now(),heartbeat=await withDeadline(WORK_REQUEST_TIMEOUT_MS,signal=>__classPrivateFieldGet(
this,_Lease_client,"f").beta.environments.work.heartbeat(__classPrivateFieldGet(this,_Lease_work,"f").id,{environment_id:__classPrivateFieldGet(this,_Lease_work,
"f").environment_id,expected_last_heartbeat:__classPrivateFieldGet(this,_Lease_lastHeartbeat,"f")},{...__classPrivateFieldGet(this,_Lease_requestOptions,"f"),maxRetries:0,
signal}),__classPrivateFieldGet(this,_Lease_heartbeats,"f").signal);__classPrivateFieldGet(this,_Lease_instances,"m",_Lease_recordResponse).call(this,checkJSON(
heartbeat),sentAt)},_Lease_recordResponse=function(heartbeat,sentAt){if(!heartbeat.lease_extended){__classPrivateFieldGet(this,_Lease_logger,"f").info("heartbea\
t signals shutdown",{work_id:__classPrivateFieldGet(this,_Lease_work,"f").id,state:heartbeat.state}),__classPrivateFieldSet(this,_Lease_shutdown,!0,"f");return}
__classPrivateFieldSet(this,_Lease_ttlMs,heartbeat.ttl_seconds*1e3,"f"),__classPrivateFieldSet(this,_Lease_heartbeatDueAt,sentAt+Math.min(__classPrivateFieldGet(
this,_Lease_ttlMs,"f")/2,HEARTBEAT_INTERVAL_MS),"f"),__classPrivateFieldSet(this,_Lease_expiresAt,sentAt+__classPrivateFieldGet(this,_Lease_ttlMs,"f"),"f"),__classPrivateFieldSet(
this,_Lease_lastHeartbeat,heartbeat.last_heartbeat,"f")},Lease2})();var _EnvironmentWorker_instances,_EnvironmentWorker_maxConcurrentCalls,_EnvironmentWorker_signal,_EnvironmentWorker_handlePolled,_WorkItemRun_instances,_WorkItemRun_options,
_WorkItemRun_sessionId,_WorkItemRun_hasSessionsToken,_WorkItemRun_client,_WorkItemRun_logger,_WorkItemRun_logFields,_WorkItemRun_serveSession,_WorkItemRun_readSession,
_WorkItemRun_memoryStoresFor,_WorkItemRun_runTools,_WorkItemRun_saveAndRemoveMemory,_WorkItemRun_saveWithinTimeout,_BackgroundSaves_controller,_BackgroundSaves_waiting,
_BackgroundSaves_last;function hasMemoryStore(session){return session.resources.some(r=>r.type==="memory_store")}var EnvironmentWorker=(()=>{class EnvironmentWorker2{constructor(opts){
if(_EnvironmentWorker_instances.add(this),_EnvironmentWorker_maxConcurrentCalls.set(this,void 0),_EnvironmentWorker_signal.set(this,void 0),opts.unrestrictedPaths!==
void 0)throw new AnthropicError("The `unrestrictedPaths` option you passed to EnvironmentWorker (or client.beta.environments.work.worker()) is no longer support\
ed. The worker's file tools (read, write, edit, glob, grep) are now always confined to `workdir` plus the session's memory folders. Remove `unrestrictedPaths` f\
rom your options; to let the file tools reach any other directory, add it to `AgentToolContext.allowedRoots` from a `tools` factory.");this.client=opts.client,this.
environmentId=opts.environmentId,this.environmentKey=opts.environmentKey,this.tools=opts.tools,this.workdir=opts.workdir??process.cwd(),this.maxFileBytes=opts.maxFileBytes,
this.maxIdleMs=opts.maxIdleMs,checkMaxConcurrentCalls(opts.maxConcurrentCalls),__classPrivateFieldSet(this,_EnvironmentWorker_maxConcurrentCalls,opts.maxConcurrentCalls,
"f"),opts.memorySyncIntervalMs!=null&&checkMemorySyncInterval(opts.memorySyncIntervalMs,"memorySyncIntervalMs"),this.memorySyncIntervalMs=opts.memorySyncIntervalMs,
this.memorySyncDeletions=opts.memorySyncDeletions??"enabled",this.workerId=opts.workerId,this.requestOptions=opts.requestOptions,__classPrivateFieldSet(this,_EnvironmentWorker_signal,
opts.signal,"f")}async run(signal){let{environmentId,environmentKey}=this;if(environmentId===void 0||environmentKey===void 0)throw new AnthropicError("Environme\
ntWorker.run: environmentId and environmentKey are required to poll for work");let externalSignal=signal??__classPrivateFieldGet(this,_EnvironmentWorker_signal,
"f"),poller=new WorkPoller({client:this.client,environmentId,environmentKey,...this.workerId!==void 0?{workerId:this.workerId}:{},...externalSignal?{signal:externalSignal}:
{},...this.requestOptions!==void 0?{requestOptions:this.requestOptions}:{},autoStop:!1});for await(let work of poller){let workSpan=poller._workSpan;try{await withEnvironmentWorkSpan(
this.client,workSpan,poller.signal,()=>__classPrivateFieldGet(this,_EnvironmentWorker_instances,"m",_EnvironmentWorker_handlePolled).call(this,work,poller))}catch(e){
loggerFor(this.client).error("work item failed",{work_id:work.id,error:String(e)})}}}async handleItem(opts){let workId=opts?.workId||readEnv("ANTHROPIC_WORK_ID"),
environmentId=opts?.environmentId||readEnv("ANTHROPIC_ENVIRONMENT_ID"),sessionId=opts?.sessionId||readEnv("ANTHROPIC_SESSION_ID"),environmentKey=opts?.environmentKey||
this.environmentKey||readEnv("ANTHROPIC_ENVIRONMENT_KEY"),workSecret=opts?.workSecret||readEnv("ANTHROPIC_WORK_SECRET")||null;if(!workId)throw new AnthropicError(
"handleItem: workId is required \u2014 pass it or set ANTHROPIC_WORK_ID");if(!environmentId)throw new AnthropicError("handleItem: environmentId is required \u2014 pa\
ss it or set ANTHROPIC_ENVIRONMENT_ID");if(!sessionId)throw new AnthropicError("handleItem: sessionId is required \u2014 pass it or set ANTHROPIC_SESSION_ID");if(!environmentKey&&
!workSecret)throw new AnthropicError("handleItem: environmentKey is required when there is no work secret \u2014 pass it, construct the worker with it, or set ANTHRO\
PIC_ENVIRONMENT_KEY");let work={id:workId,environment_id:environmentId,secret:workSecret,data:{type:"session",id:sessionId}};await new WorkItemRun({worker:this,
maxConcurrentCalls:__classPrivateFieldGet(this,_EnvironmentWorker_maxConcurrentCalls,"f"),work,environmentKey,signal:opts?.signal??__classPrivateFieldGet(this,_EnvironmentWorker_signal,
"f")}).handle()}}return _EnvironmentWorker_maxConcurrentCalls=new WeakMap,_EnvironmentWorker_signal=new WeakMap,_EnvironmentWorker_instances=new WeakSet,_EnvironmentWorker_handlePolled=
async function(work,poller){let itemRun=new WorkItemRun({worker:this,maxConcurrentCalls:__classPrivateFieldGet(this,_EnvironmentWorker_maxConcurrentCalls,"f"),work,
environmentKey:poller.environmentKey,signal:poller.signal});try{await itemRun.handle()}finally{itemRun.lease.lost.aborted&&guardTracing(this.client,()=>poller._workSpan?.
end())}},EnvironmentWorker2})(),READ_BACKOFF_START_MS=1e3,READ_BACKOFF_CAP_MS=8e3,WorkItemRun=(()=>{class WorkItemRun2{constructor(options){_WorkItemRun_instances.
add(this),_WorkItemRun_options.set(this,void 0),_WorkItemRun_sessionId.set(this,void 0),_WorkItemRun_hasSessionsToken.set(this,void 0),_WorkItemRun_client.set(this,
void 0),_WorkItemRun_logger.set(this,void 0),_WorkItemRun_logFields.set(this,void 0);let{worker,work,environmentKey}=options,sessionsToken=sessionsTokenFromSecret(
work.secret),itemCredential=sessionsToken??environmentKey;if(itemCredential===void 0)throw new AnthropicError("the work secret carries no sessions token and no \
environment key is set \u2014 provide a work secret whose payload carries a sessions token, or provide the environment key");__classPrivateFieldSet(this,_WorkItemRun_logger,
loggerFor(worker.client),"f"),work.secret&&sessionsToken===null&&__classPrivateFieldGet(this,_WorkItemRun_logger,"f").warn("work item carried a secret payload b\
ut no sessions token could be extracted; falling back to the environment key",{work_id:work.id}),__classPrivateFieldSet(this,_WorkItemRun_options,options,"f"),__classPrivateFieldSet(
this,_WorkItemRun_sessionId,work.data.type==="session"?work.data.id:void 0,"f"),__classPrivateFieldSet(this,_WorkItemRun_hasSessionsToken,sessionsToken!==null,"\
f");let scoped=copyClientForHelper(worker.client,{authToken:itemCredential,helper:"environments-worker"});__classPrivateFieldSet(this,_WorkItemRun_client,scoped.
withOptions({defaultHeaders:buildHeaders([scoped._options.defaultHeaders,worker.requestOptions?.headers])}),"f"),__classPrivateFieldSet(this,_WorkItemRun_logFields,
{session_id:__classPrivateFieldGet(this,_WorkItemRun_sessionId,"f"),work_id:work.id},"f"),this.lease=new Lease(__classPrivateFieldGet(this,_WorkItemRun_client,"\
f"),work,worker.requestOptions)}async handle(){await this.lease.holdDuring(stopSignal=>__classPrivateFieldGet(this,_WorkItemRun_instances,"m",_WorkItemRun_serveSession).
call(this,stopSignal),__classPrivateFieldGet(this,_WorkItemRun_options,"f").signal)}}return _WorkItemRun_options=new WeakMap,_WorkItemRun_sessionId=new WeakMap,
_WorkItemRun_hasSessionsToken=new WeakMap,_WorkItemRun_client=new WeakMap,_WorkItemRun_logger=new WeakMap,_WorkItemRun_logFields=new WeakMap,_WorkItemRun_instances=
new WeakSet,_WorkItemRun_serveSession=async function(stopSignal){let{worker}=__classPrivateFieldGet(this,_WorkItemRun_options,"f"),sessionId=__classPrivateFieldGet(
this,_WorkItemRun_sessionId,"f");if(sessionId===void 0){__classPrivateFieldGet(this,_WorkItemRun_logger,"f").info("skipping a work item that is not for a sessio\
n",__classPrivateFieldGet(this,_WorkItemRun_logFields,"f"));return}let toolset=await import("./node-MA4IDVGH.js"),cleanupSkills=async()=>{},memory,cleanEnd=!1;
try{let session=await __classPrivateFieldGet(this,_WorkItemRun_instances,"m",_WorkItemRun_readSession).call(this,sessionId,stopSignal);if(session.status==="term\
inated"){__classPrivateFieldGet(this,_WorkItemRun_logger,"f").info("skipping the work item of a terminated session",__classPrivateFieldGet(this,_WorkItemRun_logFields,
"f"));return}let ctx={workdir:worker.workdir,client:__classPrivateFieldGet(this,_WorkItemRun_client,"f"),session,...worker.maxFileBytes!==void 0?{maxFileBytes:worker.
maxFileBytes}:{}};if(memory=__classPrivateFieldGet(this,_WorkItemRun_instances,"m",_WorkItemRun_memoryStoresFor).call(this,session,toolset),memory){await memory.
download(session,stopSignal);let{path:path2}=await import("./node-MPR426ZL.js"),workdir=path2.resolve(worker.workdir)+path2.sep;ctx.allowedRoots=memory.roots.
filter(root=>!root.startsWith(workdir)),ctx.readOnlyRoots=memory.readOnlyRoots}try{cleanupSkills=await toolset.setupSkills(ctx,stopSignal)}catch(e){__classPrivateFieldGet(
this,_WorkItemRun_logger,"f").warn("skill setup failed",{...__classPrivateFieldGet(this,_WorkItemRun_logFields,"f"),error:String(e)})}if(stopSignal.aborted)return;
await __classPrivateFieldGet(this,_WorkItemRun_instances,"m",_WorkItemRun_runTools).call(this,sessionId,ctx,memory,toolset,stopSignal),cleanEnd=!stopSignal.aborted}catch(e){
if(!stopSignal.aborted)throw e;__classPrivateFieldGet(this,_WorkItemRun_logger,"f").info("work item interrupted",{...__classPrivateFieldGet(this,_WorkItemRun_logFields,
"f"),error:String(e)})}finally{await cleanupSkills(),memory&&await __classPrivateFieldGet(this,_WorkItemRun_instances,"m",_WorkItemRun_saveAndRemoveMemory).call(
this,memory,cleanEnd,toolset)}},_WorkItemRun_readSession=async function(sessionId,signal){let read=signal2=>__classPrivateFieldGet(this,_WorkItemRun_client,"f").
beta.sessions.retrieve(sessionId,{},{...__classPrivateFieldGet(this,_WorkItemRun_options,"f").worker.requestOptions,signal:signal2});for(let attempt=0;;attempt++){
try{return checkJSON(await withDeadline(WORK_REQUEST_TIMEOUT_MS,read,signal))}catch(e){if(isFatal4xx(e)||signal.aborted)throw e}let delayMs=backoff(attempt,READ_BACKOFF_START_MS,
READ_BACKOFF_CAP_MS);await sleep(jitter(delayMs/2,delayMs),signal)}},_WorkItemRun_memoryStoresFor=function(session,toolset){let{worker,work}=__classPrivateFieldGet(
this,_WorkItemRun_options,"f");if(worker.memorySyncIntervalMs!==null){if(!__classPrivateFieldGet(this,_WorkItemRun_hasSessionsToken,"f")){if(!hasMemoryStore(session))
return;throw new toolset.SessionMemoryError(`cannot mount the session's memories: the work item carried no sessions token (work_id=${work.id}, session_id=${__classPrivateFieldGet(
this,_WorkItemRun_sessionId,"f")}); the memory endpoints reject the environment key, so the poller must issue a per-item \`secret\` carrying \`sessions_token\`, or \
set \`memorySyncIntervalMs: null\` to run without memory`)}return new toolset.SessionMemoryStores(__classPrivateFieldGet(this,_WorkItemRun_client,"f"),{workdir:worker.
workdir,...worker.memorySyncIntervalMs!==void 0?{syncIntervalMs:worker.memorySyncIntervalMs}:{},syncDeletions:worker.memorySyncDeletions})}},_WorkItemRun_runTools=
async function(sessionId,ctx,memory,{MEMORY_FLUSH_TIMEOUT_MS,betaAgentToolset20260401},stopSignal){let{worker,maxConcurrentCalls}=__classPrivateFieldGet(this,_WorkItemRun_options,
"f"),saves=new BackgroundSaves(stopSignal);if(memory){let inTurn=saves.inTurn.bind(saves);ctx._writeMemoryFile=(file,content,opts)=>memory.writeFile(file,content,
{...opts,inTurn}),ctx._saveMemoryFiles=signal=>memory.saveChangedFiles({signal,inTurn})}let tools=worker.tools??betaAgentToolset20260401,runner=new SessionToolRunner(
sessionId,{client:__classPrivateFieldGet(this,_WorkItemRun_client,"f"),tools:typeof tools=="function"?tools(ctx):tools,...worker.maxIdleMs!==void 0?{maxIdleMs:worker.
maxIdleMs}:{},...maxConcurrentCalls!==void 0?{maxConcurrentCalls}:{},...worker.requestOptions!==void 0?{requestOptions:worker.requestOptions}:{},signal:stopSignal}),
sync=async serving=>memory?.syncIfDue(serving),flush=serving=>withDeadline(MEMORY_FLUSH_TIMEOUT_MS,async deadline=>{let stop2=new AbortController,unlink=[linkAbort(
serving,stop2),linkAbort(deadline,stop2)];await memory?.flushWrites(stop2.signal,deadline);for(let cleanup of unlink)cleanup()});runner._worker={sendRetryWindowMs:()=>this.
lease.ttlMs,leaseLost:this.lease.lost,onIdle:()=>saves.add(flush),onCallStopped:async()=>memory?.restoreMissing()};try{for await(let _ of runner)saves.add(sync)}finally{
await saves.interrupt()}},_WorkItemRun_saveAndRemoveMemory=async function(memory,cleanEnd,{MEMORY_FLUSH_TIMEOUT_MS}){cleanEnd&&await __classPrivateFieldGet(this,
_WorkItemRun_instances,"m",_WorkItemRun_saveWithinTimeout).call(this,signal=>memory.finish(signal),MEMORY_FLUSH_TIMEOUT_MS,{name:"final memory sync",ifCutOff:"t\
he flush that follows still uploads changed files"}),await __classPrivateFieldGet(this,_WorkItemRun_instances,"m",_WorkItemRun_saveWithinTimeout).call(this,signal=>memory.
flushWrites(signal),MEMORY_FLUSH_TIMEOUT_MS,{name:"memory flush",ifCutOff:"changed files it had not uploaded yet are not saved"}),await memory.dispose()},_WorkItemRun_saveWithinTimeout=
async function(save,timeoutMs,{name,ifCutOff}){await withDeadline(timeoutMs,async signal=>{await save(signal),signal.aborted&&__classPrivateFieldGet(this,_WorkItemRun_logger,
"f").warn(`${name} cut off after ${timeoutMs}ms; ${ifCutOff}`,__classPrivateFieldGet(this,_WorkItemRun_logFields,"f"))})},WorkItemRun2})(),BackgroundSaves=(()=>{
class BackgroundSaves2{constructor(stopSignal){_BackgroundSaves_controller.set(this,new AbortController),_BackgroundSaves_waiting.set(this,new Set),_BackgroundSaves_last.
set(this,Promise.resolve()),linkAbort(stopSignal,__classPrivateFieldGet(this,_BackgroundSaves_controller,"f"))}add(save){__classPrivateFieldGet(this,_BackgroundSaves_waiting,
"f").has(save)||(__classPrivateFieldGet(this,_BackgroundSaves_waiting,"f").add(save),__classPrivateFieldSet(this,_BackgroundSaves_last,__classPrivateFieldGet(this,
_BackgroundSaves_last,"f").then(async()=>{__classPrivateFieldGet(this,_BackgroundSaves_waiting,"f").delete(save),__classPrivateFieldGet(this,_BackgroundSaves_controller,
"f").signal.aborted||await save(__classPrivateFieldGet(this,_BackgroundSaves_controller,"f").signal)}),"f"))}inTurn(work,signal){let earlier=__classPrivateFieldGet(
this,_BackgroundSaves_last,"f"),done=settledOrAborted(earlier,signal).then(()=>(signal.throwIfAborted(),work()));return __classPrivateFieldSet(this,_BackgroundSaves_last,
earlier.then(()=>done.catch(()=>{})),"f"),done}async interrupt(){__classPrivateFieldGet(this,_BackgroundSaves_controller,"f").abort(),await __classPrivateFieldGet(
this,_BackgroundSaves_last,"f")}}return _BackgroundSaves_controller=new WeakMap,_BackgroundSaves_waiting=new WeakMap,_BackgroundSaves_last=new WeakMap,BackgroundSaves2})();var BetaHeartbeatPreconditionFailedError=(()=>{class BetaHeartbeatPreconditionFailedError2 extends PreconditionFailedError{}return BetaHeartbeatPreconditionFailedError2.
_errorName="BetaHeartbeatPreconditionFailedError",BetaHeartbeatPreconditionFailedError2})(),Work=(()=>{class Work2 extends APIResource{retrieve(workID,params,options){
let{environment_id,betas,workspace_id}=params;return this._client.get(path`/v1/environments/${environment_id}/work/${workID}`,{...options,headers:buildHeaders([
{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.retrieve",options,{route:"/v1/en\
vironments/{environment_id}/work/{work_id}",attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}update(workID,params,options){
let{environment_id,betas,workspace_id,...body}=params;return this._client.post(path`/v1/environments/${environment_id}/work/${workID}`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.update",options,{route:"/v1/envi\
ronments/{environment_id}/work/{work_id}",attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}list(environmentID,params={},options){
let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/environments/${environmentID}/work`,PageCursor,{query,...options,headers:buildHeaders([{"\
anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","secret"]],__span:startAPICallSpan(
this._client,"anthropic.environments.work.list",options,{route:"/v1/environments/{environment_id}/work",queryParams:["limit","page"],attributes:{"anthropic.envi\
ronment.id":environmentID}})})}ack(workID,params,options){let{environment_id,betas}=params;return this._client.post(path`/v1/environments/${environment_id}/work/${workID}/ack`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.ack",options,{route:"/v1/environments/{environment_id}/work/{work_id}/ack",attributes:{
"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}heartbeat(workID,params,options){let{environment_id,desired_ttl_seconds,expected_last_heartbeat,
betas}=params;return this._client.post(path`/v1/environments/${environment_id}/work/${workID}/heartbeat`,{query:{desired_ttl_seconds,expected_last_heartbeat},...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.environments.work.heartbeat",options,{route:"/v1/environments/{environment_id}/work/{work_id}/heartbeat",queryParams:["desired_ttl_secon\
ds","expected_last_heartbeat"],attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}poll(environmentID,params={},options){
let{betas,"Anthropic-Worker-ID":anthropicWorkerID,...query}=params??{};return this._client.get(path`/v1/environments/${environmentID}/work/poll`,{query,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...anthropicWorkerID!=null?{"Anthropic-Worker-ID":anthropicWorkerID}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.poll",
options,{route:"/v1/environments/{environment_id}/work/poll",queryParams:["block_ms","reclaim_older_than_ms"],attributes:{"anthropic.environment.id":environmentID}})})}stats(environmentID,params={},options){
let{betas,workspace_id}=params??{};return this._client.get(path`/v1/environments/${environmentID}/work/stats`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.environments.work.stats",options,{route:"/v1/environments/{environment_id}/work/stats",attributes:{"anthr\
opic.environment.id":environmentID}})})}stop(workID,params,options){let{environment_id,betas,workspace_id,...body}=params;return this._client.post(path`/v1/environments/${environment_id}/work/${workID}/stop`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["secret"]],__span:startAPICallSpan(this._client,"anthropic.environments.work.stop",
options,{route:"/v1/environments/{environment_id}/work/{work_id}/stop",attributes:{"anthropic.environment.id":environment_id,"anthropic.environment.work.id":workID}})})}poller(opts){
return new WorkPoller({...opts,client:this._client})}worker(opts){return new EnvironmentWorker({...opts,client:this._client})}}return Work2.BetaHeartbeatPreconditionFailedError=
BetaHeartbeatPreconditionFailedError,Work2.WorkPoller=WorkPoller,Work2.EnvironmentWorker=EnvironmentWorker,Work2})();var BetaEnvironmentArchivedError=(()=>{class BetaEnvironmentArchivedError2 extends BadRequestError{}return BetaEnvironmentArchivedError2._errorName="BetaEnviron\
mentArchivedError",BetaEnvironmentArchivedError2})(),BetaInvalidConfigTypeChangeError=(()=>{class BetaInvalidConfigTypeChangeError2 extends BadRequestError{}return BetaInvalidConfigTypeChangeError2.
_errorName="BetaInvalidConfigTypeChangeError",BetaInvalidConfigTypeChangeError2})(),BetaInvalidMetadataError=(()=>{class BetaInvalidMetadataError2 extends BadRequestError{}
return BetaInvalidMetadataError2._errorName="BetaInvalidMetadataError",BetaInvalidMetadataError2})(),BetaEnvironmentCreateDisabledError=(()=>{class BetaEnvironmentCreateDisabledError2 extends PermissionDeniedError{}
return BetaEnvironmentCreateDisabledError2._errorName="BetaEnvironmentCreateDisabledError",BetaEnvironmentCreateDisabledError2})(),BetaEnvironmentUpdateDisabledError=(()=>{
class BetaEnvironmentUpdateDisabledError2 extends PermissionDeniedError{}return BetaEnvironmentUpdateDisabledError2._errorName="BetaEnvironmentUpdateDisabledErr\
or",BetaEnvironmentUpdateDisabledError2})(),BetaEnvironmentNotFoundError=(()=>{class BetaEnvironmentNotFoundError2 extends NotFoundError{}return BetaEnvironmentNotFoundError2.
_errorName="BetaEnvironmentNotFoundError",BetaEnvironmentNotFoundError2})(),Environments=(()=>{class Environments2 extends APIResource{constructor(){super(...arguments),
this.work=new Work(this._client)}create(params,options){let{betas,workspace_id,...body}=params;return this._client.post("/v1/environments",{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.environments.create",options,{route:"/v1/environments",createdIDAttribute:"anthropic.\
environment.id"})})}retrieve(environmentID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/environments/${environmentID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.environments.retrieve",options,{route:"/v1/environments/{e\
nvironment_id}",attributes:{"anthropic.environment.id":environmentID}})})}update(environmentID,params,options){let{betas,workspace_id,...body}=params;return this.
_client.post(path`/v1/environments/${environmentID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.environments.update",options,{route:"/v1/environments/{environment_id}",attributes:{"anthropic.environment.id":environmentID}})})}list(params={},options){let{
betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/environments",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.environments.list",options,{route:"/v1/environments",queryParams:["include_archived","limit","page"]})})}delete(environmentID,params={},options){
let{betas,workspace_id}=params??{};return this._client.delete(path`/v1/environments/${environmentID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.environments.delete",options,{route:"/v1/environments/{environment_id}",attributes:{"anthropic.environment.id":environmentID}})})}archive(environmentID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/environments/${environmentID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.environments.archive",options,{route:"/v1/environments/{environment_id}/archive",attributes:{"anthropic.e\
nvironment.id":environmentID}})})}}return Environments2.BetaEnvironmentArchivedError=BetaEnvironmentArchivedError,Environments2.BetaInvalidConfigTypeChangeError=
BetaInvalidConfigTypeChangeError,Environments2.BetaInvalidMetadataError=BetaInvalidMetadataError,Environments2.BetaEnvironmentCreateDisabledError=BetaEnvironmentCreateDisabledError,
Environments2.BetaEnvironmentUpdateDisabledError=BetaEnvironmentUpdateDisabledError,Environments2.BetaEnvironmentNotFoundError=BetaEnvironmentNotFoundError,Environments2.
Work=Work,Environments2.BetaHeartbeatPreconditionFailedError=BetaHeartbeatPreconditionFailedError,Environments2})();var Memories=class extends APIResource{create(memoryStoreID,params,options){let{view,betas,workspace_id,...body}=params;return this._client.post(path`/v1/memory_stores/${memoryStoreID}/memories`,
{query:{view},body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-work\
space-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.create",options,
{route:"/v1/memory_stores/{memory_store_id}/memories",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memoryStoreID},createdIDAttribute:"gen_ai.memory\
.record.id"})})}retrieve(memoryID,params,options){let{memory_store_id,betas,workspace_id,...query}=params;return this._client.get(path`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.retrieve",options,{route:"/v1/memor\
y_stores/{memory_store_id}/memories/{memory_id}",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}update(memoryID,params,options){
let{memory_store_id,view,betas,workspace_id,...body}=params;return this._client.post(path`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,{query:{view},
body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.update",options,{route:"/v1/memory_\
stores/{memory_store_id}/memories/{memory_id}",queryParams:["view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"gen_ai.memory.record.id":memoryID}})})}list(memoryStoreID,params={},options){
let{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/memory_stores/${memoryStoreID}/memories`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memories.list",options,{route:"/v1/memory_stores/{memory_store_id}/memo\
ries",queryParams:["depth","limit","page","path_prefix","view"],contentQueryParams:["page"],attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}delete(memoryID,params,options){
let{memory_store_id,expected_content_sha256,betas,workspace_id}=params;return this._client.delete(path`/v1/memory_stores/${memory_store_id}/memories/${memoryID}`,
{query:{expected_content_sha256},...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"\
anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memori\
es.delete",options,{route:"/v1/memory_stores/{memory_store_id}/memories/{memory_id}",queryParams:["expected_content_sha256"],attributes:{"gen_ai.memory.store.id":memory_store_id,
"gen_ai.memory.record.id":memoryID}})})}};var MemoryVersions=class extends APIResource{retrieve(memoryVersionID,params,options){let{memory_store_id,betas,workspace_id,...query}=params;return this._client.
get(path`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}`,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent\
-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.memory_stores.memory_versions.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}",queryParams:[
"view"],attributes:{"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}list(memoryStoreID,params={},options){
let{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/memory_stores/${memoryStoreID}/memory_versions`,PageCursor,{query,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memory_versions.list",options,{route:"/v1/memory_sto\
res/{memory_store_id}/memory_versions",queryParams:["api_key_id","created_at[gte]","created_at[lte]","limit","memory_id","operation","page","service_account_id",
"session_id","view"],attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}redact(memoryVersionID,params,options){let{memory_store_id,betas,workspace_id}=params;
return this._client.post(path`/v1/memory_stores/${memory_store_id}/memory_versions/${memoryVersionID}/redact`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.memory_versions.redact",options,{route:"/v1/memory_stores/{memory_store_id}/memory_versions\
/{memory_version_id}/redact",attributes:{"gen_ai.memory.store.id":memory_store_id,"anthropic.memory_store.memory_version.id":memoryVersionID}})})}};var MemoryStores=(()=>{class MemoryStores2 extends APIResource{constructor(){super(...arguments),this.memories=new Memories(this._client),this.memoryVersions=new MemoryVersions(
this._client)}create(params,options){let{betas,workspace_id,...body}=params;return this._client.post("/v1/memory_stores",{body,...options,headers:buildHeaders([
{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.create",options,{route:"/v1/memory_stores",createdIDAttribute:"gen_ai.memory.store.id"})})}retrieve(memoryStoreID,params={},options){
let{betas,workspace_id}=params??{};return this._client.get(path`/v1/memory_stores/${memoryStoreID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.memory_stores.retrieve",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}update(memoryStoreID,params,options){
let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/memory_stores/${memoryStoreID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.update",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.sto\
re.id":memoryStoreID}})})}list(params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/memory_stores",PageCursor,{query,
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.list",options,{route:"/v1/memory_stores",queryParams:[
"created_at[gte]","created_at[lte]","include_archived","limit","page"]})})}delete(memoryStoreID,params={},options){let{betas,workspace_id}=params??{};return this.
_client.delete(path`/v1/memory_stores/${memoryStoreID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"agent-memory-2026-07-22"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.memory_stores.delete",options,{route:"/v1/memory_stores/{memory_store_id}",attributes:{"gen_ai.memory.store.id":memoryStoreID}})})}archive(memoryStoreID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/memory_stores/${memoryStoreID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"agent-memory-2026-07-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.memory_stores.archive",options,{route:"/v1/memory_stores/{memory_store_id}/archive",attributes:{"gen_ai.m\
emory.store.id":memoryStoreID}})})}}return MemoryStores2.Memories=Memories,MemoryStores2.MemoryVersions=MemoryVersions,MemoryStores2})();var JSONLDecoder=(()=>{class JSONLDecoder2{constructor(iterator,controller,response){this.iterator=iterator,this.response=response,this.controller=controller}async*decoder(){
let iterator=this.iterator;if(!iterator)throw new AnthropicError("Cannot iterate over a consumed stream.");this.iterator=void 0;let lineDecoder=new LineDecoder;
for await(let chunk of iterator)for(let line of lineDecoder.decode(chunk))yield JSON.parse(line);for(let line of lineDecoder.flush())yield JSON.parse(line)}[Symbol.
asyncIterator](){return this.decoder()}static fromResponse(response,controller,streamIdleTimeout){if(!response.body)throw controller.abort(),typeof globalThis.navigator<
"u"&&globalThis.navigator.product==="ReactNative"?new AnthropicError("The default react-native fetch implementation does not support streaming. Please use expo/\
fetch: https://docs.expo.dev/versions/latest/sdk/expo/#expofetch-api"):new AnthropicError("Attempted to iterate over a response with no body");let chunks=iterBody(
response.body,controller,streamIdleTimeout);return new JSONLDecoder2(chunks,controller,response)}}return JSONLDecoder2})();var Batches=class extends APIResource{create(params,options){let{betas,user_profile_id,workspace_id,...body}=params;return this._client.post("/v1/messages/batch\
es",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{"anthropic-user-pro\
file-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.messages.batches.create",options,{route:"/v1/messages/batches",attributes:{"anthropic.message.batch.request_count":body.requests?.length},
createdIDAttribute:"anthropic.message.batch.id"})})}retrieve(messageBatchID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/messages/batches/${messageBatchID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.messages.batches.retrieve",options,{route:"/v1/messages/ba\
tches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}list(params={},options){let{betas,workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/messages/batches",Page,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.messages.batc\
hes.list",options,{route:"/v1/messages/batches",queryParams:["after_id","before_id","limit"]})})}delete(messageBatchID,params={},options){let{betas,workspace_id}=params??
{};return this._client.delete(path`/v1/messages/batches/${messageBatchID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.messages.batches.delete",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}cancel(messageBatchID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/messages/batches/${messageBatchID}/cancel`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"tr\
ue"},__span:startAPICallSpan(this._client,"anthropic.messages.batches.cancel",options,{route:"/v1/messages/batches/{message_batch_id}/cancel",attributes:{"anthr\
opic.message.batch.id":messageBatchID}})})}async results(messageBatchID,params={},options){let batch=await this.retrieve(messageBatchID,params,options);if(!batch.
results_url)throw new AnthropicError(`No batch \`results_url\`; Has it finished processing? ${batch.processing_status} - ${batch.id}`);let{betas,workspace_id}=params??
{};return this._client.get(batch.results_url,{...options,headers:buildHeaders([{Accept:"application/binary",...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:!0,__qualifiers:{beta:"true"},__binaryResponse:!0,
__span:startAPICallSpan(this._client,"anthropic.messages.batches.results",options,{route:"/v1/messages/batches/{message_batch_id}/results",attributes:{"anthropi\
c.message.batch.id":messageBatchID}})})._thenUnwrap((_,props)=>JSONLDecoder.fromResponse(props.response,props.controller,props.streamIdleTimeout))}};var MODEL_NONSTREAMING_TOKENS={"claude-opus-4@20250514":8192,"anthropic.claude-opus-4-1-20250805-v1:0":8192,"claude-opus-4-1@20250805":8192};var DEPRECATED_MODELS={"claude-opus-4-5":"January 22nd, 2027","claude-opus-4-5-20251101":"January 22nd, 2027"};var MODELS_TO_WARN_WITH_THINKING_ENABLED=["claude-opus-4-6"];function getOutputFormat(params){return params?.output_format??params?.output_config?.format}function maybeParseBetaMessage(message,params,opts){let outputFormat=getOutputFormat(
params);return!params||!("parse"in(outputFormat??{}))?{...message,content:message.content.map(block=>{if(block.type==="text"){let parsedBlock=Object.defineProperty(
{...block},"parsed_output",{value:null,enumerable:!1});return Object.defineProperty(parsedBlock,"parsed",{get(){return opts.logger.warn("The `parsed` property o\
n `text` blocks is deprecated, please use `parsed_output` instead."),null},enumerable:!1})}return block}),parsed_output:null}:parseBetaMessage(message,params,opts)}
function parseBetaMessage(message,params,opts){let firstParsedOutput=null,content=message.content.map(block=>{if(block.type==="text"){let parsedOutput=parseBetaOutputFormat(
params,block.text);firstParsedOutput===null&&(firstParsedOutput=parsedOutput);let parsedBlock=Object.defineProperty({...block},"parsed_output",{value:parsedOutput,
enumerable:!1});return Object.defineProperty(parsedBlock,"parsed",{get(){return opts.logger.warn("The `parsed` property on `text` blocks is deprecated, please u\
se `parsed_output` instead."),parsedOutput},enumerable:!1})}return block});return{...message,content,parsed_output:firstParsedOutput}}function parseBetaOutputFormat(params,content){
let outputFormat=getOutputFormat(params);if(outputFormat?.type!=="json_schema")return null;try{return"parse"in outputFormat?outputFormat.parse(content):JSON.parse(
content)}catch(error){throw new AnthropicError(`Failed to parse structured output: ${error}`)}}function messagesCreateHeaders(params,options){let{betas,user_profile_id,workspace_id,tools,messages}=params;return buildHeaders([{...betas?.toString()!=null?{"\
anthropic-beta":betas?.toString()}:void 0,...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-worksp\
ace-id":workspace_id}:void 0},stainlessHelperHeader(tools,messages),options?.headers])}function startMessagesStreamSpan(client,body,options){if(!client._tracer)
return;let headers=messagesCreateHeaders(body,options);return startAPICallSpan(client,"anthropic.messages.create",options,messagesCreateSpanSettings(client,{body:transformOutputFormat(
body),headers,stream:!0}))}function transformOutputFormat(params){if(!params.output_format)return params;assertOneOutputFormat(params);let{output_format,...rest}=params;
return{...rest,output_config:{...params.output_config,format:output_format}}}function assertOneOutputFormat(params){if(params.output_format&&params.output_config?.
format)throw new AnthropicError("Both output_format and output_config.format were provided. Please use only output_config.format (output_format is deprecated).")}var LITERALS=["true","false","null"],isWhitespace=char=>char===" "||char==="	"||char===`
`||char==="\r",isTruncatedLiteral=(word,rest)=>LITERALS.some(literal=>literal!==word&&literal.startsWith(word))&&[...rest].every(isWhitespace),tokenize=input=>{
let current=0,tokens=[];for(;current<input.length;){let char=input[current];if(char==="{"){tokens.push({type:"brace",value:"{"}),current++;continue}if(char==="}"){
tokens.push({type:"brace",value:"}"}),current++;continue}if(char==="["){tokens.push({type:"paren",value:"["}),current++;continue}if(char==="]"){tokens.push({type:"\
paren",value:"]"}),current++;continue}if(char===":"){tokens.push({type:"separator",value:":"}),current++;continue}if(char===","){tokens.push({type:"delimiter",value:"\
,"}),current++;continue}if(char==='"'){let start=current+1,end=start,danglingQuote=!1;for(;;){if(end=input.indexOf('"',end),end===-1){danglingQuote=!0;break}let backslashes=0,
i=end-1;for(;i>=start&&input[i]==="\\";)backslashes++,i--;if(backslashes%2===0)break;end++}danglingQuote?current=input.length:(tokens.push({type:"string",value:input.
slice(start,end)}),current=end+1);continue}if(isWhitespace(char)){current++;continue}let NUMBERS=/[0-9]/;if(char&&NUMBERS.test(char)||char==="-"||char==="."){let value="";
for(char==="-"&&(value+=char,char=input[++current]);char&&(NUMBERS.test(char)||char==="."||char==="e"||char==="E"||(char==="-"||char==="+")&&(value[value.length-
1]==="e"||value[value.length-1]==="E"));)value+=char,char=input[++current];tokens.push({type:"number",value,unterminated:current===input.length});continue}let LETTERS=/[a-z]/i;
if(char&&LETTERS.test(char)){let value="";for(;char&&LETTERS.test(char)&&current!==input.length;)value+=char,char=input[++current];if(LITERALS.includes(value))tokens.
push({type:"name",value});else if(!isTruncatedLiteral(value,input.slice(current)))return null;continue}return null}return tokens},strip=tokens=>{let open=[];for(let token of tokens)
(token.type==="brace"||token.type==="paren")&&(token.value==="{"||token.value==="["?open.push(token.value):open.pop());let innermostOpenBracket=open[open.length-
1],length=tokens.length,JSON_NUMBER=/^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?$/;for(;length>0;){let lastToken=tokens[length-1];switch(lastToken.type){case"\
separator":length--;continue;case"number":if(lastToken.unterminated||!JSON_NUMBER.test(lastToken.value)){length--;continue}break;case"string":let tokenBeforeTheLastToken=tokens[length-
2];if(innermostOpenBracket==="{"&&(tokenBeforeTheLastToken?.type==="delimiter"||tokenBeforeTheLastToken?.type==="brace"&&tokenBeforeTheLastToken.value==="{")){length--;
continue}break;case"delimiter":length--;break}break}return tokens.slice(0,length)},unstrip=tokens=>{let tail=[];for(let token of tokens)if(!(token.type!=="brace"&&
token.type!=="paren")){if(token.value==="{")tail.push("}");else if(token.value==="[")tail.push("]");else if(tail.pop()!==token.value)return null}return tail.length>
0&&tail.reverse().map(item=>{item==="}"?tokens.push({type:"brace",value:"}"}):item==="]"&&tokens.push({type:"paren",value:"]"})}),tokens},isScalar=token=>token?.
type==="string"||token?.type==="number"||token?.type==="name",generate=tokens=>{let output="";return tokens.map((token,index)=>{isScalar(tokens[index-1])&&isScalar(
token)&&(output+=" "),token.type==="string"?output+='"'+token.value+'"':output+=token.value}),output},partialParse=input=>{let tokens=tokenize(input),completed=tokens&&
unstrip(strip(tokens));return JSON.parse(completed?generate(completed):input)};var JSON_BUF_PROPERTY="__json_buf";function withLazyInput(prev,jsonBuf){let next={};for(let key of Object.keys(prev))key!=="input"&&(next[key]=prev[key]);Object.
defineProperty(next,JSON_BUF_PROPERTY,{value:jsonBuf,enumerable:!1,writable:!0});let input,parsed=!1;return Object.defineProperty(next,"input",{enumerable:!0,configurable:!0,
get(){return parsed||(input=jsonBuf?partialParse(jsonBuf):{},parsed=!0),input}}),next}function toIncompleteContent(block){switch(block.type){case"text":return[{...block,type:"incomplete_text",citations:block.citations?.length?block.citations:null}];case"\
thinking":{let{signature,...thinking}=block;return[{...thinking,type:"incomplete_thinking"}]}case"tool_use":return[{...withPartialJSON(block),type:"incomplete_t\
ool_use",toolset_name:block.toolset_name??null}];case"server_tool_use":return[{...withPartialJSON(block),type:"incomplete_server_tool_use"}];case"mcp_tool_use":
return[{...withPartialJSON(block),type:"incomplete_mcp_tool_use"}];default:return[]}}function withPartialJSON(block){let{id,input,...call}=withLazyInput(block,"");
return{...call,tool_use_id:id,partial_json:block[JSON_BUF_PROPERTY]??""}}var _BetaMessageStream_instances,_BetaMessageStream_currentMessageSnapshot,_BetaMessageStream_params,_BetaMessageStream_connectedPromise,_BetaMessageStream_resolveConnectedPromise,
_BetaMessageStream_rejectConnectedPromise,_BetaMessageStream_endPromise,_BetaMessageStream_resolveEndPromise,_BetaMessageStream_rejectEndPromise,_BetaMessageStream_listeners,
_BetaMessageStream_ended,_BetaMessageStream_errored,_BetaMessageStream_aborted,_BetaMessageStream_catchingPromiseCreated,_BetaMessageStream_response,_BetaMessageStream_request_id,
_BetaMessageStream_workspace_id,_BetaMessageStream_logger,_BetaMessageStream_client,_BetaMessageStream_span,_BetaMessageStream_spanBody,_BetaMessageStream_getFinalMessage,
_BetaMessageStream_getFinalText,_BetaMessageStream_handleError,_BetaMessageStream_beginRequest,_BetaMessageStream_addStreamEvent,_BetaMessageStream_endRequest,_BetaMessageStream_accumulateMessage,
_BetaMessageStream_toolInputParseError;function tracksToolInput(content){return content.type==="tool_use"||content.type==="server_tool_use"||content.type==="mcp\
_tool_use"}var BetaMessageStream=(()=>{class BetaMessageStream2{constructor(params,opts){_BetaMessageStream_instances.add(this),this.messages=[],this.receivedMessages=
[],_BetaMessageStream_currentMessageSnapshot.set(this,void 0),_BetaMessageStream_params.set(this,null),this.controller=new AbortController,_BetaMessageStream_connectedPromise.
set(this,void 0),_BetaMessageStream_resolveConnectedPromise.set(this,()=>{}),_BetaMessageStream_rejectConnectedPromise.set(this,()=>{}),_BetaMessageStream_endPromise.
set(this,void 0),_BetaMessageStream_resolveEndPromise.set(this,()=>{}),_BetaMessageStream_rejectEndPromise.set(this,()=>{}),_BetaMessageStream_listeners.set(this,
{}),_BetaMessageStream_ended.set(this,!1),_BetaMessageStream_errored.set(this,!1),_BetaMessageStream_aborted.set(this,!1),_BetaMessageStream_catchingPromiseCreated.
set(this,!1),_BetaMessageStream_response.set(this,void 0),_BetaMessageStream_request_id.set(this,void 0),_BetaMessageStream_workspace_id.set(this,void 0),_BetaMessageStream_logger.
set(this,void 0),_BetaMessageStream_client.set(this,void 0),_BetaMessageStream_span.set(this,void 0),_BetaMessageStream_spanBody.set(this,void 0),_BetaMessageStream_handleError.
set(this,error=>{if(__classPrivateFieldSet(this,_BetaMessageStream_errored,!0,"f"),__classPrivateFieldGet(this,_BetaMessageStream_span,"f")&&(__classPrivateFieldGet(
this,_BetaMessageStream_span,"f").streamed=void 0),isAbortError(error)&&(error=new APIUserAbortError),error instanceof APIUserAbortError)return __classPrivateFieldSet(
this,_BetaMessageStream_aborted,!0,"f"),this._emit("abort",error);if(error instanceof AnthropicError)return this._emit("error",error);if(error instanceof Error){
let anthropicError=new AnthropicError(error.message);return anthropicError.cause=error,this._emit("error",anthropicError)}return this._emit("error",new AnthropicError(
String(error)))}),__classPrivateFieldSet(this,_BetaMessageStream_connectedPromise,new Promise((resolve,reject)=>{__classPrivateFieldSet(this,_BetaMessageStream_resolveConnectedPromise,
resolve,"f"),__classPrivateFieldSet(this,_BetaMessageStream_rejectConnectedPromise,reject,"f")}),"f"),__classPrivateFieldSet(this,_BetaMessageStream_endPromise,
new Promise((resolve,reject)=>{__classPrivateFieldSet(this,_BetaMessageStream_resolveEndPromise,resolve,"f"),__classPrivateFieldSet(this,_BetaMessageStream_rejectEndPromise,
reject,"f")}),"f"),__classPrivateFieldGet(this,_BetaMessageStream_connectedPromise,"f").catch(()=>{}),__classPrivateFieldGet(this,_BetaMessageStream_endPromise,
"f").catch(()=>{}),__classPrivateFieldSet(this,_BetaMessageStream_params,params,"f"),__classPrivateFieldSet(this,_BetaMessageStream_logger,opts?.logger??console,
"f"),__classPrivateFieldSet(this,_BetaMessageStream_client,opts?.client,"f")}get response(){return __classPrivateFieldGet(this,_BetaMessageStream_response,"f")}get request_id(){
return __classPrivateFieldGet(this,_BetaMessageStream_request_id,"f")}get workspace_id(){return __classPrivateFieldGet(this,_BetaMessageStream_workspace_id,"f")}async withResponse(){
__classPrivateFieldSet(this,_BetaMessageStream_catchingPromiseCreated,!0,"f");let response=await __classPrivateFieldGet(this,_BetaMessageStream_connectedPromise,
"f");if(!response)throw new Error("Could not resolve a `Response` object");return{data:this,response,request_id:response.headers.get("request-id"),workspace_id:response.
headers.get("anthropic-workspace-id")}}static fromReadableStream(stream){let runner=new BetaMessageStream2(null);return runner._run(()=>runner._fromReadableStream(
stream)),runner}static createMessage(messages,params,options,{logger,client}={}){let runner=new BetaMessageStream2(params,{logger,client});for(let message of params.
messages)runner._addMessageParam(message);return __classPrivateFieldSet(runner,_BetaMessageStream_params,{...params,stream:!0},"f"),runner._run(()=>runner._createMessage(
(body,options2)=>messages.create(body,options2),{...params,stream:!0},{...options,headers:{...options?.headers,[STAINLESS_HELPER_METHOD_HEADER]:"stream"}})),runner}_start(create,params,options,onRequestEnd){
for(let message of params.messages)this._addMessageParam(message);let client=__classPrivateFieldGet(this,_BetaMessageStream_client,"f");__classPrivateFieldSet(this,
_BetaMessageStream_client,void 0,"f");let send=(body,options2)=>create(body,options2)._thenUnwrap((stream,{options:sent})=>(__classPrivateFieldSet(this,_BetaMessageStream_client,
client,"f"),__classPrivateFieldSet(this,_BetaMessageStream_span,sent.__span,"f"),__classPrivateFieldSet(this,_BetaMessageStream_spanBody,sent.body,"f"),stream));
this._run(()=>this._createMessage(send,{...params,stream:!0},options).finally(onRequestEnd))}_run(executor){executor().then(()=>{this._emitFinal(),this._emit("e\
nd")},__classPrivateFieldGet(this,_BetaMessageStream_handleError,"f"))}_addMessageParam(message){this.messages.push(message)}_addMessage(message,emit=!0){this.receivedMessages.
push(message),emit&&this._emit("message",message)}async _createMessage(create,params,options){let signal=options?.signal,abortHandler;signal&&(signal.aborted&&this.
controller.abort(),abortHandler=this.controller.abort.bind(this.controller),signal.addEventListener("abort",abortHandler));try{__classPrivateFieldGet(this,_BetaMessageStream_instances,
"m",_BetaMessageStream_beginRequest).call(this),__classPrivateFieldSet(this,_BetaMessageStream_span,options?.__span??(__classPrivateFieldGet(this,_BetaMessageStream_client,
"f")&&startMessagesStreamSpan(__classPrivateFieldGet(this,_BetaMessageStream_client,"f"),params,options)),"f");let{response,data:stream}=await create({...params,
stream:!0},{...options,__span:__classPrivateFieldGet(this,_BetaMessageStream_span,"f"),signal:this.controller.signal}).withResponse();try{this._connected(response)}catch(error){
throw __classPrivateFieldGet(this,_BetaMessageStream_span,"f")&&(__classPrivateFieldGet(this,_BetaMessageStream_span,"f").failure=error),stream.controller.abort(),
error}for await(let event of stream)try{__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_addStreamEvent).call(this,event)}catch(error){
throw __classPrivateFieldGet(this,_BetaMessageStream_span,"f")&&(__classPrivateFieldGet(this,_BetaMessageStream_span,"f").failure=error),error}if(stream.controller.
signal?.aborted)throw new APIUserAbortError;__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_endRequest).call(this)}finally{signal&&
abortHandler&&signal.removeEventListener("abort",abortHandler)}}_connected(response){this.ended||(__classPrivateFieldSet(this,_BetaMessageStream_response,response,
"f"),__classPrivateFieldSet(this,_BetaMessageStream_request_id,response?.headers.get("request-id"),"f"),__classPrivateFieldSet(this,_BetaMessageStream_workspace_id,
response?.headers.get("anthropic-workspace-id"),"f"),__classPrivateFieldGet(this,_BetaMessageStream_resolveConnectedPromise,"f").call(this,response),this._emit(
"connect"))}get ended(){return __classPrivateFieldGet(this,_BetaMessageStream_ended,"f")}get errored(){return __classPrivateFieldGet(this,_BetaMessageStream_errored,
"f")}get aborted(){return __classPrivateFieldGet(this,_BetaMessageStream_aborted,"f")}abort(){this.controller.abort()}on(event,listener){return(__classPrivateFieldGet(
this,_BetaMessageStream_listeners,"f")[event]||(__classPrivateFieldGet(this,_BetaMessageStream_listeners,"f")[event]=[])).push({listener}),this}off(event,listener){
let listeners=__classPrivateFieldGet(this,_BetaMessageStream_listeners,"f")[event];if(!listeners)return this;let index=listeners.findIndex(l=>l.listener===listener);
return index>=0&&listeners.splice(index,1),this}once(event,listener){return(__classPrivateFieldGet(this,_BetaMessageStream_listeners,"f")[event]||(__classPrivateFieldGet(
this,_BetaMessageStream_listeners,"f")[event]=[])).push({listener,once:!0}),this}emitted(event){return new Promise((resolve,reject)=>{__classPrivateFieldSet(this,
_BetaMessageStream_catchingPromiseCreated,!0,"f"),event!=="error"&&this.once("error",reject),this.once(event,resolve)})}async done(){__classPrivateFieldSet(this,
_BetaMessageStream_catchingPromiseCreated,!0,"f"),await __classPrivateFieldGet(this,_BetaMessageStream_endPromise,"f")}get currentMessage(){return __classPrivateFieldGet(
this,_BetaMessageStream_currentMessageSnapshot,"f")}async finalMessage(){return await this.done(),__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalMessage).
call(this)}async finalText(){return await this.done(),__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalText).call(this)}_emit(event,...args){
if(__classPrivateFieldGet(this,_BetaMessageStream_ended,"f"))return;event==="end"&&(__classPrivateFieldSet(this,_BetaMessageStream_ended,!0,"f"),__classPrivateFieldGet(
this,_BetaMessageStream_resolveEndPromise,"f").call(this));let listeners=__classPrivateFieldGet(this,_BetaMessageStream_listeners,"f")[event];if(listeners&&(__classPrivateFieldGet(
this,_BetaMessageStream_listeners,"f")[event]=listeners.filter(l=>!l.once),listeners.forEach(({listener})=>listener(...args))),event==="abort"){let error=args[0];
!__classPrivateFieldGet(this,_BetaMessageStream_catchingPromiseCreated,"f")&&!listeners?.length&&Promise.reject(error),__classPrivateFieldGet(this,_BetaMessageStream_rejectConnectedPromise,
"f").call(this,error),__classPrivateFieldGet(this,_BetaMessageStream_rejectEndPromise,"f").call(this,error),this._emit("end");return}if(event==="error"){let error=args[0];
!__classPrivateFieldGet(this,_BetaMessageStream_catchingPromiseCreated,"f")&&!listeners?.length&&Promise.reject(error),__classPrivateFieldGet(this,_BetaMessageStream_rejectConnectedPromise,
"f").call(this,error),__classPrivateFieldGet(this,_BetaMessageStream_rejectEndPromise,"f").call(this,error),this._emit("end")}}_emitFinal(){this.receivedMessages.
at(-1)&&this._emit("finalMessage",__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_getFinalMessage).call(this))}_deliverEvent(event,snapshot){
this._emit("_rawEvent",event),snapshot&&this._emit("streamEvent",event,snapshot)}async _fromReadableStream(readableStream,options){let signal=options?.signal,abortHandler;
signal&&(signal.aborted&&this.controller.abort(),abortHandler=this.controller.abort.bind(this.controller),signal.addEventListener("abort",abortHandler));try{__classPrivateFieldGet(
this,_BetaMessageStream_instances,"m",_BetaMessageStream_beginRequest).call(this),this._connected(null);let stream=Stream.fromReadableStream(readableStream,this.
controller);for await(let event of stream)__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_addStreamEvent).call(this,event);if(stream.
controller.signal?.aborted)throw new APIUserAbortError;__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_endRequest).call(this)}finally{
signal&&abortHandler&&signal.removeEventListener("abort",abortHandler)}}[(_BetaMessageStream_currentMessageSnapshot=new WeakMap,_BetaMessageStream_params=new WeakMap,
_BetaMessageStream_connectedPromise=new WeakMap,_BetaMessageStream_resolveConnectedPromise=new WeakMap,_BetaMessageStream_rejectConnectedPromise=new WeakMap,_BetaMessageStream_endPromise=
new WeakMap,_BetaMessageStream_resolveEndPromise=new WeakMap,_BetaMessageStream_rejectEndPromise=new WeakMap,_BetaMessageStream_listeners=new WeakMap,_BetaMessageStream_ended=
new WeakMap,_BetaMessageStream_errored=new WeakMap,_BetaMessageStream_aborted=new WeakMap,_BetaMessageStream_catchingPromiseCreated=new WeakMap,_BetaMessageStream_response=
new WeakMap,_BetaMessageStream_request_id=new WeakMap,_BetaMessageStream_workspace_id=new WeakMap,_BetaMessageStream_logger=new WeakMap,_BetaMessageStream_client=
new WeakMap,_BetaMessageStream_span=new WeakMap,_BetaMessageStream_spanBody=new WeakMap,_BetaMessageStream_handleError=new WeakMap,_BetaMessageStream_instances=
new WeakSet,_BetaMessageStream_getFinalMessage=function(){if(this.receivedMessages.length===0)throw new AnthropicError("stream ended without producing a Message\
 with role=assistant");return this.receivedMessages.at(-1)},_BetaMessageStream_getFinalText=function(){if(this.receivedMessages.length===0)throw new AnthropicError(
"stream ended without producing a Message with role=assistant");let textBlocks=this.receivedMessages.at(-1).content.filter(block=>block.type==="text").map(block=>block.
text);if(textBlocks.length===0)throw new AnthropicError("stream ended without producing a content block with type=text");return textBlocks.join(" ")},_BetaMessageStream_beginRequest=
function(){this.ended||__classPrivateFieldSet(this,_BetaMessageStream_currentMessageSnapshot,void 0,"f")},_BetaMessageStream_addStreamEvent=function(event){if(this.
ended)return;let messageSnapshot=__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_accumulateMessage).call(this,event);if(this._deliverEvent(
event,messageSnapshot),!!messageSnapshot)switch(event.type){case"content_block_delta":{if(event.replayed)break;let content=messageSnapshot.content.at(-1);switch(event.
delta.type){case"text_delta":{content.type==="text"&&this._emit("text",event.delta.text,content.text||"");break}case"citations_delta":{content.type==="text"&&this.
_emit("citation",event.delta.citation,content.citations??[]);break}case"input_json_delta":{if(tracksToolInput(content)&&__classPrivateFieldGet(this,_BetaMessageStream_listeners,
"f").inputJson?.length){let jsonSnapshot;try{jsonSnapshot=content.input}catch(err){__classPrivateFieldGet(this,_BetaMessageStream_handleError,"f").call(this,__classPrivateFieldGet(
this,_BetaMessageStream_instances,"m",_BetaMessageStream_toolInputParseError).call(this,content,err));break}this._emit("inputJson",event.delta.partial_json,jsonSnapshot)}
break}case"thinking_delta":{content.type==="thinking"&&this._emit("thinking",event.delta.thinking,content.thinking);break}case"signature_delta":{content.type===
"thinking"&&this._emit("signature",content.signature);break}case"compaction_delta":{content.type==="compaction"&&content.content&&this._emit("compaction",content.
content);break}default:event.delta}break}case"message_stop":{__classPrivateFieldGet(this,_BetaMessageStream_client,"f")&&__classPrivateFieldGet(this,_BetaMessageStream_span,
"f")&&__classPrivateFieldGet(this,_BetaMessageStream_params,"f")&&recordStreamedMessageContent(__classPrivateFieldGet(this,_BetaMessageStream_client,"f"),__classPrivateFieldGet(
this,_BetaMessageStream_span,"f"),__classPrivateFieldGet(this,_BetaMessageStream_spanBody,"f")??__classPrivateFieldGet(this,_BetaMessageStream_params,"f"),messageSnapshot),
this._addMessageParam(messageSnapshot),this._addMessage(maybeParseBetaMessage(messageSnapshot,__classPrivateFieldGet(this,_BetaMessageStream_params,"f"),{logger:__classPrivateFieldGet(
this,_BetaMessageStream_logger,"f")}),!0);break}case"content_block_stop":{if(event.incomplete){let block=messageSnapshot.incomplete_content?.at(-1);block&&this.
_emit("incompleteContentBlock",block)}else this._emit("contentBlock",messageSnapshot.content.at(-1));break}case"message_start":{__classPrivateFieldSet(this,_BetaMessageStream_currentMessageSnapshot,
messageSnapshot,"f"),__classPrivateFieldGet(this,_BetaMessageStream_span,"f")&&__classPrivateFieldGet(this,_BetaMessageStream_params,"f")&&(__classPrivateFieldGet(
this,_BetaMessageStream_span,"f").streamed={body:__classPrivateFieldGet(this,_BetaMessageStream_spanBody,"f")??__classPrivateFieldGet(this,_BetaMessageStream_params,
"f"),message:messageSnapshot});break}case"content_block_start":case"message_delta":break}},_BetaMessageStream_endRequest=function(){if(this.ended)throw new AnthropicError(
"stream has ended, this shouldn't happen");let snapshot=__classPrivateFieldGet(this,_BetaMessageStream_currentMessageSnapshot,"f");if(!snapshot)throw new AnthropicError(
"request ended without sending any chunks");return __classPrivateFieldSet(this,_BetaMessageStream_currentMessageSnapshot,void 0,"f"),maybeParseBetaMessage(snapshot,
__classPrivateFieldGet(this,_BetaMessageStream_params,"f"),{logger:__classPrivateFieldGet(this,_BetaMessageStream_logger,"f")})},_BetaMessageStream_accumulateMessage=
function(event){let snapshot=__classPrivateFieldGet(this,_BetaMessageStream_currentMessageSnapshot,"f");if(event.type==="message_start"){if(snapshot)throw new AnthropicError(
`Unexpected event order, got ${event.type} before receiving "message_stop"`);return event.message}if(snapshot)switch(event.type){case"message_stop":return snapshot;case"\
message_delta":return snapshot.stop_reason=event.delta.stop_reason,snapshot.stop_sequence=event.delta.stop_sequence,snapshot.stop_details=event.delta.stop_details,
snapshot.usage.output_tokens=event.usage.output_tokens,event.delta.container!=null&&(snapshot.container=event.delta.container),event.context_management!=null&&(snapshot.
context_management=event.context_management),event.input_transformations!=null&&(snapshot.input_transformations=event.input_transformations),event.usage.input_tokens!=
null&&(snapshot.usage.input_tokens=event.usage.input_tokens),event.usage.cache_creation_input_tokens!=null&&(snapshot.usage.cache_creation_input_tokens=event.usage.
cache_creation_input_tokens),event.usage.cache_read_input_tokens!=null&&(snapshot.usage.cache_read_input_tokens=event.usage.cache_read_input_tokens),event.usage.
server_tool_use!=null&&(snapshot.usage.server_tool_use=event.usage.server_tool_use),event.usage.iterations!=null&&(snapshot.usage.iterations=event.usage.iterations),
event.usage.fallback_credit!=null&&(snapshot.usage.fallback_credit=event.usage.fallback_credit),event.usage.output_tokens_details!=null&&(snapshot.usage.output_tokens_details=
event.usage.output_tokens_details),snapshot;case"content_block_start":return snapshot.incomplete_content&&(snapshot.incomplete_content=[]),snapshot.content.push(
event.content_block),event.content_block.type==="fallback"&&(snapshot.model=event.content_block.to.model),snapshot;case"content_block_delta":{let snapshotContent=snapshot.
content.at(event.index);switch(event.delta.type){case"text_delta":{snapshotContent?.type==="text"&&(snapshot.content[event.index]={...snapshotContent,text:(snapshotContent.
text||"")+event.delta.text});break}case"citations_delta":{snapshotContent?.type==="text"&&(snapshot.content[event.index]={...snapshotContent,citations:[...snapshotContent.
citations??[],event.delta.citation]});break}case"input_json_delta":{if(snapshotContent&&tracksToolInput(snapshotContent)){let jsonBuf=(snapshotContent[JSON_BUF_PROPERTY]||
"")+event.delta.partial_json;snapshot.content[event.index]=withLazyInput(snapshotContent,jsonBuf)}break}case"thinking_delta":{snapshotContent?.type==="thinking"&&
(snapshot.content[event.index]={...snapshotContent,thinking:snapshotContent.thinking+event.delta.thinking});break}case"signature_delta":{snapshotContent?.type===
"thinking"&&(snapshot.content[event.index]={...snapshotContent,signature:event.delta.signature});break}case"compaction_delta":{if(snapshotContent?.type==="compa\
ction"){let block={...snapshotContent,content:event.delta.content};"encrypted_content"in event.delta&&(block.encrypted_content=event.delta.encrypted_content),snapshot.
content[event.index]=block}break}default:event.delta}return snapshot}case"content_block_stop":{if(event.incomplete)return snapshot.incomplete_content=snapshot.content.
splice(event.index,1).flatMap(toIncompleteContent),snapshot;let snapshotContent=snapshot.content.at(event.index);if(snapshotContent&&tracksToolInput(snapshotContent)&&
JSON_BUF_PROPERTY in snapshotContent){let input;try{input=snapshotContent.input}catch(err){input={},__classPrivateFieldGet(this,_BetaMessageStream_handleError,"\
f").call(this,__classPrivateFieldGet(this,_BetaMessageStream_instances,"m",_BetaMessageStream_toolInputParseError).call(this,snapshotContent,err))}Object.defineProperty(
snapshotContent,"input",{value:input,enumerable:!0,configurable:!0,writable:!0})}return snapshot}default:return snapshot}},_BetaMessageStream_toolInputParseError=
function(block,err){let jsonBuf=block[JSON_BUF_PROPERTY];return new AnthropicError(`Unable to parse tool parameter JSON from model. Please retry your request or\
 adjust your prompt. Error: ${err}. JSON: ${jsonBuf}`)},Symbol.asyncIterator)](){let pushQueue=[],readQueue=[],done=!1,pendingError;return this.on("_rawEvent",event=>{
let reader=readQueue.shift();reader?reader.resolve(event):pushQueue.push(event)}),this.on("end",()=>{done=!0;for(let reader of readQueue)reader.resolve(void 0);
readQueue.length=0}),this.on("abort",err=>{done=!0;for(let reader of readQueue)reader.reject(err);readQueue.length=0}),this.on("error",err=>{done=!0,readQueue.length||
(pendingError=err);for(let reader of readQueue)reader.reject(err);readQueue.length=0}),{next:async()=>{if(!pushQueue.length){if(pendingError){let error=pendingError;
throw pendingError=void 0,error}return done?{value:void 0,done:!0}:new Promise((resolve,reject)=>readQueue.push({resolve,reject})).then(chunk2=>chunk2?{value:chunk2,
done:!1}:{value:void 0,done:!0})}return{value:pushQueue.shift(),done:!1}},return:async()=>(this.abort(),{value:void 0,done:!0})}}toReadableStream(){return new Stream(
this[Symbol.asyncIterator].bind(this),this.controller).toReadableStream()}}return BetaMessageStream2})();var TOOLSET_TYPE_TO_FAMILY={browser_toolset_20260801:"browser",computer_toolset_20260801:"computer"};function toolsetFamily(toolset){return TOOLSET_TYPE_TO_FAMILY[toolset.
type]}function isRunnableToolset(t){return"run"in t&&t.type!=null&&Object.prototype.hasOwnProperty.call(TOOLSET_TYPE_TO_FAMILY,t.type)}var ToolsetUsageError=(()=>{class ToolsetUsageError2 extends AnthropicError{constructor(message,options){super(message),options&&"cause"in options&&(this.cause=
options.cause)}}return ToolsetUsageError2._errorName="ToolsetUsageError",ToolsetUsageError2})();var ToolsetContractError=(()=>{class ToolsetContractError2 extends ToolsetUsageError{}return ToolsetContractError2._errorName="ToolsetContractError",ToolsetContractError2})();var NOT_EXECUTED="Not executed: an earlier action in this turn failed.",NOT_EXECUTED_BY_FAMILY={browser:NOT_EXECUTED,computer:"Not executed: an earlier computer\
 action in this turn failed."};function notExecutedText(family){return Object.prototype.hasOwnProperty.call(NOT_EXECUTED_BY_FAMILY,family)?NOT_EXECUTED_BY_FAMILY[family]:
NOT_EXECUTED}function toolsetResultBlock(toolUse,content,isError=!1){return isError&&(content===""||Array.isArray(content)&&content.length===0)&&(content="The t\
ool call failed with an empty error message."),{type:"tool_result",tool_use_id:toolUse.id,toolset_name:toolUse.toolset_name??null,content,...isError?{is_error:!0}:
{}}}function throwIfPropagates(error,ctx){if(error instanceof ToolsetUsageError)throw error;throwIfAborted(ctx.signal)}function throwIfAborted(signal){if(signal?.
aborted)throw new APIUserAbortError}async function runToolsetMember(toolset,toolUse,options={}){let family=toolsetFamily(toolset);if(toolUse.toolset_name!==family)throw new ToolsetContractError(`t\
ool_use ${JSON.stringify(toolUse.id)} (toolset_name=${JSON.stringify(toolUse.toolset_name??null)}, name=${JSON.stringify(toolUse.name)}) is not a member call of\
 the ${JSON.stringify(family)} toolset`);let ctx={...options,toolUse,toolUseBlock:toolUse};try{return toolsetResultBlock(toolUse,await toolset.run(ctx,toolUse))}catch(e){
return throwIfPropagates(e,ctx),toolsetResultBlock(toolUse,errorTextContent(e instanceof ToolError?e.content:errorText(e)),!0)}}var _BetaToolRunnerStream_instances,_BetaToolRunnerStream_onToolCall,_BetaToolRunnerStream_emitted,_BetaToolRunnerStream_readers,_BetaToolRunnerStream_toolCalls,
_BetaToolRunnerStream_closed,_BetaToolRunnerStream_ready,_BetaToolRunnerStream_startsCalls,_BetaToolRunnerStream_track,_BetaToolRunnerStream_release,_BetaToolRunnerStream_removeReader,
BetaToolRunnerStream=(()=>{class BetaToolRunnerStream2 extends BetaMessageStream{constructor(params,onToolCall,client){super(params,{client}),_BetaToolRunnerStream_instances.
add(this),_BetaToolRunnerStream_onToolCall.set(this,void 0),_BetaToolRunnerStream_emitted.set(this,0),_BetaToolRunnerStream_readers.set(this,[]),_BetaToolRunnerStream_toolCalls.
set(this,[]),_BetaToolRunnerStream_closed.set(this,void 0),_BetaToolRunnerStream_ready.set(this,[]),_BetaToolRunnerStream_startsCalls.set(this,!0),__classPrivateFieldSet(
this,_BetaToolRunnerStream_onToolCall,onToolCall,"f")}get toolCalls(){return __classPrivateFieldGet(this,_BetaToolRunnerStream_toolCalls,"f")}addWaitingCalls(toolUses){
__classPrivateFieldGet(this,_BetaToolRunnerStream_toolCalls,"f").push(...toolUses),toolUses.length&&__classPrivateFieldSet(this,_BetaToolRunnerStream_startsCalls,
!1,"f")}_deliverEvent(event,snapshot){var _a2;__classPrivateFieldSet(this,_BetaToolRunnerStream_emitted,(_a2=__classPrivateFieldGet(this,_BetaToolRunnerStream_emitted,
"f"),_a2++,_a2),"f");let block=event.type==="content_block_stop"?snapshot?.content[event.index]:void 0,closed=block?.type==="tool_use"?block:void 0;closed&&__classPrivateFieldGet(
this,_BetaToolRunnerStream_toolCalls,"f").push(closed),super._deliverEvent(event,snapshot),__classPrivateFieldGet(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_track).
call(this,event,closed),__classPrivateFieldGet(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_release).call(this)}[(_BetaToolRunnerStream_onToolCall=
new WeakMap,_BetaToolRunnerStream_emitted=new WeakMap,_BetaToolRunnerStream_readers=new WeakMap,_BetaToolRunnerStream_toolCalls=new WeakMap,_BetaToolRunnerStream_closed=
new WeakMap,_BetaToolRunnerStream_ready=new WeakMap,_BetaToolRunnerStream_startsCalls=new WeakMap,_BetaToolRunnerStream_instances=new WeakSet,Symbol.asyncIterator)](){
let iterator=super[Symbol.asyncIterator](),reader={handled:__classPrivateFieldGet(this,_BetaToolRunnerStream_emitted,"f")};__classPrivateFieldGet(this,_BetaToolRunnerStream_readers,
"f").push(reader);let holdsEvent=!1;return{next:async()=>{holdsEvent&&(holdsEvent=!1,reader.handled++,__classPrivateFieldGet(this,_BetaToolRunnerStream_instances,
"m",_BetaToolRunnerStream_release).call(this));try{let result=await iterator.next();return holdsEvent=!result.done,result.done&&__classPrivateFieldGet(this,_BetaToolRunnerStream_instances,
"m",_BetaToolRunnerStream_removeReader).call(this,reader),result}catch(error){throw __classPrivateFieldGet(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).
call(this,reader),error}},return:async()=>{let result=iterator.return?.();return __classPrivateFieldGet(this,_BetaToolRunnerStream_instances,"m",_BetaToolRunnerStream_removeReader).
call(this,reader),await result??{value:void 0,done:!0}}}}}return _BetaToolRunnerStream_track=function(event,closed){if(!__classPrivateFieldGet(this,_BetaToolRunnerStream_startsCalls,
"f"))return;if(event.type==="content_block_start"&&event.content_block.type==="fallback"){__classPrivateFieldSet(this,_BetaToolRunnerStream_startsCalls,!1,"f"),
__classPrivateFieldSet(this,_BetaToolRunnerStream_closed,void 0,"f");return}let movedOn=event.type==="content_block_start"||event.type==="message_delta"&&event.
delta.stop_reason==="tool_use";__classPrivateFieldGet(this,_BetaToolRunnerStream_closed,"f")&&movedOn&&(__classPrivateFieldGet(this,_BetaToolRunnerStream_ready,
"f").push({toolUse:__classPrivateFieldGet(this,_BetaToolRunnerStream_closed,"f"),event:__classPrivateFieldGet(this,_BetaToolRunnerStream_emitted,"f")}),__classPrivateFieldSet(
this,_BetaToolRunnerStream_closed,void 0,"f")),closed&&__classPrivateFieldSet(this,_BetaToolRunnerStream_closed,closed,"f")},_BetaToolRunnerStream_release=function(){
if(this.errored||this.controller.signal.aborted)return;let handled=Math.min(__classPrivateFieldGet(this,_BetaToolRunnerStream_emitted,"f"),...__classPrivateFieldGet(
this,_BetaToolRunnerStream_readers,"f").map(reader=>reader.handled));for(;__classPrivateFieldGet(this,_BetaToolRunnerStream_ready,"f")[0]&&__classPrivateFieldGet(
this,_BetaToolRunnerStream_ready,"f")[0].event<=handled;)__classPrivateFieldGet(this,_BetaToolRunnerStream_onToolCall,"f").call(this,__classPrivateFieldGet(this,
_BetaToolRunnerStream_ready,"f").shift().toolUse)},_BetaToolRunnerStream_removeReader=function(reader){let index=__classPrivateFieldGet(this,_BetaToolRunnerStream_readers,
"f").indexOf(reader);index>=0&&(__classPrivateFieldGet(this,_BetaToolRunnerStream_readers,"f").splice(index,1),__classPrivateFieldGet(this,_BetaToolRunnerStream_instances,
"m",_BetaToolRunnerStream_release).call(this))},BetaToolRunnerStream2})();function toIterationUsage(type,model,u){return{type,model,input_tokens:u?.input_tokens??0,output_tokens:u?.output_tokens??0,cache_read_input_tokens:u?.cache_read_input_tokens??
0,cache_creation_input_tokens:u?.cache_creation_input_tokens??0,cache_creation:u?.cache_creation??null}}function backfill(primary,fallback){let out={...fallback??
{},...primary??{}};for(let k of Object.keys(out))out[k]==null&&fallback?.[k]!=null&&(out[k]=fallback[k]);return out}function applyDelta(block,delta){switch(delta.type){case"text_delta":{block.text=(block.text??"")+delta.text;break}case"input_json_delta":{block._partial_json=(block.
_partial_json??"")+delta.partial_json;break}case"citations_delta":block.citations=[...block.citations??[],delta.citation];break;case"thinking_delta":{block.thinking=
(block.thinking??"")+delta.thinking;break}case"signature_delta":{block.signature=delta.signature;break}case"compaction_delta":{block.content=delta.content,"encr\
ypted_content"in delta&&(block.encrypted_content=delta.encrypted_content);break}default:}}function toPrefillBlocks(responseBlocks){return responseBlocks.map(b=>{
if(typeof b?._partial_json!="string")return b;let{_partial_json,...block}=b;return{...block,input:safeJSON(_partial_json)??block.input}})}function resumptionToken({stop_details}){let resumption=stop_details&&"resumption"in stop_details?stop_details.resumption:void 0;return resumption?.type==="avai\
lable"?resumption.token:void 0}function sendsToken({resumption}){return resumption?.type==="enabled"&&!!resumption.token}function joinLastTurn(messages){let earlier=[
...messages],content=[];for(let last=earlier.at(-1);last?.role==="assistant";last=earlier.at(-1))content.unshift(...toBlocks(last.content)),earlier.pop();return content.
length?[...earlier,{role:"assistant",content}]:earlier}function toBlocks(content){return typeof content!="string"?content:content?[{type:"text",text:content}]:[]}
function lastBlockType(messages){let content=messages.at(-1)?.content;return(Array.isArray(content)?content.at(-1):void 0)?.type??""}function withContainerID(container,id){
return isObj(container)?{...container,id}:id}var _StreamPart_instances,_StreamPart_turn,_StreamPart_indexOffset,_StreamPart_message,_StreamPart_content,_StreamPart_incomplete,_StreamPart_block,_StreamPart_tail,
_StreamPart_startBlock,_StreamPart_stopBlock,_StreamPart_shift,_StreamPart_lastDelta_get,_StreamPart_applyMessageDelta;async function joinMessages(turn,first,resume){
let last=first;for(turn.join(first.data);await turn.startResume(last.response);)last=await resume(),turn.join(last.data);return last===first?first:{...last,data:turn.
message}}async function*joinStreams(turn,first,resume){let part=new StreamPart(turn,void 0),streamed=first;for(;;){let resuming=!1;try{for await(let event of streamed.
events)yield*part.feed(event),event.type==="message_stop"&&(resuming=await part.startResume(streamed.response),resuming||(yield*part.ending()))}catch(error){if(!resuming)
throw error}if(!resuming)break;part=new StreamPart(turn,part.held),streamed=await resume()}yield*part.ending()}var StreamPart=(()=>{class StreamPart2{constructor(turn,held){
_StreamPart_instances.add(this),_StreamPart_turn.set(this,void 0),_StreamPart_indexOffset.set(this,void 0),_StreamPart_message.set(this,void 0),_StreamPart_content.
set(this,[]),_StreamPart_incomplete.set(this,[]),_StreamPart_block.set(this,void 0),_StreamPart_tail.set(this,[]),this.held=held,__classPrivateFieldSet(this,_StreamPart_turn,
turn,"f"),__classPrivateFieldSet(this,_StreamPart_indexOffset,turn.blockCount,"f")}feed(event){switch(event.type){case"message_start":return __classPrivateFieldSet(
this,_StreamPart_message,{...event.message},"f"),__classPrivateFieldGet(this,_StreamPart_turn,"f").resumes?event.message.stop_reason?event.message.content.flatMap(
(content_block,index)=>[...__classPrivateFieldGet(this,_StreamPart_instances,"m",_StreamPart_startBlock).call(this,{type:"content_block_start",index,content_block}),
...__classPrivateFieldGet(this,_StreamPart_instances,"m",_StreamPart_stopBlock).call(this,{type:"content_block_stop",index,incomplete:!1})]):[]:[event];case"mes\
sage_delta":return __classPrivateFieldGet(this,_StreamPart_instances,"m",_StreamPart_applyMessageDelta).call(this,event),__classPrivateFieldGet(this,_StreamPart_tail,
"f").push(event),[];case"message_stop":if(__classPrivateFieldGet(this,_StreamPart_turn,"f").resumes&&__classPrivateFieldGet(this,_StreamPart_message,"f")?.stop_reason&&
!__classPrivateFieldGet(this,_StreamPart_tail,"f").length){let{container,context_management,stop_details,stop_reason,stop_sequence,usage}=__classPrivateFieldGet(
this,_StreamPart_message,"f"),delta={container,stop_details,stop_reason,stop_sequence};__classPrivateFieldGet(this,_StreamPart_tail,"f").push({type:"message_del\
ta",context_management,delta,usage})}return __classPrivateFieldGet(this,_StreamPart_tail,"f").push(event),[];case"content_block_start":return __classPrivateFieldGet(
this,_StreamPart_instances,"m",_StreamPart_startBlock).call(this,event);case"content_block_delta":return applyDelta(__classPrivateFieldGet(this,_StreamPart_block,
"f"),event.delta),this.held&&event.replayed?[]:[__classPrivateFieldGet(this,_StreamPart_instances,"m",_StreamPart_shift).call(this,event)];case"content_block_st\
op":return __classPrivateFieldGet(this,_StreamPart_instances,"m",_StreamPart_stopBlock).call(this,event);default:return[event]}}release(){let{held}=this;return this.
held=void 0,held?[held]:[]}async startResume(response){return __classPrivateFieldGet(this,_StreamPart_instances,"a",_StreamPart_lastDelta_get)?(__classPrivateFieldGet(
this,_StreamPart_turn,"f").join({...__classPrivateFieldGet(this,_StreamPart_message,"f"),content:__classPrivateFieldGet(this,_StreamPart_content,"f"),incomplete_content:__classPrivateFieldGet(
this,_StreamPart_incomplete,"f")}),__classPrivateFieldGet(this,_StreamPart_turn,"f").startResume(response)):!1}ending(){let delta=__classPrivateFieldGet(this,_StreamPart_instances,
"a",_StreamPart_lastDelta_get),tail=__classPrivateFieldGet(this,_StreamPart_tail,"f").splice(0);if(!__classPrivateFieldGet(this,_StreamPart_turn,"f").resumes||!delta)
return[...this.release(),...tail];let{container,usage}=__classPrivateFieldGet(this,_StreamPart_turn,"f").message,last={...delta,delta:{...delta.delta,container},
usage};return[...this.release(),...tail.slice(0,-2),last,tail.at(-1)]}}return _StreamPart_turn=new WeakMap,_StreamPart_indexOffset=new WeakMap,_StreamPart_message=
new WeakMap,_StreamPart_content=new WeakMap,_StreamPart_incomplete=new WeakMap,_StreamPart_block=new WeakMap,_StreamPart_tail=new WeakMap,_StreamPart_instances=
new WeakSet,_StreamPart_startBlock=function(event){let isFirst=!__classPrivateFieldGet(this,_StreamPart_block,"f");if(__classPrivateFieldSet(this,_StreamPart_block,
{...event.content_block},"f"),__classPrivateFieldSet(this,_StreamPart_incomplete,[],"f"),event.content_block.type==="fallback")__classPrivateFieldGet(this,_StreamPart_message,
"f").model=event.content_block.to.model;else if(this.held&&isFirst)return[];return[...this.release(),__classPrivateFieldGet(this,_StreamPart_instances,"m",_StreamPart_shift).
call(this,event)]},_StreamPart_stopBlock=function(event){let stop2=__classPrivateFieldGet(this,_StreamPart_instances,"m",_StreamPart_shift).call(this,event);if(!event.
incomplete)return this.held=void 0,__classPrivateFieldGet(this,_StreamPart_content,"f").push(...toPrefillBlocks([__classPrivateFieldGet(this,_StreamPart_block,"\
f")])),[stop2];this.held=stop2;let{_partial_json,...block}=__classPrivateFieldGet(this,_StreamPart_block,"f");return __classPrivateFieldSet(this,_StreamPart_incomplete,
toIncompleteContent("input"in block?withLazyInput(block,_partial_json??""):block),"f"),[]},_StreamPart_shift=function(event){return{...event,index:event.index+__classPrivateFieldGet(
this,_StreamPart_indexOffset,"f")}},_StreamPart_lastDelta_get=function(){let[delta,stop2]=__classPrivateFieldGet(this,_StreamPart_tail,"f").slice(-2);return delta?.
type==="message_delta"&&stop2?.type==="message_stop"?delta:void 0},_StreamPart_applyMessageDelta=function({type,delta,usage,...fields}){let message=__classPrivateFieldGet(
this,_StreamPart_message,"f"),{container,...stop2}=delta;__classPrivateFieldSet(this,_StreamPart_message,{...message,...Object.fromEntries(Object.entries({...fields,
container}).filter(([,value])=>value!=null)),...stop2,usage:backfill(usage,message.usage)},"f")},StreamPart2})();var _ResumedTurn_limits,_ResumedTurn_request,_ResumedTurn_content,_ResumedTurn_container,_ResumedTurn_iterations,_ResumedTurn_usageByModel,_ResumedTurn_resumesTaken,
ResumedTurn=(()=>{class ResumedTurn2{constructor(limits2,request){_ResumedTurn_limits.set(this,void 0),_ResumedTurn_request.set(this,void 0),_ResumedTurn_content.
set(this,[]),_ResumedTurn_container.set(this,null),_ResumedTurn_iterations.set(this,[]),_ResumedTurn_usageByModel.set(this,new Map),_ResumedTurn_resumesTaken.set(
this,{}),__classPrivateFieldSet(this,_ResumedTurn_limits,limits2,"f"),__classPrivateFieldSet(this,_ResumedTurn_request,request,"f")}get blockCount(){return __classPrivateFieldGet(
this,_ResumedTurn_content,"f").length}get resumes(){return Object.values(__classPrivateFieldGet(this,_ResumedTurn_resumesTaken,"f")).reduce((sum,count2)=>sum+count2,
0)}join(message){let{model,usage}=message;__classPrivateFieldSet(this,_ResumedTurn_content,[...__classPrivateFieldGet(this,_ResumedTurn_content,"f"),...message.
content],"f"),__classPrivateFieldSet(this,_ResumedTurn_container,message.container??__classPrivateFieldGet(this,_ResumedTurn_container,"f"),"f");let iterations=[
...usage.iterations??[toIterationUsage("message",model,usage)]],current=model;for(let[i,item]of[...iterations.entries()].reverse())item.type!=="message"&&item.type!==
"fallback_message"||(current=item.model??current,item.type==="message"&&(iterations[i]={...item,model:current}));__classPrivateFieldSet(this,_ResumedTurn_iterations,
[...__classPrivateFieldGet(this,_ResumedTurn_iterations,"f"),...iterations],"f");let total=addCounts(__classPrivateFieldGet(this,_ResumedTurn_usageByModel,"f").
get(model)??{},{...usage});__classPrivateFieldGet(this,_ResumedTurn_usageByModel,"f").set(model,total),this.message={...message,content:__classPrivateFieldGet(this,
_ResumedTurn_content,"f"),container:__classPrivateFieldGet(this,_ResumedTurn_container,"f"),usage:{...total,iterations:__classPrivateFieldGet(this,_ResumedTurn_iterations,
"f")}}}async startResume(response){var _a2;let{message}=this,{maxResumes=1/0,shouldResume}=__classPrivateFieldGet(this,_ResumedTurn_limits,"f");if(resumptionToken(
message)===void 0||this.resumes>=maxResumes)return!1;let stopReason=message.stop_reason,taken=(_a2=__classPrivateFieldGet(this,_ResumedTurn_resumesTaken,"f"))[stopReason]??
(_a2[stopReason]=0),context2={message,request:__classPrivateFieldGet(this,_ResumedTurn_request,"f"),requestID:response.headers.get("request-id"),resumesTaken:{...__classPrivateFieldGet(
this,_ResumedTurn_resumesTaken,"f")}};return continuedCalls.add(__classPrivateFieldGet(this,_ResumedTurn_request,"f")),shouldResume&&!await shouldResume(context2)?
!1:(__classPrivateFieldGet(this,_ResumedTurn_resumesTaken,"f")[stopReason]=taken+1,!0)}nextBody(body){let next={...body,resumption:{...body.resumption,type:"ena\
bled",token:resumptionToken(this.message)}};if(__classPrivateFieldGet(this,_ResumedTurn_content,"f").length){let content=__classPrivateFieldGet(this,_ResumedTurn_content,
"f"),end=joinLastTurn([...body.messages.slice(-1),{role:"assistant",content}]);next.messages=[...body.messages.slice(0,-1),...end]}return __classPrivateFieldGet(
this,_ResumedTurn_container,"f")&&(next.container=withContainerID(body.container,__classPrivateFieldGet(this,_ResumedTurn_container,"f").id)),next}}return _ResumedTurn_limits=
new WeakMap,_ResumedTurn_request=new WeakMap,_ResumedTurn_content=new WeakMap,_ResumedTurn_container=new WeakMap,_ResumedTurn_iterations=new WeakMap,_ResumedTurn_usageByModel=
new WeakMap,_ResumedTurn_resumesTaken=new WeakMap,ResumedTurn2})();function addCounts(total,usage){let summed={...total};for(let[key,value]of Object.entries(usage)){
let previous=total[key];isObj(value)?summed[key]=addCounts(isObj(previous)?previous:{},value):typeof value=="number"?summed[key]=(typeof previous=="number"?previous:
0)+value:summed[key]=value??previous??null}return summed}var limits=new WeakMap;function autoResumeOptions(client){for(let i=client.middleware.length-1;i>=0;i--){let options=limits.get(client.middleware[i]);if(options)
return options}}var APIKeys=class extends APIResource{retrieve(apiKeyID,options){return this._client.get(path`/v1/organizations/api_keys/${apiKeyID}`,{...options,__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.retrieve",options,{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{
"anthropic.organization.api_key.id":apiKeyID}})})}update(apiKeyID,body,options){return this._client.post(path`/v1/organizations/api_keys/${apiKeyID}`,{body,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.update",options,{route:"/v1/organizations/api_keys/{api_key_id}",
attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/api_keys",Page,{query,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.list",options,{route:"/v1/organizations/api_keys",queryParams:[
"after_id","before_id","created_by_user_id","key_types","limit","principal_ids","status","workspace_id"]})})}};var Enrollments=class extends APIResource{list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/academy/enrol\
lments",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.academy.enrollments.list",options,{route:"/v1/organizations/academy/enrollments",queryParams:[
"limit","order","order_by","page","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]"]})})}};var Academy=(()=>{class Academy3 extends APIResource{constructor(){super(...arguments),this.enrollments=new Enrollments(this._client)}}return Academy3.Enrollments=
Enrollments,Academy3})();var Artifacts=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/artifacts",PageCursor,{query,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.artifacts.list",options,{route:"/v1/organizations/analytics/ar\
tifacts",queryParams:["date","filter","group_by","limit","page"]})})}};var Connectors=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/connectors",PageCursor,{query,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.connectors.list",options,{route:"/v1/organizations/analytics/c\
onnectors",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};var Cost=class extends APIResource{list(params,options){let{betas,...query}=params;return this._client.getAPIList("/v1/organizations/analytics/cost",ReportPageCursor,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"analytics-usage-cost-2026-08-24"].toString()},options?.headers]),__qualifiers:{beta:"tr\
ue"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.cost.list",options,{route:"/v1/organizations/analytics/cost",queryParams:["actor_ids",
"actor_types","agent_ids","api_key_ids","claude_project_ids","claude_tag_categories","claude_tag_user_ids","context_windows","deployment_ids","ending_at","envir\
onment_ids","exclude_deleted_users","group_by","inference_geos","limit","models","order","order_by","organization_ids","page","products","rbac_group_ids","servi\
ce_tiers","session_ids","slack_channel_ids","speeds","starting_at","tags","time_bucket_width","user_profile_ids","workspace_ids"]})})}};var CostReport=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/cost_report",ReportPageCursor,{query,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.cost_report.list",options,{route:"/v1/organizations/analytics/\
cost_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","group_by","inference_geos","limit","models",
"page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}};var Plugins=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/plugins",PageCursor,{query,...options,__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.plugins.list",options,{route:"/v1/organizations/analytics/plugins",queryParams:[
"date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};var Projects=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/projects",PageCursor,{query,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.projects.list",options,{route:"/v1/organizations/analytics/pro\
jects",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"]})})}};var Skills=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/skills",PageCursor,{query,...options,__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.skills.list",options,{route:"/v1/organizations/analytics/skills",queryParams:[
"date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};var Summaries=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/summaries",PageCursor,{query,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.summaries.list",options,{route:"/v1/organizations/analytics/su\
mmaries",queryParams:["ending_date","filter","limit","page","starting_date"]})})}};var Usage=class extends APIResource{list(params,options){let{betas,...query}=params;return this._client.getAPIList("/v1/organizations/analytics/usage",ReportPageCursor,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"analytics-usage-cost-2026-08-24"].toString()},options?.headers]),__qualifiers:{beta:"tr\
ue"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.usage.list",options,{route:"/v1/organizations/analytics/usage",queryParams:["actor_i\
ds","actor_types","agent_ids","api_key_ids","claude_project_ids","claude_tag_categories","claude_tag_user_ids","context_windows","deployment_ids","ending_at","e\
nvironment_ids","exclude_deleted_users","group_by","inference_geos","limit","models","order","order_by","organization_ids","page","products","rbac_group_ids","s\
ervice_tiers","session_ids","slack_channel_ids","speeds","starting_at","tags","time_bucket_width","user_profile_ids","workspace_ids"]})})}};var UsageReport=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/usage_report",ReportPageCursor,{query,
...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.usage_report.list",options,{route:"/v1/organization\
s/analytics/usage_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","group_by","inference_geos","l\
imit","models","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}};var UserCostReport=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/user_cost_report",ReportPageCursor,
{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.user_cost_report.list",options,{route:"/v1/o\
rganizations/analytics/user_cost_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","exclude_delete\
d_users","group_by","inference_geos","limit","models","order","order_by","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_ids"]})})}};var UserUsageReport=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/user_usage_report",ReportPageCursor,
{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.user_usage_report.list",options,{route:"/v1/\
organizations/analytics/user_usage_report",queryParams:["bucket_width","claude_tag_categories","claude_tag_user_ids","context_windows","ending_at","exclude_dele\
ted_users","group_by","inference_geos","limit","models","order","order_by","page","products","rbac_group_ids","slack_channel_ids","speeds","starting_at","user_i\
ds"]})})}};var Users=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/users",PageCursor,{query,...options,__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.users.list",options,{route:"/v1/organizations/analytics/users",queryParams:[
"date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["page"]})})}};var Projects2=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/apps/chat/projects",PageCursor,{query,
...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.analytics.apps.chat.projects.list",options,{route:"/v1/organi\
zations/analytics/apps/chat/projects",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"]})})}};var Chat=(()=>{class Chat3 extends APIResource{constructor(){super(...arguments),this.projects=new Projects2(this._client)}}return Chat3.Projects=Projects2,Chat3})();var Apps=(()=>{class Apps4 extends APIResource{constructor(){super(...arguments),this.chat=new Chat(this._client)}}return Apps4.Chat=Chat,Apps4})();var Analytics=(()=>{class Analytics3 extends APIResource{constructor(){super(...arguments),this.summaries=new Summaries(this._client),this.users=new Users(this.
_client),this.apps=new Apps(this._client),this.projects=new Projects(this._client),this.connectors=new Connectors(this._client),this.plugins=new Plugins(this._client),
this.skills=new Skills(this._client),this.artifacts=new Artifacts(this._client),this.usage=new Usage(this._client),this.cost=new Cost(this._client),this.usageReport=
new UsageReport(this._client),this.userUsageReport=new UserUsageReport(this._client),this.costReport=new CostReport(this._client),this.userCostReport=new UserCostReport(
this._client)}}return Analytics3.Summaries=Summaries,Analytics3.Users=Users,Analytics3.Apps=Apps,Analytics3.Projects=Projects,Analytics3.Connectors=Connectors,Analytics3.
Plugins=Plugins,Analytics3.Skills=Skills,Analytics3.Artifacts=Artifacts,Analytics3.Usage=Usage,Analytics3.Cost=Cost,Analytics3.UsageReport=UsageReport,Analytics3.
UserUsageReport=UserUsageReport,Analytics3.CostReport=CostReport,Analytics3.UserCostReport=UserCostReport,Analytics3})();var Values=class extends APIResource{create(projectTagKeyID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}/values`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.apps.project_tag_keys.values.create",options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values",attributes:{
"anthropic.organization.app.project_tag_key.id":projectTagKeyID}})})}list(projectTagKeyID,params={},options){let{betas,...query}=params??{};return this._client.
getAPIList(path`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}/values`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.apps.pro\
ject_tag_keys.values.list",options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values",queryParams:["include_archived","limit","page","\
prefix"],attributes:{"anthropic.organization.app.project_tag_key.id":projectTagKeyID}})})}};var BetaTagKeyArchivedError=(()=>{class BetaTagKeyArchivedError2 extends BadRequestError{}return BetaTagKeyArchivedError2._errorName="BetaTagKeyArchivedError",BetaTagKeyArchivedError2})(),
BetaTagKeyNotListError=(()=>{class BetaTagKeyNotListError2 extends BadRequestError{}return BetaTagKeyNotListError2._errorName="BetaTagKeyNotListError",BetaTagKeyNotListError2})(),
BetaTagValueArchivedError=(()=>{class BetaTagValueArchivedError2 extends BadRequestError{}return BetaTagValueArchivedError2._errorName="BetaTagValueArchivedErro\
r",BetaTagValueArchivedError2})(),BetaTagValueNotOnListError=(()=>{class BetaTagValueNotOnListError2 extends BadRequestError{}return BetaTagValueNotOnListError2.
_errorName="BetaTagValueNotOnListError",BetaTagValueNotOnListError2})(),BetaTooManyListedTagValuesError=(()=>{class BetaTooManyListedTagValuesError2 extends BadRequestError{}
return BetaTooManyListedTagValuesError2._errorName="BetaTooManyListedTagValuesError",BetaTooManyListedTagValuesError2})(),BetaTooManyUnlistedTagValuesError=(()=>{
class BetaTooManyUnlistedTagValuesError2 extends BadRequestError{}return BetaTooManyUnlistedTagValuesError2._errorName="BetaTooManyUnlistedTagValuesError",BetaTooManyUnlistedTagValuesError2})(),
BetaUnknownTagKeyError=(()=>{class BetaUnknownTagKeyError2 extends BadRequestError{}return BetaUnknownTagKeyError2._errorName="BetaUnknownTagKeyError",BetaUnknownTagKeyError2})(),
ProjectTagKeys=(()=>{class ProjectTagKeys2 extends APIResource{constructor(){super(...arguments),this.values=new Values(this._client)}retrieve(projectTagKeyID,params={},options){
let{betas}=params??{};return this._client.get(path`/v1/organizations/apps/project_tag_keys/${projectTagKeyID}`,{...options,headers:buildHeaders([{"anthropic-bet\
a":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organiz\
ation.apps.project_tag_keys.retrieve",options,{route:"/v1/organizations/apps/project_tag_keys/{project_tag_key_id}",attributes:{"anthropic.organization.app.proj\
ect_tag_key.id":projectTagKeyID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/apps/project_tag_k\
eys",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.apps.project_tag_keys.list",options,{route:"/v1/organizations/apps/project_tag_keys",queryParams:[
"include_archived","limit","page"]})})}}return ProjectTagKeys2.BetaTagKeyArchivedError=BetaTagKeyArchivedError,ProjectTagKeys2.BetaTagKeyNotListError=BetaTagKeyNotListError,
ProjectTagKeys2.BetaTagValueArchivedError=BetaTagValueArchivedError,ProjectTagKeys2.BetaTagValueNotOnListError=BetaTagValueNotOnListError,ProjectTagKeys2.BetaTooManyListedTagValuesError=
BetaTooManyListedTagValuesError,ProjectTagKeys2.BetaTooManyUnlistedTagValuesError=BetaTooManyUnlistedTagValuesError,ProjectTagKeys2.BetaUnknownTagKeyError=BetaUnknownTagKeyError,
ProjectTagKeys2.Values=Values,ProjectTagKeys2})();var Tags=class extends APIResource{retrieve(claudeProjectID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/apps/projects/${claudeProjectID}/tags`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.apps.projects.tags.retrieve",options,{route:"/v1/organizations/apps/projects/{claude_project_id}/tags",attributes:{"anthrop\
ic.organization.app.project.id":claudeProjectID}})})}update(claudeProjectID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/apps/projects/${claudeProjectID}/tags`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-project-tags-2026-10-09"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.apps.projects.tags.update",options,{route:"/v1/organizations/apps/projects/{claude_project_id}/tags",attributes:{"anthropic\
.organization.app.project.id":claudeProjectID}})})}};var Projects3=(()=>{class Projects6 extends APIResource{constructor(){super(...arguments),this.tags=new Tags(this._client)}}return Projects6.Tags=Tags,Projects6})();var Apps2=(()=>{class Apps4 extends APIResource{constructor(){super(...arguments),this.projectTagKeys=new ProjectTagKeys(this._client),this.projects=new Projects3(
this._client)}}return Apps4.ProjectTagKeys=ProjectTagKeys,Apps4.BetaTagKeyArchivedError=BetaTagKeyArchivedError,Apps4.BetaTagKeyNotListError=BetaTagKeyNotListError,
Apps4.BetaTagValueArchivedError=BetaTagValueArchivedError,Apps4.BetaTagValueNotOnListError=BetaTagValueNotOnListError,Apps4.BetaTooManyListedTagValuesError=BetaTooManyListedTagValuesError,
Apps4.BetaTooManyUnlistedTagValuesError=BetaTooManyUnlistedTagValuesError,Apps4.BetaUnknownTagKeyError=BetaUnknownTagKeyError,Apps4.Projects=Projects3,Apps4})();var ComplianceSettings=class extends APIResource{retrieve(params={},options){let{betas}=params??{};return this._client.get("/v1/organizations/compliance_setting\
s",{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.compliance_settings.retrieve",options,{route:"/v1/organizations/compliance_settings"})})}update(params,options){let{betas,...body}=params;
return this._client.post("/v1/organizations/compliance_settings",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.compliance_settings.update",options,{route:"/\
v1/organizations/compliance_settings"})})}};var BetaBlockNotRecordedError=(()=>{class BetaBlockNotRecordedError2 extends ServiceUnavailableError{}return BetaBlockNotRecordedError2._errorName="BetaBlockNot\
RecordedError",BetaBlockNotRecordedError2})(),BetaBlockNotRemovedError=(()=>{class BetaBlockNotRemovedError2 extends ServiceUnavailableError{}return BetaBlockNotRemovedError2.
_errorName="BetaBlockNotRemovedError",BetaBlockNotRemovedError2})(),ConnectorRequestBlocks=(()=>{class ConnectorRequestBlocks2 extends APIResource{retrieve(directoryConnectorID,params={},options){
let{betas,...query}=params??{};return this._client.get(path`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.connector_request_blocks.retrieve",options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",queryParams:["organi\
zation_id"],attributes:{"anthropic.organization.connector_request_block.id":directoryConnectorID}})})}list(params={},options){let{betas,...query}=params??{};return this.
_client.getAPIList("/v1/organizations/connector_request_blocks",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connector\
s-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.connector_request_blocks.l\
ist",options,{route:"/v1/organizations/connector_request_blocks",queryParams:["limit","organization_id","page"]})})}delete(directoryConnectorID,params={},options){
let{betas}=params??{};return this._client.delete(path`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,{...options,headers:buildHeaders([{"an\
thropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropi\
c.organization.connector_request_blocks.delete",options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",attributes:{"anthropic.orga\
nization.connector_request_block.id":directoryConnectorID}})})}set(directoryConnectorID,params={},options){let{betas}=params??{};return this._client.post(path`/v1/organizations/connector_request_blocks/${directoryConnectorID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.connector_request_blocks.set",options,{route:"/v1/organizations/connector_request_blocks/{directory_connector_id}",attributes:{
"anthropic.organization.connector_request_block.id":directoryConnectorID}})})}}return ConnectorRequestBlocks2.BetaBlockNotRecordedError=BetaBlockNotRecordedError,
ConnectorRequestBlocks2.BetaBlockNotRemovedError=BetaBlockNotRemovedError,ConnectorRequestBlocks2})();var ExternalKeys=class extends APIResource{create(body,options){return this._client.post("/v1/organizations/external_keys",{body,...options,__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.create",options,{route:"/v1/organizations/external_keys",createdIDAttribute:"a\
nthropic.organization.external_key.id"})})}retrieve(externalKeyID,options){return this._client.get(path`/v1/organizations/external_keys/${externalKeyID}`,{...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.retrieve",options,{route:"/v1/organizations/external_keys/\
{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}update(externalKeyID,body,options){return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.update",options,{route:"/v1/organizations\
/external_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}list(query={},options){return this._client.getAPIList(
"/v1/organizations/external_keys",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_\
keys.list",options,{route:"/v1/organizations/external_keys",queryParams:["limit","page"]})})}delete(externalKeyID,options){return this._client.delete(path`/v1/organizations/external_keys/${externalKeyID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.delete",options,{route:"/v1/organizations/exte\
rnal_keys/{external_key_id}",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}validate(externalKeyID,options){return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}/validate`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.validate",options,{route:"/v1/organizations/ex\
ternal_keys/{external_key_id}/validate",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}};var BetaExternalStorageInUseError=(()=>{class BetaExternalStorageInUseError2 extends BadRequestError{}return BetaExternalStorageInUseError2._errorName="BetaExte\
rnalStorageInUseError",BetaExternalStorageInUseError2})(),BetaExternalStorageInWorkspacePolicyError=(()=>{class BetaExternalStorageInWorkspacePolicyError2 extends BadRequestError{}
return BetaExternalStorageInWorkspacePolicyError2._errorName="BetaExternalStorageInWorkspacePolicyError",BetaExternalStorageInWorkspacePolicyError2})(),BetaExternalStorageNotAvailableError=(()=>{
class BetaExternalStorageNotAvailableError2 extends BadRequestError{}return BetaExternalStorageNotAvailableError2._errorName="BetaExternalStorageNotAvailableErr\
or",BetaExternalStorageNotAvailableError2})(),BetaGrantRequiredError=(()=>{class BetaGrantRequiredError2 extends BadRequestError{}return BetaGrantRequiredError2.
_errorName="BetaGrantRequiredError",BetaGrantRequiredError2})(),BetaInvalidStorageARNError=(()=>{class BetaInvalidStorageARNError2 extends BadRequestError{}return BetaInvalidStorageARNError2.
_errorName="BetaInvalidStorageARNError",BetaInvalidStorageARNError2})(),BetaProviderNotAllowedError=(()=>{class BetaProviderNotAllowedError2 extends BadRequestError{}
return BetaProviderNotAllowedError2._errorName="BetaProviderNotAllowedError",BetaProviderNotAllowedError2})(),BetaStorageAttachLimitReachedError=(()=>{class BetaStorageAttachLimitReachedError2 extends BadRequestError{}
return BetaStorageAttachLimitReachedError2._errorName="BetaStorageAttachLimitReachedError",BetaStorageAttachLimitReachedError2})(),BetaStorageCapacityReachedError=(()=>{
class BetaStorageCapacityReachedError2 extends BadRequestError{}return BetaStorageCapacityReachedError2._errorName="BetaStorageCapacityReachedError",BetaStorageCapacityReachedError2})(),
BetaStorageNotAttachableError=(()=>{class BetaStorageNotAttachableError2 extends BadRequestError{}return BetaStorageNotAttachableError2._errorName="BetaStorageN\
otAttachableError",BetaStorageNotAttachableError2})(),BetaStorageProfileStillRequiredError=(()=>{class BetaStorageProfileStillRequiredError2 extends BadRequestError{}
return BetaStorageProfileStillRequiredError2._errorName="BetaStorageProfileStillRequiredError",BetaStorageProfileStillRequiredError2})(),BetaStorageVerificationFailedError=(()=>{
class BetaStorageVerificationFailedError2 extends BadRequestError{}return BetaStorageVerificationFailedError2._errorName="BetaStorageVerificationFailedError",BetaStorageVerificationFailedError2})(),
BetaUnsupportedRegionError=(()=>{class BetaUnsupportedRegionError2 extends BadRequestError{}return BetaUnsupportedRegionError2._errorName="BetaUnsupportedRegion\
Error",BetaUnsupportedRegionError2})(),BetaStorageAlreadyRegisteredError=(()=>{class BetaStorageAlreadyRegisteredError2 extends ConflictError{}return BetaStorageAlreadyRegisteredError2.
_errorName="BetaStorageAlreadyRegisteredError",BetaStorageAlreadyRegisteredError2})(),BetaStorageChangedConcurrentlyError=(()=>{class BetaStorageChangedConcurrentlyError2 extends ConflictError{}
return BetaStorageChangedConcurrentlyError2._errorName="BetaStorageChangedConcurrentlyError",BetaStorageChangedConcurrentlyError2})(),ExternalStorage=(()=>{class ExternalStorage2 extends APIResource{create(params,options){
let{betas,...body}=params;return this._client.post("/v1/organizations/external_storage",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"\
efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_storage.create",
options,{route:"/v1/organizations/external_storage",createdIDAttribute:"anthropic.organization.external_storage.id"})})}retrieve(externalStorageID,params={},options){
let{betas}=params??{};return this._client.get(path`/v1/organizations/external_storage/${externalStorageID}`,{...options,headers:buildHeaders([{"anthropic-beta":[
...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.external_s\
torage.retrieve",options,{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.organization.external_storage.id":externalStorageID}})})}update(externalStorageID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/external_storage/${externalStorageID}`,{body,...options,headers:buildHeaders([{"anthro\
pic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization\
.external_storage.update",options,{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.organization.external_storage.id":externalStorageID}})})}list(params={},options){
let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/external_storage",PageCursor,{query,...options,headers:buildHeaders([{"anthropi\
c-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.e\
xternal_storage.list",options,{route:"/v1/organizations/external_storage",queryParams:["limit","page","user_profile_ids"]})})}delete(externalStorageID,params={},options){
let{betas}=params??{};return this._client.delete(path`/v1/organizations/external_storage/${externalStorageID}`,{...options,headers:buildHeaders([{"anthropic-bet\
a":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.extern\
al_storage.delete",options,{route:"/v1/organizations/external_storage/{external_storage_id}",attributes:{"anthropic.organization.external_storage.id":externalStorageID}})})}activate(externalStorageID,params={},options){
let{betas}=params??{};return this._client.post(path`/v1/organizations/external_storage/${externalStorageID}/activate`,{...options,headers:buildHeaders([{"anthro\
pic-beta":[...betas??[],"efs-2026-10-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization\
.external_storage.activate",options,{route:"/v1/organizations/external_storage/{external_storage_id}/activate",attributes:{"anthropic.organization.external_stor\
age.id":externalStorageID}})})}}return ExternalStorage2.BetaExternalStorageInUseError=BetaExternalStorageInUseError,ExternalStorage2.BetaExternalStorageInWorkspacePolicyError=
BetaExternalStorageInWorkspacePolicyError,ExternalStorage2.BetaExternalStorageNotAvailableError=BetaExternalStorageNotAvailableError,ExternalStorage2.BetaGrantRequiredError=
BetaGrantRequiredError,ExternalStorage2.BetaInvalidStorageARNError=BetaInvalidStorageARNError,ExternalStorage2.BetaProviderNotAllowedError=BetaProviderNotAllowedError,
ExternalStorage2.BetaStorageAttachLimitReachedError=BetaStorageAttachLimitReachedError,ExternalStorage2.BetaStorageCapacityReachedError=BetaStorageCapacityReachedError,
ExternalStorage2.BetaStorageNotAttachableError=BetaStorageNotAttachableError,ExternalStorage2.BetaStorageProfileStillRequiredError=BetaStorageProfileStillRequiredError,
ExternalStorage2.BetaStorageVerificationFailedError=BetaStorageVerificationFailedError,ExternalStorage2.BetaUnsupportedRegionError=BetaUnsupportedRegionError,ExternalStorage2.
BetaStorageAlreadyRegisteredError=BetaStorageAlreadyRegisteredError,ExternalStorage2.BetaStorageChangedConcurrentlyError=BetaStorageChangedConcurrentlyError,ExternalStorage2})();var Invites=class extends APIResource{create(body,options){return this._client.post("/v1/organizations/invites",{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.invites.create",options,{route:"/v1/organizations/invites",createdIDAttribute:"anthropic.organization.invite.id"})})}retrieve(inviteID,options){
return this._client.get(path`/v1/organizations/invites/${inviteID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organ\
ization.invites.retrieve",options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/invites",Page,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.org\
anization.invites.list",options,{route:"/v1/organizations/invites",queryParams:["after_id","before_id","email","limit","roles","statuses"]})})}delete(inviteID,options){
return this._client.delete(path`/v1/organizations/invites/${inviteID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.or\
ganization.invites.delete",options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}};var BetaIPAllowlistCannotRemoveLastRangeError=(()=>{class BetaIPAllowlistCannotRemoveLastRangeError2 extends BadRequestError{}return BetaIPAllowlistCannotRemoveLastRangeError2.
_errorName="BetaIPAllowlistCannotRemoveLastRangeError",BetaIPAllowlistCannotRemoveLastRangeError2})(),BetaIPAllowlistDuplicateRangeError=(()=>{class BetaIPAllowlistDuplicateRangeError2 extends BadRequestError{}
return BetaIPAllowlistDuplicateRangeError2._errorName="BetaIPAllowlistDuplicateRangeError",BetaIPAllowlistDuplicateRangeError2})(),BetaIPAllowlistRangeTooBroadError=(()=>{
class BetaIPAllowlistRangeTooBroadError2 extends BadRequestError{}return BetaIPAllowlistRangeTooBroadError2._errorName="BetaIPAllowlistRangeTooBroadError",BetaIPAllowlistRangeTooBroadError2})(),
BetaIPAllowlistTooManyChangesError=(()=>{class BetaIPAllowlistTooManyChangesError2 extends BadRequestError{}return BetaIPAllowlistTooManyChangesError2._errorName=
"BetaIPAllowlistTooManyChangesError",BetaIPAllowlistTooManyChangesError2})(),BetaIPAllowlistTooManyRangesError=(()=>{class BetaIPAllowlistTooManyRangesError2 extends BadRequestError{}
return BetaIPAllowlistTooManyRangesError2._errorName="BetaIPAllowlistTooManyRangesError",BetaIPAllowlistTooManyRangesError2})(),BetaIPAllowlistWouldLockOutError=(()=>{
class BetaIPAllowlistWouldLockOutError2 extends BadRequestError{}return BetaIPAllowlistWouldLockOutError2._errorName="BetaIPAllowlistWouldLockOutError",BetaIPAllowlistWouldLockOutError2})(),
BetaIPAllowlistChangesDisabledError=(()=>{class BetaIPAllowlistChangesDisabledError2 extends PermissionDeniedError{}return BetaIPAllowlistChangesDisabledError2.
_errorName="BetaIPAllowlistChangesDisabledError",BetaIPAllowlistChangesDisabledError2})(),BetaIPAllowlistBusyError=(()=>{class BetaIPAllowlistBusyError2 extends ConflictError{}
return BetaIPAllowlistBusyError2._errorName="BetaIPAllowlistBusyError",BetaIPAllowlistBusyError2})(),BetaIPAllowlistVersionMismatchError=(()=>{class BetaIPAllowlistVersionMismatchError2 extends ConflictError{}
return BetaIPAllowlistVersionMismatchError2._errorName="BetaIPAllowlistVersionMismatchError",BetaIPAllowlistVersionMismatchError2})(),IPAllowlist=(()=>{class IPAllowlist2 extends APIResource{retrieve(params={},options){
let{betas}=params??{};return this._client.get("/v1/organizations/ip_allowlist",{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"admin-ip-allow\
list-2026-10-22"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.ip_allowlist.retrieve",
options,{route:"/v1/organizations/ip_allowlist"})})}update(params,options){let{betas,...body}=params;return this._client.post("/v1/organizations/ip_allowlist",{
body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"admin-ip-allowlist-2026-10-22"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.ip_allowlist.update",options,{route:"/v1/organizations/ip_allowlist"})})}}return IPAllowlist2.BetaIPAllowlistCannotRemoveLastRangeError=
BetaIPAllowlistCannotRemoveLastRangeError,IPAllowlist2.BetaIPAllowlistDuplicateRangeError=BetaIPAllowlistDuplicateRangeError,IPAllowlist2.BetaIPAllowlistRangeTooBroadError=
BetaIPAllowlistRangeTooBroadError,IPAllowlist2.BetaIPAllowlistTooManyChangesError=BetaIPAllowlistTooManyChangesError,IPAllowlist2.BetaIPAllowlistTooManyRangesError=
BetaIPAllowlistTooManyRangesError,IPAllowlist2.BetaIPAllowlistWouldLockOutError=BetaIPAllowlistWouldLockOutError,IPAllowlist2.BetaIPAllowlistChangesDisabledError=
BetaIPAllowlistChangesDisabledError,IPAllowlist2.BetaIPAllowlistBusyError=BetaIPAllowlistBusyError,IPAllowlist2.BetaIPAllowlistVersionMismatchError=BetaIPAllowlistVersionMismatchError,
IPAllowlist2})();var PluginMarketplaces=class extends APIResource{retrieve(marketplaceID,params={},options){let{betas,...query}=params??{};return this._client.get(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,
{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugin_marketplaces.retrieve",options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",queryParams:["organiz\
ation_id"],attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}update(marketplaceID,params,options){let{betas,...body}=params;return this.
_client.post(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugin_marketplaces.update",options,
{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}list(params={},options){
let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/plugin_marketplaces",PageCursor,{query,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.plugin_marketplaces.list",options,{route:"/v1/organizations/plugin_marketplaces",queryParams:["limit","organization_id","owner_type","page","source"]})})}validateArchive(params,options){
let{betas,...body}=params;return this._client.post("/v1/organizations/plugin_marketplaces/validate_archive",multipartFormRequestOptions({body,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.plugin_marketplaces.validate_archive",options,{route:"/v1/organizations/plugin_marketplaces/validate_archive"})},this._client))}validateRepository(params,options){
let{betas,...body}=params;return this._client.post("/v1/organizations/plugin_marketplaces/validate_repository",{body,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.plugin_marketplaces.validate_repository",options,{route:"/v1/organizations/plugin_marketplaces/validate_repository"})})}};var RateLimits=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/rate_limits",PageCursor,{query,...options,__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rate_limits.list",options,{route:"/v1/organizations/rate_limits",queryParams:["group_t\
ype","limit","model","page"]})})}};var BetaCannotSignOutPrimaryOwnerError=(()=>{class BetaCannotSignOutPrimaryOwnerError2 extends BadRequestError{}return BetaCannotSignOutPrimaryOwnerError2._errorName=
"BetaCannotSignOutPrimaryOwnerError",BetaCannotSignOutPrimaryOwnerError2})(),BetaCannotSignOutSelfError=(()=>{class BetaCannotSignOutSelfError2 extends BadRequestError{}
return BetaCannotSignOutSelfError2._errorName="BetaCannotSignOutSelfError",BetaCannotSignOutSelfError2})(),BetaCannotSignOutManagedMemberError=(()=>{class BetaCannotSignOutManagedMemberError2 extends PermissionDeniedError{}
return BetaCannotSignOutManagedMemberError2._errorName="BetaCannotSignOutManagedMemberError",BetaCannotSignOutManagedMemberError2})(),BetaCannotSignOutMembershipAdminError=(()=>{
class BetaCannotSignOutMembershipAdminError2 extends PermissionDeniedError{}return BetaCannotSignOutMembershipAdminError2._errorName="BetaCannotSignOutMembershi\
pAdminError",BetaCannotSignOutMembershipAdminError2})(),BetaCannotSignOutOwnerError=(()=>{class BetaCannotSignOutOwnerError2 extends PermissionDeniedError{}return BetaCannotSignOutOwnerError2.
_errorName="BetaCannotSignOutOwnerError",BetaCannotSignOutOwnerError2})(),BetaCannotSignOutPrivilegedMemberError=(()=>{class BetaCannotSignOutPrivilegedMemberError2 extends PermissionDeniedError{}
return BetaCannotSignOutPrivilegedMemberError2._errorName="BetaCannotSignOutPrivilegedMemberError",BetaCannotSignOutPrivilegedMemberError2})(),Users2=(()=>{class Users5 extends APIResource{retrieve(userID,options){
return this._client.get(path`/v1/organizations/users/${userID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.users.retrieve",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}update(userID,body,options){return this.
_client.post(path`/v1/organizations/users/${userID}`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.us\
ers.update",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}list(query={},options){return this._client.
getAPIList("/v1/organizations/users",Page,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.users.list",
options,{route:"/v1/organizations/users",queryParams:["after_id","before_id","email","limit","roles"]})})}remove(userID,options){return this._client.delete(path`/v1/organizations/users/${userID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.users.remove",options,{route:"/v1/organizations/users/{user_\
id}",attributes:{"anthropic.organization.user.id":userID}})})}signOut(userID,params={},options){let{betas}=params??{};return this._client.post(path`/v1/organizations/users/${userID}/sign_out`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"admin-user-sign-out-2026-10-08"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.users.sign_out",options,{route:"/v1/organizations/users/{user_id}/sign_out",attributes:{"anthropic.organization.user.id":userID}})})}}
return Users5.BetaCannotSignOutPrimaryOwnerError=BetaCannotSignOutPrimaryOwnerError,Users5.BetaCannotSignOutSelfError=BetaCannotSignOutSelfError,Users5.BetaCannotSignOutManagedMemberError=
BetaCannotSignOutManagedMemberError,Users5.BetaCannotSignOutMembershipAdminError=BetaCannotSignOutMembershipAdminError,Users5.BetaCannotSignOutOwnerError=BetaCannotSignOutOwnerError,
Users5.BetaCannotSignOutPrivilegedMemberError=BetaCannotSignOutPrivilegedMemberError,Users5})();var Webhooks2=class extends APIResource{create(params,options){let{betas,...body}=params;return this._client.post("/v1/organizations/webhooks",{body,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["\
signing_secret"],["url"]],__span:startAPICallSpan(this._client,"anthropic.organization.webhooks.create",options,{route:"/v1/organizations/webhooks",createdIDAttribute:"\
anthropic.organization.webhook.id"})})}retrieve(webhookEndpointID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/webhooks/${webhookEndpointID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["url"]],__span:startAPICallSpan(this._client,"anthropic.organization.webhooks.retrieve",options,{route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{
"anthropic.organization.webhook.id":webhookEndpointID}})})}update(webhookEndpointID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/webhooks/${webhookEndpointID}`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["url"]],__span:startAPICallSpan(this._client,"anthropic.organization.webhooks.update",options,{route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{
"anthropic.organization.webhook.id":webhookEndpointID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizati\
ons/webhooks",Page,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__sensitiveProperties:[["data","url"]],__span:startAPICallSpan(this._client,"anthropic.organization.webhooks.list",options,{route:"/v1/organizations/webh\
ooks",queryParams:["after_id","before_id","limit","order"]})})}delete(webhookEndpointID,params={},options){let{betas}=params??{};return this._client.delete(path`/v1/organizations/webhooks/${webhookEndpointID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.webhooks.delete",options,{route:"/v1/organizations/webhooks/{webhook_endpoint_id}",attributes:{"anthropic.organization.webh\
ook.id":webhookEndpointID}})})}regenerateSigningSecret(webhookEndpointID,params={},options){let{betas}=params??{};return this._client.post(path`/v1/organizations/webhooks/${webhookEndpointID}/regenerate_signing_secret`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"webhooks-2026-10-07"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["signing_secret"]],__span:startAPICallSpan(this._client,"anthropic.organization.webhooks.regenerate_signing_secret",options,{route:"/v1/organizations/webhooks/\
{webhook_endpoint_id}/regenerate_signing_secret",attributes:{"anthropic.organization.webhook.id":webhookEndpointID}})})}};var Configuration=class extends APIResource{retrieve(params={},options){let{betas}=params??{};return this._client.get("/v1/organizations/claude_code/managed_set\
tings/configuration",{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_settings.configuration.retrieve",options,{route:"/v1\
/organizations/claude_code/managed_settings/configuration"})})}update(params,options){let{betas,...body}=params;return this._client.post("/v1/organizations/clau\
de_code/managed_settings/configuration",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_settings.configuration.update",options,
{route:"/v1/organizations/claude_code/managed_settings/configuration"})})}};var RBACGroupDefault=class extends APIResource{retrieve(params={},options){let{betas}=params??{};return this._client.get("/v1/organizations/claude_code/managed_\
settings/rbac_group_default",{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.
headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_settings.rbac_group_default.retrieve",options,
{route:"/v1/organizations/claude_code/managed_settings/rbac_group_default"})})}update(params,options){let{betas,...body}=params;return this._client.post("/v1/or\
ganizations/claude_code/managed_settings/rbac_group_default",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-sett\
ings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_set\
tings.rbac_group_default.update",options,{route:"/v1/organizations/claude_code/managed_settings/rbac_group_default"})})}};var RBACGroups=class extends APIResource{retrieve(rbacGroupID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.retrieve",options,{route:"/v1/organizations/claude_\
code/managed_settings/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}list(params={},options){
let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/claude_code/managed_settings/rbac_groups",PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.list",options,{route:"/v1/organizations/claude_code/managed_settings/rbac_groups",
queryParams:["limit","page"]})})}delete(rbacGroupID,params={},options){let{betas}=params??{};return this._client.delete(path`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.delete",options,{route:"/v1/organizations/claude_co\
de/managed_settings/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}set(rbacGroupID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_code/managed_settings/rbac_groups/${rbacGroupID}`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-claude-code-managed-settings-2026-10-06"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.claude_code.managed_settings.rbac_groups.set",options,{route:"/v1/organizations/claude_code/managed_settings/rbac_groups/{r\
bac_group_id}",attributes:{"anthropic.organization.claude_code.managed_setting.rbac_group.id":rbacGroupID}})})}};var BetaCMEKFeatureUnsupportedError=(()=>{class BetaCMEKFeatureUnsupportedError2 extends BadRequestError{}return BetaCMEKFeatureUnsupportedError2._errorName="Be\
taCMEKFeatureUnsupportedError",BetaCMEKFeatureUnsupportedError2})(),BetaRBACGroupOrderLimitExceededError=(()=>{class BetaRBACGroupOrderLimitExceededError2 extends BadRequestError{}
return BetaRBACGroupOrderLimitExceededError2._errorName="BetaRBACGroupOrderLimitExceededError",BetaRBACGroupOrderLimitExceededError2})(),BetaSettingsDocumentLimitExceededError=(()=>{
class BetaSettingsDocumentLimitExceededError2 extends BadRequestError{}return BetaSettingsDocumentLimitExceededError2._errorName="BetaSettingsDocumentLimitExcee\
dedError",BetaSettingsDocumentLimitExceededError2})(),BetaSettingsHistoryLimitExceededError=(()=>{class BetaSettingsHistoryLimitExceededError2 extends BadRequestError{}
return BetaSettingsHistoryLimitExceededError2._errorName="BetaSettingsHistoryLimitExceededError",BetaSettingsHistoryLimitExceededError2})(),BetaRBACGroupManagedSettingsNotFoundError=(()=>{
class BetaRBACGroupManagedSettingsNotFoundError2 extends NotFoundError{}return BetaRBACGroupManagedSettingsNotFoundError2._errorName="BetaRBACGroupManagedSettin\
gsNotFoundError",BetaRBACGroupManagedSettingsNotFoundError2})(),ManagedSettings=(()=>{class ManagedSettings2 extends APIResource{constructor(){super(...arguments),
this.configuration=new Configuration(this._client),this.rbacGroups=new RBACGroups(this._client),this.rbacGroupDefault=new RBACGroupDefault(this._client)}}return ManagedSettings2.
BetaCMEKFeatureUnsupportedError=BetaCMEKFeatureUnsupportedError,ManagedSettings2.BetaRBACGroupOrderLimitExceededError=BetaRBACGroupOrderLimitExceededError,ManagedSettings2.
BetaSettingsDocumentLimitExceededError=BetaSettingsDocumentLimitExceededError,ManagedSettings2.BetaSettingsHistoryLimitExceededError=BetaSettingsHistoryLimitExceededError,
ManagedSettings2.BetaRBACGroupManagedSettingsNotFoundError=BetaRBACGroupManagedSettingsNotFoundError,ManagedSettings2.Configuration=Configuration,ManagedSettings2.
RBACGroups=RBACGroups,ManagedSettings2.RBACGroupDefault=RBACGroupDefault,ManagedSettings2})();var ClaudeCode=(()=>{class ClaudeCode2 extends APIResource{constructor(){super(...arguments),this.managedSettings=new ManagedSettings(this._client)}}return ClaudeCode2.
ManagedSettings=ManagedSettings,ClaudeCode2.BetaCMEKFeatureUnsupportedError=BetaCMEKFeatureUnsupportedError,ClaudeCode2.BetaRBACGroupOrderLimitExceededError=BetaRBACGroupOrderLimitExceededError,
ClaudeCode2.BetaSettingsDocumentLimitExceededError=BetaSettingsDocumentLimitExceededError,ClaudeCode2.BetaSettingsHistoryLimitExceededError=BetaSettingsHistoryLimitExceededError,
ClaudeCode2.BetaRBACGroupManagedSettingsNotFoundError=BetaRBACGroupManagedSettingsNotFoundError,ClaudeCode2})();var SlackChannels=class extends APIResource{create(params,options){let{betas,...body}=params;return this._client.post("/v1/organizations/claude_tag/slack_channe\
ls",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_channels.create",options,{route:"/v1/organizations/claude_tag/slack_channel\
s",createdIDAttribute:"anthropic.organization.claude_tag.slack_channel.id"})})}retrieve(id,params={},options){let{betas,...query}=params??{};return this._client.
get(path`/v1/organizations/claude_tag/slack_channels/${id}`,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-202\
6-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_channels.retri\
eve",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",queryParams:["include_inherited"],attributes:{"anthropic.organization.claude_tag.slack_ch\
annel.id":id}})})}update(id,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/slack_channels/${id}`,{body,...options,
headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.claude_tag.slack_channels.update",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",attributes:{"anthropic.\
organization.claude_tag.slack_channel.id":id}})})}list(params,options){let{betas,...query}=params;return this._client.getAPIList("/v1/organizations/claude_tag/s\
lack_channels",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_channels.list",options,{route:"/v1/organizations/claude\
_tag/slack_channels",queryParams:["include_inherited","limit","page","slack_channel_id","slack_workspace_id"]})})}delete(id,params={},options){let{betas}=params??
{};return this._client.delete(path`/v1/organizations/claude_tag/slack_channels/${id}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experim\
ental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.\
slack_channels.delete",options,{route:"/v1/organizations/claude_tag/slack_channels/{id}",attributes:{"anthropic.organization.claude_tag.slack_channel.id":id}})})}};var SlackWorkspaces=class extends APIResource{retrieve(id,params={},options){let{betas,...query}=params??{};return this._client.get(path`/v1/organizations/claude_tag/slack_workspaces/${id}`,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.slack_workspaces.retrieve",options,{route:"/v1/organizations/claude_tag/slack_wor\
kspaces/{id}",queryParams:["include_inherited"],attributes:{"anthropic.organization.claude_tag.slack_workspace.id":id}})})}update(id,params,options){let{betas,...body}=params;
return this._client.post(path`/v1/organizations/claude_tag/slack_workspaces/${id}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"exper\
imental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_ta\
g.slack_workspaces.update",options,{route:"/v1/organizations/claude_tag/slack_workspaces/{id}",attributes:{"anthropic.organization.claude_tag.slack_workspace.id":id}})})}list(params={},options){
let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/claude_tag/slack_workspaces",PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.slack_workspaces.list",options,{route:"/v1/organizations/claude_tag/slack_workspaces",queryParams:["include_inherited","limit",
"page","slack_workspace_id"]})})}};var Credentials=class extends APIResource{create(bundleID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/credentials`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__sensitiveProperties:[["auth","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.credentials.create",options,
{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID},createdIDAttribute:"an\
thropic.organization.claude_tag.bundle.credential.id"})})}retrieve(credentialID,params,options){let{bundle_id,betas}=params;return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__sensitiveProperties:[["auth","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.credentials.retrieve",options,
{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthr\
opic.organization.claude_tag.bundle.credential.id":credentialID}})})}update(credentialID,params,options){let{bundle_id,betas,...body}=params;return this._client.
post(path`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","token_endpoint"]],__span:startAPICallSpan(
this._client,"anthropic.organization.claude_tag.bundles.credentials.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{creden\
tial_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.credential.id":credentialID}})})}list(bundleID,params={},options){
let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/claude_tag/bundles/${bundleID}/credentials`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data",
"auth","token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.credentials.list",options,{route:"/v1/organizations/cl\
aude_tag/bundles/{bundle_id}/credentials",queryParams:["limit","page"],attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(credentialID,params,options){
let{bundle_id,betas}=params;return this._client.delete(path`/v1/organizations/claude_tag/bundles/${bundle_id}/credentials/${credentialID}`,{...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.credentials.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}",attributes:{
"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.credential.id":credentialID}})})}};var Domains=class extends APIResource{create(bundleID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/domains`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.domains.create",options,{route:"/v1/organizations/claude_tag/bundles/{bun\
dle_id}/domains",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID},createdIDAttribute:"anthropic.organization.claude_tag.bundle.domain.id"})})}retrieve(domainID,params,options){
let{bundle_id,betas}=params;return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.domains.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",attributes:{"\
anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}update(domainID,params,options){let{bundle_id,
betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.domains.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}",attributes:{"an\
thropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}list(bundleID,params={},options){let{betas,
...query}=params??{};return this._client.getAPIList(path`/v1/organizations/claude_tag/bundles/${bundleID}/domains`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.domains.list",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/domains",queryParams:["limit","page"],
attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(domainID,params,options){let{bundle_id,betas}=params;return this._client.delete(path`/v1/organizations/claude_tag/bundles/${bundle_id}/domains/${domainID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.domains.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}\
/domains/{domain_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.domain.id":domainID}})})}};var Plugins2=class extends APIResource{retrieve(bundleID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundleID}/plugins`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.plugins.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_i\
d}/plugins",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){let{betas,...body}=params;return this._client.
post(path`/v1/organizations/claude_tag/bundles/${bundleID}/plugins`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-\
tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.plugi\
ns.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/plugins",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}};var Repositories=class extends APIResource{retrieve(bundleID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundleID}/repositories`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.repositories.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bun\
dle_id}/repositories",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){let{betas,...body}=params;return this.
_client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/repositories`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experim\
ental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.\
bundles.repositories.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/repositories",attributes:{"anthropic.organization.claude_tag.bundl\
e.id":bundleID}})})}};var Targets=class extends APIResource{create(bundleID,params,options){let{target,betas}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}/targets`,
{body:target,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.targets.create",options,{route:"/v1/organizations/claude_tag/bundle\
s/{bundle_id}/targets",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID},createdIDAttribute:"anthropic.organization.claude_tag.bundle.target.i\
d"})})}retrieve(targetID,params,options){let{bundle_id,betas}=params;return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundle_id}/targets/${targetID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.targets.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_i\
d}/targets/{target_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.target.id":targetID}})})}list(bundleID,params={},options){
let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/claude_tag/bundles/${bundleID}/targets`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.claude_tag.bundles.targets.list",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}/targets",queryParams:["limit","page"],
attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}delete(targetID,params,options){let{bundle_id,betas}=params;return this._client.delete(path`/v1/organizations/claude_tag/bundles/${bundle_id}/targets/${targetID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.targets.delete",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}\
/targets/{target_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundle_id,"anthropic.organization.claude_tag.bundle.target.id":targetID}})})}};var Bundles=(()=>{class Bundles2 extends APIResource{constructor(){super(...arguments),this.plugins=new Plugins2(this._client),this.repositories=new Repositories(
this._client),this.credentials=new Credentials(this._client),this.domains=new Domains(this._client),this.targets=new Targets(this._client)}create(params,options){
let{betas,...body}=params;return this._client.post("/v1/organizations/claude_tag/bundles",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.cla\
ude_tag.bundles.create",options,{route:"/v1/organizations/claude_tag/bundles",createdIDAttribute:"anthropic.organization.claude_tag.bundle.id"})})}retrieve(bundleID,params={},options){
let{betas}=params??{};return this._client.get(path`/v1/organizations/claude_tag/bundles/${bundleID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.\
claude_tag.bundles.retrieve",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}",attributes:{"anthropic.organization.claude_tag.bundle.id":bundleID}})})}update(bundleID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/claude_tag/bundles/${bundleID}`,{body,...options,headers:buildHeaders([{"anthropic-bet\
a":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic\
.organization.claude_tag.bundles.update",options,{route:"/v1/organizations/claude_tag/bundles/{bundle_id}",attributes:{"anthropic.organization.claude_tag.bundle\
.id":bundleID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/claude_tag/bundles",PageCursor,{query,
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"experimental-claude-tag-2026-10-21"].toString()},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.organization.claude_tag.bundles.list",options,{route:"/v1/organizations/claude_tag/bundles",queryParams:["limit",
"page"]})})}}return Bundles2.Plugins=Plugins2,Bundles2.Repositories=Repositories,Bundles2.Credentials=Credentials,Bundles2.Domains=Domains,Bundles2.Targets=Targets,
Bundles2})();var BetaBundleAttachmentNotSupportedError=(()=>{class BetaBundleAttachmentNotSupportedError2 extends BadRequestError{}return BetaBundleAttachmentNotSupportedError2.
_errorName="BetaBundleAttachmentNotSupportedError",BetaBundleAttachmentNotSupportedError2})(),BetaBundleLimitExceededError=(()=>{class BetaBundleLimitExceededError2 extends BadRequestError{}
return BetaBundleLimitExceededError2._errorName="BetaBundleLimitExceededError",BetaBundleLimitExceededError2})(),BetaBundleOnCallError=(()=>{class BetaBundleOnCallError2 extends BadRequestError{}
return BetaBundleOnCallError2._errorName="BetaBundleOnCallError",BetaBundleOnCallError2})(),BetaDomainLimitExceededError=(()=>{class BetaDomainLimitExceededError2 extends BadRequestError{}
return BetaDomainLimitExceededError2._errorName="BetaDomainLimitExceededError",BetaDomainLimitExceededError2})(),BetaDomainReadOnlyError=(()=>{class BetaDomainReadOnlyError2 extends BadRequestError{}
return BetaDomainReadOnlyError2._errorName="BetaDomainReadOnlyError",BetaDomainReadOnlyError2})(),BetaPluginLimitExceededError=(()=>{class BetaPluginLimitExceededError2 extends BadRequestError{}
return BetaPluginLimitExceededError2._errorName="BetaPluginLimitExceededError",BetaPluginLimitExceededError2})(),BetaPluginNotAvailableError=(()=>{class BetaPluginNotAvailableError2 extends BadRequestError{}
return BetaPluginNotAvailableError2._errorName="BetaPluginNotAvailableError",BetaPluginNotAvailableError2})(),BetaRepositoryLimitExceededError=(()=>{class BetaRepositoryLimitExceededError2 extends BadRequestError{}
return BetaRepositoryLimitExceededError2._errorName="BetaRepositoryLimitExceededError",BetaRepositoryLimitExceededError2})(),BetaRepositoryNotAvailableError=(()=>{
class BetaRepositoryNotAvailableError2 extends BadRequestError{}return BetaRepositoryNotAvailableError2._errorName="BetaRepositoryNotAvailableError",BetaRepositoryNotAvailableError2})(),
BetaRepositoryReadOnlyError=(()=>{class BetaRepositoryReadOnlyError2 extends BadRequestError{}return BetaRepositoryReadOnlyError2._errorName="BetaRepositoryRead\
OnlyError",BetaRepositoryReadOnlyError2})(),BetaRepositoryRenamedError=(()=>{class BetaRepositoryRenamedError2 extends BadRequestError{}return BetaRepositoryRenamedError2.
_errorName="BetaRepositoryRenamedError",BetaRepositoryRenamedError2})(),BetaRepositoryWritableError=(()=>{class BetaRepositoryWritableError2 extends BadRequestError{}
return BetaRepositoryWritableError2._errorName="BetaRepositoryWritableError",BetaRepositoryWritableError2})(),BetaSlackChannelSetUpSettingsRefusedError=(()=>{class BetaSlackChannelSetUpSettingsRefusedError2 extends BadRequestError{}
return BetaSlackChannelSetUpSettingsRefusedError2._errorName="BetaSlackChannelSetUpSettingsRefusedError",BetaSlackChannelSetUpSettingsRefusedError2})(),BetaAPIKeyScopeMissingError=(()=>{
class BetaAPIKeyScopeMissingError2 extends PermissionDeniedError{}return BetaAPIKeyScopeMissingError2._errorName="BetaAPIKeyScopeMissingError",BetaAPIKeyScopeMissingError2})(),
BetaClaudeTagCredentialsNotEnabledError=(()=>{class BetaClaudeTagCredentialsNotEnabledError2 extends PermissionDeniedError{}return BetaClaudeTagCredentialsNotEnabledError2.
_errorName="BetaClaudeTagCredentialsNotEnabledError",BetaClaudeTagCredentialsNotEnabledError2})(),BetaClaudeTagWritesNotEnabledError=(()=>{class BetaClaudeTagWritesNotEnabledError2 extends PermissionDeniedError{}
return BetaClaudeTagWritesNotEnabledError2._errorName="BetaClaudeTagWritesNotEnabledError",BetaClaudeTagWritesNotEnabledError2})(),BetaComplianceConfigurationRestrictedError=(()=>{
class BetaComplianceConfigurationRestrictedError2 extends PermissionDeniedError{}return BetaComplianceConfigurationRestrictedError2._errorName="BetaComplianceCo\
nfigurationRestrictedError",BetaComplianceConfigurationRestrictedError2})(),BetaOrganizationLevelScopedAPIKeyRequiredError=(()=>{class BetaOrganizationLevelScopedAPIKeyRequiredError2 extends PermissionDeniedError{}
return BetaOrganizationLevelScopedAPIKeyRequiredError2._errorName="BetaOrganizationLevelScopedAPIKeyRequiredError",BetaOrganizationLevelScopedAPIKeyRequiredError2})(),
BetaSlackChannelSetUpEnvironmentNotFoundError=(()=>{class BetaSlackChannelSetUpEnvironmentNotFoundError2 extends NotFoundError{}return BetaSlackChannelSetUpEnvironmentNotFoundError2.
_errorName="BetaSlackChannelSetUpEnvironmentNotFoundError",BetaSlackChannelSetUpEnvironmentNotFoundError2})(),BetaDomainAlreadyExistsError=(()=>{class BetaDomainAlreadyExistsError2 extends ConflictError{}
return BetaDomainAlreadyExistsError2._errorName="BetaDomainAlreadyExistsError",BetaDomainAlreadyExistsError2})(),BetaSlackChannelSetUpSettingsConflictError=(()=>{
class BetaSlackChannelSetUpSettingsConflictError2 extends ConflictError{}return BetaSlackChannelSetUpSettingsConflictError2._errorName="BetaSlackChannelSetUpSet\
tingsConflictError",BetaSlackChannelSetUpSettingsConflictError2})(),ClaudeTag=(()=>{class ClaudeTag2 extends APIResource{constructor(){super(...arguments),this.
slackChannels=new SlackChannels(this._client),this.slackWorkspaces=new SlackWorkspaces(this._client),this.bundles=new Bundles(this._client)}}return ClaudeTag2.BetaBundleAttachmentNotSupportedError=
BetaBundleAttachmentNotSupportedError,ClaudeTag2.BetaBundleLimitExceededError=BetaBundleLimitExceededError,ClaudeTag2.BetaBundleOnCallError=BetaBundleOnCallError,
ClaudeTag2.BetaDomainLimitExceededError=BetaDomainLimitExceededError,ClaudeTag2.BetaDomainReadOnlyError=BetaDomainReadOnlyError,ClaudeTag2.BetaPluginLimitExceededError=
BetaPluginLimitExceededError,ClaudeTag2.BetaPluginNotAvailableError=BetaPluginNotAvailableError,ClaudeTag2.BetaRepositoryLimitExceededError=BetaRepositoryLimitExceededError,
ClaudeTag2.BetaRepositoryNotAvailableError=BetaRepositoryNotAvailableError,ClaudeTag2.BetaRepositoryReadOnlyError=BetaRepositoryReadOnlyError,ClaudeTag2.BetaRepositoryRenamedError=
BetaRepositoryRenamedError,ClaudeTag2.BetaRepositoryWritableError=BetaRepositoryWritableError,ClaudeTag2.BetaSlackChannelSetUpSettingsRefusedError=BetaSlackChannelSetUpSettingsRefusedError,
ClaudeTag2.BetaAPIKeyScopeMissingError=BetaAPIKeyScopeMissingError,ClaudeTag2.BetaClaudeTagCredentialsNotEnabledError=BetaClaudeTagCredentialsNotEnabledError,ClaudeTag2.
BetaClaudeTagWritesNotEnabledError=BetaClaudeTagWritesNotEnabledError,ClaudeTag2.BetaComplianceConfigurationRestrictedError=BetaComplianceConfigurationRestrictedError,
ClaudeTag2.BetaOrganizationLevelScopedAPIKeyRequiredError=BetaOrganizationLevelScopedAPIKeyRequiredError,ClaudeTag2.BetaSlackChannelSetUpEnvironmentNotFoundError=
BetaSlackChannelSetUpEnvironmentNotFoundError,ClaudeTag2.BetaDomainAlreadyExistsError=BetaDomainAlreadyExistsError,ClaudeTag2.BetaSlackChannelSetUpSettingsConflictError=
BetaSlackChannelSetUpSettingsConflictError,ClaudeTag2.SlackChannels=SlackChannels,ClaudeTag2.SlackWorkspaces=SlackWorkspaces,ClaudeTag2.Bundles=Bundles,ClaudeTag2})();var Requesters=class extends APIResource{list(directoryConnectorID,params={},options){let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/connector_requests/${directoryConnectorID}/requesters`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.connector_requests.requesters.list",options,{route:"/v1/organizations/connector_requests/{di\
rectory_connector_id}/requesters",queryParams:["actor_ids","limit","organization_id","page","resolution_ids","status"],attributes:{"anthropic.organization.conne\
ctor_request.id":directoryConnectorID}})})}};var BetaConnectorRequestApprovedError=(()=>{class BetaConnectorRequestApprovedError2 extends BadRequestError{}return BetaConnectorRequestApprovedError2._errorName=
"BetaConnectorRequestApprovedError",BetaConnectorRequestApprovedError2})(),BetaConnectorRequestDeniedError=(()=>{class BetaConnectorRequestDeniedError2 extends BadRequestError{}
return BetaConnectorRequestDeniedError2._errorName="BetaConnectorRequestDeniedError",BetaConnectorRequestDeniedError2})(),BetaTooManyConnectorRequestsError=(()=>{
class BetaTooManyConnectorRequestsError2 extends BadRequestError{}return BetaTooManyConnectorRequestsError2._errorName="BetaTooManyConnectorRequestsError",BetaTooManyConnectorRequestsError2})(),
ConnectorRequests=(()=>{class ConnectorRequests2 extends APIResource{constructor(){super(...arguments),this.requesters=new Requesters(this._client)}retrieve(directoryConnectorID,params={},options){
let{betas,...query}=params??{};return this._client.get(path`/v1/organizations/connector_requests/${directoryConnectorID}`,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.connector_requests.retrieve",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}",queryParams:["organization_id"],
attributes:{"anthropic.organization.connector_request.id":directoryConnectorID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList(
"/v1/organizations/connector_requests",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.connector_requests.list",options,{route:"/v1/organiza\
tions/connector_requests",queryParams:["actor_ids","directory_connector_ids","limit","organization_id","page","status"]})})}approve(directoryConnectorID,params={},options){
let{betas}=params??{};return this._client.post(path`/v1/organizations/connector_requests/${directoryConnectorID}/approve`,{...options,headers:buildHeaders([{"an\
thropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropi\
c.organization.connector_requests.approve",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}/approve",attributes:{"anthropic.organiz\
ation.connector_request.id":directoryConnectorID}})})}deny(directoryConnectorID,params={},options){let{betas,...body}=params??{};return this._client.post(path`/v1/organizations/connector_requests/${directoryConnectorID}/deny`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.connector_requests.deny",options,{route:"/v1/organizations/connector_requests/{directory_connector_id}/deny",attributes:{"a\
nthropic.organization.connector_request.id":directoryConnectorID}})})}}return ConnectorRequests2.BetaConnectorRequestApprovedError=BetaConnectorRequestApprovedError,
ConnectorRequests2.BetaConnectorRequestDeniedError=BetaConnectorRequestDeniedError,ConnectorRequests2.BetaTooManyConnectorRequestsError=BetaTooManyConnectorRequestsError,
ConnectorRequests2.Requesters=Requesters,ConnectorRequests2})();var RBACRoles=class extends APIResource{list(connectorID,params={},options){let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/connectors/${connectorID}/rbac_roles`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.connectors.rbac_roles.list",options,{route:"/v1/organizations/connectors/{connector_id}/rbac\
_roles",queryParams:["limit","organization_id","page"],attributes:{"anthropic.organization.connector.id":connectorID}})})}};var BetaConnectorPreviouslyRemovedError=(()=>{class BetaConnectorPreviouslyRemovedError2 extends BadRequestError{}return BetaConnectorPreviouslyRemovedError2._errorName=
"BetaConnectorPreviouslyRemovedError",BetaConnectorPreviouslyRemovedError2})(),BetaConnectorRequiresSetupError=(()=>{class BetaConnectorRequiresSetupError2 extends BadRequestError{}
return BetaConnectorRequiresSetupError2._errorName="BetaConnectorRequiresSetupError",BetaConnectorRequiresSetupError2})(),BetaConnectorUnavailableError=(()=>{class BetaConnectorUnavailableError2 extends BadRequestError{}
return BetaConnectorUnavailableError2._errorName="BetaConnectorUnavailableError",BetaConnectorUnavailableError2})(),BetaTooManyConnectorsError=(()=>{class BetaTooManyConnectorsError2 extends BadRequestError{}
return BetaTooManyConnectorsError2._errorName="BetaTooManyConnectorsError",BetaTooManyConnectorsError2})(),Connectors2=(()=>{class Connectors4 extends APIResource{constructor(){
super(...arguments),this.rbacRoles=new RBACRoles(this._client)}retrieve(connectorID,params={},options){let{betas,...query}=params??{};return this._client.get(path`/v1/organizations/connectors/${connectorID}`,
{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.connectors.retrieve",options,{route:"/v1/organizations/connectors/{connector_id}",queryParams:["organization_id"],attributes:{
"anthropic.organization.connector.id":connectorID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/\
connectors",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"ce-connectors-2026-09-16"].toString()},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.connectors.list",options,{route:"/v1/organizations/connectors",queryParams:["created_a\
t[gt]","created_at[gte]","created_at[lt]","created_at[lte]","directory_connector_ids","enabled","installation_source","limit","organization_id","page"]})})}}return Connectors4.
BetaConnectorPreviouslyRemovedError=BetaConnectorPreviouslyRemovedError,Connectors4.BetaConnectorRequiresSetupError=BetaConnectorRequiresSetupError,Connectors4.
BetaConnectorUnavailableError=BetaConnectorUnavailableError,Connectors4.BetaTooManyConnectorsError=BetaTooManyConnectorsError,Connectors4.RBACRoles=RBACRoles,Connectors4})();var Issuers=class extends APIResource{create(params,options){let{betas,...body}=params;return this._client.post("/v1/organizations/federation_issuers",{body,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.issuers.create",options,{route:"/v1/organizations/federation_issuers",createdIDAttribute:"anthropic.organization\
.federation_issuer.id"})})}retrieve(federationIssuerID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/federation_issuers/${federationIssuerID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.issuers.retrieve",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",attributes:{"anth\
ropic.organization.federation_issuer.id":federationIssuerID}})})}update(federationIssuerID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/federation_issuers/${federationIssuerID}`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.issuers.update",options,{route:"/v1/organizations/federation_issuers/{federation_issuer_id}",attributes:{"anthro\
pic.organization.federation_issuer.id":federationIssuerID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organi\
zations/federation_issuers",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.
headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.list",options,{route:"/v1/organizations/fed\
eration_issuers",queryParams:["include_archived","limit","page"]})})}archive(federationIssuerID,params={},options){let{betas}=params??{};return this._client.post(
path`/v1/organizations/federation_issuers/${federationIssuerID}/archive`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.archive",options,
{route:"/v1/organizations/federation_issuers/{federation_issuer_id}/archive",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}};var Workspaces=class extends APIResource{list(federationRuleID,params={},options){let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,
PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.workspaces.list",options,{route:"/v1/organizations/federation_rules/{federa\
tion_rule_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}add(federationRuleID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,{body,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.federation.rules.workspaces.add",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",attributes:{"anthropic\
.organization.federation_rule.id":federationRuleID},createdIDAttribute:"anthropic.organization.federation_rule.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,params,options){
let{federation_rule_id,betas}=params;return this._client.delete(path`/v1/organizations/federation_rules/${federation_rule_id}/workspaces/${workspaceID}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.workspaces.remove",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces/{wor\
kspace_id}",attributes:{"anthropic.organization.federation_rule.id":federation_rule_id,"anthropic.organization.federation_rule.workspace.id":workspaceID}})})}};var Rules=(()=>{class Rules3 extends APIResource{constructor(){super(...arguments),this.workspaces=new Workspaces(this._client)}create(params,options){let{betas,
...body}=params;return this._client.post("/v1/organizations/federation_rules",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-bet\
a":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.create",
options,{route:"/v1/organizations/federation_rules",createdIDAttribute:"anthropic.organization.federation_rule.id"})})}retrieve(federationRuleID,params={},options){
let{betas}=params??{};return this._client.get(path`/v1/organizations/federation_rules/${federationRuleID}`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.fed\
eration.rules.retrieve",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}update(federationRuleID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}`,{body,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.federation.rules.update",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.i\
d":federationRuleID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/federation_rules",PageCursor,{
query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.list",options,{route:"/v1/organizations/federation_rules",queryParams:["include_archived","issuer_id","lim\
it","page"]})})}archive(federationRuleID,params={},options){let{betas}=params??{};return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/archive`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.archive",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/archive",attributes:{"ant\
hropic.organization.federation_rule.id":federationRuleID}})})}}return Rules3.Workspaces=Workspaces,Rules3})();var Federation=(()=>{class Federation3 extends APIResource{constructor(){super(...arguments),this.issuers=new Issuers(this._client),this.rules=new Rules(this._client)}}
return Federation3.Issuers=Issuers,Federation3.Rules=Rules,Federation3})();var InstallationSettings=class extends APIResource{update(target,params,options){let{plugin_id,betas,...body}=params;return this._client.post(path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.installation_settings.update",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",
attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}list(pluginID,params={},options){let{
betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/installation_settings`,PageCursor,{query,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.plugins.installation_settings.list",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings",queryParams:["limit","orga\
nization_id","page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}remove(target,params,options){let{plugin_id,betas}=params;return this.
_client.delete(path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anth\
ropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.instal\
lation_settings.remove",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",attributes:{"anthropic.organization.plugin.id":plugin_id,
"anthropic.organization.plugin.installation_setting.id":target}})})}};var Shares=class extends APIResource{list(pluginID,params={},options){let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/shares`,
PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.shares.list",options,{route:"/v1/organizations/plugins/{plugin_id}/shares",queryParams:[
"limit","organization_id","page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}};var Versions2=class extends APIResource{create(pluginID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/plugins/${pluginID}/versions`,
multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.versions.create",options,{route:"/v1/organizations/plugins/{plugin_id}/version\
s",attributes:{"anthropic.organization.plugin.id":pluginID},createdIDAttribute:"anthropic.organization.plugin.version.id"})},this._client))}retrieve(version,params,options){
let{plugin_id,betas,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}`,{query,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.plugins.versions.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}",queryParams:["organization_id"],attributes:{
"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version}})})}list(pluginID,params={},options){let{betas,...query}=params??
{};return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/versions`,PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plu\
gins.versions.list",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",queryParams:["limit","organization_id","page"],attributes:{"anthropic.organi\
zation.plugin.id":pluginID}})})}download(version,params,options){let{plugin_id,betas,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}/content`,
{query,...options,headers:buildHeaders([{Accept:"application/binary",...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.versions.download",options,{route:"/v1/organ\
izations/plugins/{plugin_id}/versions/{version}/content",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.org\
anization.plugin.version.id":version}})})}};var Plugins3=(()=>{class Plugins6 extends APIResource{constructor(){super(...arguments),this.versions=new Versions2(this._client),this.installationSettings=new InstallationSettings(
this._client),this.shares=new Shares(this._client)}create(params,options){let{betas,...body}=params;return this._client.post("/v1/organizations/plugins",multipartFormRequestOptions(
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.create",options,{route:"/v1/organizations/plugins",createdIDAttribute:"anthropic.organization.plugin.id"})},this._client))}retrieve(pluginID,params={},options){
let{betas,...query}=params??{};return this._client.get(path`/v1/organizations/plugins/${pluginID}`,{query,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plu\
gins.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}update(pluginID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/plugins/${pluginID}`,{body,...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.\
update",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}list(params={},options){let{betas,...query}=params??
{};return this._client.getAPIList("/v1/organizations/plugins",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.
toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.plugins.list",options,{route:"/v1\
/organizations/plugins",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","marketplace_id","organization_id","owner_typ\
e","owner_user_id","page"]})})}delete(pluginID,params={},options){let{betas}=params??{};return this._client.delete(path`/v1/organizations/plugins/${pluginID}`,{
...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.delete",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}}
return Plugins6.Versions=Versions2,Plugins6.InstallationSettings=InstallationSettings,Plugins6.Shares=Shares,Plugins6})();var DataControls=class extends APIResource{retrieve(projectNumber,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/providers/google/projects/${projectNumber}/data_controls`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"google-managed-data-controls-2026-09-01"].toString()},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.providers.google.projects.data_controls.retrieve",options,{route:"/v1/organizations/provider\
s/google/projects/{project_number}/data_controls",attributes:{"anthropic.organization.provider.google.project.id":projectNumber}})})}update(projectNumber,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/providers/google/projects/${projectNumber}/data_controls`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"google-managed-data-controls-2026-09-01"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.organization.providers.google.projects.data_controls.update",options,{route:"/v1/organizations/providers/google/projects/{project_number}/dat\
a_controls",attributes:{"anthropic.organization.provider.google.project.id":projectNumber}})})}};var Projects4=(()=>{class Projects6 extends APIResource{constructor(){super(...arguments),this.dataControls=new DataControls(this._client)}}return Projects6.DataControls=
DataControls,Projects6})();var Google=(()=>{class Google3 extends APIResource{constructor(){super(...arguments),this.projects=new Projects4(this._client)}}return Google3.Projects=Projects4,
Google3})();var Providers=(()=>{class Providers3 extends APIResource{constructor(){super(...arguments),this.google=new Google(this._client)}}return Providers3.Google=Google,
Providers3})();var Members=class extends APIResource{list(rbacGroupID,query={},options){return this._client.getAPIList(path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,
PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.members.list",options,{route:"/\
v1/organizations/rbac_groups/{rbac_group_id}/members",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}add(rbacGroupID,body,options){
return this._client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.organization.rbac_groups.members.add",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",attributes:{"anthropic.organization.rbac\
_group.id":rbacGroupID},createdIDAttribute:"anthropic.organization.rbac_group.member.id",createdIDField:"user_id"})})}remove(userID,params,options){let{rbac_group_id}=params;
return this._client.delete(path`/v1/organizations/rbac_groups/${rbac_group_id}/members/${userID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_groups.members.remove",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members/{user_id}",attributes:{"a\
nthropic.organization.rbac_group.id":rbac_group_id,"anthropic.organization.rbac_group.member.id":userID}})})}};var BetaRBACGroupNotFoundError=(()=>{class BetaRBACGroupNotFoundError2 extends NotFoundError{}return BetaRBACGroupNotFoundError2._errorName="BetaRBACGroupNotFou\
ndError",BetaRBACGroupNotFoundError2})(),RBACGroups2=(()=>{class RBACGroups4 extends APIResource{constructor(){super(...arguments),this.members=new Members(this.
_client)}create(body,options){return this._client.post("/v1/organizations/rbac_groups",{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.organization.rbac_groups.create",options,{route:"/v1/organizations/rbac_groups",createdIDAttribute:"anthropic.organization.rbac_group.id"})})}retrieve(rbacGroupID,options){
return this._client.get(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropi\
c.organization.rbac_groups.retrieve",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}update(rbacGroupID,body,options){
return this._client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.rbac_groups.update",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/rbac_groups",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.rbac_groups.list",options,{route:"/v1/organizations/rbac_groups",queryParams:["limit","page"]})})}delete(rbacGroupID,options){return this._client.
delete(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rb\
ac_groups.delete",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}}return RBACGroups4.
BetaRBACGroupNotFoundError=BetaRBACGroupNotFoundError,RBACGroups4.Members=Members,RBACGroups4})();var Permissions=class extends APIResource{list(rbacRoleID,query={},options){return this._client.getAPIList(path`/v1/organizations/rbac_roles/${rbacRoleID}/permissions`,
PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.permissions.list",options,{route:"\
/v1/organizations/rbac_roles/{rbac_role_id}/permissions",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}};var RBACRoles2=(()=>{class RBACRoles4 extends APIResource{constructor(){super(...arguments),this.permissions=new Permissions(this._client)}retrieve(rbacRoleID,options){
return this._client.get(path`/v1/organizations/rbac_roles/${rbacRoleID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.\
organization.rbac_roles.retrieve",options,{route:"/v1/organizations/rbac_roles/{rbac_role_id}",attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/rbac_roles",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anth\
ropic.organization.rbac_roles.list",options,{route:"/v1/organizations/rbac_roles",queryParams:["limit","page"]})})}}return RBACRoles4.Permissions=Permissions,RBACRoles4})();var Workspaces2=class extends APIResource{list(serviceAccountID,params={},options){let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,
PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.workspaces.list",options,{route:"/v1/organizations/service_accounts/{servic\
e_account_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}add(serviceAccountID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,{body,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.service_accounts.workspaces.add",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",attributes:{"anthropic\
.organization.service_account.id":serviceAccountID},createdIDAttribute:"anthropic.organization.service_account.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,params,options){
let{service_account_id,betas}=params;return this._client.delete(path`/v1/organizations/service_accounts/${service_account_id}/workspaces/${workspaceID}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.service_accounts.workspaces.remove",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces/{wor\
kspace_id}",attributes:{"anthropic.organization.service_account.id":service_account_id,"anthropic.organization.service_account.workspace.id":workspaceID}})})}};var ServiceAccounts=(()=>{class ServiceAccounts5 extends APIResource{constructor(){super(...arguments),this.workspaces=new Workspaces2(this._client)}create(params,options){
let{betas,...body}=params;return this._client.post("/v1/organizations/service_accounts",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"ant\
hropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.service_accou\
nts.create",options,{route:"/v1/organizations/service_accounts",createdIDAttribute:"anthropic.organization.service_account.id"})})}retrieve(serviceAccountID,params={},options){
let{betas}=params??{};return this._client.get(path`/v1/organizations/service_accounts/${serviceAccountID}`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.ser\
vice_accounts.retrieve",options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}update(serviceAccountID,params,options){
let{betas,...body}=params;return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}`,{body,...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.service_accounts.update",options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.i\
d":serviceAccountID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/service_accounts",PageCursor,{
query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.service_accounts.list",options,{route:"/v1/organizations/service_accounts",queryParams:["include_archived","limit","page"]})})}archive(serviceAccountID,params={},options){
let{betas}=params??{};return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/archive`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.service_accounts.archive",options,{route:"/v1/organizations/service_accounts/{service_account_id}/archive",attributes:{"anthropic.organization.service_\
account.id":serviceAccountID}})})}}return ServiceAccounts5.Workspaces=Workspaces2,ServiceAccounts5})();var Effective=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/spend_limits/effective",PageCursor,{query,...options,
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.effective.list",options,{route:"/v1/organizations/spend_lim\
its/effective",queryParams:["limit","page","period","user_ids"]})})}};var IncreaseRequests=class extends APIResource{retrieve(spendLimitIncreaseRequestID,options){return this._client.get(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.increase_requests.retrieve",options,{route:"/v1\
/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/spend_limit_increase_requests",PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.spend_limits.increase_requests.list",options,{route:"/v1/organizations/spend_limit_increase_requests",queryParams:["actor_i\
ds","limit","page","status"]})})}approve(spendLimitIncreaseRequestID,body,options){return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/approve`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.increase_requests.approve",options,{route:"\
/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/approve",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}deny(spendLimitIncreaseRequestID,body,options){
return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/deny`,{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.spend_limits.increase_requests.deny",options,{route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_\
request_id}/deny",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}};var BetaSpendLimitsAdminAPIWritesNotEnabledError=(()=>{class BetaSpendLimitsAdminAPIWritesNotEnabledError2 extends PermissionDeniedError{}return BetaSpendLimitsAdminAPIWritesNotEnabledError2.
_errorName="BetaSpendLimitsAdminAPIWritesNotEnabledError",BetaSpendLimitsAdminAPIWritesNotEnabledError2})(),SpendLimits=(()=>{class SpendLimits3 extends APIResource{constructor(){
super(...arguments),this.effective=new Effective(this._client),this.increaseRequests=new IncreaseRequests(this._client)}retrieve(spendLimitID,options){return this.
_client.get(path`/v1/organizations/spend_limits/${spendLimitID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organiza\
tion.spend_limits.retrieve",options,{route:"/v1/organizations/spend_limits/{spend_limit_id}",attributes:{"anthropic.organization.spend_limit.id":spendLimitID}})})}list(params={},options){
let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/spend_limits",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-be\
ta":[...betas??[],"spend-limit-reads-2026-09-26"].toString()},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.spend_limits.list",options,{route:"/v1/organizations/spend_limits",queryParams:["limit","page","scope_type","workspace_id"]})})}delete(spendLimitID,options){
return this._client.delete(path`/v1/organizations/spend_limits/${spendLimitID}`,{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"ant\
hropic.organization.spend_limits.delete",options,{route:"/v1/organizations/spend_limits/{spend_limit_id}",attributes:{"anthropic.organization.spend_limit.id":spendLimitID}})})}set(params,options){
let{betas,...body}=params;return this._client.post("/v1/organizations/spend_limits",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthrop\
ic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.set",
options,{route:"/v1/organizations/spend_limits",createdIDAttribute:"anthropic.organization.spend_limit.id"})})}}return SpendLimits3.BetaSpendLimitsAdminAPIWritesNotEnabledError=
BetaSpendLimitsAdminAPIWritesNotEnabledError,SpendLimits3.Effective=Effective,SpendLimits3.IncreaseRequests=IncreaseRequests,SpendLimits3})();var Workspaces3=class extends APIResource{list(destinationID,params={},options){let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/telemetry_destinations/${destinationID}/workspaces`,
PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.workspaces.list",options,{route:"/v1/organizations/telemetry_destinat\
ions/{destination_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}add(workspaceID,params,options){
let{destination_id,betas}=params;return this._client.post(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.workspaces.add",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces\
/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}remove(workspaceID,params,options){
let{destination_id,betas}=params;return this._client.delete(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.workspaces.remove",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspa\
ces/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}};var TelemetryDestinations=(()=>{class TelemetryDestinations3 extends APIResource{constructor(){super(...arguments),this.workspaces=new Workspaces3(this._client)}create(params,options){
let{betas,...body}=params;return this._client.post("/v1/organizations/telemetry_destinations",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.telemetr\
y_destinations.create",options,{route:"/v1/organizations/telemetry_destinations",createdIDAttribute:"anthropic.organization.telemetry_destination.id"})})}retrieve(destinationID,params={},options){
let{betas}=params??{};return this._client.get(path`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.tel\
emetry_destinations.retrieve",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destinati\
on.id":destinationID}})})}update(destinationID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.update",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anth\
ropic.organization.telemetry_destination.id":destinationID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organ\
izations/telemetry_destinations",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.
headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.list",options,{route:"/v1/organizations\
/telemetry_destinations",queryParams:["limit","page","workspace_ids"]})})}delete(destinationID,params={},options){let{betas}=params??{};return this._client.delete(
path`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.delete",options,{route:"\
/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}test(destinationID,params={},options){
let{betas}=params??{};return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}/test`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.orga\
nization.telemetry_destinations.test",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/test",attributes:{"anthropic.organization.teleme\
try_destination.id":destinationID}})})}}return TelemetryDestinations3.Workspaces=Workspaces3,TelemetryDestinations3})();var Members2=class extends APIResource{retrieve(userID,params,options){let{workspace_id}=params;return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.retrieve",options,{route:"/v1/organizatio\
ns/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}update(userID,params,options){
let{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{body,...options,__qualifiers:{beta:"\
true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/membe\
rs/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}list(workspaceID,query={},options){
return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/members`,Page,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.members.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",queryParams:["after_id","befo\
re_id","limit"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,body,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/members`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.add",options,{route:"/v1/organizatio\
ns/workspaces/{workspace_id}/members",attributes:{"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.member\
.id",createdIDField:"user_id"})})}remove(userID,params,options){let{workspace_id}=params;return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,
{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.remove",options,{route:"/v1/organizations\
/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}};var RateLimits2=class extends APIResource{update(rateLimitID,params,options){let{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/rate_limits/${rateLimitID}`,
{body,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.rate_limits.update",options,{route:"/v1/orga\
nizations/workspaces/{workspace_id}/rate_limits/{rate_limit_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspac\
e.rate_limit.id":rateLimitID}})})}list(workspaceID,query={},options){return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/rate_limits`,
PageCursor,{query,...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.rate_limits.list",options,{route:"\
/v1/organizations/workspaces/{workspace_id}/rate_limits",queryParams:["group_type","include_inherited","limit","page"],attributes:{"anthropic.organization.works\
pace.id":workspaceID}})})}};var ServiceAccounts2=class extends APIResource{retrieve(serviceAccountID,params,options){let{workspace_id,betas}=params;return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.service_accounts.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service\
_account_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}update(serviceAccountID,params,options){
let{workspace_id,betas,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{body,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.service_accounts.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_a\
ccount_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}list(workspaceID,params={},options){
let{betas,...query}=params??{};return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,PageCursor,{query,...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.workspaces.service_accounts.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",queryParams:["limit","page"],
attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.service_accounts.add",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",attributes:{
"anthropic.organization.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.service_account.id",createdIDField:"service_account_id"})})}remove(serviceAccountID,params,options){
let{workspace_id,betas}=params;return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{...options,headers:buildHeaders(
[{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"an\
thropic.organization.workspaces.service_accounts.remove",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}",attributes:{
"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}};var BetaHumanReviewOnWithExternalStorageError=(()=>{class BetaHumanReviewOnWithExternalStorageError2 extends BadRequestError{}return BetaHumanReviewOnWithExternalStorageError2.
_errorName="BetaHumanReviewOnWithExternalStorageError",BetaHumanReviewOnWithExternalStorageError2})(),BetaTranscriptsStorageRequiredError=(()=>{class BetaTranscriptsStorageRequiredError2 extends BadRequestError{}
return BetaTranscriptsStorageRequiredError2._errorName="BetaTranscriptsStorageRequiredError",BetaTranscriptsStorageRequiredError2})(),BetaWorkspaceChangedConcurrentlyError=(()=>{
class BetaWorkspaceChangedConcurrentlyError2 extends ConflictError{}return BetaWorkspaceChangedConcurrentlyError2._errorName="BetaWorkspaceChangedConcurrentlyEr\
ror",BetaWorkspaceChangedConcurrentlyError2})(),Workspaces4=(()=>{class Workspaces9 extends APIResource{constructor(){super(...arguments),this.rateLimits=new RateLimits2(
this._client),this.members=new Members2(this._client),this.serviceAccounts=new ServiceAccounts2(this._client)}create(params,options){let{betas,...body}=params;return this.
_client.post("/v1/organizations/workspaces",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.
headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.create",options,{route:"/v1/organizations/workspace\
s",createdIDAttribute:"anthropic.organization.workspace.id"})})}retrieve(workspaceID,params={},options){let{betas}=params??{};return this._client.get(path`/v1/organizations/workspaces/${workspaceID}`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.works\
pace.id":workspaceID}})})}update(workspaceID,params,options){let{betas,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspaceID}`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.update",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{"anthropic.organization.workspa\
ce.id":workspaceID}})})}list(params={},options){let{betas,...query}=params??{};return this._client.getAPIList("/v1/organizations/workspaces",Page,{query,...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.list",options,{route:"/v1/organizations/workspaces",queryParams:["after_id","before_id","ids","include_archived",
"include_default","limit","user_profile_ids"]})})}archive(workspaceID,params={},options){let{betas}=params??{};return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/archive`,
{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.archive",options,{route:"/v1/organizations/workspaces/{workspace_id}/archive",attributes:{"anthropic.organizatio\
n.workspace.id":workspaceID}})})}}return Workspaces9.BetaHumanReviewOnWithExternalStorageError=BetaHumanReviewOnWithExternalStorageError,Workspaces9.BetaTranscriptsStorageRequiredError=
BetaTranscriptsStorageRequiredError,Workspaces9.BetaWorkspaceChangedConcurrentlyError=BetaWorkspaceChangedConcurrentlyError,Workspaces9.RateLimits=RateLimits2,Workspaces9.
Members=Members2,Workspaces9.ServiceAccounts=ServiceAccounts2,Workspaces9})();var BetaApprovalRequiredError=(()=>{class BetaApprovalRequiredError2 extends BadRequestError{}return BetaApprovalRequiredError2._errorName="BetaApprovalRequired\
Error",BetaApprovalRequiredError2})(),BetaHumanReviewNotAvailableError=(()=>{class BetaHumanReviewNotAvailableError2 extends BadRequestError{}return BetaHumanReviewNotAvailableError2.
_errorName="BetaHumanReviewNotAvailableError",BetaHumanReviewNotAvailableError2})(),BetaInvalidTagValueError=(()=>{class BetaInvalidTagValueError2 extends BadRequestError{}
return BetaInvalidTagValueError2._errorName="BetaInvalidTagValueError",BetaInvalidTagValueError2})(),BetaLegalAttestationRequiredError=(()=>{class BetaLegalAttestationRequiredError2 extends BadRequestError{}
return BetaLegalAttestationRequiredError2._errorName="BetaLegalAttestationRequiredError",BetaLegalAttestationRequiredError2})(),BetaOrganizationNotEligibleError=(()=>{
class BetaOrganizationNotEligibleError2 extends BadRequestError{}return BetaOrganizationNotEligibleError2._errorName="BetaOrganizationNotEligibleError",BetaOrganizationNotEligibleError2})(),
BetaReportPageTooLargeError=(()=>{class BetaReportPageTooLargeError2 extends BadRequestError{}return BetaReportPageTooLargeError2._errorName="BetaReportPageTooL\
argeError",BetaReportPageTooLargeError2})(),BetaTooManyReportGroupsError=(()=>{class BetaTooManyReportGroupsError2 extends BadRequestError{}return BetaTooManyReportGroupsError2.
_errorName="BetaTooManyReportGroupsError",BetaTooManyReportGroupsError2})(),BetaAuthorizationCheckUnavailableError=(()=>{class BetaAuthorizationCheckUnavailableError2 extends ServiceUnavailableError{}
return BetaAuthorizationCheckUnavailableError2._errorName="BetaAuthorizationCheckUnavailableError",BetaAuthorizationCheckUnavailableError2})(),Organization=(()=>{
class Organization3 extends APIResource{constructor(){super(...arguments),this.apiKeys=new APIKeys(this._client),this.externalKeys=new ExternalKeys(this._client),
this.federation=new Federation(this._client),this.invites=new Invites(this._client),this.serviceAccounts=new ServiceAccounts(this._client),this.externalStorage=
new ExternalStorage(this._client),this.providers=new Providers(this._client),this.users=new Users2(this._client),this.workspaces=new Workspaces4(this._client),this.
rateLimits=new RateLimits(this._client),this.complianceSettings=new ComplianceSettings(this._client),this.ipAllowlist=new IPAllowlist(this._client),this.analytics=
new Analytics(this._client),this.spendLimits=new SpendLimits(this._client),this.rbacGroups=new RBACGroups2(this._client),this.rbacRoles=new RBACRoles2(this._client),
this.plugins=new Plugins3(this._client),this.pluginMarketplaces=new PluginMarketplaces(this._client),this.academy=new Academy(this._client),this.connectors=new Connectors2(
this._client),this.connectorRequests=new ConnectorRequests(this._client),this.connectorRequestBlocks=new ConnectorRequestBlocks(this._client),this.telemetryDestinations=
new TelemetryDestinations(this._client),this.webhooks=new Webhooks2(this._client),this.apps=new Apps2(this._client),this.claudeCode=new ClaudeCode(this._client),
this.claudeTag=new ClaudeTag(this._client)}retrieve(options){return this._client.get("/v1/organizations/me",{...options,__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.organization.retrieve",options,{route:"/v1/organizations/me"})})}}return Organization3.BetaApprovalRequiredError=BetaApprovalRequiredError,
Organization3.BetaHumanReviewNotAvailableError=BetaHumanReviewNotAvailableError,Organization3.BetaInvalidTagValueError=BetaInvalidTagValueError,Organization3.BetaLegalAttestationRequiredError=
BetaLegalAttestationRequiredError,Organization3.BetaOrganizationNotEligibleError=BetaOrganizationNotEligibleError,Organization3.BetaReportPageTooLargeError=BetaReportPageTooLargeError,
Organization3.BetaTooManyReportGroupsError=BetaTooManyReportGroupsError,Organization3.BetaAuthorizationCheckUnavailableError=BetaAuthorizationCheckUnavailableError,
Organization3.APIKeys=APIKeys,Organization3.ExternalKeys=ExternalKeys,Organization3.Federation=Federation,Organization3.Invites=Invites,Organization3.ServiceAccounts=
ServiceAccounts,Organization3.ExternalStorage=ExternalStorage,Organization3.BetaExternalStorageInUseError=BetaExternalStorageInUseError,Organization3.BetaExternalStorageInWorkspacePolicyError=
BetaExternalStorageInWorkspacePolicyError,Organization3.BetaExternalStorageNotAvailableError=BetaExternalStorageNotAvailableError,Organization3.BetaGrantRequiredError=
BetaGrantRequiredError,Organization3.BetaInvalidStorageARNError=BetaInvalidStorageARNError,Organization3.BetaProviderNotAllowedError=BetaProviderNotAllowedError,
Organization3.BetaStorageAttachLimitReachedError=BetaStorageAttachLimitReachedError,Organization3.BetaStorageCapacityReachedError=BetaStorageCapacityReachedError,
Organization3.BetaStorageNotAttachableError=BetaStorageNotAttachableError,Organization3.BetaStorageProfileStillRequiredError=BetaStorageProfileStillRequiredError,
Organization3.BetaStorageVerificationFailedError=BetaStorageVerificationFailedError,Organization3.BetaUnsupportedRegionError=BetaUnsupportedRegionError,Organization3.
BetaStorageAlreadyRegisteredError=BetaStorageAlreadyRegisteredError,Organization3.BetaStorageChangedConcurrentlyError=BetaStorageChangedConcurrentlyError,Organization3.
Providers=Providers,Organization3.Users=Users2,Organization3.BetaCannotSignOutPrimaryOwnerError=BetaCannotSignOutPrimaryOwnerError,Organization3.BetaCannotSignOutSelfError=
BetaCannotSignOutSelfError,Organization3.BetaCannotSignOutManagedMemberError=BetaCannotSignOutManagedMemberError,Organization3.BetaCannotSignOutMembershipAdminError=
BetaCannotSignOutMembershipAdminError,Organization3.BetaCannotSignOutOwnerError=BetaCannotSignOutOwnerError,Organization3.BetaCannotSignOutPrivilegedMemberError=
BetaCannotSignOutPrivilegedMemberError,Organization3.Workspaces=Workspaces4,Organization3.BetaHumanReviewOnWithExternalStorageError=BetaHumanReviewOnWithExternalStorageError,
Organization3.BetaTranscriptsStorageRequiredError=BetaTranscriptsStorageRequiredError,Organization3.BetaWorkspaceChangedConcurrentlyError=BetaWorkspaceChangedConcurrentlyError,
Organization3.RateLimits=RateLimits,Organization3.ComplianceSettings=ComplianceSettings,Organization3.IPAllowlist=IPAllowlist,Organization3.BetaIPAllowlistCannotRemoveLastRangeError=
BetaIPAllowlistCannotRemoveLastRangeError,Organization3.BetaIPAllowlistDuplicateRangeError=BetaIPAllowlistDuplicateRangeError,Organization3.BetaIPAllowlistRangeTooBroadError=
BetaIPAllowlistRangeTooBroadError,Organization3.BetaIPAllowlistTooManyChangesError=BetaIPAllowlistTooManyChangesError,Organization3.BetaIPAllowlistTooManyRangesError=
BetaIPAllowlistTooManyRangesError,Organization3.BetaIPAllowlistWouldLockOutError=BetaIPAllowlistWouldLockOutError,Organization3.BetaIPAllowlistChangesDisabledError=
BetaIPAllowlistChangesDisabledError,Organization3.BetaIPAllowlistBusyError=BetaIPAllowlistBusyError,Organization3.BetaIPAllowlistVersionMismatchError=BetaIPAllowlistVersionMismatchError,
Organization3.Analytics=Analytics,Organization3.SpendLimits=SpendLimits,Organization3.BetaSpendLimitsAdminAPIWritesNotEnabledError=BetaSpendLimitsAdminAPIWritesNotEnabledError,
Organization3.RBACGroups=RBACGroups2,Organization3.BetaRBACGroupNotFoundError=BetaRBACGroupNotFoundError,Organization3.RBACRoles=RBACRoles2,Organization3.Plugins=
Plugins3,Organization3.PluginMarketplaces=PluginMarketplaces,Organization3.Academy=Academy,Organization3.Connectors=Connectors2,Organization3.BetaConnectorPreviouslyRemovedError=
BetaConnectorPreviouslyRemovedError,Organization3.BetaConnectorRequiresSetupError=BetaConnectorRequiresSetupError,Organization3.BetaConnectorUnavailableError=BetaConnectorUnavailableError,
Organization3.BetaTooManyConnectorsError=BetaTooManyConnectorsError,Organization3.ConnectorRequests=ConnectorRequests,Organization3.BetaConnectorRequestApprovedError=
BetaConnectorRequestApprovedError,Organization3.BetaConnectorRequestDeniedError=BetaConnectorRequestDeniedError,Organization3.BetaTooManyConnectorRequestsError=
BetaTooManyConnectorRequestsError,Organization3.ConnectorRequestBlocks=ConnectorRequestBlocks,Organization3.BetaBlockNotRecordedError=BetaBlockNotRecordedError,
Organization3.BetaBlockNotRemovedError=BetaBlockNotRemovedError,Organization3.TelemetryDestinations=TelemetryDestinations,Organization3.Webhooks=Webhooks2,Organization3.
Apps=Apps2,Organization3.ClaudeCode=ClaudeCode,Organization3.ClaudeTag=ClaudeTag,Organization3.BetaBundleAttachmentNotSupportedError=BetaBundleAttachmentNotSupportedError,
Organization3.BetaBundleLimitExceededError=BetaBundleLimitExceededError,Organization3.BetaBundleOnCallError=BetaBundleOnCallError,Organization3.BetaDomainLimitExceededError=
BetaDomainLimitExceededError,Organization3.BetaDomainReadOnlyError=BetaDomainReadOnlyError,Organization3.BetaPluginLimitExceededError=BetaPluginLimitExceededError,
Organization3.BetaPluginNotAvailableError=BetaPluginNotAvailableError,Organization3.BetaRepositoryLimitExceededError=BetaRepositoryLimitExceededError,Organization3.
BetaRepositoryNotAvailableError=BetaRepositoryNotAvailableError,Organization3.BetaRepositoryReadOnlyError=BetaRepositoryReadOnlyError,Organization3.BetaRepositoryRenamedError=
BetaRepositoryRenamedError,Organization3.BetaRepositoryWritableError=BetaRepositoryWritableError,Organization3.BetaSlackChannelSetUpSettingsRefusedError=BetaSlackChannelSetUpSettingsRefusedError,
Organization3.BetaAPIKeyScopeMissingError=BetaAPIKeyScopeMissingError,Organization3.BetaClaudeTagCredentialsNotEnabledError=BetaClaudeTagCredentialsNotEnabledError,
Organization3.BetaClaudeTagWritesNotEnabledError=BetaClaudeTagWritesNotEnabledError,Organization3.BetaComplianceConfigurationRestrictedError=BetaComplianceConfigurationRestrictedError,
Organization3.BetaOrganizationLevelScopedAPIKeyRequiredError=BetaOrganizationLevelScopedAPIKeyRequiredError,Organization3.BetaSlackChannelSetUpEnvironmentNotFoundError=
BetaSlackChannelSetUpEnvironmentNotFoundError,Organization3.BetaDomainAlreadyExistsError=BetaDomainAlreadyExistsError,Organization3.BetaSlackChannelSetUpSettingsConflictError=
BetaSlackChannelSetUpSettingsConflictError,Organization3})();var Events=(()=>{class Events3 extends APIResource{list(sessionID,params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList(
path`/v1/sessions/${sessionID}/events`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_\
servers","url"],["data","agent","multiagent","agents","mcp_servers","url"],["data","agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["d\
ata","agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.events.list",options,{route:"\
/v1/sessions/{session_id}/events",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","order","page","types"],attributes:{
"anthropic.session.id":sessionID}})})}send(sessionID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/sessions/${sessionID}/events`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.events.send",options,{route:"/v1/sessions/{sessio\
n_id}/events",attributes:{"anthropic.session.id":sessionID}})})}stream(sessionID,params={},options){let{betas,workspace_id,...query}=params??{};return this._client.
get(path`/v1/sessions/${sessionID}/events/stream`,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:!0,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.sessions.events.stream",options,{route:"/v1/sessions/{session_id}/events/stream",queryParams:["event_deltas"],attributes:{"anthropic.session.id":sessionID}})})}toolRunner(sessionID,opts){
return new SessionToolRunner(sessionID,{...opts,client:this._client})}}return Events3.SessionToolRunner=SessionToolRunner,Events3})();var Resources=class extends APIResource{retrieve(resourceID,params,options){let{session_id,betas,workspace_id}=params;return this._client.get(path`/v1/sessions/${session_id}/resources/${resourceID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.resources.retrieve",options,{route:"/v1/sessions/\
{session_id}/resources/{resource_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.resource.id":resourceID}})})}update(resourceID,params,options){
let{session_id,betas,workspace_id,...body}=params;return this._client.post(path`/v1/sessions/${session_id}/resources/${resourceID}`,{body,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.resources.update",options,{route:"/v1/sessions/{session_id}/resources/{resou\
rce_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.resource.id":resourceID}})})}list(sessionID,params={},options){let{betas,workspace_id,
...query}=params??{};return this._client.getAPIList(path`/v1/sessions/${sessionID}/resources`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-bet\
a":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.resources.list",options,{route:"/v1/sessions/{session_id}/resources",queryParams:["limit",
"page"],attributes:{"anthropic.session.id":sessionID}})})}delete(resourceID,params,options){let{session_id,betas,workspace_id}=params;return this._client.delete(
path`/v1/sessions/${session_id}/resources/${resourceID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.sessions.resources.delete",options,{route:"/v1/sessions/{session_id}/resources/{resource_id}",attributes:{"anthropic.session.id":session_id,"anthropic.sessi\
on.resource.id":resourceID}})})}add(sessionID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/sessions/${sessionID}/resources`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.resources.add",options,{route:"/v1/sessions/{sess\
ion_id}/resources",attributes:{"anthropic.session.id":sessionID},createdIDAttribute:"anthropic.session.resource.id"})})}};var Events2=class extends APIResource{list(threadID,params,options){let{session_id,betas,workspace_id,...query}=params;return this._client.getAPIList(path`/v1/sessions/${session_id}/threads/${threadID}/events`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-wor\
kspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],["data","agent","mult\
iagent","agents","mcp_servers","url"],["data","agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","multiagent","workflows",
"predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.events.list",options,{route:"/v1/sessions/{session_id\
}/threads/{thread_id}/events",queryParams:["limit","page"],attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}stream(threadID,params,options){
let{session_id,betas,workspace_id,...query}=params;return this._client.get(path`/v1/sessions/${session_id}/threads/${threadID}/stream`,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
stream:!0,__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.threads.events.stream",options,{route:"/v1/sessions/{session_id}/t\
hreads/{thread_id}/stream",queryParams:["event_deltas"],attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}};var Threads=(()=>{class Threads2 extends APIResource{constructor(){super(...arguments),this.events=new Events2(this._client)}retrieve(threadID,params,options){let{
session_id,betas,workspace_id}=params;return this._client.get(path`/v1/sessions/${session_id}/threads/${threadID}`,{...options,headers:buildHeaders([{"anthropic\
-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.retrieve",options,{route:"/v\
1/sessions/{session_id}/threads/{thread_id}",attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}list(sessionID,params={},options){
let{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/sessions/${sessionID}/threads`,PageCursor,{query,...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.list",options,
{route:"/v1/sessions/{session_id}/threads",queryParams:["limit","page","statuses"],attributes:{"anthropic.session.id":sessionID}})})}archive(threadID,params,options){
let{session_id,betas,workspace_id}=params;return this._client.post(path`/v1/sessions/${session_id}/threads/${threadID}/archive`,{...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.threads.archive",options,
{route:"/v1/sessions/{session_id}/threads/{thread_id}/archive",attributes:{"anthropic.session.id":session_id,"anthropic.session.thread.id":threadID}})})}}return Threads2.
Events=Events2,Threads2})();var Sessions=(()=>{class Sessions2 extends APIResource{constructor(){super(...arguments),this.events=new Events(this._client),this.resources=new Resources(this.
_client),this.threads=new Threads(this._client)}create(params,options){let{betas,workspace_id,...body}=params,request={body,...options,headers:buildHeaders([{"a\
nthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents","predefi\
ned_agents","mcp_servers","url"],["agent","multiagent","workflows","predefined_agents","mcp_servers","url"]]};return this._client.post("/v1/sessions",{...request,
__span:startAPICallSpan(this._client,"anthropic.sessions.create",options,{route:"/v1/sessions",attributes:sessionsCreateSpanAttributes(body),createdIDAttribute:"\
anthropic.session.id",request})})}retrieve(sessionID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/sessions/${sessionID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],[
"agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(
this._client,"anthropic.sessions.retrieve",options,{route:"/v1/sessions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}update(sessionID,params,options){
let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/sessions/${sessionID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],["agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["a\
gent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.update",options,{route:"/v1/se\
ssions/{session_id}",attributes:{"anthropic.session.id":sessionID}})})}list(params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList(
"/v1/sessions",BidirectionalPageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","agent","mcp_servers","url"],[
"data","agent","multiagent","agents","mcp_servers","url"],["data","agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["data","agent","mul\
tiagent","workflows","predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(this._client,"anthropic.sessions.list",options,{route:"/v1/sessions",queryParams:[
"agent_id","agent_version","created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","deployment_id","include_archived","limit","memory_store_id","o\
rder","page","statuses"]})})}delete(sessionID,params={},options){let{betas,workspace_id}=params??{};return this._client.delete(path`/v1/sessions/${sessionID}`,{
...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.sessions.delete",options,{route:"/v1/sessions/{session_id}",
attributes:{"anthropic.session.id":sessionID}})})}archive(sessionID,params={},options){let{betas,workspace_id}=params??{};return this._client.post(path`/v1/sessions/${sessionID}/archive`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["agent","mcp_servers","url"],["agent","multiagent","agents","mcp_servers","url"],[
"agent","multiagent","subagents","predefined_agents","mcp_servers","url"],["agent","multiagent","workflows","predefined_agents","mcp_servers","url"]],__span:startAPICallSpan(
this._client,"anthropic.sessions.archive",options,{route:"/v1/sessions/{session_id}/archive",attributes:{"anthropic.session.id":sessionID}})})}}return Sessions2.
Events=Events,Sessions2.Resources=Resources,Sessions2.Threads=Threads,Sessions2})();var Versions3=class extends APIResource{create(skillID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/skills/${skillID}/versions`,
multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?
{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.versions.cr\
eate",options,{route:"/v1/skills/{skill_id}/versions",attributes:{"anthropic.skill.id":skillID},createdIDAttribute:"anthropic.skill.version.id"})},this._client,
!1))}retrieve(version,params,options){let{skill_id,betas,workspace_id}=params;return this._client.get(path`/v1/skills/${skill_id}/versions/${version}`,{...options,
headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.versions.retrieve",options,{route:"/v1/skills/{skill_id}/ve\
rsions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}list(skillID,params={},options){let{betas,workspace_id,...query}=params??
{};return this._client.getAPIList(path`/v1/skills/${skillID}/versions`,PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropi\
c-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.skills.versions.list",options,{route:"/v1/skills/{skill_id}/versions",queryParams:["limit","page"],attributes:{"anthropic.skill.id":skillID}})})}delete(version,params,options){
let{skill_id,betas,workspace_id}=params;return this._client.delete(path`/v1/skills/${skill_id}/versions/${version}`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.skills.versions.delete",options,{route:"/v1/skills/{skill_id}/versions/{version}",attributes:{"anth\
ropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}download(version,params,options){let{skill_id,betas,workspace_id}=params;return this._client.
get(path`/v1/skills/${skill_id}/versions/${version}/content`,{...options,headers:buildHeaders([{Accept:"application/binary",...betas?.toString()!=null?{"anthrop\
ic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__binaryResponse:!0,
__span:startAPICallSpan(this._client,"anthropic.skills.versions.download",options,{route:"/v1/skills/{skill_id}/versions/{version}/content",attributes:{"anthrop\
ic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}};var Skills2=(()=>{class Skills5 extends APIResource{constructor(){super(...arguments),this.versions=new Versions3(this._client)}create(params,options){let{betas,
workspace_id,...body}=params;return this._client.post("/v1/skills",multipartFormRequestOptions({body,...options,headers:buildHeaders([{...betas?.toString()!=null?
{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},
__span:startAPICallSpan(this._client,"anthropic.skills.create",options,{route:"/v1/skills",createdIDAttribute:"anthropic.skill.id"})},this._client,!1))}retrieve(skillID,params={},options){
let{betas,workspace_id}=params??{};return this._client.get(path`/v1/skills/${skillID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic\
-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.skills.retrieve",options,{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}list(params={},options){let{betas,
workspace_id,...query}=params??{};return this._client.getAPIList("/v1/skills",PageCursor,{query,...options,headers:buildHeaders([{...betas?.toString()!=null?{"a\
nthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.skills.list",options,{route:"/v1/skills",queryParams:["limit","page","source"]})})}delete(skillID,params={},options){let{betas,workspace_id}=params??
{};return this._client.delete(path`/v1/skills/${skillID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.skills.delete",options,{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}}return Skills5.Versions=Versions3,Skills5})();var Certificates=class extends APIResource{create(tunnelID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/tunnels/${tunnelID}/certificates`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.tunnels.certificates.create",options,{route:"/v1/tunnels/{\
tunnel_id}/certificates",attributes:{"anthropic.tunnel.id":tunnelID},createdIDAttribute:"anthropic.tunnel.certificate.id"})})}retrieve(certificateID,params,options){
let{tunnel_id,betas,workspace_id}=params;return this._client.get(path`/v1/tunnels/${tunnel_id}/certificates/${certificateID}`,{...options,headers:buildHeaders([
{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__span:startAPICallSpan(this._client,"anthropic.tunnels.certificates.retrieve",options,{route:"/v1/tunnels/{tunnel_id}/certificates/{certificate_id\
}",attributes:{"anthropic.tunnel.id":tunnel_id,"anthropic.tunnel.certificate.id":certificateID}})})}list(tunnelID,params={},options){let{betas,workspace_id,...query}=params??
{};return this._client.getAPIList(path`/v1/tunnels/${tunnelID}/certificates`,PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.certificates.list",options,{route:"/v1/tunnels/{tunnel_id}/certificates",queryParams:["include_archived","limit","page"],attributes:{
"anthropic.tunnel.id":tunnelID}})})}archive(certificateID,params,options){let{tunnel_id,betas,workspace_id}=params;return this._client.post(path`/v1/tunnels/${tunnel_id}/certificates/${certificateID}/archive`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.tunnels.certificates.archive",options,{route:"/v1/tunnels/\
{tunnel_id}/certificates/{certificate_id}/archive",attributes:{"anthropic.tunnel.id":tunnel_id,"anthropic.tunnel.certificate.id":certificateID}})})}};var Tunnels=(()=>{class Tunnels2 extends APIResource{constructor(){super(...arguments),this.certificates=new Certificates(this._client)}create(params,options){let{
betas,workspace_id,...body}=params;return this._client.post("/v1/tunnels",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-20\
26-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.create",options,{route:"/v1/tunnels",createdIDAttribute:"anthropic.tunnel.id"})})}retrieve(tunnelID,params={},options){let{betas,
workspace_id}=params??{};return this._client.get(path`/v1/tunnels/${tunnelID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-20\
26-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.retrieve",options,{route:"/v1/tunnels/{tunnel_id}",attributes:{"anthropic.tunnel.id":tunnelID}})})}list(params={},options){let{betas,
workspace_id,...query}=params??{};return this._client.getAPIList("/v1/tunnels",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],
"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.list",options,{route:"/v1/tunnels",queryParams:["include_archived","limit","page"]})})}archive(tunnelID,params={},options){let{betas,
workspace_id}=params??{};return this._client.post(path`/v1/tunnels/${tunnelID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-t\
unnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.tunnels.archive",options,{route:"/v1/tunnels/{tunnel_id}/archive",attributes:{"anthropic.tunnel.id":tunnelID}})})}revealToken(tunnelID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/tunnels/${tunnelID}/reveal_token`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??
[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[
["tunnel_token"]],__span:startAPICallSpan(this._client,"anthropic.tunnels.reveal_token",options,{route:"/v1/tunnels/{tunnel_id}/reveal_token",attributes:{"anthr\
opic.tunnel.id":tunnelID}})})}rotateToken(tunnelID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/tunnels/${tunnelID}/rotate_token`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"mcp-tunnels-2026-06-22"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["tunnel_token"]],__span:startAPICallSpan(this._client,"anthropic.tunnels.rotate_to\
ken",options,{route:"/v1/tunnels/{tunnel_id}/rotate_token",attributes:{"anthropic.tunnel.id":tunnelID}})})}}return Tunnels2.Certificates=Certificates,Tunnels2})();var ActionURLs=class extends APIResource{create(userProfileID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}/action_urls`,
{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["url"]],__span:startAPICallSpan(this._client,"anthropic.user_profiles.action_urls.\
create",options,{route:"/v1/user_profiles/{user_profile_id}/action_urls",attributes:{"anthropic.user_profile.id":userProfileID}})})}};var BetaEligibilityListFileRetiredError=(()=>{class BetaEligibilityListFileRetiredError2 extends NotFoundError{}return BetaEligibilityListFileRetiredError2._errorName=
"BetaEligibilityListFileRetiredError",BetaEligibilityListFileRetiredError2})(),BetaEligibilityListNotFoundError=(()=>{class BetaEligibilityListNotFoundError2 extends NotFoundError{}
return BetaEligibilityListNotFoundError2._errorName="BetaEligibilityListNotFoundError",BetaEligibilityListNotFoundError2})(),EligibilityLists=(()=>{class EligibilityLists2 extends APIResource{retrieve(eligibilityListID,params={},options){
let{betas,workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/eligibility_lists/${eligibilityListID}`,{...options,headers:buildHeaders([{"an\
thropic-beta":[...betas??[],"platform-efs-attestation-2026-11-05"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),
__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.eligibility_lists.retrieve",options,{route:"/v1/user_profiles/eligibili\
ty_lists/{eligibility_list_id}",attributes:{"anthropic.user_profile.eligibility_list.id":eligibilityListID}})})}list(params,options){let{betas,workspace_id,...query}=params;
return this._client.getAPIList("/v1/user_profiles/eligibility_lists",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"platfor\
m-efs-attestation-2026-11-05"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.user_profiles.eligibility_lists.list",options,{route:"/v1/user_profiles/eligibility_lists",queryParams:["limit","page","policy"]})})}download(eligibilityListID,params={},options){
let{betas,workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/eligibility_lists/${eligibilityListID}/content`,{...options,headers:buildHeaders(
[{"anthropic-beta":[...betas??[],"platform-efs-attestation-2026-11-05"].toString(),Accept:"application/binary",...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.user_profiles.eligibility_lists.downlo\
ad",options,{route:"/v1/user_profiles/eligibility_lists/{eligibility_list_id}/content",attributes:{"anthropic.user_profile.eligibility_list.id":eligibilityListID}})})}}
return EligibilityLists2.BetaEligibilityListFileRetiredError=BetaEligibilityListFileRetiredError,EligibilityLists2.BetaEligibilityListNotFoundError=BetaEligibilityListNotFoundError,
EligibilityLists2})();var DataControls2=class extends APIResource{retrieve(userProfileID,params={},options){let{betas,workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/${userProfileID}/providers/google/data_controls`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"user-profiles-2026-09-04,google-managed-data-controls-2026-09-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles\
.providers.google.data_controls.retrieve",options,{route:"/v1/user_profiles/{user_profile_id}/providers/google/data_controls",attributes:{"anthropic.user_profil\
e.id":userProfileID}})})}update(userProfileID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}/providers/google/data_controls`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"user-profiles-2026-09-04,google-managed-data-controls-2026-09-01"].toString(),...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles\
.providers.google.data_controls.update",options,{route:"/v1/user_profiles/{user_profile_id}/providers/google/data_controls",attributes:{"anthropic.user_profile.\
id":userProfileID}})})}};var Google2=(()=>{class Google3 extends APIResource{constructor(){super(...arguments),this.dataControls=new DataControls2(this._client)}}return Google3.DataControls=
DataControls2,Google3})();var Providers2=(()=>{class Providers3 extends APIResource{constructor(){super(...arguments),this.google=new Google2(this._client)}}return Providers3.Google=Google2,
Providers3})();var UserProfiles=(()=>{class UserProfiles3 extends APIResource{constructor(){super(...arguments),this.actionURLs=new ActionURLs(this._client),this.eligibilityLists=
new EligibilityLists(this._client),this.providers=new Providers2(this._client)}create(params,options){let{betas,workspace_id,...body}=params;return this._client.
post("/v1/user_profiles",{body,...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"\
anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.create",
options,{route:"/v1/user_profiles",createdIDAttribute:"anthropic.user_profile.id"})})}retrieve(userProfileID,params={},options){let{betas,workspace_id}=params??
{};return this._client.get(path`/v1/user_profiles/${userProfileID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:
void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,
"anthropic.user_profiles.retrieve",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}update(userProfileID,params,options){
let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}`,{body,...options,headers:buildHeaders([{...betas?.toString()!=
null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"tr\
ue"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.update",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_prof\
ile.id":userProfileID}})})}list(params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList("/v1/user_profiles",PageCursor,{query,
...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles.list",options,{route:"/v1/user_profiles",queryParams:[
"enforcement_status","limit","order","order_by","page"]})})}delete(userProfileID,params={},options){let{betas,workspace_id}=params??{};return this._client.delete(
path`/v1/user_profiles/${userProfileID}`,{...options,headers:buildHeaders([{...betas?.toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthropic.user_profiles\
.delete",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}createEnrollmentURL(userProfileID,params={},options){
let{betas,workspace_id}=params??{};return this._client.post(path`/v1/user_profiles/${userProfileID}/enrollment_url`,{...options,headers:buildHeaders([{...betas?.
toString()!=null?{"anthropic-beta":betas?.toString()}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{
beta:"true"},__sensitiveProperties:[["url"]],__span:startAPICallSpan(this._client,"anthropic.user_profiles.create_enrollment_url",options,{route:"/v1/user_profi\
les/{user_profile_id}/enrollment_url",attributes:{"anthropic.user_profile.id":userProfileID}})})}}return UserProfiles3.ActionURLs=ActionURLs,UserProfiles3.EligibilityLists=
EligibilityLists,UserProfiles3.BetaEligibilityListFileRetiredError=BetaEligibilityListFileRetiredError,UserProfiles3.BetaEligibilityListNotFoundError=BetaEligibilityListNotFoundError,
UserProfiles3.Providers=Providers2,UserProfiles3})();var Credentials2=class extends APIResource{create(vaultID,params,options){let{betas,workspace_id,...body}=params;return this._client.post(path`/v1/vaults/${vaultID}/credentials`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(
this._client,"anthropic.vaults.credentials.create",options,{route:"/v1/vaults/{vault_id}/credentials",attributes:{"anthropic.vault.id":vaultID},createdIDAttribute:"\
anthropic.vault.credential.id"})})}retrieve(credentialID,params,options){let{vault_id,betas,workspace_id}=params;return this._client.get(path`/v1/vaults/${vault_id}/credentials/${credentialID}`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(
this._client,"anthropic.vaults.credentials.retrieve",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",attributes:{"anthropic.vault.id":vault_id,
"anthropic.vault.credential.id":credentialID}})})}update(credentialID,params,options){let{vault_id,betas,workspace_id,...body}=params;return this._client.post(path`/v1/vaults/${vault_id}/credentials/${credentialID}`,
{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(
this._client,"anthropic.vaults.credentials.update",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",attributes:{"anthropic.vault.id":vault_id,
"anthropic.vault.credential.id":credentialID}})})}list(vaultID,params={},options){let{betas,workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/vaults/${vaultID}/credentials`,
PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-wor\
kspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["data","auth","mcp_server_url"],["data","auth","refresh",
"token_endpoint"]],__span:startAPICallSpan(this._client,"anthropic.vaults.credentials.list",options,{route:"/v1/vaults/{vault_id}/credentials",queryParams:["inc\
lude_archived","limit","page"],attributes:{"anthropic.vault.id":vaultID}})})}delete(credentialID,params,options){let{vault_id,betas,workspace_id}=params;return this.
_client.delete(path`/v1/vaults/${vault_id}/credentials/${credentialID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-0\
4-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this.
_client,"anthropic.vaults.credentials.delete",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}",attributes:{"anthropic.vault.id":vault_id,"anth\
ropic.vault.credential.id":credentialID}})})}archive(credentialID,params,options){let{vault_id,betas,workspace_id}=params;return this._client.post(path`/v1/vaults/${vault_id}/credentials/${credentialID}/archive`,
{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:
void 0},options?.headers]),__qualifiers:{beta:"true"},__sensitiveProperties:[["auth","mcp_server_url"],["auth","refresh","token_endpoint"]],__span:startAPICallSpan(
this._client,"anthropic.vaults.credentials.archive",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}/archive",attributes:{"anthropic.vault.id":vault_id,
"anthropic.vault.credential.id":credentialID}})})}mcpOAuthValidate(credentialID,params,options){let{vault_id,betas,workspace_id}=params;return this._client.post(
path`/v1/vaults/${vault_id}/credentials/${credentialID}/mcp_oauth_validate`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-20\
26-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.vaults.credentials.mcp_oauth_validate",options,{route:"/v1/vaults/{vault_id}/credentials/{credential_id}/mcp_oauth_validate",attributes:{
"anthropic.vault.id":vault_id,"anthropic.vault.credential.id":credentialID}})})}};var Vaults=(()=>{class Vaults2 extends APIResource{constructor(){super(...arguments),this.credentials=new Credentials2(this._client)}create(params,options){let{
betas,workspace_id,...body}=params;return this._client.post("/v1/vaults",{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-\
2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.vaults.create",options,{route:"/v1/vaults",createdIDAttribute:"anthropic.vault.id"})})}retrieve(vaultID,params={},options){let{betas,workspace_id}=params??
{};return this._client.get(path`/v1/vaults/${vaultID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026-04-01"].toString(),
...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(this._client,"anthro\
pic.vaults.retrieve",options,{route:"/v1/vaults/{vault_id}",attributes:{"anthropic.vault.id":vaultID}})})}update(vaultID,params,options){let{betas,workspace_id,
...body}=params;return this._client.post(path`/v1/vaults/${vaultID}`,{body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agents-2026\
-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.vaults.update",options,{route:"/v1/vaults/{vault_id}",attributes:{"anthropic.vault.id":vaultID}})})}list(params={},options){let{betas,workspace_id,
...query}=params??{};return this._client.getAPIList("/v1/vaults",PageCursor,{query,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-age\
nts-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.vaults.list",options,{route:"/v1/vaults",queryParams:["include_archived","limit","page"]})})}delete(vaultID,params={},options){let{betas,
workspace_id}=params??{};return this._client.delete(path`/v1/vaults/${vaultID}`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"managed-agent\
s-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.vaults.delete",options,{route:"/v1/vaults/{vault_id}",attributes:{"anthropic.vault.id":vaultID}})})}archive(vaultID,params={},options){let{
betas,workspace_id}=params??{};return this._client.post(path`/v1/vaults/${vaultID}/archive`,{...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"m\
anaged-agents-2026-04-01"].toString(),...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"},__span:startAPICallSpan(
this._client,"anthropic.vaults.archive",options,{route:"/v1/vaults/{vault_id}/archive",attributes:{"anthropic.vault.id":vaultID}})})}}return Vaults2.Credentials=
Credentials2,Vaults2})();function splitToolRunnerParams(params){let{stream,max_iterations,runToolsEagerly,thread,...threadParams}=params;if(thread!==void 0&&thread!==!1)throw new TypeError(
"`thread` cannot be set in the params of a tool runner. The runner sets it for each request itself. To run without a message thread, pass `thread: false`.");return{
settings:{stream,max_iterations,runToolsEagerly},thread,threadParams}}function toolDefinition(tool){if(!("run"in tool))return tool;let apiKeys=BETA_CLIENT_TOOL_UNION_KEYS,
fields="toJSON"in tool&&typeof tool.toJSON=="function"?tool.toJSON():tool;return{...Object.fromEntries(Object.entries(fields).filter(([key])=>apiKeys.includes(key))),
...wasCreatedByStainlessHelper(tool)&&{[SDK_HELPER_SYMBOL]:tool[SDK_HELPER_SYMBOL]}}}var _ThreadState_instances,_ThreadState_fields,_ThreadState_stored,_ThreadState_staged,_ThreadState_cutOffResume,_ThreadState_anchor,_ThreadState_turn,_ThreadState_turnNumber,
_ThreadState_updatedAtTurn,_ThreadState_logger,_ThreadState_lastReply_get,_ThreadState_repeatsLastReply,_ThreadState_isChanged,_ThreadState_startNewThread,_ThreadState_restoreToken,
_ThreadState_retryPartialTurn,_ThreadState_dropsRefusedTurn,_ThreadState_storeTurn,_ThreadState_takeBackStop,_ThreadState_isTokenStale_get,_ThreadState_withResumption,
_ThreadState_adoptContainer,_ThreadState_checkCreateOnly,_ThreadState_requestOptions,Turn=class{constructor(fields,sentWith,ownMessages,ownCreateOnly,threading){
this.fields=fields,this.sentWith=sentWith,this.ownMessages=ownMessages,this.ownCreateOnly=ownCreateOnly,this.deferredMessages=[],this.replacementHistory=null,this.
storedBeforeStop=null,this.clearedToken=null,this.createOnly=threading?createOnlyJSON(fields):null;let{system,tools,resumption,...otherFields}=fields;this.otherFields=
JSON.stringify(Object.entries(definedEntries(otherFields)).sort(([a],[b])=>a<b?-1:1))}},ThreadState=(()=>{class ThreadState2{constructor({params,options,threading,
logger}){_ThreadState_instances.add(this),_ThreadState_fields.set(this,void 0),_ThreadState_stored.set(this,[]),_ThreadState_staged.set(this,[]),_ThreadState_cutOffResume.
set(this,null),_ThreadState_anchor.set(this,void 0),_ThreadState_turn.set(this,null),_ThreadState_turnNumber.set(this,0),_ThreadState_updatedAtTurn.set(this,new Map),
this.hasResumptionBeta=!1,this.toolCalls=new Map,_ThreadState_logger.set(this,void 0);let{messages,unsupportedRequestBehavior,...fields}=params;rejectThreadField(
fields),this.options=options,this.unsupportedRequestBehavior=unsupportedRequestBehavior??"error",__classPrivateFieldSet(this,_ThreadState_fields,fields,"f"),__classPrivateFieldSet(
this,_ThreadState_anchor,threading?{type:"create",replacesLostThread:!1}:{type:"never_threaded"},"f"),__classPrivateFieldSet(this,_ThreadState_logger,logger,"f"),
this.push(messages??[])}get isThread(){return __classPrivateFieldGet(this,_ThreadState_anchor,"f").type!=="never_threaded"}get threading(){return __classPrivateFieldGet(
this,_ThreadState_anchor,"f").type==="create"||__classPrivateFieldGet(this,_ThreadState_anchor,"f").type==="continue"}get previousMessageId(){return __classPrivateFieldGet(
this,_ThreadState_anchor,"f").type==="continue"?__classPrivateFieldGet(this,_ThreadState_anchor,"f").previousMessageId:null}get messages(){let messages=__classPrivateFieldGet(
this,_ThreadState_turn,"f")?.replacementHistory?.slice()??[...__classPrivateFieldGet(this,_ThreadState_stored,"f"),...__classPrivateFieldGet(this,_ThreadState_staged,
"f")].map(entry=>entry.param);return __classPrivateFieldGet(this,_ThreadState_turn,"f")&&messages.push(...__classPrivateFieldGet(this,_ThreadState_turn,"f").deferredMessages.
map(toMessageParam)),messages}get params(){let ownCreateOnly=__classPrivateFieldGet(this,_ThreadState_anchor,"f").type==="create"?__classPrivateFieldGet(this,_ThreadState_turn,
"f")?.ownCreateOnly:void 0;return{...__classPrivateFieldGet(this,_ThreadState_fields,"f"),...ownCreateOnly,messages:this.messages}}push(messages){if(__classPrivateFieldGet(
this,_ThreadState_turn,"f")){__classPrivateFieldGet(this,_ThreadState_turn,"f").deferredMessages.push(...messages);return}for(let message of messages)__classPrivateFieldGet(
this,_ThreadState_instances,"m",_ThreadState_repeatsLastReply).call(this,message)||__classPrivateFieldGet(this,_ThreadState_staged,"f").push({param:toMessageParam(
message),reply:null})}update(fields={},options={}){rejectThreadField(fields);for(let field of Object.keys(definedEntries(fields)))field==="tools"&&!__classPrivateFieldGet(
this,_ThreadState_instances,"m",_ThreadState_isChanged).call(this,field,fields)||__classPrivateFieldGet(this,_ThreadState_updatedAtTurn,"f").set(field,__classPrivateFieldGet(
this,_ThreadState_turnNumber,"f"));options.headers!==void 0&&__classPrivateFieldGet(this,_ThreadState_updatedAtTurn,"f").set("headers",__classPrivateFieldGet(this,
_ThreadState_turnNumber,"f")),__classPrivateFieldSet(this,_ThreadState_fields,{...__classPrivateFieldGet(this,_ThreadState_fields,"f"),...definedEntries(fields)},
"f"),this.options={...this.options,...definedEntries(options)};for(let field of CREATE_ONLY_FIELDS)fields[field]!==void 0&&delete __classPrivateFieldGet(this,_ThreadState_turn,
"f")?.ownCreateOnly[field]}fork(fields=__classPrivateFieldGet(this,_ThreadState_fields,"f")){let fork=new ThreadState2({params:{...fields,unsupportedRequestBehavior:this.
unsupportedRequestBehavior},options:this.options,threading:__classPrivateFieldGet(this,_ThreadState_anchor,"f").type!=="never_threaded",logger:__classPrivateFieldGet(
this,_ThreadState_logger,"f")});return this.threading||fork.stopThreading(),__classPrivateFieldSet(fork,_ThreadState_cutOffResume,__classPrivateFieldGet(this,_ThreadState_cutOffResume,
"f"),"f"),fork.hasResumptionBeta=this.hasResumptionBeta,fork.toolCalls=new Map(this.toolCalls),__classPrivateFieldSet(fork,_ThreadState_turnNumber,__classPrivateFieldGet(
this,_ThreadState_turnNumber,"f"),"f"),__classPrivateFieldSet(fork,_ThreadState_updatedAtTurn,new Map(__classPrivateFieldGet(this,_ThreadState_updatedAtTurn,"f")),
"f"),__classPrivateFieldGet(this,_ThreadState_turn,"f")?.replacementHistory?__classPrivateFieldSet(fork,_ThreadState_staged,__classPrivateFieldGet(this,_ThreadState_turn,
"f").replacementHistory.map(param=>({param,reply:null})),"f"):(__classPrivateFieldSet(fork,_ThreadState_stored,[...__classPrivateFieldGet(this,_ThreadState_stored,
"f")],"f"),__classPrivateFieldSet(fork,_ThreadState_staged,[...__classPrivateFieldGet(this,_ThreadState_staged,"f")],"f")),__classPrivateFieldGet(this,_ThreadState_turn,
"f")&&fork.push(__classPrivateFieldGet(this,_ThreadState_turn,"f").deferredMessages),fork}setParams({messages,...fields}){for(let field of Object.keys({...__classPrivateFieldGet(
this,_ThreadState_fields,"f"),...fields}))__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_isChanged).call(this,field,fields)&&__classPrivateFieldGet(
this,_ThreadState_updatedAtTurn,"f").set(field,__classPrivateFieldGet(this,_ThreadState_turnNumber,"f"));__classPrivateFieldSet(this,_ThreadState_fields,fields,
"f"),__classPrivateFieldGet(this,_ThreadState_turn,"f")&&(__classPrivateFieldGet(this,_ThreadState_turn,"f").ownCreateOnly={}),this.setMessages(messages)}setMessages(messages){
let entries=[...__classPrivateFieldGet(this,_ThreadState_stored,"f"),...__classPrivateFieldGet(this,_ThreadState_staged,"f")];if(__classPrivateFieldGet(this,_ThreadState_turn,
"f")){let sent=entries.map(entry=>entry.param);startsWith(messages,sent)?(__classPrivateFieldGet(this,_ThreadState_turn,"f").replacementHistory=null,__classPrivateFieldGet(
this,_ThreadState_turn,"f").deferredMessages=messages.slice(sent.length)):(__classPrivateFieldGet(this,_ThreadState_turn,"f").replacementHistory=messages,__classPrivateFieldGet(
this,_ThreadState_turn,"f").deferredMessages=[]);return}startsWith(messages,__classPrivateFieldGet(this,_ThreadState_stored,"f").map(entry=>entry.param))||(__classPrivateFieldSet(
this,_ThreadState_stored,[],"f"),this.threading&&__classPrivateFieldSet(this,_ThreadState_anchor,{type:"create",replacesLostThread:!1},"f")),__classPrivateFieldSet(
this,_ThreadState_staged,[],"f");let key=({role,content})=>JSON.stringify([role,content]),replies;for(let message of messages.slice(__classPrivateFieldGet(this,
_ThreadState_stored,"f").length)){if(__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_repeatsLastReply).call(this,message))continue;let recorded;
message.role==="assistant"&&(replies??(replies=new Map(entries.filter(entry=>entry.reply).map(entry=>[key(entry.param),entry]))),recorded=replies.get(key(message))),
__classPrivateFieldGet(this,_ThreadState_staged,"f").push({...recorded??{reply:null},param:toMessageParam(message)})}}get hasTurnToSend(){return __classPrivateFieldGet(
this,_ThreadState_staged,"f").length>0||isUnfinishedStopReason(__classPrivateFieldGet(this,_ThreadState_stored,"f").at(-1)?.reply?.stop_reason)}startTurn(messages,fields){
var _a2;if(__classPrivateFieldGet(this,_ThreadState_turn,"f"))throw new AnthropicError("Another `send()`, `parse()` or `stream()` is already in progress on this\
 thread");rejectThreadField(fields);let alreadyStaged=__classPrivateFieldGet(this,_ThreadState_staged,"f").length;this.push(messages);let ownMessages=__classPrivateFieldGet(
this,_ThreadState_staged,"f").slice(alreadyStaged);__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_retryPartialTurn).call(this);let overrides=__classPrivateFieldGet(
this,_ThreadState_instances,"m",_ThreadState_withResumption).call(this,definedEntries(fields));overrides.resumption===void 0&&__classPrivateFieldGet(this,_ThreadState_instances,
"a",_ThreadState_isTokenStale_get)&&(overrides.resumption={type:"enabled"});let ownCreateOnly={};fields.system!==void 0&&(ownCreateOnly.system=fields.system),fields.
tools!==void 0&&(ownCreateOnly.tools=fields.tools);let{headers,...sent}={...__classPrivateFieldGet(this,_ThreadState_fields,"f"),...overrides},lastComplete=__classPrivateFieldGet(
this,_ThreadState_stored,"f").filter(entry=>entry.reply&&!entry.partial).at(-1)?.reply;!sendsToken(sent)&&!(lastComplete&&resumptionToken(lastComplete))&&(this.
toolCalls=new Map);let{fallback_credit_token,...carried}=overrides;return __classPrivateFieldSet(this,_ThreadState_turnNumber,(_a2=__classPrivateFieldGet(this,_ThreadState_turnNumber,
"f"),_a2++,_a2),"f"),__classPrivateFieldSet(this,_ThreadState_turn,new Turn(sent,{...carried,resumption:sent.resumption??null},ownMessages,ownCreateOnly,this.threading),
"f")}endTurn(turn){turn.storedBeforeStop!==null&&(__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn),turn.ownMessages.
length||__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_restoreToken).call(this,turn),this.previousMessageId!==null&&__classPrivateFieldGet(
this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"resume_failed")),__classPrivateFieldSet(this,_ThreadState_turn,null,"f"),__classPrivateFieldSet(
this,_ThreadState_staged,__classPrivateFieldGet(this,_ThreadState_staged,"f").filter(entry=>!turn.ownMessages.includes(entry)),"f"),turn.replacementHistory&&this.
setMessages(turn.replacementHistory),this.push(turn.deferredMessages)}recoversFrom(turn,error){if(!(error instanceof APIError))return!1;let continuesUnthreaded=this.
unsupportedRequestBehavior==="continue_unthreaded",reason=replayReason(error);if(reason!==null&&__classPrivateFieldGet(this,_ThreadState_anchor,"f").type==="con\
tinue"){let{replayedWith}=__classPrivateFieldGet(this,_ThreadState_anchor,"f");return reason==="thread_not_found"&&continuesUnthreaded&&replayedWith===turn.otherFields?
(__classPrivateFieldGet(this,_ThreadState_logger,"f").info(`The server lost the thread again right after a replay; continuing without a thread: previous_message\
_id=${__classPrivateFieldGet(this,_ThreadState_anchor,"f").previousMessageId}`),this.stopThreading()):__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_startNewThread).
call(this,reason),!0}let unsupported=unsupportedFeatures(error);return unsupported!==null&&this.threading&&continuesUnthreaded?(__classPrivateFieldGet(this,_ThreadState_logger,
"f").info(`The server cannot thread this request; continuing without a thread: unsupported=${unsupported.join(",")}`),this.stopThreading(),!0):!1}stopThreading(){
this.threading&&__classPrivateFieldSet(this,_ThreadState_anchor,{type:"unthreaded"},"f")}recordPartialReply(turn,snapshot,completedBlocks){__classPrivateFieldGet(
this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);let token=sentToken(turn.fields);token&&token===sentToken(__classPrivateFieldGet(this,
_ThreadState_fields,"f"))&&__classPrivateFieldSet(this,_ThreadState_cutOffResume,{token,messageCount:__classPrivateFieldGet(this,_ThreadState_stored,"f").length+
__classPrivateFieldGet(this,_ThreadState_staged,"f").length},"f"),!__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_dropsRefusedTurn).call(this,
snapshot)&&(__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_restoreToken).call(this,turn),turn.fields.resumption===null&&(turn.sentWith.resumption=
{type:"disabled"}),__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_storeTurn).call(this,turn,partialReply(snapshot,completedBlocks),{partial:!0}),
this.previousMessageId!==null&&__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"stream_ended_before_message_stop"))}retryResumableTurn({
autoResumes}){let last=__classPrivateFieldGet(this,_ThreadState_stored,"f").at(-1);if(!last?.reply)return;let{resumption}=last.sentWith;(resumption?resumption.type===
"enabled":autoResumes)&&__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_retryPartialTurn).call(this)}dropStaleToken(){__classPrivateFieldGet(
this,_ThreadState_instances,"a",_ThreadState_isTokenStale_get)&&__classPrivateFieldSet(this,_ThreadState_fields,{...__classPrivateFieldGet(this,_ThreadState_fields,
"f"),resumption:{type:"enabled"}},"f")}recordReply(turn,message){this.hasResumptionBeta=message.incomplete_content!=null,sendsToken(__classPrivateFieldGet(this,
_ThreadState_fields,"f"))&&__classPrivateFieldSet(this,_ThreadState_fields,{...__classPrivateFieldGet(this,_ThreadState_fields,"f"),resumption:{type:"enabled"}},
"f"),__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn),!__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_dropsRefusedTurn).
call(this,message)&&(__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_storeTurn).call(this,turn,message,{partial:!1}),__classPrivateFieldGet(
this,_ThreadState_anchor,"f").type==="create"&&__classPrivateFieldSet(this,_ThreadState_fields,{...__classPrivateFieldGet(this,_ThreadState_fields,"f"),...turn.
ownCreateOnly},"f"),this.threading&&turn.createOnly&&(__classPrivateFieldSet(this,_ThreadState_anchor,{type:"continue",previousMessageId:message.id,createdWith:turn.
createOnly,replayedWith:__classPrivateFieldGet(this,_ThreadState_anchor,"f").type==="create"&&__classPrivateFieldGet(this,_ThreadState_anchor,"f").replacesLostThread?
turn.otherFields:null},"f"),message.usage.iterations?.some(iteration=>iteration.type==="fallback_message")&&__classPrivateFieldGet(this,_ThreadState_instances,"\
m",_ThreadState_startNewThread).call(this,"fallback_message")),message.container&&__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_adoptContainer).
call(this,message.container.id))}recordStop(turn,message){__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_takeBackStop).call(this,turn);let storedBeforeStop=__classPrivateFieldGet(
this,_ThreadState_stored,"f").length,token=sentToken(__classPrivateFieldGet(this,_ThreadState_fields,"f"));this.recordReply(turn,message),token&&token===sentToken(
turn.fields)&&(turn.clearedToken={token,replacedWith:__classPrivateFieldGet(this,_ThreadState_fields,"f").resumption}),turn.storedBeforeStop=storedBeforeStop,turn.
sentWith=__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_withResumption).call(this,{resumption:{type:"enabled"},headers:turn.sentWith.headers});
let{headers,...fields}=turn.sentWith;turn.fields={...turn.fields,...fields}}get hasToken(){return this.nextToken!==void 0||sendsToken(__classPrivateFieldGet(this,
_ThreadState_fields,"f"))}get isPaused(){return this.hasToken||this.endingReply?.stop_reason==="pause_turn"}get nextTurnSendsToken(){return sendsToken({...__classPrivateFieldGet(
this,_ThreadState_fields,"f"),...__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_withResumption).call(this,{})})}get nextTurnDropsToken(){return __classPrivateFieldGet(
this,_ThreadState_staged,"f").length>0&&__classPrivateFieldGet(this,_ThreadState_instances,"a",_ThreadState_isTokenStale_get)}get nextToken(){return this.endingReply?
resumptionToken(this.endingReply):void 0}get endingReply(){let last=__classPrivateFieldGet(this,_ThreadState_staged,"f").at(-1)??__classPrivateFieldGet(this,_ThreadState_stored,
"f").at(-1);return(!__classPrivateFieldGet(this,_ThreadState_staged,"f").length&&last?.reply&&last.partial?__classPrivateFieldGet(this,_ThreadState_stored,"f").
at(-2):last)?.reply??null}callsToAnswer(message){let entries=[...__classPrivateFieldGet(this,_ThreadState_stored,"f"),...__classPrivateFieldGet(this,_ThreadState_staged,
"f")],entry=entries.pop();for(;entry&&!sameMessage(message,entry.param);)entry=entries.pop();let resumed=entry?.reply&&sendsToken(entry.sentWith)?entries:[];return toolCalls(
[...resumed.map(({param})=>param),toMessageParam(message)],{skipBeforeFallback:this.hasResumptionBeta})}get waitingCalls(){return!__classPrivateFieldGet(this,_ThreadState_turn,
"f")||!sendsToken(__classPrivateFieldGet(this,_ThreadState_turn,"f").sentWith)?[]:toolCalls([...__classPrivateFieldGet(this,_ThreadState_stored,"f"),...__classPrivateFieldGet(
this,_ThreadState_staged,"f")].map(({param})=>param),{skipBeforeFallback:!0})}buildCreateArguments(turn,{resolveHeaders=headers=>headers,...options},{stream}){__classPrivateFieldGet(
this,_ThreadState_instances,"m",_ThreadState_checkCreateOnly).call(this,turn.createOnly);let anchor=__classPrivateFieldGet(this,_ThreadState_anchor,"f"),stored=anchor.
type==="continue"?[]:__classPrivateFieldGet(this,_ThreadState_stored,"f").map(entry=>entry.param);if(anchor.type!=="never_threaded"){let isAnswer=__classPrivateFieldGet(
this,_ThreadState_stored,"f").map(entry=>entry.reply!==null);for(;sendsToken(turn.fields)&&isAnswer.at(-1);)isAnswer.pop();let answered=isAnswer.lastIndexOf(!0)+
1;stored=stored.map((message,i)=>i<answered?withoutCacheControl(message):message)}let params={...turn.fields,messages:[...stored,...__classPrivateFieldGet(this,
_ThreadState_staged,"f").map(entry=>entry.param)]};if(sendsToken(params)&&(params.messages=joinLastTurn(params.messages)),this.threading&&!params.betas?.includes(
MESSAGE_THREADS_BETA)&&(params.betas=[...params.betas??[],MESSAGE_THREADS_BETA]),anchor.type==="create")params.thread={type:"create"};else if(anchor.type==="con\
tinue"){params.thread={type:"continue",previous_message_id:anchor.previousMessageId};for(let field of CREATE_ONLY_FIELDS)delete params[field]}return options.headers=
resolveHeaders(params.resumption?turn.sentWith.headers:options.headers),{params,options:__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_requestOptions).
call(this,options,{stream})}}checkNextTurn(fields){this.threading&&__classPrivateFieldGet(this,_ThreadState_instances,"m",_ThreadState_checkCreateOnly).call(this,
createOnlyJSON({...__classPrivateFieldGet(this,_ThreadState_fields,"f"),...definedEntries(fields)}))}}return _ThreadState_fields=new WeakMap,_ThreadState_stored=
new WeakMap,_ThreadState_staged=new WeakMap,_ThreadState_cutOffResume=new WeakMap,_ThreadState_anchor=new WeakMap,_ThreadState_turn=new WeakMap,_ThreadState_turnNumber=
new WeakMap,_ThreadState_updatedAtTurn=new WeakMap,_ThreadState_logger=new WeakMap,_ThreadState_instances=new WeakSet,_ThreadState_lastReply_get=function(){for(let entries of[
__classPrivateFieldGet(this,_ThreadState_staged,"f"),__classPrivateFieldGet(this,_ThreadState_stored,"f")])for(let i=entries.length-1;i>=0;i--)if(entries[i].reply)
return entries[i].reply;return null},_ThreadState_repeatsLastReply=function(message){if("id"in message&&message.id===__classPrivateFieldGet(this,_ThreadState_instances,
"a",_ThreadState_lastReply_get)?.id)return!0;let last=__classPrivateFieldGet(this,_ThreadState_staged,"f").at(-1)??__classPrivateFieldGet(this,_ThreadState_stored,
"f").at(-1);return!last?.reply||"id"in message&&!sendsToken(last.sentWith)?!1:sameMessage(message,last.param)},_ThreadState_isChanged=function(field,fields){if(field===
"container"){let id=containerID(fields.container);return id!=null&&id!==containerID(__classPrivateFieldGet(this,_ThreadState_fields,"f").container)}let json=from=>JSON.
stringify(field==="tools"?from.tools?.map(toolDefinition):from[field]);return fields[field]!==__classPrivateFieldGet(this,_ThreadState_fields,"f")[field]&&json(
fields)!==json(__classPrivateFieldGet(this,_ThreadState_fields,"f"))},_ThreadState_startNewThread=function(reason){__classPrivateFieldGet(this,_ThreadState_logger,
"f").info(`Replaying the full message history under a new thread: reason=${reason} previous_message_id=${this.previousMessageId}`),__classPrivateFieldSet(this,_ThreadState_anchor,
{type:"create",replacesLostThread:reason==="thread_not_found"},"f")},_ThreadState_restoreToken=function({clearedToken}){if(!clearedToken||clearedToken.replacedWith!==
__classPrivateFieldGet(this,_ThreadState_fields,"f").resumption)return;let{token}=clearedToken;__classPrivateFieldSet(this,_ThreadState_fields,{...__classPrivateFieldGet(
this,_ThreadState_fields,"f"),resumption:{type:"enabled",token}},"f"),__classPrivateFieldSet(this,_ThreadState_cutOffResume,{token,messageCount:__classPrivateFieldGet(
this,_ThreadState_stored,"f").length+__classPrivateFieldGet(this,_ThreadState_staged,"f").length},"f")},_ThreadState_retryPartialTurn=function(){let tail=__classPrivateFieldGet(
this,_ThreadState_stored,"f").at(-1);if(__classPrivateFieldGet(this,_ThreadState_staged,"f").length||!tail||tail.reply&&!tail.partial)return;tail.reply&&__classPrivateFieldGet(
this,_ThreadState_stored,"f").pop();let turnStart=__classPrivateFieldGet(this,_ThreadState_stored,"f").length;for(;turnStart>0&&!__classPrivateFieldGet(this,_ThreadState_stored,
"f")[turnStart-1].reply;)turnStart-=1;__classPrivateFieldSet(this,_ThreadState_staged,__classPrivateFieldGet(this,_ThreadState_stored,"f").splice(turnStart),"f"),
__classPrivateFieldGet(this,_ThreadState_logger,"f").info(`Re-sending the turn whose reply ended before \`message_stop\`: partial_reply_id=${tail.reply?.id??null}`)},
_ThreadState_dropsRefusedTurn=function(reply){return reply.stop_reason!=="refusal"||!this.isThread?!1:(this.previousMessageId!==null&&__classPrivateFieldGet(this,
_ThreadState_instances,"m",_ThreadState_startNewThread).call(this,"refusal"),!0)},_ThreadState_storeTurn=function({sentWith},reply,{partial}){__classPrivateFieldGet(
this,_ThreadState_stored,"f").push(...__classPrivateFieldGet(this,_ThreadState_staged,"f")),__classPrivateFieldSet(this,_ThreadState_staged,[],"f");let turnNumber=__classPrivateFieldGet(
this,_ThreadState_turnNumber,"f");reply&&__classPrivateFieldGet(this,_ThreadState_stored,"f").push({param:toMessageParam(reply),reply,partial,sentWith,turnNumber})},
_ThreadState_takeBackStop=function(turn){turn.storedBeforeStop!==null&&(__classPrivateFieldSet(this,_ThreadState_staged,__classPrivateFieldGet(this,_ThreadState_stored,
"f").splice(turn.storedBeforeStop).slice(0,-1),"f"),turn.storedBeforeStop=null)},_ThreadState_isTokenStale_get=function(){let cutOff=__classPrivateFieldGet(this,
_ThreadState_cutOffResume,"f");return!!cutOff&&cutOff.token===sentToken(__classPrivateFieldGet(this,_ThreadState_fields,"f"))&&this.messages.length>cutOff.messageCount},
_ThreadState_withResumption=function(overrides){let last=__classPrivateFieldGet(this,_ThreadState_staged,"f").at(-1)??__classPrivateFieldGet(this,_ThreadState_stored,
"f").at(-1),fields={...__classPrivateFieldGet(this,_ThreadState_fields,"f"),...overrides},{compaction,resumption={type:"enabled"}}=fields;if(!last?.reply||compaction||
resumption?.type!=="enabled"||resumption.token)return overrides;let{container,stop_details,stop_reason}=last.reply,token=resumptionToken(last.reply),isDisabled=stop_reason===
"pause_turn"&&(stop_details!=null||fields.resumption);if(token===void 0&&!isDisabled)return overrides;let hasOnlyReplyID=container&&[container.id,{id:container.
id}].some(bare=>JSON.stringify(bare)===JSON.stringify(__classPrivateFieldGet(this,_ThreadState_fields,"f").container)),isUpdated=field=>!__classPrivateFieldGet(
this,_ThreadState_turn,"f")&&!(field==="container"&&hasOnlyReplyID)&&(__classPrivateFieldGet(this,_ThreadState_updatedAtTurn,"f").get(field)??0)>=last.turnNumber,
resumed={...Object.fromEntries(Object.entries(last.sentWith).filter(([field])=>!isUpdated(field))),...overrides,resumption:token===void 0?{type:"disabled"}:{...resumption,
token}},named=isUpdated("container")?fields.container:overrides.container;return container&&!containerID(named)&&(resumed.container=withContainerID({...__classPrivateFieldGet(
this,_ThreadState_fields,"f"),...resumed}.container,container.id)),resumed},_ThreadState_adoptContainer=function(containerId){let{container}=__classPrivateFieldGet(
this,_ThreadState_fields,"f");container==null?__classPrivateFieldSet(this,_ThreadState_fields,{...__classPrivateFieldGet(this,_ThreadState_fields,"f"),container:containerId},
"f"):typeof container=="object"&&container.id==null&&__classPrivateFieldSet(this,_ThreadState_fields,{...__classPrivateFieldGet(this,_ThreadState_fields,"f"),container:{
...container,id:containerId}},"f")},_ThreadState_checkCreateOnly=function(createOnly){if(__classPrivateFieldGet(this,_ThreadState_anchor,"f").type!=="continue"||
!createOnly)return;let{createdWith}=__classPrivateFieldGet(this,_ThreadState_anchor,"f"),changed=CREATE_ONLY_FIELDS.filter(field=>createOnly[field]!==createdWith[field]);
if(changed.length){let names=changed.map(field=>`\`${field}\``).join(" and ");throw new AnthropicError(`Cannot change ${names} on a thread: the server keeps the\
 \`system\` and \`tools\` the thread was created with. To change them, start a new thread from \`thread.params\`.`+(changed.includes("tools")?" To add or remove\
 tools on this thread, send `tool_addition` or `tool_removal` blocks in a `system` message.":""))}},_ThreadState_requestOptions=function(overrides,{stream}){let options={
...this.options,...definedEntries(overrides)};return stream&&(options.headers=buildHeaders([{[STAINLESS_HELPER_METHOD_HEADER]:"stream"},options.headers])),__classPrivateFieldGet(
this,_ThreadState_anchor,"f").type!=="never_threaded"&&(options.headers=buildHeaders([options.headers,helperHeader("message-thread")])),this.threading&&(options.
headers=withThreadsBeta(options.headers)),options},ThreadState2})(),UNFINISHED_STOP_REASONS=["pause_turn","compaction"];function isUnfinishedStopReason(stopReason){
return UNFINISHED_STOP_REASONS.some(unfinished=>unfinished===stopReason)}var MESSAGE_THREADS_BETA="message-threads-2026-08-12",CREATE_ONLY_FIELDS=["system","too\
ls"];function createOnlyJSON(fields){return{system:JSON.stringify(fields.system),tools:JSON.stringify(fields.tools)}}function containerID(container){return typeof container==
"string"?container:container?.id}function withThreadsBeta(headers){let callerBetas=buildHeaders([headers]).values.get("anthropic-beta");return callerBetas===null?
headers:buildHeaders([headers,{"anthropic-beta":appendHeaderValue(callerBetas,MESSAGE_THREADS_BETA)}])}function sentToken({resumption}){return resumption?.type===
"enabled"?resumption.token:void 0}function replayReason(error){let errorCode=errorDetails(error)?.error_code;return REPLAY_ERROR_CODES.find(code=>code===errorCode)??
null}var REPLAY_ERROR_CODES=["thread_not_found","thread_already_continued","thread_continue_in_flight"];function unsupportedFeatures(error){let details=errorDetails(
error);if(details?.error_code!=="thread_unsupported_request")return null;let unsupported=details.unsupported;return Array.isArray(unsupported)?unsupported.map(String):
[]}function errorDetails(error){let details=error.error?.error?.details;return isObj(details)?details:null}function rejectThreadField(fields){if("thread"in fields&&
fields.thread!==void 0)throw new TypeError("`thread` cannot be set here. The message thread sets it for each request itself.")}function definedEntries(object){return Object.
fromEntries(Object.entries(object).filter(([,value])=>value!==void 0))}function partialReply(snapshot,completedBlocks){let content=snapshot.content.slice(0,completedBlocks),
unfinished=snapshot.content[completedBlocks];return unfinished?.type==="text"&&unfinished.text&&content.push(unfinished),content.length?{...snapshot,content}:null}
function withoutCacheControl(value){if(!isObj(value))return value;let{cache_control,...copy}=value;for(let key of["content","source","tool","definition","tool_r\
eferences"]){let nested=copy[key];Array.isArray(nested)?copy[key]=nested.map(withoutCacheControl):isObj(nested)&&(copy[key]=withoutCacheControl(nested))}return copy}
function toolCalls(messages,{skipBeforeFallback}){let last=joinLastTurn(messages).at(-1);if(last?.role!=="assistant"||typeof last.content=="string")return[];let start=skipBeforeFallback?
last.content.map(block=>block.type).lastIndexOf("fallback")+1:0;return last.content.slice(start).filter(block=>block.type==="tool_use")}function startsWith(messages,prefix){
return prefix.length<=messages.length&&prefix.every((message,i)=>sameMessage(message,messages[i]))}function sameMessage(a,b){let[left,right]=[toMessageParam(a),
toMessageParam(b)];return Object.keys({...left,...right}).every(key=>left[key]===right[key]||JSON.stringify(left[key])===JSON.stringify(right[key]))}function toMessageParam(message){
return"id"in message?{role:message.role,content:message.content}:message}function toMessageList(input){return input===void 0?[]:isReadonlyArray(input)?input:[input]}var _BetaToolRunner_instances,_BetaToolRunner_consumed,_BetaToolRunner_mutated,_BetaToolRunner_thread,_BetaToolRunner_settings,_BetaToolRunner_options,_BetaToolRunner_helperHeader,
_BetaToolRunner_messagesWithoutReply,_BetaToolRunner_message,_BetaToolRunner_stream,_BetaToolRunner_toolResponse,_BetaToolRunner_completion,_BetaToolRunner_iterationCount,
_BetaToolRunner_toolRunnerOtelContext,_BetaToolRunner_compaction,_BetaToolRunner_calls,_BetaToolRunner_lastStopReason,_BetaToolRunner_toolOverrides,_BetaToolRunner_pendingToolChanges,
_BetaToolRunner_withToolRunnerSpan,_BetaToolRunner_send,_BetaToolRunner_turnOptions,_BetaToolRunner_streamThatStartsTools,_BetaToolRunner_carryOverCalls,_BetaToolRunner_startedCallsSettled,
_BetaToolRunner_compact,_BetaToolRunner_compactionThread,_BetaToolRunner_runnableTools,_BetaToolRunner_availableToolNames,_BetaToolRunner_recordRemovalsFromHistory,
_BetaToolRunner_compactAfterFinalTurn,_BetaToolRunner_generateToolResponse,_BetaToolRunner_toolsetFamilies,_BetaToolRunner_toolsetParams,_BetaToolRunner_flushPendingToolChanges,
_BetaToolRunner_pendingToolChangesMessage,USE_A_NEW_RUNNER="a tool runner's toolsets come only from its tools param; change them with setMessagesParams(), or bu\
ild a new runner",REMOVE_WITH_A_NEW_RUNNER="a tool runner's toolsets come only from its tools param; remove it there with setMessagesParams(), or build a new ru\
nner without it",BetaToolRunner=(()=>{class BetaToolRunner2{constructor(clientOrThread,paramsOrSettings,options){_BetaToolRunner_instances.add(this),_BetaToolRunner_consumed.
set(this,!1),_BetaToolRunner_mutated.set(this,!1),_BetaToolRunner_thread.set(this,void 0),_BetaToolRunner_settings.set(this,void 0),_BetaToolRunner_options.set(
this,void 0),_BetaToolRunner_helperHeader.set(this,void 0),_BetaToolRunner_messagesWithoutReply.set(this,void 0),_BetaToolRunner_message.set(this,void 0),_BetaToolRunner_stream.
set(this,void 0),_BetaToolRunner_toolResponse.set(this,void 0),_BetaToolRunner_completion.set(this,void 0),_BetaToolRunner_iterationCount.set(this,0),_BetaToolRunner_toolRunnerOtelContext.
set(this,void 0),_BetaToolRunner_compaction.set(this,{status:"idle"}),_BetaToolRunner_calls.set(this,void 0),_BetaToolRunner_lastStopReason.set(this,null),_BetaToolRunner_toolOverrides.
set(this,new Map),_BetaToolRunner_pendingToolChanges.set(this,[]);let{thread,settings}="_state"in clientOrThread?{thread:clientOrThread,settings:paramsOrSettings}:
clientOrThread.beta.messages._toolRunnerThread(paramsOrSettings);rejectCompactionParam(thread._state.params),rejectRunToolsEagerlyWithoutStream(settings),__classPrivateFieldSet(
this,_BetaToolRunner_thread,thread,"f"),__classPrivateFieldSet(this,_BetaToolRunner_settings,definedEntries(settings),"f");let{tools,messages}=thread._state.params,
collected=collectStainlessHelpers(tools,messages);"_state"in clientOrThread||thread._state.setMessages(JSON.parse(JSON.stringify(withToolDefinitions(messages)))),
__classPrivateFieldSet(this,_BetaToolRunner_options,{...options},"f"),__classPrivateFieldSet(this,_BetaToolRunner_helperHeader,buildHeaders([helperHeader("BetaT\
oolRunner"),collected.length?{[STAINLESS_HELPER_HEADER]:collected.join(", ")}:void 0]),"f"),__classPrivateFieldSet(this,_BetaToolRunner_completion,promiseWithResolvers(),
"f")}async*[(_BetaToolRunner_consumed=new WeakMap,_BetaToolRunner_mutated=new WeakMap,_BetaToolRunner_thread=new WeakMap,_BetaToolRunner_settings=new WeakMap,_BetaToolRunner_options=
new WeakMap,_BetaToolRunner_helperHeader=new WeakMap,_BetaToolRunner_messagesWithoutReply=new WeakMap,_BetaToolRunner_message=new WeakMap,_BetaToolRunner_stream=
new WeakMap,_BetaToolRunner_toolResponse=new WeakMap,_BetaToolRunner_completion=new WeakMap,_BetaToolRunner_iterationCount=new WeakMap,_BetaToolRunner_toolRunnerOtelContext=
new WeakMap,_BetaToolRunner_compaction=new WeakMap,_BetaToolRunner_calls=new WeakMap,_BetaToolRunner_lastStopReason=new WeakMap,_BetaToolRunner_toolOverrides=new WeakMap,
_BetaToolRunner_pendingToolChanges=new WeakMap,_BetaToolRunner_instances=new WeakSet,_BetaToolRunner_withToolRunnerSpan=function(fn){return __classPrivateFieldGet(
this,_BetaToolRunner_toolRunnerOtelContext,"f")?contextManager().with(__classPrivateFieldGet(this,_BetaToolRunner_toolRunnerOtelContext,"f"),fn):fn()},Symbol.asyncIterator)](){
var _a2;if(__classPrivateFieldGet(this,_BetaToolRunner_consumed,"f"))throw new AnthropicError("Cannot iterate over a consumed stream");__classPrivateFieldSet(this,
_BetaToolRunner_consumed,!0,"f"),__classPrivateFieldSet(this,_BetaToolRunner_mutated,!0,"f"),__classPrivateFieldSet(this,_BetaToolRunner_toolResponse,void 0,"f");
let toolRunnerSpan=guardTracing(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._client,()=>startToolRunnerSpan(__classPrivateFieldGet(this,_BetaToolRunner_thread,
"f")._client,this.params,__classPrivateFieldGet(this,_BetaToolRunner_options,"f").openTelemetry?.conversationId));__classPrivateFieldSet(this,_BetaToolRunner_toolRunnerOtelContext,
toolRunnerSpan&&trace.setSpan(contextManager().active(),toolRunnerSpan),"f");let failedReply,fail=error=>{toolRunnerSpan&&guardTracing(__classPrivateFieldGet(this,
_BetaToolRunner_thread,"f")._client,()=>setErrorStatus(toolRunnerSpan,error)),__classPrivateFieldSet(this,_BetaToolRunner_consumed,!1,"f"),__classPrivateFieldSet(
this,_BetaToolRunner_messagesWithoutReply,void 0,"f"),__classPrivateFieldGet(this,_BetaToolRunner_completion,"f").promise.catch(()=>{}),__classPrivateFieldGet(this,
_BetaToolRunner_completion,"f").reject(error),__classPrivateFieldSet(this,_BetaToolRunner_completion,promiseWithResolvers(),"f")};try{for(;;)try{if(__classPrivateFieldGet(
this,_BetaToolRunner_settings,"f").max_iterations&&__classPrivateFieldGet(this,_BetaToolRunner_iterationCount,"f")>=__classPrivateFieldGet(this,_BetaToolRunner_settings,
"f").max_iterations)break;if(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.retryResumableTurn({autoResumes:!!autoResumeOptions(__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._client)}),__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.dropStaleToken(),__classPrivateFieldGet(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_flushPendingToolChanges).call(this),__classPrivateFieldGet(this,_BetaToolRunner_compaction,"f").status==="scheduled"&&determineNextStepFromStopReason(
__classPrivateFieldGet(this,_BetaToolRunner_lastStopReason,"f"))!=="resume"&&!__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.isPaused){yield*__classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_compact).call(this,__classPrivateFieldGet(this,_BetaToolRunner_compaction,"f").config);continue}__classPrivateFieldSet(
this,_BetaToolRunner_mutated,!1,"f"),__classPrivateFieldSet(this,_BetaToolRunner_toolResponse,void 0,"f"),__classPrivateFieldSet(this,_BetaToolRunner_iterationCount,
(_a2=__classPrivateFieldGet(this,_BetaToolRunner_iterationCount,"f"),_a2++,_a2),"f"),__classPrivateFieldSet(this,_BetaToolRunner_message,void 0,"f");let continuedReply=__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.endingReply;yield*__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_send).call(this,__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f"));let callerMessages=__classPrivateFieldGet(this,_BetaToolRunner_messagesWithoutReply,"f");__classPrivateFieldSet(this,_BetaToolRunner_messagesWithoutReply,
void 0,"f");let next=await __classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,async()=>{let toAnswer;if(__classPrivateFieldGet(
this,_BetaToolRunner_mutated,"f")){if(__classPrivateFieldSet(this,_BetaToolRunner_lastStopReason,null,"f"),__classPrivateFieldGet(this,_BetaToolRunner_stream,"f")?.
abort(),__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.checkNextTurn(turnParams(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f"))),__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.setMessages(callerMessages),__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.nextTurnSendsToken)return __classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.endingReply===continuedReply?"retry":"continue";toAnswer=callerMessages.at(-1)}else{let message=await __classPrivateFieldGet(
this,_BetaToolRunner_message,"f"),nextStep=determineNextStepFromStopReason(message.stop_reason);if(__classPrivateFieldSet(this,_BetaToolRunner_lastStopReason,message.
stop_reason,"f"),nextStep==="stop")return"stop";if(nextStep==="resume")return"continue";toAnswer=lastAssistantMessage(__classPrivateFieldGet(this,_BetaToolRunner_thread,
"f").messages)}let toolUses=toAnswer?__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.callsToAnswer(toAnswer):[];toolUses.length&&__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.checkNextTurn(turnParams(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")));let toolMessage=await __classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_generateToolResponse).call(this,toolUses,__classPrivateFieldGet(this,_BetaToolRunner_options,"f").signal,__classPrivateFieldGet(
this,_BetaToolRunner_toolRunnerOtelContext,"f"));if(toolMessage){let history=__classPrivateFieldGet(this,_BetaToolRunner_thread,"f").messages,answered=history.map(
message=>message.role).lastIndexOf("assistant")+1;__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.setMessages([...history.slice(0,answered),toolMessage,
...history.slice(answered)])}else if(!__classPrivateFieldGet(this,_BetaToolRunner_mutated,"f")&&!__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.
hasTurnToSend)return"stop";return"continue"});if(next==="retry")continue;if(next==="stop"){yield*__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compactAfterFinalTurn).
call(this);break}if(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.nextToken!==void 0&&autoResumeOptions(__classPrivateFieldGet(this,_BetaToolRunner_thread,
"f")._client)){loggerFor(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._client).debug("The paused turn was not resumed; ending the tool runner loop.");
break}}finally{let leftLoopBody=__classPrivateFieldGet(this,_BetaToolRunner_messagesWithoutReply,"f")!==void 0;for(let toolUse of leftLoopBody?this.deferredToolCalls:
[]){let content="The tool call was not run.",result=toolUse.toolset_name?toolsetResultBlock(toolUse,content,!0):{type:"tool_result",tool_use_id:toolUse.id,content,
is_error:!0};__classPrivateFieldGet(this,_BetaToolRunner_calls,"f")?.set(toolUse.id,{status:"skipped",result})}failedReply=__classPrivateFieldGet(this,_BetaToolRunner_stream,
"f")?.ended&&__classPrivateFieldGet(this,_BetaToolRunner_stream,"f").errored&&!__classPrivateFieldGet(this,_BetaToolRunner_stream,"f").aborted?__classPrivateFieldGet(
this,_BetaToolRunner_message,"f"):void 0,__classPrivateFieldGet(this,_BetaToolRunner_stream,"f")?.abort(),__classPrivateFieldSet(this,_BetaToolRunner_stream,void 0,
"f")}if(await __classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_startedCallsSettled).call(this),!__classPrivateFieldGet(this,_BetaToolRunner_message,
"f"))throw new AnthropicError("ToolRunner concluded without a message from the server");__classPrivateFieldGet(this,_BetaToolRunner_completion,"f").resolve(await __classPrivateFieldGet(
this,_BetaToolRunner_message,"f")),guardTracing(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._client,()=>toolRunnerSpan?.setStatus({code:SpanStatusCode.
OK}))}catch(error){throw failedReply=void 0,fail(error),error}finally{if(failedReply)try{await failedReply}catch(error){__classPrivateFieldGet(this,_BetaToolRunner_mutated,
"f")&&__classPrivateFieldGet(this,_BetaToolRunner_messagesWithoutReply,"f")&&(__classPrivateFieldSet(this,_BetaToolRunner_lastStopReason,null,"f"),__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.setMessages(__classPrivateFieldGet(this,_BetaToolRunner_messagesWithoutReply,"f"))),fail(error)}guardTracing(__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._client,()=>toolRunnerSpan?.end()),__classPrivateFieldSet(this,_BetaToolRunner_toolRunnerOtelContext,void 0,"f")}}setMessagesParams(paramsOrMutator){
let params=typeof paramsOrMutator=="function"?paramsOrMutator(this.params):paramsOrMutator;if(rejectCompactionParam(params),__classPrivateFieldGet(this,_BetaToolRunner_compaction,
"f").status!=="idle"&&rejectCompactionEdit(params),__classPrivateFieldGet(this,_BetaToolRunner_compaction,"f").status==="in_flight"&&!sameMessages(params.messages,
__classPrivateFieldGet(this,_BetaToolRunner_thread,"f").messages))throw new AnthropicError(MESSAGES_CHANGED_WHILE_COMPACTING);let{settings,threadParams}=splitToolRunnerParams(
params);rejectRunToolsEagerlyWithoutStream(settings),__classPrivateFieldSet(this,_BetaToolRunner_settings,definedEntries(settings),"f"),__classPrivateFieldGet(this,
_BetaToolRunner_messagesWithoutReply,"f")?(__classPrivateFieldSet(this,_BetaToolRunner_messagesWithoutReply,threadParams.messages,"f"),__classPrivateFieldGet(this,
_BetaToolRunner_thread,"f")._state.setParams({...threadParams,messages:__classPrivateFieldGet(this,_BetaToolRunner_thread,"f").messages})):__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.setParams(threadParams),__classPrivateFieldSet(this,_BetaToolRunner_mutated,!0,"f"),__classPrivateFieldSet(this,_BetaToolRunner_toolResponse,
void 0,"f")}setRequestOptions(optionsOrMutator){typeof optionsOrMutator=="function"?__classPrivateFieldSet(this,_BetaToolRunner_options,optionsOrMutator(__classPrivateFieldGet(
this,_BetaToolRunner_options,"f")),"f"):__classPrivateFieldSet(this,_BetaToolRunner_options,{...__classPrivateFieldGet(this,_BetaToolRunner_options,"f"),...optionsOrMutator},
"f")}async generateToolResponse(signal=__classPrivateFieldGet(this,_BetaToolRunner_options,"f").signal){let callerOtelContext=__classPrivateFieldGet(this,_BetaToolRunner_thread,
"f")._client._tracer?contextManager().active():void 0,message=await __classPrivateFieldGet(this,_BetaToolRunner_message,"f")??__classPrivateFieldGet(this,_BetaToolRunner_thread,
"f").messages.at(-1);return message?__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_generateToolResponse).call(this,__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.callsToAnswer(message),signal,callerOtelContext):null}deferToolCall(toolUse){let id=typeof toolUse=="string"?toolUse:toolUse.
id;__classPrivateFieldGet(this,_BetaToolRunner_calls,"f")&&!__classPrivateFieldGet(this,_BetaToolRunner_calls,"f").has(id)&&__classPrivateFieldGet(this,_BetaToolRunner_calls,
"f").set(id,{status:"held"})}get deferredToolCalls(){let stream=__classPrivateFieldGet(this,_BetaToolRunner_stream,"f"),calls=__classPrivateFieldGet(this,_BetaToolRunner_calls,
"f");return!(stream instanceof BetaToolRunnerStream)||!calls?[]:stream.toolCalls.filter(toolUse=>calls.get(toolUse.id)?.status==="held")}done(){return __classPrivateFieldGet(
this,_BetaToolRunner_completion,"f").promise}async runUntilDone(){if(!__classPrivateFieldGet(this,_BetaToolRunner_consumed,"f"))for await(let _ of this);return this.
done()}get params(){return{...__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.params,...__classPrivateFieldGet(this,_BetaToolRunner_messagesWithoutReply,
"f")&&{messages:[...__classPrivateFieldGet(this,_BetaToolRunner_messagesWithoutReply,"f")]},...__classPrivateFieldGet(this,_BetaToolRunner_settings,"f")}}pushMessages(...messages){
this.setMessagesParams(params=>({...params,messages:[...params.messages,...messages]}))}compactBeforeNextTurn(compaction){__classPrivateFieldGet(this,_BetaToolRunner_compaction,
"f").status!=="in_flight"&&(rejectCompactionEdit(this.params),__classPrivateFieldSet(this,_BetaToolRunner_compaction,{status:"scheduled",config:compaction??{type:"\
summarize"}},"f"))}addTools(...tools){let families=__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).call(this);for(let tool of tools){
if(isRunnableToolset(tool))throw new ToolsetContractError(`addTools() can't add the '${quotedName(toolsetFamily(tool))}' toolset: ${USE_A_NEW_RUNNER}`);let family=definitionFamily(
tool);if(families.has(family))throw new ToolsetContractError(`addTools() can't replace the '${quotedName(family)}' toolset: ${USE_A_NEW_RUNNER}`)}for(let tool of tools)
"name"in tool&&__classPrivateFieldGet(this,_BetaToolRunner_toolOverrides,"f").set(tool.name,"run"in tool?tool:null),__classPrivateFieldGet(this,_BetaToolRunner_pendingToolChanges,
"f").push({type:"addition",tool})}removeTools(...tools){let families=__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).
call(this);for(let tool of tools){let name=typeof tool=="string"?tool:tool.name;if(families.has(name))throw new ToolsetContractError(`removeTools() can't remove\
 the '${quotedName(name)}' toolset: ${REMOVE_WITH_A_NEW_RUNNER}`)}for(let tool of tools){let name=typeof tool=="string"?tool:tool.name;__classPrivateFieldGet(this,
_BetaToolRunner_toolOverrides,"f").set(name,null),__classPrivateFieldGet(this,_BetaToolRunner_pendingToolChanges,"f").push({type:"removal",name})}}then(onfulfilled,onrejected){
return this.runUntilDone().then(onfulfilled,onrejected)}}return _BetaToolRunner_send=async function*(thread){await __classPrivateFieldGet(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_startedCallsSettled).call(this),__classPrivateFieldSet(this,_BetaToolRunner_calls,void 0,"f");let messages=thread.messages;messages.some(addsRunnableTool)&&
__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>thread._state.setMessages(withToolDefinitions(messages)));
let{tools}=thread._state.params;__classPrivateFieldGet(this,_BetaToolRunner_settings,"f").stream?(__classPrivateFieldSet(this,_BetaToolRunner_stream,__classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>__classPrivateFieldGet(this,_BetaToolRunner_settings,"f").runToolsEagerly?__classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_streamThatStartsTools).call(this,thread):thread.stream(void 0,turnParams(thread),__classPrivateFieldGet(this,
_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).call(this,thread))),"f"),__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).
call(this,thread),tools&&thread.update({tools}),thread===__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")&&__classPrivateFieldSet(this,_BetaToolRunner_messagesWithoutReply,
thread.messages,"f"),__classPrivateFieldSet(this,_BetaToolRunner_message,__classPrivateFieldGet(this,_BetaToolRunner_stream,"f").finalMessage(),"f"),__classPrivateFieldGet(
this,_BetaToolRunner_message,"f").catch(()=>{}),yield __classPrivateFieldGet(this,_BetaToolRunner_stream,"f")):(__classPrivateFieldSet(this,_BetaToolRunner_message,
__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_withToolRunnerSpan).call(this,()=>thread.send(void 0,turnParams(thread),__classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).call(this,thread))),"f"),__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).
call(this,thread),tools&&thread.update({tools}),thread===__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")&&__classPrivateFieldSet(this,_BetaToolRunner_messagesWithoutReply,
thread.messages,"f"),yield __classPrivateFieldGet(this,_BetaToolRunner_message,"f"))},_BetaToolRunner_turnOptions=function(thread){let{headers=thread._state.options.
headers}=__classPrivateFieldGet(this,_BetaToolRunner_options,"f"),built=buildHeaders([__classPrivateFieldGet(this,_BetaToolRunner_helperHeader,"f"),headers]);return{
...__classPrivateFieldGet(this,_BetaToolRunner_options,"f"),resolveHeaders:(own=headers)=>own===headers?built:buildHeaders([__classPrivateFieldGet(this,_BetaToolRunner_helperHeader,
"f"),own])}},_BetaToolRunner_streamThatStartsTools=function(thread){let toolsets=new Map,onToolCall=toolUse=>{let known=calls.has(toolUse.id),malformed=!toolUse.
toolset_name&&__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetFamilies).call(this).has(toolUse.name),family=malformed?toolUse.name:
toolUse.toolset_name;if(family){if(known||malformed||toolsets.has(family)){toolsets.set(family,"waiting");return}toolsets.set(family,"running");let result2=runToolsetCall(
__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).call(this),family,toolUse,__classPrivateFieldGet(this,_BetaToolRunner_options,
"f"),__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._client,__classPrivateFieldGet(this,_BetaToolRunner_toolRunnerOtelContext,"f"));calls.set(toolUse.id,
{status:"started",result:result2}),result2.then(({is_error})=>{is_error||toolsets.get(family)==="waiting"?toolsets.set(family,"waiting"):toolsets.delete(family)},
()=>toolsets.set(family,"waiting"));return}if(known)return;let result=runToolCall(__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).
call(this),__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_availableToolNames).call(this),toolUse,__classPrivateFieldGet(this,_BetaToolRunner_options,
"f"),__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._client,__classPrivateFieldGet(this,_BetaToolRunner_toolRunnerOtelContext,"f"));result.catch(()=>{}),
calls.set(toolUse.id,{status:"started",result})},stream=new BetaToolRunnerStream(thread._state.params,onToolCall,thread._client);thread._stream(stream,void 0,turnParams(
thread),__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_turnOptions).call(this,thread));let calls=thread._state.toolCalls;return __classPrivateFieldSet(
this,_BetaToolRunner_calls,calls,"f"),stream.addWaitingCalls(thread._state.waitingCalls),stream},_BetaToolRunner_carryOverCalls=function(thread,toolUses=thread.
_state.waitingCalls){let calls=thread._state.toolCalls;for(let[id,call]of calls)call.status==="skipped"&&calls.set(id,{status:"started",result:Promise.resolve(call.
result)}),call.status==="started"&&call.result.catch(()=>calls.set(id,{status:"held"}));toolUses.length&&__classPrivateFieldSet(this,_BetaToolRunner_calls,calls,
"f");for(let{id}of toolUses)calls.has(id)||calls.set(id,{status:"held"})},_BetaToolRunner_startedCallsSettled=async function(){let started=[...__classPrivateFieldGet(
this,_BetaToolRunner_calls,"f")?.values()??[]].filter(call=>call.status==="started");await Promise.allSettled(started.map(call=>call.result))},_BetaToolRunner_compact=
async function*(compaction){rejectCompactionEdit(this.params),__classPrivateFieldSet(this,_BetaToolRunner_compaction,{status:"in_flight"},"f"),__classPrivateFieldSet(
this,_BetaToolRunner_toolResponse,void 0,"f");let lastMessage=__classPrivateFieldGet(this,_BetaToolRunner_message,"f"),thread=__classPrivateFieldGet(this,_BetaToolRunner_instances,
"m",_BetaToolRunner_compactionThread).call(this,compaction),summarized=__classPrivateFieldGet(this,_BetaToolRunner_thread,"f").messages.length;try{yield*__classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_send).call(this,thread);let message=await __classPrivateFieldGet(this,_BetaToolRunner_message,"f");if(message.
content.some(block=>block.type==="compaction"&&block.content)){__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_recordRemovalsFromHistory).
call(this);let response={role:message.role,content:message.content},appended=__classPrivateFieldGet(this,_BetaToolRunner_thread,"f").messages.slice(summarized).
filter(m=>!sameMessage(m,response));__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.setMessages([response,...appended])}else loggerFor(__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._client).warn("Compaction produced no summary; keeping the conversation as it is."),__classPrivateFieldSet(this,_BetaToolRunner_message,
lastMessage,"f")}finally{__classPrivateFieldSet(this,_BetaToolRunner_compaction,{status:"idle"},"f"),thread._state.threading||__classPrivateFieldGet(this,_BetaToolRunner_thread,
"f")._state.stopThreading()}},_BetaToolRunner_compactionThread=function(compaction){let{messages,...fields}=withoutCompactionIncompatibleParams(__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.params),thread=__classPrivateFieldGet(this,_BetaToolRunner_thread,"f").fork();return thread._state=__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.fork({...fields,compaction}),thread},_BetaToolRunner_runnableTools=function(){let runnable=new Map;for(let tool of __classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._state.params.tools??[])"run"in tool&&"name"in tool&&runnable.set(tool.name,tool);for(let[name,tool]of __classPrivateFieldGet(this,
_BetaToolRunner_toolOverrides,"f"))tool?runnable.set(name,tool):runnable.delete(name);return runnable},_BetaToolRunner_availableToolNames=function(){let available=new Set(
__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).call(this).keys());for(let message of[...this.params.messages,__classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_pendingToolChangesMessage).call(this)])if(Array.isArray(message.content)){for(let block of message.content)if(message.
role==="system")applyToolChange(block,available);else if(message.role==="assistant"&&block.type==="compaction")for(let change of block.tool_changes??[])applyToolChange(
change,available)}return available},_BetaToolRunner_recordRemovalsFromHistory=function(){let available=__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",
_BetaToolRunner_availableToolNames).call(this);for(let name of __classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).call(this).
keys())available.has(name)||__classPrivateFieldGet(this,_BetaToolRunner_toolOverrides,"f").set(name,null)},_BetaToolRunner_compactAfterFinalTurn=async function*(){
if(__classPrivateFieldGet(this,_BetaToolRunner_compaction,"f").status!=="scheduled")return;let state=__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state,
last=state.messages.at(-1),endsMidTurn=state.hasResumptionBeta&&/(thinking|_tool_use|_tool_result)$/.test(lastBlockType(joinLastTurn(state.messages)));if(state.
hasToken||endsMidTurn||last&&state.callsToAnswer(last).length){loggerFor(__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._client).warn("The pending comp\
action was skipped because the last turn was cut short. Call `compactBeforeNextTurn()` again if you continue the conversation."),__classPrivateFieldSet(this,_BetaToolRunner_compaction,
{status:"idle"},"f");return}yield*__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_compact).call(this,__classPrivateFieldGet(this,_BetaToolRunner_compaction,
"f").config)},_BetaToolRunner_generateToolResponse=async function(toolUses,signal,toolOtelContext){return!__classPrivateFieldGet(this,_BetaToolRunner_calls,"f")&&
__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.hasResumptionBeta&&(__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_carryOverCalls).
call(this,__classPrivateFieldGet(this,_BetaToolRunner_thread,"f"),toolUses),await __classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_startedCallsSettled).
call(this)),__classPrivateFieldGet(this,_BetaToolRunner_toolResponse,"f")!==void 0?__classPrivateFieldGet(this,_BetaToolRunner_toolResponse,"f"):(__classPrivateFieldSet(
this,_BetaToolRunner_toolResponse,generateToolResponse(__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).call(this),__classPrivateFieldGet(
this,_BetaToolRunner_instances,"m",_BetaToolRunner_runnableTools).call(this),__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_availableToolNames).
call(this),toolUses,{...__classPrivateFieldGet(this,_BetaToolRunner_options,"f"),signal},__classPrivateFieldGet(this,_BetaToolRunner_calls,"f"),__classPrivateFieldGet(
this,_BetaToolRunner_thread,"f")._client,toolOtelContext),"f"),__classPrivateFieldGet(this,_BetaToolRunner_toolResponse,"f"))},_BetaToolRunner_toolsetFamilies=function(){
return new Set(__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_toolsetParams).call(this).tools.filter(isRunnableToolset).map(toolsetFamily))},
_BetaToolRunner_toolsetParams=function(){return{...this.params,tools:__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state.params.tools??[]}},_BetaToolRunner_flushPendingToolChanges=
function(){let state=__classPrivateFieldGet(this,_BetaToolRunner_thread,"f")._state;__classPrivateFieldGet(this,_BetaToolRunner_lastStopReason,"f")==="pause_tur\
n"||state.isPaused&&!state.nextTurnDropsToken||__classPrivateFieldGet(this,_BetaToolRunner_pendingToolChanges,"f").length===0||(__classPrivateFieldGet(this,_BetaToolRunner_thread,
"f").append(__classPrivateFieldGet(this,_BetaToolRunner_instances,"m",_BetaToolRunner_pendingToolChangesMessage).call(this)),__classPrivateFieldSet(this,_BetaToolRunner_pendingToolChanges,
[],"f"))},_BetaToolRunner_pendingToolChangesMessage=function(){let content=[];for(let change of __classPrivateFieldGet(this,_BetaToolRunner_pendingToolChanges,"\
f")){if(change.type==="removal"){content.push({type:"tool_removal",tool:{type:"tool_reference",name:change.name}});continue}let definition=toolDefinition(change.
tool);content.push({type:"tool_addition",tool:{type:"tool_definition",definition}})}return{role:"system",content}},BetaToolRunner2})(),MESSAGES_CHANGED_WHILE_COMPACTING="\
Message params can't be changed while the conversation is being compacted, because the compaction response is about to replace them. Change them after this iter\
ation instead.";function sameMessages(a,b){return a.length===b.length&&a.every((message,i)=>sameMessage(message,b[i]))}function rejectCompactionParam(params){if("\
compaction"in params&&params.compaction!=null)throw new AnthropicError("`compaction` cannot be set on a tool runner: every request in the loop would compact aga\
in. Call `runner.compactBeforeNextTurn()` when the conversation should be compacted instead.")}function rejectRunToolsEagerlyWithoutStream(settings){if(settings.
runToolsEagerly&&!settings.stream)throw new TypeError("`runToolsEagerly: true` needs `stream: true` in the tool runner's params, because a reply that isn't stre\
amed arrives whole.")}function rejectCompactionEdit(params){if(params.context_management?.edits?.some(edit=>edit.type.startsWith("compact_")))throw new AnthropicError(
"`compactBeforeNextTurn()` can't be used while `context_management` has a compaction edit, because the API doesn't accept a compaction block together with one. \
Remove the edit first.")}function withoutCompactionIncompatibleParams(params){let{context_management,stop_sequences,output_format,...kept}=params,withoutFormat=({
format,...outputConfig})=>outputConfig;return(kept.tool_choice?.type==="any"||kept.tool_choice?.type==="tool")&&delete kept.tool_choice,kept.output_config&&(kept.
output_config=withoutFormat(kept.output_config)),Array.isArray(kept.fallbacks)&&(kept.fallbacks=kept.fallbacks.map(fallback=>fallback.output_config?{...fallback,
output_config:withoutFormat(fallback.output_config)}:fallback)),kept}function turnParams(thread){let{tools}=thread._state.params;return tools?{tools:tools.map(toolDefinition)}:
{}}function withToolDefinitions(messages){return messages.map(message=>{if(message.role!=="system"||!Array.isArray(message.content))return message;let content=message.
content.map(block=>block.type==="tool_addition"&&block.tool.type==="tool_definition"?{...block,tool:{...block.tool,definition:toolDefinition(block.tool.definition)}}:
block);return{...message,content}})}function addsRunnableTool(message){return message.role==="system"&&Array.isArray(message.content)&&message.content.some(block=>block.
type==="tool_addition"&&block.tool.type==="tool_definition"&&"run"in block.tool.definition)}async function generateToolResponse(params,runnable,available,toolUses,requestOptions,calls,client,toolOtelContext){
if(toolUses.length===0)return null;let sequences=new Map;return{role:"user",content:await Promise.all(toolUses.map(async toolUse=>{let call=calls?.get(toolUse.id),
started=call?.status==="started"?call.result:void 0;if(toolUse.toolset_name){let family=toolUse.toolset_name,sequence=sequences.get(family)??{tail:Promise.resolve(),
failed:!1};sequences.set(family,sequence);let registered2=params.tools.some(t=>isRunnableToolset(t)&&toolsetFamily(t)===family),run=started??sequence.tail.then(
()=>sequence.failed?toolsetResultBlock(toolUse,notExecutedText(family),!0):runToolsetCall(params,family,toolUse,requestOptions,client,toolOtelContext));return sequence.
tail=run.then(({is_error})=>{is_error&&registered2&&(sequence.failed=!0)},()=>{sequence.failed=!0}),calls?.set(toolUse.id,{status:"started",result:run}),run}if(started)
return started;if(!(available.has(toolUse.name)?runnable.get(toolUse.name):void 0)&&params.tools.some(t=>isRunnableToolset(t)&&toolsetFamily(t)===toolUse.name)){
let sequence=sequences.get(toolUse.name)??{tail:Promise.resolve(),failed:!1};return sequences.set(toolUse.name,sequence),sequence.tail=sequence.tail.then(()=>{sequence.
failed=!0}),malformedToolsetCallResult(toolUse)}let result=runToolCall(runnable,available,toolUse,requestOptions,client,toolOtelContext);return calls?.set(toolUse.
id,{status:"started",result}),result}))}}async function runToolsetCall(params,family,toolUse,requestOptions,client,toolOtelContext){let toolset=params.tools.find(
t=>isRunnableToolset(t)&&toolsetFamily(t)===family);if(!toolset)return toolsetResultBlock(toolUse,`Error: Toolset '${quotedName(family)}' member '${quotedName(toolUse.
name)}' not found`,!0);let spanOptions={signal:requestOptions?.signal,conversationId:requestOptions?.openTelemetry?.conversationId,parentContext:toolOtelContext};
return(await withToolUseSpan(client,toolset,toolUse,spanOptions,async()=>{let block=await runToolsetMember(toolset,toolUse,{signal:requestOptions?.signal});return{
block,content:block.content??[],isError:block.is_error===!0}})).block}async function runToolCall(runnable,available,toolUse,requestOptions,client,toolOtelContext){
let tool=available.has(toolUse.name)?runnable.get(toolUse.name):void 0;if(!tool)return toolNotFoundResult(toolUse);let spanOptions={signal:requestOptions?.signal,
conversationId:requestOptions?.openTelemetry?.conversationId,parentContext:toolOtelContext},outcome=await withToolUseSpan(client,tool,toolUse,spanOptions,()=>runRunnableTool(
tool,toolUse.input,{toolUse,toolUseBlock:toolUse,signal:requestOptions?.signal}));return{type:"tool_result",tool_use_id:toolUse.id,content:outcome.content,...outcome.
isError?{is_error:!0}:void 0}}function lastAssistantMessage(messages){for(let i=messages.length-1;i>=0;i--){let message=messages[i];if(message.role==="assistant")
return message;if(message.role==="user"&&Array.isArray(message.content)&&message.content.some(block=>block.type==="tool_result"))return}}function definitionFamily(tool){
return(tool.type??"custom").replace(/_\d{8}$/,"").replace(/_toolset$/,"")}function toolNotFoundResult(toolUse){return{type:"tool_result",tool_use_id:toolUse.id,
content:`Error: Tool '${toolUse.name}' not found`,is_error:!0}}function malformedToolsetCallResult(toolUse){return{type:"tool_result",tool_use_id:toolUse.id,content:`\
Error: the '${quotedName(toolUse.name)}' toolset could not run this call${malformedActions(toolUse.input)}; nothing in the batch was executed`,is_error:!0}}function malformedActions(input){
let fields=typeof input=="object"&&input!==null?input:{};if(!("actions"in fields)){let action="action"in fields?fields.action:void 0;return typeof action=="stri\
ng"?`: the call has no 'actions' list (action: '${quotedName(action)}')`:": the call has no 'actions' list"}let{actions}=fields;if(typeof actions=="string")return"\
: 'actions' is text, not a list of actions";if(!Array.isArray(actions))return": 'actions' is not a list of actions";if(actions.length===0)return": the 'actions'\
 list is empty";let names=[];for(let[i,entry]of actions.entries()){let action=typeof entry=="object"&&entry!==null&&"action"in entry?entry.action:void 0;if(typeof action!=
"string")return`: action ${i} must be an object with a string 'action' field`;names.push(`'${quotedName(action)}'`)}let more=names.length>10?`, and ${names.length-
10} more`:"";return`: its actions could not be run as sent (actions: ${names.slice(0,10).join(", ")}${more})`}function applyToolChange(block,available){switch(block.
type){case"tool_removal":case"tool_addition":applyToolReference(block,available);break}}function applyToolReference(block,available){let name=changedToolName(block.
tool);name!==void 0&&(block.type==="tool_removal"?available.delete(name):available.add(name))}function changedToolName(tool){switch(tool.type){case"tool_referen\
ce":return tool.name;case"tool_definition":return"name"in tool.definition?tool.definition.name:void 0;default:return}}function determineNextStepFromStopReason(stopReason){
if(stopReason===null)return"stop";if(isUnfinishedStopReason(stopReason))return"resume";switch(stopReason){case"tool_use":return"run_tools";case"end_turn":case"s\
top_sequence":case"max_tokens":case"server_timeout":case"model_context_window_exceeded":case"refusal":case"schema_enforcement_failed":return"stop";default:return"\
stop"}}var BetaMessageThread=class _BetaMessageThread{constructor(client,params,options){if(!client._supportsMessageThreads)throw new AnthropicError("Message threads a\
re not available on this client; use `client.beta.messages.create()` with the full `messages` instead");assertOneOutputFormat(params),this._client=client,this._state=
new ThreadState({params,options:options??{},threading:!0,logger:loggerFor(client)})}static _fromState(client,state){let thread=Object.create(_BetaMessageThread.
prototype);return Object.assign(thread,{_client:client,_state:state})}get messages(){return this._state.messages}get previousMessageId(){return this._state.previousMessageId}get params(){
return{...this._state.params,unsupportedRequestBehavior:this._state.unsupportedRequestBehavior}}append(...messages){this._state.push(messages)}send(messages,params={},options={}){
return this._send(messages,params,options,reply=>reply)}parse(messages,params={},options={}){return this._send(messages,params,options,reply=>parseBetaMessage(reply,
this._state.params,{logger:loggerFor(this._client)}))}_send(messages,params,options,parseReply){let turn=this._state.startTurn(toMessageList(messages),{...params,
headers:options.headers}),received=(async()=>{try{let reply=await this._receiveReply(turn,options);return this._state.recordReply(turn,reply.data),reply}finally{
this._state.endTurn(turn)}})();return new APIPromise(this._client,received,async()=>{let{data,response}=await received;return addResponseIDs(parseReply(data),response)})}async _receiveReply(turn,options){
let send=async()=>{let{request,props}=await this._createWithRecovery(turn,options,{stream:!1}),data=await request;return{...props,data}},first=await send(),resumed=this.
_startResumedTurn(first);return resumed?joinMessages(resumed,first,()=>(this._state.recordStop(turn,resumed.message),send())):first}_startResumedTurn({options}){
let limits2=this._state.isThread?autoResumeOptions(this._client):void 0;return limits2&&new ResumedTurn(limits2,options)}stream(messages,params={},options={}){let stream=new BetaMessageStream(
this._state.params,{logger:loggerFor(this._client),client:this._client});return this._stream(stream,messages,params,options),stream}_stream(stream,messages,turnParams2,turnOptions){
let turn=this._state.startTurn(toMessageList(messages),{...turnParams2,headers:turnOptions.headers}),received,completedBlocks=0,stopped=!1,resumed;stream.on("st\
reamEvent",(event,snapshot)=>{stopped||(received=snapshot,event.type==="content_block_stop"&&(completedBlocks=snapshot.content.length),event.type==="message_sto\
p"&&(stopped=!0,resumed?.resumes&&(snapshot.id=resumed.message.id),this._state.recordReply(turn,snapshot),this._state.endTurn(turn)))});let endEarly=()=>{stopped||
(stopped=!0,received&&this._state.recordPartialReply(turn,received,completedBlocks),this._state.endTurn(turn))};stream.controller.signal.addEventListener("abort",
endEarly,{once:!0});let createTurn=(_body,options)=>{let send=()=>this._createWithRecovery(turn,{...turnOptions,signal:options?.signal},{stream:!0});return new APIPromise(
this._client,send().then(({props})=>props))._thenUnwrap((events,props)=>{let started=this._startResumedTurn(props);if(!started)return events;resumed=started;let joined=joinStreams(
started,{response:props.response,events},async()=>{if(options?.signal?.aborted)throw new APIUserAbortError;this._state.recordStop(turn,started.message);let{request,
props:props2}=await send();return{response:props2.response,events:await request}});return new Stream(()=>joined,stream.controller,this._client)})};stream._start(
createTurn,this._state.params,{signal:turnOptions.signal??this._state.options.signal},endEarly)}update(params={},options={}){this._state.update(params,options)}toolRunner(params={},options={}){
return rejectThreadField(params),new BetaToolRunner(this,params,options)}fork(){return _BetaMessageThread._fromState(this._client,this._state.fork())}async _createWithRecovery(turn,turnOptions,{
stream}){for(;;){let{params,options}=this._state.buildCreateArguments(turn,turnOptions,{stream}),request=this._client.beta.messages.create({...params,stream},options);
try{let props=await request._responseProps();return stream||await request,{request,props}}catch(error){if(!this._state.recoversFrom(turn,error))throw error}}}};var BetaResumptionRequestChangedError=(()=>{class BetaResumptionRequestChangedError2 extends BadRequestError{}return BetaResumptionRequestChangedError2._errorName=
"BetaResumptionRequestChangedError",BetaResumptionRequestChangedError2})(),BetaResumptionTokenInvalidError=(()=>{class BetaResumptionTokenInvalidError2 extends BadRequestError{}
return BetaResumptionTokenInvalidError2._errorName="BetaResumptionTokenInvalidError",BetaResumptionTokenInvalidError2})(),BetaResumptionTokenRequiredError=(()=>{
class BetaResumptionTokenRequiredError2 extends BadRequestError{}return BetaResumptionTokenRequiredError2._errorName="BetaResumptionTokenRequiredError",BetaResumptionTokenRequiredError2})(),
BetaResumptionTokenUnusableError=(()=>{class BetaResumptionTokenUnusableError2 extends BadRequestError{}return BetaResumptionTokenUnusableError2._errorName="Bet\
aResumptionTokenUnusableError",BetaResumptionTokenUnusableError2})(),BetaResumptionTokenCheckUnavailableError=(()=>{class BetaResumptionTokenCheckUnavailableError2 extends OverloadedError{}
return BetaResumptionTokenCheckUnavailableError2._errorName="BetaResumptionTokenCheckUnavailableError",BetaResumptionTokenCheckUnavailableError2})(),Messages=(()=>{
class Messages3 extends APIResource{constructor(){super(...arguments),this.batches=new Batches(this._client)}create(params,options){let modifiedParams=transformOutputFormat(
params),{betas,user_profile_id,workspace_id,...body}=modifiedParams;body.model in DEPRECATED_MODELS&&console.warn(`The model '${body.model}' is deprecated and w\
ill reach end-of-life on ${DEPRECATED_MODELS[body.model]}
Please migrate to a newer model. Visit https://docs.anthropic.com/en/docs/resources/model-deprecations for more information.`),MODELS_TO_WARN_WITH_THINKING_ENABLED.
includes(body.model)&&body.thinking&&body.thinking.type==="enabled"&&console.warn(`Using Claude with ${body.model} and 'thinking.type=enabled' is deprecated. Us\
e 'thinking.type=adaptive' instead which results in better model performance in our testing: https://platform.claude.com/docs/en/build-with-claude/adaptive-thin\
king`);let timeout=options?.timeout??this._client._options.timeout;if(!body.stream&&timeout==null){let maxNonstreamingTokens=MODEL_NONSTREAMING_TOKENS[body.model]??
void 0;timeout=this._client.calculateNonstreamingTimeout(body.max_tokens,maxNonstreamingTokens)}let request={body,timeout:timeout??6e5,...options,headers:messagesCreateHeaders(
modifiedParams,options),stream:modifiedParams.stream??!1,__qualifiers:{beta:"true"}},call=this._client._tracer&&startAPICallSpan(this._client,"anthropic.message\
s.create",options,messagesCreateSpanSettings(this._client,request));recordMessagesCreateRequest(this._client,call,body);let promise=this._client.post("/v1/messa\
ges",{...request,__span:call});return call?promise._thenUnwrap(data=>(recordMessagesCreateResponse(this._client,call,body,data),data)):promise}parse(params,options){
return options={...options,headers:buildHeaders([{"anthropic-beta":[...params.betas??[],"structured-outputs-2025-12-15"].toString()},options?.headers])},this.create(
params,options).then(message=>parseBetaMessage(message,params,{logger:this._client.logger??console}))}stream(body,options){return BetaMessageStream.createMessage(
this,body,options,{client:this._client})}countTokens(params,options){let modifiedParams=transformOutputFormat(params),{betas,user_profile_id,workspace_id,...body}=modifiedParams,
request={body,...options,headers:buildHeaders([{"anthropic-beta":[...betas??[],"token-counting-2024-11-01"].toString(),...user_profile_id!=null?{"anthropic-user\
-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__qualifiers:{beta:"true"}};return this.
_client.post("/v1/messages/count_tokens",{...request,__span:startAPICallSpan(this._client,"anthropic.messages.count_tokens",options,{route:"/v1/messages/count_t\
okens",request})})}toolRunner(body,options){return new BetaToolRunner(this._client,body,options)}_toolRunnerThread(body){assertOneOutputFormat(body);let{settings,
thread,threadParams}=splitToolRunnerParams(body),state=new ThreadState({params:{...threadParams,unsupportedRequestBehavior:"continue_unthreaded"},options:{},threading:thread!==
!1&&this._client._supportsMessageThreads,logger:loggerFor(this._client)});return{thread:BetaMessageThread._fromState(this._client,state),settings}}thread(params,options){
return new BetaMessageThread(this._client,params,options)}}return Messages3.BetaResumptionRequestChangedError=BetaResumptionRequestChangedError,Messages3.BetaResumptionTokenInvalidError=
BetaResumptionTokenInvalidError,Messages3.BetaResumptionTokenRequiredError=BetaResumptionTokenRequiredError,Messages3.BetaResumptionTokenUnusableError=BetaResumptionTokenUnusableError,
Messages3.BetaResumptionTokenCheckUnavailableError=BetaResumptionTokenCheckUnavailableError,Messages3.Batches=Batches,Messages3.BetaToolRunner=BetaToolRunner,Messages3.
ToolError=ToolError,Messages3})();var BETA_CLIENT_TOOL_UNION_KEYS=["input_schema","name","allowed_callers","cache_control","defer_loading","description","eager_input_streaming","input_examples",
"strict","type","configs","display_height_px","display_width_px","display_number","enable_zoom","max_characters"];var BetaCMEKNotRuledOutError=(()=>{class BetaCMEKNotRuledOutError2 extends BadRequestError{}return BetaCMEKNotRuledOutError2._errorName="BetaCMEKNotRuledOutErro\
r",BetaCMEKNotRuledOutError2})(),BetaCMEKOperationUnsupportedError=(()=>{class BetaCMEKOperationUnsupportedError2 extends BadRequestError{}return BetaCMEKOperationUnsupportedError2.
_errorName="BetaCMEKOperationUnsupportedError",BetaCMEKOperationUnsupportedError2})(),BetaCredentialAuthRequiredError=(()=>{class BetaCredentialAuthRequiredError2 extends BadRequestError{}
return BetaCredentialAuthRequiredError2._errorName="BetaCredentialAuthRequiredError",BetaCredentialAuthRequiredError2})(),BetaCredentialHostNotAllowedError=(()=>{
class BetaCredentialHostNotAllowedError2 extends BadRequestError{}return BetaCredentialHostNotAllowedError2._errorName="BetaCredentialHostNotAllowedError",BetaCredentialHostNotAllowedError2})(),
BetaCredentialHostRestrictedError=(()=>{class BetaCredentialHostRestrictedError2 extends BadRequestError{}return BetaCredentialHostRestrictedError2._errorName="\
BetaCredentialHostRestrictedError",BetaCredentialHostRestrictedError2})(),BetaCredentialLimitExceededError=(()=>{class BetaCredentialLimitExceededError2 extends BadRequestError{}
return BetaCredentialLimitExceededError2._errorName="BetaCredentialLimitExceededError",BetaCredentialLimitExceededError2})(),BetaCredentialReadOnlyError=(()=>{class BetaCredentialReadOnlyError2 extends BadRequestError{}
return BetaCredentialReadOnlyError2._errorName="BetaCredentialReadOnlyError",BetaCredentialReadOnlyError2})(),BetaExternalKeyNotFoundError=(()=>{class BetaExternalKeyNotFoundError2 extends BadRequestError{}
return BetaExternalKeyNotFoundError2._errorName="BetaExternalKeyNotFoundError",BetaExternalKeyNotFoundError2})(),BetaExternalKeyProviderMismatchError=(()=>{class BetaExternalKeyProviderMismatchError2 extends BadRequestError{}
return BetaExternalKeyProviderMismatchError2._errorName="BetaExternalKeyProviderMismatchError",BetaExternalKeyProviderMismatchError2})(),BetaGCPProjectNotVerifiedError=(()=>{
class BetaGCPProjectNotVerifiedError2 extends BadRequestError{}return BetaGCPProjectNotVerifiedError2._errorName="BetaGCPProjectNotVerifiedError",BetaGCPProjectNotVerifiedError2})(),
BetaMCPServerNameInvalidError=(()=>{class BetaMCPServerNameInvalidError2 extends BadRequestError{}return BetaMCPServerNameInvalidError2._errorName="BetaMCPServe\
rNameInvalidError",BetaMCPServerNameInvalidError2})(),BetaOrganizationNotEnrolledInBetaError=(()=>{class BetaOrganizationNotEnrolledInBetaError2 extends BadRequestError{}
return BetaOrganizationNotEnrolledInBetaError2._errorName="BetaOrganizationNotEnrolledInBetaError",BetaOrganizationNotEnrolledInBetaError2})(),BetaRegionNotSupportedError=(()=>{
class BetaRegionNotSupportedError2 extends BadRequestError{}return BetaRegionNotSupportedError2._errorName="BetaRegionNotSupportedError",BetaRegionNotSupportedError2})(),
BetaRequestBodyTimeoutError=(()=>{class BetaRequestBodyTimeoutError2 extends BadRequestError{}return BetaRequestBodyTimeoutError2._errorName="BetaRequestBodyTim\
eoutError",BetaRequestBodyTimeoutError2})(),BetaStorageNotApprovedError=(()=>{class BetaStorageNotApprovedError2 extends BadRequestError{}return BetaStorageNotApprovedError2.
_errorName="BetaStorageNotApprovedError",BetaStorageNotApprovedError2})(),BetaIPNotInAllowedRangeError=(()=>{class BetaIPNotInAllowedRangeError2 extends PermissionDeniedError{}
return BetaIPNotInAllowedRangeError2._errorName="BetaIPNotInAllowedRangeError",BetaIPNotInAllowedRangeError2})(),BetaOrganizationMCPServersDisabledError=(()=>{class BetaOrganizationMCPServersDisabledError2 extends PermissionDeniedError{}
return BetaOrganizationMCPServersDisabledError2._errorName="BetaOrganizationMCPServersDisabledError",BetaOrganizationMCPServersDisabledError2})(),BetaRemoteSessionsNotEnabledError=(()=>{
class BetaRemoteSessionsNotEnabledError2 extends PermissionDeniedError{}return BetaRemoteSessionsNotEnabledError2._errorName="BetaRemoteSessionsNotEnabledError",
BetaRemoteSessionsNotEnabledError2})(),BetaCredentialAlreadyExistsError=(()=>{class BetaCredentialAlreadyExistsError2 extends ConflictError{}return BetaCredentialAlreadyExistsError2.
_errorName="BetaCredentialAlreadyExistsError",BetaCredentialAlreadyExistsError2})(),BetaCredentialHostInUseError=(()=>{class BetaCredentialHostInUseError2 extends ConflictError{}
return BetaCredentialHostInUseError2._errorName="BetaCredentialHostInUseError",BetaCredentialHostInUseError2})(),BetaGCPProjectControlledByAnotherOrganizationError=(()=>{
class BetaGCPProjectControlledByAnotherOrganizationError2 extends ConflictError{}return BetaGCPProjectControlledByAnotherOrganizationError2._errorName="BetaGCPP\
rojectControlledByAnotherOrganizationError",BetaGCPProjectControlledByAnotherOrganizationError2})(),BetaStorageInUseError=(()=>{class BetaStorageInUseError2 extends ConflictError{}
return BetaStorageInUseError2._errorName="BetaStorageInUseError",BetaStorageInUseError2})(),Beta=(()=>{class Beta2 extends APIResource{constructor(){super(...arguments),
this.models=new Models(this._client),this.messages=new Messages(this._client),this.agents=new Agents(this._client),this.environments=new Environments(this._client),
this.sessions=new Sessions(this._client),this.deployments=new Deployments(this._client),this.deploymentRuns=new DeploymentRuns(this._client),this.vaults=new Vaults(
this._client),this.memoryStores=new MemoryStores(this._client),this.files=new Files2(this._client),this.skills=new Skills2(this._client),this.webhooks=new Webhooks(
this._client),this.userProfiles=new UserProfiles(this._client),this.dreams=new Dreams(this._client),this.tunnels=new Tunnels(this._client),this.compliance=new Compliance(
this._client),this.organization=new Organization(this._client)}}return Beta2.BetaCMEKNotRuledOutError=BetaCMEKNotRuledOutError,Beta2.BetaCMEKOperationUnsupportedError=
BetaCMEKOperationUnsupportedError,Beta2.BetaCredentialAuthRequiredError=BetaCredentialAuthRequiredError,Beta2.BetaCredentialHostNotAllowedError=BetaCredentialHostNotAllowedError,
Beta2.BetaCredentialHostRestrictedError=BetaCredentialHostRestrictedError,Beta2.BetaCredentialLimitExceededError=BetaCredentialLimitExceededError,Beta2.BetaCredentialReadOnlyError=
BetaCredentialReadOnlyError,Beta2.BetaExternalKeyNotFoundError=BetaExternalKeyNotFoundError,Beta2.BetaExternalKeyProviderMismatchError=BetaExternalKeyProviderMismatchError,
Beta2.BetaGCPProjectNotVerifiedError=BetaGCPProjectNotVerifiedError,Beta2.BetaMCPServerNameInvalidError=BetaMCPServerNameInvalidError,Beta2.BetaOrganizationNotEnrolledInBetaError=
BetaOrganizationNotEnrolledInBetaError,Beta2.BetaRegionNotSupportedError=BetaRegionNotSupportedError,Beta2.BetaRequestBodyTimeoutError=BetaRequestBodyTimeoutError,
Beta2.BetaStorageNotApprovedError=BetaStorageNotApprovedError,Beta2.BetaIPNotInAllowedRangeError=BetaIPNotInAllowedRangeError,Beta2.BetaOrganizationMCPServersDisabledError=
BetaOrganizationMCPServersDisabledError,Beta2.BetaRemoteSessionsNotEnabledError=BetaRemoteSessionsNotEnabledError,Beta2.BetaCredentialAlreadyExistsError=BetaCredentialAlreadyExistsError,
Beta2.BetaCredentialHostInUseError=BetaCredentialHostInUseError,Beta2.BetaGCPProjectControlledByAnotherOrganizationError=BetaGCPProjectControlledByAnotherOrganizationError,
Beta2.BetaStorageInUseError=BetaStorageInUseError,Beta2.Models=Models,Beta2.Messages=Messages,Beta2.BetaResumptionRequestChangedError=BetaResumptionRequestChangedError,
Beta2.BetaResumptionTokenInvalidError=BetaResumptionTokenInvalidError,Beta2.BetaResumptionTokenRequiredError=BetaResumptionTokenRequiredError,Beta2.BetaResumptionTokenUnusableError=
BetaResumptionTokenUnusableError,Beta2.BetaResumptionTokenCheckUnavailableError=BetaResumptionTokenCheckUnavailableError,Beta2.Agents=Agents,Beta2.Environments=
Environments,Beta2.BetaEnvironmentArchivedError=BetaEnvironmentArchivedError,Beta2.BetaInvalidConfigTypeChangeError=BetaInvalidConfigTypeChangeError,Beta2.BetaInvalidMetadataError=
BetaInvalidMetadataError,Beta2.BetaEnvironmentCreateDisabledError=BetaEnvironmentCreateDisabledError,Beta2.BetaEnvironmentUpdateDisabledError=BetaEnvironmentUpdateDisabledError,
Beta2.BetaEnvironmentNotFoundError=BetaEnvironmentNotFoundError,Beta2.Sessions=Sessions,Beta2.Deployments=Deployments,Beta2.DeploymentRuns=DeploymentRuns,Beta2.
Vaults=Vaults,Beta2.MemoryStores=MemoryStores,Beta2.Files=Files2,Beta2.Skills=Skills2,Beta2.Webhooks=Webhooks,Beta2.UserProfiles=UserProfiles,Beta2.Dreams=Dreams,
Beta2.Tunnels=Tunnels,Beta2.Compliance=Compliance,Beta2.Organization=Organization,Beta2.BetaApprovalRequiredError=BetaApprovalRequiredError,Beta2.BetaHumanReviewNotAvailableError=
BetaHumanReviewNotAvailableError,Beta2.BetaInvalidTagValueError=BetaInvalidTagValueError,Beta2.BetaLegalAttestationRequiredError=BetaLegalAttestationRequiredError,
Beta2.BetaOrganizationNotEligibleError=BetaOrganizationNotEligibleError,Beta2.BetaReportPageTooLargeError=BetaReportPageTooLargeError,Beta2.BetaTooManyReportGroupsError=
BetaTooManyReportGroupsError,Beta2.BetaAuthorizationCheckUnavailableError=BetaAuthorizationCheckUnavailableError,Beta2})();function messagesCreateHeaders2(params,options){let{user_profile_id,workspace_id,tools,messages}=params;return buildHeaders([{...user_profile_id!=null?{"anthrop\
ic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},stainlessHelperHeader(tools,messages),options?.
headers])}function startMessagesStreamSpan2(client,body,options){if(!client._tracer)return;let headers=messagesCreateHeaders2(body,options);return startAPICallSpan(
client,"anthropic.messages.create",options,messagesCreateSpanSettings(client,{body,headers,stream:!0}))}function getOutputFormat2(params){return params?.output_config?.format}function maybeParseMessage(message,params,opts){let outputFormat=getOutputFormat2(params);
return!params||!("parse"in(outputFormat??{}))?{...message,content:message.content.map(block=>block.type==="text"?Object.defineProperty({...block},"parsed_output",
{value:null,enumerable:!1}):block),parsed_output:null}:parseMessage(message,params,opts)}function parseMessage(message,params,opts){let firstParsedOutput=null,content=message.
content.map(block=>{if(block.type==="text"){let parsedOutput=parseOutputFormat(params,block.text);return firstParsedOutput===null&&(firstParsedOutput=parsedOutput),
Object.defineProperty({...block},"parsed_output",{value:parsedOutput,enumerable:!1})}return block});return{...message,content,parsed_output:firstParsedOutput}}function parseOutputFormat(params,content){
let outputFormat=getOutputFormat2(params);if(outputFormat?.type!=="json_schema")return null;try{return"parse"in outputFormat?outputFormat.parse(content):JSON.parse(
content)}catch(error){throw new AnthropicError(`Failed to parse structured output: ${error}`)}}var _MessageStream_instances,_MessageStream_currentMessageSnapshot,_MessageStream_params,_MessageStream_connectedPromise,_MessageStream_resolveConnectedPromise,
_MessageStream_rejectConnectedPromise,_MessageStream_endPromise,_MessageStream_resolveEndPromise,_MessageStream_rejectEndPromise,_MessageStream_listeners,_MessageStream_ended,
_MessageStream_errored,_MessageStream_aborted,_MessageStream_catchingPromiseCreated,_MessageStream_response,_MessageStream_request_id,_MessageStream_workspace_id,
_MessageStream_logger,_MessageStream_client,_MessageStream_span,_MessageStream_getFinalMessage,_MessageStream_getFinalText,_MessageStream_handleError,_MessageStream_beginRequest,
_MessageStream_addStreamEvent,_MessageStream_endRequest,_MessageStream_accumulateMessage;function tracksToolInput2(content){return content.type==="tool_use"||content.
type==="server_tool_use"}var MessageStream=(()=>{class MessageStream2{constructor(params,opts){_MessageStream_instances.add(this),this.messages=[],this.receivedMessages=
[],_MessageStream_currentMessageSnapshot.set(this,void 0),_MessageStream_params.set(this,null),this.controller=new AbortController,_MessageStream_connectedPromise.
set(this,void 0),_MessageStream_resolveConnectedPromise.set(this,()=>{}),_MessageStream_rejectConnectedPromise.set(this,()=>{}),_MessageStream_endPromise.set(this,
void 0),_MessageStream_resolveEndPromise.set(this,()=>{}),_MessageStream_rejectEndPromise.set(this,()=>{}),_MessageStream_listeners.set(this,{}),_MessageStream_ended.
set(this,!1),_MessageStream_errored.set(this,!1),_MessageStream_aborted.set(this,!1),_MessageStream_catchingPromiseCreated.set(this,!1),_MessageStream_response.
set(this,void 0),_MessageStream_request_id.set(this,void 0),_MessageStream_workspace_id.set(this,void 0),_MessageStream_logger.set(this,void 0),_MessageStream_client.
set(this,void 0),_MessageStream_span.set(this,void 0),_MessageStream_handleError.set(this,error=>{if(__classPrivateFieldSet(this,_MessageStream_errored,!0,"f"),
__classPrivateFieldGet(this,_MessageStream_span,"f")&&(__classPrivateFieldGet(this,_MessageStream_span,"f").streamed=void 0),isAbortError(error)&&(error=new APIUserAbortError),
error instanceof APIUserAbortError)return __classPrivateFieldSet(this,_MessageStream_aborted,!0,"f"),this._emit("abort",error);if(error instanceof AnthropicError)
return this._emit("error",error);if(error instanceof Error){let anthropicError=new AnthropicError(error.message);return anthropicError.cause=error,this._emit("e\
rror",anthropicError)}return this._emit("error",new AnthropicError(String(error)))}),__classPrivateFieldSet(this,_MessageStream_connectedPromise,new Promise((resolve,reject)=>{
__classPrivateFieldSet(this,_MessageStream_resolveConnectedPromise,resolve,"f"),__classPrivateFieldSet(this,_MessageStream_rejectConnectedPromise,reject,"f")}),
"f"),__classPrivateFieldSet(this,_MessageStream_endPromise,new Promise((resolve,reject)=>{__classPrivateFieldSet(this,_MessageStream_resolveEndPromise,resolve,"\
f"),__classPrivateFieldSet(this,_MessageStream_rejectEndPromise,reject,"f")}),"f"),__classPrivateFieldGet(this,_MessageStream_connectedPromise,"f").catch(()=>{}),
__classPrivateFieldGet(this,_MessageStream_endPromise,"f").catch(()=>{}),__classPrivateFieldSet(this,_MessageStream_params,params,"f"),__classPrivateFieldSet(this,
_MessageStream_logger,opts?.logger??console,"f"),__classPrivateFieldSet(this,_MessageStream_client,opts?.client,"f")}get response(){return __classPrivateFieldGet(
this,_MessageStream_response,"f")}get request_id(){return __classPrivateFieldGet(this,_MessageStream_request_id,"f")}get workspace_id(){return __classPrivateFieldGet(
this,_MessageStream_workspace_id,"f")}async withResponse(){__classPrivateFieldSet(this,_MessageStream_catchingPromiseCreated,!0,"f");let response=await __classPrivateFieldGet(
this,_MessageStream_connectedPromise,"f");if(!response)throw new Error("Could not resolve a `Response` object");return{data:this,response,request_id:response.headers.
get("request-id"),workspace_id:response.headers.get("anthropic-workspace-id")}}static fromReadableStream(stream){let runner=new MessageStream2(null);return runner.
_run(()=>runner._fromReadableStream(stream)),runner}static createMessage(messages,params,options,{logger,client}={}){let runner=new MessageStream2(params,{logger,
client});for(let message of params.messages)runner._addMessageParam(message);return __classPrivateFieldSet(runner,_MessageStream_params,{...params,stream:!0},"f"),
runner._run(()=>runner._createMessage(messages,{...params,stream:!0},{...options,headers:{...options?.headers,[STAINLESS_HELPER_METHOD_HEADER]:"stream"}})),runner}_run(executor){
executor().then(()=>{this._emitFinal(),this._emit("end")},__classPrivateFieldGet(this,_MessageStream_handleError,"f"))}_addMessageParam(message){this.messages.push(
message)}_addMessage(message,emit=!0){this.receivedMessages.push(message),emit&&this._emit("message",message)}async _createMessage(messages,params,options){let signal=options?.
signal,abortHandler;signal&&(signal.aborted&&this.controller.abort(),abortHandler=this.controller.abort.bind(this.controller),signal.addEventListener("abort",abortHandler));
try{__classPrivateFieldGet(this,_MessageStream_instances,"m",_MessageStream_beginRequest).call(this),__classPrivateFieldSet(this,_MessageStream_span,options?.__span??
(__classPrivateFieldGet(this,_MessageStream_client,"f")&&startMessagesStreamSpan2(__classPrivateFieldGet(this,_MessageStream_client,"f"),params,options)),"f");let{
response,data:stream}=await messages.create({...params,stream:!0},{...options,__span:__classPrivateFieldGet(this,_MessageStream_span,"f"),signal:this.controller.
signal}).withResponse();try{this._connected(response)}catch(error){throw __classPrivateFieldGet(this,_MessageStream_span,"f")&&(__classPrivateFieldGet(this,_MessageStream_span,
"f").failure=error),stream.controller.abort(),error}for await(let event of stream)try{__classPrivateFieldGet(this,_MessageStream_instances,"m",_MessageStream_addStreamEvent).
call(this,event)}catch(error){throw __classPrivateFieldGet(this,_MessageStream_span,"f")&&(__classPrivateFieldGet(this,_MessageStream_span,"f").failure=error),error}
if(stream.controller.signal?.aborted)throw new APIUserAbortError;__classPrivateFieldGet(this,_MessageStream_instances,"m",_MessageStream_endRequest).call(this)}finally{
signal&&abortHandler&&signal.removeEventListener("abort",abortHandler)}}_connected(response){this.ended||(__classPrivateFieldSet(this,_MessageStream_response,response,
"f"),__classPrivateFieldSet(this,_MessageStream_request_id,response?.headers.get("request-id"),"f"),__classPrivateFieldSet(this,_MessageStream_workspace_id,response?.
headers.get("anthropic-workspace-id"),"f"),__classPrivateFieldGet(this,_MessageStream_resolveConnectedPromise,"f").call(this,response),this._emit("connect"))}get ended(){
return __classPrivateFieldGet(this,_MessageStream_ended,"f")}get errored(){return __classPrivateFieldGet(this,_MessageStream_errored,"f")}get aborted(){return __classPrivateFieldGet(
this,_MessageStream_aborted,"f")}abort(){this.controller.abort()}on(event,listener){return(__classPrivateFieldGet(this,_MessageStream_listeners,"f")[event]||(__classPrivateFieldGet(
this,_MessageStream_listeners,"f")[event]=[])).push({listener}),this}off(event,listener){let listeners=__classPrivateFieldGet(this,_MessageStream_listeners,"f")[event];
if(!listeners)return this;let index=listeners.findIndex(l=>l.listener===listener);return index>=0&&listeners.splice(index,1),this}once(event,listener){return(__classPrivateFieldGet(
this,_MessageStream_listeners,"f")[event]||(__classPrivateFieldGet(this,_MessageStream_listeners,"f")[event]=[])).push({listener,once:!0}),this}emitted(event){return new Promise(
(resolve,reject)=>{__classPrivateFieldSet(this,_MessageStream_catchingPromiseCreated,!0,"f"),event!=="error"&&this.once("error",reject),this.once(event,resolve)})}async done(){
__classPrivateFieldSet(this,_MessageStream_catchingPromiseCreated,!0,"f"),await __classPrivateFieldGet(this,_MessageStream_endPromise,"f")}get currentMessage(){
return __classPrivateFieldGet(this,_MessageStream_currentMessageSnapshot,"f")}async finalMessage(){return await this.done(),__classPrivateFieldGet(this,_MessageStream_instances,
"m",_MessageStream_getFinalMessage).call(this)}async finalText(){return await this.done(),__classPrivateFieldGet(this,_MessageStream_instances,"m",_MessageStream_getFinalText).
call(this)}_emit(event,...args){if(__classPrivateFieldGet(this,_MessageStream_ended,"f"))return;event==="end"&&(__classPrivateFieldSet(this,_MessageStream_ended,
!0,"f"),__classPrivateFieldGet(this,_MessageStream_resolveEndPromise,"f").call(this));let listeners=__classPrivateFieldGet(this,_MessageStream_listeners,"f")[event];
if(listeners&&(__classPrivateFieldGet(this,_MessageStream_listeners,"f")[event]=listeners.filter(l=>!l.once),listeners.forEach(({listener})=>listener(...args))),
event==="abort"){let error=args[0];!__classPrivateFieldGet(this,_MessageStream_catchingPromiseCreated,"f")&&!listeners?.length&&Promise.reject(error),__classPrivateFieldGet(
this,_MessageStream_rejectConnectedPromise,"f").call(this,error),__classPrivateFieldGet(this,_MessageStream_rejectEndPromise,"f").call(this,error),this._emit("e\
nd");return}if(event==="error"){let error=args[0];!__classPrivateFieldGet(this,_MessageStream_catchingPromiseCreated,"f")&&!listeners?.length&&Promise.reject(error),
__classPrivateFieldGet(this,_MessageStream_rejectConnectedPromise,"f").call(this,error),__classPrivateFieldGet(this,_MessageStream_rejectEndPromise,"f").call(this,
error),this._emit("end")}}_emitFinal(){this.receivedMessages.at(-1)&&this._emit("finalMessage",__classPrivateFieldGet(this,_MessageStream_instances,"m",_MessageStream_getFinalMessage).
call(this))}async _fromReadableStream(readableStream,options){let signal=options?.signal,abortHandler;signal&&(signal.aborted&&this.controller.abort(),abortHandler=
this.controller.abort.bind(this.controller),signal.addEventListener("abort",abortHandler));try{__classPrivateFieldGet(this,_MessageStream_instances,"m",_MessageStream_beginRequest).
call(this),this._connected(null);let stream=Stream.fromReadableStream(readableStream,this.controller);for await(let event of stream)__classPrivateFieldGet(this,
_MessageStream_instances,"m",_MessageStream_addStreamEvent).call(this,event);if(stream.controller.signal?.aborted)throw new APIUserAbortError;__classPrivateFieldGet(
this,_MessageStream_instances,"m",_MessageStream_endRequest).call(this)}finally{signal&&abortHandler&&signal.removeEventListener("abort",abortHandler)}}[(_MessageStream_currentMessageSnapshot=
new WeakMap,_MessageStream_params=new WeakMap,_MessageStream_connectedPromise=new WeakMap,_MessageStream_resolveConnectedPromise=new WeakMap,_MessageStream_rejectConnectedPromise=
new WeakMap,_MessageStream_endPromise=new WeakMap,_MessageStream_resolveEndPromise=new WeakMap,_MessageStream_rejectEndPromise=new WeakMap,_MessageStream_listeners=
new WeakMap,_MessageStream_ended=new WeakMap,_MessageStream_errored=new WeakMap,_MessageStream_aborted=new WeakMap,_MessageStream_catchingPromiseCreated=new WeakMap,
_MessageStream_response=new WeakMap,_MessageStream_request_id=new WeakMap,_MessageStream_workspace_id=new WeakMap,_MessageStream_logger=new WeakMap,_MessageStream_client=
new WeakMap,_MessageStream_span=new WeakMap,_MessageStream_handleError=new WeakMap,_MessageStream_instances=new WeakSet,_MessageStream_getFinalMessage=function(){
if(this.receivedMessages.length===0)throw new AnthropicError("stream ended without producing a Message with role=assistant");return this.receivedMessages.at(-1)},
_MessageStream_getFinalText=function(){if(this.receivedMessages.length===0)throw new AnthropicError("stream ended without producing a Message with role=assistan\
t");let textBlocks=this.receivedMessages.at(-1).content.filter(block=>block.type==="text").map(block=>block.text);if(textBlocks.length===0)throw new AnthropicError(
"stream ended without producing a content block with type=text");return textBlocks.join(" ")},_MessageStream_beginRequest=function(){this.ended||__classPrivateFieldSet(
this,_MessageStream_currentMessageSnapshot,void 0,"f")},_MessageStream_addStreamEvent=function(event){if(this.ended)return;let messageSnapshot=__classPrivateFieldGet(
this,_MessageStream_instances,"m",_MessageStream_accumulateMessage).call(this,event);if(this._emit("_rawEvent",event),!!messageSnapshot)switch(this._emit("strea\
mEvent",event,messageSnapshot),event.type){case"content_block_delta":{let content=messageSnapshot.content.at(-1);switch(event.delta.type){case"text_delta":{content.
type==="text"&&this._emit("text",event.delta.text,content.text||"");break}case"citations_delta":{content.type==="text"&&this._emit("citation",event.delta.citation,
content.citations??[]);break}case"input_json_delta":{tracksToolInput2(content)&&__classPrivateFieldGet(this,_MessageStream_listeners,"f").inputJson?.length&&this.
_emit("inputJson",event.delta.partial_json,content.input);break}case"thinking_delta":{content.type==="thinking"&&this._emit("thinking",event.delta.thinking,content.
thinking);break}case"signature_delta":{content.type==="thinking"&&this._emit("signature",content.signature);break}default:event.delta}break}case"message_stop":{
__classPrivateFieldGet(this,_MessageStream_client,"f")&&__classPrivateFieldGet(this,_MessageStream_span,"f")&&__classPrivateFieldGet(this,_MessageStream_params,
"f")&&recordStreamedMessageContent(__classPrivateFieldGet(this,_MessageStream_client,"f"),__classPrivateFieldGet(this,_MessageStream_span,"f"),__classPrivateFieldGet(
this,_MessageStream_params,"f"),messageSnapshot),this._addMessageParam(messageSnapshot),this._addMessage(maybeParseMessage(messageSnapshot,__classPrivateFieldGet(
this,_MessageStream_params,"f"),{logger:__classPrivateFieldGet(this,_MessageStream_logger,"f")}),!0);break}case"content_block_stop":{this._emit("contentBlock",messageSnapshot.
content.at(-1));break}case"message_start":{__classPrivateFieldSet(this,_MessageStream_currentMessageSnapshot,messageSnapshot,"f"),__classPrivateFieldGet(this,_MessageStream_span,
"f")&&__classPrivateFieldGet(this,_MessageStream_params,"f")&&(__classPrivateFieldGet(this,_MessageStream_span,"f").streamed={body:__classPrivateFieldGet(this,_MessageStream_params,
"f"),message:messageSnapshot});break}case"content_block_start":case"message_delta":break}},_MessageStream_endRequest=function(){if(this.ended)throw new AnthropicError(
"stream has ended, this shouldn't happen");let snapshot=__classPrivateFieldGet(this,_MessageStream_currentMessageSnapshot,"f");if(!snapshot)throw new AnthropicError(
"request ended without sending any chunks");return __classPrivateFieldSet(this,_MessageStream_currentMessageSnapshot,void 0,"f"),maybeParseMessage(snapshot,__classPrivateFieldGet(
this,_MessageStream_params,"f"),{logger:__classPrivateFieldGet(this,_MessageStream_logger,"f")})},_MessageStream_accumulateMessage=function(event){let snapshot=__classPrivateFieldGet(
this,_MessageStream_currentMessageSnapshot,"f");if(event.type==="message_start"){if(snapshot)throw new AnthropicError(`Unexpected event order, got ${event.type}\
 before receiving "message_stop"`);return event.message}if(snapshot)switch(event.type){case"message_stop":return snapshot;case"message_delta":return snapshot.stop_reason=
event.delta.stop_reason,snapshot.stop_sequence=event.delta.stop_sequence,snapshot.stop_details=event.delta.stop_details,snapshot.usage.output_tokens=event.usage.
output_tokens,event.delta.container!=null&&(snapshot.container=event.delta.container),event.usage.input_tokens!=null&&(snapshot.usage.input_tokens=event.usage.input_tokens),
event.usage.cache_creation_input_tokens!=null&&(snapshot.usage.cache_creation_input_tokens=event.usage.cache_creation_input_tokens),event.usage.cache_read_input_tokens!=
null&&(snapshot.usage.cache_read_input_tokens=event.usage.cache_read_input_tokens),event.usage.server_tool_use!=null&&(snapshot.usage.server_tool_use=event.usage.
server_tool_use),event.usage.output_tokens_details!=null&&(snapshot.usage.output_tokens_details=event.usage.output_tokens_details),snapshot;case"content_block_s\
tart":return snapshot.content.push({...event.content_block}),snapshot;case"content_block_delta":{let snapshotContent=snapshot.content.at(event.index);switch(event.
delta.type){case"text_delta":{snapshotContent?.type==="text"&&(snapshot.content[event.index]={...snapshotContent,text:(snapshotContent.text||"")+event.delta.text});
break}case"citations_delta":{snapshotContent?.type==="text"&&(snapshot.content[event.index]={...snapshotContent,citations:[...snapshotContent.citations??[],event.
delta.citation]});break}case"input_json_delta":{if(snapshotContent&&tracksToolInput2(snapshotContent)){let jsonBuf=(snapshotContent[JSON_BUF_PROPERTY]||"")+event.
delta.partial_json;snapshot.content[event.index]=withLazyInput(snapshotContent,jsonBuf)}break}case"thinking_delta":{snapshotContent?.type==="thinking"&&(snapshot.
content[event.index]={...snapshotContent,thinking:snapshotContent.thinking+event.delta.thinking});break}case"signature_delta":{snapshotContent?.type==="thinking"&&
(snapshot.content[event.index]={...snapshotContent,signature:event.delta.signature});break}default:event.delta}return snapshot}case"content_block_stop":{let snapshotContent=snapshot.
content.at(event.index);return snapshotContent&&tracksToolInput2(snapshotContent)&&JSON_BUF_PROPERTY in snapshotContent&&Object.defineProperty(snapshotContent,"\
input",{value:snapshotContent.input,enumerable:!0,configurable:!0,writable:!0}),snapshot}default:return snapshot}},Symbol.asyncIterator)](){let pushQueue=[],readQueue=[],
done=!1,pendingError;return this.on("_rawEvent",event=>{let reader=readQueue.shift();reader?reader.resolve(event):pushQueue.push(event)}),this.on("end",()=>{done=
!0;for(let reader of readQueue)reader.resolve(void 0);readQueue.length=0}),this.on("abort",err=>{done=!0;for(let reader of readQueue)reader.reject(err);readQueue.
length=0}),this.on("error",err=>{done=!0,readQueue.length||(pendingError=err);for(let reader of readQueue)reader.reject(err);readQueue.length=0}),{next:async()=>{
if(!pushQueue.length){if(pendingError){let error=pendingError;throw pendingError=void 0,error}return done?{value:void 0,done:!0}:new Promise((resolve,reject)=>readQueue.
push({resolve,reject})).then(chunk2=>chunk2?{value:chunk2,done:!1}:{value:void 0,done:!0})}return{value:pushQueue.shift(),done:!1}},return:async()=>(this.abort(),
{value:void 0,done:!0})}}toReadableStream(){return new Stream(this[Symbol.asyncIterator].bind(this),this.controller).toReadableStream()}}return MessageStream2})();var Batches2=class extends APIResource{create(params,options){let{user_profile_id,workspace_id,...body}=params;return this._client.post("/v1/messages/batches",{
body,...options,headers:buildHeaders([{...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace\
-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.messages.batches.create",options,{route:"/v1/messages/batches",attributes:{
"anthropic.message.batch.request_count":body.requests?.length},createdIDAttribute:"anthropic.message.batch.id"})})}retrieve(messageBatchID,params={},options){let{
workspace_id}=params??{};return this._client.get(path`/v1/messages/batches/${messageBatchID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthrop\
ic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.messages.batches.retrieve",options,{route:"/v1/message\
s/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}list(params={},options){let{workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/messages/batches",Page,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.
headers]),__span:startAPICallSpan(this._client,"anthropic.messages.batches.list",options,{route:"/v1/messages/batches",queryParams:["after_id","before_id","limi\
t"]})})}delete(messageBatchID,params={},options){let{workspace_id}=params??{};return this._client.delete(path`/v1/messages/batches/${messageBatchID}`,{...options,
headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.\
messages.batches.delete",options,{route:"/v1/messages/batches/{message_batch_id}",attributes:{"anthropic.message.batch.id":messageBatchID}})})}cancel(messageBatchID,params={},options){
let{workspace_id}=params??{};return this._client.post(path`/v1/messages/batches/${messageBatchID}/cancel`,{...options,headers:buildHeaders([{...workspace_id!=null?
{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.messages.batches.cancel",options,{route:"/v1/\
messages/batches/{message_batch_id}/cancel",attributes:{"anthropic.message.batch.id":messageBatchID}})})}async results(messageBatchID,params={},options){let batch=await this.
retrieve(messageBatchID,params,options);if(!batch.results_url)throw new AnthropicError(`No batch \`results_url\`; Has it finished processing? ${batch.processing_status}\
 - ${batch.id}`);let{workspace_id}=params??{};return this._client.get(batch.results_url,{...options,headers:buildHeaders([{Accept:"application/binary",...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),stream:!0,__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.messages.b\
atches.results",options,{route:"/v1/messages/batches/{message_batch_id}/results",attributes:{"anthropic.message.batch.id":messageBatchID}})})._thenUnwrap((_,props)=>JSONLDecoder.
fromResponse(props.response,props.controller,props.streamIdleTimeout))}};var AvailableToolsLimitExceededError=(()=>{class AvailableToolsLimitExceededError2 extends BadRequestError{}return AvailableToolsLimitExceededError2._errorName=
"AvailableToolsLimitExceededError",AvailableToolsLimitExceededError2})(),CompactionBlockAmbiguousError=(()=>{class CompactionBlockAmbiguousError2 extends BadRequestError{}
return CompactionBlockAmbiguousError2._errorName="CompactionBlockAmbiguousError",CompactionBlockAmbiguousError2})(),CompactionBlockMisplacedError=(()=>{class CompactionBlockMisplacedError2 extends BadRequestError{}
return CompactionBlockMisplacedError2._errorName="CompactionBlockMisplacedError",CompactionBlockMisplacedError2})(),CompactionContentMismatchError=(()=>{class CompactionContentMismatchError2 extends BadRequestError{}
return CompactionContentMismatchError2._errorName="CompactionContentMismatchError",CompactionContentMismatchError2})(),CompactionIncompleteTurnError=(()=>{class CompactionIncompleteTurnError2 extends BadRequestError{}
return CompactionIncompleteTurnError2._errorName="CompactionIncompleteTurnError",CompactionIncompleteTurnError2})(),CompactionNothingToSummarizeError=(()=>{class CompactionNothingToSummarizeError2 extends BadRequestError{}
return CompactionNothingToSummarizeError2._errorName="CompactionNothingToSummarizeError",CompactionNothingToSummarizeError2})(),CompactionSignatureInvalidError=(()=>{
class CompactionSignatureInvalidError2 extends BadRequestError{}return CompactionSignatureInvalidError2._errorName="CompactionSignatureInvalidError",CompactionSignatureInvalidError2})(),
CompactionTooManyToolReferencesError=(()=>{class CompactionTooManyToolReferencesError2 extends BadRequestError{}return CompactionTooManyToolReferencesError2._errorName=
"CompactionTooManyToolReferencesError",CompactionTooManyToolReferencesError2})(),CompactionToolChangesMismatchError=(()=>{class CompactionToolChangesMismatchError2 extends BadRequestError{}
return CompactionToolChangesMismatchError2._errorName="CompactionToolChangesMismatchError",CompactionToolChangesMismatchError2})(),DocumentTextLimitExceededError=(()=>{
class DocumentTextLimitExceededError2 extends BadRequestError{}return DocumentTextLimitExceededError2._errorName="DocumentTextLimitExceededError",DocumentTextLimitExceededError2})(),
ImageDimensionsTooLargeError=(()=>{class ImageDimensionsTooLargeError2 extends BadRequestError{}return ImageDimensionsTooLargeError2._errorName="ImageDimensions\
TooLargeError",ImageDimensionsTooLargeError2})(),MediaDownloadFailedError=(()=>{class MediaDownloadFailedError2 extends BadRequestError{}return MediaDownloadFailedError2.
_errorName="MediaDownloadFailedError",MediaDownloadFailedError2})(),MediaProcessingFailedError=(()=>{class MediaProcessingFailedError2 extends BadRequestError{}
return MediaProcessingFailedError2._errorName="MediaProcessingFailedError",MediaProcessingFailedError2})(),ThreadAlreadyContinuedError=(()=>{class ThreadAlreadyContinuedError2 extends BadRequestError{}
return ThreadAlreadyContinuedError2._errorName="ThreadAlreadyContinuedError",ThreadAlreadyContinuedError2})(),ThreadContinueInFlightError=(()=>{class ThreadContinueInFlightError2 extends BadRequestError{}
return ThreadContinueInFlightError2._errorName="ThreadContinueInFlightError",ThreadContinueInFlightError2})(),ThreadFingerprintMismatchError=(()=>{class ThreadFingerprintMismatchError2 extends BadRequestError{}
return ThreadFingerprintMismatchError2._errorName="ThreadFingerprintMismatchError",ThreadFingerprintMismatchError2})(),ThreadUnsupportedRequestError=(()=>{class ThreadUnsupportedRequestError2 extends BadRequestError{}
return ThreadUnsupportedRequestError2._errorName="ThreadUnsupportedRequestError",ThreadUnsupportedRequestError2})(),ToolNameConflictError=(()=>{class ToolNameConflictError2 extends BadRequestError{}
return ToolNameConflictError2._errorName="ToolNameConflictError",ToolNameConflictError2})(),ToolReferenceUnresolvedError=(()=>{class ToolReferenceUnresolvedError2 extends BadRequestError{}
return ToolReferenceUnresolvedError2._errorName="ToolReferenceUnresolvedError",ToolReferenceUnresolvedError2})(),ThreadNotFoundError=(()=>{class ThreadNotFoundError2 extends NotFoundError{}
return ThreadNotFoundError2._errorName="ThreadNotFoundError",ThreadNotFoundError2})(),SchemaCompilationRateLimitExceededError=(()=>{class SchemaCompilationRateLimitExceededError2 extends RateLimitError{}
return SchemaCompilationRateLimitExceededError2._errorName="SchemaCompilationRateLimitExceededError",SchemaCompilationRateLimitExceededError2})(),CompactionUnavailableError=(()=>{
class CompactionUnavailableError2 extends OverloadedError{}return CompactionUnavailableError2._errorName="CompactionUnavailableError",CompactionUnavailableError2})(),
Messages2=(()=>{class Messages3 extends APIResource{constructor(){super(...arguments),this.batches=new Batches2(this._client)}create(params,options){let{user_profile_id,
workspace_id,...body}=params;body.model in DEPRECATED_MODELS&&console.warn(`The model '${body.model}' is deprecated and will reach end-of-life on ${DEPRECATED_MODELS[body.
model]}
Please migrate to a newer model. Visit https://docs.anthropic.com/en/docs/resources/model-deprecations for more information.`),MODELS_TO_WARN_WITH_THINKING_ENABLED.
includes(body.model)&&body.thinking&&body.thinking.type==="enabled"&&console.warn(`Using Claude with ${body.model} and 'thinking.type=enabled' is deprecated. Us\
e 'thinking.type=adaptive' instead which results in better model performance in our testing: https://platform.claude.com/docs/en/build-with-claude/adaptive-thin\
king`);let timeout=options?.timeout??this._client._options.timeout;if(!body.stream&&timeout==null){let maxNonstreamingTokens=MODEL_NONSTREAMING_TOKENS[body.model]??
void 0;timeout=this._client.calculateNonstreamingTimeout(body.max_tokens,maxNonstreamingTokens)}let request={body,timeout:timeout??6e5,...options,headers:messagesCreateHeaders2(
params,options),stream:params.stream??!1},call=this._client._tracer&&startAPICallSpan(this._client,"anthropic.messages.create",options,messagesCreateSpanSettings(
this._client,request));recordMessagesCreateRequest(this._client,call,body);let promise=this._client.post("/v1/messages",{...request,__span:call});return call?promise.
_thenUnwrap(data=>(recordMessagesCreateResponse(this._client,call,body,data),data)):promise}parse(params,options){return this.create(params,options).then(message=>parseMessage(
message,params,{logger:this._client.logger??console}))}stream(body,options){let params=body;return MessageStream.createMessage(this,params,options,{logger:this.
_client.logger??console,client:this._client})}countTokens(params,options){let{user_profile_id,workspace_id,...body}=params,request={body,...options,headers:buildHeaders(
[{...user_profile_id!=null?{"anthropic-user-profile-id":user_profile_id}:void 0,...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers])};
return this._client.post("/v1/messages/count_tokens",{...request,__span:startAPICallSpan(this._client,"anthropic.messages.count_tokens",options,{route:"/v1/mess\
ages/count_tokens",request})})}}return Messages3.AvailableToolsLimitExceededError=AvailableToolsLimitExceededError,Messages3.CompactionBlockAmbiguousError=CompactionBlockAmbiguousError,
Messages3.CompactionBlockMisplacedError=CompactionBlockMisplacedError,Messages3.CompactionContentMismatchError=CompactionContentMismatchError,Messages3.CompactionIncompleteTurnError=
CompactionIncompleteTurnError,Messages3.CompactionNothingToSummarizeError=CompactionNothingToSummarizeError,Messages3.CompactionSignatureInvalidError=CompactionSignatureInvalidError,
Messages3.CompactionTooManyToolReferencesError=CompactionTooManyToolReferencesError,Messages3.CompactionToolChangesMismatchError=CompactionToolChangesMismatchError,
Messages3.DocumentTextLimitExceededError=DocumentTextLimitExceededError,Messages3.ImageDimensionsTooLargeError=ImageDimensionsTooLargeError,Messages3.MediaDownloadFailedError=
MediaDownloadFailedError,Messages3.MediaProcessingFailedError=MediaProcessingFailedError,Messages3.ThreadAlreadyContinuedError=ThreadAlreadyContinuedError,Messages3.
ThreadContinueInFlightError=ThreadContinueInFlightError,Messages3.ThreadFingerprintMismatchError=ThreadFingerprintMismatchError,Messages3.ThreadUnsupportedRequestError=
ThreadUnsupportedRequestError,Messages3.ToolNameConflictError=ToolNameConflictError,Messages3.ToolReferenceUnresolvedError=ToolReferenceUnresolvedError,Messages3.
ThreadNotFoundError=ThreadNotFoundError,Messages3.SchemaCompilationRateLimitExceededError=SchemaCompilationRateLimitExceededError,Messages3.CompactionUnavailableError=
CompactionUnavailableError,Messages3.Batches=Batches2,Messages3})();var OrgAPIKeyLimitExceededError=(()=>{class OrgAPIKeyLimitExceededError2 extends BadRequestError{}return OrgAPIKeyLimitExceededError2._errorName="OrgAPIKeyLimit\
ExceededError",OrgAPIKeyLimitExceededError2})(),WorkspaceAPIKeyLimitExceededError=(()=>{class WorkspaceAPIKeyLimitExceededError2 extends BadRequestError{}return WorkspaceAPIKeyLimitExceededError2.
_errorName="WorkspaceAPIKeyLimitExceededError",WorkspaceAPIKeyLimitExceededError2})(),APIKeys2=(()=>{class APIKeys3 extends APIResource{retrieve(apiKeyID,options){
return this._client.get(path`/v1/organizations/api_keys/${apiKeyID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.retrieve",
options,{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}update(apiKeyID,body,options){return this.
_client.post(path`/v1/organizations/api_keys/${apiKeyID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.update",options,
{route:"/v1/organizations/api_keys/{api_key_id}",attributes:{"anthropic.organization.api_key.id":apiKeyID}})})}list(query={},options){return this._client.getAPIList(
"/v1/organizations/api_keys",Page,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.api_keys.list",options,{route:"/v1/organization\
s/api_keys",queryParams:["after_id","before_id","created_by_user_id","key_types","limit","principal_ids","status","workspace_id"]})})}}return APIKeys3.OrgAPIKeyLimitExceededError=
OrgAPIKeyLimitExceededError,APIKeys3.WorkspaceAPIKeyLimitExceededError=WorkspaceAPIKeyLimitExceededError,APIKeys3})();var ComplianceAPIInUseError=(()=>{class ComplianceAPIInUseError2 extends BadRequestError{}return ComplianceAPIInUseError2._errorName="ComplianceAPIInUseError",ComplianceAPIInUseError2})(),
ComplianceSettings2=(()=>{class ComplianceSettings3 extends APIResource{retrieve(options){return this._client.get("/v1/organizations/compliance_settings",{...options,
__span:startAPICallSpan(this._client,"anthropic.organization.compliance_settings.retrieve",options,{route:"/v1/organizations/compliance_settings"})})}update(body,options){
return this._client.post("/v1/organizations/compliance_settings",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.compliance_settin\
gs.update",options,{route:"/v1/organizations/compliance_settings"})})}}return ComplianceSettings3.ComplianceAPIInUseError=ComplianceAPIInUseError,ComplianceSettings3})();var ExternalKeyInWorkspacePolicyError=(()=>{class ExternalKeyInWorkspacePolicyError2 extends BadRequestError{}return ExternalKeyInWorkspacePolicyError2._errorName=
"ExternalKeyInWorkspacePolicyError",ExternalKeyInWorkspacePolicyError2})(),ExternalKeyValidationFailedError=(()=>{class ExternalKeyValidationFailedError2 extends BadRequestError{}
return ExternalKeyValidationFailedError2._errorName="ExternalKeyValidationFailedError",ExternalKeyValidationFailedError2})(),ExternalKeyValidationTimedOutError=(()=>{
class ExternalKeyValidationTimedOutError2 extends BadRequestError{}return ExternalKeyValidationTimedOutError2._errorName="ExternalKeyValidationTimedOutError",ExternalKeyValidationTimedOutError2})(),
ExternalKeyChangedError=(()=>{class ExternalKeyChangedError2 extends ConflictError{}return ExternalKeyChangedError2._errorName="ExternalKeyChangedError",ExternalKeyChangedError2})(),
ExternalKeys2=(()=>{class ExternalKeys3 extends APIResource{create(body,options){return this._client.post("/v1/organizations/external_keys",{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.external_keys.create",options,{route:"/v1/organizations/external_keys",createdIDAttribute:"anthropic.organization.external_\
key.id"})})}retrieve(externalKeyID,options){return this._client.get(path`/v1/organizations/external_keys/${externalKeyID}`,{...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.external_keys.retrieve",options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organization.e\
xternal_key.id":externalKeyID}})})}update(externalKeyID,body,options){return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}`,{body,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.update",options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{
"anthropic.organization.external_key.id":externalKeyID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/external_keys",PageCursor,{
query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.list",options,{route:"/v1/organizations/external_keys",queryParams:[
"limit","page"]})})}delete(externalKeyID,options){return this._client.delete(path`/v1/organizations/external_keys/${externalKeyID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.external_keys.delete",options,{route:"/v1/organizations/external_keys/{external_key_id}",attributes:{"anthropic.organizatio\
n.external_key.id":externalKeyID}})})}validate(externalKeyID,options){return this._client.post(path`/v1/organizations/external_keys/${externalKeyID}/validate`,{
...options,__span:startAPICallSpan(this._client,"anthropic.organization.external_keys.validate",options,{route:"/v1/organizations/external_keys/{external_key_id\
}/validate",attributes:{"anthropic.organization.external_key.id":externalKeyID}})})}}return ExternalKeys3.ExternalKeyInWorkspacePolicyError=ExternalKeyInWorkspacePolicyError,
ExternalKeys3.ExternalKeyValidationFailedError=ExternalKeyValidationFailedError,ExternalKeys3.ExternalKeyValidationTimedOutError=ExternalKeyValidationTimedOutError,
ExternalKeys3.ExternalKeyChangedError=ExternalKeyChangedError,ExternalKeys3})();var AlreadyMemberError=(()=>{class AlreadyMemberError2 extends BadRequestError{}return AlreadyMemberError2._errorName="AlreadyMemberError",AlreadyMemberError2})(),
CannotInviteEmailsWithUnverifiedDomainsError=(()=>{class CannotInviteEmailsWithUnverifiedDomainsError2 extends BadRequestError{}return CannotInviteEmailsWithUnverifiedDomainsError2.
_errorName="CannotInviteEmailsWithUnverifiedDomainsError",CannotInviteEmailsWithUnverifiedDomainsError2})(),EmailDomainNotAllowedError=(()=>{class EmailDomainNotAllowedError2 extends BadRequestError{}
return EmailDomainNotAllowedError2._errorName="EmailDomainNotAllowedError",EmailDomainNotAllowedError2})(),InviteAlreadyExistsError=(()=>{class InviteAlreadyExistsError2 extends BadRequestError{}
return InviteAlreadyExistsError2._errorName="InviteAlreadyExistsError",InviteAlreadyExistsError2})(),Invites2=(()=>{class Invites3 extends APIResource{create(body,options){
return this._client.post("/v1/organizations/invites",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.invites.create",options,{route:"\
/v1/organizations/invites",createdIDAttribute:"anthropic.organization.invite.id"})})}retrieve(inviteID,options){return this._client.get(path`/v1/organizations/invites/${inviteID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.invites.retrieve",options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"a\
nthropic.organization.invite.id":inviteID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/invites",Page,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.invites.list",options,{route:"/v1/organizations/invites",queryParams:["after_id","before_id","email","limit","roles","statu\
ses"]})})}delete(inviteID,options){return this._client.delete(path`/v1/organizations/invites/${inviteID}`,{...options,__span:startAPICallSpan(this._client,"anth\
ropic.organization.invites.delete",options,{route:"/v1/organizations/invites/{invite_id}",attributes:{"anthropic.organization.invite.id":inviteID}})})}}return Invites3.
AlreadyMemberError=AlreadyMemberError,Invites3.CannotInviteEmailsWithUnverifiedDomainsError=CannotInviteEmailsWithUnverifiedDomainsError,Invites3.EmailDomainNotAllowedError=
EmailDomainNotAllowedError,Invites3.InviteAlreadyExistsError=InviteAlreadyExistsError,Invites3})();var PluginMarketplaces2=class extends APIResource{retrieve(marketplaceID,query={},options){return this._client.get(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,
{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugin_marketplaces.retrieve",options,{route:"/v1/organizations/plugin_marketplac\
es/{marketplace_id}",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin_marketplace.id":marketplaceID}})})}update(marketplaceID,body,options){
return this._client.post(path`/v1/organizations/plugin_marketplaces/${marketplaceID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.plugin_marketplaces.update",options,{route:"/v1/organizations/plugin_marketplaces/{marketplace_id}",attributes:{"anthropic.organization.plugin_marketplace.i\
d":marketplaceID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/plugin_marketplaces",PageCursor,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.plugin_marketplaces.list",options,{route:"/v1/organizations/plugin_marketplaces",queryParams:["limit","organization_id","ow\
ner_type","page","source"]})})}validateArchive(body,options){return this._client.post("/v1/organizations/plugin_marketplaces/validate_archive",multipartFormRequestOptions(
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugin_marketplaces.validate_archive",options,{route:"/v1/organizations/plugin_mar\
ketplaces/validate_archive"})},this._client))}validateRepository(body,options){return this._client.post("/v1/organizations/plugin_marketplaces/validate_reposito\
ry",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugin_marketplaces.validate_repository",options,{route:"/v1/organizations/plu\
gin_marketplaces/validate_repository"})})}};var RateLimits3=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/rate_limits",PageCursor,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.rate_limits.list",options,{route:"/v1/organizations/rate_limits",queryParams:["group_type","limit","model","page"]})})}};var CannotRemoveLastMemberError=(()=>{class CannotRemoveLastMemberError2 extends BadRequestError{}return CannotRemoveLastMemberError2._errorName="CannotRemoveLa\
stMemberError",CannotRemoveLastMemberError2})(),Users3=(()=>{class Users5 extends APIResource{retrieve(userID,options){return this._client.get(path`/v1/organizations/users/${userID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.users.retrieve",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anthrop\
ic.organization.user.id":userID}})})}update(userID,body,options){return this._client.post(path`/v1/organizations/users/${userID}`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.users.update",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic.organization.user.id":userID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/users",Page,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.users.list",options,
{route:"/v1/organizations/users",queryParams:["after_id","before_id","email","limit","roles"]})})}remove(userID,options){return this._client.delete(path`/v1/organizations/users/${userID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.users.remove",options,{route:"/v1/organizations/users/{user_id}",attributes:{"anthropic\
.organization.user.id":userID}})})}}return Users5.CannotRemoveLastMemberError=CannotRemoveLastMemberError,Users5})();var Enrollments2=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/academy/enrollments",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.academy.enrollments.list",options,{route:"/v1/organizations/academy/enrollments",queryParams:["limi\
t","order","order_by","page","updated_at[gt]","updated_at[gte]","updated_at[lt]","updated_at[lte]"]})})}};var Academy2=(()=>{class Academy3 extends APIResource{constructor(){super(...arguments),this.enrollments=new Enrollments2(this._client)}}return Academy3.Enrollments=
Enrollments2,Academy3})();var Artifacts2=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/artifacts",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.analytics.artifacts.list",options,{route:"/v1/organizations/analytics/artifacts",queryParams:["date",
"filter","group_by","limit","page"]})})}};var Connectors3=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/connectors",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.analytics.connectors.list",options,{route:"/v1/organizations/analytics/connectors",queryParams:["da\
te","ending_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};var Plugins4=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/plugins",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.analytics.plugins.list",options,{route:"/v1/organizations/analytics/plugins",queryParams:["date","e\
nding_date","filter","group_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};var Skills3=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/skills",PageCursor,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.analytics.skills.list",options,{route:"/v1/organizations/analytics/skills",queryParams:["date","ending_date","filter","grou\
p_by","limit","order","order_by","page","starting_date"],contentQueryParams:["filter"]})})}};var Summaries2=class extends APIResource{list(query,options){return this._client.getAPIList("/v1/organizations/analytics/summaries",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.analytics.summaries.list",options,{route:"/v1/organizations/analytics/summaries",queryParams:["endi\
ng_date","filter","limit","page","starting_date"]})})}};var Users4=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/users",PageCursor,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.analytics.users.list",options,{route:"/v1/organizations/analytics/users",queryParams:["date","ending_date","filter","group_\
by","limit","order","order_by","page","starting_date"],contentQueryParams:["page"]})})}};var Projects5=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/analytics/apps/chat/projects",PageCursor,{query,
...options,__span:startAPICallSpan(this._client,"anthropic.organization.analytics.apps.chat.projects.list",options,{route:"/v1/organizations/analytics/apps/chat\
/projects",queryParams:["date","ending_date","filter","group_by","limit","order","order_by","page","starting_date"]})})}};var Chat2=(()=>{class Chat3 extends APIResource{constructor(){super(...arguments),this.projects=new Projects5(this._client)}}return Chat3.Projects=Projects5,Chat3})();var Apps3=(()=>{class Apps4 extends APIResource{constructor(){super(...arguments),this.chat=new Chat2(this._client)}}return Apps4.Chat=Chat2,Apps4})();var Analytics2=(()=>{class Analytics3 extends APIResource{constructor(){super(...arguments),this.summaries=new Summaries2(this._client),this.users=new Users4(this.
_client),this.apps=new Apps3(this._client),this.connectors=new Connectors3(this._client),this.plugins=new Plugins4(this._client),this.skills=new Skills3(this._client),
this.artifacts=new Artifacts2(this._client)}}return Analytics3.Summaries=Summaries2,Analytics3.Users=Users4,Analytics3.Apps=Apps3,Analytics3.Connectors=Connectors3,
Analytics3.Plugins=Plugins4,Analytics3.Skills=Skills3,Analytics3.Artifacts=Artifacts2,Analytics3})();var Issuers2=class extends APIResource{create(body,options){return this._client.post("/v1/organizations/federation_issuers",{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.federation.issuers.create",options,{route:"/v1/organizations/federation_issuers",createdIDAttribute:"anthropic.organization\
.federation_issuer.id"})})}retrieve(federationIssuerID,options){return this._client.get(path`/v1/organizations/federation_issuers/${federationIssuerID}`,{...options,
__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.retrieve",options,{route:"/v1/organizations/federation_issuers/{federation_issue\
r_id}",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}update(federationIssuerID,body,options){return this._client.post(path`/v1/organizations/federation_issuers/${federationIssuerID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.update",options,{route:"/v1/organizations/federation_issuers/{f\
ederation_issuer_id}",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}list(query={},options){return this._client.getAPIList("/\
v1/organizations/federation_issuers",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.list",options,
{route:"/v1/organizations/federation_issuers",queryParams:["include_archived","limit","page"]})})}archive(federationIssuerID,options){return this._client.post(path`/v1/organizations/federation_issuers/${federationIssuerID}/archive`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.issuers.archive",options,{route:"/v1/organizations/federation_issuers/{feder\
ation_issuer_id}/archive",attributes:{"anthropic.organization.federation_issuer.id":federationIssuerID}})})}};var Workspaces5=class extends APIResource{list(federationRuleID,query={},options){return this._client.getAPIList(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,
PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.workspaces.list",options,{route:"/v1/organizations/fe\
deration_rules/{federation_rule_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}add(federationRuleID,body,options){
return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/workspaces`,{body,...options,__span:startAPICallSpan(this._client,"anthropi\
c.organization.federation.rules.workspaces.add",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces",attributes:{"anthropic.organ\
ization.federation_rule.id":federationRuleID},createdIDAttribute:"anthropic.organization.federation_rule.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,params,options){
let{federation_rule_id}=params;return this._client.delete(path`/v1/organizations/federation_rules/${federation_rule_id}/workspaces/${workspaceID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.federation.rules.workspaces.remove",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/workspaces/{wor\
kspace_id}",attributes:{"anthropic.organization.federation_rule.id":federation_rule_id,"anthropic.organization.federation_rule.workspace.id":workspaceID}})})}};var Rules2=(()=>{class Rules3 extends APIResource{constructor(){super(...arguments),this.workspaces=new Workspaces5(this._client)}create(body,options){return this.
_client.post("/v1/organizations/federation_rules",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.create",options,
{route:"/v1/organizations/federation_rules",createdIDAttribute:"anthropic.organization.federation_rule.id"})})}retrieve(federationRuleID,options){return this._client.
get(path`/v1/organizations/federation_rules/${federationRuleID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.federation.rules.retri\
eve",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}update(federationRuleID,body,options){
return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.federation.rules.update",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}",attributes:{"anthropic.organization.federation_rule.id":federationRuleID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/federation_rules",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.fe\
deration.rules.list",options,{route:"/v1/organizations/federation_rules",queryParams:["include_archived","issuer_id","limit","page"]})})}archive(federationRuleID,options){
return this._client.post(path`/v1/organizations/federation_rules/${federationRuleID}/archive`,{...options,__span:startAPICallSpan(this._client,"anthropic.organi\
zation.federation.rules.archive",options,{route:"/v1/organizations/federation_rules/{federation_rule_id}/archive",attributes:{"anthropic.organization.federation\
_rule.id":federationRuleID}})})}}return Rules3.Workspaces=Workspaces5,Rules3})();var Federation2=(()=>{class Federation3 extends APIResource{constructor(){super(...arguments),this.issuers=new Issuers2(this._client),this.rules=new Rules2(this.
_client)}}return Federation3.Issuers=Issuers2,Federation3.Rules=Rules2,Federation3})();var InstallationSettings2=class extends APIResource{update(target,params,options){let{plugin_id,...body}=params;return this._client.post(path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.installation_settings.update",options,{route:"/v1/organizations/plugins/{p\
lugin_id}/installation_settings/{target}",attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}list(pluginID,query={},options){
return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/installation_settings`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,
"anthropic.organization.plugins.installation_settings.list",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings",queryParams:["limit","o\
rganization_id","page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}remove(target,params,options){let{plugin_id}=params;return this.
_client.delete(path`/v1/organizations/plugins/${plugin_id}/installation_settings/${target}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organiza\
tion.plugins.installation_settings.remove",options,{route:"/v1/organizations/plugins/{plugin_id}/installation_settings/{target}",attributes:{"anthropic.organiza\
tion.plugin.id":plugin_id,"anthropic.organization.plugin.installation_setting.id":target}})})}};var Shares2=class extends APIResource{list(pluginID,query={},options){return this._client.getAPIList(path`/v1/organizations/plugins/${pluginID}/shares`,PageCursor,
{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.shares.list",options,{route:"/v1/organizations/plugins/{plugin_id}/shares",
queryParams:["limit","organization_id","page","target_type"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}};var Versions4=class extends APIResource{create(pluginID,body,options){return this._client.post(path`/v1/organizations/plugins/${pluginID}/versions`,multipartFormRequestOptions(
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.versions.create",options,{route:"/v1/organizations/plugins/{plugin_id}/ver\
sions",attributes:{"anthropic.organization.plugin.id":pluginID},createdIDAttribute:"anthropic.organization.plugin.version.id"})},this._client))}retrieve(version,params,options){
let{plugin_id,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}`,{query,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.versions.retrieve",options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}",queryParams:["organiza\
tion_id"],attributes:{"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version}})})}list(pluginID,query={},options){return this.
_client.getAPIList(path`/v1/organizations/plugins/${pluginID}/versions`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organizatio\
n.plugins.versions.list",options,{route:"/v1/organizations/plugins/{plugin_id}/versions",queryParams:["limit","organization_id","page"],attributes:{"anthropic.o\
rganization.plugin.id":pluginID}})})}download(version,params,options){let{plugin_id,...query}=params;return this._client.get(path`/v1/organizations/plugins/${plugin_id}/versions/${version}/content`,
{query,...options,headers:buildHeaders([{Accept:"application/binary"},options?.headers]),__binaryResponse:!0,__span:startAPICallSpan(this._client,"anthropic.org\
anization.plugins.versions.download",options,{route:"/v1/organizations/plugins/{plugin_id}/versions/{version}/content",queryParams:["organization_id"],attributes:{
"anthropic.organization.plugin.id":plugin_id,"anthropic.organization.plugin.version.id":version}})})}};var ScanFailedError=(()=>{class ScanFailedError2 extends BadRequestError{}return ScanFailedError2._errorName="ScanFailedError",ScanFailedError2})(),PluginNameTakenError=(()=>{
class PluginNameTakenError2 extends ConflictError{}return PluginNameTakenError2._errorName="PluginNameTakenError",PluginNameTakenError2})(),ScanPendingError=(()=>{
class ScanPendingError2 extends ConflictError{}return ScanPendingError2._errorName="ScanPendingError",ScanPendingError2})(),RegistrationPendingError=(()=>{class RegistrationPendingError2 extends ServiceUnavailableError{}
return RegistrationPendingError2._errorName="RegistrationPendingError",RegistrationPendingError2})(),Plugins5=(()=>{class Plugins6 extends APIResource{constructor(){
super(...arguments),this.versions=new Versions4(this._client),this.installationSettings=new InstallationSettings2(this._client),this.shares=new Shares2(this._client)}create(body,options){
return this._client.post("/v1/organizations/plugins",multipartFormRequestOptions({body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.p\
lugins.create",options,{route:"/v1/organizations/plugins",createdIDAttribute:"anthropic.organization.plugin.id"})},this._client))}retrieve(pluginID,query={},options){
return this._client.get(path`/v1/organizations/plugins/${pluginID}`,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.retri\
eve",options,{route:"/v1/organizations/plugins/{plugin_id}",queryParams:["organization_id"],attributes:{"anthropic.organization.plugin.id":pluginID}})})}update(pluginID,body,options){
return this._client.post(path`/v1/organizations/plugins/${pluginID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.updat\
e",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}list(query={},options){return this._client.
getAPIList("/v1/organizations/plugins",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.plugins.list",options,{route:"/\
v1/organizations/plugins",queryParams:["created_at[gt]","created_at[gte]","created_at[lt]","created_at[lte]","limit","marketplace_id","organization_id","owner_t\
ype","owner_user_id","page"]})})}delete(pluginID,options){return this._client.delete(path`/v1/organizations/plugins/${pluginID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.plugins.delete",options,{route:"/v1/organizations/plugins/{plugin_id}",attributes:{"anthropic.organization.plugin.id":pluginID}})})}}
return Plugins6.ScanFailedError=ScanFailedError,Plugins6.PluginNameTakenError=PluginNameTakenError,Plugins6.ScanPendingError=ScanPendingError,Plugins6.RegistrationPendingError=
RegistrationPendingError,Plugins6.Versions=Versions4,Plugins6.InstallationSettings=InstallationSettings2,Plugins6.Shares=Shares2,Plugins6})();var Members3=class extends APIResource{list(rbacGroupID,query={},options){return this._client.getAPIList(path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,
PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.members.list",options,{route:"/v1/organizations/rbac_group\
s/{rbac_group_id}/members",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}add(rbacGroupID,body,options){return this.
_client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}/members`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_group\
s.members.add",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}/members",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID},createdIDAttribute:"\
anthropic.organization.rbac_group.member.id",createdIDField:"user_id"})})}remove(userID,params,options){let{rbac_group_id}=params;return this._client.delete(path`/v1/organizations/rbac_groups/${rbac_group_id}/members/${userID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.members.remove",options,{route:"/v1/organizations/rbac_groups/{rbac_group_i\
d}/members/{user_id}",attributes:{"anthropic.organization.rbac_group.id":rbac_group_id,"anthropic.organization.rbac_group.member.id":userID}})})}};var RBACGroupGrantsOwnerAccessError=(()=>{class RBACGroupGrantsOwnerAccessError2 extends BadRequestError{}return RBACGroupGrantsOwnerAccessError2._errorName="RB\
ACGroupGrantsOwnerAccessError",RBACGroupGrantsOwnerAccessError2})(),RBACGroupOwnerAccessUnconfirmedError=(()=>{class RBACGroupOwnerAccessUnconfirmedError2 extends BadRequestError{}
return RBACGroupOwnerAccessUnconfirmedError2._errorName="RBACGroupOwnerAccessUnconfirmedError",RBACGroupOwnerAccessUnconfirmedError2})(),RBACGroups3=(()=>{class RBACGroups4 extends APIResource{constructor(){
super(...arguments),this.members=new Members3(this._client)}create(body,options){return this._client.post("/v1/organizations/rbac_groups",{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.rbac_groups.create",options,{route:"/v1/organizations/rbac_groups",createdIDAttribute:"anthropic.organization.rbac_group.id"})})}retrieve(rbacGroupID,options){
return this._client.get(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.\
retrieve",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}update(rbacGroupID,body,options){
return this._client.post(path`/v1/organizations/rbac_groups/${rbacGroupID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_g\
roups.update",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{"anthropic.organization.rbac_group.id":rbacGroupID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/rbac_groups",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_gr\
oups.list",options,{route:"/v1/organizations/rbac_groups",queryParams:["limit","page"]})})}delete(rbacGroupID,options){return this._client.delete(path`/v1/organizations/rbac_groups/${rbacGroupID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_groups.delete",options,{route:"/v1/organizations/rbac_groups/{rbac_group_id}",attributes:{
"anthropic.organization.rbac_group.id":rbacGroupID}})})}}return RBACGroups4.RBACGroupGrantsOwnerAccessError=RBACGroupGrantsOwnerAccessError,RBACGroups4.RBACGroupOwnerAccessUnconfirmedError=
RBACGroupOwnerAccessUnconfirmedError,RBACGroups4.Members=Members3,RBACGroups4})();var Permissions2=class extends APIResource{list(rbacRoleID,query={},options){return this._client.getAPIList(path`/v1/organizations/rbac_roles/${rbacRoleID}/permissions`,
PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.permissions.list",options,{route:"/v1/organizations/rbac_ro\
les/{rbac_role_id}/permissions",queryParams:["limit","page"],attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}};var RBACRoles3=(()=>{class RBACRoles4 extends APIResource{constructor(){super(...arguments),this.permissions=new Permissions2(this._client)}retrieve(rbacRoleID,options){
return this._client.get(path`/v1/organizations/rbac_roles/${rbacRoleID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.ret\
rieve",options,{route:"/v1/organizations/rbac_roles/{rbac_role_id}",attributes:{"anthropic.organization.rbac_role.id":rbacRoleID}})})}list(query={},options){return this.
_client.getAPIList("/v1/organizations/rbac_roles",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.rbac_roles.list",options,
{route:"/v1/organizations/rbac_roles",queryParams:["limit","page"]})})}}return RBACRoles4.Permissions=Permissions2,RBACRoles4})();var Workspaces6=class extends APIResource{list(serviceAccountID,query={},options){return this._client.getAPIList(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,
PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.workspaces.list",options,{route:"/v1/organizations/se\
rvice_accounts/{service_account_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}add(serviceAccountID,body,options){
return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/workspaces`,{body,...options,__span:startAPICallSpan(this._client,"anthropi\
c.organization.service_accounts.workspaces.add",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces",attributes:{"anthropic.organ\
ization.service_account.id":serviceAccountID},createdIDAttribute:"anthropic.organization.service_account.workspace.id",createdIDField:"workspace_id"})})}remove(workspaceID,params,options){
let{service_account_id}=params;return this._client.delete(path`/v1/organizations/service_accounts/${service_account_id}/workspaces/${workspaceID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.service_accounts.workspaces.remove",options,{route:"/v1/organizations/service_accounts/{service_account_id}/workspaces/{wor\
kspace_id}",attributes:{"anthropic.organization.service_account.id":service_account_id,"anthropic.organization.service_account.workspace.id":workspaceID}})})}};var ServiceAccounts3=(()=>{class ServiceAccounts5 extends APIResource{constructor(){super(...arguments),this.workspaces=new Workspaces6(this._client)}create(body,options){
return this._client.post("/v1/organizations/service_accounts",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accounts.cre\
ate",options,{route:"/v1/organizations/service_accounts",createdIDAttribute:"anthropic.organization.service_account.id"})})}retrieve(serviceAccountID,options){return this.
_client.get(path`/v1/organizations/service_accounts/${serviceAccountID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.service_accoun\
ts.retrieve",options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}update(serviceAccountID,body,options){
return this._client.post(path`/v1/organizations/service_accounts/${serviceAccountID}`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.organizat\
ion.service_accounts.update",options,{route:"/v1/organizations/service_accounts/{service_account_id}",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/service_accounts",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.se\
rvice_accounts.list",options,{route:"/v1/organizations/service_accounts",queryParams:["include_archived","limit","page"]})})}archive(serviceAccountID,options){return this.
_client.post(path`/v1/organizations/service_accounts/${serviceAccountID}/archive`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization.servi\
ce_accounts.archive",options,{route:"/v1/organizations/service_accounts/{service_account_id}/archive",attributes:{"anthropic.organization.service_account.id":serviceAccountID}})})}}
return ServiceAccounts5.Workspaces=Workspaces6,ServiceAccounts5})();var Effective2=class extends APIResource{list(query={},options){return this._client.getAPIList("/v1/organizations/spend_limits/effective",PageCursor,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.effective.list",options,{route:"/v1/organizations/spend_limits/effective",queryParams:[
"limit","page","period","user_ids"]})})}};var IncreaseRequests2=class extends APIResource{retrieve(spendLimitIncreaseRequestID,options){return this._client.get(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.spend_limits.increase_requests.retrieve",options,{route:"/v1/organizations/spend_limit_\
increase_requests/{spend_limit_increase_request_id}",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}list(query={},options){
return this._client.getAPIList("/v1/organizations/spend_limit_increase_requests",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.or\
ganization.spend_limits.increase_requests.list",options,{route:"/v1/organizations/spend_limit_increase_requests",queryParams:["actor_ids","limit","page","status"]})})}approve(spendLimitIncreaseRequestID,body,options){
return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/approve`,{body,...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.spend_limits.increase_requests.approve",options,{route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_re\
quest_id}/approve",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}deny(spendLimitIncreaseRequestID,body,options){
return this._client.post(path`/v1/organizations/spend_limit_increase_requests/${spendLimitIncreaseRequestID}/deny`,{body,...options,__span:startAPICallSpan(this.
_client,"anthropic.organization.spend_limits.increase_requests.deny",options,{route:"/v1/organizations/spend_limit_increase_requests/{spend_limit_increase_reque\
st_id}/deny",attributes:{"anthropic.organization.spend_limit_increase_request.id":spendLimitIncreaseRequestID}})})}};var SpendLimits2=(()=>{class SpendLimits3 extends APIResource{constructor(){super(...arguments),this.effective=new Effective2(this._client),this.increaseRequests=
new IncreaseRequests2(this._client)}}return SpendLimits3.Effective=Effective2,SpendLimits3.IncreaseRequests=IncreaseRequests2,SpendLimits3})();var Workspaces7=class extends APIResource{list(destinationID,query={},options){return this._client.getAPIList(path`/v1/organizations/telemetry_destinations/${destinationID}/workspaces`,
PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.workspaces.list",options,{route:"/v1/organizati\
ons/telemetry_destinations/{destination_id}/workspaces",queryParams:["limit","page"],attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}add(workspaceID,params,options){
let{destination_id}=params;return this._client.post(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.workspaces.add",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspaces\
/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}remove(workspaceID,params,options){
let{destination_id}=params;return this._client.delete(path`/v1/organizations/telemetry_destinations/${destination_id}/workspaces/${workspaceID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.telemetry_destinations.workspaces.remove",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}/workspa\
ces/{workspace_id}",attributes:{"anthropic.organization.telemetry_destination.id":destination_id,"anthropic.organization.telemetry_destination.workspace.id":workspaceID}})})}};var TelemetryDestinations2=(()=>{class TelemetryDestinations3 extends APIResource{constructor(){super(...arguments),this.workspaces=new Workspaces7(this._client)}create(body,options){
return this._client.post("/v1/organizations/telemetry_destinations",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_dest\
inations.create",options,{route:"/v1/organizations/telemetry_destinations",createdIDAttribute:"anthropic.organization.telemetry_destination.id"})})}retrieve(destinationID,options){
return this._client.get(path`/v1/organizations/telemetry_destinations/${destinationID}`,{...options,__span:startAPICallSpan(this._client,"anthropic.organization\
.telemetry_destinations.retrieve",options,{route:"/v1/organizations/telemetry_destinations/{destination_id}",attributes:{"anthropic.organization.telemetry_desti\
nation.id":destinationID}})})}update(destinationID,body,options){return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}`,{body,
...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.update",options,{route:"/v1/organizations/telemetry_destinations/\
{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}list(query={},options){return this._client.getAPIList("/v1/or\
ganizations/telemetry_destinations",PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.list",options,
{route:"/v1/organizations/telemetry_destinations",queryParams:["limit","page","workspace_ids"]})})}delete(destinationID,options){return this._client.delete(path`/v1/organizations/telemetry_destinations/${destinationID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.delete",options,{route:"/v1/organizations/telemetry_destinations\
/{destination_id}",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}test(destinationID,options){return this._client.post(path`/v1/organizations/telemetry_destinations/${destinationID}/test`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.telemetry_destinations.test",options,{route:"/v1/organizations/telemetry_destinations/{\
destination_id}/test",attributes:{"anthropic.organization.telemetry_destination.id":destinationID}})})}}return TelemetryDestinations3.Workspaces=Workspaces7,TelemetryDestinations3})();var Members4=class extends APIResource{retrieve(userID,params,options){let{workspace_id}=params;return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id\
}/members/{user_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}update(userID,params,options){
let{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.members.update",options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anth\
ropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}list(workspaceID,query={},options){return this._client.getAPIList(
path`/v1/organizations/workspaces/${workspaceID}/members`,Page,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.members\
.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",queryParams:["after_id","before_id","limit"],attributes:{"anthropic.organization.wor\
kspace.id":workspaceID}})})}add(workspaceID,body,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/members`,{body,...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.members.add",options,{route:"/v1/organizations/workspaces/{workspace_id}/members",attributes:{"anthropic.organiz\
ation.workspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.member.id",createdIDField:"user_id"})})}remove(userID,params,options){let{
workspace_id}=params;return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/members/${userID}`,{...options,__span:startAPICallSpan(this._client,
"anthropic.organization.workspaces.members.remove",options,{route:"/v1/organizations/workspaces/{workspace_id}/members/{user_id}",attributes:{"anthropic.organiz\
ation.workspace.id":workspace_id,"anthropic.organization.workspace.member.id":userID}})})}};var RateLimits4=class extends APIResource{update(rateLimitID,params,options){let{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/rate_limits/${rateLimitID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.rate_limits.update",options,{route:"/v1/organizations/workspaces/{works\
pace_id}/rate_limits/{rate_limit_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.rate_limit.id":rateLimitID}})})}list(workspaceID,query={},options){
return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/rate_limits`,PageCursor,{query,...options,__span:startAPICallSpan(this._client,"\
anthropic.organization.workspaces.rate_limits.list",options,{route:"/v1/organizations/workspaces/{workspace_id}/rate_limits",queryParams:["group_type","include_\
inherited","limit","page"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}};var ServiceAccounts4=class extends APIResource{retrieve(serviceAccountID,params,options){let{workspace_id}=params;return this._client.get(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.service_accounts.retrieve",options,{route:"/v1/organizations/workspaces/{wor\
kspace_id}/service_accounts/{service_account_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_accou\
nt.id":serviceAccountID}})})}update(serviceAccountID,params,options){let{workspace_id,...body}=params;return this._client.post(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.service_accounts.update",options,{route:"/v1/organizations/workspaces/{\
workspace_id}/service_accounts/{service_account_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_ac\
count.id":serviceAccountID}})})}list(workspaceID,query={},options){return this._client.getAPIList(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,
PageCursor,{query,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.service_accounts.list",options,{route:"/v1/organizations/wo\
rkspaces/{workspace_id}/service_accounts",queryParams:["limit","page"],attributes:{"anthropic.organization.workspace.id":workspaceID}})})}add(workspaceID,body,options){
return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/service_accounts`,{body,...options,__span:startAPICallSpan(this._client,"anthropic.org\
anization.workspaces.service_accounts.add",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts",attributes:{"anthropic.organization.wor\
kspace.id":workspaceID},createdIDAttribute:"anthropic.organization.workspace.service_account.id",createdIDField:"service_account_id"})})}remove(serviceAccountID,params,options){
let{workspace_id}=params;return this._client.delete(path`/v1/organizations/workspaces/${workspace_id}/service_accounts/${serviceAccountID}`,{...options,__span:startAPICallSpan(
this._client,"anthropic.organization.workspaces.service_accounts.remove",options,{route:"/v1/organizations/workspaces/{workspace_id}/service_accounts/{service_a\
ccount_id}",attributes:{"anthropic.organization.workspace.id":workspace_id,"anthropic.organization.workspace.service_account.id":serviceAccountID}})})}};var BAAConfirmationRequiredError=(()=>{class BAAConfirmationRequiredError2 extends BadRequestError{}return BAAConfirmationRequiredError2._errorName="BAAConfirma\
tionRequiredError",BAAConfirmationRequiredError2})(),KeyProfileMismatchError=(()=>{class KeyProfileMismatchError2 extends BadRequestError{}return KeyProfileMismatchError2.
_errorName="KeyProfileMismatchError",KeyProfileMismatchError2})(),StorageProfileMismatchError=(()=>{class StorageProfileMismatchError2 extends BadRequestError{}
return StorageProfileMismatchError2._errorName="StorageProfileMismatchError",StorageProfileMismatchError2})(),UserProfileClearedError=(()=>{class UserProfileClearedError2 extends BadRequestError{}
return UserProfileClearedError2._errorName="UserProfileClearedError",UserProfileClearedError2})(),WorkspaceMemberLimitExceededError=(()=>{class WorkspaceMemberLimitExceededError2 extends BadRequestError{}
return WorkspaceMemberLimitExceededError2._errorName="WorkspaceMemberLimitExceededError",WorkspaceMemberLimitExceededError2})(),WorkspacePolicyViolationError=(()=>{
class WorkspacePolicyViolationError2 extends BadRequestError{}return WorkspacePolicyViolationError2._errorName="WorkspacePolicyViolationError",WorkspacePolicyViolationError2})(),
StorageAttachedDuringArchiveError=(()=>{class StorageAttachedDuringArchiveError2 extends ConflictError{}return StorageAttachedDuringArchiveError2._errorName="St\
orageAttachedDuringArchiveError",StorageAttachedDuringArchiveError2})(),WorkspaceCreatedIncompleteError=(()=>{class WorkspaceCreatedIncompleteError2 extends ServiceUnavailableError{}
return WorkspaceCreatedIncompleteError2._errorName="WorkspaceCreatedIncompleteError",WorkspaceCreatedIncompleteError2})(),Workspaces8=(()=>{class Workspaces9 extends APIResource{constructor(){
super(...arguments),this.rateLimits=new RateLimits4(this._client),this.members=new Members4(this._client),this.serviceAccounts=new ServiceAccounts4(this._client)}create(body,options){
return this._client.post("/v1/organizations/workspaces",{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.create",options,
{route:"/v1/organizations/workspaces",createdIDAttribute:"anthropic.organization.workspace.id"})})}retrieve(workspaceID,options){return this._client.get(path`/v1/organizations/workspaces/${workspaceID}`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.retrieve",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{
"anthropic.organization.workspace.id":workspaceID}})})}update(workspaceID,body,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}`,
{body,...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.update",options,{route:"/v1/organizations/workspaces/{workspace_id}",attributes:{
"anthropic.organization.workspace.id":workspaceID}})})}list(query={},options){return this._client.getAPIList("/v1/organizations/workspaces",Page,{query,...options,
__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.list",options,{route:"/v1/organizations/workspaces",queryParams:["after_id","before_id",
"ids","include_archived","include_default","limit","user_profile_ids"]})})}archive(workspaceID,options){return this._client.post(path`/v1/organizations/workspaces/${workspaceID}/archive`,
{...options,__span:startAPICallSpan(this._client,"anthropic.organization.workspaces.archive",options,{route:"/v1/organizations/workspaces/{workspace_id}/archive",
attributes:{"anthropic.organization.workspace.id":workspaceID}})})}}return Workspaces9.BAAConfirmationRequiredError=BAAConfirmationRequiredError,Workspaces9.KeyProfileMismatchError=
KeyProfileMismatchError,Workspaces9.StorageProfileMismatchError=StorageProfileMismatchError,Workspaces9.UserProfileClearedError=UserProfileClearedError,Workspaces9.
WorkspaceMemberLimitExceededError=WorkspaceMemberLimitExceededError,Workspaces9.WorkspacePolicyViolationError=WorkspacePolicyViolationError,Workspaces9.StorageAttachedDuringArchiveError=
StorageAttachedDuringArchiveError,Workspaces9.WorkspaceCreatedIncompleteError=WorkspaceCreatedIncompleteError,Workspaces9.RateLimits=RateLimits4,Workspaces9.Members=
Members4,Workspaces9.ServiceAccounts=ServiceAccounts4,Workspaces9})();var OrgMemberLimitExceededError=(()=>{class OrgMemberLimitExceededError2 extends BadRequestError{}return OrgMemberLimitExceededError2._errorName="OrgMemberLimit\
ExceededError",OrgMemberLimitExceededError2})(),APIKeyRequesterUnconfirmedError=(()=>{class APIKeyRequesterUnconfirmedError2 extends PermissionDeniedError{}return APIKeyRequesterUnconfirmedError2.
_errorName="APIKeyRequesterUnconfirmedError",APIKeyRequesterUnconfirmedError2})(),RBACRoleNotFoundError=(()=>{class RBACRoleNotFoundError2 extends NotFoundError{}
return RBACRoleNotFoundError2._errorName="RBACRoleNotFoundError",RBACRoleNotFoundError2})(),ConcurrentMembershipChangeError=(()=>{class ConcurrentMembershipChangeError2 extends ConflictError{}
return ConcurrentMembershipChangeError2._errorName="ConcurrentMembershipChangeError",ConcurrentMembershipChangeError2})(),ChangeOutcomeUnknownError=(()=>{class ChangeOutcomeUnknownError2 extends ServiceUnavailableError{}
return ChangeOutcomeUnknownError2._errorName="ChangeOutcomeUnknownError",ChangeOutcomeUnknownError2})(),Organization2=(()=>{class Organization3 extends APIResource{constructor(){
super(...arguments),this.apiKeys=new APIKeys2(this._client),this.externalKeys=new ExternalKeys2(this._client),this.federation=new Federation2(this._client),this.
invites=new Invites2(this._client),this.serviceAccounts=new ServiceAccounts3(this._client),this.users=new Users3(this._client),this.workspaces=new Workspaces8(this.
_client),this.rateLimits=new RateLimits3(this._client),this.complianceSettings=new ComplianceSettings2(this._client),this.analytics=new Analytics2(this._client),
this.spendLimits=new SpendLimits2(this._client),this.rbacGroups=new RBACGroups3(this._client),this.rbacRoles=new RBACRoles3(this._client),this.plugins=new Plugins5(
this._client),this.pluginMarketplaces=new PluginMarketplaces2(this._client),this.telemetryDestinations=new TelemetryDestinations2(this._client),this.academy=new Academy2(
this._client)}retrieve(options){return this._client.get("/v1/organizations/me",{...options,__span:startAPICallSpan(this._client,"anthropic.organization.retrieve",
options,{route:"/v1/organizations/me"})})}}return Organization3.OrgMemberLimitExceededError=OrgMemberLimitExceededError,Organization3.APIKeyRequesterUnconfirmedError=
APIKeyRequesterUnconfirmedError,Organization3.RBACRoleNotFoundError=RBACRoleNotFoundError,Organization3.ConcurrentMembershipChangeError=ConcurrentMembershipChangeError,
Organization3.ChangeOutcomeUnknownError=ChangeOutcomeUnknownError,Organization3.APIKeys=APIKeys2,Organization3.OrgAPIKeyLimitExceededError=OrgAPIKeyLimitExceededError,
Organization3.WorkspaceAPIKeyLimitExceededError=WorkspaceAPIKeyLimitExceededError,Organization3.ExternalKeys=ExternalKeys2,Organization3.ExternalKeyInWorkspacePolicyError=
ExternalKeyInWorkspacePolicyError,Organization3.ExternalKeyValidationFailedError=ExternalKeyValidationFailedError,Organization3.ExternalKeyValidationTimedOutError=
ExternalKeyValidationTimedOutError,Organization3.ExternalKeyChangedError=ExternalKeyChangedError,Organization3.Federation=Federation2,Organization3.Invites=Invites2,
Organization3.AlreadyMemberError=AlreadyMemberError,Organization3.CannotInviteEmailsWithUnverifiedDomainsError=CannotInviteEmailsWithUnverifiedDomainsError,Organization3.
EmailDomainNotAllowedError=EmailDomainNotAllowedError,Organization3.InviteAlreadyExistsError=InviteAlreadyExistsError,Organization3.ServiceAccounts=ServiceAccounts3,
Organization3.Users=Users3,Organization3.CannotRemoveLastMemberError=CannotRemoveLastMemberError,Organization3.Workspaces=Workspaces8,Organization3.BAAConfirmationRequiredError=
BAAConfirmationRequiredError,Organization3.KeyProfileMismatchError=KeyProfileMismatchError,Organization3.StorageProfileMismatchError=StorageProfileMismatchError,
Organization3.UserProfileClearedError=UserProfileClearedError,Organization3.WorkspaceMemberLimitExceededError=WorkspaceMemberLimitExceededError,Organization3.WorkspacePolicyViolationError=
WorkspacePolicyViolationError,Organization3.StorageAttachedDuringArchiveError=StorageAttachedDuringArchiveError,Organization3.WorkspaceCreatedIncompleteError=WorkspaceCreatedIncompleteError,
Organization3.RateLimits=RateLimits3,Organization3.ComplianceSettings=ComplianceSettings2,Organization3.ComplianceAPIInUseError=ComplianceAPIInUseError,Organization3.
Analytics=Analytics2,Organization3.SpendLimits=SpendLimits2,Organization3.RBACGroups=RBACGroups3,Organization3.RBACGroupGrantsOwnerAccessError=RBACGroupGrantsOwnerAccessError,
Organization3.RBACGroupOwnerAccessUnconfirmedError=RBACGroupOwnerAccessUnconfirmedError,Organization3.RBACRoles=RBACRoles3,Organization3.Plugins=Plugins5,Organization3.
ScanFailedError=ScanFailedError,Organization3.PluginNameTakenError=PluginNameTakenError,Organization3.ScanPendingError=ScanPendingError,Organization3.RegistrationPendingError=
RegistrationPendingError,Organization3.PluginMarketplaces=PluginMarketplaces2,Organization3.TelemetryDestinations=TelemetryDestinations2,Organization3.Academy=Academy2,
Organization3})();var Versions5=class extends APIResource{create(skillID,params,options){let{workspace_id,...body}=params;return this._client.post(path`/v1/skills/${skillID}/versions`,
multipartFormRequestOptions({body,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(
this._client,"anthropic.skills.versions.create",options,{route:"/v1/skills/{skill_id}/versions",attributes:{"anthropic.skill.id":skillID},createdIDAttribute:"an\
thropic.skill.version.id"})},this._client,!1))}retrieve(version,params,options){let{skill_id,workspace_id}=params;return this._client.get(path`/v1/skills/${skill_id}/versions/${version}`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.skills.versions.retrieve",options,{route:"/v1/skills/{skill_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.versio\
n.id":version}})})}list(skillID,params={},options){let{workspace_id,...query}=params??{};return this._client.getAPIList(path`/v1/skills/${skillID}/versions`,PageCursor,
{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.skills.versions.list",options,{route:"/v1/skills/{skill_id}/versions",queryParams:["limit","page"],attributes:{"anthropic.skill.id":skillID}})})}delete(version,params,options){
let{skill_id,workspace_id}=params;return this._client.delete(path`/v1/skills/${skill_id}/versions/${version}`,{...options,headers:buildHeaders([{...workspace_id!=
null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.versions.delete",options,{route:"\
/v1/skills/{skill_id}/versions/{version}",attributes:{"anthropic.skill.id":skill_id,"anthropic.skill.version.id":version}})})}};var SkillReadBlockedUndecryptableError=(()=>{class SkillReadBlockedUndecryptableError2 extends ConflictError{}return SkillReadBlockedUndecryptableError2._errorName=
"SkillReadBlockedUndecryptableError",SkillReadBlockedUndecryptableError2})(),Skills4=(()=>{class Skills5 extends APIResource{constructor(){super(...arguments),this.
versions=new Versions5(this._client)}create(params,options){let{workspace_id,...body}=params;return this._client.post("/v1/skills",multipartFormRequestOptions({
body,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.skills.create",options,{route:"/v1/skills",createdIDAttribute:"anthropic.skill.id"})},this._client,!1))}retrieve(skillID,params={},options){let{workspace_id}=params??
{};return this._client.get(path`/v1/skills/${skillID}`,{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.retrieve",options,{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}list(params={},options){
let{workspace_id,...query}=params??{};return this._client.getAPIList("/v1/skills",PageCursor,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"an\
thropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.list",options,{route:"/v1/skills",queryParams:[
"limit","page","source"]})})}delete(skillID,params={},options){let{workspace_id}=params??{};return this._client.delete(path`/v1/skills/${skillID}`,{...options,headers:buildHeaders(
[{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.skills.delete",options,
{route:"/v1/skills/{skill_id}",attributes:{"anthropic.skill.id":skillID}})})}}return Skills5.SkillReadBlockedUndecryptableError=SkillReadBlockedUndecryptableError,
Skills5.Versions=Versions5,Skills5})();var ActionURLs2=class extends APIResource{create(userProfileID,params,options){let{workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}/action_urls`,
{body,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__sensitiveProperties:[["url"]],
__span:startAPICallSpan(this._client,"anthropic.user_profiles.action_urls.create",options,{route:"/v1/user_profiles/{user_profile_id}/action_urls",attributes:{"\
anthropic.user_profile.id":userProfileID}})})}};var UserProfileNotFoundError=(()=>{class UserProfileNotFoundError2 extends BadRequestError{}return UserProfileNotFoundError2._errorName="UserProfileNotFoundErro\
r",UserProfileNotFoundError2})(),UserProfileRequiredError=(()=>{class UserProfileRequiredError2 extends BadRequestError{}return UserProfileRequiredError2._errorName=
"UserProfileRequiredError",UserProfileRequiredError2})(),UserProfileBillingNotAuthorizedError=(()=>{class UserProfileBillingNotAuthorizedError2 extends PermissionDeniedError{}
return UserProfileBillingNotAuthorizedError2._errorName="UserProfileBillingNotAuthorizedError",UserProfileBillingNotAuthorizedError2})(),UserProfileNotBillableError=(()=>{
class UserProfileNotBillableError2 extends PermissionDeniedError{}return UserProfileNotBillableError2._errorName="UserProfileNotBillableError",UserProfileNotBillableError2})(),
UserProfiles2=(()=>{class UserProfiles3 extends APIResource{constructor(){super(...arguments),this.actionURLs=new ActionURLs2(this._client)}create(params,options){
let{workspace_id,...body}=params;return this._client.post("/v1/user_profiles",{body,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspac\
e-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.user_profiles.create",options,{route:"/v1/user_profiles",createdIDAttribute:"\
anthropic.user_profile.id"})})}retrieve(userProfileID,params={},options){let{workspace_id}=params??{};return this._client.get(path`/v1/user_profiles/${userProfileID}`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.user_profiles.retrieve",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}update(userProfileID,params,options){
let{workspace_id,...body}=params;return this._client.post(path`/v1/user_profiles/${userProfileID}`,{body,...options,headers:buildHeaders([{...workspace_id!=null?
{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.user_profiles.update",options,{route:"/v1/use\
r_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}list(params={},options){let{workspace_id,...query}=params??{};return this.
_client.getAPIList("/v1/user_profiles",PageCursor,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__span:startAPICallSpan(this._client,"anthropic.user_profiles.list",options,{route:"/v1/user_profiles",queryParams:["enforcement_status","lim\
it","order","order_by","page"]})})}delete(userProfileID,params={},options){let{workspace_id}=params??{};return this._client.delete(path`/v1/user_profiles/${userProfileID}`,
{...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,
"anthropic.user_profiles.delete",options,{route:"/v1/user_profiles/{user_profile_id}",attributes:{"anthropic.user_profile.id":userProfileID}})})}}return UserProfiles3.
UserProfileNotFoundError=UserProfileNotFoundError,UserProfiles3.UserProfileRequiredError=UserProfileRequiredError,UserProfiles3.UserProfileBillingNotAuthorizedError=
UserProfileBillingNotAuthorizedError,UserProfiles3.UserProfileNotBillableError=UserProfileNotBillableError,UserProfiles3.ActionURLs=ActionURLs2,UserProfiles3})();var ERROR_CODE_CLASSES=new Map([["400 already_member",AlreadyMemberError],["400 approval_required",BetaApprovalRequiredError],["400 available_tools_limit_exceed\
ed",AvailableToolsLimitExceededError],["400 baa_confirmation_required",BAAConfirmationRequiredError],["400 bundle_attachment_not_supported",BetaBundleAttachmentNotSupportedError],
["400 bundle_limit_exceeded",BetaBundleLimitExceededError],["400 bundle_on_call",BetaBundleOnCallError],["400 cannot_invite_emails_with_unverified_domains",CannotInviteEmailsWithUnverifiedDomainsError],
["400 cannot_remove_last_member",CannotRemoveLastMemberError],["400 cannot_sign_out_primary_owner",BetaCannotSignOutPrimaryOwnerError],["400 cannot_sign_out_sel\
f",BetaCannotSignOutSelfError],["400 claude_code_key_creator_not_member",ClaudeCodeKeyCreatorNotMemberError],["400 claude_code_version_too_old",ClaudeCodeVersionTooOldError],
["400 cmek_feature_unsupported",BetaCMEKFeatureUnsupportedError],["400 cmek_key_disabled",CMEKKeyDisabledError],["400 cmek_key_network_blocked",CMEKKeyNetworkBlockedError],
["400 cmek_not_approved",CMEKNotApprovedError],["400 cmek_not_ruled_out",BetaCMEKNotRuledOutError],["400 cmek_operation_unsupported",BetaCMEKOperationUnsupportedError],
["400 compaction_block_ambiguous",CompactionBlockAmbiguousError],["400 compaction_block_misplaced",CompactionBlockMisplacedError],["400 compaction_content_misma\
tch",CompactionContentMismatchError],["400 compaction_incomplete_turn",CompactionIncompleteTurnError],["400 compaction_nothing_to_summarize",CompactionNothingToSummarizeError],
["400 compaction_signature_invalid",CompactionSignatureInvalidError],["400 compaction_too_many_tool_references",CompactionTooManyToolReferencesError],["400 comp\
action_tool_changes_mismatch",CompactionToolChangesMismatchError],["400 compliance_api_in_use",ComplianceAPIInUseError],["400 connector_previously_removed",BetaConnectorPreviouslyRemovedError],
["400 connector_request_approved",BetaConnectorRequestApprovedError],["400 connector_request_denied",BetaConnectorRequestDeniedError],["400 connector_requires_s\
etup",BetaConnectorRequiresSetupError],["400 connector_unavailable",BetaConnectorUnavailableError],["400 credential_auth_required",BetaCredentialAuthRequiredError],
["400 credential_host_not_allowed",BetaCredentialHostNotAllowedError],["400 credential_host_restricted",BetaCredentialHostRestrictedError],["400 credential_limi\
t_exceeded",BetaCredentialLimitExceededError],["400 credential_read_only",BetaCredentialReadOnlyError],["400 document_text_limit_exceeded",DocumentTextLimitExceededError],
["400 domain_limit_exceeded",BetaDomainLimitExceededError],["400 domain_read_only",BetaDomainReadOnlyError],["400 email_domain_not_allowed",EmailDomainNotAllowedError],
["400 environment_archived",BetaEnvironmentArchivedError],["400 external_key_in_workspace_policy",ExternalKeyInWorkspacePolicyError],["400 external_key_not_foun\
d",BetaExternalKeyNotFoundError],["400 external_key_provider_mismatch",BetaExternalKeyProviderMismatchError],["400 external_key_validation_failed",ExternalKeyValidationFailedError],
["400 external_key_validation_timed_out",ExternalKeyValidationTimedOutError],["400 external_storage_in_use",BetaExternalStorageInUseError],["400 external_storag\
e_in_workspace_policy",BetaExternalStorageInWorkspacePolicyError],["400 external_storage_not_available",BetaExternalStorageNotAvailableError],["400 file_not_dow\
nloadable",FileNotDownloadableError],["400 gcp_project_not_verified",BetaGCPProjectNotVerifiedError],["400 grant_required",BetaGrantRequiredError],["400 human_r\
eview_not_available",BetaHumanReviewNotAvailableError],["400 human_review_on_with_external_storage",BetaHumanReviewOnWithExternalStorageError],["400 image_dimen\
sions_too_large",ImageDimensionsTooLargeError],["400 inference_geo_required",InferenceGeoRequiredError],["400 invalid_config_type_change",BetaInvalidConfigTypeChangeError],
["400 invalid_metadata",BetaInvalidMetadataError],["400 invalid_storage_arn",BetaInvalidStorageARNError],["400 invalid_tag_value",BetaInvalidTagValueError],["40\
0 invite_already_exists",InviteAlreadyExistsError],["400 ip_allowlist_cannot_remove_last_range",BetaIPAllowlistCannotRemoveLastRangeError],["400 ip_allowlist_du\
plicate_range",BetaIPAllowlistDuplicateRangeError],["400 ip_allowlist_range_too_broad",BetaIPAllowlistRangeTooBroadError],["400 ip_allowlist_too_many_changes",BetaIPAllowlistTooManyChangesError],
["400 ip_allowlist_too_many_ranges",BetaIPAllowlistTooManyRangesError],["400 ip_allowlist_would_lock_out",BetaIPAllowlistWouldLockOutError],["400 key_profile_mi\
smatch",KeyProfileMismatchError],["400 legal_attestation_required",BetaLegalAttestationRequiredError],["400 mcp_server_name_invalid",BetaMCPServerNameInvalidError],
["400 media_download_failed",MediaDownloadFailedError],["400 media_processing_failed",MediaProcessingFailedError],["400 org_api_key_limit_exceeded",OrgAPIKeyLimitExceededError],
["400 org_member_limit_exceeded",OrgMemberLimitExceededError],["400 organization_not_eligible",BetaOrganizationNotEligibleError],["400 organization_not_enrolled\
_in_beta",BetaOrganizationNotEnrolledInBetaError],["400 organization_on_hold",OrganizationOnHoldError],["400 organization_type_not_supported",OrganizationTypeNotSupportedError],
["400 organization_url_fetch_disabled",OrganizationURLFetchDisabledError],["400 parent_organization_required",ParentOrganizationRequiredError],["400 plugin_limi\
t_exceeded",BetaPluginLimitExceededError],["400 plugin_not_available",BetaPluginNotAvailableError],["400 provider_not_allowed",BetaProviderNotAllowedError],["40\
0 rbac_group_grants_owner_access",RBACGroupGrantsOwnerAccessError],["400 rbac_group_order_limit_exceeded",BetaRBACGroupOrderLimitExceededError],["400 rbac_group\
_owner_access_unconfirmed",RBACGroupOwnerAccessUnconfirmedError],["400 region_not_supported",BetaRegionNotSupportedError],["400 report_page_too_large",BetaReportPageTooLargeError],
["400 repository_limit_exceeded",BetaRepositoryLimitExceededError],["400 repository_not_available",BetaRepositoryNotAvailableError],["400 repository_read_only",
BetaRepositoryReadOnlyError],["400 repository_renamed",BetaRepositoryRenamedError],["400 repository_writable",BetaRepositoryWritableError],["400 request_body_en\
coding_invalid",RequestBodyEncodingInvalidError],["400 request_body_encoding_unsupported",RequestBodyEncodingUnsupportedError],["400 request_body_timeout",BetaRequestBodyTimeoutError],
["400 request_json_values_limit_exceeded",RequestJSONValuesLimitExceededError],["400 resumption_request_changed",BetaResumptionRequestChangedError],["400 resump\
tion_token_invalid",BetaResumptionTokenInvalidError],["400 resumption_token_required",BetaResumptionTokenRequiredError],["400 resumption_token_unusable",BetaResumptionTokenUnusableError],
["400 scan_failed",ScanFailedError],["400 settings_document_limit_exceeded",BetaSettingsDocumentLimitExceededError],["400 settings_history_limit_exceeded",BetaSettingsHistoryLimitExceededError],
["400 slack_channel_set_up_settings_refused",BetaSlackChannelSetUpSettingsRefusedError],["400 storage_attach_limit_reached",BetaStorageAttachLimitReachedError],
["400 storage_capacity_reached",BetaStorageCapacityReachedError],["400 storage_not_approved",BetaStorageNotApprovedError],["400 storage_not_attachable",BetaStorageNotAttachableError],
["400 storage_profile_mismatch",StorageProfileMismatchError],["400 storage_profile_still_required",BetaStorageProfileStillRequiredError],["400 storage_quota_exc\
eeded",StorageQuotaExceededError],["400 storage_verification_failed",BetaStorageVerificationFailedError],["400 tag_key_archived",BetaTagKeyArchivedError],["400 \
tag_key_not_list",BetaTagKeyNotListError],["400 tag_value_archived",BetaTagValueArchivedError],["400 tag_value_not_on_list",BetaTagValueNotOnListError],["400 th\
read_already_continued",ThreadAlreadyContinuedError],["400 thread_continue_in_flight",ThreadContinueInFlightError],["400 thread_fingerprint_mismatch",ThreadFingerprintMismatchError],
["400 thread_unsupported_request",ThreadUnsupportedRequestError],["400 too_many_connector_requests",BetaTooManyConnectorRequestsError],["400 too_many_connectors",
BetaTooManyConnectorsError],["400 too_many_listed_tag_values",BetaTooManyListedTagValuesError],["400 too_many_report_groups",BetaTooManyReportGroupsError],["400\
 too_many_unlisted_tag_values",BetaTooManyUnlistedTagValuesError],["400 tool_name_conflict",ToolNameConflictError],["400 tool_reference_unresolved",ToolReferenceUnresolvedError],
["400 transcripts_storage_required",BetaTranscriptsStorageRequiredError],["400 unknown_tag_key",BetaUnknownTagKeyError],["400 unsupported_charset",UnsupportedCharsetError],
["400 unsupported_region",BetaUnsupportedRegionError],["400 user_profile_cleared",UserProfileClearedError],["400 user_profile_not_found",UserProfileNotFoundError],
["400 user_profile_required",UserProfileRequiredError],["400 workspace_api_key_limit_exceeded",WorkspaceAPIKeyLimitExceededError],["400 workspace_human_review_d\
isabled",WorkspaceHumanReviewDisabledError],["400 workspace_member_limit_exceeded",WorkspaceMemberLimitExceededError],["400 workspace_policy_violation",WorkspacePolicyViolationError],
["402 linked_organization_billing_unavailable",LinkedOrganizationBillingUnavailableError],["402 linked_organization_spend_limit_reached",LinkedOrganizationSpendLimitReachedError],
["403 api_key_requester_unconfirmed",APIKeyRequesterUnconfirmedError],["403 api_key_scope_missing",BetaAPIKeyScopeMissingError],["403 cannot_sign_out_managed_me\
mber",BetaCannotSignOutManagedMemberError],["403 cannot_sign_out_membership_admin",BetaCannotSignOutMembershipAdminError],["403 cannot_sign_out_owner",BetaCannotSignOutOwnerError],
["403 cannot_sign_out_privileged_member",BetaCannotSignOutPrivilegedMemberError],["403 claude_tag_credentials_not_enabled",BetaClaudeTagCredentialsNotEnabledError],
["403 claude_tag_writes_not_enabled",BetaClaudeTagWritesNotEnabledError],["403 compliance_configuration_restricted",BetaComplianceConfigurationRestrictedError],
["403 environment_create_disabled",BetaEnvironmentCreateDisabledError],["403 environment_update_disabled",BetaEnvironmentUpdateDisabledError],["403 ip_allowlist\
_changes_disabled",BetaIPAllowlistChangesDisabledError],["403 ip_not_in_allowed_range",BetaIPNotInAllowedRangeError],["403 linked_billing_required",LinkedBillingRequiredError],
["403 organization_level_scoped_api_key_required",BetaOrganizationLevelScopedAPIKeyRequiredError],["403 organization_mcp_servers_disabled",BetaOrganizationMCPServersDisabledError],
["403 organization_media_urls_disabled",OrganizationMediaURLsDisabledError],["403 remote_sessions_not_enabled",BetaRemoteSessionsNotEnabledError],["403 sandbox_\
egress_restricted",SandboxEgressRestrictedError],["403 spend_limits_admin_api_writes_not_enabled",BetaSpendLimitsAdminAPIWritesNotEnabledError],["403 user_profi\
le_billing_not_authorized",UserProfileBillingNotAuthorizedError],["403 user_profile_not_billable",UserProfileNotBillableError],["404 eligibility_list_file_retir\
ed",BetaEligibilityListFileRetiredError],["404 eligibility_list_not_found",BetaEligibilityListNotFoundError],["404 environment_not_found",BetaEnvironmentNotFoundError],
["404 file_expired",FileExpiredError],["404 rbac_group_managed_settings_not_found",BetaRBACGroupManagedSettingsNotFoundError],["404 rbac_group_not_found",BetaRBACGroupNotFoundError],
["404 rbac_role_not_found",RBACRoleNotFoundError],["404 slack_channel_set_up_environment_not_found",BetaSlackChannelSetUpEnvironmentNotFoundError],["404 thread_\
not_found",ThreadNotFoundError],["409 concurrent_membership_change",ConcurrentMembershipChangeError],["409 credential_already_exists",BetaCredentialAlreadyExistsError],
["409 credential_host_in_use",BetaCredentialHostInUseError],["409 domain_already_exists",BetaDomainAlreadyExistsError],["409 external_key_changed",ExternalKeyChangedError],
["409 gcp_project_controlled_by_another_organization",BetaGCPProjectControlledByAnotherOrganizationError],["409 ip_allowlist_busy",BetaIPAllowlistBusyError],["4\
09 ip_allowlist_version_mismatch",BetaIPAllowlistVersionMismatchError],["409 plugin_name_taken",PluginNameTakenError],["409 scan_pending",ScanPendingError],["40\
9 skill_name_taken",SkillNameTakenError],["409 skill_read_blocked_undecryptable",SkillReadBlockedUndecryptableError],["409 slack_channel_set_up_settings_conflic\
t",BetaSlackChannelSetUpSettingsConflictError],["409 storage_already_registered",BetaStorageAlreadyRegisteredError],["409 storage_attached_during_archive",StorageAttachedDuringArchiveError],
["409 storage_changed_concurrently",BetaStorageChangedConcurrentlyError],["409 storage_in_use",BetaStorageInUseError],["409 workspace_changed_concurrently",BetaWorkspaceChangedConcurrentlyError],
["412 heartbeat_precondition_failed",BetaHeartbeatPreconditionFailedError],["413 request_body_too_large_after_decoding",RequestBodyTooLargeAfterDecodingError],[
"429 contract_spend_limit_reached",ContractSpendLimitReachedError],["429 enforced_spend_limit_reached",EnforcedSpendLimitReachedError],["429 ramp_limit_exceeded",
RampLimitExceededError],["429 schema_compilation_rate_limit_exceeded",SchemaCompilationRateLimitExceededError],["503 authorization_check_unavailable",BetaAuthorizationCheckUnavailableError],
["503 block_not_recorded",BetaBlockNotRecordedError],["503 block_not_removed",BetaBlockNotRemovedError],["503 change_outcome_unknown",ChangeOutcomeUnknownError],
["503 cmek_context_unavailable",CMEKContextUnavailableError],["503 cmek_key_unreachable",CMEKKeyUnreachableError],["503 registration_pending",RegistrationPendingError],
["503 storage_not_ready",StorageNotReadyError],["503 workspace_created_incomplete",WorkspaceCreatedIncompleteError],["529 compaction_unavailable",CompactionUnavailableError],
["529 resumption_token_check_unavailable",BetaResumptionTokenCheckUnavailableError]]);var GRANT_TYPE_JWT_BEARER="urn:ietf:params:oauth:grant-type:jwt-bearer",GRANT_TYPE_REFRESH_TOKEN="refresh_token",TOKEN_ENDPOINT="/v1/oauth/token",OAUTH_API_BETA_HEADER="\
oauth-2025-04-20",FEDERATION_BETA_HEADER="oidc-federation-2026-04-01",ADVISORY_REFRESH_THRESHOLD_IN_SECONDS=120,MANDATORY_REFRESH_THRESHOLD_IN_SECONDS=30,ADVISORY_REFRESH_BACKOFF_IN_SECONDS=5,
MAX_TOKEN_RESPONSE_BYTES=1<<20;function requireSecureTokenEndpoint(baseURL){if(!baseURL)return;let u;try{u=new URL(baseURL)}catch(err){throw baseURL.includes("@")?
new WorkloadIdentityError("Invalid token endpoint base URL (the URL is left out because it may hold a password)"):new WorkloadIdentityError(`Invalid token endpo\
int base URL "${baseURL}": ${err}`)}if(u.protocol==="https:")return;let host=u.hostname.toLowerCase().replace(/^\[|\]$/g,"");if(!(u.protocol==="http:"&&(host===
"localhost"||host==="127.0.0.1"||host==="::1")))throw baseURL.includes("@")?new WorkloadIdentityError("Refusing to send credential over non-https token endpoint\
 (the URL is left out because it may hold a password)"):new WorkloadIdentityError(`Refusing to send credential over non-https token endpoint "${baseURL}"`)}async function parseTokenResponse(resp,requestId){
let text=await readLimitedText(resp),data;try{data=JSON.parse(text)}catch{throw new WorkloadIdentityError(`Token endpoint returned non-JSON response (status ${resp.
status})`,resp.status,redactSensitive(text),requestId)}if(!data.access_token)throw new WorkloadIdentityError(`Token endpoint response missing access_token: ${JSON.
stringify(redactSensitive(data))}`,resp.status,redactSensitive(data),requestId);if(data.token_type&&data.token_type.toLowerCase()!=="bearer")throw new WorkloadIdentityError(
`Token endpoint response: unsupported token_type "${data.token_type}" (want Bearer)`,resp.status,redactSensitive(data),requestId);return data}var MAX_ERROR_BODY_CHARS=2e3,
SAFE_ERROR_KEYS=new Set(["error","error_description","error_uri"]);function redactSensitive(body){if(body==null)return body;if(typeof body=="string"){let parsed;
try{parsed=JSON.parse(body)}catch{return body.length<=MAX_ERROR_BODY_CHARS?body:body.slice(0,MAX_ERROR_BODY_CHARS)+`... <${body.length-MAX_ERROR_BODY_CHARS} mor\
e chars>`}return JSON.stringify(redactSensitive(parsed))}if(typeof body=="object"&&!Array.isArray(body)){let out={};for(let[k,v]of Object.entries(body))SAFE_ERROR_KEYS.
has(k)&&(out[k]=v);return out}return null}async function writeCredentialsFileAtomic(targetPath,data){let{TrustedPath,writeSecretFile}=await import("./node-KX4UC4C3.js");
await writeSecretFile(TrustedPath.trust(targetPath),JSON.stringify(data,null,2))}async function readLimitedText(resp){if(!resp.body)return"";let chunks=[],received=0;
for await(let value of iterBody(resp.body)){if(received+value.length>MAX_TOKEN_RESPONSE_BYTES){let remaining=MAX_TOKEN_RESPONSE_BYTES-received;remaining>0&&chunks.
push(value.subarray(0,remaining));break}chunks.push(value),received+=value.length}let merged;if(chunks.length===1)merged=chunks[0];else{merged=new Uint8Array(chunks.
reduce((n,c)=>n+c.length,0));let offset=0;for(let c of chunks)merged.set(c,offset),offset+=c.length}return new TextDecoder("utf-8").decode(merged)}var WorkloadIdentityError=(()=>{
class WorkloadIdentityError2 extends AnthropicError{constructor(message,statusCode=null,body=null,requestId=null){super(message),this.statusCode=statusCode,this.
body=body,this.requestId=requestId}}return WorkloadIdentityError2._errorName="WorkloadIdentityError",WorkloadIdentityError2})();function nowAsSeconds(){return Math.floor(Date.now()/1e3)}var TokenCache=class{constructor(provider,onAdvisoryRefreshError){this.cached=null,this.pendingRefresh=null,this.nextForce=!1,this.lastAdvisoryError=0,this.provider=
provider,this.onAdvisoryRefreshError=onAdvisoryRefreshError}async getToken(){let force=this.nextForce;this.nextForce=!1;let cached=this.cached;if(force||cached==
null)return(await this.refresh(force)).token;if(cached.expiresAt==null)return cached.token;let remaining=cached.expiresAt-nowAsSeconds();return remaining>ADVISORY_REFRESH_THRESHOLD_IN_SECONDS?
cached.token:remaining>MANDATORY_REFRESH_THRESHOLD_IN_SECONDS?(this.backgroundRefresh(),cached.token):(await this.refresh()).token}invalidate(){this.cached=null,
this.nextForce=!0}refresh(force=!1){return this.pendingRefresh&&!force?this.pendingRefresh:this.doRefresh(force)}backgroundRefresh(){this.pendingRefresh||nowAsSeconds()-
this.lastAdvisoryError<ADVISORY_REFRESH_BACKOFF_IN_SECONDS||this.doRefresh().catch(err=>{this.lastAdvisoryError=nowAsSeconds(),this.onAdvisoryRefreshError?.(err)})}doRefresh(force=!1){
return this.pendingRefresh=this.provider(force?{forceRefresh:!0}:void 0).then(token=>(this.cached=token,this.pendingRefresh=null,token),err=>{throw this.pendingRefresh=
null,err}),this.pendingRefresh}};var CREDENTIALS_FILE_VERSION="1.0";var loadConfigWithSource=async profile=>{var _a2,_b;let rootConfigPath=await getRootConfigPath();if(rootConfigPath===null)return null;let namedInEnv=profile==null&&
readEnv("ANTHROPIC_PROFILE")!=null,fromEnv=null;if(profile==null&&!namedInEnv){let organizationId=readEnv("ANTHROPIC_ORGANIZATION_ID"),identityTokenFile=readEnv(
"ANTHROPIC_IDENTITY_TOKEN_FILE"),federationRuleId=readEnv("ANTHROPIC_FEDERATION_RULE_ID");if(federationRuleId&&organizationId&&(fromEnv={fromFile:!1,config:{organization_id:organizationId,
workspace_id:readEnv("ANTHROPIC_WORKSPACE_ID"),base_url:readEnv("ANTHROPIC_BASE_URL"),authentication:{type:"oidc_federation",federation_rule_id:federationRuleId,
service_account_id:readEnv("ANTHROPIC_SERVICE_ACCOUNT_ID"),identity_token:identityTokenFile?{source:"file",path:identityTokenFile}:void 0,scope:readEnv("ANTHROP\
IC_SCOPE")}}},identityTokenFile||readEnv("ANTHROPIC_IDENTITY_TOKEN")))return fromEnv}let profileName=profile??await getActiveProfileName();if(profileName===null)
return null;let configFile=rootConfigPath.child("configs").child(`${profileName}.json`),configPath=configFile.value,configRaw=await readConfig(configFile);if(configRaw===
void 0){if(namedInEnv)throw new AnthropicError(`ANTHROPIC_PROFILE names the profile "${profileName}", but ${configPath} does not exist. Set ANTHROPIC_PROFILE to\
 a profile that exists, or unset it.`);return fromEnv}let config;try{config=JSON.parse(configRaw)}catch(err){throw new Error(`failed to parse config file ${configPath}\
: ${err}`)}if(!config.authentication)throw new Error(`config file ${configPath} is missing "authentication"`);let authType=config.authentication.type;if(authType!==
"oidc_federation"&&authType!=="user_oauth")throw new Error(`authentication.type "${authType}" is not a known authentication type`);if(config.organization_id??(config.
organization_id=readEnv("ANTHROPIC_ORGANIZATION_ID")),config.workspace_id??(config.workspace_id=readEnv("ANTHROPIC_WORKSPACE_ID")),config.base_url??(config.base_url=
readEnv("ANTHROPIC_BASE_URL")),(_a2=config.authentication).scope??(_a2.scope=readEnv("ANTHROPIC_SCOPE")),config.authentication.type==="oidc_federation"){if(!config.
authentication.identity_token){let identityTokenFile=readEnv("ANTHROPIC_IDENTITY_TOKEN_FILE");identityTokenFile&&(config.authentication.identity_token={source:"\
file",path:identityTokenFile})}config.authentication.federation_rule_id||(config.authentication.federation_rule_id=readEnv("ANTHROPIC_FEDERATION_RULE_ID")??""),
(_b=config.authentication).service_account_id??(_b.service_account_id=readEnv("ANTHROPIC_SERVICE_ACCOUNT_ID"))}return{config,fromFile:!0}};var getCredentialsPath=async(config,profile)=>{if(config?.authentication.credentials_path)return config.authentication.credentials_path;let rootConfigPath=await getRootConfigPath();
if(!rootConfigPath)return null;let profileName=profile??await getActiveProfileName();return profileName?rootConfigPath.child("credentials").child(`${profileName}\
.json`).value:null},getRootConfigPath=async()=>{if(!supportsLocalConfigFiles())return null;let{TrustedPath}=await import("./node-KX4UC4C3.js"),configDir=readEnv(
"ANTHROPIC_CONFIG_DIR");if(configDir)return TrustedPath.trust(configDir);if(getPlatformHeaders()["X-Stainless-OS"]==="Windows"){let appData=readEnv("APPDATA");if(appData)
return TrustedPath.trust(appData).child("Anthropic");let userProfile=readEnv("USERPROFILE");return userProfile?TrustedPath.trust(userProfile).child("AppData").child(
"Roaming").child("Anthropic"):null}let xdgConfigHome=readEnv("XDG_CONFIG_HOME");if(xdgConfigHome)return TrustedPath.trust(xdgConfigHome).child("anthropic");let home=readEnv(
"HOME");return home?TrustedPath.trust(home).child(".config").child("anthropic"):null},supportsLocalConfigFiles=()=>{let runtime=getPlatformHeaders()["X-Stainles\
s-Runtime"];return runtime==="node"||runtime==="deno"},getActiveProfileName=async()=>{let rootConfigPath=await getRootConfigPath();if(!rootConfigPath)return null;
let profileName=readEnv("ANTHROPIC_PROFILE");return profileName||(await readConfig(rootConfigPath.child("active_config")))?.trim()||"default"},readConfig=async path2=>{
let{readConfigFile}=await import("./node-KX4UC4C3.js");try{let raw=await readConfigFile(path2);return raw&&decodeUTF8(raw)}catch(err){throw new CredentialsError(
`failed to read config file: ${castToError(err).message}`,{cause:err})}};function identityTokenFromFile(path2){if(!path2)throw new AnthropicError("Identity token file path is empty");return async()=>{let{readUncheckedFile,TrustedPath}=await import("./node-KX4UC4C3.js"),
content;try{content=await readUncheckedFile(TrustedPath.trust(path2))}catch(err){throw new AnthropicError(`Failed to read identity token file at ${path2}: ${err}`)}
if(!content)throw new AnthropicError(`Failed to read identity token file at ${path2}: it does not exist`);let token=decodeUTF8(content).trim();if(!token)throw new AnthropicError(
`Identity token file at ${path2} is empty`);return token}}function identityTokenFromValue(token){if(!token)throw new AnthropicError("Identity token value is emp\
ty");return()=>token}function oidcFederationProvider(config){return async()=>{requireSecureTokenEndpoint(config.baseURL);let jwt=await config.identityTokenProvider();if(jwt.length>16*
1024)throw new WorkloadIdentityError(`Identity token is ${Math.ceil(jwt.length/1024)} KiB, exceeds the 16 KiB assertion limit`);let body={grant_type:GRANT_TYPE_JWT_BEARER,
assertion:jwt,federation_rule_id:config.federationRuleId,organization_id:config.organizationId};config.serviceAccountId&&(body.service_account_id=config.serviceAccountId),
config.workspaceId&&(body.workspace_id=config.workspaceId);let url=`${config.baseURL}${TOKEN_ENDPOINT}`,resp;try{resp=await config.fetch(url,{method:"POST",redirect:"\
manual",headers:{"Content-Type":"application/json","anthropic-beta":`${OAUTH_API_BETA_HEADER},${FEDERATION_BETA_HEADER}`,"User-Agent":config.userAgent||`anthrop\
ic-sdk-typescript/${VERSION} oidcFederationProvider`},body:JSON.stringify(body)})}catch(err){throw err instanceof APIConnectionError?err:config.baseURL.includes(
"@")?new WorkloadIdentityError("Failed to reach token endpoint (the URL and the reason are left out because the URL may hold a password)"):new WorkloadIdentityError(
`Failed to reach token endpoint ${url}: ${err}`)}let requestId=resp.headers.get("Request-Id");if(!resp.ok){let text=await resp.text().catch(()=>""),redacted=redactSensitive(
text),hint="";throw resp.status===401&&(hint=` Ensure your federation rule matches your identity token. ${config.workspaceId?"":"If your federation rule is scop\
ed to multiple workspaces, set the ANTHROPIC_WORKSPACE_ID environment variable, the 'workspace_id' config key, or the `workspaceId` option. "}View your authenti\
cation events in the Workload identity page of Claude Console for more details.`),new WorkloadIdentityError(`Token exchange failed with status ${resp.status}${requestId?
` (request-id ${requestId})`:""}: ${redacted}${hint}`,resp.status,redacted,requestId)}let data=await parseTokenResponse(resp,requestId),expiresIn=Number(data.expires_in);
if(!Number.isFinite(expiresIn))throw new WorkloadIdentityError(`Token endpoint response missing required fields: ${JSON.stringify(redactSensitive(data))}`,resp.
status,redactSensitive(data),requestId);return{token:data.access_token,expiresAt:nowAsSeconds()+expiresIn}}}function userOAuthProvider(config){return async opts=>{let{readSecretFile,TrustedPath}=await import("./node-KX4UC4C3.js"),raw;try{raw=await readSecretFile(
TrustedPath.trust(config.credentialsPath))}catch(err){throw new WorkloadIdentityError(`Failed to read credentials file: ${castToError(err).message}`)}if(!raw)throw new WorkloadIdentityError(
`Credentials file not found at ${config.credentialsPath}`);let creds;try{creds=JSON.parse(decodeUTF8(raw))}catch{throw new WorkloadIdentityError(`Credentials fi\
le at ${config.credentialsPath} is not valid JSON`)}let accessToken=creds.access_token;if(!accessToken)throw new WorkloadIdentityError(`Credentials file at ${config.
credentialsPath} must include 'access_token'`);let expiresAt=creds.expires_at;if(!opts?.forceRefresh&&(expiresAt==null||nowAsSeconds()<expiresAt-MANDATORY_REFRESH_THRESHOLD_IN_SECONDS))
return{token:accessToken,expiresAt:expiresAt??null};let refreshToken=creds.refresh_token;if(!config.clientId||!refreshToken)throw new WorkloadIdentityError(`Acc\
ess token at ${config.credentialsPath} has expired and no refresh is available (client_id ${config.clientId?"set":"empty"}, refresh_token ${refreshToken?"set":"\
empty"})`);requireSecureTokenEndpoint(config.baseURL);let body={grant_type:GRANT_TYPE_REFRESH_TOKEN,refresh_token:refreshToken,client_id:config.clientId},url=`${config.
baseURL}${TOKEN_ENDPOINT}`,resp;try{resp=await config.fetch(url,{method:"POST",redirect:"manual",headers:{"Content-Type":"application/json","anthropic-beta":OAUTH_API_BETA_HEADER,
"User-Agent":config.userAgent||`anthropic-sdk-typescript/${VERSION} userOAuthProvider`},body:JSON.stringify(body)})}catch(err){throw err instanceof APIConnectionError?
err:config.baseURL.includes("@")?new WorkloadIdentityError("User OAuth refresh failed to reach token endpoint (the reason is left out because the URL may hold a\
 password)"):new WorkloadIdentityError(`User OAuth refresh failed to reach token endpoint: ${err}`)}let requestId=resp.headers.get("Request-Id");if(!resp.ok){let text=await resp.
text().catch(()=>"");throw new WorkloadIdentityError(`User OAuth refresh failed (HTTP ${resp.status}): ${redactSensitive(text)}`,resp.status,redactSensitive(text),
requestId)}let data=await parseTokenResponse(resp,requestId),expiresIn=Number(data.expires_in);if(!Number.isFinite(expiresIn))throw new WorkloadIdentityError(`U\
ser OAuth refresh response missing or invalid expires_in: ${JSON.stringify(redactSensitive(data))}`,resp.status,redactSensitive(data),requestId);let newExpiresAt=nowAsSeconds()+
expiresIn,newRefreshToken=data.refresh_token||refreshToken;return await writeCredentialsFileAtomic(config.credentialsPath,{...creds,version:CREDENTIALS_FILE_VERSION,
type:"oauth_token",access_token:data.access_token,expires_at:newExpiresAt,refresh_token:newRefreshToken}),{token:data.access_token,expiresAt:newExpiresAt}}}function resolveCredentialsFromConfig(config,options){let credentialsPath=config.authentication.credentials_path??null,effectiveBaseURL=(config.base_url||options.
baseURL).replace(/\/+$/,""),provider=buildProvider(config,credentialsPath,effectiveBaseURL,options),extraHeaders={};return config.workspace_id&&config.authentication.
type==="user_oauth"&&(extraHeaders["anthropic-workspace-id"]=config.workspace_id),{provider,extraHeaders,baseURL:config.base_url||void 0}}async function defaultCredentials(options,profile){
let loaded=await loadConfigWithSource(profile);if(!loaded)return null;let{config,fromFile}=loaded,withPath=config.authentication.credentials_path||!fromFile?config:
{...config,authentication:{...config.authentication,credentials_path:await getCredentialsPath(config,profile)??void 0}};return resolveCredentialsFromConfig(withPath,
options)}function buildProvider(config,credentialsPath,baseURL,options){switch(config.authentication.type){case"oidc_federation":{let auth=config.authentication,
identityProvider=resolveIdentityTokenProvider(auth);if(!identityProvider)throw new WorkloadIdentityError("oidc_federation config requires an identity token (set\
 authentication.identity_token, ANTHROPIC_IDENTITY_TOKEN_FILE, or ANTHROPIC_IDENTITY_TOKEN)");if(!auth.federation_rule_id)throw new WorkloadIdentityError("oidc_\
federation config requires 'federation_rule_id'. Set it in authentication.federation_rule_id in your profile, or via ANTHROPIC_FEDERATION_RULE_ID (profile takes\
 precedence).");if(!config.organization_id)throw new WorkloadIdentityError("oidc_federation config requires organization_id (set ANTHROPIC_ORGANIZATION_ID or co\
nfig.organization_id)");let exchange=oidcFederationProvider({identityTokenProvider:identityProvider,federationRuleId:auth.federation_rule_id,organizationId:config.
organization_id,serviceAccountId:auth.service_account_id,workspaceId:config.workspace_id,baseURL,fetch:options.fetch,userAgent:options.userAgent});return credentialsPath?
cachedExchangeProvider(exchange,credentialsPath,options.onCacheWriteError):exchange}case"user_oauth":{if(!credentialsPath)throw new WorkloadIdentityError("user_\
oauth config requires authentication.credentials_path (or load via a profile so it defaults to <config_dir>/credentials/<profile>.json)");return userOAuthProvider(
{credentialsPath,clientId:config.authentication.client_id,baseURL,fetch:options.fetch,userAgent:options.userAgent})}default:{let t=config.authentication.type;throw new WorkloadIdentityError(
`authentication.type "${t}" is not a known authentication type`)}}}function resolveIdentityTokenProvider(auth){if(auth.identity_token){let source=auth.identity_token.
source;if(source!=="file")throw new WorkloadIdentityError(`identity_token.source "${source}" is not supported by this SDK version (only "file")`);if(!auth.identity_token.
path)throw new WorkloadIdentityError('identity_token.source "file" requires a non-empty path');return identityTokenFromFile(auth.identity_token.path)}let tokenFile=readEnv(
"ANTHROPIC_IDENTITY_TOKEN_FILE");if(tokenFile)return identityTokenFromFile(tokenFile);let tokenValue=readEnv("ANTHROPIC_IDENTITY_TOKEN");return tokenValue?identityTokenFromValue(
tokenValue):null}function cachedExchangeProvider(exchange,credentialsPath,onCacheWriteError){return async opts=>{let{readSecretFile,TrustedPath}=await import("./node-KX4UC4C3.js"),
existing;try{let raw=await readSecretFile(TrustedPath.trust(credentialsPath));existing=raw&&JSON.parse(decodeUTF8(raw));let token=existing?.access_token;if(token&&
!opts?.forceRefresh){let expiresAt=existing?.expires_at;if(expiresAt==null||nowAsSeconds()<expiresAt-MANDATORY_REFRESH_THRESHOLD_IN_SECONDS)return{token,expiresAt:expiresAt??
null}}}catch(err){if(err.code==="insecure-permissions")throw new WorkloadIdentityError(`Failed to read credentials file: ${castToError(err).message}`);err instanceof
SyntaxError||onCacheWriteError?.(err)}let result=await exchange(opts);try{await writeCredentialsFileAtomic(credentialsPath,{...existing??{},version:CREDENTIALS_FILE_VERSION,
type:"oauth_token",access_token:result.token,expires_at:result.expiresAt})}catch(err){onCacheWriteError?.(err)}return result}}var isBlobLike=value=>value!=null&&typeof value=="object"&&typeof value.size=="number"&&typeof value.type=="string"&&typeof value.text=="function"&&typeof value.
slice=="function"&&typeof value.arrayBuffer=="function",isFileLike=value=>value!=null&&typeof value=="object"&&typeof value.name=="string"&&typeof value.lastModified==
"number"&&isBlobLike(value),isResponseLike=value=>value!=null&&typeof value=="object"&&typeof value.url=="string"&&typeof value.blob=="function";async function toFile(value,name,options){
if(checkFileSupport(),value=await value,name||(name=value instanceof File?value.name:getName(value,!0)),isFileLike(value))return value instanceof File&&name==null&&
options==null?value:makeFile([await value.arrayBuffer()],name??value.name,{type:value.type,lastModified:value.lastModified,...options});if(isResponseLike(value)){
let blob=await value.blob();return name||(name=new URL(value.url).pathname.split(/[\\/]/).pop()),makeFile(await getBytes(blob),name,options)}let parts=await getBytes(
value);if(!options?.type){let type=parts.find(part=>typeof part=="object"&&"type"in part&&part.type);typeof type=="string"&&(options={...options,type})}return makeFile(
parts,name,options)}async function getBytes(value){let parts=[];if(typeof value=="string"||ArrayBuffer.isView(value)||value instanceof ArrayBuffer)parts.push(value);else if(isBlobLike(
value))parts.push(value instanceof Blob?value:await value.arrayBuffer());else if(isAsyncIterable(value))for await(let chunk of value)parts.push(...await getBytes(
chunk));else{let constructor=value?.constructor?.name;throw new Error(`Unexpected data type: ${typeof value}${constructor?`; constructor: ${constructor}`:""}${propsForError(
value)}`)}return parts}function propsForError(value){return typeof value!="object"||value===null?"":`; props: [${Object.getOwnPropertyNames(value).map(p=>`"${p}\
"`).join(", ")}]`}var Models2=class extends APIResource{retrieve(modelID,params={},options){let{workspace_id}=params??{};return this._client.get(path`/v1/models/${modelID}`,{...options,
headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},options?.headers]),__span:startAPICallSpan(this._client,"anthropic.\
models.retrieve",options,{route:"/v1/models/{model_id}",attributes:{"anthropic.model.id":modelID}})})}list(params={},options){let{workspace_id,...query}=params??
{};return this._client.getAPIList("/v1/models",Page,{query,...options,headers:buildHeaders([{...workspace_id!=null?{"anthropic-workspace-id":workspace_id}:void 0},
options?.headers]),__span:startAPICallSpan(this._client,"anthropic.models.list",options,{route:"/v1/models",queryParams:["after_id","before_id","lifecycle","lim\
it"]})})}};var _BaseAnthropic_instances,_a,_BaseAnthropic_encoder,_BaseAnthropic_apiKeyFunction,_BaseAnthropic_openTelemetry,_BaseAnthropic_baseURLOverridden,warnedOfKeyAndTokenInEnv=!1,
BaseAnthropic=(()=>{class BaseAnthropic2{get credentials(){return this._authState.provider}get openTelemetry(){return __classPrivateFieldGet(this,_BaseAnthropic_openTelemetry,
"f")}_instrumentationScope(){return{version:VERSION}}constructor({baseURL=readEnv("ANTHROPIC_BASE_URL"),apiKey,authToken,webhookKey=readEnv("ANTHROPIC_WEBHOOK_S\
IGNING_KEY")??null,...opts}={}){_BaseAnthropic_instances.add(this),this._requestAuthFlags=new WeakMap,_BaseAnthropic_encoder.set(this,void 0),_BaseAnthropic_apiKeyFunction.
set(this,void 0),_BaseAnthropic_openTelemetry.set(this,void 0),this._genAIProviderName="anthropic",this._supportsMessageThreads=!1;let given={apiKey,authToken,...opts},
passed=CREDENTIAL_OPTIONS.filter(name=>given[name]!=null);if(passed.length>1){let list=names=>names.map(name=>`\`${name}\``).join(", ");throw new TypeError(`Pas\
s at most one of ${list(CREDENTIAL_OPTIONS)}. Received ${list(passed)}.`)}let[passedName]=passed,env=passedName!=null?null:{apiKey:apiKey===void 0?readEnv("ANTH\
ROPIC_API_KEY"):void 0,authToken:authToken===void 0?readEnv("ANTHROPIC_AUTH_TOKEN"):void 0},credential=passedName!=null?{type:passedName,value:given[passedName]}:
env?.apiKey!=null?{type:"apiKey",value:env.apiKey}:env?.authToken!=null?{type:"authToken",value:env.authToken}:{type:"defaultChain"},options={apiKey:credential.
type==="apiKey"?credential.value:null,authToken:credential.type==="authToken"?credential.value:null,webhookKey,...opts,baseURL:baseURL||"https://api.anthropic.c\
om"};if(!options.dangerouslyAllowBrowser&&isRunningInBrowser())throw new AnthropicError(`It looks like you're running in a browser-like environment.

This is disabled by default, as it risks exposing your secret API credentials to attackers.
If you understand the risks and have appropriate mitigations in place,
you can set the \`dangerouslyAllowBrowser\` option to \`true\`, e.g.,

new Anthropic({ apiKey, dangerouslyAllowBrowser: true });
`);this.baseURL=options.baseURL,this._baseURLIsExplicit=opts.__baseURLIsExplicit??!!baseURL,this.timeout=options.timeout??_a.DEFAULT_TIMEOUT,this.streamIdleTimeout=
options.streamIdleTimeout===void 0?3e5:options.streamIdleTimeout,this.logger=options.logger??console,this.logLevel=defaultLogLevel,this.logLevel=parseLogLevel(options.
logLevel,"ClientOptions.logLevel",loggerFor(this))??parseLogLevel(readEnv("ANTHROPIC_LOG"),"process.env['ANTHROPIC_LOG']",loggerFor(this))??defaultLogLevel,env?.
apiKey!=null&&env.authToken!=null&&!warnedOfKeyAndTokenInEnv&&(warnedOfKeyAndTokenInEnv=!0,loggerFor(this).warn("Anthropic: ANTHROPIC_API_KEY and ANTHROPIC_AUTH\
_TOKEN are both set. Using ANTHROPIC_API_KEY.")),this.fetchOptions=options.fetchOptions,this.maxRetries=validatePositiveInteger("maxRetries",options.maxRetries??
2);let scope=this._instrumentationScope();__classPrivateFieldSet(this,_BaseAnthropic_openTelemetry,resolveOpenTelemetryOptions(options.openTelemetry),"f"),options.
openTelemetry=__classPrivateFieldGet(this,_BaseAnthropic_openTelemetry,"f"),this._tracer=guardTracing(this,()=>getTracer(__classPrivateFieldGet(this,_BaseAnthropic_openTelemetry,
"f"),scope.version,scope.platform)),this.fetch=options.fetch??getDefaultFetch(),__classPrivateFieldSet(this,_BaseAnthropic_encoder,FallbackEncoder,"f"),this.middleware=
[...options.middleware??[]];let customHeadersEnv=readEnv("ANTHROPIC_CUSTOM_HEADERS");if(customHeadersEnv){let parsed={};for(let line of customHeadersEnv.split(`\

`)){let colon=line.indexOf(":");colon>=0&&(parsed[line.substring(0,colon).trim()]=line.substring(colon+1).trim())}options.defaultHeaders=options.defaultHeaders instanceof
Headers||Array.isArray(options.defaultHeaders)?buildHeaders([parsed,options.defaultHeaders]):{...parsed,...options.defaultHeaders}}let inherited=opts.__auth;if(delete options.
__auth,delete options.__baseURLIsExplicit,this._options=options,this.apiKey=typeof options.apiKey=="string"?options.apiKey:null,__classPrivateFieldSet(this,_BaseAnthropic_apiKeyFunction,
typeof options.apiKey=="function"?options.apiKey:null,"f"),this.authToken=options.authToken??null,this.webhookKey=webhookKey,inherited)this._authState=inherited,
!this._baseURLIsExplicit&&inherited.baseURL&&(this.baseURL=inherited.baseURL);else switch(this._authState={provider:null,tokenCache:null,resolution:null,error:null,
extraHeaders:{}},credential.type){case"apiKey":case"authToken":break;case"credentials":this._authState.provider=credential.value,this._authState.tokenCache=this.
_makeTokenCache(credential.value);break;case"config":{let result=resolveCredentialsFromConfig(credential.value,this._credentialResolverOptions());this._authState.
provider=result.provider,this._authState.tokenCache=this._makeTokenCache(result.provider),this._authState.extraHeaders=result.extraHeaders,this._applyCredentialBaseURL(
result.baseURL);break}case"profile":this._authState.resolution=this._resolveDefaultCredentials(credential.value);break;case"defaultChain":this._shouldResolveDefaultCredentials()&&
(this._authState.resolution=this._resolveDefaultCredentials());break;default:}}_shouldResolveDefaultCredentials(){return!0}_applyCredentialBaseURL(baseURL){if(!baseURL)
return;let normalized=baseURL.replace(/\/+$/,"");this._authState.baseURL=normalized,this._baseURLIsExplicit||(this.baseURL=normalized)}_credentialResolverOptions(){
return{baseURL:this.baseURL,fetch:this._credentialsFetch(),userAgent:this.getUserAgent(),onCacheWriteError:err=>{loggerFor(this).debug("credential cache write f\
ailed (best-effort)",err)}}}_credentialsFetch(){return wrapFetchWithMiddleware(async(url,init)=>{try{return await this.fetch.call(void 0,url,{...this.fetchOptions,
...init})}catch(err){let error=castToError(err);throw new APIConnectionError({message:`Failed to reach token endpoint: ${describeFetchFailure(error)}`,cause:String(
url).includes("@")?void 0:error})}},this.middleware,void 0,this)}_makeTokenCache(provider){return new TokenCache(provider,err=>{loggerFor(this).debug("advisory \
token refresh failed; serving cached token",err)})}withOptions(options){options={...options};for(let name of CREDENTIAL_OPTIONS)options[name]===void 0&&delete options[name];
let overridesAuth=CREDENTIAL_OPTIONS.some(name=>name in options),replacesCredential=CREDENTIAL_OPTIONS.some(name=>options[name]!=null),internal={...this._options,
...this._baseURLIsExplicit?{baseURL:this.baseURL}:{},maxRetries:this.maxRetries,timeout:this.timeout,streamIdleTimeout:this.streamIdleTimeout,logger:this.logger,
logLevel:this.logLevel,fetch:this.fetch,fetchOptions:this.fetchOptions,middleware:this.middleware,apiKey:this.apiKey??__classPrivateFieldGet(this,_BaseAnthropic_apiKeyFunction,
"f"),authToken:this.authToken,webhookKey:this.webhookKey,...replacesCredential?Object.fromEntries(CREDENTIAL_OPTIONS.map(name=>[name,null])):{},...options,openTelemetry:options.
openTelemetry??__classPrivateFieldGet(this,_BaseAnthropic_openTelemetry,"f"),__auth:overridesAuth?void 0:this._authState,__baseURLIsExplicit:"baseURL"in options?
!0:this._baseURLIsExplicit};return new this.constructor(internal)}async _resolveDefaultCredentials(profile){try{let result=await defaultCredentials(this._credentialResolverOptions(),
profile);if(result)this._authState.provider=result.provider,this._authState.tokenCache=this._makeTokenCache(result.provider),this._authState.extraHeaders=result.
extraHeaders,this._applyCredentialBaseURL(result.baseURL);else if(profile!=null)throw new AnthropicError(`Profile "${profile}" could not be resolved (no <config\
_dir>/configs/${profile}.json found).`)}catch(err){this._authState.error=err}finally{this._authState.resolution=null}}defaultQuery(){return this._options.defaultQuery}validateHeaders({
values,nulls}){if(!(values.get("x-api-key")||values.get("authorization"))){if(this._authState.error)throw this._authState.error;if(!(this._authState.tokenCache||
this._authState.resolution)&&!(this.apiKey&&values.get("authorization"))&&!nulls.has("authorization")&&!(this.authToken&&values.get("authorization"))&&!nulls.has(
"authorization"))throw new CredentialsError('Could not resolve authentication method. Expected one of apiKey, authToken, credentials, config, or profile to be s\
et. Or for the "Authorization" header to be explicitly omitted')}}_authFlags(opts){let flags=this._requestAuthFlags.get(opts);return flags||(flags={usedTokenCache:!1,
didRefreshFor401:!1},this._requestAuthFlags.set(opts,flags)),flags}async authHeaders(opts){if(this._authState.resolution&&await this._authState.resolution,!this.
_authState.error){if(__classPrivateFieldGet(this,_BaseAnthropic_apiKeyFunction,"f")&&this.apiKey==null){let apiKey;try{apiKey=await __classPrivateFieldGet(this,
_BaseAnthropic_apiKeyFunction,"f").call(this)}catch(err){throw new AnthropicError(`The \`apiKey\` function failed: ${castToError(err).message}`,{cause:err})}if(!apiKey)
throw new AnthropicError(`The \`apiKey\` function must return a non-empty string. It returned ${JSON.stringify(apiKey)}.`);return buildHeaders([{Authorization:`\
Bearer ${apiKey}`}])}if(this._authState.tokenCache&&this.apiKey==null){let token=await this._authState.tokenCache.getToken();return this._authFlags(opts).usedTokenCache=
!0,buildHeaders([{Authorization:`Bearer ${token}`}])}return buildHeaders([await this.bearerAuth(opts),await this.apiKeyAuth(opts)])}}async apiKeyAuth(opts){if(this.
apiKey!=null)return buildHeaders([{Authorization:`Bearer ${this.apiKey}`}])}async bearerAuth(opts){if(this.authToken!=null)return buildHeaders([{Authorization:`\
Bearer ${this.authToken}`}])}stringifyQuery(query){return stringifyQuery(query)}getUserAgent(){return`Anthropic/JS ${VERSION}`}makeStatusError(status,error,message,headers,options){
let errorCode=(error??{}).error?.details?.error_code,errorClass=typeof errorCode=="string"?ERROR_CODE_CLASSES.get(`${status} ${errorCode}`):void 0;return errorClass?
new errorClass(status,error,message,headers,void 0,options):APIError.generate(status,error,message,headers,options)}buildURL(path2,query,defaultBaseURL){let baseURL=!__classPrivateFieldGet(
this,_BaseAnthropic_instances,"m",_BaseAnthropic_baseURLOverridden).call(this)&&defaultBaseURL||this.baseURL,url=isAbsoluteURL(path2)?new URL(path2):new URL(baseURL+
(baseURL.endsWith("/")&&path2.startsWith("/")?path2.slice(1):path2)),defaultQuery=this.defaultQuery(),pathQuery=Object.fromEntries(url.searchParams);return(!isEmptyObj(
defaultQuery)||!isEmptyObj(pathQuery))&&(query={...pathQuery,...defaultQuery,...query}),typeof query=="object"&&query&&!Array.isArray(query)&&(url.search=this.stringifyQuery(
query)),url.toString()}_calculateNonstreamingTimeout(maxTokens){if(3600*maxTokens/128e3>600)throw new AnthropicError("Streaming is required for operations that \
may take longer than 10 minutes. See https://platform.claude.com/docs/en/cli-sdks-libraries/sdks/typescript#streaming-responses for more details");return 600*1e3}async prepareOptions(options){}async prepareRequest(request,{
url,options}){if(this._authState.tokenCache&&this.apiKey==null){let headers=request.headers instanceof Headers?request.headers:new Headers(request.headers);for(let[
k,v]of Object.entries(this._authState.extraHeaders))headers.has(k)||headers.set(k,v);let existing=headers.get("anthropic-beta")?.split(",").map(s=>s.trim());existing?.
includes(OAUTH_API_BETA_HEADER)||headers.set("anthropic-beta",[...existing??[],OAUTH_API_BETA_HEADER].join(",")),request.headers=headers}}backendMiddleware(){return[]}get(path2,opts){
return this.methodRequest("get",path2,opts)}post(path2,opts){return this.methodRequest("post",path2,opts)}patch(path2,opts){return this.methodRequest("patch",path2,
opts)}put(path2,opts){return this.methodRequest("put",path2,opts)}delete(path2,opts){return this.methodRequest("delete",path2,opts)}methodRequest(method,path2,opts){
return this.request(Promise.resolve(opts).then(opts2=>({method,path:path2,...opts2})))}request(options,remainingRetries=null){return options=Promise.resolve(options).
then(options2=>({...options2})),this._tracer?new APIPromise(this,this.makeTracedRequest(options,remainingRetries)):new APIPromise(this,this.makeRequest(options,
remainingRetries,void 0))}async makeTracedRequest(optionsInput,retriesRemaining){let options=await optionsInput,span=options.__span?.span;return span?this.insideCallSpan(
span,options,()=>this.makeRequest(options,retriesRemaining,void 0,span)):this.makeRequest(options,retriesRemaining,void 0)}async insideCallSpan(span,options,request){
try{return await contextManager().with(trace.setSpan(contextManager().active(),span),request)}catch(error){let result={status:"error",options,error};throw guardTracing(
this,()=>endAPICallSpan(span,result)),error}}async makeRequest(optionsInput,retriesRemaining,retryOfRequestLogID,span){let options=await optionsInput,maxRetries=validatePositiveInteger(
"maxRetries",options.maxRetries??this.maxRetries);this.isStreamBody(options.body)&&(maxRetries=0),retriesRemaining==null&&(retriesRemaining=maxRetries,this._requestAuthFlags.
delete(options)),await this.prepareOptions(options);let{req,url,timeout}=await this.buildRequest(options,{retryCount:maxRetries-retriesRemaining}),requestLogID="\
log_"+(Math.random()*(1<<24)|0).toString(16).padStart(6,"0"),retryLogStr=retryOfRequestLogID===void 0?"":`, retryOf: ${retryOfRequestLogID}`;if(span&&this.openTelemetry.
propagation){let{headers}=req;req.headers=guardTracing(this,()=>injectTraceHeaders(span,headers))??headers}let startTime=Date.now();if(options.signal?.aborted)throw new APIUserAbortError;
let controller=new AbortController,bodyTimeout=timeout,onFetched=ms=>bodyTimeout=timeout-ms,response=await this.fetchWithTimeout(url,req,timeout,controller,options,
{requestLogID,retryOfRequestLogID},onFetched).catch(castToError),headersTime=Date.now();if(continuedCalls.has(options)&&(retriesRemaining=0),response instanceof
globalThis.Error){releaseRequestSignal(controller);let retryMessage=`retrying, ${retriesRemaining} attempts remaining`;if(options.signal?.aborted)throw new APIUserAbortError;
let isTimeout=isAbortError(response)||isFetchOriginError(response)&&/timed? ?out/i.test(String(response)+("cause"in response?String(response.cause):""));if(continuedCalls.
has(options)||!isTimeout&&!isRetryableError(response))throw loggerFor(this).info(`[${requestLogID}] error (not retryable)`),debugLogRequestDetails(loggerFor(this),
`[${requestLogID}] error (not retryable)`,{retryOfRequestLogID,url,durationMs:headersTime-startTime,message:response.message}),response;if(retriesRemaining)return loggerFor(
this).info(`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} - ${retryMessage}`),debugLogRequestDetails(loggerFor(this),`[${requestLogID}] connect\
ion ${isTimeout?"timed out":"failed"} (${retryMessage})`,{retryOfRequestLogID,url,durationMs:headersTime-startTime,message:response.message}),this.retryRequest(
options,retriesRemaining,retryOfRequestLogID??requestLogID,span);loggerFor(this).info(`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} - error; n\
o more retries left`),debugLogRequestDetails(loggerFor(this),`[${requestLogID}] connection ${isTimeout?"timed out":"failed"} (error; no more retries left)`,{retryOfRequestLogID,
url,durationMs:headersTime-startTime,message:response.message});let host=new URL(url).host;if(isTimeout){let waited=controller.signal.aborted?` after ${timeout/
1e3}s`:"";throw new APIConnectionTimeoutError({message:`Request to ${host} timed out${waited}`})}throw isFetchOriginError(response)?new APIConnectionError({message:`\
Connection to ${host} failed: ${describeFetchFailure(response)}`,cause:response}):response}let specialHeaders=[...response.headers.entries()].filter(([name])=>name===
"request-id"||name==="anthropic-workspace-id").map(([name,value])=>", "+name+": "+JSON.stringify(value)).join(""),responseInfo=`[${requestLogID}${retryLogStr}${specialHeaders}\
] ${req.method} ${url} ${response.ok?"succeeded":"failed"} with status ${response.status} in ${headersTime-startTime}ms`,{origin,pathname}=new URL(response.url||
url,url),errorOptions={request:{method:options.method,url:origin+pathname+new URL(url).search}};if(!response.ok){let shouldRetry=await this.shouldRetry(response,
options);if(retriesRemaining&&shouldRetry){let retryMessage2=`retrying, ${retriesRemaining} attempts remaining`;return await CancelReadableStream(response.body),
releaseRequestSignal(controller),loggerFor(this).info(`${responseInfo} - ${retryMessage2}`),debugLogRequestDetails(loggerFor(this),`[${requestLogID}] response e\
rror (${retryMessage2})`,{retryOfRequestLogID,url:response.url,status:response.status,headers:response.headers,durationMs:headersTime-startTime}),this.retryRequest(
options,retriesRemaining,retryOfRequestLogID??requestLogID,span,response.headers)}let retryMessage=shouldRetry?"error; no more retries left":"error; not retryab\
le";loggerFor(this).info(`${responseInfo} - ${retryMessage}`);let errText=await withTimeout(response.text(),bodyTimeout,controller,"Timed out reading the respon\
se body.").catch(err2=>castToError(err2).message),errJSON=safeJSON(errText),errMessage=errJSON?void 0:errText;throw debugLogRequestDetails(loggerFor(this),`[${requestLogID}\
] response error (${retryMessage})`,{retryOfRequestLogID,url:response.url,status:response.status,headers:response.headers,body:errJSON??errText,durationMs:Date.
now()-startTime}),releaseRequestSignal(controller),this.makeStatusError(response.status,errJSON,errMessage,response.headers,errorOptions)}loggerFor(this).info(responseInfo),
debugLogRequestDetails(loggerFor(this),`[${requestLogID}] response start`,{retryOfRequestLogID,url:response.url,status:response.status,headers:response.headers,
durationMs:headersTime-startTime});let retries=retriesRemaining,resend,resent=new Promise(resolve=>resend=resolve).then(()=>{loggerFor(this).info(`[${requestLogID}\
] connection failed while reading the response - retrying, ${retries} attempts remaining`);let request=()=>this.retryRequest(options,retries,retryOfRequestLogID??
requestLogID,span);return span?this.insideCallSpan(span,options,request):request()}),retry=retries&&response.headers.get("x-should-retry")!=="false"?()=>(resend(),
resent):void 0;return armAbandonmentBackstop(response.body??response,controller),{response,options,controller,requestLogID,retryOfRequestLogID,startTime,bodyTimeout,
streamIdleTimeout:options.streamIdleTimeout===void 0?this.streamIdleTimeout:options.streamIdleTimeout,errorOptions,retry}}getAPIList(path2,Page2,opts){return this.
requestAPIList(Page2,opts&&"then"in opts?opts.then(opts2=>({method:"get",path:path2,...opts2})):{method:"get",path:path2,...opts})}requestAPIList(Page2,options){
if(!this._tracer){let request2=this.makeRequest(options,null,void 0);return new PagePromise(this,request2,Page2)}let request=this.makeTracedRequest(options,null);
return new PagePromise(this,request,Page2)}async fetchWithTimeout(url,init,ms,controller,requestOptions,logCtx,onFetched){let{signal,method,...options}=init||{},
abort=this._makeAbort(controller);signal&&(signal.addEventListener("abort",abort,{once:!0}),registerRequestSignalCleanup(controller,signal,abort));let isReadableBody=globalThis.
ReadableStream&&options.body instanceof globalThis.ReadableStream||typeof options.body=="object"&&options.body!==null&&Symbol.asyncIterator in options.body,fetchOptions={
signal:controller.signal,...isReadableBody?{duplex:"half"}:{},method:"GET",...options};method&&(fetchOptions.method=method.toUpperCase());let baseFetch=this.fetch,
attempt=controller;attemptAborts.set(controller.signal,abort);let timedFetch=async(innerUrl,innerInit={})=>{attempt=controller;let abortAttempt=attemptAborts.get(
innerInit.signal)??abort;innerInit.signal===controller.signal&&(attempt=new AbortController,abortAttempt=this._makeAbort(attempt),controller.signal.aborted&&abortAttempt(),
controller.signal.addEventListener("abort",abortAttempt,{once:!0}),innerInit={...innerInit,signal:attempt.signal});let timeout=setTimeout(abortAttempt,ms),fetchStart=performance.
now();try{return await baseFetch.call(void 0,innerUrl,innerInit)}catch(err){throw toFetchOriginError(err)}finally{clearTimeout(timeout),onFetched?.(performance.
now()-fetchStart);let bodyTimeout=ms-(performance.now()-fetchStart);requestOptions&&lastFetches.set(requestOptions,{controller:attempt,bodyTimeout})}},innerFetch=requestOptions===
void 0?timedFetch:(async(innerUrl,innerInit={})=>{let innerUrlStr=typeof innerUrl=="string"?innerUrl:innerUrl instanceof URL?innerUrl.href:innerUrl.url;innerInit.
headers=innerInit.headers instanceof Headers?innerInit.headers:new Headers(innerInit.headers);let traceHeaders=[];requestOptions.__span&&(innerInit.headers=new Headers(
innerInit.headers),traceHeaders=takeTraceHeaders(innerInit.headers)),await this.prepareRequest(innerInit,{url:innerUrlStr,options:requestOptions}),traceHeaders.
length&&(innerInit.headers=buildHeaders([innerInit.headers,traceHeaders]).values);let call=requestOptions.__span;return call&&guardTracing(this,()=>recordAttempt(
call,innerInit.method??"GET",innerUrlStr,this.openTelemetry.traces.contentMode==="content")),logCtx&&debugLogRequestDetails(loggerFor(this),`[${logCtx.requestLogID}\
] sending request`,{retryOfRequestLogID:logCtx.retryOfRequestLogID,method:innerInit.method,url:innerUrlStr,options:requestOptions,headers:innerInit.headers}),timedFetch(
innerUrl,innerInit)}),requestMiddleware=requestOptions?.middleware,backendMiddleware=requestOptions?.__span?this.backendMiddleware().map(withoutTraceHeaders):this.
backendMiddleware(),allMiddleware=requestMiddleware?.length||backendMiddleware.length?[...this.middleware,...requestMiddleware??[],...backendMiddleware]:this.middleware;
return await wrapFetchWithMiddleware(innerFetch,requestOptions?.__middleware??allMiddleware,requestOptions,this)(url,fetchOptions).catch(err=>{throw attempt.signal.
aborted&&abort(),err})}async shouldRetry(response,options){let flags=this._authFlags(options);if(response.status===401&&this._authState.tokenCache&&flags.usedTokenCache&&
!flags.didRefreshFor401)return flags.didRefreshFor401=!0,this._authState.tokenCache.invalidate(),!0;let shouldRetryHeader=response.headers.get("x-should-retry");
return shouldRetryHeader==="true"?!0:shouldRetryHeader==="false"?!1:response.status===408||response.status===409||response.status===429||response.status>=500}async retryRequest(options,retriesRemaining,requestLogID,span,responseHeaders){
let timeoutMillis,retryAfterMillisHeader=responseHeaders?.get("retry-after-ms");if(retryAfterMillisHeader){let timeoutMs=parseFloat(retryAfterMillisHeader);Number.
isNaN(timeoutMs)||(timeoutMillis=timeoutMs)}let retryAfterHeader=responseHeaders?.get("retry-after");if(retryAfterHeader&&!timeoutMillis){let timeoutSeconds=parseFloat(
retryAfterHeader);Number.isNaN(timeoutSeconds)?timeoutMillis=Date.parse(retryAfterHeader)-Date.now():timeoutMillis=timeoutSeconds*1e3}if(timeoutMillis===void 0||
!(timeoutMillis>0&&timeoutMillis<=2**31-1)){let maxRetries=options.maxRetries??this.maxRetries;timeoutMillis=this.calculateDefaultRetryTimeoutMillis(retriesRemaining,
maxRetries)}return await sleep(timeoutMillis,options.signal??void 0),this.makeRequest(options,retriesRemaining-1,requestLogID,span)}calculateDefaultRetryTimeoutMillis(retriesRemaining,maxRetries){
let numRetries=maxRetries-retriesRemaining,sleepSeconds=Math.min(.5*Math.pow(2,numRetries),8),jitter2=1-Math.random()*.25;return sleepSeconds*jitter2*1e3}calculateNonstreamingTimeout(maxTokens,maxNonstreamingTokens){
if(36e5*maxTokens/128e3>6e5||maxNonstreamingTokens!=null&&maxTokens>maxNonstreamingTokens)throw new AnthropicError("Streaming is required for operations that ma\
y take longer than 10 minutes. See https://platform.claude.com/docs/en/cli-sdks-libraries/sdks/typescript#long-requests for more details");return 6e5}async buildRequest(inputOptions,{
retryCount=0}={}){let options={...inputOptions},{method,path:path2,query,defaultBaseURL}=options;this._authState.resolution&&await this._authState.resolution,!this.
_baseURLIsExplicit&&this._authState.baseURL&&this.baseURL!==this._authState.baseURL&&(this.baseURL=this._authState.baseURL);let url=this.buildURL(path2,query,defaultBaseURL);
"timeout"in options&&validatePositiveInteger("timeout",options.timeout),options.timeout=options.timeout??this.timeout;let{bodyHeaders,body}=this.buildBody({options}),
reqHeaders=await this.buildHeaders({options:inputOptions,method,bodyHeaders,retryCount,timeout:options.timeout});return{req:{method,headers:reqHeaders,...options.
signal&&{signal:options.signal},...globalThis.ReadableStream&&body instanceof globalThis.ReadableStream&&{duplex:"half"},...body&&{body},...this.fetchOptions??{},
...options.fetchOptions??{}},url,timeout:options.timeout}}async buildHeaders({options,method,bodyHeaders,retryCount,timeout}){let headers=buildHeaders([{Accept:"\
application/json","User-Agent":this.getUserAgent(),"X-Stainless-Retry-Count":String(retryCount),"X-Stainless-Timeout":String(Math.trunc(timeout/1e3)),...getPlatformHeaders(),
...this._options.dangerouslyAllowBrowser?{"anthropic-dangerous-direct-browser-access":"true"}:void 0,"anthropic-version":"2026-10-21"},await this.authHeaders(options),
this._options.defaultHeaders,bodyHeaders,options.headers]);return this.validateHeaders(headers),headers.values}_makeAbort(controller){return()=>controller.abort()}buildBody({
options:{body,headers:rawHeaders}}){if(!body)return{bodyHeaders:void 0,body:void 0};let headers=buildHeaders([rawHeaders]);return ArrayBuffer.isView(body)||body instanceof
ArrayBuffer||body instanceof DataView||typeof body=="string"&&headers.values.has("content-type")||globalThis.Blob&&body instanceof globalThis.Blob||body instanceof
FormData||body instanceof URLSearchParams||globalThis.ReadableStream&&body instanceof globalThis.ReadableStream?{bodyHeaders:void 0,body}:this.isStreamBody(body)?
{bodyHeaders:void 0,body:ReadableStreamFrom(body)}:typeof body=="object"&&headers.values.get("content-type")==="application/x-www-form-urlencoded"?{bodyHeaders:{
"content-type":"application/x-www-form-urlencoded"},body:this.stringifyQuery(body)}:__classPrivateFieldGet(this,_BaseAnthropic_encoder,"f").call(this,{body,headers})}isStreamBody(body){
return globalThis.ReadableStream&&body instanceof globalThis.ReadableStream?!0:typeof body=="object"&&body!==null&&(Symbol.asyncIterator in body||Symbol.iterator in
body&&"next"in body&&typeof body.next=="function")}}return _a=BaseAnthropic2,_BaseAnthropic_encoder=new WeakMap,_BaseAnthropic_apiKeyFunction=new WeakMap,_BaseAnthropic_openTelemetry=
new WeakMap,_BaseAnthropic_instances=new WeakSet,_BaseAnthropic_baseURLOverridden=function(){return this.baseURL!=="https://api.anthropic.com"},BaseAnthropic2.Anthropic=
_a,BaseAnthropic2.DEFAULT_TIMEOUT=6e5,BaseAnthropic2.AnthropicError=AnthropicError,BaseAnthropic2.CredentialsError=CredentialsError,BaseAnthropic2.APIError=APIError,
BaseAnthropic2.APIConnectionError=APIConnectionError,BaseAnthropic2.APIConnectionTimeoutError=APIConnectionTimeoutError,BaseAnthropic2.APIUserAbortError=APIUserAbortError,
BaseAnthropic2.NotFoundError=NotFoundError,BaseAnthropic2.ConflictError=ConflictError,BaseAnthropic2.RateLimitError=RateLimitError,BaseAnthropic2.BadRequestError=
BadRequestError,BaseAnthropic2.OverloadedError=OverloadedError,BaseAnthropic2.AuthenticationError=AuthenticationError,BaseAnthropic2.RequestTimeoutError=RequestTimeoutError,
BaseAnthropic2.InternalServerError=InternalServerError,BaseAnthropic2.NotImplementedError=NotImplementedError,BaseAnthropic2.GatewayTimeoutError=GatewayTimeoutError,
BaseAnthropic2.PaymentRequiredError=PaymentRequiredError,BaseAnthropic2.ContentTooLargeError=ContentTooLargeError,BaseAnthropic2.PermissionDeniedError=PermissionDeniedError,
BaseAnthropic2.PreconditionFailedError=PreconditionFailedError,BaseAnthropic2.ServiceUnavailableError=ServiceUnavailableError,BaseAnthropic2.UnprocessableEntityError=
UnprocessableEntityError,BaseAnthropic2.ClientClosedRequestError=ClientClosedRequestError,BaseAnthropic2.RequestHeaderFieldsTooLargeError=RequestHeaderFieldsTooLargeError,
BaseAnthropic2.toFile=toFile,BaseAnthropic2})(),Anthropic=(()=>{class Anthropic2 extends BaseAnthropic{constructor(){super(...arguments),this._supportsMessageThreads=
!0,this.messages=new Messages2(this),this.models=new Models2(this),this.files=new Files(this),this.skills=new Skills4(this),this.userProfiles=new UserProfiles2(
this),this.organization=new Organization2(this),this.beta=new Beta(this)}}return Anthropic2.Messages=Messages2,Anthropic2.AvailableToolsLimitExceededError=AvailableToolsLimitExceededError,
Anthropic2.CompactionBlockAmbiguousError=CompactionBlockAmbiguousError,Anthropic2.CompactionBlockMisplacedError=CompactionBlockMisplacedError,Anthropic2.CompactionContentMismatchError=
CompactionContentMismatchError,Anthropic2.CompactionIncompleteTurnError=CompactionIncompleteTurnError,Anthropic2.CompactionNothingToSummarizeError=CompactionNothingToSummarizeError,
Anthropic2.CompactionSignatureInvalidError=CompactionSignatureInvalidError,Anthropic2.CompactionTooManyToolReferencesError=CompactionTooManyToolReferencesError,
Anthropic2.CompactionToolChangesMismatchError=CompactionToolChangesMismatchError,Anthropic2.DocumentTextLimitExceededError=DocumentTextLimitExceededError,Anthropic2.
ImageDimensionsTooLargeError=ImageDimensionsTooLargeError,Anthropic2.MediaDownloadFailedError=MediaDownloadFailedError,Anthropic2.MediaProcessingFailedError=MediaProcessingFailedError,
Anthropic2.ThreadAlreadyContinuedError=ThreadAlreadyContinuedError,Anthropic2.ThreadContinueInFlightError=ThreadContinueInFlightError,Anthropic2.ThreadFingerprintMismatchError=
ThreadFingerprintMismatchError,Anthropic2.ThreadUnsupportedRequestError=ThreadUnsupportedRequestError,Anthropic2.ToolNameConflictError=ToolNameConflictError,Anthropic2.
ToolReferenceUnresolvedError=ToolReferenceUnresolvedError,Anthropic2.ThreadNotFoundError=ThreadNotFoundError,Anthropic2.SchemaCompilationRateLimitExceededError=
SchemaCompilationRateLimitExceededError,Anthropic2.CompactionUnavailableError=CompactionUnavailableError,Anthropic2.Models=Models2,Anthropic2.Files=Files,Anthropic2.
FileNotDownloadableError=FileNotDownloadableError,Anthropic2.StorageQuotaExceededError=StorageQuotaExceededError,Anthropic2.FileExpiredError=FileExpiredError,Anthropic2.
Skills=Skills4,Anthropic2.SkillReadBlockedUndecryptableError=SkillReadBlockedUndecryptableError,Anthropic2.UserProfiles=UserProfiles2,Anthropic2.UserProfileNotFoundError=
UserProfileNotFoundError,Anthropic2.UserProfileRequiredError=UserProfileRequiredError,Anthropic2.UserProfileBillingNotAuthorizedError=UserProfileBillingNotAuthorizedError,
Anthropic2.UserProfileNotBillableError=UserProfileNotBillableError,Anthropic2.Organization=Organization2,Anthropic2.OrgMemberLimitExceededError=OrgMemberLimitExceededError,
Anthropic2.APIKeyRequesterUnconfirmedError=APIKeyRequesterUnconfirmedError,Anthropic2.RBACRoleNotFoundError=RBACRoleNotFoundError,Anthropic2.ConcurrentMembershipChangeError=
ConcurrentMembershipChangeError,Anthropic2.ChangeOutcomeUnknownError=ChangeOutcomeUnknownError,Anthropic2.Beta=Beta,Anthropic2.BetaCMEKNotRuledOutError=BetaCMEKNotRuledOutError,
Anthropic2.BetaCMEKOperationUnsupportedError=BetaCMEKOperationUnsupportedError,Anthropic2.BetaCredentialAuthRequiredError=BetaCredentialAuthRequiredError,Anthropic2.
BetaCredentialHostNotAllowedError=BetaCredentialHostNotAllowedError,Anthropic2.BetaCredentialHostRestrictedError=BetaCredentialHostRestrictedError,Anthropic2.BetaCredentialLimitExceededError=
BetaCredentialLimitExceededError,Anthropic2.BetaCredentialReadOnlyError=BetaCredentialReadOnlyError,Anthropic2.BetaExternalKeyNotFoundError=BetaExternalKeyNotFoundError,
Anthropic2.BetaExternalKeyProviderMismatchError=BetaExternalKeyProviderMismatchError,Anthropic2.BetaGCPProjectNotVerifiedError=BetaGCPProjectNotVerifiedError,Anthropic2.
BetaMCPServerNameInvalidError=BetaMCPServerNameInvalidError,Anthropic2.BetaOrganizationNotEnrolledInBetaError=BetaOrganizationNotEnrolledInBetaError,Anthropic2.
BetaRegionNotSupportedError=BetaRegionNotSupportedError,Anthropic2.BetaRequestBodyTimeoutError=BetaRequestBodyTimeoutError,Anthropic2.BetaStorageNotApprovedError=
BetaStorageNotApprovedError,Anthropic2.BetaIPNotInAllowedRangeError=BetaIPNotInAllowedRangeError,Anthropic2.BetaOrganizationMCPServersDisabledError=BetaOrganizationMCPServersDisabledError,
Anthropic2.BetaRemoteSessionsNotEnabledError=BetaRemoteSessionsNotEnabledError,Anthropic2.BetaCredentialAlreadyExistsError=BetaCredentialAlreadyExistsError,Anthropic2.
BetaCredentialHostInUseError=BetaCredentialHostInUseError,Anthropic2.BetaGCPProjectControlledByAnotherOrganizationError=BetaGCPProjectControlledByAnotherOrganizationError,
Anthropic2.BetaStorageInUseError=BetaStorageInUseError,Anthropic2.ClaudeCodeKeyCreatorNotMemberError=ClaudeCodeKeyCreatorNotMemberError,Anthropic2.ClaudeCodeVersionTooOldError=
ClaudeCodeVersionTooOldError,Anthropic2.CMEKKeyDisabledError=CMEKKeyDisabledError,Anthropic2.CMEKKeyNetworkBlockedError=CMEKKeyNetworkBlockedError,Anthropic2.CMEKNotApprovedError=
CMEKNotApprovedError,Anthropic2.InferenceGeoRequiredError=InferenceGeoRequiredError,Anthropic2.OrganizationOnHoldError=OrganizationOnHoldError,Anthropic2.OrganizationTypeNotSupportedError=
OrganizationTypeNotSupportedError,Anthropic2.OrganizationURLFetchDisabledError=OrganizationURLFetchDisabledError,Anthropic2.ParentOrganizationRequiredError=ParentOrganizationRequiredError,
Anthropic2.RequestBodyEncodingInvalidError=RequestBodyEncodingInvalidError,Anthropic2.RequestBodyEncodingUnsupportedError=RequestBodyEncodingUnsupportedError,Anthropic2.
RequestJSONValuesLimitExceededError=RequestJSONValuesLimitExceededError,Anthropic2.UnsupportedCharsetError=UnsupportedCharsetError,Anthropic2.WorkspaceHumanReviewDisabledError=
WorkspaceHumanReviewDisabledError,Anthropic2.LinkedOrganizationBillingUnavailableError=LinkedOrganizationBillingUnavailableError,Anthropic2.LinkedOrganizationSpendLimitReachedError=
LinkedOrganizationSpendLimitReachedError,Anthropic2.LinkedBillingRequiredError=LinkedBillingRequiredError,Anthropic2.OrganizationMediaURLsDisabledError=OrganizationMediaURLsDisabledError,
Anthropic2.SandboxEgressRestrictedError=SandboxEgressRestrictedError,Anthropic2.SkillNameTakenError=SkillNameTakenError,Anthropic2.RequestBodyTooLargeAfterDecodingError=
RequestBodyTooLargeAfterDecodingError,Anthropic2.ContractSpendLimitReachedError=ContractSpendLimitReachedError,Anthropic2.EnforcedSpendLimitReachedError=EnforcedSpendLimitReachedError,
Anthropic2.RampLimitExceededError=RampLimitExceededError,Anthropic2.CMEKContextUnavailableError=CMEKContextUnavailableError,Anthropic2.CMEKKeyUnreachableError=CMEKKeyUnreachableError,
Anthropic2.StorageNotReadyError=StorageNotReadyError,Anthropic2})();export{isAbortError,castToError,AnthropicError,APIError,ConflictError,iterBody,loggerFor,uuid4,promiseWithResolvers,linkAbort,withDeadline,settledOrAborted,isStatus,
is4xx,checkJSON,AsyncQueue,ToolError,DEFAULT_MEMORY_SYNC_INTERVAL_MS,MIN_MEMORY_SYNC_INTERVAL_MS,checkMemorySyncInterval,transformJSONSchema,Anthropic};
