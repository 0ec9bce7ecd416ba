import type { Bridge, Circuit } from '../../components/circuit';
import { reachAlong } from '../../systems/model/lap-position';
import { clamp, wrap } from '../../systems/model/scalar';
import { hypot } from '../../systems/model/trig';
import { refuseTightLoop, type Crossing } from './crossings';
import { covers, type Stretch } from './loop';

/** A deck reaches this far past the barriers below it, so that a whole car is on it in time. */
const ABUTMENT_METRES = 4;

const samplesOf = ({ from, count }: Stretch, lapCount: number): number[] =>
  Array.from({ length: count }, (_, k) => (from + k) % lapCount);

/** The part of `stretch` that shares ground with `other`, from barrier to barrier. */
function overlapping(circuit: Circuit, stretch: Stretch, other: Stretch): Stretch {
  const { x, y, tangentX, tangentY, left, right, count } = circuit;
  const others = samplesOf(other, count);
  const touching = samplesOf(stretch, count).map((i) =>
    others.some((j) => {
      const leftwards = (y[j] - y[i]) * tangentX[i] - (x[j] - x[i]) * tangentY[i];
      const offset = clamp(leftwards, -right.barrier[i], left.barrier[i]);
      const gap = hypot(x[i] - tangentY[i] * offset - x[j], y[i] + tangentX[i] * offset - y[j]);
      return gap < Math.max(left.barrier[j], right.barrier[j]) + ABUTMENT_METRES;
    }),
  );
  const first = touching.indexOf(true);
  return { from: (stretch.from + first) % count, count: touching.lastIndexOf(true) - first + 1 };
}

/** A car meets whatever is near it along the lap, so the two levels must be further apart. */
function checkLoop(circuit: Circuit, a: Stretch, b: Stretch): void {
  const end = (a.from + a.count - 1) % circuit.count;
  const between = wrap(b.from - end, circuit.count) * circuit.spacing + 2 * ABUTMENT_METRES;
  const reach = Math.max(...[end, b.from].map((i) => reachAlong(circuit, i * circuit.spacing)));
  if (between <= reach) refuseTightLoop(circuit, end);
}

/**
 * Puts the later road of each pair on top, unless it shares a stretch with another bridge: there
 * are only two levels, so a stretch must be a deck in all of its bridges or in none.
 */
function stack(pairs: Crossing[], lapCount: number): Crossing[] {
  const meet = (a: Stretch, b: Stretch): boolean =>
    covers(a, b.from, lapCount) || covers(b, a.from, lapCount);
  const clashes = ([under, over]: Crossing, [otherUnder, otherOver]: Crossing): boolean =>
    meet(under, otherOver) || meet(over, otherUnder);
  const flipped = ([under, over]: Crossing): Crossing => [over, under];
  const stacked: Crossing[] = [];
  const waiting = [...pairs];
  const clashesSoFar = (pair: Crossing): boolean => stacked.some((other) => clashes(pair, other));
  while (waiting.length > 0) {
    const forced = waiting.findIndex((pair) => clashesSoFar(pair) || clashesSoFar(flipped(pair)));
    const [pair] = waiting.splice(Math.max(0, forced), 1);
    stacked.push(clashesSoFar(pair) ? flipped(pair) : pair);
  }
  return stacked;
}

export function buildBridges(circuit: Circuit, crossings: Crossing[]): Bridge[] {
  const pairs = crossings.map(([first, second]): Crossing => {
    const a = overlapping(circuit, first, second);
    const b = overlapping(circuit, second, first);
    checkLoop(circuit, a, b);
    checkLoop(circuit, b, a);
    return [a, b];
  });
  const start = ({ from }: Stretch): number => from * circuit.spacing;
  const end = ({ from, count }: Stretch): number =>
    ((from + count - 1) % circuit.count) * circuit.spacing;
  return stack(pairs, circuit.count).map(([under, over]) => ({
    overFrom: start(over),
    overTo: end(over),
    underFrom: start(under),
    underTo: end(under),
  }));
}
