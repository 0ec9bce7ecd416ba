import { synthesiseAll } from './catalogue';

/** What most devices run at. On the others a loop is resampled as it plays, which leaves no seam. */
const SAMPLE_RATE = 48000;

for (const recording of synthesiseAll(SAMPLE_RATE)) {
  postMessage(recording, { transfer: recording.channels.map(({ buffer }) => buffer) });
}
close();
