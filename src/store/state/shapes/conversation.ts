import * as v from 'valibot';
import { conversation, flag, maybeText, processMark, text, texts, time } from './parts';

export const binding = () =>
  v.object({
    ...conversation,
    /** `null` after `use --none`. */
    session: v.nullable(text),
    /** An evaluator is told nothing of an implementer's work or reasoning. */
    role: v.picklist(['implementer', 'evaluator']),
    /** It took the only session unasked, and has yet to record or edit: it may be about something else. */
    reader: flag,
  });

/** What the hook has seen of a conversation. */
export const presence = () =>
  v.object({
    ...conversation,
    cwd: text,
    transcript: maybeText,
    process: v.optional(processMark()),
    startedAt: time,
    seenAt: time,
    ended: flag,
    /** What it needs from the person to go on. */
    waiting: v.optional(v.picklist(['reply', 'approval', 'answer'])),
    /** Of an approval or an answer: since when, and the call or the question. */
    waitingSince: v.optional(time),
    asks: maybeText,
    /** Of a reply: the question with which its last message ended. */
    closingQuestion: maybeText,
    /** When each of the agent's events last fired, to within half a minute. */
    events: v.optional(v.record(text, time)),
    /** It has been told to ask the person for a session. */
    asked: flag,
    /** It has no session, and no person whom it could ask for one. */
    unattended: flag,
    briefed: v.optional(v.object({ session: text, at: time })),
  });

export const claim = () => v.object({ session: text, ticket: text, at: time });

export const commandWrites = () =>
  v.object({
    session: text,
    writes: v.array(v.object({ key: text, print: maybeText, fields: v.optional(texts) })),
  });

/** How things stood when a tool call began, for the hook that follows it. */
export const callStart = () =>
  v.object({
    /** Claude Code reports the folder that a command ended in. */
    cwd: text,
    /** The call itself may finish it. */
    ticket: maybeText,
    /** Files of finished tickets that were undone already. */
    undone: texts,
    /** For each store file that it edits: what `expectedUntouchedHash` gave. */
    rests: v.record(text, text),
  });
