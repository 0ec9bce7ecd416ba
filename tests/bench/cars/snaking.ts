// Swinging the wheel from side to side, gently or hard, must gain nothing.

import { CAR_IDS } from '../../../components/cars';
import { TICKS_PER_SECOND } from '../../../components/clock';
import { DRIVE_TICKS } from '../../../systems/ai/mind';
import { valueAt } from '../../../systems/model/lap-position';
import { paved, skidPad } from '../../support/circuits';
import { carAt, raceAtGo, tickFor } from '../../support/races';
import { atLeast, atMost, mean, percentSlower, type Measure } from '../rivals/figure';
import { bestLap, play, rivalsRace } from '../rivals/races';
import { lapOf } from './laps';

/** `seconds` is the time for which the wheel is held each way. */
const weaves = (...locks) =>
  locks.flatMap((lock) =>
    [0.25, 0.6].flatMap((seconds) =>
      [false, true].map((handbrake) => ({ lock, seconds, handbrake })),
    ),
  );
const MILD = weaves(0.1, 0.3, 0.6);
/** More than full lock, which a rival's own steering cannot undo. */
const STRONG = weaves(1.2);

const RUN_SECONDS = 12;
const BURN_SECONDS = 2;
const TUG_SECONDS = 0.07;

/** A flat-out run that begins by making room in the nitro tank. */
function runDown(road, car, { lock, seconds, handbrake }) {
  const controls = Array.from({ length: RUN_SECONDS / seconds }, (_, i) => {
    // The first swing is half as long, so that the weave keeps to the road's direction.
    const at = Math.max(0, i - 0.5) * seconds;
    const steer = Math.min(1, lock) * (i % 2 ? 1 : -1);
    const swing = { at, throttle: 1, steer, nitro: at < BURN_SECONDS };
    return [
      { ...swing, handbrake },
      { ...swing, at: at + TUG_SECONDS },
    ];
  });
  const race = raceAtGo(road, [{ ...carAt(-700, 0, 0, 30, ...controls.flat()), car }]);
  const { cars, chassis, nitro } = race.world;
  let earningTicks = 0;
  tickFor(race, RUN_SECONDS, () => (earningTicks += Number(nitro.refill[cars[0]] > 0)));
  return { metres: chassis.x[cars[0]], earningTicks };
}

/** With no corner to follow, any difference is the weave's own. */
export const snakingStraight: Measure = () => {
  const pad = skidPad();
  const runs = ['asphalt', 'dirt', 'snow'].flatMap((surface) => {
    const road = paved(pad, surface);
    return CAR_IDS.flatMap((car) =>
      [...MILD, ...STRONG].map((weave) => {
        const straight = runDown(road, car, { ...weave, lock: 0, handbrake: false });
        const { metres, earningTicks } = runDown(road, car, weave);
        return { lost: straight.metres - metres, earningTicks };
      }),
    );
  });
  return [
    atLeast(
      'any weave down a straight: ground lost, m',
      runs.map(({ lost }) => lost),
      0,
    ),
    atMost(
      'the same: ticks that earn nitro',
      runs.map(({ earningTicks }) => earningTicks),
      0,
    ),
  ];
};

/** The line is straight for as long as it asks for less cornering than this, in m/s². */
const STRAIGHT = 5;
const SEEN_SECONDS = [0, 0.4, 0.8];

/** By what percentage an ace is slower when it weaves on every straight. */
function costOfWeave(circuit, { lock, seconds, handbrake }) {
  const ticks = seconds * TICKS_PER_SECOND;
  const each = ({ player, now, world: { chassis, command } }) => {
    const speed = chassis.speed[player];
    const bendAt = (ahead) =>
      valueAt(circuit, circuit.lines.racing.curvature, chassis.lapDistance[player] + ahead * speed);
    const straight = SEEN_SECONDS.every((ahead) => Math.abs(bendAt(ahead)) * speed ** 2 < STRAIGHT);
    // The ace has just written its command.
    if (!straight || now % DRIVE_TICKS !== 1) return;
    command.steer[player] += Math.floor(now / ticks) % 2 ? lock : -lock;
    command.handbrake[player] = Number(handbrake && now % ticks < 2 * DRIVE_TICKS);
  };
  const race = play(rivalsRace(circuit, { cars: 1, level: 'ace' }), { each, seconds: 300 });
  return percentSlower(bestLap(race), lapOf(circuit, 'starter'));
}

const costs = (circuits, list) =>
  circuits.flatMap((circuit) => list.map((weave) => costOfWeave(circuit, weave)));

export const strongWeaves: Measure = ({ circuits }) => [
  atLeast('strong weaves: every lap is slower, %', costs(circuits, STRONG), 0),
];

/**
 * A mild weave costs less than the luck of how the next corner is entered, which moves a lap by up to
 * a quarter of a percent either way. So they are judged by their mean.
 */
export const mildWeaves: Measure = ({ circuits }) =>
  [false, true].map((tugs) => {
    const list = MILD.filter(({ handbrake }) => handbrake === tugs);
    const name = `mild weaves, ${tugs ? 'with' : 'no'} handbrake: mean lap is slower, %`;
    return atLeast(name, mean(costs(circuits, list)), 0);
  });
