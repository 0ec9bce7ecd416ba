import { reportUncaughtErrors } from './app/failure';
import { makeHeadStart } from './app/head-start';

reportUncaughtErrors();
void Promise.all([import('./app/boot'), makeHeadStart()]).then(([{ boot }, headStart]) =>
  boot(headStart),
);
