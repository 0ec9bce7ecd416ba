// These run in the page.

/** Before the game: lets a test take the readings of a gamepad that the menus take on a timer. */
export function exposeGamepadTimer() {
  const start = window.setInterval;
  window.setInterval = (callback, ...rest) => {
    if (window.event?.type === 'gamepadconnected') window.readGamepad = callback;
    return start(callback, ...rest);
  };
}

/** By device, the names of the open page's or dialog's controls that it cannot get to. */
export function controlsOutOfReach(leastPixels) {
  const root = [...document.querySelectorAll('#menus, dialog[open]')].at(-1);
  const controls = [...root.querySelectorAll('button, input, select, a[href]')].filter((it) =>
    it.checkVisibility({ visibilityProperty: true }),
  );
  const start = document.activeElement;
  const [A, UP, DOWN, LEFT, RIGHT] = [0, 12, 13, 14, 15];

  function push(index) {
    for (const value of [1, 0]) {
      window.pad.buttons[index] = { value, pressed: value > 0 };
      window.readGamepad();
    }
  }

  /** Other presses would move the editor's point, or change a slider or a list. */
  function waysOff(control) {
    if (control.matches('canvas')) return [A];
    if (control.matches('select, [type=range], [type=number]')) return [UP, DOWN];
    return [UP, DOWN, LEFT, RIGHT];
  }

  function takesFinger(control) {
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const under = document.elementFromPoint(x + width / 2, y + height / 2);
    return control.contains(under) && Math.min(width, height) >= leastPixels;
  }

  // With nothing in focus, the first push finds something.
  if (!root.contains(start)) push(DOWN);
  const byPad = new Set([document.activeElement]);
  for (const from of byPad) {
    for (const way of waysOff(from)) {
      from.focus();
      push(way);
      byPad.add(document.activeElement);
    }
  }
  const missedBy = (reaches) =>
    controls.filter((it) => !reaches(it)).map((it) => it.ariaLabel ?? it.textContent);
  const missed = {
    gamepad: missedBy((it) => byPad.has(it)),
    keys: missedBy((it) => it.tabIndex >= 0 && (it.focus(), document.activeElement === it)),
    touch: missedBy(takesFinger),
  };
  start.focus();
  return missed;
}
