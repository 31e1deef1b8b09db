import { objectOf, objectsOf, textOf, type Payload } from '../payload';
import type { Protocol } from '../protocol';
import { isHookLine } from './hookLine';
import { appendTo, elementsAt, parseSettings, removeFrom, replaceAt } from './json';
import type { HooksPart } from './part';

interface HooksFile {
  readonly file: string;
  readonly events: Protocol['events'];
  readonly hook: { readonly command: string } & Payload;
  /** Whether an event lists groups of hooks, or the hooks themselves in a file with a version. */
  readonly layout: 'grouped' | 'flat';
  /** Lines of ours that are to give way to this hook's. */
  readonly replaces?: readonly string[];
}

export interface RegisteredHook {
  readonly event: string;
  /** Its index in the event's list, then its own in the group, if it is in one. */
  readonly position: readonly number[];
  readonly hook: Payload;
}

const isOurHook = (hook: unknown): boolean => isHookLine(textOf(objectOf(hook).command) ?? '');
const hooksOf = (group: unknown): Payload[] => objectsOf(objectOf(group).hooks);

const eventsIn = (text: string, file: string): string[] =>
  Object.keys(objectOf(objectOf(parseSettings(text, file)).hooks));

export const registeredHooks = (text: string, file: string): RegisteredHook[] =>
  eventsIn(text, file).flatMap((event) =>
    elementsAt(text, file, ['hooks', event]).flatMap((entry, at): RegisteredHook[] =>
      isOurHook(entry)
        ? [{ event, position: [at], hook: objectOf(entry) }]
        : hooksOf(entry).flatMap((hook, index) => (isOurHook(hook) ? { event, position: [at, index], hook } : [])),
    ),
  );

/** Ours go after the user's own, since Codex remembers trust by a hook's position. */
export function hooksPart({ file, events, hook, layout, replaces = [] }: HooksFile): HooksPart {
  const registered = (text: string): string[] => [...new Set(registeredHooks(text, file).map(({ event }) => event))];
  const upgraded = (source: string): string =>
    registeredHooks(source, file)
      .filter((found) => replaces.includes(String(found.hook.command)))
      .reduce((text, { event, position: [at = 0, index = 0] }) => {
        return replaceAt(text, file, ['hooks', event, at, 'hooks', index, 'command'], hook.command);
      }, source);
  return {
    file,
    what: `a hook for ${Object.keys(events).length} events`,
    registered,
    add(source) {
      const present = registered(source);
      const start = layout === 'flat' && /^\s*(?:\{\s*\})?\s*$/.test(source) ? '{\n  "version": 1\n}\n' : source;
      const entry = layout === 'flat' ? hook : { hooks: [hook] };
      return Object.keys(events)
        .filter((event) => !present.includes(event))
        .reduce((text, event) => appendTo(text, file, ['hooks', event], [entry]), upgraded(start));
    },
    remove: (source) => eventsIn(source, file).reduce((text, event) => removeFromEvent(text, file, event), source),
  };
}

/** A group to which the user has added a hook of their own loses only ours. */
function removeFromEvent(source: string, file: string, event: string): string {
  const isOurs = (entry: unknown): boolean =>
    isOurHook(entry) || (hooksOf(entry).length > 0 && hooksOf(entry).every(isOurHook));
  const text = removeFrom(source, file, ['hooks', event], isOurs);
  return elementsAt(text, file, ['hooks', event]).reduce<string>(
    (rest, _, group) => removeFrom(rest, file, ['hooks', event, group, 'hooks'], isOurHook),
    text,
  );
}
