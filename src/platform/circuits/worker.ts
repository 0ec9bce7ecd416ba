import { perform, type Job } from './jobs';

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  perform(data, (reply) => postMessage(reply));
});
