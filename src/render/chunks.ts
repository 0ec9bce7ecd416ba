import { createRandom, mixSeed } from '../../systems/model/random';
import type { CompiledCircuit } from '../circuit/compile';
import {
  createLayers,
  FIXED_PASSES,
  type FixedPass,
  type Layers,
  type Passes,
} from './geometry/layers';
import { Modeller, type Workshop } from './geometry/modeller';
import { Patch } from './geometry/patch';
import { VERTEX_WORDS } from './geometry/quads';
import type { Bounds, Point, View } from './geometry/view';
import { LOOKS } from './looks';
import { roadside, type Square } from './roadside';
import { CHUNK_METRES, Landscape } from './scenery/landscape';
import { cellKey } from './scenery/plots';
import { BUILDERS, type Prop } from './scenery/props';
import { buildBarriers } from './track/barriers';
import { planBridge } from './track/bridge';
import { planFittings, type Fitting } from './track/fittings';
import { buildRoad } from './track/road';
import { Route } from './track/route';

/** What is anchored in one square. */
interface Contents {
  samples: number[];
  fittings: Fitting[];
  props: Prop[];
}

interface Chunk {
  layers: Layers;
  /** Its square until it is built, and then all that it draws on. */
  bounds: Bounds;
  /** The rest of its building, a model at a time; null once done. */
  work: Iterator<void> | null;
}

/** How a view from overhead stands. */
export type Survey = 'building' | 'drawn' | 'too-large';

/** How far scenery and its shadow can stretch from its square. */
const SCENERY_REACH_METRES = 26;
/** Squares are begun this much sooner, so that each frame need build only a few models. */
const LOOK_AHEAD_METRES = 24;
const MODELS_PER_FRAME = 9;
/** Whatever is this near the view's patch is sent along with it, so that most frames send nothing. */
const SPARE_METRES = 5;
/** Under the start lights, the land this far from the road is built ahead, at this pace. */
const AHEAD = { metres: 140, modelsPerFrame: 40 };
/** About a short circuit's worth. A longer one is built afresh on each lap, in the same memory. */
const KEPT_CHUNKS = 300;
/** A view from overhead shows the land this far from the road. */
const ROADSIDE_METRES = 80;
/** The roadside of about 4 km. */
const MOST_SURVEYED = 560;
const SURVEY_MODELS_PER_FRAME = 700;
/** Room for so many is not worth giving back. */
const SPARE_QUADS = 4096;

function boundsOf(layers: Layers): Bounds {
  const bounds = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { floats, length } of Object.values(layers)) {
    for (let at = 0; at < length; at += VERTEX_WORDS) {
      bounds.minX = Math.min(bounds.minX, floats[at]);
      bounds.maxX = Math.max(bounds.maxX, floats[at]);
      bounds.minY = Math.min(bounds.minY, floats[at + 1]);
      bounds.maxY = Math.max(bounds.maxY, floats[at + 1]);
    }
  }
  return bounds;
}

/** All of a circuit that never moves, built a square at a time as the view comes near. */
export class Chunks {
  readonly route: Route;

  /** What each view's passes now hold. */
  private readonly shown = new Map<Passes, Set<Chunk>>();
  /** For each view, the ground that its passes cover, while nothing near it is left to build. */
  private readonly covered = new Map<Passes, Patch>();
  private readonly landscape: Landscape;
  private readonly contents = new Map<number, Contents>();
  private readonly chunks = new Map<number, Chunk>();
  private readonly reach: number;
  private readonly near: Chunk[] = [];
  private readonly ahead = this.workAhead();
  private isSurveyShown = false;
  private roadside: Square[] | undefined;

