import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{XMLParser,XMLValidator}from"./chunk-CEU2HT6W.js";import{UserError}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";
import"./chunk-HEQW2WFH.js";var NOT_RUN=/^(skipped|disabled|notrun|ignored|pending|todo)$/i,FAILED=/^(fail(ed|ure)?|error(ed)?)$/i,NOT_COLLECTED=/^(collection failure|Test suite failed to run)/;
function readJUnit(xml){let validity=XMLValidator.validate(xml);if(validity!==!0)throw new UserError(`Line ${validity.err.line}: ${validity.err.msg}`);let parser=new XMLParser(
{ignoreAttributes:!1,attributesGroupName:"@",attributeNamePrefix:"",parseTagValue:!1,htmlEntities:!0,isArray:(_name,_path,_isLeaf,isAttribute)=>!isAttribute}),report={
tests:[],errors:[]};return collect(parser.parse(xml),[],report),report}function childrenOf(parent,...kinds){return kinds.flatMap(kind=>parent[kind]??[]).map(child=>typeof child==
"string"?{"#text":child}:child)}function collect(element,suites,report){for(let error of childrenOf(element,"error","failure"))report.errors.push({file:element["\
@"]?.file??element["@"]?.name??"",message:messageIn(error)});for(let testCase of childrenOf(element,"testcase")){let test=readTestCase(testCase,suites),{file,name,
status,message=""}=test,isOfFile=name===file||NOT_COLLECTED.test(message)||NOT_COLLECTED.test(name);status==="failed"&&isOfFile?report.errors.push({file,message}):
report.tests.push(test)}for(let root of childrenOf(element,"testsuites"))collect(root,suites,report);for(let suite of childrenOf(element,"testsuite"))collect(suite,
[...suites,suite],report)}function readTestCase(testCase,suites){let{name="",classname="",file,time,status=""}=testCase["@"]??{},suiteNames=suites.flatMap(suite=>suite["\
@"]?.name??[]),group=file||suites.findLast(suite=>suite["@"]?.file)?.["@"]?.file||classname,path=[...suiteNames.slice(1),...classname&&classname!==group?[classname]:
[],name],[failure]=childrenOf(testCase,"failure","error"),isSkipped=testCase.skipped!==void 0||NOT_RUN.test(status);return{file:group||(suiteNames[0]??""),name:[
...new Set(path)].join(" > "),status:failure||FAILED.test(status)?"failed":isSkipped?"skipped":"passed",message:failure&&messageIn(failure),ms:Number(time)>=0?Number(
time)*1e3:void 0}}function messageIn({"@":{message=""}={},"#text":text=""}){return message&&!NOT_COLLECTED.test(message)?message:`${message}
${text}`.trim()}export{readJUnit};
