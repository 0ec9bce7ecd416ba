import { describe, expect, it } from 'vitest';
import { CAR_IDS } from '../../components/cars';
import { SURFACES } from '../../components/circuit';
import { NEUTRAL } from '../../components/command';
import { ENGINES } from '../../src/audio/engines';
import { MENU_MUSIC_GAIN } from '../../src/audio/mix/race-mix';
import { compileBuiltIn } from '../../src/circuit/built-in';
import { parseScenario, scenarioSetup } from '../../src/race/scenario';
import { skidPad, walledStraight } from '../support/circuits';
import { carAt, humanRaceAtGo, raceAtGo, tickFor } from '../support/races';
import { listenTo } from './listen';
import { DrivenRace } from '../support/driven-race';

const pad = skidPad();
const straight = walledStraight();
const provingGround = compileBuiltIn('proving-ground');
const onPad = (...cars) => listenTo(raceAtGo(pad, cars));
const fromGrid = (scenario) =>
  new DrivenRace(scenarioSetup(parseScenario(scenario), provingGround));

describe('the engine', () => {
  it.each(CAR_IDS)('of the %s climbs through every gear, and drops its note at each', (car) => {
    const ear = onPad({ ...carAt(-700, 0, 0, 0, { throttle: 1 }), car });
    const rates = [];
    const shifts = [];
    ear.run(18, () => {
      if (ear.mix.cues.some(({ sound }) => sound === 'shift')) shifts.push(rates.length);
      rates.push(ear.loop(`${car}-pull`).rate);
    });
    expect(shifts).toHaveLength(ENGINES[car].gears - 1);
    for (const mix of shifts) {
      expect(rates[mix - 1]).toBeGreaterThan(rates[mix - 4]);
      expect(rates[mix + 3]).toBeLessThan(0.93 * rates[mix - 1]);
    }
  });

  it('goes off load, crackles and changes down under braking', () => {
    const ear = onPad(carAt(-700, 0, 0, 40, { throttle: 1 }, { at: 3, brake: 0.7 })).run(3);
    expect(ear.loop('starter-pull').gain).toBeGreaterThan(10 * ear.loop('starter-coast').gain);
    ear.cues.length = 0;
    ear.run(0.45);
    expect(ear.loop('starter-coast').gain).toBeGreaterThan(2 * ear.loop('starter-pull').gain);
    ear.run(3);
    expect(ear.cued('backfire')).toHaveLength(1);
    expect(ear.cued('shift')).toHaveLength(ENGINES.starter.gears - 1);
  });

  it('idles on the grid, and revs to the limiter there', () => {
    const setup = scenarioSetup(parseScenario({ cars: [{ driver: 'ai' }] }), pad);
    const race = new DrivenRace({
      ...setup,
      cars: [{ ...setup.cars[0], driver: { kind: 'human' } }],
    });
    const ear = listenTo(race).run(0.5);
    const idling = ear.loop('starter-pull').rate;
    expect(ear.loop('starter-idle').gain).toBeGreaterThan(0.1);
    expect(ear.loop('starter-pull').gain).toBe(0);
    race.drive({ ...NEUTRAL, throttle: 1 });
    ear.run(1.5);
    expect(ear.loop('starter-pull').rate).toBeGreaterThan(4 * idling);
    expect(ear.loop('starter-idle').gain).toBe(0);
    expect(race.world.chassis.speed[race.player]).toBe(0);
  });
});

