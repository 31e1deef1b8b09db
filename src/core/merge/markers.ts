import { mapVersions, type Versions } from './versions';

/** Merged text, or what each version has where they disagree. Both are whole lines. */
export type Part = string | Versions<string>;

export interface Merged {
  readonly text: string;
  readonly conflicts: number;
}

export function withMarkers(parts: readonly Part[], eol: string, size = 7): Merged {
  const marker = (character: string, label = ''): string => character.repeat(size) + label + eol;
  const texts = parts.map((part) =>
    typeof part === 'string'
      ? part
      : marker('<', ' ours') + part.ours + marker('=') + part.theirs + marker('>', ' theirs'),
  );
  return { text: texts.join(''), conflicts: parts.filter((part) => typeof part !== 'string').length };
}

const MARKERS: readonly (readonly [RegExp, keyof Versions<string> | undefined, readonly (string | undefined)[]])[] = [
  [/^<{7}(?: |\r?\n?$)/, 'ours', [undefined]],
  [/^\|{7}(?: |\r?\n?$)/, 'base', ['ours']],
  [/^={7}\r?\n?$/, 'theirs', ['ours', 'base']],
  [/^>{7}(?: |\r?\n?$)/, undefined, ['theirs']],
];

/** The inverse of `withMarkers`, for git's own markers too. `undefined` where they are nested or left open. */
export function readMarkers(text: string): Part[] | undefined {
  const parts: Part[] = [];
  let conflict = { base: '', ours: '', theirs: '' };
  let within: keyof Versions<string> | undefined;
  for (const line of text.split(/(?<=\n)/)) {
    const [, next, after] = MARKERS.find(([pattern]) => pattern.test(line)) ?? [];
    if (after?.includes(within)) {
      if (next === 'ours') parts.push((conflict = { base: '', ours: '', theirs: '' }));
      within = next;
    } else if (after && next !== 'theirs') return undefined;
    else if (within) conflict[within] += line;
    else parts.push(line);
  }
  return within ? undefined : parts;
}

/** The file as it would be with every conflict decided for one version. */
export const decided = (parts: readonly Part[]): Versions<string> =>
  mapVersions({ base: 0, ours: 0, theirs: 0 }, (_, name) =>
    parts.map((part) => (typeof part === 'string' ? part : part[name])).join(''),
  );
