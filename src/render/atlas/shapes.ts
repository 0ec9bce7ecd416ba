import { grey, line, oval, polar, polygon, spot, TURN, within, type Pen } from './brush';
import { SPRITES } from './sprites';

/** Each stage of damage adds to the one before. They keep to the bodywork that every model has. */
function dents(pen: Pen, stage: number, random: () => number): void {
  const scuffs = [
    [1.55, -0.3],
    [-1.5, 0.25],
    [0, 0.62],
    [1.75, 0.25],
    [-0.4, -0.62],
    [-1.75, -0.3],
    [1.1, 0.1],
  ];
  for (const [x, y] of scuffs.slice(0, 3 + 2 * stage)) {
    const outline = [0, 1, 2, 3, 4, 5, 6].flatMap((i) => {
      const [east, south] = polar((i / 7) * TURN, (0.12 + 0.05 * stage) * (0.6 + random()));
      return [x + 1.5 * east, y + 0.8 * south];
    });
    polygon(pen, grey(0.08, 0.4 + 0.17 * stage), outline);
    for (const shift of [-0.07, 0.05]) {
      line(pen, grey(0.88, 0.85), 0.04, [
        x - 0.28 * random() - 0.1,
        y + shift,
        x + 0.25,
        y + shift * random(),
      ]);
    }
  }
  for (let i = 0; i < 4 * stage; i++) {
    const [east, south] = polar(i * 2.4, 0.2 + 0.2 * random());
    line(pen, grey(0.95, 0.8), 0.03, [0.55, -0.1, 0.55 + east * 0.6, south - 0.1]);
  }
  if (stage === 2) oval(pen, grey(0.04, 0.8), 1.35, 0, 0.42, 0.3);
}

function paintLights(pen: Pen): void {
  within(pen, SPRITES.glow, () => spot(pen, 0, 0, 1, [1, 0.86, 0.56, 0.26, 0.07, 0]));
  within(pen, SPRITES.beam, () => {
    // Nested wedges blur the edges; canvas filters would, but Safari has none.
    for (let spread = 0.16; spread < 0.52; spread += 0.025) {
      pen.save();
      pen.beginPath();
      pen.moveTo(-1.16, 0);
      pen.arc(-1.16, 0, 3, -spread, spread);
      pen.clip();
      spot(pen, -1, 0, 2, [0.2, 0.19, 0.13, 0.06, 0.018, 0]);
      pen.restore();
    }
  });
  within(pen, SPRITES.flame, () => {
    for (const [fill, reach, width] of [
      ['#2a62ff88', -2.6, 1.5],
      ['#45c4ffdd', -1, 1.1],
      ['#fff', 0.7, 0.7],
    ] as const) {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.moveTo(2.6, 0);
      pen.bezierCurveTo(2.4, -width * 1.3, 1, -width * 0.5, reach, 0);
      pen.bezierCurveTo(1, width * 0.5, 2.4, width * 1.3, 2.6, 0);
      pen.fill();
    }
  });
}

export function paintShapes(pen: Pen): void {
  paintLights(pen);
  SPRITES.dents.forEach((sprite, stage) =>
    within(pen, sprite, (random) => dents(pen, stage, random)),
  );
  within(pen, SPRITES.white, () => oval(pen, '#fff', 0, 0, 2));
  within(pen, SPRITES.disc, () => oval(pen, '#fff', 0, 0, 0.97));
  within(pen, SPRITES.ring, () => {
    line(
      pen,
      '#fff',
      0.07,
      Array.from({ length: 65 }, (_, i) => polar((i / 64) * TURN, 0.94)).flat(),
    );
  });
  within(pen, SPRITES.puff, (random) => {
    for (let i = 0; i < 7; i++)
      spot(pen, ...polar(i * 0.9, 0.3 + 0.14 * random()), 0.54, [0.6, 0.55, 0.36, 0]);
  });
  within(pen, SPRITES.carShadow, () => {
    for (let width = 0.3; width < 1.2; width += 0.1) {
      line(
        pen,
        grey(1, 0.24),
        width,
        [-1.15, -0.38, 1.15, -0.38, 1.15, 0.38, -1.15, 0.38, -1.15, -0.38],
      );
    }
    polygon(pen, '#fff', [-1.1, -0.3, 1.1, -0.3, 1.1, 0.3, -1.1, 0.3]);
  });
  within(pen, SPRITES.rubber, (random) => {
    for (let y = -1; y < 1; y += 0.04) {
      const wheelTracks = 0.75 - 0.25 * Math.cos(y * 6.6);
      pen.fillStyle = grey(
        1,
        Math.min(1, 1.5 * (1 - y * y) ** 2) * wheelTracks * (0.62 + 0.38 * random()),
      );
      // It runs past the sprite's ends, which are never sampled.
      pen.fillRect(-1, y, 2, 0.04);
    }
  });
  within(pen, SPRITES.crack, (random) => {
    const path = Array.from({ length: 12 }, (_, i) => [
      i / 3 - 1.85,
      0.4 * Math.sin(i * 0.8) + random() * 0.3,
    ]);
    line(pen, '#fff', 0.055, path.flat());
    for (const [x, y] of [path[3], path[7]])
      line(pen, '#fff', 0.04, [x, y, x + 0.2, y - 0.3, x + 0.1, y - 0.55]);
  });
  within(pen, SPRITES.tyre, () => {
    for (const [level, radius] of [
      [0.5, 0.98],
      [1, 0.86],
      [0.7, 0.56],
      [0.13, 0.44],
    ])
      oval(pen, grey(level), 0, 0, radius);
  });
  within(pen, SPRITES.fan, () => {
    oval(pen, grey(0.25), 0, 0, 0.95);
    for (let i = 0; i < 5; i++) {
      polygon(pen, grey(0.8), [
        0,
        0,
        ...polar((i * TURN) / 5, 0.8),
        ...polar((i * TURN) / 5 + 0.6, 0.8),
      ]);
    }
  });
  within(pen, SPRITES.wheel, () => {
    line(pen, '#20232c', 1, [-1.45, -0.45, 1.45, -0.45, 1.45, 0.45, -1.45, 0.45, -1.45, -0.45]);
    line(pen, '#454a58', 0.5, [-0.9, 0, 0.9, 0]);
  });
  within(pen, SPRITES.flag, () => {
    // A swallowtail in four folds, alternately lit.
    const [xs, waves] = [
      [-1.45, -0.7, 0, 0.7, 1.45],
      [0, 0.16, -0.1, 0.14, -0.06],
    ];
    for (let i = 3; i >= 0; i--) {
      const [from, to] = [xs[i], xs[i + 1] + 0.03];
      const notch = i === 3 ? [0.95, 0] : [];
      polygon(pen, grey(i % 2 ? 0.8 : 1), [
        from,
        waves[i] - 0.78,
        to,
        waves[i + 1] - 0.78,
        ...notch,
        to,
        waves[i + 1] + 0.78,
        from,
        waves[i] + 0.78,
      ]);
    }
  });
  within(pen, SPRITES.pointer, () => {
    const arrow = [0.7, 0, -0.65, 0.78, -0.3, 0, -0.65, -0.78, 0.7, 0];
    line(pen, '#12151c', 0.36, arrow);
    polygon(pen, '#ffd02e', arrow);
  });
}
