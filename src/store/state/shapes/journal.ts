import * as v from 'valibot';
import { GUARD_NAMES } from '../../../core/guards/guard';
import { conversation, maybeText, text, texts, time } from './parts';

const finding = () => ({ guard: v.picklist(GUARD_NAMES), subject: text, record: maybeText });

const eventWith = <Common extends v.ObjectEntries>(common: Common) =>
  v.variant('type', [
    v.object({ ...common, type: v.literal('write'), action: text, record: maybeText }),
    v.object({ ...common, type: v.literal('briefing'), source: text, bytes: v.number() }),
    v.object({ ...common, type: v.literal('compaction') }),
    // The person's words: a prompt, an answer to the agent's question, or what they had to say again.
    v.object({ ...common, type: v.picklist(['request', 'answer', 'repeat']), text }),
    v.object({ ...common, type: v.literal('files'), files: texts, ticket: maybeText }),
    v.object({ ...common, type: v.literal('failed'), command: text, cause: text }),
    // Records given to the conversation, as `kind:id`: because they changed, or because it touched their files.
    v.object({ ...common, type: v.picklist(['delivery', 'recall']), keys: texts }),
    // A guard stopped a call, or the agent repeated the call and it went through.
    v.object({ ...common, type: v.picklist(['guard', 'override']), ...finding() }),
    v.object({ ...common, type: v.literal('reminder'), about: v.picklist(['ticket', 'stop']) }),
  ]);

export const journalEvent = () => eventWith({});

export const caller = () =>
  v.variant('kind', [
    v.object({ kind: v.literal('person') }),
    v.object({ kind: v.literal('conversation'), ...conversation }),
  ]);

export const journalEntry = () => eventWith({ at: text, caller: caller(), session: maybeText });

/** A call that a guard stopped and the agent repeated. Kept beside the journal, so that the inbox need read none. */
export const override = () => v.object({ ...finding(), at: time });
