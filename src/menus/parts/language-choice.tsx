import type { JSX } from 'preact';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from './button';

/** Each language is named in itself, so that it can be found from any other. */
export function LanguageChoice(): JSX.Element {
  const { languages, send } = useMenus().services;
  const chosen = languages.chosen();
  const choice = (code: string | null, name: string): JSX.Element => (
    <Button key={code} chosen={code === chosen} onPress={() => send({ kind: 'language', code })}>
      <span lang={code ?? undefined}>{name}</span>
    </Button>
  );
  return (
    <section class="card" aria-label={t('settings.language')}>
      <h2>{t('settings.language')}</h2>
      <div class="languages">
        {choice(null, t('settings.language.browser'))}
        {languages.all.map(({ code, name }) => choice(code, name))}
      </div>
    </section>
  );
}
