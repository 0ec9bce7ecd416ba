import type { Pose } from '../../../components/circuit';
import type { RaceWorld } from '../../../components/world';
import { lerp } from '../../../systems/model/scalar';
import type { Viewpoint } from '../../race/view/viewpoint';
import type { Camera } from '../../layout/camera';

export const INK = {
  paper: '#f6f3ea',
  yellow: '#ffd02e',
  red: '#ff4438',
  green: '#3ddc84',
  blue: '#38b6ff',
  violet: '#dba6ff',
  orange: '#ff9a3c',
};

export type Point = readonly [x: number, y: number];

/** Draws one overlay of a frame. It is made anew for each race, so it may remember things. */
export type Painter = (pen: Pen, world: RaceWorld, viewpoint: Viewpoint) => void;

const ARROW_HEAD_PIXELS = 7;
const OUTLINE = '#12151c';

/** A car as it is drawn in this frame. */
export const drawnPose = ({ chassis }: RaceWorld, car: number, alpha: number): Pose => ({
  x: lerp(chassis.previousX[car], chassis.x[car], alpha),
  y: lerp(chassis.previousY[car], chassis.y[car], alpha),
  heading: lerp(chassis.previousHeading[car], chassis.heading[car], alpha),
});

/** The point so many metres ahead of a pose, and to its left. */
export const beside = ({ x, y, heading }: Pose, ahead: number, left: number): Point => [
  x + ahead * Math.cos(heading) - left * Math.sin(heading),
  y + ahead * Math.sin(heading) + left * Math.cos(heading),
];

/** Draws at places given in world metres, with widths and lettering in CSS pixels. */
export class Pen {
  private readonly upX: number;
  private readonly upY: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly camera: Camera,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.upX = Math.cos(camera.angle);
    this.upY = Math.sin(camera.angle);
    context.lineCap = context.lineJoin = 'round';
    context.font = '600 14px "Barlow Semi Condensed", sans-serif';
    context.textAlign = 'center';
  }

  /** Whether anything within `reach` metres of a point could be on screen. */
  sees(x: number, y: number, reach = 0): boolean {
    const [across, down] = this.onScreen([x, y]);
    const margin = reach * this.camera.scale;
    return (
      across > -margin &&
      across < this.width + margin &&
      down > -margin &&
      down < this.height + margin
    );
  }

  line(points: readonly Point[], colour: string, pixels = 2): void {
    this.trace(points.map((point) => this.onScreen(point)));
    this.stroke(colour, pixels);
  }

  /** A closed outline, tinted inside by `opacity`. */
  shape(points: readonly Point[], colour: string, opacity = 0): void {
    const { context } = this;
    this.line([...points, points[0]], colour, 1.5);
    context.fillStyle = colour;
    context.globalAlpha = opacity;
    context.fill();
    context.globalAlpha = 1;
  }

  arrow(from: Point, to: Point, colour: string): void {
    const [tailX, tailY] = this.onScreen(from);
    const [x, y] = this.onScreen(to);
    const head = Math.min(ARROW_HEAD_PIXELS, Math.hypot(x - tailX, y - tailY) / 2);
    const back = Math.atan2(tailY - y, tailX - x);
    const barb = (turn: number): Point => [
      x + head * Math.cos(back + turn),
      y + head * Math.sin(back + turn),
    ];
    this.trace([[tailX, tailY], [x, y], barb(0.5), [x, y], barb(-0.5)]);
    this.stroke(OUTLINE, 4.5);
    this.stroke(colour, 2.5);
  }

  ring(centre: Point, colour: string): void {
    this.context.beginPath();
    this.context.arc(...this.onScreen(centre), 4, 0, 2 * Math.PI);
    this.stroke(colour, 2);
  }

  /** Upright, just above the point. */
  label(at: Point, text: string, colour: string): void {
    const { context } = this;
    const [x, y] = this.onScreen(at);
    context.strokeStyle = OUTLINE;
    context.lineWidth = 4;
    context.strokeText(text, x, y - 8);
    context.fillStyle = colour;
    context.fillText(text, x, y - 8);
  }

  private onScreen([x, y]: Point): Point {
    const { camera, upX, upY } = this;
    const east = (x - camera.x) * camera.scale;
    const north = (y - camera.y) * camera.scale;
    return [this.width / 2 + east * upY - north * upX, this.height / 2 - east * upX - north * upY];
  }

  private trace(pixels: readonly Point[]): void {
    this.context.beginPath();
    for (const [x, y] of pixels) this.context.lineTo(x, y);
  }

  private stroke(colour: string, pixels: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = pixels;
    this.context.stroke();
  }
}
