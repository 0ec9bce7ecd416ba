import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CarId } from '../../../components/cars';
import { paintCar } from '../../layout/car-art';

const DRAWINGS = import.meta.glob<string>('../../../assets/cars/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** An image rather than inline SVG, because the drawings' ids would clash between two paints. */
export function CarPicture({ model, paint }: { model: CarId; paint: string }): JSX.Element {
  const source = useMemo(() => {
    const drawing = paintCar(DRAWINGS[`../../../assets/cars/${model}.svg`], paint);
    return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  }, [model, paint]);
  return (
    <img
      class="car"
      src={source}
      alt=""
      loading="lazy"
      width={440}
      height={200}
      draggable={false}
    />
  );
}
