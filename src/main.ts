import {
  explainError,
  explainFailedDownload,
  panelText,
  reportUncaughtErrors,
} from './app/startup/failure';
import { makeHeadStart } from './app/startup/head-start';

async function fetchGame(): Promise<typeof import('./app/boot')> {
  // A style sheet fails silently, and without the page's own the picture would have no size.
  if (getComputedStyle(document.body).overflow !== 'hidden') {
    throw new Error(panelText('panel.noStyles'));
  }
  return import('./app/boot');
}

reportUncaughtErrors();
void Promise.all([fetchGame().catch(explainFailedDownload), makeHeadStart()])
  .then(([game, headStart]) => headStart && game?.boot(headStart))
  .catch((error: unknown) => {
    // The browser's own errors can come with no stack to tell them by.
    explainError(error);
    throw error;
  });
