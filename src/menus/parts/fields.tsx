import type { ComponentChildren, JSX } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../../components/rival';
import { clamp } from '../../../systems/model/scalar';
import { Button } from './button';
import { Icon } from './icon';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

const Field = ({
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

const OFF_ON: Options<boolean> = [
  [false, 'Off'],
  [true, 'On'],
];

export const Toggle = (props: FieldProps<boolean>): JSX.Element => (
  <Choice {...props} options={OFF_ON} />
);

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** For values that are their own names. */
export const named = <Value extends string>(values: readonly Value[]): Options<Value> =>
  values.map((value) => [value, capitalised(value)]);

export const DifficultyChoice = (props: Omit<FieldProps<Difficulty>, 'label'>): JSX.Element => (
  <Choice {...props} label="Difficulty" options={named(DIFFICULTIES)} />
);

/** `stops` rise. The value may lie between two of them. */
export function Stepper(props: FieldProps<number> & { stops: readonly number[] }): JSX.Element {
  const { label, value, stops, onChange } = props;
  const step = (stop: number | undefined, word: string, icon: 'minus' | 'plus'): JSX.Element => (
    <Button
      label={`${word} ${label.toLowerCase()}`}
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
        {step(stops.filter((stop) => stop < value).at(-1), 'Fewer', 'minus')}
        <output>{value}</output>
        {step(
          stops.find((stop) => stop > value),
          'More',
          'plus',
        )}
      </div>
    </Field>
  );
}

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
