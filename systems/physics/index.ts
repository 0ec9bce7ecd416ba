import Matter from 'matter-js';
import { flags } from '../../components/store';
import type { RaceWorld } from '../../components/world';
import { groundUnder } from '../model/car-limits';
import { follow } from '../model/lap-position';
import { deriveState, forgetSpeed, hasFiniteState } from '../model/placement';
import { updateWeather } from '../model/weather';
import {
  createCarBody,
  loadBody,
  moveAlone,
  placeOutline,
  unloadBody,
  type CarBody,
} from './car-body';
import { bounceAndScrape, recordContacts } from './contacts';
import { findCrowded } from './crowding';
import './matter-patches';
import type { SolvedPairs } from './matter-types';
import { TICK_MILLISECONDS } from './matter-units';
import { longitudinalPush } from './motor';
import { noteScrapes, updateNitro } from './nitro';
import type { Push } from './push';
import { updateSlipstreams } from './slipstream';
import { addTyreForces } from './tyres';
import { Walls } from './walls';

/** Drives every car for a tick through matter-js, and records what they touched. */
export function createPhysicsSystem(world: RaceWorld): () => void {
  const { chassis, circuit } = world;
  const engine = Matter.Engine.create({
    gravity: { x: 0, y: 0, scale: 0 },
    constraintIterations: 0,
    velocityIterations: 10,
  });
  const bodies = world.cars.map((car) => createCarBody(world, car));
  /** The cars that could touch something in this tick, which are all that the engine is shown. */
  const touching: CarBody[] = [];
  // Told of each change, the engine would refill its detector, which `shortlist` has just filled.
  Object.assign(engine.world, { isModified: false, cache: { allBodies: touching } });
  const pairs = engine.pairs as unknown as SolvedPairs;
  const walls = new Walls(world);
  const crowded = flags();
  const push: Push = { forward: 0, leftward: 0, yaw: 0 };
  const position = { distance: 0, offset: 0 };

  function isValid(car: number): boolean {
    const valid = hasFiniteState(chassis, car);
    chassis.invalid[car] = valid ? 0 : 1;
    if (!valid) forgetSpeed(world, car);
    return valid;
  }

  function drive(body: CarBody): void {
    const { car } = body.plugin.tag;
    const ground = groundUnder(world, car);
    push.forward = longitudinalPush(world, car, ground);
    addTyreForces(world, car, ground, push);
    loadBody(world, body, push);
  }

  /** A car with nothing near is moved at once, and the rest wait for the engine's step. */
  function shortlist(body: CarBody): void {
    const { car } = body.plugin.tag;
    const candidates = engine.detector.bodies;
    if (!walls.gather(car, candidates) && !crowded[car]) return moveAlone(body);
    placeOutline(world, body);
    candidates.push(body);
    touching.push(body);
  }

  function collide(): void {
    // A pair that lived on would carry its impulses, and its place in the order, into this tick.
    if (pairs.list.length > 0) Matter.Pairs.clear(engine.pairs);
    Matter.Engine.update(engine, TICK_MILLISECONDS);
    recordContacts(world, pairs.list);
    touching.length = engine.detector.bodies.length = 0;
  }

  function track(car: number): void {
    position.distance = chassis.lapDistance[car];
    follow(circuit, position, chassis.x[car], chassis.y[car]);
    deriveState(world, car, position);
    chassis.cachedSpeed[car] = chassis.speed[car];
  }

  // Each stage takes all the cars in turn, which keeps its code in the processor's cache.
  return () => {
    const { cars, contacts } = world;
    const { invalid } = chassis;
    if (contacts.length > 0) contacts.length = 0;
    if (world.clock.tick < 0) return;
    updateWeather(world);

    for (let i = 0; i < cars.length; i++) {
      const car = cars[i];
      if (!isValid(car)) continue;
      chassis.previousX[car] = chassis.x[car];
      chassis.previousY[car] = chassis.y[car];
      chassis.previousHeading[car] = chassis.heading[car];
      updateNitro(world, car);
    }
    updateSlipstreams(world);
    for (let i = 0; i < cars.length; i++) if (!invalid[cars[i]]) drive(bodies[i]);
    findCrowded(world, crowded);
    for (let i = 0; i < cars.length; i++) if (!invalid[cars[i]]) shortlist(bodies[i]);
    if (touching.length > 0) collide();
    for (let i = 0; i < cars.length; i++) if (!invalid[cars[i]]) unloadBody(world, bodies[i]);
    if (contacts.length > 0) {
      bounceAndScrape(world);
      noteScrapes(world);
    }
    for (let i = 0; i < cars.length; i++) if (isValid(cars[i])) track(cars[i]);
  };
}
