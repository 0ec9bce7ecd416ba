import path from 'node:path';
import { refresh } from './build/refresh';
import { print } from './print';
import { runServe } from './serve';

const SITE = path.join(import.meta.dirname, '../../dist');

const build = (): Promise<void> => refresh('site', () => console.log('Building Late Apex...'));

await print(() => runServe(process.argv.slice(2), SITE, build));
