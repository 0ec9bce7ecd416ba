// How likely a closed run of roads is to be the lap that a venue is known for.

import { TAU, wrapAngle } from '../../../../systems/model/trig';
import { LIMITS } from '../../file';
import type { Junction } from './graph';
import type { Leg } from './legs';
import type { Layout } from './tags';
import type { Turn, Turns } from './turns';

export interface Loop {
  /** In the direction of racing. */
  legs: Leg[];
  metres: number;
  gapMetres: number;
  wrongWayMetres: number;
  /** From 0 to 1, and 1 unless it does what no race would, such as going through the pits. */
  soundness: number;
  /** Those in the pits, against the traffic or on no road. A lap that doubles back is all flaw. */
  flawMetres: number;
  name?: string;
  /** All that speaks for it other than its length. */
  fitness: number;
  score: number;
}

/** What each finding multiplies a lap's score by. */
const FACTORS = {
  pitLane: 0.35,
  wrongWay: 0.35,
  sharpTurn: 0.45,
  gap: 0.6,
  hairpin: 0.7,
  crossing: 0.7,
  twiceRound: 0.4,
  beyondLimits: 0.001,
  oneName: 1.25,
  statedLength: 1.5,
  layout: 2,
};
/** Lines that miss each other by less were meant to meet. */
const SLIP_METRES = 2;
/** One sharp turn short of this may be a corner that happens to have a side road. */
const HAIRPIN_RADIANS = 2.5;
const SHARES = { layout: 0.98, oneName: 0.9, naming: 0.5, statedLength: 0.02 };
const CROSSING = { straightRadians: 0.5, leastRadians: 0.4 };

/** A lap may pass a junction twice only to cross itself there. */
function touchesItself(legs: Leg[], turns: Turn[]): boolean {
  const passed = new Map<Junction, number>();
  return legs.some(({ to }, i) => {
    const first = passed.get(to);
    passed.set(to, i);
    if (first === undefined) return false;
    const [a, b] = [first, i].map((it) => legs[(it + 1) % legs.length].course.near);
    const angle = Math.abs(wrapAngle(a - b));
    return (
      [first, i].some((it) => Math.abs(turns[it].radians) > CROSSING.straightRadians) ||
      Math.min(angle, Math.PI - angle) < CROSSING.leastRadians
    );
  });
}

function identity(legs: Leg[], metres: number): { name?: string; factor: number } {
  const shares = new Map<string | Layout, number>();
  for (const { road } of legs) {
    for (const [group, part] of road.belongs) {
      shares.set(group, (shares.get(group) ?? 0) + part / metres);
    }
  }
  let found: ReturnType<typeof identity> = { factor: 1 };
  for (const [group, share] of shares) {
    const isName = typeof group === 'string';
    if (share <= SHARES.naming) continue;
    const isWhole = share >= (isName ? SHARES.oneName : SHARES.layout);
    const stated = isName ? null : group.statedMetres;
    const isAsStated = stated !== null && Math.abs(metres / stated - 1) <= SHARES.statedLength;
    const factor =
      (isWhole ? FACTORS[isName ? 'oneName' : 'layout'] : 1) *
      (isAsStated ? FACTORS.statedLength : 1);
    if (factor > found.factor || !found.name) {
      found = { name: isName ? group : group.name, factor: Math.max(factor, found.factor) };
    }
  }
  return found;
}

const total = <Item>(items: Item[], part: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + part(item), 0);

/** One-way roads settle the direction, or else the way that most of the lap was drawn. */
function inRacingDirection(legs: Leg[]): Leg[] {
  const lead = (key: 'wrongWayMetres' | 'asDrawnMetres'): number =>
    total(legs, ({ road, side }) => road[key][side] - road[key][1 - side]);
  const isBackwards = (-lead('wrongWayMetres') || lead('asDrawnMetres')) < 0;
  return isBackwards ? legs.map(({ back }) => back).reverse() : legs;
}

/** Null for a run that is no lap at all. */
export function judge(run: Leg[], network: Turns): Loop | null {
  const legs = inRacingDirection(run);
  const turns = legs.flatMap((leg, i) => network.after(leg).get(legs[(i + 1) % legs.length]) ?? []);
  const isWhole = turns.length === legs.length;
  if (!isWhole || new Set(legs.map(({ road }) => road)).size < legs.length) return null;
  if (touchesItself(legs, turns)) return null;

  const metres = total(legs, ({ road }) => road.metres);
  const gapMetres = total(turns, (turn) => turn.gapMetres);
  const wrongWayMetres = total(legs, ({ road, side }) => road.wrongWayMetres[side]);
  const sharp = turns.filter(({ isSharp }) => isSharp);
  const isHairpin = sharp.length === 1 && Math.abs(sharp[0].radians) < HAIRPIN_RADIANS;
  const doublesBack = sharp.length > 0 && !isHairpin;
  const pitMetres = total(legs, ({ road }) => road.pitMetres);
  const flawMetres = doublesBack ? metres : pitMetres + wrongWayMetres + gapMetres;
  const soundness = [
    pitMetres > 0 && FACTORS.pitLane,
    wrongWayMetres > 0 && FACTORS.wrongWay,
    doublesBack && FACTORS.sharpTurn / sharp.length,
    turns.some((turn) => turn.gapMetres > SLIP_METRES) && FACTORS.gap,
  ].reduce<number>((product, factor) => product * (factor || 1), 1);
  // A lap that does not cross itself turns through one full circle.
  const circles =
    (total(legs, ({ course }) => course.bend) + total(turns, (it) => it.radians)) / TAU;
  const { min, max } = LIMITS.lapMetres;
  const merit = total(legs, ({ road }) => road.worth) / (metres + 2 * gapMetres);
  const { name, factor } = identity(legs, metres);
  const fitness = [
    soundness,
    isHairpin ? FACTORS.hairpin : 1,
    [FACTORS.crossing, 1][Math.abs(Math.round(circles))] ?? FACTORS.twiceRound,
    metres >= min && metres <= max ? 1 : FACTORS.beyondLimits,
    merit * merit * merit,
    ...turns.map(({ cost }) => 1 - cost),
  ].reduce((product, it) => product * it, factor);
  const score = fitness * Math.min(metres, max);
  return { legs, metres, gapMetres, wrongWayMetres, soundness, flawMetres, name, fitness, score };
}
