import * as v from 'valibot';
import { commandFor } from '../agents/agents';
import { describeConversations } from '../agents/conversations';
import { Refusal } from '../core/refusal';
import { formatMinute } from '../core/time';
import { briefSession } from '../session/briefing';
import { readerOf } from '../session/reader';
import { rebind } from '../session/said/move';
import { requireSession } from '../store/sessions';
import { isPaused, recordChoices, setPaused } from '../store/state/checkout';
import { listConversations, type Conversation } from '../store/state/conversations';
import { STATE } from '../store/state/files';
import { hasStore, type Workspace } from '../store/workspace';
import { defineAction } from './action';
import { line, sessionId, toggle } from './inputs';
import { roleOf } from './isolation';
import { paragraphs, table } from './present';
import { defaultText, idOrNone } from './sessions';

const session = v.optional(sessionId('The session.'));
const none = toggle('Go without a session.');

/** By its id, or by a start of it that no other shares. */
export function findConversation(workspace: Workspace, id: string): Conversation {
  const candidates = listConversations(workspace).filter((conversation) => conversation.id.startsWith(id));
  const match = candidates.length === 1 ? candidates[0] : candidates.find((conversation) => conversation.id === id);
  if (match) return match;
  throw new Refusal(
    candidates.length > 0 ? 'ambiguous' : 'not-found',
    candidates.length > 0 ? `Several conversations start with ${id}.` : `No conversation ${id} has been seen here.`,
    'Run "carryover conversation list" to see them all.',
  );
}

const use = defineAction({
  name: 'use',
  summary: 'Continue a session in this conversation, which is then briefed on it.',
  details: "Run by a person, it sets this checkout's default session.",
  effect: 'record',
  input: v.strictObject({ id: session, none }),
  positional: ['id'],
  examples: ['login', '--none'],
  run({ id, none }, context) {
    const { workspace, caller, cwd, env } = context;
    const session = idOrNone(id, none) === undefined ? undefined : requireSession(workspace, id ?? '');
    const chosen = { session: session?.id ?? null, for: caller.kind === 'person' ? 'checkout' : 'conversation' };
    if (!hasStore(workspace)) return chosen;
    if (caller.kind === 'person') {
      recordChoices(workspace, { defaultSession: session?.id });
      return chosen;
    }
    rebind(workspace, caller, chosen.session, roleOf(context));
    // Where the hooks run, the next one gives it.
    const hooksRun = STATE.presence(workspace, caller).read() !== undefined && !isPaused(workspace);
    const briefing =
      !hooksRun &&
      session &&
      briefSession(readerOf(session), { caller, cwd, command: commandFor(caller.agent, env) }).text;
    return briefing ? { ...chosen, briefing } : chosen;
  },
  present(output) {
    if (output.for === 'checkout') return defaultText(output.session);
    if (output.session === null) return 'This conversation goes without a session.';
    return paragraphs(`This conversation continues ${output.session}.`, 'briefing' in output && output.briefing);
  },
});

const list = defineAction({
  name: 'conversation list',
  summary: "List the agents' conversations, the most recently seen first.",
  effect: 'read',
  input: v.strictObject({}),
  examples: [''],
  run: (_, { workspace, caller }) => {
    const own = caller.kind === 'conversation' ? STATE.binding(workspace, caller).read()?.session : undefined;
    const conversations = describeConversations(workspace).map(({ seenAt, request, asks, ...conversation }) => ({
      ...conversation,
      // What is said in one session stays out of the others, and what is said to a reader stays with it.
      ...((caller.kind === 'person' || (own && conversation.session === own && !conversation.reader)) && {
        request,
        asks,
      }),
      lastSeen: seenAt === undefined ? undefined : formatMinute(new Date(seenAt)),
    }));
    return { conversations };
  },
  present: ({ conversations }) =>
    table(
      conversations.map(({ agent, id, session, reader, running, ticket, lastSeen, request }) => [
        id,
        agent,
        running ? 'running' : (lastSeen ?? ''),
        [session ?? '(no session)', reader && '(reader)', ticket, request && `"${request}"`].filter(Boolean).join(' '),
      ]),
    ) || 'No conversation has been seen here.',
});

const move = defineAction({
  name: 'conversation move',
  summary: 'Bind a conversation to another session. It is briefed at its next hook.',
  effect: 'privileged',
  input: v.strictObject({
    id: line('CONVERSATION', "The agent's id for it, or the start of that."),
    to: session,
    none,
  }),
  positional: ['id', 'to'],
  examples: ['0199f3c2 login', '0199f3c2 --none'],
  run({ id, to, none }, { workspace }) {
    const session = idOrNone(to, none) === undefined ? null : requireSession(workspace, to ?? '').id;
    const conversation = findConversation(workspace, id);
    rebind(workspace, conversation, session);
    return { id: conversation.id, agent: conversation.agent, session };
  },
  present: ({ id, session }) => `${id} ${session === null ? 'goes without a session' : `continues ${session}`}.`,
});

const definePause = <const Name extends string>(name: Name, paused: boolean, summary: string) =>
  defineAction({
    name,
    summary,
    effect: 'privileged',
    input: v.strictObject({}),
    examples: [''],
    run(_, { workspace }) {
      if (hasStore(workspace)) setPaused(workspace, paused);
      return { paused: isPaused(workspace) };
    },
    present: (output) => (output.paused ? 'The hooks are silent in this project.' : 'The hooks are on.'),
  });

export const CONVERSATION_ACTIONS = [
  use,
  list,
  move,
  definePause('pause', true, 'Silence the hooks in this project.'),
  definePause('resume', false, 'End a pause.'),
] as const;