describe('rivals', () => {
  const rivalAt = (x, y, speed = 0) => ({ ...carAt(x, y, 0, speed), car: 'muscle' });
  const heard = (x, y, heading) =>
    listenTo(raceAtGo(pad, [carAt(0, 0, 0, 0), rivalAt(x, y)]), heading)
      .run(0.5)
      .loop('muscle-pull');

  it('are heard on the side of the screen that they are on', () => {
    expect(heard(10, 0, Math.PI / 2).pan).toBeGreaterThan(0.6);
    expect(heard(-10, 0, Math.PI / 2).pan).toBeLessThan(-0.6);
    expect(heard(10, 0, 0).pan).toBeCloseTo(0);
    expect(heard(0, 10, 0).pan).toBeLessThan(-0.6);
  });

  it('fade with distance, to nothing', () => {
    const [near, middle, far] = [6, 25, 70].map((x) => heard(x, 0).gain);
    expect(middle).toBeLessThan(0.6 * near);
    expect(far).toBeLessThan(0.6 * middle);
    expect(heard(120, 0)).toBeUndefined();
  });

  it('sound higher coming than going', () => {
    const rateFrom = (x) =>
      onPad(carAt(0, 0, 0, 0), rivalAt(x, 4, 30))
        .run(0.2)
        .loop('muscle-pull').rate;
    expect(rateFrom(-40) / rateFrom(40)).toBeGreaterThan(1.12);
  });

  it('are heard three at a time, nearest first, as they come and go', () => {
    const models = ['sprinter', 'tourer', 'muscle', 'lightweight', 'prototype'];
    const parked = models.map((car, i) => ({ ...carAt(25 * (i + 1), 6, 0, 0), car }));
    const ear = onPad(carAt(0, 0, 0, 30, { throttle: 0.5 }), ...parked);
    const sounding = () =>
      ear.mix.loops
        .filter(({ sound, gain }) => gain > 0 && models.some((car) => sound === `${car}-pull`))
        .map(({ sound }) => sound);
    ear.run(0.5);
    expect(sounding().sort()).toEqual(['muscle-pull', 'sprinter-pull', 'tourer-pull']);
    ear.run(4);
    expect(sounding().sort()).toEqual(['lightweight-pull', 'muscle-pull', 'prototype-pull']);
  });
});

describe('the tyres', () => {
  const squeal = (speed, controls) => {
    const ear = onPad(carAt(0, -40, 0, speed, controls));
    let loudest = 0;
    ear.run(1.5, () => (loudest = Math.max(loudest, ear.loop('squeal').gain)));
    return loudest;
  };

  it('are quiet on a straight, murmur at the limit and howl in a slide', () => {
    const atLimit = squeal(30, { throttle: 0.6, steer: -0.85 });
    expect(squeal(30, { throttle: 1 })).toBe(0);
    expect(atLimit).toBeGreaterThan(0.03);
    expect(squeal(30, { steer: -1, handbrake: true })).toBeGreaterThan(2 * atLimit);
  });

  it('take reversing for no slide', () => {
    expect(
      onPad(carAt(0, 0, 0, 0, { brake: 1 }))
        .run(4)
        .loop('squeal').gain,
    ).toBeLessThan(0.001);
  });

  it.each(SURFACES)('rumble on %s with that sound alone, and not at rest', (surface) => {
    const paved = { ...pad, surface: pad.surface.map(() => SURFACES.indexOf(surface)) };
    const rumbling = (speed) => {
      const ear = listenTo(raceAtGo(paved, [carAt(0, 0, 0, speed)])).run(0.6);
      return SURFACES.filter((name) => ear.loop(name).gain > 0.01);
    };
    expect(rumbling(25)).toEqual([surface]);
    expect(rumbling(0)).toEqual([]);
  });
});

describe('contact', () => {
  const headOn = (speed) =>
    listenTo(raceAtGo(straight, [carAt(0, 7.4, Math.PI / 2, speed)]))
      .run(1)
      .cues.filter(({ sound }) => ['bump', 'hit', 'crash'].includes(sound));

  it('makes one sound for one impact, heavier and louder with the impulse', () => {
    const knocks = [3, 8, 25].flatMap(headOn);
    expect(knocks.map(({ sound }) => sound)).toEqual(['bump', 'hit', 'crash']);
    expect(knocks[1].gain).toBeGreaterThan(1.2 * knocks[0].gain);
    expect(knocks[2].gain).toBeGreaterThan(1.2 * knocks[1].gain);
  });

  it('scrapes on the side of the barrier, until the car leaves it', () => {
    const driver = carAt(0, 8.6, 0.04, 30, { throttle: 1, steer: -0.3 }, { at: 1.5, steer: 0.6 });
    const race = raceAtGo(straight, [driver]);
    const ear = listenTo(race, 0).run(1.4);
    expect(ear.loop('scrape').gain).toBeGreaterThan(0.2);
    expect(ear.loop('scrape').pan).toBeLessThan(0);
    expect(ear.run(1.2).loop('scrape').gain).toBeLessThan(0.01);
  });

  it('between other cars is quieter, and unheard from far away', () => {
    const heardFrom = (x) =>
      listenTo(raceAtGo(straight, [carAt(x, 0, 0, 0), carAt(0, 7.4, Math.PI / 2, 25)]))
        .run(1)
        .cued('crash');
    expect(heardFrom(20)[0].gain).toBeLessThan(headOn(25)[0].gain / 2);
    expect(heardFrom(200)).toEqual([]);
  });
});

