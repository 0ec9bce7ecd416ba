import { describe, expect, it } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { SURFACES } from '../../components/circuit';
import { ENGINES, LAYER_REVS } from '../../src/audio/engines';
import { synthesiseAll } from '../../src/audio/synth/catalogue';
import { synthesiseEngine } from '../../src/audio/synth/engine';
import { pitchHz } from '../../src/audio/synth/pitch';
import { BEATS_PER_MINUTE, SECTIONS, STEPS_PER_BAR } from '../../src/audio/synth/score';
import { Signal } from '../../src/audio/synth/signal';
import { amplitudeAt, mean, peak, rms, seamSharpness } from './measure';

const RATE = 48000;
const recordings = [...synthesiseAll(RATE)];
const samplesOf = (name) => recordings.find((recording) => recording.name === name).channels[0];
const channelsOf = (list) =>
  list.flatMap(({ name, channels }) => channels.map((samples) => ({ name, samples })));

describe('the generated sounds', () => {
  it('are audible, centred on zero, and never clip', () => {
    for (const { name, samples } of channelsOf(recordings)) {
      expect(peak(samples), name).toBeLessThan(0.91);
      expect(rms(samples), name).toBeGreaterThan(0.05);
      expect(Math.abs(mean(samples)), name).toBeLessThan(0.01);
    }
  });

  it('have no click where a loop joins', () => {
    const loops = channelsOf(recordings.filter(({ looped }) => looped));
    expect(loops.map(({ name }) => name)).toEqual(
      expect.arrayContaining([...SURFACES, 'squeal', 'scrape', 'nitro', 'music', 'muscle-pull']),
    );
    for (const { name, samples } of loops) {
      expect(seamSharpness(samples, RATE), name).toBeLessThan(1);
    }
  });

  it('would be caught if a loop were cut short', () => {
    expect(seamSharpness(samplesOf('starter-pull').subarray(0, -240), RATE)).toBeGreaterThan(2);
  });

  it('start and end at silence when they play once', () => {
    for (const { name, samples } of channelsOf(recordings.filter(({ looped }) => !looped))) {
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1)), name).toBeLessThan(0.005);
    }
  });

  it('come start light first, then engines, and music last', () => {
    const names = recordings.map(({ name }) => name);
    expect([names[0], names[1], names.at(-1)]).toEqual(['light', 'starter-idle', 'music']);
  });

  it('keep a fifth of their power above 300 Hz, where a phone can play it', () => {
    for (const { name, channels } of recordings) {
      const high = new Signal(RATE, Math.min(4, channels[0].length / RATE));
      const heard = channels[0].subarray(0, high.samples.length);
      high.samples.set(heard);
      expect((rms(high.filter('high', 300).samples) / rms(heard)) ** 2, name).toBeGreaterThan(0.2);
    }
  });

  it('give GO an octave above the other lights', () => {
    const at = (name, note) => amplitudeAt(samplesOf(name), RATE, pitchHz(note));
    expect(at('light', 'B4')).toBeGreaterThan(3 * at('light', 'B5'));
    expect(at('go', 'B5')).toBeGreaterThan(30 * at('go', 'B4'));
  });
});

describe('an engine', () => {
  const firingHz = (model) => {
    const { redlineRpm, firing } = ENGINES[model];
    return (redlineRpm * LAYER_REVS.pull * firing.length) / 120;
  };

  it.each(CAR_IDS)('in the %s sounds its own firing note more than any other car does', (model) => {
    const strength = (car) => amplitudeAt(samplesOf(`${car}-pull`), RATE, firingHz(model));
    for (const other of CAR_IDS.filter((id) => id !== model)) {
      expect(strength(model), other).toBeGreaterThan(2 * strength(other));
    }
  });

  it.each(CAR_IDS)('in the %s is brighter on the throttle than off it', (model) => {
    const treble = (layer) =>
      rms(synthesiseEngine(16000, ENGINES[model], layer).filter('high', 2000).samples);
    expect(treble('pull')).toBeGreaterThan(1.5 * treble('coast'));
  });
});

describe('the music', () => {
  const bars = SECTIONS.flatMap((section) => section.bars);
  const stepSamples = (RATE * 60) / BEATS_PER_MINUTE / 4;
  const tuneOf = (tune) => tune.split(' ').map((word) => word.split(':'));

  it('is at least sixteen whole bars', () => {
    expect(bars.length).toBeGreaterThanOrEqual(16);
    expect(samplesOf('music').length).toBe(Math.round(bars.length * STEPS_PER_BAR * stepSamples));
    for (const [, tune] of bars) {
      const steps = tuneOf(tune).reduce((sum, [, length]) => sum + Number(length), 0);
      expect(steps, tune).toBe(STEPS_PER_BAR);
    }
  });

  it('plays its tune in tune, clear of the band', () => {
    let step = 0;
    for (const [note, steps] of bars.flatMap(([, tune]) => tuneOf(tune))) {
      const from = step * stepSamples;
      step += Number(steps);
      if (note === '-' || Number(steps) < 4) continue;
      const heard = samplesOf('music').subarray(from, from + 2 * stepSamples);
      const [flat, written, sharp] = [-1, 0, 1].map((semitones) =>
        amplitudeAt(heard, RATE, pitchHz(note, semitones)),
      );
      expect(written, `${note} to step ${step}`).toBeGreaterThan(Math.max(flat, sharp));
    }
  });
});
