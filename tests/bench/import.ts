// What reading and repairing a file costs as its points grow tenfold, up to the most allowed,
// and what a network with more loops than could be listed costs.

import { importCircuit } from '../../src/circuit/import';
import { LIMITS } from '../../src/circuit/file';
import { blob, bytesOf, csv, geoJson, gpx, jittered, laps } from '../circuit/import/routes';
import { streetGrid } from '../circuit/import/venues';
import { atMost, judge } from './judge';

const MOST_RATIO = 12;
const MOST_NETWORK_SECONDS = 2;

const FILES = {
  'CSV, one lap': (count) => csv(blob(count, count / 40)),
  'GeoJSON, one lap with jitter': (count) => geoJson(jittered(blob(count, count / 40), 1)),
  'GPX, many laps with jitter': (count) => gpx(jittered(laps(blob(1000, 800), count / 1000), 2)),
};

function processorSeconds(bytes, repeats) {
  const before = process.cpuUsage();
  for (let i = 0; i < repeats; i++) importCircuit(bytes, 'bench');
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / repeats;
}

export async function run() {
  const rows = Object.entries(FILES).map(([name, write]) => {
    const [small, large] = [0.1, 1].map((share) => bytesOf(write(share * LIMITS.points.max)));
    processorSeconds(small, 2);
    const seconds = processorSeconds(large, 1);
    const ratio = seconds / processorSeconds(small, 3);
    return [`${name}, in ${seconds.toFixed(1)} s`, ratio, atMost(MOST_RATIO)];
  });
  const grids = [10, 30, 60].map((side) => [
    `A grid of ${side * side} junctions`,
    processorSeconds(bytesOf(streetGrid(side)), 2),
    atMost(MOST_NETWORK_SECONDS),
  ]);
  return [
    judge('Time for 200,000 points over 20,000', rows, 1),
    judge('Processor seconds to find the laps', grids, 1),
  ].every(Boolean);
}
