import { useLayoutEffect, useState } from 'preact/hooks';
import { BadInput } from '../../formats/bad-input';
import { say, t } from '../../text';

export interface Task<Result> {
  /** The latest that there has been, so that a page does not blink while it waits for the next. */
  result?: Result;
  /** Why the latest run was refused. */
  problem?: string;
  isRunning: boolean;
}

/** Runs `start` again whenever one of `inputs` changes, and stops a run that is no longer wanted. */
export function useTask<Result>(
  start: (signal: AbortSignal) => Promise<Result> | null,
  inputs: unknown[],
): Task<Result> {
  const [task, setTask] = useState<Task<Result>>({ isRunning: false });
  useLayoutEffect(() => {
    const run = new AbortController();
    const running = start(run.signal);
    setTask(({ result }) => ({ result, isRunning: running !== null }));
    running?.then(
      (result) => run.signal.aborted || setTask({ result, isRunning: false }),
      (error: unknown) => {
        if (run.signal.aborted) return;
        const isRefusal = error instanceof BadInput;
        if (!isRefusal) console.error(error);
        const problem = isRefusal ? say(error.fact) : t('import.failed');
        setTask(({ result }) => ({ result, problem, isRunning: false }));
      },
    );
    return () => run.abort();
  }, inputs);
  return task;
}
