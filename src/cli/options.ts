import { parseArgs } from 'node:util';
import { BadInput } from '../formats/bad-input';

export interface Options<Flag extends string, Valued extends string> {
  flags: Record<Flag, boolean>;
  values: Partial<Record<Valued, string>>;
  /** The one argument that is not an option. */
  operand: string | undefined;
}

/** Reads `--flag`, `--name value` and `--name=value`, and at most one operand. */
export function parseOptions<Flag extends string, Valued extends string = never>(
  args: string[],
  flagNames: readonly Flag[],
  valuedNames: readonly Valued[] = [],
): Options<Flag, Valued> {
  const options = Object.fromEntries(
    valuedNames.map((name) => [name, { type: 'string' as const }]),
  );
  // Not strict, because its own complaints run to several lines and refuse a negative number.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const flags = Object.fromEntries(flagNames.map((name) => [name, false])) as Record<Flag, boolean>;
  const values: Partial<Record<Valued, string>> = {};
  const operands: string[] = [];

  for (const token of tokens) {
    if (token.kind === 'positional') operands.push(token.value);
    if (token.kind !== 'option') continue;
    const given = token.name === 'h' ? 'help' : token.name;
    const flag = flagNames.find((name) => name === given);
    const valued = valuedNames.find((name) => name === given);
    if (flag) {
      if (token.value !== undefined) throw new BadInput(`${token.rawName} takes no value.`);
      flags[flag] = true;
    } else if (valued) {
      if (!token.value || token.value.startsWith('--')) {
        throw new BadInput(`${token.rawName} needs a value.`);
      }
      values[valued] = token.value;
    } else {
      throw new BadInput(`There is no option ${token.rawName}. See --help.`);
    }
  }
  if (operands.length > 1) throw new BadInput(`Unexpected argument "${operands[1]}". See --help.`);
  return { flags, values, operand: operands[0] };
}
