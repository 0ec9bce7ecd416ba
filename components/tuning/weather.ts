import { tunable } from './tunable';

export const weather = {
  grip: tunable(0.7, '×', [0.3, 1], 'Cornering and braking on wet ground.'),
  motor: tunable(0.92, '×', [0.3, 1], 'Forward force on wet ground.'),
  kerbGrip: tunable(0.8, '×', [0.3, 1], 'What a wet kerb leaves of that grip.'),
  earliest: tunable(0.2, '', [0, 1], 'Least share of a race before a shower. Read at the start.'),
  latest: tunable(0.5, '', [0, 1], 'The most. It too is read at the start.'),
  soakSeconds: tunable(14, 's', [2, 60], 'Time in which a shower wets the road through.'),
};
