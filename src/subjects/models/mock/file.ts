import { type Document, isNode, isPair, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { messageOf, UserError } from '../../../core/errors.ts';
import { inMib, LIMITS } from '../../../core/limits.ts';
import { InvalidValue, type Path, validate } from '../../../core/validate.ts';
import type { Tree } from '../../../platform/git/tree.ts';
import { type MockFile, mockFileSchema } from './rules.ts';

/** A mock's rules, from YAML or JSON. A fault is reported with its line. */
export function readMockFile(path: string, tree: Tree): MockFile {
  const [file, text] = [tree.locate(path), tree.text(path)];
  if (text.length > LIMITS.yamlBytes)
    throw new UserError(`The file is over the limit of ${inMib(LIMITS.yamlBytes)}.`, { file });
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const place = (offset = 0) => ({ file, line: lineCounter.linePos(offset).line });
  const [syntax] = document.errors;
  if (syntax) throw new UserError(`This is not valid YAML or JSON: ${syntax.message}.`, place(syntax.pos[0]));
  try {
    keepTextAsWritten(document);
    return validate(mockFileSchema, document.toJS({ maxAliasCount: LIMITS.yamlAliases }));
  } catch (error) {
    throw new UserError(
      messageOf(error),
      place(offsetOf(document, error instanceof InvalidValue ? error.path : [])),
    );
  }
}

/** In a pattern or an answer, `007`, `1.10` and `true` are text. Inside a JSON answer they keep their type. */
function keepTextAsWritten(document: Document): void {
  visit(document, {
    Scalar(position, node, above) {
      if (node.value === null || typeof node.value === 'string') return;
      const keys = above.filter(isPair).map(({ key }) => (isScalar(key) ? String(key.value) : ''));
      const inner = keys.filter((key) => key !== 'rules').join('.');
      const isText =
        position === 'key' ||
        /^(when\.|answers$)/.test(inner) ||
        (position === 'value' && /^(default|answer|answers\.answer)$/.test(inner));
      if (isText) node.value = node.source;
    },
  });
}

function offsetOf(document: Document, path: Path): number | undefined {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : undefined;
}
