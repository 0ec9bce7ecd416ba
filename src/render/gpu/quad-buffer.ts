import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { QUAD_WORDS, VERTEX_WORDS, type Quads } from '../geometry/quads';

const WORD_BYTES = 4;
const stride = VERTEX_WORDS * WORD_BYTES;

function quadIndices(count: number): Uint32Array {
  const corners = [0, 1, 2, 0, 2, 3];
  const indices = new Uint32Array(6 * count);
  for (let i = 0; i < indices.length; i++) indices[i] = 4 * Math.floor(i / 6) + corners[i % 6];
  return indices;
}

/** The GPU's copy of a list of quads. It lasts as long as the stage, whatever the circuit. */
export class QuadBuffer {
  readonly geometry: Geometry;
  private readonly vertices: Buffer;
  private readonly indices: Buffer;

  constructor(readonly quads: Quads) {
    const buffer = new Buffer({
      data: quads.floats,
      usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
    });
    this.vertices = buffer;
    this.indices = new Buffer({
      data: quadIndices(quads.floats.length / QUAD_WORDS),
      usage: BufferUsage.INDEX | BufferUsage.STATIC,
    });
    this.geometry = new Geometry({
      attributes: {
        aPosition: { buffer, stride, offset: 0, format: 'float32x3' },
        aTexel: { buffer, stride, offset: 3 * WORD_BYTES, format: 'unorm16x2' },
        aColour: { buffer, stride, offset: 4 * WORD_BYTES, format: 'unorm8x4' },
        aFinish: { buffer, stride, offset: 5 * WORD_BYTES, format: 'unorm8x4' },
      },
      indexBuffer: this.indices,
    });
  }

  /** Call after the quads have changed. */
  upload(): void {
    const { floats, length } = this.quads;
    if (floats !== this.vertices.data) {
      this.vertices.data = floats;
      this.indices.data = quadIndices(floats.length / QUAD_WORDS);
    } else if (length > 0) {
      this.vertices.update(length * WORD_BYTES);
    }
  }
}
