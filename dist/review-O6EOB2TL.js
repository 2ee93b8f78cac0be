import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{UserError,asText,assetPath,count,digest,int,isObject,loadRatings,messageOf,parseJson,quote,ratingsFile,renderDocument,saveRating,starsSchema,strictObject,
targetOf2 as targetOf,validate}from"./chunk-KBF2IT34.js";import{require_http}from"./chunk-BSKQBHJO.js";import{require_fs}from"./chunk-YMB4VORN.js";
import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs(),1);import{once as once2}from"node:events";import{basename,join}from"node:path";function itemsOf(result){let items=new Map;for(let{name,cases}of result.suites)for(let asked of cases){let key=digest([name,asked.id]),item=items.get(key)??{question:questionOf(
name,asked),answers:[]};for(let side of[asked.base,asked.head])side&&addAnswer(item,asked,side);item.answers.length>0&&items.set(key,item)}return[...items].sort(
([a],[b])=>a<b?-1:1).map(([,item])=>item).sort((a,b)=>+(b.answers.length>1)-+(a.answers.length>1))}function questionOf(suite,{id,input,conversation,expected,criterion}){
return{suite,id,input,conversation,criterion,expected:expected===void 0?void 0:asText(expected)}}function addAnswer({question,answers},asked,side){let{output,toolCalls=[],
error}=side.samples?.[0]??side;if(error!==void 0&&output==="")return;let target=targetOf(question.suite,asked,output,toolCalls);if(answers.some(answer=>answer.target.
answer===target.answer))return;let calls=toolCalls.map(call=>({name:call.name,arguments:call.arguments}));answers.push({target,shown:{output,toolCalls:calls}}),
answers.sort((a,b)=>a.target.answer<b.target.answer?-1:1)}var import_node_http=__toESM(require_http(),1);import{randomUUID}from"node:crypto";import{once}from"node:events";import{text}from"node:stream/consumers";var LOCAL_HOST=/^(127\.0\.0\.1|localhost)(:\d+)?$/,MAX_BODY_LENGTH=1024,HEADERS={"cache-control":"no-store","content-security-policy":"frame-ancestors 'none'","\
cross-origin-resource-policy":"same-origin","x-content-type-options":"nosniff"},viewSchema=strictObject({index:int().optional()}),rateSchema=strictObject({index:int(),
answer:int(),rating:starsSchema.nullable()});async function serveReview(page,session,port){let root=`/${randomUUID()}/`;async function answer(request){if(!isOwn(
request)||!request.url?.startsWith(root))return[403,"text/plain","Open the address that `prompt-ratchet review` printed."];let route=`${request.method??""} /${request.
url.slice(root.length)}`;if(route==="GET /")return[200,"text/html",page];if(route==="POST /view"){let{index}=validate(viewSchema,await bodyOf(request));return[200,
"application/json",JSON.stringify(session.view(index))]}if(route==="POST /rate"){let{index,answer:answer2,rating}=validate(rateSchema,await bodyOf(request));return[
200,"application/json",JSON.stringify(session.rate(index,answer2,rating))]}return[404,"text/plain","There is no such page."]}let server=(0,import_node_http.createServer)(
(request,response)=>{answer(request).catch(error=>[error instanceof UserError?400:500,"text/plain",messageOf(error)]).then(([status,type,body])=>{response.writeHead(
status,{...HEADERS,"content-type":`${type}; charset=utf-8`}).end(body)})});return await once(server.listen(port,"127.0.0.1"),"listening").catch(error=>{throw new UserError(
`Cannot listen on port ${port} (${messageOf(error)}). Choose another with --port.`)}),{url:`http://127.0.0.1:${server.address().port}${root}`,close(){server.close().
closeAllConnections()}}}function isOwn({headers:{host="",origin}}){return LOCAL_HOST.test(host)&&(origin===void 0||origin===`http://${host}`)}async function bodyOf(request){
if(!(Number(request.headers["content-length"])<=MAX_BODY_LENGTH))throw new UserError(`Send at most ${MAX_BODY_LENGTH} bytes, and state their length.`);return parseJson(
await text(request))}function openSession(items,file){let view=wanted=>{let ratings=loadRatings(file),open=unfinished(items,ratings),index=wanted??open[0]??0,{question,answers}=existing(
items[index]);return{index,cases:items.length,done:items.length-open.length,next:open.find(other=>other>index)??open[0]??null,file,question,answers:answers.map(
({target,shown})=>({...shown,rating:ratings.stars(target)??null}))}};return{view,rate(index,answer,rating){return saveRating(file,existing(items[index]?.answers[answer]).
target,rating),view(index)}}}function unfinished(items,ratings){return items.flatMap(({answers},index)=>answers.some(({target})=>ratings.stars(target)===void 0)?
[index]:[])}function existing(found){if(found===void 0)throw new UserError("There is no such case or answer. Reload the page.");return found}async function review({config,out,port=0,signal}){let report=join(out,"report.json"),items=itemsOf(readResult(report,config));if(items.length===0)throw new UserError(
"The last run has no answers to rate. Get some with `prompt-ratchet run`.",{file:report});let file=ratingsFile(config),session=openSession(items,file),before=progress(
session),server=await serveReview(reviewPage(),session,port);console.log(`Rate the answers at ${server.url}`),console.log(`${before} Each rating is saved at onc\
e in ${file}. Press Ctrl+C to stop.`),signal.aborted||await once2(signal,"abort"),server.close(),console.log(`${progress(session)} The next run shows the rating\
s as the metric "rating".`)}function readResult(file,config){let refuse=cause=>new UserError(`${cause} Run \`prompt-ratchet run\` or \`check\` first, or name its fo\
lder with --out.`,{file});if(!(0,import_node_fs.existsSync)(config))throw new UserError("There is no such file. Name the config with --config.",{file:config});if(!(0,import_node_fs.existsSync)(
file))throw refuse("There is no report to review.");let value=parseJson((0,import_node_fs.readFileSync)(file,"utf8"));if(!isObject(value)||value.format!==1||!Array.
isArray(value.suites)||typeof value.config!="string")throw refuse("This is not a report that this version can read.");if(basename(value.config)!==basename(config))
throw new UserError(`This report is of ${quote(value.config)}. Name that config with --config.`,{file});return value}function reviewPage(){let asset=name=>(0,import_node_fs.readFileSync)(
assetPath(name),"utf8"),page={title:"Review answers",script:asset("review.js"),style:asset("review.css"),isServed:!0};return[...renderDocument(page)].join("")}function progress(session){
let{done,cases}=session.view();return`${done.toLocaleString("en-US")} of ${count(cases,"case")} rated.`}export{review};
