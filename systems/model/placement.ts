import type { Chassis } from '../../components/chassis';
import type { Pose } from '../../components/circuit';
import type { RaceWorld } from '../../components/world';
import { isOffRoad, sampleAt, surfaceAt, type LapPosition } from './lap-position';
import { atan2, cos, hypot, sin } from './trig';

/** Below this speed a direction of travel means nothing. */
const AT_REST = 0.5;

export const hasFiniteState = (chassis: Chassis, car: number): boolean =>
  Number.isFinite(
    chassis.x[car] +
      chassis.y[car] +
      chassis.heading[car] +
      chassis.velocityX[car] +
      chassis.velocityY[car] +
      chassis.yawRate[car],
  );

/** After this, no hit counts on the car's next tick. */
export function forgetSpeed({ chassis }: RaceWorld, car: number): void {
  chassis.cachedSpeed[car] = NaN;
}

/** Fills in what follows from a car's heading and velocity. */
export function deriveMotion(chassis: Chassis, car: number): void {
  const forwardX = cos(chassis.heading[car]);
  const forwardY = sin(chassis.heading[car]);
  const forward = chassis.velocityX[car] * forwardX + chassis.velocityY[car] * forwardY;
  const leftward = chassis.velocityY[car] * forwardX - chassis.velocityX[car] * forwardY;
  const speed = hypot(chassis.velocityX[car], chassis.velocityY[car]);
  chassis.forwardX[car] = forwardX;
  chassis.forwardY[car] = forwardY;
  chassis.speed[car] = speed;
  chassis.forwardSpeed[car] = forward;
  chassis.slip[car] = speed < AT_REST ? 0 : atan2(leftward, forward);
}

/** Fills in that, and what follows from the car's position on the lap. */
export function deriveState(world: RaceWorld, car: number, position: LapPosition): void {
  const { chassis, circuit } = world;
  const sample = sampleAt(circuit, position.distance);
  deriveMotion(chassis, car);
  chassis.lapDistance[car] = position.distance;
  chassis.offset[car] = position.offset;
  chassis.surface[car] = surfaceAt(circuit, sample, position.offset);
  chassis.offRoad[car] = isOffRoad(circuit, sample, position.offset) ? 1 : 0;
}

/** Moves a car without driving it there, so it crosses no gate on the way. */
export function placeCar(
  world: RaceWorld,
  car: number,
  pose: Pose,
  position: LapPosition,
  speed = 0,
): void {
  const { chassis } = world;
  chassis.x[car] = chassis.previousX[car] = pose.x;
  chassis.y[car] = chassis.previousY[car] = pose.y;
  chassis.heading[car] = chassis.previousHeading[car] = pose.heading;
  chassis.velocityX[car] = speed * cos(pose.heading);
  chassis.velocityY[car] = speed * sin(pose.heading);
  chassis.yawRate[car] = chassis.drift[car] = chassis.slide[car] = chassis.weightShift[car] = 0;
  chassis.wakeSeconds[car] = chassis.slipstream[car] = chassis.reverseSeconds[car] = 0;
  chassis.surveyX[car] = Infinity;
  forgetSpeed(world, car);
  deriveState(world, car, position);
}
