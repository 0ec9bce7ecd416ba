import { TICKS_PER_SECOND } from '../../components/clock';
import { BARRIER, type Contact } from '../../components/contacts';
import type { RaceWorld } from '../../components/world';
import { judgeImpact, type Impact } from './impact-rule';

function impactOf(world: RaceWorld, contact: Contact): Impact {
  const { chassis, damage, clock, checkpoint } = world;
  const { car, other } = contact;
  const isChassis = other !== car && world.cars.includes(other);
  return {
    // A car's race stops running when it finishes.
    running: clock.tick >= 0 && !checkpoint.finished[car],
    firstTick: Number.isNaN(contact.priorSpeed),
    against: other === BARRIER ? 'barrier' : isChassis ? 'chassis' : 'other',
    normalX: contact.normalX,
    normalY: contact.normalY,
    impulse: contact.impulse,
    massKg: chassis.massKg[car],
    speed: chassis.invalid[car] ? NaN : Math.max(contact.priorSpeed, chassis.speed[car]),
    secondsSinceHit: (clock.tick - damage.lastHitTick[car]) / TICKS_PER_SECOND,
    damage: damage.amount[car],
  };
}

/** Judges each of this tick's contacts, for each car in it. */
export function collisionDamageSystem(world: RaceWorld): void {
  const { damage, clock, contacts } = world;
  const rules = world.tuning.damage;
  // Hardest first: of two hits in one tick, the cooldown must not let the lesser one stand.
  if (contacts.length > 1) contacts.sort((a, b) => b.impulse - a.impulse);
  for (const contact of contacts) {
    const { car } = contact;
    const impact = impactOf(world, contact);
    const verdict = judgeImpact(impact, rules);
    const at = (clock.tick + 1) / TICKS_PER_SECOND;
    const deltaV = impact.impulse / impact.massKg;
    if (verdict.counted) {
      const filled = verdict.added === rules.cap - damage.amount[car];
      damage.amount[car] = filled ? rules.cap : damage.amount[car] + verdict.added;
      damage.hits[car]++;
      damage.lastHitTick[car] = clock.tick;
      damage.hitAt[car] = [...damage.hitAt[car], at];
      damage.hitSpeed[car] = [...damage.hitSpeed[car], impact.speed];
      damage.hitDeltaV[car] = [...damage.hitDeltaV[car], deltaV];
      damage.hitAdded[car] = [...damage.hitAdded[car], verdict.added];
    }
    world.events.push({ kind: 'contact', at, contact, speed: impact.speed, deltaV, verdict });
  }
}
