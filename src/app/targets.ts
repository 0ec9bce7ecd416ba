import type { MenuServices } from '../menus';
import type { Circuits } from './circuits';

/** Whatever keeps a circuit from loading is told when the player starts it, so it is not told here. */
export const targetTimes =
  (circuits: Pick<Circuits, 'load'>): MenuServices['targets'] =>
  (id, build, weather) =>
    Promise.all([import('../race/targets'), circuits.load(id)]).then(
      ([{ targetsFor }, circuit]) => targetsFor(circuit, build, weather)?.seconds ?? null,
      () => null,
    );
