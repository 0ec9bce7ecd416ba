// A network has far too many loops to list. This starts from one through each road, and then tries
// the detours from the best found so far, which finds all of a venue's and the best of a city's.

import FlatQueue from 'flatqueue';
import type { Road } from './graph';
import { judge, type Loop } from './judge';
import { Leg } from './legs';
import { Turns, type Turn } from './turns';

/**
 * In legs looked at: a count and not a time, so that every machine finds the same laps. One search
 * for a way round may take only a part, or a city's first would flood all its streets.
 */
const EFFORT = {
  driving: 30_000,
  seeding: 150_000,
  whole: 500_000,
  seed: 60_000,
  detour: 3000,
  queuing: 4,
  turning: 2,
};
/** A search for a way round pays in shares, as a turn does, and a little for each metre. */
const COSTS = { barred: 3, sharp: 1, gap: 0.5, perLesserMetre: 1e-3 };

/** At this many legs a kilometre costs as much as a sharp turn, which keeps a city's search near home. */
const CITY_LEGS = 10_000;

function costOf({ cost, isSharp, gapMetres }: Turn, leg: Leg, legCount: number): number {
  const { metres, worth } = leg.road;
  return (
    cost +
    (leg.isBarred ? COSTS.barred : 0) +
    (isSharp ? COSTS.sharp : 0) +
    (gapMetres > 0 ? COSTS.gap : 0) +
    (legCount / CITY_LEGS) * (legCount / CITY_LEGS) * (metres / 1000) +
    COSTS.perLesserMetre * (metres - worth)
  );
}

class Search {
  readonly found: Loop[] = [];
  private readonly tried = new Set<string>();
  private readonly unexplored = new FlatQueue<Loop>();
  private readonly turns: Turns;
  private searched = 0;

  constructor(private readonly legs: Leg[]) {
    this.turns = new Turns(legs);
  }

  private get effort(): number {
    return this.searched + EFFORT.turning * this.turns.effort;
  }

  run(): void {
    const worthiest = this.legs
      .filter(({ road }) => !road.isDeadEnd)
      .sort((a, b) => b.road.worth - a.road.worth);
    this.driveStraightOn(worthiest);
    this.goRoundEach(worthiest);
    this.tryDetours();
  }

  /** Finds loops at little cost even where most roads are on none, as those that leave a map. */
  private driveStraightOn(starts: Leg[]): void {
    const driven = new Set<Leg>();
    for (const start of starts) {
      const run: Leg[] = [];
      let leg: Leg | undefined = start;
      for (; leg && !driven.has(leg); leg = this.turns.straightOn(leg)) {
        if (this.effort > EFFORT.driving) return;
        driven.add(leg);
        run.push(leg);
      }
      if (leg && run.includes(leg)) this.consider(run.slice(run.indexOf(leg)));
    }
  }

  private goRoundEach(starts: Leg[]): void {
    const covered = new Set<Leg>();
    for (const leg of starts) {
      if (this.effort > EFFORT.seeding) break;
      if (covered.has(leg) || covered.has(leg.back)) continue;
      for (const run of this.detours([leg], 0, this.turns.after(leg).keys(), EFFORT.seed)) {
        if (this.consider(run)?.soundness === 1) for (const it of run) covered.add(it);
      }
    }
  }

  private tryDetours(): void {
    while (this.effort < EFFORT.whole) {
      const legs = this.unexplored.pop()?.legs;
      if (!legs) break;
      legs.forEach((leg, at) => {
        for (const exit of this.turns.after(leg).keys()) {
          if (exit === legs[(at + 1) % legs.length] || this.effort > EFFORT.whole) continue;
          for (const run of this.detours(legs, at, [exit], EFFORT.detour)) this.consider(run);
        }
      });
    }
  }

  private consider(run: Leg[]): Loop | null {
    this.searched += run.length;
    const key = Int32Array.from(run, ({ road }) => road.id)
      .sort()
      .join();
    if (this.tried.has(key)) return null;
    this.tried.add(key);
    const loop = judge(run, this.turns);
    if (!loop) return null;
    this.found.push(loop);
    this.unexplored.push(loop, -loop.score);
    return loop;
  }

  /** The loops that leave `loop` after its leg `at`, by the best way to each place where they rejoin. */
  private *detours(loop: Leg[], at: number, exits: Iterable<Leg>, most: number): Generator<Leg[]> {
    this.searched += loop.length;
    let spent = 0;
    const places = new Map(loop.map((leg, i) => [leg.road, i]));
    const cameFrom = new Map<Leg, Leg | null>();
    const queue = new FlatQueue<[Leg, Leg | null]>();
    const offer = (from: Leg, to: Leg, cost: number, last: Leg | null): void => {
      const turn = this.turns.after(from).get(to);
      if (!turn || cameFrom.has(to)) return;
      queue.push([to, last], cost + costOf(turn, to, this.legs.length));
      spent += EFFORT.queuing;
      this.searched += EFFORT.queuing;
    };
    for (const exit of exits) offer(loop[at], exit, 0, null);
    let rejoined = 0;
    while (queue.length > 0 && rejoined < loop.length && spent < most) {
      const cost = queue.peekValue() ?? 0;
      const [leg, last] = queue.pop() ?? [];
      if (!leg || cameFrom.has(leg)) continue;
      cameFrom.set(leg, last ?? null);
      const place = places.get(leg.road);
      if (place === undefined) {
        for (const next of this.turns.after(leg).keys()) offer(leg, next, cost, leg);
      } else if (loop[place] === leg) {
        rejoined++;
        const detour: Leg[] = [];
        for (let it = cameFrom.get(leg); it; it = cameFrom.get(it)) detour.push(it);
        const kept =
          place <= at
            ? loop.slice(place, at + 1)
            : [...loop.slice(place), ...loop.slice(0, at + 1)];
        yield [...kept, ...detour.reverse()];
      }
    }
  }
}

/** The likeliest first. */
export function findLoops(roads: Road[]): Loop[] {
  const search = new Search(roads.map((road) => new Leg(road)).flatMap((leg) => [leg, leg.back]));
  search.run();
  return search.found.sort((a, b) => b.score - a.score);
}
