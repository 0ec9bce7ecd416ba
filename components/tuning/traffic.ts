import { tunable } from './tunable';

export const traffic = {
  sight: tunable(24, 'm', [8, 80], 'How far ahead a rival minds a car that it is not catching.'),
  sightSeconds: tunable(2.6, 's', [0.5, 8], 'It also minds any that it would catch within this.'),
  stoppedSpeed: tunable(5, 'm/s', [1, 20], 'Speed below which a car is an obstacle.'),
  overlapSeconds: tunable(0.6, 's', [0, 2], 'A car that will be alongside within this gets room.'),
  driftSeconds: tunable(
    0.45,
    's',
    [0, 1.5],
    "How far ahead that car's sideways drift is allowed for.",
  ),
  flinch: tunable(2, 'm', [0.2, 5], 'Most that a crowded rival moves over at a time.'),

  followBraking: tunable(0.72, '×', [0.2, 1.2], 'Share of the brakes counted on behind a car.'),
  brakeLight: tunable(0.25, 's', [0, 1], 'A brake light is read as the speed lost in this time.'),
  creepSpeed: tunable(4, 'm/s', [1, 10], 'Speed at which a rival edges round a stopped car.'),
  wideBerth: tunable(1.4, '×', [0, 4], 'Room that a stopped car gets, against the usual.'),
  mergingPace: tunable(0.8, '×', [0.2, 1.2], "Share of a car's speed kept while letting it in."),
  nudgeAfter: tunable(5, 's', [0, 20], 'Time after which a car in the way is eased aside.'),

  foresight: tunable(0.9, 's', [0, 3], "How far ahead a rival foresees another car's line."),
  runSpeed: tunable(1.5, 'm/s', [0, 10], 'Closing speed that is a run worth using.'),
  chase: tunable(13, 'm', [5, 40], 'A pass is kept up until the other car is this far clear.'),
  chaseSeconds: tunable(2.5, 's', [0, 8], 'Or for as long as it would be caught within this.'),
  quicker: tunable(1.03, '×', [1, 1.5], 'Pace at which two rivals abreast let a third by.'),
  liftingPace: tunable(0.65, '×', [0.3, 1.1], "Share of that car's speed kept as it goes by."),

  fairWarning: tunable(1.3, 's', [0, 5], 'No defence is begun later than this before an attack.'),
  cornerSeconds: tunable(2.5, 's', [0.5, 8], 'Nor sooner than this before the braking point.'),
  truce: tunable(4, 's', [0, 20], 'Time out of range after which an attack counts as over.'),
  openingSeconds: tunable(4, 's', [0, 60], 'Time after GO in which nobody defends.'),
};
