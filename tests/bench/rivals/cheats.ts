// Ways round a lap that must not pay.

import type { DrivingLine } from '../../../components/circuit';
import { NEUTRAL } from '../../../components/command';
import type { CompiledCircuit } from '../../../src/circuit/compile';
import { solveLine } from '../../../src/circuit/line/solve';
import { covers, stretchesWhere, type Stretch } from '../../../src/circuit/loop';
import { poseAt, valueAt } from '../../../systems/model/lap-position';
import { atLeast, percentSlower, type Measure } from './figure';
import { bestLap, driven, play, rivalsRace } from './races';

const CORNER_CURVATURE = 1 / 150;
/** How far past the kerb a cut may go. The last is as far as the barrier allows. */
const CUT_DEPTHS_METRES = [2, 4, Infinity];
/** Less time than this off the road is a wheel on the grass, not a cut. */
const LEAST_CUT_SECONDS = 0.1;
/** A lap that depends on the line alone. */
const STEADY = { 'ai.mistakeRate': 0, 'ai.lineSpread': 0, 'nitro.force': 1, 'nitro.topSpeed': 1 };

/** Never lifts or brakes, and leaves the barriers to do what the steering cannot. */
function leanOnBarriers(circuit: CompiledCircuit, aimSeconds: number, nitro: boolean): number {
  const cars = [{ ...driven({ kind: 'human' }), gridSlot: 1 }];
  const setup = { ...rivalsRace(circuit, {}), cars };
  const race = play(setup, {
    seconds: 400,
    each: (race) => {
      const { chassis } = race.world;
      const car = race.player;
      const ahead = chassis.lapDistance[car] + 6 + aimSeconds * chassis.speed[car];
      const { x, y } = poseAt(circuit, ahead, valueAt(circuit, circuit.lines.racing.offset, ahead));
      const turn = Math.atan2(y - chassis.y[car], x - chassis.x[car]) - chassis.heading[car];
      const charged = race.world.nitro.charge[car] > (race.world.nitro.burning[car] ? 0.05 : 0.4);
      race.drive({ ...NEUTRAL, throttle: 1, steer: -5 * Math.sin(turn), nitro: nitro && charged });
    },
  });
  return bestLap(race);
}

export function barrierMargin(circuit: CompiledCircuit): number {
  const laps = [0.3, 0.6, 0.9].flatMap((aim) =>
    [false, true].map((nitro) => leanOnBarriers(circuit, aim, nitro)),
  );
  return percentSlower(Math.min(...laps), bestLap(play(rivalsRace(circuit, { cars: 1 }))));
}

export const barrierRiding: Measure = ({ circuits }) => [
  atLeast('barrier riding: slower than a normal rival, %', circuits.map(barrierMargin), 0),
];

/** The fastest line if the run-off inside these corners were road. */
function cutLine(circuit: CompiledCircuit, corners: Stretch[], depth: number): DrivingLine {
  const bound = (side: 'left' | 'right', turn: number) => {
    const { edge, kerb, barrier } = circuit[side];
    return edge.map((metres, i) => {
      const inside = circuit.curvature[i] * turn > -CORNER_CURVATURE;
      const open = inside && corners.some((corner) => covers(corner, i, circuit.count));
      return turn * Math.min(open ? metres + kerb[i] + depth : metres - 1, barrier[i] - 1.9);
    });
  };
  const road = { ...circuit, halfWidth: { left: circuit.left.edge, right: circuit.right.edge } };
  return solveLine(road, { low: bound('right', -1), high: bound('left', 1) }, () => {});
}

function flyingLap(circuit: CompiledCircuit, racing: DrivingLine) {
  const altered = { ...circuit, lines: { ...circuit.lines, racing } };
  const setup = rivalsRace(altered, { cars: 1, level: 'ace' });
  const race = play({ ...setup, kind: 'time-attack', tuning: STEADY }, { seconds: 200 });
  return { seconds: bestLap(race), offRoad: race.world.checkpoint.offRoadSeconds[race.player] };
}

/** Seconds lost by each cut: across every corner, and every two in a row, at several depths. */
export function cutLosses(circuit: CompiledCircuit): number[] {
  const { count, curvature, lines } = circuit;
  const corners = stretchesWhere(count, (i) => Math.abs(curvature[i]) > CORNER_CURVATURE);
  const honest = flyingLap(circuit, lines.racing).seconds;
  return corners
    .flatMap((corner, i) => [[corner], [corner, corners[(i + 1) % corners.length]]])
    .flatMap((cut) => CUT_DEPTHS_METRES.map((depth) => cutLine(circuit, cut, depth)))
    .map((line) => flyingLap(circuit, line))
    .filter(({ offRoad }) => offRoad > LEAST_CUT_SECONDS)
    .map(({ seconds }) => seconds - honest);
}

export const cornerCutting: Measure = ({ circuits }) => [
  atLeast('best cut across the run-off: time lost, s', Math.min(...circuits.flatMap(cutLosses)), 0),
];
