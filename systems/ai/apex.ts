import { CAR_WIDTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { sampleAt } from '../model/lap-position';

/** Round a centre line this tight, in 1/m, the inner barrier comes to a point. */
const SHARP_CURVATURE = 1 / 12;
/** From the middle of the car to that point, as it goes by. */
const BERTH_METRES = CAR_WIDTH_METRES / 2 + 0.5;
const SAMPLES_AHEAD = 6;
/** No corner that sharp is taken any faster, in m/s. */
const FASTEST = 20;

/**
 * Limits a curvature, in 1/m to the left, to one whose arc clears the point of a sharp corner. A car
 * that is inside its line would otherwise turn in on time, and hook its flank there.
 */
export function clearOfApex({ chassis, circuit }: RaceWorld, car: number, wanted: number): number {
  if (chassis.speed[car] > FASTEST) return wanted;
  const forwardX = chassis.forwardX[car];
  const forwardY = chassis.forwardY[car];
  const here = sampleAt(circuit, chassis.lapDistance[car]);
  if (forwardX * circuit.tangentX[here] + forwardY * circuit.tangentY[here] < 0) return wanted;
  let curvature = wanted;
  for (let k = 0; k <= SAMPLES_AHEAD; k++) {
    const i = (here + k) % circuit.count;
    if (Math.abs(circuit.curvature[i]) < SHARP_CURVATURE) continue;
    const side = Math.sign(circuit.curvature[i]);
    const offset = side * (side > 0 ? circuit.left : circuit.right).barrier[i];
    const x = circuit.x[i] - circuit.tangentY[i] * offset - chassis.x[car];
    const y = circuit.y[i] + circuit.tangentX[i] * offset - chassis.y[car];
    const ahead = x * forwardX + y * forwardY;
    if (ahead < 0) continue;
    const spare = side * (y * forwardX - x * forwardY) - BERTH_METRES;
    const most = (2 * spare) / Math.max(1, x * x + y * y - BERTH_METRES * BERTH_METRES);
    curvature = side * Math.min(side * curvature, most);
  }
  return curvature;
}
