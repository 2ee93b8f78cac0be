import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{asText,clip,digest,isCode,messageText,scriptIn,sharedLength}from"./chunk-DRH7O75R.js";function changedKeys(before,after){return[...new Set([...before.keys(),...after.keys()])].filter(key=>before.get(key)!==after.get(key))}import{isDeepStrictEqual}from"node:util";var REQUESTED="the code's ",LEAD_IN=30;function describeChanges(comparison,base,{lost}){let{head,cases}=comparison,replacements=new Set(lost.map(({replacement})=>replacement));
return{...base.name!==head.name&&{renamedFrom:base.name},prompt:promptChange(base.subject,head.subject,cases),settings:[...changedValues(settingsOf(base),settingsOf(
head)),...requestedChanges(comparison)],codeFiles:changedCode(base.subject,head.subject),addedCases:cases.filter(({isAdded,source})=>isAdded&&!replacements.has(
source)).map(({source})=>source.id),removedCases:lost.filter(({replacement})=>!replacement).map(({before})=>before.id),editedCases:lost.flatMap(({replacement})=>replacement?.
id??[])}}function hasOtherSettings({settings},{base,head}){return settings.some(({what})=>!(what in head.subject.settings||what in base.subject.settings||what.startsWith(
REQUESTED)))}function describeGate({metric,limit,isRelative}){return isRelative||metric.unit==="share"?`${Number((limit*100).toPrecision(10))}%`:String(limit)}function requestedChanges({
head:suite,cases}){if(!isCode(suite.spec.prompt))return[];let requested=({settings,tools})=>{let values={...settings,tools:suite.spec.tools?void 0:tools};return new Map(
Object.entries(values).map(([what,value])=>[REQUESTED+what,value]))};for(let{base,head}of cases){let changed=base?changedValues(requested(base.request),requested(
head.request)):[];if(changed.length>0)return changed}return[]}function changedValues(before,after){return[...new Set([...before.keys(),...after.keys()])].filter(
what=>digest(before.get(what))!==digest(after.get(what))).map(what=>({what,base:shownSetting(before.get(what),after.get(what)),head:shownSetting(after.get(what),
before.get(what))}))}function shownSetting(value,other=""){if(value===void 0)return null;let[text,otherText]=[asText(value),asText(other)],same=text===otherText?
0:sharedLength(text,otherText),skip=same>2*LEAD_IN?text.lastIndexOf(" ",same-LEAD_IN):0;return clip(skip>0?`\u2026${text.slice(skip)}`:text,300)}function settingsOf({
subject,cases,spec,checks,gates,repeat,confirm,enforce}){let user=scriptIn(cases.find(({fields})=>scriptIn(fields)?.user)?.fields??{})?.user;return new Map([["m\
odel",subject.label],...Object.entries(subject.settings),["price per million input and output tokens",priceOf(subject)],...checks.map(({name,entry})=>[`check ${name}`,
entry]),["judge",checks.find(({judge})=>judge)?.judge?.label],["user-model",user?.label],["max-turns",user?.maxTurns],...gates.map(gate=>[`${gate.metric.name} ${gate.
rule}`,describeGate(gate)]),...gates.flatMap(({detect,...gate})=>detect?[[`${gate.metric.name} detect`,describeGate({...gate,limit:detect})]]:[]),...Object.entries(
{repeat,confirm,enforce,robustness:spec.robustness,composite:spec.composite})])}function priceOf({model}){let prices=[{input:1e3,output:0},{input:0,output:1e3}].
map(usage=>model?.cost(usage));return prices.every(price=>price!==void 0)?prices.map(price=>`$${Number((price*1e3).toPrecision(6))}`).join(", "):void 0}function changedCode(base,head){
let[before,after]=[base.files?.(),head.files?.()];if(!before||!after)return;let changed=changedKeys(before,after);return changed.length>0?changed.sort():void 0}
function promptChange(base,head,cases){if(base.prompt&&head.prompt){let{file,text}=head.prompt;return base.prompt.text===text?void 0:{file,base:base.prompt.text,
head:text}}let differing=cases.find(each=>each.base&&!isDeepStrictEqual(each.base.request.messages,each.head.request.messages)),shown=({messages})=>messages.map(
message=>`[${message.role}]
${messageText(message)}
`).join("");return differing?.base&&{file:head.prompt?.file,base:shown(differing.base.request),head:shown(differing.head.request)}}export{changedKeys,describeChanges,hasOtherSettings,describeGate};
