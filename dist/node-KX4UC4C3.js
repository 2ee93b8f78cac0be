import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,
setAnchoringForTests,writeDownloadFile,writeSecretFile}from"./chunk-QMUTLGOF.js";import"./chunk-T4ST5675.js";import"./chunk-7JVQNADM.js";import"./chunk-YMB4VORN.js";
import"./chunk-HEQW2WFH.js";export{OwnedRoot,Root,SecureFSError,SubprocessPath,TrustedPath,insideAny,nameProblem,openUploadFile,readConfigFile,readSecretFile,readUncheckedFile,resolveTrusted,
setAnchoringForTests,writeDownloadFile,writeSecretFile};
