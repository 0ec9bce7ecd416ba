import { expect, test } from 'vitest';
import { Playback } from '../../../src/race/replay/playback';
import { ReplayPlayer } from '../../../src/race/replay/player';
import { eventfulRace, provingGround } from './support';

const { race, recording } = eventfulRace();
const begin = () => new ReplayPlayer(new Playback(recording, provingGround));

function play(player, seconds) {
  for (let frame = 0; frame < seconds * 8; frame++) player.advance(1 / 8);
}

test('a replay runs at its speed, stands still while paused, and stops at its end', () => {
  const player = begin();
  player.speed = 2;
  play(player, 2);
  expect(player.seconds).toBe(1);
  player.togglePlaying();
  play(player, 1);
  expect(player.seconds).toBe(1);
  player.togglePlaying();
  play(player, 20);
  expect([player.playing, player.playback.report()]).toEqual([false, race.report()]);
});

test('a seek either way shows at once what playing does, and sounds nothing on the way', () => {
  const [played, sought] = [begin(), begin()];
  play(played, 9);
  for (const seconds of [8, 2, 6]) sought.seek(seconds);
  expect(sought.playback.report()).toEqual(played.playback.report());
  expect(played.takeEvents().map(({ kind }) => kind)).toContain('light');
  expect(sought.takeEvents()).toEqual([]);
});

test('playing at the end starts again', () => {
  const player = begin();
  player.seek(Infinity);
  player.togglePlaying();
  expect([player.seconds, player.playing]).toEqual([-3, true]);
});
