// The three laps that the coach compares: the driver's, an ace's, and an ace's from the same start.

import type { Circuit, Pose } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { LapEvent } from '../../../components/events';
import { poseAt, valueAt } from '../../../systems/model/lap-position';
import { atan2 } from '../../../systems/model/trig';
import { populateWorld } from '../populate';
import type { Race } from '../race';
import { Playback } from '../replay/playback';
import type { Recording } from '../replay/recording';
import { reelCount, type Footage } from '../replay/tape';
import type { RaceSetup } from '../setup';
import { aceAlone, driveLap } from '../targets/ace';
import { LapLogger, type LapLog } from './lap-log';

/** A replay is read this many ticks at a time. */
const STRIDE = 4;

export interface DrivenLap {
  log: LapLog;
  standing: boolean;
  /** The car as the lap began. */
  start: { pose: Pose; speed: number; nitro: number; burning: number };
  /** Seconds into the lap at which the rain began. Infinite, either way, in steady weather. */
  rainFrom: number;
}

/** Facing along the line, at a lap distance. */
export function onRacingLine(circuit: Circuit, metres: number): Pose {
  const [behind, here, ahead] = [metres - 1, metres, metres + 1].map((it) =>
    poseAt(circuit, it, valueAt(circuit, circuit.lines.racing.offset, it)),
  );
  return { ...here, heading: atan2(ahead.y - behind.y, ahead.x - behind.x) };
}

/** A car's laps that count and that the footage holds whole. */
export function lapsIn(footage: Footage, car: number): LapEvent[] {
  return Array.from({ length: reelCount(footage) }, (_, index) => footage.reel(index).events)
    .flat()
    .flatMap(([, event]) => (event.kind === 'lap' && event.car === car ? [event] : []))
    .filter(({ at, seconds }) => (at - seconds) * TICKS_PER_SECOND >= footage.firstTick)
    .filter(({ rewound }) => !rewound);
}

export function drivenLap(setup: RaceSetup, recording: Recording, lap: LapEvent): DrivenLap {
  const { car, at, seconds } = lap;
  const playback = new Playback(recording, setup.circuit);
  const { chassis, nitro } = playback.world;
  const last = Math.min(Math.ceil(at * TICKS_PER_SECOND), recording.footage.lastTick);
  playback.show(Math.floor((at - seconds) * TICKS_PER_SECOND));
  const start = {
    pose: { x: chassis.x[car], y: chassis.y[car], heading: chassis.heading[car] },
    speed: chassis.speed[car],
    nitro: nitro.charge[car],
    burning: nitro.burning[car],
  };
  const logger = new LapLogger(playback.world, car);
  while (playback.tick < last) {
    const before = playback.tick;
    playback.show(Math.min(last, before + STRIDE));
    logger.note(playback.eventsBetween(before, playback.tick));
  }
  return {
    log: logger.finish(lap),
    standing: setup.kind === 'race' && lap.lap === 1,
    start,
    rainFrom: populateWorld(setup).conditions.rainFrom[car] - (at - seconds),
  };
}

/** `damage` is by sample. The ace meets the same rain at the same time of its lap. */
function logAce(race: Race, rainFrom: number, damage?: readonly number[]): LapLog | null {
  const { world } = race;
  const [car] = world.cars;
  const logger = new LapLogger(world, car);
  const impose = (): void => {
    const startedAt = world.checkpoint.lapStartedAt[car];
    const lapStart = Number.isNaN(startedAt) ? race.now / TICKS_PER_SECOND : startedAt;
    world.conditions.rainFrom.fill(lapStart + rainFrom);
    if (damage) world.damage.amount[car] = damage[logger.sample];
  };
  impose();
  const lap = driveLap(race, (events) => {
    logger.note(events);
    impose();
  });
  return lap && logger.finish(lap);
}

/** A flying lap in a whole car, as in a Time Attack. `setup` has the driver's car first. */
export const referenceLap = (setup: RaceSetup, { rainFrom }: DrivenLap): LapLog | null =>
  logAce(aceAlone({ ...setup, kind: 'time-attack' }), rainFrom);

/** What an ace makes of the driver's own start, nitro and damage. */
export function matchedLap(setup: RaceSetup, lap: DrivenLap): LapLog | null {
  const { circuit } = setup;
  const { speed, nitro, burning } = lap.start;
  const pose = lap.standing ? lap.start.pose : onRacingLine(circuit, -0.01);
  const race = aceAlone({ ...setup, kind: 'race', laps: 1 }, { pose, speed });
  race.world.nitro.charge.fill(nitro);
  race.world.nitro.burning.fill(burning);
  return logAce(race, lap.rainFrom, lap.log.damage);
}
