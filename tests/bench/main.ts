// Runs every benchmark, or those named as arguments. Each prints its figures beside their targets.

const BENCHMARKS = {
  rivals: () => import('./rivals'),
  cars: () => import('./cars'),
  coach: () => import('./coach'),
  compile: () => import('./compile'),
  editor: () => import('./editor'),
  dailies: () => import('./dailies'),
  generate: () => import('./generate'),
  tick: () => import('./tick'),
  rollback: () => import('./rollback'),
  import: () => import('./import'),
  recordings: () => import('./recordings'),
  bytes: () => import('./load-bytes'),
  load: () => import('./load-time'),
  frame: () => import('./frame'),
  split: () => import('./split'),
  rooms: () => import('./rooms/server'),
  'room-frame': () => import('./rooms/frame'),
  memory: () => import('./memory'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
for (const name of names) {
  if (!Object.hasOwn(BENCHMARKS, name)) {
    console.error(`There is no benchmark "${name}". Try: ${Object.keys(BENCHMARKS).join(', ')}.`);
    process.exit(2);
  }
  console.log(`\n== ${name}`);
  const { run } = await BENCHMARKS[name]();
  if (!(await run())) process.exitCode = 1;
}
