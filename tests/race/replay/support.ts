import { NEUTRAL } from '../../../components/command';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { drawRivals, formGrid, stockEntrant } from '../../../src/race/field';
import { FrameClock } from '../../../src/race/frame-clock';
import { Race } from '../../../src/race/race';
import { replayOf, watchWaymarks } from '../../../src/race/replay/recorder';

export const provingGround = compileBuiltIn('proving-ground');

export function setupOf({
  circuit = provingGround,
  rivals = 1,
  driver = { kind: 'human' },
  ...more
} = {}) {
  const player = stockEntrant('You', 'starter', '#ff4438', driver);
  const cars = formGrid(circuit, player, drawRivals(7, rivals, 'normal'));
  return { circuit, kind: 'race', laps: 1, seed: 7, cars, ...more };
}

/** Twelve seconds of a race with every kind of input in it. */
export function eventfulRace(setup = setupOf()) {
  const race = new Race(setup);
  const waymarks = watchWaymarks(race);
  const clock = new FrameClock(race);
  const drive = (seconds, command) => {
    race.drive({ ...NEUTRAL, ...command });
    for (let frame = 0; frame < seconds * 60; frame++) clock.advance(1 / 60);
  };
  drive(5, { throttle: 1 });
  drive(0.5, { throttle: 0.7, steer: -0.3, nitro: true });
  clock.pause();
  clock.resume();
  drive(2, { brake: 0.4, handbrake: true });
  race.tune({ 'handling.acceleration': 14 });
  race.recover();
  drive(4, { throttle: 1, steer: 0.1 });
  clock.advance(2);
  drive(2, { throttle: 1, steer: 1 });
  // An input that no tick has followed is in the hash too.
  race.drive({ ...NEUTRAL, brake: 1 });
  return { race, replay: replayOf(race, waymarks) };
}
