import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../src/formats/bad-input';
import { BUILT_IN_IDS, compileBuiltIn, summariseBuiltIn } from '../../../src/circuit/built-in';
import { fromBase64Url, toBase64Url } from '../../../src/formats/base64url';
import { mapTrace, poseAtShare } from '../../../src/race/ghost/ghost';
import { challengeLink, checkOnCircuit, readChallenge } from '../../../src/race/ghost/link';
import { compileCircuit } from '../../../src/circuit/compile';
import { checkBuiltIn, checkShape } from '../../../src/circuit/reference';
import { writeColumns } from '../../../src/formats/columns';
import { pack } from '../../../src/formats/parcel';
import { stadium } from '../../support/circuits';
import { createNewcomer } from '../../support/newcomer';
import { provingGround } from '../replay/support';
import { attack, ghostOf } from './support';
import { released } from '../../support/released';

const PAGE = 'https://example.org/games/late-apex/?circuit=oval#old';
const ghost = ghostOf(attack('hard'));
const link = challengeLink(PAGE, ghost, provingGround);
const fragment = new URL(link).hash;

function worstError(lap, carried) {
  const errors = lap.trace.x.map((x, i, { length }) => {
    const pose = poseAtShare(carried.trace, i / (length - 1));
    return Math.hypot(pose.x - x, pose.y - lap.trace.y[i]);
  });
  return Math.max(...errors);
}

