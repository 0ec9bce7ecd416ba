// Short races that between them use every entry of the tuning table.

import { CAR_IDS } from '../../components/cars';
import { SURFACES } from '../../components/circuit';
import { TICK_SECONDS } from '../../components/clock';
import { BUILT_IN_IDS, compileBuiltIn } from '../../src/circuit/built-in';
import { Camera } from '../../src/layout/camera';
import { poseAt, surfaceAt } from '../../systems/model/lap-position';
import { paved, skidPad, walledStraight } from '../support/circuits';
import { carAt, raceAtGo } from '../support/races';

const compiled = new Map();
const builtIn = (id) => compiled.get(id) ?? compiled.set(id, compileBuiltIn(id)).get(id);
const [pad, walled, provingGround] = [skidPad(), walledStraight(), builtIn('proving-ground')];

const SAMPLE_TICKS = 30;

/** What a player could see: where the cars are, their damage, and the instruments. */
function watchCars({ cars, chassis, damage, hud, nitro, checkpoint, passes }) {
  const perCar = cars.flatMap((car) => [
    chassis.x[car],
    chassis.y[car],
    chassis.heading[car],
    damage.amount[car],
    passes.count[car],
    checkpoint.retired[car],
  ]);
  return [...perCar, nitro.charge[cars[0]], hud.wrongWay[cars[0]]];
}

