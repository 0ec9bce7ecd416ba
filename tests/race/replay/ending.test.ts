import { expect, test } from 'vitest';
import { Race } from '../../../src/race/race';
import { FootageReader } from '../../../src/race/replay/reader';
import { Recorder } from '../../../src/race/replay/recorder';
import { REEL_TICKS, storeOf } from '../../../src/race/replay/reel';
import { runToEnd } from '../../../src/race/run';
import { setupOf } from './support';

const ACE = { kind: 'ai', difficulty: 'ace', character: 3 };

/** Every channel of every car, as the race stands. */
const standing = ({ world }, { channels }) =>
  channels.map(([name]) => world.cars.map((car) => storeOf(world, name)[car]));

function expectToEndAt(footage, values) {
  const reader = new FootageReader(footage);
  footage.channels.forEach(([name, shape, steps], channel) => {
    // A path that was read back from a written reel may have strayed.
    const mostSteps = shape === 'path' ? 5 : 0.501;
    values[channel].forEach((value, index) => {
      const kept = reader.valueAt(footage.lastTick, channel, index + 1);
      if (!Number.isFinite(value)) expect(Number.isFinite(kept), name).toBe(false);
      else expect(Math.abs(kept - value) * steps, name).toBeLessThan(mostSteps);
    });
  });
}

test('a recording ends as the race stands, on any tick, and after going back by any distance', () => {
  const race = new Race(setupOf({ driver: ACE }));
  const recorder = new Recorder(race);
  const saves = [];
  const check = () => {
    const { footage } = recorder.recording();
    expectToEndAt(footage, standing(race, footage));
  };
  for (const until of [203, 208, 900, 2 * REEL_TICKS + 101, 2 * REEL_TICKS + 106, 2900]) {
    while (race.now < until) race.tick();
    saves.unshift(race.save());
    check();
  }
  for (const saved of saves) {
    race.restore(saved);
    check();
    for (let i = 0; i < 3; i++) race.tick();
    check();
  }
});

test('a recording ends as the race did, however long the cars have run on', () => {
  // One of these ends between two samples.
  for (const seed of [7, 8, 9]) {
    const race = new Race(setupOf({ driver: ACE, seed }));
    const recorder = new Recorder(race);
    const layout = recorder.glimpse();
    runToEnd(race);
    const values = standing(race, layout);
    for (let i = 0; i < 300; i++) race.tick();
    expectToEndAt(recorder.recording().footage, values);
  }
});
