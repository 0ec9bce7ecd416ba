import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';
import type { App } from './app';

const OFFLINE = message('failure.partMissing');

/** The module, or BadInput that says why it did not come. */
export const fetched = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch(() => Promise.reject(new BadInput(OFFLINE)));

/** Uses a module that the first race does not need, and tells the player if either step fails. */
export function onDemand<Module>(
  app: App,
  loading: Promise<Module>,
  use: (module: Module) => unknown,
): Promise<void> {
  return fetched(loading)
    .then(use)
    .then(
      () => undefined,
      (error: unknown) => app.menus.refuse(error),
    );
}
