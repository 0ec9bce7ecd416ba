import type { RaceWorld } from '../../components/world';
import { clamp } from '../model/scalar';
import { LEAST_GAP_METRES, type Traffic } from './traffic';

/** Squeezed from both sides, so that the bounds cross, a rival keeps midway. */
export const nearestWithin = (value: number, least: number, most: number): number =>
  least > most ? (least + most) / 2 : clamp(value, least, most);

/** Sets the strip of road that is the rival's while other cars are alongside. */
export function leaveRoom(world: RaceWorld, traffic: Traffic, car: number): void {
  const { chassis, rival, tuning } = world;
  let least = -Infinity;
  let most = Infinity;
  for (let i = 0; i < traffic.count; i++) {
    const other = traffic.neighbours[i];
    if (!other.alongside) continue;
    const side = other.across < 0 ? 1 : -1;
    // A car that is coming across is believed more than one that is moving away.
    const coming = side * other.drift * tuning.traffic.driftSeconds;
    // One that is behind can see the rival making for the way round a stopped car, and lets it in.
    const cuttingIn =
      other.along < 0 && !other.stopped && traffic.hazard && side * rival.swerve[car] < 0;
    const room = cuttingIn
      ? 2 * LEAST_GAP_METRES
      : tuning.ai.room + (coming > 0 ? coming : coming / 2);
    const wanted = other.touching + room;
    const move = Math.min(wanted - Math.abs(other.across), tuning.traffic.flinch);
    if (side > 0) least = Math.max(least, chassis.offset[car] + move);
    else most = Math.min(most, chassis.offset[car] - move);
  }
  rival.leastOffset[car] = least;
  rival.mostOffset[car] = most;
}
