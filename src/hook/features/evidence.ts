import { isHarmless, subcommandOf } from '../../core/tools/commandKinds';
import { programOf } from '../../core/tools/shell';
import { noteCommit, noteEvidenceEdits } from '../full';
import type { Feature } from '../turn';

const isGit = (command: readonly string[]): boolean => programOf(command)[0] === 'git';

/** Notes the agent's edits of evidence files, and its commits, so that neither is reported as stale evidence. */
export const watchProjectChanges: Feature = (turn) => {
  const { kind } = turn.event;
  if ((kind !== 'before-tool' && kind !== 'after-tool') || turn.isBlocked || turn.isolated) return;
  const { evidence } = turn.digest;
  if (evidence.length === 0) return;
  const { writes, commands } = turn.use;
  // A program that is handed the file, such as a formatter, may change it too.
  const handed = commands.filter((command) => !isHarmless(command) && !isGit(command)).flat();
  const files = evidence.filter((file) => handed.includes(file) || writes.some(({ path }) => path === file));
  if (files.length > 0) noteEvidenceEdits(turn, files);
  const commits = commands.some((command) => isGit(command) && subcommandOf(command) === 'commit');
  if (commits && kind === 'after-tool' && turn.event.result?.().exitCode === 0) noteCommit(turn);
};
