import type { RaceEvent } from '../../../../components/events';
import type { RaceInput } from '../../../../components/inputs';
import { REEL_TICKS, storeOf, type Happenings, type Reel, type ReelLayout } from '.';
import type { Keeping } from '../../view/race-view';
import { keepContact } from './contacts';
import { SAMPLE_TICKS, type Curve } from './curves';
import { Changes, Samples, type Take } from './takes';

/** The reel that is being recorded. Of each channel it holds as much as that will be written with. */
export class OpenReel implements Reel {
  events: Happenings['events'] = [];
  contacts: Happenings['contacts'] = [];
  inputs: Happenings['inputs'] = [];
  private last = 0;
  private readonly x: number[];
  private readonly y: number[];
  private readonly paths: Samples;
  private readonly samples: Samples;
  private readonly changes: Changes;
  /** By channel: its take, and its first car's column there. */
  private readonly places: { take: Take; first: number }[] = [];

  constructor(
    race: object,
    private readonly layout: ReelLayout,
  ) {
    const storeNamed = (name: string): number[] => storeOf(race, name) ?? [];
    this.x = storeNamed('chassis.x');
    this.y = storeNamed('chassis.y');
    const { channels, carCount } = layout;
    const takeOf = <T extends Take>(shapes: Keeping[0][], create: (stores: number[][]) => T): T => {
      const own = channels.filter(([, shape]) => shapes.includes(shape));
      const take = create(own.map(([name]) => storeNamed(name)));
      own.forEach((it, i) => (this.places[channels.indexOf(it)] = { take, first: i * carCount }));
      return take;
    };
    const sampled = (stride: number) => (stores: number[][]) =>
      new Samples(stores, carCount, stride, REEL_TICKS);
    this.paths = takeOf(['path'], sampled(1));
    this.samples = takeOf(['glide', 'ramp', 'held'], sampled(SAMPLE_TICKS));
    this.changes = takeOf(['exact'], (stores) => new Changes(stores, carCount));
  }

  /** Starts afresh, from the race as it stands. */
  begin(): void {
    this.cutAfter(-1);
    this.capture(0, [], []);
  }

  capture(offset: number, events: readonly RaceEvent[], inputs: readonly RaceInput[]): void {
    this.paths.capture(offset);
    this.changes.capture(offset);
    if (offset % SAMPLE_TICKS === 0) this.samples.capture(offset);
    for (const input of inputs) this.inputs.push([offset - 1, input]);
    for (const event of events) {
      if (event.kind !== 'contact') this.events.push([offset, event]);
      else {
        const { car } = event.contact;
        keepContact(this.contacts, offset, event, { x: this.x[car], y: this.y[car] });
      }
    }
    this.last = offset;
  }

  /** A reel that ends between two samples takes one more. The race must stand at its last tick. */
  sampleLast(): void {
    if (this.last % SAMPLE_TICKS !== 0) this.samples.capture(this.last);
  }

  /** Forgets whatever came after the race stood at `offset`. */
  cutAfter(offset: number): void {
    if (offset >= this.last) return;
    this.last = offset;
    this.changes.cutAfter(offset);
    this.events = this.events.filter(([at]) => at <= offset);
    this.inputs = this.inputs.filter(([at]) => at < offset);
    this.contacts = this.contacts.filter((kept) => kept.offset <= offset);
    for (const kept of this.contacts) kept.ticks = Math.min(kept.ticks, offset - kept.offset + 1);
  }

  /** Takes a whole reel back. */
  load(reel: Reel): void {
    ({ events: this.events, contacts: this.contacts, inputs: this.inputs } = reel);
    this.last = REEL_TICKS;
    this.places.forEach(({ take, first }, channel) => {
      for (let index = 0; index < this.layout.carCount; index++) {
        take.load(first + index, reel.curve(channel, index), REEL_TICKS);
      }
    });
  }

  curve(channel: number, index: number): Curve {
    const { take, first } = this.places[channel];
    return take.curve(first + index);
  }

  moments(channel: number, index: number): number[] | undefined {
    const { take, first } = this.places[channel];
    return take === this.changes ? this.changes.moments(first + index) : undefined;
  }
}
