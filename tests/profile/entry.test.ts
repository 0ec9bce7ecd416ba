import { expect, test } from 'vitest';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { formatTime } from '../../src/layout/format';
import { EVENTS } from '../../src/profile/career/events';
import { targetsOf } from '../../src/profile/career/medals';
import { objectiveLine } from '../../src/profile/career/objective';
import { setupFor } from '../../src/profile/enter';
import { NEW_PROFILE, STOCK_CAR } from '../../src/profile/profile';
import { Race } from '../../src/race/race';
import { say } from '../../src/text';
import { after, finishIn, quick } from './finishes';

const circuit = compileBuiltIn('proving-ground');
const career = (event) => ({ kind: 'career', event });
const TUNED = {
  ...NEW_PROFILE,
  cars: { starter: { ...STOCK_CAR, engine: 3 }, sprinter: STOCK_CAR },
};

test('the player starts last, and upgrades are theirs alone', () => {
  const [player, ...rivals] = setupFor(TUNED, quick(), circuit, 1).cars;
  expect(player.gridSlot).toBe(8);
  expect(player.upgrades.engine).toBe(3);
  expect(rivals.map(({ upgrades }) => upgrades.engine)).toEqual(Array(7).fill(0));
});

test.each([
  ['normal', 0],
  ['hard', 3],
  ['ace', 3],
])("%s rivals have %i of the player's 3 engine levels", (difficulty, engine) => {
  const round = { kind: 'grand-prix', series: 'club', seed: 1, round: 0, difficulty };
  for (const entry of [quick({ difficulty }), round]) {
    const [, ...rivals] = setupFor(TUNED, entry, circuit, 1).cars;
    expect(rivals.map(({ upgrades }) => upgrades)).toEqual(Array(7).fill({ engine, grip: 0 }));
  }
});

test('a quick race starts from the chosen slot, in the chosen weather', () => {
  const { cars, weather } = setupFor(TUNED, quick({ slot: 3, weather: 'rain' }), circuit, 1);
  expect(cars.map(({ gridSlot }) => gridSlot)).toEqual([3, 1, 2, 4, 5, 6, 7, 8]);
  expect(weather).toBe('rain');
});

test('over a Grand Prix every driver starts once from each row', () => {
  const grids = [0, 1, 2, 3].map((round) => {
    const entry = { kind: 'grand-prix', series: 'club', seed: 1, round, difficulty: 'ace' };
    return setupFor(TUNED, entry, circuit, 1).cars.map(({ gridSlot }) => gridSlot);
  });
  expect(grids.map(([player]) => player)).toEqual([8, 6, 4, 2]);
  for (let driver = 0; driver < 8; driver++) {
    expect(grids.map((grid) => Math.ceil(grid[driver] / 2)).sort()).toEqual([1, 2, 3, 4]);
  }
});

test("help is the player's alone", () => {
  const settings = { ...NEW_PROFILE.settings, autoBrake: true, steeringHelp: true };
  const { cars } = setupFor({ ...NEW_PROFILE, settings }, quick({ rivals: 1 }), circuit, 1);
  expect(cars.map(({ assists }) => assists)).toEqual([['brake', 'steer'], undefined]);
});

test("a quick race's rivals drive the player's model and the one below it", () => {
  const profile = { ...TUNED, selectedCar: 'sprinter' };
  const [, ...rivals] = setupFor(profile, quick({ rivals: 3 }), circuit, 1).cars;
  expect(rivals.map(({ model }) => model)).toEqual(['sprinter', 'starter', 'sprinter']);
});

test('a Time Attack has no rival, whatever was last chosen for a race', () => {
  expect(setupFor(TUNED, quick({ race: 'time-attack' }), circuit, 1).cars).toHaveLength(1);
});

test("the sprinter's challenge is driven in the sprinter", () => {
  expect(setupFor(TUNED, career(10), circuit, 1).cars[0].model).toBe('sprinter');
});

test("a race carries the splits of the circuit's record", () => {
  const bestSplits = [10, 20, 30, 40];
  const profile = after(NEW_PROFILE, finishIn(quick(), { bestSplits }, circuit));
  expect(setupFor(profile, quick(), circuit, 1).cars[0].seat.recordSplits).toEqual(bestSplits);
});

const at = (raceSeconds) => ({ car: 1, hud: { raceSeconds } });

test('the objective shows the best medal that is still on', () => {
  const { world } = new Race(setupFor(NEW_PROFILE, career(0), circuit, 1));
  const [bronze, silver, gold] = targetsOf(EVENTS[0]).thresholds;
  const lineAt = (seconds) => say(objectiveLine(career(0), world, at(seconds)));
  expect([0, gold + 0.01, bronze + 0.01].map(lineAt)).toEqual([
    `Gold ${formatTime(gold)}`,
    `Silver ${formatTime(silver)}`,
    'Bronze missed',
  ]);
});

test('the objective counts what the event judges, and shows its time limit', () => {
  const race = new Race(setupFor(NEW_PROFILE, career(7), circuit, 1));
  const { world } = race;
  const { limitSeconds } = targetsOf(EVENTS[7]);
  world.checkpoint.recoveries[1] = 1;
  expect(say(objectiveLine(career(7), world, at(0)))).toBe(
    `Recoveries 1 · Silver 1 · Limit ${formatTime(limitSeconds)}`,
  );
  expect(say(objectiveLine(career(7), world, at(limitSeconds + 1)))).toBe('Over the time limit');
});
