import { expect, it } from 'vitest';
import { REFILLS } from '../../components/nitro';
import { stadium } from '../support/circuits';
import { carAt, raceAtGo } from '../support/races';
import { listenTo } from './listen';

const oval = (theme) => stadium({ straight: 900, radius: 40, width: 14, theme });
const park = oval('parkland');
const driving = (x, speed) => carAt(x, 0, 0, speed, { throttle: speed / 30 });

function heard(circuit, weather, speed) {
  const { mix } = listenTo(raceAtGo(circuit, [driving(0, speed)], { weather })).run(1.5);
  const loud = mix.loops.slice(-2).filter(({ gain }) => gain > 0.1);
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
  const pips = (source) => {
    const race = raceAtGo(park, [driving(0, 30)]);
    const { mix } = listenTo(race);
    race.world.nitro.refill[1] = REFILLS.indexOf(source);
    return [0.1, 0.11, 0.2, 0.3, 0.4].flatMap((charge) => {
      race.world.nitro.charge[1] = charge;
      mix.update(0.1);
      return mix.cues.filter(({ sound }) => sound === 'refill').map(({ rate }) => rate);
    });
  };
  expect(new Set(pips('slide')).size).toBe(3);
  expect(pips('slide')).toEqual(pips('slide').toSorted());
  expect(pips('none')).toEqual([]);
});
