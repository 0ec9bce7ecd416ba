import { CAR_WIDTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { isRival } from '../model/drivers';
import { gapAlong } from '../model/lap-position';
import { LEFT_LANE, RACING_LANE, RIGHT_LANE } from './course';
import { PLAN_SECONDS, usualPaceOf } from './mind';
import type { Neighbour, Traffic } from './traffic';

/** A rival's usual speed round a lap, as a rough multiple of a perfect starter car's. */
function formOf(world: RaceWorld, car: number): number {
  const { gripFactor, topSpeedFactor } = world.chassis;
  return usualPaceOf(world, car) * Math.sqrt(Math.sqrt(gripFactor[car]) * topSpeedFactor[car]);
}

/** Whether the car is a rival whose form is clearly above this one. */
const outclasses = (world: RaceWorld, car: number, form: number): boolean =>
  formOf(world, car) > world.tuning.traffic.quicker * form && isRival(world, car);

const isQuicker = (world: RaceWorld, other: number, car: number): boolean =>
  outclasses(world, other, formOf(world, car));

const isAbreast = ({ tuning }: RaceWorld, { along, across, stopped }: Neighbour): boolean =>
  !stopped && Math.abs(along) < tuning.traffic.abreast && Math.abs(across) > CAR_WIDTH_METRES;

/** Metres by which a car is ahead of another. */
const leadOver = ({ chassis, circuit }: RaceWorld, car: number, other: number): number =>
  gapAlong(circuit, chassis.lapDistance[other], chassis.lapDistance[car]);

export const isLettingBy = ({ rival }: RaceWorld, car: number, quicker: number): boolean =>
  rival.yieldSeconds[car] > 0 && rival.yieldTo[car] === quicker;

/** The car of about the same pace with which the rival fills the road. */
function partnerOf(world: RaceWorld, traffic: Traffic, car: number): Neighbour | null {
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    if (
      isAbreast(world, other) &&
      !isQuicker(world, car, other.car) &&
      !isQuicker(world, other.car, car)
    )
      return other;
  }
  return null;
}

/** The nearest quicker rival behind, or 0. Both of a pair look as far back, and so agree. */
function chaserOf(world: RaceWorld, car: number, partner: Neighbour): number {
  const { cars, checkpoint, tuning } = world;
  let nearest = tuning.traffic.mirrors - Math.min(0, partner.along);
  let chaser = 0;
  const form = formOf(world, car);
  for (let i = 0; i < cars.length; i++) {
    const other = cars[i];
    const lead = leadOver(world, car, other);
    if (!(lead > 0 && lead < nearest) || checkpoint.finished[other]) continue;
    if (!outclasses(world, other, form)) continue;
    nearest = lead;
    chaser = other;
  }
  return chaser;
}

/** A pair strings out as one of it lifts, so each sees the pass through on its own. */
function updateYield(world: RaceWorld, traffic: Traffic, car: number): void {
  const { rival, tuning } = world;
  const partner = partnerOf(world, traffic, car);
  const chaser = partner ? chaserOf(world, car, partner) : 0;
  if (chaser) {
    rival.yieldTo[car] = chaser;
    rival.yieldSeconds[car] = tuning.ai.yieldSeconds;
  }
  if (rival.yieldSeconds[car] === 0) return;
  if (partner) rival.yieldLane[car] = partner.across > 0 ? RIGHT_LANE : LEFT_LANE;
  const lead = leadOver(world, car, rival.yieldTo[car]);
  const over = lead < -tuning.traffic.letBy || lead > 2 * tuning.traffic.mirrors;
  rival.yieldSeconds[car] =
    over || traffic.hazard ? 0 : Math.max(0, rival.yieldSeconds[car] - PLAN_SECONDS);
}

/**
 * Two rivals abreast let a clearly quicker one by, in turn. Each keeps to its own half of the road,
 * and the quicker takes the half that the next of them leaves. Returns the lane that this asks of a
 * rival, or the racing lane.
 */
export function giveWay(world: RaceWorld, traffic: Traffic, car: number): number {
  const { rival, tuning } = world;
  updateYield(world, traffic, car);
  if (rival.yieldSeconds[car] > 0) return rival.yieldLane[car];
  let next: Neighbour | null = null;
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    // One that the rival is about to draw level with is as good as passed.
    if (rival.yieldSeconds[other.car] === 0 || other.along < tuning.traffic.nextAt) continue;
    // The racing line is quicker until it is time to pull out.
    if (other.along > tuning.traffic.chase + tuning.ai.passLead * other.closing) continue;
    if (isQuicker(world, car, other.car) && (!next || other.along < next.along)) next = other;
  }
  return next && !traffic.hazard ? -rival.yieldLane[next.car] : RACING_LANE;
}

/** A rival that is giving way lifts while the quicker one has a clear run, and then drops in behind. */
export function lift(world: RaceWorld, car: number): void {
  const { chassis, rival, tuning } = world;
  if (rival.yieldSeconds[car] === 0) return;
  const quicker = rival.yieldTo[car];
  const speed = chassis.speed[quicker];
  // One that has spun or run off is not waited for.
  if (chassis.offRoad[quicker] || 2 * speed < tuning.traffic.liftingSpeed) return;
  // Each would slow for the other, down to a crawl.
  if (
    rival.heldBy[quicker] === car &&
    rival.trafficSpeed[quicker] < speed + tuning.traffic.heldSpeed
  )
    return;
  const lead = leadOver(world, car, quicker);
  const otherHalf = -rival.yieldLane[car];
  const wanted = rival.laneGoal[quicker] === otherHalf ? CAR_WIDTH_METRES : 2 * CAR_WIDTH_METRES;
  if (lead > 0 && (chassis.offset[quicker] - chassis.offset[car]) * otherHalf < wanted) return;
  const pace =
    lead < -tuning.traffic.abreast ? tuning.traffic.trailingPace : tuning.traffic.liftingPace;
  const limit = Math.max(tuning.traffic.liftingSpeed, pace * speed);
  rival.trafficSpeed[car] = Math.min(rival.trafficSpeed[car], limit);
}
