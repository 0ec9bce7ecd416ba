import { MAX_LEVEL, type CarFactors, type CarId, type Upgrades } from '../../components/cars';
import type { Tuning } from '../../components/tuning';
import type { RaceWorld } from '../../components/world';
import { clamp } from './scalar';

const safeLevel = (level: number): number => clamp(level || 0, 0, MAX_LEVEL);

/** A model's own factors, with upgrades applied. */
export function upgradedFactors(tuning: Tuning, model: CarId, levels: Upgrades): CarFactors {
  const { acceleration, grip, topSpeed } = tuning[model];
  const engine = safeLevel(levels.engine);
  return {
    acceleration: acceleration * (1 + engine * tuning.upgrades.pull),
    grip: grip * (1 + safeLevel(levels.grip) * tuning.upgrades.grip),
    topSpeed: topSpeed * (1 + engine * tuning.upgrades.topSpeed),
  };
}

/** Gives a car its model's figures, as the race's tuning now has them. */
export function fitCar({ spec, chassis, entrants, tuning }: RaceWorld, car: number): void {
  const { model, upgrades } = entrants[car];
  const figures = tuning[model];
  const factors = upgradedFactors(tuning, model, upgrades);
  chassis.massKg[car] = tuning.handling.mass * figures.mass;
  chassis.accelerationFactor[car] = factors.acceleration;
  chassis.gripFactor[car] = factors.grip;
  chassis.topSpeedFactor[car] = factors.topSpeed;
  spec.braking[car] = figures.braking;
  spec.looseGrip[car] = figures.looseGrip;
  spec.wetGrip[car] = figures.wetGrip;
  spec.nitroTank[car] = figures.nitroTank;
  spec.agility[car] = 1 / Math.sqrt(figures.mass);
  spec.allWheelDrive[car] = 1 - Math.abs(1 - 2 * figures.frontDrive);
  spec.rearDrive[car] = Math.max(0, 1 - 2 * figures.frontDrive);
  spec.balance[car] = figures.balance;
}
