import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { isRival } from '../model/drivers';
import { LEFT_LANE, RACING_LANE, RIGHT_LANE } from './course';
import { PLAN_SECONDS, usualPaceOf } from './mind';
import type { Neighbour, Traffic } from './traffic';

/** Two cars this near, nose to nose, leave no way between or round them. */
const STAGGER_METRES = 2.5 * CAR_LENGTH_METRES;
/** A pass is over when the quicker car is this far ahead. */
const CLEAR_METRES = 1.5 * CAR_LENGTH_METRES;
/** A car that lets another by keeps at least this many m/s. */
const LEAST_SPEED = 10;

/** A rival's usual speed round a lap, as a rough multiple of a perfect starter car's. */
function formOf(world: RaceWorld, car: number): number {
  const { gripFactor, topSpeedFactor } = world.chassis;
  return usualPaceOf(world, car) * Math.sqrt(Math.sqrt(gripFactor[car]) * topSpeedFactor[car]);
}

const isQuicker = (world: RaceWorld, other: number, car: number): boolean =>
  isRival(world, other) && formOf(world, other) > world.tuning.traffic.quicker * formOf(world, car);

const isAbreast = ({ along, across, stopped }: Neighbour): boolean =>
  !stopped && Math.abs(along) < STAGGER_METRES && Math.abs(across) > CAR_WIDTH_METRES;

function updateYield(world: RaceWorld, traffic: Traffic, car: number): void {
  const { rival, tuning } = world;
  let partner: Neighbour | null = null;
  /** Of the hindmost quicker car in sight. */
  let along = Infinity;
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    if (isQuicker(world, other.car, car)) along = Math.min(along, other.along);
    else if (isAbreast(other) && !isQuicker(world, car, other.car)) partner = other;
  }
  const chased = along < CLEAR_METRES;
  // The leader of the two may be too far ahead to see the quicker car, and goes by its partner.
  const told = partner && partner.along < 0 ? rival.yieldSeconds[partner.car] : 0;
  let seconds = rival.yieldSeconds[car];
  if (partner && (chased || told > 0)) {
    rival.yieldLane[car] = partner.across > 0 ? RIGHT_LANE : LEFT_LANE;
    seconds = chased ? tuning.ai.yieldSeconds : told;
  } else if (!chased && along < Infinity) seconds = 0;
  rival.yieldSeconds[car] = traffic.hazard ? 0 : Math.max(0, seconds - PLAN_SECONDS);
}

/**
 * Two rivals abreast let a clearly quicker one by, in turn. Each keeps to its own half of the road,
 * and the quicker takes the half that the nearer of them leaves. Returns the lane that this asks of a
 * rival, or the racing lane.
 */
export function giveWay(world: RaceWorld, traffic: Traffic, car: number): number {
  const { rival } = world;
  updateYield(world, traffic, car);
  if (rival.yieldSeconds[car] > 0) return rival.yieldLane[car];
  let nearest: Neighbour | null = null;
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    if (rival.yieldSeconds[other.car] === 0 || other.along < -CLEAR_METRES) continue;
    if (isQuicker(world, car, other.car) && (!nearest || other.along < nearest.along))
      nearest = other;
  }
  return nearest && !traffic.hazard ? -rival.yieldLane[nearest.car] : RACING_LANE;
}

/** A rival that is giving way lifts once the quicker one is on the other half, and never in its path. */
export function lift(world: RaceWorld, traffic: Traffic, car: number): void {
  const { rival } = world;
  if (rival.yieldSeconds[car] === 0) return;
  const otherHalf = -rival.yieldLane[car];
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    const beside =
      rival.laneGoal[other.car] === otherHalf && other.across * otherHalf > other.touching;
    if (!beside || other.along > CLEAR_METRES || !isQuicker(world, other.car, car)) continue;
    const speed = Math.max(LEAST_SPEED, world.tuning.traffic.liftingPace * other.speed);
    rival.trafficSpeed[car] = Math.min(rival.trafficSpeed[car], speed);
  }
}
