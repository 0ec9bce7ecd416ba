import { isPublicId } from '../../../circuit/ids';
import { bareAddress } from '../../../formats/link-code';
import { tidyName } from '../../../formats/player-name';
import type { Menus } from '../../../menus';
import type { RoomControls, RoomView } from '../../../menus/friends/room/controls';
import { Guest } from '../../../net/client/guest';
import type { CircuitSource, Driver, Request } from '../../../net/protocol';
import { runJob } from '../../../platform/circuits/run-job';
import { Connection, type Ending } from '../../../platform/rooms/connection';
import { Remembered } from '../../../platform/rooms/memory';
import { findServer, serverAddress } from '../../../platform/rooms/server';
import type { Saves } from '../../../platform/storage/saves';
import { carOf } from '../../../profile/garage/garage';
import { assistsOf } from '../../../profile/settings/settings';
import { t } from '../../../text';
import type { Circuits } from '../../circuits';

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export interface MembershipParts {
  circuits: Pick<Circuits, 'load'>;
  menus: Pick<Menus, 'refuse'>;
  /** Only the name is written: a shared race earns nothing, and sets no record. */
  saves: Pick<Saves, 'profile' | 'subscribe' | 'apply'>;
}

/** This player's place in a room: the connection, what the room has said, and what they bring. */
export class Membership implements RoomControls {
  readonly guest: Guest;
  readonly connection: Connection;
  private readonly noteHiding = (): void => this.guest.setHidden(document.hidden);
  private readonly unsubscribe: () => void;
  /** The game's address for other machines, where the page's own is only this one's. */
  private lan: string | null = null;
  private ownCircuit: { key: string; id: string } | null = null;
  /** Settles when the host's choices of circuit have all been sent. */
  private choice: Promise<void> = Promise.resolve();

  constructor(
    private readonly parts: MembershipParts,
    code: string | null,
    private readonly hooks: { onChange(): void; onEnd(ending: Ending): void },
  ) {
    const { circuits, menus, saves } = parts;
    this.guest = new Guest({
      send: (bytes) => this.connection.send(bytes),
      seconds: () => performance.now() / 1000,
      build: (source) =>
        'id' in source ? circuits.load(source.id) : runJob('compile', { json: source.file }),
      onChange: hooks.onChange,
      onError: menus.refuse,
    });
    this.connection = new Connection(
      {
        ...hooks,
        server: serverAddress(),
        token: new Remembered('late-apex-seat'),
        driver: () => this.driver,
        onMessage: (bytes) => this.guest.receive(bytes),
      },
      code,
    );
    let known = JSON.stringify(this.driver);
    this.unsubscribe = saves.subscribe(() => {
      if (known !== (known = JSON.stringify(this.driver))) this.introduce();
    });
    document.addEventListener('visibilitychange', this.noteHiding);
    this.noteHiding();
  }

  get view(): RoomView | null {
    const { you, room, circuit, running } = this.guest;
    const { code, connected } = this.connection;
    if (!code || you === null || !room || !circuit) return null;
    const onThisMachine = THIS_MACHINE.test(location.hostname);
    const page = (onThisMachine && this.lan) || bareAddress(location.href);
    const link = { address: `${page}?room=${code}`, local: onThisMachine && !this.lan };
    const seated = running !== null && running.seat >= 0;
    return { code, you, state: room, circuit, connected, seated, link };
  }

  get circuitId(): string {
    const { circuit } = this.guest;
    return this.ownCircuit?.key === circuit?.key
      ? (this.ownCircuit?.id ?? '')
      : (circuit?.id ?? '');
  }

  async open(): Promise<void> {
    await this.connection.open();
    if (this.connection.ended || !THIS_MACHINE.test(location.hostname)) return;
    void findServer().then((server) => {
      this.lan = server?.lan ?? null;
      this.hooks.onChange();
    });
  }

  close(): void {
    this.unsubscribe();
    document.removeEventListener('visibilitychange', this.noteHiding);
    this.connection.leave();
  }

  /** Start waits its turn behind a circuit that is still loading. */
  ask(request: Request): void {
    if (request.kind === 'start') void this.choice.then(() => this.guest.ask(request));
    else this.guest.ask(request);
  }

  rename(name: string): void {
    void this.parts.saves.apply({ kind: 'settings', settings: { name: tidyName(name) } });
  }

  chooseCircuit(id: string): void {
    this.choice = this.choice
      .then(async () => this.guest.chooseCircuit(await this.sourceOf(id)))
      .catch(this.parts.menus.refuse);
  }

  private async sourceOf(id: string): Promise<CircuitSource> {
    if (isPublicId(id)) return { id };
    const { key, file } = await this.parts.circuits.load(id);
    this.ownCircuit = { key, id };
    return { file };
  }

  private get driver(): Driver {
    const { profile } = this.parts.saves;
    return {
      name: profile.settings.name || t('friends.defaultName'),
      paint: carOf(profile, profile.selectedCar).paint,
      assists: assistsOf(profile.settings),
    };
  }

  private introduce(): void {
    this.guest.ask({ kind: 'driver', driver: this.driver });
  }
}
