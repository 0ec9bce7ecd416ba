// JSON would write these as 0 or null, and a race's hash can tell the difference.
export function spellNumber(_: string, value: unknown): unknown {
  if (Object.is(value, -0)) return { $number: '-0' };
  return typeof value === 'number' && !Number.isFinite(value) ? { $number: String(value) } : value;
}

export const readNumber = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && '$number' in value ? Number(value.$number) : value;
