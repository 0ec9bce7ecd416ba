import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../circuit/file';
import { t } from '../../text';
import { useMenus } from '../controller';
import { UNIT_METRES } from '../wording';

interface FieldProps<Value> {
  value: Value;
  onChange(value: Value): void;
  onConfirm(): void;
}

/** An Enter that only settles the letters of an input method confirms nothing. */
const onEnter =
  (confirm: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
    event.preventDefault();
    confirm();
  };

export function NameField(props: FieldProps<string> & { usual: string }): JSX.Element {
  return (
    <label class="field">
      <span class="field-name">{t('import.name')}</span>
      <input
        type="text"
        value={props.value}
        placeholder={props.usual}
        maxLength={LIMITS.nameLength}
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        onInput={(event) => props.onChange(event.currentTarget.value)}
        onKeyDown={onEnter(props.onConfirm)}
      />
    </label>
  );
}

/** In metres, shown in the player's units. NaN while it holds no number. */
export function LengthField({ value, onChange, onConfirm }: FieldProps<number>): JSX.Element {
  const { units } = useMenus().profile.settings;
  /** What was typed stays as it is, for as long as it is the length. */
  const [typed, setTyped] = useState({ text: '', metres: NaN });
  const isTyped = Number.isNaN(value) || Math.abs(typed.metres - value) < 0.001;
  const change = ({ value: text, valueAsNumber }: HTMLInputElement): void => {
    const metres = valueAsNumber * UNIT_METRES[units];
    setTyped({ text, metres });
    onChange(metres);
  };
  return (
    <label class="field">
      <span class="field-name">{t('import.length')}</span>
      <input
        type="number"
        min={0}
        step={0.01}
        aria-label={t('import.lengthInUnits', { units })}
        value={isTyped ? typed.text : (value / UNIT_METRES[units]).toFixed(2)}
        enterKeyHint="done"
        onInput={(event) => change(event.currentTarget)}
        onKeyDown={onEnter(onConfirm)}
      />
      <span aria-hidden="true">{t('import.lengthUnit', { units })}</span>
    </label>
  );
}
