import { DIFFICULTIES } from '../../../components/rival';
import { compileCircuit, type CompiledCircuit } from '../../../src/circuit/compile';
import { BadInput } from '../../../src/formats/bad-input';
import { createRandom } from '../../../systems/model/random';
import { circuitFile } from '../../support/circuits';
import { atMost, percent, type Figure } from './figure';
import { play, rivalsRace } from './races';

/** A few points clicked round a centre, near and far by turns. Null if they make no road. */
export function spikyCircuit(seed: number): CompiledCircuit | null {
  const random = createRandom(seed);
  const count = 12 + Math.floor(random() * 13);
  const width = 12 + Math.floor(random() * 9);
  const points = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + random())) / count;
    const radius = 40 + 180 * random();
    return {
      x: Math.round(radius * Math.cos(angle)),
      y: Math.round(radius * Math.sin(angle)),
      width,
    };
  });
  try {
    return compileCircuit(circuitFile(points));
  } catch (error) {
    if (error instanceof BadInput) return null;
    throw error;
  }
}

export const needsRecovery = (circuit: CompiledCircuit, seed: number): boolean =>
  play(
    rivalsRace(circuit, {
      seed,
      cars: 20,
      laps: 1,
      level: DIFFICULTIES[seed % DIFFICULTIES.length],
    }),
  )
    .report()
    .cars.some((car) => car.recoveries > 0 || !car.finished);

/** A full grid races one lap of each. */
export function sharpCorners(): Figure[] {
  const recovered = Array.from({ length: 200 }, (_, i) => i + 1).flatMap((seed) => {
    const circuit = spikyCircuit(seed);
    return circuit ? [needsRecovery(circuit, seed)] : [];
  });
  const name = `${recovered.length} spiky circuits: with a recovery, %`;
  return [atMost(name, percent(recovered, Boolean), 2)];
}
