import { requireSession } from '../../store/sessions';
import type { InSession } from '../projects/owner';
import type { Projects } from '../projects/projects';
import { pickSession, projectsNamed } from '../ui/pickSession';

export interface Named {
  readonly project?: string | undefined;
  readonly session?: string | undefined;
}

/** The session that a command names, else the selected one, else the one that the person picks. */
export async function placeFor(projects: Projects, given: Named, title: string): Promise<InSession | undefined> {
  const among = projectsNamed(projects, given.project);
  const selected = projects.selection();
  const project = among.find((candidate) => candidate === selected?.project) ?? among[0];
  const id = given.session ?? (project === selected?.project ? selected.session?.id : undefined);
  const choice = id === undefined ? await pickSession(projects, among, { title, orNew: false }) : { project, id };
  return choice && { project: choice.project, session: requireSession(choice.project.workspace, choice.id) };
}
