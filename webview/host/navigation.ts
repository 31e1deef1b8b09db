import { effect, signal } from '@preact/signals';
import type { Target } from '../../src/protocol/messages';
import { onMessage } from './channel';
import { remembered, savedSignal, type Remembered } from './memory';
import { showFailure } from './notices';
import { ask, placeOf } from './requests';
import { sessionId } from './setting';

export const currentView = savedSignal('view', 'board');

/** The key of the record that is open in a view. */
export const openRecord = (view: string): Remembered<string | undefined> =>
  remembered<string | undefined>(`open ${view}`, undefined);

/** A record that its list is to scroll to and focus, as soon as it has it. The list then clears this. */
export const wanted = signal<{ view: string; key: string; leaveFocus?: boolean } | undefined>(undefined);

const PATIENCE_MS = 5000;

// A record that is not there must not take the focus when it turns up later.
effect(() => {
  const timer = wanted.value && setTimeout(() => (wanted.value = undefined), PATIENCE_MS);
  return () => clearTimeout(timer);
});

export function goTo({ view = currentView.value, record }: Target): void {
  currentView.value = view;
  if (record === undefined) return;
  openRecord(view).value = record;
  wanted.value = { view, key: record };
}

export function goToSession(session: string, target: Target): void {
  if (session === sessionId.peek()) goTo(target);
  else ask({ kind: 'select' }, placeOf(session)).then(() => goTo(target), showFailure);
}

onMessage('reveal', ({ target }) => goTo(target));
