import { CallError } from '../../core/failure.ts';
import { Crash } from '../../platform/processes/crash.ts';
import type { Surroundings } from '../../platform/processes/user-process.ts';
import type { AppSpec } from './spec.ts';

/** The code that is to run in a checkout. */
export interface CheckoutSpec extends AppSpec {
  /** The base gets the PR's packages even if the PR changes them, as a script must that has no `setup`. */
  takesAnyPackages?: boolean;
  /** The PR's code takes the place of the base's in the checkout. */
  isControl?: boolean;
  /** The files that the checkout takes from the PR, if not the harness. Paths are from the root. */
  fromHead?: string[];
  /** Files that get this text in the checkout. */
  rewritten?: Record<string, string>;
}

/** Where one side's code runs. */
export interface Checkout extends Surroundings {
  /** What to add to a crash here: its likely cause and the remedy. */
  advice?: string;
}

export async function withAdvice<T>({ advice }: Checkout, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (!advice || !(error instanceof CallError) || error.kind !== 'crash') throw error;
    if (!MISSING.test(error.message + (error instanceof Crash ? error.output : ''))) throw error;
    // First, because reports show only the start of a long message.
    throw new CallError('crash', `${advice}\n${error.message}`);
  }
}

const MISSING = /not ?found|cannot find|no such file|no module named|ImportError|ENOENT|not recognized/i;

/** Starts the work on the first call. Later calls share its result. */
export function once<T>(work: (signal: AbortSignal) => Promise<T>): (signal: AbortSignal) => Promise<T> {
  let result: Promise<T> | undefined;
  return (signal) => (result ??= work(signal));
}
