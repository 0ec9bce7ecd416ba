import { CAR_IDS, type CarId } from '../../../components/cars';
import { paintCar } from '../../layout/car-art';
import type { Pen } from './brush';
import { ATLAS_HEIGHT, ATLAS_WIDTH, SPRITES, type CarSprites, type Sprite } from './sprites';

const DRAWINGS = import.meta.glob<string>('../../../assets/cars/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A drawing on its sprite, with ids of its own. The race draws the front wheels itself, turning. */
function place(id: CarId, sprite: Sprite, paint: string, stripe: string): string {
  const { x, y, width, height } = sprite;
  return paintCar(DRAWINGS[`../../../assets/cars/${id}.svg`], paint, stripe)
    .replace('id="front-wheels"', 'display="none"')
    .replace(/\bid="|url\(#|href="#/g, `$&at-${x}-${y}-`)
    .replace(/width="\d+" height="\d+"/, `x="${x}" y="${y}" width="${width}" height="${height}"`);
}

/** All in one picture, because a browser takes longer to open an SVG than to draw it. */
function loadSheet(): Promise<HTMLImageElement> {
  const cars = CAR_IDS.flatMap((id) => [
    place(id, SPRITES.cars[id].base, '#000000', '#000000'),
    place(id, SPRITES.cars[id].paint, '#ff0000', '#00ff00'),
  ]);
  const size = `width="${ATLAS_WIDTH}" height="${ATLAS_HEIGHT}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${cars.join('')}</svg>`;
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error('A drawing in assets/cars is not valid SVG.'));
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
}

/**
 * A drawing is linear in its colours. So the red that red paint adds to a black car is the light that
 * any paint adds, once tinted, and likewise the green of green stripes.
 */
function separateLayers(pen: Pen, { base, paint, stripe }: CarSprites): void {
  const [black, coloured] = [base, paint].map(
    ({ x, y, width, height }) => pen.getImageData(x, y, width, height).data,
  );
  for (const [channel, sprite] of [paint, stripe].entries()) {
    const light = new ImageData(coloured.slice(), sprite.width);
    const { data } = light;
    for (let i = 0; i < data.length; i += 4) {
      data[i] = data[i + 1] = data[i + 2] = coloured[i + channel] - black[i + channel];
    }
    pen.putImageData(light, sprite.x, sprite.y);
  }
}

/** Three sprites serve a car in every colour. */
export async function paintCars(pen: Pen): Promise<void> {
  pen.drawImage(await loadSheet(), 0, 0);
  for (const id of CAR_IDS) separateLayers(pen, SPRITES.cars[id]);
}
