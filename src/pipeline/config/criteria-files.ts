// The files that say how answers are judged.
import { ratingsFile } from '../../scoring/ratings/ratings.ts';
import { entryPointNames } from '../../subjects/apps/entry-points.ts';
import { scriptOf } from './cases/from-code.ts';
import { caseFiles } from './cases/load.ts';
import { casesCodeOf } from './cases/spec.ts';
import type { Config } from './config.ts';
import { codeOf } from './subject.ts';

/** Every suite's cases files, by path from the root. */
export function caseFilesOf({ spec, tree }: Config): string[] {
  const sources = Object.values(spec.suites).flatMap(({ cases }) => [cases].flat());
  return sources
    .filter((source) => typeof source === 'string')
    .flatMap((source) => caseFiles(source, tree))
    .map(({ path }) => tree.locate(path));
}

/** A change to one of these is no change to an app. */
export function criteriaFiles(config: Config): string[] {
  const { name, tree, spec } = config;
  const suites = Object.values(spec.suites);
  const apps = suites.flatMap((suite) => codeOf(suite) ?? []).flatMap(entryPointNames);
  const scripts = suites
    .flatMap(({ cases }) => casesCodeOf(cases) ?? [])
    .flatMap((code) => scriptOf(code, tree) ?? [])
    .filter((script) => !apps.includes(script));
  return [name, ratingsFile(name), ...scripts].map((file) => tree.locate(file)).concat(caseFilesOf(config));
}
