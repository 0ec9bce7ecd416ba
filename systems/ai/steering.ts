import type { RaceWorld } from '../../components/world';
import { fullLockCurvature, groundUnder, lateralGrip } from '../model/car-limits';
import { approach, clamp } from '../model/scalar';
import { clearOfApex } from './apex';
import { LEFT_LANE, RACING_LANE, RIGHT_LANE, type Course } from './course';
import { DRIVE_SECONDS, INTENT } from './mind';
import { nearestWithin } from './room';

/** How the car lies against its path. The steering fills it in, and the pedals answer to it. */
export class Tracking {
  /** Roughly the metres by which the car, or its target, is off the line. */
  astray = 0;
  /** Sine of the turn to the left that would aim the car at its target; past 1 when it is behind. */
  turn = 0;
  /** The curvature being asked for, in 1/m. */
  curvature = 0;
  /** The share of full lock that is needed just to stay on the road. */
  bendLock = 0;
  /** The grip of the ground under the car, and the m/s² of cornering that it gives. */
  groundGrip = 0;
  grip = 0;
}

/** Starts the rival's path from wherever its car is, so that it eases back to a line. */
export function resetPath({ chassis, rival }: RaceWorld, course: Course, car: number): void {
  course.seek(chassis.lapDistance[car]);
  rival.lane[car] = rival.laneGoal[car] = RACING_LANE;
  rival.shift[car] = chassis.offset[car] - course.offset(RACING_LANE);
}

/** Moves the path towards its goal. The course must be at the point being steered for. */
function easePath(world: RaceWorld, course: Course, car: number): void {
  const { chassis, controls, rival, tuning } = world;
  // Braking leaves less grip for a change of line, and at low speed the same one is a sharper turn.
  const stride =
    tuning.ai.laneRate *
    DRIVE_SECONDS *
    (1 - tuning.ai.brakingLane * controls.brake[car]) *
    clamp(chassis.speed[car] / 30, 0.5, 1);
  const lane = rival.lane[car];
  const goal = rival.laneGoal[car] || rival.lineTrait[car] * tuning.ai.lineSpread;
  const before = course.offset(lane);
  if (lane !== goal) {
    const half = (lane || goal) > 0 ? LEFT_LANE : RIGHT_LANE;
    const span = Math.abs(course.offset(half) - course.offset(RACING_LANE));
    rival.lane[car] = approach(lane, goal, stride / Math.max(span, 2));
  }
  // Making room is urgent, and taking it back is not.
  const yielding = (rival.shiftGoal[car] - rival.shift[car]) * rival.shiftGoal[car] > 0;
  const rate =
    yielding || rival.intent[car] === INTENT.avoid
      ? tuning.ai.dodgeRate
      : Math.min(tuning.ai.returnRate, chassis.speed[car] / 30);
  // A change of lane that already goes the right way counts towards it.
  const moved =
    (course.offset(rival.lane[car]) - before) * Math.sign(rival.shiftGoal[car] - rival.shift[car]);
  const step = Math.max(0, stride * rate - Math.max(0, moved));
  rival.shift[car] = approach(rival.shift[car], rival.shiftGoal[car], step);
}

/** Steers by the line's own curvature, plus a correction that aims at a point ahead on the path. */
export function steer(world: RaceWorld, course: Course, car: number, tracking: Tracking): void {
  const { chassis, circuit, command, rival, tuning } = world;
  const here = chassis.lapDistance[car];
  const speed = chassis.speed[car];
  tracking.groundGrip = groundUnder(world, car).grip;
  // On slippery ground a car answers late, and a correction as sharp as usual would set it weaving.
  const seconds = tuning.ai.lookAhead / clamp(tracking.groundGrip, tuning.ai.slipperiest, 1);
  const lookAhead = tuning.ai.leastLookAhead + speed * seconds;

  const i = course.seek(here + lookAhead).sample;
  easePath(world, course, car);
  const lane = rival.lane[car];
  const lineAhead = course.offset(lane);
  const path = lineAhead + rival.shift[car];
  // Only a stopped car is worth leaving the road for.
  const offRoad = rival.intent[car] === INTENT.avoid;
  const target = clamp(
    nearestWithin(path, rival.leastOffset[car], rival.mostOffset[car]),
    Math.min(lineAhead, -course.reach(RIGHT_LANE, offRoad)),
    Math.max(lineAhead, course.reach(LEFT_LANE, offRoad)),
  );
  rival.targetX[car] = circuit.x[i] - circuit.tangentY[i] * target;
  rival.targetY[car] = circuit.y[i] + circuit.tangentX[i] * target;

  const bend = course.seek(here + speed * tuning.ai.steerLead).curvature(lane);
  course.seek(here);
  const offLine = chassis.offset[car] - course.offset(lane);
  const error = offLine - (target - lineAhead);
  // At speed the car goes where it is travelling, which in a corner is not quite where it points.
  const rolling = chassis.forwardSpeed[car] > 5;
  const goingX = rolling ? chassis.velocityX[car] / speed : chassis.forwardX[car];
  const goingY = rolling ? chassis.velocityY[car] / speed : chassis.forwardY[car];
  const lineX = course.directionX(lane);
  const lineY = course.directionY(lane);
  const sine = goingX * lineY - goingY * lineX;
  const facing = goingX * lineX + goingY * lineY > 0;
  // Facing backwards, it turns round on the side that has the room.
  const roomier = clamp(chassis.offset[car] / 4, -0.6, 0.6);
  const toLine = facing ? sine : (sine + roomier < 0 ? -2 : 2) - sine;
  const steepest = Math.min(tuning.ai.steepestReturn, (1.3 * tuning.ai.laneRate) / speed);
  const turn = toLine - clamp(error / lookAhead, -steepest, steepest);

  tracking.astray =
    Math.abs(target - lineAhead) +
    2 * Math.max(0, Math.abs(offLine) - 0.7 - Math.abs(target - lineAhead));
  tracking.turn = turn;
  const wanted = bend / clamp(1 - bend * offLine, 0.7, 1.4) + (2 * turn) / lookAhead;
  tracking.curvature = clearOfApex(world, car, wanted);
  tracking.grip = lateralGrip(world, car, tracking.groundGrip);
  const fullLock = fullLockCurvature(tuning, tracking.grip, speed);
  // That is the line's own bend, or all of the steering when it leads away from a near edge.
  const saving =
    chassis.offset[car] * tracking.curvature < 0 &&
    Math.abs(chassis.offset[car]) > course.reach(chassis.offset[car], false) - 1;
  tracking.bendLock = Math.abs(saving ? tracking.curvature : bend) / fullLock;
  command.steer[car] = clamp(-tracking.curvature / fullLock, -1, 1);
}
