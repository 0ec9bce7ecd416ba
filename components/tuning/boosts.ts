import { tunable } from './tunable';

export const nitro = {
  force: tunable(1.38, '×', [1, 3], 'Forward force while burning.'),
  topSpeed: tunable(1.12, '×', [1, 1.4], 'Top speed while burning.'),
  minSpeed: tunable(7, 'm/s', [0, 30], 'Speed below which it will not light.'),
  drain: tunable(0.25, '1/s', [0.02, 2], 'Share of an ordinary tank burnt each second.'),
  refill: tunable(0.085, '1/s', [0, 1], 'Share of the tank regained each second.'),
  slideRefill: tunable(0.2, '1/s', [0, 1], 'Further share that a clean slide earns in a corner.'),
  slideDelay: tunable(0.25, 's', [0, 2], 'Time in such a slide before it earns.'),
  slideCorner: tunable(
    0.3,
    '',
    [0.05, 1],
    'Share of the grip that a bend must take to be a corner.',
  ),
  scrapeSeconds: tunable(
    1.5,
    's',
    [0, 6],
    'Time after touching a barrier in which nothing is earned.',
  ),
  towRefill: tunable(0.1, '1/s', [0, 1], 'Further share that the closest slipstream earns.'),
  lockSeconds: tunable(2.5, 's', [0, 10], 'Time for which an emptied tank is locked.'),
};

export const slipstream = {
  pull: tunable(2.6, 'm/s²', [0, 10], 'Added forward force per kilogram at the closest gap.'),
  farPull: tunable(0.35, '×', [0, 1], 'Share of that pull left at the furthest gap.'),
  nearest: tunable(7, 'm', [3, 15], 'Closest gap, centre to centre.'),
  furthest: tunable(38, 'm', [16, 80], 'Furthest gap, centre to centre.'),
  halfWidth: tunable(3.8, 'm', [0.5, 10], 'How far the wake reaches to each side.'),
  sameWay: tunable(0.9, '', [0.5, 1], 'Cosine of the widest angle between the two cars.'),
  minSpeed: tunable(12, 'm/s', [0, 40], 'Speed that both cars need.'),
  delay: tunable(0.2, 's', [0, 3], 'Time in the wake before it pulls.'),
};
