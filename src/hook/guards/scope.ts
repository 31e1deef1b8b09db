import path from 'node:path';
import { quote } from '../../core/briefing/quote';
import type { Match } from '../../core/guards/guard';
import { matchScope } from '../../core/guards/scope';
import { isIgnored } from '../../store/git/checkout';
import { TEMPS_FOLDER } from '../../store/layout';
import { tellOfForbiddenChanges } from './forbidden';
import { foundBy, isOn, STOPPED, type Guard, type Objection } from './objection';
import { isAttempt } from './records';

/** Of one call's files. Each costs a run of git. */
const CHECKED_FILES = 10;

export const guardScope: Guard = (situation) => {
  if (situation.event.kind === 'after-tool') return tellOfForbiddenChanges(situation);
  if (!isAttempt(situation) || !isOn(situation, 'scope')) return [];
  const { digest, use, session } = situation;
  const stop = ({ subject, reason }: Match, advice: string): Objection => ({
    ...foundBy(situation, 'scope', subject),
    heading: STOPPED,
    lines: () => [quote(reason, 500), advice],
  });
  // Build output and the like is nobody's scope.
  const outside = matchScope(digest.scope, use).filter(
    ({ subject, forbidden }, at) => forbidden || at >= CHECKED_FILES || !isIgnored(session.workspace.tree, subject),
  );
  const scratch = use.scratch
    .slice(0, 1)
    .map((file) => ({ subject: 'the temp folder', reason: `${file} would be lost with the system's temp folder.` }));
  return [
    ...outside.map((match) => stop(match, 'Ask the user before you change it.')),
    ...scratch.map((match) => stop(match, `Keep scratch files in ${path.join(session.dir, TEMPS_FOLDER)}${path.sep}.`)),
  ];
};
