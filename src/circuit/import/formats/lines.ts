// Map formats hold any number of lines. This finds the one route among them.

import { BadInput } from '../../../formats/bad-input';
import { apart } from '../../spline';
import { centreOf, checkPosition, projectionAround, type Position } from '../project';
import { isClosable } from '../repair/ends';
import { checkPointCount, gapOf, lengthOf, type Route, type RoutePoint } from '../route';
import { counted, distanceInWords, quoted } from '../words';
import { plainNumber } from './numbers';

/** A position as the file spells it. */
export interface RawPosition {
  latitude: unknown;
  longitude: unknown;
}

export interface Line {
  positions: RawPosition[];
  name?: string;
  isRing?: boolean;
}

type Chain = Pick<Route, 'points' | 'name' | 'isRing'>;

const JOIN_METRES = 30;
/** Putting shuffled lines in order compares each with every other. */
const MOST_LINES = 5000;
/** A loop is plainly the circuit when it is this many times as long as any other. */
const CLEAR_LEAD = 3;

function readPosition(raw: RawPosition, origin: number): Position {
  const degrees = (axis: keyof Position): number => {
    const value = raw[axis] ?? '';
    const number = typeof value === 'string' ? plainNumber(value) : value;
    if (typeof number === 'number') return number;
    if (value === '') throw new BadInput(`The ${axis} in point ${origin} is missing.`);
    const found = typeof value === 'string' ? `: it is ${quoted(value)}` : '';
    throw new BadInput(`The ${axis} in point ${origin} is not a number${found}.`);
  };
  const position = { latitude: degrees('latitude'), longitude: degrees('longitude') };
  checkPosition(position, 'point', origin);
  return position;
}

function project(lines: Line[]): Chain[] {
  let origin = 0;
  const positions = lines.flatMap((line) => line.positions.map((it) => readPosition(it, ++origin)));
  const toMetres = projectionAround(centreOf(positions));
  const points = positions.map((at, i): RoutePoint => {
    const { x, y } = toMetres(at);
    return { x, y, left: 0, right: 0, origin: i + 1 };
  });
  let taken = 0;
  return lines.map(({ positions: { length }, name, isRing }) => ({
    points: points.slice(taken, (taken += length)),
    name,
    isRing,
  }));
}

const endOf = ({ points }: Chain): RoutePoint => points[points.length - 1];

const isLap = ({ points }: Chain): boolean =>
  points.length > 2 && gapOf(points) <= JOIN_METRES && gapOf(points) <= lengthOf(points) / 10;

/** Adds the loose line that starts or ends nearest to the chain's end, if one is near enough. */
function extend(chain: Chain, loose: Chain[]): boolean {
  let best = { index: -1, backwards: false, metres: JOIN_METRES };
  loose.forEach((line, index) => {
    for (const backwards of line.isRing ? [] : [false, true]) {
      const metres = apart(endOf(chain), backwards ? endOf(line) : line.points[0]);
      // A whole lap is no part of an open line, such as the pit lane beside it.
      if (metres >= best.metres || (isLap(line) && !isLap(chain))) continue;
      best = { index, backwards, metres };
    }
  });
  if (best.index < 0 || chain.isRing) return false;
  const next = loose[best.index];
  // Another lap carries on from a finished loop, but a pit lane that starts beside it does not.
  const isFinished = gapOf(chain.points) <= best.metres && isLap(chain);
  if (isFinished && !isLap(next)) return false;
  const backwards = best.backwards && !isLap(next);
  for (const point of backwards ? next.points.toReversed() : next.points) chain.points.push(point);
  loose.splice(best.index, 1);
  return true;
}

/** Each chain runs the way of its first line in the file. */
function joinUp(lines: Chain[]): Chain[] {
  const loose = [...lines];
  const chains: Chain[] = [];
  for (let chain = loose.shift(); chain; chain = loose.shift()) {
    const { points } = chain;
    const count = loose.length;
    while (extend(chain, loose));
    if (!isLap(chain)) {
      points.reverse();
      while (extend(chain, loose));
      points.reverse();
    }
    // The name of one part, such as a corner, is not the name of the whole.
    const isMixed = loose.length < count && lines.some(({ name }) => name !== lines[0].name);
    chains.push(isMixed ? { ...chain, name: undefined } : chain);
  }
  return chains;
}

function chooseLoop(chains: Chain[]): Chain {
  if (chains.length === 1) return chains[0];
  const measured = chains
    .map((chain) => ({ chain, metres: lengthOf(chain.points) }))
    .sort((a, b) => b.metres - a.metres);
  const [longest, ...others] = measured;
  const isLoop = ({ points, isRing }: Chain): boolean =>
    isRing || (points.length > 3 && isClosable(points));
  if (!isLoop(longest.chain)) {
    const end = endOf(longest.chain);
    const ends = others.flatMap(({ chain }) => [chain.points[0], endOf(chain)]);
    const gap = distanceInWords(Math.min(...ends.map((other) => apart(end, other))));
    throw new BadInput(
      `The file's lines do not join up into a loop: one ends at point ${end.origin}, ${gap} from the end of any other.`,
    );
  }
  const rival = others.find(({ chain }) => isLoop(chain));
  if (!rival || longest.metres > CLEAR_LEAD * rival.metres) return longest.chain;
  const [first, second] = [longest, rival].map(
    ({ chain, metres }) => `${distanceInWords(metres)} from point ${chain.points[0].origin}`,
  );
  throw new BadInput(
    `The file holds more than one loop (${first}, and ${second}): keep only the one to race.`,
  );
}

/** `wanted` names the kinds of line that the format has, for a file with none. */
export function routeAmong(found: Line[], wanted: string, fileTitle: string | undefined): Route {
  const lines = found.filter(({ positions }) => positions.length > 0);
  if (lines.length === 0) throw new BadInput(`The file has no route in it: it needs ${wanted}.`);
  checkPointCount(lines.reduce((sum, { positions }) => sum + positions.length, 0));
  if (lines.length > MOST_LINES) {
    throw new BadInput(`The file holds ${lines.length} separate lines: keep only the circuit's.`);
  }
  const chains = joinUp(project(lines));
  const { points, name = fileTitle, isRing } = chooseLoop(chains);
  const notes = [
    lines.length > chains.length && `Joined up ${lines.length - chains.length + 1} lines.`,
    chains.length > 1 && `Left out ${counted(chains.length - 1, 'shorter line')} beside the loop.`,
  ].filter((note) => note !== false);
  return { points, numbering: 'point', source: 'map', isRing, name, notes };
}
