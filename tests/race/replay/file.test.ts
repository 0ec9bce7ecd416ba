import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../src/formats/bad-input';
import { joinBytes, writeColumns } from '../../../src/formats/columns';
import { pack, splitParcels, unpack } from '../../../src/formats/parcel';
import { Playback } from '../../../src/race/replay/playback';
import { checkReplaySize, MOST_REPLAY_BYTES } from '../../../src/race/replay/read';
import { rerun } from '../../../src/race/replay/rerun';
import { writeReplay } from '../../../src/race/replay/write';
import { Viewpoint } from '../../../src/race/view/viewpoint';
import { eventfulRace, open, provingGround } from './support';

const FIRST_LINE = Buffer.from('late-apex-replay 2\n');
const good = writeReplay(eventfulRace().recording);
const [first, ...reels] = splitParcels('It', good.subarray(FIRST_LINE.length), Infinity);
const { head } = unpack('It', first, Infinity);
const withHead = (changed) => joinBytes([FIRST_LINE, pack(changed, writeColumns([])), ...reels]);

/** Throws what opening the file rejects with. */
const opening = (bytes) =>
  open(bytes).then(
    () => () => {},
    (error) => () => {
      throw error;
    },
  );

function watch(recording) {
  const playback = new Playback(recording, provingGround);
  const { firstTick, lastTick } = recording.footage;
  for (let tick = firstTick; tick < lastTick; tick += 200) {
    playback.show(tick);
    const events = playback.eventsBetween(tick, tick + 1);
    new Viewpoint(playback.world, 1).update(events, 1, null);
    playback.report();
  }
}

describe('a replay is refused', () => {
  test('as cut off, wherever it is cut', async () => {
    for (let length = 1; length < good.length; length += length < 60 ? 1 : 7) {
      expect(await opening(good.subarray(0, length))).toRefuse(/cut off/);
    }
    expect(await opening(good.subarray(0, -reels.at(-1).length))).toRefuse(/cut off/);
  });

  test('with any one byte altered', async () => {
    const flips = fc.asyncProperty(
      fc.integer({ min: FIRST_LINE.length, max: good.length - 1 }),
      fc.integer({ min: 1, max: 255 }),
      async (at, bits) => {
        expect(await opening(good.with(at, good[at] ^ bits))).toThrow(BadInput);
      },
    );
    await fc.assert(flips, { seed: 1, numRuns: 500 });
  });

  test.each([
    ['when empty', new Uint8Array(0), /is empty/],
    ['when it is another kind of file', Buffer.from('{"cars": []}'), /not a replay/],
    ['with bytes added', joinBytes([good, Array(20).fill(0)]), /checksum/],
    ['from a newer game', Buffer.from('late-apex-replay 3\n…'), /version 3, from a newer game/],
    ['once saved as text', Buffer.from('\ufefflate-apex-replay 2\r\n…'), /saved as text/],
    ['with a reel too many', joinBytes([good, reels[0]]), /do not fit together/],
    ['with a bad field', withHead({ ...head, lastTick: 'soon' }), /lastTick must be/],
  ])('%s', async (_, bytes, message) => {
    expect(await opening(bytes)).toRefuse(message);
  });

  test('by its size alone, when it is oversized', () => {
    expect(() => checkReplaySize(MOST_REPLAY_BYTES + 1)).toRefuse(/too large/);
  });

  test('when a small file unpacks to more than the limit', () => {
    const bomb = pack(' '.repeat(3_000_000), writeColumns([]));
    expect(bomb.length).toBeLessThan(10_000);
    expect(() => unpack('It', bomb, 2_000_000)).toRefuse(/unpacks to over 2 MB/);
  });
});

test('a parcel gives back any head and any columns', () => {
  const roundTrip = fc.property(
    fc.array(fc.oneof(fc.double(), fc.string({ unit: 'grapheme' }))),
    fc.array(fc.array(fc.integer())),
    (head, columns) => {
      expect(unpack('It', pack(head, writeColumns(columns)), 1e6)).toEqual({ head, columns });
    },
  );
  fc.assert(roundTrip, { seed: 2 });
});

test('a replay with a true checksum and any field wrong plays or is refused, and never crashes', async () => {
  const pathsIn = (json) =>
    Object.entries(json ?? {}).flatMap(([key, value]) => [
      [key],
      ...(typeof value === 'object' && key !== 'file' ? pathsIn(value) : []).map((path) => [
        key,
        ...path,
      ]),
    ]);
  const anyValue = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.double(),
    fc.integer({ min: -2, max: 30 }),
  );
  const neverCrashes = fc.asyncProperty(
    fc.constantFrom(...pathsIn(head)),
    anyValue,
    async (path, value) => {
      const changed = structuredClone(head);
      path.slice(0, -1).reduce((json, key) => json[key], changed)[path.at(-1)] = value;
      try {
        const recording = await open(withHead(changed));
        watch(recording);
        if (path[0] === 'setup') rerun(recording, provingGround);
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
      }
    },
  );
  await fc.assert(neverCrashes, { seed: 3, numRuns: 150 });
});
