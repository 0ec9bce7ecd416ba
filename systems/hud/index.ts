import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import {
  gripMultiplier,
  groundUnder,
  lateralGrip,
  motorMultiplier,
  topSpeed,
} from '../model/car-limits';
import { isHuman } from '../model/drivers';
import { hasFiniteState } from '../model/placement';
import { gateLead, type GateCounters } from './gate-gap';
import { expireNotices, notice } from './notices';
import { gapAhead, passMarks } from './timing-marks';

/** On the throttle but slower than this, in m/s, for this long, a car is stuck. */
const STUCK_SPEED = 1.5;
const STUCK_SECONDS = 1.5;

/** A person's instruments are read on every tick, and the other cars' in turn, once in so many. */
const TURN_TICKS = 8;

const countersOf = ({ chassis, checkpoint }: RaceWorld, car: number): GateCounters => ({
  valid: !chassis.invalid[car] && hasFiniteState(chassis, car),
  gatesPerLap: checkpoint.gatesPerLap[car],
  raceLaps: checkpoint.raceLaps[car],
  completedLaps: checkpoint.completedLaps[car],
  nextGate: checkpoint.nextGate[car],
  finished: checkpoint.finished[car] === 1,
});

function readProgress(world: RaceWorld, car: number): void {
  const { hud, checkpoint, clock, tuning } = world;
  const rival = world.human.rival[car];
  hud.gapSeconds[car] = gapAhead(world, car);
  const best = world.splits.best[car];
  hud.bestLapSeconds[car] = best.length > 0 ? best[best.length - 1] : NaN;
  hud.wrongWay[car] = checkpoint.wrongWaySeconds[car] >= tuning.race.wrongWayDelay ? 1 : 0;
  if (rival && clock.tick >= 0) {
    hud.gateLead[car] = gateLead(countersOf(world, car), countersOf(world, rival)) ?? NaN;
  }
}

function readCar(world: RaceWorld, car: number): void {
  const { hud, chassis, checkpoint, clock, controls, nitro, damage, tuning } = world;
  hud.nitroLocked[car] = nitro.lockSeconds[car] > 0 ? 1 : nitro.needsRelease[car];
  hud.motorMultiplier[car] = motorMultiplier(tuning, damage.amount[car]);
  hud.gripMultiplier[car] = gripMultiplier(tuning, damage.amount[car]);
  hud.topSpeed[car] = topSpeed(world, car, false);

  const force = Math.abs(chassis.frontTyreForce[car]) + Math.abs(chassis.rearTyreForce[car]);
  const grip = lateralGrip(world, car, groundUnder(world, car).grip);
  hud.tyreLoad[car] = force / (chassis.massKg[car] * grip);

  const held = clock.tick < 0 || checkpoint.holdTicks[car] > 0;
  hud.revving[car] = held && isHuman(world, car) ? world.command.throttle[car] : NaN;
  const straining = controls.throttle[car] > 0.5 && chassis.speed[car] < STUCK_SPEED;
  if (!straining) hud.lastFreeTick[car] = Math.max(0, clock.tick);
  hud.stuck[car] = (clock.tick - hud.lastFreeTick[car]) * TICK_SECONDS >= STUCK_SECONDS ? 1 : 0;
}

function read(world: RaceWorld, car: number): void {
  expireNotices(world, car);
  readProgress(world, car);
  readCar(world, car);
}

/** Fills every car's Hud, as it does not know who watches. It writes nothing else. */
export function createHudSystem(world: RaceWorld): () => void {
  const { cars, clock } = world;
  // Seats are taken before a race begins, and are never given up.
  const people = cars.filter((car) => isHuman(world, car));
  const others = cars.filter((car) => !isHuman(world, car));
  for (const car of cars) {
    passMarks(world, car);
    read(world, car);
  }
  return () => {
    const { events } = world;
    for (let i = 0; i < events.length; i++) notice(world, events[i]);
    for (let i = 0; i < cars.length; i++) passMarks(world, cars[i]);
    for (let i = 0; i < people.length; i++) read(world, people[i]);
    for (let i = clock.tick & (TURN_TICKS - 1); i < others.length; i += TURN_TICKS) {
      read(world, others[i]);
    }
  };
}
