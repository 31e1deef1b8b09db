import * as v from 'valibot';
import { conversation, flag, maybeText, processMark, text, texts, time } from './parts';

/** A run of the board, as far as it has come. */
export const run = () =>
  v.object({
    id: text,
    session: text,
    agent: text,
    tries: v.number(),
    process: processMark(),
    /** For the agents' output and the summary, relative to the project. */
    folder: text,
    /** It outlasts the run if the ticket could not be put back. */
    current: v.optional(
      v.object({
        ticket: text,
        try: v.number(),
        phase: v.picklist(['work', 'gate', 'review']),
        /** The gate that is running, and the one that failed the try before. */
        gate: maybeText,
        failedGate: maybeText,
      }),
    ),
    results: v.array(
      v.object({
        id: text,
        title: text,
        outcome: v.picklist(['done', 'blocked', 'dropped', 'open']),
        tries: v.number(),
        reason: maybeText,
        commit: maybeText,
        /** Of an unfinished ticket: the files that hold its changes. */
        left: texts,
      }),
    ),
    ended: v.optional(v.object({ at: time, summary: text, halted: maybeText })),
  });

/** One hook call of a try's conversation, with the files that its tool was seen to write. */
export const runCall = () =>
  v.object({
    at: time,
    kind: v.picklist(['before', 'after', 'other']),
    call: maybeText,
    writes: v.optional(texts),
    by: v.object(conversation),
  });

/** What runs have done for a ticket that is not finished. */
export const ticketWork = () =>
  v.object({
    ticket: text,
    /** Tries since it was last opened. */
    spent: v.number(),
    failures: v.array(v.object({ cause: text, detail: maybeText, gate: maybeText, files: texts })),
    /** What its tries changed, each with its hash as they left it. */
    files: v.record(text, text),
    /** Those that also hold someone else's uncommitted changes. */
    shared: texts,
    /** During a try: the other files that were uncommitted at its start. */
    others: v.optional(texts),
    /** The gates that passed before its first try. */
    passedBefore: v.optional(texts),
    isInterrupted: flag,
  });
