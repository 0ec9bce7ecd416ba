import { NEW_PROFILE, type ChangeId } from '../profile';
import { applyOnce, hasApplied, type Change } from './change';
import { hold, revise, type Held } from './document';
import { hasProgress, isBlank, isSameProfile, tidied, type Replaced } from './replaced';

/** The profile in play, and those that it has replaced. */
export interface Save extends Held {
  replaced: readonly Replaced[];
}

export const NEW_SAVE: Save = { ...hold(NEW_PROFILE), replaced: [] };

const withSettingsOf = (source: Held, { profile, document }: Held): Held => ({
  profile: { ...profile, settings: source.profile.settings },
  document: { ...document, settings: source.document.settings },
});

/** The same object where the save already holds the change. */
export function advance(save: Save, id: ChangeId, change: Change): Save {
  if (hasApplied(save.profile, id)) return save;
  const profile = applyOnce(save.profile, id, change);
  if (change.kind !== 'replace') return { ...save, ...revise(save, profile) };

  const { by, cause, at, keepSettings } = change;
  const next = revise(keepSettings ? withSettingsOf(save, by) : by, profile);
  const outgoing: Replaced = { profile: save.profile, document: save.document, cause, at };
  return { ...next, replaced: tidied([outgoing, ...save.replaced], by, next) };
}

/**
 * Joins a second save that has turned up. The career that has earned more is played, and the other
 * is kept for restoring. `outcome` is what the player should hear of it.
 */
export function unite(
  save: Save,
  found: Save,
  at: number,
): { save: Save; outcome: 'taken-up' | 'two-careers' | 'kept' } {
  const earned = ({ profile }: Held): number =>
    hasProgress(profile) ? profile.totals.creditsEarned : -1;
  const takeUp = isBlank(save) || earned(found) > earned(save);
  const [played, other] = takeUp ? [found, save] : [save, found];
  const aside = [other, ...found.replaced].map(({ profile, document }): Replaced => ({
    profile,
    document,
    cause: 'found',
    at,
  }));
  // Open tabs tell by this list which of their changes are stored.
  const next = revise(played, { ...played.profile, applied: save.profile.applied });
  const isRival = hasProgress(other.profile) && !isSameProfile(other, played);
  return {
    save: { ...next, replaced: tidied([...aside, ...save.replaced], next) },
    outcome: isRival ? 'two-careers' : takeUp && hasProgress(found.profile) ? 'taken-up' : 'kept',
  };
}
