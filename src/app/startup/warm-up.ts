import type { CompiledCircuit } from '../../circuit/compile';
import { exhibition } from '../../race/exhibition';
import { Race } from '../../race/race';
import { Recorder } from '../../race/replay/recorder';
import { REEL_TICKS } from '../../race/replay/reel';

const SEED = 1;
/** Setting up a race on a longer circuit would drop more frames than this saves. */
const LONGEST_METRES = 5000;
/** Far enough for a reel of the recording to be written. */
const LAST_TICK = 2 * REEL_TICKS;
/** Enough to get there within the three seconds of the start lights, at 60 frames a second. */
const TICKS_PER_STEP = 14;

/**
 * Runs a race that nobody sees, a step at a time. A browser compiles code as it first runs it, and
 * would otherwise drop a frame at the first GO, and again at the first contact.
 */
export function* warmUp(circuit: CompiledCircuit): Generator<void, void> {
  if (circuit.lengthMetres > LONGEST_METRES) return;
  // The first frame is waited for.
  yield;
  const race = new Race(exhibition(circuit, SEED));
  new Recorder(race);
  while (race.now < LAST_TICK) {
    if (race.now % TICKS_PER_STEP === 0) yield;
    race.tick();
  }
}
