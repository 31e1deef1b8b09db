import { signal } from '@preact/signals';
import { editor } from './channel';
import { placeKey } from './setting';

export interface Remembered<T> {
  value: T;
}

const saved = editor.getState() ?? {};
const signals = new Map<string, Remembered<unknown>>();

/** A value of the session on show that outlives its component, the view being closed, and a reload of the window. */
export function remembered<T>(name: string, initial: T): Remembered<T> {
  const key = `${placeKey.value}\n${name}`;
  let known = signals.get(key);
  if (!known) signals.set(key, (known = savedSignal(key, initial)));
  return known as Remembered<T>;
}

export function savedSignal<T>(key: string, initial: T): Remembered<T> {
  const current = signal((saved[key] ?? initial) as T);
  return {
    get value() {
      return current.value;
    },
    set value(next) {
      current.value = next;
      saved[key] = next === initial ? undefined : next;
      editor.setState(saved);
    },
  };
}
