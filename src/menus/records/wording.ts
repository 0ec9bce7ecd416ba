import { CARS } from '../../../components/cars';
import type { Theme } from '../../../components/circuit';
import type { Mark } from '../../profile/profile';
import type { Category } from '../../profile/records/by-car';
import { t } from '../../text';

type How = Omit<Mark, 'seconds'>;

const joined = (facts: (string | false | null)[]): string => facts.filter(Boolean).join(' · ');

/** The upgrades, where they are known, and any help. */
export const buildText = ({ upgrades, assisted }: How): string =>
  joined([
    upgrades &&
      (upgrades.engine + upgrades.grip > 0
        ? t('records.build', { engine: upgrades.engine, grip: upgrades.grip })
        : t('records.stock')),
    assisted && t('records.assisted'),
  ]);

/** The car, and the weather unless it is dry. */
export const categoryText = ({ model, weather }: Category, theme: Theme = 'parkland'): string =>
  joined([CARS[model].name, weather !== 'dry' && t('weather.name', { weather, theme })]);

export const outingText = (outing: Category & How, theme: Theme): string =>
  joined([categoryText(outing, theme), buildText(outing)]);
