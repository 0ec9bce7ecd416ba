const held = new WeakMap();

/** Holds these keys, and no others. */
export async function hold(page, ...keys) {
  const before = held.get(page) ?? [];
  for (const key of before) if (!keys.includes(key)) await page.keyboard.up(key);
  for (const key of keys) if (!before.includes(key)) await page.keyboard.down(key);
  held.set(page, keys);
}

/** The keys for a decision of the pilot's. */
export const keysFor = ({ steer, pedal }) =>
  [
    Math.abs(steer) > 0.25 && (steer < 0 ? 'ArrowLeft' : 'ArrowRight'),
    { gas: 'ArrowUp', brake: 'ArrowDown' }[pedal],
  ].filter(Boolean);
