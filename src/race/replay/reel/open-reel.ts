import type { RaceEvent } from '../../../../components/events';
import type { RaceInput } from '../../../../components/inputs';
import { REEL_TICKS, storeOf, type Happenings, type Reel, type ReelLayout } from '.';
import { keepContact } from './contacts';
import type { Curve } from './curves';

/** The reel that is being recorded: every channel of every car, on every tick. */
export class OpenReel implements Reel {
  events: Happenings['events'] = [];
  contacts: Happenings['contacts'] = [];
  inputs: Happenings['inputs'] = [];
  private last = 0;
  private readonly stores: number[][];
  private readonly x: number[];
  private readonly y: number[];
  /** By tick, then channel, then car. */
  private readonly values: Float64Array;
  private readonly stride: number;

  constructor(
    race: object,
    private readonly layout: ReelLayout,
  ) {
    const storeNamed = (name: string): number[] => storeOf(race, name) ?? [];
    this.stores = layout.channels.map(([name]) => storeNamed(name));
    this.x = storeNamed('chassis.x');
    this.y = storeNamed('chassis.y');
    this.stride = layout.channels.length * layout.carCount;
    this.values = new Float64Array((REEL_TICKS + 1) * this.stride);
  }

  /** Starts afresh, from the race as it stands. */
  begin(): void {
    this.cutAfter(0);
    this.capture(0, [], []);
  }

  capture(offset: number, events: readonly RaceEvent[], inputs: readonly RaceInput[]): void {
    const { values, stores } = this;
    const { carCount } = this.layout;
    let at = offset * this.stride;
    for (let channel = 0; channel < stores.length; channel++) {
      const store = stores[channel];
      for (let car = 1; car <= carCount; car++) values[at++] = store[car];
    }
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

  /** Forgets whatever came after the race stood at `offset`. */
  cutAfter(offset: number): void {
    if (offset >= this.last) return;
    this.last = offset;
    this.events = this.events.filter(([at]) => at <= offset);
    this.inputs = this.inputs.filter(([at]) => at < offset);
    this.contacts = this.contacts.filter((kept) => kept.offset <= offset);
    for (const kept of this.contacts) kept.ticks = Math.min(kept.ticks, offset - kept.offset + 1);
  }

  /** Takes a whole reel back. */
  load(reel: Reel): void {
    const { channels, carCount } = this.layout;
    ({ events: this.events, contacts: this.contacts, inputs: this.inputs } = reel);
    this.last = REEL_TICKS;
    for (let column = 0; column < channels.length * carCount; column++) {
      const curve = reel.curve(Math.floor(column / carCount), column % carCount);
      for (let offset = 0; offset <= REEL_TICKS; offset++) {
        this.values[offset * this.stride + column] = curve(offset);
      }
    }
  }

  curve(channel: number, index: number): Curve {
    const { values, stride } = this;
    const column = channel * this.layout.carCount + index;
    return (offset) => values[offset * stride + column];
  }
}
