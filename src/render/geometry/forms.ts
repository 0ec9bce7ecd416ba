import { PLAIN, type Sprite } from '../atlas/sprites';
import { WHITE, type Rgb } from './colour';
import type { Modeller } from './modeller';
import { MATT } from './quads';

/** Length along u, width along v and height. */
export type Size = readonly [number, number, number];

/** Enough to keep a decal clear of its surface in the depth buffer. */
export const HAIR_METRES = 0.04;

/** Sweeps a profile of v, z pairs, front to back, along u. The ends are left open. */
export function sweep(m: Modeller, length: number, profile: readonly number[], rgb: Rgb): void {
  const u = length / 2;
  for (let i = 0; i + 3 < profile.length; i += 2) {
    const v0 = profile[i],
      z0 = profile[i + 1],
      v1 = profile[i + 2],
      z1 = profile[i + 3];
    m.face([-u, v0, z0, u, v0, z0, u, v1, z1, -u, v1, z1], rgb);
  }
}

export function box(m: Modeller, [length, width, z]: Size, wall: Rgb, top = wall): void {
  const u = length / 2;
  const v = width / 2;
  m.face([-u, -v, 0, u, -v, 0, u, -v, z, -u, -v, z], wall);
  m.face([u, -v, 0, u, v, 0, u, v, z, u, -v, z], wall);
  m.face([u, v, 0, -u, v, 0, -u, v, z, u, v, z], wall);
  m.face([-u, v, 0, -u, -v, 0, -u, -v, z, -u, v, z], wall);
  m.face([-u, -v, z, u, -v, z, u, v, z, -u, v, z], top);
}

/** A pitched roof with its ridge along u. Several colours make stripes. */
export function gable(
  m: Modeller,
  [length, width, z]: Size,
  colours: readonly Rgb[],
  ends: Rgb,
): void {
  const u = length / 2;
  const v = width / 2;
  const step = length / colours.length;
  colours.forEach((rgb, i) => sweep(m.at((i + 0.5) * step - u, 0), step, [-v, 0, 0, z, v, 0], rgb));
  m.face([u, -v, 0, u, v, 0, u, 0, z, u, 0, z], ends);
  m.face([-u, v, 0, -u, -v, 0, -u, 0, z, -u, 0, z], ends);
}

export interface Cone {
  sides: number;
  radius: number;
  /** 0 for a point. */
  topRadius: number;
  height: number;
  /** Taken in turn round the sides. */
  colours: readonly Rgb[];
  top?: Rgb;
  /** Share by which each corner may fall short, which turns a cone into a rock. */
  roughness?: number;
}

export function cone(
  m: Modeller,
  { sides, radius, topRadius, height, colours, top, roughness = 0 }: Cone,
): void {
  const spokes = Array.from({ length: sides }, (_, i) => {
    const angle = ((i + 0.5 + m.between(-roughness, roughness)) / sides) * 2 * Math.PI;
    const reach = 1 - m.between(0, roughness);
    return { u: Math.cos(angle) * reach, v: Math.sin(angle) * reach };
  });
  spokes.forEach((a, i) => {
    const b = spokes[(i + 1) % sides];
    const upperA = [a.u * topRadius, a.v * topRadius, height];
    const upperB = [b.u * topRadius, b.v * topRadius, height];
    const foot = [a.u * radius, a.v * radius, 0, b.u * radius, b.v * radius, 0];
    m.face(foot.concat(upperB, upperA), colours[i % colours.length]);
    if (topRadius > 0)
      m.face(upperA.concat(upperB, [0, 0, height, 0, 0, height]), top ?? colours[0]);
  });
}

/** Two crossed blades, which look the same as a round post from any side. */
export function pole(m: Modeller, height: number, rgb: Rgb, thickness = 0.2): void {
  const r = thickness / 2;
  m.face([-r, 0, 0, r, 0, 0, r, 0, height, -r, 0, height], rgb);
  m.face([0, r, 0, 0, -r, 0, 0, -r, height, 0, r, height], rgb);
}

/** A level, opaque decal just above this height. */
export function tile(
  m: Modeller,
  length: number,
  width: number,
  rgb: Rgb,
  style = MATT,
  sprite = PLAIN,
): void {
  const u = length / 2;
  const v = width / 2;
  const z = HAIR_METRES;
  m.decal([-u, -v, z, u, -v, z, u, v, z, -u, v, z], sprite, rgb, style);
}

/** A sign that leans well back, to be read from -v and from the air. */
export function signboard(
  m: Modeller,
  [length, width, z]: Size,
  sprite: Sprite,
  style = MATT,
): void {
  const u = length / 2;
  const v = width / 2;
  const corners = [-u, -v, 0.25, u, -v, 0.25, u, v, z, -u, v, z];
  m.face(corners, WHITE);
  m.face([u, v, 0, -u, v, 0, -u, v, z, u, v, z], 0x8b93a3);
  m.up(HAIR_METRES).decal(corners, sprite, WHITE, style);
}

/** The centres of `count` equal parts of a length that is centred on 0. */
export const spread = (length: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => ((i + 0.5) / count - 0.5) * length);
