import type { CompiledCircuit } from '../circuit/compile';
import type { Wording } from '../formats/message';
import { runJob } from '../platform/circuits/run-job';
import { checkBuiltIn, checkShape, type CircuitReference } from '../circuit/reference';
import type { App } from './app';

/** The circuit of a replay or a link. One that is carried is built in a worker, and is not kept. */
export async function circuitOf(
  { circuits }: App,
  subject: Wording,
  reference: CircuitReference,
): Promise<CompiledCircuit> {
  const { id, file } = reference;
  if (!file) checkBuiltIn(subject, id);
  const circuit = await (file ? runJob('compile', { json: file, id }) : circuits.load(id));
  return checkShape(subject, reference, circuit);
}
