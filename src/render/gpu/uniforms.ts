/** What the shaders are told, by the number of floats in each. None may straddle a row of four. */
const WIDTHS = {
  uView: 4,
  uLightView: 4,
  uZoom: 2,
  uLightZoom: 2,
  uBlur: 2,
  uPattern: 2,
  uEye: 3,
  uSeconds: 1,
  uDaylight: 3,
  uWetness: 1,
  uLow: 3,
  uLift: 1,
  uMiddle: 3,
  uOpacity: 1,
  uHigh: 3,
  uLightReach: 1,
  uSheen: 3,
};

type Name = keyof typeof WIDTHS;

const FIELDS = Object.entries(WIDTHS).map(([name, width], i, all) => ({
  name,
  width,
  at: all.slice(0, i).reduce((sum, [, before]) => sum + before, 0),
}));

export const UNIFORM_ROWS = Math.ceil(FIELDS.reduce((sum, { width }) => sum + width, 0) / 4);

/** They travel as one array, since a call to WebGL costs far more than the floats in it. */
export const DECLARATIONS = `uniform vec4 uFrame[${UNIFORM_ROWS}];\n${FIELDS.map(
  ({ name, width, at }) =>
    `#define ${name} uFrame[${at >> 2}].${'xyzw'.slice(at % 4, (at % 4) + width)}\n`,
).join('')}`;

/** Each uniform's part of that array. */
export const uniformsIn = (floats: Float32Array): Record<Name, Float32Array> =>
  Object.fromEntries(
    FIELDS.map(({ name, width, at }) => [name, floats.subarray(at, at + width)]),
  ) as Record<Name, Float32Array>;
