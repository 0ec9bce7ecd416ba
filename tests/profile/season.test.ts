import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { BUILT_IN_IDS, compileBuiltIn } from '../../src/circuit/built-in';
import { forwardId, isPublicId, isReversed } from '../../src/circuit/ids';
import { entryRefusal, setupFor } from '../../src/profile/enter';
import { settleFinish } from '../../src/profile/finish/finish';
import { NEW_PROFILE, STOCK_CAR } from '../../src/profile/profile';
import { applyOnce } from '../../src/profile/save/change';
import { loadProfile } from '../../src/profile/save/load';
import { SEASON_EVENTS, TIERS } from '../../src/profile/season/calendar';
import { asMetBy, dueSession, suggestedRound, tierTrophy } from '../../src/profile/season/progress';
import { seasonRecord } from '../../src/profile/season/rules';
import { Race } from '../../src/race/race';
import { say } from '../../src/text';
import { CAREER } from '../support/released';
import { after, finishIn, reloaded } from './finishes';

const [NOVICE, CLUBMAN] = TIERS;
const [OPENER] = NOVICE.events;
const circuit = compileBuiltIn('proving-ground');
const ofFormat = (format) => NOVICE.events.find((event) => event.format === format);

/** The rivals lap in 47 s, 46 s and so on, so the named one is the slowest. */
const entryOf = (event, session = 'race') => ({
  kind: 'season',
  session,
  event,
  rivalLaps: event.format === 'charge' ? [] : event.rivals.map((_, i) => 47 - i),
});
const placed = (event, place) => finishIn(entryOf(event), { place, cars: event.rivals.length + 1 });
const qualified = (event, timeSeconds) => finishIn(entryOf(event, 'qualifying'), { timeSeconds });
const gridOf = (profile, event) => setupFor(profile, entryOf(event), circuit, 1).cars;

test("Hard and Ace rivals have the player's upgrades, in qualifying too, and the others their own", () => {
  const upgrades = { engine: 3, grip: 0 };
  const profile = { ...NEW_PROFILE, cars: { starter: { ...STOCK_CAR, ...upgrades } } };
  for (const event of SEASON_EVENTS) {
    const [player, ...rivals] = gridOf(profile, event);
    expect(player.upgrades).toEqual(
      event.format === 'one-make' ? { engine: 0, grip: 0 } : upgrades,
    );
    const wanted = event.rivals.map((it) =>
      ['hard', 'ace'].includes(it.driver.difficulty) ? player.upgrades : it.upgrades,
    );
    expect(rivals.map((it) => it.upgrades)).toEqual(wanted.slice(0, rivals.length));
    expect(asMetBy(profile, event).rivals.map((it) => it.upgrades)).toEqual(wanted);
  }
});

describe('the calendar', () => {
  test('keeps its ids, for the saves: five tiers of seven, each ending in its duel', () => {
    expect(TIERS.map(({ events }) => events.map(({ id }) => id))).toEqual(
      ['novice', 'clubman', 'pro', 'elite', 'legends'].map((tier) =>
        [1, 2, 3, 4, 5, 6, 7].map((round) => `${tier}-${round}`),
      ),
    );
    for (const { events } of TIERS) {
      expect(new Set(events.map(({ format }) => format)).size).toBe(5);
      expect(events.findIndex(({ format }) => format === 'duel')).toBe(6);
    }
  });

  test('visits every built-in circuit, with reversed ones, rain and Ace rivals', () => {
    const circuits = SEASON_EVENTS.map(({ circuit }) => circuit);
    expect(circuits.every(isPublicId)).toBe(true);
    expect(new Set(circuits.map(forwardId))).toEqual(new Set(BUILT_IN_IDS));
    expect(circuits.filter(isReversed).length).toBeGreaterThan(7);
    expect(SEASON_EVENTS.filter(({ weather }) => weather !== 'dry').length).toBeGreaterThan(4);
    expect(SEASON_EVENTS.at(-2).difficulty).toBe('ace');
  });

  test("gives each tier one named rival, who is the gate gap's in every race", () => {
    const names = TIERS.map(({ events }) => [
      ...new Set(
        events.map((event) => {
          const { world } = new Race(setupFor(NEW_PROFILE, entryOf(event), circuit, 1));
          return world.entrants[world.human.rival[1]].name;
        }),
      ),
    ]);
    expect(names.flat()).toHaveLength(5);
    expect(new Set(names.flat()).size).toBe(5);
  });
});

describe('the grid', () => {
  test('is in the order of qualifying, where the best attempt stands and a tie is the rival’s', () => {
    const slots = (profile) => gridOf(profile, OPENER).map(({ gridSlot }) => gridSlot);
    expect(slots(NEW_PROFILE)).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
    const profile = after(NEW_PROFILE, qualified(OPENER, 42), qualified(OPENER, 60));
    expect(slots(reloaded(profile))).toEqual([3, 8, 7, 6, 5, 4, 2, 1]);
    expect([NEW_PROFILE, profile].map((it) => dueSession(it, OPENER))).toEqual([
      'qualifying',
      'race',
    ]);
  });

  test('of a charge has the player last and the named rival just ahead, with no qualifying', () => {
    expect(dueSession(NEW_PROFILE, ofFormat('charge'))).toBe('race');
    const [player, rival] = gridOf(NEW_PROFILE, ofFormat('charge'));
    expect([player.gridSlot, rival.gridSlot]).toEqual([12, 11]);
  });

  const RICH = {
    ...NEW_PROFILE,
    selectedCar: 'prototype',
    cars: Object.fromEntries(CAR_IDS.map((id) => [id, { ...STOCK_CAR, engine: 3, grip: 3 }])),
  };

  test('of a one-make race has one standard car throughout, owned or not', () => {
    const event = ofFormat('one-make');
    for (const { model, upgrades } of [NEW_PROFILE, RICH].flatMap((it) => gridOf(it, event))) {
      expect([model, upgrades]).toEqual([event.car, { engine: 0, grip: 0 }]);
    }
  });

  test("admits no car above the tier's class", () => {
    expect(gridOf(RICH, OPENER)[0].model).toBe(OPENER.car);
    expect(gridOf(RICH, SEASON_EVENTS.at(-1))[0].model).toBe('prototype');
  });
});

