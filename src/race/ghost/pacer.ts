import type { Circuit, Pose } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceWorld } from '../../../components/world';
import {
  follow,
  gapAlong,
  poseAt,
  valueAt,
  type LapPosition,
} from '../../../systems/model/lap-position';
import { lerp, ramp } from '../../../systems/model/scalar';
import { poseAtShare, type Ghost } from './ghost';

/** Over this much of the run-up, the ghost moves across to where its lap begins. */
const LINING_UP_METRES = 80;

/** Runs a ghost against one car's lap. It only reads the race, so it can touch nothing. */
export class GhostPacer {
  /** The furthest that the ghost had got by each sample, in metres past the line. */
  private readonly reached: number[];
  private readonly start: LapPosition;

  constructor(
    readonly ghost: Ghost,
    circuit: Circuit,
    private readonly car: number,
  ) {
    const { x, y } = ghost.trace;
    const position = { distance: 0, offset: 0 };
    follow(circuit, position, x[0], y[0]);
    // A standing lap starts on the grid, behind the line.
    this.start = { ...position, distance: gapAlong(circuit, 0, position.distance) };
    let { distance } = this.start;
    let furthest = distance;
    this.reached = x.map((_, i) => {
      follow(circuit, position, x[i], y[i]);
      distance += gapAlong(circuit, distance, position.distance);
      return (furthest = Math.max(furthest, distance));
    });
  }

  /** Null once its lap is done. On the run-up it keeps level, to cross the line with the car. */
  pose(world: RaceWorld, alpha: number): Pose | null {
    const { checkpoint, clock } = world;
    const { car } = this;
    if (checkpoint.finished[car]) return null;
    const startedAt = checkpoint.lapStartedAt[car];
    if (Number.isNaN(startedAt)) return this.runUpPose(world, alpha);
    const seconds = (clock.tick - 1 + alpha) / TICKS_PER_SECOND - startedAt;
    const share = seconds / this.ghost.lapSeconds;
    return share <= 1 ? poseAtShare(this.ghost.trace, share) : null;
  }

  /** Seconds by which the car is behind the ghost at this point of the lap; null before it. */
  delta({ checkpoint, circuit, clock }: RaceWorld): number | null {
    const { car } = this;
    if (checkpoint.finished[car]) {
      return Math.min(...checkpoint.lapSeconds[car]) - this.ghost.lapSeconds;
    }
    const seconds = clock.tick / TICKS_PER_SECOND - checkpoint.lapStartedAt[car];
    if (!(seconds >= 0)) return null;
    const lapStart = checkpoint.completedLaps[car] * circuit.lengthMetres;
    return seconds - this.secondsToReach(checkpoint.raceDistance[car] - lapStart);
  }

  private secondsToReach(distance: number): number {
    const { reached } = this;
    let [before, after] = [0, reached.length - 1];
    while (after - before > 1) {
      const middle = (before + after) >> 1;
      if (reached[middle] < distance) before = middle;
      else after = middle;
    }
    const between = ramp(distance, reached[before], reached[after]) || 0;
    return ((before + between) / (reached.length - 1)) * this.ghost.lapSeconds;
  }

  private runUpPose({ chassis, checkpoint, circuit }: RaceWorld, alpha: number): Pose {
    const { car } = this;
    const sinceDrawn = ((1 - alpha) * chassis.forwardSpeed[car]) / TICKS_PER_SECOND;
    const distance = Math.min(checkpoint.raceDistance[car] - sinceDrawn, this.start.distance);
    const linedUp = ramp(distance - this.start.distance, -LINING_UP_METRES, 0);
    const racing = valueAt(circuit, circuit.lines.racing.offset, distance);
    return poseAt(circuit, distance, lerp(racing, this.start.offset, linedUp));
  }
}
