import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../core/refusal';
import { shortHash, takeBytes } from '../../core/text';
import { errorCode, ifPossible, isInUse, namesIn } from './disk';

/**
 * The lock is a folder, renamed into place, that holds one uniquely named owner folder. The holder stages its new file
 * inside the owner folder. Breaking a lock renames that folder away, so a holder that was only paused fails at its own
 * rename and starts again: a wrong guess about staleness costs time, never data.
 */
export interface Lock {
  /** Where to stage files. It is gone once the lock is broken. */
  readonly folder: string;
  release(): void;
}

const STALE_MS = 4000;
const ABANDONED_MS = 60_000;
const REFUSED_MS = 5000;
const LOST_RACES = 15;
/** Leaves room for an owner's name within the 255 bytes of a file name. */
const NAME_BYTES = 180;
/** Enough to clear a dead holder's lock and take it. */
const HASTY_ATTEMPTS = 3;

/** In milliseconds. To name `performance` would load ten of Node's modules. */
const now = (): number => process.uptime() * 1000;

export interface LockOptions {
  /** A file that is locked is refused at once. A hook must never keep the agent waiting. */
  readonly neverWaits?: boolean | undefined;
}

export async function acquireLock(file: string, { neverWaits }: LockOptions = {}): Promise<Lock> {
  const lock = path.join(path.dirname(file), `.${takeBytes(path.basename(file), NAME_BYTES)}.lock`);
  let watched = { owner: '', since: 0 };
  let movedAt = now();
  let refusals = 0;
  for (let attempt = 0; ; attempt++) {
    const [owner] = namesIn(lock);
    refusals = owner === undefined ? refusals + 1 : 0;
    if (owner === undefined) {
      const held = tryLock(lock);
      if (held) return held;
    } else {
      // Patience starts anew with each holder, so a long queue that moves is waited out.
      if (owner !== watched.owner) watched = { owner, since: (movedAt = now()) };
      const waited = now() - watched.since;
      if (isDead(owner) || (waited > STALE_MS && (waited > ABANDONED_MS || !isWorking(owner)))) breakLock(lock, owner);
    }
    // With no holder to wait for, it is the system that refuses. A starved writer may only have lost a race or two.
    const patience = refusals > LOST_RACES ? REFUSED_MS : ABANDONED_MS + REFUSED_MS;
    if (attempt >= HASTY_ATTEMPTS && (neverWaits || now() - movedAt > patience))
      throw new Refusal('write-failed', `${file} is busy.`, 'Nothing was changed. Try again.');
    if (!neverWaits) await sleep(1 + Math.random() * Math.min(5 + attempt * 10, 250));
  }
}

function tryLock(lock: string): Lock | undefined {
  const owner = ownerName();
  const staging = `${lock}-${owner}`;
  fs.mkdirSync(staging);
  try {
    fs.mkdirSync(path.join(staging, owner));
    // Windows does not rename over an empty folder.
    removeIfEmpty(lock);
    fs.renameSync(staging, lock);
  } catch (error) {
    fs.rmSync(staging, { recursive: true, force: true });
    const code = errorCode(error) ?? '';
    if (['ENOTEMPTY', 'EEXIST', 'ENOENT'].includes(code) || isInUse(error)) return undefined;
    throw error;
  }
  ifPossible(() => sweepDebris(lock));
  const folder = path.join(lock, owner);
  return {
    folder,
    release() {
      // The write has succeeded or failed by now, and the next writer breaks a lock that is left.
      ifPossible(() => fs.rmSync(folder, { recursive: true, force: true }));
      removeIfEmpty(lock);
    },
  };
}

function breakLock(lock: string, owner: string): void {
  const away = `${lock}-${ownerName()}`;
  try {
    fs.renameSync(path.join(lock, owner), away);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || isInUse(error)) return;
    throw error;
  }
  ifPossible(() => fs.rmSync(away, { recursive: true, force: true, maxRetries: 3 }));
}

/** What a writer leaves when it is killed while taking or breaking the lock. */
function sweepDebris(lock: string): void {
  const prefix = `${path.basename(lock)}-`;
  for (const name of namesIn(path.dirname(lock))) {
    if (!name.startsWith(prefix)) continue;
    const debris = path.join(path.dirname(lock), name);
    const age = Date.now() - (fs.statSync(debris, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (isDead(name.slice(prefix.length)) || age > ABANDONED_MS) fs.rmSync(debris, { recursive: true, force: true });
  }
}

/** Another writer may hold it, or have removed it. */
function removeIfEmpty(folder: string): void {
  ifPossible(() => fs.rmdirSync(folder));
}

const ownerName = (): string => `${processSpace()}-${process.pid}-${Math.random().toString(36).slice(2)}`;

function isDead(owner: string): boolean {
  const [space, pid] = owner.split('-');
  if (space !== processSpace()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** On an overloaded machine every holder is slow, and breaking each one's lock would let none finish. Only Linux tells. */
function isWorking(owner: string): boolean {
  const [space, pid = ''] = owner.split('-');
  try {
    return space === processSpace() && /\) [RD] [^)]*$/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

let space: string | undefined;

/** A process id means nothing on another host, or inside an agent's sandbox. */
function processSpace(): string {
  const namespace = '/proc/self/ns/pid';
  return (space ??= shortHash(os.hostname() + (fs.existsSync(namespace) ? fs.readlinkSync(namespace) : '')));
}
