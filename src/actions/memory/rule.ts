import { changeLesson } from '../../core/documents/memory';
import { joinLimits, keepsLimits } from '../../core/guards/limits';
import { failureKey } from '../../core/memory/repeats';
import { editMemory, stored, withProposal } from '../../session/memory/file';
import { reviewed, type ReviewedLesson } from '../../session/memory/sources';
import type { Decision } from '../../session/reader/decisions';
import type { Context } from '../context';
import { lines } from '../present';
import { checkLine } from './fields';

/** Makes a decision a lesson too, with its limits: approved if the person asks, and proposed if an agent does. */
export async function fileAsLesson(context: Context, decision: Decision): Promise<ReviewedLesson> {
  const { workspace, caller, minute } = context;
  const { id: session } = context.session();
  const isPerson = caller.kind === 'person';
  const draft = {
    title: decision.title,
    ...joinLimits(decision, {}),
    rule: `${session}/${decision.id}`,
    proposed: isPerson ? undefined : `${minute} (${session})`,
  };
  const lesson = await editMemory(workspace, (memory, language) => {
    const same = memory.records.findLast(
      ({ status, title }) => status !== 'retired' && failureKey(title) === failureKey(draft.title),
    );
    const isSettled = same?.status === 'approved' ? keepsLimits(same, draft) : same?.status === 'rejected' && !isPerson;
    if (same && isSettled) return { document: memory, result: same };
    // What is approved holds in every session, so an agent's addition to it is a proposal of its own.
    const listed =
      same && (isPerson || same.status === 'proposed')
        ? { document: memory, record: same }
        : withProposal(workspace, memory, draft, language);
    const approval = isPerson && ({ status: 'approved', approved: minute, rejected: '' } as const);
    const patch = { ...joinLimits(listed.record, draft), rule: draft.rule, ...approval };
    const { document, record } = changeLesson(listed.document, listed.record, patch, language);
    return { document, result: record };
  });
  return reviewed(workspace, stored(workspace, lesson));
}

export function lessonOutcome({ id, status, file, checks }: ReviewedLesson): string {
  if (status === 'rejected') return `The user has rejected it as a lesson (${id}), so it holds in this session only.`;
  return lines(
    status === 'approved'
      ? `It is lesson ${id} for every session, in ${file}.`
      : `It holds in every session once the user approves lesson ${id}.`,
    ...checks.filter(({ name, answer }) => name === 'private' && answer === 'no').map(checkLine),
  );
}
