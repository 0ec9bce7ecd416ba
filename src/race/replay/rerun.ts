import * as v from 'valibot';
import { ASSISTS } from '../../../components/assists';
import { FIRST_TICK } from '../../../components/clock';
import type { RaceInput } from '../../../components/inputs';
import { MAX_CARS } from '../../../components/store';
import type { CompiledCircuit } from '../../circuit/compile';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { between, Flag, list, object, oneOf, parseWith, whole } from '../../formats/schema';
import { OPTION_SCHEMAS } from '../options';
import { Race } from '../race';
import type { RaceKind } from '../setup';
import { parseTuningValues } from '../tuning-file';
import { SIMULATION_VERSION } from '../version';
import { REPLAY } from './read';
import type { Recording } from './recording';
import { CarNumber, Figure } from './schemas';
import { lastOf, reelCount, ticksOfReel } from './tape';

const Finite = between(-1e9, 1e9);
const Tuning = v.pipe(
  v.unknown(),
  v.transform((values) => parseTuningValues(REPLAY, values)),
);
const axes = { throttle: Figure, brake: Figure, steer: Figure, nitro: Flag, handbrake: Flag };

const Driver = v.variant('kind', [
  object({ kind: v.literal('human') }),
  object({ kind: v.literal('ai'), difficulty: OPTION_SCHEMAS.difficulty, character: Figure }),
  object({
    kind: v.literal('script'),
    controls: list(object({ at: Finite, ...v.partial(object(axes)).entries })),
  }),
]);

/** The rest of a car was checked as the replay was opened. */
const Car = v.looseObject({
  driver: Driver,
  assists: v.optional(list(oneOf(ASSISTS))),
  seat: v.optional(
    object({ rival: v.optional(whole(0, MAX_CARS)), recordSplits: v.optional(list(Finite)) }),
  ),
  gridSlot: whole(1, MAX_CARS),
  pose: v.optional(object({ x: Finite, y: Finite, heading: Finite })),
  speed: v.optional(between(-1000, 1000)),
  damage: v.optional(Finite),
});

const Setup = object({
  kind: oneOf<RaceKind>(['race', 'time-attack', 'practice']),
  laps: OPTION_SCHEMAS.laps,
  elimination: v.optional(Flag),
  seed: Figure,
  weather: v.optional(OPTION_SCHEMAS.weather),
  cars: list(Car),
  tuning: v.optional(Tuning),
});

const Input: v.GenericSchema<unknown, RaceInput> = v.variant('kind', [
  object({ kind: v.literal('command'), car: CarNumber, command: object(axes) }),
  object({ kind: v.literal('recover'), car: CarNumber }),
  object({ kind: v.literal('hand-over'), car: CarNumber, to: oneOf(['ai', 'person'] as const) }),
  object({ kind: v.literal('help'), car: CarNumber, assists: list(oneOf(ASSISTS)) }),
  object({ kind: v.literal('rewound'), car: CarNumber, bestSplits: list(Finite) }),
  object({ kind: v.literal('interrupt') }),
  object({ kind: v.literal('tuning'), changes: Tuning }),
]);

/** Runs a recorded race again from its inputs, up to a tick. After each reel it yields the share done. */
export function* rerunTo(
  { setup, report, footage }: Recording,
  circuit: CompiledCircuit,
  tick: number,
): Generator<number, Race> {
  if (report.simulation !== SIMULATION_VERSION) {
    const versions = { found: report.simulation, present: SIMULATION_VERSION };
    throw new BadInput(message('replay.otherSimulation', versions));
  }
  if (footage.firstTick !== FIRST_TICK) throw new BadInput(message('replay.noStartToRerun'));
  const parsed = parseWith(REPLAY, Setup, setup);
  const cars = parsed.cars.map((car, i) => ({ ...setup.cars[i], ...car }));
  const race = new Race({ ...parsed, cars, circuit });
  for (let index = 0; index < reelCount(footage) && race.now < tick; index++) {
    const byTick = Array.from({ length: ticksOfReel(footage, index) }, (): RaceInput[] => []);
    for (const [offset, input] of footage.reel(index).inputs) {
      byTick[offset]?.push(parseWith(REPLAY, Input, input));
    }
    for (const inputs of byTick.slice(0, tick - race.now)) race.tick(inputs);
    yield (race.now - FIRST_TICK) / (tick - FIRST_TICK);
  }
  return race;
}

/** The same, to the end. Throws BadInput unless the race ends as it did. */
export function rerun(recording: Recording, circuit: CompiledCircuit): Race {
  const race = lastOf(rerunTo(recording, circuit, recording.footage.lastTick));
  if (race.report().hash !== recording.report.hash)
    throw new BadInput(message('replay.goesAnotherWay'));
  return race;
}
