/** iOS ignores `touch-action` for its magnifier and its pinch, so those need cancelling too. */
const GESTURE_EVENTS = ['touchstart', 'touchmove', 'contextmenu', 'selectstart'];
const SELECTION_STYLES = ['user-select', '-webkit-user-select', '-webkit-touch-callout'];

/** Keeps the browser's own gestures off the picture, and a pinch off the whole page. */
export function forbidGestures(surface: HTMLElement): void {
  for (const property of SELECTION_STYLES) surface.style.setProperty(property, 'none');
  surface.style.setProperty('touch-action', 'var(--gestures, none)');
  surface.style.setProperty('-webkit-tap-highlight-color', 'transparent');

  // A browser's accessibility setting can force a zoom, and the pads may then be off screen.
  const { classList } = document.documentElement;
  const followZoom = (): void =>
    void classList.toggle('zoomed', (visualViewport?.scale ?? 1) > 1.01);
  visualViewport?.addEventListener('resize', followZoom);
  followZoom();

  const cancel = (event: Event): void => {
    if (event.cancelable && !classList.contains('zoomed')) event.preventDefault();
  };
  for (const type of GESTURE_EVENTS) surface.addEventListener(type, cancel, { passive: false });
  document.addEventListener('gesturestart', cancel);
}
