// Made-up finishes, for testing the rules that follow from one.

import { applyChange } from '../../src/profile/save/change';
import { conditionsOf } from '../../src/profile/entry';
import { EVENTS } from '../../src/profile/career/events';
import { loadProfile } from '../../src/profile/save/load';
import { targetsOf } from '../../src/profile/career/medals';
import { NEW_PROFILE } from '../../src/profile/profile';

export const VENUE = { key: '0a1b2c3d', name: 'Oval', lengthMetres: 1000 };

export const OUTING = {
  model: 'starter',
  weather: 'dry',
  upgrades: { engine: 0, grip: 0 },
  assisted: false,
};

export const quick = (choices = {}) => ({ ...NEW_PROFILE.quick, ...choices });

/** Equal laps of 40 s, in last place, unless `result` says otherwise. */
export function finishIn(entry, result = {}, venue = VENUE) {
  const { laps, difficulty } = conditionsOf(entry);
  const cars = result.cars ?? (difficulty ? 8 : 1);
  const { timeSeconds = 40 * laps, place = cars } = result;
  const order = Array.from({ length: cars - 1 }, (_, i) => i + 1);
  order.splice(place - 1, 0, 0);
  const lapSeconds = Array(laps).fill(timeSeconds / laps);
  const usual = {
    lapSeconds,
    bestSplits: [],
    recoveries: 0,
    offRoadSeconds: 0,
    drivenMetres: laps * venue.lengthMetres,
  };
  return {
    entry,
    venue,
    outing: OUTING,
    order,
    result: { ...usual, cars, place, timeSeconds, ...result },
  };
}

/** A finish exactly on a medal's threshold, or `over` it. Medal 0 is well outside bronze. */
export function medalFinish(id, medal, over = 0) {
  const { objective, laps } = EVENTS[id];
  const { thresholds, limitSeconds } = targetsOf(EVENTS[id]);
  const value = (medal ? thresholds[medal - 1] : thresholds[0] + 1) + over;
  const unevenLaps = [value, ...Array(laps - 1).fill(0)].map((extra) => 2 ** -20 + extra);
  const results = {
    time: { timeSeconds: value },
    endurance: { timeSeconds: value },
    clean: { timeSeconds: limitSeconds, recoveries: Math.ceil(value) },
    precision: { timeSeconds: limitSeconds, offRoadSeconds: value },
    consistency: { timeSeconds: unevenLaps.reduce((a, b) => a + b), lapSeconds: unevenLaps },
  };
  return finishIn({ kind: 'career', event: id }, results[objective]);
}

export const after = (profile, ...finishes) =>
  finishes.reduce((it, finish) => applyChange(it, { kind: 'finish', finish }), profile);

export const reloaded = (profile) => loadProfile(JSON.parse(JSON.stringify(profile))).profile;
