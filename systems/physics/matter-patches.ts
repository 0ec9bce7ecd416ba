// matter-js has no hooks for these, so they change it globally. They hold no race's data.
// Each has a test in tests/systems/physics that fails without it.

import Matter from 'matter-js';
import { cos, sin } from '../model/trig';
import { faceContact } from './face-contact';
import type {
  BodyTag,
  CarTag,
  Face,
  SolvedCollision,
  SolvedPairs,
  TaggedBody,
} from './matter-types';

// 1. The solver clears the impulse of a fast hit, so a 69 m/s crash would read as a nudge.
(Matter.Resolver as unknown as { _restingThresh: number })._restingThresh = Infinity;

// 2. Math.sin and Math.cos differ between JavaScript engines, and races would drift apart.
function rotate(points: Matter.Vector[], angle: number, { x, y }: Matter.Vector): Matter.Vector[] {
  const cosine = cos(angle);
  const sine = sin(angle);
  for (const point of points) {
    const dx = point.x - x;
    const dy = point.y - y;
    point.x = x + (dx * cosine - dy * sine);
    point.y = y + (dx * sine + dy * cosine);
  }
  return points;
}
const ORIGIN = { x: 0, y: 0 };
Matter.Vertices.rotate = rotate;
Matter.Axes.rotate = (axes, angle) => void rotate(axes, angle, ORIGIN);

// 3. A car meets only what is near it along the lap, so a crossing is a bridge.
function onSameRoad(car: CarTag, other: BodyTag): boolean {
  const gap = Math.abs(car.lapDistance - other.lapDistance);
  return Math.min(gap, car.lap - gap) <= car.reach;
}

// 4. A wall touches only with its road-side face. The stock test also finds the ends of its segments,
//    which stop a scraping car dead.
function collideWithFace(
  car: TaggedBody,
  wall: TaggedBody,
  face: Face,
  pairs: SolvedPairs,
): Matter.Collision | null {
  // A car that began the step behind the face is on the other leg of a hairpin.
  const { x, y } = car.positionPrev;
  if ((y - face.y) * face.alongX - (x - face.x) * face.alongY <= 0) return null;
  const contact = faceContact(face, car.vertices);
  if (!contact) return null;

  const collision =
    pairs.table[Matter.Pair.id(car, wall)]?.collision ??
    (Matter.Collision.create(car, wall) as SolvedCollision);
  collision.collided = true;
  collision.depth = contact.depth;
  // The normal is the way that body A, the car, is pushed.
  collision.normal.x = -face.alongY;
  collision.normal.y = face.alongX;
  collision.tangent.x = -face.alongX;
  collision.tangent.y = -face.alongY;
  collision.supports = contact.points;
  collision.supportCount = contact.points.length;
  return collision;
}

const stockCollides = Matter.Collision.collides;
Matter.Collision.collides = (bodyA, bodyB, pairs) => {
  const [a, b] = (bodyA.isStatic ? [bodyB, bodyA] : [bodyA, bodyB]) as TaggedBody[];
  const car: BodyTag | undefined = a.plugin.tag;
  const other = b.plugin.tag;
  if (car?.kind !== 'car') return stockCollides(bodyA, bodyB, pairs);
  if (!onSameRoad(car, other)) return null;
  if (other.kind === 'wall') return collideWithFace(a, b, other.face, pairs as SolvedPairs);
  return car.solid && other.solid ? stockCollides(bodyA, bodyB, pairs) : null;
};
