// Short real races, watched for achievements as the game watches them.

import { TICKS_PER_SECOND } from '../../components/clock';
import { featsOf, newFeats } from '../../src/profile/achievements/feats';
import { DrivingWatch } from '../../src/profile/achievements/watch';
import { applyChange } from '../../src/profile/save/change';
import { drawRivals, formGrid, stockEntrant } from '../../src/race/field';
import { LiveRace } from '../../src/race/live/live-race';
import { enlistRival } from '../../systems/model/enlist';
import { stadium } from '../support/circuits';

export { compileById } from '../../src/circuit/by-id';

export const oval = (more = {}) => stadium({ straight: 120, radius: 35, width: 18, ...more });
const OVAL = oval();

/** Hands the player's car to the AI, and goes on. */
export const handOver = ({ race }, difficulty = 'ace') => enlistRival(race.world, 1, difficulty, 1);

export function tickFor(live, seconds) {
  for (let i = 0; i < seconds * TICKS_PER_SECOND; i++) live.tick();
}

/** `drive` works the car from GO, and must hand it over. Returns the profile after the finish. */
export function raceFor(profile, options = {}) {
  const { circuit = OVAL, model = 'starter', level = 0, slot = 1, laps = 1, ...rest } = options;
  const { rivals = 5, against = 'beginner', drive = handOver, start, ...more } = rest;
  const upgrades = { engine: level, grip: level };
  const player = stockEntrant('You', model, '#ff4438', { kind: 'human' }, upgrades);
  const cars = formGrid(circuit, { ...player, ...start }, drawRivals(3, rivals, against), {
    playerSlot: slot,
  });
  const live = new LiveRace({ circuit, kind: 'race', laps, seed: 1, cars, ...more });
  while (live.race.now < 0) live.tick();
  const watch = new DrivingWatch(live, 1);
  drive(live);
  while (!live.race.world.checkpoint.finished[1]) live.tick();
  return applyChange(profile, { kind: 'feats', feats: newFeats(profile, featsOf(watch)) });
}
