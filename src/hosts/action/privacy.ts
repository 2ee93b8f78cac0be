// Anyone can read a public repository's branches, and a fork's PR can read its caches.
import { context } from '@actions/github';
import type { Result } from '../../core/result/result.ts';
import { openApi } from './api.ts';
import { payload } from './event.ts';
import { orWarn } from './log.ts';

const NOT_KEPT =
  'The data is private and the repository is not, so answers are kept in neither the cache nor the baseline branch.';
const KEEP_THEM =
  'To keep them, save the output "store-dir" somewhere private, and name that copy in the input "stores".';

/** Whether a job's answers may leave the runner. */
export class Privacy {
  readonly #token: string;
  #isRepositoryPrivate: Promise<boolean | undefined> | undefined;

  constructor(token: string) {
    this.#token = token;
  }

  /** A repository that is not known to be private counts as public. */
  async mayShare({ isPrivate }: Result): Promise<boolean> {
    if (!isPrivate) return true;
    this.#isRepositoryPrivate ??= orWarn(
      'see whether the repository is private',
      async () =>
        payload.repository?.private ?? (await openApi(this.#token).rest.repos.get(context.repo)).data.private,
    );
    return (await this.#isRepositoryPrivate) === true;
  }
}

/** Says why later runs pay again. A watch that can never have a reference would pass every night, so it is an error. */
export function withAnswersNotKept(result: Result, hasOwnStores: boolean): Result {
  const told = { ...result, warnings: [`${NOT_KEPT} ${KEEP_THEM}`, ...result.warnings] };
  const isBlind = result.job === 'watch' && !hasOwnStores && result.suites.some(({ noBase }) => noBase);
  if (!isBlind) return told;
  const warnings = ['With no stored answers, "watch" has nothing to compare with.', ...told.warnings];
  return { ...told, warnings, verdict: 'error', error: { message: warnings.slice(0, 2).join(' ') } };
}
