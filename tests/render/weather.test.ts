import { describe, expect, test } from 'vitest';
import { REFILLS } from '../../components/nitro';
import { MARKS } from '../../src/render/action/braking-line';
import { SPRITES } from '../../src/render/atlas/sprites';
import { stadium } from '../support/circuits';
import { hudOf } from '../support/driven-race';
import { carAt, raceAtGo } from '../support/races';
import { film, timesDrawn, verticesOf } from './support';

const oval = (theme = 'parkland') => stadium({ straight: 600, radius: 25, width: 14, theme });
const [park, alps] = [oval(), oval('snow')];
const rolling = (circuit, weather, speed = 30, x = 0) =>
  raceAtGo(circuit, [carAt(x, 0, 0, speed)], { weather, laps: 1 });
const aloft = ({ passes }) => verticesOf(passes.sky).filter(({ z }) => z > 5).length;
const plumes = ({ passes }) => timesDrawn(passes.cars, SPRITES.beam);

describe('in the rain', () => {
  test('drops fall on a wet road, and a moving car throws spray', () => {
    const [dry, wet, parked] = [['dry'], ['rain'], ['rain', 0]].map((it) =>
      film(rolling(park, ...it)),
    );
    expect([aloft(dry), plumes(dry), dry.scene.view.wetness]).toEqual([0, 0, 0]);
    expect(aloft(wet)).toBeGreaterThan(200);
    expect([plumes(wet), plumes(parked), wet.scene.view.wetness]).toEqual([2, 0, 1]);
  });

  test('reduced motion stops the drops, and leaves the road wet', () => {
    const calm = film(rolling(park, 'rain'), { reducedMotion: true });
    expect([aloft(calm), calm.scene.view.wetness]).toEqual([0, 1]);
  });

  test('the snow has a storm of flakes, and no drops', () => {
    const [dry, wet] = ['dry', 'rain'].map((weather) => film(rolling(alps, weather)).passes);
    expect(timesDrawn(wet.sky, SPRITES.glow)).toBeGreaterThan(
      2 * timesDrawn(dry.sky, SPRITES.glow),
    );
    expect(timesDrawn(wet.cars, SPRITES.ring)).toBe(0);
  });
});

test('a shower clouds the sky before it soaks the road', () => {
  const { scene, play } = film(rolling(park, 'shower', 0));
  const seen = [];
  play(45, () => seen.push({ ...scene.view }), 4);
  expect([seen[0].overcast, seen.at(-1).wetness]).toEqual([0, 1]);
  expect(seen.find(({ overcast }) => overcast === 1).wetness).toBeLessThan(0.5);
});

describe('the braking line', () => {
  /** The kinds of mark ahead of a car that is 60 m short of a hairpin, told by their sizes alone. */
  function marksAt(speed, weather = 'dry') {
    const race = rolling(park, weather, speed, 240);
    race.tick();
    const { passes } = film(race, { brakingLine: race.world.tuning, reducedMotion: true });
    const corners = verticesOf(passes.cars);
    const side = (from, to) => Math.hypot(from.x - to.x, from.y - to.y);
    const kinds = corners.flatMap((corner, i) => {
      if (i % 4) return [];
      const [along, across] = [side(corner, corners[i + 1]), side(corner, corners[i + 3])];
      return MARKS.findIndex(
        ({ length, width }) => Math.hypot(length - along, width - across) < 0.01,
      );
    });
    return kinds.filter((kind) => kind >= 0);
  }

  test('is clear for a slow car, and turns to bars where a fast one must have slowed', () => {
    expect(new Set(marksAt(10))).toEqual(new Set([0]));
    expect([...new Set(marksAt(34))]).toEqual([0, 1, 2]);
  });

  test('asks for more braking in the wet', () => {
    const bars = (weather) => marksAt(30, weather).filter((kind) => kind === 2).length;
    expect(bars('rain')).toBeGreaterThan(bars('dry'));
  });
});

test('nitro that is being earned throws sparks, and shows on the gauge', () => {
  const race = rolling(park, 'dry');
  const { passes, draw } = film(race);
  const shown = (charge) => {
    race.world.nitro.charge[1] = charge;
    race.world.nitro.refill[1] = REFILLS.indexOf('slide');
    draw(0.2);
    return [hudOf(race.world).nitroState, timesDrawn(passes.sky, SPRITES.disc) > 0];
  };
  expect([shown(1), shown(0.5)]).toEqual([
    ['ready', false],
    ['earning', true],
  ]);
});
