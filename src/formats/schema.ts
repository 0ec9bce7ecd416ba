// The pieces from which every file format's schema is built, so that all complain in one voice.

import * as v from 'valibot';
import { BadInput } from './bad-input';
import {
  message,
  type Message,
  type MessageKey,
  type MessageValues,
  type Wording,
} from './message';

/** What a field must be. Valibot keeps a complaint as a string, so the fact travels in it as JSON. */
export const rule = (key: MessageKey, values?: MessageValues): string =>
  JSON.stringify(message(key, values));

/** A schema that states no rule complains in valibot's own English. */
const ruleIn = ({ message: complaint }: v.BaseIssue<unknown>): Message =>
  complaint.startsWith('{') ? (JSON.parse(complaint) as Message) : message('rule.valid');

export const Text = v.string(rule('rule.text'));
export const Flag = v.boolean(rule('rule.flag'));
export const Fingerprint = v.pipe(Text, v.regex(/^[0-9a-f]{8}$/, rule('rule.fingerprint')));

/** Refuses a field that it does not name. */
export const object = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> => v.strictObject(entries, rule('rule.object'));

export const list = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> =>
  v.array(item, rule('rule.list'));

export function between(min: number, max: number): v.GenericSchema<number> {
  const range = rule('rule.between', { min, max });
  return v.pipe(v.number(range), v.minValue(min, range), v.maxValue(max, range));
}

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(between(min, max), v.integer(rule('rule.whole')));

export const oneOf = <Name extends string>(names: readonly Name[]): v.GenericSchema<Name> =>
  v.picklist(names, rule('rule.oneOf', { names: names.join(', ') }));

const onOneLine = (text: string): string => text.replace(/\s+/g, ' ');

function describe(subject: Wording, issue: v.BaseIssue<unknown>): Message {
  const path = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1, 60);
  const field = path ? message('field.of', { subject, path: onOneLine(path) }) : subject;
  if (issue.expected === 'never') return message('field.unknown', { field });
  if (issue.input === undefined) return message('field.missing', { field });
  const broken = { field, rule: ruleIn(issue) };
  if (typeof issue.input === 'object') return message('field.wrong', broken);
  return message('field.wrongValue', { ...broken, found: onOneLine(issue.received.slice(0, 30)) });
}

/** Throws a BadInput that names the first bad field of `subject`, such as "The circuit". */
export function parseWith<Schema extends v.GenericSchema>(
  subject: Wording,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw new BadInput(describe(subject, result.issues[0]));
}
