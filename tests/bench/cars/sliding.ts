import { isLoose } from '../../../systems/model/car-limits';
import { atLeast, type Measure } from '../rivals/figure';
import { lapOf, percentQuicker } from './laps';

export const sliding: Measure = ({ circuits }) => {
  const gains = circuits
    .filter(({ surface }) => surface.some(isLoose))
    .map((circuit) =>
      percentQuicker(
        lapOf(circuit, 'starter'),
        lapOf(circuit, 'starter', { tuning: { 'ai.slide': 0 } }),
      ),
    );
  return [atLeast('loose circuits: an ace that slides is quicker, %', gains, 1.5)];
};