test('a link carries the lap in its fragment, on the bare address of the page', () => {
  expect(link).toMatch(/^https:\/\/example\.org\/games\/late-apex\/#challenge=1\.[\w-]+$/);
  const read = readChallenge(fragment);
  expect(read.circuit).toEqual({ id: 'proving-ground', key: provingGround.key });
  expect(read.ghost).toMatchObject({ lapSeconds: ghost.lapSeconds, model: 'starter' });
  expect(worstError(ghost, read.ghost)).toBeLessThan(0.01);
});

test("the release's link stays readable, and its lap lies on its circuit", () => {
  const { ghost, circuit } = readChallenge(new URL(released('challenge-built-in.txt')).hash);
  expect(circuit).toEqual({ id: 'proving-ground', key: provingGround.key });
  expect(ghost).toMatchObject({ lapSeconds: 29.32352587161517, model: 'starter' });
  expect(ghost.trace.x).toHaveLength(441);
  expect(() => checkOnCircuit(ghost, provingGround)).not.toThrow();
});

describe('on the longest built-in circuit, a link is under 4,000 characters', () => {
  const [longest] = BUILT_IN_IDS.map(summariseBuiltIn).sort(
    (a, b) => b.lengthMetres - a.lengthMetres,
  );
  const circuit = compileBuiltIn(longest.id);

  test.each([
    ["for a newcomer's lap", {}, 0.1],
    [
      'for a lap of minutes in a car with little grip',
      { 'handling.grip': 5, 'handling.topSpeed': 15 },
      1,
    ],
  ])('%s', (_, tuning, metres) => {
    const race = attack('easy', { circuit, driver: { kind: 'human' }, tuning });
    const lap = ghostOf(race, createNewcomer(race));
    const made = challengeLink(PAGE, lap, circuit);
    expect(made.length).toBeLessThan(4000);
    expect(worstError(lap, readChallenge(new URL(made).hash).ghost)).toBeLessThan(metres);
  });

  test('even for twenty minutes of wandering', () => {
    const wander = mapTrace(ghost.trace, (values) =>
      Array.from({ length: 18_000 }, (_, i) => values[i % values.length] + 5 * Math.sin(i * i)),
    );
    expect(
      challengeLink(PAGE, { ...ghost, lapSeconds: 1200, trace: wander }, circuit).length,
    ).toBeLessThan(4000);
  });
});

test('a link for an imported circuit carries the circuit', () => {
  const circuit = stadium({ straight: 200, radius: 40, width: 14 });
  const made = challengeLink(PAGE, ghostOf(attack('ace', { circuit })), circuit);
  expect(compileCircuit(readChallenge(new URL(made).hash).circuit.file).key).toBe(circuit.key);
});

test('a link says so when its circuit has changed, or is unknown', () => {
  const reference = { id: 'proving-ground', key: '00000000' };
  expect(() => checkShape('It', reference, provingGround)).toRefuse(
    /Proving Ground had another shape/,
  );
  expect(() => checkBuiltIn('It', 'moon')).toRefuse(/does not have, "moon"/);
});

test('a link survives a wrapped line and the end of a sentence', () => {
  const mangled = `${fragment.slice(0, 70)}%0A%20${fragment.slice(70)}).`;
  expect(readChallenge(mangled)).toEqual(readChallenge(fragment));
});

describe('a link is refused', () => {
  test('as cut off, wherever it is cut', () => {
    for (let length = '#challenge='.length; length < fragment.length; length++) {
      expect(() => readChallenge(fragment.slice(0, length))).toRefuse(/cut off/);
    }
  });

  test('with any character altered', () => {
    // The last digit may hold spare bits, which belong to no byte.
    const place = fc.integer({ min: '#challenge='.length, max: fragment.length - 2 });
    const alters = fc.property(place, fc.constantFrom(...'Az09_-$é'), (at, character) => {
      fc.pre(fragment[at] !== character);
      expect(() =>
        readChallenge(fragment.slice(0, at) + character + fragment.slice(at + 1)),
      ).toThrow(BadInput);
    });
    fc.assert(alters, { seed: 1, numRuns: 300 });
  });

  const head = {
    circuit: { id: 'proving-ground', key: provingGround.key },
    lapSeconds: 20,
    model: 'starter',
  };
  const forged = ({ head: changed = head, columns = [] }) =>
    `#challenge=1.${toBase64Url(pack(changed, writeColumns(columns)))}`;

  test.each([
    ['from a newer game', fragment.replace('=1.', '=3.'), /version 3, from a newer game/],
    ['when oversized', fragment + 'A'.repeat(300_000), /too long/],
    ['when it unpacks to too much', forged({ head: ' '.repeat(2_100_000) }), /too large/],
    ['without a lap', forged({}), /lap makes no sense/],
    [
      'with an impossible time',
      forged({ head: { ...head, lapSeconds: -1 } }),
      /lapSeconds must be/,
    ],
  ])('%s', (_, text, message) => {
    expect(() => readChallenge(text)).toRefuse(message);
  });

  test('when its lap is not on its circuit', () => {
    checkOnCircuit(ghost, provingGround);
    const trace = mapTrace(ghost.trace, (values) => values.map((value) => value + 1000));
    expect(() => checkOnCircuit({ ...ghost, trace }, provingGround)).toRefuse(/does not stay on/);
  });

  test('when it is any other text', () => {
    const refuses = fc.property(
      fc.constantFrom('', '1.'),
      fc.string({ unit: 'binary' }),
      (start, text) => {
        expect(() => readChallenge(`#challenge=${start}${text}`)).toThrow(BadInput);
      },
    );
    fc.assert(refuses, { seed: 2, numRuns: 300 });
  });
});

test("base64url agrees with Node's, both ways", () => {
  const agrees = fc.property(fc.uint8Array(), (bytes) => {
    expect(toBase64Url(bytes)).toBe(Buffer.from(bytes).toString('base64url'));
    expect(fromBase64Url(toBase64Url(bytes))).toEqual(bytes);
  });
  fc.assert(agrees, { seed: 3 });
});

test("a link carries its sender's name, build and weather, and refuses a build that cannot be", () => {
  const ghost = ghostOf(attack('normal'));
  const { circuit } = attack('normal').setup;
  const sender = {
    name: 'Zoë <b>',
    weather: 'rain',
    upgrades: { engine: 3, grip: 1 },
    assisted: true,
  };
  const opened = (from) =>
    readChallenge(new URL(challengeLink('https://example.org/', ghost, circuit, from)).hash).sender;
  expect(opened(sender)).toEqual(sender);
  expect(opened({ ...sender, name: 'x'.repeat(5000) }).name).toBe('x'.repeat(20));
  expect(() => opened({ ...sender, upgrades: { engine: 99, grip: 0 } })).toRefuse(
    /upgrades.engine/,
  );
});
