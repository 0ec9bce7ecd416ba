import { BUILT_IN_IDS, compileBuiltIn } from '../../../src/circuit/built-in';
import { report } from '../rivals/figure';
import { assistedNewcomer, handsOff } from './assists';
import { againstRelease, characters, upgrades } from './choices';
import { sliding } from './sliding';
import { mildWeaves, snakingStraight, strongWeaves } from './snaking';
import { rainCost, wetFields } from './weather';

const MEASURES = [
  characters,
  againstRelease,
  upgrades,
  sliding,
  snakingStraight,
  mildWeaves,
  strongWeaves,
  rainCost,
  wetFields,
  handsOff,
  assistedNewcomer,
];

/** The career's twelve circuits. One car's laps are an ace's best of three, as `balance` gives them. */
export async function run(): Promise<boolean> {
  const circuits = BUILT_IN_IDS.slice(0, 12).map((id) => compileBuiltIn(id));
  return report(MEASURES, { circuits, seeds: [1] });
}
