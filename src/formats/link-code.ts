// A parcel as one line of text that is safe in an address: its version, a dot, and base64url.

import { BadInput } from './bad-input';
import { fromBase64Url, toBase64Url } from './base64url';
import { writeColumns } from './columns';
import { message, type Wording } from './message';
import { pack, splitParcels, unpack, type Parcel } from './parcel';
import { checkVersion } from './version';

export const MOST_CODE_CHARACTERS = 250_000;
const MOST_UNPACKED_BYTES = 2_000_000;

export const writeCode = (version: number, { head, columns }: Parcel): string =>
  `${version}.${toBase64Url(pack(head, writeColumns(columns)))}`;

/** `subject` is what a complaint calls it. */
export function readCode(subject: Wording, code: string, newest: number): Parcel {
  if (code.length > MOST_CODE_CHARACTERS) {
    throw new BadInput(message('link.tooLong', { subject }));
  }
  const [, version, digits] = /^(\d{0,9})\.?(.*)$/s.exec(code) ?? [];
  if (version) checkVersion(subject, Number(version), newest);
  const bytes = fromBase64Url(digits);
  if (!bytes || (!version && digits)) {
    throw new BadInput(message('link.strayCharacters', { subject }));
  }
  return unpack(subject, splitParcels(subject, bytes, 1)[0], MOST_UNPACKED_BYTES);
}

/** A mail program may wrap a long link, and a chat may take in the full stop after it. */
export const withoutStrays = (code: string): string =>
  code.replace(/\s|%(20|0[9ad])/gi, '').replace(/[.,;:!?)>\]'"]{1,9}$/, '');

/** The game's own address, without whatever this visit added to it. */
export const bareAddress = (page: string): string => page.replace(/[?#].*/s, '');
