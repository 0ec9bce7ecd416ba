export { KeepDialog } from './keep-dialog';
export { importOrAsk } from './import-dialog';
export { RestoreDialog } from './restore-dialog';
