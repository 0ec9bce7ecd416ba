import { SURFACES, type Circuit } from '../../../components/circuit';
import { TICKS_PER_SECOND } from '../../../components/clock';
import type { RaceEvent } from '../../../components/events';
import { createRaceWorld, type RaceWorld } from '../../../components/world';
import { follow } from '../../../systems/model/lap-position';
import { deriveMotion } from '../../../systems/model/placement';
import { clamp, wrap } from '../../../systems/model/scalar';
import { reportOn, type Report } from '../report';
import { FootageReader } from './reader';
import type { Recording } from './recording';
import { CHANNELS, storeOf } from './reel';
import { contactEvent } from './reel/contacts';

/** More than a car moves or turns in a tick, in metres or radians: it was put there. */
const JUMP = 1.5;

/** Shows any tick of a recording, by filling a world that no system ever runs on. */
export class Playback {
  readonly world: RaceWorld;
  private readonly reader: FootageReader;
  private readonly stores: { store: number[]; channel: number }[];
  private readonly pose: { x: number; y: number; heading: number };

  constructor(
    readonly recording: Recording,
    circuit: Circuit,
  ) {
    const world = (this.world = createRaceWorld(circuit, recording.setup.cars));
    const reader = (this.reader = new FootageReader(recording.footage));
    this.stores = CHANNELS.map(([name]) => ({
      store: storeOf(world, name) ?? [],
      channel: reader.channelNamed(name),
    })).filter(({ channel }) => channel >= 0);
    const [x, y, heading] = ['x', 'y', 'heading'].map((it) => reader.channelNamed(`chassis.${it}`));
    this.pose = { x, y, heading };
    this.show(recording.footage.firstTick);
  }

  get tick(): number {
    return this.world.clock.tick;
  }

  show(tick: number): void {
    const { world, reader } = this;
    const { cars, checkpoint } = world;
    world.clock.tick = tick;
    for (const { store, channel } of this.stores) {
      for (const car of cars) store[car] = reader.valueAt(tick, channel, car);
    }
    for (const car of cars) this.derive(car);
    world.standings.sort((a, b) => checkpoint.place[a] - checkpoint.place[b] || a - b);
    world.standings.forEach((car, i) => (checkpoint.place[car] = i + 1));
  }

  /** What happened after one tick, up to another. */
  eventsBetween(from: number, to: number): RaceEvent[] {
    const { reader, pose, world } = this;
    const events: RaceEvent[] = [];
    for (let tick = from + 1; tick <= to; tick++) {
      const { start, reel } = reader.reelAt(tick);
      const offset = tick - start;
      for (const kept of reel.contacts) {
        const { car, other } = kept;
        if (offset < kept.offset || offset >= kept.offset + kept.ticks) continue;
        if (!world.entrants[car] || (other !== 0 && !world.entrants[other])) continue;
        const at = { x: reader.valueAt(tick, pose.x, car), y: reader.valueAt(tick, pose.y, car) };
        events.push(contactEvent(kept, tick / TICKS_PER_SECOND, at));
      }
      for (const [at, event] of reel.events) if (at === offset) events.push(event);
    }
    return events;
  }

  /** At the last tick it is the recorded one. The hash is always that one's. */
  report(): Report {
    const { report, footage } = this.recording;
    const { tick, world } = this;
    if (tick === footage.lastTick) return report;
    return reportOn(world, report, (car, i) => {
      const { gridSlot, lapSeconds, hits } = report.cars[i];
      return {
        gridSlot,
        lapSeconds: lapSeconds.slice(0, world.checkpoint.completedLaps[car]),
        hits: hits.filter(({ at }) => at <= tick / TICKS_PER_SECOND),
      };
    });
  }

  private derive(car: number): void {
    const { world, reader, pose, tick } = this;
    const { chassis, circuit, human } = world;
    const x = reader.valueAt(tick - 1, pose.x, car);
    const y = reader.valueAt(tick - 1, pose.y, car);
    const heading = reader.valueAt(tick - 1, pose.heading, car);
    const jumped = [x - chassis.x[car], y - chassis.y[car], heading - chassis.heading[car]].some(
      (change) => Math.abs(change) > JUMP,
    );
    chassis.previousX[car] = jumped ? chassis.x[car] : x;
    chassis.previousY[car] = jumped ? chassis.y[car] : y;
    chassis.previousHeading[car] = jumped ? chassis.heading[car] : heading;
    deriveMotion(chassis, car);

    const position = { distance: wrap(chassis.lapDistance[car], circuit.lengthMetres), offset: 0 };
    follow(circuit, position, chassis.x[car], chassis.y[car]);
    chassis.lapDistance[car] = position.distance;
    // These are used as indexes, and the file may be anybody's.
    chassis.surface[car] = clamp(chassis.surface[car], 0, SURFACES.length - 1);
    if (!world.entrants[human.rival[car]]) human.rival[car] = 0;
  }
}
