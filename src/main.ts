import { boot } from './app/boot';
import { reportUncaughtErrors } from './app/failure';

reportUncaughtErrors();
void boot();
