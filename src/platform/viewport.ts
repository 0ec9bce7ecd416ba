import type { Viewport } from '../layout/viewport';

/** Script can read the safe area only through the style of an element. */
function createInsetProbe(): HTMLElement {
  const probe = document.createElement('div');
  Object.assign(probe.style, {
    position: 'fixed',
    inset: '0',
    visibility: 'hidden',
    pointerEvents: 'none',
    padding: ['top', 'right', 'bottom', 'left']
      .map((side) => `env(safe-area-inset-${side}, 0px)`)
      .join(' '),
  });
  return document.body.appendChild(probe);
}

function measure(host: HTMLElement, probe: HTMLElement): Viewport {
  const style = getComputedStyle(probe);
  const pixels = (length: string): number => parseFloat(length) || 0;
  return {
    // A collapsed iframe has no size, and nothing can be laid out in none.
    width: Math.max(1, host.clientWidth),
    height: Math.max(1, host.clientHeight),
    insets: {
      top: pixels(style.paddingTop),
      right: pixels(style.paddingRight),
      bottom: pixels(style.paddingBottom),
      left: pixels(style.paddingLeft),
    },
  };
}

/**
 * Returns the viewport of a host that fills the page, and from then on reports each change of its
 * size, its safe area or the screen's pixel density.
 */
export function watchViewport(host: HTMLElement, onChange: (viewport: Viewport) => void): Viewport {
  const probe = createInsetProbe();
  const describe = (viewport: Viewport): string => JSON.stringify([viewport, devicePixelRatio]);
  const first = measure(host, probe);
  let last = describe(first);
  const check = (): void => {
    const viewport = measure(host, probe);
    if (describe(viewport) === last) return;
    last = describe(viewport);
    onChange(viewport);
  };
  const observer = new ResizeObserver(check);
  observer.observe(host);
  observer.observe(probe);
  // Zooming resizes the window. Turning a phone end for end moves its notch and resizes nothing.
  for (const type of ['resize', 'orientationchange']) window.addEventListener(type, check);
  const watchDensity = (): void => {
    check();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchDensity, { once: true });
  };
  watchDensity();
  return first;
}
