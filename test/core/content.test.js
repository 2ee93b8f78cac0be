import { fingerprint } from '../../src/answers/fingerprint.ts';
import { messageText } from '../../src/core/content.ts';
import { digest } from '../../src/core/json.ts';

const saying = (content) => ({ messages: [{ role: 'user', content }] });
const fingerprintOf = (content) => fingerprint('model', { request: saying(content), sample: '0' });
const text = (said) => ({ type: 'text', text: said });
const image = (id, mediaType = 'image/png', name = 'a.png') => ({
  type: 'media',
  name,
  mediaType,
  digest: id,
});

test('text has the fingerprint that stores hold, also when it comes in parts', () => {
  const stored = digest(['model', saying('Hello'), '[null,null]', '0']);
  expect(fingerprintOf('Hello')).toBe(stored);
  expect(fingerprintOf([text('Hel'), text('lo')])).toBe(stored);
});

test('media counts by its digest, its type and its place, and not by its name', () => {
  const contents = [
    'Look',
    [text('Look'), image('AAAA')],
    [text('Look'), image('BBBB')],
    [text('Look'), image('AAAA', 'image/gif')],
    [image('AAAA'), text('Look')],
  ];
  expect(new Set(contents.map(fingerprintOf)).size).toBe(contents.length);
  expect(fingerprintOf([image('AAAA', 'image/png', 'renamed.png')])).toBe(fingerprintOf([image('AAAA')]));
  expect(messageText({ content: contents[1] })).toBe('Look');
});
