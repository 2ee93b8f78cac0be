// What is measured, and the targets. A target gives `[what was found, whether it is met]`, or nothing if a
// figure that it needs was not measured.
import { LIMITERS } from '../../testbed/limiters.ts';
import { measureGateway } from './gateway.js';

const PER_SECOND = 50;
const NAMES = { seconds: 'time', cpu: 'CPU', megabytes: 'memory' };

const share = (figure, times) => ({
  text: `1/${times} of the ${NAMES[figure]}`,
  judge({ ours, theirs }) {
    const ratio = theirs && theirs[figure] / ours[figure];
    return theirs && [`1/${ratio.toFixed(1)}`, ratio >= times];
  },
});

const memory = (megabytes) => ({
  text: `within ${megabytes} MB`,
  judge: ({ ours }) => [`${Math.round(ours.megabytes)} MB`, ours.megabytes <= megabytes],
});

const added = (figure, what) => ({
  text: `at most 3 ms added to ${what}`,
  judge: ({ ours }) => [`${ours[figure].toFixed(1)} ms`, ours[figure] <= 3],
});

const LONG_ANSWERS = { cases: 1000, answerBytes: 200_000, isOursAlone: true, targets: [memory(600)] };

const PICTURES = { pictureBytes: 1e6, isOursAlone: true, targets: [memory(600)] };

/** The load is held, so that only the number of pictures differs. */
const pictures = (cases) => ({
  name: `pictures-${cases}`,
  work: `${cases.toLocaleString('en-US')} pictures of 1 MB, 8 in flight`,
  cases,
  flags: ['--concurrency', '8'],
  ...PICTURES,
});

const limited = (kind) => ({
  name: `limit-${kind}`,
  work: `1,000 at 200 ms, limit of ${PER_SECOND} a second (${kind})`,
  cases: 1000,
  delayMs: 200,
  limit: { kind, perSecond: PER_SECOND },
  // Tuned by hand: this many calls of 200 ms in flight just fill the limit.
  promptfooFlags: ['--max-concurrency', '10'],
  targets: [
    {
      text: 'within 10% of the limit',
      judge: ({ ours }) => [
        `${(1000 / ours.seconds).toFixed(1)} a second`,
        1000 / ours.seconds >= 0.9 * PER_SECOND,
      ],
    },
    {
      text: 'under 3% refused',
      judge: ({ ours }) => [`${(100 * ours.refused).toFixed(1)}%`, ours.refused < 0.03],
    },
  ],
});

export const NONE_LOST = { text: 'none lost', judge: ({ ours }) => [`${ours.lost}`, ours.lost === 0] };

export const ROWS = [
  { name: '10', work: '10 cases, no delay', cases: 10, runs: 5, targets: [share('seconds', 8)] },
  {
    name: '1000',
    work: '1,000 cases, no delay',
    cases: 1000,
    runs: 3,
    targets: [share('cpu', 6), share('megabytes', 2)],
  },
  {
    name: 'stored',
    work: '1,000 cases, all stored',
    cases: 1000,
    runs: 3,
    isStored: true,
    targets: [share('seconds', 20)],
  },
  { name: '10000', work: '10,000 cases', cases: 10_000, targets: [share('cpu', 12), share('megabytes', 2)] },
  {
    name: 'delay',
    work: '1,000 at 200 ms, default settings',
    cases: 1000,
    delayMs: 200,
    targets: [share('seconds', 10)],
  },
  ...Object.keys(LIMITERS).map(limited),
  {
    name: '100000',
    work: '100,000 cases',
    cases: 100_000,
    isOursAlone: true,
    targets: [
      {
        text: 'at most 12 times the time of 10,000',
        judge({ ours }, earlier) {
          const ratio = ours.seconds / earlier.get('10000')?.ours.seconds;
          return Number.isNaN(ratio) ? undefined : [`${ratio.toFixed(1)} times`, ratio <= 12];
        },
      },
      memory(1000),
    ],
  },
  {
    name: 'check',
    work: 'check of 100,000 cases, changed prompt',
    cases: 100_000,
    isCheck: true,
    isOursAlone: true,
    targets: [memory(700)],
  },
  { name: 'long', work: '1,000 answers of 200 KB', ...LONG_ANSWERS },
  { name: 'long-stored', work: '1,000 answers of 200 KB, all stored', isStored: true, ...LONG_ANSWERS },
  ...[400, 4000].map(pictures),
  {
    name: 'pictures-slow',
    work: '2,000 pictures of 1 MB at 2 s, default settings',
    cases: 2000,
    delayMs: 2000,
    ...PICTURES,
    targets: [memory(800)],
  },
  {
    name: 'gateway',
    work: "An app's calls through the gateway, 32 in flight at 200 ms",
    delayMs: 200,
    canStream: true,
    isOursAlone: true,
    measure: measureGateway,
    targets: [added('callMs', 'a call'), added('firstByteMs', 'the first streamed byte')],
  },
];
