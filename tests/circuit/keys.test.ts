// Records and ghosts are filed under a circuit's key. A key that moves orphans them.

import { expect, test } from 'vitest';
import { THEMES } from '../../components/circuit';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { compileCircuit } from '../../src/circuit/compile';
import { simulate } from '../support/races';
import { COTE_SAUVAGE, released } from '../support/released';

const KEYS = {
  'proving-ground': '1c1449d6',
  'mirage-bowl': '2d71819e',
  'willow-park': '68ad78c4',
  'neon-quarter': 'd3480e92',
  'frozen-lake': '4e014b2e',
  'scorpion-pass': '9ab77b6c',
  'abbey-esses': '324c8dd9',
  'harbour-lights': 'b81fcb34',
  'glacier-loop': '45d1dd7c',
  'dust-devil': '6f1c5a63',
  'summit-stairs': 'd0993ab6',
  'midnight-flyover': '4e349d70',
};

test.each(Object.entries(KEYS))('%s keeps its key', (id, key) => {
  expect(compileBuiltIn(id).key).toBe(key);
});

test('a circuit that the release imported keeps its key', () => {
  const [file] = JSON.parse(released('save.json')).sections.circuits;
  expect(compileCircuit(file).key).toBe(COTE_SAUVAGE);
});

test.each(['willow-park', 'harbour-lights'])(
  '%s races alike in every theme that keeps its key',
  (id) => {
    const { file } = compileBuiltIn(id);
    const wild = { seconds: 20, cars: [{ controls: [{ at: 0, throttle: 1 }] }, { driver: 'ai' }] };
    const seen = new Map();
    for (const theme of THEMES) {
      const circuit = compileCircuit({ ...file, theme });
      const { left, right, surface } = circuit;
      const race = { left, right, surface, hash: simulate(circuit, wild).hash };
      expect(race).toEqual(seen.get(circuit.key) ?? race);
      seen.set(circuit.key, race);
    }
    expect(seen.size).toBeLessThan(THEMES.length);
  },
);
