import { quote } from '../../core/briefing/quote';
import { inAnyFolder } from '../../core/guards/scope';
import { mayWriteUnseen } from '../../core/tools/commandKinds';
import { changedSince } from '../../store/files/changedSince';
import { statOf } from '../../store/files/disk';
import { forbiddenChanges } from '../full';
import type { Situation } from '../situation';
import { foundBy, isOn, type Guard } from './objection';

/** What the plan and the rules forbid, if the call runs something whose writes cannot be foreseen. */
export function watchedGlobs(situation: Situation): string[] {
  const { scope, limits } = situation.digest;
  const globs = [
    ...(isOn(situation, 'scope') ? scope.forbidden : []),
    ...(isOn(situation, 'decision') ? limits.flatMap(({ forbid }) => forbid) : []),
  ];
  return globs.length > 0 && mayWriteUnseen(situation.use.commands) ? globs.map(inAnyFolder) : [];
}

/** The agent was stopped for this file, by the plan or by a rule, and chose to go on. */
const wasOverridden = ({ remembered }: Situation, file: string): boolean =>
  remembered.marks.some((mark) => mark.startsWith('override ') && mark.endsWith(` ${file}`));

/** After a script: tells, once for each, of the forbidden files that changed while it ran. */
export const tellOfForbiddenChanges: Guard = (situation) => {
  const globs = situation.start ? watchedGlobs(situation) : [];
  if (globs.length === 0) return [];
  const began = statOf(situation.startFile.path)?.ctimeMs ?? Infinity;
  const touched = changedSince(situation.session.workspace.tree, globs, began);
  if (touched.files.length + touched.folders.length === 0) return [];
  return forbiddenChanges(situation, globs, touched)
    .filter((file) => !wasOverridden(situation, file))
    .map((file) => ({
      ...foundBy(situation, 'scope', file),
      mark: `changed ${file}`,
      mode: 'once',
      heading:
        'Carryover: forbidden files changed while that command ran. If it changed them, put them back or tell the user.',
      lines: () => [`- ${quote(file, 300)}`],
    }));
};
