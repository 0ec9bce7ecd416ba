import type { Circuit } from '../../../components/circuit';
import type { Tuning } from '../../../components/tuning';
import { ramp } from '../../../systems/model/scalar';
import { lineSpeeds } from './line-speeds';
import { INK, type Painter, type Pen, type Point } from './pen';

const SPEED_LABEL_METRES = 30;
/** The line is red at this share of top speed, and blue at all of it. */
const SLOWEST_SHARE = 0.3;
const BLUE_HUE = 200;

/** The road-side faces that the physics collides with. */
export function paintBarriers(pen: Pen, circuit: Circuit): void {
  const { x, y, tangentX, tangentY, count, spacing } = circuit;
  for (const [side, sign] of [
    [circuit.left, 1],
    [circuit.right, -1],
  ] as const) {
    const face = (i: number): Point => [
      x[i] - sign * tangentY[i] * side.barrier[i],
      y[i] + sign * tangentX[i] * side.barrier[i],
    ];
    for (let i = 0; i < count; i++) {
      if (pen.sees(...face(i), 4 * spacing)) pen.line([face(i), face((i + 1) % count)], INK.violet);
    }
  }
}

export const paintGates: Painter = (pen, { circuit: { gates }, checkpoint }, { car }) => {
  gates.forEach(({ x1, y1, x2, y2 }, i) => {
    const middle: Point = [(x1 + x2) / 2, (y1 + y2) / 2];
    if (!pen.sees(...middle, Math.hypot(x2 - x1, y2 - y1))) return;
    const colour = i === checkpoint.nextGate[car] ? INK.yellow : INK.paper;
    pen.line(
      [
        [x1, y1],
        [x2, y2],
      ],
      colour,
      3,
    );
    pen.label(middle, i === gates.length - 1 ? `gate ${i}, finish` : `gate ${i}`, colour);
  });
};

export function createLinePainter(): Painter {
  let derived: { tuning: Tuning; speeds: Float64Array } | null = null;
  return (pen, world, { car }) => {
    const { circuit, tuning } = world;
    if (derived?.tuning !== tuning) derived = { tuning, speeds: lineSpeeds(world, car) };
    const { speeds } = derived;
    const { x, y } = circuit.lines.racing;
    const { count, spacing } = circuit;
    const colourAt = (i: number): string =>
      `hsl(${Math.round(BLUE_HUE * ramp(speeds[i] / tuning.handling.topSpeed, SLOWEST_SHARE, 1))} 100% 58%)`;
    for (let i = 0; i < count; i++) {
      const next = (i + 1) % count;
      if (pen.sees(x[i], y[i], 2 * spacing))
        pen.line(
          [
            [x[i], y[i]],
            [x[next], y[next]],
          ],
          colourAt(i),
          5,
        );
    }
    for (let i = 0; i < count; i += Math.ceil(SPEED_LABEL_METRES / spacing)) {
      if (pen.sees(x[i], y[i])) pen.label([x[i], y[i]], `${speeds[i].toFixed(0)} m/s`, colourAt(i));
    }
  };
}
