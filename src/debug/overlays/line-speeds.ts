import type { RaceWorld } from '../../../components/world';
import { groundOf, motorPull } from '../../../systems/model/car-limits';
import { surfaceAt } from '../../../systems/model/lap-position';
import { safeSpeedOf } from '../../race/view/safe-speed';

/**
 * About how fast a car can go at each sample of the racing line, in m/s: the limit that
 * the rivals plan by, held down by what the motor can gain out of each corner.
 */
export function lineSpeeds(world: RaceWorld, car: number): Float64Array {
  const { circuit, tuning, chassis } = world;
  const { racing } = circuit.lines;
  const topSpeed = tuning.handling.topSpeed * chassis.topSpeedFactor[car];
  const safeSpeed = safeSpeedOf(world, car, tuning);
  const speeds = racing.x.map((_, i) => Math.min(topSpeed, safeSpeed(i * circuit.spacing)));
  // The second lap carries the last corner's exit across the finish line.
  for (let k = 0; k < 2 * circuit.count; k++) {
    const i = k % circuit.count;
    const next = (i + 1) % circuit.count;
    const { motor } = groundOf(tuning, surfaceAt(circuit, i, racing.offset[i]));
    const pull = motor * motorPull(world, car, speeds[i], false);
    speeds[next] = Math.min(speeds[next], Math.sqrt(speeds[i] ** 2 + 2 * pull * racing.step[i]));
  }
  return speeds;
}
