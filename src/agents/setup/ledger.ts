import fs from 'node:fs';
import path from 'node:path';
import { readIfPresent, readJson, writeJson } from '../../store/files/disk';
import { ancestorsOf } from '../../store/git/checkout';
import { userPath, type Environment } from '../environment';

/** What `setup` did to one file. While the file is still `after`, removal puts back exactly `before`. */
export interface LedgerEntry {
  /** `null` if there was no file. */
  readonly before: string | null;
  readonly after: string;
  /** The topmost folder that was made for it. */
  readonly madeFolder?: string | undefined;
  /** It calls the launcher. */
  readonly hasHooks: boolean;
}

type Ledger = Readonly<Partial<Record<string, LedgerEntry>>>;

const ledgerFile = (env: Environment): string => userPath(env, 'setup.json');

export const readLedger = (env: Environment): Ledger => (readJson(ledgerFile(env)) ?? {}) as Ledger;

/** The topmost folder above a file that is ours: made for another file, or about to be made for this one. */
export function madeFolderFor(file: string, ledger: Ledger): string | undefined {
  const made = new Set(Object.values(ledger).map((entry) => entry?.madeFolder));
  return ancestorsOf(path.dirname(file)).findLast((folder) => made.has(folder) || !fs.existsSync(folder));
}

export function recordInLedger(env: Environment, file: string, entry: LedgerEntry | undefined): void {
  const ledger = { ...readLedger(env), [file]: entry };
  // It holds copies of settings, which may hold keys.
  if (Object.values(ledger).some(Boolean)) writeJson(ledgerFile(env), ledger, 0o600);
  else fs.rmSync(ledgerFile(env), { force: true });
}

/** Forgets the files that are gone, or that the person has cleared of Carryover by hand. Gives the entries that stay. */
export function pruneLedger(env: Environment): LedgerEntry[] {
  return Object.entries(readLedger(env)).flatMap(([file, entry]) => {
    if (entry && /\.carryover[\\/]/.test(readIfPresent(file) ?? '')) return entry;
    recordInLedger(env, file, undefined);
    return [];
  });
}
