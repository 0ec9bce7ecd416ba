import { BadInput } from '../../formats/bad-input';
import { writeSaveFiles, type Exported, type Sections } from '../../profile/save/save-file';
import { staysHere } from './keys';
import type { Saves } from './saves';
import { OTHERS, type SaveSection, type ShelfEntry } from './section';

export async function exportSave(
  saves: Saves,
  sections: readonly SaveSection[],
): Promise<Omit<Exported, 'files'> & { texts: string[] }> {
  const { shelf } = saves;
  const { failedReads } = shelf;
  const keys = (await shelf.keys('')).filter((key) => !staysHere(key));
  const read = keys.map(async (key): Promise<ShelfEntry> => [key, await shelf.get(key)]);
  const entries = (await Promise.all(read)).filter(([, value]) => value !== null);
  const { save, known } = saves;
  const complete = known && shelf.failedReads === failedReads;

  const lists: Sections = {};
  const others = entries.filter(([key]) => !sections.some(({ prefix }) => key.startsWith(prefix)));
  for (const section of sections) {
    const own = entries.filter(([key]) => key.startsWith(section.prefix));
    const { items, unreadable } = await section.collect(own, save).catch((error: unknown) => {
      // Its code could not be fetched. An export is the way out of trouble, so it goes on.
      if (error instanceof BadInput) return { items: [], unreadable: own };
      throw error;
    });
    lists[section.name] = items;
    others.push(...unreadable);
  }
  const texts = writeSaveFiles(save.document, { ...lists, [OTHERS]: others });
  return { texts, unreadable: others.length, complete };
}
