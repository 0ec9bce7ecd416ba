import { BUILT_IN_IDS, compileBuiltIn } from '../../../src/circuit/built-in';
import { twoAbreast } from './abreast';
import { barrierRiding, cornerCutting } from './cheats';
import { aceFromLast, evenFields, fullGrids, mixedCars, newcomer } from './fields';
import { report } from './figure';
import { pace } from './pace';
import { parkedCar } from './parked-car';
import { sharpCorners } from './sharp-corners';

const MEASURES = [
  evenFields,
  mixedCars,
  fullGrids,
  pace,
  aceFromLast,
  twoAbreast,
  parkedCar,
  sharpCorners,
  barrierRiding,
  cornerCutting,
  newcomer,
];

/** Races of three laps on every built-in circuit, with five seeds. */
export async function run(): Promise<boolean> {
  const sample = { circuits: BUILT_IN_IDS.map((id) => compileBuiltIn(id)), seeds: [1, 2, 3, 4, 5] };
  return report(MEASURES, sample);
}
