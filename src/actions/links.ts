import type { DocumentType, Entry } from '../core/documents/dialect';
import { TICKETS } from '../core/documents/tickets';
import { covers } from '../core/globs';
import { Refusal } from '../core/refusal';
import { holdings } from '../session/conversations/claims';
import type { SessionReader } from '../session/reader';
import type { Context } from './context';
import { optionalLine } from './inputs';

export const pathFilter = optionalLine('FILE', 'Only those that name this file.');

export const naming =
  (file: string | undefined) =>
  ({ paths = [] }: { readonly paths?: readonly string[] }): boolean =>
    !file || paths.some((glob) => covers(glob, file));

/** The ids as their file spells them. One that names no record is refused. */
export function knownIds<E extends Entry>(
  session: SessionReader,
  type: DocumentType<E>,
  ids: readonly string[] | undefined,
): string[] | undefined {
  if (!ids?.length) return ids && [];
  return [...new Set(ids.map((id) => session.find(type, id).id))];
}

/** The tickets that a new record is about: those given, else the one that the conversation is working on. */
export function ticketsOfNewRecord({ session, caller }: Context, given: readonly string[] | undefined) {
  if (given ?? caller.kind === 'person') return knownIds(session(), TICKETS, given);
  const { records } = session().tickets();
  const { current } = holdings(session(), caller, records);
  return current && !current.derived ? [current.id] : undefined;
}

/** Runs `write` with the links that nobody asked for, and again without them where the file has no room for them. */
export async function withOptionalLinks<T>(write: (withLinks: boolean) => Promise<T>): Promise<T> {
  try {
    return await write(true);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'unsafe-edit') return write(false);
    throw error;
  }
}
