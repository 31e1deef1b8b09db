import fs from 'node:fs';
import path from 'node:path';
import { STEPS } from '../../core/documents/steps';
import { oneLine } from '../../core/text';
import { locateDocument } from '../../store/documents/locate';
import { isInside, relativePath } from '../../store/files/disk';
import { planFile } from '../../store/layout';
import type { Role } from '../../store/state/conversations';
import { contractPins, loadEvidence, type Evidence } from '../evidence/freshness';
import type { SessionReader } from '../reader';
import { sessionChanges } from './changes';
import { findReview, GENERATED_HANDOFF_FILE, HANDOFF_FILE, handWrittenHandoff, REVIEW_FILE } from './files';

/** More would not fit on a command line. */
const MAX_FILES = 80;

/** Absolute paths, under what the reader is to do with them. */
function filesFor(session: SessionReader, role: Role): Record<string, string[]> {
  const { root, tree } = session.workspace;
  const own = (name: string): string => path.join(session.dir, name);
  const sources = (pins: readonly Evidence[]): string[] =>
    pins.flatMap(({ source }) => (source ? path.join(tree, source) : []));
  const artifacts = session.steps().artifacts.map((file) => path.join(root, file));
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
export function dispatchPrompt(session: SessionReader, role: Role): string {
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
