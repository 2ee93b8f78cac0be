// promptfoo's named metrics.
import { asText, type JsonObject } from '../../core/json.ts';
import { KINDS } from '../../scoring/checks/spec.ts';
import { RESERVED_NAMES } from '../../scoring/metrics/built-in.ts';
import { claim, type SourceItem } from './source.ts';
import type { VarCombination } from './vars.ts';

export class MetricNames {
  readonly #taken = new Set([
    ...RESERVED_NAMES,
    ...Object.keys(KINDS).flatMap((kind) => [kind, `not-${kind}`]),
  ]);
  /** By promptfoo's name. */
  readonly #names = new Map<string, string>();
  readonly #uses: (string | undefined)[];

  constructor(assertions: SourceItem[]) {
    this.#uses = assertions.map((assertion) => assertion.get('metric').text);
  }

  /** A check that has a metric to itself takes it as its name, so that it is gated under that name. */
  forSuite(assertion: SourceItem, check: JsonObject): JsonObject {
    const { text } = assertion.get('metric');
    const { metric } = this.forCase(assertion, new Map());
    if (metric && this.#uses.filter((use) => use === text).length === 1) return { name: metric };
    const name = 'script' in check && claim(assertion.get('type').text ?? '', this.#taken);
    return { ...(name && { name }), ...(metric && { metric }) };
  }

  forCase(assertion: SourceItem, values: VarCombination): { metric?: string } {
    const filled = assertion
      .get('metric')
      .text?.replace(/\{\{\s*(\w+)\s*\}\}/g, (_, name: string) => asText(values.get(name)?.value));
    const written = /[\p{L}\p{N}].*/u.exec(filled ?? '')?.[0];
    if (written === undefined) return {};
    const metric =
      this.#names.get(written) ?? claim(this.#taken.has(written) ? `${written}-score` : written, this.#taken);
    this.#names.set(written, metric);
    return { metric };
  }
}
