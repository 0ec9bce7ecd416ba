import path from 'node:path';
import { refresh } from './build/refresh';
import { print } from './print';
import { runServe } from './serve';

const PLACES = {
  site: path.join(import.meta.dirname, '../../dist'),
  builder: path.join(import.meta.dirname, 'build-circuit.ts'),
};

const build = (): Promise<void> => refresh('site', () => console.log('Building Late Apex...'));

await print(() => runServe(process.argv.slice(2), PLACES, build));
