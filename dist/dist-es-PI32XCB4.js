import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{createCredentialRefreshProvider,markUnrecoverableStsError,setCredentialFeature}from"./chunk-SHSJEJHX.js";import"./chunk-TGPXEQQY.js";import{CredentialsProviderError,
externalDataInterceptor}from"./chunk-EDO2DSUL.js";import"./chunk-GHLW7MR6.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs());var fromWebToken=init=>createCredentialRefreshProvider(async awsIdentityProperties=>{init.logger?.debug("@aws-sdk/credential-provider-web-identity - fromWebToke\
n");let{roleArn,roleSessionName,webIdentityToken,providerId,policyArns,policy,durationSeconds}=init,{roleAssumerWithWebIdentity}=init;if(!roleAssumerWithWebIdentity){
let{getDefaultRoleAssumerWithWebIdentity}=await import("./sts-SYIGJ43T.js");roleAssumerWithWebIdentity=getDefaultRoleAssumerWithWebIdentity({...init.clientConfig,
credentialProviderLogger:init.logger,parentClientConfig:{...awsIdentityProperties?.callerClientConfig,...init.parentClientConfig}},init.clientPlugins)}try{return await roleAssumerWithWebIdentity(
{RoleArn:roleArn,RoleSessionName:roleSessionName??`aws-sdk-js-session-${Date.now()}`,WebIdentityToken:webIdentityToken,ProviderId:providerId,PolicyArns:policyArns,
Policy:policy,DurationSeconds:durationSeconds})}catch(error){throw markUnrecoverableStsError(error)}},{logger:init.logger});var ENV_TOKEN_FILE="AWS_WEB_IDENTITY_TOKEN_FILE",ENV_ROLE_ARN="AWS_ROLE_ARN",ENV_ROLE_SESSION_NAME="AWS_ROLE_SESSION_NAME",fromTokenFile=(init={})=>createCredentialRefreshProvider(
async awsIdentityProperties=>{init.logger?.debug("@aws-sdk/credential-provider-web-identity - fromTokenFile");let webIdentityTokenFile=init?.webIdentityTokenFile??
process.env[ENV_TOKEN_FILE],roleArn=init?.roleArn??process.env[ENV_ROLE_ARN],roleSessionName=init?.roleSessionName??process.env[ENV_ROLE_SESSION_NAME];if(!webIdentityTokenFile||
!roleArn)throw new CredentialsProviderError("Web identity configuration not specified",{logger:init.logger});let credentials=await fromWebToken({...init,webIdentityToken:externalDataInterceptor?.
getTokenRecord?.()[webIdentityTokenFile]??(0,import_node_fs.readFileSync)(webIdentityTokenFile,{encoding:"ascii"}),roleArn,roleSessionName})(awsIdentityProperties);
return webIdentityTokenFile===process.env[ENV_TOKEN_FILE]&&setCredentialFeature(credentials,"CREDENTIALS_ENV_VARS_STS_WEB_ID_TOKEN","h"),credentials},{logger:init.
logger});export{fromTokenFile,fromWebToken};
