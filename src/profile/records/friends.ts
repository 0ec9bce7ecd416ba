import { beats } from '../../../systems/model/shown';
import type { FriendLap, Profile } from '../profile';
import { categoryKey } from './by-car';
import { recordAt } from './records';

/** A friend has one lap for each car and weather. Laps with no name may be anybody's, so each is kept. */
export const friendKey = (lap: FriendLap): string =>
  categoryKey(lap) + (lap.name ? `/${lap.name}` : `@${lap.seconds}`);

/** The same for all laps that are known to be one friend's. */
export const senderOf = (lap: FriendLap): string => (lap.name ? `/${lap.name}` : friendKey(lap));

/** Whether a lap in a link has the player's own name, or the time of one of their records. */
export const isOwnLap = (profile: Profile, circuitKey: string, lap: FriendLap): boolean =>
  (lap.name !== '' && lap.name === profile.settings.name) ||
  Object.values(recordAt(profile, circuitKey).byCar).some((it) => it.lap?.seconds === lap.seconds);

/** Quickest first. */
export const friendsAt = (profile: Profile, circuitKey: string): FriendLap[] =>
  Object.values(profile.friends[circuitKey] ?? {}).sort((a, b) => a.seconds - b.seconds);

export function keepFriend(profile: Profile, circuitKey: string, lap: FriendLap): Profile {
  const laps = profile.friends[circuitKey] ?? {};
  const key = friendKey(lap);
  if (!beats(lap.seconds, laps[key]?.seconds)) return profile;
  return { ...profile, friends: { ...profile.friends, [circuitKey]: { ...laps, [key]: lap } } };
}

export function forgetFriend(profile: Profile, circuitKey: string, lap: FriendLap): Profile {
  const others = friendsAt(profile, circuitKey).filter((it) => friendKey(it) !== friendKey(lap));
  const laps = Object.fromEntries(others.map((it) => [friendKey(it), it]));
  return { ...profile, friends: { ...profile.friends, [circuitKey]: laps } };
}

/** The laps to run beside one of so many seconds: the nearest ahead of it, then the nearest behind. */
export function nearestTo(laps: readonly FriendLap[], seconds: number | null): FriendLap[] {
  const ahead = laps.filter((lap) => beats(lap.seconds, seconds));
  return [...ahead.toReversed(), ...laps.slice(ahead.length)];
}
