import { createAudio } from '../audio';
import { mountMenus } from '../menus';
import { pickFile } from '../platform/files';
import { fullscreenToggle } from '../platform/fullscreen';
import { createDevices } from '../platform/input';
import { Installer } from '../platform/install';
import { Persistence } from '../platform/storage/persist';
import { openSaves } from '../platform/storage/saves';
import { createTransfer } from '../platform/storage/transfer';
import { TuningStore } from '../platform/tuning-store';
import { watchViewport } from '../platform/viewport';
import { DEFAULT_CIRCUIT } from '../race/options';
import { createStage, type Stage } from '../render/stage';
import { perform } from './actions';
import type { App } from './app';
import { Backdrop } from './backdrop';
import { createCircuits } from './circuits';
import { DebugSwitch, loadTuning } from './debug';
import { explainMissingWebGl, failureShown, pauseOnFailure, steerFailurePanel } from './failure';
import { freshSeed, Game } from './game';
import { followChallengeLink } from './ghosts';
import type { HeadStart } from './head-start';
import { exposeSnapshot } from './inspect';
import { pauseWithoutPicture } from './lost-picture';
import { onDemand } from './on-demand';
import { Presenter } from './presenter';
import { startAddressedRace, startRace } from './start-race';
import { Upkeep } from './updates';
import { say } from '../text';

function elementById(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** Null, after telling the player why, in a browser without WebGL. */
async function openStage(
  surface: HTMLElement,
  atlas: HTMLCanvasElement,
  resolution?: number,
): Promise<Stage | null> {
  try {
    return await createStage(surface, atlas, { resolution });
  } catch (error) {
    if (document.createElement('canvas').getContext('webgl2')) throw error;
    explainMissingWebGl();
    return null;
  }
}

/** Makes the parts and joins them. The callbacks run later, so they may name what comes after them. */
export async function boot({ address, atlas, circuit }: HeadStart): Promise<void> {
  const surface = elementById('surface');
  const audio = createAudio();
  const installer = new Installer();
  const [saves, stage] = await Promise.all([
    openSaves(),
    openStage(surface, atlas, address.resolution),
  ]);
  elementById('loading').remove();
  if (!stage) return;

  const circuits = createCircuits(saves.shelf, circuit, () => menus.refresh());
  const persistence = new Persistence(saves, installer);
  const transfer = createTransfer(saves, [circuits.section]);
  const tuning = new TuningStore(saves.shelf);
  const refresh = (): void => {
    presenter.refresh();
    game.wake();
  };
  const devices = createDevices({
    surface,
    settings: () => saves.profile.settings,
    layout: () => presenter.layout,
    driving: () => menus.page === null && game.show?.role !== 'replay' && !failureShown(),
    onAction: (action) => {
      if (!failureShown()) perform(app, action);
    },
    onInterrupt: () => game.pause(),
    onMenu: (move) => {
      if (failureShown()) return steerFailurePanel(move);
      audio.wake();
      menus.move(move);
      game.wake();
    },
    onChange: () => {
      audio.wake();
      refresh();
    },
  });
  const menus = mountMenus(elementById('menus'), {
    saves,
    circuits: () => circuits.summaries(),
    library: circuits.library,
    startRace: (entry) => void startRace(app, entry),
    pause: () => game.pause(),
    resume: () => game.resume(),
    restart: () => game.restart(),
    quit: () => game.quit(),
    onPage: (page) => {
      if (page !== null) devices.releaseAll();
      upkeep.pageChanged();
      game.wake();
    },
    playSound: (sound) => audio.play(sound),
    rebinder: devices.rebinder,
    transfer,
    keeping: persistence,
    toggleFullscreen: fullscreenToggle(),
    openDebug: () => perform(app, 'debug'),
    // The picker has to open within the press, so it cannot wait for the module.
    openReplay: () =>
      void pickFile().then(
        (file) => file && onDemand(app, import('./replays'), (it) => it.openReplay(app, file)),
      ),
    pauseActions: () => game.show?.actions ?? [],
  });
  const viewport = watchViewport(surface, (next) => {
    presenter.resize(next);
    game.wake();
  });
  const presenter: Presenter = new Presenter(stage, audio, devices, saves, viewport);
  const game: Game = new Game({ presenter, devices, menus, audio });
  const debug = new DebugSwitch();
  const upkeep: Upkeep = new Upkeep({ game, menus, saves }, persistence);
  const app: App = {
    address,
    saves,
    circuits,
    tuning,
    surface,
    stage,
    audio,
    devices,
    menus,
    presenter,
    game,
    debug,
  };

  let { settings } = saves.profile;
  saves.subscribe(() => {
    if (settings !== saves.profile.settings) refresh();
    ({ settings } = saves.profile);
  });
  refresh();
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, () => game.wake(), { capture: true });
  }

  pauseWithoutPicture(app);

  await loadTuning(app);
  await followChallengeLink(app);
  window.addEventListener('hashchange', () => void followChallengeLink(app));
  if (!game.show && address.circuit === null) {
    menus.open('main');
    game.play(new Backdrop(await circuits.load(DEFAULT_CIRCUIT), freshSeed()));
  } else if (!game.show && address.circuit !== null) {
    await startAddressedRace(app, address.circuit);
  }
  for (const problem of address.problems) menus.notify(say(problem));
  pauseOnFailure(() => game.pause());
  upkeep.start();
  if (address.debug) await debug.toggle(app);
  if (address.inspect) exposeSnapshot(app);
}
