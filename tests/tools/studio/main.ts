// A page that stages one moment of a race at a time, with the game's own stage and HUD.
import '../../../src/app/startup/page.css';
import { CAR_IDS } from '../../../components/cars';
import { TICK_SECONDS } from '../../../components/clock';
import { compileBuiltIn } from '../../../src/circuit/built-in';
import { layoutScreen } from '../../../src/layout/screen';
import { drawRivals, formGrid, PLAYER_PAINT, stockEntrant } from '../../../src/race/field';
import { Race } from '../../../src/race/race';
import { createStage } from '../../../src/render/stage';
import { poseAt } from '../../../systems/model/lap-position';
import { SCENES } from './scenes';
import { Viewpoint } from '../../../src/race/view/viewpoint';
import { paintAtlas } from '../../../src/render/atlas';
import { fetchCatalogue, languageFor } from '../../../src/platform/language';
import { speak } from '../../../src/text';

const TOUCH = { steering: 'slider', leftHanded: false, size: 'medium' };
const FILMED_TICKS = 240;
const MOST_TICKS = 20_000;

const staged = paintAtlas().then((atlas) =>
  createStage(document.body, atlas, {
    resolution: Number(new URLSearchParams(location.search).get('resolution')),
  }),
);

function createRace({ circuit: id, weather, slot = 7, cars = () => [] }) {
  const circuit = compileBuiltIn(id);
  const player = stockEntrant('You', 'starter', PLAYER_PAINT, {
    kind: 'ai',
    difficulty: 'normal',
    character: 3,
  });
  const grid = formGrid(circuit, player, drawRivals(1, 11, 'normal', CAR_IDS), {
    playerSlot: slot,
  });
  const changes = cars(circuit);
  return () =>
    new Race({
      circuit,
      kind: 'race',
      laps: 3,
      seed: 1,
      weather,
      cars: grid.map((car, i) => ({ ...car, ...changes[i] })),
    });
}

/** Returns the picture as a data URL. Only its last frame fills any pixels (see frames.js). */
window.shoot = async (name, { width, height, touch }, quality) => {
  speak(await fetchCatalogue(languageFor('en')));
  const stage = await staged;
  const scene = SCENES[name];
  const start = createRace(scene);
  // A race always runs the same way, so a rehearsal tells how long there is to go.
  let ticks = 0;
  const rehearsal = start();
  for (; !scene.until(rehearsal.world, rehearsal.world.cars[0]); rehearsal.tick()) {
    if (++ticks > MOST_TICKS) throw new Error(`The moment of "${name}" never came.`);
  }

  const race = start();
  const { world } = race;
  const viewport = { width, height, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
  const layout = layoutScreen(viewport, { touch: touch ? TOUCH : null, expanded: false });
  stage.resize(viewport);
  const viewpoint = new Viewpoint(world, world.cars[0]);
  stage.show([viewpoint], race.setup.circuit);
  while (ticks > 0) {
    const step = Math.min(ticks, ticks > FILMED_TICKS ? 24 : 2);
    ticks -= step;
    viewpoint.update(Array.from({ length: step }, () => race.tick()).flat(), 1, null);
    const ghost = scene.ghost
      ? poseAt(world.circuit, world.chassis.lapDistance[viewpoint.car] + scene.ghost)
      : null;
    const notes = { objective: null, hint: null, recoverHint: '', badge: null, ghostDelta: null };
    const hud = {
      layout,
      units: 'kmh',
      pressed: new Set(['gas']),
      steer: 0,
      restartHold: 0,
      rewindLeft: null,
      ghost,
      reducedMotion: false,
      ...notes,
    };
    const frame = {
      cameraTuning: world.tuning.camera,
      seconds: step * TICK_SECONDS,
      camera: scene.camera ?? 'chase',
      reducedMotion: false,
      brakingLine: scene.brakingLine ? world.tuning : undefined,
      ghosts: ghost ? [{ pose: ghost, model: 'starter', paint: '#ffffff' }] : [],
      hud,
    };
    if (ticks === 0) stage.relight();
    requestAnimationFrame(() => stage.draw([frame]));
    window.pumpFrames(1, 60, ticks === 0);
  }
  return document.querySelector('canvas').toDataURL('image/jpeg', quality);
};
