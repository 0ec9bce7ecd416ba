import { expect, test } from 'vitest';
import { CAR_IDS, CARS } from '../../components/cars';
import { earnedBy } from '../../src/profile/achievements/achievements';
import { UPGRADES } from '../../src/profile/garage/garage';
import { NEW_PROFILE } from '../../src/profile/profile';
import { SEASON_EVENTS, TIERS } from '../../src/profile/season/calendar';
import { isCleared, tierTrophy } from '../../src/profile/season/progress';
import { seasonLock, seasonRecord } from '../../src/profile/season/rules';
import { reloaded } from './finishes';
import { aceLap, attempt, equip, CHARACTERS } from './season-runs';

/** Two hours of racing, on a machine that may be busy. */
const PATIENCE = { timeout: 600_000 };

test('an ace wins every event, in two hours or more, on what each pays once', PATIENCE, () => {
  let profile = NEW_PROFILE;
  for (const event of SEASON_EVENTS) {
    expect(earnedBy(profile)).not.toContain('nemesis');
    const ready = equip(profile, event);
    // What a lost attempt earned, and the time that it took, are thrown away.
    const won = CHARACTERS.some((_, i) => {
      profile = reloaded(attempt(ready, event, 'ace', i + 1));
      return seasonRecord(profile, event.id).place === 1;
    });
    expect(won, event.id).toBe(true);
  }
  expect(TIERS.map((tier) => tierTrophy(profile, tier))).toEqual([3, 3, 3, 3, 3]);
  expect(profile.totals.seconds).toBeGreaterThanOrEqual(2 * 3600);
  expect(earnedBy(profile)).toContain('nemesis');
});

test(
  'the newcomer clears two tiers by the shortest way, at the first attempt and on earned credits',
  PATIENCE,
  () => {
    let profile = NEW_PROFILE;
    for (const tier of TIERS.slice(0, 2)) {
      const duel = tier.events.at(-1);
      for (const event of tier.events) {
        if (event !== duel && !seasonLock(profile, duel)) continue;
        profile = reloaded(attempt(equip(profile, event), event, 'newcomer'));
      }
      expect(isCleared(profile, tier), tier.id).toBe(true);
    }
  },
);

test('the newcomer does not clear the last tier, in the best car that money buys', () => {
  const last = TIERS.at(-1);
  const duel = { ...last.events.at(-1), needs: null };
  const profile = attempt(equip({ ...NEW_PROFILE, credits: 1e6 }, duel), duel, 'newcomer');
  expect(seasonRecord(profile, duel.id).place).toBe(2);
  expect(isCleared(profile, last)).toBe(false);
});

const CHOSEN = SEASON_EVENTS.filter(({ format }) => format !== 'one-make');

test.each(CAR_IDS.slice(1))(
  'the %s is the quickest car that may enter an event which suits it',
  (id) => {
    const isRight = (event) => {
      const lap = aceLap(event, id);
      return event.admits.every((other) => other === id || aceLap(event, other) > lap);
    };
    expect(CHOSEN.filter(({ car }) => car === id).some(isRight)).toBe(true);
  },
);

test('the starter, upgraded for less than the next car costs, is quicker than that where it suits', () => {
  const event = CHOSEN.find(({ car }) => car === 'starter');
  expect(event.admits).toEqual(['starter', 'sprinter']);
  expect(UPGRADES.engine.prices[0] + UPGRADES.grip.prices[0]).toBeLessThan(CARS.sprinter.price);
  expect(aceLap(event, 'starter', { engine: 1, grip: 1 })).toBeLessThan(aceLap(event, 'sprinter'));
});
