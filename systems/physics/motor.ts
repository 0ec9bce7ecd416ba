import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { brakingLimit, motorMultiplier, motorPull, type Ground } from '../model/car-limits';
import { clamp } from '../model/scalar';

/** Forward speed, in m/s, below which a car counts as stopped for the sake of reversing. */
const STOPPED = 0.3;
/** Pedal travel that counts as a press. */
const PRESSED = 0.1;

function reverseEngaged({ chassis, controls, tuning }: RaceWorld, car: number): boolean {
  const asked =
    controls.brake[car] > PRESSED &&
    controls.throttle[car] < PRESSED &&
    chassis.forwardSpeed[car] < STOPPED;
  chassis.reverseSeconds[car] = asked ? chassis.reverseSeconds[car] + TICK_SECONDS : 0;
  return chassis.reverseSeconds[car] > tuning.handling.reverseDelay;
}

/** Acceleration along the heading, in m/s², from the motor, the brakes and drag. */
export function longitudinalPush(world: RaceWorld, car: number, ground: Ground): number {
  const { chassis, controls, tuning } = world;
  const { handling } = tuning;
  const speed = chassis.forwardSpeed[car];
  const throttle = controls.throttle[car];
  const brake = controls.brake[car];
  let resistance = ground.drag * Math.abs(speed) + controls.handbrake[car] * handling.handbrake;
  let drive: number;

  if (reverseEngaged(world, car)) {
    const share = speed / handling.reverseSpeed;
    drive =
      -brake * handling.reversePull * handling.acceleration * ground.motor * (1 - share * share);
  } else {
    const pull = motorPull(world, car, Math.max(0, speed), world.nitro.burning[car] === 1);
    const tow = chassis.slipstream[car] * tuning.slipstream.pull;
    // Damage scales the whole forward force, once and last.
    drive =
      throttle *
      (1 - brake) *
      (Math.max(0, pull) * ground.motor + tow) *
      motorMultiplier(tuning, world.damage.amount[car]);
    // Rolling backwards, the throttle stops the car first.
    const braking = speed < 0 ? Math.max(brake, throttle) : brake;
    const slowing = braking * brakingLimit(world, car, ground.grip);
    resistance += Math.max(slowing, (1 - throttle) * handling.coasting) + Math.max(0, -pull);
  }

  chassis.driveForce[car] = drive * chassis.massKg[car];
  // Resistance can stop a car, but never push it the other way.
  return drive - clamp(speed / TICK_SECONDS + drive, -resistance, resistance);
}
