import { tunable } from './tunable';

export const weather = {
  grip: tunable(0.7, '×', [0.3, 1], 'Cornering and braking on wet ground.'),
  motor: tunable(0.92, '×', [0.3, 1], 'Forward force on wet ground.'),
  kerbGrip: tunable(0.8, '×', [0.3, 1], 'What a wet kerb leaves of that grip.'),
  soakSeconds: tunable(14, 's', [2, 60], 'Time in which a shower wets the road through.'),
};
