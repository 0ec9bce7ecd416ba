import { ATLAS_HEIGHT, ATLAS_WIDTH, SPRITES } from '../atlas/sprites';
import { DECLARATIONS } from './uniforms';

/** Light is stored at half strength, so that a lamp can be brighter than day. */
export const LIGHT_RANGE = 2;

const inAtlas = (x: number, y: number): string => `vec2(${x / ATLAS_WIDTH}, ${y / ATLAS_HEIGHT})`;
/** The grain's picture, less a border that the smaller mipmaps mix with the gutter. */
const GRAIN_CORNER = inAtlas(SPRITES.grain.x + 8, SPRITES.grain.y + 8);
const GRAIN_SIZE = inAtlas(SPRITES.grain.width - 16, SPRITES.grain.height - 16);

const PRELUDE = `precision highp float;\n${DECLARATIONS}`;

/** A `view` is a centre and the up vector, and its `zoom` turns metres into clip space. */
const TO_SCREEN = `
vec2 project(vec2 world, vec4 view, vec2 zoom) {
  vec2 from = world - view.xy;
  return vec2(from.x * view.w - from.y * view.z, dot(from, view.zw)) * zoom;
}
vec2 toScreen(vec2 world) { return project(world, uView, uZoom); }
vec2 toLightMap(vec2 world) { return project(world, uLightView, uLightZoom); }`;

const QUAD_INPUTS = `
attribute vec3 aPosition;
attribute vec2 aTexel;
attribute vec4 aColour;
varying vec2 vTexel;
varying vec4 vColour;`;

const WAVES = `
vec4 waves(vec4 turns) {
  vec4 t = abs(fract(turns) * 2.0 - 1.0);
  return t * t * (3.0 - 2.0 * t);
}`;

/** Shadows and lamps, drawn flat into the light map. */
export const LIGHT = {
  vertex: `${PRELUDE}${TO_SCREEN}${QUAD_INPUTS}
void main() {
  vTexel = aTexel;
  vColour = vec4(aColour.rgb / ${LIGHT_RANGE}.0, aColour.a);
  gl_Position = vec4(toLightMap(aPosition.xy), 0.0, 1.0);
}`,
  fragment: `${PRELUDE}
uniform sampler2D uAtlas;
varying vec2 vTexel;
varying vec4 vColour;
void main() {
  gl_FragColor = texture2D(uAtlas, vTexel) * vColour;
}`,
};

/** Softens the light map. */
export const BLUR = {
  vertex: `${PRELUDE}
attribute vec2 aCorner;
varying vec2 vScreen;
void main() {
  vScreen = aCorner * 0.5 + 0.5;
  gl_Position = vec4(aCorner, 0.0, 1.0);
}`,
  fragment: `${PRELUDE}
uniform sampler2D uSharp;
varying vec2 vScreen;
void main() {
  vec2 other = vec2(uBlur.x, -uBlur.y);
  gl_FragColor = 0.25 * (texture2D(uSharp, vScreen + uBlur) + texture2D(uSharp, vScreen - uBlur)
    + texture2D(uSharp, vScreen + other) + texture2D(uSharp, vScreen - other));
}`,
};

/**
 * The endless ground: three tones in soft contours, with wind ripples or paving joints. It covers the
 * screen, so its hills are four crossing waves bent by four more, which is cheaper than a texture.
 */
export const TERRAIN = {
  vertex: `${PRELUDE}${TO_SCREEN}
attribute vec2 aCorner;
varying vec4 vPlace;
varying vec4 vHills;
varying vec4 vBends;
void main() {
  vec2 from = aCorner / uZoom;
  vec2 world = uView.xy + from.x * vec2(uView.w, -uView.z) + from.y * uView.zw;
  vPlace = vec4(toLightMap(world) * 0.5 + 0.5, world);
  vHills = world.x / vec4(97.0, -71.0, 233.0, 43.0) + world.y / vec4(181.0, 89.0, 53.0, -127.0);
  vBends = world.x / vec4(37.0, -83.0, 19.0, 47.0) + world.y / vec4(61.0, 29.0, -41.0, 13.0);
  gl_Position = vec4(aCorner, 0.0, 1.0);
}`,
  fragment: `${PRELUDE}
uniform sampler2D uLight;
varying vec4 vPlace;
varying vec4 vHills;
varying vec4 vBends;
${WAVES}
void main() {
  vec4 bends = waves(vBends);
  vec4 hills = waves(vHills + bends * vec4(0.16, 0.14, 0.08, 0.06));
  float height = dot(hills, vec4(0.3, 0.28, 0.22, 0.2));
  vec2 above = clamp((height - vec2(0.39, 0.6)) * 90.0, 0.0, 1.0);
  vec3 colour = mix(mix(uLow, uMiddle, above.x), uHigh, above.y);
  float wave = fract(dot(vPlace.zw, vec2(0.33, -0.27)) + height * 4.0 + bends.z * 0.5);
  float ripple = min(wave * 1.2, (1.0 - wave) * 6.0) * hills.z;
  vec2 slab = abs(fract(vPlace.zw / 3.0) - 0.5);
  float joint = max(0.0, max(slab.x, slab.y) * 25.0 - 11.5);
  colour *= 1.0 - joint * uPattern.y - ripple * uPattern.x * vec3(1.0, 1.15, 0.9);
  gl_FragColor = vec4(colour * texture2D(uLight, vPlace.xy).rgb * ${LIGHT_RANGE}.0, 1.0);
}`,
};

