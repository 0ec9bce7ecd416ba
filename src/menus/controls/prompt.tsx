import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { conflictOf, type BindingTable, type Slot } from '../../profile/settings/bindings';
import { Button } from '../parts/button';
import { Confirm, Dialog } from '../parts/dialog';
import { ACTION_NAMES } from './names';

/** One device's bindings, and how to name and to wait for its inputs. */
export interface DeviceBindings<Input> {
  noun: 'key' | 'button';
  table: BindingTable<Input>;
  label(input: Input): string;
  isBindable(input: Input): boolean;
  capture(done: (input: Input | null) => void): () => void;
}

interface PromptProps<Input> {
  device: DeviceBindings<Input>;
  slot: Slot;
  /** Null empties the slot. */
  onChoose(input: Input | null): void;
  onClose(): void;
}

/** Waits for a press, and asks before taking it from another action. */
export function Prompt<Input>({
  device,
  slot,
  onChoose,
  onClose,
}: PromptProps<Input>): JSX.Element {
  // An object, so that the same refused key twice still starts a new wait.
  const [pressed, setPressed] = useState<{ input: Input } | null>(null);
  const { noun, table, label } = device;
  const conflict = pressed && conflictOf(table, slot, pressed.input);
  const name = ACTION_NAMES[slot.action];
  const current = table[slot.action][slot.index];
  const choose = (input: Input | null): void => {
    onClose();
    onChoose(input);
  };

  useLayoutEffect(() => {
    if (conflict) return undefined;
    return device.capture((input) => {
      if (input === null) onClose();
      else if (device.isBindable(input) && !conflictOf(table, slot, input)) choose(input);
      else setPressed({ input });
    });
  }, [pressed]);

  if (pressed && conflict) {
    const other = ACTION_NAMES[conflict];
    const loss = current === null ? `lose that ${noun}` : `get ${label(current)} instead`;
    return (
      <Confirm
        title={`${label(pressed.input)} is in use`}
        verb={current === null ? 'Take it' : 'Swap'}
        onConfirm={() => onChoose(pressed.input)}
        onClose={onClose}
      >
        <p>
          It is the {noun} for {other}. If {name} takes it, {other} will {loss}.
        </p>
      </Confirm>
    );
  }
  const actions = (
    <>
      {current !== null && <Button onPress={() => choose(null)}>Leave empty</Button>}
      <Button first sound="back" onPress={onClose}>
        Cancel
      </Button>
    </>
  );
  return (
    <Dialog title={`Press a ${noun} for ${name}`} onClose={onClose} actions={actions}>
      <p class="muted">Escape cancels.</p>
      {pressed && (
        <p class="problem" role="alert">
          {label(pressed.input)} is kept for the browser. Try another {noun}.
        </p>
      )}
    </Dialog>
  );
}
