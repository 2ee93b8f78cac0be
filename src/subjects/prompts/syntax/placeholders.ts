// The languages that only put values in: Python's `{name}` and GitHub Models' `{{name}}`.
import { asText, valueAt, type Json } from '../../../core/json.ts';
import { refuseIfTooLong, TemplateError, unknownVariable } from '../../../core/template.ts';
import { quote } from '../../../core/text.ts';
import { pythonRepr, pythonText } from './python-text.ts';
import { lineAt, type TextTemplate } from './template.ts';

interface Placeholder {
  /** A variable, or a dotted path into one. */
  path: string;
  offset: number;
  write: (value: Json) => string;
}

const PYTHON_FIELD = /^\{([\p{L}_][\p{L}\p{N}_]*(?:\.\w+|\[\w+\])*)(?:!([rs]))?\}$/u;
const GITHUB_PLACEHOLDER = /\{\{\s*([\p{L}_][\p{L}\p{N}_-]*)\s*\}\}/gu;

/** As `str.format` reads it, without format specs. */
export function pythonTemplate(source: string): TextTemplate {
  return substituting(source, /\{\{|\}\}|\{[^{}]*\}|[{}]/g, ({ 0: found, index: offset }) => {
    if (found === '{{' || found === '}}') return found.charAt(0);
    const [, field, conversion] = PYTHON_FIELD.exec(found) ?? [];
    if (field === undefined) {
      throw new TemplateError(
        `Cannot read ${quote(found)} with syntax: python, which takes {name} and no format spec. ` +
          'Write {{ and }} for braces that are only text.',
        lineAt(source, offset),
      );
    }
    const path = field.replace(/\[(\w+)\]/g, '.$1');
    return { path, offset, write: conversion === 'r' ? pythonRepr : pythonText };
  });
}

export function githubTemplate(source: string): TextTemplate {
  return substituting(source, GITHUB_PLACEHOLDER, ({ 1: path = '', index: offset }) => ({
    path,
    offset,
    write: asText,
  }));
}

function substituting(
  source: string,
  pattern: RegExp,
  read: (match: RegExpExecArray) => string | Placeholder,
): TextTemplate {
  const pieces: (string | Placeholder)[] = [];
  let end = 0;
  for (const match of source.matchAll(pattern)) {
    pieces.push(source.slice(end, match.index), read(match));
    end = match.index + match[0].length;
  }
  pieces.push(source.slice(end));
  const names = pieces.flatMap((piece) => (typeof piece === 'string' ? [] : piece.path.split('.', 1)));
  return {
    variables: [...new Set(names)],
    fill: (values) =>
      pieces.reduce<string>((text, piece) => {
        if (typeof piece === 'string') return text + piece;
        const value = valueAt(values, piece.path);
        if (value === undefined) throw unknownVariable(piece.path, values, lineAt(source, piece.offset));
        const longer = text + piece.write(value);
        refuseIfTooLong(longer.length);
        return longer;
      }, ''),
  };
}
