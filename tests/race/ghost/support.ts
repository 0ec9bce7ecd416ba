import * as footage from '../../../src/race/ghost/from-footage';
import { Recorder } from '../../../src/race/replay/recorder';
import { Race } from '../../../src/race/race';
import { runToEnd } from '../../../src/race/run';
import { setupOf } from '../replay/support';

/** A Time Attack with the AI at the wheel, unless `more` says otherwise. */
export const attack = (difficulty, more = {}) =>
  new Race(
    setupOf({
      kind: 'time-attack',
      rivals: 0,
      driver: { kind: 'ai', difficulty, character: 1 },
      ...more,
    }),
  );

/** Runs a race, and returns the ghost of each lap of each car. */
export function ghostsOf(race, nextInputs?) {
  const recorder = new Recorder(race);
  const laps = [];
  race.watchers.add((events) => laps.push(...events.filter(({ kind }) => kind === 'lap')));
  runToEnd(race, nextInputs);
  return laps.map((lap) => footage.ghostOf(recorder.recording().footage, lap, 'starter'));
}

export const ghostOf = (race, nextInputs?) => ghostsOf(race, nextInputs)[0];
