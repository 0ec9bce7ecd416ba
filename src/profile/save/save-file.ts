import { BadInput } from '../../formats/bad-input';
import { decodeText } from '../../formats/decode-text';
import { loadProfile } from './load';
import { PROFILE_VERSION, type Profile } from '../profile';
import { isObject } from './repair';

const FORMAT = 'late-apex-save';
const MAX_SAVE_MEGABYTES = 20;

interface SaveFile {
  profile: Profile;
  /** What is stored beside the profile, by name: imported circuits, ghosts. */
  sections: Record<string, unknown>;
}

export const writeSaveFile = ({ profile, sections }: SaveFile): string =>
  `${JSON.stringify({ format: FORMAT, profile: { ...profile, applied: [] }, sections })}\n`;

/** Takes a size alone, so that a huge file is refused without being read. */
export function checkSaveSize(byteCount: number): void {
  if (byteCount > MAX_SAVE_MEGABYTES * 1024 * 1024) {
    throw new BadInput(`The file is too large: a save is at most ${MAX_SAVE_MEGABYTES} MB.`);
  }
}

function parseJson(text: string): unknown {
  if (text === '') throw new BadInput('The file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    const beganAsSave = text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text);
    throw new BadInput(
      beganAsSave
        ? 'The save is cut off or damaged: it is not complete JSON.'
        : 'The file is not a Late Apex save: it is not JSON.',
    );
  }
}

function describeOther(json: unknown): string {
  const format = isObject(json) && typeof json.format === 'string' ? json.format : '';
  const ours = /^late-apex-([a-z]{1,20})$/.exec(format);
  return ours ? `it is a ${ours[1]} file` : `it has no "format": "${FORMAT}"`;
}

const LONGEST_FIELD_NAME = 40;

/** The paths of the values that loading changed or dropped. One that it only added is no repair. */
function repairsOf(given: unknown, loaded: unknown, path = ''): string[] {
  if (typeof given !== 'object' || typeof loaded !== 'object' || !given || !loaded) {
    return given === loaded || path === '.version' ? [] : [path.slice(1, LONGEST_FIELD_NAME)];
  }
  return Object.entries(given).flatMap(([key, value]) =>
    repairsOf(value, Object.getOwnPropertyDescriptor(loaded, key)?.value, `${path}.${key}`),
  );
}

export function readSaveFile(bytes: Uint8Array): SaveFile & { repairs: string[] } {
  checkSaveSize(bytes.length);
  const json = parseJson(decodeText(bytes).trim());
  if (!isObject(json) || json.format !== FORMAT) {
    throw new BadInput(`The file is not a Late Apex save: ${describeOther(json)}.`);
  }
  const loaded = loadProfile(json.profile);
  if (loaded.kind === 'newer') {
    throw new BadInput(
      `The save is from a newer Late Apex (version ${loaded.version}; this one reads up to ${PROFILE_VERSION}). Update the game first.`,
    );
  }
  if (loaded.kind === 'unreadable') {
    throw new BadInput('The save is damaged: it has no profile with a version.');
  }
  const sections = json.sections ?? {};
  if (!isObject(sections)) throw new BadInput('The save is damaged: "sections" is not an object.');
  return { profile: loaded.profile, sections, repairs: repairsOf(json.profile, loaded.profile) };
}
