// Builds one case's messages from the prompt that the app ships.
import * as app from '__MODULE__';

export default async (__FIELDS__) => {
  const prompt = await app.__PROMPT__;
  return typeof prompt === 'string' ? '__REQUEST__' : prompt;
};
