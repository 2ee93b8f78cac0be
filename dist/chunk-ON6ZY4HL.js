import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{UserError}from"./chunk-DRH7O75R.js";var DEFAULT_CONFIG="prompt-ratchet.yaml",DEFAULT_STORE=".prompt-ratchet/store",DEFAULT_OUT=".prompt-ratchet/report";function parseShard(text){let[index=0,total=0]=/^(\d+)\/(\d+)$/.
exec(text.trim())?.slice(1).map(Number)??[];if(index>=1&&index<=total)return{index,total};throw new UserError(`The shard cannot be "${text}". Write I/N with I f\
rom 1 to N, such as 1/4.`)}export{DEFAULT_CONFIG,DEFAULT_STORE,DEFAULT_OUT,parseShard};
