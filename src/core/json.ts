import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Text as it is; anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? null);
}

/** The value that the text holds, or undefined if it is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** 128 bits that identify a value, whatever the order of its keys. Stores depend on this staying the same. */
export function digest(value: unknown): string {
  const whole = hash('sha256', stringify(value) ?? '', 'hex');
  // A slice of that text would keep all of it in memory, and a hash as bytes takes longer to make.
  return Buffer.from(whole, 'hex').toString('hex', 0, 16);
}

/** The keys of a path. `a.0.b`, `a[0].b` and `$.a[0].b` are the same, `a["b.c"]` quotes a key, and `$` or `.` is the whole. */
export function keysOf(path: string): string[] {
  const steps = path.replace(/^\$(?=[.[]|$)/, '').matchAll(/\[(["'])(.*?)\1\]|[^.[\]]+/g);
  return Array.from(steps, (step) => step[2] ?? step[0]);
}

/** The value of a key or, failing that, at a path. The index -1 is a list's last item. */
export function valueAt(root: Json | undefined, path: string): Json | undefined {
  return isObject(root) && Object.hasOwn(root, path) ? root[path] : keysOf(path).reduce(childOf, root);
}

function childOf(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value)) return /^-?\d+$/.test(key) ? value.at(Number(key)) : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function without(object: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

/** The value if it is a mapping, and otherwise an empty one. */
export const objectOr = (value: unknown): JsonObject => (isObject(value) ? value : {});
