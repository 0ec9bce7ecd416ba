import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { readSaveFile } from '../../src/profile/save/read-save-file';
import { checkSaveSize, writeSaveFiles } from '../../src/profile/save/save-file';
import { CAREER, OPENED, released } from '../support/released';

const TEXT = released('save.json');
const read = (text) => readSaveFile(Buffer.from(text));
const SAVE = read(TEXT);
const wrapping = (fields) => JSON.stringify({ format: 'late-apex-save', ...fields });

test("the release's exported save imports whole", () => {
  expect(SAVE.profile).toMatchObject({ ...OPENED, version: 3, applied: [] });
  expect(SAVE).toMatchObject({ repairs: [], sections: JSON.parse(TEXT).sections });
});

test('an exported save imports as it was, whatever text it holds', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => {
      const sections = { circuits: [{ name }] };
      const [text] = writeSaveFiles(SAVE.document, sections);
      expect(read(text)).toEqual({ ...SAVE, sections });
    }),
    { seed: 5, numRuns: 50 },
  );
});

test('a save too large for one file takes several, each within the limit and a save of its own', () => {
  const circuits = Array.from({ length: 9 }, (_, i) => `${i}`.padEnd(500, 'é'));
  const texts = writeSaveFiles(SAVE.document, { circuits, ghosts: ['lap'] }, 12_000);
  expect(texts.length).toBeGreaterThan(2);
  for (const text of texts) {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(12_000);
    expect(read(text).profile).toEqual(SAVE.profile);
  }
  const joined = (name) => texts.flatMap((text) => read(text).sections[name]);
  expect([joined('circuits'), joined('ghosts')]).toEqual([circuits, ['lap']]);
});

test('a file over 100 MB is refused by its size alone', () => {
  expect(() => checkSaveSize(100_000_000)).not.toThrow();
  expect(() => checkSaveSize(100_000_001)).toRefuse(/at most 100 MB/);
});

test('an import names the fields that it repairs', () => {
  const profile = { ...CAREER, selectedCar: 'SPRINTER', totals: { ...CAREER.totals, wins: '1' } };
  const { repairs } = readSaveFile(Buffer.from(wrapping({ profile })));
  expect(repairs).toEqual(['selectedCar', 'totals.wins']);
});

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a save with %s is the same save', (_, bytes) => {
  expect(readSaveFile(bytes)).toEqual(SAVE);
});

test.each(
  [
    ['empty', ' \n', /is empty/],
    ['a table', 'x,y\n1,2', /not a Late Apex save: it is not JSON/],
    ['other JSON', '[1]', /not a Late Apex save: it has no "format"/],
    ['a circuit', '{ "format": "late-apex-circuit", "version": 1 }', /it is a circuit file/],
    ['without a profile', wrapping({}), /has no profile/],
    ['from a newer release', wrapping({ profile: { version: 4 } }), /newer Late Apex \(version 4/],
    ['wrong in its sections', wrapping({ profile: CAREER, sections: 4 }), /"sections"/],
    [
      'wrong in one section',
      wrapping({ profile: CAREER, sections: { circuits: {} } }),
      /"circuits" must be a list/,
    ],
  ].map(([name, text, cause]) => ({ name, text, cause })),
)('a file that is $name is refused by its cause', ({ text, cause }) => {
  expect(() => readSaveFile(Buffer.from(text))).toThrow(BadInput);
  expect(() => readSaveFile(Buffer.from(text))).toRefuse(cause);
});

test('a save cut off at any point is refused as cut off', () => {
  const whole = TEXT.trim();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: whole.length - 1 }), (length) => {
      expect(() => readSaveFile(Buffer.from(whole.slice(0, length)))).toRefuse(/cut off/);
    }),
    { seed: 5, numRuns: 200 },
  );
});
