import { PLAIN, SPRITES } from '../../atlas/sprites';
import { INK, laid, mix, PAPER, STEEL, WHITE } from '../../geometry/colour';
import { box, cone, gable, pole, spread, sweep, tile } from '../../geometry/forms';
import type { Modeller } from '../../geometry/modeller';
import { finish } from '../../geometry/quads';
import {
  apron,
  fence,
  GLASS,
  logs,
  parasol,
  parkedCar,
  people,
  snowman,
  TIMBER,
  trodden,
} from './details';
import { bush, palm, rock, scrub } from './plants';

const RIPPLING = finish({ sway: 1 });

/** Water in three depths. A frozen one has cracks and skaters, and the others a jetty and boats. */
export function lake(m: Modeller, length: number, depth: number): void {
  const { water, snowy, arid } = m.look;
  const [a, b] = [m.between(0, 6), m.between(0, 6)];
  const shore = (angle: number, share: number): [number, number] => {
    const reach = share * (0.42 + 0.04 * Math.sin(2 * angle + a) + 0.04 * Math.sin(3 * angle + b));
    return [Math.cos(angle) * reach * length, Math.sin(angle) * reach * depth];
  };
  const step = Math.PI / 24;
  const rings = [
    [water[0], 1],
    [mix(water[1], WHITE, 0.6), 0.92],
    [water[1], 0.9],
    [mix(water[1], water[2], 0.5), 0.74],
    [water[2], 0.52],
  ];
  for (const [rgb, share] of rings) {
    for (let i = 0; i < 48; i += 2) {
      const rim = [0, 1, 2].flatMap((k) => [...shore((i + k) * step, share), 0]);
      m.quad('terrain', [0, 0, 0, ...rim], PLAIN, laid(rgb));
    }
  }
  const afloat = (): Modeller => m.at(...shore(m.between(0, 7), m.between(0.15, 0.68)));
  for (let i = 0; i < 9; i++) {
    if (snowy) afloat().turned().lay('clutter', SPRITES.crack, 6, 3, laid(WHITE, 0.6));
    else
      afloat()
        .unturned()
        .lay('clutter', PLAIN, m.between(0.8, 2.2), 0.13, laid(WHITE, 0.5), RIPPLING);
  }
  for (let i = 0; i < 7; i++) {
    const bank = m.at(...shore(i * 0.72 - 0.6, 0.86));
    if (arid) palm(bank, m.between(4, 5.2));
    else (snowy || i % 3 === 0 ? rock : scrub)(bank, m.between(1.8, 3));
  }
  const jetty = m.at(...shore(-Math.PI / 2, 0.72));
  box(jetty, [1.7, 5, 0.5], TIMBER, 0xc49a68);
  for (const v of spread(5, 7)) tile(jetty.at(0, v, 0.5), 1.7, 0.07, TIMBER);
  for (let i = 0; i < 3; i++) {
    const spot = m.at((i - 1) * length * 0.18, m.between(-0.02, 0.14) * depth).turned();
    if (snowy) people(spot, 2, 3, 2);
    else boat(spot, 3.6);
  }
}

export function boat(m: Modeller, length: number): void {
  const [u, v] = [length / 2, length * 0.18];
  const hull = (inset: number, z: number, rgb: number): void => {
    const [long, wide] = [u - inset, v - inset];
    m.face(
      [-long, -wide * 0.8, z, 0.25 * u, -wide, z, 0.25 * u, wide, z, -long, wide * 0.8, z],
      rgb,
    );
    m.face(
      [
        0.25 * u,
        -wide,
        z,
        long - inset,
        -0.15 * wide,
        z,
        long - inset,
        0.15 * wide,
        z,
        0.25 * u,
        wide,
        z,
      ],
      rgb,
    );
  };
  hull(0, 0.5, PAPER);
  hull(0.16, 0.56, length > 5 ? 0xc49a68 : m.pick(m.look.accents));
  if (length > 5) {
    box(m.at(-0.05 * length, 0, 0.5), [length * 0.4, v * 1.3, 1.1], GLASS, WHITE);
    m.lamplight(length * 0.7, 0xffe2a8, 0.7);
  } else {
    tile(m.up(0.6), 0.3, 2 * v - 0.2, PAPER);
  }
}

/** A pitched house with a wing and a chimney: a cottage, or under snow a chalet. */
export function cottage(m: Modeller, length: number, depth: number): void {
  const { walls, roofs, snowy } = m.look;
  const [wall, roof] = [m.pick(walls), m.pick(roofs)];
  const house = m.at(-1.2, depth / 2 - 3.8);
  const pitched = (at: Modeller, long: number, wide: number, height: number): void => {
    box(at, [long - 0.8, wide - 0.8, height], wall);
    gable(at.up(height), [long, wide, wide * 0.36], [snowy ? wall : roof], wall);
    if (snowy) gable(at.up(height + 0.25), [long - 0.5, wide - 0.7, wide * 0.33], [roof], roof);
    else tile(at.up(height + wide * 0.36), long, 0.3, mix(roof, INK, 0.3));
  };
  trodden(m, length, depth);
  pitched(house, length - 5, 6.4, 3.2);
  pitched(house.at(1.8, -2.6).turned(Math.PI / 2), 5.4, 4.4, 2.9);
  box(house.at(-2.6, 1, 4), [0.9, 0.9, 2.2], 0x9c5a48, INK);
  parkedCar(m.at(length / 2 - 1.8, 0).turned(1.5));
  const garden = m.at(3 - length / 2, 2 - depth / 2);
  if (snowy) m.pick([snowman, (at: Modeller) => logs(at, 3.4)])(garden);
  else for (const u of [-1, 1.2]) bush(garden.at(u, 0), 2.4);
}

