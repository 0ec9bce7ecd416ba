import type { Difficulty } from '../../../../components/rival';
import type { CompiledCircuit } from '../../../circuit/compile';
import type { Message } from '../../../formats/message';
import type { Entry } from '../../../profile/entry';
import type { Ghost } from '../../../race/ghost/ghost';

/** A friend's lap, and the line that the HUD shows while it is raced. */
export interface Challenge {
  ghost: Ghost;
  objective: Message;
}

/** `asSimulated` asks for the very race that `sim` runs for the same options. */
export interface Autopilot {
  difficulty: Difficulty;
  asSimulated: boolean;
}

/** What stays the same from one attempt at a race to the next. */
export interface RacePlan {
  entry: Entry;
  circuit: CompiledCircuit;
  seed: number;
  autopilot: Autopilot | null;
  challenge: Challenge | null;
  /** The editor's test drive, which sets no record and is left with one press. */
  trial?: true;
}
