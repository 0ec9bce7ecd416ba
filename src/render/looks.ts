import type { Theme } from '../../components/circuit';
import type { Rgb } from './geometry/colour';

/** Metres that a shadow falls east and north for each metre of height. There is one sun. */
export const SHADOW_X = 0.62;
export const SHADOW_Y = -0.5;

/** A plant's colours from its shaded skirt to its sunlit top. */
export type Leaves = readonly [Rgb, Rgb, Rgb];

/** A theme's palette and light. */
export interface Look {
  night: boolean;
  /** Whether snow lies on things, and falls. */
  snowy: boolean;
  /** Whether water has palms round it, and verges are stony. */
  arid: boolean;
  /** The light in the open, and in shadow. */
  daylight: Rgb;
  shade: Rgb;
  /** The light in the open under rain clouds, and the sky as a wet road mirrors it. */
  overcast: Rgb;
  sheen: Rgb;
  /** The ground's low, middle and high tones. */
  ground: readonly [Rgb, Rgb, Rgb];
  /** Strength of the wind ripples and of the paving joints on it. */
  ripples: number;
  paving: number;
  /** The two stripes of the ground between road and barrier, and how much of it they cover. */
  verge: readonly [Rgb, Rgb];
  vergeAlpha: number;
  /** What the verge is worn down to, and what wheels throw up from it. */
  soil: Rgb;
  asphalt: Rgb;
  gravel: Rgb;
  kerb: readonly [Rgb, Rgb];
  /** The dashes down the middle of a public road; a racetrack has none. */
  centreLine: Rgb | null;
  bridge: Rgb;
  /** Hard standing, such as a paddock. */
  apron: Rgb;
  /** Bank, shallows and deep. */
  water: readonly [Rgb, Rgb, Rgb];
  rock: Rgb;
  leaves: readonly Leaves[];
  walls: readonly Rgb[];
  roofs: readonly Rgb[];
  /** For canvas, flags and seats; at night, for neon. */
  accents: readonly Rgb[];
}

export const LOOKS: Readonly<Record<Theme, Look>> = {
  parkland: {
    night: false,
    snowy: false,
    arid: false,
    daylight: 0xfffdf4,
    shade: 0x8c9fbd,
    overcast: 0xa9b7cc,
    sheen: 0x8fa6c4,
    ground: [0x679f4a, 0x74ab4e, 0x86b755],
    ripples: 0,
    paving: 0,
    verge: [0x8fbf5c, 0x7cb155],
    vergeAlpha: 0.6,
    soil: 0xb3a468,
    asphalt: 0x4b505e,
    gravel: 0xe0cb9a,
    kerb: [0xe8443a, 0xf6f3ea],
    centreLine: null,
    bridge: 0xe8554a,
    apron: 0xa7a9ad,
    water: [0xcfc48c, 0x62c0c9, 0x3c9dbd],
    rock: 0xa9adad,
    leaves: [
      [0x27603f, 0x387c45, 0x5a9e4b],
      [0x2f6d3f, 0x4a9044, 0x7ab54d],
      [0x27603f, 0x387c45, 0x5a9e4b],
      [0x4d7a35, 0x7ba23a, 0xb0c84e],
      [0xa9562a, 0xd6822f, 0xf0b346],
    ],
    walls: [0xf1e7d0, 0xe3d3b4],
    roofs: [0xc75b43, 0x5d6c85, 0xb8503f],
    accents: [0xe8554a, 0xf5c242, 0x3f8fd6, 0xf08a3c],
  },
  desert: {
    night: false,
    snowy: false,
    arid: true,
    daylight: 0xfff9ee,
    shade: 0xa88fae,
    overcast: 0xb5aabb,
    sheen: 0x9ea6c0,
    ground: [0xdca163, 0xe5b273, 0xeec387],
    ripples: 0.075,
    paving: 0,
    verge: [0xf0cd96, 0xedc78e],
    vergeAlpha: 0.45,
    soil: 0xe9c088,
    asphalt: 0x564f5a,
    gravel: 0xc2825c,
    kerb: [0x17a5a5, 0xf6f3ea],
    centreLine: 0xf2c14e,
    bridge: 0x1fa9a9,
    apron: 0xc9ad8e,
    water: [0x9db35c, 0x5ed3c4, 0x23a9b5],
    rock: 0xcf7448,
    leaves: [
      [0x3d7350, 0x55935a, 0x83b565],
      [0x6f7f4a, 0x8f9d58, 0xb5ba6e],
    ],
    walls: [0xf3dfc0, 0xe8b98f, 0xf6ead6],
    roofs: [0xc65a3a, 0x2c9c9c],
    accents: [0x1fa9a9, 0xe4573d, 0xf3b63a, 0x8c4a7c],
  },
  snow: {
    night: false,
    snowy: true,
    arid: false,
    daylight: 0xfffdfa,
    shade: 0xa3b5e0,
    overcast: 0xbcc6e0,
    sheen: 0x8fa2c0,
    ground: [0xd3e1f4, 0xe4edf9, 0xf5f8fd],
    ripples: 0.045,
    paving: 0,
    verge: [0xf1f6fc, 0xecf2fa],
    vergeAlpha: 0.45,
    soil: 0xe9f0f9,
    asphalt: 0x4c5568,
    gravel: 0xb8a99c,
    kerb: [0xe8443a, 0xf6f3ea],
    centreLine: null,
    bridge: 0xe8443a,
    apron: 0xb4c0d2,
    water: [0xffffff, 0xb4e2f2, 0x7fc3e6],
    rock: 0x7f8aa0,
    leaves: [
      [0x23605e, 0x3b837a, 0x6aaea2],
      [0x2a5a70, 0x427c8e, 0x74a8b8],
    ],
    walls: [0xb5402f, 0x8a5a3c, 0xd9a441],
    roofs: [0xf6f9fd],
    accents: [0xe8443a, 0xf59a2f, 0x2f7fd6, 0x1fa38d],
  },
  city: {
    night: true,
    snowy: false,
    arid: false,
    daylight: 0x565c9c,
    shade: 0x3c4078,
    overcast: 0x474f8c,
    sheen: 0x39458a,
    ground: [0x6b6f80, 0x727687, 0x7a7d8d],
    ripples: 0,
    paving: 0.16,
    verge: [0x35657f, 0x305c75],
    vergeAlpha: 1,
    soil: 0x8a8f9c,
    asphalt: 0x4c4e5a,
    gravel: 0xb5a488,
    kerb: [0xf5c22b, 0x2a2d38],
    centreLine: 0xf6f3ea,
    bridge: 0x35b6ff,
    apron: 0x8d90a0,
    water: [0xa5a8b5, 0x23639a, 0x184c86],
    rock: 0x8d90a0,
    leaves: [
      [0x27705a, 0x3c9468, 0x68b877],
      [0xa8508c, 0xd873a8, 0xf5a6c8],
    ],
    walls: [0x8a7f9c, 0x6f7fa3, 0xa8827f, 0x66708a],
    roofs: [0x7a7f98, 0x666c88, 0x8d8496, 0x5f7690],
    accents: [0xff4f9a, 0x35d6ff, 0xffb636, 0x9a6bff],
  },
};
