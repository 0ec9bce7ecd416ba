import * as v from 'valibot';
import { CAR_IDS } from '../../../components/cars';
import { MAX_GATES, MAX_LAPS } from '../../../components/checkpoint';
import { WEATHERS } from '../../../components/conditions';
import { DIFFICULTIES } from '../../../components/rival';
import { MAX_CARS } from '../../../components/store';
import { clamp } from '../../../systems/model/scalar';
import { tidyName } from '../../formats/player-name';
import { repairBindings } from '../settings/bindings';
import { REMEMBERED_WRITERS } from './change';
import { isObject } from './document';
import { EVENTS } from '../career/events';
import { MAX_LEVEL, PAINT_PATTERN } from '../garage/garage';
import { isFinishingOrder } from '../career/grand-prix';
import type { Medal } from '../career/medals';
import {
  COUNT_CAP,
  NEW_PROFILE,
  PROFILE_VERSION,
  STOCK_CAR,
  type FriendLap,
  type Mark,
  type Profile,
} from '../profile';
import { CATEGORIES, categoryKey } from '../records/by-car';
import { friendKey } from '../records/friends';
import { areSplitsOf, FORMAT_KEY, isTime } from '../records/records';
import { SERIES, SERIES_IDS } from '../career/series';

// Every schema here succeeds on any input, so a bad field is replaced and its neighbours are kept.

type Repairer<Value> = v.GenericSchema<unknown, Value>;

const MAX_NAME_LENGTH = 120;

const repairWith = <Value>(repair: (input: unknown) => Value): Repairer<Value> =>
  v.pipe(v.unknown(), v.transform(repair));

const orElse = <Value>(schema: Repairer<Value>, fallback: Value): Repairer<Value> =>
  v.fallback(schema, fallback) as Repairer<Value>;

const oneOf = <const Option extends string>(
  options: readonly Option[],
  fallback: NoInfer<Option>,
): Repairer<Option> => orElse(v.picklist(options), fallback);

const between = (min: number, max: number, fallback: number): Repairer<number> =>
  orElse(
    v.pipe(
      v.number(),
      // Adding 0 turns -0, which JSON cannot carry, into 0.
      v.transform((value) => clamp(value, min, max) + 0),
    ),
    fallback,
  );

const whole = (min: number, max: number, fallback = min): Repairer<number> =>
  v.pipe(between(min, max, fallback), v.transform(Math.floor));

/** An object of exactly these fields, a missing one being repaired like a bad one. */
const fields = <Shape>(shape: { [Key in keyof Shape]: Repairer<Shape[Key]> }): Repairer<Shape> =>
  repairWith((input) => {
    const source = isObject(input) ? input : {};
    const entries = Object.entries<Repairer<unknown>>(shape);
    return Object.fromEntries(
      entries.map(([key, schema]) => [key, v.parse(schema, source[key])]),
    ) as Shape;
  });

/** Keeps the entries that have an allowed key and a value that does not come out as null. */
const table = <Value>(
  allowed: (key: string) => boolean,
  schemaOf: (key: string) => Repairer<Value | null>,
): Repairer<Record<string, Value>> =>
  repairWith((input) =>
    Object.fromEntries(
      Object.entries(isObject(input) ? input : {}).flatMap(([key, raw]) => {
        const value = allowed(key) ? v.parse(schemaOf(key), raw) : null;
        return value === null ? [] : [[key, value]];
      }),
    ),
  );

const among =
  (keys: readonly string[]) =>
  (key: string): boolean =>
    keys.includes(key);

const count = whole(0, COUNT_CAP);
const medal = whole(0, 3) as Repairer<Medal>;
const time = orElse<number | null>(v.custom<number>(isTime), null);
const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));
const isKey = (key: string): boolean => v.is(name, key) && !(key in Object.prototype);

const ownedCar = fields({
  paint: orElse(v.pipe(v.string(), v.regex(PAINT_PATTERN)), STOCK_CAR.paint),
  engine: whole(0, MAX_LEVEL),
  grip: whole(0, MAX_LEVEL),
});

const splits = orElse(v.pipe(v.array(v.number()), v.maxLength(MAX_GATES)), []);
const playerName = repairWith((input) => (typeof input === 'string' ? tidyName(input) : ''));
const levels = fields({ engine: whole(0, MAX_LEVEL), grip: whole(0, MAX_LEVEL) });
const markFields = {
  seconds: v.custom<number>(isTime),
  upgrades: repairWith((input) => (isObject(input) ? v.parse(levels, input) : null)),
  assisted: orElse(v.boolean(), false),
};

/** Null without a time. */
const mark = repairWith<Mark | null>((input) =>
  isObject(input) && isTime(input.seconds) ? v.parse(fields<Mark>(markFields), input) : null,
);

const carRecord = v.pipe(
  fields({
    lap: mark,
    splits,
    times: table(
      (key) => FORMAT_KEY.test(key),
      () => mark,
    ),
  }),
  v.transform((record) =>
    areSplitsOf(record.splits, record.lap?.seconds ?? null) ? record : { ...record, splits: [] },
  ),
);

const friend = v.object({
  name: v.string(),
  model: v.picklist(CAR_IDS),
  weather: v.picklist(WEATHERS),
});

