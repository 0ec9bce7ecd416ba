import { tunable } from './tunable';

export const handling = {
  mass: tunable(
    1200,
    'kg',
    [50, 10000],
    'Mass of the starter car, and the others in proportion. More of it accelerates more slowly.',
  ),
  acceleration: tunable(9, 'm/s²', [2, 25], 'Pull of the starter car from rest.'),
  topSpeed: tunable(46, 'm/s', [15, 70], 'Speed at which the starter car stops pulling.'),
  braking: tunable(16, 'm/s²', [4, 35], 'Deceleration on full brake.'),
  coasting: tunable(2, 'm/s²', [0, 8], 'Deceleration with the throttle closed.'),
  reverseSpeed: tunable(10, 'm/s', [2, 25], 'Top speed in reverse.'),
  reverseDelay: tunable(0.2, 's', [0, 2], 'Time on the brake at rest before reversing.'),
  throttleSlew: tunable(4, '1/s', [0.5, 30], 'How fast the throttle opens and closes.'),
  steerSlew: tunable(6, '1/s', [1, 30], 'How fast the steering winds on.'),
  centreSlew: tunable(10, '1/s', [1, 30], 'How fast the steering unwinds.'),
  lock: tunable(0.5, 'rad', [0.2, 0.9], 'Angle of the front wheels at full lock and low speed.'),
  lockMargin: tunable(1.3, '×', [0.7, 2], 'Full lock at speed asks for this much of the grip.'),
  yawResponse: tunable(0.15, 's', [0, 0.4], 'Extra wheel angle per rad/s of missing yaw rate.'),
  grip: tunable(17.5, 'm/s²', [5, 32], 'Cornering limit of the starter car on asphalt.'),
  rearGrip: tunable(1.15, '×', [0.8, 1.6], 'Grip of the rear axle over the front.'),
  peakSlip: tunable(0.07, 'rad', [0.04, 0.25], 'Slip angle at which a tyre nears its limit.'),
  weightTransfer: tunable(0.006, 's²/m', [0, 0.02], 'Share of weight moved per m/s² of braking.'),
  brakeGripLoss: tunable(0.2, '', [0, 0.8], 'Share of cornering grip that full braking takes.'),
  handbrake: tunable(4, 'm/s²', [0, 15], 'Deceleration on the handbrake.'),
  driftGrip: tunable(0.5, '×', [0.1, 1], 'Rear grip left in a full drift.'),
  driftYaw: tunable(2.2, '×', [1, 4], 'How much more sharply the car turns in a full drift.'),
  driftOnset: tunable(12, '1/s', [1, 30], 'How fast a drift builds.'),
  driftRelease: tunable(1.5, '1/s', [0.3, 15], 'How fast grip returns after a drift.'),
  brakeDrift: tunable(0.5, '', [0, 1], 'Drift started by full brake and full lock.'),
  gripSlip: tunable(0.16, 'rad', [0.02, 0.6], 'Slip past which the yaw assist acts, gripping.'),
  driftSlip: tunable(0.62, 'rad', [0.2, 1.3], 'Slip past which the yaw assist acts, drifting.'),
  yawAssist: tunable(60, '1/s²', [0, 200], 'How firmly the assist catches a slide.'),
  yawAssistLimit: tunable(14, 'rad/s²', [0, 40], 'Most that the assist can do; hits can beat it.'),
};

export const contact = {
  barrierBounce: tunable(0.15, '', [0, 0.8], 'Share of an impact that a barrier gives back.'),
  barrierScrape: tunable(0.45, '', [0, 1.2], 'Friction of bodywork on a barrier.'),
  carBounce: tunable(0.2, '', [0, 0.8], 'Share of an impact that two cars give back.'),
  carScrape: tunable(0.1, '', [0, 1.2], 'Friction between two cars.'),
};
