import { CAR_IDS, CAR_LENGTH_METRES, CAR_WIDTH_METRES } from '../../../../components/cars';
import { PLAIN, SPRITES } from '../../atlas/sprites';
import { added, INK, laid, mix, PAPER, STEEL, WHITE, type Rgb } from '../../geometry/colour';
import { box, cone, gable, pole, spread, tile } from '../../geometry/forms';
import type { Modeller } from '../../geometry/modeller';
import { finish, GLOWING } from '../../geometry/quads';

export const WARM_LIGHT = 0xffc27a;
export const GLASS = 0x2b4766;
export const TIMBER = 0x9a6b45;

/** People fidget. */
export const LIVELY = finish({ flutter: 0.22 });
const FLYING = finish({ flutter: 0.4 });
const GRAINED = finish({ grain: 0.3 });

/** Quiet colours, so that a parked car is never taken for a racing one. */
const PARKED_PAINTS = [0xd8dbe0, 0x8d98a8, 0x55657f, 0xa8584f, 0xc9b68a, 0x5f8a7d, 0x3d4454];
const ROAD_CARS = CAR_IDS.filter((id) => id !== 'lightweight' && id !== 'prototype');

/** Hard standing with a rim. */
export function apron(m: Modeller, length: number, depth: number, rgb = m.look.apron): void {
  m.lay('terrain', PLAIN, length, depth, laid(mix(rgb, PAPER, 0.4)));
  m.lay('terrain', PLAIN, length - 0.6, depth - 0.6, laid(rgb), GRAINED);
}

/** Ground worn by feet. */
export function trodden(m: Modeller, length: number, depth: number): void {
  const rgb = m.look.snowy ? m.look.apron : mix(m.look.soil, m.look.gravel, 0.4);
  m.lay('terrain', m.pick(SPRITES.patches), length, depth, laid(rgb, 0.5));
}

/** Facing -v, give or take. */
export function person(m: Modeller): void {
  m.up(1).turned(m.between(-0.7, 0.7)).picture(m.pick(SPRITES.people), 1.15, 1.15, WHITE, LIVELY);
  m.up(0.8).shadow(SPRITES.disc, 0.8);
}

export function people(m: Modeller, count: number, length: number, depth: number): void {
  for (const u of spread(length, count)) person(m.at(u, m.between(-depth, depth) / 2));
}

export function flag(m: Modeller, height: number, rgb: Rgb): void {
  pole(m, height, PAPER, 0.16);
  // One wind blows for them all.
  const top = m.unturned().turned(0.5).up(height);
  top.at(0.9, 0).picture(SPRITES.flag, 1.9, 1.25, rgb, FLYING);
  top.at(0.9, 0).shadow(SPRITES.flag, 1.9, 1.25);
}

export function parasol(m: Modeller): void {
  const colours = [m.pick(m.look.accents), PAPER];
  cone(m.up(2.1).turned(), { sides: 8, radius: 1.35, topRadius: 0, height: 0.55, colours });
}

export function gazebo(m: Modeller, side: number, rgb: Rgb): void {
  cone(m.up(2.2), {
    sides: 4,
    radius: side * Math.SQRT1_2,
    topRadius: 0,
    height: side * 0.36,
    colours: [rgb],
  });
}

export function tent(m: Modeller): void {
  const rgb = m.pick(m.look.accents);
  if (m.chance(0.5)) gable(m, [3.2, 2.5, 1.6], [rgb], mix(rgb, INK, 0.5));
  else
    cone(m, {
      sides: 6,
      radius: 1.75,
      topRadius: 0.5,
      height: 1.3,
      colours: [rgb, mix(rgb, PAPER, 0.3)],
      top: PAPER,
    });
}

export function fire(m: Modeller): void {
  m.lay('clutter', SPRITES.disc, 1.8, 1.8, laid(0x565058));
  m.up(0.4).picture(SPRITES.scrub, 1.4, 1.4, 0xff7a26, GLOWING | FLYING);
  m.up(0.7).picture(SPRITES.scrub, 0.8, 0.8, 0xffe066, GLOWING | FLYING);
  m.lay('clutter', SPRITES.glow, 6, 6, laid(0xffa23c, 0.3));
  for (let i = 0; i < 4; i++) person(m.turned(i * 1.5 + m.between(0, 0.6)).at(0, 1.9));
}

export function parkedCar(m: Modeller, paint = m.pick(PARKED_PAINTS)): void {
  const { base, paint: body, stripe } = SPRITES.cars[m.pick(ROAD_CARS)];
  const roof = m.up(0.3);
  m.up(0.7).shadow(SPRITES.carShadow, 5.2, 2.6);
  roof.picture(base, CAR_LENGTH_METRES * 0.94, CAR_WIDTH_METRES * 0.94);
  for (const layer of [body, stripe])
    roof.stamp(layer, CAR_LENGTH_METRES * 0.94, CAR_WIDTH_METRES * 0.94, added(paint));
}

export function camper(m: Modeller): void {
  const rgb = m.pick(m.look.accents);
  box(m.at(-0.6, 0), [4.6, 2.3, 2.5], 0xe9e4d8, PAPER);
  box(m.at(2.3, 0), [1.2, 2.1, 1.5], rgb);
  tile(m.at(2, 0, 1.5), 0.55, 1.8, GLASS);
  tile(m.at(0.5, 0, 2.5), 0.9, 0.9, GLASS);
  tile(m.at(-1.6, 0, 2.5), 1.3, 1.2, STEEL);
  for (const v of [-1, 1]) tile(m.at(-0.6, v, 2.5), 4.6, 0.22, rgb);
}

/** A team's transporter, 13 m long. */
export function lorry(m: Modeller): void {
  const rgb = m.pick(m.look.accents);
  box(m.at(-1.3, 0), [10.2, 2.6, 3.6], rgb, PAPER);
  tile(m.at(-1.3, 0, 3.6), 9, 2, WHITE, undefined, m.pick(SPRITES.sponsors));
  box(m.at(5.2, 0), [2.2, 2.4, 2.8], rgb);
  tile(m.at(5.95, 0, 2.8), 0.55, 2.1, GLASS);
}

export function roofFan(m: Modeller): void {
  box(m, [1.7, 1.7, 0.8], 0x9aa2b1, 0xc3c9d4);
  m.up(0.9).picture(SPRITES.fan, 1.35, 1.35);
}

export function fence(m: Modeller, length: number, rgb: Rgb): void {
  tile(m.up(0.9), length, 0.14, rgb);
  m.up(0.9).shadow(PLAIN, length, 0.2);
  for (const u of spread(length, Math.ceil(length / 2.4))) tile(m.at(u, 0, 1), 0.3, 0.3, rgb);
}

export function snowman(m: Modeller): void {
  [1.8, 1.3, 0.9].forEach((across, i) => {
    const ball = m.unturned().up(0.5 + 0.8 * i);
    ball.picture(SPRITES.disc, across, across, i === 2 ? 0xe8443a : 0xb9c9e6);
    ball
      .at(-0.07, 0.06, 0.02)
      .picture(SPRITES.disc, across - 0.2, across - 0.2, i === 2 ? INK : WHITE);
    ball.shadow(SPRITES.disc, across);
  });
  tile(m.up(1.2), 2.4, 0.1, TIMBER);
}

export function logs(m: Modeller, size: number): void {
  for (const v of spread(size * 0.6, 4)) {
    gable(m.at(m.between(-0.2, 0.2), v), [size - 0.5, size * 0.15, 0.6], [TIMBER], 0xe3c08a);
  }
  box(m.up(0.4), [size * 0.45, size * 0.4, 0.35], WHITE);
}
