import { describe, expect, test } from 'vitest';
import { tidyName } from '../../src/formats/player-name';
import { settleFinish } from '../../src/profile/finish/finish';
import { NEW_PROFILE } from '../../src/profile/profile';
import { secondsWithin, unclaimedIn } from '../../src/profile/records/by-car';
import { friendsAt, nearestTo } from '../../src/profile/records/friends';
import { applyChange } from '../../src/profile/save/change';
import { revise } from '../../src/profile/save/document';
import { loadProfile } from '../../src/profile/save/load';
import { duelOf } from '../../src/race/ghost/duel';
import { CAREER, COTE_SAUVAGE, PROVING_GROUND } from '../support/released';
import { after, finishIn, OUTING, quick, reloaded, VENUE } from './finishes';

const attack = (timeSeconds, outing = {}, venue = VENUE) => ({
  ...finishIn(quick({ race: 'time-attack' }), { timeSeconds }, venue),
  outing: { ...OUTING, ...outing },
});
const news = (profile, finish) => settleFinish(profile, finish).summary.records.length > 0;

describe('records', () => {
  test.each([
    [{ engine: 1, grip: 1 }, 30],
    [{ engine: 0, grip: 1 }, 30],
    [null, 30],
    [{ engine: 2, grip: 0 }, null],
    [{ engine: 0, grip: 2 }, null],
  ])('one counts towards the targets of no lesser build: %j', (upgrades, seconds) => {
    const mark = { seconds: 30, upgrades, assisted: false };
    expect(secondsWithin(mark, { engine: 1, grip: 1 })).toBe(seconds);
  });

  test("a friend's car sets none if it has more upgrades than the player's own, and still pays", () => {
    const inLoan = (upgrades) => {
      const finish = attack(25, { upgrades });
      return { ...finish, entry: { ...finish.entry, loan: { model: 'starter', ...upgrades } } };
    };
    const before = after(NEW_PROFILE, attack(30));
    const better = inLoan({ engine: 0, grip: 1 });
    expect(news(before, better)).toBe(false);
    expect(after(before, better).records).toEqual(before.records);
    expect(after(before, better).credits).toBeGreaterThan(before.credits);
    const alike = after(before, inLoan({ engine: 0, grip: 0 }));
    expect(alike.records[VENUE.key].byCar['starter/dry'].lap.seconds).toBe(25);
  });

  test('a slower car sets its own, with its build and any help, and the outright one stays', () => {
    const upgrades = { engine: 2, grip: 1 };
    const before = after(NEW_PROFILE, attack(25, { model: 'prototype' }));
    expect(news(before, attack(30))).toBe(true);
    const record = reloaded(after(before, attack(30, { upgrades, assisted: true }))).records[
      VENUE.key
    ];
    expect(record.bestLapSeconds).toBe(25);
    expect(record.byCar['starter/dry'].lap).toEqual({ seconds: 30, upgrades, assisted: true });
    expect(record.byCar['prototype/dry'].lap).toMatchObject({ seconds: 25, assisted: false });
  });

  test('each weather has its own, and a wet lap is never the outright record', () => {
    const wet = after(
      NEW_PROFILE,
      attack(40, { weather: 'rain' }),
      attack(35, { weather: 'shower' }),
    );
    expect(wet.records[VENUE.key]).toMatchObject({ bestLapSeconds: null, finishes: 2 });
    const both = after(wet, attack(30));
    expect(news(both, attack(39, { weather: 'rain' }))).toBe(true);
    expect(news(both, attack(41, { weather: 'rain' }))).toBe(false);
  });

  test("a later game's cars and weathers outlive a save by this one", () => {
    const stored = structuredClone(after(NEW_PROFILE, attack(30)));
    stored.records[VENUE.key].byCar['hovercraft/hail'] = { lap: { seconds: 9 } };
    stored.friends[VENUE.key] = { 'hovercraft/hail/Sam': { seconds: 8 } };
    const held = loadProfile(stored);
    const { document } = revise(held, after(held.profile, attack(29)));
    expect(document.records[VENUE.key].byCar['hovercraft/hail']).toEqual({ lap: { seconds: 9 } });
    expect(document.friends).toEqual(stored.friends);
  });
});

