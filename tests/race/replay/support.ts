import { NEUTRAL } from '../../../components/command';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { drawRivals, formGrid, stockEntrant } from '../../../src/race/field';
import { LiveRace } from '../../../src/race/live/live-race';
import { readReplay } from '../../../src/race/replay/read';
import { Recorder } from '../../../src/race/replay/recorder';
import { writeReplay } from '../../../src/race/replay/write';

export const open = async (bytes) =>
  (await readReplay(bytes, () => Promise.reject(new Error('It is no older replay.')))).recording;

export const throughFile = (recording) => open(writeReplay(recording));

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
  const live = new LiveRace(setup);
  const recorder = new Recorder(live.race);
  const drive = (seconds, command) => {
    live.drive(1, { ...NEUTRAL, ...command });
    for (let frame = 0; frame < seconds * 60; frame++) live.advance(1 / 60);
  };
  drive(5, { throttle: 1 });
  drive(0.5, { throttle: 0.7, steer: -0.3, nitro: true });
  live.pause();
  live.resume();
  drive(2, { brake: 0.4, handbrake: true });
  live.tune({ 'handling.acceleration': 14 });
  live.send({ kind: 'recover', car: 1 });
  drive(4, { throttle: 1, steer: 0.1 });
  live.advance(2);
  drive(2, { throttle: 1, steer: 1 });
  return { race: live.race, recording: recorder.recording() };
}
