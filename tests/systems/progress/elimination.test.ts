import { expect, test } from 'vitest';
import { drawRivals, formGrid, stockEntrant } from '../../../src/race/field';
import { Race } from '../../../src/race/race';
import { Playback } from '../../../src/race/replay/playback';
import { Recorder } from '../../../src/race/replay/recorder';
import { rerun } from '../../../src/race/replay/rerun';
import { classification, resultOf } from '../../../src/race/result';
import { runToEnd } from '../../../src/race/run';
import { bannerReading } from '../../../src/render/hud/readings';
import { throughFile } from '../../race/replay/support';
import { stadium } from '../../support/circuits';
import { hudOf } from '../../support/driven-race';

const circuit = stadium({ straight: 80, radius: 25, width: 14 });
const ACE = { kind: 'ai', difficulty: 'ace', character: 1 };

function raceOf(driver, more = {}) {
  const player = stockEntrant('You', 'starter', '#ff4438', driver);
  const cars = formGrid(circuit, player, drawRivals(7, 3, 'easy'), { playerSlot: 1 });
  return new Race({ circuit, kind: 'race', laps: 3, seed: 1, cars, elimination: true, ...more });
}

function untilOut(race) {
  for (;;) {
    const out = race.tick().find(({ kind }) => kind === 'eliminated');
    if (out) return out.car;
  }
}

const bannerOf = (view, car) =>
  bannerReading(hudOf(view, car), { restartHold: 0, rewindLeft: null, recoverHint: '' });

test('the last car is out once the others have completed the lap, on every lap but the final one', () => {
  const race = raceOf(ACE);
  const { checkpoint, chassis, standings } = race.world;
  const first = untilOut(race);
  expect(standings.map((car) => checkpoint.completedLaps[car])).toEqual([1, 1, 1, 0]);
  expect([standings[3], chassis.intangible[first]]).toEqual([first, 1]);
  const second = untilOut(race);
  expect(checkpoint.completedLaps[standings[1]]).toBe(2);

  runToEnd(race);
  expect(race.over).toBe(true);
  expect(standings.slice(2)).toEqual([second, first]);
  expect(classification(race.world).map((it) => [it.status, it.timeSeconds !== null])).toEqual([
    ['finished', true],
    ['finished', true],
    ['eliminated', false],
    ['eliminated', false],
  ]);
  expect(race.report().cars.filter(({ finished }) => finished)).toHaveLength(2);
});

test('an ordinary race puts nobody out', () => {
  const race = runToEnd(raceOf(ACE, { elimination: undefined, laps: 2 }));
  expect(race.report().cars.every(({ finished }) => finished)).toBe(true);
});

test('a person can be put out too, keeps that place, and everybody is told', () => {
  const race = raceOf({ kind: 'human' });
  const { world } = race;
  expect(untilOut(race)).toBe(1);
  expect(bannerOf(world, 1)).toMatchObject({ title: 'ELIMINATED', detail: '4th place' });
  const third = world.standings[2];
  expect(bannerOf(world, third)).toMatchObject({ title: 'CAR OUT', detail: 'You' });
  expect(hudOf(world, third).behindSeconds).toBeNull();

  runToEnd(race);
  expect(resultOf(world, 1)).toMatchObject({ place: 4, eliminated: true, lapSeconds: [] });
});

test('a replay shows an elimination, and runs again to the same end', async () => {
  const race = raceOf({ kind: 'human' });
  const recorder = new Recorder(race);
  untilOut(race);
  for (let i = 0; i < 60; i++) race.tick();
  const recording = await throughFile(recorder.recording());
  expect(rerun(recording, circuit).report()).toEqual(race.report());

  const playback = new Playback(recording, circuit);
  playback.show(race.now);
  expect(bannerOf(playback.world, 1).title).toBe('ELIMINATED');
});
