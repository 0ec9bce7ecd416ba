import { Howler } from 'howler';

/** Which of these counts as a gesture differs between browsers. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'] as const;
/** A running context's clock moves every few milliseconds. */
const STALL_MILLISECONDS = 500;
const IDLE_MILLISECONDS = 3000;
/** Without a gesture a browser may leave `resume` pending for ever, so requests would pile up. */
const RETRY_MILLISECONDS = 1000;

/** howler's audio context: running while there is something to hear, suspended otherwise. */
export class Output {
  private wanted = false;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  /** When the context was last asked to run, since its state or the page's visibility changed. */
  private askedAt = -Infinity;

  /** Null where the browser has no Web Audio. `changed` is called when `audible` may have. */
  static open(changed: () => void): Output | null {
    // howler unlocks only once, and its idea of the context's state goes stale after an
    // interruption. This class does both jobs instead.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    // Reading the volume is what makes howler create its context.
    Howler.volume();
    if (!Howler.usingWebAudio) return null;
    // Nothing is played unless `audible`, so howler need never queue a call.
    Object.assign(Howler, { state: 'running' });
    return new Output(Howler.ctx, changed);
  }

  private constructor(
    readonly context: AudioContext,
    changed: () => void,
  ) {
    // The mix has headroom of its own. This catches the rare pile-up of peaks.
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -4;
    limiter.knee.value = 0;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    limiter.release.value = 0.12;
    Howler.masterGain.disconnect();
    Howler.masterGain.connect(limiter).connect(context.destination);

    context.addEventListener('statechange', () => {
      this.askedAt = -Infinity;
      this.suspendWhenIdle();
      changed();
    });
    document.addEventListener('visibilitychange', () => {
      this.askedAt = -Infinity;
      this.checkClock();
      changed();
    });
    window.addEventListener('focus', () => this.checkClock());
    for (const gesture of GESTURES) {
      window.addEventListener(gesture, () => this.resume(), { capture: true, passive: true });
    }
    this.suspendWhenIdle();
  }

  get audible(): boolean {
    return this.context.state === 'running' && !document.hidden;
  }

  /** Says whether anything should be sounding. */
  want(wanted: boolean): void {
    if (wanted && this.askedAt === -Infinity) this.resume();
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.suspendWhenIdle();
  }

  /** Asks the context to run, and keeps it running for long enough to finish a short sound. */
  wake(): void {
    if (this.context.state === 'running') this.suspendWhenIdle();
    else if (performance.now() - this.askedAt > RETRY_MILLISECONDS) this.resume();
  }

  private resume(): void {
    if (this.context.state === 'running' || document.hidden) return;
    this.askedAt = performance.now();
    // A refusal, as during a phone call, leaves it for the next gesture.
    this.context.resume().catch(() => undefined);
  }

  /** After a change of app, iOS can say that a context is running while its clock stands still. */
  private checkClock(): void {
    const { context } = this;
    const before = context.currentTime;
    setTimeout(() => {
      if (!this.audible || context.currentTime !== before) return;
      context.suspend().then(
        () => this.resume(),
        () => undefined,
      );
    }, STALL_MILLISECONDS);
  }

  private suspendWhenIdle(): void {
    if (this.idleTimer !== undefined) clearTimeout(this.idleTimer);
    this.idleTimer = undefined;
    if (this.wanted || this.context.state !== 'running') return;
    this.idleTimer = setTimeout(() => {
      this.context.suspend().catch(() => undefined);
    }, IDLE_MILLISECONDS);
  }
}
