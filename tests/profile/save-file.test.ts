import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../src/formats/bad-input';
import { readSaveFile, writeSaveFile } from '../../src/profile/save/save-file';
import V1 from './fixtures/profile-v1.json';
import V2 from './fixtures/profile-v2.json';

const TEXT = readFileSync(new URL('fixtures/exported-save.json', import.meta.url), 'utf8');
const SAVE = readSaveFile(Buffer.from(TEXT));
const wrapping = (fields) => JSON.stringify({ format: 'late-apex-save', ...fields });

test('a save that an earlier build exported still imports', () => {
  expect(SAVE.profile).toMatchObject({ ...V2, applied: [] });
});

test('an exported save imports as it was, with its sections', () => {
  const save = { profile: SAVE.profile, sections: { ghosts: [{ lap: 'é' }] } };
  expect(readSaveFile(Buffer.from(writeSaveFile(save)))).toEqual({ ...save, repairs: [] });
});

test('an import names the fields that it repairs', () => {
  const profile = { ...V2, selectedCar: 'SPRINTER', totals: { ...V2.totals, wins: '1' } };
  const { repairs } = readSaveFile(Buffer.from(wrapping({ profile })));
  expect(repairs).toEqual(['selectedCar', 'totals.wins']);
});

test('a save may carry a version 1 profile', () => {
  const { profile, repairs } = readSaveFile(Buffer.from(wrapping({ profile: V1 })));
  expect(repairs).toEqual([]);
  expect(profile.records).toMatchObject(V1.records);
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
    ['from a newer release', wrapping({ profile: { version: 3 } }), /newer Late Apex \(version 3/],
    ['wrong in its sections', wrapping({ profile: V2, sections: 4 }), /"sections"/],
    ['over 20 MB', TEXT.padEnd(20 * 1024 * 1024 + 1), /at most 20 MB/],
  ].map(([name, text, cause]) => ({ name, text, cause })),
)('a file that is $name is refused by its cause', ({ text, cause }) => {
  expect(() => readSaveFile(Buffer.from(text))).toThrow(BadInput);
  expect(() => readSaveFile(Buffer.from(text))).toRefuse(cause);
});

test('a save cut off at any point is refused as cut off', () => {
  const whole = writeSaveFile(SAVE).trim();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: whole.length - 1 }), (length) => {
      expect(() => readSaveFile(Buffer.from(whole.slice(0, length)))).toRefuse(/cut off/);
    }),
    { seed: 5, numRuns: 200 },
  );
});
