import { SURFACES } from '../../../components/circuit';
import { sampleAt, valueAt } from '../../../systems/model/lap-position';
import { PLAIN, SPRITES } from '../atlas/sprites';
import { INK, mix, PAPER, STEEL, WHITE } from '../geometry/colour';
import { box, pole, spread, tile } from '../geometry/forms';
import type { Modeller } from '../geometry/modeller';
import { finish, GLOWING } from '../geometry/quads';
import { HANDS, START_GANTRY_METRES, type Route } from './route';

/** Something that belongs to the road itself. It is built on the centre line, facing along it. */
export interface Fitting {
  distance: number;
  build(m: Modeller): void;
}

/** Metres from the centre line to each side's edge or barrier. */
interface Across {
  left: number;
  right: number;
}

export const GATE_POST = { behindMetres: 0.45, heightMetres: 2.2 };

const GANTRY = { heightMetres: 6, widthMetres: 2.3 };
const LAMP_EVERY_METRES = 19;
const ROUGH_EVERY_METRES = 7;
const WEAR_EVERY_METRES = 23;
const LAMP_COLOURS = [0xffa03c, 0xffa03c, 0xffb45e];
const BACKLIT = finish({ glow: 0.8 });

function finishLine(m: Modeller, { left, right }: Across): void {
  const columns = Math.round((left + right) / 0.9);
  const side = (left + right) / columns;
  const middle = m.at(0, (left - right) / 2);
  middle.paint(PLAIN, 3 * side, left + right, PAPER, 1);
  spread(left + right, columns).forEach((v, column) => {
    for (const row of column % 2 ? [0] : [-1, 1])
      middle.at(row * side, v).paint(PLAIN, side, side, INK, 1);
  });
}

function gridBox(m: Modeller, place: number): void {
  m.at(2.7, 0).paint(PLAIN, 0.22, 3, PAPER, 0.9);
  for (const v of [-1.39, 1.39]) m.at(1.8, v).paint(PLAIN, 1.6, 0.22, PAPER, 0.9);
  const digits = [...`${place}`];
  spread(0.75 * digits.length, digits.length).forEach((v, i) => {
    m.at(3.7, -v)
      .turned(-Math.PI / 2)
      .paint(SPRITES.digits[Number(digits[i])], 0.9, 1.4, PAPER, 0.75);
  });
}

/** A lattice over the road, whose signs read from the driver's side. */
function gantry(m: Modeller, { left, right }: Across, start: boolean): void {
  const { heightMetres, widthMetres } = GANTRY;
  const span = left + right + 0.6;
  const beam = m.at(0, (left - right) / 2, heightMetres).turned(-Math.PI / 2);
  const frame = start ? 0xe6e9ee : STEEL;
  for (const hand of HANDS) {
    box(
      m.at(0, hand === 1 ? left + 0.22 : -right - 0.22),
      [widthMetres, 0.36, heightMetres],
      m.look.accents[0],
    );
    box(beam.at(0, (hand * widthMetres) / 2), [span, 0.24, 0.3], frame);
  }
  const bays = Math.round(span / 1.6);
  spread(span, bays).forEach((u, i) => {
    const lean = ((i % 2 ? 1 : -1) * span) / bays / 2;
    const v = widthMetres / 2;
    beam
      .at(u, 0)
      .face(
        [-lean - 0.1, -v, 0.2, -lean + 0.1, -v, 0.2, lean + 0.1, v, 0.2, lean - 0.1, v, 0.2],
        frame,
      );
  });
  const sprite = start ? SPRITES.title : m.pick(SPRITES.sponsors);
  const length = Math.min(span - 1, ((widthMetres - 0.2) * sprite.width) / sprite.height);
  box(beam.up(0.2), [length + 0.3, widthMetres + 0.2, 0.3], frame);
  tile(beam.up(0.5), length, widthMetres - 0.1, WHITE, BACKLIT, sprite);
  m.at(-5, 0).lamplight(19, 0xdfeaff, 0.6);
}

function gatePosts(m: Modeller, barriers: Across, edges: Across): void {
  for (const v of [
    barriers.left + GATE_POST.behindMetres,
    -barriers.right - GATE_POST.behindMetres,
  ]) {
    box(m.at(0, v), [1.3, 0.8, GATE_POST.heightMetres], PAPER, INK);
    tile(m.at(0, v, GATE_POST.heightMetres), 0.8, 0.45, 0x566074);
  }
  const width = edges.left + edges.right - 1.4;
  for (const v of spread(width, Math.round(width / 1.2))) {
    m.at(0, v + (edges.left - edges.right) / 2).paint(PLAIN, 0.16, 0.55, PAPER, 0.35);
  }
}

