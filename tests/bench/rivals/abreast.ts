import { TICK_SECONDS } from '../../../components/clock';
import type { Difficulty } from '../../../components/rival';
import type { CompiledCircuit } from '../../../src/circuit/compile';
import type { CarSetup } from '../../../src/race/setup';
import { poseAt, valueAt } from '../../../systems/model/lap-position';
import { randomAt } from '../../../systems/model/random';
import { across, atMost, mean, type Measure } from './figure';
import { driven, play } from './races';

const ROLLING_SPEED = 15;
const BEHIND_METRES = 20;

/** What a lap costs an ace that starts just behind two slower rivals abreast, at a seeded place. */
export function lostBehindPair(circuit: CompiledCircuit, seed: number, level: Difficulty): number {
  const from = randomAt(seed, circuit.count) * circuit.lengthMetres;
  const rolling = (
    slot: number,
    difficulty: Difficulty,
    lane: 'left' | 'right',
    at: number,
  ): CarSetup => ({
    ...driven({ kind: 'ai', difficulty, character: seed + slot }),
    gridSlot: slot,
    pose: poseAt(circuit, at, valueAt(circuit, circuit.lines[lane].offset, at)),
    speed: ROLLING_SPEED,
  });
  const ace = rolling(3, 'ace', 'left', from - BEHIND_METRES);
  const secondsWith = (...others: CarSetup[]): number => {
    let start = NaN;
    const { world } = play(
      {
        circuit,
        kind: 'race',
        laps: 3,
        seed,
        cars: [ace, ...others],
        tuning: { 'ai.mistakeRate': 0 },
      },
      {
        until: ({ world: { checkpoint } }) => {
          if (Number.isNaN(start)) start = checkpoint.raceDistance[1];
          return checkpoint.raceDistance[1] - start >= circuit.lengthMetres;
        },
      },
    );
    return world.clock.tick * TICK_SECONDS;
  };
  const pair = [rolling(1, level, 'left', from), rolling(2, level, 'right', from)];
  return secondsWith(...pair) - secondsWith();
}

export const twoAbreast: Measure = (sample) => {
  const lost = (['easy', 'normal'] as const).flatMap((level) =>
    across(sample, (circuit, seed) => lostBehindPair(circuit, seed, level)),
  );
  return [
    atMost('behind two abreast: mean time lost, s', mean(lost), 1),
    atMost('behind two abreast: most time lost, s', Math.max(...lost), 2),
  ];
};
