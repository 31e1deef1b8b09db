import type { Request } from '../actions/context';
import { settleStore } from '../session/place';
import type { Workspace } from '../store/workspace';

/** Before `session new` or `setup`, a person at a terminal is asked what the editor would ask. */
export async function askAboutStore(name: string, input: object, request: Request): Promise<Workspace> {
  const { workspace, caller, host } = request;
  const isFirstStep = name === 'session new' || (name === 'setup' && !('remove' in input) && !('dryRun' in input));
  const person = isFirstStep && caller.kind === 'person' ? host.person : undefined;
  if (!person) return workspace;
  const settled = await settleStore(workspace, {
    whichFolder: async (store, other) =>
      (await person.confirm(`${store}/ holds the project's own files. Keep sessions in ${other}/ instead?`))
        ? other
        : store,
    commitOrIgnore: async (store) =>
      (await person.confirm(`Commit ${store}/ with the code, for your team? "n" adds the sessions to .gitignore.`))
        ? 'commit'
        : 'ignore',
  });
  return settled ?? workspace;
}
