import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { message } from '../../formats/message';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from '../parts/button';
import { Dialog } from '../parts/dialog';
import { Comparison, outlineOf } from './comparison';

export function RestoreDialog({ onClose }: { onClose(): void }): JSX.Element {
  const menus = useMenus();
  // Another tab may change the list, and the choice must stay on the profile that it was made for.
  const [replaced] = useState(menus.services.saves.save.replaced);
  const [chosen, choose] = useState(replaced[0]);
  const [takesSettings, setTakesSettings] = useState(false);

  const restore = (): void => {
    onClose();
    const keepSettings = !takesSettings;
    menus.change({ kind: 'replace', by: chosen, cause: 'restore', at: Date.now(), keepSettings });
    menus.notify(message('save.restore.done', outlineOf(chosen.profile)));
  };
  const actions = (
    <>
      <Button sound="back" onPress={onClose}>
        {t('menu.cancel')}
      </Button>
      <Button first tone="primary" onPress={restore}>
        {t('save.restore.verb')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('save.restore.title')} onClose={onClose} actions={actions}>
      <div class="set-aside" role="group" aria-label={t('save.restore.list')}>
        {replaced.map((it, i) => (
          <Button
            key={i}
            tone="bare"
            class="tile"
            chosen={it === chosen}
            onPress={() => choose(it)}
          >
            <b>{t('save.restore.credits', { credits: it.profile.credits })}</b>
            <small>{t(`save.restore.cause.${it.cause}`)}</small>
            {it.at !== null && <small>{t('save.restore.when', { at: it.at })}</small>}
          </Button>
        ))}
      </div>
      <Comparison
        other={chosen.profile}
        heading={t('save.restore.heading')}
        takesSettings={takesSettings}
        onTakesSettings={setTakesSettings}
      />
      <p class="muted">{t('save.restore.effect')}</p>
    </Dialog>
  );
}
