import type { Keeping } from '../profile/save/keeping';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Only Safari has it: true in a Home Screen or Dock app, and false in the browser. */
const appleStandalone = (): unknown => Reflect.get(navigator, 'standalone');

/** Make it early: a browser says only once that the game can be installed. */
export class Installer {
  private offer: InstallPrompt | null = null;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => (this.offer = event as InstallPrompt));
  }

  get way(): Keeping['installs'] {
    if (this.offer) return 'prompt';
    return appleStandalone() === false ? 'by-hand' : null;
  }

  /** Whether this is an installed app that shares no storage with the browser it came from. */
  get isApart(): boolean {
    return appleStandalone() === true;
  }

  /** Must follow a gesture. The browser's offer serves once. */
  async prompt(): Promise<void> {
    const { offer } = this;
    this.offer = null;
    await offer?.prompt().catch(() => undefined);
  }
}
