import type { CompiledCircuit } from '../../circuit/compile';
import { readCircuitLink } from '../../circuit/link';
import { summarise } from '../../circuit/summary';
import type { Menus } from '../../menus';
import { receivedPage } from '../../menus/share/received';
import { runJob } from '../../platform/circuits/run-job';
import type { TuningStore } from '../../platform/tuning-store';
import { conditionsOf } from '../../profile/entry';
import type { Circuits } from '../circuits';
import type { Game } from '../game';
import type { Address } from '../startup/address';
import { Attract } from './attract';
import { planEntry } from './local-race/planner';
import type { Intent, Send } from './mode';

interface Parts {
  address: Address;
  circuits: Pick<Circuits, 'load'>;
  game: Pick<Game, 'open'>;
  menus: Pick<Menus, 'page' | 'open' | 'host'>;
  tuning: Pick<TuningStore, 'changes'>;
  send: Send;
}

/** A circuit that came in a link, with rivals racing on it behind its page. It is not yet kept. */
class SharedCircuit extends Attract {
  constructor(
    private readonly own: Parts,
    circuit: CompiledCircuit,
  ) {
    super(own, circuit);
  }

  override enter(): void {
    const { file, id } = this.circuit;
    this.own.menus.host('shared', receivedPage(summarise(file, id)));
  }

  override handle(intent: Intent): boolean {
    if (intent.kind !== 'start' || conditionsOf(intent.entry).circuit !== this.circuit.id) {
      return super.handle(intent);
    }
    this.own.send({ kind: 'race', plan: planEntry(this.own.address, intent.entry, this.circuit) });
    return true;
  }
}

/** Rejects with BadInput for a link that is cut off, altered or too large, or that makes no road. */
export async function openSharedCircuit(parts: Parts, fragment: string): Promise<void> {
  const shared = readCircuitLink(fragment);
  const circuit = await (shared.kind === 'id'
    ? parts.circuits.load(shared.id)
    : runJob('compile', { json: shared.file }));
  parts.game.open(new SharedCircuit(parts, circuit));
}
