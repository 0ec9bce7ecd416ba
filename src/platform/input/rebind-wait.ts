import { MENU_BUTTONS } from './gamepad-state';

type Wait =
  | { device: 'keyboard'; done: (code: string | null) => void }
  | { device: 'gamepad'; done: (button: number | null) => void };

/** The wait for the key or button that the player wants to bind. Either device can back out. */
export class RebindWait {
  private wait: Wait | null = null;

  get waiting(): boolean {
    return this.wait !== null;
  }

  /** Returns a function that abandons this wait. */
  start(wait: Wait): () => void {
    this.finish()?.done(null);
    this.wait = wait;
    return () => {
      if (this.wait === wait) this.wait = null;
    };
  }

  /** Whether the wait took the key. Tab ends the wait, and still moves the focus. */
  offerKey(code: string): boolean {
    const { wait } = this;
    if (!wait) return false;
    if (code === 'Escape' || code === 'Tab') this.finish()?.done(null);
    else if (wait.device === 'keyboard') {
      this.finish();
      wait.done(code);
    }
    return code !== 'Tab';
  }

  /** Whether the wait took the button. */
  offerButton(button: number): boolean {
    const { wait } = this;
    if (!wait) return false;
    if (wait.device === 'gamepad') {
      this.finish();
      wait.done(button);
    } else if (MENU_BUTTONS[button] === 'back') this.finish()?.done(null);
    return true;
  }

  private finish(): Wait | null {
    const { wait } = this;
    this.wait = null;
    return wait;
  }
}
