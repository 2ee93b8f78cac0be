// Builds one case's messages from the prompt that the app ships.
import * as app from '__MODULE__';

export default async (fields) => {
  const prompt = await app.__PROMPT__;
  if (typeof prompt === 'string') return '__REQUEST__';
  const lacksQuestion = 'input' in fields && Array.isArray(prompt) && prompt.at(-1)?.role !== 'user';
  return lacksQuestion ? [...prompt, { role: 'user', content: fields.input }] : prompt;
};
