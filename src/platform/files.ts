/** Opens the system's file picker, and so must follow a gesture. Null if it is dismissed. */
export function pickFile(accept = ''): Promise<File | null> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', accept, hidden: true });
  // Safari drops the choice unless the input is in the document.
  document.body.append(input);
  return new Promise((resolve) => {
    const settle = (): void => {
      resolve(input.files?.[0] ?? null);
      input.remove();
    };
    input.addEventListener('change', settle);
    input.addEventListener('cancel', settle);
    input.click();
  });
}

/** Long enough for a browser that asks where to save before it reads the address. */
const DOWNLOAD_LIFE_MS = 60_000;

export function downloadFile(name: string, content: BlobPart, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
