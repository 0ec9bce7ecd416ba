import type { Sprite } from '../atlas/sprites';

/** A vertex is x, y and z as floats, then a word each for its texel, colour and finish. */
export const VERTEX_WORDS = 6;
export const QUAD_WORDS = 4 * VERTEX_WORDS;

/** How the shader treats a vertex. Each is from 0 to 1, and `grain` takes the place of a picture. */
export const finish = ({ glow = 0, sway = 0, grain = 0, flutter = 0 }): number =>
  (glow * 255) | ((sway * 255) << 8) | ((grain * 255) << 16) | ((flutter * 255) << 24);

export const MATT = finish({});
/** Shines by its own light, so night and shadow don't dim it. */
export const GLOWING = finish({ glow: 1 });

/** Where a flat picture lies. (`forwardX`, `forwardY`) is the unit vector along its length. */
export interface Placing {
  x: number;
  y: number;
  z: number;
  forwardX: number;
  forwardY: number;
}

/** Quads in the form in which the GPU takes them. All that the world is drawn from is one of these. */
export class Quads {
  floats: Float32Array;
  words: Int32Array;
  /** Words in use. */
  length = 0;

  constructor(capacity = 0) {
    this.floats = new Float32Array(capacity * QUAD_WORDS);
    this.words = new Int32Array(this.floats.buffer);
  }

  get count(): number {
    return this.length / QUAD_WORDS;
  }

  /** How many more fit before it has to grow. */
  get room(): number {
    return this.words.length / QUAD_WORDS - this.count;
  }

  clear(): void {
    this.length = 0;
  }

  /** Four in a row make a quad. */
  vertex(x: number, y: number, z: number, texel: number, colour: number, style: number): void {
    const at = this.length;
    if (at === this.words.length) this.reserve(QUAD_WORDS);
    const { floats, words } = this;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = z;
    words[at + 3] = texel;
    words[at + 4] = colour;
    words[at + 5] = style;
    this.length = at + VERTEX_WORDS;
  }

  /** A level picture, whose right-hand side points forwards. */
  picture(
    sprite: Sprite,
    { x, y, z, forwardX, forwardY }: Placing,
    length: number,
    width: number,
    colour: number,
    style = MATT,
  ): void {
    const alongX = (forwardX * length) / 2;
    const alongY = (forwardY * length) / 2;
    const leftX = (-forwardY * width) / 2;
    const leftY = (forwardX * width) / 2;
    const { texels } = sprite;
    this.reserve(QUAD_WORDS);
    const { floats, words } = this;
    let at = this.length;
    for (let corner = 0; corner < 4; corner++, at += VERTEX_WORDS) {
      const along = corner === 1 || corner === 2 ? 1 : -1;
      const left = corner < 2 ? -1 : 1;
      floats[at] = x + along * alongX + left * leftX;
      floats[at + 1] = y + along * alongY + left * leftY;
      floats[at + 2] = z;
      words[at + 3] = texels[corner];
      words[at + 4] = colour;
      words[at + 5] = style;
    }
    this.length = at;
  }

  append(other: Quads): void {
    if (other.length === 0) return;
    this.reserve(other.length);
    const whole = other.length === other.words.length;
    this.words.set(whole ? other.words : other.words.subarray(0, other.length), this.length);
    this.length += other.length;
  }

  /** Gives back the room for growth. */
  trim(): void {
    if (this.length === this.words.length) return;
    this.words = this.words.slice(0, this.length);
    this.floats = new Float32Array(this.words.buffer);
  }

  private reserve(words: number): void {
    if (this.length + words <= this.words.length) return;
    const grown = new Int32Array(
      Math.max(48 * QUAD_WORDS, 2 * this.words.length, this.length + words),
    );
    grown.set(this.words);
    this.words = grown;
    this.floats = new Float32Array(grown.buffer);
  }
}
