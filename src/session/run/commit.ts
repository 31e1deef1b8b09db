import { spawnSync } from 'node:child_process';
import { Refusal } from '../../core/refusal';
import { nameFiles } from '../../core/run/prompts';
import { firstCause } from '../../core/tools/firstCause';
import { isIgnored, runGit } from '../../store/git/checkout';
import { gitProgram } from '../../store/programs';
import type { Workspace } from '../../store/workspace';
import { readTree } from '../gates/content';
import type { TicketWork } from './work';

/** Before any work, so that no ticket is finished in vain. */
export function requireCommittable(workspace: Workspace): void {
  const { tree } = workspace;
  if (runGit(tree, ['rev-parse', '--git-dir']) === undefined)
    throw new Refusal('invalid', `${tree} is no git repository, so nothing can be committed.`, 'Leave out --commit.');
  if (isIgnored(tree, '.') && !readTree(workspace).isInGit)
    throw new Refusal('invalid', `Git ignores ${tree}, so nothing can be committed.`, 'Leave out --commit.');
  if (runGit(tree, ['var', 'GIT_COMMITTER_IDENT']) === undefined)
    throw new Refusal(
      'invalid',
      'Git does not know who commits here.',
      'Set user.name and user.email with "git config".',
    );
}

/** Commits the ticket's files alone, and leaves whatever else is staged as it is. Gives the commit, if there was anything. */
export function commitWork(workspace: Workspace, work: TicketWork, message: string): string | undefined {
  const pending = new Set(readTree(workspace).uncommitted);
  const files = work.files.filter((file) => pending.has(file));
  const shared = work.state.shared.filter((file) => pending.has(file));
  if (shared.length > 0)
    throw new Refusal('unsafe-edit', `it shares ${nameFiles(shared)} with uncommitted changes that are not its own`);
  if (files.length === 0) return undefined;

  const git = (words: readonly string[], paths: readonly string[]) =>
    spawnSync(gitProgram() ?? 'git', [...words, '--pathspec-from-file=-', '--pathspec-file-nul'], {
      cwd: workspace.tree,
      // Not by --literal-pathspecs, which the repository's own hooks would inherit.
      input: paths.map((file) => `:(literal)${file}`).join('\0'),
      encoding: 'utf8',
      // A pre-commit hook may print a whole test run.
      maxBuffer: Infinity,
      windowsHide: true,
    });
  const untracked = new Set(runGit(workspace.tree, ['ls-files', '-z', '--others', '--exclude-standard'])?.split('\0'));
  const added = files.filter((file) => untracked.has(file));
  if (added.length > 0) git(['add', '--intent-to-add'], added);
  const { status, stdout, stderr, error } = git(['commit', '--quiet', '--only', '--message', message], files);
  if (status === 0) {
    // What a pre-commit hook formats reaches the commit but not the index, where it would look like someone's change.
    git(['reset', '--quiet'], files);
    return runGit(workspace.tree, ['rev-parse', '--short', 'HEAD'])?.trim();
  }
  if (added.length > 0) git(['rm', '--cached', '--quiet'], added);
  throw new Refusal('write-failed', `git refused: ${error?.message ?? firstCause(`${stderr}\n${stdout}`)}`);
}
