import fs from 'node:fs';
import path from 'node:path';
import type { Statement } from '../../core/said/statement';
import { errorCode, ifPresent, makeFolder, replaceFile, statOf } from '../files/disk';
import type { Session } from '../sessions';
import { STATE } from './files';

// What the person said in a session is one file, with a line for each statement:
//
//   [WEIGHT,"TIME","CONVERSATION",SIZE,"TEXT"]
//
// A statement's number is its line's. So hooks can append at once with no lock, and a line is only ever emptied.

export interface NewStatement extends Omit<Statement, 'number'> {
  /** The score of its best sentence, by which a long session is sifted unread. `null` if it has none. */
  readonly weight: number | null;
  /** The bytes of the prompt as it was sent, pastes and all. */
  readonly size: number;
}

/** A statement whose text has not been decoded. */
export interface Entry extends Omit<NewStatement, 'text'> {
  readonly number: number;
  /** Offsets in the file. */
  readonly start: number;
  readonly end: number;
}

/** Each opens with a line break, in case a crash cut the last line short. */
const linesOf = (statements: readonly NewStatement[]): string =>
  statements
    .map(({ weight, at, conversation, size, text }) => `\n${JSON.stringify([weight, at, conversation, size, text])}`)
    .join('');

const HEAD = /\[(null|-?[\d.]+),"([^"\n]*)","([^"\n]*)",(\d+),"/y;

/** Bytes as characters. To decode ten thousand statements would take longer than a whole hook may. */
const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

export class SaidLog {
  private readonly raw: string;

  constructor(readonly bytes: Buffer) {
    this.raw = bytes.toString('latin1');
  }

  /** As the file would be with these statements. */
  static of(statements: readonly NewStatement[]): SaidLog {
    return new SaidLog(Buffer.from(linesOf(statements)));
  }

  /** In the order of their numbers. With `around`, only those that hold one of these offsets. */
  entries(around?: readonly number[]): Entry[] {
    const { raw } = this;
    const offsets = around?.toSorted((a, b) => b - a);
    const entries: Entry[] = [];
    for (let [number, start] = [1, raw.indexOf('\n') + 1]; start > 0 && offsets?.length !== 0; number++) {
      const next = raw.indexOf('\n', start);
      const end = next < 0 ? raw.length : next;
      let isWanted = !offsets;
      for (; (offsets?.at(-1) ?? end) < end; offsets?.pop()) isWanted = true;
      HEAD.lastIndex = start;
      const head = isWanted ? HEAD.exec(raw) : null;
      if (head) {
        const weight = head[1] === 'null' ? null : Number(head[1]);
        entries.push({
          number,
          start,
          end,
          weight,
          at: head[2] ?? '',
          conversation: head[3] ?? '',
          size: Number(head[4]),
        });
      }
      start = next + 1;
    }
    return entries;
  }

  /** A line that a crash cut short is passed over. */
  read(entries: readonly Entry[]): Statement[] {
    return entries.flatMap(({ number, at, conversation, start, end }) => {
      try {
        const text = (JSON.parse(this.bytes.toString('utf8', start, end)) as unknown[])[4];
        return typeof text === 'string' ? [{ number, at, conversation, text }] : [];
      } catch {
        return [];
      }
    });
  }

  /** For each of the lower-case words that at most `most` statements hold, an offset in each of them. */
  findRare(words: readonly string[], most: number): Map<string, number[]> {
    const lower = this.raw.toLowerCase();
    const rare = new Map<string, number[]>();
    for (const word of words) {
      const [wanted, offsets] = [asBytes(word).toLowerCase(), [] as number[]];
      for (let at = lower.indexOf(wanted); at >= 0 && offsets.push(at) <= most;) {
        const end = lower.indexOf('\n', at);
        at = end < 0 ? -1 : lower.indexOf(wanted, end);
      }
      if (offsets.length <= most) rare.set(word, offsets);
    }
    return rare;
  }
}

/** `undefined` if there is no log yet. */
export const saidLogSize = (session: Session): number | undefined => statOf(STATE.said(session).path)?.size;

export function readSaidLog(session: Session): SaidLog | undefined {
  const bytes = ifPresent(() => fs.readFileSync(STATE.said(session).path));
  return bytes && new SaidLog(bytes);
}

/** Does nothing if another process has just made it. */
export function createSaidLog(session: Session, { bytes }: SaidLog): void {
  const file = STATE.said(session).writablePath();
  makeFolder(path.dirname(file));
  try {
    fs.writeFileSync(file, bytes, { flag: 'ax' });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

export function appendSaid(session: Session, statements: readonly NewStatement[]): void {
  fs.appendFileSync(STATE.said(session).writablePath(), linesOf(statements));
}

/** Writes spaces over them, in place, so that what a hook appends meanwhile is safe. */
export function eraseSaid(session: Session, entries: readonly Entry[]): void {
  const descriptor = fs.openSync(STATE.said(session).writablePath(), 'r+');
  try {
    for (const { start, end } of entries) fs.writeSync(descriptor, ' '.repeat(end - start), start);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Makes the file smaller, by emptying every line but those that `keep` returns. */
export function trimSaid(session: Session, keep: (entries: Entry[]) => Entry[]): void {
  const file = STATE.said(session).writablePath();
  const log = new SaidLog(fs.readFileSync(file));
  const lines = log.bytes.toString('latin1').split('\n');
  const kept = new Set(keep(log.entries()).map(({ number }) => number));
  const trimmed = Buffer.from(lines.map((line, number) => (kept.has(number) ? line : '')).join('\n'), 'latin1');
  // If another process has written meanwhile, the next prompt tries again.
  if (fs.readFileSync(file).equals(log.bytes)) replaceFile(file, trimmed);
}
