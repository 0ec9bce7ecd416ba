import type { DriverCommand } from '../../../components/command';
import type { Mix } from '../../audio/mix/race-mix';
import type { CompiledCircuit } from '../../circuit/compile';
import type { Subject } from '../../debug/host';
import type { Wording } from '../../formats/message';
import type { CameraMode, Overhead } from '../../layout/camera';
import type { Division } from '../../layout/split';
import type { Viewport } from '../../layout/viewport';
import type { MenuIntent } from '../../menus/intents';
import type { DeviceIntent, Devices, Sharing } from '../../platform/input';
import type { GhostMark } from '../../race/ghost/ghost';
import type { Recording } from '../../race/replay/recording';
import type { Report } from '../../race/report';
import type { Viewpoint } from '../../race/view/viewpoint';
import type { RacePlan } from './local-race/plan';

/** What the player, or a mode on their behalf, asks for. */
export type Intent =
  | MenuIntent
  | DeviceIntent
  | { kind: 'race'; plan: RacePlan }
  /** `file` is the replay's own, where it came from one. */
  | { kind: 'show-replay'; recording: Recording; circuit: CompiledCircuit; file(): Uint8Array }
  | {
      kind: 'take-over-at';
      recording: Recording;
      circuit: CompiledCircuit;
      tick: number;
      car: number;
    }
  | { kind: 'open-circuit-link' | 'open-daily-link'; fragment: string }
  /** The tuner's values have changed. */
  | { kind: 'retune' };

export type Send = (intent: Intent) => void;

/** What the devices ask of a seat's car in one frame. */
export interface Controls {
  command: DriverCommand;
  rewinding: boolean;
}

/** What the HUD says besides its instruments. */
export interface Notes {
  badge?: Wording | null;
  objective?: Wording | null;
  /** The map shows the first mark, and `delta` is seconds behind the ghost that is chased. */
  ghost?: { marks: readonly GhostMark[]; delta: number | null } | null;
}

/** The player's place in a race, which brings pads, hints and rumble. */
export interface Seat {
  /** False under the autopilot. */
  drives: boolean;
  /** Null where the race cannot be rewound. */
  rewind: { active: boolean; shareLeft: number } | null;
  /** Set where the race is not this player's to restart. */
  noRestart?: boolean;
  /** Its own part of the devices, where several people share them. */
  device?: Pick<Devices, 'hint' | 'rumble'>;
}

/** Further views of the same race, which share the screen and the speakers with a picture's own. */
export interface Split {
  others: readonly Picture[];
  divide(screen: Viewport, views: number): Division[];
  mix: Mix;
}

/** What a mode puts on the screen and the speakers. */
export interface Picture {
  split?: Split;
  viewpoint: Viewpoint;
  /** Absent for the one in the settings. */
  camera?: CameraMode;
  /** Takes the camera's place, to show the land alone. */
  overhead?: Overhead;
  /** Null for a backdrop, which has neither instruments nor sound. */
  notes: Notes | null;
  /** Null for a race that is only watched. */
  seat: Seat | null;
}

export interface Status {
  /** `ambient` motion is slowed behind a page, and stopped when nobody is there. */
  motion: 'live' | 'ambient' | 'still';
  silent: boolean;
  /** Whether, with no page open, keys and buttons drive instead of moving the focus. */
  takesControls: boolean;
  /** Whether a reload would cost the player nothing. */
  atEase: boolean;
  /** Whether the player is waiting for GO. */
  starting: boolean;
}

/** For `?inspect`. */
export interface Inspection {
  report: Report;
  phase: 'menu' | 'countdown' | 'racing' | 'paused' | 'finished';
  command: DriverCommand;
  /** `resultHash` is the server's, of the finished race. */
  room?: { code: string; players: string[]; resultHash: string | null } | null;
  /** Where there are several. `car` is a position in the report's cars. */
  seats?: { car: number; command: DriverCommand }[];
}

/** One thing that the game can be doing. The top of the stack runs, and those under it wait. */
export interface Mode {
  /** Whether a new race opens over it, and not in its place. */
  readonly lasting: boolean;
  readonly circuit: CompiledCircuit;
  readonly picture: Picture;
  readonly status: Status;
  readonly subject: Subject;
  /** Where several people use the devices. */
  readonly sharing?: Sharing;
  /** It has come to the top: as a new mode, or because `left` has gone. */
  enter?(left: Mode | null): void;
  /** It is off the stack for good. */
  leave?(): void;
  /** Returns false if the frame is not worth drawing. */
  advance(seconds: number, controls: Controls): boolean;
  /** It hears each intent first, and returns true to keep it from the rest of the game. */
  handle(intent: Intent): boolean;
  inspect(): Inspection;
}
