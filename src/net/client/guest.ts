import type { CompiledCircuit } from '../../circuit/compile';
import type { CircuitSummary } from '../../circuit/summary';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { MOST_BYTES } from '../limits';
import type { CircuitSource, Notice, RaceCard, Request, RoomState } from '../protocol';
import { channelOf, readJson, writeJson } from '../wire';
import { SharedRace, type Line } from './shared-race';

export interface GuestParts extends Line {
  build(source: CircuitSource): Promise<CompiledCircuit>;
  /** The room, its circuit or its race is another. */
  onChange(): void;
  /** A BadInput, unless the fault is ours. */
  onError(error: unknown): void;
}

/** A client's side of a room: what it has been told, and the race that it runs. */
export class Guest {
  you: number | null = null;
  room: RoomState | null = null;
  circuit: CircuitSummary | null = null;
  /** The race that is on, or else the last one that was seen. */
  race: SharedRace | null = null;
  /** The race whose circuit is being built. */
  private awaited: RaceCard | null = null;
  private hidden = false;

  constructor(private readonly parts: GuestParts) {}

  /** The race that is on, once it is ready to be shown. */
  get running(): SharedRace | null {
    return this.race?.card.number === this.room?.race ? this.race : null;
  }

  ask(request: Request): void {
    this.parts.send(writeJson('request', request));
  }

  /** A hidden page draws no frames, so the room should not wait for it. */
  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    this.ask({ kind: 'page', hidden });
  }

  /** Throws BadInput for one that is too large to send. */
  chooseCircuit(source: CircuitSource): void {
    const bytes = writeJson('circuit', source);
    if (bytes.length > MOST_BYTES.circuit) throw new BadInput(message('online.circuitTooLarge'));
    this.parts.send(bytes);
  }

  receive(bytes: Uint8Array): void {
    if (channelOf(bytes) === 'frame') return this.race?.takeFrame(bytes);
    const notice = readJson(bytes) as Notice;
    switch (notice.kind) {
      case 'beat':
        return;
      case 'refused':
        return this.parts.onError(new BadInput(notice.fact));
      case 'race':
        return void this.prepare(notice.card).catch(this.parts.onError);
      case 'state':
        if (notice.race === this.race?.card.number) this.race.takeState(notice.saved, notice.words);
        return;
      case 'welcome':
        // As somebody new, whose seat in any race is another.
        if (notice.you !== this.you) this.race = null;
        this.you = notice.you;
        if (this.hidden) this.setHidden(true);
        return;
      case 'circuit':
        this.circuit = notice.circuit;
        break;
      case 'room':
        this.room = notice.room;
    }
    this.parts.onChange();
  }

  private async prepare(card: RaceCard): Promise<void> {
    this.awaited = card;
    if (card.number !== this.race?.card.number) {
      const circuit = await this.parts.build(card.circuit);
      if (this.awaited !== card) return;
      this.race = new SharedRace(card, circuit, card.seats.indexOf(this.you ?? NaN), this.parts);
    }
    this.race.enter();
    if (this.hidden) this.race.letGo();
    this.parts.onChange();
  }
}
