// A replay outlives the game that wrote it, so these ask only for what showing it needs.

import * as v from 'valibot';
import { CAR_IDS } from '../../../components/cars';
import { FIRST_TICK, TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceEvent } from '../../../components/events';
import { MAX_CARS } from '../../../components/store';
import { parseCircuitFile } from '../../circuit/file';
import { between, Fingerprint, Flag, list, oneOf, rule, Text, whole } from '../../formats/schema';
import { SHAPES } from '../view/race-view';
import { REEL_TICKS } from './reel';

const MOST_CHANNELS = 200;
const Tick = whole(FIRST_TICK, 365 * 86_400 * TICKS_PER_SECOND);
const Offset = whole(0, REEL_TICKS);
const Count = whole(0, 1e9);
/** A report of a race that went wrong may hold anything. */
export const Figure = v.custom<number>((value) => typeof value === 'number', rule('rule.number'));

const loose = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.LooseObjectSchema<Entries, string> => v.looseObject(entries, rule('rule.object'));

const cars = <Car extends v.GenericSchema>(
  car: Car,
): v.GenericSchema<unknown, v.InferOutput<Car>[]> =>
  v.pipe(
    list(car),
    v.minLength(1, rule('rule.fewestCars')),
    v.maxLength(MAX_CARS, rule('rule.mostCars', { most: MAX_CARS })),
  );

const Identity = loose({
  name: Text,
  model: oneOf(CAR_IDS),
  paint: v.pipe(Text, v.regex(/^#[0-9a-f]{6}$/i, rule('rule.colour'))),
  upgrades: loose({ engine: Count, grip: Count }),
});

const CarReport = loose({
  name: Text,
  gridSlot: Count,
  place: Count,
  finished: Flag,
  timeSeconds: v.nullable(Figure),
  lapSeconds: list(Figure),
  gates: Count,
  recoveries: Count,
  passes: Count,
  damage: Figure,
  x: Figure,
  y: Figure,
  heading: Figure,
  speed: Figure,
  hits: list(loose({ at: Figure, speed: Figure, deltaV: Figure, added: Figure })),
});

export const Head = loose({
  circuit: loose({
    id: v.pipe(Text, v.maxLength(255, rule('rule.longest', { most: 255 }))),
    key: Fingerprint,
    file: v.pipe(v.unknown(), v.transform(parseCircuitFile)),
  }),
  setup: loose({ cars: cars(Identity) }),
  tuned: Flag,
  report: loose({
    circuit: Text,
    simulation: Count,
    raceSeconds: Figure,
    hash: Fingerprint,
    gateLead: v.nullable(Figure),
    cars: cars(CarReport),
  }),
  firstTick: Tick,
  lastTick: Tick,
  channels: v.pipe(
    list(v.tuple([Text, oneOf(SHAPES), between(1e-6, 1e9)])),
    v.maxLength(MOST_CHANNELS),
  ),
});

export const CarNumber = whole(1, MAX_CARS);
const ofCar = { at: Figure, car: CarNumber };

/** Any but a contact. */
export const Event: v.GenericSchema<unknown, RaceEvent> = v.variant('kind', [
  v.object({ kind: v.literal('light'), count: Count }),
  v.object({ kind: v.literal('gate'), ...ofCar, gate: Count, delta: v.nullable(Figure) }),
  v.object({
    kind: v.literal('lap'),
    ...ofCar,
    lap: Count,
    seconds: Figure,
    best: Flag,
    rewound: Flag,
  }),
  v.object({ kind: v.literal('final-lap'), ...ofCar }),
  v.object({ kind: v.literal('finish'), ...ofCar }),
  v.object({ kind: v.literal('eliminated'), ...ofCar }),
  v.object({ kind: v.literal('recovery'), ...ofCar }),
]);

export const ReelHead = loose({
  events: list(v.tuple([Offset, v.unknown()])),
  inputs: list(v.tuple([Offset, loose({ kind: Text })])),
});
