// Answers that were made elsewhere and are kept in a column of the cases.
import { attachmentsOf } from '../core/attachment.ts';
import { shownInput } from '../core/case.ts';
import { attachTo } from '../core/content.ts';
import { UserError } from '../core/errors.ts';
import { asText, valueAt, without } from '../core/json.ts';
import { suggest } from '../core/text.ts';
import { RECORDED, refuseOtherSettings, splitUse, type ModelSpec } from './models/spec.ts';
import type { Subject } from './subject.ts';

/** Undefined unless the spec is `recorded:COLUMN`. */
export function recordedSubject(spec: ModelSpec): Subject | undefined {
  const { provider, name: column } = splitUse(spec);
  if (provider !== RECORDED) return undefined;
  refuseOtherSettings(spec, []);
  return {
    label: spec.use,
    definition: { use: spec.use },
    key: column,
    column,
    variables: [column],
    settings: {},
    request(fields) {
      const answer = valueAt(fields, column);
      if (answer === undefined) {
        throw new UserError(
          `The case has no recorded answer in "${column}". ${suggest(column, Object.keys(fields))}`,
        );
      }
      const input = shownInput(without(fields, [column]));
      return {
        messages: [attachTo({ role: 'user', content: input }, attachmentsOf(fields))],
        fields: { [column]: asText(answer ?? '') },
      };
    },
    respond({ request }) {
      const output = asText(request.fields?.[column]);
      return Promise.resolve({ transcript: [{ request, reply: { output, stop: 'complete' } }] });
    },
  };
}
