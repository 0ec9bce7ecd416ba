import { describe, expect, test } from 'vitest';
import { cupStanding, eventLock, medalIn } from '../../src/profile/career/career';
import { applyChange } from '../../src/profile/save/change';
import { CAREER_PATH, CUPS, EVENTS } from '../../src/profile/career/events';
import { finalOrderOf } from '../../src/profile/finish/from-race';
import { carOf, nextUpgrade, quote, UPGRADE_KINDS } from '../../src/profile/garage/garage';
import { nextRound, runOf, seriesTable, trophiesOf } from '../../src/profile/career/grand-prix';
import { judge, targetsOf } from '../../src/profile/career/medals';
import { NEW_PROFILE } from '../../src/profile/profile';
import { runToEnd } from '../../src/race/run';
import { say } from '../../src/text';
import { resultAtPar } from './career-runs';
import { attemptAt, deriveTargets } from './derive-targets';
import { reloaded } from './finishes';
import { createTestDriver } from './career-runs';

const drive = createTestDriver();

/** Buys what is missing of a build, and fails if the credits are not there. */
function equip(profile, par) {
  const purchase = (order) => {
    expect(quote(profile, order).refusal, JSON.stringify(order)).toBeNull();
    profile = applyChange(profile, { kind: 'buy', purchase: order });
  };
  if (!profile.cars[par.model]) purchase({ item: 'car', car: par.model });
  for (const kind of UPGRADE_KINDS) {
    while (carOf(profile, par.model)[kind] < par[kind]) {
      purchase(nextUpgrade(profile, par.model, kind));
    }
  }
  return applyChange(profile, { kind: 'select-car', car: par.model });
}

describe('from a new profile, in real races, the newcomer', () => {
  test('wins a medal in every event at the first attempt, on earned credits alone', () => {
    let profile = NEW_PROFILE;
    for (const event of CAREER_PATH) {
      profile = equip(profile, event.par);
      expect(eventLock(profile, event), say(event.name)).toBeNull();
      const { finish } = drive(profile, { kind: 'career', event: event.id }, 'newcomer');
      profile = reloaded(applyChange(profile, { kind: 'finish', finish }));
      expect(medalIn(profile, event.id), say(event.name)).toBeGreaterThan(0);
    }
    expect(profile.totals.finishes).toBe(EVENTS.length);
    for (const cup of CUPS) expect(cupStanding(profile, cup).trophy).toBeGreaterThan(0);
  });

  test('takes a trophy in the easy Club Series, reloading between its rounds', () => {
    const start = { kind: 'start-series', series: 'club', seed: 7, difficulty: 'easy' };
    let profile = applyChange(NEW_PROFILE, start);
    const fields = new Set();
    for (let entry; (entry = nextRound(profile, 'club')); profile = reloaded(profile)) {
      const { race, finish } = drive(profile, entry, 'newcomer', { seed: entry.round });
      profile = applyChange(profile, { kind: 'finish', finish });
      profile = applyChange(profile, finalOrderOf(runToEnd(race), entry));
      fields.add(race.setup.cars.map(({ name }) => name).join());

      const table = seriesTable(profile, 'club', runOf(profile, 'club'));
      for (const { name, place } of race.report().cars) {
        expect(table.find((row) => row.name === name).places[entry.round]).toBe(place);
      }
    }
    expect(runOf(profile, 'club').rounds).toHaveLength(4);
    expect(fields.size).toBe(1);
    expect(trophiesOf(profile, 'club').easy).toBeGreaterThan(0);
  });
});

/** The tests below ask for many of the same runs. */
const finishes = new Map();
function driveOnce(...run) {
  const key = JSON.stringify(run);
  if (!finishes.has(key)) finishes.set(key, drive(...run).finish);
  return { finish: finishes.get(key) };
}

test.each(EVENTS)('gold in $name.key is won in the par car, from the real grid slot', (event) => {
  const [, , gold] = targetsOf(event).thresholds;
  expect(judge(event, attemptAt(driveOnce, event, gold)).medal).toBe(3);
});

const TIMED = EVENTS.filter(({ objective }) => objective === 'time' || objective === 'endurance');

test.each(TIMED)(
  "an easy rival's pace wins no gold in $name.key, even on a clear road",
  (event) => {
    const result = resultAtPar(drive, event, 'easy', { clearRoad: true });
    expect(judge(event, result).medal).toBeLessThan(3);
  },
);

test.each(EVENTS)(
  'the thresholds of $name.key match the handling (else: npm run medals)',
  (event) => {
    const figures = ({ thresholds, limitSeconds }) => [...thresholds, limitSeconds ?? 0];
    const stored = figures(targetsOf(event));
    const counts = event.objective === 'clean';
    figures(deriveTargets(driveOnce, event)).forEach((fresh, i) => {
      const tolerance = Math.max(0.015 * fresh, counts ? 0 : 0.4);
      expect(Math.abs(stored[i] - fresh), `${stored[i]} is now ${fresh}`).toBeLessThanOrEqual(
        tolerance,
      );
    });
  },
);
