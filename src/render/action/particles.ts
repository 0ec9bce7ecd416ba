import { lerp } from '../../../systems/model/scalar';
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
  /** Set for what flies over cars and barriers. */
  airborne?: true;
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
  },
  dust: {
    sprite: SPRITES.puff,
    seconds: 1.1,
    sizes: [2.2, 5.4],
    alpha: 0.4,
    drag: 2.6,
    smear: 0,
    style: HAZY,
  },
  soot: {
    sprite: SPRITES.puff,
    seconds: 1.3,
    sizes: [1.6, 4.4],
    alpha: 0.6,
    drag: 2,
    smear: 0,
    style: MATT,
  },
  grit: {
    sprite: SPRITES.disc,
    seconds: 0.5,
    sizes: [0.3, 0.16],
    alpha: 1,
    drag: 4,
    smear: 0,
    style: MATT,
  },
  shard: {
    sprite: PLAIN,
    seconds: 1.4,
    sizes: [0.46, 0.34],
    airborne: true,
    alpha: 1,
    drag: 3,
    smear: 0,
    style: HAZY,
  },
  spark: {
    sprite: SPRITES.disc,
    seconds: 0.5,
    sizes: [0.34, 0.12],
    airborne: true,
    alpha: 1,
    drag: 2.4,
    smear: 0.09,
    style: GLOWING,
  },
  flash: {
    sprite: SPRITES.glow,
    seconds: 0.22,
    sizes: [3, 7],
    airborne: true,
    alpha: 0.9,
    drag: 0,
    smear: 0,
    style: GLOWING,
  },
  confetti: {
    sprite: PLAIN,
    seconds: 2.6,
    sizes: [0.45, 0.36],
    airborne: true,
    alpha: 1,
    drag: 1.1,
    smear: 0,
    style: finish({ glow: 1, flutter: 0.8 }),
  },
} as const satisfies Record<string, Behaviour>;

export type ParticleKind = keyof typeof BEHAVIOURS;

class Particle {
  x = 0.5;
  y = 0.5;
  readonly z = 0;
  forwardX = 0.5;
  forwardY = 0.5;
  velocityX = 0.5;
  velocityY = 0.5;
  /** From 0 at birth to 1. */
  age = 1;
  /** Share of a life per second. */
  pace = 0.5;
  strength = 0.5;
  rgb = 0;
  onDeck = false;
  behaviour: Behaviour = BEHAVIOURS.smoke;
}

/** What a particle is thrown from. */
export interface Source extends Point {
  velocityX: number;
  velocityY: number;
  onDeck: boolean;
}

/** A fixed pool, in which the newest takes the place of the oldest. */
export class Particles {
  private readonly pool = Array.from({ length: PARTICLE_POOL }, () => new Particle());
  /** Counts of all that were ever thrown: those before the `first` have died. */
  private first = 0;
  private next = 0;

  constructor(private readonly random: () => number) {}

  clear(): void {
    this.first = this.next;
  }

  /** `scatter` is the most speed, in m/s, that is added in a random direction. */
  emit(kind: ParticleKind, from: Source, rgb: Rgb, scatter: number, strength = 1): void {
    const particle = this.pool[this.next++ % PARTICLE_POOL];
    this.first = Math.max(this.first, this.next - PARTICLE_POOL);
    const angle = this.random() * 2 * Math.PI;
    const speed = scatter * lerp(0.25, 1, this.random());
    particle.x = from.x;
    particle.y = from.y;
    particle.forwardX = Math.cos(angle);
    particle.forwardY = Math.sin(angle);
    particle.velocityX = from.velocityX + particle.forwardX * speed;
    particle.velocityY = from.velocityY + particle.forwardY * speed;
    particle.behaviour = BEHAVIOURS[kind];
    particle.age = 0;
    particle.pace = lerp(0.8, 1.4, this.random()) / particle.behaviour.seconds;
    particle.strength = strength;
    particle.rgb = rgb;
    particle.onDeck = from.onDeck;
  }

  advance(seconds: number): void {
    while (this.first < this.next && this.pool[this.first % PARTICLE_POOL].age >= 1) this.first++;
    for (let i = this.first; i < this.next; i++) {
      const particle = this.pool[i % PARTICLE_POOL];
      if (particle.age >= 1) continue;
      const kept = 1 / (1 + particle.behaviour.drag * seconds);
      particle.age += particle.pace * seconds;
      particle.velocityX *= kept;
      particle.velocityY *= kept;
      particle.x += particle.velocityX * seconds;
      particle.y += particle.velocityY * seconds;
    }
  }

  /** Clouds go under the cars of their own level, which must stay easy to read, and the rest into the air. */
  draw(view: View, { cars, deckCars, sky }: Pick<Passes, 'cars' | 'deckCars' | 'sky'>): void {
    for (let i = this.first; i < this.next; i++) {
      const particle = this.pool[i % PARTICLE_POOL];
      const { age, behaviour } = particle;
      if (age >= 1 || !view.sees(particle.x, particle.y, 3)) continue;
      const cloud = behaviour.sprite === SPRITES.puff;
      const size = lerp(behaviour.sizes[0], behaviour.sizes[1], age * (2 - age));
      const fade = cloud ? 1 - age : 1 - age * age * age;
      let length = size;
      if (behaviour.smear > 0) {
        const speed = Math.sqrt(particle.velocityX ** 2 + particle.velocityY ** 2) + 1e-6;
        particle.forwardX = particle.velocityX / speed;
        particle.forwardY = particle.velocityY / speed;
        length += speed * behaviour.smear;
      }
      const colour = laid(particle.rgb, behaviour.alpha * particle.strength * fade);
      const level = particle.onDeck ? deckCars : cars;
      (behaviour.airborne ? sky : level).picture(
        behaviour.sprite,
        particle,
        length,
        size,
        colour,
        behaviour.style,
      );
    }
  }
}
