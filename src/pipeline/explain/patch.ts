// A change to a prompt's files, in the form that `git apply` takes at the top of the repository.
import { realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { diffArrays, formatPatch, structuredPatch } from 'diff';
import { isInside, type Tree } from '../../platform/git/tree.ts';
import { redact } from '../../platform/secrets.ts';

/** `texts` are by path from the root. Undefined where no patch could be written as it must be. */
export function patchFor(texts: ReadonlyMap<string, string>, tree: Tree): string | undefined {
  const patches = [...texts].map(([file, text]) => filePatch(file, text, tree));
  const whole = patches.join('');
  return patches.length === 0 || patches.includes(undefined) || redact(whole) !== whole ? undefined : whole;
}

function filePatch(file: string, wanted: string, tree: Tree): string | undefined {
  const path = tree.fromConfig(file);
  const saved = tree.bytes(path).toString();
  const mark = saved.startsWith('\ufeff') ? '\ufeff' : '';
  // Git patches no UTF-16, and nothing through a symbolic link.
  if (saved.slice(mark.length).replaceAll('\r\n', '\n') !== tree.text(path)) return undefined;
  const real = relative(realpathSync(tree.root), realpathSync(join(tree.root, file))).replaceAll(sep, '/');
  if (!isInside(real)) return undefined;
  const fixed = mark + withLineEndsOf(saved.slice(mark.length), wanted);
  return formatPatch({ ...structuredPatch(`a/${real}`, `b/${real}`, saved, fixed), isGit: true });
}

/** A line that stays keeps its own end. A new one gets that of the file's first line. */
function withLineEndsOf(saved: string, wanted: string): string {
  const linesOf = (text: string) => text.split(/(?<=\n)/);
  const lines = linesOf(saved);
  const end = /\r?\n/.exec(saved)?.[0] ?? '\n';
  const changes = diffArrays(
    lines.map((line) => line.replace('\r\n', '\n')),
    linesOf(wanted),
  );
  return changes
    .flatMap(({ added, removed, value, count }) => {
      if (added) return value.map((line) => line.replace('\n', end));
      const own = lines.splice(0, count);
      return removed ? [] : own;
    })
    .join('');
}
