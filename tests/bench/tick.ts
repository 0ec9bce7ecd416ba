// What a tick costs. Subjects take turns within one run, so that all meet the same machine.

import { createRequire } from 'node:module';
import { TICKS_PER_SECOND } from '../../components/clock';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { compileCircuit } from '../../src/circuit/compile';
import { poseAt, valueAt } from '../../systems/model/lap-position';
import { raceAtGo } from '../support/races';
import { atLeast, atMost, judge } from './judge';
import { windingRoad } from './winding-road';

const ROUNDS = 9;
const TICKS = 60 * TICKS_PER_SECOND;

function microsecondsEach(count, step) {
  const before = process.cpuUsage();
  for (let i = 0; i < count; i++) step();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / count;
}

/** The first minute of a race, when the cars are closest together. */
const wholeTicks = (circuit, cars) => () => {
  const rivals = Array.from({ length: cars }, () => ({ driver: 'ai' }));
  const race = raceAtGo(circuit, rivals, { laps: 10 });
  return microsecondsEach(TICKS, () => {
    race.tick();
  });
};

/** A copy of matter-js without the game's patches. */
function stockMatter() {
  const require = createRequire(import.meta.url);
  Reflect.deleteProperty(require.cache, require.resolve('matter-js'));
  return require('matter-js');
}

/** The cheapest step that such a world can have: the cars creep along, and touch nothing. */
function stockSteps(circuit) {
  const { Engine, Bodies, Body, Composite } = stockMatter();
  const box = ({ x, y, heading }, length, width, options) =>
    Bodies.rectangle(x * 20, y * 20, length * 20, width * 20, { angle: heading, ...options });
  const length = circuit.lengthMetres / 400;
  const walls = Array.from({ length: 800 }, (_, i) => {
    const distance = (i >> 1) * length;
    const [side, sign] = i % 2 ? [circuit.left, 1] : [circuit.right, -1];
    const pose = poseAt(circuit, distance, sign * valueAt(circuit, side.barrier, distance));
    return box(pose, length, 1, { isStatic: true });
  });
  return () => {
    const engine = Engine.create({ gravity: { x: 0, y: 0 } });
    const cars = circuit.grid.slice(0, 12).map((slot) => box(slot, 4.4, 2, { frictionAir: 0 }));
    for (const car of cars) Body.setVelocity(car, { x: 0.05, y: 0 });
    Composite.add(engine.world, [...walls, ...cars]);
    return microsecondsEach(600, () => Engine.update(engine, 1000 / TICKS_PER_SECOND));
  };
}

export async function run() {
  const [short, long] = [2000, 20_000].map((metres) => compileCircuit(windingRoad(metres)));
  const subjects = {
    stock: stockSteps(short),
    twelve: wholeTicks(short, 12),
    long: wholeTicks(long, 12),
    two: wholeTicks(short, 2),
    twenty: wholeTicks(short, 20),
    eight: wholeTicks(compileBuiltIn('proving-ground'), 8),
  };
  const round = () =>
    Object.fromEntries(Object.entries(subjects).map(([name, cost]) => [name, cost()]));
  // The first two rounds warm the compiler up.
  const rounds = Array.from({ length: ROUNDS + 2 }, round).slice(2);
  const median = (figure) => rounds.map(figure).sort((a, b) => a - b)[ROUNDS >> 1];

  const rows = [
    ['A tick of 12 cars over a stock step', median((it) => it.twelve / it.stock), atMost(0.2)],
    ['8 cars, times real time', median((it) => 1e6 / TICKS_PER_SECOND / it.eight), atLeast(300)],
    ['A tick on 20 km over one on 2 km', median((it) => it.long / it.twelve), atMost(1.25)],
    ['A tick of 20 cars over one of 2', median((it) => it.twenty / it.two), atMost(12)],
  ];
  const [tick, stock] = ['twelve', 'stock'].map((name) => median((it) => it[name]).toFixed(1));
  console.log(`A tick of 12 cars takes ${tick} µs, and the stock step ${stock} µs.`);
  return judge('Simulation', rows, 2);
}
