import type Matter from 'matter-js';

/** A barrier's road-side face, in matter-js units. The road lies to the left of `along`. */
export interface Face {
  x: number;
  y: number;
  alongX: number;
  alongY: number;
  length: number;
}

/** What a body stands for, and where on the lap it is. */
export type BodyTag =
  | { kind: 'car'; car: number; solid: boolean; lapDistance: number; reach: number; lap: number }
  | { kind: 'wall'; face: Face; lapDistance: number };

export type CarTag = Extract<BodyTag, { kind: 'car' }>;

/** The published types leave out the solver's own fields. */
export interface TaggedBody<Tag extends BodyTag = BodyTag> extends Matter.Body {
  plugin: { tag: Tag };
  axes: Matter.Vector[];
  positionPrev: Matter.Vector;
  anglePrev: number;
  positionImpulse: Matter.Vector;
  deltaTime: number;
}

export interface SolvedCollision extends Matter.Collision {
  depth: number;
  supportCount: number;
}

export interface SolvedPair {
  bodyA: TaggedBody;
  bodyB: TaggedBody;
  collision: SolvedCollision;
  contactCount: number;
  contacts: { vertex: Matter.Vector; normalImpulse: number; tangentImpulse: number }[];
}

export interface SolvedPairs {
  list: SolvedPair[];
  table: Record<string, SolvedPair | undefined>;
}

/** The published types ask for two more arguments, which the library has dropped. */
export interface Integrator {
  update(body: Matter.Body, milliseconds: number): void;
}
