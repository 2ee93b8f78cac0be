import { completion } from '../../testbed/server.ts';
import { breachesOf, checkIn } from '../support/in-process.ts';
import { messages, numberIn, shop } from '../support/shop.ts';

describe('a cache in front of the model', () => {
  /** Two cases fail with the new prompt, every time. `mark` makes a reply show what it is. */
  async function checkBehind(mark) {
    const seen = new Map();
    const { project } = await shop({
      files: { 'cases.json': messages(30, 'billing') },
      answer({ system, user }) {
        const key = system + user;
        const isRepeat = seen.has(key);
        if (!isRepeat) seen.set(key, `reply-${seen.size}`);
        const { body } = completion(system === 'New.' && numberIn(user) < 2 ? 'other' : 'billing');
        const { id, headers } = mark(seen.get(key), isRepeat);
        return { headers, body: { ...body, id } };
      },
    });
    return checkIn(project.write({ 'prompt.md': 'New.' }));
  }

  test.each([
    ['the same id', (id) => ({ id })],
    ['a header', (_, isRepeat) => ({ headers: { 'x-cache': isRepeat ? 'HIT' : 'MISS' } })],
  ])('confirms no break when a repeat comes back with %s', async (_, mark) => {
    const result = await checkBehind(mark);
    expect(breachesOf(result)).toEqual([]);
    expect(result.suites[0].cases.filter(({ movement }) => movement === 'broke')).toEqual([]);
    expect(JSON.stringify(result.suites[0])).toContain('Turn the cache off');
  });

  test('is not suspected of a server that gives every reply one id', async () => {
    expect((await checkBehind(() => ({ id: 'same' }))).verdict).toBe('fail');
  });

  test('is not suspected of a server that takes its ids from the clock', async () => {
    const result = await checkBehind((id, isRepeat) => ({ id: isRepeat ? 'a later second' : id }));
    expect(result.verdict).toBe('fail');
  });
});
