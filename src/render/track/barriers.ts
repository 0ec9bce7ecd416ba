import { SURFACES } from '../../../components/circuit';
import { gapAlong } from '../../../systems/model/lap-position';
import { PLAIN, SPRITES } from '../atlas/sprites';
import { laid, PAPER, STEEL } from '../geometry/colour';
import { spread, sweep, tile } from '../geometry/forms';
import { Modeller, type Workshop } from '../geometry/modeller';
import type { Plots } from '../scenery/plots';
import { HANDS, type Hand, type Route } from './route';

export type BarrierKind = 'rail' | 'tyres' | 'concrete';

/** Two roads' barriers may stand 0.8 m apart, so only tyres are thicker than half of that. */
const CONCRETE_PROFILE = [0, 0, 0.08, 0.95, 0.4, 0.95, 0.4, 0];
const RAIL_PROFILE = [0, 0.25, 0.03, 0.8, 0.26, 0.8];
const TYRE_METRES = 1.05;
const PIT_WALL_METRES = 56;
const TYRE_CURVATURE = 1 / 110;

/** What a circuit would put there: tyres where cars arrive head on, concrete where there is no room. */
export function barrierKind(
  route: Route,
  sample: number,
  hand: Hand,
  street: boolean,
): BarrierKind {
  const { circuit } = route;
  const distance = (sample + 0.5) * circuit.spacing;
  if (route.onDeck(distance, 6) || route.underDeck(distance)) return 'concrete';
  const gravel = SURFACES[route.side(hand).runoff[sample]] === 'gravel';
  if (gravel || -hand * route.bend[sample] > TYRE_CURVATURE) return 'tyres';
  return street || Math.abs(gapAlong(circuit, 0, distance)) < PIT_WALL_METRES ? 'concrete' : 'rail';
}

const BUILDERS: Record<BarrierKind, (m: Modeller, length: number, sample: number) => void> = {
  concrete(m, length, sample) {
    sweep(m, length + 0.04, CONCRETE_PROFILE, (sample >> 1) % 2 ? 0xe9e7e2 : m.look.accents[0]);
  },
  rail(m, length) {
    sweep(m, length + 0.04, RAIL_PROFILE, m.look.snowy ? 0x76829a : 0xdde3ea);
    tile(m.at(0, 0.28, 0.66), length, 0.1, 0x59627a);
    tile(m.at(0, 0.28, 0.85), 0.26, 0.24, m.look.snowy ? STEEL : 0x414859);
  },
  tyres(m, length, sample) {
    const count = Math.max(1, Math.round(length / TYRE_METRES));
    const painted = sample % 4 === 1 ? PAPER : m.look.kerb[0];
    m.at(0, TYRE_METRES / 2, 0.5).shadow(PLAIN, length, TYRE_METRES + 0.3);
    m.at(0, TYRE_METRES / 2).lay('clutter', PLAIN, length, 0.6, laid(0x20232c));
    for (const u of spread(length, count)) {
      m.at(u, TYRE_METRES / 2, 0.3).picture(SPRITES.tyre, TYRE_METRES, TYRE_METRES, 0x2c303b);
      m.at(u, TYRE_METRES / 2, 0.9).picture(
        SPRITES.tyre,
        TYRE_METRES,
        TYRE_METRES,
        sample % 2 ? painted : 0x4a505f,
      );
    }
  },
};

export function buildBarriers(shop: Workshop, route: Route, roads: Plots, sample: number): void {
  for (const hand of HANDS) {
    const from = route.barrierPoint(sample, hand);
    const to = route.barrierPoint(sample + 1, hand);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < 1e-3) continue;
    const forwardX = (hand * (to.x - from.x)) / length;
    const forwardY = (hand * (to.y - from.y)) / length;
    const m = new Modeller(shop, (from.x + to.x) / 2, (from.y + to.y) / 2, forwardX, forwardY);
    let kind = barrierKind(route, sample, hand, shop.look.night);
    if (kind === 'tyres') {
      const { x, y } = m.at(0, TYRE_METRES);
      const room = { x, y, heading: Math.atan2(forwardY, forwardX), length, depth: TYRE_METRES };
      if (roads.touches(room)) kind = 'concrete';
    }
    BUILDERS[kind](m, length, sample);
  }
}
