import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Takes a file dropped anywhere on the page. Returns whether one is being held over it. */
export function useDroppedFile(onFiles: (files: File[]) => void): boolean {
  const [isHeld, setHeld] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;

  useLayoutEffect(() => {
    const listening = new AbortController();
    // Each element that the drag crosses reports an entry and an exit of its own.
    let depth = 0;
    const on = (type: `drag${'enter' | 'over' | 'leave'}` | 'drop', next: () => number): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        depth = next();
        setHeld(depth > 0);
        if (type === 'drop') latest.current([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => depth + 1);
    on('dragover', () => Math.max(1, depth));
    on('dragleave', () => Math.max(0, depth - 1));
    on('drop', () => 0);
    return () => listening.abort();
  }, []);

  return isHeld;
}
