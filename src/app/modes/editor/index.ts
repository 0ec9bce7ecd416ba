import type { CompiledCircuit } from '../../../circuit/compile';
import type { Draft } from '../../../circuit/edit/draft';
import { designOf } from '../../../circuit/edit/open';
import { forwardId } from '../../../circuit/ids';
import { editorPage } from '../../../editor';
import { BoardPainter } from '../../../editor/board/painter';
import type { EditorHost } from '../../../editor/host';
import { Session } from '../../../editor/session';
import { draftForOwn, draftOf, lastDraft } from '../../../editor/starts';
import type { Menus } from '../../../menus';
import { DraftStore } from '../../../platform/circuits/drafts';
import { runJob } from '../../../platform/circuits/run-job';
import type { Saves } from '../../../platform/storage/saves';
import type { Circuits } from '../../circuits';
import type { Game } from '../../game';
import type { Presenter } from '../../present/presenter';
import type { Address } from '../../startup/address';
import { planTrial } from '../local-race/planner';
import type { Inspection, Mode, Picture, Send, Status } from '../mode';
import type { WatchedRace } from '../watched-race';
import { AceLap } from './ace-lap';

interface Parts {
  address: Address;
  circuits: Circuits;
  game: Pick<Game, 'mode' | 'open' | 'wake'>;
  menus: Pick<Menus, 'host' | 'refuse'>;
  presenter: Pick<Presenter, 'surveyed'>;
  saves: Pick<Saves, 'shelf'>;
  send: Send;
}

type Library = Pick<EditorHost, 'drafts' | 'fileOf'>;

/** The circuit editor. Its test drives and races open over it. */
class Editor implements Mode {
  readonly lasting = true;
  readonly status: Status = {
    motion: 'still',
    silent: false,
    takesControls: false,
    atEase: false,
    starting: false,
  };
  private readonly session: Session;
  private readonly painter: BoardPainter;
  /** On the last shape that could be raced. It is also what the real picture is drawn from. */
  private lap: AceLap;
  /** The circuit that the stage was last given. */
  private drawn: CompiledCircuit | null = null;

  constructor(
    private readonly parts: Parts,
    library: Library,
    draft: Draft,
  ) {
    const { address, circuits, game, menus, send } = parts;
    this.lap = new AceLap(game.mode.circuit);
    const host: EditorHost = {
      ...library,
      async inspect({ design, savedAs }, signal) {
        try {
          const isHeld = savedAs !== null && circuits.library.holds(savedAs);
          const original = isHeld ? await library.fileOf(savedAs) : undefined;
          return await runJob('inspect', { design, original }, { signal });
        } catch (error) {
          if (!signal.aborted) menus.refuse(error);
          return null;
        }
      },
      aceSeconds: () => (this.lap.circuit === this.session.circuit ? this.lap.seconds : null),
      keep(circuit, replacing) {
        circuits.keep(circuit);
        if (replacing && replacing !== circuit.id) circuits.library.remove(replacing);
      },
      testDrive: (circuit) => send({ kind: 'race', plan: planTrial(address, circuit) }),
      redraw: () => game.wake(),
    };
    this.session = new Session(host, draft);
    this.painter = new BoardPainter(this.session);
  }

  get circuit(): CompiledCircuit {
    return this.lap.circuit;
  }

  get subject(): WatchedRace {
    return this.lap.watched;
  }

  get picture(): Picture {
    const { viewpoint } = this.subject;
    return { viewpoint, overhead: this.session.lens, notes: null, seat: null };
  }

  enter(): void {
    this.drawn = null;
    this.parts.menus.host('editor', editorPage(this.session, this.painter));
  }

  leave(): void {
    this.session.close();
  }

  /** The lap is driven first, and then the picture built, each over as many frames as it takes. */
  advance(): boolean {
    const { session, parts } = this;
    const { circuit } = session;
    if (circuit && circuit !== this.lap.circuit) this.lap = new AceLap(circuit);
    const isDriving = circuit !== null && !this.lap.over;
    if (isDriving) {
      this.lap.driveOn();
      if (this.lap.over) session.tell();
    }
    const survey = circuit && circuit === this.drawn ? parts.presenter.surveyed : 'building';
    this.painter.paint(survey === 'drawn');
    if (!circuit) return false;
    if (survey === 'building') parts.game.wake();
    if (!isDriving) this.drawn = circuit;
    return !isDriving;
  }

  handle(): boolean {
    return false;
  }

  inspect(): Inspection {
    return { ...this.subject.inspect(), phase: 'menu' };
  }
}

/**
 * Opens the last draft, or a circuit: the player's own to change it, and any other to start from it.
 * Rejects with BadInput for an id that it does not know.
 */
export async function openEditor(parts: Parts, id?: string): Promise<void> {
  const { circuits, game, saves } = parts;
  const shown = game.mode.circuit;
  // One that came in a link is on screen, but in no list.
  const library: Library = {
    drafts: new DraftStore(saves.shelf),
    fileOf: async (wanted) =>
      (wanted === shown.id && !circuits.library.holds(wanted) ? shown : await circuits.load(wanted))
        .file,
  };
  const draftFor = async (wanted: string): Promise<Draft> =>
    circuits.library.holds(forwardId(wanted))
      ? draftForOwn(library, forwardId(wanted))
      : draftOf(designOf(await library.fileOf(wanted)));
  game.open(new Editor(parts, library, await (id ? draftFor(id) : lastDraft(library))));
}
