// A case's `attachments`. Each file's digest becomes part of the case's input, so other bytes make another case.
import pLimit from 'p-limit';
import pMap from 'p-map';
import { ATTACHMENTS_FIELD, attachmentsOf, totalSize, type Attachment } from '../../../core/attachment.ts';
import { shownInput, type Case } from '../../../core/case.ts';
import { at, isFaultOfFiles, UserError } from '../../../core/errors.ts';
import { digest, isObject, without, type Json, type JsonObject } from '../../../core/json.ts';
import { inMib, LIMITS } from '../../../core/limits.ts';
import { PDF } from '../../../core/media-types.ts';
import { quote } from '../../../core/text.ts';
import { registerAttachment } from '../../../platform/files/attachments.ts';
import { refuseLfsPointer } from '../../../platform/files/decode.ts';
import type { Tree } from '../../../platform/git/tree.ts';
import type { WorkingTree } from '../../../platform/git/working-tree.ts';
import { attachmentAt, isAttachmentUrl, UNNAMED } from '../../../platform/http/attachment-url.ts';
import { perRun } from '../../../platform/run-scope.ts';
import { listInCell } from '../../../scoring/checks/cell-list.ts';
import { isBlank } from '../../../scoring/checks/target.ts';

export interface AttachmentContext {
  tree: Tree;
  head: WorkingTree;
  signal: AbortSignal;
  /** The fields that the prompt and the checks read. */
  variables: string[];
  /** The subject is the user's code, which may read any field. */
  isForCode: boolean;
}

const FILES_AT_ONCE = 4;
const ENDING = String.raw`\.(?:png|jpe?g|gif|webp|pdf)`;
const LOOKS_ATTACHABLE = new RegExp(`${ENDING}$`, 'i');
/** A comma may be part of a name, so it separates only after a file's extension. */
const SEPARATOR = new RegExp(String.raw`\n|(?<=${ENDING})\s*[,;|]`, 'i');

/** The working tree's, by path from the root. */
const currentHeadFiles = perRun(() => new WeakMap<WorkingTree, Map<string, Promise<Attachment>>>());

const holdersOf = (fields: JsonObject) => [fields, fields.messages].flat().filter(isObject);
const namesAny = ({ fields }: Case) => holdersOf(fields).some((holder) => 'attachments' in holder);

/** Cases with no attachments are returned as they are. */
export async function withAttachmentsRead(cases: Case[], context: AttachmentContext): Promise<Case[]> {
  if (!cases.some(namesAny)) {
    if (!context.isForCode && !context.variables.includes('attachment')) cases.forEach(refuseNearMiss);
    return cases;
  }
  // A field that the suite names as {{attachments}} is text like any other.
  if (context.variables.includes('attachments')) {
    for (const { place, fields } of cases)
      at(place, () => {
        refuseFileAsText(fields, context.tree);
      });
    return cases;
  }
  const take = pLimit(FILES_AT_ONCE);
  const read = (source: string) => take(() => readAttachment(source, context));
  return pMap(cases, (testCase) => at(testCase.place, () => readCase(testCase, read)), {
    concurrency: FILES_AT_ONCE,
  });
}

async function readCase(testCase: Case, read: (source: string) => Promise<Attachment>): Promise<Case> {
  async function readIn<T extends Json>(holder: T): Promise<T | JsonObject> {
    if (!isObject(holder) || !('attachments' in holder)) return holder;
    const found = await Promise.all(sourcesIn(holder.attachments).map(read));
    return { ...without(holder, ['attachments']), ...(found.length > 0 && { [ATTACHMENTS_FIELD]: found }) };
  }
  const { messages } = testCase.fields;
  const fields = {
    ...(await readIn(testCase.fields)),
    ...(Array.isArray(messages) && { messages: await Promise.all(messages.map(readIn)) }),
  };
  const all = attachmentsOf(fields);
  if (all.length === 0) return { ...testCase, fields };
  if (totalSize(all) > LIMITS.attachedBytes)
    throw new UserError(
      `A case's attachments are limited to ${inMib(LIMITS.attachedBytes)} together. Shrink them, or split the case.`,
    );
  const digests = all.map((attachment) => attachment.digest);
  // A rating of an answer about one picture says nothing of that answer about another.
  const writtenInput = [testCase.writtenInput ?? shownInput(fields), ...digests].join('\n');
  return { ...testCase, fields, writtenInput };
}

