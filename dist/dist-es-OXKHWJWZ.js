import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{fromSso}from"./chunk-UL4HP6SA.js";import"./chunk-WBEKT5BF.js";import{createProfileKeyedRefreshProvider,markUnrecoverable,setCredentialFeature}from"./chunk-SHSJEJHX.js";
import"./chunk-TGPXEQQY.js";import{CredentialsProviderError,getProfileName,getSSOTokenFromFile,loadSsoSessionData,parseKnownFiles}from"./chunk-EDO2DSUL.js";
import"./chunk-GHLW7MR6.js";import"./chunk-YMB4VORN.js";import"./chunk-HEQW2WFH.js";var isSsoProfile=arg=>arg&&(typeof arg.sso_start_url=="string"||typeof arg.sso_account_id=="string"||typeof arg.sso_session=="string"||typeof arg.sso_region=="s\
tring"||typeof arg.sso_role_name=="string");var SHOULD_FAIL_CREDENTIAL_CHAIN=!1,resolveSSOCredentials=async({ssoStartUrl,ssoSession,ssoAccountId,ssoRegion,ssoRoleName,ssoClient,clientConfig,parentClientConfig,
callerClientConfig,profile,filepath,configFilepath,ignoreCache,logger,cachedCredentialsValid})=>{let token,refreshMessage="To refresh this SSO session run aws s\
so login with the corresponding profile.";if(ssoSession)try{let _token=await fromSso({profile,filepath,configFilepath,ignoreCache,clientConfig,parentClientConfig,
logger})({callerClientConfig});token={accessToken:_token.token,expiresAt:new Date(_token.expiration).toISOString()}}catch(e){let failure=e?.name==="TokenProvide\
rError"?await classifyTokenFailure(ssoSession,cachedCredentialsValid):"recoverable",message=failure==="expired"?`${TOKEN_NOT_REFRESHED} ${e.message}`:e.message,
error=new CredentialsProviderError(message,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger});throw failure==="unrecoverable"?markUnrecoverable(error):error}else{
try{token=await getSSOTokenFromFile(ssoStartUrl)}catch{throw markUnrecoverable(new CredentialsProviderError(`The SSO session associated with this profile is inv\
alid. ${refreshMessage}`,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger}))}if(!token?.accessToken||Number.isNaN(new Date(token.expiresAt).getTime()))throw markUnrecoverable(
new CredentialsProviderError(`The SSO session associated with this profile is invalid. ${refreshMessage}`,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger}))}if(new Date(
token.expiresAt).getTime()-Date.now()<=0)throw cachedCredentialsValid?new CredentialsProviderError(`${TOKEN_NOT_REFRESHED} ${refreshMessage}`,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,
logger}):markUnrecoverable(new CredentialsProviderError(`The SSO session associated with this profile has expired. ${refreshMessage}`,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,
logger}));let{accessToken}=token,{SSOClient,GetRoleCredentialsCommand}=await import("./loadSso-KGGPHPGR.js"),sso=ssoClient||new SSOClient(Object.assign({},clientConfig??
{},{logger:clientConfig?.logger??callerClientConfig?.logger??parentClientConfig?.logger,region:clientConfig?.region??ssoRegion,userAgentAppId:clientConfig?.userAgentAppId??
callerClientConfig?.userAgentAppId??parentClientConfig?.userAgentAppId})),ssoResp;try{ssoResp=await sso.send(new GetRoleCredentialsCommand({accountId:ssoAccountId,
roleName:ssoRoleName,accessToken}))}catch(e){let error=new CredentialsProviderError(e,{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,logger});throw e?.name==="Unauth\
orizedException"?markUnrecoverable(error):error}let{roleCredentials:{accessKeyId,secretAccessKey,sessionToken,expiration,credentialScope,accountId}={}}=ssoResp;
if(!accessKeyId||!secretAccessKey||!sessionToken||!expiration)throw new CredentialsProviderError("SSO returns an invalid temporary credential.",{tryNextLink:SHOULD_FAIL_CREDENTIAL_CHAIN,
logger});let credentials={accessKeyId,secretAccessKey,sessionToken,expiration:new Date(expiration),...credentialScope&&{credentialScope},...accountId&&{accountId}};
return ssoSession?setCredentialFeature(credentials,"CREDENTIALS_SSO","s"):setCredentialFeature(credentials,"CREDENTIALS_SSO_LEGACY","u"),credentials},classifyTokenFailure=async(ssoSession,cachedCredentialsValid)=>{
let token;try{token=await getSSOTokenFromFile(ssoSession)}catch{return"unrecoverable"}let expiresAtMs=new Date(token?.expiresAt).getTime();return!token?.accessToken||
Number.isNaN(expiresAtMs)?"unrecoverable":expiresAtMs>Date.now()?"recoverable":cachedCredentialsValid?"expired":"unrecoverable"},TOKEN_NOT_REFRESHED="The SSO to\
ken has expired and could not be refreshed.";var validateSsoProfile=(profile,logger)=>{let{sso_start_url,sso_account_id,sso_region,sso_role_name}=profile;if(!sso_start_url||!sso_account_id||!sso_region||!sso_role_name)
throw new CredentialsProviderError(`Profile is configured with invalid SSO credentials. Required parameters "sso_account_id", "sso_region", "sso_role_name", "ss\
o_start_url". Got ${Object.keys(profile).join(", ")}
Reference: https://docs.aws.amazon.com/cli/latest/userguide/cli-configure-sso.html`,{tryNextLink:!1,logger});return profile};var fromSSO=(init={})=>createProfileKeyedRefreshProvider(({callerClientConfig}={})=>getProfileName({profile:init.profile??callerClientConfig?.profile}),async({callerClientConfig,
cachedCredentialsValid}={})=>{init.logger?.debug("@aws-sdk/credential-provider-sso - fromSSO");let{ssoStartUrl,ssoAccountId,ssoRegion,ssoRoleName,ssoSession}=init,
{ssoClient}=init,profileName=getProfileName({profile:init.profile??callerClientConfig?.profile});if(!ssoStartUrl&&!ssoAccountId&&!ssoRegion&&!ssoRoleName&&!ssoSession){
let profile=(await parseKnownFiles(init))[profileName];if(!profile)throw new CredentialsProviderError(`Profile ${profileName} was not found.`,{logger:init.logger});
if(!isSsoProfile(profile))throw new CredentialsProviderError(`Profile ${profileName} is not configured with SSO credentials.`,{logger:init.logger});if(profile?.
sso_session){let session=(await loadSsoSessionData(init))[profile.sso_session],conflictMsg=` configurations in profile ${profileName} and sso-session ${profile.
sso_session}`;if(ssoRegion&&ssoRegion!==session.sso_region)throw new CredentialsProviderError("Conflicting SSO region"+conflictMsg,{tryNextLink:!1,logger:init.logger});
if(ssoStartUrl&&ssoStartUrl!==session.sso_start_url)throw new CredentialsProviderError("Conflicting SSO start_url"+conflictMsg,{tryNextLink:!1,logger:init.logger});
profile.sso_region=session.sso_region,profile.sso_start_url=session.sso_start_url}let{sso_start_url,sso_account_id,sso_region,sso_role_name,sso_session}=validateSsoProfile(
profile,init.logger);return resolveSSOCredentials({ssoStartUrl:sso_start_url,ssoSession:sso_session,ssoAccountId:sso_account_id,ssoRegion:sso_region,ssoRoleName:sso_role_name,
ssoClient,clientConfig:init.clientConfig,parentClientConfig:init.parentClientConfig,callerClientConfig:init.callerClientConfig,profile:profileName,filepath:init.
filepath,configFilepath:init.configFilepath,ignoreCache:init.ignoreCache,logger:init.logger,cachedCredentialsValid})}else{if(!ssoStartUrl||!ssoAccountId||!ssoRegion||
!ssoRoleName)throw new CredentialsProviderError('Incomplete configuration. The fromSSO() argument hash must include "ssoStartUrl", "ssoAccountId", "ssoRegion", \
"ssoRoleName"',{tryNextLink:!1,logger:init.logger});return resolveSSOCredentials({ssoStartUrl,ssoSession,ssoAccountId,ssoRegion,ssoRoleName,ssoClient,clientConfig:init.
clientConfig,parentClientConfig:init.parentClientConfig,callerClientConfig:init.callerClientConfig,profile:profileName,filepath:init.filepath,configFilepath:init.
configFilepath,ignoreCache:init.ignoreCache,logger:init.logger,cachedCredentialsValid})}},{logger:init.logger});export{fromSSO,isSsoProfile,validateSsoProfile};
