import { createTuning, type Tuning } from '../../../components/tuning';
import { deriveSpeedProfile } from '../../../systems/ai/speed-profile';
import { wetGripShare } from '../../../systems/model/car-limits';
import { valueAt } from '../../../systems/model/lap-position';
import type { RaceView } from './race-view';

/**
 * Returns how fast a car can be going, in m/s, at a lap distance on the racing line, and still make
 * every corner ahead. Make it once for a race: it reads the car's damage and the weather as they are
 * at each call. The motor is left out, so on a straight it is far above any top speed.
 */
export function safeSpeedOf(
  race: RaceView,
  car: number,
  tuning: Tuning = createTuning(),
): (lapDistance: number) => number {
  const { chassis, circuit, conditions, hud } = race;
  const figures = tuning[race.entrants[car].model];
  const { squaredSpeed } = deriveSpeedProfile(circuit, circuit.lines.racing, tuning, figures);
  return (lapDistance) => {
    const wet = wetGripShare(tuning, figures.wetGrip, conditions.wetness[car]);
    const grip = chassis.gripFactor[car] * hud.gripMultiplier[car] * wet;
    return tuning.ai.acePace * Math.sqrt(grip * valueAt(circuit, squaredSpeed, lapDistance));
  };
}
