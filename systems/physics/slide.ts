import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { isLoose, slideBite, slideGain } from '../model/car-limits';
import { approach, clamp, lerp, ramp } from '../model/scalar';
import type { Push } from './push';

/** No drift begins below this many m/s. */
const WALKING_SPEED = 5;
/** Between these slips, in radians, a slide turns into a spin. */
const SPINNING = 0.8;
const SPUN = 1.2;

/** The lock that is on towards the side that the nose has swung to. */
export const lockIntoSlide = ({ chassis, controls }: RaceWorld, car: number): number =>
  Math.max(0, controls.steer[car] * Math.sign(chassis.slip[car]));

/** How readily the car swings its tail under power, from 0 to 1. */
const wildnessOf = ({ spec }: RaceWorld, car: number): number =>
  Math.max(0, spec.balance[car]) * spec.rearDrive[car];

/** The drift that the throttle asks for: it swings a wild car's tail, and holds a slide on a loose road. */
function powerDrift(world: RaceWorld, car: number): number {
  const { chassis, controls, tuning } = world;
  const lock = ramp(Math.abs(controls.steer[car]), tuning.slide.swingLock, 1);
  const swing = tuning.slide.tailSwing * wildnessOf(world, car) * lock;
  const held = isLoose(chassis.surface[car]) && chassis.drift[car] > tuning.slide.caughtDrift;
  const hold = held
    ? tuning.slide.powerHold * ramp(lockIntoSlide(world, car), 0, tuning.slide.holdingLock)
    : 0;
  return controls.throttle[car] * Math.max(swing, hold);
}

/** Whether the car is in a drift, or anything could start one. Mostly not, and the rest is spared. */
export function mayDrift({ chassis, controls, spec, tuning }: RaceWorld, car: number): boolean {
  const lock = Math.abs(controls.steer[car]);
  return (
    controls.handbrake[car] + chassis.drift[car] + chassis.slide[car] > 0 ||
    Math.min(lock, controls.brake[car]) > tuning.handling.brakeDriftFrom ||
    (lock > tuning.slide.swingLock && spec.rearDrive[car] > 0)
  );
}

/** Eases the car into a drift on the handbrake, on hard braking into a turn, or on the throttle. */
export function updateDrift(world: RaceWorld, car: number): number {
  const { chassis, controls } = world;
  const lock = Math.abs(controls.steer[car]);
  const { brakeDrift, brakeDriftFrom, driftSpeed, driftOnset, driftRelease } =
    world.tuning.handling;
  const { leastSlip, fullSlip, meantDrift } = world.tuning.slide;
  const braked = ramp(controls.brake[car], brakeDriftFrom, 1) * ramp(lock, brakeDriftFrom, 1);
  const asked = Math.max(controls.handbrake[car], braked * brakeDrift, powerDrift(world, car));
  const target = asked * ramp(chassis.speed[car], WALKING_SPEED, driftSpeed);
  const rate = target > chassis.drift[car] ? driftOnset : driftRelease;
  const drift = approach(chassis.drift[car], target, rate * TICK_SECONDS);
  const slip = Math.abs(chassis.slip[car]);
  const angled = slip > leastSlip ? ramp(slip, Math.min(leastSlip, fullSlip), fullSlip) : 0;
  // A slide outlasts its drift until the car is straight, or the tyres would hook it inwards.
  const meant = Math.max(ramp(drift, 0, meantDrift), chassis.slide[car] - TICK_SECONDS);
  chassis.slide[car] = Math.min(meant, angled * ramp(slip, SPUN, SPINNING));
  return (chassis.drift[car] = drift);
}

/**
 * Where a slide bites, the tyres dig in. They turn the car by the steering, harder than gripping ones
 * could, and scrub off less speed than in a skid. They never add any, so a slide gains only in a bend.
 */
export function digIn(world: RaceWorld, car: number, grip: number, tyres: Push): void {
  const { chassis, tuning } = world;
  const speed = chassis.speed[car];
  if (chassis.offRoad[car] || speed < WALKING_SPEED) return;
  const surface = chassis.surface[car];
  const bite = slideBite(tuning, surface, (speed * speed) / grip);
  // A car that lives sideways keeps its grip in any slide, though it gains none.
  const share = chassis.slide[car] * Math.max(bite, wildnessOf(world, car));
  const asked = clamp(lockIntoSlide(world, car) * tuning.handling.lockMargin, 0, 1);
  const turning = asked * grip * (1 + bite * slideGain(tuning, surface));
  const cosine = chassis.forwardSpeed[car] / speed;
  const sine = Math.sqrt(Math.max(0, 1 - cosine * cosine));
  const scrub = tuning.slide.scrub * Math.max(turning, grip) * sine;
  const inward = chassis.slip[car] < 0 ? 1 : -1;
  tyres.forward = lerp(tyres.forward, turning * sine - scrub * cosine, share);
  tyres.leftward = lerp(tyres.leftward, inward * (turning * cosine + scrub * sine), share);
}
