import path from 'node:path';
import { readIfPresent, realPath } from '../../store/files/disk';
import { homeOf } from '../environment';
import type { SetupPart, SetupPlace } from './part';

const [OPEN, CLOSE] = ['<!-- carryover:start -->', '<!-- carryover:end -->'];

const BLOCK = [
  OPEN,
  '## Carryover',
  '',
  "A `<briefing>` at the start and after each compaction holds this job's state, and names the command to record with.",
  'If none came, run `~/.carryover/bin/carryover brief`. If that does not exist, ignore this section.',
  '',
  '- Have a ticket before you work. Record when you start and when you finish.',
  "- Ask before you leave the plan's scope or go against a decision.",
  '- Record a decision for a choice of scope, design or library, or one that is hard to undo or affects speed, security or cost.',
  '- Record each approach that failed, with why. Record only references that you really used.',
  '- Add a progress entry each working day that links its tickets, pull requests and decisions.',
  "- Keep scratch files and tools' output in the session's `temps/`.",
  CLOSE,
];

function spanOf(text: string): { start: number; end: number } | undefined {
  const close = text.indexOf(CLOSE);
  const start = text.lastIndexOf(OPEN, close);
  return close < 0 || start < 0 ? undefined : { start, end: close + CLOSE.length };
}

export const hasBlock = (text: string): boolean => spanOf(text) !== undefined;

function addBlock(text: string): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const span = spanOf(text);
  if (span) return text.slice(0, span.start) + BLOCK.join(eol) + text.slice(span.end);
  const gap = text === '' ? '' : text.endsWith('\n') ? eol : eol + eol;
  return text + gap + BLOCK.join(eol) + eol;
}

function removeBlock(text: string): string {
  const span = spanOf(text);
  if (!span) return text;
  return text.slice(0, span.start).replace(/(?<=\n)\r?\n$/, '') + text.slice(span.end).replace(/^\r?\n/, '');
}

const blockIn = (file: string, shared: boolean): SetupPart => ({
  file,
  what: 'a marked block of recording habits',
  add: addBlock,
  remove: removeBlock,
  shared,
});

const isHome = ({ root, env }: SetupPlace): boolean => realPath(root) === realPath(homeOf(env));

/** Whether `own` is AGENTS.md by a link, or imports it. */
const leadsTo = (shared: string, own: string): boolean =>
  realPath(own) === realPath(shared) ||
  [...(readIfPresent(own) ?? '').matchAll(/@([./]*AGENTS\.md)/g)].some(
    ([, name = '']) => path.resolve(path.dirname(own), name) === shared,
  );

/** For an agent that reads only its own file, which may be AGENTS.md by a link or an import. */
export function ownInstructionParts(place: SetupPlace, ownName: string): SetupPart[] {
  const [own, shared] = [path.join(place.root, ownName), path.join(place.root, 'AGENTS.md')];
  if (isHome(place)) return [];
  return [leadsTo(shared, own) ? blockIn(shared, true) : blockIn(own, false)];
}

/**
 * AGENTS.md, and the first of the agent's own files, where it has any that would hide AGENTS.md and none imports it.
 * A home folder is no project, and gets neither.
 */
export function instructionParts(place: SetupPlace, ownFiles: readonly string[] = []): SetupPart[] {
  if (isHome(place)) return [];
  const shared = path.join(place.root, 'AGENTS.md');
  const [own] = ownFiles.some((file) => leadsTo(shared, file)) ? [] : ownFiles;
  return [blockIn(shared, true), ...(own ? [blockIn(own, false)] : [])];
}
