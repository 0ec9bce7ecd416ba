export type FilterKind = 'low' | 'band' | 'high';

/** A two-pole state-variable filter, which stays stable while it is swept. */
export class Filter {
  private readonly state = new Float64Array(2);

  constructor(
    private readonly kind: FilterKind,
    private readonly q: number,
  ) {}

  /** Filters a stretch in place. `cutoff` is a share of the sample rate. */
  run(samples: Float32Array, start: number, end: number, cutoff: number): void {
    const { kind, state } = this;
    const damping = 1 / this.q;
    const gain = Math.tan(Math.PI * Math.min(0.45, cutoff));
    const scale = 1 / (1 + gain * (gain + damping));
    const lowMix = kind === 'low' ? 1 : 0;
    const bandMix = kind === 'band' ? damping : 0;
    const highMix = kind === 'high' ? 1 : 0;
    let bandState = state[0];
    let lowState = state[1];
    for (let i = start; i < end; i++) {
      const high = (samples[i] - (gain + damping) * bandState - lowState) * scale;
      const band = gain * high + bandState;
      const low = gain * band + lowState;
      bandState = gain * high + band;
      lowState = gain * band + low;
      samples[i] = lowMix * low + bandMix * band + highMix * high;
    }
    state[0] = bandState;
    state[1] = lowState;
  }
}
