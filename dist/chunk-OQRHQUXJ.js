import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{chosenSuites,loadSuite,planAlone,withListedTests}from"./chunk-DRH7O75R.js";async function planOwn(session,config,wanted){let{tree,signal}=session,plans=[];for(let name of chosenSuites(config,wanted)){let suite=await loadSuite(config,name,
{head:tree,signal});plans.push(await planAlone(await withListedTests(suite,session),signal))}return plans}export{planOwn};
