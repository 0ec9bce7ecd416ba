/** The least time between two questions to the server. */
const CHECK_MILLISECONDS = 10 * 60_000;

/** The service worker that keeps the game for offline play, and brings its new versions. */
export class Updates {
  private registration: ServiceWorkerRegistration | undefined;
  private checkedAt = -Infinity;
  /** Whether a newer version has taken over, at this tab's request or another's. */
  private replaced = false;

  /** Null on plain http, in a sandboxed frame and under the dev server. */
  static open(onChange: () => void): Updates | null {
    try {
      const workers = import.meta.env.PROD && navigator.serviceWorker;
      return workers ? new Updates(workers, onChange) : null;
    } catch {
      return null;
    }
  }

  private constructor(
    private readonly workers: ServiceWorkerContainer,
    private readonly onChange: () => void,
  ) {
    let { controller } = workers;
    workers.addEventListener('controllerchange', () => {
      // The first worker of all brings no new version.
      this.replaced = controller !== null;
      ({ controller } = workers);
      onChange();
    });
  }

  /** Whether this page came from the stored copy, so that checking fetches only what is new. */
  get installed(): boolean {
    return this.workers.controller !== null;
  }

  get ready(): boolean {
    return this.replaced || (this.installed && Boolean(this.registration?.waiting));
  }

  /** Stores the game for offline play, or looks for a newer version of it. */
  async check(): Promise<void> {
    if (this.installed && Date.now() - this.checkedAt < CHECK_MILLISECONDS) return;
    try {
      // Registering again is harmless, and mends a first attempt that lost its connection.
      this.registration = await this.workers.register('./sw.js');
      this.registration.addEventListener('updatefound', this.follow);
      this.follow();
      if (!this.installed) return;
      await this.registration.update();
      this.checkedAt = Date.now();
    } catch {
      // Offline, or a private window. The game plays on, and the next check tries again.
    }
  }

  /** Reloads the page as the new version. */
  apply(): void {
    const waiting = this.registration?.waiting;
    if (!waiting) return location.reload();
    this.workers.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  private readonly follow = (): void => {
    this.registration?.installing?.addEventListener('statechange', this.onChange);
    // A version may have been waiting since an earlier visit.
    this.onChange();
  };
}
