import { changePlan, type PlanPatch } from '../../core/documents/plan/edit';
import { planTemplate, type Plan } from '../../core/documents/plan/plan';
import { applyEdits } from '../../core/markdown/edits';
import { setFrontMatter, type FrontMatterValue } from '../../core/markdown/frontMatter';
import { scan } from '../../core/markdown/page';
import { parsePlan } from '../../store/documents/plan';
import { updateDocument } from '../../store/documents/update';
import { planFile } from '../../store/layout';
import type { Session } from '../../store/sessions';

/** `patchOf` sees the plan as it is under the lock. */
export function editPlan(session: Session, patchOf: (plan: Plan) => PlanPatch): Promise<Plan> {
  return rewritePlan(session, (text) =>
    changePlan(text, patchOf(parsePlan(text).plan), session.workspace.settings.language),
  );
}

export function editPlanFrontMatter(
  session: Session,
  values: Readonly<Record<string, FrontMatterValue | undefined>>,
): Promise<Plan> {
  return rewritePlan(session, (text) => applyEdits(text, setFrontMatter(scan(text), values)));
}

function rewritePlan(session: Session, rewrite: (text: string) => string): Promise<Plan> {
  const { workspace } = session;
  return updateDocument(session, planFile(session), (present = planTemplate(workspace.settings.language)) => {
    const text = rewrite(present);
    return { text, result: parsePlan(text).plan };
  });
}