describe('a result', () => {
  test('is judged by place alone, and second in a duel is last', () => {
    const medalOf = (profile, finish) => settleFinish(profile, finish).summary.medal;
    expect([1, 2, 3, 4, 8].map((it) => medalOf(NEW_PROFILE, placed(OPENER, it)))).toEqual([
      3, 2, 1, 0, 0,
    ]);
    const ready = after(NEW_PROFILE, ...NOVICE.events.slice(0, 4).map((it) => placed(it, 3)));
    expect([1, 2].map((it) => medalOf(ready, placed(ofFormat('duel'), it)))).toEqual([3, 0]);
  });

  test('opens the duel at four medals, and the duel opens the next tier', () => {
    const lockOn = (profile, event) => entryRefusal(profile, entryOf(event));
    const duel = ofFormat('duel');
    let profile = after(NEW_PROFILE, ...NOVICE.events.slice(0, 3).map((it) => placed(it, 1)));
    expect(say(lockOn(profile, duel))).toBe('To unlock: win 4 medals in this tier');
    expect(after(profile, placed(duel, 1))).toBe(profile);

    profile = after(profile, placed(NOVICE.events[3], 3), placed(duel, 2));
    expect(say(lockOn(profile, CLUBMAN.events[0]))).toBe('To unlock: beat Pip Arden in a duel');
    profile = after(profile, placed(duel, 1));
    expect([lockOn(profile, CLUBMAN.events[0]), tierTrophy(profile, NOVICE)]).toEqual([null, 1]);
  });

  test('without a medal does not keep the next event from being suggested', () => {
    expect(suggestedRound(after(NEW_PROFILE, placed(OPENER, 8)))).toBe(NOVICE.events[1]);
  });

  test('of a car that was put out keeps its place, sets no race time, and pays for the metres driven', () => {
    const event = ofFormat('elimination');
    const out = { place: 3, cars: 6, eliminated: true, lapSeconds: [40, 40, 40], timeSeconds: 150 };
    const { profile, summary } = settleFinish(
      NEW_PROFILE,
      finishIn(entryOf(event), { ...out, drivenMetres: 3900 }),
    );
    expect([summary.medal, summary.records.map(({ of }) => of)]).toEqual([1, ['lap']]);
    expect(profile.totals.metres).toBe(3900);

    const parked = { ...out, place: 6, lapSeconds: [], timeSeconds: 30, drivenMetres: 0 };
    const { summary: idle } = settleFinish(NEW_PROFILE, finishIn(entryOf(event), parked));
    expect(idle).toMatchObject({ kind: 'ranked', credits: 0, records: [] });
  });
});

test('nothing pays twice: whatever the results and their order, an event has paid for its best', () => {
  const results = fc.array(fc.tuple(fc.nat(13), fc.integer({ min: 1, max: 8 })), {
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(results, (list) => {
      let profile = NEW_PROFILE;
      const paid = new Map();
      list.forEach(([index, wanted], i) => {
        const event = SEASON_EVENTS[index];
        const finish = placed(event, Math.min(wanted, event.rivals.length + 1));
        for (const { label, credits } of settleFinish(profile, finish).summary.payout ?? []) {
          const isPrize = ['payout.prize', 'payout.rival'].includes(label.key);
          if (isPrize) paid.set(event, (paid.get(event) ?? 0) + credits);
        }
        const write = [
          { writer: 'tab', serial: i + 1 },
          { kind: 'finish', finish },
        ];
        profile = reloaded(applyOnce(profile, ...write));
        expect(applyOnce(profile, ...write)).toBe(profile);
      });
      for (const event of SEASON_EVENTS) {
        const { medal, beatRival } = seasonRecord(profile, event.id);
        const share = [0, 0.5, 0.75, 1][medal];
        const due = [share, beatRival ? 0.25 : 0].map((it) => Math.round(it * event.credits));
        expect(paid.get(event) ?? 0).toBe(due[0] + due[1]);
      }
    }),
    { seed: 18, numRuns: 25 },
  );
});

test("the release's profile enters the season with all that it had, and keeps it through a race", () => {
  const { profile } = loadProfile(CAREER);
  expect(profile).toMatchObject({ season: {}, dailies: {}, feats: {} });
  const { events, cars, series, settings } = profile;
  expect({ events, cars, series }).toEqual({
    events: CAREER.events,
    cars: CAREER.cars,
    series: CAREER.series,
  });
  expect(reloaded(after(profile, placed(OPENER, 1)))).toMatchObject({
    ...{ events, cars, series, settings },
    season: { [OPENER.id]: { place: 1, medal: 3, beatRival: true } },
  });
});

test('a damaged record of the season, a day or a feat is repaired alone', () => {
  const { profile } = loadProfile({
    version: 3,
    season: { 'novice-1': { slot: 0, place: 2, medal: 9, beatRival: 'yes' } },
    dailies: { '2026-03-01': { medal: 2, best: -1 }, constructor: {} },
    feats: { winner: 1, charge: 'many' },
  });
  expect([profile.season, profile.dailies, profile.feats]).toEqual([
    { 'novice-1': { slot: null, place: 2, medal: 3, beatRival: false } },
    { '2026-03-01': { medal: 2, best: null } },
    { winner: 1, charge: 0 },
  ]);
});
