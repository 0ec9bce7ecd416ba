// npm run medals: derives the career's thresholds from simulated runs, into assets/medals.json.

import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { EVENTS } from '../../src/profile/career/events';
import { say } from '../../src/text';
import { createTestDriver } from '../profile/career-runs';
import { deriveTargets } from '../profile/derive-targets';

const drive = createTestDriver();
const targets = EVENTS.map((event) => ({ id: event.id, ...deriveTargets(drive, event) }));

const file = new URL('../../assets/medals.json', import.meta.url);
const style = { ...(await resolveConfig(file)), parser: 'json' };
writeFileSync(file, await format(JSON.stringify(targets), style));

console.table(
  targets.map(({ id, thresholds: [bronze, silver, gold], limitSeconds }) => {
    const { name, objective } = EVENTS[id];
    return { name: say(name), objective, bronze, silver, gold, limitSeconds };
  }),
);
