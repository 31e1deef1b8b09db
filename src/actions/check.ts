import * as v from 'valibot';
import { Refusal } from '../core/refusal';
import { fixSession } from '../session/check/fix';
import { renumberLessons } from '../session/check/lessons';
import { committedStateProblems, hiddenSessionProblems, inOrder, sessionProblems } from '../session/check/problems';
import { Report } from '../session/check/report';
import { secretProblems } from '../session/check/secrets';
import { loadMemory } from '../session/memory/file';
import { Repository } from '../session/merge/repository';
import { readerOf } from '../session/reader';
import { describeProblem } from '../store/problem';
import { listSessions } from '../store/sessions';
import { defineAction } from './action';
import { toggle } from './inputs';
import { bullets, lines, paragraphs } from './present';

const counted = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

const check = defineAction({
  name: 'check',
  summary: 'List every problem in the store, with its file and line.',
  details: 'It checks every session unless --session names one, and exits 1 if any problem is left.',
  effect: 'record',
  input: v.strictObject({ fix: toggle('First mend what is unambiguous, such as what a git merge leaves.') }),
  examples: ['', '--fix', '--session login --json'],
  async run({ fix = false }, context) {
    const { workspace, sessionId, env } = context;
    const sessions = sessionId === undefined ? listSessions(workspace) : [context.session()];
    const general = [...workspace.problems, ...(sessionId === undefined ? hiddenSessionProblems(workspace) : [])];
    // A check that looked in the wrong place must not pass.
    if (sessions.length === 0 && general.length === 0)
      throw new Refusal('no-session', `There is no session in ${workspace.storeDir} to check.`);

    const report = new Report();
    if (fix) for (const session of sessions) await fixSession(session, new Repository(workspace.root, env), report);
    if (fix) await renumberLessons(workspace, report);
    return {
      sessions: sessions.map(({ id }) => id),
      dryRun: !fix,
      fixed: report.fixed,
      notes: [...report.notes, ...committedStateProblems(workspace)],
      problems: inOrder([
        ...general,
        ...loadMemory(workspace).problems,
        ...sessions.map(readerOf).flatMap((session) => [...sessionProblems(session), ...secretProblems(session)]),
      ]),
    };
  },
  present: ({ sessions, dryRun, fixed, notes, problems }) =>
    paragraphs(
      bullets('Fixed', fixed.map(describeProblem)),
      bullets('To look at', notes.map(describeProblem)),
      problems.map(describeProblem).join('\n'),
      lines(
        `${problems.length > 0 ? counted(problems.length, 'problem') : 'No problems'} in ${counted(sessions.length, 'session')}.`,
        dryRun && problems.length > 0 && '"carryover check --fix" mends those that are unambiguous.',
      ),
    ),
  failed: ({ problems }) => problems.length > 0,
});

export const CHECK_ACTIONS = [check] as const;
