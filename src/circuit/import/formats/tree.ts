// Looks into parsed JSON or XML, where nothing can be relied on to have the right shape.

import type { Tags } from '../drawing';

export const field = (node: unknown, name: string): unknown =>
  typeof node === 'object' && node !== null && Object.hasOwn(node, name)
    ? (node as Record<string, unknown>)[name]
    : undefined;

export const listOf = (node: unknown): unknown[] =>
  Array.isArray(node) ? node : node === undefined || node === null ? [] : [node];

export const textOf = (node: unknown): string | undefined =>
  typeof node === 'string' && node.trim() !== '' ? node : undefined;

/** Everything at the end of `path`, however many there are at each step. */
export const children = (node: unknown, ...path: string[]): unknown[] =>
  path.reduce((nodes, tag) => nodes.flatMap((it) => listOf(field(it, tag))), listOf(node));

/** An XML element with attributes keeps its text beside them. */
export const content = (node: unknown): string | undefined => textOf(field(node, '#text') ?? node);

export const nameOf = (node: unknown): string | undefined => content(children(node, 'name')[0]);

/** Keeps the pairs whose value is a word, a number or a flag. */
export const tagsFrom = (pairs: unknown[][]): Tags =>
  Object.fromEntries(
    pairs
      .filter(([, value]) => ['string', 'number', 'boolean'].includes(typeof value) && value !== '')
      .map(([key, value]) => [String(key), String(value)]),
  );

export const tagsOf = (node: unknown): Tags =>
  tagsFrom(typeof node === 'object' && node !== null ? Object.entries(node) : []);
