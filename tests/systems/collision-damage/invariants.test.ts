import { expect, test } from 'vitest';
import { REJECTIONS } from '../../../components/damage';
import { collisionDamageSystem } from '../../../systems/collision-damage';
import { fitCar } from '../../../systems/model/fitting';
import { createRandom } from '../../../systems/model/random';
import { stadium } from '../../support/circuits';
import { humanRaceAtGo } from '../../support/races';

const arena = stadium({ straight: 60, radius: 25, width: 22, runoff: 0 });
const RACES = 50;
const TICKS = 5000;

/** Real physics never gives these, so they are put among its contacts. */
const FAULTS = [
  (contact) => (contact.normalX = NaN),
  (contact) => (contact.impulse = 2e7),
  (contact) => (contact.other = 99),
  (contact, world) => (world.chassis.massKg[contact.car] = 20),
  (_, world) => (world.clock.tick = -1),
];

function wildCar(random, i) {
  const controls = Array.from({ length: 40 }, (_, at) => ({
    at,
    throttle: random() < 0.85 ? 1 : 0,
    steer: random() * 2 - 1,
    nitro: random() < 0.5,
  }));
  return {
    driver: 'script',
    pose: { x: i * 8 - 8, y: 0, heading: random() * 6 },
    speed: 25,
    controls,
  };
}

test('250,000 ticks of crashes hold the invariants, and reach every rejection and the cap', () => {
  const reasons = new Set();
  const broken = [];
  let hits = 0;
  let capped = 0;

  for (let seed = 1; seed <= RACES; seed++) {
    const random = createRandom(seed);
    const race = humanRaceAtGo(
      arena,
      [0, 1, 2].map((i) => wildCar(random, i)),
      { laps: 100 },
    );
    const { world } = race;
    const { chassis, damage } = world;
    const lastHitAt = {};
    const total = { 1: 0, 2: 0, 3: 0 };
    const check = (holds, rule) =>
      holds || broken.push(`${rule}: seed ${seed}, tick ${world.clock.tick}`);

    for (let tick = 0; tick < TICKS; tick++) {
      const car = 1 + Math.floor(random() * 3);
      const roll = random();
      if (roll < 0.01) {
        const speed = random() * 105;
        chassis.velocityX[car] = chassis.forwardX[car] * speed;
        chassis.velocityY[car] = chassis.forwardY[car] * speed;
      } else if (roll < 0.03) race.pending.push({ kind: 'interrupt' });
      else if (roll < 0.0304) race.recover();
      else if (roll < 0.0308) chassis.velocityX[car] = NaN;
      else if (roll < 0.05)
        race.drive({
          throttle: 1,
          brake: 0,
          steer: random() * 2 - 1,
          nitro: true,
          handbrake: false,
        });
      race.tick();

      if (world.contacts.length > 0 && random() < 0.02) {
        const firstEvent = world.events.length;
        world.contacts.length = 1;
        FAULTS[Math.floor(random() * FAULTS.length)](
          (world.contacts[0] = { ...world.contacts[0] }),
          world,
        );
        collisionDamageSystem(world);
        world.clock.tick = tick + 1;
        fitCar(world, world.contacts[0].car);
        check(!world.events[firstEvent].verdict.counted, 'a faulty contact adds nothing');
      }

      for (const { kind, at, contact, speed, deltaV, verdict } of world.events.splice(0)) {
        if (kind !== 'contact') continue;
        if (!verdict.counted) {
          reasons.add(verdict.reason);
          continue;
        }
        hits++;
        total[contact.car] += verdict.added;
        const fillsCap = damage.amount[contact.car] === 0.6;
        check(
          verdict.added <= 0.13 + 1e-12 && (verdict.added >= 0.03 || fillsCap),
          'a hit adds 3% to 13%',
        );
        check(speed >= 11 && speed <= 100 && deltaV >= 3.6, 'a hit is fast and hard');
        check(at - (lastHitAt[contact.car] ?? -1) >= 0.4 - 1e-9, 'hits are a cooldown apart');
        lastHitAt[contact.car] = at;
      }
      for (const each of world.cars) {
        check(Math.abs(damage.amount[each] - total[each]) < 1e-12, 'damage is the sum of the hits');
        check(damage.amount[each] <= 0.6, 'damage never passes the cap');
        check(
          Number.isFinite(chassis.x[each] + chassis.speed[each]),
          'a tick leaves a valid state',
        );
      }
    }
    capped += world.cars.filter((each) => damage.amount[each] === 0.6).length;
  }

  expect(broken.slice(0, 5)).toEqual([]);
  expect([...reasons].sort()).toEqual([...REJECTIONS].sort());
  expect(hits).toBeGreaterThan(500);
  expect(capped).toBeGreaterThan(20);
});
