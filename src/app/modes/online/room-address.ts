import { OPTION_NAMES } from '../../../race/options';

/** Puts a room in the page's address, so that a reload comes back to it, or with null takes it out. */
export function markAddress(code: string | null): void {
  const address = new URL(location.href);
  // They have been carried out, and would start a race of their own once the room is left.
  for (const name of ['circuit', ...OPTION_NAMES]) address.searchParams.delete(name);
  if (code) address.searchParams.set('room', code);
  else address.searchParams.delete('room');
  try {
    if (address.href !== location.href) history.replaceState(history.state, '', address);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}
