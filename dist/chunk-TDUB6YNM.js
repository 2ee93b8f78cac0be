import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{CASES_AT_ONCE,PASS_RATE,UserError,askingFor,clip,count,fetchWithRetries,figures,headline,keepSecret,messageOf,pMap,plainText,quote,redact,redactAll,score,
scorecardVerdict,shortCommit,suiteStatuses,viewOf,without}from"./chunk-DRH7O75R.js";var TELEGRAM_LENGTH=4096,SLACK_BLOCK_LENGTH=3e3,WEBHOOK_SUITES=200,telegram=({text,url})=>{let token=secret("TELEGRAM_BOT_TOKEN"),chat=process.env.TELEGRAM_CHAT_ID;
if(!token&&!chat)return;if(!token||!chat)throw new UserError("Set both TELEGRAM_BOT_TOKEN and TELEGRAM_CHAT_ID.");let link=url?`
${clip(url,500)}`:"",shown=clip(text,TELEGRAM_LENGTH-link.length);return{url:`${process.env.TELEGRAM_API_URL?.replace(/\/$/,"")||"https://api.telegram.org"}/bot${token}\
/sendMessage`,body:{chat_id:chat,text:shown+link,entities:[{type:"pre",offset:0,length:shown.length}],link_preview_options:{is_disabled:!0}}}},slack=({text,url,
result})=>{let hook=secret("SLACK_WEBHOOK_URL");if(!hook)return;let shown=clip(escapeForSlack(text),SLACK_BLOCK_LENGTH),link=url?[{type:"mrkdwn",text:`<${escapeForSlack(
encodeURI(url))}|Full report>`}]:[];return{url:hook,body:{text:`Prompt Ratchet ${result.job}: ${result.verdict}`,blocks:[{type:"plain_text",text:shown,emoji:!1},
...link].map(content=>({type:"section",text:content})),unfurl_links:!1}}},webhook=({text,url,result})=>{let hook=secret("PROMPT_RATCHET_WEBHOOK_URL");if(!hook)return;
let{job,verdict,config,at,commits}=result,suites=result.suites.slice(0,WEBHOOK_SUITES).map(suite=>({name:suite.name,candidate:suite.candidate,verdict:suite.verdict,
metrics:Object.fromEntries(Object.entries(suite.metrics).map(([name,{base,head}])=>[name,{base,head}]))}));return{url:hook,body:{format:1,text,url,job,verdict,config,
at,commit:commits.head,suites}}},SERVICES={Telegram:telegram,Slack:slack,"the webhook":webhook};function secret(variable){let value=process.env[variable]?.trim();
return keepSecret(value),value}function escapeForSlack(text){return text.replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;")}var MAX_SUITES=20,MAX_MERGES=10;function summary(result){let own=result.suites.filter(({candidate})=>candidate===void 0),suites=suiteStatuses(own,viewOf(result)).
map(({suite})=>suiteLines(suite));return[headline(result),`Prompt Ratchet ${result.job}: ${plainText(result.config)}`,...result.scorecard?[plainText(scorecardVerdict(
result.scorecard))]:[],...suites.slice(0,MAX_SUITES),...suites.length>MAX_SUITES?[`and ${count(suites.length-MAX_SUITES,"more suite")}`]:[]].join(`
`)}function suiteLines({name,verdict,metrics,gates,cases,noBase,merges=[]}){let breached=gates.filter(({status})=>status==="fail").map(({metric})=>metric),broke=cases.
filter(({movement})=>movement==="broke"||movement==="drifted").length,facts=Object.entries(metrics).filter(([metric])=>metric===PASS_RATE||breached.includes(metric)).
map(([metric,values])=>plainText(figures(metric,values)));broke>0&&facts.push(`${count(broke,"case")} moved`),noBase&&facts.push(plainText(noBase));let since=merges.
slice(-MAX_MERGES).map(({commit,title})=>`
  since the mark: ${shortCommit(commit)} ${plainText({code:title})}`);return`${plainText({code:name})}: ${[verdict,...facts].join(", ")}${since.join("")}`}var TIMEOUT_MS=15e3;async function notify(found){let result=redactAll(found),notification={result,text:summary(result),url:process.env.PROMPT_RATCHET_RUN_URL||void 0},
warnings=Object.entries(SERVICES).map(async([name,service])=>{try{let request=service(notification);return request&&await post(request.url,request.body),[]}catch(error){
return[redact(`Could not notify ${name}. ${messageOf(error)}`)]}});return(await Promise.all(warnings)).flat()}async function post(url,body){let headers={"conten\
t-type":"application/json"},{ok,status,reply}=await fetchWithRetries({url,method:"POST",headers,body:JSON.stringify(body),timeoutMs:TIMEOUT_MS},async response=>({
ok:response.ok,status:response.status,reply:await response.text()})).catch(error=>{throw new Error(`No answer came: ${messageOf(error)}`)});if(!ok)throw new Error(
`It answered ${status}: ${quote(redact(reply),200)}`)}var PIN="reference",MAX_SAMPLES=10,unrevised=new WeakMap;function referenceQuestion({head},own,{request},sample){let definition=head.spec.app??head.spec.tests?without(
own.definition,["files","harness"]):own.definition,model=unrevised.get(own)??{...own,definition,revision:void 0};unrevised.set(own,model);let script=request.script&&
without(request.script,["code"]);return{model,request:script?{...request,script}:request,sample,purpose:"subject"}}function referenceOf(comparison,{head},{answers}){
let{model}=comparison.head.subject;if(!model)return;let question=first=>referenceQuestion(comparison,model,head,first?`${PIN}:${first.run}`:PIN);return{async read(){
let first=(await answers.stored(question())).at(-1);return first?[first,...await answers.stored(question(first))]:[]},start:first=>answers.keep(question(),first),
add:(first,further)=>answers.keep(question(first),further)}}function answerIn(transcript){if(!transcript)return;let[first,...later]=transcript;return later.length===
0&&first.user===void 0?first.reply:{...first.reply,user:first.user,later:later.map(({user,reply})=>({user,reply}))}}function transcriptIn({user,later=[],...reply},request){
return[{request,reply,user},...later.map(step=>({...step,request}))]}async function pinReference({comparison,cases},context,replace){for(let{planned,head}of cases){
let reference=referenceOf(comparison,planned,context),[first,...further]=head.flatMap(({transcript})=>answerIn(transcript)??[]);if(!(!reference||!first||!replace&&
(await reference.read()).length>0)){await reference.start(first);for(let answer of further)await reference.add(first,answer)}}}async function withReference(measured,context){
let{comparison}=measured;async function withBase(each){let{planned}=each,scored=(reply,index)=>{let asked={transcript:transcriptIn(reply,planned.head.request),sample:String(
index)};return score({comparison,planned,side:"base"},planned.checks,asked,context)},answers=await referenceOf(comparison,planned,context)?.read()??[];return{...each,
base:await Promise.all(answers.map(scored))}}return{...measured,fixedBase:"given",cases:await pMap(measured.cases,withBase,{concurrency:CASES_AT_ONCE})}}async function growReference(comparison,cases,context){
await pMap(cases,async({planned,base})=>{let first=answerIn(base[0]?.transcript);if(!first||base.length>=MAX_SAMPLES)return;let{transcript}=await comparison.head.
subject.respond(planned.head,askingFor("grow",context)),further=answerIn(transcript);further&&await referenceOf(comparison,planned,context)?.add(first,further)},
{concurrency:CASES_AT_ONCE})}export{notify,pinReference,withReference,growReference};
