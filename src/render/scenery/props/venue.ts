import { PLAIN, SPRITES } from '../../atlas/sprites';
import { laid, mix, PAPER, STEEL, WHITE, YELLOW } from '../../geometry/colour';
import { box, cone, gable, pole, signboard, spread, sweep, tile } from '../../geometry/forms';
import type { Modeller } from '../../geometry/modeller';
import { finish, GLOWING } from '../../geometry/quads';
import {
  apron,
  flag,
  GLASS,
  LIVELY,
  lorry,
  gazebo,
  parasol,
  parkedCar,
  people,
  person,
  roofFan,
  WARM_LIGHT,
} from './details';

const CONCRETE = 0xd5d3cd;
const FLOODLIGHT = 0xe6eeff;
const BACKLIT = finish({ glow: 0.7 });

export function grandstand(m: Modeller, length: number, depth: number): void {
  const [tread, rise] = [1.2, 0.6];
  const rows = Math.floor((depth - 1.4) / tread);
  const front = 0.7 - depth / 2;
  const [back, height] = [front + rows * tread, 0.6 + rows * rise];
  const seats = m.pick(m.look.accents);
  const blocks = spread(length - 1, Math.round(length / 9));
  const blockLength = (length - 1) / blocks.length - 0.9;
  apron(m, length, depth);
  for (let row = 0; row < rows; row++) {
    const step = m.at(0, front + (row + 0.5) * tread, 0.6 + (row + 1) * rise);
    sweep(
      step,
      length - 1,
      [-tread / 2, row ? -rise : -0.6 - rise, -tread / 2, 0, tread / 2, 0],
      CONCRETE,
    );
    for (const u of blocks) {
      tile(step.at(u, 0.1), blockLength, 0.85, mix(seats, 0x39425c, 0.72));
      step.at(u, 0, 0.5).picture(m.pick(SPRITES.crowds), blockLength, 1.2, WHITE, LIVELY);
    }
  }
  const end = length / 2 - 0.5;
  m.face([end, front, 0, end, back, 0, end, back, height, end, front, 1.2], CONCRETE);
  m.face([-end, back, 0, -end, front, 0, -end, front, 1.2, -end, back, height], CONCRETE);
  sweep(m, length - 1, [back, height + 2.2, back, 0], CONCRETE);
  const bays = spread(length - 0.4, 2 * Math.round(length / 5) + 1);
  bays.forEach((u, i) => {
    const profile = [back - 2.7, height + 2.4, back - 0.8, height + 2.8, back + 0.4, height + 2.2];
    sweep(m.at(u, 0), (length - 0.4) / bays.length, profile, i % 2 ? PAPER : seats);
  });
  for (const u of blocks) {
    flag(m.at(u, back - 1.4, height + 2.6), 2, m.pick(m.look.accents));
    m.at(u, -1).lamplight(10, FLOODLIGHT, 0.6);
  }
}

/** A lane of pit boxes before a row of garages, with a terrace on the roof. */
export function pits(m: Modeller, length: number, depth: number): void {
  const [laneDepth, height] = [depth - 8.4, 4.6];
  const lane = m.at(0, (laneDepth - depth) / 2);
  const garages = m.at(0, depth / 2 - 4.4);
  const roof = garages.up(height);
  apron(m, length, depth);
  lane
    .at(0, 1.9 - laneDepth / 2)
    .lay('terrain', PLAIN, length - 0.6, 3.2, laid(mix(m.look.asphalt, m.look.apron, 0.3)));
  lane.at(0, 3.6 - laneDepth / 2).lay('terrain', PLAIN, length - 0.6, 0.18, laid(PAPER));
  box(garages, [length - 2, 8, height], 0xe8e6df, 0xf0eee8);
  tile(roof.at(0, 1.5), length - 3, 4.2, 0x77839a);
  tile(roof.at(0, -2.3), length - 3, 2.6, 0xc9a678);
  spread(length - 3, Math.floor(length / 7.5)).forEach((u, i) => {
    const team = m.look.accents[i % m.look.accents.length];
    const stall = lane.at(u, laneDepth / 2 - 2.9);
    stall.lay('terrain', PLAIN, 6, 3, laid(team));
    stall.lay('terrain', PLAIN, 5.6, 2.6, laid(mix(m.look.apron, team, 0.25)));
    if (m.chance(0.6)) parkedCar(stall);
    people(stall.at(0, 1.7), 3, 5, 0.4);
    for (const v of [-0.4, 0.5]) stall.at(3.4, v, 0.6).picture(SPRITES.tyre, 0.85, 0.85, 0x4a505f);
    stall.lamplight(7, FLOODLIGHT, 0.7);
    garages
      .at(u, -4.05)
      .decal(
        [-2.6, 0, 0, 2.6, 0, 0, 2.6, 0, 3.2, -2.6, 0, 3.2],
        PLAIN,
        m.look.night ? WARM_LIGHT : 0x2c3342,
        GLOWING,
      );
    sweep(garages.at(u, -4, 3.3), 6, [-0.9, 0, 0, 0.6], team);
    people(roof.at(u, -2.8), 3, 5.5, 0.7);
    if (i % 3 === 0) parasol(roof.at(u + 1.5, -1.5));
    if (i % 2) tile(roof.at(u, 1.5, 0.05), 9, 2, WHITE, BACKLIT, m.pick(SPRITES.sponsors));
    else roofFan(roof.at(u, 1.8));
  });
}

