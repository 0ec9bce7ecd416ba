import { TICK_SECONDS, TICKS_PER_SECOND } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { gripMultiplier, motorMultiplier } from '../model/car-limits';
import { hasFiniteState } from '../model/placement';
import { hypot } from '../model/trig';
import { gateGapLine, type GateCounters } from './gate-gap';
import { createNotices } from './notices';
import { TimingMarks } from './timing-marks';

const GO_SECONDS = 0.8;
/** A resumed race counts 3, 2, 1 in half seconds. */
const RESUME_COUNTS_PER_SECOND = 2;
/** On the throttle but slower than this, in m/s, for this long, a car is stuck. */
const STUCK_SPEED = 1.5;
const STUCK_SECONDS = 1.5;

const countersOf = ({ chassis, checkpoint }: RaceWorld, car: number): GateCounters => ({
  valid: !chassis.invalid[car] && hasFiniteState(chassis, car),
  gatesPerLap: checkpoint.gatesPerLap[car],
  raceLaps: checkpoint.raceLaps[car],
  completedLaps: checkpoint.completedLaps[car],
  nextGate: checkpoint.nextGate[car],
  finished: checkpoint.finished[car] === 1,
});

function showClock({ hud, clock, checkpoint }: RaceWorld): void {
  const { car } = hud;
  const { interruption, tick } = clock;
  const now = Math.max(0, tick) * TICK_SECONDS;
  hud.lights = now < GO_SECONDS ? Math.max(0, Math.ceil(-tick / TICKS_PER_SECOND)) : null;
  hud.paused = interruption?.kind === 'paused';
  hud.resumeCount =
    interruption?.kind === 'resuming'
      ? Math.ceil(interruption.secondsLeft * RESUME_COUNTS_PER_SECOND)
      : null;
  hud.finished = checkpoint.finished[car] === 1;
  hud.runUp = Number.isNaN(checkpoint.startedAt[car]);
  hud.lastLapSeconds = checkpoint.lapSeconds[car].at(-1) ?? null;
  hud.bestLapSeconds = checkpoint.bestSplits[car].at(-1) ?? null;
  if (hud.finished) {
    hud.raceSeconds = checkpoint.timeSeconds[car];
    hud.lapSeconds = hud.lastLapSeconds ?? 0;
  } else {
    hud.raceSeconds = hud.runUp ? 0 : now - checkpoint.startedAt[car];
    hud.lapSeconds = hud.runUp ? 0 : now - checkpoint.lapStartedAt[car];
  }
}

function showProgress({ hud, checkpoint, standings, tuning }: RaceWorld, marks: TimingMarks): void {
  const { car } = hud;
  const place = checkpoint.place[car];
  hud.place = place;
  hud.cars = standings.length;
  hud.laps = checkpoint.raceLaps[car];
  hud.lap = Math.min(hud.laps, checkpoint.completedLaps[car] + 1);
  hud.gates = checkpoint.gatesPerLap[car];
  hud.nextGate = checkpoint.nextGate[car];
  hud.aheadSeconds = place > 1 ? marks.gap(standings[place - 2], car) : null;
  hud.behindSeconds = place < standings.length ? marks.gap(car, standings[place]) : null;
  hud.wrongWay = checkpoint.wrongWaySeconds[car] >= tuning.race.wrongWayDelay;
  hud.holdSeconds = checkpoint.holdTicks[car] * TICK_SECONDS;
}

function showCar({ hud, chassis, nitro, damage, tuning }: RaceWorld): void {
  const { car } = hud;
  const locked = nitro.lockSeconds[car] > 0 || nitro.needsRelease[car] === 1;
  hud.speed = chassis.speed[car];
  hud.nitroCharge = nitro.charge[car];
  hud.nitroState = locked ? 'locked' : nitro.burning[car] ? 'burning' : 'ready';
  hud.slipstream = chassis.slipstream[car] > 0;
  hud.damage = damage.amount[car];
  hud.motorMultiplier = motorMultiplier(tuning, hud.damage);
  hud.gripMultiplier = gripMultiplier(tuning, hud.damage);
}

function showRival(world: RaceWorld): void {
  const { hud, chassis, clock, cars } = world;
  const player = cars[0];
  const rival: number | undefined = cars[1];
  hud.rivalMetres = hud.gateGap = null;
  if (rival === undefined || hud.car !== player) return;
  const metres = hypot(chassis.x[rival] - chassis.x[player], chassis.y[rival] - chassis.y[player]);
  if (Number.isFinite(metres)) hud.rivalMetres = metres;
  if (clock.tick >= 0 && clock.interruption === null) {
    hud.gateGap = gateGapLine(countersOf(world, player), countersOf(world, rival));
  }
}

/** Fills the HUD model. It writes nothing else, so it cannot change a race. */
export function createHudSystem(world: RaceWorld): () => void {
  const { hud, chassis, controls, clock } = world;
  const marks = new TimingMarks(world);
  const showNotices = createNotices(world);
  let lastFreeTick = 0;

  return () => {
    marks.update();
    showClock(world);
    showProgress(world, marks);
    showCar(world);
    showRival(world);
    showNotices();
    const straining = controls.throttle[hud.car] > 0.5 && chassis.speed[hud.car] < STUCK_SPEED;
    if (!straining) lastFreeTick = Math.max(0, clock.tick);
    hud.stuck = (clock.tick - lastFreeTick) * TICK_SECONDS >= STUCK_SECONDS;
  };
}
