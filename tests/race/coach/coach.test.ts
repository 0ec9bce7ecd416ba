import { describe, expect, test } from 'vitest';
import { CAR_IDS } from '../../../components/cars';
import { BUILT_IN_IDS } from '../../../src/circuit/built-in';
import { adviceOf, causeOf } from '../../../src/race/coach';
import { Drill } from '../../../src/race/coach/drill';
import { turnsOf } from '../../../src/race/coach/turns';
import { adviceLine } from '../../../src/race/coach/wording';
import { drawRivals } from '../../../src/race/field';
import { Race } from '../../../src/race/race';
import { say } from '../../../src/text';
import { circuitFile } from '../../support/circuits';
import { compileCircuit } from '../../../src/circuit/compile';
import { aceSetup, circuitNamed, drive, FAULTS, plant } from './planted';

const SEEDS = [1, 2, 3, 4, 5, 6];
const circuit = circuitNamed('neon-quarter');
const causes = ({ sections }) => new Set(sections.map(causeOf).filter(Boolean));

function expectWhole({ sections, lapSeconds, referenceSeconds, setup }) {
  const edges = [0, ...sections.map(({ toMetres }) => toMetres)];
  expect(sections.map(({ fromMetres }) => fromMetres)).toEqual(edges.slice(0, -1));
  expect(edges.at(-1)).toBe(setup.circuit.lengthMetres);
  expect(sections.every(({ fromMetres, toMetres }) => toMetres > fromMetres)).toBe(true);
  const lost = sections.reduce((sum, { lostSeconds }) => sum + lostSeconds, 0);
  expect(lost).toBeCloseTo(lapSeconds - referenceSeconds, 9);
}

test('the coach names the turn and cause of nine planted faults in ten, and its sections add up', () => {
  const trials = Object.keys(FAULTS).flatMap((fault, i) =>
    SEEDS.map((seed) => plant(fault, 100 * i + seed)),
  );
  for (const { coaching } of trials) expectWhole(coaching);
  expect(trials.filter(({ named }) => named).length / trials.length).toBeGreaterThanOrEqual(0.9);
}, 120_000);

test.each(CAR_IDS.map((model, i) => [model, BUILT_IN_IDS[2 * i], i % 3 ? 'dry' : 'rain']))(
  'it finds nothing to say of a clean ace lap: %s at %s, %s',
  (model, id, weather) => {
    const coaching = drive(aceSetup(circuitNamed(id), model, 7, weather)).coached();
    expect(causes(coaching)).toEqual(new Set());
    expect(coaching.lapSeconds / coaching.referenceSeconds).toBeCloseTo(1, 1);
  },
);

describe('the driving is not blamed for', () => {
  const racing = (change = {}, more = []) => {
    const setup = aceSetup(circuit);
    return { ...setup, kind: 'race', laps: 2, cars: [{ ...setup.cars[0], ...change }, ...more] };
  };

  test('a standing start, nor for the nitro that the next lap lacks', () => {
    const { laps, coached } = drive(racing());
    expectWhole(coached(laps[0]));
    expect(laps.map((lap) => [...causes(coached(lap))])).toEqual([['standing-start'], []]);
  });

  test('damage', () => {
    const coaching = drive(racing({ damage: 0.5 })).coached();
    expect([...causes(coaching)]).toEqual(['damage']);
    expect(adviceOf(coaching)).toEqual([]);
  });

  test('traffic', () => {
    const slow = drawRivals(1, 6, 'beginner').map((it, i) => ({ ...it, gridSlot: i + 1 }));
    const { laps, coached } = drive(racing({ gridSlot: 7 }, slow));
    const { sections } = coached(laps[0]);
    const total = (of) => sections.reduce((sum, section) => sum + of(section), 0);
    expect(sections.flatMap(({ excuses }) => excuses.map(({ cause }) => cause))).toContain(
      'traffic',
    );
    expect(total((it) => (it.fault ? it.drivingSeconds : 0))).toBeLessThan(
      0.2 * total((it) => it.lostSeconds),
    );
  });

  test('a shower that comes later in the race', () => {
    const { laps, coached } = drive({ ...racing(), weather: 'shower', seed: 3 });
    expect(laps[1].seconds).toBeGreaterThan(laps[0].seconds - 2);
    expect(adviceOf(coached(laps[1]))).toEqual([]);
  });
});

test('turns are counted as the road shows them, and a plain ring is one', () => {
  const points = Array.from({ length: 40 }, (_, i) => ({
    x: 400 * Math.cos((i * Math.PI) / 20),
    y: 400 * Math.sin((i * Math.PI) / 20),
    width: 14,
  }));
  const ring = compileCircuit(circuitFile(points));
  expect([circuitNamed('proving-ground'), circuit, ring].map((it) => turnsOf(it).length)).toEqual([
    4, 8, 1,
  ]);
  expectWhole(drive(aceSetup(ring)).coached());
});

describe('after early braking', () => {
  const { coaching, turn } = plant('early-braking', 5, ['proving-ground']);
  const [advice] = adviceOf(coaching);

  test('the advice says where, how much and why', () => {
    expect(say(adviceLine(advice, 'kmh'))).toMatch(
      new RegExp(`^Turn ${turn} cost \\d\\.\\d\\ss: you braked \\d+\\sm early\\.$`),
    );
  });

  test("a drill of that turn is level with the ace when driven as an ace would, and behind when it isn't", () => {
    const drill = new Drill(coaching, advice);
    const behind = (difficulty) => {
      const driver = { kind: 'ai', difficulty, character: 7 };
      const race = new Race({ ...drill.setup, cars: [{ ...drill.setup.cars[0], driver }] });
      while (!drill.isOver(race.world)) race.tick();
      return drill.behind(race.world);
    };
    expect(Math.abs(behind('ace'))).toBeLessThan(0.1);
    expect(behind('easy')).toBeGreaterThan(0.3);
  });
});
