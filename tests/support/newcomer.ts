// A stand-in for somebody's first go: on/off keys changed at most ten times a second, everything seen
// 200 ms late, no nitro, and corners taken 15% under the limit. It is kept this simple on purpose.
// When it struggles, the car is to be made kinder.

import { CAR_LENGTH_METRES } from '../../components/cars';
import { TICK_SECONDS } from '../../components/clock';
import { NEUTRAL, type DriverCommand } from '../../components/command';
import type { RaceWorld } from '../../components/world';
import { Race } from '../../src/race/race';
import type { RaceSetup } from '../../src/race/setup';
import { deriveSpeedProfile } from '../../systems/ai/speed-profile';
import {
  fullLockCurvature,
  groundOf,
  isLoose,
  lateralGrip,
  wetGripShare,
} from '../../systems/model/car-limits';
import { gapAlong, poseAt, sampleAt, valueAt } from '../../systems/model/lap-position';
import { approach, clamp } from '../../systems/model/scalar';
import { atan2, cos, hypot, sin } from '../../systems/model/trig';
import type { RaceInput } from '../../components/inputs';

const KEY_TICKS = 12;
const KEY_SECONDS = KEY_TICKS * TICK_SECONDS;
/** The reaction delay, in key presses. */
const DELAY = 2;
const CORNER_PACE = 0.85;
const STUCK_SECONDS = 3;
const LONGEST_RACE_TICKS = 3600 / TICK_SECONDS;

interface Sighting {
  x: number;
  y: number;
  /** Direction of travel. */
  course: number;
  speed: number;
  distance: number;
  offset: number;
  /** The steering, which the driver feels. */
  wheel: number;
  surface: number;
}

function sight({ chassis, controls }: RaceWorld, car: number): Sighting {
  return {
    x: chassis.x[car],
    y: chassis.y[car],
    course: chassis.heading[car] + (chassis.forwardSpeed[car] > 3 ? chassis.slip[car] / 2 : 0),
    speed: chassis.speed[car],
    distance: chassis.lapDistance[car],
    offset: chassis.offset[car],
    wheel: controls.steer[car],
    surface: chassis.surface[car],
  };
}

const wetShare = ({ spec, conditions, tuning }: RaceWorld, car: number): number =>
  wetGripShare(tuning, spec.wetGrip[car], conditions.wetness[car]);

function fullLock(world: RaceWorld, car: number, { surface, speed }: Sighting): number {
  const own = (isLoose(surface) ? world.spec.looseGrip[car] : 1) * wetShare(world, car);
  const grip = lateralGrip(world, car, own * groundOf(world.tuning, surface).grip);
  return fullLockCurvature(world.tuning, grip, speed);
}

/** Where the driver expects to be after holding some keys until the next chance to change them. */
function expect(world: RaceWorld, car: number, from: Sighting, keys: DriverCommand): Sighting {
  const { steerSlew, centreSlew, braking } = world.tuning.handling;
  const steps = 4;
  const seconds = KEY_SECONDS / steps;
  const to = { ...from };
  for (let i = 0; i < steps; i++) {
    const unwinding = to.wheel * (keys.steer - to.wheel) < 0;
    to.wheel = approach(
      to.wheel,
      keys.steer,
      (unwinding ? centreSlew : steerSlew) * world.spec.agility[car] * seconds,
    );
    to.speed = Math.max(0, to.speed - keys.brake * braking * seconds);
    to.course -= clamp(to.wheel, -0.8, 0.8) * fullLock(world, car, to) * to.speed * seconds;
    to.x += cos(to.course) * to.speed * seconds;
    to.y += sin(to.course) * to.speed * seconds;
    to.distance += to.speed * seconds;
  }
  return to;
}

/**
 * Returns the function that gives each tick's inputs. The car's driver must be `human`. Without
 * `brakes` it only steers, and never lifts.
 */
