import path from 'node:path';
import * as v from 'valibot';
import { STEPS_SECTION_KEY } from '../core/documents/plan/plan';
import { Refusal } from '../core/refusal';
import { hiddenBy } from '../session/adopt/hidden';
import { ADOPTABLE_TYPES, findAdoptable, inspect, type Adoptable, type Inspection } from '../session/adopt/inspect';
import { inspectLogsOrQuestions, LOG_AND_QUESTION_KINDS, namesClaudeLogs } from '../session/adopt/logsAndQuestions';
import { completeSession } from '../session/create';
import { CLAUDE_LOGS, UNLABELLED_KEY } from '../session/logs/folder';
import { readerOf, type SessionReader } from '../session/reader';
import { editPlanFrontMatter } from '../session/records/plan';
import { sectionToAdopt } from '../session/records/steps';
import { isInside, realPath, relativePath, resolveName } from '../store/files/disk';
import { describeProblem, type Problem } from '../store/problem';
import { findSession, listSessions, sessionAt } from '../store/sessions';
import { defineAction } from './action';
import type { Context } from './context';
import { choice, line, toggle } from './inputs';
import { aftermathLines, countRepeats, type Aftermath } from './memory/repeats';
import { bullets, label, lines, table } from './present';

const FIRST_SESSION = 'main';
const SHOWN = 5;
/** What else adopting a kind writes into the plan's front matter. */
const COMPANION_KEYS: Readonly<Partial<Record<string, string[]>>> = {
  steps: [STEPS_SECTION_KEY],
  logs: [UNLABELLED_KEY],
};

interface Found extends Adoptable {
  readonly noun: string;
  readonly statuses: Readonly<Record<string, number>>;
  readonly first: readonly { readonly id: string; readonly title: string }[];
  readonly problems: readonly Problem[];
}

type Outcome =
  | { readonly outcome: 'listed'; readonly dryRun: true; readonly candidates: readonly Adoptable[] }
  | {
      readonly outcome: 'released';
      readonly dryRun: boolean;
      readonly session: string;
      readonly path: string;
      readonly kinds: readonly string[];
    }
  | (Found &
      Aftermath & {
        readonly outcome: 'adopted';
        readonly dryRun: boolean;
        readonly session: string;
        readonly newSession: boolean;
        /** Of a file of steps, the part that is this session's. */
        readonly section?: string;
        /** What the session read before, if that held any record. */
        readonly replaces?: string;
        /** The person has seen what was found, when asked. */
        readonly asked: boolean;
      });

/** A path typed in a linked worktree means the same file in the checkout that holds the store. */
function fileOf({ workspace, cwd }: Context, given: string): string {
  const typed = resolveName(realPath(cwd), given);
  const file = isInside(workspace.tree, typed) || isInside(workspace.root, typed) ? typed : realPath(typed);
  return isInside(workspace.tree, file) ? path.join(workspace.root, path.relative(workspace.tree, file)) : file;
}

function targetOf(context: Context): SessionReader {
  const { workspace, sessionId } = context;
  if (sessionId !== undefined) return readerOf(sessionAt(workspace, sessionId));
  return listSessions(workspace).length === 0 ? readerOf(sessionAt(workspace, FIRST_SESSION)) : context.session();
}

function summarise({ records, unrecognised, ...found }: Inspection): Found {
  const statuses: Record<string, number> = {};
  // A step's status is free text.
  for (const record of found.kind === 'steps' ? [] : records)
    if ('status' in record && typeof record.status === 'string')
      statuses[record.status] = (statuses[record.status] ?? 0) + 1;
  return { ...found, statuses, first: records.slice(0, SHOWN).map(({ id, title }) => ({ id, title })) };
}

function foundText({ path: file, noun, count, dialect, statuses, first, problems }: Found): string {
  const nouns = count === 1 ? noun : noun.replace(/y$/, 'ie') + 's';
  const counts = Object.entries(statuses).map(([status, number]) => `${number} ${status}`);
  return lines(
    `${file}: ${count} ${nouns} (${dialect})${counts.length > 0 ? `: ${counts.join(', ')}` : ''}.`,
    ...first.map((record) => `  ${label(record)}`),
    count > first.length && `  and ${count - first.length} more`,
    bullets('Problems', problems.map(describeProblem)),
  );
}

async function release(context: Context, file: string, kind: string | undefined, dryRun: boolean): Promise<Outcome> {
  const session = context.session();
  const { root } = session.workspace;
  const relative = relativePath(root, file);
  const kinds = Object.entries(session.plan().plan.adopted).flatMap(([key, link]) =>
    link && resolveName(root, link.path) === file && (kind ?? key) === key ? [key] : [],
  );
  if (kinds.length === 0)
    throw new Refusal(
      'not-found',
      `Session "${session.id}" has not adopted ${relative}.`,
      'What it has adopted stands at the top of its PLANS.md.',
    );
  if (!dryRun) {
    const keys = kinds.flatMap((key) => [key, ...(COMPANION_KEYS[key] ?? [])]);
    await editPlanFrontMatter(session, Object.fromEntries(keys.map((key) => [key, undefined])));
    await completeSession(session);
  }
  return { outcome: 'released', dryRun, session: session.id, path: relative, kinds };
}

