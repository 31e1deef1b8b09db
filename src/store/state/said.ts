import fs from 'node:fs';
import * as v from 'valibot';
import { oldestFirst, type Statement } from '../../core/said/statement';
import { replaceFile } from '../files/disk';
import type { Session } from '../sessions';
import type { Workspace } from '../workspace';
import { STATE } from './files';
import { LastingFile } from './lasting';
import type * as shape from './shapes';

// What the person said in a session is one file, with a line for each statement:
//
//   [WEIGHT,TYPED,SIZE,"TIME","CONVERSATION","TEXT"]
//
// A statement's number is its line's. So hooks can append at once with no lock, and a line is only ever emptied.

export interface NewStatement extends Omit<Statement, 'number'> {
  /** The score of its best sentence, by which a long session is sifted unread. */
  readonly weight: number;
  /** The bytes of its sentences. 0 for a bare paste or a bare "go on". */
  readonly typed: number;
  /** The bytes of the prompt as it was sent. */
  readonly size: number;
}

export type Kept = Statement & NewStatement;

/** A line of the file, by its offsets, with its text not yet decoded. */
export interface Entry extends Pick<Kept, 'number' | 'weight' | 'typed'> {
  readonly start: number;
  readonly end: number;
}

/** The statements that have sentences, in three orders. Each can be gone through once, and makes an entry only when it is reached. */
export interface Worded {
  readonly count: number;
  readonly oldestFirst: Iterable<Entry>;
  readonly newestFirst: Iterable<Entry>;
  /** Of equal weights, the newest first. */
  readonly weightiestFirst: Iterable<Entry>;
}

/** Each opens with a line break, in case a crash cut the last line short. */
const linesOf = (statements: readonly NewStatement[]): string =>
  statements
    .map(
      ({ weight, typed, size, at, conversation, text }) =>
        `\n${JSON.stringify([weight, typed, size, at, conversation, text])}`,
    )
    .join('');

const MATCHES_PER_PATTERN = 200;

const row = () => v.strictTuple([v.number(), v.number(), v.number(), v.string(), v.string(), v.string()]);

/** To decode ten thousand statements would take longer than a whole hook may, so they are chosen first. */
export class SaidLog {
  /** A character for each byte. */
  private readonly raw: string;
  private readonly schema = row();

  constructor(readonly bytes: Buffer) {
    this.raw = bytes.toString('latin1');
  }

  /** As the file would be with these statements. */
  static of(statements: readonly NewStatement[]): SaidLog {
    return new SaidLog(Buffer.from(linesOf(statements)));
  }

  /** In the order of their numbers. */
  entries(): Entry[] {
    const entries: Entry[] = [];
    for (let number = 1, start = this.raw.indexOf('\n') + 1; start > 0; number++) {
      const entry = this.entryAt(start, number);
      if (entry) entries.push(entry);
      start = this.raw.indexOf('\n', entry?.end ?? start) + 1;
    }
    return entries;
  }

  worded(): Worded {
    const { raw } = this;
    const [starts, numbers, byWeight] = [[0], [] as number[], new Map<string, number[]>()];
    for (let start = raw.indexOf('\n') + 1; start > 0; start = raw.indexOf('\n', start) + 1) {
      const number = starts.push(start) - 1;
      const comma = raw[start] === '[' ? raw.indexOf(',', start) : -1;
      if (comma < 0 || raw.charAt(comma + 1) <= '0') continue;
      const weight = raw.slice(start + 1, comma);
      numbers.push(number);
      if (!byWeight.get(weight)?.push(number)) byWeight.set(weight, [number]);
    }
    const entryOf = (number: number) => this.entryAt(starts[number] ?? 0, number);
    function* entriesOf(...groups: number[][]): Generator<Entry> {
      for (const group of groups)
        for (const number of group) {
          const entry = entryOf(number);
          if (entry) yield entry;
        }
    }
    const groups = [...byWeight].sort(([a], [b]) => (Number(b) || 0) - (Number(a) || 0));
    return {
      count: numbers.length,
      oldestFirst: entriesOf(numbers),
      newestFirst: entriesOf(numbers.toReversed()),
      weightiestFirst: entriesOf(...groups.map(([, alike]) => alike.reverse())),
    };
  }

  /** As `entries`, but only the lines that hold one of the offsets. */
  entriesAt(offsets: readonly number[]): Entry[] {
    const starts = new Set(offsets.toSorted((a, b) => a - b).map((at) => this.raw.lastIndexOf('\n', at - 1) + 1));
    let [number, counted] = [0, 0];
    return [...starts].flatMap((start) => {
      number += this.raw.slice(counted, start).split('\n').length - 1;
      counted = start;
      return (start > 0 ? this.entryAt(start, number) : undefined) ?? [];
    });
  }

