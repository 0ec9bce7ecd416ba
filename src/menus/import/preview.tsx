import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { THEMES } from '../../../components/circuit';
import { LIMITS } from '../../circuit/file';
import type { Choices, Draft, Imported } from '../../circuit/import/draft';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { CircuitMap } from '../parts/circuit-map';
import { Dialog } from '../parts/dialog';
import { Choice, worded, type Options } from '../parts/fields';
import { formatDistance } from '../wording';
import { LengthField, NameField } from './fields';
import type { CircuitLibrary } from './library';
import { Loops } from './loops';
import { distinctName, reversedName } from './naming';
import { useTask } from './use-task';

const SCALES: Options<number> = [
  [0.25, '¼×'],
  [0.5, '½×'],
  [0.75, '¾×'],
  [1, '1×'],
  [1.5, '1½×'],
  [2, '2×'],
];

interface PreviewProps {
  library: CircuitLibrary;
  imported: Imported;
  onAdded(id: string): void;
  onClose(): void;
}

/** The name is null until the player types one, and follows the lap and its direction till then. */
type Picks = Omit<Choices, 'name'> & { draft: Draft; name: string | null };

export function PreviewDialog({ library, imported, onAdded, onClose }: PreviewProps): JSX.Element {
  const menus = useMenus();
  const { units } = menus.profile.settings;
  const [picks, setPicks] = useState<Picks>({
    ...{ draft: imported, name: null, theme: imported.file.theme ?? 'parkland' },
    ...{ reversed: false, scale: 1 },
  });
  /** Whether the player has agreed. A later change withdraws it, which stops the build. */
  const [isAgreed, setAgreed] = useState(false);
  const [share, setShare] = useState(0);

  const { draft, theme, reversed, scale } = picks;
  const usualName = reversed ? reversedName(draft.file.name) : draft.file.name;
  const metres = draft.lengthMetres * scale;
  const { min, max } = LIMITS.lapMetres;
  const isInRange = metres >= min && metres <= max;

  const preview = useTask(
    (signal) =>
      isInRange
        ? library.preview(draft, { name: usualName, theme, reversed, scale }, signal)
        : null,
    [draft, reversed, scale],
  );
  const summary = preview.result?.summary;
  const isSound = isInRange && preview.problem === undefined;
  // The name depends on which circuit this is, so a build waits for its preview.
  const isReady = isAgreed && isSound && !preview.isRunning;
  const build = useTask(
    (signal) => {
      if (!isReady) return null;
      const others = menus.services.circuits().filter(({ id }) => id !== summary?.id);
      const taken = others.map((circuit) => circuit.name);
      const name = distinctName(picks.name?.trim() || usualName, reversed, taken);
      return library
        .add(draft, { name, theme, reversed, scale }, { signal, onProgress: setShare })
        .then(({ id }) => onAdded(id));
    },
    [isReady],
  );

  const pick = (changed: Partial<Picks>): void => {
    setPicks({ ...picks, ...changed });
    setAgreed(false);
  };
  const agree = (): void => {
    setShare(0);
    setAgreed(true);
  };

  const [least, most] = [min, max].map((limit) => formatDistance(limit, units));
  const problem = isInRange
    ? (preview.problem ?? build.problem)
    : t('import.lengthRange', { least, most });
  const doubt = draft.doubt && scale === 1 && t('import.setLength', { doubt: draft.doubt });
  const twin = isSound && summary && menus.circuit(summary.id);
  const repairs = [...draft.repairs, ...(preview.result?.works ?? [])].map(say);
  const warning = problem ?? (!build.isRunning && doubt);
  const actions = (
    <>
      {warning && (
        <p class="problem import-status" role="alert">
          {warning}
        </p>
      )}
      {build.isRunning && (
        <progress
          class="import-progress import-status"
          aria-label={t('import.building')}
          value={share}
        />
      )}
      {twin && !warning && !build.isRunning && (
        <p class="muted import-status">{t('import.twin', { name: twin.name })}</p>
      )}
      <Button sound="back" onPress={onClose}>
        {t('menu.cancel')}
      </Button>
      <Button first tone="primary" refused={!isSound || build.isRunning} onPress={agree}>
        {t(twin ? 'import.replace' : 'import.add')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('import.title')} onClose={onClose} actions={actions}>
      <div class="import-preview">
        <div class="import-maps">
          <div class="import-map" aria-busy={preview.isRunning}>
            <CircuitMap circuit={{ outline: (summary ?? draft).outline, theme }} />
            {summary && isSound && (
              <output aria-label={t('import.lapLength')}>
                {formatDistance(summary.lengthMetres, units)}
              </output>
            )}
          </div>
          {imported.others.length > 0 && (
            <Loops
              drafts={[imported, ...imported.others]}
              chosen={draft}
              theme={theme}
              onChange={(value) => pick({ draft: value, scale: isInRange ? scale : 1 })}
            />
          )}
        </div>
        <div class="import-choices">
          <NameField
            value={picks.name ?? usualName}
            usual={usualName}
            onChange={(name) => pick({ name })}
            onConfirm={agree}
          />
          <Choice
            label={t('import.theme')}
            value={theme}
            options={worded(THEMES, (it) => t(`import.theme.${it}`))}
            onChange={(value) => pick({ theme: value })}
          />
          <Choice
            label={t('import.direction')}
            value={reversed}
            options={worded([false, true], (it) => t(it ? 'import.reversed' : 'import.asInFile'))}
            onChange={(value) => pick({ reversed: value })}
          />
          <Choice
            label={t('import.scale')}
            value={scale}
            options={SCALES}
            onChange={(value) => pick({ scale: value })}
          />
          <LengthField
            value={metres}
            onChange={(value) => pick({ scale: value / draft.lengthMetres })}
            onConfirm={agree}
          />
        </div>
        <section class="import-repairs" aria-label={t('import.repairs')} tabIndex={0}>
          <h3>{t('import.repairs')}</h3>
          <ul>
            {repairs.map((repair) => (
              <li key={repair}>{repair}</li>
            ))}
          </ul>
          {summary && repairs.length === 0 && <p class="muted">{t('import.noRepairs')}</p>}
        </section>
      </div>
    </Dialog>
  );
}
