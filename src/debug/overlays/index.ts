import { checkbox, element } from '../dom';
import type { DebugHost, Subject } from '../host';
import type { Page } from '../page';
import { createBodyPainter, paintRivals, paintSlipstreams, paintTyreForces } from './cars';
import { createLinePainter, paintGates } from './circuit';
import { Pen, type Painter } from './pen';

interface Overlay {
  title: string;
  legend: string;
  create(): Painter;
}

/** The first lies lowest. */
const OVERLAYS: readonly Overlay[] = [
  {
    title: 'Racing line',
    legend: 'Coloured by the speed that your car can hold, from red (slow) to blue (flat out).',
    create: createLinePainter,
  },
  {
    title: 'Gates',
    legend: "Numbered from 0, as in the components. The followed car's next gate is yellow.",
    create: () => paintGates,
  },
  {
    title: 'Slipstream zones',
    legend: "A car whose centre is in another's zone gets the tow that is shown.",
    create: () => paintSlipstreams,
  },
  {
    title: 'Bodies and contact normals',
    legend:
      'A normal grows with the impulse, and is red if the hit counted. A blue body touches no car.',
    create: createBodyPainter,
  },
  {
    title: 'Tyre forces',
    legend:
      'Front axle blue, rear axle orange, drive green. The white line is the way that the car is going.',
    create: () => paintTyreForces,
  },
  {
    title: 'Rival targets and intents',
    legend: 'The point that each rival steers for, what it is doing, and the speed that it wants.',
    create: () => paintRivals,
  },
];

const MOST_PIXEL_RATIO = 2;

/** The overlays, on a canvas of their own over the picture, and the page that switches them on. */
export class Overlays implements Page {
  readonly title = 'Overlays';
  readonly view: HTMLElement;
  readonly canvas = element('canvas', { className: 'debug-overlay', hidden: true });
  private readonly chosen = new Set<Overlay>();
  private painters: Painter[] = [];
  private painted: Subject | null = null;

  constructor(private readonly host: DebugHost) {
    const switches = OVERLAYS.flatMap((overlay) => [
      checkbox(overlay.title, (on) => {
        this.chosen[on ? 'add' : 'delete'](overlay);
        this.canvas.hidden = this.chosen.size === 0;
      }),
      element('p', { className: 'debug-note' }, overlay.legend),
    ]);
    this.view = element('div', { className: 'debug-switches' }, ...switches);
  }

  /** Call after the picture is drawn. */
  draw(subject: Subject): void {
    const { canvas, host } = this;
    const context = this.chosen.size > 0 && canvas.getContext('2d');
    if (!context) return;
    if (subject !== this.painted) this.painters = OVERLAYS.map(({ create }) => create());
    this.painted = subject;

    const { clientWidth, clientHeight } = host.surface;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [clientWidth, clientHeight].map((size) => Math.round(size * ratio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, clientWidth, clientHeight);
    const { world, viewpoint } = subject;
    const pen = new Pen(context, viewpoint.camera, clientWidth, clientHeight);
    OVERLAYS.forEach((overlay, i) => {
      if (this.chosen.has(overlay)) this.painters[i](pen, world, viewpoint);
    });
  }
}
