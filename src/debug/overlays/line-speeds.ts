import { SURFACES, type Circuit } from '../../../components/circuit';
import type { Tuning } from '../../../components/tuning';
import { deriveSpeedProfile } from '../../../systems/ai/speed-profile';
import { surfaceAt } from '../../../systems/model/lap-position';

/**
 * About how fast a starter car goes at each sample of the racing line, in m/s: the limit that the
 * rivals plan by, held down by what the motor can gain out of each corner.
 */
export function lineSpeeds(circuit: Circuit, tuning: Tuning): Float64Array {
  const { racing } = circuit.lines;
  const { acceleration, topSpeed } = tuning.handling;
  const speeds = deriveSpeedProfile(circuit, racing, tuning).squaredSpeed.map((squared) =>
    Math.min(topSpeed, Math.sqrt(squared)),
  );
  // The second lap carries the last corner's exit across the finish line.
  for (let k = 0; k < 2 * circuit.count; k++) {
    const i = k % circuit.count;
    const next = (i + 1) % circuit.count;
    const { motor } = tuning[SURFACES[surfaceAt(circuit, i, racing.offset[i])]];
    const pull = acceleration * motor * (1 - (speeds[i] / topSpeed) ** 2);
    speeds[next] = Math.min(speeds[next], Math.sqrt(speeds[i] ** 2 + 2 * pull * racing.step[i]));
  }
  return speeds;
}
