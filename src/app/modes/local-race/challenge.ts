import { CARS } from '../../../../components/cars';
import type { CompiledCircuit } from '../../../circuit/compile';
import { checkBuiltIn, checkShape } from '../../../circuit/reference';
import { message } from '../../../formats/message';
import { formatTime } from '../../../layout/format';
import type { Menus } from '../../../menus';
import { challengeDialog } from '../../../menus/replay/challenge';
import { runJob } from '../../../platform/circuits/run-job';
import type { Ghost } from '../../../race/ghost/ghost';
import { challengeLink, checkOnCircuit, LINK, readChallenge } from '../../../race/ghost/link';
import type { Circuits } from '../../circuits';
import type { Challenge } from './plan';

export function offerChallenge(
  menus: Pick<Menus, 'setDialog'>,
  ghost: Ghost,
  circuit: CompiledCircuit,
): void {
  menus.setDialog(
    challengeDialog({
      link: challengeLink(location.href, ghost, circuit),
      circuitName: circuit.name,
      lapSeconds: ghost.lapSeconds,
      onClose: () => menus.setDialog(null),
    }),
  );
}

/** What a link's fragment asks for. A circuit that it carries is not kept. Rejects with BadInput. */
export async function openChallenge(
  circuits: Pick<Circuits, 'load'>,
  fragment: string,
): Promise<{ circuit: CompiledCircuit; challenge: Challenge }> {
  const { ghost, circuit: reference } = readChallenge(fragment);
  const { id, file } = reference;
  if (!file) checkBuiltIn(LINK, id);
  const circuit = await (file ? runJob('compile', { json: file, id }) : circuits.load(id));
  checkShape(LINK, reference, circuit);
  checkOnCircuit(ghost, circuit);
  const objective = message('save.ghost.objective', {
    time: formatTime(ghost.lapSeconds),
    car: CARS[ghost.model].name,
  });
  return { circuit, challenge: { ghost, objective } };
}
