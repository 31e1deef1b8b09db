import path from 'node:path';
import { quote } from '../../core/briefing/quote';
import { statusLine } from '../../core/gateVerdict';
import type { Publication } from '../../core/guards/gate';
import { checkGates } from '../../session/gates/verdicts';
import { readerOf, type SessionReader } from '../../session/reader';
import { isInside, statOf } from '../../store/files/disk';
import { ancestorsOf, findCheckout } from '../../store/git/checkout';
import type { Situation } from '../situation';
import { commandOf } from './briefing';
import { placeOf } from './place';

/** The session as seen from the checkout in which the commit is made. None for another repository. */
function sessionIn({ reader: session }: Situation, folder: string): SessionReader | undefined {
  const { workspace } = session;
  const [own, there] = [findCheckout(workspace.tree), statOf(folder) && findCheckout(folder)];
  if (own && own.top === there?.top) return session;
  if (!own || !there || (own.main ?? own.top) !== (there.main ?? there.top))
    return isInside(workspace.tree, folder) ? session : undefined;
  const tree = path.join(there.top, path.relative(own.top, workspace.tree));
  return readerOf({ id: session.id, dir: session.dir, workspace: { ...workspace, tree } });
}

function stagingTest(situation: Situation, staged: Publication['staged']): (file: string) => boolean {
  if (staged === 'all') return () => true;
  const places = new Set(staged.map((place) => placeOf(situation, place)));
  // The shell or git will expand a pattern.
  const patterns = [...places].filter((place) => /[*?{]/.test(place)).map((place) => place.replace(/[*?{].*/s, ''));
  return (file) =>
    ancestorsOf(file).some((place) => places.has(place)) || patterns.some((start) => file.startsWith(start));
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
  const isStagedAgain = stagingTest(situation, stagedApart.length > 0 ? staged : []);
  const apart = stagedApart.filter((file) => !isStagedAgain(path.join(tree, file)));
  const lines = [
    ...open.map((gate) => `- ${statusLine(gate)} | command: ${gate.command}`),
    ...(after !== undefined && open.length > 0
      ? [`"${quote(after, 120)}" may change files first. Run it, the gates and the commit as separate calls.`]
      : []),
    ...(apart.length > 0
      ? [`Staged with other content than the files have now, so stage them again: ${apart.join(', ')}`]
      : []),
  ].map((line) => quote(line, 600));
  const advice = `Run ${commandOf(situation)} gate run, or each command in full, with no pipe, at the top of the project.`;
  return open.length > 0 ? [...lines, advice] : lines;
}
