import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{createCredentialRefreshProvider,doesIdentityRequireRefresh,isIdentityExpired,markUnrecoverableStsError,memoizeIdentityProvider,setCredentialFeature}from"./chunk-SHSJEJHX.js";
import"./chunk-TGPXEQQY.js";import{CredentialsProviderError,chain,getProfileName,parseKnownFiles}from"./chunk-EDO2DSUL.js";import"./chunk-GHLW7MR6.js";
import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";var resolveCredentialSource=(credentialSource,profileName,logger)=>{let sourceProvidersMap={EcsContainer:async options=>{let{fromHttp}=await import("./dist-es-AYDCKFRL.js"),
{fromContainerMetadata}=await import("./dist-es-APTUPQMQ.js");return logger?.debug("@aws-sdk/credential-provider-ini - credential_source is EcsContainer"),async()=>chain(
fromHttp(options??{}),fromContainerMetadata(options))().then(setNamedProvider)},Ec2InstanceMetadata:async options=>{logger?.debug("@aws-sdk/credential-provider-\
ini - credential_source is Ec2InstanceMetadata");let{fromInstanceMetadataSource}=await import("./dist-es-APTUPQMQ.js");return async()=>fromInstanceMetadataSource(
options)().then(setNamedProvider)},Environment:async options=>{logger?.debug("@aws-sdk/credential-provider-ini - credential_source is Environment");let{fromEnv}=await import("./dist-es-Y7JCBXWN.js");
return async()=>fromEnv(options)().then(setNamedProvider)}};if(credentialSource in sourceProvidersMap)return sourceProvidersMap[credentialSource];throw new CredentialsProviderError(
`Unsupported credential source in profile ${profileName}. Got ${credentialSource}, expected EcsContainer or Ec2InstanceMetadata or Environment.`,{logger})},setNamedProvider=creds=>setCredentialFeature(
creds,"CREDENTIALS_PROFILE_NAMED_PROVIDER","p");var isAssumeRoleProfile=(arg,{profile="default",logger}={})=>!!arg&&typeof arg=="object"&&typeof arg.role_arn=="string"&&["undefined","string"].indexOf(typeof arg.
role_session_name)>-1&&["undefined","string"].indexOf(typeof arg.external_id)>-1&&["undefined","string"].indexOf(typeof arg.mfa_serial)>-1&&(isAssumeRoleWithSourceProfile(
arg,{profile,logger})||isCredentialSourceProfile(arg,{profile,logger})),isAssumeRoleWithSourceProfile=(arg,{profile,logger})=>{let withSourceProfile=typeof arg.
source_profile=="string"&&typeof arg.credential_source>"u";return withSourceProfile&&logger?.debug?.(`    ${profile} isAssumeRoleWithSourceProfile source_profil\
e=${arg.source_profile}`),withSourceProfile},isCredentialSourceProfile=(arg,{profile,logger})=>{let withProviderProfile=typeof arg.credential_source=="string"&&
typeof arg.source_profile>"u";return withProviderProfile&&logger?.debug?.(`    ${profile} isCredentialSourceProfile credential_source=${arg.credential_source}`),
withProviderProfile},resolveAssumeRoleCredentials=async(profileName,profiles,options,callerClientConfig,visitedProfiles={},resolveProfileData2)=>{options.logger?.
debug("@aws-sdk/credential-provider-ini - resolveAssumeRoleCredentials (STS)");let profileData=profiles[profileName],{source_profile,region}=profileData;if(!options.
roleAssumer){let{getDefaultRoleAssumer}=await import("./sts-SYIGJ43T.js");options.roleAssumer=getDefaultRoleAssumer({...options.clientConfig,credentialProviderLogger:options.
logger,parentClientConfig:{...callerClientConfig,...options?.parentClientConfig,region:region??options?.parentClientConfig?.region??callerClientConfig?.region}},
options.clientPlugins)}if(source_profile&&source_profile in visitedProfiles)throw new CredentialsProviderError(`Detected a cycle attempting to resolve credentia\
ls for profile ${getProfileName(options)}. Profiles visited: `+Object.keys(visitedProfiles).join(", "),{logger:options.logger});options.logger?.debug(`@aws-sdk/\
credential-provider-ini - finding credential resolver using ${source_profile?`source_profile=[${source_profile}]`:`profile=[${profileName}]`}`);let sourceCredsProvider=source_profile?
resolveProfileData2(source_profile,profiles,options,callerClientConfig,{...visitedProfiles,[source_profile]:!0},isCredentialSourceWithoutRoleArn(profiles[source_profile]??
{})):(await resolveCredentialSource(profileData.credential_source,profileName,options.logger)(options))();if(isCredentialSourceWithoutRoleArn(profileData))return sourceCredsProvider.
then(creds=>setCredentialFeature(creds,"CREDENTIALS_PROFILE_SOURCE_PROFILE","o"));{let params={RoleArn:profileData.role_arn,RoleSessionName:profileData.role_session_name||
`aws-sdk-js-${Date.now()}`,ExternalId:profileData.external_id,DurationSeconds:parseInt(profileData.duration_seconds||"3600",10)},{mfa_serial}=profileData;if(mfa_serial){
if(!options.mfaCodeProvider)throw new CredentialsProviderError(`Profile ${profileName} requires multi-factor authentication, but no MFA code callback was provid\
ed.`,{logger:options.logger,tryNextLink:!1});params.SerialNumber=mfa_serial,params.TokenCode=await options.mfaCodeProvider(mfa_serial)}let sourceCreds=await sourceCredsProvider;
return options.roleAssumer(sourceCreds,params).then(creds=>setCredentialFeature(creds,"CREDENTIALS_PROFILE_SOURCE_PROFILE","o")).catch(error=>{throw markUnrecoverableStsError(
error)})}},isCredentialSourceWithoutRoleArn=section=>!section.role_arn&&!!section.credential_source;var isLoginProfile=data=>!!(data&&data.login_session),resolveLoginCredentials=async(profileName,options,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid)=>{
let{fromLoginCredentials}=await import("./dist-es-V3KONI3I.js"),properties={callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid},credentials=await fromLoginCredentials(
{...options,profile:profileName})(properties);return setCredentialFeature(credentials,"CREDENTIALS_PROFILE_LOGIN","AC")};var isProcessProfile=arg=>!!arg&&typeof arg=="object"&&typeof arg.credential_process=="string",resolveProcessCredentials=async(options,profile)=>{let{fromProcess}=await import("./dist-es-6KAJKWOF.js"),
credentials=await fromProcess({...options,profile})();return setCredentialFeature(credentials,"CREDENTIALS_PROFILE_PROCESS","v")};var resolveSsoCredentials=async(profile,profileData,options={},callerClientConfig,cachedCredentialsValid)=>{let{fromSSO}=await import("./dist-es-OXKHWJWZ.js"),
properties={callerClientConfig,cachedCredentialsValid};return fromSSO({profile,logger:options.logger,parentClientConfig:options.parentClientConfig,clientConfig:options.
clientConfig})(properties).then(creds=>profileData.sso_session?setCredentialFeature(creds,"CREDENTIALS_PROFILE_SSO","r"):setCredentialFeature(creds,"CREDENTIALS\
_PROFILE_SSO_LEGACY","t"))},isSsoProfile=arg=>arg&&(typeof arg.sso_start_url=="string"||typeof arg.sso_account_id=="string"||typeof arg.sso_session=="string"||typeof arg.
sso_region=="string"||typeof arg.sso_role_name=="string");var isStaticCredsProfile=arg=>!!arg&&typeof arg=="object"&&typeof arg.aws_access_key_id=="string"&&typeof arg.aws_secret_access_key=="string"&&["undefined","str\
ing"].indexOf(typeof arg.aws_session_token)>-1&&["undefined","string"].indexOf(typeof arg.aws_account_id)>-1,resolveStaticCredentials=async(profile,options)=>{options?.
logger?.debug("@aws-sdk/credential-provider-ini - resolveStaticCredentials");let credentials={accessKeyId:profile.aws_access_key_id,secretAccessKey:profile.aws_secret_access_key,
sessionToken:profile.aws_session_token,...profile.aws_credential_scope&&{credentialScope:profile.aws_credential_scope},...profile.aws_account_id&&{accountId:profile.
aws_account_id}};return setCredentialFeature(credentials,"CREDENTIALS_PROFILE","n")};var isWebIdentityProfile=arg=>!!arg&&typeof arg=="object"&&typeof arg.web_identity_token_file=="string"&&typeof arg.role_arn=="string"&&["undefined","string"].indexOf(
typeof arg.role_session_name)>-1,resolveWebIdentityCredentials=async(profile,options,callerClientConfig)=>{let{fromTokenFile}=await import("./dist-es-PI32XCB4.js"),
credentials=await fromTokenFile({webIdentityTokenFile:profile.web_identity_token_file,roleArn:profile.role_arn,roleSessionName:profile.role_session_name,roleAssumerWithWebIdentity:options.
roleAssumerWithWebIdentity,logger:options.logger,parentClientConfig:options.parentClientConfig})({callerClientConfig});return setCredentialFeature(credentials,"\
CREDENTIALS_PROFILE_STS_WEB_ID_TOKEN","q")};var getProfileCredentialSource=(data,profileName,logger)=>data?isAssumeRoleProfile(data,{profile:profileName,logger})?"assumeRole":isStaticCredsProfile(data)?"s\
tatic":isWebIdentityProfile(data)?"webIdentity":isProcessProfile(data)?"process":isSsoProfile(data)?"sso":isLoginProfile(data)?"login":"unknown":"unknown",CREDENTIAL_REFRESH_SOURCES=new Set(
["assumeRole","webIdentity","sso","login"]),resolveProfileDataForSource=(source,profileName,profiles,options,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid)=>resolveCredentialsForSource(
{source:profiles[profileName]?source:"unknown",profileName,profiles,options,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid}),resolveProfileData=async(profileName,profiles,options,callerClientConfig,visitedProfiles={},isAssumeRoleRecursiveCall=!1)=>{
let data=profiles[profileName];return Object.keys(visitedProfiles).length>0&&isStaticCredsProfile(data)?resolveStaticCredentials(data,options):resolveCredentialsForSource(
{source:isAssumeRoleRecursiveCall?"assumeRole":getProfileCredentialSource(data,profileName,options.logger),profileName,profiles,options,callerClientConfig,visitedProfiles})},
resolveCredentialsForSource=async({source,profileName,profiles,options,callerClientConfig,visitedProfiles={},rejectedAccessKeyId,cachedCredentialsValid})=>{let data=profiles[profileName];
switch(source){case"assumeRole":return resolveAssumeRoleCredentials(profileName,profiles,options,callerClientConfig,visitedProfiles,resolveProfileData);case"sta\
tic":return resolveStaticCredentials(data,options);case"webIdentity":return resolveWebIdentityCredentials(data,options,callerClientConfig);case"process":return resolveProcessCredentials(
options,profileName);case"sso":return resolveSsoCredentials(profileName,data,options,callerClientConfig,cachedCredentialsValid);case"login":return resolveLoginCredentials(
profileName,options,callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid);default:throw new CredentialsProviderError(`Could not resolve credentials usi\
ng profile: [${profileName}] in configuration/credentials file(s).`,{logger:options.logger})}};var fromIni=(init={})=>{let selectedProviders=new Map,initializing=new Map,createSelectedProvider=async(profileName,providedProfiles)=>{let initialProfiles=providedProfiles??
await parseKnownFiles(init),sourceType=getProfileCredentialSource(initialProfiles[profileName],profileName,init.logger),firstProfiles=initialProfiles,selected,source=async({
callerClientConfig,rejectedAccessKeyId,cachedCredentialsValid}={})=>{init.logger?.debug("@aws-sdk/credential-provider-ini - fromIni");let profiles=firstProfiles??
await parseKnownFiles(init);firstProfiles=void 0;let currentType=getProfileCredentialSource(profiles[profileName],profileName,init.logger);if(currentType!==sourceType&&
currentType!=="unknown"){let credentials=await resolveProfileDataForSource(currentType,profileName,profiles,init,callerClientConfig);return selectedProviders.get(
profileName)===selected&&selectedProviders.delete(profileName),credentials}return resolveProfileDataForSource(sourceType,profileName,profiles,init,callerClientConfig,
rejectedAccessKeyId,cachedCredentialsValid)};return selected=CREDENTIAL_REFRESH_SOURCES.has(sourceType)?createCredentialRefreshProvider(source,{logger:init.logger}):
memoizeIdentityProvider(source,isIdentityExpired,doesIdentityRequireRefresh),Object.assign(selected,{sourceType})},getSelectedProvider=async profileName=>{let selected=selectedProviders.
get(profileName);if(selected)return selected;let pending=initializing.get(profileName);pending||(pending=createSelectedProvider(profileName).then(created=>(created.
sourceType!=="unknown"&&selectedProviders.set(profileName,created),created)),initializing.set(profileName,pending));try{return await pending}finally{initializing.
get(profileName)===pending&&initializing.delete(profileName)}},provider=async(awsIdentityProperties={})=>{let profileName=getProfileName({profile:init.profile??
awsIdentityProperties.callerClientConfig?.profile});return(await getSelectedProvider(profileName))(awsIdentityProperties)};return provider.memoized=!0,Object.defineProperty(
provider,"invalidate",{get:()=>{let refreshProviders=[...selectedProviders.values()].filter(selected=>typeof selected.invalidate=="function");return refreshProviders.
length===0?void 0:rejectedIdentity=>{for(let selected of refreshProviders)selected.invalidate(rejectedIdentity)}}}),provider};export{fromIni};
