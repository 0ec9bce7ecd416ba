import { tunable } from './tunable';

export const ai = {
  beginnerPace: tunable(0.7, '×', [0.4, 1.1], "Share of its car's pace that a beginner finds."),
  easyPace: tunable(0.815, '×', [0.4, 1.1], 'The same for an easy rival.'),
  normalPace: tunable(0.878, '×', [0.4, 1.1], 'The same for a normal rival.'),
  hardPace: tunable(0.93, '×', [0.4, 1.1], 'The same for a hard rival.'),
  acePace: tunable(0.975, '×', [0.4, 1.1], 'The same for an ace.'),
  braking: tunable(0.88, '×', [0.3, 1.1], 'Share of the brakes that a rival plans to use.'),
  trailBraking: tunable(
    0.25,
    '×',
    [0.05, 1],
    'Share of those that it plans on at the cornering limit.',
  ),
  response: tunable(0.2, 's', [0.08, 0.8], 'Time in which its pedals close a gap in speed.'),
  offLineCare: tunable(
    0.2,
    '×',
    [0, 0.6],
    'Share of its speed that it gives up well off its line.',
  ),
  slide: tunable(0.9, '×', [0, 1.1], "Share of a slide's gain that hard rivals and aces plan on."),
  slideFrom: tunable(0.9, '×', [0.3, 1.3], 'Share of the grip that a bend must take for a slide.'),
  slideLead: tunable(0.3, 's', [0, 1], 'How long before that bend the slide is begun.'),
  lookAhead: tunable(0.32, 's', [0.1, 1], 'Time in which a rival steers back to its line.'),
  steerLead: tunable(0.11, 's', [0, 0.4], 'How long before a bend a rival starts to steer.'),
  laneRate: tunable(5, 'm/s', [1, 12], 'Sideways speed of a change of line.'),

  room: tunable(0.9, 'm', [0, 3], 'Gap left to a car alongside.'),
  headway: tunable(0.06, 's', [0, 1], 'Gap left to the car ahead, beyond a standing metre.'),
  passLead: tunable(1.4, 's', [0.2, 4], 'How long before catching a car a rival pulls out.'),
  patience: tunable(0.4, 's', [0.05, 5], 'Time held up before a rival tries another line.'),
  defenceRange: tunable(18, 'm', [0, 40], 'Gap within which a closing car is defended against.'),
  defenceSeconds: tunable(2.5, 's', [0.5, 8], 'Time for which a defensive line is held.'),
  nitroStart: tunable(0.3, '', [0.05, 1], 'Charge that a rival saves up before a burst.'),
  nitroRoad: tunable(1.2, 's', [0, 4], 'Clear road that a rival wants before a burst.'),

  lineSpread: tunable(0.07, '', [0, 0.6], 'How far towards one half a personal line strays.'),
  brakingSpread: tunable(0.08, 's', [0, 0.5], 'How much sooner the earliest braker brakes.'),
  aggressionSpread: tunable(0.4, '×', [0, 0.9], 'How much patience and headway vary by driver.'),
  mistakeRate: tunable(
    0.5,
    '1/min',
    [0, 20],
    'How often an average driver misses an apex, at most.',
  ),
  mistakeCost: tunable(0.12, '×', [0, 0.5], 'Share of its pace that a rival loses in a mistake.'),

  reverseAfter: tunable(0.5, 's', [0.2, 5], 'Time at a standstill before backing out.'),
  recoverAfter: tunable(9, 's', [1, 30], 'Time without progress before asking for a recovery.'),
};
