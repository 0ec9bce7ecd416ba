import { BARRIER, type Contact } from '../../components/contacts';
import type { RaceWorld } from '../../components/world';
import { clamp } from '../model/scalar';
import { hypot } from '../model/trig';
import type { SolvedPair, TaggedBody } from './matter-types';
import { STEP_UNITS, UNITS_PER_METRE } from './matter-units';

const idOf = ({ plugin: { tag } }: TaggedBody): number => (tag.kind === 'car' ? tag.car : BARRIER);

/** Adds an impulse to the car's contact with `other`, as a vector sum. */
function record(
  { contacts, chassis }: RaceWorld,
  car: number,
  other: number,
  at: { x: number; y: number },
  impulseX: number,
  impulseY: number,
): void {
  let contact = contacts.find((known) => known.car === car && known.other === other);
  if (!contact) {
    const priorSpeed = chassis.cachedSpeed[car];
    contact = {
      car,
      other,
      x: 0,
      y: 0,
      normalX: 0,
      normalY: 0,
      impulse: 0,
      priorSpeed,
      slideSpeed: 0,
    };
    contacts.push(contact);
  }
  const added = hypot(impulseX, impulseY);
  const share = added / (added + contact.impulse);
  contact.x += (at.x / UNITS_PER_METRE - contact.x) * share;
  contact.y += (at.y / UNITS_PER_METRE - contact.y) * share;
  const totalX = contact.normalX * contact.impulse + impulseX;
  const totalY = contact.normalY * contact.impulse + impulseY;
  contact.impulse = hypot(totalX, totalY);
  if (contact.impulse === 0) return;
  contact.normalX = totalX / contact.impulse;
  contact.normalY = totalY / contact.impulse;
}

/** Fills `world.contacts` from the impulses that the solver has just applied. */
export function recordContacts(world: RaceWorld, pairs: readonly SolvedPair[]): void {
  for (const { bodyA, bodyB, collision, contacts, contactCount } of pairs) {
    const a = idOf(bodyA);
    const b = idOf(bodyB);
    for (let i = 0; i < contactCount; i++) {
      const impulse = -contacts[i].normalImpulse / STEP_UNITS;
      if (!(impulse > 0)) continue;
      const x = collision.normal.x * impulse;
      const y = collision.normal.y * impulse;
      record(world, a, b, contacts[i].vertex, x, y);
      if (b !== BARRIER) record(world, b, a, contacts[i].vertex, -x, -y);
    }
  }
}

/** The car's velocity along the touching surfaces, relative to the other body. */
function slideOf({ chassis }: RaceWorld, { car, other, normalX, normalY }: Contact): number {
  const relativeX = chassis.velocityX[car] - (other === BARRIER ? 0 : chassis.velocityX[other]);
  const relativeY = chassis.velocityY[car] - (other === BARRIER ? 0 : chassis.velocityY[other]);
  return relativeY * normalX - relativeX * normalY;
}

/** Adds bounce and Coulomb friction. Both act through the centre, so a scrape does not spin a car. */
export function bounceAndScrape(world: RaceWorld): void {
  const { chassis, contacts } = world;
  const { barrierBounce, barrierScrape, carBounce, carScrape, leastBounce } = world.tuning.contact;
  // Measured before any is applied, so two cars get equal and opposite impulses.
  for (const contact of contacts) contact.slideSpeed = slideOf(world, contact);
  for (const contact of contacts) {
    const { car, normalX, normalY, slideSpeed } = contact;
    const barrier = contact.other === BARRIER;
    const deltaV = contact.impulse / chassis.massKg[car];
    const bounce = deltaV > leastBounce ? deltaV * (barrier ? barrierBounce : carBounce) : 0;
    const friction = deltaV * (barrier ? barrierScrape : carScrape);
    const scrape = clamp(barrier ? -slideSpeed : -slideSpeed / 2, -friction, friction);
    chassis.velocityX[car] += normalX * bounce - normalY * scrape;
    chassis.velocityY[car] += normalY * bounce + normalX * scrape;
    contact.slideSpeed = Math.abs(slideSpeed);
  }
}
