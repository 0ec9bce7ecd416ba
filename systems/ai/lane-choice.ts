import { CAR_LENGTH_METRES } from '../../components/cars';
import type { RaceWorld } from '../../components/world';
import { clamp, ramp } from '../model/scalar';
import { LEFT_LANE, RACING_LANE, RIGHT_LANE, type Course } from './course';
import { isLettingBy } from './giving-way';
import { cautionOf, INTENT } from './mind';
import type { Neighbour, Traffic } from './traffic';

function wantsPast(world: RaceWorld, course: Course, car: number, other: Neighbour): boolean {
  const { chassis, rival, tuning } = world;
  if (other.along < 0) return false;
  if (other.stopped) return true;
  const heldUp = rival.heldUpSeconds[car] > tuning.ai.patience * cautionOf(world, car);
  const committed =
    rival.intent[car] === INTENT.pass && other.closing > -tuning.traffic.giveUpSpeed;
  const aboutToLift =
    other.closing > tuning.traffic.runSpeed && rival.trafficSpeed[car] < chassis.speed[car] + 1;
  const keen = aboutToLift || heldUp || committed;
  const gap = other.along - CAR_LENGTH_METRES;
  if (!keen && gap >= other.closing * tuning.ai.passLead) return false;
  // A car that brakes first seems to be caught, but only until the rival brakes for the same corner.
  course.seek(chassis.lapDistance[other.car]);
  const gaining = Math.min(other.closing, course.safeSpeed(RACING_LANE) - other.speed);
  const inRange = other.along < tuning.traffic.chase + tuning.traffic.chaseSeconds * gaining;
  return gap < gaining * tuning.ai.passLead || (keen && inRange);
}

/** 1 for a path that would hit the other car, and 0 for one that is this far clear of its centre. */
const overlap = (gap: number, { touching }: Neighbour): number =>
  ramp(gap, touching + 0.5, touching - 0.5);

/** Picks the racing line or one half of the road, by adding up what counts against each. */
export class LaneChoice {
  /** By lane + 1. */
  private readonly costs = new Float64Array(3);
  private readonly gaps = new Float64Array(3);

  constructor(private readonly world: RaceWorld) {}

  /** `preferred` is the lane that the rival would take if it were alone, and `agreed` one that others count on. */
  choose(course: Course, traffic: Traffic, car: number, preferred: number, agreed: number): void {
    const { costs, world } = this;
    const { rival, chassis } = world;
    const { lanes } = world.tuning;
    costs.fill(0);
    let intent = INTENT.race;
    const mayRace = !traffic.hazard && rival.yieldSeconds[car] === 0;
    let crowded = false;
    for (let i = 0; i < traffic.count; i++) {
      const other = traffic.neighbours[i];
      const passing = (other.stopped || mayRace) && wantsPast(world, course, car, other);
      other.passing = passing;
      if (passing && intent !== INTENT.avoid) intent = other.stopped ? INTENT.avoid : INTENT.pass;
      if (!passing && !other.alongside) continue;
      if (other.along < 0 && isLettingBy(world, other.car, car)) continue;
      crowded = true;
      if (other.stopped && !other.alongside) this.addObstacle(course, car, other);
      else this.addCar(course, other);
    }
    rival.intent[car] = intent;
    if (!crowded && (preferred || agreed || rival.laneGoal[car]) === RACING_LANE) return;

    const inside = course.seek(chassis.lapDistance[car]).insideLane();
    const midMove = Math.abs(rival.laneGoal[car] - rival.lane[car]) > 0.3;
    const change =
      lanes.change + (midMove ? lanes.dither : 0) + lanes.changeBraking * world.controls.brake[car];
    let best = RACING_LANE;
    for (let lane = RIGHT_LANE; lane <= LEFT_LANE; lane++) {
      const away = Math.min(8, Math.abs(course.offset(lane) - chassis.offset[car]));
      // It is too late for a lane whose braking point has gone by.
      const excess = chassis.speed[car] - course.safeSpeed(lane);
      costs[lane + 1] +=
        (lane === RACING_LANE ? 0 : lanes.halfRoad) +
        (lane === -inside ? lanes.outside : 0) +
        (lane === rival.laneGoal[car] ? 0 : change) +
        (lane === preferred || preferred === RACING_LANE ? 0 : lanes.notPreferred) +
        (lane === agreed || agreed === RACING_LANE ? 0 : lanes.notAgreed) +
        (crowded ? away * lanes.perMetreAway : 0) +
        Math.max(0, excess) * lanes.perExcessSpeed;
    }
    if (costs[RIGHT_LANE + 1] < costs[best + 1]) best = RIGHT_LANE;
    if (costs[LEFT_LANE + 1] < costs[best + 1]) best = LEFT_LANE;
    rival.laneGoal[car] = best;
  }

