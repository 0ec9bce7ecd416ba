import { flags, numbers } from './store';

export const DIFFICULTIES = ['beginner', 'easy', 'normal', 'hard', 'ace'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const INTENTS = ['race', 'pass', 'defend', 'avoid', 'reverse', 'mistake'] as const;
export type Intent = (typeof INTENTS)[number];

/** The mind of a car that the AI drives. */
export class Rival {
  /** Index into DIFFICULTIES. */
  readonly difficulty = flags();
  /** The seed of the personality. */
  readonly character = numbers();
  /** The personality. Each trait runs from -1 to 1, and the average driver has 0. */
  readonly lineTrait = numbers();
  readonly brakingTrait = numbers();
  readonly aggressionTrait = numbers();
  readonly mistakeTrait = numbers();

  /** Index into INTENTS. */
  readonly intent = flags();
  /** The point that the rival steers for, and the speed that it wants. */
  readonly targetX = numbers();
  readonly targetY = numbers();
  readonly targetSpeed = numbers();

  /** The line being driven: 0 is the racing line, 1 the left half's and -1 the right half's. */
  readonly lane = numbers();
  readonly laneGoal = numbers();
  /** Metres left of that line: round a stopped car, or on the way back from elsewhere. */
  readonly shift = numbers();
  readonly shiftGoal = numbers();
  /** Metres to the left that the car has still to move, to get round a stopped one. */
  readonly swerve = numbers();
  /** The strip of road that the cars alongside leave, in metres left of the centre line. */
  readonly leastOffset = numbers().fill(-Infinity);
  readonly mostOffset = numbers().fill(Infinity);
  /** The most that the cars ahead allow, m/s, and while that is finite, the car that allows least. */
  readonly trafficSpeed = numbers().fill(Infinity);
  readonly heldBy = flags();
  /** Grows while the car ahead costs time, and shrinks while it does not. */
  readonly heldUpSeconds = numbers();

  /** The car that this one has had its one move against, or 0. */
  readonly defendedAgainst = flags();
  /** What is left of that move, and how long that car has since been out of range. */
  readonly defenceSeconds = numbers();
  readonly unthreatenedSeconds = numbers();
  /** The quicker car that it is letting by, the half of the road that it keeps to, and for how much longer. */
  readonly yieldTo = flags();
  readonly yieldLane = numbers();
  readonly yieldSeconds = numbers();
  /** What is left of a mistake, and of the care taken after one, in which no other is made. */
  readonly mistakeSeconds = numbers();
  readonly warySeconds = numbers();

  /** Time at a standstill (negative while pulling away), and what is left of backing out. */
  readonly stalledSeconds = numbers();
  readonly reverseSeconds = numbers();
  /** The last lap distance that counted as progress, and the time since. */
  readonly progressDistance = numbers();
  readonly stuckSeconds = numbers();
  /** Since then: the most metres gained, and the best speed on new ground. */
  readonly furthestMetres = numbers();
  readonly bestSpeed = numbers();
}
