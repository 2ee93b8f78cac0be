import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{LIMITS,MAX_TITLE_ROWS,UserError,filled,inMib,messageOf,namedRows,quote,suggest,withoutTitle}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";
import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";import{createRequire}from"module";var require2=createRequire("/"),_a,Worker,isMarkedAsUntransferable;try{_a=require2("worker_threads"),Worker=_a.Worker,isMarkedAsUntransferable=_a.isMarkedAsUntransferable}catch{}var u8=Uint8Array,u16=Uint16Array,i32=Int32Array,fleb=new u8([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,0]),fdeb=new u8([0,0,0,0,1,1,2,2,3,3,
4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]),clim=new u8([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),freb=function(eb,start){for(var b=new u16(31),
i2=0;i2<31;++i2)b[i2]=start+=1<<eb[i2-1];for(var r=new i32(b[30]),i2=1;i2<30;++i2)for(var j=b[i2];j<b[i2+1];++j)r[j]=j-b[i2]<<5|i2;return{b,r}},_a=freb(fleb,2),
fl=_a.b,revfl=_a.r;fl[28]=258,revfl[258]=28;var _b=freb(fdeb,0),fd=_b.b,revfd=_b.r,rev=new u16(32768);for(i=0;i<32768;++i)x=(i&43690)>>1|(i&21845)<<1,x=(x&52428)>>
2|(x&13107)<<2,x=(x&61680)>>4|(x&3855)<<4,rev[i]=((x&65280)>>8|(x&255)<<8)>>1;var x,i,hMap=(function(cd,mb,r){for(var s=cd.length,i2=0,l=new u16(mb);i2<s;++i2)cd[i2]&&
++l[cd[i2]-1];var le=new u16(mb);for(i2=1;i2<mb;++i2)le[i2]=le[i2-1]+l[i2-1]<<1;var co;if(r){co=new u16(1<<mb);var rvb=15-mb;for(i2=0;i2<s;++i2)if(cd[i2])for(var sv=i2<<
4|cd[i2],r_1=mb-cd[i2],v=le[cd[i2]-1]++<<r_1,m=v|(1<<r_1)-1;v<=m;++v)co[rev[v]>>rvb]=sv}else for(co=new u16(s),i2=0;i2<s;++i2)cd[i2]&&(co[i2]=rev[le[cd[i2]-1]++]>>
15-cd[i2]);return co}),flt=new u8(288);for(i=0;i<144;++i)flt[i]=8;var i;for(i=144;i<256;++i)flt[i]=9;var i;for(i=256;i<280;++i)flt[i]=7;var i;for(i=280;i<288;++i)
flt[i]=8;var i,fdt=new u8(32);for(i=0;i<32;++i)fdt[i]=5;var i;var flrm=hMap(flt,9,1);var fdrm=hMap(fdt,5,1),max=function(a){for(var m=a[0],i2=1;i2<a.length;++i2)a[i2]>m&&(m=a[i2]);return m},bits=function(d,p,m){var o=p/8|0;return(d[o]|d[o+1]<<8)>>
(p&7)&m},bits16=function(d,p){var o=p/8|0;return(d[o]|d[o+1]<<8|d[o+2]<<16)>>(p&7)},shft=function(p){return(p+7)/8|0},slc=function(v,s,e){return(s==null||s<0)&&
(s=0),(e==null||e>v.length)&&(e=v.length),new u8(v.subarray(s,e))};var ec=["unexpected EOF","invalid block type","invalid length/literal","invalid distance","stream finished","no stream handler",,"no callback","invalid UTF-8 da\
ta","invalid extra field","date not in range 1980-2099","filename too long","stream finishing","invalid zip data","comment too long"],err=function(ind,msg,nt){var e=new Error(
msg||ec[ind]);if(e.code=ind,Error.captureStackTrace&&Error.captureStackTrace(e,err),!nt)throw e;return e},inflt=function(dat,st,buf,dict){var sl=dat.length,dl=dict?
dict.length:0,tbts=sl*8,noBuf=!buf,fst=st.i,resize=noBuf||fst!=2,final=st.f||0,pos=st.p||0,bt=st.b||0,lm=st.l,dm=st.d,lbt=st.m,dbt=st.n;if(!sl||final&&!lm)return noBuf?
new u8(0):buf.subarray(0,st.b||0);noBuf&&(buf=new u8(sl*3));var cbuf=function(l2){var bl=buf.length;if(l2>bl){var nbuf=new u8(Math.max(bl*2,l2));nbuf.set(buf),buf=
nbuf}};do{if(!lm){final=bits(dat,pos,1);var type=bits(dat,pos+1,3);if(pos+=3,type)if(type==1)lm=flrm,dm=fdrm,lbt=9,dbt=5;else if(type==2){var hLit=bits(dat,pos,
31)+257,hcLen=bits(dat,pos+10,15)+4,tl=hLit+bits(dat,pos+5,31)+1;pos+=14;for(var ldt=new u8(tl),clt=new u8(19),i2=0;i2<hcLen;++i2)clt[clim[i2]]=bits(dat,pos+i2*
3,7);pos+=hcLen*3;for(var clb=max(clt),clbmsk=(1<<clb)-1,clm=hMap(clt,clb,1),i2=0;i2<tl;){var r=clm[bits(dat,pos,clbmsk)];pos+=r&15;var s=r>>4;if(s<16)ldt[i2++]=
s;else{var c=0,n=0;for(s==16?(n=3+bits(dat,pos,3),pos+=2,c=ldt[i2-1]):s==17?(n=3+bits(dat,pos,7),pos+=3):s==18&&(n=11+bits(dat,pos,127),pos+=7);n--;)ldt[i2++]=c}}
var lt=ldt.subarray(0,hLit),dt=ldt.subarray(hLit);lbt=max(lt),dbt=max(dt),lm=hMap(lt,lbt,1),dm=hMap(dt,dbt,1)}else err(1);else{var s=shft(pos)+4,l=dat[s-4]|dat[s-
3]<<8,t=s+l;if(t>sl){fst&&err(0);break}resize&&cbuf(bt+l),buf.set(dat.subarray(s,Math.min(t,s+buf.length-bt)),bt),st.b=bt+=l,st.p=pos=t*8,st.f=final;continue}if(pos>
tbts){fst&&err(0);break}}resize&&cbuf(bt+131072);for(var lms=(1<<lbt)-1,dms=(1<<dbt)-1,lpos=pos;;lpos=pos){var c=lm[bits16(dat,pos)&lms],sym=c>>4;if(pos+=c&15,pos>
tbts){fst&&err(0);break}if(c||err(2),sym<256)buf[bt++]=sym;else if(sym==256){lpos=pos,lm=null;break}else{var add2=sym-254;if(sym>264){var i2=sym-257,b=fleb[i2];
add2=bits(dat,pos,(1<<b)-1)+fl[i2],pos+=b}var d=dm[bits16(dat,pos)&dms],dsym=d>>4;d||err(3),pos+=d&15;var dt=fd[dsym];if(dsym>3){var b=fdeb[dsym];dt+=bits16(dat,
pos)&(1<<b)-1,pos+=b}if(pos>tbts){fst&&err(0);break}resize&&cbuf(bt+131072);var end=bt+add2;if(bt<dt){var shift=dl-dt,dend=Math.min(dt,end);for(shift+bt<0&&err(
3);bt<dend;++bt)buf[bt]=dict[shift+bt]}for(;bt<end;++bt)buf[bt]=buf[bt-dt]}}st.l=lm,st.p=lpos,st.b=bt,st.f=final,lm&&(final=1,st.m=lbt,st.d=dm,st.n=dbt)}while(!final&&
(resize||bt<buf.length));return bt!=buf.length&&noBuf?slc(buf,0,bt):buf.subarray(0,bt)};var et=new u8(0);var b2=function(d,b){return d[b]|d[b+1]<<8},b4=function(d,b){return(d[b]|d[b+1]<<8|d[b+2]<<16|d[b+3]<<24)>>>0},b8=function(d,b){return b4(d,b)+b4(d,b+4)*4294967296};function inflateSync(data,opts){return inflt(data,{i:2},opts&&opts.out,opts&&opts.dictionary)}var td=typeof TextDecoder<"u"&&new TextDecoder,tds=0;try{td.decode(et,{stream:!0}),tds=1}catch{}var dutf8=function(d){for(var r="",i2=0;;){var c=d[i2++],eb=(c>127)+
(c>223)+(c>239);if(i2+eb>d.length)return{s:r,r:slc(d,i2-1)};eb?eb==3?(c=((c&15)<<18|(d[i2++]&63)<<12|(d[i2++]&63)<<6|d[i2++]&63)-65536,r+=String.fromCharCode(55296|
c>>10,56320|c&1023)):eb&1?r+=String.fromCharCode((c&31)<<6|d[i2++]&63):r+=String.fromCharCode((c&15)<<12|(d[i2++]&63)<<6|d[i2++]&63):r+=String.fromCharCode(c)}};function strFromU8(dat,latin1){if(latin1){for(var r="",i2=0;i2<dat.length;i2+=16384)r+=String.fromCharCode.apply(null,dat.subarray(i2,i2+16384));return r}else{if(td)
return td.decode(dat);var _a2=dutf8(dat),s=_a2.s,r=_a2.r;return r.length&&err(8),s}}var slzh=function(d,b){return b+30+b2(d,b+26)+b2(d,b+28)},dzs=function(d,u,c){return u?strFromU8(d):c?c(d):strFromU8(d,!0)},rzd=function(e){return new Date((e>>
25)+1980,(e>>21&15)-1,e>>16&31,e>>11&31,e>>5&63,(e&31)<<1)},zh=function(d,b,c){var fnl=b2(d,b+28),efl=b2(d,b+30),fn=dzs(d.subarray(b+46,b+46+fnl),b2(d,b+8)&2048,
c),es=b+46+fnl,_a2=z64hs(d,es,efl,b4(d,b+20),b4(d,b+24),b4(d,b+42)),sc=_a2[0],su=_a2[1],off=_a2[2];return[b2(d,b+10),rzd(b4(d,b+12)),sc,su,fn,es+efl+b2(d,b+32),
b4(d,b+38),off]},z64hs=function(d,b,l,sc,su,off){var nsc=sc==4294967295,nsu=su==4294967295,noff=off==4294967295,e=b+l,nf=nsc+nsu+noff;if(nf){for(;b+4<e;b+=4+b2(
d,b+2))if(b2(d,b)==1)return[nsc?b8(d,b+4+8*nsu):sc,nsu?b8(d,b+4):su,noff?b8(d,b+4+8*(nsu+nsc)):off,1]}return[sc,su,off,0]};function unzipSync(data,opts){for(var files=Object.create(null),l=data.length,e=l-22;b4(data,e)!=101010256;--e)(e<0||l-e>65558)&&err(13);var c=b2(data,e+8),o=b4(
data,e+16);if(b4(data,e-20)==117853008){var ze=b8(data,e-12);b4(data,ze)==101075792&&(c=b4(data,ze+32),o=b8(data,ze+48))}if(!c)return files;for(var fltr=opts&&opts.
filter,fnd=opts&&opts.filenameDecoder,i2=0;i2<c;++i2){var _a2=zh(data,o,fnd),c_1=_a2[0],mtm=_a2[1],sc=_a2[2],su=_a2[3],fn=_a2[4],no=_a2[5],ea=_a2[6],off=_a2[7],
b=slzh(data,off);o=no,(o>l||b+sc>l||c_1==8&&su>sc*1032)&&err(13),(!fltr||fltr({name:fn,compression:c_1,mtime:mtm,attrs:ea,size:sc,originalSize:su}))&&(c_1?c_1==
8?files[fn]=inflateSync(data.subarray(b,b+sc),{out:new u8(su)}):err(14,"unknown compression type "+c_1):files[fn]=slc(data,b,b+sc))}return files}var HucreError=class extends Error{name="HucreError";constructor(message,options){super(message,options)}};var ParseError=class extends HucreError{details;name="ParseError";constructor(message,details,options){super(message,options),this.details=details}},ZipError=class extends HucreError{name="\
ZipError"},XmlError=class extends HucreError{name="XmlError"};var EncryptedFileError=class extends HucreError{name="EncryptedFileError";format;constructor(format2,message){super(message??(format2?`File is password-protecte\
d (${format2.toUpperCase()} encrypted with the OLE2/CFB container). Provide a password in options to decrypt it.`:"File is password-protected. Provide a passwor\
d in options.")),this.format=format2}},DecryptionError=class extends HucreError{name="DecryptionError";constructor(message="Failed to decrypt: incorrect passwor\
d or corrupt encryption data.",options){super(message,options)}};var ENTITY_MAP={amp:"&",lt:"<",gt:">",quot:'"',apos:"'"};function decodeEntities(text){return text.indexOf("&")===-1?text:text.replace(/&(#x[0-9a-fA-F]+|#[0-9]+|[a-zA-Z]+);/g,
(match,ref)=>{if(ref.charCodeAt(0)===35){let code=ref.charCodeAt(1)===120||ref.charCodeAt(1)===88?parseInt(ref.slice(2),16):parseInt(ref.slice(1),10);return Number.
isNaN(code)||code<0||code>1114111?match:String.fromCodePoint(code)}return ENTITY_MAP[ref]??match})}function decodeOoxmlEscapes(text){return text.indexOf("_x")===
-1?text:text.replace(/_x([0-9A-Fa-f]{4})_/g,(_match,hex)=>String.fromCharCode(parseInt(hex,16)))}function parseAttrs(raw){let attrs={},i2=0,len=raw.length;for(;i2<
len;){for(;i2<len&&isWhitespace(raw.charCodeAt(i2));)i2++;if(i2>=len)break;let nameStart=i2;for(;i2<len&&raw.charCodeAt(i2)!==61&&!isWhitespace(raw.charCodeAt(i2));)
i2++;let name=raw.slice(nameStart,i2);if(!name)break;for(;i2<len&&isWhitespace(raw.charCodeAt(i2));)i2++;if(i2>=len||raw.charCodeAt(i2)!==61){attrs[name]="";continue}
for(i2++;i2<len&&isWhitespace(raw.charCodeAt(i2));)i2++;if(i2>=len)break;let quote2=raw.charCodeAt(i2);if(quote2===34||quote2===39){i2++;let valStart=i2;for(;i2<
len&&raw.charCodeAt(i2)!==quote2;)i2++;attrs[name]=decodeEntities(raw.slice(valStart,i2)),i2++}else{let valStart=i2;for(;i2<len&&!isWhitespace(raw.charCodeAt(i2));)
i2++;attrs[name]=decodeEntities(raw.slice(valStart,i2))}}return attrs}function splitTagName(tag){let colon=tag.indexOf(":");return colon===-1?{local:tag,prefix:""}:
{prefix:tag.slice(0,colon),local:tag.slice(colon+1)}}function isWhitespace(code){return code===32||code===9||code===10||code===13}function parseSax(xml,handlers){
let input=xml.charCodeAt(0)===65279?xml.slice(1):xml,len=input.length,i2=0;function error(msg){let line=1,col=1;for(let j=0;j<i2&&j<len;j++)input.charCodeAt(j)===
10?(line++,col=1):col++;throw new XmlError(`${msg} at line ${line}, column ${col}`)}for(;i2<len;){if(input.charCodeAt(i2)===60){let next=i2+1<len?input.charCodeAt(
i2+1):0;if(next===33){if(input.slice(i2,i2+4)==="<!--"){let end2=input.indexOf("-->",i2+4);end2===-1&&error("Unterminated comment"),i2=end2+3;continue}if(input.
slice(i2,i2+9)==="<![CDATA["){let end2=input.indexOf("]]>",i2+9);end2===-1&&error("Unterminated CDATA section");let text=input.slice(i2+9,end2);handlers.onCData?.(
text),handlers.onText?.(text),i2=end2+3;continue}let end=input.indexOf(">",i2+2);end===-1&&error("Unterminated declaration"),i2=end+1;continue}if(next===63){let end=input.
indexOf("?>",i2+2);end===-1&&error("Unterminated processing instruction"),i2=end+2;continue}if(next===47){let end=input.indexOf(">",i2+2);end===-1&&error("Unter\
minated closing tag");let tag2=input.slice(i2+2,end).trim();handlers.onCloseTag?.(tag2),i2=end+1;continue}let j=i2+1,inQuote=0;for(;j<len;){let c=input.charCodeAt(
j);if(inQuote)c===inQuote&&(inQuote=0);else if(c===34||c===39)inQuote=c;else if(c===62)break;j++}j>=len&&error("Unterminated opening tag");let selfClosing=input.
charCodeAt(j-1)===47,tagContent=input.slice(i2+1,selfClosing?j-1:j),spaceIdx=0,tcLen=tagContent.length;for(;spaceIdx<tcLen&&!isWhitespace(tagContent.charCodeAt(
spaceIdx));)spaceIdx++;let tag=tagContent.slice(0,spaceIdx),attrStr=spaceIdx<tcLen?tagContent.slice(spaceIdx+1):"",attrs=attrStr?parseAttrs(attrStr):{};handlers.
onOpenTag?.(tag,attrs),selfClosing&&handlers.onCloseTag?.(tag),i2=j+1;continue}let textStart=i2;for(;i2<len&&input.charCodeAt(i2)!==60;)i2++;let rawText=input.slice(
textStart,i2);if(rawText){let decoded=decodeEntities(rawText);handlers.onText?.(decoded)}}}var SAX_TEXT_FLUSH_CHARS=256*1024;function parseXml(xml){let root={tag:"",local:"",prefix:"",attrs:{},children:[]},stack=[root];if(parseSax(xml,{onOpenTag(tag,attrs){let{local,prefix}=splitTagName(
tag),el={tag,local,prefix,attrs,children:[]};stack[stack.length-1].children.push(el),stack.push(el)},onCloseTag(tag){if(stack.length<=1)throw new XmlError("Unex\
pected closing tag: no matching open tag");let el=stack[stack.length-1];if(el.tag!==tag)throw new XmlError(`Mismatched closing tag: expected </${el.tag}> but fo\
und </${tag}>`);if(stack.pop(),el.children.length>0){let texts=[];for(let child of el.children)typeof child=="string"&&texts.push(child);texts.length>0&&(el.text=
texts.join(""))}},onText(text){stack[stack.length-1].children.push(text)}}),stack.length>1){let unclosed=stack[stack.length-1].tag;throw new XmlError(`Unexpecte\
d end of document: unclosed element <${unclosed}>`)}if(root.children.length===0)throw new XmlError("Empty document: no root element found");for(let child of root.
children)if(typeof child!="string")return child;throw new XmlError("No root element found in document")}function parsePersons(xml){let root=parseXml(xml),persons=[];for(let child of childElements(root)){if(child.local!=="person")continue;let id=child.attrs.id,displayName=child.
attrs.displayName;if(!id||displayName===void 0)continue;let entry={id,displayName};child.attrs.userId&&(entry.userId=child.attrs.userId),child.attrs.providerId&&
(entry.providerId=child.attrs.providerId),persons.push(entry)}return persons}function parseThreadedComments(xml){let root=parseXml(xml),comments=[];for(let child of childElements(
root)){if(child.local!=="threadedComment")continue;let id=child.attrs.id,personId=child.attrs.personId;if(!id||!personId)continue;let entry={id,personId,text:readChildText(
child,"text")};child.attrs.ref&&(entry.ref=child.attrs.ref),child.attrs.parentId&&(entry.parentId=child.attrs.parentId),child.attrs.dT&&(entry.date=child.attrs.
dT),(child.attrs.done==="1"||child.attrs.done==="true")&&(entry.done=!0);let mentionsEl=findChild(child,"mentions");if(mentionsEl){let mentions=[];for(let m of childElements(
mentionsEl)){if(m.local!=="mention")continue;let mp=m.attrs.mentionpersonId,mid=m.attrs.mentionId;!mp||!mid||mentions.push({mentionPersonId:mp,mentionId:mid,startIndex:parseIntSafe(
m.attrs.startIndex,0),length:parseIntSafe(m.attrs.length,0)})}mentions.length>0&&(entry.mentions=mentions)}comments.push(entry)}return comments}function childElements(el){
let out=[];for(let c of el.children)typeof c!="string"&&out.push(c);return out}function findChild(el,localName){for(let c of el.children)if(typeof c!="string"&&
c.local===localName)return c}function readChildText(el,localName){let child=findChild(el,localName);if(!child)return"";let text="";for(let c of child.children)typeof c==
"string"&&(text+=c);return text}function parseIntSafe(s,fallback){if(s===void 0)return fallback;let n=parseInt(s,10);return Number.isNaN(n)?fallback:n}function parseRelationships(xml){let doc=parseXml(xml),rels=[];for(let child of doc.children){if(typeof child=="string")continue;if((child.local||child.tag)==="\
Relationship"){let id=child.attrs.Id??"",type=child.attrs.Type??"",target=child.attrs.Target??"",targetMode=child.attrs.TargetMode;if(id&&type&&target){let rel={
id,type,target};targetMode&&(rel.targetMode=targetMode),rels.push(rel)}}}return rels}var VALID_TYPES=new Set(["n","s","b","e","str"]);function parseExternalLink(xml,relsXml){let root=parseXml(xml),externalBook=findChild2(root,"externalBook"),target="",targetMode;if(externalBook&&relsXml){let rels=parseRelationships(
relsXml),rId=externalBook.attrs["r:id"]??externalBook.attrs.id,rel=rId?rels.find(r=>r.id===rId):void 0;rel&&(target=rel.target,(rel.targetMode==="External"||rel.
targetMode==="Internal")&&(targetMode=rel.targetMode))}let sheetNames=parseSheetNames(externalBook),sheetData=parseSheetDataSet(externalBook),definedNames=parseDefinedNames(
externalBook),link2={target,sheetNames,sheetData};return targetMode&&(link2.targetMode=targetMode),definedNames&&definedNames.length>0&&(link2.definedNames=definedNames),
link2}function parseSheetNames(externalBook){let sheetNames=externalBook?findChild2(externalBook,"sheetNames"):void 0;if(!sheetNames)return[];let names=[];for(let child of childElements2(
sheetNames))child.local==="sheetName"&&names.push(child.attrs.val??"");return names}function parseSheetDataSet(externalBook){let dataSet=externalBook?findChild2(
externalBook,"sheetDataSet"):void 0;if(!dataSet)return[];let result=[];for(let sheetData of childElements2(dataSet)){if(sheetData.local!=="sheetData")continue;let sheetId=parseIntSafe2(
sheetData.attrs.sheetId,0),cells=[];for(let row of childElements2(sheetData))if(row.local==="row")for(let cell of childElements2(row)){if(cell.local!=="cell")continue;
let ref=cell.attrs.r??"";if(!ref)continue;let rawType=cell.attrs.t??"n",type=VALID_TYPES.has(rawType)?rawType:"n",valueText=readChildText2(cell,"v");cells.push(
{ref,type,value:coerceValue(type,valueText)})}result.push({sheetId,cells})}return result}function parseDefinedNames(externalBook){let dn=externalBook?findChild2(
externalBook,"definedNames"):void 0;if(!dn)return[];let result=[];for(let child of childElements2(dn)){if(child.local!=="definedName")continue;let entry={name:child.
attrs.name??""};if(child.attrs.refersTo&&(entry.refersTo=child.attrs.refersTo),child.attrs.sheetId!==void 0){let id=parseIntSafe2(child.attrs.sheetId,NaN);Number.
isNaN(id)||(entry.sheetId=id)}entry.name&&result.push(entry)}return result}function coerceValue(type,text){switch(type){case"n":case"s":{let n=Number(text);return Number.
isFinite(n)?n:0}case"b":return text==="1"||text==="true";case"e":case"str":return text}}function findChild2(el,localName){for(let c of el.children)if(typeof c!=
"string"&&c.local===localName)return c}function childElements2(el){let out=[];for(let c of el.children)typeof c!="string"&&out.push(c);return out}function readChildText2(el,localName){
let child=findChild2(el,localName);if(!child)return"";let text="";for(let c of child.children)typeof c=="string"&&(text+=c);return text}function parseIntSafe2(s,fallback){
if(s===void 0)return fallback;let n=parseInt(s,10);return Number.isNaN(n)?fallback:n}var REL_CELL_IMAGES="http://www.wps.cn/officeDocument/2017/relationships/cellimage";function parseCellImages(xml){let root=parseXml(xml),out=[];for(let child of childElements3(
root)){if(child.local!=="cellImage")continue;let ref=parseCellImageEntry(child);ref&&out.push(ref)}return out}function assembleCellImages(refs,media){let out=[],
seen=new Set;for(let ref of refs){if(seen.has(ref.id))continue;let m=media.get(ref.embedRId);if(!m)continue;let entry={id:ref.id,data:m.data,type:m.type};ref.description&&
(entry.description=ref.description),out.push(entry),seen.add(ref.id)}return out}function parseCellImageEntry(el){let pic=findChild3(el,"pic");if(!pic)return;let nvPicPr=findChild3(
pic,"nvPicPr"),cNvPr=nvPicPr?findChild3(nvPicPr,"cNvPr"):void 0,id=cNvPr?.attrs.name;if(!id)return;let blipFill=findChild3(pic,"blipFill"),blip=blipFill?findChild3(
blipFill,"blip"):void 0,embedRId=blip?.attrs["r:embed"]??blip?.attrs.embed;if(!embedRId)return;let ref={id,embedRId},description=cNvPr?.attrs.descr;return description&&
(ref.description=description),ref}function findChild3(el,localName){for(let c of el.children)if(typeof c!="string"&&c.local===localName)return c}function childElements3(el){
let out=[];for(let c of el.children)typeof c!="string"&&out.push(c);return out}function parsePivotCacheDefinition(xml){let root=parseXml(xml),def=root.local==="pivotCacheDefinition"?root:findChild4(root,"pivotCacheDefinition");if(!def)return;
let cache={cacheId:0,fieldNames:[]},source=findChild4(def,"cacheSource");if(source){let t=source.attrs.type;(t==="worksheet"||t==="external"||t==="consolidation"||
t==="scenario")&&(cache.sourceType=t);let worksheetSource=findChild4(source,"worksheetSource");worksheetSource&&(worksheetSource.attrs.ref?cache.sourceRef=worksheetSource.
attrs.ref:worksheetSource.attrs.name&&(cache.sourceRef=worksheetSource.attrs.name),worksheetSource.attrs.sheet&&(cache.sourceSheet=worksheetSource.attrs.sheet))}
let cacheFields=findChild4(def,"cacheFields");if(cacheFields)for(let child of childElements4(cacheFields)){if(child.local!=="cacheField")continue;let name=child.
attrs.name??"";cache.fieldNames.push(name)}return cache}function parsePivotTable(xml){let root=parseXml(xml),def=root.local==="pivotTableDefinition"?root:findChild4(
root,"pivotTableDefinition");if(!def)return;let name=def.attrs.name;if(!name)return;let cacheIdRaw=parseIntSafe3(def.attrs.cacheId,NaN),table={name,cacheId:Number.
isNaN(cacheIdRaw)?0:cacheIdRaw,location:"",fields:[]},location=findChild4(def,"location");if(location){location.attrs.ref&&(table.location=location.attrs.ref);let fh=parseIntSafe3(
location.attrs.firstHeaderRow,NaN);Number.isNaN(fh)||(table.firstHeaderRow=fh);let fdr=parseIntSafe3(location.attrs.firstDataRow,NaN);Number.isNaN(fdr)||(table.
firstDataRow=fdr);let fdc=parseIntSafe3(location.attrs.firstDataCol,NaN);Number.isNaN(fdc)||(table.firstDataCol=fdc);let rpc=parseIntSafe3(location.attrs.rowPageCount,
NaN);Number.isNaN(rpc)||(table.rowPageCount=rpc);let cpc=parseIntSafe3(location.attrs.colPageCount,NaN);Number.isNaN(cpc)||(table.colPageCount=cpc)}let pivotFields=findChild4(
def,"pivotFields"),fieldDefs=[];if(pivotFields)for(let child of childElements4(pivotFields)){if(child.local!=="pivotField")continue;let axisAttr=child.attrs.axis,
dataFlag=child.attrs.dataField==="1"||child.attrs.dataField==="true",axis="hidden";axisAttr==="axisRow"?axis="row":axisAttr==="axisCol"?axis="col":axisAttr==="a\
xisPage"?axis="page":(axisAttr==="axisValues"||dataFlag)&&(axis="data"),fieldDefs.push({axis,raw:child})}let dataFields=findChild4(def,"dataFields"),dataFieldOverrides=new Map;
if(dataFields)for(let child of childElements4(dataFields)){if(child.local!=="dataField")continue;let fldRaw=parseIntSafe3(child.attrs.fld,NaN);if(Number.isNaN(fldRaw))
continue;let entry={};child.attrs.name&&(entry.name=child.attrs.name);let subtotal=mapAggregateFunction(child.attrs.subtotal);subtotal&&(entry.subtotal=subtotal),
dataFieldOverrides.set(fldRaw,entry)}for(let i2=0;i2<fieldDefs.length;i2++){let{axis}=fieldDefs[i2],f={name:`field${i2+1}`,axis};if(axis==="data"){let ov=dataFieldOverrides.
get(i2);ov?.subtotal?f.function=ov.subtotal:f.function="sum",ov?.name&&(f.displayName=ov.name)}table.fields.push(f)}let styleInfo=findChild4(def,"pivotTableStyl\
eInfo");return styleInfo?.attrs.name&&(table.styleName=styleInfo.attrs.name),def.attrs.dataCaption&&(table.dataCaption=def.attrs.dataCaption),table}function attachPivotCacheFields(table,cache){
for(let i2=0;i2<table.fields.length;i2++){let cacheName=cache.fieldNames[i2];cacheName&&(table.fields[i2].name=cacheName)}}function mapAggregateFunction(s){if(s)
switch(s){case"sum":case"count":case"average":case"max":case"min":case"product":case"countNums":case"stdDev":case"stdDevp":case"var":case"varp":return s;case"co\
untA":return"count";default:return}}function childElements4(el){let out=[];for(let c of el.children)typeof c!="string"&&out.push(c);return out}function findChild4(el,localName){
for(let c of el.children)if(typeof c!="string"&&c.local===localName)return c}function parseIntSafe3(s,fallback){if(s===void 0)return fallback;let n=parseInt(s,10);
return Number.isNaN(n)?fallback:n}function parseSlicers(xml){let root=parseXml(xml),out=[];for(let child of childElements5(root)){if(child.local!=="slicer")continue;let name=child.attrs.name,cache=child.
attrs.cache;if(!name||!cache)continue;let slicer={name,cache};if(child.attrs.caption&&(slicer.caption=child.attrs.caption),child.attrs.columnCount!==void 0){let n=parseIntSafe4(
child.attrs.columnCount,NaN);Number.isNaN(n)||(slicer.columnCount=n)}if(child.attrs.style&&(slicer.style=child.attrs.style),child.attrs.sortOrder&&(slicer.sortOrder=
child.attrs.sortOrder),child.attrs.rowHeight!==void 0){let n=parseIntSafe4(child.attrs.rowHeight,NaN);Number.isNaN(n)||(slicer.rowHeight=n)}out.push(slicer)}return out}
function parseSlicerCache(xml){let root=parseXml(xml),def=root.local==="slicerCacheDefinition"?root:findChild5(root,"slicerCacheDefinition");if(!def)return;let name=def.
attrs.name;if(!name)return;let cache={name};def.attrs.sourceName&&(cache.sourceName=def.attrs.sourceName);let pivotTables=parsePivotTables(def);pivotTables.length>
0&&(cache.pivotTables=pivotTables);let tableSource=parseTableSlicerCache(def);return tableSource&&(cache.tableSource=tableSource),cache}function parseTimelines(xml){
let root=parseXml(xml),out=[];for(let child of childElements5(root)){if(child.local!=="timeline")continue;let name=child.attrs.name,cache=child.attrs.cache;if(!name||
!cache)continue;let tl={name,cache};child.attrs.caption&&(tl.caption=child.attrs.caption),child.attrs.style&&(tl.style=child.attrs.style),child.attrs.level&&(tl.
level=child.attrs.level),child.attrs.showHeader!==void 0&&(tl.showHeader=parseBool(child.attrs.showHeader)),child.attrs.showSelectionLabel!==void 0&&(tl.showSelectionLabel=
parseBool(child.attrs.showSelectionLabel)),child.attrs.showTimeLevel!==void 0&&(tl.showTimeLevel=parseBool(child.attrs.showTimeLevel)),child.attrs.showHorizontalScrollbar!==
void 0&&(tl.showHorizontalScrollbar=parseBool(child.attrs.showHorizontalScrollbar)),out.push(tl)}return out}function parseTimelineCache(xml){let root=parseXml(xml),
def=root.local==="timelineCacheDefinition"?root:findChild5(root,"timelineCacheDefinition");if(!def)return;let name=def.attrs.name;if(!name)return;let cache={name};
def.attrs.sourceName&&(cache.sourceName=def.attrs.sourceName);let pivotTables=parsePivotTables(def);return pivotTables.length>0&&(cache.pivotTables=pivotTables),
cache}function parsePivotTables(def){let pivotTables=findChild5(def,"pivotTables");if(!pivotTables)return[];let out=[];for(let child of childElements5(pivotTables)){
if(child.local!=="pivotTable")continue;let name=child.attrs.name;if(!name)continue;let tabId=parseIntSafe4(child.attrs.tabId,NaN);Number.isNaN(tabId)||out.push(
{tabId,name})}return out}function parseTableSlicerCache(def){let extLst=findChild5(def,"extLst");if(extLst)for(let ext of childElements5(extLst)){if(ext.local!==
"ext")continue;let tableSlicer=findChild5(ext,"tableSlicerCache");if(!tableSlicer)continue;let name=tableSlicer.attrs.name??tableSlicer.attrs.tableId;if(!name)continue;
let src={name};return tableSlicer.attrs.column&&(src.column=tableSlicer.attrs.column),src}}function findChild5(el,localName){for(let c of el.children)if(typeof c!=
"string"&&c.local===localName)return c}function childElements5(el){let out=[];for(let c of el.children)typeof c!="string"&&out.push(c);return out}function parseIntSafe4(s,fallback){
if(s===void 0)return fallback;let n=parseInt(s,10);return Number.isNaN(n)?fallback:n}function parseBool(s){return s==="1"||s==="true"}function findChild6(el,localName){for(let c of el.children)if(typeof c!="string"&&c.local===localName)return c}var STROKE_WIDTH_MIN_PT=.25,STROKE_WIDTH_MAX_PT=13.5,
EMU_PER_PT=12700,VALID_DASH_STYLES=new Set(["solid","dot","dash","lgDash","dashDot","lgDashDot","lgDashDotDot","sysDash","sysDot","sysDashDot","sysDashDotDot"]),
VALID_BORDER_DASHES=new Set(["solid","dash","dashDot","dot","lgDash","lgDashDot","lgDashDotDot","sysDash","sysDashDot","sysDashDotDot","sysDot"]),VALID_LINE_CAPS=new Set(
["rnd","sq","flat"]),VALID_LINE_COMPOUNDS=new Set(["sng","dbl","thickThin","thinThick","tri"]);function parseBorderCapFromSpPr(parent){let spPr=findChild6(parent,"spPr");if(!spPr)return;let ln=findChild6(spPr,"ln");if(!ln)return;let raw=ln.attrs.cap;if(typeof raw!=
"string")return;let trimmed=raw.trim();if(VALID_LINE_CAPS.has(trimmed)&&trimmed!=="flat")return trimmed}function parseBorderCompoundFromSpPr(parent){let spPr=findChild6(
parent,"spPr");if(!spPr)return;let ln=findChild6(spPr,"ln");if(!ln)return;let raw=ln.attrs.cmpd;if(typeof raw!="string")return;let trimmed=raw.trim();if(VALID_LINE_COMPOUNDS.
has(trimmed)&&trimmed!=="sng")return trimmed}var VALID_THEME_COLOR_NAMES=new Set(["bg1","tx1","bg2","tx2","accent1","accent2","accent3","accent4","accent5","acc\
ent6","hlink","folHlink","phClr","dk1","lt1","dk2","lt2"]),POSITIVE_PERCENT_MIN=0,POSITIVE_PERCENT_MAX=1e5,FIXED_PERCENT_MIN=-1e5,FIXED_PERCENT_MAX=1e5;function parseSchemeClrMod(schemeClr,localName,min,max2){
let child=findChild6(schemeClr,localName);if(!child)return;let raw=child.attrs.val;if(typeof raw!="string")return;let n=Number.parseInt(raw.trim(),10);if(Number.
isFinite(n)&&!(n<min||n>max2))return n}function parseSchemeClr(schemeClr){let raw=schemeClr.attrs.val;if(typeof raw!="string")return;let name=raw.trim();if(!VALID_THEME_COLOR_NAMES.
has(name))return;let out={theme:name},lumMod=parseSchemeClrMod(schemeClr,"lumMod",POSITIVE_PERCENT_MIN,POSITIVE_PERCENT_MAX);lumMod!==void 0&&(out.lumMod=lumMod);
let lumOff=parseSchemeClrMod(schemeClr,"lumOff",POSITIVE_PERCENT_MIN,POSITIVE_PERCENT_MAX);lumOff!==void 0&&(out.lumOff=lumOff);let tint=parseSchemeClrMod(schemeClr,
"tint",FIXED_PERCENT_MIN,FIXED_PERCENT_MAX);tint!==void 0&&(out.tint=tint);let shade=parseSchemeClrMod(schemeClr,"shade",FIXED_PERCENT_MIN,FIXED_PERCENT_MAX);shade!==
void 0&&(out.shade=shade);let alpha=parseSchemeClrMod(schemeClr,"alpha",POSITIVE_PERCENT_MIN,POSITIVE_PERCENT_MAX);return alpha!==void 0&&(out.alpha=alpha),out}function normalizeRgbHex(raw){if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let hex=trimmed.startsWith("#")?trimmed.slice(1):
trimmed;if(hex.length===6&&/^[0-9a-fA-F]{6}$/.test(hex))return hex.toUpperCase()}function parseSpPrFill(parent){let spPr=findChild6(parent,"spPr");if(!spPr)return;
let solidFill=findChild6(spPr,"solidFill");if(!solidFill)return;let srgbClr=findChild6(solidFill,"srgbClr");if(srgbClr)return normalizeRgbHex(srgbClr.attrs.val);
let schemeClr=findChild6(solidFill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}function parseSpPrBorderColor(parent){let spPr=findChild6(parent,"\
spPr");if(!spPr)return;let ln=findChild6(spPr,"ln");if(!ln)return;let solidFill=findChild6(ln,"solidFill");if(!solidFill)return;let srgbClr=findChild6(solidFill,
"srgbClr");if(srgbClr)return normalizeRgbHex(srgbClr.attrs.val);let schemeClr=findChild6(solidFill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}function parseBorderWidthFromSpPr(parent){
let spPr=findChild6(parent,"spPr");if(!spPr)return;let ln=findChild6(spPr,"ln");if(!ln)return;let wAttr=ln.attrs.w;if(typeof wAttr!="string")return;let emu=Number.
parseFloat(wAttr);if(!Number.isFinite(emu)||emu<=0)return;let pt=Math.round(emu/EMU_PER_PT*4)/4;return pt<STROKE_WIDTH_MIN_PT?STROKE_WIDTH_MIN_PT:pt>STROKE_WIDTH_MAX_PT?
STROKE_WIDTH_MAX_PT:pt}function parseBorderDashFromSpPr(parent){let spPr=findChild6(parent,"spPr");if(!spPr)return;let ln=findChild6(spPr,"ln");if(!ln)return;let prstDash=findChild6(
ln,"prstDash");if(!prstDash)return;let raw=prstDash.attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();if(VALID_BORDER_DASHES.has(trimmed)&&trimmed!==
"solid")return trimmed}function findChild7(el,localName){for(let c of el.children)if(typeof c!="string"&&c.local===localName)return c}function childElements6(el){let out=[];for(let c of el.children)typeof c!="string"&&out.push(c);return out}function collectTextRuns(el,out){for(let child of el.
children)typeof child!="string"&&(child.local==="t"?out.push(elementText(child)):collectTextRuns(child,out))}function elementText(el){let buf="";for(let child of el.
children)typeof child=="string"?buf+=child:buf+=elementText(child);return buf}function parseBoolAttr(value){if(typeof value!="string")return;let v=value.trim().
toLowerCase();if(v==="1"||v==="true")return!0;if(v==="0"||v==="false")return!1}function readBoolAttr(el){let v=el.attrs.val;if(typeof v=="string")return v==="1"||
v.toLowerCase()==="true"}function readBoolVal(raw){if(raw!==void 0){if(raw==="1"||raw==="true")return!0;if(raw==="0"||raw==="false")return!1}}function formulaText(wrapper){
if(!wrapper)return;let numRef=findChild7(wrapper,"numRef")??findChild7(wrapper,"strRef");if(numRef){let f=findChild7(numRef,"f");if(f){let text=elementText(f).trim();
if(text.length>0)return text}}let direct=findChild7(wrapper,"f");if(direct){let text=elementText(direct).trim();if(text.length>0)return text}}function parseNumericChildVal(parent,localName){
let child=findChild7(parent,localName);if(!child)return;let raw=child.attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;
let value=Number(trimmed);return Number.isFinite(value)?value:void 0}function parseView3D(chartEl){let el=findChild7(chartEl,"view3D");if(!el)return;let out={},rotX=parseView3DInt(el,"rotX",-90,90);rotX!==void 0&&(out.rotX=rotX);
let hPercent=parseView3DInt(el,"hPercent",5,500);hPercent!==void 0&&(out.hPercent=hPercent);let rotY=parseView3DInt(el,"rotY",0,360);rotY!==void 0&&(out.rotY=rotY);
let depthPercent=parseView3DInt(el,"depthPercent",20,2e3);depthPercent!==void 0&&(out.depthPercent=depthPercent);let rAngAx=parseView3DBoolean(el,"rAngAx");rAngAx!==
void 0&&(out.rAngAx=rAngAx);let perspective=parseView3DInt(el,"perspective",0,240);return perspective!==void 0&&(out.perspective=perspective),out}function parseView3DInt(view3D,local,min,max2){
let el=findChild7(view3D,local);if(!el)return;let raw=el.attrs.val;if(typeof raw!="string"||!/^-?\d+$/.test(raw))return;let n=Number(raw);if(Number.isInteger(n)&&
!(n<min||n>max2))return n}function parseView3DBoolean(view3D,local){let el=findChild7(view3D,local);if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"\
1":case"true":return!0;case"0":case"false":return!1;default:return}}function parseFloorThickness(chartEl){let floor2=findChild7(chartEl,"floor");if(!floor2)return;
let thickness=findChild7(floor2,"thickness");if(!thickness)return;let raw=thickness.attrs.val;if(typeof raw!="string"||!/^\d+$/.test(raw))return;let n=Number(raw);
if(Number.isInteger(n)&&n!==0&&!(n>100))return n}function parseSideWallThickness(chartEl){let sideWall=findChild7(chartEl,"sideWall");if(!sideWall)return;let thickness=findChild7(
sideWall,"thickness");if(!thickness)return;let raw=thickness.attrs.val;if(typeof raw!="string"||!/^\d+$/.test(raw))return;let n=Number(raw);if(Number.isInteger(
n)&&n!==0&&!(n>100))return n}function parseBackWallThickness(chartEl){let backWall=findChild7(chartEl,"backWall");if(!backWall)return;let thickness=findChild7(backWall,
"thickness");if(!thickness)return;let raw=thickness.attrs.val;if(typeof raw!="string"||!/^\d+$/.test(raw))return;let n=Number(raw);if(Number.isInteger(n)&&n!==0&&
!(n>100))return n}function readLayoutCoordinate(el){if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number(
trimmed);if(Number.isFinite(parsed)&&!(parsed<0||parsed>1))return parsed}function parseManualLayout(parent){let layout=findChild7(parent,"layout");if(!layout)return;
let manual=findChild7(layout,"manualLayout");if(!manual)return;let x2=readLayoutCoordinate(findChild7(manual,"x")),y=readLayoutCoordinate(findChild7(manual,"y")),
w=readLayoutCoordinate(findChild7(manual,"w")),h=readLayoutCoordinate(findChild7(manual,"h"));if(x2===void 0&&y===void 0&&w===void 0&&h===void 0)return;let out={};
return x2!==void 0&&(out.x=x2),y!==void 0&&(out.y=y),w!==void 0&&(out.w=w),h!==void 0&&(out.h=h),out}var TXPR_ROT_PER_DEGREE=6e4,ROTATION_MIN_DEG=-90,ROTATION_MAX_DEG=90,FONT_SZ_PER_POINT=100,FONT_SIZE_MIN_PT=1,FONT_SIZE_MAX_PT=400;function makeFontSizeNormalizer(minPt,maxPt){return value=>{if(typeof value!="number"||!Number.isFinite(value))return;let snapped=Math.round(value*2)/2;return snapped<
minPt?minPt:snapped>maxPt?maxPt:snapped}}var normalizeFontSizePt=makeFontSizeNormalizer(FONT_SIZE_MIN_PT,FONT_SIZE_MAX_PT);var TITLE_ROT_PER_DEGREE=TXPR_ROT_PER_DEGREE,TITLE_ROTATION_MIN_DEG=ROTATION_MIN_DEG,TITLE_ROTATION_MAX_DEG=ROTATION_MAX_DEG,TITLE_FONT_SZ_PER_POINT=FONT_SZ_PER_POINT,
TITLE_FONT_SIZE_MIN_PT=FONT_SIZE_MIN_PT,TITLE_FONT_SIZE_MAX_PT=FONT_SIZE_MAX_PT;function parseTitleLayout(chartEl){let title=findChild7(chartEl,"title");if(title)return parseManualLayout(title)}function parseTitleOverlay(chartEl){let title=findChild7(
chartEl,"title");if(!title)return;let overlay=findChild7(title,"overlay");if(!overlay)return;let raw=overlay.attrs.val;if(typeof raw=="string")switch(raw){case"\
1":case"true":return!0;case"0":case"false":return;default:return}}function parseTitleRotation(chartEl){let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(
title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let bodyPr=findChild7(rich,"bodyPr");if(!bodyPr)return;let raw=bodyPr.attrs.rot;if(typeof raw!=
"string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(trimmed,10);if(!Number.isFinite(parsed))return;let degrees=Math.round(
parsed/TITLE_ROT_PER_DEGREE);if(degrees!==0)return degrees<TITLE_ROTATION_MIN_DEG?TITLE_ROTATION_MIN_DEG:degrees>TITLE_ROTATION_MAX_DEG?TITLE_ROTATION_MAX_DEG:degrees}
function parseTitleFontSize(chartEl){let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"\
rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
let raw=defRPr.attrs.sz;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(trimmed,10);if(!Number.isFinite(
parsed))return;let points=Math.round(parsed/TITLE_FONT_SZ_PER_POINT*2)/2;if(!(points<TITLE_FONT_SIZE_MIN_PT||points>TITLE_FONT_SIZE_MAX_PT))return points}function parseTitleBold(chartEl){
let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(
rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;if(parseBoolAttr(defRPr.attrs.b)===!0)return!0}
function parseTitleItalic(chartEl){let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"ri\
ch");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;if(parseBoolAttr(
defRPr.attrs.i)===!0)return!0}function parseTitleColor(chartEl){let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;
let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"def\
RPr");if(!defRPr)return;let solidFill=findChild7(defRPr,"solidFill");if(!solidFill)return;let srgbClr=findChild7(solidFill,"srgbClr");if(srgbClr)return normalizeRgbHex(
srgbClr.attrs.val);let schemeClr=findChild7(solidFill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}function parseTitleFillColor(chartEl){let title=findChild7(
chartEl,"title");if(title)return parseSpPrFill(title)}function parseTitleBorderColor(chartEl){let title=findChild7(chartEl,"title");if(title)return parseSpPrBorderColor(
title)}function parseTitleBorderWidth(chartEl){let title=findChild7(chartEl,"title");if(title)return parseBorderWidthFromSpPr(title)}function parseTitleBorderDash(chartEl){
let title=findChild7(chartEl,"title");if(title)return parseBorderDashFromSpPr(title)}function parseTitleBorderCap(chartEl){let title=findChild7(chartEl,"title");
if(title)return parseBorderCapFromSpPr(title)}function parseTitleBorderCompound(chartEl){let title=findChild7(chartEl,"title");if(title)return parseBorderCompoundFromSpPr(
title)}function parseTitleStrike(chartEl){let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(
tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
if(defRPr.attrs.strike==="sngStrike")return!0}function parseTitleUnderline(chartEl){let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(title,
"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(
pPr,"defRPr");if(!defRPr)return;if(defRPr.attrs.u==="sng")return!0}function parseTitleFontFamily(chartEl){let title=findChild7(chartEl,"title");if(!title)return;
let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)
return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let latin=findChild7(defRPr,"latin");if(!latin)return;let raw=latin.attrs.typeface;if(typeof raw!="\
string")return;let trimmed=raw.trim();if(trimmed.length!==0)return trimmed}function parseTitle(chartEl){let title=findChild7(chartEl,"title");if(!title)return;let tx=findChild7(
title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(rich){let parts=[];collectTextRuns(rich,parts);let joined=parts.join("").trim();return joined.length>
0?joined:void 0}let strRef=findChild7(tx,"strRef");if(strRef){let cache=findChild7(strRef,"strCache");if(cache)for(let pt of childElements6(cache)){if(pt.local!==
"pt")continue;let v=findChild7(pt,"v");if(v){let text=elementText(v).trim();if(text.length>0)return text}}}}var TITLE_FONT_SZ_PER_POINT2=FONT_SZ_PER_POINT,TITLE_FONT_SIZE_MIN_PT2=FONT_SIZE_MIN_PT,TITLE_FONT_SIZE_MAX_PT2=FONT_SIZE_MAX_PT;function parseLegend(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;let del=findChild7(legend,"delete");if(del&&readBoolVal(del.attrs.val)===
!0)return!1;let pos=findChild7(legend,"legendPos");if(!pos)return"right";let val=pos.attrs.val;if(typeof val!="string")return"right";switch(val){case"t":return"\
top";case"b":return"bottom";case"l":return"left";case"r":return"right";case"tr":return"topRight";default:return}}function parseLegendOverlay(chartEl){let legend=findChild7(
chartEl,"legend");if(!legend)return;let overlay=findChild7(legend,"overlay");if(!overlay)return;let raw=overlay.attrs.val;if(typeof raw=="string")switch(raw){case"\
1":case"true":return!0;case"0":case"false":return;default:return}}function parseLegendEntries(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;
let seen=new Set,out=[];for(let child of childElements6(legend)){if(child.local!=="legendEntry")continue;let idxEl=findChild7(child,"idx");if(!idxEl)continue;let raw=idxEl.
attrs.val;if(typeof raw!="string")continue;let idx=Number.parseInt(raw,10);if(!Number.isFinite(idx)||idx<0||seen.has(idx))continue;seen.add(idx);let deleteEl=findChild7(
child,"delete"),deleteFlag=deleteEl!==void 0?readBoolVal(deleteEl.attrs.val)===!0:!1,entry={idx,delete:deleteFlag},txPr=findChild7(child,"txPr");if(txPr){let p=findChild7(
txPr,"p");if(p){let pPr=findChild7(p,"pPr");if(pPr){let defRPr=findChild7(pPr,"defRPr");if(defRPr){let sz=defRPr.attrs.sz;if(typeof sz=="string"){let trimmed=sz.
trim();if(trimmed.length>0){let parsed=Number.parseInt(trimmed,10);if(Number.isFinite(parsed)){let points=Math.round(parsed/TITLE_FONT_SZ_PER_POINT2*2)/2;points>=
TITLE_FONT_SIZE_MIN_PT2&&points<=TITLE_FONT_SIZE_MAX_PT2&&(entry.fontSize=points)}}}let b=defRPr.attrs.b;typeof b=="string"&&readBoolVal(b)===!0&&(entry.bold=!0);
let i2=defRPr.attrs.i;typeof i2=="string"&&readBoolVal(i2)===!0&&(entry.italic=!0);let u=defRPr.attrs.u;typeof u=="string"&&u==="sng"&&(entry.underline=!0);let strike=defRPr.
attrs.strike;typeof strike=="string"&&strike==="sngStrike"&&(entry.strikethrough=!0);let solidFill=findChild7(defRPr,"solidFill");if(solidFill){let srgb=findChild7(
solidFill,"srgbClr");if(srgb){let v=srgb.attrs.val;if(typeof v=="string"){let hex=v.replace(/^#/,"").toUpperCase();/^[0-9A-F]{6}$/.test(hex)&&(entry.color=hex)}}}
let latin=findChild7(defRPr,"latin");if(latin){let tf=latin.attrs.typeface;if(typeof tf=="string"){let trimmed=tf.trim();trimmed.length>0&&(entry.fontFamily=trimmed)}}}}}}
out.push(entry)}return out.length>0?out:void 0}function parseLegendFontSize(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;let txPr=findChild7(
legend,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)
return;let raw=defRPr.attrs.sz;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(trimmed,10);if(!Number.
isFinite(parsed))return;let points=Math.round(parsed/TITLE_FONT_SZ_PER_POINT2*2)/2;if(!(points<TITLE_FONT_SIZE_MIN_PT2||points>TITLE_FONT_SIZE_MAX_PT2))return points}
function parseLegendBold(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;let txPr=findChild7(legend,"txPr");if(!txPr)return;let p=findChild7(
txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let raw=defRPr.attrs.b;if(raw==="1"||raw===
"true")return!0}function parseLegendItalic(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;let txPr=findChild7(legend,"txPr");if(!txPr)return;
let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let raw=defRPr.attrs.i;
if(raw==="1"||raw==="true")return!0}function parseLegendUnderline(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;let txPr=findChild7(legend,
"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
if(defRPr.attrs.u==="sng")return!0}function parseLegendStrikethrough(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;let txPr=findChild7(legend,
"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
if(defRPr.attrs.strike==="sngStrike")return!0}function parseLegendFontColor(chartEl){let legend=findChild7(chartEl,"legend");if(!legend)return;let txPr=findChild7(
legend,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)
return;let solidFill=findChild7(defRPr,"solidFill");if(!solidFill)return;let srgbClr=findChild7(solidFill,"srgbClr");if(srgbClr)return normalizeRgbHex(srgbClr.attrs.
val);let schemeClr=findChild7(solidFill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}function parseLegendFontFamily(chartEl){let legend=findChild7(
chartEl,"legend");if(!legend)return;let txPr=findChild7(legend,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)
return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let latin=findChild7(defRPr,"latin");if(!latin)return;let raw=latin.attrs.typeface;if(typeof raw!="\
string")return;let trimmed=raw.trim();if(trimmed.length!==0)return trimmed}function parseLegendLayout(chartEl){let legend=findChild7(chartEl,"legend");if(legend)
return parseManualLayout(legend)}function parseLegendFillColor(chartEl){let legend=findChild7(chartEl,"legend");if(legend)return parseSpPrFill(legend)}function parseLegendBorderColor(chartEl){
let legend=findChild7(chartEl,"legend");if(legend)return parseSpPrBorderColor(legend)}function parseLegendBorderWidth(chartEl){let legend=findChild7(chartEl,"le\
gend");if(legend)return parseBorderWidthFromSpPr(legend)}function parseLegendBorderDash(chartEl){let legend=findChild7(chartEl,"legend");if(legend)return parseBorderDashFromSpPr(
legend)}function parseLegendBorderCap(chartEl){let legend=findChild7(chartEl,"legend");if(legend)return parseBorderCapFromSpPr(legend)}function parseLegendBorderCompound(chartEl){
let legend=findChild7(chartEl,"legend");if(legend)return parseBorderCompoundFromSpPr(legend)}var TITLE_FONT_SZ_PER_POINT3=FONT_SZ_PER_POINT,TITLE_FONT_SIZE_MIN_PT3=FONT_SIZE_MIN_PT,TITLE_FONT_SIZE_MAX_PT3=FONT_SIZE_MAX_PT;function parseDataTable(plotArea){
let el=findChild7(plotArea,"dTable");if(!el)return;let out={},showHorzBorder=parseDataTableFlag(el,"showHorzBorder");showHorzBorder!==void 0&&(out.showHorzBorder=
showHorzBorder);let showVertBorder=parseDataTableFlag(el,"showVertBorder");showVertBorder!==void 0&&(out.showVertBorder=showVertBorder);let showOutline=parseDataTableFlag(
el,"showOutline");showOutline!==void 0&&(out.showOutline=showOutline);let showKeys=parseDataTableFlag(el,"showKeys");showKeys!==void 0&&(out.showKeys=showKeys);
let fontSize=parseDataTableFontSize(el);fontSize!==void 0&&(out.fontSize=fontSize);let fontColor=parseDataTableFontColor(el);fontColor!==void 0&&(out.fontColor=
fontColor);let bold=parseDataTableBold(el);bold!==void 0&&(out.bold=bold);let italic=parseDataTableItalic(el);italic!==void 0&&(out.italic=italic);let underline=parseDataTableUnderline(
el);underline!==void 0&&(out.underline=underline);let strikethrough=parseDataTableStrikethrough(el);strikethrough!==void 0&&(out.strikethrough=strikethrough);let fontFamily=parseDataTableFontFamily(
el);fontFamily!==void 0&&(out.fontFamily=fontFamily);let fillColor=parseDataTableFillColor(el);fillColor!==void 0&&(out.fillColor=fillColor);let borderColor=parseDataTableBorderColor(
el);borderColor!==void 0&&(out.borderColor=borderColor);let borderWidth=parseBorderWidthFromSpPr(el);borderWidth!==void 0&&(out.borderWidth=borderWidth);let borderDash=parseBorderDashFromSpPr(
el);borderDash!==void 0&&(out.borderDash=borderDash);let borderCap=parseBorderCapFromSpPr(el);borderCap!==void 0&&(out.borderCap=borderCap);let borderCompound=parseBorderCompoundFromSpPr(
el);return borderCompound!==void 0&&(out.borderCompound=borderCompound),out}function parseDataTableBold(dTable){let txPr=findChild7(dTable,"txPr");if(!txPr)return;
let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let raw=defRPr.attrs.b;
if(typeof raw=="string")switch(raw){case"1":case"true":return!0;case"0":case"false":return!1;default:return}}function parseDataTableItalic(dTable){let txPr=findChild7(
dTable,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)
return;let raw=defRPr.attrs.i;if(typeof raw=="string")switch(raw){case"1":case"true":return!0;case"0":case"false":return!1;default:return}}function parseDataTableUnderline(dTable){
let txPr=findChild7(dTable,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,
"defRPr");if(!defRPr)return;let raw=defRPr.attrs.u;if(raw==="sng")return!0;if(raw==="none")return!1}function parseDataTableStrikethrough(dTable){let txPr=findChild7(
dTable,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)
return;if(defRPr.attrs.strike==="sngStrike")return!0}function parseDataTableFontFamily(dTable){let txPr=findChild7(dTable,"txPr");if(!txPr)return;let p=findChild7(
txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let latin=findChild7(defRPr,"latin");if(!latin)
return;let raw=latin.attrs.typeface;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length!==0)return trimmed}function parseDataTableFillColor(dTable){
return parseSpPrFill(dTable)}function parseDataTableBorderColor(dTable){return parseSpPrBorderColor(dTable)}function parseDataTableFontColor(dTable){let txPr=findChild7(
dTable,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)
return;let solidFill=findChild7(defRPr,"solidFill");if(!solidFill)return;let srgbClr=findChild7(solidFill,"srgbClr");if(srgbClr)return normalizeRgbHex(srgbClr.attrs.
val);let schemeClr=findChild7(solidFill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}function parseDataTableFontSize(dTable){let txPr=findChild7(dTable,
"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
let raw=defRPr.attrs.sz;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(trimmed,10);if(!Number.isFinite(
parsed))return;let points=Math.round(parsed/TITLE_FONT_SZ_PER_POINT3*2)/2;if(!(points<TITLE_FONT_SIZE_MIN_PT3||points>TITLE_FONT_SIZE_MAX_PT3))return points}function parseDataTableFlag(dTable,local){
let el=findChild7(dTable,local);if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"1":case"true":return!0;case"0":case"false":return!1;default:
return}}var TITLE_FONT_SZ_PER_POINT4=FONT_SZ_PER_POINT,TITLE_FONT_SIZE_MIN_PT4=FONT_SIZE_MIN_PT,TITLE_FONT_SIZE_MAX_PT4=FONT_SIZE_MAX_PT,VALID_DLBL_POSITIONS=new Set(["\
t","b","l","r","ctr","inEnd","inBase","outEnd","bestFit"]);function parseDataLabels(el){let deleteEl=findChild7(el,"delete");if(deleteEl&&readBoolAttr(deleteEl)===
!0)return;let out={},pos=findChild7(el,"dLblPos");if(pos){let val=pos.attrs.val;typeof val=="string"&&VALID_DLBL_POSITIONS.has(val)&&(out.position=val)}let showLeg=findChild7(
el,"showLegendKey");showLeg&&readBoolAttr(showLeg)===!0&&(out.showLegendKey=!0);let showVal=findChild7(el,"showVal");showVal&&readBoolAttr(showVal)===!0&&(out.showValue=
!0);let showCat=findChild7(el,"showCatName");showCat&&readBoolAttr(showCat)===!0&&(out.showCategoryName=!0);let showSer=findChild7(el,"showSerName");showSer&&readBoolAttr(
showSer)===!0&&(out.showSeriesName=!0);let showPct=findChild7(el,"showPercent");showPct&&readBoolAttr(showPct)===!0&&(out.showPercent=!0);let sep=findChild7(el,
"separator");if(sep){let text=elementText(sep);text.length>0&&(out.separator=text)}let numFmt=parseDataLabelsNumberFormat(el);numFmt&&(out.numberFormat=numFmt);
let showLeader=findChild7(el,"showLeaderLines");if(showLeader){let v=showLeader.attrs.val;typeof v=="string"&&(v==="0"||v.toLowerCase()==="false")&&(out.showLeaderLines=
!1)}let fontSize=parseDataLabelsFontSize(el);fontSize!==void 0&&(out.fontSize=fontSize);let fontColor=parseDataLabelsFontColor(el);fontColor!==void 0&&(out.fontColor=
fontColor);let bold=parseDataLabelsBold(el);bold!==void 0&&(out.bold=bold);let italic=parseDataLabelsItalic(el);italic!==void 0&&(out.italic=italic);let underline=parseDataLabelsUnderline(
el);underline!==void 0&&(out.underline=underline);let strikethrough=parseDataLabelsStrikethrough(el);strikethrough!==void 0&&(out.strikethrough=strikethrough);let fontFamily=parseDataLabelsFontFamily(
el);fontFamily!==void 0&&(out.fontFamily=fontFamily);let fillColor=parseDataLabelsFillColor(el);fillColor!==void 0&&(out.fillColor=fillColor);let borderColor=parseDataLabelsBorderColor(
el);borderColor!==void 0&&(out.borderColor=borderColor);let borderWidth=parseBorderWidthFromSpPr(el);borderWidth!==void 0&&(out.borderWidth=borderWidth);let borderDash=parseBorderDashFromSpPr(
el);borderDash!==void 0&&(out.borderDash=borderDash);let borderCap=parseBorderCapFromSpPr(el);borderCap!==void 0&&(out.borderCap=borderCap);let borderCompound=parseBorderCompoundFromSpPr(
el);if(borderCompound!==void 0&&(out.borderCompound=borderCompound),!(out.position===void 0&&!out.showValue&&!out.showCategoryName&&!out.showSeriesName&&!out.showPercent&&
!out.showLegendKey&&out.separator===void 0&&out.numberFormat===void 0&&out.showLeaderLines===void 0&&out.fontSize===void 0&&out.fontColor===void 0&&out.bold===void 0&&
out.italic===void 0&&out.underline===void 0&&out.strikethrough===void 0&&out.fontFamily===void 0&&out.fillColor===void 0&&out.borderColor===void 0&&out.borderWidth===
void 0&&out.borderDash===void 0&&out.borderCap===void 0&&out.borderCompound===void 0))return out}function parseDataLabelsFontSize(dLbls){let txPr=findChild7(dLbls,
"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
let raw=defRPr.attrs.sz;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(trimmed,10);if(!Number.isFinite(
parsed))return;let points=Math.round(parsed/TITLE_FONT_SZ_PER_POINT4*2)/2;if(!(points<TITLE_FONT_SIZE_MIN_PT4||points>TITLE_FONT_SIZE_MAX_PT4))return points}function parseDataLabelsFontColor(dLbls){
let txPr=findChild7(dLbls,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"\
defRPr");if(!defRPr)return;let solidFill=findChild7(defRPr,"solidFill");if(!solidFill)return;let srgbClr=findChild7(solidFill,"srgbClr");if(srgbClr)return normalizeRgbHex(
srgbClr.attrs.val);let schemeClr=findChild7(solidFill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}function parseDataLabelsBold(dLbls){let txPr=findChild7(
dLbls,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)
return;let raw=defRPr.attrs.b;if(raw==="1"||raw==="true")return!0}function parseDataLabelsItalic(dLbls){let txPr=findChild7(dLbls,"txPr");if(!txPr)return;let p=findChild7(
txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let raw=defRPr.attrs.i;if(raw==="1"||raw===
"true")return!0}function parseDataLabelsUnderline(dLbls){let txPr=findChild7(dLbls,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(
p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;if(defRPr.attrs.u==="sng")return!0}function parseDataLabelsStrikethrough(dLbls){let txPr=findChild7(
dLbls,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)
return;if(defRPr.attrs.strike==="sngStrike")return!0}function parseDataLabelsFontFamily(dLbls){let txPr=findChild7(dLbls,"txPr");if(!txPr)return;let p=findChild7(
txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let latin=findChild7(defRPr,"latin");if(!latin)
return;let raw=latin.attrs.typeface;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length!==0)return trimmed}function parseDataLabelsFillColor(dLbls){
return parseSpPrFill(dLbls)}function parseDataLabelsBorderColor(dLbls){return parseSpPrBorderColor(dLbls)}function parseDataLabelsNumberFormat(el){let numFmt=findChild7(
el,"numFmt");if(!numFmt)return;let formatCode=numFmt.attrs.formatCode;if(typeof formatCode!="string"||formatCode.length===0)return;let out={formatCode},sourceLinked=numFmt.
attrs.sourceLinked;return typeof sourceLinked=="string"&&(sourceLinked==="1"||sourceLinked.toLowerCase()==="true")&&(out.sourceLinked=!0),out}var VALID_SHAPE_3D=new Set(["cone","coneToMax","box","cylinder","pyramid","pyramidToMax"]),VALID_TRENDLINE_TYPES=new Set(["linear","log","exp","power","poly","m\
ovingAvg"]),VALID_ERR_DIRECTIONS=new Set(["x","y"]),VALID_ERR_TYPES=new Set(["both","minus","plus"]),VALID_ERR_VAL_TYPES=new Set(["cust","fixedVal","percentage",
"stdDev","stdErr"]),TRENDLINE_ORDER_MIN=2,TRENDLINE_ORDER_MAX=6,TRENDLINE_PERIOD_MIN=2,TRENDLINE_PERIOD_MAX=100;function parseShape3D(ser){let el=findChild7(ser,"shape");if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();return VALID_SHAPE_3D.
has(trimmed)?trimmed:void 0}function parseBubbleSizeRef(ser){return formulaText(findChild7(ser,"bubbleSize"))}function parseDataPoints(ser){let out=[];for(let child of childElements6(ser)){
if(child.local!=="dPt")continue;let idxEl=findChild7(child,"idx");if(!idxEl)continue;let rawIdx=idxEl.attrs.val;if(typeof rawIdx!="string")continue;let idx=Number.
parseInt(rawIdx,10);if(!Number.isFinite(idx)||idx<0)continue;let dp={idx},explosionEl=findChild7(child,"explosion");if(explosionEl){let raw=explosionEl.attrs.val;
if(typeof raw=="string"){let n=Number.parseFloat(raw);if(Number.isFinite(n)&&n>0){let rounded=Math.round(n);rounded>0&&(dp.explosion=rounded)}}}let bubble3DEl=findChild7(
child,"bubble3D");bubble3DEl&&readBoolAttr(bubble3DEl)===!0&&(dp.bubble3D=!0);let fill=parseDPtFill(child);fill!==void 0&&(dp.fillColor=fill);let borderColor=parseDPtBorderColor(
child);borderColor!==void 0&&(dp.borderColor=borderColor);let borderWidth=parseDPtBorderWidth(child);borderWidth!==void 0&&(dp.borderWidth=borderWidth);let borderDash=parseDPtBorderDash(
child);borderDash!==void 0&&(dp.borderDash=borderDash);let marker=parseMarker(child);marker!==void 0&&(dp.marker=marker),out.push(dp)}return out.length>0?out:void 0}
function parseDPtFill(dPt){let spPr=findChild7(dPt,"spPr");if(!spPr)return;let fill=findChild7(spPr,"solidFill");if(!fill)return;let srgb=findChild7(fill,"srgbC\
lr");if(srgb)return normalizeRgbHex(srgb.attrs.val)}function parseDPtBorderColor(dPt){let spPr=findChild7(dPt,"spPr");if(!spPr)return;let ln=findChild7(spPr,"ln");
if(!ln)return;let fill=findChild7(ln,"solidFill");if(!fill)return;let srgb=findChild7(fill,"srgbClr");if(srgb)return normalizeRgbHex(srgb.attrs.val)}function parseDPtBorderWidth(dPt){
let spPr=findChild7(dPt,"spPr");if(!spPr)return;let ln=findChild7(spPr,"ln");if(!ln)return;let wAttr=ln.attrs.w;if(typeof wAttr!="string")return;let emu=Number.
parseFloat(wAttr);if(!Number.isFinite(emu)||emu<=0)return;let pt=Math.round(emu/EMU_PER_PT*4)/4;return pt<STROKE_WIDTH_MIN_PT?STROKE_WIDTH_MIN_PT:pt>STROKE_WIDTH_MAX_PT?
STROKE_WIDTH_MAX_PT:pt}function parseDPtBorderDash(dPt){let spPr=findChild7(dPt,"spPr");if(!spPr)return;let ln=findChild7(spPr,"ln");if(!ln)return;let prstDash=findChild7(
ln,"prstDash");if(!prstDash)return;let raw=prstDash.attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();if(VALID_BORDER_DASHES.has(trimmed)&&trimmed!==
"solid")return trimmed}function parseTrendlines(ser){let out=[];for(let child of childElements6(ser)){if(child.local!=="trendline")continue;let typeEl=findChild7(child,"trendlineType");
if(!typeEl)continue;let rawType=typeEl.attrs.val;if(typeof rawType!="string")continue;let type=rawType.trim();if(!VALID_TRENDLINE_TYPES.has(type))continue;let t={
type},nameEl=findChild7(child,"name");if(nameEl){let buf="";for(let c of nameEl.children)typeof c=="string"&&(buf+=c);let name=buf.trim();name.length>0&&(t.name=
name)}let orderEl=findChild7(child,"order");if(orderEl){let v=parseFloat(String(orderEl.attrs.val??""));if(Number.isFinite(v)){let rounded=Math.round(v);rounded>=
TRENDLINE_ORDER_MIN&&rounded<=TRENDLINE_ORDER_MAX&&(t.order=rounded)}}let periodEl=findChild7(child,"period");if(periodEl){let v=parseFloat(String(periodEl.attrs.
val??""));if(Number.isFinite(v)){let rounded=Math.round(v);rounded>=TRENDLINE_PERIOD_MIN&&rounded<=TRENDLINE_PERIOD_MAX&&(t.period=rounded)}}let fwdEl=findChild7(
child,"forward");if(fwdEl){let v=parseFloat(String(fwdEl.attrs.val??""));Number.isFinite(v)&&(t.forward=v)}let bwdEl=findChild7(child,"backward");if(bwdEl){let v=parseFloat(
String(bwdEl.attrs.val??""));Number.isFinite(v)&&(t.backward=v)}let interceptEl=findChild7(child,"intercept");if(interceptEl){let v=parseFloat(String(interceptEl.
attrs.val??""));Number.isFinite(v)&&(t.intercept=v)}let dispEqEl=findChild7(child,"dispEq");dispEqEl&&readBoolAttr(dispEqEl)===!0&&(t.dispEquation=!0);let dispRSqrEl=findChild7(
child,"dispRSqr");dispRSqrEl&&readBoolAttr(dispRSqrEl)===!0&&(t.dispRSquared=!0);let spPr=findChild7(child,"spPr");if(spPr){let ln=findChild7(spPr,"ln");if(ln){
let fill=findChild7(ln,"solidFill");if(fill){let srgb=findChild7(fill,"srgbClr");if(srgb){let hex=normalizeRgbHex(srgb.attrs.val);hex&&(t.lineColor=hex)}}let wAttr=ln.
attrs.w;if(typeof wAttr=="string"){let emu=Number.parseFloat(wAttr);if(Number.isFinite(emu)&&emu>0){let pt=Math.round(emu/EMU_PER_PT*4)/4;pt>=STROKE_WIDTH_MIN_PT&&
pt<=STROKE_WIDTH_MAX_PT?t.lineWidth=pt:pt<STROKE_WIDTH_MIN_PT?t.lineWidth=STROKE_WIDTH_MIN_PT:t.lineWidth=STROKE_WIDTH_MAX_PT}}let dashEl=findChild7(ln,"prstDas\
h");if(dashEl){let raw=dashEl.attrs.val;if(typeof raw=="string"){let trimmed=raw.trim();VALID_BORDER_DASHES.has(trimmed)&&trimmed!=="solid"&&(t.lineDash=trimmed)}}}}
out.push(t)}return out.length>0?out:void 0}function parseErrorBars(ser){let out=[];for(let child of childElements6(ser)){if(child.local!=="errBars")continue;let dirEl=findChild7(child,"errDir");if(!dirEl)
continue;let rawDir=dirEl.attrs.val;if(typeof rawDir!="string")continue;let direction=rawDir.trim();if(!VALID_ERR_DIRECTIONS.has(direction))continue;let typeEl=findChild7(
child,"errBarType");if(!typeEl)continue;let rawType=typeEl.attrs.val;if(typeof rawType!="string")continue;let type=rawType.trim();if(!VALID_ERR_TYPES.has(type))
continue;let valTypeEl=findChild7(child,"errValType");if(!valTypeEl)continue;let rawVT=valTypeEl.attrs.val;if(typeof rawVT!="string")continue;let valType=rawVT.
trim();if(!VALID_ERR_VAL_TYPES.has(valType))continue;let eb={direction,type,valType},valEl=findChild7(child,"val");if(valEl){let v=parseFloat(String(valEl.attrs.
val??""));Number.isFinite(v)&&(eb.value=v)}let noEndCapEl=findChild7(child,"noEndCap");noEndCapEl&&readBoolAttr(noEndCapEl)===!0&&(eb.noEndCap=!0);let spPr=findChild7(
child,"spPr");if(spPr){let ln=findChild7(spPr,"ln");if(ln){let fill=findChild7(ln,"solidFill");if(fill){let srgb=findChild7(fill,"srgbClr");if(srgb){let hex=normalizeRgbHex(
srgb.attrs.val);hex&&(eb.lineColor=hex)}}let wAttr=ln.attrs.w;if(typeof wAttr=="string"){let emu=Number.parseFloat(wAttr);if(Number.isFinite(emu)&&emu>0){let pt=Math.
round(emu/EMU_PER_PT*4)/4;pt<STROKE_WIDTH_MIN_PT?eb.lineWidth=STROKE_WIDTH_MIN_PT:pt>STROKE_WIDTH_MAX_PT?eb.lineWidth=STROKE_WIDTH_MAX_PT:eb.lineWidth=pt}}let dashEl=findChild7(
ln,"prstDash");if(dashEl){let raw=dashEl.attrs.val;if(typeof raw=="string"){let trimmed=raw.trim();VALID_BORDER_DASHES.has(trimmed)&&trimmed!=="solid"&&(eb.lineDash=
trimmed)}}}}out.push(eb)}return out.length>0?out:void 0}var VALID_MARKER_SYMBOLS=new Set(["none","auto","circle","square","diamond","triangle","x","star","dot","dash","plus"]);function parseSeries(ser,kind,index){let out={kind,index},name=parseSeriesName(ser);name!==void 0&&(out.name=name);let valuesRef=formulaText(findChild7(ser,"val"))??
formulaText(findChild7(ser,"yVal"));valuesRef!==void 0&&(out.valuesRef=valuesRef);let catRef=formulaText(findChild7(ser,"cat"))??formulaText(findChild7(ser,"xVa\
l"));catRef!==void 0&&(out.categoriesRef=catRef);let color=parseSeriesColor(ser);color!==void 0&&(out.color=color);let dLbls=findChild7(ser,"dLbls");if(dLbls){let parsed=parseDataLabels(
dLbls);parsed&&(out.dataLabels=parsed)}if(kind==="line"||kind==="line3D"||kind==="scatter"){let smooth=parseSmooth(ser);smooth!==void 0&&(out.smooth=smooth);let stroke=parseSeriesStroke(
ser);stroke!==void 0&&(out.stroke=stroke);let marker=parseMarker(ser);marker!==void 0&&(out.marker=marker)}if(kind==="bar"||kind==="bar3D"){let invertIfNegative=parseInvertIfNegative(
ser);invertIfNegative!==void 0&&(out.invertIfNegative=invertIfNegative)}if(kind==="pie"||kind==="pie3D"||kind==="doughnut"||kind==="ofPie"){let explosion=parseExplosion(
ser);explosion!==void 0&&(out.explosion=explosion)}let dataPoints=parseDataPoints(ser);if(dataPoints!==void 0&&(out.dataPoints=dataPoints),kind==="bar"||kind===
"bar3D"||kind==="line"||kind==="line3D"||kind==="area"||kind==="area3D"||kind==="scatter"||kind==="bubble"){let trendlines=parseTrendlines(ser);trendlines!==void 0&&
(out.trendlines=trendlines);let errorBars=parseErrorBars(ser);errorBars!==void 0&&(out.errorBars=errorBars)}if(kind==="bubble"){let bubbleRef=parseBubbleSizeRef(
ser);bubbleRef!==void 0&&(out.bubbleSizeRef=bubbleRef)}if(kind==="bar3D"){let shape3D=parseShape3D(ser);shape3D!==void 0&&(out.shape3D=shape3D)}return out}function parseSmooth(ser){
let el=findChild7(ser,"smooth");if(!(!el||readBoolAttr(el)!==!0))return!0}function parseInvertIfNegative(ser){let el=findChild7(ser,"invertIfNegative");if(!(!el||
readBoolAttr(el)!==!0))return!0}function parseExplosion(ser){let el=findChild7(ser,"explosion");if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;
let n=Number.parseFloat(raw);if(!Number.isFinite(n)||n<0)return;let rounded=Math.round(n);if(rounded!==0)return rounded}function parseMarker(ser){let el=findChild7(
ser,"marker");if(!el)return;let out={},sym=findChild7(el,"symbol");if(sym){let v=sym.attrs.val;typeof v=="string"&&VALID_MARKER_SYMBOLS.has(v)&&(out.symbol=v)}let sizeEl=findChild7(
el,"size");if(sizeEl){let v=sizeEl.attrs.val;if(typeof v=="string"){let n=Number.parseInt(v,10);Number.isFinite(n)&&(n<2?out.size=2:n>72?out.size=72:out.size=n)}}
let spPr=findChild7(el,"spPr");if(spPr){let fill=findChild7(spPr,"solidFill");if(fill){let v=findChild7(fill,"srgbClr")?.attrs.val;if(typeof v=="string"){let hex=v.
replace(/^#/,"").toUpperCase();/^[0-9A-F]{6}$/.test(hex)&&(out.fill=hex)}}let ln=findChild7(spPr,"ln");if(ln){let lnFill=findChild7(ln,"solidFill");if(lnFill){let v=findChild7(
lnFill,"srgbClr")?.attrs.val;if(typeof v=="string"){let hex=v.replace(/^#/,"").toUpperCase();/^[0-9A-F]{6}$/.test(hex)&&(out.line=hex)}}}}if(!(out.symbol===void 0&&
out.size===void 0&&out.fill===void 0&&out.line===void 0))return out}function parseSeriesName(ser){let tx=findChild7(ser,"tx");if(!tx)return;let literal=findChild7(
tx,"v");if(literal){let text=elementText(literal).trim();if(text.length>0)return text}let strRef=findChild7(tx,"strRef");if(strRef){let cache=findChild7(strRef,
"strCache");if(cache)for(let pt of childElements6(cache)){if(pt.local!=="pt")continue;let v=findChild7(pt,"v");if(v){let text=elementText(v).trim();if(text.length>
0)return text}}let f=formulaText(strRef);if(f)return f}}function parseSeriesColor(ser){let spPr=findChild7(ser,"spPr");if(!spPr)return;let fill=findChild7(spPr,
"solidFill");if(!fill)return;let srgb=findChild7(fill,"srgbClr");if(srgb){let val=srgb.attrs.val;if(typeof val!="string")return;let normalized=val.replace(/^#/,
"").toUpperCase();return/^[0-9A-F]{6}$/.test(normalized)?normalized:void 0}let schemeClr=findChild7(fill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}
function parseSeriesStroke(ser){let spPr=findChild7(ser,"spPr");if(!spPr)return;let ln=findChild7(spPr,"ln");if(!ln)return;let out={},wAttr=ln.attrs.w;if(typeof wAttr==
"string"){let emu=Number.parseFloat(wAttr);if(Number.isFinite(emu)&&emu>0){let pt=Math.round(emu/EMU_PER_PT*4)/4;pt<STROKE_WIDTH_MIN_PT?out.width=STROKE_WIDTH_MIN_PT:
pt>STROKE_WIDTH_MAX_PT?out.width=STROKE_WIDTH_MAX_PT:out.width=pt}}let dashEl=findChild7(ln,"prstDash");if(dashEl){let v=dashEl.attrs.val;typeof v=="string"&&VALID_DASH_STYLES.
has(v)&&(out.dash=v)}let capAttr=ln.attrs.cap;if(typeof capAttr=="string"){let trimmed=capAttr.trim();VALID_LINE_CAPS.has(trimmed)&&trimmed!=="flat"&&(out.cap=trimmed)}
let cmpdAttr=ln.attrs.cmpd;if(typeof cmpdAttr=="string"){let trimmed=cmpdAttr.trim();VALID_LINE_COMPOUNDS.has(trimmed)&&trimmed!=="sng"&&(out.compound=trimmed)}
if(!(out.dash===void 0&&out.width===void 0&&out.cap===void 0&&out.compound===void 0))return out}var TITLE_FONT_SZ_PER_POINT5=FONT_SZ_PER_POINT,TITLE_FONT_SIZE_MIN_PT5=FONT_SIZE_MIN_PT,TITLE_FONT_SIZE_MAX_PT5=FONT_SIZE_MAX_PT,VALID_TICK_MARKS=new Set(["none",
"in","out","cross"]),VALID_TICK_LBL_POSITIONS=new Set(["nextTo","low","high","none"]),VALID_LBL_ALIGNS=new Set(["ctr","l","r"]),LABEL_ROTATION_MIN_DEG=ROTATION_MIN_DEG,
LABEL_ROTATION_MAX_DEG=ROTATION_MAX_DEG,VALID_CROSSES=new Set(["autoZero","min","max"]),VALID_DISP_UNITS=new Set(["hundreds","thousands","tenThousands","hundred\
Thousands","millions","tenMillions","hundredMillions","billions","trillions"]),VALID_CROSS_BETWEEN=new Set(["between","midCat"]);function parseAxisInfo(axis,familyDefaultCrossBetween){
let title=parseAxisTitle(axis),axisTitleRotation=parseAxisTitleRotation(axis),axisTitleFontSize=parseAxisTitleFontSize(axis),axisTitleBold=parseAxisTitleBold(axis),
axisTitleItalic=parseAxisTitleItalic(axis),axisTitleColor=parseAxisTitleColor(axis),axisTitleStrike=parseAxisTitleStrike(axis),axisTitleUnderline=parseAxisTitleUnderline(
axis),axisTitleFontFamily=parseAxisTitleFontFamily(axis),axisTitleOverlay=parseAxisTitleOverlay(axis),axisTitleLayout=parseAxisTitleLayout(axis),axisTitleFillColor=parseAxisTitleFillColor(
axis),axisTitleBorderColor=parseAxisTitleBorderColor(axis),axisTitleBorderWidth=parseAxisTitleBorderWidth(axis),axisTitleBorderDash=parseAxisTitleBorderDash(axis),
axisTitleBorderCap=parseAxisTitleBorderCap(axis),axisTitleBorderCompound=parseAxisTitleBorderCompound(axis),gridlines=parseAxisGridlines(axis),scale=parseAxisScale(
axis),numberFormat=parseAxisNumberFormat(axis),majorTickMark=parseAxisTickMark(axis,"majorTickMark","out"),minorTickMark=parseAxisTickMark(axis,"minorTickMark",
"none"),tickLblPos=parseAxisTickLblPos(axis),labelRotation=parseAxisLabelRotation(axis),labelFontSize=parseAxisLabelFontSize(axis),labelBold=parseAxisLabelBold(
axis),labelItalic=parseAxisLabelItalic(axis),labelColor=parseAxisLabelColor(axis),labelUnderline=parseAxisLabelUnderline(axis),labelStrike=parseAxisLabelStrike(
axis),labelFontFamily=parseAxisLabelFontFamily(axis),reverse=parseAxisReverse(axis),isCategoryAxis=axis.local==="catAx"||axis.local==="dateAx",tickLblSkip=isCategoryAxis?
parseAxisSkip(axis,"tickLblSkip"):void 0,tickMarkSkip=isCategoryAxis?parseAxisSkip(axis,"tickMarkSkip"):void 0,lblOffset=isCategoryAxis?parseAxisLblOffset(axis):
void 0,lblAlgn=isCategoryAxis?parseAxisLblAlgn(axis):void 0,noMultiLvlLbl=axis.local==="catAx"?parseAxisNoMultiLvlLbl(axis):void 0,auto=axis.local==="catAx"?parseAxisAuto(
axis):void 0,hidden=parseAxisHidden(axis),crossesPair=parseAxisCrosses(axis),crosses=crossesPair.crosses,crossesAt=crossesPair.crossesAt,dispUnits=axis.local===
"valAx"?parseAxisDispUnits(axis):void 0,parsedCrossBetween=axis.local==="valAx"?parseAxisCrossBetween(axis):void 0,crossBetween=parsedCrossBetween===familyDefaultCrossBetween?
void 0:parsedCrossBetween;if(title===void 0&&axisTitleRotation===void 0&&axisTitleFontSize===void 0&&axisTitleBold===void 0&&axisTitleItalic===void 0&&axisTitleColor===
void 0&&axisTitleStrike===void 0&&axisTitleUnderline===void 0&&axisTitleFontFamily===void 0&&axisTitleOverlay===void 0&&axisTitleLayout===void 0&&axisTitleFillColor===
void 0&&axisTitleBorderColor===void 0&&axisTitleBorderWidth===void 0&&axisTitleBorderDash===void 0&&axisTitleBorderCap===void 0&&axisTitleBorderCompound===void 0&&
gridlines===void 0&&scale===void 0&&numberFormat===void 0&&majorTickMark===void 0&&minorTickMark===void 0&&tickLblPos===void 0&&labelRotation===void 0&&labelFontSize===
void 0&&labelBold===void 0&&labelItalic===void 0&&labelColor===void 0&&labelFontFamily===void 0&&labelUnderline===void 0&&labelStrike===void 0&&reverse===void 0&&
tickLblSkip===void 0&&tickMarkSkip===void 0&&lblOffset===void 0&&lblAlgn===void 0&&noMultiLvlLbl===void 0&&auto===void 0&&hidden===void 0&&crosses===void 0&&crossesAt===
void 0&&dispUnits===void 0&&crossBetween===void 0)return;let out={};return title!==void 0&&(out.title=title),axisTitleRotation!==void 0&&(out.axisTitleRotation=
axisTitleRotation),axisTitleFontSize!==void 0&&(out.axisTitleFontSize=axisTitleFontSize),axisTitleBold!==void 0&&(out.axisTitleBold=axisTitleBold),axisTitleItalic!==
void 0&&(out.axisTitleItalic=axisTitleItalic),axisTitleColor!==void 0&&(out.axisTitleColor=axisTitleColor),axisTitleStrike!==void 0&&(out.axisTitleStrike=axisTitleStrike),
axisTitleUnderline!==void 0&&(out.axisTitleUnderline=axisTitleUnderline),axisTitleFontFamily!==void 0&&(out.axisTitleFontFamily=axisTitleFontFamily),axisTitleOverlay!==
void 0&&(out.axisTitleOverlay=axisTitleOverlay),axisTitleLayout!==void 0&&(out.axisTitleLayout=axisTitleLayout),axisTitleFillColor!==void 0&&(out.axisTitleFillColor=
axisTitleFillColor),axisTitleBorderColor!==void 0&&(out.axisTitleBorderColor=axisTitleBorderColor),axisTitleBorderWidth!==void 0&&(out.axisTitleBorderWidth=axisTitleBorderWidth),
axisTitleBorderDash!==void 0&&(out.axisTitleBorderDash=axisTitleBorderDash),axisTitleBorderCap!==void 0&&(out.axisTitleBorderCap=axisTitleBorderCap),axisTitleBorderCompound!==
void 0&&(out.axisTitleBorderCompound=axisTitleBorderCompound),gridlines!==void 0&&(out.gridlines=gridlines),scale!==void 0&&(out.scale=scale),numberFormat!==void 0&&
(out.numberFormat=numberFormat),majorTickMark!==void 0&&(out.majorTickMark=majorTickMark),minorTickMark!==void 0&&(out.minorTickMark=minorTickMark),tickLblPos!==
void 0&&(out.tickLblPos=tickLblPos),labelRotation!==void 0&&(out.labelRotation=labelRotation),labelFontSize!==void 0&&(out.labelFontSize=labelFontSize),labelBold!==
void 0&&(out.labelBold=labelBold),labelItalic!==void 0&&(out.labelItalic=labelItalic),labelColor!==void 0&&(out.labelColor=labelColor),labelFontFamily!==void 0&&
(out.labelFontFamily=labelFontFamily),labelUnderline!==void 0&&(out.labelUnderline=labelUnderline),labelStrike!==void 0&&(out.labelStrike=labelStrike),reverse!==
void 0&&(out.reverse=reverse),tickLblSkip!==void 0&&(out.tickLblSkip=tickLblSkip),tickMarkSkip!==void 0&&(out.tickMarkSkip=tickMarkSkip),lblOffset!==void 0&&(out.
lblOffset=lblOffset),lblAlgn!==void 0&&(out.lblAlgn=lblAlgn),noMultiLvlLbl!==void 0&&(out.noMultiLvlLbl=noMultiLvlLbl),auto!==void 0&&(out.auto=auto),hidden!==void 0&&
(out.hidden=hidden),crosses!==void 0&&(out.crosses=crosses),crossesAt!==void 0&&(out.crossesAt=crossesAt),dispUnits!==void 0&&(out.dispUnits=dispUnits),crossBetween!==
void 0&&(out.crossBetween=crossBetween),out}function parseAxisTickMark(axis,localName,defaultValue){let el=findChild7(axis,localName);if(!el)return;let raw=el.attrs.
val;if(typeof raw!="string")return;let value=raw.trim();if(VALID_TICK_MARKS.has(value))return value===defaultValue?void 0:value}function parseAxisTickLblPos(axis){
let el=findChild7(axis,"tickLblPos");if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;let value=raw.trim();if(VALID_TICK_LBL_POSITIONS.has(value))
return value==="nextTo"?void 0:value}function parseAxisReverse(axis){let scaling=findChild7(axis,"scaling");if(!scaling)return;let orientation=findChild7(scaling,
"orientation");if(!orientation)return;let raw=orientation.attrs.val;if(typeof raw!="string")return;if(raw.trim()==="maxMin")return!0}function parseAxisSkip(axis,localName){
let el=findChild7(axis,localName);if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.
parseInt(trimmed,10);if(Number.isFinite(parsed)&&!(parsed<1||parsed>32767)&&parsed!==1)return parsed}function parseAxisLblOffset(axis){let el=findChild7(axis,"l\
blOffset");if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(trimmed,
10);if(Number.isFinite(parsed)&&!(parsed<0||parsed>1e3)&&parsed!==100)return parsed}function parseAxisLblAlgn(axis){let el=findChild7(axis,"lblAlgn");if(!el)return;
let raw=el.attrs.val;if(typeof raw!="string")return;let value=raw.trim();if(VALID_LBL_ALIGNS.has(value))return value==="ctr"?void 0:value}function parseAxisNoMultiLvlLbl(axis){
let el=findChild7(axis,"noMultiLvlLbl");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw.trim()){case"1":case"true":return!0;case"0":case"f\
alse":return;default:return}}function parseAxisAuto(axis){let el=findChild7(axis,"auto");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw.trim()){case"\
0":case"false":return!1;case"1":case"true":return;default:return}}function parseAxisHidden(axis){let el=findChild7(axis,"delete");if(!el)return;let raw=el.attrs.
val;if(typeof raw=="string")switch(raw.trim()){case"1":case"true":return!0;case"0":case"false":return;default:return}}function parseAxisLabelRotation(axis){let txPr=findChild7(
axis,"txPr");if(!txPr)return;let bodyPr=findChild7(txPr,"bodyPr");if(!bodyPr)return;let raw=bodyPr.attrs.rot;if(typeof raw!="string")return;let trimmed=raw.trim();
if(trimmed.length===0)return;let parsed=Number.parseInt(trimmed,10);if(!Number.isFinite(parsed))return;let degrees=Math.round(parsed/TXPR_ROT_PER_DEGREE);if(degrees!==
0)return degrees<LABEL_ROTATION_MIN_DEG?LABEL_ROTATION_MIN_DEG:degrees>LABEL_ROTATION_MAX_DEG?LABEL_ROTATION_MAX_DEG:degrees}function parseAxisLabelFontSize(axis){
let txPr=findChild7(axis,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"d\
efRPr");if(!defRPr)return;let raw=defRPr.attrs.sz;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(
trimmed,10);if(!Number.isFinite(parsed))return;let points=Math.round(parsed/TITLE_FONT_SZ_PER_POINT5*2)/2;if(!(points<TITLE_FONT_SIZE_MIN_PT5||points>TITLE_FONT_SIZE_MAX_PT5))
return points}function parseAxisLabelBold(axis){let txPr=findChild7(axis,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"p\
Pr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;if(parseBoolAttr(defRPr.attrs.b)===!0)return!0}function parseAxisLabelItalic(axis){let txPr=findChild7(
axis,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
if(parseBoolAttr(defRPr.attrs.i)===!0)return!0}function parseAxisLabelColor(axis){let txPr=findChild7(axis,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)
return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let solidFill=findChild7(defRPr,"solidFill");if(!solidFill)
return;let srgbClr=findChild7(solidFill,"srgbClr");if(srgbClr)return normalizeRgbHex(srgbClr.attrs.val);let schemeClr=findChild7(solidFill,"schemeClr");if(schemeClr)
return parseSchemeClr(schemeClr)}function parseAxisLabelUnderline(axis){let txPr=findChild7(axis,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;
let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;if(defRPr.attrs.u==="sng")return!0}function parseAxisLabelStrike(axis){
let txPr=findChild7(axis,"txPr");if(!txPr)return;let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"d\
efRPr");if(!defRPr)return;if(defRPr.attrs.strike==="sngStrike")return!0}function parseAxisLabelFontFamily(axis){let txPr=findChild7(axis,"txPr");if(!txPr)return;
let p=findChild7(txPr,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let latin=findChild7(defRPr,
"latin");if(!latin)return;let raw=latin.attrs.typeface;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length!==0)return trimmed}function parseAxisCrosses(axis){
let crossesAtEl=findChild7(axis,"crossesAt");if(crossesAtEl){let raw2=crossesAtEl.attrs.val;if(typeof raw2=="string"){let trimmed=raw2.trim();if(trimmed.length>
0){let parsed=Number.parseFloat(trimmed);if(Number.isFinite(parsed))return{crossesAt:parsed}}}}let crossesEl=findChild7(axis,"crosses");if(!crossesEl)return{};let raw=crossesEl.
attrs.val;if(typeof raw!="string")return{};let value=raw.trim();return VALID_CROSSES.has(value)?value==="autoZero"?{}:{crosses:value}:{}}function parseAxisDispUnits(axis){
let dispUnits=findChild7(axis,"dispUnits");if(!dispUnits)return;let out={},custUnit=findChild7(dispUnits,"custUnit");if(custUnit){let raw=custUnit.attrs.val;if(typeof raw==
"string"){let parsed=Number.parseFloat(raw.trim());Number.isFinite(parsed)&&parsed>0&&(out.custUnit=parsed)}}if(out.custUnit===void 0){let builtInUnit=findChild7(
dispUnits,"builtInUnit");if(builtInUnit){let raw=builtInUnit.attrs.val;if(typeof raw=="string"){let trimmed=raw.trim();VALID_DISP_UNITS.has(trimmed)&&(out.unit=
trimmed)}}}if(out.unit===void 0&&out.custUnit===void 0)return;let lbl=findChild7(dispUnits,"dispUnitsLbl");if(lbl){out.showLabel=!0;let tx=findChild7(lbl,"tx");
if(tx){let rich=findChild7(tx,"rich");if(rich){let buf=[];for(let p of rich.children){if(typeof p=="string"||p.local!=="p")continue;let paraBuf=[];for(let r of p.
children)if(typeof r!="string"&&r.local==="r")for(let t of r.children){if(typeof t=="string"||t.local!=="t")continue;let text="";for(let c of t.children)typeof c==
"string"&&(text+=c);paraBuf.push(text)}paraBuf.length>0&&buf.push(paraBuf.join(""))}let joined=buf.join(`
`).trim();joined.length>0&&(out.customLabel=joined)}}}return out}function parseAxisCrossBetween(axis){let el=findChild7(axis,"crossBetween");if(!el)return;let raw=el.
attrs.val;if(typeof raw!="string")return;let trimmed=raw.trim();if(VALID_CROSS_BETWEEN.has(trimmed))return trimmed}function parseAxisScale(axis){let out={},scaling=findChild7(
axis,"scaling");if(scaling){let min=parseNumericChildVal(scaling,"min");min!==void 0&&(out.min=min);let max2=parseNumericChildVal(scaling,"max");max2!==void 0&&
(out.max=max2);let logBase=parseNumericChildVal(scaling,"logBase");logBase!==void 0&&(out.logBase=logBase)}let majorUnit=parseNumericChildVal(axis,"majorUnit");
majorUnit!==void 0&&majorUnit>0&&(out.majorUnit=majorUnit);let minorUnit=parseNumericChildVal(axis,"minorUnit");return minorUnit!==void 0&&minorUnit>0&&(out.minorUnit=
minorUnit),Object.keys(out).length>0?out:void 0}function parseAxisNumberFormat(axis){let numFmt=findChild7(axis,"numFmt");if(!numFmt)return;let formatCode=numFmt.
attrs.formatCode;if(typeof formatCode!="string"||formatCode.length===0)return;let out={formatCode},sourceLinked=numFmt.attrs.sourceLinked;return sourceLinked!==
void 0&&parseBoolAttr(sourceLinked)===!0&&(out.sourceLinked=!0),out}function parseAxisGridlines(axis){let major=findChild7(axis,"majorGridlines")!==void 0,minor=findChild7(
axis,"minorGridlines")!==void 0;if(!major&&!minor)return;let out={};return major&&(out.major=!0),minor&&(out.minor=!0),out}function parseAxisTitle(axis){let title=findChild7(
axis,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(rich){let parts=[];collectTextRuns(rich,parts);let joined=parts.
join("").trim();return joined.length>0?joined:void 0}let strRef=findChild7(tx,"strRef");if(strRef){let cache=findChild7(strRef,"strCache");if(cache)for(let pt of childElements6(
cache)){if(pt.local!=="pt")continue;let v=findChild7(pt,"v");if(v){let text=elementText(v).trim();if(text.length>0)return text}}}}function parseAxisTitleRotation(axis){
let title=findChild7(axis,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let bodyPr=findChild7(
rich,"bodyPr");if(!bodyPr)return;let raw=bodyPr.attrs.rot;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(
trimmed,10);if(!Number.isFinite(parsed))return;let degrees=Math.round(parsed/TXPR_ROT_PER_DEGREE);if(degrees!==0)return degrees<LABEL_ROTATION_MIN_DEG?LABEL_ROTATION_MIN_DEG:
degrees>LABEL_ROTATION_MAX_DEG?LABEL_ROTATION_MAX_DEG:degrees}function parseAxisTitleFontSize(axis){let title=findChild7(axis,"title");if(!title)return;let tx=findChild7(
title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(
pPr,"defRPr");if(!defRPr)return;let raw=defRPr.attrs.sz;if(typeof raw!="string")return;let trimmed=raw.trim();if(trimmed.length===0)return;let parsed=Number.parseInt(
trimmed,10);if(!Number.isFinite(parsed))return;let points=Math.round(parsed/TITLE_FONT_SZ_PER_POINT5*2)/2;if(!(points<TITLE_FONT_SIZE_MIN_PT5||points>TITLE_FONT_SIZE_MAX_PT5))
return points}function parseAxisTitleBold(axis){let title=findChild7(axis,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(
tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;
if(parseBoolAttr(defRPr.attrs.b)===!0)return!0}function parseAxisTitleItalic(axis){let title=findChild7(axis,"title");if(!title)return;let tx=findChild7(title,"\
tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(
pPr,"defRPr");if(!defRPr)return;if(parseBoolAttr(defRPr.attrs.i)===!0)return!0}function parseAxisTitleColor(axis){let title=findChild7(axis,"title");if(!title)return;
let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)
return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;let solidFill=findChild7(defRPr,"solidFill");if(!solidFill)return;let srgbClr=findChild7(solidFill,
"srgbClr");if(srgbClr)return normalizeRgbHex(srgbClr.attrs.val);let schemeClr=findChild7(solidFill,"schemeClr");if(schemeClr)return parseSchemeClr(schemeClr)}function parseAxisTitleStrike(axis){
let title=findChild7(axis,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(
rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;if(defRPr.attrs.strike==="sngStrike")return!0}
function parseAxisTitleUnderline(axis){let title=findChild7(axis,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;let rich=findChild7(tx,"r\
ich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"defRPr");if(!defRPr)return;if(defRPr.
attrs.u==="sng")return!0}function parseAxisTitleFontFamily(axis){let title=findChild7(axis,"title");if(!title)return;let tx=findChild7(title,"tx");if(!tx)return;
let rich=findChild7(tx,"rich");if(!rich)return;let p=findChild7(rich,"p");if(!p)return;let pPr=findChild7(p,"pPr");if(!pPr)return;let defRPr=findChild7(pPr,"def\
RPr");if(!defRPr)return;let latin=findChild7(defRPr,"latin");if(!latin)return;let raw=latin.attrs.typeface;if(typeof raw!="string")return;let trimmed=raw.trim();
if(trimmed.length!==0)return trimmed}function parseAxisTitleOverlay(axis){let title=findChild7(axis,"title");if(!title)return;let overlay=findChild7(title,"over\
lay");if(!overlay)return;let raw=overlay.attrs.val;if(typeof raw=="string")switch(raw){case"1":case"true":return!0;case"0":case"false":return;default:return}}function parseAxisTitleLayout(axis){
let title=findChild7(axis,"title");if(title)return parseManualLayout(title)}function parseAxisTitleFillColor(axis){let title=findChild7(axis,"title");if(title)return parseSpPrFill(
title)}function parseAxisTitleBorderColor(axis){let title=findChild7(axis,"title");if(title)return parseSpPrBorderColor(title)}function parseAxisTitleBorderWidth(axis){
let title=findChild7(axis,"title");if(title)return parseBorderWidthFromSpPr(title)}function parseAxisTitleBorderDash(axis){let title=findChild7(axis,"title");if(title)
return parseBorderDashFromSpPr(title)}function parseAxisTitleBorderCap(axis){let title=findChild7(axis,"title");if(title)return parseBorderCapFromSpPr(title)}function parseAxisTitleBorderCompound(axis){
let title=findChild7(axis,"title");if(title)return parseBorderCompoundFromSpPr(title)}function parseAutoTitleDeleted(chartEl){let el=findChild7(chartEl,"autoTit\
leDeleted");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"1":case"true":return!0;case"0":case"false":return;default:return}}var VARY_COLORS_DEFAULT_TRUE=new Set(["pie","pie3D","doughnut","ofPie"]),VALID_SCATTER_STYLES=new Set(["none","line","lineMarker","marker","smooth","smoothMarke\
r"]);function parseAxes(plotArea){let catAx,valAxes=[];for(let child of childElements6(plotArea))child.local==="catAx"?catAx??=child:child.local==="valAx"&&valAxes.push(
child);let xAxis,yAxis;catAx?(xAxis=catAx,yAxis=valAxes[0]):(xAxis=valAxes[0],yAxis=valAxes[1]);let familyDefaultCrossBetween=catAx?"between":"midCat",x2=xAxis?
parseAxisInfo(xAxis,familyDefaultCrossBetween):void 0,y=yAxis?parseAxisInfo(yAxis,familyDefaultCrossBetween):void 0;if(!x2&&!y)return;let out={};return x2&&(out.
x=x2),y&&(out.y=y),out}function parsePlotAreaLayout(plotArea){return parseManualLayout(plotArea)}function parsePlotAreaFillColor(plotArea){return parseSpPrFill(
plotArea)}function parsePlotAreaBorderColor(plotArea){return parseSpPrBorderColor(plotArea)}function parsePlotAreaBorderWidth(plotArea){return parseBorderWidthFromSpPr(
plotArea)}function parseVaryColors(chartTypeEl,kind){let el=findChild7(chartTypeEl,"varyColors");if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;
let familyDefaultsTrue=VARY_COLORS_DEFAULT_TRUE.has(kind),parsed;switch(raw){case"1":case"true":parsed=!0;break;case"0":case"false":parsed=!1;break;default:return}
if(parsed!==familyDefaultsTrue)return parsed}function parseScatterStyle(scatterChart){let el=findChild7(scatterChart,"scatterStyle");if(!el)return;let raw=el.attrs.
val;if(typeof raw=="string"&&VALID_SCATTER_STYLES.has(raw))return raw}function parseDropLines(chartTypeEl){return findChild7(chartTypeEl,"dropLines")?!0:void 0}
function parseHiLowLines(chartTypeEl){return findChild7(chartTypeEl,"hiLowLines")?!0:void 0}function parseSerLines(chartTypeEl){return findChild7(chartTypeEl,"s\
erLines")?!0:void 0}function parseShowLineMarkers(lineChart){let el=findChild7(lineChart,"marker");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"\
0":case"false":return!1;case"1":case"true":return;default:return}}function parseBarGrouping(barChart){let grouping=findChild7(barChart,"grouping");if(!grouping)
return;let val=grouping.attrs.val;if(typeof val=="string")switch(val){case"stacked":return"stacked";case"percentStacked":return"percentStacked";case"clustered":
return"clustered";case"standard":return;default:return}}function parseHoleSize(doughnut){let el=findChild7(doughnut,"holeSize");if(!el)return;let raw=el.attrs.val;
if(typeof raw!="string")return;let parsed=Number.parseInt(raw,10);if(Number.isFinite(parsed)&&!(parsed<1||parsed>99))return parsed}function parseGapWidth(barChart){
let el=findChild7(barChart,"gapWidth");if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;let parsed=Number.parseInt(raw,10);if(Number.isFinite(parsed)&&
!(parsed<0||parsed>500)&&parsed!==150)return parsed}function parseUpDownBarsGapWidth(upDownBars){let el=findChild7(upDownBars,"gapWidth");if(!el)return;let raw=el.
attrs.val;if(typeof raw!="string")return;let parsed=Number.parseInt(raw,10);if(Number.isFinite(parsed)&&!(parsed<0||parsed>500)&&parsed!==150)return parsed}function parseOverlap(barChart){
let el=findChild7(barChart,"overlap");if(!el)return;let raw=el.attrs.val;if(typeof raw!="string")return;let parsed=Number.parseInt(raw,10);if(Number.isFinite(parsed)&&
!(parsed<-100||parsed>100)&&parsed!==0)return parsed}function parseFirstSliceAng(chartType){let el=findChild7(chartType,"firstSliceAng");if(!el)return;let raw=el.
attrs.val;if(typeof raw!="string")return;let parsed=Number.parseInt(raw,10);if(Number.isFinite(parsed)&&!(parsed<0||parsed>360)&&!(parsed===0||parsed===360))return parsed}
function parseLineAreaGrouping(chartType){let grouping=findChild7(chartType,"grouping");if(!grouping)return;let val=grouping.attrs.val;if(typeof val=="string")switch(val){case"\
stacked":return"stacked";case"percentStacked":return"percentStacked";case"standard":return;default:return}}var CHART_KIND_TAGS=new Map([["barChart","bar"],["bar3DChart","bar3D"],["lineChart","line"],["line3DChart","line3D"],["pieChart","pie"],["pie3DChart","pie3D"],[
"doughnutChart","doughnut"],["areaChart","area"],["area3DChart","area3D"],["scatterChart","scatter"],["bubbleChart","bubble"],["radarChart","radar"],["surfaceCh\
art","surface"],["surface3DChart","surface3D"],["stockChart","stock"],["ofPieChart","ofPie"]]);function parseChart(xml){let root=parseXml(xml),chartSpace=root.local===
"chartSpace"?root:findDescendant(root,"chartSpace");if(!chartSpace)return;let chartEl=findChild8(chartSpace,"chart");if(!chartEl)return{kinds:[],seriesCount:0};
let out={kinds:[],seriesCount:0},title=parseTitle(chartEl);title!==void 0&&(out.title=title);let titleOverlay=parseTitleOverlay(chartEl);titleOverlay!==void 0&&
(out.titleOverlay=titleOverlay);let titleRotation=parseTitleRotation(chartEl);titleRotation!==void 0&&(out.titleRotation=titleRotation);let titleFontSize=parseTitleFontSize(
chartEl);titleFontSize!==void 0&&(out.titleFontSize=titleFontSize);let titleBold=parseTitleBold(chartEl);titleBold!==void 0&&(out.titleBold=titleBold);let titleItalic=parseTitleItalic(
chartEl);titleItalic!==void 0&&(out.titleItalic=titleItalic);let titleColor=parseTitleColor(chartEl);titleColor!==void 0&&(out.titleColor=titleColor);let titleStrike=parseTitleStrike(
chartEl);titleStrike!==void 0&&(out.titleStrike=titleStrike);let titleUnderline=parseTitleUnderline(chartEl);titleUnderline!==void 0&&(out.titleUnderline=titleUnderline);
let titleFontFamily=parseTitleFontFamily(chartEl);titleFontFamily!==void 0&&(out.titleFontFamily=titleFontFamily);let titleLayout=parseTitleLayout(chartEl);titleLayout!==
void 0&&(out.titleLayout=titleLayout);let titleFillColor=parseTitleFillColor(chartEl);titleFillColor!==void 0&&(out.titleFillColor=titleFillColor);let titleBorderColor=parseTitleBorderColor(
chartEl);titleBorderColor!==void 0&&(out.titleBorderColor=titleBorderColor);let titleBorderWidth=parseTitleBorderWidth(chartEl);titleBorderWidth!==void 0&&(out.
titleBorderWidth=titleBorderWidth);let titleBorderDash=parseTitleBorderDash(chartEl);titleBorderDash!==void 0&&(out.titleBorderDash=titleBorderDash);let titleBorderCap=parseTitleBorderCap(
chartEl);titleBorderCap!==void 0&&(out.titleBorderCap=titleBorderCap);let titleBorderCompound=parseTitleBorderCompound(chartEl);titleBorderCompound!==void 0&&(out.
titleBorderCompound=titleBorderCompound);let autoTitleDeleted=parseAutoTitleDeleted(chartEl);autoTitleDeleted!==void 0&&(out.autoTitleDeleted=autoTitleDeleted);
let plotArea=findChild8(chartEl,"plotArea");if(plotArea){let seriesCount=0,series=[],barGrouping,lineGrouping,areaGrouping,chartLevelLabels,holeSize,gapWidth,overlap,
firstSliceAng,varyColors,scatterStyle,dropLines,hiLowLines,serLines,upDownBars,upDownBarsGapWidth,showLineMarkers;for(let child of childElements7(plotArea)){let kind=CHART_KIND_TAGS.
get(child.local);if(!kind)continue;if(out.kinds.includes(kind)||out.kinds.push(kind),varyColors===void 0&&(varyColors=parseVaryColors(child,kind)),barGrouping===
void 0&&(kind==="bar"||kind==="bar3D")&&(barGrouping=parseBarGrouping(child)),gapWidth===void 0&&(kind==="bar"||kind==="bar3D")&&(gapWidth=parseGapWidth(child)),
overlap===void 0&&(kind==="bar"||kind==="bar3D")&&(overlap=parseOverlap(child)),lineGrouping===void 0&&(kind==="line"||kind==="line3D")&&(lineGrouping=parseLineAreaGrouping(
child)),areaGrouping===void 0&&(kind==="area"||kind==="area3D")&&(areaGrouping=parseLineAreaGrouping(child)),holeSize===void 0&&kind==="doughnut"&&(holeSize=parseHoleSize(
child)),firstSliceAng===void 0&&(kind==="pie"||kind==="pie3D"||kind==="doughnut"||kind==="ofPie")&&(firstSliceAng=parseFirstSliceAng(child)),scatterStyle===void 0&&
kind==="scatter"&&(scatterStyle=parseScatterStyle(child)),dropLines===void 0&&(kind==="line"||kind==="line3D"||kind==="area"||kind==="area3D")&&(dropLines=parseDropLines(
child)),hiLowLines===void 0&&(kind==="line"||kind==="line3D"||kind==="stock")&&(hiLowLines=parseHiLowLines(child)),serLines===void 0&&(kind==="bar"||kind==="ofP\
ie")&&(serLines=parseSerLines(child)),upDownBars===void 0&&(kind==="line"||kind==="line3D"||kind==="stock")){let udb=findChild8(child,"upDownBars");udb!==void 0&&
(upDownBars=!0,upDownBarsGapWidth=parseUpDownBarsGapWidth(udb))}showLineMarkers===void 0&&kind==="line"&&(showLineMarkers=parseShowLineMarkers(child));let localIndex=0;
for(let ser of childElements7(child))ser.local==="ser"&&(seriesCount++,series.push(parseSeries(ser,kind,localIndex)),localIndex++);if(chartLevelLabels===void 0){
let dLbls=findChild8(child,"dLbls");if(dLbls){let parsed=parseDataLabels(dLbls);parsed&&(chartLevelLabels=parsed)}}}out.seriesCount=seriesCount,series.length>0&&
(out.series=series),barGrouping!==void 0&&(out.barGrouping=barGrouping),lineGrouping!==void 0&&(out.lineGrouping=lineGrouping),areaGrouping!==void 0&&(out.areaGrouping=
areaGrouping),chartLevelLabels&&(out.dataLabels=chartLevelLabels),holeSize!==void 0&&(out.holeSize=holeSize),gapWidth!==void 0&&(out.gapWidth=gapWidth),overlap!==
void 0&&(out.overlap=overlap),firstSliceAng!==void 0&&(out.firstSliceAng=firstSliceAng),varyColors!==void 0&&(out.varyColors=varyColors),scatterStyle!==void 0&&
(out.scatterStyle=scatterStyle),dropLines!==void 0&&(out.dropLines=dropLines),hiLowLines!==void 0&&(out.hiLowLines=hiLowLines),serLines!==void 0&&(out.serLines=
serLines),upDownBars!==void 0&&(out.upDownBars=upDownBars),upDownBarsGapWidth!==void 0&&(out.upDownBarsGapWidth=upDownBarsGapWidth),showLineMarkers!==void 0&&(out.
showLineMarkers=showLineMarkers);let axes=parseAxes(plotArea);axes!==void 0&&(out.axes=axes);let dataTable=parseDataTable(plotArea);dataTable!==void 0&&(out.dataTable=
dataTable);let plotAreaLayout=parsePlotAreaLayout(plotArea);plotAreaLayout!==void 0&&(out.plotAreaLayout=plotAreaLayout);let plotAreaFillColor=parsePlotAreaFillColor(
plotArea);plotAreaFillColor!==void 0&&(out.plotAreaFillColor=plotAreaFillColor);let plotAreaBorderColor=parsePlotAreaBorderColor(plotArea);plotAreaBorderColor!==
void 0&&(out.plotAreaBorderColor=plotAreaBorderColor);let plotAreaBorderWidth=parsePlotAreaBorderWidth(plotArea);plotAreaBorderWidth!==void 0&&(out.plotAreaBorderWidth=
plotAreaBorderWidth);let plotAreaBorderDash=parseBorderDashFromSpPr(plotArea);plotAreaBorderDash!==void 0&&(out.plotAreaBorderDash=plotAreaBorderDash);let plotAreaBorderCap=parseBorderCapFromSpPr(
plotArea);plotAreaBorderCap!==void 0&&(out.plotAreaBorderCap=plotAreaBorderCap);let plotAreaBorderCompound=parseBorderCompoundFromSpPr(plotArea);plotAreaBorderCompound!==
void 0&&(out.plotAreaBorderCompound=plotAreaBorderCompound)}let legend=parseLegend(chartEl);if(legend!==void 0&&(out.legend=legend),legend!==void 0&&legend!==!1){
let legendOverlay=parseLegendOverlay(chartEl);legendOverlay!==void 0&&(out.legendOverlay=legendOverlay);let legendEntries=parseLegendEntries(chartEl);legendEntries!==
void 0&&(out.legendEntries=legendEntries);let legendFontSize=parseLegendFontSize(chartEl);legendFontSize!==void 0&&(out.legendFontSize=legendFontSize);let legendBold=parseLegendBold(
chartEl);legendBold!==void 0&&(out.legendBold=legendBold);let legendItalic=parseLegendItalic(chartEl);legendItalic!==void 0&&(out.legendItalic=legendItalic);let legendUnderline=parseLegendUnderline(
chartEl);legendUnderline!==void 0&&(out.legendUnderline=legendUnderline);let legendStrikethrough=parseLegendStrikethrough(chartEl);legendStrikethrough!==void 0&&
(out.legendStrikethrough=legendStrikethrough);let legendFontColor=parseLegendFontColor(chartEl);legendFontColor!==void 0&&(out.legendFontColor=legendFontColor);
let legendFontFamily=parseLegendFontFamily(chartEl);legendFontFamily!==void 0&&(out.legendFontFamily=legendFontFamily);let legendLayout=parseLegendLayout(chartEl);
legendLayout!==void 0&&(out.legendLayout=legendLayout);let legendFillColor=parseLegendFillColor(chartEl);legendFillColor!==void 0&&(out.legendFillColor=legendFillColor);
let legendBorderColor=parseLegendBorderColor(chartEl);legendBorderColor!==void 0&&(out.legendBorderColor=legendBorderColor);let legendBorderWidth=parseLegendBorderWidth(
chartEl);legendBorderWidth!==void 0&&(out.legendBorderWidth=legendBorderWidth);let legendBorderDash=parseLegendBorderDash(chartEl);legendBorderDash!==void 0&&(out.
legendBorderDash=legendBorderDash);let legendBorderCap=parseLegendBorderCap(chartEl);legendBorderCap!==void 0&&(out.legendBorderCap=legendBorderCap);let legendBorderCompound=parseLegendBorderCompound(
chartEl);legendBorderCompound!==void 0&&(out.legendBorderCompound=legendBorderCompound)}let dispBlanksAs=parseDispBlanksAs(chartEl);dispBlanksAs!==void 0&&(out.
dispBlanksAs=dispBlanksAs);let plotVisOnly=parsePlotVisOnly(chartEl);plotVisOnly!==void 0&&(out.plotVisOnly=plotVisOnly);let showDLblsOverMax=parseShowDLblsOverMax(
chartEl);showDLblsOverMax!==void 0&&(out.showDLblsOverMax=showDLblsOverMax);let roundedCorners=parseRoundedCorners(chartSpace);roundedCorners!==void 0&&(out.roundedCorners=
roundedCorners);let style=parseStyle(chartSpace);style!==void 0&&(out.style=style);let lang=parseLang(chartSpace);lang!==void 0&&(out.lang=lang);let date1904=parseDate1904(
chartSpace);date1904!==void 0&&(out.date1904=date1904);let protection=parseProtection(chartSpace);protection!==void 0&&(out.protection=protection);let view3D=parseView3D(
chartEl);view3D!==void 0&&(out.view3D=view3D);let floorThickness=parseFloorThickness(chartEl);floorThickness!==void 0&&(out.floorThickness=floorThickness);let sideWallThickness=parseSideWallThickness(
chartEl);sideWallThickness!==void 0&&(out.sideWallThickness=sideWallThickness);let backWallThickness=parseBackWallThickness(chartEl);backWallThickness!==void 0&&
(out.backWallThickness=backWallThickness);let chartSpaceFillColor=parseChartSpaceFillColor(chartSpace);chartSpaceFillColor!==void 0&&(out.chartSpaceFillColor=chartSpaceFillColor);
let chartSpaceBorderColor=parseChartSpaceBorderColor(chartSpace);chartSpaceBorderColor!==void 0&&(out.chartSpaceBorderColor=chartSpaceBorderColor);let chartSpaceBorderWidth=parseBorderWidthFromSpPr(
chartSpace);chartSpaceBorderWidth!==void 0&&(out.chartSpaceBorderWidth=chartSpaceBorderWidth);let chartSpaceBorderDash=parseBorderDashFromSpPr(chartSpace);chartSpaceBorderDash!==
void 0&&(out.chartSpaceBorderDash=chartSpaceBorderDash);let chartSpaceBorderCap=parseBorderCapFromSpPr(chartSpace);chartSpaceBorderCap!==void 0&&(out.chartSpaceBorderCap=
chartSpaceBorderCap);let chartSpaceBorderCompound=parseBorderCompoundFromSpPr(chartSpace);return chartSpaceBorderCompound!==void 0&&(out.chartSpaceBorderCompound=
chartSpaceBorderCompound),out}function parseChartSpaceFillColor(chartSpace){return parseSpPrFill(chartSpace)}function parseChartSpaceBorderColor(chartSpace){return parseSpPrBorderColor(
chartSpace)}function parseDispBlanksAs(chartEl){let el=findChild8(chartEl,"dispBlanksAs");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"\
zero":return"zero";case"span":return"span";case"gap":return;default:return}}function parsePlotVisOnly(chartEl){let el=findChild8(chartEl,"plotVisOnly");if(!el)return;
let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"0":case"false":return!1;case"1":case"true":return;default:return}}function parseShowDLblsOverMax(chartEl){
let el=findChild8(chartEl,"showDLblsOverMax");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"0":case"false":return!1;case"1":case"t\
rue":return;default:return}}function parseRoundedCorners(chartSpace){let el=findChild8(chartSpace,"roundedCorners");if(!el)return;let raw=el.attrs.val;if(typeof raw==
"string")switch(raw){case"1":case"true":return!0;case"0":case"false":return;default:return}}function parseStyle(chartSpace){let el=findChild8(chartSpace,"style");
if(!el)return;let raw=el.attrs.val;if(typeof raw!="string"||!/^\d+$/.test(raw))return;let n=Number(raw);if(Number.isInteger(n)&&!(n<1||n>48))return n}function parseLang(chartSpace){
let el=findChild8(chartSpace,"lang");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string"&&/^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$/.test(raw))return raw}function parseDate1904(chartSpace){
let el=findChild8(chartSpace,"date1904");if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"1":case"true":return!0;case"0":case"false":
return;default:return}}function parseProtection(chartSpace){let el=findChild8(chartSpace,"protection");if(!el)return;let out={},chartObject=parseProtectionFlag(
el,"chartObject");chartObject!==void 0&&(out.chartObject=chartObject);let data=parseProtectionFlag(el,"data");data!==void 0&&(out.data=data);let formatting=parseProtectionFlag(
el,"formatting");formatting!==void 0&&(out.formatting=formatting);let selection=parseProtectionFlag(el,"selection");selection!==void 0&&(out.selection=selection);
let userInterface=parseProtectionFlag(el,"userInterface");return userInterface!==void 0&&(out.userInterface=userInterface),out}function parseProtectionFlag(protection,local){
let el=findChild8(protection,local);if(!el)return;let raw=el.attrs.val;if(typeof raw=="string")switch(raw){case"1":case"true":return!0;case"0":case"false":return!1;default:
return}}function findChild8(el,localName){for(let c of el.children)if(typeof c!="string"&&c.local===localName)return c}function findDescendant(el,localName){if(el.
local===localName)return el;for(let c of el.children){if(typeof c=="string")continue;let hit=findDescendant(c,localName);if(hit)return hit}}function childElements7(el){
let out=[];for(let c of el.children)typeof c!="string"&&out.push(c);return out}var OLE2_MAGIC=Object.freeze([208,207,17,224,161,177,26,225]);function isOle2Container(data){if(data.length<OLE2_MAGIC.length)return!1;for(let i2=0;i2<OLE2_MAGIC.
length;i2++)if(data[i2]!==OLE2_MAGIC[i2])return!1;return!0}async function bufferReadableStream(stream,maxBytes=1073741824){let cap=Number.isFinite(maxBytes)&&maxBytes>0?maxBytes:1073741824,reader=stream.getReader(),chunks=[],
totalLen=0;try{for(;;){let{done,value}=await reader.read();if(done)break;if(value){if(totalLen+=value.length,totalLen>cap)throw new ParseError(`Input stream exc\
eeds the maximum of ${cap} bytes. Raise \`maxInputBytes\` if the file really is this large.`);chunks.push(value)}}if(chunks.length===0)return new Uint8Array(0);
if(chunks.length===1)return chunks[0];let result=new Uint8Array(totalLen),offset=0;for(let chunk of chunks)result.set(chunk,offset),offset+=chunk.length;return result}finally{
try{await reader.cancel()}catch{}try{reader.releaseLock()}catch{}}}function isReadableStream(value){return typeof value=="object"&&value!==null&&typeof value.getReader==
"function"}async function readInputToUint8Array(input,maxBytes){if(input instanceof Uint8Array)return input;if(input instanceof ArrayBuffer)return new Uint8Array(
input);if(isReadableStream(input))return bufferReadableStream(input,maxBytes);throw new ParseError("Unsupported input type. Expected Uint8Array, ArrayBuffer, or\
 ReadableStream<Uint8Array>.")}var SIG=[208,207,17,224,161,177,26,225],ENDOFCHAIN=4294967294,FREESECT=4294967295;var MINI_CUTOFF=4096;function readCfb(data){if(data.length<512)throw new ParseError("CFB: file too small");for(let i2=0;i2<SIG.length;i2++)if(data[i2]!==SIG[i2])throw new ParseError(
"CFB: bad signature");let view=new DataView(data.buffer,data.byteOffset,data.byteLength),sectorSize=1<<view.getUint16(30,!0),miniSectorSize=1<<view.getUint16(32,
!0),numFatSectors=view.getUint32(44,!0),firstDirSector=view.getUint32(48,!0),miniCutoff=view.getUint32(56,!0),firstMiniFatSector=view.getUint32(60,!0),numMiniFatSectors=view.
getUint32(64,!0),firstDifatSector=view.getUint32(68,!0),numDifatSectors=view.getUint32(72,!0),sectorOffset=sector=>(sector+1)*sectorSize,readSector=sector=>{let off=sectorOffset(
sector);if(off+sectorSize>data.length)throw new ParseError("CFB: sector out of range");return data.subarray(off,off+sectorSize)},fatSectorList=[];for(let i2=0;i2<
109&&fatSectorList.length<numFatSectors;i2++){let s=view.getUint32(76+i2*4,!0);if(s===FREESECT||s===ENDOFCHAIN)break;fatSectorList.push(s)}let maxSectors=Math.floor(
data.length/sectorSize)+1,difatLimit=Math.min(numDifatSectors,maxSectors),difatSector=firstDifatSector,difatGuard=0;for(;difatSector!==ENDOFCHAIN&&difatSector!==
FREESECT&&difatLimit>0&&difatGuard++<difatLimit+1;){let sec=readSector(difatSector),dv=new DataView(sec.buffer,sec.byteOffset,sec.byteLength),entries2=sectorSize/
4-1;for(let i2=0;i2<entries2&&fatSectorList.length<numFatSectors;i2++){let s=dv.getUint32(i2*4,!0);s!==FREESECT&&s!==ENDOFCHAIN&&fatSectorList.push(s)}difatSector=
dv.getUint32(sectorSize-4,!0)}let fat=[];for(let fs of fatSectorList){let sec=readSector(fs),dv=new DataView(sec.buffer,sec.byteOffset,sec.byteLength);for(let i2=0;i2<
sectorSize/4;i2++)fat.push(dv.getUint32(i2*4,!0))}let chain=start=>{let out=[],s=start,guard=0;for(;s!==ENDOFCHAIN&&s!==FREESECT&&guard++<fat.length+1;)out.push(
s),s=fat[s]??ENDOFCHAIN;return out},readChain=(start,size)=>{let sectors=chain(start),buf=new Uint8Array(sectors.length*sectorSize),off=0;for(let s of sectors)buf.
set(readSector(s),off),off+=sectorSize;return size>=0?buf.subarray(0,size):buf},dirBytes=readChain(firstDirSector,-1),dirView=new DataView(dirBytes.buffer,dirBytes.
byteOffset,dirBytes.byteLength),entries=[];for(let off=0;off+128<=dirBytes.length;off+=128){let type=dirBytes[off+66];if(type===0)continue;let nameLen=dirView.getUint16(
off+64,!0),name="";for(let i2=0;i2+1<nameLen;i2+=2){let code=dirView.getUint16(off+i2,!0);if(code===0)break;name+=String.fromCharCode(code)}let startSector=dirView.
getUint32(off+116,!0),size=dirView.getUint32(off+120,!0);entries.push({name,type,startSector,size})}let root=entries.find(e=>e.type===5);if(!root)throw new ParseError(
"CFB: missing root entry");let miniStream=readChain(root.startSector,root.size),miniFat=[];if(numMiniFatSectors>0&&firstMiniFatSector!==ENDOFCHAIN){let mfBytes=readChain(
firstMiniFatSector,numMiniFatSectors*sectorSize),mfView=new DataView(mfBytes.buffer,mfBytes.byteOffset,mfBytes.byteLength);for(let i2=0;i2<mfBytes.length/4;i2++)
miniFat.push(mfView.getUint32(i2*4,!0))}let readMini=(start,size)=>{if(size<0||size>miniStream.length)throw new ParseError("CFB: mini stream size out of range");
let out=new Uint8Array(size),s=start,off=0,guard=0;for(;s!==ENDOFCHAIN&&s!==FREESECT&&off<size&&guard++<miniFat.length+1;){let from=s*miniSectorSize,take=Math.min(
miniSectorSize,size-off);out.set(miniStream.subarray(from,from+take),off),off+=take,s=miniFat[s]??ENDOFCHAIN}return out},streams=new Map;for(let e of entries){if(e.
type!==2)continue;let cutoff=miniCutoff||MINI_CUTOFF;streams.set(e.name,e.size<cutoff?readMini(e.startSector,e.size):readChain(e.startSector,e.size))}return streams}var BLOCK_VERIFIER_INPUT=new Uint8Array([254,167,210,118,59,75,158,121]),BLOCK_VERIFIER_VALUE=new Uint8Array([215,170,15,109,48,97,52,78]),BLOCK_KEY_VALUE=new Uint8Array(
[20,110,11,231,171,172,208,214]),BLOCK_HMAC_KEY=new Uint8Array([95,178,173,1,12,185,225,246]),BLOCK_HMAC_VALUE=new Uint8Array([160,103,127,2,178,44,132,51]),SEGMENT=4096,
ZERO_IV=new Uint8Array(16);async function decryptAgile(data,password){let streams;try{streams=readCfb(data)}catch(err2){throw new DecryptionError("Not a valid e\
ncrypted workbook container.",{cause:err2})}let info=streams.get("EncryptionInfo"),pkg=streams.get("EncryptedPackage");if(!info||!pkg)throw new DecryptionError(
"Encrypted workbook missing EncryptionInfo/EncryptedPackage.");let major=info[0]|info[1]<<8,minor=info[2]|info[3]<<8;if(major!==4||minor!==4)throw new DecryptionError(
`Unsupported encryption (version ${major}.${minor}); only ECMA-376 Agile is supported.`);let xml=new TextDecoder("utf-8").decode(info.subarray(8)),key=parseKeyEncryptor(
xml),keyData=parseKeyData(xml),secretKey=await deriveSecretKey(password,key);if(!secretKey)throw new DecryptionError("Incorrect password.");return await verifyDataIntegrity(
xml,pkg,secretKey,keyData),decryptPackage(pkg,secretKey,keyData)}async function verifyDataIntegrity(xml,pkg,secretKey,keyData){let tag=getElementTag(xml,"dataIn\
tegrity");if(!tag||keyData.hashAlgorithm!=="SHA-512")return;let encHmacKey=base64Decode(getAttr(tag,"encryptedHmacKey")),encHmacValue=base64Decode(getAttr(tag,"\
encryptedHmacValue"));if(encHmacKey.length===0||encHmacValue.length===0)return;let ivKey=await iv(keyData.saltValue,BLOCK_HMAC_KEY,keyData.hashAlgorithm,keyData.
blockSize),ivVal=await iv(keyData.saltValue,BLOCK_HMAC_VALUE,keyData.hashAlgorithm,keyData.blockSize),hmacKey=await aesDecrypt(secretKey,ivKey,encHmacKey),expected=await aesDecrypt(
secretKey,ivVal,encHmacValue),actual=await hmacSha512(hmacKey,pkg),n=Math.min(actual.length,expected.length),diff=actual.length===0?1:0;for(let i2=0;i2<n;i2++)diff|=
actual[i2]^expected[i2];if(diff!==0)throw new DecryptionError("Encrypted package failed integrity check (HMAC mismatch).")}function utf16le(s){let out=new Uint8Array(s.length*2),dv=new DataView(out.buffer);for(let i2=0;i2<s.length;i2++)dv.setUint16(i2*2,s.charCodeAt(i2),!0);return out}
async function passwordChain(password,salt,spinCount,algo){let h=await digest(algo,concat([salt,utf16le(password)])),counter=new Uint8Array(4),cv=new DataView(counter.
buffer);for(let i2=0;i2<spinCount;i2++)cv.setUint32(0,i2,!0),h=await digest(algo,concat([counter,h]));return h}async function deriveBlockKey(chain,blockKey,keyBytes,algo){
let h=await digest(algo,concat([chain,blockKey]));return fitKey(h,keyBytes)}function fitKey(hashBytes,keyBytes){if(hashBytes.length>=keyBytes)return hashBytes.subarray(
0,keyBytes);let out=new Uint8Array(keyBytes).fill(54);return out.set(hashBytes,0),out}async function deriveSecretKey(password,key){let chain=await passwordChain(
password,key.saltValue,key.spinCount,key.hashAlgorithm),kVin=await deriveBlockKey(chain,BLOCK_VERIFIER_INPUT,key.keyBytes,key.hashAlgorithm),kVval=await deriveBlockKey(
chain,BLOCK_VERIFIER_VALUE,key.keyBytes,key.hashAlgorithm),kVkey=await deriveBlockKey(chain,BLOCK_KEY_VALUE,key.keyBytes,key.hashAlgorithm),verifierInput=await aesDecrypt(
kVin,key.saltValue,key.encryptedVerifierHashInput),expectedHash=await aesDecrypt(kVval,key.saltValue,key.encryptedVerifierHashValue),actualHash=await digest(key.
hashAlgorithm,verifierInput),hashLen=Math.min(actualHash.length,expectedHash.length);return bytesEqual(actualHash.subarray(0,hashLen),expectedHash.subarray(0,hashLen))?
(await aesDecrypt(kVkey,key.saltValue,key.encryptedKeyValue)).subarray(0,key.keyBytes):null}async function iv(salt,blockKey,algo,blockSize){let h=await digest(algo,
concat([salt,blockKey]));return fitIv(h,blockSize)}function fitIv(h,blockSize){if(h.length>=blockSize)return h.subarray(0,blockSize);let out=new Uint8Array(blockSize).
fill(54);return out.set(h,0),out}async function decryptPackage(pkg,secretKey,keyData){let totalSize=Number(new DataView(pkg.buffer,pkg.byteOffset,8).getBigUint64(
0,!0)),cipher=pkg.subarray(8),out=new Uint8Array(Math.ceil(cipher.length/SEGMENT)*SEGMENT),counter=new Uint8Array(4),cv=new DataView(counter.buffer),off=0,segIndex=0;
for(;off<cipher.length;){let chunk=cipher.subarray(off,Math.min(off+SEGMENT,cipher.length));cv.setUint32(0,segIndex,!0);let segIv=fitIv(await digest(keyData.hashAlgorithm,
concat([keyData.saltValue,counter])),keyData.blockSize),plain=await aesDecrypt(secretKey,segIv,chunk);out.set(plain,off),off+=SEGMENT,segIndex++}return out.subarray(
0,totalSize)}var bs=u=>u;async function digest(algo,data){return new Uint8Array(await crypto.subtle.digest(algo,bs(data)))}async function importAesKey(raw){return crypto.subtle.
importKey("raw",bs(raw),{name:"AES-CBC"},!1,["encrypt","decrypt"])}async function ecbBlock(key,block){return new Uint8Array(await crypto.subtle.encrypt({name:"A\
ES-CBC",iv:bs(ZERO_IV)},key,bs(block))).subarray(0,16)}async function aesDecryptRaw(key,ivBytes,data){if(data.length===0)return new Uint8Array(0);let last=data.
subarray(data.length-16),x2=new Uint8Array(16);for(let i2=0;i2<16;i2++)x2[i2]=last[i2]^16;let pad2=await ecbBlock(key,x2),ext=concat([data,pad2]);return new Uint8Array(
await crypto.subtle.decrypt({name:"AES-CBC",iv:bs(ivBytes)},key,bs(ext))).subarray(0,data.length)}async function aesDecrypt(rawKey,ivBytes,data){return aesDecryptRaw(await importAesKey(rawKey),ivBytes,data)}async function hmacSha512(rawKey,data){let key=await crypto.subtle.importKey("raw",bs(rawKey),{name:"HMAC",hash:"SHA-512"},!1,["sign"]);return new Uint8Array(await crypto.
subtle.sign("HMAC",key,bs(data)))}function getElementTag(xml,local){let m=new RegExp(`<(?:\\w+:)?${local}\\b[^>]*?/?>`).exec(xml);return m?m[0]:null}function getAttr(tag,name){
let m=new RegExp(`\\b${name}="([^"]*)"`).exec(tag);return m?m[1]:""}var HASH_NAME_MAP={SHA512:"SHA-512",SHA384:"SHA-384",SHA256:"SHA-256",SHA1:"SHA-1"};function mapHash(name){
return HASH_NAME_MAP[name]??"SHA-512"}function parseKeyData(xml){let tag=getElementTag(xml,"keyData");if(!tag)throw new DecryptionError("EncryptionInfo missing \
keyData.");return{saltValue:base64Decode(getAttr(tag,"saltValue")),hashAlgorithm:mapHash(getAttr(tag,"hashAlgorithm")),keyBytes:parseInt(getAttr(tag,"keyBits"),
10)/8,blockSize:parseInt(getAttr(tag,"blockSize"),10)}}function parseKeyEncryptor(xml){let tag=getElementTag(xml,"encryptedKey");if(!tag)throw new DecryptionError(
"EncryptionInfo missing encryptedKey.");let rawSpinCount=parseInt(getAttr(tag,"spinCount"),10);if(!Number.isFinite(rawSpinCount)||rawSpinCount<0)throw new DecryptionError(
"EncryptionInfo has an invalid spinCount.");if(rawSpinCount>1e7)throw new DecryptionError(`EncryptionInfo spinCount ${rawSpinCount} exceeds the maximum of ${1e7}\
.`);return{saltValue:base64Decode(getAttr(tag,"saltValue")),hashAlgorithm:mapHash(getAttr(tag,"hashAlgorithm")),keyBytes:parseInt(getAttr(tag,"keyBits"),10)/8,blockSize:parseInt(
getAttr(tag,"blockSize"),10),spinCount:rawSpinCount,encryptedVerifierHashInput:base64Decode(getAttr(tag,"encryptedVerifierHashInput")),encryptedVerifierHashValue:base64Decode(
getAttr(tag,"encryptedVerifierHashValue")),encryptedKeyValue:base64Decode(getAttr(tag,"encryptedKeyValue"))}}function bytesEqual(a,b){if(a.length!==b.length)return!1;let diff=0;for(let i2=0;i2<a.length;i2++)diff|=a[i2]^b[i2];return diff===0}function concat(chunks){let total=0;
for(let c of chunks)total+=c.length;let out=new Uint8Array(total),off=0;for(let c of chunks)out.set(c,off),off+=c.length;return out}var B64="ABCDEFGHIJKLMNOPQRS\
TUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";function base64Decode(s){let clean=s.replace(/[^A-Za-z0-9+/]/g,""),len=Math.floor(clean.length*3/4),out=new Uint8Array(len),bits2=0,acc=0,oi=0;for(let i2=0;i2<clean.
length;i2++)acc=acc<<6|B64.indexOf(clean[i2]),bits2+=6,bits2>=8&&(bits2-=8,out[oi++]=acc>>bits2&255);return out.subarray(0,oi)}function byteLimitStream(maxBytes){let total=0;return new TransformStream({transform(chunk,controller){if(total+=chunk.length,total>maxBytes)throw new ZipError(
`Decompressed size exceeds limit of ${maxBytes} bytes (possible zip bomb)`);controller.enqueue(chunk)}})}var crcTable=(()=>{let table=new Uint32Array(256);for(let i2=0;i2<256;i2++){let c=i2;for(let j=0;j<8;j++)c=c&1?3988292384^c>>>1:c>>>1;table[i2]=c}return table})(),
CRC32_INIT=4294967295;function crc32Update(state,data){let crc=state;for(let i2=0;i2<data.length;i2++)crc=crcTable[(crc^data[i2])&255]^crc>>>8;return crc>>>0}function crc32Final(state){
return(state^4294967295)>>>0}function crc32(data){return crc32Final(crc32Update(CRC32_INIT,data))}var BitReader=class{data;pos=0;bitBuf=0;bitCount=0;constructor(data){
this.data=data}readBits(n){for(;this.bitCount<n;){if(this.pos>=this.data.length)throw new Error("Unexpected end of DEFLATE data");this.bitBuf|=this.data[this.pos++]<<
this.bitCount,this.bitCount+=8}let val=this.bitBuf&(1<<n)-1;return this.bitBuf>>>=n,this.bitCount-=n,val}alignToByte(){this.bitBuf=0,this.bitCount=0}readByte(){
if(this.pos>=this.data.length)throw new Error("Unexpected end of DEFLATE data");return this.data[this.pos++]}readUint16LE(){let lo=this.readByte(),hi=this.readByte();
return lo|hi<<8}get offset(){return this.pos}get available(){return this.pos<this.data.length||this.bitCount>0}};function buildHuffmanTree(codeLengths,maxSymbol){
let counts=new Uint16Array(16);for(let i2=0;i2<maxSymbol;i2++)codeLengths[i2]&&counts[codeLengths[i2]]++;let offsets=new Uint16Array(16);for(let i2=1;i2<15;i2++)
offsets[i2+1]=offsets[i2]+counts[i2];let totalSymbols=offsets[15]+counts[15],symbols=new Uint16Array(totalSymbols);for(let i2=0;i2<maxSymbol;i2++)codeLengths[i2]&&
(symbols[offsets[codeLengths[i2]]++]=i2);return{counts,symbols}}function decodeSymbol(reader,tree){let code=0,first=0,index=0;for(let len=1;len<=15;len++){code|=
reader.readBits(1);let count=tree.counts[len];if(code<first+count)return tree.symbols[index+(code-first)];index+=count,first=first+count<<1,code<<=1}throw new Error(
"Invalid Huffman code")}var fixedLitLenTree=(()=>{let lengths=new Uint8Array(288);for(let i2=0;i2<=143;i2++)lengths[i2]=8;for(let i2=144;i2<=255;i2++)lengths[i2]=
9;for(let i2=256;i2<=279;i2++)lengths[i2]=7;for(let i2=280;i2<=287;i2++)lengths[i2]=8;return buildHuffmanTree(lengths,288)})(),fixedDistTree=(()=>{let lengths=new Uint8Array(
32);for(let i2=0;i2<32;i2++)lengths[i2]=5;return buildHuffmanTree(lengths,32)})(),lengthBase=[3,4,5,6,7,8,9,10,11,13,15,17,19,23,27,31,35,43,51,59,67,83,99,115,
131,163,195,227,258],lengthExtra=[0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0],distBase=[1,2,3,4,5,7,9,13,17,25,33,49,65,97,129,193,257,385,513,769,
1025,1537,2049,3073,4097,6145,8193,12289,16385,24577],distExtra=[0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13],codeLengthOrder=[16,17,18,
0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15];function inflate(data,maxBytes=2147483648){let reader=new BitReader(data),output=new Uint8Array(data.length*3||1024),outPos=0;
function ensureCapacity(needed){if(outPos+needed>maxBytes)throw new ZipError(`Decompressed size exceeds limit of ${maxBytes} bytes (possible zip bomb)`);if(outPos+
needed>output.length){let newSize=output.length*2;for(;outPos+needed>newSize;)newSize*=2;newSize>maxBytes&&(newSize=maxBytes);let newBuf=new Uint8Array(newSize);
newBuf.set(output),output=newBuf}}function writeByte(b){ensureCapacity(1),output[outPos++]=b}function copyFromOutput(distance,length){ensureCapacity(length);let srcPos=outPos-
distance;for(let i2=0;i2<length;i2++)output[outPos++]=output[srcPos++]}function inflateBlock(litLenTree,distTree){for(;;){let sym=decodeSymbol(reader,litLenTree);
if(sym<256)writeByte(sym);else{if(sym===256)return;{let lenIdx=sym-257,length=lengthBase[lenIdx]+reader.readBits(lengthExtra[lenIdx]),distSym=decodeSymbol(reader,
distTree),distance=distBase[distSym]+reader.readBits(distExtra[distSym]);copyFromOutput(distance,length)}}}}let bfinal=0;do{bfinal=reader.readBits(1);let btype=reader.
readBits(2);if(btype===0){reader.alignToByte();let len=reader.readUint16LE(),_nlen=reader.readUint16LE();ensureCapacity(len);for(let i2=0;i2<len;i2++)output[outPos++]=
reader.readByte()}else if(btype===1)inflateBlock(fixedLitLenTree,fixedDistTree);else if(btype===2){let hlit=reader.readBits(5)+257,hdist=reader.readBits(5)+1,hclen=reader.
readBits(4)+4,codeLenCodeLens=new Uint8Array(19);for(let i2=0;i2<hclen;i2++)codeLenCodeLens[codeLengthOrder[i2]]=reader.readBits(3);let codeLenTree=buildHuffmanTree(
codeLenCodeLens,19),totalCodes=hlit+hdist,allLengths=new Uint8Array(totalCodes),idx=0;for(;idx<totalCodes;){let sym=decodeSymbol(reader,codeLenTree);if(sym<16)allLengths[idx++]=
sym;else if(sym===16){let repeat=reader.readBits(2)+3,prev=idx>0?allLengths[idx-1]:0;for(let i2=0;i2<repeat;i2++)allLengths[idx++]=prev}else if(sym===17){let repeat=reader.
readBits(3)+3;for(let i2=0;i2<repeat;i2++)allLengths[idx++]=0}else if(sym===18){let repeat=reader.readBits(7)+11;for(let i2=0;i2<repeat;i2++)allLengths[idx++]=0}}
let litLenLengths=allLengths.subarray(0,hlit),distLengths=allLengths.subarray(hlit,hlit+hdist),litLenTree=buildHuffmanTree(litLenLengths,hlit),distTree=buildHuffmanTree(
distLengths,hdist);inflateBlock(litLenTree,distTree)}else throw new Error(`Invalid DEFLATE block type: ${btype}`)}while(bfinal===0);return output.subarray(0,outPos)}var SIG_LOCAL_FILE=67324752,SIG_CENTRAL_DIR=33639248,SIG_END_OF_CENTRAL_DIR=101010256,SIG_DATA_DESCRIPTOR=134695760,SIG_ZIP64_EOCD=101075792,SIG_ZIP64_EOCD_LOCATOR=117853008,
ZIP64_SENTINEL=4294967295,ZIP64_SENTINEL_16=65535,ZIP64_EXTRA_ID=1,hasDecompressionStream;function checkDecompressionStream(){if(hasDecompressionStream===void 0)
try{hasDecompressionStream=typeof DecompressionStream<"u"&&typeof ReadableStream<"u"&&typeof Response<"u"}catch{hasDecompressionStream=!1}return hasDecompressionStream}
async function decompressDeflateRaw(data,maxBytes=2147483648){if(checkDecompressionStream())try{let ds=new DecompressionStream("deflate-raw"),writer=ds.writable.
getWriter(),reader=ds.readable.getReader();writer.write(data).catch(()=>{}),writer.close().catch(()=>{});let chunks=[],totalLen=0;for(;;){let{done,value}=await reader.
read();if(done)break;if(totalLen+=value.length,totalLen>maxBytes){try{await reader.cancel()}catch{}throw new ZipError(`Decompressed size exceeds limit of ${maxBytes}\
 bytes (possible zip bomb)`)}chunks.push(value)}let result=new Uint8Array(totalLen),offset=0;for(let chunk of chunks)result.set(chunk,offset),offset+=chunk.length;
return result}catch(err2){if(err2 instanceof ZipError)throw err2}return inflate(data,maxBytes)}var ZipReader=class{data;view;centralDir=[];entryMap=new Map;constructor(data){
if(this.data=data,data.length<22)throw new ZipError("Data too small to be a valid ZIP archive");this.view=new DataView(data.buffer,data.byteOffset,data.byteLength),
this.readEndOfCentralDir()}entries(){return this.centralDir.map(e=>e.fileName)}has(path){return this.entryMap.has(path)}async extract(path){let entry=this.entryMap.
get(path);if(!entry)throw new ZipError(`Entry not found: ${path}`);return this.extractEntry(entry)}extractStream(path){let entry=this.entryMap.get(path);if(!entry)
throw new ZipError(`Entry not found: ${path}`);return this.extractEntryStream(entry)}async extractAll(){let result=new Map;for(let entry of this.centralDir){if(entry.
fileName.endsWith("/"))continue;let data=await this.extractEntry(entry);result.set(entry.fileName,data)}return result}readEndOfCentralDir(){let minOffset=Math.max(
0,this.data.length-65557),eocdOffset=-1;for(let i2=this.data.length-22;i2>=minOffset;i2--)if(this.view.getUint32(i2,!0)===SIG_END_OF_CENTRAL_DIR){eocdOffset=i2;
break}if(eocdOffset===-1)throw new ZipError("End of Central Directory not found \u2014 not a valid ZIP file");let centralDirSize=this.view.getUint32(eocdOffset+
12,!0),centralDirOffset=this.view.getUint32(eocdOffset+16,!0),entryCount=this.view.getUint16(eocdOffset+10,!0);if(entryCount===ZIP64_SENTINEL_16||centralDirSize===
ZIP64_SENTINEL||centralDirOffset===ZIP64_SENTINEL){let zip64=this.readZip64EndOfCentralDir(eocdOffset);entryCount=zip64.entryCount,centralDirSize=zip64.centralDirSize,
centralDirOffset=zip64.centralDirOffset}this.readCentralDirectory(centralDirOffset,centralDirSize,entryCount)}readZip64EndOfCentralDir(eocdOffset){let locatorOffset=eocdOffset-
20;if(locatorOffset<0||this.view.getUint32(locatorOffset,!0)!==SIG_ZIP64_EOCD_LOCATOR)throw new ZipError("ZIP64 End of Central Directory locator not found");let recordOffset=this.
readUint64(locatorOffset+8,"ZIP64 EOCD offset");if(recordOffset+56>this.data.length)throw new ZipError("ZIP64 End of Central Directory record extends beyond fil\
e");if(this.view.getUint32(recordOffset,!0)!==SIG_ZIP64_EOCD)throw new ZipError("Invalid ZIP64 End of Central Directory signature");return{entryCount:this.readUint64(
recordOffset+32,"ZIP64 entry count"),centralDirSize:this.readUint64(recordOffset+40,"ZIP64 central directory size"),centralDirOffset:this.readUint64(recordOffset+
48,"ZIP64 central directory offset")}}readUint64(offset,what){if(offset+8>this.data.length)throw new ZipError(`${what} extends beyond file`);let value=this.view.
getBigUint64(offset,!0);if(value>BigInt(Number.MAX_SAFE_INTEGER))throw new ZipError(`${what} (${value}) exceeds the addressable range`);return Number(value)}readCentralDirectory(offset,_size,expectedCount){
let pos=offset;for(let i2=0;i2<expectedCount;i2++){if(pos+46>this.data.length)throw new ZipError("Central Directory entry extends beyond file");let sig=this.view.
getUint32(pos,!0);if(sig!==SIG_CENTRAL_DIR)throw new ZipError(`Invalid Central Directory signature at offset ${pos}: 0x${sig.toString(16)}`);let generalFlag=this.
view.getUint16(pos+8,!0),compressionMethod=this.view.getUint16(pos+10,!0),entryCrc32=this.view.getUint32(pos+16,!0),compressedSize=this.view.getUint32(pos+20,!0),
uncompressedSize=this.view.getUint32(pos+24,!0),fileNameLength=this.view.getUint16(pos+28,!0),extraFieldLength=this.view.getUint16(pos+30,!0),commentLength=this.
view.getUint16(pos+32,!0),localHeaderOffset=this.view.getUint32(pos+42,!0),fileNameBytes=this.data.subarray(pos+46,pos+46+fileNameLength),fileName=new TextDecoder().
decode(fileNameBytes);if(compressedSize===ZIP64_SENTINEL||uncompressedSize===ZIP64_SENTINEL||localHeaderOffset===ZIP64_SENTINEL){let zip64=this.readZip64Extra(pos+
46+fileNameLength,extraFieldLength,uncompressedSize===ZIP64_SENTINEL,compressedSize===ZIP64_SENTINEL,localHeaderOffset===ZIP64_SENTINEL,fileName);zip64.uncompressedSize!==
void 0&&(uncompressedSize=zip64.uncompressedSize),zip64.compressedSize!==void 0&&(compressedSize=zip64.compressedSize),zip64.localHeaderOffset!==void 0&&(localHeaderOffset=
zip64.localHeaderOffset)}let hasDataDescriptor=(generalFlag&8)!==0,entry={fileName,compressionMethod,compressedSize,uncompressedSize,crc32:entryCrc32,localHeaderOffset,
hasDataDescriptor};this.centralDir.push(entry),this.entryMap.set(fileName,entry),pos+=46+fileNameLength+extraFieldLength+commentLength}}readZip64Extra(offset,length,wantUncompressed,wantCompressed,wantOffset,fileName){
let end=Math.min(offset+length,this.data.length),pos=offset;for(;pos+4<=end;){let headerId=this.view.getUint16(pos,!0),dataSize=this.view.getUint16(pos+2,!0),dataStart=pos+
4;if(headerId!==ZIP64_EXTRA_ID){pos=dataStart+dataSize;continue}let dataEnd=dataStart+dataSize,cursor=dataStart,result={},take=what=>{if(cursor+8>dataEnd)throw new ZipError(
`Truncated ZIP64 extra field for entry: ${fileName}`);let value=this.readUint64(cursor,what);return cursor+=8,value};return wantUncompressed&&(result.uncompressedSize=
take("ZIP64 uncompressed size")),wantCompressed&&(result.compressedSize=take("ZIP64 compressed size")),wantOffset&&(result.localHeaderOffset=take("ZIP64 local h\
eader offset")),result}throw new ZipError(`Missing ZIP64 extra field for entry: ${fileName}`)}async extractEntry(entry){let pos=entry.localHeaderOffset;if(pos+30>
this.data.length)throw new ZipError("Local file header extends beyond file");if(this.view.getUint32(pos,!0)!==SIG_LOCAL_FILE)throw new ZipError(`Invalid local f\
ile header signature at offset ${pos}`);let fileNameLength=this.view.getUint16(pos+26,!0),extraFieldLength=this.view.getUint16(pos+28,!0),dataStart=pos+30+fileNameLength+
extraFieldLength,{compressedSize,uncompressedSize,crc32:expectedCrc}=entry;if(entry.hasDataDescriptor&&compressedSize===0){let localCompressedSize=this.view.getUint32(
pos+18,!0);localCompressedSize>0&&localCompressedSize!==ZIP64_SENTINEL&&(compressedSize=localCompressedSize);let localUncompressedSize=this.view.getUint32(pos+22,
!0);if(localUncompressedSize>0&&localUncompressedSize!==ZIP64_SENTINEL&&(uncompressedSize=localUncompressedSize),compressedSize===0){let found=this.findDataDescriptor(
dataStart);found&&(expectedCrc=found.crc,compressedSize=found.compressedSize,uncompressedSize=found.uncompressedSize)}}if(dataStart+compressedSize>this.data.length)
throw new ZipError(`Compressed data extends beyond file for entry: ${entry.fileName}`);let compressedData=this.data.subarray(dataStart,dataStart+compressedSize),
result;if(entry.compressionMethod===0)result=compressedData;else if(entry.compressionMethod===8)if(compressedSize===0&&uncompressedSize===0)result=new Uint8Array(
0);else{let declaredCap=uncompressedSize>0?Math.min(uncompressedSize,2147483648):2147483648;result=await decompressDeflateRaw(compressedData,declaredCap)}else throw new ZipError(
`Unsupported compression method ${entry.compressionMethod} for entry: ${entry.fileName}`);if(expectedCrc!==0&&result.length>0){let actualCrc=crc32(result);if(actualCrc!==
expectedCrc)throw new ZipError(`CRC-32 mismatch for ${entry.fileName}: expected 0x${expectedCrc.toString(16)}, got 0x${actualCrc.toString(16)}`)}return result}extractEntryStream(entry){
let pos=entry.localHeaderOffset;if(pos+30>this.data.length)throw new ZipError("Local file header extends beyond file");if(this.view.getUint32(pos,!0)!==SIG_LOCAL_FILE)
throw new ZipError(`Invalid local file header signature at offset ${pos}`);let fileNameLength=this.view.getUint16(pos+26,!0),extraFieldLength=this.view.getUint16(
pos+28,!0),dataStart=pos+30+fileNameLength+extraFieldLength,{compressedSize}=entry;if(entry.hasDataDescriptor&&compressedSize===0){let localCompressedSize=this.
view.getUint32(pos+18,!0);if(localCompressedSize>0&&localCompressedSize!==ZIP64_SENTINEL&&(compressedSize=localCompressedSize),compressedSize===0){let found=this.
findDataDescriptor(dataStart);found&&(compressedSize=found.compressedSize)}}if(dataStart+compressedSize>this.data.length)throw new ZipError(`Compressed data ext\
ends beyond file for entry: ${entry.fileName}`);let compressedData=this.data.subarray(dataStart,dataStart+compressedSize);if(entry.compressionMethod===0)return new ReadableStream(
{start(controller){controller.enqueue(compressedData),controller.close()}});if(entry.compressionMethod===8){if(compressedSize===0&&entry.uncompressedSize===0)return new ReadableStream(
{start(controller){controller.close()}});let declaredCap=entry.uncompressedSize>0?Math.min(entry.uncompressedSize,2147483648):2147483648;if(checkDecompressionStream())
return new ReadableStream({start(controller){controller.enqueue(compressedData),controller.close()}}).pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(
byteLimitStream(declaredCap));let inflated=inflate(compressedData,declaredCap);return new ReadableStream({start(controller){controller.enqueue(inflated),controller.
close()}})}throw new ZipError(`Unsupported compression method ${entry.compressionMethod} for entry: ${entry.fileName}`)}findDataDescriptor(dataStart){for(let pos=dataStart;pos<
this.data.length-16;pos++)if(this.view.getUint32(pos,!0)===SIG_DATA_DESCRIPTOR)return{crc:this.view.getUint32(pos+4,!0),compressedSize:this.view.getUint32(pos+8,
!0),uncompressedSize:this.view.getUint32(pos+12,!0)};return null}};function parseContentTypes(xml){let doc=parseXml(xml),defaults=new Map,overrides=new Map;for(let child of doc.children){if(typeof child=="string")continue;let local=child.
local||child.tag;if(local==="Default"){let ext=child.attrs.Extension,ct=child.attrs.ContentType;ext&&ct&&defaults.set(ext,ct)}else if(local==="Override"){let partName=child.
attrs.PartName,ct=child.attrs.ContentType;partName&&ct&&overrides.set(partName,ct)}}return{defaults,overrides}}function parseSharedStrings(xml){let doc=parseXml(xml),strings=[];for(let child of doc.children){if(typeof child=="string")continue;(child.local||child.tag)==="\
si"&&strings.push(parseSiElement(child))}return strings}function parseSiElement(si){let rElements=[],simpleText=null;for(let child of si.children){if(typeof child==
"string")continue;let local=child.local||child.tag;local==="t"?simpleText=extractText(child):local==="r"&&rElements.push(child)}if(rElements.length===0)return{text:decodeOoxmlEscapes(
simpleText??"")};let richText=[],textParts=[];for(let r of rElements){let runText="",font;for(let rChild of r.children){if(typeof rChild=="string")continue;let rLocal=rChild.
local||rChild.tag;rLocal==="t"?runText=extractText(rChild):rLocal==="rPr"&&(font=parseRunProperties(rChild))}let decodedText=decodeOoxmlEscapes(runText);textParts.
push(decodedText),richText.push(font?{text:decodedText,font}:{text:decodedText})}return{text:textParts.join(""),richText}}function extractText(tElement){return tElement.
text??""}function parseRunProperties(rPr){let font={};for(let child of rPr.children){if(typeof child=="string")continue;switch(child.local||child.tag){case"b":font.
bold=child.attrs.val!=="0"&&child.attrs.val!=="false";break;case"i":font.italic=child.attrs.val!=="0"&&child.attrs.val!=="false";break;case"u":{let val=child.attrs.
val;val==="double"?font.underline="double":val==="singleAccounting"?font.underline="singleAccounting":val==="doubleAccounting"?font.underline="doubleAccounting":
font.underline=!0;break}case"strike":font.strikethrough=child.attrs.val!=="0"&&child.attrs.val!=="false";break;case"sz":child.attrs.val&&(font.size=Number(child.
attrs.val));break;case"rFont":child.attrs.val&&(font.name=child.attrs.val);break;case"color":if(font.color={},child.attrs.rgb){let raw=child.attrs.rgb;font.color.
rgb=raw.length===8?raw.slice(2):raw}child.attrs.theme&&(font.color.theme=Number(child.attrs.theme)),child.attrs.tint&&(font.color.tint=Number(child.attrs.tint)),
child.attrs.indexed&&(font.color.indexed=Number(child.attrs.indexed));break;case"vertAlign":(child.attrs.val==="superscript"||child.attrs.val==="subscript")&&(font.
vertAlign=child.attrs.val);break;case"family":child.attrs.val&&(font.family=Number(child.attrs.val));break;case"charset":child.attrs.val&&(font.charset=Number(child.
attrs.val));break;case"scheme":(child.attrs.val==="major"||child.attrs.val==="minor"||child.attrs.val==="none")&&(font.scheme=child.attrs.val);break}}return font}var EPOCH_1900=Date.UTC(1899,11,31),EPOCH_1904=Date.UTC(1904,0,1),MS_PER_DAY=864e5,LOTUS_BUG_SERIAL=60;function serialToDate(serial,is1904){if(is1904){let ms2=EPOCH_1904+
Math.round(serial*MS_PER_DAY);return new Date(ms2)}if(serial===LOTUS_BUG_SERIAL)return new Date(Date.UTC(1900,1,28));let adjustedSerial=serial;serial>LOTUS_BUG_SERIAL&&
(adjustedSerial=serial-1);let ms=EPOCH_1900+Math.round(adjustedSerial*MS_PER_DAY);return new Date(ms)}function dateToSerial(date,is1904){let timeMs=date.getTime();
if(is1904)return(timeMs-EPOCH_1904)/MS_PER_DAY;let serial=(timeMs-EPOCH_1900)/MS_PER_DAY;return serial>=LOTUS_BUG_SERIAL&&(serial+=1),Math.round(serial*1e10)/1e10}
var DATE_FORMAT_IDS=new Set([14,15,16,17,18,19,20,21,22,27,28,29,30,31,32,33,34,35,36,45,46,47,50,51,52,53,54,55,56,57,58]);function isDateFormat(numFmt){if(!numFmt)
return!1;let numericId=Number(numFmt);if(!Number.isNaN(numericId)&&Number.isInteger(numericId)&&DATE_FORMAT_IDS.has(numericId))return!0;let cleaned=numFmt.replace(
/\[[$\-\w]*\]/g,"");if(cleaned=cleaned.replace(/\\./g,""),cleaned=cleaned.replace(/"[^"]*"/g,""),cleaned=cleaned.replace(/[*_]./g,""),/^(General|@)$/i.test(cleaned.
trim()))return!1;let lower=cleaned.toLowerCase();return!!(/[hs]/.test(lower)&&(/\bh{1,2}\b|(?:^|[^a-z])h{1,2}(?:[^a-z]|$)/i.test(lower)||/\bs{1,2}\b|(?:^|[^a-z])s{1,2}(?:[^a-z]|$)/i.
test(lower))||/am\/pm|a\/p/i.test(lower)||/\[h+\]|\[m+\]|\[s+\]/i.test(numFmt)||/y{1,4}/.test(lower)||/d{1,4}/.test(lower)||/m{3,}/.test(lower))}var BUILTIN_NUM_FMTS={0:"General",1:"0",2:"0.00",3:"#,##0",4:"#,##0.00",5:"$#,##0_);\\($#,##0\\)",6:"$#,##0_);[Red]\\($#,##0\\)",7:"$#,##0.00_);\\($#,##0.00\\)",
8:"$#,##0.00_);[Red]\\($#,##0.00\\)",9:"0%",10:"0.00%",11:"0.00E+00",12:"# ?/?",13:"# ??/??",14:"m/d/yyyy",15:"d-mmm-yy",16:"d-mmm",17:"mmm-yy",18:"h:mm AM/PM",
19:"h:mm:ss AM/PM",20:"h:mm",21:"h:mm:ss",22:"m/d/yyyy h:mm",37:"#,##0 ;(#,##0)",38:"#,##0 ;[Red](#,##0)",39:"#,##0.00;(#,##0.00)",40:"#,##0.00;[Red](#,##0.00)",
45:"mm:ss",46:"[h]:mm:ss",47:"mmss.0",48:"##0.0E+0",49:"@"},DATE_FMT_IDS=new Set([14,15,16,17,18,19,20,21,22,27,28,29,30,31,32,33,34,35,36,45,46,47,50,51,52,53,
54,55,56,57,58]);function parseStyles(xml){let doc=parseXml(xml),numFmts=new Map,fonts=[],fills=[],borders=[],cellXfs=[],dxfs=[];for(let child of doc.children){
if(typeof child=="string")continue;switch(child.local||child.tag){case"numFmts":parseNumFmts(child,numFmts);break;case"fonts":parseFonts(child,fonts);break;case"\
fills":parseFills(child,fills);break;case"borders":parseBorders(child,borders);break;case"cellXfs":parseCellXfs(child,cellXfs);break;case"dxfs":parseDxfs(child,
dxfs);break}}return{numFmts,fonts,fills,borders,cellXfs,dxfs}}function parseNumFmts(el,numFmts){for(let child of el.children){if(typeof child=="string")continue;
if((child.local||child.tag)==="numFmt"){let id=Number(child.attrs.numFmtId),code=child.attrs.formatCode??"";Number.isNaN(id)||numFmts.set(id,code)}}}function parseFonts(el,fonts){
for(let child of el.children){if(typeof child=="string")continue;(child.local||child.tag)==="font"&&fonts.push(parseFont(child))}}function parseFont(el){let font={};
for(let child of el.children){if(typeof child=="string")continue;switch(child.local||child.tag){case"b":font.bold=child.attrs.val!=="0"&&child.attrs.val!=="fals\
e";break;case"i":font.italic=child.attrs.val!=="0"&&child.attrs.val!=="false";break;case"u":{let val=child.attrs.val;val==="double"?font.underline="double":val===
"singleAccounting"?font.underline="singleAccounting":val==="doubleAccounting"?font.underline="doubleAccounting":font.underline=!0;break}case"strike":font.strikethrough=
child.attrs.val!=="0"&&child.attrs.val!=="false";break;case"sz":child.attrs.val&&(font.size=Number(child.attrs.val));break;case"name":child.attrs.val&&(font.name=
child.attrs.val);break;case"color":font.color=parseColor(child);break;case"vertAlign":(child.attrs.val==="superscript"||child.attrs.val==="subscript")&&(font.vertAlign=
child.attrs.val);break;case"family":child.attrs.val&&(font.family=Number(child.attrs.val));break;case"charset":child.attrs.val&&(font.charset=Number(child.attrs.
val));break;case"scheme":(child.attrs.val==="major"||child.attrs.val==="minor"||child.attrs.val==="none")&&(font.scheme=child.attrs.val);break}}return font}function parseColor(el){
let color={};if(el.attrs.rgb){let rgb=el.attrs.rgb;color.rgb=rgb.length===8?rgb.slice(2):rgb}return el.attrs.theme&&(color.theme=Number(el.attrs.theme)),el.attrs.
tint&&(color.tint=Number(el.attrs.tint)),el.attrs.indexed&&(color.indexed=Number(el.attrs.indexed)),color}function parseFills(el,fills){for(let child of el.children){
if(typeof child=="string")continue;(child.local||child.tag)==="fill"&&fills.push(parseFill(child))}}function parseFill(el){for(let child of el.children){if(typeof child==
"string")continue;let local=child.local||child.tag;if(local==="patternFill")return parsePatternFill(child);if(local==="gradientFill")return parseGradientFill(child)}
return{type:"pattern",pattern:"none"}}function parsePatternFill(el){let result={type:"pattern",pattern:el.attrs.patternType??"none"};for(let child of el.children){
if(typeof child=="string")continue;let local=child.local||child.tag;local==="fgColor"?result.fgColor=parseColor(child):local==="bgColor"&&(result.bgColor=parseColor(
child))}return result}function parseGradientFill(el){let degree=el.attrs.degree?Number(el.attrs.degree):void 0,stops=[];for(let child of el.children){if(typeof child==
"string")continue;if((child.local||child.tag)==="stop"){let position=Number(child.attrs.position??"0");for(let stopChild of child.children){if(typeof stopChild==
"string")continue;(stopChild.local||stopChild.tag)==="color"&&stops.push({position,color:parseColor(stopChild)})}}}return{type:"gradient",degree,stops}}function parseBorders(el,borders){
for(let child of el.children){if(typeof child=="string")continue;(child.local||child.tag)==="border"&&borders.push(parseBorder(child))}}function parseBorder(el){
let border={},diagonalUp=el.attrs.diagonalUp,diagonalDown=el.attrs.diagonalDown;(diagonalUp==="1"||diagonalUp==="true")&&(border.diagonalUp=!0),(diagonalDown===
"1"||diagonalDown==="true")&&(border.diagonalDown=!0);for(let child of el.children){if(typeof child=="string")continue;let local=child.local||child.tag,side=parseBorderSide(
child);if(side)switch(local){case"left":border.left=side;break;case"right":border.right=side;break;case"top":border.top=side;break;case"bottom":border.bottom=side;
break;case"diagonal":border.diagonal=side;break}}return border}function parseBorderSide(el){let style=el.attrs.style;if(!style)return;let side={style};for(let child of el.
children){if(typeof child=="string")continue;(child.local||child.tag)==="color"&&(side.color=parseColor(child))}return side}function parseCellXfs(el,cellXfs){for(let child of el.
children){if(typeof child=="string")continue;(child.local||child.tag)==="xf"&&cellXfs.push(parseCellXf(child))}}function parseCellXf(el){let xf2={numFmtId:Number(
el.attrs.numFmtId??"0"),fontId:Number(el.attrs.fontId??"0"),fillId:Number(el.attrs.fillId??"0"),borderId:Number(el.attrs.borderId??"0")};(el.attrs.applyNumberFormat===
"1"||el.attrs.applyNumberFormat==="true")&&(xf2.applyNumberFormat=!0),(el.attrs.applyFont==="1"||el.attrs.applyFont==="true")&&(xf2.applyFont=!0),(el.attrs.applyFill===
"1"||el.attrs.applyFill==="true")&&(xf2.applyFill=!0),(el.attrs.applyBorder==="1"||el.attrs.applyBorder==="true")&&(xf2.applyBorder=!0),(el.attrs.applyAlignment===
"1"||el.attrs.applyAlignment==="true")&&(xf2.applyAlignment=!0),(el.attrs.applyProtection==="1"||el.attrs.applyProtection==="true")&&(xf2.applyProtection=!0);for(let child of el.
children){if(typeof child=="string")continue;let local=child.local||child.tag;local==="alignment"?xf2.alignment=parseAlignment(child):local==="protection"?xf2.protection=
parseProtection2(child):local==="extLst"&&extListHasCheckboxFeature(child)&&(xf2.hasCheckboxFeature=!0)}return xf2}function parseDxfs(el,dxfs){for(let child of el.
children){if(typeof child=="string")continue;(child.local||child.tag)==="dxf"&&dxfs.push(parseDxf(child))}}function parseDxf(el){let style={};for(let child of el.
children){if(typeof child=="string")continue;switch(child.local||child.tag){case"font":style.font=parseFont(child);break;case"numFmt":{let formatCode=child.attrs.
formatCode;if(formatCode)style.numFmt=formatCode;else{let id=Number(child.attrs.numFmtId),builtin=Number.isNaN(id)?void 0:BUILTIN_NUM_FMTS[id];builtin&&(style.numFmt=
builtin)}break}case"fill":style.fill=parseFill(child);break;case"border":style.border=parseBorder(child);break;case"alignment":style.alignment=parseAlignment(child);
break}}return style}var FPB_XF_EXT_URI="{C7286773-470A-42A8-94C5-96B5CB345126}";function extListHasCheckboxFeature(el){for(let child of el.children)if(!(typeof child==
"string"||(child.local||child.tag)!=="ext")&&child.attrs.uri===FPB_XF_EXT_URI)return!0;return!1}function parseProtection2(el){let prot={},locked=el.attrs.locked;
locked!==void 0&&(prot.locked=locked==="1"||locked==="true");let hidden=el.attrs.hidden;return hidden!==void 0&&(prot.hidden=hidden==="1"||hidden==="true"),prot}
function parseAlignment(el){let align={};if(el.attrs.horizontal&&(align.horizontal=el.attrs.horizontal),el.attrs.vertical&&(align.vertical=el.attrs.vertical),(el.
attrs.wrapText==="1"||el.attrs.wrapText==="true")&&(align.wrapText=!0),(el.attrs.shrinkToFit==="1"||el.attrs.shrinkToFit==="true")&&(align.shrinkToFit=!0),el.attrs.
textRotation&&(align.textRotation=Number(el.attrs.textRotation)),el.attrs.indent&&(align.indent=Number(el.attrs.indent)),el.attrs.readingOrder){let ro=Number(el.
attrs.readingOrder);ro===1?align.readingOrder="ltr":ro===2?align.readingOrder="rtl":align.readingOrder="context"}return align}function resolveStyle(styles,styleIndex){
let xf2=styles.cellXfs[styleIndex];if(!xf2)return{};let result={};if(xf2.numFmtId!==0){let fmt=styles.numFmts.get(xf2.numFmtId)??BUILTIN_NUM_FMTS[xf2.numFmtId];
fmt&&(result.numFmt=fmt)}return xf2.fontId<styles.fonts.length&&xf2.fontId!==0&&(result.font=styles.fonts[xf2.fontId]),xf2.fillId<styles.fills.length&&xf2.fillId>
1&&(result.fill=styles.fills[xf2.fillId]),xf2.borderId<styles.borders.length&&xf2.borderId!==0&&(result.border=styles.borders[xf2.borderId]),xf2.alignment&&(result.
alignment=xf2.alignment),xf2.protection&&(result.protection=xf2.protection),result}function isDateStyle(styles,styleIndex){let xf2=styles.cellXfs[styleIndex];if(!xf2)
return!1;let numFmtId=xf2.numFmtId,customFmt=styles.numFmts.get(numFmtId);if(customFmt)return isDateFormat(customFmt);if(DATE_FMT_IDS.has(numFmtId))return!0;let builtinFmt=BUILTIN_NUM_FMTS[numFmtId];
return builtinFmt?isDateFormat(builtinFmt):!1}function isDynamicArrayCm(raw,ctx){if(raw===void 0)return!1;let index=Number(raw);return!Number.isFinite(index)||index<=0?!1:ctx.dynamicArrayCm?ctx.dynamicArrayCm.
has(index):!0}function parseCellRef(ref){let i2=0,col=0;for(;i2<ref.length;){let code=ref.charCodeAt(i2);if(code>=65&&code<=90)col=col*26+(code-64),i2++;else if(code>=
97&&code<=122)col=col*26+(code-96),i2++;else break}return col--,{row:Number(ref.slice(i2))-1,col}}function clampColumnBound(raw,fallback){let value=Number(raw??
"");if(Number.isNaN(value))return fallback;let truncated=Math.trunc(value);return truncated<1?fallback:Math.min(truncated,16384)}function parseRangeRef(ref){let parts=ref.
split(":"),start=parseCellRef(parts[0]),end=parts.length>1?parseCellRef(parts[1]):start;return{startRow:start.row,startCol:start.col,endRow:end.row,endCol:end.col}}
function parseWorksheet(xml,name,ctx){let rows=[],cells=new Map,merges=[],maxCol=-1,maxRow=-1,hasCells=!1,rangeFilter;ctx.range&&(rangeFilter=parseRangeRef(ctx.
range));let rawHyperlinks=[],dataValidations=[],conditionalRules=[],autoFilter,inAutoFilter=!1,currentFilterColIndex=-1,currentFilterValues=[],sheetProtection,sheetView,
inSheetPr=!1,fitToPageFlag=!1,outlineProperties,freezePane,splitPane,pageSetup,pageMargins,headerFooter,rowBreaks=[],colBreaks=[],inRowBreaks=!1,inColBreaks=!1,
sparklines=[],inSparklineGroups=!1,inSparklineGroup=!1,inSparkline=!1,inSparklineF=!1,inSparklineSqref=!1,sparklineGroupType="",sparklineGroupColor="",sparklineGroupMarkers=!1,
sparklineF="",sparklineSqref="",inHeaderFooter=!1,inOddHeader=!1,inOddFooter=!1,inEvenHeader=!1,inEvenFooter=!1,inFirstHeader=!1,inFirstFooter=!1,hfText="",maxRowsLimit=ctx.
maxRows??0,dataRowCount=0,rowDefs=new Map,columnDefs=[],inCols=!1,inSheetData=!1,inRow=!1,inCell=!1,inValue=!1,inFormula=!1,inInlineStr=!1,inInlineT=!1,inMergeCells=!1,
inHyperlinks=!1,inDataValidations=!1,inDataValidation=!1,inDvFormula1=!1,inDvFormula2=!1,dvFormula1Text="",dvFormula2Text="",dvAttrs={},inConditionalFormatting=!1,
cfSqref="",inCfRule=!1,cfRuleAttrs={},inCfFormula=!1,cfFormulaText="",cfFormulas=[],inColorScale=!1,csCfvos=[],csColors=[],inDataBar=!1,dbCfvos=[],dbColor="",inIconSet=!1,
isAttrs={},isCfvos=[],inInlineR=!1,inInlineRPr=!1,inInlineRT=!1,cellRef2="",currentRowNum=0,implicitCol=0,cellType="",cellStyleIndex=-1,cellValueText="",cellFormulaText="",
cellFormulaType="",cellFormulaSi=-1,cellFormulaRef="",cellFormulaCm=!1,inlineText="",inlineRichText=[],currentRunText="",currentRunFont,_fontPropTag="";if(parseSax(
xml,{onOpenTag(tag,attrs){let local=tag.includes(":")?tag.slice(tag.indexOf(":")+1):tag;switch(local){case"cols":inCols=!0;break;case"col":if(inCols){let minCol=clampColumnBound(
attrs.min,1),maxCol2=clampColumnBound(attrs.max,0),width=attrs.width?Number(attrs.width):void 0,hidden=attrs.hidden==="1"||attrs.hidden==="true",outlineLevel=attrs.
outlineLevel?Number(attrs.outlineLevel):void 0,collapsed=attrs.collapsed==="1"||attrs.collapsed==="true";for(let c=minCol;c<=maxCol2;c++){let idx=c-1;for(;columnDefs.
length<=idx;)columnDefs.push({});let def={};width!==void 0&&!Number.isNaN(width)&&(def.width=width),hidden&&(def.hidden=!0),outlineLevel!==void 0&&!Number.isNaN(
outlineLevel)&&outlineLevel>0&&(def.outlineLevel=outlineLevel),collapsed&&(def.collapsed=!0),Object.keys(def).length>0&&(columnDefs[idx]=def)}}break;case"sheetD\
ata":inSheetData=!0;break;case"row":if(inSheetData){if(maxRowsLimit>0&&dataRowCount>=maxRowsLimit)break;if(inRow=!0,currentRowNum=Number(attrs.r)||currentRowNum+
1,implicitCol=0,attrs.ht&&(attrs.customHeight==="1"||attrs.customHeight==="true")){let rowNum=Number(attrs.r)-1,height=Number(attrs.ht);if(!Number.isNaN(rowNum)&&
!Number.isNaN(height)){let existing=rowDefs.get(rowNum)??{};existing.height=height,rowDefs.set(rowNum,existing)}}if(attrs.hidden==="1"||attrs.hidden==="true"){let rowNum=Number(
attrs.r)-1;if(!Number.isNaN(rowNum)){let existing=rowDefs.get(rowNum)??{};existing.hidden=!0,rowDefs.set(rowNum,existing)}}if(attrs.outlineLevel){let rowNum=Number(
attrs.r)-1,level=Number(attrs.outlineLevel);if(!Number.isNaN(rowNum)&&!Number.isNaN(level)&&level>0){let existing=rowDefs.get(rowNum)??{};existing.outlineLevel=
level,rowDefs.set(rowNum,existing)}}if(attrs.collapsed==="1"||attrs.collapsed==="true"){let rowNum=Number(attrs.r)-1;if(!Number.isNaN(rowNum)){let existing=rowDefs.
get(rowNum)??{};existing.collapsed=!0,rowDefs.set(rowNum,existing)}}}break;case"c":inRow&&(inCell=!0,cellRef2=attrs.r??"",cellType=attrs.t??"",cellStyleIndex=attrs.
s?Number(attrs.s):-1,cellValueText="",cellFormulaText="",cellFormulaType="",cellFormulaSi=-1,cellFormulaRef="",cellFormulaCm=isDynamicArrayCm(attrs.cm,ctx),inlineText=
"",inlineRichText=[]);break;case"v":inCell&&(inValue=!0);break;case"f":inSparkline?(inSparklineF=!0,sparklineF=""):inCell&&(inFormula=!0,cellFormulaType=attrs.t??
"",attrs.si!==void 0&&(cellFormulaSi=Number(attrs.si)),attrs.ref&&(cellFormulaRef=attrs.ref),attrs.cm!==void 0&&isDynamicArrayCm(attrs.cm,ctx)&&(cellFormulaCm=!0));
break;case"is":inCell&&(inInlineStr=!0);break;case"t":inInlineStr&&!inInlineR?inInlineT=!0:inInlineR&&(inInlineRT=!0);break;case"r":inInlineStr&&(inInlineR=!0,currentRunText=
"",currentRunFont=void 0);break;case"rPr":inInlineR&&(inInlineRPr=!0,currentRunFont={});break;case"sheetPr":inSheetPr=!0;break;case"outlinePr":if(inSheetPr){let outline={};
attrs.summaryBelow!==void 0&&(outline.summaryBelow=attrs.summaryBelow==="1"||attrs.summaryBelow==="true"),attrs.summaryRight!==void 0&&(outline.summaryRight=attrs.
summaryRight==="1"||attrs.summaryRight==="true"),Object.keys(outline).length>0&&(outlineProperties=outline)}break;case"pageSetUpPr":inSheetPr&&(fitToPageFlag=attrs.
fitToPage==="1"||attrs.fitToPage==="true");break;case"tabColor":inSheetPr&&(sheetView||(sheetView={}),sheetView.tabColor=parseColorAttrs(attrs));break;case"shee\
tView":if(!inSheetData){if(sheetView||(sheetView={}),(attrs.showGridLines==="0"||attrs.showGridLines==="false")&&(sheetView.showGridLines=!1),(attrs.showRowColHeaders===
"0"||attrs.showRowColHeaders==="false")&&(sheetView.showRowColHeaders=!1),attrs.zoomScale){let zoom=Number(attrs.zoomScale);Number.isNaN(zoom)||(sheetView.zoomScale=
zoom)}(attrs.rightToLeft==="1"||attrs.rightToLeft==="true")&&(sheetView.rightToLeft=!0)}break;case"pane":if(!inSheetData){let state=attrs.state;if(state==="froz\
en"||state==="frozenSplit"){let xSplit=Number(attrs.xSplit||"0"),ySplit=Number(attrs.ySplit||"0");(xSplit>0||ySplit>0)&&(freezePane={},xSplit>0&&(freezePane.columns=
xSplit),ySplit>0&&(freezePane.rows=ySplit))}else if(state==="split"){let xSplit=Number(attrs.xSplit||"0"),ySplit=Number(attrs.ySplit||"0");(xSplit>0||ySplit>0)&&
(splitPane={},xSplit>0&&(splitPane.xSplit=xSplit),ySplit>0&&(splitPane.ySplit=ySplit))}}break;case"sheetProtection":sheetProtection=parseSheetProtectionAttrs(attrs);
break;case"autoFilter":attrs.ref&&(autoFilter={range:attrs.ref},inAutoFilter=!0);break;case"filterColumn":inAutoFilter&&attrs.colId!==void 0&&(currentFilterColIndex=
Number(attrs.colId),currentFilterValues=[]);break;case"filter":inAutoFilter&&currentFilterColIndex>=0&&attrs.val!==void 0&&currentFilterValues.push(attrs.val);break;case"\
mergeCells":inMergeCells=!0;break;case"mergeCell":inMergeCells&&attrs.ref&&merges.push(parseRangeRef(attrs.ref));break;case"hyperlinks":inHyperlinks=!0;break;case"\
hyperlink":if(inHyperlinks&&attrs.ref){let hl={ref:attrs.ref},rId=attrs["r:id"]??attrs["R:id"];rId&&(hl.rId=rId),attrs.location&&(hl.location=attrs.location),attrs.
tooltip&&(hl.tooltip=attrs.tooltip),attrs.display&&(hl.display=attrs.display),rawHyperlinks.push(hl)}break;case"conditionalFormatting":inConditionalFormatting=!0,
cfSqref=attrs.sqref??"";break;case"cfRule":inConditionalFormatting&&(inCfRule=!0,cfRuleAttrs={...attrs},cfFormulas=[],csCfvos=[],csColors=[],dbCfvos=[],dbColor=
"",isCfvos=[],isAttrs={});break;case"colorScale":inCfRule&&(inColorScale=!0,csCfvos=[],csColors=[]);break;case"cfvo":inColorScale?csCfvos.push({type:attrs.type??
"min",value:attrs.val}):inDataBar?dbCfvos.push({type:attrs.type??"min",value:attrs.val}):inIconSet&&isCfvos.push({type:attrs.type??"min",value:attrs.val});break;case"\
dataBar":inCfRule&&(inDataBar=!0,dbCfvos=[],dbColor="");break;case"iconSet":inCfRule&&(inIconSet=!0,isAttrs={...attrs},isCfvos=[]);break;case"dataValidations":inDataValidations=
!0;break;case"dataValidation":inDataValidations&&(inDataValidation=!0,dvAttrs={...attrs},dvFormula1Text="",dvFormula2Text="");break;case"formula1":inDataValidation&&
(inDvFormula1=!0);break;case"formula2":inDataValidation&&(inDvFormula2=!0);break;case"pageMargins":pageMargins=parsePageMarginsAttrs(attrs);break;case"pageSetup":
pageSetup={...pageSetup,...parsePageSetupAttrs(attrs)};break;case"printOptions":pageSetup=applyPrintOptionsAttrs(pageSetup,attrs);break;case"headerFooter":inHeaderFooter=
!0,headerFooter={},(attrs.differentOddEven==="1"||attrs.differentOddEven==="true")&&(headerFooter.differentOddEven=!0),(attrs.differentFirst==="1"||attrs.differentFirst===
"true")&&(headerFooter.differentFirst=!0);break;case"oddHeader":inHeaderFooter&&(inOddHeader=!0,hfText="");break;case"oddFooter":inHeaderFooter&&(inOddFooter=!0,
hfText="");break;case"evenHeader":inHeaderFooter&&(inEvenHeader=!0,hfText="");break;case"evenFooter":inHeaderFooter&&(inEvenFooter=!0,hfText="");break;case"firs\
tHeader":inHeaderFooter&&(inFirstHeader=!0,hfText="");break;case"firstFooter":inHeaderFooter&&(inFirstFooter=!0,hfText="");break;case"rowBreaks":inRowBreaks=!0;
break;case"colBreaks":inColBreaks=!0;break;case"brk":if(inRowBreaks||inColBreaks){let brkId=attrs.id;if(brkId){let index=Number(brkId)-1;inRowBreaks?rowBreaks.push(
index):colBreaks.push(index)}}break;case"color":inColorScale?csColors.push(attrs.rgb??""):inDataBar?dbColor=attrs.rgb??"":inInlineRPr&&currentRunFont&&applyFontProp(
currentRunFont,local,attrs);break;case"formula":inCfRule&&!inDataValidation&&(inCfFormula=!0,cfFormulaText="");break;case"sparklineGroups":inSparklineGroups=!0;
break;case"sparklineGroup":inSparklineGroups&&(inSparklineGroup=!0,sparklineGroupType=attrs.type??"line",sparklineGroupColor="",sparklineGroupMarkers=attrs.markers===
"1"||attrs.markers==="true");break;case"colorSeries":if(inSparklineGroup){let rgb=attrs.rgb??"";sparklineGroupColor=rgb.length===8?rgb.slice(2):rgb}break;case"s\
parkline":inSparklineGroup&&(inSparkline=!0,sparklineF="",sparklineSqref="");break;default:if(inSparkline&&local==="sqref"){inSparklineSqref=!0,sparklineSqref="";
break}inInlineRPr&&currentRunFont&&(_fontPropTag=local,applyFontProp(currentRunFont,local,attrs));break}},onText(text){inValue?cellValueText+=text:inFormula?cellFormulaText+=
text:inCfFormula?cfFormulaText+=text:inInlineT?inlineText+=text:inInlineRT?currentRunText+=text:inDvFormula1?dvFormula1Text+=text:inDvFormula2?dvFormula2Text+=text:
inOddHeader||inOddFooter||inEvenHeader||inEvenFooter||inFirstHeader||inFirstFooter?hfText+=text:inSparklineF?sparklineF+=text:inSparklineSqref&&(sparklineSqref+=
text)},onCloseTag(tag){let local=tag.includes(":")?tag.slice(tag.indexOf(":")+1):tag;switch(local){case"cols":inCols=!1;break;case"sheetData":inSheetData=!1;break;case"\
row":inRow&&dataRowCount++,inRow=!1;break;case"c":if(inCell){let effRow=cellRef2?parseCellRef(cellRef2).row:currentRowNum-1,effCol=cellRef2?parseCellRef(cellRef2).
col:implicitCol;implicitCol=effCol+1;let skipCell=!1;rangeFilter&&(effRow<rangeFilter.startRow||effRow>rangeFilter.endRow||effCol<rangeFilter.startCol||effCol>rangeFilter.
endCol)&&(skipCell=!0),skipCell||(processCell(cellRef2,cellType,cellStyleIndex,cellValueText,cellFormulaText,inlineText,inlineRichText.length>0?inlineRichText:void 0,
ctx,rows,cells,cellFormulaType,cellFormulaSi,cellFormulaRef,cellFormulaCm,effRow,effCol),effRow>=0&&effCol>=0&&(effCol>maxCol&&(maxCol=effCol),effRow>maxRow&&(maxRow=
effRow),hasCells=!0)),inCell=!1}break;case"v":inValue=!1;break;case"f":inSparklineF?inSparklineF=!1:inFormula=!1;break;case"is":inInlineStr=!1;break;case"t":inInlineRT?
inInlineRT=!1:inInlineT&&(inInlineT=!1);break;case"r":if(inInlineR){let decodedRunText=decodeOoxmlEscapes(currentRunText);inlineRichText.push(currentRunFont?{text:decodedRunText,
font:currentRunFont}:{text:decodedRunText}),inInlineR=!1}break;case"rPr":inInlineRPr=!1;break;case"sheetPr":inSheetPr=!1;break;case"mergeCells":inMergeCells=!1;
break;case"autoFilter":inAutoFilter=!1;break;case"filterColumn":inAutoFilter&&autoFilter&&currentFilterColIndex>=0&&currentFilterValues.length>0&&(autoFilter.columns||
(autoFilter.columns=[]),autoFilter.columns.push({colIndex:currentFilterColIndex,filters:currentFilterValues})),currentFilterColIndex=-1,currentFilterValues=[];break;case"\
hyperlinks":inHyperlinks=!1;break;case"conditionalFormatting":inConditionalFormatting=!1;break;case"cfRule":if(inCfRule){let cfRule=buildConditionalRule(cfRuleAttrs,
cfSqref,cfFormulas,csCfvos,csColors,dbCfvos,dbColor,isCfvos,isAttrs,ctx.styles?.dxfs);cfRule&&conditionalRules.push(cfRule),inCfRule=!1}break;case"colorScale":inColorScale=
!1;break;case"dataBar":inCfRule&&(inDataBar=!1);break;case"iconSet":inIconSet=!1;break;case"formula":inCfFormula&&(cfFormulas.push(cfFormulaText),inCfFormula=!1);
break;case"dataValidations":inDataValidations=!1;break;case"dataValidation":if(inDataValidation){let dv=buildDataValidation(dvAttrs,dvFormula1Text,dvFormula2Text);
dv&&dataValidations.push(dv),inDataValidation=!1}break;case"formula1":inDvFormula1=!1;break;case"formula2":inDvFormula2=!1;break;case"headerFooter":inHeaderFooter=
!1;break;case"oddHeader":inOddHeader&&headerFooter&&(headerFooter.oddHeader=hfText,inOddHeader=!1);break;case"oddFooter":inOddFooter&&headerFooter&&(headerFooter.
oddFooter=hfText,inOddFooter=!1);break;case"evenHeader":inEvenHeader&&headerFooter&&(headerFooter.evenHeader=hfText,inEvenHeader=!1);break;case"evenFooter":inEvenFooter&&
headerFooter&&(headerFooter.evenFooter=hfText,inEvenFooter=!1);break;case"firstHeader":inFirstHeader&&headerFooter&&(headerFooter.firstHeader=hfText,inFirstHeader=
!1);break;case"firstFooter":inFirstFooter&&headerFooter&&(headerFooter.firstFooter=hfText,inFirstFooter=!1);break;case"rowBreaks":inRowBreaks=!1;break;case"colB\
reaks":inColBreaks=!1;break;case"sparklineGroups":inSparklineGroups=!1;break;case"sparklineGroup":inSparklineGroup=!1;break;case"sparkline":if(inSparkline&&sparklineSqref){
let sp={location:sparklineSqref,dataRange:sparklineF};sparklineGroupType&&sparklineGroupType!=="line"&&(sp.type=sparklineGroupType),sparklineGroupColor&&(sp.color=
sparklineGroupColor),sparklineGroupMarkers&&(sp.markers=!0),sparklines.push(sp)}inSparkline=!1;break;default:if(inSparkline&&local==="sqref"){inSparklineSqref=!1;
break}inInlineRPr&&(_fontPropTag="");break}}}),hasCells){let colCount=maxCol+1,totalCells=(maxRow+1)*colCount;if(totalCells>2e7)throw new ParseError(`Sheet "${name}\
" spans ${maxRow+1} rows x ${colCount} columns (${totalCells} cells), over the ${2e7} limit. Use the \`range\` or \`maxRows\` read option to bound the area read.`);
for(let r=0;r<=maxRow;r++)if(!rows[r])rows[r]=Array.from({length:colCount},()=>null);else for(;rows[r].length<colCount;)rows[r].push(null)}let relMap=new Map;if(ctx.
worksheetRels)for(let rel of ctx.worksheetRels)relMap.set(rel.id,rel.target);for(let hl of rawHyperlinks){let pos=parseCellRef(hl.ref),key=`${pos.row},${pos.col}`,
cell=cells.get(key);cell||(cell={value:(rows[pos.row]&&rows[pos.row][pos.col])??null,type:"string"},cells.set(key,cell));let hyperlink={target:""};if(hl.location)
hyperlink.location=hl.location,hyperlink.target=hl.location;else if(hl.rId){let target=relMap.get(hl.rId);target&&(hyperlink.target=target)}hl.tooltip&&(hyperlink.
tooltip=hl.tooltip),hl.display&&(hyperlink.display=hl.display),cell.hyperlink=hyperlink}let sheet={name,rows};if(cells.size>0&&(sheet.cells=cells),columnDefs.some(
c=>Object.keys(c).length>0)&&(sheet.columns=columnDefs),merges.length>0&&(sheet.merges=merges),dataValidations.length>0&&(sheet.dataValidations=dataValidations),
conditionalRules.length>0&&(sheet.conditionalRules=conditionalRules),autoFilter&&(sheet.autoFilter=autoFilter),freezePane&&(sheet.freezePane=freezePane),splitPane&&
(sheet.splitPane=splitPane),sheetProtection&&(sheet.protection=sheetProtection),sheetView&&Object.keys(sheetView).length>0&&(sheet.view=sheetView),pageSetup||pageMargins||
fitToPageFlag){let ps=pageSetup??{};pageMargins&&(ps.margins=pageMargins),fitToPageFlag&&(ps.fitToPage=!0),sheet.pageSetup=ps}return headerFooter&&Object.keys(headerFooter).
length>0&&(sheet.headerFooter=headerFooter),rowBreaks.length>0&&(sheet.rowBreaks=rowBreaks.sort((a,b)=>a-b)),colBreaks.length>0&&(sheet.colBreaks=colBreaks.sort(
(a,b)=>a-b)),rowDefs.size>0&&(sheet.rowDefs=rowDefs),sparklines.length>0&&(sheet.sparklines=sparklines),outlineProperties&&(sheet.outlineProperties=outlineProperties),
sheet}function parseSheetProtectionAttrs(attrs){let prot={};(attrs.sheet==="1"||attrs.sheet==="true")&&(prot.sheet=!0),(attrs.objects==="1"||attrs.objects==="tr\
ue")&&(prot.objects=!0),(attrs.scenarios==="1"||attrs.scenarios==="true")&&(prot.scenarios=!0);let allowOptions=[["selectLockedCells","selectLockedCells"],["sel\
ectUnlockedCells","selectUnlockedCells"],["formatCells","formatCells"],["formatColumns","formatColumns"],["formatRows","formatRows"],["insertColumns","insertCol\
umns"],["insertRows","insertRows"],["insertHyperlinks","insertHyperlinks"],["deleteColumns","deleteColumns"],["deleteRows","deleteRows"],["sort","sort"],["autoF\
ilter","autoFilter"],["pivotTables","pivotTables"]];for(let[attr,prop]of allowOptions){let val=attrs[attr];val!==void 0&&(prot[prop]=!(val==="1"||val==="true"))}
return prot}var VALID_TYPES2=new Set(["list","whole","decimal","date","time","textLength","custom"]),VALID_OPERATORS=new Set(["between","notBetween","equal","no\
tEqual","greaterThan","lessThan","greaterThanOrEqual","lessThanOrEqual"]);function buildDataValidation(attrs,formula1Text,formula2Text){let typeStr=attrs.type;if(!typeStr||
!VALID_TYPES2.has(typeStr))return null;let sqref=attrs.sqref;if(!sqref)return null;let dv={type:typeStr,range:sqref},operatorStr=attrs.operator;operatorStr&&VALID_OPERATORS.
has(operatorStr)&&(dv.operator=operatorStr),(attrs.allowBlank==="1"||attrs.allowBlank==="true")&&(dv.allowBlank=!0),(attrs.showInputMessage==="1"||attrs.showInputMessage===
"true")&&(dv.showInputMessage=!0),(attrs.showErrorMessage==="1"||attrs.showErrorMessage==="true")&&(dv.showErrorMessage=!0);let errorStyle=attrs.errorStyle;if((errorStyle===
"stop"||errorStyle==="warning"||errorStyle==="information")&&(dv.errorStyle=errorStyle),attrs.promptTitle&&(dv.inputTitle=attrs.promptTitle),attrs.prompt&&(dv.inputMessage=
attrs.prompt),attrs.errorTitle&&(dv.errorTitle=attrs.errorTitle),attrs.error&&(dv.errorMessage=attrs.error),formula1Text)if(typeStr==="list"){let trimmed=formula1Text.
trim();if(trimmed.startsWith('"')&&trimmed.endsWith('"')){let inner=trimmed.slice(1,-1);dv.values=inner.split(",")}else dv.formula1=formula1Text}else dv.formula1=
formula1Text;return formula2Text&&(dv.formula2=formula2Text),dv}var VALID_CF_TYPES=new Set(["cellIs","expression","colorScale","dataBar","iconSet","top10","abov\
eAverage","duplicateValues","uniqueValues","containsText","notContainsText","beginsWith","endsWith","containsBlanks","notContainsBlanks"]);function buildConditionalRule(attrs,sqref,formulas,csCfvos,csColors,dbCfvos,dbColor,isCfvos,isAttrsObj,dxfs){
let typeStr=attrs.type;if(!typeStr||!VALID_CF_TYPES.has(typeStr)||!sqref)return null;let rule={type:typeStr,priority:Number(attrs.priority??"1"),range:sqref},operatorStr=attrs.
operator;operatorStr&&VALID_OPERATORS.has(operatorStr)&&(rule.operator=operatorStr);let dxfId=Number(attrs.dxfId);if(dxfs&&!Number.isNaN(dxfId)){let dxf=dxfs[dxfId];
dxf&&Object.keys(dxf).length>0&&(rule.style=dxf)}return(attrs.stopIfTrue==="1"||attrs.stopIfTrue==="true")&&(rule.stopIfTrue=!0),attrs.text!==void 0&&(rule.text=
attrs.text),formulas.length===1?rule.formula=formulas[0]:formulas.length>1&&(rule.formula=formulas),typeStr==="colorScale"&&csCfvos.length>0&&(rule.colorScale={
cfvo:csCfvos.map(c=>({type:c.type,value:c.value})),colors:csColors}),typeStr==="dataBar"&&dbCfvos.length>0&&(rule.dataBar={cfvo:dbCfvos.map(c=>({type:c.type,value:c.
value})),color:dbColor}),typeStr==="iconSet"&&isCfvos.length>0&&(rule.iconSet={iconSet:isAttrsObj.iconSet??"3TrafficLights1",cfvo:isCfvos.map(c=>({type:c.type,value:c.
value}))},(isAttrsObj.reverse==="1"||isAttrsObj.reverse==="true")&&(rule.iconSet.reverse=!0),(isAttrsObj.showValue==="0"||isAttrsObj.showValue==="false")&&(rule.
iconSet.showValue=!1)),rule}function processCell(ref,type,styleIndex,valueText,formulaText2,inlineText,inlineRichText,ctx,rows,cells,formulaType,formulaSi,formulaRef,formulaCm,fallbackRow,fallbackCol){
let pos=ref!==""?parseCellRef(ref):fallbackRow!==void 0&&fallbackCol!==void 0?{row:fallbackRow,col:fallbackCol}:null;if(!pos)return;let{row,col}=pos;if(!Number.
isInteger(row)||!Number.isInteger(col)||row<0||col<0||row>1048575||col>16383)throw new ParseError(`Cell reference "${ref}" is outside the supported sheet bounds\
 (max row ${1048576}, max col ${16384})`);for(;rows.length<=row;)rows.push([]);for(;rows[row].length<=col;)rows[row].push(null);let value=null,cellType="empty",
formula,formulaResult,richText;switch(formulaText2?formula=formulaText2:formulaType==="shared"&&formulaSi!==void 0&&formulaSi>=0&&(formula=""),type){case"s":{let idx=Number(
valueText);if(!Number.isNaN(idx)&&idx>=0&&idx<ctx.sharedStrings.length){let ss=ctx.sharedStrings[idx];value=ss.text,ss.richText&&ss.richText.length>0?(richText=
ss.richText,cellType="richText"):cellType="string"}else value=null,cellType="empty";break}case"str":{value=decodeOoxmlEscapes(valueText),cellType=formula?"formu\
la":"string";break}case"inlineStr":{inlineRichText&&inlineRichText.length>0?(value=inlineRichText.map(r=>r.text).join(""),richText=inlineRichText,cellType="rich\
Text"):(value=decodeOoxmlEscapes(inlineText),cellType="string");break}case"b":{value=valueText==="1"||valueText.toLowerCase()==="true",cellType="boolean";break}case"\
e":{value=valueText,cellType="error";break}default:{if(valueText===""&&!formula){value=null,cellType="empty";break}let num=Number(valueText);!Number.isNaN(num)&&
valueText!==""?ctx.styles&&styleIndex>=0&&isDateStyle(ctx.styles,styleIndex)?(value=serialToDate(num,ctx.dateSystem==="1904"),cellType="date"):(value=num,cellType=
"number"):valueText!==""&&(value=valueText,cellType="string"),formula&&(formulaResult=value,cellType="formula");break}}rows[row][col]=value;let isCheckbox=ctx.styles&&
styleIndex>=0?ctx.styles.cellXfs[styleIndex]?.hasCheckboxFeature??!1:!1;if(formula!==void 0||richText!==void 0||ctx.readStyles&&ctx.styles&&styleIndex>=0||isCheckbox||
cellType==="error"||cellType==="formula"||cellType==="richText"){let cell={value,type:cellType};if(isCheckbox&&(cell.checkbox=!0),formula!==void 0&&(cell.formula=
formula,formulaResult!==void 0&&(cell.formulaResult=formulaResult),formulaType==="shared"?(cell.formulaType="shared",formulaSi!==void 0&&formulaSi>=0&&(cell.formulaSharedIndex=
formulaSi),formulaRef&&(cell.formulaRef=formulaRef)):formulaType==="array"&&(cell.formulaType="array",formulaRef&&(cell.formulaRef=formulaRef)),formulaCm&&(cell.
formulaDynamic=!0)),richText&&(cell.richText=richText),ctx.readStyles&&ctx.styles&&styleIndex>=0){let style=resolveStyle(ctx.styles,styleIndex);Object.keys(style).
length>0&&(cell.style=style)}cells.set(`${row},${col}`,cell)}}function applyFontProp(font,tag,attrs){switch(tag){case"b":font.bold=attrs.val!=="0"&&attrs.val!==
"false";break;case"i":font.italic=attrs.val!=="0"&&attrs.val!=="false";break;case"u":{attrs.val==="double"?font.underline="double":font.underline=!0;break}case"\
strike":font.strikethrough=attrs.val!=="0"&&attrs.val!=="false";break;case"sz":attrs.val&&(font.size=Number(attrs.val));break;case"rFont":attrs.val&&(font.name=
attrs.val);break;case"color":if(font.color={},attrs.rgb){let rgb=attrs.rgb;font.color.rgb=rgb.length===8?rgb.slice(2):rgb}attrs.theme&&(font.color.theme=Number(
attrs.theme)),attrs.tint&&(font.color.tint=Number(attrs.tint)),attrs.indexed&&(font.color.indexed=Number(attrs.indexed));break;case"vertAlign":(attrs.val==="sup\
erscript"||attrs.val==="subscript")&&(font.vertAlign=attrs.val);break;case"family":attrs.val&&(font.family=Number(attrs.val));break;case"charset":attrs.val&&(font.
charset=Number(attrs.val));break;case"scheme":(attrs.val==="major"||attrs.val==="minor"||attrs.val==="none")&&(font.scheme=attrs.val);break}}function parsePageMarginsAttrs(attrs){
let m={};return attrs.left&&(m.left=Number(attrs.left)),attrs.right&&(m.right=Number(attrs.right)),attrs.top&&(m.top=Number(attrs.top)),attrs.bottom&&(m.bottom=
Number(attrs.bottom)),attrs.header&&(m.header=Number(attrs.header)),attrs.footer&&(m.footer=Number(attrs.footer)),m}var PAPER_SIZE_REVERSE={1:"letter",3:"tabloi\
d",5:"legal",7:"executive",8:"a3",9:"a4",11:"a5",12:"b4",13:"b5"};function applyPrintOptionsAttrs(existing,attrs){let ps=existing??{},isTrue=value=>value==="1"||
value==="true";return isTrue(attrs.gridLines)&&(ps.showGridLines=!0),isTrue(attrs.headings)&&(ps.showRowColHeaders=!0),isTrue(attrs.horizontalCentered)&&(ps.horizontalCentered=
!0),isTrue(attrs.verticalCentered)&&(ps.verticalCentered=!0),ps}function parsePageSetupAttrs(attrs){let ps={};if(attrs.paperSize){let num=Number(attrs.paperSize),
name=PAPER_SIZE_REVERSE[num];name&&(ps.paperSize=name)}return(attrs.orientation==="landscape"||attrs.orientation==="portrait")&&(ps.orientation=attrs.orientation),
attrs.scale&&(ps.scale=Number(attrs.scale)),(attrs.fitToWidth!==void 0||attrs.fitToHeight!==void 0)&&(ps.fitToPage=!0,attrs.fitToWidth&&(ps.fitToWidth=Number(attrs.
fitToWidth)),attrs.fitToHeight&&(ps.fitToHeight=Number(attrs.fitToHeight))),(attrs.horizontalCentered==="1"||attrs.horizontalCentered==="true")&&(ps.horizontalCentered=
!0),(attrs.verticalCentered==="1"||attrs.verticalCentered==="true")&&(ps.verticalCentered=!0),ps}function parseColorAttrs(attrs){let color={};if(attrs.rgb){let rgb=attrs.
rgb;color.rgb=rgb.length===8?rgb.slice(2):rgb}return attrs.theme&&(color.theme=Number(attrs.theme)),attrs.tint&&(color.tint=Number(attrs.tint)),attrs.indexed&&(color.
indexed=Number(attrs.indexed)),color}var XLDAPR="XLDAPR",XLDAPR_EXT_URI="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}";function parseDynamicArrayCellMetadata(xml){let dynamic=new Set,root=parseXml(xml),meta=root.local==="metadata"?root:findChild9(root,"metadata");if(!meta)return dynamic;
let typeNames=[],types=findChild9(meta,"metadataTypes");if(types)for(let type of childElements8(types))type.local==="metadataType"&&typeNames.push(type.attrs.name??
"");let blocksByType=new Map;for(let future of childElements8(meta)){if(future.local!=="futureMetadata")continue;let name=future.attrs.name??"",blocks=blocksByType.
get(name)??[];for(let bk of childElements8(future))bk.local==="bk"&&blocks.push(blockIsDynamicArray(bk));blocksByType.set(name,blocks)}let cellMetadata=findChild9(
meta,"cellMetadata");if(!cellMetadata)return dynamic;let index=0;for(let bk of childElements8(cellMetadata))if(bk.local==="bk"){index++;for(let rc of childElements8(
bk)){if(rc.local!=="rc"||typeNames[parseIntOr(rc.attrs.t,0)-1]!==XLDAPR)continue;let blocks=blocksByType.get(XLDAPR),v=parseIntOr(rc.attrs.v,-1);(!blocks||v<0||
v>=blocks.length||blocks[v])&&dynamic.add(index)}}return dynamic}function blockIsDynamicArray(bk){for(let extLst of childElements8(bk))if(extLst.local==="extLst"){
for(let ext of childElements8(extLst))if(ext.local==="ext"&&(ext.attrs.uri??"").toLowerCase()===XLDAPR_EXT_URI)for(let props of childElements8(ext)){if(props.local!==
"dynamicArrayProperties")continue;let fDynamic=props.attrs.fDynamic;return fDynamic!=="0"&&fDynamic!=="false"}}return!0}function childElements8(el){let out=[];for(let child of el.
children)typeof child!="string"&&out.push(child);return out}function findChild9(el,localName){for(let child of el.children)if(typeof child!="string"&&child.local===
localName)return child}function parseIntOr(raw,fallback){if(raw===void 0)return fallback;let n=parseInt(raw,10);return Number.isNaN(n)?fallback:n}function parseComments(xml){let comments=new Map,authors=[],inAuthors=!1,inAuthor=!1,inCommentList=!1,inComment=!1,inText=!1,_inR=!1,inT=!1,authorText="",currentRef="",
currentAuthorId=-1,currentText="";return parseSax(xml,{onOpenTag(tag,attrs){switch(tag.includes(":")?tag.slice(tag.indexOf(":")+1):tag){case"authors":inAuthors=
!0;break;case"author":inAuthors&&(inAuthor=!0,authorText="");break;case"commentList":inCommentList=!0;break;case"comment":inCommentList&&(inComment=!0,currentRef=
attrs.ref??"",currentAuthorId=attrs.authorId?Number(attrs.authorId):-1,currentText="");break;case"text":inComment&&(inText=!0);break;case"r":inText&&(_inR=!0);break;case"\
t":inText&&(inT=!0);break}},onText(text){inAuthor?authorText+=text:inT&&(currentText+=text)},onCloseTag(tag){switch(tag.includes(":")?tag.slice(tag.indexOf(":")+
1):tag){case"authors":inAuthors=!1;break;case"author":inAuthor&&(authors.push(authorText),inAuthor=!1);break;case"commentList":inCommentList=!1;break;case"comme\
nt":if(inComment&&currentRef){let comment={text:currentText};if(currentAuthorId>=0&&currentAuthorId<authors.length){let authorName=authors[currentAuthorId];authorName&&
(comment.author=authorName)}comments.set(currentRef,comment),inComment=!1}break;case"text":inText=!1;break;case"r":_inR=!1;break;case"t":inT=!1;break}}}),comments}function getChildText(parent,localName){for(let child of parent.children){if(typeof child=="string")continue;if((child.local||child.tag)===localName)return child.
children.filter(c=>typeof c=="string").join("")||void 0}}function parseW3CDTF(value){if(!value)return;let d=new Date(value);if(!Number.isNaN(d.getTime()))return d}
function parseCoreProperties(xml){let doc=parseXml(xml),props={};for(let child of doc.children){if(typeof child=="string")continue;let local=child.local||child.
tag,text=child.children.filter(c=>typeof c=="string").join("");switch(local){case"title":text&&(props.title=text);break;case"subject":text&&(props.subject=text);
break;case"creator":text&&(props.creator=text);break;case"keywords":text&&(props.keywords=text);break;case"description":text&&(props.description=text);break;case"\
lastModifiedBy":text&&(props.lastModifiedBy=text);break;case"category":text&&(props.category=text);break;case"created":if(text){let d=parseW3CDTF(text);d&&(props.
created=d)}break;case"modified":if(text){let d=parseW3CDTF(text);d&&(props.modified=d)}break}}return props}function parseCustomProperties(xml){let doc=parseXml(
xml),custom={};for(let child of doc.children){if(typeof child=="string"||(child.local||child.tag)!=="property")continue;let name=child.attrs.name;if(name)for(let vtChild of child.
children){if(typeof vtChild=="string")continue;let vtLocal=vtChild.local||vtChild.tag,text=vtChild.children.filter(c=>typeof c=="string").join("");switch(vtLocal){case"\
lpwstr":custom[name]=text;break;case"i4":case"i8":case"int":text&&(custom[name]=parseInt(text,10));break;case"r8":case"decimal":text&&(custom[name]=parseFloat(text));
break;case"bool":custom[name]=text==="true"||text==="1";break;case"filetime":case"date":if(text){let d=new Date(text);Number.isNaN(d.getTime())||(custom[name]=d)}
break}break}}return custom}function parseAppProperties(xml){let doc=parseXml(xml),props={},company=getChildText(doc,"Company");company&&(props.company=company);
let manager=getChildText(doc,"Manager");return manager&&(props.manager=manager),props}var COLOR_ELEMENT_ORDER=["dk1","lt1","dk2","lt2","accent1","accent2","accent3","accent4","accent5","accent6","hlink","folHlink"];function parseThemeColors(xml){
let colorMap=new Map,inClrScheme=!1,currentSlot="";return parseSax(xml,{onOpenTag(tag,attrs){if(tag==="clrScheme"||tag==="a:clrScheme"){inClrScheme=!0;return}if(!inClrScheme)
return;let local=tag.includes(":")?tag.split(":").pop():tag;if(COLOR_ELEMENT_ORDER.includes(local)){currentSlot=local;return}currentSlot&&(local==="srgbClr"&&attrs.
val?colorMap.set(currentSlot,attrs.val.toUpperCase()):local==="sysClr"&&attrs.lastClr&&colorMap.set(currentSlot,attrs.lastClr.toUpperCase()))},onCloseTag(tag){let local=tag.
includes(":")?tag.split(":").pop():tag;local==="clrScheme"&&(inClrScheme=!1),currentSlot&&COLOR_ELEMENT_ORDER.includes(local)&&(currentSlot="")}}),COLOR_ELEMENT_ORDER.
map(slot=>colorMap.get(slot)??"000000")}var NS_TRANSITIONAL="http://schemas.openxmlformats.org/officeDocument/2006/relationships",NS_STRICT="http://purl.oclc.org/ooxml/officeDocument/relationships";function matchesRelType(rel,type){
return rel===`${NS_TRANSITIONAL}/${type}`||rel===`${NS_STRICT}/${type}`||rel.endsWith("/"+type)}function decodeUtf8(data){return new TextDecoder("utf-8").decode(
data)}function resolvePath(base,target){if(target.startsWith("/"))return target.slice(1);let baseParts=base.split("/").filter(Boolean),targetParts=target.split(
"/").filter(Boolean);for(let part of targetParts)part===".."?baseParts.pop():part!=="."&&baseParts.push(part);return baseParts.join("/")}function dirname(path){
let idx=path.lastIndexOf("/");return idx===-1?"":path.slice(0,idx)}async function readXlsx(input,options){let data=await readInputToUint8Array(input,options?.maxInputBytes);
if(isOle2Container(data))if(options?.password)data=await decryptAgile(data,options.password);else throw new EncryptedFileError("xlsx");let zip;try{zip=new ZipReader(
data)}catch(err2){throw err2 instanceof ZipError?err2:new ParseError("Failed to open XLSX file: not a valid ZIP archive",void 0,{cause:err2})}if(!zip.has("[Cont\
ent_Types].xml"))throw new ParseError("Invalid XLSX: missing [Content_Types].xml");let contentTypesXml=decodeUtf8(await zip.extract("[Content_Types].xml"));if(parseContentTypes(
contentTypesXml),!zip.has("_rels/.rels"))throw new ParseError("Invalid XLSX: missing _rels/.rels");let rootRelsXml=decodeUtf8(await zip.extract("_rels/.rels")),
workbookRel=parseRelationships(rootRelsXml).find(r=>matchesRelType(r.type,"officeDocument"));if(!workbookRel)throw new ParseError("Invalid XLSX: cannot find wor\
kbook relationship in _rels/.rels");let workbookPath=workbookRel.target.startsWith("/")?workbookRel.target.slice(1):workbookRel.target,workbookDir=dirname(workbookPath),
workbookRelsPath=workbookDir?`${workbookDir}/_rels/${workbookPath.slice(workbookDir.length+1)}.rels`:`_rels/${workbookPath}.rels`,workbookRels=[];if(zip.has(workbookRelsPath)){
let wbRelsXml=decodeUtf8(await zip.extract(workbookRelsPath));workbookRels=parseRelationships(wbRelsXml)}if(!zip.has(workbookPath))throw new ParseError(`Invalid\
 XLSX: missing workbook at ${workbookPath}`);let workbookXml=decodeUtf8(await zip.extract(workbookPath)),{sheets:sheetInfos,dateSystem,namedRanges,workbookProtection,
activeSheet,pivotCacheRefs}=parseWorkbookXml(workbookXml,options),sharedStrings=[],ssRel=workbookRels.find(r=>matchesRelType(r.type,"sharedStrings"));if(ssRel){
let ssPath=resolvePath(workbookDir,ssRel.target);if(zip.has(ssPath)){let ssXml=decodeUtf8(await zip.extract(ssPath));sharedStrings=parseSharedStrings(ssXml)}}let parsedStyles=null,
stylesRel=workbookRels.find(r=>matchesRelType(r.type,"styles"));if(stylesRel){let stylesPath=resolvePath(workbookDir,stylesRel.target);if(zip.has(stylesPath)){let stylesXml=decodeUtf8(
await zip.extract(stylesPath));parsedStyles=parseStyles(stylesXml)}}let themeColors,themePath=workbookDir?`${workbookDir}/theme/theme1.xml`:"theme/theme1.xml";if(zip.
has(themePath)){let themeXml=decodeUtf8(await zip.extract(themePath));themeColors=parseThemeColors(themeXml)}let persons,personsRel=workbookRels.find(r=>matchesRelType(
r.type,"person"));if(personsRel){let personsPath=resolvePath(workbookDir,personsRel.target);if(zip.has(personsPath)){let personsXml=decodeUtf8(await zip.extract(
personsPath));persons=parsePersons(personsXml)}}let externalLinkRels=workbookRels.filter(r=>matchesRelType(r.type,"externalLink")).sort((a,b)=>relIdNum(a.id)-relIdNum(
b.id)),externalLinks=[];for(let rel of externalLinkRels){let linkPath=resolvePath(workbookDir,rel.target);if(!zip.has(linkPath))continue;let linkXml=decodeUtf8(
await zip.extract(linkPath)),linkRelsPath=relsPathFor(linkPath),linkRelsXml=zip.has(linkRelsPath)?decodeUtf8(await zip.extract(linkRelsPath)):void 0;externalLinks.
push(parseExternalLink(linkXml,linkRelsXml))}let cellImages,cellImagesRel=workbookRels.find(r=>r.type===REL_CELL_IMAGES);if(cellImagesRel){let cellImagesPath=resolvePath(
workbookDir,cellImagesRel.target);if(zip.has(cellImagesPath)){let ciXml=decodeUtf8(await zip.extract(cellImagesPath)),refs=parseCellImages(ciXml),ciRelsPath=relsPathFor(
cellImagesPath),ciDir=dirname(cellImagesPath),media=new Map;if(zip.has(ciRelsPath)){let ciRelsXml=decodeUtf8(await zip.extract(ciRelsPath));for(let rel of parseRelationships(
ciRelsXml)){if(!matchesRelType(rel.type,"image"))continue;let mediaPath=resolvePath(ciDir,rel.target);if(!zip.has(mediaPath))continue;let ext=mediaPath.split(".").
pop()?.toLowerCase()??"",type=EXT_TO_IMAGE_TYPE[ext];type&&media.set(rel.id,{data:await zip.extract(mediaPath),type})}}let assembled=assembleCellImages(refs,media);
assembled.length>0&&(cellImages=assembled)}}let pivotCachesByCacheId=new Map,pivotCachesByRId=new Map;for(let ref of pivotCacheRefs){let rel=workbookRels.find(r=>r.
id===ref.rId);if(!rel)continue;let cachePath=resolvePath(workbookDir,rel.target);if(!zip.has(cachePath))continue;let cacheXml=decodeUtf8(await zip.extract(cachePath)),
cache=parsePivotCacheDefinition(cacheXml);if(!cache)continue;cache.cacheId=ref.cacheId;let cacheRelsPath=relsPathFor(cachePath);if(zip.has(cacheRelsPath)){let cacheRelsXml=decodeUtf8(
await zip.extract(cacheRelsPath));parseRelationships(cacheRelsXml).some(r=>matchesRelType(r.type,"pivotCacheRecords"))&&(cache.hasRecords=!0)}pivotCachesByCacheId.
set(ref.cacheId,cache),pivotCachesByRId.set(ref.rId,cache)}let pivotCaches=pivotCacheRefs.map(ref=>pivotCachesByCacheId.get(ref.cacheId)).filter(c=>c!==void 0),
slicerCacheRels=workbookRels.filter(r=>matchesRelType(r.type,"slicerCache")).sort((a,b)=>slicerNumFromTarget(a.target)-slicerNumFromTarget(b.target)),slicerCaches=[];
for(let rel of slicerCacheRels){let cachePath=resolvePath(workbookDir,rel.target);if(!zip.has(cachePath))continue;let cacheXml=decodeUtf8(await zip.extract(cachePath)),
cache=parseSlicerCache(cacheXml);cache&&slicerCaches.push(cache)}let timelineCacheRels=workbookRels.filter(r=>matchesRelType(r.type,"timelineCache")).sort((a,b)=>slicerNumFromTarget(
a.target)-slicerNumFromTarget(b.target)),timelineCaches=[];for(let rel of timelineCacheRels){let cachePath=resolvePath(workbookDir,rel.target);if(!zip.has(cachePath))
continue;let cacheXml=decodeUtf8(await zip.extract(cachePath)),cache=parseTimelineCache(cacheXml);cache&&timelineCaches.push(cache)}let dynamicArrayCm,metadataRel=workbookRels.
find(r=>matchesRelType(r.type,"sheetMetadata"));if(metadataRel){let metadataPath=resolvePath(workbookDir,metadataRel.target);zip.has(metadataPath)&&(dynamicArrayCm=
parseDynamicArrayCellMetadata(decodeUtf8(await zip.extract(metadataPath))))}let sheetRelMap=new Map;for(let rel of workbookRels)matchesRelType(rel.type,"workshe\
et")&&sheetRelMap.set(rel.id,resolvePath(workbookDir,rel.target));let sheetsToRead=filterSheets(sheetInfos,options?.sheets),readStyles=options?.readStyles??!1,sheets=[];
for(let info of sheetsToRead){let wsPath=sheetRelMap.get(info.rId);if(!wsPath||!zip.has(wsPath))throw new ParseError(`Invalid XLSX: missing worksheet file for s\
heet "${info.name}"`);let wsDir=dirname(wsPath),wsRelsPath=relsPathFor(wsPath),worksheetRels;if(zip.has(wsRelsPath)){let wsRelsXml=decodeUtf8(await zip.extract(
wsRelsPath));worksheetRels=parseRelationships(wsRelsXml)}let worksheetCtx={sharedStrings,styles:parsedStyles,readStyles,dateSystem,worksheetRels,maxRows:options?.
maxRows,range:options?.range,dynamicArrayCm},wsXml=decodeUtf8(await zip.extract(wsPath)),sheet=parseWorksheet(wsXml,info.name,worksheetCtx);if(info.state==="hid\
den"&&(sheet.hidden=!0),info.state==="veryHidden"&&(sheet.veryHidden=!0),worksheetRels){let drawingRel=worksheetRels.find(r=>matchesRelType(r.type,"drawing"));if(drawingRel){
let drawingPath=resolvePath(wsDir,drawingRel.target),drawing=await extractSheetDrawing(zip,drawingPath);if(drawing.images.length>0&&(sheet.images=drawing.images),
drawing.textBoxes.length>0&&(sheet.textBoxes=drawing.textBoxes),drawing.chartRefs.length>0){let charts=[];for(let chartRef of drawing.chartRefs){if(!zip.has(chartRef.
path))continue;let chartXml=decodeUtf8(await zip.extract(chartRef.path)),chart=parseChart(chartXml);chart&&(chartRef.anchor&&(chart.anchor=chartRef.anchor),chartRef.
altText&&(chart.altText=chartRef.altText),chartRef.frameTitle&&(chart.frameTitle=chartRef.frameTitle),charts.push(chart))}charts.length>0&&(sheet.charts=charts)}}}
if(worksheetRels){let commentsRel=worksheetRels.find(r=>matchesRelType(r.type,"comments"));if(commentsRel){let commentsPath=resolvePath(wsDir,commentsRel.target);
if(zip.has(commentsPath)){let commentsXml=decodeUtf8(await zip.extract(commentsPath)),commentsMap=parseComments(commentsXml);if(commentsMap.size>0){sheet.cells||
(sheet.cells=new Map);for(let[cellRefStr,comment]of commentsMap){let pos=parseCellRef(cellRefStr),key=`${pos.row},${pos.col}`,cell=sheet.cells.get(key);cell||(cell=
{value:(sheet.rows[pos.row]&&sheet.rows[pos.row][pos.col])??null,type:"string"},sheet.cells.set(key,cell)),cell.comment=comment}}}}let threadedRel=worksheetRels.
find(r=>matchesRelType(r.type,"threadedComment"));if(threadedRel){let tcPath=resolvePath(wsDir,threadedRel.target);if(zip.has(tcPath)){let tcXml=decodeUtf8(await zip.
extract(tcPath)),threaded=parseThreadedComments(tcXml);threaded.length>0&&(sheet.threadedComments=threaded)}}}if(worksheetRels){let tableRels=worksheetRels.filter(
r=>matchesRelType(r.type,"table"));if(tableRels.length>0){let tables=[];for(let tableRel of tableRels){let tablePath=resolvePath(wsDir,tableRel.target);if(zip.has(
tablePath)){let tableXml=decodeUtf8(await zip.extract(tablePath)),tableDef=parseTableXml(tableXml);tableDef&&tables.push(tableDef)}}tables.length>0&&(sheet.tables=
tables)}}if(worksheetRels){let pictureRel=worksheetRels.find(r=>matchesRelType(r.type,"image"));if(pictureRel){let picturePath=resolvePath(wsDir,pictureRel.target);
zip.has(picturePath)&&(sheet.backgroundImage=await zip.extract(picturePath))}}if(worksheetRels){let pivotTableRels=worksheetRels.filter(r=>matchesRelType(r.type,
"pivotTable"));if(pivotTableRels.length>0){let pivotTables=[];for(let ptRel of pivotTableRels){let ptPath=resolvePath(wsDir,ptRel.target);if(!zip.has(ptPath))continue;
let ptXml=decodeUtf8(await zip.extract(ptPath)),pivot=parsePivotTable(ptXml);if(!pivot)continue;let ptRelsPath=relsPathFor(ptPath);if(zip.has(ptRelsPath)){let ptRelsXml=decodeUtf8(
await zip.extract(ptRelsPath)),cacheRel=parseRelationships(ptRelsXml).find(r=>matchesRelType(r.type,"pivotCacheDefinition"));if(cacheRel){let resolvedCachePath=resolvePath(
dirname(ptPath),cacheRel.target);for(let ref of pivotCacheRefs){let wbRel=workbookRels.find(r=>r.id===ref.rId);if(!wbRel)continue;if(resolvePath(workbookDir,wbRel.
target)===resolvedCachePath){pivot.cacheId=ref.cacheId;break}}}}let owningCache=pivotCachesByCacheId.get(pivot.cacheId);owningCache&&attachPivotCacheFields(pivot,
owningCache),pivotTables.push(pivot)}pivotTables.length>0&&(sheet.pivotTables=pivotTables)}let slicerRels=worksheetRels.filter(r=>matchesRelType(r.type,"slicer"));
if(slicerRels.length>0){let slicers=[];for(let rel of slicerRels){let path=resolvePath(wsDir,rel.target);if(!zip.has(path))continue;let slicerXml=decodeUtf8(await zip.
extract(path));for(let s of parseSlicers(slicerXml))slicers.push(s)}slicers.length>0&&(sheet.slicers=slicers)}let timelineRels=worksheetRels.filter(r=>matchesRelType(
r.type,"timeline"));if(timelineRels.length>0){let timelines=[];for(let rel of timelineRels){let path=resolvePath(wsDir,rel.target);if(!zip.has(path))continue;let tlXml=decodeUtf8(
await zip.extract(path));for(let t of parseTimelines(tlXml))timelines.push(t)}timelines.length>0&&(sheet.timelines=timelines)}}sheets.push(sheet)}let properties;
if(zip.has("docProps/core.xml")){let coreXml=decodeUtf8(await zip.extract("docProps/core.xml")),coreProps=parseCoreProperties(coreXml);Object.keys(coreProps).length>
0&&(properties={...coreProps})}if(zip.has("docProps/app.xml")){let appXml=decodeUtf8(await zip.extract("docProps/app.xml")),appProps=parseAppProperties(appXml);
Object.keys(appProps).length>0&&(properties={...properties,...appProps})}if(zip.has("docProps/custom.xml")){let customXml=decodeUtf8(await zip.extract("docProps\
/custom.xml")),customProps=parseCustomProperties(customXml);Object.keys(customProps).length>0&&(properties||(properties={}),properties.custom=customProps)}let workbook={
sheets,dateSystem},remainingNames=applyPrintDefinedNames(sheets,namedRanges);remainingNames.length>0&&(workbook.namedRanges=remainingNames),properties&&(workbook.
properties=properties),themeColors&&(workbook.themeColors=themeColors),workbookProtection&&(workbook.workbookProtection=workbookProtection),activeSheet!==void 0&&
(workbook.activeSheet=activeSheet);let baseFont=parsedStyles?.fonts[0];return baseFont&&Object.keys(baseFont).length>0&&(workbook.defaultFont=baseFont),persons&&
persons.length>0&&(workbook.persons=persons),externalLinks.length>0&&(workbook.externalLinks=externalLinks),cellImages&&cellImages.length>0&&(workbook.cellImages=
cellImages),pivotCaches.length>0&&(workbook.pivotCaches=pivotCaches),slicerCaches.length>0&&(workbook.slicerCaches=slicerCaches),timelineCaches.length>0&&(workbook.
timelineCaches=timelineCaches),workbook}function slicerNumFromTarget(target){let m=target.match(/(\d+)\.xml$/i);return m?parseInt(m[1],10):Number.POSITIVE_INFINITY}
function relIdNum(rId){let m=rId.match(/(\d+)$/);return m?parseInt(m[1],10):Number.POSITIVE_INFINITY}function relsPathFor(partPath){let slash=partPath.lastIndexOf(
"/");return slash===-1?`_rels/${partPath}.rels`:`${partPath.slice(0,slash)}/_rels/${partPath.slice(slash+1)}.rels`}var EXT_TO_IMAGE_TYPE={png:"png",jpg:"jpeg",jpeg:"\
jpeg",gif:"gif",svg:"svg",webp:"webp"};async function extractSheetDrawing(zip,drawingPath){if(!zip.has(drawingPath))return{images:[],textBoxes:[],chartRefs:[]};
let drawingXml=decodeUtf8(await zip.extract(drawingPath)),drawDir=dirname(drawingPath),drawRelsPath=relsPathFor(drawingPath),imageRelMap=new Map,chartRelMap=new Map;
if(zip.has(drawRelsPath)){let drawRelsXml=decodeUtf8(await zip.extract(drawRelsPath)),drawRels=parseRelationships(drawRelsXml);for(let rel of drawRels)matchesRelType(
rel.type,"image")?imageRelMap.set(rel.id,resolvePath(drawDir,rel.target)):matchesRelType(rel.type,"chart")&&chartRelMap.set(rel.id,resolvePath(drawDir,rel.target))}
let doc=parseXml(drawingXml),images=[],textBoxes=[],chartRefs=[];for(let child of doc.children){if(typeof child=="string")continue;let local=child.local||child.
tag;if(local==="twoCellAnchor"||local==="oneCellAnchor"||local==="absoluteAnchor"){let chartRid=findChartRid(child);if(chartRid){let chartPath=chartRelMap.get(chartRid);
if(chartPath&&!chartRefs.some(r=>r.path===chartPath)){let anchor=local==="absoluteAnchor"?void 0:parseChartCellAnchor(child,local),ref={path:chartPath};anchor&&
(ref.anchor=anchor);let frame=findChildEl(child,"graphicFrame");if(frame){let meta=findCNvPrMeta(frame,"nvGraphicFramePr");meta.altText&&(ref.altText=meta.altText),
meta.title&&(ref.frameTitle=meta.title)}chartRefs.push(ref)}}}if(local==="twoCellAnchor"){let textBox=parseTwoCellAnchorTextBox(child);if(textBox){textBoxes.push(
textBox);continue}let imageInfo=parseTwoCellAnchor(child,imageRelMap);if(imageInfo){let imagePath=imageInfo.mediaPath;if(zip.has(imagePath)){let img={data:await zip.
extract(imagePath),type:imageInfo.type,anchor:imageInfo.anchor};imageInfo.width!==void 0&&(img.width=imageInfo.width),imageInfo.height!==void 0&&(img.height=imageInfo.
height),imageInfo.altText!==void 0&&(img.altText=imageInfo.altText),imageInfo.title!==void 0&&(img.title=imageInfo.title),images.push(img)}}}else if(local==="on\
eCellAnchor"){let imageInfo=parseOneCellAnchor(child,imageRelMap);if(imageInfo){let imagePath=imageInfo.mediaPath;if(zip.has(imagePath)){let img={data:await zip.
extract(imagePath),type:imageInfo.type,anchor:imageInfo.anchor};imageInfo.width!==void 0&&(img.width=imageInfo.width),imageInfo.height!==void 0&&(img.height=imageInfo.
height),imageInfo.altText!==void 0&&(img.altText=imageInfo.altText),imageInfo.title!==void 0&&(img.title=imageInfo.title),images.push(img)}}}}return{images,textBoxes,
chartRefs}}function parseChartCellAnchor(el,anchorKind){let from,to;for(let child of el.children){if(typeof child=="string")continue;let c=child,local=c.local||
c.tag;local==="from"?from=parseAnchorPosition(c):local==="to"&&(to=parseAnchorPosition(c))}if(from)return anchorKind==="twoCellAnchor"&&to?{from,to}:{from}}function findChartRid(el){
for(let child of el.children){if(typeof child=="string")continue;let c=child;if((c.local||c.tag)==="chart"){let rid=c.attrs["r:id"]??c.attrs.id;if(rid)return rid}
let nested=findChartRid(c);if(nested)return nested}}function parseTwoCellAnchor(el,relMap){let fromRow=0,fromCol=0,toRow=0,toCol=0,embedId,altText,title,size;for(let child of el.
children){if(typeof child=="string")continue;let c=child,local=c.local||c.tag;if(local==="from"){let pos=parseAnchorPosition(c);fromRow=pos.row,fromCol=pos.col}else if(local===
"to"){let pos=parseAnchorPosition(c);toRow=pos.row,toCol=pos.col}else if(local==="pic"){embedId=findBlipEmbed(c);let meta=findCNvPrMeta(c,"nvPicPr");altText=meta.
altText,title=meta.title,size=findShapeExtent(c)}}if(!embedId)return null;let mediaPath=relMap.get(embedId);if(!mediaPath)return null;let ext=mediaPath.split(".").
pop()?.toLowerCase()??"",imageType=EXT_TO_IMAGE_TYPE[ext]??"png",result={mediaPath,type:imageType,anchor:{from:{row:fromRow,col:fromCol},to:{row:toRow,col:toCol}}};
return size&&(result.width=size.width,result.height=size.height),altText&&(result.altText=altText),title&&(result.title=title),result}function findShapeExtent(shapeEl){
let spPr=findChildEl(shapeEl,"spPr");if(!spPr)return;let xfrm=findChildEl(spPr,"xfrm");if(!xfrm)return;let ext=findChildEl(xfrm,"ext");if(!ext)return;let cx=Number(
ext.attrs.cx),cy=Number(ext.attrs.cy);if(!(!(cx>0)||!(cy>0)))return{width:Math.round(cx/EMU_PER_PIXEL),height:Math.round(cy/EMU_PER_PIXEL)}}function parseTwoCellAnchorTextBox(el){
let fromRow=0,fromCol=0,toRow=0,toCol=0,spElement=null;for(let child of el.children){if(typeof child=="string")continue;let c=child,local=c.local||c.tag;if(local===
"from"){let pos=parseAnchorPosition(c);fromRow=pos.row,fromCol=pos.col}else if(local==="to"){let pos=parseAnchorPosition(c);toRow=pos.row,toCol=pos.col}else if(local===
"sp"){let nvSpPr=findChildEl(c,"nvSpPr");if(nvSpPr){let cNvSpPr=findChildEl(nvSpPr,"cNvSpPr");cNvSpPr&&(cNvSpPr.attrs.txBox==="1"||cNvSpPr.attrs.txBox==="true")&&
(spElement=c)}}}if(!spElement)return null;let txBody=findChildEl(spElement,"txBody"),text="",fontSize,bold,color;if(txBody){let paragraphs=[];for(let pChild of txBody.
children){if(typeof pChild=="string")continue;if((pChild.local||pChild.tag)==="p"){let pText=extractParagraphText(pChild);paragraphs.push(pText.text),pText.fontSize!==
void 0&&fontSize===void 0&&(fontSize=pText.fontSize),pText.bold!==void 0&&bold===void 0&&(bold=pText.bold),pText.color!==void 0&&color===void 0&&(color=pText.color)}}
text=paragraphs.join(`
`)}if(!text)return null;let fillColor,borderColor,spPr=findChildEl(spElement,"spPr");if(spPr){let solidFill=findChildEl(spPr,"solidFill");if(solidFill){let srgbClr=findChildEl(
solidFill,"srgbClr");srgbClr&&srgbClr.attrs.val&&(fillColor=srgbClr.attrs.val)}let ln=findChildEl(spPr,"ln");if(ln){let lnFill=findChildEl(ln,"solidFill");if(lnFill){
let lnClr=findChildEl(lnFill,"srgbClr");lnClr&&lnClr.attrs.val&&(borderColor=lnClr.attrs.val)}}}let tb={text,anchor:{from:{row:fromRow,col:fromCol},to:{row:toRow,
col:toCol}}},size=findShapeExtent(spElement);size&&(tb.width=size.width,tb.height=size.height);let meta=findCNvPrMeta(spElement,"nvSpPr");meta.altText&&(tb.altText=
meta.altText),meta.title&&(tb.title=meta.title);let style={},hasStyle=!1;return fontSize!==void 0&&(style.fontSize=fontSize,hasStyle=!0),bold!==void 0&&(style.bold=
bold,hasStyle=!0),color!==void 0&&(style.color=color,hasStyle=!0),fillColor!==void 0&&(style.fillColor=fillColor,hasStyle=!0),borderColor!==void 0&&(style.borderColor=
borderColor,hasStyle=!0),hasStyle&&(tb.style=style),tb}function findChildEl(el,localName){for(let child of el.children){if(typeof child=="string")continue;let c=child;
if((c.local||c.tag)===localName)return c}return null}function extractParagraphText(pEl){let text="",fontSize,bold,color;for(let child of pEl.children){if(typeof child==
"string")continue;let c=child;if((c.local||c.tag)==="r"){let rPr=findChildEl(c,"rPr");if(rPr){rPr.attrs.sz&&(fontSize=Number(rPr.attrs.sz)/100),(rPr.attrs.b==="\
1"||rPr.attrs.b==="true")&&(bold=!0);let solidFill=findChildEl(rPr,"solidFill");if(solidFill){let srgbClr=findChildEl(solidFill,"srgbClr");srgbClr&&srgbClr.attrs.
val&&(color=srgbClr.attrs.val)}}let tEl=findChildEl(c,"t");tEl&&(text+=tEl.children.filter(ch=>typeof ch=="string").join(""))}}return{text,fontSize,bold,color}}
var EMU_PER_PIXEL=9525;function parseOneCellAnchor(el,relMap){let fromRow=0,fromCol=0,widthEmu=0,heightEmu=0,embedId,altText,title;for(let child of el.children){
if(typeof child=="string")continue;let c=child,local=c.local||c.tag;if(local==="from"){let pos=parseAnchorPosition(c);fromRow=pos.row,fromCol=pos.col}else if(local===
"ext")widthEmu=Number(c.attrs.cx)||0,heightEmu=Number(c.attrs.cy)||0;else if(local==="pic"){embedId=findBlipEmbed(c);let meta=findCNvPrMeta(c,"nvPicPr");altText=
meta.altText,title=meta.title}}if(!embedId)return null;let mediaPath=relMap.get(embedId);if(!mediaPath)return null;let ext=mediaPath.split(".").pop()?.toLowerCase()??
"",imageType=EXT_TO_IMAGE_TYPE[ext]??"png",result={mediaPath,type:imageType,anchor:{from:{row:fromRow,col:fromCol}}};return widthEmu>0&&(result.width=Math.round(
widthEmu/EMU_PER_PIXEL)),heightEmu>0&&(result.height=Math.round(heightEmu/EMU_PER_PIXEL)),altText&&(result.altText=altText),title&&(result.title=title),result}function findCNvPrMeta(parentEl,wrapperName){
let wrapper=findChildEl(parentEl,wrapperName);if(!wrapper)return{};let cNvPr=findChildEl(wrapper,"cNvPr");if(!cNvPr)return{};let out={};return cNvPr.attrs.descr&&
(out.altText=cNvPr.attrs.descr),cNvPr.attrs.title&&(out.title=cNvPr.attrs.title),out}function parseAnchorPosition(el){let row=0,col=0;for(let child of el.children){
if(typeof child=="string")continue;let c=child,local=c.local||c.tag,text=c.children.filter(ch=>typeof ch=="string").join("");local==="row"?row=Number(text)||0:local===
"col"&&(col=Number(text)||0)}return{row,col}}function findBlipEmbed(picEl){for(let child of picEl.children){if(typeof child=="string")continue;let c=child;if((c.
local||c.tag)==="blipFill")for(let blipChild of c.children){if(typeof blipChild=="string")continue;let bc=blipChild;if((bc.local||bc.tag)==="blip")return bc.attrs["\
r:embed"]??bc.attrs["R:embed"]??findEmbedAttr(bc.attrs)}}}function findEmbedAttr(attrs){for(let key of Object.keys(attrs))if(key.endsWith(":embed")&&attrs[key].
startsWith("rId"))return attrs[key]}function applyPrintDefinedNames(sheets,namedRanges){if(namedRanges.length===0)return namedRanges;let byName=new Map;for(let sheet of sheets)
byName.set(sheet.name,sheet);let remaining=[];for(let nr of namedRanges){let isPrintArea=nr.name==="_xlnm.Print_Area",isPrintTitles=nr.name==="_xlnm.Print_Title\
s",sheet=nr.scope!==void 0?byName.get(nr.scope):void 0;if(!isPrintArea&&!isPrintTitles||!sheet){remaining.push(nr);continue}let pageSetup=sheet.pageSetup??(sheet.
pageSetup={});if(isPrintArea){let area=nr.range.split(",").map(stripSheetQualifier).filter(part=>part.length>0).join(",");area&&(pageSetup.printArea=area)}else for(let raw of nr.
range.split(",")){let part=stripSheetQualifier(raw);part&&(/\d/.test(part)?pageSetup.printTitlesRow=part:pageSetup.printTitlesColumn=part)}}return remaining}function stripSheetQualifier(range){
let trimmed=range.trim(),bang=trimmed.lastIndexOf("!");return bang===-1?trimmed:trimmed.slice(bang+1)}function parseWorkbookXml(xml,options){let doc=parseXml(xml),
sheets=[],namedRanges=[],pivotCacheRefs=[],dateSystem="1900";options?.dateSystem==="1904"?dateSystem="1904":options?.dateSystem==="1900"&&(dateSystem="1900");let wbProtection,
activeSheet;for(let child of doc.children){if(typeof child=="string")continue;let local=child.local||child.tag;if(local==="workbookPr"&&(child.attrs.date1904===
"1"||child.attrs.date1904==="true")&&(!options?.dateSystem||options.dateSystem==="auto")&&(dateSystem="1904"),local==="workbookProtection"){let lockStructure=child.
attrs.lockStructure==="1"||child.attrs.lockStructure==="true",lockWindows=child.attrs.lockWindows==="1"||child.attrs.lockWindows==="true";(lockStructure||lockWindows)&&
(wbProtection={},lockStructure&&(wbProtection.lockStructure=!0),lockWindows&&(wbProtection.lockWindows=!0))}if(local==="bookViews")for(let viewChild of child.children){
if(typeof viewChild=="string"||(viewChild.local||viewChild.tag)!=="workbookView")continue;let tab=Number(viewChild.attrs.activeTab);Number.isInteger(tab)&&tab>0&&
activeSheet===void 0&&(activeSheet=tab)}if(local==="sheets")for(let sheetChild of child.children){if(typeof sheetChild=="string")continue;if((sheetChild.local||
sheetChild.tag)==="sheet"){let name=sheetChild.attrs.name??"",sheetId=Number(sheetChild.attrs.sheetId??"0"),rId=sheetChild.attrs["r:id"]??sheetChild.attrs["R:id"]??
findRIdAttr(sheetChild.attrs)??"",stateRaw=sheetChild.attrs.state,state="visible";stateRaw==="hidden"?state="hidden":stateRaw==="veryHidden"&&(state="veryHidden"),
name&&rId&&sheets.push({name,sheetId,rId,state})}}if(local==="pivotCaches")for(let pcChild of child.children){if(typeof pcChild=="string")continue;if((pcChild.local||
pcChild.tag)==="pivotCache"){let cacheIdRaw=pcChild.attrs.cacheId,cacheId=cacheIdRaw===void 0?NaN:Number(cacheIdRaw),rId=pcChild.attrs["r:id"]??pcChild.attrs["R\
:id"]??findRIdAttr(pcChild.attrs)??"";rId&&!Number.isNaN(cacheId)&&pivotCacheRefs.push({cacheId,rId})}}}for(let child of doc.children){if(typeof child=="string")
continue;if((child.local||child.tag)==="definedNames")for(let dnChild of child.children){if(typeof dnChild=="string")continue;if((dnChild.local||dnChild.tag)===
"definedName"){let name=dnChild.attrs.name??"",rangeText=dnChild.children.filter(c=>typeof c=="string").join("");if(name&&rangeText){let nr={name,range:rangeText},
localSheetId=dnChild.attrs.localSheetId;if(localSheetId!==void 0){let idx=Number(localSheetId);idx>=0&&idx<sheets.length&&(nr.scope=sheets[idx].name)}dnChild.attrs.
comment&&(nr.comment=dnChild.attrs.comment),namedRanges.push(nr)}}}}return{sheets,dateSystem,namedRanges,workbookProtection:wbProtection,activeSheet,pivotCacheRefs}}
function findRIdAttr(attrs){for(let key of Object.keys(attrs))if(key.endsWith(":id")&&attrs[key].startsWith("rId"))return attrs[key]}function filterSheets(allSheets,filter){
if(filter===void 0)return allSheets;if(typeof filter=="function"){let result2=[];for(let i2=0;i2<allSheets.length;i2++){let info=allSheets[i2];filter({name:info.
name,index:i2,hidden:info.state==="hidden",veryHidden:info.state==="veryHidden"},i2)&&result2.push(info)}return result2}if(filter.length===0)return allSheets;let result=[];
for(let spec of filter)if(typeof spec=="number")spec>=0&&spec<allSheets.length&&result.push(allSheets[spec]);else{let found=allSheets.find(s=>s.name===spec);found&&
result.push(found)}return result}function parseTableXml(xml){let doc=parseXml(xml),name=doc.attrs.name??"",displayName=doc.attrs.displayName??name,ref=doc.attrs.
ref??"";if(!name)return null;let totalsRowCount=doc.attrs.totalsRowCount,showTotalRow=totalsRowCount!==void 0&&totalsRowCount!=="0",columns=[],style,showRowStripes,
showColumnStripes,showAutoFilter=!1;for(let child of doc.children){if(typeof child=="string")continue;let local=child.local||child.tag;if(local==="autoFilter")showAutoFilter=
!0;else if(local==="tableColumns")for(let colChild of child.children){if(typeof colChild=="string")continue;if((colChild.local||colChild.tag)==="tableColumn"){let col={
name:colChild.attrs.name??""};colChild.attrs.totalsRowFunction&&(col.totalFunction=colChild.attrs.totalsRowFunction),colChild.attrs.totalsRowLabel&&(col.totalLabel=
colChild.attrs.totalsRowLabel);for(let formulaChild of colChild.children){if(typeof formulaChild=="string")continue;if((formulaChild.local||formulaChild.tag)===
"totalsRowFormula"){let formulaText2=formulaChild.children.filter(c=>typeof c=="string").join("");formulaText2&&(col.totalFormula=formulaText2)}}columns.push(col)}}else
local==="tableStyleInfo"&&(style=child.attrs.name,showRowStripes=child.attrs.showRowStripes==="1",showColumnStripes=child.attrs.showColumnStripes==="1")}let tableDef={
name,columns};return displayName&&displayName!==name&&(tableDef.displayName=displayName),ref&&(tableDef.range=ref),style&&(tableDef.style=style),showRowStripes!==
void 0&&(tableDef.showRowStripes=showRowStripes),showColumnStripes!==void 0&&(tableDef.showColumnStripes=showColumnStripes),tableDef.showAutoFilter=showAutoFilter,
showTotalRow&&(tableDef.showTotalRow=!0),tableDef}var decoder=new TextDecoder("utf-8");var PAPER_SIZE_MAP={letter:1,legal:5,a3:8,a4:9,a5:11,b4:12,b5:13,executive:7,tabloid:3},PAPER_SIZE_REVERSE2={};for(let[name,num]of Object.entries(PAPER_SIZE_MAP))
PAPER_SIZE_REVERSE2[num]=name;var SHEET_QUALIFIER="(?:\\$?(?:'(?:[^']|'')*'|[A-Za-z_][A-Za-z0-9_]*)[.!])?",A1_REF="\\$?[A-Z]{1,3}\\$?\\d+",A1_RANGE_TOKEN=new RegExp(`(?<![A-Za-z0-9_$.!])(${SHEET_QUALIFIER}\
)(${A1_REF})(?::(${SHEET_QUALIFIER})(${A1_REF}))?(?![A-Za-z0-9_(])`,"g");var EMPTY=new Uint8Array(0);var CHUNK_THRESHOLD=64*1024;var CHUNK_THRESHOLD2=64*1024;var TEXT_DECODER=new TextDecoder("utf-8");var TEXT_ENCODER=new TextEncoder,TEXT_DECODER2=new TextDecoder("utf-8");var codeToLocale=Object.freeze({1078:"af",1052:"sq",1118:"am",5121:"ar-DZ",15361:"ar-BH",3073:"ar-EG",2049:"ar-IQ",11265:"ar-JO",13313:"ar-KW",12289:"ar-LB",4097:"\
ar-LY",6145:"ar-MA",8193:"ar-OM",16385:"ar-QA",1025:"ar-SA",10241:"ar-SY",7169:"ar-TN",14337:"ar-AE",9217:"ar-YE",1067:"hy",1101:"as",2092:"az-AZ",1068:"az-AZ",
1069:"eu",1059:"be",2117:"bn",1093:"bn-IN",5146:"bs",1026:"bg",1109:"my",1027:"ca",2052:"zh-CN",3076:"zh-HK",5124:"zh-MO",4100:"zh-SG",1028:"zh-TW",1050:"hr",1029:"\
cs",1030:"da",1125:"dv",2067:"nl-BE",1043:"nl-NL",1126:"bin",3081:"en-AU",10249:"en-BZ",4105:"en-CA",9225:"en-CB",2057:"en-GB",16393:"en-IN",6153:"en-IE",8201:"\
en-JM",5129:"en-NZ",13321:"en-PH",7177:"en-ZA",11273:"en-TT",1033:"en-US",12297:"en-ZW",1061:"et",1071:"mk",1080:"fo",1065:"fa",1124:"fil",1035:"fi",2060:"fr-BE",
11276:"fr-CM",3084:"fr-CA",9228:"fr-CG",12300:"fr-CI",1036:"fr-FR",5132:"fr-LU",13324:"fr-ML",6156:"fr-MC",14348:"fr-MA",10252:"fr-SN",4108:"fr-CH",7180:"fr",1122:"\
fy-NL",2108:"gd-IE",1084:"gd",1110:"gl",1079:"ka",3079:"de-AT",1031:"de-DE",5127:"de-LI",4103:"de-LU",2055:"de-CH",1032:"el",1140:"gn",1095:"gu",1279:"en",1037:"\
he",1081:"hi",1038:"hu",1039:"is",1136:"ig-NG",1057:"id",1040:"it-IT",2064:"it-CH",1041:"ja",1099:"kn",1120:"ks",1087:"kk",1107:"km",1111:"kok",1042:"ko",1088:"\
ky",1108:"lo",1142:"la",1062:"lv",1063:"lt",2110:"ms-BN",1086:"ms-MY",1100:"ml",1082:"mt",1112:"mni",1153:"mi",1102:"mr",1104:"mn",2128:"mn",1121:"ne",1044:"no-\
NO",2068:"no-NO",1096:"or",1045:"pl",1046:"pt-BR",2070:"pt-PT",1094:"pa",1047:"rm",2072:"ro-MO",1048:"ro-RO",1049:"ru",2073:"ru-MO",1083:"se",1103:"sa",3098:"sr\
-SP",2074:"sr-SP",1072:"st",1074:"tn",1113:"sd",1115:"si",1051:"sk",1060:"sl",1143:"so",1070:"sb",11274:"es-AR",16394:"es-BO",13322:"es-CL",9226:"es-CO",5130:"e\
s-CR",7178:"es-DO",12298:"es-EC",17418:"es-SV",4106:"es-GT",18442:"es-HN",2058:"es-MX",19466:"es-NI",6154:"es-PA",15370:"es-PY",10250:"es-PE",20490:"es-PR",1034:"\
es-ES",14346:"es-UY",8202:"es-VE",1089:"sw",2077:"sv-FI",1053:"sv-SE",1114:"syc",1064:"tg",1097:"ta",1092:"tt",1098:"te",1054:"th",1105:"bo",1073:"ts",1055:"tr",
1090:"tk",1058:"uk",1056:"ur",2115:"uz-UZ",1091:"uz-UZ",1075:"ve",1066:"vi",1106:"cy",1076:"xh",1085:"yi",1077:"zu"}),TOKEN_GENERAL="GENERAL",TOKEN_HASH="HASH",
TOKEN_ZERO="ZERO",TOKEN_QMARK="QMARK",TOKEN_SLASH="SLASH",TOKEN_GROUP="GROUP",TOKEN_SCALE="SCALE",TOKEN_COMMA="COMMA",TOKEN_BREAK="BREAK",TOKEN_TEXT="TEXT",TOKEN_PLUS="\
PLUS",TOKEN_MINUS="MINUS",TOKEN_POINT="POINT",TOKEN_SPACE="SPACE",TOKEN_PERCENT="PERCENT",TOKEN_DIGIT="DIGIT",TOKEN_CALENDAR="CALENDAR",TOKEN_ERROR="ERROR",TOKEN_DATETIME="\
DATETIME",TOKEN_DURATION="DURATION",TOKEN_CONDITION="CONDITION",TOKEN_DBNUM="DBNUM",TOKEN_NATNUM="NATNUM",TOKEN_LOCALE="LOCALE",TOKEN_COLOR="COLOR",TOKEN_MODIFIER="\
MODIFIER",TOKEN_AMPM="AMPM",TOKEN_ESCAPED="ESCAPED",TOKEN_STRING="STRING",TOKEN_SKIP="SKIP";var TOKEN_FILL="FILL",TOKEN_PAREN="PAREN",TOKEN_CHAR="CHAR",TOKEN_CURRENCY="CURRENCY",T_TYPE_FRAC="FRAC",T_TYPE_YEAR="YEAR",T_TYPE_YEAR_S="YEAR-SHORT",T_TYPE_MON="\
MONTH",T_TYPE_MNAME_1="MONTHNAME-SINGLE",T_TYPE_MNAME_S="MONTHNAME-SHORT",T_TYPE_MNAME="MONTHNAME",T_TYPE_WEEKDAY_S="WEEKDAY-SHORT",T_TYPE_WEEKDAY="WEEKDAY",T_TYPE_HOUR="\
HOUR",T_TYPE_SUBSEC="SUBSEC",T_TYPE_HOUR_E="HOUR-ELAP",T_TYPE_MIN_E="MIN-ELAP",T_TYPE_SEC_E="SEC-ELAP",T_TYPE_B_YEAR="B-YEAR",T_TYPE_B_YEAR_S="B-YEAR-SHORT",MAX_CACHED_PATTERNS=1e3;var currencySymbols=["\xA4","$","\xA3","\xA5","\u058F","\u060B","\u09F3","\u0E3F","\u17DB","\u20A1","\u20A6","\u20A9","\u20AA","\u20AB","\u20AC","\u20AD","\u20AE",
"\u20B1","\u20B2","\u20B4","\u20B8","\u20B9","\u20BA","\u20BC","\u20BD","\u20BE","\u20BF"],_B=(str,tilde="")=>str.replaceAll("~",tilde).split(";"),_W=(str,tilde="")=>_B(
str,tilde),_M=(str,tilde="")=>_B(str,tilde),xm=(o,ml=0,dl=0)=>(o.mmm||(o.mmm=ml<1?o.mmmm.concat():o.mmmm.map(d=>{let s=d.slice(0,ml%10);return s+(ml<10||d===s?"":
".")})),o.ddd||(o.ddd=dl<1?o.dddd.concat():o.dddd.map(d=>{let s=d.slice(0,dl%10);return s+(dl<10||d===s?"":".")})),!o.mmm6&&o.mmmm6&&(o.mmm6=o.mmmm6),o),xf=p=>({
minus:!p.p,sign:!!p.s,dateOrder:p.o??1,currencyPos:p.f??3,padMm:p.m==null?!0:!!p.m,padDd:p.d==null?!0:!!p.d,padHh:p.h==null?!0:!!p.h,padHhAlt:!!p.i,dateSep:p.k??
"/",shortDateSep:p.l??"-",timeSep:p.b??":",shortYear:!!p.y,spacePercent:!!p.c}),C_BLACK="Black",C_WHITE="White",C_RED="Red",C_GREEN="Green",C_BLUE="Blue",C_YELLOW="\
Yellow",C_MAGENTA="Magenta",C_CYAN="Cyan",fp1={k:".",l:"."},fp2={d:0,h:0,m:0,k:".",l:"."},fp3={d:1,y:1,f:0,o:1,k:"-",b:":",s:1},fp4={...fp3,y:0},fp5={h:0,d:0,f:0,
m:0,s:1};function initLocales(){let _zhM4=_M("\u4E00\u6708;\u4E8C\u6708;\u4E09\u6708;\u56DB\u6708;\u4E94\u6708;\u516D\u6708;\u4E03\u6708;\u516B\u6708;\u4E5D\u6708;\u5341\u6708;\u5341\u4E00\u6708;\u5341\u4E8C\u6708"),
_zhCl={\u9ED1\u8272:C_BLACK,\u767D\u8272:C_WHITE,\u7D05\u8272:C_RED,\u7DA0\u8272:C_GREEN,\u85CD\u8272:C_BLUE,\u9EC3\u8272:C_YELLOW,\u6D0B\u7D05:C_MAGENTA,\u9752\u8272:C_CYAN};
addLocale({group:",",ampm:_B("\u4E0A\u5348;\u4E0B\u5348"),mmmm:_zhM4,mmm:_M("1\u6708;2\u6708;3\u6708;4\u6708;5\u6708;6\u6708;7\u6708;8\u6708;9\u6708;10\u6708;11\u6708;12\u6708"),
dddd:_W("~\u65E5;~\u4E00;~\u4E8C;~\u4E09;~\u56DB;~\u4E94;~\u516D","\u661F\u671F"),ddd:_W("\u5468\u65E5;\u5468\u4E00;\u5468\u4E8C;\u5468\u4E09;\u5468\u56DB;\u5468\u4E94;\u5468\u516D"),
color:"\u989C\u8272",colors:{\u9ED1\u8272:C_BLACK,\u767D\u8272:C_WHITE,\u7EA2\u8272:C_RED,\u7EFF\u8272:C_GREEN,\u84DD\u8272:C_BLUE,\u9EC4\u8272:C_YELLOW,\u6D0B\u7EA2:C_MAGENTA,
\u84DD\u7EFF\u8272:C_CYAN},general:"G/\u901A\u7528\u683C\u5F0F",currency:"\xA5",format:xf({h:0,d:0,f:0,m:0,o:2,s:1}),sysdate:"yyyy\u5E74m\u6708d\u65E5",systime:"\
h:mm:ss"},"zh-CN"),addLocale({group:",",ampm:_B("\u4E0A\u5348;\u4E0B\u5348"),mmmm:_zhM4,mmm:_zhM4,dddd:_W("~\u65E5;~\u4E00;~\u4E8C;~\u4E09;~\u56DB;~\u4E94;~\u516D",
"\u661F\u671F"),ddd:_W("\u9031\u65E5;\u9031\u4E00;\u9031\u4E8C;\u9031\u4E09;\u9031\u56DB;\u9031\u4E94;\u9031\u516D"),nan:"\u975E\u6578\u503C",color:"\u8272\u5F69",
colors:_zhCl,general:"G/\u901A\u7528\u683C\u5F0F",currency:"NT$",format:xf({d:0,f:0,o:2,m:0,i:1}),sysdate:"yyyy\u5E74m\u6708d\u65E5",systime:"AM/PM hh:mm:ss"},"\
zh-TW"),addLocale({group:",",ampm:_B("\u4E0A\u5348;\u4E0B\u5348"),mmmm:_zhM4,mmm:_zhM4,dddd:_W("~\u65E5;~\u4E00;~\u4E8C;~\u4E09;~\u56DB;~\u4E94;~\u516D","\u661F\u671F"),
ddd:_W("\u9031\u65E5;\u9031\u4E00;\u9031\u4E8C;\u9031\u4E09;\u9031\u56DB;\u9031\u4E94;\u9031\u516D"),color:"\u8272\u5F69",colors:_zhCl,currency:"HK$",format:xf(
{h:0,d:0,f:0,m:0,p:1}),sysdate:"yyyy\u5E74m\u6708d\u65E5",systime:"h:mm:ss"},"zh-HK"),addLocale({group:",",mmmm:_M("1\u6708;2\u6708;3\u6708;4\u6708;5\u6708;6\u6708;7\u6708;8\u6708;9\u6708;10\u6708;11\u6708;12\u6708"),
mmm:_M("1;2;3;4;5;6;7;8;9;10;11;12"),dddd:_W("\u65E5\u66DC\u65E5;\u6708\u66DC\u65E5;\u706B\u66DC\u65E5;\u6C34\u66DC\u65E5;\u6728\u66DC\u65E5;\u91D1\u66DC\u65E5;\u571F\u66DC\u65E5"),
ddd:_W("\u65E5;\u6708;\u706B;\u6C34;\u6728;\u91D1;\u571F"),ampm:_B("\u5348\u524D;\u5348\u5F8C"),general:"G/\u6A19\u6E96",currency:"\xA5",color:"\u8272",colors:{
\u9ED2:C_BLACK,\u767D:C_WHITE,\u8D64:C_RED,\u7DD1:C_GREEN,\u9752:C_BLUE,\u9EC4:C_YELLOW,\u7D2B:C_MAGENTA,\u6C34:C_CYAN},format:xf({h:0,f:0,o:2,d:1}),sysdate:"yy\
yy\u5E74m\u6708d\u65E5",systime:"h:mm:ss"},"ja"),addLocale({group:",",ampm:_B("\uC624\uC804;\uC624\uD6C4"),mmmm:_M("1\uC6D4;2\uC6D4;3\uC6D4;4\uC6D4;5\uC6D4;6\uC6D4;7\uC6D4;8\uC6D4;9\uC6D4;10\uC6D4;11\uC6D4;12\uC6D4"),
mmm:_M("1;2;3;4;5;6;7;8;9;10;11;12"),dddd:_W("\uC77C\uC694\uC77C;\uC6D4\uC694\uC77C;\uD654\uC694\uC77C;\uC218\uC694\uC77C;\uBAA9\uC694\uC77C;\uAE08\uC694\uC77C;\uD1A0\uC694\uC77C"),
ddd:_W("\uC77C;\uC6D4;\uD654;\uC218;\uBAA9;\uAE08;\uD1A0"),color:"\uC0C9",colors:{\uAC80\uC815:C_BLACK,\uD770\uC0C9:C_WHITE,\uBE68\uAC15:C_RED,\uB179\uC0C9:C_GREEN,
\uD30C\uB791:C_BLUE,\uB178\uB791:C_YELLOW,\uC790\uD64D:C_MAGENTA,\uB179\uCCAD:C_CYAN},general:"G/\uD45C\uC900",currency:"\u20A9",format:xf({h:0,f:0,o:2,k:"-"}),
sysdate:"yyyy\uB144 mmmm d\uC77C dddd",systime:"AM/PM h:mm:ss"},"ko"),addLocale({group:",",mmmm:_M("\u0E21\u0E01\u0E23~;\u0E01\u0E38\u0E21\u0E20\u0E32\u0E1E\u0E31\u0E19\u0E18\u0E4C;\u0E21\u0E35\u0E19~;\u0E40\u0E21\u0E29\u0E32\u0E22\u0E19;\u0E1E\u0E24\u0E29\u0E20~;\u0E21\u0E34\u0E16\u0E38\u0E19\u0E32\u0E22\u0E19;\u0E01\u0E23\u0E01\u0E0E~;\u0E2A\u0E34\u0E07\u0E2B~;\u0E01\u0E31\u0E19\u0E22\u0E32\
\u0E22\u0E19;\u0E15\u0E38\u0E25~;\u0E1E\u0E24\u0E28\u0E08\u0E34\u0E01\u0E32\u0E22\u0E19;\u0E18\u0E31\u0E19\u0E27~","\u0E32\u0E04\u0E21"),mmm:_M("\u0E21.\u0E04.;\u0E01.\u0E1E.;\u0E21\u0E35.\u0E04.\
;\u0E40\u0E21.\u0E22.;\u0E1E.\u0E04.;\u0E21\u0E34.\u0E22.;\u0E01.\u0E04.;\u0E2A.\u0E04.;\u0E01.\u0E22.;\u0E15.\u0E04.;\u0E1E.\u0E22.;\u0E18.\u0E04."),dddd:_W("\u0E2D\
\u0E32\u0E17\u0E34\u0E15\u0E22\u0E4C;\u0E08\u0E31\u0E19\u0E17\u0E23\u0E4C;\u0E2D\u0E31\u0E07\u0E04\u0E32\u0E23;\u0E1E\u0E38\u0E18;\u0E1E\u0E24\u0E2B\u0E31\u0E2A\u0E1A\u0E14\u0E35;\u0E28\u0E38\u0E01\u0E23\u0E4C;\u0E40\u0E2A\u0E32\u0E23\u0E4C"),
ddd:_W("\u0E2D\u0E32.;\u0E08.;\u0E2D.;\u0E1E.;\u0E1E\u0E24.;\u0E28.;\u0E2A."),color:"\u0E2A\u0E35",colors:{\u0E14\u0E33:C_BLACK,\u0E02\u0E32\u0E27:C_WHITE,\u0E41\u0E14\u0E07:C_RED,
\u0E40\u0E02\u0E35\u0E22\u0E27:C_GREEN,\u0E19\u0E49\u0E33\u0E40\u0E07\u0E34\u0E19:C_BLUE,\u0E40\u0E2B\u0E25\u0E37\u0E2D\u0E07:C_YELLOW,\u0E21\u0E48\u0E27\u0E07\u0E21\u0E32\u0E40\u0E08\u0E19\u0E15\u0E49\u0E32:C_MAGENTA,
\u0E1F\u0E49\u0E32:C_CYAN},currency:"\u0E3F",format:xf({h:0,d:0,f:0,m:0,o:1}),sysdate:"d mmmm yyyy",systime:"h:mm:ss"},"th"),addLocale(xm({decimal:",",ampm:_B("\
dop.;odp."),mmmm:_M("leden;\xFAnor;b\u0159ezen;duben;kv\u011Bten;\u010Derven;\u010Dervenec;srpen;z\xE1\u0159\xED;\u0159\xEDjen;listopad;prosinec"),mmm:_M("I;II;\
III;IV;V;VI;VII;VIII;IX;X;XI;XII"),dddd:_W("ned\u011Ble;pond\u011Bl\xED;\xFAter\xFD;st\u0159eda;\u010Dtvrtek;p\xE1tek;sobota"),bool:_B("PRAVDA;NEPRAVDA"),color:"\
Barva",colors:{\u010Dern\u00E1:C_BLACK,b\u00EDl\u00E1:C_WHITE,\u010Derven\u00E1:C_RED,zelen\u00E1:C_GREEN,modr\u00E1:C_BLUE,\u017Elut\u00E1:C_YELLOW,purpurov\u00E1:C_MAGENTA,
azurov\u00E1:C_CYAN},general:"V\u0161eobecn\xFD",opcodes:{dy:"r"},currency:"K\u010D",format:xf({h:0,k:".",l:"."}),sysdate:"dddd d. mmmm yyyy",systime:"h:mm:ss"},
-1,2),"cs"),addLocale(xm({group:".",decimal:",",mmmm:_M("januar;februar;marts;april;maj;juni;juli;august;september;oktober;november;december"),dddd:_W("s\xF8n~;man\
~;tirs~;ons~;tors~;fre~;l\xF8r~","dag"),bool:_B("SAND;FALSK"),color:"Farve",colors:{sort:C_BLACK,hvid:C_WHITE,r\u00F8d:C_RED,lysegr\u00F8n:C_GREEN,bl\u00E5:C_BLUE,
gul:C_YELLOW,lyslilla:C_MAGENTA,akvamarin:C_CYAN},general:"Standard",opcodes:{dy:"\xE5",th:"t"},currency:"kr.",format:xf({k:"-"}),sysdate:"d. mmmm yyyy",systime:"\
hh:mm:ss"},3,2),"da"),addLocale(xm({group:".",decimal:",",mmmm:_M("januari;februari;maart;april;mei;juni;juli;augustus;september;oktober;november;december"),mmm:_M(
"jan;feb;mrt;apr;mei;jun;jul;aug;sep;okt;nov;dec"),dddd:_W("zondag;maandag;dinsdag;woensdag;donderdag;vrijdag;zaterdag"),bool:_B("WAAR;ONWAAR"),color:"Kleur",colors:{
zwart:C_BLACK,wit:C_WHITE,rood:C_RED,root:C_RED,groen:C_GREEN,blauw:C_BLUE,geel:C_YELLOW,magenta:C_MAGENTA,cyaan:C_CYAN},general:"Standaard",opcodes:{dy:"j",th:"\
u"},currency:"\u20AC",format:xf({d:0,f:2,m:0,k:"-",s:1}),sysdate:"dddd d mmmm yyyy",systime:"hh:mm:ss"},-1,2),"nl"),addLocale({group:",",format:xf({h:0,d:0,f:0,
m:0,o:0,p:1}),sysdate:"dddd, mmmm d, yyyy",systime:"h:mm:ss AM/PM"},"en"),addLocale({group:",",format:xf({h:0,d:0,f:0,m:0,o:0,p:1}),sysdate:"dddd, mmmm d, yyyy",
systime:"h:mm:ss AM/PM"},"en-US"),addLocale({group:",",format:xf({h:0,f:0,o:2,p:0,k:"-"}),sysdate:"mmmm d, yyyy",systime:"h:mm:ss AM/PM"},"en-CA"),addLocale({group:"\
,",color:"Colour",ampm:["AM","PM"],format:xf({h:0,d:0,f:0,p:0}),sysdate:"dddd, d mmmm yyyy",systime:"h:mm:ss AM/PM"},"en-AU"),addLocale({group:",",color:"Colour",
ampm:["AM","PM"],currency:"\xA3",format:xf({f:0,p:0}),sysdate:"dd mmmm yyyy",systime:"hh:mm:ss"},"en-GB"),addLocale({group:",",mmm:_M("Jan;Feb;Mar;Apr;May;Jun;J\
ul;Aug;Sept;Oct;Nov;Dec"),color:"Colour",ampm:["am","pm"],currency:"\u20AC",format:xf({f:0,p:0}),sysdate:"dddd d mmmm yyyy",systime:"hh:mm:ss"},"en-IE"),addLocale(
xm({decimal:",",nan:"ep\xE4luku",ampm:_B("ap.;ip."),mmmm:_M("tammi~;helmi~;maalis~;huhti~;touko~;kes\xE4~;hein\xE4~;elo~;syys~;loka~;marras~;joulu~","kuu"),mmm:_M(
"tammi;helmi;maalis;huhti;touko;kes\xE4;hein\xE4;elo;syys;loka;marras;joulu"),dddd:_W("sunnun~;maanan~;tiis~;keskiviikko;tors~;perjan~;lauan~","tai"),bool:_B("T\
OSI;EP\xC4TOSI"),color:"V\xE4ri",colors:{musta:C_BLACK,valkoinen:C_WHITE,punainen:C_RED,vihre\u00E4:C_GREEN,sininen:C_BLUE,keltainen:C_YELLOW,magenta:C_MAGENTA,
syaani:C_CYAN},general:"Yleinen",currency:"\u20AC",opcodes:{dy:"v",dm:"k",dd:"p",th:"t"},format:xf({h:0,d:0,p:0,k:".",l:".",m:0,c:1}),sysdate:"dddd d. mmmm yyyy",
systime:"h.mm.ss"},-1,2),"fi");let _fr=xm({group:"\u202F",decimal:",",mmmm:_M("janvier;f\xE9vrier;mars;avril;mai;juin;juillet;ao\xFBt;septembre;octobre;novembre;d\xE9cem\
bre"),mmm:_M("janv;f\xE9vr;mars;avr;mai;juin;juil;ao\xFBt;sept;oct;nov;d\xE9c"),dddd:_W("~manche;lun~;mar~;mercre~;jeu~;vendre~;same~","di"),ddd:["dim","lun","m\
ar","mer","jeu","ven","sam"],bool:_B("VRAI;FAUX"),color:"Couleur",colors:{noir:C_BLACK,blanc:C_WHITE,rouge:C_RED,vert:C_GREEN,bleu:C_BLUE,jaune:C_YELLOW,magenta:C_MAGENTA,
cyan:C_CYAN},opcodes:{dy:"a",dd:"j",wd:"o"},general:"Standard",systime:"hh:mm:ss"},-1,-13);addLocale({..._fr,currency:"\u20AC",format:xf({}),sysdate:"dddd d mmm\
m yyyy"},"fr"),addLocale({..._fr,ampm:_B("AM;PM"),format:xf({p:1,o:2,d:1,k:"-",l:"-",s:1}),sysdate:"d mmmm yyyy"},"fr-CA"),addLocale({group:"'",decimal:".",..._fr,
currency:"CHF",format:xf({o:1,d:1,k:".",l:"."}),sysdate:"dddd, d mmmm yyyy"},"fr-CH");let _de=xm({mmmm:_M("Januar;Februar;M\xE4rz;April;Mai;Juni;Juli;August;Septem\
ber;Oktober;November;Dezember"),mmm:_M("Jan;Feb;Mrz;Apr;Mai;Jun;Jul;Aug;Sep;Okt;Nov;Dez"),dddd:_W("Sonn~;Mon~;Diens~;Mittwoch;Donners~;Frei~;Sams~","tag"),bool:_B(
"WAHR;FALSCH"),color:"Farbe",colors:{schwarz:C_BLACK,wei\u00DF:C_WHITE,rot:C_RED,gr\u00FCn:C_GREEN,blau:C_BLUE,gelb:C_YELLOW,magenta:C_MAGENTA,zyan:C_CYAN},opcodes:{
dy:"j",dd:"t"},general:"Standard",sysdate:"dddd, d. mmmm yyyy",systime:"hh:mm:ss"},-1,2);addLocale({group:".",decimal:",",..._de,currency:"\u20AC",format:xf({k:"\
.",l:". "})},"de"),addLocale({group:"\u2019",decimal:".",..._de,currency:"CHF",mmm:_M("Jan;Feb;M\xE4r;Apr;Mai;Jun;Jul;Aug;Sep;Okt;Nov;Dez"),format:xf({o:1,d:1,k:"\
.",f:2,s:1,l:". "})},"de-CH"),addLocale(xm({group:".",decimal:",",ampm:_B("\u03C0\u03BC;\u03BC\u03BC"),mmmm:_M("\u0399\u03B1\u03BD\u03BF\u03C5\u03B1\u03C1~;\u03A6\u03B5\u03B2\u03C1\u03BF\u03C5\u03B1\u03C1~;\u039C\u03B1\u03C1\u03C4~;\u0391\u03C0\u03C1\u03B9\u03BB~;\u039C\u03B1\u0390\u03BF\u03C5;\u0399\u03BF\u03C5\u03BD~;\u0399\u03BF\u03C5\u03BB\
~;\u0391\u03C5\u03B3\u03BF\u03CD\u03C3\u03C4\u03BF\u03C5;\u03A3\u03B5\u03C0\u03C4\u03B5\u03BC\u03B2\u03C1~;\u039F\u03BA\u03C4\u03C9\u03B2\u03C1~;\u039D\u03BF\u03B5\u03BC\u03B2\u03C1~;\u0394\u03B5\u03BA\u03B5\u03BC\u03B2\u03C1~",
"\u03AF\u03BF\u03C5"),mmm:_M("\u0399\u03B1\u03BD;\u03A6\u03B5\u03B2;\u039C\u03B1\u03C1;\u0391\u03C0\u03C1;\u039C\u03B1\u03CA;\u0399\u03BF\u03C5\u03BD;\u0399\u03BF\u03C5\u03BB;\u0391\u03C5\u03B3;\u03A3\u03B5\u03C0;\u039F\u03BA\u03C4;\u039D\u03BF\u03B5;\u0394\u03B5\u03BA"),
dddd:_W("\u039A\u03C5\u03C1\u03B9\u03B1\u03BA\u03AE;\u0394\u03B5\u03C5\u03C4\u03AD\u03C1\u03B1;\u03A4\u03C1\u03AF\u03C4\u03B7;\u03A4\u03B5\u03C4\u03AC\u03C1\u03C4\u03B7;\u03A0\u03AD\u03BC\u03C0\u03C4\u03B7;\u03A0\u03B1\u03C1\u03B1\u03C3\u03BA\u03B5\u03C5\u03AE;\u03A3\u03AC\u03B2\u03B2\u03B1\u03C4\u03BF"),
ddd:["\u039A\u03C5\u03C1","\u0394\u03B5\u03C5","\u03A4\u03C1\u03B9","\u03A4\u03B5\u03C4","\u03A0\u03B5\u03BC","\u03A0\u03B1\u03C1","\u03A3\u03B1\u03B2"],colors:{
\u03BC\u03B1\u03CD\u03C1\u03BF:C_BLACK,\u03BB\u03B5\u03C5\u03BA\u03CC:C_WHITE,\u03BA\u03CC\u03BA\u03BA\u03B9\u03BD\u03BF:C_RED,\u03C0\u03C1\u03AC\u03C3\u03B9\u03BD\u03BF:C_GREEN,
\u03BC\u03C0\u03BB\u03B5:C_BLUE,\u03BA\u03AF\u03C4\u03C1\u03B9\u03BD\u03BF:C_YELLOW,\u03BC\u03B1\u03C4\u03B6\u03AD\u03BD\u03C4\u03B1:C_MAGENTA,\u03B3\u03B1\u03BB\u03AC\u03B6\u03B9\u03BF:C_CYAN},
general:"\u0393\u03B5\u03BD\u03B9\u03BA\u03CC\u03C2 \u03C4\u03CD\u03C0\u03BF\u03C2",color:"\u03A7\u03C1\u03CE\u03BC\u03B1",opcodes:{dy:"\u03B5",dm:"\u03BC",dd:"\
\u03B7",th:"\u03C9",tm:"\u03BB",ts:"\u03B4"},currency:"\u20AC",format:xf({h:0,d:0,m:0}),sysdate:"dddd, d mmmm yyyy",systime:"h:mm:ss AM/PM"},-1,3),"el"),addLocale(
{decimal:",",ampm:_B("de.;du."),mmmm:_M("janu\xE1r;febru\xE1r;m\xE1rcius;\xE1prilis;m\xE1jus;j\xFAnius;j\xFAlius;augusztus;szeptember;okt\xF3ber;november;december"),
mmm:_M("jan;febr;m\xE1rc;\xE1pr;m\xE1j;j\xFAn;j\xFAl;aug;szept;okt;nov;dec"),dddd:_W("vas\xE1rnap;h\xE9tf\u0151;kedd;szerda;cs\xFCt\xF6rt\xF6k;p\xE9ntek;szombat"),
ddd:_W("V;H;K;Sze;Cs;P;Szo"),bool:_B("IGAZ;HAMIS"),currency:"Ft",general:"Norm\xE1l",opcodes:{dy:"\xE9",dm:"h",dd:"n",th:"\xF3",tm:"p",ts:"m"},colors:{fekete:C_BLACK,
feh\u00E9r:C_WHITE,piros:C_RED,z\u00F6ld:C_GREEN,k\u00E9k:C_BLUE,s\u00E1rga:C_YELLOW,b\u00EDbor:C_MAGENTA,ci\u00E1nk\u00E9k:C_CYAN},color:"Sz\xEDn",format:xf({h:0,
o:2,k:".",l:".",d:1}),sysdate:'yyyy. mmmm d".", dddd',systime:"h:mm:ss"},"hu"),addLocale(xm({group:".",decimal:",",ampm:_B("f.h.;e.h."),mmmm:_M("jan\xFAar;febr\xFAar;\
mars;apr\xEDl;ma\xED;j\xFAn\xED;j\xFAl\xED;\xE1g\xFAst;september;okt\xF3ber;n\xF3vember;desember"),dddd:_W("sunnu~;m\xE1nu~;\xFEri\xF0ju~;mi\xF0viku~;fimmtu~;f\xF6stu~;laugar~",
"dagur"),currency:"kr.",format:xf({d:0,m:0,k:".",l:"."}),sysdate:"dddd, d. mmmm yyyy",systime:"hh:mm:ss"},3,3),"is"),addLocale(xm({group:".",decimal:",",ampm:_B(
"AM;PM"),mmmm:_M("Januari;Februari;Maret;April;Mei;Juni;Juli;Agustus;September;Oktober;November;Desember"),dddd:_W("Minggu;Senin;Selasa;Rabu;Kamis;Jumat;Sabtu"),
ddd:_W("Mgg;Sen;Sel;Rab;Kam;Jum;Sab"),color:"Warna",colors:{hitam:C_BLACK,putih:C_WHITE,merah:C_RED,hijau:C_GREEN,biru:C_BLUE,kuning:C_YELLOW,magenta:C_MAGENTA,
sian:C_CYAN},currency:"Rp",format:xf({f:0,b:"."}),sysdate:"dddd, dd mmmm yyyy",systime:"hh.mm.ss"},3,3),"id");let _it=xm({mmmm:_M("gennaio;febbraio;marzo;aprile\
;maggio;giugno;luglio;agosto;settembre;ottobre;novembre;dicembre"),dddd:_W("domenica;luned\xEC;marted\xEC;mercoled\xEC;gioved\xEC;venerd\xEC;sabato"),bool:_B("V\
ERO;FALSO"),general:"Standard",color:"Colore",colors:{nero:C_BLACK,bianco:C_WHITE,rosso:C_RED,verde:C_GREEN,blu:C_BLUE,giallo:C_YELLOW,fucsia:C_MAGENTA,celeste:C_CYAN,
ciano:C_CYAN},opcodes:{dy:"a",dd:"g",wd:"o",en:"x"},systime:"hh:mm:ss"},3,3);addLocale({group:".",decimal:",",..._it,currency:"\u20AC",format:xf({}),sysdate:"dd\
dd d mmmm yyyy"},"it"),addLocale({group:"\u2019",decimal:".",..._it,currency:"CHF",format:xf({o:1,d:1,k:".",l:".",f:2,s:1}),sysdate:"dddd, d mmmm yyyy"},"it-CH");
let _no={decimal:",",ampm:_B("a.m.;p.m."),mmmm:_M("januar;februar;mars;april;mai;juni;juli;august;september;oktober;november;desember"),mmm:_M("jan;feb;mar;apr;\
mai;jun;jul;aug;sep;okt;nov;des"),dddd:_W("s\xF8n~;man~;tirs~;ons~;tors~;fre~;l\xF8r~","dag"),bool:_B("SANN;USANN"),color:"Farge",colors:{svart:C_BLACK,hvit:C_WHITE,
r\u00F8d:C_RED,gr\u00F8nn:C_GREEN,bl\u00E5:C_BLUE,gul:C_YELLOW,magenta:C_MAGENTA,cyan:C_CYAN},general:"Standard",opcodes:{dy:"\xE5",th:"t"},currency:"kr",sysdate:"\
dddd d. mmmm yyyy",systime:"hh:mm:ss"};addLocale(xm({..._no,format:xf({f:2,c:1,k:".",l:".",s:1})},-1,3),"nb"),addLocale(xm({..._no,format:xf({f:2,c:1,k:".",l:".",
s:1})},-1,3),"no"),addLocale(xm({decimal:",",mmmm:_M("stycze\u0144;luty;marzec;kwiecie\u0144;maj;czerwiec;lipiec;sierpie\u0144;wrzesie\u0144;pa\u017Adziernik;listopad;grudzie\u0144"),
dddd:_W("niedziela;poniedzia\u0142ek;wtorek;\u015Broda;czwartek;pi\u0105tek;sobota"),ddd:_W("niedz;pon;wt;\u015Br;czw;pt;sob"),bool:_B("PRAWDA;FA\u0141SZ"),color:"\
Kolor",colors:{czarny:C_BLACK,bia\u0142y:C_WHITE,czerwony:C_RED,zielony:C_GREEN,niebieski:C_BLUE,\u017C\u00F3\u0142ty:C_YELLOW,amarantowy:C_MAGENTA,b\u0142\u0119kitny:C_CYAN},
general:"Standardowy",opcodes:{dy:"r",th:"g"},currency:"z\u0142",format:xf({d:0,k:".",l:"."}),sysdate:"dddd, d mmmm yyyy",systime:"hh:mm:ss"},3,-1),"pl");let _pt={
decimal:",",mmmm:_M("janeiro;fevereiro;mar\xE7o;abril;maio;junho;julho;agosto;setembro;outubro;novembro;dezembro"),dddd:_W("domingo;segunda-feira;ter\xE7a-feira;qu\
arta-feira;quinta-feira;sexta-feira;s\xE1bado"),bool:_B("VERDADEIRO;FALSO"),opcodes:{dy:"a",wd:"o"},color:"Cor"};addLocale({...xm(_pt,3,3),group:"\u202F",general:"\
Estandar",colors:{preto:C_BLACK,branco:C_WHITE,vermelho:C_RED,verde:C_GREEN,azul:C_BLUE,amarelo:C_YELLOW,magenta:C_MAGENTA,turquesa:C_CYAN,ciano:C_CYAN},currency:"\
\u20AC",format:xf({l:"/"}),sysdate:'d "de" mmmm "de" yyyy',systime:"hh:mm:ss"},"pt"),addLocale({...xm(_pt,3,3),group:".",general:"Geral",colors:{preto:C_BLACK,branco:C_WHITE,
vermelho:C_RED,verde:C_GREEN,azul:C_BLUE,amarelo:C_YELLOW,magenta:C_MAGENTA,ciano:C_CYAN},currency:"R$",format:xf({f:2,l:"/"}),sysdate:'dddd, d "de" mmmm "de" y\
yyy',systime:"hh:mm:ss"},"pt-BR"),addLocale({decimal:",",nan:"\u043D\u0435\xA0\u0447\u0438\u0441\u043B\u043E",mmmm:_M("\u042F\u043D\u0432\u0430\u0440\u044C;\u0424\u0435\u0432\u0440\u0430\u043B\u044C;\u041C\u0430\u0440\u0442;\u0410\u043F\u0440\u0435\u043B\u044C;\u041C\u0430\u0439;\u0418\u044E\u043D\u044C;\u0418\u044E\u043B\u044C;\
\u0410\u0432\u0433\u0443\u0441\u0442;\u0421\u0435\u043D\u0442\u044F\u0431\u0440\u044C;\u041E\u043A\u0442\u044F\u0431\u0440\u044C;\u041D\u043E\u044F\u0431\u0440\u044C;\u0414\u0435\u043A\u0430\u0431\u0440\u044C"),
mmm:_M("\u044F\u043D\u0432;\u0444\u0435\u0432;\u043C\u0430\u0440;\u0430\u043F\u0440;\u043C\u0430\u0439;\u0438\u044E\u043D;\u0438\u044E\u043B;\u0430\u0432\u0433;\u0441\u0435\u043D;\u043E\u043A\u0442;\u043D\u043E\u044F;\u0434\u0435\u043A"),
dddd:_W("\u0432\u043E\u0441\u043A\u0440\u0435\u0441\u0435\u043D\u044C\u0435;\u043F\u043E\u043D\u0435\u0434\u0435\u043B\u044C\u043D\u0438\u043A;\u0432\u0442\u043E\u0440\u043D\u0438\u043A;\u0441\u0440\u0435\u0434\u0430;\u0447\u0435\u0442\u0432\u0435\u0440\u0433;\u043F\u044F\u0442\u043D\u0438\u0446\u0430;\u0441\u0443\u0431\u0431\u043E\u0442\u0430"),
ddd:_W("\u0412\u0441;\u041F\u043D;\u0412\u0442;\u0421\u0440;\u0427\u0442;\u041F\u0442;\u0421\u0431"),mmmm6:_M("\u0440\u0430\u043C\u0430\u0434\u0430\u043D;\u0448\u0430\u0432\u0432\u0430\u043B\u044C;\u0437\u0443\u043B\u044C-\u043A\u0430\u0430\u0434\u0430;\u0437\u0443\u043B\u044C-\u0445\u0438\u0434\u0436\u0436\u0430;\u043C\u0443\u0445\u0430\u0440\u0440\u0430\u043C;\u0440\
\u0430\u0431\u0438-\u0443\u043B\u044C-\u0430\u0432\u0432\u0430\u043B\u044C;\u0440\u0430\u0431\u0438-\u0443\u043B\u044C-\u0430\u0445\u0438\u0440;\u0434\u0436\u0443\u043C\u0430\u0434-\u0443\u043B\u044C-\u0430\u0432\u0432\u0430\u043B\u044C;\u0434\u0436\u0443\u043C\u0430\u0434-\u0443\u043B\u044C-\u0430\u0445\u0438\u0440;\u0440\u0430\u0434\u0436\u0430\u0431;\u0448\u0430\u0430\u0431\u0430\u043D;\u0440\u0430\u043C\u0430\u0434\u0430\u043D"),
mmm6:_M("\u0440\u0430\u043C.;\u0448\u0430\u0432.;\u0437\u0443\u043B\u044C-\u043A.;\u0437\u0443\u043B\u044C-\u0445.;\u043C\u0443\u0445.;\u0440\u0430\u0431. I;\u0440\u0430\u0431. II;\u0434\u0436\u0443\u043C. I;\u0434\u0436\u0443\u043C. II;\u0440\u0430\u0434\u0436.;\u0448\u0430\u0430\u0431.;\u0440\u0430\u043C."),
bool:_B("\u0418\u0421\u0422\u0418\u041D\u0410;\u041B\u041E\u0416\u042C"),general:"\u041E\u0441\u043D\u043E\u0432\u043D\u043E\u0439",opcodes:{dy:"\u0433",dm:"\u043C",
dd:"\u0434",th:"\u0447",tm:"\u043C",ts:"\u0441"},color:"\u0426\u0432\u0435\u0442",colors:{\u0447\u0435\u0440\u043D\u044B\u0439:C_BLACK,\u0431\u0435\u043B\u044B\u0439:C_WHITE,
\u043A\u0440\u0430\u0441\u043D\u044B\u0439:C_RED,\u0437\u0435\u043B\u0435\u043D\u044B\u0439:C_GREEN,\u0441\u0438\u043D\u0438\u0439:C_BLUE,\u0436\u0435\u043B\u0442\u044B\u0439:C_YELLOW,
\u0444\u0438\u043E\u043B\u0435\u0442\u043E\u0432\u044B\u0439:C_MAGENTA,\u043F\u0443\u0440\u043F\u0443\u0440\u043D\u044B\u0439:C_MAGENTA,\u0433\u043E\u043B\u0443\u0431\u043E\u0439:C_CYAN},
currency:"\u20BD",format:xf({h:0,k:".",l:"."}),sysdate:'d mmmm yyyy "\u0433."',systime:"h:mm:ss"},"ru"),addLocale(xm({decimal:",",mmmm:_M("janu\xE1r;febru\xE1r;marec;\
apr\xEDl;m\xE1j;j\xFAn;j\xFAl;august;september;okt\xF3ber;november;december"),mmm:_M("1;2;3;4;5;6;7;8;9;10;11;12"),dddd:_W("nede\u013Ea;pondelok;utorok;streda;\u0161tvrto\
k;piatok;sobota"),color:"Farba",colors:{\u010Dierna:C_BLACK,biela:C_WHITE,\u010Derven\u00E1:C_RED,zelen\u00E1:C_GREEN,modr\u00E1:C_BLUE,\u017Elt\u00E1:C_YELLOW,
purpurov\u00E1:C_MAGENTA,az\u00FArov\u00E1:C_CYAN},currency:"\u20AC",format:xf(fp2),sysdate:"dddd d. mmmm yyyy",systime:"h:mm:ss"},3,2),"sk");let _es={group:".",
decimal:",",ampm:_B("a.\xA0m.;p.\xA0m."),mmmm:_M("enero;febrero;marzo;abril;mayo;junio;julio;agosto;septiem~;octu~;noviem~;diciem~","bre"),mmm:_M("ene;feb;mar;a\
br;may;jun;jul;ago;sep;oct;nov;dic"),dddd:_W("domingo;lunes;martes;mi\xE9rcoles;jueves;viernes;s\xE1bado"),ddd:_W("dom;lun;mar;mi\xE9;jue;vie;s\xE1b"),bool:_B("\
VERDADERO;FALSO"),colors:{negro:C_BLACK,blanco:C_WHITE,rojo:C_RED,verde:C_GREEN,azul:C_BLUE,amarillo:C_YELLOW,magenta:C_MAGENTA,cian:C_CYAN,ciano:C_CYAN},systime:"\
h:mm:ss",sysdate:'dddd, d "de" mmmm "de" yyyy'},_esM3=_M("ene;feb;mar;abr;may;jun;jul;ago;sep;oct;nov;dic"),_esM3s=_M("ene;feb;mar;abr;may;jun;jul;ago;sept;oct;\
nov;dic");addLocale({..._es,ampm:_B("AM;PM"),ddd:_W("do;lu;ma;mi;ju;vi;s\xE1"),general:"Est\xE1ndar",opcodes:{dy:"a",wd:"o"},currency:"\u20AC",format:xf({h:0,d:1})},
"es"),addLocale({..._es,mmm:_esM3s,format:xf({d:0,f:2,m:0}),systime:"hh:mm:ss"},"es-AR"),addLocale({..._es,mmm:_esM3s,currency:"Bs",format:xf({d:0,f:0,m:0}),systime:"\
hh:mm:ss"},"es-BO"),addLocale({..._es,mmm:_esM3s,format:xf({h:0,f:0,s:1,k:"-"})},"es-CL"),addLocale({..._es,mmm:_esM3,format:xf({h:0,d:0,f:2}),systime:"h:mm:ss \
AM/PM"},"es-CO"),addLocale({..._es,mmm:_esM3s,format:xf(fp5)},"es-EC"),addLocale({..._es,mmm:_esM3s,currency:"\u20B2",format:xf({d:0,f:2,s:1,m:0}),systime:"hh:m\
m:ss"},"es-PY"),addLocale({..._es,group:",",decimal:".",mmm:_esM3,ampm:_B("a. m.;p. m."),opcodes:{dy:"a",wd:"o"},general:"Est\xE1ndar",format:xf({f:0,i:1}),systime:"\
hh:mm:ss AM/PM"},"es-MX"),addLocale({..._es,mmmm:_M("Enero;Febrero;Marzo;Abril;Mayo;Junio;Julio;Agosto;Setiembre;Octubre;Noviembre;Diciembre"),mmm:_M("Ene;Feb;M\
ar;Abr;May;Jun;Jul;Ago;set;Oct;Nov;Dic"),format:xf({d:0,f:2,h:0,m:0})},"es-UY"),addLocale({..._es,mmm:_esM3s,currency:"Bs.S",format:xf(fp5),systime:"h:mm:ss AM/\
PM"},"es-VE"),addLocale(xm({decimal:",",ampm:_B("fm;em"),mmmm:_M("januari;februari;mars;april;maj;juni;juli;augusti;september;oktober;november;december"),dddd:_W(
"s\xF6n~;m\xE5n~;tis~;ons~;tors~;fre~;l\xF6r~","dag"),opcodes:{dy:"\xE5",th:"t"},bool:["SANT","FALSKT"],general:"Standard",color:"F\xE4rg",colors:{svart:C_BLACK,
vit:C_WHITE,r\u00F6d:C_RED,gr\u00F6n:C_GREEN,bl\u00E5:C_BLUE,gul:C_YELLOW,magenta:C_MAGENTA,cyanbl\u00E5:C_CYAN},currency:"kr",format:xf({o:2,k:"-"}),sysdate:'"\
den" d mmmm yyyy',systime:"hh:mm:ss"},3,3),"sv"),addLocale(xm({group:".",decimal:",",ampm:_B("\xD6\xD6;\xD6S"),mmmm:_M("Ocak;\u015Eubat;Mart;Nisan;May\u0131s;Haziran;Temm\
uz;A\u011Fustos;Eyl\xFCl;Ekim;Kas\u0131m;Aral\u0131k"),mmm:_M("Oca;\u015Eub;Mar;Nis;May;Haz;Tem;A\u011Fu;Eyl;Eki;Kas;Ara"),dddd:_W("Pazar;Pazartesi;Sal\u0131;\xC7ar\u015Famb\
a;Per\u015Fembe;Cuma;Cumartesi"),ddd:_W("Paz;Pzt;Sal;\xC7ar;Per;Cum;Cmt"),bool:_B("DO\u011ERU;YANLI\u015E"),color:"Renk",colors:{siyah:C_BLACK,beyaz:C_WHITE,k\u0131rm\u0131z\u0131:C_RED,
ye\u015Fil:C_GREEN,mavi:C_BLUE,sar\u0131:C_YELLOW,pembe:C_MAGENTA,camg\u00F6be\u011Fi:C_CYAN},opcodes:{dm:"a",dd:"g",th:"s",tm:"d",ts:"n"},general:"Genel",currency:"\
\u20BA",format:xf({d:0,f:0,k:".",l:"."}),sysdate:"d mmmm yyyy dddd",systime:"hh:mm:ss"},3,-1),"tr"),addLocale({group:",",ampm:_B("AM;PM"),mmmm:_M("Ionawr;Chwefr\
or;Mawrth;Ebrill;Mai;Mehefin;Gorffennaf;Awst;Medi;Hydref;Tachwedd;Rhagfyr"),mmm:_M("Ion;Chwef;Maw;Ebr;Mai;Meh;Gorff;Awst;Medi;Hyd;Tach;Rhag"),dddd:_W("Dydd Sul;\
Dydd Llun;Dydd Mawrth;Dydd Mercher;Dydd Iau;Dydd Gwener;Dydd Sadwrn"),ddd:_W("Sul;Llun;Maw;Mer;Iau;Gwe;Sad"),currency:"\xA3",format:xf({f:0,p:0}),sysdate:"dddd,\
 d mmmm yyyy",systime:"hh:mm:ss"},"cy"),addLocale({group:".",decimal:",",mmmm:_M("yanvar;fevral;mart;aprel;may;iyun;iyul;avqust;sentyabr;oktyabr;noyabr;dekabr"),
mmm:_M("yan;fev;mar;apr;may;iyn;iyl;avq;sen;okt;noy;dek"),dddd:_W("bazar;bazar ert\u0259si;\xE7\u0259r\u015F\u0259nb\u0259 ax\u015Fam\u0131;\xE7\u0259r\u015F\u0259nb\u0259;c\xFCm\u0259 ax\u015Fam\u0131;c\xFCm\u0259;\u015F\u0259nb\u0259"),
ddd:_W("B;B.E;\xC7.A;\xC7;C.A;C;\u015E"),currency:"\u20BC",format:xf(fp1),sysdate:"d mmmm yyyy, dddd",systime:"hh:mm:ss"},"az"),addLocale(xm({decimal:",",mmmm:_M(
"\u0441\u0442\u0443\u0434\u0437\u0435\u043D\u044C;\u043B\u044E\u0442\u044B;\u0441\u0430\u043A\u0430\u0432\u0456\u043A;\u043A\u0440\u0430\u0441\u0430\u0432\u0456\u043A;\u043C\u0430\u0439;\u0447\u044D\u0440\u0432\u0435\u043D\u044C;\u043B\u0456\u043F\u0435\u043D\u044C;\u0436\u043D\u0456\u0432\u0435\u043D\u044C;\u0432\u0435\u0440\u0430\u0441\u0435\u043D\u044C;\u043A\u0430\u0441\u0442\u0440\u044B\u0447\u043D\u0456\u043A;\u043B\u0456\u0441\u0442\u0430\u043F\u0430\u0434;\u0441\u043D\u0435\u0436\u0430\u043D\u044C"),
mmm:_M("\u0441\u0442\u0443\u0434\u0437;\u043B\u044E\u0442;\u0441\u0430\u043A;\u043A\u0440\u0430\u0441;\u043C\u0430\u0439;\u0447\u044D\u0440\u0432;\u043B\u0456\u043F;\u0436\u043D;\u0432\u0435\u0440;\u043A\u0430\u0441\u0442\u0440;\u043B\u0456\u0441\u0442;\u0441\u043D\u0435\u0436"),
dddd:_W("\u043D\u044F\u0434\u0437\u0435\u043B\u044F;\u043F\u0430\u043D\u044F\u0434\u0437\u0435\u043B\u0430\u043A;\u0430\u045E\u0442\u043E\u0440\u0430\u043A;\u0441\u0435\u0440\u0430\u0434\u0430;\u0447\u0430\u0446\u0432\u0435\u0440;\u043F\u044F\u0442\u043D\u0456\u0446\u0430;\u0441\u0443\u0431\u043E\u0442\u0430"),
ddd:_W("\u043D\u0434;\u043F\u043D;\u0430\u045E\u0442;\u0441\u0440;\u0447\u0446;\u043F\u0442;\u0441\u0431"),currency:"Br",format:xf({y:1,k:".",l:"."}),sysdate:"d\
 mmmm yyyy",systime:"hh:mm:ss"},3,-1),"be"),addLocale({decimal:",",mmmm:_M("\u044F\u043D\u0443\u0430\u0440\u0438;\u0444\u0435\u0432\u0440\u0443\u0430\u0440\u0438;\u043C\u0430\u0440\u0442;\u0430\u043F\u0440\u0438\u043B;\u043C\u0430\u0439;\u044E\u043D\u0438;\u044E\u043B\u0438;\u0430\u0432\u0433\u0443\u0441\u0442;\u0441\u0435\u043F\u0442\u0435\u043C\u0432\u0440\u0438;\u043E\u043A\u0442\u043E\u043C\u0432\u0440\u0438;\u043D\u043E\u0435\u043C\u0432\u0440\u0438;\u0434\u0435\u043A\u0435\u043C\u0432\u0440\u0438"),
mmm:_M("\u044F\u043D\u0443;\u0444\u0435\u0432;\u043C\u0430\u0440;\u0430\u043F\u0440;\u043C\u0430\u0439;\u044E\u043D\u0438;\u044E\u043B\u0438;\u0430\u0432\u0433;\u0441\u0435\u043F;\u043E\u043A\u0442;\u043D\u043E\u0435;\u0434\u0435\u043A"),
dddd:_W("\u043D\u0435\u0434\u0435\u043B\u044F;\u043F\u043E\u043D\u0435\u0434\u0435\u043B\u043D\u0438\u043A;\u0432\u0442\u043E\u0440\u043D\u0438\u043A;\u0441\u0440\u044F\u0434\u0430;\u0447\u0435\u0442\u0432\u044A\u0440\u0442\u044A\u043A;\u043F\u0435\u0442\u044A\u043A;\u0441\u044A\u0431\u043E\u0442\u0430"),
ddd:_W("\u043D\u0435\u0434;\u043F\u043E\u043D;\u0432\u0442;\u0441\u0440;\u0447\u0435\u0442\u0432;\u043F\u0435\u0442;\u0441\u044A\u0431"),currency:"\u043B\u0432.",
format:xf(fp2),sysdate:'dd mmmm yyyy "\u0433."',systime:"h:mm:ss"},"bg"),addLocale({group:".",decimal:",",mmmm:_M("gener;febrer;mar\xE7;abril;maig;juny;juliol;agos\
t;setembre;octubre;novembre;desembre"),mmm:_M("gen;febr;mar\xE7;abr;maig;juny;jul;ag;set;oct;nov;des"),dddd:_W("diumenge;dilluns;dimarts;dimecres;dijous;divendr\
es;dissabte"),ddd:_W("dg;dl;dt;dc;dj;dv;ds"),general:"Est\xE1ndar",opcodes:{dy:"a",wd:"o"},ampm:_B("a.\xA0m.;p.\xA0m."),currency:"\u20AC",format:xf({d:0,o:1,h:0,
m:0}),sysdate:'dddd, d mmmm "de" yyyy',systime:"h:mm:ss"},"ca"),addLocale(xm({group:",",decimal:".",mmmm:_M("Enero;Pebrero;Marso;Abril;Mayo;Hunyo;Hulyo;Agosto;S\
etyembre;Oktubre;Nobyembre;Disyembre"),dddd:_W("Linggo;Lunes;Martes;Miyerkules;Huwebes;Biyernes;Sabado"),currency:"\u20B1",format:xf({h:0,d:0,f:0,m:0,o:0}),sysdate:"\
dddd, mmmm d, yyyy",systime:"h:mm:ss AM/PM"},3,3),"fil"),addLocale({group:",",decimal:".",ampm:["\u0AAA\u0AC2\u0AB0\u0ACD\u0AB5\xA0\u0AAE\u0AA7\u0ACD\u0AAF\u0ABE\u0AB9\u0ACD\u0AA8",
"\u0A89\u0AA4\u0ACD\u0AA4\u0AB0\xA0\u0AAE\u0AA7\u0ACD\u0AAF\u0ABE\u0AB9\u0ACD\u0AA8"],mmmm:_M("\u0A9C\u0ABE\u0AA8\u0ACD\u0AAF\u0AC1\u0A86\u0AB0\u0AC0;\u0AAB\u0AC7\u0AAC\u0ACD\u0AB0\u0AC1\u0A86\u0AB0\u0AC0;\u0AAE\u0ABE\u0AB0\u0ACD\u0A9A;\u0A8F\u0AAA\u0ACD\u0AB0\u0ABF\u0AB2;\u0AAE\u0AC7;\u0A9C\u0AC2\u0AA8;\u0A9C\u0AC1\u0AB2\u0ABE\u0A88;\u0A91\u0A97\u0AB8\u0ACD\u0A9F;\u0AB8\u0AAA\u0ACD\u0A9F\u0AC7\u0AAE\u0ACD\u0AAC\u0AB0;\u0A91\u0A95\u0ACD\
\u0A9F\u0ACB\u0AAC\u0AB0;\u0AA8\u0AB5\u0AC7\u0AAE\u0ACD\u0AAC\u0AB0;\u0AA1\u0ABF\u0AB8\u0AC7\u0AAE\u0ACD\u0AAC\u0AB0"),mmm:_M("\u0A9C\u0ABE\u0AA8\u0ACD\u0AAF\u0AC1;\u0AAB\u0AC7\u0AAC\u0ACD\u0AB0\u0AC1;\u0AAE\u0ABE\u0AB0\u0ACD\u0A9A;\u0A8F\u0AAA\u0ACD\u0AB0\u0ABF\u0AB2;\u0AAE\u0AC7;\u0A9C\u0AC2\u0AA8\
;\u0A9C\u0AC1\u0AB2\u0ABE\u0A88;\u0A91\u0A97;\u0AB8\u0AAA\u0ACD\u0A9F\u0AC7;\u0A91\u0A95\u0ACD\u0A9F\u0ACB;\u0AA8\u0AB5\u0AC7;\u0AA1\u0ABF\u0AB8\u0AC7"),dddd:_W(
"\u0AB0\u0AB5\u0ABF~;\u0AB8\u0ACB\u0AAE~;\u0AAE\u0A82\u0A97\u0AB3~;\u0AAC\u0AC1\u0AA7~;\u0A97\u0AC1\u0AB0\u0AC1~;\u0AB6\u0AC1\u0A95\u0ACD\u0AB0~;\u0AB6\u0AA8\u0ABF~",
"\u0AB5\u0ABE\u0AB0"),ddd:_W("\u0AB0\u0AB5\u0ABF;\u0AB8\u0ACB\u0AAE;\u0AAE\u0A82\u0A97\u0AB3;\u0AAC\u0AC1\u0AA7;\u0A97\u0AC1\u0AB0\u0AC1;\u0AB6\u0AC1\u0A95\u0ACD\u0AB0;\u0AB6\u0AA8\u0ABF"),
currency:"\u20B9",format:xf(fp3),sysdate:"dd mmmm yyyy",systime:"hh:mm:ss"},"gu"),addLocale({group:",",decimal:".",ampm:_B("\u05DC\u05E4\u05F3;\u05D0\u05D7\u05F3"),
dddd:["\u05D9\u05D5\u05DD\xA0\u05E8\u05D0\u05E9\u05D5\u05DF","\u05D9\u05D5\u05DD\xA0\u05E9\u05E0\u05D9","\u05D9\u05D5\u05DD\xA0\u05E9\u05DC\u05D9\u05E9\u05D9","\
\u05D9\u05D5\u05DD\xA0\u05E8\u05D1\u05D9\u05E2\u05D9","\u05D9\u05D5\u05DD\xA0\u05D7\u05DE\u05D9\u05E9\u05D9","\u05D9\u05D5\u05DD\xA0\u05E9\u05D9\u05E9\u05D9","\u05E9\
\u05D1\u05EA"],ddd:["\u05D9\u05D5\u05DD\xA0\u05D0","\u05D9\u05D5\u05DD\xA0\u05D1","\u05D9\u05D5\u05DD\xA0\u05D2","\u05D9\u05D5\u05DD\xA0\u05D3","\u05D9\u05D5\u05DD\xA0\u05D4",
"\u05D9\u05D5\u05DD\xA0\u05D5","\u05E9\u05D1\u05EA"],mmmm:_M("\u05D9\u05E0\u05D5\u05D0\u05E8;\u05E4\u05D1\u05E8\u05D5\u05D0\u05E8;\u05DE\u05E8\u05E5;\u05D0\u05E4\u05E8\u05D9\u05DC;\u05DE\u05D0\u05D9;\u05D9\u05D5\u05E0\u05D9;\u05D9\u05D5\u05DC\u05D9;\u05D0\u05D5\u05D2\u05D5\u05E1\u05D8;\u05E1\u05E4\u05D8\u05DE\u05D1\u05E8;\u05D0\u05D5\u05E7\u05D8\u05D5\u05D1\u05E8;\u05E0\u05D5\u05D1\u05DE\u05D1\u05E8;\u05D3\u05E6\u05DE\u05D1\u05E8"),
mmm:_M("\u05D9\u05E0\u05D5;\u05E4\u05D1\u05E8;\u05DE\u05E8\u05E5;\u05D0\u05E4\u05E8;\u05DE\u05D0\u05D9;\u05D9\u05D5\u05E0;\u05D9\u05D5\u05DC;\u05D0\u05D5\u05D2;\u05E1\u05E4\u05D8;\u05D0\u05D5\u05E7;\u05E0\u05D5\u05D1;\u05D3\u05E6\u05DE"),
mmmm6:_M("\u05E8\u05DE\u05D3\u05D0\u05DF;\u05E9\u05D5\u05D5\u05D0\u05DC;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05E7\u05E2\u05D3\u05D4;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05D7\u05D9\u05D2\u05F3\u05D4;\u05DE\u05D5\u05D7\u05E8\u05DD;\u05E8\u05D1\u05D9\u05E2 \u05D0\u05DC\u05BE\u05D0\u05D5\u05D5\u05DC;\u05E8\u05D1\u05D9\u05E2 \u05D0\u05BE\u05EA\u05F3\u05D0\u05E0\u05D9;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D0\u05DC\u05BE\u05D0\u05D5\u05DC\u05D0;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D0\u05BE\u05EA\u05F3\u05D0\u05E0\u05D9\u05D4;\u05E8\u05D2\u05F3\u05D1;\u05E9\u05E2\u05D1\u05D0\u05DF;\u05E8\u05DE\u05D3\u05D0\u05DF"),
mmm6:_M("\u05E8\u05DE\u05D3\u05D0\u05DF;\u05E9\u05D5\u05D5\u05D0\u05DC;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05E7\u05E2\u05D3\u05D4;\u05D3\u05F3\u05D5 \u05D0\u05DC\u05BE\u05D7\u05D9\u05D2\u05F3\u05D4;\u05DE\u05D5\u05D7\u05E8\u05DD;\u05E8\u05D1\u05D9\u05E2 \u05D0\u05F3;\u05E8\u05D1\u05D9\u05E2 \u05D1\u05F3;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D0\u05F3;\u05D2\u05F3\u05D5\u05DE\u05D0\u05D3\u05D0 \u05D1\u05F3;\u05E8\u05D2\u05F3\u05D1;\u05E9\u05E2\u05D1\u05D0\u05DF;\u05E8\u05DE\u05D3\u05D0\u05DF"),
color:"\u05E6\u05D1\u05E2",colors:{\u05E9\u05D7\u05D5\u05E8:C_BLACK,\u05DC\u05D1\u05DF:C_WHITE,\u05D0\u05D3\u05D5\u05DD:C_RED,\u05D9\u05E8\u05D5\u05E7:C_GREEN,\u05DB\u05D7\u05D5\u05DC:C_BLUE,
\u05E6\u05D4\u05D5\u05D1:C_YELLOW,"\u05D0\u05D3\u05D5\u05DD \u05D0\u05E8\u05D2\u05DE\u05DF":C_MAGENTA,\u05EA\u05DB\u05DC\u05EA:C_CYAN},currency:"\u20AA",format:xf(
{f:2,s:1}),sysdate:"dddd dd mmmm yyyy",systime:"hh:mm:ss"},"he"),addLocale(xm({group:".",decimal:",",mmmm:_M("sije\u010Danj;velja\u010Da;o\u017Eujak;travanj;svibanj;lipanj;srp\
anj;kolovoz;rujan;listopad;studeni;prosinac"),mmm:_M("sij;vlj;o\u017Eu;tra;svi;lip;srp;kol;ruj;lis;stu;pro"),dddd:_W("nedjelja;ponedjeljak;utorak;srijeda;\u010Detvrt\
ak;petak;subota"),currency:"\u20AC",format:xf(fp2),sysdate:"d. mmmm yyyy.",systime:"h:mm:ss"},-1,3),"hr"),addLocale({decimal:",",mmmm:_M("\u0540\u0578\u0582\u0576\u057E\u0561\u0580;\u0553\u0565\u057F\u0580\u057E\u0561\u0580;\u0544\u0561\u0580\u057F;\u0531\
\u057A\u0580\u056B\u056C;\u0544\u0561\u0575\u056B\u057D;\u0540\u0578\u0582\u0576\u056B\u057D;\u0540\u0578\u0582\u056C\u056B\u057D;\u0555\u0563\u0578\u057D\u057F\u0578\u057D;\u054D\u0565\u057A\u057F\u0565\u0574\u0562\u0565\u0580;\u0540\u0578\u056F\u057F\u0565\u0574\u0562\u0565\u0580;\u0546\u0578\u0575\u0565\u0574\u0562\u0565\u0580;\u0534\u0565\u056F\u057F\u0565\u0574\u0562\u0565\u0580"),
mmm:_M("\u0540\u0576\u057E;\u0553\u057F\u057E;\u0544\u0580\u057F;\u0531\u057A\u0580;\u0544\u0575\u057D;\u0540\u0576\u057D;\u0540\u056C\u057D;\u0555\u0563\u057D;\u054D\u057A\u057F;\u0540\u056F\u057F;\u0546\u0575\u0574;\u0534\u056F\u057F"),
dddd:_W("\u053F\u056B\u0580\u0561\u056F\u056B;\u0535\u0580\u056F\u0578\u0582\u0577\u0561\u0562\u0569\u056B;\u0535\u0580\u0565\u0584\u0577\u0561\u0562\u0569\u056B;\u0549\u0578\u0580\u0565\u0584\u0577\u0561\u0562\u0569\u056B;\u0540\u056B\u0576\u0563\u0577\u0561\u0562\u0569\u056B;\u0548\u0582\u0580\u0562\u0561\u0569;\u0547\u0561\u0562\u0561\u0569"),
ddd:_W("\u053F\u056B\u0580;\u0535\u0580\u056F;\u0535\u0580\u0584;\u0549\u0580\u0584;\u0540\u0576\u0563;\u0548\u0582\u0580;\u0547\u0562\u0569"),currency:"\u058F",
format:xf(fp1),sysdate:"d mmmm, yyyy",systime:"hh:mm:ss"},"hy"),addLocale(xm({decimal:",",mmmm:_M("\u10D8\u10D0\u10DC\u10D5\u10D0\u10E0\u10D8;\u10D7\u10D4\u10D1\u10D4\u10E0\u10D5\u10D0\u10DA\u10D8;\u10DB\u10D0\u10E0\u10E2\u10D8;\u10D0\u10DE\u10E0\u10D8\u10DA\u10D8;\u10DB\u10D0\u10D8\u10E1\u10D8;\u10D8\u10D5\u10DC\u10D8\u10E1\u10D8;\u10D8\u10D5\u10DA\u10D8\u10E1\u10D8;\u10D0\u10D2\u10D5\u10D8\u10E1\u10E2\u10DD;\u10E1\u10D4\
\u10E5\u10E2\u10D4\u10DB\u10D1\u10D4\u10E0\u10D8;\u10DD\u10E5\u10E2\u10DD\u10DB\u10D1\u10D4\u10E0\u10D8;\u10DC\u10DD\u10D4\u10DB\u10D1\u10D4\u10E0\u10D8;\u10D3\u10D4\u10D9\u10D4\u10DB\u10D1\u10D4\u10E0\u10D8"),
dddd:_W("\u10D9\u10D5\u10D8\u10E0\u10D0;\u10DD\u10E0\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10E1\u10D0\u10DB\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10DD\u10D7\u10EE\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10EE\u10E3\u10D7\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8;\u10DE\u10D0\u10E0\u10D0\u10E1\u10D9\u10D4\u10D5\u10D8;\u10E8\u10D0\u10D1\u10D0\u10D7\u10D8"),
ddd:_W("\u10D9\u10D5;\u10DD\u10E0\u10E8;\u10E1\u10D0\u10DB\u10E8;\u10DD\u10D7\u10EE\u10E8;\u10EE\u10E3\u10D7\u10E8;\u10DE\u10D0\u10E0;\u10E8\u10D0\u10D1"),currency:"\
\u20BE",format:xf(fp1),sysdate:"dddd, dd mmmm, yyyy",systime:"hh:mm:ss"},3,-1),"ka"),addLocale(xm({decimal:",",mmmm:_M("\u049A\u0430\u04A3\u0442\u0430\u0440;\u0410\u049B\u043F\u0430\u043D;\u041D\u0430\u0443\u0440\u044B\u0437;\u0421\u04D9\u0443\u0456\u0440;\u041C\u0430\u043C\u044B\u0440;\u041C\u0430\u0443\u0441\u044B\u043C;\u0428\
\u0456\u043B\u0434\u0435;\u0422\u0430\u043C\u044B\u0437;\u049A\u044B\u0440\u043A\u04AF\u0439\u0435\u043A;\u049A\u0430\u0437\u0430\u043D;\u049A\u0430\u0440\u0430\u0448\u0430;\u0416\u0435\u043B\u0442\u043E\u049B\u0441\u0430\u043D"),
mmm:_M("\u049B\u0430\u04A3;\u0430\u049B\u043F;\u043D\u0430\u0443;\u0441\u04D9\u0443;\u043C\u0430\u043C;\u043C\u0430\u0443;\u0448\u0456\u043B;\u0442\u0430\u043C;\u049B\u044B\u0440;\u049B\u0430\u0437;\u049B\u0430\u0440;\u0436\u0435\u043B"),
dddd:_W("\u0436\u0435\u043A\u0441\u0435\u043D\u0431\u0456;\u0434\u04AF\u0439\u0441\u0435\u043D\u0431\u0456;\u0441\u0435\u0439\u0441\u0435\u043D\u0431\u0456;\u0441\u04D9\u0440\u0441\u0435\u043D\u0431\u0456;\u0431\u0435\u0439\u0441\u0435\u043D\u0431\u0456;\u0436\u04B1\u043C\u0430;\u0441\u0435\u043D\u0431\u0456"),
ddd:_W("\u0436\u0435\u043A;\u0434\u04AF\u0439;\u0441\u0435\u0439;\u0441\u04D9\u0440;\u0431\u0435\u0439;\u0436\u04B1\u043C;\u0441\u0435\u043D"),opcodes:{dy:"\u0433",
dm:"\u043C",dd:"\u0434",th:"\u0447",tm:"\u043C",ts:"\u0441"},currency:"\u20B8",general:"\u041E\u0441\u043D\u043E\u0432\u043D\u043E\u0439",format:xf(fp1),sysdate:"\
yyyy \u0436. d mmmm, dddd",systime:"hh:mm:ss"},-1,-1),"kk"),addLocale({group:",",mmmm:_M("\u0C9C\u0CA8\u0CB5\u0CB0\u0CBF;\u0CAB\u0CC6\u0CAC\u0CCD\u0CB0\u0CB5\u0CB0\u0CBF;\u0CAE\u0CBE\u0CB0\u0CCD\u0C9A\u0CCD;\u0C8F\u0C8F\u0CAA\u0CCD\u0CB0\u0CBF\u0CB2\u0CCD;\u0CAE\u0CC7;\u0C9C\u0CC2\u0CA8\u0CCD;\u0C9C\u0CC1\u0CB2\u0CC8;\u0C86\u0C97\u0CB8\u0CCD\u0C9F\u0CCD;\u0CB8\u0CC6\u0CAA\u0CCD\u0C9F\u0C82\u0CAC\u0CB0\u0CCD;\u0C85\u0C95\u0CCD\u0C9F\u0CCB\u0CAC\u0CB0\u0CCD;\
\u0CA8\u0CB5\u0CC6\u0C82\u0CAC\u0CB0\u0CCD;\u0CA1\u0CBF\u0CB8\u0CC6\u0C82\u0CAC\u0CB0\u0CCD"),mmm:_M("\u0C9C\u0CA8\u0CB5\u0CB0\u0CBF;\u0CAB\u0CC6\u0CAC\u0CCD\u0CB0\u0CB5\u0CB0\u0CBF;\u0CAE\u0CBE\u0CB0\u0CCD\u0C9A\u0CCD;\u0C8E\u0CAA\u0CCD\u0CB0\u0CBF\u0CB2\u0CCD;\u0CAE\u0CC7;\u0C9C\u0CC2\u0CA8\u0CCD;\u0C9C\u0CC1\u0CB2\u0CC8;\u0C86\u0C97\u0CB8\u0CCD\u0C9F\u0CCD;\u0CB8\u0CC6\u0CAA\u0CCD\u0C9F\u0C82\u0CAC\u0CB0\
\u0CCD;\u0C85\u0C95\u0CCD\u0C9F\u0CCB\u0CAC\u0CB0\u0CCD;\u0CA8\u0CB5\u0CC6\u0C82\u0CAC\u0CB0\u0CCD;\u0CA1\u0CBF\u0CB8\u0CC6\u0C82\u0CAC\u0CB0\u0CCD"),dddd:_W("\u0CAD\
\u0CBE\u0CA8\u0CC1~;\u0CB8\u0CCB\u0CAE~;\u0CAE\u0C82\u0C97\u0CB3~;\u0CAC\u0CC1\u0CA7~;\u0C97\u0CC1\u0CB0\u0CC1~;\u0CB6\u0CC1\u0C95\u0CCD\u0CB0~;\u0CB6\u0CA8\u0CBF~",
"\u0CB5\u0CBE\u0CB0"),ddd:_W("\u0CAD\u0CBE\u0CA8\u0CC1;\u0CB8\u0CCB\u0CAE;\u0CAE\u0C82\u0C97\u0CB3;\u0CAC\u0CC1\u0CA7;\u0C97\u0CC1\u0CB0\u0CC1;\u0CB6\u0CC1\u0C95\u0CCD\u0CB0;\u0CB6\u0CA8\u0CBF"),
ampm:_B("\u0CAA\u0CC2\u0CB0\u0CCD\u0CB5\u0CBE\u0CB9\u0CCD\u0CA8;\u0C85\u0CAA\u0CB0\u0CBE\u0CB9\u0CCD\u0CA8"),currency:"\u20B9",format:xf(fp3),sysdate:"dd mmmm y\
yyy",systime:"hh:mm:ss"},"kn"),addLocale({decimal:",",mmmm:_M("sausis;vasaris;kovas;balandis;gegu\u017E\u0117;bir\u017Eelis;liepa;rugpj\u016Btis;rugs\u0117jis;spalis;lapkritis;gruodis"),
mmm:_M("saus;vas;kov;bal;geg;bir\u017E;liep;rugp;rugs;spal;lapkr;gruod"),dddd:_W("sekmadienis;pirmadienis;antradienis;tre\u010Diadienis;ketvirtadienis;penktadienis;\u0161\
e\u0161tadienis"),ddd:_W("sk;pr;an;tr;kt;pn;\u0161t"),ampm:_B("prie\u0161piet;popiet"),currency:"\u20AC",format:xf({o:2,k:"-"}),sysdate:'yyyy "m." mmmm d "d.," \
dddd',systime:"hh:mm:ss"},"lt"),addLocale({decimal:",",mmmm:_M("janv\u0101ris;febru\u0101ris;marts;apr\u012Blis;maijs;j\u016Bnijs;j\u016Blijs;augusts;septembris;oktobris;novembris;decem\
bris"),mmm:_M("janv;febr;marts;apr;maijs;j\u016Bn;j\u016Bl;aug;sept;okt;nov;dec"),dddd:_W("sv\u0113tdiena;pirmdiena;otrdiena;tre\u0161diena;ceturtdiena;piektdiena;sestdie\
na"),ddd:_W("Sv\u0113td;Pirmd;Otrd;Tre\u0161d;Ceturtd;Piektd;Sestd"),ampm:_B("priek\u0161p.;p\u0113cp."),currency:"\u20AC",format:xf(fp1),sysdate:'dddd, yyyy. "\
gada" d. mmmm',systime:"hh:mm:ss"},"lv"),addLocale({group:",",decimal:".",mmmm:_M("\u0D1C\u0D28\u0D41\u0D35\u0D30\u0D3F;\u0D2B\u0D46\u0D2C\u0D4D\u0D30\u0D41\u0D35\u0D30\u0D3F;\u0D2E\u0D3E\u0D30\u0D4D\u200D\u200C\u0D1A\u0D4D\u0D1A\u0D4D;\u0D0F\u0D2A\u0D4D\u0D30\u0D3F\u0D32\u0D4D\u200D;\u0D2E\u0D47\u0D2F\u0D4D;\u0D1C\u0D42\u0D7A;\u0D1C\u0D42\u0D32\u0D48;\u0D06\u0D17\u0D38\u0D4D\u0D31\u0D4D\u0D31\u0D4D;\u0D38\u0D46\u0D2A\u0D4D\u200C\u0D31\u0D4D\u0D31\u0D02\u0D2C\u0D30\u0D4D\u200D;\u0D12\u0D15\u0D4D\
\u200C\u0D1F\u0D4B\u0D2C\u0D30\u0D4D\u200D;\u0D28\u0D35\u0D02\u0D2C\u0D30\u0D4D\u200D;\u0D21\u0D3F\u0D38\u0D02\u0D2C\u0D30\u0D4D\u200D"),mmm:_M("\u0D1C\u0D28\u0D41;\u0D2B\u0D46\u0D2C\u0D4D\u0D30\u0D41;\u0D2E\u0D3E\u0D7C;\
\u0D0F\u0D2A\u0D4D\u0D30\u0D3F;\u0D2E\u0D47\u0D2F\u0D4D;\u0D1C\u0D42\u0D7A;\u0D1C\u0D42\u0D32\u0D48;\u0D13\u0D17;\u0D38\u0D46\u0D2A\u0D4D\u0D31\u0D4D\u0D31\u0D02;\u0D12\u0D15\u0D4D\u0D1F\u0D4B;\u0D28\u0D35\u0D02;\u0D21\u0D3F\u0D38\u0D02"),
dddd:_W("\u0D1E\u0D3E\u0D2F\u0D31\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D24\u0D3F\u0D19\u0D4D\u0D15\u0D33\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D1A\u0D4A\u0D35\u0D4D\u0D35\u0D3E\u0D34\u0D4D\u0D1A;\u0D2C\u0D41\u0D27\u0D28\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D35\u0D4D\u0D2F\u0D3E\u0D34\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D35\u0D46\u0D33\u0D4D\u0D33\u0D3F\u0D2F\u0D3E\u0D34\u0D4D\u200C\u0D1A;\u0D36\u0D28\u0D3F\u0D2F\u0D3E\u0D34\u0D4D\u200C\u0D1A"),
ddd:_W("\u0D1E\u0D3E\u0D2F\u0D7C;\u0D24\u0D3F\u0D19\u0D4D\u0D15\u0D7E;\u0D1A\u0D4A\u0D35\u0D4D\u0D35;\u0D2C\u0D41\u0D27\u0D7B;\u0D35\u0D4D\u0D2F\u0D3E\u0D34\u0D02;\u0D35\u0D46\u0D33\u0D4D\u0D33\u0D3F;\u0D36\u0D28\u0D3F"),
currency:"\u20B9",format:xf({d:0,m:0,h:0,y:0,f:0,o:1,k:"/",b:":",s:0}),sysdate:"yyyy, mmmm d, dddd",systime:"h:mm:ss AM/PM"},"ml"),addLocale({group:",",decimal:"\
.",mmmm:_M("\u041D\u044D\u0433\u0434\u04AF\u0433\u044D\u044D~;\u0425\u043E\u0451\u0440\u0434\u0443\u0433\u0430\u0430~;\u0413\u0443\u0440\u0430\u0432\u0434\u0443\u0433\u0430\u0430~;\u0414\u04E9\u0440\u04E9\u0432\u0434\u04AF\u0433\u044D\u044D~;\u0422\u0430\u0432\u0434\u0443\u0433\u0430\u0430~;\u0417\u0443\u0440\u0433\u0430\u0430\u0434\u0443\u0433\u0430\u0430~;\u0414\u043E\u043B\u043E\u043E\u0434\u0443\u0433\u0430\u0430~;\u041D\u0430\u0439\u043C\u0434\u0443\u0433\u0430\u0430~;\u0415\u0441\u0434\u04AF\u0433\u044D\u044D~;\u0410\u0440\u0430\u0432\u0434\u0443\u0433\u0430\u0430~;\u0410\u0440\u0432\u0430\u043D \u043D\u044D\u0433\u0434\u04AF\u0433\u044D\u044D~;\u0410\u0440\u0432\u0430\u043D \u0445\u043E\u0451\u0440\u0434\u0443\u0433\u0430\u0430\u0440 \u0441\u0430",
"\u0440 \u0441\u0430\u0440"),mmm:_M("1~;2~;3~;4~;5~;6~;7~;8~;9~;10~;11~;12~","-\u0440 \u0441\u0430\u0440"),dddd:_W("\u043D\u044F\u043C;\u0434\u0430\u0432\u0430\u0430;\u043C\u044F\u0433\u043C\u0430\u0440;\u043B\u0445\u0430\u0433\u0432\u0430;\u043F\u04AF\u0440\u044D\u0432;\u0431\u0430\u0430\u0441\u0430\u043D;\u0431\u044F\u043C\u0431\u0430"),
ddd:_W("\u041D\u044F;\u0414\u0430;\u041C\u044F;\u041B\u0445\u0430;\u041F\u04AF;\u0411\u0430;\u0411\u044F"),ampm:_B("\u04AF.\u04E9.;\u04AF.\u0445."),currency:"\u20AE",
format:xf({o:2,f:2,k:".",l:"."}),sysdate:"yyyy \u043E\u043D\u044B mmmm\u044B\u043D d, dddd \u0433\u0430\u0440\u0430\u0433",systime:"hh:mm:ss"},"mn"),addLocale({
group:",",decimal:".",ampm:["\u092E.\u092A\u0942.","\u092E.\u0928\u0902."],mmmm:_M("\u091C\u093E\u0928\u0947\u0935\u093E\u0930\u0940;\u092B\u0947\u092C\u094D\u0930\u0941\u0935\u093E\u0930\u0940;\u092E\u093E\u0930\u094D\u091A;\u090F\u092A\u094D\u0930\u093F\u0932;\u092E\u0947;\u091C\u0942\u0928;\u091C\u0941\u0932\u0948;\u0911\u0917\u0938\u094D\u091F;\u0938\u092A\u094D\u091F\u0947\u0902\u092C\u0930;\u0911\u0915\u094D\u091F\u094B\u092C\u0930;\u0928\u094B\u0935\u094D\u0939\u0947\u0902\u092C\
\u0930;\u0921\u093F\u0938\u0947\u0902\u092C\u0930"),mmm:_M("\u091C\u093E\u0928\u0947;\u092B\u0947\u092C\u094D\u0930\u0941;\u092E\u093E\u0930\u094D\u091A;\u090F\u092A\u094D\u0930\u093F;\u092E\u0947;\u091C\u0942\u0928;\u091C\u0941\u0932\u0948;\u0911\u0917;\u0938\u092A\u094D\u091F\u0947\u0902;\u0911\u0915\u094D\u091F\u094B;\u0928\u094B\u0935\u094D\u0939\u0947\u0902;\u0921\u093F\u0938\u0947\u0902"),
dddd:_W("\u0930\u0935\u093F\u0935\u093E\u0930;\u0938\u094B\u092E\u0935\u093E\u0930;\u092E\u0902\u0917\u0933\u0935\u093E\u0930;\u092C\u0941\u0927\u0935\u093E\u0930;\u0917\u0941\u0930\u0941\u0935\u093E\u0930;\u0936\u0941\u0915\u094D\u0930\u0935\u093E\u0930;\u0936\u0928\u093F\u0935\u093E\u0930"),
ddd:_W("\u0930\u0935\u093F;\u0938\u094B\u092E;\u092E\u0902\u0917\u0933;\u092C\u0941\u0927;\u0917\u0941\u0930\u0941;\u0936\u0941\u0915\u094D\u0930;\u0936\u0928\u093F"),
currency:"\u20B9",format:xf(fp4),sysdate:"dd mmmm yyyy",systime:"hh:mm:ss"},"mr"),addLocale(xm({group:",",decimal:".",mmmm:_M("\u1007\u1014\u103A\u1014\u101D\u102B\u101B\u102E;\u1016\u1031\u1016\u1031\u102C\u103A\u101D\u102B\u101B\u102E;\u1019\u1010\u103A;\u1027\u1015\u103C\u102E;\u1019\u1031;\u1007\
\u103D\u1014\u103A;\u1007\u1030\u101C\u102D\u102F\u1004\u103A;\u1029\u1002\u102F\u1010\u103A;\u1005\u1000\u103A\u1010\u1004\u103A\u1018\u102C;\u1021\u1031\u102C\u1000\u103A\u1010\u102D\u102F\u1018\u102C;\u1014\u102D\u102F\u101D\u1004\u103A\u1018\u102C;\u1012\u102E\u1007\u1004\u103A\u1018\u102C"),
mmm:_M("\u1007\u1014\u103A;\u1016\u1031;\u1019\u1010\u103A;\u1027;\u1019\u1031;\u1007\u103D\u1014\u103A;\u1007\u1030;\u1029;\u1005\u1000\u103A;\u1021\u1031\u102C\u1000\u103A;\u1014\u102D\u102F;\u1012\u102E"),
dddd:_W("\u1010\u1014\u1004\u103A\u1039\u1002\u1014\u103D\u1031;\u1010\u1014\u1004\u103A\u1039\u101C\u102C;\u1021\u1004\u103A\u1039\u1002\u102B;\u1017\u102F\u1012\u1039\u1013\u101F\u1030\u1038;\u1000\u103C\u102C\u101E\u1015\u1010\u1031\u1038;\u101E\u1031\u102C\u1000\u103C\u102C;\u1005\u1014\u1031"),
ampm:_B("\u1014\u1036\u1014\u1000\u103A;\u100A\u1014\u1031"),currency:"K",format:xf({h:0,d:0,m:0}),sysdate:"yyyy\u104A mmmm d\u104A dddd",systime:"h:mm:ss"},-1,
0),"my"),addLocale(xm({group:",",decimal:".",mmmm:_M("\u0A1C\u0A28\u0A35\u0A30\u0A40;\u0A5E\u0A30\u0A35\u0A30\u0A40;\u0A2E\u0A3E\u0A30\u0A1A;\u0A05\u0A2A\u0A4D\u0A30\u0A48\u0A32;\u0A2E\u0A08;\u0A1C\u0A42\u0A28;\u0A1C\u0A41\u0A32\u0A3E\u0A08;\u0A05\u0A17\u0A38\u0A24;\u0A38\u0A24\u0A70\u0A2C\u0A30;\u0A05\u0A15\u0A24\u0A42\u0A2C\u0A30;\u0A28\u0A35\u0A70\u0A2C\u0A30;\u0A26\u0A38\u0A70\u0A2C\u0A30"),
dddd:_W("\u0A10\u0A24\u0A35\u0A3E\u0A30;\u0A38\u0A4B\u0A2E\u0A35\u0A3E\u0A30;\u0A2E\u0A70\u0A17\u0A32\u0A35\u0A3E\u0A30;\u0A2C\u0A41\u0A71\u0A27\u0A35\u0A3E\u0A30;\u0A35\u0A40\u0A30\u0A35\u0A3E\u0A30;\u0A36\u0A41\u0A71\u0A15\u0A30\u0A35\u0A3E\u0A30;\u0A36\u0A28\u0A3F\u0A71\u0A1A\u0A30\u0A35\u0A3E\u0A30"),
ddd:_W("\u0A10\u0A24;\u0A38\u0A4B\u0A2E;\u0A2E\u0A70\u0A17\u0A32;\u0A2C\u0A41\u0A71\u0A27;\u0A35\u0A40\u0A30;\u0A36\u0A41\u0A15\u0A30;\u0A36\u0A28\u0A3F\u0A71\u0A1A\u0A30"),
ampm:["\u0A38\u0A35\u0A47\u0A30","\u0A36\u0A3E\u0A2E"],currency:"\u20B9",format:xf({d:1,i:1,y:1,f:2,o:1,k:"-",b:":",s:1}),sysdate:"dd mmmm yyyy dddd",systime:"A\
M/PM hh:mm:ss"}),"pa"),addLocale({group:".",decimal:",",mmmm:_M("ianuarie;februarie;martie;aprilie;mai;iunie;iulie;august;septem~;octom~;noiem~;decem~","brie"),
mmm:_M("ian;feb;mar;apr;mai;iun;iul;aug;sept;oct;nov;dec"),dddd:_W("duminic\u0103;luni;mar\u021Bi;miercuri;joi;vineri;s\xE2mb\u0103t\u0103"),ddd:_W("dum;lun;mar\
;mie;joi;vin;s\xE2m"),ampm:_B("a.m.;p.m."),currency:"lei",format:xf(fp1),sysdate:"dddd, d mmmm yyyy",systime:"hh:mm:ss"},"ro"),addLocale(xm({group:".",decimal:"\
,",mmmm:_M("januar;februar;marec;april;maj;junij;julij;avgust;september;oktober;november;december"),dddd:_W("nedelja;ponedeljek;torek;sreda;\u010Detrtek;petek;sobota"),
ampm:_B("dop.;pop."),currency:"\u20AC",format:xf({d:0,k:".",l:"."}),sysdate:"dddd, d. mmmm yyyy",systime:"hh:mm:ss"},3,3),"sl"),addLocale(xm({group:".",decimal:"\
,",mmmm:_M("januar;februar;mart;april;maj;jun;jul;avgust;septembar;oktobar;novembar;decembar"),dddd:_W("nedelja;ponedeljak;utorak;sreda;\u010Detvrtak;petak;subota"),
currency:"RSD",format:xf({d:0,m:0,k:".",l:"."}),sysdate:"dddd, d. mmmm yyyy.",systime:"hh:mm:ss"},3,3),"sr"),addLocale(xm({group:",",decimal:".",ampm:["\u0B95\u0BBE\u0BB2\u0BC8",
"\u0BAE\u0BBE\u0BB2\u0BC8"],mmmm:_M("\u0B9C\u0BA9\u0BB5\u0BB0\u0BBF;\u0BAA\u0BBF\u0BAA\u0BCD\u0BB0\u0BB5\u0BB0\u0BBF;\u0BAE\u0BBE\u0BB0\u0BCD\u0B9A\u0BCD;\u0B8F\u0BAA\u0BCD\u0BB0\u0BB2\u0BCD;\u0BAE\u0BC7;\u0B9C\u0BC2\u0BA9\u0BCD;\u0B9C\u0BC2\u0BB2\u0BC8;\u0B86\u0B95\u0BB8\u0BCD\u0B9F\u0BCD;\u0B9A\u0BC6\u0BAA\u0BCD\u0B9F\u0BAE\u0BCD\u0BAA\u0BB0\u0BCD;\u0B85\u0B95\u0BCD\u0B9F\u0BCB\u0BAA\u0BB0\u0BCD;\u0BA8\u0BB5\u0BAE\u0BCD\u0BAA\u0BB0\u0BCD;\u0B9F\u0BBF\u0B9A\u0BAE\u0BCD\u0BAA\u0BB0\u0BCD"),
dddd:_W("\u0B9E\u0BBE\u0BAF\u0BBF\u0BB1\u0BC1;\u0BA4\u0BBF\u0B99\u0BCD\u0B95\u0BB3\u0BCD;\u0B9A\u0BC6\u0BB5\u0BCD\u0BB5\u0BBE\u0BAF\u0BCD;\u0BAA\u0BC1\u0BA4\u0BA9\u0BCD;\u0BB5\u0BBF\u0BAF\u0BBE\u0BB4\u0BA9\u0BCD;\u0BB5\u0BC6\u0BB3\u0BCD\u0BB3\u0BBF;\u0B9A\u0BA9\u0BBF"),
currency:"\u20B9",format:xf({d:1,y:0,f:2,o:1,k:"-",b:":",s:1}),sysdate:"dd mmmm yyyy",systime:"hh:mm:ss"}),"ta"),addLocale({group:",",decimal:".",mmmm:_M("\u0C1C\u0C28\u0C35\u0C30\u0C3F\
;\u0C2B\u0C3F\u0C2C\u0C4D\u0C30\u0C35\u0C30\u0C3F;\u0C2E\u0C3E\u0C30\u0C4D\u0C1A\u0C3F;\u0C0F\u0C2A\u0C4D\u0C30\u0C3F\u0C32\u0C4D;\u0C2E\u0C47;\u0C1C\u0C42\u0C28\u0C4D;\u0C1C\u0C41\u0C32\u0C48;\u0C06\u0C17\u0C38\u0C4D\u0C1F\u0C41;\u0C38\u0C46\u0C2A\u0C4D\u0C1F\u0C46\u0C02\u0C2C\u0C30\u0C4D;\u0C05\u0C15\u0C4D\u0C1F\u0C4B\u0C2C\u0C30\u0C4D;\u0C28\u0C35\u0C02\u0C2C\u0C30\u0C4D;\u0C21\u0C3F\u0C38\u0C46\u0C02\u0C2C\u0C30\u0C4D"),
mmm:_M("\u0C1C\u0C28;\u0C2B\u0C3F\u0C2C\u0C4D\u0C30;\u0C2E\u0C3E\u0C30\u0C4D\u0C1A\u0C3F;\u0C0F\u0C2A\u0C4D\u0C30\u0C3F;\u0C2E\u0C47;\u0C1C\u0C42\u0C28\u0C4D;\u0C1C\u0C41\u0C32\u0C48;\u0C06\u0C17;\u0C38\u0C46\u0C2A\u0C4D\u0C1F\u0C46\u0C02;\u0C05\u0C15\u0C4D\u0C1F\u0C4B;\u0C28\u0C35\u0C02;\u0C21\u0C3F\u0C38\u0C46\u0C02"),
dddd:_W("\u0C06\u0C26\u0C3F\u0C35\u0C3E\u0C30\u0C02;\u0C38\u0C4B\u0C2E\u0C35\u0C3E\u0C30\u0C02;\u0C2E\u0C02\u0C17\u0C33\u0C35\u0C3E\u0C30\u0C02;\u0C2C\u0C41\u0C27\u0C35\u0C3E\u0C30\u0C02;\u0C17\u0C41\u0C30\u0C41\u0C35\u0C3E\u0C30\u0C02;\u0C36\u0C41\u0C15\u0C4D\u0C30\u0C35\u0C3E\u0C30\u0C02;\u0C36\u0C28\u0C3F\u0C35\u0C3E\u0C30\u0C02"),
ddd:_W("\u0C06\u0C26\u0C3F;\u0C38\u0C4B\u0C2E;\u0C2E\u0C02\u0C17\u0C33;\u0C2C\u0C41\u0C27;\u0C17\u0C41\u0C30\u0C41;\u0C36\u0C41\u0C15\u0C4D\u0C30;\u0C36\u0C28\u0C3F"),
currency:"\u20B9",format:xf({d:1,h:0,y:0,f:0,o:1,k:"-",b:":",s:0}),sysdate:"d, mmmm yyyy, dddd",systime:"h:mm:ss AM/PM"},"te"),addLocale({decimal:",",mmmm:_M("\u0441\
\u0456\u0447\u0435\u043D\u044C;\u043B\u044E\u0442\u0438\u0439;\u0431\u0435\u0440\u0435\u0437\u0435\u043D\u044C;\u043A\u0432\u0456\u0442\u0435\u043D\u044C;\u0442\u0440\u0430\u0432\u0435\u043D\u044C;\u0447\u0435\u0440\u0432\u0435\u043D\u044C;\u043B\u0438\u043F\u0435\u043D\u044C;\u0441\u0435\u0440\u043F\u0435\u043D\u044C;\u0432\u0435\u0440\u0435\u0441\u0435\u043D\u044C;\u0436\u043E\u0432\u0442\u0435\u043D\u044C;\u043B\u0438\u0441\u0442\u043E\u043F\u0430\u0434;\u0433\u0440\u0443\u0434\u0435\u043D\u044C"),
mmm:_M("\u0421\u0456\u0447;\u041B\u044E\u0442;\u0411\u0435\u0440;\u041A\u0432\u0456;\u0422\u0440\u0430;\u0427\u0435\u0440;\u041B\u0438\u043F;\u0421\u0435\u0440;\u0412\u0435\u0440;\u0416\u043E\u0432;\u041B\u0438\u0441;\u0413\u0440\u0443"),
dddd:_W("\u043D\u0435\u0434\u0456\u043B\u044F;\u043F\u043E\u043D\u0435\u0434\u0456\u043B\u043E\u043A;\u0432\u0456\u0432\u0442\u043E\u0440\u043E\u043A;\u0441\u0435\u0440\u0435\u0434\u0430;\u0447\u0435\u0442\u0432\u0435\u0440;\u043F'\u044F\u0442\u043D\u0438\u0446\u044F;\u0441\u0443\u0431\u043E\u0442\u0430"),
ddd:_W("\u041D\u0434;\u041F\u043D;\u0412\u0442;\u0421\u0440;\u0427\u0442;\u041F\u0442;\u0421\u0431"),ampm:_B("\u0434\u043F;\u043F\u043F"),currency:"\u20B4",format:xf(
{h:0,k:".",l:"."}),sysdate:'d mmmm yyyy "\u0440."',systime:"h:mm:ss"},"uk"),addLocale({group:".",decimal:",",mmmm:_M("~Gi\xEAng;~Hai;~Ba;~T\u01B0;~N\u0103m;~Sa\u0301u;~Ba\u0309y;~Ta\u0301m\
;~Chi\u0301n;~M\u01B0\u01A1\u0300i;~M\u01B0\u01A1\u0300i M\xF4\u0323t;~M\u01B0\u01A1\u0300i Hai","Tha\u0301ng "),mmm:_M("~1;~2;~3;~4;~5;~6;~7;~8;~9;~10;~11;~12",
"Thg"),dddd:_W("Chu\u0309 Nh\xE2\u0323t;~Hai;~Ba;~T\u01B0;~N\u0103m;~Sa\u0301u;~Ba\u0309y","Th\u01B0\u0301 "),ddd:_W("CN;T2;T3;T4;T5;T6;T7"),ampm:_B("SA;CH"),currency:"\
\u20AB",format:xf({h:0,d:1}),sysdate:"dd mmmm yyyy",systime:"h:mm:ss AM/PM"},"vi"),addLocale(xm({group:"\u066C",decimal:"\u066B",ampm:_B("\u0635;\u0645"),percent:"\
\u066A",mmmm:_M("\u064A\u0646\u0627\u064A\u0631;\u0641\u0628\u0631\u0627\u064A\u0631;\u0645\u0627\u0631\u0633;\u0623\u0628\u0631\u064A\u0644;\u0645\u0627\u064A\u0648;\u064A\u0648\u0646\u064A\u0648;\u064A\u0648\u0644\u064A\u0648;\u0623\u063A\u0633\u0637\u0633;\u0633\u0628\u062A\u0645\u0628\u0631;\u0623\u0643\u062A\u0648\u0628\u0631;\u0646\u0648\u0641\u0645\u0628\u0631;\u062F\u064A\u0633\u0645\u0628\u0631"),
dddd:_W("\u0627\u0644\u0623\u062D\u062F;\u0627\u0644\u0625\u062B\u0646\u064A\u0646;\u0627\u0644\u062B\u0644\u0627\u062B\u0627\u0621;\u0627\u0644\u0623\u0631\u0628\u0639\u0627\u0621;\u0627\u0644\u062E\u0645\u064A\u0633;\u0627\u0644\u062C\u0645\u0639\u0629;\u0627\u0644\u0633\u0628\u062A"),
mmmm6:_M("\u0631\u0645\u0636\u0627\u0646;\u0634\u0648\u0627\u0644;\u0630\u0648 \u0627\u0644\u0642\u0639\u062F\u0629;\u0630\u0648 \u0627\u0644\u062D\u062C\u0629;\u0645\u062D\u0631\u0645;\u0631\u0628\u064A\u0639 \u0627\u0644\u0623\u0648\u0644;\u0631\u0628\u064A\u0639 \u0627\u0644\u0622\u062E\u0631\u0629;\u062C\u0645\u0627\u062F\u0649 \u0627\u0644\u0623\u0648\u0644\u0649;\u062C\u0645\u0627\u062F\u0649 \u0627\u0644\u0622\u062E\u0631\u0629;\u0631\u062C\u0628;\u0634\u0639\u0628\u0627\u0646;\u0631\u0645\u0636\u0627\u0646"),
color:"\u0627\u0644\u0644\u0648\u0646",colors:{\u0623\u0633\u0648\u062F:C_BLACK,\u0623\u0628\u064A\u0636:C_WHITE,\u0623\u062D\u0645\u0631:C_RED,\u0623\u062E\u0636\u0631:C_GREEN,
\u0623\u0632\u0631\u0642:C_BLUE,\u0623\u0635\u0641\u0631:C_YELLOW,\u0645\u0627\u062C\u0646\u062A\u0627:C_MAGENTA,\u0633\u0645\u0627\u0648\u064A:C_CYAN},currency:"\
\u20C1",format:xf({f:2,i:1,y:1,s:1}),sysdate:"dd/mmmm/yyyy",systime:"hh:mm:ss AM/PM"},0,0),"ar"),addLocale({group:",",decimal:".",ampm:["AM","PM"],mmmm:_M("\u099C\u09BE\u09A8\u09C1\
\u09AF\u09BC\u09BE\u09B0\u09C0;\u09AB\u09C7\u09AC\u09CD\u09B0\u09C1\u09AF\u09BC\u09BE\u09B0\u09C0;\u09AE\u09BE\u09B0\u09CD\u099A;\u098F\u09AA\u09CD\u09B0\u09BF\u09B2;\u09AE\u09C7;\u099C\u09C1\u09A8;\u099C\u09C1\u09B2\u09BE\u0987;\u0986\u0997\u09B8\u09CD\u099F;\u09B8\u09C7\u09AA\u09CD\u099F\u09C7\u09AE\u09CD\u09AC\u09B0;\u0985\u0995\u09CD\u099F\u09CB\u09AC\u09B0;\u09A8\u09AD\u09C7\u09AE\u09CD\u09AC\u09B0;\u09A1\u09BF\u09B8\u09C7\u09AE\u09CD\u09AC\u09B0"),
mmm:_M("\u099C\u09BE\u09A8\u09C1;\u09AB\u09C7\u09AC\u09CD\u09B0\u09C1;\u09AE\u09BE\u09B0\u09CD\u099A;\u098F\u09AA\u09CD\u09B0\u09BF\u09B2;\u09AE\u09C7;\u099C\u09C1\u09A8;\u099C\u09C1\u09B2\u09BE\u0987;\u0986\u0997;\u09B8\u09C7\u09AA\u09CD\u099F\u09C7;\u0985\u0995\u09CD\u099F\u09CB;\u09A8\u09AD\u09C7;\u09A1\u09BF\u09B8\u09C7"),
dddd:_W("\u09B0\u09AC\u09BF\u09AC\u09BE\u09B0;\u09B8\u09CB\u09AE\u09AC\u09BE\u09B0;\u09AE\u0999\u09CD\u0997\u09B2\u09AC\u09BE\u09B0;\u09AC\u09C1\u09A7\u09AC\u09BE\u09B0;\u09AC\u09C3\u09B9\u09B8\u09CD\u09AA\u09A4\u09BF\u09AC\u09BE\u09B0;\u09B6\u09C1\u0995\u09CD\u09B0\u09AC\u09BE\u09B0;\u09B6\u09A8\u09BF\u09AC\u09BE\u09B0"),
ddd:_W("\u09B0\u09AC\u09BF.;\u09B8\u09CB\u09AE.;\u09AE\u0999\u09CD\u0997\u09B2.;\u09AC\u09C1\u09A7.;\u09AC\u09C3\u09B9\u09B8\u09CD\u09AA\u09A4\u09BF.;\u09B6\u09C1\u0995\u09CD\u09B0.;\u09B6\u09A8\u09BF."),
currency:"\u20B9",format:xf({f:2,y:1,k:"-",b:".",s:1}),sysdate:"dd mmmm yyyy",systime:"hh.mm.ss"},"bn"),addLocale({group:",",decimal:".",mmmm:_M("\u091C\u0928\u0935\u0930\u0940;\u092B\u0930\u0935\u0930\u0940;\u092E\u093E\
\u0930\u094D\u091A;\u0905\u092A\u094D\u0930\u0948\u0932;\u092E\u0908;\u091C\u0942\u0928;\u091C\u0941\u0932\u093E\u0908;\u0905\u0917\u0938\u094D\u0924;\u0938\u093F\u0924\u092E\u094D\u092C\u0930;\u0905\u0915\u094D\u0924\u0942\u092C\u0930;\u0928\u0935\u092E\u094D\u092C\u0930;\u0926\u093F\u0938\u092E\u094D\u092C\u0930"),
mmm:_M("\u091C\u0928\u0935\u0930\u0940;\u092B\u0930\u0935\u0930\u0940;\u092E\u093E\u0930\u094D\u091A;\u0905\u092A\u094D\u0930\u0948\u0932;\u092E\u0908;\u091C\u0942\u0928;\u091C\u0941\u0932\u093E\u0908;\u0905\u0917\u0938\u094D\u0924;\u0938\u093F\u0924\u092E\u094D\u092C\u0930;\u0905\u0915\u094D\u0924\u0942\u092C\u0930;\u0928\u0935\u092E\u094D\u092C\u0930;\u0926\u093F\u0938\u092E\u094D\u092C\u0930"),
dddd:_W("\u0930\u0935\u093F\u0935\u093E\u0930;\u0938\u094B\u092E\u0935\u093E\u0930;\u092E\u0902\u0917\u0932\u0935\u093E\u0930;\u092C\u0941\u0927\u0935\u093E\u0930;\u0917\u0941\u0930\u0941\u0935\u093E\u0930;\u0936\u0941\u0915\u094D\u0930\u0935\u093E\u0930;\u0936\u0928\u093F\u0935\u093E\u0930"),
ddd:_W("\u0930\u0935\u093F.;\u0938\u094B\u092E.;\u092E\u0902\u0917\u0932.;\u092C\u0941\u0927.;\u0917\u0941\u0930\u0941.;\u0936\u0941\u0915\u094D\u0930.;\u0936\u0928\u093F."),
ampm:["\u092A\u0942\u0930\u094D\u0935\u093E\u0939\u094D\u0928","\u0905\u092A\u0930\u093E\u0939\u094D\u0928"],currency:"\u20B9",format:xf(fp4),sysdate:"dd mmmm y\
yyy",systime:"hh:mm:ss"},"hi")}var reEsc=s=>s.replace(/[.*+?^${}()|[\]\\]/g,"\\$&"),reCurrencySymbol=new RegExp("^["+reEsc(currencySymbols.join(""))+"]");function getTokenHandlers(l10n){
let handlers=[];handlers.push([TOKEN_GENERAL,/^General/i,0]),l10n.general&&l10n.general!=="General"&&handlers.push([TOKEN_GENERAL,new RegExp(`^${reEsc(l10n.general)}`,
"i"),0]),l10n.colors&&handlers.push([TOKEN_COLOR,new RegExp(`^\\[(${Object.keys(l10n.colors).map(reEsc).join("|")})\\]`,"i"),1]),l10n.color&&handlers.push([TOKEN_COLOR,
new RegExp(`^\\[(${reEsc(l10n.color)}\\s*\\d+)\\]`,"i"),1]);let reDatetime,reDuration;if(l10n.opcodes){let dy=reEsc(l10n.opcodes.dy??"y"),dm=reEsc(l10n.opcodes.
dm??"m"),dd=reEsc(l10n.opcodes.dd??"d"),th=reEsc(l10n.opcodes.th??"h"),tm=reEsc(l10n.opcodes.tm??"m"),ts=reEsc(l10n.opcodes.ts??"s"),wd=reEsc(l10n.opcodes.wd??"\
a"),en=reEsc(l10n.opcodes.en??"g"),ops=`[${dy+dy.toUpperCase()}]+|[${dm+dm.toUpperCase()}]+|[${dd+dd.toUpperCase()}]+|[${th+th.toUpperCase()}]+|[${tm+tm.toUpperCase()}\
]+|[${ts+ts.toUpperCase()}]+|[${wd+wd.toUpperCase()}]{3,}|[${en+en.toUpperCase()}]+|[bB]+|e+`;reDatetime=new RegExp(`^(?:${ops})`),reDuration=new RegExp(`^(?:\\[\
(${reEsc(th)}+|${reEsc(tm)}+|${reEsc(ts)}+)\\]+)`,"i")}else reDatetime=/^(?:[hH]+|[mM]+|[sS]+|[yY]+|[bB]+|[dD]+|[gG]+|[aA]{3,}|e+)/,reDuration=/^(?:\[(h+|m+|s+)\])/i;
return(l10n.currency.length>1||!currencySymbols.includes(l10n.currency))&&handlers.push([TOKEN_CURRENCY,new RegExp(`^(?:${reEsc(l10n.currency)})`),0]),handlers.
push([TOKEN_HASH,/^#/,0],[TOKEN_ZERO,/^0/,0],[TOKEN_QMARK,/^\?/,0],[TOKEN_SLASH,/^\//,0],[TOKEN_BREAK,/^;/,0],[TOKEN_TEXT,/^@/,0],[TOKEN_PLUS,/^\+/,0],[TOKEN_MINUS,
/^-/,0],[TOKEN_POINT,/^\./,0],[TOKEN_SPACE,/^ /,0],[TOKEN_PERCENT,/^%/,0],[TOKEN_AMPM,/^(?:AM\/PM|am\/pm|A\/P)/,0],[TOKEN_CURRENCY,reCurrencySymbol,0],[TOKEN_DIGIT,
/^[1-9]/,0],[TOKEN_CALENDAR,/^(?:B[12])/i,0],[TOKEN_ERROR,/^B$/,0],[TOKEN_DATETIME,reDatetime,0],[TOKEN_DURATION,reDuration,1],[TOKEN_CONDITION,/^\[((?:<[=>]?|>=?|=)\s*(?:-?[.\d]+))\]/,
1],[TOKEN_DBNUM,/^\[(DBNum[0-4]?\d)\]/i,1],[TOKEN_NATNUM,/^\[(NatNum[0-4]?\d)\]/i,1],[TOKEN_LOCALE,/^\[\$([^\]]*)\]/,1],[TOKEN_COLOR,/^\[(black|blue|cyan|green|magenta|red|white|yellow|color\s*\d+)\]/i,
1],[TOKEN_MODIFIER,/^\[([^\]])\]/,1],[TOKEN_ESCAPED,/^\\(.)/,1],[TOKEN_STRING,/^"([^"]*?)"/,1],[TOKEN_SKIP,/^_(\\.|.)/,1],["EXP",/^[Ee]([+-])/,1],[TOKEN_FILL,/^\*(\\.|.)/,
1],[TOKEN_PAREN,/^[()]/,0],[TOKEN_ERROR,/^[EÈÉÊËèéêëĒēĔĕĖėĘęĚěȄȅȆȇȨȩNnÑñŃńŅņŇňǸǹ["*/\\_]/,0],[TOKEN_CHAR,/^./,0]),handlers}var CODE_QMRK=63,
CODE_HASH=35,CODE_ZERO=48,CODE_NINE=57,isNumOp$2=char=>{let c=(char||"\0").charCodeAt(0);return c===CODE_QMRK||c===CODE_HASH||c>=CODE_ZERO&&c<=CODE_NINE};function lexer(pattern,handlers){
let i2=0,tokens=[],unresolvedCommas=[];for(;i2<pattern.length;){let curr=pattern.slice(i2),step=0,mComma=/^(,+)(.)?/.exec(curr);if(mComma){let raw=mComma[1];step=
raw.length;let lookBehind=pattern[i2-1]||"",maybeGROUP=!1,maybeSCALE=!1;isNumOp$2(lookBehind)?(maybeGROUP=!0,maybeSCALE=!0):lookBehind==="."&&(maybeSCALE=!0);let lookAhead=mComma[2]||
"";if(maybeGROUP&&(!lookAhead||lookAhead===";")&&(maybeGROUP=!1),maybeSCALE&&isNumOp$2(lookAhead)&&(maybeSCALE=!1),maybeGROUP&&!maybeSCALE)tokens.push({type:TOKEN_GROUP,
value:",",raw});else if(!maybeGROUP&&maybeSCALE)tokens.push({type:TOKEN_SCALE,value:",",raw});else if(maybeGROUP&&maybeSCALE){let t={type:TOKEN_SCALE,value:",",
raw};tokens.push(t),unresolvedCommas.push(t)}else tokens.push({type:TOKEN_COMMA,value:",",raw})}else{let token;for(let[type,expr,group]of handlers){let m=expr.exec(
curr);if(m){token={type,value:m[group||0],raw:m[0]},tokens.push(token),step=m[0].length;break}}unresolvedCommas.length&&token?.raw===";"&&(unresolvedCommas.length=
0),token&&unresolvedCommas.length&&isNumOp$2(token.raw)&&(unresolvedCommas.forEach(d=>d.type=TOKEN_GROUP),unresolvedCommas.length=0)}if(!step){let raw=curr[0];step=
1,tokens.push({type:TOKEN_CHAR,value:raw,raw})}i2+=step}return tokens}function tokenize(pattern){return lexer(pattern,getTokenHandlers(defaultLocale))}var re_locale=/^([a-z\d]+)(?:[_-]([a-z\d]+))?(?:\.([a-z\d]+))?(?:@([a-z\d]+))?$/i,
locales={},baseLocaleData={group:"\xA0",decimal:".",positive:"+",negative:"-",percent:"%",exponent:"E",nan:"NaN",infinity:"\u221E",ampm:["AM","PM"],mmmm6:["Muha\
rram","Safar","Rabi\u02BB I","Rabi\u02BB II","Jumada I","Jumada II","Rajab","Sha\u02BBban","Ramadan","Shawwal","Dhu\u02BBl-Qi\u02BBdah","Dhu\u02BBl-Hijjah"],mmm6:[
"Muh.","Saf.","Rab. I","Rab. II","Jum. I","Jum. II","Raj.","Sha.","Ram.","Shaw.","Dhu\u02BBl-Q.","Dhu\u02BBl-H."],mmmm:["January","February","March","April","Ma\
y","June","July","August","September","October","November","December"],mmm:["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],dddd:["Sund\
ay","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"],ddd:["Sun","Mon","Tue","Wed","Thu","Fri","Sat"],bool:["TRUE","FALSE"],general:"General",currency:"\
$",sysdate:"dddd, mmmm d, yyyy",systime:"h:mm:ss AM/PM",color:"Color",colors:{black:"Black",white:"White",red:"Red",green:"Green",blue:"Blue",yellow:"Yellow",magenta:"\
Magenta",cyan:"Cyan"},format:{minus:!0,dateOrder:1,currencyPos:2,monthFirst:!0,padMm:!0,padDd:!0,padHh:!0}};function parseLocale(locale){let lm=re_locale.exec(locale);
if(!lm)throw new SyntaxError(`Invalid locale: ${locale}`);return{lang:lm[1]+(lm[2]?"-"+lm[2]:""),language:lm[1],territory:lm[2]||""}}function resolveLocale(l4e){
if(typeof l4e=="number")return codeToLocale[l4e&65535]||void 0;let wincode=parseInt(l4e,16);if(isFinite(wincode)&&codeToLocale[wincode&65535])return codeToLocale[wincode&
65535]||void 0;if(re_locale.test(l4e))return l4e}function getLocale(locale){let obj;if(locale){let tag=resolveLocale(locale);if(tag){let c=parseLocale(tag);obj=
locales[c.lang]||locales[c.language]||void 0}}return obj}function isMonthFirst(sysdate){let t=lexer(sysdate||"",getTokenHandlers(baseLocaleData)),monthIndex=t.findIndex(
tok=>tok.type==="DATETIME"&&/^m/i.test(tok.value)),dayIndex=t.findIndex(tok=>tok.type==="DATETIME"&&/^dd?$/i.test(tok.value));return monthIndex>=0&&dayIndex>=0&&
monthIndex<dayIndex}function createLocale(data){let sysdate=data.sysdate??baseLocaleData.sysdate;return{...baseLocaleData,...data,opcodes:{...baseLocaleData.opcodes,
...data.opcodes},format:{...baseLocaleData.format,...data.format,monthFirst:data.format?.monthFirst??isMonthFirst(sysdate)}}}function addLocale(localeSettings,l4e){
let c=typeof l4e=="object"?l4e:parseLocale(l4e);return locales[c.lang]=createLocale(localeSettings),c.language!==c.lang&&!locales[c.language]&&(locales[c.language]=
createLocale(localeSettings)),locales[c.lang]}initLocales();var defaultLocale=getLocale("en");if(!defaultLocale)throw new Error("numfmt default locale is missing!");var defaultOptions={overflow:"######",dateErrorThrows:!1,
dateErrorNumber:!0,bigintErrorNumber:!1,dateSpanLarge:!0,leap1900:!0,nbsp:!1,throws:!0,invalid:"######",locale:"",ignoreTimezone:!1,grouping:[3,3],indexColors:!0,
skipChar:"",fillChar:""};var POW10=[];for(let i2=0;i2<=22;i2++)POW10[i2]=10**i2;var CHAR_0$1=48,SPLIT=134217729;function pow10(n){return n>=0&&n<=22?POW10[n]:10**n}function scale15(a,e){
let n=14-e;if(n>=0&&n<=22){let b=POW10[n],p=a*b,t=SPLIT*a,ah=t-(t-a),al=a-ah;t=SPLIT*b;let bh=t-(t-b),bl=b-bh,err2=ah*bh-p+ah*bl+al*bh+al*bl,fl2=Math.floor(p);return p-
fl2-.5>-err2?fl2+1:fl2}if(n<0&&n>=-22){let u=POW10[-n],r=a%u,q=Math.round((a-r)/u);return r>u/2?q+1:q}return NaN}function fromExponential(s){let ePos=s.indexOf(
"e"),e=+s.slice(ePos+1),digits=s.charAt(0)+s.slice(2,ePos);if(digits.length<=15)return[+digits*POW10[15-digits.length],e];let N=+digits.slice(0,15),next=digits.
charCodeAt(15);return(next>53||next===53&&/[1-9]/.test(digits.slice(16)))&&N++,N>=1e15?[N/10,e+1]:[N,e]}function toDec15(a){if(a<22250738585072014e-324)return fromExponential(
a.toExponential());let e=Math.floor(Math.log10(a));a<pow10(e)?e--:a>=pow10(e+1)&&e++;let N=scale15(a,e);return N>=1e15?(e++,N=scale15(a,e)):N<1e14&&(e--,N=scale15(
a,e)),N!==N?fromExponential(a.toExponential(14)):N>=1e15?[N/10,e+1]:[N,e]}function fromDec(q,k){return k>=0&&k<=22?q*POW10[k]:k<0&&k>=-22?q/POW10[-k]:+(q+"e"+k)}
function roundDigits(N,keep){if(keep>=15)return N;let u=pow10(15-keep),q=Math.floor(N/u);return(N-q*u)*2>=u?q+1:q}function roundPlaces(a,places){if(!a)return[0,
0];if(places>=0&&a<1e15&&Number.isInteger(a))return[a,0];let[N,e]=toDec15(a),keep=e+1+places;return keep>=15?[N,e-14]:[roundDigits(N,keep),-places]}function roundSignificand(a,places,intMax,hasInt){
if(!a)return[0,0,0];let[N,e]=toDec15(a);for(;;){let exp=intMax>1?Math.floor(e/intMax)*intMax:e;hasInt||exp++;let keep=e-exp+1+places;if(keep>=15)return[N,e-14-exp,
exp];let q=roundDigits(N,keep);if(keep<0||q<pow10(keep))return[q,-places,exp];N=1e14,e++}}function decToText(q,k){if(!q)return["",""];let s=String(q);if(k>=0)return[
k?s+"0".repeat(k):s,""];let p=s.length+k,end=s.length;for(;end>0&&s.charCodeAt(end-1)===CHAR_0$1;)end--;return[p>0?s.slice(0,p):"",end>p?(p>=0?"":"0".repeat(-p))+
s.slice(Math.max(p,0),end):""]}function roundBinary(number,places=0){if(number<0)return-roundBinary(-number,places);if(places){let p=10**places||1;return Math.round(
number*p)/p}return Math.round(number)}function round(number,places=0){return typeof number!="number"?NaN:number<0?-round(-number,places):!number||!isFinite(number)?
number:fromDec(...roundPlaces(number,places))}var PRECISION=1e-13;function dec2frac(number,numeratorMaxDigits=2,denominatorMaxDigits=2){let sign=number<0?-1:1,maxdigits_n=10**
(numeratorMaxDigits||2),maxdigits_d=10**(denominatorMaxDigits||2),z=Math.abs(number),last_d=0,last_n=0,curr_n=0,curr_d=1,tmp,r;if(number=z,number%1===0)r=[number*
sign,1];else if(number<1e-19)r=[sign,1e19];else if(number>1e19)r=[1e19*sign,1];else{curr_n=Math.floor(number);do if(z=1/(z-Math.floor(z)),tmp=curr_d,curr_d=curr_d*
Math.floor(z)+last_d,last_d=tmp,last_n=curr_n,curr_n=Math.floor(number*curr_d+.5),curr_n>=maxdigits_n||curr_d>=maxdigits_d)return[sign*last_n,last_d];while(Math.
abs(number-curr_n/curr_d)>=PRECISION&&z!==Math.floor(z));r=[sign*curr_n,curr_d]}return r}var floor$1=Math.floor;function toYMD_1900(ord,leap1900=!0){if(leap1900&&
ord>=0){if(ord===0)return[1900,1,0];if(ord===60)return[1900,2,29];if(ord<60)return[1900,ord<32?1:2,(ord-1)%31+1]}let l=ord+68569+2415019,n=floor$1(4*l/146097);l=
l-floor$1((146097*n+3)/4);let i2=floor$1(4e3*(l+1)/1461001);l=l-floor$1(1461*i2/4)+31;let j=floor$1(80*l/2447),nDay=l-floor$1(2447*j/80);l=floor$1(j/11);let nMonth=j+
2-12*l;return[100*(n-49)+i2+l|0,nMonth|0,nDay|0]}function toYMD_1904(ord){return toYMD_1900(ord+1462)}function toYMD_1317(ord){if(ord===60)throw new Error("#VAL\
UE!");if(ord<=1)return[1317,8,29];if(ord<60)return[1317,ord<32?9:10,1+(ord-2)%30];let y=10631/30,shift1=8.01/60,z=ord+466935,cyc=floor$1(z/10631);z=z-10631*cyc;
let j=floor$1((z-shift1)/y);z=z-floor$1(j*y+shift1);let m=floor$1((z+28.5001)/29.5);return m===13?[30*cyc+j,12,30]:[30*cyc+j,m,z-floor$1(29.5001*m-29)]}function toYMD(ord,system=0,leap1900=!0){
let int=floor$1(ord);return system===6?toYMD_1317(int):system===-1?toYMD_1904(int):toYMD_1900(int,leap1900)}var floor=Math.floor;function dateToSerial2(date,options){let ts;if(Array.isArray(date)){let[y,m,d,hh,mm,ss]=date;ts=Date.UTC(y,m==null?0:m-1,d??1,hh||0,mm||0,ss||0)}else if(date instanceof
Date&&(ts=date.valueOf(),!options?.ignoreTimezone)){let dt=new Date;dt.setUTCFullYear(date.getFullYear(),date.getMonth(),date.getDate()),dt.setUTCHours(date.getHours(),
date.getMinutes(),date.getSeconds(),date.getMilliseconds()),ts=dt.valueOf()}if(ts!=null&&isFinite(ts)){let days=floor(ts/864e5),msOfDay=ts-days*864e5;return days-
(days<=-25509?-25568:-25569)+msOfDay/864e5}}var LRUCache=class{maxSize;entries=new Map;constructor(maxSize){this.maxSize=maxSize}get(key){let value=this.entries.get(key);return value!==void 0&&(this.entries.
delete(key),this.entries.set(key,value)),value}set(key,value){this.entries.delete(key),this.entries.set(key,value),this.entries.size>this.maxSize&&this.entries.
delete(this.entries.keys().next().value)}getOrSet(key,callback){let value=this.entries.has(key)?this.entries.get(key):callback(key);return this.set(key,value),value}},
okDateFormats=["!d-m-y","!d-m-Y","!j-m-y","!j-m-Y","!d-n-y","!d-n-Y","!j-n-y","!j-n-Y","?m-d-y","?m-d-Y","?m-j-y","?m-j-Y","?n-d-y","?n-d-Y","?n-j-y","?n-j-Y","\
d-M-y","d-M-Y","j-M-y","j-M-Y","M-d-y","M-d-Y","M-j-y","M-j-Y","d-F-y","d-F-Y","F-d-y","F-d-Y","F-j-y","F-j-Y","j-F-y","j-F-Y","y-F-d","y-F-j","y-M-d","y-M-j","\
Y-F-d","Y-F-j","Y-M-d","Y-m-d","Y-M-j","Y-m-j","Y-n-d","Y-n-j","j-F","j-M","d-F","d-M","n-d","n-j","n-Y","m-d","m-j","m-Y","M-Y","M-y","F-y","F-Y","Y-M","Y-n","\
Y-m","Y-F","Y-M"],dateTrieDM={},dateTrieMD={};function packDate(f,node,allowType=1){if(f){let char=f[0],next=f.slice(1);char==="!"?packDate(next,node,4):char===
"?"?packDate(next,node,2):(node[char]=node[char]||{},packDate(next,node[char],allowType))}else node.$=allowType}function addFormatToTrie(fmt,trie){packDate(fmt,
trie),packDate(fmt+" x",trie),packDate(fmt+" l",trie),packDate(fmt+" l x",trie),packDate("l "+fmt,trie),packDate("l "+fmt+" x",trie),packDate(fmt+" D",trie),packDate(
fmt+" D x",trie),packDate("D "+fmt,trie),packDate("D "+fmt+" x",trie)}okDateFormats.forEach(fmt=>{fmt.startsWith("?")||addFormatToTrie(fmt,dateTrieDM),fmt.startsWith(
"!")||addFormatToTrie(fmt,dateTrieMD)});var currentYear$1=new Date().getUTCFullYear();var lookupsCache$1=new LRUCache(10);var currentYear=new Date().getUTCFullYear();var lookupsCache=new LRUCache(10);function createPartition(tokens){return{scale:1,percent:!1,text:!1,parens:!1,fractions:!1,grouping:!1,exponential:!1,integer:!1,locale:"",pattern:"",int_max:0,frac_max:0,
frac_min:0,man_p:"",num_p:"",num_min:0,den_min:0,den_max:0,date:0,tokensUsed:0,date_eval:!1,date_system:1,sec_decimals:0,general:!1,clock:24,int_min:0,int_pattern:[],
frac_pattern:[],man_pattern:[],den_pattern:[],num_pattern:[],tokens:tokens??[],den_p:"",int_p:"",denominator:0,sysdate:!1,systime:!1}}function parseLocaleInstr(value){
let cal,num=0,locale,currency="",numStyle=/^([^-]*)-([0-9a-fA-F]{3,8})$/.exec(value);if(numStyle){numStyle[1]&&(currency=numStyle[1]);let code=parseInt(numStyle[2],
16),c=code>>24&255;c&&(num=c);let d=code>>16&255;d&&(cal=d);let e=code&65535;if(e===63488)return{sysdate:!0};if(e===62464)return{systime:!0};e&&codeToLocale[e]&&
(locale=codeToLocale[e])}else{let bcpStyle=/^([^-]*)-([a-z\d][a-z\d_.@-]*)?(?:,([a-f\d]{1,4}))?$/i.exec(value);if(bcpStyle){let loc=bcpStyle[2];if(/^x-sysdate$/.
test(loc))return{sysdate:!0};if(/^x-systime$/.test(loc))return{systime:!0};if(bcpStyle[1]&&(currency=bcpStyle[1]),loc&&(/-x-gannen$/i.test(loc)&&(loc=loc.slice(
0,-9)),locale=resolveLocale(loc)),bcpStyle[3]){let code=parseInt(bcpStyle[3],16),c=code>>8&255;c&&(num=c);let d=code&255;d&&(cal=d)}}else return value.includes(
"-")?{currency:value}:{currency:value}}let out={};return cal&&(out.calendar=cal),num&&(out.numberStyle=num),locale&&(out.locale=locale),currency&&(out.currency=
currency),out}function add(s,tokens){typeof s=="string"?tokens.push({type:TOKEN_STRING,value:s}):tokens.push(s)}var countNonHash=s=>{let n=0;for(let i2=0;i2<s.length;i2++)
s.charCodeAt(i2)!==35&&n++;return n};function isNumOp(token,activePattern){let type=token?.type;return type==="HASH"||type==="ZERO"||type==="QMARK"||type==="DIG\
IT"&&activePattern==="DEN"}function parseFormatSection(inputTokens){let outputTokens=[],part=createPartition(outputTokens),currentPattern="INT",lastNumberChunk,
dateChunks=[],last,haveLocale=!1,index=-1,partOver=!1,patternSource="",haveSlash=!1,commaScales=0,getPattern=p=>p==="DEN"?part.den_pattern:p==="INT"?part.int_pattern:
p==="FRAC"?part.frac_pattern:p==="MAN"?part.man_pattern:[];for(;++index<inputTokens.length&&!partOver;){let token=inputTokens[index],type=token.type||"ERROR";if(patternSource+=
token.raw,type==="GENERAL")part.general=!0,add({type},outputTokens);else if(isNumOp(token,currentPattern)){let pt=getPattern(currentPattern);last&&(isNumOp(last,
currentPattern)||last.type==="GROUP")?(pt.push((pt.pop()||"")+token.value),lastNumberChunk&&"num"in lastNumberChunk&&(lastNumberChunk.num+=token.value)):(pt.push(
token.value),lastNumberChunk={type:currentPattern,num:token.value},add(lastNumberChunk,outputTokens))}else if(type==="PAREN")token.value==="("&&(part.parens=!0),
add(token.value,outputTokens);else if(type==="DIGIT")add(token.value,outputTokens);else if(type==="SLASH"){haveSlash=!0;let pt=getPattern(currentPattern);if(pt.
length){if(!lastNumberChunk)throw new SyntaxError("Format pattern is missing a numerator");part.fractions=!0;let xx=pt.pop();part.num_pattern.push(xx),lastNumberChunk.
type="NUM",currentPattern="DEN",add({type:"DIV"},outputTokens)}else add(token.value,outputTokens)}else if(type==="COMMA")add(",",outputTokens);else if(type==="S\
CALE")commaScales=token.raw.length,part.scale=part.percent?100/1e3**commaScales:.001**commaScales;else if(type==="GROUP"){if(currentPattern==="INT"&&(part.grouping=
!0),currentPattern==="DEN")throw new SyntaxError("Cannot group denominator digits")}else if(type==="SPACE")add({type},outputTokens);else if(type==="BREAK"){partOver=
!0;break}else if(type==="TEXT")part.text=!0,add({type,value:token.value},outputTokens);else if(type==="PLUS"||type==="MINUS")add({type},outputTokens);else if(type===
"DURATION"){let tokenValue=token.value.toLowerCase(),startsWith=tokenValue[0],bit;startsWith==="h"?bit={type:T_TYPE_HOUR_E,size:16,pad:tokenValue.length}:startsWith===
"m"?bit={type:T_TYPE_MIN_E,size:32,pad:tokenValue.length}:bit={type:T_TYPE_SEC_E,size:64,pad:tokenValue.length},part.date=part.date|bit.size,dateChunks.push(bit),
add(bit,outputTokens)}else if(part.date&&type==="POINT"&&inputTokens[index+1]?.type==="ZERO"){let dec=1;index++;let raw="0";inputTokens[index+1]?.type==="ZERO"&&
(raw+="0",dec=2,index++),inputTokens[index+1]?.type==="ZERO"&&(raw+="0",dec=3,index++),patternSource+=raw;let size=[64,128,256,512][dec];part.date=part.date|size,
part.date_eval=!0,part.sec_decimals=Math.max(part.sec_decimals,dec),add({type:T_TYPE_SUBSEC,size,decimals:dec},outputTokens)}else if(type==="CALENDAR")haveLocale||
(token.value==="B2"||token.value==="b2"?part.date_system=6:part.date_system=1);else if(type==="DATETIME"){let bit,value=token.value.toLowerCase(),startsWith=value[0];
if(value==="y"||value==="yy")bit={type:T_TYPE_YEAR_S,size:2};else if(startsWith==="y"||startsWith==="e")bit={type:T_TYPE_YEAR,size:2};else if(value==="b"||value===
"bb")bit={type:T_TYPE_B_YEAR_S,size:2};else if(startsWith==="b")bit={type:T_TYPE_B_YEAR,size:2};else if(value==="d"||value==="dd")bit={type:"DAY",size:8,pad:value===
"dd"};else if(value==="ddd"||value==="aaa")bit={type:T_TYPE_WEEKDAY_S,size:8};else if(startsWith==="d"||startsWith==="a")bit={type:T_TYPE_WEEKDAY,size:8};else if(startsWith===
"h")bit={type:T_TYPE_HOUR,size:16,pad:value.length>1};else if(startsWith==="m"){value.length===3?bit={type:T_TYPE_MNAME_S,size:4}:value.length===5?bit={type:T_TYPE_MNAME_1,
size:4}:value.length>=4&&(bit={type:T_TYPE_MNAME,size:4});let last_date_chunk=dateChunks[dateChunks.length-1];!bit&&last_date_chunk&&!last_date_chunk.used&&last_date_chunk.
size&80&&(last_date_chunk.used=!0,bit={type:"MIN",size:32,pad:value.length>1}),bit||(bit={type:T_TYPE_MON,size:4,pad:value.length>1,indeterminate:!0})}else if(startsWith===
"s"){bit={type:"SEC",size:64,pad:value.length>1};let last_date_chunk=dateChunks[dateChunks.length-1];last_date_chunk&&last_date_chunk.size&32?bit.used=!0:last_date_chunk&&
"indeterminate"in last_date_chunk&&(delete last_date_chunk.indeterminate,last_date_chunk.size=32,last_date_chunk.type="MIN",bit.used=!0)}bit&&(part.date=part.date|
bit.size,part.date_eval=!0,dateChunks.push(bit),add(bit,outputTokens))}else if(type==="AMPM")part.clock=12,part.date=part.date|16,part.date_eval=!0,add({type,short:token.
value==="A/P"},outputTokens);else if(type==="ESCAPED")add({type:TOKEN_STRING,value:token.value,escaped:!0},outputTokens);else if(type==="STRING"||type==="CHAR")
add(token.value,outputTokens);else if(type==="CONDITION"){let parts=/^(<[=>]?|>=?|=)\s*(-?[.\d]+)$/.exec(token.value);if(parts)part.condition=[parts[1],parseFloat(
parts[2])];else throw new Error("Invalid condition: "+token.value)}else if(type==="LOCALE"){let props=parseLocaleInstr(token.value);props.currency&&add({type:TOKEN_STRING,
value:props.currency,escaped:!0},outputTokens),props.sysdate&&(part.sysdate=!0),props.systime&&(part.systime=!0),props.locale&&(part.locale=props.locale),(props.
calendar===1||props.calendar===6)&&(part.date_system=props.calendar),haveLocale=!0}else if(type==="COLOR"){let cm,v=token.value.toLowerCase();(cm=/^color\s*(\d+)$/i.
exec(v))?part.color=parseInt(cm[1],10):part.color=v}else if(type==="PERCENT")part.scale=100/1e3**commaScales,part.percent=!0,add("%",outputTokens);else if(type===
"POINT")add({type,value:token.value},outputTokens),part.date||(part.dec_fractions=!0,currentPattern=T_TYPE_FRAC);else if(type==="EXP"){part.exponential=!0;let plus=token.
value.includes("+");part.exp_plus=plus,currentPattern="MAN",add({type:"EXP",plus},outputTokens)}else if(type==="SKIP")add({type,value:token.value},outputTokens);else if(type===
"FILL")add({type,value:token.value},outputTokens);else if(type==="CURRENCY")add({type,value:token.value},outputTokens);else if(type==="DBNUM"){let n=parseInt(token.
value.slice(5));if(n<1||n>4)throw new SyntaxError("Unknown modifier: "+token.value)}else throw type==="NATNUM"?new SyntaxError("Unknown modifier: "+token.value):
type==="MODIFIER"?new SyntaxError("Unknown modifier: "+token.value):type==="ERROR"?new SyntaxError(`Illegal character: ${patternSource}`):new SyntaxError(`Unkno\
wn token ${type} in ${patternSource}`);last=token}if(part.tokensUsed=index,part.pattern=patternSource,part.fractions&&part.dec_fractions||part.grouping&&!part.int_pattern.
length||part.fractions&&part.exponential||part.fractions&&part.den_pattern.length*part.num_pattern.length===0||haveSlash&&!part.fractions&&!part.date||part.exponential&&
(part.int_pattern.length||part.frac_pattern.length)*part.man_pattern.length===0)throw new SyntaxError(`Invalid pattern: ${patternSource}`);let intPattern=part.int_pattern.
join(""),manPattern=part.man_pattern.join(""),fracPattern=part.frac_pattern.join("");part.int_max=intPattern.length,part.int_min=countNonHash(intPattern);let min=0;
for(let i2=0;i2<intPattern.length;i2++){let ch=intPattern[intPattern.length-1-i2];/^[0-9?]/.test(ch)&&(min=i2+1)}part.int_min=min,part.frac_max=fracPattern.length,
part.frac_min=countNonHash(fracPattern);let num_pat=part.num_pattern.join(""),den_pat=part.den_pattern[0]||"";if(den_pat.includes("?")||num_pat.includes("?")?(den_pat=
den_pat.replace(/\d/g,"?"),den_pat=den_pat.replace(/#$/g,"?"),part.num_min=countNonHash(num_pat),part.den_max=den_pat.length,part.den_min=countNonHash(den_pat),
num_pat=num_pat.replace(/#$/g,"?")):(part.num_min=countNonHash(num_pat),part.den_max=den_pat.length,part.den_min=countNonHash(den_pat)),part.int_p=intPattern,part.
man_p=manPattern,part.num_p=num_pat,part.den_p=den_pat,part.den_pattern.length&&(part.denominator=parseInt(part.den_pattern.join("").replace(/\D/g,""),10)),part.
integer=!!intPattern.length,!part.integer&&!part.exponential&&fracPattern.length){let pointIdx=part.tokens.findIndex(d=>d.type===TOKEN_POINT);part.tokens.splice(
pointIdx,0,{type:"INT",num:"#"}),part.integer=!0,part.int_pattern=["#"],part.int_p="#"}if(!part.tokens.length&&/^\[(?!\$)/.test(part.pattern)&&(part.general=!0,
add({type:TOKEN_GENERAL},outputTokens)),part.fractions)for(let i2=0;i2<outputTokens.length-1;i2++){let tok=outputTokens[i2];if(tok.type!=="STRING"&&tok.type!=="\
SPACE")continue;let nextType=outputTokens[i2+1].type;nextType==="NUM"?tok.rule="num+int":nextType==="DIV"?tok.rule="num":nextType==="DEN"&&(tok.rule="den")}return part.
grouping&&part.int_pattern.length>1&&(part.grouping=!1),part}var maybeAddMinus=part=>{let[op,val]=part.condition??["",0];val<0&&(op==="<"||op==="<="||op==="=")||
val===0&&op==="<"||part.tokens.unshift({type:TOKEN_MINUS,volatile:!0})},clonePart=(part,prefixToken)=>{let r={};for(let key in part){let val=part[key];r[key]=Array.
isArray(val)?[...val]:val}return prefixToken&&r.tokens&&r.tokens.unshift(prefixToken),r.generated=!0,r};function parsePattern(pattern){let partitions=[],conditional=!1,
l10n_override,text_partition=null,more=0,part,i2=0,conditions=0,tokens=tokenize(pattern);do{if(part=parseFormatSection(tokens),(part.date||part.general)&&(part.
int_pattern.length||part.frac_pattern.length||part.scale!==1||part.text))throw new Error("Illegal format");if(part.condition&&(conditions++,conditional=!0),part.
text){if(text_partition)throw new Error("Unexpected partition");text_partition=part}part.locale&&(l10n_override=resolveLocale(part.locale)),partitions.push(part),
more=tokens[part.tokensUsed]?.type==="BREAK"?1:0,tokens=tokens.slice(part.tokensUsed+more),i2++}while(more&&i2<4&&conditions<3);if(more)throw new Error("Unexpec\
ted partition");if(conditions>2)throw new Error("Unexpected condition");let part3=partitions[3];if(part3&&(part3.int_pattern.length||part3.frac_pattern.length||
part3.date))throw new Error("Unexpected partition");if(conditional){partitions[0].condition||(partitions[0].condition=[">",0]);let numParts=partitions.length;if(numParts===
1&&(partitions[1]=parseFormatSection(tokenize("General")),partitions[1].generated=!0),numParts<=2,numParts<3){let part1=partitions[0],part2=partitions[1];if(maybeAddMinus(
part1),part2.condition)maybeAddMinus(part2);else{let cond=part1.condition;cond&&(cond[0]==="="||cond[1]>=0&&(cond[0]===">"||cond[0]===">="))&&part2.tokens.unshift(
{type:TOKEN_MINUS,volatile:!0})}}else partitions.forEach(maybeAddMinus)}else{if(partitions.length<4&&text_partition)for(let pi=0,pl=partitions.length;pi<pl;pi++)
partitions[pi]===text_partition&&partitions.splice(pi,1);if(partitions.length<1&&text_partition&&(partitions[0]=parseFormatSection(tokenize("General")),partitions[0].
generated=!0),partitions.length<2){let volMinus={type:TOKEN_MINUS,volatile:!0};partitions.push(clonePart(partitions[0],volMinus))}if(partitions.length<3&&partitions.
push(clonePart(partitions[0])),partitions.length<4)if(text_partition)partitions.push(text_partition);else{let p=parseFormatSection(tokenize("@"));p.generated=!0,
partitions.push(p)}partitions[0].condition=[">",0],partitions[1].condition=["<",0],partitions[2].condition=void 0}return{pattern,partitions,locale:l10n_override}}
var _parseDataCache=new LRUCache(MAX_CACHED_PATTERNS);function prepareFormatterData(pattern,shouldThrow=!1){pattern||(pattern="General");let parseData=_parseDataCache.
get(pattern);if(!parseData)try{parseData=parsePattern(pattern),_parseDataCache.set(pattern,parseData)}catch(err2){if(shouldThrow)throw err2;let message=err2&&typeof err2==
"object"&&"message"in err2?String(err2.message):"Unknown error",errPart=createPartition([{type:TOKEN_ERROR}]);errPart.error=!0,parseData={pattern,partitions:[errPart,
errPart,errPart,errPart],error:message,locale:void 0}}return parseData}function clamp(num){if(num===0)return num;let d=Math.ceil(Math.log10(num<0?-num:num)),mag=10**
(16-Math.floor(d));return isFinite(mag)?Math.round(num*mag)/mag:0}function getExponent(num,int_max=0){let exp=Math.floor(Math.log10(num));return int_max>1?Math.
floor(exp/int_max)*int_max:exp}function getSignificand(n,exp=1){return exp<-300?parseFloat(n.toExponential().split("e")[0]):n*10**-exp}var zero={total:1,sign:0,
digits:1,period:0,int:1,frac:0};function numdec(value,incl_sign=!0){let v=Math.abs(value);if(!v)return zero;let signSize=incl_sign&&value<0?1:0,intPart=Math.floor(
v),intSize=Math.floor(Math.log10(v)+1),periodSize=0,fracSize=0;if(intPart!==v){periodSize=1;let n=String(round(v*10**-intSize,15)),f=n.length,z=!0,i2=0;for(;i2<=
n.length;){if(n[i2]==="."){f--;break}else n[i2]==="0"&&z?f--:z=!1;i2++}fracSize=f-intSize,fracSize<0&&(fracSize=0,periodSize=0)}return{total:signSize+Math.max(intSize,
1)+periodSize+fracSize,digits:Math.max(intSize,0)+fracSize,sign:signSize,period:periodSize,int:Math.max(intSize,1),frac:fracSize}}var fixLocale=(s,l10n)=>s.replace(
/\./,l10n.decimal),getExp=(n,exp,l10n)=>{let m;n===1?m=n:m=round(n,Math.abs(exp)>=99?4:5),m>=10&&(m=1,exp++);let x2=Math.abs(exp);return[fixLocale(m+"",l10n),l10n.
exponent,exp<0?l10n.negative:l10n.positive,x2<10?"0":"",x2]};function general(ret,value,l10n){if(typeof value=="string")ret.push(value);else{let int=value|0;if(value===
int||Math.abs(value)<22250738585072014e-324)ret.push(Math.abs(int));else{let v=Math.abs(value),exp=getExponent(v),n=getSignificand(v,exp);n===10&&(n=1,exp++);let num_dig=numdec(
v);if(exp>=-4&&exp<=-1){let o=v.toPrecision(10+exp).replace(/\.?0+$/,"");ret.push(fixLocale(o,l10n))}else if(exp===10){let r=Math.round(v);r<1e11?ret.push(r):ret.
push(...getExp(1,11,l10n))}else if(Math.abs(exp)<=9)if(num_dig.total<=11){let o=round(v,9).toFixed(num_dig.frac);ret.push(fixLocale(o,l10n))}else exp===9?ret.push(
Math.round(v)):exp>=0&&exp<9?ret.push(fixLocale(String(round(v,9-exp)),l10n)):ret.push(...getExp(n,exp,l10n));else num_dig.total>=12?ret.push(...getExp(n,exp,l10n)):
ret.push(fixLocale(round(v,9).toFixed(num_dig.frac),l10n))}}return ret}function pad(c,nbsp=!1){return c==="0"?"0":c==="?"?nbsp?"\xA0":" ":""}var DAYSIZE=86400,CHAR_0=48,
CHAR_9=57,dateOverflows=(inputValue,roundedValue,bigRange)=>bigRange?inputValue<-694324||roundedValue>=35830291:inputValue<0||roundedValue>=2958466;function runPart(value,part,opts,l10n_){
let mantissa="",mantissa_sign="",numerator="",denominator="",fraction="",integer="",exp=0,date=0;if(typeof value=="bigint"){if(value<=Number.MAX_SAFE_INTEGER&&value>=
Number.MIN_SAFE_INTEGER)value=Number(value);else return opts.bigintErrorNumber?String(value):opts.overflow;date=value}else typeof value=="number"&&(date=Math.trunc(
value));let time=0,year=0,month=1,day=0,weekday=0,hour=0,minute=0,second=0,subsec=0,l10n=l10n_||defaultLocale;if(!part.text&&isFinite(part.scale)&&part.scale!==
1&&typeof value=="number"&&(value=clamp(value*part.scale)),typeof value=="number"&&part.fractions){if(part.integer){let i2=Math.floor(Math.abs(value));integer+=
i2<1?"":i2}}else if(typeof value=="number"&&isFinite(value)&&(part.exponential||part.integer||part.dec_fractions)){let q,k;if(part.exponential){let a=Math.abs(value),
subnormal=a>0&&a<22250738585072014e-324;[q,k,exp]=roundSignificand(subnormal?.4:a,part.frac_max,part.int_max,!!part.integer),mantissa+=Math.abs(exp),subnormal?q=
0:value=(value<0?-q:q)*pow10(k)}else[q,k]=roundPlaces(Math.abs(value),part.frac_max);let[intDigits,fracDigits]=decToText(q,k);part.integer&&(integer=intDigits),
part.dec_fractions&&(fraction=fracDigits)}let group_pri=opts.grouping[0]??3,group_sec=opts.grouping[1]??group_pri,fixed_slash=!part.error&&(part.num_p.includes(
"0")||part.den_p.includes("0")),have_fraction=fixed_slash;if(part.fractions&&typeof value=="number"){have_fraction=fixed_slash||!!(value%1);let _dec=Math.abs(part.
integer?value%1:value);if(_dec)if(have_fraction=!0,part.denominator&&isFinite(part.denominator))denominator+=part.denominator,numerator+=roundBinary(_dec*(1+Number.
EPSILON)*part.denominator),numerator==="0"&&(numerator="",denominator="",have_fraction=fixed_slash);else{let frt=dec2frac(_dec,1/0,part.den_max);numerator+=frt[0],
denominator+=frt[1],part.integer&&numerator==="0"&&(numerator="",denominator="",have_fraction=fixed_slash)}else!value&&!part.integer&&(have_fraction=!0,numerator=
"0",denominator="1");part.integer&&numerator&&numerator===denominator&&(integer=String(Number(integer)+1),numerator="",denominator="",have_fraction=fixed_slash),
part.integer&&!have_fraction&&!integer&&(integer="0")}if(part.date&&typeof value=="number"){date=Math.trunc(value);let t=DAYSIZE*(value-date);if(time=Math.floor(
t),subsec=t-time,Math.abs(subsec)<1e-6?subsec=0:subsec>.9999&&(subsec=0,time+=1),time===DAYSIZE&&(time=0,date+=1),subsec){let minU=part.date&512||part.date&256||
part.date&128;(minU===512&&subsec>.9995||minU===256&&subsec>.995||minU===128&&subsec>.95||!minU&&subsec>=.5)&&(time++,subsec=0)}time===DAYSIZE&&(time=0,date+=1);
let ord=Math.floor(value)+date-Math.trunc(value);if(date||part.date_system){let dout=toYMD(ord,part.date_system,opts.leap1900);year=dout[0],month=dout[1],day=dout[2]}
if(time){let x2=time<0?DAYSIZE+time:time;second=Math.floor(x2)%60,minute=Math.floor(x2/60)%60,hour=Math.floor(x2/60/60)%60}if(weekday=((6+ord)%7+7)%7,part.date_eval&&
dateOverflows(value,date+time/DAYSIZE,opts.dateSpanLarge)){if(opts.dateErrorThrows)throw new Error("Date out of bounds");return opts.dateErrorNumber?general(value<
0?[l10n.negative]:[],value,l10n).join(""):opts.overflow}}let padQ=pad("?",opts.nbsp);exp<0?mantissa_sign="-":part.exp_plus&&(mantissa_sign="+");let ret=[],digitsStart=(numstr,pattern,prt,offset)=>{
let l=!offset&&numstr.length>pattern.length?prt.length+numstr.length-pattern.length:prt.length;numstr.length<pattern.length&&(offset+=numstr.length-pattern.length);
for(let i2=0;i2<l;i2++)ret.push(numstr[i2+offset]||pad(prt[i2],opts.nbsp));return l},denominator_fixed=!1,counter={int:0,frac:0,man:0,num:0,den:0};for(let ti=0,
tl=part.tokens.length;ti<tl;ti++){let tok=part.tokens[ti],tokenType=tok.type,len="num"in tok?tok.num.length:0;if(tokenType==="STRING"){let rule=tok.rule;rule?rule===
"num"&&have_fraction||rule==="num+int"&&have_fraction&&integer||rule==="den"&&have_fraction?ret.push(tok.value.replaceAll(" ",padQ)):(rule==="num"&&part.num_min>
0||part.den_min>0||rule==="num+int"&&part.den_min>0&&(integer||part.num_min)||rule==="den"&&part.den_min>0||part.den_min>0)&&ret.push(padQ.repeat(tok.value.length)):
ret.push(tok.value.replaceAll(" ",padQ))}else if(tokenType==="SPACE")tok.rule==="num+int"?(have_fraction||part.num_min||part.den_min)&&(integer||part.num_min)&&
ret.push(padQ):ret.push(padQ);else if(tokenType==="ERROR")ret.push(opts.invalid);else if(tokenType==="POINT")ret.push(part.date?tok.value:l10n.decimal);else if(tokenType===
"GENERAL")general(ret,value,l10n);else if(tokenType==="EXP")ret.push(l10n.exponent);else if(tokenType==="MINUS")tok.volatile&&part.date||tok.volatile&&(typeof value!=
"number"||value>=0)||(tok.volatile&&!part.fractions&&!part.exponential&&(part.integer||part.dec_fractions)?(typeof value=="number"&&value<0&&integer&&integer!==
"0"||fraction)&&ret.push(l10n.negative):ret.push(l10n.negative));else if(tokenType==="PLUS")ret.push(l10n.positive);else if(tokenType==="TEXT")ret.push(value);else if(tokenType===
"FILL")opts.fillChar&&ret.push(opts.fillChar,tok.value);else if(tokenType==="SKIP")opts.skipChar?ret.push(opts.skipChar,tok.value):ret.push(opts.nbsp?"\xA0":" ");else if(tokenType===
"DIV")have_fraction?ret.push("/"):part.num_min>0||part.den_min>0?ret.push(padQ):ret.push(pad("#",opts.nbsp));else if(tokenType==="INT")if(part.int_pattern.length===
1){let pt=part.int_p,special_case_zero=part.exponential&&!integer,l=special_case_zero?Math.max(part.int_min,part.int_max,integer.length):Math.max(part.int_min,integer.
length),digits="";for(let i2=l;i2>0;i2--){let d=integer.charAt(integer.length-i2);special_case_zero&&!d&&(d="0");let p=d?"":pt.charAt(pt.length-i2)||pt[0],sep="";
if(part.grouping){let n=i2-1-group_pri;n>=0&&!(n%group_sec)&&(sep=d||p==="0"?l10n.group:pad("?",opts.nbsp))}digits+=(d||pad(p,opts.nbsp))+sep}ret.push(digits)}else
counter.int+=digitsStart(integer,part.int_p,tok.num,counter.int);else if(tokenType==="FRAC"){let o=counter.frac;for(let i2=0;i2<len;i2++)ret.push(fraction[i2+o]||
pad(tok.num[i2],opts.nbsp));counter.frac+=len}else if(tokenType==="MAN")counter.man||ret.push(mantissa_sign),counter.man+=digitsStart(mantissa,part.man_p,tok.num,
counter.man);else if(tokenType==="NUM")counter.num+=digitsStart(numerator,part.num_p,tok.num,counter.num);else if(tokenType==="DEN"){let o=counter.den;for(let i2=0;i2<
len;i2++){let digit=denominator[i2+o];if(!digit){let c=tok.num.charCodeAt(i2);c>CHAR_0&&c<=CHAR_9||denominator_fixed&&c===CHAR_0?(denominator_fixed=!0,digit=opts.
nbsp?"\xA0":" "):!denominator_fixed&&i2===len-1&&c===CHAR_0&&!denominator?digit="1":digit=pad(tok.num[i2],opts.nbsp)}ret.push(digit)}counter.den+=len}else if(tokenType===
"YEAR")year<0&&ret.push(l10n.negative),ret.push(String(Math.abs(year)).padStart(4,"0"));else if(tokenType==="YEAR-SHORT"){let y=year%100;ret.push(y<10?"0":"",y)}else if(tokenType===
"MONTH")ret.push(tok.pad&&month<10?"0":"",month);else if(tokenType==="MONTHNAME-SINGLE")part.date_system===6?ret.push(l10n.mmmm6[month-1].charAt(0)):ret.push(l10n.
mmmm[month-1].charAt(0));else if(tokenType==="MONTHNAME-SHORT")part.date_system===6?ret.push(l10n.mmm6[month-1]):ret.push(l10n.mmm[month-1]);else if(tokenType===
"MONTHNAME")part.date_system===6?ret.push(l10n.mmmm6[month-1]):ret.push(l10n.mmmm[month-1]);else if(tok.type==="WEEKDAY-SHORT")ret.push(l10n.ddd[weekday]);else if(tok.
type==="CURRENCY")ret.push(tok.value);else if(tokenType==="WEEKDAY")ret.push(l10n.dddd[weekday]);else if(tokenType==="DAY")ret.push(tok.pad&&day<10?"0":"",day);else if(tokenType===
"HOUR"){let h=hour%part.clock||(part.clock<24?part.clock:0);ret.push(tok.pad&&h<10?"0":"",h)}else if(tokenType==="MIN")ret.push(tok.pad&&minute<10?"0":"",minute);else if(tokenType===
"SEC")ret.push(tok.pad&&second<10?"0":"",second);else if(tokenType==="SUBSEC"){ret.push(l10n.decimal);let f=subsec.toFixed(part.sec_decimals);ret.push(f.slice(2,
2+tok.decimals))}else if(tokenType==="AMPM"){let idx=hour<12?0:1;tok.short?ret.push("AP"[idx]):ret.push(l10n.ampm[idx])}else if(tokenType==="HOUR-ELAP"&&typeof value==
"number"){value<0&&ret.push(l10n.negative);let hh=date*24+Math.floor(Math.abs(time)/3600);ret.push(String(Math.abs(hh)).padStart(tok.pad,"0"))}else if(tokenType===
"MIN-ELAP"&&typeof value=="number"){value<0&&ret.push(l10n.negative);let mm=date*1440+Math.floor(Math.abs(time)/60);ret.push(String(Math.abs(mm)).padStart(tok.pad,
"0"))}else if(tokenType==="SEC-ELAP"&&typeof value=="number"){value<0&&ret.push(l10n.negative);let ss=date*DAYSIZE+Math.abs(time);ret.push(String(Math.abs(ss)).
padStart(tok.pad,"0"))}else if(tokenType==="B-YEAR")ret.push(year+543);else if(tokenType==="B-YEAR-SHORT"){let y=(year+543)%100;ret.push(y<10?"0":"",y)}}return ret.
join("")}var default_text=parseFormatSection([{type:TOKEN_TEXT,value:"@",raw:"@"}]);function meetsCondition(part,value){if(!part.condition)return!0;let[operator,
operand]=part.condition;return operator==="="?value===operand:operator==="<>"?value!==operand:typeof value=="string"?!1:operator===">"?value>operand:operator===
"<"?value<operand:operator===">="?value>=operand:operator==="<="?value<=operand:!1}function getPart(value,parts){let sections=parts.slice(0,3);typeof value=="nu\
mber"&&value>0&&value<2**-1026&&(value=0);let part=sections.find(p=>p&&meetsCondition(p,value));return part?.general&&typeof value=="number"&&value<0&&value>-22250738585072014e-324&&
(value=0,part=sections.find(p=>p&&meetsCondition(p,0))),[value,part]}function formatValue2(value,parseData,opts){let parts=parseData.partitions,l10n=getLocale(parseData.locale||opts.locale)??defaultLocale,text_part=parts[3]?parts[3]:
default_text;if(typeof value=="boolean"&&(value=l10n.bool[value?0:1]),value==null)return"";let n=typeof value=="bigint";if(typeof value!="number"&&!n)return runPart(
String(value),text_part,opts,l10n);if(!n&&!Number.isFinite(value))return Number.isNaN(value)?l10n.nan:(value<0?l10n.negative:"")+l10n.infinity;let picked=getPart(
value,parts),v=picked[0],part=picked[1];return part?.sysdate&&(part=prepareFormatterData(l10n.sysdate??"dd mmmm yyyy",!1).partitions[0]),part?.systime&&(part=prepareFormatterData(
l10n.systime??"hh:mm:ss",!1).partitions[0]),part?runPart(v,part,opts,l10n):opts.overflow}function format(pattern,value,options={}){let opts=Object.assign({},defaultOptions,options),data=prepareFormatterData(pattern,opts.throws);return formatValue2(dateToSerial2(
value,opts)??value,data,opts)}var LOCAL_DATES={"m/d/yyyy":"yyyy-mm-dd","m/d/yyyy h:mm":"yyyy-mm-dd hh:mm"},DURATION=/\[[hms]+\]/i,EXCEL_DIGITS=15;async function parseXlsx(bytes,{file,sheet:wanted},isKnown){
let{sheets,is1904,isCalculated}=await openWorkbook(bytes,file),sheet=wanted===void 0?sheetOfCases(sheets,file,isKnown):sheetNamed(sheets,wanted,file);if(!sheet)
return[];let rows=withoutTitle(shownRows(sheet,is1904),file,isKnown);return refuseUnknownValues(sheet,{file,from:rows[0]?.line??1,isCalculated}),namedRows(rows,
file,"Name its column.")}async function openWorkbook(bytes,file){try{let size=0,{"xl/workbook.xml":settings}=unzipSync(bytes,{filter({name,originalSize}){if(size+=
originalSize,size<=LIMITS.unpackedBytes)return name==="xl/workbook.xml";let limit=inMib(LIMITS.unpackedBytes);throw new UserError(`The workbook unpacks to more \
than ${limit}. Save the cases as CSV.`,{file})}}),{sheets,dateSystem}=await readXlsx(bytes,{readStyles:!0});return{sheets,is1904:dateSystem==="1904",isCalculated:!/fullCalcOnLoad="(1|true)"/.
test(new TextDecoder().decode(settings))}}catch(error){throw error instanceof UserError?error:new UserError(`This is not an .xlsx workbook, or it has a password\
 (${messageOf(error)}). Save it as "Excel Workbook" with none.`,{file})}}function sheetNamed(sheets,wanted,file){let sheet=sheets.find(({name})=>name.trim().toLowerCase()===
wanted.trim().toLowerCase());if(sheet)return sheet;let names=sheets.map(({name})=>name);throw new UserError(`There is no sheet ${quote(wanted)}. ${suggest(wanted,
names)}`,{file})}function sheetOfCases(sheets,file,isKnown){let isUsed=row=>row.some(value=>value!==null),shown2=sheets.filter(({hidden,veryHidden,rows})=>!hidden&&
!veryHidden&&rows.some(isUsed)),headed=shown2.filter(({rows})=>rows.filter(isUsed).slice(0,MAX_TITLE_ROWS).some(row=>row.some(value=>typeof value=="string"&&isKnown(
value)))),candidates=headed.length>0?headed:shown2;if(candidates.length<=1)return candidates[0];let names=candidates.map(({name})=>name);throw new UserError(`Th\
e cases could be in any of the sheets ${names.map(name=>quote(name)).join(", ")}. Name each one that you want after the path, as in "${file.replace(/.*\//,"")}#${names[0]??
""}".`,{file})}function shownRows({rows:values,cells:details,merges=[]},is1904){let rows=values.map((row,y)=>({cells:Array.from(row,(value,x2)=>shown(value,details?.
get(`${y},${x2}`),is1904)),line:y+1})),used=rows.filter(({cells})=>filled(cells)>0);for(let{startRow,endRow,startCol}of merges)for(let{cells}of rows.slice(startRow+
1,endRow+1))cells[startCol]=rows[startRow]?.cells[startCol]??"";let margin=used.reduce((least,{cells})=>Math.min(least,cells.findIndex(Boolean)),1/0);return used.
map(({cells,line})=>({cells:Array.from(cells.slice(margin),cell=>cell??""),line}))}function shown(value,cell,is1904){if(value==null)return"";if(typeof value=="s\
tring")return value.replace(/\r\n?/g,`
`);if(typeof value=="boolean")return String(value).toUpperCase();let pattern=cell?.style?.numFmt??(value instanceof Date?"m/d/yyyy":"General"),number=value instanceof
Date?dateToSerial(value,is1904&&DURATION.test(pattern)):value;return/^(General|@)$/i.test(pattern)?String(Number(number.toPrecision(EXCEL_DIGITS))):format(LOCAL_DATES[pattern]??
pattern,number,{nbsp:!1}).trim()}function refuseUnknownValues({cells=new Map},{file,from,isCalculated}){for(let[key,{type,value,formula}]of cells){let line=Number.
parseInt(key)+1;if(!(line<from)){if(type==="error")throw new UserError(`A cell holds the error ${String(value)}. Mend its formula.`,{file,line});if(formula!==void 0&&
(isCalculated?value===null:!value))throw new UserError(`The formula ${quote(`=${formula}`)} has no saved value. Open the workbook in a spreadsheet, recalculate \
it and save it.`,{file,line})}}}export{parseXlsx};
