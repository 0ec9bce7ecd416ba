import { createRandom } from '../../../systems/model/random';
import { LAYER_REVS, type EngineSpec } from '../engines';
import type { EngineLayer } from '../sounds';
import { strike } from './curves';
import { Signal } from './signal';

/** Long enough that the ear doesn't catch its irregularities coming round again. */
const LOOP_SECONDS = 1.4;
/** In hot exhaust gas. */
const SOUND_METRES_PER_SECOND = 520;
const ENGINE_RMS = 0.3;

interface Character {
  /** How long a pulse lasts, as a share of the gap to the next. Shorter is harder. */
  pulse: number;
  /** How much one firing differs from the last, in strength. */
  roughness: number;
  /** Multiplies the engine's own rasp. */
  rasp: number;
  drive: number;
  brightnessHz: number;
}

const CHARACTERS: Readonly<Record<EngineLayer, Character>> = {
  idle: { pulse: 0.07, roughness: 0.22, rasp: 0.5, drive: 1.5, brightnessHz: 1500 },
  coast: { pulse: 0.2, roughness: 0.4, rasp: 0.6, drive: 1.2, brightnessHz: 1700 },
  pull: { pulse: 0.12, roughness: 0.16, rasp: 1, drive: 2.6, brightnessHz: 4200 },
};

/** The pressure at the exhaust ports: one pulse for each firing, over whole four-stroke cycles. */
function firingPulses(sampleRate: number, spec: EngineSpec, layer: EngineLayer): Signal {
  const { pulse, roughness } = CHARACTERS[layer];
  // Each cylinder fires once in two turns of the crank.
  const cycleSeconds = 120 / (spec.redlineRpm * LAYER_REVS[layer]);
  const cycles = Math.round(LOOP_SECONDS / cycleSeconds);
  const pulses = new Signal(sampleRate, cycles * cycleSeconds, true);
  const { samples } = pulses;
  const firings = cycles * spec.firing.length;
  const gap = samples.length / firings;
  const random = createRandom(spec.redlineRpm);
  const envelope = strike(pulse * gap, 0.4 * pulse * gap);
  for (let firing = 0; firing < firings; firing++) {
    const share = spec.firing[firing % spec.firing.length];
    const strength = share * (1 + roughness * (2 * random() - 1));
    const start = gap * (firing + spec.lope * (1 - share) + 0.12 * roughness * random());
    for (let i = Math.ceil(start); i < start + 7 * pulse * gap; i++) {
      samples[i % samples.length] += strength * envelope(i - start);
    }
  }
  return pulses;
}

export function synthesiseEngine(sampleRate: number, spec: EngineSpec, layer: EngineLayer): Signal {
  const { rasp, drive, brightnessHz } = CHARACTERS[layer];
  const gas = firingPulses(sampleRate, spec, layer);
  // The gas hisses only while it flows.
  const hiss = gas.blank().noise(spec.redlineRpm).filter('band', 1800, 0.5).multiply(gas);
  gas.add(hiss, 2.2 * rasp * spec.rasp);
  // The pipe's open end sends each pulse back inverted.
  gas.filter('high', 45).echo((2 * spec.pipeMetres) / SOUND_METRES_PER_SECOND, -0.35);

  const [boom, bark, edge] = spec.resonancesHz;
  const exhaust = gas
    .copy()
    .shape(0.4)
    .add(gas.copy().filter('band', boom, 1.6), 0.6)
    .add(gas.copy().filter('band', bark, 2.2), 1.5)
    .add(gas.copy().filter('band', edge, 2.5), 1.5)
    .drive(drive)
    .filter('low', brightnessHz)
    .filter('high', 40)
    .level(ENGINE_RMS);
  if (spec.whine && layer !== 'idle') {
    exhaust.sine((spec.whine.order * spec.redlineRpm * LAYER_REVS[layer]) / 60, spec.whine.gain);
  }
  return exhaust.limit(0.9);
}
