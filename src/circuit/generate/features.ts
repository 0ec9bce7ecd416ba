// The things that a designer adds to a plain side of the plan. Each is drawn in the side's own
// frame, in metres: x runs along it from its start, and y to its left.

import { cos, hypot, sin } from '../../../systems/model/trig';
import type { Dice } from './dice';
import type { Corner, Plan } from './plan';

interface Feature {
  /** The shortest side that it fits on. */
  leastMetres: number;
  draw(dice: Dice, metres: number): Corner[];
}

/** More than fits, so that the corner takes all the room that its sides leave. */
const FULL_RADIUS = 400;

const mostlyInwards = (dice: Dice): number => (dice.chance(0.8) ? 1 : -1);

/** Out and back, with a half turn at the far end. It may lean either way along the side. */
function hairpin(dice: Dice, metres: number): Corner[] {
  const side = mostlyInwards(dice);
  const lean = dice.between(-0.9, 0.9);
  const depth = dice.between(70, 190);
  const half = dice.between(21.5, 27);
  const x = dice.between(0.3, 0.7) * metres;
  const mouth = (half + dice.between(-3, 30)) / cos(lean);
  const tip = (across: number): Corner => ({
    x: x + depth * sin(lean) + across * cos(lean),
    y: side * (depth * cos(lean) - across * sin(lean)),
    radius: FULL_RADIUS,
  });
  // With a corner of its mouth left out, that leg runs straight to the end of the side.
  const foot = (at: number): Corner[] =>
    at > 45 && at < metres - 45 && dice.chance(0.7)
      ? [{ x: at, y: 0, radius: dice.between(24, 70) }]
      : [];
  return [...foot(x - mouth), tip(-half), tip(half), ...foot(x + mouth)];
}

function esses(dice: Dice, metres: number): Corner[] {
  const pitch = dice.between(52, 72);
  const count = Math.min(5, Math.floor(metres / pitch) - 1);
  const from = (metres - (count - 1) * pitch) * dice.between(0.4, 0.6);
  const side = dice.side();
  return Array.from({ length: count }, (_, i) => ({
    x: from + i * pitch,
    y: side * (i % 2 ? -1 : 1) * pitch * dice.between(0.22, 0.4),
    radius: FULL_RADIUS,
  }));
}

/** A sharp step aside: left and right, with the road beyond it out of line. */
function chicane(dice: Dice, metres: number): Corner[] {
  const x = dice.between(0.4, 0.7) * metres;
  const y = dice.side() * dice.between(14, 20);
  const half = dice.between(5, 12);
  return [
    { x: x - half, y, radius: 20 },
    { x: x + half, y: -y, radius: 20 },
  ];
}

/** Off the line and back on to it. */
function busStop(dice: Dice, metres: number): Corner[] {
  const x = dice.between(0.42, 0.58) * metres;
  const y = dice.side() * dice.between(22, 30);
  const half = dice.between(18, 30);
  return [-half - 24, -half, half, half + 24].map((along, i) => ({
    x: x + along,
    y: i % 3 ? y : 0,
    radius: 20,
  }));
}

const sweeper = (dice: Dice, metres: number): Corner[] => [
  {
    x: dice.between(0.35, 0.65) * metres,
    y: dice.side() * dice.between(0.2, 0.5) * metres,
    radius: dice.between(70, 150),
  },
];

const elbow = (dice: Dice, metres: number): Corner[] => [
  {
    x: dice.between(0.2, 0.8) * metres,
    y: mostlyInwards(dice) * dice.between(0.25, 0.6) * metres,
    radius: dice.between(20, 45),
  },
];

/** One long, round corner that turns the road right back. */
function carousel(dice: Dice, metres: number): Corner[] {
  const half = dice.between(40, 62);
  const x = dice.between(0.3, 0.7) * metres;
  const y = dice.side() * dice.between(100, 170);
  return [x - half, x + half].map((along) => ({ x: along, y, radius: FULL_RADIUS }));
}

/** Round a city block, in right angles. */
function block(dice: Dice, metres: number): Corner[] {
  const from = dice.between(48, metres / 2 - 30);
  const to = dice.between(metres / 2 + 30, metres - 48);
  const y = mostlyInwards(dice) * dice.between(50, 120);
  return [from, from, to, to].map((x, i) => ({
    x,
    y: i % 3 ? y : 0,
    radius: dice.between(18, 28),
  }));
}

const FEATURES = {
  hairpin: { leastMetres: 110, draw: hairpin },
  esses: { leastMetres: 200, draw: esses },
  chicane: { leastMetres: 170, draw: chicane },
  busStop: { leastMetres: 220, draw: busStop },
  sweeper: { leastMetres: 130, draw: sweeper },
  elbow: { leastMetres: 130, draw: elbow },
  carousel: { leastMetres: 90, draw: carousel },
  block: { leastMetres: 170, draw: block },
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;

/** Null if no side is long enough. The main straight is left alone. */
export function withFeature(dice: Dice, plan: Plan, name: FeatureName): Plan | null {
  const { leastMetres, draw } = FEATURES[name];
  const sides = plan
    .slice(1)
    .map((to, i) => ({ i, to, from: plan[i], metres: hypot(to.x - plan[i].x, to.y - plan[i].y) }))
    .filter(({ metres }) => metres >= leastMetres);
  if (sides.length === 0) return null;
  const { i, from, to, metres } = dice.pick(sides);
  const alongX = (to.x - from.x) / metres;
  const alongY = (to.y - from.y) / metres;
  const corners = draw(dice, metres).map(({ x, y, radius }) => ({
    x: from.x + x * alongX - y * alongY,
    y: from.y + x * alongY + y * alongX,
    radius,
  }));
  return plan.toSpliced(i + 1, 0, ...corners);
}

/** Overshoots a corner and comes round the other way, over its own entrance. */
export function withLoop(dice: Dice, plan: Plan): Plan {
  const i = 1 + Math.floor(dice.between(0, plan.length - 2));
  const at = plan[i];
  const away = (from: Corner): [number, number] => {
    const share = dice.between(72, 110) / hypot(at.x - from.x, at.y - from.y);
    return [(at.x - from.x) * share, (at.y - from.y) * share];
  };
  const [[onX, onY], [backX, backY]] = [away(plan[i - 1]), away(plan[i + 1])];
  const radius = dice.between(28, 50);
  return plan.toSpliced(
    i,
    1,
    { x: at.x + onX, y: at.y + onY, radius },
    { x: at.x + onX + backX, y: at.y + onY + backY, radius },
    { x: at.x + backX, y: at.y + backY, radius },
  );
}
