import * as v from 'valibot';
import { CAR_IDS } from '../../../components/cars';
import { START_LIGHTS, TICKS_PER_SECOND } from '../../../components/clock';
import { MAX_CARS } from '../../../components/store';
import { between, Fingerprint, list, object, rule, Text, oneOf, whole } from '../../formats/schema';
import { OPTION_SCHEMAS } from '../options';
import type { RaceKind } from '../setup';
import { parseTuningValues } from '../tuning-file';
import { CircuitReferenceSchema } from '../../circuit/reference';

export const REPLAY = 'The replay';
/** A hundred laps of the longest circuit fit. */
const LONGEST_SECONDS = 72 * 3600;

export const Tick = whole(-START_LIGHTS * TICKS_PER_SECOND, LONGEST_SECONDS * TICKS_PER_SECOND);
/** For a value that the race itself makes safe. */
const AnyNumber = v.custom<number>((value) => typeof value === 'number', rule('rule.number'));
const Finite = between(-1e9, 1e9);
const Flag = v.optional(v.boolean(rule('rule.flag')));
const Waymark = object({ tick: Tick, hash: Fingerprint });
const Tuning = v.pipe(
  v.unknown(),
  v.transform((values) => parseTuningValues(REPLAY, values)),
);

const ScriptEntry = object({
  at: Finite,
  throttle: v.optional(AnyNumber),
  brake: v.optional(AnyNumber),
  steer: v.optional(AnyNumber),
  nitro: Flag,
  handbrake: Flag,
});

const Driver = v.variant('kind', [
  object({ kind: v.literal('human') }),
  object({ kind: v.literal('ai'), difficulty: OPTION_SCHEMAS.difficulty, character: v.number() }),
  object({ kind: v.literal('script'), controls: list(ScriptEntry) }),
]);

const Car = object({
  name: Text,
  model: oneOf(CAR_IDS),
  paint: v.pipe(Text, v.regex(/^#[0-9a-f]{6}$/i, rule('rule.colour'))),
  factors: object({ acceleration: AnyNumber, grip: AnyNumber, topSpeed: AnyNumber }),
  upgrades: object({ engine: whole(0, 100), grip: whole(0, 100) }),
  driver: Driver,
  gridSlot: whole(1, MAX_CARS),
  pose: v.optional(object({ x: Finite, y: Finite, heading: Finite })),
  speed: v.optional(between(-1000, 1000)),
  damage: v.optional(Finite),
});

/** All of a replay but the driver's commands, which are far too many for JSON. */
export const Head = object({
  circuit: CircuitReferenceSchema,
  setup: object({
    kind: oneOf<RaceKind>(['race', 'time-attack', 'practice']),
    laps: OPTION_SCHEMAS.laps,
    seed: v.number(rule('rule.number')),
    cars: list(Car),
    tuning: v.optional(Tuning),
    recordSplits: v.optional(list(Finite)),
  }),
  inputs: list(
    v.variant('kind', [
      object({ kind: v.literal('recover'), tick: Tick }),
      object({ kind: v.literal('interrupt'), tick: Tick }),
      object({ kind: v.literal('tuning'), tick: Tick, changes: Tuning }),
    ]),
  ),
  waymarks: list(Waymark),
  end: Waymark,
});
