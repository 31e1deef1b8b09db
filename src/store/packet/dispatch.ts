import fs from 'node:fs';
import path from 'node:path';
import { STEPS } from '../../core/documents/steps';
import { oneLine } from '../../core/text';
import { locateDocument } from '../documents/locate';
import { planFile } from '../documents/plan';
import { isInside, relativePath } from '../files/disk';
import type { Session } from '../sessions';
import type { Role } from '../state/conversations';
import { contractPins } from './briefing';
import { sessionChanges } from './changes';
import { loadEvidence, type Evidence } from './evidence';
import { findReview, GENERATED_HANDOFF_FILE, HANDOFF_FILE, handWrittenHandoff, REVIEW_FILE } from './files';
import { loadSteps } from './steps';

/** More would not fit on a command line. */
const MAX_FILES = 80;

/** Absolute paths, under what the reader is to do with them. */
function filesFor(session: Session, role: Role): Record<string, string[]> {
  const { root, tree } = session.workspace;
  const own = (name: string): string => path.join(session.dir, name);
  const sources = (pins: readonly Evidence[]): string[] =>
    pins.flatMap(({ source }) => (source ? path.join(tree, source) : []));
  const artifacts = loadSteps(session).artifacts.map((file) => path.join(root, file));
  if (role === 'evaluator')
    return {
      Contract: [planFile(session), ...sources(contractPins(session))],
      'Files to judge': [...artifacts, ...sessionChanges(session).map((file) => path.join(tree, file))],
    };
  const handoffs = [HANDOFF_FILE, ...(handWrittenHandoff(session) ? [GENERATED_HANDOFF_FILE] : [])];
  return {
    'Read first': [...(findReview(session) ? [own(REVIEW_FILE)] : []), ...handoffs.map(own), planFile(session)],
    'Read as needed': [
      locateDocument(session, STEPS.kind).file,
      ...artifacts,
      ...sources(loadEvidence(session).workingSet),
    ],
  };
}

/** File paths under fixed labels, and no word from any record. */
export function dispatchPrompt(session: Session, role: Role): string {
  const { tree } = session.workspace;
  const named = (file: string): string => `- ${oneLine(isInside(tree, file) ? relativePath(tree, file) : file)}`;
  const groups = Object.entries(filesFor(session, role)).flatMap(([label, all]) => {
    const files = [...new Set(all)].filter((file) => fs.existsSync(file));
    const more = files.length > MAX_FILES ? ` (the first ${MAX_FILES} of ${files.length})` : '';
    return files.length > 0 ? [`${label}${more}:`, ...files.slice(0, MAX_FILES).map(named)] : [];
  });
  const answer = role === 'evaluator' ? ['Write your review to:', named(path.join(session.dir, REVIEW_FILE))] : [];
  return [`Role: ${role}`, ...groups, ...answer].join('\n');
}
