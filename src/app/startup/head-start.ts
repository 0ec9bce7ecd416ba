// The page's first script is little more than this file and its imports, and runs while the rest of
// the game downloads. So it must not import PixiJS, matter-js, howler or the menus.

import { BUILT_IN_IDS, compileBuiltIn } from '../../circuit/built-in';
import type { CompiledCircuit } from '../../circuit/compile';
import { Presence } from '../../platform/presence';
import { DEFAULT_CIRCUIT } from '../../race/options';
import { paintAtlas } from '../../render/atlas';
import { readAddress, type Address } from './address';
import { chosenLanguage, fetchCatalogue, languageFor } from '../../platform/language';
import type { Catalogue } from '../../text/translator';
import { explainFailedDownload, wordFailuresFrom } from './failure';

export interface HeadStart {
  address: Address;
  presence: Presence;
  atlas: HTMLCanvasElement;
  catalogue: Catalogue;
  /** The one that is likely to be shown first. */
  circuit: CompiledCircuit;
}

/** The words come well before the rest of the game, which may be late or never come. */
function wordLoadingFrom(catalogue: Catalogue): void {
  wordFailuresFrom(catalogue);
  const overdue = document.querySelector('.overdue');
  if (overdue) overdue.textContent = String(catalogue['html.overdue']);
}

/** Null, after telling the player, if their language cannot be had. */
export async function makeHeadStart(): Promise<HeadStart | null> {
  const address = readAddress(location.search);
  const presence = new Presence();
  const language = languageFor(address.language ?? chosenLanguage());
  const fetching = fetchCatalogue(language).then((catalogue) => {
    wordLoadingFrom(catalogue);
    return catalogue;
  }, explainFailedDownload);
  const atlas = paintAtlas();
  const id = BUILT_IN_IDS.find((builtIn) => builtIn === address.circuit) ?? DEFAULT_CIRCUIT;
  const circuit = compileBuiltIn(id);
  const catalogue = await fetching;
  return catalogue ? { address, presence, circuit, catalogue, atlas: await atlas } : null;
}
