import * as v from 'valibot';
import type { Tick } from '../../../core/budget';
import { flag, maybeText, text, texts, time } from './parts';

/** What a hook caught and could become records. It stays out of the tracked files until someone accepts it. */
export const offerContent = () =>
  v.variant('kind', [
    v.object({ kind: v.literal('plan'), text }),
    v.object({ kind: v.literal('failure'), command: text, cause: text }),
  ]);

/** One that is `settled`, by accepting or declining, is kept so that it is not offered again. */
export const offer = () => v.intersect([offerContent(), v.object({ id: text, at: time, settled: flag })]);

/** A file that the agent changed while a ticket was in progress. */
export const changedFile = () =>
  v.object({
    ticket: text,
    /** Relative to `tree`, the checkout in which it was changed. */
    path: text,
    tree: text,
    /** Its content's hash before the ticket's first change to it, or `null` if it did not exist. */
    before: v.nullable(text),
    /** Once a change has been seen to land: the time of the first. */
    changedAt: v.optional(time),
  });

/** A prompt that had the form of a question. It enters no tracked file until someone records it. */
export const caughtQuestion = () =>
  v.object({
    text,
    at: time,
    /** The key of its conversation, if that was a reader. */
    reader: maybeText,
  });

/** When the person looked at a session, and the marks of its finished tickets, decisions and failed attempts then. */
export const look = () => v.object({ at: time, known: texts, assumed: flag });

/** The last look of their last visit, and the latest of this one. */
export const looks = () => v.object({ before: look(), latest: v.optional(look()) });

export const ticketMove = () => v.object({ ticket: text, to: v.picklist(['doing', 'done']), at: time });

export const copying = () => v.object({ from: text });

export const ids = () => texts;

export const tick = (): v.GenericSchema<Tick> => v.object({ at: time, kind: v.picklist(['prompt', 'action', 'stop']) });

/** What the hooks saw the session's agents do to the project: an evidence file's hash on each side of an edit, or a commit. */
export const projectChange = () =>
  v.union([v.object({ path: text, side: v.picklist(['before', 'after']), hash: text }), v.object({ commit: text })]);
