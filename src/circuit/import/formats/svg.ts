import svgpath from 'svgpath';
import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import { apart, spanAt, type Point, type Span } from '../../spline';
import type { Drawing } from '../drawing';
import { checkPointCount, extentOf, lengthOf } from '../route';
import { children, content, field, textOf } from './tree';

/** A drawing has no scale, so it is made this far from corner to corner: a lap of about 3 km. */
const EXTENT_METRES = 1000;
const CURVE_PIECES = 12;
/** Against the largest shape, anything smaller is lettering, an arrow or a corner's number. */
const LEAST_SHARE = 0.1;

type Attribute = (name: string) => number;

const oval = (x: number, y: number, rx: number, ry: number): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

function box(at: Attribute): string {
  const [width, height] = [at('width'), at('height')];
  const rx = Math.min(at('rx') || at('ry'), width / 2);
  const ry = Math.min(at('ry') || at('rx'), height / 2);
  const arc = (x: number, y: number): string => `a${rx} ${ry} 0 0 1 ${x * rx} ${y * ry}`;
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  const sides = `h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}`;
  return `M${at('x') + rx} ${at('y')}${sides}${arc(1, -1)}Z`;
}

/** Each shape as path data. */
const SHAPES: Record<string, (text: (name: string) => string, at: Attribute) => string> = {
  path: (text) => text('d'),
  polygon: (text) => text('points') && `M${text('points')}Z`,
  polyline: (text) => text('points') && `M${text('points')}`,
  line: (_, at) => `M${at('x1')} ${at('y1')}L${at('x2')} ${at('y2')}`,
  circle: (_, at) => oval(at('cx'), at('cy'), at('r'), at('r')),
  ellipse: (_, at) => oval(at('cx'), at('cy'), at('rx'), at('ry')),
  rect: (_, at) => box(at),
};
const GROUPS = ['g', 'svg', 'a', 'switch'];

function strokesOf(data: string, transform: string): Point[][] {
  const path = svgpath(data);
  if (path.err) throw new BadInput(message('import.svgBroken'));
  checkPointCount(path.segments.length);
  const strokes: Point[][] = [];
  const plain = path.transform(transform).abs().unshort().unarc();
  plain.iterate(([command, ...values], _, x, y) => {
    if (command === 'M') strokes.push([]);
    const stroke = strokes[strokes.length - 1];
    const from = { x, y };
    const [a, b, c] = [0, 2, 4].map((i) => ({ x: values[i] ?? 0, y: values[i + 1] ?? 0 }));
    const towards = (end: Point): Point => ({ x: (end.x + 2 * a.x) / 3, y: (end.y + 2 * a.y) / 3 });
    if (command === 'C' || command === 'Q') {
      const span: Span = command === 'C' ? [from, a, b, c] : [from, towards(from), towards(b), b];
      for (let piece = 1; piece <= CURVE_PIECES; piece++) {
        const share = piece / CURVE_PIECES;
        stroke.push({ x: spanAt(span, 'x', share), y: spanAt(span, 'y', share) });
      }
    } else if (command === 'H') stroke.push({ x: a.x, y });
    else if (command === 'V') stroke.push({ x, y: a.x });
    else stroke.push(command === 'Z' || command === 'z' ? stroke[0] : a);
  });
  return strokes;
}

interface Stroke {
  tag: string;
  points: Point[];
}

/** What is only defined, such as a clip or a marker, is not drawn and not looked into. */
function strokesIn(node: unknown, tag: string, outerTransform: string): Stroke[] {
  const text = (name: string): string => textOf(field(node, `@_${name}`)) ?? '';
  if (text('display') === 'none' || /display: *none/.test(text('style'))) return [];
  const transform = `${outerTransform} ${text('transform')}`;
  if (!GROUPS.includes(tag)) {
    const data = SHAPES[tag](text, (name) => parseFloat(text(name)) || 0);
    return strokesOf(data, transform).map((points) => ({ tag, points }));
  }
  return [...Object.keys(SHAPES), ...GROUPS].flatMap((inner) =>
    children(node, inner).flatMap((child) => strokesIn(child, inner, transform)),
  );
}

/** A background or a border, all of whose points are on the sides of its own box. */
const isFrame = ({ tag, points }: Stroke): boolean =>
  tag === 'rect' ||
  (points.length >= 5 &&
    points.length <= 6 &&
    points.slice(1).every(({ x, y }, i) => x === points[i].x || y === points[i].y));

export function readSvg(svg: unknown): Drawing {
  const all = strokesIn(svg, 'svg', '').filter(({ points }) => lengthOf(points) > 0);
  const drawn = all.filter((stroke) => !isFrame(stroke));
  const shapes = (drawn.length > 0 ? drawn : all).map(({ points }) => points);
  const extent = shapes.reduce((most, points) => Math.max(most, extentOf(points)), 0);
  const isSmallLoop = (points: Point[]): boolean =>
    apart(points[0], points[points.length - 1]) === 0 && extentOf(points) < LEAST_SHARE * extent;
  const kept = shapes.filter((points) => !isSmallLoop(points));
  return {
    // A drawing's y runs down the page.
    lines: kept.map((points) => ({
      shape: 'path',
      positions: points.map(({ x, y }) => ({ longitude: x, latitude: -y })),
    })),
    wanted: 'import.noSvgLine',
    title: content(field(svg, 'title')),
    metresPerUnit: EXTENT_METRES / extent,
    notes: [message('import.noScale')],
  };
}
