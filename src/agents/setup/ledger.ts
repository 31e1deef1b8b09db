import fs from 'node:fs';
import { readJson, writeJson } from '../../store/files/disk';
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

export function recordInLedger(env: Environment, file: string, entry: LedgerEntry | undefined): void {
  const ledger = { ...readLedger(env), [file]: entry };
  // It holds copies of settings, which may hold keys.
  if (Object.values(ledger).some(Boolean)) writeJson(ledgerFile(env), ledger, 0o600);
  else fs.rmSync(ledgerFile(env), { force: true });
}

/** Whether any hook that `setup` wrote still needs the launcher. */
export const isInUse = (env: Environment): boolean =>
  Object.entries(readLedger(env)).some(([file, entry]) => entry?.hasHooks && fs.existsSync(file));
