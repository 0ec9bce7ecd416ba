/** Light is stored at half strength, so that a lamp can be brighter than day. */
export const LIGHT_RANGE = 2;

const PRECISION = 'precision highp float;';

/** `uView` is the centre and the screen's up vector; `uZoom` turns metres into clip space. */
const TO_SCREEN = `
uniform vec4 uView;
uniform vec2 uZoom;
vec2 toScreen(vec2 world) {
  vec2 from = world - uView.xy;
  return vec2(from.x * uView.w - from.y * uView.z, dot(from, uView.zw)) * uZoom;
}`;

const QUAD_INPUTS = `
attribute vec3 aPosition;
attribute vec2 aTexel;
attribute vec4 aColour;
attribute vec4 aFinish;
varying vec2 vTexel;
varying vec4 vColour;`;

/** Shadows and lamps, drawn flat into the light map. */
export const LIGHT = {
  vertex: `${PRECISION}${TO_SCREEN}${QUAD_INPUTS}
void main() {
  vTexel = aTexel;
  vColour = vec4(aColour.rgb / ${LIGHT_RANGE}.0, aColour.a);
  gl_Position = vec4(toScreen(aPosition.xy + aFinish.w * 0.01), 0.0, 1.0);
}`,
  fragment: `${PRECISION}
uniform sampler2D uAtlas;
varying vec2 vTexel;
varying vec4 vColour;
void main() {
  gl_FragColor = texture2D(uAtlas, vTexel) * vColour;
}`,
};

/** Softens the light map. */
export const BLUR = {
  vertex: `${PRECISION}
attribute vec2 aCorner;
varying vec2 vScreen;
void main() {
  vScreen = aCorner * 0.5 + 0.5;
  gl_Position = vec4(aCorner, 0.0, 1.0);
}`,
  fragment: `${PRECISION}
uniform sampler2D uSharp;
uniform vec2 uBlur;
varying vec2 vScreen;
void main() {
  vec2 other = vec2(uBlur.x, -uBlur.y);
  gl_FragColor = 0.25 * (texture2D(uSharp, vScreen + uBlur) + texture2D(uSharp, vScreen - uBlur)
    + texture2D(uSharp, vScreen + other) + texture2D(uSharp, vScreen - other));
}`,
};

/** The endless ground: three tones in soft contours, with wind ripples or paving joints. */
export const TERRAIN = {
  vertex: `${PRECISION}${TO_SCREEN}
attribute vec2 aCorner;
varying vec2 vScreen;
varying vec2 vWorld;
void main() {
  vec2 from = aCorner / uZoom;
  vWorld = uView.xy + from.x * vec2(uView.w, -uView.z) + from.y * uView.zw;
  vScreen = aCorner * 0.5 + 0.5;
  gl_Position = vec4(aCorner, 0.0, 1.0);
}`,
  fragment: `${PRECISION}
uniform sampler2D uNoise;
uniform sampler2D uLight;
uniform vec3 uLow;
uniform vec3 uMiddle;
uniform vec3 uHigh;
uniform vec2 uPattern;
varying vec2 vScreen;
varying vec2 vWorld;
void main() {
  vec2 hills = texture2D(uNoise, vWorld / 190.0).rg;
  vec3 fine = texture2D(uNoise, vWorld / 23.0).rgb - 0.5;
  float height = hills.r + fine.g * 0.07;
  vec3 colour = mix(uLow, uMiddle, smoothstep(0.41, 0.425, height));
  colour = mix(colour, uHigh, smoothstep(0.57, 0.585, height));
  float wave = fract(dot(vWorld, vec2(0.33, -0.27)) + hills.g * 7.0 + fine.r * 0.8);
  float ripple = min(wave * 1.2, (1.0 - wave) * 6.0) * smoothstep(0.3, 0.6, hills.g);
  vec2 slab = abs(fract(vWorld / 3.0) - 0.5);
  float joint = smoothstep(0.46, 0.5, max(slab.x, slab.y));
  colour *= 1.0 + fine.b * 0.04 - joint * uPattern.y - ripple * uPattern.x * vec3(1.0, 1.15, 0.9);
  gl_FragColor = vec4(colour * texture2D(uLight, vScreen).rgb * ${LIGHT_RANGE}.0, 1.0);
}`,
};

/**
 * Everything else. `uEye` is the point below the lens and one over its height. `uLift` raises a
 * bridge's deck in depth alone, so that it covers the road below and still meets its own.
 */
export const WORLD = {
  vertex: `${PRECISION}${TO_SCREEN}${QUAD_INPUTS}
uniform vec3 uEye;
uniform float uSeconds;
uniform float uLift;
uniform float uOpacity;
uniform float uLightReach;
varying vec4 vPlace;
varying vec3 vFinish;
void main() {
  float phase = aPosition.x * 0.9 + aPosition.y * 1.3;
  vec2 world = aPosition.xy
    + aFinish.y * 0.25 * sin(uSeconds * vec2(1.3, 0.9) + phase * 0.2)
    + aFinish.w * 0.3 * sin(uSeconds * vec2(7.0, 8.3) + phase * 2.0);
  float nearness = 1.0 - aPosition.z * uEye.z;
  vTexel = aTexel;
  vColour = aColour * uOpacity;
  vPlace = vec4(toScreen(world) * 0.5 + 0.5, world / 15.0);
  vFinish = vec3(aFinish.x, aFinish.z, aPosition.z / uLightReach);
  vec2 screen = toScreen(uEye.xy + (world - uEye.xy) / nearness);
  gl_Position = vec4(screen, 0.9 - (aPosition.z + uLift) / 40.0, 1.0) * nearness;
}`,
  fragment: `${PRECISION}
uniform sampler2D uAtlas;
uniform sampler2D uNoise;
uniform sampler2D uLight;
uniform vec3 uDaylight;
varying vec2 vTexel;
varying vec4 vColour;
varying vec4 vPlace;
varying vec3 vFinish;
void main() {
  vec4 colour = texture2D(uAtlas, vTexel, -0.4) * vColour;
  vec3 light = texture2D(uLight, vPlace.xy).rgb * ${LIGHT_RANGE}.0;
  light = mix(mix(light, uDaylight, min(vFinish.z, 1.0)), vec3(1.0), vFinish.x);
#ifdef GRAINED
  vec3 grain = texture2D(uNoise, vPlace.zw).rgb - 0.5;
  light *= 1.0 + vFinish.y * (grain.b * 0.5 + grain.r * 0.25);
#endif
  gl_FragColor = vec4(colour.rgb * light, colour.a);
}`,
};

export const GRAINED_WORLD = { ...WORLD, fragment: `#define GRAINED\n${WORLD.fragment}` };
