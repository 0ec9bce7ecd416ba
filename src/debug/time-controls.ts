import { button, buttonRow } from './dom';
import type { DebugHost, Subject } from './host';

/** Race seconds per real second. */
const SPEEDS = [0.1, 0.25, 1, 2, 8];

/** Pause, single step, slow motion and fast forward. */
export class TimeControls {
  readonly view: HTMLElement;
  private speed = 1;
  private paused = false;
  private readonly pauseButton = button('Pause', () => this.set(this.speed, !this.paused));
  private readonly speedButtons = SPEEDS.map((speed) =>
    button(`${speed}×`, () => this.set(speed, false)),
  );

  constructor(private readonly host: Pick<DebugHost, 'step' | 'wake'>) {
    const step = button('Step', () => {
      this.set(this.speed, true);
      host.step();
    });
    this.view = buttonRow(this.pauseButton, step, ...this.speedButtons);
    this.set(1, false);
  }

  get frozen(): boolean {
    return this.paused;
  }

  /** Call before each frame, as a restart brings a new clock. Bent time marks a race. */
  govern(subject: Subject): void {
    subject.timeScale = this.paused ? 0 : this.speed;
    if (subject.timeScale !== 1) subject.race.marked = true;
  }

  set(speed: number, paused: boolean): void {
    this.speed = speed;
    this.paused = paused;
    this.pauseButton.setAttribute('aria-pressed', String(paused));
    this.speedButtons.forEach((it, i) =>
      it.setAttribute('aria-pressed', String(SPEEDS[i] === speed)),
    );
    this.host.wake();
  }
}
