import fs from 'node:fs';
import path from 'node:path';
import { maskSecrets } from '../../core/secrets';
import { shortHash } from '../../core/text';
import { contentHash } from '../cache/hash';
import { namesIn, readJson, replaceFile, resolveName, statOf } from '../files/disk';
import type { Session } from '../sessions';
import { statePath, writableStatePath } from './folder';

/** A file that the agent changed while a ticket was in progress. */
export interface ChangedFile {
  readonly ticket: string;
  /** Relative to `tree`, the checkout in which it was changed. */
  readonly path: string;
  readonly tree: string;
  /** Its content's hash before the ticket's first change to it, or `null` if it did not exist. */
  readonly before: string | null;
  /** Once a change has been seen to land: the time of the first. */
  readonly changedAt?: number;
}

const MAX_BYTES = 1024 * 1024;
const PRIVATE_FILE = /(?:^|\/)\.env[^/]*$|\.(?:pem|key|p12)$/;

const changesFolder = ({ id }: Session): string[] => ['sessions', id, 'changes'];

const nameOf = (ticket: string, file: string): string => contentHash(Buffer.from(`${ticket}\0${file}`));
const fileOf = (session: Session, ticket: string, file: string, extension: string): string[] => [
  ...changesFolder(session),
  `${shortHash(ticket)}-${nameOf(ticket, file)}.${extension}`,
];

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

const readEntry = (session: Session, ticket: string, file: string): ChangedFile | undefined =>
  readJson(statePath(session.workspace, ...fileOf(session, ticket, file, 'json'))) as ChangedFile | undefined;

function writeEntry(session: Session, entry: ChangedFile): void {
  const file = writableStatePath(session.workspace, ...fileOf(session, entry.ticket, entry.path, 'json'));
  replaceFile(file, JSON.stringify(entry));
}

/** Before an edit. Keeps the file's hash and a masked copy, unless the ticket has changed it already. */
export function keepOriginal(session: Session, ticket: string, file: string): void {
  const { workspace } = session;
  const content = readEntry(session, ticket, file)?.changedAt
    ? undefined
    : contentOf(resolveName(workspace.tree, file));
  if (content === undefined) return;
  if (!PRIVATE_FILE.test(file) && !content?.includes(0)) {
    const copy = writableStatePath(workspace, ...fileOf(session, ticket, file, 'before'));
    replaceFile(copy, maskSecrets(content?.toString() ?? ''));
  }
  writeEntry(session, { ticket, path: file, tree: workspace.tree, before: content && contentHash(content) });
}

/** After an edit, which may have been refused or have failed. */
export function confirmChange(session: Session, ticket: string, file: string): void {
  const entry = readEntry(session, ticket, file);
  if (entry && !entry.changedAt && hashOfFile(resolveName(entry.tree, file)) !== entry.before)
    writeEntry(session, { ...entry, changedAt: Date.now() });
}

/** Oldest first: those of the given tickets, or of all. */
export function changedFiles(session: Session, tickets?: readonly string[]): ChangedFile[] {
  const folder = statePath(session.workspace, ...changesFolder(session));
  const wanted = tickets && new Set(tickets.map(shortHash));
  return namesIn(folder)
    .filter((name) => name.endsWith('.json') && (wanted?.has(name.slice(0, name.indexOf('-'))) ?? true))
    .flatMap((name) => (readJson(path.join(folder, name)) as ChangedFile | undefined) ?? [])
    .filter(({ changedAt }) => changedAt)
    .sort((a, b) => (a.changedAt ?? 0) - (b.changedAt ?? 0));
}

/** The copy to compare with, if one was kept. */
export function originalOf(session: Session, { ticket, path: file }: ChangedFile): string | undefined {
  const copy = statePath(session.workspace, ...fileOf(session, ticket, file, 'before'));
  return fs.existsSync(copy) ? copy : undefined;
}
