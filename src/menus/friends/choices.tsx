import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CAR_IDS, CARS, type CarId } from '../../../components/cars';
import { WEATHERS, type Weather } from '../../../components/conditions';
import type { CircuitSummary } from '../../circuit/summary';
import { t } from '../../text';
import { CircuitBrowser } from '../circuits/browser';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Choice, Field, worded } from '../parts/fields';
import { Icon } from '../parts/icon';

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** A button that opens Quick race's shelves of circuits. */
export function CircuitChoice({ value, onChange }: Bound<string>): JSX.Element {
  const [chosen, choose] = useState<string | null>(null);
  const close = (): void => choose(null);
  const done = (id: string): void => {
    if (id !== value) onChange(id);
    close();
  };
  return (
    <>
      <Button onPress={() => choose(value)}>{t('online.changeCircuit')}</Button>
      {chosen !== null && (
        <Dialog
          wide
          title={t('quick.circuits')}
          onClose={close}
          actions={
            <>
              <Button sound="back" onPress={close}>
                {t('menu.cancel')}
              </Button>
              <Button tone="primary" onPress={() => done(chosen)}>
                {t('menu.done')}
              </Button>
            </>
          }
        >
          <CircuitBrowser chosen={chosen} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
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
