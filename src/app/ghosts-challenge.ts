import { CARS } from '../../components/cars';
import type { CompiledCircuit } from '../circuit/compile';
import { message } from '../formats/message';
import { formatTime } from '../layout/format';
import { challengeDialog } from '../menus/replay/challenge';
import type { Ghost } from '../race/ghost/ghost';
import { challengeLink, checkOnCircuit, LINK, readChallenge } from '../race/ghost/link';
import type { App } from './app';
import { circuitOf } from './replays-circuit';
import { startChallenge } from './start-race';

export function offerChallenge({ menus }: App, ghost: Ghost, circuit: CompiledCircuit): void {
  menus.setDialog(
    challengeDialog({
      link: challengeLink(location.href, ghost, circuit),
      circuitName: circuit.name,
      lapSeconds: ghost.lapSeconds,
      onClose: () => menus.setDialog(null),
    }),
  );
}

/** Starts the Time Attack that a link's fragment asks for. Rejects with BadInput for a bad one. */
export async function acceptChallenge(app: App, fragment: string): Promise<void> {
  const { ghost, circuit: reference } = readChallenge(fragment);
  const circuit = await circuitOf(app, LINK, reference);
  checkOnCircuit(ghost, circuit);
  const objective = message('save.ghost.objective', {
    time: formatTime(ghost.lapSeconds),
    car: CARS[ghost.model].name,
  });
  startChallenge(app, circuit, { ghost, objective });
}
