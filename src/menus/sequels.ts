import { useMenus, type MenuController } from './controller';
import { useFetched } from './parts/use-fetched';
import type { Sequel } from './sequel';
import type { ResultsView } from './services';

/** Whatever starts such an entry fetches its own first, so that the results open whole. */
export const SEQUELS = {
  season: () => import('./season/sequel'),
  daily: () => import('./daily/sequel'),
};

interface Teller {
  sequelOf(menus: MenuController, view: ResultsView): Sequel | null;
}

export function useSequel(view: ResultsView | null): Sequel | null {
  const menus = useMenus();
  const kind = view?.entry?.kind;
  const teller = useFetched<Teller>(kind === 'season' || kind === 'daily' ? SEQUELS[kind] : null);
  return view && teller ? teller.sequelOf(menus, view) : null;
}
