/** How many spare entries lie under the present one, or null on an entry that is not ours. */
const markedDepth = (): number | null =>
  (history.state as { menus?: number } | null)?.menus ?? null;

/**
 * Turns the browser's Back into the game's, by standing on spare history entries. `onBack` says
 * whether it used the press; one that it did not use leaves the page. `stepsBack` is how many
 * presses the game could use in a row. Returns the function to call when that number may have risen.
 */
export function trapPhoneBack(onBack: () => boolean, stepsBack: () => number): () => void {
  let depth = markedDepth() ?? 0;

  function standOn(entries: number): void {
    depth = markedDepth() ?? 0;
    try {
      if (depth === 0 && entries > 0) history.replaceState({ menus: 0 }, '');
      for (; depth < entries; depth++) history.pushState({ menus: depth + 1 }, '');
    } catch {
      // A sandboxed frame has no history of its own, and so no Back to trap.
    }
  }

  addEventListener('popstate', () => {
    // Forward and a new fragment in the address also pop.
    const wentBack = (markedDepth() ?? Infinity) < depth;
    depth = markedDepth() ?? 0;
    if (wentBack && !onBack()) history.back();
  });
  // Chrome's Back skips entries made without a gesture, so those of a run of Backs are made ahead.
  for (const type of ['click', 'keyup']) addEventListener(type, () => standOn(stepsBack()));
  return () => standOn(Math.min(1, stepsBack()));
}
