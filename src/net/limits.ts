// docs/online.md and docs/friends.md state those that a host or a player meets.

export const MOST_PEOPLE = 8;

/** The largest message of each kind that a client may send. */
export const MOST_BYTES = { request: 1024, drive: 1024, circuit: 1_000_000 } as const;

/** How long a seat is kept for someone whose connection is lost. */
export const SEAT_KEPT_SECONDS = 300;
/** The server is never silent for longer, so that a client can tell a dead connection. */
export const BEAT_SECONDS = 1;
