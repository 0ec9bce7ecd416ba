import * as v from 'valibot';
import { ASSISTS } from '../../components/assists';
import { CAR_IDS, MAX_LEVEL, type CarId } from '../../components/cars';
import { TICKS_PER_SECOND } from '../../components/clock';
import { MAX_CARS } from '../../components/store';
import { TUNING_TABLE } from '../../components/tuning';
import type { CompiledCircuit } from '../circuit/compile';
import { message } from '../formats/message';
import {
  between,
  Flag,
  list,
  object,
  oneOf,
  parseWith,
  rule,
  Text,
  whole,
} from '../formats/schema';
import { drawRivals, PLAYER_NAME, PLAYER_PAINT, stockEntrant } from './field';
import { DEFAULT_CIRCUIT, DEFAULT_OPTIONS, OPTION_SCHEMAS, type RaceOptions } from './options';
import type { CarSetup, RaceSetup } from './setup';

const Seconds = between(0, 86_400);
const Coordinate = between(-1e8, 1e8);

const Entry = object({
  at: Seconds,
  throttle: v.optional(between(0, 1)),
  brake: v.optional(between(0, 1)),
  steer: v.optional(between(-1, 1)),
  nitro: v.optional(Flag),
  handbrake: v.optional(Flag),
});

const Car = v.pipe(
  object({
    driver: v.optional(oneOf(['script', 'ai'])),
    name: v.optional(Text),
    car: v.optional(oneOf(CAR_IDS)),
    engine: v.optional(whole(0, MAX_LEVEL)),
    grip: v.optional(whole(0, MAX_LEVEL)),
    assists: v.optional(list(oneOf(ASSISTS))),
    difficulty: v.optional(OPTION_SCHEMAS.difficulty),
    pose: v.optional(
      object({ x: Coordinate, y: Coordinate, heading: v.optional(between(-1000, 1000), 0) }),
    ),
    speed: v.optional(between(-150, 150)),
    damage: v.optional(between(0, TUNING_TABLE.damage.cap.value)),
    controls: v.optional(list(Entry)),
  }),
  v.check(
    ({ driver, controls }) => driver !== 'ai' || !controls?.length,
    rule('rule.aiHasNoControls'),
  ),
);

const ANY_ACTION = rule('rule.oneOf', { names: 'recover, pause, hitch, restart, rewind' });

const Action = v.lazy((action) =>
  v.is(v.object({ do: v.literal('rewind') }), action)
    ? object({ at: Seconds, do: v.literal('rewind'), seconds: Seconds })
    : object({ at: Seconds, do: v.picklist(['recover', 'pause', 'hitch', 'restart'], ANY_ACTION) }),
);

const File = object({
  description: v.optional(Text),
  circuit: v.optional(v.string(rule('rule.idOrPath')), DEFAULT_CIRCUIT),
  laps: v.optional(OPTION_SCHEMAS.laps, DEFAULT_OPTIONS.laps),
  seed: v.optional(OPTION_SCHEMAS.seed, DEFAULT_OPTIONS.seed),
  difficulty: v.optional(OPTION_SCHEMAS.difficulty, DEFAULT_OPTIONS.difficulty),
  weather: v.optional(OPTION_SCHEMAS.weather, DEFAULT_OPTIONS.weather),
  seconds: v.optional(Seconds),
  fps: v.optional(between(1, 1000), 60),
  traceHz: v.optional(between(0.01, TICKS_PER_SECOND)),
  cars: v.pipe(
    list(Car),
    v.minLength(1, rule('rule.fewestCars')),
    v.maxLength(MAX_CARS, rule('rule.mostCars', { most: MAX_CARS })),
  ),
  actions: v.optional(list(Action), []),
});

/** A race written down for a test, the command line or the debug panel. See docs/interfaces.md. */
export type Scenario = v.InferOutput<typeof File>;
export type ScenarioAction = Scenario['actions'][number];
type ScenarioCar = Scenario['cars'][number];

export const parseScenario = (json: unknown): Scenario =>
  parseWith(message('race.scenario'), File, json);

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

/** Puts every car without a model of its own in this one. */
export const withModel = (scenario: Scenario, model: CarId): Scenario => ({
  ...scenario,
  cars: scenario.cars.map((car) => ({ ...car, car: car.car ?? model })),
});

export function scenarioSetup(scenario: Scenario, circuit: CompiledCircuit): RaceSetup {
  const { laps, seed, weather } = scenario;
  const cars = scenario.cars.map((car, i): CarSetup => {
    const {
      car: model = 'starter',
      difficulty = scenario.difficulty,
      assists,
      controls,
      pose,
      speed,
      damage,
    } = car;
    const scripted = car.driver
      ? car.driver === 'script'
      : controls !== undefined || (i === 0 && !car.difficulty);
    const rival = drawRivals(seed, i + 1, difficulty, [model], car)[i];
    const [name, paint] =
      scripted && i === 0 ? [PLAYER_NAME, PLAYER_PAINT] : [rival.name, rival.paint];
    const entrant = scripted
      ? stockEntrant(name, model, paint, { kind: 'script', controls: controls ?? [] }, car)
      : rival;
    const seat = i === 0 ? { rival: 1 } : undefined;
    const start = { gridSlot: i + 1, pose, speed, damage };
    return { ...entrant, ...start, name: car.name ?? name, assists, seat };
  });
  return { circuit, kind: 'race', laps, seed, weather, cars };
}
