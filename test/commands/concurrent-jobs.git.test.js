// Two jobs in one process.
import { existsSync } from 'node:fs';
import { blankResult } from '../../src/commands/job/failed.ts';
import { withSession } from '../../src/commands/job/session.ts';
import { check } from '../../src/commands/check/check.ts';
import { run } from '../../src/commands/run/run.ts';
import { UserError } from '../../src/core/errors.ts';
import { keepSecret } from '../../src/platform/secrets.ts';
import { Project, scratch } from '../../testbed/project.ts';
import { serve } from '../../testbed/server.ts';
import { hasEnded } from '../support/processes.ts';

const optionsFor = (project) => ({
  config: project.path('prompt-ratchet.yaml'),
  suites: [],
  stores: [scratch()],
  fresh: false,
  signal: new AbortController().signal,
});
const configFor = (app) => ({
  suites: { app: { app, cases: [{ input: 'hi' }], checks: [{ length: 'characters', min: 1 }] } },
});
const outputsOf = ({ suites }) => [suites[0].cases[0].base?.output, suites[0].cases[0].head.output];

/** A server that holds every request until it is released. */
async function holdingServer(count, body) {
  const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const { url, requests } = await serve(async () => {
    if (requests.length >= count) arrived.resolve();
    await released.promise;
    return { body };
  });
  return { url, requests, arrived: arrived.promise, release: released.resolve };
}

/** Starts a check whose two apps say where they run, and then wait. */
async function heldCheck() {
  const { url, requests, arrived, release } = await holdingServer(2, {});
  const app = (version) => `export default async () => {
    await fetch('${url}/?' + new URLSearchParams({ version: '${version}', pid: process.pid, cwd: process.cwd() }));
    return '${version}';
  };`;
  const project = new Project({
    'app.mjs': app('old'),
    'prompt-ratchet.yaml': configFor({ module: 'app.mjs' }),
  }).write({ 'app.mjs': app('new') });
  const result = check({ ...optionsFor(project), base: 'main', requireImprovement: false });
  await Promise.race([arrived, result.then(({ error }) => expect.unreachable(error?.message))]);
  const apps = requests.map((request) => Object.fromEntries(new URL(request.url, url).searchParams));
  const checkout = apps.find(({ version }) => version === 'old').cwd;
  const left = () => ({
    apps: apps.filter(({ pid }) => !hasEnded(pid)).length,
    checkout: existsSync(checkout),
  });
  return { finish: () => (release(), result), left };
}

test("a job's end takes its own apps and scratch folders, and leaves the other's", async () => {
  const [first, second] = await Promise.all([heldCheck(), heldCheck()]);
  expect(outputsOf(await first.finish())).toEqual(['old', 'new']);
  expect(first.left()).toEqual({ apps: 0, checkout: false });
  expect(second.left()).toEqual({ apps: 2, checkout: true });
  expect(outputsOf(await second.finish())).toEqual(['old', 'new']);
  expect(second.left()).toEqual({ apps: 0, checkout: false });
});

test("a job redacts its own secret, and not the other's", async () => {
  const server = await holdingServer(2, { output: 'first-job-secret second-job-secret' });
  const results = ['first-job-secret', 'second-job-secret'].map((secret) => {
    const config = configFor({ http: { url: `${server.url}/?token=${secret}` } });
    const project = new Project({ 'prompt-ratchet.yaml': config });
    return run({ ...optionsFor(project), models: [], prompts: [], load: [] });
  });
  await Promise.race([server.arrived, ...results]);
  server.release();
  expect((await Promise.all(results)).map((result) => outputsOf(result)[1])).toEqual([
    '[redacted] second-job-secret',
    'first-job-secret [redacted]',
  ]);
});

test('what a session returns or throws is redacted', async () => {
  const options = optionsFor(new Project({ 'prompt-ratchet.yaml': configFor({ command: 'cat' }) }));
  const inSession = (work) =>
    withSession(blankResult('run', options.config), options, async () => {
      keepSecret('session-secret');
      return work('Sent session-secret');
    });
  expect(await inSession((text) => ({ text }))).toEqual({ text: 'Sent [redacted]' });
  const error = await inSession((text) => Promise.reject(new UserError(text))).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toBe('Sent [redacted]');
  expect(error.stack).not.toContain('session-secret');
});
