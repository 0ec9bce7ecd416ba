import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { CAR_IDS, CARS } from '../../../components/cars';
import { CUPS, EVENTS } from '../../../src/profile/career/events';
import { UPGRADES } from '../../../src/profile/garage/garage';
import { medalFinish } from '../../profile/finishes';
import { fakeStorage, FULL } from './fake-storage';

beforeAll(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Over no distance a finish pays nothing of its own, which leaves only the rewards to account for. */
const finishChange = ([id, medal]) => {
  const finish = medalFinish(id, medal);
  return { kind: 'finish', finish: { ...finish, venue: { ...finish.venue, lengthMetres: 0 } } };
};

const FAULTS = { none: null, full: FULL, 'lands, then fails': (_, write) => write().then(FULL) };

const id = fc.oneof(fc.nat(5), fc.nat(EVENTS.length - 1));
const purchase = fc.record({
  item: fc.constantFrom('car', 'car', 'engine', 'grip'),
  car: fc.constantFrom('starter', 'sprinter', 'sprinter', ...CAR_IDS),
  level: fc.integer({ min: 1, max: 3 }),
});
const step = fc.record({
  tab: fc.nat(1),
  waits: fc.boolean(),
  action: fc.oneof(
    { weight: 10, arbitrary: fc.tuple(id, fc.nat(3)).map(finishChange) },
    { weight: 3, arbitrary: purchase.map((it) => ({ kind: 'buy', purchase: it })) },
    { weight: 2, arbitrary: fc.constantFrom('restart', 'reload') },
    { weight: 1, arbitrary: fc.constantFrom('none', ...Object.keys(FAULTS)) },
  ),
});

const sum = (values) => values.reduce((a, b) => a + b, 0);

function audit({ credits, cars, events }) {
  const won = (event) => events[event]?.medal > 0;
  const rewards = [
    ...EVENTS.filter((event) => won(event.id)),
    ...CUPS.filter(({ rounds }) => rounds.every(won)),
  ];
  const spent = Object.entries(cars).flatMap(([model, { engine, grip }]) => [
    CARS[model].price,
    ...UPGRADES.engine.prices.slice(0, engine),
    ...UPGRADES.grip.prices.slice(0, grip),
  ]);
  expect(credits).toBe(sum(rewards.map((it) => it.credits)) - sum(spent));
  expect(credits).toBeGreaterThanOrEqual(0);
  const skipped = EVENTS.filter(
    ({ id, needs, car }) => events[id] && ((needs !== null && !won(needs)) || (car && !cars[car])),
  );
  expect(skipped).toEqual([]);
}

test('no sequence of finishes, purchases, restarts, reloads and failed writes in two tabs pays a reward twice, overspends or skips a prerequisite', async () => {
  const reached = new Set();
  const steps = fc.array(step, { minLength: 30, maxLength: 90, size: 'max' });
  const property = fc.asyncProperty(steps, fc.boolean(), async (sequence, locks) => {
    const storage = fakeStorage({}, { locks });
    const tabs = [await storage.openTab(), await storage.openTab()];
    let lastFinish = finishChange([0, 1]);
    for (const { tab, waits, action } of sequence) {
      if (action === 'reload') {
        tabs[tab].close();
        tabs[tab] = await storage.openTab();
      } else if (action === 'restart') void tabs[tab].apply(lastFinish);
      else if (typeof action === 'string') storage.faults.set = FAULTS[action];
      else void tabs[tab].apply(action);
      if (action.kind === 'finish') lastFinish = action;
      if (waits) await vi.advanceTimersByTimeAsync(100);
      audit(tabs[tab].profile);
    }
    storage.faults.set = null;
    await vi.advanceTimersByTimeAsync(30_000);
    const { profile } = await storage.openTab();
    audit(profile);
    for (const tab of tabs) expect(tab.profile).toEqual(profile);
    for (const [event, { medal }] of Object.entries(profile.events)) if (medal) reached.add(event);
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
  expect(reached.size).toBe(EVENTS.length);
});