function sourcesIn(written: Json | undefined): string[] {
  const value = listInCell(written ?? null);
  const items =
    typeof value === 'string' ? value.replace(/^\s*\[\s*\]\s*$/, '').split(SEPARATOR) : [value].flat();
  const sources = items
    .filter((item) => !isBlank(item))
    .map((item) => {
      const source = isObject(item) ? item.file : item;
      if (typeof source === 'string') return source.trim();
      throw new UserError(`Write "attachments" as a path or a URL, or a list of them. ${OWN_FIELD}`);
    });
  if (sources.length <= LIMITS.attachments) return sources;
  throw new UserError(`A message is limited to ${LIMITS.attachments} attachments. Split the case.`);
}

const OWN_FIELD = 'If the field holds something else, rename it: columns: { NAME: attachments }.';

async function readAttachment(source: string, context: AttachmentContext): Promise<Attachment> {
  const { tree, head, signal } = context;
  try {
    return await (isAttachmentUrl(source) ? attachmentAt(source, signal) : readFile(source, context));
  } catch (error) {
    const isGone = isFaultOfFiles(error) || (error instanceof UserError && isAttachmentUrl(source));
    if (tree === head || signal.aborted || !isGone) throw error;
    // To call the base invalid would put the PR's cases in place of all of its own. This way the case stays, and cannot be asked.
    const name = isAttachmentUrl(source) ? UNNAMED : source;
    return { name, mediaType: PDF, digest: digest(['unreadable', source]), size: 0 };
  }
}

async function readFile(path: string, { tree, head }: AttachmentContext): Promise<Attachment> {
  const file = tree.locate(path);
  const name = tree.fromConfig(file);
  if (tree !== head && !isLikeHead(file, tree, head)) return readFrom(tree, file, name);
  const files = currentHeadFiles().get(head) ?? new Map<string, Promise<Attachment>>();
  const attachment = files.get(file) ?? readFrom(head, file, name);
  currentHeadFiles().set(head, files.set(file, attachment));
  return { ...(await attachment), name };
}

/** A file that the PR left alone need not be read from git. One that no commit holds serves both sides. */
function isLikeHead(file: string, base: Tree, head: WorkingTree): boolean {
  const id = base.contents().get(file);
  if (id === undefined) return !base.has(base.fromConfig(file)) && !head.tracks(file);
  return id === head.contents().get(file) && !isLink(file, base) && head.has(head.fromConfig(file));
}

const currentLinks = perRun(() => new WeakMap<Tree, ReadonlySet<string>>());

function isLink(file: string, tree: Tree): boolean {
  const links = currentLinks().get(tree) ?? tree.modes().links;
  currentLinks().set(tree, links);
  return links.has(file);
}

async function readFrom(tree: Tree, file: string, name: string): Promise<Attachment> {
  const read = readerOf(tree, file);
  const bytes = read();
  if (!bytes) {
    const advice = LOOKS_ATTACHABLE.test(file) ? '' : ` ${OWN_FIELD}`;
    throw new UserError(
      `There is no file ${quote(file, 200)} to attach. Paths are relative to the config file.${advice}`,
    );
  }
  refuseLfsPointer(bytes, file);
  return registerAttachment(name, bytes, read);
}

// Apart from `readFrom`, so that the closure cannot hold on to the bytes.
const readerOf = (tree: Tree, file: string) => () => tree.read(file);

function refuseFileAsText({ attachments }: JsonObject, tree: Tree): void {
  const value = listInCell(attachments ?? null);
  const [first] = typeof value === 'string' ? value.split(SEPARATOR) : [value].flat();
  if (
    typeof first !== 'string' ||
    !LOOKS_ATTACHABLE.test(first) ||
    /^[\\/.]|:/.test(first) ||
    !tree.has(first)
  )
    return;
  throw new UserError(
    `{{attachments}} would give the name ${quote(first)}, and not the file. Take it out: attachments go with the user's message by themselves.`,
  );
}

/** Nothing would send this file, and the model would be asked about a picture that it never got. */
function refuseNearMiss({ fields, place }: Case): void {
  const { attachment = fields.Attachment } = fields;
  if (typeof attachment !== 'string' || !LOOKS_ATTACHABLE.test(attachment)) return;
  throw new UserError(
    'Nothing sends the field "attachment". To attach its file, add columns: { attachments: attachment }. If it is only a note, rename it.',
    place(),
  );
}
