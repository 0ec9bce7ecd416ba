import type { CarId } from '../../../components/cars';
import type { Difficulty } from '../../../components/rival';
import type { QuickEntry, RoundEntry } from '../entry';
import { settleFinish, type Finish } from '../finish/finish';
import { buy, repaint, selectCar, type Purchase } from '../garage/garage';
import { recordRound, replaceRun, runOf } from '../career/grand-prix';
import type { ChangeId, FriendLap, Profile } from '../profile';
import type { Outing } from '../records/by-car';
import { forgetFriend, keepFriend } from '../records/friends';
import { claimLap, recordLap, type Venue } from '../records/records';
import type { SeriesId } from '../career/series';
import type { Settings } from '../settings/settings';
import type { Held } from './document';

/**
 * Something that happened, rather than the profile that it led to, so that it can be applied to
 * whatever another tab has stored meanwhile.
 */
export type Change =
  | { kind: 'finish'; finish: Finish }
  /** The final order of a Grand Prix round, once every rival is home. */
  | { kind: 'classify'; entry: RoundEntry; order: number[] }
  /** A lap in practice, which has no finish. */
  | { kind: 'lap'; venue: Venue; outing: Outing; seconds: number; splits: number[] }
  /** A ghost has told which car set a lap record. `key` is the circuit's, as for a friend's lap. */
  | { kind: 'claim-lap'; key: string; seconds: number; model: CarId }
  | { kind: 'keep-friend' | 'forget-friend'; key: string; lap: FriendLap }
  /** What a finish measured towards the achievements. */
  | { kind: 'feats'; feats: Profile['feats'] }
  | { kind: 'buy'; purchase: Purchase }
  | { kind: 'select-car'; car: CarId }
  | { kind: 'paint'; car: CarId; paint: string }
  | { kind: 'start-series'; series: SeriesId; seed: number; difficulty: Difficulty }
  | { kind: 'abandon-series'; series: SeriesId }
  | { kind: 'quick'; choices: Partial<QuickEntry> }
  | { kind: 'settings'; settings: Partial<Settings> }
  /** An import, a reset or a restore. `at` is in milliseconds since 1970. */
  | {
      kind: 'replace';
      by: Held;
      cause: 'import' | 'reset' | 'restore';
      at: number;
      keepSettings: boolean;
    };

export function applyChange(profile: Profile, change: Change): Profile {
  switch (change.kind) {
    case 'finish':
      return settleFinish(profile, change.finish).profile;
    case 'classify': {
      const entered = runOf(profile, change.entry.series)?.rounds.length ?? 0;
      return change.entry.round < entered
        ? recordRound(profile, change.entry, change.order)
        : profile;
    }
    case 'lap':
      return recordLap(profile, change.venue, change.outing, change.seconds, change.splits);
    case 'claim-lap':
      return claimLap(profile, change.key, change.seconds, change.model);
    case 'keep-friend':
      return keepFriend(profile, change.key, change.lap);
    case 'forget-friend':
      return forgetFriend(profile, change.key, change.lap);
    case 'feats': {
      const feats = { ...profile.feats };
      for (const id in change.feats) feats[id] = Math.max(feats[id] ?? 0, change.feats[id]);
      return { ...profile, feats };
    }
    case 'buy':
      return buy(profile, change.purchase);
    case 'select-car':
      return selectCar(profile, change.car);
    case 'paint':
      return repaint(profile, change.car, change.paint);
    case 'start-series': {
      const { series, seed, difficulty } = change;
      return replaceRun(profile, series, { seed, difficulty, rounds: [] });
    }
    case 'abandon-series':
      return replaceRun(profile, change.series, null);
    case 'quick':
      return { ...profile, quick: { ...profile.quick, ...change.choices } };
    case 'settings':
      return { ...profile, settings: { ...profile.settings, ...change.settings } };
    case 'replace': {
      const { settings } = change.keepSettings ? profile : change.by.profile;
      return { ...change.by.profile, settings, applied: profile.applied };
    }
  }
}

/** Far more pages than can save while another is still retrying a write. */
export const REMEMBERED_WRITERS = 64;

export const hasApplied = ({ applied }: Profile, id: ChangeId): boolean =>
  applied.some(({ writer, serial }) => writer === id.writer && serial >= id.serial);

/** Applies a change unless the profile already holds it, so a retried write pays once. */
export function applyOnce(profile: Profile, id: ChangeId, change: Change): Profile {
  if (hasApplied(profile, id)) return profile;
  const others = profile.applied.filter(({ writer }) => writer !== id.writer);
  return { ...applyChange(profile, change), applied: [...others, id].slice(-REMEMBERED_WRITERS) };
}
