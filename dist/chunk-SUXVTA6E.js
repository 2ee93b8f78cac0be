import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{growReference,notify,pinReference,withReference}from"./chunk-TDUB6YNM.js";import{planOwn}from"./chunk-OQRHQUXJ.js";import{ROBUSTNESS,UserError,
assess,compareCandidates,firstPasses,isBound,planCandidates,runJob,withEachComparison,withRunScope}from"./chunk-DRH7O75R.js";var NO_REFERENCE="There was no baseline to compare with. These answers are now recorded as one.";async function watch(options){let result=await runJob("watch",options,
async opened=>{let session=afresh(opened),plans=await planWatch(session,options),{compare}=session.config.spec,candidates=compare&&await planCandidates(session,
{...options,models:[],prompts:[]}),withReferences=(await firstPasses(plans,session)).map(async pass=>({...pass,own:await withReference(pass.own,opened)})),assessments=await assess(
await Promise.all(withReferences),session);for(let assessment of assessments)await updateReference(assessment,session);if(session.result.suites=assessments.map(
withMissingReferences),!candidates)return;let failed=(await compareCandidates(session,candidates,{...options,load:[]})).filter(({verdict})=>verdict==="error");session.
result.warnings.push(...failed.map(({name,candidate=""})=>`${candidate} could not be measured on ${name}.`))});return options.signal.aborted||result.warnings.push(
...await withRunScope(()=>notify(result))),result}function afresh(session){return{...session,samplePrefix:`watch:${session.answers.run}:`}}async function planWatch(session,options){
let plans=await planOwn(session,session.config,options.suites),live=plans.filter(({own})=>own.head.subject.model);if(live.length===0)throw new UserError("There \
is nothing to watch: recorded answers cannot drift.");return live.length<plans.length&&session.result.warnings.push("Suites of recorded answers cannot drift, an\
d were left out."),live.map(plan=>withEachComparison(plan,watchable))}function watchable(comparison){let{criteria,cases,metrics,gates}=comparison;return{...comparison,
criteria:{...criteria,spec:{...criteria.spec,robustness:!1}},cases:cases.map(planned=>({...planned,head:{...planned.head,perturbed:void 0}})),metrics:metrics.filter(
metric=>metric!==ROBUSTNESS),gates:gates.filter(({metric,rule})=>{let isComparable=!metric.isTiming&&metric.name!=="composite";return!(metric===ROBUSTNESS||metric.
name==="composite"&&criteria.composite?.parts.includes(ROBUSTNESS))&&(isBound({rule})||rule==="max-regression"&&isComparable)})}}function withMissingReferences({
own:{cases},result}){if(result.verdict==="error")return result;let withoutBase=cases.filter(({base})=>base.length===0).length;return withoutBase===cases.length?
{...result,noBase:NO_REFERENCE}:{...result,counts:{...result.counts,withoutBase}}}async function updateReference({own,result},session){if(result.verdict==="erro\
r"||(await pinReference(own,session,!1),result.gates.some(({status})=>status!=="pass")))return;let moved=new Set(result.cases.filter(({movement})=>movement&&movement!==
"flaky").map(({id})=>id));await growReference(own.comparison,own.cases.filter(({planned})=>!moved.has(planned.source.id)),session)}export{watch,afresh,planWatch};
