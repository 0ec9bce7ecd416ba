import { TICKS_PER_SECOND } from '../../components/clock';
import { wrapAngle } from '../../systems/model/trig';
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

/** Samples every car from GO, for a scenario's report. */
export class Trace {
  private readonly samples: { tick: number; cars: TracePoint[] }[] = [];

  constructor(
    private readonly race: Race,
    private readonly hertz: number,
  ) {
    race.watchers.add(() => this.observe());
  }

  addTo(report: Report): TracedReport {
    const raced = this.samples.filter(({ tick }) => tick <= this.race.lastTick);
    const cars = report.cars.map((car, i) => ({ ...car, trace: raced.map(({ cars }) => cars[i]) }));
    return { ...report, cars };
  }

  private observe(): void {
    const { race, samples } = this;
    const { chassis, cars } = race.world;
    const tick = race.now;
    while (samples.length > 0 && samples[samples.length - 1].tick >= tick) samples.pop();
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
