import { describe, expect, test } from 'vitest';
import { compileCircuit } from '../../src/circuit/compile';
import { PARTICLE_POOL, Particles } from '../../src/render/action/particles';
import { MARKS_PER_PAGE, SKID_PAGES, SkidMarks } from '../../src/render/action/skid-marks';
import { PLAIN, SPRITES } from '../../src/render/atlas/sprites';
import { Quads } from '../../src/render/geometry/quads';
import { View } from '../../src/render/geometry/view';
import { renderScale } from '../../src/render/quality';
import { poseAt } from '../../systems/model/lap-position';
import { circuitFile, stadium, walledStraight } from '../support/circuits';
import { carAt, raceAtGo, tickFor } from '../support/races';
import { builtIn, film, timesDrawn, verticesOf } from './support';

const straight = walledStraight();
const rivals = (count) => Array.from({ length: count }, () => ({ driver: 'ai' }));
const crashing = () => raceAtGo(straight, [carAt(100, 0, 1, 30)]);
const carOn = (circuit, distance) => {
  const { x, y, heading } = poseAt(circuit, distance);
  return carAt(x, y, heading, 0);
};
const BODY = SPRITES.cars.starter.base;

test('drawing a race changes none of its bits', () => {
  const [drawn, unseen] = [0, 1].map(() =>
    raceAtGo(straight, [carAt(100, 0, 1, 30, { throttle: 1, nitro: true }), ...rivals(5)]),
  );
  film(drawn).play(6);
  tickFor(unseen, 6);
  expect(drawn.report().cars[0].hits).not.toEqual([]);
  expect(drawn.report().hash).toBe(unseen.report().hash);
});

describe('the land', () => {
  const fixedQuads = ({ light, ground, solid, foliage }) =>
    light.count + ground.count + solid.count + foliage.count;

  test('costs no more to draw on a circuit seven times as long', () => {
    const [short, long] = [400, 4500].map((metres) =>
      film(raceAtGo(stadium({ straight: metres, radius: 90, width: 14 }), rivals(1))),
    );
    expect(long.scene.chunks).toBeLessThanOrEqual(short.scene.chunks * 1.2);
    expect(fixedQuads(long.passes)).toBeLessThan(fixedQuads(short.passes) * 1.5);
  });

  test('always has the road under the car and ahead of it, and is sent to the GPU in few frames', () => {
    const circuit = builtIn('willow-park');
    const race = raceAtGo(circuit, rivals(1));
    const { scene, camera, passes, play } = film(race);
    let [frames, sent] = [0, 0];
    play(
      14,
      (changed) => {
        sent += Number(changed);
        if (frames++ % 60) return;
        const { chassis } = race.world;
        const { x, y } = poseAt(circuit, chassis.lapDistance[1] + chassis.speed[1], 5);
        const [east, north] = [scene.view.x - camera.x, scene.view.y - camera.y];
        const near = verticesOf(passes.ground).filter(
          (vertex) => Math.hypot(vertex.x - x - east, vertex.y - y - north) < 4,
        );
        expect(near.length).toBeGreaterThan(8);
      },
      60,
    );
    expect(sent / frames).toBeLessThan(0.1);
  });

  test('is kept for a restart', () => {
    const { restart, draw } = film(crashing());
    restart(crashing());
    expect(draw(0)).toBe(false);
  });

  test('keeps its precision in map coordinates', () => {
    const points = [
      [0, 0],
      [200, 0],
      [200, 150],
      [0, 150],
    ].map(([x, y]) => ({ x: x + 450_000, y: y + 5_400_000, width: 12 }));
    const { passes } = film(raceAtGo(compileCircuit(circuitFile(points)), rivals(1)));
    const furthest = verticesOf(passes.ground).reduce(
      (most, { x, y }) => Math.max(most, Math.hypot(x, y)),
      0,
    );
    expect(furthest).toBeGreaterThan(0);
    expect(furthest).toBeLessThan(1000);
  });
});

