import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  ACTIONS,
  DEFAULT_BINDINGS,
  isBindableButton,
  isBindableKey,
  rebind,
  type Action,
  type Bindings,
  type BindingTable,
  type Rebinder,
  type Slot,
} from '../../profile/settings/bindings';
import { Button } from '../parts/button';
import { Choice, named } from '../parts/fields';
import './controls.css';
import { ACTION_NAMES } from './names';
import { Prompt, type DeviceBindings } from './prompt';

interface TableProps<Input> {
  device: DeviceBindings<Input>;
  defaults: BindingTable<Input>;
  /** What cannot be rebound. */
  note: string;
  onChange(table: BindingTable<Input>): void;
}

function BindingRows<Input>({ device, defaults, note, onChange }: TableProps<Input>): JSX.Element {
  const [slot, setSlot] = useState<Slot | null>(null);
  const { noun, table } = device;
  const isEmpty = (slots: readonly (Input | null)[]): boolean => slots.every((it) => it === null);
  const row = (action: Action): JSX.Element => (
    <div key={action} class="binding" role="group" aria-label={ACTION_NAMES[action]}>
      <span class="binding-name">
        {ACTION_NAMES[action]}
        {isEmpty(table[action]) && !isEmpty(defaults[action]) && (
          <span class="problem"> (no {noun})</span>
        )}
      </span>
      {table[action].map((input, index) => {
        const text = input === null ? 'Empty' : device.label(input);
        return (
          <Button
            key={index}
            class={input === null ? 'empty' : undefined}
            label={`${ACTION_NAMES[action]}, ${noun} ${index + 1}: ${text}`}
            onPress={() => setSlot({ action, index })}
          >
            {text}
          </Button>
        );
      })}
    </div>
  );
  return (
    <>
      <div class="binding-list">{ACTIONS.map(row)}</div>
      <div class="binding-foot">
        <p class="muted">{note}</p>
        <Button onPress={() => onChange(defaults)}>Reset {noun}s</Button>
      </div>
      {slot && (
        <Prompt
          device={device}
          slot={slot}
          onChoose={(input) => onChange(rebind(table, slot, input))}
          onClose={() => setSlot(null)}
        />
      )}
    </>
  );
}

interface ControlsProps {
  bindings: Bindings;
  rebinder: Rebinder;
  onChange(bindings: Bindings): void;
}

/** Shows every key and gamepad button, and rebinds them. */
export function ControlsSection({ bindings, rebinder, onChange }: ControlsProps): JSX.Element {
  const [shown, setShown] = useState<'keyboard' | 'gamepad'>('keyboard');
  const keys: DeviceBindings<string> = {
    noun: 'key',
    table: bindings.keys,
    label: rebinder.keyLabel,
    isBindable: isBindableKey,
    capture: rebinder.captureKey,
  };
  const buttons: DeviceBindings<number> = {
    noun: 'button',
    table: bindings.buttons,
    label: rebinder.buttonLabel,
    isBindable: isBindableButton,
    capture: rebinder.captureButton,
  };
  return (
    <div class="bindings">
      <Choice
        label="Device"
        value={shown}
        options={named(['keyboard', 'gamepad'] as const)}
        onChange={setShown}
      />
      {shown === 'keyboard' ? (
        <BindingRows
          device={keys}
          defaults={DEFAULT_BINDINGS.keys}
          note="Escape always pauses."
          onChange={(table) => onChange({ ...bindings, keys: table })}
        />
      ) : (
        <BindingRows
          device={buttons}
          defaults={DEFAULT_BINDINGS.buttons}
          note="The left stick always steers."
          onChange={(table) => onChange({ ...bindings, buttons: table })}
        />
      )}
    </div>
  );
}
