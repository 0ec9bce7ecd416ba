import { describe, expect, test } from 'vitest';
import { THEMES } from '../../components/circuit';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { ATLAS_HEIGHT, SPRITES } from '../../src/render/atlas/sprites';
import { createLayers } from '../../src/render/geometry/layers';
import { Modeller } from '../../src/render/geometry/modeller';
import { VERTEX_WORDS } from '../../src/render/geometry/quads';
import { LOOKS } from '../../src/render/looks';
import { CHUNK_METRES, Landscape } from '../../src/render/scenery/landscape';
import { BUILDERS } from '../../src/render/scenery/props';
import { barrierKind } from '../../src/render/track/barriers';
import { Route } from '../../src/render/track/route';
import { createRandom } from '../../systems/model/random';
import { stadium } from '../support/circuits';
import { builtIn } from './support';

const SIGNS = /^(chevron|board|hoarding|banner)/;

function survey(circuit, options = circuit.file.scenery) {
  const route = new Route(circuit);
  const landscape = new Landscape(route, options);
  const squares = new Map();
  for (let i = 0; i < circuit.count; i++) {
    for (const { x, y } of [route.barrierPoint(i, 1), route.barrierPoint(i, -1)]) {
      const square = [x, y].map((metres) => Math.floor(metres / CHUNK_METRES));
      squares.set(square.join(), square);
    }
  }
  const wilds = [...squares.values()].flatMap((square) => [...landscape.wilds(...square)]);
  return { route, props: [...landscape.trackside, ...wilds] };
}

/** All the ground between the barriers, as squares of half a metre. */
function roadSquares(route) {
  const { count, left, right } = route.circuit;
  const squares = new Set();
  for (let i = 0; i < count; i++) {
    const next = (i + 1) % count;
    const steps = Math.ceil((left.barrier[i] + right.barrier[i]) / 0.4);
    for (let step = 0; step <= steps; step++) {
      const [a, b] = [i, next].map((k) =>
        route.point(k, (step / steps) * (left.barrier[k] + right.barrier[k]) - right.barrier[k]),
      );
      for (let share = 0; share < 1; share += 0.17)
        squares.add(squareOf(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share));
    }
  }
  return squares;
}

const squareOf = (x, y) => Math.floor(x * 2) * 16384 + Math.floor(y * 2);

const surveys = new Map();
const surveyOf = (id) => surveys.get(id) ?? surveys.set(id, survey(builtIn(id))).get(id);

function trespassers({ route, props }) {
  const { circuit } = route;
  const road = roadSquares(route);
  const shop = {
    layers: createLayers(),
    look: LOOKS[circuit.theme],
    random: createRandom(1),
    onDeck: false,
  };
  const { terrain, solid, low, middle, high } = shop.layers;
  return props.filter(({ kind, x, y, heading, length, depth }) => {
    for (const layer of Object.values(shop.layers)) layer.clear();
    const m = new Modeller(shop, x, y).turned(heading);
    BUILDERS[kind](m, length, depth);
    const strays = ({ floats, length }) => {
      for (let at = 0; at < length; at += VERTEX_WORDS) {
        if (road.has(squareOf(floats[at], floats[at + 1]))) return true;
      }
      return false;
    };
    return road.has(squareOf(x, y)) || [terrain, solid, low, middle, high].some(strays);
  });
}

describe('no part of any scenery lies on a road or its run-off', () => {
  test.each(BUILT_IN_IDS)('%s', (id) => expect(trespassers(surveyOf(id))).toEqual([]));

  test.each(THEMES)('a tiny %s circuit with hardly an infield', (theme) => {
    expect(trespassers(survey(stadium({ straight: 40, radius: 11, width: 8, theme })))).toEqual([]);
  });
});

test.each(BUILT_IN_IDS)(
  '%s has at least eight kinds of scenery besides its signs, and a start straight',
  (id) => {
    const kinds = new Set(surveyOf(id).props.map(({ kind }) => kind));
    expect([...kinds].filter((kind) => !SIGNS.test(kind)).length).toBeGreaterThanOrEqual(8);
    expect([...kinds]).toEqual(expect.arrayContaining(['pits', 'grandstand']));
  },
);

const oval = stadium({ straight: 240, radius: 35, width: 12 });

test('the same seed gives the same scenery, and another seed other scenery', () => {
  const props = (seed) => survey(oval, { seed }).props;
  expect(props(5)).toEqual(props(5));
  expect(props(5)).not.toEqual(props(6));
});

test('density thins and thickens the scenery, and at 0 leaves only the signs that a driver needs', () => {
  const [bare, thin, usual, thick] = [0, 0.4, 1, 2].map(
    (density) => survey(oval, { density }).props,
  );
  expect(new Set(bare.map(({ kind }) => kind))).toEqual(
    new Set(['chevronLeft', 'board50', 'board100', 'board150']),
  );
  expect(thin.length).toBeLessThan(usual.length);
  expect(usual.length).toBeLessThan(thick.length);
});

test('tyres line the outside of a corner, concrete the start, and steel the rest', () => {
  const route = new Route(oval);
  const kindAt = (distance, hand) =>
    barrierKind(route, Math.round(distance / oval.spacing), hand, false);
  expect([kindAt(175, -1), kindAt(175, 1), kindAt(10, 1)]).toEqual(['tyres', 'rail', 'concrete']);
});

test('every picture fits in the atlas', () => {
  expect(SPRITES.white.y + SPRITES.people[0].height).toBeLessThan(ATLAS_HEIGHT);
});
