import Matter from 'matter-js';
import { TICK_SECONDS } from '../../components/clock';
import { flags } from '../../components/store';
import type { RaceWorld } from '../../components/world';
import { groundUnder } from '../model/car-limits';
import { follow } from '../model/lap-position';
import { deriveState, forgetSpeed, hasFiniteState } from '../model/placement';
import { CAR_RADIUS_METRES, createCarBody, loadBody, unloadBody, type CarBody } from './car-body';
import { bounceAndScrape, recordContacts } from './contacts';
import './matter-patches';
import type { SolvedPairs } from './matter-types';
import { TICK_MILLISECONDS } from './matter-units';
import { longitudinalPush } from './motor';
import { updateNitro } from './nitro';
import { updateSlipstream } from './slipstream';
import { addTyreForces, type Push } from './tyres';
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
    if (!isValid(car)) return;
    chassis.previousX[car] = chassis.x[car];
    chassis.previousY[car] = chassis.y[car];
    chassis.previousHeading[car] = chassis.heading[car];

    const ground = groundUnder(world, car);
    updateNitro(world, car);
    updateSlipstream(world, car);
    push.forward = longitudinalPush(world, car, ground);
    addTyreForces(world, car, ground, push);
    loadBody(world, body, push);

    // The detector sorts all that it is given on every step, so it gets only what could touch.
    const candidates = engine.detector.bodies;
    if (walls.gather(car, candidates) || crowded[car]) candidates.push(body);
  }

  function track(car: number): void {
    if (!isValid(car)) return;
    position.distance = chassis.lapDistance[car];
    follow(circuit, position, chassis.x[car], chassis.y[car]);
    deriveState(world, car, position);
    chassis.cachedSpeed[car] = chassis.speed[car];
  }

  return () => {
    world.contacts.length = 0;
    if (world.clock.tick < 0) return;

    engine.detector.bodies.length = 0;
    findCrowded(world, crowded);
    for (const body of bodies) {
      chassis.massKg[body.plugin.tag.car] = world.tuning.handling.mass;
      drive(body);
    }
    Matter.Engine.update(engine, TICK_MILLISECONDS);
    for (const body of bodies) if (!chassis.invalid[body.plugin.tag.car]) unloadBody(world, body);
    recordContacts(world, (engine.pairs as unknown as SolvedPairs).list);
    bounceAndScrape(world);
    for (const car of world.cars) track(car);
  };
}
