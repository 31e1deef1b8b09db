import { computed, signal } from '@preact/signals';
import type { Kept, UndoOutcome } from '../../src/protocol/messages';
import { t } from '../ui/strings';
import { forceText } from './force';
import { showDone, showFailure } from './notices';
import { ask, collectReplies } from './requests';
import { keyOfSession, placeKey } from './setting';

export interface Change {
  /** What happened, as the person is told. */
  readonly text: string;
  /** Where it takes the person to another session: that one, from which it can then be undone. */
  readonly leadsTo?: string;
}

interface Made {
  readonly text: string;
  readonly place: string;
  readonly kept: readonly Kept[];
}

const UNDO_DEPTH = 200;

const made = signal<readonly Made[]>([]);

/** Those of the session on show, oldest first. */
export const undoable = computed(() => made.value.filter(({ place }) => place === placeKey.value));

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that each of several quick key presses starts from the result of the last. */
function enqueue<T>(work: () => Promise<T>): Promise<T> {
  const place = placeKey.peek();
  const result = queue.then(() => (place === placeKey.peek() ? work() : Promise.reject(new Error(t('leftSession')))));
  queue = result.catch(() => undefined);
  return result;
}

/**
 * Makes a change and announces it. All that its actions write is one step of Undo, also where a later one is refused.
 * It then rejects: for a form, which shows the reason itself.
 */
export function makeChange(work: () => Promise<Change | undefined>): Promise<void> {
  return enqueue(async () => {
    const [start, kept, results] = [placeKey.peek(), [] as Kept[], [] as unknown[]];
    let done: Change | undefined;
    try {
      done = await collectReplies({ kept, results }, work);
    } finally {
      const place = done?.leadsTo === undefined ? start : keyOfSession(done.leadsTo);
      const step = { text: done?.text ?? t('halfDone'), place, kept };
      if (kept.length > 0) made.value = [...made.value, step].slice(-UNDO_DEPTH);
    }
    if (!done) return;
    showDone(
      [done.text, ...results.flatMap(forceText)].join('. '),
      kept.length > 0 && !kept.includes(null) && start === placeKey.peek(),
    );
  });
}

/** For a click or a key: a refusal is shown as a notice. */
export const change = (work: () => Promise<Change | undefined>): void => void makeChange(work).catch(showFailure);

export function undo(): void {
  enqueue(async () => {
    const last = undoable.value.at(-1);
    if (!last) {
      showDone(t('nothingToUndo'));
      return;
    }
    const changes = last.kept.filter((number) => number !== null);
    const isKept = changes.length === last.kept.length;
    // Any other refusal, such as a read-only file, leaves the step to be tried again.
    const outcome = isKept ? ((await ask({ kind: 'undo', changes })) as UndoOutcome) : 'notKept';
    made.value = made.value.filter((step) => step !== last);
    if (outcome !== 'undone') throw new Error(t(outcome, last.text));
    showDone(t('undone', last.text));
  }).catch(showFailure);
}
