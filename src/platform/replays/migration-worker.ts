import { migrate } from '../../race/replay/migration/version-1';

addEventListener('message', ({ data }: MessageEvent<Uint8Array>) => {
  migrate(data, (reply) => postMessage(reply));
});
