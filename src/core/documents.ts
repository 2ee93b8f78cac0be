// A context as a list of documents, whichever library retrieved them.
import { asText, isObject, objectOr, parseJson, type Json, type JsonObject } from './json.ts';

export interface RetrievedDocument {
  /** All that it can be cited or expected as. Its source comes before its id, which is often random. */
  names: string[];
  /** Absent where the context only names the document. */
  text?: string;
}

/** Keys are compared without case, `_` and `-`, since each library spells them one way in Python and another in JavaScript. */
const SOURCE_KEYS = ['source', 'filepath', 'path', 'url', 'uri', 'filename', 'file', 'title', 'name'];
const ID_KEYS = ['id', 'docid', 'documentid', 'refdocid', 'sourceid', 'chunkid', 'nodeid'];
const TEXT_KEYS = ['pagecontent', 'text', 'content', 'chunk', 'passage', 'snippet', 'body', 'document'];
const INNER_KEYS = ['node', 'kwargs', 'document', 'textresource', 'metadata', 'meta', 'extrainfo', 'payload'];
const LIST_KEYS = ['documents', 'docs', 'sourcedocuments', 'sourcenodes', 'nodes', 'matches', 'results'];
const RANKING_KEYS = ['score', 'distance', 'rank', 'page'];

const FILE_OR_URL = /^(?:https?:\/\/\S+|[\w./\\:~@+-]+\.[a-z]\w{0,4}(?:#\S*)?)$/i;
const ABSOLUTE_PATH = /^(?:file:\/\/|[a-z]:)?[/\\].*\.[a-z]\w{0,4}(?:#\S*)?$/i;

/** In the order of their rank. */
export function documentsIn(context: Json): RetrievedDocument[] {
  const value = (typeof context === 'string' && /^\s*[[{]/.test(context) && parseJson(context)) || context;
  const [inner] = isObject(value) ? valuesOf([value], LIST_KEYS).filter(Array.isArray) : [];
  return itemsIn(inner ?? value).flatMap(documentOf);
}

function itemsIn(value: Json): Json[] {
  if (!Array.isArray(value)) return [value];
  // LangChain's searches "with score" give pairs.
  const [first = null, second] = value;
  const isScored = value.length === 2 && typeof first !== 'number' && typeof second === 'number';
  return isScored ? [first] : value.flatMap(itemsIn);
}

function documentOf(item: Json): RetrievedDocument[] {
  if (!isObject(item)) {
    const text = asText(item ?? '').trim();
    if (text === '') return [];
    return [typeof item === 'number' || FILE_OR_URL.test(text) ? { names: [text] } : { names: [], text }];
  }
  const layers = layersOf(item);
  const names = valuesOf(layers, [...SOURCE_KEYS, ...ID_KEYS]).flatMap((name) =>
    typeof name === 'string' || typeof name === 'number' ? String(name).trim() || [] : [],
  );
  const texts = valuesOf(layers, TEXT_KEYS).filter((text) => typeof text === 'string');
  const text = texts.length > 0 ? texts.find((each) => each.trim() !== '')?.trim() : recordIn(item);
  return names.length > 0 || text !== undefined ? [{ names: [...new Set(names)], text }] : [];
}

/** Such as a row of a database, whose fields are its text. */
function recordIn(item: JsonObject): string | undefined {
  const fields = Object.entries(item).filter(([key]) => !RANKING_KEYS.includes(plain(key)));
  const hasContent = fields.some(([key]) => ![...SOURCE_KEYS, ...ID_KEYS].includes(plain(key)));
  return hasContent ? JSON.stringify(Object.fromEntries(fields)) : undefined;
}

function layersOf(item: JsonObject): JsonObject[] {
  // LlamaIndex keeps the id of a node's document among its relationships.
  const parent = valuesOf([objectOr(item.relationships)], ['source', '1']);
  return [item, ...[...valuesOf([item], INNER_KEYS), ...parent].filter(isObject).flatMap(layersOf)];
}

function valuesOf(layers: JsonObject[], keys: string[]): Json[] {
  const entries = layers.flatMap(Object.entries<Json>).map(([key, value]) => [plain(key), value] as const);
  return keys.flatMap((wanted) => entries.filter(([key]) => key === wanted).map(([, value]) => value));
}

const plain = (key: string) => key.toLowerCase().replace(/[_-]/g, '');

/** What to call a document. Of an absolute path only the file's name is kept, since each side runs in its own folder. */
export function documentName({ names: [name] }: RetrievedDocument): string | undefined {
  return name !== undefined && ABSOLUTE_PATH.test(name) ? name.split(/[/\\]/).at(-1) : name;
}
