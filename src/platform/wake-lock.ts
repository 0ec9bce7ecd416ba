/** Keeps the screen lit, where the browser allows it. A gamepad or a replay gives it no touches. */
export class WakeLock {
  private wanted = false;
  private lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser takes the lock away from a hidden page.
    document.addEventListener('visibilitychange', () => this.renew());
  }

  /** Cheap enough to call in every frame. */
  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.renew();
  }

  private renew(): void {
    void this.lock?.then((lock) => lock?.release());
    this.lock = undefined;
    if (!this.wanted || document.hidden) return;
    // It is missing on plain http, and refused in a frame or on a low battery.
    this.lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }
}
