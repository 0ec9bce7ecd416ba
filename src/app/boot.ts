import { createAudio } from '../audio';
import { mountMenus } from '../menus';
import { createDevices } from '../platform/input';
import { Installer } from '../platform/install';
import { chosenLanguage, LANGUAGES } from '../platform/language';
import { Persistence } from '../platform/storage/persist';
import { openSaves } from '../platform/storage/saves';
import { createTransfer } from '../platform/storage/transfer';
import { TuningStore } from '../platform/tuning-store';
import { createCircuits } from './circuits';
import { claimReleasedLaps } from './claims';
import { DebugSwitch } from './debug/switch';
import { Game } from './game';
import { exposeSnapshot } from './inspect';
import { Intents } from './intents';
import { adoptLanguage } from './language';
import { Attract } from './modes/attract';
import { pauseWithoutPicture } from './present/lost-picture';
import { Presenter } from './present/presenter';
import { followAddress } from './startup/arrival';
import { pauseOnFailure } from './startup/failure';
import type { HeadStart } from './startup/head-start';
import { openStage } from './startup/stage';
import { Upkeep } from './startup/updates';
import { targetTimes } from './targets';

function elementById(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** Builds the parts, each after what it needs. */
export async function boot({
  address,
  presence,
  atlas,
  circuit,
  catalogue,
}: HeadStart): Promise<void> {
  adoptLanguage(catalogue);
  const surface = elementById('surface');
  const audio = createAudio();
  const installer = new Installer();
  const [saves, stage] = await Promise.all([
    openSaves(),
    openStage(surface, atlas, address.resolution),
  ]);
  elementById('loading').remove();
  if (!stage) return;

  const intents = new Intents();
  const { send } = intents;
  const circuits = createCircuits(saves.shelf, circuit);
  const persistence = new Persistence(saves, installer);
  const tuning = new TuningStore(saves.shelf);
  const devices = createDevices({
    surface,
    presence,
    settings: () => saves.profile.settings,
    send,
  });
  const presenter = new Presenter({ surface, stage, audio, devices, saves, tuning });
  const menus = mountMenus(elementById('menus'), {
    saves,
    circuits: circuits.summaries,
    library: circuits.library,
    targets: targetTimes(circuits),
    send,
    playSound: audio.play,
    hudExpands: () => presenter.hudExpands,
    device: () => devices.device,
    rebinder: devices.rebinder,
    transfer: createTransfer(saves, [circuits.section]),
    keeping: persistence,
    languages: { all: LANGUAGES, chosen: chosenLanguage },
    findRooms: async () => (await import('../platform/rooms/server')).findServer(),
  });
  devices.subscribe(menus.refresh);
  const base = new Attract({ menus, tuning }, circuit);
  const game = new Game({ presenter, devices, menus, audio }, base);
  const debug = new DebugSwitch({ game, stage, surface, tuning, menus, circuits, send });
  intents.connect({
    address,
    audio,
    circuits,
    debug,
    devices,
    game,
    menus,
    presenter,
    saves,
    send,
    tuning,
  });

  circuits.subscribe(menus.refresh);
  presenter.subscribe(menus.refresh);
  presenter.subscribe(() => game.wake());
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, () => game.wake(), { capture: true });
  }
  pauseWithoutPicture({ surface, game, menus, send });

  await followAddress({ address, circuits, devices, game, menus, saves, tuning, send });
  game.begin();
  claimReleasedLaps({ saves, menus });
  pauseOnFailure(() => send({ kind: 'interrupt' }));
  new Upkeep({ game, menus, saves, persistence }).start();
  if (address.debug) await debug.toggle();
  if (address.inspect) exposeSnapshot({ game, presenter, stage, audio });
}
