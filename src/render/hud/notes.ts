import { Container, NineSliceSprite } from 'pixi.js';
import type { ScreenLayout } from '../../layout/screen';
import type { Instrument } from './frame';
import { Lettering, widthOf } from './lettering';
import { css } from './palette';
import type { Panel } from './panel';
import { breakLines } from './readings';
import { backing, fill, slanted } from './shapes';

const NOTES = [
  { name: 'badge', colour: 'ink', solid: true },
  { name: 'objective', colour: 'yellow', solid: false },
  { name: 'hint', colour: 'paper', solid: false },
] as const;

const LARGEST_SIZE = 13.5;
const SMALLEST_SIZE = 6;
const PADDING = { x: 8, y: 1.5 };
const GAP = 2;
const LINE_EMS = 1.2;
const PLATE = { width: 24, height: 20, cap: 6 };
/** Setting a note is slow, and an objective's running figure would have it done every frame. */
const REFRESH_SECONDS = 0.25;

/** The badge, the objective and the controls hint: wrapped, and shrunk until they fit together. */
export function createNotes(screen: Panel, layout: ScreenLayout): Instrument {
  const rect = layout.instruments.notes;
  const [width, height] = [rect.width / layout.scale, rect.height / layout.scale];
  const panel = screen.fit(rect, width);
  const { pixelsPerUnit } = panel;
  const cap = PLATE.cap * pixelsPerUnit;
  const { fonts } = panel.workshop;

  const notes = NOTES.map(({ name, colour, solid }) => {
    const texture = panel.paint(PLATE.width, PLATE.height, (pen) => {
      const path = slanted(0, 0, PLATE.width, PLATE.height);
      if (solid) fill(pen, path, css('blue'));
      else backing(pen, path);
    });
    const slices = { leftWidth: cap, rightWidth: cap, topHeight: 0, bottomHeight: 0 };
    const plate = new NineSliceSprite({ texture, ...slices, scale: 1 / pixelsPerUnit });
    const view = new Container({ visible: false });
    plate.visible = false;
    panel.view.addChild(plate);
    return panel.list({ name, colour, plate, view, rows: [] as Lettering[], text: '' });
  });

  /** Stacks the notes from y = 0 in this size of type, and returns the height that they take. */
  const stack = (size: number): number => {
    let y = 0;
    for (const { colour, plate, view, rows, text } of notes) {
      plate.visible = view.visible = text !== '';
      if (!text) continue;
      const room = (width - 2 * PADDING.x) / size;
      const lines = breakLines(text, (line) => widthOf(fonts, 'label', line) <= room);
      while (rows.length < lines.length) {
        const spec = { x: 0, y: (rows.length + 0.5) * LINE_EMS, size: 1, colour };
        rows.push(new Lettering({ ...spec, face: 'label', align: 'centre' }, fonts, false));
        view.addChild(rows[rows.length - 1].view);
      }
      rows.forEach((row, i) => row.set(lines[i] ?? ''));
      view.scale.set(size);
      const widest = Math.max(...lines.map((line) => widthOf(fonts, 'label', line)));
      const plateWidth = widest * size + 2 * PADDING.x;
      const plateHeight = lines.length * LINE_EMS * size + 2 * PADDING.y;
      plate.setSize(plateWidth * pixelsPerUnit, plateHeight * pixelsPerUnit);
      plate.position.set((width - plateWidth) / 2, y);
      view.position.set(width / 2, y + PADDING.y);
      y += plateHeight + GAP;
    }
    return y - GAP;
  };

  let size = LARGEST_SIZE;
  let ageSeconds = 0;

  return ({ frame, seconds }) => {
    ageSeconds += seconds;
    if (notes.every(({ name, text }) => text === (frame[name] ?? ''))) return;
    const reworded = notes.some(({ name, text }) => text.length !== (frame[name]?.length ?? 0));
    if (reworded) size = LARGEST_SIZE;
    else if (seconds > 0 && ageSeconds < REFRESH_SECONDS) return;
    ageSeconds = 0;
    for (const note of notes) note.text = frame[note.name] ?? '';
    let taken = stack(size);
    while (taken > height && size > SMALLEST_SIZE) taken = stack((size -= 0.5));
    panel.view.pivot.y = layout.notesFrom === 'top' ? 0 : taken - height;
  };
}
