import fs from 'node:fs';
import path from 'node:path';
import { idKey } from '../../core/documents/ids';
import { duringCalls, type HookTime } from '../../core/run/callTimes';
import { shortHash } from '../../core/text';
import { ifPossible, replaceFile } from '../../store/files/disk';
import { ancestorsOf } from '../../store/git/checkout';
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
  private kept: Kept;

  constructor(
    private readonly session: Session,
    ticket: string,
  ) {
    this.kept = this.fileOf(ticket).read() ?? { ticket, spent: 0, failures: [], files: {}, shared: [] };
  }

  private fileOf(ticket: string) {
    return STATE.ticketWork(this.session).at(shortHash(idKey(ticket)));
  }

  get ticket(): string {
    return this.kept.ticket;
  }

  get state(): Readonly<Kept> {
    return this.kept;
  }

  /** The files that the ticket's tries have changed. */
  get files(): string[] {
    return Object.keys(this.kept.files);
  }

  update(change: Partial<Kept>): void {
    this.kept = { ...this.kept, ...change };
    this.fileOf(this.ticket).write(this.kept);
  }

  forget(): void {
    this.fileOf(this.ticket).remove();
  }

  /** The ticket has another id now. */
  moveTo(ticket: string): void {
    this.forget();
    this.update({ ticket });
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

  /** After a try, or after the run was killed in one at `diedAt`. Gives the files that it changed. */
  endTry(diedAt = Infinity): string[] {
    const { workspace } = this.session;
    const { others, shared } = this.kept;
    const listing = STATE.runListing(workspace).path;
    const before = others && Listing.read(listing);
    if (!before) return [];
    const content = readTree(workspace).content();
    const calls = STATE.runCalls(workspace).read();
    const seenWritten = new Set(calls.flatMap(({ writes }) => writes ?? []));
    const authorOf = authorsOf(calls, changeTime(listing) ?? 0, diedAt);
    const differing = before.differencesFrom(content, Infinity);
    const authors = new Map(differing.map((file) => [file, authorOf(path.join(workspace.tree, file))]));
    const changed = differing.filter(
      (file) => authors.get(file) !== 'other' || seenWritten.has(file) || Object.hasOwn(this.kept.files, file),
    );
    // Someone's uncommitted file is still theirs under another name.
    const moved = new Set(others.flatMap((file) => (content.headOf(file) ? [] : (before.headOf(file) ?? []))));
    const isShared = (file: string): boolean =>
      others.includes(file) || authors.get(file) !== 'agent' || moved.has(content.headOf(file) ?? GONE);
    this.update({
      files: hashesIn(content, [...this.files, ...changed]),
      shared: [...new Set([...shared, ...changed.filter(isShared)])],
      others: undefined,
    });
    return changed;
  }

  /** After our own run of the gates, which may format the ticket's files. */
  rehash(): void {
    this.update({ files: hashesIn(readTree(this.session.workspace).content(), this.files) });
  }
}

function changeTime(file: string): number | undefined {
  let time: number | undefined;
  ifPossible(() => void (time = fs.lstatSync(file).ctimeMs));
  return time;
}

/** Who changed a file during a try that began at `begunAt`, by the time of the change. */
function authorsOf(calls: readonly HookTime[], begunAt: number, diedAt: number) {
  // A call that a kill cut short must not take in all that the person has done since.
  const isDuringCall = duringCalls([...calls, { at: diedAt, kind: 'other' }]);
  const isAgents = (time: number): boolean => (calls.length === 0 ? time <= diedAt : isDuringCall(Math.floor(time)));
  return (file: string): 'agent' | 'other' | 'unknown' => {
    const own = changeTime(file);
    if (own !== undefined && own > begunAt) return isAgents(own) ? 'agent' : 'other';
    // It was deleted, or came with a folder that was moved. That changed only a folder above it.
    const times = ancestorsOf(path.dirname(file)).map((folder) => changeTime(folder) ?? 0);
    const time = times.find((other) => other > begunAt) ?? 0;
    return time <= diedAt || isAgents(time) ? 'agent' : 'unknown';
  };
}

const hashesIn = (content: Listing, files: readonly string[]): Record<string, string> =>
  Object.fromEntries(files.map((file) => [file, content.headOf(file) ?? GONE]));
