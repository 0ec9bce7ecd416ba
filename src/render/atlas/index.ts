import { loadTypeface } from '../typeface';
import { createPen } from './brush';
import { paintCars } from './cars';
import { paintNature } from './nature';
import { paintShapes } from './shapes';
import { paintSigns } from './signs';
import { ATLAS_HEIGHT, ATLAS_WIDTH } from './sprites';

/** Draws every picture that the world uses, for all themes. */
export async function paintAtlas(): Promise<HTMLCanvasElement> {
  const pen = createPen(ATLAS_WIDTH, ATLAS_HEIGHT);
  const waiting = [paintCars(pen), loadTypeface().then(() => paintSigns(pen))];
  paintNature(pen);
  paintShapes(pen);
  await Promise.all(waiting);
  return pen.canvas;
}
