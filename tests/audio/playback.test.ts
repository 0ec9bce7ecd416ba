import { describe, expect, it } from 'vitest';
import { CAR_IDS, CARS } from '../../components/cars';
import { ENGINES } from '../../src/audio/engines';
import { Pulse } from '../../src/audio/mix/pulse';
import { Desk } from '../../src/audio/playback/desk';
import { tone } from '../../src/audio/sounds';
import { synthesiseAll } from '../../src/audio/synth/catalogue';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { skidPad, walledStraight } from '../support/circuits';
import { carAt, raceAtGo } from '../support/races';
import { listenTo } from './listen';
import { decibels, peak, strongestHz, rms } from './measure';
import { Mixdown } from './mixdown';

const RATE = 12000;
const recordings = [...synthesiseAll(RATE)];
const pad = skidPad();

/** What the speakers would be sent during a race. */
function record(race, seconds, volumes = { music: 1, effects: 1 }) {
  const output = new Mixdown(recordings, seconds);
  const desk = new Desk(output);
  const ear = listenTo(race);
  desk.setVolumes(volumes);
  ear.run(seconds, (frameSeconds) => {
    for (const cue of ear.mix.cues) desk.playOnce(cue);
    desk.playLoops(ear.mix.loops, frameSeconds);
    desk.playMusic(ear.mix.musicGain);
    output.advance(frameSeconds);
  });
  return output;
}

describe('what reaches the speakers', () => {
  const circuit = compileBuiltIn('proving-ground');
  const field = Array.from({ length: 12 }, (_, i) => ({ driver: 'ai', car: CAR_IDS[i % 6] }));
  const pack = (music, effects, seconds = 8) =>
    record(raceAtGo(circuit, field), seconds, { music, effects });
  const [everything, musicAlone, effectsAlone] = [pack(1, 1), pack(1, 0), pack(0, 1)];

  it.each(CAR_IDS)('rises in pitch as the %s gathers revs in a gear', (car) => {
    // The gears are spread over the car's own top speed.
    const speed = 8.5 * CARS[car].topSpeed;
    const race = raceAtGo(pad, [{ ...carAt(-700, 0, 0, speed, { throttle: 0.3 }), car }]);
    const { left } = record(race, 2, { music: 0, effects: 1 });
    const redlineHz = (ENGINES[car].redlineRpm * ENGINES[car].firing.length) / 120;
    const [early, middle, late] = [0.3, 0.8, 1.3].map((at) =>
      strongestHz(left.subarray(at * RATE, (at + 0.12) * RATE), RATE, 0.52 * redlineHz, redlineHz),
    );
    expect(middle).toBeGreaterThan(1.03 * early);
    expect(late).toBeGreaterThan(1.03 * middle);
  });

  it('does not clip in a pack or a pile-up at full volume, even without the limiter', () => {
    const pileUp = CAR_IDS.map((car, i) => ({
      ...carAt(5 * i - 10, -6, 1, 40, { throttle: 1, nitro: true }),
      car,
    }));
    const crash = record(raceAtGo(walledStraight(), pileUp), 3);
    expect(crash.started).toContain('crash');
    for (const { left, right } of [everything, crash]) {
      expect(Math.max(peak(left), peak(right))).toBeLessThan(1);
      expect(rms(left)).toBeGreaterThan(0.08);
    }
  });

  it('has the music under the race, but not lost', () => {
    const [music, effects] = [musicAlone, effectsAlone].map(({ left }) => rms(left));
    expect(decibels(effects / music)).toBeGreaterThan(4);
    expect(decibels(effects / music)).toBeLessThan(12);
  });

  it('obeys each volume alone, and starts nothing at zero', () => {
    expect([...musicAlone.started]).toEqual(['music']);
    expect(effectsAlone.started).not.toContain('music');
    expect(pack(NaN, -1, 1).calls).toBe(0);
    const [half, full] = [0.5, 1].map((music) => rms(pack(music, 0, 1).left));
    expect(decibels(half / full)).toBeCloseTo(-12, 0);
  });

  it('takes fewer than five calls to howler in a frame, among twelve cars', () => {
    expect(everything.calls / (8 * 60)).toBeLessThan(5);
  });
});

describe('a loop', () => {
  function callsInOneSecond(fps, toneAt) {
    const output = new Mixdown(recordings, 1);
    const desk = new Desk(output);
    for (let frame = 0; frame < fps; frame++) desk.playLoops([toneAt(frame / fps)], 1 / fps);
    return output.calls;
  }

  it('costs no call for a change that nobody could hear', () => {
    const calls = callsInOneSecond(60, (t) => tone('wind', 0.5 + t / 100, 1 + t / 1000, t / 100));
    expect(calls).toBe(1);
  });

  it('is turned down and then stopped once it is silent', () => {
    expect(callsInOneSecond(60, (seconds) => tone('wind', seconds < 0.1 ? 0.5 : 0))).toBe(3);
  });

  it('is never given a pitch that is not finite', () => {
    expect(callsInOneSecond(60, () => tone('wind', 0.5, NaN))).toBe(0);
  });
});

describe('the mix', () => {
  function mixesIn(frames, fps, ticksPerSecond, events = []) {
    const viewpoint = { race: { clock: { tick: 0 } }, events };
    const pulse = new Pulse(viewpoint);
    return Array.from({ length: frames }, (_, frame) => {
      viewpoint.race.clock.tick = Math.floor((frame * ticksPerSecond) / fps);
      return pulse.pass(1 / fps);
    }).filter((seconds) => seconds !== null);
  }

  it.each([30, 60, 144, 240])('is made 18 times a second at %i fps, and loses no time', (fps) => {
    const mixes = mixesIn(fps + 1, fps, 120);
    expect(mixes).toHaveLength(19);
    expect(mixes.reduce((sum, seconds) => sum + seconds)).toBeCloseTo(1 + 1 / fps, 6);
  });

  it('is made in every frame that has an event, and goes on while the race is held', () => {
    expect(mixesIn(60, 60, 120, [{ kind: 'contact' }])).toHaveLength(60);
    expect(mixesIn(60, 60, 0).length).toBeGreaterThanOrEqual(10);
  });
});

it.each([0, 1])('the loops can be stopped after %i mixes', (mixes) => {
  const playing = new Set();
  const desk = new Desk({
    start() {
      const voice = { setGain() {}, setRate() {}, setPan() {}, stop: () => playing.delete(voice) };
      playing.add(voice);
      return voice;
    },
  });
  if (mixes) desk.playLoops([tone('squeal', 1), tone('starter-pull', 1)], 1 / 60);
  expect(playing.size).toBe(2 * mixes);
  desk.stopLoops();
  expect(playing.size).toBe(0);
});
