import fs from 'node:fs';
import path from 'node:path';
import { QUESTIONS_FILE } from '../../core/documents/questions/schema';
import { statOf } from '../files/disk';
import { FILE_NAMES, planFile, type DocumentName } from '../layout';
import type { Session } from '../sessions';
import { confine } from '../workspace';
import { adoptedPath } from './adoptedPath';
import { loadPlan } from './plan';

export interface Location {
  /** Absolute. It need not exist, and is checked against the workspace when it is read or written. */
  readonly file: string;
  /** The line of the plan's front matter that points here, if the document lives outside the session's folder. */
  readonly adopted?: { readonly file: string; readonly line: number };
  /** The path that is written on that line. */
  readonly link?: string;
  /** What is adopted is a folder with a file per record. */
  readonly folder?: boolean;
}

/** The one place that knows where a document is. */
export function locateDocument(session: Session, name: DocumentName): Location {
  if (name === 'plan') return { file: planFile(session) };
  const { plan, file } = loadPlan(session);
  const link = plan.adopted[name];
  if (link) {
    const linked = adoptedPath(session.workspace, link.path);
    const adopted = { file, line: link.line };
    return { file: linked, adopted, link: link.path, folder: isFolderInside(session, linked) };
  }

  const inSession = (fileName: string): string => path.join(session.dir, fileName);
  const present = FILE_NAMES[name].map(inSession).filter((candidate) => fs.existsSync(candidate));
  // Of two names for one document, the one in use is the one that has grown.
  const [largest] = present.length > 1 ? present.sort((a, b) => fs.statSync(b).size - fs.statSync(a).size) : present;
  return { file: largest ?? inSession(FILE_NAMES[name][0]) };
}

/** A path that cannot be followed is reported when it is read. */
function isFolderInside({ workspace }: Session, file: string): boolean {
  try {
    return statOf(confine(workspace, file))?.isDirectory() === true;
  } catch {
    return false;
  }
}

function adoptedOr(session: Session, kind: 'logs' | 'questions', ownName: string): string {
  const link = loadPlan(session).plan.adopted[kind];
  return link ? adoptedPath(session.workspace, link.path) : path.join(session.dir, ownName);
}

export const locateLogs = (session: Session): string => adoptedOr(session, 'logs', 'logs');

export const locateQuestions = (session: Session): string => adoptedOr(session, 'questions', QUESTIONS_FILE);
