// An entry carries its event, so these rules need no calendar, and that can be fetched on demand.

import type { CarId } from '../../../components/cars';
import type { Weather } from '../../../components/conditions';
import type { Difficulty } from '../../../components/rival';
import type { Message } from '../../formats/message';
import type { Entrant } from '../../race/setup';

export type Format = 'race' | 'one-make' | 'charge' | 'duel' | 'elimination';

/** Plain JSON. */
export interface SeasonEvent {
  /** Permanent: saves refer to it. */
  id: string;
  name: Message;
  format: Format;
  circuit: string;
  laps: number;
  weather: Weather;
  /** That of the front of the field. The named rival may be better. */
  difficulty: Difficulty;
  /** The tier's named rival first. */
  rivals: readonly Entrant[];
  /** The car that the event suits. A one-make race lends it to everybody, without upgrades. */
  car: CarId;
  /** The models that may enter. */
  admits: readonly CarId[];
  /** For a win. */
  credits: number;
  /** So many medals in those events open this one. */
  needs: { medals: number; among: readonly string[]; lock: Message } | null;
}

export interface SeasonEntry {
  kind: 'season';
  session: 'qualifying' | 'race';
  event: SeasonEvent;
  /** Each rival's qualifying lap, in seconds. Empty where there is no qualifying. */
  rivalLaps: readonly number[];
}

/** A charge starts from the back, whatever the driver's pace. */
export const hasQualifying = ({ format }: SeasonEvent): boolean => format !== 'charge';

/** A shower comes during the race. */
export const qualifyingWeather = ({ weather }: SeasonEvent): Weather =>
  weather === 'shower' ? 'dry' : weather;
