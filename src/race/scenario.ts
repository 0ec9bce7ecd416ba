import * as v from 'valibot';
import { CAR_IDS } from '../../components/cars';
import { TICKS_PER_SECOND } from '../../components/clock';
import { MAX_CARS } from '../../components/store';
import { TUNING_TABLE } from '../../components/tuning';
import type { CompiledCircuit } from '../circuit/compile';
import { AN_OBJECT, between, oneOf, parseWith } from '../circuit/schema';
import { drawRivals, PLAYER_PAINT, stockEntrant } from './field';
import { DEFAULT_CIRCUIT, DEFAULT_OPTIONS, OPTION_SCHEMAS, type RaceOptions } from './options';
import type { CarSetup, RaceSetup } from './setup';

const A_LIST = 'must be a list';
const Seconds = between(0, 86_400);
const Coordinate = between(-1e8, 1e8);
const Flag = v.optional(v.boolean('must be true or false'));
const Text = v.optional(v.string('must be text'));

const Entry = v.strictObject(
  {
    at: Seconds,
    throttle: v.optional(between(0, 1)),
    brake: v.optional(between(0, 1)),
    steer: v.optional(between(-1, 1)),
    nitro: Flag,
    handbrake: Flag,
  },
  AN_OBJECT,
);

const Car = v.pipe(
  v.strictObject(
    {
      driver: v.optional(oneOf(['script', 'ai'])),
      name: Text,
      car: v.optional(oneOf(CAR_IDS)),
      difficulty: v.optional(OPTION_SCHEMAS.difficulty),
      pose: v.optional(
        v.strictObject(
          { x: Coordinate, y: Coordinate, heading: v.optional(between(-1000, 1000), 0) },
          AN_OBJECT,
        ),
      ),
      speed: v.optional(between(-150, 150)),
      damage: v.optional(between(0, TUNING_TABLE.damage.cap.value)),
      controls: v.optional(v.array(Entry, A_LIST)),
    },
    AN_OBJECT,
  ),
  v.check(
    ({ driver, controls }) => driver !== 'ai' || !controls?.length,
    'is driven by the AI, so it cannot have controls',
  ),
);

const Action = v.strictObject(
  { at: Seconds, do: oneOf(['recover', 'pause', 'hitch', 'restart']) },
  AN_OBJECT,
);

const File = v.strictObject(
  {
    description: Text,
    circuit: v.optional(v.string('must be an id or a path'), DEFAULT_CIRCUIT),
    laps: v.optional(OPTION_SCHEMAS.laps, DEFAULT_OPTIONS.laps),
    seed: v.optional(OPTION_SCHEMAS.seed, DEFAULT_OPTIONS.seed),
    difficulty: v.optional(OPTION_SCHEMAS.difficulty, DEFAULT_OPTIONS.difficulty),
    seconds: v.optional(Seconds),
    fps: v.optional(between(1, 1000), 60),
    traceHz: v.optional(between(0.01, TICKS_PER_SECOND)),
    cars: v.pipe(
      v.array(Car, A_LIST),
      v.minLength(1, 'must list at least one car'),
      v.maxLength(MAX_CARS, `must list at most ${MAX_CARS} cars`),
    ),
    actions: v.optional(v.array(Action, A_LIST), []),
  },
  AN_OBJECT,
);

/** A race written down for a test, the command line or the debug panel. See docs/formats.md. */
export type Scenario = v.InferOutput<typeof File>;
export type ScenarioAction = Scenario['actions'][number];
type ScenarioCar = Scenario['cars'][number];

export const parseScenario = (json: unknown): Scenario => parseWith('The scenario', File, json);

const rivals = (count: number): ScenarioCar[] =>
  Array.from({ length: Math.max(0, count) }, () => ({ driver: 'ai' }));

/** A race of rivals in the starter car, as many as the default field or the grid allows. */
export const rivalsOnly = (circuit: CompiledCircuit): Scenario =>
  parseScenario({ cars: rivals(Math.min(DEFAULT_OPTIONS.cars, circuit.grid.length)) });

/** Options override a scenario: its field is cut short, or filled up with rivals. */
export function withOptions(scenario: Scenario, options: RaceOptions): Scenario {
  const { cars: count = scenario.cars.length, ...rest } = options;
  const cars = [...scenario.cars.slice(0, count), ...rivals(count - scenario.cars.length)];
  const skill = options.difficulty ? { difficulty: options.difficulty } : {};
  return { ...scenario, ...rest, cars: cars.map((car) => ({ ...car, ...skill })) };
}

export function scenarioSetup(scenario: Scenario, circuit: CompiledCircuit): RaceSetup {
  const { laps, seed } = scenario;
  const cars = scenario.cars.map((car, i): CarSetup => {
    const {
      car: model = 'starter',
      difficulty = scenario.difficulty,
      controls,
      pose,
      speed,
      damage,
    } = car;
    const scripted = car.driver
      ? car.driver === 'script'
      : controls !== undefined || (i === 0 && !car.difficulty);
    const rival = drawRivals(seed, i + 1, difficulty, [model])[i];
    const [name, paint] = scripted && i === 0 ? ['You', PLAYER_PAINT] : [rival.name, rival.paint];
    const entrant = scripted
      ? stockEntrant(name, model, paint, { kind: 'script', controls: controls ?? [] })
      : rival;
    return { ...entrant, name: car.name ?? name, gridSlot: i + 1, pose, speed, damage };
  });
  return { circuit, kind: 'race', laps, seed, cars };
}
