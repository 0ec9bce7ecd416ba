import type { Circuit } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import { BARRIER } from '../../../components/contacts';
import type { LapEvent, RaceEvent } from '../../../components/events';
import { follow, gapAlong, type LapPosition } from '../../../systems/model/lap-position';
import { lerp, ramp } from '../../../systems/model/scalar';
import type { RaceView } from '../view/race-view';

const READINGS = ['seconds', 'speed', 'offset', 'throttle', 'burning', 'damage'] as const;
type Reading = Record<(typeof READINGS)[number], number>;

export type Incident = 'wall' | 'off-road' | 'spin' | 'recovery' | 'contact' | 'traffic';

/**
 * A lap by distance: each list has a value for each of the circuit's samples, as the car first came
 * to it, and one more for the finish. `incidents` holds the samples at which each thing happened.
 */
export type LapLog = Record<keyof Reading, number[]> & { incidents: Record<Incident, Set<number>> };

export const lostBetween = (own: LapLog, ace: LapLog, from: number, to: number): number =>
  own.seconds[to] - own.seconds[from] - (ace.seconds[to] - ace.seconds[from]);

export const countOf = (log: LapLog, incident: Incident, from: number, to: number): number =>
  [...log.incidents[incident]].filter((sample) => sample >= from && sample < to).length;

/** Impulse / mass, in m/s, below which a barrier is only brushed. */
const BRUSH = 0.5;
/** Radians of slip, beyond any slide that is meant. */
const SPIN = 1.4;
/** Another car is in the way within this box, whose length grows with speed. */
const WAY = { behindMetres: 3, aheadMetres: 7, aheadSeconds: 0.3, sideMetres: 4.5 };

function inTraffic({ cars, chassis, circuit }: RaceView, car: number): boolean {
  const reach = WAY.aheadMetres + WAY.aheadSeconds * chassis.speed[car];
  return cars.some((other) => {
    if (other === car || chassis.intangible[other]) return false;
    const ahead = gapAlong(circuit, chassis.lapDistance[car], chassis.lapDistance[other]);
    if (ahead < -WAY.behindMetres || ahead > reach) return false;
    const [dx, dy] = [chassis.x[other] - chassis.x[car], chassis.y[other] - chassis.y[car]];
    return dx * dx + dy * dy - ahead * ahead < WAY.sideMetres * WAY.sideMetres;
  });
}

/** Writes one car's lap down, from a live race or a replay alike. */
export class LapLogger {
  private readonly readings: Reading[] = [];
  private readonly incidents: LapLog['incidents'] = {
    wall: new Set(),
    'off-road': new Set(),
    spin: new Set(),
    recovery: new Set(),
    contact: new Set(),
    traffic: new Set(),
  };
  private readonly circuit: Circuit;
  private readonly position: LapPosition;
  /** Past the line, so negative before it. */
  private metres: number;
  private last: Reading;

  /** The race stands at the start of the lap, or on the way to it. */
  constructor(
    private readonly race: RaceView,
    private readonly car: number,
  ) {
    const circuit = (this.circuit = race.circuit);
    this.position = { distance: race.chassis.lapDistance[car], offset: 0 };
    this.last = this.read();
    const { distance } = this.position;
    this.metres = distance - (distance > circuit.gates[0].distance ? circuit.lengthMetres : 0);
  }

  /** The sample that the car has last passed on its furthest way. */
  get sample(): number {
    return Math.max(0, this.readings.length - 1);
  }

  /** Call as the race moves on, with what has happened since the last call. */
  note(events: readonly RaceEvent[]): void {
    const { circuit, readings, last, metres: before } = this;
    const now = (this.last = this.read());
    this.metres += gapAlong(circuit, before, this.position.distance);
    while (readings.length <= circuit.count && readings.length * circuit.spacing <= this.metres) {
      const share = ramp(readings.length * circuit.spacing, before, this.metres) || 0;
      const between = { ...now };
      for (const name of READINGS) between[name] = lerp(last[name], now[name], share);
      readings.push(between);
    }
    if (readings.length > 0) this.noteIncidents(events);
  }

  finish({ at, seconds }: LapEvent): LapLog {
    const { readings, circuit, incidents } = this;
    while (readings.length <= circuit.count) readings.push(this.last);
    const columns = READINGS.map((name) => [name, readings.map((reading) => reading[name])]);
    const log = { ...(Object.fromEntries(columns) as Record<keyof Reading, number[]>), incidents };
    // The way from the grid to the line counts with the first stretch, so that nothing is left out.
    log.seconds = log.seconds.map((time) => time - (at - seconds));
    log.seconds[0] = 0;
    log.seconds[circuit.count] = seconds;
    return log;
  }

  private read(): Reading {
    const { race, car, position } = this;
    follow(race.circuit, position, race.chassis.x[car], race.chassis.y[car]);
    return {
      seconds: race.clock.tick / TICKS_PER_SECOND,
      speed: race.chassis.speed[car],
      offset: position.offset,
      throttle: race.controls.throttle[car],
      burning: race.nitro.burning[car],
      damage: race.damage.amount[car],
    };
  }

  private noteIncidents(events: readonly RaceEvent[]): void {
    const { race, car, incidents, sample } = this;
    if (race.chassis.offRoad[car]) incidents['off-road'].add(sample);
    if (Math.abs(race.chassis.slip[car]) > SPIN) incidents.spin.add(sample);
    if (inTraffic(race, car)) incidents.traffic.add(sample);
    for (const event of events) {
      if (event.kind === 'recovery' && event.car === car) incidents.recovery.add(sample);
      if (event.kind !== 'contact' || event.contact.car !== car) continue;
      if (event.contact.other !== BARRIER) incidents.contact.add(sample);
      else if (event.deltaV > BRUSH) incidents.wall.add(sample);
    }
  }
}
