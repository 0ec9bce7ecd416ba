import type { GameAudio } from '../audio';
import type { Menus } from '../menus';
import type { Devices } from '../platform/input';
import type { Saves } from '../platform/storage/saves';
import type { TuningStore } from '../platform/tuning-store';
import type { Stage } from '../render/stage';
import type { Address } from './address';
import type { Circuits } from './circuits';
import type { DebugSwitch } from './debug';
import type { Game } from './game';
import type { Presenter } from './presenter';

/** The running game's parts, made once by `boot`. */
export interface App {
  address: Address;
  saves: Saves;
  circuits: Circuits;
  tuning: TuningStore;
  surface: HTMLElement;
  stage: Stage;
  audio: GameAudio;
  devices: Devices;
  menus: Menus;
  presenter: Presenter;
  game: Game;
  debug: DebugSwitch;
}
