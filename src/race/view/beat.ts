import { TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceView } from './race-view';

/** Not a round number, or a clock that is read on the beat would always end in a nought. */
export const BEATS_PER_SECOND = 18;

/**
 * Counts the beats of a race. What need not change in every frame, such as a running figure or the
 * pitch that an engine glides to, changes when this does.
 */
export const beatOf = ({ clock }: RaceView): number =>
  Math.floor((clock.tick * BEATS_PER_SECOND) / TICKS_PER_SECOND);
