// A PR that changes an original and not the suite's copy of it ships a change that no answer shows.
import { posix } from 'node:path';
import { isNode, parseDocument } from 'yaml';
import { asText, digest, isObject, type Json } from '../../core/json.ts';
import type { GateResult } from '../../core/result/gate.ts';
import { quote } from '../../core/text.ts';
import { COPIED_PARTS, type CopiedPart, type Original } from '../config/originals.ts';
import type { Suite, SuitePair } from '../config/suite.ts';
import { literalsIn, type Literal } from './literals.ts';
import { noComparison } from './plan.ts';

const CALL_SETTING = /(temperature|top_?p|max\w*tokens|reasoning_?effort)[:=]?$/i;

interface Copy {
  name: string;
  value: string;
  isIn: (literal: Literal) => boolean;
}

export function staleCopies(sides: SuitePair): GateResult[] {
  const { base, head } = sides;
  return COPIED_PARTS.flatMap((part) => {
    const [before = [], after = []] = [base, head].map(({ originals }) =>
      originals.files.filter((original) => original.part === part),
    );
    // The originals are gone and the suite no longer lists them, so the copy is all there is.
    if (head.spec['copied-from']?.[part] === undefined && after.every(({ text }) => !text)) return [];
    const [was, is] = [literalsOf(before), literalsOf(after)];
    const changes = [
      ...editedKeys(part, before, after, sides),
      ...replacedValues(part, was, is, sides),
      ...(part === 'model' ? newSettings(was, is, head) : []),
    ];
    if (changes.length === 0) return [];
    const files = [...new Set(after.map(({ file }) => file))].join(' or ');
    return noComparison(
      `The PR ${changes.join(' and ')} in ${files}, but the suite's \`${part}\` is a copy, so that was not tested. ` +
        'Make the same change in the suite. If the value has only moved, name its new file under `copied-from`.',
    );
  });
}

const literalsOf = (originals: Original[]) =>
  originals.flatMap(({ file, key, text }) => (key === undefined ? literalsIn(file, text) : []));

function editedKeys(part: CopiedPart, before: Original[], after: Original[], sides: SuitePair): string[] {
  const copyIn = ({ spec, subject, vars, originals: { adapters } }: Suite) =>
    digest(
      {
        model: [subject.model?.definition, spec.app, adapters],
        prompt: [subject.prompt, adapters],
        vars,
      }[part],
    );
  const valueIn = ({ text, key }: Original) => {
    const document = parseDocument(text);
    const value = document.get(key, true);
    return document.errors.length === 0 && isNode(value) ? digest(value.toJS(document)) : undefined;
  };
  return after.flatMap((original) => {
    const { file, key } = original;
    const old = before.find((each) => each.file === file && each.key === key);
    if (key === undefined || !old?.text || valueIn(old) === valueIn(original)) return [];
    return copyIn(sides.base) === copyIn(sides.head) ? `changes "${key}"` : [];
  });
}

function replacedValues(
  part: CopiedPart,
  was: Literal[],
  is: Literal[],
  { base, head }: SuitePair,
): string[] {
  const current = copiesOf(part, head);
  return copiesOf(part, base).flatMap(({ name, value, isIn }) => {
    const slots = was.filter(isIn).map(({ slot }) => slot);
    const now = current.find((copy) => copy.name === name);
    if (slots.length === 0 || !now || (now.value !== value && is.some(now.isIn))) return [];
    // The old value may live on elsewhere, as in a list of those that are allowed.
    const isDisplaced = slots.some((slot) => {
      const [old = [], own = []] = [was, is].map((all) => all.filter((each) => each.slot === slot));
      return !own.some(isIn) && own.some((each) => !old.some((other) => other.value === each.value));
    });
    return isDisplaced || !is.some(isIn) ? `replaces ${quote(value)}` : [];
  });
}

function copiesOf(part: CopiedPart, { subject, vars }: Suite): Copy[] {
  if (part === 'vars')
    return Object.entries(vars).map(([name, value]) => ({
      name,
      value: asText(value),
      isIn: (literal) => literal.value === asText(value),
    }));
  if (part === 'prompt') {
    const file = subject.prompt?.file;
    return file === undefined ? [] : [{ name: part, value: file, isIn: ({ value }) => leadsTo(value, file) }];
  }
  const name = subject.model && asText(subject.model.definition.use).replace(/^[^:]*:/, '');
  if (name === undefined) return [];
  const isIn = ({ value }: Literal) => ['/', ':'].some((mark) => (mark + value).endsWith(mark + name));
  return [{ name: part, value: name, isIn }];
}

/** Code may start a path in any folder, so only its plain end is compared. */
function leadsTo(written: string, file: string): boolean {
  const end = posix.normalize(written.replace(/^.*[:}]/, '')).replace(/^(\.*\/)+/, '/');
  return `/${file}`.endsWith(end.startsWith('/') ? end : `/${end}`);
}

function newSettings(was: Literal[], is: Literal[], { subject }: Suite): string[] {
  const named = (slot: string, value: string) => {
    const setting = CALL_SETTING.exec(slot)?.[1]?.replace(/^max.*/i, 'maxtokens');
    return (
      setting && `${setting.toLowerCase().replace('_', '')} ${Number(value) || value.replace(/^0\.0+$/, '0')}`
    );
  };
  const settingsIn = (value: Json | undefined, key = ''): (string | undefined)[] =>
    isObject(value)
      ? Object.entries(value).flatMap(([inner, each]) => settingsIn(each, inner))
      : [named(key.replaceAll('-', '_'), asText(value))];
  const known = [
    ...was.map(({ slot, value }) => named(slot, value)),
    ...settingsIn(subject.model?.definition),
  ];
  return is.flatMap(({ slot, value }) => {
    const setting = named(slot, value);
    return setting === undefined || known.includes(setting)
      ? []
      : `sets ${CALL_SETTING.exec(slot)?.[1] ?? ''} to ${quote(value)}`;
  });
}
