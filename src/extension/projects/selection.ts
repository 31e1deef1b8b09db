import { readerOf } from '../../session/reader';
import { lastActivity, listSessions, type Session } from '../../store/sessions';
import { readChoices } from '../../store/state/checkout';
import type { Project } from './project';

/** What the window shows. It binds no conversation. */
export interface Selection {
  readonly project: Project;
  readonly session: Session | undefined;
}

export interface Remembered {
  readonly project: string;
  readonly session: string;
}

export const isArchived = (session: Session): boolean => readerOf(session).plan().plan.archived;

/** Most recently changed first, and archived ones last. */
export function sessionsByActivity({ workspace }: Project): Session[] {
  return listSessions(workspace)
    .map((session) => ({ session, archived: Number(isArchived(session)), at: lastActivity(session) }))
    .sort((a, b) => a.archived - b.archived || b.at - a.at)
    .map(({ session }) => session);
}

/** The remembered session, else the checkout's default, else the one last worked on. */
export function chooseSelection(
  projects: readonly Project[],
  remembered: Remembered | undefined,
): Selection | undefined {
  const known = projects.find(({ id }) => id === remembered?.project);
  const wanted = known && listSessions(known.workspace).find(({ id }) => id === remembered?.session.normalize('NFC'));
  if (wanted) return { project: known, session: wanted };

  for (const project of known ? [known, ...projects] : projects) {
    const sessions = sessionsByActivity(project);
    const { defaultSession } = readChoices(project.workspace);
    const session = sessions.find(({ id }) => id === defaultSession) ?? sessions[0];
    if (session) return { project, session };
  }
  const project = known ?? projects[0];
  return project && { project, session: undefined };
}
