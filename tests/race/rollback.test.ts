import { expect, test } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { FIRST_TICK } from '../../components/clock';
import { COMPONENT_NAMES, COMPONENTS } from '../../components/world';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { drawRivals } from '../../src/race/field';
import { Race } from '../../src/race/race';
import { Recorder } from '../../src/race/replay/recorder';
import { writeReplay } from '../../src/race/replay/write';
import { createRandom, randomAt } from '../../systems/model/random';
import { createNewcomer } from '../support/newcomer';

const MOST_TICKS_BACK = 30;

/** Twelve cars, of which three are people who now and then swerve, and ask to be recovered. */
function straightRun(id, seed) {
  const cars = drawRivals(seed, 12, 'hard', CAR_IDS).map((car, i) => ({
    ...car,
    gridSlot: i + 1,
    driver: i % 4 === 1 ? { kind: 'human' } : car.driver,
  }));
  const setup = { circuit: compileBuiltIn(id), kind: 'race', laps: 1, seed, cars };
  const race = new Race(setup);
  const recorder = new Recorder(race);
  const drivers = [2, 6, 10].map((car) => createNewcomer(race, car));
  const wild = (input) =>
    input.kind === 'command' && randomAt(seed + input.car, race.now >> 7) < 0.07
      ? { ...input, command: { ...input.command, throttle: 1, brake: 0, steer: 1, nitro: true } }
      : input;
  const [inputs, events] = [[], []];
  while (!race.over) {
    const now = drivers.flatMap((drive) => drive()).map(wild);
    if (race.now === 700) now.push({ kind: 'recover', car: 6 }, { kind: 'interrupt' });
    if (race.now === 1500) now.push({ kind: 'tuning', changes: { 'handling.mass': 1400 } });
    inputs.push(now);
    events.push(...race.tick(now));
  }
  return { race, recorder, events, inputsAt: (tick) => inputs[tick - FIRST_TICK] };
}

const RUNS = [straightRun('scorpion-pass', 1), straightRun('neon-quarter', 2)];

test('the races have bridges, crashes between cars and into barriers, recoveries and finishes', () => {
  expect(RUNS[0].race.setup.circuit.bridges).not.toEqual([]);
  const hits = RUNS.flatMap(({ events }) => events).filter(({ verdict }) => verdict?.counted);
  expect(new Set(hits.map(({ contact }) => contact.other > 0)).size).toBe(2);
  for (const { events } of RUNS) {
    expect(events.some(({ kind }) => kind === 'recovery')).toBe(true);
    expect(events.filter(({ kind }) => kind === 'finish')).toHaveLength(12);
  }
});

test.each([0, 1])(
  'rolled back 1 to 30 ticks on every tick, race %d has the report and recording of a straight run',
  (index) => {
    const straight = RUNS[index];
    const random = createRandom(index);
    const race = new Race(straight.race.setup);
    const recorder = new Recorder(race);
    const saves = [];
    const step = (inputs = straight.inputsAt(race.now)) => race.tick(inputs);
    while (!race.over) {
      saves.push(race.save());
      if (saves.length > MOST_TICKS_BACK) saves.shift();
      const next = race.now + 1;
      // A wrong guess, such as a prediction makes, must leave no trace.
      step([{ kind: 'command', car: 2, command: { throttle: 1, brake: 0, steer: -1 } }]);
      race.restore(saves[Math.floor(random() * saves.length)]);
      while (race.now < next) step();
    }
    expect(race.report()).toEqual(straight.race.report());
    const [file, straightFile] = [recorder, straight.recorder].map((it) =>
      writeReplay(it.recording()),
    );
    expect(Buffer.compare(file, straightFile)).toBe(0);
  },
  60_000,
);

test('a save goes on exactly in another race, whatever that one was doing', () => {
  const { race: straight, inputsAt } = RUNS[0];
  const random = createRandom(3);
  const [first, other] = [new Race(straight.setup), new Race(straight.setup)];
  const saves = [];
  while (!first.over) {
    saves.push(first.save());
    for (let i = 0; i < 40 && !first.over; i++) first.tick(inputsAt(first.now));
  }
  for (let trial = 0; trial < 300; trial++) {
    const at = Math.floor(random() * (saves.length - 1));
    other.restore(saves[at]);
    while (other.now < saves[at + 1].tick) other.tick(inputsAt(other.now));
    first.restore(saves[at + 1]);
    expect(other.report().hash).toBe(first.report().hash);
  }
});

test('the hash follows every field of every component that decides the race', () => {
  const race = new Race(RUNS[0].race.setup);
  const saved = race.save();
  const { hash } = race.report();
  for (const name of COMPONENT_NAMES) {
    for (const [field, store] of Object.entries(race.world[name])) {
      store[2] = Array.isArray(store) ? [7] : store[2] === 7 ? 8 : 7;
      expect(race.report().hash === hash, `${name}.${field}`).toBe(COMPONENTS[name].shown);
      race.restore(saved);
      expect(race.save(), `${name}.${field}`).toEqual(saved);
    }
  }
});
