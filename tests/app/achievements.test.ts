import { expect, test, vi } from 'vitest';
import { NEUTRAL } from '../../components/command';
import { LocalRace } from '../../src/app/modes/local-race';
import { planEntry } from '../../src/app/modes/local-race/planner';
import { Replay } from '../../src/app/modes/replay';
import { earnedBy } from '../../src/profile/achievements/achievements';
import { NEW_PROFILE } from '../../src/profile/profile';
import { applyChange } from '../../src/profile/save/change';
import { say } from '../../src/text';
import { quick } from '../profile/finishes';
import { stadium } from '../support/circuits';
import { createNewcomer } from '../support/newcomer';
import { deaf } from './support';

const circuit = stadium({ straight: 100, radius: 35, width: 18 });
const ENTRY = quick({ circuit: circuit.id, laps: 1, rivals: 5, difficulty: 'beginner', slot: 1 });
const ACE = { difficulty: 'ace', asSimulated: false };
const FRAME_SECONDS = 0.1;

/** The real mode, on a profile in memory. The rest of the game hears it and does nothing. */
function gameWith(changes = {}) {
  const saves = {
    profile: NEW_PROFILE,
    shelf: deaf(),
    apply: async (change) => void (saves.profile = applyChange(saves.profile, change)),
  };
  const menus = Object.assign(deaf(), { whileHere: (act) => act });
  return { saves, menus, circuits: deaf(), tuning: { changes }, send: vi.fn() };
}

/** The newcomer wins from pole. `meddle` is called once, two seconds in. */
async function win(parts, { autopilot = null, meddle = undefined } = {}) {
  const plan = planEntry({ options: {}, autopilot: false }, ENTRY, circuit);
  const mode = new LocalRace(parts, { ...plan, autopilot: autopilot, seed: 1 });
  const { race } = mode.subject;
  const press = createNewcomer(race);
  let command = NEUTRAL;
  race.watchers.add(() => void (command = press()[0]?.command ?? command));
  const runUntil = (done) => {
    while (!done()) mode.advance(FRAME_SECONDS, { command, rewinding: false });
  };
  runUntil(() => race.now > 0);
  await vi.dynamicImportSettled();
  runUntil(() => race.now > 240);
  meddle?.(mode);
  runUntil(() => mode.status.atEase);
  expect(race.world.checkpoint.place[1]).toBe(1);
  return mode;
}

test('a win earns its achievement at the finish, and is announced once', async () => {
  const parts = gameWith();
  await win(parts);
  await win(parts);
  expect(earnedBy(parts.saves.profile)).toContain('winner');
  const told = parts.menus.showResults.mock.calls.map(([{ summary }]) => summary.achievements);
  expect(told.map((names) => names.map(say).includes('Top Step'))).toEqual([true, false]);
});

const TUNING = { 'handling.acceleration': 10 };

test.each([
  ['tuned from the start', TUNING, {}],
  [
    'tuned for a moment',
    {},
    { meddle: ({ subject: { live } }) => [TUNING, {}].forEach((it) => live.tune(it)) },
  ],
  ['taken back by the debug panel', {}, { meddle: ({ subject }) => subject.goTo(120) }],
  ['rewound', {}, { meddle: ({ subject }) => subject.live.goTo(120) }],
  ['left to the autopilot', {}, { autopilot: ACE }],
])('the same win earns no achievement, nor any progress, once %s', async (_, changes, options) => {
  const parts = gameWith(changes);
  await win(parts, options);
  expect(parts.saves.profile.feats).toEqual({});
});

test('its replay, watched to the end, earns nothing', async () => {
  const parts = gameWith();
  const mode = await win(parts);
  mode.handle({ kind: 'watch-replay' });
  await vi.dynamicImportSettled();
  const [shown] = parts.send.mock.lastCall;

  const viewer = gameWith();
  const replay = new Replay(viewer, shown, 'chase');
  replay.enter();
  for (let frame = 0; frame < 600; frame++) replay.advance(FRAME_SECONDS);
  expect(replay.inspect().report.cars[0]).toMatchObject({ finished: true, place: 1 });
  expect(viewer.saves.profile).toBe(NEW_PROFILE);
});
