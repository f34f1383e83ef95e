import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FrameReader, toPieces } from './frames.ts';
import { parseMessage } from './requests.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const read = (frames, longest = 1e9) => {
  const reader = new FrameReader();
  return frames.flatMap((frame) => reader.take(String(frame), longest) ?? []);
};

test('messages come back whole however they are cut, with keep-alives between them', () => {
  const pieces = fc.array(fc.oneof(fc.string({ minLength: 1 }), fc.nat().map(String)), { minLength: 2, maxLength: 5 });
  const property = fc.property(fc.array(pieces), (messages) => {
    const frames = messages.flatMap((cut) => ['0', cut.length, ...cut]);
    expect(read(frames).map(({ text }) => text)).toEqual(messages.map((cut) => cut.join('')));
  });
  fc.assert(property, SEEDED);
});

test('the server never cuts a character in two', () => {
  for (const text of ['𠮷'.repeat(300_000), `a${'𠮷'.repeat(300_000)}`]) {
    const frames = toPieces(text).map((piece) => Buffer.from(piece));
    expect(frames.length).toBeGreaterThan(2);
    expect(read(frames)[0].text === text).toBe(true);
  }
});

test.each([
  ['too_big', ['x'.repeat(100), '"}}}']],
  ['invalid_request', ['\ufffd', '"}}}']],
  ['invalid_request', ['a', '\ufffd"}}}']],
])('a bad message is answered with %s, and the next is read as usual', (status, rest) => {
  const [bad, next] = read(
    [3, '{"t":"d","d":{"r":7,"a":"p","b":{"p":"/a","d":"', ...rest, '{"t":"c","d":{"t":"p"}}'],
    100,
  );
  expect(parseMessage(bad)).toMatchObject({ id: 7, request: { status } });
  expect(parseMessage(next)).toEqual({ kind: 'ping' });
});

test('no text makes the parser throw', () => {
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    fc.json().map((json) => `{"t":"d","d":${json}}`),
  );
  fc.assert(
    fc.property(texts, (text) => parseMessage({ text }).kind !== 'request'),
    SEEDED,
  );
});

test('every numbered request gets an answer, and no illegal key gets through', () => {
  const field = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('/a/b', '.key', 'a.b', '/', 1));
  const fields = (names) => fc.dictionary(fc.constantFrom(...names), field);
  const body = fc.tuple(
    fields(['p', 'd', 't', 'q', 'cred', 'authvar']),
    fc.option(fields(['i', 'l', 'sp', 'ep', 'vf'])),
  );
  const action = fc.constantFrom('q', 'n', 'g', 'p', 'm', 'o', 'om', 'oc', 'auth', 'unauth', 's', 'other', null);
  const property = fc.property(action, body, (a, [b, q]) => {
    const message = parseMessage({ text: JSON.stringify({ t: 'd', d: { r: 3, a, b: { p: '/a', q, ...b } } }) });
    expect(message).toMatchObject({ kind: 'request', id: 3 });
    for (const { path = [] } of message.request.writes ?? [message.request]) {
      for (const key of path) expect(key).toMatch(/^[^.$#[\]/]+$/);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
