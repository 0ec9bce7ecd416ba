import type { ComponentChild } from 'preact';
import type { CompiledCircuit } from '../../../circuit/compile';
import { Attract } from '../attract';
import type { Mode, Status } from '../mode';
import type { PartyParts } from './shared-race';

/** People who have come together, and whose races open over this. Rivals race behind its page. */
export abstract class Gathering extends Attract {
  /** A reload would lose the names and the table. */
  override readonly status: Status = {
    motion: 'ambient',
    silent: false,
    takesControls: false,
    atEase: false,
    starting: false,
  };

  constructor(protected readonly own: PartyParts) {
    super(own, own.game.mode.circuit);
  }

  override enter(left: Mode | null): void {
    this.show();
    super.enter(left);
  }

  protected abstract get page(): ComponentChild;

  protected show(): void {
    this.own.menus.host('party', this.page);
  }

  /** Opens a race once its circuit has come, unless the player has moved on by then. */
  protected async openAt(id: string, race: (circuit: CompiledCircuit) => Mode): Promise<void> {
    const { circuits, game, menus } = this.own;
    const from = game.mode;
    try {
      const circuit = await circuits.load(id);
      if (game.mode === from) game.open(race(circuit));
    } catch (error) {
      menus.refuse(error);
    }
  }
}
