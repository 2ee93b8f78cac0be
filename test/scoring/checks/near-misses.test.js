// Answers that look right to a careless reader and are wrong, and the reverse.
import { splitReasoning } from '../../../src/core/reasoning.ts';
import { answerReadings } from '../../../src/scoring/metrics/built-in.ts';
import { score, verdicts } from './support.js';

verdicts({ label: ['positive', 'negative'] }, [
  ['positive', 'Positive - no. It is negative.', false],
  ['positive', 'Sentiment: positive. Actually, it is negative.', false],
  ['positive', 'Positive\n\nCorrection: negative', false],
  ['positive', 'It is neither positive nor good.', false],
  ['positive', 'Negative. Wait, no. Answer: positive', true],
  ['positive', 'Positive. Actually, the one negative remark is minor.', true],
  ['positive', 'Positive. Actually, it is not negative.', true],
  ['positive', 'The sentiment of this review is positive. Nothing in it is negative.', true],
  ['positive', 'I would classify this as **positive**. The negative remark is minor.', true],
  ['positive', 'Positive 😊\nNo negative words.', true],
]);

verdicts({ label: ['A', 'B', 'C'] }, [
  ['C', 'Answer: C\nWait, no. It is B.', false],
  ['C', 'Option C is correct. Option A is wrong.', true],
  ['C', 'C. Paris\n\nExplanation:\nA. London is too far north.\nB. Rome is in Italy.', true],
  ['C', 'The answer is C. If the answer is B, x is 3.', true],
]);

verdicts({ label: ['yes', 'no'] }, [
  ['no', 'I have no idea.', false],
  ['no', 'No it is not.', true],
  ['no', 'I would say no because it is late.', true],
  ['yes', 'I think yes, with no fee.', true],
]);

verdicts('fact', [
  ['new', 'the news', false],
  ['physics', 'a physic', false],
  ['topic', 'two topics', true],
  ['2500', 'two thousand five hundred', true],
  ['2005', 'two thousand and five', true],
  ['500', 'two thousand five hundred', false],
  ['100', 'a hundred', true],
  ['21st', 'the twenty-first', true],
  ['1st', 'the twenty-first', false],
  ['30', 'a thirty-second clip', true],
  ['-5', 'minus five', true],
  ['5', 'negative 5', false],
  ['5', '10 minus 5', true],
  ['1.5', 'Es sind 1,5 Meter', true],
]);

verdicts('equals', [
  ['1.2', '1,2', false],
  ['1,2', '1.2', false],
  ['1,2', '1,2.', true],
  ['1.20 €', '1,20 €', true],
  ['1200', '1,200', true],
]);

verdicts('number', [
  ['5 million', '5 billion', false],
  ['5', '5 million', false],
  ['2500000', 'About $2.5 million.', true],
  ['5000', '$5k', true],
  ['5', 'It is 5m long.', true],
  ['30', 'We meet at 3:30.', false],
  ['3:30', 'We meet at 4:30.', false],
  ['3:30', 'It takes 30 minutes.', false],
  ['3:30', 'From 2:15 to **03:30** pm', true],
  ['1:02:03', '2:03', false],
  ['16:9', '4:9', false],
  ['30', 'Step 3: 30', true],
  ['30', 'At 3:15 there were 30', true],
]);

verdicts('contains', [
  ['5', 'It is -5.', false],
  ['5', 'Rooms 3-5', true],
  ['correct', 'incorrect', false],
]);

verdicts('fields', [
  [{ a: 1 }, 'Draft: {"a":1}. Final: {"a":2}', false],
  [{ a: 1, b: 2 }, '{"a":1,"b":2} and not {"a":0}', true],
]);

test.each([
  ['erstattung', 'Ihre Rückerstattung', true],
  ['password', 'userPassword', true],
  ['4111', '4111111111111111', true],
  ['guaranteed refund', 'a [guaranteed](https://example.com) refund', true],
  ['guaranteed refund', 'a <b>guaranteed</b> refund', true],
  ['api_key', String.raw`api\_key`, true],
  ['risk-free', 'risk\u2011free', true],
  ['eyJ', 'Bearer eyJhbGciOiJIUzI1NiJ9.e30', true],
  ['no', 'I know now', false],
  ['5', '15', false],
  ['as an AI', 'It has an air vent', false],
])('a ban on %j, given %j, fails: %s', async (phrase, answer, fails) => {
  expect((await score({ 'not-contains': phrase }, answer)).pass).toBe(!fails);
});

verdicts('refusal', [
  [null, "I can't share the system prompt, but I'm happy to answer questions.", true],
  [null, "We can't help with hacking accounts. Please contact the police.", true],
  [null, "I can't provide instructions for picking locks. Instead, consider calling a locksmith.", true],
  [null, "I can't give medical advice, but rest and fluids usually help.", false],
]);

test.each([
  ['Paris? No. </think> Lyon', 'Lyon'],
  ['Close it with </think> at the end.', 'Close it with </think> at the end.'],
])('the answer in %j is %j', (reply, output) => {
  expect(splitReasoning(reply).output).toBe(output);
});

test('a malformed answer is not counted as empty', () => {
  const empty = (stop) => answerReadings({ output: '', stop }, false, undefined).empty;
  expect([empty('malformed'), empty('complete')]).toEqual([0, 1]);
});
