import { dryRun } from '../../src/commands/dry-run.ts';
import { renderForecast } from '../../src/hosts/cli/forecast.ts';
import { checkIn, optionsFor, recordIn } from '../support/in-process.ts';
import { messages, shop } from '../support/shop.ts';

const steadyShop = (suite) =>
  shop({ answer: () => 'billing', suite, files: { 'cases.json': messages(30, 'billing') } });

describe('detect', () => {
  test.each([
    [{ detect: '1%' }, 'must be larger than max-regression'],
    [{ detect: '5%', 'max-regression': 'off' }, 'this metric has none'],
  ])('%j is refused', async (rules, message) => {
    const { project } = await steadyShop({ gate: { 'pass-rate': rules } });
    expect((await recordIn(project)).error.message).toContain(message);
  });

  test('holds in every group of tests, and a PR cannot loosen it', async () => {
    const { project, config } = await steadyShop({ gate: { 'pass-rate': { detect: '20%' } } });
    project.write({
      ...config({ gate: { 'pass-rate': { detect: '40%' } } }),
      'prompt.md': 'New.',
      'cases.json': messages(36, 'billing'),
    });
    const gates = (await checkIn(project)).suites[0].gates.filter(({ metric }) => metric === 'pass-rate');
    expect(gates.map(({ group, detect }) => [group, detect])).toEqual([
      ['base-tests', 0.2],
      ['added', 0.4],
      [undefined, 0.4],
    ]);
  });

  test('--dry-run says what a smaller one would cost, and calls nothing', async () => {
    const { project, calls } = await steadyShop({ gate: { 'pass-rate': { detect: '12%' } } });
    const options = { ...optionsFor(project.write({ 'prompt.md': 'New.' })), base: 'HEAD' };
    const text = renderForecast(await dryRun({ job: 'check', options }));
    expect(text).toContain('pass-rate: a pass would rule out a loss of about 12 points');
    const more = [...text.matchAll(/detect: (\d+)%" in that gate, it would take about (\d+) more calls/g)];
    expect(more.map(([, detect]) => detect)).toEqual(['9', '6']);
    expect(Number(more[1][2])).toBeGreaterThan(Number(more[0][2]));
    expect(calls()).toBe(0);
  });
});
