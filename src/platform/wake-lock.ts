const MOST_GESTURES = 10;

/** Keeps the screen lit, where the browser allows it. A gamepad or a replay gives it no touches. */
export class WakeLock {
  private wanted = false;
  /** How many more gestures are to ask. A browser that refuses so many is not waiting for one. */
  private gestures = MOST_GESTURES;
  private lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser takes the lock away from a hidden page.
    document.addEventListener('visibilitychange', () => this.renew());
    // Safari grants the first only within a gesture, and a race starts a while after its tap.
    const onGesture = (): void => {
      if (this.gestures === 0) return;
      this.gestures--;
      if (this.wanted) this.renew();
      else void this.request()?.then((lock) => lock?.release());
    };
    for (const type of ['pointerup', 'keydown']) addEventListener(type, onGesture, true);
  }

  /** Cheap enough to call in every frame. */
  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.renew();
  }

  private renew(): void {
    void this.lock?.then((lock) => lock?.release());
    this.lock = this.wanted && !document.hidden ? this.request() : undefined;
  }

  /** It is missing on plain http, and refused in a frame or on a low battery. */
  private request(): Promise<WakeLockSentinel | undefined> | undefined {
    return navigator.wakeLock?.request('screen').then(
      (lock) => {
        this.gestures = 0;
        return lock;
      },
      () => undefined,
    );
  }
}
