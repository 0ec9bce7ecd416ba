// Everything in this folder is frozen. A seed must give the same circuit in every release, so no
// number, table or order of choices here may change: a new generator needs a new kind of id.

import { cos, sin, TAU } from '../../../systems/model/trig';
import { CIRCUIT_FORMAT, CIRCUIT_VERSION, type CircuitFile, type CircuitPoint } from '../file';
import { before } from '../loop';
import { drawBrief, type Brief } from './brief';
import { design } from './design';
import { diceFor, type Dice } from './dice';
import { isWorthRacing } from './judge';
import { arcMetres, stationOn, type Bend } from './plan';

/** The compiler's curve follows an arc that has a point this often. */
const MOST_RADIANS_BETWEEN_POINTS = 0.8;
/** It would take a chord much longer than the straight beside it for a straight, and kink. */
const MOST_CHORD_RATIO = 2.5;
/** Metres more than the usual width: room to start side by side, and to pass into a slow corner. */
const WIDER = { mainStraight: 2.5, slowCorner: 1.5 };
const SLOW_RADIUS_METRES = 27;

const toMillimetre = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;

/** Which bends, each with the straight after it, are loose. The grid and the first corner never are. */
function looseBends(dice: Dice, count: number): (bend: number) => boolean {
  const length = Math.round(count * dice.between(0.25, 0.4));
  const from = 2 + Math.floor(dice.between(0, count - length - 3));
  return (bend) => bend >= from && bend < from + length;
}

function pointsOf(dice: Dice, brief: Brief, bends: readonly Bend[]): CircuitPoint[] {
  const isLoose = looseBends(dice, bends.length);
  const last = bends.length - 1;
  const mirror = brief.clockwise ? -1 : 1;
  const angle = (TAU / 4) * dice.pick([0, 0, 0, 2, 2, 2, 1, 3]);
  const points = bends.flatMap((bend, i) => {
    const arc = arcMetres(bend);
    const straight = Math.min(bend.straightMetres, bends[before(i, bends.length)].straightMetres);
    const pieces = Math.ceil(
      Math.max(
        Math.abs(bend.turn) / MOST_RADIANS_BETWEEN_POINTS,
        arc / (MOST_CHORD_RATIO * straight),
      ),
    );
    const isSlow = Math.abs(bend.radius) < SLOW_RADIUS_METRES;
    const wider = i === 0 || i === last ? WIDER.mainStraight : isSlow ? WIDER.slowCorner : 0;
    const onArc = Array.from({ length: pieces + 1 }, (_, k) => (k * arc) / pieces);
    // A surface changes half way along a straight, where the car is settled.
    return [...onArc, arc + bend.straightMetres / 2].map((metres): CircuitPoint => {
      const { x, y } = stationOn(bend, metres);
      const surface = isLoose(metres > arc ? i + 1 : i) ? brief.loose : undefined;
      return {
        x: toMillimetre(x * cos(angle) - mirror * y * sin(angle)),
        y: toMillimetre(x * sin(angle) + mirror * y * cos(angle)),
        width: brief.widthMetres + wider,
        ...(surface && { surface }),
      };
    });
  });
  return [...points.slice(-1), ...points.slice(0, -1)];
}

/** The circuit that a text stands for. */
export function generateCircuit(seed: string): CircuitFile {
  const dice = diceFor(seed);
  const brief = drawBrief(dice);
  let bends = design(dice, brief);
  while (!bends || !isWorthRacing(bends)) bends = design(dice, brief);
  return {
    format: CIRCUIT_FORMAT,
    version: CIRCUIT_VERSION,
    name: brief.name,
    theme: brief.theme,
    runoff: brief.runoff,
    scenery: { seed: Math.floor(dice.between(0, 10_000)) },
    points: pointsOf(dice, brief, bends),
  };
}
