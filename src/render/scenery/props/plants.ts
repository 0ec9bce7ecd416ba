import { PLAIN, SPRITES } from '../../atlas/sprites';
import { laid, mix, PAPER, WHITE } from '../../geometry/colour';
import { cone, pole } from '../../geometry/forms';
import type { Modeller } from '../../geometry/modeller';
import { finish } from '../../geometry/quads';

const BREEZE = finish({ sway: 0.6 });
const FROST = 0xdcecff;
const BARK = 0x6b4a35;

/** A broad-leaved tree: three crowns, each smaller, lighter and nearer the lens than the last. */
export function tree(place: Modeller, size: number): void {
  const m = place.unturned();
  const leaves = m.pick(m.look.leaves);
  const height = Math.min(size, 7);
  pole(m, height * 0.4, BARK, 0.45);
  leaves.forEach((rgb, tier) => {
    const sprite = m.pick(SPRITES.crowns);
    const across = size * (0.96 - 0.24 * tier);
    const layer = m.at(-0.05 * size * tier, 0.04 * size * tier, height * (0.42 + 0.24 * tier));
    layer.picture(sprite, across, across, rgb, BREEZE);
    if (tier < 2) layer.shadow(sprite, across);
  });
}

export function pine(place: Modeller, size: number): void {
  const m = place.unturned();
  const [dark, middle, light] = m.look.snowy ? m.pick(m.look.leaves) : m.look.leaves[0];
  const tiers = m.look.snowy
    ? [dark, middle, mix(light, FROST, 0.6), WHITE]
    : [dark, mix(dark, middle, 0.6), middle, light];
  for (let tier = 0; tier < tiers.length; tier++) {
    const across = size * (0.98 - 0.21 * tier);
    const layer = m.up(size * (0.2 + 0.27 * tier));
    layer.turned(tier % 2 ? 0.31 : 0).picture(SPRITES.pine, across, across, tiers[tier], BREEZE);
    layer.shadow(SPRITES.pine, across);
  }
}

export function palm(place: Modeller, size: number): void {
  const m = place.unturned();
  const height = m.between(5.3, 7.5);
  const [dark, middle, light] = m.look.leaves[0];
  pole(m, height, 0x9a7048, 0.45);
  m.up(height).picture(SPRITES.palm, size, size, mix(dark, middle, 0.6), BREEZE);
  m.up(height + 0.6)
    .turned(0.35)
    .picture(SPRITES.palm, size * 0.7, size * 0.7, light, BREEZE);
  m.up(height).shadow(SPRITES.palm, size);
}

export function bush(place: Modeller, size: number): void {
  const m = place.unturned();
  const sprite = m.pick(SPRITES.crowns);
  const [, middle, light] = m.pick(m.look.leaves);
  m.up(0.7).picture(sprite, size, size, middle);
  m.at(-0.06 * size, 0.05 * size, 1.3).picture(sprite, size * 0.62, size * 0.62, light);
  m.up(0.9).shadow(sprite, size);
  if (m.chance(0.35))
    m.up(1.4).picture(SPRITES.flowers, size * 0.8, size * 0.8, m.pick([PAPER, 0xf7a8c4]));
}

export function scrub(place: Modeller, size: number): void {
  const m = place.unturned().up(0.7);
  m.picture(SPRITES.scrub, size, size, m.pick(m.look.leaves)[m.pick([1, 2])]);
  m.shadow(SPRITES.scrub, size);
}

/** A saguaro is a dot from above: its shadow is what gives it away. */
export function cactus(place: Modeller, size: number): void {
  const m = place.unturned().turned(place.between(0.4, 1.4));
  const [, green, tip] = m.look.leaves[0];
  const limb = (at: Modeller, radius: number, height: number): void =>
    cone(at, { sides: 5, radius, topRadius: radius * 0.8, height, colours: [green], top: tip });
  limb(m, 0.55, size * 1.35);
  for (const side of [-1, 1]) {
    const elbow = m.at(side * size * 0.35, 0, size * m.between(0.35, 0.65));
    limb(elbow, 0.4, size * 0.5);
    const u = -side * size * 0.35;
    const [from, to] = [Math.min(0, u), Math.max(0, u)];
    elbow.face([from, -0.28, 0.1, to, -0.28, 0.1, to, 0.28, 0.1, from, 0.28, 0.1], green);
  }
}

