import { objectOf, objectsOf, textOf, type Payload } from '../payload';
import { appendTo, elementsAt, parseSettings, removeFrom } from './json';
import type { SetupPart } from './part';

/**
 * The installed hook line. It must never change: Codex would ask for trust again. It names no version, and exits 0
 * where the launcher is missing. The one in a repository gives way to the user's own, so that no event fires twice.
 */
export const hookLine = (agent: string, project: boolean): string =>
  `"$HOME/.carryover/bin/carryover" hook ${agent}${project ? ' --project' : ''} 2>/dev/null || true`;

/** The same for PowerShell, with which Codex and Gemini CLI run hooks on Windows. It is as permanent. */
export const powerShellHookLine = (agent: string, project: boolean): string =>
  `try { & "$HOME/.carryover/bin/carryover.cmd" hook ${agent}${project ? ' --project' : ''} } catch {}; exit 0`;

const isOurHook = (hook: unknown): boolean =>
  /\.carryover[\\/]bin[\\/]carryover(?:\.cmd)?"? hook /.test(textOf(objectOf(hook).command) ?? '');

const hooksOf = (group: unknown): Payload[] => objectsOf(objectOf(group).hooks);

export interface RegisteredHook {
  readonly event: string;
  /** The index of its group, and its own in the group. */
  readonly position: readonly [number, number];
  readonly hook: Payload;
}

export const registeredHooks = (text: string, file: string): RegisteredHook[] =>
  eventsIn(text, file).flatMap((event) =>
    elementsAt(text, file, ['hooks', event]).flatMap((group, at) =>
      hooksOf(group).flatMap((hook, index) => (isOurHook(hook) ? { event, position: [at, index] as const, hook } : [])),
    ),
  );

export const registeredEvents = (text: string, file: string): string[] => [
  ...new Set(registeredHooks(text, file).map(({ event }) => event)),
];

const eventsIn = (text: string, file: string): string[] =>
  Object.keys(objectOf(objectOf(parseSettings(text, file)).hooks));

/** Ours go after the user's own, since Codex remembers trust by a hook's position. */
export function hooksPart(file: string, events: readonly string[], hook: object): SetupPart {
  return {
    file,
    what: `a hook for ${events.length} events`,
    add(source) {
      const registered = registeredEvents(source, file);
      return events
        .filter((event) => !registered.includes(event))
        .reduce((text, event) => appendTo(text, file, ['hooks', event], [{ hooks: [hook] }]), source);
    },
    remove: (source) => eventsIn(source, file).reduce((text, event) => removeFromEvent(text, file, event), source),
  };
}

/** A group to which the user has added a hook of their own loses only ours. */
function removeFromEvent(source: string, file: string, event: string): string {
  const isOurGroup = (group: unknown): boolean => hooksOf(group).length > 0 && hooksOf(group).every(isOurHook);
  const text = removeFrom(source, file, ['hooks', event], isOurGroup);
  return elementsAt(text, file, ['hooks', event]).reduce<string>(
    (rest, _, group) => removeFrom(rest, file, ['hooks', event, group, 'hooks'], isOurHook),
    text,
  );
}
