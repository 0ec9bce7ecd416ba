import { TICK_SECONDS } from '../../components/clock';
import type { RaceInput } from '../../components/inputs';
import type { RaceWorld } from '../../components/world';
import { approach, clamp } from '../model/scalar';
import { receive } from './receive';
import { safeAxis } from './safe-axis';

/** Takes in the tick's inputs, and turns every car's raw Command into safe Controls. */
export function inputSystem(world: RaceWorld, inputs: readonly RaceInput[]): void {
  for (let i = 0; i < inputs.length; i++) receive(world, inputs[i]);
  const { assists, spec, cars, command, controls, checkpoint } = world;
  const { throttleSlew, steerSlew, centreSlew } = world.tuning.handling;
  for (let i = 0; i < cars.length; i++) {
    const car = cars[i];
    controls.recover[car] = command.recover[car];
    command.recover[car] = 0;

    if (checkpoint.holdTicks[car] > 0) {
      controls.throttle[car] = controls.brake[car] = controls.steer[car] = 0;
      controls.nitro[car] = controls.handbrake[car] = controls.recover[car] = 0;
      continue;
    }

    let throttle = safeAxis(command.throttle[car], 0);
    let brake = safeAxis(command.brake[car], 0);
    let steer = safeAxis(command.steer[car], -1);
    if (assists.brake[car] | assists.steer[car]) {
      throttle = Math.min(throttle, assists.mostThrottle[car]);
      brake = Math.max(brake, assists.leastBrake[car]);
      steer = clamp(steer, assists.leastSteer[car], assists.mostSteer[car]);
    }
    const unwinding = (steer - controls.steer[car]) * controls.steer[car] < 0;
    const steerStep = (unwinding ? centreSlew : steerSlew) * spec.agility[car] * TICK_SECONDS;
    controls.throttle[car] = approach(
      controls.throttle[car],
      throttle,
      throttleSlew * TICK_SECONDS,
    );
    controls.steer[car] = approach(controls.steer[car], steer, steerStep);
    controls.brake[car] = brake;
    controls.nitro[car] = command.nitro[car] ? 1 : 0;
    controls.handbrake[car] = command.handbrake[car] ? 1 : 0;
  }
}
