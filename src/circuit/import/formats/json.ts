import { BadInput } from '../../../formats/bad-input';

/** A string, which is kept, or a comment or last comma, which people add and JSON forbids. */
const STRING_OR_SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)|,(?=\s*[\]}])/g;

/** Blanks leave everything else on its line, for the sake of a complaint. */
const withoutSlips = (text: string): string =>
  text.replace(STRING_OR_SLIP, (found) => (found[0] === '"' ? found : found.replace(/./g, ' ')));

/** A table's title may begin with a bracket or a comment too. */
export const isJson = (text: string): boolean =>
  /^\s*(\{\s*(["'}]|$)|\[\s*[[{\]])/.test(withoutSlips(text.slice(0, 10_000)));

export function readJson(text: string): unknown {
  try {
    return JSON.parse(withoutSlips(text));
  } catch (error) {
    const cause = (error as Error).message.replace(/[\p{C}\s]+/gu, ' ').slice(0, 120);
    // Each engine words its complaint differently, and not all of them say where.
    const [, before, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(cause) ?? [];
    if (!position) throw new BadInput(`The JSON is broken or cut off: ${cause}.`);
    const line = text.slice(0, Number(position)).split('\n').length;
    throw new BadInput(`The JSON is broken or cut off on line ${line}: ${before}.`);
  }
}
