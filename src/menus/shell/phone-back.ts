const mark = (): unknown => (history.state as { menus?: unknown } | null)?.menus;

/**
 * Turns the browser's Back into the game's, by standing on a spare history entry. `onBack` says
 * whether it used the press; one that it did not use leaves the page. Returns the way to set the trap.
 */
export function trapPhoneBack(onBack: () => boolean): () => void {
  addEventListener('popstate', () => {
    // A new fragment in the address also pops, but onto an entry without our mark.
    if (mark() === 'base' && !onBack()) history.back();
  });
  return () => {
    if (mark() === 'spare') return;
    try {
      history.replaceState({ menus: 'base' }, '');
      history.pushState({ menus: 'spare' }, '');
    } catch {
      // A sandboxed frame has no history of its own, and so no Back to trap.
    }
  };
}
