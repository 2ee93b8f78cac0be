import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{planRecord}from"./chunk-HSCKSZW3.js";import{afresh,planWatch}from"./chunk-TOBSOSTP.js";import"./chunk-RKBZHHR2.js";import{planCheck}from"./chunk-YUZYOQMT.js";
import"./chunk-HQR2SIF3.js";import"./chunk-4GWVH65V.js";import"./chunk-CFSHLY4S.js";import{DEFAULT_MAX_STEPS,MAX_CLOSE,MAX_FOLLOW_UPS,MAX_RECHECKS,
PASS_RATE,allowedCalls,answersForUnseen,askingFor,blankResult,checksOn,comparisonsOf,digest,finalReply,fittedDetect,freedomOf,inputOf,isBound,linearise,mean,measure,
modelOfUser,planCandidates,readSteadiness,readingsOf,requestIdentity,requirePrices,robustnessSamples,sampleNames,sampleOf,score,scriptIn,seriesOf,subjectOf,sum,
timedIfGated,unavailableReasons,withSession,withoutCalls}from"./chunk-KBF2IT34.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";var LIKELY={forEachCase:2.5,most:2400},ERRORS_IN_DETECT=2.6,ASSUMED_VARIANCE={share:.06,score:.01};function confirmationAnswers(cases,gates=[]){if(cases===0)return{
likely:0,worst:0};let allowed=Math.max(allowedCalls(cases,{}),...gates.map(gate=>allowedCalls(cases,gate))),followUps=2*MAX_FOLLOW_UPS*Math.min(cases,2*MAX_CLOSE);
return{likely:Math.min(Math.ceil(LIKELY.forEachCase*cases),LIKELY.most),worst:Math.min(cases,MAX_RECHECKS)+Math.ceil(1.25*allowed)+followUps}}function forecastDetection(gate,cases){
let{metric}=gate,samples=cases.map(({base,history=[]})=>sampleOf(readingsOf(metric,base.concat(history)))),known=storedVariance(metric,cases),variance=known??ASSUMED_VARIANCE[metric.
unit],scale=gate.isRelative?Math.abs(measure(metric,samples)??0):1;if(variance===void 0||scale===0||cases.length===0||metric.quantile!==void 0)return[];let stored=metric.
isTiming?1:Math.max(1,mean(samples.map(({readings})=>readings.length))),noise=Math.sqrt(2*variance/cases.length);function costOf(detect,isFitted){let eachSide=(ERRORS_IN_DETECT*
noise/(detect*scale))**2,forNoise=eachSide>stored?eachSide:1/(2/eachSide-1/stored),head=Math.max(1,forNoise,isFitted?0:answersForUnseen(gate,detect)/cases.length),
answers=Math.round(cases.length*(head-1+Math.max(0,head-stored)));return{detect,answers:Math.min(answers,allowedCalls(cases.length,{detect})),...known===void 0&&
{isAssumed:!0}}}let own=gate.detect??fittedDetect(gate,gate.limit*scale,{noise,stored})/scale,smaller=[.75*own,.5*own].filter(detect=>detect>gate.limit);return[
costOf(own,gate.detect===void 0),...smaller.map(detect=>costOf(detect,!1))]}function storedVariance(metric,cases){let readings=cases.map(({base,history=[]})=>readingsOf(
metric,base.concat(history))),score2=linearise(readings.map(sampleOf)),variances=cases.flatMap(({steadiness},index)=>{let series=seriesOf((readings[index]??[]).
map(score2));return steadiness?.[metric.name]?.[0]??(series.count>1?series.scatter/freedomOf(series):[])});return variances.length*2>=cases.length&&cases.length>
0?sum(variances)/variances.length:void 0}async function detectionsOf(comparison,context){let{base,head,criteria}=comparison,differing=comparison.cases.filter(planned=>planned.base&&!planned.isShared);if(!base||
!head.subject.model||!criteria.confirm||differing.length===0)return[];let gates=comparison.gates.filter(({rule,metric,detect})=>rule==="max-regression"&&(metric.
name===PASS_RATE||detect!==void 0)),steadiness=context.fresh?void 0:readSteadiness(base,context),needsValues=gates.some(({isRelative})=>isRelative),cases=[];for(let planned of differing){
let stored=needsValues?await storedUsage(comparison,planned,context):[];cases.push({base:stored,steadiness:steadiness?.get(planned.source.id)})}return gates.map(
gate=>({gate,options:forecastDetection(gate,cases)})).filter(({options})=>options.length>0)}async function storedUsage(comparison,planned,context){let ask=askingFor(
"0",context,withoutCalls(context)),{transcript}=await subjectOf(comparison,"base").respond(inputOf(planned,"base"),ask);if(!transcript)return[];let{readings}=await score(
{comparison,planned,side:"base"},[],{transcript,sample:"0"},context);return[{...readings,[PASS_RATE]:void 0}]}var LIKELY_STEPS=2,LIKELY_TURNS=4;function stepsLeft({model,tools},{fields,request},asked){let[last]=asked.slice(-1);if(!request.script||!model||!last)return[];
let{turns,user,toolResults}=scriptIn(fields)??{},steps=tools?.isAnswering===!0||toolResults!==void 0||!(turns??user)?tools?.maxSteps??DEFAULT_MAX_STEPS:1,most=turns?.
length??user?.maxTurns??1,likely=user?Math.min(most,LIKELY_TURNS):most;return[{model,likely:likely*Math.min(steps,LIKELY_STEPS),worst:most*steps,purpose:"subjec\
t"},...user?[{model:modelOfUser(user),likely:Math.min(most,likely+1),worst:most,purpose:"judge"}]:[]].map(total=>{let made=asked.filter(({model:{label},purpose})=>label===
total.model.label&&purpose===total.purpose),left=all=>Math.max(0,all-made.length);return{question:{...last,model:total.model,request:made.at(-1)?.request??request},
times:{likely:left(total.likely),worst:left(total.worst)}}})}var CHARACTERS_PER_TOKEN=4,OUTPUT_TOKENS={likely:200,worst:2e3},JUDGE_INSTRUCTION_TOKENS=400,Bill=class{calls={likely:0,worst:0};cost={likely:0,worst:0};add(model,input,output=Math.
min(OUTPUT_TOKENS.likely,model.maxTokens??1/0),times={likely:1,worst:1}){let price=usage=>model.cost(usage)??NaN;this.calls.likely+=times.likely,this.calls.worst+=
times.worst,this.cost.likely+=times.likely*price({input,output}),this.cost.worst+=times.worst*price({input,output:model.maxTokens??Math.max(output,OUTPUT_TOKENS.
worst)})}},tokensIn=({request})=>Math.ceil(JSON.stringify(request).length/CHARACTERS_PER_TOKEN);async function forecast(plan,context){let about={suite:plan.own.
head.name,model:plan.own.head.subject.label,cases:plan.own.cases.length,isUnchanged:plan.isUnchanged===!0},none={likely:0,worst:0};if(plan.isUnchanged)return{...about,
stored:0,calls:none,cost:none,detections:[],unavailableReasons:[]};comparisonsOf(plan).forEach(requirePrices);let asked=await lookUp(plan,context),subjectCalls=asked.
flatMap(({calls:calls2})=>calls2),outputs=subjectCalls.flatMap(({answer})=>answer?.usage?.output??[]),output=outputs.length>0?Math.ceil(outputs.reduce((sum2,tokens)=>sum2+
tokens)/outputs.length):void 0,[due,whole]=[new Bill,new Bill];for(let{question,answer}of subjectCalls)for(let bill of answer?[whole]:[whole,due])bill.add(question.
model,answer?.usage?.input??tokensIn(question),answer?.usage?.output??output);for(let{question,times}of asked.flatMap(({left})=>left))for(let bill of[whole,due])
bill.add(question.model,tokensIn(question),output,times);for(let{checks,sample,transcript}of asked)for(let{check,score:score2}of checks){if(!check.judge)continue;
let input=JUDGE_INSTRUCTION_TOKENS+tokensIn(sample.input)+(output??OUTPUT_TOKENS.likely),scoring={sample:context.samplePrefix+sample.name,ask:withoutCalls(context),
signal:context.signal},known=transcript&&await score2({...scoring,transcript,answer:finalReply(transcript),cost:void 0});for(let bill of known&&known.value!==null?
[whole]:[whole,due])bill.add(check.judge,input)}let detections=await detectionsOf(plan.own,context),again=confirmationOf(plan.own,detections),total=of=>({likely:of(
due,"likely")+again.likely*of(whole,"likely")/asked.length,worst:of(due,"worst")+again.worst*of(whole,"worst")/asked.length}),calls=total((bill,kind)=>bill.calls[kind]),
cost=total((bill,kind)=>bill.cost[kind]);return{...about,stored:subjectCalls.filter(({answer})=>answer).length,calls:{likely:Math.round(calls.likely),worst:Math.
round(calls.worst)},cost:calls.worst===0?none:Number.isNaN(cost.worst)?null:cost,detections:detections.map(({gate,options})=>({gate,isAssumed:options.some(({isAssumed})=>isAssumed),
options:options.map(({detect,answers})=>{let more=(answers-(options[0]?.answers??0))/asked.length,usd=more*whole.cost.likely;return{detect,calls:Math.round(more*
whole.calls.likely),cost:Number.isNaN(usd)?null:usd}})})),unavailableReasons:unavailableReasons(plan)}}async function lookUp(plan,context){let samples=new Map;for(let comparison of comparisonsOf(
plan))for(let planned of comparison.cases)for(let side of planned.base&&!planned.isShared?["base","head"]:["head"]){let target={comparison,planned,side},own=sampleNames(
comparison).flatMap(name=>[{input:inputOf(planned,side),name},...robustnessSamples(target,name)]);for(let sample of own){let key=digest([side,planned.source.id,
sample.name,requestIdentity(sample.input.request)]),known=samples.get(key)??{subject:subjectOf(comparison,side),sample,ask:timedIfGated(comparison,withoutCalls(
context)),checks:new Map};for(let test of checksOn(target))known.checks.set(test.check.digest,test);samples.set(key,known)}}let asked=[];for(let{subject,sample,
ask,checks}of samples.values())asked.push({sample,checks:[...checks.values()],...await rehearse(subject,sample,ask,context)});return asked}async function rehearse(subject,{
input,name},ask,context){let calls=[],noting=async question=>{let outcome=await ask(question);return calls.push({question,answer:outcome.answer}),outcome},{transcript}=await subject.
respond(input,askingFor(name,context,noting)),left=transcript?[]:stepsLeft(subject,input,calls.map(({question})=>question));return{transcript,calls,left}}function confirmationOf({
criteria:{confirm},cases,gates,head},detections){let hasBound=gates.some(isBound),differing=cases.filter(({base,isShared})=>base&&!isShared).length;if(!confirm||
!head.subject.model||differing===0&&!hasBound)return{likely:0,worst:0};let given=detections.flatMap(({gate,options})=>gate.detect?options[0]?.answers??0:[]);return{
likely:Math.max(confirmationAnswers(differing).likely,...given),worst:confirmationAnswers(hasBound?cases.length:differing,[...gates]).worst}}function dryRun(request){return withSession(blankResult(request.job,request.options.config),request.options,async session=>{let suites=[],context=request.job===
"watch"?afresh(session):session,plans=await plansOf({...context,ask:withoutCalls(context)},request);for(let plan of plans)suites.push(await forecast(plan,context));
return{suites,budget:session.config.spec.budget}})}async function plansOf(session,{job,options}){let ofCandidates=async choice=>(await planCandidates(session,choice)).
flatMap(({plans})=>plans);switch(job){case"check":return(await planCheck(session,options)).plans;case"record":return planRecord(session,options);case"run":return ofCandidates(
options);case"watch":{let candidates=session.config.spec.compare?await ofCandidates({...options,models:[],prompts:[]}):[];return[...await planWatch(session,options),
...candidates]}}}export{dryRun};