export function adobe(m: Modeller, length: number, depth: number): void {
  const wall = m.pick(m.look.walls);
  const room = (at: Modeller, long: number, wide: number, height: number): void => {
    box(at, [long, wide, height], wall, mix(wall, WHITE, 0.4));
    tile(at.up(height), long - 0.8, wide - 0.8, mix(wall, m.look.rock, 0.3));
  };
  const house = m.at(-1.5, depth / 2 - 3.8);
  trodden(m, length, depth);
  room(house, length - 5, 6.6, 3.2);
  room(house.at(-2, 0.8, 3.2), 4.4, 4.2, 2.4);
  cone(house.at(-2, 0.8, 5.6), {
    sides: 10,
    radius: 1.5,
    topRadius: 0.5,
    height: 1.1,
    colours: [m.pick(m.look.roofs)],
  });
  parasol(house.at(2.6, -0.6, 3.2));
  const rgb = m.pick(m.look.accents);
  spread(6, 6).forEach((u, i) =>
    sweep(house.at(u, -3.3, 2.2), 1, [-2.4, 0, 0, 0.6], i % 2 ? PAPER : rgb),
  );
  palm(m.at(length / 2 - 2.6, 2.6 - depth / 2), 4.8);
  parkedCar(m.at(length / 2 - 1.8, 2).turned(1.6));
}

export function field(m: Modeller, length: number, depth: number): void {
  const [soil, crop] = m.pick([
    [0xcfa94e, 0xe6c665],
    [0x7a5c3e, 0x6aa846],
    [0x6f8f4a, 0x9d86cf],
  ]);
  m.lay('terrain', PLAIN, length - 1, depth - 1, laid(soil));
  for (const v of spread(depth - 2, Math.round(depth / 1.5))) {
    m.at(0, v).lay('terrain', PLAIN, length - 2.4, 0.8, laid(crop), finish({ grain: 0.9 }));
  }
  for (const u of spread(length - 1, Math.round(length / 2)))
    bush(m.at(u, depth / 2 - 1.4), m.between(2.1, 2.7));
  const tractor = m.at(m.between(-0.3, 0.3) * length, -depth * 0.2);
  for (const [u, size] of [
    [-0.7, 1.5],
    [1.2, 0.9],
  ])
    box(tractor.at(u, 0), [size, 2.1, size * 0.8], INK);
  box(tractor.at(0.4, 0), [2.8, 1.1, 1.4], 0xd8433a);
  box(tractor.at(-0.6, 0, 1.2), [1.3, 1.3, 1.1], GLASS, PAPER);
}

export function pasture(m: Modeller, length: number, depth: number): void {
  m.lay('terrain', PLAIN, length - 0.6, depth - 0.6, laid(m.look.verge[0], 0.7));
  for (const side of [-1, 1]) {
    fence(m.at(0, side * (depth / 2 - 0.3)), length - 0.6, 0xd9c39a);
    fence(m.at(side * (length / 2 - 0.3), 0).turned(Math.PI / 2), depth - 0.6, 0xd9c39a);
  }
  for (const u of spread(length - 3, 9)) {
    const sheep = m.at(u, m.between(-0.5, 0.5) * (depth - 3), 0.8).turned();
    sheep.at(0.8, 0).picture(SPRITES.disc, 0.6, 0.45, 0x35323a);
    sheep.picture(SPRITES.crowns[0], 1.6, 1.15, WHITE);
    sheep.shadow(SPRITES.disc, 1.6, 1.1);
  }
}

export function solarFarm(m: Modeller, length: number, depth: number): void {
  apron(m, length, depth, mix(m.look.apron, m.look.ground[1], 0.5));
  for (const v of spread(depth - 1, 3)) {
    sweep(m.at(0, v), length - 2, [-1.4, 0.6, 1.4, 1.6], 0xdde3ea);
    for (const u of spread(length - 2.2, Math.round(length / 1.8))) {
      m.at(u, v, 0.05).decal(
        [-0.72, -1.3, 0.64, 0.72, -1.3, 0.64, 0.72, 1.3, 1.57, -0.72, 1.3, 1.57],
        PLAIN,
        mix(0x2a4a86, 0x4a7cc0, m.between(0, 0.6)),
      );
    }
  }
}

export function waterTower(m: Modeller, size: number): void {
  const radius = size * 0.4;
  for (let leg = 0; leg < 4; leg++)
    pole(m.turned((leg * Math.PI) / 2).at(radius * 0.8, 0), 6, TIMBER, 0.3);
  cone(m.up(6), { sides: 12, radius, topRadius: radius, height: 2.8, colours: [STEEL, 0xa3adbd] });
  cone(m.up(8.8), {
    sides: 12,
    radius: radius + 0.3,
    topRadius: 0,
    height: 1.3,
    colours: [m.pick(m.look.accents)],
  });
}
