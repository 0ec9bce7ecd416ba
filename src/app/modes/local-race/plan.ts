import type { Difficulty } from '../../../../components/rival';
import type { CompiledCircuit } from '../../../circuit/compile';
import type { Entry } from '../../../profile/entry';
import type { FriendLap } from '../../../profile/profile';
import type { Ghost } from '../../../race/ghost/ghost';

export interface Challenge {
  lap: FriendLap;
  ghost: Ghost;
  /** False only for a link from version 1.0, which could hold a lap from the grid. */
  flying: boolean;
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