function watchThroughCamera(mode) {
  const camera = new Camera();
  const viewport = { width: 1280, height: 720, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
  return ({ cars: [car], chassis, circuit, clock, tuning }) => {
    const fields = ['x', 'y', 'heading', 'velocityX', 'velocityY', 'lapDistance'];
    const subject = Object.fromEntries(fields.map((field) => [field, chassis[field][car]]));
    if (clock.tick % 300 === 0) camera.jolt(1);
    const seconds = clock.tick > SAMPLE_TICKS ? SAMPLE_TICKS * TICK_SECONDS : Infinity;
    camera.follow({ subject, road: circuit, viewport, mode, tuning: tuning.camera }, seconds);
    return [camera.x, camera.y, camera.angle, camera.scale];
  };
}

/** `groups` are those that it is most likely to show. `run` yields four samples a second. */
const probe = (
  groups,
  circuit,
  seconds,
  cars,
  { watch = () => watchCars, recoverAt, ...setup } = {},
) => ({
  groups,
  seconds,
  *run(tuning) {
    const race = raceAtGo(circuit, cars, { ...setup, tuning });
    const sample = watch();
    for (let tick = 1; tick <= seconds / TICK_SECONDS; tick++) {
      if (tick * TICK_SECONDS === recoverAt) race.recover();
      race.tick();
      if (tick % SAMPLE_TICKS === 0) yield sample(race.world);
    }
  },
});

/** A car that pulls away and turns, on the first patch of a surface that a built-in circuit has. */
function surfaceProbe(name, weather) {
  for (const id of BUILT_IN_IDS) {
    const circuit = builtIn(id);
    for (let i = 0; i < circuit.count; i++) {
      for (const offset of [
        0,
        ...[0.4, 3].flatMap((past) => [circuit.left.edge[i] + past, -circuit.right.edge[i] - past]),
      ]) {
        const lasts = [0, 2, 4, 6].every(
          (k) => SURFACES[surfaceAt(circuit, (i + k) % circuit.count, offset)] === name,
        );
        if (!lasts) continue;
        const { x, y, heading } = poseAt(circuit, i * circuit.spacing, offset);
        const car = carAt(x, y, heading, 10, { throttle: 1, steer: 0.4 });
        return probe([weather ? 'weather' : name], circuit, 2, [car], { weather });
      }
    }
  }
  throw new Error(`No built-in circuit has ${name}.`);
}

const rivals = (...difficulties) =>
  difficulties.map((difficulty) => ({ driver: 'ai', difficulty }));
const inEveryWay = [
  { throttle: 1 },
  { at: 1, throttle: 1, steer: 1 },
  { at: 2 },
  { at: 3, throttle: 1, steer: -1, handbrake: true },
  { at: 4.5, throttle: 1 },
  { at: 8, brake: 1, steer: 1 },
];

const flatOut = [
  { throttle: 1, nitro: true, steer: 1 },
  { at: 1, throttle: 1, steer: -1, handbrake: true },
  { at: 1.3, throttle: 1, steer: -1 },
  { at: 3.5, brake: 1 },
];
const snowPad = paved(pad, 'snow');

export const PROBES = [
  probe(['handling'], pad, 14, [carAt(-200, 0, 0, 30, ...inEveryWay)]),
  probe(['nitro'], pad, 12, [
    carAt(
      -700,
      0,
      0,
      0,
      { throttle: 1, nitro: true },
      { at: 5.5, throttle: 1 },
      { at: 6, throttle: 1, nitro: true },
    ),
  ]),
  probe(['slipstream'], pad, 6, [
    carAt(-400, 2, 0, 20, { throttle: 1 }),
    carAt(-388, 0, 0, 24, { throttle: 1 }),
  ]),
  probe(['contact', 'damage'], walled, 8, [
    { ...carAt(-300, 0, 0.6, 35, { throttle: 1, steer: -0.2 }), damage: 0.2 },
    carAt(0, 0, 0, 30, { throttle: 1 }),
    carAt(10, 1.2, 0.5, 5),
    carAt(100, -6, 1.5, 30),
    carAt(100, 1, 0, 0),
  ]),
  probe(['race'], pad, 7, [carAt(0, 0, Math.PI, 20, { throttle: 1 })], { recoverAt: 3 }),
  probe(['camera'], provingGround, 12, rivals('ace'), { watch: () => watchThroughCamera('chase') }),
  probe(['camera'], provingGround, 12, rivals('ace'), {
    watch: () => watchThroughCamera('north-up'),
  }),
  probe(
    ['ai', 'traffic', 'lanes'],
    provingGround,
    70,
    rivals('easy', 'normal', 'easy', 'hard', 'normal', 'ace', 'hard', 'ace'),
  ),
  probe(['ai', 'traffic'], walled, 6, [
    { driver: 'ai', difficulty: 'ace', pose: { x: 0, y: 2 }, speed: 30 },
    ...[2, -2].map((y) => ({ driver: 'ai', difficulty: 'easy', pose: { x: 14, y }, speed: 30 })),
  ]),
  probe(['ai'], walled, 15, [{ driver: 'ai', pose: { x: 0, y: 7.7, heading: Math.PI / 2 } }]),
  probe(['traffic'], provingGround, 30, rivals(...Array(8).fill('ace'))),
  probe(['ai', 'lanes'], provingGround, 3, [
    { driver: 'ai', speed: 20, pose: poseAt(provingGround, 205, 5.5) },
    { driver: 'script', pose: poseAt(provingGround, 250, 5) },
  ]),
  probe(['ai', 'traffic'], walled, 15, [
    { driver: 'ai', pose: { x: 0, y: 0 } },
    ...[-7.5, -2.5, 2.5, 7.5].map((y) => carAt(5, y, Math.PI / 2, 0)),
  ]),
  probe(['traffic'], walled, 6, [
    ...[-20, -35].map((x) => ({ driver: 'ai', pose: { x, y: 0 }, speed: 10 })),
    ...[-7.5, -2.5, 2.5, 7.5].map((y) => carAt(5, y, Math.PI / 2, 0)),
  ]),
  probe(['ai'], paved(walled, 'snow'), 2, [{ driver: 'ai', pose: { x: 0, y: 8.3 }, speed: 20 }]),
  probe(['traffic', 'lanes'], provingGround, 16, [
    ...rivals(...Array(8).fill('normal')),
    { driver: 'script', pose: poseAt(provingGround, 130, 1) },
  ]),
  probe(['race'], provingGround, 20, rivals('beginner', 'beginner'), { recoverAt: 11 }),
  probe(['race'], provingGround, 30, rivals('beginner', 'beginner', 'ace'), { laps: 1 }),
  ...SURFACES.map((name) => surfaceProbe(name)),
  surfaceProbe('kerb', 'rain'),
  probe(['weather'], provingGround, 45, rivals('ace'), { weather: 'shower' }),
  ...CAR_IDS.map((car) =>
    probe(
      [car, 'upgrades', 'handling', 'slide'],
      snowPad,
      5,
      [{ ...carAt(-200, 0, 0, 25, ...flatOut), car, engine: 1, grip: 1 }],
      { weather: 'rain' },
    ),
  ),
  probe(['ai', 'slide', 'nitro'], builtIn('dust-devil'), 50, rivals('ace', 'ace', 'beginner')),
  probe(['nitro'], walled, 5, [
    carAt(-300, 8.5, 0.1, 25, { throttle: 1, nitro: true }, { at: 1, throttle: 1 }),
    carAt(-275, 7, 0, 28, { throttle: 1 }),
  ]),
  probe(['assists'], provingGround, 15, [
    {
      ...carAt(0, 0, 0, 0, { throttle: 1 }),
      pose: poseAt(provingGround, 0),
      assists: ['brake', 'steer'],
    },
    { pose: poseAt(provingGround, 40), driver: 'script' },
  ]),
];
