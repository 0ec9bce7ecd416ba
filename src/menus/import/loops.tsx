import type { JSX } from 'preact';
import type { Theme } from '../../../components/circuit';
import type { Draft } from '../../circuit/import/draft';
import { say, t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { CircuitMap } from '../parts/circuit-map';
import { formatDistance } from '../wording';

interface LoopsProps {
  drafts: Draft[];
  chosen: Draft;
  theme: Theme;
  onChange(draft: Draft): void;
}

/** A small map of each lap that a file offers. */
export function Loops({ drafts, chosen, theme, onChange }: LoopsProps): JSX.Element {
  const { units } = useMenus().profile.settings;
  return (
    <div class="import-loops" role="group" aria-label={t('import.loops')}>
      {drafts.map((draft, i) => {
        const length = formatDistance(draft.lengthMetres, units);
        return (
          <Button
            key={i}
            tone="bare"
            class="tile"
            label={t('import.loopChoice', { label: draft.label, length })}
            chosen={draft === chosen}
            onPress={() => onChange(draft)}
          >
            <CircuitMap circuit={{ outline: draft.outline, theme }} />
            <b>{length}</b>
            <small>{say(draft.label)}</small>
          </Button>
        );
      })}
    </div>
  );
}
