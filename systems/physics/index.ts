import Matter from 'matter-js';
import { TICK_SECONDS } from '../../components/clock';
import { flags } from '../../components/store';
import type { RaceWorld } from '../../components/world';
import { groundUnder } from '../model/car-limits';
import { follow } from '../model/lap-position';
import { deriveState, forgetSpeed, hasFiniteState } from '../model/placement';
import { updateWeather } from '../model/weather';
import {
  CAR_RADIUS_METRES,
  createCarBody,
  loadBody,
  placeOutline,
  removeOutline,
  unloadBody,
  type CarBody,
} from './car-body';
import { bounceAndScrape, recordContacts } from './contacts';
import './matter-patches';
import type { SolvedPairs } from './matter-types';
import { TICK_MILLISECONDS } from './matter-units';
import { longitudinalPush } from './motor';
import { noteScrapes, updateNitro } from './nitro';
import type { Push } from './push';
import { updateSlipstreams } from './slipstream';
import { addTyreForces } from './tyres';
import { Walls } from './walls';

/** Flags each car that could touch another during this tick. */
function findCrowded({ chassis, cars }: RaceWorld, crowded: Uint8Array): void {
  const { x, y, speed } = chassis;
  let fastest = 0;
  for (const car of cars) {
    crowded[car] = 0;
    if (speed[car] > fastest) fastest = speed[car];
  }
  const reach = 2 * CAR_RADIUS_METRES + (2 * fastest + 1) * TICK_SECONDS;
  for (let i = 1; i < cars.length; i++) {
    const car = cars[i];
    const carX = x[car];
    const carY = y[car];
    for (let j = 0; j < i; j++) {
      const other = cars[j];
      const dx = x[other] - carX;
      const dy = y[other] - carY;
      if (dx * dx + dy * dy < reach * reach) crowded[car] = crowded[other] = 1;
    }
  }
}

/** Drives every car for a tick through matter-js, and records what they touched. */
export function createPhysicsSystem(world: RaceWorld): () => void {
  const { chassis, circuit } = world;
  const engine = Matter.Engine.create({
    gravity: { x: 0, y: 0, scale: 0 },
    constraintIterations: 0,
    velocityIterations: 10,
  });
  const bodies = world.cars.map((car) => createCarBody(world, car));
  Matter.Composite.add(engine.world, bodies);
  // Unless it is told that it is up to date, the engine refills the detector on its first step.
  Object.assign(engine.world, { isModified: false });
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

  /** The detector sorts all that it is given on every step, so it gets only what could touch. */
  function shortlist(body: CarBody): void {
    const { car } = body.plugin.tag;
    const candidates = engine.detector.bodies;
    if (!walls.gather(car, candidates) && !crowded[car]) return removeOutline(body);
    placeOutline(world, body);
    candidates.push(body);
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
    if (engine.detector.bodies.length > 0) engine.detector.bodies = [];
    for (let i = 0; i < cars.length; i++) if (!invalid[cars[i]]) shortlist(bodies[i]);

    // A pair that lived on would carry its impulses, and its place in the order, into this tick.
    if (pairs.list.length > 0) Matter.Pairs.clear(engine.pairs);
    Matter.Engine.update(engine, TICK_MILLISECONDS);
    for (let i = 0; i < cars.length; i++) if (!invalid[cars[i]]) unloadBody(world, bodies[i]);
    recordContacts(world, pairs.list);
    bounceAndScrape(world);
    noteScrapes(world);
    for (let i = 0; i < cars.length; i++) if (isValid(cars[i])) track(cars[i]);
  };
}
