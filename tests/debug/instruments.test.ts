import { describe, expect, test } from 'vitest';
import { BARRIER } from '../../components/contacts';
import { fieldsOf } from '../../src/debug/components-page';
import { describeVerdict, ImpactLog } from '../../src/debug/impact-log';
import { lineSpeeds } from '../../src/debug/overlays/line-speeds';
import { SystemCosts } from '../../src/debug/system-costs';
import { walledStraight } from '../support/circuits';
import { carAt, raceAtGo, tickFor } from '../support/races';

const circuit = walledStraight();

describe('the impact log', () => {
  function crash(emptyEventsEvery) {
    const race = raceAtGo(circuit, [carAt(0, 0, Math.PI / 2, 20, { throttle: 1 })]);
    const log = new ImpactLog();
    log.attach(race);
    const contacts = [];
    for (let seconds = 0; seconds < 4; seconds += emptyEventsEvery) {
      contacts.push(...tickFor(race, emptyEventsEvery).filter(({ kind }) => kind === 'contact'));
    }
    return { race, impacts: log.impacts, contacts };
  }

  test('gives a counted hit the figures of the report', () => {
    const { race, impacts } = crash(4);
    const [{ added, ...hit }] = race.report().cars[0].hits;
    expect(impacts[0]).toMatchObject({ ...hit, other: BARRIER, ticks: 1, verdict: { added } });
    expect(describeVerdict(impacts[0].verdict)).toMatch(/^\+\d+\.\d% damage$/);
  });

  test.each([4, 1 / 8, 1 / 120])('holds each contact once, in frames of %d s', (frameSeconds) => {
    const { impacts, contacts } = crash(frameSeconds);
    expect(contacts.length).toBeGreaterThan(100);
    expect(impacts.reduce((sum, { ticks }) => sum + ticks, 0)).toBe(contacts.length);
    expect(impacts.length).toBeLessThan(contacts.length / 5);
    expect(describeVerdict(impacts.at(-1).verdict)).toBe('speed out of range');
  });
});

test('each system is charged its own time, in the order of the schedule', () => {
  const race = raceAtGo(circuit, [{}]);
  let milliseconds = 0;
  const costs = new SystemCosts(() => milliseconds++);
  const detach = costs.attach(race);
  for (let frame = 0; frame < 20; frame++) {
    milliseconds += 500;
    costs.start();
    tickFor(race, 1 / 60);
  }
  const order = ['input', 'ai', 'physics', 'collision-damage', 'progress', 'hud'];
  expect([...costs.averages]).toEqual(order.map((name) => [name, 1000]));
  detach();
  expect([race.probe, race.watchers.size]).toEqual([undefined, 0]);
});

test("a car's components are shown by name, and only those that it has", () => {
  const { world } = raceAtGo(circuit, [carAt(1.5, 0, 0, 0), { driver: 'ai', difficulty: 'ace' }]);
  const [player, rival] = world.cars;
  expect(Object.fromEntries(fieldsOf(world, 'chassis', player))).toMatchObject({
    x: '1.500',
    surface: 'asphalt',
  });
  expect(fieldsOf(world, 'rival', player)).toBeNull();
  expect(fieldsOf(world, 'rival', rival)).toContainEqual(['difficulty', 'ace']);
});

test("the racing line's speeds follow the tuning", () => {
  const speedsWith = (tuning) => lineSpeeds(raceAtGo(circuit, [{}], { tuning }).world, 1);
  const [dry, wet] = [20, 5].map((grip) =>
    speedsWith({ 'handling.grip': grip, 'handling.topSpeed': 50 }),
  );
  expect(Math.min(...wet) / Math.min(...dry)).toBeCloseTo(0.5, 1);
  expect(Math.max(...dry)).toBeCloseTo(50, 0);
});
