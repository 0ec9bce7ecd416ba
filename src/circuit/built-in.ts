import abbeyEsses from '../../assets/circuits/abbey-esses.json';
import dustDevil from '../../assets/circuits/dust-devil.json';
import frozenLake from '../../assets/circuits/frozen-lake.json';
import glacierLoop from '../../assets/circuits/glacier-loop.json';
import grandBoulevard from '../../assets/circuits/grand-boulevard.json';
import harbourLights from '../../assets/circuits/harbour-lights.json';
import knotGarden from '../../assets/circuits/knot-garden.json';
import midnightFlyover from '../../assets/circuits/midnight-flyover.json';
import mirageBowl from '../../assets/circuits/mirage-bowl.json';
import needlesEye from '../../assets/circuits/needles-eye.json';
import neonQuarter from '../../assets/circuits/neon-quarter.json';
import northStar from '../../assets/circuits/north-star.json';
import provingGround from '../../assets/circuits/proving-ground.json';
import scorpionPass from '../../assets/circuits/scorpion-pass.json';
import summitStairs from '../../assets/circuits/summit-stairs.json';
import willowPark from '../../assets/circuits/willow-park.json';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import { compileCircuit, type CompiledCircuit } from './compile';
import { parseCircuitFile, type CircuitFile } from './file';
import { summarise, type CircuitSummary } from './summary';

/** The career's twelve, easiest first, and then the rest. */
const FILES: Readonly<Record<string, unknown>> = {
  'proving-ground': provingGround,
  'mirage-bowl': mirageBowl,
  'willow-park': willowPark,
  'neon-quarter': neonQuarter,
  'frozen-lake': frozenLake,
  'scorpion-pass': scorpionPass,
  'abbey-esses': abbeyEsses,
  'harbour-lights': harbourLights,
  'glacier-loop': glacierLoop,
  'dust-devil': dustDevil,
  'summit-stairs': summitStairs,
  'midnight-flyover': midnightFlyover,
  'grand-boulevard': grandBoulevard,
  'knot-garden': knotGarden,
  'needles-eye': needlesEye,
  'north-star': northStar,
};

export const BUILT_IN_IDS: readonly string[] = Object.keys(FILES);

export function builtInFile(id: string): CircuitFile {
  if (BUILT_IN_IDS.includes(id)) return parseCircuitFile(FILES[id]);
  throw new BadInput(
    message('circuit.noSuchId', { id: JSON.stringify(id), ids: BUILT_IN_IDS.join(', ') }),
  );
}

export const compileBuiltIn = (id: string): CompiledCircuit => ({
  ...compileCircuit(builtInFile(id), { id }),
  builtIn: true,
});

/** The road is laid only when something that needs it is read, as many lists want just the names. */
export function summariseBuiltIn(id: string): CircuitSummary {
  const { name, theme } = FILES[id] as Required<CircuitFile>;
  let summary: CircuitSummary | undefined;
  const whole = (): CircuitSummary => (summary ??= summarise(builtInFile(id), id));
  return {
    id,
    name,
    theme,
    get key() {
      return whole().key;
    },
    get lengthMetres() {
      return whole().lengthMetres;
    },
    get maxCars() {
      return whole().maxCars;
    },
    get outline() {
      return whole().outline;
    },
  };
}
