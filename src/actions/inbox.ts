import * as v from 'valibot';
import { sameId } from '../core/documents/ids';
import { Refusal } from '../core/refusal';
import { oneLine } from '../core/text';
import { catchUp } from '../session/history/keep';
import { readInbox } from '../session/inbox';
import { setDismissed } from '../session/inbox/dismissals';
import { defineAction } from './action';
import { list, toggle } from './inputs';
import { table } from './present';

const listAll = defineAction({
  name: 'inbox list',
  summary: "List what awaits you, such as the agent's own choices.",
  effect: 'read',
  input: v.strictObject({ dismissed: toggle('List the dismissed items instead.') }),
  examples: ['', '--dismissed'],
  async run({ dismissed = false }, { session, caller, workspace }) {
    await catchUp(workspace);
    return {
      items: readInbox(session())
        .filter((item) => item.dismissed === dismissed && (caller.kind === 'person' || !item.kind.projectWide))
        .map(({ id, kind, title, detail, date, answers }) => ({
          ...{ id, kind: kind.name, title, detail, date },
          answers: answers.map(({ action, input }) => ({ action, input })),
        })),
    };
  },
  present: ({ items }) =>
    table(
      items.map(({ id, kind, title, answers }) => [
        id,
        kind,
        `${oneLine(title)} (${[...new Set(answers.map(({ action }) => action))].join(' or ') || 'inbox dismiss'})`,
      ]),
    ) || 'Nothing is there.',
});

const dismiss = defineAction({
  name: 'inbox dismiss',
  summary: 'Take items out of the inbox. The records stay as they are.',
  // An agent must not clear its own choices from the person's sight.
  effect: 'privileged',
  input: v.strictObject({
    id: list('ID', 'An item to dismiss.'),
    all: toggle('Every item of the session.'),
    undo: toggle('Bring them back.'),
  }),
  examples: ['--id D-004', '--all', '--all --undo'],
  async run({ id: ids = [], all = false, undo = false }, { session }) {
    if (all === ids.length > 0) throw new Refusal('usage', 'Give either --id ID or --all.');
    const items = readInbox(session());
    const unknown = ids.find((id) => !items.some((item) => sameId(item.id, id)));
    if (unknown !== undefined)
      throw new Refusal('not-found', `${unknown} is not in the inbox.`, 'Run "carryover inbox list" to see what is.');
    const chosen = items.filter((item) => item.dismissed === undo && (all || ids.some((id) => sameId(item.id, id))));
    if (chosen.length > 0) await setDismissed(session(), chosen, !undo);
    return { ids: chosen.map((item) => item.id), dismissed: !undo };
  },
  present: ({ ids, dismissed }) =>
    ids.length > 0 ? `${dismissed ? 'Dismissed' : 'Back in the inbox'}: ${ids.join(', ')}` : 'Nothing changed.',
});

export const INBOX_ACTIONS = [listAll, dismiss] as const;
