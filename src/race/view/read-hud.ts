import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../components/clock';
import { CALLOUTS } from '../../../components/hud';
import { hypot } from '../../../systems/model/trig';
import type { Interruption } from '../live/frame-clock';
import { earnsNitro } from './earning';
import type { Callout, HudModel } from './hud-model';
import type { RaceView } from './race-view';

const GO_SECONDS = 0.8;
/** A resumed race counts 3, 2, 1 in half seconds. */
const RESUME_COUNTS_PER_SECOND = 2;

const orNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

function readClock(model: HudModel, { clock, checkpoint, hud }: RaceView, car: number): void {
  const now = Math.max(0, clock.tick) * TICK_SECONDS;
  model.lights = now < GO_SECONDS ? Math.max(0, Math.ceil(-clock.tick / TICKS_PER_SECOND)) : null;
  model.finished = checkpoint.finished[car] === 1;
  model.runUp = Number.isNaN(checkpoint.startedAt[car]);
  model.lastLapSeconds = orNull(hud.lastLapSeconds[car]);
  model.bestLapSeconds = orNull(hud.bestLapSeconds[car]);
  model.splitSeconds = orNull(hud.splitSeconds[car]);
  if (model.finished) {
    model.raceSeconds = checkpoint.timeSeconds[car];
    model.lapSeconds = model.lastLapSeconds ?? 0;
  } else {
    model.raceSeconds = model.runUp ? 0 : now - checkpoint.startedAt[car];
    model.lapSeconds = model.runUp ? 0 : now - checkpoint.lapStartedAt[car];
  }
}

function calloutOf(race: RaceView, car: number): Callout | null {
  const { checkpoint, hud, standings, entrants } = race;
  const { outOnLap } = race.elimination;
  if (checkpoint.finished[car]) {
    return { kind: outOnLap[car] ? 'eliminated' : 'finish', place: checkpoint.place[car] };
  }
  const kind = CALLOUTS[hud.callout[car]];
  if (kind === 'car-out') {
    const latest = standings.find((other) => outOnLap[other]);
    return latest ? { kind, name: entrants[latest].name } : null;
  }
  if (kind === 'best-lap') return { kind, seconds: hud.bestLapSeconds[car] };
  return kind === 'final-lap' ? { kind } : null;
}

/** To the car one place ahead. A car that is out chases nobody. */
const gapOf = ({ hud, elimination }: RaceView, car: number): number | null =>
  elimination.outOnLap[car] ? null : orNull(hud.gapSeconds[car]);

function readProgress(model: HudModel, race: RaceView, car: number): void {
  const { checkpoint, hud, standings } = race;
  const place = checkpoint.place[car];
  model.place = place;
  model.cars = standings.length;
  model.laps = checkpoint.raceLaps[car];
  model.lap = Math.min(model.laps, checkpoint.completedLaps[car] + 1);
  model.gates = checkpoint.gatesPerLap[car];
  model.nextGate = checkpoint.nextGate[car];
  model.aheadSeconds = place > 1 ? gapOf(race, car) : null;
  model.behindSeconds = place < standings.length ? gapOf(race, standings[place]) : null;
  model.wrongWay = hud.wrongWay[car] === 1;
  model.stuck = hud.stuck[car] === 1;
  model.holdSeconds = checkpoint.holdTicks[car] * TICK_SECONDS;
  model.callout = calloutOf(race, car);
}

function readCar(model: HudModel, race: RaceView, car: number): void {
  const { chassis, nitro, damage, hud } = race;
  model.speed = chassis.speed[car];
  model.nitroCharge = nitro.charge[car];
  const idle = earnsNitro(race, car) ? 'earning' : 'ready';
  model.nitroState = hud.nitroLocked[car] ? 'locked' : nitro.burning[car] ? 'burning' : idle;
  model.slipstream = chassis.slipstream[car] > 0;
  model.damage = damage.amount[car];
  model.motorMultiplier = hud.motorMultiplier[car];
  model.gripMultiplier = hud.gripMultiplier[car];
}

/** Fills a view's HUD model for the car that it follows. */
export function readHud(
  model: HudModel,
  race: RaceView,
  car: number,
  interruption: Interruption | null,
): void {
  readClock(model, race, car);
  readProgress(model, race, car);
  readCar(model, race, car);
  model.paused = interruption?.kind === 'paused';
  model.resumeCount =
    interruption?.kind === 'resuming'
      ? Math.ceil(interruption.secondsLeft * RESUME_COUNTS_PER_SECOND)
      : null;

  const { x, y } = race.chassis;
  const rival = race.human.rival[car];
  model.rivalMetres = rival ? orNull(hypot(x[rival] - x[car], y[rival] - y[car])) : null;
  model.gateLead = interruption ? null : orNull(race.hud.gateLead[car]);
}
