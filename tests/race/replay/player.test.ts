import { expect, test } from 'vitest';
import { ReplayPlayer } from '../../../src/race/replay/player';
import { eventfulRace } from './support';

const { race, replay } = eventfulRace();
const never = () => false;

function play(player, seconds) {
  for (let frame = 0; frame < seconds * 8; frame++) player.advance(1 / 8, never);
}

test('a replay runs at its speed, stands still while paused, and stops at its end', () => {
  const player = new ReplayPlayer(replay);
  player.speed = 2;
  play(player, 2);
  expect(player.seconds).toBe(1);
  player.togglePlaying();
  play(player, 1);
  expect(player.seconds).toBe(1);
  player.togglePlaying();
  play(player, 20);
  expect([player.playing, player.race.report()]).toEqual([false, race.report()]);
});

test('a long frame in the viewer does not interrupt the race', () => {
  const player = new ReplayPlayer(replay);
  while (player.playing) player.advance(3, never);
  expect(player.race.report()).toEqual(race.report());
});

test('a seek either way reaches the same race as playing does, and keeps the chosen car', () => {
  const [played, sought] = [new ReplayPlayer(replay), new ReplayPlayer(replay)];
  play(played, 9);
  sought.follow(1);
  for (const seconds of [8, 2, 6]) {
    sought.seek(seconds);
    sought.advance(0, never);
  }
  expect([sought.race.report().hash, sought.followed]).toEqual([played.race.report().hash, 1]);
});

test('a seek backwards works in slices, and the picture waits for it', () => {
  const player = new ReplayPlayer(replay);
  play(player, 9);
  const { race: shown } = player;
  player.seek(1);
  let slices = 0;
  for (let ticks = 0; player.busy; slices++) {
    expect([player.race, shown.world.clock.tick]).toEqual([shown, 720]);
    player.advance(1, () => ++ticks % 120 === 0);
  }
  expect([slices, player.race.world.clock.tick]).toEqual([4, 120]);
});

test('playing at the end starts again', () => {
  const player = new ReplayPlayer(replay);
  player.seek(Infinity);
  player.advance(0, never);
  player.togglePlaying();
  player.advance(0, never);
  expect([player.seconds, player.playing]).toEqual([-3, true]);
});