  constructor(readonly circuit: CompiledCircuit) {
    const route = (this.route = new Route(circuit));
    this.landscape = new Landscape(route, circuit.file.scenery);
    let widest = 0;
    for (let i = 0; i < circuit.count; i++) {
      this.contentsAt(route.point(i, 0)).samples.push(i);
      widest = Math.max(widest, circuit.left.barrier[i], circuit.right.barrier[i]);
    }
    this.reach = Math.max(SCENERY_REACH_METRES, widest + 8);
    const bridges = circuit.bridges.flatMap((bridge) => planBridge(route, bridge));
    for (const fitting of [...planFittings(route, LOOKS[circuit.theme].night), ...bridges]) {
      this.contentsAt(route.pose(fitting.distance, 0)).fittings.push(fitting);
    }
    for (const prop of this.landscape.trackside) this.contentsAt(prop).props.push(prop);
  }

  get built(): number {
    return this.chunks.size;
  }

  /** Another set each time that the passes are filled. */
  shownIn(passes: Passes): ReadonlySet<Chunk> | undefined {
    return this.shown.get(passes);
  }

  /** Makes the fixed passes cover the view, and says whether that changed them. */
  cover(view: View, passes: Passes): boolean {
    if (!this.isSurveyShown && this.covered.get(passes)?.serves(view)) return false;
    const patch = new Patch();
    patch.layOver(view, true);
    this.findNear(view);
    let budget = MODELS_PER_FRAME;
    // A survey leaves the whole circuit in the passes, which is too much to draw in every frame.
    let missing = this.isSurveyShown;
    this.isSurveyShown = false;
    const shown = this.shownIn(passes);
    for (const chunk of this.near) {
      if (chunk.work && view.overlaps(chunk.bounds, this.reach)) this.advance(chunk, Infinity);
      else if (chunk.work && budget > 0) budget -= this.advance(chunk, budget);
      missing ||= !shown?.has(chunk) && view.overlaps(chunk.bounds, patch.margin);
    }
    if (this.near.some(({ work }) => work)) this.covered.delete(passes);
    else this.covered.set(passes, patch);
    if (!missing) return false;
    this.fill(
      this.near.filter(
        (chunk) => !chunk.work && view.overlaps(chunk.bounds, patch.margin + SPARE_METRES),
      ),
      passes,
    );
    return true;
  }

  /** For a frame in which nothing moves yet: builds what the first lap would otherwise have to. */
  buildAhead(): void {
    for (let models = 0; models < AHEAD.modelsPerFrame; models++) this.ahead.next();
  }

  /** For a view of the whole circuit: builds a little more of the land beside the road at each call. */
  survey(view: View, passes: Passes): Survey {
    // In the order of `findNear`.
    this.roadside ??= [...roadside(this.route, this.circuit.count, ROADSIDE_METRES)].sort(
      (a, b) => a[0] - b[0] || a[1] - b[1],
    );
    const isSeen = ([column, row]: Square): boolean =>
      view.sees((column + 0.5) * CHUNK_METRES, (row + 0.5) * CHUNK_METRES, 2 * CHUNK_METRES);
    // All of a short circuit is sent at once, so that moving the view costs nothing.
    const isShort = this.roadside.length <= MOST_SURVEYED;
    const squares = isShort ? this.roadside : this.roadside.filter(isSeen);
    if (squares.length > MOST_SURVEYED) return 'too-large';
    this.near.length = 0;
    let budget = SURVEY_MODELS_PER_FRAME;
    for (const [column, row] of squares) {
      const chunk = this.chunkAt(column, row);
      this.near.push(chunk);
      budget -= this.advance(chunk, budget);
      if (chunk.work) return 'building';
    }
    if (this.near.some((chunk) => !this.shownIn(passes)?.has(chunk))) this.fill(this.near, passes);
    this.isSurveyShown = true;
    return 'drawn';
  }

  private *workAhead(): Generator<void> {
    for (const [column, row] of roadside(this.route, this.circuit.count, AHEAD.metres)) {
      if (this.chunks.size >= KEPT_CHUNKS) return;
      const chunk = this.chunkAt(column, row);
      while (this.advance(chunk, 1) > 0) yield;
    }
  }

