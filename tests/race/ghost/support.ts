import { GhostRecorder } from '../../../src/race/ghost/recorder';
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

export function ghostOf(race, beforeTick?) {
  const recorder = new GhostRecorder(race);
  runToEnd(race, beforeTick);
  return recorder.best;
}
