import { lerp } from '../../../systems/model/scalar';
import { PLAIN, SPRITES, type Sprite } from '../atlas/sprites';
import { SHADOW_X, SHADOW_Y, type Look } from '../looks';
import { added, laid, mix, under, WHITE, type Rgb } from './colour';
import type { Layer, Layers } from './layers';
import { GLOWING, MATT, type Placing } from './quads';

/** What every part of one model shares. */
export interface Workshop {
  layers: Layers;
  look: Look;
  random: () => number;
  onDeck: boolean;
  /** Set below a deck, where no sun reaches to cast a shadow. */
  sheltered?: boolean;
}

/** Four corners as u, v, z, anticlockwise from outside. A triangle repeats one. */
export type Corners = readonly number[];

/** Pictures hide each other only by order, so they are drawn in tiers of height. */
const tierAt = (z: number): Layer => (z < 2.4 ? 'low' : z < 5.2 ? 'middle' : 'high');

/**
 * A place to build at. In its own frame u runs forwards, v to the left and z up, all in metres.
 * Faces are shaded by the sun and cast their own shadows, so a model looks right at any heading.
 */
export class Modeller implements Placing {
  constructor(
    private readonly shop: Workshop,
    readonly x: number,
    readonly y: number,
    readonly forwardX = 1,
    readonly forwardY = 0,
    readonly z = 0,
  ) {}

  get look(): Look {
    return this.shop.look;
  }

  between(low: number, high: number): number {
    return lerp(low, high, this.shop.random());
  }

  chance(share: number): boolean {
    return this.shop.random() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.shop.random() * items.length)];
  }

  at(u: number, v: number, z = 0): Modeller {
    const { shop, x, y, forwardX, forwardY } = this;
    return new Modeller(
      shop,
      x + u * forwardX - v * forwardY,
      y + u * forwardY + v * forwardX,
      forwardX,
      forwardY,
      this.z + z,
    );
  }

  up(z: number): Modeller {
    return this.at(0, 0, z);
  }

  turned(radians = this.between(0, 2 * Math.PI)): Modeller {
    const { shop, x, y, z, forwardX, forwardY } = this;
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    return new Modeller(
      shop,
      x,
      y,
      forwardX * cos - forwardY * sin,
      forwardY * cos + forwardX * sin,
      z,
    );
  }

  /** Facing east, for pictures that have the sun drawn into them. */
  unturned(): Modeller {
    return new Modeller(this.shop, this.x, this.y, 1, 0, this.z);
  }

  /** One side of a solid. */
  face(c: Corners, rgb: Rgb, style = MATT): void {
    const { look, layers } = this.shop;
    const au = c[6] - c[0],
      av = c[7] - c[1],
      az = c[8] - c[2];
    const bu = c[9] - c[3],
      bv = c[10] - c[4],
      bz = c[11] - c[5];
    const nu = av * bz - az * bv,
      nv = az * bu - au * bz,
      nz = au * bv - av * bu;
    const east = nu * this.forwardX - nv * this.forwardY;
    const north = nu * this.forwardY + nv * this.forwardX;
    // 1 on level ground, which keeps its colour exactly.
    const sun =
      (nz - east * SHADOW_X - north * SHADOW_Y) / (Math.sqrt(nu * nu + nv * nv + nz * nz) || 1);
    const shaded = under(rgb, look.night ? 0x8c8cb4 : look.shade);
    const lit =
      sun > 1 ? mix(rgb, WHITE, (sun - 1) * 0.6) : mix(shaded, rgb, Math.max(0, sun) ** 1.3);
    this.decal(c, PLAIN, lit, style);
    if (sun <= 0 || this.shop.sheltered) return;
    const shade = laid(look.shade);
    for (let i = 0; i < 12; i += 3) {
      const z = this.z + c[i + 2];
      const x = this.x + c[i] * this.forwardX - c[i + 1] * this.forwardY + z * SHADOW_X;
      const y = this.y + c[i] * this.forwardY + c[i + 1] * this.forwardX + z * SHADOW_Y;
      layers.shadow.vertex(x, y, 0, PLAIN.texels[0], shade, MATT);
    }
  }

  /** An opaque picture on a solid, such as a sign or a window. It has no shading and no shadow. */
  decal(corners: Corners, sprite: Sprite, rgb: Rgb, style = MATT): void {
    this.quad(this.shop.onDeck ? 'deckSolid' : 'solid', corners, sprite, laid(rgb), style);
  }

  quad(layer: Layer, c: Corners, sprite: Sprite, colour: number, style = MATT): void {
    const quads = this.shop.layers[layer];
    for (let i = 0; i < 12; i += 3) {
      const x = this.x + c[i] * this.forwardX - c[i + 1] * this.forwardY;
      const y = this.y + c[i] * this.forwardY + c[i + 1] * this.forwardX;
      quads.vertex(x, y, this.z + c[i + 2], sprite.texels[i / 3], colour, style);
    }
  }

  /** A level picture at this height. */
  picture(sprite: Sprite, length: number, width: number, rgb = WHITE, style = MATT): void {
    this.stamp(sprite, length, width, laid(rgb), style);
  }

  /** The same, with any vertex colour. */
  stamp(sprite: Sprite, length: number, width: number, colour: number, style = MATT): void {
    this.shop.layers[tierAt(this.z)].picture(sprite, this, length, width, colour, style);
  }

  /** A picture that lies in one of the ground's layers. */
  lay(
    layer: Layer,
    sprite: Sprite,
    length: number,
    width: number,
    colour: number,
    style = MATT,
  ): void {
    this.shop.layers[layer].picture(sprite, this, length, width, colour, style);
  }

  /** A marking on the road, at whichever level the road is. */
  paint(sprite: Sprite, length: number, width: number, rgb: Rgb, alpha: number): void {
    this.lay(this.shop.onDeck ? 'deckPaint' : 'paint', sprite, length, width, laid(rgb, alpha));
  }

  /** The shadow of a level picture at this height. */
  shadow(sprite: Sprite, length: number, width = length): void {
    const { shop, x, y, z, forwardX, forwardY } = this;
    const placing = { x: x + z * SHADOW_X, y: y + z * SHADOW_Y, z: 0, forwardX, forwardY };
    shop.layers.shadow.picture(sprite, placing, length, width, laid(shop.look.shade));
  }

  /** A pool of light on whatever is here. Lamps are off by day. */
  lamplight(radius: number, rgb: Rgb, strength = 1): void {
    if (this.look.night)
      this.lay('lamplight', SPRITES.glow, 2 * radius, 2 * radius, added(rgb, strength));
  }

  /** A light's reflection in the road, which is too dark to show lamplight alone. */
  sheen(radius: number, rgb: Rgb, strength: number): void {
    this.lay(
      this.shop.onDeck ? 'deckPaint' : 'paint',
      SPRITES.glow,
      2 * radius,
      2 * radius,
      added(rgb, strength),
      GLOWING,
    );
  }

  /** The glare round a light. */
  halo(radius: number, rgb: Rgb, strength = 0.5): void {
    this.lay('halo', SPRITES.glow, 2 * radius, 2 * radius, added(rgb, strength), GLOWING);
  }
}
