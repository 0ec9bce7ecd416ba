import { CAR_IDS, CARS, type CarFigures, type CarId } from '../cars';
import { tunable, type Tunable } from './tunable';

type CarTable = Record<keyof CarFigures, Tunable>;

function tableOf(id: CarId): CarTable {
  const car = CARS[id];
  const factor = (figure: keyof CarFigures, what: string, range: [number, number]): Tunable =>
    tunable(car[figure], '×', range, `${car.name}: ${what}.`);
  return {
    acceleration: factor('acceleration', 'pull from rest', [0.5, 2]),
    topSpeed: factor('topSpeed', 'top speed', [0.5, 1.6]),
    grip: factor('grip', 'cornering and braking', [0.5, 1.6]),
    braking: factor('braking', 'braking, on top of its grip', [0.5, 1.5]),
    looseGrip: factor('looseGrip', 'grip on dirt and snow', [0.6, 1.4]),
    wetGrip: factor('wetGrip', 'grip in the wet', [0.7, 1.25]),
    mass: factor('mass', 'weight in a shove, and slowness to turn in', [0.4, 2.5]),
    nitroTank: factor('nitroTank', 'size of the nitro tank', [0.3, 3]),
    frontDrive: tunable(car.frontDrive, '', [0, 1], `${car.name}: share of the drive in front.`),
    balance: tunable(car.balance, '', [-1, 1], `${car.name}: -1 runs wide, 1 swings its tail.`),
  };
}

/** A group for each car. Its multipliers apply to the figures in `handling`. */
export const cars = Object.fromEntries(CAR_IDS.map((id) => [id, tableOf(id)])) as Record<
  CarId,
  CarTable
>;

export const upgrades = {
  pull: tunable(0.14, '', [0, 0.4], 'Share of its pull that an engine level adds to a car.'),
  topSpeed: tunable(0.045, '', [0, 0.15], 'Share of its top speed that an engine level adds.'),
  grip: tunable(0.05, '', [0, 0.2], 'Share of its grip that a grip level adds.'),
};
