import type { RaceWorld } from '../../../components/world';
import { wrapAngle } from '../../../systems/model/trig';
import type { RaceView } from '../../race/view/race-view';

/** A correction falls to 37% in this time. */
const FADE_SECONDS = 0.1;
/** A longer move, such as a recovery, is shown as the jump that it is. */
const JUMP_METRES = 8;

const AXES = [
  ['x', 'previousX'],
  ['y', 'previousY'],
  ['heading', 'previousHeading'],
] as const;
type PoseField = (typeof AXES)[number][number];

/** Shows each car gliding to where a correction has put it. The race itself is not touched. */
export class Smoothing {
  readonly view: RaceView;
  private readonly shown: Record<PoseField, Float64Array>;
  /** By axis and then by car: where it is shown, less where it is. */
  private readonly offsets: Float64Array[];

  constructor(private readonly world: RaceWorld) {
    const copies = AXES.flat().map((field) => [field, world.chassis[field].slice()]);
    this.shown = Object.fromEntries(copies) as Record<PoseField, Float64Array>;
    this.offsets = AXES.map(() => new Float64Array(world.chassis.x.length));
    this.view = { ...world, chassis: { ...world.chassis, ...this.shown } };
  }

  /** Runs a correction, and leaves the cars looking as they did before it. */
  absorb(correct: () => void): void {
    const { cars, chassis, clock } = this.world;
    const [x, y, heading] = this.offsets;
    const { tick } = clock;
    this.addPoses(1, chassis);
    correct();
    this.addPoses(-1, chassis);
    for (const car of cars) {
      heading[car] = wrapAngle(heading[car]);
      const glides = clock.tick === tick && Math.hypot(x[car], y[car]) < JUMP_METRES;
      if (!glides) x[car] = y[car] = heading[car] = 0;
    }
  }

  /** Call once a frame, after its ticks. */
  pass(seconds: number): void {
    const { cars, chassis } = this.world;
    const left = Math.exp(-seconds / FADE_SECONDS);
    AXES.forEach(([now, before], axis) => {
      for (const car of cars) {
        const offset = (this.offsets[axis][car] *= left);
        this.shown[now][car] = chassis[now][car] + offset;
        this.shown[before][car] = chassis[before][car] + offset;
      }
    });
  }

  private addPoses(sign: number, chassis: RaceWorld['chassis']): void {
    AXES.forEach(([field], axis) => {
      for (const car of this.world.cars) this.offsets[axis][car] += sign * chassis[field][car];
    });
  }
}
