import { signal } from '@preact/signals';
import { editor, onMessage } from './channel';
import { placeKey } from './setting';

export interface Remembered<T> {
  value: T;
}

const saved = editor.getState() ?? {};
const signals = new Map<string, Remembered<unknown>>();

let drafts: Readonly<Record<string, unknown>> = {};
onMessage('drafts', (message) => (drafts = message.drafts));

function ofSession<T>(name: string, make: (key: string) => Remembered<T>): Remembered<T> {
  const key = `${placeKey.value}\n${name}`;
  let known = signals.get(key);
  if (!known) signals.set(key, (known = make(key)));
  return known as Remembered<T>;
}

/** A value of the session on show that outlives its component, the view being hidden, and a reload of the window. */
export const remembered = <T>(name: string, initial: T): Remembered<T> =>
  ofSession(name, (key) => savedSignal(key, initial));

/** For what the person types. The host keeps it too, so it also outlives the closing of the tab. */
export const drafted = <T>(name: string, initial: T): Remembered<T> =>
  ofSession(name, (key) => {
    saved[key] ??= drafts[key];
    return savedSignal(key, initial, (value) => editor.postMessage({ type: 'draft', key, value }));
  });

export function savedSignal<T>(key: string, initial: T, onSaved?: (value: unknown) => void): Remembered<T> {
  const current = signal((saved[key] ?? initial) as T);
  return {
    get value() {
      return current.value;
    },
    set value(next) {
      current.value = next;
      saved[key] = next === initial ? undefined : next;
      editor.setState(saved);
      onSaved?.(saved[key]);
    },
  };
}