export function createNewcomer(
  { world }: Race,
  player = world.cars[0],
  { brakes = true } = {},
): () => RaceInput[] {
  const { circuit, checkpoint } = world;
  const line = circuit.lines.racing;
  const figures = world.tuning[world.entrants[player].model];
  const limits = deriveSpeedProfile(circuit, line, world.tuning, figures).squaredSpeed;
  const seen: Sighting[][] = [];
  const pressed: DriverCommand[] = Array.from({ length: DELAY }, () => NEUTRAL);
  let stuckSeconds = 0;

  /** Goes round the nearest car in the way, on the side with more road. */
  function pickOffset(me: Sighting, others: Sighting[], wanted: number): number {
    const near = others
      .map((other) => ({ other, gap: gapAlong(circuit, me.distance, other.distance) }))
      .filter(({ other, gap }) => gap > -6 && gap < 9 + 1.5 * Math.max(0, me.speed - other.speed))
      .sort((a, b) => a.gap - b.gap)
      .find(({ other }) => Math.abs(other.offset - wanted) < 3.2);
    if (!near) return wanted;
    const { other, gap } = near;
    const i = sampleAt(circuit, other.distance);
    const goLeft = gap < 7 ? me.offset > other.offset : other.offset < 0;
    const beside = other.offset + (goLeft ? 3.2 : -3.2);
    return clamp(beside, 0.8 - circuit.right.edge[i], circuit.left.edge[i] - 0.8);
  }

  function chooseKeys([late, ...others]: Sighting[]): DriverCommand {
    const me = pressed.reduce((from, keys) => expect(world, player, from, keys), late);
    const ahead = me.distance + 5 + 0.38 * me.speed;
    const offset = pickOffset(late, others, valueAt(circuit, line.offset, ahead));
    const target = poseAt(circuit, ahead, offset);
    const bearing = atan2(target.y - me.y, target.x - me.x) - me.course;
    const wheel =
      (-2 * sin(bearing)) / hypot(target.x - me.x, target.y - me.y) / fullLock(world, player, me);
    const miss = (steer: number): number =>
      Math.abs((me.wheel + 3 * expect(world, player, me, { ...NEUTRAL, steer }).wheel) / 4 - wheel);
    const [steer] = [0, -1, 1].sort((a, b) => miss(a) - miss(b));
    if (!brakes) return { ...NEUTRAL, steer, throttle: 1 };

    const grip = lateralGrip(world, player, wetShare(world, player)) / world.tuning.handling.grip;
    const limit = Math.sqrt(grip * valueAt(circuit, limits, me.distance + 0.15 * me.speed));
    const aboutToHit = others.some((other) => {
      const gap = gapAlong(circuit, late.distance, other.distance) - CAR_LENGTH_METRES;
      const closing = late.speed - other.speed;
      return gap > 0 && gap < 0.7 * closing && Math.abs(other.offset - late.offset) < 2.2;
    });
    const spare = aboutToHit ? -Infinity : CORNER_PACE * limit - me.speed;
    return { ...NEUTRAL, steer, throttle: Number(spare > 0), brake: Number(spare < -1) };
  }

  return () => {
    if (world.clock.tick % KEY_TICKS !== 0 || checkpoint.finished[player]) return [];
    const others = world.cars.filter((car) => car !== player && !checkpoint.finished[car]);
    seen.push([player, ...others].map((car) => sight(world, car)));
    const late = seen.length > DELAY ? seen.shift() : undefined;
    if (!late || world.clock.tick < DELAY * KEY_TICKS) return [];
    const keys = chooseKeys(late);
    pressed.push(keys);
    pressed.shift();

    const lost = late[0].speed < 2 || checkpoint.wrongWaySeconds[player] > 0;
    stuckSeconds = lost && checkpoint.holdTicks[player] === 0 ? stuckSeconds + KEY_SECONDS : 0;
    const inputs: RaceInput[] = [{ kind: 'command', car: player, command: keys }];
    return stuckSeconds > STUCK_SECONDS ? [...inputs, { kind: 'recover', car: player }] : inputs;
  };
}

/** Runs a whole race, whose player must be `human`, or gives up after an hour of it. */
export function raceAsNewcomer(setup: RaceSetup, habits = {}): Race {
  const race = new Race(setup);
  const drive = createNewcomer(race, race.world.cars[0], habits);
  while (!race.over && race.world.clock.tick < LONGEST_RACE_TICKS) race.tick(drive());
  return race;
}
