import { TICK_SECONDS } from '../../components/clock';
import { DIFFICULTIES, INTENTS, type Intent } from '../../components/rival';
import type { Tuning } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import { isLoose } from '../model/car-limits';

/** A rival works its controls 30 times a second, and looks round at the traffic 15 times. */
export const DRIVE_TICKS = 4;
export const PLAN_TICKS = 8;
export const DRIVE_SECONDS = DRIVE_TICKS * TICK_SECONDS;
export const PLAN_SECONDS = PLAN_TICKS * TICK_SECONDS;

export const INTENT = Object.fromEntries(INTENTS.map((name, i) => [name, i])) as Readonly<
  Record<Intent, number>
>;

const EASY = DIFFICULTIES.indexOf('easy');
const HARD = DIFFICULTIES.indexOf('hard');

/** Looking a field up by a name that varies is slow. */
function paceAt(ai: Tuning['ai'], level: number): number {
  if (level >= HARD) return level === HARD ? ai.hardPace : ai.acePace;
  return level < EASY ? ai.beginnerPace : level === EASY ? ai.easyPace : ai.normalPace;
}

/** A rival's pace while it makes no mistake. */
export const usualPaceOf = ({ rival, tuning, checkpoint }: RaceWorld, car: number): number =>
  paceAt(tuning.ai, checkpoint.finished[car] ? EASY : rival.difficulty[car]);

/**
 * The share of its car's possible speed at which a rival drives, in corners and on straights alike.
 * Scaling corner speeds alone would make a difficulty easier on a twisty circuit than on a fast one.
 */
export function paceOf(world: RaceWorld, car: number): number {
  const { chassis, rival, tuning } = world;
  // Those that never slide would otherwise fall further behind an ace on a loose road than elsewhere.
  const makesUp = rival.difficulty[car] < HARD && isLoose(chassis.surface[car]);
  const pace = usualPaceOf(world, car) * (makesUp ? tuning.ai.loosePace : 1);
  return rival.mistakeSeconds[car] > 0 ? pace * (1 - tuning.ai.mistakeCost) : pace;
}

/** Scales the gaps that a rival leaves and the time that it waits: below 1 for an aggressive one. */
export const cautionOf = ({ rival, tuning }: RaceWorld, car: number): number =>
  1 - tuning.ai.aggressionSpread * rival.aggressionTrait[car];

/** Whether the rival slides where that is quicker. */
export const slides = ({ checkpoint, rival, tuning }: RaceWorld, car: number): boolean =>
  rival.difficulty[car] >= HARD && tuning.ai.slide > 0 && !checkpoint.finished[car];
