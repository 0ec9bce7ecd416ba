import { CAR_LENGTH_METRES } from '../../components/cars';
import type { Pose } from '../../components/circuit';
import type { Tuning } from '../../components/tuning';
import { valueAt, type CentreLine } from '../../systems/model/lap-position';
import { clamp, lerp, ramp } from '../../systems/model/scalar';
import { hypot, wrapAngle } from '../../systems/model/trig';
import type { Viewport } from './viewport';

export type CameraMode = 'chase' | 'north-up';

/** A view from straight above, with north up: the point at its centre, and CSS pixels per metre. */
export type Overhead = Pick<Camera, 'x' | 'y' | 'scale'>;

/** The followed car, as it is drawn in this frame. */
export interface Subject extends Pose {
  velocityX: number;
  velocityY: number;
  lapDistance: number;
}

export interface Shot {
  subject: Subject;
  road: CentreLine;
  viewport: Viewport;
  mode: CameraMode;
  tuning: Tuning['camera'];
}

/** What the player is promised whatever the tuning, each with a little to spare. */
const SEEN_SECONDS = 1.11;
const MIN_SCALE = 16.01 / CAR_LENGTH_METRES;

/** How much of the ground round the car's centre stays on screen. */
const CAR_ROOM_METRES = 5;
const ROAD_POINTS = 8;
const NORTH = Math.PI / 2;
const FULL_LEAD_SPEED = 38;
const REST_LEAD_SHARE = 0.45;
/** A tall screen has pads right across its foot, and length to spare. */
const PORTRAIT_LEAD = 0.55;
const SHAKE_FADE_SECONDS = 0.14;

const ease = (seconds: number, lag: number): number => 1 - Math.exp(-seconds / lag);

/** Follows one car. It eases towards a pleasing view, then corrects it to keep the promises above. */
export class Camera {
  /** The point at the centre of the screen. */
  x = 0;
  y = 0;
  /** The heading that points up the screen. */
  angle = NORTH;
  /** CSS pixels per metre. */
  scale = 1;

  /** The angle follows this, which follows its target: two lags make a turn start gently. */
  private aim = NORTH;
  private easedScale = 1;
  /** From the car to the centre, in half screens rightwards and upwards. */
  private leadRight = 0;
  private leadUp = 0;
  private shake = 0;
  private shakeSeconds = 0;

  /** Starts a shake; `strength` is from 0 to 1. */
  jolt(strength: number): void {
    this.shake = Math.max(this.shake, strength);
    this.shakeSeconds = 0;
  }

  /** Infinite `seconds` cut straight to the shot. */
  follow(shot: Shot, seconds: number): void {
    const { subject, road, viewport, tuning } = shot;
    const speed = hypot(subject.velocityX, subject.velocityY);
    const along =
      subject.velocityX * valueAt(road, road.tangentX, subject.lapDistance) +
      subject.velocityY * valueAt(road, road.tangentY, subject.lapDistance);
    // A car going the wrong way needs to see the road behind it, and one crossing it neither.
    const roadSpeed = speed * clamp((2 * along) / Math.max(speed, 1), -1, 1);
    const interest = this.interest(shot, roadSpeed);

    const turn = ease(seconds, tuning.turnLag / 2);
    this.aim += wrapAngle((shot.mode === 'chase' ? interest : NORTH) - this.aim) * turn;
    this.angle = lerp(this.angle, this.aim, turn);

    const { width, height } = viewport;
    const lead = tuning.lead * lerp(REST_LEAD_SHARE, 1, ramp(speed, 0, FULL_LEAD_SPEED));
    const leadUp = height > width ? lead * PORTRAIT_LEAD : lead;
    const right = Math.sin(this.angle - interest);
    const up = Math.cos(this.angle - interest);
    // A diamond, not an ellipse, keeps the car out of the corners, where the pads are.
    const diamond = Math.abs(right) + Math.abs(up);
    const shift = ease(seconds, tuning.leadLag);
    this.leadRight = lerp(this.leadRight, (lead * right) / diamond, shift);
    this.leadUp = lerp(this.leadUp, (leadUp * up) / diamond, shift);

    const upright = (height * (1 + leadUp)) / 2;
    const room = shot.mode === 'chase' ? upright : Math.min(upright, (width * (1 + lead)) / 2);
    const wanted = Math.min(
      Math.sqrt(width * height) / (tuning.span + tuning.spanGain * speed),
      room / Math.max(1, speed * tuning.lookAhead),
    );
    this.easedScale = lerp(this.easedScale, wanted, ease(seconds, tuning.zoomLag));

    this.shake *= 1 - ease(seconds, SHAKE_FADE_SECONDS);
    this.shakeSeconds = Math.min(this.shakeSeconds + seconds, 10);
    this.frame(shot, roadSpeed);
  }

