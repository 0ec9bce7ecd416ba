import { BadInput } from '../../formats/bad-input';
import { message } from '../../formats/message';

/** A first race has no use for them. Rejects with BadInput if they do not come. */
export const loadDialogs = (): Promise<typeof import('./dialogs')> =>
  import('./dialogs').catch(() => Promise.reject(new BadInput(message('failure.partMissing'))));
