import { expect, test } from 'vitest';
import { BUILT_IN_IDS } from '../../src/circuit/built-in';
import { compileById, fileById } from '../../src/circuit/by-id';
import { reversedName } from '../../src/circuit/ids';
import { referTo } from '../../src/circuit/reference';
import { reverseCircuit } from '../../src/circuit/reverse';
import { faultsOf } from './faults';

test.each([...BUILT_IN_IDS, 'random-7'])('%s reversed is the same road the other way', (id) => {
  const [forward, reversed] = [id, `${id}-reversed`].map(compileById);
  expect(faultsOf(reversed)).toEqual([]);
  expect(reversed).toMatchObject({ id: `${id}-reversed`, name: `${forward.name} Reversed` });
  expect(reversed.key).not.toBe(forward.key);
  expect(reversed.bridges).toHaveLength(forward.bridges.length);
  for (let i = 1; i < forward.count; i += 7) {
    const j = forward.count - i;
    expect(Math.hypot(reversed.x[j] - forward.x[i], reversed.y[j] - forward.y[i])).toBeLessThan(
      0.1,
    );
    expect([-1, 0, 1].map((k) => reversed.surface.at(j + k - forward.count))).toContain(
      forward.surface[i],
    );
  }
});

test('reversing twice gives the file back', () => {
  const file = fileById('dust-devil');
  expect(reverseCircuit(reverseCircuit(file))).toEqual(file);
});

test('a replay or a link names a reversed or generated circuit by its id alone', () => {
  for (const circuit of ['willow-park-reversed', 'daily-2027-03-04'].map(compileById)) {
    expect(referTo(circuit)).toEqual({ id: circuit.id, key: circuit.key });
    expect(referTo(circuit)).toEqual({ id: circuit.id, key: circuit.key });
  }
});

test('the longest name still fits when it is reversed', () => {
  expect(reversedName('x'.repeat(60))).toHaveLength(60);
});
