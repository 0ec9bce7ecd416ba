import type { JSX } from 'preact';
import { formatSpeed } from '../../layout/format';
import type { Coaching } from '../../race/coach';
import { t } from '../../text';
import { useMenus } from '../controller';
import { heatOf } from './heat';

const POINTS = 300;

/** Both laps' speed along the circuit, over a band for each turn. The plot is 100 by 100. */
export function SpeedTraces({ coaching }: { coaching: Coaching }): JSX.Element {
  const { units } = useMenus().profile.settings;
  const { speeds, sections } = coaching;
  const both = [...speeds.own, ...speeds.reference];
  const top = both.reduce((a, b) => Math.max(a, b));
  const bottom = both.reduce((a, b) => Math.min(a, b));
  const trace = (values: number[]): string =>
    Array.from({ length: POINTS + 1 }, (_, i) => {
      const speed = values[Math.round((i / POINTS) * (values.length - 1))];
      return `${(100 * i) / POINTS},${(97 - (94 * (speed - bottom)) / (top - bottom || 1)).toFixed(1)}`;
    }).join(' ');
  const percent = (metres: number): number =>
    (100 * metres) / sections[sections.length - 1].toMetres;
  return (
    <figure class="card traces">
      <figcaption class="key">
        <b>{t('coach.speed', { units })}</b>
        <span class="own">{t('driver.you')}</span>
        <span class="reference">{t('coach.ace')}</span>
      </figcaption>
      <div class="scale" aria-hidden="true">
        <small>{formatSpeed(top, units)}</small>
        <small>{formatSpeed(bottom, units)}</small>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('coach.traces')}
      >
        {sections.map((it) => (
          <rect
            key={it.turn}
            data-heat={heatOf(it, sections)}
            x={percent(it.fromMetres)}
            width={percent(it.toMetres - it.fromMetres)}
            height={100}
          />
        ))}
        <polyline class="reference" points={trace(speeds.reference)} />
        <polyline class="own" points={trace(speeds.own)} />
      </svg>
      <div class="turns" aria-hidden="true">
        {sections.map(({ turn, apexMetres }) => (
          <small key={turn} style={{ left: `${percent(apexMetres)}%` }}>
            {turn}
          </small>
        ))}
      </div>
    </figure>
  );
}
