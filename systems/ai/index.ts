import type { RaceWorld } from '../../components/world';
import { fullLockCurvature, lateralGrip } from '../model/car-limits';
import { valueAt } from '../model/lap-position';
import { isRival } from './enlist';

export function createAiSystem(world: RaceWorld, seed: number): () => void {
  const { chassis, circuit, command } = world;
  const line = circuit.lines.racing;
  return () => {
    for (const car of world.cars) {
      if (!isRival(world, car) || (world.clock.tick + car + seed) % 4 !== 0) continue;
      const speed = chassis.speed[car];
      const here = chassis.lapDistance[car];
      const grip = lateralGrip(world, car, 1);
      const x = valueAt(circuit, line.x, here + 5 + speed * 0.3) - chassis.x[car];
      const y = valueAt(circuit, line.y, here + 5 + speed * 0.3) - chassis.y[car];
      const bend = (2 * (y * chassis.forwardX[car] - x * chassis.forwardY[car])) / (x * x + y * y);
      let limit = Infinity;
      for (let ahead = 0; ahead < 100; ahead += 4) {
        const curvature = Math.abs(valueAt(circuit, line.curvature, here + ahead));
        limit = Math.min(limit, grip * (0.6 / curvature + ahead));
      }
      command.steer[car] = -bend / fullLockCurvature(world.tuning, grip, speed);
      command.throttle[car] = speed * speed < limit ? 1 : 0;
      command.brake[car] = speed * speed > limit * 1.05 ? 0.6 : 0;
    }
  };
}
