import type { Bridge } from '../../../components/circuit';
import { wrap } from '../../../systems/model/scalar';
import { PLAIN } from '../atlas/sprites';
import { INK, laid, mix, PAPER, WHITE } from '../geometry/colour';
import { box } from '../geometry/forms';
import type { Modeller } from '../geometry/modeller';
import { finish, GLOWING, MATT } from '../geometry/quads';
import type { Fitting } from './fittings';
import { HANDS, type Hand, type Route } from './route';

const BAY_METRES = 4;
const RIB_METRES = 1.3;
const HIGHEST_ARCH_METRES = 10;
/** Braces cross the road only where the arch is this high. */
const HEADROOM_METRES = 6;
const FLOODLIT = finish({ glow: 0.7 });

/** Two steel arches from abutment to abutment, braced overhead. They are what says "bridge" from above. */
export function planBridge(route: Route, { overFrom, overTo }: Bridge): Fitting[] {
  const span = wrap(overTo - overFrom, route.circuit.lengthMetres);
  const bays = Math.max(4, Math.round(span / BAY_METRES));
  const distanceAt = (bay: number): number => overFrom + (span * bay) / bays;
  const heightAt = (bay: number): number =>
    1.2 + 4 * (bay / bays) * (1 - bay / bays) * Math.min(HIGHEST_ARCH_METRES, span / 4.5);

  function build(place: Modeller, bay: number): void {
    const m = place.unturned();
    const steel = m.look.bridge;
    const style = m.look.night ? FLOODLIT : MATT;
    const point = (at: number, hand: Hand, out: number, z = heightAt(at)): number[] => {
      const { x, y } = route.behindBarrier(distanceAt(at), hand, out);
      return [x - m.x, y - m.y, z];
    };
    /** A face is lit by the order of its corners, which the other side of the road mirrors. */
    const face = (hand: Hand, corners: number[][], rgb: number): void =>
      m.face((hand === 1 ? corners : corners.reverse()).flat(), rgb, style);
    const next = bay + 1;
    for (const hand of HANDS) {
      const [inner, outer] = [0.4, 0.4 + RIB_METRES];
      face(
        hand,
        [
          point(bay, hand, inner, 0.9),
          point(next, hand, inner, 0.9),
          point(next, hand, outer, 0.9),
          point(bay, hand, outer, 0.9),
        ],
        mix(steel, INK, 0.45),
      );
      face(
        hand,
        [
          point(bay, hand, inner),
          point(next, hand, inner),
          point(next, hand, outer),
          point(bay, hand, outer),
        ],
        steel,
      );
      for (const [foot, head] of [
        [bay + 0.5, bay],
        [bay + 0.5, next],
      ]) {
        const [low, high] = [0.9, heightAt(head)];
        const strut = [
          point(foot - 0.06, hand, 0.9, low),
          point(foot + 0.06, hand, 0.9, low),
          point(head + 0.06, hand, 0.9, high),
          point(head - 0.06, hand, 0.9, high),
        ];
        face(hand, strut, mix(steel, PAPER, 0.25));
      }
      if (m.look.night) {
        const [u, v, z] = point(bay + 0.5, hand, 1);
        m.at(u, v, z + 0.2).halo(1.6, mix(steel, WHITE, 0.5), 0.9);
        m.at(u, v).lamplight(9, steel, 0.3);
      }
    }
    if (bay % 2 === 0 && heightAt(bay) > HEADROOM_METRES) {
      const brace = [
        point(bay - 0.05, -1, 0.4),
        point(bay + 0.05, -1, 0.4),
        point(bay + 0.05, 1, 0.4),
        point(bay - 0.05, 1, 0.4),
      ];
      face(1, brace, steel);
    }
  }

  function abutment(m: Modeller, distance: number): void {
    const [left, right] = HANDS.map((hand) => {
      const { x, y } = route.behindBarrier(distance, hand, 0);
      return Math.hypot(x - m.x, y - m.y);
    });
    m.at(0, (left - right) / 2).lay('deckPaint', PLAIN, 0.5, left + right, laid(INK, 0.6), GLOWING);
    for (const v of [left + 1.2, -right - 1.2]) box(m.at(0, v), [3, 2.3, 2.6], 0xc9c5bc, 0xf1eee6);
  }

  return [
    ...Array.from({ length: bays }, (_, bay) => ({
      distance: distanceAt(bay + 0.5),
      build: (m: Modeller) => build(m, bay),
    })),
    ...[overFrom + 0.3, overTo - 0.3].map((distance) => ({
      distance,
      build: (m: Modeller) => abutment(m, distance),
    })),
  ];
}