const adopt = defineAction({
  name: 'adopt',
  summary: 'Use a ticket list, decision log or other file that you already have, in place and in its own form.',
  details: `The file is not changed: the session's PLANS.md points at it. Where there is no session, one called "${FIRST_SESSION}" is made. With no PATH, it lists what it finds in the usual places.`,
  effect: 'privileged',
  input: v.strictObject({
    path: v.optional(
      line(
        'PATH',
        `A Markdown file, a folder with a file per decision, progress entry or log, or "${CLAUDE_LOGS}" for Claude Code's session logs.`,
      ),
    ),
    as: v.optional(
      choice(
        [...ADOPTABLE_TYPES.map((type): string => type.kind), ...LOG_AND_QUESTION_KINDS],
        'What it holds, where that is not detected rightly.',
      ),
    ),
    section: v.optional(
      line('NAME', "Of a file of steps, this session's section. By default its namesake, else the active one."),
    ),
    ownOnly: toggle('Of a folder of logs, leave out those that name no session.'),
    dryRun: toggle('Say what is found, and change nothing.'),
    replace: toggle('Also where the session has records of that kind. They stay on disk, and are no longer shown.'),
    undo: toggle("Stop using it, and go back to the session's own file."),
  }),
  positional: ['path'],
  examples: ['TICKETS.md', 'docs/adr --dry-run', 'HANDOFF.md --as failures', 'TICKETS.md --undo'],
  async run(
    { path: given, as: kind, section: asked, ownOnly, dryRun = false, replace, undo },
    context,
  ): Promise<Outcome> {
    const { workspace, host } = context;
    if (given === undefined && (undo ?? kind) !== undefined)
      throw new Refusal('usage', 'PATH is missing.', 'Run "carryover adopt --help".');
    if (given === undefined) return { outcome: 'listed', dryRun: true, candidates: findAdoptable(workspace) };
    const file = fileOf(context, given);
    const linked = namesClaudeLogs(workspace, given, file) ? path.join(workspace.root, CLAUDE_LOGS) : file;
    if (undo) return release(context, linked, kind, dryRun);

    const inspection = inspectLogsOrQuestions(workspace, given, file, kind) ?? inspect(workspace, file, kind);
    if (inspection.unrecognised)
      throw new Refusal(
        'unreadable',
        lines(
          `No ${inspection.noun} was found in ${inspection.path}, so it is not adopted.`,
          ...inspection.problems.map(describeProblem),
        ),
        'If it holds another kind of record, name that with --as.',
      );
    const found = summarise(inspection);
    const session = targetOf(context);
    const newSession = findSession(workspace, session.id) === undefined;
    const replaces = newSession ? undefined : hiddenBy(session, found);
    const section = found.kind === 'steps' ? sectionToAdopt(session, file, asked) : undefined;
    const outcome = {
      ...found,
      section,
      outcome: 'adopted',
      dryRun,
      session: session.id,
      newSession,
      replaces,
      asked: false,
    } as const;
    if (dryRun) return outcome;

    const question = `Use it as the ${found.kind} of session "${session.id}"${replaces ? `, in place of ${replaces}` : ''}?`;
    if (host.person && !(await host.person.confirm(lines(foundText(found), question))))
      throw new Refusal('invalid', 'Nothing was changed.');
    if (replaces && !replace && !host.person)
      throw new Refusal(
        'invalid',
        `Session "${session.id}" has ${found.kind} in ${replaces}, which would no longer be shown.`,
        'Pass --replace to do that, or --session with a new id.',
      );
    // The plan goes first, so that no empty file is made for what is adopted.
    await editPlanFrontMatter(session, {
      [found.kind]: found.path,
      ...(section && { [STEPS_SECTION_KEY]: section }),
      ...(found.kind === 'logs' && { [UNLABELLED_KEY]: ownOnly ? 'no' : 'yes' }),
    });
    await completeSession(session);
    return { ...outcome, asked: host.person !== undefined, ...(await countRepeats(context)) };
  },
  present(output) {
    if (output.outcome === 'listed') {
      const rows = output.candidates.map(({ path: file, kind, count, dialect }) => [
        file,
        kind,
        String(count),
        dialect,
      ]);
      return rows.length > 0
        ? lines(table(rows), 'Run "carryover adopt PATH" to use one.')
        : 'Nothing to adopt was found in the usual places. Run "carryover adopt PATH" to name a file.';
    }
    const session = `session "${output.session}"`;
    if (output.outcome === 'released')
      return `${output.path} ${output.dryRun ? 'would no longer be' : 'is no longer'} the ${output.kinds.join(' and ')} of ${session}. The file stays as it is.`;
    return lines(
      !output.asked && foundText(output),
      `${output.dryRun ? 'It would become' : 'It is now'} the ${output.kind} of ${output.newSession ? 'a new ' : ''}${session}${output.replaces ? `, in place of ${output.replaces}` : ''}.`,
      output.section && `The session's section is ${output.section}. Name another with --section.`,
      ...aftermathLines(output),
      !output.dryRun && 'To undo this, run the same command with --undo.',
    );
  },
});

export const ADOPT_ACTIONS = [adopt] as const;
