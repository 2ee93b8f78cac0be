import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);
var COMPATIBLE_URLS={deepseek:"https://api.deepseek.com/v1",gemini:"https://generativelanguage.googleapis.com/v1beta/openai",groq:"https://api.groq.com/openai/v\
1",mistral:"https://api.mistral.ai/v1",openrouter:"https://openrouter.ai/api/v1",together:"https://api.together.xyz/v1",xai:"https://api.x.ai/v1"};export{COMPATIBLE_URLS};
