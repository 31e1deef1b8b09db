import path from 'node:path';
import type { DocumentKind } from '../core/documents/dialect';
import { namesIn } from './files/disk';

export type DocumentName = DocumentKind | 'plan';

/** The first name is the one that is written. */
export const FILE_NAMES: Readonly<Record<DocumentName, readonly [string, ...string[]]>> = {
  plan: ['PLANS.md'],
  tickets: ['TICKETS.md'],
  decisions: ['DECISIONS.md'],
  failures: ['FAILURES.md'],
  progress: ['PROGRESS.md'],
  references: ['REFERENCES.md', 'RESEARCH.md'],
  evidence: ['EVIDENCE.md'],
  steps: ['session-progress.md'],
};

export const TEMPS_FOLDER = 'temps';
/** Inside the store: what belongs to this machine, and never to git. */
export const LOCAL_FOLDER = '.carryover';

const DOCUMENT_FILES = new Set(Object.values(FILE_NAMES).flat());

/** Web projects have a `store/` of their own, so only a folder that holds one of our documents is a session. */
export function isSessionFolder(folder: string): boolean {
  try {
    return !path.basename(folder).startsWith('.') && namesIn(folder).some((name) => DOCUMENT_FILES.has(name));
  } catch {
    return false;
  }
}

export function isStoreFolder(folder: string): boolean {
  const names = namesIn(folder);
  return names.includes(LOCAL_FOLDER) || names.some((name) => isSessionFolder(path.join(folder, name)));
}

/** The plan says where the other documents are, so it alone cannot be adopted. */
export const planFile = (session: { readonly dir: string }): string => path.join(session.dir, FILE_NAMES.plan[0]);
