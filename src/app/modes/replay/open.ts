import type { CompiledCircuit } from '../../../circuit/compile';
import type { Menus } from '../../../menus';
import { progressDialog } from '../../../menus/replay/progress';
import { runJob } from '../../../platform/circuits/run-job';
import { migrateInWorker } from '../../../platform/replays/migrate';
import { checkReplaySize, readReplay, type Migrate } from '../../../race/replay/read';
import type { Recorder } from '../../../race/replay/recorder';
import { writeReplay } from '../../../race/replay/write';
import { bytesOf } from '../../chosen-file';
import type { Intent, Send } from '../mode';

export { Replay } from '.';

/** Asks to see a race so far. */
export function replayOf(recorder: Recorder, circuit: CompiledCircuit): Intent {
  const recording = recorder.recording();
  return { kind: 'show-replay', recording, circuit, file: () => writeReplay(recording) };
}

/** Shows a replay from a file, unless the player gives up on an older one. Rejects with BadInput. */
export async function openReplay(
  { menus, send }: { menus: Pick<Menus, 'setDialog'>; send: Send },
  chosen: File,
): Promise<void> {
  const giveUp = new AbortController();
  const show = (share: number): void =>
    menus.setDialog(progressDialog('update', share, () => giveUp.abort()));
  const migrate: Migrate = (bytes) => {
    show(0);
    return migrateInWorker(bytes, show, giveUp.signal).finally(() => menus.setDialog(null));
  };
  send({ kind: 'interrupt' });
  try {
    const { recording, file } = await readReplay(await bytesOf(chosen, checkReplaySize), migrate);
    const { id, file: json } = recording.circuit;
    const circuit = await runJob('compile', { json, id });
    send({ kind: 'show-replay', recording, circuit, file: () => file });
  } catch (error) {
    if (!giveUp.signal.aborted) throw error;
  }
}
