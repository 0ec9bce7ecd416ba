import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import type { Menus } from '../menus';

export type Refuser = Pick<Menus, 'refuse'>;

/** Uses a module that the first race does not need, and tells the player if either step fails. */
export function onDemand<Module>(
  menus: Refuser,
  loading: Promise<Module>,
  use: (module: Module) => unknown,
  missing = message('failure.partMissing'),
): Promise<void> {
  return loading
    .catch(() => Promise.reject(new BadInput(missing)))
    .then(use)
    .then(
      () => undefined,
      (error: unknown) => menus.refuse(error),
    );
}

/** The same for what a page asked for, which is dropped if the player has left that page. */
export function onDemandHere<Module>(
  menus: Pick<Menus, 'refuse' | 'whileHere'>,
  loading: Promise<Module>,
  use: (module: Module) => unknown,
): Promise<void> {
  return onDemand(menus, loading, menus.whileHere(use));
}
