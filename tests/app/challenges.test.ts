import { expect, test, vi } from 'vitest';
import { openChallenge } from '../../src/app/modes/local-race/challenge';
import { Chase } from '../../src/app/modes/local-race/chase';
import { OwnLaps } from '../../src/app/modes/local-race/own-laps';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { GhostStore } from '../../src/platform/ghosts';
import { categoryKey } from '../../src/profile/records/by-car';
import { friendsAt } from '../../src/profile/records/friends';
import { recordAt } from '../../src/profile/records/records';
import { drawRivals, formGrid } from '../../src/race/field';
import { challengeLink } from '../../src/race/ghost/link';
import { LiveRace } from '../../src/race/live/live-race';
import { Recorder } from '../../src/race/replay/recorder';
import { ghostAt, targetsFor } from '../../src/race/targets';
import { fakeStorage } from '../platform/storage/fake-storage';

const circuit = compileBuiltIn('proving-ground');
const STOCK = { engine: 0, grip: 0 };
const UPGRADED = { engine: 2, grip: 1 };
const targets = targetsFor(circuit, { model: 'starter', ...STOCK }, 'dry');
const ACE = ghostAt(targets, 'ace');

async function receive(saves, ghost, name) {
  const sender = { name, weather: 'dry', upgrades: STOCK, assisted: false };
  const { hash } = new URL(challengeLink('https://example.org/', ghost, circuit, sender));
  const circuits = { load: async () => circuit };
  await openChallenge({ saves, circuits, address: { options: {} }, send() {} }, hash);
  await saves.sync();
}

/** A Time Attack in a stock starter, driven by a beginner. */
function attack(saves) {
  const [driver] = drawRivals(1, 1, 'beginner', ['starter']);
  const cars = formGrid(circuit, { ...driver, upgrades: STOCK }, [], {});
  const { race } = new LiveRace({ circuit, kind: 'time-attack', laps: 1, seed: 1, cars });
  const [car] = race.world.cars;
  const parts = { saves, menus: {} };
  const laps = new OwnLaps(parts, race, car, new Recorder(race));
  const plan = { entry: { kind: 'quick' }, circuit, challenge: null };
  const drive = () => {
    while (!race.over) for (const it of race.tick()) if (it.kind === 'lap') laps.note(it);
  };
  return { race, laps, drive, chase: new Chase(parts, plan, race, car, laps) };
}

/** The player holds an ace's lap, set with those upgrades. */
async function holding(upgrades) {
  const { profile, shelf } = await fakeStorage({}).openTab();
  await new GhostStore(shelf).keep(circuit, ACE);
  const lap = { seconds: ACE.lapSeconds, upgrades, assisted: false };
  const byCar = {
    [categoryKey({ model: 'starter', weather: 'dry' })]: { lap, splits: [], times: {} },
  };
  const records = { [circuit.key]: { ...recordAt(profile, circuit.key), byCar } };
  const run = attack({ shelf, profile: { ...profile, records } });
  await vi.waitFor(() => expect(run.laps.record).not.toBeNull());
  return run;
}

test.each([
  [STOCK, true],
  [UPGRADED, false],
])('an answer is the quicker record only in the same build: %j', async (upgrades, isRecord) => {
  const { laps, drive } = await holding(upgrades);
  drive();
  expect(laps.toSend(true).ghost === laps.record).toBe(isRecord);
  expect(laps.toSend(true).upgrades).toEqual(STOCK);
});

test("a record in an upgraded car meets none of a stock car's targets", async () => {
  expect(JSON.stringify((await holding(STOCK)).chase.objective)).toContain('"ace"');
  expect(JSON.stringify((await holding(UPGRADED)).chase.objective)).toContain('"bronze"');
});

test('friends with no name each run as a ghost', async () => {
  const saves = await fakeStorage({}).openTab();
  for (const grade of ['gold', 'silver']) await receive(saves, ghostAt(targets, grade), '');
  const { race, chase } = attack(saves);
  while (race.now < 600) race.tick();
  // The third is the target's.
  await vi.waitFor(() => expect(chase.frame(0).marks).toHaveLength(3));
});

test("a link with the player's own name is not filed as a friend's", async () => {
  const saves = await fakeStorage({}).openTab();
  await saves.apply({ kind: 'settings', settings: { name: 'Sam' } });
  for (const name of ['Sam', 'Zoë']) await receive(saves, ACE, name);
  expect(friendsAt(saves.profile, circuit.key)).toMatchObject([{ name: 'Zoë' }]);
});
