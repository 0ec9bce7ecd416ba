/** A point on a pad. */
export const on = ({ x, y, width, height }, across = 0.5) => ({
  x: x + width * across,
  y: y + height / 2,
});

/** Real multi-touch fingers. */
export async function fingersOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const down = new Map();
  const put = (id, point) => {
    const type = down.has(id) ? 'touchMove' : 'touchStart';
    if (down.get(id)?.x === point.x && down.get(id)?.y === point.y) return undefined;
    down.set(id, { id, ...point });
    return send(type, [...down.values()]);
  };
  const lift = async (...ids) => {
    for (const id of ids) {
      await send('touchEnd', [down.get(id)]);
      down.delete(id);
    }
  };
  const cancel = () => (down.clear(), send('touchCancel', []));
  const tap = async (point) => (await put(9, point), lift(9));
  return { cdp, put, lift, cancel, tap };
}
