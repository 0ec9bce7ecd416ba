import { message } from '../../formats/message';
import { useMenus } from '../controller';

/**
 * A module that the first race does not need: undefined until it has come, when the menus are drawn
 * again. It is remembered by `source`, which must therefore be a constant.
 */
export function useFetched<Module>(source: (() => Promise<Module>) | null): Module | undefined {
  const menus = useMenus();
  if (source && !menus.fetched.has(source)) {
    menus.fetched.set(source, undefined);
    source().then(
      (module) => {
        menus.fetched.set(source, module);
        menus.redraw();
      },
      () => menus.notify(message('failure.partMissing')),
    );
  }
  return menus.fetched.get(source) as Module | undefined;
}