export function controlTower(m: Modeller, size: number): void {
  const radius = size / 2;
  apron(m, size, size);
  cone(m, {
    sides: 8,
    radius: radius * 0.55,
    topRadius: radius * 0.55,
    height: 7,
    colours: [CONCRETE],
  });
  cone(m.up(7), {
    sides: 8,
    radius: radius * 0.7,
    topRadius: radius * 0.9,
    height: 2.2,
    colours: [0x4f8fc0],
  });
  cone(m.up(9.2), {
    sides: 8,
    radius,
    topRadius: radius * 0.35,
    height: 0.9,
    colours: [PAPER, m.look.accents[0]],
  });
  flag(m.up(10.1), 2.4, YELLOW);
}

export function marshalPost(m: Modeller): void {
  apron(m, 4.6, 3.6);
  box(m.at(-0.8, 0.3), [2, 2, 2.2], PAPER);
  gazebo(m.at(-0.8, 0.3), 2.6, 0xf2822e);
  person(m.at(1.3, -0.8));
  flag(m.at(0.7, 0.4), 2.6, m.pick([YELLOW, 0x3ddc84, 0x38b6ff]));
  m.lamplight(5, WARM_LIGHT, 0.6);
}

export function paddock(m: Modeller, length: number, depth: number): void {
  apron(m, length, depth);
  for (const u of spread(length - 1, 3)) {
    const team = m.pick(m.look.accents);
    lorry(m.at(u - 2.2, 0).turned(-Math.PI / 2));
    gable(
      m.at(u + 1.3, 2.5, 2.3).turned(Math.PI / 2),
      [6, 3.8, 1],
      [team, PAPER, team, PAPER, team],
      team,
    );
    parkedCar(m.at(u + 1.4, -3.6).turned(m.between(1.3, 1.8)));
    people(m.at(u + 1.2, -6.5), 2, 3, 0.4);
    m.at(u, -2).lamplight(8, FLOODLIGHT, 0.5);
  }
}

export function helipad(m: Modeller, size: number): void {
  const rgb = m.pick(m.look.accents);
  m.lay('terrain', SPRITES.disc, size, size, laid(mix(m.look.asphalt, m.look.apron, 0.45)));
  m.lay('terrain', SPRITES.ring, size * 0.88, size * 0.88, laid(YELLOW));
  const craft = m.turned();
  cone(craft.at(0.6, 0), {
    sides: 8,
    radius: 1.3,
    topRadius: 0.8,
    height: 1.7,
    colours: [GLASS, rgb, rgb, rgb, rgb, rgb, GLASS, GLASS],
    top: rgb,
  });
  box(craft.at(-0.6, 0), [1.8, 1.5, 1.7], rgb);
  box(craft.at(-3, 0, 1), [3.4, 0.4, 0.4], PAPER);
  box(craft.at(-4.5, 0, 1.2), [0.5, 1.7, 0.3], rgb);
  for (const v of [-1.3, 1.3]) tile(craft.at(0.3, v, 0.1), 3.2, 0.16, STEEL);
  for (const turn of [0.6, 0.6 + Math.PI / 2])
    sweep(craft.up(2.3).turned(turn), 8.4, [-0.15, 0, 0.15, 0], 0x353b48);
  m.lamplight(9, 0x7dffb0, 0.4);
}

export function hoarding(m: Modeller, length: number, depth: number): void {
  // Boards come in runs for one sponsor, and the cycle of sponsors follows from where they stand.
  const sponsor =
    Math.abs(Math.floor(m.x / 60) * 3 + Math.floor(m.y / 60) * 5) % SPRITES.sponsors.length;
  signboard(m, [length, depth, 1.3], SPRITES.sponsors[sponsor], m.look.night ? BACKLIT : undefined);
}

export function banner(m: Modeller): void {
  flag(m, 3.4, m.pick(m.look.accents));
}

/** Seen from the road, a corner that is on the left of it turns right. */
export function chevron(m: Modeller, length: number, depth: number, pointing: 1 | -1): void {
  const [a, b, c, d] = SPRITES.chevron.texels;
  const sprite = {
    ...SPRITES.chevron,
    texels: pointing === 1 ? ([a, b, c, d] as const) : ([b, a, d, c] as const),
  };
  signboard(m, [length, depth, 1.4], sprite, BACKLIT);
}

export function brakingBoard(m: Modeller, length: number, depth: number, board: number): void {
  signboard(m, [length, depth, 1.5], SPRITES.boards[board], BACKLIT);
}

export function floodlight(m: Modeller): void {
  pole(m, 11, STEEL, 0.35);
  box(m.up(11), [2.4, 0.7, 0.4], 0x59627a);
  for (const u of spread(2.4, 3)) tile(m.at(u, -0.1, 11.4), 0.6, 0.45, WHITE, GLOWING);
  if (m.look.night) m.up(11.6).halo(3, FLOODLIGHT, 0.5);
  m.at(0, -4).lamplight(14, FLOODLIGHT, 0.6);
}
