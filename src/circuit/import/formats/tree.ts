// Looks into parsed JSON or XML, where nothing can be relied on to have the right shape.

export const field = (node: unknown, name: string): unknown =>
  typeof node === 'object' && node !== null && Object.hasOwn(node, name)
    ? (node as Record<string, unknown>)[name]
    : undefined;

export const listOf = (node: unknown): unknown[] =>
  Array.isArray(node) ? node : node === undefined || node === null ? [] : [node];

export const textOf = (node: unknown): string | undefined =>
  typeof node === 'string' && node.trim() !== '' ? node : undefined;
