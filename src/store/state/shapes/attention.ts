import * as v from 'valibot';
import type { RecordHashes } from '../../../core/briefing/hashes';
import type { Trail } from '../../../core/briefing/trail';
import { flag, maybeText, text, texts, time } from './parts';

const todo = () =>
  v.object({ id: maybeText, text: maybeText, status: v.optional(v.picklist(['todo', 'doing', 'done', 'removed'])) });

const trail = (): v.GenericSchema<Trail> =>
  v.object({
    request: maybeText,
    answered: flag,
    reply: maybeText,
    files: v.optional(v.array(text)),
    failed: v.optional(v.object({ command: text, cause: text })),
    todos: v.optional(v.object({ ticket: maybeText, items: v.array(todo()) })),
  });

/** What the hook remembers of a conversation, or of one of its subagents, between calls. */
export const attention = () =>
  v.object({
    /** The session that it was last briefed on. */
    session: maybeText,
    /** The state of the session that it has been told of. */
    revision: maybeText,
    /** What has happened once since its last compaction: records given, guards fired, reminders made. */
    marks: v.array(text),
    /** The marks that were last made before a tool call, and that call's id. */
    latest: v.optional(v.object({ tool: text, marks: texts })),
    /** Marks of stops whose repeat was promised to pass, and for how many more calls a compaction keeps that promise. */
    promised: v.optional(v.object({ marks: texts, calls: v.number() })),
    /** For the changes that it was told of last, the hashes from before. */
    told: v.optional(v.record(text, v.nullable(text))),
    /** Those of them whose telling a compaction may yet lose, and the tool calls since. */
    unheard: v.optional(v.object({ keys: texts, calls: v.number() })),
    /** Where no event follows a compaction: its summary, or else its time, and whether a briefing has stayed since. */
    compaction: v.optional(v.object({ summary: maybeText, at: v.optional(time), briefed: v.boolean(), logged: flag })),
    trail: trail(),
    /** Since the person's last prompt. */
    round: v.object({
      changed: flag,
      recorded: flag,
      wrapAsked: maybeText,
      /** Its last stop was refused. */
      heldBack: flag,
      /** That prompt, and whether the agent had ended its turn before it. */
      opening: v.optional(v.object({ request: text, at: time, followsReply: flag })),
      answers: v.optional(v.array(v.object({ question: text, answer: text }))),
    }),
    /** Where it last saw HEAD, and the moves since its last briefing that were not its own commits. */
    head: v.optional(
      v.object({
        tree: text,
        branch: maybeText,
        commit: maybeText,
        moves: v.optional(v.array(v.object({ from: text, to: text }))),
      }),
    ),
    /** Files that it has been told another conversation edits too. */
    shared: v.optional(texts),
    /** Nobody is there to type, so its prompts are not the person's. */
    unattended: flag,
    /** What it has of the person's words since its last briefing. */
    block: v.optional(
      v.object({
        isDue: flag,
        /** The ISO time from which it has its own prompts anyway. */
        keptSince: maybeText,
        /** The keys of the sentences that it was given, if any were left out. */
        heard: maybeText,
        /** How many more bytes the person can type before the block is nearly full. */
        spare: v.optional(v.number()),
      }),
    ),
    /** How many more prompts must pass before the next nudge. */
    nudgeIn: v.optional(v.number()),
    /** Since it was last told the person's rules. */
    sinceRules: v.optional(v.object({ prompts: v.number(), calls: v.number() })),
    /** The last commit whose questions it was asked to record. */
    askedAtCommit: maybeText,
    /** Commands that failed and have not passed since, other than tests, builds and linters. */
    failing: v.optional(texts),
    /** Hashes of the latest failed commands with their causes. */
    failures: v.optional(texts),
    /** Answers of the person that wait for a lock to become decisions. */
    answers: v.optional(v.array(v.object({ question: text, answer: text }))),
  });

export const recordHashes = (): v.GenericSchema<RecordHashes> =>
  v.object({ plan: text, decision: text, failure: text, ticket: text, description: text });
