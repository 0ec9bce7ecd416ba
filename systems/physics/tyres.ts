import { WHEELBASE_METRES } from '../../components/cars';
import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { fullLockCurvature, lateralGrip, type Ground } from '../model/car-limits';
import { clamp, lerp, ramp } from '../model/scalar';
import { sin } from '../model/trig';
import type { Push } from './push';
import { digIn, lockIntoSlide, mayDrift, updateDrift } from './slide';

/** m². */
export const YAW_INERTIA_PER_KG = 1.5;

/** The centre of mass lies midway between the axles. */
const AXLE_METRES = WHEELBASE_METRES / 2;
/** Slip is measured against at least this speed, or tyres would be too stiff to integrate at rest. */
const CREEP_SPEED = 5;

/** Linear for a small slip, and levelling off at 1 past the peak: a slide loses no grip. */
function saturate(slip: number): number {
  const squared = slip * slip;
  return slip / Math.sqrt(Math.sqrt(1 + squared * squared));
}

/**
 * The steering asks for a yaw rate. The wheels turn by what that needs, by more while the car has yet
 * to respond, and into any slide.
 */
function wheelAngle(world: RaceWorld, car: number, grip: number, drift: number): number {
  const { chassis, controls, tuning } = world;
  const { driftYaw, yawResponse, gripSlip } = tuning.handling;
  const speed = chassis.forwardSpeed[car];
  const curvature = -controls.steer[car] * fullLockCurvature(tuning, grip, chassis.speed[car]);
  const angle = curvature * WHEELBASE_METRES;
  const assisted = ramp(speed, CREEP_SPEED, 2 * CREEP_SPEED);
  const missingYaw =
    curvature * chassis.speed[car] * lerp(1, driftYaw, drift) - chassis.yawRate[car];
  const slide = chassis.slip[car] - clamp(chassis.slip[car], -gripSlip, gripSlip);
  return clamp(
    angle + assisted * (missingYaw * yawResponse + slide),
    -tuning.handling.counterLock,
    tuning.handling.counterLock,
  );
}

/** Yaw acceleration that holds a slide within what the driver asked for. */
function yawAssist(world: RaceWorld, car: number, leftward: number): number {
  const { chassis, tuning } = world;
  const { gripSlip, driftSlip, yawAssist: firmness, yawAssistLimit } = tuning.handling;
  const assisted = ramp(chassis.forwardSpeed[car], CREEP_SPEED / 2, 2 * CREEP_SPEED);
  if (assisted === 0) return 0;
  const slipRate = leftward / chassis.speed[car] - chassis.yawRate[car];
  const expected = chassis.slip[car] + slipRate * tuning.handling.yawAssistLead;
  const { letGoSlip } = tuning.handling;
  if (Math.abs(expected) <= letGoSlip * Math.min(gripSlip, driftSlip)) return 0;
  // In a tight turn the nose leads the direction of travel without any tyre sliding.
  const rolling = (AXLE_METRES * chassis.yawRate[car]) / chassis.speed[car];
  const held = lerp(letGoSlip, 1, ramp(lockIntoSlide(world, car), 0, tuning.slide.holdingLock));
  const allowed = held * lerp(gripSlip, driftSlip, chassis.drift[car]);
  const excess =
    expected - clamp(expected, Math.min(0, rolling) - allowed, Math.max(0, rolling) + allowed);
  return assisted * clamp(excess * firmness, -yawAssistLimit, yawAssistLimit);
}

/**
 * Yaw acceleration that keeps the nose turning the way that the driver steers as a slide ends. The
 * rear grips more than the front, and would otherwise snap the car straight against the steering.
 */
function followThrough(
  { chassis, controls, tuning }: RaceWorld,
  car: number,
  grip: number,
): number {
  const steer = controls.steer[car];
  if (steer * chassis.slip[car] <= 0 || chassis.forwardSpeed[car] < CREEP_SPEED) return 0;
  const { peakSlip, yawAssistLimit } = tuning.handling;
  const leftward = steer < 0 ? 1 : -1;
  const least = (tuning.handling.followThrough * Math.abs(steer) * grip) / chassis.speed[car];
  const short = (least - leftward * chassis.yawRate[car]) / tuning.handling.followSeconds;
  const sliding = ramp(Math.abs(chassis.slip[car]), peakSlip / 2, peakSlip);
  return leftward * sliding * clamp(short, 0, yawAssistLimit);
}

/** Adds both axles' cornering forces to a push whose `forward` part is already known. */
export function addTyreForces(world: RaceWorld, car: number, ground: Ground, push: Push): void {
  const { spec, chassis, controls } = world;
  const { handling } = world.tuning;
  const { weightTransfer, brakeGripLoss, rearGrip, driftGrip, peakSlip } = handling;
  const drive = push.forward;
  const grip = lateralGrip(world, car, ground.grip);
  const drift = mayDrift(world, car) ? updateDrift(world, car) : 0;
  const angle = wheelAngle(world, car, grip, drift);
  const sine = sin(angle);
  const cosine = Math.sqrt(1 - sine * sine);

  const settled = clamp(-push.forward * weightTransfer, -0.4, 0.4);
  const shift = lerp(chassis.weightShift[car], settled, TICK_SECONDS / handling.pitchSeconds);
  const cornering = grip * (1 - brakeGripLoss * controls.brake[car] * controls.brake[car]);
  const frontLimit = cornering * (0.5 + shift);
  const wheelspin = handling.powerSlip * spec.rearDrive[car] * clamp(drive / grip, 0, 1);
  const rearShare = rearGrip * (1 - handling.balanceGrip * spec.balance[car]) * (1 - wheelspin);
  const rearLimit = cornering * (0.5 - shift) * rearShare * lerp(1, driftGrip, drift);

  const forward = chassis.forwardSpeed[car];
  const leftward =
    chassis.velocityY[car] * chassis.forwardX[car] - chassis.velocityX[car] * chassis.forwardY[car];
  const swing = chassis.yawRate[car] * AXLE_METRES;
  const peakSlide = Math.max(Math.abs(forward), CREEP_SPEED) * peakSlip;
  const front = -frontLimit * saturate(((leftward + swing) * cosine - forward * sine) / peakSlide);
  const rear = -rearLimit * saturate((leftward - swing) / peakSlide);

  push.forward = -front * sine;
  push.leftward = front * cosine + rear;
  if (chassis.slide[car] > 0) digIn(world, car, cornering, push);
  push.forward += drive;
  push.yaw =
    ((front * cosine - rear) * AXLE_METRES * spec.agility[car]) / YAW_INERTIA_PER_KG +
    yawAssist(world, car, push.leftward) +
    followThrough(world, car, grip);

  chassis.wheelAngle[car] = angle;
  chassis.weightShift[car] = shift;
  chassis.frontTyreForce[car] = front * chassis.massKg[car];
  chassis.rearTyreForce[car] = rear * chassis.massKg[car];
}
