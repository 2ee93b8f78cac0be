import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{varyHead}from"./chunk-RELYFQ4S.js";import{planOwn}from"./chunk-OQRHQUXJ.js";import{CASES_AT_ONCE,DEFAULT_MAX_STEPS,MAX_CLOSE,MAX_FOLLOW_UPS,MAX_RECHECKS,
PASS_RATE,REDACTED,REPLAYED,ReplayDetector,UserError,allowedCalls,allowedRounds,answersForUnseen,askingFor,assess,checksOn,chosenSuites,compareTranscripts,comparisonsOf,
digest,exceeds,finalReply,firstPasses,fittedDetect,freedomOf,inputFields,inputOf,isBound,isOutage,isQuotable,linearise,mainInput,mapCases,mean,measure,measure2,
mediaIn,messageText,modelOfUser,pMap,pairwiseChecks,readSteadiness,readingsOf,requestIdentity,requestOf,requirePrices,robustnessSamples,runJob,sampleNames,sampleOf,
score,scriptIn,seriesOf,shownInput,sideBySide,splitInstructions,subjectOf,sum,timedIfGated,unavailableReasons,withoutCalls,withoutInstruction}from"./chunk-DRH7O75R.js";var FALSE_NOTICES=.02,BATCH=50,PAIRS_PER_ROUND=2,STRENGTHS=[.6,.75,.9,1],LEAST_LEAD=.25,DOUBT=10,maxPairs=cases=>60+3*cases;async function noticing(cases,probe,level){
let threshold=Math.ceil(cases.length/BATCH)/level,allowance={pairs:maxPairs(cases.length)},outcomes=new Set;for(let start=0;start<cases.length;start+=BATCH){let batch=cases.
slice(start,start+BATCH),firstScores=await Promise.all(batch.map(probe.firstPass));firstScores.includes(void 0)&&outcomes.add("incomplete");let suspects=batch.filter(
(_,index)=>signOf(firstScores[index])>0).map(testCase=>({testCase,worse:0,better:0,pairs:0,isIncomplete:!1})),found=await confirm(suspects,probe,threshold,allowance);
if(found.outcome==="noticed")return found;outcomes.add(found.outcome)}return{outcome:["incomplete","unclear"].find(it=>outcomes.has(it))??"unnoticed"}}function signOf(pair){
return pair?Number(exceeds(pair.whole,pair.without))-Number(exceeds(pair.without,pair.whole)):0}async function confirm(suspects,probe,threshold,allowance){if(suspects.
length===0)return{outcome:"unnoticed"};for(;;){let open=suspects.filter(it=>!it.isIncomplete&&it.worse-it.better>=LEAST_LEAD*it.pairs),evidence=evidenceIn(suspects);
if(evidence>=threshold)return{outcome:"noticed",cases:clearest(suspects)};if(open.length===0||allowance.pairs<=0)return suspects.some(({isIncomplete})=>isIncomplete)?
{outcome:"incomplete"}:{outcome:open.length>0||evidence>DOUBT?"unclear":"unnoticed"};let asked=open.slice(0,Math.ceil(allowance.pairs/PAIRS_PER_ROUND));allowance.
pairs-=asked.length*PAIRS_PER_ROUND,await Promise.all(asked.map(suspect=>drawFor(suspect,probe)))}}async function drawFor(suspect,{draw}){let numbers=Array.from(
{length:PAIRS_PER_ROUND},(_,index)=>suspect.pairs+index);for(let pair of await Promise.all(numbers.map(number=>draw(suspect.testCase,number))))suspect.pairs++,suspect.
isIncomplete||=pair===void 0,signOf(pair)>0&&suspect.worse++,signOf(pair)<0&&suspect.better++}function evidenceIn(suspects){let total=sign=>sum(suspects.map(counts=>counts[sign]));
return(eValue({worse:total("worse"),better:total("better")})+mean(suspects.map(eValue)))/2}function eValue({worse,better}){return mean(STRENGTHS.map(chance=>(2*
chance)**worse*(2-2*chance)**better))}function clearest(suspects){let lead=({worse,better,pairs})=>(worse-better)/pairs;return suspects.toSorted((a,b)=>eValue(b)-
eValue(a)).filter((it,rank)=>rank===0||lead(it)>=.75).map(({testCase})=>testCase)}var LIKELY={forEachCase:2.5,most:2400},ERRORS_IN_DETECT=2.6,ASSUMED_VARIANCE={share:.06,score:.01};function confirmationAnswers(cases,gates=[]){if(cases===0)return{
likely:0,worst:0};let likely=Math.min(Math.ceil(LIKELY.forEachCase*cases),LIKELY.most);if(gates.length>0&&gates.every(({metric})=>metric.isPairwise)){let pairs=gates.
map(gate=>allowedRounds(cases,gate)).map(({asked,rounds})=>asked*rounds);return{likely:Math.min(cases,likely),worst:2*Math.max(...pairs)}}let allowed=Math.max(allowedCalls(
cases,{}),...gates.map(gate=>allowedCalls(cases,gate))),followUps=2*MAX_FOLLOW_UPS*Math.min(cases,2*MAX_CLOSE);return{likely,worst:Math.min(cases,MAX_RECHECKS)+
Math.ceil(1.25*allowed)+followUps}}function forecastDetection(gate,cases){let{metric}=gate,samples=cases.map(({base,history=[]})=>sampleOf(readingsOf(metric,base.
concat(history)))),known=storedVariance(metric,cases),variance=known??ASSUMED_VARIANCE[metric.unit],scale=gate.isRelative?Math.abs(measure(metric,samples)??0):1;
if(variance===void 0||scale===0||cases.length===0||metric.quantile!==void 0)return[];let stored=metric.isTiming?1:Math.max(1,mean(samples.map(({readings})=>readings.
length))),noise=Math.sqrt(2*variance/cases.length);function costOf(detect,isFitted){let eachSide=(ERRORS_IN_DETECT*noise/(detect*scale))**2,forNoise=eachSide>stored?
eachSide:1/(2/eachSide-1/stored),head=Math.max(1,forNoise,isFitted?0:answersForUnseen(gate,detect)/cases.length),answers=Math.round(cases.length*(head-1+Math.max(
0,head-stored)));return{detect,answers:Math.min(answers,allowedCalls(cases.length,{detect})),...known===void 0&&{isAssumed:!0}}}let own=gate.detect??fittedDetect(
gate,gate.limit*scale,{noise,stored})/scale,smaller=[.75*own,.5*own].filter(detect=>detect>gate.limit);return[costOf(own,gate.detect===void 0),...smaller.map(detect=>costOf(
detect,!1))]}function storedVariance(metric,cases){let readings=cases.map(({base,history=[]})=>readingsOf(metric,base.concat(history))),score2=linearise(readings.
map(sampleOf)),variances=cases.flatMap(({steadiness},index)=>{let series=seriesOf((readings[index]??[]).map(score2));return steadiness?.[metric.name]?.[0]??(series.
count>1?series.scatter/freedomOf(series):[])});return variances.length*2>=cases.length&&cases.length>0?sum(variances)/variances.length:void 0}async function detectionsOf(comparison,context){let{base,head,criteria}=comparison,differing=comparison.cases.filter(planned=>planned.base&&!planned.isShared);if(!base||
!head.subject.model||!criteria.confirm||differing.length===0)return[];let gates=comparison.gates.filter(({rule,metric,detect})=>rule==="max-regression"&&!metric.
isPairwise&&(metric.name===PASS_RATE||detect!==void 0)),steadiness=context.fresh?void 0:readSteadiness(base,context),needsValues=gates.some(({isRelative})=>isRelative),
cases=[];for(let planned of differing){let stored=needsValues?await storedUsage(comparison,planned,context):[];cases.push({base:stored,steadiness:steadiness?.get(
planned.source.id)})}return gates.map(gate=>({gate,options:forecastDetection(gate,cases)})).filter(({options})=>options.length>0)}async function storedUsage(comparison,planned,context){
let ask=askingFor("0",context,withoutCalls(context)),{transcript}=await subjectOf(comparison,"base").respond(inputOf(planned,"base"),ask);if(!transcript)return[];
let{readings}=await score({comparison,planned,side:"base"},[],{transcript,sample:"0"},context);return[{...readings,[PASS_RATE]:void 0}]}var ORDERS=2;async function judgedPairs(plan,context){let pairs=new Map;for(let comparison of plan.rival?[against(plan.own,plan.rival)]:comparisonsOf(plan))for(let planned of comparison.
cases.filter(({base,isShared})=>base&&!isShared))for(let test of pairwiseChecks(planned))for(let sample of sampleNames(comparison)){let key=digest([test.check.digest,
planned.source.id,planned.source.fields,sample]);if(pairs.has(key))continue;let due=0,ask=async question=>{let outcome=await withoutCalls(context)(question);return outcome.
answer||due++,outcome},[base,head]=await storedAnswers(comparison,planned,sample,context);base&&head?await compareTranscripts(test,planned,{base,head,sample},{...context,
ask}):due=ORDERS,pairs.set(key,{judge:test.check.judge,input:planned.head,calls:ORDERS,due})}return[...pairs.values()]}function against(own,rival){let cases=own.
cases.map((planned,at)=>({...planned,base:rival.cases[at]?.head}));return{...own,base:rival.head,cases}}function storedAnswers(comparison,planned,sample,context){
let ask=askingFor(sample,context,withoutCalls(context));return Promise.all(["base","head"].map(async side=>{let input=planned[side];return input&&(await comparison[side]?.
subject.respond(input,ask))?.transcript}))}var LIKELY_STEPS=2,LIKELY_TURNS=4;function stepsLeft({model,tools},{fields,request},asked){let[last]=asked.slice(-1);if(!request.script||!model||!last)return[];
let{turns,user,toolResults}=scriptIn(fields)??{},steps=tools?.isAnswering===!0||toolResults!==void 0||!(turns??user)?tools?.maxSteps??DEFAULT_MAX_STEPS:1,most=turns?.
length??user?.maxTurns??1,likely=user?Math.min(most,LIKELY_TURNS):most;return[{model,likely:likely*Math.min(steps,LIKELY_STEPS),worst:most*steps,purpose:"subjec\
t"},...user?[{model:modelOfUser(user),likely:Math.min(most,likely+1),worst:most,purpose:"judge"}]:[]].map(total=>{let made=asked.filter(({model:{label},purpose})=>label===
total.model.label&&purpose===total.purpose),left=all=>Math.max(0,all-made.length);return{question:{...last,model:total.model,request:made.at(-1)?.request??request},
times:{likely:left(total.likely),worst:left(total.worst)}}})}var CHARACTERS_PER_TOKEN=4,OUTPUT_TOKENS={likely:200,worst:2e3},JUDGE_INSTRUCTION_TOKENS=400,Bill=class{calls={likely:0,worst:0};cost={likely:0,worst:0};add(model,input,output=Math.
min(OUTPUT_TOKENS.likely,model.maxTokens??1/0),times={likely:1,worst:1}){let price=usage=>model.cost(usage)??NaN;this.calls.likely+=times.likely,this.calls.worst+=
times.worst,this.cost.likely+=times.likely*price({input,output}),this.cost.worst+=times.worst*price({input,output:model.maxTokens??Math.max(output,OUTPUT_TOKENS.
worst)})}},TOKENS_PER_ATTACHMENT=1500,tokensIn=({request})=>Math.ceil(JSON.stringify(request).length/CHARACTERS_PER_TOKEN)+mediaIn(request).length*TOKENS_PER_ATTACHMENT;
async function forecast(plan,context){let about={suite:plan.own.head.name,model:plan.own.head.subject.label,cases:plan.own.cases.length,isUnchanged:plan.isUnchanged===
!0},none={likely:0,worst:0};if(plan.isUnchanged)return{...about,stored:0,calls:none,cost:none,detections:[],unavailableReasons:[]};comparisonsOf(plan).forEach(requirePrices);
let asked=await lookUp(plan,context),subjectCalls=asked.flatMap(({calls:calls2})=>calls2),outputs=subjectCalls.flatMap(({answer})=>answer?.usage?.output??[]),output=outputs.
length>0?Math.ceil(mean(outputs)):void 0,[due,whole]=[new Bill,new Bill];for(let{question,answer}of subjectCalls)for(let bill of answer?[whole]:[whole,due])bill.
add(question.model,answer?.usage?.input??tokensIn(question),answer?.usage?.output??output);for(let{question,times}of asked.flatMap(({left})=>left))for(let bill of[
whole,due])bill.add(question.model,tokensIn(question),output,times);for(let{checks,sample,transcript}of asked)for(let{check,score:score2}of checks){if(!check.judge||
check.compare)continue;let input=JUDGE_INSTRUCTION_TOKENS+tokensIn(sample.input)+(output??OUTPUT_TOKENS.likely),scoring={sample:context.samplePrefix+sample.name,
ask:withoutCalls(context),signal:context.signal},known=transcript&&await score2({...scoring,transcript,answer:finalReply(transcript),cost:void 0});for(let bill of known&&
known.value!==null?[whole]:[whole,due])bill.add(check.judge,input)}for(let pair of await judgedPairs(plan,context)){let input=JUDGE_INSTRUCTION_TOKENS+tokensIn(
pair.input)+2*(output??OUTPUT_TOKENS.likely);whole.add(pair.judge,input,void 0,{likely:pair.calls,worst:pair.calls}),pair.due>0&&due.add(pair.judge,input,void 0,
{likely:pair.due,worst:pair.due})}let detections=await detectionsOf(plan.own,context),again=confirmationOf(plan.own,detections),total=of=>({likely:of(due,"likel\
y")+again.likely*of(whole,"likely")/asked.length,worst:of(due,"worst")+again.worst*of(whole,"worst")/asked.length}),calls=total((bill,kind)=>bill.calls[kind]),cost=total(
(bill,kind)=>bill.cost[kind]);return{...about,stored:subjectCalls.filter(({answer})=>answer).length,calls:{likely:Math.round(calls.likely),worst:Math.round(calls.
worst)},cost:calls.worst===0?none:Number.isNaN(cost.worst)?null:cost,detections:detections.map(({gate,options})=>({gate,isAssumed:options.some(({isAssumed})=>isAssumed),
options:options.map(({detect,answers})=>{let more=(answers-(options[0]?.answers??0))/asked.length,usd=more*whole.cost.likely;return{detect,calls:Math.round(more*
whole.calls.likely),cost:Number.isNaN(usd)?null:usd}})})),unavailableReasons:unavailableReasons(plan)}}async function lookUp(plan,context){let samples=new Map;for(let comparison of comparisonsOf(
plan))for(let planned of comparison.cases)for(let side of planned.base&&!planned.isShared?["base","head"]:["head"]){let target={comparison,planned,side},own=sampleNames(
comparison).flatMap(name=>[{input:inputOf(planned,side),name},...robustnessSamples(target,name)]);for(let sample of own){let key=digest([side,planned.source.id,
sample.name,requestIdentity(sample.input.request)]),known=samples.get(key)??{subject:subjectOf(comparison,side),sample,ask:timedIfGated(comparison,withoutCalls(
context)),checks:new Map};for(let test of checksOn(target))known.checks.set(test.check.digest,test);samples.set(key,known)}}let asked=[];for(let{subject,sample,
ask,checks}of samples.values())asked.push({sample,checks:[...checks.values()],...await rehearse(subject,sample,ask,context)});return asked}async function rehearse(subject,{
input,name},ask,context){let calls=[],noting=async question=>{let outcome=await ask(question);return calls.push({question,answer:outcome.answer}),outcome},{transcript}=await subject.
respond(input,askingFor(name,context,noting)),left=transcript?[]:stepsLeft(subject,input,calls.map(({question})=>question));return{transcript,calls,left}}function confirmationOf({
criteria:{confirm:confirm2},cases,gates,head},detections){let hasBound=gates.some(isBound),differing=cases.filter(({base,isShared})=>base&&!isShared).length;if(!confirm2||
!head.subject.model||differing===0&&!hasBound)return{likely:0,worst:0};let given=detections.flatMap(({gate,options})=>gate.detect?options[0]?.answers??0:[]);return{
likely:Math.max(confirmationAnswers(differing,[...gates]).likely,...given),worst:confirmationAnswers(hasBound?cases.length:differing,[...gates]).worst}}var isRemoval=piece=>piece.without!==void 0,wordsIn=text=>(text.match(/[\p{L}\p{N}]+/gu)??[]).join(" ");function sentRemovals(comparison,transcriptOf,signal){let sentences=new Map,split=new Map;for(let planned of comparison.cases){let transcript=transcriptOf(planned),
isData=dataTest(planned,transcript);for(let message of textsSent(planned,transcript)){let own=split.get(message)??sentencesIn(message);split.set(message,own);for(let text of own.
filter(each=>!isData(each))){let known=sentences.get(text)??{shown:isQuotable(text,message)?text:REDACTED,cases:new Set};sentences.set(text,known),known.cases.add(
planned)}}}return[...sentences].filter(([,{cases}])=>cases.size>=Math.min(2,comparison.cases.length)).map(([dropped,{shown,cases}])=>({text:shown,async without(){
let varied=await varyHead(comparison,{rewrite:{dropped}},signal);return(await mapCases([...cases],varied)).filter(target=>target!==void 0)}}))}function textsSent({
head},transcript){let calls=(transcript&&finalReply(transcript).calls)??[];return[...head.request.messages,...calls.flatMap(({messages})=>messages)].filter(({role})=>role!==
"tool").map(messageText)}function sentencesIn(message){return splitInstructions(message).flatMap(({kind,text})=>kind==="markup"?[]:text)}function dataTest({source:{
fields}},transcript){let{context=null,calls=[]}=transcript?finalReply(transcript):{},data=stringsIn([inputFields(fields),context,calls.slice(0,-1).map(({output=""})=>output)]),
input=shownInput(fields).trim(),holdsInput2=sentence=>input!==""&&` ${sentence} `.includes(` ${input} `);return sentence=>holdsInput2(sentence)||data.some(text=>text.
includes(sentence))}function stringsIn(value){return typeof value=="string"?[value]:typeof value=="object"&&value!==null?Object.values(value).flatMap(stringsIn):
[]}import{isDeepStrictEqual}from"node:util";var PLACEHOLDER=/\{\{[^]*?\}\}|\$?\{[\w.[\]]+\}/g,OPENS_BRANCH=/^\{%[-+]?\s*(if|unless|for|case)\b|^\{\{~?\s*#(if|unless|each|with)\b/,CLOSES_BRANCH=/^\{%[-+]?\s*end(if|unless|for|case)\b|^\{\{~?\s*\/(if|unless|each|with)\b/;
async function writtenPieces(comparison,signal){let pieces=[],sent=new Map(comparison.cases.map(each=>[each.source,wordsIn(each.head.request.messages.map(messageText).
join(`
`))]));for(let[file,whole]of comparison.head.subject.parts?.texts??[]){let branches=0;for(let instruction of splitInstructions(whole,file)){let{text,lines,kind}=instruction;
branches+=Number(OPENS_BRANCH.test(text))-Number(CLOSES_BRANCH.test(text));let literals=literalsOf(text),candidates=comparison.cases.filter(({source})=>literals.
every(words=>sent.get(source)?.includes(words))),without=(cases=candidates)=>askedWithout(comparison,cases,{file,whole,instruction},signal),isInstruction=kind!==
"markup"&&literals.length>0&&!holdsInput(text,comparison.cases)&&(branches>0||(await without(candidates.slice(0,1))).length>0);pieces.push({text,file,lines,...isInstruction&&
{without:()=>without(branches>0?[...comparison.cases]:candidates)}})}}return pieces}var literalsOf=text=>text.split(PLACEHOLDER).map(wordsIn).filter(Boolean);function matcherOf(text){
let pattern=new RegExp(`^${text.split(PLACEHOLDER).map(wordsIn).join(".*")}$`,"u");return sentence=>pattern.test(wordsIn(sentence))}function holdsInput(text,[first]){
let fields=inputFields(first?.source.fields??{}),main=mainInput(fields),names=Object.keys(fields).filter(name=>main===void 0||isDeepStrictEqual(fields[name],main));
return(text.match(PLACEHOLDER)?.join(" ").match(/[\p{L}\p{N}_-]+/gu)??[]).some(name=>names.includes(name))}async function askedWithout(comparison,cases,{file,whole,
instruction},signal){if(cases.length===0)return[];let texts=new Map([[file,withoutInstruction(whole,instruction)]]),varied=await varyHead(comparison,{texts},signal);
return(await mapCases(cases,async planned=>{let target=await varied(planned);return target&&differsOnlyInText(target,{comparison,planned,side:"head"})?[target]:
[]})).flat()}function differsOnlyInText(...sides){let[one,other]=sides.map(({comparison,planned})=>{let{messages,...rest}=planned.head.request;return{text:messages.
map(messageText).join(""),rest:[rest,comparison.head.subject.definition]}});return one?.text!==other?.text&&isDeepStrictEqual(one?.rest,other?.rest)}function whyNoCoverage({head:{subject},cases}){return subject.vary?cases.some(({checks})=>checks.some(({check})=>!check.compare))?void 0:"Its checks only compar\
e two answers, and coverage needs one that scores an answer alone.":"Only a prompt or an app has instructions that can be taken out."}async function promptPieces(comparison,transcriptOf,signal){
let pieces=await writtenPieces(comparison,signal),matchers=pieces.filter(isRemoval).map(({text})=>matcherOf(text));for(let sent of sentRemovals(comparison,transcriptOf,
signal)){if(matchers.some(matches=>matches(sent.text)))continue;let place=pieces.findIndex(piece=>!isRemoval(piece)&&piece.text.endsWith(sent.text));place===-1?
pieces.push(sent):pieces[place]={...pieces[place],...sent}}return pieces}function scoreOf({planned},{result,transcript,failure,unscored}){return transcript?unscored?void 0:planned.checks.map(({check})=>{let value=result.scores[check.
name];return typeof value!="number"?0:check.passes==="below"?1-value:value}).reduce((total,score2)=>total+score2,Number(result.pass)):isOutage(failure)?void 0:0}
async function wholeCase(target,first,context){return(first.length===1&&first[0]?.result.pass===!1?[...first,await measure2(target,"1",context,!1)]:first).map(answer=>({
target,answer,score:scoreOf(target,answer)})).reduce((best,each)=>(each.score??-1)>(best.score??-1)?each:best)}function openProbe(context){let firstAnswers=new Map,
replays=new ReplayDetector([]),trouble;function scored(target,answer){let score2=scoreOf(target,answer);return score2===void 0&&(trouble??=answer.result.error),
score2}let pairOf=(whole,without)=>whole===void 0||without===void 0?void 0:{whole,without};return{firstAnswers,trouble:()=>trouble,async firstPass(probed){let{whole,
without}=probed;if(scored(whole.target,whole.answer)===void 0)return;let answer=await measure2(without,"0",context,!1);return firstAnswers.set(probed,{planned:without.
planned,base:[whole.answer],head:[answer]}),replays.noteIds([whole.answer,answer]),pairOf(whole.score,scored(without,answer))},async draw(probed,number){let targets={
base:probed.whole.target,head:probed.without},pair=digest(Object.values(targets).map(({comparison,planned:planned2})=>requestOf(comparison,planned2,"head"))),{planned}=probed.
without,name=`${pair}:${planned.source.id}:${number}`,{base,head}=await sideBySide(number,side=>measure2(targets[side],name,context,!1));if(replays.noteIds([base,
head]),!replays.isReplay(firstAnswers.get(probed),{planned,base,head}))return pairOf(scored(targets.base,base),scored(targets.head,head));trouble??=REPLAYED}}}var NEVER_SENT="No case's request holds it.",ALL_FAIL="Every case that sends it fails all its checks already.",UNCLEAR="The answers vary too much to tell.",STILL_SENT="\
It could not be taken out of what the app sends.",NO_INSTRUCTIONS="No instructions were found. An app has them only where its model calls are captured, and a se\
ntence must be sent for at least two cases.";async function cover(whole,context,atOnce){let{comparison,cases}=whole,transcripts=new Map(cases.map(({planned,head})=>[
planned,head[0]?.transcript])),pieces=await promptPieces(comparison,planned=>transcripts.get(planned),context.signal),removals=pieces.filter(isRemoval);if(removals.
length===0)return{warning:NO_INSTRUCTIONS};let prompt=pieces.map(piece=>isRemoval(piece)?removals.indexOf(piece):piece);if(whole.error!==void 0)return{prompt,coverage:removals.
map(each=>unmeasured(each,whole.error))};let wholes=await pMap(cases,({planned,head})=>wholeCase({comparison,planned,side:"head"},head,context),{concurrency:CASES_AT_ONCE}),
run={wholes:new Map(wholes.map(each=>[each.target.planned.source.id,each])),level:FALSE_NOTICES/removals.length,context},done=context.progress("Taking out instr\
uctions",removals.length),findings=await pMap(removals,removal=>coverOne(removal,run).finally(done),{concurrency:atOnce});return{prompt,coverage:findings.map(({
entry})=>entry),error:findings.find(({isCutShort})=>isCutShort)?.entry.reason}}function unmeasured({text,file,lines},reason){let tokens=Math.ceil(text.length/CHARACTERS_PER_TOKEN);
return{text,noticed:null,tokens,isEstimate:!0,file,lines,reason}}async function coverOne(removal,{wholes,level,context}){context.signal.throwIfAborted();let sending=(await removal.
without()).map(without=>({without,whole:wholes.get(without.planned.source.id)}));if(sending.length===0)return{entry:{...unmeasured(removal,NEVER_SENT),noticed:!1}};
let cases=sending.filter(({whole})=>whole.score!==0);if(cases.length===0)return{entry:unmeasured(removal,ALL_FAIL)};let probe=openProbe(context),found=await noticing(
cases,probe,level),firstAnswers=[...probe.firstAnswers.values()],tokens=tokensSaved(firstAnswers),entry={...unmeasured(removal,void 0),...tokens&&{tokens,isEstimate:void 0}},
cutShort=reason=>({entry:{...entry,reason},isCutShort:!0});if(found.outcome==="noticed"){let ids=found.cases.map(({without})=>without.planned.source.id);return{
entry:{...entry,noticed:!0,cases:ids}}}return found.outcome==="unclear"?{entry:{...entry,reason:UNCLEAR}}:found.outcome!=="unnoticed"?cutShort(probe.trouble()):
firstAnswers.some(each=>isStillSent(removal,each))?cutShort(STILL_SENT):{entry:{...entry,noticed:!1}}}function isStillSent({text},{planned,head}){return planned.
head.request.messages.length===0&&textsSent(planned,head[0]?.transcript).some(sent=>sentencesIn(sent).includes(text))}function tokensSaved(firstAnswers){let inputOf2=([
answer])=>{let reply=answer?.transcript&&finalReply([answer.transcript[0]]);return(reply?.calls?.[0]??reply)?.usage?.input??NaN},saved=firstAnswers.map(({base,head})=>inputOf2(
base)-inputOf2(head)).filter(tokens=>tokens>0);return saved.sort((a,b)=>a-b)[Math.floor(saved.length/2)]}var INSTRUCTIONS_AT_ONCE=4;function coverage(options){return runJob("coverage",options,async session=>{let plans=await planCoverage(session,options),atOnce=session.
config.spec.budget?1:INSTRUCTIONS_AT_ONCE,suites=[];for(let{own,result}of await assess(await firstPasses(plans,session),session)){let{error=result.error,warning,
...found}=await cover(own,session,atOnce);suites.push({...result,...found,error,verdict:error===void 0?"pass":"error",warnings:result.warnings.concat(warning??[])})}
if(suites.every(suite=>!suite.coverage&&suite.error===void 0))throw new UserError(NO_INSTRUCTIONS);session.result.suites.push(...suites)})}async function planCoverage(session,{
suites}){let{config,result}=session,names=chosenSuites(config,suites),prompted=names.filter(name=>!config.spec.suites[name]?.tests),planned=prompted.length>0?await planOwn(
session,config,prompted):[],skipped=names.flatMap(name=>{let plan=planned.find(({own})=>own.head.name===name),reason=plan?whyNoCoverage(plan.own):"Its tests cho\
ose their own prompts.";return reason===void 0?[]:`The suite "${name}" has no coverage. ${reason}`});if(skipped.length===names.length)throw new UserError(skipped.
join(`
`));return result.warnings.push(...skipped),planned.filter(({own})=>!whyNoCoverage(own)).map(forCoverage)}function forCoverage(plan){let{own,warnings}=plan,cases=own.
cases.map(planned=>({...planned,head:{...planned.head,perturbed:void 0}})),pairwise=own.criteria.checks.filter(({compare})=>compare);return{...plan,enforce:!0,own:{
...own,cases,gates:[]},warnings:warnings.concat(pairwise.map(({name})=>`The check "${name}" compares two answers, and has no part in coverage.`))}}export{maxPairs,forecast,isRemoval,promptPieces,coverage,planCoverage};
