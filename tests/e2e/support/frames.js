// Runs in the page before the game, and takes over its animation frames. A long frame is an input to
// a race, and software WebGL makes every frame long.
/* global window, performance, WebGL2RenderingContext */
{
  let waiting = new Map();
  let nextId = 1;
  let now = performance.now();
  let painting = true;
  window.requestAnimationFrame = (callback) => (waiting.set(nextId, callback), nextId++);
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  for (const name of [
    'drawElements',
    'drawArrays',
    'drawElementsInstanced',
    'drawArraysInstanced',
    'clear',
  ]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (painting) draw.apply(this, args);
    };
  }

  /** Runs frames. Filling pixels is what takes the time, so only the last paints, and only if asked. */
  window.pumpFrames = (count, fps = 60, paint = false) => {
    for (let i = 1; i <= count; i++) {
      const callbacks = waiting;
      waiting = new Map();
      now += 1000 / fps;
      painting = paint && i === count;
      // The frame that last drew the shadows may have filled no pixels.
      if (painting) window.lateApex?.relight?.();
      for (const callback of callbacks.values()) callback(now);
    }
    painting = true;
  };
  window.framesWanted = () => waiting.size;
}
