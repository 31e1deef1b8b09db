import path from 'node:path';
import { findNodeAtLocation, parse, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { BRIEFING_BYTES } from '../core/briefing/size';
import type { Language } from '../core/documents/words';
import { decode } from './files/encoding';
import { readBytes } from './files/read';
import type { Problem } from './problem';

export const SETTINGS_FILE = '.carryover.json';

/** The project's settings. They come with a clone, so none of them is ever a command to run. */
export interface Settings {
  readonly store: string;
  readonly language: Language;
  readonly briefingBytes: number;
  readonly worktrees: 'shared' | 'separate';
}

interface Definition {
  readonly description: string;
  /** JSON Schema, for the editor and for checking. */
  readonly schema: {
    readonly type: 'string' | 'integer';
    readonly enum?: readonly string[];
    readonly minimum?: number;
    readonly maximum?: number;
  };
}

export const DEFAULT_SETTINGS: Settings = {
  store: 'store',
  language: 'en',
  briefingBytes: BRIEFING_BYTES.default,
  worktrees: 'shared',
};

export const SETTING_DEFINITIONS: Readonly<Record<keyof Settings, Definition>> = {
  store: { description: 'The folder that holds the sessions, inside the project.', schema: { type: 'string' } },
  language: {
    description: "The language of headings and labels in new files. Unset, it follows the editor's or the system's.",
    schema: { type: 'string', enum: ['en', 'ko'] },
  },
  briefingBytes: {
    description: 'The size limit of the briefing, in UTF-8 bytes.',
    schema: { type: 'integer', minimum: BRIEFING_BYTES.min, maximum: BRIEFING_BYTES.max },
  },
  worktrees: {
    description: "Whether linked git worktrees share the main checkout's store.",
    schema: { type: 'string', enum: ['shared', 'separate'] },
  },
};

/** A value that is wrong is reported and left at its default, so that a typo never silences the briefing. */
export function readSettings(folder: string): { given: Partial<Settings>; problems: Problem[] } {
  const bytes = readBytes(path.join(folder, SETTINGS_FILE));
  if (!bytes) return { given: {}, problems: [] };
  const { text } = decode(bytes);
  const problemAt = (offset: number, message: string): Problem => ({
    file: SETTINGS_FILE,
    line: text.slice(0, offset).split('\n').length,
    message,
  });

  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const problems = errors
    .slice(0, 1)
    .map(({ error, offset }) => problemAt(offset, `This is not valid JSON: ${printParseErrorCode(error)}.`));
  const tree = parseTree(text);
  const given = Object.entries(typeof data === 'object' && data !== null ? data : {}).filter(([key, value]) => {
    const definition = Object.hasOwn(SETTING_DEFINITIONS, key) ? SETTING_DEFINITIONS[key as keyof Settings] : undefined;
    const fault = definition
      ? faultOf(value, definition)
      : `is not a setting. There are: ${Object.keys(SETTING_DEFINITIONS).join(', ')}`;
    if (fault && key !== '$schema')
      problems.push(problemAt((tree && findNodeAtLocation(tree, [key]))?.offset ?? 0, `"${key}" ${fault}.`));
    return !fault;
  });
  return { given: Object.fromEntries(given), problems };
}

function faultOf(value: unknown, { schema }: Definition): string | undefined {
  if (schema.enum)
    return schema.enum.includes(value as string) ? undefined : `must be one of: ${schema.enum.join(', ')}`;
  if (schema.type === 'string') return typeof value === 'string' && value !== '' ? undefined : 'must be text';
  const { minimum = 0, maximum = Infinity } = schema;
  return Number.isInteger(value) && Number(value) >= minimum && Number(value) <= maximum
    ? undefined
    : `must be a whole number from ${minimum} to ${maximum}`;
}
