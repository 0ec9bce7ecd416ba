export function toggleFullscreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  // A gamepad's press is not a gesture to every browser.
  change.catch((error: unknown) => console.warn('Full screen was refused.', error));
}
