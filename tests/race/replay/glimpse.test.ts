import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { FootageReader } from '../../../src/race/replay/reader';
import { Recorder } from '../../../src/race/replay/recorder';
import { REEL_TICKS } from '../../../src/race/replay/reel';
import { raceAtGo } from '../../support/races';

test('a glimpse of the footage holds the whole race so far, before and after going back', () => {
  const race = raceAtGo(compileBuiltIn('proving-ground'), [{ driver: 'ai' }, { driver: 'ai' }]);
  const recorder = new Recorder(race);
  const driven = [race.world.chassis.x[2]];
  const saves = [];
  const check = () => {
    const reader = new FootageReader(recorder.glimpse());
    const x = reader.channelNamed('chassis.x');
    const ticks = driven.slice(0, race.now + 1);
    const strays = ticks.map((metres, tick) => Math.abs(reader.valueAt(tick, x, 2) - metres));
    expect(Math.max(...strays)).toBeLessThan(0.06);
  };
  // Just after a change of reel, the last one is still being written.
  for (const until of [300, REEL_TICKS, REEL_TICKS + 5, 3 * REEL_TICKS + 200]) {
    while (race.now < until) {
      race.tick();
      driven.push(race.world.chassis.x[2]);
    }
    saves.unshift(race.save());
    check();
  }
  for (const saved of saves) {
    race.restore(saved);
    check();
  }
});
