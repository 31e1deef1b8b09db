import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, mebibytes } from '../../core/limits';
import { assertWithinLimits, pageIfOverLimit } from '../../core/markdown/page';
import { messageOf, Refusal } from '../../core/refusal';
import {
  errorCode,
  ifPossible,
  isInUse,
  makeFolder,
  readIfPresent,
  realPath,
  renameSoon,
  retriedWhileInUse,
  statOf,
} from './disk';
import { decode, encode } from './encoding';
import { acquireLock, type Lock, type LockOptions } from './lock';
import { readBytes } from './read';
import { announceWrite, isSame, noteWrite } from './recording';

export interface NewFile {
  readonly path: string;
  readonly text: string;
}

export interface Update<T> {
  /** The whole new text. `undefined` leaves the file, or its absence, as it is. */
  readonly text: string | undefined;
  /** Files that the new text points at. They are in place before it is. */
  readonly create?: readonly NewFile[];
  readonly result: T;
}

const MAX_ATTEMPTS = 50;
/** How long a file that another program has open is waited for: in all, and at a stretch with the lock held. */
const IN_USE_MS = { all: 5000, holding: 250 };

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only here',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would pass the size limit of this process',
};

/**
 * Locks the file's real path, reads it afresh, and replaces it with what `compute` makes of its text, keeping its
 * encoding and mode. `compute` is run again if the lock was lost or someone wrote without it, so it must only compute.
 */
export async function updateFile<T>(
  file: string,
  compute: (text: string | undefined) => Update<T>,
  options?: LockOptions,
): Promise<T> {
  try {
    const target = realPath(file);
    makeFolder(path.dirname(target));
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const done = await whenFree(target, options, (lock) => {
        try {
          return attemptUpdate(target, lock, compute);
        } catch (error) {
          // Whatever goes wrong after the lock was broken may be the next holder's doing.
          if (fs.existsSync(lock.folder)) throw error;
          return undefined;
        }
      });
      if (done) return done.result;
    }
    throw new Refusal(
      'write-failed',
      `${file} keeps being changed by another program.`,
      'Nothing was changed. Try again.',
    );
  } catch (error) {
    throw writeFailure(file, error);
  }
}

/** Puts back exact bytes, or with none removes the file. Refuses if the file no longer holds `expected`. */
export async function replaceBytes(
  file: string,
  expected: Buffer | undefined,
  bytes: Buffer | undefined,
): Promise<void> {
  try {
    const target = realPath(file);
    makeFolder(path.dirname(target));
    await whenFree(target, {}, (lock) => {
      const stats = statOf(target);
      if (stats) assertWritable(target, stats);
      const staged = bytes && stage(lock, 'new', bytes, stats);
      // Either rename fails if the lock was broken.
      const [from, to] = staged ? [staged, target] : [target, path.join(lock.folder, 'removed')];
      if (!renameIfSame(target, expected, from, to))
        throw new Refusal('changed', `${file} has just been changed.`, 'Nothing was changed. Try again.');
      noteWrite({ file: target, before: expected, after: bytes });
    });
  } catch (error) {
    throw writeFailure(file, error);
  }
}

/** Writes under the lock. While another program has the file open it tries again, and lets other writers have a turn. */
async function whenFree<T>(target: string, options: LockOptions | undefined, write: (lock: Lock) => T): Promise<T> {
  for (let deadline: number | undefined; ;) {
    const lock = await acquireLock(target, options);
    try {
      return write(lock);
    } catch (error) {
      deadline ??= Date.now() + IN_USE_MS.all;
      if (!isInUse(error) || options?.neverWaits || Date.now() > deadline) throw error;
    } finally {
      lock.release();
    }
    await sleep(10 + Math.random() * 40);
  }
}

/** False if `target` no longer holds `expected`. It is compared before each try: whoever has it open may be writing it. */
function renameIfSame(target: string, expected: Buffer | undefined, from: string, to: string): boolean {
  const rename = (): boolean => {
    if (!isSame(readTarget(target), expected)) return false;
    fs.renameSync(from, to);
    return true;
  };
  return retriedWhileInUse(rename, IN_USE_MS.holding);
}

