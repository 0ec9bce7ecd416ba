import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { conflictOf, type BindingTable, type Slot } from '../../profile/settings/bindings';
import { t } from '../../text';
import { Button } from '../parts/button';
import { Confirm, Dialog } from '../parts/dialog';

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
  const about = { input: noun, action: t(`action.${slot.action}`) };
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
    const other = t(`action.${conflict}`);
    const loss =
      current === null
        ? t('controls.willLose', { ...about, other })
        : t('controls.willGet', { ...about, other, instead: label(current) });
    return (
      <Confirm
        title={t('controls.inUse', { name: label(pressed.input) })}
        verb={current === null ? t('controls.take') : t('controls.swap')}
        onConfirm={() => onChoose(pressed.input)}
        onClose={onClose}
      >
        <p>{loss}</p>
      </Confirm>
    );
  }
  const actions = (
    <>
      {current !== null && <Button onPress={() => choose(null)}>{t('controls.leaveEmpty')}</Button>}
      <Button first sound="back" onPress={onClose}>
        {t('menu.cancel')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('controls.press', about)} onClose={onClose} actions={actions}>
      <p class="muted">{t('controls.escapeCancels')}</p>
      {pressed && (
        <p class="problem" role="alert">
          {t('controls.reserved', { input: noun, name: label(pressed.input) })}
        </p>
      )}
    </Dialog>
  );
}
