import { useLayoutEffect } from 'preact/hooks';
import { usePick } from './use-pick';

/**
 * Counts up to `steps`, one a frame, for a page that would hold up the race behind it if it came all
 * at once. A page that the player comes back to is whole already.
 */
export function useUnfolding(name: string, steps: number): number {
  const [shown, show] = usePick(`${name}-unfolded`, 0);
  useLayoutEffect(() => {
    let frame = 0;
    const after = (step: number): void => {
      if (step >= steps) return;
      frame = requestAnimationFrame(() => {
        after(step + 1);
        show(step + 1);
      });
    };
    after(shown);
    return () => cancelAnimationFrame(frame);
  }, []);
  return shown;
}
