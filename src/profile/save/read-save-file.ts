// Apart from save-file.ts, so that the first download carries no reader of encodings or JSON.

import { BadInput } from '../../formats/bad-input';
import { decodeText } from '../../formats/decode-text';
import { parseJson } from '../../formats/json';
import { message, type Message } from '../../formats/message';
import { PROFILE_VERSION } from '../profile';
import { hold, isObject, type Held } from './document';
import { loadProfile } from './load';
import { checkSaveSize, SAVE_FORMAT, type Sections } from './save-file';

const SAVE = message('save.file');
const LONGEST_FIELD_NAME = 40;

function jsonIn(text: string): unknown {
  try {
    return parseJson(SAVE, text);
  } catch (error) {
    const start = text.trim();
    const beganAsSave = text.includes(SAVE_FORMAT) || `{"format":"${SAVE_FORMAT}`.startsWith(start);
    throw beganAsSave ? error : new BadInput(message('save.notJson'));
  }
}

function describeOther(json: unknown): Message {
  const format = isObject(json) && typeof json.format === 'string' ? json.format : '';
  const [, kind] = /^late-apex-([a-z]{1,20})$/.exec(format) ?? [];
  return kind ? message('save.otherKind', { kind }) : message('save.noFormat');
}

/** The paths of the values that loading changed or dropped. One that it only added is no repair. */
function repairsOf(given: unknown, loaded: unknown, path = ''): string[] {
  if (typeof given !== 'object' || typeof loaded !== 'object' || !given || !loaded) {
    return given === loaded ? [] : [path.slice(1, LONGEST_FIELD_NAME)];
  }
  return Object.entries(given).flatMap(([key, value]) =>
    repairsOf(value, Object.getOwnPropertyDescriptor(loaded, key)?.value, `${path}.${key}`),
  );
}

function sectionsIn(json: unknown): Sections {
  if (!isObject(json)) throw new BadInput(message('save.badSections'));
  const name = Object.keys(json).find((key) => !Array.isArray(json[key]));
  if (name === undefined) return json as Sections;
  throw new BadInput(message('save.badSection', { name: name.slice(0, LONGEST_FIELD_NAME) }));
}

export function readSaveFile(bytes: Uint8Array): Held & { sections: Sections; repairs: string[] } {
  checkSaveSize(bytes.length);
  const json = jsonIn(decodeText(bytes));
  if (!isObject(json) || json.format !== SAVE_FORMAT) throw new BadInput(describeOther(json));
  const loaded = loadProfile(json.profile);
  if (loaded.kind === 'newer') {
    throw new BadInput(message('save.newer', { found: loaded.version, newest: PROFILE_VERSION }));
  }
  if (loaded.kind === 'unreadable') throw new BadInput(message('save.noProfile'));
  return {
    ...hold(loaded.profile),
    sections: sectionsIn(json.sections ?? {}),
    repairs: repairsOf(loaded.document, loaded.profile),
  };
}
