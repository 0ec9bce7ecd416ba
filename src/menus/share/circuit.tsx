import type { CompiledCircuit } from '../../circuit/compile';
import { circuitLink } from '../../circuit/link';
import { t } from '../../text';
import type { MenuController } from '../controller';
import { ShareDialog } from '.';

/** Throws BadInput for a circuit too large for a link. */
export function shareCircuit(menus: MenuController, { id, file, builtIn }: CompiledCircuit): void {
  const link = circuitLink(location.href, builtIn ? { kind: 'id', id } : { kind: 'file', file });
  const show = (dialog: MenuController['dialog']): void => {
    menus.dialog = dialog;
    menus.redraw();
  };
  show(
    <ShareDialog
      title={t('share.circuit.title')}
      link={link}
      label={t('share.circuit.link')}
      text={t('share.circuit.invitation', { name: file.name })}
      note={t('share.circuit.private')}
      onSaveFile={() => menus.services.library.saveFile(file)}
      onClose={() => show(null)}
    >
      <p>{t('share.circuit.about', { name: file.name })}</p>
    </ShareDialog>,
  );
}
