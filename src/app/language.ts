import { message } from '../formats/message';
import type { Menus } from '../menus';
import { fetchCatalogue, languageFor, rememberLanguage } from '../platform/language';
import { locale, speak } from '../text';
import type { Catalogue } from '../text/translator';
import type { Presenter } from './present/presenter';
import { wordFailuresFrom } from './startup/failure';

export function adoptLanguage(catalogue: Catalogue): void {
  speak(catalogue);
  wordFailuresFrom(catalogue);
  // It also chooses between the Japanese and Chinese forms of a character.
  document.documentElement.lang = locale();
}

/** Null asks for the browser's. A language that cannot be fetched changes nothing. */
export async function changeLanguage(
  { menus, presenter }: { menus: Pick<Menus, 'notify' | 'refresh'>; presenter: Presenter },
  code: string | null,
): Promise<void> {
  const catalogue = await fetchCatalogue(languageFor(code)).catch(() => null);
  if (!catalogue) return menus.notify(message('failure.partMissing'));
  adoptLanguage(catalogue);
  rememberLanguage(code);
  presenter.refresh();
  menus.refresh();
}
