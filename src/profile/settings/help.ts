import type { Profile } from '../profile';
import { assistsOf, type Settings } from './settings';

/** A player is new until they have finished this many races. */
const NEW_FINISHES = 10;
/** Damaging hits on barriers are frequent at this many in all, and this many for each lap begun. */
const OFTEN = { hits: 3, perLap: 1.5 };

export const ALL_HELP: Partial<Settings> = {
  autoBrake: true,
  steeringHelp: true,
  brakingLine: true,
};

/** Whether a race so far calls for the one offer of help. */
export const needsHelp = (
  { settings, totals }: Profile,
  barrierHits: number,
  laps: number,
): boolean =>
  !settings.helpOffered &&
  assistsOf(settings).length === 0 &&
  totals.finishes < NEW_FINISHES &&
  barrierHits >= Math.max(OFTEN.hits, OFTEN.perLap * laps);
