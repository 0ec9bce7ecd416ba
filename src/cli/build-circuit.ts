// The process in which a room server builds one circuit. The server ends it.

import { constants, setPriority } from 'node:os';
import { BadInput } from '../formats/bad-input';
import { readJson } from '../net/wire';
import { buildVenue, type Built } from '../server/rooms/build/venue';

function build(bytes: Uint8Array): Built {
  try {
    return { venue: buildVenue(readJson(bytes)) };
  } catch (error) {
    if (error instanceof BadInput) return { refused: error.fact };
    throw error;
  }
}

// Races come first.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
process.on('message', (bytes: Uint8Array) => process.send?.(build(bytes)));
