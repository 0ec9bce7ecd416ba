import { tunable, type Tunable } from './tunable';

const cost = (value: number, most: number, what: string): Tunable =>
  tunable(value, '', [0, most], `Cost of ${what}.`);

/** A rival adds up what counts against each line, and takes the cheapest. Only the ratios matter. */
export const lanes = {
  halfRoad: cost(0.3, 2, 'keeping to half of the road'),
  outside: cost(0.08, 2, 'the outside half'),
  change: cost(0.18, 2, 'any change of line'),
  dither: cost(0.3, 3, 'a change in the middle of another'),
  changeBraking: cost(0.8, 4, 'a change on full brake'),
  perMetreAway: cost(0.02, 0.5, 'each metre to the line, in traffic'),
  perExcessSpeed: cost(0.12, 1, 'each m/s too fast for the line'),
  notPreferred: cost(0.8, 4, 'leaving a defence or a mistake'),
  notAgreed: cost(8, 30, 'leaving the half agreed for a pass'),
  hogging: cost(1.2, 6, 'taking the road of a car alongside'),
  carAhead: cost(1, 5, 'a line that a slower car is on'),
  stoppedCar: cost(3, 15, 'a line that a stopped car is on'),
  crossing: cost(3, 10, 'crossing in front of a stopped car'),
  noWayPast: cost(20, 50, 'a side of it with no room'),
  carAlongside: cost(4, 20, 'a line through a car alongside'),
};
