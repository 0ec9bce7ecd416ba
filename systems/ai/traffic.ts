import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import { TICKS_PER_SECOND } from '../../components/clock';
import { MAX_CARS } from '../../components/store';
import type { RaceWorld } from '../../components/world';
import { isBlockage } from '../model/blockage';
import { gapAlong, sampleAt } from '../model/lap-position';
import { INTENT } from './mind';

/** Another car as a rival sees it, in the frame of the road. */
export class Neighbour {
  car = 0;
  /** Metres ahead, centre to centre; negative behind. */
  along = 0;
  /** Metres to the left, centre to centre. */
  across = 0;
  /** m/s along the road. */
  speed = 0;
  /** m/s to the left. */
  drift = 0;
  /** m/s at which the gap is shrinking, whichever car is ahead. */
  closing = 0;
  /** The `across` at which the two would touch. It is more for a car that lies across the road. */
  touching = 0;
  /** Beside the rival, or about to be. */
  alongside = false;
  /** An obstacle, as opposed to a car to race. */
  stopped = false;
  /** Set, as a lane is chosen, for a car that the rival means to get past. */
  passing = false;
}

/** A car that would be passed any closer than this is in the way. */
export const LEAST_GAP_METRES = 0.25;
/** A car with less than this to move keeps to its own strip of road. */
export const LEAST_SWERVE_METRES = 1.25;

/** Most by which cutting a hairpin makes a gap shorter than it is along the centre line. */
const SHORTCUT_METRES = 14;

/** The cars that matter to one rival. It is refilled for each in turn, and holds no state. */
export class Traffic {
  count = 0;
  /** Whether any of them is ahead. */
  ahead = false;
  /** Whether a car has stopped on the road ahead. Nobody starts a pass until they are by it. */
  hazard = false;
  readonly neighbours = Array.from({ length: MAX_CARS }, () => new Neighbour());

  constructor(private readonly world: RaceWorld) {}

  survey(car: number): void {
    const { chassis, checkpoint, circuit, cars, tuning } = this.world;
    this.count = 0;
    this.ahead = this.hazard = false;
    if (checkpoint.finished[car]) return;
    const here = chassis.lapDistance[car];
    const speed = chassis.speed[car];
    const behind = Math.max(
      tuning.ai.defenceRange,
      2 * (CAR_LENGTH_METRES + tuning.traffic.overlap),
    );
    for (let i = 0; i < cars.length; i++) {
      const other = cars[i];
      // Going by lap distance leaves out the other road at a bridge.
      const gap = gapAlong(circuit, here, chassis.lapDistance[other]);
      if (!(gap > -behind) || other === car) continue;
      const theirs = chassis.speed[other] * (checkpoint.wrongWaySeconds[other] > 0 ? -1 : 1);
      const ahead =
        tuning.traffic.sight + tuning.traffic.sightSeconds * Math.max(0, speed - theirs);
      if (!(gap < ahead)) continue;
      if (checkpoint.finished[other] || chassis.invalid[other]) continue;
      // A recovered car turns solid once it is clear, so it can be ignored only while it is not.
      const ghostly = chassis.intangible[car] || chassis.intangible[other];
      if (ghostly && Math.abs(gap) < CAR_LENGTH_METRES) continue;
      if (chassis.intangible[car] && isBlockage(this.world, other)) continue;
      const seen = this.neighbours[this.count++];
      this.describe(seen, car, other, gap);
      if (gap > 0) this.ahead = true;
      if (seen.stopped && gap > 0 && !chassis.offRoad[other]) this.hazard = true;
    }
  }

  private describe(seen: Neighbour, car: number, other: number, gap: number): void {
    const { chassis, circuit, clock, controls, rival, tuning } = this.world;
    const i = sampleAt(circuit, chassis.lapDistance[other]);
    const roadX = circuit.tangentX[i];
    const roadY = circuit.tangentY[i];
    const x = chassis.x[other] - chassis.x[car];
    const y = chassis.y[other] - chassis.y[car];
    const across = chassis.offset[other] - chassis.offset[car];
    const direct = Math.sqrt(Math.max(0, x * x + y * y - across * across));
    const metres = Math.max(direct, Math.abs(gap) - SHORTCUT_METRES);
    const forwards = chassis.velocityX[other] * roadX + chassis.velocityY[other] * roadY;
    const askew = Math.abs(chassis.forwardY[other] * roadX - chassis.forwardX[other] * roadY);

    seen.car = other;
    seen.along = gap > 0 ? metres : -metres;
    seen.across = across;
    seen.speed = forwards > 0.7 * chassis.speed[other] ? chassis.speed[other] : forwards;
    seen.drift = chassis.velocityY[other] * roadX - chassis.velocityX[other] * roadY;
    seen.closing = (chassis.speed[car] - seen.speed) * (gap > 0 ? 1 : -1);
    seen.touching = CAR_WIDTH_METRES + askew * askew * 0.7 * CAR_WIDTH_METRES;
    // A car that is leaving the grid, or picking its own way round a stopped one, is one to follow.
    const launching =
      clock.tick < tuning.traffic.launchSeconds * TICKS_PER_SECOND && controls.throttle[other] > 0;
    const queueing =
      rival.intent[other] === INTENT.avoid &&
      rival.stuckSeconds[other] < tuning.traffic.queueSeconds;
    seen.stopped = seen.speed < tuning.traffic.stoppedSpeed && !launching && !queueing;
    // With a stopped car ahead it is the one behind that must give way.
    const merging = gap < 0 && rival.intent[car] === INTENT.avoid;
    const overlap =
      CAR_LENGTH_METRES +
      (merging ? 0 : tuning.traffic.overlap) +
      tuning.traffic.overlapSeconds * seen.closing;
    seen.alongside =
      metres < CAR_LENGTH_METRES || (metres < overlap && Math.abs(across) > 0.7 * CAR_WIDTH_METRES);
  }
}
