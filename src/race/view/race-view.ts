import type { Chassis } from '../../../components/chassis';
import type { Components, RaceWorld } from '../../../components/world';

/**
 * How a replay keeps a field, to the nearest `1 / steps`.
 * - `path`: a curve through samples, put right on each tick where it would stray.
 * - `glide` and `ramp`: straight between samples. The rate of a glide changes little.
 * - `held`: the last sample.
 * - `exact`: each change, on its own tick.
 */
export const SHAPES = ['path', 'glide', 'ramp', 'held', 'exact'] as const;
export type Keeping = readonly [shape: (typeof SHAPES)[number], steps: number];

const WHOLE: Keeping = ['exact', 1];
const TIME: Keeping = ['exact', 1e6];
const SHARE: Keeping = ['exact', 1e4];

/**
 * Every field that the picture, the sound and the instruments may read, which is why a replay can
 * stand in for a race. Saved replays know a field by its name here. One that they lack keeps its default.
 */
export const SHOWN = {
  chassis: {
    x: ['path', 100],
    y: ['path', 100],
    heading: ['path', 300],
    velocityX: ['glide', 10],
    velocityY: ['glide', 10],
    // Only a hint, from which the car's position gives the rest.
    lapDistance: ['held', 1 / 8],
    wheelAngle: ['ramp', 25],
    drift: ['ramp', 8],
    slipstream: ['held', 8],
    surface: ['held', 1],
    offRoad: ['held', 1],
    intangible: WHOLE,
    invalid: WHOLE,
    accelerationFactor: SHARE,
    gripFactor: SHARE,
    topSpeedFactor: SHARE,
  },
  controls: { throttle: ['ramp', 5], brake: ['ramp', 5], handbrake: ['held', 1] },
  nitro: { charge: ['ramp', 50], burning: ['held', 1], refill: ['held', 1] },
  conditions: { rain: ['held', 50], wetness: ['held', 50] },
  assists: { brake: WHOLE, steer: WHOLE },
  damage: { amount: ['exact', 1e6] },
  checkpoint: {
    place: WHOLE,
    gatesPerLap: WHOLE,
    raceLaps: WHOLE,
    nextGate: WHOLE,
    completedLaps: WHOLE,
    finished: WHOLE,
    recoveries: WHOLE,
    holdTicks: ['held', 1],
    startedAt: TIME,
    lapStartedAt: TIME,
    timeSeconds: TIME,
  },
  passes: { count: WHOLE },
  elimination: { outOnLap: WHOLE },
  human: { rival: WHOLE },
  hud: {
    gapSeconds: ['held', 10],
    gateLead: WHOLE,
    lastLapSeconds: TIME,
    bestLapSeconds: TIME,
    splitSeconds: TIME,
    callout: WHOLE,
    wrongWay: WHOLE,
    stuck: WHOLE,
    nitroLocked: WHOLE,
    motorMultiplier: SHARE,
    gripMultiplier: SHARE,
    topSpeed: ['exact', 100],
    tyreLoad: ['ramp', 8],
    revving: ['held', 5],
  },
} as const satisfies { [Name in keyof Components]?: { [F in keyof Components[Name]]?: Keeping } };

/** What follows from the fields above. */
type Derived = Pick<
  Chassis,
  'previousX' | 'previousY' | 'previousHeading' | 'speed' | 'forwardSpeed' | 'slip'
>;

type ShownFields = {
  readonly [Name in keyof typeof SHOWN]: {
    readonly [Field in keyof (typeof SHOWN)[Name]]: ArrayLike<number>;
  };
};

/** A race as it is presented. It may be live or a replay, and there is no telling which. */
export type RaceView = ShownFields & { readonly chassis: Derived } & Readonly<
    Pick<RaceWorld, 'circuit' | 'cars' | 'standings' | 'entrants' | 'clock'>
  >;
