/** Undefined where there is no full screen, as on an iPhone or in a frame that was not allowed it. */
export function fullscreenToggle(): (() => void) | undefined {
  if (!document.fullscreenEnabled) return undefined;
  return () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    // A gamepad's press is not a gesture to every browser.
    change.catch((error: unknown) => console.warn('Full screen was refused.', error));
  };
}
