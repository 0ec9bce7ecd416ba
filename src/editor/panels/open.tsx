import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Draft } from '../../circuit/edit/draft';
import { designOf } from '../../circuit/edit/open';
import { loopMetres, traceOf } from '../../circuit/edit/trace';
import { useMenus } from '../../menus/controller';
import { useTask } from '../../menus/import/use-task';
import { Button } from '../../menus/parts/button';
import { CircuitMap } from '../../menus/parts/circuit-map';
import { Confirm, Dialog } from '../../menus/parts/dialog';
import { t } from '../../text';
import type { Session } from '../session';
import { blankDraft, draftOf, randomDesign } from '../starts';
import { Glyph } from './glyph';

const MAP_STEPS = 200;

function DraftMap({ draft: { design } }: { draft: Draft }): JSX.Element {
  const outline = useMemo(() => {
    const road = traceOf(design.knots, loopMetres(design.knots) / MAP_STEPS);
    return road.map(({ x, y }): [number, number] => [x, y]);
  }, [design]);
  return <CircuitMap circuit={outline.length > 0 ? { outline, theme: design.theme } : undefined} />;
}

/** Every way to another draft. The present one is stored already, so none of them asks first. */
export function OpenDialog({
  session,
  onClose,
}: {
  session: Session;
  onClose(): void;
}): JSX.Element {
  const menus = useMenus();
  const { host } = session;
  const [doomed, setDoomed] = useState<Draft | null>(null);
  const [deleted, setDeleted] = useState(0);
  const { result: drafts = [] } = useTask(() => host.drafts.list(), [deleted]);
  const open = (draft: Draft): void => {
    if (draft.id !== session.draftId) session.open(draft);
    onClose();
  };
  const copy = (id: string): void =>
    void host.fileOf(id).then(
      (file) => open(draftOf(designOf(file))),
      (error: unknown) => menus.refuse(error),
    );
  const remove = ({ id }: Draft): void => {
    host.drafts.remove(id);
    if (id === session.draftId) session.open(blankDraft(drafts));
    setDeleted(deleted + 1);
  };
  const actions = (
    <>
      <Button sound="back" onPress={onClose}>
        {t('menu.close')}
      </Button>
      <Button onPress={() => open(draftOf(randomDesign()))}>{t('editor.tool.random')}</Button>
      <Button first tone="primary" onPress={() => open(blankDraft(drafts))}>
        {t('editor.drawNew')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('editor.openTitle')} onClose={onClose} actions={actions}>
      {drafts.length > 0 && <h3>{t('editor.drafts')}</h3>}
      <div class="tiles editor-shelf">
        {drafts.map((draft) => (
          <div key={draft.id}>
            <Button
              tone="bare"
              class="tile"
              chosen={draft.id === session.draftId}
              onPress={() => open(draft)}
            >
              <DraftMap draft={draft} />
              <b>{draft.design.name}</b>
            </Button>
            <Button
              label={t('editor.deleteDraft', { name: draft.design.name })}
              onPress={() => setDoomed(draft)}
            >
              <Glyph name="remove" />
            </Button>
          </div>
        ))}
      </div>
      <h3>{t('editor.startFrom')}</h3>
      <div class="tiles editor-shelf">
        {menus.services.circuits().map((circuit) => (
          <Button key={circuit.id} tone="bare" class="tile" onPress={() => copy(circuit.id)}>
            <CircuitMap circuit={circuit} />
            <b>{circuit.name}</b>
          </Button>
        ))}
      </div>
      {doomed && (
        <Confirm
          danger
          title={t('editor.deleteQuestion')}
          verb={t('import.delete')}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>{t('editor.deleteWarning', { name: doomed.design.name })}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
