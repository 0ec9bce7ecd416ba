import { compileBuiltIn } from '../../src/circuit/built-in';
import { createPasses } from '../../src/render/geometry/layers';
import { VERTEX_WORDS } from '../../src/render/geometry/quads';
import { Scene } from '../../src/render/scene';

export const VIEWPORT = {
  width: 1280,
  height: 720,
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
};

const circuits = new Map();
export const builtIn = (id) => circuits.get(id) ?? circuits.set(id, compileBuiltIn(id)).get(id);

/** A scene of a race, with no GPU. `play` runs both as the game's frame loop would. */
export function film(race, frame = {}) {
  const passes = createPasses();
  const scene = new Scene(passes);
  scene.show(race);
  const draw = (seconds, more = {}) => {
    const whole = {
      alpha: 1,
      seconds,
      camera: 'chase',
      reducedMotion: false,
      ghost: null,
      guided: true,
    };
    const changed = scene.compose({ ...whole, ...frame, ...more }, VIEWPORT, 1);
    race.world.events.length = 0;
    return changed;
  };
  const play = (seconds, afterFrame = () => {}, fps = 30) => {
    for (let i = 0; i < seconds * fps; i++) {
      for (let tick = 0; tick < 120 / fps; tick++) race.tick();
      afterFrame(draw(1 / fps));
    }
  };
  draw(0);
  return { scene, passes, draw, play };
}

export function verticesOf({ floats, words, length }) {
  return Array.from({ length: length / VERTEX_WORDS }, (_, i) => {
    const at = i * VERTEX_WORDS;
    return { x: floats[at], y: floats[at + 1], z: floats[at + 2], texel: words[at + 3] };
  });
}

/** How many times a picture from the atlas is drawn in a list. */
export const timesDrawn = (quads, sprite) =>
  verticesOf(quads).filter(({ texel }) => texel === sprite.texels[0]).length;
