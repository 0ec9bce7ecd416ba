/** The room server that ROOM_SERVER names for a static build, ending in a slash. */
export function namedRoomServer(): string | null {
  const given = process.env.ROOM_SERVER;
  if (!given) return null;
  if (!/^https?:\/\/[\w.:[\]-]+(\/[\w./-]*)?$/.test(given) || !URL.canParse(given)) {
    throw new Error(`ROOM_SERVER must be like https://rooms.example.com, not "${given}".`);
  }
  return new URL(given).href.replace(/\/?$/, '/');
}
