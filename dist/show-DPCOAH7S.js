import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{readReport}from"./chunk-O3LTH7SF.js";import{OUTCOME_NAMES,PREVIOUS_FILE,UserError,answerText,callText,formatUsd,formatValue,inputBesideAttachments,
otherFields,outcomeOf,partTitle,plain,requestOf2 as requestOf,statusOfSide,suggest,viewOf}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import{
require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs(),1);import{join}from"node:path";import{styleText}from"node:util";function expenseOf({usage,latency,cost}){return[usage?.input!==void 0&&`${formatValue(usage.input,"tokens")} tokens in`,usage?.output!==void 0&&`${formatValue(usage.
output,"tokens")} tokens out`,latency!==void 0&&formatValue(latency,"ms"),cost!==void 0&&formatUsd(cost)].filter(Boolean).join(" \xB7 ")}function readable(value){return typeof value=="string"?value:holdsProse(value)?Array.isArray(value)?value.map((item,index)=>`[${index+1}] ${readable(item)}`).join(
`

`):Object.entries(value).map(([name,item])=>`${name}:${typeof item=="object"&&holdsProse(item)?`
`:" "}${readable(item)}`).join(`
`):JSON.stringify(value,null,Array.isArray(value)?void 0:2)}function holdsProse(value){return typeof value=="string"?value.length>40||/\n|\s\S+\s/.test(value):typeof value==
"object"&&value!==null&&Object.values(value).some(holdsProse)}var INDENT="  ",entry=(title,value)=>value===void 0?[]:[[title,readable(value)]];function renderCase(runs,result,color){let[first]=runs;if(!first)return"";let{suite,
asked}=first;return`${[[[`Case ${asked.id}`,`suite ${suite.name}`,asked.category!==void 0&&`category ${asked.category}`,asked.critical&&"critical",runs.length===
1&&OUTCOME_NAMES[outcomeOf(asked)].toLowerCase()].filter(Boolean).join(" \xB7 "),[...entry("Earlier turns",asked.conversation),...entry("Input",inputBesideAttachments(
asked)),...entry("Attachments",asked.attachments?.map(({name})=>name).join(`
`)),...entry("Expected",asked.expected),...entry("Criterion",asked.criterion),...Object.entries(otherFields(asked)).flatMap(([name,value])=>entry(name,value))]],
...runs.flatMap(run=>sideEntries(run,result))].map(each=>draw(each,"",color)).join(`

`)}
`}function sideEntries({suite,asked},result){let view=viewOf(result);return["base","head"].flatMap(name=>{let side=asked[name];if(!side)return[];let{passed=0,asked:times=0}=asked.
again?.[name]??{},label=suite.candidate??(view[name]==="Value"?void 0:view[name]),facts=[...new Set([label,suite.model?.[name]]),statusOfSide(side),times>0&&`pa\
ssed ${passed} of ${times} when asked again`],content=[requestEntry(requestOf(suite,asked,name)),...answerEntries(side),...sampleEntries(side),...laterEntries(asked.
later?.[name])];return[[facts.filter(Boolean).join(" \xB7 "),content]]})}function requestEntry(parts){return parts?["Request",parts.map(part=>[partTitle(part,parts),
part.text])]:["Request","(not known: no model call was seen, or an earlier release wrote this report)"]}function answerEntries(side){let{error,steps,stop,context,
reasoning,diff}=side,title=stop?`Answer (${stop==="truncated"?"cut off":stop})`:"Answer",answer=steps?[title,steps.map((step,index)=>[`Step ${index+1}`,stepEntries(
step)])]:[title,answerText(side)];return[...entry("Retrieved context",context),...entry("Reasoning",reasoning),...error!==void 0&&answer[1]===""?[]:[answer],...entry(
"Error",error),...entry("Files changed",diff),...entry("Scores",scoreLines(side).join(`
`)||void 0),...entry("Used",expenseOf(side)||void 0)]}function stepEntries({user,output,toolCalls=[]}){return[...entry("user",user),...entry("assistant",output===
""&&toolCalls.length>0?void 0:output),...toolCalls.flatMap(call=>[...entry("tool call",callText(call)),...entry(call.isError?"tool error":"tool result",call.result)])]}
function laterEntries(later){return later?[[`Asked again \xB7 ${statusOfSide(later)}`,answerEntries(later)]]:[]}function sampleEntries({samples=[]}){return samples.
map((sample,index)=>[`Sample ${index+1} \xB7 ${statusOfSide(sample)}`,answerEntries(sample)])}function scoreLines({scores,reasons={},notes={},criteria={}}){let said=new Map(
Object.entries({...notes,...reasons})),judged=new Map(Object.entries(criteria));return Object.entries(scores).flatMap(([check,score])=>{let sign=score===null?"!":
Object.hasOwn(reasons,check)?"\u2717":"\u2713",reason=said.has(check)&&!judged.has(check)?`: ${said.get(check)??""}`:"";return[`${sign} ${check} ${formatValue(score,
"score")}${reason}`,...(judged.get(check)??[]).map(it=>`${INDENT}${it.pass?"\u2713":"\u2717"} ${it.criterion} (${it.reason})`)]})}function draw([title,content],indent,color){
let paint=(style,text)=>color?styleText(style,text,{validateStream:!1}):text,inner=indent+INDENT,lines=typeof content=="string"?plain(content||"(empty)").split(
`
`).map(line=>`${inner}${paint("dim","\u2502")} ${line}`):content.map(each=>draw(each,inner,color));return[indent+paint(indent?"cyan":"bold",plain(title).replaceAll(
`
`," ")),...lines].join(`
`)}function show({id,out,suite:wanted,color}){let isPrevious=(0,import_node_fs.existsSync)(join(out,PREVIOUS_FILE)),result=readReport(join(out,isPrevious?PREVIOUS_FILE:
"report.json")),suites=result.suites.filter(({name})=>wanted===void 0||name===wanted);if(wanted!==void 0&&suites.length===0){let names2=new Set(result.suites.map(
({name})=>name));throw new UserError(`The last run has no suite "${wanted}". ${suggest(wanted,[...names2])}`)}let found=suites.flatMap(suite=>suite.cases.filter(
each=>each.id===id).map(asked=>({suite,asked})));if(found.length===0)throw new UserError(notFound(id,{...result,suites}));let shown=[...new Set(found.map(({suite})=>suite.
name))].map(name=>renderCase(found.filter(({suite})=>suite.name===name),result,color)),note=`The latest run has no results, so this is from the one of ${plain(result.
at)}.
`;return(isPrevious?[note,...shown]:shown).join(`
`)}function notFound(id,{suites,narrowed}){let ids=new Set(suites.flatMap(({cases})=>cases.map(each=>each.id))),gap=narrowed?"It ran only some of the cases.":suites.
some(({verdict})=>verdict==="unchanged")?"It skipped the suites that had not changed.":ids.size===0&&"It stopped before it had any results.";return[`The last ru\
n has no case "${id}".`,gap&&`${gap} To run a case, use "prompt-ratchet run --case ID".`,ids.size>0&&suggest(id,[...ids])].filter(Boolean).join(" ")}export{show};
