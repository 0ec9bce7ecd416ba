import { CALLOUTS } from '../../../components/hud';
import { poseAt } from '../../../systems/model/lap-position';

const reaching =
  (where) =>
  ({ checkpoint, circuit }, car) =>
    checkpoint.raceDistance[car] >= where(circuit);
const shareOfLap = (share) => reaching(({ lengthMetres }) => share * lengthMetres);
const after =
  (seconds) =>
  ({ clock }) =>
    clock.tick >= seconds * 120;
const middleOf = (from, to, less = 0) =>
  reaching(({ bridges: [bridge] }) => (bridge[from] + bridge[to]) / 2 - less);

/** Half a second into a call-out, by when it has slid into place. */
const callingOut = (kind) => {
  const ticksShown = new WeakMap();
  return (world, car) => {
    const shown = world.checkpoint.finished[car] ? 'finish' : CALLOUTS[world.hud.callout[car]];
    if (shown === kind) ticksShown.set(world, (ticksShown.get(world) ?? 0) + 1);
    return ticksShown.get(world) > 60;
  };
};

/** Puts a car under way at a share of the lap, with a script if it is given one. */
const placed = (circuit, share, [along, offset, turn], speed, more = {}) => {
  const pose = poseAt(circuit, share * circuit.lengthMetres + along, offset);
  return { pose: { ...pose, heading: pose.heading + turn }, speed, ...more };
};
const scripted = (...controls) => ({ kind: 'script', controls });

/**
 * Each runs a real race of twelve cars `until` its moment. `cars` changes the first few setups,
 * and `ghost` is metres ahead of the player.
 */
export const SCENES = {
  parkland: { circuit: 'abbey-esses', until: shareOfLap(0.262) },
  desert: { circuit: 'dust-devil', until: shareOfLap(0.3) },
  snow: { circuit: 'glacier-loop', until: middleOf('overFrom', 'overTo', 44) },
  night: { circuit: 'neon-quarter', until: shareOfLap(0.425) },
  rain: { circuit: 'harbour-lights', weather: 'rain', until: shareOfLap(0.3) },
  'braking-line': { circuit: 'willow-park', brakingLine: true, until: shareOfLap(0.3) },
  grid: { circuit: 'willow-park', slot: 2, until: after(0.55) },
  crash: {
    circuit: 'proving-ground',
    cars: (circuit) => [
      placed(circuit, 0.1, [0, 1, -0.62], 36, {
        damage: 0.42,
        driver: scripted({ at: 0, throttle: 1 }),
      }),
      placed(circuit, 0.1, [14, 0, 0], 26, {
        damage: 0.25,
        driver: scripted({ at: 0, handbrake: true, steer: -0.9 }),
      }),
      placed(circuit, 0.1, [26, 0, 0], 24, { damage: 0.1 }),
    ],
    until: ({ damage, clock }, car) =>
      damage.hits[car] > 0 && clock.tick - damage.lastHitTick[car] > 14,
  },
  'bridge-over': { circuit: 'midnight-flyover', until: middleOf('overFrom', 'overTo', 14) },
  'bridge-under': { circuit: 'scorpion-pass', until: middleOf('underFrom', 'underTo') },
  'north-up': { circuit: 'summit-stairs', camera: 'north-up', ghost: 12, until: shareOfLap(0.52) },
  'best-lap': { circuit: 'mirage-bowl', until: callingOut('best-lap') },
  'final-lap': { circuit: 'neon-quarter', until: callingOut('final-lap') },
  finish: { circuit: 'proving-ground', until: callingOut('finish') },
};
