import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { button } from './driver';

/** The report of the real command, in Node. */
export function sim(...args) {
  const cwd = path.join(import.meta.dirname, '../../..');
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'sim', ...args, '--json'];
  return JSON.parse(execFileSync(process.execPath, command, { cwd }));
}

/** Presses a button that saves a file, and returns where that went. */
export async function download(page, name) {
  const saving = page.waitForEvent('download');
  await button(page, name).click();
  return (await saving).path();
}

/** Presses a button that asks for a file, and gives it one with this content. */
export async function upload(page, name, content) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, name).click();
  const file = {
    name: 'chosen',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  };
  await (await choosing).setFiles(file);
}

export const drop = (page, name, content) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    [name, [...Buffer.from(content)]],
  );
