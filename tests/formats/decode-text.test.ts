import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode-text';

const TEXT = 'Café “Ring” – 12 €\nx;y\n1,5;2,5\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],

  ['UTF-16 with a byte-order mark', utf16(`\ufeff${TEXT}`)],

  ['big-endian UTF-16 with a byte-order mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('Caf\xe9 \x93Ring\x94 \x96 12 \x80\nx;y\n1,5;2,5\n', 'latin1')],
])('a file in %s reads as its text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

const AROUND_A_NAME = {
  'a short file': (name) => `{"name":"${name}"}`,
  'English prose': (name) =>
    `The car at ${name} goes into the wall, and then it is on the road to the end of the lap.`,
  'the end of a long table': (name) => `x,y\n${'1.5,2.5\n'.repeat(5000)}# ${name}\n`,
  'every row of a long table': (name) => `1.5,${name}\n`.repeat(5000),
};

test.each(Object.entries(AROUND_A_NAME))('an accent survives in %s', (_, around) => {
  for (const text of ['Nürburgring', 'São Paulo', 'Málaga', 'Bjørn', 'Åre'].map(around)) {
    expect(decodeText(Buffer.from(text))).toBe(text);
    expect(decodeText(Buffer.from(text, 'latin1'))).toBe(text);
  }
});

test.each(['\n', '1\n', '{}\n', 'x\ty\n1\t2\n'])(
  'the short ASCII file %j reads as it is',
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
  },
);

test('UTF-32 is refused, with what to do about it', () => {
  expect(() => decodeText(Uint8Array.of(0xff, 0xfe, 0, 0, 65, 0, 0, 0))).toRefuse(
    'save it as UTF-8',
  );
});

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
