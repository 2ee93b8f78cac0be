import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{patchFor}from"./chunk-7C7EG2DC.js";import{varyHead}from"./chunk-RELYFQ4S.js";import{CASES_AT_ONCE,REDACTED,asText,clip,diffArrays,diffLines,digest,
finalReply,groupBy,isFaultOfFiles,isOutage,isQuotable,measure2 as measure,messageText,objectOr,pMap,redact,sampleNames,sharedLength,splitInstructions,sum,without,
wordBalance}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";var Prober=class{left;#cases;#ask;#numbers=new Map;#tallies=new Map;constructor({cases,allowance},ask){this.left=allowance,this.#cases=cases,this.#ask=ask}async ask(wanted,{
isFirstPass=!1}={}){let probes=wanted.flatMap(probe=>{let calls=this.#cases[probe.case]?.calls??1;if(calls>this.left)return[];this.left-=calls;let number=this.#numbers.
get(probe.case)??0;return this.#numbers.set(probe.case,number+1),isFirstPass?probe:{...probe,number}}),passes=probes.length>0?await this.#ask(probes):[];return probes.
map((probe,at)=>{let hasPassed2=passes[at],{passed,asked}=this.tally(probe);return hasPassed2!==void 0&&this.#tallies.set(keyOf(probe),{passed:passed+Number(hasPassed2),
asked:asked+1}),{...probe,hasPassed:hasPassed2}})}tally(probe){return this.#tallies.get(keyOf(probe))??{passed:0,asked:0}}passes(probe){let{passed,asked}=this.tally(
probe);return passed>asked/2}},keyOf=probe=>`${probe.case}:${probe.reverted.join()}`;var PRIOR={single:.7,joint:.1,either:.1,elsewhere:.05,tangled:.05,chance:1};function explanationsFor(edits){let all=Array.from({length:edits},(_,edit)=>edit),pairs=edits>
48?[]:all.flatMap(b=>all.slice(0,b).map(a=>[a,b]));return[...all.map(edit=>blaming({edits:[edit],isJoint:!1},PRIOR.single/edits)),...pairs.map(pair=>blaming({edits:pair,
isJoint:!0},PRIOR.joint/pairs.length)),...pairs.map(pair=>blaming({edits:pair,isJoint:!1},PRIOR.either/pairs.length)),{prior:PRIOR.elsewhere,behaviour:()=>"brok\
en"},{prior:PRIOR.tangled,behaviour:reverted=>reverted.size===0?"broken":"even"},{prior:PRIOR.chance,behaviour:()=>"any"}]}function blaming(suspect,prior){let{edits,
isJoint}=suspect,isMended=reverted=>isJoint?edits.some(edit=>reverted.has(edit)):edits.every(edit=>reverted.has(edit));return{suspect,prior,behaviour:reverted=>isMended(
reverted)?"sound":"broken"}}var KNOWN_CAUSE=4,NOISE_WEIGHT=6,NEGLIGIBLE=1e-6;function suspicionOf(edits,broken){let[contrary,asked]=[.5,10];for(let{base,head}of broken.flatMap(({again})=>again??
[]))contrary+=base.asked-base.passed+head.passed,asked+=base.asked+head.asked;return{edits,explanations:explanationsFor(edits),noise:contrary/asked,known:[]}}var Posterior=class{#suspicion;#again;#answers=[];#latest;constructor(suspicion,{
again}){this.#suspicion=suspicion,this.#again=again}observe(reverted,hasPassed2){this.#answers.push({reverted:new Set(reverted),passed:Number(hasPassed2),asked:1})}best(){
let state=this.#answers.length+this.#suspicion.known.length;if(this.#latest?.state!==state){let top=this.#weigh().reduce((most,each)=>each.probability>most.probability?
each:most);this.#latest={suspect:top.explanation.suspect,probability:top.probability,state}}return this.#latest}mostTelling(){let live=this.#weigh().filter(({probability})=>probability>
NEGLIGIBLE),information=reverted=>{let[passing,noise]=[0,0];for(let{explanation,odds,probability}of live){let{passes,failures}=odds[explanation.behaviour(reverted)];
passing+=probability*passes/(passes+failures),noise+=probability*entropy(passes/(passes+failures))}return entropy(passing)-noise},all=Array.from({length:this.#suspicion.
edits},(_,edit)=>edit),fromNone=climb(new Set,all,information),fromAll=climb(new Set(all),all,information);return[...information(fromAll)>information(fromNone)?
fromAll:fromNone].sort((a,b)=>a-b)}#weigh(){let{explanations,known}=this.#suspicion,fits=explanations.map(explanation=>this.#fit(explanation)),top=fits.reduce((most,{
logLikelihood})=>Math.max(most,logLikelihood),-1/0),weighed=fits.map(({explanation,odds,logLikelihood})=>{let{suspect,prior}=explanation,weight=(suspect&&known.
includes(suspect)?KNOWN_CAUSE:prior)*Math.exp(logLikelihood-top);return{explanation,odds,probability:weight}}),total=sum(weighed.map(({probability})=>probability));
for(let each of weighed)each.probability/=total;return weighed}#fit(explanation){let{noise}=this.#suspicion,[usual,contrary]=[NOISE_WEIGHT*(1-noise),NOISE_WEIGHT*
noise],odds={sound:{passes:usual,failures:contrary},broken:{passes:contrary,failures:usual},even:{passes:4,failures:4},any:{passes:1,failures:1}},asItStands=explanation.
behaviour(NONE),logLikelihood=0;this.#again&&(logLikelihood+=absorb(odds[asItStands==="any"?"any":"sound"],this.#again.base),logLikelihood+=absorb(odds[asItStands],
this.#again.head));for(let answer of this.#answers)logLikelihood+=absorb(odds[explanation.behaviour(answer.reverted)],answer);return{explanation,odds,logLikelihood}}},
NONE=new Set;function absorb(odds,{passed,asked}){let logChance=0;for(let answer=0;answer<asked;answer++){let outcome=answer<passed?"passes":"failures";logChance+=
Math.log(odds[outcome]/(odds.passes+odds.failures)),odds[outcome]++}return logChance}var entropy=p=>-p*Math.log2(p)-(1-p)*Math.log2(1-p);function climb(set,edits,value){
let toggle=edit=>set.delete(edit)||set.add(edit);for(let best=value(set),isRising=!0;isRising;){isRising=!1;for(let edit of edits){toggle(edit);let now=value(set);
now>best+1e-9?[best,isRising]=[now,!0]:toggle(edit)}}return set}async function tryRevert(reverted,causes,{cases,canPatch},prober){let having=movement=>cases.flatMap((each,index)=>each.movement===movement?index:[]),probe=index=>({
case:index,reverted}),unreverted=index=>({case:index,reverted:[]}),isAsked=index=>prober.tally(probe(index)).asked>0,[broken,fixed]=[having("broke"),having("fix\
ed")],isMended=index=>prober.passes(probe(index)),isInDoubt=index=>{let{passed,asked}=prober.tally(probe(index)),isExplained=causes.some(cause=>cause.cases.includes(
index));return!isMended(index)&&asked-passed<(isExplained?3:1)};for(let round=0;round<6;round++)await prober.ask(broken.filter(isInDoubt).map(probe));let isLost=index=>{
let control=prober.tally(unreverted(index));return isAsked(index)&&prober.tally(probe(index)).passed===0&&control.passed===control.asked};async function tryOn(others2){
await prober.ask(others2.map(probe),{isFirstPass:!0});for(let round=1;round<3;round++)await prober.ask(others2.filter(isLost).map(probe));for(let round=0;round<
3;round++)await prober.ask(others2.filter(isLost).map(unreverted))}await tryOn(fixed);let isPatch=broken.every(isMended)&&canPatch(reverted),[doubtful,kept]=isPatch?
[having("doubtful"),having("kept")]:[[],[]],hasPassed2=index=>prober.tally(probe(index)).passed>0,stillFailing=()=>doubtful.filter(index=>isAsked(index)&&!hasPassed2(
index));await prober.ask(doubtful.map(probe),{isFirstPass:!0});for(let round=1;round<3;round++)await prober.ask(stillFailing().map(probe));await tryOn(kept);let others=[
...fixed,...kept];return{reverted,passed:[...broken.filter(isMended),...[...doubtful,...others].filter(hasPassed2)],failed:[...broken.filter(index=>isAsked(index)&&
!isMended(index)),...stillFailing(),...others.filter(isLost)],unasked:[...cases.keys()].filter(index=>!isAsked(index))}}var SURE=.998,LIKELY=.8,SETTLED=.95,MAX_PROBES_PER_CASE=40,MAX_DEAD_ENDS=3;async function findCauses(input,ask){let prober=new Prober(input,ask),causes=input.edits>
0?await new CauseSearch(input,prober).run():[];if(causes.length===0)return{causes};let reverted=[...new Set(causes.flatMap(revertOf))].sort((a,b)=>a-b);return{causes,
trial:await tryRevert(reverted,causes,input,prober)}}function revertOf({edits,isJoint}){return isJoint?edits.slice(-1):edits}function signsOf({edits,isJoint}){let alone=edits.
length>1?edits.map(edit=>({reverted:[edit],passes:isJoint})):[];return isJoint?alone.reverse():[{reverted:edits,passes:!0},...alone]}function fewest(causes){let singles=causes.
filter(({edits})=>edits.length===1),standIn=cause=>cause.isJoint&&singles.find(({edits})=>cause.edits.includes(edits[0]))||cause,casesOf2=cause=>causes.flatMap(
each=>standIn(each)===cause?each.cases:[]);return causes.map(cause=>({...cause,cases:casesOf2(cause).sort((a,b)=>a-b)})).filter(({cases})=>cases.length>0).sort(
(a,b)=>b.cases.length-a.cases.length)}var CauseSearch=class{#prober;#cases;#known;#reserve;#deadEnds=0;constructor({edits,cases},prober){let broken=cases.flatMap(
(each,index)=>each.movement==="broke"?{...each,index}:[]),suspicion=suspicionOf(edits,broken),clarity=({again})=>again?(again.base.passed+1)/(again.base.asked+2)-
(again.head.passed+1)/(again.head.asked+2):0;this.#prober=prober,this.#known=suspicion.known,this.#reserve=sum(cases.map(({calls})=>calls)),this.#cases=broken.sort(
(a,b)=>clarity(b)-clarity(a)).map(each=>({index:each.index,posterior:new Posterior(suspicion,each),probes:0,isClosed:!1}))}async run(){for(;await this.#tryKnownCauses()||
await this.#followLead()||await this.#settleDoubts(););let found=this.#known.map(cause=>({...cause,cases:this.#cases.flatMap(each=>this.#causeOf(each)===cause?each.
index:[])}));return fewest(found.filter(({cases})=>cases.length>0))}#tryKnownCauses(){return this.#ask(this.#unexplained().flatMap(each=>this.#known.flatMap(cause=>this.#missingSign(
each,cause)??[]).find(probe=>this.#prober.tally(probe).asked===0)??[]))}async#followLead(){let[lead]=this.#unexplained();if(!lead||this.#deadEnds>=MAX_DEAD_ENDS)
return!1;let{suspect,probability}=lead.posterior.best(),missing=suspect&&this.#missingSign(lead,suspect);if(suspect&&probability>=SURE&&!missing)return this.#known.
push(suspect),!0;let isHopeless=!suspect&&probability>=LIKELY&&lead.probes>2,probe=missing&&probability>=LIKELY?missing:this.#mostTelling(lead);return(isHopeless||
!await this.#ask([probe]))&&(lead.isClosed=!0),lead.isClosed&&this.#deadEnds++,!0}#settleDoubts(){let doubtful=this.#cases.filter(each=>!each.isClosed&&this.#causeOf(
each)&&each.posterior.best().probability<SETTLED),spare=Math.max(0,this.#prober.left-this.#reserve);return this.#ask(doubtful.slice(0,spare).map(each=>this.#mostTelling(
each)))}async#ask(probes){let answered=await this.#prober.ask(probes);for(let{case:index,reverted,hasPassed:hasPassed2}of answered){let each=this.#cases.find(other=>other.
index===index);hasPassed2!==void 0&&each.posterior.observe(reverted,hasPassed2),each.isClosed=hasPassed2===void 0||++each.probes>=MAX_PROBES_PER_CASE}return answered.
length>0}#mostTelling({index,posterior}){return{case:index,reverted:posterior.mostTelling()}}#unexplained(){return this.#cases.filter(each=>!each.isClosed&&!this.#causeOf(
each))}#causeOf(each){let{suspect,probability}=each.posterior.best();return suspect&&this.#known.includes(suspect)&&probability>=LIKELY&&!this.#missingSign(each,
suspect)?suspect:void 0}#missingSign({index},cause){for(let{reverted,passes}of signsOf(cause)){let probe={case:index,reverted};if(this.#prober.tally(probe).asked===
0||this.#prober.passes(probe)!==passes)return probe}}};var NONE_LEFT={kind:"budget",message:"No calls are left for explaining."},judgesOf=({checks})=>checks.filter(({check})=>check.judge).length;function callsFor(planned,...answers){
return Math.max(...answers.map(ownCalls))+judgesOf(planned)}function ownCalls(answer){return answer?.transcript?Math.max(answer.asked?.length??answer.transcript.
length,finalReply(answer.transcript).calls?.length??0):1}function allowanceOf(comparisons){let calls=new Map;for(let{cases,draws}of comparisons){let taken=[...cases.
flatMap(({planned,base,head})=>head.map((own,at)=>({planned,base:base[at],head:own}))),...draws];for(let{planned,base,head}of taken){if(planned.isShared||!head?.
transcript)continue;let beside=base?.transcript&&base.run===head.run?ownCalls(base):0;calls.set(`${planned.source.id} ${head.sample}`,callsFor(planned,head)+beside)}}
return sum([...calls.values()])}var CallShare=class{used=0;#most;constructor(most){this.#most=most}limit(ask){return async question=>{if(!this.#take())return{failure:NONE_LEFT};
let relayed=0,outcome=await ask({...question,refuseRelay:()=>relayed++===0||this.#take()?void 0:NONE_LEFT});return relayed===0&&(this.used+=Math.max(0,(outcome.
answer?.calls?.length??0)-1)),outcome}}#take(){return this.used>=this.#most?!1:(this.used++,!0)}};function settingEdit(setting,base,head){if(JSON.stringify(base)===JSON.stringify(head))return;let shown=value=>clip(redact(asText(value)),300);return base===void 0?
{change:"added",setting,text:shown(head)}:head===void 0?{change:"removed",setting,text:shown(base)}:{change:"changed",setting,text:shown(head),was:shown(base)}}
function namedEdits(base,head,describe){let names=[...new Set([...head.keys(),...base.keys()])],edits=names.map(name=>describe(name,base.get(name),head.get(name)));
return{edits:edits.filter(edit=>edit!==void 0),mix(reverted){let entries=names.flatMap((name,at)=>{let value=(edits[at]&&reverted.has(edits[at])?base:head).get(
name);return value===void 0?[]:[[name,value]]});return new Map(entries)}}}function shownAs({edits,revert},show){let shown=edits.map(show);return{edits:shown,revert:isReverted=>revert(
new Set(edits.filter((_,at)=>isReverted(shown[at]))))}}var ALIKE=.5,MAX_DIFFERENCES=400;function textEdits(base,head,file){let slots=base===head?void 0:align(piecesOf(base,file),piecesOf(head,file));if(!slots)return{
edits:[],revert:()=>head};let edits=markEdits(slots,head.trimEnd().split(`
`).length),respaced=assemble(slots,new Set(edits),!1),line=respaced.slice(0,sharedLength(base,respaced)).split(`
`).length,spacing={change:"spaced",text:"",lines:headLineNear(slots,line)};return{edits:respaced===base?edits:[...edits,spacing],revert:reverted=>assemble(slots,
reverted,reverted.has(spacing))}}function piecesOf(text,file){let edge=at=>({text:"",start:at,end:at,lines:[0,0],kind:"markup"}),instructions=splitInstructions(
text,file).filter(each=>!/^(\\n)+$/.test(each.text)),all=[edge(0),...instructions,edge(text.length)];return all.map((each,index)=>({...each,index,before:text.slice(
all[index-1]?.end??0,each.start),after:text.slice(each.end,all[index+1]?.start??each.end)}))}var unspaced=({text})=>text.replace(/\s+/g," ");function align(base,head){
let inner=pieces=>pieces.slice(1,-1).map(unspaced),changes=diffArrays(inner(base),inner(head),{maxEditLength:MAX_DIFFERENCES});if(!changes)return;let stays=(piece,others)=>others.
some(other=>unspaced(other)===unspaced(piece)),slots=[],[baseAt,headAt,baseFrom,headFrom]=[0,0,0,0];for(let{added,removed,count}of[{count:1},...changes,{count:1}]){
if(!added&&!removed){let[gone,come]=[base.slice(baseFrom,baseAt),head.slice(headFrom,headAt)],mayPair=(old,now)=>old.kind==="markup"||!(stays(old,head)||stays(now,
base));slots.push(...pairUp(gone,come,mayPair));for(let at=0;at<count;at++)slots.push({base:base[baseAt+at],head:head[headAt+at]});[baseFrom,headFrom]=[baseAt+count,
headAt+count]}added||(baseAt+=count),removed||(headAt+=count)}return slots}function pairUp(gone,come,mayPair){let best;for(let[old2,base]of gone.entries())for(let[
now2,head]of come.entries()){let likeness=likenessOf(base.text,head.text);likeness>=ALIKE&&likeness>(best?.likeness??0)&&mayPair(base,head)&&(best={likeness,old:old2,
now:now2})}if(!best)return[...gone.map(base=>({base})),...come.map(head=>({head}))];let{old,now}=best;return[...pairUp(gone.slice(0,old),come.slice(0,now),mayPair),
{base:gone[old],head:come[now]},...pairUp(gone.slice(old+1),come.slice(now+1),mayPair)]}var wordsOf=text=>text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu)??
[];function likenessOf(one,other){let[first,second]=[new Set(wordsOf(one)),new Set(wordsOf(other))],share=2*[...first].filter(word=>second.has(word)).length/(first.
size+second.size||1),key=/^[\w-]+:/.exec(one)?.[0];return key!==void 0&&other.startsWith(key)?Math.max(share,ALIKE):share}function markEdits(slots,lastLine){for(let[
at,slot]of slots.entries()){let{base,head}=slot;if(base&&head)unspaced(base)!==unspaced(head)&&(slot.edit={change:"changed",text:head.text,was:base.text,lines:head.
lines});else if(head){let source=slots.find(other=>!other.head&&other.edit?.change!=="moved"&&other.base?.text===head.text);slot.edit={change:source?"moved":"ad\
ded",text:head.text,lines:head.lines},source&&(source.edit=slot.edit)}else if(base){let line=lineInPlaceOf(slots,at)??lastLine;slot.edit??={change:"removed",text:base.
text,lines:[line,line]}}}return[...new Set(slots.flatMap(({edit})=>edit??[]))]}function lineInPlaceOf(slots,at){let previous=slots.slice(0,at).findLast(({head})=>head);
return previous?.base?.lines[1]===slots[at]?.base?.lines[0]?previous?.head?.lines[1]:slots.slice(at).find(({head})=>head?.text)?.head?.lines[0]}function headLineNear(slots,baseLine){
return slots.findLast(({base,head})=>head?.text&&base&&base.lines[0]<=baseLine)?.head?.lines??[1,1]}function assemble(slots,reverted,isBaseSpacing){let text="",
previous;for(let slot of slots){let piece=(slot.edit?reverted.has(slot.edit):isBaseSpacing)?slot.base:slot.head;piece&&(text+=(previous?gapBetween(previous,slot,
isBaseSpacing):"")+piece.text,previous=slot)}return text}function gapBetween(first,second,isBaseSpacing){for(let side of isBaseSpacing?["base","head"]:["head","\
base"]){let[one2,next2]=[first[side],second[side]];if(one2&&next2?.index===one2.index+1)return one2.after}let[one,next]=[first.head??first.base,second.head??second.
base];return one.text===""?one.after:next.text===""||/\n|\\n/.test(next.before)?next.before:one.after||(one.kind==="markup"||next.kind==="markup"?"":" ")}function configEdits(base,head){return[base.model&&head.model&&modelEdits(base.model,head.model),base.toolbox&&head.toolbox&&toolEdits(base.toolbox,head.toolbox),
base.schema!==void 0&&head.schema!==void 0?schemaEdits(base.schema,head.schema):void 0].filter(part=>part!==void 0)}var entriesOf=object=>new Map(Object.entries(
object));function modelEdits(base,head){let split=({temperature,"max-tokens":maxTokens,params:params2={},...model2})=>({model:model2,settings:entriesOf({temperature,
"max-tokens":maxTokens}),params:entriesOf(params2)}),[before,after]=[split(base),split(head)],called=({model:model2})=>without(model2,["price","concurrency","ti\
meout"]),isOther=settingEdit("model",called(before),called(after))!==void 0,elsewhere={change:"changed",setting:"server of the model",text:head.use},model=isOther?
settingEdit("model",base.use,head.use)??elsewhere:void 0,settings=namedEdits(before.settings,after.settings,settingEdit),params=namedEdits(before.params,after.params,
settingEdit);return{edits:[...model?[model]:[],...settings.edits,...params.edits],revert(reverted){let mixed=params.mix(reverted);return{model:{...(model&&reverted.
has(model)?before:after).model,...Object.fromEntries(settings.mix(reverted)),...(mixed.size>0||head.params)&&{params:Object.fromEntries(mixed)}}}}}}function toolEdits(base,head){
let byName=box=>new Map(box.tools?.map(tool=>[tool.name,{tool,box}])),whole=own=>own&&{...own.tool,returns:own.box.returns[own.tool.name],code:own.box.code[own.
tool.name]},{edits,mix}=namedEdits(byName(base),byName(head),(name,before,after)=>{let edit=settingEdit(`tool ${name}`,whole(before),whole(after));return edit&&
toolEdit(edit,before?.tool.description,after?.tool.description)});return{edits,revert(reverted){if(!edits.some(edit=>reverted.has(edit)))return{};let mixed=[...mix(
reverted)],gathered=find=>mixed.flatMap(([name,{box}])=>{let value=find(box,name);return value===void 0?[]:[[name,value]]});return{toolbox:{tools:mixed.length>0?
mixed.map(([,{tool}])=>tool):void 0,handlers:new Map(gathered((box,name)=>box.handlers.get(name))),returns:Object.fromEntries(gathered((box,name)=>box.returns[name])),
code:Object.fromEntries(gathered(box=>box.code)),files:head.files}}}}}function toolEdit(edit,base,head){let described=settingEdit(edit.setting??"",base,head);return described?.
change===edit.change?described:edit}function schemaEdits(base,head){let edit=settingEdit("output-schema",base??void 0,head??void 0);return{edits:edit?[edit]:[],
revert:reverted=>edit&&reverted.has(edit)?{schema:base}:{}}}function varsEdits(base,head){let isProse=value=>typeof value=="string"&&/[.\n]\s*\S/.test(value),prose=Object.
entries(head).flatMap(([name,text])=>{let old=base[name];return!isProse(text)||!isProse(old)?[]:{name,...shownAs(textEdits(old,text),edit=>({...edit,lines:void 0}))}}),
others=vars=>entriesOf(without(vars,prose.map(({name})=>name))),values=namedEdits(others(base),others(head),(name,...sides)=>settingEdit(`vars.${name}`,...sides));
return{edits:[...values.edits,...prose.flatMap(({edits})=>edits)],revert(reverted){let texts=prose.map(({name,revert})=>[name,revert(edit=>reverted.has(edit))]);
return{vars:Object.fromEntries([...values.mix(reverted),...texts])}}}}async function fileEdits(base,head,works){let files=await Promise.all([...head].map(async([file,text])=>{let{edits,revert}=textEdits(baseTextOf(file,base,head)??
text,text,file),isSound=await Promise.all(edits.map(edit=>works({texts:new Map([[file,revert(new Set([edit]))]])}))),dependent=edits.filter((_,at)=>!isSound[at]),
sets=[...edits.filter((_,at)=>isSound[at]).map(edit=>[edit]),dependent],members=new Map(sets.filter(set=>set.length>0).map(set=>[{...joined(set),file},set]));return{
file,members,revert}}));return{edits:files.flatMap(({members})=>[...members.keys()]),revert(reverted){let texts=files.flatMap(({file,members,revert})=>{let own=[
...members].flatMap(([edit,set])=>reverted.has(edit)?set:[]);return own.length>0?[[file,revert(new Set(own))]]:[]});return{texts:new Map(texts)}}}}function baseTextOf(file,base,head){
let[name="",text]=[...base][[...head.keys()].indexOf(file)]??[];return base.get(file)??(head.has(name)?void 0:text)}function joined(edits){let[first,...others]=edits;
if(others.length===0)return first;let lines=edits.flatMap(edit=>edit.lines),textOf=all=>all.filter(Boolean).join(" \u2026 "),now=textOf(edits.map(({change,text})=>change===
"removed"?"":text)),was=textOf(edits.map(({change,text,was:old})=>change==="removed"?text:old)),place={lines:[Math.min(...lines),Math.max(...lines)]};return now===
""?{change:"removed",text:was,...place}:was===""?{change:"added",text:now,...place}:{change:"changed",text:now,was,...place}}var MAX_FILES=200,MAX_CHANGED_LINES=2e3,ENOUGH=.5;function locator(suites,configs){let{file:configFile,line:suiteLine=1}=suites.head.place,changed;return({file,
lines,change,text,setting=""})=>{if(file!==void 0&&lines)return{file,lines};changed??=filesOf(suites,configs).flatMap(path=>changedLines(path,configs));let[value,
name]=[wordsOf(text),wordsOf(setting)],share=(words,each)=>words.filter(word=>each.words.has(word)).length/(words.length||1),isAbove=each=>+(each.file===configFile&&
each.line<suiteLine),fit=each=>share(value,each)+share(name,each)/2,[best]=changed.filter(each=>each.isRemoved===(change==="removed")&&fit(each)>=ENOUGH).sort((a,b)=>fit(
b)-fit(a)||isAbove(a)-isAbove(b)),line=best?.line??suiteLine;return{file:best?.file??configFile,lines:[line,line]}}}function filesOf({base,head},configs){let before=base.
subject.files?.(),code=[...head.subject.files?.()??[]].filter(([file,id])=>before?.get(file)!==id),{tools,"output-schema":schema,vars}=head.spec,paths=[configs.
head.name,...pathsIn([tools,schema,vars]),...code.map(([file])=>configs.head.tree.fromConfig(file))];return[...new Set(paths)].slice(0,MAX_FILES)}function pathsIn(value){
return typeof value=="string"?/^\S+\.\w+$/.test(value)?[value.replace(/^file:\/\//,"")]:[]:typeof value!="object"||value===null?[]:"file"in value&&typeof value.
file=="string"?[value.file]:Object.values(value).flatMap(pathsIn)}function changedLines(path,{base,head}){try{let[before,after]=[base.tree.has(path)?base.tree.text(
path):"",head.tree.text(path)],[file,lastLine]=[head.tree.locate(path),after.trimEnd().split(`
`).length],line=1;return(diffLines(before,after,{maxEditLength:MAX_CHANGED_LINES})??[]).flatMap(change=>{let{added,removed,value,count}=change,first=line;return removed||
(line+=count),(added||removed?value.split(`
`,count):[]).map((text,at)=>({file,line:Math.min(added?first+at:first,lastLine),words:new Set(wordsOf(text.replaceAll("\\n"," "))),isRemoved:removed}))})}catch(error){
if(isFaultOfFiles(error))return[];throw error}}function sentEdits(cases,broken,configured){let byCase=new Map;function editsOf2(id){if(!byCase.has(id)){let[base,head]=sentBy(cases.get(id),configured);byCase.
set(id,base&&head&&caseEdits(base,head))}return byCase.get(id)}let kinds=groupBy(broken.flatMap(id=>editsOf2(id)?.edits??[]),kindOf);return{edits:[...kinds.values()].
map(([first])=>first),revert(reverted,caseId){let isReverted=edit=>reverted.has(kinds.get(kindOf(edit))?.[0]),own=editsOf2(caseId);return own?.edits.some(isReverted)?
{rewrite:own.rewrite(isReverted)}:{}}}}function kindOf({change,setting,text,was=""}){return digest([change,setting,wordBalance(was,text)])}function sentBy(measured,configured){
let{base,head}=measured.planned;if(head.request.fields===void 0)return[base,head].map(side=>side&&built(side.request,configured));let sides=[measured.base,measured.
head].map(([first])=>first?.transcript?(finalReply(first.transcript).calls??[]).filter(({source})=>source):[]),isUniform=sides.every(calls=>new Set(calls.map(({
model,settings,tools})=>digest([model,settings,tools]))).size===1);return sides.map(([call])=>call&&(isUniform?captured(call):{...captured(call),tools:[],settings:{}}))}
function built({messages,tools=[],settings,schema},configured){return{messages:messages.map(message=>({role:message.role,content:messageText(message)})),tools:configured.
some(({toolbox})=>toolbox?.tools)?[]:tools.map(tool=>({...tool})),settings:{...settings,...schema&&!configured.some(parts=>parts.schema)&&{schema}}}}function captured({
messages,tools=[],settings,model}){let inBody=Object.entries(settings).filter(([name])=>!/^(header|query) /.test(name));return{messages,tools,settings:{...Object.
fromEntries(inBody),model}}}function caseEdits(base,head){let entries=({settings:settings2})=>new Map(Object.entries(settings2)),settings=namedEdits(entries(base),
entries(head),settingEdit),defined=tool=>objectOr(tool?.function??tool),byName=({tools:tools2})=>new Map(tools2.map(tool=>[asText(defined(tool).name??tool.type),
tool])),tools=namedEdits(byName(base),byName(head),(name,before,after)=>{let edit=settingEdit(`tool ${name}`,before,after);return edit&&toolEdit(edit,defined(before).
description,defined(after).description)}),messages=pairedMessages(base,head).map(([old,text])=>({text,...shownAs(textEdits(old,text),edit=>quotable(edit,`${old}\

${text}`))}));return{edits:[...settings.edits,...tools.edits,...messages.flatMap(({edits})=>edits)],rewrite(isReverted){let reverted=new Set([...settings.edits,
...tools.edits].filter(isReverted)),mixed=settings.mix(reverted),changed=[...reverted].filter(edit=>settings.edits.includes(edit));return{texts:messages.flatMap(
({text,revert})=>replacement(text,revert(isReverted),head)),settings:Object.fromEntries(changed.map(({setting=""})=>[setting,mixed.get(setting)??null])),...tools.
edits.some(isReverted)&&{tools:[...tools.mix(reverted).values()]}}}}}function quotable({change,text,was},whole){let shown=part=>isQuotable(part,whole)?redact(part):
REDACTED;return{change,text:shown(text),was:was&&shown(was)}}function pairedMessages(base,head){let before=groupBy(base.messages,({role})=>role);return[...groupBy(
head.messages,({role})=>role)].flatMap(([role,own])=>{let old=before.get(role)??[],paired=old.length===own.length?own.length:Math.min(old.length,1);return Array.
from({length:paired},(_,at)=>[old.at(at-paired)?.content??"",own.at(at-paired)?.content??""])})}function replacement(text,wanted,{messages}){if(text===wanted)return[];
let lineStart=at=>at<=0?0:text.lastIndexOf(`
`,at-1)+1,lineEnd=at=>text.includes(`
`,at)?text.indexOf(`
`,at):text.length,same=sharedLength(text,wanted),tail=0;for(;tail<Math.min(text.length,wanted.length)-same&&text.at(-1-tail)===wanted.at(-1-tail);)tail++;let[start,
end]=[lineStart(same),lineEnd(text.length-tail)],isUnique=part=>wordsOf(part).length>0&&text.indexOf(part)===start&&messages.every(({content})=>content===text||
!content.includes(part));for(;!isUnique(text.slice(start,end))&&end-start<text.length;)[start,end]=start>0?[lineStart(start-1),end]:[start,lineEnd(end+1)];return[
{from:text.slice(start,end),to:wanted.slice(start,wanted.length-(text.length-end))}]}var MAX_EDITS=200;async function explainSuite(result,comparisons,configs,context){let{base,head}=comparisons[0].comparison,cases=casesOf(result,comparisons);if(!base||
!cases.some(({movement})=>movement==="broke"))return;let parts=await editsOf({base,head},cases,context.signal),edits=parts.flatMap(part=>part.edits);if(edits.length>
MAX_EDITS)return;let variationOf=(reverted,id)=>{let chosen=new Set(reverted.map(index=>edits[index]));return parts.reduce((variation,part)=>({...variation,...part.
revert(chosen,id)}),{})},fixedTextsOf=reverted=>{let{texts}=reverted.every(index=>edits[index]?.file!==void 0)?variationOf(reverted,""):{};return texts&&patchFor(
texts,configs.head.tree)!==void 0?texts:void 0},allowance=allowanceOf(comparisons),{causes,trial}=await findCauses({edits:edits.length,cases,allowance,canPatch:reverted=>fixedTextsOf(
reverted)!==void 0},probeAsker(cases,variationOf,allowance,context));if(!trial)return;let locate=locator({base,head},configs),describe=({edits:own,isJoint,cases:broken})=>own.
map((index,at)=>{let edit=edits[index],withNext=at+1<own.length?isJoint?"together":"either":void 0;return{...edit,...locate(edit),cases:idsOf(broken,cases),withNext}});
return{causes:causes.flatMap(describe),revert:revertResult(trial,cases),fixedTexts:hasPassed(trial)?fixedTextsOf(trial.reverted):void 0}}async function staysPassing(result,comparisons,texts,context){
let cases=casesOf(result,comparisons).filter(({movement})=>["kept","fixed"].includes(movement)),input={edits:1,cases,allowance:allowanceOf(comparisons),canPatch:()=>!0},
ask=probeAsker(cases,reverted=>reverted.length>0?{texts}:{},input.allowance,context);return hasPassed(await tryRevert([0],[],input,new Prober(input,ask)))}var hasPassed=({
failed,unasked})=>failed.length+unasked.length===0;function casesOf(result,comparisons){let byGroup=new Map(comparisons.map(({comparison,cases})=>[comparison.group,
{comparison,cases:new Map(cases.map(each=>[each.planned.source.id,each]))}]));return result.cases.flatMap(each=>{let{id,group,again}=each,[movement,{comparison,
cases}={}]=[movementOf(each),byGroup.get(group)],measured=cases?.get(id);if(!movement||!comparison||!measured)return[];let calls=callsFor(measured.planned,measured.
base[0],measured.head[0]);return{id,movement,again,comparison,measured,calls}})}function movementOf({movement,base,head}){if(movement==="broke"||movement==="fix\
ed")return movement;if(!(movement==="flaky"||head.isUntested))return head.pass?"kept":movement==="unconfirmed"&&base?.pass?"doubtful":void 0}async function editsOf(suites,cases,signal){
let[base,head]=[suites.base.subject.parts,suites.head.subject.parts];if(!base||!head)return[];let broken=cases.filter(({movement})=>movement==="broke"),{comparison,
measured}=broken[0],configured=configEdits(base,head);if(base.texts.size>0&&head.texts.size>0){let works=async variation=>await(await varyHead(comparison,variation,
signal))(measured.planned)!==void 0;return[...configured,varsEdits(base.vars,head.vars),await fileEdits(base.texts,head.texts,works)]}let sent=sentEdits(new Map(
cases.map(each=>[each.id,each.measured])),broken.map(({id})=>id),[base,head]);return[...configured,sent.edits.length>0?sent:varsEdits(base.vars,head.vars)]}function probeAsker(cases,variationOf,allowance,context){
let subjects=new Map,left=allowance,isOut=!1;async function ask({case:index,reverted,number},share){if(isOut)return;let{id,comparison,measured}=cases[index],variation=variationOf(
reverted,id),key=JSON.stringify([comparison.group,reverted,variation.rewrite]),varied=subjects.get(key)??varyHead(comparison,variation,context.signal);subjects.
set(key,varied);let target=await(await varied)(measured.planned);if(!target)return;let sample=number===void 0?sampleNames(comparison)[0]:`explain ${id}:${number}`,
{result,failure}=await measure(target,sample,{...context,ask:share.limit(context.ask)},!1);return isOut||=isOutage(failure)&&failure?.kind!=="budget",result.pass??
void 0}return async probes=>{let done=context.progress("Explaining",probes.length),callsOf=probe=>cases[probe.case].calls,planned=probes.reduce((sum2,probe)=>sum2+
callsOf(probe),0),shares=probes.map(probe=>new CallShare(Math.floor(left*callsOf(probe)/planned))),passes=await pMap(probes,(probe,at)=>ask(probe,shares[at]).finally(
done),{concurrency:CASES_AT_ONCE});for(let{used}of shares)left-=used;return passes}}function revertResult({passed,failed,unasked},cases){let having=movement=>passed.
filter(index=>cases[index]?.movement===movement).length;return{passed:{broke:having("broke"),fixed:having("fixed"),kept:having("kept")+having("doubtful")},failed:idsOf(
failed,cases),unasked:unasked.length}}var idsOf=(indexes,cases)=>indexes.map(index=>cases[index].id);export{explainSuite,staysPassing};
