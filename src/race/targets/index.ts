import type { Build } from '../../../components/cars';
import type { Pose } from '../../../components/circuit';
import type { Weather } from '../../../components/conditions';
import { asShown } from '../../../systems/model/shown';
import type { CompiledCircuit } from '../../circuit/compile';
import { ghostFromTicks, type Ghost } from '../ghost/ghost';
import { aceAlone, driveLap, trialOf } from './ace';
import type { Grade, TargetTimes } from './grades';

export interface Targets {
  seconds: TargetTimes;
  /** The ace's own lap. */
  ghost: Ghost;
}

/** Times the ace's lap: a little slower than an Easy rival, then about a Normal and a Hard one. */
const MARGINS = { bronze: 1.22, silver: 1.11, gold: 1.04 };

const upToTenth = (seconds: number): number => Math.ceil(seconds * 10) / 10;

/** Found by driving the lap, so the same everywhere. Null where an ace cannot get round. */
export function targetsFor(
  circuit: CompiledCircuit,
  build: Build,
  weather: Weather,
): Targets | null {
  const race = aceAlone(trialOf(circuit, build, weather));
  const { chassis, cars } = race.world;
  const [car] = cars;
  const pose = (): Pose => ({
    x: chassis.x[car],
    y: chassis.y[car],
    heading: chassis.heading[car],
  });
  const poses = [pose()];
  const lap = driveLap(race, () => poses.push(pose()));
  if (!lap) return null;
  return {
    seconds: {
      bronze: upToTenth(lap.seconds * MARGINS.bronze),
      silver: upToTenth(lap.seconds * MARGINS.silver),
      gold: upToTenth(lap.seconds * MARGINS.gold),
      ace: asShown(lap.seconds),
    },
    ghost: ghostFromTicks((tick) => poses[Math.min(tick, race.now)], lap, build.model),
  };
}

/** The ace's line, at the pace that meets a grade. */
export const ghostAt = ({ ghost, seconds }: Targets, grade: Grade): Ghost => ({
  ...ghost,
  lapSeconds: seconds[grade],
});