  private fill(shown: Chunk[], passes: Passes): void {
    this.shown.set(passes, new Set(shown));
    for (const pass of Object.keys(FIXED_PASSES) as FixedPass[]) {
      passes[pass].clear();
      for (const layer of FIXED_PASSES[pass]) {
        for (const { layers } of shown) passes[pass].append(layers[layer]);
      }
      // Growing never leaves so much room, but a survey does.
      const { room, count } = passes[pass];
      if (room > Math.max(SPARE_QUADS, 3 * count)) passes[pass].trim();
    }
    if (this.chunks.size > KEPT_CHUNKS) this.forgetOldest();
  }

  /** Always in the same order, so that overlapping trees never swap places. */
  private findNear(view: View): void {
    const radius = view.radius + this.reach + LOOK_AHEAD_METRES;
    const square = (metres: number): number => Math.floor(metres / CHUNK_METRES);
    this.near.length = 0;
    for (let column = square(view.x - radius); column <= square(view.x + radius); column++) {
      for (let row = square(view.y - radius); row <= square(view.y + radius); row++) {
        const [x, y] = [(column + 0.5) * CHUNK_METRES, (row + 0.5) * CHUNK_METRES];
        if (!view.sees(x, y, this.reach + LOOK_AHEAD_METRES + CHUNK_METRES * Math.SQRT1_2))
          continue;
        this.near.push(this.chunkAt(column, row));
      }
    }
  }

  private chunkAt(column: number, row: number): Chunk {
    const known = this.chunks.get(cellKey(column, row));
    if (known) return known;
    const [minX, minY] = [column * CHUNK_METRES, row * CHUNK_METRES];
    const layers = createLayers();
    const bounds = { minX, minY, maxX: minX + CHUNK_METRES, maxY: minY + CHUNK_METRES };
    const chunk = { layers, bounds, work: this.build(layers, column, row) };
    this.chunks.set(cellKey(column, row), chunk);
    return chunk;
  }

  /** Returns the number of models built. */
  private advance(chunk: Chunk, most: number): number {
    let models = 0;
    for (; chunk.work && models < most; models++) {
      if (!chunk.work.next().done) continue;
      chunk.work = null;
      for (const quads of Object.values(chunk.layers)) quads.trim();
      chunk.bounds = boundsOf(chunk.layers);
    }
    return models;
  }

  private *build(layers: Layers, column: number, row: number): Generator<void> {
    const { route, landscape, circuit } = this;
    const key = cellKey(column, row);
    const random = createRandom(mixSeed(landscape.seed + 1, key));
    const ground: Workshop = { layers, look: LOOKS[circuit.theme], random, onDeck: false };
    const deck = { ...ground, onDeck: true };
    const { samples = [], fittings = [], props = [] } = this.contents.get(key) ?? {};
    for (const sample of samples) {
      const distance = (sample + 0.5) * circuit.spacing;
      const shop = route.onDeck(distance)
        ? deck
        : { ...ground, sheltered: route.underDeck(distance) };
      buildRoad(shop, route, sample);
      yield buildBarriers(shop, route, landscape.roads, sample);
    }
    for (const { distance, build } of fittings) {
      const { x, y, heading } = route.pose(distance, 0);
      yield build(new Modeller(route.onDeck(distance) ? deck : ground, x, y).turned(heading));
    }
    for (const source of [props, landscape.wilds(column, row)]) {
      for (const { kind, x, y, heading, length, depth } of source) {
        yield BUILDERS[kind](new Modeller(ground, x, y).turned(heading), length, depth);
      }
    }
  }

  private contentsAt({ x, y }: Point): Contents {
    const key = cellKey(Math.floor(x / CHUNK_METRES), Math.floor(y / CHUNK_METRES));
    const contents = this.contents.get(key) ?? { samples: [], fittings: [], props: [] };
    this.contents.set(key, contents);
    return contents;
  }

  private forgetOldest(): void {
    for (const [key, chunk] of this.chunks) {
      if (this.chunks.size <= KEPT_CHUNKS) return;
      if (!this.near.includes(chunk)) this.chunks.delete(key);
    }
  }
}
