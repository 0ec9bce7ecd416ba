import type { Build, CarId } from '../../../components/cars';
import type { Difficulty } from '../../../components/rival';
import { message, type Message } from '../../formats/message';

export type Objective = 'time' | 'endurance' | 'clean' | 'precision' | 'consistency';

export interface Field {
  /** Draws the rivals, so that a cup is run against the same people throughout. */
  seed: number;
  difficulty: Difficulty;
  models: readonly CarId[];
}

export interface CareerEvent {
  /** Permanent: saves refer to it. Also the event's position in EVENTS. */
  id: number;
  name: Message;
  circuit: string;
  laps: number;
  objective: Objective;
  /** Paid on the first medal. */
  credits: number;
  /** The event in which a medal unlocks this one. */
  needs: number | null;
  /** The car that must be owned, and is driven whichever is selected. */
  car?: CarId;
  /** Null for a challenge, which is driven alone. */
  field: Field | null;
  /** The car that a player would have by now, in which the thresholds are derived. */
  par: Build;
}

export interface Cup {
  name: Message;
  rounds: readonly number[];
  /** Paid once, when every round has a medal. */
  credits: number;
}

export const CAREER_RIVALS = 7;

const STOCK: Build = { model: 'starter', engine: 0, grip: 0 };
const TUNED: Build = { model: 'starter', engine: 1, grip: 1 };
const SPRINTER: Build = { model: 'sprinter', engine: 0, grip: 0 };
const TOURER: Build = { model: 'tourer', engine: 0, grip: 0 };

const ROOKIES: Field = { seed: 11, difficulty: 'easy', models: ['starter'] };
const REGULARS: Field = { seed: 22, difficulty: 'normal', models: ['sprinter', 'starter'] };
const FINALISTS: Field = { ...REGULARS, models: ['tourer', 'muscle', 'sprinter'] };

// prettier-ignore
export const EVENTS: readonly CareerEvent[] = [
  { id: 0, name: message('event.firstLight'), circuit: 'proving-ground', laps: 1, objective: 'time', credits: 100, needs: null, field: ROOKIES, par: STOCK },
  { id: 1, name: message('event.throughThePack'), circuit: 'mirage-bowl', laps: 2, objective: 'time', credits: 150, needs: 0, field: ROOKIES, par: STOCK },
  { id: 2, name: message('event.rookieFinal'), circuit: 'willow-park', laps: 3, objective: 'time', credits: 225, needs: 1, field: ROOKIES, par: STOCK },
  { id: 3, name: message('event.coolHead'), circuit: 'neon-quarter', laps: 2, objective: 'clean', credits: 200, needs: 2, field: REGULARS, par: TUNED },
  { id: 4, name: message('event.lateBrakers'), circuit: 'scorpion-pass', laps: 2, objective: 'time', credits: 250, needs: 3, field: REGULARS, par: TUNED },
  { id: 5, name: message('event.mastersFinal'), circuit: 'midnight-flyover', laps: 4, objective: 'endurance', credits: 350, needs: 4, field: FINALISTS, par: TOURER },
  { id: 6, name: message('event.hotLap'), circuit: 'abbey-esses', laps: 1, objective: 'time', credits: 100, needs: null, field: null, par: STOCK },
  { id: 7, name: message('event.noTowTruck'), circuit: 'frozen-lake', laps: 2, objective: 'clean', credits: 125, needs: 0, field: null, par: STOCK },
  { id: 8, name: message('event.betweenTheLines'), circuit: 'summit-stairs', laps: 2, objective: 'precision', credits: 150, needs: 1, field: null, par: STOCK },
  { id: 9, name: message('event.metronome'), circuit: 'glacier-loop', laps: 3, objective: 'consistency', credits: 150, needs: 1, field: null, par: STOCK },
  { id: 10, name: message('event.flickOfTheWrist'), circuit: 'dust-devil', laps: 2, objective: 'time', credits: 200, needs: 2, car: 'sprinter', field: null, par: SPRINTER },
  { id: 11, name: message('event.theLongHaul'), circuit: 'harbour-lights', laps: 6, objective: 'endurance', credits: 300, needs: 4, field: null, par: TOURER },
];

export const CUPS: readonly Cup[] = [
  { name: message('cup.rookie'), rounds: [0, 1, 2], credits: 350 },
  { name: message('cup.masters'), rounds: [3, 4, 5], credits: 550 },
];

export const cupOf = (event: CareerEvent): Cup | undefined =>
  CUPS.find((cup) => cup.rounds.includes(event.id));

export const CHALLENGES = EVENTS.filter((event) => !cupOf(event));

/** The order in which the game suggests them: each pays towards the car for the next. */
export const CAREER_PATH = [0, 1, 6, 7, 2, 8, 9, 3, 10, 4, 11, 5].map((id) => EVENTS[id]);
