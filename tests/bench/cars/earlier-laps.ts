// Prints an earlier commit's ace laps. It has a process of its own, as its patches to matter-js are global.

import { moduleIn } from '../against';

const [folder, ...ids] = process.argv.slice(2);
const { CAR_IDS } = await moduleIn(folder, 'components/cars.ts');
const { compileBuiltIn } = await moduleIn(folder, 'src/circuit/built-in.ts');
const { bestLap, play, rivalsRace } = await moduleIn(folder, 'tests/bench/rivals/races.ts');

const laps = ids.map((id) => {
  const circuit = compileBuiltIn(id);
  const lap = (car) => bestLap(play(rivalsRace(circuit, { cars: 1, level: 'ace', models: [car] })));
  return CAR_IDS.map((car) => [car, lap(car)]);
});
console.log(JSON.stringify(laps));
