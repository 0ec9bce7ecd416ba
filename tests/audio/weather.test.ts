import { expect, it } from 'vitest';
import { stadium } from '../support/circuits';
import { carAt, raceAtGo } from '../support/races';
import { listenTo } from './listen';

const oval = (theme) => stadium({ straight: 900, radius: 40, width: 14, theme });
const park = oval('parkland');
const driving = (x, speed) => carAt(x, 0, 0, speed, { throttle: speed / 30 });

function heard(circuit, weather, speed) {
  const { mix } = listenTo(raceAtGo(circuit, [driving(0, speed)], { weather })).run(1.5);
  const loud = mix.banks[1].filter(({ gain }) => gain > 0.1);
  return loud.map(({ sound }) => sound);
}

it('rain patters on any car, and hisses under a moving one', () => {
  expect(heard(park, 'dry', 30)).toEqual([]);
  expect(heard(park, 'rain', 0)).toEqual(['rain']);
  expect(heard(park, 'rain', 30)).toEqual(['rain', 'spray']);
});

it('a snowstorm is heard as wind', () => {
  expect(heard(oval('snow'), 'rain', 0)).toEqual(['wind']);
});

it('earned nitro pips at a rising pitch, and the trickle is silent', () => {
  const pips = (...others) => {
    const race = raceAtGo(park, [driving(-400, 30), ...others]);
    race.world.nitro.charge[1] = 0.1;
    return listenTo(race).run(2).cued('refill').map(({ rate }) => rate);
  };
  const towed = pips(driving(-382, 30));
  expect(towed.length).toBeGreaterThan(2);
  expect(towed).toEqual(towed.toSorted());
  expect(pips()).toEqual([]);
});
