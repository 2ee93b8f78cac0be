import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{getBearerTokenEnvKey}from"./chunk-WBEKT5BF.js";import{setTokenFeature}from"./chunk-SHSJEJHX.js";import{TokenProviderError,chain,getProfileName,
getSSOTokenFilepath,getSSOTokenFromFile,loadSsoSessionData,memoize,parseKnownFiles}from"./chunk-EDO2DSUL.js";import{require_fs}from"./chunk-YMB4VORN.js";
import{__toESM}from"./chunk-HEQW2WFH.js";var fromEnvSigningName=({logger,signingName}={})=>async()=>{if(logger?.debug?.("@aws-sdk/token-providers - fromEnvSigningName"),!signingName)throw new TokenProviderError(
"Please pass 'signingName' to compute environment variable key",{logger});let bearerTokenKey=getBearerTokenEnvKey(signingName);if(!(bearerTokenKey in process.env))
throw new TokenProviderError(`Token not present in '${bearerTokenKey}' environment variable`,{logger});let token={token:process.env[bearerTokenKey]};return setTokenFeature(
token,"BEARER_SERVICE_ENV_VARS","3"),token};var REFRESH_MESSAGE="To refresh this SSO session run 'aws sso login' with the corresponding profile.";var getSsoOidcClient=async(ssoRegion,init={},callerClientConfig)=>{let{SSOOIDCClient}=await import("./sso-oidc-TQTM3RPV.js"),coalesce=prop=>init.clientConfig?.[prop]??
init.parentClientConfig?.[prop]??callerClientConfig?.[prop];return new SSOOIDCClient(Object.assign({},init.clientConfig??{},{region:ssoRegion??init.clientConfig?.
region,logger:coalesce("logger"),userAgentAppId:coalesce("userAgentAppId")}))};var getNewSsoOidcToken=async(ssoToken,ssoRegion,init={},callerClientConfig)=>{let{CreateTokenCommand}=await import("./sso-oidc-TQTM3RPV.js");return(await getSsoOidcClient(
ssoRegion,init,callerClientConfig)).send(new CreateTokenCommand({clientId:ssoToken.clientId,clientSecret:ssoToken.clientSecret,refreshToken:ssoToken.refreshToken,
grantType:"refresh_token"}))};var validateTokenExpiry=token=>{if(token.expiration&&token.expiration.getTime()<Date.now())throw new TokenProviderError(`Token is expired. ${REFRESH_MESSAGE}`,!1)};var validateTokenKey=(key,value,forRefresh=!1)=>{if(typeof value>"u")throw new TokenProviderError(`Value not present for '${key}' in SSO Token${forRefresh?". Ca\
nnot refresh":""}. ${REFRESH_MESSAGE}`,!1)};var import_node_fs=__toESM(require_fs()),{writeFile}=import_node_fs.promises,writeSSOTokenToFile=(id,ssoToken)=>{let tokenFilepath=getSSOTokenFilepath(id),tokenString=JSON.
stringify(ssoToken,null,2);return writeFile(tokenFilepath,tokenString)};var lastRefreshAttemptTimes=new Map,inFlightRefreshes=new Map,fromSso=(init={})=>async({callerClientConfig}={})=>{init.logger?.debug("@aws-sdk/token-providers -\
 fromSso");let profiles=await parseKnownFiles(init),profileName=getProfileName({profile:init.profile??callerClientConfig?.profile}),profile=profiles[profileName];
if(profile){if(!profile.sso_session)throw new TokenProviderError(`Profile '${profileName}' is missing required property 'sso_session'.`)}else throw new TokenProviderError(
`Profile '${profileName}' could not be found in shared credentials file.`,!1);let ssoSessionName=profile.sso_session,inFlightRefresh=inFlightRefreshes.get(ssoSessionName);
if(inFlightRefresh)return await inFlightRefresh;let ssoSession=(await loadSsoSessionData(init))[ssoSessionName];if(!ssoSession)throw new TokenProviderError(`Sso\
 session '${ssoSessionName}' could not be found in shared credentials file.`,!1);for(let ssoSessionRequiredKey of["sso_start_url","sso_region"])if(!ssoSession[ssoSessionRequiredKey])
throw new TokenProviderError(`Sso session '${ssoSessionName}' is missing required property '${ssoSessionRequiredKey}'.`,!1);let ssoStartUrl=ssoSession.sso_start_url,
ssoRegion=ssoSession.sso_region,ssoToken;try{ssoToken=await getSSOTokenFromFile(ssoSessionName)}catch{throw new TokenProviderError(`The SSO session token associ\
ated with profile=${profileName} was not found or is invalid. ${REFRESH_MESSAGE}`,!1)}validateTokenKey("accessToken",ssoToken.accessToken),validateTokenKey("exp\
iresAt",ssoToken.expiresAt);let{accessToken,expiresAt}=ssoToken,existingToken={token:accessToken,expiration:new Date(expiresAt)};if(existingToken.expiration.getTime()-
Date.now()>3e5)return existingToken;let inFlightRefreshAfterReadingToken=inFlightRefreshes.get(ssoSessionName);if(inFlightRefreshAfterReadingToken)return await inFlightRefreshAfterReadingToken;
let lastRefreshAttemptTime=lastRefreshAttemptTimes.get(ssoSessionName)??0;if(Date.now()-lastRefreshAttemptTime<30*1e3)return validateTokenExpiry(existingToken),
existingToken;validateTokenKey("clientId",ssoToken.clientId,!0),validateTokenKey("clientSecret",ssoToken.clientSecret,!0),validateTokenKey("refreshToken",ssoToken.
refreshToken,!0);let refresh=(async()=>{try{lastRefreshAttemptTimes.set(ssoSessionName,Date.now());let newSsoOidcToken=await getNewSsoOidcToken(ssoToken,ssoRegion,
init,callerClientConfig);validateTokenKey("accessToken",newSsoOidcToken.accessToken),validateTokenKey("expiresIn",newSsoOidcToken.expiresIn);let newTokenExpiration=new Date(
Date.now()+newSsoOidcToken.expiresIn*1e3);try{await writeSSOTokenToFile(ssoSessionName,{...ssoToken,accessToken:newSsoOidcToken.accessToken,expiresAt:newTokenExpiration.
toISOString(),refreshToken:newSsoOidcToken.refreshToken})}catch{}return{token:newSsoOidcToken.accessToken,expiration:newTokenExpiration}}catch{return validateTokenExpiry(
existingToken),existingToken}})();inFlightRefreshes.set(ssoSessionName,refresh);try{return await refresh}finally{inFlightRefreshes.delete(ssoSessionName)}};var nodeProvider=(init={})=>memoize(chain(fromSso(init),async()=>{throw new TokenProviderError("Could not load token from any providers",!1)}),token=>token.expiration!==
void 0&&token.expiration.getTime()-Date.now()<3e5,token=>token.expiration!==void 0);export{fromEnvSigningName,fromSso,nodeProvider};
