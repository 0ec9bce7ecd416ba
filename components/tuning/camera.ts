import { tunable } from './tunable';

export const camera = {
  span: tunable(56, 'm', [30, 140], 'Side of a square with the area of the view, at rest.'),
  spanGain: tunable(0.85, 's', [0, 3], 'Metres added to that side by each m/s of speed.'),
  lookAhead: tunable(1.25, 's', [1.1, 3], 'Road that the camera tries to keep in view.'),
  lead: tunable(0.58, '', [0, 0.8], 'Share of the way to the edge that the car sits at speed.'),
  cornerLead: tunable(0.35, '', [0, 1], 'How far the view turns towards the road ahead.'),
  turnLag: tunable(0.3, 's', [0.02, 1.5], 'How long the chase view takes to swing round.'),
  leadLag: tunable(0.45, 's', [0.02, 2], 'How long the view takes to shift ahead of the car.'),
  zoomLag: tunable(0.7, 's', [0.02, 3], 'How long the view takes to ease in and out.'),
  shake: tunable(0.5, 'm', [0, 2], 'Size of the shake after the hardest hit.'),
};
