import { createComponentsPage } from './components-page';
import { button, buttonRow, element } from './dom';
import { PanelFrame } from './frame';
import { createGraphsPage, type GraphsPage } from './graphs-page';
import type { DebugHost, Subject } from './host';
import { ImpactLog } from './impact-log';
import { createImpactsPage } from './impacts-page';
import { Overlays } from './overlays';
import { SystemCosts } from './system-costs';
import { TimeControls } from './time-controls';
import { createTuningPage } from './tuning-page';

/** Between two points of a graph, and two rewrites of the page that is showing. */
const REFRESH_SECONDS = 0.1;

/** The debug panel. While it is open, the game calls it before and after every frame. */
export class DebugPanel {
  private readonly costs = new SystemCosts(() => performance.now());
  private readonly log = new ImpactLog();
  private readonly cars = element('select', { ariaLabel: 'Car to inspect' });
  private readonly time: TimeControls;
  private readonly frame: PanelFrame;
  private readonly graphs: GraphsPage;
  private readonly overlays: Overlays;
  private watched: { subject: Subject; detachers: (() => void)[] } | null = null;
  private frameStarted = 0;
  /** Since the last refresh. The graphs show the worst frame, so that a spike is never missed. */
  private recent = { seconds: 0, frameMilliseconds: 0, scriptMilliseconds: 0 };

  constructor(private readonly host: DebugHost) {
    this.time = new TimeControls({ changed: host.wake, moving: () => this.costs.start() });
    const scenario = button('Open scenario', () =>
      this.frame.report(host.pickScenario().then(() => null)),
    );
    const raceRow = buttonRow(this.cars, button('Restart', host.restart), scenario);
    this.frame = new PanelFrame(host.close, ...this.time.rows, raceRow);
    this.graphs = createGraphsPage(host, this.costs);
    this.overlays = new Overlays(host);
    this.frame.setPages([
      createTuningPage(host, this.frame.report),
      this.graphs,
      createComponentsPage(),
      createImpactsPage(this.log),
      this.overlays,
    ]);
    // A game that stands still runs no frames, and the panel has to answer at once all the same.
    for (const type of ['click', 'change', 'toggle']) {
      this.frame.root.addEventListener(
        type,
        () => queueMicrotask(() => this.refresh()),
        type === 'toggle',
      );
    }
  }

  open(): void {
    document.body.append(this.frame.root);
    this.host.surface.append(this.overlays.canvas);
    this.host.wake();
  }

  /** Time runs normally again. The tuning stays. */
  close(): void {
    this.time.release();
    this.detach();
    this.frame.root.remove();
    this.overlays.canvas.remove();
  }

  /** Shows what has changed from outside a frame. */
  refresh(): void {
    const subject = this.watched?.subject;
    if (subject) this.frame.page?.refresh?.(subject, this.chosenCar(subject));
    this.host.wake();
  }

  beforeFrame(subject: Subject): void {
    this.watch(subject);
    this.time.govern(subject);
    this.frameStarted = performance.now();
    this.costs.start();
  }

  afterFrame(subject: Subject, frameSeconds: number): void {
    const { recent } = this;
    recent.seconds += frameSeconds;
    recent.frameMilliseconds = Math.max(recent.frameMilliseconds, 1000 * frameSeconds);
    recent.scriptMilliseconds = Math.max(
      recent.scriptMilliseconds,
      performance.now() - this.frameStarted,
    );
    this.watch(subject);
    // Where no system runs there are no ticks to watch, only what each frame shows.
    if (!subject.race) this.log.note(subject.world.clock.tick, subject.viewpoint.events);
    this.overlays.draw(subject);
    // The one frame that follows a sleep has no length.
    if (frameSeconds > 0 && recent.seconds < REFRESH_SECONDS) return;

    const car = this.chosenCar(subject);
    if (frameSeconds > 0 && !this.time.frozen) {
      this.graphs.plot(subject, car, recent.frameMilliseconds, recent.scriptMilliseconds);
    }
    this.time.refresh();
    this.frame.page?.refresh?.(subject, car);
    this.recent = { seconds: 0, frameMilliseconds: 0, scriptMilliseconds: 0 };
  }

  private chosenCar({ world }: Subject): number {
    return world.cars[this.cars.selectedIndex];
  }

  private watch(subject: Subject): void {
    if (subject === this.watched?.subject) return;
    this.detach();
    this.log.clear();
    const { race, world } = subject;
    // The costs come last, so that no other watcher's time is charged to the next tick.
    const detachers = race ? [this.log.attach(race), this.costs.attach(race)] : [];
    this.watched = { subject, detachers };
    const chosen = this.cars.selectedIndex;
    this.cars.replaceChildren(
      ...world.cars.map((car) => element('option', {}, world.entrants[car].name)),
    );
    this.cars.selectedIndex = chosen > 0 && chosen < this.cars.length ? chosen : 0;
  }

  private detach(): void {
    for (const detach of this.watched?.detachers ?? []) detach();
    this.watched = null;
  }
}
