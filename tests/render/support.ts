import { compileBuiltIn } from '../../src/circuit/built-in';
import { createPasses } from '../../src/render/geometry/layers';
import { VERTEX_WORDS } from '../../src/render/geometry/quads';
import { Scene } from '../../src/render/scene';
import { Viewpoint } from '../../src/race/view/viewpoint';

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
  const viewpoint = new Viewpoint(race.world, race.world.cars[0]);
  scene.show(viewpoint, race.setup.circuit);
  const events = [];
  const draw = (seconds, more = {}) => {
    const whole = {
      cameraTuning: race.world.tuning.camera,
      seconds,
      camera: 'chase',
      reducedMotion: false,
      ghosts: [],
    };
    viewpoint.update(events.splice(0), 1, null);
    return scene.compose({ ...whole, ...frame, ...more }, VIEWPORT, 1, true);
  };
  const play = (seconds, afterFrame = () => {}, fps = 30) => {
    for (let i = 0; i < seconds * fps; i++) {
      for (let tick = 0; tick < 120 / fps; tick++) events.push(...race.tick());
      afterFrame(draw(1 / fps));
    }
  };
  draw(0);
  const restart = ({ world, setup }) => scene.show(new Viewpoint(world, 1), setup.circuit);
  return { scene, camera: viewpoint.camera, passes, draw, play, restart };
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
