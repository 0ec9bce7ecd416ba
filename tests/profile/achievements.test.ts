import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { NEUTRAL } from '../../components/command';
import { ACHIEVEMENT_IDS, earnedBy, progressOf } from '../../src/profile/achievements/achievements';
import { NEW_PROFILE } from '../../src/profile/profile';
import { applyChange } from '../../src/profile/save/change';
import { reloaded } from './finishes';
import { raceFor, handOver, tickFor, oval, compileById } from './feat-runs';

const until = (live, done) => {
  while (!done(live.race.world)) live.tick();
};
const FAST = { model: 'prototype', level: 3 };

/** A beginner's pace until something has happened, and an ace's from then on. */
const slowUntil = (done) => (live) => {
  handOver(live, 'beginner');
  until(live, done);
  handOver(live);
};

/** Keeps the lead as small as it can, by driving slowly whenever it has one. */
function toyWith(live) {
  until(live, ({ checkpoint, standings }) => {
    const rival = standings.find((car) => car !== 1);
    const lead = checkpoint.raceDistance[1] - checkpoint.raceDistance[rival];
    handOver(live, lead > 6 ? 'beginner' : 'ace');
    return checkpoint.finished[1];
  });
}

function slide(live) {
  live.drive(1, { ...NEUTRAL, throttle: 1 });
  tickFor(live, 5);
  live.drive(1, { ...NEUTRAL, throttle: 1, steer: -1, handbrake: true });
  tickFor(live, 3);
  handOver(live);
}

/** Stays a few lengths behind the leader, by driving slowly whenever it is closer. */
function tuckIn(live) {
  until(live, ({ checkpoint }) => {
    const gap = checkpoint.raceDistance[2] - checkpoint.raceDistance[1];
    handOver(live, gap < 22 ? 'easy' : 'ace');
    return checkpoint.finished[1];
  });
}

/** Lets the field go, since a place gained in the opening seconds is no pass. */
function startLate(live) {
  tickFor(live, 5);
  handOver(live);
}

function recoverAtOnce(live) {
  live.send({ kind: 'recover', car: 1 });
  handOver(live);
}

/** An ace with an empty tank. */
function withoutNitro(live) {
  handOver(live);
  until(live, ({ nitro, checkpoint }) => ((nitro.charge[1] = 0), checkpoint.finished[1]));
}

const reversed = (id) => ({ circuit: compileById(`${id}-reversed`) });

/** Each row is what its races earn. The daily race's and the season's are earned in their own tests. */
// prettier-ignore
const RACES = [
  [['winner', 'untouched', 'frontRunner', 'hatTrick', 'survivor'], () => [{ laps: 5, elimination: true }]],
  [['metronome'], () => [{ rivals: 0, laps: 5, drive: withoutNitro }]],
  [['onRails'], () => [{ rivals: 0, laps: 2, circuit: oval({ straight: 1200 }) }]],
  [['sideways'], () => [{ rivals: 0, drive: slide, circuit: oval({ straight: 300, radius: 70, width: 110 }) }]],
  [['charge', 'cleanPasses'], () => [{ rivals: 11, slot: 12, laps: 4, ...FAST, drive: startLate }]],
  [['inTheTow'], () => [{ rivals: 1, slot: 2, against: 'normal', circuit: oval({ straight: 900 }), drive: tuckIn }]],
  [['lastGasp'], () => [{ slot: 6, laps: 2, circuit: oval({ straight: 400 }), drive: slowUntil(({ checkpoint }) => checkpoint.completedLaps[1]) }]],
  [['photoFinish'], () => [{ against: 'easy', drive: toyWith }]],
  [['comeback', 'battered'], () => [{ laps: 3, ...FAST, start: { damage: 0.1 }, drive: recoverAtOnce }]],
  [['runaway', 'purist'], () => [{ rivals: 7, against: 'normal', laps: 3, ...FAST, drive: withoutNitro }]],
  [['rainMaster', 'giantKiller'], () => [{ rivals: 7, against: 'ace', weather: 'rain', ...FAST }]],
  [['contrarian'], () => ['proving-ground', 'mirage-bowl', 'neon-quarter'].map(reversed)],
  [['globetrotter'], () => ['parkland', 'desert', 'snow', 'city'].map((theme) => ({ circuit: oval({ theme }) }))],
  [['allRounder'], () => CAR_IDS.map((model) => ({ model }))],
];

test.each(RACES)('%j: earned by real races, and not before the last of them', (ids, races) => {
  let profile = NEW_PROFILE;
  for (const race of races()) {
    expect(earnedBy(profile).filter((id) => ids.includes(id))).toEqual([]);
    profile = reloaded(raceFor(profile, race));
  }
  expect(earnedBy(profile), JSON.stringify(profile.feats)).toEqual(expect.arrayContaining(ids));
});

test('no achievement is without such a test', () => {
  const tested = [...RACES.flatMap(([ids]) => ids), 'goldenDays', 'nemesis'];
  expect(tested.toSorted()).toEqual(ACHIEVEMENT_IDS.toSorted());
});

test('coming last earns nothing, and nor does beating too small a field', () => {
  const last = { slot: 6, against: 'ace', drive: (live) => handOver(live, 'beginner') };
  expect(earnedBy(raceFor(NEW_PROFILE, last))).toEqual([]);
  expect(earnedBy(raceFor(NEW_PROFILE, { rivals: 4 }))).toEqual([]);
});

test('a feat short of its goal shows as progress, and the same win counts once towards a set', () => {
  const profile = raceFor(raceFor(NEW_PROFILE, { laps: 2 }));
  expect(['untouched', 'allRounder'].map((id) => progressOf(profile, id))).toEqual([2, 1]);
});

test('progress never falls, and neither the order of the feats nor a repeat changes it', () => {
  const feats = fc.dictionary(fc.constantFrom(...ACHIEVEMENT_IDS), fc.nat(200));
  const after = (list) =>
    list.reduce((it, feats) => applyChange(it, { kind: 'feats', feats }), NEW_PROFILE);
  fc.assert(
    fc.property(fc.array(feats), (list) => {
      expect(after([...list, ...list.toReversed()])).toEqual(after(list));
      expect(after(list.toReversed()).feats).toEqual(after(list).feats);
      expect(after(list).credits).toBe(0);
    }),
    { seed: 18 },
  );
});
