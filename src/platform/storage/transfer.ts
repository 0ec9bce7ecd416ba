import { BadInput } from '../../formats/bad-input';
import { checkSaveSize, readSaveFile, writeSaveFile } from '../../profile/save/save-file';
import { downloadFile, pickFile } from '../files';
import type { Saves } from './saves';

/** Something kept beside the profile that travels with an exported save. */
export interface SaveSection {
  /** Permanent: save files refer to it. */
  name: string;
  /** Plain JSON. */
  collect(): Promise<unknown>;
  /** Checks it all and changes nothing, throwing BadInput at a fault. Returns the way to store it. */
  prepare(json: unknown): Promise<() => Promise<void>>;
}

/** `complete` is false when storage failed, so that the file holds only what this page knows. */
export async function exportSave(
  saves: Saves,
  sections: readonly SaveSection[],
): Promise<{ text: string; complete: boolean }> {
  const { failedReads } = saves.shelf;
  const collected = await Promise.all(
    sections.map(async (section) => [section.name, await section.collect()] as const),
  );
  return {
    text: writeSaveFile({ profile: saves.profile, sections: Object.fromEntries(collected) }),
    complete: saves.shelf.failedReads === failedReads,
  };
}

/** Throws BadInput, having changed nothing, unless the file is usable. Lists the fields repaired. */
export async function importSave(
  saves: Saves,
  sections: readonly SaveSection[],
  file: Blob,
): Promise<string[]> {
  checkSaveSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new BadInput('The file could not be read.');
  });
  const save = readSaveFile(new Uint8Array(bytes));
  const present = sections.filter(({ name }) => name in save.sections);
  const commits = await Promise.all(present.map((it) => it.prepare(save.sections[it.name])));
  await Promise.all([
    saves.apply({ kind: 'replace', profile: save.profile }),
    ...commits.map((commit) => commit()),
  ]);
  return save.repairs;
}

/** Resolves to whether the file is complete. */
export async function downloadSave(
  saves: Saves,
  sections: readonly SaveSection[],
): Promise<boolean> {
  const { text, complete } = await exportSave(saves, sections);
  downloadFile('late-apex-save.json', text);
  return complete;
}

/** Resolves to null if no file is chosen. */
export async function pickSave(
  saves: Saves,
  sections: readonly SaveSection[],
): Promise<string[] | null> {
  const file = await pickFile();
  return file && importSave(saves, sections, file);
}
