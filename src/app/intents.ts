import type { GameAudio } from '../audio';
import type { CompiledCircuit } from '../circuit/compile';
import { message } from '../formats/message';
import type { Menus } from '../menus';
import { pickFile } from '../platform/files';
import { toggleFullscreen } from '../platform/fullscreen';
import type { Devices } from '../platform/input';
import type { Saves } from '../platform/storage/saves';
import type { TuningStore } from '../platform/tuning-store';
import { conditionsOf, type Entry } from '../profile/entry';
import type { Circuits } from './circuits';
import type { DebugSwitch } from './debug/switch';
import type { Game } from './game';
import { changeLanguage } from './language';
import { LocalRace } from './modes/local-race';
import { planEntry } from './modes/local-race/planner';
import type { Intent, Send } from './modes/mode';
import { onDemand } from './on-demand';
import type { Presenter } from './present/presenter';
import type { Address } from './startup/address';
import { failureShown, steerFailurePanel } from './startup/failure';

interface Parts {
  address: Address;
  audio: GameAudio;
  circuits: Circuits;
  debug: DebugSwitch;
  devices: Devices;
  game: Game;
  menus: Menus;
  presenter: Presenter;
  saves: Saves;
  send: Send;
  tuning: TuningStore;
}

async function start({ address, circuits, menus, send }: Parts, entry: Entry): Promise<void> {
  const race = menus.whileHere((circuit: CompiledCircuit) =>
    send({ kind: 'race', plan: planEntry(address, entry, circuit) }),
  );
  try {
    race(await circuits.load(conditionsOf(entry).circuit));
  } catch (error) {
    menus.refuse(error);
  }
}

async function openReplay(parts: Parts, given?: File): Promise<void> {
  // The picker has to open within the press, so it cannot wait for the module.
  const file = given ?? (await pickFile());
  if (!file) return;
  await onDemand(parts.menus, import('./modes/replay/open'), (it) => it.openReplay(parts, file));
}

/** What an intent means where the mode has no use of its own for it. Some then mean nothing. */
function byDefault(parts: Parts, intent: Intent): void {
  const { game, menus, saves, presenter } = parts;
  switch (intent.kind) {
    case 'start':
      return void start(parts, intent.entry);
    case 'race':
      return game.open(new LocalRace(parts, intent.plan));
    case 'race-friend':
      return void onDemand(menus, import('./modes/local-race/challenge'), async ({ raceFriend }) =>
        raceFriend(parts, await parts.circuits.load(intent.circuit), intent.lap),
      );
    case 'open-replay':
      return void openReplay(parts, intent.file);
    case 'open-scenario':
      return void onDemand(menus, import('./modes/scenario/open'), (it) =>
        it.openScenario(parts, intent.file),
      );
    case 'open-tuning':
      return void onDemand(menus, import('./debug/open-tuning'), (it) =>
        it.openTuning(parts, intent.file),
      );
    case 'show-replay':
      return void onDemand(menus, import('./modes/replay/open'), ({ Replay }) =>
        game.push(new Replay(parts, intent, presenter.camera)),
      );
    case 'edit':
      return void onDemand(menus, import('./modes/editor'), (it) =>
        it.openEditor(parts, intent.circuit),
      );
    case 'open-circuit-link':
      return void onDemand(menus, import('./modes/shared-circuit'), (it) =>
        it.openSharedCircuit(parts, intent.fragment),
      );
    case 'online':
      return void onDemand(
        menus,
        import('./modes/online/online-room'),
        (it) => it.openRoom(parts, intent.room, intent.addressed ?? false),
        message('online.notLoaded'),
      );
    case 'split-screen':
      return void onDemand(menus, import('./modes/party/split-screen'), (it) =>
        it.openSplitScreen(parts),
      );
    case 'pass-the-phone':
      return void onDemand(menus, import('./modes/party/pass-the-phone'), (it) =>
        it.openPassThePhone(parts),
      );
    case 'keep-circuit':
      parts.circuits.keep(game.mode.circuit);
      return menus.notify(message('circuit.kept', { name: game.mode.circuit.name }));
    case 'open-daily-link':
      game.begin();
      game.popToBase();
      return menus.openDay(intent.fragment);
    case 'take-over-at':
      return void onDemand(menus, import('./modes/take-over'), (it) =>
        it.openTakeOver(parts, intent),
      );
    case 'drill':
      return void onDemand(menus, import('./modes/drill'), ({ DrillMode }) =>
        game.push(new DrillMode(parts, intent)),
      );
    case 'quit':
      game.pop();
      return intent.to && menus.open(intent.to);
    case 'menu-move':
      parts.audio.wake();
      return menus.move(intent.move);
    case 'menu-button':
      return menus.move(intent.button);
    case 'camera': {
      const camera = presenter.camera === 'chase' ? 'north-up' : 'chase';
      return void saves.apply({ kind: 'settings', settings: { camera } });
    }
    case 'expandHud': {
      if (!presenter.hudExpands) return menus.notify(message('settings.expandedHud.refused'));
      const expandedHud = !saves.profile.settings.expandedHud;
      return void saves.apply({ kind: 'settings', settings: { expandedHud } });
    }
    case 'language':
      return void changeLanguage(parts, intent.code);
    case 'full-screen':
      return toggleFullscreen();
    case 'debug':
      return void parts.debug.toggle();
  }
}

/** The one place where what the player asks for is carried out. */
export class Intents {
  private parts: Parts | null = null;

  /** Devices and menus need `send` before the rest exists. Until then, nothing is heard. */
  connect(parts: Parts): void {
    this.parts = parts;
  }

  readonly send: Send = (intent) => {
    const { parts } = this;
    if (!parts) return;
    if (failureShown() && intent.kind !== 'interrupt') {
      if (intent.kind === 'menu-move') steerFailurePanel(intent.move);
    } else if (!parts.game.mode.handle(intent)) byDefault(parts, intent);
    parts.game.wake();
  };
}
