import fs from 'node:fs';
import { shortHash } from '../../core/text';
import { oncePerMoment } from '../cache/moment';
import { namesIn, readJson, writeJson } from '../files/disk';
import type { Workspace } from '../workspace';
import { statePath, writableStatePath } from './folder';
import { isAlive, type ProcessMark } from './processes';

/** One chat of one agent, by the agent's own id. */
export interface ConversationRef {
  readonly agent: string;
  readonly id: string;
}

/** Who is acting: the person, or a conversation. */
export type ConversationCaller = { readonly kind: 'conversation' } & ConversationRef;
export type Caller = { readonly kind: 'person' } | ConversationCaller;

export const PERSON: Caller = { kind: 'person' };

export type Role = 'implementer' | 'evaluator';

export interface Binding extends ConversationRef {
  /** `null` after `use --none`. */
  readonly session: string | null;
  /** An evaluator is told nothing of an implementer's work or reasoning. */
  readonly role: Role;
}

/** What the hook has seen of a conversation. Times are in milliseconds. */
export interface Presence extends ConversationRef {
  readonly cwd: string;
  readonly transcript?: string | undefined;
  readonly process?: ProcessMark | undefined;
  readonly startedAt: number;
  readonly seenAt: number;
  readonly ended?: boolean;
  /** What it needs from the person to go on. */
  readonly waiting?: 'reply' | 'approval' | 'answer' | undefined;
  /** When each of the agent's events last fired, to within half a minute. */
  readonly events?: Readonly<Record<string, number>>;
  /** It has been told to ask the person for a session. */
  readonly asked?: boolean;
  readonly briefed?: { readonly session: string; readonly at: number } | undefined;
}

export interface Claim {
  readonly session: string;
  readonly ticket: string;
  readonly at: number;
}

/** A file each, because each has its own writer, and the hook may not wait for a lock. */
interface Facts {
  readonly binding: Binding;
  readonly presence: Presence;
  readonly claim: Claim;
}

export type Conversation = ConversationRef & Partial<Facts>;

/** Where a process cannot be checked, this long a silence counts as its end. */
const SILENCE_MS = 60 * 60 * 1000;

/** Its folder's name. The id comes from outside, so anything unusual is replaced. */
export function conversationKey({ agent, id }: ConversationRef): string {
  return `${agent}-${/^[\w-]{1,100}$/.test(id) ? id : `${id.replace(/[^\w-]/g, '').slice(0, 40)}.${shortHash(id)}`}`;
}

/** Below the state folder: one of the conversation's own files. */
export const fileOfConversation = (conversation: ConversationRef, name: string): string[] => [
  'conversations',
  conversationKey(conversation),
  name,
];

export const sameConversation = (a: ConversationRef, b: ConversationRef): boolean =>
  a.agent === b.agent && a.id === b.id;

export function readFact<Name extends keyof Facts>(
  workspace: Workspace,
  conversation: ConversationRef,
  name: Name,
): Facts[Name] | undefined {
  return readJson(statePath(workspace, ...fileOfConversation(conversation, `${name}.json`))) as Facts[Name] | undefined;
}

export function writeFact<Name extends keyof Facts>(
  workspace: Workspace,
  conversation: ConversationRef,
  name: Name,
  value: Facts[Name] | undefined,
): void {
  const file = writableStatePath(workspace, ...fileOfConversation(conversation, `${name}.json`));
  if (value) writeJson(file, value);
  else fs.rmSync(file, { force: true });
}

export function bind(workspace: Workspace, { agent, id }: ConversationRef, session: string | null, given?: Role): void {
  const role = given ?? readFact(workspace, { agent, id }, 'binding')?.role ?? 'implementer';
  writeFact(workspace, { agent, id }, 'binding', { agent, id, session, role });
}

/** Most recently seen first. */
export const listConversations = (workspace: Workspace): readonly Conversation[] =>
  oncePerMoment(`conversations ${workspace.storeDir}`, () => readConversations(workspace));

function readConversations(workspace: Workspace): Conversation[] {
  const conversations = namesIn(statePath(workspace, 'conversations')).flatMap((key): Conversation[] => {
    const read = (name: keyof Facts): object | undefined =>
      readJson(statePath(workspace, 'conversations', key, `${name}.json`));
    const facts = { binding: read('binding'), presence: read('presence'), claim: read('claim') } as Partial<Facts>;
    const known = facts.binding ?? facts.presence;
    return known ? [{ agent: known.agent, id: known.id, ...facts }] : [];
  });
  return conversations.sort((a, b) => (b.presence?.seenAt ?? 0) - (a.presence?.seenAt ?? 0));
}

export function isRunning({ presence }: Partial<Conversation>): boolean {
  if (!presence || presence.ended) return false;
  return presence.process ? isAlive(presence.process) : Date.now() - presence.seenAt < SILENCE_MS;
}

/** The session's conversations that do its work, most recently seen first. */
export const implementersOf = ({ workspace, id }: { workspace: Workspace; id: string }): Conversation[] =>
  listConversations(workspace).filter(({ binding }) => binding?.session === id && binding.role === 'implementer');
