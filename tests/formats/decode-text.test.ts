import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode-text';

const TEXT = 'Café “Ring” – 12 €\nx;y\n1,5;2,5\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', utf16(TEXT)],
  ['UTF-16 with a byte-order mark', utf16(`\ufeff${TEXT}`)],
  ['big-endian UTF-16', utf16(TEXT).swap16()],
  ['big-endian UTF-16 with a byte-order mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['Windows-1252', Buffer.from('Caf\xe9 \x93Ring\x94 \x96 12 \x80\nx;y\n1,5;2,5\n', 'latin1')],
])('a file in %s reads as its text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('one bad byte in a file marked as UTF-8 spoils only itself', () => {
  expect(decodeText(Buffer.from([...Buffer.from('\ufeffé'), 0xff]))).toBe('é\ufffd');
});

test('an empty file is empty text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
