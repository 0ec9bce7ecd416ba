// docs/online.md and docs/friends.md state those that a host or a player meets.

export const DEFAULT_MOST_ROOMS = 40;
/** From one address, or from one IPv6 /64. */
export const ROOMS_PER_ADDRESS = 8;
export const ATTEMPTS_PER_MINUTE = 120;
export const MOST_JOIN_BYTES = 2048;

/** What one connection may send: so much a second, and so much at once, as after a stall. */
export const MESSAGE_RATE = { perSecond: 60, burst: 600 };
export const REQUEST_RATE = { perSecond: 10, burst: 100 };
export const BYTE_RATE = { perSecond: 200_000, burst: 5_000_000 };
/** A client that has left this much unread is dropped. */
export const MOST_UNREAD_BYTES = 3_000_000;

/** Setting a race up on the longest circuit holds the process for a moment, so it cannot be repeated. */
export const SECONDS_BETWEEN_STARTS = 3;
/** The seconds that all of a process's starts may take, past which those on drawn circuits wait. */
export const START_RATE = { perSecond: 0.1, burst: 0.5 };

/** Long enough for a host to send the invitation from another app, and still be the host. */
export const HIDDEN_HOST_SECONDS = 20;

/** A room closes after this long with no race and no request. */
export const IDLE_SECONDS = 30 * 60;

/** Starting a process costs this one time too, so a build that is given up keeps its turn a while. */
export const BUILD = { seconds: 30, megabytes: 512, atOnce: 2, mostWaiting: 16, leastSeconds: 0.5 };
