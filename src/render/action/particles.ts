import { lerp } from '../../../systems/model/scalar';
import { hypot } from '../../../systems/model/trig';
import { PLAIN, SPRITES, type Sprite } from '../atlas/sprites';
import { laid, type Rgb } from '../geometry/colour';
import type { Passes } from '../geometry/layers';
import { finish, GLOWING, MATT } from '../geometry/quads';
import type { Point, View } from '../geometry/view';

export const PARTICLE_POOL = 640;

interface Behaviour {
  sprite: Sprite;
  seconds: number;
  /** Metres across at birth and at death. */
  sizes: readonly [number, number];
  alpha: number;
  /** Share of its speed that it loses each second. */
  drag: number;
  /** Seconds of its own travel that it is smeared over. */
  smear: number;
  style: number;
  /** Whether it flies over cars and barriers. */
  airborne: boolean;
}

const HAZY = finish({ glow: 0.25 });

const BEHAVIOURS = {
  smoke: {
    sprite: SPRITES.puff,
    seconds: 0.95,
    sizes: [1.4, 4.4],
    alpha: 0.5,
    drag: 3,
    smear: 0,
    style: HAZY,
    airborne: false,
  },
  dust: {
    sprite: SPRITES.puff,
    seconds: 1.1,
    sizes: [2.2, 5.4],
    alpha: 0.4,
    drag: 2.6,
    smear: 0,
    style: HAZY,
    airborne: false,
  },
  soot: {
    sprite: SPRITES.puff,
    seconds: 1.3,
    sizes: [1.6, 4.4],
    alpha: 0.6,
    drag: 2,
    smear: 0,
    style: MATT,
    airborne: false,
  },
  grit: {
    sprite: SPRITES.disc,
    seconds: 0.5,
    sizes: [0.3, 0.16],
    alpha: 1,
    drag: 4,
    smear: 0,
    style: MATT,
    airborne: false,
  },
  shard: {
    sprite: PLAIN,
    seconds: 1.4,
    sizes: [0.46, 0.34],
    alpha: 1,
    drag: 3,
    smear: 0,
    style: HAZY,
    airborne: true,
  },
  spark: {
    sprite: SPRITES.disc,
    seconds: 0.5,
    sizes: [0.34, 0.12],
    alpha: 1,
    drag: 2.4,
    smear: 0.09,
    style: GLOWING,
    airborne: true,
  },
  flash: {
    sprite: SPRITES.glow,
    seconds: 0.22,
    sizes: [3, 7],
    alpha: 0.9,
    drag: 0,
    smear: 0,
    style: GLOWING,
    airborne: true,
  },
  confetti: {
    sprite: PLAIN,
    seconds: 2.6,
    sizes: [0.45, 0.36],
    alpha: 1,
    drag: 1.1,
    smear: 0,
    style: finish({ glow: 1, flutter: 0.8 }),
    airborne: true,
  },
} as const satisfies Record<string, Behaviour>;

export type ParticleKind = keyof typeof BEHAVIOURS;

const perParticle = (): Float32Array => new Float32Array(PARTICLE_POOL);

/** What a particle is thrown from. */
export interface Source extends Point {
  velocityX: number;
  velocityY: number;
  onDeck: boolean;
}

/** A fixed pool, in which the newest takes the place of the oldest. */
export class Particles {
  private readonly x = perParticle();
  private readonly y = perParticle();
  private readonly forwardX = perParticle();
  private readonly forwardY = perParticle();
  private readonly velocityX = perParticle();
  private readonly velocityY = perParticle();
  /** From 0 at birth to 1. */
  private readonly age = perParticle();
  /** Share of a life per second. */
  private readonly pace = perParticle();
  private readonly strength = perParticle();
  private readonly rgb = new Int32Array(PARTICLE_POOL);
  private readonly onDeck = new Uint8Array(PARTICLE_POOL);
  private readonly behaviour = new Array<Behaviour>(PARTICLE_POOL).fill(BEHAVIOURS.smoke);
  private readonly place = { x: 0, y: 0, z: 0, forwardX: 1, forwardY: 0 };
  /** Counts of all that were ever thrown: those before the `first` have died. */
  private first = 0;
  private next = 0;

  constructor(private readonly random: () => number) {}

  clear(): void {
    this.first = this.next;
  }

  /** `scatter` is the most speed, in m/s, that is added in a random direction. */
  emit(kind: ParticleKind, from: Source, rgb: Rgb, scatter: number, strength = 1): void {
    const i = this.next++ % PARTICLE_POOL;
    this.first = Math.max(this.first, this.next - PARTICLE_POOL);
    const angle = this.random() * 2 * Math.PI;
    const speed = scatter * lerp(0.25, 1, this.random());
    this.x[i] = from.x;
    this.y[i] = from.y;
    this.velocityX[i] = from.velocityX + (this.forwardX[i] = Math.cos(angle)) * speed;
    this.velocityY[i] = from.velocityY + (this.forwardY[i] = Math.sin(angle)) * speed;
    this.behaviour[i] = BEHAVIOURS[kind];
    this.age[i] = 0;
    this.pace[i] = lerp(0.8, 1.4, this.random()) / BEHAVIOURS[kind].seconds;
    this.strength[i] = strength;
    this.rgb[i] = rgb;
    this.onDeck[i] = Number(from.onDeck);
  }

  advance(seconds: number): void {
    const { x, y, velocityX, velocityY, age, pace, behaviour } = this;
    while (this.first < this.next && age[this.first % PARTICLE_POOL] >= 1) this.first++;
    for (let n = this.first; n < this.next; n++) {
      const i = n % PARTICLE_POOL;
      if (age[i] >= 1) continue;
      const kept = 1 / (1 + behaviour[i].drag * seconds);
      age[i] += pace[i] * seconds;
      x[i] += (velocityX[i] *= kept) * seconds;
      y[i] += (velocityY[i] *= kept) * seconds;
    }
  }

  /** Clouds go under the cars of their own level, which must stay easy to read, and the rest into the air. */
  draw(view: View, { cars, deckCars, sky }: Pick<Passes, 'cars' | 'deckCars' | 'sky'>): void {
    const { place, x, y, velocityX, velocityY } = this;
    for (let n = this.first; n < this.next; n++) {
      const i = n % PARTICLE_POOL;
      const age = this.age[i];
      if (age >= 1 || !view.sees(x[i], y[i], 3)) continue;
      const { sprite, sizes, alpha, smear, style, airborne } = this.behaviour[i];
      const size = lerp(sizes[0], sizes[1], age * (2 - age));
      const fade = sprite === SPRITES.puff ? 1 - age : 1 - age * age * age;
      const speed = smear && hypot(velocityX[i], velocityY[i]);
      place.x = x[i];
      place.y = y[i];
      place.forwardX = speed ? velocityX[i] / speed : this.forwardX[i];
      place.forwardY = speed ? velocityY[i] / speed : this.forwardY[i];
      const colour = laid(this.rgb[i], alpha * this.strength[i] * fade);
      const quads = airborne ? sky : this.onDeck[i] ? deckCars : cars;
      quads.picture(sprite, place, size + speed * smear, size, colour, style);
    }
  }
}
