import { expect, test, vi } from 'vitest';
import { NEUTRAL } from '../../components/command';
import { LocalRace } from '../../src/app/modes/local-race';
import { planEntry } from '../../src/app/modes/local-race/planner';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { enterRound } from '../../src/menus/season/enter';
import { NEW_PROFILE } from '../../src/profile/profile';
import { SEASON_EVENTS } from '../../src/profile/season/calendar';
import { asMetBy } from '../../src/profile/season/progress';
import { seasonLoan } from '../../src/profile/season/rules';
import { deaf } from './support';

test('a restart after the finish of a round enters it afresh, and one before does not', () => {
  const [event] = SEASON_EVENTS;
  const entry = { kind: 'season', session: 'qualifying', event, rivalLaps: [] };
  const menus = Object.assign(deaf(), { page: 'results' });
  const saves = { profile: NEW_PROFILE, shelf: deaf(), apply: vi.fn() };
  const parts = { saves, menus, circuits: deaf(), tuning: { changes: {} }, send: vi.fn() };
  const plan = planEntry({ options: {}, autopilot: true }, entry, compileBuiltIn(event.circuit));
  const mode = new LocalRace(parts, plan);
  mode.handle({ kind: 'restart' });
  while (!mode.subject.race.over) mode.advance(0.2, { command: NEUTRAL, rewinding: false });
  mode.handle({ kind: 'restart' });
  expect(parts.send.mock.calls).toEqual([[{ kind: 'race', plan }]]);
  expect(menus.retryRound.mock.calls).toEqual([[entry]]);
});

test('a round that is entered again has rivals who match what the garage has fitted since', async () => {
  const event = SEASON_EVENTS.findLast((it) => it.format === 'duel' && !seasonLoan(it));
  const before = asMetBy(NEW_PROFILE, event);
  const upgrades = { engine: 2, grip: 1 };
  const starter = { ...NEW_PROFILE.cars.starter, ...upgrades };
  const entry = await new Promise((start, refuse) => {
    const menus = {
      profile: { ...NEW_PROFILE, cars: { ...NEW_PROFILE.cars, starter } },
      lastEntry: { kind: 'season', event: before, rivalLaps: [1] },
      services: { library: { load: compileBuiltIn } },
      start,
      refuse,
    };
    enterRound(menus, before, 'race');
  });
  expect(entry.event.rivals.map((rival) => rival.upgrades)).toEqual([upgrades]);
  expect(entry.rivalLaps[0]).toBeGreaterThan(10);
});
