import { SURFACES, type Surface } from '../../../components/circuit';
import { clamp, lerp, ramp, wrap } from '../../../systems/model/scalar';
import { PLAIN, SPRITES } from '../atlas/sprites';
import { laid, mix, PAPER, under, WHITE, type Rgb } from '../geometry/colour';
import type { Workshop } from '../geometry/modeller';
import { noise } from '../geometry/noise';
import { finish, MATT, type Quads } from '../geometry/quads';
import { SHADOW_X, SHADOW_Y, type Look } from '../looks';
import { HANDS, type Hand, type Route } from './route';

/** Metres left of the centre line, at a sample. */
type Offset = (sample: number) => number;

const FINE = finish({ grain: 0.5 });
const COARSE = finish({ grain: 0.6 });
const SOFT = finish({ grain: 0.14 });

const EDGE_LINE = { inset: 0.2, width: 0.28 };
const RUBBER_HALF_WIDTH = 2.1;
const DECK_METRES = 6;
/** Samples over which a gravel trap's ends are rounded, and a surface fades into the next. */
const TAPER_SAMPLES = 3;

/** A strip of the rubber picture: all of its height, at one point along it. */
const [RUBBER_RIGHT, RUBBER_LEFT] = [0, 3].map((corner) => SPRITES.rubber.texels[corner] + 500);

const DECK_CONCRETE = 0x9ca0ab;
const DIRT = 0x9c6644;
const PACKED_SNOW = 0x93a8c8;

/** A surface's own colour, and that of the marks that tyres leave on it. */
export function surfaceColours(look: Look, surface: Surface): { ground: Rgb; marks: Rgb } {
  switch (surface) {
    case 'asphalt':
    case 'kerb':
      return { ground: look.asphalt, marks: 0x14151c };
    case 'dirt':
      return { ground: DIRT, marks: 0x5f3a26 };
    case 'snow':
      return { ground: PACKED_SNOW, marks: 0x45587f };
    case 'gravel':
      return { ground: look.gravel, marks: under(look.gravel, 0x857a7a) };
    case 'grass':
      return { ground: look.soil, marks: under(look.soil, look.snowy ? 0x8095c4 : 0x857a66) };
  }
}

/** The ground from one sample to the next, barrier to barrier. */
class Slice {
  private readonly next: number;
  private readonly quads: Quads;
  private readonly look: Look;

  constructor(
    private readonly shop: Workshop,
    private readonly route: Route,
    private readonly here: number,
  ) {
    this.next = (here + 1) % route.circuit.count;
    this.quads = shop.layers[shop.onDeck ? 'deckRoad' : 'road'];
    this.look = shop.look;
  }

  build(): void {
    if (this.shop.onDeck) this.deckShadow();
    for (const hand of HANDS) this.runoff(hand);
    this.carriageway();
    for (const hand of HANDS) this.edge(hand);
  }

  /** A band between two offsets, shading across from `inner` to `outer`, over part of the slice. */
  private band(
    from: Offset,
    to: Offset,
    inner: number,
    outer = inner,
    style = MATT,
    start = 0,
    end = 1,
  ): void {
    this.corner(from, start, inner, style);
    this.corner(from, end, inner, style);
    this.corner(to, end, outer, style);
    this.corner(to, start, outer, style);
  }

  private corner(
    offset: Offset,
    share: number,
    colour: number,
    style: number,
    texel = PLAIN.texels[0],
  ): void {
    const a = this.route.point(this.here, offset(this.here));
    const b = this.route.point(this.next, offset(this.next));
    this.quads.vertex(lerp(a.x, b.x, share), lerp(a.y, b.y, share), 0, texel, colour, style);
  }

  private around(sample: number, k: number): number {
    return wrap(sample + k, this.route.circuit.count);
  }

  private wander(salt: number, sample: number, metres: number): number {
    const hills = Math.ceil(this.route.circuit.lengthMetres / metres);
    return noise(salt, (sample / this.route.circuit.count) * hills, 0, hills);
  }

