import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{jinjaTemplate}from"./chunk-SSCRG5HD.js";import{InvalidValue,UserError,asText,at,isObject,lineAt,looseObject,mappingSchema,objectOr,parametersOf,parseMessages,
parseYaml,placedTemplate,providerNamed,readTools,splitFrontMatter,string,validate,valueAt,within,without}from"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";
import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";import{randomUUID}from"node:crypto";import{posix}from"node:path";var FROM_ENVIRONMENT=/\$\{env:/i,JSON_TYPES={float:"number"};function readPromptyMatter(written,path,files){let own=without(validate(mappingSchema,written),["sa\
mple"]),matter=withLinkedFiles(own,posix.dirname(path),files),first=(...paths)=>paths.map(at2=>valueAt(matter,at2)).find(value=>typeof value=="string"||typeof value==
"number")?.toString(),mapping=at2=>validate(mappingSchema,valueAt(matter,at2)??{});if(matter.base)throw unread("base",["base"]);let syntax=first("template","tem\
plate.type","template.format","template.format.kind")??"jinja2";if(!/^(jinja2?|nunjucks)$/i.test(syntax))throw unread(`${syntax} template`,["template"]);let api=first(
"model.api","model.apiType")??"chat";if(api!=="chat"&&api!=="responses")throw unread(`${api} API`,["model"]);let options=without(mapping("model.options"),["addi\
tionalProperties"]),all={...mapping("model.parameters"),...options,...mapping("model.options.additionalProperties")};if(FROM_ENVIRONMENT.test(JSON.stringify(all)))
throw unread("${env:\u2026} in a setting",["model"]);let schema=valueAt(all,"response_format.json_schema.schema")??objectSchema(matter.outputs??matter.outputSchema),
tools=all.tools??(Array.isArray(matter.tools)?matter.tools.map(functionOf):void 0),inputs=propertiesOf(matter.inputs??matter.inputSchema);return{call:{model:modelOf(
first("model","model.id","model.configuration.azure_deployment","model.configuration.name","model.configuration.model"),first("model.provider","model.configurat\
ion.type")),server:unlessFromEnvironment(first("model.connection.endpoint","model.configuration.azure_endpoint","model.configuration.base_url","model.configurat\
ion.endpoint")),api:api==="responses"?api:void 0,apiVersion:unlessFromEnvironment(first("model.configuration.api_version")),parameters:parametersOf(without(all,
["tools",...isObject(schema)?["response_format"]:[]])),...isObject(schema)&&{schema},...tools&&{tools:readTools(tools)}},defaults:Object.fromEntries(inputs.flatMap(
input=>input.default===void 0?[]:[[asText(input.name),input.default]])),threads:inputs.filter(({kind})=>kind==="thread").map(({name})=>asText(name))}}function unread(what,at2){
return new InvalidValue(`Prompty's ${what} cannot be read here. Let your code build the messages: prompt: { command: \u2026 }.`,at2)}function unlessFromEnvironment(value){
return FROM_ENVIRONMENT.test(value??"")?void 0:value}function modelOf(written,provider){if(written!==void 0)return{provider:provider&&providerNamed(provider),name:unlessFromEnvironment(
written),written}}function withLinkedFiles(value,folder,files){if(Array.isArray(value))return value.map(item=>withLinkedFiles(item,folder,files));if(isObject(value))
return Object.fromEntries(Object.entries(value).map(([key,item])=>[key,withLinkedFiles(item,folder,files)]));let name=typeof value=="string"?/^\$\{file:(.+)\}$/i.
exec(value.trim())?.[1]:void 0;if(name===void 0)return value;let path=posix.isAbsolute(name)?name:posix.join(folder,name);return/\.(json|ya?ml)$/i.test(path)?parseYaml(
files.text(path),files.locate(path)).value:files.text(path)}function propertiesOf(written){let properties=isObject(written)&&written.properties?written.properties:
written;return Array.isArray(properties)?properties.filter(isObject):Object.entries(objectOr(properties)).map(([name,value])=>isObject(value)?{...value,name}:{name,
default:value})}function objectSchema(written,isStrict=!0){let properties=propertiesOf(written).filter(({kind})=>kind);if(properties.length!==0)return{type:"obj\
ect",properties:Object.fromEntries(properties.map(property=>[asText(property.name),schemaOf(property)])),required:properties.filter(({required})=>isStrict||required).
map(({name})=>asText(name)),...isStrict&&{additionalProperties:!1}}}function schemaOf({kind="string",description,enumValues,items,properties}){return{type:JSON_TYPES[asText(
kind)]??kind,...description!==void 0&&{description},...enumValues!==void 0&&{enum:enumValues},...isObject(items)&&{items:schemaOf(items)},...objectSchema(properties)}}
function functionOf(written){let tool=validate(looseObject({name:string(),kind:string().default("function")}),written);if(tool.kind!=="function")throw unread(`${asText(
tool.kind)} tool`,["tools"]);let{name=null,description=null,parameters=null}=tool;return{name,description,parameters:objectSchema(parameters,!1)??parameters}}var ROLE=String.raw`(system|developer|user|assistant|function|tool)(?:\[[^\]\n]*\])?[ \t]*`,ROLE_COLON=new RegExp(String.raw`(?:\b${ROLE}|\}\}[ \t]*):(?=[ \t]*(?:$|\{%))`,
"gim"),MARK=randomUUID(),THREAD=randomUUID(),ROLE_LINE=new RegExp(String.raw`^[ \t]*(?:#[ \t]*)?${ROLE}:${MARK}[ \t]*$`,"im");function readPrompty(path,files){let{
matter,body,placeInBody}=splitFrontMatter(files.text(path),files.locate(path)),{call,defaults,threads}=within(matter,[],()=>readPromptyMatter(matter.value,path,
files)),image=body.search(/!\[[^\]\n]*\]\(/);if(image>=0)throw new UserError("Prompty's inline images cannot be read here.",placeInBody(lineAt(body,image)));let marked=body.
replace(ROLE_COLON,`$&${MARK}`),{variables,fill}=placedTemplate(placeInBody,()=>jinjaTemplate(marked,path,files)),place=placeInBody(1),slots=Object.fromEntries(
threads.map(name=>[name,THREAD+name+THREAD]));return{variables,defaults:{...defaults,...Object.fromEntries(threads.map(name=>[name,[]]))},fill:values=>at(place,
()=>messagesOf(fill({...values,...slots}),values)),place,call}}function messagesOf(text,values){let pieces=["system",...text.split(ROLE_LINE)];return pieces.flatMap(
(piece,index)=>index%2===0?[]:piece.split(THREAD).flatMap((part,place)=>{if(place%2===1)return parseMessages(values[part]);let content=part.replaceAll(MARK,"").
trim();return content===""?[]:[{role:roleNamed(pieces[index-1]??""),content}]}))}function roleNamed(written){let role=written.toLowerCase().replace("developer",
"system");if(role==="system"||role==="user"||role==="assistant")return role;throw new UserError(`Prompty's role "${role}" cannot be read here. Put such turns in\
 the case's "messages".`)}export{readPrompty};
