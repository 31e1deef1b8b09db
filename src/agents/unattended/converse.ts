import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { Refusal } from '../../core/refusal';
import { ifPossible } from '../../store/files/disk';
import { endProcesses, RUN_VARIABLE } from '../../store/state/runProcesses';
import type { Launch } from '../agent';
import type { Environment } from '../environment';
import { parsePayload } from '../payload';
import type { Sign, Unattended } from './protocol';
import { Report } from './report';

export interface Conversing {
  readonly launch: Launch;
  readonly env: Environment;
  readonly prompt: string;
  /** Gets all that the agent prints. */
  readonly outputFile: string;
  readonly seconds: number;
  readonly signal: AbortSignal;
  readonly onCall: (what: string) => void;
}

export interface Ending {
  readonly report: Report;
  readonly exitCode: number | undefined;
  readonly timedOut: boolean;
  /** The last line that was no JSON, which is where a program says why it did not start. */
  readonly lastLine: string;
}

/** An agent that retries by itself may say so only in plain text. */
const RETRY_NOTICE = /failed with status \d{3}\. Retrying/;
/** How long the rest of the output may take, once every process that we know of has ended. */
const DRAIN_MS = 1000;

/** Runs an agent on one prompt. However that ends, nothing that it started is left running. */
export async function converse(unattended: Unattended, given: Conversing): Promise<Ending> {
  const { launch, prompt, outputFile, seconds, signal, onCall } = given;
  const [program, ...words] = launch.command;
  const env: Environment = { ...given.env, ...launch.env, PWD: launch.cwd };
  // In a group of its own, so that Ctrl-C reaches only us, and we end it in good order.
  const child = spawn(program, words, {
    cwd: launch.cwd,
    env,
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  child.stdin.on('error', () => undefined).end(prompt);

  const report = new Report();
  const outcome = { timedOut: false, lastLine: '' };
  let ending: Promise<void> | undefined;
  const end = (): void => void (ending ??= endProcesses(env[RUN_VARIABLE] ?? '', child));
  const signsIn = (line: string): Sign[] => {
    if (line.startsWith('{')) return unattended.read(parsePayload(line));
    if (/\p{L}/u.test(line)) outcome.lastLine = line.trim();
    return RETRY_NOTICE.test(line) ? [{ kind: 'error', text: line }] : [];
  };
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (line) => {
      ifPossible(() => fs.appendFileSync(outputFile, `${line}\n`));
      for (const sign of signsIn(line)) {
        report.take(sign);
        if (sign.kind === 'call') onCall(sign.what);
      }
      if (report.isHopeless) end();
    });

  const limit = setTimeout(() => {
    outcome.timedOut = true;
    end();
  }, seconds * 1000);
  signal.addEventListener('abort', end);
  if (signal.aborted) end();
  const closed = new Promise((resolve) => child.on('close', resolve));
  try {
    const exitCode = await new Promise<number | undefined>((resolve, reject) => {
      child.on('exit', (code) => resolve(code ?? undefined));
      child.on('error', (error) => reject(new Refusal('not-found', `Could not start ${program}: ${error.message}`)));
    });
    clearTimeout(limit);
    end();
    await ending;
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, DRAIN_MS).unref())]);
    return { report, exitCode, ...outcome };
  } finally {
    clearTimeout(limit);
    signal.removeEventListener('abort', end);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }
}
