import { CAR_IDS, type CarId } from '../../../components/cars';
import { paintCar } from '../../layout/car-art';
import { loadTypeface } from '../typeface';
import { createPen, type Pen } from './brush';
import { paintNature } from './nature';
import { paintShapes } from './shapes';
import { paintSigns } from './signs';
import { ATLAS_HEIGHT, ATLAS_WIDTH, SPRITES, type Sprite } from './sprites';

const DRAWINGS = import.meta.glob<string>('../../../assets/cars/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The front wheels are left out, because the race draws them turning. */
function loadCar(id: CarId, paint: string, stripe: string): Promise<HTMLImageElement> {
  const svg = paintCar(DRAWINGS[`../../../assets/cars/${id}.svg`], paint, stripe).replace(
    'id="front-wheels"',
    'display="none"',
  );
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`The drawing of the ${id} car could not be read.`));
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
}

/**
 * A drawing is linear in its colours. So white paint minus black paint is the light that any paint
 * adds, once tinted, and six drawings serve every car in every colour.
 */
async function paintCarLayers(pen: Pen, id: CarId): Promise<void> {
  const [black, painted, striped] = await Promise.all([
    loadCar(id, '#000000', '#000000'),
    loadCar(id, '#ffffff', '#000000'),
    loadCar(id, '#000000', '#ffffff'),
  ]);
  const { base, paint, stripe } = SPRITES.cars[id];
  const draw = (image: HTMLImageElement, { x, y, width, height }: Sprite): ImageData => {
    pen.drawImage(image, x, y, width, height);
    return pen.getImageData(x, y, width, height);
  };
  const dark = draw(black, base).data;
  for (const [image, sprite] of [
    [painted, paint],
    [striped, stripe],
  ] as const) {
    const light = draw(image, sprite);
    for (let i = 0; i < dark.length; i++) if (i % 4 < 3) light.data[i] -= dark[i];
    pen.putImageData(light, sprite.x, sprite.y);
  }
}

/** Draws every picture that the world uses, for all themes. */
export async function paintAtlas(): Promise<HTMLCanvasElement> {
  const pen = createPen(ATLAS_WIDTH, ATLAS_HEIGHT);
  const later = [
    loadTypeface().then(() => paintSigns(pen)),
    ...CAR_IDS.map((id) => paintCarLayers(pen, id)),
  ];
  paintNature(pen);
  paintShapes(pen);
  await Promise.all(later);
  return pen.canvas;
}
