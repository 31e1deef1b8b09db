import { firstRequests } from '../session/conversations/firstRequests';
import {
  isRunning,
  listConversations,
  sameConversation,
  type Caller,
  type Conversation,
  type Presence,
} from '../store/state/conversations';
import { conversationKey } from '../store/state/files';
import type { Workspace } from '../store/workspace';
import { findAgent } from './agents';
import { hasLineSince } from './transcript';

interface Waiting {
  readonly waiting?: Presence['waiting'];
  /** Its question, or the call that is to be approved. */
  readonly asks?: string | undefined;
}

/** What a running conversation needs from the person to go on. */
export function waitingOf({ agent, presence }: Pick<Conversation, 'agent' | 'presence'>): Waiting {
  if (!presence?.waiting) return {};
  const { waiting, asks, closingQuestion, transcript, waitingSince = presence.seenAt } = presence;
  if (waiting === 'reply') return { waiting, asks: closingQuestion };
  const mark = findAgent(agent)?.interruption;
  // Escape fires no hook, and leaves the agent at its prompt.
  const wasRefused = mark !== undefined && transcript !== undefined && hasLineSince(transcript, mark, waitingSince);
  return wasRefused ? { waiting: 'reply' } : { waiting, asks };
}

export const agentName = (agent: string): string => findAgent(agent)?.title ?? agent;

/** The project's conversations as the person is shown them, most recently seen first. */
export function describeConversations(workspace: Workspace, conversations = listConversations(workspace)) {
  const requests = firstRequests(workspace, conversations);
  return conversations.map((conversation) => {
    const { agent, id, binding, presence, claim } = conversation;
    const running = isRunning(conversation);
    const { waiting, asks } = running ? waitingOf(conversation) : {};
    const request = requests.get(conversationKey(conversation));
    const awaitsSession = running && !binding && !presence?.unattended;
    const needsPerson = waiting !== undefined && (waiting !== 'reply' || asks !== undefined);
    return {
      agent,
      agentName: agentName(agent),
      id,
      request,
      session: binding?.session ?? null,
      /** It took the only session unasked, and has yet to record or edit. */
      reader: binding?.reader,
      /** It has neither a session nor declined one, and a person is there. */
      awaitsSession,
      running,
      waiting,
      asks,
      /** One that has only finished its turn does not. */
      needsPerson,
      /** It stands under Needs you: on the board, in the badge and in `status`. */
      isListed: needsPerson || (awaitsSession && request !== undefined),
      seenAt: presence?.seenAt,
      ticket: claim?.session === binding?.session ? claim?.ticket : undefined,
    };
  });
}

export type DescribedConversation = ReturnType<typeof describeConversations>[number];

/** Its id means nothing to the person, who knows it by what they first asked of it. */
export const conversationLabel = ({ agentName: name, request }: DescribedConversation): string =>
  request ? `${name} ("${request}")` : name;

/** Names whoever did something. Only the person is told what a conversation was asked, since it may be of any session. */
export function callerNames(workspace: Workspace, viewer: Caller): (caller: Caller) => string {
  const known = viewer.kind === 'person' ? describeConversations(workspace) : [];
  return (caller) => {
    if (caller.kind === 'person') return 'person';
    const conversation = known.find((each) => sameConversation(each, caller));
    return conversation ? conversationLabel(conversation) : agentName(caller.agent);
  };
}
