import { createStage, type Stage } from '../../render/stage';
import { explainMissingWebGl } from './failure';

/** Null, after telling the player why, in a browser without WebGL. */
export async function openStage(
  surface: HTMLElement,
  atlas: HTMLCanvasElement,
  resolution?: number,
): Promise<Stage | null> {
  try {
    return await createStage(surface, atlas, { resolution });
  } catch (error) {
    if (document.createElement('canvas').getContext('webgl2')) throw error;
    explainMissingWebGl();
    return null;
  }
}
