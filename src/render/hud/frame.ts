import type { Pose } from '../../../components/circuit';
import type { HudModel } from '../../race/view/hud-model';
import type { View } from '../../layout/banner';
import type { Units } from '../../layout/format';
import type { PadName } from '../../layout/pads';
import type { ScreenLayout } from '../../layout/screen';
import type { RaceView } from '../../race/view/race-view';

/** What the HUD shows that the race itself does not know. */
export interface HudFrame {
  /** Keep the same object from frame to frame: another is compared in full. */
  layout: ScreenLayout;
  units: Units;
  pressed: ReadonlySet<PadName>;
  /** Where the slider's knob is, from -1 to 1. */
  steer: number;
  /** How much of the hold that restarts has passed, from 0 to 1. */
  restartHold: number;
  /** While the race is being rewound, how much further it can go, from 0 to 1. */
  rewindLeft: number | null;
  objective: string | null;
  hint: string | null;
  /** How to recover on the device in use, for the stuck warning. */
  recoverHint: string;
  badge: string | null;
  /** Seconds behind the ghost; negative when ahead. */
  ghostDelta: number | null;
  ghost: Pose | null;
  reducedMotion: boolean;
}

/** What the instruments read in one frame. */
export interface Moment {
  race: RaceView;
  /** The one that is followed. */
  car: number;
  hud: HudModel;
  frame: HudFrame;
  /** The share of a tick since the last one. */
  alpha: number;
  /** Race time that passed in this frame. */
  seconds: number;
  view: View;
}

/** Brings one instrument up to date. It is made for a layout, and outlasts a race. */
export type Instrument = (moment: Moment) => void;

/** Nobody reads a changing word or tenth faster than this. */
const SLOW_SECONDS = 0.1;

/** Spares most frames an instrument that changes slowly. A still picture, or a new view, gets it at once. */
export function slowly(instrument: Instrument): Instrument {
  let ageSeconds = 0;
  let shown: HudModel | null = null;
  return (moment) => {
    ageSeconds += moment.seconds;
    if (moment.seconds > 0 && ageSeconds < SLOW_SECONDS && moment.hud === shown) return;
    ageSeconds = 0;
    shown = moment.hud;
    instrument(moment);
  };
}
