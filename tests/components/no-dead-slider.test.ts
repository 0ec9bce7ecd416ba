import { expect, test } from 'vitest';
import { TUNING_ENTRIES } from '../../components/tuning';
import { PROBES } from './tuning-probes';

/** In metres, radians, shares or pixels per metre: more than rounding can come to. */
const NOTICEABLE = 0.005;

const untuned = new Map();

function shows(probe, changes) {
  if (!untuned.has(probe)) untuned.set(probe, [...probe.run({})]);
  const usual = untuned.get(probe).values();
  for (const sample of probe.run(changes)) {
    const { value: before } = usual.next();
    if (sample.some((value, i) => Math.abs(value - before[i]) > NOTICEABLE)) return true;
  }
  return false;
}

test('no short probe shows a change where there is none', () => {
  expect(PROBES.filter((probe) => probe.seconds < 20 && shows(probe, {}))).toEqual([]);
});

test.each(TUNING_ENTRIES)(
  '$name changes what a player sees',
  ({ name, group, value, min, max }) => {
    const likelyFirst = PROBES.toSorted(
      (a, b) => b.groups.includes(group) - a.groups.includes(group) || a.seconds - b.seconds,
    );
    const ends = [max, min].filter((end) => end !== value);
    expect(likelyFirst.some((probe) => ends.some((end) => shows(probe, { [name]: end })))).toBe(
      true,
    );
  },
);
