import type { JSX } from 'preact';
import type { Circuit } from '../../../components/circuit';
import { poseAt, valueAt } from '../../../systems/model/lap-position';
import type { Section } from '../../race/coach';
import { t } from '../../text';
import { heatOf, type Heat } from './heat';

/** The drawing's longer side, in its own units, and the room round it for the turns' numbers. */
const SIZE = 150;
const MARGIN = 11;
const LABEL_OFFSET = 9.5;
const POINTS = 400;
const HEATS: readonly Heat[] = ['level', 'slower', 'slowest', 'excused'];

/** The circuit, north up, coloured and thickened by the time lost in each turn. */
export function LossMap(props: { circuit: Circuit; sections: readonly Section[] }): JSX.Element {
  const { circuit, sections } = props;
  const { minX, minY, maxX, maxY } = circuit.bounds;
  const scale = SIZE / Math.max(maxX - minX, maxY - minY);
  const at = (metres: number, offset = 0): [number, number] => {
    const { x, y } = poseAt(circuit, metres, offset / scale);
    return [(x - minX) * scale, (maxY - y) * scale];
  };
  const path = (from: number, to: number): string => {
    const steps = Math.ceil((POINTS * (to - from)) / circuit.lengthMetres) || 1;
    const points = Array.from({ length: steps + 1 }, (_, i) =>
      at(from + ((to - from) * i) / steps),
    );
    return `M${points.map((point) => point.map((it) => it.toFixed(1)).join(' ')).join('L')}`;
  };
  const box = [maxX - minX, maxY - minY].map((metres) => metres * scale + 2 * MARGIN);
  const heats = sections.map((section) => heatOf(section, sections));
  const facing = (-poseAt(circuit, 0).heading * 180) / Math.PI;
  return (
    <figure class="card loss-map">
      <svg viewBox={[-MARGIN, -MARGIN, ...box].join(' ')} role="img" aria-label={t('coach.map')}>
        {sections.map(({ turn, fromMetres, toMetres }, i) => (
          <path key={turn} data-heat={heats[i]} d={path(fromMetres, toMetres)} />
        ))}
        <polygon
          points="-1,-5 1,-5 1,-1 4,-1 4,-3.5 9,0 4,3.5 4,1 1,1 1,5 -1,5"
          transform={`translate(${at(0).join(' ')}) rotate(${facing})`}
        />
        {sections.map(({ turn, apexMetres }) => {
          const bend = valueAt(circuit, circuit.curvature, apexMetres);
          const [x, y] = at(apexMetres, -Math.sign(bend) * LABEL_OFFSET);
          return (
            <text key={turn} x={x} y={y}>
              {turn}
            </text>
          );
        })}
      </svg>
      <figcaption class="key">
        {HEATS.filter((heat) => heats.includes(heat)).map((heat) => (
          <span key={heat} data-heat={heat}>
            {t(`coach.heat.${heat}`)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
