import { afterEach, expect, test, vi } from 'vitest';
import { contentSecurityPolicy } from '../../src/cli/build/policy';
import { namedRoomServer } from '../../src/cli/build/room-server';

afterEach(() => vi.unstubAllEnvs());

function policyWith(server) {
  vi.stubEnv('ROOM_SERVER', server);
  return contentSecurityPolicy(namedRoomServer()).transformIndexHtml('<meta charset="utf-8" />');
}

test("a build's policy lets it call the room server that it names, and no other", () => {
  expect(policyWith('')).not.toContain('connect-src');
  expect(policyWith('https://rooms.example/race')).toContain(
    `connect-src 'self' https://rooms.example wss://rooms.example"`,
  );
  expect(namedRoomServer()).toBe('https://rooms.example/race/');
  expect(() => policyWith('rooms.example; script-src *')).toThrow('ROOM_SERVER must be');
});
