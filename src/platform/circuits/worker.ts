import { perform, type Job } from './jobs';

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  void perform(data, (reply) => postMessage(reply));
});