  /** The heading worth looking along: where the car is going, bent towards the road ahead. */
  private interest({ subject, road, tuning }: Shot, roadSpeed: number): number {
    const forwardX = Math.cos(subject.heading);
    const forwardY = Math.sin(subject.heading);
    const forwards = ramp(subject.velocityX * forwardX + subject.velocityY * forwardY, 0, 6);
    const here = subject.lapDistance;
    const there = here + roadSpeed * SEEN_SECONDS;
    const roadX = valueAt(road, road.x, there) - valueAt(road, road.x, here);
    const roadY = valueAt(road, road.y, there) - valueAt(road, road.y, here);
    return Math.atan2(
      4 * forwardY + forwards * lerp(subject.velocityY, roadY, tuning.cornerLead),
      4 * forwardX + forwards * lerp(subject.velocityX, roadX, tuning.cornerLead),
    );
  }

  /** Zooms out and slides by as little as will show the car, its path and the road ahead. */
  private frame({ subject, road, viewport, tuning }: Shot, roadSpeed: number): void {
    const upX = Math.cos(this.angle);
    const upY = Math.sin(this.angle);
    let [left, right] = [-CAR_ROOM_METRES, CAR_ROOM_METRES];
    let [bottom, top] = [-CAR_ROOM_METRES, CAR_ROOM_METRES];
    for (let i = 0; i <= ROAD_POINTS; i++) {
      const distance = subject.lapDistance + (roadSpeed * SEEN_SECONDS * i) / ROAD_POINTS;
      // At a crawl the middle of a wide road may be far off, and is of no interest.
      const heed = ramp(Math.abs(roadSpeed), 0, 10);
      const x = i
        ? heed * (valueAt(road, road.x, distance) - subject.x)
        : subject.velocityX * SEEN_SECONDS;
      const y = i
        ? heed * (valueAt(road, road.y, distance) - subject.y)
        : subject.velocityY * SEEN_SECONDS;
      left = Math.min(left, x * upY - y * upX);
      right = Math.max(right, x * upY - y * upX);
      bottom = Math.min(bottom, x * upX + y * upY);
      top = Math.max(top, x * upX + y * upY);
    }
    const fit = Math.min(viewport.width / (right - left), viewport.height / (top - bottom));
    this.scale = Math.max(MIN_SCALE, Math.min(this.easedScale, fit));

    const shake = this.shake * tuning.shake;
    const place = (pixels: number, lead: number, low: number, high: number, hz: number): number => {
      const half = pixels / 2 / this.scale;
      const shaken = lead * half + shake * Math.cos(2 * Math.PI * hz * this.shakeSeconds);
      const seeing = Math.max(high - half, Math.min(shaken, low + half));
      return clamp(seeing, CAR_ROOM_METRES - half, half - CAR_ROOM_METRES);
    };
    const across = place(viewport.width, this.leadRight, left, right, 13);
    const ahead = place(viewport.height, this.leadUp, bottom, top, 9);
    this.x = subject.x + across * upY + ahead * upX;
    this.y = subject.y - across * upX + ahead * upY;
  }
}