  private addObstacle(course: Course, car: number, other: Neighbour): void {
    const { chassis, rival, tuning } = this.world;
    const { lanes } = tuning;
    const offset = chassis.offset[other.car];
    const urgency = ramp(other.along, 15 + 2 * other.closing, 10 + other.closing);
    // Lines sweep across the road, so the side that a car is on is not always the side it is bound for.
    const offLine =
      chassis.offset[car] - course.seek(chassis.lapDistance[car]).offset(rival.lane[car]);
    course.seek(chassis.lapDistance[other.car]);
    const across = offset - course.offset(rival.lane[car]) - offLine;
    for (let lane = RIGHT_LANE; lane <= LEFT_LANE; lane++) {
      const gap = course.offset(lane) - offset;
      const roadBeside = course.reach(gap, false) - (gap > 0 ? offset : -offset);
      const short = ramp(Math.abs(gap), other.touching + 2 * tuning.ai.room, 0);
      const crossing = gap * across > 0 ? Math.min(Math.abs(across), 2) * urgency : 0;
      this.costs[lane + 1] +=
        lanes.stoppedCar * short +
        lanes.crossing * crossing +
        lanes.noWayPast * ramp(roadBeside - other.touching, 0.9, 0.3);
    }
  }

  /** Supposes that the other car keeps to whichever lane it is nearest, as people mostly do. */
  private addCar(course: Course, other: Neighbour): void {
    const { costs, gaps } = this;
    const { chassis, tuning } = this.world;
    const { lanes } = tuning;
    const distance = chassis.lapDistance[other.car];
    const offset = chassis.offset[other.car];
    course.seek(distance);
    for (let lane = RIGHT_LANE; lane <= LEFT_LANE; lane++) {
      gaps[lane + 1] = course.offset(lane) - offset;
    }
    const roadRight = course.reach(RIGHT_LANE, false) + offset;
    const roadLeft = course.reach(LEFT_LANE, false) - offset;
    const half = Math.abs(gaps[0]) < Math.abs(gaps[2]) ? RIGHT_LANE : LEFT_LANE;
    const theirs = Math.abs(gaps[half + 1]) + 0.5 < Math.abs(gaps[1]) ? half : RACING_LANE;
    course.seek(distance + other.speed * tuning.traffic.foresight);
    const laterOffset = course.offset(theirs) - gaps[theirs + 1];

    const wanted = other.touching + tuning.ai.room;
    for (let lane = RIGHT_LANE; lane <= LEFT_LANE; lane++) {
      const now = gaps[lane + 1];
      const later = course.offset(lane) - laterOffset;
      if (other.alongside) {
        const side = other.across < 0 ? 1 : -1;
        const clear = clamp((side * now) / wanted, -1, 1) + clamp((side * later) / wanted, -1, 1);
        costs[lane + 1] += lanes.carAlongside * (1 - clear / 2);
        continue;
      }
      // A half is driven a little wide of its line, if that is all that a pass needs.
      const side = lane || (now + later > 0 ? 1 : -1);
      const spare =
        lane &&
        Math.min(tuning.traffic.passingShift, (lane > 0 ? roadLeft : roadRight) - lane * now);
      const blocked = overlap(side * now + spare, other) + overlap(side * later + spare, other);
      const shift = lane && Math.max(0, wanted - lane * now);
      costs[lane + 1] += (lanes.carAhead * blocked) / 2 + lanes.perMetreAway * shift;
    }
    // The racing line takes the whole road, so it is no place for two abreast.
    if (!other.alongside || Math.abs(other.across) > tuning.traffic.apart) return;
    costs[RACING_LANE + 1] += lanes.hogging;
    costs[(other.across > 0 ? LEFT_LANE : RIGHT_LANE) + 1] += lanes.hogging;
  }
}
