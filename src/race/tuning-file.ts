import * as v from 'valibot';
import { TUNING_ENTRIES, type TuningChanges, type TuningEntry } from '../../components/tuning';
import { BadInput } from '../formats/bad-input';
import { message, type Wording } from '../formats/message';
import { between, parseWith, rule } from '../formats/schema';
import { checkVersion } from '../formats/version';

export const TUNING_FORMAT = 'late-apex-tuning';
export const TUNING_VERSION = 1;
export const TUNING_FILE = message('tuning.file');

const isObject = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

function entryNamed(subject: Wording, name: string): TuningEntry {
  const entry = TUNING_ENTRIES.find((it) => it.name === name);
  if (entry) return entry;
  const meant = name.trim().toLowerCase();
  const near = TUNING_ENTRIES.find((it) => `.${it.name}`.toLowerCase().endsWith(`.${meant}`));
  const values = { subject, name: JSON.stringify(name.slice(0, 60)) };
  throw new BadInput(
    near
      ? message('tuning.misspeltName', { ...values, meant: near.name })
      : message('tuning.unknownName', values),
  );
}

/** Reads values by full name, or nested by group. It refuses all of them if one is bad. */
export function parseTuningValues(subject: Wording, json: unknown): TuningChanges {
  if (!isObject(json)) throw new BadInput(message('tuning.notAnObject', { subject }));
  const pairs = Object.entries(json).flatMap(([name, value]) =>
    isObject(value) && !name.includes('.')
      ? Object.entries(value).map(([key, inner]) => [`${name}.${key}`, inner] as const)
      : [[name, value] as const],
  );
  return Object.fromEntries(
    pairs.map(([name, value]) => {
      const { min, max } = entryNamed(subject, name);
      const field = message('field.of', { subject, path: name });
      return [name, parseWith(field, between(min, max), value)];
    }),
  );
}

const Envelope = v.strictObject({
  format: v.literal(TUNING_FORMAT),
  version: v.literal(TUNING_VERSION, rule('rule.exactly', { value: TUNING_VERSION })),
  values: v.unknown(),
});

/** A file written by hand may leave out the envelope, and hold the values alone. */
export function parseTuningFile(json: unknown): TuningChanges {
  if (!isObject(json) || !('format' in json)) return parseTuningValues(TUNING_FILE, json);
  if (json.format !== TUNING_FORMAT) {
    throw new BadInput(message('tuning.wrongFormat', { format: TUNING_FORMAT }));
  }
  if (typeof json.version === 'number') checkVersion(TUNING_FILE, json.version, TUNING_VERSION);
  return parseTuningValues(TUNING_FILE, parseWith(TUNING_FILE, Envelope, json).values);
}

/** In the table's order, and without the values that are defaults. */
export const realChanges = (changes: TuningChanges): TuningChanges =>
  Object.fromEntries(
    TUNING_ENTRIES.filter(({ name, value }) => (changes[name] ?? value) !== value).map(
      ({ name }) => [name, changes[name]],
    ),
  );

export const tuningDocument = (changes: TuningChanges): v.InferOutput<typeof Envelope> => ({
  format: TUNING_FORMAT,
  version: TUNING_VERSION,
  values: realChanges(changes),
});

export const writeTuningFile = (changes: TuningChanges): string =>
  `${JSON.stringify(tuningDocument(changes), null, 2)}\n`;
