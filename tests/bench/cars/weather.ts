import { CAR_IDS } from '../../../components/cars';
import { WEATHERS } from '../../../components/conditions';
import { levelFor, reliability } from '../rivals/fields';
import { across, figure, percentSlower, type Measure } from '../rivals/figure';
import { play, rivalsRace } from '../rivals/races';
import { lapOf } from './laps';

export const rainCost: Measure = ({ circuits }) => {
  const costs = circuits.flatMap((circuit) =>
    CAR_IDS.map((car) =>
      percentSlower(lapOf(circuit, car, { weather: 'rain' }), lapOf(circuit, car)),
    ),
  );
  return [figure('any car and circuit: rain costs, %', costs, 8, 25)];
};

/** Each race has another level, and every other one has all six models. */
export const wetFields: Measure = (sample) =>
  WEATHERS.flatMap((weather) => {
    let count = 0;
    const races = across(sample, (circuit, seed) => {
      const models = count % 2 ? [...CAR_IDS] : undefined;
      const level = levelFor(seed + count++);
      return play({ ...rivalsRace(circuit, { cars: 20, seed, level, models }), weather });
    });
    return reliability(`20 cars, ${weather}`, races);
  });
