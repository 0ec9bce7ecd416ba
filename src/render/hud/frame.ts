import type { Pose } from '../../../components/circuit';
import { beatOf } from '../../race/view/beat';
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
  /** Whether it will stay on screen, and so must be wholly up to date. */
  last: boolean;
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

/** Spares an instrument the frames between. A still picture, or a new view, gets it at once. */
function every(beats: number, instrument: Instrument): Instrument {
  let beat = NaN;
  let shown: HudModel | null = null;
  return (moment) => {
    const now = Math.floor(beatOf(moment.race) / beats);
    const moving = moment.seconds > 0 && !moment.frame.last;
    if (moving && now === beat && moment.hud === shown) return;
    beat = now;
    shown = moment.hud;
    instrument(moment);
  };
}

/** For a running figure or a marker on the map, which look no smoother for changing more often. */
export const briskly = (instrument: Instrument): Instrument => every(1, instrument);

/** Nobody reads a changing word or tenth faster than this. */
export const slowly = (instrument: Instrument): Instrument => every(2, instrument);
