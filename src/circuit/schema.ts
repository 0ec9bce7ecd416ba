// The pieces from which every file format's schema is built, so that all complain in one voice.

import * as v from 'valibot';
import { BadInput } from './bad-input';

export const AN_OBJECT = 'must be an object';

export function between(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(between(min, max), v.integer('must be a whole number'));

export const oneOf = <Name extends string>(names: readonly Name[]): v.GenericSchema<Name> =>
  v.picklist(names, `must be one of ${names.join(', ')}`);

function describe(subject: string, issue: v.BaseIssue<unknown>): string {
  const path = (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1, 60);
  const field = path ? `${subject}'s ${path}` : subject;
  if (issue.expected === 'never') return `${field} is not a field that the game knows`;
  if (issue.input === undefined) return `${field} is missing`;
  const found = typeof issue.input === 'object' ? '' : `, not ${issue.received.slice(0, 30)}`;
  return `${field} ${issue.message}${found}`;
}

/** Throws a BadInput that names the first bad field of `subject`, such as "The circuit". */
export function parseWith<Schema extends v.GenericSchema>(
  subject: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw new BadInput(`${describe(subject, result.issues[0]).replace(/\s+/g, ' ')}.`);
}

/** JSON.parse, with a one-line complaint about `subject`. */
export function parseJson(subject: string, text: string): unknown {
  if (text.trim() === '') throw new BadInput(`${subject} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ').slice(0, 120);
    throw new BadInput(`${subject} is not valid JSON, and may be cut off: ${cause}.`);
  }
}
