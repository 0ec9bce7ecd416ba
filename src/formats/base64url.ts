import { base64urlnopad } from '@scure/base';

export const toBase64Url = base64urlnopad.encode;

/** Null if the text has a character that is no digit. Text that is cut short gives its whole bytes. */
export function fromBase64Url(text: string): Uint8Array | null {
  try {
    const groups = text.padEnd(4 * Math.ceil(text.length / 4), 'A');
    return base64urlnopad.decode(groups).subarray(0, Math.floor((3 * text.length) / 4));
  } catch {
    return null;
  }
}
