import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_PLAYER_NAME } from '../../formats/player-name';
import './friends.css';

interface NameFieldProps {
  label: string;
  value: string;
  /** Called when the typing is done, with a name that is not blank. */
  onChange(name: string): void;
}

export function NameField({ label, value, onChange }: NameFieldProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const commit = (): void => {
    if (typed?.trim()) onChange(typed.trim());
    setTyped(null);
  };
  return (
    <input
      type="text"
      class="name-field"
      aria-label={label}
      autocomplete="off"
      enterkeyhint="done"
      spellcheck={false}
      maxLength={LONGEST_PLAYER_NAME}
      value={typed ?? value}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={commit}
      onBlur={commit}
    />
  );
}
