import { drawFeatures, type Brief } from './brief';
import type { Dice } from './dice';
import { withFeature, withLoop } from './features';
import { bendsOf, lapMetres, stationsOf, type Bend, type Corner, type Plan } from './plan';
import { bridgesNeeded } from './room';

/** Long enough for a full grid behind the line whichever way round, and then a run to a corner. */
const LEAST_MAIN_STRAIGHT_METRES = 240;
/** Radians. On a wide road, a car hardly lifts for less. */
const LEAST_FIRST_TURN = 1.45;
const MOST_LAP_METRES = 1850;
const TRIES_PER_FEATURE = 10;

/** Where the far corners of a bare plan lie, in shares of its main straight and of its depth. */
const OUTLINES: [x: number, y: number][][] = [
  [[0.5, 1]],
  [
    [0.9, 1],
    [0.1, 1],
  ],
  [
    [1, 0.45],
    [0.1, 1.1],
  ],
  [
    [0.9, 1.1],
    [0, 0.45],
  ],
  [
    [1, 0.4],
    [0.45, 0.45],
    [0.35, 1.3],
    [0, 1.2],
  ],
  [
    [1, 1.2],
    [0.65, 1.3],
    [0.55, 0.45],
    [0, 0.4],
  ],
  [
    [1.25, 0.8],
    [1, 1.1],
    [0.5, 0.35],
    [-0.1, 0.6],
  ],
];

const EIGHT: [x: number, y: number][] = [
  [0.85, 0.55],
  [0.3, 0.85],
  [0.25, 1.5],
  [0.75, 1.4],
];

function barePlan(dice: Dice, { bridge }: Brief): Plan {
  const length = dice.between(305, 410);
  const depth = dice.between(160, 290);
  const shear = dice.between(-0.45, 0.45);
  const far = (bridge === 'eight' ? EIGHT : dice.pick(OUTLINES)).map(([x, y]): Corner => {
    const out = y * depth * dice.between(0.8, 1.2);
    return {
      x: (x + dice.between(-0.15, 0.15)) * length + shear * out,
      y: out,
      radius: dice.pick([22, 30, 42, 55, 70, 95]),
    };
  });
  return [
    { x: length, y: 0, radius: dice.between(18, 28) },
    ...far,
    { x: 0, y: 0, radius: dice.between(22, 70) },
  ];
}

function soundBends(plan: Plan | null, bridges: number): Bend[] | null {
  const bends = plan && bendsOf(plan);
  if (!bends || bends[bends.length - 1].straightMetres < LEAST_MAIN_STRAIGHT_METRES) return null;
  if (lapMetres(bends) > MOST_LAP_METRES || Math.abs(bends[0].turn) < LEAST_FIRST_TURN) return null;
  return bridgesNeeded(bends, stationsOf(bends)) === bridges ? bends : null;
}

/** One attempt at a brief, anticlockwise. Null if any of its features finds no room. */
export function design(dice: Dice, brief: Brief): Bend[] | null {
  let plan = barePlan(dice, brief);
  if (brief.bridge === 'loop') plan = withLoop(dice, plan);
  const bridges = brief.bridge === 'none' ? 0 : 1;
  let bends = soundBends(plan, bridges);
  for (const name of drawFeatures(dice, brief)) {
    if (!bends) return null;
    bends = null;
    for (let tries = 0; tries < TRIES_PER_FEATURE && !bends; tries++) {
      const next = withFeature(dice, plan, name);
      bends = soundBends(next, bridges);
      if (next && bends) plan = next;
    }
  }
  return bends;
}
