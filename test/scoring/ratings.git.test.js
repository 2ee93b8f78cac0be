import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { keepSecret } from '../../src/platform/secrets.ts';
import { judgeAgreement } from '../../src/scoring/ratings/agreement.ts';
import { saveRating } from '../../src/scoring/ratings/file.ts';
import { contextDigest, loadRatings, ratingsFile, targetOf } from '../../src/scoring/ratings/ratings.ts';
import { Project, ROOT } from '../../testbed/project.ts';

const FILE = ratingsFile('prompt-ratchet.yaml');
const asked = (id) => ({ id, input: `Question ${id}` });
const rate = (project, id, output, rating) =>
  saveRating(project.path(FILE), targetOf('qa', asked(id), { output }), rating);
const load = (project) => loadRatings(project.path(FILE));

describe('the ratings file', () => {
  test('format 1 stays readable', () => {
    const ratings = loadRatings(join(ROOT, 'test/fixtures/format-1.ratings.jsonl'));
    const ticket = { id: 't-1', input: 'I was charged twice' };
    const order = { id: '質問 2', input: 'Où est ma commande ?\n' };
    const call = { id: 'another-id', name: 'track', arguments: { fast: true, order: 7 } };
    expect(ratings.size).toBe(3);
    expect(ratings.of('triage', ticket, { output: 'billing' })).toBe(1);
    expect(ratings.of('triage', ticket, { output: 'shipping' })).toBe(0);
    expect(ratings.of('réponses', order, { output: '', toolCalls: [call] })).toBe(0.75);
  });

  test('format 2 stays readable, and holds only in its context', () => {
    const ratings = loadRatings(join(ROOT, 'test/fixtures/format-2.ratings.jsonl'));
    const input = 'How long is delivery?';
    const ratingIn = (language) => {
      const fields = { input, context: ['Delivery takes three days.'], language };
      const digest = contextDigest(fields, { variables: ['input', 'language'] });
      return ratings.of('qa', { id: 'a', input, contextDigest: digest }, { output: 'Three days.' });
    };
    expect(['en', 'fr'].map(ratingIn)).toEqual([1, undefined]);
  });

  test('a rating holds for the exact answer alone, and stores none of its text', () => {
    const project = new Project();
    rate(project, 'a', 'Paris', 3);
    const { of } = load(project);
    expect(of('qa', asked('a'), { output: 'Paris' })).toBe(0.5);
    expect(of('qa', asked('a'), { output: 'Paris ' })).toBeUndefined();
    expect(
      of('qa', asked('a'), { output: 'Paris', toolCalls: [{ name: 'search', arguments: {} }] }),
    ).toBeUndefined();
    expect(of('qa', { id: 'a', input: 'Another question' }, { output: 'Paris' })).toBeUndefined();
    expect(of('other', asked('a'), { output: 'Paris' })).toBeUndefined();
    expect(project.read(FILE)).not.toMatch(/Paris|Question/);
  });

  test('an answer rated in its redacted form is found by its real one', () => {
    const project = new Project();
    keepSecret('sk-0123456789abcdef');
    rate(project, 'a', 'The key is [redacted]', 1);
    expect(load(project).of('qa', asked('a'), { output: 'The key is sk-0123456789abcdef' })).toBe(0);
  });

  test('a rating can be changed and withdrawn', () => {
    const project = new Project();
    rate(project, 'a', 'Paris', 2);
    rate(project, 'a', 'Paris', 5);
    expect(load(project).of('qa', asked('a'), { output: 'Paris' })).toBe(1);
    rate(project, 'a', 'Paris', null);
    expect(load(project).size).toBe(0);
    expect(readdirSync(project.dir)).toEqual([FILE]);
  });

  test('a rating of format 1 holds in any context, until it is changed or withdrawn', () => {
    const project = new Project();
    const inContext = (contextDigest) =>
      targetOf('qa', { ...asked('a'), contextDigest }, { output: 'Paris' });
    const stars = () => ['one', 'two'].map((context) => load(project).stars(inContext(context)));
    rate(project, 'b', 'Rome', 1);
    const other = project.read(FILE);
    for (const rating of [5, null]) {
      rate(project, 'a', 'Paris', 2);
      expect(stars()[1]).toBe(2);
      saveRating(project.path(FILE), inContext('one'), rating);
      expect(stars()).toEqual([rating ?? undefined, undefined]);
    }
    expect(project.read(FILE)).toBe(other);
  });

  test('any id is read back', () => {
    const project = new Project();
    const id = '\ufffd\0\r\n\ud800"';
    rate(project, id, 'Paris', 5);
    expect(load(project).of('qa', asked(id), { output: 'Paris' })).toBe(1);
  });

  test('a link is not followed', () => {
    const project = new Project();
    symlinkSync(join(ROOT, 'test/fixtures/format-1.ratings.jsonl'), project.path(FILE));
    expect(() => load(project)).toThrow('not a link');
  });

  function merge(project, theirs, ours) {
    project.git('checkout', '-q', '-b', 'theirs');
    for (const rating of theirs) rate(project, ...rating);
    project.commit();
    project.git('checkout', '-q', 'main');
    for (const rating of ours) rate(project, ...rating);
    project.commit();
    project.git('merge', '-q', '--no-edit', 'theirs');
  }

  test('ratings of different cases merge', () => {
    const project = new Project({ 'README.md': '' });
    rate(project, 'm', 'Rome', 3);
    project.commit();
    merge(project, [['z', 'Oslo', 5]], [['a', 'Paris', 1]]);
    expect(load(project).size).toBe(3);
  });

  test('with a union merge, two ratings of one answer are averaged', () => {
    const project = new Project({ '.gitattributes': '*.ratings.jsonl merge=union\n' });
    merge(project, [['a', 'Paris', 5]], [['a', 'Paris', 2]]);
    rate(project, 'b', 'Rome', 3);
    expect(load(project).of('qa', asked('a'), { output: 'Paris' })).toBe(0.625);
  });

  const line = (change) =>
    JSON.stringify({ format: 1, suite: 'qa', case: 'a', answer: '0'.repeat(32), rating: 3, ...change });

  test('a byte-order mark, CRLF and blank lines change nothing', () => {
    const project = new Project().write({ [FILE]: `\ufeff${line()}\r\n\r\n ${line({ case: 'b' })} ` });
    expect(load(project).size).toBe(2);
  });

  test.each([
    [line().slice(0, 30), 'not a rating'],
    ['<<<<<<< HEAD', 'Keep the lines of both sides'],
    [line({ format: 3, stars: 9 }), 'Update Prompt Ratchet'],
    [line({ format: 2 }), '"context" from format 2 on'],
    [line({ rating: 6 }), '"rating" cannot be 6'],
    [line({ answer: 'abc' }), 'Restore the fingerprint'],
    [line({ ratting: 1 }), 'Did you mean "rating"'],
  ])('%s is refused with its line, and the file is left as it is', (bad, remedy) => {
    const text = `${line()}\n${bad}\n`;
    const project = new Project().write({ [FILE]: text });
    expect(() => load(project)).toThrow(`${FILE}:2: `);
    expect(() => rate(project, 'b', 'Rome', 4)).toThrow(remedy);
    expect(project.read(FILE)).toBe(text);
  });
});

