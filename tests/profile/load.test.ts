import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { applyChange } from '../../src/profile/save/change';
import { seriesTable } from '../../src/profile/career/grand-prix';
import { revise } from '../../src/profile/save/document';
import { loadProfile } from '../../src/profile/save/load';
import { COUNT_CAP, NEW_PROFILE } from '../../src/profile/profile';
import { CAREER, OPENED, PROVING_GROUND as KEY } from '../support/released';
import { finishIn, quick, reloaded } from './finishes';

const SOUND = loadProfile(CAREER).profile;

function withField(document, path, value) {
  const copy = structuredClone(document);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return copy;
}

test("the release's profile opens as it was saved", () => {
  expect(SOUND).toMatchObject({ ...OPENED, version: 3 });
});

test('a new profile needs no repair', () => {
  expect(reloaded(NEW_PROFILE)).toEqual(NEW_PROFILE);
});

test('a later version is recognised, and anything without a version is unreadable', () => {
  expect(loadProfile({ ...CAREER, version: 4 })).toEqual({ kind: 'newer', version: 4 });
  for (const document of [null, 'text', [CAREER], {}, { version: '2' }, { version: 1 }]) {
    expect(loadProfile(document)).toEqual({ kind: 'unreadable' });
  }
});

describe('a bad field is repaired alone', () => {
  test.each([
    ['credits', -5, 0],
    ['credits', 12.9, 12],
    ['credits', NaN, 0],
    ['credits', Infinity, COUNT_CAP],
    ['selectedCar', 'hovercraft', 'starter'],
    ['selectedCar', 'prototype', 'starter'],
    ['cars.starter.engine', 9, 3],
    ['cars.starter.grip', -1, 0],
    ['cars.starter.paint', '"><script>', '#ff4438'],
    ['cars.hovercraft', {}, undefined],
    ['totals.wins', 1e300, COUNT_CAP],
    [`records.${KEY}.bestTimes.race:3`, 0, undefined],
    [`records.${KEY}.bestTimes.race:3`, Infinity, undefined],
    [`records.${KEY}.bestTimes.race:3`, 604_800, 604_800],
    [`records.${KEY}.bestTimes.race:3`, 604_800.001, undefined],
    [`records.${KEY}.bestSplits`, [9, 3, 31.5], []],
    ['events.0.medal', 7, 3],
    ['events.0.best', -1, null],
    ['events.99', { medal: 3 }, undefined],
    ['series.club.run.rounds', [[0, 0, 1, 2, 3, 4, 5, 6]], []],
    ['settings.units', 'furlongs', 'kmh'],
    ['settings.musicVolume', 11, 1],
    ['settings.touch', null, NEW_PROFILE.settings.touch],
    ['quick.laps', 0, 1],
  ])('%s of %j becomes %j', (name, bad, repaired) => {
    const path = name.split('.');
    expect(loadProfile(withField(CAREER, path, bad)).profile).toEqual(
      withField(SOUND, path, repaired),
    );
  });
});

function expectValidOrSetAside(document) {
  const loaded = loadProfile(document);
  if (loaded.kind !== 'profile') return expect(['newer', 'unreadable']).toContain(loaded.kind);
  const { profile } = loaded;
  expect(Number.isInteger(profile.credits) && profile.credits >= 0).toBe(true);
  expect(profile.cars[profile.selectedCar]).toBeDefined();
  expect(CAR_IDS).toEqual(expect.arrayContaining(Object.keys(profile.cars)));
  expect(reloaded(profile)).toEqual(profile);
  for (const [id, { run }] of Object.entries(profile.series)) {
    for (const row of run ? seriesTable(profile, id, run) : []) expect(row.points).not.toBeNaN();
  }
  const raced = applyChange(profile, { kind: 'finish', finish: finishIn(quick()) });
  expect(reloaded(raced)).toEqual(raced);
  expect(loadProfile(revise(loaded, raced).document).profile).toEqual(raced);
}

const pathsIn = (value, path = []) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, child]) => [
    [...path, key],
    ...pathsIn(child, [...path, key]),
  ]);

test('any JSON value loads as a valid profile or is set aside', () => {
  const json = fc.jsonValue({ maxDepth: 3 });
  const damaged = (fixture) =>
    fc.tuple(fc.constantFrom(...pathsIn(fixture)), json).map((it) => withField(fixture, ...it));
  const fields = Object.fromEntries(Object.keys(CAREER).map((key) => [key, json]));
  const documents = fc.oneof(json, fc.record({ ...fields, version: fc.constantFrom(2, 3) }), {
    arbitrary: damaged(CAREER),
    weight: 4,
  });
  fc.assert(
    fc.property(documents, (document) => void expectValidOrSetAside(document)),
    { seed: 5, numRuns: 600 },
  );
});

test("keys that name an object's own machinery are dropped", () => {
  const records = JSON.parse('{ "__proto__": { "finishes": 1 }, "constructor": {} }');
  expect(Object.keys(loadProfile({ version: 2, records }).profile.records)).toEqual([]);
});
