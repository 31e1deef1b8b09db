import { projectPath } from '../../store/documents/adoptedPath';
import { loadDocument } from '../../store/documents/load';
import { loadPlan } from '../../store/documents/plan';
import type { SessionReader } from '../reader';
import { ADOPTABLE_TYPES, type Adoptable } from './inspect';
import { LOG_AND_QUESTION_KINDS, placeInUse } from './logsAndQuestions';

/** The file or folder whose records would no longer be shown. */
export function hiddenBy(session: SessionReader, { kind, path: file }: Adoptable): string | undefined {
  if (LOG_AND_QUESTION_KINDS.includes(kind)) return [placeInUse(session, kind)].find((place) => place !== file);
  const type = ADOPTABLE_TYPES.find((candidate) => candidate.kind === kind);
  const present = type && loadDocument(session, type);
  const holdsRecords = present?.records.some(
    (record) => present.location.folder === true || record.file === present.file,
  );
  const place = present && projectPath(session.workspace, present.location.file);
  return place !== file && (holdsRecords === true || present?.document?.unrecognised) ? place : undefined;
}

/** A goal in PLANS.md hides that of the plan which the session follows. */
export const hasOwnGoal = (session: SessionReader): boolean => loadPlan(session).plan.goal !== '';
