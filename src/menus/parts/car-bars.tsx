import type { JSX } from 'preact';
import type { CarFactors } from '../../../components/cars';
import { ramp } from '../../../systems/model/scalar';
import { t } from '../../text';

const FACTORS: readonly (keyof CarFactors)[] = ['acceleration', 'grip', 'topSpeed'];

/** The factors at a bar's two ends. Every car, however upgraded, lies between them. */
const SCALE = [0.6, 2.1] as const;

const width = (factor: number): string => `${(100 * ramp(factor, ...SCALE)).toFixed(1)}%`;
const rating = (factor: number): number => Math.round(factor * 100);

/** What `factors` gains on `against` is green, and what it loses is red. The starter car rates 100. */
export function CarBars({
  factors,
  against,
}: {
  factors: CarFactors;
  against: CarFactors;
}): JSX.Element {
  return (
    <dl class="bars">
      {FACTORS.map((key) => {
        const change = rating(factors[key]) - rating(against[key]);
        const sign = change > 0 ? 'gain' : 'loss';
        return (
          <div key={key}>
            <dt>{t(`car.${key}`)}</dt>
            <dd>
              <span class="bar">
                <i class={sign} style={{ width: width(Math.max(factors[key], against[key])) }} />
                <i style={{ width: width(Math.min(factors[key], against[key])) }} />
              </span>
              <b>{rating(factors[key])}</b>
              <small class={sign}>
                {change !== 0 && t(`car.${sign}`, { change: Math.abs(change) })}
              </small>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
