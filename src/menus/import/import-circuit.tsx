import { message } from '../../formats/message';
import type { MenuController } from '../controller';
import { ImportDialog } from './import-dialog';
import './import.css';

/** Previews a circuit's file over the open page, and once it is added makes it Quick race's choice. */
export function importCircuit(menus: MenuController, file: File | null): void {
  if (!file) return;
  const { library } = menus.services;
  const close = (): void => menus.setDialog(null);
  const choose = (id: string): void => {
    close();
    menus.change({ kind: 'quick', choices: { circuit: id } });
    if (menus.navigation.trail[0] === 'main') menus.open('quick-race');
    else menus.notify(message('circuit.kept', { name: menus.circuit(id)?.name ?? file.name }));
  };
  // A file that is dropped on the last one's dialog gets a fresh one.
  close();
  menus.setDialog(
    <ImportDialog
      library={library}
      file={file}
      onPickAnother={() => void library.pick().then((next) => importCircuit(menus, next))}
      onClose={close}
      onAdded={choose}
    />,
  );
}