export function rock(m: Modeller, size: number): void {
  const { rock: stone, snowy } = m.look;
  const boulder = (at: Modeller, radius: number): void => {
    const top = snowy ? WHITE : mix(stone, WHITE, 0.16);
    const height = radius * m.between(0.6, 0.9);
    cone(at.turned(), {
      sides: 6,
      radius,
      topRadius: radius * 0.58,
      height,
      colours: [stone],
      top,
      roughness: 0.3,
    });
  };
  boulder(m.at(-0.1 * size, 0), size * 0.39);
  boulder(m.at(0.26 * size, m.between(-0.25, 0.25) * size), size * 0.22);
}

/** Terraces of banded sandstone. */
function butte(m: Modeller, foot: number, tiers: number): void {
  const { rock: stone, ground } = m.look;
  let [base, radius] = [m.turned(), foot];
  for (let tier = 0; tier < tiers; tier++) {
    const height = m.between(0.2, 0.34) * foot;
    const side = [stone, mix(stone, 0x8f3f34, 0.35), mix(stone, PAPER, 0.15)][tier];
    const top = mix(stone, ground[2], 0.2 + 0.16 * tier);
    cone(base, {
      sides: 8,
      radius,
      topRadius: radius * 0.82,
      height,
      colours: [side],
      top,
      roughness: 0.3,
    });
    base = base.turned().at(radius * 0.07, 0, height);
    radius *= 0.68;
  }
  scrub(base, 1.6);
}

export function mesa(place: Modeller, length: number, depth: number): void {
  const m = place.turned(place.pick([0, Math.PI]));
  const foot = depth / 2;
  m.lay('terrain', m.pick(SPRITES.patches), length, depth, laid(m.look.rock, 0.3));
  butte(m.at(foot - length / 2, 0), foot, 3);
  butte(m.at(length / 2 - foot * 0.66, m.between(-0.3, 0.3) * foot), foot * 0.66, 2);
  for (const side of [-1, 1]) {
    m.pick([rock, cactus, scrub])(m.at(m.between(0.15, 0.4) * length, side * (foot - 1.9)), 3.2);
  }
}

export function drift(place: Modeller, size: number): void {
  const m = place.unturned();
  const sprite = m.pick(SPRITES.patches);
  m.at(0.3, -0.25).lay('clutter', sprite, size * 0.85, size * 0.36, laid(m.look.shade, 0.26));
  m.lay('clutter', sprite, size * 0.85, size * 0.36, laid(m.look.ground[2], 0.9));
}

export function tufts(place: Modeller, size: number): void {
  place
    .unturned()
    .lay(
      'clutter',
      SPRITES.tufts,
      size,
      size,
      laid(place.look.snowy ? 0x9a8f7c : place.pick(place.look.leaves)[1], 0.7),
    );
}

export function flowers(m: Modeller, size: number): void {
  m.lay(
    'clutter',
    SPRITES.flowers,
    size,
    size,
    laid(m.pick([PAPER, PAPER, 0xf7d94c, 0xf08fb0]), 0.9),
  );
}

export function pebbles(m: Modeller, size: number): void {
  m.unturned().lay(
    'clutter',
    SPRITES.pebbles,
    size,
    size,
    laid(mix(m.look.rock, m.look.ground[0], 0.35)),
  );
}

export function streetTree(m: Modeller, size: number): void {
  m.lay('clutter', PLAIN, size * 0.7, size * 0.7, laid(0xa5a8b5));
  m.lay('clutter', PLAIN, size * 0.6, size * 0.6, laid(0x3c7a55));
  m.lamplight(size * 1.2, 0xffe2a8, 0.75);
  tree(m, size);
}
