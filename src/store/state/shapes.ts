import * as v from 'valibot';
import type { RecordHashes } from '../../core/briefing/hashes';
import type { Trail } from '../../core/briefing/trail';
import type { Tick } from '../../core/budget';
import { FAILURE_CLASSES, type Verdict } from '../../core/gateVerdict';
import { GUARD_NAMES } from '../../core/guards/guard';

// What each state file holds. Times are in milliseconds, and text is masked by whoever writes it.
// A schema is a function, so that a hook builds only the few that it reads with.

const text = v.string();
const texts = v.pipe(v.array(text), v.readonly());
const time = v.number();
const maybeText = v.optional(text);
const flag = v.optional(v.boolean());
/** One chat of one agent, by the agent's own id. */
const conversation = { agent: text, id: text };

export type Holding<Schema extends () => v.GenericSchema> = v.InferOutput<ReturnType<Schema>>;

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

const processMark = () => v.object({ pid: v.number(), started: text });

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

/** Each file of the project, with a hash of what it holds. */
export const content = () => v.record(text, text);

/** How things stood before the agent ran a gate's command. After it, its folder may have moved with a `cd`. */
export const gateStart = () => v.object({ cwd: text });

const finding = () => ({ guard: v.picklist(GUARD_NAMES), subject: text, record: maybeText });

export const journalEvent = () =>
  v.variant('type', [
    v.object({ type: v.literal('write'), action: text, record: maybeText }),
    v.object({ type: v.literal('briefing'), source: text, bytes: v.number() }),
    v.object({ type: v.literal('compaction') }),
    // The person's words: a prompt, an answer to the agent's question, or what they had to say again.
    v.object({ type: v.picklist(['request', 'answer', 'repeat']), text }),
    v.object({ type: v.literal('files'), files: texts, ticket: maybeText }),
    v.object({ type: v.literal('failed'), command: text, cause: text }),
    // Records given to the conversation, as `kind:id`: because they changed, or because it touched their files.
    v.object({ type: v.picklist(['delivery', 'recall']), keys: texts }),
    // A guard stopped a call, or the agent repeated the call and it went through.
    v.object({ type: v.picklist(['guard', 'override']), ...finding() }),
    v.object({ type: v.literal('reminder'), about: v.picklist(['ticket', 'stop']) }),
  ]);

export const caller = () =>
  v.variant('kind', [
    v.object({ kind: v.literal('person') }),
    v.object({ kind: v.literal('conversation'), ...conversation }),
  ]);

export const journalEntry = () =>
  v.intersect([v.object({ at: text, caller: caller(), session: maybeText }), journalEvent()]);

/** A call that a guard stopped and the agent repeated. Kept beside the journal, so that the inbox need read none. */
export const override = () => v.object({ ...finding(), at: time });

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

/** The conversations that have edited a file of one checkout, by their keys. */
export const editors = () => v.object({ file: text, conversations: texts });

/** A file that another conversation has begun to edit too. */
export const sharedFile = () => v.object({ file: text });

/** A prompt that had the form of a question. It enters no tracked file until someone records it. */
export const caughtQuestion = () =>
  v.object({
    text,
    at: time,
    /** The key of its conversation, if that was a reader. */
    reader: maybeText,
  });

/** A statement that no transcript may bring back, by a hash of its words. */
export const forgotten = () => v.object({ hash: text, session: text, conversation: text });

/** When the person looked at a session, and the marks of its finished tickets, decisions and failed attempts then. */
export const look = () => v.object({ at: time, known: texts, assumed: flag });

/** The last look of their last visit, and the latest of this one. */
export const looks = () => v.object({ before: look(), latest: v.optional(look()) });

export const ticketMove = () => v.object({ ticket: text, to: v.picklist(['doing', 'done']), at: time });

export const gateRun = () => v.object({ gate: text, tree: text, process: processMark() });

/** A write that `check --fix` was about to make, with the file's bytes on each side in base64. */
export const plannedWrite = () =>
  v.object({
    process: v.object({ pid: v.number(), started: text }),
    head: text,
    file: text,
    before: maybeText,
    after: maybeText,
  });

export const copying = () => v.object({ from: text });

export const ids = () => texts;

export const tick = (): v.GenericSchema<Tick> => v.object({ at: time, kind: v.picklist(['prompt', 'action', 'stop']) });

/** What the hooks saw the session's agents do to the project: an evidence file's hash on each side of an edit, or a commit. */
export const projectChange = () =>
  v.union([v.object({ path: text, side: v.picklist(['before', 'after']), hash: text }), v.object({ commit: text })]);

export const gateVerdict = (): v.GenericSchema<Verdict> =>
  v.object({
    ...{ gate: text, command: text, passed: v.boolean(), content: text, tree: text, at: text, log: maybeText },
    via: v.picklist(['gate run', 'agent']),
    seconds: v.optional(v.number()),
    failure: v.optional(v.object({ cause: text, class: v.picklist(FAILURE_CLASSES), lines: texts, reproduce: text })),
  });

/** What the person has chosen for one checkout. Worktrees that share a store each have their own. */
export const checkoutChoices = () =>
  v.object({
    defaultSession: maybeText,
    /** Agents whose setup was offered here and declined. */
    declinedSetup: v.optional(texts),
    /** Format version 1 noted here that the person had said whether to commit the store. */
    askedAboutGit: flag,
  });

/** The last time that `start` ran or printed a line for this agent and session. */
export const launch = () => v.object({ agent: text, session: text, cwd: text, at: time });

/** A run of the board, as far as it has come. */
export const run = () =>
  v.object({
    id: text,
    session: text,
    agent: text,
    tries: v.number(),
    process: v.object({ pid: v.number(), started: text }),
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
