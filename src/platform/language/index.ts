import LANGUAGES from 'virtual:languages';
import { matchLanguage, type Language } from '../../text/languages';
import type { Catalogue } from '../../text/translator';

export { LANGUAGES };

/** The first script has to read it at once, so it is the device's own and no part of the profile. */
const CHOICE_KEY = 'late-apex-language';
/** keeper.ts reads the same one. */
const CACHE = 'late-apex-text';

/** Null for the browser's. */
export function chosenLanguage(): string | null {
  try {
    return localStorage.getItem(CHOICE_KEY);
  } catch {
    return null;
  }
}

export function rememberLanguage(code: string | null): void {
  try {
    if (code === null) localStorage.removeItem(CHOICE_KEY);
    else localStorage.setItem(CHOICE_KEY, code);
  } catch {
    // With storage blocked, the choice lasts for this visit.
  }
}

/** The one asked for, or else the browser's, or else English. */
export const languageFor = (code: string | null): Language =>
  matchLanguage(LANGUAGES, [code ?? '', ...navigator.languages, 'en']) as Language;

async function keepOffline(url: string, response: Response): Promise<void> {
  try {
    await (await caches.open(CACHE)).put(url, response);
  } catch {
    // Plain http and a sandboxed frame have no cache, and no offline play.
  }
}

export async function fetchCatalogue({ url }: Language): Promise<Catalogue> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const copy = response.clone();
  const catalogue = (await response.json()) as Catalogue;
  void keepOffline(url, copy);
  return catalogue;
}
