import type { RoomServer } from '../../net/protocol';

const PATIENCE_MILLISECONDS = 8000;

/** The one that the build names, or else wherever the page came from. It ends in a slash. */
export const serverAddress = (): string =>
  new URL(import.meta.env.ROOM_SERVER ?? '.', location.href).href;

/** Null where nothing answers, or something that is no room server, such as a static host. */
export async function callServer(
  server: string,
  route: string,
  body?: object,
): Promise<Record<string, unknown> | null> {
  try {
    const response = await fetch(`${server}matchmake/${route}`, {
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

export async function findServer(): Promise<RoomServer | null> {
  const answer = await callServer(serverAddress(), '');
  return answer?.rooms === true ? (answer as unknown as RoomServer) : null;
}
