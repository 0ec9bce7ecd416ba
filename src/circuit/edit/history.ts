import type { Design } from './draft';
import { applyEdit, type Edit } from './edits';

/** Designs share their knots, so every step of a sitting can be kept. */
export interface History {
  past: readonly Design[];
  present: Design;
  /** The next to be redone comes last. */
  future: readonly Design[];
}

export const historyOf = (present: Design): History => ({ past: [], present, future: [] });

/** A drag is one step: record each of its moves on the history from before it began. */
export function record(history: History, edit: Edit): History {
  const present = applyEdit(history.present, edit);
  if (present === history.present) return history;
  return { past: [...history.past, history.present], present, future: [] };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [...future, present] };
}

export function redo(history: History): History {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  const next = future[future.length - 1];
  return { past: [...past, present], present: next, future: future.slice(0, -1) };
}
