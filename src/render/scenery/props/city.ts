import { PLAIN, SPRITES } from '../../atlas/sprites';
import { added, INK, laid, mix, PAPER, WHITE, type Rgb } from '../../geometry/colour';
import {
  box,
  cone,
  gable,
  HAIR_METRES,
  spread,
  sweep,
  tile,
  type Size,
} from '../../geometry/forms';
import type { Modeller } from '../../geometry/modeller';
import { finish, GLOWING } from '../../geometry/quads';
import { boat } from './country';
import { apron, parasol, parkedCar, people, person, roofFan, TIMBER, WARM_LIGHT } from './details';
import { streetTree } from './plants';

const STOREY_METRES = 3;
const WINDOW_LIGHTS = [0xffd58a, 0xffd58a, 0xffb865, 0xa8dcff];
const SKY_LIT = finish({ glow: 0.3 });

/** A wall's windows, some of them lit. `m` stands at its foot, with the outside towards -v. */
function windows(m: Modeller, length: number, height: number): void {
  for (let z = 1; z + 2 <= height; z += STOREY_METRES) {
    for (const u of spread(length - 1, Math.floor(length / 2.6))) {
      const rgb = m.chance(0.5)
        ? mix(m.pick(WINDOW_LIGHTS), 0x3a3560, m.between(0.1, 0.5))
        : 0x1c2240;
      const v = -HAIR_METRES;
      m.decal(
        [u - 0.75, v, z, u + 0.75, v, z, u + 0.75, v, z + 1.6, u - 0.75, v, z + 1.6],
        PLAIN,
        rgb,
        GLOWING,
      );
    }
  }
}

function neonRim(roof: Modeller, length: number, depth: number, rgb: Rgb): void {
  [length, depth, length, depth].forEach((long, side) => {
    const edge = roof
      .turned((side * Math.PI) / 2)
      .at(0, 0.2 - (side % 2 ? length : depth) / 2, 0.05);
    tile(edge, long, 0.22, mix(rgb, WHITE, 0.35), GLOWING);
    edge.up(0.3).lay('halo', SPRITES.glow, long * 1.25, 3, added(rgb, 0.3), GLOWING);
  });
}

function neonSign(m: Modeller, length: number, rgb: Rgb): void {
  box(m, [length + 0.4, length * 0.3 + 0.3, 0.5], INK, 0x151827);
  m.up(0.7).picture(m.pick(SPRITES.neons), length, length * 0.29, mix(rgb, WHITE, 0.3), GLOWING);
  m.up(0.9).lay('halo', SPRITES.glow, length * 1.7, length * 0.9, added(rgb, 0.36), GLOWING);
}

/** What there is to see on a flat roof, each in a square of about 5 m. */
const ROOF_FEATURES: readonly ((m: Modeller) => void)[] = [
  (m) => [-1, 1].forEach((u) => roofFan(m.at(u, 0))),
  (m) => roofFan(m.at(1, 1)),
  (m) => box(m, [3, 2.4, 2], m.pick(m.look.walls), 0xa3a8bd),
  (m) => {
    cone(m, { sides: 8, radius: 1.4, topRadius: 1.4, height: 2, colours: [TIMBER] });
    cone(m.up(2), { sides: 8, radius: 1.6, topRadius: 0, height: 0.8, colours: [0xc9a07a] });
  },
  (m) => {
    tile(m.up(0.05), 3.9, 2.7, INK);
    for (const u of spread(3.6, 3))
      for (const v of spread(2.4, 2)) tile(m.at(u, v, 0.1), 1.05, 1.05, 0xf0c07a, GLOWING);
  },
  (m) => {
    tile(m.up(0.05), 4.6, 3.4, PAPER, SKY_LIT);
    tile(m.up(0.1), 3.9, 2.7, 0x2cc4e0, GLOWING);
    m.up(0.4).halo(3.6, 0x2cc4e0, 0.25);
  },
  (m) => {
    tile(m.up(0.05), 4.4, 4.4, 0x4c9a68);
    parasol(m);
  },
];

/** Returns the roof. */
function building(m: Modeller, [length, depth, height]: Size): Modeller {
  const [wall, felt] = [m.pick(m.look.walls), m.pick(m.look.roofs)];
  const roof = m.up(height);
  box(m, [length, depth, height], wall, mix(felt, WHITE, 0.45));
  tile(roof, length - 0.9, depth - 0.9, felt);
  [length, depth, length, depth].forEach((long, side) => {
    windows(m.turned((side * Math.PI) / 2).at(0, -(side % 2 ? length : depth) / 2), long, height);
  });
  if (m.chance(0.3)) neonRim(roof, length, depth, m.pick(m.look.accents));
  return roof;
}

function furnish(roof: Modeller, length: number, depth: number): void {
  for (const u of spread(length, Math.floor(length / 5))) {
    for (const v of spread(depth, Math.floor(depth / 5))) {
      if (roof.chance(0.55)) roof.pick(ROOF_FEATURES)(roof.at(u, v));
    }
  }
}

export function block(m: Modeller, length: number, depth: number): void {
  const storeys = Math.round(m.between(2, length > 14 ? 5.4 : 3.4));
  apron(m, length, depth);
  furnish(
    building(m, [length - 2, depth - 2, storeys * STOREY_METRES + 0.6]),
    length - 3,
    depth - 3,
  );
  m.at(-length / 2, -depth / 2).lamplight(
    9,
    m.chance(0.5) ? WARM_LIGHT : m.pick(m.look.accents),
    0.7,
  );
}

