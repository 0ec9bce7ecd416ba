/** How often frames are wanted. */
export type Pace = 'full' | 'slow' | 'none';

/** Just under two frames at 60 Hz. */
const SLOW_MILLISECONDS = 30;

/** Runs frames only while they are wanted, so that a still page costs nothing. */
export class FrameLoop {
  private requested = false;
  /** Null after a sleep, whose length is no frame's. */
  private lastTime: number | null = null;

  constructor(
    private readonly frame: (seconds: number) => void,
    private readonly pace: () => Pace,
  ) {}

  /** Asks for at least one more frame. */
  wake(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(this.run);
  }

  /** Leaves the time since the last frame out of the next, as after loading a circuit. */
  skipElapsed(): void {
    this.lastTime = null;
    this.wake();
  }

  private readonly run = (time: number): void => {
    this.requested = false;
    const elapsed = time - (this.lastTime ?? time);
    if (this.pace() === 'slow' && this.lastTime !== null && elapsed < SLOW_MILLISECONDS) {
      return this.wake();
    }
    this.lastTime = time;
    this.frame(elapsed / 1000);
    if (this.pace() === 'none') this.lastTime = null;
    else this.wake();
  };
}
