import type { JSX } from 'preact';
import { CAR_IDS, CARS, type CarId } from '../../../components/cars';
import { WEATHERS, type Weather } from '../../../components/conditions';
import type { CircuitSummary } from '../../circuit/summary';
import { t } from '../../text';
import { Button } from '../parts/button';
import { Choice, Field, worded } from '../parts/fields';
import { Icon } from '../parts/icon';

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function ModelChoice({ value, onChange }: Bound<CarId>): JSX.Element {
  const step = (by: number) => () =>
    onChange(CAR_IDS[(CAR_IDS.indexOf(value) + by + CAR_IDS.length) % CAR_IDS.length]);
  return (
    <Field label={t('online.car')}>
      <div class="stepper">
        <Button label={t('online.previousCar')} sound="move" onPress={step(-1)}>
          <Icon name="back" />
        </Button>
        <output>{CARS[value].name}</output>
        <Button label={t('online.nextCar')} sound="move" onPress={step(1)}>
          <Icon name="forward" />
        </Button>
      </div>
    </Field>
  );
}

export const WeatherChoice = ({
  theme,
  ...bound
}: Bound<Weather> & { theme: CircuitSummary['theme'] | undefined }): JSX.Element => (
  <Choice
    {...bound}
    label={t('weather.label')}
    options={worded(WEATHERS, (weather) => t('weather.name', { weather, theme: theme ?? '' }))}
  />
);
