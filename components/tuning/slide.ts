import { tunable } from './tunable';

export const slide = {
  looseGain: tunable(0.3, '', [0, 0.8], 'Share of cornering that a slide adds on dirt and snow.'),
  hairpinGain: tunable(0.25, '', [0, 0.8], 'The same on asphalt, at the speed of a hairpin.'),
  hairpinRadius: tunable(
    25,
    'm',
    [8, 80],
    'A slide bites on asphalt at the speed for this radius.',
  ),
  hairpinFade: tunable(8, 'm', [1, 40], 'Further radius over which that bite is lost.'),
  leastSlip: tunable(0.08, 'rad', [0.02, 0.3], 'Slip at which a slide begins to count.'),
  fullSlip: tunable(0.2, 'rad', [0.1, 0.7], 'Slip at which it counts in full.'),
  meantDrift: tunable(0.3, '', [0.05, 1], 'Drift at which it counts as meant, and not as a skid.'),
  holdingLock: tunable(0.35, '', [0.05, 1], 'Lock that is enough to keep it going.'),
  scrub: tunable(0.3, '×', [0.15, 1], 'Speed that a biting slide loses, as a share of a skid.'),
  powerHold: tunable(0.5, '', [0, 1], 'Drift that throttle and lock keep up on dirt and snow.'),
  caughtDrift: tunable(0.22, '', [0, 1], 'Least drift that they can catch and keep up.'),
  tailSwing: tunable(0.6, '', [0, 1], 'Drift that throttle and lock start in the wildest car.'),
  swingLock: tunable(0.8, '', [0.2, 0.99], 'Lock from which they start it.'),
};
