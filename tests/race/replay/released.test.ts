import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../../components/clock';
import { compileCircuit } from '../../../src/circuit/compile';
import { migrateInThread } from '../../../src/cli/migrate-replay';
import { Playback } from '../../../src/race/replay/playback';
import { readReplay } from '../../../src/race/replay/read';
import { printed } from '../../../src/text/report';
import { released } from '../../support/released';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const seenIn = (name) => JSON.parse(released(`replay-${name}.seen.json`));

function expectToShow(recording, { report, seen }) {
  const { id, file } = recording.circuit;
  const playback = new Playback(recording, compileCircuit(file, { id }));
  expect(printed(recording.report)).toEqual({ ...report, simulation: 1 });
  for (const { at, cars } of seen) {
    playback.show(at * TICKS_PER_SECOND);
    playback.report().cars.forEach((car, i) => {
      const { place, gates, damage, speed, x, y } = cars[i];
      expect(car).toMatchObject({ place, gates });
      expect(car.damage).toBeCloseTo(damage, 5);
      expect(Math.abs(car.speed - speed)).toBeLessThan(0.5);
      expect(Math.hypot(car.x - x, car.y - y)).toBeLessThan(0.05);
    });
  }
}

describe('a replay of version 1', () => {
  test.each(['by-keys', 'tuned', 'imported'])('%s shows what the release showed', async (name) => {
    const { recording } = await readReplay(
      fixture(`12c7966/replay-${name}.replay`),
      migrateInThread,
    );
    expectToShow(recording, seenIn(name));
    expect(recording.tuned).toBe(name === 'tuned');
  });

  test('that is damaged is refused', async () => {
    const whole = fixture('12c7966/replay-tuned.replay');
    const error = await readReplay(whole.subarray(0, -3), migrateInThread).catch((it) => it);
    expect(() => {
      throw error;
    }).toRefuse(/cut off/);
  });
});

test('a replay of version 2 shows its race with no simulation', async () => {
  const { recording } = await readReplay(fixture('replay-2.replay'), null);
  expectToShow(recording, seenIn('by-keys'));
});
