import type { DriverCommand } from '../../../components/command';
import { padAt, sliderSteer, type PadName, type Pads } from '../../layout/pads';
import { rightOf } from '../../layout/rect';

export const RESTART_HOLD_SECONDS = 0.6;

type Role = 'steering' | 'pedal' | 'button';

const ROLES: Record<PadName, Role> = {
  steer: 'steering',
  left: 'steering',
  right: 'steering',
  gas: 'pedal',
  brake: 'pedal',
  nitro: 'pedal',
  pause: 'button',
  restart: 'button',
  recover: 'button',
  rewind: 'button',
};

interface Finger {
  /** Settled by the press, for as long as the finger stays down. */
  role: Role;
  /** Null while a pedal finger is in neutral, and once a button's finger has left it. */
  pad: PadName | null;
  steer: number;
}

function steerAt(pads: Pads, x: number): Pick<Finger, 'pad' | 'steer'> {
  const { steer, left, right } = pads;
  if (steer) return { pad: 'steer', steer: sliderSteer(steer, x) };
  if (!left || !right) return { pad: null, steer: 0 };
  const divide = (rightOf(left) + right.x) / 2;
  return x < divide ? { pad: 'left', steer: -1 } : { pad: 'right', steer: 1 };
}

/** The capture rules: which finger holds which pad. It knows nothing of the browser. */
export class Fingers {
  readonly pressed = new Set<PadName>();
  private readonly fingers = new Map<number, Finger>();
  private restartSeconds = 0;

  /** Captures the finger only if it lands on a pad, and returns that pad. */
  press(id: number, x: number, y: number, pads: Pads): PadName | undefined {
    this.lift(id);
    const pad = padAt(pads, x, y);
    if (!pad) return undefined;
    this.fingers.set(id, { role: ROLES[pad], pad, steer: 0 });
    this.slide(id, x, y, pads);
    return pad;
  }

  /** For a finger that comes down during a pause: it may take up steering or a pedal, but no button. */
  rest(id: number, x: number, y: number, pads: Pads): void {
    const pad = this.press(id, x, y, pads);
    if (pad && ROLES[pad] === 'button') this.lift(id);
  }

  slide(id: number, x: number, y: number, pads: Pads): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const under = padAt(pads, x, y);
    if (finger.role === 'steering') Object.assign(finger, steerAt(pads, x));
    else if (finger.role === 'pedal') finger.pad = under && ROLES[under] === 'pedal' ? under : null;
    else if (under !== finger.pad) finger.pad = null;
    this.refresh();
  }

  lift(id: number): void {
    if (this.fingers.delete(id)) this.refresh();
  }

  releaseAll(): void {
    this.fingers.clear();
    this.refresh();
  }

  /** Lets time pass. True, once per press, when restart has been held for long enough. */
  holdRestart(seconds: number): boolean {
    if (!this.pressed.has('restart') || !(seconds > 0)) return false;
    this.restartSeconds += seconds;
    if (this.restartSeconds < RESTART_HOLD_SECONDS) return false;
    for (const [id, { pad }] of this.fingers) if (pad === 'restart') this.lift(id);
    return true;
  }

  /** From 0 to 1. */
  get restartHold(): number {
    return this.restartSeconds / RESTART_HOLD_SECONDS;
  }

  /** Of two steering fingers, the later one steers. */
  get steer(): number {
    let steer = 0;
    for (const finger of this.fingers.values())
      if (finger.role === 'steering') steer = finger.steer;
    return steer;
  }

  /** There is no handbrake: hard braking into a turn starts a drift by itself. */
  get command(): DriverCommand {
    const nitro = this.pressed.has('nitro');
    return {
      throttle: Number(nitro || this.pressed.has('gas')),
      brake: Number(this.pressed.has('brake')),
      steer: this.steer,
      nitro,
      handbrake: false,
    };
  }

  private refresh(): void {
    this.pressed.clear();
    for (const { pad } of this.fingers.values()) if (pad) this.pressed.add(pad);
    if (!this.pressed.has('restart')) this.restartSeconds = 0;
  }
}
