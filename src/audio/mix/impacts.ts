import type { RaceEvent } from '../../../components/events';
import { randomAt } from '../../../systems/model/random';
import { lerp, ramp } from '../../../systems/model/scalar';
import { tone, type KnockSound, type Tone } from '../sounds';
import { ease } from './ease';
import type { Listener } from './listener';

/** Each is heard from this impulse / mass upwards, in m/s. Hardest first. */
const TIERS: readonly { sound: KnockSound; deltaV: number }[] = [
  { sound: 'crash', deltaV: 11 },
  { sound: 'hit', deltaV: 3.6 },
  { sound: 'bump', deltaV: 0.7 },
];
const HARDEST_DELTA_V = 24;
/** One crash is many contacts. Each sound masks any but a louder one, and less as this passes. */
const MASK_SECONDS = 0.25;

/** Knocks, scaled by impulse, from any car in earshot; and the followed car's scraping. */
export class Impacts {
  readonly scrape = tone('scrape');
  private maskingGain = 0;
  private count = 0;

  constructor(private readonly listener: Listener) {}

  update(events: readonly RaceEvent[], level: number, seconds: number, cues: Tone[]): void {
    const { listener, scrape } = this;
    this.maskingGain = ease(this.maskingGain, 0, seconds, MASK_SECONDS);
    scrape.gain = ease(scrape.gain, 0, seconds, 0.08);
    let loudest: Tone | null = null;
    for (const event of events) {
      if (event.kind !== 'contact') continue;
      const { car, x, y, slideSpeed } = event.contact;
      const own = car === listener.car;
      if (own && slideSpeed > 1) {
        scrape.gain = Math.max(scrape.gain, 0.42 * level * Math.sqrt(ramp(slideSpeed, 1, 25)));
        scrape.rate = lerp(0.7, 1.2, ramp(slideSpeed, 0, 45));
        scrape.pan = listener.panAt(x, y);
      }
      const tier = TIERS.find(({ deltaV }) => event.deltaV >= deltaV);
      if (!tier) continue;
      const force = lerp(0.12, 0.9, Math.sqrt(ramp(event.deltaV, 0, HARDEST_DELTA_V)));
      const gain = level * force * (own ? 1 : 0.7 * listener.gainAt(x, y));
      if (!(gain > this.maskingGain + 0.02) || gain <= (loudest?.gain ?? 0)) continue;
      const rate = lerp(0.88, 1.12, randomAt(car, this.count++));
      loudest = tone(tier.sound, gain, rate, listener.panAt(x, y) * (own ? 0.6 : 1));
    }
    if (!loudest) return;
    cues.push(loudest);
    this.maskingGain = 1.6 * loudest.gain;
  }
}
