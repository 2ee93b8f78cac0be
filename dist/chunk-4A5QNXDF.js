import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{changedKeys,describeChanges,describeGate,hasOtherSettings}from"./chunk-ROHX7FJM.js";import{dotEnvChanges,withEnvironment}from"./chunk-5J2RMZJL.js";
import{ATTACHMENTS_FIELD,BaseTree,CASES_AT_ONCE,COPIED_PARTS,CRITERIA_FIELDS,CallError,FALSE_ALARMS,NotInGit,PASS_RATE,PASS_RATE_METRIC,ROBUSTNESS,SCRIPT_FIELD,
SOURCE_CHECKS,TURN_EXPECTED_FIELD,UserError,array,asText,at,bareResult,baseVersionOf,bindChecks,boolean,caseFilesOf,casesCodeOf,checksFor,chosenSuites,clamp,clip,
codeOf,comparisonsOf,contentsOf,count,digest,entryPointNames,escapeRegex,exceeds,fieldOf,fieldsReadBy,findTests,fittedDetect,gatedCases,git,gitRecords,groupBy,hasHistory,
identityOf,importName,inputFields,inputFor,isBound,isFaultOfFiles,isObject,isOn,isPassing,isSameCheck,isShallow,isTestsSubject,isValueEdited,loadSubject,loadSuite,
mapCases,matchChecks,mean,narrowed,noComparison,number,object,openSuiteCheck,pMap,planAlone,quote,readBaseConfig,readSteadiness,record,requestIdentity,requestOf,
require_dist,rightAnswerOf,sampleReadings,scriptNamedBy,skillsOf,string,sum,tryGit,tryInput,tuple,underTestsOf,unlessInvalid,updateSteadiness,valueOf,withCases,
withControl,withEachComparison,withListedTests,withReferenced,without}from"./chunk-DRH7O75R.js";import{__toESM}from"./chunk-HEQW2WFH.js";import{posix as posix5}from"node:path";import{isDeepStrictEqual as isDeepStrictEqual7}from"node:util";import{isDeepStrictEqual}from"node:util";var ALWAYS_READ=["messages",SCRIPT_FIELD,ATTACHMENTS_FIELD];async function matchCases(base,head,planned,asking){let versions=new Map,suspects=[],renames=findRenames(
base,head),successorOf=successors(base,head,renames);for(let before of base.cases){let after=successorOf(before),fields=renamed(before.fields,renames);after&&versions.
set(after,before);let restored=after?withOldInputs(after.fields,fields,base):fields;(!after||identityOf(restored)!==identityOf(after.fields))&&suspects.push({before,
replacement:after,fields:restored})}if(suspects.length===0)return{versions,lost:[]};let canAsk=head.subject.model!==void 0,keyOf=({request})=>digest(canAsk?requestIdentity(
request):request.messages),byRequest=new Map;for(let{source,head:requests}of planned){let key=keyOf(requests);byRequest.set(key,[...(byRequest.get(key)??[]).slice(
-1),source])}let asked=await pMap(suspects,({fields})=>tryInput(head.subject,fields,asking),{concurrency:CASES_AT_ONCE}),lost=suspects.flatMap(({before,replacement},index)=>{
let twin=((asked[index]&&byRequest.get(keyOf(asked[index])))??[]).find(source=>source===replacement||!versions.has(source));return twin&&versions.set(twin,before),
twin?[]:[{before,replacement,head:canAsk?asked[index]:void 0}]});return{versions,lost}}function successors(base,head,renames){let byId=new Map(head.cases.map(each=>[
each.id,each])),sameId=({id})=>byId.get(id),baseIds=new Set(base.cases.map(({id})=>id)),unclaimed=head.cases.filter(({id})=>!baseIds.has(id));if(unclaimed.length===
0)return sameId;let inputs=({fields})=>without(inputFields(renamed(fields,renames)),ownFields(head.subject,fields)),[then,now]=[namesIn(base.cases.map(inputs)),
namesIn(head.cases.map(inputs))],dropped=then.filter(name=>!now.includes(name)),added=now.filter(name=>!then.includes(name));if(then.length===0||now.length===0||
dropped.length>0&&added.length>0)return sameId;let unshared=[...dropped,...added],keyOf=each=>identityOf(without(inputs(each),unshared)),byInputs=groupBy(unclaimed,
keyOf);return before=>sameId(before)??byInputs.get(keyOf(before))?.shift()}function namesIn(rows){let names=new Set;for(let row of rows)for(let name of Object.keys(
row))names.add(name);return[...names]}function ownFields({column,isJudge},fields){return isJudge?["criterion","expected","category"]:column===void 0?["prompt"]:
["prompt",fieldOf(fields,column)]}function withOldInputs(now,then,{subject,vars}){let optional=[...ALWAYS_READ,...Object.keys(vars),...subject.variables??[]].filter(
name=>!Object.hasOwn(then,name)),inputs=without(inputFields(then),ownFields(subject,now)),kept=Object.entries(inputs).filter(([name])=>Object.hasOwn(now,name)||
ALWAYS_READ.includes(name));return{...without(now,optional),...Object.fromEntries(kept)}}function findRenames(base,head){let[before=[],after=[]]=[base,head].map(
({cases})=>namesIn(cases.map(({fields})=>fields))),valuesOf2=({cases},name)=>cases.flatMap(({fields})=>fields[name]?[digest(fields[name])]:[]),renames=new Map;for(let name of before.
filter(other=>!after.includes(other))){let values=new Set(valuesOf2(base,name)),[likeliest]=after.filter(other=>!before.includes(other)).map(other=>({other,shared:valuesOf2(
head,other).filter(value=>values.has(value)).length})).sort((a,b)=>b.shared-a.shared);likeliest?.shared&&renames.set(name,likeliest.other)}return renames}function renamed(fields,renames){
return renames.size===0?fields:Object.fromEntries(Object.entries(fields).map(([name,value])=>[renames.get(name)??name,value]))}async function baseInput({base,head},{fields},before,asking){let subject=base.subject.key===head.subject.key?head.subject:base.subject;if(!before&&!subject.model)
return{};let own=before?ownFields(subject,before.fields):[],kept=Object.entries(before?.fields??{}).filter(([name])=>own.includes(name)),current=kept.length>0?{
...fields,...Object.fromEntries(kept)}:fields,isLacking=Object.keys(inputFields(before?.fields??{})).some(name=>name!=="messages"&&name!==SCRIPT_FIELD&&!Object.
hasOwn(current,name)),attempts=new Set(isLacking&&!subject.variables?[]:[current]);before&&!isDeepStrictEqual(before.fields,current)&&attempts.add(before.fields);
let failure;for(let attempt of attempts)try{return{base:await inputFor(subject,attempt,asking)}}catch(error){if(!(error instanceof CallError||isFaultOfFiles(error)))
throw error;failure={kind:error instanceof CallError?error.kind:"crash",message:error.message}}return before?{baseFailure:failure}:{}}function isSharedInput({base,
head},before,now){let schemas=request=>JSON.stringify([request?.schema,request?.tools]);return isDeepStrictEqual(before?.request,now.request)&&schemas(before?.request)===
schemas(now.request)&&isDeepStrictEqual(base.subject.definition,head.subject.definition)}import{isDeepStrictEqual as isDeepStrictEqual3}from"node:util";import{isDeepStrictEqual as isDeepStrictEqual2}from"node:util";var NOT_READ=["id","category","critical","checks"],EXPECTED_FIELDS=["expected",TURN_EXPECTED_FIELD],TestSorter=class{#base;#head;#reopened=new Map;constructor(base,head){
this.#base=base,this.#head=head}async sort(before,now){let tests=bindChecks(this.#base,before),versions=matchChecks(tests.map(({check})=>check),now?now.checks.map(
({check})=>check):this.#head.checks),kept=[],corrected=[];for(let test of tests){let after=versions.get(test.check),mayBeEasier=now!==void 0&&(hasFewerCriteria(
[test.check,before],[after,now.source])||isRuleEdited(test.check,before,now.source)),isHeld=!after||mayBeEasier||!isSameCheck(test.check,after),correction=now&&
!mayBeEasier&&await this.#correction(test,after,before,now);if(correction){corrected.push({...correction,isHeld:!after||!isSameCheck(correction.check,after)});continue}
let check=await this.#reopen(test.check,after,!1);kept.push({...test,check,score:check.bind(before),isHeld})}let isKnown=({check})=>[...kept,...corrected].some(
old=>isSameCheck(old.check,check));return{kept,corrected,added:now?.checks.filter(test=>!isKnown(test))??[]}}async#correction(test,after,before,{source,checks}){
if(!(test.check.compare||!(after!==void 0&&isValueEdited(test.check,after))&&editedFields(test.check,before,source).length===0))try{let check=await this.#reopen(
test.check,after,!0);return{...test,check,score:check.bind(withEveryTurnExpected(source,before))}}catch(error){if(!(error instanceof UserError))throw error;return checks.
find(({check})=>check===after)}}#reopen(before,after,isCorrected){if(before.isImplied)return Promise.resolve(before);let known=this.#reopened.get(before)??new Map,
key=`${isCorrected} ${after?.digest??""}`,open=()=>{let edited=isCorrected&&after&&isValueEdited(before,after)?after:void 0,context={...(after?.digest===before.
digest?after:before).context,cases:(isCorrected?this.#head:this.#base).cases,...edited&&{vars:edited.context.vars}},value=(edited??before).written[before.kind]??
null;return openSuiteCheck({...before.written,[before.kind]:value,name:before.name},context,[])},check=known.get(key)??open();return this.#reopened.set(before,known.
set(key,check)),check}};function hasFewerCriteria([was,before],[is,now]){return(is?.countCriteria?.(now)??1/0)<(was.countCriteria?.(before)??0)}function isRuleEdited(check,before,after){
if(check.statesExpectation)return!1;let named=fieldsReadBy([check.written[check.kind]??null]).filter(name=>!CRITERIA_FIELDS.includes(name));return named.length>
0&&editedFields(check,before,after).some(name=>named.includes(name))}function withEveryTurnExpected(now,before){let[was,is]=[before,now].map(({fields})=>fields[TURN_EXPECTED_FIELD]);
if(was===void 0&&is===void 0)return now;let{expected}=before.fields,byTurn={...isObject(was)&&was,...isObject(is)&&is};return{...now,fields:{...expected!==void 0&&
{expected},...now.fields,[TURN_EXPECTED_FIELD]:byTurn}}}function editedFields(check,before,after){let isEdited=name=>(CRITERIA_FIELDS.includes(name)||name in before.
fields&&name in after.fields)&&!isDeepStrictEqual2(before.fields[name],after.fields[name]);return[...new Set([...Object.keys(before.fields),...Object.keys(after.
fields)])].filter(name=>!NOT_READ.includes(name)&&isEdited(name)&&reads(check,before,name))}function reads(check,testCase,field){let names=EXPECTED_FIELDS.includes(
field)?EXPECTED_FIELDS:[field];if(names.some(name=>check.readsField?.(name)||fieldsReadBy([check.written]).includes(name)))return!0;try{return check.bind({...testCase,
fields:without(testCase.fields,names)}),!1}catch(error){if(error instanceof UserError)return!0;throw error}}function changedTests({head,cases},base,{versions,lost}){let isRescored=({source})=>{let before=versions.get(source);return before!==void 0&&!isScoredAlike([base,
before],[head,source])},isScoringChanged=lost.length>0||rulesOf(base.checks)!==rulesOf(head.checks)||cases.some(isRescored),settingsOf=({gates,repeat,confirm,spec})=>digest(
[gates.map(gate=>digest({...gate,metric:gate.metric.name})).sort(),repeat,confirm,spec.robustness,spec.composite]),isAnyChanged=isScoringChanged||cases.some(({isAdded})=>isAdded)||
settingsOf(base)!==settingsOf(head);return{isScoringChanged,isAnyChanged}}function rulesOf(checks=[]){return checks.map(check=>JSON.stringify([check.digest,check.
threshold,check.categories])).sort().join()}function isScoredAlike([base,before],[head,after]){return(isDeepStrictEqual3(before.fields,after.fields)||identityOf(
before.fields)===identityOf(after.fields)&&caseEdits(base,before,after).length===0)&&before.category===after.category&&before.critical===after.critical&&rulesOf(
base.ownChecks.get(before.id))===rulesOf(head.ownChecks.get(after.id))}function caseEdits(base,before,after){return isDeepStrictEqual3(before.fields,after.fields)?
[]:[...new Set(checksFor(base,before).flatMap(check=>editedFields(check,before,after)))]}function editsOf({head,cases},base,{versions}){let edits=checkEdits(base.
checks,head.checks),isCheckEdited=edits.length>0,edited=[];for(let{source,isAdded}of cases){let before=versions.get(source);if(!before||isAdded)continue;let own=[
...caseEdits(base,before,source).map(field=>({target:source.id,field,base:asText(before.fields[field]??""),head:asText(source.fields[field]??"")})),...ratingEdits(
before,source),...checkEdits(base.ownChecks.get(before.id),head.ownChecks.get(source.id),source.id)];edits.push(...own),(isCheckEdited||own.length>0)&&edited.push(
{id:source.id,baseChecks:bindChecks(base,before)})}return{edits,edited}}function ratingEdits(before,after){let[base="",head=""]=[before,after].map(({rating=0})=>isPassing(
rating)?"good":"bad");return base===head?[]:[{target:after.id,field:"rating",base,head}]}function checkEdits(base=[],head=[],target){return[...matchChecks(base,
head)].filter(([before,after])=>isValueEdited(before,after)).map(([before,after])=>{let[was,is]=[asText(before.entry),asText(after.entry)];return{target:target??
after.name,field:target?`check ${after.name}`:"check",base:was,head:was===is?`${is}, with another value in "vars"`:is}})}import{isDeepStrictEqual as isDeepStrictEqual5}from"node:util";function groupOf(group,sides,criteria,cases,gates){let names=new Set(cases.flatMap(({checks})=>checks.flatMap(({check,isOwn})=>isOwn?[]:check.name))),absent=new Set(
criteria.checks.filter(({name})=>!names.has(name)).flatMap(({metrics})=>metrics)),pools=new Set(cases.flatMap(({checks})=>checks.map(({check})=>check.pool)));for(let{
pool}of[criteria.checks,...criteria.ownChecks.values()].flat()){let metric=pools.has(pool)?void 0:criteria.metrics.find(({name})=>name===pool);metric&&absent.add(
metric)}return cases.every(({checks})=>checks.every(({check})=>check.compare))&&absent.add(PASS_RATE_METRIC),criteria.composite?.parts.some(part=>absent.has(part))&&
absent.add(criteria.composite.metric),criteria.checks.every(({name,isAccuracy})=>!isAccuracy||names.has(name))||absent.add(ROBUSTNESS),{...sides,group,criteria,
cases,metrics:criteria.metrics.filter(metric=>!absent.has(metric)),gates:gates.filter(({metric})=>!absent.has(metric)).map(gate=>isBound(gate)?{...gate,baseLimit:gate.
limit}:gate)}}function isOnScores({rule,metric},{checks}){return rule==="max-regression"&&(metric.name===PASS_RATE||checks.some(({metrics})=>metrics.includes(metric)))}
function withoutAllowance(suite){return suite.gates.filter(gate=>isOnScores(gate,suite)).map(gate=>gate.metric.unit==="share"&&!gate.metric.isPairwise?{...gate,
limit:0}:gate)}import{isDeepStrictEqual as isDeepStrictEqual4}from"node:util";function renamedAnswers({head},base,{versions},corrected){let byId=new Map([...versions].map(([now,before])=>[now.id,{now,before}])),edits=corrected.flatMap(planned=>{
let both=byId.get(planned.source.id);return both?{planned,...both}:[]}),hasOtherSources=({checks})=>checks.some(({check})=>SOURCE_CHECKS.includes(check.kind));if(edits.
length<2&&!corrected.some(hasOtherSources))return[];let fields=new Set(edits.flatMap(({before,now})=>checksFor(base,before).flatMap(check=>editedFields(check,before,
now)))),valueOf2=check=>check.statesExpectation?rightAnswerOf(check):[],answerWords=(suite,testCase)=>wordsIn([...[...fields].map(name=>testCase.fields[name]),...checksFor(
suite,testCase).flatMap(valueOf2)]),countWords=suite=>{let counts=new Map;for(let testCase of suite.cases)for(let word of answerWords(suite,testCase))counts.set(
word,(counts.get(word)??0)+1);return counts},[was,is]=[countWords(base),countWords(head)],isRenamed=word=>was.has(word)!==is.has(word)&&(was.get(word)??is.get(word)??
0)>1,answerOf=testCase=>Object.fromEntries(Object.entries(testCase.fields).filter(([name])=>fields.has(name))),usualBefore=new Map([...groupBy(edits,({now})=>digest(
answerOf(now)))].map(([key,alike])=>{let byOldAnswer=groupBy(alike,({before})=>digest(answerOf(before))),[commonest]=[...byOldAnswer.values()].sort((a,b)=>b.length-
a.length);return[key,commonest?.[0]&&answerOf(commonest[0].before)]}));return edits.filter(({planned,before,now})=>hasOtherSources(planned)||[...answerWords(base,
before),...answerWords(head,now)].some(isRenamed)).map(({planned,before,now})=>{let checks=orAsBefore(planned.checks,bindChecks(base,before)),usual={...before.fields,
...usualBefore.get(digest(answerOf(now)))},usualChecks=isDeepStrictEqual4(usual,before.fields)?void 0:boundOrNone(base,{...before,fields:usual});return{...planned,
base:planned.base&&{...planned.base,perturbed:void 0},head:{...planned.head,perturbed:void 0},checks,baseChecks:usualChecks&&orAsBefore(checks,usualChecks)}})}function labelRenamer(base,{
versions}){let labelOf=({fields})=>digest(fields.expected??null),byOldLabel=groupBy(versions,([,before])=>labelOf(before));return(before,tests)=>{let successors2=(byOldLabel.
get(labelOf(before))??[]).map(([now])=>now),[first,second]=successors2,expected=first?.fields.expected;if(!first||!second||expected===void 0||labelOf(first)===labelOf(
before)||successors2.some(now=>labelOf(now)!==labelOf(first)))return tests;let renamed2=boundOrNone(base,{...before,fields:{...before.fields,expected}});return renamed2?
orAsBefore(tests,renamed2):tests}}function boundOrNone(suite,testCase){try{return bindChecks(suite,testCase)}catch(error){if(error instanceof UserError)return;throw error}}
function wordsIn(values){return new Set(values.flatMap(value=>asText(value??"").match(/[\p{L}\p{N}_-]+/gu)??[]))}function orAsBefore(tests,baseTests){return tests.
map(test=>{let own=baseTests.find(({check})=>check.name===test.check.name);return{...test,async score(scoring){let found=await test.score(scoring);if(found.value===
null||found.pass)return found;let before=await Promise.all((own?[own]:baseTests).map(async({score})=>score(scoring)));return before.every(each=>each.value!==null&&
each.pass)?own&&before[0]?before[0]:{...found,pass:!0,reason:void 0}:found}}})}async function planGroups(own,base,matches,signal){let{head}=own,sorter=new TestSorter(base,head),successors2=new Map(own.cases.filter(({isAdded})=>!isAdded).map(
now=>[matches.versions.get(now.source),now])),lost=new Map(matches.lost.map(each=>[each.before,each]));async function asked(before,now){let asking={robustness:base.
spec.robustness,signal},known=now?.head??lost.get(before)?.head,isAsGood=isDeepStrictEqual5(base.spec.robustness,head.spec.robustness),input=known&&(isAsGood?known:
await tryInput(head.subject,known.fields,asking)??known);if(!input)return;let side=isAsGood&&now?.base&&isDeepStrictEqual5(now.base.fields,before.fields)?{base:now.
base}:await baseInput({base,head},before,before,asking),isReplaced=lost.get(before)?.replacement&&!0,id=now?.source.id??(isReplaced?`${before.id} (before)`:before.
id);return{...side,source:{...before,id},head:input,isShared:isSharedInput({base,head},side.base,input),isRemoved:now?void 0:!0,isReplaced}}let sorted=await mapCases(
base.cases,async before=>{let now=successors2.get(before);return{before,now,planned:await asked(before,now),tests:await sorter.sort(before,now)}}),withNewLabel=labelRenamer(
base,matches),kept=sorted.flatMap(({before,now,planned,tests})=>planned?[{...planned,checks:now?tests.kept:withNewLabel(before,tests.kept)}]:[]),corrected=sorted.
flatMap(({before,now,planned,tests})=>!planned||!now?[]:{...planned,source:{...withEveryTurnExpected(now.source,before),critical:before.critical,category:before.
category},checks:tests.corrected}),added=[...sorted.flatMap(({now,tests})=>now?[{...now,checks:tests.added}]:[]),...own.cases.filter(({isAdded})=>isAdded)].filter(
planned=>planned.base),tested=cases=>cases.filter(({checks})=>checks.length>0),isMostCorrected=tested(corrected).length>tested(kept).length,others=isHere=>isHere?
base.gates.filter(gate=>!isOnScores(gate,base)):[];return{groups:[groupOf("base-tests",{head,base},base,tested(kept),[...base.gates.filter(gate=>isOnScores(gate,
base)),...others(!isMostCorrected)]),groupOf("corrected",{head,base},base,tested(corrected),[...withoutAllowance(base),...others(isMostCorrected)]),groupOf("add\
ed",{head,base},head,tested(added),withoutAllowance(head))].filter(({cases})=>cases.length>0),unaskable:sorted.filter(({planned})=>!planned).map(({before})=>before.
id)}}import{isDeepStrictEqual as isDeepStrictEqual6}from"node:util";var INSTRUCTION_FIELD=/prompt|instruction|system/i;async function planReworded(own,base,matches,{groups,signal}){let sides={base,head:own.head},asking={robustness:!1,
signal},sorter=new TestSorter(base,own.head),pairs=rewordedInstructions(own,base,matches),rewordings=[...pairs,...await removedInNewWords(sides,matches,pairs,asking)],
reworded=await mapCases(rewordings,async([before,now])=>{let side=await baseInput(sides,before,before,asking);if(!side.base)return[];let baseChecks=bindChecks(base,
before),{kept,corrected:corrected2}=await sorter.sort(before,now),ownChecks=now.checks.filter(({isOwn})=>isOwn),isInForce=({isOwn})=>!isOwn||ownChecks.length===
0,checks=[...kept.filter(isInForce),...orAsBefore([...corrected2.filter(isInForce),...ownChecks],baseChecks)],{source,isRemoved}=now;return[{...side,source,isRemoved,
head:{...now.head,perturbed:void 0},checks,baseChecks}]}),corrected=groups.find(({group:group2})=>group2==="corrected")?.cases??[],cases=[...reworded.flat(),...renamedAnswers(
own,base,matches,corrected)],gates=withoutAllowance(base).filter(({metric})=>metric.name===PASS_RATE||metric.isPairwise),group=groupOf("reworded",sides,base,cases,
gates),metrics=group.gates.map(({metric})=>metric);return group.cases.length>0&&metrics.length>0?[{...group,metrics}]:[]}function rewordedInstructions({cases,head},base,{
lost}){if(lost.length===0||!head.subject.model)return[];let added=cases.filter(({isAdded})=>isAdded),edited=repeatedEdits(lost.map(({before})=>before),added.map(
({source})=>source)),keys=[testCase=>edited.size>0?digest([...wordsOf(testCase)].filter(word=>!edited.has(word)).sort()):void 0,({fields})=>{let instructions=Object.
keys(inputFields(fields)).filter(name=>INSTRUCTION_FIELD.test(name)),others=without(inputFields(fields),instructions);return instructions.length>0&&Object.keys(
others).length>0?identityOf(others):void 0},...base.subject.isCasePrompt?[({id})=>id,({fields})=>digest(fields.expected??null),()=>""]:[]],pairs=new Map;for(let keyOf of keys){
let taken=new Set(pairs.values()),free=groupBy(added.filter(now=>!taken.has(now)),({source})=>keyOf(source));for(let{before}of lost){let key=pairs.has(before)?void 0:
keyOf(before),now=key===void 0?void 0:free.get(key)?.shift();now&&pairs.set(before,now)}}return[...pairs]}async function removedInNewWords({base,head},{lost},pairs,asking){
let wordings=new Map;for(let[before,{source}]of pairs)for(let[name,was]of Object.entries(inputFields(before.fields))){let is=source.fields[name];is!==void 0&&!isDeepStrictEqual6(
was,is)&&wordings.set(digest([name,was]),is)}if(wordings.size===0)return[];let paired=new Set(pairs.map(([before])=>before)),removed=lost.filter(({before,replacement})=>!replacement&&
!paired.has(before));return(await mapCases(removed,async({before})=>{let fields=Object.fromEntries(Object.entries(before.fields).map(([name,was])=>[name,wordings.
get(digest([name,was]))??was])),input=!isDeepStrictEqual6(fields,before.fields)&&await tryInput(head.subject,fields,asking),source={...before,fields};return input?
[[before,{source,head:input,checks:bindChecks(base,before),isRemoved:!0}]]:[]})).flat()}function wordsOf({fields}){return new Set(Object.values(without(inputFields(
fields),[SCRIPT_FIELD])).flatMap(value=>asText(value).match(/[\p{L}\p{N}]+|\S/gu)??[]))}function repeatedEdits(before,after){let gains=new Map,tally=(cases,step)=>{
for(let word of cases.flatMap(each=>[...wordsOf(each)]))gains.set(word,(gains.get(word)??0)+step)};return tally(before,-1),tally(after,1),new Set([...gains].filter(
([,gain])=>Math.abs(gain)>1).map(([word])=>word))}function withSharedScores(comparisons){let slow=new Map,shared=(test,{fields})=>({...test,score(scoring){let{name,digest:definition,threshold}=test.check,key=digest(
[name,definition,threshold,fields,scoring.sample,scoring.transcript]),score=slow.get(key)??test.score(scoring);return score instanceof Promise&&slow.set(key,score),
score}});return comparisons.map(comparison=>({...comparison,cases:comparison.cases.map(each=>({...each,checks:each.checks.map(test=>shared(test,each.source))}))}))}function describeHeld({base,head},groups){let ofBase=groups.filter(({criteria})=>criteria===base);if(ofBase.length===0)return[];let cases=ofBase.flatMap(group=>group.
cases),critical=new Set(head.cases.filter(each=>each.critical).map(({id})=>id)),some=(isHeld,text)=>{let number2=new Set(cases.filter(isHeld).map(({source})=>source.
id)).size;return number2>0?[text(count(number2,"case"))]:[]},checks=cases.flatMap(each=>each.checks.filter(({isHeld,isOwn})=>isHeld&&!isOwn)),versions=matchChecks(
base.checks,head.checks),gates=base.gates.filter(gate=>!base.checks.some(check=>check.metrics.includes(gate.metric)&&!versions.has(check))&&!head.gates.some(other=>baseVersionOf(
other,{base,head})===gate&&isAsStrict(other,gate)));return[...some(({isRemoved})=>isRemoved,them=>`${them} that it removed or replaced`),...new Set(checks.map(({
check})=>`check ${check.name} as the base wrote it`)),...some(each=>!each.isRemoved&&each.checks.some(({isHeld,isOwn})=>isHeld&&isOwn),them=>`the checks that it\
 took from ${them}`),...some(({source,isRemoved})=>!isRemoved&&source.critical&&!critical.has(source.id),them=>`critical on ${them}`),...gates.map(gate=>`${gate.
metric.name} ${gate.rule} ${describeGate(gate)}`),...base.repeat>head.repeat?[`repeat ${base.repeat}`]:[],...!base.confirm&&head.confirm?["confirm off"]:[]]}function isAsStrict(gate,other){
return gate.isRelative!==other.isRelative?!1:gate.rule==="min"||gate.rule==="min-improvement"?gate.limit>=other.limit:gate.limit<=other.limit}var import_yaml=__toESM(require_dist(),1);import{posix}from"node:path";var COMMENT_LINE=/^[ \t]*(?:#|\/\/|\/?\*).*/gm,SETTINGS_FILE=/\.(ya?ml|ini|cfg|properties)$|(^|\/)\.env[^/]*$/,QUOTED=/(?<mark>['"`])(?<quoted>(?:\\.|(?!\k<mark>)[^\\\n])*)\k<mark>/.
source,IN_CODE=new RegExp(String.raw`${QUOTED}|(?<=[:=] ?)(?<bare>\d[\d._]*)`,"g"),IN_SETTINGS=new RegExp(String.raw`${QUOTED}|(?<=(?:[:-] |=) ?)(?<bare>[^\s'"#][^#\r\n]*)`,
"g"),LONGEST_SLOT=80;function literalsIn(file,text){let code=text.replace(COMMENT_LINE,"");return[...code.matchAll(SETTINGS_FILE.test(file)?IN_SETTINGS:IN_CODE)].
map(({index,groups})=>{let before=code.slice(Math.max(0,index-LONGEST_SLOT),index).replace(/: *\w+ *=\s*$/,"=");return{slot:/\w+\W*$/.exec(before)?.[0].replace(
/[\s'"`]/g,"")??"",value:groups?.quoted??groups?.bare?.trim()??""}})}var CALL_SETTING=/(temperature|top_?p|max\w*tokens|reasoning_?effort)[:=]?$/i;function staleCopies(sides){let{base,head}=sides;return COPIED_PARTS.flatMap(part=>{
let[before=[],after=[]]=[base,head].map(({originals})=>originals.files.filter(original=>original.part===part));if(head.spec["copied-from"]?.[part]===void 0&&after.
every(({text})=>!text))return[];let[was,is]=[literalsOf(before),literalsOf(after)],changes=[...editedKeys(part,before,after,sides),...replacedValues(part,was,is,
sides),...part==="model"?newSettings(was,is,head):[]];if(changes.length===0)return[];let files=[...new Set(after.map(({file})=>file))].join(" or ");return noComparison(
`The PR ${changes.join(" and ")} in ${files}, but the suite's \`${part}\` is a copy, so that was not tested. Make the same change in the suite. If the value has \
only moved, name its new file under \`copied-from\`.`)})}var literalsOf=originals=>originals.flatMap(({file,key,text})=>key===void 0?literalsIn(file,text):[]);function editedKeys(part,before,after,sides){
let copyIn=({spec,subject,vars,originals:{adapters}})=>digest({model:[subject.model?.definition,spec.app,adapters],prompt:[subject.prompt,adapters],vars}[part]),
valueIn=({text,key})=>{let document=(0,import_yaml.parseDocument)(text),value=document.get(key,!0);return document.errors.length===0&&(0,import_yaml.isNode)(value)?
digest(value.toJS(document)):void 0};return after.flatMap(original=>{let{file,key}=original,old=before.find(each=>each.file===file&&each.key===key);return key===
void 0||!old?.text||valueIn(old)===valueIn(original)?[]:copyIn(sides.base)===copyIn(sides.head)?`changes "${key}"`:[]})}function replacedValues(part,was,is,{base,
head}){let current=copiesOf(part,head);return copiesOf(part,base).flatMap(({name,value,isIn})=>{let slots=was.filter(isIn).map(({slot})=>slot),now=current.find(
copy=>copy.name===name);return slots.length===0||!now||now.value!==value&&is.some(now.isIn)?[]:slots.some(slot=>{let[old=[],own=[]]=[was,is].map(all=>all.filter(
each=>each.slot===slot));return!own.some(isIn)&&own.some(each=>!old.some(other=>other.value===each.value))})||!is.some(isIn)?`replaces ${quote(value)}`:[]})}function copiesOf(part,{
subject,vars}){if(part==="vars")return Object.entries(vars).map(([name2,value])=>({name:name2,value:asText(value),isIn:literal=>literal.value===asText(value)}));
if(part==="prompt"){let file=subject.prompt?.file;return file===void 0?[]:[{name:part,value:file,isIn:({value})=>leadsTo(value,file)}]}let name=subject.model&&asText(
subject.model.definition.use).replace(/^[^:]*:/,"");return name===void 0?[]:[{name:part,value:name,isIn:({value})=>["/",":"].some(mark=>(mark+value).endsWith(mark+
name))}]}function leadsTo(written,file){let end=posix.normalize(written.replace(/^.*[:}]/,"")).replace(/^(\.*\/)+/,"/");return`/${file}`.endsWith(end.startsWith(
"/")?end:`/${end}`)}function newSettings(was,is,{subject}){let named=(slot,value)=>{let setting=CALL_SETTING.exec(slot)?.[1]?.replace(/^max.*/i,"maxtokens");return setting&&
`${setting.toLowerCase().replace("_","")} ${Number(value)||value.replace(/^0\.0+$/,"0")}`},settingsIn=(value,key="")=>isObject(value)?Object.entries(value).flatMap(
([inner,each])=>settingsIn(each,inner)):[named(key.replaceAll("-","_"),asText(value))],known=[...was.map(({slot,value})=>named(slot,value)),...settingsIn(subject.
model?.definition)];return is.flatMap(({slot,value})=>{let setting=named(slot,value);return setting===void 0||known.includes(setting)?[]:`sets ${CALL_SETTING.exec(
slot)?.[1]??""} to ${quote(value)}`})}var FROM_FILES=["files","workspace"];function untestedChanges(sides){return[...unusedSettings(sides),...staleCopies(sides),...editedTestsInSubject(sides)]}function editedTestsInSubject({
base:{subject:base},head:{subject:head}}){let{isTestLike}=base;if(!isTestLike||!base.files||!head.files)return[];let[before,after]=[base.files(),head.files()],changed=changedKeys(
before,after),tests=changed.filter(file=>before.has(file)&&isTestLike(file)),isAllElseEqual=changed.every(file=>tests.includes(file)||head.isTestLike?.(file))&&
digest([base.key,without(base.definition,FROM_FILES)])===digest([head.key,without(head.definition,FROM_FILES)]);if(tests.length===0||isAllElseEqual)return[];let remedy=base.
tests?" List them under `test-files` there, and later PRs can change both.":"";return[noComparison(`The PR changes what is tested, and also these tests or helpe\
rs, which could hide a loss: ${clip(tests.join(", "),300)}. Change them in a PR of their own.${remedy}`)]}function unusedSettings({base:{subject:base},head:{subject:head}}){
let removed=(base.untested??[]).filter(what=>!(what in head.settings)),changed=[...head.untested??[],...removed].filter(what=>base.settings[what]!==head.settings[what]);
if(changed.length===0)return[];let changes=changed.map(what=>`the ${what} from ${asText(base.settings[what]??"none")} to ${asText(head.settings[what]??"none")}`);
return[noComparison(`The PR changes ${changes.join(" and ")}, but the suite calls ${head.label}, so that was not tested. To test it, make the suite's \`model\` ag\
ree with the file.`)]}var OTHER_KIND='Only one side has valid "ratings", so one tests the judge and the other tests the answers.';async function planComparison(sides,signal){let{base,
head}=sides,alone=await planAlone(head,signal);if(base.subject.isJudge!==head.subject.isJudge)return{...alone,enforce:base.enforce||head.enforce,uncompared:[noComparison(
OTHER_KIND)]};let asking={robustness:head.spec.robustness,signal},matches=await matchCases(base,head,alone.own.cases,asking),own={...alone.own,base,cases:await withBaseSide(
alone.own.cases,sides,matches,asking),gates:withBaseLimits(sides)},untested=untestedChanges(sides),isSubjectChanged=untested.length>0||await isOtherSubject(own,
sides,matches,asking),{isScoringChanged,isAnyChanged}=changedTests(own,base,matches),{groups,unaskable}=isSubjectChanged&&isAnyChanged?await planGroups(own,base,
matches,signal):{groups:[],unaskable:[]},reworded=await planReworded(own,base,matches,{groups,signal}),[first=own,...others]=groups.length>0?withSharedScores([own,
...groups]):[own],detail=`The PR removes ${count(unaskable.length,"case")} that its own prompt or model cannot be asked.`,{edits,edited}=editsOf(own,base,matches),
changes={...describeChanges(own,base,matches),edits,held:describeHeld(sides,groups)};return{...alone,own:first,groups:[...others,...reworded],enforce:head.enforce||
base.enforce&&(isSubjectChanged||reworded.length>0),uncompared:untested.concat(unaskable.length>0?noComparison(detail,unaskable):[]),changes,edited,isSubjectChanged:isSubjectChanged||
reworded.length>0,isScoringChanged,isUnchanged:!isSubjectChanged&&!isAnyChanged&&!hasOtherSettings(changes,sides)}}function withBaseSide(cases,sides,{versions,lost},asking){
let isSameKey=sides.base.subject.key===sides.head.subject.key,replacements=new Set(lost.map(({replacement})=>replacement));async function withBase(planned){let{
source}=planned,before=versions.get(source),side=isSameKey&&isDeepStrictEqual7(before?.fields,source.fields)?{base:planned.head}:await baseInput(sides,source,before,
asking),isAdded=!before||replacements.has(source);return{...planned,...side,isShared:isSharedInput(sides,side.base,planned.head),isAdded}}return pMap(cases,withBase,
{concurrency:CASES_AT_ONCE})}async function isOtherSubject(own,sides,{lost},asking){let{base,head}=sides;if(digest(base.subject.definition)!==digest(head.subject.
definition))return!0;let isOtherKey=base.subject.key!==head.subject.key;return own.cases.some(each=>each.base?!each.isShared:isOtherKey)?!0:isOtherKey?(await mapCases(
lost,async({before,head:now})=>!now||!isSharedInput(sides,(await baseInput(sides,before,before,asking)).base,now))).includes(!0):!1}function withBaseLimits(sides){
return sides.head.gates.map(gate=>{let before=isBound(gate)?baseVersionOf(gate,sides):void 0;return before?{...gate,baseLimit:before.limit}:gate})}var MIN_CASES=Math.ceil(-Math.log2(FALSE_ALARMS));function requireEnoughPairs({own:{head,cases,gates},enforce}){for(let{metric}of gates.filter(({metric:metric2})=>enforce&&
metric2.isPairwise)){let{length}=cases.filter(({checks})=>checks.some(({check})=>check.name===metric.name));if(!(length>=MIN_CASES))throw new UserError(`"${metric.
name}" compares ${count(length,"case")}, and it takes at least ${MIN_CASES} lost cases to fail a PR, so it would pass them all. Add cases, or write gate: { ${metric.
name}: off } to get only its figures.`,head.place)}}var SUBJECT_KEYS=["prompt","syntax","model","app","tests","skills","agent","part","vars","tools","max-steps","output-schema"],CASE_KEYS=["cases","columns","user\
-model","max-turns"];async function loadBaseSuite(base,name,head,options){let own=base.spec.suites[name],standIn=where=>`The base's version of this suite is not\
 valid (see ${where}), so the PR's stands in for the faulty part.`,whole=await unlessInvalid(()=>loadUsable(base,name,options));if(typeof whole!="string")return{
suite:whole,warning:base.mended.has(own.part?.of??name)?standIn(base.tree.locate(base.name)):void 0};let withKeys=keys=>{let taken=Object.entries(own).filter(([
key])=>keys.includes(key)),spec={...without(head.spec,keys),...Object.fromEntries(taken)},{judge,models}=options.prices.spec;return{...base,spec:{...base.spec,judge,
models:{...models,...base.spec.models},suites:{...base.spec.suites,[name]:spec}}}},attempts=[()=>loadUsable(withKeys([...SUBJECT_KEYS,...CASE_KEYS]),name,options),
async()=>({...head,name,subject:await loadSubject(base,name,options)}),async()=>({...head,name,subject:await loadSubject(withKeys([]),name,options)})];for(let attempt of attempts){
let suite=await unlessInvalid(attempt);if(typeof suite!="string")return casesCodeOf(own.cases)&&suite.cases===head.cases?{suite,unknownTests:noCasesFromCode(whole)}:
{suite,warning:standIn(whole)}}return{suite:{...head,name,subject:unusable(head.subject,`The base is not valid: see ${whole}.`)}}}function noCasesFromCode(where){
return`The base's code gave no valid cases (see ${where}), so both sides ran the PR's, and a removed case would go unseen. The base runs in a fresh checkout. If\
 its code needs packages or built files, have "setup" under "cases" make them.`}async function loadUsable(config,name,options){let suite=await loadSuite(config,
name,options);for(let testCase of suite.cases)at(testCase.place,()=>bindChecks(suite,testCase));return suite}function unusable(like,cause){return{...like,key:cause,
prompt:void 0,files:void 0,tests:void 0,request(){throw new CallError("crash",cause)}}}function likeliestRenames(candidates){let chosen=[];for(let next of candidates.toSorted((a,b)=>b.likeness-a.likeness)){let isTaken=chosen.some(({name,baseName})=>name===
next.name||baseName===next.baseName);next.likeness>0&&!isTaken&&chosen.push(next)}return chosen}import{posix as posix2}from"node:path";var PROSE=/\.(md|rst|txt)$/i;function differsOnlyInScripts(base,head){let[before,after]=[base.suite.subject.files?.(),head.suite.subject.files?.()];if(!before||
!after)return!1;let changed=changedKeys(before,after);if(changed.length===0)return!1;let[baseScripts,headScripts]=[scriptsOf(base),scriptsOf(head)],isScript=file=>(!before.
has(file)||baseScripts.has(file))&&(!after.has(file)||headScripts.has(file));if(!changed.every(isScript))return!1;let isAppCode=file=>after.has(file)&&!isScript(
file)&&!PROSE.test(file);return!changed.some(script=>isUsedBy(isAppCode,script,head.config.tree))}function scriptsOf({config:{spec,tree},suite}){let entries=[...Object.
values(spec.suites).flatMap(({checks=[]})=>checks),...[...new Set(suite.ownChecks.values())].flat().map(({entry})=>entry)],own=entryPointNames(codeOf(suite.spec)??
{}),scripts=entries.filter(isObject).flatMap(entry=>scriptNamedBy(entry.script??entry["not-script"],tree)??[]).filter(script=>!own.includes(script));return new Set(
scripts.map(script=>posix2.join(tree.folder,script)))}function isUsedBy(isAppCode,script,{root}){let name=escapeRegex(importName(script)),[start,end]=["(^|[^[:a\
lnum:]_-])","([^[:alnum:]_-]|$)"],args=["grep","-z","-l","-I","-E","--untracked","-e",[`${start}${name}\\.([cm]?[jt]sx?|py|sh|rb)${end}`,`[/.]${name}/?["'\`]`,`\
(from|import|import_module|require|-m)[ (]+([^=]*[^[:alnum:]_=-])?${name}${end}`,`^[[:space:]]+${name}( as [[:alnum:]_]+)?,?[[:space:]]*$`].join("|")];return gitRecords(
args,{cwd:root,emptyStatus:1}).some(isAppCode)}async function pairSuites({head,base},names,{tree,signal}){let baseSuites=base?.spec.suites??{},isOnBase=name=>Object.hasOwn(baseSuites,name),gone=new Set(Object.
keys(baseSuites).filter(name=>!Object.hasOwn(head.spec.suites,name)));async function load(name,baseName){let options={head:tree,counterpart:baseSuites[baseName],
signal},suite=await loadSuite(head,name,options);if(!base||!isOnBase(baseName))return{head:suite,noBase:base?"The suite is new.":"The base has no config."};try{
let before=await withEnvironment(dotEnvChanges(base.tree,tree),()=>loadBaseSuite(base,baseName,suite,{head:tree,counterpart:suite.spec,prices:head,pricedModel:suite.
subject.label,signal}));if(!differsOnlyInScripts({config:base,suite:before.suite},{config:head,suite}))return{head:suite,base:before};let unchangedFiles=before.
suite.subject.files?.(),subject=await loadSubject(head,name,{...options,unchangedFiles});return{head:{...suite,subject},base:before}}catch(error){if(error instanceof
NotInGit)return{head:suite,unreadable:error.message};throw error}}let candidates=[];for(let name of names.filter(each=>!isOnBase(each)))for(let baseName of gone){
let pair=await load(name,baseName);candidates.push({name,baseName,pair,likeness:likenessOf(pair,baseSuites[baseName])})}let renames=likeliestRenames(candidates);
for(let{baseName}of renames)gone.delete(baseName);let pairs=[];for(let name of names)pairs.push(renames.find(each=>each.name===name)?.pair??await load(name,name));
return{pairs,removed:[...gone]}}function likenessOf({head,base},baseSpec){let baseCases=base&&base.suite.cases!==head.cases?base.suite.cases:[],before=new Set(baseCases.
map(({fields})=>identityOf(fields))),kept=head.cases.filter(({fields})=>before.has(identityOf(fields))).length,[now,was]=[head.spec,baseSpec].map(spec=>spec.prompt??
spec.app??spec.tests);return kept/Math.max(1,before.size)+(now!==void 0&&digest(now)===digest(was)?.5:0)}import{posix as posix3}from"node:path";var isTestsSuite=suite=>isTestsSubject(suite.subject),runsTests=({base,head})=>isTestsSuite(base)||isTestsSuite(head);async function planTests({base,head},context,mustRun){
return isTestsSuite(base)&&isTestsSuite(head)?planVersions({base,head},context,mustRun):{...await planAlone(await withListedTests(head,context),context.signal),
enforce:head.enforce||base.enforce,uncompared:[noComparison('Only one side has valid "tests" in this suite, so the two have no case in common.')]}}async function planVersions(sides,context,mustRun){
let{signal}=context,[before,after]=[versionOf(sides.base),versionOf(sides.head)],isSameVersion=before.digest===after.digest,baseUnderNew=withControl(underTestsOf(
sides.base.subject,sides.head.subject),sides.head.subject),headUnderOld=underTestsOf(sides.head.subject,sides.base.subject),bare=await planComparison({base:{...sides.
base,subject:baseUnderNew},head:sides.head},signal);if(bare.isUnchanged&&isSameVersion&&!mustRun)return bare;let head=await withListedTests(sides.head,context),
{skipped=[]}=await findTests(sides.head.subject,context)??{},{base,fault}=await withBaseTests(sides.base,headUnderOld,skipped,context),now=new Set(head.cases.map(
({id})=>id)),isEdited=editedTests(before,after,[...base.cases,...head.cases]),kept={cases:head.cases.filter(each=>!isEdited(each)),ownChecks:head.ownChecks},plan=await planComparison(
{base:{...base,...kept,subject:baseUnderNew},head},signal),unknown=(isSubjectChanged2=!1)=>fault!==void 0&&isSubjectChanged2?noComparison(`The base's tests cann\
ot all be found, so the PR may have broken one. ${fault}`):[];if(isSameVersion&&base.cases.every(({id})=>now.has(id)))return{...plan,uncompared:plan.uncompared.
concat(unknown(plan.isSubjectChanged))};let onOld=await planComparison({base,head:{...base,name:head.name,subject:headUnderOld}},signal),isSubjectChanged=plan.isSubjectChanged===
!0||onOld.isSubjectChanged===!0,cases=onOld.own.cases.map(each=>now.has(each.source.id)?each:{...each,isRemoved:!0}),baseTests=groupOf("base-tests",{base,head:onOld.
own.head},base,cases,base.gates),groups=isSubjectChanged?[baseTests,...plan.groups.filter(({group})=>group==="added")].filter(it=>it.cases.length>0):[],then=new Set(
base.cases.map(({id})=>id)),testFiles=changedFiles(before,after),changes=plan.changes&&{...plan.changes,settings:[...plan.changes.settings,...versionChanges(before,
after)],testFiles:testFiles.length>0?testFiles:void 0,addedCases:[...now].filter(id=>!then.has(id)),removedCases:[...then].filter(id=>!now.has(id)),held:[...describeHeld(
{base,head},groups),...isSubjectChanged?heldVersion(base,now,isEdited):[]]};return{...plan,groups,changes,baseAsWritten:base,enforce:head.enforce||base.enforce&&
isSubjectChanged,uncompared:(plan.uncompared.length>0?plan:onOld).uncompared.concat(unknown(isSubjectChanged)),isSubjectChanged,isScoringChanged:!0,isUnchanged:!1}}
var versionOf=({subject})=>subject.tests.tests.version;async function withBaseTests(base,headUnderOld,skippedToday,context){let own=await findTests(base.subject,
context,skippedToday),further=own?.fault===void 0?void 0:await findTests(headUnderOld,context),tests=new Map([own,further].flatMap(found=>found?.tests??[]).map(
test=>[test.id,test]));return{base:await withCases(base,base.subject,[...tests.values()]),fault:further?.fault}}function changedFiles(before,after){let differing=key=>changedKeys(
before[key],after[key]);return[...new Set([...differing("files"),...differing("sharedParts")])].sort()}function editedTests(before,after,cases){let fileOf=({category=""})=>posix3.
join(after.tree.folder,category),withTests=new Set(cases.map(fileOf)),changed=new Set(changedFiles(before,after)),isAllEdited=before.spec.command!==after.spec.command||
[...changed].some(file=>!withTests.has(file));return test=>isAllEdited||changed.has(fileOf(test))}function heldVersion(base,now,isEdited){let edited=base.cases.
filter(each=>now.has(each.id)&&isEdited(each)).length;return edited>0?[`${count(edited,"test")} as the base wrote ${edited===1?"it":"them"}`]:[]}function versionChanges(before,after){
return["runner","command","test-files"].map(what=>({what,base:String(before.spec[what]),head:String(after.spec[what])})).filter(({base,head})=>base!==head)}import{isDeepStrictEqual as isDeepStrictEqual8}from"node:util";function untestedSkills(head,base,names){if(!names.some(name=>head.spec.suites[name]?.part))return[];let[now,before]=[skillsIn(head),base?skillsIn(base):[]],stray=now.
flatMap(({skill})=>skill.strayLinks),isIn=(others,skill)=>others.some(other=>isDeepStrictEqual8(contentsOf([other.skill]),contentsOf([skill]))),changed=now.filter(
({skill,isTested})=>base&&!isTested&&!isIn(before,skill)),removed=before.filter(({skill,isTested})=>!isTested&&!now.some(other=>other.skill.name===skill.name)),
listed=skills=>[...new Set(skills.map(({skill})=>skill.name))].join(", ");return[changed.length>0&&`The PR adds or changes skills that have no evals.json, so wh\
at they do was not tested: ${listed(changed)}.`,removed.length>0&&`The PR removes or renames skills that had no evals.json: ${listed(removed)}.`,stray.length>0&&
`Links that lead out of the skills' files are not followed, so no case sees what they lead to: ${stray.join(", ")}.`].filter(warning=>warning!==!1)}function skillsIn({
spec,tree,name}){let parts=Object.values(spec.suites).filter(({part})=>part);return[...groupBy(parts,({part})=>part?.of).values()].flatMap(suites=>{let{all}=skillsOf(
{cases:[],skills:suites[0]?.skills},tree,[tree.locate(name)]),tested=all.filter(({folder})=>suites.some(({part})=>part?.folder===folder)).flatMap(skill=>withReferenced(
skill,all));return all.map(skill=>({skill,isTested:tested.includes(skill)}))})}var DEFAULT_BRANCHES=["origin/HEAD","origin/main","origin/master","main","master"];function findBase(root,ref){let options={cwd:root};if(ref!==void 0){let commit2=commitAt(
ref,options);if(commit2)return commit2;throw new UserError(`Cannot find the base "${ref}" in this clone. Check the name, or fetch it first.`)}let input=["HEAD",
...DEFAULT_BRANCHES].map(name=>`${name}^{commit}
`).join(""),[hasHead,...hasBranch]=git(["cat-file","--batch-check=%(objecttype)"],{...options,input}).split(`
`).map(type=>type==="commit");if(!hasHead)throw new UserError('There is no commit to compare with yet. Commit first, or use "run".');let branch=DEFAULT_BRANCHES[hasBranch.
indexOf(!0)];if(!branch)throw new UserError("Cannot find a default branch to compare with. Name the base: --base REF.");let commit=tryGit(["merge-base","HEAD",branch],
options);if(commit)return commit;throw new UserError(`Cannot find where this branch left ${branch}. Fetch more history (git fetch --unshallow), or name the base\
: --base REF.`)}function commitAt(ref,options){return tryGit(["rev-parse","--verify","--quiet","--end-of-options",`${ref}^{commit}`],options)}import{posix as posix4}from"node:path";function movedFrom(config,base,root){let options={cwd:root},diff=(...flags)=>gitRecords(["diff","-z",...flags,base,"--"],options),renames=diff("--name-status","\
--find-renames","--diff-filter=R");if(renames.includes(config)){let source=renames[renames.indexOf(config)-1]??"";if(isConfig(source))return source}let deleted=diff(
"--name-only","--find-renames","--diff-filter=D").filter(isConfig);if(deleted.length<=1)return deleted[0];throw new UserError(`This PR adds ${config} and remove\
s ${deleted.join(" and ")}, so it is not clear what to compare it with. Move the configs in one PR and change them in another.`);function isConfig(file){if(![".\
yaml",".yml",".json",posix4.extname(config)].includes(posix4.extname(file)))return!1;let text=git(["cat-file","-p",`${base}:${file}`],options);return/\bsuites["']?\s*:/.
test(text)&&/\bcases["']?\s*:/.test(text)}}async function planCheck(session,options){let{tree,config,signal,result}=session,names=chosenSuites(config,options.suites),base=await findBaseConfig(session,options);
base?.spec.private&&(result.isPrivate=!0);let{pairs,removed}=await pairSuites({head:config,base},names,{tree,signal});result.warnings.push(...untestedSkills(config,
base,names));let isWanted=name=>options.suites.length===0||options.suites.includes(base?.spec.suites[name]?.part?.of??name),plans=[];for(let pair of pairs)plans.
push(await planPair(pair,session,options));if(options.narrowing){let chosen=narrowed(plans,options.narrowing);return result.narrowed=chosen.extent,{plans:chosen.
plans,removed:[],base}}return plans.forEach(requireEnoughPairs),{plans:withImprovement(plans,options.requireImprovement).map(plan=>inShard(plan,options.shard)),
removed:base?removed.filter(isWanted).map(name=>removedSuite(name,base)):[],base}}async function planPair(pair,session,options){let{signal}=session;if(!pair.base){
let{head,noBase,unreadable}=pair;return{...await planAlone(await withListedTests(head,session),signal),noBase,uncompared:unreadable?[noComparison(unreadable)]:[]}}
let{suite:base,warning,unknownTests}=pair.base,sides={base,head:pair.head},compared=runsTests(sides)?await planTests(sides,session,options.requireImprovement):await planComparison(
sides,signal),plan=unknownTests?{...compared,isUnchanged:!1,uncompared:[...compared.uncompared,noComparison(unknownTests)]}:compared;return warning?{...plan,warnings:[
...plan.warnings,warning]}:plan}async function findBaseConfig({tree,config,result,answers},options){if(!tree.isRepository)throw new UserError('"check" compares \
with a commit, and this is no git repository. Use "run" here.');let commit=findBase(tree.root,options.base);result.commits.base=commit;let baseIn=folder=>new BaseTree(
{root:tree.root,folder},commit,tree,caseFilesOf(config),answers.notes),inPlace=baseIn(tree.folder),moved=inPlace.contents().has(result.config)?void 0:movedFrom(
result.config,commit,tree.root),file=moved??result.config,baseTree=moved===void 0?inPlace:baseIn(posix5.dirname(moved)),name=posix5.basename(file);return!baseTree.
has(name)&&!tryGit(["check-ignore",file],{cwd:tree.root})?void 0:readBaseConfig(name,baseTree,config)}function withImprovement(plans,isRequired){let isImprovement=({
rule})=>rule==="min-improvement";if(!isRequired){let withoutImprovement=each=>({...each,gates:each.gates.filter(gate=>!isImprovement(gate))});return plans.map(plan=>withEachComparison(
plan,withoutImprovement))}let bound=plans.filter(plan=>comparisonsOf(plan).some(({base,gates})=>base&&gates.some(isImprovement)));if(bound.length===0)throw new UserError(
"Improvement is required, but no suite that has a base says how much. Add min-improvement under `gate`.");return bound.some(({isUnchanged})=>!isUnchanged)?plans:
plans.map(plan=>bound.includes(plan)?{...plan,isUnchanged:!1}:plan)}function inShard(plan,shard){if(!shard)return plan;let isOurs=id=>Number.parseInt(digest(id).
slice(0,8),16)%shard.total===shard.index-1;return withEachComparison(plan,each=>({...each,cases:each.cases.filter(({source})=>isOurs(source.id))}))}function removedSuite(name,{
spec}){let{enforce}=spec.suites[name]??{};return{...bareResult(name,"fail"),enforced:isOn(enforce),gates:[noComparison("The PR removes this suite.")]}}var POOLED_BASELINES=5,COMPARISON_WEIGHT=3,SUSPICIOUS={loss:1,gain:1.5},OTHER_LEVEL=3,CLOSER=.8,NOISE_MEMORY=10,MAX_MERGES=30,ANY_GAIN=1e-6,hasMark=({rule,metric})=>rule===
"max-regression"&&!metric.isTiming&&!metric.isPairwise,worse=({metric},amount)=>metric.better==="higher"?amount:-amount,scaleOf=({isRelative},{level})=>isRelative?
Math.abs(level):1;function pooledLoss({losses,weight,noise:[variance]}){let newest=losses.at(-1)??0,isOther=loss=>exceeds(Math.abs(loss-newest),OTHER_LEVEL*Math.
sqrt(2*variance)),pooled=losses.slice(losses.findLastIndex(isOther)+1),ofMean=variance/Math.max(1,pooled.length);return{loss:pooled.length>0?mean(pooled):0,meanError:Math.
sqrt(ofMean),error:Math.sqrt(ofMean+variance/weight)}}function usedAllowance(gate,mark){let{loss,error}=pooledLoss(mark);return mark.isBreached?gate.limit:clamp(
(loss-error)/scaleOf(gate,mark)||0,0,gate.limit)}function lookingCloser(gate,mark){let scale=scaleOf(gate,mark),noise=Math.sqrt(2*mark.noise[0]),fitted=share=>fittedDetect(
gate,gate.limit*scale,{noise:share*noise,stored:1})/scale;return gate.detect===void 0&&fitted(CLOSER)<fitted(1)?{...gate,detect:fitted(CLOSER)}:gate}function suspicion(gate,mark){
if(mark.isBreached)return lookingCloser(gate,mark);let{loss,error,meanError}=pooledLoss(mark),limit=gate.limit*scaleOf(gate,mark),isBeyond=(size,least,noise)=>exceeds(
size,Math.max(least,noise)),further=clamp(limit-mark.settled,0,limit/2);if(isBeyond(loss,limit/2,SUSPICIOUS.loss*error)&&isBeyond(loss-mark.settled,further,meanError))
return lookingCloser(gate,mark);if(isBeyond(Math.min(0,mark.settled)-loss,limit/2,SUSPICIOUS.gain*error))return{metric:gate.metric,rule:"min-improvement",limit:ANY_GAIN,
isRelative:!1}}function markAt(commit,level,before,weight=1){let noise=before?.noise??[0,0];return{commit,level,weight,losses:[],settled:0,isBreached:!1,noise,merges:[]}}
function withBaseline(mark,{commit,title},{gate,value,variance}){let[known,estimates]=mark.noise,count2=Math.min(NOISE_MEMORY,estimates+1);return{...mark,losses:[
...mark.losses,worse(gate,mark.level-value)].slice(-POOLED_BASELINES),noise:variance===void 0?mark.noise:[known+(variance-known)/count2,count2],merges:[...mark.
merges,{commit,title}].slice(-MAX_MERGES)}}function carriedOver(mark,{gate,value},loss=pooledLoss(mark).loss){return{...mark,level:value+worse(gate,loss),weight:1}}
function withComparison(mark,commit,step,asked,found){let level=step.value+found.head-found.baseline;if(asked.rule==="min-improvement"&&found.status==="pass")return markAt(
commit,level,mark,COMPARISON_WEIGHT);let loss=worse(asked,found.base-found.head);return{...mark,level:level+worse(asked,loss),weight:COMPARISON_WEIGHT,losses:Array.
from({length:COMPARISON_WEIGHT},()=>loss),settled:loss,isBreached:asked.rule==="max-regression"&&found.status==="fail"}}async function compareEach(steps,gateOf,compare){
let due=steps.filter(gateOf),found=new Map;for(let commit of new Set(due.map(({mark})=>mark.commit))){let own=due.filter(({mark})=>mark.commit===commit),results=await compare(
commit,own.flatMap(step=>gateOf(step)??[]));own.forEach((step,index)=>found.set(step,results[index]))}return found}async function observed(steps,recorded,previous,host){
let{change,commit}=recorded,common=await compareEach(steps,({gate})=>change==="tests"?gate:void 0,(at2,gates)=>host.compare(at2,gates,!1));function next(step){let{
gate,value,mark}=step;if(change==="nothing")return value===previous[gate.metric.name]?mark:carriedOver(mark,step);if(change==="subject")return withBaseline(mark,
recorded,step);let found=common.get(step);return found==="gone"?markAt(commit,value,mark):withBaseline(carriedOver(mark,step,found&&worse(gate,found.base-found.
head)),recorded,step)}return steps.map(step=>({...step,mark:next(step)}))}async function advanceMarks(before,recorded,host){let{commit,title,change}=recorded,known=recorded.
steps.flatMap(step=>{let mark=before.marks[step.gate.metric.name];return mark?[{...step,mark}]:[]}),steps=await observed(known,recorded,before.values,host),isSuspect=({
gate,mark})=>suspicion(gate,mark)?.rule==="max-regression",isBehind=step=>isSuspect(step)||exceeds(step.mark.losses.at(-1)??0,0),merges=steps.filter(isSuspect).
flatMap(({mark})=>mark.merges),isAccepted=steps.some(change==="nothing"?isSuspect:isBehind)&&await host.isAccepted([{commit,title},...merges]),gateOf=step=>isAccepted&&
isBehind(step)?void 0:suspicion(step.gate,step.mark),compared=await compareEach(steps,gateOf,(at2,gates)=>host.compare(at2,gates,!0));function next(step){let[asked,
found]=[gateOf(step),compared.get(step)];return isAccepted&&isBehind(step)||found==="gone"?markAt(commit,step.value,step.mark):asked&&found?withComparison(step.
mark,commit,step,asked,found):step.mark}return Object.fromEntries([...recorded.steps.map(({gate,value})=>[gate.metric.name,markAt(commit,value)]),...steps.map(step=>[
step.gate.metric.name,next(step)])])}var MAX_ANCESTORS=1e3,valuesSchema=record(string(),number()),markSchema=object({commit:string(),level:number(),weight:number(),losses:array(number()),settled:number(),
isBreached:boolean(),noise:tuple([number(),number()]),merges:array(object({commit:string(),title:string()}))}),ledgerSchema=object({subject:string(),tests:string(),
values:valuesSchema,cases:array(tuple([string(),valuesSchema])),marks:record(string(),markSchema.optional())}),newestSchema=object({commit:string(),at:number()}),
namesSchema=array(string()),Ledgers=class _Ledgers{#session;#suite;constructor(session,suite){this.#session=session,this.#suite=suite}before(commit){let newest=this.#newest();
if(!newest)return;let options={cwd:this.#session.tree.root},nearest=()=>{let ancestors=tryGit(["rev-list","--first-parent",`-${MAX_ANCESTORS}`,commit],options)??
"";for(let ancestor of ancestors.split(`
`)){let ledger=this.#at(ancestor);if(ledger)return ledger}return(isShallow(options.cwd)?newest.at<=this.#timeOf(commit):tryGit(["merge-base","--is-ancestor",newest.
commit,commit],options)!==void 0)?this.#at(newest.commit):void 0};return this.#at(commit)??nearest()}beforeRename(commit,{subject,cases}){let ids=new Set(cases.
map(([id])=>id)),isThisSuite=ledger=>ledger.subject===subject||2*ledger.cases.filter(([id])=>ids.has(id)).length>ledger.cases.length;return this.#names().filter(
name=>!Object.hasOwn(this.#session.config.spec.suites,name)).flatMap(name=>new _Ledgers(this.#session,name).before(commit)??[]).findLast(isThisSuite)}keepName(){
let names=this.#names();names.includes(this.#suite)||this.#session.answers.notes.add(this.#namesTopic(),[...names,this.#suite],{isLasting:!0})}write(commit,ledger){
let{notes}=this.#session.answers,[newest,at2]=[this.#newest(),this.#timeOf(commit)];notes.add(this.#topic(commit),ledger,{isLasting:!0}),newest?.commit!==commit&&
at2>=(newest?.at??0)&&notes.add(this.#topic("newest"),{commit,at:at2},{isLasting:!0})}#names(){return namesSchema.safeParse(this.#session.answers.notes.latest(this.#namesTopic())).
data??[]}#namesTopic(){return["ratchet",this.#session.result.config]}#newest(){return newestSchema.safeParse(this.#session.answers.notes.latest(this.#topic("new\
est"))).data}#at(commit){let note=this.#session.answers.notes.latest(this.#topic(commit));return note===void 0?void 0:ledgerSchema.safeParse(note).data}#timeOf(commit){
let seconds=git(["show","--no-patch","--format=%ct",commit],{cwd:this.#session.tree.root});return Math.min(Number(seconds),Math.ceil(Date.now()/1e3))}#topic(commit){
return["ratchet",this.#session.result.config,this.#suite,commit]}};var MAX_FREEDOM=20,EVEN_ENOUGH=1/3;function movement(changes){let squares=sign=>sum([...changes.values()].map(change=>Math.max(0,sign*change)**2)),[up,down]=[squares(
1),squares(-1)];return{lesser:Math.min(up,down),all:up+down}}function baselineVariance(changes,cases){return changes.size===0?void 0:movement(changes).lesser/(changes.
size*cases)}function withChanges(known,metric,changes){let{lesser,all}=movement(changes),chance=all===0?0:Math.min(1,lesser/all/EVEN_ENOUGH),updated=new Map(known);
for(let[id,change]of changes){let[variance,before]=known.get(id)?.[metric]??[0,0],freedom=Math.min(MAX_FREEDOM,before+1),estimate=variance+(chance*change**2/2-variance)/
freedom;updated.set(id,{...known.get(id),[metric]:[estimate,freedom]})}return updated}var SAMPLED_CASES=2e3;function askedDigest(comparison){return digest(comparison.cases.map(planned=>digest(requestOf(comparison,planned,"head"))).sort())}function testsDigest({
cases}){let tests=cases.map(({source,checks})=>digest([source.id,source.fields,checks.map(({check})=>check.digest)]));return digest(tests.sort())}function valuesOf(gates,cases){
let values=gates.map(({metric})=>[metric.name,valueOf(metric,cases)]);return Object.fromEntries(values.filter(entry=>entry[1]!==null))}function levelOf(measured){
let{comparison}=measured,gates=comparison.gates.filter(hasMark),cases=gatedCases(measured),stride=Math.ceil(cases.length/SAMPLED_CASES);return{subject:askedDigest(
comparison),tests:testsDigest(comparison),values:valuesOf(gates,cases.map(({head})=>sampleReadings(head))),cases:cases.filter((_,index)=>index%stride===0).map(({
planned,head})=>[planned.source.id,valuesOf(gates,[sampleReadings(head)])])}}function changesBetween(before,now){let isSame=before?.subject===now.subject&&digest(
before.cases)===digest(now.cases);if(before?.tests!==now.tests||isSame)return new Map;let earlier=new Map(before.cases);function changesIn(metric){let changes=now.
cases.map(([id,values])=>[id,(values[metric]??NaN)-(earlier.get(id)?.[metric]??NaN)]);return new Map(changes.filter(([,change])=>!Number.isNaN(change)))}return new Map(
Object.keys(now.values).map(metric=>[metric,changesIn(metric)]))}function stepsOf({gates,cases},{values},changes){return gates.filter(hasMark).flatMap(gate=>{let[
value,own]=[values[gate.metric.name],changes.get(gate.metric.name)];return value===void 0?[]:{gate,value,variance:own&&baselineVariance(own,cases.length)}})}function learnSteadiness(comparison,changes,context){
if(changes.size===0||!hasHistory(comparison))return;let known=readSteadiness(comparison.head,context);for(let[metric,own]of changes)known=withChanges(known,metric,
own);updateSteadiness(comparison.head,known,context)}function withUsedAllowance(plan,session){let{base}=plan.own,commit=session.result.commits.base,marks=base&&commit&&!plan.isUnchanged&&new Ledgers(session,base.name).
before(commit)?.marks;if(!marks)return plan;function withUsed(gate){let mark=hasMark(gate)&&marks?marks[gate.metric.name]:void 0,used=mark?usedAllowance(gate,mark):
0;return mark&&used>0?{...gate,used,mark:mark.commit}:gate}return withEachComparison(plan,each=>each.group===void 0||each.group==="base-tests"?{...each,gates:each.
gates.map(withUsed)}:each)}var acceptanceTopic=({own})=>["accepted",own.head.name,askedDigest(own)];function noteAcceptance(plan,{gates},{answers}){gates.some(({
status})=>status==="accepted")&&answers.notes.add(acceptanceTopic(plan),!0)}function wasAccepted(plan,{answers}){return answers.notes.latest(acceptanceTopic(plan))===
!0}export{commitAt,planCheck,advanceMarks,Ledgers,levelOf,changesBetween,stepsOf,learnSteadiness,withUsedAllowance,noteAcceptance,wasAccepted};
