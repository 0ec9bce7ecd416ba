// What a car can do, per kilogram. Physics applies these limits, and the AI plans with the same ones.

import { WHEELBASE_METRES } from '../../components/cars';
import { SURFACES } from '../../components/circuit';
import { TUNING_TABLE, type Tuning } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import { sampleAt } from './lap-position';
import { lerp, ramp } from './scalar';

/** The mass at which the motor gives the tuned acceleration. */
const DEFAULT_MASS_KG = TUNING_TABLE.handling.mass.value;

export type Ground = Tuning['asphalt'];

const ASPHALT = SURFACES.indexOf('asphalt');
const KERB = SURFACES.indexOf('kerb');
const DIRT = SURFACES.indexOf('dirt');
const SNOW = SURFACES.indexOf('snow');

/** Looking a field up by a name that varies is slow, so the usual ground is spared it. */
export const groundOf = (tuning: Tuning, surface: number): Ground =>
  surface === ASPHALT ? tuning.asphalt : tuning[SURFACES[surface]];

export const isLoose = (surface: number): boolean => surface === DIRT || surface === SNOW;

/**
 * The ground as this car finds it, in this weather. The run-off's figures apply on top of the road's
 * beside it. Otherwise the verge of a snowy road would grip better than the road, and cutting a
 * hairpin would pay.
 */
export function groundUnder(world: RaceWorld, car: number): Ground {
  const surface = world.chassis.surface[car];
  const usual = surface === ASPHALT && world.conditions.wetness[car] === 0;
  return usual ? world.tuning.asphalt : unusualGround(world, car, surface);
}

function unusualGround(world: RaceWorld, car: number, surface: number): Ground {
  const { spec, chassis, circuit, tuning } = world;
  const wetness = world.conditions.wetness[car];
  const offRoad = chassis.offRoad[car] === 1;
  const paving = offRoad ? circuit.surface[sampleAt(circuit, chassis.lapDistance[car])] : surface;
  const road = groundOf(tuning, paving);
  const traction = road.motor * lerp(1, tuning.weather.motor, wetness);
  const motor = lerp(traction, 1, spec.allWheelDrive[car] * tuning.handling.allWheelPull);
  const grip =
    road.grip *
    (isLoose(paving) ? spec.looseGrip[car] : 1) *
    wetGripShare(tuning, spec.wetGrip[car], wetness) *
    (paving === KERB ? lerp(1, tuning.weather.kerbGrip, wetness) : 1);
  if (!offRoad) return { motor, grip, drag: road.drag };
  const runoff = groundOf(tuning, surface);
  return { motor: motor * runoff.motor, grip: grip * runoff.grip, drag: runoff.drag };
}

/** What the weather leaves of the grip of a car whose own figure is `wetGrip`. */
export const wetGripShare = (tuning: Tuning, wetGrip: number, wetness: number): number =>
  lerp(1, Math.min(1, tuning.weather.grip * wetGrip), wetness);

export const motorMultiplier = (tuning: Tuning, damage: number): number =>
  1 - tuning.damage.motorLoss * damage;

export const gripMultiplier = (tuning: Tuning, damage: number): number =>
  1 - tuning.damage.gripLoss * damage;

/** m/s² of cornering on ground of the given grip. */
export const lateralGrip = (world: RaceWorld, car: number, groundGrip: number): number =>
  world.tuning.handling.grip *
  world.chassis.gripFactor[car] *
  groundGrip *
  gripMultiplier(world.tuning, world.damage.amount[car]);

/** m/s² of braking on ground of the given grip. Damage leaves the brakes alone. */
export const brakingLimit = (world: RaceWorld, car: number, groundGrip: number): number =>
  world.tuning.handling.braking *
  world.spec.braking[car] *
  world.chassis.gripFactor[car] *
  groundGrip;

export const topSpeed = (world: RaceWorld, car: number, burning: boolean): number =>
  world.tuning.handling.topSpeed *
  world.chassis.topSpeedFactor[car] *
  (burning ? world.tuning.nitro.topSpeed : 1);

/**
 * m/s² at full throttle on asphalt, before damage. Air drag is folded in, so it falls to zero at top
 * speed and is negative past it.
 */
export function motorPull(world: RaceWorld, car: number, speed: number, burning: boolean): number {
  const { handling, nitro } = world.tuning;
  const share = speed / topSpeed(world, car, burning);
  const lightness = DEFAULT_MASS_KG / handling.mass;
  const pull = handling.acceleration * world.chassis.accelerationFactor[car] * lightness;
  return pull * (burning ? nitro.force : 1) * (1 - share * share);
}

/** The curvature, in 1/m, that full lock asks for. It narrows with speed to stay near the grip. */
export const fullLockCurvature = (tuning: Tuning, grip: number, speed: number): number =>
  Math.min(
    tuning.handling.lock / WHEELBASE_METRES,
    (tuning.handling.lockMargin * grip) / (speed * speed),
  );

/**
 * How well a slide bites, from 0 to 1: always on a loose road, and on asphalt only at the speed of a
 * hairpin. `radius` is that of the tightest turn that gripping tyres could make at this speed.
 */
export const slideBite = ({ slide }: Tuning, surface: number, radius: number): number =>
  isLoose(surface) ? 1 : ramp(radius, slide.hairpinRadius + slide.hairpinFade, slide.hairpinRadius);

/** The share of cornering that a slide adds when it bites. */
export const slideGain = ({ slide }: Tuning, surface: number): number =>
  isLoose(surface) ? slide.looseGain : slide.hairpinGain;
