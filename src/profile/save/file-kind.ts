import { getNodeValue, parseTree } from 'jsonc-parser';
import { TUNING_TABLE } from '../../../components/tuning';
import { decodeText } from '../../formats/decode-text';
import { looksLikeReplay } from '../../race/replay/read';
import { TUNING_FORMAT } from '../../race/tuning-file';
import { SAVE_FORMAT } from './save-file';

export type FileKind = 'replay' | 'save' | 'tuning' | 'scenario' | 'circuit';

/** So much of a file's beginning tells what it is. */
export const TELLING_BYTES = 200_000;

/** The members of a JSON object, as far as it can be read. None for anything else. */
function membersOf(opening: Uint8Array): Record<string, unknown> {
  try {
    const tree = parseTree(decodeText(opening));
    return tree?.type === 'object' ? (getNodeValue(tree) as Record<string, unknown>) : {};
  } catch {
    // Whoever reads the file says what is wrong with it.
    return {};
  }
}

/** Whatever is not one of the game's other files is taken for a circuit, which has many formats. */
export function kindOfFile(opening: Uint8Array): FileKind {
  if (looksLikeReplay(opening)) return 'replay';
  const members = membersOf(opening);
  const names = Object.keys(members);
  if (members.format === SAVE_FORMAT) return 'save';
  if (members.format === TUNING_FORMAT) return 'tuning';
  if (members.format !== undefined) return 'circuit';
  if (names.includes('cars')) return 'scenario';
  const isTuned = (name: string): boolean => Object.hasOwn(TUNING_TABLE, name.split('.')[0]);
  return names.some(isTuned) ? 'tuning' : 'circuit';
}