describe('a race', () => {
  it('signals its lights, and the gates, laps and finish of the followed car alone', () => {
    const race = fromGrid({ laps: 3, cars: [{ driver: 'ai' }, { driver: 'ai' }] });
    const ear = listenTo(race);
    while (!race.over) ear.run(1);
    const heard = ear.cues
      .map(({ sound }) => sound.replace('best-', ''))
      .filter((sound) => /light|go|gate|lap|finish/.test(sound));
    const gates = provingGround.gates.slice(1).map(() => 'gate');
    const laps = ['lap', 'final-lap', 'finish'].flatMap((line) => [...gates, line]);
    expect(heard).toEqual(['light', 'light', 'light', 'go', ...laps]);

    ear.run(2.1);
    expect(ear.mix.sounding).toBe(false);
    expect(ear.mix.musicGain).toBe(MENU_MUSIC_GAIN);
  });

  it('sounds nitro while it burns, and a recovery', () => {
    const race = humanRaceAtGo(pad, [carAt(0, 0, 0, 20)]);
    race.drive({ ...NEUTRAL, throttle: 1, nitro: true });
    const ear = listenTo(race).run(1);
    expect(ear.cued('ignite')).toHaveLength(1);
    expect(ear.loop('nitro').gain).toBeGreaterThan(0.3);
    race.recover();
    ear.run(1);
    expect(ear.cued('recovery')).toHaveLength(1);
    expect(ear.loop('nitro').gain).toBeLessThan(0.001);
  });

  it('falls silent while it is held still, but idles through the countdown to resuming', () => {
    const race = raceAtGo(pad, [carAt(0, 0, 0, 20)]);
    const { mix, viewpoint } = listenTo(race).run(0.5);
    for (let frame = 0; frame < 30; frame++) mix.update(1 / 60);
    expect(mix.sounding).toBe(false);
    viewpoint.update([], 1, { kind: 'resuming', secondsLeft: 1 });
    mix.update(1 / 60);
    expect(mix.sounding).toBe(true);
    expect(mix.cues.map(({ sound }) => sound)).toEqual(['light']);
  });

  it('is not changed by being heard', () => {
    const scenario = { cars: Array.from({ length: 6 }, () => ({ driver: 'ai' })) };
    const [heard, unheard] = [fromGrid(scenario), fromGrid(scenario)];
    listenTo(heard).run(10);
    tickFor(unheard, 10);
    expect(heard.report().hash).toBe(unheard.report().hash);
  });

  it('sounds right again after its cars were not finite', () => {
    const race = raceAtGo(pad, [carAt(0, 0, 0, 20), carAt(10, 4, 0, 20)]);
    const ear = listenTo(race).run(0.5);
    for (const car of race.world.cars) {
      for (const key of ['x', 'velocityX', 'speed', 'slip']) race.world.chassis[key][car] = NaN;
    }
    ear.viewpoint.camera.angle = NaN;
    ear.mix.update(1 / 60);
    ear.viewpoint.camera.angle = 0;
    ear.run(1);
    for (const { sound, gain, rate, pan } of ear.mix.loops) {
      expect(Number.isFinite(gain + rate + pan), sound).toBe(true);
    }
    expect(ear.loop('starter-idle').gain).toBeGreaterThan(0.1);
  });
});
