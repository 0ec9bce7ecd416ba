import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import type { Lesson } from '../../../menus/services';
import { coachLap, quickestOf, type Coaching } from '../../../race/coach';
import { lapsIn } from '../../../race/coach/laps';
import type { Race } from '../../../race/race';
import type { Recorder } from '../../../race/replay/recorder';

/** A car's laps so far, each coached when it is first looked at. Throws BadInput if there is none. */
export function lessonOf(race: Race, car: number, recorder: Recorder): Lesson {
  const recording = recorder.recording();
  const setup = { ...race.setup, tuning: race.world.tuningChanges };
  const laps = lapsIn(recording.footage, car);
  const best = quickestOf(laps);
  if (!best) throw new BadInput(message('coach.noLap'));
  const coached = new Map<number, Coaching | null>();
  return {
    circuit: setup.circuit,
    laps: laps.map(({ lap }) => lap),
    shown: best.lap,
    gains: new Map(),
    coach(number) {
      const lap = laps.find((it) => it.lap === number) ?? best;
      if (!coached.has(number)) coached.set(number, coachLap(setup, recording, lap));
      return coached.get(number) ?? null;
    },
  };
}
