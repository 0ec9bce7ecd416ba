import Matter from 'matter-js';
import { CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../components/cars';
import { TICK_SECONDS } from '../../components/clock';
import type { RaceWorld } from '../../components/world';
import { reachAlong } from '../model/lap-position';
import { hypot } from '../model/trig';
import type { CarTag, Integrator, TaggedBody } from './matter-types';
import {
  FORCE_UNITS,
  INERTIA_UNITS,
  STEP_UNITS,
  TICK_MILLISECONDS,
  TORQUE_UNITS,
  UNITS_PER_METRE,
} from './matter-units';
import type { Push } from './push';
import { YAW_INERTIA_PER_KG } from './tyres';

export type CarBody = TaggedBody<CarTag>;

/** No part of a car is further than this from its centre. */
export const CAR_RADIUS_METRES = hypot(CAR_LENGTH_METRES, CAR_WIDTH_METRES) / 2;

/** Velocities below this are the rounding left by integration. */
const STILL = 1e-6;

const settled = (velocity: number): number => (Math.abs(velocity) < STILL ? 0 : velocity);

const LENGTH_UNITS = CAR_LENGTH_METRES * UNITS_PER_METRE;
const WIDTH_UNITS = CAR_WIDTH_METRES * UNITS_PER_METRE;

export function createCarBody(world: RaceWorld, car: number): CarBody {
  // The library's friction is not Coulomb's, and its restitution fails in a flat hit, so scrape and
  // bounce are derived from the impulse instead.
  const options = { friction: 0, frictionStatic: 0, frictionAir: 0, restitution: 0 };
  const body = Matter.Bodies.rectangle(0, 0, LENGTH_UNITS, WIDTH_UNITS, options) as CarBody;
  const lap = world.circuit.lengthMetres;
  body.plugin = { tag: { kind: 'car', car, solid: true, lapDistance: 0, reach: 0, lap } };
  body.deltaTime = TICK_MILLISECONDS;
  return body;
}

/** Copies the chassis, which is the authority, to its body, with the push for this tick. */
export function loadBody({ chassis }: RaceWorld, body: CarBody, push: Push): void {
  const { car } = body.plugin.tag;
  const mass = chassis.massKg[car];
  if (body.mass !== mass) {
    // In this order, because setting the mass rescales the inertia.
    Matter.Body.setMass(body, mass);
    Matter.Body.setInertia(body, mass * YAW_INERTIA_PER_KG * INERTIA_UNITS);
  }
  body.position.x = chassis.x[car] * UNITS_PER_METRE;
  body.position.y = chassis.y[car] * UNITS_PER_METRE;
  body.angle = chassis.heading[car];
  body.positionPrev.x = body.position.x - chassis.velocityX[car] * STEP_UNITS;
  body.positionPrev.y = body.position.y - chassis.velocityY[car] * STEP_UNITS;
  body.anglePrev = body.angle - chassis.yawRate[car] * TICK_SECONDS;
  // Left alone, last tick's separation would keep pushing after the bodies had parted.
  body.positionImpulse.x = body.positionImpulse.y = 0;

  const forwardX = chassis.forwardX[car];
  const forwardY = chassis.forwardY[car];
  body.force.x = (push.forward * forwardX - push.leftward * forwardY) * mass * FORCE_UNITS;
  body.force.y = (push.forward * forwardY + push.leftward * forwardX) * mass * FORCE_UNITS;
  body.torque = push.yaw * mass * YAW_INERTIA_PER_KG * TORQUE_UNITS;
}

/** Integrates a loaded body that can touch nothing. With no parts, it has no outline to move. */
export function moveAlone(body: CarBody): void {
  if (body.parts.length > 0) body.parts = [];
  (Matter.Body as unknown as Integrator).update(body, TICK_MILLISECONDS);
}

/** Lays the outline on a loaded body's pose, and says what it may touch. */
export function placeOutline({ chassis, circuit }: RaceWorld, body: CarBody): void {
  const { position, vertices, axes, plugin } = body;
  const { tag } = plugin;
  const { car } = tag;
  if (body.parts.length === 0) body.parts = [body];
  const forwardX = chassis.forwardX[car];
  const forwardY = chassis.forwardY[car];
  for (let i = 0; i < 4; i++) {
    const along = (i === 1 || i === 2 ? LENGTH_UNITS : -LENGTH_UNITS) / 2;
    const leftward = (i < 2 ? -WIDTH_UNITS : WIDTH_UNITS) / 2;
    vertices[i].x = position.x + along * forwardX - leftward * forwardY;
    vertices[i].y = position.y + along * forwardY + leftward * forwardX;
  }
  axes[0].x = -forwardY;
  axes[0].y = axes[1].x = forwardX;
  axes[1].y = forwardY;

  tag.solid = chassis.intangible[car] === 0;
  tag.lapDistance = chassis.lapDistance[car];
  tag.reach = reachAlong(circuit, tag.lapDistance);
}

export function unloadBody({ chassis }: RaceWorld, body: CarBody): void {
  const { car } = body.plugin.tag;
  chassis.x[car] = body.position.x / UNITS_PER_METRE;
  chassis.y[car] = body.position.y / UNITS_PER_METRE;
  chassis.heading[car] = body.angle;
  chassis.velocityX[car] = settled((body.position.x - body.positionPrev.x) / STEP_UNITS);
  chassis.velocityY[car] = settled((body.position.y - body.positionPrev.y) / STEP_UNITS);
  chassis.yawRate[car] = settled((body.angle - body.anglePrev) / TICK_SECONDS);
}
