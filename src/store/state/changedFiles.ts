import fs from 'node:fs';
import { maskSecrets } from '../../core/secrets';
import { shortHash } from '../../core/text';
import { contentHash } from '../cache/hash';
import { replaceFile, resolveName, statOf } from '../files/disk';
import type { Session } from '../sessions';
import { STATE } from './files';
import type * as shape from './shapes';

export type ChangedFile = shape.Holding<typeof shape.changedFile>;

const MAX_BYTES = 1024 * 1024;
const PRIVATE_FILE = /(?:^|\/)\.env[^/]*$|\.(?:pem|key|p12)$/;

const nameOf = (ticket: string, file: string): string =>
  `${shortHash(ticket)}-${contentHash(Buffer.from(`${ticket}\0${file}`))}`;

/** `null` for a file that is not there, and `undefined` for one that is not followed: a folder, or a file too large or unreadable. */
export function contentOf(file: string): Buffer | null | undefined {
  try {
    const stats = statOf(file);
    if (!stats) return null;
    return stats.isFile() && stats.size <= MAX_BYTES ? fs.readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

export function hashOfFile(file: string): string | null | undefined {
  const content = contentOf(file);
  return content && contentHash(content);
}

const entryOf = (session: Session, ticket: string, file: string) =>
  STATE.changedFiles(session).at(nameOf(ticket, file));

/** Before an edit. Keeps the file's hash and a masked copy, unless the ticket has changed it already. */
export function keepOriginal(session: Session, ticket: string, file: string): void {
  const { workspace } = session;
  const content = entryOf(session, ticket, file).read()?.changedAt
    ? undefined
    : contentOf(resolveName(workspace.tree, file));
  if (content === undefined) return;
  if (!PRIVATE_FILE.test(file) && !content?.includes(0)) {
    const copy = STATE.original(session, nameOf(ticket, file)).writablePath();
    replaceFile(copy, maskSecrets(content?.toString() ?? ''));
  }
  entryOf(session, ticket, file).write({
    ticket,
    path: file,
    tree: workspace.tree,
    before: content && contentHash(content),
  });
}

/** After an edit, which may have been refused or have failed. */
export function confirmChange(session: Session, ticket: string, file: string): void {
  const entry = entryOf(session, ticket, file).read();
  if (entry && !entry.changedAt && hashOfFile(resolveName(entry.tree, file)) !== entry.before)
    entryOf(session, ticket, file).write({ ...entry, changedAt: Date.now() });
}

/** Oldest first: those of the given tickets, or of all. */
export function changedFiles(session: Session, tickets?: readonly string[]): ChangedFile[] {
  const wanted = tickets && new Set(tickets.map(shortHash));
  return STATE.changedFiles(session)
    .read((name) => wanted?.has(name.slice(0, name.indexOf('-'))) ?? true)
    .filter(({ changedAt }) => changedAt)
    .sort((a, b) => (a.changedAt ?? 0) - (b.changedAt ?? 0));
}

/** The copy to compare with, if one was kept. */
export function originalOf(session: Session, { ticket, path: file }: ChangedFile): string | undefined {
  const copy = STATE.original(session, nameOf(ticket, file));
  return copy.exists() ? copy.path : undefined;
}
