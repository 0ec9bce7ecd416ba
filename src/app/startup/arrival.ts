import { changesSimulation } from '../../../components/tuning';
import { CIRCUIT_FRAGMENT } from '../../circuit/ids';
import { message } from '../../formats/message';
import { DAILY_FRAGMENT } from '../../menus/daily/days';
import type { Saves } from '../../platform/storage/saves';
import type { TuningStore } from '../../platform/tuning-store';
import { CHALLENGE_FRAGMENT } from '../../race/ghost/ghost';
import { DEFAULT_CIRCUIT } from '../../race/options';
import { planAddressed } from '../modes/local-race/planner';
import type { PartyParts } from '../modes/party/shared-race';
import { onDemand } from '../on-demand';

const TUNING_WAIT_MS = 300;

type Parts = PartyParts & { saves: Saves; tuning: TuningStore };

/** Waits briefly for the stored tuning. If storage is slow, it reaches the race when it comes. */
async function loadTuning({ tuning, menus, address, send }: Parts): Promise<void> {
  const applied = tuning.loaded.then(() => {
    if (Object.keys(tuning.changes).length === 0) return;
    send({ kind: 'retune' });
    const onMenu = address.circuit === null && !address.debug;
    if (onMenu && changesSimulation(tuning.changes)) menus.notify(message('save.stillTuned'));
  });
  await Promise.race([applied, new Promise((resolve) => setTimeout(resolve, TUNING_WAIT_MS))]);
}

/** Starts the challenge that the address carries, if it does. Returns whether one has started. */
async function followChallenge(parts: Parts): Promise<boolean> {
  const { hash, pathname, search } = location;
  let started = false;
  if (!hash.startsWith(CHALLENGE_FRAGMENT)) return started;
  await onDemand(
    parts.menus,
    import('../modes/local-race/challenge'),
    async ({ openChallenge }) => {
      // Or every reload would start it again.
      history.replaceState(history.state, '', pathname + search);
      await openChallenge(parts, hash);
      started = true;
    },
  );
  return started;
}

/** Opens the circuit that the address carries, if it does. Returns whether it does. */
function followCircuitLink({ send }: Parts): boolean {
  const { hash: fragment, pathname, search } = location;
  if (!fragment.startsWith(CIRCUIT_FRAGMENT)) return false;
  history.replaceState(history.state, '', pathname + search);
  send({ kind: 'open-circuit-link', fragment });
  return true;
}

/** Opens the daily race that the address names, if it does. Returns whether it does. */
function followDailyLink({ send }: Parts): boolean {
  const { hash: fragment, pathname, search } = location;
  if (!fragment.startsWith(DAILY_FRAGMENT)) return false;
  history.replaceState(history.state, '', pathname + search);
  send({ kind: 'open-daily-link', fragment });
  return true;
}

/** Goes straight to the race that the address names, or to the default circuit if that is unknown. */
async function startAddressedRace(parts: Parts): Promise<void> {
  const { address, circuits, menus, send } = parts;
  if (address.circuit === null) return;
  const circuit = await circuits.load(address.circuit).catch((error: unknown) => {
    menus.refuse(error);
    return circuits.load(DEFAULT_CIRCUIT);
  });
  if (address.players === 1) return send({ kind: 'race', plan: planAddressed(address, circuit) });
  await onDemand(menus, import('../modes/party/split-screen'), (it) =>
    it.openAddressedSplit(parts, circuit.id, address.players),
  );
}

/** Does what the page's address asks for, now and whenever its fragment changes. */
export async function followAddress(parts: Parts): Promise<void> {
  await loadTuning(parts);
  const { address, send } = parts;
  const followLink = async (): Promise<boolean> =>
    followCircuitLink(parts) || followDailyLink(parts) || followChallenge(parts);
  if (!(await followLink())) {
    if (address.room !== null) send({ kind: 'online', room: address.room, addressed: true });
    else if (address.editor) send({ kind: 'edit', circuit: address.circuit ?? undefined });
    else await startAddressedRace(parts);
  }
  addEventListener('hashchange', () => void followLink());
  for (const problem of parts.address.problems) parts.menus.notify(problem);
}
