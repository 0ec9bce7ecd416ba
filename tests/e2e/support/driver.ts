import { NEUTRAL } from '../../../components/command';
import { pump, snapshot } from './game';
import { expect } from './test';

/** The snapshot once the game has had time to act on what was just pressed. */
export async function settled(page) {
  await pump(page, 0.1);
  return snapshot(page);
}

/** What is left out must be at rest. */
export async function expectCommand(page, command) {
  expect((await settled(page)).command).toEqual({ ...NEUTRAL, ...command });
}

export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Makes one of the game's own listeners throw. */
export const breakTheGame = (page, message) =>
  page.evaluate((message) => {
    const event = new PointerEvent('pointerup');
    Object.defineProperty(event, 'pointerId', {
      get() {
        throw new Error(message);
      },
    });
    dispatchEvent(event);
  }, message);
