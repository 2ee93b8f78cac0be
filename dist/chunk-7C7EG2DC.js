import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{diffArrays,formatPatch,isInside,redact,structuredPatch}from"./chunk-DRH7O75R.js";import{require_fs}from"./chunk-YMB4VORN.js";import{__toESM}from"./chunk-HEQW2WFH.js";var import_node_fs=__toESM(require_fs(),1);import{join,relative,sep}from"node:path";function patchFor(texts,tree){let patches=[...texts].map(([file,text])=>filePatch(file,text,tree)),whole=patches.join("");return patches.length===0||patches.includes(
void 0)||redact(whole)!==whole?void 0:whole}function filePatch(file,wanted,tree){let path=tree.fromConfig(file),saved=tree.bytes(path).toString(),mark=saved.startsWith(
"\uFEFF")?"\uFEFF":"";if(saved.slice(mark.length).replaceAll(`\r
`,`
`)!==tree.text(path))return;let real=relative((0,import_node_fs.realpathSync)(tree.root),(0,import_node_fs.realpathSync)(join(tree.root,file))).replaceAll(sep,"\
/");if(!isInside(real))return;let fixed=mark+withLineEndsOf(saved.slice(mark.length),wanted);return formatPatch({...structuredPatch(`a/${real}`,`b/${real}`,saved,
fixed),isGit:!0})}function withLineEndsOf(saved,wanted){let linesOf=text=>text.split(/(?<=\n)/),lines=linesOf(saved),end=/\r?\n/.exec(saved)?.[0]??`
`;return diffArrays(lines.map(line=>line.replace(`\r
`,`
`)),linesOf(wanted)).flatMap(({added,removed,value,count})=>{if(added)return value.map(line=>line.replace(`
`,end));let own=lines.splice(0,count);return removed?[]:own}).join("")}export{patchFor};
