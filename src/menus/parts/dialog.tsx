import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../text';
import { useMenus } from '../controller';
import { focusFirst } from '../shell/focus';
import { Button } from './button';

interface DialogProps {
  title: string;
  /** Called on Escape, Back and the gamepad's back button. */
  onClose(): void;
  /** The buttons along the bottom. */
  actions: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** Modal for as long as it is drawn. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): JSX.Element {
  const { dialogs } = useMenus();
  const element = useRef<HTMLDialogElement>(null);
  const latestClose = useRef(onClose);
  latestClose.current = onClose;

  useLayoutEffect(() => {
    const dialog = element.current;
    const close = (): void => latestClose.current();
    dialogs.push(close);
    dialog?.showModal();
    if (dialog) focusFirst(dialog);
    return () => {
      dialogs.splice(dialogs.indexOf(close), 1);
      // Closing, rather than just removing, gives the focus back to the button that opened it.
      dialog?.close();
    };
  }, [dialogs]);

  return (
    <dialog
      ref={element}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-label={title}
      onCancel={onClose}
    >
      <h2>{title}</h2>
      <div class="dialog-body scroller">{children}</div>
      <div class="actions">{actions}</div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The label of the button that agrees. */
  verb: string;
  /** For what cannot be undone: the focus then starts on Cancel. */
  danger?: boolean;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({
  title,
  verb,
  danger,
  onConfirm,
  onClose,
  children,
}: ConfirmProps): JSX.Element {
  const agree = (): void => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button first={danger} sound="back" onPress={onClose}>
        {t('menu.cancel')}
      </Button>
      <Button first={!danger} tone={danger ? 'danger' : 'primary'} onPress={agree}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
