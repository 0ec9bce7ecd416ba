import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../src/formats/bad-input';
import { readReplay, writeReplay } from '../../../src/race/replay/file';
import { joinBytes, pack, unpack } from '../../../src/formats/parcel';
import { playBack } from '../../../src/race/replay/playback';
import { eventfulRace, provingGround } from './support';

const FIRST_LINE = Buffer.from('late-apex-replay 1\n');
const good = writeReplay(eventfulRace().replay);
const parcel = unpack('It', good.subarray(FIRST_LINE.length), Infinity);
const fileOf = (changed) => joinBytes([FIRST_LINE, pack({ ...parcel, ...changed })]);

test('a replay of version 1 stays readable', () => {
  const file = readReplay(readFileSync(new URL('./fixtures/version-1.replay', import.meta.url)));
  const { setup, inputs, waymarks, end } = file.on(provingGround);
  expect(file.circuit.id).toBe('proving-ground');
  expect(setup).toMatchObject({
    kind: 'race',
    laps: 1,
    seed: 7,
    cars: [{ name: 'You', gridSlot: 2 }, {}],
  });
  expect(inputs).toContainEqual({
    kind: 'command',
    tick: 240,
    command: { throttle: 179 / 255, brake: 0, steer: -38 / 127, nitro: true, handbrake: false },
  });
  expect(inputs.find(({ kind }) => kind === 'tuning').changes).toEqual({
    'handling.acceleration': 14,
  });
  expect([...waymarks, end].map(({ tick }) => tick)).toEqual([0, 600, 1110]);
});

describe('a replay is refused', () => {
  test('as cut off, wherever it is cut', () => {
    for (let length = 1; length < good.length; length++) {
      expect(() => readReplay(good.subarray(0, length))).toRefuse(/cut off/);
    }
  });

  test('with any one byte altered', () => {
    const flips = fc.property(
      fc.nat(good.length - 1),
      fc.integer({ min: 1, max: 255 }),
      (at, bits) => {
        expect(() => readReplay(good.with(at, good[at] ^ bits))).toThrow(BadInput);
      },
    );
    fc.assert(flips, { seed: 1, numRuns: 1000 });
  });

  test.each([
    ['when empty', new Uint8Array(0), /is empty/],
    ['when it is another kind of file', Buffer.from('{"cars": []}'), /not a replay/],
    ['with bytes added', joinBytes([good, [10]]), /checksum/],
    ['from a newer game', Buffer.from('late-apex-replay 2\n…'), /version 2, from a newer game/],
    ['once saved as text', Buffer.from('\ufefflate-apex-replay 1\r\n…'), /saved as text/],
    ['when oversized', new Uint8Array(8_000_001), /too large/],
    ['with uneven columns', fileOf({ columns: [[1], [], [], [], []] }), /commands make no sense/],
    [
      'with a bad field',
      fileOf({ head: { ...parcel.head, end: { tick: 1e12 } } }),
      /end\.tick must be/,
    ],
  ])('%s', (_, bytes, message) => {
    expect(() => readReplay(bytes)).toRefuse(message);
  });

  test('when a small file unpacks to more than the limit', () => {
    const bomb = pack({ head: ' '.repeat(3_000_000), columns: [] });
    expect(bomb.length).toBeLessThan(10_000);
    expect(() => unpack('It', bomb, 2_000_000)).toRefuse(/unpacks to over 2 MB/);
  });
});

test('a parcel gives back any head and any columns', () => {
  const columns = fc.array(fc.array(fc.integer()));
  const roundTrip = fc.property(
    fc.array(fc.oneof(fc.double(), fc.string({ unit: 'grapheme' }))),
    columns,
    (head, columns) => {
      expect(unpack('It', pack({ head, columns }), 1e6)).toEqual({ head, columns });
    },
  );
  fc.assert(roundTrip, { seed: 2 });
});

test('a replay with a true checksum and any field wrong plays or is refused, and never crashes', () => {
  const pathsIn = (json) =>
    Object.entries(json).flatMap(([key, value]) => [
      [key],
      ...(typeof value === 'object' ? pathsIn(value).map((path) => [key, ...path]) : []),
    ]);
  const anyValue = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.double(),
    fc.integer({ min: -2, max: 30 }),
  );
  const neverCrashes = fc.property(
    fc.constantFrom(...pathsIn(parcel.head)),
    anyValue,
    (path, value) => {
      const head = structuredClone(parcel.head);
      path.slice(0, -1).reduce((json, key) => json[key], head)[path.at(-1)] = value;
      try {
        expect(playBack(readReplay(fileOf({ head })).on(provingGround)).report().hash).toBe(
          parcel.head.end.hash,
        );
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
      }
    },
  );
  fc.assert(neverCrashes, { seed: 3, numRuns: 60 });
});
