import { namesIn } from '../files/disk';
import type { Workspace } from '../workspace';
import { copyBinding } from './bindingCopy';
import { STATE, type ConversationRef } from './files';
import { isAlive } from './processes';
import type * as shape from './shapes';

/** Who is acting: the person, or a conversation. */
export type Caller = shape.Holding<typeof shape.caller>;
export type ConversationCaller = Extract<Caller, ConversationRef>;

export const PERSON: Caller = { kind: 'person' };

type Binding = shape.Holding<typeof shape.binding>;
export type Role = Binding['role'];
export type Presence = shape.Holding<typeof shape.presence>;
export type Claim = shape.Holding<typeof shape.claim>;

export interface Conversation extends ConversationRef {
  readonly binding?: Binding | undefined;
  readonly presence?: Presence | undefined;
  readonly claim?: Claim | undefined;
}

/** Where a process cannot be checked, this long a silence counts as its end. */
const SILENCE_MS = 60 * 60 * 1000;

export const sameConversation = (a: ConversationRef, b: ConversationRef): boolean =>
  a.agent === b.agent && a.id === b.id;

export function bind(
  workspace: Workspace,
  { agent, id }: ConversationRef,
  session: string | null,
  given?: Role,
  asReader = false,
): void {
  const role = given ?? STATE.binding(workspace, { agent, id }).read()?.role ?? 'implementer';
  const binding = { agent, id, session, role, ...(asReader && { reader: true }) };
  STATE.binding(workspace, binding).write(binding);
  copyBinding(workspace, binding);
}

/** Most recently seen first. Only those whose key `isWanted` are read. */
export function listConversations(workspace: Workspace, isWanted?: (key: string) => boolean): readonly Conversation[] {
  const conversations = namesIn(STATE.conversations(workspace).path).flatMap((key): Conversation[] => {
    if (isWanted?.(key) === false) return [];
    const facts = {
      binding: STATE.binding(workspace, key).read(),
      presence: STATE.presence(workspace, key).read(),
      claim: STATE.claim(workspace, key).read(),
    };
    const known = facts.binding ?? facts.presence;
    return known ? [{ agent: known.agent, id: known.id, ...facts }] : [];
  });
  return conversations.sort((a, b) => (b.presence?.seenAt ?? 0) - (a.presence?.seenAt ?? 0));
}

export function isRunning({ presence }: Partial<Conversation>): boolean {
  if (!presence || presence.ended) return false;
  return presence.process ? isAlive(presence.process) : Date.now() - presence.seenAt < SILENCE_MS;
}

/** The session's conversations but for evaluators, most recently seen first. */
export const implementersOf = ({ workspace, id }: { workspace: Workspace; id: string }): Conversation[] =>
  listConversations(workspace).filter(({ binding }) => binding?.session === id && binding.role === 'implementer');

/** Those of them whose work other conversations may hear of: all but the readers. */
export const workersOf = (session: { workspace: Workspace; id: string }): Conversation[] =>
  implementersOf(session).filter(({ binding }) => !binding?.reader);

/** It took the only session unasked, and has yet to record or edit anything. */
export const isReader = ({ workspace, caller }: { workspace: Workspace; caller: Caller }): boolean =>
  caller.kind === 'conversation' && STATE.binding(workspace, caller).read()?.reader === true;
