import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{Ledgers,advanceMarks,changesBetween,learnSteadiness,levelOf,planCheck,stepsOf,wasAccepted}from"./chunk-4A5QNXDF.js";import{notify,pinReference}from"./chunk-TDUB6YNM.js";
import{planOwn}from"./chunk-OQRHQUXJ.js";import{CommitTree,REPLAYED,UserError,assess,caseFilesOf,clip,digest,firstPasses,git,isShallow,keepHistory,messageOf,
noteGeneratedFiles,readConfig,refusePlaceholderSettings,runJob,shortCommit,tryGit,withRunScope}from"./chunk-DRH7O75R.js";async function compareWithMark(question,session,options){try{if(!obtain(question.commit,session,options))return{gone:"This repository no longer has it."};let plan=await planAgainst(
question,session,options);if(!plan)return{gone:"It has too few tests in common with this commit."};let context=question.confirm?session:{...session,maxAgeMs:1/0},
[assessed]=await assess(await firstPasses([plan],context),context),result=assessed?.result;return result.error!==void 0?{fault:result.error}:result.gates.some(({
rule})=>rule==="base")?{gone:"It no longer runs."}:{result}}catch(error){if(error instanceof UserError)return{fault:messageOf(error)};throw error}}function obtain(commit,{
tree},{fetchCommit}){let options={cwd:tree.root};return tryGit(["cat-file","-e",`${commit}^{commit}`],options)!==void 0?!0:isShallow(tree.root)?(fetchCommit?fetchCommit(
commit):git(["fetch","--quiet","--no-tags","--no-recurse-submodules","--depth=1","origin",commit],options),!0):!1}async function planAgainst({suite,commit,gates,
confirm},session,options){let apart={...session,result:structuredClone(session.result)},choice={...options,suites:[suite],base:commit,requireImprovement:!1},[plan]=(await planCheck(
apart,choice)).plans;if(!plan?.own.base)return;let corrected=new Set(plan.edited?.map(({id})=>id)),common=plan.own.cases.filter(({base,isAdded,source})=>base&&!isAdded&&
!corrected.has(source.id));if(2*common.length<plan.own.base.cases.length)return;let cases=common.map(planned=>({...planned,source:{...planned.source,critical:!1,
category:void 0}})),criteria={...plan.own.criteria,confirm};return{own:{...plan.own,cases,criteria,gates:confirm?gates:[]},groups:[],enforce:plan.own.head.enforce,
uncompared:[],warnings:[]}}function findingOn({metric,rule},{gates,metrics,warnings}){let{base=null,head=null}=metrics[metric.name]??{};if(base===null||head===null)
return"gone";let{status="pass",evidence}=gates.find(it=>it.metric===metric.name&&it.rule===rule)??{};if(!(status==="unconfirmed"&&warnings.includes(REPLAYED)))return{
status,base:evidence?.base??base,head:evidence?.head??head,baseline:head}}var WAY_OUT="Mend that and run the job again. To make this commit the new mark instead, run record --accept, or in the Action label its merged PR accept-regress\
ion.",MarkHost=class{compared=[];warnings=[];error;#plan;#recorded;#session;#options;constructor(plan,recorded,session,options){this.#plan=plan,this.#recorded=recorded,
this.#session=session,this.#options=options}async isAccepted(merges){return wasAccepted(this.#plan,this.#session)?!0:await this.#options.isAccepted?.(merges.map(
({commit})=>commit))??!1}async compare(commit,gates,confirm){let question={suite:this.#plan.own.head.name,commit,gates,confirm},outcome=await compareWithMark(question,
this.#session,this.#options);if("result"in outcome)return confirm&&this.compared.push({commit,result:outcome.result}),gates.map(gate=>findingOn(gate,outcome.result));
let mark=`The mark's commit ${shortCommit(commit)}`;return"gone"in outcome?(this.warnings.push(`${mark} can no longer be compared with, so this commit is the ne\
w mark. ${outcome.gone}`),gates.map(()=>"gone")):await this.isAccepted([{commit:this.#recorded}])?gates.map(()=>"gone"):(gates.every(({rule})=>rule==="min-impro\
vement")?this.warnings.push(`${mark} could not be asked, so a possible gain has not raised the mark.`):this.error=`${mark} could not be compared with. ${outcome.
fault.trim().replace(/\.$/,"")}. ${WAY_OUT}`,gates.map(()=>{}))}};var TITLE_LENGTH=100;async function advance({plan,own,result},session,options){let commit=session.result.commits.head;if(!commit||result.verdict==="error")return{
result,isNewAlarm:!1};let ledgers=new Ledgers(session,own.comparison.head.name),level=levelOf(own),kept=ledgers.before(commit),before=kept??ledgers.beforeRename(
commit,level),changes=changesBetween(before,level);learnSteadiness(own.comparison,changes,session);let host=new MarkHost(plan,commit,session,options),title=git(
["show","--no-patch","--format=%s",commit],{cwd:session.tree.root}),change=before?.tests!==level.tests?"tests":before.subject===level.subject?"nothing":"subject",
marks=await advanceMarks(before&&!options.resetsMarks?before:{marks:{},values:{}},{commit,title:clip(title,TITLE_LENGTH),change,steps:stepsOf(own.comparison,level,
changes)},host);session.signal.throwIfAborted();let ledger={...level,marks};(host.error===void 0||change!=="tests")&&digest(ledger)!==digest(kept)&&ledgers.write(
commit,ledger),ledgers.keepName();let shown=withComparisons(result,host.compared,marks),warnings=[...new Set([...shown.warnings,...result.warnings,...host.warnings])];
return{result:{...shown,warnings,...host.error!==void 0&&{verdict:"error",error:host.error}},isNewAlarm:Object.entries(marks).some(([name,now])=>now?.isBreached&&
!before?.marks[name]?.isBreached)}}function withComparisons(own,compared,marks){let losses=compared.map(({commit:commit2,result:result2})=>({commit:commit2,result:result2,
gates:result2.gates.filter(({rule,status})=>rule==="max-regression"&&status!=="pass")})),shown=losses.find(({gates:gates2})=>gates2.some(({status})=>status==="f\
ail"))??losses.find(({gates:gates2})=>gates2.length>0);if(!shown)return own;let{commit,result,gates}=shown,isFailed=own.verdict==="fail"||gates.some(({status})=>status===
"fail"),merges=marks[gates[0]?.metric??""]?.merges??[];return{...result,verdict:isFailed?"fail":"pass",gates:[...gates.map(gate=>({...gate,mark:commit})),...own.
gates],merges}}async function record(options){let advanced=[],result=await runJob("record",options,async session=>{let config=committedConfig(session),plans=await planOwn(session,
config,options.suites);noteGeneratedFiles(session.tree,caseFilesOf(session.config),session.answers.notes);let assessments=await assess(await firstPasses(plans,session),
session);for(let{own}of assessments)await pinReference(own,session,options.fresh);let committed={...session,config};for(let assessment of assessments)advanced.push(
await advance(assessment,committed,options));if(session.result.suites=advanced.map(each=>each.result),options.exportTo!==void 0){for(let{own}of assessments)await keepHistory(
own,session);session.answers.exportTo(options.exportTo)}});return advanced.some(({isNewAlarm})=>isNewAlarm)&&!options.signal.aborted&&result.warnings.push(...await withRunScope(
()=>notify(result))),result}function planRecord(session,options){return planOwn(session,committedConfig(session),options.suites)}function committedConfig({tree,
config,result}){let commit=result.commits.head;if(!commit||git(["--no-optional-locks","status","--porcelain","--untracked-files=no"],{cwd:tree.root})==="")return config;
let committed=new CommitTree(tree,commit);if(!committed.has(config.name))return config;result.warnings.push("The working tree has uncommitted changes. The basel\
ine is that of the last commit, without them.");let asCommitted=readConfig(config.name,committed);return refusePlaceholderSettings(asCommitted.data),asCommitted}export{record,planRecord};
