// YAML and JSON files, parsed so that a fault anywhere in the data can be given its line.
import { isNode, isMap, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { at, messageOf, UserError, type Place } from './errors.ts';
import { parseJson, type Json } from './json.ts';
import { inMib, LIMITS } from './limits.ts';
import { InvalidValue, type Path } from './validate.ts';
import { findNodeAtLocation, parse, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';

export interface DataFile {
  value: Json;
  /** The place of the value at this path, or of the nearest one around it. */
  place: (path: Path) => Place;
}

/** Runs the work, and places a fault at the path or, if the fault names a path below it, there. */
export function within<T>(file: DataFile, path: Path, work: () => T): T {
  return at((error) => file.place([...path, ...(error instanceof InvalidValue ? error.path : [])]), work);
}

/** Where `isText` holds, a value that YAML would respell (007, 1.10, True) stays as it was typed. */
export function parseYaml(
  text: string,
  file: string,
  isText: (path: Path) => boolean = () => false,
): DataFile {
  if (text.length > LIMITS.yamlBytes) {
    throw new UserError(`YAML is limited to ${inMib(LIMITS.yamlBytes)}. Use JSONL or CSV.`, { file });
  }
  const lineCounter = new LineCounter();
  const document = refusingDepth(file, () =>
    parseDocument(text, { lineCounter, merge: true, logLevel: 'error', prettyErrors: false }),
  );
  const placeAt = (offset: number) => ({ file, line: lineCounter.linePos(offset).line });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(file);
  if (fault) {
    const remedy =
      'Indent with plain spaces, not tabs or no-break spaces, and put quotes around text that holds ": " or starts with a symbol.';
    throw new UserError(`This is not valid YAML: ${fault.message}. ${remedy}`, placeAt(fault.pos[0]));
  }
  keepTypedText(document, isText);
  try {
    const value = document.toJS({ maxAliasCount: LIMITS.yamlAliases }) as Json;
    return { value: shallowEnough(value, file), place: (path) => placeAt(offsetOf(document, path)) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot expand the YAML aliases: ${messageOf(error)}.`, { file });
  }
}

/** Comments and trailing commas are allowed. `firstLine` is for text that is one line of a larger file. */
export function parseJsonFile(text: string, file: string, firstLine = 1): DataFile {
  const options = { allowTrailingComma: true };
  const placeAt = (offset = 0) => ({ file, line: firstLine + text.slice(0, offset).split('\n').length - 1 });
  const faults: ParseError[] = [];
  const value = parseJson(text) ?? refusingDepth(file, () => parse(text, faults, options) as Json);
  const [fault] = faults;
  if (fault) {
    const cause = printParseErrorCode(fault.error).replace(/(?<=.)(?=[A-Z])/g, ' ');
    throw new UserError(
      `This is not valid JSON: ${cause.toLowerCase()}. Check the commas, brackets and double quotes.`,
      placeAt(fault.offset),
    );
  }
  const place = (path: Path): Place => {
    const tree = parseTree(text, [], options);
    const nodes = path.map((_, end) => tree && findNodeAtLocation(tree, path.slice(0, end + 1) as string[]));
    return placeAt(nodes.findLast((node) => node)?.offset);
  };
  return { value: shallowEnough(value, file), place };
}

function keepTypedText(document: Document, isText: (path: Path) => boolean): void {
  visit(document, {
    Scalar(key, node, ancestors) {
      const isRespelt =
        node.value !== null && typeof node.value !== 'string' && JSON.stringify(node.value) !== node.source;
      if (key === 'key' || !isRespelt) return;
      const path = [...ancestors, node].flatMap((parent, index, chain): PropertyKey[] => {
        if (isSeq(parent)) return [parent.items.indexOf(chain[index + 1])];
        return 'key' in parent && isScalar(parent.key) ? [String(parent.key.value)] : [];
      });
      if (isText(path)) node.value = node.source;
    },
  });
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
    node = isSeq(node) ? node.items[key as number] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}

function tooDeep(file: string): UserError {
  return new UserError(`The data is nested more than ${LIMITS.nesting} levels deep. Flatten it.`, { file });
}

function refusingDepth<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? tooDeep(file) : error;
  }
}

function shallowEnough(value: Json, file: string, depth = 0): Json {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > LIMITS.nesting) throw tooDeep(file);
  for (const item of Object.values(value)) shallowEnough(item, file, depth + 1);
  return value;
}
