export function peak(samples) {
  let most = 0;
  for (let i = 0; i < samples.length; i++) most = Math.max(most, Math.abs(samples[i]));
  return most;
}

export function mean(samples) {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i];
  return sum / samples.length;
}

export function rms(samples) {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i] * samples[i];
  return Math.sqrt(sum / samples.length);
}

export const decibels = (ratio) => 20 * Math.log10(ratio);

/** The amplitude of one frequency, under a Hann window. */
export function amplitudeAt(samples, sampleRate, hz) {
  let real = 0;
  let imaginary = 0;
  for (let i = 0; i < samples.length; i++) {
    const value = samples[i] * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    real += value * Math.cos((2 * Math.PI * hz * i) / sampleRate);
    imaginary += value * Math.sin((2 * Math.PI * hz * i) / sampleRate);
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The strongest frequency in a range, to 1%. */
export function strongestHz(samples, sampleRate, lowestHz, highestHz) {
  let [bestHz, best] = [0, 0];
  for (let hz = lowestHz; hz <= highestHz; hz *= 1.01) {
    const amplitude = amplitudeAt(samples, sampleRate, hz);
    if (amplitude > best) [bestHz, best] = [hz, amplitude];
  }
  return bestHz;
}

/**
 * How sharply a loop bends where its end meets its start, over the sharpest bend within 10 ms either
 * side. A click is a bend that its surroundings don't have, so it gives well over 1.
 */
export function seamSharpness(samples, sampleRate) {
  const bend = (i) => Math.abs(samples.at(i - 1) - 2 * samples.at(i) + samples.at(i + 1));
  const around = Array.from({ length: sampleRate / 100 }, (_, i) =>
    Math.max(bend(i + 1), bend(-i - 2)),
  );
  return Math.max(bend(-1), bend(0)) / peak(around);
}
