import type { CarId, CarIdentity } from '../../components/cars';
import type { Circuit, DrivingLine, RoadSide } from '../../components/circuit';
import { STORE_SIZE } from '../../components/store';
import type { Tuning } from '../../components/tuning';
import { isLoose } from '../model/car-limits';
import { wrap } from '../model/scalar';
import { hypot } from '../model/trig';
import { deriveSpeedProfile } from './speed-profile';

export const RIGHT_LANE = -1;
export const RACING_LANE = 0;
export const LEFT_LANE = 1;

// One sample's values for all three lanes lie side by side, so a look at the road is one cache line
// or two however long the circuit is.
const OFFSET = 0;
const CURVATURE = 1;
const DIRECTION_X = 2;
const DIRECTION_Y = 3;
const FIELDS = 4;
const STRIDE = 3 * FIELDS;

/** Metres across per metre along: a car cannot follow a road that narrows any faster. */
const NARROWING = 0.15;

/** How far out a car can be steered on one side, on the road or off it. */
function deriveReach(
  { count, spacing, surface }: Circuit,
  side: RoadSide,
  { ai }: Tuning,
  offRoad: boolean,
): Float64Array {
  const reach = side.edge.map((edge, i) => {
    const margin = isLoose(surface[i]) ? ai.looseMargin : ai.edgeMargin;
    return Math.min(edge + (offRoad ? ai.verge : -margin), side.barrier[i] - ai.barrierMargin);
  });
  for (const step of [1, count - 1]) {
    for (let k = 0, i = 0; k < 2 * count; k++) {
      const next = (i + step) % count;
      reach[next] = Math.min(reach[next], reach[i] + NARROWING * spacing);
      i = next;
    }
  }
  return reach;
}

function writeLane(table: Float64Array, lane: number, circuit: Circuit, line: DrivingLine): void {
  const { count } = circuit;
  for (let i = 0; i < count; i++) {
    const at = i * STRIDE + (lane + 1) * FIELDS;
    const x = line.x[(i + 1) % count] - line.x[(i + count - 1) % count];
    const y = line.y[(i + 1) % count] - line.y[(i + count - 1) % count];
    const length = hypot(x, y);
    table[at + OFFSET] = line.offset[i];
    table[at + CURVATURE] = line.curvature[i];
    table[at + DIRECTION_X] = length > 0 ? x / length : circuit.tangentX[i];
    table[at + DIRECTION_Y] = length > 0 ? y / length : circuit.tangentY[i];
  }
}

/**
 * What the rivals know of the circuit: its three lines and their speeds. `seek` a lap distance, then
 * read any lane there. A lane between two whole ones is a blend of them.
 */
export class Course {
  /** The sample at or just before the distance last sought. */
  sample = 0;
  private next = 0;
  private share = 0;
  private profile: Float64Array = new Float64Array(0);
  private grip = 1;
  /** That of the driver last suited. */
  pace = 1;
  private readonly table: Float64Array;
  /** Right, then left; on the road, then off it. */
  private readonly reaches: Float64Array[];
  private readonly corners: Float64Array;
  /** The three lanes' squared speeds, side by side. Each is derived on first need. */
  private readonly speeds = new Map<string, Float64Array>();
  /** The same by car, gripping and then sliding, which is quicker to look up. */
  private readonly speedsOfCar = new Array<Float64Array | undefined>(2 * STORE_SIZE).fill(
    undefined,
  );

  constructor(
    private readonly circuit: Circuit,
    readonly tuning: Tuning,
    private readonly entrants: readonly CarIdentity[],
  ) {
    this.table = new Float64Array(circuit.count * STRIDE);
    this.reaches = [false, true].flatMap((offRoad) =>
      [circuit.right, circuit.left].map((side) => deriveReach(circuit, side, tuning, offRoad)),
    );
    writeLane(this.table, RIGHT_LANE, circuit, circuit.lines.right);
    writeLane(this.table, RACING_LANE, circuit, circuit.lines.racing);
    writeLane(this.table, LEFT_LANE, circuit, circuit.lines.left);
    this.corners = deriveSpeedProfile(circuit, circuit.lines.racing, tuning).corner;
  }

  seek(distance: number): this {
    const { count, spacing } = this.circuit;
    const position = wrap(distance / spacing, count);
    this.sample = position | 0;
    this.next = this.sample + 1 === count ? 0 : this.sample + 1;
    this.share = position - this.sample;
    return this;
  }

  /** Metres left of the centre line. */
  offset(lane: number): number {
    return this.read(OFFSET, lane);
  }

  curvature(lane: number): number {
    return this.read(CURVATURE, lane);
  }

  /** The lane's direction, of very nearly unit length. */
  directionX(lane: number): number {
    return this.read(DIRECTION_X, lane);
  }

  directionY(lane: number): number {
    return this.read(DIRECTION_Y, lane);
  }

  /** Takes in a car and its driver as they are now, for `safeSpeed`. */
  suit(car: number, grip: number, pace: number, slides: boolean): this {
    const at = 2 * car + (slides ? 1 : 0);
    this.profile = this.speedsOfCar[at] ??= this.speedsOf(this.entrants[car].model, slides);
    this.grip = grip;
    this.pace = pace;
    return this;
  }

  /** The fastest that the driver last suited can take a lane. See SpeedProfile. */
  safeSpeed(lane: number): number {
    const squared = this.blend(this.profile, 3 * this.sample + 1, 3 * this.next + 1, 1, lane);
    return this.pace * Math.sqrt(this.grip * squared);
  }

  /** The lane on the inside of the corner that the car is in, or will brake for next. */
  insideLane(): number {
    return this.corners[this.sample] > 0 ? LEFT_LANE : RIGHT_LANE;
  }

  /** The furthest from the centre line that a car should go on a lane's side. */
  reach(side: number, offRoad: boolean): number {
    return this.reaches[(offRoad ? 2 : 0) + (side > 0 ? 1 : 0)][this.sample];
  }

  private speedsOf(model: CarId, slides: boolean): Float64Array {
    const { circuit, tuning } = this;
    const key = `${model} ${slides}`;
    const known = this.speeds.get(key);
    if (known) return known;
    const speeds = new Float64Array(3 * circuit.count);
    this.speeds.set(key, speeds);
    [circuit.lines.right, circuit.lines.racing, circuit.lines.left].forEach((line, lane) => {
      const profile = deriveSpeedProfile(
        circuit,
        line,
        tuning,
        tuning[model],
        slides ? tuning.ai.slide : 0,
      );
      profile.squaredSpeed.forEach((squared, i) => (speeds[3 * i + lane] = squared));
    });
    return speeds;
  }

  private read(field: number, lane: number): number {
    const at = FIELDS + field;
    return this.blend(this.table, this.sample * STRIDE + at, this.next * STRIDE + at, FIELDS, lane);
  }

  /** `here` and `next` are the racing lane's places in the table, and the others lie `width` aside. */
  private blend(
    table: Float64Array,
    here: number,
    next: number,
    width: number,
    lane: number,
  ): number {
    const { share } = this;
    const side = lane > 0 ? width : -width;
    const racing = table[here] + (table[next] - table[here]) * share;
    const half = table[here + side] + (table[next + side] - table[here + side]) * share;
    return racing + (half - racing) * Math.abs(lane);
  }
}
