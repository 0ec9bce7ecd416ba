import type { JSX } from 'preact';
import { CARS, type CarId } from '../../../components/cars';
import { TUNING_TABLE } from '../../../components/tuning';
import { t } from '../../text';

const RATED = ['braking', 'looseGrip', 'wetGrip', 'nitroTank'] as const;

const axleOf = (frontDrive: number): string =>
  frontDrive > 0.75 ? 'front' : frontDrive < 0.25 ? 'rear' : 'both';

/** What sets a model apart, whatever its upgrades. The starter car rates 100. */
export function CarTraits({ model }: { model: CarId }): JSX.Element {
  const car = CARS[model];
  const kilograms = 10 * Math.round((car.mass * TUNING_TABLE.handling.mass.value) / 10);
  const rating = (key: (typeof RATED)[number]): number =>
    Math.round(100 * car[key] * (key === 'nitroTank' ? 1 : car.grip));
  const traits = [
    [t('trait.drive'), t('trait.drive.value', { axle: axleOf(car.frontDrive) })],
    [t('trait.mass'), t('trait.mass.value', { kilograms })],
    ...RATED.map((key) => [t(`trait.${key}`), rating(key)] as const),
  ];
  return (
    <dl class="traits">
      {traits.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
