import { h, type ComponentChild } from 'preact';
import type { CompiledCircuit } from '../../../circuit/compile';
import { message, type Message } from '../../../formats/message';
import { circuitAfter } from '../../../menus/circuits/next';
import { SplitLobby, type SplitControls } from '../../../menus/friends/party/split-lobby';
import { SplitResults } from '../../../menus/friends/party/split-results';
import { Seating } from '../../../platform/input/seats/seating';
import { freshSeed } from '../../../platform/seed';
import { newcomer } from '../../../profile/party/newcomer';
import {
  SEATS,
  splitGrid,
  type Person,
  type SeriesOptions,
  type SeriesResults,
} from '../../../profile/party/series';
import { DEFAULT_OPTIONS } from '../../../race/options';
import type { CarResult } from '../../../race/result';
import type { CarSetup } from '../../../race/setup';
import { t } from '../../../text';
import type { Mode } from '../mode';
import { Gathering } from './gathering';
import type { PartyParts } from './shared-race';
import { SplitRace } from './split-race';

const DEFAULTS = { races: 3, laps: 2, rivals: 4, difficulty: 'easy', weather: 'dry' } as const;

/** Two to four people at one screen, and their series. */
class SplitScreen extends Gathering implements SplitControls {
  people: Person[] = [];
  results: SeriesResults = [];
  readonly sharing: Seating;

  /** `seed` draws the rivals, who stay through the series. */
  constructor(
    own: PartyParts,
    public options: SeriesOptions,
    private readonly seed: number,
  ) {
    super(own);
    const { game, menus, saves, send } = own;
    const unplugged = (seat: number): Message =>
      message('split.rejoin', { name: this.people[seat].name });
    this.sharing = new Seating(own.devices, {
      settings: () => saves.profile.settings,
      hasRoom: () => game.mode === this && this.people.length < SEATS.most,
      onJoin: () => this.join(),
      onRecover: (seat) => game.mode instanceof SplitRace && game.mode.recover(seat),
      onUnplug(seat) {
        send({ kind: 'interrupt' });
        menus.notify(unplugged(seat));
      },
      onRejoin(seat) {
        menus.withdraw(unplugged(seat));
        menus.refresh();
      },
    });
  }

  get joinKeys(): string[] {
    return this.sharing.joinKeys;
  }

  override enter(left: Mode | null): void {
    if (this.results.length >= this.options.races) this.results = [];
    super.enter(left);
  }

  deviceOf(seat: number): string {
    return this.sharing.seats[seat].label;
  }

  change(seat: number, changes: Partial<Person>): void {
    const person = Object.assign(this.people[seat], changes);
    this.sharing.seats[seat].autoThrottle = person.autoThrottle;
    this.own.menus.refresh();
  }

  remove(seat: number): void {
    this.people.splice(seat, 1);
    this.sharing.seats.splice(seat, 1);
    this.clearPoints();
  }

  choose(options: Partial<SeriesOptions>): void {
    Object.assign(this.options, options);
    this.own.menus.refresh();
  }

  clearPoints(): void {
    this.results = [];
    this.own.menus.refresh();
  }

  start(): Promise<void> {
    return this.openAt(this.options.circuit, (circuit) => this.raceAt(circuit));
  }

  protected get page(): ComponentChild {
    return h(SplitLobby, { party: this });
  }

  private join(): void {
    const player = newcomer(this.people, (number) => t('party.player', { number }));
    this.people.push({ ...player, model: 'starter', assists: [], autoThrottle: false });
    this.clearPoints();
  }

  private raceAt(circuit: CompiledCircuit): SplitRace {
    const { own, people, options } = this;
    const { laps, weather, difficulty, races } = options;
    const before = this.results.length < races ? this.results : [];
    const seed = (this.seed + before.length) >>> 0;
    const piloted = (car: CarSetup, character: number): CarSetup =>
      own.address.autopilot && car.seat
        ? { ...car, driver: { kind: 'ai', difficulty, character } }
        : car;
    const cars = splitGrid(circuit, people, options, this.seed, before).map(piloted);
    return new SplitRace(
      own,
      { circuit, kind: 'race', laps, seed, weather, cars },
      {
        seating: this.sharing,
        restart: () => void this.start(),
        finish: (cars: CarResult[]) => {
          this.results = [...before, cars];
          options.circuit = circuitAfter(options.circuit, own.circuits.summaries());
          own.menus.guard();
          own.menus.host('party', h(SplitResults, { party: this, circuitName: circuit.name }));
        },
      },
    );
  }
}

export function openSplitScreen(parts: PartyParts): void {
  const { circuit } = parts.saves.profile.quick;
  parts.game.open(new SplitScreen(parts, { ...DEFAULTS, circuit }, freshSeed()));
}

/** Goes straight to the lights, with the people seated and the options that the address gives. */
export function openAddressedSplit(
  parts: PartyParts,
  circuit: string,
  players: number,
): Promise<void> {
  const { cars, seed, ...given } = { ...DEFAULT_OPTIONS, ...parts.address.options };
  const rivals = Math.max(0, cars - players);
  const party = new SplitScreen(parts, { ...DEFAULTS, ...given, circuit, rivals }, seed);
  party.sharing.fill(players);
  parts.game.open(party);
  return party.start();
}
