import { tunable } from './tunable';

export const assists = {
  pace: tunable(0.88, '×', [0.5, 1.1], 'Share of the safe speed that automatic braking allows.'),
  bump: tunable(3, 'm/s', [0, 12], 'Speed at which it lets a car close on the one ahead.'),
  followBraking: tunable(0.6, '×', [0.2, 1.2], 'Share of the brakes that it counts on for that.'),
  leastSpeed: tunable(7, 'm/s', [2, 20], 'Speed below which no help slows a car.'),
  margin: tunable(1.2, 'm', [0, 4], 'How far inside the edges steering help keeps a car.'),
  lookAhead: tunable(0.7, 's', [0.3, 1.5], 'How far ahead steering help watches the edges.'),
  helpCost: tunable(0.2, '×', [0, 0.6], 'Share of its speed that a car gives up while helped.'),
  helpLock: tunable(0.1, '', [0, 1], 'Lock that the help must add for that cost to count.'),
  helpSeconds: tunable(2, 's', [0.2, 8], 'Time over which that cost builds up and wears off.'),
};