  private carriageway(): void {
    const { left, right, surface, lines } = this.route.circuit;
    const ends = [this.here, this.next].map((i) => {
      let { ground, marks } = surfaceColours(this.look, SURFACES[surface[this.around(i, -2)]]);
      for (let k = -1; k <= 1; k++) {
        const other = surfaceColours(this.look, SURFACES[surface[this.around(i, k)]]);
        ground = mix(ground, other.ground, 1 / (k + 3));
        marks = mix(marks, other.marks, 1 / (k + 3));
      }
      const loose = SURFACES[surface[i]] !== 'asphalt';
      const worn = (loose ? 0.42 : 0.15) + 0.36 * ramp(Math.abs(this.route.bend[i]), 0.002, 0.02);
      return {
        ground: laid(mix(ground, marks, 0.12 * this.wander(1, i, 30))),
        marks: laid(marks, worn),
      };
    });
    const leftEdge: Offset = (i) => left.edge[i];
    const rightEdge: Offset = (i) => -right.edge[i];
    this.corner(rightEdge, 0, ends[0].ground, FINE);
    this.corner(rightEdge, 1, ends[1].ground, FINE);
    this.corner(leftEdge, 1, ends[1].ground, FINE);
    this.corner(leftEdge, 0, ends[0].ground, FINE);

    const rubber = (line: Float64Array): void => {
      const side =
        (hand: Hand): Offset =>
        (i) =>
          clamp(line[i] + hand * RUBBER_HALF_WIDTH, -right.edge[i], left.edge[i]);
      this.corner(side(-1), 0, ends[0].marks, MATT, RUBBER_RIGHT);
      this.corner(side(-1), 1, ends[1].marks, MATT, RUBBER_RIGHT);
      this.corner(side(1), 1, ends[1].marks, MATT, RUBBER_LEFT);
      this.corner(side(1), 0, ends[0].marks, MATT, RUBBER_LEFT);
    };
    const paved = SURFACES[surface[this.here]] === 'asphalt';
    // Loose roads are rutted right across.
    for (const line of paved ? [lines.racing] : [lines.left, lines.right]) rubber(line.offset);
    if (paved && this.look.centreLine !== null && this.here % 5 < 2) {
      const middle =
        (shift: number): Offset =>
        (i) =>
          (left.edge[i] - right.edge[i]) / 2 + shift;
      this.band(middle(-0.11), middle(0.11), laid(this.look.centreLine, 0.55));
    }
  }

  private runoff(hand: Hand): void {
    const { look, here } = this;
    const { edge, kerb, barrier, runoff } = this.route.side(hand);
    const out =
      (metres: number): Offset =>
      (i) =>
        hand * Math.min(barrier[i], edge[i] + metres);
    const wall =
      (metres: number): Offset =>
      (i) =>
        hand * (barrier[i] + metres);
    if (this.shop.onDeck) {
      this.band(
        out(0),
        wall(0.4),
        laid(mix(DECK_CONCRETE, PAPER, here % 2 ? 0.07 : 0)),
        undefined,
        SOFT,
      );
      return;
    }
    const stripe = laid(look.verge[(here >> 1) % 2], look.vergeAlpha);
    this.band(out(0), wall(0.2), stripe, stripe, SOFT);
    if (!look.night) {
      // What no mower or wheel reaches, at the barrier's foot.
      const rough: Offset = (i) =>
        hand * Math.max(edge[i], barrier[i] - 1 - 3 * this.wander(5 + hand, i, 7));
      const rgb = under(look.ground[0], 0xe6e6ee);
      this.band(rough, wall(0.2), laid(rgb, 0), laid(rgb, 0.8));
    }
    const soil: Offset = (i) => out(kerb[i] + 0.5 + 2.4 * this.wander(3 + hand, i, 9) ** 2)(i);
    this.band(out(0), soil, laid(look.soil, 0.95), laid(look.soil, 0), SOFT);

    const surface = SURFACES[runoff[here]];
    if (surface === 'grass') return;
    const fullness = (i: number): number => {
      let samples = 0;
      const same = (k: number): boolean => runoff[this.around(i, k)] === runoff[here];
      while (samples < TAPER_SAMPLES && same(samples) && same(-1 - samples)) samples++;
      return Math.max(0.36, Math.sqrt(1 - (1 - samples / TAPER_SAMPLES) ** 2));
    };
    const bank =
      (towards: number, inset: number): Offset =>
      (i) => {
        const half = Math.max(0, (barrier[i] - edge[i]) / 2 - inset);
        return hand * ((barrier[i] + edge[i]) / 2 + towards * half * fullness(i));
      };
    const { ground, marks } = surfaceColours(look, surface);
    this.band(bank(-1, 0.15), bank(1, 0.15), laid(mix(ground, marks, 0.3)), undefined, COARSE);
    this.band(bank(-1, 0.5), bank(1, 0.5), laid(ground), undefined, COARSE);
    for (const rake of [-0.6, -0.2, 0.2, 0.6]) {
      this.band(bank(rake, 0.5), bank(rake + 0.16, 0.5), laid(marks, 0.16), laid(marks, 0));
    }
  }

