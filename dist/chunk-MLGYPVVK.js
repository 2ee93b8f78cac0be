import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{constants}from"node:os";var EXIT={pass:0,partial:0,fail:1,error:2},SIGNALS=["SIGINT","SIGTERM","SIGHUP"],statusOf=signal=>128+constants.signals[signal];function watchSignals(){
let controller=new AbortController;for(let signal of SIGNALS)process.on(signal,()=>{controller.signal.aborted&&process.exit(statusOf(signal)),controller.abort(signal)});
return controller.signal}function exitStatus({job,verdict,narrowed,suites},signal){return signal.aborted?statusOf(signal.reason):verdict!=="partial"||!narrowed?
EXIT[verdict]:suites.some(suite=>suite.enforced&&suite.verdict==="fail")?EXIT.fail:job==="check"?EXIT.error:EXIT.pass}function wantsColor({isTTY}){return isTTY&&
process.stdout.hasColors()}export{EXIT,watchSignals,exitStatus,wantsColor};
