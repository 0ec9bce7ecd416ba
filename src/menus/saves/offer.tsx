import type { Menus } from '..';
import { message } from '../../formats/message';
import type { KeepingOffer } from '../../profile/save/keeping';
import { t } from '../../text';
import { loadDialogs } from './load-dialogs';

const ANSWERS: Readonly<Record<KeepingOffer, (menus: Menus) => void>> = {
  protect: (menus) =>
    void loadDialogs().then(
      ({ KeepDialog }) => menus.setDialog(<KeepDialog onClose={() => menus.setDialog(null)} />),
      (error: unknown) => menus.refuse(error),
    ),
  'carry-over': (menus) => menus.open('profile'),
};

/** A toast, which holds up nothing. Null withdraws any that is shown. */
export function showKeepingOffer(menus: Menus, offer: KeepingOffer | null): void {
  for (const it of Object.keys(ANSWERS) as KeepingOffer[]) {
    const text = message(`save.offer.${it}`);
    const action = { label: t(`save.offer.${it}.answer`), run: () => ANSWERS[it](menus) };
    if (it === offer) menus.notify(text, action);
    else menus.withdraw(text);
  }
}
