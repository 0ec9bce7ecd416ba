export const [A, B, X, Y, LB, RB, LT, RT, VIEW, MENU] = Array(10).keys();
export const [RS, UP, DOWN, LEFT, RIGHT] = [11, 12, 13, 14, 15];

/** Runs in the page: a standard gamepad that the test plugs in and works. */
export function fakeGamepad() {
  const pad = {
    id: 'Xbox Wireless Controller',
    index: 0,
    connected: false,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
    vibrationActuator: { playEffect: async (_type, effect) => window.rumbles.push(effect) },
  };
  Object.assign(window, { pad, rumbles: [], readings: 0 });
  navigator.getGamepads = () => (window.readings++, [pad.connected ? pad : null, null]);
}

export const plug = (page, connected) =>
  page.evaluate((connected) => {
    window.pad.connected = connected;
    dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
  }, connected);

/** Returns once the game has read it: with the next frame in a race, or by itself in a menu. */
export const hold = (page, index, value) =>
  page.evaluate(
    async ([index, value]) => {
      window.pad.buttons[index] = { value, pressed: value > 0 };
      const before = window.readings;
      while (window.readings === before) {
        if (document.querySelector('.page, .replay-bar'))
          await new Promise((done) => setTimeout(done, 5));
        else window.pumpFrames(1);
      }
    },
    [index, value],
  );

export async function press(page, index) {
  await hold(page, index, 1);
  await hold(page, index, 0);
}
