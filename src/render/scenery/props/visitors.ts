import { PLAIN, SPRITES } from '../../atlas/sprites';
import { laid, mix, PAPER, WHITE } from '../../geometry/colour';
import { box, cone, gable, spread } from '../../geometry/forms';
import type { Modeller } from '../../geometry/modeller';
import { GLOWING } from '../../geometry/quads';
import {
  apron,
  camper,
  fence,
  fire,
  flag,
  gazebo,
  parasol,
  parkedCar,
  people,
  tent,
  TIMBER,
  trodden,
  WARM_LIGHT,
} from './details';

/** A string of pennants by day, and of bulbs by night. */
function bunting(m: Modeller, length: number): void {
  m.up(3).picture(PLAIN, length, 0.06, PAPER);
  spread(length, Math.round(length / 0.9)).forEach((u, i) => {
    const rgb = m.look.accents[i % m.look.accents.length];
    if (m.look.night) m.at(u, 0, 3).picture(SPRITES.glow, 0.8, 0.8, mix(rgb, WHITE, 0.5), GLOWING);
    else
      m.at(u, 0, 3).quad(
        'middle',
        [-0.35, 0, 0, 0, -0.7, 0, 0, -0.7, 0, 0.35, 0, 0],
        PLAIN,
        laid(rgb),
      );
  });
}

/** People at a fence, thickest at the front, with their things behind them. */
export function spectators(m: Modeller, length: number, depth: number): void {
  const front = m.at(0, 0.3 - depth / 2);
  trodden(m, length, depth);
  fence(front, length, m.look.snowy ? 0xf2822e : PAPER);
  people(front.at(0, 0.8), Math.round(length * 0.85), length - 1, 0.4);
  people(front.at(0, 1.9), Math.round(length * 0.7), length - 2, 0.6);
  people(front.at(0, 2.9), Math.round(length * 0.3), length - 5, 0.6);
  for (const u of spread(length - 1, 3)) {
    const spot = m.at(u + m.between(-0.4, 0.4), depth / 2 - 2.2);
    const rgb = m.pick(m.look.accents);
    if (m.chance(0.35)) {
      (m.look.snowy ? tent : parasol)(spot);
    } else if (m.chance(0.4)) {
      gazebo(spot, 3, rgb);
    } else {
      spot.turned().lay('clutter', PLAIN, 2.2, 1.6, laid(mix(rgb, PAPER, 0.3)));
      people(spot, 2, 1.6, 0.5);
      flag(spot.at(1.2, 0), 3.4, rgb);
    }
  }
  m.lamplight(length * 0.65, WARM_LIGHT, 0.7);
}

export function campsite(m: Modeller, length: number, depth: number): void {
  trodden(m, length, depth);
  spread(length, 4).forEach((u, column) => {
    const [front, back] = spread(depth, 2).map((v) => m.at(u, v + m.between(-0.4, 0.4)));
    if (column === 1) fire(front);
    else tent(front.turned());
    const pitch = back.turned(m.between(1.2, 1.9));
    m.pick([camper, camper, tent, parkedCar])(pitch);
    if (column % 2 === 0) people(m.at(u + 2, 0), 2, 2, 1);
  });
}

export function carPark(m: Modeller, length: number, depth: number): void {
  const bays = Math.floor((length - 1) / 2.8);
  apron(m, length, depth, mix(m.look.apron, m.look.asphalt, 0.4));
  for (const side of [-1, 1]) {
    const row = m.at(0, side * (depth / 2 - 2.8));
    for (const u of spread(bays * 2.8, bays)) {
      row.at(u - 1.4, 0).lay('terrain', PLAIN, 0.14, 4.6, laid(PAPER, 0.7));
      if (m.chance(0.72))
        parkedCar(row.at(u, 0).turned((m.pick([1, -1]) * Math.PI) / 2 + m.between(-0.06, 0.06)));
    }
  }
  m.lamplight(length * 0.6, 0xa8d8ff, 0.6);
}

/** A row of striped stalls, with a queue. */
export function market(m: Modeller, length: number, depth: number): void {
  trodden(m, length, depth);
  for (const u of spread(length, Math.floor(length / 5))) {
    const rgb = m.pick(m.look.accents);
    const stall = m.at(u, depth / 2 - 2.2);
    box(stall, [3.6, 2.6, 2.2], TIMBER);
    gable(stall.up(2.2), [4.2, 3.6, 1.1], [rgb, PAPER, rgb, PAPER, rgb], rgb);
    people(stall.at(0, -3.2), 3, 3.4, 2);
    if (m.chance(0.6)) parasol(m.at(u + 0.8, 1.6 - depth / 2));
    stall.at(0, -2.5).lamplight(6, m.chance(0.5) ? WARM_LIGHT : rgb, 1);
  }
  bunting(m.at(0, -0.6), length - 1);
}

export function bigTop(m: Modeller, size: number): void {
  const colours = [m.pick(m.look.accents), PAPER];
  const radius = size / 2 - 1.4;
  trodden(m, size, size);
  cone(m, { sides: 16, radius: radius - 0.3, topRadius: radius - 0.3, height: 2.4, colours });
  cone(m.up(2.4), { sides: 16, radius, topRadius: radius * 0.4, height: 1.7, colours });
  cone(m.up(4.1), { sides: 16, radius: radius * 0.4, topRadius: 0, height: 2, colours });
  flag(m.up(6), 1.6, m.pick(m.look.accents));
  people(m.at(0, 0.9 - size / 2), 6, size - 3, 0.5);
}
