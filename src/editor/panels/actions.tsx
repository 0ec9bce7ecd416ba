import type { JSX } from 'preact';
import type { CompiledCircuit } from '../../circuit/compile';
import { message } from '../../formats/message';
import { useMenus, type MenuController } from '../../menus/controller';
import { Button } from '../../menus/parts/button';
import { Icon } from '../../menus/parts/icon';
import { shareCircuit } from '../../menus/share/circuit';
import { t } from '../../text';
import type { Session } from '../session';

/** The list holds one circuit of each shape, and a draft takes over none that it did not put there. */
function save(menus: MenuController, session: Session, circuit: CompiledCircuit): void {
  const twin = circuit.id !== session.savedAs && menus.circuit(circuit.id);
  if (twin) return menus.notify(message('editor.twin', { name: twin.name }));
  session.host.keep(circuit, session.savedAs);
  session.markSaved(circuit.id);
  menus.change({ kind: 'quick', choices: { circuit: circuit.id } });
  menus.notify(message('circuit.kept', { name: circuit.name }));
}

function race(menus: MenuController, { id, grid }: CompiledCircuit): void {
  const { quick } = menus.profile;
  menus.start({
    ...quick,
    race: 'race',
    circuit: id,
    rivals: Math.min(quick.rivals, grid.length - 1),
  });
}

type Use = (circuit: CompiledCircuit) => void;

/** A press may come before the design has rested, and then waits for it to be built. */
const onceBuilt = (session: Session, menus: MenuController, use: Use): void =>
  void session
    .build()
    .then((verdict) => verdict?.kind === 'sound' && use(verdict.circuit))
    .catch((error: unknown) => menus.refuse(error));

export const testDrive = (session: Session, menus: MenuController): void =>
  onceBuilt(session, menus, (circuit) => {
    menus.clearForRace();
    session.host.testDrive(circuit);
  });

export function Actions({ session, onOpen }: { session: Session; onOpen(): void }): JSX.Element {
  const menus = useMenus();
  const refused = session.road.length === 0 || session.verdict?.kind === 'faulty';
  const withCircuit = (use: Use) => () => onceBuilt(session, menus, use);
  const isSaved = session.isSaved && menus.services.library.holds(session.savedAs ?? '');
  return (
    <footer class="actions">
      <Button onPress={onOpen}>{t('editor.open')}</Button>
      <Button
        refused={refused}
        onPress={withCircuit((it) => (isSaved ? race(menus, it) : save(menus, session, it)))}
      >
        {t(isSaved ? 'editor.race' : 'editor.save')}
      </Button>
      <Button refused={refused} onPress={withCircuit((it) => shareCircuit(menus, it))}>
        {t('share.sheet')}
      </Button>
      <Button tone="primary" refused={refused} onPress={() => testDrive(session, menus)}>
        {t('editor.testDrive')}
        <Icon name="next" />
      </Button>
    </footer>
  );
}
