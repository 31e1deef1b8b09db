import path from 'node:path';
import { homeOf, resolveIn } from '../agents/environment';
import type { Attempt } from '../core/guards/guard';
import type { FileWrite } from '../core/tools/call';
import { canRestoreFiles } from '../core/tools/commandKinds';
import { shellEffects } from '../core/tools/shell';
import { isInside, realPath, relativePath, resolveName } from '../store/files/disk';
import { ancestorsOf, isRepository } from '../store/git/checkout';
import type { Session } from '../store/sessions';
import { contentOf } from '../store/state/changedFiles';
import type { HookCall } from './call';

/** A tool call, with its files sorted by where they lie. */
export interface ToolUse extends Attempt {
  /** Writes to the store and to adopted files, relative to the store's project. */
  readonly storeWrites: readonly FileWrite[];
  /** Files written in the system's temp folder. */
  readonly scratch: readonly string[];
}

export const mayChangeFiles = ({ writes, storeWrites, commands }: ToolUse): boolean =>
  writes.length + storeWrites.length > 0 || commands.some(canRestoreFiles);

/** More than a person would review in one call. The rest are not looked at. */
const MAX_FILES = 200;

/** A word in a command may be no path at all, or one that cannot be entered. */
function realPathIfReachable(file: string): string {
  try {
    return realPath(file);
  } catch {
    return file;
  }
}

export function toolUseOf(
  { event, workspace, cwd, env }: HookCall,
  session: Session,
  adopted: readonly string[],
): ToolUse {
  const { root, tree, storeDir } = workspace;
  const { command, reads = [], writes = [] } = event.tool ?? {};
  const shell = shellEffects(command ?? '');
  const absolute = (file: string): string => realPathIfReachable(resolveIn(env, cwd, file));
  const storePlaces = [root, tree].flatMap((top) =>
    [relativePath(root, storeDir), ...adopted].map((place) => path.resolve(top, place)),
  );
  const placeOf = (file: string): 'store' | 'project' | 'scratch' | 'elsewhere' => {
    if (isInside(session.dir, file)) return 'store';
    // A web project's own code may lie in `store/` too, beside the sessions.
    if (
      storePlaces.some((place) => isInside(place, file)) &&
      /\.(?:md|markdown|txt)$|[\\/](?:temps|\.carryover)(?:[\\/]|$)/i.test(file)
    )
      return 'store';
    if (isInside(tree, file))
      return relativePath(tree, file).split('/')[0] === '.git' || file === tree ? 'elsewhere' : 'project';
    // The project or the home folder may themselves lie under the temp folder.
    if ([root, realPath(homeOf(env))].some((folder) => isInside(folder, file))) return 'elsewhere';
    const temps = ['/tmp', '/var/tmp', env.TMPDIR, env.TEMP];
    const isTemporary = temps.some((folder) => folder && isInside(realPath(folder), file));
    // Another checkout there is no scratch either.
    return isTemporary && !ancestorsOf(file).some(isRepository) ? 'scratch' : 'elsewhere';
  };

  const placed = [...writes, ...shell.writes].slice(0, MAX_FILES).map((write) => {
    const file = absolute(write.path);
    const place = placeOf(file);
    const isReplaced =
      (write.whole === true || write.gone === 'deleted') && event.kind === 'before-tool' && place === 'store';
    return { write: isReplaced ? { ...write, removed: contentOf(file)?.toString() ?? '' } : write, file, place };
  });
  const writesIn = (wanted: string, top: string): FileWrite[] =>
    placed.flatMap(({ write, file, place }) =>
      place === wanted ? [{ ...write, path: relativePath(top, file).normalize('NFC') }] : [],
    );
  return {
    commands: shell.commands,
    source: command,
    inProject(place) {
      const file = absolute(place);
      return isInside(tree, file) ? relativePath(tree, file) || '.' : undefined;
    },
    contentOf: (file) => contentOf(resolveName(tree, file))?.toString(),
    reads: [...reads, ...shell.reads]
      .slice(0, MAX_FILES)
      .map(absolute)
      .flatMap((file) => (placeOf(file) === 'project' ? [relativePath(tree, file)] : [])),
    writes: writesIn('project', tree),
    storeWrites: writesIn('store', root),
    // Removing a file there is no use of the temp folder.
    scratch: placed.flatMap(({ write, file, place }) =>
      place === 'scratch' && (write.added || write.whole) ? [file] : [],
    ),
  };
}
