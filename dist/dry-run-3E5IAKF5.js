import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{isExplained}from"./chunk-XNNCPRYQ.js";import{planRecord}from"./chunk-IZKHRCF3.js";import{planCheck}from"./chunk-4A5QNXDF.js";import"./chunk-ROHX7FJM.js";
import{forecast,isRemoval,maxPairs,planCoverage,promptPieces}from"./chunk-DENAS75V.js";import"./chunk-RELYFQ4S.js";import{afresh,planWatch}from"./chunk-SUXVTA6E.js";
import"./chunk-TDUB6YNM.js";import"./chunk-OQRHQUXJ.js";import"./chunk-5J2RMZJL.js";import{askingFor,blankResult,mapCases,planCandidates,withSession,
withoutCalls}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";var LIKELY_DRAWS=20;async function coverageForecast(plan,context){let{own}=plan,stored=askingFor("0",context,withoutCalls(context)),transcripts=new Map(await mapCases(
own.cases,async planned=>{let{transcript}=await own.head.subject.respond(planned.head,stored);return[planned,transcript]})),removals=(await promptPieces(own,planned=>transcripts.
get(planned),context.signal)).filter(isRemoval),once=(comparison,fresh)=>forecast({...plan,own:{...comparison,criteria:{...own.criteria,repeat:1}}},{...context,
fresh}),total=await forecast(plan,context),cases=own.cases.length,unit=await once(own,!0);total=plus(total,unit,{likely:0,worst:1});for(let{without}of removals){
let targets=await without(),[first]=targets;if(!first)continue;let firstPass=await once({...first.comparison,cases:targets.map(({planned})=>planned)},context.fresh);
total={...plus(total,firstPass,{likely:1,worst:1}),stored:total.stored+firstPass.stored};let likely=firstPass.calls.likely>0?LIKELY_DRAWS:0;total=plus(total,unit,
{likely:likely/cases,worst:2*(maxPairs(targets.length)+1)/cases})}let isUnknown=removals.length===0&&![...transcripts.values()].some(Boolean)&&own.head.spec.app;
return{...total,calls:{likely:Math.round(total.calls.likely),worst:Math.round(total.calls.worst)},instructions:isUnknown?null:removals.length}}function plus(total,more,times){
let add=(sum,part)=>({likely:sum.likely+times.likely*part.likely,worst:sum.worst+times.worst*part.worst});return{...total,calls:add(total.calls,more.calls),cost:total.
cost&&more.cost&&add(total.cost,more.cost)}}function dryRun(request){return withSession(blankResult(request.job,request.options.config),request.options,async session=>{let suites=[],context=request.job===
"watch"?afresh(session):session,plans=await plansOf({...context,ask:withoutCalls(context)},request),foresee=request.job==="coverage"?coverageForecast:forecast;for(let plan of plans)
suites.push(await foresee(plan,context));let{config}=session,mayExplain=request.job==="check"&&plans.some(({own,isUnchanged})=>own.base&&!isUnchanged&&isExplained(
own.head,config));return{suites,budget:config.spec.budget,mayExplain}})}async function plansOf(session,{job,options}){async function ofCandidates(choice){let[first=[],
...others]=(await planCandidates(session,choice)).map(({plans})=>plans);return[...first,...others.flatMap(plans=>plans.map((plan,at)=>({...plan,rival:first[at]?.
own})))]}switch(job){case"check":return(await planCheck(session,options)).plans;case"coverage":return planCoverage(session,options);case"record":return planRecord(
session,options);case"run":return ofCandidates(options);case"watch":{let candidates=session.config.spec.compare?await ofCandidates({...options,models:[],prompts:[]}):
[];return[...await planWatch(session,options),...candidates]}}}export{dryRun};
