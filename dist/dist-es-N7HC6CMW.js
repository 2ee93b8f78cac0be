import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{ENV_KEY,ENV_SECRET,fromEnv}from"./chunk-GQU5SGOR.js";import{fromEnvSigningName,nodeProvider}from"./chunk-UL4HP6SA.js";import{AwsRestJsonProtocol}from"./chunk-VMA2NTPU.js";
import{NodeHttp2Handler}from"./chunk-EDKE53OB.js";import{AwsSdkSigV4Signer,NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,resolveAwsSdkSigV4Config}from"./chunk-WBEKT5BF.js";
import{BinaryDecisionDiagram,Client,Command,DEFAULT_RETRY_MODE,DefaultIdentityProviderConfig,EndpointCache,HttpBearerAuthSigner,NODE_APP_ID_CONFIG_OPTIONS,NODE_MAX_ATTEMPT_CONFIG_OPTIONS,
NODE_RETRY_MODE_CONFIG_OPTIONS,NoOpLogger,ServiceException,awsEndpointFunctions,createAggregatedClient,createCredentialRefreshProvider,createDefaultUserAgentProvider,
createPaginator,customEndpointFunctions,decideEndpoint,doesIdentityRequireRefresh,emitWarningIfUnsupportedVersion,emitWarningIfUnsupportedVersion2,getAwsRegionExtensionConfiguration,
getDefaultExtensionConfiguration,getEndpointPlugin,getHostHeaderPlugin,getHttpAuthSchemeEndpointRuleSetPlugin,getHttpSigningPlugin,getLoggerPlugin,getRecursionDetectionPlugin,
getRetryPlugin,getUserAgentPlugin,isIdentityExpired,loadConfigsForDefaultMode,makeBuilder,memoizeFactory,memoizeIdentityProvider,resolveAwsRegionExtensionConfiguration,
resolveDefaultRuntimeConfig,resolveEndpointConfig,resolveRetryConfig,resolveUserAgentConfig}from"./chunk-SHSJEJHX.js";import"./chunk-TGPXEQQY.js";import{
CredentialsProviderError,ENV_PROFILE,NODE_REGION_CONFIG_FILE_OPTIONS,NODE_REGION_CONFIG_OPTIONS,NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,
getContentLengthPlugin,getHttpHandlerExtensionConfiguration,loadConfig,resolveDefaultsModeConfig,resolveHttpHandlerRuntimeConfig,resolveRegionConfig}from"./chunk-EDO2DSUL.js";
import{EventStreamCodec,eventStreamSerdeProvider2 as eventStreamSerdeProvider,resolveEventStreamSerdeConfig}from"./chunk-NKMVDT5W.js";import{Sha256Node}from"./chunk-ZXTWADMD.js";
import{HttpRequest,TypeRegistry,calculateBodyLength,fromBase64,fromUtf8,getSchemaSerdePlugin,getSmithyContext,normalizeProvider,parseUrl,streamCollector,toBase64,
toUtf8}from"./chunk-GHLW7MR6.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";function resolveEventStreamConfig(input){let eventSigner=input.signer,messageSigner=input.signer,newInput=Object.assign(input,{eventSigner,messageSigner}),eventStreamPayloadHandler=newInput.
eventStreamPayloadHandlerProvider(newInput);return Object.assign(newInput,{eventStreamPayloadHandler})}var eventStreamHandlingMiddleware=options=>(next,context)=>async args=>{let{request}=args;return HttpRequest.isInstance(request)?options.eventStreamPayloadHandler.
handle(next,args,context):next(args)},eventStreamHandlingMiddlewareOptions={tags:["EVENT_STREAM","SIGNATURE","HANDLE"],name:"eventStreamHandlingMiddleware",relation:"\
after",toMiddleware:"awsAuthMiddleware",override:!0};var eventStreamHeaderMiddleware=next=>async args=>{let{request}=args;return HttpRequest.isInstance(request)?(request.headers={...request.headers,"content-type":"\
application/vnd.amazon.eventstream","x-amz-content-sha256":"STREAMING-AWS4-HMAC-SHA256-EVENTS"},next({...args,request})):next(args)},eventStreamHeaderMiddlewareOptions={
step:"build",tags:["EVENT_STREAM","HEADER","CONTENT_TYPE","CONTENT_SHA256"],name:"eventStreamHeaderMiddleware",override:!0};var getEventStreamPlugin=options=>({applyToStack:clientStack=>{clientStack.addRelativeTo(eventStreamHandlingMiddleware(options),eventStreamHandlingMiddlewareOptions),
clientStack.add(eventStreamHeaderMiddleware,eventStreamHeaderMiddlewareOptions)}});var isWebSocketRequest=request=>request.protocol==="ws:"||request.protocol==="wss:";var websocketEndpointMiddleware=(config,options)=>next=>args=>{let{request}=args;if(HttpRequest.isInstance(request)&&config.requestHandler.metadata?.handlerProtocol?.
toLowerCase().includes("websocket")){request.protocol="wss:",request.method="GET",request.path=`${request.path}-websocket`;let{headers}=request;delete headers["\
content-type"],delete headers["x-amz-content-sha256"];for(let name of Object.keys(headers))if(name.indexOf(options.headerPrefix)===0){let chunkedName=name.replace(
options.headerPrefix,"");request.query[chunkedName]=headers[name]}headers["x-amz-user-agent"]&&(request.query["user-agent"]=headers["x-amz-user-agent"]),request.
headers={host:headers.host??request.hostname}}return next(args)},websocketEndpointMiddlewareOptions={name:"websocketEndpointMiddleware",tags:["WEBSOCKET","EVENT\
_STREAM"],relation:"after",toMiddleware:"eventStreamHeaderMiddleware",override:!0};var injectSessionIdMiddleware=()=>next=>async args=>{let requestParams={...args.input},response=await next(args),output=response.output;return requestParams.SessionId&&
output.SessionId==null&&(output.SessionId=requestParams.SessionId),response},injectSessionIdMiddlewareOptions={step:"initialize",name:"injectSessionIdMiddleware",
tags:["WEBSOCKET","EVENT_STREAM"],override:!0};var getWebSocketPlugin=(config,options)=>({applyToStack:clientStack=>{clientStack.addRelativeTo(websocketEndpointMiddleware(config,options),websocketEndpointMiddlewareOptions),
clientStack.add(injectSessionIdMiddleware(),injectSessionIdMiddlewareOptions)}});var WebsocketSignatureV4=class{signer;constructor(options){this.signer=options.signer}presign(originalRequest,options={}){return this.signer.presign(originalRequest,
options)}async sign(toSign,options){return HttpRequest.isInstance(toSign)&&isWebSocketRequest(toSign)?{...await this.signer.presign({...toSign,body:""},{...options,
expiresIn:60,unsignableHeaders:new Set(Object.keys(toSign.headers).filter(header=>header!=="host"))}),body:toSign.body}:this.signer.sign(toSign,options)}signMessage(message,args){
return this.signer.signMessage(message,args)}};var resolveWebSocketConfig=input=>{let{signer}=input;return Object.assign(input,{signer:async authScheme=>{let signerObj=await signer(authScheme);if(validateSigner(
signerObj))return new WebsocketSignatureV4({signer:signerObj});throw new Error("Expected WebsocketSignatureV4 signer, please check the client constructor.")}})},
validateSigner=signer=>!!signer;var defaultBedrockRuntimeHttpAuthSchemeParametersProvider=async(config,context,input)=>({operation:getSmithyContext(context).operation,region:await normalizeProvider(
config.region)()||(()=>{throw new Error("expected `region` to be configured for `aws.auth#sigv4`")})()});function createAwsAuthSigv4HttpAuthOption(authParameters){
return{schemeId:"aws.auth#sigv4",signingProperties:{name:"bedrock",region:authParameters.region},propertiesExtractor:(config,context)=>({signingProperties:{config,
context}})}}function createSmithyApiHttpBearerAuthHttpAuthOption(authParameters){return{schemeId:"smithy.api#httpBearerAuth",propertiesExtractor:({profile,filepath,
configFilepath,ignoreCache},context)=>({identityProperties:{profile,filepath,configFilepath,ignoreCache}})}}var defaultBedrockRuntimeHttpAuthSchemeProvider=authParameters=>{
let options=[];switch(authParameters.operation){default:options.push(createAwsAuthSigv4HttpAuthOption(authParameters)),options.push(createSmithyApiHttpBearerAuthHttpAuthOption(
authParameters))}return options},resolveHttpAuthSchemeConfig=config=>{let token=memoizeIdentityProvider(config.token,isIdentityExpired,doesIdentityRequireRefresh),
config_0=resolveAwsSdkSigV4Config(config);return Object.assign(config_0,{authSchemePreference:normalizeProvider(config.authSchemePreference??[]),token})};var resolveClientEndpointParameters=options=>Object.assign(options,{useDualstackEndpoint:options.useDualstackEndpoint??!1,useFipsEndpoint:options.useFipsEndpoint??
!1,defaultSigningName:"bedrock"}),commonParams={UseFIPS:{type:"builtInParams",name:"useFipsEndpoint"},Endpoint:{type:"builtInParams",name:"endpoint"},Region:{type:"\
builtInParams",name:"region"},UseDualStack:{type:"builtInParams",name:"useDualstackEndpoint"}};var package_default={name:"@aws-sdk/client-bedrock-runtime",version:"3.1198.0",description:"AWS SDK for JavaScript Bedrock Runtime Client for Node.js, Browser a\
nd React Native",homepage:"https://github.com/aws/aws-sdk-js-v3/tree/main/clients/client-bedrock-runtime",license:"Apache-2.0",author:{name:"AWS SDK for JavaScr\
ipt Team",url:"https://aws.amazon.com/sdk-for-javascript/"},repository:{type:"git",url:"https://github.com/aws/aws-sdk-js-v3.git",directory:"clients/client-bedr\
ock-runtime"},files:["dist-*/**"],sideEffects:!1,main:"./dist-cjs/index.js",module:"./dist-es/index.js",browser:{"./dist-es/runtimeConfig":"./dist-es/runtimeCon\
fig.browser"},types:"./dist-types/index.d.ts",typesVersions:{"<4.5":{"dist-types/*":["dist-types/ts3.4/*"]}},"react-native":{"./dist-es/runtimeConfig":"./dist-e\
s/runtimeConfig.native"},scripts:{build:"concurrently 'yarn:build:types' 'yarn:build:es' && yarn build:cjs","build:cjs":"node ../../scripts/compilation/inline",
"build:es":"premove dist-es && tsc -p tsconfig.es.json","build:include:deps":'yarn g:turbo run build -F="$npm_package_name"',"build:types":"premove dist-types &\
& tsc -p tsconfig.types.json","build:types:downlevel":"downlevel-dts dist-types dist-types/ts3.4",clean:"premove dist-cjs dist-es dist-types","extract:docs":"ap\
i-extractor run --local","generate:client":"node ../../scripts/generate-clients/single-service",test:"yarn g:vitest run --passWithNoTests","test:watch":"yarn g:\
vitest watch --passWithNoTests","test:integration":"yarn g:vitest run --passWithNoTests -c vitest.config.integ.mts","test:integration:watch":"yarn g:vitest watc\
h --passWithNoTests -c vitest.config.integ.mts","test:e2e":"yarn g:vitest run -c vitest.config.e2e.mts","test:e2e:watch":"yarn g:vitest watch -c vitest.config.e\
2e.mts","test:browser":"yarn g:vitest run -c vitest.config.browser.e2e.mts","test:browser:watch":"yarn g:vitest watch -c vitest.config.browser.e2e.mts","test:in\
dex":"tsc -p tsconfig.test.json && node ./test/index-objects.spec.mjs"},dependencies:{"@aws-sdk/core":"^3.982.3","@aws-sdk/credential-provider-node":"^3.973.3",
"@aws-sdk/eventstream-handler-node":"^3.972.47","@aws-sdk/middleware-eventstream":"^3.972.43","@aws-sdk/middleware-websocket":"^3.972.74","@aws-sdk/token-provid\
ers":"^3.1198.0","@aws-sdk/types":"^3.975.3","@smithy/core":"^3.44.0","@smithy/fetch-http-handler":"^5.8.1","@smithy/node-http-handler":"^4.14.2","@smithy/types":"\
^4.22.0",tslib:"^2.6.2"},devDependencies:{"@smithy/snapshot-testing":"^2.4.1","@tsconfig/node20":"20.1.8","@types/node":"^20.14.8",concurrently:"7.0.0","downlev\
el-dts":"0.10.1",premove:"4.0.0",typescript:"~7.0.2",vitest:"^4.0.17"},engines:{node:">=20.0.0"}};function memoizeChain(providers,treatAsExpired){let selected,selecting,select=async options=>{let result=await selectCredentialProvider(providers,options);return typeof result.
provider.invalidate=="function"?selected=result.provider:selected||(selected=memoizeLegacyProvider(async refreshOptions=>{let next=await selectCredentialProvider(
providers,refreshOptions);return typeof next.provider.invalidate=="function"&&(selected=next.provider),next.credentials},treatAsExpired,result.credentials)),result.
credentials},provider=async options=>{let pinned=selected;if(pinned)try{return await pinned(options)}catch(err){if(!err?.tryNextLink||typeof pinned.invalidate!=
"function")throw err;selected===pinned&&(selected=void 0)}if(selected)return selected(options);let attempt=selecting??=select(options);try{return await attempt}finally{
selecting===attempt&&(selecting=void 0)}};return provider.memoized=!0,Object.defineProperty(provider,"invalidate",{get:()=>selected?.invalidate?.bind(selected)}),
provider}var selectCredentialProvider=async(providers,options)=>{let lastProviderError;for(let provider of providers)try{return{credentials:await provider(options),
provider}}catch(err){if(lastProviderError=err,err?.tryNextLink)continue;throw err}throw lastProviderError},memoizeLegacyProvider=(source,treatAsExpired,initialCredentials)=>{
let activeLock,passiveLock,forceRefreshLock,credentials=initialCredentials,provider=async options=>{if(options?.forceRefresh)return forceRefreshLock||(forceRefreshLock=
source(options).then(resolved=>{credentials=resolved}).finally(()=>{forceRefreshLock=void 0})),await forceRefreshLock,credentials;if(credentials?.expiration&&credentials.
expiration.getTime()<Date.now()&&(credentials=void 0),activeLock)await activeLock;else if(!credentials||treatAsExpired(credentials))if(credentials)passiveLock??=
source(options).then(resolved=>{credentials=resolved}).catch(()=>{}).finally(()=>{passiveLock=void 0});else return activeLock=source(options).then(resolved=>{credentials=
resolved}).finally(()=>{activeLock=void 0}),provider(options);return credentials};return provider};var ENV_IMDS_DISABLED="AWS_EC2_METADATA_DISABLED",remoteProvider=async init=>{let{ENV_CMDS_FULL_URI,ENV_CMDS_RELATIVE_URI,fromContainerMetadata,fromInstanceMetadataSource}=await import("./dist-es-APTUPQMQ.js");
if(process.env[ENV_CMDS_RELATIVE_URI]||process.env[ENV_CMDS_FULL_URI]){init.logger?.debug("@aws-sdk/credential-provider-node - remoteProvider::fromHttp/fromCont\
ainerMetadata");let{fromHttp}=await import("./dist-es-AYDCKFRL.js"),container=createCredentialRefreshProvider(fromContainerMetadata(init),{logger:init.logger});
return memoizeChain([fromHttp(init),container],()=>!1)}return process.env[ENV_IMDS_DISABLED]&&process.env[ENV_IMDS_DISABLED]!=="false"?async()=>{throw new CredentialsProviderError(
"EC2 Instance Metadata Service access disabled",{logger:init.logger})}:(init.logger?.debug("@aws-sdk/credential-provider-node - remoteProvider::fromInstanceMeta\
data"),createCredentialRefreshProvider(fromInstanceMetadataSource(init),{logger:init.logger}))};var multipleCredentialSourceWarningEmitted=!1,defaultProvider=(init={})=>memoizeChain([async()=>{if(init.profile??process.env[ENV_PROFILE])throw process.env[ENV_KEY]&&
process.env[ENV_SECRET]&&(multipleCredentialSourceWarningEmitted||((init.logger?.warn&&init.logger?.constructor?.name!=="NoOpLogger"?init.logger.warn.bind(init.
logger):console.warn)(`@aws-sdk/credential-provider-node - defaultProvider::fromEnv WARNING:
    Multiple credential sources detected: 
    Both AWS_PROFILE and the pair AWS_ACCESS_KEY_ID/AWS_SECRET_ACCESS_KEY static credentials are set.
    This SDK will proceed with the AWS_PROFILE value.
    
    However, a future version may change this behavior to prefer the ENV static credentials.
    Please ensure that your environment only sets either the AWS_PROFILE or the
    AWS_ACCESS_KEY_ID/AWS_SECRET_ACCESS_KEY pair.
`),multipleCredentialSourceWarningEmitted=!0)),new CredentialsProviderError("AWS_PROFILE is set, skipping fromEnv provider.",{logger:init.logger,tryNextLink:!0});
return init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromEnv"),fromEnv(init)()},memoizeFactory(async()=>{init.logger?.debug("@aws-sdk\
/credential-provider-node - defaultProvider::fromSSO");let{ssoStartUrl,ssoAccountId,ssoRegion,ssoRoleName,ssoSession}=init;if(!ssoStartUrl&&!ssoAccountId&&!ssoRegion&&
!ssoRoleName&&!ssoSession)return async()=>{throw new CredentialsProviderError("Skipping SSO provider in default chain (inputs do not include SSO fields).",{logger:init.
logger})};let{fromSSO}=await import("./dist-es-OXKHWJWZ.js");return fromSSO(init)}),memoizeFactory(async()=>{init.logger?.debug("@aws-sdk/credential-provide\
r-node - defaultProvider::fromIni");let{fromIni}=await import("./dist-es-W5PKSBAA.js");return fromIni(init)}),memoizeFactory(async()=>{init.logger?.debug("@\
aws-sdk/credential-provider-node - defaultProvider::fromProcess");let{fromProcess}=await import("./dist-es-6KAJKWOF.js");return fromProcess(init)}),memoizeFactory(
async()=>{init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromTokenFile");let{fromTokenFile}=await import("./dist-es-PI32XCB4.js");
return fromTokenFile(init)}),memoizeFactory(async()=>(init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::remoteProvider"),remoteProvider(init))),
async()=>{throw new CredentialsProviderError("Could not load credentials from any providers",{tryNextLink:!1,logger:init.logger})}],credentialsTreatedAsExpired);var credentialsTreatedAsExpired=credentials=>credentials?.expiration!==void 0&&credentials.expiration.getTime()-Date.now()<3e5;import{PassThrough,pipeline,Readable}from"node:stream";import{Transform}from"node:stream";var EventSigningTransformStream=class extends Transform{priorSignature;messageSigner;eventStreamCodec;systemClockOffsetProvider;staticCredentials;constructor(options){
super({autoDestroy:!0,readableObjectMode:!0,writableObjectMode:!0,...options}),this.priorSignature=options.priorSignature,this.eventStreamCodec=options.eventStreamCodec,
this.messageSigner=options.messageSigner,this.systemClockOffsetProvider=options.systemClockOffsetProvider,this.staticCredentials=options.credentials?.()}async _transform(chunk,encoding,callback){
try{let now=new Date(Date.now()+await this.systemClockOffsetProvider()),dateHeader={":date":{type:"timestamp",value:now}},signedMessage=await this.messageSigner.
sign({message:{body:chunk,headers:dateHeader},priorSignature:this.priorSignature},{signingDate:now,eventStreamCredentials:await this.staticCredentials});this.priorSignature=
signedMessage.signature;let serializedSigned=this.eventStreamCodec.encode({headers:{...dateHeader,":chunk-signature":{type:"binary",value:getSignatureBinary(signedMessage.
signature)}},body:chunk});return this.push(serializedSigned),callback()}catch(err){callback(err)}}};function getSignatureBinary(signature){let buf=Buffer.from(signature,
"hex");return new Uint8Array(buf.buffer,buf.byteOffset,buf.byteLength/Uint8Array.BYTES_PER_ELEMENT)}var EventStreamPayloadHandler=class{messageSigner;eventStreamCodec;systemClockOffsetProvider;credentials;constructor(options){this.messageSigner=options.messageSigner,
this.eventStreamCodec=new EventStreamCodec(options.utf8Encoder,options.utf8Decoder),this.systemClockOffsetProvider=async()=>options.systemClockOffset??0,this.credentials=
options.credentials}async handle(next,args,context={}){let request=args.request,{body:payload,query}=request;if(!(payload instanceof Readable))throw new Error("\
Eventstream payload must be a Readable stream.");request.body=new PassThrough({objectMode:!0});let priorSignature=request.headers?.authorization?.match(/Signature=([\w]+)$/)?.[1]??
query?.["X-Amz-Signature"]??"";context.__staticSignature&&(priorSignature="");let signingStream=new EventSigningTransformStream({priorSignature,eventStreamCodec:this.
eventStreamCodec,messageSigner:await this.messageSigner(),systemClockOffsetProvider:this.systemClockOffsetProvider,credentials:this.credentials}),resolvePipeline,
pipelineError=new Promise((resolve,reject)=>{resolvePipeline=()=>resolve(void 0),pipeline(payload,signingStream,request.body,err=>{err&&reject(new Error(`Pipeli\
ne error in @aws-sdk/eventstream-handler-node: ${err.message}`,{cause:err}))})}),result;try{result=await Promise.race([next(args),pipelineError])}catch(e2){throw request.
body.end(),e2}finally{resolvePipeline()}return result}};var eventStreamPayloadHandlerProvider=options=>new EventStreamPayloadHandler(options);var k="ref",a=-1,b=!0,c="isSet",d="PartitionResult",e="booleanEquals",f="getAttr",g={[k]:"Endpoint"},h={[k]:d},i={},j=[{[k]:"Region"}],_data={conditions:[[c,[g]],
[c,j],["aws.partition",j,d],[e,[{[k]:"UseFIPS"},b]],[e,[{[k]:"UseDualStack"},b]],[e,[{fn:f,argv:[h,"supportsDualStack"]},b]],[e,[{fn:f,argv:[h,"supportsFIPS"]},
b]]],results:[[a],[a,"Invalid Configuration: FIPS and custom endpoint are not supported"],[a,"Invalid Configuration: Dualstack and custom endpoint are not suppo\
rted"],[g,i],["https://bedrock-runtime-fips.{Region}.{PartitionResult#dualStackDnsSuffix}",i],[a,"FIPS and DualStack are enabled, but this partition does not su\
pport one or both"],["https://bedrock-runtime-fips.{Region}.{PartitionResult#dnsSuffix}",i],[a,"FIPS is enabled but this partition does not support FIPS"],["htt\
ps://bedrock-runtime.{Region}.{PartitionResult#dualStackDnsSuffix}",i],[a,"DualStack is enabled but this partition does not support DualStack"],["https://bedroc\
k-runtime.{Region}.{PartitionResult#dnsSuffix}",i],[a,"Invalid Configuration: Missing Region"]]},root=2,r=1e8,nodes=new Int32Array([-1,1,-1,0,12,3,1,4,r+11,2,5,
r+11,3,8,6,4,7,r+10,5,r+8,r+9,4,10,9,6,r+6,r+7,5,11,r+5,6,r+4,r+5,3,r+1,13,4,r+2,r+3]),bdd=BinaryDecisionDiagram.from(nodes,root,_data.conditions,_data.results);var cache=new EndpointCache({size:50,params:["Endpoint","Region","UseDualStack","UseFIPS"]}),defaultEndpointResolver=(endpointParams,context={})=>cache.get(endpointParams,
()=>decideEndpoint(bdd,{endpointParams,logger:context.logger}));customEndpointFunctions.aws=awsEndpointFunctions;var BedrockRuntimeServiceException=class _BedrockRuntimeServiceException extends ServiceException{static shapeId="smithy.ts.sdk.synthetic.com.amazonaws.bedrockr\
untime#BedrockRuntimeServiceException";constructor(options){super(options),Object.setPrototypeOf(this,_BedrockRuntimeServiceException.prototype)}};var AccessDeniedException=class _AccessDeniedException extends BedrockRuntimeServiceException{static shapeId="com.amazonaws.bedrockruntime#AccessDeniedException";name="\
AccessDeniedException";$fault="client";constructor(opts){super({name:"AccessDeniedException",$fault:"client",...opts}),Object.setPrototypeOf(this,_AccessDeniedException.
prototype)}},InternalServerException=class _InternalServerException extends BedrockRuntimeServiceException{static shapeId="com.amazonaws.bedrockruntime#Internal\
ServerException";name="InternalServerException";$fault="server";constructor(opts){super({name:"InternalServerException",$fault:"server",...opts}),Object.setPrototypeOf(
this,_InternalServerException.prototype)}},ThrottlingException=class _ThrottlingException extends BedrockRuntimeServiceException{static shapeId="com.amazonaws.b\
edrockruntime#ThrottlingException";name="ThrottlingException";$fault="client";constructor(opts){super({name:"ThrottlingException",$fault:"client",...opts}),Object.
setPrototypeOf(this,_ThrottlingException.prototype)}},ValidationException=class _ValidationException extends BedrockRuntimeServiceException{static shapeId="com.\
amazonaws.bedrockruntime#ValidationException";name="ValidationException";$fault="client";constructor(opts){super({name:"ValidationException",$fault:"client",...opts}),
Object.setPrototypeOf(this,_ValidationException.prototype)}},ConflictException=class _ConflictException extends BedrockRuntimeServiceException{static shapeId="c\
om.amazonaws.bedrockruntime#ConflictException";name="ConflictException";$fault="client";constructor(opts){super({name:"ConflictException",$fault:"client",...opts}),
Object.setPrototypeOf(this,_ConflictException.prototype)}},ResourceNotFoundException=class _ResourceNotFoundException extends BedrockRuntimeServiceException{static shapeId="\
com.amazonaws.bedrockruntime#ResourceNotFoundException";name="ResourceNotFoundException";$fault="client";constructor(opts){super({name:"ResourceNotFoundExceptio\
n",$fault:"client",...opts}),Object.setPrototypeOf(this,_ResourceNotFoundException.prototype)}},ServiceQuotaExceededException=class _ServiceQuotaExceededException extends BedrockRuntimeServiceException{static shapeId="\
com.amazonaws.bedrockruntime#ServiceQuotaExceededException";name="ServiceQuotaExceededException";$fault="client";constructor(opts){super({name:"ServiceQuotaExce\
ededException",$fault:"client",...opts}),Object.setPrototypeOf(this,_ServiceQuotaExceededException.prototype)}},ServiceUnavailableException=class _ServiceUnavailableException extends BedrockRuntimeServiceException{static shapeId="\
com.amazonaws.bedrockruntime#ServiceUnavailableException";name="ServiceUnavailableException";$fault="server";constructor(opts){super({name:"ServiceUnavailableEx\
ception",$fault:"server",...opts}),Object.setPrototypeOf(this,_ServiceUnavailableException.prototype)}},ModelErrorException=class _ModelErrorException extends BedrockRuntimeServiceException{static shapeId="\
com.amazonaws.bedrockruntime#ModelErrorException";name="ModelErrorException";$fault="client";originalStatusCode;resourceName;constructor(opts){super({name:"Mode\
lErrorException",$fault:"client",...opts}),Object.setPrototypeOf(this,_ModelErrorException.prototype),this.originalStatusCode=opts.originalStatusCode,this.resourceName=
opts.resourceName}},ModelNotReadyException=class _ModelNotReadyException extends BedrockRuntimeServiceException{static shapeId="com.amazonaws.bedrockruntime#Mod\
elNotReadyException";name="ModelNotReadyException";$fault="client";$retryable={};constructor(opts){super({name:"ModelNotReadyException",$fault:"client",...opts}),
Object.setPrototypeOf(this,_ModelNotReadyException.prototype)}},ModelTimeoutException=class _ModelTimeoutException extends BedrockRuntimeServiceException{static shapeId="\
com.amazonaws.bedrockruntime#ModelTimeoutException";name="ModelTimeoutException";$fault="client";constructor(opts){super({name:"ModelTimeoutException",$fault:"c\
lient",...opts}),Object.setPrototypeOf(this,_ModelTimeoutException.prototype)}},ModelStreamErrorException=class _ModelStreamErrorException extends BedrockRuntimeServiceException{static shapeId="\
com.amazonaws.bedrockruntime#ModelStreamErrorException";name="ModelStreamErrorException";$fault="client";originalStatusCode;originalMessage;constructor(opts){super(
{name:"ModelStreamErrorException",$fault:"client",...opts}),Object.setPrototypeOf(this,_ModelStreamErrorException.prototype),this.originalStatusCode=opts.originalStatusCode,
this.originalMessage=opts.originalMessage}};var _A="Accept",_AB="AudioBlock",_ADE="AccessDeniedException",_AG="ApplyGuardrail",_AGD="AppliedGuardrailDetails",_AGR="ApplyGuardrailRequest",_AGRp="ApplyGuard\
railResponse",_AIM="AsyncInvokeMessage",_AIODC="AsyncInvokeOutputDataConfig",_AIS="AsyncInvokeSummary",_AISODC="AsyncInvokeS3OutputDataConfig",_AISs="AsyncInvok\
eSummaries",_AS="AudioSource",_ATC="AnyToolChoice",_ATCu="AutoToolChoice",_B="Body",_BIPP="BidirectionalInputPayloadPart",_BOPP="BidirectionalOutputPayloadPart",
_C="Citation",_CB="ContentBlocks",_CBD="ContentBlockDelta",_CBDE="ContentBlockDeltaEvent",_CBS="ContentBlockStart",_CBSE="ContentBlockStartEvent",_CBSEo="Conten\
tBlockStopEvent",_CBo="ContentBlock",_CC="CitationsConfig",_CCB="CitationsContentBlock",_CD="CacheDetail",_CDL="CacheDetailsList",_CDi="CitationsDelta",_CE="Con\
flictException",_CGC="CitationGeneratedContent",_CGCL="CitationGeneratedContentList",_CL="CitationLocation",_CM="ConverseMetrics",_CO="ConverseOutput",_CPB="Cac\
hePointBlock",_CR="ConverseRequest",_CRo="ConverseResponse",_CS="ConverseStream",_CSC="CitationSourceContent",_CSCD="CitationSourceContentDelta",_CSCL="Citation\
SourceContentList",_CSCLD="CitationSourceContentListDelta",_CSM="ConverseStreamMetrics",_CSME="ConverseStreamMetadataEvent",_CSO="ConverseStreamOutput",_CSR="Co\
nverseStreamRequest",_CSRo="ConverseStreamResponse",_CST="ConverseStreamTrace",_CT="ConverseTrace",_CTI="CountTokensInput",_CTR="ConverseTokensRequest",_CTRo="C\
ountTokensRequest",_CTRou="CountTokensResponse",_CT_="Content-Type",_CTo="CountTokens",_Ci="Citations",_Co="Converse",_DB="DocumentBlock",_DCB="DocumentContentB\
locks",_DCBo="DocumentContentBlock",_DCL="DocumentCharLocation",_DCLo="DocumentChunkLocation",_DPL="DocumentPageLocation",_DS="DocumentSource",_EB="ErrorBlock",
_GA="GuardrailAssessment",_GAI="GetAsyncInvoke",_GAIR="GetAsyncInvokeRequest",_GAIRe="GetAsyncInvokeResponse",_GAL="GuardrailAssessmentList",_GALM="GuardrailAss\
essmentListMap",_GAM="GuardrailAssessmentMap",_GARDSL="GuardrailAutomatedReasoningDifferenceScenarioList",_GARF="GuardrailAutomatedReasoningFinding",_GARFL="Gua\
rdrailAutomatedReasoningFindingList",_GARIF="GuardrailAutomatedReasoningImpossibleFinding",_GARIFu="GuardrailAutomatedReasoningInvalidFinding",_GARITR="Guardrai\
lAutomatedReasoningInputTextReference",_GARITRL="GuardrailAutomatedReasoningInputTextReferenceList",_GARLW="GuardrailAutomatedReasoningLogicWarning",_GARNTF="Gu\
ardrailAutomatedReasoningNoTranslationsFinding",_GARPA="GuardrailAutomatedReasoningPolicyAssessment",_GARR="GuardrailAutomatedReasoningRule",_GARRL="GuardrailAu\
tomatedReasoningRuleList",_GARS="GuardrailAutomatedReasoningScenario",_GARSF="GuardrailAutomatedReasoningSatisfiableFinding",_GARSL="GuardrailAutomatedReasoning\
StatementList",_GARSLC="GuardrailAutomatedReasoningStatementLogicContent",_GARSNLC="GuardrailAutomatedReasoningStatementNaturalLanguageContent",_GARSu="Guardrai\
lAutomatedReasoningStatement",_GART="GuardrailAutomatedReasoningTranslation",_GARTAF="GuardrailAutomatedReasoningTranslationAmbiguousFinding",_GARTCF="Guardrail\
AutomatedReasoningTooComplexFinding",_GARTL="GuardrailAutomatedReasoningTranslationList",_GARTO="GuardrailAutomatedReasoningTranslationOption",_GARTOL="Guardrai\
lAutomatedReasoningTranslationOptionList",_GARVF="GuardrailAutomatedReasoningValidFinding",_GC="GuardrailConfiguration",_GCB="GuardrailContentBlock",_GCBL="Guar\
drailContentBlockList",_GCC="GuardrailChecksConfig",_GCCB="GuardrailChecksContentBlock",_GCCBL="GuardrailChecksContentBlockList",_GCCBu="GuardrailConverseConten\
tBlock",_GCCFC="GuardrailChecksContentFilterConfig",_GCCFCC="GuardrailChecksContentFilterCategoryConfig",_GCCFCCL="GuardrailChecksContentFilterCategoryConfigLis\
t",_GCCFR="GuardrailChecksContentFilterResult",_GCCFRE="GuardrailChecksContentFilterResultEntry",_GCCFRL="GuardrailChecksContentFilterResultList",_GCCFU="Guardr\
ailChecksContentFilterUsage",_GCF="GuardrailContentFilter",_GCFL="GuardrailContentFilterList",_GCGF="GuardrailContextualGroundingFilter",_GCGFu="GuardrailContex\
tualGroundingFilters",_GCGPA="GuardrailContextualGroundingPolicyAssessment",_GCIB="GuardrailConverseImageBlock",_GCIS="GuardrailConverseImageSource",_GCM="Guard\
railChecksMessage",_GCML="GuardrailChecksMessageList",_GCPA="GuardrailContentPolicyAssessment",_GCPAC="GuardrailChecksPromptAttackConfig",_GCPACC="GuardrailChec\
ksPromptAttackCategoryConfig",_GCPACCL="GuardrailChecksPromptAttackCategoryConfigList",_GCPAR="GuardrailChecksPromptAttackResult",_GCPARE="GuardrailChecksPrompt\
AttackResultEntry",_GCPARL="GuardrailChecksPromptAttackResultList",_GCPAU="GuardrailChecksPromptAttackUsage",_GCR="GuardrailChecksResults",_GCSIC="GuardrailChec\
ksSensitiveInformationConfig",_GCSIEC="GuardrailChecksSensitiveInformationEntityConfig",_GCSIECL="GuardrailChecksSensitiveInformationEntityConfigList",_GCSIR="G\
uardrailChecksSensitiveInformationResult",_GCSIRE="GuardrailChecksSensitiveInformationResultEntry",_GCSIRL="GuardrailChecksSensitiveInformationResultList",_GCSIU="\
GuardrailChecksSensitiveInformationUsage",_GCTB="GuardrailConverseTextBlock",_GCTC="GuardrailChecksTextContent",_GCUR="GuardrailChecksUsageResults",_GCW="Guardr\
ailCustomWord",_GCWL="GuardrailCustomWordList",_GCu="GuardrailCoverage",_GIB="GuardrailImageBlock",_GIC="GuardrailImageCoverage",_GIM="GuardrailInvocationMetric\
s",_GIS="GuardrailImageSource",_GMW="GuardrailManagedWord",_GMWL="GuardrailManagedWordList",_GOC="GuardrailOutputContent",_GOCL="GuardrailOutputContentList",_GPEF="\
GuardrailPiiEntityFilter",_GPEFL="GuardrailPiiEntityFilterList",_GRF="GuardrailRegexFilter",_GRFL="GuardrailRegexFilterList",_GSC="GuardrailStreamConfiguration",
_GSIPA="GuardrailSensitiveInformationPolicyAssessment",_GT="GuardrailTopic",_GTA="GuardrailTraceAssessment",_GTB="GuardrailTextBlock",_GTCC="GuardrailTextCharac\
tersCoverage",_GTL="GuardrailTopicList",_GTPA="GuardrailTopicPolicyAssessment",_GU="GuardrailUsage",_GWPA="GuardrailWordPolicyAssessment",_IB="ImageBlock",_IBD="\
ImageBlockDelta",_IBS="ImageBlockStart",_IC="InferenceConfiguration",_IGC="InvokeGuardrailChecks",_IGCR="InvokeGuardrailChecksRequest",_IGCRn="InvokeGuardrailCh\
ecksResponse",_IM="InvokeModel",_IMR="InvokeModelRequest",_IMRn="InvokeModelResponse",_IMTR="InvokeModelTokensRequest",_IMWBS="InvokeModelWithBidirectionalStrea\
m",_IMWBSI="InvokeModelWithBidirectionalStreamInput",_IMWBSO="InvokeModelWithBidirectionalStreamOutput",_IMWBSR="InvokeModelWithBidirectionalStreamRequest",_IMWBSRn="\
InvokeModelWithBidirectionalStreamResponse",_IMWRS="InvokeModelWithResponseStream",_IMWRSR="InvokeModelWithResponseStreamRequest",_IMWRSRn="InvokeModelWithRespo\
nseStreamResponse",_IS="ImageSource",_ISE="InternalServerException",_JSD="JsonSchemaDefinition",_LAI="ListAsyncInvokes",_LAIR="ListAsyncInvokesRequest",_LAIRi="\
ListAsyncInvokesResponse",_M="Message",_MEE="ModelErrorException",_MIP="ModelInputPayload",_MNRE="ModelNotReadyException",_MSE="MessageStartEvent",_MSEE="ModelS\
treamErrorException",_MSEe="MessageStopEvent",_MTE="ModelTimeoutException",_Me="Messages",_OC="OutputConfig",_OF="OutputFormat",_OFS="OutputFormatStructure",_PB="\
PartBody",_PC="PerformanceConfiguration",_PP="PayloadPart",_PRT="PromptRouterTrace",_PVM="PromptVariableMap",_PVV="PromptVariableValues",_RCB="ReasoningContentB\
lock",_RCBD="ReasoningContentBlockDelta",_RM="RequestMetadata",_RMJ="RequestMetadataJson",_RNFE="ResourceNotFoundException",_RS="ResponseStream",_RTB="Reasoning\
TextBlock",_SAI="StartAsyncInvoke",_SAIR="StartAsyncInvokeRequest",_SAIRt="StartAsyncInvokeResponse",_SCB="SystemContentBlocks",_SCBy="SystemContentBlock",_SL="\
S3Location",_SQEE="ServiceQuotaExceededException",_SRB="SearchResultBlock",_SRCB="SearchResultContentBlock",_SRCBe="SearchResultContentBlocks",_SRL="SearchResul\
tLocation",_ST="ServiceTier",_STC="SpecificToolChoice",_STy="SystemTool",_SUE="ServiceUnavailableException",_T="Tag",_TAB="ToolAdditionBlock",_TC="ToolConfigura\
tion",_TCo="ToolChoice",_TE="ThrottlingException",_TIS="ToolInputSchema",_TL="TagList",_TR="ToolReference",_TRB="ToolRemovalBlock",_TRBD="ToolResultBlocksDelta",
_TRBDo="ToolResultBlockDelta",_TRBS="ToolResultBlockStart",_TRBo="ToolResultBlock",_TRCB="ToolResultContentBlocks",_TRCBo="ToolResultContentBlock",_TS="ToolSpec\
ification",_TU="TokenUsage",_TUB="ToolUseBlock",_TUBD="ToolUseBlockDelta",_TUBS="ToolUseBlockStart",_To="Tools",_Too="Tool",_VB="VideoBlock",_VE="ValidationExce\
ption",_VS="VideoSource",_WL="WebLocation",_XABA="X-Amzn-Bedrock-Accept",_XABCT="X-Amzn-Bedrock-Content-Type",_XABG="X-Amzn-Bedrock-GuardrailIdentifier",_XABG_="\
X-Amzn-Bedrock-GuardrailVersion",_XABP="X-Amzn-Bedrock-ProjectIdentifier",_XABPL="X-Amzn-Bedrock-PerformanceConfig-Latency",_XABRM="X-Amzn-Bedrock-Request-Metad\
ata",_XABST="X-Amzn-Bedrock-Service-Tier",_XABT="X-Amzn-Bedrock-Trace",_a="action",_aGD="appliedGuardrailDetails",_aIS="asyncInvokeSummaries",_aMRF="additionalM\
odelRequestFields",_aMRFP="additionalModelResponseFieldPaths",_aMRFd="additionalModelResponseFields",_aR="actionReason",_aRP="automatedReasoningPolicy",_aRPU="a\
utomatedReasoningPolicyUnits",_aRPu="automatedReasoningPolicies",_ac="accept",_an="any",_as="assessments",_au="audio",_aut="auto",_b="bytes",_bO="bucketOwner",_bOe="\
beginOffset",_bo="body",_c="client",_cBD="contentBlockDelta",_cBI="contentBlockIndex",_cBS="contentBlockStart",_cBSo="contentBlockStop",_cC="citationsContent",_cD="\
cacheDetails",_cF="contentFilter",_cFS="claimsFalseScenario",_cGP="contextualGroundingPolicy",_cGPU="contextualGroundingPolicyUnits",_cI="contentIndex",_cP="con\
tentPolicy",_cPIU="contentPolicyImageUnits",_cPU="contentPolicyUnits",_cPa="cachePoint",_cR="contradictingRules",_cRIT="cacheReadInputTokens",_cRT="clientReques\
tToken",_cS="confidenceScore",_cT="contentType",_cTS="claimsTrueScenario",_cW="customWords",_cWIT="cacheWriteInputTokens",_ca="category",_cat="categories",_ch="\
checks",_chu="chunk",_ci="citations",_cit="citation",_cl="claims",_co="content",_con="context",_conf="confidence",_conv="converse",_d="delta",_dC="documentChar",
_dCo="documentChunk",_dI="documentIndex",_dP="documentPage",_dS="differenceScenarios",_de="detected",_des="description",_do="domain",_doc="document",_e="error",
_eO="endOffset",_eT="endTime",_ef="effort",_en="enabled",_end="end",_ent="entities",_f="format",_fM="failureMessage",_fS="filterStrength",_fi="findings",_fil="f\
ilters",_g="guardrail",_gA="guardrailArn",_gC="guardrailCoverage",_gCu="guardrailConfig",_gCua="guardContent",_gI="guardrailId",_gIu="guardrailIdentifier",_gO="\
guardrailOrigin",_gOu="guardrailOwnership",_gPL="guardrailProcessingLatency",_gV="guardrailVersion",_gu="guarded",_h="http",_hE="httpError",_hH="httpHeader",_hQ="\
httpQuery",_i="input",_iA="invocationArn",_iAn="inputAssessment",_iC="inferenceConfig",_iM="invocationMetrics",_iMI="invokedModelId",_iMn="invokeModel",_iS="inp\
utSchema",_iSE="internalServerException",_iT="inputTokens",_id="identifier",_im="images",_ima="image",_imp="impossible",_in="invalid",_j="json",_jS="jsonSchema",
_k="key",_kKI="kmsKeyId",_l="location",_lM="latencyMs",_lMT="lastModifiedTime",_lW="logicWarning",_la="latency",_lo="logic",_m="message",_mA="modelArn",_mI="mod\
elId",_mIe="messageIndex",_mIo="modelInput",_mO="modelOutput",_mR="maxResults",_mS="messageStart",_mSEE="modelStreamErrorException",_mSe="messageStop",_mT="maxT\
okens",_mTE="modelTimeoutException",_mWL="managedWordLists",_ma="match",_me="messages",_met="metrics",_meta="metadata",_n="name",_nL="naturalLanguage",_nT="next\
Token",_nTo="noTranslations",_o="outputs",_oA="outputAssessments",_oC="outputConfig",_oDC="outputDataConfig",_oM="originalMessage",_oS="outputScope",_oSC="origi\
nalStatusCode",_oT="outputTokens",_op="options",_ou="output",_p="premises",_pA="promptAttack",_pC="performanceConfig",_pCL="performanceConfigLatency",_pE="piiEn\
tities",_pI="projectIdentifier",_pR="promptRouter",_pV="promptVariables",_pVA="policyVersionArn",_q="qualifiers",_r="results",_rC="reasoningContent",_rCe="redac\
tedContent",_rM="requestMetadata",_rN="resourceName",_rT="reasoningText",_re="regex",_reg="regexes",_ro="role",_s="smithy.ts.sdk.synthetic.com.amazonaws.bedrock\
runtime",_sB="sortBy",_sC="sourceContent",_sE="statusEquals",_sI="sensitiveInformation",_sIP="sensitiveInformationPolicy",_sIPFU="sensitiveInformationPolicyFree\
Units",_sIPU="sensitiveInformationPolicyUnits",_sL="s3Location",_sN="serverName",_sO="sortOrder",_sODC="s3OutputDataConfig",_sPM="streamProcessingMode",_sR="sto\
pReason",_sRI="searchResultIndex",_sRL="searchResultLocation",_sRe="searchResult",_sRu="supportingRules",_sS="severityScore",_sSt="stopSequences",_sT="submitTim\
e",_sTA="submitTimeAfter",_sTB="submitTimeBefore",_sTe="serviceTier",_sTy="systemTool",_sU="s3Uri",_sUE="serviceUnavailableException",_sa="satisfiable",_sc="sco\
re",_sch="schema",_se="server",_si="signature",_so="source",_st="status",_sta="start",_stat="statements",_str="stream",_stre="streaming",_stri="strict",_stru="s\
tructure",_sy="system",_t="ttl",_tA="toolAddition",_tAr="translationAmbiguous",_tC="toolConfig",_tCe="textCharacters",_tCo="toolChoice",_tCoo="tooComplex",_tE="\
throttlingException",_tF="textFormat",_tP="topicPolicy",_tPU="topicPolicyUnits",_tPo="topP",_tR="toolResult",_tRo="toolRemoval",_tS="toolSpec",_tT="totalTokens",
_tU="textUnits",_tUI="toolUseId",_tUo="toolUse",_ta="tags",_te="text",_tem="temperature",_th="threshold",_ti="title",_to="total",_too="tool",_tool="tools",_top="\
topics",_tr="trace",_tra="translation",_tran="translations",_tru="truncated",_ty="type",_u="usage",_uC="untranslatedClaims",_uP="untranslatedPremises",_ur="uri",
_url="url",_v="value",_vE="validationException",_va="valid",_vi="video",_w="web",_wP="wordPolicy",_wPU="wordPolicyUnits",n0="com.amazonaws.bedrockruntime",_s_registry=new TypeRegistry(
_s),BedrockRuntimeServiceException$=[-3,_s,"BedrockRuntimeServiceException",0,[],[]];_s_registry.registerError(BedrockRuntimeServiceException$,BedrockRuntimeServiceException);
var n0_registry=new TypeRegistry(n0),AccessDeniedException$=[-3,n0,_ADE,{[_e]:_c,[_hE]:403},[_m],[0]];n0_registry.registerError(AccessDeniedException$,AccessDeniedException);
var ConflictException$=[-3,n0,_CE,{[_e]:_c,[_hE]:400},[_m],[0]];n0_registry.registerError(ConflictException$,ConflictException);var InternalServerException$=[-3,
n0,_ISE,{[_e]:_se,[_hE]:500},[_m],[0]];n0_registry.registerError(InternalServerException$,InternalServerException);var ModelErrorException$=[-3,n0,_MEE,{[_e]:_c,
[_hE]:424},[_m,_oSC,_rN],[0,1,0]];n0_registry.registerError(ModelErrorException$,ModelErrorException);var ModelNotReadyException$=[-3,n0,_MNRE,{[_e]:_c,[_hE]:429},
[_m],[0]];n0_registry.registerError(ModelNotReadyException$,ModelNotReadyException);var ModelStreamErrorException$=[-3,n0,_MSEE,{[_e]:_c,[_hE]:424},[_m,_oSC,_oM],
[0,1,0]];n0_registry.registerError(ModelStreamErrorException$,ModelStreamErrorException);var ModelTimeoutException$=[-3,n0,_MTE,{[_e]:_c,[_hE]:408},[_m],[0]];n0_registry.
registerError(ModelTimeoutException$,ModelTimeoutException);var ResourceNotFoundException$=[-3,n0,_RNFE,{[_e]:_c,[_hE]:404},[_m],[0]];n0_registry.registerError(
ResourceNotFoundException$,ResourceNotFoundException);var ServiceQuotaExceededException$=[-3,n0,_SQEE,{[_e]:_c,[_hE]:400},[_m],[0]];n0_registry.registerError(ServiceQuotaExceededException$,
ServiceQuotaExceededException);var ServiceUnavailableException$=[-3,n0,_SUE,{[_e]:_se,[_hE]:503},[_m],[0]];n0_registry.registerError(ServiceUnavailableException$,
ServiceUnavailableException);var ThrottlingException$=[-3,n0,_TE,{[_e]:_c,[_hE]:429},[_m],[0]];n0_registry.registerError(ThrottlingException$,ThrottlingException);
var ValidationException$=[-3,n0,_VE,{[_e]:_c,[_hE]:400},[_m],[0]];n0_registry.registerError(ValidationException$,ValidationException);var errorTypeRegistries=[_s_registry,
n0_registry],AsyncInvokeMessage=[0,n0,_AIM,8,0],Body=[0,n0,_B,8,21],GuardrailAutomatedReasoningStatementLogicContent=[0,n0,_GARSLC,8,0],GuardrailAutomatedReasoningStatementNaturalLanguageContent=[
0,n0,_GARSNLC,8,0],GuardrailChecksTextContent=[0,n0,_GCTC,8,0],ModelInputPayload=[0,n0,_MIP,8,15],PartBody=[0,n0,_PB,8,21],RequestMetadataJson=[0,n0,_RMJ,8,0],AnyToolChoice$=[
3,n0,_ATC,0,[],[]],AppliedGuardrailDetails$=[3,n0,_AGD,0,[_gI,_gV,_gA,_gO,_gOu],[0,0,0,64,0]],ApplyGuardrailRequest$=[3,n0,_AGR,0,[_gIu,_gV,_so,_co,_oS],[[0,1],
[0,1],0,[()=>GuardrailContentBlockList,0],0],4],ApplyGuardrailResponse$=[3,n0,_AGRp,0,[_u,_a,_o,_as,_aR,_gC],[()=>GuardrailUsage$,0,()=>GuardrailOutputContentList,
[()=>GuardrailAssessmentList,0],0,()=>GuardrailCoverage$],4],AsyncInvokeS3OutputDataConfig$=[3,n0,_AISODC,0,[_sU,_kKI,_bO],[0,0,0],1],AsyncInvokeSummary$=[3,n0,
_AIS,0,[_iA,_mA,_sT,_oDC,_cRT,_st,_fM,_lMT,_eT],[0,0,5,()=>AsyncInvokeOutputDataConfig$,0,0,[()=>AsyncInvokeMessage,0],5,5],4],AudioBlock$=[3,n0,_AB,0,[_f,_so,_e],
[0,[()=>AudioSource$,0],[()=>ErrorBlock$,0]],2],AutoToolChoice$=[3,n0,_ATCu,0,[],[]],BidirectionalInputPayloadPart$=[3,n0,_BIPP,8,[_b],[[()=>PartBody,0]]],BidirectionalOutputPayloadPart$=[
3,n0,_BOPP,8,[_b],[[()=>PartBody,0]]],CacheDetail$=[3,n0,_CD,0,[_t,_iT],[0,1],2],CachePointBlock$=[3,n0,_CPB,0,[_ty,_t],[0,0],1],Citation$=[3,n0,_C,0,[_ti,_so,_sC,
_l],[0,0,()=>CitationSourceContentList,()=>CitationLocation$]],CitationsConfig$=[3,n0,_CC,0,[_en],[2],1],CitationsContentBlock$=[3,n0,_CCB,0,[_co,_ci],[()=>CitationGeneratedContentList,
()=>Citations]],CitationsDelta$=[3,n0,_CDi,0,[_ti,_so,_sC,_l],[0,0,()=>CitationSourceContentListDelta,()=>CitationLocation$]],CitationSourceContentDelta$=[3,n0,
_CSCD,0,[_te],[0]],ContentBlockDeltaEvent$=[3,n0,_CBDE,0,[_d,_cBI],[[()=>ContentBlockDelta$,0],1],2],ContentBlockStartEvent$=[3,n0,_CBSE,0,[_sta,_cBI],[()=>ContentBlockStart$,
1],2],ContentBlockStopEvent$=[3,n0,_CBSEo,0,[_cBI],[1],1],ConverseMetrics$=[3,n0,_CM,0,[_lM],[1],1],ConverseRequest$=[3,n0,_CR,0,[_mI,_me,_sy,_iC,_tC,_gCu,_pI,_aMRF,
_pV,_aMRFP,_rM,_pC,_sTe,_oC],[[0,1],[()=>Messages,0],[()=>SystemContentBlocks,0],()=>InferenceConfiguration$,()=>ToolConfiguration$,()=>GuardrailConfiguration$,
0,15,[()=>PromptVariableMap,0],64,[()=>RequestMetadata,0],()=>PerformanceConfiguration$,()=>ServiceTier$,[()=>OutputConfig$,0]],1],ConverseResponse$=[3,n0,_CRo,
0,[_ou,_sR,_u,_met,_aMRFd,_tr,_pC,_sTe],[[()=>ConverseOutput$,0],0,()=>TokenUsage$,()=>ConverseMetrics$,15,[()=>ConverseTrace$,0],()=>PerformanceConfiguration$,
()=>ServiceTier$],4],ConverseStreamMetadataEvent$=[3,n0,_CSME,0,[_u,_met,_tr,_pC,_sTe],[()=>TokenUsage$,()=>ConverseStreamMetrics$,[()=>ConverseStreamTrace$,0],
()=>PerformanceConfiguration$,()=>ServiceTier$],2],ConverseStreamMetrics$=[3,n0,_CSM,0,[_lM],[1],1],ConverseStreamRequest$=[3,n0,_CSR,0,[_mI,_me,_sy,_iC,_tC,_gCu,
_pI,_aMRF,_pV,_aMRFP,_rM,_pC,_sTe,_oC],[[0,1],[()=>Messages,0],[()=>SystemContentBlocks,0],()=>InferenceConfiguration$,()=>ToolConfiguration$,()=>GuardrailStreamConfiguration$,
0,15,[()=>PromptVariableMap,0],64,[()=>RequestMetadata,0],()=>PerformanceConfiguration$,()=>ServiceTier$,[()=>OutputConfig$,0]],1],ConverseStreamResponse$=[3,n0,
_CSRo,0,[_str],[[()=>ConverseStreamOutput$,16]]],ConverseStreamTrace$=[3,n0,_CST,0,[_g,_pR],[[()=>GuardrailTraceAssessment$,0],()=>PromptRouterTrace$]],ConverseTokensRequest$=[
3,n0,_CTR,0,[_me,_sy,_tC,_aMRF],[[()=>Messages,0],[()=>SystemContentBlocks,0],()=>ToolConfiguration$,15]],ConverseTrace$=[3,n0,_CT,0,[_g,_pR],[[()=>GuardrailTraceAssessment$,
0],()=>PromptRouterTrace$]],CountTokensRequest$=[3,n0,_CTRo,0,[_mI,_i],[[0,1],[()=>CountTokensInput$,0]],2],CountTokensResponse$=[3,n0,_CTRou,0,[_iT],[1],1],DocumentBlock$=[
3,n0,_DB,0,[_n,_so,_f,_con,_ci],[0,()=>DocumentSource$,0,0,()=>CitationsConfig$],2],DocumentCharLocation$=[3,n0,_DCL,0,[_dI,_sta,_end],[1,1,1]],DocumentChunkLocation$=[
3,n0,_DCLo,0,[_dI,_sta,_end],[1,1,1]],DocumentPageLocation$=[3,n0,_DPL,0,[_dI,_sta,_end],[1,1,1]],ErrorBlock$=[3,n0,_EB,8,[_m],[0]],GetAsyncInvokeRequest$=[3,n0,
_GAIR,0,[_iA],[[0,1]],1],GetAsyncInvokeResponse$=[3,n0,_GAIRe,0,[_iA,_mA,_st,_sT,_oDC,_cRT,_fM,_lMT,_eT],[0,0,0,5,()=>AsyncInvokeOutputDataConfig$,0,[()=>AsyncInvokeMessage,
0],5,5],5],GuardrailAssessment$=[3,n0,_GA,0,[_tP,_cP,_wP,_sIP,_cGP,_aRP,_iM,_aGD],[()=>GuardrailTopicPolicyAssessment$,()=>GuardrailContentPolicyAssessment$,()=>GuardrailWordPolicyAssessment$,
()=>GuardrailSensitiveInformationPolicyAssessment$,()=>GuardrailContextualGroundingPolicyAssessment$,[()=>GuardrailAutomatedReasoningPolicyAssessment$,0],()=>GuardrailInvocationMetrics$,
()=>AppliedGuardrailDetails$]],GuardrailAutomatedReasoningImpossibleFinding$=[3,n0,_GARIF,0,[_tra,_cR,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,0],()=>GuardrailAutomatedReasoningRuleList,
[()=>GuardrailAutomatedReasoningLogicWarning$,0]]],GuardrailAutomatedReasoningInputTextReference$=[3,n0,_GARITR,0,[_te],[[()=>GuardrailAutomatedReasoningStatementNaturalLanguageContent,
0]]],GuardrailAutomatedReasoningInvalidFinding$=[3,n0,_GARIFu,0,[_tra,_cR,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,0],()=>GuardrailAutomatedReasoningRuleList,
[()=>GuardrailAutomatedReasoningLogicWarning$,0]]],GuardrailAutomatedReasoningLogicWarning$=[3,n0,_GARLW,0,[_ty,_p,_cl],[0,[()=>GuardrailAutomatedReasoningStatementList,
0],[()=>GuardrailAutomatedReasoningStatementList,0]]],GuardrailAutomatedReasoningNoTranslationsFinding$=[3,n0,_GARNTF,0,[],[]],GuardrailAutomatedReasoningPolicyAssessment$=[
3,n0,_GARPA,0,[_fi],[[()=>GuardrailAutomatedReasoningFindingList,0]]],GuardrailAutomatedReasoningRule$=[3,n0,_GARR,0,[_id,_pVA],[0,0]],GuardrailAutomatedReasoningSatisfiableFinding$=[
3,n0,_GARSF,0,[_tra,_cTS,_cFS,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,0],[()=>GuardrailAutomatedReasoningScenario$,0],[()=>GuardrailAutomatedReasoningScenario$,
0],[()=>GuardrailAutomatedReasoningLogicWarning$,0]]],GuardrailAutomatedReasoningScenario$=[3,n0,_GARS,0,[_stat],[[()=>GuardrailAutomatedReasoningStatementList,
0]]],GuardrailAutomatedReasoningStatement$=[3,n0,_GARSu,0,[_lo,_nL],[[()=>GuardrailAutomatedReasoningStatementLogicContent,0],[()=>GuardrailAutomatedReasoningStatementNaturalLanguageContent,
0]]],GuardrailAutomatedReasoningTooComplexFinding$=[3,n0,_GARTCF,0,[],[]],GuardrailAutomatedReasoningTranslation$=[3,n0,_GART,0,[_p,_cl,_uP,_uC,_conf],[[()=>GuardrailAutomatedReasoningStatementList,
0],[()=>GuardrailAutomatedReasoningStatementList,0],[()=>GuardrailAutomatedReasoningInputTextReferenceList,0],[()=>GuardrailAutomatedReasoningInputTextReferenceList,
0],1]],GuardrailAutomatedReasoningTranslationAmbiguousFinding$=[3,n0,_GARTAF,0,[_op,_dS],[[()=>GuardrailAutomatedReasoningTranslationOptionList,0],[()=>GuardrailAutomatedReasoningDifferenceScenarioList,
0]]],GuardrailAutomatedReasoningTranslationOption$=[3,n0,_GARTO,0,[_tran],[[()=>GuardrailAutomatedReasoningTranslationList,0]]],GuardrailAutomatedReasoningValidFinding$=[
3,n0,_GARVF,0,[_tra,_cTS,_sRu,_lW],[[()=>GuardrailAutomatedReasoningTranslation$,0],[()=>GuardrailAutomatedReasoningScenario$,0],()=>GuardrailAutomatedReasoningRuleList,
[()=>GuardrailAutomatedReasoningLogicWarning$,0]]],GuardrailChecksConfig$=[3,n0,_GCC,0,[_cF,_pA,_sI],[()=>GuardrailChecksContentFilterConfig$,()=>GuardrailChecksPromptAttackConfig$,
()=>GuardrailChecksSensitiveInformationConfig$]],GuardrailChecksContentFilterCategoryConfig$=[3,n0,_GCCFCC,0,[_ca],[0],1],GuardrailChecksContentFilterConfig$=[3,
n0,_GCCFC,0,[_cat],[()=>GuardrailChecksContentFilterCategoryConfigList],1],GuardrailChecksContentFilterResult$=[3,n0,_GCCFR,0,[_r],[()=>GuardrailChecksContentFilterResultList],
1],GuardrailChecksContentFilterResultEntry$=[3,n0,_GCCFRE,0,[_ca,_sS],[0,1],2],GuardrailChecksContentFilterUsage$=[3,n0,_GCCFU,0,[_tU],[1],1],GuardrailChecksMessage$=[
3,n0,_GCM,0,[_ro,_co],[0,[()=>GuardrailChecksContentBlockList,0]],2],GuardrailChecksPromptAttackCategoryConfig$=[3,n0,_GCPACC,0,[_ca],[0],1],GuardrailChecksPromptAttackConfig$=[
3,n0,_GCPAC,0,[_cat],[()=>GuardrailChecksPromptAttackCategoryConfigList],1],GuardrailChecksPromptAttackResult$=[3,n0,_GCPAR,0,[_r],[()=>GuardrailChecksPromptAttackResultList],
1],GuardrailChecksPromptAttackResultEntry$=[3,n0,_GCPARE,0,[_ca,_sS],[0,1],2],GuardrailChecksPromptAttackUsage$=[3,n0,_GCPAU,0,[_tU],[1],1],GuardrailChecksResults$=[
3,n0,_GCR,0,[_cF,_pA,_sI],[()=>GuardrailChecksContentFilterResult$,()=>GuardrailChecksPromptAttackResult$,()=>GuardrailChecksSensitiveInformationResult$]],GuardrailChecksSensitiveInformationConfig$=[
3,n0,_GCSIC,0,[_ent],[()=>GuardrailChecksSensitiveInformationEntityConfigList],1],GuardrailChecksSensitiveInformationEntityConfig$=[3,n0,_GCSIEC,0,[_ty],[0],1],
GuardrailChecksSensitiveInformationResult$=[3,n0,_GCSIR,0,[_r,_tru],[()=>GuardrailChecksSensitiveInformationResultList,2],1],GuardrailChecksSensitiveInformationResultEntry$=[
3,n0,_GCSIRE,0,[_ty,_cS,_bOe,_eO,_mIe,_cI],[0,1,1,1,1,1],6],GuardrailChecksSensitiveInformationUsage$=[3,n0,_GCSIU,0,[_tU],[1],1],GuardrailChecksUsageResults$=[
3,n0,_GCUR,0,[_cF,_pA,_sI],[()=>GuardrailChecksContentFilterUsage$,()=>GuardrailChecksPromptAttackUsage$,()=>GuardrailChecksSensitiveInformationUsage$]],GuardrailConfiguration$=[
3,n0,_GC,0,[_gIu,_gV,_tr],[0,0,0]],GuardrailContentFilter$=[3,n0,_GCF,0,[_ty,_conf,_a,_fS,_de],[0,0,0,0,2],3],GuardrailContentPolicyAssessment$=[3,n0,_GCPA,0,[_fil],
[()=>GuardrailContentFilterList],1],GuardrailContextualGroundingFilter$=[3,n0,_GCGF,0,[_ty,_th,_sc,_a,_de],[0,1,1,0,2],4],GuardrailContextualGroundingPolicyAssessment$=[
3,n0,_GCGPA,0,[_fil],[()=>GuardrailContextualGroundingFilters]],GuardrailConverseImageBlock$=[3,n0,_GCIB,8,[_f,_so],[0,[()=>GuardrailConverseImageSource$,0]],2],
GuardrailConverseTextBlock$=[3,n0,_GCTB,0,[_te,_q],[0,64],1],GuardrailCoverage$=[3,n0,_GCu,0,[_tCe,_im],[()=>GuardrailTextCharactersCoverage$,()=>GuardrailImageCoverage$]],
GuardrailCustomWord$=[3,n0,_GCW,0,[_ma,_a,_de],[0,0,2],2],GuardrailImageBlock$=[3,n0,_GIB,8,[_f,_so],[0,[()=>GuardrailImageSource$,0]],2],GuardrailImageCoverage$=[
3,n0,_GIC,0,[_gu,_to],[1,1]],GuardrailInvocationMetrics$=[3,n0,_GIM,0,[_gPL,_u,_gC],[1,()=>GuardrailUsage$,()=>GuardrailCoverage$]],GuardrailManagedWord$=[3,n0,
_GMW,0,[_ma,_ty,_a,_de],[0,0,0,2],3],GuardrailOutputContent$=[3,n0,_GOC,0,[_te],[0]],GuardrailPiiEntityFilter$=[3,n0,_GPEF,0,[_ma,_ty,_a,_de],[0,0,0,2],3],GuardrailRegexFilter$=[
3,n0,_GRF,0,[_a,_n,_ma,_re,_de],[0,0,0,0,2],1],GuardrailSensitiveInformationPolicyAssessment$=[3,n0,_GSIPA,0,[_pE,_reg],[()=>GuardrailPiiEntityFilterList,()=>GuardrailRegexFilterList],
2],GuardrailStreamConfiguration$=[3,n0,_GSC,0,[_gIu,_gV,_tr,_sPM],[0,0,0,0]],GuardrailTextBlock$=[3,n0,_GTB,0,[_te,_q],[0,64],1],GuardrailTextCharactersCoverage$=[
3,n0,_GTCC,0,[_gu,_to],[1,1]],GuardrailTopic$=[3,n0,_GT,0,[_n,_ty,_a,_de],[0,0,0,2],3],GuardrailTopicPolicyAssessment$=[3,n0,_GTPA,0,[_top],[()=>GuardrailTopicList],
1],GuardrailTraceAssessment$=[3,n0,_GTA,0,[_mO,_iAn,_oA,_aR],[64,[()=>GuardrailAssessmentMap,0],[()=>GuardrailAssessmentListMap,0],0]],GuardrailUsage$=[3,n0,_GU,
0,[_tPU,_cPU,_wPU,_sIPU,_sIPFU,_cGPU,_cPIU,_aRPU,_aRPu],[1,1,1,1,1,1,1,1,1],6],GuardrailWordPolicyAssessment$=[3,n0,_GWPA,0,[_cW,_mWL],[()=>GuardrailCustomWordList,
()=>GuardrailManagedWordList],2],ImageBlock$=[3,n0,_IB,0,[_f,_so,_e],[0,[()=>ImageSource$,0],[()=>ErrorBlock$,0]],2],ImageBlockDelta$=[3,n0,_IBD,0,[_so,_e],[[()=>ImageSource$,
0],[()=>ErrorBlock$,0]]],ImageBlockStart$=[3,n0,_IBS,0,[_f],[0],1],InferenceConfiguration$=[3,n0,_IC,0,[_mT,_tem,_tPo,_sSt],[1,1,1,64]],InvokeGuardrailChecksRequest$=[
3,n0,_IGCR,0,[_me,_ch],[[()=>GuardrailChecksMessageList,0],()=>GuardrailChecksConfig$],2],InvokeGuardrailChecksResponse$=[3,n0,_IGCRn,0,[_r,_u],[()=>GuardrailChecksResults$,
()=>GuardrailChecksUsageResults$],2],InvokeModelRequest$=[3,n0,_IMR,0,[_mI,_bo,_cT,_ac,_tr,_gIu,_gV,_pCL,_sTe,_rM,_pI],[[0,1],[()=>Body,16],[0,{[_hH]:_CT_}],[0,
{[_hH]:_A}],[0,{[_hH]:_XABT}],[0,{[_hH]:_XABG}],[0,{[_hH]:_XABG_}],[0,{[_hH]:_XABPL}],[0,{[_hH]:_XABST}],[()=>RequestMetadataJson,{[_hH]:_XABRM}],[0,{[_hH]:_XABP}]],
1],InvokeModelResponse$=[3,n0,_IMRn,0,[_bo,_cT,_pCL,_sTe],[[()=>Body,16],[0,{[_hH]:_CT_}],[0,{[_hH]:_XABPL}],[0,{[_hH]:_XABST}]],2],InvokeModelTokensRequest$=[3,
n0,_IMTR,0,[_bo],[[()=>Body,0]],1],InvokeModelWithBidirectionalStreamRequest$=[3,n0,_IMWBSR,0,[_mI,_bo],[[0,1],[()=>InvokeModelWithBidirectionalStreamInput$,16]],
2],InvokeModelWithBidirectionalStreamResponse$=[3,n0,_IMWBSRn,0,[_bo],[[()=>InvokeModelWithBidirectionalStreamOutput$,16]],1],InvokeModelWithResponseStreamRequest$=[
3,n0,_IMWRSR,0,[_mI,_bo,_cT,_ac,_tr,_gIu,_gV,_pCL,_sTe,_rM,_pI],[[0,1],[()=>Body,16],[0,{[_hH]:_CT_}],[0,{[_hH]:_XABA}],[0,{[_hH]:_XABT}],[0,{[_hH]:_XABG}],[0,{
[_hH]:_XABG_}],[0,{[_hH]:_XABPL}],[0,{[_hH]:_XABST}],[()=>RequestMetadataJson,{[_hH]:_XABRM}],[0,{[_hH]:_XABP}]],1],InvokeModelWithResponseStreamResponse$=[3,n0,
_IMWRSRn,0,[_bo,_cT,_pCL,_sTe],[[()=>ResponseStream$,16],[0,{[_hH]:_XABCT}],[0,{[_hH]:_XABPL}],[0,{[_hH]:_XABST}]],2],JsonSchemaDefinition$=[3,n0,_JSD,0,[_sch,_n,
_des],[0,0,0],1],ListAsyncInvokesRequest$=[3,n0,_LAIR,0,[_sTA,_sTB,_sE,_mR,_nT,_sB,_sO],[[5,{[_hQ]:_sTA}],[5,{[_hQ]:_sTB}],[0,{[_hQ]:_sE}],[1,{[_hQ]:_mR}],[0,{[_hQ]:_nT}],
[0,{[_hQ]:_sB}],[0,{[_hQ]:_sO}]]],ListAsyncInvokesResponse$=[3,n0,_LAIRi,0,[_nT,_aIS],[0,[()=>AsyncInvokeSummaries,0]]],Message$=[3,n0,_M,0,[_ro,_co],[0,[()=>ContentBlocks,
0]],2],MessageStartEvent$=[3,n0,_MSE,0,[_ro],[0],1],MessageStopEvent$=[3,n0,_MSEe,0,[_sR,_aMRFd],[0,15],1],OutputConfig$=[3,n0,_OC,0,[_tF,_ef],[[()=>OutputFormat$,
0],0]],OutputFormat$=[3,n0,_OF,0,[_ty,_stru],[0,[()=>OutputFormatStructure$,0]],2],PayloadPart$=[3,n0,_PP,8,[_b],[[()=>PartBody,0]]],PerformanceConfiguration$=[
3,n0,_PC,0,[_la],[0]],PromptRouterTrace$=[3,n0,_PRT,0,[_iMI],[0]],ReasoningTextBlock$=[3,n0,_RTB,8,[_te,_si],[0,0],1],S3Location$=[3,n0,_SL,0,[_ur,_bO],[0,0],1],
SearchResultBlock$=[3,n0,_SRB,0,[_so,_ti,_co,_ci],[0,0,()=>SearchResultContentBlocks,()=>CitationsConfig$],3],SearchResultContentBlock$=[3,n0,_SRCB,0,[_te],[0],
1],SearchResultLocation$=[3,n0,_SRL,0,[_sRI,_sta,_end],[1,1,1]],ServiceTier$=[3,n0,_ST,0,[_ty],[0],1],SpecificToolChoice$=[3,n0,_STC,0,[_n],[0],1],StartAsyncInvokeRequest$=[
3,n0,_SAIR,0,[_mI,_mIo,_oDC,_cRT,_ta],[0,[()=>ModelInputPayload,0],()=>AsyncInvokeOutputDataConfig$,[0,4],()=>TagList],3],StartAsyncInvokeResponse$=[3,n0,_SAIRt,
0,[_iA],[0],1],SystemTool$=[3,n0,_STy,0,[_n],[0],1],Tag$=[3,n0,_T,0,[_k,_v],[0,0],2],TokenUsage$=[3,n0,_TU,0,[_iT,_oT,_tT,_cRIT,_cWIT,_cD],[1,1,1,1,1,()=>CacheDetailsList],
3],ToolAdditionBlock$=[3,n0,_TAB,0,[_too],[()=>ToolReference$],1],ToolConfiguration$=[3,n0,_TC,0,[_tool,_tCo],[()=>Tools,()=>ToolChoice$],1],ToolReference$=[3,n0,
_TR,0,[_ty,_n,_sN],[0,0,0]],ToolRemovalBlock$=[3,n0,_TRB,0,[_too],[()=>ToolReference$],1],ToolResultBlock$=[3,n0,_TRBo,0,[_tUI,_co,_st,_ty],[0,[()=>ToolResultContentBlocks,
0],0,0],2],ToolResultBlockStart$=[3,n0,_TRBS,0,[_tUI,_ty,_st],[0,0,0],1],ToolSpecification$=[3,n0,_TS,0,[_n,_iS,_des,_stri],[0,()=>ToolInputSchema$,0,2],2],ToolUseBlock$=[
3,n0,_TUB,0,[_tUI,_n,_i,_ty],[0,0,15,0],3],ToolUseBlockDelta$=[3,n0,_TUBD,0,[_i],[0],1],ToolUseBlockStart$=[3,n0,_TUBS,0,[_tUI,_n,_ty],[0,0,0],2],VideoBlock$=[3,
n0,_VB,0,[_f,_so],[0,()=>VideoSource$],2],WebLocation$=[3,n0,_WL,0,[_url,_do],[0,0]];var AsyncInvokeSummaries=[1,n0,_AISs,0,[()=>AsyncInvokeSummary$,0]],CacheDetailsList=[1,n0,_CDL,0,()=>CacheDetail$],CitationGeneratedContentList=[1,n0,_CGCL,0,()=>CitationGeneratedContent$],
Citations=[1,n0,_Ci,0,()=>Citation$],CitationSourceContentList=[1,n0,_CSCL,0,()=>CitationSourceContent$],CitationSourceContentListDelta=[1,n0,_CSCLD,0,()=>CitationSourceContentDelta$],
ContentBlocks=[1,n0,_CB,0,[()=>ContentBlock$,0]],DocumentContentBlocks=[1,n0,_DCB,0,()=>DocumentContentBlock$],GuardrailAssessmentList=[1,n0,_GAL,0,[()=>GuardrailAssessment$,
0]],GuardrailAutomatedReasoningDifferenceScenarioList=[1,n0,_GARDSL,0,[()=>GuardrailAutomatedReasoningScenario$,0]],GuardrailAutomatedReasoningFindingList=[1,n0,
_GARFL,0,[()=>GuardrailAutomatedReasoningFinding$,0]],GuardrailAutomatedReasoningInputTextReferenceList=[1,n0,_GARITRL,0,[()=>GuardrailAutomatedReasoningInputTextReference$,
0]],GuardrailAutomatedReasoningRuleList=[1,n0,_GARRL,0,()=>GuardrailAutomatedReasoningRule$],GuardrailAutomatedReasoningStatementList=[1,n0,_GARSL,0,[()=>GuardrailAutomatedReasoningStatement$,
0]],GuardrailAutomatedReasoningTranslationList=[1,n0,_GARTL,0,[()=>GuardrailAutomatedReasoningTranslation$,0]],GuardrailAutomatedReasoningTranslationOptionList=[
1,n0,_GARTOL,0,[()=>GuardrailAutomatedReasoningTranslationOption$,0]],GuardrailChecksContentBlockList=[1,n0,_GCCBL,0,[()=>GuardrailChecksContentBlock$,0]],GuardrailChecksContentFilterCategoryConfigList=[
1,n0,_GCCFCCL,0,()=>GuardrailChecksContentFilterCategoryConfig$],GuardrailChecksContentFilterResultList=[1,n0,_GCCFRL,0,()=>GuardrailChecksContentFilterResultEntry$],
GuardrailChecksMessageList=[1,n0,_GCML,0,[()=>GuardrailChecksMessage$,0]],GuardrailChecksPromptAttackCategoryConfigList=[1,n0,_GCPACCL,0,()=>GuardrailChecksPromptAttackCategoryConfig$],
GuardrailChecksPromptAttackResultList=[1,n0,_GCPARL,0,()=>GuardrailChecksPromptAttackResultEntry$],GuardrailChecksSensitiveInformationEntityConfigList=[1,n0,_GCSIECL,
0,()=>GuardrailChecksSensitiveInformationEntityConfig$],GuardrailChecksSensitiveInformationResultList=[1,n0,_GCSIRL,0,()=>GuardrailChecksSensitiveInformationResultEntry$],
GuardrailContentBlockList=[1,n0,_GCBL,0,[()=>GuardrailContentBlock$,0]],GuardrailContentFilterList=[1,n0,_GCFL,0,()=>GuardrailContentFilter$];var GuardrailContextualGroundingFilters=[1,n0,_GCGFu,0,()=>GuardrailContextualGroundingFilter$];var GuardrailCustomWordList=[1,n0,_GCWL,0,()=>GuardrailCustomWord$],GuardrailManagedWordList=[1,n0,_GMWL,0,()=>GuardrailManagedWord$];var GuardrailOutputContentList=[1,n0,_GOCL,0,()=>GuardrailOutputContent$],GuardrailPiiEntityFilterList=[1,n0,_GPEFL,0,()=>GuardrailPiiEntityFilter$],GuardrailRegexFilterList=[
1,n0,_GRFL,0,()=>GuardrailRegexFilter$],GuardrailTopicList=[1,n0,_GTL,0,()=>GuardrailTopic$],Messages=[1,n0,_Me,0,[()=>Message$,0]];var SearchResultContentBlocks=[1,n0,_SRCBe,0,()=>SearchResultContentBlock$],SystemContentBlocks=[1,n0,_SCB,0,[()=>SystemContentBlock$,0]],TagList=[1,n0,_TL,0,()=>Tag$],
ToolResultBlocksDelta=[1,n0,_TRBD,0,()=>ToolResultBlockDelta$],ToolResultContentBlocks=[1,n0,_TRCB,0,[()=>ToolResultContentBlock$,0]],Tools=[1,n0,_To,0,()=>Tool$],
GuardrailAssessmentListMap=[2,n0,_GALM,0,[0,0],[()=>GuardrailAssessmentList,0]],GuardrailAssessmentMap=[2,n0,_GAM,0,[0,0],[()=>GuardrailAssessment$,0]],PromptVariableMap=[
2,n0,_PVM,8,0,()=>PromptVariableValues$],RequestMetadata=[2,n0,_RM,8,0,0],AsyncInvokeOutputDataConfig$=[4,n0,_AIODC,0,[_sODC],[()=>AsyncInvokeS3OutputDataConfig$]],
AudioSource$=[4,n0,_AS,8,[_b,_sL],[21,()=>S3Location$]],CitationGeneratedContent$=[4,n0,_CGC,0,[_te],[0]],CitationLocation$=[4,n0,_CL,0,[_w,_dC,_dP,_dCo,_sRL],[
()=>WebLocation$,()=>DocumentCharLocation$,()=>DocumentPageLocation$,()=>DocumentChunkLocation$,()=>SearchResultLocation$]],CitationSourceContent$=[4,n0,_CSC,0,
[_te],[0]],ContentBlock$=[4,n0,_CBo,0,[_te,_ima,_doc,_vi,_au,_tUo,_tR,_gCua,_cPa,_rC,_cC,_sRe,_tA,_tRo],[0,[()=>ImageBlock$,0],()=>DocumentBlock$,()=>VideoBlock$,
[()=>AudioBlock$,0],()=>ToolUseBlock$,[()=>ToolResultBlock$,0],[()=>GuardrailConverseContentBlock$,0],()=>CachePointBlock$,[()=>ReasoningContentBlock$,0],()=>CitationsContentBlock$,
()=>SearchResultBlock$,()=>ToolAdditionBlock$,()=>ToolRemovalBlock$]],ContentBlockDelta$=[4,n0,_CBD,0,[_te,_tUo,_tR,_rC,_cit,_ima],[0,()=>ToolUseBlockDelta$,()=>ToolResultBlocksDelta,
[()=>ReasoningContentBlockDelta$,0],()=>CitationsDelta$,[()=>ImageBlockDelta$,0]]],ContentBlockStart$=[4,n0,_CBS,0,[_tUo,_tR,_ima],[()=>ToolUseBlockStart$,()=>ToolResultBlockStart$,
()=>ImageBlockStart$]],ConverseOutput$=[4,n0,_CO,0,[_m],[[()=>Message$,0]]],ConverseStreamOutput$=[4,n0,_CSO,{[_stre]:1},[_mS,_cBS,_cBD,_cBSo,_mSe,_meta,_iSE,_mSEE,
_vE,_tE,_sUE],[()=>MessageStartEvent$,()=>ContentBlockStartEvent$,[()=>ContentBlockDeltaEvent$,0],()=>ContentBlockStopEvent$,()=>MessageStopEvent$,[()=>ConverseStreamMetadataEvent$,
0],[()=>InternalServerException$,0],[()=>ModelStreamErrorException$,0],[()=>ValidationException$,0],[()=>ThrottlingException$,0],[()=>ServiceUnavailableException$,
0]]],CountTokensInput$=[4,n0,_CTI,0,[_iMn,_conv],[[()=>InvokeModelTokensRequest$,0],[()=>ConverseTokensRequest$,0]]],DocumentContentBlock$=[4,n0,_DCBo,0,[_te],[
0]],DocumentSource$=[4,n0,_DS,0,[_b,_sL,_te,_co],[21,()=>S3Location$,0,()=>DocumentContentBlocks]],GuardrailAutomatedReasoningFinding$=[4,n0,_GARF,0,[_va,_in,_sa,
_imp,_tAr,_tCoo,_nTo],[[()=>GuardrailAutomatedReasoningValidFinding$,0],[()=>GuardrailAutomatedReasoningInvalidFinding$,0],[()=>GuardrailAutomatedReasoningSatisfiableFinding$,
0],[()=>GuardrailAutomatedReasoningImpossibleFinding$,0],[()=>GuardrailAutomatedReasoningTranslationAmbiguousFinding$,0],()=>GuardrailAutomatedReasoningTooComplexFinding$,
()=>GuardrailAutomatedReasoningNoTranslationsFinding$]],GuardrailChecksContentBlock$=[4,n0,_GCCB,0,[_te],[[()=>GuardrailChecksTextContent,0]]],GuardrailContentBlock$=[
4,n0,_GCB,0,[_te,_ima],[()=>GuardrailTextBlock$,[()=>GuardrailImageBlock$,0]]],GuardrailConverseContentBlock$=[4,n0,_GCCBu,0,[_te,_ima],[()=>GuardrailConverseTextBlock$,
[()=>GuardrailConverseImageBlock$,0]]],GuardrailConverseImageSource$=[4,n0,_GCIS,8,[_b],[21]],GuardrailImageSource$=[4,n0,_GIS,8,[_b],[21]],ImageSource$=[4,n0,_IS,
8,[_b,_sL],[21,()=>S3Location$]],InvokeModelWithBidirectionalStreamInput$=[4,n0,_IMWBSI,{[_stre]:1},[_chu],[[()=>BidirectionalInputPayloadPart$,0]]],InvokeModelWithBidirectionalStreamOutput$=[
4,n0,_IMWBSO,{[_stre]:1},[_chu,_iSE,_mSEE,_vE,_tE,_mTE,_sUE],[[()=>BidirectionalOutputPayloadPart$,0],[()=>InternalServerException$,0],[()=>ModelStreamErrorException$,
0],[()=>ValidationException$,0],[()=>ThrottlingException$,0],[()=>ModelTimeoutException$,0],[()=>ServiceUnavailableException$,0]]],OutputFormatStructure$=[4,n0,
_OFS,8,[_jS],[()=>JsonSchemaDefinition$]],PromptVariableValues$=[4,n0,_PVV,0,[_te],[0]],ReasoningContentBlock$=[4,n0,_RCB,8,[_rT,_rCe],[[()=>ReasoningTextBlock$,
0],21]],ReasoningContentBlockDelta$=[4,n0,_RCBD,8,[_te,_rCe,_si],[0,21,0]],ResponseStream$=[4,n0,_RS,{[_stre]:1},[_chu,_iSE,_mSEE,_vE,_tE,_mTE,_sUE],[[()=>PayloadPart$,
0],[()=>InternalServerException$,0],[()=>ModelStreamErrorException$,0],[()=>ValidationException$,0],[()=>ThrottlingException$,0],[()=>ModelTimeoutException$,0],
[()=>ServiceUnavailableException$,0]]],SystemContentBlock$=[4,n0,_SCBy,0,[_te,_gCua,_cPa],[0,[()=>GuardrailConverseContentBlock$,0],()=>CachePointBlock$]],Tool$=[
4,n0,_Too,0,[_tS,_sTy,_cPa],[()=>ToolSpecification$,()=>SystemTool$,()=>CachePointBlock$]],ToolChoice$=[4,n0,_TCo,0,[_aut,_an,_too],[()=>AutoToolChoice$,()=>AnyToolChoice$,
()=>SpecificToolChoice$]],ToolInputSchema$=[4,n0,_TIS,0,[_j],[15]],ToolResultBlockDelta$=[4,n0,_TRBDo,0,[_te,_j],[0,15]],ToolResultContentBlock$=[4,n0,_TRCBo,0,
[_j,_te,_ima,_doc,_vi,_sRe],[15,0,[()=>ImageBlock$,0],()=>DocumentBlock$,()=>VideoBlock$,()=>SearchResultBlock$]],VideoSource$=[4,n0,_VS,0,[_b,_sL],[21,()=>S3Location$]],
ApplyGuardrail$=[9,n0,_AG,{[_h]:["POST","/guardrail/{guardrailIdentifier}/version/{guardrailVersion}/apply",200]},()=>ApplyGuardrailRequest$,()=>ApplyGuardrailResponse$],
Converse$=[9,n0,_Co,{[_h]:["POST","/model/{modelId}/converse",200]},()=>ConverseRequest$,()=>ConverseResponse$],ConverseStream$=[9,n0,_CS,{[_h]:["POST","/model/\
{modelId}/converse-stream",200]},()=>ConverseStreamRequest$,()=>ConverseStreamResponse$],CountTokens$=[9,n0,_CTo,{[_h]:["POST","/model/{modelId}/count-tokens",200]},
()=>CountTokensRequest$,()=>CountTokensResponse$],GetAsyncInvoke$=[9,n0,_GAI,{[_h]:["GET","/async-invoke/{invocationArn}",200]},()=>GetAsyncInvokeRequest$,()=>GetAsyncInvokeResponse$],
InvokeGuardrailChecks$=[9,n0,_IGC,{[_h]:["POST","/guardrail-checks/invoke",200]},()=>InvokeGuardrailChecksRequest$,()=>InvokeGuardrailChecksResponse$],InvokeModel$=[
9,n0,_IM,{[_h]:["POST","/model/{modelId}/invoke",200]},()=>InvokeModelRequest$,()=>InvokeModelResponse$],InvokeModelWithBidirectionalStream$=[9,n0,_IMWBS,{[_h]:[
"POST","/model/{modelId}/invoke-with-bidirectional-stream",200]},()=>InvokeModelWithBidirectionalStreamRequest$,()=>InvokeModelWithBidirectionalStreamResponse$],
InvokeModelWithResponseStream$=[9,n0,_IMWRS,{[_h]:["POST","/model/{modelId}/invoke-with-response-stream",200]},()=>InvokeModelWithResponseStreamRequest$,()=>InvokeModelWithResponseStreamResponse$],
ListAsyncInvokes$=[9,n0,_LAI,{[_h]:["GET","/async-invoke",200]},()=>ListAsyncInvokesRequest$,()=>ListAsyncInvokesResponse$],StartAsyncInvoke$=[9,n0,_SAI,{[_h]:[
"POST","/async-invoke",200]},()=>StartAsyncInvokeRequest$,()=>StartAsyncInvokeResponse$];var getRuntimeConfig=config=>({apiVersion:"2023-09-30",base64Decoder:config?.base64Decoder??fromBase64,base64Encoder:config?.base64Encoder??toBase64,disableHostPrefix:config?.
disableHostPrefix??!1,endpointProvider:config?.endpointProvider??defaultEndpointResolver,extensions:config?.extensions??[],httpAuthSchemeProvider:config?.httpAuthSchemeProvider??
defaultBedrockRuntimeHttpAuthSchemeProvider,httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.getIdentityProvider("\
aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},{schemeId:"smithy.api#httpBearerAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.api#httpBearerAuth"),
signer:new HttpBearerAuthSigner}],logger:config?.logger??new NoOpLogger,protocol:config?.protocol??AwsRestJsonProtocol,protocolSettings:config?.protocolSettings??
{defaultNamespace:"com.amazonaws.bedrockruntime",errorTypeRegistries,version:"2023-09-30",serviceTarget:"AmazonBedrockFrontendService"},serviceId:config?.serviceId??
"Bedrock Runtime",sha256:config?.sha256??Sha256Node,urlParser:config?.urlParser??parseUrl,utf8Decoder:config?.utf8Decoder??fromUtf8,utf8Encoder:config?.utf8Encoder??
toUtf8});var getRuntimeConfig2=config=>{emitWarningIfUnsupportedVersion(process.version);let defaultsMode=resolveDefaultsModeConfig(config),defaultConfigProvider=()=>defaultsMode().
then(loadConfigsForDefaultMode),clientSharedValues=getRuntimeConfig(config);emitWarningIfUnsupportedVersion2(process.version);let loaderConfig={profile:config?.
profile,logger:clientSharedValues.logger,signingName:"bedrock"};return{...clientSharedValues,...config,runtime:"node",defaultsMode,authSchemePreference:config?.
authSchemePreference??loadConfig(NODE_AUTH_SCHEME_PREFERENCE_OPTIONS,loaderConfig),bodyLengthChecker:config?.bodyLengthChecker??calculateBodyLength,credentialDefaultProvider:config?.
credentialDefaultProvider??defaultProvider,defaultUserAgentProvider:config?.defaultUserAgentProvider??createDefaultUserAgentProvider({serviceId:clientSharedValues.
serviceId,clientVersion:package_default.version}),eventStreamPayloadHandlerProvider:config?.eventStreamPayloadHandlerProvider??eventStreamPayloadHandlerProvider,
eventStreamSerdeProvider:config?.eventStreamSerdeProvider??eventStreamSerdeProvider,httpAuthSchemes:config?.httpAuthSchemes??[{schemeId:"aws.auth#sigv4",identityProvider:ipc=>ipc.
getIdentityProvider("aws.auth#sigv4"),signer:new AwsSdkSigV4Signer},{schemeId:"smithy.api#httpBearerAuth",identityProvider:ipc=>ipc.getIdentityProvider("smithy.\
api#httpBearerAuth")||(async idProps=>{try{return await fromEnvSigningName({signingName:"bedrock"})()}catch{return await nodeProvider(idProps)(idProps)}}),signer:new HttpBearerAuthSigner}],
maxAttempts:config?.maxAttempts??loadConfig(NODE_MAX_ATTEMPT_CONFIG_OPTIONS,config),region:config?.region??loadConfig(NODE_REGION_CONFIG_OPTIONS,{...NODE_REGION_CONFIG_FILE_OPTIONS,
...loaderConfig}),requestHandler:NodeHttp2Handler.create(config?.requestHandler??(async()=>({...await defaultConfigProvider(),disableConcurrentStreams:!0}))),retryMode:config?.
retryMode??loadConfig({...NODE_RETRY_MODE_CONFIG_OPTIONS,default:async()=>(await defaultConfigProvider()).retryMode||DEFAULT_RETRY_MODE},config),streamCollector:config?.
streamCollector??streamCollector,useDualstackEndpoint:config?.useDualstackEndpoint??loadConfig(NODE_USE_DUALSTACK_ENDPOINT_CONFIG_OPTIONS,loaderConfig),useFipsEndpoint:config?.
useFipsEndpoint??loadConfig(NODE_USE_FIPS_ENDPOINT_CONFIG_OPTIONS,loaderConfig),userAgentAppId:config?.userAgentAppId??loadConfig(NODE_APP_ID_CONFIG_OPTIONS,loaderConfig)}};var getHttpAuthExtensionConfiguration=runtimeConfig=>{let _httpAuthSchemes=runtimeConfig.httpAuthSchemes,_httpAuthSchemeProvider=runtimeConfig.httpAuthSchemeProvider,
_credentials=runtimeConfig.credentials,_token=runtimeConfig.token;return{setHttpAuthScheme(httpAuthScheme){let index=_httpAuthSchemes.findIndex(scheme=>scheme.schemeId===
httpAuthScheme.schemeId);index===-1?_httpAuthSchemes.push(httpAuthScheme):_httpAuthSchemes.splice(index,1,httpAuthScheme)},httpAuthSchemes(){return _httpAuthSchemes},
setHttpAuthSchemeProvider(httpAuthSchemeProvider){_httpAuthSchemeProvider=httpAuthSchemeProvider},httpAuthSchemeProvider(){return _httpAuthSchemeProvider},setCredentials(credentials){
_credentials=credentials},credentials(){return _credentials},setToken(token){_token=token},token(){return _token}}},resolveHttpAuthRuntimeConfig=config=>({httpAuthSchemes:config.
httpAuthSchemes(),httpAuthSchemeProvider:config.httpAuthSchemeProvider(),credentials:config.credentials(),token:config.token()});var resolveRuntimeExtensions=(runtimeConfig,extensions)=>{let extensionConfiguration=Object.assign(getAwsRegionExtensionConfiguration(runtimeConfig),getDefaultExtensionConfiguration(
runtimeConfig),getHttpHandlerExtensionConfiguration(runtimeConfig),getHttpAuthExtensionConfiguration(runtimeConfig));return extensions.forEach(extension=>extension.
configure(extensionConfiguration)),Object.assign(runtimeConfig,resolveAwsRegionExtensionConfiguration(extensionConfiguration),resolveDefaultRuntimeConfig(extensionConfiguration),
resolveHttpHandlerRuntimeConfig(extensionConfiguration),resolveHttpAuthRuntimeConfig(extensionConfiguration))};var BedrockRuntimeClient=class extends Client{config;constructor(...[configuration]){let _config_0=getRuntimeConfig2(configuration||{});super(_config_0),this.initConfig=
_config_0;let _config_1=resolveClientEndpointParameters(_config_0),_config_2=resolveUserAgentConfig(_config_1),_config_3=resolveRetryConfig(_config_2),_config_4=resolveRegionConfig(
_config_3),_config_5=_config_4,_config_6=resolveEndpointConfig(_config_5),_config_7=resolveEventStreamSerdeConfig(_config_6),_config_8=resolveHttpAuthSchemeConfig(
_config_7),_config_9=resolveEventStreamConfig(_config_8),_config_10=resolveWebSocketConfig(_config_9),_config_11=resolveRuntimeExtensions(_config_10,configuration?.
extensions||[]);this.config=_config_11,this.middlewareStack.use(getSchemaSerdePlugin(this.config)),this.middlewareStack.use(getUserAgentPlugin(this.config)),this.
middlewareStack.use(getRetryPlugin(this.config)),this.middlewareStack.use(getContentLengthPlugin(this.config)),this.middlewareStack.use(getHostHeaderPlugin(this.
config)),this.middlewareStack.use(getLoggerPlugin(this.config)),this.middlewareStack.use(getRecursionDetectionPlugin(this.config)),this.middlewareStack.use(getHttpAuthSchemeEndpointRuleSetPlugin(
this.config,{httpAuthSchemeParametersProvider:defaultBedrockRuntimeHttpAuthSchemeParametersProvider,identityProviderConfigProvider:async config=>new DefaultIdentityProviderConfig(
{"aws.auth#sigv4":config.credentials,"smithy.api#httpBearerAuth":config.token})})),this.middlewareStack.use(getHttpSigningPlugin(this.config))}destroy(){super.destroy()}};var command=makeBuilder(commonParams,"AmazonBedrockFrontendService","BedrockRuntimeClient",getEndpointPlugin),_ep0={},_mw0=(Command2,cs,config,o)=>[],_mw1=(Command2,cs,config,o)=>[
getEventStreamPlugin(config),getWebSocketPlugin(config,{headerPrefix:"x-amz-bedrock-"})];var ApplyGuardrailCommand=class extends command(_ep0,_mw0,"ApplyGuardrail",ApplyGuardrail$){};var ConverseCommand=class extends command(_ep0,_mw0,"Converse",Converse$){};var ConverseStreamCommand=class extends command(_ep0,_mw0,"ConverseStream",ConverseStream$){};var CountTokensCommand=class extends command(_ep0,_mw0,"CountTokens",CountTokens$){};var GetAsyncInvokeCommand=class extends command(_ep0,_mw0,"GetAsyncInvoke",GetAsyncInvoke$){};var InvokeGuardrailChecksCommand=class extends command(_ep0,_mw0,"InvokeGuardrailChecks",InvokeGuardrailChecks$){};var InvokeModelCommand=class extends command(_ep0,_mw0,"InvokeModel",InvokeModel$){};var InvokeModelWithBidirectionalStreamCommand=class extends command(_ep0,_mw1,"InvokeModelWithBidirectionalStream",InvokeModelWithBidirectionalStream$){};var InvokeModelWithResponseStreamCommand=class extends command(_ep0,_mw0,"InvokeModelWithResponseStream",InvokeModelWithResponseStream$){};var ListAsyncInvokesCommand=class extends command(_ep0,_mw0,"ListAsyncInvokes",ListAsyncInvokes$){};var StartAsyncInvokeCommand=class extends command(_ep0,_mw0,"StartAsyncInvoke",StartAsyncInvoke$){};var paginateListAsyncInvokes=createPaginator(BedrockRuntimeClient,ListAsyncInvokesCommand,"nextToken","nextToken","maxResults","asyncInvokeSummaries");var commands={ApplyGuardrailCommand,ConverseCommand,ConverseStreamCommand,CountTokensCommand,GetAsyncInvokeCommand,InvokeGuardrailChecksCommand,InvokeModelCommand,
InvokeModelWithBidirectionalStreamCommand,InvokeModelWithResponseStreamCommand,ListAsyncInvokesCommand,StartAsyncInvokeCommand},paginators={paginateListAsyncInvokes},
BedrockRuntime=class extends BedrockRuntimeClient{};createAggregatedClient(commands,BedrockRuntime,{paginators});var AsyncInvokeStatus={COMPLETED:"Completed",FAILED:"Failed",IN_PROGRESS:"InProgress"},SortAsyncInvocationBy={SUBMISSION_TIME:"SubmissionTime"},SortOrder={ASCENDING:"\
Ascending",DESCENDING:"Descending"},GuardrailImageFormat={JPEG:"jpeg",PNG:"png"},GuardrailContentQualifier={GROUNDING_SOURCE:"grounding_source",GUARD_CONTENT:"g\
uard_content",QUERY:"query"},GuardrailOutputScope={FULL:"FULL",INTERVENTIONS:"INTERVENTIONS"},GuardrailContentSource={INPUT:"INPUT",OUTPUT:"OUTPUT"},GuardrailAction={
GUARDRAIL_INTERVENED:"GUARDRAIL_INTERVENED",NONE:"NONE"},GuardrailOrigin={ACCOUNT_ENFORCED:"ACCOUNT_ENFORCED",ORGANIZATION_ENFORCED:"ORGANIZATION_ENFORCED",REQUEST:"\
REQUEST"},GuardrailOwnership={CROSS_ACCOUNT:"CROSS_ACCOUNT",SELF:"SELF"},GuardrailAutomatedReasoningLogicWarningType={ALWAYS_FALSE:"ALWAYS_FALSE",ALWAYS_TRUE:"A\
LWAYS_TRUE"},GuardrailContentPolicyAction={BLOCKED:"BLOCKED",NONE:"NONE"},GuardrailContentFilterConfidence={HIGH:"HIGH",LOW:"LOW",MEDIUM:"MEDIUM",NONE:"NONE"},GuardrailContentFilterStrength={
HIGH:"HIGH",LOW:"LOW",MEDIUM:"MEDIUM",NONE:"NONE"},GuardrailContentFilterType={HATE:"HATE",INSULTS:"INSULTS",MISCONDUCT:"MISCONDUCT",PROMPT_ATTACK:"PROMPT_ATTAC\
K",SEXUAL:"SEXUAL",VIOLENCE:"VIOLENCE"},GuardrailContextualGroundingPolicyAction={BLOCKED:"BLOCKED",NONE:"NONE"},GuardrailContextualGroundingFilterType={GROUNDING:"\
GROUNDING",RELEVANCE:"RELEVANCE"},GuardrailSensitiveInformationPolicyAction={ANONYMIZED:"ANONYMIZED",BLOCKED:"BLOCKED",NONE:"NONE"},GuardrailPiiEntityType={ADDRESS:"\
ADDRESS",AGE:"AGE",AWS_ACCESS_KEY:"AWS_ACCESS_KEY",AWS_SECRET_KEY:"AWS_SECRET_KEY",CA_HEALTH_NUMBER:"CA_HEALTH_NUMBER",CA_SOCIAL_INSURANCE_NUMBER:"CA_SOCIAL_INS\
URANCE_NUMBER",CREDIT_DEBIT_CARD_CVV:"CREDIT_DEBIT_CARD_CVV",CREDIT_DEBIT_CARD_EXPIRY:"CREDIT_DEBIT_CARD_EXPIRY",CREDIT_DEBIT_CARD_NUMBER:"CREDIT_DEBIT_CARD_NUM\
BER",DRIVER_ID:"DRIVER_ID",EMAIL:"EMAIL",INTERNATIONAL_BANK_ACCOUNT_NUMBER:"INTERNATIONAL_BANK_ACCOUNT_NUMBER",IP_ADDRESS:"IP_ADDRESS",LICENSE_PLATE:"LICENSE_PL\
ATE",MAC_ADDRESS:"MAC_ADDRESS",NAME:"NAME",PASSWORD:"PASSWORD",PHONE:"PHONE",PIN:"PIN",SWIFT_CODE:"SWIFT_CODE",UK_NATIONAL_HEALTH_SERVICE_NUMBER:"UK_NATIONAL_HE\
ALTH_SERVICE_NUMBER",UK_NATIONAL_INSURANCE_NUMBER:"UK_NATIONAL_INSURANCE_NUMBER",UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER:"UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER",URL:"\
URL",USERNAME:"USERNAME",US_BANK_ACCOUNT_NUMBER:"US_BANK_ACCOUNT_NUMBER",US_BANK_ROUTING_NUMBER:"US_BANK_ROUTING_NUMBER",US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER:"\
US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER",US_PASSPORT_NUMBER:"US_PASSPORT_NUMBER",US_SOCIAL_SECURITY_NUMBER:"US_SOCIAL_SECURITY_NUMBER",VEHICLE_IDENTIFICATION_NUMBER:"\
VEHICLE_IDENTIFICATION_NUMBER"},GuardrailTopicPolicyAction={BLOCKED:"BLOCKED",NONE:"NONE"},GuardrailTopicType={DENY:"DENY"},GuardrailWordPolicyAction={BLOCKED:"\
BLOCKED",NONE:"NONE"},GuardrailManagedWordType={PROFANITY:"PROFANITY"},GuardrailChecksContentFilterCategory={HATE:"HATE",INSULTS:"INSULTS",MISCONDUCT:"MISCONDUC\
T",SEXUAL:"SEXUAL",VIOLENCE:"VIOLENCE"},GuardrailChecksPromptAttackCategory={JAILBREAK:"JAILBREAK",PROMPT_INJECTION:"PROMPT_INJECTION",PROMPT_LEAKAGE:"PROMPT_LE\
AKAGE"},GuardrailChecksSensitiveInformationEntityType={ADDRESS:"ADDRESS",AGE:"AGE",AWS_ACCESS_KEY:"AWS_ACCESS_KEY",AWS_SECRET_KEY:"AWS_SECRET_KEY",CA_HEALTH_NUMBER:"\
CA_HEALTH_NUMBER",CA_SOCIAL_INSURANCE_NUMBER:"CA_SOCIAL_INSURANCE_NUMBER",CREDIT_DEBIT_CARD_CVV:"CREDIT_DEBIT_CARD_CVV",CREDIT_DEBIT_CARD_EXPIRY:"CREDIT_DEBIT_C\
ARD_EXPIRY",CREDIT_DEBIT_CARD_NUMBER:"CREDIT_DEBIT_CARD_NUMBER",DRIVER_ID:"DRIVER_ID",EMAIL:"EMAIL",INTERNATIONAL_BANK_ACCOUNT_NUMBER:"INTERNATIONAL_BANK_ACCOUN\
T_NUMBER",IP_ADDRESS:"IP_ADDRESS",LICENSE_PLATE:"LICENSE_PLATE",MAC_ADDRESS:"MAC_ADDRESS",NAME:"NAME",PASSWORD:"PASSWORD",PHONE:"PHONE",PIN:"PIN",SWIFT_CODE:"SW\
IFT_CODE",UK_NATIONAL_HEALTH_SERVICE_NUMBER:"UK_NATIONAL_HEALTH_SERVICE_NUMBER",UK_NATIONAL_INSURANCE_NUMBER:"UK_NATIONAL_INSURANCE_NUMBER",UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER:"\
UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER",URL:"URL",USERNAME:"USERNAME",US_BANK_ACCOUNT_NUMBER:"US_BANK_ACCOUNT_NUMBER",US_BANK_ROUTING_NUMBER:"US_BANK_ROUTING_NUMBE\
R",US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER:"US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER",US_PASSPORT_NUMBER:"US_PASSPORT_NUMBER",US_SOCIAL_SECURITY_NUMBER:"US_SOCIA\
L_SECURITY_NUMBER",VEHICLE_IDENTIFICATION_NUMBER:"VEHICLE_IDENTIFICATION_NUMBER"},GuardrailChecksRole={ASSISTANT:"assistant",SYSTEM:"system",USER:"user"},GuardrailTrace={
DISABLED:"disabled",ENABLED:"enabled",ENABLED_FULL:"enabled_full"},AudioFormat={AAC:"aac",FLAC:"flac",M4A:"m4a",MKA:"mka",MKV:"mkv",MP3:"mp3",MP4:"mp4",MPEG:"mp\
eg",MPGA:"mpga",OGG:"ogg",OPUS:"opus",PCM:"pcm",WAV:"wav",WEBM:"webm",X_AAC:"x-aac"},CacheTTL={FIVE_MINUTES:"5m",ONE_HOUR:"1h"},CachePointType={DEFAULT:"default"},
DocumentFormat={CSV:"csv",DOC:"doc",DOCX:"docx",HTML:"html",MD:"md",PDF:"pdf",TXT:"txt",XLS:"xls",XLSX:"xlsx"},GuardrailConverseImageFormat={JPEG:"jpeg",PNG:"pn\
g"},GuardrailConverseContentQualifier={GROUNDING_SOURCE:"grounding_source",GUARD_CONTENT:"guard_content",QUERY:"query"},ImageFormat={GIF:"gif",JPEG:"jpeg",PNG:"\
png",WEBP:"webp"},VideoFormat={FLV:"flv",MKV:"mkv",MOV:"mov",MP4:"mp4",MPEG:"mpeg",MPG:"mpg",THREE_GP:"three_gp",WEBM:"webm",WMV:"wmv"},ToolResultStatus={ERROR:"\
error",SUCCESS:"success"},ToolUseType={SERVER_TOOL_USE:"server_tool_use"},ConversationRole={ASSISTANT:"assistant",SYSTEM:"system",USER:"user"},OutputFormatType={
JSON_SCHEMA:"json_schema"},PerformanceConfigLatency={OPTIMIZED:"optimized",STANDARD:"standard"},ServiceTierType={DEFAULT:"default",FLEX:"flex",PRIORITY:"priorit\
y",RESERVED:"reserved"},StopReason={CONTENT_FILTERED:"content_filtered",END_TURN:"end_turn",GUARDRAIL_INTERVENED:"guardrail_intervened",MALFORMED_MODEL_OUTPUT:"\
malformed_model_output",MALFORMED_TOOL_USE:"malformed_tool_use",MAX_TOKENS:"max_tokens",MODEL_CONTEXT_WINDOW_EXCEEDED:"model_context_window_exceeded",STOP_SEQUENCE:"\
stop_sequence",TOOL_USE:"tool_use"},GuardrailStreamProcessingMode={ASYNC:"async",SYNC:"sync"},Trace={DISABLED:"DISABLED",ENABLED:"ENABLED",ENABLED_FULL:"ENABLED\
_FULL"};export{Command as $Command,AccessDeniedException,AccessDeniedException$,AnyToolChoice$,AppliedGuardrailDetails$,ApplyGuardrail$,ApplyGuardrailCommand,ApplyGuardrailRequest$,
ApplyGuardrailResponse$,AsyncInvokeOutputDataConfig$,AsyncInvokeS3OutputDataConfig$,AsyncInvokeStatus,AsyncInvokeSummary$,AudioBlock$,AudioFormat,AudioSource$,AutoToolChoice$,
BedrockRuntime,BedrockRuntimeClient,BedrockRuntimeServiceException,BedrockRuntimeServiceException$,BidirectionalInputPayloadPart$,BidirectionalOutputPayloadPart$,
CacheDetail$,CachePointBlock$,CachePointType,CacheTTL,Citation$,CitationGeneratedContent$,CitationLocation$,CitationSourceContent$,CitationSourceContentDelta$,CitationsConfig$,
CitationsContentBlock$,CitationsDelta$,ConflictException,ConflictException$,ContentBlock$,ContentBlockDelta$,ContentBlockDeltaEvent$,ContentBlockStart$,ContentBlockStartEvent$,
ContentBlockStopEvent$,ConversationRole,Converse$,ConverseCommand,ConverseMetrics$,ConverseOutput$,ConverseRequest$,ConverseResponse$,ConverseStream$,ConverseStreamCommand,
ConverseStreamMetadataEvent$,ConverseStreamMetrics$,ConverseStreamOutput$,ConverseStreamRequest$,ConverseStreamResponse$,ConverseStreamTrace$,ConverseTokensRequest$,
ConverseTrace$,CountTokens$,CountTokensCommand,CountTokensInput$,CountTokensRequest$,CountTokensResponse$,DocumentBlock$,DocumentCharLocation$,DocumentChunkLocation$,
DocumentContentBlock$,DocumentFormat,DocumentPageLocation$,DocumentSource$,ErrorBlock$,GetAsyncInvoke$,GetAsyncInvokeCommand,GetAsyncInvokeRequest$,GetAsyncInvokeResponse$,
GuardrailAction,GuardrailAssessment$,GuardrailAutomatedReasoningFinding$,GuardrailAutomatedReasoningImpossibleFinding$,GuardrailAutomatedReasoningInputTextReference$,
GuardrailAutomatedReasoningInvalidFinding$,GuardrailAutomatedReasoningLogicWarning$,GuardrailAutomatedReasoningLogicWarningType,GuardrailAutomatedReasoningNoTranslationsFinding$,
GuardrailAutomatedReasoningPolicyAssessment$,GuardrailAutomatedReasoningRule$,GuardrailAutomatedReasoningSatisfiableFinding$,GuardrailAutomatedReasoningScenario$,
GuardrailAutomatedReasoningStatement$,GuardrailAutomatedReasoningTooComplexFinding$,GuardrailAutomatedReasoningTranslation$,GuardrailAutomatedReasoningTranslationAmbiguousFinding$,
GuardrailAutomatedReasoningTranslationOption$,GuardrailAutomatedReasoningValidFinding$,GuardrailChecksConfig$,GuardrailChecksContentBlock$,GuardrailChecksContentFilterCategory,
GuardrailChecksContentFilterCategoryConfig$,GuardrailChecksContentFilterConfig$,GuardrailChecksContentFilterResult$,GuardrailChecksContentFilterResultEntry$,GuardrailChecksContentFilterUsage$,
GuardrailChecksMessage$,GuardrailChecksPromptAttackCategory,GuardrailChecksPromptAttackCategoryConfig$,GuardrailChecksPromptAttackConfig$,GuardrailChecksPromptAttackResult$,
GuardrailChecksPromptAttackResultEntry$,GuardrailChecksPromptAttackUsage$,GuardrailChecksResults$,GuardrailChecksRole,GuardrailChecksSensitiveInformationConfig$,
GuardrailChecksSensitiveInformationEntityConfig$,GuardrailChecksSensitiveInformationEntityType,GuardrailChecksSensitiveInformationResult$,GuardrailChecksSensitiveInformationResultEntry$,
GuardrailChecksSensitiveInformationUsage$,GuardrailChecksUsageResults$,GuardrailConfiguration$,GuardrailContentBlock$,GuardrailContentFilter$,GuardrailContentFilterConfidence,
GuardrailContentFilterStrength,GuardrailContentFilterType,GuardrailContentPolicyAction,GuardrailContentPolicyAssessment$,GuardrailContentQualifier,GuardrailContentSource,
GuardrailContextualGroundingFilter$,GuardrailContextualGroundingFilterType,GuardrailContextualGroundingPolicyAction,GuardrailContextualGroundingPolicyAssessment$,
GuardrailConverseContentBlock$,GuardrailConverseContentQualifier,GuardrailConverseImageBlock$,GuardrailConverseImageFormat,GuardrailConverseImageSource$,GuardrailConverseTextBlock$,
GuardrailCoverage$,GuardrailCustomWord$,GuardrailImageBlock$,GuardrailImageCoverage$,GuardrailImageFormat,GuardrailImageSource$,GuardrailInvocationMetrics$,GuardrailManagedWord$,
GuardrailManagedWordType,GuardrailOrigin,GuardrailOutputContent$,GuardrailOutputScope,GuardrailOwnership,GuardrailPiiEntityFilter$,GuardrailPiiEntityType,GuardrailRegexFilter$,
GuardrailSensitiveInformationPolicyAction,GuardrailSensitiveInformationPolicyAssessment$,GuardrailStreamConfiguration$,GuardrailStreamProcessingMode,GuardrailTextBlock$,
GuardrailTextCharactersCoverage$,GuardrailTopic$,GuardrailTopicPolicyAction,GuardrailTopicPolicyAssessment$,GuardrailTopicType,GuardrailTrace,GuardrailTraceAssessment$,
GuardrailUsage$,GuardrailWordPolicyAction,GuardrailWordPolicyAssessment$,ImageBlock$,ImageBlockDelta$,ImageBlockStart$,ImageFormat,ImageSource$,InferenceConfiguration$,
InternalServerException,InternalServerException$,InvokeGuardrailChecks$,InvokeGuardrailChecksCommand,InvokeGuardrailChecksRequest$,InvokeGuardrailChecksResponse$,
InvokeModel$,InvokeModelCommand,InvokeModelRequest$,InvokeModelResponse$,InvokeModelTokensRequest$,InvokeModelWithBidirectionalStream$,InvokeModelWithBidirectionalStreamCommand,
InvokeModelWithBidirectionalStreamInput$,InvokeModelWithBidirectionalStreamOutput$,InvokeModelWithBidirectionalStreamRequest$,InvokeModelWithBidirectionalStreamResponse$,
InvokeModelWithResponseStream$,InvokeModelWithResponseStreamCommand,InvokeModelWithResponseStreamRequest$,InvokeModelWithResponseStreamResponse$,JsonSchemaDefinition$,
ListAsyncInvokes$,ListAsyncInvokesCommand,ListAsyncInvokesRequest$,ListAsyncInvokesResponse$,Message$,MessageStartEvent$,MessageStopEvent$,ModelErrorException,ModelErrorException$,
ModelNotReadyException,ModelNotReadyException$,ModelStreamErrorException,ModelStreamErrorException$,ModelTimeoutException,ModelTimeoutException$,OutputConfig$,OutputFormat$,
OutputFormatStructure$,OutputFormatType,PayloadPart$,PerformanceConfigLatency,PerformanceConfiguration$,PromptRouterTrace$,PromptVariableValues$,ReasoningContentBlock$,
ReasoningContentBlockDelta$,ReasoningTextBlock$,ResourceNotFoundException,ResourceNotFoundException$,ResponseStream$,S3Location$,SearchResultBlock$,SearchResultContentBlock$,
SearchResultLocation$,ServiceQuotaExceededException,ServiceQuotaExceededException$,ServiceTier$,ServiceTierType,ServiceUnavailableException,ServiceUnavailableException$,
SortAsyncInvocationBy,SortOrder,SpecificToolChoice$,StartAsyncInvoke$,StartAsyncInvokeCommand,StartAsyncInvokeRequest$,StartAsyncInvokeResponse$,StopReason,SystemContentBlock$,
SystemTool$,Tag$,ThrottlingException,ThrottlingException$,TokenUsage$,Tool$,ToolAdditionBlock$,ToolChoice$,ToolConfiguration$,ToolInputSchema$,ToolReference$,ToolRemovalBlock$,
ToolResultBlock$,ToolResultBlockDelta$,ToolResultBlockStart$,ToolResultContentBlock$,ToolResultStatus,ToolSpecification$,ToolUseBlock$,ToolUseBlockDelta$,ToolUseBlockStart$,
ToolUseType,Trace,ValidationException,ValidationException$,VideoBlock$,VideoFormat,VideoSource$,WebLocation$,Client as __Client,errorTypeRegistries,paginateListAsyncInvokes};
