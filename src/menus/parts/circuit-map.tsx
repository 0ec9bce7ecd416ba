import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CircuitSummary } from '../../circuit/summary';

type Drawable = Pick<CircuitSummary, 'outline' | 'theme'>;

/** The drawing's units: every outline is scaled to fit this box. */
const WIDTH = 150;
const HEIGHT = 100;
const MARGIN = 9;

interface Drawing {
  /** No wider than the outline, so that a tall circuit fills a tall place. */
  box: string;
  path: string;
  /** Puts the origin on the finish line, with x along the road. */
  start: string;
}

function draw(outline: Drawable['outline']): Drawing {
  const xs = outline.map(([x]) => x);
  const ys = outline.map(([, y]) => y);
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [south, north] = [Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(WIDTH / (east - west), HEIGHT / (north - south));
  const points = outline.map(([x, y]) => [
    (x - (west + east) / 2) * scale,
    ((south + north) / 2 - y) * scale,
  ]);
  const [[x0, y0], [x1, y1]] = points;
  const [across, up] = [(east - west) * scale + 2 * MARGIN, HEIGHT + 2 * MARGIN];
  return {
    box: [-across / 2, -up / 2, across, up].join(' '),
    path: `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`,
    start: `translate(${x0} ${y0}) rotate(${(Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI})`,
  };
}

/** North is up. It fills its parent, on the theme's own ground. */
export function CircuitMap({ circuit }: { circuit: Drawable | undefined }): JSX.Element {
  const outline = circuit?.outline;
  const drawing = useMemo(() => outline && draw(outline), [outline]);
  return (
    <span class="map" data-theme={circuit?.theme}>
      {drawing && (
        <svg viewBox={drawing.box} aria-hidden="true">
          <path class="map-verge" d={drawing.path} />
          <path class="map-road" d={drawing.path} />
          <path
            class="map-start"
            d="M-1 -6h2.4v12H-1zM5 -4.5l7 4.5-7 4.5z"
            transform={drawing.start}
          />
        </svg>
      )}
    </span>
  );
}
