import type { Theme } from '../../../components/circuit';
import type { PropKind } from './props';

/** Length along the road and depth away from it, in metres, of what is built beside one. */
export const SITE_SIZES = {
  grandstand: [28, 10],
  controlTower: [7, 7],
  marshalPost: [5, 4],
  paddock: [25, 15],
  helipad: [12, 12],
  spectators: [15, 7],
  campsite: [22, 14],
  carPark: [21, 14],
  market: [20, 10],
  bigTop: [15, 15],
  lake: [38, 25],
  cottage: [15, 12],
  adobe: [15, 12],
  field: [30, 18],
  pasture: [20, 14],
  solarFarm: [20, 13],
  waterTower: [6, 6],
  mesa: [24, 18],
  shops: [23, 14],
  plaza: [19, 15],
  marina: [36, 22],
  containers: [24, 14],
  court: [20, 13],
  block: [16, 14],
} as const satisfies Partial<Record<PropKind, readonly [number, number]>>;

export type SiteKind = keyof typeof SITE_SIZES;

/** A kind, how often it is chosen, and its least and greatest size in metres. */
export type Growth = readonly [PropKind, number, number, number];

/** What a theme's places are made of. */
export interface Plan {
  /** How often each is chosen to line the road. */
  sites: Partial<Record<SiteKind, number>>;
  /** And to stand in a second row, behind those. */
  backdrop: Partial<Record<SiteKind, number>>;
  /** The longest stretch that is left to nature between two sites. */
  gapMetres: number;
  /** What grows in the thickets and in the open, and how much of the land is thicket. */
  thicket: readonly Growth[];
  open: readonly Growth[];
  thicketShare: number;
  /** Share of the open ground's places in which something grows. */
  openShare: number;
  /** Small things for whatever ground is left. */
  litter: readonly Growth[];
  /** Whether the land beyond is built up. */
  urban: boolean;
}

export const PLANS: Readonly<Record<Theme, Plan>> = {
  parkland: {
    sites: {
      spectators: 5,
      campsite: 2.5,
      lake: 3,
      grandstand: 1.5,
      cottage: 2,
      field: 1.5,
      pasture: 1.2,
      market: 1.2,
      carPark: 1,
      bigTop: 1,
      marshalPost: 2,
    },
    backdrop: { field: 2, cottage: 1, lake: 1, pasture: 1 },
    gapMetres: 30,
    thicket: [
      ['tree', 6, 5.5, 9],
      ['pine', 1.4, 4.5, 6],
      ['bush', 0.6, 2.4, 3.6],
    ],
    open: [
      ['bush', 3, 2, 3.4],
      ['tree', 1.5, 4.5, 8],
      ['rock', 1, 2, 3.6],
    ],
    thicketShare: 0.56,
    openShare: 0.2,
    litter: [
      ['tufts', 3, 2.6, 3.6],
      ['flowers', 2, 2.4, 3.6],
      ['bush', 0.7, 1.6, 2.4],
    ],
    urban: false,
  },
  desert: {
    sites: {
      mesa: 6,
      spectators: 3.5,
      campsite: 2,
      adobe: 3,
      lake: 3,
      grandstand: 1,
      solarFarm: 1.2,
      waterTower: 1.2,
      market: 1.2,
      carPark: 0.7,
      marshalPost: 1.5,
    },
    backdrop: { mesa: 5, lake: 0.6, adobe: 1, solarFarm: 0.5, waterTower: 0.6 },
    gapMetres: 14,
    thicket: [
      ['rock', 3, 4, 11],
      ['cactus', 2.4, 2.8, 3.8],
      ['scrub', 3, 2.6, 4],
      ['palm', 1.4, 5, 7],
    ],
    open: [
      ['cactus', 3, 2.6, 3.4],
      ['scrub', 3, 2, 3],
      ['rock', 1.4, 2.4, 4],
    ],
    thicketShare: 0.52,
    openShare: 0.36,
    litter: [
      ['pebbles', 3, 2.4, 3.6],
      ['tufts', 1.5, 2.4, 3.2],
      ['scrub', 1, 1.2, 1.9],
    ],
    urban: false,
  },
  snow: {
    sites: {
      cottage: 5,
      spectators: 4.5,
      lake: 2.4,
      campsite: 1.8,
      grandstand: 1,
      market: 1.4,
      carPark: 0.8,
      helipad: 0.5,
      marshalPost: 2,
    },
    backdrop: { cottage: 3, lake: 1 },
    gapMetres: 36,
    thicket: [
      ['pine', 9, 4.4, 7.2],
      ['rock', 1, 3, 6],
    ],
    open: [
      ['pine', 3, 3, 5.5],
      ['rock', 2, 2, 4],
      ['snowman', 0.35, 2.6, 2.6],
      ['logs', 0.5, 3.2, 4],
    ],
    thicketShare: 0.6,
    openShare: 0.2,
    litter: [
      ['drift', 1.6, 4, 6],
      ['tufts', 1.2, 2.2, 3],
      ['pine', 0.6, 2, 2.8],
    ],
    urban: false,
  },
  city: {
    sites: {
      shops: 8,
      block: 2,
      plaza: 2,
      marina: 1.3,
      containers: 1.4,
      court: 1,
      market: 1.6,
      carPark: 1.2,
      grandstand: 1.6,
      spectators: 2,
      helipad: 0.4,
    },
    backdrop: {},
    gapMetres: 3,
    thicket: [['streetTree', 1, 4, 5.5]],
    open: [['streetTree', 1, 3.6, 5]],
    thicketShare: 0.4,
    openShare: 0.16,
    litter: [
      ['strollers', 3, 3, 3.5],
      ['cafe', 1.5, 4.2, 4.2],
      ['leftCar', 1.5, 4.6, 4.6],
    ],
    urban: true,
  },
};

/** Chooses among weighted rows with a number from 0 up to 1. */
export function choose<Row extends readonly [unknown, number, ...unknown[]]>(
  rows: readonly Row[],
  roll: number,
): Row {
  let left = roll * rows.reduce((sum, row) => sum + row[1], 0);
  return rows.find((row) => (left -= row[1]) < 0) ?? rows[0];
}