/** Two shops, whose signs and awnings light the pavement. */
export function shops(m: Modeller, length: number, depth: number): void {
  apron(m, length, depth);
  for (const u of spread(length - 0.6, 2)) {
    const rgb = m.pick(m.look.accents);
    const [long, deep] = [length / 2 - 0.8, depth - 4];
    const shop = m.at(u, 1.7);
    const roof = building(shop, [long, deep, m.pick([1, 2, 2, 3]) * STOREY_METRES + 0.6]);
    neonSign(roof.at(0, 1.8 - deep / 2), long - 2.5, rgb);
    furnish(roof.at(0, 1.6), long - 1, deep - 4);
    const front = shop.at(0, -deep / 2);
    spread(long - 1, 7).forEach((along, i) =>
      sweep(front.at(along, 0, 2.2), (long - 1) / 7, [-1.4, 0, 0, 0.6], i % 2 ? PAPER : rgb),
    );
    people(front.at(0, -2.5), 5, long - 1, 0.8);
    front.at(0, -3).lamplight(11, rgb, 0.95);
    front.at(0, -7).sheen(9, rgb, 0.13);
  }
}

export function plaza(m: Modeller, length: number, depth: number): void {
  apron(m, length, depth, 0xa8968f);
  for (const [across, rgb, style] of [
    [8, PAPER, 0],
    [7, 0x1a9ccc, GLOWING],
    [4.2, 0x5fd8f5, GLOWING],
    [1.4, WHITE, GLOWING],
  ]) {
    m.lay('clutter', SPRITES.disc, across, across, laid(rgb), style);
  }
  m.up(1).picture(SPRITES.flowers, 4.5, 4.5, WHITE, finish({ glow: 1, flutter: 0.6 }));
  m.lamplight(10, 0x5fd8f5, 0.6);
  for (const side of [-1, 1]) {
    for (const v of [-1, 1])
      streetTree(m.at(side * (length / 2 - 2.7), v * (depth / 2 - 2.7)), 4.6);
    people(m.at(0, side * (depth / 2 - 1.8)), 4, 7, 1.5);
  }
}

export function marina(m: Modeller, length: number, depth: number): void {
  const { water, accents } = m.look;
  apron(m, length, depth, water[0]);
  m.lay('terrain', PLAIN, length - 3, depth - 3, laid(water[2]), SKY_LIT);
  for (let i = 0; i < 40; i++) {
    const glint = m.at(m.between(-0.5, 0.5) * (length - 7), m.between(-0.5, 0.5) * (depth - 5));
    glint.lay(
      'terrain',
      PLAIN,
      m.between(0.8, 2.6),
      0.14,
      laid(m.pick([...accents, water[1]]), 0.5),
      finish({ glow: 1, sway: 1 }),
    );
  }
  for (const u of spread(length - 4, 3)) {
    const pier = m.at(u, 7 - depth / 2);
    box(pier, [1.3, 11, 0.5], TIMBER, 0xc49a68);
    pier.at(0, 5, 1).halo(1.4, WARM_LIGHT, 0.9);
    for (const side of [-1, 1])
      if (m.chance(0.8)) boat(pier.at(side * 2.7, 0).turned(Math.PI / 2), m.between(7, 10));
  }
}

export function containers(m: Modeller, length: number, depth: number): void {
  apron(m, length, depth, 0x767a88);
  for (const u of spread(length - 1, Math.floor(length / 7.4))) {
    for (const v of spread(depth - 1.5, Math.floor(depth / 3))) {
      const rgb = m.pick([0xd8573f, 0x2f86c9, 0xe8a835, 0x2fa58a, 0xc9ccd6]);
      const height = 2.5 * m.pick([0, 1, 1, 2]);
      if (height === 0) continue;
      box(m.at(u, v), [6.6, 2.5, height], rgb);
      for (const rib of spread(6.2, 7))
        tile(m.at(u + rib, v, height), 0.25, 2.2, mix(rgb, INK, 0.25));
    }
    m.at(u, 0).lamplight(11, WARM_LIGHT, 0.6);
  }
}

export function court(m: Modeller, length: number, depth: number): void {
  apron(m, length, depth, 0x3f8f6a);
  const [long, wide] = [length - 3.5, depth - 3.5];
  m.lay('terrain', PLAIN, long + 0.3, wide + 0.3, laid(PAPER));
  for (const u of spread(long + 0.15, 2))
    m.at(u, 0).lay('terrain', PLAIN, long / 2 - 0.1, wide, laid(0xc9623f));
  for (const u of [-0.35, 0, 0.35])
    m.at(u * long, 0).lay('terrain', SPRITES.ring, 3.8, 3.8, laid(PAPER));
  people(m, 6, long - 2, wide - 2);
  gable(m.at(0, depth / 2 - 0.9), [5, 0.9, 0.5], [TIMBER], TIMBER);
  m.lamplight(length * 0.75, 0xe6eeff, 0.85);
}

export function strollers(m: Modeller, size: number): void {
  people(m.turned(), m.pick([1, 2, 3]), size * 0.7, 1);
}

export function cafe(m: Modeller): void {
  parasol(m);
  for (const turn of [0.4, 2.6, 4.4]) person(m.turned(turn).at(0, 1.5));
  m.lamplight(5.5, WARM_LIGHT, 0.9);
}

export function leftCar(m: Modeller): void {
  parkedCar(m.turned(m.pick([0, 0.5, 1, 1.5]) * Math.PI));
}
