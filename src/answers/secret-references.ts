// A stored answer names each secret that it held, so that a run which has the same secret reads what was really said.
import { scryptSync } from 'node:crypto';
import type { Answer } from '../core/reply.ts';
import { perRun } from '../platform/run-scope.ts';
import { knownSecrets, maskAll, secretsIn, type Secret } from '../platform/secrets.ts';

type StoredAnswer = Answer & { hasReferences?: true };

const REFERENCE = /\[redacted:([0-9a-f]{8})\.(\d)\]/g;

const currentTags = perRun(() => new Map<string, string>());

/** Enough to tell a run's secrets apart. It is short, salted and slow to compute, so that it is of little use for guessing. */
function tagOf({ value }: Secret, salt: string): string {
  const [tags, key] = [currentTags(), `${salt} ${value}`];
  const tag = tags.get(key) ?? scryptSync(value, salt, 4).toString('hex');
  tags.set(key, tag);
  return tag;
}

export function toStored(given: Answer): StoredAnswer {
  const answer = given.response?.holdsSecret ? { ...given, response: undefined } : given;
  const masked = maskAll(answer, (secret, form) => `[redacted:${tagOf(secret, answer.run)}.${form}]`);
  return masked === answer ? answer : { ...masked, hasReferences: true };
}

/**
 * Undefined if the answer names a secret that this run lacks. Also if it holds one openly, as it may from a run
 * that did not know it for a secret: to use it would copy it to further stores.
 */
export function fromStored(stored: StoredAnswer): Answer | undefined {
  if (secretsIn(stored).length > 0) return undefined;
  if (!stored.hasReferences) return stored;
  const known = knownSecrets();
  const formOf = (tag: string, form: string) =>
    known.find((secret) => tagOf(secret, stored.run) === tag)?.forms[Number(form)];
  const json = JSON.stringify({ ...stored, hasReferences: undefined });
  if ([...json.matchAll(REFERENCE)].some(([, tag = '', form = '']) => !formOf(tag, form))) return undefined;
  return JSON.parse(
    json.replace(REFERENCE, (_, tag: string, form: string) => JSON.stringify(formOf(tag, form)).slice(1, -1)),
  ) as Answer;
}