describe('agreement with the judge', () => {
  /** Each pair is the judge's score and the person's rating, and may have a threshold. Two candidates give every answer. */
  function agreementOn(pairs) {
    const project = new Project();
    const cases = pairs.map(([tone, rating, threshold = 0.7], index) => {
      rate(project, `c${index}`, 'Yes', rating);
      const reasons = tone < threshold ? { tone: 'Curt.' } : undefined;
      return { ...asked(`c${index}`), base: null, head: { output: 'Yes', scores: { tone }, reasons } };
    });
    const suites = ['small', 'large'].map((candidate) => ({ name: 'qa', candidate, cases }));
    return judgeAgreement(suites, load(project), () => ['tone']);
  }

  test('counts each scored answer once, and lists the widest disagreement first', () => {
    // prettier-ignore
    const [found] = agreementOn([[1, 5], [0.7, 4], [0.75, 3], [0.25, 2], [0, 5], [0.5, 1], [1, 4], [null, 5], [1, null]]);
    expect(found.answers).toBe(7);
    expect(found.sameVerdict).toBeCloseTo(5 / 7);
    // Each side passes 4 of 7, so 25 of 49 agree by chance.
    expect(found.kappa).toBeCloseTo((35 - 25) / (49 - 25));
    // From Python's statistics.correlation.
    expect(found.correlation).toBeCloseTo(0.1909407, 6);
    expect(found.disagreements).toMatchObject([
      { suite: 'qa', id: 'c4', judge: 0, rating: 1 },
      { suite: 'qa', id: 'c2', judge: 0.75, rating: 0.5 },
    ]);
  });

  test('holds each answer to the threshold that it was judged by', () => {
    // prettier-ignore
    expect(agreementOn([[0.6, 5, 0.5], [0.6, 1, 0.9]])).toMatchObject([{ sameVerdict: 1 }]);
  });

  test('gives no kappa or correlation where nothing varies, and nothing without ratings', () => {
    const alike = agreementOn(Array(3).fill([0.7, 5]));
    expect(alike).toMatchObject([{ sameVerdict: 1, kappa: null, correlation: null }]);
    expect(agreementOn([[1, null]])).toEqual([]);
  });
});
