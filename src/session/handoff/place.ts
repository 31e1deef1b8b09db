import { findCheckout, runGit } from '../../store/git/checkout';
import { ignoreInGit } from '../../store/git/ignore';
import { TEMPS_FOLDER } from '../../store/layout';
import type { Session } from '../../store/sessions';
import { GENERATED_HANDOFF_FILE, HANDOFF_FILE, handWrittenHandoff } from './files';

/**
 * Where the generated handoff goes, relative to the session. It is kept out of git, where two branches would each change
 * it. A store that has committed one goes on having it written by commands, and never `unasked`, by a hook.
 */
export async function placeHandoff(session: Session, unasked: boolean): Promise<string> {
  const names = [...(handWrittenHandoff(session) ? [] : [HANDOFF_FILE]), GENERATED_HANDOFF_FILE];
  const [usual = HANDOFF_FILE] = names;
  if (!findCheckout(session.dir)) return usual;
  await ignoreInGit(session.workspace, session.dir, () => names);
  if (!unasked) return usual;
  // To git, a tracked file is never an ignored one.
  return names.find((name) => runGit(session.dir, ['check-ignore', name])) ?? `${TEMPS_FOLDER}/${HANDOFF_FILE}`;
}
