import type { RoadSide } from '../../components/circuit';
import type { RaceWorld } from '../../components/world';
import { fullLockCurvature, groundOf, lateralGrip } from '../model/car-limits';
import { approach, clamp } from '../model/scalar';
import { RACING_LANE, type Course } from './course';
import { DRIVE_SECONDS, INTENT } from './mind';

/** The nearest that a car's centre is steered to a barrier. */
export const BARRIER_MARGIN = 1.4;
const EDGE_MARGIN = 0.4;
const LEAST_LOOK_AHEAD_METRES = 3.5;
/** Sine of the steepest angle at which a rival heads back to its line. */
const STEEPEST_RETURN = 0.6;

/** How the car lies against its path. The steering fills it in, and the pedals answer to it. */
export class Tracking {
  /** Metres left of the path. */
  error = 0.5;
  /** Sine of the turn to the left that would aim the car at its target; past 1 when it is behind. */
  turn = 0.5;
  /** The curvature being asked for, in 1/m. */
  curvature = 0.5;
  /** m/s² of cornering on the ground under the car. */
  grip = 0.5;
}

/** How far out a rival will go. Only a stopped car is worth leaving the road for. */
const reach = (side: RoadSide, sample: number, avoiding: boolean): number =>
  Math.min(
    side.barrier[sample] - BARRIER_MARGIN,
    side.edge[sample] + (avoiding ? 2 : -EDGE_MARGIN),
  );

/** Starts the rival's path from wherever its car is, so that it eases back to a line. */
export function resetPath({ chassis, rival }: RaceWorld, course: Course, car: number): void {
  course.seek(chassis.lapDistance[car]);
  rival.lane[car] = rival.laneGoal[car] = RACING_LANE;
  rival.shift[car] = chassis.offset[car] - course.offset(RACING_LANE);
}

/** Moves the path towards its goal. The course must be at the point being steered for. */
function easePath({ chassis, rival, tuning }: RaceWorld, course: Course, car: number): void {
  const stride = tuning.ai.laneRate * DRIVE_SECONDS;
  const lane = rival.lane[car];
  const goal = rival.laneGoal[car] || rival.lineTrait[car] * tuning.ai.lineSpread;
  if (lane !== goal) {
    const span = Math.abs(course.offset(goal) - course.offset(lane)) / Math.abs(goal - lane);
    rival.lane[car] = approach(lane, goal, stride / Math.max(span, 2));
  }
  // Making room is urgent, and taking it back is not.
  const yielding = (rival.shiftGoal[car] - rival.shift[car]) * rival.shiftGoal[car] > 0;
  const rate = yielding ? 1.5 : Math.min(0.6, chassis.speed[car] / 30);
  rival.shift[car] = approach(rival.shift[car], rival.shiftGoal[car], stride * rate);
}

/** Steers by the line's own curvature, plus a correction that aims at a point ahead on the path. */
export function steer(world: RaceWorld, course: Course, car: number, tracking: Tracking): void {
  const { chassis, circuit, command, rival, tuning } = world;
  const here = chassis.lapDistance[car];
  const speed = chassis.speed[car];
  const lookAhead = LEAST_LOOK_AHEAD_METRES + speed * tuning.ai.lookAhead;

  const i = course.seek(here + lookAhead).sample;
  easePath(world, course, car);
  const lane = rival.lane[car];
  const lineAhead = course.offset(lane);
  const avoiding = rival.intent[car] === INTENT.avoid;
  const target = clamp(
    lineAhead + rival.shift[car],
    Math.min(lineAhead, -reach(circuit.right, i, avoiding)),
    Math.max(lineAhead, reach(circuit.left, i, avoiding)),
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
  const toLine = facing ? sine : (sine < 0 ? -2 : 2) - sine;
  const turn = toLine - clamp(error / lookAhead, -STEEPEST_RETURN, STEEPEST_RETURN);

  tracking.error = error;
  tracking.turn = turn;
  tracking.curvature = bend / clamp(1 - bend * offLine, 0.7, 1.4) + (2 * turn) / lookAhead;
  tracking.grip = lateralGrip(world, car, groundOf(tuning, chassis.surface[car]).grip);
  const fullLock = fullLockCurvature(tuning, tracking.grip, speed);
  command.steer[car] = clamp(-tracking.curvature / fullLock, -1, 1);
}
