import { mixSeed } from '../../../systems/model/random';
import { noise } from '../geometry/noise';
import { createPen } from './brush';

const SIZE = 128;

/** A tile for the shaders: broad hills in red, smaller ones in green, and grain in blue. */
export function paintTerrainNoise(): HTMLCanvasElement {
  const pen = createPen(SIZE, SIZE);
  const image = pen.createImageData(SIZE, SIZE);
  for (let i = 0; i < SIZE * SIZE; i++) {
    const hills = (count: number): number =>
      noise(count, ((i % SIZE) / SIZE) * count, (Math.floor(i / SIZE) / SIZE) * count, count);
    image.data[4 * i] = 255 * (0.55 * hills(5) + 0.3 * hills(11) + 0.15 * hills(23));
    image.data[4 * i + 1] = 255 * (0.65 * hills(7) + 0.35 * hills(17));
    image.data[4 * i + 2] = mixSeed(1, i) & 255;
    image.data[4 * i + 3] = 255;
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}
