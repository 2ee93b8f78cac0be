import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{isConnectError,mayNeedProxy,proxyOptions,retryAfterIn}from"./chunk-KBF2IT34.js";import{setTimeout as sleep}from"node:timers/promises";var MAX_ATTEMPTS=3,BACKOFF_MS=1e3,MAX_WAIT_MS=3e4,STALL_MS=6e4,METHODS={GET:{redirect:"follow",retriesStatus:status=>status===429||status>=500,retriesError:()=>!0},
POST:{redirect:"manual",retriesStatus:status=>status===429||status===503,retriesError:isConnectError}},ServerBusy=class extends Error{waitMs;constructor(waitMs){
super("The server is busy."),this.waitMs=waitMs}};async function fetchWithRetries({url,signal,timeoutMs,...init},read){let[{fetch},{default:retry}]=await Promise.
all([import("./undici-MTWRY67Y.js"),import("./p-retry-PTA4WG27.js")]),{redirect,retriesStatus,retriesError}=METHODS[init.method],dispatcher=await openDispatcher();
async function attempt(number){let limit=timeoutMs===void 0?signal:AbortSignal.timeout(timeoutMs),response=await fetch(url,{...init,redirect,dispatcher,signal:limit}),
waitMs=retryAfterIn(Object.fromEntries(response.headers))??number*BACKOFF_MS;if(!retriesStatus(response.status)||number===MAX_ATTEMPTS||waitMs>MAX_WAIT_MS)return read(
response);throw await response.body?.cancel(),new ServerBusy(waitMs)}try{return await retry(number=>attempt(number).catch(throwCause),{retries:MAX_ATTEMPTS-1,signal,
minTimeout:0,async shouldRetry({error,attemptNumber}){let isBusy=error instanceof ServerBusy;return!isBusy&&!retriesError(error)?!1:(await sleep(isBusy?error.waitMs:
attemptNumber*BACKOFF_MS,void 0,{signal}),!0)}})}finally{await dispatcher.destroy()}}async function openDispatcher(){let{Agent,EnvHttpProxyAgent,Pool}=await import("./undici-MTWRY67Y.js"),
options={bodyTimeout:STALL_MS};return new Agent({factory:origin=>mayNeedProxy(new URL(origin))?new EnvHttpProxyAgent({...options,...proxyOptions()}):new Pool(origin,
options)})}function throwCause(error){throw error.cause??error}export{fetchWithRetries};
