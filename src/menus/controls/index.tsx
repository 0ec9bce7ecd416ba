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
import { t } from '../../text';
import { Button } from '../parts/button';
import { Choice, worded } from '../parts/fields';
import './controls.css';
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
    <div key={action} class="binding" role="group" aria-label={t(`action.${action}`)}>
      <span class="binding-name">
        {t(`action.${action}`)}
        {isEmpty(table[action]) && !isEmpty(defaults[action]) && (
          <span class="problem"> {t('controls.missing', { input: noun })}</span>
        )}
      </span>
      {table[action].map((input, index) => {
        const text = input === null ? t('controls.empty') : device.label(input);
        return (
          <Button
            key={index}
            class={input === null ? 'empty' : undefined}
            label={t('controls.slot', {
              input: noun,
              action: t(`action.${action}`),
              slot: index + 1,
              bound: text,
            })}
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
        <Button onPress={() => onChange(defaults)}>{t('controls.reset', { input: noun })}</Button>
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
        label={t('controls.device')}
        value={shown}
        options={worded(['keyboard', 'gamepad'], (it) => t(`controls.${it}`))}
        onChange={setShown}
      />
      {shown === 'keyboard' ? (
        <BindingRows
          device={keys}
          defaults={DEFAULT_BINDINGS.keys}
          note={t('controls.keyboardNote')}
          onChange={(table) => onChange({ ...bindings, keys: table })}
        />
      ) : (
        <BindingRows
          device={buttons}
          defaults={DEFAULT_BINDINGS.buttons}
          note={t('controls.gamepadNote')}
          onChange={(table) => onChange({ ...bindings, buttons: table })}
        />
      )}
    </div>
  );
}
