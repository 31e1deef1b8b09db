import { FOLLOWS_KEY, STEPS_SECTION_KEY } from '../../core/documents/plan/plan';
import { Refusal } from '../../core/refusal';
import { linksOf, movesOf, outermost, type Move } from '../../session/adopt/moved';
import { completeSession } from '../../session/create';
import { UNLABELLED_KEY } from '../../session/logs/folder';
import type { SessionReader } from '../../session/reader';
import { editPlanFrontMatter } from '../../session/records/plan';
import { adoptedPath, projectPath } from '../../store/documents/adoptedPath';
import { isInside } from '../../store/files/disk';

/** What else adopting a kind writes into the plan's front matter. */
const COMPANION_KEYS: Readonly<Partial<Record<string, string[]>>> = {
  steps: [STEPS_SECTION_KEY],
  logs: [UNLABELLED_KEY],
};

export interface Released {
  readonly outcome: 'released';
  readonly dryRun: boolean;
  readonly session: string;
  readonly path: string;
  readonly kinds: readonly string[];
}

export interface Followed {
  readonly outcome: 'moved';
  readonly dryRun: boolean;
  readonly session: string;
  readonly moves: readonly Move[];
}

/** The keys of the front matter that point at this file, or into this folder. */
export const keysAt = (session: SessionReader, place: string): string[] =>
  linksOf(session.plan().plan).flatMap(([key, link]) =>
    isInside(place, adoptedPath(session.workspace, link)) ? key : [],
  );

export const cleared = (keys: readonly string[]): Record<string, undefined> =>
  Object.fromEntries(keys.flatMap((key) => [key, ...(COMPANION_KEYS[key] ?? [])]).map((key) => [key, undefined]));

export async function release(
  session: SessionReader,
  file: string,
  kind: string | undefined,
  dryRun: boolean,
): Promise<Released> {
  const path = projectPath(session.workspace, file);
  const keys = path === '' ? [] : keysAt(session, file).filter((key) => (kind ?? key) === key);
  if (keys.length === 0)
    throw new Refusal(
      'not-found',
      `Session "${session.id}" has not adopted ${path || 'the project'}.`,
      'What it has adopted stands at the top of its PLANS.md.',
    );
  if (!dryRun) {
    await editPlanFrontMatter(session, cleared(keys));
    await completeSession(session);
  }
  const kinds = keys.filter((key) => key !== FOLLOWS_KEY);
  return { outcome: 'released', dryRun, session: session.id, path, kinds: kinds.length > 0 ? kinds : ['plan'] };
}

/** Points the session at the new place of each adopted file that has moved. */
export async function followMoves(session: SessionReader, dryRun: boolean): Promise<Followed> {
  const moves = movesOf(session);
  if (moves.length === 0)
    throw new Refusal(
      'not-found',
      `No file that session "${session.id}" has adopted is known to have moved.`,
      'Run "carryover adopt PATH" with its new place.',
    );
  if (!dryRun) await editPlanFrontMatter(session, Object.fromEntries(moves.map(({ key, to }) => [key, to])));
  return { outcome: 'moved', dryRun, session: session.id, moves: outermost(moves) };
}

export const releasedText = ({ path, dryRun, kinds, session }: Released): string =>
  `${path} ${dryRun ? 'would no longer be' : 'is no longer'} the ${kinds.join(' and ')} of session "${session}". The file stays as it is.`;

export const followedText = ({ moves, dryRun, session }: Followed): string =>
  moves
    .map(({ from, to }) => `Session "${session}" ${dryRun ? 'would read' : 'now reads'} ${to} in place of ${from}.`)
    .join('\n');
