import { spawn, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import type { Gate } from '../../core/documents/plan/plan';
import type { RunEnd, Verdict } from '../../core/gateVerdict';
import { Refusal } from '../../core/refusal';
import { ifPossible } from '../../store/files/disk';
import { systemProgram } from '../../store/programs';
import type { SessionReader } from '../reader';
import { readTree } from './content';
import { markRunning } from './running';
import { inShell } from './shell';
import { newLogFile, recordVerdict } from './verdicts';

export interface RunOptions {
  readonly seconds: number;
  readonly env: NodeJS.ProcessEnv;
  readonly onOutput?: ((text: string) => void) | undefined;
  /** Interrupts it, as Ctrl-C does. */
  readonly signal?: AbortSignal;
}

/** Of a long output, its start and its end are searched for the cause. The log has it all. */
const KEPT_CHARACTERS = 95_000;
/** How long a process gets to end by itself, or to let go of the output. */
const GRACE_MS = 1500;
export const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function endsOf(output: string): string {
  if (output.length <= 2 * KEPT_CHARACTERS) return output;
  return `${output.slice(0, KEPT_CHARACTERS)}\n${output.slice(-KEPT_CHARACTERS)}`;
}

/** With all that it started. */
function kill(child: ChildProcess, signal: NodeJS.Signals): void {
  const { pid } = child;
  if (pid === undefined) return;
  ifPossible(() => {
    if (process.platform === 'win32')
      spawn(systemProgram('taskkill.exe', process.env), ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, signal);
  });
}

function execute(command: string, cwd: string, log: number, options: RunOptions): Promise<RunEnd> {
  const { seconds, env, onOutput } = options;
  const detached = process.platform !== 'win32';
  const { program, words, shell } = inShell(command, env);
  const child = spawn(program, words, { cwd, env, shell, detached, stdio: ['ignore', 'pipe', 'pipe'] });
  let [output, timedOut, interrupted] = ['', false, false];
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => {
      ifPossible(() => void fs.writeSync(log, text));
      output = endsOf(output + text);
      onOutput?.(text);
    });

  const timers: NodeJS.Timeout[] = [];
  const finishSoon = (): void => {
    const finish = (): void => {
      kill(child, 'SIGKILL');
      child.stdout.destroy();
      child.stderr.destroy();
    };
    timers.push(setTimeout(finish, GRACE_MS));
  };
  const stop = (): void => {
    kill(child, 'SIGTERM');
    finishSoon();
  };
  const interrupt = (): void => {
    interrupted = true;
    stop();
  };
  const limit = setTimeout(() => {
    timedOut = true;
    stop();
  }, seconds * 1000);
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  options.signal?.addEventListener('abort', interrupt);
  child.on('exit', () => {
    clearTimeout(limit);
    finishSoon();
  });

  return new Promise<RunEnd>((resolve, reject) => {
    child.on('error', (error) => reject(new Refusal('not-found', `Could not run "${command}": ${error.message}`)));
    child.on('close', (code) => {
      if (interrupted) reject(new Refusal('invalid', 'The gate was interrupted, so it has no verdict.'));
      else resolve({ exitCode: code ?? undefined, output, timedOut: timedOut ? seconds : undefined });
    });
  }).finally(() => {
    if (timedOut || interrupted) kill(child, 'SIGKILL');
    for (const timer of [limit, ...timers]) clearTimeout(timer);
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
    options.signal?.removeEventListener('abort', interrupt);
  });
}

/** Runs a gate at the top of the caller's own tree, and records the verdict against the content that it began on. */
export async function runGate(session: SessionReader, gate: Gate, options: RunOptions): Promise<Verdict> {
  const content = readTree(session.workspace).content();
  const logFile = newLogFile(session, gate);
  const [log, started] = [fs.openSync(logFile, 'wx'), Date.now()];
  const unmark = markRunning(session, gate);
  try {
    const end = await execute(gate.command, session.workspace.tree, log, options);
    const seconds = Math.round((Date.now() - started) / 100) / 10;
    return recordVerdict(session, gate, { ...end, content, logFile, seconds, via: 'gate run' });
  } finally {
    unmark();
    fs.closeSync(log);
  }
}
