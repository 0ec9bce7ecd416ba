import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TUNING_ENTRIES } from '../../components/tuning';
import { BadInput } from '../../src/formats/bad-input';
import { parseTuningFile, realChanges, writeTuningFile } from '../../src/race/tuning-file';
import { readTuningFile } from '../../src/race/tuning-import';
import { released } from '../support/released';

const bytes = (text) => new TextEncoder().encode(text);
const fileOf = (values, more = {}) => ({ format: 'late-apex-tuning', version: 1, values, ...more });

const anyChanges = fc
  .array(
    fc
      .constantFrom(...TUNING_ENTRIES)
      .chain(({ name, min, max }) =>
        fc.double({ min, max, noNaN: true }).map((value) => [name, value + 0]),
      ),
  )
  .map(Object.fromEntries);

describe('a tuning file', () => {
  test('of version 1 stays readable', () => {
    const file = Buffer.from(released('tuning.json'));
    expect(readTuningFile(file)).toEqual({ 'handling.grip': 21.5, 'nitro.drain': 0.4 });
  });

  test('gives back every changed value to the bit, and leaves out defaults', () => {
    const roundTrip = fc.property(anyChanges, (changes) => {
      expect(readTuningFile(bytes(writeTuningFile(changes)))).toEqual(realChanges(changes));
    });
    fc.assert(roundTrip, { seed: 1 });
    const [{ name, value }] = TUNING_ENTRIES;
    expect(JSON.parse(writeTuningFile({ [name]: value })).values).toEqual({});
  });

  test('may be written by hand: bare, nested by group, or saved by Notepad', () => {
    const expected = { 'handling.grip': 20 };
    expect(parseTuningFile({ 'handling.grip': 20 })).toEqual(expected);
    expect(parseTuningFile({ handling: { grip: 20 } })).toEqual(expected);
    expect(readTuningFile(Buffer.from('\ufeff{"handling.grip": 20}\r\n', 'utf16le'))).toEqual(
      expected,
    );
  });

  test.each([
    [
      fileOf({ 'nitro.drain': 0.4, 'handling.grippiness': 20 }),
      /"handling\.grippiness", which is not/,
    ],
    [fileOf({ steerslew: 2 }), /Did you mean handling\.steerSlew\?/],
    [fileOf({ 'damage.cap': 1.5 }), /damage\.cap must be a number from 0 to 1, not 1\.5/],
    [fileOf({ 'damage.cap': '0.5' }), /damage\.cap must be a number/],
    [fileOf({ 'damage.cap': null }), /damage\.cap must be a number/],
    [fileOf({ constructor: 1 }), /"constructor", which is not/],
    [fileOf([]), /must hold an object/],
    [fileOf({}, { version: 2 }), /version 2, from a newer game/],
    [fileOf({}, { format: 'late-apex-circuit' }), /not a tuning file/],
    [{ cars: [{}] }, /"cars", which is not/],
  ])('is refused whole, by name: %j', (json, message) => {
    expect(() => parseTuningFile(json)).toRefuse(message);
  });

  test('is refused when cut off or oversized', () => {
    const text = writeTuningFile({ 'handling.grip': 20 }).trimEnd();
    for (let length = 0; length < text.length; length++) {
      expect(() => readTuningFile(bytes(text.slice(0, length)))).toRefuse(/empty|cut off/);
    }
    expect(() => readTuningFile(new Uint8Array(300_000))).toRefuse(/too large/);
  });

  test('holding any JSON at all is read or refused, and never crashes', () => {
    const anything = fc.oneof(
      fc.jsonValue(),
      fc.jsonValue().map((values) => fileOf(values)),
    );
    const neverCrashes = fc.property(anything, (json) => {
      try {
        expect(Object.values(parseTuningFile(json)).every(Number.isFinite)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
      }
    });
    fc.assert(neverCrashes, { seed: 2, numRuns: 300 });
  });
});
