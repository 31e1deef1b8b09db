import { FOLLOWS_KEY, STEPS_SECTION_KEY } from '../../core/documents/plan/plan';
import { folderToolOf } from '../../core/documents/tools/recognise';
import { Refusal } from '../../core/refusal';
import { oneLine } from '../../core/text';
import { inspectFeature, type Feature } from '../../session/adopt/feature';
import { planWithin } from '../../session/adopt/find';
import { hasOwnGoal, hiddenBy } from '../../session/adopt/hidden';
import { readImportFile } from '../../session/adopt/importing';
import { inspect, type Inspection } from '../../session/adopt/inspect';
import { inspectLogsOrQuestions, namesClaudeLogs } from '../../session/adopt/logsAndQuestions';
import { completeSession } from '../../session/create';
import { UNLABELLED_KEY } from '../../session/logs/folder';
import { editPlanFrontMatter } from '../../session/records/plan';
import { sectionToAdopt } from '../../session/records/steps';
import { adoptedPath, isThere } from '../../store/documents/adoptedPath';
import { describeProblem } from '../../store/problem';
import { findSession } from '../../store/sessions';
import type { Workspace } from '../../store/workspace';
import type { Context } from '../context';
import { aftermathLines, countRepeats, type Aftermath } from '../memory/repeats';
import { lines } from '../present';
import { foundText, summarise, type Found } from './found';
import { cleared, keysAt } from './links';
import { fileOf, targetOf } from './target';

interface Wish {
  readonly path: string;
  readonly as?: string | undefined;
  readonly section?: string | undefined;
  readonly ownOnly?: boolean | undefined;
  readonly replace?: boolean | undefined;
  readonly dryRun: boolean;
}

/** Its own fields describe the first kind that was found. */
export interface Adopted extends Found, Aftermath {
  readonly outcome: 'adopted';
  readonly dryRun: boolean;
  readonly session: string;
  readonly newSession: boolean;
  /** Of a file of steps, the part that is this session's. */
  readonly section?: string | undefined;
  /** What the session read before, if that held any record. */
  readonly replaces?: string | undefined;
  /** The person has seen what was found, when asked. */
  readonly asked: boolean;
  /** Where it is another tool's plan. */
  readonly feature?: Omit<Feature, 'parts'> & {
    /** The other kinds that are adopted with it. */
    readonly also: readonly Found[];
    /** Those that are not, since the session has records of its own. */
    readonly left: readonly Found[];
    readonly keepsOwnGoal: boolean;
  };
}

/** Stands for the tickets of a feature that has only been specified so far. */
const nothingYet = (path: string): Found => ({
  ...{ path, kind: 'plan', noun: 'ticket', dialect: 'none yet' },
  ...{ count: 0, statuses: {}, first: [], problems: [] },
});

function lookAt(workspace: Workspace, { path, as: kind }: Wish, file: string): { feature?: Feature; parts: Found[] } {
  const other = inspectLogsOrQuestions(workspace, path, file, kind);
  const feature = (other ?? kind) ? undefined : inspectFeature(workspace, file);
  const imported = (other ?? feature) ? undefined : readImportFile(workspace, file);
  if (imported)
    throw new Refusal(
      'invalid',
      `${imported.path} is written by ${imported.tool} alone, so it cannot be edited in place.`,
      `Run "carryover import ${imported.path}" to copy its tickets.`,
    );
  const parts = feature?.parts ?? [other ?? inspect(workspace, file, kind)];
  if (parts[0]?.unrecognised) throw unrecognised(parts[0]);
  return { feature, parts: parts.map(summarise) };
}

const unrecognised = ({ noun, path, problems }: Inspection): Refusal =>
  new Refusal(
    'unreadable',
    lines(`No ${noun} was found in ${path}, so it is not adopted.`, ...problems.map(describeProblem)),
    'If it holds another kind of record, name that with --as.',
  );

