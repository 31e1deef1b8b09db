import type { FileWrite, Todo, ToolCall } from '../core/tools/call';
import { asShell } from '../core/tools/powerShell';
import { objectsOf, textOf, type Payload } from './payload';
import { shellWord } from './quoting';

/** What each of an agent's tools does, by the tool's name. `response` is empty before the tool has run. */
export type ToolTable = Readonly<Record<string, (input: Payload, response: Payload) => Partial<ToolCall>>>;

export function readTool(
  table: ToolTable,
  { name, id, input, response }: { name: unknown; id?: unknown; input: Payload; response: Payload },
): ToolCall | undefined {
  if (typeof name !== 'string' || name === '') return undefined;
  return { name, id: textOf(id), ...(Object.hasOwn(table, name) && table[name]?.(input, response)) };
}

/** For a tool that uses the system's shell. A here-document shows that it is Git Bash after all. */
const isPowerShellHere = (command: string): boolean => process.platform === 'win32' && !/<<-? ?['"]?\w/.test(command);

/** A command as sh, whatever shell it was written for. Its folder becomes a `cd`, which the guards follow. */
export function running(
  given: unknown,
  { folder, shell }: { folder?: unknown; shell?: 'sh' | 'powershell' } = {},
): Partial<ToolCall> {
  const text = textOf(given);
  if (text === undefined) return {};
  const isPowerShell = shell ? shell === 'powershell' : isPowerShellHere(text);
  const command = isPowerShell ? asShell(text) : text;
  const place = textOf(folder) ?? '.';
  return { command: place === '.' ? command : `cd ${shellWord(place)} && ${command}` };
}

export const reading = (file: unknown): Partial<ToolCall> => ({ reads: typeof file === 'string' ? [file] : [] });

export const replacement = (file: unknown, removed: unknown, added: unknown): FileWrite[] =>
  typeof file === 'string' ? [{ path: file, added: textOf(added) ?? '', removed: textOf(removed) ?? '' }] : [];

export const replacing = (file: unknown, removed: unknown, added: unknown): Partial<ToolCall> => ({
  writes: replacement(file, removed, added),
});

export const writing = (file: unknown, content: unknown): Partial<ToolCall> => ({
  writes: replacement(file, '', content).map((write) => ({ ...write, whole: true })),
});

/** Every agent's tool for asking takes a list of `questions`, or else one question's fields. */
export function asking(input: Payload): Partial<ToolCall> {
  const questions = Array.isArray(input.questions) ? objectsOf(input.questions) : [input];
  const lines = questions.flatMap(({ question, message, options }) => [
    textOf(question) ?? textOf(message) ?? [],
    ...objectsOf(options).map(({ label }) => (typeof label === 'string' ? `- ${label}` : [])),
  ]);
  return { asks: true, question: lines.flat().join('\n') || undefined };
}

const TODO_STATUSES = new Map<unknown, Todo['status']>([
  ['pending', 'todo'],
  ['not-started', 'todo'],
  ['in_progress', 'doing'],
  ['in-progress', 'doing'],
  ['completed', 'done'],
  ['deleted', 'removed'],
  ['cancelled', 'removed'],
]);

export const todoOf = (text: unknown, status: unknown, id?: unknown): Todo => ({
  id: textOf(id),
  text: textOf(text),
  status: TODO_STATUSES.get(status),
});
