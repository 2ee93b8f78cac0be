// Parsers for the values of options.
import { InvalidArgumentError } from 'commander';

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function wholeNumber(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

export const repeatedNumber = (value: string, earlier: number[] = []) => [...earlier, wholeNumber(value)];
