import { effect, signal } from '@preact/signals';
import { t } from '../ui/strings';
import { showDone, showFailure } from './notices';
import { ask } from './requests';
import { placeKey } from './setting';

export interface Change {
  /** What happened, as the person is told. */
  readonly text: string;
  /** The opposite actions. The file is never put back whole, since the agent may have written to it meanwhile. */
  readonly undo?: (() => Promise<unknown>) | undefined;
  /** What was changed. If someone else changes it again, the undo is refused, since it would erase their work. */
  readonly subject?: { readonly document: string; readonly record?: string };
}

const UNDO_DEPTH = 50;

export const undoable = signal<readonly (Change & { readonly left: unknown })[]>([]);

const fingerprintOf = ({ subject }: Change): Promise<unknown> | undefined =>
  subject && ask({ kind: 'fingerprint', ...subject });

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
    const left = made.undo && (await fingerprintOf(made));
    const canUndo = made.undo !== undefined && place === placeKey.peek();
    if (canUndo) undoable.value = [...undoable.value, { ...made, left }].slice(-UNDO_DEPTH);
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
    if ((await fingerprintOf(last)) !== last.left) throw new Error(t('changedSince', last.text));
    await last.undo?.();
    showDone(t('undone', last.text));
  }).catch(showFailure);
}
