import fs from 'node:fs';
import { messageOf } from '../core/refusal';
import { maskSecrets } from '../core/secrets';
import { readIfPresent, statOf } from '../store/files/disk';
import { userPath, type Environment } from './environment';
import { parsePayload } from './payload';

/** Something that went wrong in a hook, which may tell no one. */
export interface HookFault {
  readonly at: string;
  readonly agent: string;
  readonly event?: string | undefined;
  readonly cwd: string;
  readonly message: string;
}

const MAX_BYTES = 64 * 1024;

export const faultsFile = (env: Environment): string => userPath(env, 'faults.jsonl');

export function logFault(env: Environment, where: Omit<HookFault, 'at' | 'message'>, error: unknown): void {
  try {
    const fault = { at: new Date().toISOString(), ...where, message: maskSecrets(messageOf(error).slice(0, 1000)) };
    const isFull = (statOf(faultsFile(env))?.size ?? 0) > MAX_BYTES;
    fs.mkdirSync(userPath(env), { recursive: true });
    fs.writeFileSync(faultsFile(env), `${JSON.stringify(fault)}\n`, { flag: isFull ? 'w' : 'a' });
  } catch {
    // There is nowhere left to say it.
  }
}

/** Oldest first. */
export const readFaults = (env: Environment): HookFault[] =>
  (readIfPresent(faultsFile(env))?.split('\n') ?? []).map(parsePayload).flatMap((fault) => {
    return typeof fault.message === 'string' ? [fault as unknown as HookFault] : [];
  });

/** Returns how many there were. */
export function clearFaults(env: Environment): number {
  const { length } = readFaults(env);
  fs.rmSync(faultsFile(env), { force: true });
  return length;
}