/**
 * Everything else. `uEye` is the point below the lens and one over its height. `uLift` raises a
 * bridge's deck in depth alone, so that it covers the road below and still meets its own.
 */
export const WORLD = {
  vertex: `${PRELUDE}${TO_SCREEN}${QUAD_INPUTS}
attribute vec4 aFinish;
varying vec4 vPlace;
varying vec4 vFinish;
void main() {
  float phase = aPosition.x * 0.9 + aPosition.y * 1.3;
  vec2 world = aPosition.xy
    + aFinish.y * 0.25 * sin(uSeconds * vec2(1.3, 0.9) + phase * 0.2)
    + aFinish.w * 0.3 * sin(uSeconds * vec2(7.0, 8.3) + phase * 2.0);
  float nearness = 1.0 - aPosition.z * uEye.z;
  vTexel = aTexel;
  vColour = aColour * uOpacity;
  vPlace = vec4(toLightMap(world) * 0.5 + 0.5, world / 38.0);
  float fromBand = dot(toScreen(world), vec2(-0.175, 0.5)) - 0.195;
  vFinish = vec4(aFinish.x, aFinish.z, aPosition.z / uLightReach, fromBand);
  vec2 screen = toScreen(uEye.xy + (world - uEye.xy) / nearness);
  gl_Position = vec4(screen, 0.9 - (aPosition.z + uLift) / 40.0, 1.0) * nearness;
}`,
  fragment: `${PRELUDE}
uniform sampler2D uAtlas;
uniform sampler2D uLight;
varying vec2 vTexel;
varying vec4 vColour;
varying vec4 vPlace;
varying vec4 vFinish;
${WAVES}
void main() {
  // A grained surface is plain, so its one look at the atlas goes to the grain, mirrored as it tiles.
  vec2 grain = ${GRAIN_CORNER} + abs(fract(vPlace.zw) - 0.5) * 2.0 * ${GRAIN_SIZE};
  bool grained = vFinish.y > 0.0;
  vec4 texel = texture2D(uAtlas, grained ? grain : vTexel, -0.4);
  vec4 colour = vColour * (grained ? vec4(vec3(1.0 + vFinish.y * (texel.r - 0.5)), 1.0) : texel);
  vec3 light = uDaylight;
  if (vFinish.z < 1.0) light = mix(texture2D(uLight, vPlace.xy).rgb * ${LIGHT_RANGE}.0, light, vFinish.z);
  colour.rgb *= mix(light, vec3(1.0), vFinish.x);
  // Bare ground has a coarse grain. Wet, it darkens, and mirrors the sky and the lamps: most in its
  // puddles, and in a band that stays put on the screen as the road slides under it.
  if (uWetness > 0.0 && vFinish.y > 0.25 && vFinish.y < 0.7) {
    vec4 turns = vPlace.z * vec4(1.7, -2.9, 4.3, 0.9) + vPlace.w * vec4(2.3, 1.3, -3.1, -5.3);
    float depth = dot(waves(turns + waves(turns.wxyz * 1.4) * 0.2), vec4(0.32, 0.3, 0.2, 0.18));
    float puddle = smoothstep(0.6, 0.68, depth + 0.1 * (texel.r - 0.5)) * uWetness;
    float band = smoothstep(0.55, 0.0, abs(vFinish.w));
    float gloss = (0.04 + 0.2 * band) * (2.0 * texel.r) * (0.6 + 0.8 * depth);
    vec3 mirrored = uSheen * min(light / uDaylight, 1.0) + 0.5 * max(light - uDaylight, 0.0);
    vec3 wet = colour.rgb * 0.62 + mirrored * mix(gloss, 0.2 + 0.26 * band, puddle) * colour.a;
    colour.rgb = mix(colour.rgb, wet, uWetness);
  }
  gl_FragColor = colour;
}`,
};
