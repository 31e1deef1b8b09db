import { effect, signal } from '@preact/signals';
import { t } from '../ui/strings';
import { showDone, showFailure } from './notices';
import { placeKey } from './setting';

export interface Change {
  /** What happened, as the person is told. */
  readonly text: string;
  /** The opposite actions. The file is never put back whole, since the agent may have written to it meanwhile. */
  readonly undo?: (() => Promise<unknown>) | undefined;
}

const UNDO_DEPTH = 50;

export const undoable = signal<readonly Change[]>([]);

// An undo names records by id, and the next session has the same ids.
effect(() => {
  if (placeKey.value) undoable.value = [];
});

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that each of several quick key presses starts from the result of the last. */
function enqueue<T>(work: () => Promise<T>): Promise<T> {
  const place = placeKey.peek();
  const result = queue.then(() => (place === placeKey.peek() ? work() : Promise.reject(new Error(t('leftSession')))));
  queue = result.catch(() => undefined);
  return result;
}

/** Makes a change and announces it. It rejects if it was refused: for a form, which shows the reason itself. */
export function makeChange(work: () => Promise<Change | undefined>): Promise<void> {
  return enqueue(async () => {
    const place = placeKey.peek();
    const made = await work();
    if (!made) return;
    const canUndo = made.undo !== undefined && place === placeKey.peek();
    if (canUndo) undoable.value = [...undoable.value, made].slice(-UNDO_DEPTH);
    showDone(made.text, canUndo);
  });
}

/** For a click or a key: a refusal is shown as a notice. */
export const change = (work: () => Promise<Change | undefined>): void => void makeChange(work).catch(showFailure);

export function undo(): void {
  enqueue(async () => {
    const last = undoable.value.at(-1);
    if (!last) return;
    undoable.value = undoable.value.slice(0, -1);
    await last.undo?.();
    showDone(t('undone', last.text));
  }).catch(showFailure);
}
