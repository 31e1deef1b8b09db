import fs from 'node:fs';
import path from 'node:path';
import { writePrivate, type History } from './folder';

// Loaded at use: most commands and hooks keep nothing.
const crypto = () => process.getBuiltinModule('node:crypto');
const zlib = () => process.getBuiltinModule('node:zlib');

export const versionsFolder = ({ dir }: History): string => path.join(dir, 'versions');

export const hashOf = (bytes: Uint8Array): string => crypto().hash('sha256', bytes).slice(0, 32);

/** Keeps one version of a file, once however often it recurs, and gives its name. */
export function keepVersion(history: History, bytes: Buffer): string {
  const hash = hashOf(bytes);
  const file = path.join(versionsFolder(history), hash);
  if (!fs.existsSync(file)) writePrivate(file, zlib().gzipSync(bytes, { level: 1 }));
  return hash;
}

/** `undefined` if it is no longer kept, or is damaged. */
export function readVersion(history: History, hash: string): Buffer | undefined {
  try {
    const bytes = zlib().gunzipSync(fs.readFileSync(path.join(versionsFolder(history), hash)));
    return hashOf(bytes) === hash ? bytes : undefined;
  } catch {
    return undefined;
  }
}
