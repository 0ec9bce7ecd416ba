import type { Pose } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceWorld } from '../../../components/world';
import { sampleAt } from '../../../systems/model/lap-position';
import { ramp } from '../../../systems/model/scalar';
import { poseAtShare, type PoseTrace } from '../ghost/ghost';
import type { RaceSetup } from '../setup';
import { aceAlone } from '../targets/ace';
import type { Coaching, Section } from '.';
import { onRacingLine } from './laps';

/** Time to settle, before the stretch in which an ace would brake. */
const RUN_IN_SECONDS = 0.8;
/** Of the straight after the turn, a drill takes no more than shows how good the exit was. */
const RUN_OUT_METRES = 220;
const LONGEST_TICKS = 300 * TICKS_PER_SECOND;

/** One turn, from an ace's line and speed, against the ace's own run from there. */
export class Drill {
  /** Its one car is the player's, on the move at GO. */
  readonly setup: RaceSetup;
  private readonly trace: PoseTrace = { x: [], y: [], heading: [] };
  /** The ace's race distance on each tick since GO. */
  private readonly reached: number[] = [];
  private readonly end: number;

  constructor({ setup, speeds }: Coaching, { approachMetres, apexMetres, toMetres }: Section) {
    const { circuit } = setup;
    const speedAt = (metres: number): number => speeds.reference[sampleAt(circuit, metres)];
    const from = approachMetres - RUN_IN_SECONDS * speedAt(approachMetres);
    const start = { pose: onRacingLine(circuit, from), speed: speedAt(from) };
    const [{ name, model, paint, upgrades, assists }] = setup.cars;
    const car = { name, model, paint, upgrades, assists, gridSlot: 1, ...start };
    this.setup = { ...setup, kind: 'practice', cars: [{ ...car, driver: { kind: 'human' } }] };

    const ace = aceAlone(this.setup, start);
    const { chassis, checkpoint, cars } = ace.world;
    const [id] = cars;
    this.end = checkpoint.raceDistance[id] + Math.min(toMetres, apexMetres + RUN_OUT_METRES) - from;
    while ((this.reached.at(-1) ?? -Infinity) < this.end && ace.now < LONGEST_TICKS) {
      for (const field of ['x', 'y', 'heading'] as const)
        this.trace[field].push(chassis[field][id]);
      this.reached.push(checkpoint.raceDistance[id]);
      ace.tick();
    }
  }

  isOver({ checkpoint, cars }: RaceWorld): boolean {
    return checkpoint.raceDistance[cars[0]] >= this.end;
  }

  /** Seconds by which the car is behind the ace, where it now is. */
  behind({ checkpoint, cars, clock }: RaceWorld): number {
    const { reached } = this;
    const here = checkpoint.raceDistance[cars[0]];
    const after = Math.max(1, reached.findLastIndex((metres) => metres <= here) + 1);
    const tick = Math.min(after, reached.length - 1);
    const aceTick = tick - 1 + (ramp(here, reached[tick - 1], reached[tick]) || 0);
    return (clock.tick - aceTick) / TICKS_PER_SECOND;
  }

  /** Where the ace is on a fractional tick. Null once it is through. */
  acePose(tick: number): Pose | null {
    const share = tick / (this.reached.length - 1);
    return share <= 1 ? poseAtShare(this.trace, share) : null;
  }
}
