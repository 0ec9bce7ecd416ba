import type { RaceWorld } from '../../components/world';
import { fingerprint } from '../../systems/model/fingerprint';

const isNumbers = (field: unknown): field is Float64Array => ArrayBuffer.isView(field);

/** Covers every number that the components keep per car, so a new field is covered unasked. */
export function hashWorld(world: RaceWorld): string {
  const { chassis, damage, checkpoint, command, controls, nitro, rival, clock } = world;
  const stores = [chassis, damage, checkpoint, command, controls, nitro, rival];
  const fields = stores.flatMap((store) => Object.values(store).filter(isNumbers));
  return fingerprint([[clock.tick], ...fields, ...checkpoint.lapSeconds]);
}
