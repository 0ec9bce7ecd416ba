/** Stands for the other body of a contact when it is a barrier. Cars count from 1. */
export const BARRIER = 0;

/** One car's side of a touch during this tick. All of a car's barrier touches are summed in one. */
export interface Contact {
  car: number;
  /** Another car, or BARRIER. */
  other: number;
  x: number;
  y: number;
  /** Unit vector along which the car was pushed. */
  normalX: number;
  normalY: number;
  /** N·s: the contact's own, before any added bounce or scrape. */
  impulse: number;
  /** The car's speed before the tick, or NaN where it had been forgotten. */
  priorSpeed: number;
  /** How fast the two surfaces rub past each other, m/s. */
  slideSpeed: number;
}
