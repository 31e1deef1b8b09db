import { withOutline } from '../../core/documents/tools/outline';
import { adoptedPath, isThere } from '../../store/documents/adoptedPath';
import { findMoved, missingMessage } from '../../store/documents/moved';
import { loadOutline } from '../../store/documents/outline';
import { loadPlan, type LoadedPlan } from '../../store/documents/plan';
import type { Session } from '../../store/sessions';

/** PLANS.md, with what the plan that it follows says. That keeps its goal when it is archived. */
export function readPlanOf(session: Session): LoadedPlan {
  const { workspace } = session;
  const loaded = loadPlan(session);
  const { follows } = loaded.plan;
  if (!follows) return loaded;
  const outline = loadOutline(workspace, findMoved(workspace, follows.path) ?? follows.path);
  const missing = isThere(adoptedPath(workspace, follows.path))
    ? []
    : [{ file: loaded.file, line: follows.line, message: missingMessage(workspace, follows.path) }];
  return {
    ...loaded,
    plan: outline ? withOutline(loaded.plan, outline, workspace.settings.language) : loaded.plan,
    problems: [...loaded.problems, ...missing],
  };
}