describe('a released record', () => {
  const { profile } = loadProfile(CAREER);

  test('opens whole, and a slower lap is no news in the dry', () => {
    expect(profile.records).toMatchObject(CAREER.records);
    const venue = { ...VENUE, key: PROVING_GROUND };
    const once = after(profile, attack(40, {}, venue));
    expect([news(profile, attack(40, {}, venue)), news(once, attack(35, {}, venue))]).toEqual([
      false,
      false,
    ]);
    expect(unclaimedIn(once.records[PROVING_GROUND]).lap.seconds).toBe(
      CAREER.records[PROVING_GROUND].bestLapSeconds,
    );
  });

  test('goes to the car that its ghost shows, and then outlives a quicker car', () => {
    const { bestLapSeconds: seconds, bestSplits: splits } = CAREER.records[COTE_SAUVAGE];
    const claimed = applyChange(profile, {
      kind: 'claim-lap',
      key: COTE_SAUVAGE,
      seconds,
      model: 'tourer',
    });
    const quicker = attack(15, { model: 'prototype' }, { ...VENUE, key: COTE_SAUVAGE });
    const lap = { seconds, upgrades: null, assisted: false };
    expect(reloaded(after(claimed, quicker)).records[COTE_SAUVAGE].byCar['tourer/dry']).toEqual({
      lap,
      splits,
      times: { 'time-attack:1': lap },
    });
  });
});

describe('friends', () => {
  const lap = (name, seconds, more = {}) => ({ ...OUTING, name, seconds, ...more });
  const keeping = (...laps) =>
    laps.reduce(
      (it, lap) => applyChange(it, { kind: 'keep-friend', key: VENUE.key, lap }),
      NEW_PROFILE,
    );

  test('each keeps their best lap in each car and weather, whatever their name', () => {
    const laps = [
      lap('__proto__', 28),
      lap('Sam', 29),
      lap('<b>/', 30),
      lap('Sam', 36, { weather: 'rain' }),
    ];
    const profile = keeping(lap('Sam', 31), ...laps, lap('Sam', 33));
    expect(friendsAt(reloaded(profile), VENUE.key)).toEqual(laps);
  });

  test('laps with no name are all kept, each once, and removed one at a time', () => {
    const laps = [lap('', 28), lap('28', 29), lap('', 30)];
    const profile = reloaded(keeping(...laps, lap('', 28)));
    expect(friendsAt(profile, VENUE.key)).toEqual(laps);
    const fewer = applyChange(profile, { kind: 'forget-friend', key: VENUE.key, lap: laps[0] });
    expect(friendsAt(fewer, VENUE.key)).toEqual(laps.slice(1));
  });

  test('those just ahead of the player run first, and then those just behind', () => {
    const laps = [25, 27, 29, 31, 33].map((seconds) => lap('', seconds));
    expect(nearestTo(laps, 28).map(({ seconds }) => seconds)).toEqual([27, 25, 29, 31, 33]);
  });

  test('a challenge is judged on the times as they are shown', () => {
    expect(duelOf(34.6, 30)).toEqual({ verdict: 'lost', bySeconds: 4.6 });
    expect(duelOf(30.0004, 30.0006)).toEqual({ verdict: 'won', bySeconds: 0.001 });
    expect(duelOf(29.9996, 30.0004).verdict).toBe('tied');
  });

  test('a name is one short line, with nothing in it that turns other text round', () => {
    expect(tidyName('  Zoë\n\u202eSmith\0 ')).toBe('Zoë Smith');
    expect(tidyName('🏁'.repeat(500))).toBe('🏁'.repeat(20));
  });
});
