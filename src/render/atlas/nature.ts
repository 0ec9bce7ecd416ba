import { mixSeed } from '../../../systems/model/random';
import { noise } from '../geometry/noise';
import { SHADOW_X, SHADOW_Y } from '../looks';
import { grey, line, oval, polar, polygon, TURN, within, type Pen } from './brush';
import { SPRITES } from './sprites';

/** The sun's bearing on a canvas, whose y runs south. Plants are never turned, so it can be drawn in. */
const SUN = Math.atan2(SHADOW_Y, -SHADOW_X);
const sunlit = (angle: number): number => 0.5 + 0.5 * Math.cos(angle - SUN);

function crown(pen: Pen, random: () => number): void {
  const clump = (x: number, y: number, radius: number, level: number): void => {
    oval(pen, grey(level - 0.11), x, y, radius);
    const [towardsX, towardsY] = polar(SUN, radius * 0.17);
    oval(pen, grey(level), x + towardsX, y + towardsY, radius * 0.82);
  };
  oval(pen, grey(0.8), 0, 0, 0.7);
  for (const [count, reach] of [
    [11, 0.68],
    [6, 0.36],
    [1, 0.05],
  ]) {
    for (let i = 0; i < count; i++) {
      const angle = ((i + random() * 0.5) / count) * TURN;
      const level = 1 - 0.22 * reach * (1 - sunlit(angle));
      clump(...polar(angle, reach - random() * 0.08), 0.22 + random() * 0.09, level);
    }
  }
}

/** A ring of boughs, each with a lit side and a shaded one. */
function boughs(pen: Pen, random: () => number): void {
  oval(pen, grey(0.8), 0, 0, 0.6);
  const count = 10;
  for (let i = 0; i < count; i++) {
    const angle = (i / count) * TURN;
    const tip = polar(angle, 0.86 + random() * 0.12);
    for (const side of [-1, 1]) {
      const level = 0.7 * sunlit(angle) + 0.3 * sunlit(angle + side * 1.4);
      polygon(pen, grey(0.7 + 0.3 * level), [
        0,
        0,
        ...tip,
        ...polar(angle + (side * TURN * 0.54) / count, 0.68),
      ]);
    }
  }
}

function palm(pen: Pen, random: () => number): void {
  for (let i = 0; i < 9; i++) {
    const angle = ((i + random() * 0.4) / 9) * TURN;
    const reach = 0.8 + random() * 0.17;
    for (const side of [-1, 1]) {
      const edge = [0.3, 0.45, 0.5, 0.65, 0.7, 0.85].flatMap((share, k) =>
        polar(angle + (side * (k % 2 ? 0.17 : 0.09) * (1.3 - share)) / share, reach * share),
      );
      const level = 0.72 + 0.28 * sunlit(angle + side * 1.2);
      polygon(pen, grey(level), [0, 0, ...edge, ...polar(angle, reach)]);
    }
  }
  oval(pen, grey(0.6), 0, 0, 0.09);
}

function patch(pen: Pen, random: () => number): void {
  const [a, b, c] = [random() * TURN, random() * TURN, random() * TURN];
  const outline = Array.from({ length: 72 }, (_, i) => {
    const t = (i / 72) * TURN;
    const wobble =
      0.08 * Math.sin(2 * t + a) + 0.07 * Math.sin(3 * t + b) + 0.03 * Math.sin(7 * t + c);
    return polar(t, 0.8 + wobble);
  });
  polygon(pen, grey(1), outline.flat());
}

/** Fine speckle over a faint mottle, about mid-grey. */
function paintGrain(pen: Pen): void {
  const { x, y, width, height } = SPRITES.grain;
  const image = pen.createImageData(width, height);
  for (let i = 0; i < width * height; i++) {
    const mottle = noise(1, (i % width) / 22, i / width / 22);
    image.data.fill(64 + 0.36 * (mixSeed(1, i) & 255) + 36 * mottle, 4 * i, 4 * i + 3);
    image.data[4 * i + 3] = 255;
  }
  pen.putImageData(image, x, y);
}

export function paintNature(pen: Pen): void {
  paintGrain(pen);
  for (const sprite of SPRITES.crowns) within(pen, sprite, (random) => crown(pen, random));
  for (const sprite of SPRITES.patches) within(pen, sprite, (random) => patch(pen, random));
  within(pen, SPRITES.palm, (random) => palm(pen, random));
  within(pen, SPRITES.pine, (random) => boughs(pen, random));
  within(pen, SPRITES.scrub, (random) => {
    for (let i = 0; i < 26; i++) {
      const angle = i * 2.4;
      const tip = polar(angle, 0.97 - i * 0.02 - random() * 0.15);
      const level = 0.62 + 0.008 * i + 0.18 * sunlit(angle);
      polygon(pen, grey(level), [...polar(angle - 1.2, 0.2), ...tip, ...polar(angle + 1.2, 0.2)]);
    }
  });
  const strew = (
    sprite: typeof SPRITES.tufts,
    count: number,
    draw: (x: number, y: number, size: number) => void,
  ): void =>
    within(pen, sprite, (random) => {
      for (let i = 0; i < count; i++) {
        draw(...polar(i * 2.4 + random(), 0.8 * Math.sqrt((i + random()) / count)), random());
      }
    });
  strew(SPRITES.tufts, 7, (x, y, size) => {
    for (const lean of [-0.09, 0, 0.09]) {
      line(pen, grey(1), 0.045, [x + lean / 3, y, x + lean, y - 0.1 - 0.07 * size]);
    }
  });
  strew(SPRITES.flowers, 17, (x, y, size) => oval(pen, grey(1), x, y, 0.04 + 0.04 * size));
  strew(SPRITES.pebbles, 9, (x, y, size) => {
    oval(pen, grey(0.2, 0.3), x + 0.04, y + 0.03, 0.05 + 0.08 * size * size);
    oval(pen, grey(1), x, y, 0.05 + 0.08 * size * size);
  });
}
