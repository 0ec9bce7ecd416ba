import type { GameAudio } from '../audio';
import type { Subject } from '../debug/host';
import type { Menus } from '../menus';
import type { Devices } from '../platform/input';
import { WakeLock } from '../platform/wake-lock';
import { FrameLoop, type Pace } from './frame-loop';
import type { Mode, Status } from './modes/mode';
import type { Presenter } from './present/presenter';
import { failureShown } from './startup/failure';
import { warmUp } from './startup/warm-up';

/** The race behind a menu page stands still after this long with nobody at the controls. */
const ATTENTION_SECONDS = 30;

interface Parts {
  presenter: Presenter;
  devices: Pick<Devices, 'driving' | 'sharing' | 'poll' | 'rewinding' | 'releaseAll'>;
  menus: Pick<Menus, 'page' | 'subscribe' | 'cover' | 'uncover'>;
  audio: Pick<GameAudio, 'setPaused'>;
}

/** The debug panel, while it is open. */
export interface FrameObserver {
  beforeFrame(subject: Subject): void;
  afterFrame(subject: Subject, seconds: number): void;
}

/** The stack of modes, and the frame. A mode that is covered keeps its place in the menus. */
export class Game {
  /** Time spent on the present mode's ticks. */
  wallSeconds = 0;
  observer: FrameObserver | null = null;
  private readonly stack: Mode[];
  /** False while the first circuit loads. */
  private begun = false;
  private silent = false;
  /** Whether the failure panel is open. The page is asked only when that may have changed. */
  private failed = false;
  private warming: Iterator<void> | null = null;
  private pace: Pace = 'full';
  private unattendedSeconds = 0;
  private readonly wakeLock = new WakeLock();
  private readonly loop = new FrameLoop(
    (seconds) => this.frame(seconds),
    () => this.pace,
  );

  /** `base` must be lasting. It is never left. */
  constructor(
    private readonly parts: Parts,
    base: Mode,
  ) {
    this.stack = [base];
    parts.menus.subscribe(() => {
      if (parts.menus.page !== null) parts.devices.releaseAll();
      this.wake();
    });
  }

  get mode(): Mode {
    return this.stack[this.stack.length - 1];
  }

  /** Whether the HUD and the pads are on screen. */
  get hudShown(): boolean {
    return this.uncovered && this.mode.picture.notes !== null;
  }

  /** Runs the base, unless something has opened over it already. */
  begin(): void {
    if (!this.begun) this.arrive(null);
  }

  /** Runs a mode over the present one, which goes on when it is quit. */
  push(mode: Mode): void {
    // What is pushed may have taken a while to come, and a race must not wait under it unpaused.
    this.mode.handle({ kind: 'interrupt' });
    this.stack.push(mode);
    this.parts.menus.cover();
    this.arrive(null);
  }

  /** Runs a mode in place of all above the nearest lasting one. */
  open(mode: Mode): void {
    const levels = this.stack.length - 1 - this.stack.findLastIndex(({ lasting }) => lasting);
    for (let left = levels; left > 0; left--) this.stack.pop()?.leave?.();
    this.stack.push(mode);
    this.parts.menus.cover(levels);
    this.arrive(null);
  }

  pop(): void {
    if (this.stack.length === 1) return;
    const [left] = this.stack.splice(-1);
    left.leave?.();
    this.parts.menus.uncover();
    this.arrive(left);
  }

  popToBase(): void {
    while (this.stack.length > 1) this.pop();
  }

  /** Something has changed, or somebody is there: draws again. */
  wake(): void {
    if (!this.begun) return;
    this.unattendedSeconds = 0;
    this.failed = failureShown();
    this.followStatus(this.mode.status);
    this.loop.wake();
  }

  private arrive(left: Mode | null): void {
    this.parts.devices.sharing = this.mode.sharing ?? null;
    this.mode.enter?.(left);
    this.begun = true;
    this.wallSeconds = 0;
    this.loop.skipElapsed();
    this.wake();
  }

  private get uncovered(): boolean {
    const { page } = this.parts.menus;
    return page === null || page === 'pause';
  }

  private paceFor(motion: Status['motion']): Pace {
    if (motion === 'still') return 'none';
    if (motion === 'live' || this.parts.menus.page === null) return 'full';
    return this.unattendedSeconds < ATTENTION_SECONDS ? 'slow' : 'none';
  }

  private followStatus({ takesControls, silent, motion }: Status): void {
    const { devices, menus, audio } = this.parts;
    this.pace = this.paceFor(motion);
    devices.driving = takesControls && menus.page === null && !this.failed;
    if (silent !== this.silent) audio.setPaused((this.silent = silent));
    this.wakeLock.want(menus.page === null && motion !== 'still');
  }

  private frame(seconds: number): void {
    const { devices, presenter, menus } = this.parts;
    // Polling can restart or pause, so the mode is read after it.
    const controls = { command: devices.poll(seconds), rewinding: devices.rewinding };
    const { mode } = this;

    this.observer?.beforeFrame(mode.subject);
    const started = performance.now();
    const worthDrawing = mode.advance(seconds, controls);
    this.wallSeconds += (performance.now() - started) / 1000;
    this.unattendedSeconds = menus.page === null ? 0 : this.unattendedSeconds + seconds;
    this.failed &&= failureShown();
    const { status } = this.mode;
    this.followStatus(status);
    if (status.starting) (this.warming ??= warmUp(mode.circuit)).next();

    if (worthDrawing) {
      presenter.govern(seconds, this.pace !== 'full');
      const shown = { seconds, hud: this.uncovered, last: this.pace === 'none' };
      presenter.present(mode.picture, mode.circuit, shown);
    }
    this.observer?.afterFrame(mode.subject, seconds);
  }
}
