import type { ComponentChild } from 'preact';
import type { Build } from '../../components/cars';
import type { Circuit } from '../../components/circuit';
import type { Weather } from '../../components/conditions';
import type { CircuitSummary } from '../circuit/summary';
import type { RoomServer } from '../net/protocol';
import type { Message } from '../formats/message';
import type { Rebinder } from '../profile/settings/bindings';
import type { Change } from '../profile/save/change';
import type { Entry } from '../profile/entry';
import type { FinishSummary } from '../profile/finish/finish';
import type { Profile } from '../profile/profile';
import type { Keeping } from '../profile/save/keeping';
import type { Save } from '../profile/save/save';
import type { SaveTransfer } from '../profile/save/save-file';
import type { SaveStatus } from '../profile/save/save-status';
import type { Coaching, Section } from '../race/coach';
import type { CarResult, PlayerResult } from '../race/result';
import type { TargetTimes } from '../race/targets/grades';
import type { CircuitLibrary } from './import/library';
import type { MenuIntent, Offer } from './intents';
import type { Language } from '../text/languages';

export type MenuSound = 'move' | 'accept' | 'back' | 'purchase' | 'medal' | 'denied';

export interface MenuAction {
  label: string;
  run(): void;
}

/** The save store, as the menus see it. */
interface SaveAccess {
  readonly profile: Profile;
  readonly status: SaveStatus;
  readonly save: Save;
  /** False while the profile is a stand-in for one that storage has not given up. */
  readonly known: boolean;
  readonly notice: string | null;
  subscribe(listener: () => void): () => void;
  apply(change: Change): Promise<void>;
}

/** All that the menus can ask of the game. */
export interface MenuServices {
  saves: SaveAccess;
  /** Built-in circuits, then imported ones. Called on every redraw. */
  circuits(): readonly CircuitSummary[];
  library: CircuitLibrary;
  /** Null for a circuit that cannot be loaded, or that an ace cannot lap. */
  targets(circuit: string, build: Build, weather: Weather): Promise<TargetTimes | null>;
  send(intent: MenuIntent): void;
  playSound(sound: MenuSound): void;
  /** Whether the screen has room for the expanded HUD. */
  hudExpands(): boolean;
  /** The one last used. */
  device(): 'keyboard' | 'touch' | 'gamepad';
  rebinder: Rebinder;
  transfer: SaveTransfer<File>;
  keeping: Keeping;
  /** `chosen` gives null for the browser's. */
  languages: { all: readonly Language[]; chosen(): string | null };
  /** Null where there is no room server to be had. */
  findRooms(): Promise<RoomServer | null>;
}

/** The player's laps of one race, for the coach's page. It outlasts a drill, so it holds the page's state. */
export interface Lesson {
  circuit: Circuit;
  /** Their numbers, from 1. */
  laps: number[];
  shown: number;
  /** The most seconds that a drill has gained. */
  gains: Map<Section, number>;
  /** Null where an ace cannot get round. */
  coach(lap: number): Coaching | null;
}

/** What a lap against the clock shows, in place of a podium and a classification. */
export interface AttackSheets {
  verdict: ComponentChild;
  tables: ComponentChild;
  /** Null unless it was a challenge. Its `answer` takes the place of the next race. */
  duel: { lost: boolean; answer: Offer | null } | null;
}

/** After the frame in which they open, the results unfold over so many more. */
export const RESULTS_STEPS = 4;

export interface ResultsView {
  /** Null for a race that was not entered from the menus, such as a scenario. */
  entry: Entry | null;
  circuitName: string;
  cars: CarResult[];
  result: PlayerResult;
  /** With the names of any achievements that the finish earned. */
  summary: FinishSummary & { achievements?: Message[] };
  offers: Offer[];
  attack?: AttackSheets;
}
