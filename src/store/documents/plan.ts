import { readPlan, type Plan } from '../../core/documents/plan/plan';
import { scan } from '../../core/markdown/page';
import { FileCache } from '../cache/file';
import { planFile } from '../layout';
import { problemsIn, type Problem } from '../problem';
import type { Session } from '../sessions';
import { readStoreFile } from './readFile';

export const parsePlan = (text: string): ReturnType<typeof readPlan> => readPlan(scan(text));
const PLANS = new FileCache(parsePlan);

export interface LoadedPlan {
  readonly plan: Plan;
  readonly file: string;
  readonly problems: readonly Problem[];
}

export function loadPlan(session: Session): LoadedPlan {
  const { file, value = parsePlan(''), problems } = readStoreFile(session.workspace, planFile(session), PLANS);
  return { plan: value.plan, file, problems: [...problems, ...problemsIn(file, value.problems)] };
}
