import { TICK_SECONDS } from '../../components/clock';
import { BARRIER } from '../../components/contacts';
import { REFILLS } from '../../components/nitro';
import type { RaceWorld } from '../../components/world';
import { groundUnder, lateralGrip } from '../model/car-limits';
import { sampleAt } from '../model/lap-position';
import { lockIntoSlide } from './slide';

const NONE = REFILLS.indexOf('none');
const SLIDE = REFILLS.indexOf('slide');
const SLIPSTREAM = REFILLS.indexOf('slipstream');

/** The road decides what a corner is, so neither snaking nor sliding down a straight is one. */
function slidesThroughCorner(world: RaceWorld, car: number): boolean {
  const { chassis, circuit, tuning } = world;
  if (chassis.offRoad[car] || lockIntoSlide(world, car) === 0) return false;
  const i = sampleAt(circuit, chassis.lapDistance[car]);
  const along =
    chassis.velocityX[car] * circuit.tangentX[i] + chassis.velocityY[car] * circuit.tangentY[i];
  const bend = -Math.sign(chassis.slip[car]) * circuit.curvature[i];
  const grip = lateralGrip(world, car, groundUnder(world, car).grip);
  return along > 0 && bend * along * along > tuning.nitro.slideCorner * grip;
}

/** The share of the tank that the car's driving earns each second. It says what for. */
function earn(world: RaceWorld, car: number): number {
  const { chassis, nitro, tuning } = world;
  const sliding = chassis.slide[car] > 0.5 && slidesThroughCorner(world, car);
  nitro.slideSeconds[car] = sliding ? nitro.slideSeconds[car] + TICK_SECONDS : 0;
  nitro.refill[car] = NONE;
  if (nitro.scrapedSeconds[car] > 0) nitro.scrapedSeconds[car] -= TICK_SECONDS;
  else if (nitro.burning[car] || nitro.charge[car] === 1) return 0;
  else if (nitro.slideSeconds[car] > tuning.nitro.slideDelay) {
    nitro.refill[car] = SLIDE;
    return tuning.nitro.slideRefill;
  } else if (chassis.slipstream[car] > 0) {
    nitro.refill[car] = SLIPSTREAM;
    return tuning.nitro.towRefill * chassis.slipstream[car];
  }
  return 0;
}

export function noteScrapes({ contacts, nitro, tuning }: RaceWorld): void {
  for (let i = 0; i < contacts.length; i++) {
    const { car, other } = contacts[i];
    if (other === BARRIER) nitro.scrapedSeconds[car] = tuning.nitro.scrapeSeconds;
  }
}

export function updateNitro(world: RaceWorld, car: number): void {
  const { spec, chassis, controls, nitro, tuning } = world;
  const { minSpeed, drain, refill, lockSeconds } = tuning.nitro;
  const pressed = controls.nitro[car] === 1;
  if (!pressed) nitro.needsRelease[car] = 0;
  nitro.lockSeconds[car] = Math.max(0, nitro.lockSeconds[car] - TICK_SECONDS);

  const burning =
    pressed &&
    nitro.lockSeconds[car] === 0 &&
    nitro.needsRelease[car] === 0 &&
    controls.throttle[car] > 0 &&
    chassis.forwardSpeed[car] >= minSpeed;
  nitro.burning[car] = burning ? 1 : 0;
  const flow = earn(world, car) + (burning ? -drain / spec.nitroTank[car] : refill);
  nitro.charge[car] = Math.min(1, nitro.charge[car] + flow * TICK_SECONDS);

  if (burning && nitro.charge[car] <= 0) {
    nitro.charge[car] = 0;
    nitro.lockSeconds[car] = lockSeconds;
    nitro.needsRelease[car] = 1;
  }
}
