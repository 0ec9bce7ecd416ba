import type { JSX } from 'preact';
import { CARS, type CarId } from '../../../components/cars';
import { carOf } from '../../profile/garage/garage';
import { t } from '../../text';
import { useMenus } from '../controller';
import { Button } from './button';
import { CarPicture } from './car-picture';

/** The car that will be raced, as a way to the garage. An event may insist on a `model`. */
export function CarLink({ model }: { model?: CarId }): JSX.Element {
  const menus = useMenus();
  const car = carOf(menus.profile, model ?? menus.profile.selectedCar);
  const { name } = CARS[car.model];
  return (
    <Button
      class="car-link"
      label={t('car.toGarage', { car: name })}
      opens="garage"
      onPress={() => menus.open('garage')}
    >
      <CarPicture model={car.model} paint={car.paint} />
      <span>{name}</span>
    </Button>
  );
}
