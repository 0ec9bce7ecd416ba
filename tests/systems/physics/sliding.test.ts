import { describe, expect, test } from 'vitest';
import { CAR_IDS } from '../../../components/cars';
import { REFILLS } from '../../../components/nitro';
import { aceLap } from '../../../src/race/balance';
import { paved, skidPad, stadium, walledStraight } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';

const pad = skidPad();
const oval = (radius) => stadium({ straight: 120, radius, width: 10, runoff: 6 });

/** Races with an empty tank. `earned` is what refilled the first car's, beyond the trickle. */
function run(circuit, seconds, cars, eachTick = () => {}) {
  const race = raceAtGo(circuit, cars);
  const { chassis, nitro } = race.world;
  const earned = new Set();
  nitro.charge[1] = 0;
  let mostSlip = 0;
  tickFor(race, seconds, () => {
    if (nitro.refill[1]) earned.add(REFILLS[nitro.refill[1]]);
    mostSlip = Math.max(mostSlip, Math.abs(chassis.slip[1]));
    eachTick(race.world);
  });
  return { x: chassis.x[1], charge: nitro.charge[1], earned: [...earned], mostSlip };
}

describe('a slide', () => {
  const gain = (circuit) =>
    aceLap(circuit, 'starter', { tuning: { 'ai.slide': 0 } }) / aceLap(circuit, 'starter');

  test('is quicker round a tight hairpin, and round a wide bend only on a loose road', () => {
    expect(gain(oval(12))).toBeGreaterThan(1.02);
    expect(gain(paved(oval(45), 'dirt'))).toBeGreaterThan(1.02);
    expect(gain(oval(45))).toBe(1);
  });

  // A phone has no handbrake.
  test.each([{ handbrake: true }, { brake: 1 }])(
    'begun by %o lasts on a loose road while throttle and lock are held',
    (start) => {
      const turn = [
        { steer: -1, ...start },
        { at: 0.4, steer: -1, throttle: 1 },
        { at: 3, throttle: 1 },
      ];
      const race = raceAtGo(paved(pad, 'snow'), [carAt(0, -50, 0, 22, ...turn)]);
      tickFor(race, 3);
      expect(race.world.chassis.slide[1]).toBe(1);
      tickFor(race, 1);
      expect(Math.abs(race.world.chassis.slip[1])).toBeLessThan(0.03);
    },
  );

  test('through a corner refills nitro for a hard rival, and a normal one never slides', () => {
    const lap = (difficulty) => run(paved(oval(30), 'dirt'), 12, [{ difficulty }]);
    expect(lap('hard').earned).toEqual(['slide']);
    expect(lap('normal').earned).toEqual([]);
  });
});

describe.each(['asphalt', 'dirt', 'snow'])('on a straight of %s', (surface) => {
  const road = paved(pad, surface);

  test.each(CAR_IDS)('the %s gains no ground and no nitro by snaking or sliding', (car) => {
    const drive = (...controls) => run(road, 5, [{ ...carAt(-500, 0, 0, 18, ...controls), car }]);
    const straight = drive({ throttle: 1 });
    for (const period of [0.6, 1]) {
      const flicks = Array.from({ length: 13 }, (_, i) => {
        const swing = { at: Math.max(0, i - 0.5) * period, throttle: 1, steer: i % 2 ? 1 : -1 };
        return [
          { ...swing, handbrake: true },
          { ...swing, at: swing.at + 0.18 },
        ];
      });
      const snaking = drive(...flicks.flat());
      expect(snaking.mostSlip).toBeGreaterThan(0.1);
      expect(snaking.x).toBeLessThan(straight.x);
      expect(snaking.charge).toBe(straight.charge);
    }
  });
});

describe('a slipstream', () => {
  const road = walledStraight();
  const leader = carAt(-280, 7, 0, 30, { throttle: 1 });

  test('refills nitro', () => {
    const follower = carAt(-300, 7, 0, 30, { throttle: 1 });
    const [towed, alone] = [run(road, 2, [follower, leader]), run(road, 2, [follower])];
    expect(towed.earned).toEqual(['slipstream']);
    expect(towed.charge).toBeGreaterThan(1.5 * alone.charge);
  });

  test('refills none for a car that rides the barrier', () => {
    let towed = false;
    const scraping = carAt(-300, 8.95, 0.02, 30, { throttle: 1, steer: -0.2 });
    const { earned } = run(
      road,
      2,
      [scraping, leader],
      ({ chassis }) => (towed ||= chassis.slipstream[1] > 0),
    );
    expect([towed, earned]).toEqual([true, []]);
  });
});
