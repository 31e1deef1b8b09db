import path from 'node:path';
import { runAction } from '../actions/run';
import { callerIn } from '../agents/agents';
import { languageIn } from '../agents/environment';
import { messageOf, Refusal } from '../core/refusal';
import { maskSecrets } from '../core/secrets';
import { VERSION } from '../core/version';
import { findWorkspace } from '../store/workspace';
import { parseCommandLine, usageFault, type CommandLine } from './arguments';
import { helpFor } from './help';
import { printable, terminalHost } from './terminal';

function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  if (text) stream.write(`${printable(text)}\n`);
}

function printJson(value: unknown, shown = (text: string): string => text): void {
  const json = JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? shown(part) : part), 2);
  process.stdout.write(`${json}\n`);
}

/** Runs one command line, and gives its exit code. */
export async function runCommand(argv: readonly string[]): Promise<number> {
  const line = parseCommandLine(argv);
  try {
    return await execute(line);
  } catch (error) {
    const refusal = error instanceof Refusal ? error : undefined;
    print(messageOf(error), process.stderr);
    if (line.json)
      printJson({
        error: { code: refusal?.code ?? 'failed', message: refusal?.message ?? messageOf(error), next: refusal?.next },
      });
    return refusal?.code === 'usage' ? 2 : 1;
  }
}

async function execute({ name, action, input, folder, session, json, help, version, fault }: CommandLine) {
  if (fault !== undefined && !(help && name)) throw usageFault(name, fault);
  if (version || help || !name) {
    print(version ? VERSION : helpFor(name));
    return 0;
  }
  if (!action) throw new Refusal('usage', `"${name}" needs one of its commands:\n\n${helpFor(name)}`);

  const { env } = process;
  const cwd = path.resolve(folder ?? '.');
  const workspace = findWorkspace(cwd, { language: languageIn(env) });
  const caller = callerIn(env, workspace);
  const output = await runAction(action, input, {
    workspace,
    caller,
    sessionId: session,
    cwd,
    env,
    host: terminalHost(json),
  });
  // What an agent's shell prints goes to its model.
  const shown = (text: string): string => (caller.kind === 'conversation' ? maskSecrets(text) : text);
  if (json) printJson(output, shown);
  else print(shown(action.present(output)));
  return action.failed?.(output) ? 1 : 0;
}
