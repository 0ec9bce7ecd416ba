import type { CompiledCircuit } from '../../../circuit/compile';
import { checkBuiltIn, checkShape } from '../../../circuit/reference';
import { BadInput } from '../../../formats/bad-input';
import { message } from '../../../formats/message';
import type { Menus } from '../../../menus';
import { challengeDialog } from '../../../menus/rivalry/challenge';
import { runJob } from '../../../platform/circuits/run-job';
import { GhostStore } from '../../../platform/ghosts';
import type { Saves } from '../../../platform/storage/saves';
import { carOf } from '../../../profile/garage/garage';
import type { FriendLap } from '../../../profile/profile';
import { friendsAt, isOwnLap } from '../../../profile/records/friends';
import type { Sender } from '../../../race/ghost/code';
import { isFlying } from '../../../race/ghost/ghost';
import { challengeLink, checkOnCircuit, LINK, readChallenge } from '../../../race/ghost/link';
import type { Circuits } from '../../circuits';
import type { Address } from '../../startup/address';
import type { Send } from '../mode';
import type { OwnLaps } from './own-laps';
import type { Challenge, RacePlan } from './plan';
import { planChallenge } from './planner';

// A challenge starts with its ghost, so the two are fetched together.
import './chase';

interface Parts {
  address: Address;
  circuits: Pick<Circuits, 'load'>;
  saves: Pick<Saves, 'profile' | 'shelf' | 'apply'>;
  send: Send;
}

/** All that a link of version 1 can be taken to say. */
const UNKNOWN_SENDER: Sender = { name: '', weather: 'dry', upgrades: null, assisted: false };

export function offerChallenge(
  menus: Pick<Menus, 'setDialog'>,
  laps: OwnLaps,
  { circuit, challenge }: RacePlan,
): void {
  const lap = laps.toSend(challenge !== null);
  if (!lap) throw new BadInput(message('duel.lapLost'));
  const { ghost, upgrades, assisted } = lap;
  const { weather } = laps.outing;
  const linkFrom = (name: string): string =>
    challengeLink(location.href, ghost, circuit, { name, weather, upgrades, assisted });
  // A circuit that no link can hold is refused here, and not while the dialog is drawn.
  linkFrom('');
  menus.setDialog(
    challengeDialog({
      linkFrom,
      circuit,
      lap: { seconds: ghost.lapSeconds, model: ghost.model, weather, upgrades, assisted },
      isAnswer: challenge !== null,
      onClose: () => menus.setDialog(null),
    }),
  );
}

function start({ address, saves, send }: Parts, circuit: CompiledCircuit, it: Challenge): void {
  const { model, upgrades } = it.lap;
  const { engine, grip } = upgrades ?? carOf(saves.profile, model);
  send({ kind: 'race', plan: planChallenge(address, circuit, it, { model, engine, grip }) });
}

/** Keeps a friend's flying lap, unless they have sent a better one, or it is the player's own. */
function keep({ saves }: Parts, circuit: CompiledCircuit, { lap, ghost, flying }: Challenge): void {
  const { key } = circuit;
  if (!flying || isOwnLap(saves.profile, key, lap)) return;
  void saves.apply({ kind: 'keep-friend', key, lap });
  if (friendsAt(saves.profile, key).some(({ seconds }) => seconds === lap.seconds)) {
    void new GhostStore(saves.shelf).keep(circuit, ghost);
  }
}

/** Starts what a link's fragment asks for. A circuit that it carries is not kept. Rejects with BadInput. */
export async function openChallenge(parts: Parts, fragment: string): Promise<void> {
  const { ghost, circuit: reference, sender = UNKNOWN_SENDER } = readChallenge(fragment);
  const { id, file } = reference;
  if (!file) checkBuiltIn(LINK, id);
  const circuit = await (file ? runJob('compile', { json: file, id }) : parts.circuits.load(id));
  checkShape(LINK, reference, circuit);
  checkOnCircuit(ghost, circuit);
  const lap = { ...sender, model: ghost.model, seconds: ghost.lapSeconds };
  const challenge = { lap, ghost, flying: isFlying(ghost, circuit) };
  keep(parts, circuit, challenge);
  start(parts, circuit, challenge);
}

/** Starts a challenge against a lap from the table. Rejects with BadInput. */
export async function raceFriend(
  parts: Parts,
  circuit: CompiledCircuit,
  lap: FriendLap,
): Promise<void> {
  const ghost = await new GhostStore(parts.saves.shelf).find(circuit.key, lap.seconds);
  if (!ghost) throw new BadInput(message('duel.ghostLost'));
  start(parts, circuit, { lap, ghost, flying: true });
}
