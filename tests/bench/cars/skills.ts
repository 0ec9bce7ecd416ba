// A slide pays in a corner, and nowhere else.

import { TICKS_PER_SECOND } from '../../../components/clock';
import { DRIVE_TICKS } from '../../../systems/ai/mind';
import { isLoose } from '../../../systems/model/car-limits';
import { valueAt } from '../../../systems/model/lap-position';
import { atLeast, percentSlower, type Measure } from '../rivals/figure';
import { bestLap, play, rivalsRace } from '../rivals/races';
import { lapOf, percentQuicker } from './laps';

export const sliding: Measure = ({ circuits }) => {
  const gains = circuits
    .filter(({ surface }) => surface.some(isLoose))
    .map((circuit) =>
      percentQuicker(
        lapOf(circuit, 'starter'),
        lapOf(circuit, 'starter', { tuning: { 'ai.slide': 0 } }),
      ),
    );
  return [atLeast('loose circuits: an ace that slides is quicker, %', gains, 1.5)];
};

/** The line is straight for as long as it asks for less cornering than this, in m/s². */
const STRAIGHT = 5;
const SEEN_SECONDS = [0, 0.4, 0.8];

/** An ace that on every straight swings the wheel each way for some seconds, with the handbrake or not. */
function snake(circuit, seconds, handbrake) {
  const ticks = seconds * TICKS_PER_SECOND;
  const each = ({ player, now, world: { chassis, command } }) => {
    const speed = chassis.speed[player];
    const bendAt = (ahead) =>
      valueAt(circuit, circuit.lines.racing.curvature, chassis.lapDistance[player] + ahead * speed);
    const straight = SEEN_SECONDS.every((ahead) => Math.abs(bendAt(ahead)) * speed ** 2 < STRAIGHT);
    // The ace has just written its command, and cannot undo more than full lock.
    if (!straight || now % DRIVE_TICKS !== 1) return;
    command.steer[player] += Math.floor(now / ticks) % 2 ? 1.2 : -1.2;
    command.handbrake[player] = Number(handbrake && now % ticks < 2 * DRIVE_TICKS);
  };
  return bestLap(play(rivalsRace(circuit, { cars: 1, level: 'ace' }), { each, seconds: 300 }));
}

export const snaking: Measure = ({ circuits }) => {
  const margins = circuits.map((circuit) => {
    const laps = [0.25, 0.6].flatMap((seconds) =>
      [false, true].map((handbrake) => snake(circuit, seconds, handbrake)),
    );
    return percentSlower(Math.min(...laps), lapOf(circuit, 'starter'));
  });
  return [atLeast('snaking on the straights: slower than not, %', margins, 0)];
};
