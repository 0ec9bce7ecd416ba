import { BadInput } from '../formats/bad-input';
import { message } from '../formats/message';

/** Reads a file that the player chose, unless `checkSize` throws at its size. */
export async function bytesOf(
  file: Blob,
  checkSize: (byteCount: number) => void,
): Promise<Uint8Array> {
  checkSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BadInput(message('file.unreadable'));
  });
  return new Uint8Array(buffer);
}
