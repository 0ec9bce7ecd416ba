import { CAR_IDS } from '../../../components/cars';
import { ENGINES } from '../engines';
import { ENGINE_LAYERS, type Recording, type SoundName } from '../sounds';
import { CHIME_SOUNDS, synthesiseChime } from './chimes';
import { synthesiseEngine } from './engine';
import { KNOCK_SOUNDS, synthesiseKnock } from './knocks';
import { synthesiseMusic } from './music';
import { ROAD_SOUNDS, synthesiseRoad } from './road';
import type { Signal } from './signal';

const recording = (name: SoundName, ...channels: Signal[]): Recording => ({
  name,
  sampleRate: channels[0].sampleRate,
  looped: channels[0].looped,
  channels: channels.map(({ samples }) => samples),
});

/** Every sound, in the order in which a race that opens from a link needs them. */
export function* synthesiseAll(sampleRate: number): Generator<Recording> {
  const [first, ...chimes] = CHIME_SOUNDS;
  yield recording(first, synthesiseChime(sampleRate, first));
  for (const model of CAR_IDS) {
    for (const layer of ENGINE_LAYERS) {
      yield recording(`${model}-${layer}`, synthesiseEngine(sampleRate, ENGINES[model], layer));
    }
  }
  for (const name of chimes) yield recording(name, synthesiseChime(sampleRate, name));
  for (const name of KNOCK_SOUNDS) yield recording(name, synthesiseKnock(sampleRate, name));
  for (const name of ROAD_SOUNDS) yield recording(name, synthesiseRoad(sampleRate, name));
  yield recording('music', ...synthesiseMusic(sampleRate));
}
