import { batch, signal, type Signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { SliceName, SliceValue } from '../../src/extension/dashboard/slices';
import { samePlace, type Subscription } from '../../src/protocol/messages';
import { applyPatch } from '../../src/protocol/patch';
import { editor, onMessage } from './channel';
import { setting } from './setting';

interface Held extends Subscription {
  readonly value: Signal<unknown>;
  users: number;
}

const held = new Map<string, Held>();
let lastId = 0;
let announcing = false;

/** By subscription: why the host could not make a slice. */
export const faults = signal<ReadonlyMap<number, string>>(new Map());

function setFault(id: number, message?: string): void {
  if (faults.value.get(id) === message) return;
  const next = new Map(faults.value);
  if (message === undefined) next.delete(id);
  else next.set(id, message);
  faults.value = next;
}

/** Once for a whole render, so that a slice that passes from one component to another is not sent again. */
function announce(): void {
  if (announcing) return;
  announcing = true;
  setTimeout(() => {
    announcing = false;
    for (const [key, { id, users }] of held) {
      if (users > 0) continue;
      held.delete(key);
      setFault(id);
    }
    const subscriptions = [...held.values()].map(({ id, slice, argument }) => ({ id, slice, argument }));
    editor.postMessage({ type: 'subscribe', subscriptions });
  });
}

/** A slice of the session on show, kept up to date while the component lives. Missing until it arrives. */
export function useSlice<Name extends SliceName>(slice: Name, argument = ''): SliceValue<Name> | undefined {
  const entry = useMemo(() => {
    const key = `${slice}\n${argument}`;
    const known = held.get(key) ?? { id: ++lastId, slice, argument, value: signal<unknown>(undefined), users: 0 };
    held.set(key, known);
    return known;
  }, [slice, argument]);
  useLayoutEffect(() => {
    if (entry.users++ === 0) announce();
    return () => {
      if (--entry.users === 0) announce();
    };
  }, [entry]);
  return entry.value.value as SliceValue<Name> | undefined;
}

/** For a handler, which needs a slice as it is now and not as it was drawn. */
export const peekSlice = <Name extends SliceName>(slice: Name, argument = ''): SliceValue<Name> | undefined =>
  held.get(`${slice}\n${argument}`)?.value.peek() as SliceValue<Name> | undefined;

onMessage('slice', ({ subscription, patch }) => {
  const entry = [...held.values()].find(({ id }) => id === subscription);
  if (entry) entry.value.value = applyPatch(entry.value.peek(), patch);
  setFault(subscription);
});

onMessage('fault', ({ subscription, message }) => setFault(subscription, message));

onMessage('setting', (message) => {
  batch(() => {
    if (!samePlace(setting.peek()?.place, message.setting.place))
      for (const { value } of held.values()) value.value = undefined;
    setting.value = message.setting;
  });
});
