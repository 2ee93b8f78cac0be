import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
import{import_undici}from"./chunk-DAHHGMVP.js";import"./chunk-RMSU32VB.js";import"./chunk-DRH7O75R.js";import"./chunk-BSKQBHJO.js";import"./chunk-YMB4VORN.js";
import"./chunk-HEQW2WFH.js";var export_Agent=import_undici.Agent;var export_EnvHttpProxyAgent=import_undici.EnvHttpProxyAgent;var export_Pool=import_undici.Pool;var export_fetch=import_undici.fetch;
export{export_Agent as Agent,export_EnvHttpProxyAgent as EnvHttpProxyAgent,export_Pool as Pool,export_fetch as fetch};
