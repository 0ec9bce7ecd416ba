import type { Build, CarId } from '../../../components/cars';
import { message, type Message } from '../../formats/message';
import { rivalSlots, slotFor } from '../../race/qualifying';
import type { PlayerResult } from '../../race/result';
import type { RaceSetup } from '../../race/setup';
import { betterMedal, type Medal } from '../career/medals';
import { medalPrize, type Award } from '../finish/award';
import type { Profile, SeasonRecord } from '../profile';
import { hasQualifying, type SeasonEntry, type SeasonEvent } from './event';

const UNTRIED: SeasonRecord = { slot: null, place: null, medal: 0, beatRival: false };
/** Of an event's credits, for the first finish ahead of the named rival. */
const RIVAL_SHARE = 0.25;

export const seasonRecord = (profile: Profile, id: string): SeasonRecord =>
  profile.season[id] ?? UNTRIED;

/** What still has to be done before an event can be entered, or null when it is open. */
export function seasonLock(profile: Profile, { needs }: SeasonEvent): Message | null {
  if (!needs) return null;
  const won = needs.among.filter((id) => seasonRecord(profile, id).medal > 0);
  return won.length < needs.medals ? needs.lock : null;
}

export const seasonLoan = ({ format, car }: SeasonEvent): Build | undefined =>
  format === 'one-make' ? { model: car, engine: 0, grip: 0 } : undefined;

/** The selected car if it may enter, or else the one that suits the event, or the first of all. */
export function seasonCar(profile: Profile, { format, car, admits }: SeasonEvent): CarId {
  if (format === 'one-make') return car;
  if (admits.includes(profile.selectedCar)) return profile.selectedCar;
  return profile.cars[car] ? car : 'starter';
}

/** Without a qualifying lap, the last. */
export const startingSlot = (profile: Profile, { id, rivals }: SeasonEvent): number =>
  Math.min(seasonRecord(profile, id).slot ?? Infinity, rivals.length + 1);

/** Gives a race, whose first car is the player's, its format and its grid. */
export function asSeasonRace(profile: Profile, entry: SeasonEntry, setup: RaceSetup): RaceSetup {
  const { session, event, rivalLaps } = entry;
  if (session !== 'race') return setup;
  const slot = startingSlot(profile, event);
  // A charge has the quickest at the back, and so the named rival just ahead of the player.
  const order = hasQualifying(event) ? rivalLaps : event.rivals.map((_, i) => -i);
  const slots = [slot, ...rivalSlots(order, slot)];
  const cars = setup.cars.map((car, i) => ({ ...car, gridSlot: slots[i] }));
  return { ...setup, cars, elimination: event.format === 'elimination' };
}

/** Gold, silver and bronze for the podium, but nothing for coming last. */
export const medalForPlace = (place: number, cars: number): Medal =>
  (place < cars ? Math.max(0, 4 - place) : 0) as Medal;

/** `order` is that of a finish, in which the player is 0 and the named rival 1. */
export function settleSeason(
  before: Profile,
  { session, event, rivalLaps }: SeasonEntry,
  result: PlayerResult,
  order: readonly number[],
): Award {
  const had = seasonRecord(before, event.id);
  const withRecord = (change: Partial<SeasonRecord>): Profile => ({
    ...before,
    season: { ...before.season, [event.id]: { ...had, ...change } },
  });
  if (session === 'qualifying') {
    const slot = Math.min(had.slot ?? Infinity, slotFor(result.timeSeconds, rivalLaps));
    return { profile: withRecord({ slot }), medal: null, rewards: [] };
  }

  const medal = medalForPlace(result.place, result.cars);
  const beatRival = order.indexOf(0) < order.indexOf(1);
  const rewards = medalPrize(event.credits, had.medal, medal);
  if (beatRival && !had.beatRival) {
    const label = message('payout.rival', { rival: event.rivals[0].name });
    rewards.push({ label, credits: Math.round(RIVAL_SHARE * event.credits) });
  }
  const profile = withRecord({
    place: Math.min(had.place ?? Infinity, result.place),
    medal: betterMedal(had.medal, medal),
    beatRival: had.beatRival || beatRival,
  });
  return { profile, medal, rewards };
}
