// A promptfoo config and the files that it names, read so that every value knows its line.
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { parseYaml, type DataFile } from '../../core/data-file.ts';
import { UserError, type Place } from '../../core/errors.ts';
import { isObject, type Json } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { WorkingTree } from '../../platform/git/working-tree.ts';

export interface Dropped {
  what: string;
  place: Place;
  why: string;
}

/** One value in a file. A `$ref` within the file is followed. */
export class SourceItem {
  readonly value: Json | undefined;
  readonly #data: DataFile;
  readonly #path: string[];

  constructor(data: DataFile, path: string[] = [], hops = 0) {
    const value = path.reduce<Json | undefined>(
      (inner, key) => (inner as Record<string, Json> | undefined)?.[key],
      data.value,
    );
    const ref = isObject(value) && typeof value.$ref === 'string' && /^#\/(.*)/.exec(value.$ref)?.[1];
    const target = ref && hops < LIMITS.nesting ? new SourceItem(data, ref.split('/'), hops + 1) : undefined;
    this.value = target ? target.value : (value ?? undefined);
    this.#data = data;
    this.#path = target ? target.#path : path;
  }

  /** A value that was worked out from what stands at this place. */
  static at(place: Place, value: Json): SourceItem {
    return new SourceItem({ value, place: () => place });
  }

  get place(): Place {
    return this.#data.place(this.#path.map((key) => (/^\d+$/.test(key) ? Number(key) : key)));
  }

  get text(): string | undefined {
    return typeof this.value === 'string' ? this.value : undefined;
  }

  get keys(): string[] {
    return isObject(this.value) ? Object.keys(this.value) : [];
  }

  /** The items of a list. Any other value is a list of one. */
  get items(): SourceItem[] {
    if (!Array.isArray(this.value)) return this.value === undefined ? [] : [this];
    return this.value.map((_, index) => this.get(String(index)));
  }

  get(key: string): SourceItem {
    return new SourceItem(this.#data, [...this.#path, key]);
  }
}

export class PromptfooSource {
  readonly tree: WorkingTree;
  readonly #target: string;
  readonly #dropped = new Map<string, Dropped>();
  /** What came over with a difference. The new config says it at its top. */
  readonly notes = new Set<string>();
  /** The files to write beside the new config, by path from it. */
  readonly files = new Map<string, string>();
  /** Their folder. */
  readonly folder: string;

  constructor(file: string, target: string, folder: string) {
    this.tree = new WorkingTree(resolve(file));
    this.#target = target;
    this.folder = folder;
  }

  get dropped(): Dropped[] {
    return [...this.#dropped.values()].sort(
      ({ place: a }, { place: b }) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0),
    );
  }

  drop(what: string, place: Place, why: string): void {
    this.#dropped.set(JSON.stringify([what, place]), { what, place, why });
  }

  /** Lists each key that is not among those that were carried over. */
  dropOthers(item: SourceItem, carried: readonly string[], reasons: Record<string, string> = {}): void {
    for (const key of item.keys) {
      if (carried.includes(key) || isEmpty(item.get(key).value)) continue;
      this.drop(
        key,
        item.get(key).place,
        new Map(Object.entries(reasons)).get(key) ?? 'It has no equivalent.',
      );
    }
  }

  /** The same for a mapping of which promptfoo reads no other keys than these two sets. */
  dropKnown(
    item: SourceItem,
    carried: readonly string[],
    lost: Record<string, string> = {},
    noteOn = (key: string) => `"${key}" is left out, as promptfoo 0.126 does not read it.`,
  ): void {
    const unread = item.keys.filter((key) => !carried.includes(key) && !Object.hasOwn(lost, key));
    for (const key of unread) this.notes.add(noteOn(key));
    this.dropOthers(item, [...carried, ...unread], lost);
  }

  /** What the work returns. If it throws a UserError, the item is listed as dropped instead. */
  carry<T>(what: string, item: SourceItem, work: () => T[]): T[] {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.drop(what, item.place, error.message);
      return [];
    }
  }

  /** The path from the promptfoo config that `file://PATH` or PATH stands for. */
  pathOf(reference: string): string {
    const path = reference.replace(/^file:\/\//, '');
    if (/^[\w-]+:\/\//.test(path)) throw new UserError('Only local files are read. Save it as a file first.');
    if (path.includes('{{')) throw new UserError('A path cannot hold a template.');
    return slashed(isAbsolute(path) ? relative(this.tree.directory(), path) : path);
  }

  /** The file that a reference names, or those that it matches. */
  paths(reference: string): string[] {
    const path = this.pathOf(reference);
    const paths = this.tree.has(path) ? [path] : this.tree.glob(path);
    if (paths.length > 0) return paths;
    throw new UserError(`There is no file ${path}.`);
  }

  data(path: string): SourceItem {
    return new SourceItem(parseYaml(this.tree.text(path), this.tree.locate(path)));
  }

  /** The item, or the YAML or JSON file that it names. */
  resolved(item: SourceItem): SourceItem {
    return item.text?.startsWith('file://') ? this.data(this.pathOf(item.text)) : item;
  }

  /** How the new config names one of the original's files. */
  link(path: string): string {
    return slashed(relative(dirname(this.#target), join(this.tree.directory(), path)));
  }

  /** Plans a new file, and returns its path from the new config. */
  add(name: string, content: string): string {
    this.files.set(`${this.folder}/${name}`, content);
    return `${this.folder}/${name}`;
  }
}

function isEmpty(value: Json | undefined): boolean {
  return value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
}

function slashed(path: string): string {
  return path.split(sep).join('/');
}

/** The name, numbered if it is taken. It is taken from then on. */
export function claim(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}-${number}`;
  taken.add(free);
  return free;
}

export function slug(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)
    .replace(/^-|-$/g, '');
}
