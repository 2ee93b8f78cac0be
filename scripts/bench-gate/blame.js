// How often blame names the right edits of simulated PRs. Usage: blame.js [PRs for each row] [first seed]
import { FAULTS, simulateBlame } from '../../testbed/gate/blame.ts';

const [pulls = 500, firstSeed = 1_000_000] = process.argv.slice(2).map(Number);
const [LEAST_RIGHT, MOST_WRONG] = [0.9, 0.02];
const share = (runs, key) => runs.filter((run) => run[key]).length / runs.length;
const sum = (runs, key) => runs.reduce((total, run) => total + run[key], 0);
const percent = (value) => `${(100 * value).toFixed(1)}%`;

function print(suite, fault, runs) {
  const cells = [suite, fault, runs.length, percent(share(runs, 'isRight')), percent(share(runs, 'isWrong'))];
  cells.push(`${sum(runs, 'misplaced')} of ${sum(runs, 'listed')}`);
  console.log(`| ${cells.join(' | ')} | ${percent(sum(runs, 'spent') / sum(runs, 'allowance'))} |`);
}

console.log(
  "| Suite | What broke the cases | Failed checks | Right | Names a wrong edit | Cases under a wrong edit | Calls, of the check's |",
);
console.log('| --- | --- | --- | --- | --- | --- | --- |');
let seed = firstSeed;
for (const isFlaky of [false, true]) {
  const suite = isFlaky ? 'Flaky' : 'Steady';
  const withCause = [];
  for (const fault of Object.keys(FAULTS)) {
    const runs = [];
    for (let pull = 0; pull < pulls; pull++) runs.push(await simulateBlame({ seed: seed++, fault, isFlaky }));
    const failed = runs.filter(Boolean);
    print(suite, fault, failed);
    if (fault !== 'none of the edits') withCause.push(...failed);
    if (share(failed, 'isWrong') > MOST_WRONG || failed.some(({ spent, allowance }) => spent > allowance))
      process.exitCode = 1;
  }
  print(suite, '**all with a harmful edit**', withCause);
  if (share(withCause, 'isRight') < LEAST_RIGHT) process.exitCode = 1;
}
