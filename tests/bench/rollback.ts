// What saving, restoring and recording cost, and a tick against an earlier commit's. Each commit has
// a process of its own, since the patches to matter-js are global, and the two take turns.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { checkOutEarlier, EARLIER } from './against';
import { atLeast, atMost, judge, percentile } from './judge';

const ROUNDS = 15;
/** These warm the compiler up. */
const SPARE_ROUNDS = 3;

function subject(folder) {
  const child = fork(new URL('./rollback-subject.ts', import.meta.url), [folder]);
  const ask = async (name) => (child.send(name), (await once(child, 'message'))[0]);
  return { ask, ready: once(child, 'message'), end: () => child.disconnect() };
}

export async function run() {
  const here = path.resolve(import.meta.dirname, '../..');
  // Saving and recording have a third, or the ticks would pay for collecting their garbage.
  const subjects = [here, checkOutEarlier(), here].map(subject);
  const [now, then, apart] = subjects;
  await Promise.all(subjects.map(({ ready }) => ready));
  const rounds = [];
  while (rounds.length < SPARE_ROUNDS + ROUNDS) {
    rounds.push({
      earlier: await then.ask('tick'),
      tick: await now.ask('tick'),
      earlierEight: await then.ask('eight'),
      eight: await now.ask('eight'),
      rollback: await apart.ask('rollback'),
      recorded: await apart.ask('recorded'),
    });
  }
  for (const it of subjects) it.end();
  const median = (figure) => percentile(rounds.slice(SPARE_ROUNDS).map(figure), 50);
  const rows = [
    ['A tick, µs', median((it) => it.tick)],
    [`A tick over one of ${EARLIER}`, median((it) => it.tick / it.earlier), atMost(1.1)],
    [`8 cars' speed over ${EARLIER}'s`, median((it) => it.earlierEight / it.eight), atLeast(1)],
    ['A save and a restore, in ticks', median((it) => it.rollback / it.tick), atMost(2)],
    ['A recorded tick, in ticks', median((it) => it.recorded / it.tick)],
  ];
  return judge('12 cars', rows, 2);
}
