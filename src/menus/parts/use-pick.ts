import { useMenus } from '../controller';

/** Like `useState`, but the value is still there when the player comes back to the page. */
export function usePick<Value>(name: string, otherwise: Value): [Value, (value: Value) => void] {
  const { picks, redraw } = useMenus();
  const pick = (value: Value): void => {
    picks.set(name, value);
    redraw();
  };
  return [picks.has(name) ? (picks.get(name) as Value) : otherwise, pick];
}
