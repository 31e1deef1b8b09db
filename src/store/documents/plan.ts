import path from 'node:path';
import { changePlan, type PlanPatch } from '../../core/documents/plan/edit';
import { planTemplate, readPlan, type Plan } from '../../core/documents/plan/plan';
import { applyEdits } from '../../core/markdown/edits';
import { setFrontMatter, type FrontMatterValue } from '../../core/markdown/frontMatter';
import { scan } from '../../core/markdown/page';
import { oncePerMoment } from '../cache/moment';
import { keptParser } from '../cache/readings';
import { FileCache } from '../files/cache';
import { updateFile } from '../files/write';
import { FILE_NAMES } from '../layout';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import { confineDocument } from '../workspace';
import { readStoreFile } from './readFile';

const parsePlan = (text: string): ReturnType<typeof readPlan> => readPlan(scan(text));
const PLANS = new FileCache(keptParser('plan', parsePlan));

/** The plan says where the other documents are, so it alone cannot be adopted. */
export const planFile = (session: Session): string => path.join(session.dir, FILE_NAMES.plan[0]);

export const loadPlan = (session: Session): ReturnType<typeof readPlanFile> =>
  oncePerMoment(`plan ${session.dir}`, () => readPlanFile(session));

function readPlanFile(session: Session): { plan: Plan; file: string; problems: Problem[] } {
  const { file, value = parsePlan(''), problems } = readStoreFile(session.workspace, planFile(session), PLANS);
  return { plan: value.plan, file, problems: [...problems, ...problemsIn(file, value.problems)] };
}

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
  return updateFile(
    confineDocument(workspace, planFile(session)),
    (present = planTemplate(workspace.settings.language)) => {
      const text = rewrite(present);
      return { text, result: parsePlan(text).plan };
    },
  );
}
