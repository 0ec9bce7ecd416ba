import { TICKS_PER_SECOND } from '../../components/clock';
import { button, buttonRow, element, setText } from './dom';
import type { Subject } from './host';

/** Race seconds per real second. */
const SPEEDS = [0.1, 0.25, 1, 2, 8];

/** Pause, steps either way, a scrubber, slow motion and fast forward. */
export class TimeControls {
  readonly rows: HTMLElement[];
  private subject: Subject | null = null;
  private speed = 1;
  private paused = false;
  private readonly pauseButton = button('Pause', () => this.set(this.speed, !this.paused));
  private readonly speedButtons = SPEEDS.map((speed) =>
    button(`${speed}×`, () => this.set(speed, false)),
  );
  private readonly scrubber = element('input', {
    type: 'range',
    className: 'debug-scrubber',
    ariaLabel: 'Race tick',
    oninput: () => this.move((subject) => subject.goTo(this.scrubber.valueAsNumber)),
  });
  private readonly reading = element('output', { className: 'debug-time' });

  /** `changed` is called when time has been set or moved, and `moving` just before it moves. */
  constructor(private readonly host: { changed(): void; moving(): void }) {
    const back = (ticks: number) => (): void =>
      this.move((subject) =>
        subject.goTo(Math.max(subject.span().first, subject.world.clock.tick - ticks)),
      );
    this.rows = [
      buttonRow(this.pauseButton, ...this.speedButtons),
      buttonRow(
        button('−1 s', back(TICKS_PER_SECOND), 'Back a second'),
        button('Back', back(1)),
        button('Step', () => this.move((subject) => subject.step())),
        this.scrubber,
        this.reading,
      ),
    ];
    this.set(1, false);
  }

  get frozen(): boolean {
    return this.paused;
  }

  /** Call before each frame, as a restart brings a new race. */
  govern(subject: Subject): void {
    this.subject = subject;
    subject.setTimeScale(this.paused ? 0 : this.speed);
  }

  /** Time runs normally again. */
  release(): void {
    this.set(1, false);
    this.subject?.setTimeScale(1);
    this.subject = null;
  }

  refresh(): void {
    if (!this.subject) return;
    const { first, last } = this.subject.span();
    const { tick } = this.subject.world.clock;
    Object.assign(this.scrubber, { min: first, max: last, value: tick });
    setText(this.reading, `${(tick / TICKS_PER_SECOND).toFixed(2)} s`);
  }

  private move(how: (subject: Subject) => void): void {
    this.set(this.speed, true);
    this.host.moving();
    if (this.subject) how(this.subject);
    this.refresh();
  }

  private set(speed: number, paused: boolean): void {
    this.speed = speed;
    this.paused = paused;
    this.pauseButton.setAttribute('aria-pressed', String(paused));
    this.speedButtons.forEach((it, i) =>
      it.setAttribute('aria-pressed', String(SPEEDS[i] === speed)),
    );
    this.host.changed();
  }
}
