import catalogue from '../assets/cars.json';

export type CarId = keyof typeof catalogue;

/** Multipliers on the starter car. They are all that a garage choice changes in the physics. */
export interface CarFactors {
  acceleration: number;
  grip: number;
  topSpeed: number;
}

export interface CarModel extends CarFactors {
  name: string;
  price: number;
}

/** Who is in a car and what it looks like. */
export interface CarIdentity {
  name: string;
  model: CarId;
  /** `#rrggbb`. */
  paint: string;
  /** Levels, for display only. */
  upgrades: { engine: number; grip: number };
}

export const CARS: Readonly<Record<CarId, Readonly<CarModel>>> = catalogue;

/** Cheapest first. */
export const CAR_IDS = Object.keys(catalogue) as readonly CarId[];

/** Every car has the same footprint, so the choice of car never decides a squeeze. */
export const CAR_LENGTH_METRES = 4.4;
export const CAR_WIDTH_METRES = 2;
export const WHEELBASE_METRES = 2.6;