/** Built with the road to its left. */
function streetLamp(m: Modeller, poolMetres: number): void {
  const rgb = m.pick(LAMP_COLOURS);
  pole(m, 7, 0x9aa3b8, 0.26);
  tile(m.at(0, 1.1, 7), 0.2, 2.2, 0xb8c0d4);
  tile(m.at(0, 2.5, 7.1), 0.55, 1.1, mix(rgb, WHITE, 0.7), GLOWING);
  m.at(0, 2.5, 7.3).halo(2.3, rgb, 0.5);
  m.at(0, poolMetres).lamplight(14, rgb, 0.8);
  m.at(0, poolMetres).lamplight(8, rgb, 0.7);
  m.at(0, poolMetres).sheen(8.5, rgb, 0.17);
}

/** Patches, sealed cracks and old tyre marks, so that speed can be seen on a straight. */
function wear(m: Modeller, { left, right }: Across): void {
  const spot = m.at(0, m.between(2 - right, left - 2));
  if (m.chance(0.45)) {
    spot.turned().paint(SPRITES.crack, 4, 2, 0x171922, 0.4);
  } else if (m.chance(0.5)) {
    spot.paint(PLAIN, m.between(3, 7), m.between(1.4, 2.4), m.chance(0.5) ? 0x171922 : PAPER, 0.06);
  } else if (m.look.night) {
    spot.paint(SPRITES.tyre, 1, 1, 0x383c48, 0.7);
  }
}

/** A run-off's own texture, flat enough to drive over: tufts, grit or ridges of snow. */
function rough(m: Modeller, size: number): void {
  const { snowy, arid, leaves, rock, shade } = m.look;
  const spot = m.unturned();
  if (snowy) {
    const ridge = m.pick(SPRITES.patches);
    spot.at(0.15, -0.15).paint(ridge, size, size * 0.3, shade, 0.22);
    spot.paint(ridge, size, size * 0.3, m.look.ground[2], 0.8);
  } else if (arid && m.chance(0.6)) {
    spot.paint(SPRITES.pebbles, size, size, rock, 0.4);
  } else {
    spot.paint(SPRITES.tufts, size, size, leaves[0][1], 0.4);
  }
}

export function planFittings(route: Route, night: boolean): Fitting[] {
  const { circuit } = route;
  const across = (line: 'edge' | 'barrier', distance: number): Across => ({
    left: valueAt(circuit, circuit.left[line], distance),
    right: valueAt(circuit, circuit.right[line], distance),
  });
  const fittings: Fitting[] = [];
  const add = (distance: number, build: Fitting['build']): number =>
    fittings.push({ distance, build });
  const inTheOpen = (distance: number): boolean => !route.underDeck(distance, 3);

  for (const distance of route.every(WEAR_EVERY_METRES)) {
    const paved = SURFACES[circuit.surface[sampleAt(circuit, distance)]] === 'asphalt';
    if (paved) add(distance, (m) => wear(m, across('edge', distance)));
  }
  for (const distance of night ? [] : route.every(ROUGH_EVERY_METRES)) {
    if (route.onDeck(distance, 3)) continue;
    add(distance, (m) => {
      const i = sampleAt(circuit, distance);
      for (const hand of HANDS) {
        const { edge, barrier, runoff } = route.side(hand);
        const [inner, outer] = [edge[i] + 3, barrier[i] - 1.6];
        if (inner > outer || SURFACES[runoff[i]] !== 'grass' || m.chance(0.3)) continue;
        rough(m.at(m.between(-2, 2), hand * m.between(inner, outer)), m.between(2, 3.2));
      }
    });
  }
  add(0, (m) => finishLine(m, across('edge', 0)));
  circuit.grid.forEach((slot, i) =>
    add(slot.raceDistance, (m) => {
      const offset =
        (slot.y - route.origin.y - m.y) * m.forwardX - (slot.x - route.origin.x - m.x) * m.forwardY;
      gridBox(m.at(0, offset), i + 1);
      if (i % 4 === 2) m.lamplight(20, 0xdfeaff, 0.35);
    }),
  );
  for (const distance of route.gantries) {
    add(distance, (m) => gantry(m, across('barrier', distance), distance === START_GANTRY_METRES));
  }
  for (const { distance } of circuit.gates.filter((gate) => inTheOpen(gate.distance))) {
    add(distance, (m) => gatePosts(m, across('barrier', distance), across('edge', distance)));
  }
  (night ? route.every(LAMP_EVERY_METRES) : []).forEach((distance, i) => {
    const side = i % 2 ? 'left' : 'right';
    const barrier = across('barrier', distance)[side];
    const pool = barrier - 0.75 * across('edge', distance)[side];
    if (inTheOpen(distance))
      add(distance, (m) => streetLamp(m.turned(i % 2 ? Math.PI : 0).at(0, -barrier - 0.25), pool));
  });
  return fittings;
}
