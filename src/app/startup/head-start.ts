// The page's first script is little more than this file and its imports, and runs while the rest of
// the game downloads. So it must not import PixiJS, matter-js, howler or the menus.

import { BUILT_IN_IDS, compileBuiltIn } from '../../circuit/built-in';
import type { CompiledCircuit } from '../../circuit/compile';
import { Presence } from '../../platform/presence';
import { DEFAULT_CIRCUIT } from '../../race/options';
import { paintAtlas } from '../../render/atlas';
import { readAddress, type Address } from './address';

export interface HeadStart {
  address: Address;
  presence: Presence;
  atlas: HTMLCanvasElement;
  /** The one that is likely to be shown first. */
  circuit: CompiledCircuit;
}

export async function makeHeadStart(): Promise<HeadStart> {
  const address = readAddress(location.search);
  const presence = new Presence();
  const atlas = paintAtlas();
  const id = BUILT_IN_IDS.find((builtIn) => builtIn === address.circuit) ?? DEFAULT_CIRCUIT;
  return { address, presence, circuit: compileBuiltIn(id), atlas: await atlas };
}
