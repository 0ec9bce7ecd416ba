import type { CompiledCircuit } from '../../../circuit/compile';
import type { Subject } from '../../../debug/host';
import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import type { Menus } from '../../../menus';
import { leaveDialog, roomPage, watchBar, type RoomScreen } from '../../../menus/friends/room';
import { CODE_LENGTH, readCode } from '../../../net/code';
import type { Ending } from '../../../platform/rooms/connection';
import type { TuningStore } from '../../../platform/tuning-store';
import { t } from '../../../text';
import type { Game } from '../../game';
import type { Address } from '../../startup/address';
import { Attract } from '../attract';
import type { Controls, Inspection, Intent, Mode, Picture, Status } from '../mode';
import { Membership, type MembershipParts } from './membership';
import { RaceOnScreen } from './race-on-screen';
import { markAddress } from './room-address';

type Parts = MembershipParts & {
  address: Address;
  game: Pick<Game, 'mode' | 'open' | 'pop' | 'wake'>;
  menus: Menus;
  tuning: Pick<TuningStore, 'changes'>;
};

/** A stick or a key past this moves a latecomer's view to another car. */
const FLICK = 0.5;

/** A room, from its door to its last result. Between races, rivals drive behind its pages. */
class OnlineRoom implements Mode {
  /** So that the host can draw a circuit without leaving. */
  readonly lasting = true;
  readonly membership: Membership;
  private backdrop: Attract;
  /** The race that is on, or else the last. */
  private shown: RaceOnScreen | null = null;
  private screen: RoomScreen | 'race' | null = null;
  private paused = false;
  private dismissedResult: string | null = null;
  private ending: Ending | null = null;
  private flick = 0;
  /** Back moves to an older entry of the history, with an older address. */
  private readonly keepAddress = (): void => markAddress(this.membership.connection.code);

  constructor(
    private readonly parts: Parts,
    code: string | null,
  ) {
    this.backdrop = new Attract(parts, parts.game.mode.circuit);
    this.membership = new Membership(parts, code, {
      onChange: () => this.follow(),
      onEnd: (ending) => {
        this.ending = ending;
        this.follow();
      },
    });
    addEventListener('popstate', this.keepAddress);
  }

  get circuit(): CompiledCircuit {
    return this.racing?.shared.circuit ?? this.backdrop.circuit;
  }

  get subject(): Subject {
    return this.racing ?? this.backdrop.subject;
  }

  get picture(): Picture {
    return this.racing?.picture(this.membership.connection.connected) ?? this.backdrop.picture;
  }

  get status(): Status {
    const { racing } = this;
    if (!racing) return { ...this.backdrop.status, atEase: false };
    const starting = racing.world.clock.tick < 0;
    return { motion: 'live', silent: this.paused, takesControls: true, atEase: false, starting };
  }

  enter(): void {
    this.screen = null;
    this.follow();
  }

  leave(): void {
    removeEventListener('popstate', this.keepAddress);
    this.membership.close();
    // The reload that updates the game should lead back here.
    if (this.ending !== 'oldGame') markAddress(null);
  }

  advance(seconds: number, { command }: Controls): boolean {
    const { racing } = this;
    if (!racing) return this.backdrop.advance(seconds);
    const flick = Math.abs(command.steer) > FLICK ? Math.sign(command.steer) : 0;
    if (flick && flick !== this.flick) this.handle({ kind: 'follow', places: flick });
    this.flick = flick;
    racing.advance(seconds, this.paused ? null : command);
    return true;
  }

  handle(intent: Intent): boolean {
    const { racing, parts } = this;
    switch (intent.kind) {
      case 'back':
        if (racing) this.pause(!this.paused);
        else this.goBack();
        return true;
      case 'pause':
        if (racing && parts.menus.page !== 'settings') this.pause(!this.paused);
        return true;
      case 'interrupt':
        if (racing?.car) this.pause(true);
        return true;
      case 'recover':
        if (!this.paused) racing?.askForRecovery();
        return true;
      case 'follow':
        if (!racing || racing.car) return true;
        racing.follow(intent.places);
        parts.menus.setOverlay(watchBar(racing.followedName));
        return true;
      default:
        return false;
    }
  }

  inspect(): Inspection {
    const { view } = this.membership;
    const room = view && {
      code: view.code,
      players: view.state.people.map(({ name }) => name),
      resultHash: view.state.result?.hash ?? null,
    };
    const race = this.racing
      ? this.racing.inspect(this.paused ? 'paused' : 'driving')
      : room?.resultHash && this.shown?.inspect('ended');
    return { ...(race || this.backdrop.inspect()), room };
  }

  private get racing(): RaceOnScreen | null {
    return this.shown?.shared === this.membership.guest.running ? this.shown : null;
  }

  private get wanted(): RoomScreen | 'race' {
    const { view } = this.membership;
    if (!view) return 'connecting';
    if (this.racing) return this.paused ? 'pause' : 'race';
    const { result } = view.state;
    return result && result.hash !== this.dismissedResult ? 'result' : 'lobby';
  }

  /** Shows what the room is now doing. */
  private follow(): void {
    const { game, menus, address } = this.parts;
    const { running } = this.membership.guest;
    // Under the editor it draws no frames, so the lights should not wait for one.
    if (game.mode !== this) return running?.letGo();
    if (this.ending) return this.end(this.ending);
    if (this.membership.view) this.keepAddress();
    if (running && running !== this.shown?.shared) {
      this.shown = new RaceOnScreen(running, address.autopilot);
      this.backdrop = new Attract(this.parts, running.circuit);
      this.paused = false;
      this.screen = null;
    }
    const { wanted, racing } = this;
    if (wanted === this.screen) menus.refresh();
    else if ((this.screen = wanted) !== 'race') {
      menus.setDialog(null);
      menus.host('room', roomPage(this.membership, this.screen));
    } else {
      menus.close();
      menus.setOverlay(racing && !racing.car ? watchBar(racing.followedName) : null);
    }
    game.wake();
  }

  private pause(paused: boolean): void {
    this.paused = paused;
    if (paused) this.racing?.shared.letGo();
    this.follow();
  }

  private goBack(): void {
    const { game, menus } = this.parts;
    const { view } = this.membership;
    if (!view) return game.pop();
    if (this.screen !== 'result') return menus.setDialog(leaveDialog(() => menus.setDialog(null)));
    this.dismissedResult = view.state.result?.hash ?? null;
    this.follow();
  }

  private end(ending: Ending): void {
    const { game, menus } = this.parts;
    game.pop();
    menus.notify(message(`online.ended.${ending}`), { label: t('menu.ok'), run: () => undefined });
  }
}

/** `room` is `new`, or a code as somebody gave it. Rejects with BadInput if it can be no code. */
export async function openRoom(parts: Parts, room: string, asAddressed: boolean): Promise<void> {
  const code = readCode(room);
  if (!code && room !== 'new') {
    throw new BadInput(message('online.badCode', { length: CODE_LENGTH }));
  }
  // A second press, made before the first had been carried out.
  if (parts.game.mode instanceof OnlineRoom) return;
  const mode = new OnlineRoom(parts, code);
  const { membership } = mode;
  parts.game.open(mode);
  await membership.open();
  if (code || !asAddressed) return;
  const { circuit, options } = parts.address;
  const { laps, cars, weather, difficulty } = options;
  membership.ask({ kind: 'settings', settings: { laps, cars, weather, difficulty } });
  if (circuit) membership.chooseCircuit(circuit);
}
