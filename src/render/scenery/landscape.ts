import { createRandom, mixSeed } from '../../../systems/model/random';
import { lerp } from '../../../systems/model/scalar';
import { noise } from '../geometry/noise';
import type { Route } from '../track/route';
import { choose, PLANS, type Growth, type Plan } from './plans';
import { cellKey, Plots } from './plots';
import type { Prop } from './props';
import { planTrackside } from './trackside';

/** The land is planted, built and drawn a square of this size at a time. */
export const CHUNK_METRES = 40;

const PLANTS_PER_SIDE = 8;
const THICKET_METRES = 42;
/** Kept between any scenery and a barrier's face, for the barrier itself. */
const BARRIER_ROOM_METRES = 1.1;

export interface SceneryOptions {
  seed?: number;
  /** From 0 (bare) to 2; 1 by default. */
  density?: number;
}

/** Where all of a circuit's scenery stands. It is a pure function of the circuit and the options. */
export class Landscape {
  readonly roads: Plots;
  /** What lines the road, planned for the whole lap because each site must clear the last. */
  readonly trackside: Prop[] = [];
  readonly seed: number;

  private readonly taken = new Plots();
  private readonly plan: Plan;
  private readonly density: number;

  constructor(route: Route, { seed, density = 1 }: SceneryOptions = {}) {
    this.roads = Plots.ofRoads(route);
    this.plan = PLANS[route.circuit.theme];
    this.seed = seed ?? route.circuit.count;
    this.density = density;
    planTrackside(route, this.plan, density, createRandom(this.seed), (prop) => {
      if (!this.fits(prop)) return false;
      this.taken.claim(prop);
      this.trackside.push(prop);
      return true;
    });
  }

  /** What fills the rest of one square. It depends on no other square, so any may be asked first. */
  *wilds(column: number, row: number): Generator<Prop> {
    const { plan, density } = this;
    const random = createRandom(mixSeed(this.seed, cellKey(column, row)));
    const [left, bottom] = [column * CHUNK_METRES, row * CHUNK_METRES];
    const built = new Plots();
    if (plan.urban && density > 0) {
      for (const prop of this.blocks(left, bottom, CHUNK_METRES, random)) {
        built.claim(prop);
        yield prop;
      }
    }
    const step = CHUNK_METRES / PLANTS_PER_SIDE;
    const sow = (growths: readonly Growth[], x: number, y: number): Prop | null => {
      if (growths.length === 0) return null;
      const [kind, , least, most] = choose(growths, random());
      const size = lerp(least, most, random());
      const prop = { kind, x, y, heading: 0, length: size, depth: size };
      return this.fits(prop) && !built.touches(prop) ? prop : null;
    };
    for (let i = 0; i < PLANTS_PER_SIDE ** 2; i++) {
      const x = left + ((i % PLANTS_PER_SIDE) + lerp(0.15, 0.85, random())) * step;
      const y = bottom + (Math.floor(i / PLANTS_PER_SIDE) + lerp(0.15, 0.85, random())) * step;
      const thick = noise(this.seed, x / THICKET_METRES, y / THICKET_METRES) < plan.thicketShare;
      const grows = random() < density * (thick ? 0.74 : plan.openShare);
      const prop =
        (grows ? sow(thick ? plan.thicket : plan.open, x, y) : null) ??
        (random() < 0.7 * density ? sow(plan.litter, x, y) : null);
      if (prop) yield prop;
    }
  }

  /** Quarters a square of city until its buildings fit between the roads. */
  private *blocks(
    left: number,
    bottom: number,
    side: number,
    random: () => number,
  ): Generator<Prop> {
    const half = side / 2;
    const size = side - 1.5;
    const prop: Prop = {
      kind: 'block',
      x: left + half,
      y: bottom + half,
      heading: 0,
      length: size,
      depth: size,
    };
    if (side < CHUNK_METRES && this.fits(prop) && random() < 0.85) yield prop;
    else if (side > CHUNK_METRES / 4) {
      for (let i = 0; i < 4; i++)
        yield* this.blocks(left + (i & 1) * half, bottom + (i >> 1) * half, half, random);
    }
  }

  private fits(prop: Prop): boolean {
    const { x, y, heading, length, depth } = prop;
    const room = 2 * BARRIER_ROOM_METRES;
    return (
      !this.taken.touches(prop) &&
      !this.roads.touches({ x, y, heading, length: length + room, depth: depth + room })
    );
  }
}
