import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';

export function updateNitro({ nitro, controls, chassis, tuning }: RaceWorld, car: number): void {
  const { minSpeed, drain, refill, lockSeconds } = tuning.nitro;
  const pressed = controls.nitro[car] === 1;
  if (!pressed) nitro.needsRelease[car] = 0;
  nitro.lockSeconds[car] = Math.max(0, nitro.lockSeconds[car] - TICK_SECONDS);

  const burning =
    pressed &&
    nitro.lockSeconds[car] === 0 &&
    nitro.needsRelease[car] === 0 &&
    controls.throttle[car] > 0 &&
    chassis.forwardSpeed[car] >= minSpeed;
  nitro.burning[car] = burning ? 1 : 0;
  nitro.charge[car] = Math.min(1, nitro.charge[car] + (burning ? -drain : refill) * TICK_SECONDS);

  if (burning && nitro.charge[car] <= 0) {
    nitro.charge[car] = 0;
    nitro.lockSeconds[car] = lockSeconds;
    nitro.needsRelease[car] = 1;
  }
}
