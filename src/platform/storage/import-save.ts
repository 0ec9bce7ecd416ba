import * as v from 'valibot';
import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';
import { list, parseWith, Text } from '../../formats/schema';
import { readSaveFile } from '../../profile/save/read-save-file';
import { checkSaveSize, type IncomingSave } from '../../profile/save/save-file';
import { staysHere } from './keys';
import type { Saves } from './saves';
import { OTHERS, type SaveSection } from './section';
import type { Shelf } from './shelf';

const Others = list(v.tuple([Text, v.unknown()]));

/** What the exporting game could not read goes back where it lay, unless that place is taken. */
function prepareOthers(shelf: Shelf, items: unknown[]): () => Promise<unknown> {
  const entries = parseWith(message('save.others'), Others, items);
  return () =>
    Promise.all(
      entries
        .filter(([key]) => !staysHere(key))
        .map(([key, value]) => shelf.update(key, (stored) => stored ?? value)),
    );
}

/** Changes nothing, and rejects with BadInput unless the whole file is usable. */
export async function readSave(
  saves: Saves,
  sections: readonly SaveSection[],
  file: Blob,
): Promise<IncomingSave> {
  checkSaveSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new BadInput(message('file.unreadable'));
  });
  const { sections: lists, repairs, ...by } = readSaveFile(new Uint8Array(bytes));
  const commits = await Promise.all([
    prepareOthers(saves.shelf, lists[OTHERS] ?? []),
    ...sections.map((section) => section.prepare(lists[section.name] ?? [], by)),
  ]);
  const names = [OTHERS, ...sections.map(({ name }) => name)];
  const unknown = Object.keys(lists).filter((name) => !names.includes(name));
  return {
    ...by,
    repairs: [...repairs, ...unknown.map((name) => `sections.${name.slice(0, 30)}`)],
    counts: Object.fromEntries(names.map((name) => [name, lists[name]?.length ?? 0])),
    async accept({ keepSettings }) {
      await Promise.all([
        saves.apply({ kind: 'replace', by, cause: 'import', at: Date.now(), keepSettings }),
        ...commits.map((commit) => commit()),
      ]);
    },
  };
}
