import type { CompiledCircuit } from '../../circuit/compile';
import type { Session } from '../session';
import * as marks from './marks';
import { Pen } from './pen';
import { sketchGround, sketchRoad } from './sketch';

/** More are not seen, and cost a phone its frame rate. */
const MOST_PIXELS_PER_CSS_PIXEL = 2;

/** Draws a session on a canvas that lies over the game's own picture. */
export class BoardPainter {
  /** Null while the editor's page is not shown. */
  canvas: HTMLCanvasElement | null = null;
  private line: { circuit: CompiledCircuit; runs: marks.Run[] } | null = null;

  constructor(private readonly session: Session) {}

  /** `pictured` says that the real picture of the present design lies underneath. */
  paint(pictured: boolean): void {
    const pen = this.freshPen();
    if (!pen) return;
    const { design, road, selection, stroke, verdict, circuit } = this.session;
    if (!pictured) {
      sketchGround(pen, design);
      sketchRoad(pen, design, road);
    }
    if (stroke) marks.markStroke(pen, stroke);
    if (road.length === 0) return;
    if (selection) marks.markSelection(pen, road, selection, design.knots.length);
    if (circuit) marks.markLine(pen, this.runsOf(circuit));
    if (verdict?.kind === 'faulty') marks.markFaults(pen, verdict.faults);
    marks.markFinish(pen, road);
    marks.markKnots(pen, design.knots, selection);
  }

  private runsOf(circuit: CompiledCircuit): marks.Run[] {
    if (this.line?.circuit !== circuit) this.line = { circuit, runs: marks.speedRuns(circuit) };
    return this.line.runs;
  }

  private freshPen(): Pen | null {
    const { canvas } = this;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return null;
    const { lens } = this.session;
    const density = Math.min(devicePixelRatio, MOST_PIXELS_PER_CSS_PIXEL);
    const [width, height] = [lens.width, lens.height].map((size) => Math.round(size * density));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, lens.width, lens.height);
    Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
    return new Pen(context, lens);
  }
}
