import path from 'node:path';
import { quote } from '../../core/briefing/quote';
import { statusLine } from '../../core/gateVerdict';
import type { Publication } from '../../core/guards/gate';
import { checkGates } from '../../session/gates/verdicts';
import { readerOf, type SessionReader } from '../../session/reader';
import { isInside, statOf } from '../../store/files/disk';
import { findCheckout } from '../../store/git/checkout';
import type { Situation } from '../situation';
import { commandOf } from './briefing';
import { placeOf } from './place';

/** The session as seen from the checkout in which the commit is made. None for another repository. */
function sessionIn({ reader: session }: Situation, folder: string): SessionReader | undefined {
  const { workspace } = session;
  const [own, there] = [findCheckout(workspace.tree), statOf(folder) && findCheckout(folder)];
  if (!own || !there || own.top === there.top) return session;
  if ((own.main ?? own.top) !== (there.main ?? there.top))
    return isInside(workspace.tree, folder) ? session : undefined;
  const tree = path.join(there.top, path.relative(own.top, workspace.tree));
  return readerOf({ id: session.id, dir: session.dir, workspace: { ...workspace, tree } });
}

/** Why the commit or pull request may not be made yet, with what to do. None if it may. */
export function objectionsTo(situation: Situation, { folder = '.', after, chained, staged }: Publication): string[] {
  const session = sessionIn(situation, placeOf(situation, folder));
  if (!session) return [];
  const { tree } = session.workspace;
  const { gates, stagedApart } = checkGates(session);
  const runsFirst = (name: string): boolean =>
    chained.some((run) => run.gate === name && (run.folder === undefined || placeOf(situation, run.folder) === tree));
  const open = gates.filter(({ name, status }) => !runsFirst(name) && (after !== undefined || status !== 'passed'));
  const isStagedAgain = (file: string): boolean =>
    staged === 'all' || staged.some((place) => isInside(placeOf(situation, place), path.join(tree, file)));
  const apart = stagedApart.filter((file) => !isStagedAgain(file));
  const lines = [
    ...open.map((gate) => `- ${statusLine(gate)} | command: ${gate.command}`),
    ...(after !== undefined && open.length > 0
      ? [`"${quote(after, 120)}" may change files first. Run it, the gates and the commit as separate calls.`]
      : []),
    ...(apart.length > 0
      ? [`Staged with other content than the files have now, so stage them again: ${apart.join(', ')}`]
      : []),
  ].map((line) => quote(line, 600));
  const advice = `Run ${commandOf(situation)} gate run, or each command exactly as written, with no pipe, at the top of the project.`;
  return open.length > 0 ? [...lines, advice] : lines;
}
