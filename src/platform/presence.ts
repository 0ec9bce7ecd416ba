/** Whether the player is at the page. It is made by the first script, to see them leave a slow load. */
export class Presence {
  away = document.hidden;
  private readonly listeners: (() => void)[] = [];

  constructor() {
    const set = (away: boolean): void => {
      this.away = away;
      for (const listener of this.listeners) listener();
    };
    for (const type of ['blur', 'pagehide']) addEventListener(type, () => set(true));
    addEventListener('focus', () => set(document.hidden));
    document.addEventListener('visibilitychange', () => set(document.hidden));
  }

  /** The listener is told when they leave or return. */
  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }
}
