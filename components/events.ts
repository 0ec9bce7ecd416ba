import type { Contact } from './contacts';
import type { Verdict } from './damage';

/** What happened, for those who present the race. `at` is seconds since GO. */
export type RaceEvent =
  /** 3, 2, 1, and 0 for GO. */
  | { kind: 'light'; count: number }
  /** Every contact of every tick, counted or not. `deltaV` is impulse / mass. */
  | {
      kind: 'contact';
      at: number;
      contact: Omit<Contact, 'impulse' | 'priorSpeed'>;
      speed: number;
      deltaV: number;
      verdict: Verdict;
    }
  /** `delta` is seconds behind the car's best lap at this gate, or null without one. */
  | { kind: 'gate'; at: number; car: number; gate: number; delta: number | null }
  /** `lap` counts from 1. `best` is set when it beats an earlier lap or record. */
  | {
      kind: 'lap';
      at: number;
      car: number;
      lap: number;
      seconds: number;
      best: boolean;
      rewound: boolean;
    }
  | { kind: 'final-lap'; at: number; car: number }
  | { kind: 'finish'; at: number; car: number }
  | { kind: 'eliminated'; at: number; car: number }
  | { kind: 'recovery'; at: number; car: number };

export type LapEvent = Extract<RaceEvent, { kind: 'lap' }>;
export type ContactEvent = Extract<RaceEvent, { kind: 'contact' }>;