/** A system error as a refusal that names its cause. Other errors pass through. */
export function writeFailure(file: string, error: unknown): unknown {
  const code = errorCode(error);
  if (error instanceof Refusal || code === undefined) return error;
  return new Refusal(
    'write-failed',
    `Could not write ${file}: ${CAUSES[code] ?? messageOf(error)} (${code}).`,
    'The file is as it was.',
  );
}

function attemptUpdate<T>(
  target: string,
  lock: Lock,
  compute: (text: string | undefined) => Update<T>,
): Update<T> | undefined {
  const stats = statOf(target);
  const before = readTarget(target);
  const decoded = before && decode(before);
  if (decoded?.fault)
    throw new Refusal(
      'unreadable',
      `${target}, line ${decoded.fault.line}: ${decoded.fault.message}`,
      'Nothing was changed.',
    );
  const update = compute(decoded?.text);
  if (update.text === undefined || update.text === decoded?.text) return update;

  if (stats) assertWritable(target, stats);
  const bytes = encode(update.text, decoded ?? { encoding: 'utf-8', bom: false });
  if (bytes.length > LIMITS.fileBytes)
    throw new Refusal(
      'write-failed',
      `${target} would pass the limit of ${mebibytes(LIMITS.fileBytes)}.`,
      'Move old records to another file.',
    );
  assertReadable(target, update.text, decoded?.text);
  for (const file of update.create ?? []) assertReadable(file.path, file.text);
  const staged = stage(lock, 'new', bytes, stats);

  const created: NewFile[] = [];
  try {
    for (const file of update.create ?? []) {
      create(lock, file);
      created.push(file);
    }
    announceWrite({ file: target, before, after: bytes });
    // An agent's own edit tool takes no lock.
    if (!renameIfSame(target, before, staged, target)) return undefined;
    for (const file of created) noteWrite({ file: file.path, before: undefined, after: Buffer.from(file.text) });
    noteWrite({ file: target, before, after: bytes });
    created.length = 0;
    return update;
  } finally {
    // One that someone has written to since is theirs now.
    for (const file of created) if (readIfPresent(file.path) === file.text) fs.rmSync(file.path, { force: true });
  }
}

function create(lock: Lock, { path: file, text }: NewFile): void {
  if (fs.existsSync(file))
    throw new Refusal('write-failed', `${file} already exists.`, 'Nothing was changed. Run "carryover check".');
  try {
    makeFolder(path.dirname(file));
    renameSoon(stage(lock, 'linked', Buffer.from(text)), file);
  } catch (error) {
    throw writeFailure(file, error);
  }
  flushFolder(path.dirname(file));
}

function readTarget(file: string): Buffer | undefined {
  try {
    return readBytes(file);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${file}: ${error.message}`, error.next) : error;
  }
}

/** So that after a power cut, too, a detail file is there before the line that points at it. Windows cannot do this. */
function flushFolder(folder: string): void {
  ifPossible(() => {
    const descriptor = fs.openSync(folder, 'r');
    try {
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** What we write we must be able to read again. Someone else's file may be past a limit already. */
function assertReadable(file: string, text: string, before = ''): void {
  if (text.includes('\0'))
    throw new Refusal('invalid', `The text holds a NUL character, which would make ${file} binary.`, 'Remove it.');
  const page = /\.md$/i.test(file) ? pageIfOverLimit(text) : undefined;
  if (page && !pageIfOverLimit(before)) assertWithinLimits(page);
}

/** A rename would replace a read-only file without complaint. */
function assertWritable(file: string, stats: fs.Stats): void {
  if ((stats.mode & 0o222) === 0)
    throw new Refusal(
      'write-failed',
      `${file} is read-only.`,
      'Nothing was changed. Make it writable, then try again.',
    );
  fs.accessSync(file, fs.constants.W_OK);
}

function stage(lock: Lock, name: string, bytes: Buffer, like?: fs.Stats): string {
  const staged = path.join(lock.folder, name);
  fs.writeFileSync(staged, bytes, { flush: true, mode: like?.mode });
  // Some mounts have no modes or owners to keep.
  if (like) ifPossible(() => fs.chmodSync(staged, like.mode));
  // Written by root, the file must still be the person's.
  const { uid, gid } = like ?? fs.statSync(path.join(lock.folder, '..', '..'));
  ifPossible(() => fs.chownSync(staged, process.getuid?.() === 0 ? uid : -1, gid));
  return staged;
}