/** Null unless it is filed under its own car, weather and name. */
const friendLap = (key: string): Repairer<FriendLap | null> =>
  repairWith((input) => {
    const timed = v.parse(mark, input);
    if (!timed || !v.is(friend, input)) return null;
    const lap = {
      ...timed,
      name: tidyName(input.name),
      model: input.model,
      weather: input.weather,
    };
    return friendKey(lap) === key ? lap : null;
  });

const circuitRecord = v.pipe(
  fields({
    name: orElse<string | null>(name, null),
    finishes: count,
    bestLapSeconds: time,
    bestSplits: splits,
    bestTimes: table(
      (key) => FORMAT_KEY.test(key),
      () => time,
    ),
    byCar: table(among(CATEGORIES.map(categoryKey)), () => carRecord),
  }),
  v.transform((record) =>
    areSplitsOf(record.bestSplits, record.bestLapSeconds) ? record : { ...record, bestSplits: [] },
  ),
);

const eventRecord = fields({
  medal,
  best: orElse<number | null>(
    v.custom<number>((best) => best === 0 || isTime(best)),
    null,
  ),
});

const place = orElse<number | null>(
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_CARS)),
  null,
);

const seasonRecord = fields({ slot: place, place, medal, beatRival: orElse(v.boolean(), false) });

/** A run goes on from its last sound round. */
const soundRounds = (most: number): Repairer<number[][]> =>
  repairWith((input) => {
    const rounds: unknown[] = Array.isArray(input) ? input.slice(0, most) : [];
    const bad = rounds.findIndex((order) => !Array.isArray(order) || !isFinishingOrder(order));
    return (bad < 0 ? rounds : rounds.slice(0, bad)) as number[][];
  });

const seriesRecord = (id: string): Repairer<Required<Profile['series']>['club']> => {
  const run = fields({
    seed: whole(0, 2 ** 32),
    difficulty: oneOf(DIFFICULTIES, 'easy'),
    rounds: soundRounds(SERIES[id as keyof typeof SERIES].circuits.length),
  });
  return fields({
    run: repairWith((input) => (isObject(input) ? v.parse(run, input) : null)),
    trophies: table(among(DIFFICULTIES), () => medal),
  });
};

const { quick, settings } = NEW_PROFILE;

const changeId = v.object({ writer: name, serial: v.pipe(v.number(), v.safeInteger()) });

const profileFields = fields<Profile>({
  version: repairWith(() => PROFILE_VERSION),
  credits: count,
  selectedCar: oneOf(CAR_IDS, 'starter'),
  cars: table(among(CAR_IDS), () => ownedCar),
  records: table(isKey, () => circuitRecord),
  friends: table(isKey, () => table(() => true, friendLap)),
  events: table(among(EVENTS.map(({ id }) => String(id))), () => eventRecord),
  series: table(among(SERIES_IDS), seriesRecord),
  season: table(isKey, () => seasonRecord),
  dailies: table(isKey, () => fields({ medal, best: time })),
  feats: table(isKey, () => between(0, COUNT_CAP, 0)),
  totals: fields({
    finishes: count,
    wins: count,
    podiums: count,
    cleanRaces: count,
    metres: count,
    seconds: count,
    creditsEarned: count,
  }),
  quick: fields({
    kind: oneOf(['quick'], 'quick'),
    race: oneOf(['race', 'time-attack', 'practice'], quick.race),
    circuit: orElse(name, quick.circuit),
    laps: whole(1, MAX_LAPS, quick.laps),
    rivals: whole(0, MAX_CARS - 1, quick.rivals),
    difficulty: oneOf(DIFFICULTIES, quick.difficulty),
    weather: oneOf(WEATHERS, quick.weather),
    slot: whole(1, MAX_CARS, quick.slot),
  }),
  settings: fields({
    name: playerName,
    musicVolume: between(0, 1, settings.musicVolume),
    effectsVolume: between(0, 1, settings.effectsVolume),
    camera: oneOf(['auto', 'chase', 'north-up'], settings.camera),
    units: oneOf(['kmh', 'mph'], settings.units),
    expandedHud: orElse(v.boolean(), settings.expandedHud),
    reducedMotion: oneOf(['auto', 'on', 'off'], settings.reducedMotion),
    quality: oneOf(['auto', 'low', 'medium', 'high'], settings.quality),
    autoThrottle: orElse(v.boolean(), settings.autoThrottle),
    autoBrake: orElse(v.boolean(), settings.autoBrake),
    steeringHelp: orElse(v.boolean(), settings.steeringHelp),
    brakingLine: orElse(v.boolean(), settings.brakingLine),
    helpOffered: orElse(v.boolean(), settings.helpOffered),
    touch: fields({
      steering: oneOf(['slider', 'buttons'], settings.touch.steering),
      leftHanded: orElse(v.boolean(), settings.touch.leftHanded),
      size: oneOf(['small', 'medium', 'large'], settings.touch.size),
    }),
    bindings: repairWith(repairBindings),
  }),
  applied: repairWith((input) =>
    (Array.isArray(input) ? input : [])
      .filter((id) => v.is(changeId, id))
      .slice(-REMEMBERED_WRITERS)
      .map(({ writer, serial }) => ({ writer, serial })),
  ),
});

/** A valid profile of the current version, with all that was sound in the document. */
export function repairProfile(document: unknown): Profile {
  const profile = v.parse(profileFields, document);
  const cars: Profile['cars'] = { starter: STOCK_CAR, ...profile.cars };
  return {
    ...profile,
    cars,
    selectedCar: cars[profile.selectedCar] ? profile.selectedCar : 'starter',
  };
}
