import type { Circuit } from '../../../components/circuit';
import { wrap } from '../../../systems/model/scalar';

/** All are samples of the circuit. */
export interface Turn {
  /** From 1, at the first after the line. */
  number: number;
  from: number;
  apex: number;
  to: number;
  /** 1 to the left, -1 to the right. */
  side: number;
}

/** 1/m. The road is straight while it bends less than this. */
const STRAIGHT = 1 / 200;
/** Its bend is averaged this far either way, which irons out the wobble of a recorded route. */
const SMOOTHING_METRES = 12;
/** Radians. A bend that turns less is only a kink. */
const KINK = 0.3;
/** Two bends the same way are one turn, unless the road between opens to this share of the gentler. */
const OPENING = 0.3;

type Bend = Omit<Turn, 'number'>;

/** Cuts a stretch that bends one way wherever it opens out between two apexes. */
function bendsWithin(bend: (i: number) => number, from: number, to: number, side: number): Bend[] {
  const bends: Bend[] = [];
  let [start, apex, slackest] = [from, from, from];
  for (let i = from; i <= to; i++) {
    if (bend(slackest) < OPENING * Math.min(bend(apex), bend(i))) {
      bends.push({ from: start, apex, to: slackest, side });
      [start, apex, slackest] = [slackest, i, i];
    }
    if (bend(i) > bend(apex)) apex = slackest = i;
    else if (bend(i) < bend(slackest)) slackest = i;
  }
  return [...bends, { from: start, apex, to, side }];
}

/** Where half of the turning is done. An even arc has no sharpest point to go by. */
function middleOf(bend: (i: number) => number, { from, to }: Bend): number {
  let [before, after, lead] = [from, to, 0];
  while (before < after) lead += lead > 0 ? -bend(after--) : bend(before++);
  return before;
}

/** They follow from the road alone, so a turn has one number in every car. There is at least one. */
export function turnsOf(circuit: Circuit): Turn[] {
  const { count, spacing } = circuit;
  const reach = Math.round(SMOOTHING_METRES / spacing);
  const curvature = circuit.curvature.map((_, i) => {
    let sum = 0;
    for (let k = -reach; k <= reach; k++) sum += circuit.curvature[wrap(i + k, count)];
    return sum / (2 * reach + 1);
  });
  const bend = (i: number): number => Math.abs(curvature[i]);
  const sideAt = (i: number): number => (bend(i) < STRAIGHT ? 0 : Math.sign(curvature[i]));
  const bends: Bend[] = [];
  for (let from = 0, i = 1; i <= count; i++) {
    if (i < count && sideAt(i) === sideAt(from)) continue;
    if (sideAt(from) !== 0) bends.push(...bendsWithin(bend, from, i - 1, sideAt(from)));
    from = i;
  }
  const angleOf = ({ from, to }: Bend): number =>
    Math.abs(curvature.subarray(from, to + 1).reduce((sum, it) => sum + it * spacing, 0));
  const turns = bends.filter((it) => angleOf(it) >= KINK);
  const ring = { from: 0, apex: count >> 1, to: count - 1, side: Math.sign(curvature[count >> 1]) };
  return (turns.length > 0 ? turns : [ring]).map((turn, i) => ({
    ...turn,
    apex: middleOf(bend, turn),
    number: i + 1,
  }));
}