  private edge(hand: Hand): void {
    const { look, here, next } = this;
    const { edge, kerb } = this.route.side(hand);
    const inside =
      (metres: number): Offset =>
      (i) =>
        hand * (edge[i] - metres);
    const paved = SURFACES[this.route.circuit.surface[here]] === 'asphalt';
    if (!look.night && !this.shop.onDeck) {
      // Whatever lies beside the road is blown and thrown onto it.
      const drift: Offset = (i) => inside(0.3 + 2.6 * this.wander(7 + hand, i, 11) ** 2)(i);
      this.band(inside(0), drift, laid(look.soil, 0.3), laid(look.soil, 0), FINE);
    }
    if (!paved) this.bank(hand);
    if (paved)
      this.band(
        inside(EDGE_LINE.inset),
        inside(EDGE_LINE.inset + EDGE_LINE.width),
        laid(PAPER, 0.92),
      );
    if (kerb[here] === 0 && kerb[next] === 0) return;
    const outer =
      (metres: number): Offset =>
      (i) =>
        hand * (edge[i] + kerb[i] + Math.min(kerb[i], metres));
    this.band(outer(0), outer(0.3), laid(0x14151c, 0.35), laid(0x14151c, 0));
    look.kerb.forEach((rgb, half) => {
      this.band(
        inside(0.05),
        outer(0),
        laid(mix(rgb, 0x14151c, 0.12)),
        laid(rgb),
        SOFT,
        half / 2,
        (half + 1) / 2,
      );
    });
  }

  /** The ridge that wheels push up along a loose road, lit on whichever side faces the sun. */
  private bank(hand: Hand): void {
    const { look, here, route } = this;
    const { edge, barrier } = route.side(hand);
    const { tangentX, tangentY } = route.circuit;
    const out =
      (share: number): Offset =>
      (i) =>
        hand * Math.min(barrier[i], edge[i] + share * (0.5 + 0.9 * this.wander(11 + hand, i, 5)));
    const outwardSun = hand * (tangentY[here] * SHADOW_X - tangentX[here] * SHADOW_Y);
    const slope = (sun: number): Rgb =>
      mix(under(look.soil, look.shade), mix(look.soil, WHITE, 0.4), clamp(0.55 + 0.5 * sun, 0, 1));
    this.band(out(-0.7), out(-0.25), laid(0x14151c, 0), laid(0x14151c, 0.16));
    this.band(out(-0.25), out(0.5), laid(slope(-outwardSun)), laid(slope(1)));
    this.band(out(0.5), out(1.1), laid(slope(1)), laid(slope(outwardSun)));
    this.band(out(1.1), out(2.2), laid(slope(outwardSun)), laid(slope(outwardSun), 0));
  }

  /** Laid on the lower road as paint: in the light map it would darken the deck itself. */
  private deckShadow(): void {
    const { route, here, next } = this;
    const [dark, clear] = [laid(0x101838, 0.45), laid(0x101838, 0)];
    const corner = (sample: number, hand: Hand, blurred: boolean): void => {
      let height = 0;
      while (height < DECK_METRES && route.onDeck(sample * route.circuit.spacing, -height))
        height++;
      const out = route.side(hand).barrier[sample] + (blurred ? 1.2 : 0.45) * height;
      const { x, y } = route.point(sample, hand * out);
      this.shop.layers.deckShadow.vertex(
        x + 0.7 * height * SHADOW_X,
        y + 0.7 * height * SHADOW_Y,
        0,
        PLAIN.texels[0],
        blurred ? clear : dark,
        MATT,
      );
    };
    for (const [hand, other, blurred] of [
      [1, -1, false],
      [1, 1, true],
      [-1, -1, true],
    ] as const) {
      corner(here, hand, false);
      corner(next, hand, false);
      corner(next, other, blurred);
      corner(here, other, blurred);
    }
  }
}

export function buildRoad(shop: Workshop, route: Route, sample: number): void {
  new Slice(shop, route, sample).build();
}
