import type { Message } from '../formats/message';
import type { Entry } from '../profile/entry';
import type { FriendLap } from '../profile/profile';
import type { Advice, Coaching } from '../race/coach';

/** `onTry` hears how many seconds each try has gained on the lap that was coached. */
export interface DrillIntent {
  kind: 'drill';
  coaching: Coaching;
  advice: Advice;
  onTry(gainSeconds: number): void;
}

/** What the player asks of the game through a page, or through the replay's bar. */
export type MenuIntent =
  /** The game closes the menus once the race is ready. */
  | { kind: 'start'; entry: Entry }
  /** Back was pressed with no page open. */
  | { kind: 'back' }
  | { kind: 'resume' | 'restart' | 'interrupt' }
  /** Leaves the mode, for a page or else for the one that it was started from. */
  | { kind: 'quit'; to?: 'championships' | 'season' }
  | { kind: 'watch-replay' | 'coach' | 'challenge' | 'debug' | 'full-screen' | 'camera' }
  /** A challenge against a lap from that circuit's table. */
  | { kind: 'race-friend'; circuit: string; lap: FriendLap }
  /** Without a file, the player is asked for one. */
  | { kind: 'open-replay'; file?: File }
  /** Without a circuit's id, the editor opens its last draft. */
  | { kind: 'edit'; circuit?: string }
  /** `room` is a code, or `new`. A new one that the address asks for takes the address's options. */
  | { kind: 'online'; room: string; addressed?: boolean }
  /** Puts the circuit on screen in the player's list. */
  | { kind: 'keep-circuit' }
  | { kind: 'open-tuning' | 'open-scenario'; file: File }
  /** Null for the browser's. */
  | { kind: 'language'; code: string | null }
  | { kind: 'play-or-pause' | 'save-replay' | 'take-over' }
  | { kind: 'split-screen' | 'pass-the-phone' }
  | DrillIntent
  /** To a race time, and by so many seconds. */
  | { kind: 'seek' | 'skip'; seconds: number }
  | { kind: 'change-speed'; step: number }
  /** The car that is so many places behind the one now followed. */
  | { kind: 'follow'; places: number };

/** A further button for the pause page or the results. */
export interface Offer {
  label: Message;
  intent: MenuIntent;
}
