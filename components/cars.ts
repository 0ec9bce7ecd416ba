import catalogue from '../assets/cars.json';

export type CarId = keyof typeof catalogue;

/** Multipliers on the starter car, which upgrades raise. */
export interface CarFactors {
  acceleration: number;
  grip: number;
  topSpeed: number;
}

/** A car's character. components/tuning/cars.ts says what each figure means. */
export interface CarFigures extends CarFactors {
  mass: number;
  frontDrive: number;
  braking: number;
  balance: number;
  looseGrip: number;
  wetGrip: number;
  nitroTank: number;
}

export interface CarModel extends CarFigures {
  name: string;
  price: number;
}

export const MAX_LEVEL = 3;

/** Levels, from 0 to MAX_LEVEL. */
export interface Upgrades {
  engine: number;
  grip: number;
}

export interface Build extends Upgrades {
  model: CarId;
}

/** Who is in a car and what it is. */
export interface CarIdentity {
  name: string;
  model: CarId;
  /** `#rrggbb`. */
  paint: string;
  upgrades: Upgrades;
}

export const CARS: Readonly<Record<CarId, Readonly<CarModel>>> = catalogue;

/** Cheapest first. */
export const CAR_IDS = Object.keys(catalogue) as readonly CarId[];

/** Every car has the same footprint, so the choice of car never decides a squeeze. */
export const CAR_LENGTH_METRES = 4.4;
export const CAR_WIDTH_METRES = 2;
export const WHEELBASE_METRES = 2.6;
