// Picks the laps worth offering from all that a network holds.

import { coincide, footprintOf, type Footprint } from '../nearness';
import type { RoutePoint } from '../route';
import type { Road } from './graph';
import type { Loop } from './judge';

const MOST_OFFERED = 24;
/** Comparing shapes costs far more than comparing roads. */
const MOST_COMPARED = { loops: 600, metres: 500_000 };
/** A pit lane runs beside the track, for about as long as the track that it stands in for. */
const PIT_LANE = { leastMetres: 120, mostMetres: 1800, asideMetres: 80, lengthRatio: 1.2 };
/** Laps this near each other all the way round are one lap, drawn or driven twice. */
const SAME_LAP_METRES = 15;
/** A lap that differs less from a likelier one waits until the other layouts have had their turn. */
const VARIANT = { roadShare: 0.1, lengthShare: 0.015 };
/** A layout with less of the best score is another track altogether, and waits for a few variants. */
const MINOR = { scoreShare: 0.3, variants: 4 };
/**
 * A lap with a flaw gives way to a sound one on its roads, unless it is this much longer and the flaw
 * this small a part of it: then one wrong tag on the map may be all that is wrong.
 */
const SLIP = { lengthRatio: 1.3, share: 0.05 };
/** Against the likeliest lap, anything shorter is a turning circle or a letter of a caption. */
const LEAST_SHARE = 0.05;

export const outlineOf = ({ legs }: Loop): RoutePoint[] => legs.flatMap(({ points }) => points);

const metresOf = (roads: Road[]): number => roads.reduce((sum, { metres }) => sum + metres, 0);

class Shapes {
  private readonly roads = new Map<Loop, Set<Road>>();
  private readonly footprints = new Map<Loop, Footprint>();
  private metresTraced = 0;

  roadsOf(loop: Loop): Set<Road> {
    const roads = this.roads.get(loop) ?? new Set(loop.legs.map(({ road }) => road));
    this.roads.set(loop, roads);
    return roads;
  }

  /** The roads of `loop` that `other` does not take. */
  onlyIn(loop: Loop, other: Loop): Road[] {
    const others = this.roadsOf(other);
    return loop.legs.map(({ road }) => road).filter((road) => !others.has(road));
  }

  coincide(a: Loop, b: Loop, metres: number): boolean {
    const [first, second] = [a, b].map((loop) => {
      if (!this.footprints.has(loop) && this.metresTraced < MOST_COMPARED.metres) {
        this.metresTraced += loop.metres;
        this.footprints.set(loop, footprintOf(outlineOf(loop), loop.metres));
      }
      return this.footprints.get(loop);
    });
    return first !== undefined && second !== undefined && coincide(first, second, metres);
  }

  /** Whether they part only once, and there run side by side as a track and its pit lane do. */
  differByLane(a: Loop, b: Loop): boolean {
    const { leastMetres, mostMetres, asideMetres, lengthRatio } = PIT_LANE;
    if (Math.abs(a.metres - b.metres) > (lengthRatio - 1) * mostMetres) return false;
    const isShared = a.legs.map(({ road }) => this.roadsOf(b).has(road));
    if (isShared.filter((it, i) => !it && isShared.at(i - 1)).length !== 1) return false;
    const lengths = [this.onlyIn(a, b), this.onlyIn(b, a)].map(metresOf);
    const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
    const isLike = least >= leastMetres && most <= Math.min(mostMetres, lengthRatio * least);
    return isLike && this.coincide(a, b, asideMetres);
  }
}

/** Of two roads side by side, the pit lane is the one that a lap has to turn off for. */
function untaggedPitLanes(loops: Loop[], shapes: Shapes): Road[][] {
  const lanes: Road[][] = [];
  const rivals = loops.slice(0, MOST_COMPARED.loops);
  const passed = new Set<Loop>();
  for (let best: Loop | undefined = loops[0]; best;) {
    const lap: Loop = best;
    passed.add(lap);
    const twins = rivals.filter((it) => !passed.has(it) && shapes.differByLane(lap, it));
    best = twins.find(({ fitness }) => fitness > lap.fitness);
    if (best) lanes.push(shapes.onlyIn(lap, best));
    else lanes.push(...twins.map((twin) => shapes.onlyIn(twin, lap)));
  }
  return lanes;
}

/** `loops` and the result are likeliest first. `roads` is the whole network. */
export function offerLoops(loops: Loop[], roads: Road[]): { laps: Loop[]; pitLanes: Road[] } {
  const shapes = new Shapes();
  const tagged = roads.filter(({ pitMetres }) => pitMetres > 0);
  const junctions = new Set(loops[0].legs.map(({ to }) => to));
  const isPitKnown = tagged.some(({ ends }) => ends.some((end) => junctions.has(end)));
  const isInTown = loops[0].legs.every(({ road }) => road.ways[0].isStreet);
  const lanes = isPitKnown || isInTown ? [] : untaggedPitLanes(loops, shapes);
  const takesLane = (loop: Loop): boolean =>
    lanes.some((lane) => lane.every((road) => shapes.roadsOf(loop).has(road)));

  const laps: Loop[] = [];
  const variants: Loop[] = [];
  const isOutdone = (loop: Loop): boolean =>
    laps.some(
      (lap) =>
        lap.soundness > loop.soundness &&
        (loop.metres < SLIP.lengthRatio * lap.metres ||
          loop.flawMetres > SLIP.share * loop.metres) &&
        shapes.onlyIn(loop, lap).length < loop.legs.length,
    );
  const isRepeat = (loop: Loop): boolean =>
    laps.some(
      (lap) =>
        Math.abs(lap.metres / loop.metres - 1) < 2 * VARIANT.lengthShare &&
        shapes.coincide(lap, loop, SAME_LAP_METRES),
    );
  const isVariant = (loop: Loop): boolean =>
    laps.some(
      (lap) =>
        Math.abs(lap.metres / loop.metres - 1) < VARIANT.lengthShare &&
        metresOf(shapes.onlyIn(loop, lap)) < VARIANT.roadShare * loop.metres,
    );
  for (const loop of loops) {
    if (laps.length === MOST_OFFERED) break;
    if (isOutdone(loop)) continue;
    if (loop.metres < LEAST_SHARE * (laps[0]?.metres ?? 0) || takesLane(loop)) continue;
    if (isVariant(loop)) variants.push(loop);
    else if (!isRepeat(loop)) laps.push(loop);
  }
  const layouts = laps.length;
  const major = laps.filter(({ score }) => score >= MINOR.scoreShare * laps[0].score).length;
  for (const loop of variants.slice(0, MOST_OFFERED)) if (!isRepeat(loop)) laps.push(loop);
  laps.splice(major, 0, ...laps.splice(layouts, MINOR.variants));
  return { laps: laps.length > 0 ? laps : [loops[0]], pitLanes: [...tagged, ...lanes.flat()] };
}
