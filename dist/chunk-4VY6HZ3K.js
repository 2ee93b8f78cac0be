import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{blame}from"./chunk-XNNCPRYQ.js";import{noteAcceptance,planCheck,withUsedAllowance}from"./chunk-4A5QNXDF.js";import{agreementOf,assess,bareResult,
digest,firstPasses,isCode,requestIdentity,runJob}from"./chunk-DRH7O75R.js";function subjectDigest(plans,removed){let subjects=plans.filter(({own,isSubjectChanged})=>!own.base||isSubjectChanged).map(({own:{head,cases},groups})=>{let{name,
spec,subject}=head,isInCode=isCode(spec.prompt),own=cases.filter(({source})=>isInCode||subject.isJudge===!0||subject.column!==void 0||source.fields.prompt!==void 0),
reworded=groups.filter(({group})=>group==="reworded").flatMap(group=>group.cases),requests=[...own,...reworded].map(planned=>digest(requestIdentity(planned.head.
request))).sort();return digest([name,subject.definition,isInCode?null:subject.key,requests])});return digest([subjects.sort(),removed.toSorted()])}async function accept(assessments,isAccepted){
let acceptance=assessments.some(({result})=>result.verdict==="fail")?await isAccepted():void 0;return{suites:assessments.map(({result,unacceptable})=>{if(acceptance!==
"given"||result.verdict!=="fail")return result;if(unacceptable!==void 0)return{...result,verdict:"error",error:unacceptable};let gates=result.gates.map(gate=>gate.
status==="fail"?{...gate,status:"accepted"}:gate);return{...result,verdict:"pass",gates}}),acceptance}}function check(options){let compared;return runJob("check",options,async session=>{compared=await compare(session,options)},async session=>compared&&blame(compared,
session))}async function compare(session,options){let{result}=session;result.shard=options.shard;let{plans:planned,removed,base}=await planCheck(session,options),
plans=planned.map(plan=>withUsedAllowance(plan,session));result.subject=subjectDigest(plans,removed.map(({name})=>name));let passes=await firstPasses(plans.filter(
({isUnchanged})=>!isUnchanged),session);if(options.shard){result.suites=passes.flatMap(shardFailure);return}let assessments=await assess(passes,session),assessed=plan=>assessments.
find(each=>each.plan===plan)??{result:bareResult(plan.own.head.name,"unchanged")},all=[...plans.map(assessed),...removed.map(suite=>({result:suite}))];return Object.
assign(result,await accept(all,()=>options.accept?.(result.subject??""))),plans.forEach((plan,index)=>{noteAcceptance(plan,result.suites[index],session)}),result.
agreement=agreementOf(session,plans),base&&{assessments,base}}function shardFailure({plan,own,groups}){let error=[own,...groups].find(each=>each.error!==void 0)?.
error;return error===void 0?[]:[{...bareResult(plan.own.head.name,"error"),enforced:plan.enforce,error}]}export{check};
