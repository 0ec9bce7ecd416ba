import { TICKS_PER_SECOND } from '../../components/clock';
import { wrapAngle } from '../../systems/model/trig';
import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import type { Race } from './race';
import type { CarReport, Report } from './report';
import { tickAt } from './scripts';

export interface TracePoint {
  at: number;
  x: number;
  y: number;
  heading: number;
  speed: number;
  slip: number;
}

export interface TracedReport extends Report {
  cars: (CarReport & { trace?: TracePoint[] })[];
}

/** Of all cars together. As JSON they take about 260 MB, half of the longest string. */
const MOST_POINTS = 2_000_000;

const tooLong = (): BadInput => new BadInput(message('race.traceTooLong', { most: MOST_POINTS }));

/** Samples every car from GO, for a scenario's report. */
export class Trace {
  private readonly samples: { tick: number; cars: TracePoint[] }[] = [];
  private readonly mostSamples: number;

  /** Refuses at once a race that will last `leastSeconds`, if that is already too long to trace. */
  constructor(
    private readonly race: Race,
    private readonly hertz: number,
    leastSeconds: number,
  ) {
    this.mostSamples = MOST_POINTS / race.world.cars.length;
    if (leastSeconds * hertz > this.mostSamples) throw tooLong();
    race.watchers.add(() => this.observe());
  }

  addTo(report: Report): TracedReport {
    if (this.samples.length > this.mostSamples) throw tooLong();
    const raced = this.samples.filter(({ tick }) => tick <= this.race.lastTick);
    const cars = report.cars.map((car, i) => ({ ...car, trace: raced.map(({ cars }) => cars[i]) }));
    return { ...report, cars };
  }

  private observe(): void {
    const { race, samples } = this;
    const { chassis, cars } = race.world;
    const tick = race.now;
    while (samples.length > 0 && samples[samples.length - 1].tick >= tick) samples.pop();
    if (samples.length > this.mostSamples) return;
    if (tick > race.lastTick || tick < tickAt(samples.length / this.hertz)) return;
    const pointOf = (car: number): TracePoint => ({
      at: tick / TICKS_PER_SECOND,
      x: chassis.x[car],
      y: chassis.y[car],
      heading: wrapAngle(chassis.heading[car]),
      speed: chassis.speed[car],
      slip: Math.abs(chassis.slip[car]),
    });
    samples.push({ tick, cars: cars.map(pointOf) });
  }
}
