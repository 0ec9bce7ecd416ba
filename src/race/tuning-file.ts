import * as v from 'valibot';
import { TUNING_ENTRIES, type TuningChanges, type TuningEntry } from '../../components/tuning';
import { BadInput } from '../formats/bad-input';
import { decodeText } from '../formats/decode-text';
import { between, parseJson, parseWith, rule } from '../formats/schema';
import { checkVersion } from '../formats/version';

const FORMAT = 'late-apex-tuning';
export const TUNING_VERSION = 1;
const SUBJECT = 'The tuning file';
const MOST_BYTES = 200_000;

const isObject = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

function entryNamed(subject: string, name: string): TuningEntry {
  const entry = TUNING_ENTRIES.find((it) => it.name === name);
  if (entry) return entry;
  const meant = name.trim().toLowerCase();
  const near = TUNING_ENTRIES.find((it) => `.${it.name}`.toLowerCase().endsWith(`.${meant}`));
  const hint = near ? ` Did you mean ${near.name}?` : '';
  const quoted = JSON.stringify(name.slice(0, 60));
  throw new BadInput(`${subject} names ${quoted}, which is not a tuning value.${hint}`);
}

/** Reads values by full name, or nested by group. It refuses all of them if one is bad. */
export function parseTuningValues(subject: string, json: unknown): TuningChanges {
  if (!isObject(json)) throw new BadInput(`${subject} must hold an object of names and values.`);
  const pairs = Object.entries(json).flatMap(([name, value]) =>
    isObject(value) && !name.includes('.')
      ? Object.entries(value).map(([key, inner]) => [`${name}.${key}`, inner] as const)
      : [[name, value] as const],
  );
  return Object.fromEntries(
    pairs.map(([name, value]) => {
      const { min, max } = entryNamed(subject, name);
      return [name, parseWith(`${subject}'s ${name}`, between(min, max), value)];
    }),
  );
}

const Envelope = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(TUNING_VERSION, rule('rule.exactly', { value: TUNING_VERSION })),
  values: v.unknown(),
});

/** A file written by hand may leave out the envelope, and hold the values alone. */
export function parseTuningFile(json: unknown): TuningChanges {
  if (!isObject(json) || !('format' in json)) return parseTuningValues(SUBJECT, json);
  if (json.format !== FORMAT) {
    throw new BadInput(`This is not a tuning file: its format must be "${FORMAT}".`);
  }
  if (typeof json.version === 'number') checkVersion(SUBJECT, json.version, TUNING_VERSION);
  return parseTuningValues(SUBJECT, parseWith(SUBJECT, Envelope, json).values);
}

/** Takes a size alone, so that a huge file is refused without being read. */
export function checkTuningSize(byteCount: number): void {
  if (byteCount > MOST_BYTES) {
    throw new BadInput(`${SUBJECT} is too large: one is at most ${MOST_BYTES / 1000} kB.`);
  }
}

export function readTuningFile(bytes: Uint8Array): TuningChanges {
  checkTuningSize(bytes.length);
  return parseTuningFile(parseJson(SUBJECT, decodeText(bytes)));
}

/** In the table's order, and without the values that are defaults. */
export const realChanges = (changes: TuningChanges): TuningChanges =>
  Object.fromEntries(
    TUNING_ENTRIES.filter(({ name, value }) => (changes[name] ?? value) !== value).map(
      ({ name }) => [name, changes[name]],
    ),
  );

export const tuningDocument = (changes: TuningChanges): v.InferOutput<typeof Envelope> => ({
  format: FORMAT,
  version: TUNING_VERSION,
  values: realChanges(changes),
});

export const writeTuningFile = (changes: TuningChanges): string =>
  `${JSON.stringify(tuningDocument(changes), null, 2)}\n`;
