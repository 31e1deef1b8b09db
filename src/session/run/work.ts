import fs from 'node:fs';
import path from 'node:path';
import { idKey } from '../../core/documents/ids';
import { duringCalls } from '../../core/run/callTimes';
import { shortHash } from '../../core/text';
import { ifPresent, replaceFile } from '../../store/files/disk';
import { Listing } from '../../store/git/listing';
import type { Session } from '../../store/sessions';
import { STATE } from '../../store/state/files';
import type * as shape from '../../store/state/shapes';
import { readTree } from '../gates/content';

type Kept = shape.Holding<typeof shape.ticketWork>;

/** Stands for the hash of a file that was deleted. */
const GONE = '';

/** What runs have done for one unfinished ticket, kept so that a later run carries on: its tries, and whose changes are whose. */
export class TicketWork {
  private readonly file;
  private kept: Kept;

  constructor(
    private readonly session: Session,
    ticket: string,
  ) {
    this.file = STATE.ticketWork(session).at(shortHash(idKey(ticket)));
    this.kept = this.file.read() ?? { ticket, spent: 0, failures: [], files: {}, shared: [] };
  }

  get state(): Readonly<Kept> {
    return this.kept;
  }

  /** The files that the ticket's tries have changed. */
  get files(): string[] {
    return Object.keys(this.kept.files);
  }

  update(change: Partial<Kept>): void {
    this.file.write((this.kept = { ...this.kept, ...change }));
  }

  forget(): void {
    this.file.remove();
  }

  /** Before a try. A file that someone has changed since the last one is no longer the ticket's alone. */
  beginTry(): void {
    const { workspace } = this.session;
    const tree = readTree(workspace);
    const content = tree.content();
    const isTouched = (file: string): boolean => (content.headOf(file) ?? GONE) !== this.kept.files[file];
    const isPending = (file: string): boolean => !tree.isInGit || tree.uncommitted.includes(file);
    const own = this.files.filter(isPending);
    const shared = own.filter((file) => this.kept.shared.includes(file) || isTouched(file));
    replaceFile(STATE.runListing(workspace).writablePath(), content.bytes);
    STATE.runCalls(workspace).remove();
    const others = tree.uncommitted.filter((file) => !own.includes(file));
    this.update({ files: hashesIn(content, own), shared, others });
  }

  /** After a try, or after the run was killed in one. Gives the files that it changed. */
  endTry(): string[] {
    const { workspace } = this.session;
    const { others, shared } = this.kept;
    const before = others && Listing.read(STATE.runListing(workspace).path);
    if (!before) return [];
    const content = readTree(workspace).content();
    const calls = STATE.runCalls(workspace).read();
    const [isDuringCall, seenWritten] = [duringCalls(calls), new Set(calls.flatMap(({ writes }) => writes ?? []))];
    // A file that is gone has no time.
    const isAgents = (file: string): boolean => {
      const time = ifPresent(() => fs.lstatSync(path.join(workspace.tree, file)))?.ctimeMs;
      return time === undefined || calls.length === 0 || isDuringCall(Math.floor(time));
    };
    const changed = before
      .differencesFrom(content, Infinity)
      .filter((file) => isAgents(file) || seenWritten.has(file) || Object.hasOwn(this.kept.files, file));
    this.update({
      files: hashesIn(content, [...this.files, ...changed]),
      shared: [...new Set([...shared, ...changed.filter((file) => others.includes(file) || !isAgents(file))])],
      others: undefined,
    });
    return changed;
  }

  /** After our own run of the gates, which may format the ticket's files. */
  rehash(): void {
    this.update({ files: hashesIn(readTree(this.session.workspace).content(), this.files) });
  }
}

const hashesIn = (content: Listing, files: readonly string[]): Record<string, string> =>
  Object.fromEntries(files.map((file) => [file, content.headOf(file) ?? GONE]));