  private entryAt(start: number, number: number): Entry | undefined {
    const { raw } = this;
    if (raw[start] !== '[') return undefined;
    const next = raw.indexOf('\n', start);
    const comma = raw.indexOf(',', start);
    const weight = parseFloat(raw.slice(start + 1, comma)) || 0;
    const typed = parseInt(raw.slice(comma + 1, comma + 8)) || 0;
    return { number, start, end: next < 0 ? raw.length : next, weight, typed };
  }

  /** Those of one conversation, by its key. With `most`, only the first. */
  entriesOf(conversation: string, most = Infinity): Entry[] {
    const [mark, offsets] = [`Z","${conversation}","`, [] as number[]];
    for (let at = this.raw.indexOf(mark); at >= 0 && offsets.length < most; at = this.raw.indexOf(mark, at + 1))
      offsets.push(at);
    return this.entriesAt(offsets);
  }

  /** `undefined` for a line that a crash cut short. */
  read({ number, start, end }: Entry): Kept | undefined {
    try {
      const [weight, typed, size, at, conversation, text] = v.parse(
        this.schema,
        JSON.parse(this.bytes.toString('utf8', start, end)),
      );
      return { number, weight, typed, size, at, conversation, text };
    } catch {
      return undefined;
    }
  }

  /** Oldest first. */
  readAll(entries: readonly Entry[] = this.entries()): Kept[] {
    return entries.flatMap((entry) => this.read(entry) ?? []).sort(oldestFirst);
  }

  /** For each of the words that occur at most `most` times, in any case: where. */
  findRare(words: readonly string[], most: number): Map<string, number[]> {
    const asRaw = (word: string): string => Buffer.from(word).toString('latin1');
    const rare = new Map(words.map((word) => [asRaw(word).toLowerCase(), { word, offsets: [] as number[] }]));
    // One pass, which goes on without the words that prove common. Each new pattern has to be compiled, so they go in batches.
    for (let from = 0; rare.size > 0 && from >= 0;) {
      const longestFirst = [...rare.keys()].sort((a, b) => b.length - a.length);
      const pattern = new RegExp(
        longestFirst.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'),
        'gi',
      );
      pattern.lastIndex = from;
      for (let batch = 0; batch < MATCHES_PER_PATTERN && from >= 0; batch++) {
        const match = pattern.exec(this.raw);
        if (match) rare.get(match[0].toLowerCase())?.offsets.push(match.index);
        from = match ? pattern.lastIndex : -1;
      }
      for (const [key, { offsets }] of rare) if (offsets.length > most) rare.delete(key);
    }
    return new Map([...rare.values()].map(({ word, offsets }) => [word, offsets]));
  }
}

const fileOf = (session: Session): LastingFile => new LastingFile(session.workspace, STATE.said(session));

/** `undefined` if there is no log yet. */
export const saidLogSize = (session: Session): number | undefined => fileOf(session).size();

export function readSaidLog(session: Session): SaidLog | undefined {
  const bytes = fileOf(session).read();
  return bytes && new SaidLog(bytes);
}

/** Does nothing if another process has just made it. */
export function createSaidLog(session: Session, { bytes }: SaidLog): void {
  fileOf(session).create(bytes);
}

export function appendSaid(session: Session, statements: readonly NewStatement[]): void {
  fileOf(session).append(linesOf(statements));
}

/** Writes spaces over them, in place, so that what a hook appends meanwhile is safe. */
export function eraseSaid(session: Session, entries: readonly Entry[]): void {
  if (entries.length === 0) return;
  fileOf(session).change((file) => {
    // A copy that was made before or during this must differ in size, or it would pass for up to date.
    const grow = (): void => fs.appendFileSync(file, ' ');
    grow();
    const descriptor = fs.openSync(file, 'r+');
    try {
      for (const { start, end } of entries) fs.writeSync(descriptor, ' '.repeat(end - start), start);
    } finally {
      fs.closeSync(descriptor);
    }
    grow();
  });
}

/** Makes the file smaller, by emptying every line but those that `keep` returns. */
export function trimSaid(session: Session, keep: (log: SaidLog) => readonly { readonly number: number }[]): void {
  fileOf(session).change((file) => {
    const log = new SaidLog(fs.readFileSync(file));
    const lines = log.bytes.toString('latin1').split('\n');
    const kept = new Set(keep(log).map(({ number }) => number));
    const trimmed = Buffer.from(lines.map((line, number) => (kept.has(number) ? line : '')).join('\n'), 'latin1');
    // If another process has written meanwhile, the next prompt tries again.
    if (fs.readFileSync(file).equals(log.bytes)) replaceFile(file, trimmed);
  });
}

/** The hash of a statement that no transcript may bring back. */
type Forgotten = shape.Holding<typeof shape.forgotten>;

export function readForgotten(workspace: Workspace): Forgotten[] {
  const file = STATE.forgotten(workspace);
  return file.parse(new LastingFile(workspace, file).read()?.toString() ?? '');
}

export function noteForgotten(workspace: Workspace, forgotten: Forgotten): void {
  const file = STATE.forgotten(workspace);
  new LastingFile(workspace, file).change(() => file.append(forgotten));
}