describe('a car', () => {
  const circuit = builtIn('scorpion-pass');
  const [{ overFrom, overTo, underFrom, underTo }] = circuit.bridges;
  const [over, under] = [
    carOn(circuit, (overFrom + overTo) / 2),
    carOn(circuit, (underFrom + underTo) / 2),
  ];
  const bodies = ({ passes }) =>
    [passes.cars, passes.deckCars, passes.sky].map((quads) => timesDrawn(quads, BODY));

  test('on a bridge is drawn above the deck, which hides the one below', () => {
    const shot = film(raceAtGo(circuit, [over, under]));
    expect(bodies(shot)).toEqual([1, 1, 0]);
    expect(shot.scene.view.deckOpacity).toBe(1);
  });

  test('that is followed shows through the deck', () => {
    const shot = film(raceAtGo(circuit, [under]));
    expect(bodies(shot)).toEqual([1, 0, 1]);
    expect(shot.scene.view.deckOpacity).toBeLessThan(0.5);
  });

  test('that is a ghost takes the level of its own road', () => {
    const ghostAt = ({ pose }) => ({ ghosts: [{ pose, model: 'starter', paint: '#ffffff' }] });
    expect(bodies(film(raceAtGo(circuit, [over]), ghostAt(under)))).toEqual([1, 1, 0]);
    expect(bodies(film(raceAtGo(circuit, [over]), ghostAt(over)))).toEqual([0, 2, 0]);
  });

  test('out of view is not drawn', () => {
    expect(bodies(film(raceAtGo(straight, [carAt(100, 0, 0, 0), carAt(300, 0, 0, 0)])))).toEqual([
      1, 0, 0,
    ]);
  });

  test.each([
    [0, -1],
    [0.03, 0],
    [0.25, 1],
    [0.6, 2],
  ])('with damage %d shows stage %d, and smokes only in the last', (damage, stage) => {
    const { passes, play } = film(raceAtGo(straight, [{ ...carAt(100, 0, 0, 0), damage }]));
    play(0.5);
    expect(SPRITES.dents.findIndex((sprite) => timesDrawn(passes.cars, sprite))).toBe(stage);
    expect(timesDrawn(passes.cars, SPRITES.puff) > 0).toBe(stage === 2);
  });

  test('whose pose is not finite leaves the picture whole', () => {
    const race = crashing();
    const { camera, passes, draw } = film(race);
    race.world.chassis.x[1] = race.world.chassis.velocityX[1] = race.world.chassis.slip[1] = NaN;
    draw(1 / 60);
    expect(Number.isFinite(camera.x + camera.scale)).toBe(true);
    expect(verticesOf(passes.cars).every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  });
});

describe('a hit', () => {
  const track = (reducedMotion) => {
    const { camera, passes, play } = film(crashing(), { reducedMotion });
    const frames = [];
    play(1, () => frames.push({ x: camera.x, sparks: timesDrawn(passes.sky, SPRITES.disc) }));
    return frames;
  };

  test('throws sparks', () => {
    const sparks = track(false).map((frame) => frame.sparks);
    expect(sparks[0]).toBe(0);
    expect(Math.max(...sparks)).toBeGreaterThan(15);
  });

  test('shakes the view, unless motion is reduced', () => {
    const calm = track(true);
    const shifts = track(false).map(({ x }, i) => Math.abs(x - calm[i].x));
    expect(Math.max(...shifts)).toBeGreaterThan(0.1);
  });
});

test('skid marks outlast the smoke, and a restart wipes them', () => {
  const sliding = () =>
    raceAtGo(straight, [carAt(100, 0, 0, 16, { handbrake: true, steer: -0.5 })]);
  const { restart, passes, play, draw } = film(sliding());
  const marks = () => timesDrawn(passes.cars, PLAIN) / 4;
  play(0.6);
  expect(timesDrawn(passes.cars, SPRITES.puff)).toBeGreaterThan(3);
  play(60, undefined, 5);
  expect(timesDrawn(passes.cars, SPRITES.puff)).toBe(0);
  expect(marks()).toBeGreaterThan(10);
  restart(sliding());
  draw(0);
  expect(marks()).toBe(0);
});

test('a moving view gets every mark that a fresh one would, old or new', () => {
  const marks = new SkidMarks();
  const moving = Object.assign(new View(), { halfWidth: 60, halfHeight: 35 });
  const drawn = (view) => {
    const quads = new Quads();
    marks.draw(view, quads, quads);
    return quads.count;
  };
  for (let i = 0; i < 600; i++) {
    const turn = i / 40;
    const [x, y] = [150 * Math.cos(turn), 90 * Math.sin(turn)];
    Object.assign(moving, { x, y, upX: -Math.sin(turn), upY: Math.cos(turn) });
    const mark = { x: x + 70 * Math.sin(i), y: y + 70 * Math.cos(3 * i) };
    marks.add(mark, { x: mark.x + 1, y: mark.y }, 1, 1, false);
    expect(drawn(moving)).toBe(drawn(Object.assign(new View(), moving)));
  }
  expect(drawn(moving)).toBeGreaterThan(50);
});

test('effects never outgrow their pools', () => {
  const view = Object.assign(new View(), { halfWidth: 1000, halfHeight: 1000 });
  const [particles, marks] = [new Particles(() => 0.5), new SkidMarks()];
  for (let i = 0; i < 40_000; i++) {
    particles.emit('spark', { x: 0, y: 0, velocityX: 1, velocityY: 0, onDeck: false }, 0, 1);
    marks.add({ x: i % 500, y: 0 }, { x: i % 500, y: 2 }, 1, 1, false);
  }
  const [sparks, skids] = [new Quads(), new Quads()];
  particles.draw(view, { sky: sparks });
  marks.draw(view, skids, skids);
  expect(sparks.count).toBe(PARTICLE_POOL);
  expect(skids.count).toBeLessThanOrEqual(SKID_PAGES * MARKS_PER_PAGE);
  expect(skids.count).toBeGreaterThan(0.9 * SKID_PAGES * MARKS_PER_PAGE);
});

test.each([
  [568 * 320, 1],
  [844 * 390, 3],
  [1280 * 720, 1],
  [3840 * 2160, 2],
])(
  'each quality has fewer pixels than the next, at %d CSS pixels and density %d',
  (pixels, density) => {
    const [low, medium, high] = ['low', 'medium', 'high'].map((quality) =>
      renderScale(quality, pixels, density),
    );
    expect(low).toBeLessThan(medium);
    expect(medium).toBeLessThan(high);
    expect(high).toBeLessThanOrEqual(density);
  },
);

test('a view from overhead builds the whole roadside, and a race after it draws only what is near', () => {
  const circuit = builtIn('proving-ground');
  const { scene, passes, draw } = film(raceAtGo(circuit, rivals(1)));
  const racing = passes.ground.count;
  const overhead = { x: 0, y: 60, scale: 2 };
  draw(0, { overhead });
  expect(scene.surveyed).toBe('building');
  for (let frame = 0; frame < 100; frame++) draw(0, { overhead });
  expect(scene.surveyed).toBe('drawn');
  expect(passes.ground.count).toBeGreaterThan(3 * racing);
  draw(0);
  expect(passes.ground.count).toBeLessThan(1.5 * racing);
});
