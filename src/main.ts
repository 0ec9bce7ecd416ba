import { explainFailedDownload, reportUncaughtErrors } from './app/failure';
import { makeHeadStart } from './app/head-start';

reportUncaughtErrors();
const game = import('./app/boot').catch(explainFailedDownload);
void Promise.all([game, makeHeadStart()]).then(([loaded, headStart]) => loaded?.boot(headStart));
