import type { ComponentChildren, JSX } from 'preact';
import { MAX_LAPS } from '../../../components/checkpoint';
import { DIFFICULTIES, type Difficulty } from '../../../components/rival';
import { clamp } from '../../../systems/model/scalar';
import { t } from '../../text';
import { Button } from './button';
import { Icon } from './icon';

/** A stepper's stops. */
export const upTo = (last: number, first = 1): number[] =>
  Array.from({ length: Math.max(1, last - first + 1) }, (_, i) => first + i);

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export const Field = ({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element => (
  <div class="field" role="group" aria-label={label}>
    <span class="field-name">{label}</span>
    {children}
  </div>
);

export type Options<Value> = readonly (readonly [Value, string])[];

export const worded = <const Value,>(
  values: readonly Value[],
  word: (value: Value) => string,
): Options<Value> => values.map((value) => [value, word(value)]);

export function Choice<Value>(props: FieldProps<Value> & { options: Options<Value> }): JSX.Element {
  return (
    <Field label={props.label}>
      <div class="segments">
        {props.options.map(([value, text]) => (
          <Button key={text} chosen={value === props.value} onPress={() => props.onChange(value)}>
            {text}
          </Button>
        ))}
      </div>
    </Field>
  );
}

export const Toggle = (props: FieldProps<boolean>): JSX.Element => (
  <Choice {...props} options={worded([false, true], (on) => t(on ? 'menu.on' : 'menu.off'))} />
);

export const DifficultyChoice = (props: Omit<FieldProps<Difficulty>, 'label'>): JSX.Element => (
  <Choice
    {...props}
    label={t('difficulty.label')}
    options={worded(DIFFICULTIES, (it) => t(`difficulty.${it}`))}
  />
);

const LAP_STOPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 25, 30, 40, 50, 75, MAX_LAPS];

interface StepperProps extends FieldProps<number> {
  /** They rise. The value may lie between two of them. */
  stops: readonly number[];
  /** What the two buttons are called. */
  fewer: string;
  more: string;
}

export function Stepper({ label, value, stops, fewer, more, onChange }: StepperProps): JSX.Element {
  const step = (stop: number | undefined, name: string, icon: 'minus' | 'plus'): JSX.Element => (
    <Button
      label={name}
      sound="move"
      refused={stop === undefined}
      onPress={() => onChange(stop ?? value)}
    >
      <Icon name={icon} />
    </Button>
  );
  return (
    <Field label={label}>
      <div class="stepper">
        {step(stops.filter((stop) => stop < value).at(-1), fewer, 'minus')}
        <output>{value}</output>
        {step(
          stops.find((stop) => stop > value),
          more,
          'plus',
        )}
      </div>
    </Field>
  );
}

interface LapsAndRivalsProps {
  laps: number;
  rivals: number;
  mostRivals: number;
  onLaps(laps: number): void;
  onRivals(rivals: number): void;
}

export const LapsAndRivals = (props: LapsAndRivalsProps): JSX.Element => (
  <div class="pair">
    <Stepper
      label={t('quick.laps')}
      fewer={t('quick.fewerLaps')}
      more={t('quick.moreLaps')}
      value={props.laps}
      stops={LAP_STOPS}
      onChange={props.onLaps}
    />
    <Stepper
      label={t('quick.rivals')}
      fewer={t('quick.fewerRivals')}
      more={t('quick.moreRivals')}
      value={props.rivals}
      stops={upTo(props.mostRivals, 0)}
      onChange={props.onRivals}
    />
  </div>
);

/** From 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): JSX.Element {
  const percent = Math.round(value * 100);
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <span class="slider">
        <input
          type="range"
          step={5}
          value={percent}
          style={{ '--share': `${percent}%` }}
          onInput={(event) => onChange(clamp(event.currentTarget.valueAsNumber / 100, 0, 1))}
        />
        <span aria-hidden="true">{percent}</span>
      </span>
    </label>
  );
}
