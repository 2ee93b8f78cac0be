// A suite's cases and checks: from a data set that fits the subject, or else placeholders.
import { asText, isObject, type JsonObject } from '../../core/json.ts';
import { count } from '../../core/text.ts';
import { fold } from '../../pipeline/config/cases/field-names.ts';
import { guessUnless, missing, noted, pathFrom, type SuiteDraft, type Scan } from './draft.ts';
import { isInputName, isNamedForCases, type DataSet } from './repository/data-sets.ts';
import { sharedDepth } from './repository/repository.ts';

/** What a subject must be given. */
export interface SubjectInputs {
  file: string;
  /** The fields that differ from case to case. */
  fields: string[];
  /** Variables that all cases may share. */
  shared?: string[];
  /** The repository's own values for some of those. */
  sample?: JsonObject;
}

export interface DataFit {
  dataSet: DataSet;
  /** The field that the data set's input goes into, if the two have different names. */
  renamed?: string;
  /** It has a field that the subject itself names. Any data set has an input, so that shows less. */
  isOwn: boolean;
}

/** An expected answer of more words is a model answer, which no reply will repeat. */
const MAX_PHRASE_WORDS = 6;

const hasColumn = ({ columns }: DataSet, name: string) =>
  columns.some((column) => fold(column) === fold(name));

/** The nearest data set that has one of the subject's fields, or an input for its only one. */
export function fittingData({ file, fields }: SubjectInputs, { dataSets }: Scan): DataFit | undefined {
  const inputs = fields.length === 1 ? fields : fields.filter(isInputName);
  const fits = dataSets.flatMap((dataSet): DataFit[] => {
    if (fields.some((name) => hasColumn(dataSet, name) && fold(name) !== fold(dataSet.expected ?? '')))
      return [{ dataSet, isOwn: !fields.includes('input') }];
    return dataSet.input !== undefined && inputs.length === 1
      ? [{ dataSet, renamed: inputs[0], isOwn: false }]
      : [];
  });
  const worth = ({ dataSet, renamed }: DataFit) =>
    4 * sharedDepth(file, dataSet.file) + (renamed ? 0 : 2) + (dataSet.expected ? 1 : 0);
  return fits.sort((a, b) => worth(b) - worth(a))[0];
}

type CasesDraft = Pick<SuiteDraft, 'settings' | 'files' | 'notes'> & { needsJudge: boolean };

export function draftCases(
  inputs: SubjectInputs,
  scan: Scan,
  { name, folder }: Pick<SuiteDraft, 'name' | 'folder'>,
): CasesDraft {
  const { fields, shared = [], sample = {} } = inputs;
  const varsFor = (names: string[]) =>
    names.length > 0
      ? Object.fromEntries(names.map((each) => [each, sample[each] ?? missing(`a real value of ${each}`)]))
      : undefined;
  const fit = fittingData(inputs, scan);
  if (!fit) {
    const cases = `evals/${name}.cases.csv`;
    const row = [
      'first-case',
      ...fields.map((each) => missing(`a real ${each}`)),
      missing('a phrase that a right answer has'),
    ];
    const checks = [
      noted('contains', 'or equals, label, fields, judge and more; prefer needs no expected answers'),
    ];
    return {
      settings: { vars: varsFor(shared), cases, checks },
      files: { [cases]: `${['id', ...fields, 'expected'].join(',')}\n${row.join(',')}\n` },
      notes: [],
      needsJudge: false,
    };
  }

  const { dataSet, renamed, isOwn } = fit;
  const { file, rows, input, expected } = dataSet;
  const columns = {
    ...(renamed && { [renamed]: input }),
    ...(expected && expected !== 'expected' && { expected }),
  };
  const lacking = [...fields, ...shared].filter((each) => each !== renamed && !hasColumn(dataSet, each));
  const check = checkFor(dataSet);
  const isSure = isOwn || (scan.dataSets.length === 1 && expected !== undefined && isNamedForCases(file));
  return {
    settings: {
      vars: varsFor(lacking),
      cases: guessUnless(isSure, pathFrom(folder, file)),
      columns: Object.keys(columns).length > 0 ? columns : undefined,
      checks: [check.entry],
    },
    files: {},
    notes: [
      `${isSure ? 'The cases are' : 'Not sure that the right cases are'} the ${count(rows.length, 'row')} of ${file}. ${check.why}`,
    ],
    needsJudge: check.needsJudge ?? false,
  };
}

function checkFor({ rows, expected }: DataSet): { entry: unknown; why: string; needsJudge?: boolean } {
  if (expected === undefined)
    return {
      entry: 'prefer',
      why: "They have no expected answers, so a judge compares the PR's answers with the base's.",
      needsJudge: true,
    };
  const answers = rows.map((row) => row[expected] ?? null);
  if (answers.every(isObject))
    return { entry: 'fields', why: `An answer must have the fields in its row's "${expected}".` };
  const isPhrase = answers.flat().every((answer) => asText(answer).split(/\s+/).length <= MAX_PHRASE_WORDS);
  if (isPhrase) return { entry: 'contains', why: `An answer must contain its row's "${expected}".` };
  return {
    entry: { judge: 'The answer agrees with the reference, and leaves out nothing important.' },
    why: `A judge compares each answer with its row's "${expected}".`,
    needsJudge: true,
  };
}
