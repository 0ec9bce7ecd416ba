import type { GameAudio } from '../audio';
import type { Menus } from '../menus';
import type { Devices } from '../platform/input';
import { WakeLock } from '../platform/wake-lock';
import { Backdrop } from './backdrop';
import { FrameLoop, type Pace } from './frame-loop';
import type { Presenter } from './presenter';
import type { Show, ShowClock } from './show';

/** The race behind a menu page stands still after this long with nobody at the controls. */
const ATTENTION_SECONDS = 30;

export interface GameParts {
  presenter: Presenter;
  devices: Devices;
  menus: Menus;
  audio: GameAudio;
}

/** The debug panel, while it is open. */
export interface FrameObserver {
  beforeFrame(clock: ShowClock): void;
  afterFrame(clock: ShowClock, seconds: number): void;
}

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** Runs one show at a time, and decides what pausing, restarting and quitting mean for it. */
export class Game {
  /** Null only while the first circuit loads. */
  show: Show | null = null;
  /** Time spent on the present show's ticks. */
  wallSeconds = 0;
  observer: FrameObserver | null = null;
  private unattendedSeconds = 0;
  private readonly wakeLock = new WakeLock();
  private readonly loop = new FrameLoop(
    (seconds) => this.frame(seconds),
    () => this.pace,
  );

  constructor(private readonly parts: GameParts) {}

  /** Whether the HUD and the pads are on screen. */
  get hudShown(): boolean {
    const { page } = this.parts.menus;
    return (
      this.show !== null && this.show.role !== 'backdrop' && (page === null || page === 'pause')
    );
  }

  play(show: Show): void {
    this.show?.leave?.();
    this.show = show;
    if (show.role !== 'backdrop') this.parts.menus.close();
    this.begin();
  }

  /** Something has changed, or somebody is there: draws again. */
  wake(): void {
    this.unattendedSeconds = 0;
    this.loop.wake();
  }

  pause(): void {
    const { show } = this;
    const { menus, devices, audio } = this.parts;
    if (!show || show.role === 'backdrop' || menus.page !== null) return;
    const { race } = show.clock;
    if (show.role === 'played' && race.world.checkpoint.finished[race.player]) return;
    devices.releaseAll();
    show.clock.pause();
    audio.setPaused(true);
    menus.open('pause');
    this.wake();
  }

  resume(): void {
    this.parts.menus.close();
    this.parts.audio.setPaused(false);
    this.show?.clock.resume();
    this.loop.skipElapsed();
  }

  restart(): void {
    if (!this.show?.restart) return;
    this.show.restart();
    this.begin();
  }

  /** Leaves the race for the one behind the menus, on the same circuit. */
  quit(): void {
    if (this.show) this.play(new Backdrop(this.show.clock.race.setup.circuit, freshSeed()));
  }

  private begin(): void {
    this.wallSeconds = this.unattendedSeconds = 0;
    this.parts.audio.setPaused(false);
    this.loop.skipElapsed();
  }

  private get pace(): Pace {
    const { show } = this;
    if (!show || show.clock.race.world.clock.interruption?.kind === 'paused') return 'none';
    if (show.still) return 'none';
    const rivalsRacing = show.role === 'played' && !show.clock.race.over;
    if (this.parts.menus.page === null || rivalsRacing) return 'full';
    return this.unattendedSeconds < ATTENTION_SECONDS ? 'slow' : 'none';
  }

  private frame(seconds: number): void {
    const { devices, presenter } = this.parts;
    // Polling can restart or pause, so the show is read after it.
    const command = devices.poll(seconds);
    const { show } = this;
    if (!show) return;
    if (show.role === 'played') show.clock.race.drive(command);

    this.observer?.beforeFrame(show.clock);
    const started = performance.now();
    const worthDrawing = show.advance(seconds);
    this.wallSeconds += (performance.now() - started) / 1000;
    this.unattendedSeconds = this.parts.menus.page === null ? 0 : this.unattendedSeconds + seconds;
    this.wakeLock.want(this.parts.menus.page === null && !show.still);

    if (worthDrawing) {
      presenter.govern(seconds, this.pace !== 'full');
      presenter.present(show, seconds, this.hudShown);
    }
    this.observer?.afterFrame(show.clock, seconds);
    show.clock.race.world.events.length = 0;
  }
}
