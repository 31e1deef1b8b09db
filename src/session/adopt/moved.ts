import type { BriefingAddition } from '../briefing/addition';
import { textKind } from '../../core/briefing/kind';
import { FOLLOWS_KEY, type Plan } from '../../core/documents/plan/plan';
import { adoptedPath, isThere } from '../../store/documents/adoptedPath';
import { findMoved } from '../../store/documents/moved';
import { toolOfFeature } from '../../store/documents/outline';
import type { InboxKind } from '../inbox/kind';
import type { SessionReader } from '../reader';

export interface Move {
  /** In the front matter of PLANS.md. */
  readonly key: string;
  readonly from: string;
  readonly to: string;
}

/** By their key in the front matter, the paths that a session points at. The plan that it follows comes first. */
export const linksOf = ({ follows, adopted }: Plan): [string, string][] =>
  Object.entries({ [FOLLOWS_KEY]: follows, ...adopted }).flatMap(([key, link]) => (link ? [[key, link.path]] : []));

function findMoves(session: SessionReader): Move[] {
  const moves: Move[] = [];
  // A folder of logs need not exist yet.
  for (const [key, from] of linksOf(session.plan().plan).filter(([kind]) => kind !== 'logs')) {
    const to = findMoved(session.workspace, from);
    if (to !== undefined) moves.push({ key, from, to });
  }
  return moves;
}

export const movesOf = (session: SessionReader): Move[] => session.memo(findMoves);

/** One for a folder and the files in it. */
export const outermost = (moves: readonly Move[]): Move[] =>
  moves.filter((move, at) => !moves.slice(0, at).some(({ from }) => `${move.from}/`.startsWith(`${from}/`)));

/** The feature that was adopted before its tool had written the tasks, once it has. */
function withNewTasks({ workspace }: SessionReader, { follows, adopted }: Plan): string[] {
  if (!follows || adopted.tickets) return [];
  const name = toolOfFeature(workspace, follows.path)?.tickets.file;
  return name && isThere(adoptedPath(workspace, `${follows.path}/${name}`)) ? [follows.path] : [];
}

export const adoptedKinds: BriefingAddition = ({ session, state: { plan } }) => [
  textKind('followed plan', 'contract', 'The whole plan is in:', 3, plan.follows ? [plan.follows.path] : []),
  textKind(
    'new tasks',
    'state',
    'Has tasks by now, which are not shown. Ask the user to run "carryover adopt" on it again:',
    20,
    withNewTasks(session, plan),
  ),
  textKind(
    'moved files',
    'state',
    'Moved, so its records are not shown. Ask the user to run "carryover adopt --moved":',
    20,
    outermost(movesOf(session)).map(({ from, to }) => `${from} is now ${to}`),
  ),
];

export const MOVED_FILES: InboxKind = {
  name: 'moved',
  label: { en: 'Moved', ko: '옮겨짐' },
  icon: 'file-symlink-file',
  find: (session) =>
    outermost(movesOf(session)).map(({ key, from, to }) => ({
      id: `moved-${key}`,
      derived: true,
      title: from,
      detail: `→ ${to}`,
      answers: [{ label: { en: 'Use the New Place', ko: '새 위치 사용' }, action: 'adopt', input: { moved: true } }],
    })),
};
