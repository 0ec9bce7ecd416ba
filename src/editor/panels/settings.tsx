import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { THEMES } from '../../../components/circuit';
import type { Settings } from '../../circuit/edit/draft';
import { LIMITS } from '../../circuit/file';
import { Button } from '../../menus/parts/button';
import { Dialog } from '../../menus/parts/dialog';
import { Choice, Stepper, worded } from '../../menus/parts/fields';
import { t } from '../../text';
import type { Session } from '../session';

const RUNOFF_STOPS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30];
const DENSITIES = [
  [0, 'none'],
  [0.5, 'sparse'],
  [1, 'usual'],
  [2, 'thick'],
] as const;
const SEEDS = 0x100000000;

export function SettingsDialog(props: { session: Session; onClose(): void }): JSX.Element {
  const { session, onClose } = props;
  const { design } = session;
  const nameField = useRef<HTMLInputElement>(null);
  const set = (changes: Partial<Settings>): void => void session.edit({ kind: 'set', changes });
  // Back and Escape close the dialog without the field ever losing the focus.
  const close = (): void => {
    set({ name: nameField.current?.value });
    onClose();
  };
  const actions = (
    <>
      <Button onPress={() => set({ scenerySeed: (design.scenerySeed + 1) % SEEDS })}>
        {t('editor.replant')}
      </Button>
      <Button first tone="primary" onPress={close}>
        {t('menu.done')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('editor.settings')} onClose={close} actions={actions}>
      <div class="editor-settings">
        <label class="field">
          <span class="field-name">{t('import.name')}</span>
          <input
            ref={nameField}
            type="text"
            maxLength={LIMITS.nameLength}
            defaultValue={design.name}
            onFocus={(event) => event.currentTarget.select()}
            onChange={(event) => set({ name: event.currentTarget.value })}
            onKeyUp={(event) => event.key === 'Enter' && close()}
          />
        </label>
        <Choice
          label={t('import.theme')}
          value={design.theme}
          options={worded(THEMES, (it) => t(`import.theme.${it}`))}
          onChange={(theme) => set({ theme })}
        />
        <Choice<number>
          label={t('editor.scenery')}
          value={design.sceneryDensity}
          options={DENSITIES.map(([density, name]) => [density, t(`editor.density.${name}`)])}
          onChange={(sceneryDensity) => set({ sceneryDensity })}
        />
        <Stepper
          label={t('editor.runoff')}
          fewer={t('editor.lessRunoff')}
          more={t('editor.moreRunoff')}
          value={design.runoff}
          stops={RUNOFF_STOPS}
          onChange={(runoff) => set({ runoff })}
        />
      </div>
    </Dialog>
  );
}
