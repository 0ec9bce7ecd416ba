import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { THEMES } from '../../../components/circuit';
import { LIMITS } from '../../circuit/file';
import type { Choices, Draft } from '../../circuit/import/draft';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { CircuitMap } from '../parts/circuit-map';
import { Dialog } from '../parts/dialog';
import { Choice, named, type Options } from '../parts/fields';
import { formatDistance } from '../wording';
import type { CircuitLibrary } from './library';
import { useTask } from './use-task';

const DIRECTIONS: Options<boolean> = [
  [false, 'As in the file'],
  [true, 'Reversed'],
];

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
  draft: Draft;
  onAdded(id: string): void;
  onClose(): void;
}

export function PreviewDialog({ library, draft, onAdded, onClose }: PreviewProps): JSX.Element {
  const menus = useMenus();
  const { name, theme = 'parkland' } = draft.file;
  const [choices, setChoices] = useState<Choices>({ name, theme, reversed: false, scale: 1 });
  /** What the player has agreed to. A later change withdraws it, which stops the build. */
  const [agreed, setAgreed] = useState<Choices | null>(null);
  const [share, setShare] = useState(0);

  const { reversed, scale } = choices;
  const preview = useTask(
    (signal) => library.preview(draft, { ...choices, name }, signal),
    [reversed, scale],
  );
  const build = useTask(
    (signal) =>
      agreed &&
      library.add(draft, agreed, { signal, onProgress: setShare }).then(({ id }) => onAdded(id)),
    [agreed],
  );

  const choose = (changed: Partial<Choices>): void => {
    setChoices({ ...choices, ...changed });
    setAgreed(null);
  };
  const agree = (): void => {
    setShare(0);
    setAgreed({ ...choices, name: choices.name.trim() || name });
  };

  const summary = preview.result?.summary;
  const twin = preview.problem ? undefined : summary && menus.circuit(summary.id);
  const problem = preview.problem ?? build.problem;
  const repairs = [...draft.repairs, ...(preview.result?.works ?? [])];
  const actions = (
    <>
      {problem && (
        <p class="problem import-status" role="alert">
          {problem}
        </p>
      )}
      {build.isRunning && (
        <progress class="import-progress import-status" aria-label="Building" value={share} />
      )}
      {twin && !problem && !build.isRunning && (
        <p class="muted import-status">You have this road as “{twin.name}”. Its records stay.</p>
      )}
      <Button sound="back" onPress={onClose}>
        Cancel
      </Button>
      <Button
        first
        tone="primary"
        refused={preview.problem !== undefined || build.isRunning}
        onPress={agree}
      >
        {twin ? 'Replace' : 'Add circuit'}
      </Button>
    </>
  );
  return (
    <Dialog wide title="Import circuit" onClose={onClose} actions={actions}>
      <div class="import-preview">
        <div class="import-map" aria-busy={preview.isRunning}>
          <CircuitMap circuit={summary && { outline: summary.outline, theme: choices.theme }} />
          {summary && !preview.problem && (
            <output aria-label="Lap length">
              {formatDistance(summary.lengthMetres, menus.profile.settings.units)}
            </output>
          )}
        </div>
        <div class="import-choices">
          <label class="field">
            <span class="field-name">Name</span>
            <input
              type="text"
              value={choices.name}
              placeholder={name}
              maxLength={LIMITS.nameLength}
              autocomplete="off"
              spellcheck={false}
              onInput={(event) => choose({ name: event.currentTarget.value })}
            />
          </label>
          <Choice
            label="Theme"
            value={choices.theme}
            options={named(THEMES)}
            onChange={(value) => choose({ theme: value })}
          />
          <Choice
            label="Direction"
            value={reversed}
            options={DIRECTIONS}
            onChange={(value) => choose({ reversed: value })}
          />
          <Choice
            label="Scale"
            value={scale}
            options={SCALES}
            onChange={(value) => choose({ scale: value })}
          />
        </div>
        <section class="import-repairs" aria-label="Repairs" tabIndex={0}>
          <h3>Repairs</h3>
          <ul>
            {repairs.map((repair) => (
              <li key={repair}>{repair}</li>
            ))}
          </ul>
          {summary && repairs.length === 0 && <p class="muted">None were needed.</p>}
        </section>
      </div>
    </Dialog>
  );
}
