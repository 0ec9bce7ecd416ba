import type { Direction } from './nearest';

const MOVES: Readonly<Record<string, Direction | 'back' | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Escape: 'back',
};

/** Keys that the focused control has its own use for, and all keys in a panel that is not ours. */
function belongsTo(target: EventTarget | null, move: Direction | 'back'): boolean {
  if (!(target instanceof Element) || target === document.body) return false;
  if (!target.closest('.menus')) return target.matches('input, select, textarea, button');
  const sideways = move === 'left' || move === 'right';
  return sideways && target.matches('input[type=text], input[type=number], input:not([type])');
}

export function listenToKeys(
  isOpen: () => boolean,
  onMove: (move: Direction | 'back') => void,
): void {
  // A key still held from driving repeats, and must not work the page that has just opened.
  const pressedHere = new Set<string>();
  addEventListener('keyup', ({ code }) => pressedHere.delete(code), true);
  addEventListener('keydown', (event) => {
    if (!isOpen() || event.defaultPrevented) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!event.repeat) pressedHere.add(event.code);
    if (!pressedHere.has(event.code)) return event.preventDefault();
    const move = MOVES[event.key];
    if (!move || belongsTo(event.target, move)) return;
    event.preventDefault();
    if (move !== 'back' || !event.repeat) onMove(move);
  });
}
