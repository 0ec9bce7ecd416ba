import { tunable } from './tunable';

export const damage = {
  minSpeed: tunable(11, 'm/s', [0, 50], 'Slowest speed at which a hit counts.'),
  maxSpeed: tunable(100, 'm/s', [15, 200], 'Fastest speed at which a hit is believed.'),
  minDeltaV: tunable(3.6, 'm/s', [0, 30], 'Least impulse / mass that counts.'),
  deltaVRange: tunable(25, 'm/s', [1, 80], 'Further impulse / mass that makes the worst hit.'),
  leastHit: tunable(0.03, '', [0, 0.3], 'Damage from the gentlest counted hit.'),
  extraHit: tunable(0.1, '', [0, 0.5], 'Further damage from the worst hit.'),
  cooldown: tunable(0.4, 's', [0, 10], 'Race time after a counted hit in which none counts.'),
  cap: tunable(0.6, '', [0, 1], 'Most damage that a car can carry.'),
  motorLoss: tunable(0.35, '', [0, 0.9], 'Share of forward force lost per unit of damage.'),
  gripLoss: tunable(0.24, '', [0, 0.9], 'Share of lateral grip lost per unit of damage.'),
};

export const race = {
  recoveryHold: tunable(2, 's', [0, 10], 'Time for which a recovered car is held.'),
  // Never none, or a car could be set down on a line that it must cross.
  recoverySetback: tunable(1, 'm', [0.5, 20], 'How far back a recovered car is put.'),
  timeLimit: tunable(
    3,
    '×',
    [1, 10],
    "A rival still out at this many times the winner's time retires.",
  ),
  passOpening: tunable(10, 's', [0, 60], 'Time after GO in which a place gained is no pass.'),
  passHold: tunable(5, 's', [0, 30], 'Time for which a place must be held to be a pass.'),
  passRecovery: tunable(6, 's', [0, 30], 'Time after a recovery in which a place lost is no pass.'),
  wrongWaySpeed: tunable(2, 'm/s', [0.5, 30], 'Speed back along the road that is the wrong way.'),
  wrongWayDelay: tunable(1, 's', [0.1, 5], 'Time driving the wrong way before the warning.'),
};
