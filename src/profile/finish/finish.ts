import { beats } from '../../../systems/model/shown';
import { message, type Wording } from '../../formats/message';
import type { PlayerResult } from '../../race/result';
import { settleEvent, type EventOutcome } from '../career/career';
import { entryRefusal } from '../enter';
import { conditionsOf, type Conditions, type Entry } from '../entry';
import { EVENTS } from '../career/events';
import { carOf, newlyAffordable, type Purchase } from '../garage/garage';
import { recordRound } from '../career/grand-prix';
import type { Medal } from '../career/medals';
import { settleDaily } from '../daily/rules';
import { settleSeason } from '../season/rules';
import type { Award } from './award';
import { paidMetres, payout, type PayoutLine } from './payout';
import { saturatingSum, type Profile, type Totals } from '../profile';
import { exceeds, setsLapRecords, toBeatIn, type Outing } from '../records/by-car';
import {
  bestTimeIn,
  isTime,
  recordAt,
  recordLap,
  recordTime,
  type Venue,
} from '../records/records';

export interface Finish {
  entry: Entry;
  venue: Venue;
  outing: Outing;
  result: PlayerResult;
  /** Every car's position in the setup, leader first, as they stand when the player finishes. */
  order: number[];
}

export interface NewRecord {
  of: 'time' | 'lap';
  seconds: number;
  previousSeconds: number | null;
}

/** What a finish earned, as the results page shows it. */
export type FinishSummary =
  | { kind: 'unranked'; reason: Wording }
  | {
      kind: 'ranked';
      payout: PayoutLine[];
      credits: number;
      records: NewRecord[];
      /** Null where none is at stake. */
      medal: Medal | null;
      /** Null outside the career. */
      event: EventOutcome | null;
      affordable: Purchase | null;
    };

/** Lap times are differences of the race clock, so they add up to it but for rounding. */
const ROUNDING_SECONDS = 1e-3;

function isPossible(result: PlayerResult, { kind, laps }: Conditions): boolean {
  const { timeSeconds, lapSeconds, place, cars, recoveries, offRoadSeconds } = result;
  const sum = lapSeconds.reduce((total, lap) => total + lap, 0);
  const isWhole = lapSeconds.length === laps && Math.abs(sum - timeSeconds) <= ROUNDING_SECONDS;
  return (
    kind !== 'practice' &&
    (result.eliminated ? lapSeconds.length < laps && timeSeconds >= sum : isWhole) &&
    [timeSeconds, ...lapSeconds].every(isTime) &&
    [place, cars, recoveries].every(Number.isInteger) &&
    place >= 1 &&
    place <= cars &&
    recoveries >= 0 &&
    (offRoadSeconds === 0 || isTime(offRoadSeconds))
  );
}

function addToTotals(
  totals: Totals,
  result: PlayerResult,
  metres: number,
  credits: number,
): Totals {
  const finished = !result.eliminated;
  const beatSomeone = result.place < result.cars;
  return {
    finishes: saturatingSum(totals.finishes, Number(finished)),
    wins: saturatingSum(totals.wins, Number(beatSomeone && result.place === 1)),
    podiums: saturatingSum(totals.podiums, Number(beatSomeone && result.place <= 3)),
    cleanRaces: saturatingSum(totals.cleanRaces, Number(finished && result.recoveries === 0)),
    metres: saturatingSum(totals.metres, Math.round(metres)),
    seconds: saturatingSum(totals.seconds, Math.round(result.timeSeconds)),
    creditsEarned: saturatingSum(totals.creditsEarned, credits),
  };
}

function awardFor(
  profile: Profile,
  entry: Entry,
  result: PlayerResult,
  order: number[],
): Award & { event?: EventOutcome } {
  switch (entry.kind) {
    case 'quick':
      return { profile, medal: null, rewards: [] };
    case 'career': {
      const { outcome, ...settled } = settleEvent(profile, EVENTS[entry.event], result);
      return { ...settled, medal: outcome.medal, event: outcome };
    }
    case 'grand-prix':
      return { profile: recordRound(profile, entry, order), medal: null, rewards: [] };
    case 'season':
      return settleSeason(profile, entry, result, order);
    case 'daily':
      return settleDaily(profile, entry, result.timeSeconds);
  }
}

/** The one step from a finish to its records, medal, points and credits. */
export function settleFinish(
  before: Profile,
  { entry, venue, outing, result, order }: Finish,
): { profile: Profile; summary: FinishSummary } {
  const conditions = conditionsOf(entry);
  const reason = isPossible(result, conditions)
    ? entryRefusal(before, entry)
    : message('payout.badTiming');
  if (reason) return { profile: before, summary: { kind: 'unranked', reason } };

  // A friend's better car would take the place of the player's own record, with one out of their reach.
  const loan = entry.kind === 'quick' && entry.loan;
  const counts = !loan || !exceeds(loan, carOf(before, loan.model));
  const laps = counts && setsLapRecords(conditions.kind, outing.weather) ? result.lapSeconds : [];
  const timed = counts && !result.eliminated;
  const lapSeconds = laps.reduce((a, b) => (beats(b, a) ? b : a), Infinity);
  const seconds = timed ? result.timeSeconds : Infinity;
  const previous = toBeatIn(recordAt(before, venue.key), outing);
  const candidates: NewRecord[] = [
    { of: 'time', seconds, previousSeconds: bestTimeIn(previous, conditions)?.seconds ?? null },
    { of: 'lap', seconds: lapSeconds, previousSeconds: previous.lap?.seconds ?? null },
  ];
  const records = candidates.filter((it) => beats(it.seconds, it.previousSeconds));
  let profile = timed ? recordTime(before, venue, outing, conditions, seconds) : before;
  profile = recordLap(profile, venue, outing, lapSeconds, result.bestSplits);

  const metres = paidMetres(venue.lengthMetres * conditions.laps, result);
  const lines = payout(conditions, result, metres);
  const award = awardFor(profile, entry, result, order);
  const { medal, event = null } = award;
  lines.push(...award.rewards);

  const credits = lines.reduce((sum, line) => sum + line.credits, 0);
  profile = {
    ...award.profile,
    credits: saturatingSum(profile.credits, credits),
    totals: addToTotals(profile.totals, result, metres, credits),
  };
  const affordable = newlyAffordable(before, profile);
  return {
    profile,
    summary: { kind: 'ranked', payout: lines, credits, records, medal, event, affordable },
  };
}
