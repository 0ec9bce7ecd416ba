import type { CompiledCircuit } from '../../circuit/compile';
import { matchedTo } from '../../race/field';
import { qualifyingLap } from '../../race/qualifying';
import { TRIAL_SEED, type Entrant } from '../../race/setup';
import type { Medal } from '../career/medals';
import { carOf } from '../garage/garage';
import type { Profile } from '../profile';
import { SEASON_EVENTS, type Tier } from './calendar';
import { hasQualifying, qualifyingWeather, type SeasonEntry, type SeasonEvent } from './event';
import { seasonCar, seasonLoan, seasonLock, seasonRecord } from './rules';

/** The event with its rivals as this player would meet them now. */
export function asMetBy(profile: Profile, event: SeasonEvent): SeasonEvent {
  const { engine, grip } = seasonLoan(event) ?? carOf(profile, seasonCar(profile, event));
  return { ...event, rivals: matchedTo({ engine, grip }, event.rivals) };
}

/** The same on every attempt. */
export const rivalLap = (event: SeasonEvent, circuit: CompiledCircuit, rival: Entrant): number =>
  qualifyingLap({ circuit, weather: qualifyingWeather(event), seed: TRIAL_SEED }, rival);

export const medalsIn = (profile: Profile, events: readonly SeasonEvent[]): Medal[] =>
  events.map(({ id }) => seasonRecord(profile, id).medal).filter((medal) => medal > 0);

/** Whether its named rival has been beaten in the duel. */
export const isCleared = (profile: Profile, { events }: Tier): boolean =>
  medalsIn(profile, events.slice(-1)).length > 0;

/** Bronze for the duel, silver for a medal in every event as well, and gold for winning them all. */
export function tierTrophy(profile: Profile, tier: Tier): Medal {
  const medals = medalsIn(profile, tier.events);
  if (!isCleared(profile, tier)) return 0;
  if (medals.length < tier.events.length) return 1;
  return medals.every((medal) => medal === 3) ? 3 : 2;
}

/** The first open event that is untried, so that one hard race holds nobody up; else one with no medal. */
export function suggestedRound(profile: Profile, except?: SeasonEvent): SeasonEvent | undefined {
  const due = SEASON_EVENTS.filter(
    (event) =>
      event.id !== except?.id &&
      !seasonRecord(profile, event.id).medal &&
      !seasonLock(profile, event),
  );
  return due.find(({ id }) => seasonRecord(profile, id).place === null) ?? due.at(-1);
}

/** Qualifying comes first, until a lap has been set or the race has been run without one. */
export function dueSession(profile: Profile, event: SeasonEvent): SeasonEntry['session'] {
  const { slot, place } = seasonRecord(profile, event.id);
  return hasQualifying(event) && slot === null && place === null ? 'qualifying' : 'race';
}
