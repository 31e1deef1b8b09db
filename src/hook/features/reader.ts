import { isInside, resolveName } from '../../store/files/disk';
import { isIgnored } from '../../store/git/checkout';
import { bind, isReader } from '../../store/state/conversations';
import type { Feature } from '../turn';

/** By editing the project or the session's files, a reader joins the work. An edit that was refused or failed is none. */
export const joinWork: Feature = (turn) => {
  const { event, session, call } = turn;
  if (event.kind !== 'after-tool' || turn.isolated || !isReader(call)) return;
  const { root, tree } = session.workspace;
  const { writes, storeWrites } = turn.use;
  const hasEdited =
    storeWrites.some(({ path }) => !path.includes('/temps/') && isInside(session.dir, resolveName(root, path))) ||
    writes.some(({ path }) => event.tool?.command === undefined || !isIgnored(tree, path));
  if (!hasEdited || (event.tool?.writes && event.result?.().exitCode)) return;
  bind(session.workspace, call.caller, session.id);
};