export async function take(context: Context, wish: Wish): Promise<Adopted> {
  const { workspace, host } = context;
  const named = fileOf(context, wish.path);
  const mayBePlan = (wish.as ?? 'tickets') === 'tickets' && !namesClaudeLogs(workspace, wish.path, named);
  const file = mayBePlan ? planWithin(workspace, named) : named;
  const { feature, parts } = lookAt(workspace, wish, file);
  const [found = nothingYet(feature?.path ?? ''), ...others] = parts;
  const session = targetOf(context);
  const newSession = findSession(workspace, session.id) === undefined;
  const hidden = (part: Found): string | undefined => (newSession ? undefined : hiddenBy(session, part));
  // All that came with the plan which it followed before goes with that plan.
  const { follows } = session.plan().plan;
  const outgoing = feature && follows ? keysAt(session, adoptedPath(workspace, follows.path)) : [];
  const also = others.filter((part) => wish.replace === true || outgoing.includes(part.kind) || !hidden(part));
  const leavesPlan =
    feature && follows && follows.path !== feature.path && isThere(adoptedPath(workspace, follows.path));
  const replaces = hidden(found) ?? (leavesPlan ? follows.path : undefined);
  const section = found.kind === 'steps' ? sectionToAdopt(session, file, wish.section) : undefined;
  const outcome: Adopted = {
    ...found,
    ...{ outcome: 'adopted', dryRun: wish.dryRun, session: session.id, newSession, section, replaces, asked: false },
    ...(feature && {
      feature: {
        ...{ path: feature.path, tool: feature.tool, name: feature.name, goal: feature.goal, also },
        left: others.filter((part) => !also.includes(part)),
        keepsOwnGoal: hasOwnGoal(session),
      },
    }),
  };
  if (wish.dryRun) return outcome;

  const question = `Use it as the ${kindsText(outcome)} of session "${session.id}"${replaces ? `, in place of ${replaces}` : ''}?`;
  if (host.person && !(await host.person.confirm(lines(allFoundText(outcome), question))))
    throw new Refusal('invalid', 'Nothing was changed.');
  if (replaces && !wish.replace && !host.person)
    throw new Refusal(
      'invalid',
      `Session "${session.id}" has ${found.kind === 'plan' ? 'its plan' : found.kind} in ${replaces}, which would no longer be shown.`,
      'Pass --replace to do that, or --session with a new id.',
    );
  // The plan goes first, so that no empty file is made for what is adopted.
  await editPlanFrontMatter(session, {
    ...(follows?.path !== feature?.path && cleared(outgoing)),
    ...(feature?.goal !== undefined && { [FOLLOWS_KEY]: feature.path }),
    ...Object.fromEntries([...parts.slice(0, 1), ...also].map(({ kind, path }) => [kind, path])),
    ...(section && { [STEPS_SECTION_KEY]: section }),
    ...(found.kind === 'logs' && { [UNLABELLED_KEY]: wish.ownOnly ? 'no' : 'yes' }),
  });
  await completeSession(session);
  return { ...outcome, asked: host.person !== undefined, ...(await countRepeats(context)) };
}

const kindsText = ({ kind, feature }: Adopted): string =>
  new Intl.ListFormat('en-GB').format(
    new Set([
      ...(feature?.goal === undefined ? [] : ['plan']),
      kind,
      ...(feature?.also ?? []).map((part) => part.kind),
    ]),
  );

function allFoundText(adopted: Adopted): string {
  const { path, tool, goal, keepsOwnGoal, also = [] } = adopted.feature ?? {};
  return lines(
    goal && `${path ?? ''} (${tool ?? ''}): ${oneLine(goal)}`,
    goal && keepsOwnGoal && '  The session keeps its own goal.',
    ...[adopted, ...also].filter(({ kind }) => kind !== 'plan').map(foundText),
  );
}

export function adoptedText(output: Adopted): string {
  const { feature, dryRun, replaces } = output;
  const whole = feature ? undefined : folderToolOf(output.path);
  return lines(
    !output.asked && allFoundText(output),
    `${dryRun ? 'It would become' : 'It is now'} the ${kindsText(output)} of ${output.newSession ? 'a new ' : ''}session "${output.session}"${replaces ? `, in place of ${replaces}` : ''}.`,
    ...(feature?.left ?? []).map(
      ({ kind, path }) => `The session keeps its own ${kind}. To use those in ${path} instead, add --replace.`,
    ),
    feature && output.kind !== 'tickets' && 'It has no list of tasks yet. Adopt it again when it has one.',
    whole && `To take the whole ${whole.tool.name} plan, run "carryover adopt ${whole.folder}".`,
    output.section && `The session's section is ${output.section}. Name another with --section.`,
    ...aftermathLines(output),
    !dryRun && 'To undo this, run the same command with --undo.',
  );
}
