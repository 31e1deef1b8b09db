import fs from 'node:fs';
import { LIMITS, mebibytes } from '../core/limits';
import { errorCode, pause } from '../store/files/disk';

/** Read without streams, which would double the hook's own time. */
export function readInput(): string {
  let bytes = Buffer.allocUnsafeSlow(1024 * 1024);
  for (let total = 0; total <= LIMITS.payloadBytes;) {
    if (total === bytes.length) bytes = Buffer.concat([bytes], total * 2);
    const length = retried(() => fs.readSync(0, bytes, total, bytes.length - total, null));
    // PowerShell puts a byte order mark before what it pipes.
    if (length === 0) return bytes.toString('utf8', 0, total).trimStart();
    total += length;
  }
  throw new Error(`The hook's payload is over the limit of ${mebibytes(LIMITS.payloadBytes)}.`);
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** In ASCII, since Gemini CLI decodes each chunk by itself, and PowerShell decodes in the console's code page. */
export function writeOutput(json: string): void {
  const bytes = Buffer.from(json.replace(/[\x7f-\uffff]/g, escaped));
  for (let written = 0; written < bytes.length;) written += retried(() => fs.writeSync(1, bytes, written));
}

/** A pipe that the agent opened as non-blocking says EAGAIN while it is not ready. */
function retried(transfer: () => number): number {
  for (let attempt = 0; ; attempt++) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN' || attempt > 2000) throw error;
      pause(2);
    }
  }
}
