import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{isOn}from"./chunk-DRH7O75R.js";import{isDeepStrictEqual}from"node:util";var isExplained=({spec},config)=>isOn(spec.explain??config.spec.explain);async function blame({assessments,base},session){let{config,result,tree}=session,suites=assessments.
flatMap(({plan:{own:{head}},decided})=>{let suite=result.suites.find(each=>each.name===head.name);return suite?{suite,decided,head}:[]}),failed=suites.filter(({
suite,head})=>suite.verdict==="fail"&&isExplained(head,config));if(failed.length===0)return;let{explainSuite,staysPassing}=await import("./explain-LT2B7QGM.js"),
{patchFor}=await import("./patch-33SJMJB6.js"),explained=new Map(await Promise.all(failed.map(async({suite,decided})=>[suite,await explainSuite(suite,decided,
{base,head:config},session)]))),fixed=new Map([...explained.values()].flatMap(found=>[...found?.fixedTexts??[]])),readers=suites.map(each=>({...each,texts:new Map(
[...fixed].filter(([file])=>each.head.subject.parts?.texts.has(file)))})).filter(({texts})=>texts.size>0),sharedBy=(await Promise.all(readers.map(async({suite,decided,
head,texts})=>suite.verdict==="pass"&&isExplained(head,config)?staysPassing(suite,decided,texts,session):isDeepStrictEqual(texts,explained.get(suite)?.fixedTexts)))).
includes(!1)?readers.map(({suite})=>suite.name):void 0;sharedBy||(result.patch=patchFor(fixed,tree));for(let[suite,found]of explained){if(!found)continue;let{causes,
revert,fixedTexts}=found,isOffered=fixedTexts!==void 0&&result.patch!==void 0;Object.assign(suite,{causes,revert:{...revert,isOffered,sharedBy:fixedTexts&&sharedBy}})}}export{isExplained,blame};
