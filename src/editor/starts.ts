// The ways in which a draft begins.

import { blankDesign, type Design, type Draft } from '../circuit/edit/draft';
import { designOf } from '../circuit/edit/open';
import { generateCircuit } from '../circuit/generate';
import { freshSeed } from '../platform/seed';
import { t } from '../text';
import type { EditorHost } from './host';

/** It is stored at its first edit, so looking at a circuit leaves nothing behind. */
export const draftOf = (design: Design, savedAs: string | null = null): Draft => ({
  id: Array.from(crypto.getRandomValues(new Uint32Array(2)), (bits) => bits.toString(36)).join(''),
  design,
  savedAs,
  editedAt: Date.now(),
});

/** It is numbered, so as not to share a name with any of `others`. */
export function blankDraft(others: readonly Draft[] = []): Draft {
  const names = Array.from({ length: others.length + 1 }, (_, i) =>
    t('editor.untitled', { number: i + 1 }),
  );
  const [name] = names.filter((it) => others.every(({ design }) => design.name !== it));
  return draftOf(blankDesign(name));
}

export const randomDesign = (): Design => designOf(generateCircuit(`random-${freshSeed()}`));

export const lastDraft = async ({ drafts }: Pick<EditorHost, 'drafts'>): Promise<Draft> =>
  (await drafts.list()).at(0) ?? blankDraft();

/** One of the player's own circuits is changed in its place, through its draft if it has one. */
export async function draftForOwn(
  host: Pick<EditorHost, 'drafts' | 'fileOf'>,
  id: string,
): Promise<Draft> {
  const draft = (await host.drafts.list()).find(
    ({ savedAs, design }) => savedAs === id && design.knots.length > 0,
  );
  return draft ?? draftOf(designOf(await host.fileOf(id)), id);
}
