import { h, type ComponentChild } from 'preact';
import type { CompiledCircuit } from '../../../circuit/compile';
import { PassSetup, type PassControls } from '../../../menus/friends/party/pass-setup';
import { PassTable } from '../../../menus/friends/party/pass-table';
import { newcomer } from '../../../profile/party/newcomer';
import {
  nextTurn,
  tableOf,
  type Player,
  type Turn,
  type TurnOptions,
} from '../../../profile/party/turns';
import { assistsOf } from '../../../profile/settings/settings';
import { formGrid, stockEntrant } from '../../../race/field';
import { TRIAL_SEED, type Driver } from '../../../race/setup';
import { t } from '../../../text';
import type { Intent } from '../mode';
import { Gathering } from './gathering';
import type { PartyParts } from './shared-race';
import { TurnLap } from './turn-lap';

/** Two to eight people who take turns at a lap in one car. */
class PassThePhone extends Gathering implements PassControls {
  readonly players: Player[] = [];
  readonly options: TurnOptions;
  turns: Turn[] = [];
  private playing = false;

  constructor(own: PartyParts) {
    super(own);
    const { circuit } = own.saves.profile.quick;
    this.options = { circuit, model: 'starter', weather: 'dry', rounds: 3 };
    this.add();
    this.add();
  }

  /** Back from the table leads to the names, and keeps the times. */
  override handle(intent: Intent): boolean {
    if (intent.kind !== 'quit' || !this.playing) return super.handle(intent);
    this.playing = false;
    this.show();
    return true;
  }

  add(): void {
    this.players.push(newcomer(this.players, (number) => t('party.player', { number })));
    this.clearTimes();
  }

  remove(player: number): void {
    this.players.splice(player, 1);
    this.clearTimes();
  }

  rename(player: number, name: string): void {
    this.players[player].name = name;
    this.own.menus.refresh();
  }

  choose(options: Partial<TurnOptions>): void {
    const differs = (name: 'circuit' | 'model' | 'weather'): boolean =>
      (options[name] ?? this.options[name]) !== this.options[name];
    if (differs('circuit') || differs('model') || differs('weather')) this.turns = [];
    Object.assign(this.options, options);
    this.own.menus.refresh();
  }

  showTable(): void {
    this.playing = true;
    this.show();
  }

  drive(): void {
    void this.openAt(this.options.circuit, (circuit) => this.lapOf(circuit));
  }

  skip(): void {
    this.turns.push({ player: this.due, seconds: null, ghost: null });
    this.own.menus.refresh();
  }

  clearTimes(): void {
    this.turns = [];
    this.own.menus.refresh();
  }

  protected get page(): ComponentChild {
    return h(this.playing ? PassTable : PassSetup, { party: this });
  }

  private get due(): number {
    return nextTurn(this.players.length, this.turns).player;
  }

  private lapOf(circuit: CompiledCircuit): TurnLap {
    const { own, players, turns, due } = this;
    const { model, weather } = this.options;
    const driver: Driver = own.address.autopilot
      ? { kind: 'ai', difficulty: 'normal', character: turns.length }
      : { kind: 'human' };
    const entrant = stockEntrant(players[due].name, model, players[due].paint, driver);
    const cars = formGrid(
      circuit,
      { ...entrant, assists: assistsOf(own.saves.profile.settings) },
      [],
    );
    return new TurnLap(
      own,
      { circuit, kind: 'time-attack', laps: 1, seed: TRIAL_SEED, weather, cars },
      {
        ghosts: tableOf(players.length, turns).flatMap(({ player, best }) =>
          best?.ghost ? [{ ...players[player], ghost: best.ghost }] : [],
        ),
        restart: () => this.drive(),
        finish: (lap) => void turns.push({ ...lap, player: due }),
      },
    );
  }
}

export const openPassThePhone = (parts: PartyParts): void =>
  parts.game.open(new PassThePhone(parts));
